use curvegen_curves::p256::{Fr, Projective as P256};
use curvegen_schemes::Error;
use curvegen_schemes::ecdh::{PublicKey, SecretKey};
use curvegen_schemes::ecdsa::{Signature, SigningKey};
use curvegen_schemes::sha2::{Digest, Sha256};
use curvegen_schemes::signature::hazmat::PrehashSigner;
use curvegen_schemes::signature::{DigestSigner, DigestVerifier, Signer, Verifier};

use crate::{damaged, rng};

#[test]
fn every_way_to_sign_agrees() {
    let key = SigningKey::<P256, Sha256>::random(&mut rng());
    let signature = key.sign(b"message");
    assert_eq!(key.sign_digest(|hash: &mut Sha256| hash.update(b"message")), signature);
    assert_eq!(key.sign_prehash(&Sha256::digest(b"message")).unwrap(), signature);
    let feed = |hash: &mut Sha256| {
        hash.update(b"message");
        Ok(())
    };
    assert!(key.verifying_key().verify_digest(feed, &signature).is_ok());
    assert!(key.sign_prehash(&[]).is_err() && key.sign_prehash(&[0; 257]).is_err());
    assert!(key.sign_prehash(&[0xff]).is_ok() && key.sign_prehash(&[0xff; 256]).is_ok());
}

#[test]
fn damaged_signatures_and_keys_are_refused() {
    let key = SigningKey::<P256, Sha256>::random(&mut rng());
    let (signature, public) = (key.sign(b"m"), key.verifying_key());
    let holds = |signature: Result<_, _>| signature.is_ok_and(|signature| public.verify(b"m", &signature).is_ok());
    assert!(holds(Signature::from_der(&signature.to_der())));
    assert!(!damaged(&signature.to_der()).any(|bytes| holds(Signature::from_der(&bytes))));
    assert!(!damaged(&signature.to_bytes()).any(|bytes| holds(Signature::from_bytes(&bytes))));
    assert!(
        damaged(&public.public_key().to_sec1_uncompressed()).all(|bytes| PublicKey::<P256>::from_sec1(&bytes).is_err())
    );
    assert_eq!(PublicKey::<P256>::from_sec1(&[0; 33]), Err(Error::IdentityKey));
    assert_eq!(Signature::<P256>::from_bytes(&[0; 64]), Err(Error::ScalarOutOfRange));
}

#[test]
fn der_has_one_spelling() {
    let read =
        |text: &str| Signature::<P256>::from_der(&hex::decode(text).unwrap()).map(|signature| signature.to_der());
    assert_eq!(read("300702010102020080").map(hex::encode).unwrap(), "300702010102020080");
    let others = [
        "30070201010202007f",
        "3006020101020180",
        "308106020101020101",
        "3084ffffffff020101",
        "3009020101020101020101",
    ];
    others.into_iter().for_each(|text| assert_eq!(read(text), Err(Error::InvalidDer), "{text}"));
    assert_eq!(read("3006020100020101"), Err(Error::ScalarOutOfRange));
}

#[test]
fn the_low_s_is_the_smaller() {
    let with_s =
        |s: Fr| Signature::<P256>::from_bytes([Fr::ONE.to_be_bytes(), s.to_be_bytes()].as_flattened()).unwrap();
    assert_eq!([Fr::from(5), -Fr::from(5)].map(|s| with_s(s).with_low_s()), [with_s(Fr::from(5)); 2]);
}

#[test]
fn secrets_do_not_print() {
    let (key, signing) = (SecretKey::<P256>::random(&mut rng()), SigningKey::<P256, Sha256>::random(&mut rng()));
    let printed = format!("{key:?} {signing:?} {:?}", key.diffie_hellman(&key.public_key()));
    assert_eq!(printed, "SecretKey { .. } SigningKey { .. } SharedSecret { .. }");
}
