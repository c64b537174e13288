package curvegen;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;

/**
 * An immutable element of one of a curve's groups.
 *
 * <p>All four are written additively, so in Gt a sum is the field's product and a multiple is a power. Methods take
 * constant time unless they say otherwise.
 */
public final class Element {
    /** Native code reads it. The first is the address of the curve, which the group keeps alive. */
    private final long[] words;
    private final Group group;
    /** False for what {@link Group#fromFieldBytes} gives, and for sums with that. */
    private final boolean isKnownMember;

    Element(Group group, long[] words) {
        this(group, words, true);
    }

    Element(Group group, long[] words, boolean isKnownMember) {
        words[0] = group.curve().address;
        this.words = words;
        this.group = group;
        this.isKnownMember = isKnownMember;
    }

    /** The group that it belongs to. */
    public Group group() {
        return group;
    }

    /** The sum. */
    public Element add(Element other) {
        return new Element(group, Native.add(this, other), isKnownMember && other.isKnownMember);
    }

    /** The difference. */
    public Element subtract(Element other) {
        return new Element(group, Native.subtract(this, other.member()), isKnownMember);
    }

    /** The negative. */
    public Element negate() {
        return new Element(group, Native.negate(member()));
    }

    /** The multiple by a scalar, which for a scalar is the product. */
    public Element multiply(Element scalar) {
        return new Element(group, Native.multiply(member(), scalar));
    }

    /** The inverse of a scalar, or an {@link ArithmeticException}. Time shows only which. */
    public Element invert() {
        return new Element(group, Native.invert(scalar()));
    }

    /** A scalar to an unsigned big-endian power. Its time depends on the exponent's length alone. */
    public Element pow(byte[] exponent) {
        return new Element(group, Native.power(scalar(), exponent));
    }

    /** A square root of a scalar, if the order is prime and it has one. Time shows only whether it has. */
    public Optional<Element> sqrt() {
        long[] root = Native.squareRoot(scalar());
        return root == null ? Optional.empty() : Optional.of(new Element(group, root));
    }

    /** Whether it is the neutral element of {@link #add}. */
    public boolean isIdentity() {
        return Native.isIdentity(this);
    }

    /** In the curve's encoding. A point is uncompressed. */
    public byte[] toBytes() {
        return Native.toBytes(this);
    }

    /** The shortest form in that encoding. */
    public byte[] toCompressed() {
        return Native.toCompressed(member());
    }

    /** The x of a point, as PBC writes it. */
    public byte[] toXOnly() {
        return Native.toXOnly(this);
    }

    /** A scalar as an unsigned big-endian integer, whatever the curve's encoding. */
    public byte[] toBigEndian() {
        return Native.toBigEndian(scalar());
    }

    /** A scalar's least residue. Not constant time. */
    public BigInteger toBigInteger() {
        return new BigInteger(1, toBigEndian());
    }

    /** The fast formulas of Gt would give wrong answers outside it. */
    Element member() {
        if (!isKnownMember && Native.isOutsideGt(this)) {
            throw new IllegalArgumentException("an element outside Gt has no inverse, power or compressed form here");
        }
        return this;
    }

    private Element scalar() {
        if (group != group.curve().scalars()) {
            throw new IllegalArgumentException("expected a scalar, not an element of " + group);
        }
        return this;
    }

    /** Elements of different groups are unequal. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Element && Native.isEqual(this, (Element) other);
    }

    /** It shows bits of the value, so keep secrets out of hash tables. */
    @Override
    public int hashCode() {
        return Arrays.hashCode(Native.fingerprint(this));
    }

    /** PBC's notation. Not constant time. */
    @Override
    public String toString() {
        return Native.string(Native.toText(this));
    }
}
