//! Multi-scalar multiplication by signed buckets (Pippenger's method), with affine additions throughout.
//!
//! Every level is the same operation, a sum of points by key. The points go to one bucket for each window
//! and digit; each bucket goes to the two halves of its digit; each half goes to its bits. Horner's rule
//! then joins the sums of the bits.

use alloc::vec;
use alloc::vec::Vec;

use super::sums::{Bases, BatchAdder, Entry, Sums};
use super::values;
use crate::field::{FieldForm, Residue};
use crate::form::Form;
use crate::multiply::Law;
use crate::point::{AffineSums, BatchRoutines, Curve, Point, PointRoutines, Projective, is_edwards};
use crate::words::Element;

/// Short inputs take several windows at once, up to about so many entries, to share their inversions.
const ENTRIES_AT_ONCE: usize = 1 << 15;
const WIDEST_WINDOW: usize = 16;

/// How scalars are cut. A scalar has `rows` bases, each of which takes the next so many `windows`.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) width: usize,
    pub(super) windows: usize,
    pub(super) rows: usize,
}

impl Cut {
    /// That with the fewest additions. A bucket saves one, and then costs two.
    pub(super) fn best(points: usize, bits: usize, most_rows: usize) -> Self {
        let cut = |width: usize| {
            let windows = (bits / width + 1).div_ceil(most_rows);
            Self { width, windows, rows: (bits / width + 1).div_ceil(windows) }
        };
        let additions = |&Self { width, windows, .. }: &Self| {
            (bits / width + 1) * points + windows * ((1 << (width - 1)) + (width << (width / 2)))
        };
        (2..=WIDEST_WINDOW).map(cut).min_by_key(additions).unwrap_or(cut(WIDEST_WINDOW))
    }
}

/// Booth's recoding, in which a window's top bit counts as negative and once more in the window above.
#[inline]
fn digit(scalar: &[u64], start: usize, width: usize) -> i32 {
    let word = |i: usize| scalar.get(i).map_or(0, |&word| u128::from(word));
    let with_bit_below = match start.checked_sub(1) {
        Some(below) => (word(below / 64) | word(below / 64 + 1) << 64) >> (below % 64),
        None => word(0) << 1,
    };
    let bits = with_bit_below as i32 & ((2 << width) - 1);
    ((bits + 1) >> 1) - (bits >> width << width)
}

/// The form in which the back end of `M` sums points of `G`.
pub(super) type SumForm<G, M> = <G as PointRoutines<M>>::SumForm;

/// The sum of the bases times their parts of the scalars, for each `chunk` of the scalars. It gives at least one.
#[inline(never)]
pub(super) fn sum<G, M>(
    m: M,
    bases: Bases<'_, G, SumForm<G, M>>,
    scalars: &[<G::Scalar as Residue>::Words],
    chunk: usize,
    Cut { width, windows, rows }: Cut,
) -> Vec<Projective<G>>
where
    G: Curve + PointRoutines<M> + BatchRoutines<<M as Form>::Batch>,
    M: FieldForm<Field = G::Prime>,
{
    let (form, at_once) = (SumForm::<G, M>::from(m), (ENTRIES_AT_ONCE / bases.0.len().max(1)).max(1));
    let chunks = scalars.len().div_ceil(chunk).max(1);
    let (mut adder, mut by_bit) = (BatchAdder::<G, _>::new(form), vec![Vec::new(); chunks]);
    for first in (0..windows).step_by(at_once) {
        // A key is a chunk and a window, counted from the first, above the magnitude of a digit.
        let count = at_once.min(windows - first);
        let buckets = adder.sum(bases, (chunks * count) << width, |entries| {
            for (row, window) in (0..rows).flat_map(|row| (0..count).map(move |window| (row, window))) {
                let start = (row * windows + first + window) * width;
                for (index, scalars) in scalars.chunks(chunk).enumerate() {
                    for (i, scalar) in (index * chunk..).zip(scalars) {
                        let digit = digit(scalar.words(), start, width);
                        if digit != 0 {
                            let key = (index * count + window) << width | digit.unsigned_abs() as usize;
                            entries.push(Entry::new(key, i * rows + row, digit < 0));
                        }
                    }
                }
            }
        });
        let halves = [(1 << (width / 2)) - 1, (1 << width) - (1 << (width / 2))];
        let halves = split(&mut adder, &buckets, chunks * count, width, halves.into_iter());
        let Sums { keys, points } = split(&mut adder, &halves, chunks * count, width, (0..width).map(|bit| 1 << bit));
        for (key, point) in keys.into_iter().zip(points) {
            let position = (first + (key >> width) % count) * width + key.trailing_zeros() as usize;
            by_bit[(key >> width) / count].push((position, point));
        }
    }

    let join = |mut by_bit: Vec<(usize, _)>| {
        by_bit.sort_unstable_by_key(|&(position, _)| position);
        let mut total: Point<G::Base, M> = <Projective<G> as Law<M>>::identity(m);
        while let Some((position, point)) = by_bit.pop() {
            if const { is_edwards::<G>() } {
                G::add(m, &mut total, &values::leave_point::<G, _>(form, &point).import(m));
            } else {
                G::add_affine(m, &mut total, &values::convert::<G, _, M>(form, m, &point));
            }
            (by_bit.last().map_or(0, |next| next.0)..position).for_each(|_| G::double(m, &mut total));
        }
        Law::export(m, &total)
    };
    by_bit.into_iter().map(join).collect()
}

/// Sends each sum to the parts of its digit that the masks pick, within its window.
fn split<G, M>(
    adder: &mut BatchAdder<G, M>,
    sums: &Sums<G, M>,
    windows: usize,
    width: usize,
    masks: impl Iterator<Item = usize> + Clone,
) -> Sums<G, M>
where
    G: Curve,
    M: AffineSums<G>,
{
    adder.sum((&sums.points, &[]), windows << width, |entries| {
        for (index, &key) in sums.keys.iter().enumerate() {
            let parts = masks.clone().map(|mask| key & mask).filter(|&part| part != 0);
            entries.extend(parts.map(|part| Entry::new(key >> width << width | part, index, false)));
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_spell_their_scalar_at_every_width() {
        for width in 2..=WIDEST_WINDOW {
            for value in [
                0,
                1,
                (1 << 100) - 1,
                1 << 99,
                0x5_5555_5555_5555_5555_5555_5555,
                0xf_0123_4567_89ab_cdef_8000_7fffu128,
            ] {
                let digits = (0..=100 / width).map(|i| digit(&[value as u64, (value >> 64) as u64], i * width, width));
                assert!(digits.clone().all(|digit| digit.abs() <= 1 << (width - 1)));
                assert_eq!(digits.rev().fold(0, |sum, digit| (sum << width) + i128::from(digit)), value as i128);
            }
        }
    }
}
