// @generated from the descriptions in curves/ by `cargo xtask gen`.
//! Pairing-friendly curves, compiled by curvegen into constant-time Rust and assembly.
//!
//! Each curve is a module behind the feature of the same name. None is on by default; `all-curves` turns
//! on every one.

#![no_std]

mod kernels;

pub use curvegen_runtime::{Bytes, Encoded, EncodingError, GtFormat, ParseError, PointFormat, Repr};
curvegen_runtime::if_alloc! { pub use curvegen_runtime::LengthMismatch; }
pub use curvegen_runtime::{backend, ff, group, pairing, rand_core, subtle};

#[cfg(feature = "bls12-377")]
pub mod bls12_377;
#[cfg(feature = "bls12-381")]
pub mod bls12_381;
#[cfg(feature = "bls12-461")]
pub mod bls12_461;
#[cfg(feature = "bn254")]
pub mod bn254;
#[cfg(feature = "bn254-nogami")]
pub mod bn254_nogami;
#[cfg(feature = "bn462")]
pub mod bn462;
