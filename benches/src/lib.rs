//! Timings of the shipped curves: the subjects, and the libraries they are compared with.

pub mod comparison;
mod data;
#[cfg(feature = "bls12-381")]
pub mod leakage;
pub mod machine;
mod peers;
pub mod subjects;
pub mod tables;

use std::time::Duration;

use curvegen_runtime::internal::backend::Backend;
use curvegen_support::operations::Suite;

/// A curve's name, and a function that sets up its operations with so many terms for MSM.
pub type Curve = (&'static str, fn(usize) -> Suite);

/// The curves whose features are on.
pub const CURVES: &[Curve] = include!(concat!(env!("OUT_DIR"), "/curves.rs"));

/// Switches to the back end of this name, if it can run.
pub fn select(name: &str) -> bool {
    Backend::ALL.into_iter().any(|backend| backend.name() == name && backend.select())
}

/// Reads the option `--seconds`.
pub fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// MIRACL's own prime curves, which are compiled for these timings alone.
#[cfg(feature = "miracl-bmark")]
mod bmark {
    include!(concat!(env!("OUT_DIR"), "/bmark.rs"));
}
