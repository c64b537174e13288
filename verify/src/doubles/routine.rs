//! Proves that a vector routine equals its graph, with each kernel replaced by its contract.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::certificate::{Bound, above, product, sum};
use super::digits::{Base, Digit, Digits, Lane, Number, Origin, magnitude};
use super::kernels::{Effect, Kernels};
use crate::algebra::{Atom, Dyadic, Form, Residues};
use crate::failure::{Locate, Outcome};
use crate::machine::{Machine, Program, Value};
use crate::module::{Block, VectorCode};
use crate::statement::Place;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kernel {
    Multiply,
    Reduce,
    Carry,
}

struct Run<'r> {
    kernels: &'r Kernels<'r>,
    residues: Residues<'r>,
    pool: Value,
    /// The base that each use of a kernel gives.
    results: FxHashMap<(Kernel, Vec<Number>), usize>,
    /// The exact value of a base, as a polynomial in those of origin `Own`. An atom is a pair of them, or one.
    expansions: FxHashMap<usize, Rc<Form>>,
    /// Whether a kernel may get digits that spell no value of the routine, as is harmless in an idle lane.
    allows_mixtures: bool,
}

pub fn prove_routine(kernels: &Kernels, code: &VectorCode, block: &Block) -> Outcome {
    // The strict proof stops nearer to a fault.
    prove(kernels, code, block, false).or_else(|failure| prove(kernels, code, block, true).map_err(|_| failure))
}

fn prove(kernels: &Kernels, code: &VectorCode, block: &Block, allows_mixtures: bool) -> Outcome {
    let (format, n) = (kernels.format, kernels.format.digits);
    let (program, mut machine) = (Program::decode(format.isa, &block.code)?, Machine::new(format.isa, Digits::new(n)));
    let stored = Rc::new(format.stored(&Dyadic::from(kernels.p * 3).shifted(-2)));
    let (mut residues, computations) = (Residues::new(kernels.p), block.computations);
    let size = format.padded(n) * computations;

    let mut arguments =
        Vec::from_iter(block.routine.parameters.iter().map(|x| vec![Value::Unset; size * x.coefficients]));
    for (place, computation) in block.routine.places().flat_map(|place| (0..computations).map(move |i| (place, i))) {
        let (domain, meaning) = (&mut machine.domain, residues.argument(computation, place));
        domain.bases.push(Base { bound: stored.clone(), meaning, origin: Origin::Own });
        let mut words = domain.words(domain.bases.len() - 1);
        // The padding is zero of either sign.
        words.resize(format.padded(n), domain.push(Lane::Double(Digit::ZERO)));
        let targets = arguments[place.parameter][size * place.index + computation..].iter_mut().step_by(computations);
        targets.zip(words).for_each(|(target, word)| *target = Value::Secret(word));
    }
    let (pool, pointers) = code.enter(block, &mut machine, arguments);
    let (results, expansions) = Default::default();
    let mut run = Run { kernels, residues, pool, results, expansions, allows_mixtures };
    program.run_block(&mut machine, |machine, name| run.call(machine, code.symbol(name)?))?;

    for computation in 0..computations {
        for (Place { parameter, index }, wanted) in run.residues.results(block.routine, computation) {
            let first = &machine.contents(pointers[parameter])[size * index + computation..];
            let words = Vec::from_iter(first.iter().copied().step_by(computations).take(format.padded(n)));
            let fault = run.fault_of_result(&mut machine, &words, &wanted, &stored).at(program.last_line())?;
            if let Some(fault) = fault {
                return fail!(Unproved, "coefficient {index} of argument {parameter} {fault}").at(program.last_line());
            }
        }
    }
    Ok(())
}

impl Run<'_> {
    fn fault_of_result(
        &self,
        machine: &mut Machine<Digits>,
        words: &[Value],
        wanted: &Form,
        stored: &Bound,
    ) -> Outcome<Option<&'static str>> {
        let (digits, padding) = words.split_at(self.kernels.format.digits);
        for &value in padding {
            let word = machine.word(value)?;
            if !matches!(machine.domain.double(word)?, Digit { combination: 0, constant: 0, .. }) {
                return Ok(Some("may not end in zeros"));
            }
        }
        let number = self.number(machine, digits)?;
        if self.meaning(&machine.domain, &number) != *wanted {
            return Ok(Some("differs from its formula"));
        }
        Ok((!self.bound(&machine.domain, &number).is_within(stored)).then_some("may be too great to be an argument"))
    }

    /// What these words spell, if they are the digits or columns of one combination in order.
    fn number(&self, machine: &mut Machine<Digits>, words: &[Value]) -> Outcome<Number> {
        let n = self.kernels.format.digits;
        let read = if words.len() == n { Digits::double } else { Digits::column };
        let digits = words.iter().map(|&value| machine.word(value).and_then(|word| read(&machine.domain, word)));
        let (digits, domain) = (digits.collect::<Outcome<Vec<_>>>()?, &mut machine.domain);
        // A base of digits has no part in the upper columns.
        let mut upper = domain.combinations[digits[0].combination as usize].0.clone();
        upper.terms.retain(|&(base, _)| domain.bases[base as usize].bound.digits.len() > n);
        let wanted = [digits[0].combination, domain.combination(upper)];
        let is_in_place =
            |(k, x): (usize, &Digit)| x.combination == wanted[k / n] && (x.combination == 0 || x.k as usize == k);
        ensure!(
            digits.iter().enumerate().all(is_in_place),
            Unproved,
            "digits of different values lie together, or out of order"
        );
        Ok(Number { combination: wanted[0], constants: digits.iter().map(|digit| digit.constant).collect() })
    }

    fn constant(&self, number: &Number) -> Dyadic {
        let width = self.kernels.format.width;
        number.constants.iter().rfold(Dyadic::ZERO, |high, &digit| &high.shifted(width) + &Dyadic::new(digit.into(), 0))
    }

    fn meaning(&self, domain: &Digits, number: &Number) -> Form {
        let terms = domain.combinations[number.combination as usize].0.terms.iter();
        let sum = Form::sum(terms.map(|(base, x)| (x.clone(), &domain.bases[*base as usize].meaning)));
        self.residues.reduced(sum.offset(&self.constant(number)))
    }

    fn bound(&self, domain: &Digits, number: &Number) -> Bound {
        let (format, (form, radii)) = (self.kernels.format, &domain.combinations[number.combination as usize]);
        let unit = format.unit(number.constants.len());
        let value = form.terms.iter().fold(above(&self.constant(number).shifted(-unit)), |total, (base, x)| {
            let bound = &domain.bases[*base as usize].bound;
            sum(total, product(above(&x.shifted(format.unit(bound.digits.len()) - unit)), bound.value))
        });
        let digits = number.constants.iter().zip(radii).map(|(&constant, &radius)| sum(magnitude(constant), radius));
        Bound { digits: digits.collect(), value }.tightened(format.width)
    }

    fn expansion(&mut self, domain: &Digits, number: &Number) -> Form {
        let form = &domain.combinations[number.combination as usize].0;
        let parts = Vec::from_iter(form.terms.iter().map(|(base, _)| self.expansion_of_base(domain, *base as usize)));
        Form::sum(form.coefficients().cloned().zip(parts.iter().map(|part| &**part))).offset(&self.constant(number))
    }

    fn expansion_of_base(&mut self, domain: &Digits, base: usize) -> Rc<Form> {
        if let Some(known) = self.expansions.get(&base) {
            return known.clone();
        }
        let expansion = Rc::new(match &domain.bases[base].origin {
            Origin::Own => Form::atom(base as Atom + 1),
            Origin::Same(number) => self.expansion(domain, number),
            // Factors are digits, so their expansions are linear.
            Origin::Product(factors) => {
                let [a, b] = factors.each_ref().map(|factor| self.expansion(domain, factor));
                let row = |(i, x): &(Atom, Dyadic)| {
                    Vec::from_iter(b.terms.iter().map(|(j, y)| (i.min(j) << 32 | i.max(j), x * y)))
                };
                let quadratic = Form::new(a.terms.iter().flat_map(row).collect(), -&(&a.constant * &b.constant));
                Form::sum([(Dyadic::ONE, &quadratic), (b.constant.clone(), &a), (a.constant.clone(), &b)])
            }
        });
        self.expansions.insert(base, expansion.clone());
        expansion
    }

    /// In the expansion of some columns Karatsuba's terms cancel, which gives their value a better bound.
    fn bound_of_columns(&mut self, domain: &Digits, number: &Number) -> Bound {
        let (format, bound, expansion) =
            (self.kernels.format, self.bound(domain, number), self.expansion(domain, number));
        let (unit, of_factor) = (format.unit(2 * format.digits), format.unit(format.digits));
        let value = expansion.terms.iter().fold(above(&expansion.constant.shifted(-unit)), |total, (pair, x)| {
            let factors = [pair >> 32, pair & u64::from(u32::MAX)].into_iter().filter(|&i| i > 0);
            let scale = above(&x.shifted(of_factor * factors.clone().count() as i32 - unit));
            sum(total, factors.fold(scale, |all, i| product(all, domain.bases[i as usize - 1].bound.value)))
        });
        Bound { value: bound.value.min(value), ..bound }.tightened(format.width)
    }

    /// The base that a kernel gives, if its certificate holds for these operands.
    fn result(&mut self, domain: &mut Digits, kernel: Kernel, operands: Vec<Number>) -> Outcome<usize> {
        let key = (kernel, operands);
        if let Some(&base) = self.results.get(&key) {
            return Ok(base);
        }
        let (x, y, kernels) = (&key.1[0], &key.1[key.1.len() - 1], self.kernels);
        let (mut meaning, name) =
            (self.meaning(domain, x), ["`multiply`", "the reduction", "`carry`"][kernel as usize]);
        let (bound, origin) = match kernel {
            Kernel::Multiply => {
                let (a, b, other) = (self.bound(domain, x), self.bound(domain, y), self.meaning(domain, y));
                let value = product(product(a.value, b.value), above(&Dyadic::power(-kernels.format.width)));
                meaning = self.residues.product(&meaning, &other);
                (kernels.multiply.check(&[a.digits, b.digits].concat(), value), Origin::Product([x.clone(), y.clone()]))
            }
            Kernel::Reduce => (kernels.fold.check(&self.bound_of_columns(domain, x).digits, 0.0), Origin::Own),
            Kernel::Carry => {
                let Bound { digits, value } = self.bound(domain, x);
                (kernels.carry.check(&digits, value), Origin::Same(x.clone()))
            }
        };
        let bound = match bound {
            Ok(bound) => bound,
            Err(x) => return fail!(Unproved, "in this call of {name}, at line {}, {}", x.line, x.reason),
        };
        domain.bases.push(Base { bound, meaning, origin });
        self.results.insert(key, domain.bases.len() - 1);
        Ok(domain.bases.len() - 1)
    }

    /// The number in each lane of a buffer.
    fn read(&mut self, machine: &mut Machine<Digits>, buffer: Value, rows: usize) -> Outcome<Vec<Number>> {
        let lanes = self.kernels.format.lanes();
        machine.require_alignment(buffer, 8 * lanes)?;
        let words = machine.load(buffer, rows * lanes)?.to_vec();
        let of_lane = |lane: usize| {
            let words = Vec::from_iter(words[lane..].iter().copied().step_by(lanes));
            match self.number(machine, &words) {
                Err(_) if self.allows_mixtures && rows == self.kernels.format.digits => self.mixture(machine, &words),
                number => number,
            }
        };
        (0..lanes).map(of_lane).collect()
    }

    /// A new base for digits of different values. It has their bounds, and no result can equal a formula through it.
    fn mixture(&mut self, machine: &mut Machine<Digits>, words: &[Value]) -> Outcome<Number> {
        let radius = |&value: &Value| {
            let word = machine.word(value)?;
            machine.domain.double(word).map(|digit| sum(magnitude(digit.constant), machine.domain.radius(digit)))
        };
        let bound = Bound::of_digits(words.iter().map(radius).collect::<Outcome<_>>()?, self.kernels.format.width);
        let domain = &mut machine.domain;
        domain.bases.push(Base { bound: Rc::new(bound), meaning: self.residues.unknown(), origin: Origin::Own });
        let combination = domain.combination(Form::atom(domain.bases.len() as Atom - 1));
        Ok(Number { combination, constants: vec![0; words.len()] })
    }

    /// Writes what a kernel would: `data` gives each word that was secret in its proof, by row and lane.
    fn write(
        &self,
        machine: &mut Machine<Digits>,
        buffer: Value,
        written: &[Value],
        mut data: impl FnMut(&mut Digits, usize, usize) -> u64,
    ) -> Outcome {
        let lanes = self.kernels.format.lanes();
        machine.require_alignment(buffer, 8 * lanes)?;
        for (i, &value) in written.iter().enumerate().filter(|(_, value)| **value != Value::Unset) {
            let value = if let Value::Secret(_) = value {
                Value::Secret(data(&mut machine.domain, i / lanes, i % lanes))
            } else {
                value
            };
            machine.store(buffer.plus(Value::Public(8 * i as u64))?, &[value])?;
        }
        Ok(())
    }

    fn call(&mut self, machine: &mut Machine<Digits>, symbol: &str) -> Outcome {
        let (kernels, [out, x, y, pool]) =
            (self.kernels, [0, 1, 2, 3].map(|i| machine.registers[machine.isa.arguments[i]]));
        let (n, lanes) = (kernels.format.digits, kernels.format.lanes());
        ensure!(pool == self.pool, BrokenRule, "`{symbol}` is called without the pool");
        let length = |words: &[Value]| words.iter().rposition(|word| *word != Value::Unset).map_or(0, |last| last + 1);
        let scratch = &kernels.estimate.y[..length(&kernels.estimate.y)];
        let (kernel, effect, operands): (_, &Effect, &[(Value, usize)]) = match symbol {
            "multiply" => (Kernel::Multiply, &kernels.multiply.effect, &[(x, n), (y, n)]),
            "estimate" => (Kernel::Reduce, &kernels.estimate, &[(x, 2 * n)]),
            "fold" => (Kernel::Reduce, &kernels.fold.effect, &[(x, 2 * n)]),
            _ => (Kernel::Carry, &kernels.carry.effect, &[(out, n)]),
        };
        let (target, written) =
            if symbol == "estimate" { (y, scratch) } else { (out, &effect.out[..length(&effect.out)]) };
        let is_apart = |(buffer, words): (Value, usize)| match buffer.minus(target) {
            Ok(Value::Public(gap)) => gap as i64 >= 8 * written.len() as i64 || gap as i64 <= -8 * words as i64,
            _ => true,
        };
        let read = operands
            .iter()
            .map(|&(buffer, rows)| (buffer, rows * lanes))
            .chain((symbol == "fold").then_some((y, scratch.len())));
        ensure!(
            kernel == Kernel::Carry || read.into_iter().all(is_apart),
            Unproved,
            "the result of `{symbol}` overlaps an operand"
        );

        let numbers =
            operands.iter().map(|&(buffer, rows)| self.read(machine, buffer, rows)).collect::<Outcome<Vec<_>>>()?;
        let base =
            |lane: usize| self.result(&mut machine.domain, kernel, numbers.iter().map(|x| x[lane].clone()).collect());
        let bases = (0..lanes).map(base).collect::<Outcome<Vec<_>>>()?;
        if symbol == "fold" {
            machine.require_alignment(y, 8 * lanes)?;
            for (i, &wanted) in scratch.iter().enumerate().filter(|(_, value)| **value != Value::Unset) {
                let is_its_own = match (wanted, machine.load(y.plus(Value::Public(8 * i as u64))?, 1)?[0]) {
                    (Value::Secret(_), Value::Secret(word)) => {
                        matches!(machine.domain.lanes[word as usize], Lane::Scratch { base, row } if (base, row) == (bases[i % lanes], i / lanes))
                    }
                    (_, found) => found == wanted,
                };
                ensure!(is_its_own, Unproved, "the scratch of `fold` is not what `estimate` made of these columns");
            }
        }
        if symbol == "estimate" {
            self.write(machine, target, written, |domain, row, lane| {
                domain.push(Lane::Scratch { base: bases[lane], row })
            })?;
        } else {
            let words = Vec::from_iter(bases.iter().map(|&base| machine.domain.words(base)));
            self.write(machine, target, written, |_, row, lane| words[lane][row])?;
        }
        machine.forget_all_but(&effect.keeps);
        Ok(())
    }
}
