fn two_of_three<E: PairingCurve>(rng: &mut impl CryptoRng) {
    let (public, shares) = deal::<E>(2, 3, rng);
    let (key, header) = encapsulate::<E>(&public, b"ada", rng);
    let answers = [answer(&shares[0], b"ada"), answer(&shares[2], b"ada")];
    assert_eq!(decapsulate::<E>(&answers, &header), Some(key));
    assert_ne!(decapsulate::<E>(&answers[..1], &header), Some(key));
}

pub fn on_two_curves(rng: &mut impl CryptoRng) {
    two_of_three::<curvegen_curves::bls12_381::Engine>(rng);
    two_of_three::<curvegen_curves::bn254::Engine>(rng);
}
