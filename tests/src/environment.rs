//! What a pairing asks of the program around it: no heap, little stack, no set-up, no rounding mode.

use std::hint::black_box;
use std::thread;

use curvegen_runtime::internal::{Linked, TowerField};
use curvegen_runtime::laws::{ThreadBackend, on_every_backend};
use curvegen_runtime::{Affine, Engine, FixedBase, G2Prepared, Gt, Projective};
use curvegen_tests_optimised::heap::allocations;

/// In a thread with so many bytes of stack, on the caller's back end.
fn in_thread(stack: usize, work: &(dyn Fn() + Sync)) {
    let backend = ThreadBackend::current();
    thread::scope(|scope| {
        thread::Builder::new().stack_size(stack).spawn_scoped(scope, || backend.run(work)).unwrap().join().unwrap()
    });
}

pub(crate) fn assert_frugal<E: Linked>(_: Engine<E>) {
    let (p, q) = black_box((Affine::generator(), Affine::generator()));
    assert_eq!(allocations(|| black_box(Box::new(q))).0, 1, "the counter counts");
    on_every_backend(&mut |_| {
        in_thread(if E::Target::DEGREE <= 12 { 128 << 10 } else { 1 << 20 }, &|| {
            assert_eq!(allocations(|| Engine::<E>::pairing(&p, &q)), (0, Gt::generator()));
        });
        assert_eq!(allocations(|| Engine::<E>::multi_pairing(&[(p, q); 2])), (0, Gt::generator().double()));
    });
}

pub(crate) fn assert_fits_one_mebibyte<E: Linked>(_: Engine<E>) {
    let work = || {
        let (s, e) = (-E::Scalar::from(3), Gt::<E>::generator());
        let (p, q) = (Affine::<E::G1>::generator(), Projective::<E::G2>::hash_to_curve(b"stack", b"tests"));
        let pairs = [(p, Projective::sum_of_multiples(&q, &s, &q, &s).to_affine()); 4];
        let expected = Engine::<E>::pairing(&p, &q.to_affine()).mul_vartime(&(s + s));
        assert_eq!(Engine::pairing_batch(&pairs), [expected; 4]);
        assert_eq!(Engine::multi_pairing(&pairs[..2]), expected.double());
        assert_eq!(Gt::sum_of_multiples(&e, &s, &e, &s), FixedBase::new(e).mul(&(s + s)));
        assert_eq!(Gt::from_compressed(&e.to_compressed()).into_option(), Some(e));
    };
    on_every_backend(&mut |_| in_thread(1 << 20, &work));
}

/// Foreign code can leave the thread in another mode, under which the vector back end's bounds fail.
#[cfg(target_arch = "x86_64")]
pub(crate) fn assert_independent_of_mxcsr<E: Linked>(_: Engine<E>) {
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
            let has_doubles = [Backend::Avx2, Backend::Ifma].contains(&backend);
            assert_eq!(outcome, (has_doubles && mode == FLUSH_TO_ZERO, expected, expected), "{mode:#x}");
        }
    });
}

#[cfg(all(feature = "bls12-381", feature = "bn254"))]
#[test]
fn two_curves_run_in_eight_threads() {
    fn work<E: Linked>(_: Engine<E>, seed: u64) -> String {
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
