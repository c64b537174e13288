//! The domain of vector routines. Between two calls, a lane holds digit k of a linear combination of *bases*: the
//! arguments, and the results of kernels.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::certificate::{Bound, above, product, sum};
use crate::algebra::{Atom, Dyadic, Form};
use crate::failure::Outcome;
use crate::machine::{Domain, Op, Word};

/// The double `2^52`, from which on the bits count the integers.
const COUNTING: i64 = 0x4330 << 48;

pub struct Base {
    /// It has digits, or twice as many columns.
    pub bound: Rc<Bound>,
    pub meaning: Form,
    pub origin: Origin,
}

/// How a base's value as an integer follows from those of others.
pub enum Origin {
    /// It does not: only its residue is known.
    Own,
    Same(Number),
    Product([Number; 2]),
}

/// A combination, plus a constant in each digit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number {
    pub combination: u32,
    pub constants: Vec<i64>,
}

/// Digit `k` of a combination, plus a constant. Combination 0 is empty, and has no `k`.
#[derive(Clone, Copy)]
pub struct Digit {
    pub combination: u32,
    pub k: u32,
    pub constant: i64,
}

#[derive(Clone, Copy)]
pub enum Lane {
    Constant(u64),
    Double(Digit),
    /// Modulo `2^64`.
    Column(Digit),
    /// What an estimate left in a row of its scratch, for the reduction that gives this base.
    Scratch {
        base: usize,
        row: usize,
    },
}

pub struct Digits {
    pub bases: Vec<Base>,
    /// Forms over the bases, with a bound on each of their digits.
    pub combinations: Vec<(Form, Vec<f64>)>,
    pub lanes: Vec<Lane>,
    known: FxHashMap<Form, u32>,
    sums: FxHashMap<[(u32, i64); 2], u32>,
    columns: usize,
}

impl Digit {
    pub const ZERO: Self = Self { combination: 0, k: 0, constant: 0 };
}

pub fn magnitude(integer: i64) -> f64 {
    above(&Dyadic::new(integer.into(), 0))
}

impl Digits {
    pub fn new(digits: usize) -> Self {
        let (bases, combinations, lanes, known, sums) = Default::default();
        let mut domain = Self { bases, combinations, lanes, known, sums, columns: 2 * digits };
        domain.combination(Form::ZERO);
        domain
    }

    pub fn push(&mut self, lane: Lane) -> Word {
        self.lanes.push(lane);
        self.lanes.len() as Word - 1
    }

    pub fn combination(&mut self, form: Form) -> u32 {
        if let Some(&known) = self.known.get(&form) {
            return known;
        }
        let mut bounds = vec![0.0; self.columns];
        for (base, coefficient) in &form.terms {
            let (digits, factor) = (&self.bases[*base as usize].bound.digits, above(coefficient));
            bounds.iter_mut().zip(digits).for_each(|(total, &digit)| *total = sum(*total, product(factor, digit)));
        }
        self.combinations.push((form.clone(), bounds));
        self.known.insert(form, self.combinations.len() as u32 - 1);
        self.combinations.len() as u32 - 1
    }

    /// The words of a base's digits or columns.
    pub fn words(&mut self, base: usize) -> Vec<Word> {
        let (combination, count) = (self.combination(Form::atom(base as Atom)), self.bases[base].bound.digits.len());
        let kind = if count == self.columns { Lane::Column } else { Lane::Double };
        (0..count as u32).map(|k| self.push(kind(Digit { combination, k, constant: 0 }))).collect()
    }

    pub fn radius(&self, digit: Digit) -> f64 {
        self.combinations[digit.combination as usize].1[digit.k as usize]
    }

    pub fn double(&self, word: Word) -> Outcome<Digit> {
        match self.lanes[word as usize] {
            Lane::Double(digit) => Ok(digit),
            Lane::Constant(pattern)
                if f64::from_bits(pattern).fract() == 0.0 && f64::from_bits(pattern).abs() < 2e18 =>
            {
                Ok(Digit { constant: f64::from_bits(pattern) as i64, ..Digit::ZERO })
            }
            _ => fail!(Unproved, "something other than a digit is used as one"),
        }
    }

    pub fn column(&self, word: Word) -> Outcome<Digit> {
        match self.lanes[word as usize] {
            Lane::Column(digit) => Ok(digit),
            Lane::Constant(pattern) => Ok(Digit { constant: pattern as i64, ..Digit::ZERO }),
            Lane::Double(digit @ Digit { constant: 0x10_0000_0000_0000..0x20_0000_0000_0000, .. }) => {
                let room = (digit.constant - (1 << 52)).min((1 << 53) - digit.constant);
                ensure!(self.radius(digit) <= room as f64, Unproved, "a digit may be too great to become a column");
                Ok(Digit { constant: digit.constant - (1 << 52) + COUNTING, ..digit })
            }
            _ => fail!(Unproved, "something other than a column is used as one"),
        }
    }

    /// The sum of two multiples, with its exact constant.
    fn combine(&mut self, parts: [(Digit, i64); 2]) -> Outcome<(Digit, i128)> {
        let [(a, _), (b, _)] = parts;
        let is_aligned = a.k == b.k || a.combination == 0 || b.combination == 0;
        ensure!(is_aligned, Unproved, "it adds digits of different weights");
        let key = parts.map(|(digit, factor)| (digit.combination, factor));
        let combination = self.sums.get(&key).copied().map_or_else(|| self.new_sum(key), Ok)?;
        let constant: i128 = parts.iter().map(|(digit, factor)| i128::from(digit.constant) * i128::from(*factor)).sum();
        Ok((Digit { combination, k: if a.combination == 0 { b.k } else { a.k }, constant: constant as i64 }, constant))
    }

    fn new_sum(&mut self, parts: [(u32, i64); 2]) -> Outcome<u32> {
        let form =
            Form::sum(parts.map(|(x, factor)| (Dyadic::new(factor.into(), 0), &self.combinations[x as usize].0)));
        ensure!(form.coefficients().all(|x| x.log2() < Some(64)), Unproved, "a multiple outgrows every word");
        let combination = self.combination(form);
        self.sums.insert(parts, combination);
        Ok(combination)
    }

    /// `a·b + c`, of which `a` or `b` must be constant. Up to `2^53` every integer is a double.
    fn exactly(&mut self, a: Digit, b: Digit, c: Digit) -> Outcome<Lane> {
        let (varying, factor) = if b.combination == 0 { (a, b) } else { (b, a) };
        ensure!(factor.combination == 0, Unproved, "it multiplies digits outside of a kernel");
        let (digit, constant) = self.combine([(varying, factor.constant), (c, 1)])?;
        let room = ((1 << 53) - constant.abs()).max(-1) as i64;
        ensure!(self.radius(digit) <= room as f64, Unproved, "a digit may outgrow its double");
        Ok(Lane::Double(digit))
    }
}

impl Domain for Digits {
    fn constant(&mut self, value: u64) -> Word {
        self.push(Lane::Constant(value))
    }

    fn apply(&mut self, op: Op, x: &[Word], _: u32) -> Outcome<[Word; 2]> {
        let sign = if matches!(op, Op::Subtract | Op::SubtractDoubles) { -1 } else { 1 };
        let lane = match (op, x.get(1).map(|&word| self.lanes[word as usize])) {
            (Op::AddDoubles | Op::SubtractDoubles, _) => {
                self.exactly(self.double(x[1])?, Digit { constant: sign, ..Digit::ZERO }, self.double(x[0])?)?
            }
            (Op::MultiplyDoubles, _) => self.exactly(self.double(x[0])?, self.double(x[1])?, Digit::ZERO)?,
            (Op::Fuse, _) => self.exactly(self.double(x[0])?, self.double(x[1])?, self.double(x[2])?)?,
            (Op::Add | Op::Subtract, _) => {
                Lane::Column(self.combine([(self.column(x[0])?, 1), (self.column(x[1])?, sign)])?.0)
            }
            (Op::ShiftLeft, Some(Lane::Constant(by @ 0..63))) => {
                Lane::Column(self.combine([(self.column(x[0])?, 1 << by), (Digit::ZERO, 0)])?.0)
            }
            _ => return fail!(Unproved, "only sums and multiples may stand between the calls of kernels"),
        };
        Ok([self.push(lane), 0])
    }
}
