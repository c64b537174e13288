//! The crate `group`'s own tests. They repeat everything a thousand times, so they get a small curve. Its r fills its bytes.

use curvegen_tests_optimised::full_word::{G1Projective, G2Projective, Gt};

#[test]
fn groups_pass_the_tests_of_group() {
    use group::tests::{curve_tests, random_uncompressed_encoding_tests, random_wnaf_tests};

    curve_tests::<G1Projective>();
    curve_tests::<G2Projective>();
    random_uncompressed_encoding_tests::<G1Projective>();
    random_uncompressed_encoding_tests::<G2Projective>();
    random_wnaf_tests::<G1Projective>();
    random_wnaf_tests::<G2Projective>();
    random_wnaf_tests::<Gt>();
}

#[test]
fn groups_pass_the_earlier_tests_of_group() {
    use group_0_13::tests::{curve_tests, random_uncompressed_encoding_tests, random_wnaf_tests};

    curve_tests::<G1Projective>();
    curve_tests::<G2Projective>();
    random_uncompressed_encoding_tests::<G2Projective>();
    random_wnaf_tests::<Gt>();
}
