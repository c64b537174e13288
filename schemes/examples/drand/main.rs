//! Verifies beacons of drand, and prints their randomness: `drand beacons.json`.
//!
//! The file is a list of objects with `round`, and in hex `public_key`, `signature` and, on a chained network,
//! `previous_signature`. The length of the key tells the network's scheme.

use anyhow::{Context, Result, bail};
use curvegen_curves::bn254;
use curvegen_runtime::PointFormat::Eip196;
use curvegen_runtime::hash::Xmd;
use curvegen_schemes::KeysInG2;
use curvegen_schemes::bls::{Basic, Bls12381MinPk, Bls12381MinSig, Ciphersuite, PublicKey, Signature};
use curvegen_schemes::sha2::{Digest, Sha256};
use serde_json::Value;
use sha3::Keccak256;

/// The network that Ethereum's contracts can check.
struct Evmnet;

impl Ciphersuite for Evmnet {
    type Roles = KeysInG2<bn254::Engine>;
    type Expander = Xmd<Keccak256>;
    const HASH_SUITE: &'static str = "BN254G1_XMD:KECCAK-256_SVDW_RO_";
}

fn verify_compressed<C: Ciphersuite>(key: &[u8], message: &[u8], signature: &[u8]) -> Result<()> {
    Ok(PublicKey::<C, Basic>::from_bytes(key)?.verify(&Sha256::digest(message), &Signature::from_bytes(signature)?)?)
}

/// The beacon's randomness, if its signature holds.
fn verify(beacon: &Value) -> Result<String> {
    let bytes = |name: &str| hex::decode(beacon[name].as_str().unwrap_or("")).with_context(|| format!("in {name}"));
    let round = beacon["round"].as_u64().context("the round is missing")?;
    let (key, signature) = (bytes("public_key")?, bytes("signature")?);
    let message = [&bytes("previous_signature")?[..], &round.to_be_bytes()].concat();
    match key.len() {
        48 => verify_compressed::<Bls12381MinPk>(&key, &message, &signature)?,
        96 => verify_compressed::<Bls12381MinSig>(&key, &message, &signature)?,
        128 => PublicKey::<Evmnet, Basic>::from_point(bn254::G2Affine::decode_vartime(&key, Eip196)?)?.verify(
            &Keccak256::digest(message),
            &Signature::from_point(bn254::G1Affine::decode_vartime(&signature, Eip196)?)?,
        )?,
        length => bail!("no network has a public key of {length} bytes"),
    }
    Ok(hex::encode(Sha256::digest(signature)))
}

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("give a JSON file of beacons")?;
    let text = std::fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
    for beacon in serde_json::from_str::<Vec<Value>>(&text).with_context(|| format!("{path} is not a JSON list"))? {
        let round = &beacon["round"];
        println!("round {round}: {}", verify(&beacon).with_context(|| format!("round {round} is refused"))?);
    }
    Ok(())
}

#[cfg(test)]
mod tests;
