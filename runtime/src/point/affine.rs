//! Points as `(x, y)`.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use ff::Field;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::{AffinePoint, Curve, Projective, edwards, is_edwards};
use crate::field::{
    BaseField, FieldForm, ParseError, Raw, Reader, TowerField, filler, negate_in, square_roots, write_element,
};
use crate::words::{Array, equal, words};

/// A point in affine coordinates, for storage and for pairings: a module's `G1Affine` or `G2Affine`.
///
/// It lies in the subgroup of prime order, unless it came from a function with `unchecked` in its name.
///
/// Under `g2_points = "twist"`, as in PBC's types d, f and g, G2 holds every point of the twist instead. Two points
/// are then equal if they differ by one whose order divides the cofactor, even though their bytes are not.
// But for an Edwards curve, the identity is (0, 0), which is on the curve only if b = 0, and then has order 2.
pub struct Affine<G: Curve>([Raw<G::Base>; 2]);

value!([G: Curve] Affine<G>, default = Self::identity());
selectable!([G: Curve] Affine<G>);

impl<G: Curve> Affine<G> {
    /// The coordinate that negation changes.
    pub(crate) const SIGNED: usize = if is_edwards::<G>() { 0 } else { 1 };

    /// The point at infinity, or `(0, 1)` on an Edwards curve.
    pub const fn identity() -> Self {
        Self([Array::ZERO, if let Some(curve) = G::EDWARDS { curve.one } else { Array::ZERO }])
    }

    /// The description's generator.
    pub const fn generator() -> Self {
        Self(G::GENERATOR)
    }

    /// The point `(x, y)`, if it is on the curve and in the subgroup.
    pub fn from_coordinates(x: G::Base, y: G::Base) -> CtOption<Self> {
        let point = Self::from_coordinates_unchecked(x, y);
        CtOption::new(point, point.satisfies_equation() & point.is_finite_member())
    }

    /// The point `(x, y)`, taken on trust, with the coordinates of [`Self::identity`] for that.
    ///
    /// Arithmetic and pairings on a point outside the subgroup give meaningless results.
    pub fn from_coordinates_unchecked(x: G::Base, y: G::Base) -> Self {
        Self([*x.raw(), *y.raw()])
    }

    /// The first coordinate, or zero for the identity.
    #[inline]
    pub fn x(&self) -> G::Base {
        G::Base::from_raw(self.0[0])
    }

    /// The second coordinate. For the identity it is zero, or 1 on an Edwards curve.
    #[inline]
    pub fn y(&self) -> G::Base {
        G::Base::from_raw(self.0[1])
    }

    /// Whether this equals the identity.
    #[inline]
    pub fn is_identity(&self) -> Choice {
        self.ct_eq(&Self::identity())
    }

    /// As [`Self::is_identity`], but of this very point and not of those that equal it.
    #[inline]
    pub(crate) fn is_infinity(&self) -> Choice {
        equal(self.parts(), Self::identity().parts())
    }

    /// Whether the point is on the curve.
    pub fn is_on_curve(&self) -> Choice {
        self.satisfies_equation() | self.is_infinity()
    }

    /// Whether a point of the curve is in the subgroup of prime order.
    pub fn is_torsion_free(&self) -> Choice {
        Projective::from(self).is_torsion_free()
    }

    /// `self * scalar`, in a time that depends on the scalar.
    pub fn mul_vartime(&self, scalar: &G::Scalar) -> Projective<G> {
        Projective::from(self).mul_vartime(scalar)
    }

    /// Whether the group holds this point of the curve.
    pub(crate) fn is_member(&self) -> Choice {
        if G::IS_QUOTIENT { Choice::from(1) } else { self.is_torsion_free() }
    }

    fn is_finite_member(&self) -> Choice {
        if is_edwards::<G>() { self.is_member() } else { self.is_member() & !self.is_infinity() }
    }

    /// The coordinate that a point shares with its negative, and the other.
    pub(crate) fn shared_and_signed(&self) -> [G::Base; 2] {
        [1 - Self::SIGNED, Self::SIGNED].map(|i| G::Base::from_raw(self.0[i]))
    }

    /// Undoes that, on trust.
    pub(crate) fn from_shared_and_signed(shared: G::Base, signed: G::Base) -> Self {
        let (x, y) = if is_edwards::<G>() { (signed, shared) } else { (shared, signed) };
        Self::from_coordinates_unchecked(x, y)
    }

    /// For each shared coordinate, the signed one of some point, if there is any.
    pub(crate) fn lift<const K: usize>(shared: [G::Base; K]) -> [CtOption<G::Base>; K] {
        if const { is_edwards::<G>() } {
            return edwards::<G>().lift(shared);
        }
        square_roots(shared.each_ref().map(Self::right_side))
    }

    /// What `y²` must be in the Weierstrass form.
    pub(crate) fn right_side(x: &G::Base) -> G::Base {
        G::A.map_or(x.square(), |a| x.square() + G::Base::from_raw(a)) * x + G::Base::from_raw(G::B)
    }

    pub(crate) fn satisfies_equation(&self) -> Choice {
        if const { is_edwards::<G>() } {
            return edwards::<G>().contains([self.x(), self.y(), G::Base::ONE]);
        }
        self.y().square().ct_eq(&Self::right_side(&self.x()))
    }

    /// The coordinates in the form `M`.
    #[inline]
    pub(crate) fn import<M: FieldForm<Field = G::Prime>>(&self, m: M) -> AffinePoint<G::Base, M> {
        [m.import(&self.x()), m.import(&self.y())]
    }

    /// The same for a Miller loop. The identity's zeros could show in its time, so other numbers stand in for them.
    #[inline(never)]
    pub(crate) fn import_without_zeros<M: FieldForm<Field = G::Prime>>(
        &self,
        m: M,
        seed: u64,
    ) -> AffinePoint<G::Base, M> {
        let stand_in = Self::from_coordinates_unchecked(filler(2 * seed), filler(2 * seed + 1));
        Self::conditional_select(self, &stand_in, self.is_infinity()).import(m)
    }

    #[inline(always)]
    pub(super) fn parts(&self) -> &[Raw<G::Base>; 2] {
        &self.0
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [Raw<G::Base>; 2] {
        &mut self.0
    }
}

impl<G: Curve> ConstantTimeEq for Affine<G> {
    fn ct_eq(&self, other: &Self) -> Choice {
        if G::IS_QUOTIENT { (self - other).is_identity() } else { equal(self.parts(), other.parts()) }
    }
}

impl<G: Curve> Hash for Affine<G> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let unique = if G::IS_QUOTIENT { Projective::from(self).clear_cofactor().to_affine() } else { *self };
        words(unique.parts()).for_each(|word| state.write_u64(word));
    }
}

negation!([G: Curve] Affine<G>, |p| negate_in(<G::Prime as BaseField>::WordForm::default(), &mut p.0[Self::SIGNED]));
affine!(Curve, G::Base);

impl<G: Curve> fmt::Display for Affine<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_infinity().into() {
            return f.write_str("O");
        }
        for (before, coordinate) in [("[", self.x()), (", ", self.y())] {
            f.write_str(before)?;
            write_element(f, &coordinate)?;
        }
        f.write_str("]")
    }
}

impl<G: Curve> FromStr for Affine<G> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_text(Reader::whole(text, Reader::point)?)
    }
}
