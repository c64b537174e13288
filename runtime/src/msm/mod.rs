//! Sums of many points, alone or each times a scalar.

mod buckets;
mod round;
mod sums;
mod table;
mod values;

use alloc::vec::Vec;
use core::ops::Range;

use buckets::{Cut, SumForm};
use sums::{BatchAdder, Entry};
pub use table::MsmTable;

use crate::field::{FieldForm, Residue, with_form};
use crate::form::Form;
use crate::multiply::LengthMismatch;
use crate::parallel::map_reduce;
use crate::point::{Affine, BatchRoutines, Curve, PointRoutines, Projective};

/// At most so many points are converted at a time, which bounds the memory.
const MOST_POINTS: usize = 1 << 19;
/// Below this, separate multiplications beat the doublings and inversions that buckets cost.
const FEWEST_POINTS: usize = 6;
/// A thread is worth its own buckets from so many points.
const GRAIN: usize = 32;
/// Below this, a plain sum beats the inversions of affine rounds.
const FEWEST_ADDENDS: usize = 128;

impl<G: Curve> Projective<G> {
    /// The sum of each point times its scalar. The time and the memory accessed depend on both.
    ///
    /// # Errors
    ///
    /// If the slices differ in length.
    pub fn msm_vartime(points: &[Affine<G>], scalars: &[G::Scalar]) -> Result<Self, LengthMismatch> {
        LengthMismatch::check(points.len(), scalars.len())?;
        if points.len() < FEWEST_POINTS {
            return Ok(points.iter().zip(scalars).map(|(point, scalar)| Self::from(point).mul_vartime(scalar)).sum());
        }
        Ok(Self::msm_by_buckets_vartime(points, scalars))
    }

    /// For slices of one length. It uses no endomorphism, so outside the subgroup too it gives the sum of the plain
    /// multiples. Where two partial sums differ by a point of order 2, it gives a value that is not on the curve.
    #[doc(hidden)]
    pub fn msm_by_buckets_vartime(points: &[Affine<G>], scalars: &[G::Scalar]) -> Self {
        Self::sum_of_parts(points.len(), GRAIN, &|range| {
            with_form!(G::Prime, |m| by_buckets(m, &points[range.clone()], &scalars[range.clone()]))
        })
    }

    /// The sum of the points, in a time that depends on them.
    pub fn sum_vartime(points: &[Affine<G>]) -> Self {
        if points.len() < FEWEST_ADDENDS {
            return points.iter().fold(Self::identity(), |sum, point| sum + point);
        }
        Self::sum_of_parts(points.len(), 8 * FEWEST_ADDENDS, &|range| {
            with_form!(G::Prime, |m| in_rounds(m, &points[range.clone()]))
        })
    }

    /// Cuts a list into parts for the memory, and each of those into parts for the threads.
    fn sum_of_parts(length: usize, grain: usize, part: &(dyn Fn(Range<usize>) -> Self + Sync)) -> Self {
        let step = length.div_ceil(length.div_ceil(MOST_POINTS).max(1)).max(1);
        let from = |first: usize| {
            let shifted = |range: Range<usize>| part(first + range.start..first + range.end);
            map_reduce(step.min(length - first), grain, shifted, |a, b| a + b)
        };
        (0..length).step_by(step).map(from).sum()
    }
}

/// The width of window that takes the fewest additions.
pub(crate) fn best_width(points: usize, bits: usize) -> usize {
    Cut::best(points, bits, 1).width
}

#[inline(never)]
fn by_buckets<G, M>(m: M, points: &[Affine<G>], scalars: &[G::Scalar]) -> Projective<G>
where
    G: Curve + PointRoutines<M> + BatchRoutines<<M as Form>::Batch>,
    M: FieldForm<Field = G::Prime>,
{
    let form = SumForm::<G, M>::from(m);
    let counts =
        |&(point, scalar): &(&Affine<G>, _)| !bool::from(point.is_infinity()) && scalar != &G::Scalar::default();
    let terms = points.iter().zip(scalars).filter(counts);
    let imported = values::enter_points(form, terms.clone().map(|(point, _)| point));
    let words = Vec::from_iter(terms.map(|(_, scalar)| scalar.to_integer()));
    let cut = Cut::best(imported.len(), G::Scalar::ORDER_BITS as usize, 1);
    buckets::sum::<G, M>(m, (&imported, &values::negated::<G, _>(form, &imported)), &words, usize::MAX, cut)[0]
}

#[inline(never)]
fn in_rounds<G: Curve + PointRoutines<M>, M: FieldForm<Field = G::Prime>>(m: M, points: &[Affine<G>]) -> Projective<G> {
    let form = SumForm::<G, M>::from(m);
    let finite = points.iter().filter(|point| !bool::from(point.is_infinity()));
    let imported = values::enter_points(form, finite);
    let under_one_key = |entries: &mut Vec<Entry>| entries.extend((0..imported.len()).map(|i| Entry::new(0, i, false)));
    let sums = BatchAdder::<G, _>::new(form).sum((&imported, &[]), 1, under_one_key);
    sums.points.first().map_or(Projective::identity(), |sum| values::leave_point::<G, _>(form, sum))
}
