//! Points as `(x, y)`, and the equations of the three models.

use core::fmt;
use core::str::FromStr;

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::params::{CurveParams, Finite, Model};
use super::{Fq, Projective};
use crate::field::{ParseError, Reader};
use crate::multiply;
use crate::words::Array;

pub(super) type Base<G> = Fq<<G as CurveParams>::Field>;

/// A point in affine coordinates: a module's `Affine` or `G1Affine`.
///
/// It lies in the subgroup of prime order, unless it came from a function with `unchecked` in its name.
// The identity is (0, 0), which is on the curve only for y² + y = x³ + x, and there has order 5.
pub struct Affine<G: CurveParams>(pub(super) Finite<G>);

value!([G: CurveParams] Affine<G>, default = Self::identity());
selectable!([G: CurveParams] Affine<G>);
canonical!([G: CurveParams] Affine<G>);
affine!(CurveParams, Base<G>);
negation!([G: CurveParams] Affine<G>, |p| {
    let y = match G::MODEL {
        Model::Ordinary => p.y() + p.x(),
        Model::Binary => p.y() + Fq::conditional_select(&Fq::ONE, &Fq::ZERO, p.is_identity()),
        Model::Ternary => -p.y(),
    };
    p.0[1] = y.0;
});

impl<G: CurveParams> Affine<G> {
    pub(crate) const A: Base<G> = Fq([G::EQUATION[0]]);
    const B: Base<G> = Fq([G::EQUATION[1]]);

    /// The point at infinity.
    pub const fn identity() -> Self {
        Self([Array::ZERO; 2])
    }

    /// The description's generator.
    pub const fn generator() -> Self {
        Self([[G::GENERATOR[0]], [G::GENERATOR[1]]])
    }

    /// The point `(x, y)`, if it is on the curve and in the subgroup.
    pub fn from_coordinates(x: Base<G>, y: Base<G>) -> CtOption<Self> {
        let point = Self::from_coordinates_unchecked(x, y);
        CtOption::new(point, point.satisfies_equation() & point.is_finite_member())
    }

    /// The point `(x, y)`, taken on trust, with `(0, 0)` for the identity.
    pub fn from_coordinates_unchecked(x: Base<G>, y: Base<G>) -> Self {
        Self([x.0, y.0])
    }

    /// The first coordinate, or zero for the identity.
    pub fn x(&self) -> Base<G> {
        Fq(self.0[0])
    }

    /// The second coordinate, or zero for the identity.
    pub fn y(&self) -> Base<G> {
        Fq(self.0[1])
    }

    /// Whether this is the point at infinity.
    pub fn is_identity(&self) -> Choice {
        self.ct_eq(&Self::identity())
    }

    /// Whether the point is on the curve.
    pub fn is_on_curve(&self) -> Choice {
        self.satisfies_equation() | self.is_identity()
    }

    /// Whether a point of the curve is in the subgroup of prime order.
    pub fn is_torsion_free(&self) -> Choice {
        let is_killed = |map| multiply::apply(&map, &Projective::from(self)).is_identity();
        (self.has_odd_order() & G::MEMBERSHIP.map_or(1.into(), is_killed)) | self.is_identity()
    }

    /// `self * scalar`, in a time that depends on the scalar.
    pub fn mul_vartime(&self, scalar: &G::Scalar) -> Projective<G> {
        Projective::from(self).mul_vartime(scalar)
    }

    /// Whether it can be halved as often as 2 divides the cofactor. Knudsen, "Elliptic scalar multiplication using point
    /// halving", ASIACRYPT 1999.
    fn has_odd_order(&self) -> Choice {
        let (mut x, mut y, mut has_halves) = (self.x(), self.y(), Choice::from(1));
        for left in (0..G::CLEARING.doublings).rev() {
            has_halves &= (x + Self::A).trace().ct_eq(&0);
            if left > 0 {
                let slope = (x + Self::A).solve_quadratic();
                x = (y + x * slope + x).inverse_frobenius();
                y = x * (x + slope);
            }
        }
        has_halves
    }

    pub(super) fn is_finite_member(&self) -> Choice {
        self.is_torsion_free() & !self.is_identity()
    }

    pub(super) fn right_side(x: &Base<G>) -> Base<G> {
        let factor = match G::MODEL {
            Model::Ordinary => x.square() + x * Self::A,
            Model::Binary | Model::Ternary => x.square() - Fq::ONE,
        };
        factor * x + Self::B
    }

    pub(super) fn satisfies_equation(&self) -> Choice {
        let linear = match G::MODEL {
            Model::Ordinary => self.x(),
            Model::Binary => Fq::ONE,
            Model::Ternary => Fq::ZERO,
        };
        ((self.y() + linear) * self.y()).ct_eq(&Self::right_side(&self.x()))
    }

    /// What tells a point from its negative. On an ordinary curve it is that of SEC 1, §2.3.3.
    pub(super) fn sign(&self) -> Choice {
        match G::MODEL {
            Model::Ordinary => (self.y() * self.x().invert().unwrap_or(Fq::ZERO)).sign(),
            Model::Binary | Model::Ternary => self.y().sign(),
        }
    }

    /// The point with this `x` and sign, if the result satisfies the equation.
    pub(crate) fn lift(x: Base<G>, sign: Choice) -> Self {
        let right = Self::right_side(&x);
        let solve = |c: Base<G>| {
            let z = c.solve_quadratic();
            Fq::conditional_select(&z, &(z + Fq::ONE), z.sign() ^ sign)
        };
        let y = match G::MODEL {
            Model::Ordinary => {
                let y = x * solve(right * x.invert().unwrap_or(Fq::ZERO).square());
                Fq::conditional_select(&y, &right.inverse_frobenius(), x.is_zero())
            }
            Model::Binary => solve(right),
            Model::Ternary => right.candidate_root().with_sign(sign),
        };
        Self::from_coordinates_unchecked(x, y)
    }

    fn parts(&self) -> &Finite<G> {
        &self.0
    }

    fn parts_mut(&mut self) -> &mut Finite<G> {
        &mut self.0
    }
}

impl<G: CurveParams> fmt::Display for Affine<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_identity().into() { f.write_str("O") } else { write!(f, "[{}, {}]", self.x(), self.y()) }
    }
}

impl<G: CurveParams> FromStr for Affine<G> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_text(Reader::whole(text, |reader| reader.pair_or_identity(Fq::parse))?)
    }
}
