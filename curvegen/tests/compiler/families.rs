//! Tiny curves of every family and of none: their derivation, and their pairing against the textbook's.

use std::sync::LazyLock;

use curvegen::internal::backend;
use curvegen::internal::curve::{self, Family, Numbers, PairingCurve, PairingKind};

use crate::arithmetic::{assert_bilinear, generators_paired};
use crate::{curve_of, fault_of, without};

pub const MNT4: &str = "family = 'mnt4'\nz = -2850\na = 1168366\nb = 3485461\n";
pub const MNT6: &str = "family = 'mnt6'\np = 50177\nr = 16651\ncofactor = 3\na = 18924\nb = 12616\n";
pub const FREEMAN: &str = "family = 'freeman'\nz = -2\na = 170\nb = 19\n";
pub const SUPERSINGULAR: &str = "family = 'supersingular'\np = 12107\nr = 1009\n";
pub const KSS16: &str = "family = 'kss16'\nz = 3455\n";
pub const KSS18: &str = "family = 'kss18'\nz = -1540\n";
pub const BW6: &str = "family = 'bw6'\nz = -2\nht = 13\nhy = 9\n";
pub const K1: &str = "k = 1\np = 33848693\nr = 877\ncofactor = 38588\na = 10208334\nb = 6805556\n";
pub const K5: &str = "k = 5\np = 37953791\nr = 1031\ncofactor = 36808\na = 33134260\nb = 9438243\n";
pub const K8: &str = "k = 8\np = 7390967\nr = 761\ncofactor = 9716\na = 1469546\nb = 3443353\n";

/// One description for each way through the derivation.
fn descriptions() -> Vec<String> {
    let families = [
        "family = 'bls24'\nz = -5\n",
        "family = 'bls48'\nz = -587\n",
        KSS16,
        KSS18,
        BW6,
        "family = 'bn'\nz = 5\npairing = 'tate'\n",
        "family = 'bls12'\nz = -5\npairing = 'tate'\n",
        MNT4,
        MNT6,
        "family = 'mnt6'\nz = 2850\na = 7837383\nb = 5224922\n",
        "family = 'mnt6'\nz = 224\ncofactor = 3\na = 18924\nb = 12616\npairing = 'tate'\n",
        FREEMAN,
        SUPERSINGULAR,
        "family = 'supersingular'\np = 12107\nr = 1009\nb = 1\n",
        "family = 'supersingular'\np = 10133\nr = 563\n",
        "family = 'supersingular'\np = 4051\nr = 1013\na = -3\n",
    ];
    let without_family = [
        K1,
        K5,
        K8,
        "k = 1\np = 46018673\nr = 641\ncofactor = 71792\na = 40175030\nb = 42122911\n",
        "k = 1\np = 42747373\nr = 997\ncofactor = 42871\na = 0\nb = 6\n",
        "k = 2\np = 57113099\nr = 641\ncofactor = 89104\na = 49860640\nb = 14202727\n",
        "k = 3\np = 15416551\nr = 769\ncofactor = 20044\na = 0\nb = 13\n",
        "k = 4\np = 19530209\nr = 557\ncofactor = 35072\na = 1\nb = 0\n",
        "k = 6\np = 9491017\nr = 601\ncofactor = 15789\na = 0\nb = 3\n",
        "k = 6\np = 7132043\nr = 601\ncofactor = 11874\na = 1673843\nb = 3493243\n",
        "k = 7\np = 6226729\nr = 631\ncofactor = 9871\na = 3396258\nb = 3395746\n",
        "k = 8\np = 572521\nr = 937\ncofactor = 612\na = 49\nb = 0\n",
        "k = 9\np = 12539389\nr = 613\ncofactor = 20448\na = 5174978\nb = 11079767\n",
        "k = 10\np = 16891207\nr = 701\ncofactor = 24088\na = 12065130\nb = 7239053\n",
    ];
    families.into_iter().chain(without_family).map(String::from).collect()
}

/// The curve of each of those.
pub static CURVES: LazyLock<Vec<PairingCurve>> =
    LazyLock::new(|| descriptions().iter().map(|text| curve_of(text)).collect());

/// The first tower of `shape` that the curve can have, with `#` a small integer, and with the `omega` that is advised.
fn with_tower(text: &str, shape: &str) -> PairingCurve {
    let texts = (1..200).map(|c| format!("{text}tower = {}\n", shape.replace('#', &c.to_string())));
    let mut curves = texts.filter_map(|text| match curve::from_text(&text, "curve.toml").map_err(|e| e.to_string()) {
        Ok(curve) => Some(curve),
        Err(fault) if fault.contains("is reducible") => None,
        Err(fault) => {
            let line = fault.rsplit('`').nth(1).filter(|line| line.starts_with("omega = ")).expect(&fault);
            Some(curve_of(&format!("{text}{line}")))
        }
    });
    curves.next().expect(shape)
}

/// Towers with general polynomials, and with steps of composite degree.
static ODD_TOWERS: LazyLock<Vec<PairingCurve>> = LazyLock::new(|| {
    let shapes = [
        ("family = 'bn'\nz = 5\n", "['u^2 + #', 'w^6 - (# + u)']"),
        ("family = 'bn'\nz = 5\n", "['u^2 + u + #', 'v^3 + v + u + #', 'w^2 + w + v + #']"),
        ("family = 'bn'\nz = 5\npairing = 'tate'\n", "['u^2 + u + #', 'w^6 - (3 + u)']"),
        (KSS16, "['u^4 - #', 'v^4 - u']"),
        (BW6, "['u^6 - #']"),
        (MNT4, "['u^2 + u + #', 'v^2 + v + u + #']"),
        (MNT6, "['u^3 + 5u^2 + 77u + #', 'v^2 - #']"),
        (FREEMAN, "['u^5 + u^4 + 3u^2 + #', 'v^2 - #']"),
        (SUPERSINGULAR, "['u^2 + u + #']"),
        (K5, "['u^5 + u^3 + #']"),
        (K8, "['u^8 + u + #']"),
    ];
    shapes.map(|(text, shape)| with_tower(text, shape)).into()
});

/// Users' keys depend on these rules. A change in this snapshot is a fault, never something to accept.
#[test]
fn the_rules_of_every_family_are_pinned() {
    let pinned = descriptions().into_iter().zip(&*CURVES).map(|(text, curve)| {
        let (tower, maps) = (&curve.tower, [&curve.g1_map, &curve.g2_map]);
        let [z1, z2] = maps.map(|map| tower.spell(&map.z));
        let (given, e) = (text.trim().replace('\n', "; "), tower.spell(&generators_paired(curve)));
        format!("# {given}\n{}# hashing with {z1} and {z2}\n# e(g1, g2) = {e}\n", curve.to_toml())
    });
    insta::assert_snapshot!(pinned.collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_examples_have_every_family_twist_and_kind_of_symmetry() {
    let has = |is_wanted: &dyn Fn(&PairingCurve) -> bool| CURVES.iter().any(is_wanted);
    for key in Family::ALL.map(|family| family.definition().key) {
        assert!(has(&|curve| curve.family.is_some_and(|family| family.definition().key == key)), "{key}");
    }
    for (k, degree, is_symmetric) in [
        (1, 1, true),
        (1, 1, false),
        (2, 2, false),
        (3, 1, false),
        (4, 4, false),
        (5, 1, false),
        (6, 6, false),
        (7, 1, false),
        (8, 2, false),
        (8, 4, false),
        (10, 2, false),
    ] {
        let shape =
            |curve: &PairingCurve| (curve.family, curve.k, curve.k / curve.g2.size(), curve.embedding.is_symmetric);
        assert!(has(&|curve| shape(curve) == (None, k, degree, is_symmetric)), "k = {k}, twist of degree {degree}");
    }
    assert!(has(&|curve| curve.tower.steps.iter().any(|step| !step.is_binomial())));
}

#[test]
fn the_textbook_pairing_is_bilinear() {
    CURVES.iter().chain(&*ODD_TOWERS).for_each(assert_bilinear);
}

pub fn assert_compiles_to_the_textbook_value(curve: &PairingCurve) {
    let compiled = backend::compile(curve.clone()).unwrap_or_else(|refusal| panic!("{refusal}\n{}", curve.to_toml()));
    assert_eq!(compiled.gt_generator.clone().unwrap(), generators_paired(curve), "{}", curve.to_toml());
}

#[test]
fn the_compiled_formulas_give_the_textbook_value() {
    CURVES.iter().for_each(assert_compiles_to_the_textbook_value);
}

#[test]
fn so_they_do_in_odd_towers() {
    ODD_TOWERS.iter().for_each(assert_compiles_to_the_textbook_value);
}

#[test]
fn so_they_do_with_the_other_exponent_and_the_other_pairing() {
    for text in [KSS16, KSS18, BW6] {
        assert_compiles_to_the_textbook_value(&curve_of(&format!("{text}final_exponent = 'exact'")));
    }
    for text in [KSS16, BW6, MNT4, FREEMAN] {
        let curve = curve_of(&format!("{text}pairing = 'tate'"));
        assert_eq!((curve.pairing, &curve.final_power), (PairingKind::Tate, &1.into()));
        assert_compiles_to_the_textbook_value(&curve);
    }
}

#[test]
fn the_canonical_description_reads_back_as_itself() {
    for curve in CURVES.iter().chain(&*ODD_TOWERS) {
        assert_eq!(format!("{:?}", curve_of(&curve.to_toml())), format!("{curve:?}"));
    }
}

#[test]
fn stating_a_derived_value_changes_nothing() {
    for curve in CURVES.iter().filter(|curve| curve.k < 24) {
        for left_out in [&["tower"][..], &["twist", "omega"], &["g1"], &["g2"], &["tower", "twist", "omega", "g1"]] {
            assert_eq!(curve_of(&without(curve, left_out)).to_toml(), curve.to_toml(), "without {left_out:?}");
        }
    }
}

#[test]
fn the_seed_follows_from_p_or_r() {
    for curve in CURVES.iter().filter(|curve| curve.family.and_then(Family::complete_polynomials).is_some()) {
        for left_out in ["p", "r"].into_iter().filter(|_| curve.k < 48) {
            assert_eq!(curve_of(&without(curve, &["z", left_out])).z, curve.z);
        }
    }
}

#[test]
fn an_mnt_curve_has_one_pairing_by_its_seed_or_by_its_numbers() {
    let by_seed = curve_of("family = 'mnt6'\nz = 224\ncofactor = 3\na = 18924\nb = 12616\n");
    assert_eq!(without(&by_seed, &["z"]), without(&curve_of(MNT6), &[]));
    assert_eq!(generators_paired(&by_seed), generators_paired(&curve_of(MNT6)));
}

#[test]
fn a_given_twist_of_any_degree_is_honoured() {
    for text in [KSS16, KSS18, BW6, MNT4, K8] {
        for name in ["D", "M"] {
            let curve = curve_of(&format!("{text}twist = '{name}'"));
            assert_eq!(curve.twist_name(), Some(name));
            assert_bilinear(&curve);
        }
    }
}

#[test]
fn a_suggested_seed_works() {
    for (family, lifts) in [("bls24", ""), ("bls48", ""), ("kss16", ""), ("kss18", ""), ("bw6", "ht = 13\nhy = 9\n")] {
        let start = format!("family = '{family}'\n{lifts}");
        let fault = fault_of(&format!("{start}z = 1000"));
        let z: i64 = fault.split("`z = ").nth(1).and_then(|rest| rest.split('`').next()?.parse().ok()).expect(&fault);
        let family = Family::ALL.into_iter().find(|known| known.definition().key == family).unwrap();
        assert!(Numbers::at_seed(family, &z.into()).is_ok(), "{fault}");
    }
}

/// Over a small field, few points bear out a wrong order by chance, and every special case is near.
#[test]
fn every_small_curve_is_refused_or_has_its_order_and_a_pairing() {
    let mut accepted = 0;
    for p in [101u32, 103, 107, 109, 113, 127, 157, 197] {
        let roots = |y2: u32| (0..p).filter(|y| y * y % p == y2).count() as u32;
        for (a, b) in (0..7).flat_map(|a| (0..7).map(move |b| (a, b))) {
            let order = 1 + (0..p).map(|x| roots((x * x * x + a * x + b) % p)).sum::<u32>();
            for r in [11, 13, 17, 19, 29, 37, 53] {
                let Some(k) = (1..=8).find(|&k| u64::from(p).pow(k) % u64::from(r) == 1) else { continue };
                for cofactor in (p - 28) / r..=(p + 30) / r {
                    let text = format!("k = {k}\np = {p}\nr = {r}\ncofactor = {cofactor}\na = {a}\nb = {b}");
                    let Ok(curve) = curve::from_text(&text, "curve.toml") else { continue };
                    assert_eq!(cofactor * r, order, "{text}");
                    assert_bilinear(&curve);
                    accepted += 1;
                }
            }
        }
    }
    assert!(accepted > 30, "{accepted}");
}
