//! Runs each demonstration once.

mod numbers;

use std::error::Error;

use curvegen_curves::modular::CrtKey;
use example_modular::group::Group;
use example_modular::{diffie_hellman, dsa, rsa};
use hex::decode;
use numbers::*;
use sha2::{Digest, Sha256};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    println!("These are demonstrations, and not fit to protect anything.");
    let group = Group::new(&decode(GROUP_P)?, &decode(GROUP_Q)?, &decode(GROUP_G)?)?;
    agree_on_a_secret(&group)?;
    sign_with_dsa(&group)?;
    sign_with_rsa()
}

/// Twice the bytes of q make the remainder's bias negligible.
fn random_exponent(group: &Group) -> Outcome<Vec<u8>> {
    let mut bytes = vec![0; group.q.bits() / 4];
    getrandom::fill(&mut bytes).map_err(|error| error.to_string())?;
    Ok(group.q.reduce(&bytes))
}

fn agree_on_a_secret(group: &Group) -> Outcome {
    use diffie_hellman::{public_key, shared_secret};

    let (alice, bob) = (random_exponent(group)?, random_exponent(group)?);
    let secret = shared_secret(group, &alice, &public_key(group, &bob)).ok_or("a key outside the group")?;
    assert_eq!(shared_secret(group, &bob, &public_key(group, &alice)), Some(secret));
    assert_eq!(shared_secret(group, &alice, &group.p.sub(&[0], &[1])), None);
    println!("Diffie-Hellman: both sides have one secret, and a key of order 2 is refused");
    Ok(())
}

fn sign_with_dsa(group: &Group) -> Outcome {
    let (x, k) = (random_exponent(group)?, random_exponent(group)?);
    let y = group.power_of_g(&x);
    let signature = dsa::sign(group, &x, &k, &Sha256::digest("message")).ok_or("an unusable nonce")?;
    assert!(dsa::verify(group, &y, &Sha256::digest("message"), &signature));
    assert!(!dsa::verify(group, &y, &Sha256::digest("massage"), &signature));
    println!("DSA: the signature holds for its message, and not for another");
    Ok(())
}

fn sign_with_rsa() -> Outcome {
    let e = [1, 0, 1];
    let key = CrtKey::new(&decode(RSA_P)?, &decode(RSA_Q)?, &decode(RSA_DP)?, &decode(RSA_DQ)?, &e)?;
    let signature = rsa::sign(&key, rsa::SHA256, &Sha256::digest("message")).ok_or("an unusable key")?;
    assert!(rsa::verify(key.modulus(), &e, rsa::SHA256, &Sha256::digest("message"), &signature));
    assert!(!rsa::verify(key.modulus(), &e, rsa::SHA256, &Sha256::digest("massage"), &signature));
    println!("RSA: the signature holds for its message, and not for another");
    Ok(())
}
