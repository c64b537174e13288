//! MSM over points that are known beforehand.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::buckets::{self, Cut, SumForm};
use super::values::{self, Coordinates};
use super::{FEWEST_POINTS, GRAIN};
use crate::field::{FieldForm, Residue, Value, with_form};
use crate::form::{Form, Representation, Stored};
use crate::multiply::{Combination, LengthMismatch, apply_to_each};
use crate::parallel::{map_concat, map_reduce};
use crate::point::{Affine, BatchRoutines, Curve, GroupParams, PointRoutines, Projective};

/// A table holds no more multiples. Many points therefore get few each.
const MOST_ENTRIES: usize = 1 << 20;
/// So many points are doubled and made affine together.
const TOGETHER: usize = 256;
/// Chunks of about so many points in all share their inversions.
const SHARING: usize = 1024;

/// Affine points with a table of their multiples, which makes each MSM over them faster.
///
/// `A` is a module's `G1Affine`, `G2Affine` or `Affine`. Building the table takes a time that depends on the points.
#[derive(Clone)]
pub struct MsmTable<A> {
    points: Vec<A>,
    /// `None` where they would gain nothing.
    multiples: Option<Multiples>,
}

/// Each point times 1, 2^n, 2^2n and so on, so that the windows of a scalar share their buckets.
#[derive(Clone)]
struct Multiples {
    cut: Cut,
    points: Stored,
    negated: Stored,
}

type Coefficient<G, M> = <SumForm<G, M> as Representation>::Element;
type Coordinate<G, M> = Value<<G as GroupParams>::Base, SumForm<G, M>>;

impl<G: Curve> MsmTable<Affine<G>> {
    /// Builds the table.
    pub fn new(points: &[Affine<G>]) -> Self {
        Self::with_at_most(points, points.len(), MOST_ENTRIES)
    }

    /// A table whose windows suit [`Self::msm_chunks_vartime`].
    #[doc(hidden)]
    pub fn for_chunks(points: &[Affine<G>], chunk: usize) -> Self {
        Self::with_at_most(points, chunk, MOST_ENTRIES)
    }

    pub(crate) fn with_at_most(points: &[Affine<G>], chunk: usize, entries: usize) -> Self {
        let most_rows = (entries / points.len().max(1)).max(1);
        let cut = Cut::best(chunk, G::Scalar::ORDER_BITS as usize, most_rows);
        let multiples = (points.len() >= FEWEST_POINTS && cut.rows > 1).then(|| multiples(points, cut)).flatten();
        Self { points: points.to_vec(), multiples: multiples.map(|x| with_form!(G::Prime, |m| store(m, &x, cut))) }
    }

    /// The points that it was built from.
    pub fn points(&self) -> &[Affine<G>] {
        &self.points
    }

    /// The sum of each point times its scalar. The time and the memory accessed depend on both.
    ///
    /// # Errors
    ///
    /// Unless there is one scalar for each point.
    pub fn msm_vartime(&self, scalars: &[G::Scalar]) -> Result<Projective<G>, LengthMismatch> {
        let Some(multiples) = &self.multiples else { return Projective::msm_vartime(&self.points, scalars) };
        LengthMismatch::check(self.points.len(), scalars.len())?;
        let part = |range| self.sums(range, scalars, usize::MAX).into_iter().sum::<Projective<G>>();
        // Each thread pays for all the buckets.
        Ok(map_reduce(scalars.len(), GRAIN.max((1 << multiples.cut.width) / 16), part, |a, b| a + b))
    }

    /// One such sum for each `chunk` of the points, which must not be 0. Short ones cost less together.
    #[doc(hidden)]
    pub fn msm_chunks_vartime(
        &self,
        scalars: &[G::Scalar],
        chunk: usize,
    ) -> Result<Vec<Projective<G>>, LengthMismatch> {
        LengthMismatch::check(self.points.len(), scalars.len())?;
        let step = SHARING.next_multiple_of(chunk);
        let part = |index: usize| self.sums(index * step..scalars.len().min((index + 1) * step), scalars, chunk);
        Ok(map_concat(scalars.len().div_ceil(step), 1, &|range| range.flat_map(part).collect()))
    }

    /// Those of the chunks of a range.
    fn sums(&self, range: Range<usize>, scalars: &[G::Scalar], chunk: usize) -> Vec<Projective<G>> {
        let (points, scalars) = (&self.points[range.clone()], &scalars[range.clone()]);
        let by_table = |table| with_form!(G::Prime, |m| sum(m, table, range.start, points, scalars, chunk));
        // A thread that has changed its rounding mode may not run the back end that made the table.
        self.multiples.as_ref().and_then(by_table).unwrap_or_else(|| {
            let chunks = points.chunks(chunk).zip(scalars.chunks(chunk));
            chunks.map(|(points, scalars)| Projective::msm_by_buckets_vartime(points, scalars)).collect()
        })
    }
}

impl<A> fmt::Debug for MsmTable<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MsmTable").field("points", &self.points.len()).finish_non_exhaustive()
    }
}

/// Those of one point after another. `None` if a point's order is a power of two, as affine sums lack the identity.
fn multiples<G: Curve>(points: &[Affine<G>], cut: Cut) -> Option<Vec<Affine<G>>> {
    let next_row = Combination { doublings: cut.windows * cut.width, multiplier: &[], width: 2, rows: &[&[1]] };
    let all = map_concat(points.len(), TOGETHER, &|range| {
        let mut all = vec![Affine::identity(); range.len() * cut.rows];
        for (points, all) in points[range].chunks(TOGETHER).zip(all.chunks_mut(TOGETHER * cut.rows)) {
            let (mut projective, mut affine) = (Vec::from_iter(points.iter().map(Projective::from)), points.to_vec());
            for row in 0..cut.rows {
                if row > 0 {
                    apply_to_each(&next_row, &mut projective);
                    Projective::batch_normalize(&projective, &mut affine);
                }
                all.chunks_mut(cut.rows).zip(&affine).for_each(|(of_point, multiple)| of_point[row] = *multiple);
            }
        }
        all
    });
    let stays_finite = |x: &[Affine<G>]| bool::from(x[0].is_infinity() | !x[cut.rows - 1].is_infinity());
    all.chunks(cut.rows).all(stays_finite).then_some(all)
}

fn store<G: Curve + PointRoutines<M>, M: FieldForm<Field = G::Prime>>(m: M, all: &[Affine<G>], cut: Cut) -> Multiples {
    let form = SumForm::<G, M>::from(m);
    let points = values::enter_points(form, all.iter());
    let negated = Vec::from_iter(values::negated::<G, _>(form, &points).into_iter().map(|y| [y]));
    Multiples {
        cut,
        points: Stored::new::<Coefficient<G, M>, Coordinate<G, M>, _>(points),
        negated: Stored::new::<Coefficient<G, M>, Coordinate<G, M>, _>(negated),
    }
}

/// For the points from the `first` on. `None` if the table is in another form.
fn sum<G, M>(
    m: M,
    table: &Multiples,
    first: usize,
    points: &[Affine<G>],
    scalars: &[G::Scalar],
    chunk: usize,
) -> Option<Vec<Projective<G>>>
where
    G: Curve + PointRoutines<M> + BatchRoutines<<M as Form>::Batch>,
    M: FieldForm<Field = G::Prime>,
{
    let multiples = table.points.get::<Coefficient<G, M>, Coordinate<G, M>, Coordinates<G, SumForm<G, M>>>()?;
    let negated = table.negated.get::<Coefficient<G, M>, Coordinate<G, M>, [Coordinate<G, M>; 1]>()?;
    let words =
        Vec::from_iter(points.iter().zip(scalars).map(|(point, &scalar)| {
            if point.is_infinity().into() { G::Scalar::default() } else { scalar }.to_integer()
        }));
    let own = first * table.cut.rows..(first + points.len()) * table.cut.rows;
    Some(buckets::sum::<G, M>(m, (&multiples[own.clone()], negated[own].as_flattened()), &words, chunk, table.cut))
}
