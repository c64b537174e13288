//! Formulas as graphs over the prime field, and an interpreter for them.

mod expansion;
mod function;
mod graph;
mod interpreter;

pub use expansion::{Weights, weights};
pub use function::{Function, Place};
pub use graph::{Graph, Op};
pub use interpreter::Interpreter;
