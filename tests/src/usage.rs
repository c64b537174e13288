//! A module as its users see it, with no trait in scope.

#[cfg(feature = "bls12-381")]
mod bls12_381 {
    use curvegen_curves::bls12_381::*;

    #[test]
    fn needs_no_trait_in_scope() -> Result<(), Box<dyn std::error::Error>> {
        let s: Fr = "123456789".parse()?;
        assert_eq!(s, Scalar::from(123456789));
        let (p, q) = (G1Affine::from(G1Affine::generator() * s), G2Affine::generator());
        let e = pairing(&p, &q);
        assert_eq!(e, s * Gt::generator());
        assert_eq!(multi_miller_loop(&[(&p, &G2Prepared::from(q))]).final_exponentiation(), e);
        assert_eq!(multi_pairing(&[(p, q), (-p, q)]), Gt::identity());
        assert_eq!(G2Prepared::from(q).pairing(&p), e);

        assert_eq!(FixedBase::new(G1Projective::from(p)).mul(&s), p * s);
        assert_eq!(FixedBase::new(e).mul(&s), e.mul_vartime(&s));
        assert_eq!(FixedBase::new(s).pow([3]), s * s * s);

        let (compressed, uncompressed): ([u8; 48], [u8; 96]) = (p.to_compressed(), p.to_uncompressed());
        assert_eq!(G1Affine::from_compressed(&compressed).unwrap(), p);
        assert_eq!(G1Affine::from_uncompressed(&uncompressed).unwrap(), p);
        assert_eq!(Gt::from_bytes(&e.to_bytes()).unwrap(), e);

        let u = Fp2::new([Fp::zero(), Fp::one()]);
        assert_eq!(u.square().to_array(), [-Fp::one(), Fp::zero()]);
        assert_eq!((u + Fp2::from(7)).to_string(), "[7, 1]");
        Ok(())
    }

    #[test]
    fn scalars_have_bits() {
        use curvegen_runtime::ff::{FromUniformBytes, PrimeFieldBits};

        assert_eq!(Fr::from(0x105).to_le_bits().iter_ones().collect::<Vec<_>>(), [0, 2, 8]);
        let r = Fr::char_le_bits();
        assert_eq!((r.first_one(), r.last_one()), (Some(0), Some(254)));
        assert_eq!(Fr::from_uniform_bytes(&[0xff; 64]), Fr::from(2).pow([512]) - Fr::one());
    }

    #[test]
    fn parse_errors_name_their_cause() {
        let message = |text: &str| text.parse::<G1Affine>().unwrap_err().to_string();
        assert_eq!(message("(1, 2)"), "expected `[` or `O` at byte 0");
        assert_eq!(message("[1 2]"), "expected `,` at byte 3");
        assert_eq!(message("[1, 0xg]"), "expected a hex digit at byte 6");
        assert_eq!(message(&format!("[1, {}]", "9".repeat(115))), "the number at byte 4 is not below the modulus");
        assert_eq!(message("[1, 2]"), "the point is not on the curve");
        assert_eq!(message("[0, 2]"), "the element is not in the subgroup of order r");
    }
}

#[cfg(feature = "bn254")]
#[test]
fn bn254_has_two_flag_bits() {
    use curvegen_curves::bn254::G1Affine;

    let g = G1Affine::generator();
    let compressed = [g, -g, G1Affine::identity()].map(|point| hex::encode(point.to_compressed()));
    assert_eq!(compressed, [("80", 1), ("c0", 1), ("40", 0)].map(|(flags, x)| format!("{flags}{x:062x}")));
    assert_eq!(hex::encode(g.to_uncompressed()), format!("{:064x}{:064x}", 1, 2));
    assert_eq!(G1Affine::identity().to_uncompressed(), [0; 64]);
}
