//! The vector back end: signed digits in doubles, and four products or reductions to a kernel call.
//!
//! `docs/architecture.md` explains the method and names the conditions B1 to B8.

mod bounds;
mod code;
mod format;
mod kernels;
mod layout;
mod pass;
mod pool;
mod proof;
mod registers;
mod schedule;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use num_bigint::BigUint;

pub use code::{ARGUMENTS, FRAME, Line, MACRO_NAMES, MACROS, POOL};
pub use format::Format;
pub use kernels::Kernel;
pub use layout::Program;
pub use pool::Pool;
use proof::Proved;

use super::Candidates;
use crate::formulas::Routine;
use crate::ir::Function;

/// The values in one vector.
pub const LANES: usize = 4;
/// The bytes in one vector.
pub const VECTOR: usize = 32;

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

    fn lay_out(&mut self, proved: Proved) -> Program {
        Program::new(&self.format, &mut self.pool, proved)
    }
}

/// The layout of every long routine in the smallest format that is provably exact, if there is one.
pub fn lower_all(
    p: &BigUint,
    candidates: &BTreeMap<Routine, Candidates>,
) -> Option<(Machine, BTreeMap<Routine, Program>)> {
    let (format, proofs) = choose(p, candidates)?;
    let mut machine = Machine::new(format);
    let programs = proofs.into_iter().map(|(routine, proved)| (routine, machine.lay_out(proved))).collect();
    Some((machine, programs))
}

fn choose(p: &BigUint, candidates: &BTreeMap<Routine, Candidates>) -> Option<(Format, Vec<(Routine, Proved)>)> {
    let mut needed: Vec<_> = candidates.iter().filter(|(_, candidates)| candidates.in_long_routines).collect();
    // The largest routine is the likeliest to refute a format.
    needed.sort_by_key(|(_, candidates)| std::cmp::Reverse(candidates.functions[0].graph.len()));
    let jobs = |function: &Function| function.products() + function.reductions();
    // Another digit costs less than turning a tower's constants into products, so that comes last.
    [false, true].into_iter().find_map(|allow_extra_jobs| {
        Format::candidates(p).find_map(|format| {
            let proofs = needed.iter().map(|&(&routine, Candidates { functions, .. })| {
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
