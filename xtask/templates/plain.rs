//! What `cargo xtask try` checks of a curve with no pairing.

use std::hint::black_box;

use crate::curve::{Affine, Fr, Projective};

pub fn all() -> [(&'static str, bool); 2] {
    let (p, [a, b]) = (Affine::generator(), [3, 7].map(|base| Fr::from(black_box(base)).pow_vartime([u64::MAX])));
    let is_linear = p * a + p * b == p * (a + b) && (p * a) * b == p * (a * b);
    [("linearity", is_linear), ("order", p != Affine::identity() && p * -Fr::ONE + p == Projective::identity())]
}
