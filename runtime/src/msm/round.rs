//! One round of affine additions, which share an inversion and fill every lane.

use alloc::vec;
use alloc::vec::Vec;

use ff::Field;

use super::values::{Coordinates, enter, enter_points, leave, pack, unpack};
use crate::arch::{Packing, prefetch};
use crate::field::{SumForm, Value, invert_together};
use crate::point::{Affine, AffineSums, Curve, GroupParams, Projective};
use crate::words::Array;

/// The coordinates of a point, wherever they lie.
pub(super) type Borrowed<'a, G, S> = [&'a Value<<G as GroupParams>::Base, S>; 2];

/// What the start of a sum in each lane leaves for its finish.
struct Started<G: Curve, S: SumForm> {
    points: [Coordinates<G, S::Sums>; 2],
    slope: Value<G::Base, S::Sums>,
}

/// Its buffer serves one round after another.
pub(super) struct Adder<G: Curve, S: SumForm> {
    s: S,
    one: Value<G::Base, S>,
    started: Vec<Started<G, S>>,
}

impl<G: Curve, S: AffineSums<G>> Adder<G, S> {
    pub(super) fn new(s: S) -> Self {
        Self { s, one: enter(s, &G::Base::ONE), started: Vec::new() }
    }

    /// Sets the first `sums` to those of the pairs, and may spoil the rest of their last batch. Returns the places of
    /// those that are the identity, in order. It calls `meanwhile` after each batch.
    pub(super) fn add<'a, T: Copy>(
        &mut self,
        sums: &mut [Coordinates<G, S>],
        pairs: &mut [[T; 2]],
        point: impl Fn(T) -> Borrowed<'a, G, S> + Copy,
        meanwhile: &mut dyn FnMut(),
    ) -> Vec<usize> {
        if pairs.is_empty() || self.add_distinct(sums, pairs, point, meanwhile) {
            return Vec::new();
        }
        // Rarely, some points are equal or opposite. Another pair takes their place in the lanes.
        let (s, mut places, mut exceptions) = (self.s, Vec::new(), Vec::new());
        let mut distinct = None;
        for (place, &pair) in pairs.iter().enumerate() {
            let coordinates = |i: usize| pair.map(|source| leave::<G::Base, S>(s, point(source)[i]));
            let [x, other_x] = coordinates(0);
            if x != other_x {
                distinct = Some(pair);
                continue;
            }
            let [y, other_y] = coordinates(1);
            let point = Projective::<G>::from_weierstrass([x, y]);
            exceptions.push(if y == other_y { point.double() } else { Projective::identity() });
            places.push(place);
        }
        if let Some(distinct) = distinct {
            places.iter().for_each(|&place| pairs[place] = distinct);
            let added = self.add_distinct(sums, pairs, point, meanwhile);
            debug_assert!(added, "the remaining pairs differ in x");
        }
        let mut affine = vec![Affine::identity(); exceptions.len()];
        Projective::batch_normalize(&exceptions, &mut affine);
        places.iter().zip(enter_points(s, affine.iter())).for_each(|(&place, sum)| sums[place] = sum);
        places.into_iter().zip(affine).filter(|(_, sum)| sum.is_infinity().into()).map(|(place, _)| place).collect()
    }

    /// Fails, and changes no sum, if any pair shares its `x`.
    #[inline(never)]
    fn add_distinct<'a, T: Copy>(
        &mut self,
        sums: &mut [Coordinates<G, S>],
        pairs: &[[T; 2]],
        point: impl Fn(T) -> Borrowed<'a, G, S>,
        meanwhile: &mut dyn FnMut(),
    ) -> bool {
        let (s, (batches, packing), groups) = (self.s, self.s.proofs(), pairs.chunks(S::Packing::COUNT));
        if self.started.len() < groups.len() {
            self.started.resize_with(groups.len(), || Started { points: [[Array::ZERO; 2]; 2], slope: Array::ZERO });
        }
        let (started, mut product) = (&mut self.started[..groups.len()], Array::ZERO);
        pack::<G::Base, S>(s, &mut product, |_| &self.one);
        let mut upcoming = groups.clone().skip(1);
        for (Started { points, slope }, group) in started.iter_mut().zip(groups) {
            for (side, batch) in points.iter_mut().enumerate() {
                // Spare lanes repeat the last pair.
                let lanes = S::Packing::each(|lane| point(group[lane.min(group.len() - 1)][side]));
                (0..2).for_each(|i| pack::<G::Base, S>(s, &mut batch[i], |lane| lanes[lane][i]));
            }
            for &source in upcoming.next().unwrap_or_default().as_flattened() {
                point(source).into_iter().for_each(|x| prefetch(x, true));
            }
            S::start(batches, &mut product, slope, &points[0], &points[1]);
        }

        let mut inverses = unpack::<G::Base, S>(s, &product);
        if inverses.as_ref().iter().any(Field::is_zero_vartime) {
            return false;
        }
        invert_together(inverses.as_mut(), S::Packing::each(|_| G::Base::ZERO).as_mut());
        let inverses = S::Packing::each(|lane| enter(s, &inverses[lane]));
        pack::<G::Base, S>(s, &mut product, |lane| &inverses[lane]);

        for (Started { points: [p, q], slope }, sums) in
            started.iter_mut().zip(sums.chunks_mut(S::Packing::COUNT)).rev()
        {
            meanwhile();
            S::finish(batches, &mut product, slope, p, q);
            for (i, coordinate) in p.iter().enumerate() {
                for (j, coefficient) in coordinate.as_ref().iter().enumerate() {
                    packing.unpack(coefficient, sums, |sum| &mut sum[i].as_mut()[j]);
                }
            }
        }
        true
    }
}
