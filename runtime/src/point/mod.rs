//! The points of a curve's subgroup of prime order.

#[macro_use]
mod shared;

mod affine;
#[cfg(feature = "alloc")]
mod batch;
mod edwards;
mod format;
mod maps;
mod params;
mod projective;
mod runs;

pub use affine::Affine;
pub use edwards::Edwards;
pub(crate) use edwards::{edwards, is_edwards};
pub use format::PointFormat;
pub use maps::{Elligator, Map, Sswu, Svdw};
pub use params::{AffinePoint, AffineSums, BatchRoutines, Curve, GroupParams, Point, PointRoutines, Run};
pub use projective::Projective;
pub use runs::{double_extended, double_through_jacobian};
