#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn real_beacons_hold_until_they_are_altered() {
    let vectors = std::env::var("CURVEGEN_VECTORS").expect("CURVEGEN_VECTORS names the folder of test vectors");
    let text = std::fs::read(format!("{vectors}/real-world/drand.json")).unwrap();
    for mut beacon in serde_json::from_slice::<[_; 4]>(&text).unwrap() {
        super::verify(&beacon).unwrap();
        beacon["round"] = 1.into();
        assert_eq!(super::verify(&beacon).unwrap_err().to_string(), "the signature does not hold");
    }
}
