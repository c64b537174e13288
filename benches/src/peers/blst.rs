//! blst, through its C interface: the Rust crate wraps little but signatures.

use std::mem::MaybeUninit;

use blst::*;
use num_bigint::BigUint;

use crate::operations::{Numbers, Operands, Operation};
use crate::timing::Runner;

const SCALAR_BITS: usize = 255;
/// The number of lines that `blst_precompute_lines` writes.
type Lines = [blst_fp6; 68];

/// Calls a function of blst whose first parameter points to its result, and returns that result.
macro_rules! call {
    ($function:ident($($argument:expr),*) -> $result:ty) => {{
        let mut result = MaybeUninit::<$result>::uninit();
        // SAFETY: every use names the type that the function fills entirely, and passes references to values of
        // the sizes that blst.h states. No function here keeps a pointer.
        unsafe {
            $function(result.as_mut_ptr().cast(), $($argument),*);
            result.assume_init()
        }
    }};
}

pub fn operations(curve: &str, operands: &Operands) -> Option<Vec<Operation>> {
    if curve != "bls12-381" {
        return None;
    }
    let (x, y, s) = (fp(&operands.x), fp(&operands.y), little_endian::<32>(&operands.s));
    let fp2 = |numbers: &[String]| blst_fp2 { fp: [fp(&numbers[0]), fp(&numbers[1])] };
    let p = blst_p1_affine { x: fp(&operands.p[0]), y: fp(&operands.p[1]) };
    let q = blst_p2_affine { x: fp2(&operands.q[..2]), y: fp2(&operands.q[2..]) };
    let (g1, g2) = (call!(blst_p1_from_affine(&p) -> blst_p1), call!(blst_p2_from_affine(&q) -> blst_p2));
    let lines = call!(blst_precompute_lines(&q) -> Lines);
    let miller_loop =
        |(p, lines): &(blst_p1_affine, Lines)| call!(blst_miller_loop_lines(lines.as_ptr(), p) -> blst_fp12);
    Some(vec![
        Operation::new("fp_mul", (x, y), |(x, y)| call!(blst_fp_mul(x, y) -> blst_fp), read_fp),
        Operation::new("fp_square", x, |x| call!(blst_fp_sqr(x) -> blst_fp), read_fp),
        Operation::new("fp_invert", x, |x| call!(blst_fp_inverse(x) -> blst_fp), read_fp),
        Operation::new("g1_mul", (g1, s), |(p, s)| call!(blst_p1_mult(p, s.as_ptr(), SCALAR_BITS) -> blst_p1), read_g1),
        Operation::new("g2_mul", (g2, s), |(q, s)| call!(blst_p2_mult(q, s.as_ptr(), SCALAR_BITS) -> blst_p2), read_g2),
        Operation::new("miller_loop", (p, lines), miller_loop, |f| read_gt(&f.final_exp())),
        Operation::new("final_exp", miller_loop(&(p, lines)), blst_fp12::final_exp, read_gt),
        Operation::new("prepared_pairing", (p, lines), move |pair| miller_loop(pair).final_exp(), read_gt),
        Operation::new("pairing", (p, q), pairing, read_gt),
    ])
}

/// The pairing of the generators, whose time relates this machine to that of the baselines.
pub fn yardstick() -> Runner {
    // SAFETY: both functions return the address of a constant.
    Runner::new(unsafe { (*blst_p1_affine_generator(), *blst_p2_affine_generator()) }, pairing)
}

fn pairing((p, q): &(blst_p1_affine, blst_p2_affine)) -> blst_fp12 {
    blst_fp12::miller_loop(q, p).final_exp()
}

fn little_endian<const N: usize>(number: &str) -> [u8; N] {
    let bytes = number.parse::<BigUint>().expect("operands are decimal").to_bytes_le();
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
}

fn fp(number: &str) -> blst_fp {
    let bytes = little_endian::<48>(number);
    call!(blst_fp_from_lendian(bytes.as_ptr()) -> blst_fp)
}

fn read_fp(x: &blst_fp) -> Numbers {
    vec![BigUint::from_bytes_le(&call!(blst_lendian_from_fp(x) -> [u8; 48])).to_string()]
}

fn read_g1(point: &blst_p1) -> Numbers {
    let affine = call!(blst_p1_to_affine(point) -> blst_p1_affine);
    [affine.x, affine.y].iter().flat_map(read_fp).collect()
}

fn read_g2(point: &blst_p2) -> Numbers {
    let affine = call!(blst_p2_to_affine(point) -> blst_p2_affine);
    [affine.x, affine.y].iter().flat_map(|x| &x.fp).flat_map(read_fp).collect()
}

fn read_gt(e: &blst_fp12) -> Numbers {
    e.fp6.iter().flat_map(|x| &x.fp2).flat_map(|x| &x.fp).flat_map(read_fp).collect()
}
