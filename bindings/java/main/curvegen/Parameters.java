package curvegen;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.SecureRandom;

/** Texts for {@link Curve#fromText}: read from a stream, or freshly generated in PBC's format. */
public final class Parameters {
    /** Past the compiler's own limit, which then names the fault. An endless stream must not fill the heap. */
    private static final int MOST_BYTES = 1 << 20;

    private Parameters() { }

    /** The text of a stream in UTF-8, or in UTF-16 with a byte-order mark. The stream stays open. */
    public static String read(InputStream stream) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 12];
        for (int count = stream.read(buffer); count >= 0 && bytes.size() < MOST_BYTES; count = stream.read(buffer)) {
            bytes.write(buffer, 0, count);
        }
        return Native.string(Native.decodeFile(bytes.toByteArray()));
    }

    /** Type a: a supersingular curve of prime order. */
    public static String typeA(int rBits, int qBits, SecureRandom random) {
        return Native.string(Native.generateA(rBits, qBits, random));
    }

    /**
     * Type a1: the order is the product of {@code count} primes, which the text lists as {@code n0} and so on.
     *
     * <p>Those are secret. The search shows them in its time, and leaves them in freed memory.
     */
    public static String typeA1Vartime(int nBits, int count, SecureRandom random) {
        return Native.string(Native.generateA1(nBits, count, random));
    }

    /** Type d: the MNT curve with this discriminant and the greatest r, whose q has at most so many bits. */
    public static String typeD(int discriminant, int maxBits) {
        return Native.string(Native.generateD(discriminant, maxBits));
    }

    /** Type e: a curve of embedding degree 1. */
    public static String typeE(int rBits, int qBits, SecureRandom random) {
        return Native.string(Native.generateE(rBits, qBits, random));
    }

    /** Type f: a BN curve. */
    public static String typeF(int bits, SecureRandom random) {
        return Native.string(Native.generateF(bits, random));
    }

    /** Type g: as {@link #typeD}, for Freeman's curves. */
    public static String typeG(int discriminant, int maxBits) {
        return Native.string(Native.generateG(discriminant, maxBits));
    }
}
