//! Searches over a given curve, and for MNT and Freeman curves.

use std::fs;

use curvegen::internal::construction::cm::{Discriminant, Traces};
use curvegen::internal::construction::embedded::Shape;
use curvegen::internal::curve::{self, Family, Subject};
use curvegen::internal::math::two_adicity;
use curvegen::internal::search::{Embedded, PbcType, Query, search, search_embedded, search_outer, search_pbc};
use num_bigint::BigUint;

use crate::arithmetic::assert_bilinear;
use crate::commands::{Folder, only};
use crate::{SMALL, curve_of, prime_curve_of, shipped, shipped_prime_curve};

fn first(count: usize) -> Query {
    Query { count, ..Query::new(Family::Bn) }
}

fn embedded(shape: Shape, inner: &Subject, count: usize) -> Vec<Embedded> {
    search_embedded(shape, inner, &first(count), |_| ()).unwrap().found
}

#[test]
fn grumpkin_and_bandersnatch_are_found_again() {
    let found = embedded(Shape::PrimeOrder, &Subject::load(shipped("bn254")).unwrap(), 1).remove(0);
    let (curve, grumpkin) = (prime_curve_of(&found.description), shipped_prime_curve("grumpkin"));
    assert_eq!((&curve.fp.modulus, &curve.fr.modulus), (&grumpkin.fp.modulus, &grumpkin.fr.modulus));
    assert_eq!(found.discriminant.magnitude(), 3);

    // Masson, Sanso and Zhang, ePrint 2021/1152.
    let order: BigUint =
        "13108968793781547619861935127046491459309155893440570251786403306729687672801".parse().unwrap();
    let p = &shipped_prime_curve("bls12-381").fr.modulus;
    let numbers = Shape::TwistedEdwards.numbers(p, &Traces::new(p), Discriminant::new(8).unwrap());
    assert!(numbers.iter().any(|numbers| numbers.r == order && numbers.cofactor() == 4u8.into()));
}

#[test]
fn an_embedded_curves_figures_are_those_that_trying_all_finds() {
    let p = 65_537u64;
    let all = embedded(Shape::PrimeOrder, &Subject::from_text(&format!("p = {p}"), "field").unwrap(), 6);
    assert!(all.len() == 6 && all.is_sorted_by_key(|found| found.discriminant));
    for found in all {
        let r = u64::try_from(&prime_curve_of(&found.description).fr.modulus).unwrap();
        let degree = std::iter::successors(Some(p % r), |x| Some(x * p % r)).position(|x| x == 1).unwrap() as u64 + 1;
        let expected = if degree == r - 1 { "r-1".into() } else { format!("(r-1)/{}", (r - 1) / degree) };
        assert_eq!(found.embedding_degree.to_string(), expected);
        let mut twist = 2 * p + 2 - r;
        while let Some(divisor) = (2..twist).find(|divisor| twist.is_multiple_of(*divisor)) {
            twist /= divisor;
        }
        assert_eq!(found.twist_security.to_string(), twist.ilog2().div_ceil(2).to_string());
    }
}

#[test]
fn anomalous_curves_and_small_embedding_degrees_are_left_out() {
    // The trace 1 gives 257 points, and the trace 17 an MNT curve of 241. Their twists have 259 and 275.
    let (p, traces) = (257u32.into(), Traces::new(&257u32.into()));
    for (magnitude, trace) in [(1027, 1), (739, 17)] {
        let discriminant = Discriminant::new(magnitude).unwrap();
        assert!(traces.of(discriminant).contains(&trace.into()));
        assert!(Shape::PrimeOrder.numbers(&p, &traces, discriminant).is_empty());
    }
}

#[test]
fn the_published_outer_curves_are_found_again() {
    for (inner, lifts) in [("bls12-381", (-4, -6)), ("bls12-377", (13, 9))] {
        let inner = Subject::load(shipped(inner)).unwrap();
        let found = search_outer(&inner, &first(1), |_| ()).unwrap().found.remove(0);
        assert!(
            matches!(found.curve.family, Some(Family::Bw6(_, ht, hy)) if (ht, hy) == lifts),
            "{:?}",
            found.curve.family
        );
    }
}

#[test]
fn a_fresh_curve_has_the_adicities_asked_for_and_gets_an_outer_one() {
    for (family, bits) in [("bls12", 100), ("bls24", 179)] {
        let folder = Folder::with(SMALL);
        folder.run(
            &format!(
                "search --family {family} --p-bits {bits} --two-adicity 3 --p-two-adicity 4 --count 1 --out inner"
            ),
            0,
        );
        fs::rename(only(&folder, "inner", "toml"), folder.path("inner.toml")).unwrap();
        let inner = curve::load(folder.path("inner.toml")).unwrap();
        assert!(two_adicity(&inner.fr.modulus) >= 3 && two_adicity(&inner.fp.modulus) >= 4);
        let table = folder.run("search --family bw6 --over inner.toml --count 3 --out outer", 0).stdout;
        assert!(table.contains("discriminant  embedding degree  twist security"));
        let outer = Vec::from_iter(folder.list("outer").iter().map(|file| curve::load(file).unwrap()));
        assert!(outer.len() == 3 && outer.iter().all(|outer| outer.k == 6 && outer.fr.modulus == inner.fp.modulus));
        assert_bilinear(&outer[0]);
    }
}

#[test]
fn embedded_curves_are_written_and_load_again() {
    for (family, cofactors) in [("prime-order", [1u8, 1]), ("twisted-edwards", [4, 8])] {
        let (folder, command) =
            (Folder::with(SMALL), format!("search --family {family} --over curve.toml --out found"));
        let table = folder.run(&command, 0).stdout;
        assert_eq!((folder.list("found").len(), &folder.run(&command, 0).stdout), (3, &table));
        for file in folder.list("found") {
            let curve = prime_curve_of(&fs::read_to_string(file).unwrap());
            assert_eq!(curve.fp.modulus, curve_of(SMALL).fr.modulus);
            assert!(cofactors.map(BigUint::from).contains(&curve.g1.cofactor));
        }
    }
}

#[test]
fn mnt_and_freeman_curves_meet_their_query_and_are_bilinear() {
    for (family, p_bits, max_cofactor) in
        [(Family::Mnt4, 24, Some(1)), (Family::Mnt6, 40, None), (Family::Freeman, 21, None)]
    {
        let query = Query { p_bits: Some(p_bits), max_cofactor, count: 1, ..Query::new(family) };
        let curve = curve_of(&search(&query, |_| ()).unwrap().found[0].curve.to_toml());
        assert_eq!((curve.family, curve.fp.modulus.bits()), (Some(family), p_bits));
        assert!(curve.g1.cofactor.bits() <= max_cofactor.unwrap_or(p_bits / 4));
        assert_bilinear(&curve);
    }
}

#[test]
fn pbcs_own_curves_of_type_d_are_found_again() {
    for (name, magnitude) in [("pbc-d159", 62_003), ("pbc-d201", 9563)] {
        let query = Query { discriminant: Discriminant::new(magnitude).ok(), ..first(1) };
        let found = search_pbc(PbcType::D, &query, |_| ()).unwrap().found.remove(0);
        let (curve, known) = (curve_of(&found.parameters.unwrap().text), shipped_prime_curve(name));
        assert_eq!((&curve.fp.modulus, &curve.fr.modulus), (&known.fp.modulus, &known.fr.modulus));
    }
}

#[test]
fn a_search_by_discriminants_that_cannot_be_done_says_why() {
    let folder = Folder::with(SMALL);
    for (arguments, reason) in [
        ("bw6 --over curve.toml", "BLS12 or BLS24"),
        ("bw6 --over absent.toml", "cannot read"),
        ("prime-order --over curve.toml --p-bits 100", "p has 55 bits"),
        ("twisted-edwards --over curve.toml --r-bits 55", "r has from 52 to 53 bits"),
        ("prime-order --over curve.toml --discriminant -4", "no other discriminant was tried"),
        ("mnt6 --discriminant 5", "0 or 3 (mod 4)"),
        ("mnt6 --discriminant -614144978799019", "the limit is 20000000"),
        ("mnt6 --p-bits 160 --r-bits 100", "fits no p of 160"),
        ("pbc-d --discriminant 9563 --p-bits 200", "whose p has these bits: 201"),
        ("pbc-a --p-bits 128 --p-two-adicity 2", "cannot be chosen"),
    ] {
        let run = folder.run(&format!("search --out found --family {arguments}"), 1);
        assert!(run.stderr.contains(reason) && !folder.path("found").exists(), "{}", run.stderr);
    }
}
