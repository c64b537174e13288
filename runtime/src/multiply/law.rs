//! What the algorithms need of a group.

use subtle::{Choice, ConditionallySelectable};

use super::tau::Expansion;
use crate::internal::backend::Avx2;
use crate::internal::{Arithmetic, Array, Element, Entry, Form, Lattice, MOST_LANES, Residue, assign_lanes};

/// How a back end holds the coefficients of coordinates, in any characteristic. The items are those of [`Form`].
pub trait Carrier: Copy + 'static {
    /// One coefficient.
    type Cell: Element;
    /// One for each lane.
    type Cells: Element;
    /// How many lanes there are.
    const WIDTH: usize;

    /// `None` unless the back end may run now.
    fn available() -> Option<Self>;
    /// The proof that vector instructions may run, if cells are whole vectors.
    fn vectors(self) -> Option<Avx2>;
    /// Puts coordinates side by side.
    fn gather<A: Array<Self::Cell>>(self, batch: &mut impl Array<Self::Cells>, lanes: [&A; MOST_LANES]);
    /// Takes them apart.
    fn scatter<A: Array<Self::Cell>>(self, batch: &impl Array<Self::Cells>, lanes: [&mut A; MOST_LANES]);
}

impl<M: Form> Carrier for M {
    type Cell = M::Element;
    type Cells = <M::Batch as Arithmetic>::Element;
    const WIDTH: usize = M::LANES;

    #[inline(always)]
    fn available() -> Option<Self> {
        M::detect()
    }

    #[inline(always)]
    fn vectors(self) -> Option<Avx2> {
        self.avx2()
    }

    #[inline(always)]
    fn gather<A: Array<Self::Cell>>(self, batch: &mut impl Array<Self::Cells>, lanes: [&A; MOST_LANES]) {
        self.pack(batch, lanes);
    }

    #[inline(always)]
    fn scatter<A: Array<Self::Cell>>(self, batch: &impl Array<Self::Cells>, lanes: [&mut A; MOST_LANES]) {
        self.unpack(batch, lanes);
    }
}

/// An element of a group, made of a few elements of one field. The default is the identity.
pub trait Member: Default + ConditionallySelectable + Send + Sync + 'static {
    /// The form that is always there.
    type Plain: Carrier + Default;
    /// The form that is better where it is available.
    type Fast: Carrier;
    /// The integers modulo the order.
    type Scalar: Residue;
    /// `[E; coefficients of a coordinate]`.
    type Coordinate<E: Element>: Array<E>;
    /// `[A; number of coordinates]`.
    type Coordinates<A: Copy + Send + Sync + 'static>: Entry<A>;

    /// The relations among the powers of the endomorphism.
    const LATTICE: &'static Lattice;
    /// On a Koblitz curve, how a scalar is written in powers of the endomorphism alone.
    const EXPANSION: Option<&'static Expansion> = None;
    /// The one coordinate that negation changes.
    const SIGNED: usize;
    /// If not, tables hold the negatives too.
    const NEGATES_CHEAPLY: bool;
    /// Whether one addition fills the vector lanes, so that several side by side gain nothing.
    const FILLS_LANES: bool;
    /// Whether a chain of doublings is faster in the plain form.
    const DOUBLES_PLAINLY: bool = false;

    /// The same value for every coordinate.
    fn repeat<A: Copy + Send + Sync + 'static>(coordinate: A) -> Self::Coordinates<A>;

    /// Whether this is the identity, in a group that has a stand-in for it. Those in small characteristic need none.
    #[inline(always)]
    fn needs_stand_in(&self) -> Choice {
        Choice::from(0)
    }

    /// The same element, or the stand-in. A form that holds plain digits also wants no coordinate to be 1.
    #[inline(always)]
    fn without_zeros(&self, _has_plain_digits: bool) -> Self {
        *self
    }
}

/// A coordinate of `T` in the form `M`.
pub type Part<T, M> = <T as Member>::Coordinate<<M as Carrier>::Cell>;
/// One for each lane.
pub type BatchPart<T, M> = <T as Member>::Coordinate<<M as Carrier>::Cells>;
/// An element of `T` in the form `M`.
pub type Held<T, M> = <T as Member>::Coordinates<Part<T, M>>;
/// One for each lane.
pub type Batch<T, M> = <T as Member>::Coordinates<BatchPart<T, M>>;

/// A group's law in the form `M`. Sums are right for any two elements of the group.
pub trait Law<M: Carrier>: Member {
    /// The identity.
    fn identity(m: M) -> Held<Self, M>;
    /// `x = 2x`.
    fn double(m: M, x: &mut Held<Self, M>);
    /// `x = 2^times·x`.
    #[inline(always)]
    fn double_times(m: M, x: &mut Held<Self, M>, times: usize) {
        (0..times).for_each(|_| Self::double(m, x));
    }
    /// `x = x + y`.
    fn add(m: M, x: &mut Held<Self, M>, y: &Held<Self, M>);
    /// The coordinate [`Member::SIGNED`] of the negative.
    fn negated(m: M, x: &Held<Self, M>) -> Part<Self, M>;
    /// Applies the endomorphism.
    fn endomorphism(m: M, x: &mut Held<Self, M>);
    /// [`Self::add`] in each lane.
    fn add_batch(m: M, x: &mut Batch<Self, M>, y: &Batch<Self, M>);
    /// [`Self::negated`] in each lane.
    fn negated_batch(m: M, x: &Batch<Self, M>) -> BatchPart<Self, M>;
    /// [`Self::endomorphism`] in each lane.
    fn endomorphism_batch(m: M, x: &mut Batch<Self, M>);
    /// Into the form.
    fn import(&self, m: M) -> Held<Self, M>;
    /// Out of the form.
    fn export(m: M, held: &Held<Self, M>) -> Self;

    /// `x = -x`.
    #[inline(always)]
    fn negate(m: M, x: &mut Held<Self, M>) {
        x.as_mut()[Self::SIGNED] = Self::negated(m, x);
    }

    /// The same, if a secret bit is 1.
    #[inline(always)]
    fn negate_if(m: M, x: &mut Held<Self, M>, bit: u64) {
        negate_by_selection::<Self, M>(m, x, bit);
    }

    /// The same in each lane.
    #[inline(always)]
    fn negate_lanes(m: M, x: &mut Batch<Self, M>, bits: [u64; MOST_LANES]) {
        negate_lanes_by_selection::<Self, M>(m, x, bits);
    }
}

/// [`Law::negate_if`] for any group and form.
#[inline(always)]
pub(crate) fn negate_by_selection<T: Law<M>, M: Carrier>(m: M, x: &mut Held<T, M>, bit: u64) {
    let negated = T::negated(m, x);
    assign_lanes(m.vectors(), &mut x.as_mut()[T::SIGNED], &negated, [bit; MOST_LANES]);
}

/// [`Law::negate_lanes`] for any group and form.
#[inline(always)]
pub(crate) fn negate_lanes_by_selection<T: Law<M>, M: Carrier>(m: M, x: &mut Batch<T, M>, bits: [u64; MOST_LANES]) {
    let negated = T::negated_batch(m, x);
    assign_lanes(m.vectors(), &mut x.as_mut()[T::SIGNED], &negated, bits);
}

/// Room for an element.
#[inline(always)]
pub(super) fn blank<T: Member, M: Carrier>() -> Held<T, M> {
    T::repeat(<Part<T, M> as Array<_>>::ZERO)
}

/// Room for one in each lane.
#[inline(always)]
pub(super) fn blank_batch<T: Member, M: Carrier>() -> Batch<T, M> {
    T::repeat(<BatchPart<T, M> as Array<_>>::ZERO)
}

/// A group with its law on every back end.
pub trait Laws: Member + Law<<Self as Member>::Plain> + Law<<Self as Member>::Fast> {}

/// Evaluates `$body` with `$m` bound to the best form of a group, or to the plain one unless `$may_be_fast`.
macro_rules! with_carrier {
    ($group:ty, $may_be_fast:expr, |$m:ident| $body:expr) => {{
        use $crate::multiply::{Carrier, Member};
        if const { $may_be_fast }
            && let Some($m) = <$group as Member>::Fast::available()
        {
            $body
        } else {
            let $m = <$group as Member>::Plain::default();
            $body
        }
    }};
}
pub(super) use with_carrier;
