//! Elements as bare words, for a binding that leaves their memory to its language's collector.
//!
//! The words mean something only to the same pairing in the same process. Nothing here is covered by the compatibility promise.

use super::context::Side;
use super::element::{Element, Marker};
use super::{Fr, Gt, Pairing, Point};
use crate::modular::words::Buffer;

#[doc(hidden)]
impl Fr {
    pub fn words(&self) -> &[u64] {
        &self.residue
    }
}

#[doc(hidden)]
impl<M: Marker> Element<M> {
    /// With whether they are in normal form.
    pub fn words(&self) -> (&[u64], bool) {
        (&self.words, self.is_normal)
    }
}

/// Each undoes `words`, and panics if their number is wrong.
#[doc(hidden)]
impl<L> Pairing<L> {
    pub fn fr_from_words(&self, words: &[u64]) -> Fr {
        let mut residue = Buffer::zeros(self.context.zr.words());
        residue.copy_from_slice(words);
        Fr { context: self.context.clone(), residue }
    }

    pub fn point_from_words(&self, is_in_g1: bool, words: (&[u64], bool)) -> Point {
        self.element_from_words(if is_in_g1 { Side::G1 } else { Side::G2 }, words)
    }

    pub fn gt_from_words(&self, words: (&[u64], bool)) -> Gt {
        self.element_from_words(Side::Gt, words)
    }

    fn element_from_words<M: Marker>(&self, side: Side, (words, is_normal): (&[u64], bool)) -> Element<M> {
        let mut element = Element::identity(&self.context, side);
        element.words.copy_from_slice(words);
        element.is_normal = is_normal;
        element
    }
}
