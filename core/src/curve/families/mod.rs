//! Families of curves. Each is a few polynomials in the seed z.

mod bls;
mod bn;
mod bw6;
mod kss;
mod polynomial;
mod sparse;
mod supersingular;

pub use bw6::Bw6Kind;
pub use polynomial::{Polynomial, Polynomials};

use super::security::Attack;
use crate::prelude::*;

/// A family of curves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Barreto and Naehrig.
    Bn,
    /// Barreto, Lynn and Scott, with k = 12.
    Bls12,
    /// The same, with k = 24.
    Bls24,
    /// The same, with k = 48.
    Bls48,
    /// Kachisa, Schaefer and Scott, with k = 16.
    Kss16,
    /// The same, with k = 18.
    Kss18,
    /// Brezing and Weng's curves over a BLS curve, with the lifts `ht` and `hy`.
    Bw6(Bw6Kind, i32, i32),
    /// Miyaji, Nakabayashi and Takano, with k = 4.
    Mnt4,
    /// The same, with k = 6.
    Mnt6,
    /// Freeman, with k = 10.
    Freeman,
    /// Curves of `p + 1` points.
    Supersingular,
}

/// What the compiler knows of a family.
#[derive(Debug)]
pub struct Definition {
    /// The value of `family` in a description.
    pub key: &'static str,
    /// What papers call it.
    pub title: &'static str,
    /// The embedding degree.
    pub k: usize,
    /// The form of its curves.
    pub equation: Equation,
    /// See [`Family::polynomials`].
    polynomials: Option<Polynomials>,
    /// `c₀, c₁, …` with `Σ cᵢ·pⁱ = 0 mod r`.
    pub ate_relation: &'static [Polynomial],
    /// The multiple of `(p^k - 1)/r` that `final_exponent = "fast"` raises to. It never changes.
    pub fast_power: Polynomial,
    /// The best attack on the field of Gt.
    pub attack: Attack,
    /// Where `e` is an automorphism of order 3 or 4.
    pub g1: Formulas,
    /// Where `e` is the Frobenius map. The test of membership serves Gt too.
    pub g2: Formulas,
}

/// The form of a family's curves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Equation {
    /// `y² = x³ + b`, with a twist of degree 6.
    Sextic,
    /// `y² = x³ + ax`, with a twist of degree 4.
    Quartic,
    /// Either of those, with a distortion map.
    Supersingular,
    /// Whatever the description says.
    Given,
}

impl Equation {
    /// The degree of the twist, where the seed alone gives a curve.
    pub fn twist_degree(self) -> Option<usize> {
        match self {
            Self::Sextic => Some(6),
            Self::Quartic => Some(4),
            Self::Supersingular | Self::Given => None,
        }
    }
}

/// `rows[j][i]` is the coefficient of `z^j·eⁱ`, where `e` is a group's endomorphism.
pub type Rows = &'static [&'static [i8]];

/// Maps that do their job on most curves of a family. Each is checked for the curve at hand.
#[derive(Debug)]
pub struct Formulas {
    /// Sends just the subgroup to the identity.
    pub membership: Rows,
    /// The same in powers of `(z - 1)/3`, for a curve on which `membership` lets points of order 3 pass.
    pub membership_by_third: Rows,
    /// Sends every point into the subgroup. Hashes depend on it, so it never changes.
    pub clearing: Rows,
}

impl Formulas {
    /// The maps 0 and 1, which do only for a cofactor of 1.
    pub const NONE: Self = Self { membership: &[], membership_by_third: &[], clearing: &[&[1]] };
}

impl Family {
    /// The kind and the lifts of BW6-761.
    pub const BW6_761: Self = Self::Bw6(Bw6Kind::Bls12Trace3, 13, 9);

    /// Every family. BW6 stands here as the family of BW6-761.
    pub const ALL: [Self; 11] = [
        Self::Bn,
        Self::Bls12,
        Self::Bls24,
        Self::Bls48,
        Self::Kss16,
        Self::Kss18,
        Self::BW6_761,
        Self::Mnt4,
        Self::Mnt6,
        Self::Freeman,
        Self::Supersingular,
    ];

    /// Every family, after its value of `family`.
    pub fn keys() -> [(&'static str, Self); 11] {
        Self::ALL.map(|family| (family.definition().key, family))
    }

    /// The families that have its `family`, `ht` and `hy`: four for BW6, and otherwise itself.
    pub fn kinds(self) -> Vec<Self> {
        if let Self::Bw6(_, ht, hy) = self {
            Bw6Kind::ALL.map(|kind| Self::Bw6(kind, ht, hy)).into()
        } else {
            vec![self]
        }
    }

    /// All but the polynomials.
    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Bn => &bn::BN,
            Self::Bls12 => &bls::BLS12,
            Self::Bls24 => &bls::BLS24,
            Self::Bls48 => &bls::BLS48,
            Self::Kss16 => &kss::KSS16,
            Self::Kss18 => &kss::KSS18,
            Self::Bw6(kind, ..) => kind.definition(),
            Self::Mnt4 => &sparse::MNT4,
            Self::Mnt6 => &sparse::MNT6,
            Self::Freeman => &sparse::FREEMAN,
            Self::Supersingular => &supersingular::SUPERSINGULAR,
        }
    }

    /// The polynomials, unless the family has no seed.
    pub fn polynomials(self) -> Option<Polynomials> {
        if let Self::Bw6(kind, ht, hy) = self { Some(kind.polynomials(ht, hy)) } else { self.definition().polynomials }
    }

    /// The polynomials, if a seed alone gives a curve.
    pub fn complete_polynomials(self) -> Option<Polynomials> {
        self.definition().equation.twist_degree().and(self.polynomials())
    }
}
