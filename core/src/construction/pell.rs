//! The equation `x² - d·y² = -n`, by continued fractions.
//!
//! Robertson, "Solving the generalized Pell equation x² - Dy² = N", 2004.

use core::iter::from_fn;
use core::ops::RangeInclusive;

use num_bigint::{BigInt, BigUint};

use crate::prelude::*;

/// Estimates of y are divided by 2 to this power, so that a machine's numbers reach beyond 1,024 bits.
const SCALE: f64 = 512.0;

/// Each x with so many bits that is prime to its y, in rising order, for a d that is no square. The bits are at most 1,500.
pub fn solutions(d: i64, n: i64, bits: &RangeInclusive<u64>) -> Vec<BigUint> {
    let (root, mut found) = (d.isqrt(), Vec::new());
    if root * root == d {
        return found;
    }
    let y_at = |bits: f64| libm::exp2(bits - SCALE) / root as f64;
    let (least, most) = (y_at(*bits.start() as f64 - 3.0), y_at(*bits.end() as f64 + 3.0));
    // For n < √d, each x/y is a convergent of √d. Otherwise it takes one expansion for each root of d modulo n.
    let (numerators, denominator) = if n <= root { (0..1, 1) } else { (0..n, n) };
    for numerator in numerators.filter(|numerator| (d - numerator * numerator) % denominator == 0) {
        let steps = || expansion(d, root, numerator, denominator);
        let (mut before, mut y) = (libm::exp2(-SCALE), 0.0);
        for (index, (quotient, norm)) in steps().enumerate() {
            (before, y) = (y, quotient as f64 * y + before);
            if y > most {
                break;
            }
            if norm * denominator == -n && y >= least {
                let step = |[before, x]: [BigInt; 2], (quotient, _): (i64, i64)| {
                    let next = &x * quotient + before;
                    [x, next]
                };
                let [_, x] = steps().take(index + 1).fold([-numerator, denominator].map(BigInt::from), step);
                found.extend(bits.contains(&x.bits()).then(|| x.into_parts().1));
            }
        }
    }
    found.sort();
    found.dedup();
    found
}

/// The partial quotients of `(p + √d)/q`, each with its convergent's `(x² - d·y²)/q`.
fn expansion(d: i64, root: i64, mut p: i64, mut q: i64) -> impl Iterator<Item = (i64, i64)> {
    let (mut before, mut sign) = ((d - p * p) / q, 1);
    from_fn(move || {
        let quotient = if q > 0 { (p + root).div_euclid(q) } else { -(p + root).div_euclid(-q) - 1 };
        let next = quotient * q - p;
        (p, q, before, sign) = (next, before + quotient * (p - next), q, -sign);
        Some((quotient, sign * q))
    })
}

#[cfg(test)]
mod tests {
    use num_integer::Integer;

    use super::*;

    #[test]
    fn the_solutions_are_those_that_trying_all_finds() {
        let mut total = 0;
        for (d, n) in (2..700).flat_map(|d| [(d, 8), (d, 20)]).filter(|(d, _): &(i64, i64)| d.isqrt().pow(2) != *d) {
            let solves = |x: &i64| {
                let y = ((x * x + n) / d).isqrt();
                x * x + n == d * y * y && x.gcd(&y) == 1
            };
            let expected: Vec<_> = (4..1 << 11).filter(solves).map(|x| BigUint::from(x as u64)).collect();
            assert_eq!(solutions(d, n, &(3..=11)), expected, "d = {d}, n = {n}");
            total += expected.len();
        }
        assert!(total > 100);
    }
}
