//! The feature `serde`.

use curvegen_curves::p256::Projective as P256;
use curvegen_curves::{bls12_381, bn254};
use curvegen_schemes::sha2::Sha256;
use curvegen_schemes::signature::Signer;
use curvegen_schemes::{KeysInG2, bls, ecdh, ecdsa, ibe};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rng;

/// Both kinds of format hold `bytes` and give them back, and refuse zeros and other lengths.
#[track_caller]
fn assert_is<T: Serialize + DeserializeOwned>(value: &T, bytes: &[u8]) {
    let (json, binary) = (serde_json::to_string(value).unwrap(), postcard::to_allocvec(value).unwrap());
    assert_eq!(json, format!("\"{}\"", hex::encode(bytes)));
    assert_eq!(binary, postcard::to_allocvec(bytes).unwrap());
    assert_eq!(postcard::to_allocvec(&serde_json::from_str::<T>(&json).unwrap()).unwrap(), binary);
    assert_eq!(serde_json::to_string(&postcard::from_bytes::<T>(&binary).unwrap()).unwrap(), json);
    for bad in [&bytes[1..], &[bytes, &[0]].concat(), &vec![0; bytes.len()]] {
        assert!(serde_json::from_value::<T>(hex::encode(bad).into()).is_err());
        assert!(postcard::from_bytes::<T>(&postcard::to_allocvec(bad).unwrap()).is_err());
    }
}

#[test]
fn keys_and_signatures_are_their_bytes() {
    let key = bls::SecretKey::<bls::Bls12381MinPk>::random(&mut rng());
    assert_is(&key, &key.to_bytes());
    assert_is(&key.public_key(), &key.public_key().to_bytes());
    assert_is(&key.sign(b"message"), &key.sign(b"message").to_bytes());

    let master = ibe::MasterKey::<KeysInG2<bn254::Engine>>::random(&mut rng());
    assert_is(&master, &master.to_bytes());
    assert_is(&master.public_key(), &master.public_key().to_bytes());
    assert_is(&master.extract(b"ada"), &master.extract(b"ada").to_bytes());

    let key = ecdh::SecretKey::<bls12_381::G1Projective>::random(&mut rng());
    assert_is(&key, &key.to_bytes());
    assert_is(&key.public_key(), &key.public_key().to_sec1_compressed());

    let key = ecdsa::SigningKey::<P256, Sha256>::random(&mut rng());
    let signature: ecdsa::Signature<P256> = key.sign(b"message");
    assert_is(&key, &key.to_bytes());
    assert_is(&key.verifying_key(), &key.verifying_key().public_key().to_sec1_compressed());
    assert_is(&signature, &signature.to_bytes());
}

#[test]
fn the_identity_is_no_key() {
    let json = serde_json::to_string(&bls12_381::G1Affine::identity()).unwrap();
    let error = serde_json::from_str::<bls::PublicKey<bls::Bls12381MinPk>>(&json).unwrap_err();
    assert!(error.to_string().starts_with("a key is the identity"), "{error}");
}
