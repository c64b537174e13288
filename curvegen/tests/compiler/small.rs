//! Descriptions in characteristic 2 and 3.

use curvegen::internal::compile_subject;
use curvegen::internal::curve::Subject;
use curvegen::internal::emit::Origin;
use curvegen::internal::math::SmallField;

use crate::shipped;

const KOBLITZ: &str = "p = 2\nfield = 'x^19 + x^5 + x^2 + x + 1'\na = 1\nb = 1\n";
const GENERAL: &str = "p = 2\nfield = 'x^13 + x^4 + x^3 + x + 1'\na = 6\nb = 41\nr = 683\n";
const BINARY: &str = "family = 'supersingular'\np = 2\nfield = 'x^17 + x^3 + 1'\nb = 1\n";
const TERNARY: &str = "family = 'supersingular'\np = 3\nfield = 'x^17 - x + 1'\nb = -1\n";

fn read(text: &str) -> Result<Subject, String> {
    Subject::from_text(text, "curve.toml").map_err(|error| error.to_string())
}

/// Users' keys depend on these. A value that changes is a fault, never something to accept.
#[test]
fn the_derived_choices_are_pinned() {
    let derived =
        ["etat-3-193", "etat-3-509", "miracl-ss2-379", "miracl-ss2-1223"].map(|x| Subject::load(shipped(x)).unwrap());
    let subjects = [KOBLITZ, GENERAL, BINARY, TERNARY].map(|text| read(text).unwrap()).into_iter().chain(derived);
    let texts: Vec<_> = subjects.map(|subject| subject.to_toml()).collect();
    texts[..5].iter().for_each(|text| assert_eq!(&read(text).unwrap().to_toml(), text));
    insta::assert_snapshot!(texts.join("\n"));
}

#[test]
fn a_pairing_opens_by_saying_that_it_is_broken() {
    let origin = Origin { description: String::new(), command: String::new() };
    let is_broken = [KOBLITZ, BINARY, TERNARY].map(|text| {
        let module = compile_subject(read(text).unwrap()).unwrap().module.standalone(&origin);
        module.lines().nth(2).unwrap().contains("broken as cryptography")
    });
    assert_eq!(is_broken, [false, true, true]);
}

/// There are 335 irreducible polynomials of degree 12 over GF(2), and 116 of degree 6 over GF(3).
#[test]
fn the_test_of_irreducibility_finds_as_many_as_gauss_counts() {
    let counts = [(2u8, 12), (3, 6)].map(|(p, degree)| {
        let is_field = |n: &u32| {
            let digits = (0..degree).map(|i| (i, (n / u32::from(p).pow(i as u32) % u32::from(p)) as u8));
            SmallField { p, degree, reduction: digits.filter(|&(_, digit)| digit != 0).collect() }.is_field()
        };
        (0..u32::from(p).pow(degree as u32)).filter(is_field).count()
    });
    assert_eq!(counts, [335, 116]);
}

#[test]
fn faults_name_their_cause() {
    let field = |text: &str, polynomial: &str| {
        let old = text.lines().find(|line| line.starts_with("field")).unwrap();
        text.replace(old, &format!("field = '{polynomial}'"))
    };
    for (text, cause) in [
        (field(KOBLITZ, "x^19 + x + 1"), "reducible over GF(2)"),
        (field(TERNARY, "x^17 + x + 1"), "reducible over GF(3)"),
        (field(KOBLITZ, "x^19"), "reducible"),
        (field(KOBLITZ, "0"), "must be monic"),
        (field(TERNARY, "-x^17 + x - 1"), "must be monic"),
        (field(KOBLITZ, "x^7 + x + 1"), "a degree from 13 to 2048"),
        (field(KOBLITZ, "x^2049 + x + 1"), "passes the limit of 2048"),
        (field(KOBLITZ, "x^19 + y + 1"), "one variable"),
        (field(KOBLITZ, "x^19 + x^6 + x^5 + x^4 + x^2 + x + 1"), "at most 5 terms"),
        (field(BINARY, "x^18 + x^3 + 1"), "the degree must be odd"),
        (field(TERNARY, "x^15 - x^2 + 1"), "prime to 6"),
        (KOBLITZ.replace("p = 2", "p = 5"), "characteristic 2 or 3"),
        (KOBLITZ.replace("p = 2", ""), "`p` is missing"),
        (KOBLITZ.replace("a = 1", ""), "`a` is missing"),
        (KOBLITZ.replace("b = 1", "b = 0"), "the curve is singular"),
        (TERNARY.replace("b = -1", "b = 0"), "b must be 1 or -1"),
        (TERNARY.replace("b = -1", "b = 10"), "b must be 1 or -1"),
        (TERNARY.replace("b = -1", "b = 3"), "each digit must be 0, 1 or 2"),
        (TERNARY.replace("family = 'supersingular'", ""), "`family` is missing"),
        (BINARY.replace("supersingular", "bn"), "unknown `family`"),
        (format!("{BINARY}k = 6"), "its embedding degree is 4"),
        (format!("{BINARY}encoding = 'zcash'"), "`encoding` does not apply"),
        (format!("{KOBLITZ}r = 1009"), "r does not divide"),
        (format!("{KOBLITZ}cofactor = 3"), "does not have this order"),
        (format!("{KOBLITZ}[g1]\nx = 1\ny = 1"), "`g1` is not on the curve"),
        (format!("{KOBLITZ}[g1]\nx = 0\ny = 1"), "`g1` does not have order r"),
        (format!("{KOBLITZ}[g1]\nx = '2^19'\ny = 1"), "at most 19 bits"),
        (GENERAL.replace("683", "691"), "the order of a point rules it out"),
        (GENERAL.replace("683", "13"), "must exceed 4*sqrt(q)"),
        (GENERAL.replace("683", "6007"), "Hasse"),
        (GENERAL.replace("r = 683", ""), "`r` is missing"),
    ] {
        let fault = read(&text).map(|subject| subject.to_toml()).unwrap_err();
        assert!(fault.contains(cause), "{text}\n{fault}");
    }
}
