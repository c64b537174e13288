//! `convert`, between the fields of two modules. `cargo xtask chains` checks that other primes do not build.

use std::fmt::Display;

use curvegen_runtime::ff::PrimeField;
use rand_xorshift::XorShiftRng;

#[allow(dead_code, reason = "no pair of curves need be enabled")]
fn assert_converts<A: PrimeField + Display, B: PrimeField + Display>(there: fn(A) -> B, back: fn(B) -> A) {
    let rng = &mut <XorShiftRng as curvegen_runtime::rand_core::SeedableRng>::seed_from_u64(1);
    let y = A::random(rng);
    for x in [A::ZERO, A::ONE, -A::ONE, A::random(rng)] {
        assert_eq!(there(x).to_string(), x.to_string());
        assert_eq!(back(there(x) * there(y)), x * y);
    }
}

#[cfg(feature = "bls12-381")]
#[test]
fn a_shipped_module_and_a_generated_one() {
    use curvegen_curves::bls12_381::Fp;
    assert_converts::<Fp, crate::curves::bls12_381_exact::curve::Fp>(Fp::convert, |x| x.convert());
}

#[cfg(all(feature = "pallas", feature = "vesta"))]
#[test]
fn a_cycle() {
    use curvegen_curves::{pallas, vesta};
    assert_converts::<pallas::Fp, vesta::Fr>(|x| x.convert(), |x| x.convert());
    assert_converts::<pallas::Fr, vesta::Fp>(|x| x.convert(), |x| x.convert());
}

#[cfg(all(feature = "bls12-377", feature = "bw6-761"))]
#[test]
fn an_inner_and_an_outer_curve() {
    use curvegen_curves::{bls12_377, bw6_761};
    assert_converts::<bls12_377::Fp, bw6_761::Fr>(|x| x.convert(), |x| x.convert());
}
