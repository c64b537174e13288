//! The search for new curves.

use std::collections::BTreeSet;

use curvegen::internal::construction::cocks_pinch;
use curvegen::internal::curve::{Family, Numbers};
use curvegen::internal::math::{two_adicity, weight};
use curvegen::internal::search::{Outcome, Query, search};
use num_bigint::BigInt;

use crate::arithmetic::assert_bilinear;
use crate::{DEGREE_12, curve_of, seed_of};

fn run(query: &Query) -> Outcome {
    search(query, |_| ()).unwrap()
}

fn seeds(outcome: &Outcome) -> Vec<BigInt> {
    outcome.found.iter().map(|found| found.seed()).collect()
}

#[test]
fn a_small_search_finds_every_curve() {
    for (family, bits) in
        [(Family::Bn, 7), (Family::Bn, 40), (Family::Bls12, 10), (Family::Bls12, 55), (Family::Bls24, 54)]
    {
        let outcome = run(&Query { p_bits: Some(bits), count: 100, ..Query::new(family) });
        let all = (-1000..1000).filter_map(|z| Numbers::at_seed(family, &z.into()).ok());
        let expected: BTreeSet<_> = all.filter(|seed| seed.p.bits() == bits).filter_map(|seed| seed.z).collect();
        assert!(outcome.is_exhaustive && !expected.is_empty());
        assert_eq!(BTreeSet::from_iter(seeds(&outcome)), expected);
    }
}

#[test]
fn results_meet_the_query_in_order_of_cost_and_repeat() {
    for family in DEGREE_12 {
        let query = Query { r_bits: Some(160), two_adicity: 20, max_weight: Some(8), count: 3, ..Query::new(family) };
        let outcome = run(&query);
        assert_eq!(outcome.found.len(), 3);
        assert!(outcome.found.is_sorted_by_key(|found| found.cost.products + found.cost.reductions));
        for curve in outcome.found.iter().map(|found| &found.curve) {
            assert!(
                curve.fr.modulus.bits() == 160 && two_adicity(&curve.fr.modulus) >= 20 && weight(seed_of(curve)) <= 8
            );
        }
        assert_eq!(seeds(&run(&query)), seeds(&outcome));
    }
}

#[test]
fn the_search_finds_a_known_curve() {
    let outcome = run(&Query { p_bits: Some(254), max_weight: Some(3), ..Query::new(Family::Bn) });
    assert!(seeds(&outcome).contains(&BigInt::from(-(1i64 << 62) - (1 << 55) - 1)));
}

#[test]
fn every_family_that_can_be_searched_meets_its_query_and_repeats() {
    for (family, p_bits, r_bits) in [
        (Family::Bls24, Some(160), None),
        (Family::Bls48, Some(164), None),
        (Family::Kss16, Some(200), None),
        (Family::Kss18, None, Some(150)),
        (Family::BW6_761, Some(256), None),
        (Family::BW6_761, None, Some(120)),
        (Family::BW6_761, Some(247), Some(120)),
        (Family::Supersingular, Some(256), Some(64)),
    ] {
        let query = Query { p_bits, r_bits, two_adicity: 3, count: 1, ..Query::new(family) };
        let outcome = run(&query);
        let curve = &outcome.found.first().unwrap_or_else(|| panic!("{query:?}")).curve;
        let (p, r) = (&curve.fp.modulus, &curve.fr.modulus);
        assert_eq!(curve.family.unwrap().definition().key, family.definition().key);
        assert_eq!((p_bits.and(Some(p.bits())), r_bits.and(Some(r.bits()))), (p_bits, r_bits));
        assert!(two_adicity(r) >= 3, "{query:?}");
        if curve.k == 6 {
            assert_eq!(&Numbers::at_seed(Family::Bls12, seed_of(curve)).unwrap().p, r);
        }
        if curve.k <= 6 {
            assert_eq!(run(&query).found[0].curve.to_toml(), curve.to_toml());
        }
    }
}

#[test]
fn a_supersingular_curve_has_a_sparse_r_of_matching_size_and_a_dense_p() {
    let query = Query { count: 1, ..Query::new(Family::Supersingular) };
    for (query, sizes) in [
        (Query { p_bits: Some(512), ..query.clone() }, (512, 160)),
        (Query { p_bits: Some(64), ..query.clone() }, (64, 40)),
        (Query { r_bits: Some(128), ..query.clone() }, (384, 128)),
    ] {
        let curve = run(&query).found.remove(0).curve;
        let [p, r] = [curve.base.fp.modulus, curve.base.fr.modulus].map(BigInt::from);
        assert_eq!((p.bits(), r.bits()), sizes);
        assert!(weight(&r) == 3 && weight(&(&p >> r.bits())) as u64 > (p.bits() - r.bits()) / 5);
    }
}

#[test]
fn a_search_that_cannot_be_done_is_refused() {
    let refusal = |family, bits| search(&Query { p_bits: Some(bits), ..Query::new(family) }, |_| ()).unwrap_err();
    assert!(refusal(Family::Bls48, 683).to_string().contains("over 682 bits"));
}

#[test]
fn cocks_and_pinch_give_any_embedding_degree() {
    for (k, discriminant) in [(1, 3), (2, 4), (3, 7), (4, 8), (5, 11), (6, 19), (7, 43), (8, 67), (9, 163)] {
        let text = cocks_pinch(k, discriminant, 24, 1).unwrap();
        let curve = curve_of(&text);
        assert_eq!((curve.k, curve.fr.modulus.bits()), (k, 24));
        assert_bilinear(&curve);
        assert_ne!(cocks_pinch(k, discriminant, 24, 2).unwrap(), text);
    }
    assert_eq!(cocks_pinch(5, 5, 24, 1), None);
}

#[test]
fn an_impossible_search_ends() {
    let query = Query { p_bits: Some(381), ..Query::new(Family::Bls12) };
    for impossible in [
        Query { p_bits: Some(1), ..query.clone() },
        Query { r_bits: Some(381), ..query.clone() },
        Query { max_weight: Some(1), ..query.clone() },
        Query { two_adicity: 300, ..query.clone() },
        Query { p_bits: None, r_bits: Some(2048), ..query.clone() },
        Query { family: Family::Kss16, two_adicity: 300, ..query.clone() },
        Query { family: Family::BW6_761, r_bits: Some(150), ..query.clone() },
        Query { family: Family::BW6_761, p_bits: Some(1), ..query.clone() },
        Query { family: Family::Supersingular, max_weight: Some(1), ..query.clone() },
        Query { family: Family::Supersingular, two_adicity: 300, ..query.clone() },
        Query { family: Family::Supersingular, p_bits: Some(5), ..query.clone() },
    ] {
        let outcome = run(&impossible);
        assert!(outcome.found.is_empty() && outcome.is_exhaustive, "{impossible:?}");
    }
}
