//! The compiler's verdicts on subgroup tests and clearings, against the points themselves.

use curvegen::internal::curve::{Combination, PairingCurve, Shortcuts, Split};
use curvegen::internal::math::{EllipticCurve, Point, Tower};
use num_bigint::{BigInt, BigUint};

use crate::families::CURVES;
use crate::{DEGREE_12, bw6, tiny_curves};

fn small_curves(limit: i32) -> impl Iterator<Item = PairingCurve> {
    DEGREE_12.into_iter().flat_map(move |family| tiny_curves(family, limit))
}

fn times(on: &EllipticCurve, point: &Point, n: &BigInt) -> Point {
    on.mul(&if *n < BigInt::ZERO { on.neg(point) } else { point.clone() }, n.magnitude())
}

fn endomorphism(tower: &Tower, maps: &Shortcuts, point: &Point) -> Point {
    point.as_ref().map(|point| [0, 1].map(|i| tower.mul(&tower.pow(&point[i], &tower.p), &maps.factors[i])))
}

fn image(maps: &Shortcuts, on: &EllipticCurve, map: &Combination, point: &Point) -> Point {
    let start = times(on, point, &(BigInt::from(1) << map.doublings));
    map.rows.iter().rfold(None, |sum, row| {
        let term = |sum: Point, &c: &i8| on.add(&endomorphism(on.tower, maps, &sum), &times(on, &start, &c.into()));
        on.add(&times(on, &sum, &map.multiplier), &row.iter().rfold(None, term))
    })
}

/// Points of each prime order below 100 that divides the cofactor.
fn small_points(on: &EllipticCurve, cofactor: &BigUint, r: &BigUint) -> Vec<Point> {
    let primes = (2u32..100).filter(|&n| (2..n).all(|d| n % d != 0) && cofactor % n == BigUint::ZERO);
    let of_order = |prime: u32| {
        let mut rest = cofactor * r;
        while &rest % prime == BigUint::ZERO {
            rest /= prime;
        }
        let size = on.b.0.len();
        // Beyond Fp2, the points over Fp are too few to stand for all.
        let start = if size > 2 { on.tower.basis(size - 1, size) } else { on.tower.integer(0) };
        (0..if size > 2 { 4 } else { 40 })
            .filter_map(move |x| on.lift(&on.tower.add(&start, &on.tower.integer(x))))
            .filter_map(move |point| {
                std::iter::successors(on.mul(&Some(point), &rest), |x| on.mul(&Some(x.clone()), &prime.into())).last()
            })
    };
    primes.flat_map(of_order).map(Some).collect()
}

#[test]
fn chosen_maps_do_their_jobs() {
    let mut tested = 0;
    for curve in small_curves(120).chain(CURVES.iter().filter(|curve| curve.k < 48).cloned()).chain(bw6::samples()) {
        let r = &curve.fr.modulus;
        for (group, on, maps) in
            [(&curve.g1, curve.g1_curve(), &curve.g1_shortcuts), (&curve.g2, curve.g2_curve(), &curve.g2_shortcuts)]
        {
            let (generator, z) = (Some(group.generator.clone()), curve.to_toml());
            let is_member = |point: &Point| maps.membership.iter().all(|test| image(maps, &on, test, point).is_none());
            assert_eq!(endomorphism(on.tower, maps, &generator), on.mul(&generator, &maps.eigenvalue), "{z}");
            assert!(is_member(&generator), "{z}");
            assert_ne!(image(maps, &on, &maps.clearing, &generator), None, "{z}");
            for point in small_points(&on, &group.cofactor, r) {
                assert!(!is_member(&point), "{z}");
                assert_eq!(image(maps, &on, &maps.clearing, &point), None, "{z}");
                tested += 1;
            }
        }
    }
    assert!(tested > 100);
}

/// The plain fallbacks are right too, so nothing else would notice the loss of a fast map.
#[test]
fn the_fast_maps_are_used_where_they_hold() {
    for curve in small_curves(120) {
        let family = curve.family.unwrap().definition();
        let maps = [
            &curve.g1_shortcuts.membership[0],
            &curve.g2_shortcuts.membership[0],
            &curve.gt_membership,
            &curve.g2_shortcuts.clearing,
        ];
        let usual = [family.g1.membership, family.g2.membership, family.g2.membership, family.g2.clearing];
        assert_eq!(maps.map(|map| map.rows), usual, "z = {:?}", curve.z);
    }
}

#[test]
fn parts_are_nearly_as_short_as_they_can_be() {
    for curve in small_curves(120) {
        for maps in [&curve.g1_shortcuts, &curve.g2_shortcuts] {
            let r = &curve.fr.modulus;
            let bits = Split::new(&maps.eigenvalue, r, maps.dimension).bits;
            assert!(bits <= r.bits().div_ceil(maps.dimension as u64) + 2, "z = {:?}: {bits} bits", curve.z);
        }
    }
}
