//! Arrays of words and bytes, and masks over them. All else is built on these.

mod bytes;
mod mask;
mod poly;
#[cfg(feature = "modular")]
pub(crate) mod scratch;

pub use bytes::{ByteArray, Bytes, Repr};
pub(crate) use bytes::{equal_bytes, read_words, write_words};
pub(crate) use mask::{Mask, equal, opaque, words};
pub use poly::{Poly, Polynomial};

/// An integer, or a coefficient of a field element as some back end holds it.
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
    /// The same, to write to.
    fn flatten_mut(integers: &mut [Self]) -> &mut [u64];
}

impl<const N: usize> Limbs for [u64; N] {
    #[inline(always)]
    fn flatten(integers: &[Self]) -> &[u64] {
        integers.as_flattened()
    }

    #[inline(always)]
    fn flatten_mut(integers: &mut [Self]) -> &mut [u64] {
        integers.as_flattened_mut()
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

/// `[A; K]` for some `K`: the few field elements that make one entry of a table.
pub trait Entry<A>: Copy + Send + Sync + AsRef<[A]> + AsMut<[A]> + 'static {}

impl<A: Copy + Send + Sync + 'static, const K: usize> Entry<A> for [A; K] {}

/// Wipes field elements in any back end's form.
#[cfg(all(feature = "alloc", feature = "zeroize"))]
pub(crate) fn wipe<E: Element>(values: &mut [impl Array<E>]) {
    use zeroize::Zeroize;
    values.iter_mut().flat_map(|value| value.as_mut()).for_each(|coefficient| coefficient.words_mut().zeroize());
}
