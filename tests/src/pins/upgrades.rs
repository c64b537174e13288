//! The upgrade steps of `CHANGELOG.md`, against what format version 1 wrote. The digests are the ones that it pinned.

#![allow(dead_code, unused_macros, reason = "which helpers are used depends on the enabled curves")]

use curvegen_support::transcript::Transcript;

#[track_caller]
fn assert_were_released(values: &[Vec<u8>], digest: &str) {
    let mut line = String::new();
    Transcript(&mut line).digest("released", values);
    assert_eq!(line, format!("released, SHA-256: {digest}\n"));
}

/// The step for `MclCompressed`.
fn add_tag(stored: &[u8]) -> Vec<u8> {
    let mut bytes = [&[0], stored].concat();
    if stored.iter().any(|&byte| byte != 0) {
        bytes[0] = 2 + (bytes[stored.len()] >> 7);
        bytes[stored.len()] &= 0x7f;
    }
    bytes
}

macro_rules! mcl {
    ($($feature:literal, $test:ident: $curve:ident::$affine:ident, $digest:literal;)*) => {$(
        #[cfg(feature = $feature)]
        #[test]
        fn $test() {
            use curvegen_curves::$curve::{self, PointFormat::*};
            let points = curvegen_support::values!(@ samples $curve::$affine);
            let released = points.map(|point| {
                let both = point.encode(MclUncompressed).unwrap();
                let (x, y) = both.split_at(both.len() / 2);
                [&x[..x.len() - 1], &[x[x.len() - 1] | y[0] << 7]].concat()
            });
            assert_were_released(&released, $digest);
            assert_eq!(released.map(|bytes| $curve::$affine::decode_vartime(&add_tag(&bytes), MclCompressed).unwrap()), points);
        }
    )*};
}

mcl! {
    "kss16-330", mcl_points_of_kss16_330_g1: kss16_330::G1Affine, "36d1b49c8f5e65fbf3f5308d3fde6b3e91ef0e412e67d93667e082278dffa752";
    "kss16-330", mcl_points_of_kss16_330_g2: kss16_330::G2Affine, "25b6e7d9d4ef2f42accd5fd027103778afd84f83bef618075c94c8304c1c3596";
    "pbc-a1", mcl_points_of_pbc_a1: pbc_a1::G1Affine, "eb5356936f2c7b254d2bfab173045ffd2a3392fb8f8106e810f8bdb34c1bcbc9";
}

macro_rules! gnark {
    ($($feature:literal, $test:ident: $curve:ident, $digest:literal;)*) => {$(
        #[cfg(feature = $feature)]
        #[test]
        fn $test() {
            use curvegen_curves::$curve::{self, Gt, GtFormat};
            let value = Gt::generator() * curvegen_support::values!(@ scalar $curve);
            let released = [value.to_bytes().to_vec()];
            assert_were_released(&released, $digest);
            assert_eq!(Gt::decode_vartime(&released[0], GtFormat::HighestFirst), Ok(value));
            assert!(Gt::decode_vartime(&released[0], GtFormat::Gnark).is_err());
        }
    )*};
}

gnark! {
    "bls24-315", gnark_gt_of_bls24_315: bls24_315, "b6684821e88d9c5daa5b9e6f9d31ee2389cd4f8a2802793e1da9cfa474ac505f";
    "bls24-509", gnark_gt_of_bls24_509: bls24_509, "104fa06985aee76627ef56b892cc14c1a85d2a8164d09fc20f69673aef43ebe9";
    "miracl-bls24-640", gnark_gt_of_miracl_bls24_640: miracl_bls24_640, "242354ae79ec42b615d6ac522e9815022eb196368ede0bc4b974cfd1af1bbdd6";
}

#[cfg(feature = "bls12-381")]
#[test]
fn shared_secrets_of_bls12_381() {
    use curvegen_curves::bls12_381::{Fr, G1Projective};
    use curvegen_schemes::ecdh::SecretKey;

    let [key, other] = [1, 2].map(|byte| SecretKey::<G1Projective>::from_bytes(&[byte; 32]).unwrap());
    let public = other.public_key();
    let released = (public.to_point() * Fr::from_be_bytes_wide(&key.to_bytes())).clear_cofactor().to_affine().x();
    assert_eq!(
        hex::encode(released.to_be_bytes()),
        "120c78837f52eb9bc29197aa9a9102d764d7d5db52a07d1c4fa9ab19c8d595891da0119e3f038924dbe7e5e45d666a14"
    );
}
