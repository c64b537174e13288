//! Everything that the later stages know of a curve. All of it has been checked.

use core::ops::Deref;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::{Combination, Encoding, Expander, Family, Kinship, Map, Quotient, Shortcuts};
use crate::description::Tuning;
use crate::math::{Element, EllipticCurve, Point, Tower, TwistedEdwards};
use crate::prelude::*;

/// A curve over a prime field, of any kind.
#[derive(Clone, Debug)]
pub enum PrimeCurve {
    /// With no pairing.
    Plain(Box<Curve>),
    /// With none, and another form of equation.
    Edwards(Box<EdwardsCurve>),
    /// With one.
    Pairing(Box<PairingCurve>),
}

/// What every curve over a prime field has, with every choice made.
#[derive(Clone, Debug)]
pub struct Curve {
    /// For people to read.
    pub name: String,
    /// The standard curve that has its numbers, if one does.
    pub standard: Option<Kinship>,
    /// Whether the description accepts that the curve is weak.
    pub allow_weak: bool,
    /// The field of definition.
    pub fp: PrimeField,
    /// The integers modulo the groups' order.
    pub fr: Scalars,
    /// Fp, and any extensions that a pairing needs.
    pub tower: Tower,
    /// The Frobenius map of that tower.
    pub frobenius: Frobenius,
    /// For each level above Fp, an element that is not a square there.
    pub nonsquares: Vec<Element>,
    /// The subgroup over Fp.
    pub g1: Group,
    /// What an automorphism of order 3 or 4 gains there, if the curve has one.
    pub g1_shortcuts: Shortcuts,
    /// How field elements become its points.
    pub g1_map: Map,
    /// How messages become field elements.
    pub expander: Expander,
    /// How points are written as bytes.
    pub encoding: Encoding,
    /// Choices of code that change no value.
    pub tuning: Tuning,
}

/// A [`Curve`] whose points are written on `ax² + y² = 1 + dx²y²`.
#[derive(Clone, Debug)]
pub struct EdwardsCurve {
    /// The fields, and the same group on a Weierstrass curve.
    pub base: Curve,
    /// The coefficient of x².
    pub a: Element,
    /// That of x²y².
    pub d: Element,
    /// `x` and `y`.
    pub generator: [Element; 2],
    /// How field elements become points, unless they go by the map of the Weierstrass curve.
    pub elligator: Option<Elligator>,
    /// The `b` and `c` of `(cx(b² - y²)/y, b(y² + b)/(y² - b))`, if scalars split by that map.
    pub endomorphism: Option<[Element; 2]>,
}

/// The map of RFC 9380, §6.8.2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elligator {
    /// The RFC's `Z`.
    pub z: Element,
    /// The point `(s, t)` of the Montgomery curve has `x = scale·s/t`.
    pub scale: Element,
}

/// A [`Curve`] with its pairing.
#[derive(Clone, Debug)]
pub struct PairingCurve {
    /// The fields and G1.
    pub base: Curve,
    /// Where p, r and the pairing come from, if from anywhere.
    pub family: Option<Family>,
    /// The seed, if there is one.
    pub z: Option<BigInt>,
    /// The embedding degree, which is the degree of the tower's top level.
    pub k: usize,
    /// How G2 maps to the curve.
    pub embedding: Embedding,
    /// The group of the second argument. In a symmetric pairing it is G1 again.
    pub g2: Group,
    /// What the curve's Frobenius map gains there. The field's acts on Gt with the same eigenvalue.
    pub g2_shortcuts: Shortcuts,
    /// How field elements become its points.
    pub g2_map: Map,
    /// Set if G2 holds every point of the twist, and not only those of order r.
    pub quotient: Option<Quotient>,
    /// Set if the Miller loop is cheaper on another twist than G2's.
    pub loop_twist: Option<LoopTwist>,
    /// Which argument the Miller loop moves.
    pub pairing: PairingKind,
    /// `c₀, c₁, …` with `Σ cᵢ·πⁱ` zero on that argument, from which the loop follows. For the Tate pairing, r alone.
    pub relation: Vec<BigInt>,
    /// The pairing is raised to this multiple of `(p^k - 1)/r`: 1 under `final_exponent = "exact"`.
    pub final_power: BigInt,
    /// The coefficients of the k-th cyclotomic polynomial, lowest first.
    pub cyclotomic: Vec<i8>,
    /// Of the cyclotomic subgroup, this sends just Gt to the identity.
    pub gt_membership: Combination,
}

impl Deref for PrimeCurve {
    type Target = Curve;

    fn deref(&self) -> &Curve {
        match self {
            Self::Plain(curve) => curve,
            Self::Edwards(curve) => curve,
            Self::Pairing(curve) => curve,
        }
    }
}

impl Deref for PairingCurve {
    type Target = Curve;

    fn deref(&self) -> &Curve {
        &self.base
    }
}

impl Deref for EdwardsCurve {
    type Target = Curve;

    fn deref(&self) -> &Curve {
        &self.base
    }
}

impl From<PairingCurve> for PrimeCurve {
    fn from(curve: PairingCurve) -> Self {
        Self::Pairing(curve.into())
    }
}

/// A kind of pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingKind {
    /// The function of the point of G2, at that of G1.
    Ate,
    /// The function of the point of G1, at that of G2.
    Tate,
}

/// The integers modulo an odd prime.
#[derive(Clone, Debug)]
pub struct PrimeField {
    /// The prime.
    pub modulus: BigUint,
    /// For `ff::PrimeField::MULTIPLICATIVE_GENERATOR`. It is never a square.
    pub generator: BigUint,
    /// Whether it was tested against every prime factor of the group's order, and not only those that could be found.
    pub is_proved: bool,
}

/// The integers modulo the groups' order.
#[derive(Clone, Debug)]
pub struct Scalars {
    /// That order, which is odd.
    pub modulus: BigUint,
    /// As in a [`PrimeField`]. There is one just if the order is prime.
    pub generator: Option<BigUint>,
    /// As in a [`PrimeField`].
    pub is_proved: bool,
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

/// A twist of degree 2, 4 or 6.
#[derive(Clone, Debug)]
pub struct Twist {
    /// The direction of the map.
    pub kind: TwistKind,
    /// The degree of the top level over the twist's field.
    pub degree: usize,
    /// An element of the top level.
    pub omega: Element,
    /// `ω^degree`, in the twist's field.
    pub xi: Element,
}

/// A twist that is isomorphic to G2's, and whose ω is the tower's last variable, so that its lines have no constants.
#[derive(Clone, Debug)]
pub struct LoopTwist {
    /// Its ω and its direction.
    pub twist: Twist,
    /// The image of G2 on it.
    pub group: Group,
    /// The way there multiplies `x` and `y` by these.
    pub factors: [Element; 2],
}

/// The map from G2 to the curve over the top level: a twist's, a distortion map, or none.
#[derive(Clone, Debug)]
pub struct Embedding {
    /// The twist that holds G2, unless the curve itself does.
    pub twist: Option<Twist>,
    /// Whether G2 is G1.
    pub is_symmetric: bool,
    /// The map multiplies `x` and `y` by these.
    pub factors: [Element; 2],
    /// For k = 1, a point of order prime to r. Moved by it, a second argument meets no line through the first.
    pub offset: Option<[Element; 2]>,
}

/// The subgroup of order r of `y² = x³ + ax + b`. Elements have all the coefficients of their level.
///
/// For k = 1 it is the group of all points of order r, which may have r² elements.
#[derive(Clone, Debug)]
pub struct Group {
    /// The coefficient of x.
    pub a: Element,
    /// The equation's constant.
    pub b: Element,
    /// `x` and `y`.
    pub generator: [Element; 2],
    /// The number of points over r.
    pub cofactor: BigUint,
}

impl Group {
    /// The degree of the coordinates' field over Fp.
    pub fn size(&self) -> usize {
        self.b.0.len()
    }

    /// The curve on which it lies.
    pub fn curve<'a>(&self, tower: &'a Tower) -> EllipticCurve<'a> {
        EllipticCurve { tower, a: self.a.clone(), b: self.b.clone() }
    }
}

/// `n` without its factors r.
pub fn prime_to(r: &BigUint, n: &BigUint) -> BigUint {
    if n.is_multiple_of(r) { prime_to(r, &(n / r)) } else { n.clone() }
}

impl PrimeCurve {
    /// The curve with its pairing, if it has one.
    pub fn as_pairing(&self) -> Option<&PairingCurve> {
        if let Self::Pairing(curve) = self { Some(curve) } else { None }
    }

    /// The curve with its Edwards equation, if it has one.
    pub fn as_edwards(&self) -> Option<&EdwardsCurve> {
        if let Self::Edwards(curve) = self { Some(curve) } else { None }
    }

    /// The coordinates that users see of a point of G1.
    pub fn coordinates(&self, point: &Point) -> Point {
        let Some(curve) = self.as_edwards().filter(|_| point.is_some()) else { return point.clone() };
        curve.equation().coordinates(point)
    }

    /// What all kinds have, to be changed.
    pub fn base_mut(&mut self) -> &mut Curve {
        match self {
            Self::Plain(curve) => curve,
            Self::Edwards(curve) => &mut curve.base,
            Self::Pairing(curve) => &mut curve.base,
        }
    }
}

impl EdwardsCurve {
    /// Its equation, on big integers.
    pub fn equation(&self) -> TwistedEdwards<'_> {
        TwistedEdwards { tower: &self.tower, a: &self.a, d: &self.d }
    }

    /// Whether the group law has no exception outside the subgroup either.
    pub fn is_complete(&self) -> bool {
        self.tower.is_power(&self.a, 2) && !self.tower.is_power(&self.d, 2)
    }

    /// The value of `map`, and its `z`.
    pub fn map(&self) -> (&'static str, &Element) {
        let z = self.elligator.as_ref().map_or(&self.g1_map.z, |map| &map.z);
        (super::edwards::MAPS.name(self.elligator.is_some()), z)
    }
}

impl PairingCurve {
    /// Whether the final exponent removes the vertical lines: whether the `x` of G2 lies in a proper subfield.
    pub fn drops_verticals(&self) -> bool {
        let Embedding { twist, factors: [x, _], .. } = &self.embedding;
        twist.is_some() || self.k > self.g2.size() && x.lowered(1).is_some()
    }

    /// Whether the runtime can compress Gt: whether conjugation negates the variable θ of the last even step, and keeps
    /// each block `K + Kθ` of coefficients, where K is the level below that step.
    pub fn has_torus(&self) -> bool {
        let Self { base: Curve { tower, frobenius, .. }, k, .. } = self;
        let Some(step) = tower.steps.iter().rposition(|step| step.degree % 2 == 0) else { return false };
        let (size, conjugate) =
            (tower.size(step), |i: usize| tower.frobenius(&frobenius.images, &tower.basis(i, *k), k / 2));
        let keeps = |start: usize| {
            let is_inside = |i: usize| (start..start + 2 * size).contains(&i);
            conjugate(start).0.iter().enumerate().all(|(i, c)| is_inside(i) || c.bits() == 0)
        };
        conjugate(size) == tower.neg(&tower.basis(size, *k)) && (0..*k).step_by(2 * size).all(keeps)
    }

    /// The group whose point the Miller loop moves, and that at whose point it takes the lines.
    pub fn roles(&self) -> [&Group; 2] {
        match self.pairing {
            PairingKind::Ate => [&self.g2, &self.g1],
            PairingKind::Tate => [&self.g1, &self.g2],
        }
    }
}
