//! Points in the coordinates on which the group law works.

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::affine::Base;
use super::params::{Cell, CurveParams, FieldParams, Model, Point};
use super::{Affine, Fq, Polynomials, one_lane};
use crate::arch::polynomials::Kernels;
use crate::field::VectorBackend;
use crate::multiply::{self, Coordinate, Coordinates, Expansion, Lattice, Law, Member};
use crate::words::{Array, Element};

/// A point for arithmetic: a module's `Projective` or `G1Projective`.
// On an ordinary curve, P is held as P + N for the point N of order 2, as in Pornin, "Efficient and complete formulas
// for binary curves", ePrint 2022/1325. With the fourth root γ of b, that has x = γX/Z and s = γS/Z², and T = XZ.
pub struct Projective<G: CurveParams>(Point<G>);

value!([G: CurveParams] Projective<G>, default = Self::identity());
selectable!([G: CurveParams] Projective<G>);
group!([G: CurveParams] Projective<G>);
negation!([G: CurveParams] Projective<G>, |p| Self::negate(Polynomials::default(), &mut p.0));
in_place!([G: CurveParams] Projective<G>, +, Projective<G>, |p, q| Self::add_completely(Kernels::default(), &mut p.0, &q.0));
in_place!([G: CurveParams] Projective<G>, +, Affine<G>, |p, q| *p += Self::from(q));
in_place!([G: CurveParams] Projective<G>, -, Projective<G>, |p, q| *p += -q);
in_place!([G: CurveParams] Projective<G>, -, Affine<G>, |p, q| *p += -q);

impl<G: CurveParams> Projective<G> {
    const SCALE: Base<G> = Fq([G::SCALE]);
    /// The coordinate that is zero in the identity, and by which an affine point is divided.
    const DIVISOR: usize = if matches!(G::MODEL, Model::Ordinary) { 0 } else { 2 };

    /// The point at infinity.
    pub fn identity() -> Self {
        Self::new(&[Fq::ZERO, Self::SCALE, Fq::from(u64::from(G::MODEL == Model::Ordinary))])
    }

    /// The description's generator.
    pub fn generator() -> Self {
        Affine::generator().into()
    }

    /// Whether this is the point at infinity.
    pub fn is_identity(&self) -> Choice {
        // Outside the subgroup, the formulas may end in zeros.
        self.at(Self::DIVISOR).is_zero() & !self.at(1).is_zero()
    }

    /// Whether the point is on the curve.
    pub fn is_on_curve(&self) -> Choice {
        self.to_affine().satisfies_equation() & !self.at(Self::DIVISOR).is_zero() | self.is_identity()
    }

    /// Whether a point of the curve is in the subgroup of prime order.
    pub fn is_torsion_free(&self) -> Choice {
        self.to_affine().is_torsion_free()
    }

    /// The point times the cofactor.
    #[must_use]
    pub fn clear_cofactor(&self) -> Self {
        multiply::apply(&G::CLEARING, self)
    }

    /// Twice this.
    #[must_use]
    pub fn double(&self) -> Self {
        let mut point = *self;
        G::double(Kernels::default(), &mut point.0);
        point
    }

    /// The same point in affine coordinates, for one inversion.
    pub fn to_affine(&self) -> Affine<G> {
        self.scaled(self.at(Self::DIVISOR).invert().unwrap_or(Fq::ZERO))
    }

    /// Converts many points, with one inversion for every 32.
    ///
    /// # Panics
    ///
    /// If the slices differ in length.
    pub fn batch_normalize(points: &[Self], affine: &mut [Affine<G>]) {
        const AT_ONCE: usize = 32;
        assert_eq!(points.len(), affine.len(), "there must be one affine point for each projective one");
        for (points, affine) in points.chunks(AT_ONCE).zip(affine.chunks_mut(AT_ONCE)) {
            let mut inverses = [Fq::ZERO; AT_ONCE];
            inverses.iter_mut().zip(points).for_each(|(divisor, point)| *divisor = point.at(Self::DIVISOR));
            Fq::batch_invert(&mut inverses[..points.len()]);
            affine.iter_mut().zip(points).zip(inverses).for_each(|((to, point), inverse)| *to = point.scaled(inverse));
        }
    }

    fn scaled(&self, inverse: Base<G>) -> Affine<G> {
        if G::MODEL != Model::Ordinary {
            return Affine::from_coordinates_unchecked(self.at(0) * inverse, self.at(1) * inverse);
        }
        let factor = Self::SCALE * inverse;
        let x = factor * self.at(2);
        Affine::from_coordinates_unchecked(x, factor * inverse * self.at(1) + Self::offset(x))
    }

    /// What the s of a point's negative has beyond the point's y.
    fn offset(x: Base<G>) -> Base<G> {
        x * (x + Affine::<G>::A + Fq::ONE)
    }

    /// Missing coordinates are zero.
    fn new(coordinates: &[Base<G>]) -> Self {
        let mut point = Self(G::repeat(Array::ZERO));
        point.parts_mut().iter_mut().zip(coordinates).for_each(|(to, from)| *to = from.0);
        point
    }

    /// A point that is not the identity, even if it is `(0, 0)`.
    pub(super) fn finite(point: &Affine<G>) -> Self {
        let (x, y, scale) = (point.x(), point.y(), Self::SCALE);
        match G::MODEL {
            Model::Ordinary => Self::new(&[scale, scale * (y + Self::offset(x)), x, scale * x]),
            Model::Binary | Model::Ternary => Self::new(&[x, y, Fq::ONE]),
        }
    }

    fn add_completely(k: Kernels, p: &mut Point<G>, q: &Point<G>) {
        let before = Self(*p);
        G::add(k, p, q);
        if G::MODEL == Model::Binary {
            let (mut sum, mut special) = (Self(*p), before.double());
            special.conditional_assign(&before, Self(*q).is_identity());
            special.conditional_assign(&Self(*q), before.is_identity());
            sum.conditional_assign(&special, sum.at(1).is_zero() & sum.at(2).is_zero());
            *p = sum.0;
        }
    }

    fn at(&self, index: usize) -> Base<G> {
        Fq(self.parts()[index])
    }

    fn parts(&self) -> &[[Cell<G>; 1]] {
        self.0.as_ref()
    }

    fn parts_mut(&mut self) -> &mut [[Cell<G>; 1]] {
        self.0.as_mut()
    }
}

impl<G: CurveParams> Member for Projective<G> {
    type WordForm = Polynomials<Cell<G>>;
    type VectorForm<B: VectorBackend> = Self::WordForm;
    type Scalar = G::Scalar;
    type Coordinate<E: Element> = [E; 1];
    type Coordinates<A: Copy + Send + Sync + 'static> = G::Coordinates<A>;

    const LATTICE: &'static Lattice = &G::LATTICE;
    const EXPANSION: Option<&'static Expansion> = G::EXPANSION;
    const SIGNED: usize = 1;
    const NEGATES_CHEAPLY: bool = true;
    const FILLS_LANES: bool = true;

    fn repeat<A: Copy + Send + Sync + 'static>(coordinate: A) -> G::Coordinates<A> {
        G::repeat(coordinate)
    }
}

impl<G: CurveParams> Law<Polynomials<Cell<G>>> for Projective<G> {
    fn identity(_: Self::WordForm) -> Point<G> {
        Self::identity().0
    }

    fn double(m: Self::WordForm, p: &mut Point<G>) {
        G::double(m.0, p);
    }

    fn add(m: Self::WordForm, p: &mut Point<G>, q: &Point<G>) {
        Self::add_completely(m.0, p, q);
    }

    fn negated(_: Self::WordForm, p: &Point<G>) -> [Cell<G>; 1] {
        let ([y], [last]) = (p.as_ref()[1], p.as_ref()[p.as_ref().len() - 1]);
        [if G::MODEL == Model::Ternary { -y } else { y + last }]
    }

    /// Only a Koblitz curve has one.
    fn endomorphism(m: Self::WordForm, p: &mut Point<G>) {
        if G::EXPANSION.is_some() {
            p.as_mut().iter_mut().for_each(|[x]| *x = G::Field::frobenius(m.0, x));
        }
    }

    one_lane!(Polynomials<Cell<G>>);
}

impl<G: CurveParams> ConstantTimeEq for Projective<G> {
    fn ct_eq(&self, other: &Self) -> Choice {
        (self - other).is_identity()
    }
}

impl<G: CurveParams> From<&Affine<G>> for Projective<G> {
    fn from(point: &Affine<G>) -> Self {
        Self::conditional_select(&Self::finite(point), &Self::identity(), point.is_identity())
    }
}
