package curvegen;

/** A point with the lines of its Miller loop. That saves time for G2 in an ate pairing, and for G1 in any other. */
public final class Prepared extends Handle {
    private final Group gt;

    /** Prepares a point of G1 or G2. */
    public Prepared(Element point) {
        super(Native.prepare(point), Native.latestTableBytes());
        gt = point.group().curve().gt();
    }

    /** The pairing of this point and one of the other group. */
    public Element pairing(Element other) {
        return new Element(gt, Native.preparedPairing(this, other));
    }
}
