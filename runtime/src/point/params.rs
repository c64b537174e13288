//! The constants and routines that a generated module gives for a group. Routines take constant time and work in place.

use super::{Edwards, Map, PointFormat};
use crate::field::{Arithmetic, BaseField, FieldForm, Raw, Residue, SumForm, TowerField, Value, in_every_form, one_in};
use crate::multiply::{Combination, Lattice};
use crate::words::ByteArray;

in_every_form! {
    /// A group of points.
    Curve: GroupParams + PointRoutines + BatchRoutines
}

/// The subgroup of order r of `y² = x³ + ax + b`, or of an Edwards curve with that Weierstrass form.
pub trait GroupParams: Sized + 'static {
    /// The field at the bottom of the tower.
    type Prime: BaseField;
    /// The field of the coordinates.
    type Base: TowerField<Prime = Self::Prime>;
    /// The integers modulo the order.
    type Scalar: Residue;
    /// The bytes of a point in the first of [`Self::FORMATS`].
    type Compressed: ByteArray;
    /// The bytes of a point in the second.
    type Uncompressed: ByteArray;
    /// Room for a point in any format.
    type Buffer: ByteArray;

    /// The description's encoding, compressed and uncompressed.
    const FORMATS: [PointFormat; 2];
    /// Whether one addition fills the vector lanes, so that several side by side gain nothing.
    const FILLS_LANES: bool;
    /// Whether a chain of doublings is faster on the integer back ends.
    const DOUBLES_PLAINLY: bool = false;
    /// The coefficient of x, unless it is zero.
    const A: Option<Raw<Self::Base>>;
    /// The equation's constant.
    const B: Raw<Self::Base>;
    /// If this is set, points are held in its coordinates. Only affine sums and maps use the Weierstrass form.
    const EDWARDS: Option<&'static Edwards<Raw<Self::Base>>> = None;
    /// The generator's `x` and `y`.
    const GENERATOR: [Raw<Self::Base>; 2];
    /// The plain words of the number of points, without its factors r.
    const COFACTOR: &'static [u64];
    /// Whether the group holds every point of the curve, and counts those that [`Self::CLEARING`] merges as equal.
    const IS_QUOTIENT: bool = false;
    /// For the endomorphism of [`PointRoutines`].
    const LATTICE: Lattice;
    /// The subgroup is what all of these send to the identity.
    const MEMBERSHIP: &'static [Combination];
    /// Sends the curve onto the subgroup.
    const CLEARING: Combination;
    /// The map from field elements to points.
    const MAP: &'static Map<Raw<Self::Base>>;
}

/// `(X : Y : Z)` with `x = X/Z` and `y = Y/Z`. The identity is `(0 : 1 : 0)`, or `(0 : 1 : 1)` on an Edwards curve.
pub type Point<F, M> = [Value<F, M>; 3];
/// `(x, y)`, never the identity.
pub type AffinePoint<F, M> = [Value<F, M>; 2];

/// A doubling into Jacobian coordinates, one within them, and the way back. The identity comes back as zeros.
pub type Run<F, M> = [fn(M, &mut Point<F, M>); 3];

/// The complete group law. Two points that differ by a point of order 2 sum to `(0 : 0 : 0)`, which
/// no later step changes; that cannot happen in the subgroup, and a quotient group has a law with no exception.
/// So has an Edwards curve, unless it has points at infinity.
pub trait PointRoutines<M: FieldForm>: GroupParams {
    /// The form in which the same back end sums many points.
    type SumForm: AffineSums<Self> + From<M>;

    /// `p = 2p`.
    fn double(m: M, p: &mut Point<Self::Base, M>);
    /// `p = 2^times·p`.
    #[inline(always)]
    fn double_times(m: M, p: &mut Point<Self::Base, M>, times: usize) {
        (0..times).for_each(|_| Self::double(m, p));
    }
    /// `p = p + q`.
    fn add(m: M, p: &mut Point<Self::Base, M>, q: &Point<Self::Base, M>);
    /// `p = p + q`.
    fn add_affine(m: M, p: &mut Point<Self::Base, M>, q: &AffinePoint<Self::Base, M>) {
        Self::add(m, p, &[q[0], q[1], one_in::<Self::Base, M>(m)]);
    }
    /// Applies the endomorphism that [`GroupParams::LATTICE`] is for.
    fn endomorphism(m: M, p: &mut Point<Self::Base, M>);
}

/// The same law on a form's batches.
pub trait BatchRoutines<M: Arithmetic>: GroupParams {
    /// Cheaper doublings for a long run, if the module has them.
    const JACOBIAN_RUN: Option<Run<Self::Base, M>> = None;

    /// `p = 2p`.
    fn double_batch(m: M, p: &mut Point<Self::Base, M>);
    /// `p = p + q`.
    fn add_batch(m: M, p: &mut Point<Self::Base, M>, q: &Point<Self::Base, M>);
    /// As [`PointRoutines::endomorphism`].
    fn endomorphism_batch(m: M, p: &mut Point<Self::Base, M>);
}

/// Many affine sums in the group `G`, one in each lane, that share an inversion.
///
/// Start each in turn from a `product` of 1, invert the product, and finish them in reverse order. If two points of a
/// sum have the same `x`, the product becomes zero in that lane.
pub trait AffineSums<G: GroupParams>: SumForm<Prime = G::Prime> {
    /// Joins the denominator of `p + q` to `product`, and sets `slope` for the way back.
    fn start(
        m: Self::Sums,
        product: &mut Value<G::Base, Self::Sums>,
        slope: &mut Value<G::Base, Self::Sums>,
        p: &AffinePoint<G::Base, Self::Sums>,
        q: &AffinePoint<G::Base, Self::Sums>,
    );
    /// `p = p + q`, and takes their denominator out of `inverse`.
    fn finish(
        m: Self::Sums,
        inverse: &mut Value<G::Base, Self::Sums>,
        slope: &Value<G::Base, Self::Sums>,
        p: &mut AffinePoint<G::Base, Self::Sums>,
        q: &AffinePoint<G::Base, Self::Sums>,
    );
}
