//! A word as an integer, modulo `2^64`: a linear form in given integers, their products, and the upper parts of splits.
//!
//! Each word also belongs to one of several computations, which must not mix. They share their terms, so a loop over
//! many of them costs little more than one.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::FACTOR;
use crate::algebra::{Atom, Dyadic, Form};
use crate::failure::Outcome;
use crate::machine::{Domain, Op, Value, Word};

/// The least and the greatest value.
pub type Range = [Dyadic; 2];
/// The number of an integer.
pub type Term = usize;

/// Several times what the longest code takes. A loop that never ends would otherwise fill the memory.
const MOST_SIZE: usize = 1 << 24;

enum Unknown {
    Within(Range),
    /// A form over a power of two, rounded down.
    Upper(Form, i32),
}

#[derive(Default)]
pub struct Integers {
    terms: Vec<(Form, Range)>,
    /// The coefficients of all terms, in units of 256 bits.
    size: usize,
    unknowns: Vec<Unknown>,
    results: FxHashMap<(Op, [Term; 2]), Term>,
    constants: FxHashMap<Dyadic, Term>,
    products: FxHashMap<[Term; 2], Term>,
    splits: FxHashMap<(Term, i32), [Term; 2]>,
    /// The lower part of each split, by what its form leaves modulo that power of two.
    lower_parts: FxHashMap<(Form, i32), Term>,
}

/// From 0 to `2^bits - 1`.
pub fn bits(count: i32) -> Range {
    [Dyadic::ZERO, &Dyadic::power(count) - &Dyadic::ONE]
}

pub fn is_within([least, greatest]: &Range, outer: &Range) -> bool {
    outer[0] <= *least && *greatest <= outer[1]
}

fn scaled(range: &Range, factor: &Dyadic) -> Range {
    let [a, b] = range.each_ref().map(|end| end * factor);
    if factor.is_negative() { [b, a] } else { [a, b] }
}

fn plus(a: &Range, b: &Range) -> Range {
    [&a[0] + &b[0], &a[1] + &b[1]]
}

/// A term in a computation. Those are numbered from 1, as constants belong to all.
pub fn in_computation(term: Term, computation: usize) -> Value {
    Value::Secret(((computation + 1) << 32 | term) as Word)
}

impl Integers {
    pub fn form(&self, term: Term) -> &Form {
        &self.terms[term].0
    }

    pub fn range(&self, term: Term) -> &Range {
        &self.terms[term].1
    }

    fn push(&mut self, form: Form, range: Range) -> Term {
        let size = |x: &Dyadic| x.log2().map_or(1, |top| 1 + (top - x.exponent()) as usize / 256);
        self.size += form.coefficients().chain(&range).map(size).sum::<usize>();
        self.terms.push((form, range));
        self.terms.len() - 1
    }

    fn unknown(&mut self, unknown: Unknown, range: Range) -> Term {
        self.unknowns.push(unknown);
        self.push(Form::atom(self.unknowns.len() as Atom - 1), range)
    }

    /// Any integer of this range.
    pub fn given(&mut self, range: Range) -> Term {
        self.unknown(Unknown::Within(range.clone()), range)
    }

    pub fn integer(&mut self, value: Dyadic) -> Term {
        self.constants.get(&value).copied().unwrap_or_else(|| {
            let term = self.push(Form::constant(value.clone()), [value.clone(), value.clone()]);
            *self.constants.entry(value).or_insert(term)
        })
    }

    /// What a word of this computation holds.
    pub fn term(&mut self, value: Value, computation: usize) -> Outcome<Term> {
        match value {
            Value::Public(number) => Ok(self.constant(number) as Term),
            Value::Secret(word) if [0, computation + 1].contains(&(word as usize >> 32)) => Ok(word as u32 as Term),
            Value::Secret(_) => fail!(Unproved, "a word belongs to another value"),
            _ => fail!(BrokenRule, "a word of a result has not been written"),
        }
    }

    /// The terms that every one of some computations has in the same places.
    pub fn common(&mut self, computations: impl Iterator<Item = Vec<Value>>) -> Outcome<Vec<Term>> {
        let mut common = None;
        for (computation, words) in computations.enumerate() {
            let terms = words.into_iter().map(|word| self.term(word, computation)).collect::<Outcome<Vec<_>>>()?;
            ensure!(
                *common.get_or_insert_with(|| terms.clone()) == terms,
                Unproved,
                "its values are not treated alike"
            );
        }
        Ok(common.unwrap_or_default())
    }

    pub fn combination(&mut self, parts: &[(Dyadic, Term)]) -> Term {
        let form = Form::sum(parts.iter().map(|(factor, term)| (factor.clone(), self.form(*term))));
        let ranges = parts.iter().map(|(factor, term)| scaled(self.range(*term), factor));
        let range = ranges.fold([Dyadic::ZERO; 2], |a, b| plus(&a, &b));
        self.push(form, range)
    }

    pub fn product(&mut self, a: Term, b: Term) -> Term {
        if let Some(&known) = self.products.get(&[a.min(b), a.max(b)]) {
            return known;
        }
        let product = match [(a, b), (b, a)].into_iter().find(|&(x, _)| self.form(x).terms.is_empty()) {
            Some((constant, other)) => self.combination(&[(self.form(constant).constant.clone(), other)]),
            None => {
                let [x, y] = self.range(b).each_ref().map(|end| scaled(self.range(a), end));
                let range = [(&x[0]).min(&y[0]).clone(), (&x[1]).max(&y[1]).clone()];
                self.given(range)
            }
        };
        *self.products.entry([a.min(b), a.max(b)]).or_insert(product)
    }

    /// The lowest so many bits, and the rest. Forms that are equal modulo that power of two have the same lower part,
    /// and those whose sum is -1 have complementary ones. That is why Montgomery's quotient clears a word.
    pub fn split(&mut self, x: Term, count: i32) -> [Term; 2] {
        if let Some(&known) = self.splits.get(&(x, count)) {
            return known;
        }
        let (form, range) = self.terms[x].clone();
        let upper_range = range.each_ref().map(|end| Dyadic::from(end.shifted(-count).floor()));
        let class = |form: &Form| {
            let terms = form.terms.iter().map(|(atom, coefficient)| (*atom, coefficient.rest(count)));
            (Form::new(terms.collect(), form.constant.rest(count)), count)
        };
        let (key, minus_one) = (class(&form), -&Dyadic::ONE);
        let complement = || self.lower_parts.get(&class(&key.0.times(&minus_one).offset(&minus_one)));
        let known = self.lower_parts.get(&key).map(|&lower| self.form(lower).clone());
        let known = known.or_else(|| complement().map(|&x| self.form(x).times(&minus_one).offset(&bits(count)[1])));
        let parts = if is_within(&range, &bits(count)) {
            [x, self.integer(Dyadic::ZERO)]
        } else if let Some(lower) = known {
            let upper = form.minus(&lower).shifted(-count);
            [self.push(lower, bits(count)), self.push(upper, upper_range)]
        } else {
            let upper = self.unknown(Unknown::Upper(form.clone(), count), upper_range);
            [self.push(form.minus(&self.form(upper).shifted(count)), bits(count)), upper]
        };
        self.lower_parts.entry(key).or_insert(parts[0]);
        *self.splits.entry((x, count)).or_insert(parts)
    }

    /// The number that these digits of `width` bits spell, lowest first.
    pub fn spell(&self, digits: &[Term], width: i32) -> Form {
        Form::spell(digits.iter().map(|&digit| self.form(digit)), width)
    }

    /// The product of two such numbers.
    pub fn long_product(&mut self, a: &[Term], b: &[Term], width: i32) -> Form {
        let pairs = (0..).zip(a).flat_map(|(i, &a)| (i..).zip(b).map(move |(column, &b)| (column, a, b)));
        let products = Vec::from_iter(pairs.map(|(column, a, b)| (Dyadic::power(column * width), self.product(a, b))));
        Form::sum(products.into_iter().map(|(weight, product)| (weight, self.form(product))))
    }

    /// Replaces each upper part, from the latest, by what was split less its lower part. Ranges alone would lose that.
    pub fn bounds(&self, form: &Form) -> Range {
        let mut coefficients = BTreeMap::from_iter(form.terms.iter().cloned());
        let mut total = [form.constant.clone(), form.constant.clone()];
        while let Some((atom, coefficient)) = coefficients.pop_last() {
            let part = match &self.unknowns[atom as usize] {
                _ if coefficient.is_zero() => continue,
                Unknown::Within(range) => scaled(range, &coefficient),
                Unknown::Upper(whole, count) => {
                    let factor = coefficient.shifted(-count);
                    for (atom, x) in &whole.terms {
                        let sum = coefficients.entry(*atom).or_insert(Dyadic::ZERO);
                        *sum = &*sum + &(x * &factor);
                    }
                    scaled(&[&whole.constant - &bits(*count)[1], whole.constant.clone()], &factor)
                }
            };
            total = plus(&total, &part);
        }
        total
    }

    /// The bits that a product reads. The top limb of a remainder is a difference, whose range alone allows a negative.
    fn factor(&mut self, x: Term) -> Term {
        if self.range(x)[0].is_negative() && !self.splits.contains_key(&(x, FACTOR)) {
            let bounds = self.bounds(self.form(x)).map(|end| Dyadic::from(end.floor()));
            if is_within(&bounds, &bits(FACTOR)) {
                self.terms[x].1 = bounds;
            }
        }
        self.split(x, FACTOR)[0]
    }

    fn number(&self, term: Term) -> Option<u64> {
        let form = Some(self.form(term)).filter(|form| form.terms.is_empty())?;
        form.constant.rest(64).floor().try_into().ok()
    }

    fn is_zero(&self, term: Term) -> bool {
        *self.form(term) == Form::ZERO
    }

    /// `None` if nothing is known of the result.
    fn evaluate(&mut self, op: Op, [a, b]: [Term; 2]) -> Option<Term> {
        let count = || self.number(b).filter(|&count| count < 64).map(|count| count as i32);
        let signed = [-&Dyadic::power(63), bits(63)[1].clone()];
        Some(match op {
            Op::Add | Op::Subtract if self.is_zero(b) => a,
            Op::Add if self.is_zero(a) => b,
            Op::Add => self.combination(&[(Dyadic::ONE, a), (Dyadic::ONE, b)]),
            Op::Subtract => self.combination(&[(Dyadic::ONE, a), (-&Dyadic::ONE, b)]),
            Op::ShiftLeft => self.combination(&[(Dyadic::power(count()?), a)]),
            Op::ShiftRight if is_within(self.range(a), &bits(64)) => self.split(a, count()?)[1],
            Op::ShiftRightSigned if is_within(self.range(a), &signed) => self.split(a, count()?)[1],
            Op::And => match self.number(b).map(|mask| (a, mask)).or(self.number(a).map(|mask| (b, mask)))? {
                (x, u64::MAX) => x,
                (_, 0) => self.integer(Dyadic::ZERO),
                (x, mask) if (mask + 1).is_power_of_two() => self.split(x, mask.count_ones() as i32)[0],
                _ => return None,
            },
            Op::LowProduct52 | Op::HighProduct52 => {
                let [a, b] = [a, b].map(|x| self.factor(x));
                let product = self.product(a, b);
                self.split(product, FACTOR)[usize::from(op == Op::HighProduct52)]
            }
            _ => return None,
        })
    }
}

impl Domain for Integers {
    fn constant(&mut self, value: u64) -> Word {
        self.integer(Dyadic::new((value as i64).into(), 0)) as Word
    }

    fn apply(&mut self, op: Op, operands: &[Word], _: u32) -> Outcome<[Word; 2]> {
        let &[a, b] = operands else { return fail!(Unproved, "this kind of proof has no rule for the instruction") };
        let computation = (a >> 32).max(b >> 32);
        ensure!([a, b].iter().all(|x| [0, computation].contains(&(x >> 32))), Unproved, "it mixes two values");
        ensure!(self.size <= MOST_SIZE, Unproved, "it runs for longer than any such code should");
        let key = (op, [a, b].map(|word| word as u32 as Term));
        let result = self.results.get(&key).copied().unwrap_or_else(|| {
            // Idle lanes may hold anything, so a step that cannot be followed fails only the result that needs it.
            let result = self.evaluate(op, key.1).unwrap_or_else(|| self.given(bits(64)));
            *self.results.entry(key).or_insert(result)
        });
        Ok([computation << 32 | result as Word, 0])
    }
}
