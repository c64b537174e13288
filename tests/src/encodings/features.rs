//! The features `serde` and `zeroize`.

use std::fmt::Debug;

use curvegen_curves::bls12_381::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use zeroize::Zeroize;

use curvegen_tests_optimised::heap::allocations;

fn assert_serialized<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, bytes: &[u8]) {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(text, format!("\"{}\"", hex::encode(bytes)));
    assert_eq!(serde_json::from_str::<T>(&text.to_uppercase()).unwrap(), value);
    assert_eq!(serde_json::from_reader::<_, T>(text.as_bytes()).unwrap(), value);

    let binary = postcard::to_allocvec(&value).unwrap();
    assert_eq!(binary, postcard::to_allocvec(bytes).unwrap());
    assert_eq!(allocations(|| postcard::from_bytes::<T>(&binary)), (0, Ok(value)));
}

#[test]
fn values_are_their_bytes_or_hex() {
    for s in super::scalars::<Fr>(7).take(4) {
        let (p, q, e) = (G1Projective::generator() * s, G2Projective::generator() * s, Gt::generator() * s);
        assert_serialized(s, &s.to_bytes());
        assert_serialized(p, &p.to_affine().to_compressed());
        assert_serialized(q.to_affine(), &q.to_affine().to_compressed());
        assert_serialized(e, &e.to_bytes());
    }
}

#[test]
fn an_extension_is_its_coefficients() {
    let (x, json) = (Gt::generator().to_field(), serde_json::to_value(Gt::generator().to_field()).unwrap());
    assert_eq!(json, serde_json::to_value(x.coefficients().collect::<Vec<_>>()).unwrap());
    assert_eq!(serde_json::from_value::<Fp12>(json.clone()).unwrap(), x);
    assert!(serde_json::from_value::<Fp6>(json).is_err());
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&x).unwrap()), Ok(x));
    let error = serde_json::from_value::<Fp2>(serde_json::json!([])).unwrap_err();
    assert_eq!(error.to_string(), "invalid length 0, expected 2 coefficients");
}

#[test]
fn input_is_checked() {
    fn error<T: DeserializeOwned + Debug>(text: &str) -> String {
        if let Ok(bytes) = hex::decode(text) {
            assert!(postcard::from_bytes::<T>(&postcard::to_allocvec(&bytes).unwrap()).is_err());
        }
        serde_json::from_value::<T>(text.into()).unwrap_err().to_string()
    }
    let outside = "the element is not in the subgroup of order r";
    assert_eq!(error::<G1Affine>(&format!("80{:094x}", 4)), outside);
    assert_eq!(error::<G1Projective>(&format!("80{:094x}", 4)), outside);
    assert_eq!(error::<Gt>(&format!("{:01152x}", 2)), outside);
    assert_eq!(error::<G1Affine>(&format!("80{:094x}", 1)), "the point is not on the curve");
    assert_eq!(error::<Fr>(&"ff".repeat(32)), "a number is not below the modulus");
    assert_eq!(error::<Fr>("01"), "invalid length 2, expected 32 bytes, or 64 hex digits");
    assert_eq!(error::<Fr>(&"00".repeat(33)), "invalid length 66, expected 32 bytes, or 64 hex digits");
    assert_eq!(
        error::<Fr>(&"é".repeat(32)),
        "invalid value: text that is not hex, expected 32 bytes, or 64 hex digits"
    );
}

#[test]
fn a_length_with_no_body_allocates_nothing() {
    let header = postcard::to_allocvec(&u32::MAX).unwrap();
    let work = || postcard::from_bytes::<G2Affine>(&header).is_err() && postcard::from_bytes::<Fp12>(&header).is_err();
    assert_eq!(allocations(work), (0, true));
}

#[test]
fn zeroize_leaves_zero_or_the_identity() {
    fn wiped<T: Zeroize>(mut value: T) -> T {
        value.zeroize();
        value
    }
    let (p, q, e) = (G1Affine::generator(), G2Affine::generator(), Gt::generator());
    assert_eq!(wiped([Fr::one(); 2]), [Fr::zero(); 2]);
    assert_eq!(wiped(e.to_field()), Fp12::zero());
    assert_eq!((wiped(p), wiped(q + q), wiped(e)), (G1Affine::identity(), G2Projective::identity(), Gt::identity()));
    assert_eq!(wiped(multi_miller_loop(&[(&p, &q.into())])).final_exponentiation(), Gt::identity());
    assert_eq!(wiped(G2Prepared::from(q)).pairing(&p), Gt::identity());
    assert_eq!(wiped(FixedBase::new(e)).mul(&Fr::one()), Gt::identity());
    assert_eq!(wiped(FixedBase::new(Fr::one())).pow([1]), Fr::zero());
    assert_eq!(*wiped(e.encode(GtFormat::Torus)), [0; 288]);
    assert_eq!(wiped(curvegen_curves::Bytes::from(p.to_compressed())).0, [0; 48]);
}
