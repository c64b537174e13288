use alloc::collections::BTreeSet;

use num_bigint::{BigInt, BigUint};

use super::*;
use crate::construction::edwards;
use crate::math::{PolynomialRing, evaluate};

fn of(magnitude: u64) -> Discriminant {
    Discriminant::new(magnitude).unwrap()
}

fn up_to(most: u32) -> impl Iterator<Item = Discriminant> {
    (0..=most).filter_map(Discriminant::candidate)
}

/// How many y have each square.
fn roots_of_each(p: u64) -> Vec<u64> {
    let mut counts = vec![0; p as usize];
    (0..p).for_each(|y| counts[(y * y % p) as usize] += 1);
    counts
}

#[test]
fn class_numbers_are_the_known_ones() {
    let with = |classes| Vec::from_iter(up_to(500).filter(|d| d.class_number() == classes).map(|d| d.magnitude()));
    assert_eq!(with(1), [3, 4, 7, 8, 11, 12, 16, 19, 27, 28, 43, 67, 163]);
    let fundamental = Discriminant::fundamental(10..500).into_iter().filter(|d| d.class_number() == 2);
    assert!(
        fundamental
            .map(Discriminant::magnitude)
            .eq([15, 20, 24, 35, 40, 51, 52, 88, 91, 115, 123, 148, 187, 232, 235, 267, 403, 427])
    );
}

#[test]
fn class_polynomials_are_the_known_ones() {
    let known: [(u64, Invariant, &[i128]); 9] = [
        (3, Invariant::J, &[0, 1]),
        (4, Invariant::J, &[-1728, 1]),
        (27, Invariant::J, &[12_288_000, 1]),
        (163, Invariant::J, &[640_320i128.pow(3), 1]),
        (163, Invariant::Gamma2, &[640_320, 1]),
        (15, Invariant::J, &[-121_287_375, 191_025, 1]),
        (20, Invariant::J, &[-681_472_000, -1_264_000, 1]),
        (23, Invariant::J, &[12_771_880_859_375, -5_151_296_875, 3_491_750, 1]),
        (23, Invariant::Gamma2, &[23_375, 650, 155, 1]),
    ];
    for (magnitude, invariant, coefficients) in known {
        let expected = Vec::from_iter(coefficients.iter().map(|&c| BigInt::from(c)));
        assert_eq!(class_polynomial(of(magnitude), invariant), Some(expected), "-{magnitude}");
    }
}

#[test]
fn the_roots_of_webers_polynomial_cube_to_those_of_hilberts() {
    for discriminant in up_to(200).chain([of(9563)]).filter(|&d| Invariant::best(d) == Invariant::Gamma2) {
        let [hilbert, weber] = [Invariant::J, Invariant::Gamma2].map(|f| class_polynomial(discriminant, f).unwrap());
        let x = BigInt::from(1) << 64u8;
        assert!(evaluate(&hilbert, &x.pow(3)).is_multiple_of(&evaluate(&weber, &x)), "{discriminant}");
    }
}

#[test]
fn the_traces_are_those_that_trying_all_finds() {
    // Their 2-adicities are below a window, of one, between two, and of two.
    for p in [103i64, 1009, 257, 12_289, 65_537] {
        let traces = Traces::new(&BigUint::from(p as u64));
        for discriminant in up_to(1500) {
            let (d, bound) = (i64::from(discriminant.magnitude()), (4 * p).isqrt());
            let fits = |t: &i64| *t != 0 && ((4 * p - t * t) / d).isqrt().pow(2) * d == 4 * p - t * t;
            let expected = BTreeSet::from_iter((-bound..=bound).filter(fits).map(BigInt::from));
            assert_eq!(BTreeSet::from_iter(traces.of(discriminant)), expected, "p = {p}, {discriminant}");
        }
    }
}

#[test]
fn each_equation_has_as_many_points_as_counting_finds() {
    let mut edwards_curves = 0;
    for p in [1019u64, 1021, 7681] {
        let (fp, roots) = (&Tower::new(p.into(), Vec::new()), roots_of_each(p));
        let (traces, word) = (Traces::new(&fp.p), |x: &Element| u64::try_from(&x.0[0]).unwrap());
        for (discriminant, trace) in up_to(1000).flat_map(|d| traces.of(d).into_iter().map(move |t| (d, t))) {
            let order = u64::try_from(p + 1 - &trace).unwrap();
            let weierstrass = equation(discriminant, &fp.p, &trace).unwrap().map(|c| fp.integer(c));
            let [a, b] = weierstrass.each_ref().map(word);
            let points: u64 = (0..p).map(|x| roots[((x * x * x + a * x + b) % p) as usize]).sum();
            assert_eq!(points + 1, order, "p = {p}, {discriminant}");
            if order % 4 == 0 {
                let [a, d] = edwards::complete(fp, &weierstrass).unwrap().each_ref().map(word);
                assert_eq!([roots[a as usize], roots[d as usize]], [2, 0]);
                let over = |x: u64| roots[((1 + (p - a) * x * x) % p * (1 + (p - d) * x * x % p) % p) as usize];
                assert_eq!((0..p).map(over).sum::<u64>(), order, "p = {p}, {discriminant}");
                edwards_curves += 1;
            }
        }
    }
    assert!(edwards_curves > 100);
}

#[test]
fn a_root_is_found_among_many() {
    let fp = &Tower::new((BigUint::from(1u8) << 127u8) - 1u8, Vec::new());
    let ring = PolynomialRing { tower: fp, size: 1 };
    let factors = Vec::from_iter((1..70u32).map(|n| [fp.integer(BigInt::from(n).pow(40)), fp.integer(1)]));
    let f = ring.product(&Vec::from_iter(factors.iter().map(|factor| &factor[..])));
    assert!(ring.evaluate(&f, &roots::root(fp, f.clone()).unwrap()).is_zero());
}

#[test]
fn what_is_past_the_limits_or_fits_no_curve_is_refused() {
    for (magnitude, reason) in [(0, "0 or 3"), (5, "0 or 3"), (1 << 40, "the limit is 2"), (9_999_991, "class number")]
    {
        assert!(Discriminant::new(magnitude).unwrap_err().to_string().contains(reason), "{magnitude}");
    }
    for trace in [3, 100] {
        assert!(equation(of(23), &1019u32.into(), &trace.into()).unwrap_err().to_string().contains("no curve"));
    }
}
