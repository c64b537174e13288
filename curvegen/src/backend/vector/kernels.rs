//! The three kernels. They work on buffers, in which vector k holds digit k of four values.
//!
//! A kernel names no symbol. Of the integer registers, it may change only `rax` and its three buffers' pointers.

use std::collections::VecDeque;
use std::ops::Range;

use super::code::Binary::*;
use super::code::{Address, Base, Code, Line, Op, Value};
use super::format::{Format, power_of_two};
use super::pool::Pool;
use super::registers;

/// The columns in flight, which hide the latency of a fused product. Each takes two registers.
pub const COLUMNS_IN_FLIGHT: usize = 4;
/// A low accumulator gets its term this many products late, when the term is ready.
pub const LAG: usize = 2;
/// Above this, loops are as fast, and soon faster.
const MOST_DIGITS_UNROLLED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kernel {
    /// `out = x·y`, as 64-bit columns.
    Multiply,
    /// `out = x mod p`, near zero. `y` is scratch.
    Reduce,
    /// Balances the digits of `out` in place.
    Carry,
}

impl Kernel {
    pub const ALL: [Self; 3] = [Self::Multiply, Self::Reduce, Self::Carry];

    pub fn name(self) -> &'static str {
        match self {
            Self::Multiply => "multiply",
            Self::Reduce => "reduce",
            Self::Carry => "carry",
        }
    }

    /// A rough number of cycles, with the transpositions that a call needs.
    pub fn cost(self, format: &Format) -> u64 {
        let n = format.digits as u64;
        match self {
            Self::Multiply => 3 * n * n / 2 + 6 * n,
            Self::Reduce => 3 * n * n / 2 + 12 * n,
            Self::Carry => 2 * n,
        }
    }

    pub fn is_looped(format: &Format) -> bool {
        format.digits > MOST_DIGITS_UNROLLED
    }

    pub fn write(self, format: &Format, pool: &mut Pool) -> Vec<Line> {
        let (highs, lows) = (vec![None; 2 * format.digits], vec![None; 2 * format.digits]);
        let is_looped = Self::is_looped(format);
        let has_integer_sums = self == Self::Multiply && !is_looped;
        let mut writer =
            Writer { has_integer_sums, format, pool, code: Code::default(), highs, lows, late: VecDeque::new() };
        match self {
            Self::Multiply if is_looped => writer.multiply_in_loops(),
            Self::Reduce if is_looped => writer.reduce_in_loops(),
            Self::Multiply => writer.multiply(),
            Self::Reduce => writer.reduce(),
            Self::Carry => writer.carry(),
        }
        registers::allocate(writer.code, None).0
    }
}

/// A column's sum is `(high - its bias) + (low - its biases)`. Each double stays in one binade, so its
/// bit pattern is linear in its value.
#[derive(Clone, Copy)]
pub struct Sums {
    pub high: Value,
    pub low: Value,
}

/// A term that has yet to join the low accumulator of its column.
struct Late {
    column: usize,
    term: Value,
    /// The column's high sum, if this term is its last.
    final_high: Option<Value>,
}

pub struct Writer<'a> {
    has_integer_sums: bool,
    pub format: &'a Format,
    pub pool: &'a mut Pool,
    pub code: Code,
    pub highs: Vec<Option<Value>>,
    pub lows: Vec<Option<Value>>,
    late: VecDeque<Late>,
}

/// `0..n` in as few and as equal groups as fit the registers.
fn groups(n: usize) -> impl Iterator<Item = Range<usize>> {
    let count = n.div_ceil(COLUMNS_IN_FLIGHT);
    (0..count).map(move |i| (i * n).div_ceil(count)..((i + 1) * n).div_ceil(count))
}

impl Writer<'_> {
    fn double(&mut self, x: f64) -> Address {
        self.pool.splat(x.to_bits())
    }

    pub fn add_word(&mut self, x: Value, word: u64) -> Value {
        self.code.with(AddIntegers, x, self.pool.splat(word))
    }

    /// Intel's cores have a third port for integers, which a product alone would leave idle. So every other
    /// column trades one floating-point addition for two integer ones. A reduction fills that port already,
    /// and in a loop the biases would differ from trip to trip.
    fn sums_as_integers(&self, column: usize) -> bool {
        self.has_integer_sums && column % 2 == 1
    }

    /// The bit patterns of the biases that reach a column of so many products.
    pub fn biases(&self, column: usize, products: usize, has_high_below: bool) -> u64 {
        let lows = if self.sums_as_integers(column) { products } else { products.min(1) };
        let high = if has_high_below { self.format.high_bias().to_bits() } else { 0 };
        self.format.low_bias().to_bits().wrapping_mul(lows as u64).wrapping_add(high)
    }

    /// Adds `a·b` to a column: its nearest multiple of `2^width` to the high sum, and the rest to the low.
    pub fn accumulate(&mut self, column: usize, a: Value, b: Value, is_last: bool) {
        let (high_bias, low_bias) = (self.format.high_bias(), self.format.low_bias());
        let high = self.highs[column].unwrap_or_else(|| {
            let start = self.double(high_bias);
            self.code.fetch(start)
        });
        let rounded = self.code.op(Op::Fma, &[a, b, high]);
        // A term that joins an integer sum needs the low bias in it, which adds to the bits of `high` exactly.
        let before = if self.sums_as_integers(column) {
            self.add_word(high, (high_bias + low_bias).to_bits() - high_bias.to_bits())
        } else {
            high
        };
        let taken = self.code.binary(SubDoubles, before, rounded);
        let term = self.code.op(Op::Fma, &[a, b, taken]);
        self.highs[column] = Some(rounded);
        self.late.push_back(Late { column, term, final_high: is_last.then_some(rounded) });
    }

    /// Adds late terms until only `keep` wait. Returns the columns that this completes.
    pub fn catch_up(&mut self, keep: usize) -> Vec<(usize, Sums)> {
        let mut complete = Vec::new();
        let due: Vec<_> = self.late.drain(..self.late.len().saturating_sub(keep)).collect();
        for Late { column, term, final_high } in due {
            let low = match (self.lows[column], self.sums_as_integers(column)) {
                (None, true) => term,
                (None, false) => self.code.with(AddDoubles, term, self.pool.splat(self.format.low_bias().to_bits())),
                (Some(low), true) => self.code.binary(AddIntegers, term, low),
                (Some(low), false) => self.code.binary(AddDoubles, term, low),
            };
            self.lows[column] = Some(low);
            complete.extend(final_high.map(|high| (column, Sums { high, low })));
        }
        complete
    }

    /// Passes read whole groups of four rows, so zeros follow a result.
    pub fn pad(&mut self, wide: bool) {
        let zero = self.code.memory(self.pool.splat(0));
        for row in self.format.digits * if wide { 2 } else { 1 }..self.format.rows_of_buffer(wide) {
            self.code.store(Base::Out.row(row), zero);
        }
    }

    fn multiply(&mut self) {
        let n = self.format.digits;
        let mut deposited = vec![false; 2 * n];
        for group in groups(n) {
            let mut y = vec![None; n];
            for i in 0..n {
                let a = self.code.fetch(Base::X.row(i));
                // Column c + n starts as column c ends, and takes its registers: every row is full.
                for j in group.clone().map(|column| (column + n - i) % n) {
                    let b = *y[j].get_or_insert_with(|| self.code.fetch(Base::Y.row(j)));
                    self.accumulate(i + j, a, b, j == 0 || i == n - 1);
                    self.deposit(LAG, &mut deposited);
                }
            }
        }
        self.deposit(0, &mut deposited);
        self.pad(true);
    }

    /// Column k is its own low sum plus the high sum of column k - 1. The first to come takes off both biases.
    fn deposit(&mut self, keep: usize, deposited: &mut [bool]) {
        for (column, Sums { high, low }) in self.catch_up(keep) {
            for (k, part) in [(column + 1, high), (column, low)] {
                let total = if std::mem::replace(&mut deposited[k], true) {
                    self.code.with(AddIntegers, part, Base::Out.row(k))
                } else {
                    self.add_word(part, self.biases(k, (k + 1).min(deposited.len() - 1 - k), k > 0).wrapping_neg())
                };
                self.code.store(Base::Out.row(k), total);
            }
        }
    }

    /// What makes a column's digit and its carry non-negative.
    fn split_bias(&self) -> u64 {
        (1 << 63) + self.format.half()
    }

    /// What a carry still holds of that.
    pub fn carry_bias(&self) -> u64 {
        1 << (63 - self.format.width)
    }

    /// From a biased column, its balanced digit plus the waiting carry, as a double. Its own carry waits next.
    fn split(&mut self, biased: Value, carry: &mut Option<Value>) -> Value {
        let width = self.format.width;
        let exponent = self.double(power_of_two(52));
        let carry_in = carry.replace(self.code.op(Op::ShiftRight(width), &[biased]));
        let mut digit = if width == 48 {
            self.code.with(BlendTop, biased, exponent)
        } else {
            let digit = self.code.with(And, biased, self.pool.splat((1 << width) - 1));
            self.code.with(Or, digit, exponent)
        };
        let mut bias = (1 << 52) + self.format.half();
        if let Some(carry) = carry_in {
            digit = self.code.binary(AddIntegers, digit, carry);
            bias += self.carry_bias();
        }
        let bias = self.double(bias as f64);
        self.code.with(SubDoubles, digit, bias)
    }

    /// `column - excess + carry` as a double: a top digit keeps all that it has.
    fn top_digit(&mut self, column: Value, excess: u64, carry: Option<Value>) -> Value {
        let bias = self.format.low_bias();
        let total = self.add_word(column, bias.to_bits().wrapping_sub(excess).wrapping_sub(self.carry_bias()));
        let total = self.code.binary(AddIntegers, total, carry.expect("a format has two digits or more"));
        let bias = self.double(bias);
        self.code.with(SubDoubles, total, bias)
    }

    /// Writes the multipliers of the format's rows to the scratch buffer: the upper digits, then the quotient.
    pub fn find_multipliers(&mut self) {
        let (format, n) = (self.format, self.format.digits);
        let (mut carry, mut chains) = (None, Vec::new());
        for (j, weight) in format.weights.iter().enumerate() {
            let column = self.code.memory(Base::X.row(n - 1 + j));
            let digit = if j < n {
                let biased = self.add_word(column, self.split_bias());
                self.split(biased, &mut carry)
            } else {
                self.top_digit(column, 0, carry)
            };
            if j > 0 {
                self.code.store(Base::Y.row(j - 1), digit);
            }
            let weight = self.pool.weight(j, weight.as_double());
            let weight = self.code.memory(weight);
            if j < 2 {
                chains.push(self.code.binary(MulDoubles, digit, weight));
            } else {
                chains[j % 2] = self.code.op(Op::Fma, &[digit, weight, chains[j % 2]]);
            }
        }
        let estimate = self.code.binary(AddDoubles, chains[0], chains[1]);
        let quotient = self.code.op(Op::Round, &[estimate]);
        self.code.store(Base::Y.row(n), quotient);
    }

    /// Folds the upper digits down and subtracts the estimated multiple of p, in one sum. No row waits for
    /// another, as Montgomery's would.
    fn reduce(&mut self) {
        let (format, n) = (self.format, self.format.digits);
        self.find_multipliers();
        let (mut carry, mut high_below) = (None, None);
        for group in groups(n) {
            let mut complete = Vec::new();
            for (j, row) in format.rows.iter().enumerate() {
                let multiplier = self.code.fetch(Base::Y.row(j));
                for column in group.clone() {
                    // Reading every constant twice would saturate the load ports; fetching all, the decoder.
                    let constant = self.double(row[column] as f64);
                    let constant = if column % 2 == 1 { self.code.fetch(constant) } else { self.code.memory(constant) };
                    self.accumulate(column, multiplier, constant, j == n);
                    complete.extend(self.catch_up(LAG));
                }
            }
            complete.extend(self.catch_up(0));
            for (column, sums) in complete {
                let digit =
                    self.finish_column(column, column + 1 == n, sums, high_below.replace(sums.high), &mut carry);
                self.code.store(Base::Out.row(column), digit);
            }
        }
        self.pad(false);
    }

    pub fn finish_column(
        &mut self,
        column: usize,
        is_top: bool,
        sums: Sums,
        high_below: Option<Value>,
        carry: &mut Option<Value>,
    ) -> Value {
        let (width, half) = (self.format.width, self.format.half());
        let excess = self.biases(column, self.format.rows.len(), high_below.is_some());
        let input = self.code.memory(Base::X.row(column));
        let mut total = self.add_word(input, if is_top { half } else { self.split_bias().wrapping_sub(excess) });
        if is_top {
            // Its carry was folded with the upper digits. It takes its own high sum, modulo 2^64.
            let digit = self.code.with(And, total, self.pool.splat((1 << width) - 1));
            let high = self.code.op(Op::ShiftLeft(width), &[sums.high]);
            total = self.code.binary(AddIntegers, digit, high);
        }
        for part in high_below.into_iter().chain([sums.low]) {
            total = self.code.binary(AddIntegers, total, part);
        }
        if is_top {
            let own_high_bias = self.format.high_bias().to_bits() << width;
            self.top_digit(total, excess.wrapping_add(half).wrapping_add(own_high_bias), *carry)
        } else {
            self.split(total, carry)
        }
    }

    /// Each digit but the top passes its nearest multiple of `2^width` to the next.
    fn carry(&mut self) {
        let (rounder, unit) =
            (self.double(self.format.high_bias()), self.double(power_of_two(-(self.format.width as i32))));
        let (rounder, unit) = (self.code.fetch(rounder), self.code.fetch(unit));
        let mut from_below = None;
        for k in 0..self.format.digits {
            let mut digit = self.code.fetch(Base::Out.row(k));
            let mut passed = None;
            if k + 1 < self.format.digits {
                let rounded = self.code.binary(AddDoubles, digit, rounder);
                let multiple = *passed.insert(self.code.binary(SubDoubles, rounded, rounder));
                digit = self.code.binary(SubDoubles, digit, multiple);
            }
            if let Some(multiple) = std::mem::replace(&mut from_below, passed) {
                digit = self.code.op(Op::Fma, &[unit, multiple, digit]);
            }
            self.code.store(Base::Out.row(k), digit);
        }
    }
}
