//! Multiples by public integers, by sliding windows. The time does not depend on the elements.

use core::iter::Peekable;

use super::digits::{Signed, Sliding};
use super::law::{Carrier, Held, Law, blank};
use super::split::Parts;

/// The compiler knows this limit.
const WIDEST: usize = 5;

/// Each part has a table, so more would take too much stack.
pub(super) const MOST_PARTS: usize = 4;

/// 1, 3, 5, … times an element.
type Table<T, M> = [Held<T, M>; 1 << (WIDEST - 2)];

/// A running sum, which costs nothing until it has its first term.
pub(super) struct Sum<T: Law<M>, M: Carrier>(M, Option<Held<T, M>>);

impl<T: Law<M>, M: Carrier> Sum<T, M> {
    pub(super) fn new(m: M) -> Self {
        Self(m, None)
    }

    /// Adds or subtracts `x`.
    #[inline(never)]
    pub(super) fn add(&mut self, x: &Held<T, M>, is_negative: bool) {
        if is_negative {
            let mut negative = *x;
            T::negate(self.0, &mut negative);
            self.add(&negative, false);
        } else if let Some(sum) = &mut self.1 {
            T::add(self.0, sum, x);
        } else {
            self.1 = Some(*x);
        }
    }

    pub(super) fn double(&mut self, times: usize) {
        if let Some(sum) = &mut self.1 {
            T::double_times(self.0, sum, times);
        }
    }

    pub(super) fn endomorphism(&mut self) {
        if let Some(sum) = &mut self.1 {
            T::endomorphism(self.0, sum);
        }
    }

    /// Multiplies the sum by an integer, with windows of 2 to [`WIDEST`] bits.
    pub(super) fn multiply(&mut self, integer: Signed<'_>, width: usize) {
        if let Some(base) = self.1.take() {
            let mut table: Table<T, M> = [base; _];
            fill::<T, M>(self.0, &mut table[..1 << (width - 2)]);
            self.interleave(&[table], &mut [Sliding::new(integer, width).peekable()]);
        }
    }

    /// From an empty sum, adds up the multiples of each table's base, which share their doublings.
    #[inline(never)]
    fn interleave(&mut self, tables: &[Table<T, M>], digits: &mut [Peekable<Sliding<'_>>]) {
        let mut reached = usize::MAX;
        while let Some(((position, digit), i)) =
            digits.iter_mut().zip(0..).flat_map(|(x, i)| Some((*x.peek()?, i))).max()
        {
            digits[i].next();
            self.double(reached - position);
            self.add(&tables[i][digit.unsigned_abs() as usize / 2], digit < 0);
            reached = position;
        }
        self.double(reached);
    }

    pub(super) fn finish(&self) -> T {
        T::export(self.0, &self.1.unwrap_or_else(|| T::identity(self.0)))
    }
}

/// Completes a table that starts with its base.
#[inline(never)]
fn fill<T: Law<M>, M: Carrier>(m: M, odd_multiples: &mut [Held<T, M>]) {
    let mut twice = odd_multiples[0];
    for i in 1..odd_multiples.len() {
        if i == 1 {
            T::double(m, &mut twice);
        }
        odd_multiples[i] = odd_multiples[i - 1];
        T::add(m, &mut odd_multiples[i], &twice);
    }
}

/// The sum of each base times its scalar.
#[inline(never)]
pub(super) fn sum<T: Law<M>, M: Carrier, const K: usize>(m: M, bases: [&T; K], scalars: &[Parts<T::Scalar>; K]) -> T {
    let mut tables: [[Table<T, M>; MOST_PARTS]; K] = [[[blank::<T, M>(); _]; _]; K];
    for (tables, base) in tables.iter_mut().zip(bases) {
        tables[0][0] = base.import(m);
        fill::<T, M>(m, &mut tables[0]);
        for power in 1..T::LATTICE.dimension() {
            tables[power] = tables[power - 1];
            tables[power].iter_mut().for_each(|x| T::endomorphism(m, x));
        }
    }
    // The parts beyond the dimension are zero, and have no digits.
    let mut digits: [[_; MOST_PARTS]; K] =
        scalars.each_ref().map(|scalar| core::array::from_fn(|i| Sliding::new(scalar.part(i), WIDEST).peekable()));
    let mut sum = Sum::<T, M>::new(m);
    sum.interleave(tables.as_flattened(), digits.as_flattened_mut());
    sum.finish()
}
