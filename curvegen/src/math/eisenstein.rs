//! The ring `Z[ω]`, where `ω² + ω + 1 = 0`: the endomorphisms of an ordinary curve `y² = x³ + b`.

use num_bigint::BigInt;
use num_integer::Integer;

/// `a + b·ω`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Eisenstein(pub BigInt, pub BigInt);

impl Eisenstein {
    /// The six units, as the powers of `1 + ω`. The third is `ω`, and the fifth `ω²`.
    pub fn units() -> [Self; 6] {
        [(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)].map(|(a, b)| Self(a.into(), b.into()))
    }

    /// One of the two roots of `x² - trace·x + norm`, which must lie in the ring.
    pub fn root(trace: &BigInt, norm: &BigInt) -> Self {
        let b = ((norm * 4u32 - trace * trace) / 3u32).sqrt();
        Self((trace + &b) / 2u32, b)
    }

    /// `self + n`.
    pub fn plus(&self, n: impl Into<BigInt>) -> Self {
        Self(&self.0 + n.into(), self.1.clone())
    }

    /// `self·other`.
    pub fn mul(&self, Self(c, d): &Self) -> Self {
        let Self(a, b) = self;
        Self(a * c - b * d, a * d + b * c - b * d)
    }

    fn conjugate(&self) -> Self {
        Self(&self.0 - &self.1, -&self.1)
    }

    /// The number of residues modulo this.
    pub fn norm(&self) -> BigInt {
        self.mul(&self.conjugate()).0
    }

    /// The norm of the greatest common divisor: the index of the lattice that both span with their multiples by ω.
    pub fn common_norm(&self, other: &Self) -> BigInt {
        let Self(a, b) = self.mul(&other.conjugate());
        self.norm().gcd(&other.norm()).gcd(&a).gcd(&b)
    }
}
