//! The points of a curve's subgroup of prime order.

mod affine;
mod projective;

pub use affine::Affine;
pub use projective::Projective;
