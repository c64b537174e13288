//! The levels of a tower above its prime field.

use core::fmt;
use core::str::FromStr;

use ff::Field;
use rand_core::TryRng;
use subtle::{Choice, CtOption};

use super::{
    BaseField, Level, ParseError, Raw, Reader, Roots, TowerField, negate_in, with_integer_form, write_element,
};
use crate::words::{Array, Element};

type Limbs<T> = <<T as crate::field::ExtensionParams>::Prime as BaseField>::Limbs;

/// An element of one level of a tower: a generated module's `Fp2`, `Fp6`, `Fp12` and so on.
pub struct Extension<T: Level>(T::Array<Limbs<T>>);

ring!([T: Level] Extension<T>, Raw<Self>);
field!([T: Level] Extension<T>);

impl<T: Level> fmt::Display for Extension<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_element(f, self)
    }
}

impl<T: Level> FromStr for Extension<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::whole(text, Reader::element)
    }
}

impl<T: Level> Extension<T> {
    /// Zero.
    pub const ZERO: Self = Self(Array::ZERO);
    /// One.
    pub const ONE: Self = Self(T::ONE);

    /// The element with these coefficients over the level below, lowest first: `Fp2::new([c0, c1])`.
    pub fn new<const STEP: usize>(coefficients: [T::Below; STEP]) -> Self {
        const { assert!(STEP == T::STEP, "give as many coefficients as the degree over the level below") };
        Self::from_fn(|i| coefficients[i])
    }

    /// The coefficients over the level below, lowest first: `let [c0, c1] = x.to_array()`.
    pub fn to_array<const STEP: usize>(&self) -> [T::Below; STEP] {
        const { assert!(STEP == T::STEP, "take as many coefficients as the degree over the level below") };
        core::array::from_fn(|i| self.below(i))
    }

    /// The element with these coefficients over the prime field, lowest first, if their number is right.
    pub fn from_coefficients(coefficients: &[T::Prime]) -> Option<Self> {
        (coefficients.len() == Self::DEGREE).then(|| {
            let mut x = Self::ZERO;
            x.0.as_mut().iter_mut().zip(coefficients).for_each(|(to, from)| *to = *from.montgomery());
            x
        })
    }

    /// The coefficients over the prime field, lowest first at every level.
    pub fn coefficients(&self) -> impl DoubleEndedIterator<Item = T::Prime> + ExactSizeIterator {
        super::coefficients(self)
    }

    /// The square.
    #[must_use]
    pub fn square(&self) -> Self {
        let mut x = *self;
        with_integer_form!(T::Prime, |m| T::square(m, &mut x.0));
        x
    }

    /// The power `p`, for the characteristic `p`.
    #[must_use]
    pub fn frobenius(&self) -> Self {
        let mut x = *self;
        with_integer_form!(T::Prime, |m| T::frobenius(m, &mut x.0));
        x
    }

    /// The norm over the level below.
    pub fn norm(&self) -> T::Below {
        self.adjugate().1
    }

    /// The inverse, unless this is zero.
    pub fn invert(&self) -> CtOption<Self> {
        let (adjugate, norm) = self.adjugate();
        let inverse = norm.invert();
        CtOption::new(adjugate.scale(&inverse.unwrap_or(T::Below::ZERO)), inverse.is_some())
    }

    /// `norm/self`, and the norm.
    fn adjugate(&self) -> (Self, T::Below) {
        let (mut x, mut norm) = (*self, <Raw<T::Below> as Array<_>>::ZERO);
        with_integer_form!(T::Prime, |m| T::adjugate(m, &mut x.0, &mut norm));
        (x, T::Below::from_raw(norm))
    }

    pub(super) fn scale(&self, factor: &T::Below) -> Self {
        Self::from_fn(|i| self.below(i) * factor)
    }

    /// One coefficient over the level below.
    pub(super) fn below(&self, index: usize) -> T::Below {
        let mut raw = <Raw<T::Below> as Array<_>>::ZERO;
        raw.as_mut().copy_from_slice(&self.0.as_ref()[index * T::Below::DEGREE..][..T::Below::DEGREE]);
        T::Below::from_raw(raw)
    }

    pub(super) fn from_fn(below: impl Fn(usize) -> T::Below) -> Self {
        let mut x = Self::ZERO;
        for (i, chunk) in x.0.as_mut().chunks_exact_mut(T::Below::DEGREE).enumerate() {
            chunk.copy_from_slice(below(i).raw().as_ref());
        }
        x
    }

    fn sample<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        let mut x = Self::ZERO;
        for limbs in x.0.as_mut() {
            *limbs = *T::Prime::try_random(rng)?.montgomery();
        }
        Ok(x)
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, operation: impl Fn(T::Prime, T::Prime) -> T::Prime) {
        for (a, b) in self.0.as_mut().iter_mut().zip(other.coefficients()) {
            *a = *operation(T::Prime::from_montgomery(*a), b).montgomery();
        }
    }
}

in_place!([T: Level] Extension<T>, +, Extension<T>, |a, b| a.combine(b, core::ops::Add::add));
in_place!([T: Level] Extension<T>, -, Extension<T>, |a, b| a.combine(b, core::ops::Sub::sub));
in_place!([T: Level] Extension<T>, *, Extension<T>, |a, b| with_integer_form!(T::Prime, |m| T::mul(m, &mut a.0, &b.0)));
negation!([T: Level] Extension<T>, |x| negate_in(<T::Prime as BaseField>::WordForm::default(), &mut x.0));

impl<T: Level> From<u64> for Extension<T> {
    fn from(value: u64) -> Self {
        let mut x = Self::ZERO;
        x.0.as_mut()[0] = *T::Prime::from(value).montgomery();
        x
    }
}

impl<T: Level> TowerField for Extension<T> {
    type Prime = T::Prime;
    type Below = T::Below;
    type Array<E: Element> = T::Array<E>;

    const DEGREE: usize = T::STEP * T::Below::DEGREE;
    const NONSQUARE: Self = Self(T::NONSQUARE);

    #[inline(always)]
    fn from_raw(raw: Raw<Self>) -> Self {
        Self(raw)
    }

    #[inline(always)]
    fn raw(&self) -> &Raw<Self> {
        &self.0
    }

    fn is_nonsquare(&self) -> Choice {
        self.norm().is_nonsquare()
    }

    fn inverse_roots<const K: usize>(values: [Self; K]) -> [(Choice, Self); K] {
        match *T::ROOTS {
            Roots::Quadratic { norm_adjustment, .. } | Roots::Odd { norm_adjustment, .. } => {
                Self::inverse_roots_by_norms(values, &T::Below::from_raw(norm_adjustment))
            }
            Roots::General { two_adicity, half_odd_part } => values.map(|x| x.inverse_root(two_adicity, half_odd_part)),
        }
    }
}
