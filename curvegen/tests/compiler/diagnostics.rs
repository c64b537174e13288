//! What a faulty description is told.

use std::fs;

use crate::families::{BW6, FREEMAN, K1, K5, KSS16, MNT4, MNT6, SUPERSINGULAR};
use crate::{BLS12_381, SMALL, curve_of, fault_of, shipped};

/// Each description, followed by its diagnostics.
fn transcript<const N: usize>(descriptions: [String; N]) -> String {
    descriptions.map(|text| fault_of(&text)).join("\n\n--------\n\n")
}

fn bls12_381_with<const N: usize>(lines: [&str; N]) -> String {
    transcript(lines.map(|line| format!("{BLS12_381}{line}\n")))
}

#[test]
fn syntax() {
    insta::assert_snapshot!(transcript(
        [
            "",
            "family = bls12\nz = -0xd201000000010000\n",
            "family = \"bls12\"\nz = 15132376222941642752\n",
            "family = “bn”\nz = 2^62 + 1\nb =\n",
            "family: bn\nz = 1\n",
            "family = 'bn'\nz = 1\nz = 5\nZ = 6\n",
            "family = 'bn'\nz = '12x'\np = '1,000'\nr = 'd201'\nb = 1.5\ntower = 'u^2 + 1'\nname = \"a\\nb\"\n",
        ]
        .map(String::from)
    ));
}

#[test]
fn keys() {
    insta::assert_snapshot!(transcript(
        [
            "famly = 'bn'\nseed = 1\ncolour = 'red'\n",
            "family = 'bn'\n",
            "family = 'bls12-381'\nz = 4\n",
            "family = 'kss18'\nz = 4\npairing = 'tate'\nencoding = 'pbc'\nfinal_exponent = 'exakt'\n",
            "family = 'bn'\nz = 1\n[g1]\nx = 1\ntwist = 'D'\n",
        ]
        .map(String::from)
    ));
}

#[test]
fn seeds() {
    insta::assert_snapshot!(transcript(
        [
            "family = 'bls12'\nz = '0xd201000000010000'\n",
            "family = 'bls12'\nz = '-0xd201000000010003'\n",
            "family = 'bls12'\nz = '0x44e992b44a6909f1'\n",
            "family = 'bn'\nz = 0\n",
            "family = 'bn'\nz = 2\np = 103\n",
            "family = 'bn'\np = 101\n",
            "family = 'bn'\nz = '2^600'\n",
        ]
        .map(String::from)
    ));
}

#[test]
fn towers() {
    insta::assert_snapshot!(bls12_381_with([
        "tower = ['u^2 + 2', 'v^3 - (1 + u)', 'w^2 - v']",
        "tower = ['u^2 + 1', 'v^3 - u', 'w^2 - v']",
        "tower = ['u^2 + 1', 'v^3 - (1 + u)', 'w^2 - v^2']",
        "tower = ['u^2 + 1', 'v^3 - (1 + u)']",
        "tower = ['u^2 + 1', 'w^6 - u']",
        "tower = ['u^2 + u + 1']",
        "tower = ['u^3 - 2']",
        "tower = ['u^2 + 1', 'v^3 - (1 + i)', 'w^2 - v']",
        "tower = ['u^2 + 1', 'v^3 - (1 + u)', 'w^2 - (1 + u)']",
        "tower = ['u^2 + 1', 'v^3 - (1 + u)', 'w^2 - v']\ntwist = 'D'",
        "omega = 'v'",
        "omega = 's'",
    ]));
}

#[test]
fn generators() {
    let standard = fs::read_to_string(shipped("bn254")).unwrap();
    let mut swapped: Vec<_> = standard.lines().collect();
    let first = swapped.iter().position(|&line| line == "x = [").unwrap() + 1;
    swapped.swap(first, first + 1);
    swapped.swap(first + 4, first + 5);
    insta::assert_snapshot!(transcript([
        standard.replace("y = 2", "y = 3"),
        swapped.join("\n"),
        format!("{BLS12_381}[g1]\nx = 0\ny = 2\n"),
        format!("{SMALL}[g1]\nx = '2^64'\ny = [1, 2]\n[g2]\nx = 1\ny = [1, 2]\n"),
    ]));
}

#[test]
fn families() {
    insta::assert_snapshot!(transcript([
        "family = 'kss16'\nz = 1000\na = 1\nb = 1\n".into(),
        format!("{KSS16}a = 0\nht = 1\n"),
        format!("{KSS16}tower = ['u^16 + u + 1']\n"),
        "family = 'bw6'\nz = 4\nhy = 2000000\n".into(),
        BW6.replace("hy = 9", "hy = 8"),
        "family = 'mnt4'\nz = -2850\n".into(),
        MNT4.replace("-2850", "-2851"),
        MNT4.replace("3485461", "-3485461"),
        MNT6.replace("mnt6", "mnt4"),
        FREEMAN.replace("z = -2", "p = 283"),
        format!("{SUPERSINGULAR}z = 1\ntwist = 'D'\npairing = 'ate'\ntrace = 1\n[g2]\nx = 1\ny = 1\n"),
        format!("{SUPERSINGULAR}a = 1\nb = 1\n"),
        SUPERSINGULAR.replace("1009", "1013"),
    ]));
}

#[test]
fn curves_of_no_family() {
    let (curve, mnt6) = (curve_of(K5), MNT6.replace("family = 'mnt6'", "k = 6"));
    let [x, y] = curve.g1.generator.each_ref().map(|c| &c.0[0]);
    let point = format!("x = {x}\ny = {y}\n");
    insta::assert_snapshot!(transcript([
        "k = 6\np = 50177\n".into(),
        "p = 50175\nr = 7\n".into(),
        "p = 50177\nr = 13\n".into(),
        mnt6.replace("k = 6", "pairing = 'tate'"),
        mnt6.replace("k = 6", "k = 12"),
        mnt6.replace("cofactor = 3", "cofactor = 4"),
        mnt6.replace("cofactor = 3", "trace = 224"),
        format!("{mnt6}trace = 225\n").replace("cofactor = 3", "cofactor = 2"),
        "k = 2\np = 50177\nr = 50101\na = 1\nb = 1\n".into(),
        mnt6.replace("18924", "-3").replace("12616", "2"),
        mnt6.replace("12616", "12617"),
        format!("{K5}omega = 'u'\n[g2]\nx = [{x}, 0, 0, 0, 0]\ny = [{y}, 0, 0, 0, 0]\n"),
        format!("{K1}tower = ['u^2 + 1']\n"),
        format!("{K1}[g1]\n{point}"),
    ]));
}

#[test]
fn all_faults_at_once() {
    insta::assert_snapshot!(fault_of(
        "family = 'bn'\nz = '0x44e992b44a6909f1'\nk = 6\ncofactor = 2\na = -3\nb = 2\n\
         tower = ['u^2 + 1', 'v^3 - (1 + u)', 'w^2 - v']\nencoding = 'zcash'\nfr_generator = 4\ntwsit = 'D'\n"
    ));
}

#[test]
fn a_misspelt_key_is_named_and_the_right_one_suggested() {
    let complete = curve_of(SMALL).to_toml();
    for key in complete.lines().filter_map(|line| Some(line.split_once(" = ")?.0)) {
        let doubled = format!("{key}{}", &key[key.len() - 1..]);
        let fault = fault_of(&format!("\n{complete}").replacen(&format!("\n{key} ="), &format!("\n{doubled} ="), 1));
        assert!(
            fault.contains(&format!("`{doubled}`")) && fault.contains(&format!("did you mean `{key}`?")),
            "{fault}"
        );
        assert_eq!(fault.matches("error:").count(), 1, "{fault}");
    }
}

#[test]
fn a_suggested_value_works() {
    for faulty in ["z = 1000", "z = -4918", "z = '2^62'", "b = 0", "p = 5", "trace = 1", "fp_generator = 9"] {
        let start = if faulty.starts_with('z') { "family = 'bn'\n" } else { SMALL };
        let fault = fault_of(&format!("{start}{faulty}"));
        let suggestion = fault.split("help:").nth(1).and_then(|help| help.split('`').nth(1)).unwrap();
        assert_eq!(suggestion.split(' ').next(), faulty.split(' ').next());
        curve_of(&format!("{start}{suggestion}"));
    }
}

#[test]
fn a_suggested_spelling_is_read() {
    for (line, suggestion) in [
        ("composite = False", "composite = false"),
        ("allow_weak = 'yes'", "allow_weak = true"),
        ("fp_generator = 65,537", "fp_generator = 65537"),
        ("p = '18,446,744,073,709,551,629'", r#"p = "18446744073709551629""#),
        ("k = 12,", "k = 12"),
        ("twist = D", r#"twist = "D""#),
        ("r = 2^61 - 1 # a comment", r#"r = "2^61 - 1""#),
        ("r = 60000000 0058F98A", r#"r = "0x60000000 0058F98A""#),
        ("tower = [u^2 + 1, w^6 - u]", r#"tower = ["u^2 + 1", "w^6 - u"]"#),
        ("[g1]\ny = 1\nx = -0xab", r#"x = "-0xab""#),
    ] {
        let fault = fault_of(&format!("{SMALL}{line}"));
        assert!(fault.contains(&format!("write `{suggestion}`")), "{fault}");
    }
    let hopeless = fault_of(&format!("{SMALL}b = 12x"));
    assert!(hopeless.contains("`x` is not a number") && !hopeless.contains("write"), "{hopeless}");
    assert!(fault_of("family = 'bn'\nz = '60000000 0058F98A'").contains("put `0x` before"));
}

#[test]
fn a_hint_suits_the_kind_of_curve() {
    let plain = "p = 65537\nr = 16333\na = 12345\nb = 35\n";
    for (start, key, hint) in [
        (plain, "Gy", "`[g1]`"),
        (plain, "x_G", "`[g1]`"),
        (plain, "x", "`[g1]`"),
        (plain, "generator", "`[g1]`"),
        (plain, "t", "did you mean `trace`?"),
        (plain, "hx", "a key here is one of `name`, `family`, `k`"),
        (SMALL, "g2_x", "`[g2]`"),
        (SMALL, "t", "did you mean `trace`?"),
        ("family = 'bn'\n", "t", "did you mean `z`?"),
        ("family = 'bls12'\n", "x", "did you mean `z`?"),
        (BW6, "hx", "did you mean `ht`?"),
    ] {
        let fault = fault_of(&format!("{key} = 5\n{start}"));
        assert!(fault.contains(hint) && fault.matches("error:").count() == 1, "{fault}");
    }
}

#[test]
fn debug_shows_the_diagnostic_too() {
    let error = curvegen::internal::curve::from_text("z = 1", "curve.toml").unwrap_err();
    assert_eq!(format!("{error:?}").trim(), error.to_string());
}
