//! Generated code against the compiler's big-integer arithmetic, with which it shares no formula.

use curvegen::internal::math::Point;
use curvegen::internal::{curve, textbook_pairing};
use curvegen_runtime::internal::Pairing;
use curvegen_runtime::laws::on_every_backend;
use curvegen_runtime::{Affine, Engine, Gt};

use crate::{Text, element_text, list};

fn read_point<A: Text>(point: &Point) -> A {
    A::read(&list(point.as_ref().expect("the multiple is not the identity").iter().map(|c| element_text(&c.0))))
}

/// Multiples of the generators, and their pairing to the declared power.
pub(crate) fn assert_pairing<E: Pairing>(_: Engine<E>, description: &str) {
    let curve = curve::load(description).unwrap();
    let r = &curve.fr.modulus;
    let (a, b) = (r * 5u8 / 7u8, r * 4u8 / 11u8);
    let p = curve.g1_curve().mul(&Some(curve.g1.generator.clone()), &a);
    let q = curve.g2_curve().mul(&Some(curve.g2.generator.clone()), &b);
    let expected = Gt::<E>::read(&list(&textbook_pairing(&curve, &p, &q).0));

    let (p, q) = (read_point(&p), read_point(&q));
    on_every_backend(&mut |_| {
        assert_eq!(Affine::<E::G1>::generator().mul_be_bytes(&a.to_bytes_be()).to_affine(), p);
        assert_eq!(Affine::<E::G2>::generator().mul_be_bytes(&b.to_bytes_be()).to_affine(), q);
        assert_eq!(Engine::pairing(&p, &q), expected);
    });
}
