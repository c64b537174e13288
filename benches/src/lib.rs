//! Timings of the shipped curves: the operations, the method, and the libraries they are compared with.

pub mod comparison;
mod data;
pub mod operations;
mod peers;
pub mod timing;

use operations::Suite;

/// A curve's name, and a function that sets up its operations.
pub type Curve = (&'static str, fn() -> Suite);

/// The curves whose features are on.
pub const CURVES: &[Curve] = include!(concat!(env!("OUT_DIR"), "/curves.rs"));
