//! Lays traced routines out for each representation, and proves the bounds that make them exact.

mod counts;
pub mod integer;
pub(crate) mod random;
#[cfg(test)]
mod random_formula;
pub mod vector;

use std::collections::{BTreeMap, BTreeSet};

pub use counts::{Cost, Counts, LaneUse, RoutineCount, VectorFormat, pairing_cost};

use crate::curve::Curve;
use crate::formulas::{self, ChainCosts, FinalExponent, Link, MillerStep, Routine, Strategy};
use crate::ir::{Function, Interpreter};
use crate::math::Element;

/// Why a valid curve could not be compiled.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No way to write a routine keeps its sums within the integer kernels' bounds.
    #[error("the sums in `{0}` outgrow the integer kernels; a `tower` with smaller non-residues may fit")]
    OutOfBounds(String),
    /// The compiler's check of its own chain failed.
    #[error("the chain for the final exponent gives the wrong power; this is a fault in curvegen")]
    WrongExponent,
}

/// Each routine's traces, one for each strategy.
pub type Candidates = BTreeMap<Routine, Vec<Function>>;

/// One representation's routines, and the final exponentiation that suits their costs.
#[derive(Debug)]
pub struct Routines<P> {
    /// Each routine's layout.
    pub programs: BTreeMap<Routine, P>,
    /// The chains that call them.
    pub final_exponent: FinalExponent,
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

/// A curve with all its code decided.
#[derive(Debug)]
pub struct Compiled {
    /// What was compiled.
    pub curve: Curve,
    pub(crate) miller_loop: Vec<MillerStep>,
    pub(crate) integer: Routines<integer::Program>,
    pub(crate) vector: Option<Vector>,
    /// The pairing of the two generators.
    pub gt_generator: Element,
}

/// Traces a curve's formulas and lays them out for every back end.
pub fn compile(curve: &Curve) -> Result<Compiled, Refusal> {
    let candidates = trace(curve, &Strategy::CANDIDATES);
    let miller_loop = formulas::miller_loop(&curve.ate_relation);

    let programs = integer::lower_all(&candidates)?;
    let inversion = integer::inversion_cost(curve.fp.modulus.bits());
    let integer = Routines::plan(curve, programs, integer::Program::cost, inversion)?;
    let functions = integer.programs.iter().map(|(&routine, program)| (routine, &program.function)).collect();
    let gt_generator = Interpreter { curve, functions }.pair_generators(&miller_loop, &integer.final_exponent);

    let vector = match vector::lower_all(curve, &candidates) {
        Some((machine, [within, across])) => Some(Vector {
            machine,
            within: Routines::plan(curve, within, vector::Program::cost, inversion)?,
            across: Routines::plan(curve, across, vector::Program::cost, inversion)?,
        }),
        None => None,
    };
    Ok(Compiled { curve: curve.clone(), miller_loop, integer, vector, gt_generator })
}

fn trace(curve: &Curve, strategies: &[Strategy]) -> Candidates {
    let traces = formulas::catalogue(curve).into_iter().map(|formula| {
        let functions = strategies.iter().map(|&strategy| Function::trace(&formula, &curve.fp.modulus, strategy));
        (formula.routine, functions.collect())
    });
    traces.collect()
}

impl<P> Routines<P> {
    /// Chooses the chains by `cost`, in cycles, and drops the routines that only other chains would call.
    fn plan(
        curve: &Curve,
        mut programs: BTreeMap<Routine, P>,
        cost: impl Fn(&P) -> u64,
        inversion: u64,
    ) -> Result<Self, Refusal> {
        let k = curve.k;
        let cost_of = |routine: Routine| cost(&programs[&routine]);
        let compressed = programs.contains_key(&Routine::CompressedSquare).then(|| {
            let decompression = cost_of(Routine::StartDecompression) + cost_of(Routine::FinishDecompression);
            // Its share of a batched inversion is three products and two conversions.
            (cost_of(Routine::CompressedSquare), decompression + inversion / 12)
        });
        let costs = ChainCosts {
            mul: cost_of(Routine::Mul(k)),
            square: cost_of(Routine::CyclotomicSquare),
            compressed,
            inversion,
        };
        let final_exponent = FinalExponent::plan(curve, &costs);
        if !final_exponent.is_right_for(curve) {
            return Err(Refusal::WrongExponent);
        }

        let called: BTreeSet<_> = final_exponent.links().flat_map(|link| calls(link, k)).map(|call| call.0).collect();
        programs.retain(|routine, _| match *routine {
            Routine::Frobenius(_, 1) => true,
            Routine::Frobenius(..)
            | Routine::CompressedSquare
            | Routine::StartDecompression
            | Routine::FinishDecompression => called.contains(routine),
            _ => true,
        });
        Ok(Self { programs, final_exponent })
    }
}

/// The routines that a link calls in its own representation, and how often.
fn calls(link: &Link, k: usize) -> Vec<(Routine, usize)> {
    match *link {
        Link::Input | Link::Invert(_) | Link::Power(..) => vec![],
        Link::Mul(..) => vec![(Routine::Mul(k), 1)],
        Link::Conjugate(_) => vec![(Routine::Frobenius(k, k / 2), 1)],
        Link::Frobenius(_, power) => vec![(Routine::Frobenius(k, power), 1)],
        Link::Square(_, count) => vec![(Routine::CyclotomicSquare, count as usize)],
        Link::CompressedSquare(_, count) => vec![(Routine::CompressedSquare, count as usize)],
        Link::Decompress(ref values) => {
            vec![(Routine::StartDecompression, values.len()), (Routine::FinishDecompression, values.len())]
        }
    }
}
