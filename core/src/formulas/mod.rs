//! The mathematics of the fast path, written once over an abstract field.
//!
//! Nothing here knows of limbs, lanes or bounds. A product stays unreduced until it is multiplied
//! again, stored, or reduced by name.

mod batches;
mod builder;
mod bw6;
mod catalogue;
mod chain;
mod cyclotomic;
mod edwards;
mod element;
mod eta;
mod exponent;
mod interpolation;
mod line;
mod lucas;
mod miller_loop;
mod miller_steps;
mod multiexponent;
mod point;
mod routine;
mod sextic;
mod small;
mod tower;

pub use batches::{butterflies, power_steps};
pub use builder::{Builder, Scalar, Strategy};
pub use catalogue::{Formula, catalogue};
pub use chain::{Chain, ChainCosts, Link, window_digits};
pub use exponent::{FinalExponent, main_chain};
pub use miller_loop::{MillerStep, miller_loop};
pub use routine::{GroupName, NamedGroup, Parameter, Routine};
pub use small::{CONSTANTS, small_formulas};
