//! Lays traced routines out for each representation, and proves the bounds that make them exact.

#[cfg(all(test, target_arch = "x86_64", target_os = "linux"))]
mod checks;
mod conditions;
mod counts;
#[cfg(all(test, target_arch = "x86_64"))]
mod features;
pub mod integer;
pub(crate) mod random;
#[cfg(test)]
mod random_formula;
pub mod vector;

use std::collections::BTreeSet;

pub use counts::{Cost, Counts, LaneUse, RoutineCount, VectorFormat, pairing_cost};

use crate::curve::{LoneField, PrimeCurve, textbook_pairing};
use crate::ir::Interpreter;
use crate::math::Element;
use crate::plan::{Candidates, Plan, PrimePlan, Refusal, Routines, SmallPlan};

/// A subject with all its code decided.
#[derive(Debug)]
pub enum Code {
    /// A curve over a prime field.
    Prime(Box<Compiled>),
    /// Polynomials over GF(2) and GF(3) have no bounds to keep, so each node of a graph is one operation.
    Small(SmallPlan),
    /// A field takes the Montgomery kernels of its shape.
    Field(LoneField),
}

/// The vector back end's code.
#[derive(Debug)]
pub struct Vector {
    pub machine: vector::Machine,
    /// For one computation at a time.
    pub within: Routines<vector::Program>,
    /// For four at a time.
    pub across: Routines<vector::Program>,
}

/// A curve over a prime field, laid out for every back end.
#[derive(Debug)]
pub struct Compiled {
    /// What was compiled.
    pub plan: PrimePlan,
    pub(crate) integer: Routines<integer::Program>,
    pub(crate) vector: Option<Vector>,
    /// The pairing of the two generators, unless the curve is plain.
    pub gt_generator: Option<Element>,
}

/// Lays a plan's routines out for every back end.
pub fn lower(plan: Plan) -> Result<Code, Refusal> {
    Ok(match plan {
        Plan::Prime(plan) => Code::Prime(Compiled::new(plan)?.into()),
        Plan::Small(plan) => Code::Small(plan),
        Plan::Field(field) => Code::Field(field),
    })
}

/// Traces a curve over a prime field, and lays it out.
pub fn compile(curve: impl Into<PrimeCurve>) -> Result<Compiled, Refusal> {
    Compiled::new(PrimePlan::new(curve.into())?)
}

impl Compiled {
    fn new(plan: PrimePlan) -> Result<Self, Refusal> {
        let PrimePlan { curve, traces, needs, .. } = &plan;
        let inversion = integer::inversion_cost(curve.fp.modulus.bits());
        let programs = integer::lower_all(&traces.candidates(&needs.integer))?;
        let integer = plan.routines(&needs.integer, programs, integer::Program::cost, inversion, BTreeSet::new())?;
        let gt_generator = pair_generators(&plan, &integer)?;

        let packings = [&needs.within, &needs.across].map(|routines| traces.candidates(routines));
        let vector = match vector::lower_all(&curve.fp.modulus, curve.tuning, &packings) {
            Some((machine, [within, across])) => Some(Vector {
                machine,
                within: plan.routines(&needs.within, within, vector::Program::cost, inversion, BTreeSet::new())?,
                across: plan.routines(
                    &needs.across,
                    across,
                    vector::Program::cost,
                    inversion,
                    needs.by_lanes.clone(),
                )?,
            }),
            None => None,
        };
        Ok(Self { plan, integer, vector, gt_generator })
    }
}

/// Runs the pairing, if the curve has one.
fn pair_generators(plan: &PrimePlan, integer: &Routines<integer::Program>) -> Result<Option<Element>, Refusal> {
    let (Some(curve), Some(pairing), Some(chains)) = (plan.curve.as_pairing(), &plan.pairing, &integer.final_exponent)
    else {
        return Ok(None);
    };
    let value = if curve.digits_reveal_a_factor() {
        // The interpreter's loop has no special cases, which a generator of less than full order may meet.
        let generator = Some(curve.g1.generator.clone());
        textbook_pairing(curve, &generator, &generator)
    } else {
        Interpreter { curve, functions: plan.traces.functions() }.pair_generators(&pairing.miller_loop, chains)
    };
    if value.is_zero() || value.is_one() { Err(Refusal::Degenerate) } else { Ok(Some(value)) }
}

/// Shows in the list of tests that those of the printed kernels are missing.
#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
#[test]
#[ignore = "the rig that runs printed kernels needs Linux on x86-64"]
fn printed_kernels() {
    panic!("the rig that runs printed kernels needs Linux on x86-64");
}
