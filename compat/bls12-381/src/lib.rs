#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[macro_use]
mod wrapper;

#[cfg(feature = "experimental")]
pub mod hash_to_curve;
#[cfg(feature = "pairings")]
mod pairings;
#[cfg(feature = "groups")]
mod points;
mod scalar;

use curvegen_curves::bls12_381 as inner;
#[cfg(feature = "pairings")]
pub use pairings::{Bls12, Gt, MillerLoopResult, pairing};
#[cfg(all(feature = "pairings", feature = "alloc"))]
pub use pairings::{G2Prepared, multi_miller_loop};
#[cfg(feature = "groups")]
pub use points::{G1Affine, G1Projective, G2Affine, G2Projective};
pub use scalar::Scalar;
