//! What the algorithms need of a group.

use subtle::{Choice, ConditionallySelectable};

use super::Lattice;
use super::tau::Expansion;
use crate::arch::{Lanes, backend, backends};
use crate::field::{Residue, VectorBackend};
use crate::form::{BatchElement, Form, Representation};
use crate::words::{Array, Element, Entry};

/// An element of a group, made of a few elements of one field. The default is the identity.
pub trait Member: Default + ConditionallySelectable + Send + Sync + 'static {
    /// The form that is always there.
    type WordForm: Form + Default;
    /// The form on a vector back end.
    type VectorForm<B: VectorBackend>: Form;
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
    /// Whether a chain of doublings is faster in the form that is always there.
    const DOUBLES_PLAINLY: bool = false;
    /// Whether a multiple in a bulky form loses more in reading its table than it gains in sums.
    const READS_OUTWEIGH_SUMS: bool = false;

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
pub type Coordinate<T, M> = <T as Member>::Coordinate<<M as Representation>::Element>;
/// One for each lane.
pub type BatchCoordinate<T, M> = <T as Member>::Coordinate<BatchElement<M>>;
/// An element of `T` in the form `M`.
pub type Coordinates<T, M> = <T as Member>::Coordinates<Coordinate<T, M>>;
/// One for each lane.
pub type Batch<T, M> = <T as Member>::Coordinates<BatchCoordinate<T, M>>;

/// A group's law in the form `M`. Sums are right for any two elements of the group.
pub trait Law<M: Form>: Member {
    /// The identity.
    fn identity(m: M) -> Coordinates<Self, M>;
    /// `x = 2x`.
    fn double(m: M, x: &mut Coordinates<Self, M>);
    /// `x = 2^times·x`.
    #[inline(always)]
    fn double_times(m: M, x: &mut Coordinates<Self, M>, times: usize) {
        (0..times).for_each(|_| Self::double(m, x));
    }
    /// `x = x + y`.
    fn add(m: M, x: &mut Coordinates<Self, M>, y: &Coordinates<Self, M>);
    /// The coordinate [`Member::SIGNED`] of the negative.
    fn negated(m: M, x: &Coordinates<Self, M>) -> Coordinate<Self, M>;
    /// Applies the endomorphism.
    fn endomorphism(m: M, x: &mut Coordinates<Self, M>);
    /// [`Self::double`] in each lane.
    #[cfg(feature = "alloc")]
    fn double_batch(m: M, x: &mut Batch<Self, M>) {
        let same = *x;
        Self::add_batch(m, x, &same);
    }
    /// [`Self::double_times`] in each lane.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn double_batch_times(m: M, x: &mut Batch<Self, M>, times: usize) {
        (0..times).for_each(|_| Self::double_batch(m, x));
    }
    /// [`Self::add`] in each lane.
    fn add_batch(m: M, x: &mut Batch<Self, M>, y: &Batch<Self, M>);
    /// [`Self::negated`] in each lane.
    fn negated_batch(m: M, x: &Batch<Self, M>) -> BatchCoordinate<Self, M>;
    /// [`Self::endomorphism`] in each lane.
    fn endomorphism_batch(m: M, x: &mut Batch<Self, M>);
    /// Into the form.
    fn import(&self, m: M) -> Coordinates<Self, M>;
    /// Out of the form.
    fn export(m: M, coordinates: &Coordinates<Self, M>) -> Self;

    /// `x = -x`.
    #[inline(always)]
    fn negate(m: M, x: &mut Coordinates<Self, M>) {
        x.as_mut()[Self::SIGNED] = Self::negated(m, x);
    }

    /// The same, if a secret bit is 1.
    #[inline(always)]
    fn negate_if(m: M, x: &mut Coordinates<Self, M>, bit: u64) {
        let negated = Self::negated(m, x);
        m.lanes().assign(&mut x.as_mut()[Self::SIGNED], &negated, |_| bit);
    }

    /// The same in each lane.
    #[inline(always)]
    fn negate_lanes(m: M, x: &mut Batch<Self, M>, bit: impl Fn(usize) -> u64) {
        let negated = Self::negated_batch(m, x);
        m.lanes().assign(&mut x.as_mut()[Self::SIGNED], &negated, bit);
    }
}

/// Room for an element.
#[inline(always)]
pub(super) fn blank<T: Member, M: Form>() -> Coordinates<T, M> {
    T::repeat(<Coordinate<T, M> as Array<_>>::ZERO)
}

/// Room for one in each lane.
#[inline(always)]
pub(super) fn blank_batch<T: Member, M: Form>() -> Batch<T, M> {
    T::repeat(<BatchCoordinate<T, M> as Array<_>>::ZERO)
}

/// Whether the usual tables would take too much stack. The form's fast additions make up for shorter ones.
pub(super) const fn has_short_tables<T: Member, M: Form>() -> bool {
    M::HAS_FAST_CHAINS && size_of::<Coordinates<T, M>>() > 2048
}

/// Roughly the stack that the tables of one multiple take, where they lie in a form much larger than `T`.
#[cfg(feature = "alloc")]
const fn table_bytes<T: Member, M: Form>() -> usize {
    size_of::<Coordinates<T, M>>() * if has_short_tables::<T, M>() { 26 } else { 36 }
}

macro_rules! declare_laws {
    (@rows () vector [$($row:ident $target:tt $rest:tt)*] integer $integer:tt) => {
        /// A group with its law in every form.
        pub trait Laws: Member + Law<<Self as Member>::WordForm> $(+ Law<<Self as Member>::VectorForm<backend::$row>>)* {
            /// The most that any form's tables take.
            #[cfg(feature = "alloc")]
            const TABLE_BYTES: usize = {
                let mut most = 0;
                $(if table_bytes::<Self, Self::VectorForm<backend::$row>>() > most {
                    most = table_bytes::<Self, Self::VectorForm<backend::$row>>();
                })*
                most
            };
        }
    };
}
backends!(declare_laws);
