use curvegen_curves::bls12_381::*;
use curvegen_schemes::KeysInG1;
use curvegen_schemes::ibe::MasterKey;
use curvegen_schemes::rand_core::Rng;
use curvegen_schemes::sha2::{Digest, Sha256};

use crate::{damaged, rng};

fn master() -> MasterKey<KeysInG1<Engine>> {
    MasterKey::from_bytes(&Fr::from(12345).to_be_bytes()).unwrap()
}

fn masked(digit: u8, x: &[u8], bytes: &[u8]) -> Vec<u8> {
    let key = Sha256::digest([b"CURVEGEN-FULLIDENT-V1-H", &[b'0' + digit][..], x].concat());
    let stream = (0u64..).flat_map(|i| Sha256::digest([&key[..], &i.to_be_bytes()].concat()));
    bytes.iter().zip(stream).map(|(byte, mask)| byte ^ mask).collect()
}

/// Stored ciphertexts depend on it.
#[test]
fn the_format_is_the_documented_one() {
    let (mut seed, message) = ([0; 32], [b'm'; 70]);
    rng().fill_bytes(&mut seed);
    let r = Fr::from_be_bytes_wide(&masked(3, &[&seed[..], &message].concat(), &[0; 48]));
    let q = G2Projective::hash_to_curve(b"ada", b"CURVEGEN-FULLIDENT-V1-H1").to_affine();
    let shared = pairing(&G1Affine::generator(), &q) * (r * Fr::from(12345));
    let u = (G1Affine::generator() * r).to_affine().to_compressed();
    let expected = [u.to_vec(), masked(2, &shared.to_bytes(), &seed), masked(4, &seed, &message)].concat();
    assert_eq!(master().public_key().encrypt(b"ada", &message, &mut rng()), expected);
}

#[test]
fn any_damage_is_refused() {
    let key = master().extract(b"ada").prepare();
    for message in [&b""[..], b"message"] {
        let ciphertext = master().public_key().encrypt(b"ada", message, &mut rng());
        assert_eq!(*key.decrypt(&ciphertext).unwrap(), message);
        assert!(damaged(&ciphertext).all(|bytes| key.decrypt(&bytes).is_err()));
    }
    assert!(key.decrypt(&[&G1Affine::identity().to_compressed()[..], &[0; 40]].concat()).is_err());
}

#[test]
fn secrets_do_not_print() {
    let key = master().extract(b"ada");
    assert_eq!(
        format!("{:?} {key:?} {:?}", master(), key.prepare()),
        "MasterKey { .. } IdentityKey { .. } PreparedKey { .. }"
    );
}
