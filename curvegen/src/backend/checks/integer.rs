//! Trials of the Montgomery kernels, on carry-heavy operands and at the bounds that the runtime's `Kernels` states.

use std::fmt::Display;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::One;

use super::rig::{Buffer, Suite, Trial};
use crate::backend::isa::features::has_adx_or_skip;
use crate::backend::isa::x86_64::blocked::{self, Multiplier, Width};
use crate::backend::isa::x86_64::{adx, comba};
use crate::backend::isa::{Routine, aarch64};
use crate::backend::random::Random;
use crate::backend::repr::montgomery::Modulus;

const TRIALS: usize = 200;
/// What a result holds at first.
const JUNK: u64 = 0xa5a5_a5a5_a5a5_a5a5;

/// Each number of words that has code of its own, with no spare bit, one, and many; then each special form.
pub fn assorted_moduli() -> Vec<BigUint> {
    let power = |bits: usize| BigUint::one() << bits;
    let dense =
        |bits: usize| (BigUint::from(3u8).pow(bits as u32) % power(bits - 1) + power(bits - 1)) | BigUint::one();
    let narrow = (1..=12).flat_map(|words| [64 * words, 64 * words - 1, (64 * words - 61).max(7)]);
    let wide = [13, 14, 15, 16, 17, 23, 24, 26, 32].map(|words| 64 * words);
    let special = [
        power(256) - power(224) + power(192) + power(96) - 1u8,
        power(256) - power(32) - 977u32,
        power(192) - power(64) - 1u8,
        power(224) - power(96) + 1u8,
        power(511) - 1u8,
    ];
    narrow.chain(wide).map(dense).chain(special).collect()
}

pub fn x86_suites(moduli: &[BigUint], seed: u64) -> Vec<Suite> {
    let of_modulus = |p: &BigUint| {
        let shape = Modulus::new(p).shape;
        let adx = if has_adx_or_skip() { adx::kernels(shape) } else { Vec::new() };
        suites("comba", p, comba::kernels(shape), seed).into_iter().chain(suites("adx", p, adx, seed))
    };
    moduli.iter().flat_map(of_modulus).collect()
}

pub fn arm_suites(moduli: &[BigUint]) -> Vec<Suite> {
    moduli.iter().flat_map(|p| suites("aarch64", p, aarch64::kernels(Modulus::new(p).shape), 1)).collect()
}

fn suites(backend: &str, p: &BigUint, kernels: Vec<Routine<impl Display>>, seed: u64) -> Vec<Suite> {
    let (modulus, mut random) = (Modulus::new(p), Random(seed));
    let suite = |Routine { method, code }: Routine<_>| Suite {
        name: format!("{backend} {} {method}", modulus.shape.name()),
        code: code.iter().map(|line| format!("{line}")).collect(),
        keeps: &[],
        trials: (0..TRIALS).map(|_| trial(method, &like(&modulus, &mut random), &mut random)).collect(),
    };
    kernels.into_iter().map(suite).collect()
}

/// The kernels that take their width as data: for each block, full ones alone, and beside narrower ones.
pub fn given_width_suites(seed: u64) -> Vec<Suite> {
    let (mut suites, mut random) = (Vec::new(), Random(seed));
    for multiplier in [Multiplier::Plain].into_iter().chain(has_adx_or_skip().then_some(Multiplier::Adx)) {
        for block in 5..=multiplier.widest_block() {
            for Routine { method, code } in blocked::kernels(Width::Given { block }, multiplier) {
                let trials = [[2, 0], [1, 1], [3, 2], [1, 3], [4, 0]].into_iter().cycle().take(TRIALS).map(|counts| {
                    let n = block * counts[0] + (block - 1) * counts[1];
                    let modulus =
                        Modulus::new(&(carry_heavy(n, &mut random) | BigUint::one() | BigUint::one() << (64 * n - 1)));
                    with_given_width(method, trial(method, &modulus, &mut random), &modulus, counts)
                });
                let (name, code) = (format!("blocks of {block}, {method}"), code.iter().map(ToString::to_string));
                suites.push(Suite { name, code: code.collect(), keeps: &[], trials: trials.collect() });
            }
        }
    }
    suites
}

/// Such a kernel finds its result begun, writes no sign word, and takes a layout.
fn with_given_width(
    method: &str,
    Trial { mut buffers, accepts }: Trial,
    modulus: &Modulus,
    counts: [usize; 2],
) -> Trial {
    let (n, divides) = (modulus.shape.words, method == "divide_by_r");
    buffers[0].words = if divides { buffers[1].words.clone() } else { [vec![0; n], vec![JUNK; n]].concat() };
    buffers.resize(3, buffers[1].clone());
    buffers[2].words.truncate(n + 1);
    buffers.push(Buffer::operand(vec![8 * n as u64, counts[0] as u64, counts[1] as u64, modulus.inverse()]));
    Trial { buffers, accepts: Box::new(move |result| accepts(&[result, &[0][..usize::from(!divides)]].concat())) }
}

/// All ones, words that start or stop long carries, or any words.
fn carry_heavy(words: usize, random: &mut Random) -> BigUint {
    let style = random.below(8);
    let mut word = || match style {
        0 => u64::MAX,
        1..=5 => [0, 1, 1 << 63, u64::MAX - 1, u64::MAX, u64::MAX, u64::MAX >> 1][random.below(7) as usize],
        _ => random.below(u64::MAX),
    };
    (0..words).fold(BigUint::ZERO, |x, _| (x << 64) + word())
}

/// The modulus, or a carry-heavy one of its shape.
fn like(modulus: &Modulus, random: &mut Random) -> Modulus {
    let n = modulus.shape.words;
    let other = (carry_heavy(n, random) >> random.below(3)) | BigUint::one() | BigUint::one() << (modulus.p.bits() - 1);
    let mixed =
        modulus.p.iter_u64_digits().zip(other.iter_u64_digits()).map(|(a, b)| [a, b, b][random.below(3) as usize]);
    let p = spell(&Vec::from_iter(mixed));
    (p.bits() > 2).then(|| Modulus::new(&p)).filter(|other| other.shape == modulus.shape).unwrap_or(modulus.clone())
}

/// At or near the bound, near zero, or carry-heavy.
fn below(bound: &BigUint, random: &mut Random) -> BigInt {
    let x = match random.below(8) {
        0 | 1 => bound - 1u8 - BigUint::from(random.below(2)) % bound,
        2 => BigUint::from(random.below(3)) % bound,
        _ => carry_heavy(bound.bits().saturating_sub(1).div_ceil(64).max(1) as usize, random),
    };
    (if x < *bound {
        x
    } else if random.below(2) == 0 {
        x % bound
    } else {
        x % (BigUint::one() << (bound.bits() - 1))
    })
    .into()
}

fn spell(words: &[u64]) -> BigUint {
    words.iter().rfold(BigUint::ZERO, |high, &low| (high << 64) + low)
}

/// In two's complement.
fn words(x: &BigInt, count: usize) -> Vec<u64> {
    let unsigned = x.mod_floor(&(BigInt::one() << (64 * count)));
    unsigned.iter_u64_digits().chain(std::iter::repeat(0)).take(count).collect()
}

/// The runtime's `Modulus`, as far as kernels may read it.
fn constants(modulus: &Modulus) -> Buffer {
    let (n, of) = (modulus.shape.words, |x: BigUint, count: usize| words(&x.into(), count));
    let (p, negated, offset) = (of(modulus.p.clone(), n), of(modulus.r() - &modulus.p, n), of(modulus.offset(), n + 1));
    Buffer::operand(
        [p, vec![modulus.inverse()], negated, offset, of(modulus.reciprocal(), 1), vec![modulus.fraction.into()]]
            .concat(),
    )
}

/// Of at most `multiples` times `unit` in magnitude. A quotient's estimate is at its worst beside such a multiple.
fn signed(unit: &BigUint, multiples: u32, random: &mut Random) -> BigInt {
    let bound = unit * multiples;
    let magnitude = match random.below(2) {
        0 => below(&(&bound + 1u8), random),
        _ => (below(&(multiples + 1).into(), random) * BigInt::from(unit.clone()) + random.below(3) - 1u8)
            .min(bound.into()),
    };
    if random.below(2) == 0 { magnitude } else { -magnitude }
}

fn trial(method: &str, modulus: &Modulus, random: &mut Random) -> Trial {
    let (n, p, r) = (modulus.shape.words, &modulus.p, &modulus.r());
    let loose = if p * 4u8 < *r { p * 2u8 } else { p.clone() };
    let (operands, length): (Vec<BigInt>, usize) = match method {
        "mul_wide" => (vec![below(r, random), below(r, random)], n),
        "square_wide" | "divide_by_r" => (vec![below(r, random)], n),
        "mul" => (vec![below(&loose, random), below(&loose, random)], n),
        "square" => (vec![below(p, random)], n),
        "square_loosely" => (vec![below(&loose, random)], n),
        "reduce_small" => (vec![(below(p, random) << (64 * n)) + below(r, random)], 2 * n + 1),
        "reduce" => (vec![signed(&(p * r), 1 << (Modulus::CORRECTABLE - 1), random)], 2 * n + 1),
        _ => (vec![signed(p, 1 << Modulus::CORRECTABLE, random)], n + 1),
    };
    let mut buffers = Vec::from_iter(operands.iter().map(|x| Buffer::operand(words(x, length))));
    let is_product = method.starts_with("mul") || method.starts_with("square");
    let value = if is_product { &operands[0] * &operands[operands.len() - 1] } else { operands[0].clone() };
    if method.ends_with("wide") {
        buffers.insert(0, Buffer::result(vec![JUNK; 2 * n + 1]));
        return Trial { buffers, accepts: Box::new(move |result| BigInt::from(spell(result)) == value) };
    }
    buffers.insert(0, Buffer::result(vec![JUNK; n]));
    buffers.push(constants(modulus));
    let bound = match method {
        "square_loosely" => p * 2u8,
        "divide_by_r" if value.magnitude() >= p => p + 1u8,
        _ => p.clone(),
    };
    let (p, shift) = (BigInt::from(p.clone()), if method == "correct" { 0 } else { 64 * n });
    let accepts = move |result: &[u64]| {
        spell(result) < bound && ((BigInt::from(spell(result)) << shift) - &value).is_multiple_of(&p)
    };
    Trial { buffers, accepts: Box::new(accepts) }
}
