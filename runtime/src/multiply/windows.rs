//! Constant-time multiples, by signed fixed windows.
//!
//! A window's column is the sum of what the digits of all parts stand for. Columns do not depend on each other,
//! so the vector back end works out four at once; only the doublings between them form a chain.

use core::array;
use core::ops::Range;

use super::law::{Batch, Held, Law, Member, blank};
use super::sliding::Sum;
use super::split::Parts;
use super::tables::{fill, look_up, look_up_lanes, pack, unpack};
use crate::internal::{Form, MOST_LANES};

const WIDTH: usize = 5;
/// The multiples of an element, from 0 to `2^(WIDTH - 1)`.
const ENTRIES: usize = (1 << (WIDTH - 1)) + 1;

type Table<T, M> = [Held<T, M>; ENTRIES];
type PackedTable<T, M> = [Batch<T, M>; ENTRIES.div_ceil(MOST_LANES)];

/// The sum of each base times its scalar.
#[inline(never)]
pub(super) fn sum<T: Law<M>, M: Form<Field = T::Prime>, const K: usize>(
    m: M,
    bases: [&T; K],
    scalars: &[Parts<T::Scalar>; K],
) -> T {
    let mut tables: [Table<T, M>; K] = [[T::identity(m); _]; K];
    for (table, base) in tables.iter_mut().zip(bases) {
        table[1] = base.import(m);
        fill::<T, M>(m, table);
    }
    let count = T::LATTICE.bits.div_ceil(WIDTH);
    let in_lanes = if M::LANES == MOST_LANES { count - count % MOST_LANES } else { 0 };
    let mut sum = Sum::<T, M>::new(m);
    walk(m, &mut sum, &tables, scalars, in_lanes..count);
    if M::LANES == MOST_LANES {
        let mut packed: [PackedTable<T, M>; K] = [[blank::<T, M::Batch>(); _]; K];
        packed.iter_mut().zip(&tables).for_each(|(packed, table)| pack::<T, M>(m, packed, table));
        walk_in_lanes(m, &mut sum, &packed, scalars, in_lanes);
    }
    sum.finish()
}

/// The bits of a window. The lowest one is the short one, as only the highest needs no doublings.
fn bits<T: Member>(window: usize) -> Range<usize> {
    let spare = T::LATTICE.bits.next_multiple_of(WIDTH) - T::LATTICE.bits;
    (window * WIDTH).saturating_sub(spare)..(window + 1) * WIDTH - spare
}

/// Takes these windows into the sum, from the highest.
#[inline(never)]
fn walk<T: Law<M>, M: Form<Field = T::Prime>>(
    m: M,
    sum: &mut Sum<T, M>,
    tables: &[Table<T, M>],
    scalars: &[Parts<T::Scalar>],
    windows: Range<usize>,
) {
    let mut room = [blank::<T, M>(); 2];
    for window in windows.rev() {
        let read = |found: &mut _, term: usize, power| {
            look_up::<T, M>(m, found, &tables[term], scalars[term].part(power).digit(bits::<T>(window)));
        };
        let column = column::<T, _>(&mut room, tables.len(), read, |x, y| T::add(m, x, y), |x| T::endomorphism(m, x));
        sum.double(bits::<T>(window).len());
        sum.add(column, false);
    }
}

/// The same for the lowest `count` windows, which fill whole batches.
#[inline(never)]
fn walk_in_lanes<T: Law<M>, M: Form<Field = T::Prime>>(
    m: M,
    sum: &mut Sum<T, M>,
    tables: &[PackedTable<T, M>],
    scalars: &[Parts<T::Scalar>],
    count: usize,
) {
    let (mut room, mut lanes) = ([blank::<T, M::Batch>(); 2], [blank::<T, M>(); MOST_LANES]);
    for first in (0..count).step_by(MOST_LANES).rev() {
        let read = |found: &mut _, term: usize, power| {
            let digits = array::from_fn(|lane| scalars[term].part(power).digit(bits::<T>(first + lane)));
            look_up_lanes::<T, M>(m, found, &tables[term], digits);
        };
        let columns = column::<T, _>(
            &mut room,
            tables.len(),
            read,
            |x, y| T::add_batch(m, x, y),
            |x| T::endomorphism_batch(m, x),
        );
        unpack::<T, M>(m, columns, &mut lanes);
        for (lane, column) in lanes.iter().enumerate().rev() {
            sum.double(bits::<T>(first + lane).len());
            sum.add(column, false);
        }
    }
}

/// Horner's rule in the endomorphism, which lets all parts of a scalar share one table.
#[inline(always)]
fn column<T: Member, H>(
    [sum, multiple]: &mut [H; 2],
    terms: usize,
    read: impl Fn(&mut H, usize, usize),
    add: impl Fn(&mut H, &H),
    endomorphism: impl Fn(&mut H),
) -> &H {
    let top = T::LATTICE.dimension() - 1;
    read(sum, 0, top);
    for power in (0..=top).rev() {
        for term in usize::from(power == top)..terms {
            read(multiple, term, power);
            add(sum, multiple);
        }
        if power > 0 {
            endomorphism(sum);
        }
    }
    sum
}
