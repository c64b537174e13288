package curvegen;

import java.security.SecureRandom;

/** One of a curve's four groups: the scalars, G1, G2 or Gt. */
public final class Group {
    static final int ZR = 0;
    static final int G1 = 1;
    static final int G2 = 2;
    static final int GT = 3;

    private static final String[] NAMES = {"Zr", "G1", "G2", "Gt"};
    /** So many more random bytes than the order has leave a bias under 2^-128. */
    private static final int SPARE_BYTES = 16;

    private final Curve curve;
    private final int index;
    private final int length;
    private volatile FixedBase generatorTable;

    Group(Curve curve, int index) {
        this.curve = curve;
        this.index = index;
        length = Native.length(curve, index);
    }

    /** The curve that it belongs to. */
    public Curve curve() {
        return curve;
    }

    /** The neutral element of {@link Element#add}. */
    public Element identity() {
        return new Element(this, Native.identity(curve, index));
    }

    /** The description's generator. Among the scalars it is 1. */
    public Element generator() {
        return new Element(this, Native.generator(curve, index));
    }

    /** A uniform multiple of the generator. */
    public Element random(SecureRandom random) {
        byte[] integer = new byte[curve.scalars().length + SPARE_BYTES];
        random.nextBytes(integer);
        Element scalar = curve.scalar(integer);
        if (index == ZR) {
            return scalar;
        }
        if (generatorTable == null) {
            generatorTable = new FixedBase(generator());
        }
        return generatorTable.multiply(scalar);
    }

    /** RFC 9380's hash. In Gt it is the pairing of a hashed point of G1 with the generator of G2. */
    public Element hash(byte[] message, byte[] tag) {
        return new Element(this, Native.hash(curve, index, message, tag));
    }

    /** PBC's {@code element_from_hash}. It hashes nothing, and shows the digest in its time. */
    public Element hashLegacyVartime(byte[] digest) {
        return new Element(this, Native.hashLegacy(curve, index, digest));
    }

    /** Undoes {@link Element#toBytes} or {@link Element#toCompressed}, and refuses whatever is outside the group. */
    public Element fromBytes(byte[] bytes) {
        return new Element(this, Native.decode(curve, index, bytes));
    }

    /** One of the two points with these bytes as {@link Element#toXOnly}. */
    public Element fromXOnly(byte[] bytes) {
        return new Element(this, Native.decodeXOnly(curve, index, bytes));
    }

    /**
     * Reads any element of the field that Gt lies in, for schemes that take such elements as their messages.
     *
     * <p>One outside Gt can be added, compared and written. Negating it or taking a multiple is an error.
     */
    public Element fromFieldBytes(byte[] bytes) {
        if (index != GT) {
            throw new IllegalArgumentException("only Gt lies in a larger field");
        }
        return new Element(this, Native.decodeInFieldOfGt(curve, bytes), false);
    }

    /** Undoes {@link Element#toString}. Its time depends on the text. */
    public Element parse(String text) {
        return new Element(this, Native.parse(curve, index, Native.utf8(text)));
    }

    /** The length of {@link Element#toBytes}. */
    public int length() {
        return length;
    }

    /** The length of {@link Element#toCompressed}. */
    public int compressedLength() {
        return Native.compressedLength(curve, index);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Group && index == ((Group) other).index && curve.equals(((Group) other).curve);
    }

    @Override
    public int hashCode() {
        return curve.hashCode() + index;
    }

    @Override
    public String toString() {
        return NAMES[index] + " of " + curve;
    }
}
