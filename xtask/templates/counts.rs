//! Runs operations between calls of `count_mark`, where an emulator's trace is cut. It prints their names.

use std::hint::black_box;

use curvegen_curves::{bls12_381, bn254, k163, p256};
use curvegen_runtime::internal::backend::Backend;

#[unsafe(no_mangle)]
#[inline(never)]
fn count_mark() {
    black_box(());
}

fn count<I, O>(name: &str, input: I, operation: impl Fn(&I) -> O) {
    println!("{name}");
    for backend in [Backend::Portable, Backend::Aarch64] {
        assert!(backend.select());
        count_mark();
        black_box(operation(black_box(&input)));
        count_mark();
    }
}

macro_rules! count {
    ($curve:ident, $affine:ident, $name:literal) => {
        let (p, s) = ($curve::$affine::generator(), -$curve::Fr::from(3));
        count(concat!($name, ", a product in the field"), (p.x(), p.y()), |(x, y)| *x * y);
        count(concat!($name, ", a multiple"), (p, s), |(p, s)| *p * s);
    };
    ($curve:ident, $name:literal) => {
        count!($curve, G1Affine, $name);
        let pair = ($curve::G1Affine::generator(), $curve::G2Affine::generator());
        count(concat!($name, ", a pairing"), pair, |(p, q)| $curve::pairing(p, q));
    };
}

fn main() {
    count!(bls12_381, "bls12-381");
    count!(bn254, "bn254");
    count!(p256, Affine, "p256");
    count!(k163, Affine, "k163");
}
