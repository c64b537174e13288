//! The group in which pairings take their values.

use core::fmt;
use core::str::FromStr;

use ff::Field;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::miller::Loop;
use super::{LoopRoutines, Pairing, Target};
use crate::field::{
    BaseField, FieldForm, ParseError, Raw, Reader, TowerField, VectorBackend, filler, one_in, with_integer_form,
    write_element,
};
use crate::form::Form;
use crate::multiply::{self, Batch, Coordinates, Lattice, Law, Member};
use crate::words::Element;

/// A value of the pairing: an element whose order divides `r`, in the field at the top of the tower.
///
/// It is written additively, so `a + b` is the field's product and `a * s` is a power.
pub struct Gt<E: Pairing>(Raw<E::Target>);

value!([E: Pairing] Gt<E>, default = Self::identity());
selectable!([E: Pairing] Gt<E>);
canonical!([E: Pairing] Gt<E>);
group!([E: Pairing] Gt<E>);

impl<E: Pairing> Gt<E> {
    /// The field's 1.
    pub fn identity() -> Self {
        Self(*E::Target::ONE.raw())
    }

    /// The pairing of the two generators.
    pub const fn generator() -> Self {
        Self(E::GT_GENERATOR)
    }

    /// Whether this is the identity.
    pub fn is_identity(&self) -> Choice {
        self.ct_eq(&Self::identity())
    }

    /// Twice this: the field's square.
    #[must_use]
    pub fn double(&self) -> Self {
        let mut x = *self;
        with_integer_form!(E::Prime, |m| E::cyclotomic_square(m, &mut x.0));
        x
    }

    /// An element of the field, if it lies in the group.
    pub fn from_field(x: E::Target) -> CtOption<Self> {
        let element = Self::from_field_unchecked(x);
        CtOption::new(element, element.is_torsion_free())
    }

    /// Whether an element that came from a function with `unchecked` in its name is in the group.
    pub fn is_torsion_free(&self) -> Choice {
        // The group's squaring and negation hold only in the cyclotomic subgroup. Zero fails the second test.
        with_integer_form!(E::Prime, |m| self.is_cyclotomic(m)) & multiply::apply(&E::MEMBERSHIP, self).is_identity()
    }

    /// Whether the cyclotomic polynomial's positive and negative terms in the Frobenius map give equal products.
    fn is_cyclotomic<M>(&self, m: M) -> Choice
    where
        M: FieldForm<Field = E::Prime, Element = <E::Prime as BaseField>::Limbs>,
        E: LoopRoutines<M>,
    {
        let (mut image, mut sides) = (self.0, [Self::identity(); 2]);
        for (power, &coefficient) in E::CYCLOTOMIC.iter().enumerate() {
            if power > 0 {
                <E as LoopRoutines<M>>::frobenius(m, &mut image);
            }
            (0..coefficient.unsigned_abs()).for_each(|_| sides[usize::from(coefficient < 0)] += Self(image));
        }
        sides[0].ct_eq(&sides[1])
    }

    /// As [`Self::from_field`], for an element that is known to be in the group.
    pub fn from_field_unchecked(x: E::Target) -> Self {
        Self(*x.raw())
    }

    /// This, as an element of the field.
    pub fn to_field(&self) -> E::Target {
        E::Target::from_raw(self.0)
    }

    /// Raises the value of a Miller loop to the final exponent, and takes it out of the form `M`.
    #[inline]
    pub(super) fn from_miller_loop<M: FieldForm<Field = E::Prime>>(m: M, (f, is_trivial): &mut Loop<E, M>) -> Self
    where
        E: LoopRoutines<M>,
    {
        E::final_exponentiation(m, f);
        Self::conditional_select(&Self(*m.export::<E::Target>(f).raw()), &Self::identity(), *is_trivial)
    }

    #[inline(always)]
    fn parts(&self) -> &[Raw<E::Target>] {
        core::slice::from_ref(&self.0)
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [Raw<E::Target>] {
        core::slice::from_mut(&mut self.0)
    }
}

impl<E: Pairing> Member for Gt<E> {
    type WordForm = <E::Prime as BaseField>::WordForm;
    type VectorForm<B: VectorBackend> = <E::Prime as BaseField>::VectorForm<B>;
    type Scalar = E::Scalar;
    type Coordinate<C: Element> = <E::Target as TowerField>::Array<C>;
    type Coordinates<A: Copy + Send + Sync + 'static> = [A; 1];

    const LATTICE: &'static Lattice = E::LATTICE;
    const SIGNED: usize = 0;
    const NEGATES_CHEAPLY: bool = E::Target::DEGREE.is_multiple_of(2);
    const FILLS_LANES: bool = E::FILLS_LANES;
    // A product in the prime field would leave all lanes but one empty.
    const DOUBLES_PLAINLY: bool = E::Target::DEGREE == 1;
    const READS_OUTWEIGH_SUMS: bool = E::READS_OUTWEIGH_PRODUCTS;

    #[inline(always)]
    fn repeat<A: Copy + Send + Sync + 'static>(coordinate: A) -> [A; 1] {
        [coordinate]
    }

    #[inline]
    fn needs_stand_in(&self) -> Choice {
        self.is_identity()
    }

    fn without_zeros(&self, _: bool) -> Self {
        Self::conditional_select(self, &Self::from_field_unchecked(filler(0)), self.is_identity())
    }
}

impl<E: Pairing + LoopRoutines<M> + LoopRoutines<<M as Form>::Batch>, M: FieldForm<Field = E::Prime>> Law<M> for Gt<E> {
    fn identity(m: M) -> Coordinates<Self, M> {
        [one_in::<E::Target, M>(m)]
    }

    #[inline(always)]
    fn double(m: M, [x]: &mut Coordinates<Self, M>) {
        <E as LoopRoutines<M>>::cyclotomic_square(m, x);
    }

    #[inline(always)]
    fn add(m: M, [x]: &mut Coordinates<Self, M>, [y]: &Coordinates<Self, M>) {
        <E as LoopRoutines<M>>::mul(m, x, y);
    }

    #[inline(always)]
    fn negated(m: M, &[mut x]: &Coordinates<Self, M>) -> Target<E, M> {
        <E as LoopRoutines<M>>::negate(m, &mut x);
        x
    }

    #[inline(always)]
    fn endomorphism(m: M, [x]: &mut Coordinates<Self, M>) {
        <E as LoopRoutines<M>>::frobenius(m, x);
    }

    #[inline(always)]
    fn add_batch(m: M, [x]: &mut Batch<Self, M>, [y]: &Batch<Self, M>) {
        <E as LoopRoutines<M::Batch>>::mul(m.batch(), x, y);
    }

    #[inline(never)]
    fn import(&self, m: M) -> Coordinates<Self, M> {
        [m.import(&self.to_field())]
    }

    #[inline(never)]
    fn export(m: M, [x]: &Coordinates<Self, M>) -> Self {
        Self(*m.export::<E::Target>(x).raw())
    }

    #[inline(always)]
    fn negated_batch(m: M, &[mut x]: &Batch<Self, M>) -> Target<E, M::Batch> {
        <E as LoopRoutines<M::Batch>>::negate(m.batch(), &mut x);
        x
    }

    #[inline(always)]
    fn endomorphism_batch(m: M, [x]: &mut Batch<Self, M>) {
        <E as LoopRoutines<M::Batch>>::frobenius(m.batch(), x);
    }
}

negation!([E: Pairing] Gt<E>, |x| with_integer_form!(E::Prime, |m| E::negate(m, &mut x.0)));
in_place!([E: Pairing] Gt<E>, +, Gt<E>, |x, y| with_integer_form!(E::Prime, |m| E::mul(m, &mut x.0, &y.0)));
in_place!([E: Pairing] Gt<E>, -, Gt<E>, |x, y| *x += -y);

/// As an element of the field.
impl<E: Pairing> fmt::Display for Gt<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_element(f, &self.to_field())
    }
}

impl<E: Pairing> fmt::Debug for Gt<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<E: Pairing> FromStr for Gt<E> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_field(Reader::whole(text, Reader::element)?).into_option().ok_or(ParseError::NotInSubgroup)
    }
}
