//! Powers in any ring.

use core::ops::Mul;

use subtle::{ConditionallySelectable, ConstantTimeEq};

/// By fixed windows of four bits, reading the whole table at each. The exponent's bytes come highest first.
pub(crate) fn pow<F>(base: &F, one: F, square: impl Fn(&F) -> F, exponent: impl Iterator<Item = u8>) -> F
where
    F: ConditionallySelectable + Mul<Output = F>,
{
    let mut powers = [one; 16];
    for i in 1..powers.len() {
        powers[i] = powers[i - 1] * *base;
    }
    let mut result = one;
    for digit in exponent.flat_map(|byte| [byte >> 4, byte & 15]) {
        let mut factor = one;
        for (i, power) in (0u8..).zip(&powers) {
            factor.conditional_assign(power, i.ct_eq(&digit));
        }
        result = (0..4).fold(result, |x, _| square(&x)) * factor;
    }
    result
}

/// The power, unless the exponent is zero (Handbook of Applied Cryptography, algorithm 14.85).
/// It takes constant time in the base. The words come lowest first.
#[inline(always)]
pub(crate) fn by_sliding_windows<T: Copy>(
    base: &T,
    exponent: &[u64],
    square: impl Fn(&mut T, &T),
    mul: impl Fn(&mut T, &T, &T),
) -> Option<T> {
    const MAX_WIDTH: usize = 5;
    let length = length_below(exponent, 64 * exponent.len());
    let cost = |width: usize| (1 << (width - 1)) + length / (width + 1);
    let width = (1..=MAX_WIDTH).min_by_key(|&width| cost(width)).unwrap_or(1);
    // The window that ends at the highest bit below `left`: the index of its odd power, and its lowest bit.
    let window = |left: usize| {
        let top = length_below(exponent, left);
        let start = top.saturating_sub(width);
        let digit = bits_from(exponent, start) & ((1 << (top - start)) - 1);
        (top > 0).then(|| (digit >> (digit.trailing_zeros() + 1), start + digit.trailing_zeros() as usize))
    };
    let (first, mut left) = window(length)?;

    // Results alternate between two places, as copying one would stall the next product.
    let (mut result, mut spare) = (&mut { *base }, &mut { *base });
    let mut odd_powers = [*base; 1 << (MAX_WIDTH - 1)];
    square(spare, base);
    for i in 1..1 << (width - 1) {
        let (known, rest) = odd_powers.split_at_mut(i);
        mul(&mut rest[0], &known[i - 1], spare);
    }
    *result = odd_powers[first];
    while left > 0 {
        let next = window(left);
        let end = next.map_or(0, |(_, end)| end);
        for _ in end..left {
            square(spare, result);
            (result, spare) = (spare, result);
        }
        if let Some((index, _)) = next {
            mul(spare, result, &odd_powers[index]);
            (result, spare) = (spare, result);
        }
        left = end;
    }
    Some(*result)
}

/// The length of the integer that the lowest `count` bits make.
fn length_below(words: &[u64], mut count: usize) -> usize {
    while let Some(top) = count.checked_sub(1) {
        match words[top / 64] << (63 - top % 64) {
            0 => count = top - top % 64,
            word => return count - word.leading_zeros() as usize,
        }
    }
    0
}

/// The bits from `start` on, as many as fit.
fn bits_from(words: &[u64], start: usize) -> usize {
    let word = |i: usize| words.get(start / 64 + i).map_or(0, |&word| u128::from(word));
    ((word(0) | word(1) << 64) >> (start % 64)) as usize
}
