//! Powers in any field, by exponents in words, lowest first.

use ff::Field;
use subtle::ConstantTimeEq;

/// By fixed windows of four bits, reading the whole table at each.
pub(crate) fn pow<F: Field>(base: &F, exponent: &[u64]) -> F {
    let mut powers = [F::ONE; 16];
    for i in 1..powers.len() {
        powers[i] = powers[i - 1] * base;
    }
    let mut result = F::ONE;
    for digit in exponent.iter().rev().flat_map(|word| (0..16).rev().map(move |i| word >> (4 * i) & 15)) {
        let mut factor = F::ONE;
        for (i, power) in (0u64..).zip(&powers) {
            factor.conditional_assign(power, i.ct_eq(&digit));
        }
        result = result.square().square().square().square() * factor;
    }
    result
}

/// By sliding windows (Handbook of Applied Cryptography, algorithm 14.85). Constant time in the base.
pub(crate) fn pow_vartime<F: Field>(base: &F, exponent: &[u64]) -> F {
    const MAX_WIDTH: usize = 5;
    let bit = |i: usize| (exponent[i / 64] >> (i % 64) & 1) as usize;
    let mut left = (0..64 * exponent.len()).rfind(|&i| bit(i) == 1).map_or(0, |top| top + 1);
    let cost = |width: usize| (1 << (width - 1)) + left / (width + 1);
    let width = (1..=MAX_WIDTH).min_by_key(|&width| cost(width)).unwrap_or(1);

    let (mut odd_powers, square) = ([*base; 1 << (MAX_WIDTH - 1)], base.square());
    for i in 1..1 << (width - 1) {
        odd_powers[i] = odd_powers[i - 1] * square;
    }
    let mut result = F::ONE;
    while left > 0 {
        let end = if bit(left - 1) == 1 { (left.saturating_sub(width)..left).find(|&i| bit(i) == 1) } else { None };
        let window = end.unwrap_or(left - 1)..left;
        left = window.start;
        let mut digit = 0;
        for i in window.rev() {
            result = result.square();
            digit = 2 * digit + bit(i);
        }
        if digit != 0 {
            result *= &odd_powers[digit / 2];
        }
    }
    result
}
