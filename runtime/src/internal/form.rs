//! The forms in which back ends hold field elements, and the choice among them.
//!
//! A long routine dispatches once, imports its arguments, stays in one form and exports its result.

use core::marker::PhantomData;

use super::{Kernels, Long, PrimeParams};

/// An element of the prime field as some back end holds it.
pub trait Element: Copy + Send + Sync + 'static {
    /// Zero, which is all zero bits in every form.
    const ZERO: Self;
    /// The bits, for selecting by masks.
    fn words(&self) -> &[u64];
    /// The bits, for selecting by masks.
    fn words_mut(&mut self) -> &mut [u64];
}

impl<const N: usize> Element for [u64; N] {
    const ZERO: Self = [0; N];

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        self
    }
}

/// `[E; K]` for some `K`.
pub trait Array<E>: Copy + Send + Sync + AsRef<[E]> + AsMut<[E]> + 'static {
    /// All zeros.
    const ZERO: Self;
}

impl<E: Element, const K: usize> Array<E> for [E; K] {
    const ZERO: Self = [E::ZERO; K];
}

/// The prime field under a tower, with its form on each back end.
pub trait BaseField: ff::PrimeField + TowerField<Prime = Self> {
    /// Canonical Montgomery words.
    type Limbs: Element;
    /// The form of the `portable` back end.
    type Portable: Form<Field = Self, Element = Self::Limbs> + Default;
    /// The form of the `comba` back end.
    type Comba: Form<Field = Self, Element = Self::Limbs>;
    /// The form of the `adx` back end.
    type Adx: Form<Field = Self, Element = Self::Limbs>;
    /// The form of the `avx2` back end; that of `adx` for a field that has no vector kernels.
    type Avx2: Form<Field = Self>;

    /// The plain words of the prime.
    const PRIME: &'static Self::Limbs;

    /// The element with these words.
    fn from_montgomery(limbs: Self::Limbs) -> Self;
    /// The element's words.
    fn montgomery(&self) -> &Self::Limbs;
    /// The element with this plain value, which must be below the prime.
    fn from_plain(limbs: &Self::Limbs) -> subtle::CtOption<Self>;
    /// The words of the element's plain value.
    fn plain(&self) -> Self::Limbs;
}

/// A level of a tower, the prime field included, as a flat list of coefficients, lowest first.
pub trait TowerField: ff::Field {
    /// The field at the bottom.
    type Prime: BaseField;
    /// The level below, or the prime field itself.
    type Below: TowerField<Prime = Self::Prime>;
    /// `[E; degree over the prime field]`.
    type Array<E: Element>: Array<E>;

    /// The degree over the prime field.
    const DEGREE: usize;
    /// The factor by which `ff::Field::sqrt_ratio` turns a non-square into a square.
    const NONSQUARE: Self;

    /// The element with these coefficients.
    fn from_raw(raw: Raw<Self>) -> Self;
    /// The element's coefficients.
    fn raw(&self) -> &Raw<Self>;
}

/// The Montgomery words of every coefficient of an element of `F`.
pub type Raw<F> = <F as TowerField>::Array<<<F as TowerField>::Prime as BaseField>::Limbs>;

/// An element of `F` in the form `M`.
pub type Value<F, M> = <F as TowerField>::Array<<M as Form>::Element>;

/// How one back end holds the elements of a prime field. A value is proof that the back end may run.
pub trait Form: Copy + 'static {
    /// The prime field.
    type Field: BaseField;
    /// One of its elements.
    type Element: Element;

    /// `None` unless the back end in use may run this form's routines now.
    fn detect() -> Option<Self>;
    /// Into this form.
    fn import_element(self, x: &<Self::Field as BaseField>::Limbs) -> Self::Element;
    /// Out of this form.
    fn export_element(self, x: &Self::Element) -> <Self::Field as BaseField>::Limbs;
    /// `x = -x`.
    fn negate_element(self, x: &mut Self::Element);

    /// An element of any level of the tower, into this form.
    #[inline]
    fn import<F: TowerField<Prime = Self::Field>>(self, x: &F) -> Value<F, Self> {
        let mut value = <Value<F, Self> as Array<Self::Element>>::ZERO;
        for (to, from) in value.as_mut().iter_mut().zip(x.raw().as_ref()) {
            *to = self.import_element(from);
        }
        value
    }

    /// An element of any level of the tower, out of this form.
    #[inline]
    fn export<F: TowerField<Prime = Self::Field>>(self, x: &Value<F, Self>) -> F {
        let mut raw = <Raw<F> as Array<_>>::ZERO;
        for (to, from) in raw.as_mut().iter_mut().zip(x.as_ref()) {
            *to = self.export_element(from);
        }
        F::from_raw(raw)
    }
}

/// Inverts `K ≥ 1` values with one inversion (Montgomery's trick). If one is zero, all become zero.
#[inline(never)]
pub fn invert_all<F: TowerField<Prime = M::Field>, M: Form, const K: usize>(m: M, values: &mut [Value<F, M>; K]) {
    let factors: [F; K] = core::array::from_fn(|i| m.export(&values[i]));
    let mut products = factors;
    for i in 1..K {
        products[i] *= products[i - 1];
    }
    let mut inverse = products[K - 1].invert().unwrap_or(F::ZERO);
    for i in (1..K).rev() {
        values[i] = m.import(&(inverse * products[i - 1]));
        inverse *= factors[i];
    }
    values[0] = m.import(&inverse);
}

/// Canonical Montgomery words under the kernels `K`: the form of the public types.
#[derive(Debug)]
pub struct Integer<P, K, const N: usize>(K, PhantomData<fn() -> P>);

impl<P, K: Copy, const N: usize> Integer<P, K, N> {
    /// The kernels.
    #[inline(always)]
    pub fn kernels(self) -> K {
        self.0
    }
}

impl<P, K: Copy, const N: usize> Clone for Integer<P, K, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P, K: Copy, const N: usize> Copy for Integer<P, K, N> {}

impl<P, K: Default, const N: usize> Default for Integer<P, K, N> {
    fn default() -> Self {
        Self(K::default(), PhantomData)
    }
}

impl<P: PrimeParams<N>, K: Kernels<N>, const N: usize> Form for Integer<P, K, N> {
    type Field = crate::Fp<P, N>;
    type Element = [u64; N];

    #[inline(always)]
    fn detect() -> Option<Self> {
        K::detect().map(|kernels| Self(kernels, PhantomData))
    }

    #[inline(always)]
    fn import_element(self, x: &[u64; N]) -> [u64; N] {
        *x
    }

    #[inline(always)]
    fn export_element(self, x: &[u64; N]) -> [u64; N] {
        *x
    }

    #[inline]
    fn negate_element(self, x: &mut [u64; N]) {
        *x = Long::ZERO.minus(&Long::new(x)).lift(&P::MODULUS.p);
    }
}

/// Evaluates `$body` with `$m` bound to the best integer [`Form`] of a [`BaseField`]: for short work.
macro_rules! with_integer_form {
    ($field:ty, |$m:ident| $body:expr) => {{
        use $crate::internal::{BaseField, Form};
        if let Some($m) = <<$field as BaseField>::Adx as Form>::detect() {
            $body
        } else if let Some($m) = <<$field as BaseField>::Comba as Form>::detect() {
            $body
        } else {
            let $m = <<$field as BaseField>::Portable>::default();
            $body
        }
    }};
}
pub(crate) use with_integer_form;

/// Evaluates `$body` with `$m` bound to the best [`Form`] of a [`BaseField`]: for long routines.
macro_rules! with_form {
    ($field:ty, |$m:ident| $body:expr) => {
        match <<$field as $crate::internal::BaseField>::Avx2 as $crate::internal::Form>::detect() {
            Some($m) => $body,
            None => $crate::internal::with_integer_form!($field, |$m| $body),
        }
    };
}
pub(crate) use with_form;
