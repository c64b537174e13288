//! `bellman` and `groth16`, with keys and proofs that cross between two engines.

use bellman::{Circuit, ConstraintSystem, SynthesisError};
use curvegen_runtime::ff::{PrimeField, PrimeFieldBits};
use curvegen_runtime::group::WnafGroup;
use curvegen_runtime::pairing::MultiMillerLoop;
use curvegen_runtime::rand_core::SeedableRng;
use groth16::{Parameters, Proof};
use rand_chacha::ChaCha8Rng;

/// Knowledge of a square root of 9.
pub struct Root;

impl<F: PrimeField> Circuit<F> for Root {
    fn synthesize<S: ConstraintSystem<F>>(self, system: &mut S) -> Result<(), SynthesisError> {
        let root = system.alloc(|| "root", || Ok(F::from(3)))?;
        let square = system.alloc_input(|| "square", || Ok(F::from(9)))?;
        system.enforce(|| "squares", |a| a + root, |b| b + root, |c| c + square);
        Ok(())
    }
}

/// `A` makes the key and verifies, and `B` proves.
pub fn cross<A, B>()
where
    A: MultiMillerLoop<Fr: PrimeFieldBits, G1: WnafGroup, G2: WnafGroup>,
    B: MultiMillerLoop<Fr: PrimeFieldBits>,
{
    let (rng, mut key_bytes, mut proof_bytes) = (&mut ChaCha8Rng::seed_from_u64(2), Vec::new(), Vec::new());
    let key = groth16::generate_random_parameters::<A, _, _>(Root, rng).unwrap();
    key.write(&mut key_bytes).unwrap();
    let other_key = Parameters::<B>::read(&key_bytes[..], true).unwrap();
    groth16::create_random_proof(Root, &other_key, rng).unwrap().write(&mut proof_bytes).unwrap();

    let (key, mut proof) = (groth16::prepare_verifying_key(&key.vk), Proof::<A>::read(&proof_bytes[..]).unwrap());
    assert!(groth16::verify_proof(&key, &proof, &[9.into()]).is_ok());
    assert!(groth16::verify_proof(&key, &proof, &[8.into()]).is_err());
    proof.c = -proof.c;
    assert!(groth16::verify_proof(&key, &proof, &[9.into()]).is_err());
}
