//! Generated code against the compiler's big-integer arithmetic, with which it shares no formula.

use curvegen::internal::curve::{SmallCurve, Subject};
use curvegen::internal::math::{Digits, Point};
use curvegen::internal::{curve, textbook_pairing};
use curvegen_runtime::internal::small::{CurveParams, PairingParams};
use curvegen_runtime::internal::{Curve, Pairing};
use curvegen_runtime::laws::on_every_backend;
use curvegen_runtime::{Affine, Engine, Gt, small};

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
    let expected = Gt::<E>::read(&element_text(&textbook_pairing(&curve, &p, &q).0));

    let (p, q) = (read_point(&p), read_point(&q));
    on_every_backend(&mut |_| {
        assert_eq!(Affine::<E::G1>::generator().mul_be_bytes(&a.to_bytes_be()).to_affine(), p);
        assert_eq!(Affine::<E::G2>::generator().mul_be_bytes(&b.to_bytes_be()).to_affine(), q);
        assert_eq!(Engine::pairing(&p, &q), expected);
    });
}

pub(crate) fn assert_plain_multiple<G: Curve>(_: Affine<G>, description: &str) {
    let Ok(Subject::Curve(curve)) = Subject::load(description) else { panic!("{description} is no curve") };
    let a = &curve.fr.modulus * 5u8 / 7u8;
    let expected = read_point(&curve.coordinates(&curve.g1_curve().mul(&Some(curve.g1.generator.clone()), &a)));
    on_every_backend(&mut |_| {
        assert_eq!(Affine::<G>::generator().mul_be_bytes(&a.to_bytes_be()).to_affine(), expected)
    });
}

fn spelt(curve: &SmallCurve, elements: &[Digits]) -> String {
    list(elements.iter().map(|x| curve.equation.field.spell(x)))
}

/// Returns the curve and that multiple of its generator.
pub(crate) fn assert_small_multiple<G: CurveParams>(
    _: small::Affine<G>,
    description: &str,
) -> (SmallCurve, [Digits; 2]) {
    let Ok(Subject::Small(curve)) = Subject::load(description) else { panic!("{description} has no `field`") };
    let a = &curve.fr.modulus * 5u8 / 7u8;
    let multiple = curve.equation.mul(&Some(curve.generator.clone()), &a).unwrap();
    let (generator, expected) = (small::Affine::<G>::generator(), spelt(&curve, &multiple));
    on_every_backend(&mut |_| assert_eq!(generator.mul_be_bytes(&a.to_bytes_be()).to_string(), expected));
    (*curve, multiple)
}

pub(crate) fn assert_eta_pairing<E: PairingParams>(point: small::Affine<E>, description: &str) {
    let (curve, p) = assert_small_multiple(point, description);
    let expected = small::Gt::<E>::read(&spelt(&curve, &curve.textbook_pairing(&p, &curve.generator)));
    let p = small::Affine::read(&spelt(&curve, &p));
    on_every_backend(&mut |_| assert_eq!(small::Engine::pairing(&p, &small::Affine::generator()), expected));
}
