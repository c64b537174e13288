//! The operation counter.

use std::collections::BTreeMap;
use std::fmt;

use super::{Compiled, Refusal, Routines, Vector, calls, integer, trace};
use crate::curve::Curve;
use crate::formulas::{self, FinalExponent, Link, MillerStep, Routine, Strategy};
use crate::ir::Function;

/// The shapes of a compiled curve's representations, and what its routines cost.
#[derive(Clone, Debug)]
pub struct Counts {
    /// The 64-bit words of Fp.
    pub limbs: usize,
    /// The 64-bit words of Fr.
    pub scalar_limbs: usize,
    /// `None` if no vector format could be proved exact.
    pub vector: Option<VectorFormat>,
    /// Every generated routine.
    pub routines: Vec<RoutineCount>,
    /// One Miller loop.
    pub miller_loop: Cost,
    /// One final exponentiation.
    pub final_exponentiation: Cost,
    /// Both.
    pub pairing: Cost,
}

/// How the vector back end holds an element of Fp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorFormat {
    /// The number of doubles.
    pub digits: usize,
    /// The bits in each.
    pub width: u32,
}

/// One routine's cost.
#[derive(Clone, Debug)]
pub struct RoutineCount {
    /// The generated function's name.
    pub name: String,
    /// One call.
    pub cost: Cost,
}

/// Operations in Fp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// Unreduced products on the integer back ends.
    pub products: usize,
    /// Reductions on the integer back ends.
    pub reductions: usize,
    /// Inversions on the integer back ends, with the few operations around each left out.
    pub inversions: usize,
    /// The same work on the vector back end, if it runs there.
    pub lanes: Option<LaneUse>,
}

/// The vector back end's operations, and the four-lane kernel calls that hold them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LaneUse {
    /// Unreduced products.
    pub products: usize,
    /// Calls of the product kernel.
    pub product_calls: usize,
    /// Reductions.
    pub reductions: usize,
    /// Calls of the reduction kernel.
    pub reduction_calls: usize,
}

type Calls = Vec<(Routine, usize)>;

fn miller_calls(steps: &[MillerStep], k: usize) -> Calls {
    let mut calls: Calls = steps.iter().enumerate().map(|(i, step)| (step.routine(i == 0, k), 1)).collect();
    for step in steps {
        if let MillerStep::Add(power) | MillerStep::Sub(power) = *step {
            calls.push((Routine::TwistFrobenius, power.into()));
        }
    }
    calls
}

fn exponent_calls(exponent: &FinalExponent, k: usize) -> Calls {
    exponent.links().flat_map(|link| calls(link, k)).collect()
}

fn inversions(exponent: &FinalExponent) -> usize {
    exponent.links().filter(|link| matches!(link, Link::Invert(_) | Link::Decompress(_))).count()
}

fn total<P>(programs: &BTreeMap<Routine, P>, calls: &Calls, count: impl Fn(&P) -> usize) -> usize {
    calls.iter().map(|(routine, times)| times * count(&programs[routine])).sum()
}

/// What one pairing costs on the integer back ends, roughly and quickly: for ranking curves.
pub fn pairing_cost(curve: &Curve) -> Result<Cost, Refusal> {
    let functions = trace(curve, &Strategy::CANDIDATES[..1]).into_iter();
    let functions = functions.map(|(routine, mut traces)| (routine, traces.swap_remove(0))).collect();
    let words = integer::words(curve.fp.modulus.bits()) as u64;
    let cycles = |function: &Function| 3 * words * words * (function.products() + function.reductions()) as u64;
    let routines = Routines::plan(curve, functions, cycles, integer::inversion_cost(curve.fp.modulus.bits()))?;
    let miller = miller_calls(&formulas::miller_loop(&curve.ate_relation), curve.k);
    let calls = [miller, exponent_calls(&routines.final_exponent, curve.k)].concat();
    Ok(Cost {
        products: total(&routines.programs, &calls, Function::products),
        reductions: total(&routines.programs, &calls, Function::reductions),
        inversions: inversions(&routines.final_exponent),
        lanes: None,
    })
}

impl Compiled {
    /// Counts the operations of every routine, and of a pairing.
    pub fn counts(&self) -> Counts {
        let k = self.curve.k;
        let miller = miller_calls(&self.miller_loop, k);
        let with_exponent = |before: &Calls| {
            let mut cost = self.cost(|exponent| [before.clone(), exponent_calls(exponent, k)].concat());
            cost.inversions = inversions(&self.integer.final_exponent);
            cost
        };
        let routine =
            |&routine: &Routine| RoutineCount { name: routine.name(), cost: self.cost(|_| vec![(routine, 1)]) };
        Counts {
            limbs: integer::words(self.curve.fp.modulus.bits()),
            scalar_limbs: integer::words(self.curve.fr.modulus.bits()),
            vector: self.vector.as_ref().map(|Vector { machine, .. }| VectorFormat {
                digits: machine.format.digits,
                width: machine.format.width,
            }),
            routines: self.integer.programs.keys().map(routine).collect(),
            miller_loop: self.cost(|_| miller.clone()),
            final_exponentiation: with_exponent(&Vec::new()),
            pairing: with_exponent(&miller),
        }
    }

    fn cost(&self, calls: impl Fn(&FinalExponent) -> Calls) -> Cost {
        let lanes =
            self.vector.as_ref().and_then(|Vector { within: Routines { programs, final_exponent }, .. }| {
                let calls = calls(final_exponent);
                calls.iter().all(|call| programs.contains_key(&call.0)).then(|| LaneUse {
                    products: total(programs, &calls, |program| program.lanes.products),
                    product_calls: total(programs, &calls, |program| program.lanes.product_calls),
                    reductions: total(programs, &calls, |program| program.lanes.reductions),
                    reduction_calls: total(programs, &calls, |program| program.lanes.reduction_calls),
                })
            });
        let (programs, calls) = (&self.integer.programs, calls(&self.integer.final_exponent));
        Cost {
            products: total(programs, &calls, |program| program.function.products()),
            reductions: total(programs, &calls, |program| program.function.reductions()),
            inversions: 0,
            lanes,
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{:<22}{:>10}{:>12}{:>20}{:>20}",
            "", "products", "reductions", "product lanes", "reduction lanes"
        )?;
        let totals = [
            ("Miller loop", self.miller_loop),
            ("final exponentiation", self.final_exponentiation),
            ("pairing", self.pairing),
        ];
        for (name, cost) in self.routines.iter().map(|routine| (routine.name.as_str(), routine.cost)).chain(totals) {
            let fill = |used: usize, calls: usize| match calls {
                0 => "-".into(),
                _ => format!("{}% of {calls} × 4", 25 * used / calls),
            };
            let lanes = cost.lanes.unwrap_or_default();
            let (products, reductions) =
                (fill(lanes.products, lanes.product_calls), fill(lanes.reductions, lanes.reduction_calls));
            writeln!(f, "{name:<22}{:>10}{:>12}{products:>20}{reductions:>20}", cost.products, cost.reductions)?;
        }
        writeln!(f, "A pairing also takes {} inversion(s) in Fp.", self.pairing.inversions)
    }
}
