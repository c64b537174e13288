//! The search for new curves.

use std::collections::BTreeSet;

use curvegen::internal::curve::{Family, Numbers};
use curvegen::internal::math::{two_adicity, weight};
use curvegen::internal::search::{Outcome, Query, search};
use num_bigint::BigInt;

use crate::{DEGREE_12, seed_of};

fn run(query: &Query) -> Outcome {
    search(query, |_| ()).unwrap()
}

fn seeds(outcome: &Outcome) -> Vec<BigInt> {
    outcome.found.iter().map(|found| seed_of(&found.curve).clone()).collect()
}

#[test]
fn a_small_search_finds_every_curve() {
    for (family, bits) in [(Family::Bn, 7), (Family::Bn, 40), (Family::Bls12, 10), (Family::Bls12, 55)] {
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
fn an_impossible_search_ends() {
    let query = Query { p_bits: Some(381), ..Query::new(Family::Bls12) };
    for impossible in [
        Query { p_bits: Some(1), ..query.clone() },
        Query { r_bits: Some(381), ..query.clone() },
        Query { max_weight: Some(1), ..query.clone() },
        Query { two_adicity: 300, ..query.clone() },
        Query { p_bits: None, r_bits: Some(2048), ..query.clone() },
    ] {
        let outcome = run(&impossible);
        assert!(outcome.found.is_empty() && outcome.is_exhaustive, "{impossible:?}");
    }
}
