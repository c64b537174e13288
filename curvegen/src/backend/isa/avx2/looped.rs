//! The product and the reduction as loops, whose code and constants fit the caches at any number of digits.
//!
//! An outer loop takes a group of columns a trip, and an inner loop four of its rows. The last group, which
//! may be narrower and holds the top column, follows the outer loop. Every column sums the same terms in the
//! same order as in the unrolled kernels, so one proof serves both.

use std::ops::Range;

use super::LANES;
use super::code::Binary::{AddIntegers, SubIntegers};
use super::code::{Base, Op, Value};
use super::control::{Control, Trips};
use super::kernels::{Sums, Writer};

/// The columns of a group, and the rows of an inner trip. A row of the reduction's table is one vector.
const BLOCK: usize = LANES;

impl Writer<'_> {
    fn control(&mut self, control: Control) {
        self.code.step::<0>(Op::Control(control), &[]);
    }

    fn advance(&mut self, base: Base, vectors: isize) {
        self.control(Control::Advance(base, vectors));
    }

    /// The groups that the outer loop takes, and the columns that this leaves.
    fn groups_and_rest(&self) -> (usize, usize) {
        let groups = (self.format.digits - 1) / BLOCK;
        (groups, self.format.digits - BLOCK * groups)
    }

    fn fetch_word(&mut self, word: u64) -> Value {
        self.code.fetch(self.pool.splat(word))
    }

    fn start_columns(&mut self, columns: Range<usize>) {
        for column in columns {
            self.highs[column] = Some(self.fetch_word(self.format.high_bias().to_bits()));
            self.lows[column] = Some(self.fetch_word(self.format.low_bias().to_bits()));
        }
    }

    fn accumulators(&mut self, columns: usize) -> Vec<Value> {
        (0..columns).map(|column| self.sums(column)).flat_map(|Sums { high, low }| [high, low]).collect()
    }

    fn set_accumulators(&mut self, values: &[Value]) {
        for (column, pair) in values.chunks(2).enumerate() {
            (self.highs[column], self.lows[column]) = (Some(pair[0]), Some(pair[1]));
        }
    }

    /// A loop whose body maps the carried values to those of the next trip, and reads no other value.
    fn repeat(
        &mut self,
        trips: Trips,
        carried: &[Value],
        body: impl FnOnce(&mut Self, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let inside = self.code.carry_through(Control::Repeat(trips), carried);
        let next = body(self, &inside);
        self.code.carry_through(Control::Again(trips), &next)
    }

    fn repeat_rows(&mut self, trips: Trips, columns: usize, rows: impl FnOnce(&mut Self)) {
        let before = self.accumulators(columns);
        let after = self.repeat(trips, &before, |this, inside| {
            this.set_accumulators(inside);
            rows(this);
            this.accumulators(columns)
        });
        self.set_accumulators(&after);
    }

    /// At row i of the group from column c, `X` points to digit i, `Y` to digit `c - i - BLOCK`, and `Out` to
    /// column c. The columns from `c + n` take the accumulators over, so every row is full.
    pub fn multiply_in_loops(&mut self) {
        let (n, (groups, rest)) = (self.format.digits, self.groups_and_rest());
        self.pad(true);
        let unbiased = self.fetch_word(self.biases(0, 1, false).wrapping_neg());
        [0, n].into_iter().for_each(|column| self.code.store(Base::Out.row(column), unbiased));
        self.control(Control::Save);
        self.advance(Base::Y, -(BLOCK as isize));
        self.repeat(Trips::Groups(groups), &[], |this, _| {
            this.lower_columns(Trips::OnePerEarlierGroup, BLOCK, false);
            let trips = Trips::LessOnePerEarlierGroup(n / BLOCK - 1);
            this.repeat_rows(trips, BLOCK, |this| this.product_rows(BLOCK, BLOCK, n));
            this.product_rows(n % BLOCK, BLOCK, n);
            (0..BLOCK).for_each(|column| this.deposit_column(column, n + column));
            this.advance(Base::X, -(n as isize));
            this.advance(Base::Y, (n + BLOCK) as isize);
            this.advance(Base::Out, BLOCK as isize);
            Vec::new()
        });
        self.lower_columns(Trips::Exactly(groups), rest, true);
        (0..rest - 1).for_each(|column| self.deposit_column(column, n + column));
        // The top column has no product, but was charged a low bias like any other.
        self.add_to_column(n + rest - 1, self.lows[rest - 1].expect("the column has started"));
        self.control(Control::Restore);
    }

    /// The rows up to the last of a group's lower columns. Each upper column starts as a lower one ends.
    fn lower_columns(&mut self, trips: Trips, columns: usize, is_last: bool) {
        let n = self.format.digits;
        self.start_columns(0..columns);
        self.repeat_rows(trips, columns, |this| this.product_rows(BLOCK, columns, 0));
        let mut y = vec![None; n + 2 * BLOCK];
        for i in 0..columns {
            self.product_row(i, (0..columns).map(|column| if column < i { n + column } else { column }), &mut y);
            if is_last && i + 1 == columns {
                // Column n came first, so it still lacks this high sum.
                let Sums { high, low } = self.sums(i);
                let high = self.add_word(high, self.format.high_bias().to_bits().wrapping_neg());
                self.add_to_column(i, low);
                self.add_to_column(i + 1, high);
            } else {
                self.deposit_column(i, i);
            }
            self.start_columns(i..i + 1);
        }
        self.pass_product_rows(columns);
    }

    fn product_rows(&mut self, rows: usize, columns: usize, first_column: usize) {
        let mut y = vec![None; self.format.digits + 2 * BLOCK];
        (0..rows).for_each(|i| self.product_row(i, first_column..first_column + columns, &mut y));
        self.pass_product_rows(rows);
    }

    fn product_row(&mut self, i: usize, columns: impl Iterator<Item = usize>, y: &mut [Option<Value>]) {
        let a = self.code.fetch(Base::X.row(i));
        for (accumulator, j) in columns.map(|column| column + BLOCK - i).enumerate() {
            let b = *y[j].get_or_insert_with(|| self.code.fetch(Base::Y.row(j)));
            self.accumulate(accumulator, a, b, false);
            self.catch_up(self.format.tuning.lag.min(2));
        }
    }

    fn pass_product_rows(&mut self, rows: usize) {
        if rows > 0 {
            self.advance(Base::X, rows as isize);
            self.advance(Base::Y, -(rows as isize));
        }
    }

    fn add_to_column(&mut self, column: usize, part: Value) {
        let total = self.code.with(AddIntegers, part, Base::Out.row(column));
        self.code.store(Base::Out.row(column), total);
    }

    /// The low sum completes its column. The high sum starts the next, and takes off both of its biases.
    fn deposit_column(&mut self, accumulator: usize, column: usize) {
        let Sums { high, low } = self.sums(accumulator);
        self.add_to_column(column, low);
        let next = self.add_word(high, self.biases(column + 1, 1, true).wrapping_neg());
        self.code.store(Base::Out.row(column + 1), next);
    }

    /// The constants lie in a table, each once and in the order of their use. With paired rows, a group ends with
    /// what their constants add to its columns.
    pub fn fold_in_loops(&mut self) {
        let (format, (groups, rest)) = (self.format, self.groups_and_rest());
        let mut rows =
            Vec::from_iter(format.rows.iter().map(|row| Vec::from_iter(row.iter().map(|&x| (x as f64).to_bits()))));
        rows.extend(
            (format.paired_rows > 0).then(|| (0..format.digits).map(|column| self.paired_excess(column)).collect()),
        );
        let of_group = |group: usize| rows.iter().map(move |row| row.chunks(BLOCK).nth(group).unwrap_or_default());
        let table = self.pool.table((0..=groups).flat_map(of_group));
        self.pad(false);
        self.control(Control::Save);
        self.control(Control::PointToTable(table));
        // Column 0 gets a high sum and a carry like any other. Both hold their biases alone.
        let from_below = [format.high_bias().to_bits(), self.carry_bias()].map(|word| self.fetch_word(word));
        let from_below = self.repeat(Trips::Groups(groups), &from_below, |this, from_below| {
            let passed = this.reduce_group(BLOCK, from_below, false);
            this.advance(Base::Y, -(format.rows.len() as isize));
            [Base::X, Base::Out].into_iter().for_each(|base| this.advance(base, BLOCK as isize));
            passed
        });
        self.reduce_group(rest, &from_below, true);
        self.control(Control::Restore);
    }

    /// Takes a high sum and a carry from the group below, and returns those for the next.
    fn reduce_group(&mut self, columns: usize, from_below: &[Value], is_last: bool) -> Vec<Value> {
        let (rows, paired) = (self.format.rows.len(), self.format.paired_rows);
        let looped = if paired > 0 { paired } else { rows } / BLOCK * BLOCK;
        if paired > 0 {
            (0..columns).for_each(|column| self.start_from_shared_sum(column, rows));
        } else {
            self.start_columns(0..columns);
        }
        self.repeat_rows(Trips::Exactly(looped / BLOCK), columns, |this| {
            this.reduction_rows(BLOCK, paired.min(BLOCK), columns)
        });
        self.reduction_rows(rows - looped, paired % BLOCK, columns);
        let (mut high_below, mut carry) = (from_below[0], Some(from_below[1]));
        for column in 0..columns {
            let (mut sums, is_top) = (self.sums(column), is_last && column + 1 == columns);
            if paired > 0 {
                let excess = self.code.op(Op::Broadcast(Base::Table.row(0).lane(column)), &[]);
                sums.low = self.code.binary(SubIntegers, sums.low, excess);
            }
            let digit = self.finish_column((column, is_top), sums, Some(high_below), 0, &mut carry);
            self.code.store(Base::Out.row(column), digit);
            high_below = sums.high;
        }
        if paired > 0 {
            self.advance(Base::Table, 1);
        }
        [high_below].into_iter().chain(carry).collect()
    }

    /// The first `paired` of them in pairs.
    fn reduction_rows(&mut self, rows: usize, paired: usize, columns: usize) {
        for j in (0..paired).step_by(2) {
            let multipliers = [j, j + 1].map(|row| self.code.fetch(Base::Y.row(row)));
            for column in 0..columns {
                let constants =
                    [j, j + 1].map(|row| self.code.op(Op::Broadcast(Base::Table.row(row).lane(column)), &[]));
                self.accumulate_pair(column, multipliers, constants.map(Some));
                self.catch_up(self.format.tuning.lag.min(2));
            }
        }
        for j in paired..rows {
            let multiplier = self.code.fetch(Base::Y.row(j));
            for column in 0..columns {
                let constant = self.code.op(Op::Broadcast(Base::Table.row(j).lane(column)), &[]);
                self.accumulate(column, multiplier, constant, false);
                self.catch_up(self.format.tuning.lag.min(2));
            }
        }
        if rows > 0 {
            [Base::Y, Base::Table].into_iter().for_each(|base| self.advance(base, rows as isize));
        }
    }
}
