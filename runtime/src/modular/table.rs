//! Tables of residues that are read by a secret index.

use super::words::{Buffer, VECTOR};
use crate::internal::any_width::with_widest_vectors;

/// The widest index.
pub(super) const MOST_INDEX_BITS: usize = 6;

/// One index for each word of a vector. They differ only if the words belong to different computations.
pub(super) type Indices = [u64; VECTOR];

/// Entries of `stride` words, a multiple of [`VECTOR`].
#[derive(Clone)]
pub(super) struct Table {
    words: Buffer,
    stride: usize,
}

impl Table {
    /// Starts with `first`. `next` gets the entries so far, and sets the one after them.
    pub(super) fn new(first: &[u64], count: usize, mut next: impl FnMut(&mut [u64], &[u64])) -> Self {
        let stride = first.len();
        let mut words = Buffer::padded(first, count * stride);
        for i in 1..count {
            let (known, rest) = words.split_at_mut(i * stride);
            next(&mut rest[..stride], known);
        }
        Self { words, stride }
    }

    pub(super) fn entry_vartime(&self, index: usize) -> &[u64] {
        &self.words[index * self.stride..][..self.stride]
    }

    /// Reads every entry. Neither addresses nor branches depend on the indices.
    pub(super) fn select(&self, to: &mut [u64], indices: Indices) {
        with_widest_vectors(
            #[inline(always)]
            || {
                let mut masks = [[0; VECTOR]; 1 << MOST_INDEX_BITS];
                let masks = &mut masks[..self.words.len() / self.stride];
                // The optimiser must not see a mask as a choice of two values.
                let (indices, one) = core::hint::black_box((indices, 1));
                for (i, mask) in (0u64..).zip(masks.iter_mut()) {
                    *mask = indices.map(|index| ((index ^ i).wrapping_sub(1) >> 63 & one).wrapping_neg());
                }
                let (long, rest) = to[..self.stride].as_chunks_mut::<{ 4 * VECTOR }>();
                let done = long.len() * 4 * VECTOR;
                self.scan(long, 0, masks);
                self.scan(rest.as_chunks_mut::<VECTOR>().0, done, masks);
            },
        );
    }

    /// The words from `start` on, `K` at a time so that their sums stay in registers.
    #[inline(always)]
    fn scan<const K: usize>(&self, to: &mut [[u64; K]], start: usize, masks: &[[u64; VECTOR]]) {
        let words = &*self.words;
        for (i, to) in to.iter_mut().enumerate() {
            let (mut sum, mut at) = ([0; K], start + K * i);
            for mask in masks {
                let part = &words[at..at + K];
                for j in 0..K {
                    sum[j] |= part[j] & mask[j % VECTOR];
                }
                at += self.stride;
            }
            *to = sum;
        }
    }
}
