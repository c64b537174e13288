//! A short description of a standard curve gives that curve, and `CHANGELOG.md` says how to keep what it gave before.

use std::fs;
use std::path::Path;

use curvegen::internal::curve::{self, Kinship, PairingCurve, PrimeCurve, Subject, standards};

use crate::{BLS12_381, SMALL, curve_of, omitting, prime_curve_of, shipped, shipped_prime_curve, without};

fn complete(text: &str) -> String {
    Subject::from_text(text, "curve.toml").unwrap().to_toml()
}

/// A standard curve's description: the shipped one, if there is one.
fn description(stem: &str) -> String {
    if stem == "bw6-633" { read("../core/standards/bw6-633.toml") } else { fs::read_to_string(shipped(stem)).unwrap() }
}

/// The lines of such a description that have one of these keys, above its tables.
fn lines(stem: &str, keys: &[&str]) -> String {
    let text = description(stem);
    let top = text.lines().take_while(|line| !line.starts_with('['));
    top.filter(|line| keys.iter().any(|key| line.starts_with(&format!("{key} ="))))
        .map(|line| format!("{line}\n"))
        .collect()
}

/// The shortest description that format version 1 accepted.
fn shortest(stem: &str) -> String {
    match &stem[..3] {
        "bls" | "bn2" | "bn4" | "kss" | "bw6" => lines(stem, &["family", "z", "ht", "hy"]),
        "mnt" => lines(stem, &["family", "z", "a", "b"]),
        _ => lines(stem, &["p", "field", "r", "a", "b"]),
    }
}

/// With no standard to override them, the default hash keys are not printed.
fn without_standard(mut curve: PrimeCurve) -> String {
    curve.base_mut().standard = None;
    curve.to_toml()
}

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The lines that the changelog gives for a curve.
fn upgrade(stem: &str) -> String {
    let changelog = read("../CHANGELOG.md");
    changelog.split_once(&format!("\n# {stem}\n")).unwrap().1.split(['#', '`']).next().unwrap().into()
}

/// The curve that the derivation rules give, whether or not its numbers are a standard's.
pub fn by_the_rules(text: &str) -> PairingCurve {
    let curve = curve_of(text);
    let Some(Kinship::Same(standard)) = curve.standard else { return curve };
    curve_of(&format!("{text}\n{}", upgrade(standard.stem)))
}

#[test]
fn the_numbers_of_a_standard_curve_give_all_of_it() {
    for stem in standards().iter().map(|standard| standard.stem) {
        let whole = complete(&description(stem));
        let numbers =
            lines(stem, if whole.contains("family") { &["family", "z", "ht", "hy"] } else { &["p", "field", "r"] });
        assert_eq!(complete(&numbers), whole, "{stem}");
    }
}

/// `released/` holds what `curvegen check --toml` printed in format version 1. Nothing else goes into a module.
#[test]
fn the_changelog_keeps_every_released_value() {
    let unnamed = |text: String| text.split_once('\n').unwrap().1.to_owned();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compiler/released")).unwrap() {
        let path = file.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let (released, lines) = (unnamed(read(&format!("tests/compiler/released/{stem}.toml"))), upgrade(stem));
        let kept = Subject::from_text(&(shortest(stem) + &lines), "curve.toml").unwrap();
        let kept = match kept {
            Subject::Curve(curve) => without_standard(curve),
            kept => kept.to_toml(),
        };
        assert_eq!(unnamed(kept), released, "{stem}");
    }
}

#[test]
fn the_changelogs_general_step_keeps_a_description_that_states_the_standards_generator() {
    for (stem, tables) in [("bls12-381", &["g1_hash", "g2_hash"][..]), ("p384", &["g1_hash"]), ("p521", &["g1_hash"])] {
        let printed = omitting(&shipped_prime_curve(stem).to_toml(), &["hash", "hash_security", "g1_hash", "g2_hash"]);
        let tables: String = tables.iter().map(|table| format!("[{table}]\nmap = 'svdw'\n")).collect();
        let kept = prime_curve_of(&format!("hash = 'sha256'\nhash_security = 128\n{printed}{tables}"));
        assert_eq!(omitting(&without_standard(kept), &[]), printed, "{stem}");
    }
}

#[test]
fn the_spelling_does_not_matter() {
    let whole = curve::load(shipped("bls48-581")).unwrap();
    let steps = "tower = ['i^2 + 1', 'v^2 + i + 1', 'w^2 + v', 'z^3 + w', 's^2 + z']";
    let renamed = curve_of(&format!("family = 'BLS-48'\n{}{steps}\ntwist = 'd'", lines("bls48-581", &["p"])));
    assert_eq!(without(&renamed, &["tower", "omega"]), without(&whole, &["tower", "omega"]));
    assert!(renamed.to_toml().contains("omega = \"i*s\""));

    let p256 = lines("p256", &["p", "r"]) + "a = '2^256 - 2^224 + 2^192 + 2^96 - 4'\n[g1_hash]\nmap = 'SSWU'";
    assert_eq!(complete(&p256), complete(&shortest("p256")));
    assert_eq!(complete(&shortest("k163").replace("x^", "t^")), complete(&shortest("k163")));
    assert_eq!(complete(&format!("{BLS12_381}[g1_hash]\nmap = 'sswu'")), complete(BLS12_381));
}

#[test]
fn conventions_may_differ_and_the_rest_is_still_the_standards() {
    let standard = curve::load(shipped("bn254")).unwrap();
    for line in
        ["name = 'mine'", "encoding = 'arkworks'", "final_exponent = 'exact'", "fr_generator = 7", "hash = 'sha512'"]
    {
        let (curve, key) = (curve_of(&(shortest("bn254") + line)), line.split(' ').next().unwrap());
        assert_eq!(without(&curve, &[key]), without(&standard, &[key]));
        assert_ne!(curve.to_toml(), standard.to_toml());
    }
    let own_map = curve_of(&format!("{BLS12_381}[g1_hash]\nmap = 'svdw'"));
    assert_eq!([own_map.g1_map.name(), own_map.g2_map.name()], ["svdw", "sswu"]);
    let own_hash = shortest("p384") + "hash = 'sha256'\nhash_security = 128";
    for text in [own_map.to_toml(), complete(&own_hash)] {
        assert_eq!(complete(&text), text);
    }
    assert_eq!(prime_curve_of(&complete(&own_hash)).expander.sha2_bits, 256);
}

#[test]
fn a_curve_without_its_family_or_its_pairing_is_recognised() {
    let (standard, numbers) = (curve_of(BLS12_381), lines("bls12-381", &["p", "r"]));
    let (tate, plain) = (curve_of(&format!("{numbers}k = 12\na = 0")), prime_curve_of(&format!("{numbers}a = 0")));
    assert_eq!(
        (tate.pairing_name(), &tate.g2.generator, &tate.g2_map),
        ("tate", &standard.g2.generator, &standard.g2_map)
    );
    assert_eq!((plain.as_pairing().is_none(), &plain.g1_map), (true, &standard.g1_map));
}

#[test]
fn another_equation_tower_or_generator_takes_nothing() {
    let g1 = curve_of(BLS12_381).base.g1.generator.map(|x| x.0[0].clone());
    for (line, key) in [
        ("b = -108".into(), "b"),
        ("twist = 'D'".into(), "twist"),
        ("tower = ['u^2 + 1', 'w^6 - (1 + u)']".into(), "tower"),
        ("omega = '-w'".into(), "omega"),
        (format!("[g1]\nx = '{}'\ny = '-{}'", g1[0], g1[1]), "g1"),
    ] {
        let curve = curve_of(&format!("{BLS12_381}{line}"));
        assert!(matches!(curve.standard, Some(Kinship::Differs(_, found)) if found == key), "{line}");
        assert_eq!((curve.g1_map.name(), curve.name.as_str()), ("svdw", "BLS12-381-572911"));
    }
}

/// These descriptions worked before their curves were shipped or standard.
#[test]
fn a_later_curve_leaves_earlier_descriptions_to_the_rules() {
    let sm9 = curve_of(&lines("sm9", &["family", "z"]));
    assert!(sm9.standard.is_none() && sm9.final_exponent_name() == "fast");
    assert_ne!(sm9.g1.generator, shipped_prime_curve("sm9").g1.generator);
    for stem in ["bw6-633", "bw6-767"] {
        let chosen = ["name", "family", "z", "ht", "hy", "pairing", "tower", "twist", "omega", "g1", "g2"];
        let curve = curve_of(&without(&curve_of(&description(stem)), &chosen));
        assert!(curve.standard.is_none(), "{stem}");
        assert_eq!(curve.tower_steps()[0], "u^3 + 2", "{stem}");
    }
}

#[test]
fn a_default_name_is_no_standard_curves() {
    let sm2 = "p = '2^256 - 2^224 - 2^96 + 2^64 - 1'\na = -3\n\
        r = '0xfffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123'\n\
        b = '0x28e9fa9e9d9f5e344d5a9e4bcf6509a7f39789f515ab8f92ddbcbd414d940e93'";
    let names = [sm2, "family = 'bn'\nz = '0x600000000058f98a'", SMALL].map(|text| prime_curve_of(text).name.clone());
    assert_eq!(names, ["Plain256-651f60", "BN256-03d472", "BN55-36a88f"]);
}
