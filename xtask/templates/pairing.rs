//! What `cargo xtask try` checks of a pairing.

use std::hint::black_box;

use crate::curve::{Fr, G1Affine, G2Affine, Gt, pairing};

/// Whether `e(aP, bQ) = e(P, Q)^ab` and `e` is additive in each argument, for scalars of full size.
fn is_bilinear() -> bool {
    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    let e = pairing(&p, &q);
    (1..=4).all(|round| {
        let [a, b] = [3, 7].map(|base| Fr::from(black_box(base)).pow_vartime([u64::MAX - round]));
        let (ap, bq) = ((p * a).into(), (q * b).into());
        pairing(&ap, &bq) == e * (a * b)
            && pairing(&(p * a + p).into(), &q) == pairing(&ap, &q) + e
            && pairing(&p, &(q * b + q).into()) == pairing(&p, &bq) + e
    })
}

/// Whether `e(P, Q)` has order dividing r, and is not 1.
fn is_non_degenerate() -> bool {
    let e = pairing(&G1Affine::generator(), &G2Affine::generator());
    e != Gt::identity() && e * -Fr::ONE + e == Gt::identity()
}

pub fn all() -> [(&'static str, bool); 2] {
    [("bilinearity", is_bilinear()), ("non-degeneracy", is_non_degenerate())]
}
