//! Montgomery words. The integer back ends share one layout of each routine, as calls of their kernels.

mod lower;
mod modulus;
mod program;
mod slots;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use modulus::{Form, Modulus, Shape, words};
pub use program::{Call, Finish, Kernel, Location, Program, Sum, Term};

use crate::formulas::Routine;
use crate::ir::Function;
use crate::plan::{Candidates, Refusal};

/// The cheapest layout of each routine.
pub fn lower_all(candidates: &Candidates) -> Result<BTreeMap<Routine, Program>, Refusal> {
    let cheapest = |(&routine, candidates): (&Routine, &&[Function])| {
        let program = candidates.iter().filter_map(lower::lower).min_by_key(Program::cost);
        Ok((routine, program.ok_or_else(|| Refusal::OutOfBounds(routine.name()))?))
    };
    candidates.iter().map(cheapest).collect()
}

/// The rough number of cycles for an inversion: a round of 62 division steps for every 26 bits.
pub fn inversion_cost(bits: u64) -> u64 {
    bits.div_ceil(26) * (350 + 35 * words(bits) as u64)
}
