package curvegen;

/** Owns a native value that never changes, and that is freed once this object is unreachable. */
abstract class Handle {
    /** The box and the allocator's headers. */
    private static final int OVERHEAD = 256;

    /** Native code reads it. */
    final long address;

    /**
     * About as large as the native value. The collector sees only the heap, so without this it would let native
     * memory grow far past the heap's size before it ran.
     */
    private final byte[] ballast;

    Handle(long address, int nativeBytes) {
        this.address = address;
        Reclaimer.watch(this, address, OVERHEAD + nativeBytes);
        ballast = new byte[OVERHEAD + nativeBytes];
    }
}
