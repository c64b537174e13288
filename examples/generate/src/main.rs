//! Bilinearity, on a curve that the command line has compiled. Before `cargo run`:
//!
//! ```sh
//! curvegen generate curves/my-curve.toml -o src/my_curve.rs
//! ```

#[rustfmt::skip]
pub mod my_curve;

use my_curve::{Fr, G1Affine, G2Affine, pairing};

fn main() {
    let (p, q, s) = (G1Affine::generator(), G2Affine::generator(), Fr::from(123_456_789));
    assert_eq!(pairing(&(p * s).into(), &q), pairing(&p, &q) * s);
    println!("e(sP, Q) = e(P, Q)^s, on the {} back end", curvegen_runtime::backend());
}
