//! Generated code against the compiler's big-integer arithmetic, with which it shares no formula.

use curvegen::internal::math::Point;
use curvegen::internal::{curve, textbook_pairing};
use curvegen_runtime::group::{Curve, CurveAffine};
use curvegen_runtime::laws::on_every_backend;

use crate::{Text, TextEngine, element_text, list};

fn read_point<A: Text>(point: &Point) -> A {
    A::read(&list(point.as_ref().expect("the multiple is not the identity").iter().map(|c| element_text(&c.0))))
}

/// Multiples of the generators, and their pairing to the declared power.
pub(crate) fn assert_pairing<E: TextEngine>(description: &str) {
    let curve = curve::load(description).unwrap();
    let r = &curve.fr.modulus;
    let (a, b) = (r * 5u8 / 7u8, r * 4u8 / 11u8);
    let p = curve.g1_curve().mul(&Some(curve.g1.generator.clone()), &a);
    let q = curve.g2_curve().mul(&Some(curve.g2.generator.clone()), &b);
    let expected = E::Gt::read(&list(&textbook_pairing(&curve, &p, &q).0));

    let (p, q) = (read_point(&p), read_point(&q));
    on_every_backend(&mut |_| {
        assert_eq!((E::G1Affine::generator() * E::Fr::read(&a.to_string())).to_affine(), p);
        assert_eq!((E::G2Affine::generator() * E::Fr::read(&b.to_string())).to_affine(), q);
        assert_eq!(E::pairing(&p, &q), expected);
    });
}
