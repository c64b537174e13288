//! Pairings against arkworks', on the curves that both have.

#![allow(dead_code, reason = "which helpers are used depends on the enabled curves")]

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
    // arkworks' MNT pairings panic on the identity.
    for i in 1..6u64 {
        // One, and then scalars of full length.
        let [a, b] = [97, 101].map(|exponent| Theirs::ScalarField::from(i).pow([exponent * i]));
        let p = (Theirs::G1Affine::generator() * a).into_affine();
        let q = (Theirs::G2Affine::generator() * b).into_affine();
        let expected = Ours::Gt::read(&text(Theirs::pairing(p, q).0));
        let (p, q) = (convert(p), convert(q));
        on_every_backend(&mut |_| assert_eq!(Ours::pairing(&p, &q), expected));
    }
}

macro_rules! tests {
    ($($feature:literal, $module:ident: $theirs:ty;)*) => {$(
        #[cfg(feature = $feature)]
        #[test]
        fn $module() {
            assert_same_pairing::<curvegen_curves::$module::Engine, $theirs>();
        }
    )*};
}

tests! {
    "bls12-377", bls12_377: ark_bls12_377::Bls12_377;
    "bls12-381", bls12_381: ark_bls12_381::Bls12_381;
    "bn254", bn254: ark_bn254::Bn254;
    "bw6-761", bw6_761: ark_bw6_761::BW6_761;
    "bw6-767", bw6_767: ark_bw6_767::BW6_767;
    "mnt4-298", mnt4_298: ark_mnt4_298::MNT4_298;
    "mnt4-753", mnt4_753: ark_mnt4_753::MNT4_753;
    "mnt6-298", mnt6_298: ark_mnt6_298::MNT6_298;
    "mnt6-753", mnt6_753: ark_mnt6_753::MNT6_753;
}
