//! The big-integer arithmetic that other tests trust, checked by its own laws.

use std::collections::HashSet;

use curvegen::internal::curve::{self, PairingCurve, TwistKind};
use curvegen::internal::math::{Element, Tower, UnitGroup, is_prime, signed_digits};
use curvegen::internal::{backend, textbook_pairing};
use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{DEGREE_12, SMALL, curve_of, seed_of, shipped, tiny_curves, twist_of};

/// One curve under towers of both shapes, with sparse and dense non-residues, and with another ω.
fn tower_shapes() -> Vec<PairingCurve> {
    let plain = curve_of(SMALL);
    let (fp2, xi) = (plain.tower.spell_step(0), plain.tower.spell(&plain.tower.steps[1].nonresidue));
    let shapes = [
        format!("tower = ['{fp2}', 'v^2 - ({xi})', 'w^3 - v']"),
        format!("tower = ['{fp2}', 'v^3 - ({xi})', 'w^2 - ({xi})']\nomega = 'v*w'"),
        format!("tower = ['{fp2}', 'v^3 - ({xi})', 'w^2 - v*(3 + u*v + 5v^2)^2']"),
        "omega = '(2 + u)*w^5'".into(),
    ];
    let with_omega = |shape: &String| {
        curve::from_text(&format!("{SMALL}{shape}"), "curve.toml").unwrap_or_else(|error| {
            let advice = error.to_string();
            let line = advice.rsplit('`').nth(1).filter(|line| line.starts_with("omega = ")).expect(&advice);
            curve_of(&format!("{SMALL}{shape}\n{line}"))
        })
    };
    shapes.iter().map(with_omega).chain([plain.clone()]).collect()
}

/// By the textbook.
pub fn generators_paired(curve: &PairingCurve) -> Element {
    textbook_pairing(curve, &Some(curve.g1.generator.clone()), &Some(curve.g2.generator.clone()))
}

pub fn assert_bilinear(curve: &PairingCurve) {
    let (p, q) = (Some(curve.g1.generator.clone()), Some(curve.g2.generator.clone()));
    let (f, e) = (&curve.tower, textbook_pairing(curve, &p, &q));
    assert!(!e.is_one() && f.pow(&e, &curve.fr.modulus).is_one(), "{}", curve.to_toml());
    let (p5, q7) = (curve.g1_curve().mul(&p, &5u32.into()), curve.g2_curve().mul(&q, &7u32.into()));
    assert_eq!(textbook_pairing(curve, &p5, &q7), f.pow(&e, &35u32.into()), "{}", curve.to_toml());
    assert!(textbook_pairing(curve, &None, &q).is_one() && textbook_pairing(curve, &p, &None).is_one());
}

fn assert_frobenius_acts_as_p(curve: &PairingCurve) {
    let (f, q) = (&curve.tower, &curve.g2.generator);
    let image = [0, 1].map(|i| f.mul(&f.pow(&q[i], &f.p), &curve.g2_shortcuts.factors[i]));
    assert_eq!(Some(image), curve.g2_curve().mul(&Some(q.clone()), &f.p), "{}", curve.to_toml());
}

#[test]
fn every_tiny_seed_that_is_accepted_gives_a_pairing() {
    for family in DEGREE_12 {
        let mut combinations = HashSet::new();
        for curve in tiny_curves(family, 700) {
            assert_bilinear(&curve);
            assert_frobenius_acts_as_p(&curve);
            combinations.insert((seed_of(&curve).sign(), twist_of(&curve) == TwistKind::M));
        }
        assert_eq!(combinations.len(), 4, "both signs and both twists");
    }
}

#[test]
fn any_tower_and_omega_give_a_pairing() {
    for curve in tower_shapes() {
        assert_bilinear(&curve);
        assert_frobenius_acts_as_p(&curve);
        assert_eq!(curve_of(&curve.to_toml()).to_toml(), curve.to_toml());
    }
}

#[test]
fn the_compiled_formulas_give_the_textbook_value_on_tiny_curves_and_odd_towers() {
    let tiny = DEGREE_12.into_iter().flat_map(|family| tiny_curves(family, 60));
    for fast in tiny.chain(tower_shapes()) {
        for curve in [PairingCurve { final_power: 1.into(), ..fast.clone() }, fast] {
            assert_eq!(
                backend::compile(curve.clone()).unwrap().gt_generator.unwrap(),
                generators_paired(&curve),
                "{}",
                curve.to_toml()
            );
        }
    }
}

#[test]
fn cofactors_agree_with_counting_points() {
    for curve in [curve_of("family = 'bn'\nz = 1"), curve_of("family = 'bls12'\nz = 4")] {
        let f = &curve.tower;
        let p = u32::try_from(&f.p).unwrap();
        for (group, size) in [(&curve.g1, 1), (&curve.g2, 2)].into_iter().filter(|&(_, size)| p.pow(size) < 20_000) {
            let xs = (0..p.pow(size)).map(|n| Element((0..size).map(|i| (n / p.pow(i) % p).into()).collect()));
            let right_sides = xs.map(|x| f.add(&f.pow(&x, &3u32.into()), &group.b));
            let points: u32 =
                right_sides.map(|y2| if y2.is_zero() { 1 } else { 2 * u32::from(f.is_power(&y2, 2)) }).sum();
            assert_eq!(BigUint::from(points + 1), &group.cofactor * &curve.fr.modulus);
        }
    }
}

#[test]
fn a_point_of_a_shipped_twist_times_cofactor_times_r_is_the_identity() {
    for name in ["bls12-381", "bls12-377", "bls12-461", "bn254", "bn254-nogami", "bn462"] {
        let curve = curve::load(shipped(name)).unwrap();
        let twist = curve.g2_curve();
        let point = (1000u32..).find_map(|n| twist.lift(&Element(vec![n.into(), 12345u32.into()])));
        let cleared = twist.mul(&point, &curve.g2.cofactor);
        assert!(cleared.is_some() && twist.mul(&point, &curve.fr.modulus).is_some(), "{name}");
        assert_eq!(twist.mul(&cleared, &curve.fr.modulus), None, "{name}");
    }
}

#[test]
fn every_square_of_an_unusual_prime_has_its_root() {
    for p in [41u32, 101, 103, 65537] {
        let f = Tower::new(p.into(), Vec::new());
        let roots: Vec<_> = (0..p).filter_map(|n| Some((n, f.sqrt(&f.integer(n))?))).collect();
        assert_eq!(roots.len() as u32, p.div_ceil(2));
        assert!(roots.iter().all(|(n, root)| f.square(root) == f.integer(*n) && root.0[0] <= (p / 2).into()));
    }
}

#[test]
fn the_least_generator_of_a_small_field_has_full_order() {
    for p in (3u32..400).filter(|&p| is_prime(&p.into())) {
        let generates =
            |&g: &u32| std::iter::successors(Some(g), |x| Some(x * g % p)).position(|x| x == 1) == Some(p as usize - 2);
        assert_eq!(UnitGroup::new(&p.into(), &[]).least_generator(), (2..p).find(generates).unwrap().into());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn inverses_roots_and_the_frobenius_map_hold_at_every_level(coefficients: [u64; 12], factor: [u64; 12]) {
        for curve in tower_shapes() {
            let f = &curve.tower;
            for level in 1..=f.steps.len() {
                let [a, b] = [coefficients, factor].map(|x| Element(x[..f.size(level)].iter().map(|&x| x % &f.p).collect()));
                prop_assert_eq!(f.div(&f.mul(&a, &b), &b), Some(a.clone()));
                prop_assert_eq!(f.norm(&f.mul(&a, &b)), f.norm(&a) * f.norm(&b) % &f.p);
                prop_assert_eq!(f.linear_map(&curve.frobenius.images, &a), f.pow(&a, &f.p).lifted(curve.k));
                let root = f.sqrt(&f.square(&a)).unwrap();
                prop_assert!(root == a || root == f.neg(&a));
                let half_order = f.p.pow(f.size(level) as u32) / 2u32;
                prop_assert!(f.neg(&f.pow(&curve.nonsquares[level - 1], &half_order)).is_one());
            }
        }
    }

    #[test]
    fn jacobian_multiples_are_repeated_sums(n in 0u32..300) {
        // Here r = 97, so the sums pass through the identity and through equal points.
        let curve = curve_of("family = 'bn'\nz = 1");
        let (twist, q) = (curve.g2_curve(), Some(curve.g2.generator.clone()));
        prop_assert_eq!(twist.mul(&q, &n.into()), (0..n).fold(None, |sum, _| twist.add(&sum, &q)));
    }

    #[test]
    fn signed_digits_sum_to_their_integer(n: i128) {
        let digits = signed_digits(&n.into());
        prop_assert!(digits.windows(2).all(|pair| pair[0].1 >= pair[1].1 + 2));
        let sum: BigInt = digits.iter().map(|&(negative, place)| BigInt::from(if negative { -1 } else { 1 }) << place).sum();
        prop_assert_eq!(sum, n.into());
    }
}
