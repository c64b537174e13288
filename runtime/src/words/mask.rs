//! Selection and comparison without branches, on field elements in any form.

use subtle::{Choice, ConstantTimeEq};

use super::{Array, Element};

/// Hides a mask from the optimiser, which would otherwise turn its uses into branches.
#[inline(always)]
pub(crate) fn opaque(mask: u64) -> u64 {
    core::hint::black_box(mask)
}

/// All ones or all zeros, which the optimiser cannot know.
#[derive(Clone, Copy)]
pub(crate) struct Mask(u64);

impl From<Choice> for Mask {
    #[inline(always)]
    fn from(choice: Choice) -> Self {
        Self::from_bit(choice.unwrap_u8().into())
    }
}

impl Mask {
    #[inline(always)]
    pub(crate) fn from_bit(bit: u64) -> Self {
        Self(opaque(bit.wrapping_neg()))
    }

    /// `to = from`, if the mask is set.
    #[inline(always)]
    pub(crate) fn assign<E: Element, A: Array<E>>(self, to: &mut A, from: &A) {
        for (to, from) in to.as_mut().iter_mut().zip(from.as_ref()) {
            for (to, from) in to.words_mut().iter_mut().zip(from.words()) {
                *to ^= (*to ^ from) & self.0;
            }
        }
    }

    /// `to |= from`, if the mask is set.
    #[inline(always)]
    pub(crate) fn merge<E: Element>(self, to: &mut E, from: &E) {
        for (to, from) in to.words_mut().iter_mut().zip(from.words()) {
            *to |= from & self.0;
        }
    }
}

/// Every word of some field elements.
#[inline(always)]
pub(crate) fn words<E: Element, A: Array<E>>(parts: &[A]) -> impl Iterator<Item = u64> {
    parts.iter().flat_map(A::as_ref).flat_map(E::words).copied()
}

/// Whether two lists of one length have the same bits.
#[inline(always)]
pub(crate) fn equal<E: Element, A: Array<E>>(a: &[A], b: &[A]) -> Choice {
    let mut difference = 0;
    for (a, b) in a.iter().zip(b) {
        for (a, b) in a.as_ref().iter().zip(b.as_ref()) {
            difference = a.words().iter().zip(b.words()).fold(difference, |bits, (a, b)| bits | (a ^ b));
        }
    }
    difference.ct_eq(&0)
}
