//! Lays traced routines out for each representation, and proves the bounds that make them exact.

#[cfg(all(test, target_arch = "x86_64", target_os = "linux"))]
mod checks;
mod counts;
#[cfg(all(test, target_arch = "x86_64"))]
mod features;
pub mod integer;
pub(crate) mod random;
#[cfg(test)]
mod random_formula;
mod traces;
pub mod vector;

use std::collections::{BTreeMap, BTreeSet};

pub use counts::{Cost, Counts, LaneUse, RoutineCount, VectorFormat, pairing_cost};
use traces::{Candidates, Traces};

use crate::curve::Curve;
use crate::formulas::{self, Chain, ChainCosts, FinalExponent, Link, MillerStep, Routine, Strategy};
use crate::ir::Interpreter;
use crate::math::Element;

/// Why a valid curve could not be compiled.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No way to write a routine keeps its sums within the integer kernels' bounds.
    #[error("the sums in `{0}` outgrow the integer kernels; a `tower` with smaller non-residues may fit")]
    OutOfBounds(String),
    /// The code would be too long.
    #[error(
        "this curve is too large to compile: its routines hold {products} products in Fp, and the limit is {limit}; \
         a `tower` with smaller steps or sparser polynomials may fit"
    )]
    TooLarge {
        /// In all routines.
        products: usize,
        /// The most that are allowed.
        limit: usize,
    },
    /// The Miller loop adds a point to itself, which takes a tiny r.
    #[error("the Miller loop of this curve is degenerate; try `pairing = \"tate\"`, or a larger curve")]
    Degenerate,
    /// The compiler's check of its own chain failed.
    #[error("the chain for the final exponent gives the wrong power; this is a fault in curvegen")]
    WrongExponent,
}

/// One representation's routines, and the final exponentiation that suits their costs.
#[derive(Debug)]
pub struct Routines<P> {
    /// Each routine's layout.
    pub programs: BTreeMap<Routine, P>,
    /// The routines that are calls of those.
    pub composites: BTreeSet<Routine>,
    /// The routines that run on each lane in turn.
    pub by_lanes: BTreeSet<Routine>,
    /// The chains, unless they too run on each lane in turn.
    pub final_exponent: Option<FinalExponent>,
}

impl<P> Routines<P> {
    /// Whether there is a function for this routine.
    pub fn has(&self, routine: Routine) -> bool {
        self.programs.contains_key(&routine) || self.composites.contains(&routine) || self.by_lanes.contains(&routine)
    }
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
    pub(crate) traces: Traces,
    pub(crate) miller_loop: Vec<MillerStep>,
    pub(crate) integer: Routines<integer::Program>,
    pub(crate) vector: Option<Vector>,
    /// The pairing of the two generators, unless the curve is plain.
    pub gt_generator: Option<Element>,
}

/// Traces a curve's formulas and lays them out for every back end.
pub fn compile(curve: &Curve) -> Result<Compiled, Refusal> {
    let (miller_loop, main) = if curve.is_plain() {
        (Vec::new(), Chain(Vec::new()))
    } else {
        (formulas::miller_loop(curve), formulas::main_chain(curve))
    };
    let strategies =
        Strategy::CANDIDATES.map(|x| Strategy { interpolation: x.interpolation && curve.tuning.interpolation, ..x });
    let traces = Traces::new(curve, &main, &strategies)?;
    let (needs, planner) = (traces.needs(curve), Planner { curve, traces: &traces, main: &main });

    let programs = integer::lower_all(&traces.candidates(&needs.integer))?;
    let integer = planner.plan(&needs.integer, programs, integer::Program::cost, BTreeSet::new())?;
    let interpreter = Interpreter { curve, functions: traces.functions() };
    let gt_generator = if curve.digits_reveal_a_factor() {
        // The interpreter's loop has no special cases, which a generator of less than full order may meet.
        let generator = Some(curve.g1.generator.clone());
        Some(crate::curve::textbook_pairing(curve, &generator, &generator))
    } else {
        integer.final_exponent.as_ref().map(|chains| interpreter.pair_generators(&miller_loop, chains))
    };
    let gt_generator = gt_generator.filter(|e| !e.is_zero() && !e.is_one());
    if gt_generator.is_none() && !curve.is_plain() {
        return Err(Refusal::Degenerate);
    }

    let packings = [&needs.within, &needs.across].map(|routines| traces.candidates(routines));
    let vector = match vector::lower_all(&curve.fp.modulus, curve.tuning, &packings) {
        Some((machine, [within, across])) => Some(Vector {
            machine,
            within: planner.plan(&needs.within, within, vector::Program::cost, BTreeSet::new())?,
            across: planner.plan(&needs.across, across, vector::Program::cost, needs.by_lanes)?,
        }),
        None => None,
    };
    Ok(Compiled { curve: curve.clone(), traces, miller_loop, integer, vector, gt_generator })
}

struct Planner<'a> {
    curve: &'a Curve,
    traces: &'a Traces,
    main: &'a Chain,
}

impl Planner<'_> {
    /// Chooses the chains by `cost`, in cycles, and drops the routines that only other chains would call.
    fn plan<P>(
        &self,
        needed: &BTreeSet<Routine>,
        mut programs: BTreeMap<Routine, P>,
        cost: impl Fn(&P) -> u64,
        mut by_lanes: BTreeSet<Routine>,
    ) -> Result<Routines<P>, Refusal> {
        use Routine::*;
        let (k, inversion) = (self.curve.k, integer::inversion_cost(self.curve.fp.modulus.bits()));
        let cost_of = |routine: Routine| programs.get(&routine).map(&cost);
        let compressed = || {
            // Its share of a batched inversion is three products and two conversions.
            Some((
                cost_of(CompressedSquare)?,
                cost_of(StartDecompression)? + cost_of(FinishDecompression)? + inversion / 12,
            ))
        };
        let final_exponent = cost_of(Mul(k)).zip(cost_of(CyclotomicSquare)).map(|(mul, square)| {
            let (compressed, lucas) =
                (compressed().filter(|_| self.curve.tuning.compressed_squares), cost_of(LucasStep(true)));
            FinalExponent::plan(
                self.main,
                &ChainCosts { mul, square, compressed, lucas, inversion, ..ChainCosts::nominal(k) },
            )
        });
        if final_exponent.as_ref().is_some_and(|chains| !chains.is_right_for(self.curve)) {
            return Err(Refusal::WrongExponent);
        }

        let links = final_exponent.iter().flat_map(FinalExponent::links);
        let called: BTreeSet<_> = links.flat_map(|link| calls(link, k)).map(|call| call.0).collect();
        let is_used = |routine: &Routine| match *routine {
            Frobenius(_, power) if power == 1 || 2 * power == k => true,
            Frobenius(..) | CompressedSquare | StartDecompression | FinishDecompression => called.contains(routine),
            LucasStart | LucasStep(_) | LucasFinish => called.contains(routine),
            _ => true,
        };
        programs.retain(|routine, _| is_used(routine));
        by_lanes.retain(is_used);
        let composites = self.traces.composites.keys().copied().filter(|routine| needed.contains(routine)).collect();
        Ok(Routines { programs, composites, by_lanes, final_exponent })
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
        Link::Lucas(_, ref n) => {
            let (ones, zeros) = (n.count_ones() - 1, n.bits() - n.count_ones());
            let steps = [(Routine::LucasStep(true), ones as usize), (Routine::LucasStep(false), zeros as usize)];
            [(Routine::LucasStart, 1), (Routine::LucasFinish, 1)].into_iter().chain(steps).collect()
        }
    }
}

/// Shows in the list of tests that those of the printed kernels are missing.
#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
#[test]
#[ignore = "the rig that runs printed kernels needs Linux on x86-64"]
fn printed_kernels() {
    panic!("the rig that runs printed kernels needs Linux on x86-64");
}
