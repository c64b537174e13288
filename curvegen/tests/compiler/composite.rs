//! Descriptions of groups of composite order.

use crate::{curve_of, fault_of};

/// Two primes of 89 bits.
const LARGE: &str = "p = '4 * 0x1921fb54442d1846989a7ab * 0x1b7e151628aed2a6abfb3c9 - 1'\n\
    r = '0x1921fb54442d1846989a7ab * 0x1b7e151628aed2a6abfb3c9'\n";
/// 420 points.
const SMALL: &str = "p = 419\nr = 105\n";

fn declared(keys: &str) -> String {
    format!("family = 'supersingular'\ncomposite = true\n{keys}")
}

#[test]
fn the_canonical_spelling_keeps_the_declaration() {
    let text = curve_of(&declared(LARGE)).to_toml();
    assert!(text.contains("composite = true") && !text.contains("fr_generator"));
    assert_eq!(curve_of(&text).to_toml(), text);
}

#[test]
fn faults_name_their_cause() {
    for (text, cause) in [
        (format!("family = 'supersingular'\n{LARGE}"), "write `composite = true`"),
        (declared(LARGE).replace("true", "false"), "r is not prime"),
        (declared(LARGE).replace("true", "'yes'"), "`composite` must be `true` or `false`"),
        (declared(LARGE) + "fr_generator = 2", "`fr_generator` does not apply"),
        (format!("composite = true\n{}", crate::SMALL), "only a supersingular curve"),
        (declared("p = 419\nr = 210"), "r must be odd"),
        (declared("p = 419\nr = 33"), "r does not divide the number of points"),
        (declared("p = 131\nr = 11"), "r is prime"),
        (declared("p = 179\nr = 15"), "r and the cofactor have a common factor"),
        (declared(SMALL) + "b = 1", "3 divides r"),
    ] {
        assert!(fault_of(&text).contains(cause), "{}", fault_of(&text));
    }
}

#[test]
fn generators_have_every_small_factor_in_their_order() {
    let curve = curve_of(&declared(SMALL));
    for prime in [3u32, 5, 7] {
        let multiple = |n: u32| curve.g1_curve().mul(&Some(curve.g1.generator.clone()), &n.into());
        assert!(multiple(105 / prime).is_some());
        let [x, y] = multiple(prime).unwrap().map(|c| c.0[0].clone());
        assert!(fault_of(&format!("{}[g1]\nx = {x}\ny = {y}", declared(SMALL))).contains("a proper divisor of r"));
    }
}

#[test]
fn factoring_bounds_the_security() {
    let (large, small) = (curve_of(&declared(LARGE)), curve_of(&declared(SMALL)));
    assert!(!large.digits_reveal_a_factor() && small.digits_reveal_a_factor());
    let security = large.security();
    assert!(security.factoring == Some(security.bits()) && (1..security.field.unwrap()).contains(&security.bits()));
    assert_eq!(small.security().bits(), 0);

    // Its leading part is its first factor.
    let sparse = curve_of(&declared("p = '44 * (2^61 - 1) * (2^89 - 1) - 1'\nr = '(2^61 - 1) * (2^89 - 1)'"));
    assert_eq!((sparse.digits_reveal_a_factor(), sparse.security().factoring), (true, Some(0)));
}
