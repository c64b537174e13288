//! The group in which pairings take their values.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use ff::{Field, PrimeField};
use subtle::{Choice, ConstantTimeEq, CtOption};

use crate::ParseError;
use crate::field::one_in;
use crate::internal::{
    BaseField, Element, Form, Pairing, PairingRoutines, Raw, Target, TowerField, with_form, with_integer_form,
};
use crate::mask::Mask;
use crate::text::{Reader, write_element};
use crate::window::{self, Law};

/// A value of the pairing: an element of order `r`, or 1, in the field at the top of the tower.
///
/// It is written additively, so `a + b` is the field's product and `a * s` is a power.
pub struct Gt<E: Pairing>(Raw<E::Target>);

value!([E: Pairing] Gt<E>, default = Self::identity());
selectable!([E: Pairing] Gt<E>);
canonical!([E: Pairing] Gt<E>);
prime_order_group!([E: Pairing] Gt<E>);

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
        // The group's own squaring and inverse are wrong outside it, so the field's power decides.
        CtOption::new(Self(*x.raw()), x.pow_vartime(E::Scalar::PRIME.words()).ct_eq(&E::Target::ONE))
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
    pub(super) fn from_miller_loop<M: Form<Field = E::Prime>>(m: M, f: &mut Target<E, M>) -> Self
    where
        E: PairingRoutines<M>,
    {
        E::final_exponentiation(m, f);
        Self(*m.export::<E::Target>(f).raw())
    }

    #[inline(never)]
    fn multiply_in<M: Form<Field = E::Prime>>(&self, m: M, scalar: &[u64]) -> Self
    where
        E: PairingRoutines<M>,
    {
        let mut x = [m.import(&self.to_field())];
        window::multiply(CyclotomicLaw::<E, M>(m, PhantomData), &mut x, scalar, E::Scalar::NUM_BITS);
        Self(*m.export::<E::Target>(&x[0]).raw())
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

/// The group law in the form `M`.
struct CyclotomicLaw<E, M>(M, PhantomData<fn() -> E>);

copy!([E, M: Copy] CyclotomicLaw<E, M>);

impl<E: PairingRoutines<M>, M: Form<Field = E::Prime>> Law for CyclotomicLaw<E, M> {
    type Coefficient = M::Element;
    type Part = Target<E, M>;
    type Element = [Target<E, M>; 1];

    #[inline]
    fn identity(self) -> Self::Element {
        [one_in::<E::Target, M>(self.0)]
    }

    #[inline(always)]
    fn double(self, [x]: &mut Self::Element) {
        E::cyclotomic_square(self.0, x);
    }

    #[inline(always)]
    fn add(self, [x]: &mut Self::Element, [y]: &Self::Element) {
        E::mul(self.0, x, y);
    }

    #[inline]
    fn negate_if(self, [x]: &mut Self::Element, mask: Mask) {
        let mut inverse = *x;
        E::conjugate(self.0, &mut inverse);
        mask.assign(x, &inverse);
    }
}

negation!([E: Pairing] Gt<E>, |x| with_integer_form!(E::Prime, |m| E::conjugate(m, &mut x.0)));
in_place!([E: Pairing] Gt<E>, +, Gt<E>, |x, y| with_integer_form!(E::Prime, |m| E::mul(m, &mut x.0, &y.0)));
in_place!([E: Pairing] Gt<E>, -, Gt<E>, |x, y| *x += -y);
scalar_multiplication!([E: Pairing] Gt<E> => Gt<E>, |x, scalar| {
    let scalar = scalar.plain();
    with_form!(E::Prime, |m| x.multiply_in(m, scalar.words()))
});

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
