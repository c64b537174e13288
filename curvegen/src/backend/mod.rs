//! Lays traced routines out for each representation, and proves the bounds that make them exact.
//!
//! A back end is a row of [`table`], which names a representation from [`repr`], a number of [`lanes`] and an
//! instruction set from [`isa`].

mod counts;
pub mod isa;
pub mod lanes;
pub mod polynomial_table;
mod powers;
#[cfg(test)]
mod random_formula;
pub mod repr;
pub mod table;

pub use counts::{Cost, Counts, LaneUse, RoutineCount, VectorFormat, pairing_cost};
pub(crate) use curvegen_core::random;

use self::lanes::{Transform, Vector};
use self::polynomial_table::Polynomials;
use self::repr::montgomery;
use self::repr::signed_limbs::SignedLimbs;
use crate::curve::{LoneField, PrimeCurve, textbook_pairing};
use crate::ir::Interpreter;
use crate::math::Element;
use crate::plan::{Plan, PrimePlan, Refusal, Routines, SmallPlan};

/// A subject with all its code decided.
#[derive(Debug)]
pub enum Code {
    /// A curve over a prime field.
    Prime(Box<Compiled>),
    /// Polynomials over GF(2) and GF(3) have no bounds to keep, so each node of a graph is one operation.
    Small(SmallPlan, Polynomials),
    /// A field takes the Montgomery kernels of its shape.
    Field(LoneField),
}

/// A curve over a prime field, laid out for every back end.
#[derive(Debug)]
pub struct Compiled {
    /// What was compiled.
    pub plan: PrimePlan,
    pub(crate) integer: Routines<montgomery::Program>,
    /// Those of the vector back ends that serve this curve, best first.
    pub(crate) vectors: Vec<Vector>,
    /// The same for its NTT.
    pub(crate) transforms: Vec<Transform>,
    /// For 32-bit targets.
    pub(crate) signed_limbs: Option<SignedLimbs>,
    /// The pairing of the two generators, unless the curve is plain.
    pub gt_generator: Option<Element>,
}

/// Lays a plan's routines out for every back end.
pub fn lower(plan: Plan) -> Result<Code, Refusal> {
    Ok(match plan {
        Plan::Prime(plan) => Code::Prime(Compiled::new(plan)?.into()),
        Plan::Small(plan) => {
            let polynomials = Polynomials::new(plan.curve.equation.field.p, plan.curve.equation.field.degree);
            Code::Small(plan, polynomials)
        }
        Plan::Field(field) => Code::Field(field),
    })
}

/// Traces a curve over a prime field, and lays it out.
pub fn compile(curve: impl Into<PrimeCurve>) -> Result<Compiled, Refusal> {
    Compiled::new(PrimePlan::new(curve.into())?)
}

impl Compiled {
    fn new(plan: PrimePlan) -> Result<Self, Refusal> {
        let integer = montgomery::routines(&plan)?;
        let gt_generator = pair_generators(&plan, &integer)?;

        let vectors = table::VECTOR.iter().filter_map(|backend| (backend.lower)(backend, &plan).transpose());
        let transforms = table::VECTOR.iter().filter_map(|backend| (backend.lower_transform)(backend, &plan)).collect();
        let (vectors, signed_limbs) = (vectors.collect::<Result<_, _>>()?, (table::WASM.lower)(&plan)?);
        Ok(Self { vectors, transforms, signed_limbs, plan, integer, gt_generator })
    }
}

/// Runs the pairing, if the curve has one.
fn pair_generators(plan: &PrimePlan, integer: &Routines<montgomery::Program>) -> Result<Option<Element>, Refusal> {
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
