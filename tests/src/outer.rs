//! The interpreter on the BW6 curves of the other trace formula.

use curvegen::internal::{curve::from_text, textbook_pairing};
use curvegen_curves::bw6_767 as curve;
use curvegen_curves::pbc_dynamic::Pairing;

use crate::list;

#[test]
fn bw6_767_is_as_compiled() {
    assert_same_at_run_time!(prime "../curves/bw6-767.toml");
}

#[test]
fn bw6_633_has_the_textbook_pairing() {
    let text = "family = 'bw6'\nz = -3218079743\nht = -7\nhy = -1";
    let (group, curve) = (Pairing::from_description(text).unwrap(), from_text(text, "bw6-633").unwrap());
    let expected = textbook_pairing(&curve, &Some(curve.g1.generator.clone()), &Some(curve.g2.generator.clone()));
    let value = group.pairing(&group.g1_generator(), &group.g2_generator());
    assert_eq!(value.to_string(), list(expected.0.chunks(3).map(list)));
}
