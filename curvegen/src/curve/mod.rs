//! Validation and derivation: from a description to an immutable [`Curve`].

mod model;

pub use model::*;
