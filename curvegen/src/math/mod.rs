//! Slow, plainly right arithmetic on big integers. It derives constants and is the tests' oracle,
//! so it shares no formula with generated code.

mod tower;

pub use tower::{Element, Step, Tower};
