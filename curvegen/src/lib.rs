//! A compiler for pairing-friendly curves.

mod backend;
mod curve;
mod description;
mod emit;
mod error;
mod formulas;
mod ir;
mod math;

pub use error::Error;

/// The compiler's stages, for this workspace's own tools and tests. Nothing here is stable.
#[doc(hidden)]
pub mod internal {
    pub use crate::curve::textbook_pairing;

    /// Layouts, bounds and operation counts.
    pub mod backend {
        pub use crate::backend::{Compiled, Cost, Counts, LaneUse, Refusal, RoutineCount, VectorFormat};
        pub use crate::backend::{compile, pairing_cost};
    }

    /// The printer.
    pub mod emit {
        pub use crate::emit::{Origin, package, standalone};
    }

    /// Validation and derivation.
    pub mod curve {
        pub use crate::curve::*;
    }

    /// Big-integer fields, curves and pairings.
    pub mod math {
        pub use crate::math::*;
    }
}
