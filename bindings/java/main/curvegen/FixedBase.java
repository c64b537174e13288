package curvegen;

/** An element with tables of its multiples. */
public final class FixedBase extends Handle {
    private final Group group;

    /** Takes as long as several multiples without tables. */
    public FixedBase(Element base) {
        super(Native.tabulate(base.member()), Native.latestTableBytes());
        group = base.group();
    }

    /** The multiple of the base, in constant time. */
    public Element multiply(Element scalar) {
        return new Element(group, Native.tableMultiply(this, scalar));
    }
}
