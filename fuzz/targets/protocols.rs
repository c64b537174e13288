//! Keys, signatures, ciphertexts and calls of the protocols, and the bytes of moduli known only at run time.
#![no_main]

use std::sync::LazyLock;

use curvegen_curves::modular::Modulus;
use curvegen_curves::pbc_dynamic::Pairing;
use curvegen_curves::{bls12_381, bn254, p256};
use curvegen_fuzz::*;
use curvegen_runtime::PointFormat::{Eip196, Eip2537};
use curvegen_schemes::sha2::Sha256;
use curvegen_schemes::signature::Signer;
use curvegen_schemes::{Error, KeysInG1, KeysInG2, PlainCurve, Roles, Scalar, bls, ecdh, ecdsa, ethereum, ibe};
use num_bigint::BigUint;

/// Whatever `read` accepts is what `write` gives for it.
fn canonical<T, E>(input: &Input, valid: &T, write: impl Fn(&T) -> Vec<u8>, read: impl Fn(&[u8]) -> Result<T, E>) {
    let bytes = input.edited(|| write(valid));
    if let Ok(value) = read(&bytes) {
        assert_eq!(write(&value), bytes);
    }
}

/// The bytes of a small secret scalar.
fn secret<F: Scalar>(input: &Input) -> Vec<u8> {
    let mut bytes = vec![0; F::NUM_BITS.div_ceil(8) as usize - 1];
    bytes.push(1 + (input.value % 64) as u8);
    bytes
}

fn signatures<C: bls::Ciphersuite>(input: &Input) {
    let key = bls::SecretKey::<C>::from_bytes(&secret::<bls12_381::Fr>(input)).unwrap();
    match input.format % 3 {
        0 => canonical(input, &key, |key| key.to_bytes().to_vec(), bls::SecretKey::from_bytes),
        1 => canonical(input, &key.public_key(), bls::PublicKey::to_bytes, bls::PublicKey::from_bytes),
        _ => canonical(input, &key.sign(b""), bls::Signature::to_bytes, bls::Signature::from_bytes),
    }
}

fn identities<R: Roles>(input: &Input) {
    let master = ibe::MasterKey::<R>::from_bytes(&secret::<R::Scalar>(input)).unwrap();
    let key = master.extract(b"");
    match input.format % 4 {
        0 => canonical(input, &master, |key| key.to_bytes().to_vec(), ibe::MasterKey::from_bytes),
        1 => canonical(input, &master.public_key(), ibe::PublicKey::to_bytes, ibe::PublicKey::from_bytes),
        2 => canonical(input, &key, |key| key.to_bytes().to_vec(), ibe::IdentityKey::from_bytes),
        _ => {
            let ciphertext = input.edited(|| [master.public_key().to_bytes(), vec![0; 40]].concat());
            assert_eq!(key.decrypt(&ciphertext), key.prepare().decrypt(&ciphertext));
        }
    }
}

fn plain<C: PlainCurve>(input: &Input) {
    let key = ecdsa::SigningKey::<C, Sha256>::from_bytes(&secret::<C::Scalar>(input)).unwrap();
    let signature: ecdsa::Signature<C> = key.sign(b"");
    match input.format % 4 {
        0 => canonical(input, &key, |key| key.to_bytes().to_vec(), ecdsa::SigningKey::from_bytes),
        1 => canonical(input, &signature, ecdsa::Signature::to_bytes, ecdsa::Signature::from_bytes),
        2 => canonical(input, &signature, ecdsa::Signature::to_der, ecdsa::Signature::from_der),
        _ => {
            let valid = ecdh::SecretKey::<C>::from_bytes(&secret::<C::Scalar>(input)).unwrap().public_key();
            let bytes = input.edited(|| {
                if input.value.is_multiple_of(2) { valid.to_sec1_compressed() } else { valid.to_sec1_uncompressed() }
            });
            if let Ok(key) = ecdh::PublicKey::<C>::from_sec1(&bytes) {
                assert!([key.to_sec1_compressed(), key.to_sec1_uncompressed()].contains(&bytes));
            }
        }
    }
}

/// A call that gives a point gives one that adding the identity leaves as it is.
fn precompile<const N: usize>(input: &Input, parts: &[&[u8]], call: Call<N>, add: Call<N>) {
    if let Ok(point) = call(&input.edited(|| parts.concat())) {
        assert_eq!(add(&[point, [0; N]].concat()), Ok(point));
    }
}

type Call<const N: usize> = fn(&[u8]) -> Result<[u8; N], Error>;

fn pairing_check(input: &Input, pair: &[&[u8]], call: Call<32>) {
    if let Ok(word) = call(&input.edited(|| pair.concat())) {
        assert!(word[..31] == [0; 31] && word[31] <= 1);
    }
}

fn eip_196(input: &Input) {
    use ethereum::bn254::{add, mul};
    let p = (bn254::G1Affine::generator() * bn254::Fr::from(input.value)).to_affine().encode(Eip196).unwrap();
    let q = bn254::G2Affine::generator().encode(Eip196).unwrap();
    match input.format % 3 {
        0 => precompile(input, &[&p, &p], add, add),
        1 => precompile(input, &[&p, &[0xff; 32]], mul, add),
        _ => pairing_check(input, &[&p, &q], ethereum::bn254::pairing_check),
    }
}

fn eip_2537(input: &Input) {
    use ethereum::bls12_381::{g1_add, g1_msm, g2_add, g2_msm, map_fp_to_g1, map_fp2_to_g2};
    let p = (bls12_381::G1Affine::generator() * bls12_381::Fr::from(input.value)).to_affine().encode(Eip2537).unwrap();
    let q = bls12_381::G2Affine::generator().encode(Eip2537).unwrap();
    match input.format % 7 {
        0 => precompile(input, &[&p, &p], g1_add, g1_add),
        1 => precompile(input, &[&p, &[0xff; 32], &p, &[1; 32]], g1_msm, g1_add),
        2 => precompile(input, &[&p[..64]], map_fp_to_g1, g1_add),
        3 => precompile(input, &[&q, &q], g2_add, g2_add),
        4 => precompile(input, &[&q, &[0xff; 32]], g2_msm, g2_add),
        5 => precompile(input, &[&p], map_fp2_to_g2, g2_add),
        _ => pairing_check(input, &[&p, &q], ethereum::bls12_381::pairing_check),
    }
}

static DYNAMIC: LazyLock<Pairing> = LazyLock::new(|| Pairing::from_param("type a1 p 1091 n 91 l 12").unwrap());

fn dynamic(input: &Input) {
    let (group, scalar) = (&*DYNAMIC, DYNAMIC.fr_from_u64(input.value));
    let (point, power) = ((&group.g1_generator() * &scalar).unwrap(), (&group.gt_generator() * &scalar).unwrap());
    canonical(input, &point, |point| point.to_bytes(), |bytes| group.g1_from_bytes(bytes));
    canonical(input, &point, |point| point.to_compressed(), |bytes| group.g1_from_compressed(bytes));
    canonical(input, &point, |point| point.to_x_only(), |bytes| group.g1_from_x_only(bytes));
    canonical(input, &power, |power| power.to_bytes(), |bytes| group.gt_from_bytes(bytes));
    canonical(input, &scalar, |scalar| scalar.to_bytes(), |bytes| group.fr_from_bytes(bytes));
}

fn modular(input: &Input) {
    let bytes = input.edited(|| vec![0xff; input.value as usize]);
    let (base, modulus) = bytes.split_at(input.format * bytes.len() / 256);
    let Ok(accepted) = Modulus::from_be_bytes(modulus) else { return };
    let exponent = &base[..base.len().min(2)];
    let [b, e, n] = [base, exponent, modulus].map(BigUint::from_bytes_be);
    assert_eq!(BigUint::from_bytes_be(&accepted.pow(base, exponent)), b.modpow(&e, &n));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(input) = Input::new(data) else { return };
    input.run(&[&[
        signatures::<bls::Bls12381MinPk>,
        signatures::<bls::Bls12381MinSig>,
        identities::<KeysInG1<smallest::Engine>>,
        identities::<KeysInG2<even_cofactor::Engine>>,
        identities::<KeysInG1<binary_pairing::Engine>>,
        plain::<p256::Projective>,
        plain::<plain_cofactor::Projective>,
        plain::<binary_general::Projective>,
        eip_196,
        eip_2537,
        dynamic,
        modular,
    ]]);
});
