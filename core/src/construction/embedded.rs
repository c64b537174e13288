//! Plain curves over a given prime field, such as the scalars of a pairing.

use core::iter::successors;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::cm::{Discriminant, Traces, equation};
use super::edwards;
use crate::Error;
use crate::curve::Numbers;
use crate::description::{default_name, limits};
use crate::math::{Element, Tower, is_prime};
use crate::prelude::*;

/// An embedding degree must be greater than this: SEC 1, version 2, §3.1.1.2.1.
const EMBEDDING_BOUND: usize = 100;

/// The kind of an embedded curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A complete twisted Edwards curve, with the cofactor 4 or 8.
    TwistedEdwards,
    /// A Weierstrass curve of prime order.
    PrimeOrder,
}

impl Shape {
    /// In rising order.
    pub fn cofactors(self) -> &'static [u32] {
        if self == Self::PrimeOrder { &[1] } else { &[4, 8] }
    }

    /// The numbers of the curves with this discriminant that are not anomalous and have no small embedding degree.
    pub fn numbers(self, p: &BigUint, traces: &Traces, discriminant: Discriminant) -> Vec<Numbers> {
        // Any other gives only even orders.
        if self == Self::PrimeOrder && discriminant.magnitude() % 8 != 3 {
            return Vec::new();
        }
        let cofactors = self.cofactors();
        let is_safe = |r: &BigUint| {
            let powers = successors(Some(p % r), |power| Some(power * p % r));
            r != p && powers.take(EMBEDDING_BOUND).all(|power| !power.is_one())
        };
        let with_trace = |trace: BigInt| {
            let order = (BigInt::from(p + 1u32) - &trace).into_parts().1;
            let mut quotients = cofactors.iter().filter(|&cofactor| (&order % cofactor).is_zero()).map(|c| &order / c);
            let r = quotients.find(|r| *r >= limits::LEAST_R.into() && is_prime(r) && is_safe(r))?;
            Some(Numbers { family: None, z: None, k: None, p: p.clone(), r, is_composite: false, trace })
        };
        traces.of(discriminant).into_iter().filter_map(with_trace).collect()
    }

    /// The name of such a curve. It goes by r, as all of one search share p.
    pub fn name(self, numbers: &Numbers) -> String {
        default_name(if self == Self::PrimeOrder { "Embedded" } else { "Edwards" }, &numbers.r)
    }

    /// The description of a curve with those numbers.
    pub fn describe(self, discriminant: Discriminant, numbers: &Numbers) -> Result<String, Error> {
        let Numbers { p, r, trace, .. } = numbers;
        let fp = &Tower::new(p.clone(), Vec::new());
        let weierstrass = equation(discriminant, p, trace)?.map(|c| fp.integer(c));
        let (key, coefficients) = match self {
            Self::PrimeOrder => ("b", Some(weierstrass)),
            Self::TwistedEdwards => ("d", edwards::complete(fp, &weierstrass)),
        };
        let coefficients = coefficients.ok_or_else(|| Error::message("the curve has no complete Edwards form"))?;
        let ([a, other], name) = (coefficients.map(|Element(c)| fp.centred(&c[0])), self.name(numbers));
        let cofactor = numbers.cofactor();
        Ok(format!(
            "name = \"{name}\"\np = \"{p}\"\nr = \"{r}\"\ncofactor = {cofactor}\na = \"{a}\"\n{key} = \"{other}\"\n"
        ))
    }
}
