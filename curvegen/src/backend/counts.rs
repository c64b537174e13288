//! The operation counter.

use std::collections::BTreeSet;
use std::fmt;

use super::Compiled;
use super::lanes::Vector;
use super::repr::montgomery;
use crate::curve::PairingCurve;
use crate::formulas::{FinalExponent, GroupName, Link, MillerStep, Routine, Strategy};
use crate::ir::Function;
use crate::plan::{PrimePlan, Refusal, Routines, calls};

/// The shapes of a compiled curve's representations, and what its routines cost.
#[derive(Clone, Debug)]
pub struct Counts {
    /// The 64-bit words of Fp.
    pub limbs: usize,
    /// The 64-bit words of Fr.
    pub scalar_limbs: usize,
    /// That of the best vector back end. `None` if no vector format could be proved exact.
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

/// How a vector back end holds an element of Fp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorFormat {
    /// The values in one vector.
    pub lanes: usize,
    /// The number of digits.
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

/// The vector back end's operations, and the kernel calls that hold them.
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
    /// Calls of the carry kernel.
    pub carry_calls: usize,
}

type Calls = Vec<(Routine, usize)>;

fn miller_calls(plan: &PrimePlan) -> Calls {
    let Some((curve, pairing)) = plan.curve.as_pairing().zip(plan.pairing.as_ref()) else { return Vec::new() };
    let entry = curve.loop_twist.as_ref().map(|_| (Routine::EnterLoop, 1));
    let endomorphism = Routine::Endomorphism(GroupName::moving(curve));
    let calls = pairing.miller_loop.iter().enumerate().flat_map(|(i, step)| match *step {
        MillerStep::Double => vec![(if i == 1 { Routine::MillerStart } else { Routine::MillerDouble }, 1)],
        MillerStep::Add(power) | MillerStep::Sub(power) => {
            [(endomorphism, power.into()), (Routine::MillerAdd, i.min(1))].into_iter().chain(entry).collect()
        }
        MillerStep::Vertical | MillerStep::OverVertical => vec![(Routine::MulLine, 1)],
    });
    calls.chain((!curve.drops_verticals()).then_some((Routine::Mul(curve.k), 1))).collect()
}

fn exponent_calls(exponent: Option<&FinalExponent>, k: usize) -> Calls {
    exponent.into_iter().flat_map(FinalExponent::links).flat_map(|link| calls(link, k)).collect()
}

fn inversions(exponent: Option<&FinalExponent>) -> usize {
    let links = exponent.into_iter().flat_map(FinalExponent::links);
    links.filter(|link| matches!(link, Link::Invert(_) | Link::Decompress(_) | Link::Lucas(..))).count()
}

/// Counts through the calls of one representation.
struct Counter<'a, P> {
    plan: &'a PrimePlan,
    routines: &'a Routines<P>,
}

impl<P> Counter<'_, P> {
    /// `None` if the representation lacks one of the routines.
    fn total(&self, calls: &Calls, count: fn(&P) -> usize) -> Option<usize> {
        let of_routine = |routine: &Routine| {
            self.routines.programs.get(routine).map(count).or_else(|| {
                let composite = self.plan.traces.composites.get(routine).map(|composite| composite.callees().collect());
                let parts: Vec<_> = composite.or_else(|| routine.unfused(&self.plan.curve))?;
                self.total(&parts.into_iter().map(|part| (part, 1)).collect(), count)
            })
        };
        calls.iter().map(|(routine, times)| Some(times * of_routine(routine)?)).sum()
    }
}

/// What one pairing costs on the integer back ends, roughly and quickly: for ranking curves.
pub fn pairing_cost(curve: &PairingCurve) -> Result<Cost, Refusal> {
    let plan = &PrimePlan::under(curve.clone().into(), &Strategy::CANDIDATES[..1])?;
    let (needed, bits) = (&plan.needs.integer, curve.fp.modulus.bits());
    let functions = plan.traces.candidates(needed).into_iter().map(|(routine, all)| (routine, &all[0])).collect();
    let words = montgomery::words(bits) as u64;
    let cycles = |function: &&Function| 3 * words * words * (function.products() + function.reductions()) as u64;
    let routines = &plan.routines(needed, functions, cycles, montgomery::inversion_cost(bits), BTreeSet::new())?;
    let exponent = routines.final_exponent.as_ref();
    let calls = [miller_calls(plan), exponent_calls(exponent, curve.k)].concat();
    let counter = Counter { plan, routines };
    Ok(Cost {
        products: counter.total(&calls, |function| function.products()).unwrap_or_default(),
        reductions: counter.total(&calls, |function| function.reductions()).unwrap_or_default(),
        inversions: inversions(exponent),
        lanes: None,
    })
}

impl Compiled {
    /// Counts the operations of every routine, and of a pairing.
    pub fn counts(&self) -> Counts {
        let (curve, k, miller) = (&self.plan.curve, self.plan.curve.tower.degree(), miller_calls(&self.plan));
        let (in_loop, in_exponent) = (
            usize::from(curve.as_pairing().is_some_and(|curve| !curve.drops_verticals())),
            inversions(self.integer.final_exponent.as_ref()),
        );
        let with_exponent =
            |before: &Calls| self.cost(|exponent| [before.clone(), exponent_calls(exponent, k)].concat());
        let routine = |routine: Routine| RoutineCount { name: routine.name(), cost: self.cost(|_| vec![(routine, 1)]) };
        let routines = self.plan.traces.functions().into_keys().filter(|routine| !matches!(routine, Routine::Piece(_)));
        Counts {
            limbs: montgomery::words(curve.fp.modulus.bits()),
            scalar_limbs: montgomery::words(curve.fr.modulus.bits()),
            vector: self.vectors.first().map(|Vector { backend, shared, .. }| VectorFormat {
                lanes: backend.lanes,
                digits: shared.digits,
                width: shared.width,
            }),
            routines: routines
                .filter(|routine| self.integer.has(*routine) || routine.unfused(curve).is_some())
                .map(routine)
                .collect(),
            miller_loop: Cost { inversions: in_loop, ..self.cost(|_| miller.clone()) },
            final_exponentiation: Cost { inversions: in_exponent, ..with_exponent(&Vec::new()) },
            pairing: Cost { inversions: in_loop + in_exponent, ..with_exponent(&miller) },
        }
    }

    fn cost(&self, calls: impl Fn(Option<&FinalExponent>) -> Calls) -> Cost {
        let plan = &self.plan;
        let lanes = self.vectors.first().and_then(|Vector { within: routines, .. }| {
            let (counter, calls) = (Counter { plan, routines }, calls(routines.final_exponent.as_ref()));
            Some(LaneUse {
                products: counter.total(&calls, |program| program.lanes.products)?,
                product_calls: counter.total(&calls, |program| program.lanes.product_calls)?,
                reductions: counter.total(&calls, |program| program.lanes.reductions)?,
                reduction_calls: counter.total(&calls, |program| program.lanes.reduction_calls)?,
                carry_calls: counter.total(&calls, |program| program.lanes.carry_calls)?,
            })
        });
        let (counter, calls) = (Counter { plan, routines: &self.integer }, calls(self.integer.final_exponent.as_ref()));
        Cost {
            products: counter.total(&calls, |program| program.function.products()).unwrap_or_default(),
            reductions: counter.total(&calls, |program| program.function.reductions()).unwrap_or_default(),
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
        let totals = totals.into_iter().filter(|_| self.pairing.products > 0);
        let width = self.vector.map_or(1, |format| format.lanes);
        for (name, cost) in self.routines.iter().map(|routine| (routine.name.as_str(), routine.cost)).chain(totals) {
            let fill = |used: usize, calls: usize| match calls {
                0 => "-".into(),
                _ => format!("{}% of {calls} × {width}", 100 * used / (width * calls)),
            };
            let lanes = cost.lanes.unwrap_or_default();
            let (products, reductions) =
                (fill(lanes.products, lanes.product_calls), fill(lanes.reductions, lanes.reduction_calls));
            writeln!(f, "{name:<22}{:>10}{:>12}{products:>20}{reductions:>20}", cost.products, cost.reductions)?;
        }
        match self.pairing {
            Cost { products: 0, .. } => Ok(()),
            Cost { inversions, .. } => writeln!(f, "A pairing also takes {inversions} inversion(s) in Fp."),
        }
    }
}
