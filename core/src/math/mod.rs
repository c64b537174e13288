//! Slow, plainly right arithmetic on big integers. It derives constants and is the tests' oracle,
//! so it shares no formula with generated code.

mod cyclotomic;
mod edwards;
mod elliptic;
mod factorization;
mod field;
mod integers;
mod isogeny;
mod lattice;
mod notation;
mod pairing;
mod polynomials;
mod products;
mod quadratic;
mod rho;
mod small_curve;
mod small_field;
mod tower;
mod units;

pub use cyclotomic::{balanced_digits, binomial, cyclotomic_polynomial, evaluate, exact_quotient, prime_factors};
pub use edwards::TwistedEdwards;
pub use elliptic::{EllipticCurve, Point};
pub use factorization::Factorization;
pub use integers::{is_prime, signed_digits, small_factor, tiny_factor, two_adicity, weight};
pub use isogeny::Isogeny;
pub use lattice::{Lattice, rounded_quotient};
pub use notation::{hex, short_integer, sum_of_powers};
pub use pairing::reduced_pairing;
pub use polynomials::{Coefficients, PolynomialRing};
pub use quadratic::{Order, Quadratic};
pub use small_curve::{SmallPoint, Weierstrass};
pub use small_field::{Digits, SmallField};
pub use tower::{Element, Step, Tower};
pub use units::UnitGroup;
