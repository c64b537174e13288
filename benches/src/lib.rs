//! Timings of the shipped curves: the operations, the method, and the libraries they are compared with.

pub mod comparison;
mod data;
#[cfg(feature = "modular")]
pub mod dynamic;
pub mod operations;
mod other_operations;
mod peers;
pub mod timing;

use operations::Suite;

/// A curve's name, and a function that sets up its operations with so many terms for MSM.
pub type Curve = (&'static str, fn(usize) -> Suite);

/// The curves whose features are on.
pub const CURVES: &[Curve] = include!(concat!(env!("OUT_DIR"), "/curves.rs"));

/// MIRACL's own prime curves, which are compiled for these timings alone.
#[cfg(feature = "miracl-bmark")]
mod bmark {
    include!(concat!(env!("OUT_DIR"), "/bmark.rs"));
}
