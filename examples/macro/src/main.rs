//! A check that two points have the same discrete logarithm, on a curve that `curve!` compiles.

curvegen_macros::curve!("curves/my-curve.toml");

use my_curve::{Fr, G1Affine, G2Affine, Gt, multi_pairing};

fn same_logarithm(a: G1Affine, b: G2Affine) -> bool {
    multi_pairing(&[(a, G2Affine::generator()), (-G1Affine::generator(), b)]) == Gt::identity()
}

fn main() {
    let in_g1 = |s: u64| G1Affine::from(G1Affine::generator() * Fr::from(s));
    let in_g2 = |s: u64| G2Affine::from(G2Affine::generator() * Fr::from(s));
    assert!(same_logarithm(in_g1(42), in_g2(42)));
    assert!(!same_logarithm(in_g1(42), in_g2(43)));
    println!(
        "a product of pairings tells equal logarithms from others, on the {} back end",
        curvegen_runtime::backend()
    );
}
