//! Twisted Edwards curves.

use curvegen::internal::curve::Kinship;

use crate::{fault_of, prime_curve_of, shipped_prime_curve};

const EDWARDS: &str = "p = 65521\nr = 8219\na = 12345\nd = 54\n";
const WITHOUT_ELLIGATOR: &str = "p = 60013\nr = 7561\na = 1\nd = -1\n";
const ED25519: &str = "p = '2^255 - 19'\nr = '2^252 + 27742317777372353535851937790883648493'\n";
const ITS_D: &str = "'0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3'";

#[test]
fn the_derived_choices_are_pinned() {
    insta::assert_snapshot!([EDWARDS, WITHOUT_ELLIGATOR].map(|text| prime_curve_of(text).to_toml()).join("\n"));
}

#[test]
fn the_canonical_spelling_reads_back() {
    let own_maps = ["z = -17\nscale = 5", "map = 'svdw'"].map(|keys| format!("{EDWARDS}[g1_hash]\n{keys}"));
    let texts = [EDWARDS, WITHOUT_ELLIGATOR, &own_maps[0], &own_maps[1], &format!("{ED25519}[g1_hash]\nscale = 1")];
    let shipped = ["ed25519", "jubjub", "bandersnatch", "baby-jubjub"].map(shipped_prime_curve);
    for curve in texts.map(prime_curve_of).into_iter().chain(shipped) {
        let (text, again) = (curve.to_toml(), prime_curve_of(&curve.to_toml()));
        assert!(text.contains("\nd = ") && !text.contains("\nb = "));
        assert_eq!(again.to_toml(), text);
        assert_eq!(again.as_edwards().unwrap().elligator, curve.as_edwards().unwrap().elligator);
    }
}

#[test]
fn a_standard_curve_is_recognised_however_d_is_written() {
    let whole = shipped_prime_curve("ed25519").to_toml();
    for d in [ITS_D, "'-121665/121666'", "'-(121665 / 121666)'", "'121665/(-121666)'"] {
        assert_eq!(prime_curve_of(&format!("{ED25519}a = -1\nd = {d}")).to_toml(), whole);
    }
    assert_eq!(prime_curve_of(&format!("{ED25519}[g1_hash]\nmap = 'elligator2'")).to_toml(), whole);
    let scaled = prime_curve_of(&format!("{ED25519}a = 1\nd = '121665/121666'"));
    assert!(matches!(scaled.standard, Some(Kinship::Differs(_, "a"))));
}

#[test]
fn the_weierstrass_form_of_a_standard_curve_takes_nothing_from_it() {
    let model = &shipped_prime_curve("ed25519").g1;
    let curve = prime_curve_of(&format!("{ED25519}a = '{}'\nb = '{}'", model.a.0[0], model.b.0[0]));
    assert!(curve.standard.is_none() && curve.as_edwards().is_none());
    assert_eq!((curve.encoding_name(), curve.expander.sha2_bits), ("sec1", 256));
}

#[test]
fn completeness_and_the_endomorphism_follow_from_the_equation() {
    let facts = ["ed25519", "baby-jubjub", "bandersnatch"]
        .map(shipped_prime_curve)
        .map(|curve| (curve.as_edwards().unwrap().is_complete(), curve.g1_shortcuts.dimension));
    assert_eq!(facts, [(true, 1), (true, 1), (false, 2)]);
}

#[test]
fn faults_name_their_cause() {
    let with_d = |d: &str| EDWARDS.replace("d = 54", &format!("d = {d}"));
    for (text, cause) in [
        (format!("{ED25519}cofactor = 8\na = -1\nb = {ITS_D}"), "fit the Edwards curve"),
        (with_d("0"), "the curve is singular"),
        (with_d("12345"), "the curve is singular"),
        (with_d("55"), "does not have the given number of points"),
        (with_d("65521"), "`d` is not in the field"),
        (with_d("'1/65521'"), "`d` is not in the field"),
        (with_d("'1/0'"), "`d` is not a valid quotient"),
        (with_d("'x/2'"), "it has a variable"),
        (with_d("0.5"), "`d` must be an integer"),
        (EDWARDS.replace("a = 12345\n", ""), "`a` is missing"),
        (format!("{EDWARDS}b = 1"), "`b` does not apply"),
        (format!("{EDWARDS}k = 6"), "only a curve with no pairing"),
        (format!("{}d = 5", crate::SMALL), "only a curve with no pairing"),
        (format!("{EDWARDS}encoding = 'sec1'"), "expected `rfc8032` or `arkworks`"),
        (format!("{EDWARDS}[g1]\nx = 1\ny = 1"), "it must satisfy 12345*x^2 + y^2 = 1 + 54*x^2*y^2"),
        (format!("{EDWARDS}[g1]\nx = 0\ny = 1"), "it is the identity"),
        (format!("{EDWARDS}[g1]\nx = 0\ny = -1"), "multiply it by the cofactor 8"),
        (format!("{EDWARDS}[g1_hash]\nmap = 'sswu'"), "expected `elligator2` or `svdw`"),
        (format!("{EDWARDS}[g1_hash]\nz = 4"), "it must not be a square"),
        (format!("{EDWARDS}[g1_hash]\nscale = 0"), "it must not be zero"),
        (format!("{EDWARDS}[g1_hash]\na = 3"), "`g1_hash.a` does not apply"),
        (format!("{WITHOUT_ELLIGATOR}[g1_hash]\nmap = 'elligator2'"), "the map needs a + d ≠ 0"),
    ] {
        assert!(fault_of(&text).contains(cause), "{text}\n{}", fault_of(&text));
    }
}
