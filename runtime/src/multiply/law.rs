//! What the algorithms need of a group.

use crate::internal::{Arithmetic, Array, BaseField, Entry, Form, Lattice, Raw, Residue, TowerField, Value};

/// An element of a group, made of a few elements of one field.
pub trait Member: Copy + Send + Sync + 'static {
    /// The field at the bottom of the tower.
    type Prime: BaseField;
    /// The field of the coordinates.
    type Field: TowerField<Prime = Self::Prime>;
    /// The integers modulo the order.
    type Scalar: Residue;
    /// `[A; number of coordinates]`.
    type Coordinates<A: Copy + Send + Sync + 'static>: Entry<A>;

    /// The relations among the powers of the endomorphism.
    const LATTICE: &'static Lattice;
    /// The one coordinate that negation changes.
    const SIGNED: usize;
    /// If not, tables hold the negatives too.
    const NEGATES_CHEAPLY: bool;
    /// Whether one addition fills the vector lanes, so that several side by side gain nothing.
    const FILLS_LANES: bool;

    /// The same value for every coordinate.
    fn repeat<A: Copy + Send + Sync + 'static>(coordinate: A) -> Self::Coordinates<A>;
    /// The element with these coordinates.
    fn from_raw(raw: Self::Coordinates<Raw<Self::Field>>) -> Self;
    /// The element's coordinates.
    fn raw(&self) -> &[Raw<Self::Field>];
}

/// An element of `T` in the form `M`.
pub type Held<T, M> = <T as Member>::Coordinates<Value<<T as Member>::Field, M>>;
/// One for each lane.
pub type Batch<T, M> = Held<T, <M as Form>::Batch>;

/// A group's law in the form `M`. Sums are right for any two elements of the group.
pub trait Law<M: Form<Field = Self::Prime>>: Member {
    /// The identity.
    fn identity(m: M) -> Held<Self, M>;
    /// `x = 2x`.
    fn double(m: M, x: &mut Held<Self, M>);
    /// `x = x + y`.
    fn add(m: M, x: &mut Held<Self, M>, y: &Held<Self, M>);
    /// Turns the coordinate [`Member::SIGNED`] into that of the negative.
    fn negate(m: M, coordinate: &mut Value<Self::Field, M>);
    /// Applies the endomorphism.
    fn endomorphism(m: M, x: &mut Held<Self, M>);
    /// [`Self::add`] in each lane.
    fn add_batch(m: M, x: &mut Batch<Self, M>, y: &Batch<Self, M>);
    /// [`Self::negate`] in each lane.
    fn negate_batch(m: M, coordinate: &mut Value<Self::Field, M::Batch>);
    /// [`Self::endomorphism`] in each lane.
    fn endomorphism_batch(m: M, x: &mut Batch<Self, M>);

    /// Into the form.
    #[inline(never)]
    fn import(&self, m: M) -> Held<Self, M> {
        let mut held = blank::<Self, M>();
        for (to, from) in held.as_mut().iter_mut().zip(self.raw()) {
            *to = m.import(&Self::Field::from_raw(*from));
        }
        held
    }

    /// Out of the form.
    #[inline(never)]
    fn export(m: M, held: &Held<Self, M>) -> Self {
        let mut raw = Self::repeat(<Raw<Self::Field> as Array<_>>::ZERO);
        for (to, from) in raw.as_mut().iter_mut().zip(held.as_ref()) {
            *to = *m.export::<Self::Field>(from).raw();
        }
        Self::from_raw(raw)
    }
}

/// Room for an element.
#[inline(always)]
pub(super) fn blank<T: Member, M: Arithmetic>() -> Held<T, M> {
    T::repeat(<Value<T::Field, M> as Array<_>>::ZERO)
}

type Prime<T> = <T as Member>::Prime;

/// A group with its law on every back end.
pub trait Laws: Member + Law<<Prime<Self> as BaseField>::Integer> + Law<<Prime<Self> as BaseField>::Avx2> {}
