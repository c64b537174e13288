//! The program behind `cargo xtask bench --protocols`: whole protocols, beside the libraries that they replace.

#[path = "../../compat/arkworks/tests/stock/circuit.rs"]
mod circuit;
#[allow(dead_code, reason = "only the circuit is needed")]
#[path = "../../compat/bls12-381/tests/stand_in/groth.rs"]
mod groth;

use std::time::Duration;

use anyhow::{Result, ensure};
use ark_ec::pairing::Pairing;
use ark_groth16::{Groth16, ProvingKey};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::rand::rngs::StdRng;
use blst::BLST_ERROR::BLST_SUCCESS;
use circuit::Squarings;
use curvegen_benches::timing::{Runner, interleave};
use curvegen_runtime::ff::PrimeFieldBits;
use curvegen_runtime::group::WnafGroup;
use curvegen_runtime::pairing::MultiMillerLoop;
use curvegen_runtime::rand_core::{Rng, SeedableRng};
use curvegen_schemes::bls::{Bls12381MinPk, SecretKey, verify_batch};
use rand_chacha::ChaCha8Rng;

const TAG: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
const BATCH: u8 = 100;
/// With the two constraints that arkworks adds for the inputs, they fill a domain of 2^16.
const CONSTRAINTS: Squarings = Squarings((1 << 16) - 2);

fn compare(name: &str, peer: &str, target: f64, mut runners: [Runner; 2]) {
    let times = interleave(&mut runners.each_mut(), Duration::from_secs(3));
    let ratio = times[0].0 / times[1].0;
    let verdict = if ratio <= target { "met" } else { "missed" };
    println!("{name:<32}{:>11}   {peer:<10}{:>11}{ratio:>8.3}   {target:.2} {verdict}", times[0], times[1]);
}

/// Keys and signatures are decoded and checked beforehand, on both sides. A batch has weights of 128 bits.
fn signatures() -> Result<()> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for seed in 0..BATCH {
        let message: &'static [u8] = vec![seed; 32].leak();
        let key = SecretKey::<Bls12381MinPk>::derive(message, b"")?;
        let peer = blst::min_pk::SecretKey::key_gen(message, b"").map_err(|error| anyhow::anyhow!("{error:?}"))?;
        let (signature, peers) = (key.sign(message), peer.sign(message, TAG, b""));
        ensure!(signature.to_bytes() == peers.to_bytes(), "blst gives another signature");
        ours.push((key.public_key(), message, signature));
        theirs.push((peer.sk_to_pk(), message, peers));
        if seed == 0 {
            let sign =
                [Runner::new(key, |key| key.sign(message)), Runner::new(peer, |key| key.sign(message, TAG, b""))];
            compare("BLS, sign", "blst", 0.75, sign);
        }
    }
    let verify = [
        Runner::new(ours[0], |(key, message, signature)| key.verify(message, signature).unwrap()),
        Runner::new(theirs[0], |(key, message, signature)| {
            assert_eq!(signature.verify(false, message, TAG, b"", key, false), BLST_SUCCESS);
        }),
    ];
    compare("BLS, verify", "blst", 0.60, verify);
    let batch = [
        Runner::new(ours, |batch| verify_batch(batch, &mut ChaCha8Rng::seed_from_u64(1)).unwrap()),
        Runner::new(theirs, |batch| {
            let mut rng = ChaCha8Rng::seed_from_u64(1);
            let mut weights = vec![blst::blst_scalar::default(); batch.len()];
            weights.iter_mut().for_each(|weight| rng.fill_bytes(&mut weight.b[..16]));
            let (keys, messages, signatures): (Vec<_>, Vec<_>, Vec<_>) =
                batch.iter().map(|(k, m, s)| (k, *m, s)).collect();
            let verify = blst::min_pk::Signature::verify_multiple_aggregate_signatures;
            assert_eq!(verify(&messages, TAG, &keys, false, &signatures, false, &weights, 128), BLST_SUCCESS);
        }),
    ];
    compare("BLS, a batch of 100", "blst", 0.65, batch);
    Ok(())
}

/// Proving and verifying, with one public input.
fn arkworks_runners<E: Pairing>(key: &[u8]) -> Result<[Runner; 2]> {
    let prove = |key: &ProvingKey<E>| {
        let rng = &mut <StdRng as ark_std::rand::SeedableRng>::seed_from_u64(2);
        Groth16::<E>::create_random_proof_with_reduction(CONSTRAINTS, key, rng)
    };
    let key = ProvingKey::<E>::deserialize_uncompressed_unchecked(key)?;
    let statement = (ark_groth16::prepare_verifying_key(&key.vk), prove(&key)?, [CONSTRAINTS.input()]);
    let verify = Runner::new(statement, |(key, proof, input)| {
        assert_eq!(Groth16::<E>::verify_proof(key, proof, input), Ok(true))
    });
    Ok([Runner::new(key, prove), verify])
}

fn arkworks<Ours: Pairing, Stock: Pairing>(curve: &str) -> Result<()> {
    let (rng, mut key) = (&mut <StdRng as ark_std::rand::SeedableRng>::seed_from_u64(1), Vec::new());
    Groth16::<Stock>::generate_random_parameters_with_reduction(CONSTRAINTS, rng)?.serialize_uncompressed(&mut key)?;
    let ([prove, verify], [stock_prove, stock_verify]) =
        (arkworks_runners::<Ours>(&key)?, arkworks_runners::<Stock>(&key)?);
    compare(&format!("ark-groth16 {curve}, verify"), "arkworks", 0.40, [verify, stock_verify]);
    compare(&format!("ark-groth16 {curve}, prove"), "arkworks", 0.65, [prove, stock_prove]);
    Ok(())
}

fn bellman_verifier<E: MultiMillerLoop<Fr: PrimeFieldBits, G1: WnafGroup, G2: WnafGroup>>() -> Result<Runner> {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let key = groth16::generate_random_parameters::<E, _, _>(groth::Root, rng)?;
    let statement = (groth16::prepare_verifying_key(&key.vk), groth16::create_random_proof(groth::Root, &key, rng)?);
    Ok(Runner::new(statement, |(key, proof)| groth16::verify_proof(key, proof, &[9.into()]).unwrap()))
}

fn main() -> Result<()> {
    println!("back end  {}\n", curvegen_runtime::backend());
    println!("{:<32}{:>11}   {:<10}{:>11}{:>8}   target", "", "ours", "peer", "theirs", "ratio");
    signatures()?;
    let verifiers = [bellman_verifier::<curvegen_bls12_381::Bls12>()?, bellman_verifier::<bls12_381::Bls12>()?];
    compare("groth16, verify", "bls12_381", 0.35, verifiers);
    arkworks::<curvegen_arkworks::bls12_381::Bls12_381, ark_bls12_381::Bls12_381>("bls12-381")?;
    arkworks::<curvegen_arkworks::bn254::Bn254, ark_bn254::Bn254>("bn254")
}
