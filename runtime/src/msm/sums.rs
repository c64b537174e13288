//! Sums of affine points by key, in rounds that share one inversion and fill every lane.
//!
//! Entries stream in order of key through a small working set. A round adds each to its neighbour of the
//! same key, so crowded keys fill rounds as well as evenly spread ones do.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use ff::Field;

use crate::arch::prefetch;
use crate::field::{FieldForm, Value, invert_together, negate_in, one_in};
use crate::form::Form;
use crate::point::{Affine, AffinePoint, Curve, GroupParams, Projective, SumRoutines};
use crate::words::Array;

/// The working set stays in the second-level cache, and an inversion costs a round about 3%.
const WORKING_POINTS: usize = 1536;

type Coordinates<G, M> = AffinePoint<<G as GroupParams>::Base, M>;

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
pub(super) struct Sums<G: Curve, M: Form> {
    pub(super) keys: Vec<usize>,
    pub(super) points: Vec<Coordinates<G, M>>,
}

/// A partial sum in the working set.
#[derive(Clone, Copy)]
struct Partial {
    key: u32,
    slot: usize,
}

/// Adds affine points in batches, with buffers that successive sums reuse.
pub(super) struct BatchAdder<G: Curve, M: Form> {
    m: M,
    entries: Vec<Entry>,
    sorted: Vec<Entry>,
    slots: Vec<Coordinates<G, M>>,
    free_slots: Vec<usize>,
    slopes: Vec<Value<G::Base, M::Batch>>,
}

impl<G: Curve + SumRoutines<<M as Form>::Batch>, M: FieldForm<Field = G::Prime>> BatchAdder<G, M> {
    pub(super) fn new(m: M) -> Self {
        Self {
            m,
            entries: Vec::new(),
            sorted: Vec::new(),
            slots: Vec::new(),
            free_slots: Vec::new(),
            slopes: Vec::new(),
        }
    }

    /// `list` appends the entries, whose keys are below `keys`.
    pub(super) fn sum(
        &mut self,
        points: &[Coordinates<G, M>],
        keys: usize,
        list: impl FnOnce(&mut Vec<Entry>),
    ) -> Sums<G, M> {
        self.entries.clear();
        list(&mut self.entries);
        self.sum_entries(points, keys)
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
    fn sum_entries(&mut self, points: &[Coordinates<G, M>], keys: usize) -> Sums<G, M> {
        let in_use = self.sort(keys);
        let mut sums = Sums { keys: Vec::with_capacity(in_use), points: Vec::with_capacity(in_use) };
        let (mut working, mut kept, mut pairs, mut read) = (Vec::<Partial>::new(), Vec::new(), Vec::new(), 0);
        while read < self.sorted.len() || !working.is_empty() {
            let end = self.sorted.len().min(read + WORKING_POINTS - working.len());
            self.admit(points, read..end, &mut working);
            read = end;

            let still_arriving = self.sorted.get(read).map(|entry| entry.key);
            for run in working.chunk_by(|a, b| a.key == b.key) {
                match *run {
                    [Partial { key, slot }] if Some(key) != still_arriving => {
                        sums.keys.push(key as usize);
                        sums.points.push(self.slots[slot]);
                        self.free_slots.push(slot);
                    }
                    _ => {
                        pairs.extend(run.as_chunks().0.iter().map(|[p, q]| [p.slot, q.slot]));
                        kept.extend(run.iter().step_by(2));
                    }
                }
            }
            self.free_slots.extend(pairs.iter().map(|[_, q]| q));
            if !self.add_distinct(&pairs, points, read) {
                let cancelled = self.add_with_coincidences(&mut pairs);
                kept.retain(|partial: &Partial| cancelled.binary_search(&partial.slot).is_err());
                self.free_slots.extend(cancelled);
            }
            core::mem::swap(&mut working, &mut kept);
            kept.clear();
            pairs.clear();
        }
        sums
    }

    /// Copies the points of these entries into the working set.
    #[inline(never)]
    fn admit(&mut self, points: &[Coordinates<G, M>], entries: Range<usize>, working: &mut Vec<Partial>) {
        // A branch on each sign would be mispredicted half of the time.
        let (mut negated, mut count) = ([0; WORKING_POINTS], 0);
        for &Entry { key, signed_index } in &self.sorted[entries] {
            let slot = self.free_slots.pop().unwrap_or_else(|| {
                self.slots.push([Array::ZERO; 2]);
                self.slots.len() - 1
            });
            self.slots[slot] = points[signed_index as usize >> 1];
            (negated[count], count) = (slot as u16, count + (signed_index & 1) as usize);
            working.push(Partial { key, slot });
        }
        negated[..count].iter().for_each(|&slot| negate_in(self.m, &mut self.slots[usize::from(slot)][1]));
    }

    /// Puts one side of a few pairs into the lanes. Spare lanes repeat the last pair.
    #[inline(always)]
    fn pack(&self, batch: &mut Coordinates<G, M::Batch>, pairs: &[[usize; 2]], side: usize) {
        let points = self.m.each(|lane| &self.slots[pairs[lane.min(pairs.len() - 1)][side]]);
        for (i, coordinate) in batch.iter_mut().enumerate() {
            self.m.pack(coordinate, |lane| &points[lane][i]);
        }
    }

    /// Adds the second slot of each pair to the first. If any pair shares its `x`, changes nothing and fails.
    ///
    /// Meanwhile it fetches the `points` of the entries from `next` on, which lie all over memory.
    #[inline(never)]
    fn add_distinct(&mut self, pairs: &[[usize; 2]], points: &[Coordinates<G, M>], next: usize) -> bool {
        if pairs.is_empty() {
            return true;
        }
        let (m, groups) = (self.m, pairs.chunks(M::LANES));
        if self.slopes.len() < groups.len() {
            self.slopes.resize(groups.len(), Array::ZERO);
        }
        let (mut p, mut q, mut product) = ([Array::ZERO; 2], [Array::ZERO; 2], Array::ZERO);
        let mut lanes = m.repeat(one_in::<G::Base, M>(m));
        m.pack(&mut product, |lane| &lanes[lane]);
        for (i, group) in groups.clone().enumerate() {
            self.pack(&mut p, group, 0);
            self.pack(&mut q, group, 1);
            G::start_affine_sum(m.batch(), &mut product, &mut self.slopes[i], &p, &q);
        }

        m.unpack(&product, lanes.as_mut());
        let mut inverses = m.each(|lane| m.export::<G::Base>(&lanes[lane]));
        if inverses.as_ref().iter().any(Field::is_zero_vartime) {
            return false;
        }
        invert_together(inverses.as_mut(), m.repeat(G::Base::ZERO).as_mut());
        lanes = m.each(|lane| m.import(&inverses[lane]));
        m.pack(&mut product, |lane| &lanes[lane]);

        let mut upcoming = self.sorted[next..].iter().map(|entry| &points[entry.signed_index as usize >> 1]);
        for (i, group) in groups.enumerate().rev() {
            upcoming.by_ref().take(M::LANES).for_each(prefetch);
            self.pack(&mut p, group, 0);
            self.pack(&mut q, group, 1);
            G::finish_affine_sum(m.batch(), &mut product, &self.slopes[i], &mut p, &q);
            for (coordinate, batch) in p.iter().enumerate() {
                m.unpack(batch, lanes.as_mut());
                group.iter().zip(lanes.as_ref()).for_each(|(&[slot, _], lane)| self.slots[slot][coordinate] = *lane);
            }
        }
        true
    }

    /// The rare round in which some points are equal or opposite. Returns the slots whose sum is the
    /// identity, in order.
    #[cold]
    fn add_with_coincidences(&mut self, pairs: &mut Vec<[usize; 2]>) -> Vec<usize> {
        let m = self.m;
        let (mut slots, mut sums) = (Vec::new(), Vec::new());
        pairs.retain(|&pair| {
            let coordinates = |i: usize| pair.map(|slot| m.export::<G::Base>(&self.slots[slot][i]));
            let [x, other_x] = coordinates(0);
            if x == other_x {
                let [y, other_y] = coordinates(1);
                let point = Projective::from(Affine::<G>::from_coordinates_unchecked(x, y));
                sums.push(if y == other_y { point.double() } else { Projective::identity() });
                slots.push(pair[0]);
            }
            x != other_x
        });
        let added = self.add_distinct(pairs, &[], self.sorted.len());
        debug_assert!(added, "the remaining pairs differ in x");

        let (mut affine, mut cancelled) = (vec![Affine::identity(); sums.len()], Vec::new());
        Projective::batch_normalize(&sums, &mut affine);
        for (slot, sum) in slots.into_iter().zip(affine) {
            if sum.is_infinity().into() { cancelled.push(slot) } else { self.slots[slot] = sum.import(m) }
        }
        cancelled.sort_unstable();
        cancelled
    }
}
