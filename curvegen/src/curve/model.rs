//! Everything that the later stages know of a curve. All of it has been checked.

use num_bigint::{BigInt, BigUint};

use super::{Encoding, Endomorphisms};
use crate::math::{Element, Tower};

/// A pairing-friendly curve with every choice made.
#[derive(Clone, Debug)]
pub struct Curve {
    /// For people to read.
    pub name: String,
    /// Where p, r and the pairing come from.
    pub family: Family,
    /// The seed.
    pub z: BigInt,
    /// The field of definition.
    pub fp: PrimeField,
    /// The integers modulo the groups' order.
    pub fr: PrimeField,
    /// The embedding degree, which is the degree of the tower's top level.
    pub k: usize,
    /// The fields, in steps of degree 2 and 3.
    pub tower: Tower,
    /// The Frobenius map of that tower.
    pub frobenius: Frobenius,
    /// For each level above Fp, an element that is not a square there.
    pub nonsquares: Vec<Element>,
    /// How G2 maps to the curve.
    pub twist: Twist,
    /// The subgroup over Fp.
    pub g1: Group,
    /// The subgroup of the twist.
    pub g2: Group,
    /// What speeds up multiples, subgroup tests and cofactor clearing.
    pub endomorphisms: Endomorphisms,
    /// `c₀, c₁, …` with `Σ cᵢ·pⁱ = 0 mod r`, from which the optimal ate loop follows.
    pub ate_relation: Vec<BigInt>,
    /// The pairing is raised to this multiple of `(p^k - 1)/r`: 1 under `final_exponent = "exact"`.
    pub final_power: BigInt,
    /// How points are written as bytes.
    pub encoding: Encoding,
    /// How messages become field elements and points.
    pub hashing: super::Hashing,
}

/// A family of curves, given by polynomials in the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Barreto and Naehrig.
    Bn,
    /// Barreto, Lynn and Scott, with k = 12.
    Bls12,
}

/// The integers modulo an odd prime.
#[derive(Clone, Debug)]
pub struct PrimeField {
    /// The prime.
    pub modulus: BigUint,
    /// For `ff::PrimeField::MULTIPLICATIVE_GENERATOR`. It is never a square.
    pub generator: BigUint,
}

/// The map `x ↦ x^p`, which is linear over Fp.
#[derive(Clone, Debug)]
pub struct Frobenius {
    /// The image of each of the k basis elements, with k coefficients.
    pub images: Vec<Element>,
}

/// Which way the twist's map goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TwistKind {
    /// `(x, y)` maps to `(x·ω², y·ω³)`.
    D,
    /// `(x, y)` maps to `(x/ω², y/ω³)`.
    M,
}

/// A sextic twist.
#[derive(Clone, Debug)]
pub struct Twist {
    /// The direction of the map.
    pub kind: TwistKind,
    /// The level of the tower over which the twist is defined.
    pub level: usize,
    /// An element of the top level whose sixth power lies in the twist's field.
    pub omega: Element,
    /// The Frobenius map of the curve takes `(x, y)` on the twist to `(x^p·c₀, y^p·c₁)`.
    pub frobenius: [Element; 2],
}

/// The subgroup of order r of `y² = x³ + b`. Elements have all the coefficients of their level.
#[derive(Clone, Debug)]
pub struct Group {
    /// The equation's constant.
    pub b: Element,
    /// `x` and `y`.
    pub generator: [Element; 2],
    /// The number of points over r.
    pub cofactor: BigUint,
}
