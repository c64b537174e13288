//! Constant-time multiples, by signed fixed windows.
//!
//! A window's column is the sum of what the digits of all parts stand for. Columns do not depend on each other,
//! so the vector back end works out four at once; only the doublings between them form a chain.

use core::array;
use core::ops::Range;

use super::digits::Digit;
use super::law::{Batch, Carrier, Held, Law, Member, blank, blank_batch};
use super::sliding::Sum;
use super::split::Parts;
use super::tables::{fill, look_up, look_up_lanes, pack, placed, unpack};
use crate::internal::MOST_LANES;

/// The identity and sixteen multiples.
const ENTRIES: usize = 17;

const fn width<T: Member>() -> usize {
    4 + T::NEGATES_CHEAPLY as usize
}

type Table<T, M> = [Held<T, M>; ENTRIES];
type PackedTable<T, M> = [Batch<T, M>; ENTRIES.div_ceil(MOST_LANES)];

/// The sum of each base times its scalar.
#[inline(never)]
pub(super) fn sum<T: Law<M>, M: Carrier, const K: usize>(m: M, bases: [&T; K], scalars: &[Parts<T::Scalar>; K]) -> T {
    let mut tables: [Table<T, M>; K] = [[T::identity(m); _]; K];
    for (table, base) in tables.iter_mut().zip(bases) {
        table[1] = base.import(m);
        fill::<T, M>(m, table);
    }
    let (count, mut sum) = (T::LATTICE.bits.div_ceil(width::<T>()), Sum::<T, M>::new(m));
    // A column of one part and one term is just an entry, which leaves nothing to do side by side.
    if const { M::WIDTH == MOST_LANES && !T::FILLS_LANES && K * T::LATTICE.dimension() > 1 } {
        let in_lanes = count - count % MOST_LANES;
        walk(m, &mut sum, &tables, scalars, in_lanes..count);
        pack_and_walk(m, &mut sum, &tables, scalars, in_lanes);
    } else {
        walk(m, &mut sum, &tables, scalars, 0..count);
    }
    sum.finish()
}

/// The bits of a window. The lowest one is the short one, as only the highest needs no doublings.
fn bits<T: Member>(window: usize) -> Range<usize> {
    let spare = T::LATTICE.bits.next_multiple_of(width::<T>()) - T::LATTICE.bits;
    (window * width::<T>()).saturating_sub(spare)..(window + 1) * width::<T>() - spare
}

#[inline(always)]
fn digit<T: Member>(scalar: &Parts<T::Scalar>, power: usize, window: usize) -> Digit {
    placed::<T>(scalar.part(power).digit(bits::<T>(window)), width::<T>())
}

/// Takes these windows into the sum, from the highest.
#[inline(never)]
fn walk<T: Law<M>, M: Carrier>(
    m: M,
    sum: &mut Sum<T, M>,
    tables: &[Table<T, M>],
    scalars: &[Parts<T::Scalar>],
    windows: Range<usize>,
) {
    let mut room = [blank::<T, M>(); 2];
    for window in windows.rev() {
        let read = |found: &mut _, term: usize, power| {
            look_up::<T, M>(m, found, &tables[term], digit::<T>(&scalars[term], power, window));
        };
        let column = column::<T, _>(&mut room, tables.len(), read, |x, y| T::add(m, x, y), |x| T::endomorphism(m, x));
        sum.double(bits::<T>(window).len());
        sum.add(column, false);
    }
}

/// The packed tables have a frame of their own, which large groups never enter.
#[inline(never)]
fn pack_and_walk<T: Law<M>, M: Carrier, const K: usize>(
    m: M,
    sum: &mut Sum<T, M>,
    tables: &[Table<T, M>; K],
    scalars: &[Parts<T::Scalar>],
    count: usize,
) {
    let mut packed: [PackedTable<T, M>; K] = [[blank_batch::<T, M>(); _]; K];
    packed.iter_mut().zip(tables).for_each(|(packed, table)| pack::<T, M>(m, packed, table));
    walk_in_lanes(m, sum, &packed, scalars, count);
}

/// [`walk`] for the lowest `count` windows, which fill whole batches.
#[inline(never)]
fn walk_in_lanes<T: Law<M>, M: Carrier>(
    m: M,
    sum: &mut Sum<T, M>,
    tables: &[PackedTable<T, M>],
    scalars: &[Parts<T::Scalar>],
    count: usize,
) {
    let (mut room, mut lanes) = ([blank_batch::<T, M>(); 2], [blank::<T, M>(); MOST_LANES]);
    for first in (0..count).step_by(MOST_LANES).rev() {
        let read = |found: &mut _, term: usize, power| {
            let digits = array::from_fn(|lane| digit::<T>(&scalars[term], power, first + lane));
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
