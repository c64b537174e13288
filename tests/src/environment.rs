//! What a pairing asks of the program around it: no heap, little stack, no set-up, no rounding mode.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::thread;

use curvegen_runtime::internal::Pairing;
use curvegen_runtime::laws::on_every_backend;
use curvegen_runtime::{Affine, Engine, G2Prepared, Gt};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: `System` does all the work, and the counter itself allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

pub(crate) fn allocations<T>(work: impl FnOnce() -> T) -> (usize, T) {
    let before = ALLOCATIONS.get();
    let result = black_box(work());
    (ALLOCATIONS.get() - before, result)
}

pub(crate) fn assert_frugal<E: Pairing>(_: Engine<E>) {
    let (p, q) = black_box((Affine::generator(), Affine::generator()));
    assert_eq!(allocations(|| G2Prepared::<E>::from(q)).0, 1, "the counter counts");
    on_every_backend(&mut |_| {
        let small = thread::Builder::new().stack_size(128 << 10);
        let pairing = small.spawn(move || allocations(|| Engine::<E>::pairing(&p, &q)));
        assert_eq!(pairing.unwrap().join().unwrap(), (0, Gt::generator()));
        assert_eq!(allocations(|| Engine::<E>::multi_pairing(&[(p, q); 2])), (0, Gt::generator().double()));
    });
}

/// Foreign code can leave the thread in another mode, under which the vector back end's bounds fail.
#[cfg(target_arch = "x86_64")]
pub(crate) fn assert_independent_of_mxcsr<E: Pairing>(_: Engine<E>) {
    use curvegen_runtime::internal::backend::{Avx2, Backend};

    const DEFAULT: u32 = 0x1f80;
    const FLUSH_TO_ZERO: u32 = DEFAULT | 0x8040;
    let [down, up, towards_zero, trap_inexact] = [0x2000, 0x4000, 0x6000, 0x1000].map(|bits| DEFAULT ^ bits);
    let set = |mxcsr: u32| {
        // SAFETY: `ldmxcsr` reads these four bytes. Until the default is back, the thread runs only the code
        // under test, which must do no floating-point arithmetic that the mode can change.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &raw const mxcsr, options(nostack)) }
    };

    let s = -E::Scalar::from(3);
    on_every_backend(&mut |backend| {
        let (q, prepared) = (Affine::generator(), G2Prepared::<E>::from(Affine::generator()));
        let expected = Gt::<E>::generator() * s;
        for mode in [down, up, towards_zero, trap_inexact, FLUSH_TO_ZERO] {
            set(mode);
            let p = Affine::from(Affine::<E::G1>::generator() * black_box(s));
            let outcome = black_box((Avx2::detect().is_some(), Engine::pairing(&p, &q), prepared.pairing(&p)));
            set(DEFAULT);
            assert_eq!(outcome, (backend == Backend::Avx2 && mode == FLUSH_TO_ZERO, expected, expected), "{mode:#x}");
        }
    });
}

#[cfg(all(feature = "bls12-381", feature = "bn254"))]
#[test]
fn two_curves_run_in_eight_threads() {
    fn work<E: Pairing>(_: Engine<E>, seed: u64) -> String {
        let p = Affine::<E::G1>::generator() * E::Scalar::from(seed);
        (0..8).map(|_| Engine::<E>::pairing(&p.into(), &Affine::generator())).sum::<Gt<E>>().to_string()
    }
    let both = |seed: u64| {
        [
            work(curvegen_curves::bls12_381::Engine::default(), seed),
            work(curvegen_curves::bn254::Engine::default(), seed),
        ]
    };
    let threads: Vec<_> = (1..=8).map(|seed| thread::spawn(move || both(seed))).collect();
    let results: Vec<_> = threads.into_iter().map(|thread| thread.join().unwrap()).collect();
    assert_eq!(results, (1..=8).map(both).collect::<Vec<_>>());
}
