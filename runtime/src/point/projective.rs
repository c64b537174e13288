//! Points as `(X : Y : Z)`, on which the group law works.

use ff::Field;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::{Affine, BatchRoutines, Curve, PointRoutines, edwards, is_edwards};
use crate::field::{
    BaseField, FieldForm, Raw, TowerField, Value, VectorBackend, filler, negate_in, one_in, with_integer_form,
};
use crate::form::Form;
use crate::multiply::{self, Batch, Coordinates, Lattice, Law, Member};
use crate::words::{Array, Element};

/// A point in projective coordinates, for arithmetic: a module's `G1Projective` or `G2Projective`.
pub struct Projective<G: Curve>([Raw<G::Base>; 3]);

value!([G: Curve] Projective<G>, default = Self::identity());
selectable!([G: Curve] Projective<G>);
group!([G: Curve] Projective<G>);

impl<G: Curve> Projective<G> {
    /// The point at infinity, or `(0, 1)` on an Edwards curve.
    pub fn identity() -> Self {
        let one = *G::Base::ONE.raw();
        Self([Array::ZERO, one, if is_edwards::<G>() { one } else { Array::ZERO }])
    }

    /// The description's generator.
    pub fn generator() -> Self {
        Self([G::GENERATOR[0], G::GENERATOR[1], *G::Base::ONE.raw()])
    }

    /// Whether this equals the identity.
    #[inline]
    pub fn is_identity(&self) -> Choice {
        if G::IS_QUOTIENT { self.clear_cofactor().is_infinity() } else { self.is_infinity() }
    }

    #[inline]
    fn is_infinity(&self) -> Choice {
        if is_edwards::<G>() { self.is_true_infinity() } else { self.z().is_zero() }
    }

    /// Whether the point is on the curve.
    pub fn is_on_curve(&self) -> Choice {
        let [x, y, z] = self.coordinates();
        if const { is_edwards::<G>() } {
            return edwards::<G>().contains([x, y, z]);
        }
        let lower_terms = G::A.map_or(G::Base::ZERO, |a| x * G::Base::from_raw(a)) + z * G::Base::from_raw(G::B);
        let satisfies_equation = ((y.square() - lower_terms * z) * z).ct_eq(&x.cube());
        satisfies_equation & !(y.is_zero() & z.is_zero())
    }

    /// Whether a point of the curve is in the subgroup of prime order.
    pub fn is_torsion_free(&self) -> Choice {
        if is_whole_curve::<G>() {
            return Choice::from(1);
        }
        G::MEMBERSHIP
            .iter()
            .fold(Choice::from(1), |passes, test| passes & multiply::apply(test, self).is_true_infinity())
    }

    /// Outside the subgroup, the formulas may also end in `(0 : 0 : 0)`.
    pub(super) fn is_true_infinity(&self) -> Choice {
        let [x, y, z] = self.coordinates();
        (if is_edwards::<G>() { x.is_zero() & y.ct_eq(&z) } else { z.is_zero() }) & !y.is_zero()
    }

    /// Whether this is `(0 : 0 : 0)`.
    #[cfg(feature = "hash")]
    pub(crate) fn is_undefined(&self) -> Choice {
        crate::words::equal(&self.0, &[Array::ZERO; 3])
    }

    /// Maps any point of the curve into the subgroup of prime order.
    ///
    /// The result is a fixed multiple of the point times the cofactor: on BLS curves that of Budroni and Pintore, as in
    /// RFC 9380, §8.8, and in G2 of BN curves that of Fuentes-Castañeda, Knapp and Rodríguez-Henríquez.
    #[must_use]
    pub fn clear_cofactor(&self) -> Self {
        if is_whole_curve::<G>() { *self } else { multiply::apply(&G::CLEARING, self) }
    }

    /// Twice this.
    #[must_use]
    pub fn double(&self) -> Self {
        let mut point = *self;
        with_integer_form!(G::Prime, |m| G::double(m, &mut point.0));
        point
    }

    /// The same point in affine coordinates, for one inversion.
    pub fn to_affine(&self) -> Affine<G> {
        self.scaled(&self.z().invert().unwrap_or(G::Base::ZERO))
    }

    /// Converts many points for one inversion in all, by Montgomery's trick.
    ///
    /// # Panics
    ///
    /// If the slices differ in length.
    pub fn batch_normalize(points: &[Self], affine: &mut [Affine<G>]) {
        assert_eq!(points.len(), affine.len(), "there must be one affine point for each projective one");
        let nonzero_z = |point: &Self| G::Base::conditional_select(&point.z(), &G::Base::ONE, point.z().is_zero());
        let mut product = G::Base::ONE;
        for (point, scratch) in points.iter().zip(&mut *affine) {
            *scratch = Affine::from_coordinates_unchecked(product, G::Base::ZERO);
            product *= nonzero_z(point);
        }
        let mut inverse = product.invert().unwrap_or(G::Base::ZERO);
        for (point, affine) in points.iter().zip(affine).rev() {
            *affine = point.scaled(&(inverse * affine.x()));
            affine.conditional_assign(
                &Affine::from_coordinates_unchecked(G::Base::ZERO, G::Base::ZERO),
                point.z().is_zero(),
            );
            inverse *= nonzero_z(point);
        }
    }

    pub(crate) fn from_coordinates(coordinates: [G::Base; 3]) -> Self {
        Self(coordinates.map(|coordinate| *coordinate.raw()))
    }

    /// A finite point of the Weierstrass form: even (0, 0), which an affine point would take for the identity.
    pub(crate) fn from_weierstrass([x, y]: [G::Base; 2]) -> Self {
        let one = G::Base::ONE;
        Self::from_coordinates(if const { is_edwards::<G>() } {
            edwards::<G>().coordinates([x, y])
        } else {
            [x, y, one]
        })
    }

    fn scaled(&self, z_inverse: &G::Base) -> Affine<G> {
        let [x, y, _] = self.coordinates();
        Affine::from_coordinates_unchecked(x * z_inverse, y * z_inverse)
    }

    #[inline]
    fn coordinates(&self) -> [G::Base; 3] {
        [G::Base::from_raw(self.0[0]), G::Base::from_raw(self.0[1]), self.z()]
    }

    #[inline]
    pub(crate) fn z(&self) -> G::Base {
        G::Base::from_raw(self.0[2])
    }

    #[inline(always)]
    fn parts(&self) -> &[Raw<G::Base>; 3] {
        &self.0
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [Raw<G::Base>; 3] {
        &mut self.0
    }
}

/// Whether every point is in the group. One with several tests lies among other points of order r.
pub(super) fn is_whole_curve<G: Curve>() -> bool {
    G::COFACTOR == [1] && G::MEMBERSHIP.len() == 1
}

impl<G: Curve> Member for Projective<G> {
    type WordForm = <G::Prime as BaseField>::WordForm;
    type VectorForm<B: VectorBackend> = <G::Prime as BaseField>::VectorForm<B>;
    type Scalar = G::Scalar;
    type Coordinate<E: Element> = <G::Base as TowerField>::Array<E>;
    type Coordinates<A: Copy + Send + Sync + 'static> = [A; 3];

    const LATTICE: &'static Lattice = &G::LATTICE;
    const SIGNED: usize = Affine::<G>::SIGNED;
    const NEGATES_CHEAPLY: bool = true;
    const FILLS_LANES: bool = G::FILLS_LANES;
    const DOUBLES_PLAINLY: bool = G::DOUBLES_PLAINLY;

    #[inline(always)]
    fn repeat<A: Copy + Send + Sync + 'static>(coordinate: A) -> [A; 3] {
        [coordinate; 3]
    }

    /// What the formulas make of unchecked points, such as `(0 : 0 : 0)`, must not pass for the identity.
    #[inline]
    fn needs_stand_in(&self) -> Choice {
        self.coordinates()[0].is_zero() & self.is_true_infinity()
    }

    /// The stand-in need not be on the curve, as nothing that comes of it is kept.
    fn without_zeros(&self, has_plain_digits: bool) -> Self {
        let stand_in = Self([1, 2, 3].map(|seed| *filler::<G::Base>(seed).raw()));
        let point = Self::conditional_select(self, &stand_in, self.needs_stand_in());
        if !has_plain_digits {
            return point;
        }
        let scale = filler::<G::Base>(0);
        Self(point.coordinates().map(|coordinate| *(coordinate * scale).raw()))
    }
}

impl<G: Curve + PointRoutines<M> + BatchRoutines<<M as Form>::Batch>, M: FieldForm<Field = G::Prime>> Law<M>
    for Projective<G>
{
    fn identity(m: M) -> Coordinates<Self, M> {
        let one = one_in::<G::Base, M>(m);
        [Array::ZERO, one, if is_edwards::<G>() { one } else { Array::ZERO }]
    }

    #[inline(always)]
    fn double(m: M, p: &mut Coordinates<Self, M>) {
        <G as PointRoutines<M>>::double(m, p);
    }

    #[inline(always)]
    fn double_times(m: M, p: &mut Coordinates<Self, M>, times: usize) {
        <G as PointRoutines<M>>::double_times(m, p, times);
    }

    #[inline(always)]
    fn add(m: M, p: &mut Coordinates<Self, M>, q: &Coordinates<Self, M>) {
        <G as PointRoutines<M>>::add(m, p, q);
    }

    #[inline(always)]
    fn negated(m: M, p: &Coordinates<Self, M>) -> Value<G::Base, M> {
        let mut signed = p[Self::SIGNED];
        negate_in(m, &mut signed);
        signed
    }

    #[inline(always)]
    fn endomorphism(m: M, p: &mut Coordinates<Self, M>) {
        <G as PointRoutines<M>>::endomorphism(m, p);
    }

    #[inline(always)]
    #[cfg(feature = "alloc")]
    fn double_batch(m: M, p: &mut Batch<Self, M>) {
        <G as BatchRoutines<M::Batch>>::double_batch(m.batch(), p);
    }

    #[inline(always)]
    #[cfg(feature = "alloc")]
    fn double_batch_times(m: M, p: &mut Batch<Self, M>, times: usize) {
        use super::runs::{SHORTEST_IN_LANES, double_lanes};
        match <G as BatchRoutines<M::Batch>>::JACOBIAN_RUN {
            Some(run) if times >= SHORTEST_IN_LANES => double_lanes::<G::Base, M>(m, p, times, run),
            _ => (0..times).for_each(|_| Self::double_batch(m, p)),
        }
    }

    #[inline(always)]
    fn add_batch(m: M, p: &mut Batch<Self, M>, q: &Batch<Self, M>) {
        <G as BatchRoutines<M::Batch>>::add_batch(m.batch(), p, q);
    }

    #[inline(always)]
    fn negated_batch(m: M, p: &Batch<Self, M>) -> Value<G::Base, M::Batch> {
        let mut signed = p[Self::SIGNED];
        negate_in(m.batch(), &mut signed);
        signed
    }

    #[inline(always)]
    fn endomorphism_batch(m: M, p: &mut Batch<Self, M>) {
        <G as BatchRoutines<M::Batch>>::endomorphism_batch(m.batch(), p);
    }

    #[inline(always)]
    fn negate_if(m: M, p: &mut Coordinates<Self, M>, bit: u64) {
        m.negate_if(&mut p[Self::SIGNED], bit);
    }

    #[inline(always)]
    fn negate_lanes(m: M, p: &mut Batch<Self, M>, bit: impl Fn(usize) -> u64) {
        m.negate_lanes(&mut p[Self::SIGNED], bit);
    }

    /// A factor in all three coordinates leaves the point as it is.
    #[inline(never)]
    fn import(&self, m: M) -> Coordinates<Self, M> {
        let mut coordinates: Coordinates<Self, M> = [Array::ZERO; 3];
        for (to, from) in coordinates.iter_mut().zip(&self.0) {
            to.as_mut().iter_mut().zip(from.as_ref()).for_each(|(to, from)| *to = m.import_scaled(from));
        }
        coordinates
    }

    #[inline(never)]
    fn export(m: M, coordinates: &Coordinates<Self, M>) -> Self {
        let mut point = Self([Array::ZERO; 3]);
        for (to, from) in point.0.iter_mut().zip(coordinates) {
            to.as_mut().iter_mut().zip(from.as_ref()).for_each(|(to, from)| *to = m.export_scaled(from));
        }
        point
    }
}

negation!([G: Curve] Projective<G>, |p| negate_in(<G::Prime as BaseField>::WordForm::default(), &mut p.0[Self::SIGNED]));
in_place!([G: Curve] Projective<G>, +, Projective<G>, |p, q| with_integer_form!(G::Prime, |m| G::add(m, &mut p.0, &q.0)));
in_place!([G: Curve] Projective<G>, +, Affine<G>, |p, q| {
    let before = *p;
    with_integer_form!(G::Prime, |m| G::add_affine(m, &mut p.0, q.parts()));
    p.conditional_assign(&before, q.is_infinity());
});
in_place!([G: Curve] Projective<G>, -, Projective<G>, |p, q| *p += -q);
in_place!([G: Curve] Projective<G>, -, Affine<G>, |p, q| *p += -q);

impl<G: Curve> ConstantTimeEq for Projective<G> {
    fn ct_eq(&self, other: &Self) -> Choice {
        if G::IS_QUOTIENT {
            return (self - other).is_identity();
        }
        let ([x1, y1, z1], [x2, y2, z2]) = (self.coordinates(), other.coordinates());
        // The last test keeps (0 : 0 : 0), which unchecked points can give, from equalling everything.
        (x1 * z2).ct_eq(&(x2 * z1)) & (y1 * z2).ct_eq(&(y2 * z1)) & !(z1.is_zero() ^ z2.is_zero())
    }
}

impl<G: Curve> From<&Affine<G>> for Projective<G> {
    fn from(point: &Affine<G>) -> Self {
        let [x, y] = *point.parts();
        Self::conditional_select(&Self([x, y, *G::Base::ONE.raw()]), &Self::identity(), point.is_infinity())
    }
}
