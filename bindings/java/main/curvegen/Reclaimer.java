package curvegen;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;

/**
 * Frees the native value of one handle.
 *
 * <p>Threads that make handles do the freeing, so they cannot outrun it, and no other thread is needed.
 */
final class Reclaimer extends PhantomReference<Handle> {
    private static final ReferenceQueue<Handle> UNREACHABLE = new ReferenceQueue<>();

    /** The head of a ring that keeps every reclaimer reachable. It is also the ring's lock. */
    private static final Reclaimer RING = new Reclaimer(null, 0, 0);

    private final long address;
    private final int nativeBytes;
    private Reclaimer previous = this;
    private Reclaimer next = this;

    private Reclaimer(Handle handle, long address, int nativeBytes) {
        super(handle, UNREACHABLE);
        this.address = address;
        this.nativeBytes = nativeBytes;
    }

    /** Takes charge of a new value, and frees twice as much garbage if there is any. */
    static void watch(Handle handle, long address, int nativeBytes) {
        new Reclaimer(handle, address, nativeBytes).link();
        long owed = 2L * nativeBytes;
        while (owed > 0) {
            Reclaimer garbage = (Reclaimer) UNREACHABLE.poll();
            if (garbage == null) {
                return;
            }
            garbage.free();
            owed -= garbage.nativeBytes;
        }
    }

    private void link() {
        synchronized (RING) {
            previous = RING;
            next = RING.next;
            next.previous = this;
            RING.next = this;
        }
    }

    private void free() {
        synchronized (RING) {
            previous.next = next;
            next.previous = previous;
        }
        // A dead reclaimer in the old generation must not keep young ones alive.
        previous = null;
        next = null;
        clear();
        Native.free(address);
    }
}
