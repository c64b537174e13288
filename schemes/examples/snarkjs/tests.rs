#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn real_proofs_hold_until_they_are_altered() {
    let vectors = std::env::var("CURVEGEN_VECTORS").expect("CURVEGEN_VECTORS names the folder of test vectors");
    for curve in ["bn254", "bls12_381"] {
        let files = ["verification_key", "public", "proof"].map(|name| {
            let text = std::fs::read(format!("{vectors}/real-world/groth16-{curve}/{name}.json")).unwrap();
            serde_json::from_slice(&text).unwrap()
        });
        super::verify_on_its_curve(&files).unwrap();
        let (mut other_input, mut other_proof) = (files.clone(), files.clone());
        other_input[1][0] = "1".into();
        other_proof[2]["pi_c"] = files[2]["pi_a"].clone();
        for altered in [other_input, other_proof] {
            assert_eq!(super::verify_on_its_curve(&altered).unwrap_err().to_string(), "the proof does not hold");
        }
    }
}
