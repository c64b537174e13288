//! Constant-time multiples, by signed fixed windows.

use super::digits::Digit;
use super::law::{Held, Law, blank};
use super::split::Parts;
use crate::internal::{Form, MOST_LANES, assign_lanes, select};

const WIDTH: usize = 5;

/// The multiples of an element, from 0 to `2^(WIDTH - 1)`.
type Table<T, M> = [Held<T, M>; (1 << (WIDTH - 1)) + 1];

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
    walk(m, &tables, scalars)
}

/// Completes a table that starts with the identity and a base.
#[inline(never)]
pub(super) fn fill<T: Law<M>, M: Form<Field = T::Prime>>(m: M, multiples: &mut [Held<T, M>]) {
    for i in 2..multiples.len() {
        let (known, rest) = multiples.split_at_mut(i);
        if i % 2 == 0 {
            rest[0] = known[i / 2];
            T::double(m, &mut rest[0]);
        } else {
            rest[0] = known[i - 1];
            T::add(m, &mut rest[0], &known[1]);
        }
    }
}

/// Within a window, Horner's rule in the endomorphism lets all parts of a scalar share one table.
#[inline(never)]
fn walk<T: Law<M>, M: Form<Field = T::Prime>>(m: M, tables: &[Table<T, M>], scalars: &[Parts<T::Scalar>]) -> T {
    let (top_window, top_power) = ((T::LATTICE.bits - 1) / WIDTH, T::LATTICE.dimension() - 1);
    let [mut sum, mut column, mut multiple] = [blank::<T, M>(); 3];
    for window in (0..=top_window).rev() {
        for power in (0..=top_power).rev() {
            for (i, (table, scalar)) in tables.iter().zip(scalars).enumerate() {
                let digit = scalar.part(power).digit(window, WIDTH);
                if power == top_power && i == 0 {
                    look_up::<T, M>(m, &mut column, table, digit);
                } else {
                    look_up::<T, M>(m, &mut multiple, table, digit);
                    T::add(m, &mut column, &multiple);
                }
            }
            if power > 0 {
                T::endomorphism(m, &mut column);
            }
        }
        if window == top_window {
            sum = column;
        } else {
            (0..WIDTH).for_each(|_| T::double(m, &mut sum));
            T::add(m, &mut sum, &column);
        }
    }
    T::export(m, &sum)
}

#[inline(never)]
fn look_up<T: Law<M>, M: Form<Field = T::Prime>>(m: M, multiple: &mut Held<T, M>, table: &Table<T, M>, digit: Digit) {
    select(m.avx2(), multiple, table, digit.magnitude);
    let coordinate = &mut multiple.as_mut()[T::SIGNED];
    let mut negated = *coordinate;
    T::negate(m, &mut negated);
    assign_lanes(m.avx2(), coordinate, &negated, [digit.is_negative; MOST_LANES]);
}
