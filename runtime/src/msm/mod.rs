//! Multi-scalar multiplication by signed buckets (Pippenger's method), with affine additions throughout.
//!
//! Every level is the same operation, a sum of points by key. The points go to one bucket for each window
//! and digit; each bucket goes to the two halves of its digit; each half goes to its bits. Horner's rule
//! then joins the sums of the bits.

mod sums;

use alloc::vec::Vec;
use core::fmt;

use sums::{BatchAdder, Entry, Sums};

use crate::field::{FieldForm, Residue, with_form};
use crate::form::Form;
use crate::multiply::Law;
use crate::parallel::map_reduce;
use crate::point::{Affine, Curve, Point, PointRoutines, Projective, SumRoutines};
use crate::words::Element;

/// At most so many points are converted at a time, which bounds the memory.
const MOST_POINTS: usize = 1 << 19;
/// Below this, separate multiplications beat the doublings and inversions that buckets cost.
const FEWEST_POINTS: usize = 6;
/// A thread is worth its own buckets from so many points.
const GRAIN: usize = 32;
/// Short inputs take several windows at once, up to about so many entries, to share their inversions.
const ENTRIES_AT_ONCE: usize = 1 << 15;
const WIDEST_WINDOW: usize = 16;

/// A multi-scalar multiplication was not given one scalar for each point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LengthMismatch {
    /// The number of points.
    pub points: usize,
    /// The number of scalars.
    pub scalars: usize,
}

impl fmt::Display for LengthMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "each point needs one scalar, but there are {} points and {} scalars", self.points, self.scalars)
    }
}

impl core::error::Error for LengthMismatch {}

impl<G: Curve> Projective<G> {
    /// The sum of each point times its scalar. The time and the memory accessed depend on both.
    ///
    /// # Errors
    ///
    /// If the slices differ in length.
    pub fn msm_vartime(points: &[Affine<G>], scalars: &[G::Scalar]) -> Result<Self, LengthMismatch> {
        if points.len() != scalars.len() {
            return Err(LengthMismatch { points: points.len(), scalars: scalars.len() });
        }
        if points.len() < FEWEST_POINTS {
            return Ok(points.iter().zip(scalars).map(|(point, scalar)| Self::from(point).mul_vartime(scalar)).sum());
        }
        Ok(Self::msm_by_buckets_vartime(points, scalars))
    }

    /// For slices of one length. It uses no endomorphism, so outside the subgroup too it gives the sum of the plain
    /// multiples. Where two partial sums differ by a point of order 2, it gives a value that is not on the curve.
    #[doc(hidden)]
    pub fn msm_by_buckets_vartime(points: &[Affine<G>], scalars: &[G::Scalar]) -> Self {
        let length = points.len().div_ceil(points.len().div_ceil(MOST_POINTS).max(1)).max(1);
        let parts = points.chunks(length).zip(scalars.chunks(length)).map(|(points, scalars)| {
            let part = |range: core::ops::Range<usize>| {
                with_form!(G::Prime, |m| by_buckets(m, &points[range.clone()], &scalars[range.clone()]))
            };
            map_reduce(points.len(), GRAIN, part, |a, b| a + b)
        });
        parts.sum()
    }
}

/// The width of window that takes the fewest additions. A bucket saves one, and then costs two.
pub(crate) fn best_width(points: usize, bits: usize) -> usize {
    let additions = |width: &usize| (bits / width + 1) * (points + (1 << (width - 1)) + (*width << (width / 2)));
    (2..=WIDEST_WINDOW).min_by_key(additions).unwrap_or(WIDEST_WINDOW)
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

#[inline(never)]
fn by_buckets<G, M>(m: M, points: &[Affine<G>], scalars: &[G::Scalar]) -> Projective<G>
where
    G: Curve + PointRoutines<M> + SumRoutines<<M as Form>::Batch>,
    M: FieldForm<Field = G::Prime>,
{
    let (mut imported, mut words) = (Vec::with_capacity(points.len()), Vec::with_capacity(points.len()));
    for (point, scalar) in points.iter().zip(scalars) {
        if !bool::from(point.is_infinity()) && *scalar != G::Scalar::default() {
            imported.push(point.import(m));
            words.push(scalar.to_integer());
        }
    }
    let bits = G::Scalar::ORDER_BITS as usize;
    let width = best_width(imported.len(), bits);
    let (windows, at_once) = (bits / width + 1, (ENTRIES_AT_ONCE / imported.len().max(1)).max(1));

    let (mut adder, mut by_bit) = (BatchAdder::<G, M>::new(m), Vec::new());
    for first in (0..windows).step_by(at_once) {
        // A key is a window, counted from the first, above the magnitude of a digit.
        let count = at_once.min(windows - first);
        let buckets = adder.sum(&imported, count << width, |entries| {
            for (index, scalar) in words.iter().enumerate() {
                let digits = (0..count).map(|window| (window, digit(scalar.words(), (first + window) * width, width)));
                let nonzero = digits.filter(|&(_, digit)| digit != 0);
                entries.extend(nonzero.map(|(window, digit)| {
                    Entry::new(window << width | digit.unsigned_abs() as usize, index, digit < 0)
                }));
            }
        });
        let halves = [(1 << (width / 2)) - 1, (1 << width) - (1 << (width / 2))];
        let halves = split(&mut adder, &buckets, count, width, halves.into_iter());
        let Sums { keys, points } = split(&mut adder, &halves, count, width, (0..width).map(|bit| 1 << bit));
        let position = |key: usize| (first + (key >> width)) * width + key.trailing_zeros() as usize;
        by_bit.extend(keys.into_iter().map(position).zip(points));
    }

    by_bit.sort_unstable_by_key(|&(position, _)| position);
    let mut total: Point<G::Base, M> = <Projective<G> as Law<M>>::identity(m);
    while let Some((position, point)) = by_bit.pop() {
        G::add_affine(m, &mut total, &point);
        (by_bit.last().map_or(0, |next| next.0)..position).for_each(|_| G::double(m, &mut total));
    }
    Law::export(m, &total)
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
    G: Curve + SumRoutines<<M as Form>::Batch>,
    M: FieldForm<Field = G::Prime>,
{
    adder.sum(&sums.points, windows << width, |entries| {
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
