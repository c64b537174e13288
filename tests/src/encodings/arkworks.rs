//! Scalars, multiples, sums and pairings against arkworks', as bytes.

use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::PrimeField as _;
use ark_serialize::{CanonicalSerialize, Compress, Validate};
use curvegen_runtime::PointFormat::{self, *};
use curvegen_runtime::internal::{Curve, Pairing};
use curvegen_runtime::{Affine, Engine, GtFormat};
use group::ff::PrimeField;

use super::{assert_same_gt, assert_same_point, scalars};

fn bytes(value: &impl CanonicalSerialize, mode: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, mode).unwrap();
    bytes
}

/// `a` times the generator on both sides, after checking it and its sum with `b` times the generator.
fn multiples<G: Curve<Scalar: PrimeField>, A: AffineRepr>(
    a: G::Scalar,
    b: G::Scalar,
    formats: [PointFormat; 2],
) -> (Affine<G>, A) {
    let [(p, their_p), (q, their_q)] = [a, b].map(|s| {
        let their_s = A::ScalarField::from_le_bytes_mod_order(s.to_repr().as_ref());
        (Affine::<G>::generator() * s, A::generator() * their_s)
    });
    for (format, mode) in formats.into_iter().zip([Compress::Yes, Compress::No]) {
        let peer = |input: &[u8]| Some(bytes(&A::deserialize_with_mode(input, mode, Validate::Yes).ok()?, mode));
        assert_same_point((p + q).into(), format, &bytes(&(their_p + their_q), mode), &peer);
    }
    (p.into(), their_p.into_affine())
}

fn assert_same_bytes<E: Pairing<Scalar: PrimeField>, Theirs: ark_ec::pairing::Pairing>(
    _: Engine<E>,
    formats: [PointFormat; 2],
) {
    for (a, b) in scalars::<E::Scalar>(1).zip(scalars(2)).take(8) {
        let (p, their_p) = multiples::<E::G1, Theirs::G1Affine>(a, b, formats);
        let (q, their_q) = multiples::<E::G2, Theirs::G2Affine>(b, a, formats);
        let theirs = bytes(&Theirs::pairing(their_p, their_q), Compress::Yes);
        assert_same_gt(Engine::<E>::pairing(&p, &q), GtFormat::Arkworks, &theirs);
    }
}

macro_rules! tests {
    ($($feature:literal, $module:ident: $theirs:ty, $formats:expr;)*) => {$(
        #[cfg(feature = $feature)]
        #[test]
        fn $module() {
            assert_same_bytes::<_, $theirs>(curvegen_curves::$module::Engine::default(), $formats);
        }
    )*};
}

tests! {
    "bls12-377", bls12_377: ark_bls12_377::Bls12_377, [ArkworksCompressed, ArkworksUncompressed];
    "bls12-381", bls12_381: ark_bls12_381::Bls12_381, [ZcashCompressed, ZcashUncompressed];
    "bn254", bn254: ark_bn254::Bn254, [ArkworksCompressed, ArkworksUncompressed];
}
