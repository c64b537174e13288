//! Verifies a Groth16 proof of snarkjs: `snarkjs verification_key.json public.json proof.json`.

use anyhow::{Context, Result, bail, ensure};
use curvegen_curves::{bls12_381, bn254};
use curvegen_runtime::ParseError;
use curvegen_runtime::group::{Curve, CurveAffine, Group};
use curvegen_runtime::pairing::{MillerLoopResult, MultiMillerLoop};
use serde_json::Value;

trait Text: std::str::FromStr<Err = ParseError> {}

impl<T: std::str::FromStr<Err = ParseError>> Text for T {}

/// JSON's lists of decimal strings are curvegen's text, but for the quotes. Parsing checks range, curve and subgroup.
fn parse<T: Text>(json: &Value) -> Result<T> {
    Ok(json.to_string().replace('"', "").parse()?)
}

/// snarkjs writes x, y and a z that is 1, or 0 for the identity.
fn point<A: CurveAffine + Text>(json: &Value, name: &str) -> Result<A> {
    let Some([x, y, z]) = json.as_array().map(Vec::as_slice) else { bail!("{name} is not a list of three") };
    match z.to_string().as_str() {
        r#""1""# | r#"["1","0"]"# => parse(&[x.clone(), y.clone()].into()).with_context(|| format!("in {name}")),
        r#""0""# | r#"["0","0"]"# => Ok(A::identity()),
        _ => bail!("{name} has a z other than 0 and 1"),
    }
}

/// e(A, B) = e(α, β)·e(Σ xᵢ·ICᵢ, γ)·e(C, δ). Groth, "On the Size of Pairing-based Non-interactive Arguments", §3.2.
fn verify<E: MultiMillerLoop<Fr: Text, G1Affine: Text, G2Affine: Text>>(
    [key, inputs, proof]: &[Value; 3],
) -> Result<()> {
    let inputs = inputs.as_array().context("the public inputs are not a list")?;
    let (constant, weights) = key["IC"].as_array().and_then(|list| list.split_first()).context("the key lacks IC")?;
    ensure!(inputs.len() == weights.len(), "the key takes {} public inputs, not {}", weights.len(), inputs.len());
    let mut sum = point::<E::G1Affine>(constant, "IC")?.to_curve();
    for (weight, input) in weights.iter().zip(inputs) {
        sum += point::<E::G1Affine>(weight, "IC")? * parse::<E::Fr>(input).context("in a public input")?;
    }
    let g1 = |json: &Value, name: &str| point::<E::G1Affine>(&json[name], name);
    let g2 = |json: &Value, name: &str| point::<E::G2Affine>(&json[name], name).map(E::G2Prepared::from);
    let product = E::multi_miller_loop(&[
        (&-g1(proof, "pi_a")?, &g2(proof, "pi_b")?),
        (&g1(key, "vk_alpha_1")?, &g2(key, "vk_beta_2")?),
        (&sum.to_affine(), &g2(key, "vk_gamma_2")?),
        (&g1(proof, "pi_c")?, &g2(key, "vk_delta_2")?),
    ]);
    ensure!(bool::from(product.final_exponentiation().is_identity()), "the proof does not hold");
    Ok(())
}

fn read(path: &str) -> Result<Value> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    serde_json::from_str(&text).with_context(|| format!("{path} is not JSON"))
}

/// The key, the public inputs and the proof.
fn verify_on_its_curve(files: &[Value; 3]) -> Result<()> {
    match files[0]["curve"].as_str() {
        Some("bn128") => verify::<bn254::Engine>(files),
        Some("bls12381") => verify::<bls12_381::Engine>(files),
        _ => bail!("the key's curve is neither bn128 nor bls12381"),
    }
}

fn main() -> Result<()> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    let [key, inputs, proof] = &paths[..] else { bail!("give verification_key.json, public.json and proof.json") };
    verify_on_its_curve(&[read(key)?, read(inputs)?, read(proof)?])?;
    println!("the proof holds");
    Ok(())
}

#[cfg(test)]
mod tests;
