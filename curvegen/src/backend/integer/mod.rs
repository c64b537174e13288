//! The Montgomery back ends. They share one layout of each routine and differ in their kernels.

pub mod aarch64;
pub mod adx;
pub mod arm;
pub mod blocked;
pub mod comba;
mod lower;
mod modulus;
mod program;
mod slots;
#[cfg(test)]
mod tests;
pub mod x86;

use std::collections::BTreeMap;

pub use modulus::{Form, Modulus, Shape, words};
pub use program::{Call, Finish, Kernel, Location, Program, Sum, Term};

use super::{Candidates, Refusal};
use crate::formulas;
use crate::ir::Function;

/// The code of one method of the runtime's `Kernels`.
pub struct Routine<I = x86::Instruction> {
    pub method: &'static str,
    pub code: Vec<I>,
}

/// The cheapest layout of each routine.
pub fn lower_all(candidates: &Candidates) -> Result<BTreeMap<formulas::Routine, Program>, Refusal> {
    let cheapest = |(&routine, candidates): (&formulas::Routine, &&[Function])| {
        let program = candidates.iter().filter_map(lower::lower).min_by_key(Program::cost);
        Ok((routine, program.ok_or_else(|| Refusal::OutOfBounds(routine.name()))?))
    };
    candidates.iter().map(cheapest).collect()
}

/// The rough number of cycles for an inversion: a round of 62 division steps for every 26 bits.
pub fn inversion_cost(bits: u64) -> u64 {
    bits.div_ceil(26) * (350 + 35 * words(bits) as u64)
}
