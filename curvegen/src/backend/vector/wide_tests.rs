//! The looped kernels against exact integers, in the formats of wide primes.

use num_bigint::{BigInt, BigUint};

use super::bounds::Bound;
use super::tests::{assert_routines_match_the_interpreter, assert_within, run_uses, spell};
use super::*;
use crate::backend::random::Random;
use crate::backend::random_formula::formula;

/// The primes `3^exponent + offset`, whose digits look random. Their formats leave every remainder of four digits.
const PRIMES: [(u32, u32); 9] =
    [(323, 202), (343, 692), (366, 562), (402, 128), (480, 326), (646, 314), (807, 362), (969, 1640), (1292, 1442)];

/// For each prime, the smallest format in which a product of sums can be reduced and stored.
fn formats() -> impl Iterator<Item = Format> {
    let is_roomy = |format: &Format| {
        let stored = format.stored();
        let product = format.sum(&stored, &stored).and_then(|sum| format.product(&sum, &sum));
        product.and_then(|product| format.reduced(&product)).is_ok_and(|reduced| reduced.is_within(&stored))
    };
    let primes = PRIMES.into_iter().map(|(exponent, offset)| BigUint::from(3u32).pow(exponent) + offset);
    primes.filter(|_| harness::is_supported()).map(move |p| Format::candidates(&p).find(is_roomy).unwrap())
}

/// The greatest multiple of a bound that the proof accepts.
fn greatest(format: &Format, bound: &Bound, accepts: impl Fn(&Bound) -> bool) -> Bound {
    let multiple = |factor: i64| format.multiple(bound, factor).ok().filter(&accepts);
    let factor =
        (0..32).rev().fold(0, |low, bit| if multiple(low | 1 << bit).is_some() { low | 1 << bit } else { low });
    assert!(factor > 0);
    multiple(factor).unwrap()
}

#[test]
fn looped_kernels_are_exact_at_the_greatest_bounds_that_the_proof_accepts() {
    let (mut random, mut remainders) = (Random(5), [false; LANES]);
    for format in formats() {
        remainders[format.digits % LANES] = true;
        let stored = format.stored();
        let factor = greatest(&format, &stored, |x| format.product(x, &stored).is_ok());
        let wide = greatest(&format, &format.product(&stored, &stored).unwrap(), |x| format.reduced(x).is_ok());
        let product =
            |x: &Bound, y: &Bound| (Kernel::Multiply, vec![x.clone(), y.clone()], format.product(x, y).unwrap());
        let reduction = (Kernel::Reduce, vec![wide.clone()], format.reduced(&wide).unwrap());
        let uses = [&product(&factor, &stored), &product(&stored, &factor), &reduction];
        for ((kernel, _, bound), exact, digits) in run_uses(&format, &uses.repeat(16), &mut random) {
            assert_within(&format, &digits, bound);
            let difference = spell(&format, &digits) - exact;
            let error = if *kernel == Kernel::Reduce { difference % &format.p } else { difference };
            assert_eq!(error, BigInt::ZERO, "{kernel:?}, {} digits", format.digits);
        }
    }
    assert_eq!(remainders, [harness::is_supported(); LANES]);
}

/// Routines also need the registers that a kernel must leave alone.
#[test]
fn random_formulas_over_looped_kernels_match_the_interpreter() {
    let mut random = Random(6);
    for format in formats().step_by(4) {
        let proofs = (0..60).filter_map(|_| Proved::new(&format, &formula(&format.p, &mut random)).ok());
        let proofs: Vec<_> = proofs.take(6).collect();
        assert_eq!(proofs.len(), 6, "{} digits", format.digits);
        assert_routines_match_the_interpreter(&format, &proofs, &mut random);
    }
}
