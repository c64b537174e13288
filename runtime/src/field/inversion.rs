//! Constant-time modular inversion by divsteps.
//!
//! Bernstein and Yang, "Fast constant-time gcd computation and modular inversion", ePrint 2019/266,
//! starting from `δ = 1/2`. The number of steps that then suffices is from Wuille's `safegcd-bounds`.

use crate::arch::Long;
use crate::words::opaque;

/// The steps that one word has room for, beside its row of the matrix.
const PACKED_STEPS: u32 = 20;
/// The steps between two updates of the long integers, and the bits in each of their digits.
pub(super) const STEPS: u32 = 3 * PACKED_STEPS;
const DIGIT: i64 = (1 << STEPS) - 1;

/// `2^steps` times the map that some divsteps apply to `(f, g)`. No row's 1-norm exceeds `2^steps`.
pub(super) type Matrix = [[i64; 2]; 2];

/// Room for the digits of an integer of `N` words, lowest first. Only the highest in use has a sign.
type Digits<const N: usize> = [[i64; N]; 2];

/// `numerator/x` modulo the odd `p` of `bits` bits, or 0 if `x = 0`.
///
/// Needs `numerator, x < p` and `inverse = -1/p mod 2^64`. The result is at most `(bits/50 + 2)·p` in magnitude.
#[inline(always)]
pub(crate) fn divide<const N: usize>(
    numerator: &[u64; N],
    x: &[u64; N],
    p: &[u64; N],
    inverse: u64,
    bits: u32,
) -> Long<N> {
    // Nothing reduces d and e, which grow by p/2 in each batch: the highest digit has room for that.
    let length = (bits + bits.ilog2().saturating_sub(6)).div_ceil(STEPS) as usize;
    let (p, mut g, mut e) = core::hint::black_box((split(p), split(x), split(numerator)));
    let (mut f, mut d) = (p, [[0; N]; 2]);
    let p = &p.as_flattened()[..length];
    let [f, g, d, e] = [&mut f, &mut g, &mut d, &mut e].map(|digits| &mut digits.as_flattened_mut()[..length]);

    // Throughout, (f, g)·numerator = (d, e)·x mod p.
    let mut zeta = -1;
    for _ in 0..batches(bits) {
        let matrix = batch(&mut zeta, f[0], g[0]);
        transform(&matrix, f, g, |_| [0, 0]);
        // The multiples of p, of at most 2^59 times, that make the division by 2^STEPS exact.
        let multiples =
            matrix.map(|row| dot(row, d[0], e[0]).wrapping_mul(inverse as i64) << (64 - STEPS) >> (64 - STEPS));
        transform(&matrix, d, e, |i| multiples.map(|multiple| wide(multiple, p[i])));
    }

    // Now g = 0 and f = ±1, unless x = 0, which leaves d = 0.
    let sign = opaque((f[length - 1] >> 63) as u64) as i64;
    d.iter_mut().for_each(|digit| *digit = (*digit ^ sign).wrapping_sub(sign));
    join(d)
}

/// How many times [`STEPS`] divsteps bring any `g < f` of `bits` bits to zero.
pub(super) const fn batches(bits: u32) -> u32 {
    ((45907 * bits + 30179) / 19929).div_ceil(STEPS)
}

/// [`STEPS`] divsteps, which only the lowest digits decide. `zeta` is `-(δ + 1/2)`.
#[inline(always)]
fn batch(zeta: &mut i64, mut f: i64, mut g: i64) -> Matrix {
    let mut total = [[1, 0], [0, 1]];
    for _ in 0..STEPS / PACKED_STEPS {
        let matrix = packed_steps(zeta, f, g);
        [f, g] = matrix.map(|row| dot(row, f, g) >> PACKED_STEPS);
        total = matrix.map(|row| [0, 1].map(|column| dot(row, total[0][column], total[1][column])));
    }
    total
}

/// [`PACKED_STEPS`] divsteps on two words, each with the low bits of `f` or `g` below its row.
///
/// The rows are negated, as an entry can reach `2^20` but not `-2^20`. They end at bits 21 and 42.
#[inline(always)]
fn packed_steps(zeta: &mut i64, f: i64, g: i64) -> Matrix {
    const LOW: i64 = (1 << PACKED_STEPS) - 1;
    // Unknown to the optimiser, so that it cannot see `is_odd` or `swaps` as a choice of two values.
    let one = opaque(1) as i64;
    // f is odd, so (g ± f)/2 = ⌊g/2⌋ + ⌊±f/2⌋ + 1, and ⌊-f/2⌋ is the complement of ⌊f/2⌋.
    let mut half_f = (f & LOW).wrapping_sub(1 << 41) >> 1;
    let mut g = (g & LOW).wrapping_sub(1 << 62);
    let mut step = || {
        let (delta_is_positive, low_bit, half_g) = (*zeta >> 63, g & one, g >> 1);
        let is_odd = low_bit.wrapping_neg();
        let swaps = delta_is_positive & is_odd;
        g = half_g.wrapping_add(low_bit).wrapping_add((half_f ^ delta_is_positive) & is_odd);
        half_f ^= (half_f ^ half_g) & swaps;
        *zeta = (*zeta ^ swaps).wrapping_sub(1);
    };
    // Four steps to a turn measured 3% faster than one, or than all twenty.
    for _ in 0..PACKED_STEPS / 4 {
        step();
        step();
        step();
        step();
    }
    [half_f << 1 | 1, g].map(|word| {
        let rounded = word.wrapping_add(1 << 20);
        [rounded << 22 >> 43, rounded.wrapping_add(1 << 41) >> 42].map(i64::wrapping_neg)
    })
}

/// `(a, b) = (matrix·(a, b) + addend) / 2^STEPS`, where the addend comes digit by digit.
#[inline(always)]
pub(super) fn transform(matrix: &Matrix, a: &mut [i64], b: &mut [i64], addend: impl Fn(usize) -> [i128; 2]) {
    // If the optimiser knew a digit to be non-negative, it would take two multiplications for each product.
    let (mut sums, mask) = ([0i128; 2], opaque(DIGIT as u64) as i64);
    for i in 0..a.len() {
        for ((sum, [u, v]), addend) in sums.iter_mut().zip(matrix).zip(addend(i)) {
            *sum = sum.wrapping_add(wide(*u, a[i])).wrapping_add(wide(*v, b[i])).wrapping_add(addend);
        }
        if i > 0 {
            [a[i - 1], b[i - 1]] = sums.map(|sum| sum as i64 & mask);
        }
        sums = sums.map(|sum| sum >> STEPS);
    }
    let top = a.len() - 1;
    [a[top], b[top]] = sums.map(|sum| sum as i64);
}

#[inline(always)]
fn dot([u, v]: [i64; 2], a: i64, b: i64) -> i64 {
    u.wrapping_mul(a).wrapping_add(v.wrapping_mul(b))
}

#[inline(always)]
fn wide(a: i64, b: i64) -> i128 {
    i128::from(a).wrapping_mul(b.into())
}

#[inline(always)]
pub(super) fn split<const N: usize>(words: &[u64; N]) -> Digits<N> {
    let word = |i: usize| words.get(i).map_or(0, |&word| u128::from(word));
    let mut digits = [[0; N]; 2];
    for (i, digit) in digits.as_flattened_mut().iter_mut().enumerate() {
        let (index, shift) = (i * STEPS as usize / 64, i * STEPS as usize % 64);
        *digit = ((word(index) | word(index + 1) << 64) >> shift) as i64 & DIGIT;
    }
    digits
}

/// Takes digits of either sign.
#[inline(always)]
fn join<const N: usize>(digits: &[i64]) -> Long<N> {
    let (mut words, mut pending) = ([[0; N]; 2], 0i128);
    let flat = words.as_flattened_mut();
    for (i, &digit) in digits.iter().enumerate() {
        let (index, shift) = (i * STEPS as usize / 64, i * STEPS as usize % 64);
        pending = pending.wrapping_add(i128::from(digit) << shift);
        if shift + STEPS as usize >= 64 {
            (flat[index], pending) = (pending as u64, pending >> 64);
        }
    }
    for word in &mut flat[digits.len() * STEPS as usize / 64..] {
        (*word, pending) = (pending as u64, pending >> 64);
    }
    Long { low: words[0], top: words[1][0] }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec::Vec;

    use num_bigint::{BigInt, BigUint};
    use num_integer::Integer;

    use super::*;

    fn words<const N: usize>(x: &BigUint) -> [u64; N] {
        core::array::from_fn(|i| x.iter_u64_digits().nth(i).unwrap_or(0))
    }

    /// Checks `x` if it is zero or a unit, and says whether it was.
    fn check<const N: usize>(p: &BigUint, x: &BigUint) -> bool {
        let Some(expected) = (x.bits() == 0).then_some(BigUint::ZERO).or_else(|| x.modinv(p)) else { return false };
        let word = BigUint::from(1u8) << 64;
        let inverse = words::<1>(&p.modinv(&word).unwrap())[0].wrapping_neg();
        let numerator = p - 1u8;
        let result = divide::<N>(&words(&numerator), &words(x), &words(p), inverse, p.bits() as u32);

        let result = result.low.iter().rfold(BigInt::from(result.top as i64), |high, &low| (high << 64) + low);
        assert!(*result.magnitude() <= p * (p.bits() / 50 + 2), "{x} modulo {p}");
        assert_eq!(result.mod_floor(&p.clone().into()), (expected * numerator % p).into(), "{x} modulo {p}");
        true
    }

    #[test]
    fn inverts_every_residue_of_small_primes() {
        for p in [3u32, 5, 41, 101, 103, 257, 65537] {
            assert!((0..p).all(|x| check::<1>(&p.into(), &x.into())));
        }
    }

    /// Every length of modulus that takes `N` words: its extremes, and one with no pattern.
    fn sweep<const N: usize>() {
        let one = BigUint::from(1u8);
        for bits in (64 * N - 63).max(3)..=64 * N {
            let (low, high) = (&one << (bits - 1), &one << bits);
            let scrambled = BigUint::from(3u8).pow(2 * bits as u32) % &low;
            for p in [&low + 1u8, high - 1u8, (low + scrambled) | &one] {
                let mut values =
                    Vec::from([BigUint::ZERO, one.clone(), &p - 1u8, &p - 2u8, &p >> 1, &one << (bits - 2)]);
                values.extend([5u8, 7].map(|base| BigUint::from(base).pow(bits as u32) % &p));
                assert!(values.iter().filter(|x| check::<N>(&p, x)).count() >= 6);
            }
        }
    }

    #[test]
    fn inverts_with_any_number_of_words_and_spare_bits() {
        macro_rules! sweep {
            ($($n:literal)*) => { $(sweep::<$n>();)* };
        }
        sweep!(1 2 3 4 5 6 7 8 10 12 15 16 24 30 31 32);
    }
}
