//! Montgomery kernels for x86-64, with and without ADX.

pub mod adx;
mod assembler;
pub mod blocked;
pub mod comba;

pub use blocked::Multiplier;

use super::Target;

pub const TARGET: Target = Target { arch: "x86_64", abi: "sysv64" };

type Routine = super::Routine<assembler::Instruction>;
