//! Polynomials in the seed.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use crate::math::evaluate;
use crate::prelude::*;

/// A polynomial in z with rational coefficients.
#[derive(Clone, Copy, Debug)]
pub struct Polynomial {
    /// Lowest first.
    numerator: [i64; 21],
    /// What the numerator is divided by.
    pub denominator: u32,
}

/// A family's numbers. A seed is an integer at which all three are integers.
#[derive(Clone, Copy, Debug)]
pub struct Polynomials {
    /// The characteristic.
    pub p: Polynomial,
    /// The groups' order.
    pub r: Polynomial,
    /// The trace of the Frobenius map.
    pub trace: Polynomial,
}

impl Polynomial {
    pub(super) const fn new(coefficients: &[i64]) -> Self {
        let mut numerator = [0; _];
        numerator.split_at_mut(coefficients.len()).0.copy_from_slice(coefficients);
        Self { numerator, denominator: 1 }
    }

    pub(super) const fn over(self, denominator: u32) -> Self {
        Self { denominator, ..self }
    }

    pub(super) fn coefficients(&self) -> &[i64] {
        &self.numerator[..=self.degree()]
    }

    /// The value at `z`, times the denominator.
    pub fn numerator_at(&self, z: &BigInt) -> BigInt {
        evaluate(self.coefficients(), z)
    }

    /// The value at `z`, rounded down.
    pub fn at(&self, z: &BigInt) -> BigInt {
        self.numerator_at(z).div_floor(&self.denominator.into())
    }

    /// The highest power of z.
    pub fn degree(&self) -> usize {
        self.numerator.iter().rposition(|&c| c != 0).unwrap_or(0)
    }

    /// Whether the numerator at `z` is a multiple of `modulus`.
    pub fn vanishes(&self, z: u32, modulus: u32) -> bool {
        self.coefficients().iter().rfold(0, |sum, &c| (sum * i64::from(z) + c) % i64::from(modulus)) == 0
    }

    /// The least `n ≥ 1` for which the value at `sign·n` is `target` or more. The values must grow with n.
    pub fn reaches(&self, target: &BigInt, sign: i8) -> BigInt {
        let mut below = BigInt::zero();
        for bit in (0..target.bits() / self.degree() as u64 + 8).rev() {
            below.set_bit(bit, true);
            let reached = self.at(&(&below * sign)) >= *target;
            below.set_bit(bit, !reached);
        }
        below + 1
    }

    /// The z, of either sign, at which the value is `target`.
    pub fn solutions(&self, target: &BigInt) -> impl Iterator<Item = BigInt> {
        [1, -1].into_iter().map(|sign| self.reaches(target, sign) * sign).filter(|z| self.at(z) == *target)
    }
}

impl Polynomials {
    /// Whether all three are integers at `z`.
    pub fn are_integral(&self, z: &BigInt) -> bool {
        [self.p, self.r, self.trace].iter().all(|f| (f.numerator_at(z) % f.denominator).is_zero())
    }

    /// Whether each residue is that of the seeds, modulo the least number that decides it.
    pub fn seed_residues(&self) -> Vec<bool> {
        let all = [self.p, self.r, self.trace];
        let period = all.iter().fold(1, |period, f| f.denominator.lcm(&period));
        let mut table: Vec<_> = (0..period).map(|z| all.iter().all(|f| f.vanishes(z, f.denominator))).collect();
        let repeats = |&n: &usize| table.len().is_multiple_of(n) && table[n..] == table[..table.len() - n];
        table.truncate((1..table.len()).find(repeats).unwrap_or(table.len()));
        table
    }
}
