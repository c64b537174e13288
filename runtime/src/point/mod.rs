//! The points of a curve's subgroup of prime order.

#[macro_use]
mod shared;

mod affine;
mod projective;

pub use affine::Affine;
pub use projective::Projective;
