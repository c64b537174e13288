//! The prelude's traits, and the code of docs/generic-code.md.

#![allow(dead_code, reason = "which helpers are used depends on the enabled curves")]

mod digest;
mod threshold;

use curvegen_runtime::hash::Xmd;
use curvegen_runtime::prelude::*;
use curvegen_runtime::rand_core::SeedableRng;
use curvegen_runtime::{EncodingError, GtFormat, PointFormat};
use rand_chacha::ChaCha8Rng;
use sha2::{Sha256, Sha512};
use threshold::{answer, deal, decapsulate, encapsulate};

#[test]
fn the_page_shows_this_code() {
    for code in [include_str!("digest.rs"), include_str!("threshold.rs"), include_str!("run.rs")] {
        assert!(include_str!("../../../docs/generic-code.md").contains(code), "{code}");
    }
}

#[cfg(all(feature = "bls12-381", feature = "bn254"))]
mod page {
    use curvegen_runtime::rand_core::CryptoRng;

    use super::*;

    include!("run.rs");

    #[test]
    fn the_scheme_runs_on_two_curves() {
        on_two_curves(&mut ChaCha8Rng::seed_from_u64(1));
    }
}

fn assert_is_value<T: Value + Eq + std::fmt::Debug>(mut value: T) {
    assert_eq!(value.to_string().parse(), Ok(value));
    assert_eq!(serde_json::from_value::<T>(serde_json::to_value(value).unwrap()).unwrap(), value);
    value.zeroize();
    assert_eq!(value, T::default());
}

fn assert_encodes<T: Encode + Copy + Eq + std::fmt::Debug>(value: T, formats: &[T::Format]) {
    assert_eq!(T::from_compressed(&value.to_compressed()).into_option(), Some(value));
    for &format in formats {
        let bytes = value.encode(format);
        assert_eq!(bytes.as_ref().map(Vec::len).map_err(|&error| error), T::encoded_len(format));
        let read = |bytes: &[u8]| {
            let result = T::decode_vartime(bytes, format);
            assert_eq!(T::decode(bytes, format).into_option(), result.ok());
            result
        };
        match bytes {
            Ok(bytes) => {
                assert_eq!(read(&bytes), Ok(value));
                assert!(matches!(read(&bytes[1..]), Err(EncodingError::WrongLength { .. })));
            }
            Err(error) => assert_eq!(read(&value.to_compressed()), Err(error)),
        }
    }
}

fn assert_multiplies<G: GroupElement>(x: G, s: G::Scalar) {
    let sums = [G::sum_of_multiples, G::sum_of_multiples_vartime].map(|sum| sum(&x, &s, &G::generator(), &-s));
    assert_eq!(sums, [(x - G::generator()) * s; 2]);
    assert_eq!([x.fixed_base().mul(&s), x.mul_vartime(&s)], [x * s; 2]);
    assert_is_value(x);
}

fn assert_points_work<G: CurvePoint>(s: G::Scalar) -> G::Affine {
    let point = G::hash_to_curve(b"message", b"tag");
    assert_eq!(point, G::hash_to_curve_with::<Xmd<Sha256>>(b"message", b"tag"));
    assert_eq!(G::encode_to_curve(b"message", b"tag"), G::encode_to_curve_with::<Xmd<Sha256>>(b"message", b"tag"));
    assert_ne!(point, G::hash_to_curve_with::<Xmd<Sha512>>(b"message", b"tag"));
    assert_multiplies(point, s);

    let affine = point.to_affine();
    assert_eq!(G::msm_vartime(&[affine; 2], &[s; 2]), Ok(point.double() * s));
    assert!(G::msm_vartime(&[affine], &[]).is_err());
    assert_eq!(G::Affine::from_coordinates(affine.x(), affine.y()).into_option(), Some(affine));
    let cleared = [point.clear_cofactor(), point.mul_by_cofactor()].map(|point| point.to_affine());
    assert!(cleared.iter().all(|point| (point.is_on_curve() & point.is_torsion_free() & !point.is_identity()).into()));
    assert_eq!(affine.to_compressed(), affine.to_bytes().as_ref());
    assert_encodes(affine, PointFormat::ALL);
    assert_is_value(affine);
    affine
}

/// Everything here follows from the one bound.
fn offers_everything<E: PairingCurve>() {
    let s = E::Fr::hash_to_field(b"message", b"tag");
    assert_eq!([s], E::Fr::hash_to_field_with::<Xmd<Sha256>, 1>(b"message", b"tag"));
    assert_eq!(
        [E::Fr::from_bytes(&s.to_bytes()), E::Fr::from_be_bytes(&s.to_be_bytes())].map(Option::from),
        [Some(s); 2]
    );
    assert!(bool::from(E::Fr::from_be_bytes(&vec![0; E::Fr::BYTES + 1]).is_none()));
    assert_eq!([E::Fr::from_bytes_wide(&[0, 1]), E::Fr::from_be_bytes_wide(&[1, 0])], [E::Fr::from(256); 2]);
    let mut inverses = [s, E::Fr::ZERO];
    E::Fr::batch_invert(&mut inverses);
    assert_eq!(inverses, [s.invert().unwrap(), E::Fr::ZERO]);
    assert_is_value(s);

    let (p, q) = (assert_points_work::<E::G1>(s), assert_points_work::<E::G2>(s));
    let (e, first, second) = (E::pairing(&p, &q), E::G1Prepared::from(p), E::G2Prepared::from(q));
    let loops = [E::multi_miller_loop(&[(&p, &second)]), E::multi_miller_loop_g1(&[(&first, &q)])];
    assert_eq!(loops.map(|value| value.final_exponentiation()), [e; 2]);
    assert_eq!([first.pairing(&q), second.pairing(&p)], [e; 2]);
    assert_eq!(E::pairing_batch(&[(p, q), (-p, q)]), [e, -e]);
    assert!(bool::from(E::pairing_check(&[(p, q), (-p, q)]) & !E::pairing_check(&[(p, q)])));
    assert_multiplies(e, s);
    assert_encodes(e, GtFormat::ALL);
    assert_eq!(digest::digest::<E>(&[p], &[s], q), (e * (s + E::Fr::ONE)).to_bytes().as_ref());

    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let (public, shares) = deal::<E>(3, 4, rng);
    let (key, header) = encapsulate::<E>(&public, b"ada", rng);
    let answers = |identity: &[u8], servers: [usize; 3]| servers.map(|i| answer(&shares[i], identity));
    assert_eq!(decapsulate::<E>(&answers(b"ada", [3, 0, 1]), &header), Some(key));
    assert_ne!(decapsulate::<E>(&answers(b"eve", [3, 0, 1]), &header), Some(key));
    assert_eq!(decapsulate::<E>(&answers(b"ada", [3, 0, 0]), &header), None);
    assert_eq!(decapsulate::<E>(&answers(b"ada", [3, 0, 1]), &header[1..]), None);
}

#[test]
fn on_small_curves() {
    offers_everything::<crate::curves::full_word::curve::Engine>();
    offers_everything::<crate::curves::binary_pairing::curve::Engine>();
}

#[cfg(feature = "pbc-d159")]
#[test]
fn on_a_tate_pairing_with_a_whole_twist() {
    offers_everything::<curvegen_curves::pbc_d159::Engine>();
}

#[cfg(feature = "bls12-381")]
#[test]
fn beside_a_module_s_own_names() {
    use curvegen_curves::bls12_381::*;
    offers_everything::<Engine>();
    let _: [u8; 48] = G1Affine::generator().to_compressed();
}
