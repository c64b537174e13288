//! Curves over prime fields that have no pairing.

use crate::families::MNT6;
use crate::{fault_of, prime_curve_of, shipped_prime_curve};

const PLAIN: &str = "p = 65537\nr = 16333\na = 12345\nb = 35\n";

#[test]
fn the_derived_choices_are_pinned() {
    insta::assert_snapshot!(prime_curve_of(PLAIN).to_toml());
}

#[test]
fn the_canonical_spelling_reads_back() {
    for name in ["p256", "p521", "secp256k1", "pallas"] {
        let text = shipped_prime_curve(name).to_toml();
        assert!(!text.contains("\nk = ") && !text.contains("pairing"));
        assert_eq!(prime_curve_of(&text).to_toml(), text);
    }
}

#[test]
fn scalars_split_where_the_curve_has_an_automorphism() {
    let parts = ["p256", "secp256k1", "grumpkin"].map(|name| shipped_prime_curve(name).g1_shortcuts.dimension);
    assert_eq!(parts, [1, 2, 2]);
}

#[test]
fn a_small_embedding_degree_counts_against_the_security() {
    let (friendly, plain) = (prime_curve_of(MNT6), prime_curve_of(&MNT6.replace("family = 'mnt6'", "")));
    assert!(
        plain.as_pairing().is_none() && plain.security().field.is_some() && plain.security() == friendly.security()
    );
    assert_eq!(shipped_prime_curve("p256").security().field, None);
}

#[test]
fn faults_name_their_cause() {
    for (text, cause) in [
        ("p = 101\nr = 101\na = 1\nb = 69\n".into(), "the curve is anomalous"),
        (PLAIN.replace("12345", "-3").replace("35", "2"), "the curve is singular"),
        (PLAIN.replace("b = 35", "b = 36"), "does not have the given number of points"),
        (PLAIN.replace("16333", "16335"), "r is not prime"),
        (format!("{PLAIN}cofactor = 5"), "Hasse"),
        (format!("{PLAIN}k = 6"), "for a plain curve, leave out `k`"),
        (format!("{PLAIN}twist = 'M'"), "`twist` does not apply"),
        (format!("{PLAIN}hash = 'md5'"), "unknown `hash`"),
        (format!("{PLAIN}[g1]\nx = 1\ny = 1"), "`g1` is not on the curve"),
        (format!("{PLAIN}[g1_hash]\nmap = 'sswu'\nscale = 3"), "maps straight to a curve"),
    ] {
        assert!(fault_of(&text).contains(cause), "{}", fault_of(&text));
    }
}
