//! What the tests, the benchmarks and the programs that xtask builds have in common.

// `transcript` also runs where there is neither `std` nor an allocator.
#![cfg_attr(not(any(feature = "groth", feature = "pbc-answers", feature = "secrets", feature = "timing")), no_std)]
#![allow(missing_docs, reason = "only this repository uses the crate")]

#[cfg(feature = "ark-circuit")]
pub mod ark_circuit;
#[cfg(feature = "groth")]
pub mod groth;
#[cfg(feature = "timing")]
pub mod operations;
#[cfg(feature = "timing")]
mod other_operations;
#[cfg(feature = "pbc-answers")]
pub mod pbc_answers;
#[cfg(feature = "secrets")]
pub mod secrets;
#[cfg(feature = "timing")]
pub mod timing;
#[cfg(feature = "transcript")]
pub mod transcript;
