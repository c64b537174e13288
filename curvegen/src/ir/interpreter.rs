//! Runs a whole pairing on big integers through the traced routines, as generated code would.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use super::Function;
use crate::curve::Curve;
use crate::formulas::{Chain, FinalExponent, Link, MillerStep, Routine};
use crate::math::Element;

type Value = Vec<BigInt>;

/// A curve's routines, ready to be called.
pub struct Interpreter<'a> {
    pub curve: &'a Curve,
    pub functions: BTreeMap<Routine, &'a Function>,
}

impl Interpreter<'_> {
    /// The pairing of the two generators.
    pub fn pair_generators(&self, steps: &[MillerStep], exponent: &FinalExponent) -> Element {
        let f = self.run(&exponent.main, exponent, self.miller_loop(steps));
        Element(f.into_iter().map(|x| x.into_parts().1).collect())
    }

    fn call(&self, routine: Routine, arguments: &mut [&mut [BigInt]]) {
        self.functions[&routine].evaluate(arguments);
    }

    fn miller_loop(&self, steps: &[MillerStep]) -> Value {
        let flatten =
            |point: &[Element; 2]| -> Value { point.iter().flat_map(|x| &x.0).map(|x| x.clone().into()).collect() };
        let (mut p, mut q) = (flatten(&self.curve.g1.generator), flatten(&self.curve.g2.generator));
        let size = q.len() / 2;
        let negate = |point: &mut Value| point[size..2 * size].iter_mut().for_each(|y| *y = -&*y);
        let (mut f, mut t) = (vec![BigInt::zero(); self.curve.k], vec![BigInt::zero(); 3 * size]);
        for (i, &step) in steps.iter().enumerate() {
            let routine = step.routine(i == 0, self.curve.k);
            match step {
                MillerStep::Double if i == 0 => self.call(routine, &mut [&mut f, &mut t, &mut q, &mut p]),
                MillerStep::Double => self.call(routine, &mut [&mut f, &mut t, &mut p]),
                MillerStep::Add(power) | MillerStep::Sub(power) => {
                    let mut addend = q.clone();
                    (0..power).for_each(|_| self.call(Routine::TwistFrobenius, &mut [&mut addend]));
                    if step == MillerStep::Sub(power) {
                        negate(&mut addend);
                    }
                    self.call(routine, &mut [&mut f, &mut t, &mut addend, &mut p]);
                }
                MillerStep::Negate => {
                    self.call(routine, &mut [&mut f]);
                    negate(&mut t);
                }
            }
        }
        f
    }

    fn run(&self, chain: &Chain, exponent: &FinalExponent, input: Value) -> Value {
        let k = self.curve.k;
        let repeat = |routine: Routine, count: u64, mut x: Value| {
            (0..count).for_each(|_| self.call(routine, &mut [&mut x]));
            x
        };
        let mut values = vec![input];
        for link in &chain.0[1..] {
            let mut x = values[link.operands()[0]].clone();
            match *link {
                Link::Input => {}
                Link::Mul(_, y) => self.call(Routine::Mul(k), &mut [&mut x, &mut values[y]]),
                Link::Invert(_) => x = self.invert(x),
                Link::Conjugate(_) => x = repeat(Routine::Frobenius(k, k / 2), 1, x),
                Link::Frobenius(_, power) => x = repeat(Routine::Frobenius(k, power), 1, x),
                Link::Square(_, count) => x = repeat(Routine::CyclotomicSquare, count, x),
                Link::CompressedSquare(_, count) => x = repeat(Routine::CompressedSquare, count, x),
                Link::Decompress(ref compressed) => {
                    for &i in compressed {
                        let mut norm = vec![BigInt::zero()];
                        self.call(Routine::StartDecompression, &mut [&mut values[i], &mut norm]);
                        self.call(Routine::FinishDecompression, &mut [&mut values[i], &mut self.invert(norm)]);
                    }
                }
                Link::Power(_, ref n) => x = self.run(&exponent.powers[n], exponent, x),
            }
            values.push(x);
        }
        values.swap_remove(chain.0.len() - 1)
    }

    /// `1/x` at any level of the tower; zero gives zero.
    fn invert(&self, mut x: Value) -> Value {
        let (tower, size) = (&self.curve.tower, x.len());
        let p = BigInt::from(tower.p.clone());
        if size == 1 {
            return vec![x[0].mod_floor(&p).modinv(&p).unwrap_or_default()];
        }
        let mut norm = vec![BigInt::zero(); tower.size(tower.level_of(size) - 1)];
        self.call(Routine::Adjugate(size), &mut [&mut x, &mut norm]);
        let mut inverse = self.invert(norm);
        inverse.resize(size, BigInt::zero());
        self.call(Routine::Mul(size), &mut [&mut x, &mut inverse]);
        x
    }
}
