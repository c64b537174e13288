//! The rules that fill in what a description leaves out.
//!
//! Users' keys depend on them. A snapshot of this file that changes is a fault, never something to accept.

use curvegen::internal::backend;
use curvegen::internal::curve::{self, Encoding, Family, PairingCurve, TwistKind};

use crate::standards::by_the_rules;
use crate::{BLS12_381, DEGREE_12, SMALL, curve_of, fault_of, shipped, tiny_curves, twist_of, without};

#[test]
fn derived_curves_are_pinned() {
    let descriptions = [
        ("bls12", "-0xd201000000010000", ""),
        ("bls12", "-0xd201000000010000", "twist = 'D'"),
        ("bls12", "-0xd201000000010000", "b = -108"),
        ("bls12", "0x8508c00000000001", ""),
        ("bls12", "-2^77 + 2^50 + 2^33", ""),
        ("bls12", "4", ""),
        ("bn", "0x44e992b44a6909f1", ""),
        ("bn", "-(2^62 + 2^55 + 1)", ""),
        ("bn", "2^114 + 2^101 - 2^14 - 1", ""),
        ("bn", "1", ""),
        ("bn", "-2", ""),
        ("bn", "6", ""),
    ];
    let pinned = descriptions.map(|(family, z, more)| {
        format!("# {family} {z} {more}").trim().to_owned()
            + "\n"
            + &by_the_rules(&format!("family = '{family}'\nz = '{z}'\n{more}")).to_toml()
    });
    insta::assert_snapshot!(pinned.join("\n"));
}

#[test]
fn any_key_but_the_family_may_be_left_out() {
    let curve = curve_of(SMALL);
    let complete = curve.to_toml();
    let keys = complete.lines().take_while(|line| !line.is_empty()).filter_map(|line| line.split(' ').next());
    for key in keys.chain(["g1", "g2"]).filter(|&key| key != "family") {
        assert_ne!(without(&curve, &[key]), complete);
        assert_eq!(curve_of(&without(&curve, &[key])).to_toml(), complete, "without {key}");
    }
    assert!(fault_of(&without(&curve, &["family"])).contains("`family` is missing"));
    assert!(fault_of(&without(&curve, &["z", "p", "r"])).contains("`z` is missing"));
}

#[test]
fn stating_a_derived_value_changes_nothing() {
    let keys = ["b", "tower", "twist", "g1", "g2"];
    for curve in DEGREE_12.into_iter().flat_map(|family| tiny_curves(family, 20)) {
        for subset in 0..1 << keys.len() {
            let left_out: Vec<_> = (0..keys.len()).filter(|i| subset >> i & 1 == 1).map(|i| keys[i]).collect();
            assert_eq!(curve_of(&without(&curve, &left_out)).to_toml(), curve.to_toml(), "without {left_out:?}");
        }
    }
}

#[test]
fn the_seed_follows_from_p_or_r() {
    for curve in DEGREE_12.into_iter().flat_map(|family| tiny_curves(family, 100)).chain([curve_of(BLS12_381)]) {
        assert_eq!(curve_of(&without(&curve, &["z", "r"])).z, curve.z);
        assert_eq!(curve_of(&without(&curve, &["z", "p"])).z, curve.z);
    }
}

#[test]
fn a_given_twist_chooses_the_tower() {
    for (name, kind) in [("D", TwistKind::D), ("M", TwistKind::M)] {
        assert_eq!(twist_of(&curve_of(&format!("{SMALL}twist = '{name}'"))), kind);
    }
}

#[test]
fn a_given_g2_chooses_the_tower() {
    // BN462's ξ is 2 + u, where the rule alone takes 1 + u. With -G1 for its generator, no standard has a say.
    let mut model = curve::load(shipped("bn462")).unwrap();
    model.base.g1.generator[1] = model.tower.neg(&model.g1.generator[1]);
    assert_eq!(curve_of(&without(&model, &["tower", "twist", "b"])).to_toml(), model.to_toml());
    assert_ne!(curve_of(&without(&model, &["tower", "twist", "g2"])).tower_steps(), model.tower_steps());
}

/// Pluto, from Hopwood's Pluto-Eris cycle. Its twist is `y² = x³ + (3 + u)`, which no small ξ gives.
const PLUTO: &str = "family = 'bn'\nz = '-0x4000000000001000008780000000'\nb = 57\n";

fn pluto_by_its_published_tower() -> PairingCurve {
    curve_of(&format!("{PLUTO}tower = ['u^2 + 5', 'v^3 - 57/(u + 3)', 'w^2 - v']"))
}

#[test]
fn a_tower_and_omega_may_divide() {
    let pluto = pluto_by_its_published_tower();
    assert_eq!(pluto.tower.spell(&pluto.g2.b), "3 + u");
    let (plain, inverted) = (curve_of(SMALL), curve_of(&format!("{SMALL}omega = '1/w'")));
    assert_eq!((&inverted.g2.b, twist_of(&inverted) == twist_of(&plain)), (&plain.g2.b, false));
    for (line, fault) in [
        ("tower = ['u^2 + 1/u']", "cannot be divided"),
        ("tower = ['u^2 + 1', 'v^3 - 1/(u^2 + 1)']", "cannot be divided"),
        ("tower = ['u^2 + 1', 'v^3 - (1 + u)', 'w^2 - v']\nomega = 'w/(u^2 + 1)'", "divides by zero"),
    ] {
        assert!(fault_of(&format!("{BLS12_381}{line}")).contains(fault), "{line}");
    }
}

#[test]
fn a_given_g2_on_a_twist_with_a_small_constant_chooses_omega() {
    let (published, derived) = (pluto_by_its_published_tower(), curve_of(PLUTO));
    for left_out in
        [&["tower", "twist", "omega"][..], &["tower", "twist", "omega", "family", "z", "pairing", "final_exponent"]]
    {
        let fitted = curve_of(&without(&published, left_out));
        assert_eq!((&fitted.g2.b, &fitted.g2.generator), (&published.g2.b, &published.g2.generator));
        assert_eq!(fitted.tower_steps(), derived.tower_steps());
        assert_eq!(curve_of(&fitted.to_toml()).to_toml(), fitted.to_toml());
    }
    let fitted = curve_of(&without(&published, &["tower", "twist", "omega"]));
    let [cost, least] =
        [&fitted, &derived].map(|curve| backend::compile(curve.clone()).unwrap().counts().pairing.products);
    assert!(cost < least + least / 200, "{cost} products, against {least}");
    insta::assert_snapshot!("omega_is_pinned", fitted.to_toml());
}

#[test]
fn a_given_generator_chooses_b() {
    let model = curve_of("family = 'bls12'\nz = '-2^77 + 2^50 + 2^33'\nb = 9");
    for left_out in [&["b", "g2"][..], &["b", "g1"], &["b", "g1", "tower", "twist"]] {
        assert_eq!(curve_of(&without(&model, left_out)).to_toml(), model.to_toml(), "without {left_out:?}");
    }
}

#[test]
fn a_mistyped_generator_does_not_choose_b() {
    // One in six of these points has order r on a curve with some other b.
    let curve = curve_of(SMALL);
    for y in 1_000_000..1_000_040 {
        let text = format!("{}[g1]\nx = 1\ny = {y}", without(&curve, &["b", "g1", "g2"]));
        assert!(fault_of(&text).contains("`g1` is not on the curve"));
    }
}

#[test]
fn a_given_encoding_must_fit() {
    let needs = [("zcash", 3), ("gnark", 2), ("sec1", 0), ("arkworks", 0), ("mcl", 0), ("mcl-ethereum", 3)];
    for (z, spare) in [(-41, 5), (5, 1), (26642, 0)] {
        for (name, needed) in needs {
            match curve::from_text(&format!("family = 'bn'\nz = {z}\nencoding = '{name}'"), "curve.toml") {
                Ok(curve) => assert!(needed <= spare && curve.encoding_name() == name),
                Err(error) => assert!(needed > spare && error.to_string().contains("does not fit"), "{error}"),
            }
        }
    }
}

#[test]
fn the_default_encoding_follows_the_spare_bits() {
    for curve in tiny_curves(Family::Bn, 200) {
        let expected = match curve.fp.modulus.bits() % 8 {
            1..=5 => Encoding::Zcash,
            6 => Encoding::Gnark,
            _ => Encoding::Sec1,
        };
        assert_eq!(curve.encoding, expected);
    }
}

#[test]
fn the_final_power_is_the_familys() {
    assert_eq!(curve_of(BLS12_381).final_power, 3.into());
    assert_eq!(curve_of("family = 'bn'\nz = -2").final_power, (2 * -2 * (6 * 4 - 6 + 1)).into());
    assert_eq!(curve_of(&format!("{SMALL}final_exponent = 'exact'")).final_power, 1.into());
}
