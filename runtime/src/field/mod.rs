//! Prime fields and the towers above them.

pub(crate) mod batch;
mod extension;
pub(crate) mod inversion;
mod legendre;
pub(crate) mod power;
mod prime;
mod ring;
mod roots;

pub use extension::Extension;
use ff::{Field, PrimeField};
pub use ring::Fp;
#[cfg(feature = "hash")]
pub(crate) use roots::times_nonsquare;
use subtle::Choice;

use crate::internal::{Arithmetic, Array, BaseField, Element, TowerField, Value};
use crate::mask::less;

/// The coefficients over the prime field, lowest first.
pub(crate) fn coefficients<F: TowerField>(x: &F) -> impl DoubleEndedIterator<Item = F::Prime> + ExactSizeIterator {
    x.raw().as_ref().iter().map(|limbs| F::Prime::from_montgomery(*limbs))
}

/// Whether `x > -x`, comparing coefficients as integers, highest first.
pub(crate) fn is_larger_than_negation<F: TowerField>(x: &F) -> Choice {
    deciding_coefficient(coefficients(x), |c| less((-*c).plain().words(), c.plain().words()))
}

/// The parity of the lowest coefficient that is not zero: `sgn0` of RFC 9380, §4.1.
pub(crate) fn is_odd<F: TowerField>(x: &F) -> Choice {
    deciding_coefficient(coefficients(x).rev(), PrimeField::is_odd)
}

/// Applies `test` to the last coefficient that is not zero, or else to zero.
pub(crate) fn deciding_coefficient<F: Field>(
    coefficients: impl Iterator<Item = F>,
    test: impl Fn(&F) -> Choice,
) -> Choice {
    test(&coefficients.fold(F::ZERO, |last, c| F::conditional_select(&c, &last, c.is_zero())))
}

/// One, in the form `M`.
#[inline]
pub(crate) fn one_in<F: TowerField, M: Arithmetic>(m: M) -> Value<F, M> {
    let mut one = <Value<F, M> as Array<_>>::ZERO;
    one.as_mut()[0] = m.one();
    one
}

/// `x = -x`, in the form `M`.
#[inline]
pub(crate) fn negate_in<M: Arithmetic>(m: M, x: &mut impl Array<M::Element>) {
    x.as_mut().iter_mut().for_each(|coefficient| m.negate_element(coefficient));
}
