//! Slow, plainly right arithmetic on big integers. It derives constants and is the tests' oracle,
//! so it shares no formula with generated code.

mod eisenstein;
mod elliptic;
mod field;
mod integers;
mod isogeny;
mod lattice;
mod notation;
mod pairing;
mod polynomials;
mod tower;

pub use eisenstein::Eisenstein;
pub use elliptic::{EllipticCurve, Point};
pub use integers::{UnitGroup, is_prime, signed_digits, small_factor, two_adicity, weight};
pub use isogeny::Isogeny;
pub use lattice::{Lattice, rounded_quotient};
pub use notation::{hex, short_integer, sum_of_powers};
pub use pairing::optimal_ate;
pub use polynomials::{Coefficients, PolynomialRing};
pub use tower::{Element, Step, Tower};
