//! Families of curves. Each is a file of polynomials in the seed z.

mod bls12;
mod bn;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use super::Family;

/// The polynomials of a family.
#[derive(Debug)]
pub struct Definition {
    /// The value of `family` in a description.
    pub key: &'static str,
    /// What papers call it.
    pub title: &'static str,
    /// The embedding degree.
    pub k: usize,
    /// The characteristic. A seed is one at which this is an integer, and then all the others are.
    pub p: Polynomial,
    /// The groups' order.
    pub r: Polynomial,
    /// The trace of the Frobenius map.
    pub trace: Polynomial,
    /// `c₀, c₁, …` with `Σ cᵢ·pⁱ = 0 mod r`.
    pub ate_relation: &'static [Polynomial],
    /// The multiple of `(p^k - 1)/r` that `final_exponent = "fast"` raises to.
    pub fast_power: Polynomial,
    /// By how many bits the number field sieve's asymptotic cost exceeds the published estimates for this family.
    pub sieve_offset: f64,
    /// Where `e` is an automorphism of order 3.
    pub g1: Formulas,
    /// Where `e` is the Frobenius map. The test of membership serves Gt too.
    pub g2: Formulas,
}

/// `rows[j][i]` is the coefficient of `z^j·eⁱ`, where `e` is a group's endomorphism.
pub type Rows = &'static [&'static [i8]];

/// Maps that do their job on most curves of a family. Each is checked for the curve at hand.
#[derive(Debug)]
pub struct Formulas {
    /// Sends just the subgroup to the identity.
    pub membership: Rows,
    /// Sends every point into the subgroup. Hashes depend on it, so it never changes.
    pub clearing: Rows,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 2] = [Self::Bn, Self::Bls12];

    /// The family's polynomials.
    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Bn => &bn::BN,
            Self::Bls12 => &bls12::BLS12,
        }
    }
}

/// A polynomial in z with rational coefficients.
#[derive(Debug)]
pub struct Polynomial {
    /// Lowest first.
    numerator: &'static [i64],
    /// What the numerator is divided by.
    pub denominator: u32,
}

impl Polynomial {
    const fn new(numerator: &'static [i64]) -> Self {
        Self { numerator, denominator: 1 }
    }

    const fn over(self, denominator: u32) -> Self {
        Self { denominator, ..self }
    }

    /// The value at `z`, rounded down.
    pub fn at(&self, z: &BigInt) -> BigInt {
        self.numerator.iter().rev().fold(BigInt::zero(), |sum, &c| sum * z + c).div_floor(&self.denominator.into())
    }

    /// The highest power of z.
    pub fn degree(&self) -> usize {
        self.numerator.len() - 1
    }

    /// Whether the numerator at `z` is a multiple of `modulus`.
    pub fn vanishes(&self, z: u32, modulus: u32) -> bool {
        self.numerator.iter().rev().fold(0, |sum, &c| (sum * i64::from(z) + c) % i64::from(modulus)) == 0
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
}
