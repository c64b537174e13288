//! One program, compiled against `bls12_381` and against this crate, must give the same bytes.

use curvegen_support::groth;

mod stock {
    use bls12_381 as library;
    include!("program.rs");
}

mod ours {
    use curvegen_bls12_381 as library;
    include!("program.rs");
}

macro_rules! same {
    ($($part:ident)*) => {$(
        #[test]
        fn $part() {
            let (ours, stock) = (ours::$part(), stock::$part());
            assert_eq!(ours.len(), stock.len());
            for (step, (ours, stock)) in ours.iter().zip(&stock).enumerate() {
                assert_eq!(ours, stock, "step {step}");
            }
        }
    )*};
}

same!(scalars g1 g2 pairings hashes);

#[test]
fn the_groups_pass_the_tests_of_their_traits() {
    use curvegen_bls12_381::{G1Projective, G2Projective};
    use group::tests::{curve_tests, random_uncompressed_encoding_tests, random_wnaf_tests};

    curve_tests::<G1Projective>();
    curve_tests::<G2Projective>();
    random_wnaf_tests::<G1Projective>();
    random_uncompressed_encoding_tests::<G2Projective>();
}

#[test]
fn groth16_keys_and_proofs_cross_both_ways() {
    groth::cross::<curvegen_bls12_381::Bls12, bls12_381::Bls12>();
    groth::cross::<bls12_381::Bls12, curvegen_bls12_381::Bls12>();
}
