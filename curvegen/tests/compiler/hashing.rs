//! The hash keys of a description, and the rules that stand in for them.

use std::fs;

use curvegen::internal::curve;

use crate::standards::by_the_rules;
use crate::{BLS12_381, DEGREE_12, curve_of, fault_of, seed_of, shipped, tiny_curves};

/// `y² = x³ + 1`, which has an isogeny of degree 2.
const TINY: &str = "family = 'bls12'\nz = -5\n";
const SSWU: &str = "[g1_hash]\nmap = 'sswu'\na = -15\nb = 22\n";

/// Users store hashes. A change in this snapshot is a fault, never something to accept.
#[test]
fn derived_maps_are_pinned() {
    let names = ["bls12-377", "bls12-461", "bn254", "bn254-nogami", "bn462"];
    let standard = names.map(|name| curve::load(shipped(name)).unwrap()).into_iter().chain([by_the_rules(BLS12_381)]);
    let lines = standard.chain(DEGREE_12.into_iter().flat_map(|family| tiny_curves(family, 20))).map(|curve| {
        let [g1, g2] =
            [&curve.g1_map, &curve.g2_map].map(|map| format!("{} {}", map.name(), curve.tower.spell(&map.z)));
        format!("{} at z = {}: {} bits, {g1}, {g2}\n", curve.name, seed_of(&curve), curve.expander.security)
    });
    insta::assert_snapshot!(lines.collect::<String>());
}

#[test]
fn the_search_for_z_finds_those_of_the_rfc() {
    // With another tower, the standard has no say.
    let text = fs::read_to_string(shipped("bls12-381"))
        .unwrap()
        .replace(r#""v^3 - (1 + u)", "w^2 - v""#, r#""w^6 - (1 + u)""#);
    assert!(text.contains("w^6"));
    let shorter = text.replace("z = 11\n", "").replace("z = [-2, -1]\n", "");
    assert_eq!(shorter.lines().count() + 2, text.lines().count());
    assert_eq!(curve_of(&shorter).to_toml(), curve_of(&text).to_toml());
}

#[test]
fn the_canonical_description_keeps_the_hash_keys() {
    let tiny = format!("{TINY}hash_security = 192\n{SSWU}denominator = [-2]\nscale = -2\n");
    let other_z = format!("{TINY}[g1_hash]\nz = 2\n");
    for text in [fs::read_to_string(shipped("bls12-381")).unwrap(), tiny, other_z] {
        let curve = curve_of(&text);
        assert!(curve.to_toml().contains("[g1_hash]"));
        let hashing = |curve: &curve::PairingCurve| (curve.expander, curve.g1_map.clone(), curve.g2_map.clone());
        assert_eq!(hashing(&curve_of(&curve.to_toml())), hashing(&curve));
    }
    let stated = curve_of(&format!("{TINY}hash_security = 128\n[g1_hash]\nmap = 'svdw'\n[g2_hash]\n"));
    assert_eq!(stated.to_toml(), curve_of(TINY).to_toml());
}

#[test]
fn faults_are_explained() {
    let descriptions = [
        "hash_security = 8\ng1_hash = 'sswu'\n[g2_hash]\nmap = 'swu'\n".to_owned(),
        "[g1_hash]\nz = 0\n[g2_hash]\nz = 1\n".to_owned(),
        "[g1_hash]\na = 1\n".to_owned(),
        "[g1_hash]\nmap = 'sswu'\na = 0\nb = 7207\ndenominator = 2\n".to_owned(),
        format!("{SSWU}denominator = [-2, 1]\nscale = 2\n"),
        format!("{SSWU}denominator = []\nscale = 2\n"),
        format!("{SSWU}denominator = [-2]\nscale = 3\n"),
        format!("{SSWU}denominator = [-2]\nscale = 2\nz = 4\n"),
    ];
    insta::assert_snapshot!(descriptions.map(|keys| fault_of(&format!("{TINY}{keys}"))).join("\n\n--------\n\n"));
}
