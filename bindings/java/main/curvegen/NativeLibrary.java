package curvegen;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Locale;

/** Loads the native library from the jar, or else from the system's library path. */
final class NativeLibrary {
    private static final boolean IS_ANDROID = "Dalvik".equals(System.getProperty("java.vm.name"));
    private static final String NAME = "curvegen_java";

    private NativeLibrary() { }

    static void load() {
        String platform = system() + "-" + architecture();
        String fileName = System.mapLibraryName(NAME);
        String fault = "this jar has no native library for " + platform;
        try (InputStream library = NativeLibrary.class.getResourceAsStream("native/" + platform + "/" + fileName)) {
            if (library != null) {
                loadCopy(library, fileName);
                return;
            }
        } catch (IOException | UnsatisfiedLinkError cause) {
            fault = "cannot run the native library from java.io.tmpdir (" + cause + ")";
        }
        try {
            System.loadLibrary(NAME);
        } catch (UnsatisfiedLinkError cause) {
            throw new UnsatisfiedLinkError("curvegen: " + fault + ", and " + cause.getMessage());
        }
    }

    private static void loadCopy(InputStream library, String fileName) throws IOException {
        // Only its owner can write to this file.
        File copy = Files.createTempFile("", fileName).toFile();
        try {
            try (OutputStream out = Files.newOutputStream(copy.toPath())) {
                byte[] buffer = new byte[1 << 16];
                for (int count = library.read(buffer); count >= 0; count = library.read(buffer)) {
                    out.write(buffer, 0, count);
                }
            }
            System.load(copy.getAbsolutePath());
        } finally {
            if (!copy.delete()) {
                copy.deleteOnExit();
            }
        }
    }

    /** In Rust's spelling, as is the architecture. */
    private static String system() {
        if (IS_ANDROID) {
            return "android";
        }
        String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        if (name.startsWith("mac")) {
            return "macos";
        }
        return name.startsWith("windows") ? "windows" : name;
    }

    private static String architecture() {
        String name = System.getProperty("os.arch");
        return name.replace("amd64", "x86_64").replace("arm64", "aarch64").replace("i386", "x86");
    }
}
