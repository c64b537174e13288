//! The four BW6 families: which one a description means, and their pairings.

use std::sync::LazyLock;

use curvegen::internal::backend;
use curvegen::internal::curve::{self, Bw6Kind, Family, Kinship, Numbers, PairingCurve};
use curvegen::internal::math::hex;

use crate::arithmetic::assert_bilinear;
use crate::families::assert_compiles_to_the_textbook_value;
use crate::{curve_of, fault_of, shipped, without};

const BW6_767: &str = "family = 'bw6'\nz = '-0xd201000000010000'\nht = -4\nhy = -6\n";
const BW6_633: &str = "family = 'bw6'\nz = -3218079743\nht = -7\nhy = -1\n";

/// For each tiny seed and pair of lifts that give any curve, the numbers of every kind that does.
static TINY: LazyLock<Vec<Vec<Numbers>>> = LazyLock::new(|| {
    let families = (-9..10).flat_map(|ht| (-9..10).map(move |hy| Family::Bw6(Bw6Kind::Bls12Trace3, ht, hy)));
    let curves = |family: Family, z: i32| {
        Vec::from_iter(family.kinds().into_iter().filter_map(|kind| Numbers::at_seed(kind, &z.into()).ok()))
    };
    families
        .flat_map(|family| [-8, -5, -2, 4, 10, 43, 46].map(|z| curves(family, z)))
        .filter(|all| !all.is_empty())
        .collect()
});

fn parts(numbers: &Numbers) -> (Bw6Kind, i32, i32) {
    let Some(Family::Bw6(kind, ht, hy)) = numbers.family else { panic!("no BW6 curve") };
    (kind, ht, hy)
}

fn shortest(numbers: &Numbers) -> String {
    let (_, ht, hy) = parts(numbers);
    format!("family = 'bw6'\nz = {}\nht = {ht}\nhy = {hy}\n", numbers.z.as_ref().unwrap())
}

/// Of each kind and sign of z, curves with and without points of order 3.
pub fn samples() -> Vec<PairingCurve> {
    let mut seen = Vec::new();
    let is_new = |numbers: &&Numbers| {
        let traits = (parts(numbers).0, numbers.z < Some(0.into()), numbers.cofactor() % 3u32, &numbers.p % 9u32);
        !seen.contains(&traits) && {
            seen.push(traits);
            true
        }
    };
    TINY.iter().flatten().filter(is_new).map(|numbers| curve::from_numbers(numbers).unwrap()).collect()
}

#[test]
fn the_seeds_of_the_published_curves_give_them() {
    assert_eq!(curve_of(BW6_767).to_toml(), curve::load(shipped("bw6-767")).unwrap().to_toml());
    for (text, stem, inner) in [(BW6_767, "bw6-767", "bls12-381"), (BW6_633, "bw6-633", "bls24-315")] {
        let curve = curve_of(text);
        assert!(matches!(curve.standard, Some(Kinship::Same(standard)) if standard.stem == stem));
        assert_eq!(curve.fr.modulus, curve::load(shipped(inner)).unwrap().fp.modulus);
        assert_eq!(curve_of(&without(&curve, &["z", "p", "b", "tower", "g1", "g2"])).to_toml(), curve.to_toml());
    }
}

/// The value is not from a run of gnark-crypto. A separate program took the steps of its `ecc/bw6-633/pairing.go`.
#[test]
fn bw6_633_has_the_pairing_of_gnark_crypto() {
    let expected = [
        "0x7c704eb7569bab5c10d2a5d7f523f5535d84785442b293ca7c17b8051ddd1c05723f29cade03ccdc04b9b70c91fa295a3cc8da857dab6294ff178d0bc4caaa79c029db415ed3f4bbd39c61ef4c3b72",
        "0xdd8a2b520e40fb3cdd491f3f34415ed87c51837273d4f5b91d7a60e4e3144cc711de9e3359d15ef630385a35c554cedd72243f954a2494cd046744b81ec2105fb0a4bfede8e729776d1e11e2d1e2c5",
        "0x76ada43171db8e60c988d0e99d544c110320200704377f719d70cd025891608dc7613e949e702884326a4bdb0b32c09523159d6d0615455dc4060487d79909b835fad8e822edd862b410a0a6b3d0a0",
        "0x132df050a8c9d17e8d856faeaea753fef6831451f97db161936274eb6e73a964ee2df0e1c404c1229b7cddfa029df0684725bd2be7003fc74de464c6bb88259d92f4e38d49e19d76e99136609fedcf",
        "0x640ced114d07906c3ca1df2b8326269883e673a11127b73d6044479772dcb847cda3e19948a3492afacd5415c8b4fcdac9179377def2afa8526657b1ec4596092d466643f35a470dd6e8cb64327660",
        "0x871f9a1b318a3190beeed5707037986d2f98701e8dabeac286229554154dc2761b8bc73b2f2774423e228110489baaf892b25df037f578292da322e113e7736dffd8efb84d039288c45554f48bc3b9",
    ];
    let value = backend::compile(curve_of(BW6_633)).unwrap().gt_generator.clone().unwrap();
    assert_eq!(Vec::from_iter(value.0.into_iter().map(|c| hex(&c.into()))), expected);
}

#[test]
fn every_kind_compiles_to_the_textbook_value_for_both_signs_and_twists() {
    let curves = samples();
    curves.iter().for_each(assert_bilinear);
    for kind in Bw6Kind::ALL {
        let of_kind = || curves.iter().filter(|x| matches!(x.family, Some(Family::Bw6(its, ..)) if its == kind));
        for (is_negative, twist) in [(false, "D"), (false, "M"), (true, "D"), (true, "M")] {
            let curve = of_kind().find(|curve| (curve.z < Some(0.into())) == is_negative).unwrap();
            let text = without(curve, &["tower", "twist", "omega", "g2"]);
            assert_compiles_to_the_textbook_value(&curve_of(&format!("twist = '{twist}'\n{text}")));
        }
        let exact = of_kind().next().unwrap().to_toml().replace("\"fast\"", "'exact'");
        assert_compiles_to_the_textbook_value(&curve_of(&exact));
    }
}

/// The chain raises to `(ht ± hy)/2` and to `(ht² + 3hy²)/4`.
#[test]
fn so_it_does_where_the_chains_small_powers_are_0_or_1() {
    for lifts in [(1, 1), (1, -1), (2, 0)] {
        let has_them = |(kind, ht, hy)| kind != Bw6Kind::Bls12Trace3 && (ht, hy) == lifts;
        let found = TINY.iter().flatten().find(|numbers| has_them(parts(numbers)));
        assert_compiles_to_the_textbook_value(&curve::from_numbers(found.unwrap()).unwrap());
    }
}

#[test]
fn subgroup_tests_are_short_unless_points_of_order_3_would_pass() {
    for curve in samples() {
        let has_thirds = matches!(curve.family, Some(Family::Bw6(Bw6Kind::Bls12Trace0, ..)));
        for (group, maps) in [(&curve.g1, &curve.g1_shortcuts), (&curve.g2, &curve.g2_shortcuts)] {
            let is_short = maps.membership[0].multiplier.bits() <= curve.z.as_ref().unwrap().bits();
            assert_eq!(is_short, has_thirds || &group.cofactor % 3u32 != 0u32.into(), "{}", curve.to_toml());
        }
    }
}

#[test]
fn a_description_means_the_first_kind_or_the_only_one_unless_it_says_otherwise() {
    let mut met = Vec::new();
    for all in TINY.iter() {
        let kinds = Vec::from_iter(all.iter().map(|numbers| parts(numbers).0));
        if met.contains(&kinds) {
            continue;
        }
        let text = shortest(&all[0]);
        if all.len() == 1 || kinds[0] == Bw6Kind::Bls12Trace3 {
            assert_eq!(curve_of(&text).family, all[0].family, "{text}");
        } else {
            let fault = fault_of(&text);
            assert!(fault.contains(&format!("give {} BW6 curves", all.len())), "{fault}");
            let advised = fault.split("`p = ").skip(1).map(|rest| rest.split('`').next().unwrap());
            let families = advised.map(|p| curve_of(&format!("{text}p = {p}")).family);
            assert!(families.eq(all.iter().map(|numbers| numbers.family)), "{fault}");
        }
        for numbers in all {
            let curve = curve_of(&format!("{text}trace = '{}'", numbers.trace));
            assert_eq!(curve.family, numbers.family, "{text}");
            assert_eq!(curve_of(&curve.to_toml()).to_toml(), curve.to_toml());
            assert_eq!(curve_of(&without(&curve, &["z", "r", "cofactor"])).to_toml(), curve.to_toml());
        }
        met.push(kinds);
    }
    for is_first in [false, true] {
        assert!(met.iter().any(|kinds| kinds.len() > 1 && (kinds[0] == Bw6Kind::Bls12Trace3) == is_first));
    }
    assert!(Bw6Kind::ALL.iter().all(|&kind| met.contains(&vec![kind])));
}

#[test]
fn a_sound_seed_is_not_blamed_for_its_lifts() {
    for (text, inner) in [(BW6_767, "BLS12"), (BW6_633, "BLS24")] {
        let seed = text.split_once("ht").unwrap().0;
        let fault = fault_of(&format!("{seed}ht = 2\nhy = 4"));
        assert!(fault.starts_with("error: `ht` and `hy` give no BW6 curve at this seed"), "{fault}");
        assert!(fault.contains(&format!("r is prime over {inner}")), "{fault}");
        let advice = Vec::from_iter(fault.split_once("help").unwrap().1.split('`'));
        assert_eq!(curve_of(&format!("{seed}{}\n{}", advice[1], advice[3])).fr.modulus, curve_of(text).fr.modulus);
    }
}

#[test]
fn other_faults_name_their_cause() {
    for (text, cause) in [
        (BW6_767.replace("-0x", "0x"), "the other sign works"),
        (BW6_633.replace("743", "746"), "over BLS12, p is not prime: 2 divides it; over BLS24, r is not prime"),
        (format!("{BW6_633}p = 101"), "`p` does not match the curve"),
        ("family = 'bw6'\np = '2^127 - 1'\nht = 1\nhy = 1".into(), "no seed z gives this value with these lifts"),
    ] {
        assert!(fault_of(&text).contains(cause), "{}", fault_of(&text));
    }
}
