//! Each shipped Edwards curve against its usual crate.

#![allow(dead_code, unused_macros, reason = "which helpers are used depends on the enabled curves")]

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Zero, one, and random bytes.
fn samples<const N: usize>() -> impl Iterator<Item = [u8; N]> {
    let mut rng = ChaCha8Rng::seed_from_u64(N as u64);
    (0..40).map(move |i| {
        let mut bytes = [0; N];
        if i < 2 {
            bytes[0] = i
        } else {
            rng.fill_bytes(&mut bytes)
        }
        bytes
    })
}

/// `$multiple` gives the bytes of a multiple of the generator, for a little-endian scalar. `$is_member` is `None` for
/// bytes that are no point's.
macro_rules! assert_agreement {
    ($multiple:expr, $is_member:expr) => {
        let scalars = crate::edwards::samples::<64>().map(|bytes| Fr::from_bytes_wide(&bytes)).chain([-Fr::one()]);
        let multiples = Vec::from_iter(scalars.map(|s| (s, $multiple(s.to_bytes()))));
        let verdicts = Vec::from_iter(crate::edwards::samples::<32>().skip(2).map(|bytes| (bytes, $is_member(bytes))));
        assert!([None, Some(false), Some(true)].iter().all(|kind| verdicts.iter().any(|(_, found)| found == kind)));
        curvegen_runtime::laws::on_every_backend(&mut |_| {
            for (s, bytes) in &multiples {
                let point = (Affine::generator() * s).to_affine();
                assert_eq!((point.to_compressed(), Affine::from_compressed(bytes).unwrap()), (*bytes, point));
            }
            for (bytes, verdict) in &verdicts {
                assert_eq!(bool::from(Affine::from_compressed_unchecked(bytes).is_some()), verdict.is_some());
                assert_eq!(bool::from(Affine::from_compressed(bytes).is_some()), *verdict == Some(true));
            }
        });
    };
}

#[cfg(feature = "ed25519")]
mod ed25519 {
    use curve25519_dalek::edwards::CompressedEdwardsY;
    use curve25519_dalek::{EdwardsPoint, Scalar};
    use curvegen_curves::ed25519::{Affine, EncodingError, Fr, Projective};

    #[test]
    fn multiples_and_bytes_are_those_of_dalek() {
        assert_agreement!(|s| EdwardsPoint::mul_base(&Scalar::from_bytes_mod_order(s)).compress().0, |bytes| {
            CompressedEdwardsY(bytes).decompress().map(|point| point.is_torsion_free())
        });
    }

    #[test]
    fn hashes_are_those_of_dalek_and_of_rfc_9380() {
        let tag = b"QUUX-V01-CS02-with-edwards25519_XMD:SHA-512_ELL2_RO_";
        for message in super::samples::<7>() {
            let ours = [Projective::hash_to_curve, Projective::encode_to_curve].map(|hash| hash(&message, tag));
            let theirs = [EdwardsPoint::hash_to_curve::<sha2::Sha512>, EdwardsPoint::encode_to_curve::<sha2::Sha512>];
            let theirs = theirs.map(|hash| hash(&[&message], &[tag]).compress().0);
            assert_eq!(ours.map(|point| point.to_affine().to_compressed()), theirs);
        }
        // Appendix J.5.1.
        let point = "[0x608040b42285cc0d72cbb3985c6b04c935370c7361f4b7fbdb1ae7f8c1a8ecad, \
            0x1a8395b88338f22e435bbd301183e7f20a5f9de643f11882fb237f88268a5531]";
        assert_eq!(Ok(Projective::hash_to_curve(b"abc", tag)), point.parse());
    }

    /// RFC 8032, §5.1.3, refuses the first two, which dalek takes for the identity.
    #[test]
    fn the_identity_has_one_encoding() {
        let with = |first: u8, middle: u8, last: u8| [&[first][..], &[middle; 30], &[last]].concat();
        let read = |bytes: Vec<u8>| Affine::decode_vartime(&bytes, Affine::COMPRESSED);
        assert_eq!(read(with(1, 0, 0x80)), Err(EncodingError::InvalidFlags));
        assert_eq!(read(with(0xee, 0xff, 0x7f)), Err(EncodingError::OutOfRange));
        assert_eq!(read(with(1, 0, 0)), Ok(Affine::identity()));
        assert_eq!((Affine::identity().to_string(), "[0, 1]".parse()), ("O".into(), Ok(Affine::identity())));
    }
}

#[cfg(feature = "jubjub")]
#[test]
fn jubjub_is_that_of_its_crate() {
    use curvegen_curves::jubjub::{Affine, Fr};
    use group::{Group, GroupEncoding};
    assert_agreement!(
        |s| (jubjub::SubgroupPoint::generator() * jubjub::Fr::from_bytes(&s).unwrap()).to_bytes(),
        |bytes| jubjub::AffinePoint::from_bytes(bytes).into_option().map(|point| bool::from(point.is_torsion_free()))
    );
}

#[cfg(feature = "baby-jubjub")]
#[test]
fn baby_jubjub_is_that_of_its_crate() {
    use curvegen_curves::baby_jubjub::{Affine, Fr};
    use num_bigint::{BigInt, Sign};
    let integer = |bytes: [u8; 32]| BigInt::from_bytes_le(Sign::Plus, &bytes);
    // The crate shows its generator only through a key.
    let key = babyjubjub_rs::PrivateKey::import(vec![7; 32]).unwrap();
    let (public, r) = (key.public(), integer((-Fr::one()).to_bytes()) + 1);
    let generator = public.mul_scalar(&key.scalar_key().modinv(&r).unwrap());
    let identity = generator.mul_scalar(&r).compress();
    assert_agreement!(|s| generator.mul_scalar(&integer(s)).compress(), |bytes| {
        babyjubjub_rs::decompress_point(bytes).ok().map(|point| point.mul_scalar(&r).compress() == identity)
    });
}

#[cfg(feature = "bandersnatch")]
mod bandersnatch {
    use ark_ec::hashing::curve_maps::elligator2::Elligator2Map;
    use ark_ec::hashing::map_to_curve_hasher::MapToCurve;
    use ark_ec::{AffineRepr, CurveGroup};
    use ark_ed_on_bls12_381_bandersnatch::{BandersnatchConfig, EdwardsAffine};
    use ark_ff::PrimeField;
    use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
    use curvegen_curves::bandersnatch::{Affine, Fp, Fr, Projective};

    fn compressed(point: EdwardsAffine) -> [u8; 32] {
        let mut bytes = [0; 32];
        point.serialize_compressed(&mut bytes[..]).unwrap();
        bytes
    }

    #[test]
    fn multiples_and_bytes_are_those_of_arkworks() {
        let scalar = |s: [u8; 32]| ark_ed_on_bls12_381_bandersnatch::Fr::from_le_bytes_mod_order(&s);
        assert_agreement!(|s| compressed((EdwardsAffine::generator() * scalar(s)).into_affine()), |bytes: [u8; 32]| {
            let point = EdwardsAffine::deserialize_compressed_unchecked(&bytes[..]).ok()?;
            Some(point.is_in_correct_subgroup_assuming_on_curve())
        });
        let theirs = EdwardsAffine::deserialize_uncompressed(&Affine::generator().to_uncompressed()[..]);
        assert_eq!(theirs.unwrap(), EdwardsAffine::generator());
    }

    #[test]
    fn the_map_is_that_of_arkworks() {
        for bytes in super::samples::<64>() {
            let theirs = Elligator2Map::<BandersnatchConfig>::map_to_curve(PrimeField::from_le_bytes_mod_order(&bytes));
            let ours = Projective::map_to_curve_unchecked(&Fp::from_bytes_wide(&bytes));
            assert_eq!(ours.to_affine().to_compressed(), compressed(theirs.unwrap()));
        }
    }
}
