//! The forms in which back ends hold field elements, and the choice among them.
//!
//! A long routine dispatches once, imports its arguments, stays in one form and exports its result.

use core::marker::PhantomData;

use super::backend::Avx2;
use super::{Kernels, Long, PrimeParams};

/// The most computations that any back end runs side by side.
pub const MOST_LANES: usize = 4;

/// An element of the prime field as some back end holds it.
pub trait Element: Copy + Send + Sync + 'static {
    /// Zero, which is all zero bits in every form.
    const ZERO: Self;
    /// The bits, for selecting by masks.
    fn words(&self) -> &[u64];
    /// The bits, for selecting by masks.
    fn words_mut(&mut self) -> &mut [u64];
}

/// The words of an integer.
pub trait Limbs: Element {
    /// Those of several, one after another.
    fn flatten(integers: &[Self]) -> &[u64];
}

impl<const N: usize> Limbs for [u64; N] {
    #[inline(always)]
    fn flatten(integers: &[Self]) -> &[u64] {
        integers.as_flattened()
    }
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
pub trait BaseField: ff::PrimeField + super::Residue + TowerField<Prime = Self> {
    /// Canonical Montgomery words.
    type Limbs: Limbs;
    /// The form of the integer back ends.
    type Integer: Form<Field = Self, Element = Self::Limbs, Batch = Self::Integer> + Default;
    /// The form of the `avx2` back end; the integer one for a field that has no vector kernels.
    type Avx2: Form<Field = Self, Batch = Self::Avx2Batch>;
    /// Its batched form.
    type Avx2Batch: Arithmetic<Field = Self>;

    /// The plain words of the prime.
    const PRIME: &'static Self::Limbs;
    /// The bytes of a hash that make one element: `L` in RFC 9380.
    const HASH_BYTES: usize;
    /// Which SHA-2 hashes by default: 256, 384 or 512.
    const SHA2_BITS: u32;

    /// The element with these words.
    fn from_montgomery(limbs: Self::Limbs) -> Self;
    /// The element's words.
    fn montgomery(&self) -> &Self::Limbs;
    /// The element with this plain value, which must be below the prime.
    fn from_plain(limbs: &Self::Limbs) -> subtle::CtOption<Self>;
    /// The words of the element's plain value.
    fn plain(&self) -> Self::Limbs;
    /// Reads [`Self::HASH_BYTES`] bytes as a big-endian integer, modulo the prime.
    fn from_hash(read: &mut impl FnMut(&mut [u8])) -> Self;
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
    /// Whether the element has no square root.
    fn is_nonsquare(&self) -> subtle::Choice;
    /// Whether each `x` is a square, and `1/√x` if so, or else `1/√(x·NONSQUARE)`. Zero gives nothing of meaning.
    fn inverse_roots<const K: usize>(values: [Self; K]) -> [(subtle::Choice, Self); K];
}

/// The Montgomery words of every coefficient of an element of `F`.
pub type Raw<F> = <F as TowerField>::Array<<<F as TowerField>::Prime as BaseField>::Limbs>;

/// An element of `F` in the form `M`.
pub type Value<F, M> = <F as TowerField>::Array<<M as Arithmetic>::Element>;

/// What generated routines work on: one element of a prime field, or one for each of several computations.
/// A value is proof that the back end may run.
pub trait Arithmetic: Copy + 'static {
    /// The prime field.
    type Field: BaseField;
    /// One of its elements, in every lane.
    type Element: Element;

    /// 1.
    fn one(self) -> Self::Element;
    /// `x = -x`.
    fn negate_element(self, x: &mut Self::Element);
    /// Inverts `K` values of any level of the tower, with one inversion. Zero stays zero.
    fn invert_all<F: TowerField<Prime = Self::Field>, const K: usize>(self, values: &mut [Value<F, Self>; K]);
}

/// How one back end holds single elements of a prime field.
pub trait Form: Arithmetic {
    /// The same back end on [`Self::LANES`] computations at once.
    type Batch: Arithmetic<Field = Self::Field>;
    /// How many computations a batch holds: at most [`MOST_LANES`].
    const LANES: usize;

    /// `None` unless the back end in use may run this form's routines now.
    fn detect() -> Option<Self>;
    /// The proof that vector instructions may run, if elements are whole vectors.
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        None
    }
    /// Into this form.
    fn import_element(self, x: &<Self::Field as BaseField>::Limbs) -> Self::Element;
    /// Out of this form.
    fn export_element(self, x: &Self::Element) -> <Self::Field as BaseField>::Limbs;
    /// [`Self::import_element`], up to a factor that is the same for every element.
    #[inline(always)]
    fn import_scaled(self, x: &<Self::Field as BaseField>::Limbs) -> Self::Element {
        self.import_element(x)
    }
    /// [`Self::export_element`], up to the inverse of that factor.
    #[inline(always)]
    fn export_scaled(self, x: &Self::Element) -> <Self::Field as BaseField>::Limbs {
        self.export_element(x)
    }
    /// The proof that batched routines may run.
    fn batch(self) -> Self::Batch;
    /// Puts the first [`Self::LANES`] of these elements side by side.
    fn pack_element(self, batch: &mut <Self::Batch as Arithmetic>::Element, lanes: [&Self::Element; MOST_LANES]);
    /// Sets the first [`Self::LANES`] of these elements.
    fn unpack_element(self, batch: &<Self::Batch as Arithmetic>::Element, lanes: [&mut Self::Element; MOST_LANES]);

    /// [`Self::pack_element`] for each coefficient.
    #[inline(always)]
    fn pack<A: Array<Self::Element>>(
        self,
        batch: &mut impl Array<<Self::Batch as Arithmetic>::Element>,
        lanes: [&A; MOST_LANES],
    ) {
        for (i, coefficient) in batch.as_mut().iter_mut().enumerate() {
            self.pack_element(coefficient, lanes.map(|lane| &lane.as_ref()[i]));
        }
    }

    /// [`Self::unpack_element`] for each coefficient.
    #[inline(always)]
    fn unpack<A: Array<Self::Element>>(
        self,
        batch: &impl Array<<Self::Batch as Arithmetic>::Element>,
        mut lanes: [&mut A; MOST_LANES],
    ) {
        for (i, coefficient) in batch.as_ref().iter().enumerate() {
            self.unpack_element(coefficient, lanes.each_mut().map(|lane| &mut lane.as_mut()[i]));
        }
    }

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

/// Inverts every value with one inversion, by Montgomery's trick. Zero stays zero.
pub(crate) fn invert_together<F: ff::Field>(values: &mut [F], scratch: &mut [F]) {
    let nonzero = |x: &F| F::conditional_select(x, &F::ONE, x.is_zero());
    let Some(first) = values.first() else { return };
    let mut product = nonzero(first);
    for (x, before) in values.iter().zip(&mut *scratch).skip(1) {
        *before = product;
        product *= nonzero(x);
    }
    let mut inverse = product.invert().unwrap_or(F::ZERO);
    for (i, (x, before)) in values.iter_mut().zip(scratch).enumerate().rev() {
        let own = if i == 0 { inverse } else { inverse * *before };
        if i > 0 {
            inverse *= nonzero(x);
        }
        x.conditional_assign(&own, !x.is_zero());
    }
}

/// [`Arithmetic::invert_all`] for a form of one lane.
#[inline(never)]
pub(super) fn invert_exported<F: TowerField<Prime = M::Field>, M: Form, const K: usize>(
    m: M,
    values: &mut [Value<F, M>; K],
) {
    let mut exported: [F; K] = values.each_ref().map(|x| m.export(x));
    invert_together(&mut exported, &mut [F::ZERO; K]);
    *values = exported.each_ref().map(|x| m.import(x));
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

impl<P: PrimeParams<N>, K: Kernels<N>, const N: usize> Arithmetic for Integer<P, K, N> {
    type Field = crate::Fp<P, N>;
    type Element = [u64; N];

    #[inline]
    fn one(self) -> [u64; N] {
        P::ONE
    }

    #[inline]
    fn negate_element(self, x: &mut [u64; N]) {
        *x = Long::ZERO.minus(&Long::new(x)).lift(&P::MODULUS.p);
    }

    fn invert_all<F: TowerField<Prime = Self::Field>, const COUNT: usize>(self, values: &mut [Value<F, Self>; COUNT]) {
        invert_exported::<F, Self, COUNT>(self, values);
    }
}

impl<P: PrimeParams<N>, K: Kernels<N>, const N: usize> Form for Integer<P, K, N> {
    type Batch = Self;
    const LANES: usize = 1;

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

    #[inline(always)]
    fn batch(self) -> Self {
        self
    }

    #[inline(always)]
    fn pack_element(self, batch: &mut [u64; N], [only, ..]: [&[u64; N]; MOST_LANES]) {
        *batch = *only;
    }

    #[inline(always)]
    fn unpack_element(self, batch: &[u64; N], [only, ..]: [&mut [u64; N]; MOST_LANES]) {
        *only = *batch;
    }
}

/// Evaluates `$body` with `$m` bound to the integer [`Form`] of a [`BaseField`]: for short work.
macro_rules! with_integer_form {
    ($field:ty, |$m:ident| $body:expr) => {{
        let $m = <<$field as $crate::internal::BaseField>::Integer>::default();
        $body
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
