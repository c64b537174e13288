//! Joux's three-party key agreement, on a curve that build.rs compiles.

pub mod my_curve {
    include!(concat!(env!("OUT_DIR"), "/my-curve.rs"));
}

use my_curve::{Fr, G1Affine, G2Affine, pairing};

fn main() {
    // Real secrets come from `Fr::random`.
    let secrets = [11, 22, 33].map(Fr::from);
    let in_g1 = secrets.map(|secret| G1Affine::from(G1Affine::generator() * secret));
    let in_g2 = secrets.map(|secret| G2Affine::from(G2Affine::generator() * secret));
    let keys = [0, 1, 2].map(|party| pairing(&in_g1[(party + 1) % 3], &in_g2[(party + 2) % 3]) * secrets[party]);
    assert!(keys[0] == keys[1] && keys[1] == keys[2]);
    println!("three parties agree on a key, on the {} back end", curvegen_runtime::backend());
}
