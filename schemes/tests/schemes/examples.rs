//! The examples accept what others made, and refuse it once it is altered.

#![allow(dead_code, reason = "each example has a `main`")]

#[path = "../../examples/drand.rs"]
mod drand;
#[path = "../../examples/snarkjs.rs"]
mod snarkjs;

use crate::{load, vectors};

#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn proofs_of_snarkjs() {
    for curve in ["bn254", "bls12_381"] {
        let files = ["verification_key", "public", "proof"]
            .map(|name| load(vectors(&format!("real-world/groth16-{curve}/{name}.json"))));
        snarkjs::verify_on_its_curve(&files).unwrap();
        let (mut other_input, mut other_proof) = (files.clone(), files.clone());
        other_input[1][0] = "1".into();
        other_proof[2]["pi_c"] = files[2]["pi_a"].clone();
        for altered in [other_input, other_proof] {
            assert_eq!(snarkjs::verify_on_its_curve(&altered).unwrap_err().to_string(), "the proof does not hold");
        }
    }
}

#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn beacons_of_drand() {
    let beacons: [_; 4] = serde_json::from_value(load(vectors("real-world/drand.json"))).unwrap();
    for mut beacon in beacons {
        drand::verify(&beacon).unwrap();
        beacon["round"] = 1.into();
        assert_eq!(drand::verify(&beacon).unwrap_err().to_string(), "the signature does not hold");
    }
}
