package curvegen;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;

/**
 * The methods that Rust defines. Text crosses as UTF-8. A {@code long} result is the address for a new handle, and a
 * {@code long[]} the words of a new element.
 */
final class Native {
    static {
        NativeLibrary.load();
    }

    private Native() { }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static String string(byte[] utf8) {
        return new String(utf8, StandardCharsets.UTF_8);
    }

    // Rust calls these four.

    private static void throwArgument(byte[] message) {
        throw new IllegalArgumentException(string(message));
    }

    private static void throwArithmetic(byte[] message) {
        throw new ArithmeticException(string(message));
    }

    private static void throwNull(byte[] message) {
        throw new NullPointerException(string(message));
    }

    private static void throwFault(byte[] message) {
        throw new IllegalStateException(string(message));
    }

    /** The native memory of the table that this thread made last. */
    static native int latestTableBytes();

    static native void free(long address);

    static native long named(byte[] name);
    static native long fromText(byte[] text);
    static native byte[] decodeFile(byte[] bytes);
    static native byte[] firstWarning(Curve curve);

    static native byte[] name(Curve curve);
    static native byte[] text(Curve curve);
    static native byte[] modulus(Curve curve);
    static native byte[] order(Curve curve);
    static native boolean isSymmetric(Curve curve);
    static native boolean isCompiled(Curve curve);
    static native boolean hasPbcEncoding(Curve curve);
    static native boolean isSameCurve(Curve curve, Curve other);

    static native long[] pairing(Curve curve, Element p, Element q);
    static native long[] multiPairing(Curve curve, Element[] ps, Element[] qs);
    static native long prepare(Element point);
    static native long[] preparedPairing(Prepared prepared, Element other);

    static native byte[] generateA(int rBits, int qBits, SecureRandom random);
    static native byte[] generateA1(int nBits, int count, SecureRandom random);
    static native byte[] generateD(int discriminant, int maxBits);
    static native byte[] generateE(int rBits, int qBits, SecureRandom random);
    static native byte[] generateF(int bits, SecureRandom random);
    static native byte[] generateG(int discriminant, int maxBits);

    static native long[] identity(Curve curve, int group);
    static native long[] generator(Curve curve, int group);
    static native long[] scalar(Curve curve, byte[] integer);
    static native long[] hash(Curve curve, int group, byte[] message, byte[] tag);
    static native long[] hashLegacy(Curve curve, int group, byte[] digest);
    static native long[] parse(Curve curve, int group, byte[] text);
    static native long[] decode(Curve curve, int group, byte[] bytes);
    static native long[] decodeXOnly(Curve curve, int group, byte[] bytes);
    static native long[] decodeInFieldOfGt(Curve curve, byte[] bytes);
    static native int length(Curve curve, int group);
    static native int compressedLength(Curve curve, int group);

    static native long[] add(Element x, Element y);
    static native long[] subtract(Element x, Element y);
    static native long[] negate(Element x);
    static native long[] multiply(Element x, Element scalar);
    static native long[] invert(Element scalar);
    static native long[] power(Element scalar, byte[] exponent);
    static native long[] squareRoot(Element scalar);
    static native long tabulate(Element base);
    static native long[] tableMultiply(FixedBase table, Element scalar);

    static native boolean isEqual(Element x, Element y);
    static native boolean isIdentity(Element x);
    static native boolean isOutsideGt(Element x);

    static native byte[] toBytes(Element x);
    static native byte[] toCompressed(Element x);
    static native byte[] toXOnly(Element point);
    static native byte[] toBigEndian(Element scalar);
    static native byte[] toText(Element x);
    static native byte[] fingerprint(Element x);
}
