//! The steps of the optimal ate loop. Vercauteren, ePrint 2008/096, Theorem 4.

use num_bigint::{BigInt, Sign};
use num_traits::{Signed, ToPrimitive};

use super::Routine;
use super::chain::window_digits;

/// One step, from `T = Q`. A number is the power of the Frobenius map that is applied to `Q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MillerStep {
    Double,
    Add(u8),
    Sub(u8),
    /// Conjugates the accumulator and negates `T`.
    Negate,
}

impl MillerStep {
    /// The routine that does the step's work in a lone pairing of embedding degree `k`.
    pub fn routine(self, is_first: bool, k: usize) -> Routine {
        match self {
            Self::Double if is_first => Routine::MillerStart,
            Self::Double => Routine::MillerDouble,
            Self::Add(_) | Self::Sub(_) => Routine::MillerAdd,
            Self::Negate => Routine::Frobenius(k, k / 2),
        }
    }
}

/// The loop for `Σ cᵢ·pⁱ = 0 mod r`, where `c₀` is long and the others are tiny.
pub fn miller_loop(relation: &[BigInt]) -> Vec<MillerStep> {
    let mut steps = Vec::new();
    for digit in window_digits(relation[0].magnitude(), 2).into_iter().rev().skip(1) {
        steps.push(MillerStep::Double);
        steps.extend(match digit {
            0 => None,
            1 => Some(MillerStep::Add(0)),
            _ => Some(MillerStep::Sub(0)),
        });
    }
    if relation[0].is_negative() {
        steps.push(MillerStep::Negate);
    }
    for (power, c) in (1..).zip(&relation[1..]) {
        let step = if c.sign() == Sign::Minus { MillerStep::Sub(power) } else { MillerStep::Add(power) };
        steps.extend(vec![step; c.magnitude().to_usize().expect("a family's relation has one long term")]);
    }
    // The last sum is the identity, and the final exponent removes its vertical line.
    steps.pop();
    steps
}
