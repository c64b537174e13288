//! The operations that only other libraries' published tables ask for.

use std::cell::RefCell;

use anyhow::Result;
use curvegen_curves as curves;
use curvegen_runtime::internal::{Kernels, RingParams, Shape, Wide};
use curvegen_runtime::rand_core::SeedableRng;
use curvegen_runtime::{FixedBase, Fp};
use curvegen_schemes::sha2::Sha256;
use curvegen_schemes::signature::{Signer, Verifier};
use curvegen_schemes::{KeysInG1, PlainCurve, ecdh, ecdsa, ibe};
use curvegen_support::operations::{MESSAGE, Numbers, Operation, accepted};
use rand_chacha::ChaCha8Rng;

use super::{Contest, Subject, subject};

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

/// No peer runs these, so their values are compared with nothing.
fn lone<I: 'static, O>(name: &'static str, input: I, compute: impl Fn(&I) -> O + 'static) -> Operation {
    Operation::new(name, input, compute, |_| Numbers::new())
}

fn random<O>(name: &'static str, draw: impl Fn(&mut ChaCha8Rng) -> O + 'static) -> Operation {
    lone(name, RefCell::new(rng()), move |rng| draw(&mut rng.borrow_mut()))
}

macro_rules! jpbc {
    ($module:ident) => {{
        use curves::$module::{Fr, G1Projective, G2Projective, Gt};
        let [s, t] = [0, 1].map(|index| Fr::from(5).pow_vartime([u64::MAX - index]));
        vec![
            lone("g1_table", G1Projective::generator() * s, |p| FixedBase::new(*p)),
            lone("g2_table", G2Projective::generator() * s, |q| FixedBase::new(*q)),
            lone("gt_table", Gt::generator() * s, |e| FixedBase::new(*e)),
            lone("fr_table", s, |s| FixedBase::new(*s)),
            lone("fr_mul", (s, t), |(s, t)| *s * t),
            lone("fr_pow", (s, t.to_words()), |(s, exponent)| s.pow(exponent)),
            lone("fr_fixed", (FixedBase::new(s), t.to_words()), |(table, exponent)| table.pow(exponent)),
            random("g1_random", G1Projective::random),
            random("g2_random", G2Projective::random),
            random("gt_random", Gt::random),
            random("fr_random", Fr::random),
        ]
    }};
}

/// The unreduced product and the reduction of the best integer kernels.
fn kernels<P: RingParams<N>, const N: usize>(x: Fp<P, N>) -> [Operation; 2] {
    fn of<P: RingParams<N>, const N: usize>(kernels: impl Kernels<N>, words: [u64; N]) -> [Operation; 2] {
        let product = move |[a, b]: &[[u64; N]; 2]| {
            let mut wide = Wide::ZERO;
            kernels.mul_wide(&mut wide, a, b);
            wide
        };
        let reduction = move |wide: &Wide<N>| {
            let mut narrow = [0; N];
            kernels.reduce_small(&mut narrow, wide, P::MODULUS);
            narrow
        };
        [lone("mul_wide", [words; 2], product), lone("reduce", product(&[words; 2]), reduction)]
    }
    let words = x.to_words();
    [
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        <P::Shape as Shape<N>>::Adx::detect().map(|kernels| of::<P, N>(kernels, words)),
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        <P::Shape as Shape<N>>::Comba::detect().map(|kernels| of::<P, N>(kernels, words)),
        #[cfg(all(target_arch = "aarch64", target_pointer_width = "64"))]
        <P::Shape as Shape<N>>::Aarch64::detect().map(|kernels| of::<P, N>(kernels, words)),
    ]
    .into_iter()
    .find_map(|operations: Option<_>| operations)
    .unwrap_or_else(|| of::<P, N>(<P::Shape as Shape<N>>::Portable::default(), words))
}

fn ate_pairing() -> Vec<Operation> {
    use curves::bn254_nogami::{Fr, G1Projective, G2Projective, Gt};
    let s = Fr::from(5).pow_vartime([u64::MAX]);
    let (p, q) = (G1Projective::generator() * s, G2Projective::generator() * s);
    let mut operations = vec![
        lone("fp2_square", q.to_affine().x(), |x| x.square()),
        lone("fp12_square", Gt::generator().to_field(), |x| x.square()),
        lone("g1_double", p, |p| p.double()),
        lone("g2_double", q, |q| q.double()),
    ];
    operations.extend(kernels(p.to_affine().x()));
    operations
}

/// Rows to add to those that every curve has.
pub fn further_operations(curve: &str) -> Vec<Operation> {
    match curve {
        "pbc-a" => jpbc!(pbc_a),
        "pbc-a1" => jpbc!(pbc_a1),
        "pbc-d159" => jpbc!(pbc_d159),
        "pbc-d201" => jpbc!(pbc_d201),
        "pbc-d224" => jpbc!(pbc_d224),
        "pbc-e" => jpbc!(pbc_e),
        "pbc-f" => jpbc!(pbc_f),
        "pbc-g149" => jpbc!(pbc_g149),
        "bn254-nogami" => ate_pairing(),
        _ => Vec::new(),
    }
}

fn sec1<C: PlainCurve>() -> Result<Contest> {
    let (rng, message) = (&mut rng(), MESSAGE.0);
    let key = ecdsa::SigningKey::<C, Sha256>::random(rng);
    let signed: (_, ecdsa::Signature<C>) = (key.verifying_key(), key.sign(message));
    let pair = (ecdh::SecretKey::<C>::random(rng), ecdh::SecretKey::<C>::random(rng).public_key());
    let ours = vec![
        lone("sign", key, |key| -> ecdsa::Signature<C> { key.sign(message) }),
        Operation::new("verify", signed, |(key, signature)| key.verify(message, signature).is_ok(), accepted),
        lone("agree", pair, |(secret, public)| secret.diffie_hellman(public)),
    ];
    Ok(Contest { ours, peers: Vec::new() })
}

fn identity_based() -> Result<Contest> {
    let (message, identity) = MESSAGE;
    let master = ibe::MasterKey::<KeysInG1<curves::miracl_ssp_512::Engine>>::random(&mut rng());
    let (public, key) = (master.public_key(), master.extract(identity));
    let (recipient, ciphertext) = (public.recipient(identity), public.encrypt(identity, message, &mut rng()));
    let prepared = (key.prepare(), ciphertext.clone());
    let ours = vec![
        random("encrypt", move |rng| public.encrypt(identity, message, rng)),
        random("prepared_encrypt", move |rng| recipient.encrypt(message, rng)),
        Operation::new("decrypt", (key, ciphertext), move |(key, text)| key.decrypt(text).is_ok(), accepted),
        Operation::new("prepared_decrypt", prepared, move |(key, text)| key.decrypt(text).is_ok(), accepted),
    ];
    Ok(Contest { ours, peers: Vec::new() })
}

pub fn subjects() -> Vec<Subject> {
    macro_rules! subjects {
        ($($module:ident)*) => {
            vec![$(subject(concat!("sec1-", stringify!($module)), sec1::<curves::$module::Projective>)),*]
        };
    }
    let mut subjects = subjects!(secp160r1 p192 p224 p256 b163 b233 b283 b571 k163 k233 k283 k571);
    subjects.push(subject("ibe", identity_based));
    subjects
}
