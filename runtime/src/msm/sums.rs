//! Sums of affine points by key.
//!
//! Entries stream in order of key through a small working set. A round adds each to its neighbour of the
//! same key, so crowded keys fill rounds as well as evenly spread ones do.

use alloc::vec;
use alloc::vec::Vec;

use super::round::{Adder, Borrowed};
use super::values::Coordinates;
use crate::arch::{Packing, prefetch};
use crate::field::{SumForm, Value};
use crate::point::{AffineSums, Curve, GroupParams};
use crate::words::Array;

/// The working set stays in the second-level cache, and an inversion costs a round about 3%.
const WORKING_POINTS: usize = 1536;
/// Marks the index of a sum from the last round, rather than of a point of the list.
const IS_SUM: u32 = 1 << 31;

/// Points, and the `y` of their negatives.
pub(super) type Bases<'a, G, S> = (&'a [Coordinates<G, S>], &'a [Value<<G as GroupParams>::Base, S>]);

/// A point of some list, perhaps negated, that belongs to a key's sum.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u32,
    signed_index: u32,
}

impl Entry {
    #[inline(always)]
    pub(super) fn new(key: usize, index: usize, is_negated: bool) -> Self {
        Self { key: key as u32, signed_index: (index as u32) << 1 | u32::from(is_negated) }
    }
}

/// The sums that are not the identity, in no particular order.
pub(super) struct Sums<G: Curve, M: SumForm> {
    pub(super) keys: Vec<usize>,
    pub(super) points: Vec<Coordinates<G, M>>,
}

/// Adds affine points in batches, with buffers that successive sums reuse.
pub(super) struct BatchAdder<G: Curve, M: SumForm> {
    adder: Adder<G, M>,
    entries: Vec<Entry>,
    sorted: Vec<Entry>,
    /// The sums of the last round, and those of this one.
    rounds: [Vec<Coordinates<G, M>>; 2],
}

impl<G: Curve, M: AffineSums<G>> BatchAdder<G, M> {
    pub(super) fn new(m: M) -> Self {
        Self { adder: Adder::new(m), entries: Vec::new(), sorted: Vec::new(), rounds: Default::default() }
    }

    /// `list` appends the entries, whose keys are below `keys`. If any is negated, `negated` has `-y` for each point.
    pub(super) fn sum(
        &mut self,
        (points, negated): Bases<'_, G, M>,
        keys: usize,
        list: impl FnOnce(&mut Vec<Entry>),
    ) -> Sums<G, M> {
        self.entries.clear();
        list(&mut self.entries);
        self.sum_entries(points, negated, keys)
    }

    /// A counting sort. Returns the number of keys in use.
    fn sort(&mut self, keys: usize) -> usize {
        let mut starts = vec![0u32; keys];
        self.entries.iter().for_each(|entry| starts[entry.key as usize] += 1);
        let in_use = starts.iter().filter(|&&count| count > 0).count();
        starts.iter_mut().fold(0, |start, count| start + core::mem::replace(count, start));
        self.sorted.resize(self.entries.len(), Entry::default());
        for &entry in &self.entries {
            let next = &mut starts[entry.key as usize];
            self.sorted[*next as usize] = entry;
            *next += 1;
        }
        in_use
    }

    #[inline(never)]
    fn sum_entries(&mut self, points: &[Coordinates<G, M>], negated: &[Value<G::Base, M>], keys: usize) -> Sums<G, M> {
        let in_use = self.sort(keys);
        let mut sums = Sums { keys: Vec::with_capacity(in_use), points: Vec::with_capacity(in_use) };
        let (mut working, mut kept, mut pairs, mut unread) = (Vec::new(), Vec::new(), Vec::new(), &self.sorted[..]);
        while !unread.is_empty() || !working.is_empty() {
            let arrivals;
            (arrivals, unread) = unread.split_at(unread.len().min(WORKING_POINTS - working.len()));
            working.extend_from_slice(arrivals);
            // The sums of pairs fill whole batches, and after them stand the earlier sums that found no neighbour.
            let [earlier, later] = &mut self.rounds;
            let mut unpaired = (working.len() / 2).next_multiple_of(M::Packing::COUNT);
            later.resize(later.len().max(unpaired), [Array::ZERO; 2]);
            let point = |signed_index: u32| -> Borrowed<'_, G, M> {
                let index = (signed_index & !IS_SUM) as usize >> 1;
                let [x, y] = &(if signed_index & IS_SUM == 0 { points } else { &earlier[..] })[index];
                // A branch on each sign would be mispredicted half of the time.
                [x, core::hint::select_unpredictable(signed_index & 1 == 1, negated.get(index).unwrap_or(y), y)]
            };
            let sum_at = |key: u32, place: usize| Entry { key, signed_index: IS_SUM | (place as u32) << 1 };

            let (still_arriving, mut rest) = (unread.first().map(|entry| entry.key), &working[..]);
            let mut previous = None;
            while let [entry @ Entry { key, signed_index }, after @ ..] = rest {
                let has_company = previous.replace(*key) == Some(*key) || still_arriving == Some(*key);
                rest = after;
                if let Some(next) = after.first().filter(|next| next.key == *key) {
                    kept.push(sum_at(*key, pairs.len()));
                    pairs.push([*signed_index, next.signed_index]);
                    rest = &after[1..];
                } else if !has_company {
                    sums.keys.push(*key as usize);
                    sums.points.push(point(*signed_index).map(|coordinate| *coordinate));
                } else if signed_index & IS_SUM == 0 {
                    kept.push(*entry);
                } else {
                    later.resize(later.len().max(unpaired + 1), [Array::ZERO; 2]);
                    later[unpaired] = point(*signed_index).map(|coordinate| *coordinate);
                    kept.push(sum_at(*key, unpaired));
                    unpaired += 1;
                }
            }

            // The points of the next round lie all over memory.
            let mut upcoming = unread.chunks(M::Packing::COUNT);
            let fetch = &mut || {
                upcoming
                    .next()
                    .into_iter()
                    .flatten()
                    .flat_map(|x| point(x.signed_index))
                    .for_each(|x| prefetch(x, false))
            };
            let batches = pairs.len().next_multiple_of(M::Packing::COUNT);
            let cancelled = self.adder.add(&mut later[..batches], &mut pairs, point, fetch);
            if !cancelled.is_empty() {
                let place = |entry: &Entry| (entry.signed_index ^ IS_SUM) as usize >> 1;
                kept.retain(|entry| cancelled.binary_search(&place(entry)).is_err());
            }
            self.rounds.swap(0, 1);
            core::mem::swap(&mut working, &mut kept);
            kept.clear();
            pairs.clear();
        }
        sums
    }
}
