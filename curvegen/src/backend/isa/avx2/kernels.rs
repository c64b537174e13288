//! The kernels. They work on buffers, in which vector k holds digit k of four values.
//!
//! A kernel names no symbol. Of the integer registers, it may change only `rax` and its three buffers' pointers.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::code::Binary::*;
use super::code::{Address, Base, Binary, Code, Line, Op, Value};
use super::pool::Pool;
use super::{pointers, registers};
use crate::backend::lanes::{Kernel, Representation};
use crate::backend::repr::doubles::{Format, power_of_two};

/// Above this, loops are as fast, and soon faster.
const MOST_DIGITS_UNROLLED: usize = 10;

pub fn is_looped(format: &Format) -> bool {
    format.digits > MOST_DIGITS_UNROLLED
}

pub fn write(kernel: Kernel, format: &Format, pool: &mut Pool) -> Vec<Line> {
    let (highs, lows) = (vec![None; 2 * format.digits], vec![None; 2 * format.digits]);
    let is_looped = is_looped(format);
    let has_integer_sums = kernel == Kernel::Multiply && !is_looped && format.tuning.integer_sums;
    let mut writer = Writer {
        has_integer_sums,
        format,
        pool,
        code: Code::default(),
        highs,
        lows,
        late: VecDeque::new(),
        held: None,
    };
    match kernel {
        Kernel::Multiply if is_looped => writer.multiply_in_loops(),
        Kernel::Fold if is_looped && !format.is_sparse() => writer.fold_in_loops(),
        Kernel::Multiply => writer.multiply(),
        Kernel::Reduce => {
            return [Kernel::Estimate, Kernel::Fold].into_iter().flat_map(|half| write(half, format, pool)).collect();
        }
        Kernel::Estimate => writer.estimate(),
        Kernel::Fold => writer.fold(),
        Kernel::Carry => writer.carry(),
    }
    let (mut lines, _) = registers::allocate(writer.code, None);
    pointers::drop_idle_steps(&mut lines);
    lines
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
    /// Constants in registers, for a kernel that has some to spare.
    held: Option<HashMap<u64, Value>>,
}

/// The columns in as few and as equal groups as may be in flight.
fn groups(format: &Format) -> impl Iterator<Item = Range<usize>> + use<> {
    let (n, count) = (format.digits, format.digits.div_ceil(format.tuning.columns));
    (0..count).map(move |i| (i * n).div_ceil(count)..((i + 1) * n).div_ceil(count))
}

impl Writer<'_> {
    fn double(&mut self, x: f64) -> Address {
        self.pool.splat(x.to_bits())
    }

    fn with_word(&mut self, op: Binary, x: Value, word: u64) -> Value {
        let address = self.pool.splat(word);
        let Some(held) = &mut self.held else { return self.code.with(op, x, address) };
        let constant = *held.entry(word).or_insert_with(|| self.code.fetch(address));
        self.code.binary(op, x, constant)
    }

    pub fn add_word(&mut self, x: Value, word: u64) -> Value {
        self.with_word(AddIntegers, x, word)
    }

    /// A reduction has integer work already, and in a loop the biases would differ from trip to trip.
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
        let is_first = self.highs[column].is_none();
        let high = self.highs[column].unwrap_or_else(|| {
            let start = self.double(high_bias);
            self.code.fetch(start)
        });
        let rounded = self.code.op(Op::Fma, &[a, b, high]);
        // A first term, and each of an integer sum, needs the low bias in it. That adds to the bits of `high` exactly.
        let before = if is_first {
            self.code.memory(self.pool.splat((high_bias + low_bias).to_bits()))
        } else if self.sums_as_integers(column) {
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
                (None, _) => term,
                (Some(low), true) => self.code.binary(AddIntegers, term, low),
                (Some(low), false) => self.code.binary(AddDoubles, term, low),
            };
            self.lows[column] = Some(low);
            complete.extend(final_high.map(|high| (column, Sums { high, low })));
        }
        complete
    }

    /// All that a column has gathered. One that met no product holds its biases alone.
    pub fn sums(&mut self, column: usize) -> Sums {
        self.catch_up(0);
        let (high_bias, low_bias) = (self.format.high_bias(), self.format.low_bias());
        let [high, low] = [(self.highs[column], high_bias), (self.lows[column], low_bias)]
            .map(|(sum, bias)| sum.unwrap_or_else(|| self.code.memory(self.pool.splat(bias.to_bits()))));
        Sums { high, low }
    }

    /// Passes read whole groups of four rows, so zeros follow a result. For a given modulus, no pass reads a product.
    pub fn pad(&mut self, wide: bool) {
        if wide && self.pool.is_given() {
            return;
        }
        let zero = self.code.memory(self.pool.splat(0));
        for row in self.format.digits * if wide { 2 } else { 1 }..self.format.rows_of_buffer(wide) {
            self.code.store(Base::Out.row(row), zero);
        }
    }

    fn multiply(&mut self) {
        let n = self.format.digits;
        let mut deposited = vec![false; 2 * n];
        for group in groups(self.format) {
            let mut y = vec![None; n];
            for i in 0..n {
                let a = self.code.fetch(Base::X.row(i));
                // Column c + n starts as column c ends, and takes its registers: every row is full.
                for j in group.clone().map(|column| (column + n - i) % n) {
                    let b = if self.format.tuning.factors_in_memory {
                        self.code.memory(Base::Y.row(j))
                    } else {
                        *y[j].get_or_insert_with(|| self.code.fetch(Base::Y.row(j)))
                    };
                    self.accumulate(i + j, a, b, j == 0 || i == n - 1);
                    self.deposit(self.format.tuning.lag, &mut deposited);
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
        let exponent = power_of_two(52).to_bits();
        let carry_in = carry.replace(self.code.op(Op::ShiftRight(width), &[biased]));
        let mut digit = if width == 48 {
            self.with_word(BlendTop, biased, exponent)
        } else {
            let digit = self.with_word(And, biased, (1 << width) - 1);
            self.with_word(Or, digit, exponent)
        };
        let mut bias = (1 << 52) + self.format.half();
        if let Some(carry) = carry_in {
            digit = self.code.binary(AddIntegers, digit, carry);
            bias += self.carry_bias();
        }
        self.with_word(SubDoubles, digit, (bias as f64).to_bits())
    }

    /// `column - excess + carry` as a double: a top digit keeps all that it has.
    fn top_digit(&mut self, column: Value, excess: u64, carry: Option<Value>) -> Value {
        let bias = self.format.low_bias();
        let total = self.add_word(column, bias.to_bits().wrapping_sub(excess).wrapping_sub(self.carry_bias()));
        let total = self.code.binary(AddIntegers, total, carry.expect("a format has two digits or more"));
        let bias = self.double(bias);
        self.code.with(SubDoubles, total, bias)
    }

    /// Writes the multipliers of the format's rows to the scratch buffer: the upper digits, then the quotient. The sum
    /// that paired rows share follows.
    fn estimate(&mut self) {
        let (format, n) = (self.format, self.format.digits);
        let (mut carry, mut chains, mut unpaired) = (None, [None; 2], None);
        // No column of a reduction has this number, so its accumulators are free for the shared sum.
        let shared = n;
        self.held = Some(HashMap::new());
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
            if (1..=format.paired_rows).contains(&j) {
                match unpaired.take() {
                    Some(negated) => self.accumulate(shared, negated, digit, false),
                    None => unpaired = Some(self.with_word(Xor, digit, 1 << 63)),
                }
                self.catch_up(0);
            }
            if weight.as_double() != 0.0 {
                let weight = self.code.memory(self.pool.weight(j, weight.as_double()));
                chains[j % 2] = Some(match chains[j % 2] {
                    None => self.code.binary(MulDoubles, digit, weight),
                    Some(chain) => self.code.op(Op::Fma, &[digit, weight, chain]),
                });
            }
        }
        let estimate = chains.into_iter().flatten().reduce(|even, odd| self.code.binary(AddDoubles, even, odd));
        let quotient = self.code.op(Op::Round, &[estimate.expect("the top digit has a weight")]);
        self.code.store(Base::Y.row(n), quotient);
        for (row, sum) in (n + 1..).zip([self.highs[shared], self.lows[shared]]) {
            sum.into_iter().for_each(|sum| self.code.store(Base::Y.row(row), sum));
        }
    }

    /// The accumulators start from their biases less the shared sum, which lies at this row of `Y` and the next.
    pub fn start_from_shared_sum(&mut self, column: usize, row: usize) {
        self.highs[column] = Some(self.code.memory(Base::Y.row(row)));
        self.lows[column] = Some(self.code.memory(Base::Y.row(row + 1)));
    }

    /// Adds `(a + B)(b + A)` to a column. A constant that is `None` is zero.
    pub fn accumulate_pair(&mut self, column: usize, [a, b]: [Value; 2], [of_a, of_b]: [Option<Value>; 2]) {
        let sum = |(x, constant): (_, Option<_>)| constant.map_or(x, |c| self.code.binary(AddDoubles, x, c));
        let factors = [(a, of_b), (b, of_a)].map(sum);
        self.accumulate(column, factors[0], factors[1], false);
    }

    /// What the constants of paired rows have added to a column.
    pub fn paired_excess(&self, column: usize) -> u64 {
        let (format, (high, low)) = (self.format, self.format.paired_constant(column));
        let own_high = if column + 1 == format.digits { high << format.width } else { 0 };
        let high_below = column.checked_sub(1).map_or(0, |below| format.paired_constant(below).0);
        low.wrapping_add(own_high).wrapping_add(high_below) as u64
    }

    /// Folds the upper digits down and subtracts the estimated multiple of p, in one sum. No row waits for
    /// another, as Montgomery's would.
    fn fold(&mut self) {
        let (format, n) = (self.format, self.format.digits);
        let (mut carry, mut high_below) = (None, None);
        for group in groups(self.format) {
            for (j, pair) in (0..).step_by(2).zip(format.rows[..format.paired_rows].chunks(2)) {
                let multipliers = [j, j + 1].map(|row| self.code.fetch(Base::Y.row(row)));
                for column in group.clone() {
                    if j == 0 {
                        self.start_from_shared_sum(column, n + 1);
                    }
                    let constant =
                        |digit: i64| (digit != 0).then(|| self.code.memory(self.pool.splat((digit as f64).to_bits())));
                    let constants = [pair[0][column], pair[1][column]].map(constant);
                    self.accumulate_pair(column, multipliers, constants);
                    self.catch_up(format.tuning.lag.min(2));
                }
            }
            for (j, row) in format.rows.iter().enumerate().skip(format.paired_rows) {
                let mut multiplier = None;
                for column in group.clone().filter(|&column| row[column] != 0) {
                    let multiplier = *multiplier.get_or_insert_with(|| self.code.fetch(Base::Y.row(j)));
                    // Reading every constant twice would saturate the load ports; fetching all, the decoder.
                    let constant = self.double(row[column] as f64);
                    let constant = if column % 2 == 1 { self.code.fetch(constant) } else { self.code.memory(constant) };
                    self.accumulate(column, multiplier, constant, false);
                    self.catch_up(self.format.tuning.lag);
                }
            }
            for column in group {
                let (sums, is_top, excess) = (self.sums(column), column + 1 == n, self.paired_excess(column));
                let digit =
                    self.finish_column((column, is_top), sums, high_below.replace(sums.high), excess, &mut carry);
                self.code.store(Base::Out.row(column), digit);
            }
        }
        self.pad(false);
    }

    pub fn finish_column(
        &mut self,
        (column, is_top): (usize, bool),
        sums: Sums,
        high_below: Option<Value>,
        excess: u64,
        carry: &mut Option<Value>,
    ) -> Value {
        let (width, half) = (self.format.width, self.format.half());
        let excess = self.biases(column, self.format.rows.len(), high_below.is_some()).wrapping_add(excess);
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
