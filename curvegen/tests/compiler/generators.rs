//! The generators of the fields' multiplicative groups.

use curvegen::internal::curve::{self, Subject};
use curvegen::internal::math::UnitGroup;
use num_bigint::BigUint;

use crate::{BLS12_381, curve_of, fault_of, shipped};

#[test]
fn a_power_by_a_large_factor_of_the_order_is_refused() {
    let curve = curve_of(BLS12_381);
    let (p, r) = (&curve.fp.modulus, &curve.fr.modulus);
    for (key, modulus, generator, factor) in
        [("fr_generator", r, 7u8, 125_527u32), ("fr_generator", r, 7, 254_760_293), ("fp_generator", p, 2, 52_437_899)]
    {
        let power = BigUint::from(generator).modpow(&factor.into(), modulus);
        let fault = fault_of(&format!("{BLS12_381}{key} = '{power}'"));
        assert!(fault.contains(&format!("a power with exponent {factor}")), "{fault}");
    }
}

#[test]
fn the_seed_gives_factors_that_are_too_large_to_be_found() {
    // This z has a prime factor of 51 bits, and divides both p - 1 and r - 1.
    let (z, factor) = ("0x600000000058f98a", 1_548_931_712_415_341u64);
    let curve = curve_of(&format!("family = 'bn'\nz = '{z}'"));
    let power = curve.fp.generator.modpow(&factor.into(), &curve.fp.modulus);
    assert_eq!(UnitGroup::new(&curve.fp.modulus, &[]).obstruction(&power), None);
    let bare = crate::without(&curve, &["family", "z", "pairing", "final_exponent", "fp_generator"]);
    for start in [format!("family = 'bn'\nz = '{z}'\n"), bare] {
        let fault = fault_of(&format!("fp_generator = '{power}'\n{start}"));
        assert!(fault.contains(&format!("a power with exponent {factor}")), "{fault}");
    }
}

#[test]
fn a_derived_generator_is_no_power_by_a_large_factor() {
    // p - 1 is 2·65537·8373397. Trial division cannot tell that 2 is a 65537th power.
    let Ok(Subject::Field(field)) = Subject::from_text("p = 1097534638379", "field.toml") else { panic!() };
    assert_eq!((field.fp.generator, field.fp.is_proved), (6u8.into(), true));
}

#[test]
fn a_generator_is_proved_just_where_the_order_is_factored() {
    let proofs = ["bls12-381", "bn254"]
        .map(|name| curve::load(shipped(name)).unwrap())
        .map(|x| (x.fp.is_proved, x.fr.is_proved));
    assert_eq!(proofs, [(false, true), (true, false)]);
}
