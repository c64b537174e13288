//! The vector back end: signed digits in doubles, and four products or reductions to a kernel call.
//!
//! `docs/architecture.md` explains the method and names the conditions B1 to B8.

mod any_modulus;
mod bounds;
mod code;
mod control;
#[cfg(all(test, target_arch = "x86_64", target_os = "linux"))]
pub(super) mod edge_tests;
mod format;
#[cfg(all(test, target_arch = "x86_64"))]
mod harness;
mod kernels;
mod layout;
mod looped;
mod pass;
mod pool;
mod proof;
mod registers;
mod schedule;
#[cfg(all(test, target_arch = "x86_64"))]
mod tests;

use std::collections::BTreeMap;

pub use code::{ARGUMENTS, FRAME, Line, MACRO_NAMES, MACROS, POOL};
pub use control::operations;
pub use format::Format;
pub use kernels::Kernel;
pub use layout::Program;
use num_bigint::BigUint;
pub use pool::Pool;
use proof::Proved;

use super::Candidates;
use crate::description::Tuning;
use crate::formulas::Routine;
use crate::ir::Function;

/// The values in one vector.
pub const LANES: usize = 4;
/// The bytes in one vector.
pub const VECTOR: usize = 32;

/// What the four lanes of a vector hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// Four products, or four reductions, of one computation.
    Within,
    /// The same value of four computations. Nothing is transposed and no lane idles.
    Across,
}

/// What all routines over one field share.
#[derive(Debug)]
pub struct Machine {
    pub format: Format,
    pub pool: Pool,
    pub kernels: Vec<(Kernel, Vec<Line>)>,
}

impl Machine {
    fn new(format: Format) -> Self {
        let mut pool = Pool::default();
        let kernels = Kernel::ALL.map(|kernel| (kernel, kernel.write(&format, &mut pool))).into();
        Self { format, pool, kernels }
    }

    fn lay_out(&mut self, proved: &Proved, packing: Packing) -> Program {
        Program::new(&self.format, &mut self.pool, proved, packing)
    }
}

/// The routines of one packing.
pub type Programs = BTreeMap<Routine, Program>;

/// The layouts [`Packing::Within`] and [`Packing::Across`], in the smallest format that is provably exact.
pub fn lower_all(p: &BigUint, tuning: Tuning, packings: &[Candidates; 2]) -> Option<(Machine, [Programs; 2])> {
    let (format, proofs) =
        choose(p, tuning, &packings.iter().flatten().map(|(&routine, &all)| (routine, all)).collect())?;
    let mut machine = Machine::new(format);
    let programs = [(Packing::Within, &packings[0]), (Packing::Across, &packings[1])].map(|(packing, wanted)| {
        let needed = proofs.iter().filter(|(routine, _)| wanted.contains_key(routine));
        needed.map(|(routine, proved)| (*routine, machine.lay_out(proved, packing))).collect()
    });
    Some((machine, programs))
}

fn choose(p: &BigUint, tuning: Tuning, candidates: &Candidates) -> Option<(Format, Vec<(Routine, Proved)>)> {
    let mut needed: Vec<_> = candidates.iter().collect();
    // The largest routine is the likeliest to refute a format.
    needed.sort_by_key(|(_, functions)| std::cmp::Reverse(functions[0].graph.len()));
    let jobs = |function: &Function| function.products() + function.reductions();
    // Another digit costs less than turning a tower's constants into products, so that comes last.
    [false, true].into_iter().find_map(|allow_extra_jobs| {
        Format::candidates(p, tuning).find_map(|format| {
            let proofs = needed.iter().map(|&(&routine, functions)| {
                let fewest = functions.iter().map(jobs).min()?;
                let allowed = functions.iter().filter(|function| allow_extra_jobs || jobs(function) == fewest);
                let proofs = allowed.filter_map(|function| Proved::new(&format, function).ok());
                Some((routine, proofs.min_by_key(|proved| proved.estimate(&format))?))
            });
            let proofs = proofs.collect::<Option<_>>()?;
            Some((format, proofs))
        })
    })
}
