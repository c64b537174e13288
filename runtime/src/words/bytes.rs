//! Arrays of bytes, and integers in them.

use subtle::{Choice, ConstantTimeEq};

use super::Element;

/// `[u8; N]` for some `N`.
pub trait ByteArray: Copy + Send + Sync + AsRef<[u8]> + AsMut<[u8]> + 'static {
    /// All zeros.
    const ZERO: Self;
}

impl<const N: usize> ByteArray for [u8; N] {
    const ZERO: Self = [0; N];
}

/// An array of bytes that has `Default` at any length, as the traits of `ff` and `group` ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repr<A>(pub A);

/// `N` bytes, as a [`Repr`].
pub type Bytes<const N: usize> = Repr<[u8; N]>;

impl<A: ByteArray> Default for Repr<A> {
    fn default() -> Self {
        Self(A::ZERO)
    }
}

impl<A: ByteArray> AsRef<[u8]> for Repr<A> {
    fn as_ref(&self) -> &[u8] {
        self.0.as_ref()
    }
}

impl<A: ByteArray> AsMut<[u8]> for Repr<A> {
    fn as_mut(&mut self) -> &mut [u8] {
        self.0.as_mut()
    }
}

impl<A: ByteArray> ConstantTimeEq for Repr<A> {
    fn ct_eq(&self, other: &Self) -> Choice {
        equal_bytes(self.as_ref(), other.as_ref())
    }
}

impl<const N: usize> From<[u8; N]> for Bytes<N> {
    fn from(bytes: [u8; N]) -> Self {
        Self(bytes)
    }
}

impl<const N: usize> From<Bytes<N>> for [u8; N] {
    fn from(bytes: Bytes<N>) -> Self {
        bytes.0
    }
}

/// Whether two strings of one length are equal. `subtle` would pay for a barrier at every byte.
pub(crate) fn equal_bytes(a: &[u8], b: &[u8]) -> Choice {
    a.iter().zip(b).fold(0, |bits, (a, b)| bits | (a ^ b)).ct_eq(&0)
}

/// Fills `bytes`, which come lowest first, from the words and then with zeros.
#[inline]
pub(crate) fn write_words<'a>(bytes: impl Iterator<Item = &'a mut u8>, words: &[u64]) {
    for (i, byte) in bytes.enumerate() {
        *byte = words.get(i / 8).map_or(0, |word| (word >> (i % 8 * 8)) as u8);
    }
}

/// The integer with these bytes, lowest first, and whether it fits.
#[inline]
pub(crate) fn read_words<'a, L: Element>(bytes: impl Iterator<Item = &'a u8>) -> (L, Choice) {
    let (mut limbs, mut excess) = (L::ZERO, 0);
    for (i, &byte) in bytes.enumerate() {
        match limbs.words_mut().get_mut(i / 8) {
            Some(word) => *word |= u64::from(byte) << (i % 8 * 8),
            None => excess |= byte,
        }
    }
    (limbs, excess.ct_eq(&0))
}
