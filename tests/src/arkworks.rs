//! Pairings against arkworks', on the curves that both have.

#![cfg(any(feature = "bls12-377", feature = "bls12-381", feature = "bn254"))]

use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, PrimeField};
use curvegen_runtime::laws::on_every_backend;

use crate::{Text, TextEngine, element_text, list};

pub(crate) fn text(x: impl Field) -> String {
    element_text(x.to_base_prime_field_elements().map(|c| c.into_bigint()))
}

fn convert<A: Text>(point: impl AffineRepr) -> A {
    A::read(&point.xy().map_or("O".into(), |(x, y)| list([text(x), text(y)])))
}

fn assert_same_pairing<Ours: TextEngine, Theirs: Pairing>() {
    for i in 0..6u64 {
        // Zero, one, and then scalars of full length.
        let [a, b] = [97, 101].map(|exponent| Theirs::ScalarField::from(i).pow([exponent * i.max(1)]));
        let p = (Theirs::G1Affine::generator() * a).into_affine();
        let q = (Theirs::G2Affine::generator() * b).into_affine();
        let expected = Ours::Gt::read(&text(Theirs::pairing(p, q).0));
        let (p, q) = (convert(p), convert(q));
        on_every_backend(&mut |_| assert_eq!(Ours::pairing(&p, &q), expected));
    }
}

#[cfg(feature = "bls12-377")]
#[test]
fn bls12_377() {
    assert_same_pairing::<curvegen_curves::bls12_377::Engine, ark_bls12_377::Bls12_377>();
}

#[cfg(feature = "bls12-381")]
#[test]
fn bls12_381() {
    assert_same_pairing::<curvegen_curves::bls12_381::Engine, ark_bls12_381::Bls12_381>();
}

#[cfg(feature = "bn254")]
#[test]
fn bn254() {
    assert_same_pairing::<curvegen_curves::bn254::Engine, ark_bn254::Bn254>();
}
