//! The integers that follow from a family and a seed, and the conditions on them.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::Family;
use crate::description::limits;
use crate::math::is_prime;

/// A seed that gives a curve with a non-degenerate pairing.
#[derive(Clone, Debug)]
pub struct Seed {
    /// The family.
    pub family: Family,
    /// The seed itself.
    pub z: BigInt,
    /// The characteristic.
    pub p: BigUint,
    /// The groups' order.
    pub r: BigUint,
    /// The trace of the Frobenius map.
    pub trace: BigInt,
    /// The number of points of the curve over r.
    pub cofactor: BigUint,
    /// The number of points of the twist over r.
    pub twist_cofactor: BigUint,
    /// `c₀, c₁, …` with `Σ cᵢ·pⁱ = 0 mod r`.
    pub ate_relation: Vec<BigInt>,
}

/// Why a seed gives no curve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defect {
    /// The polynomial for p has no integer value.
    Fractional,
    /// p has this many bits, which is over the limit.
    TooLarge(u64),
    /// p is this, which is under the limit.
    TooSmall(BigInt),
    /// The number of this name and value is not prime.
    Composite(&'static str, BigUint),
    /// The groups or the pairing collapse, for this reason.
    Degenerate(&'static str),
}

impl Seed {
    /// Evaluates the family at `z`.
    pub fn new(family: Family, z: &BigInt) -> Result<Self, Defect> {
        let definition = family.definition();
        let [p, r, trace] = [&definition.p, &definition.r, &definition.trace].map(|polynomial| polynomial.at(z));
        if p.bits() > limits::P_BITS {
            return Err(Defect::TooLarge(p.bits()));
        }
        let denominator = definition.p.denominator;
        if !u32::try_from(z.mod_floor(&denominator.into())).is_ok_and(|z| definition.p.vanishes(z, denominator)) {
            return Err(Defect::Fractional);
        }
        if p < limits::LEAST_P.into() {
            return Err(Defect::TooSmall(p));
        }
        // The smaller goes first, as a search spends its time here.
        for (name, value) in [("r", r.magnitude()), ("p", p.magnitude())] {
            if !is_prime(value) {
                return Err(Defect::Composite(name, value.clone()));
            }
        }
        let twist_order = sextic_twist_orders(&p, &trace).into_iter().find(|order| order.is_multiple_of(&r));
        let seed = Self {
            family,
            z: z.clone(),
            cofactor: ((&p + 1u32 - &trace) / &r).into_parts().1,
            twist_cofactor: (twist_order.unwrap_or_default() / &r).into_parts().1,
            ate_relation: definition.ate_relation.iter().map(|coefficient| coefficient.at(z)).collect(),
            p: p.into_parts().1,
            r: r.into_parts().1,
            trace,
        };
        seed.degeneracy().map_or(Ok(seed), |reason| Err(Defect::Degenerate(reason)))
    }

    /// Each of these has a chance of about 1/r, so only a tiny seed meets one.
    fn degeneracy(&self) -> Option<&'static str> {
        let definition = self.family.definition();
        let (p, r, k) = (&BigInt::from(self.p.clone()), &BigInt::from(self.r.clone()), definition.k);
        let power = |exponent: usize| p.modpow(&exponent.into(), &(r * r));
        let final_exponent = (power(k) - 1u32) / r;
        // The ate pairing is a power of the Tate pairing, by a multiple of this: Vercauteren, Theorem 1.
        let terms = || self.ate_relation.iter().enumerate();
        let multiple = terms().map(|(i, c)| c * power(i)).sum::<BigInt>() / r;
        let derivative: BigInt = terms().skip(1).map(|(i, c)| c * i * power(i - 1)).sum();
        let tate_power = multiple * k * power(k - 1) - &final_exponent * derivative;
        if (1..=k).find(|&degree| (power(degree) % r).is_one()) != Some(k) {
            Some("the embedding degree is not the family's")
        } else if [&self.cofactor, &self.twist_cofactor].iter().any(|&cofactor| (cofactor % &self.r).is_zero()) {
            Some("r divides a cofactor, so the groups of order r are not well defined")
        } else if final_exponent.is_multiple_of(r) || tate_power.is_multiple_of(r) {
            Some("r divides the pairing's exponent, so it may be 1 on all points")
        } else if definition.fast_power.at(&self.z).is_multiple_of(r) {
            Some("r divides the power of the fast final exponent, so the pairing would be 1 on all points")
        } else {
            None
        }
    }
}

/// The orders of the two twists of degree 6 over Fp2.
///
/// Hess, Smart and Vercauteren, "The eta pairing revisited", ePrint 2006/110, Proposition 2.
fn sextic_twist_orders(p: &BigInt, trace: &BigInt) -> [BigInt; 2] {
    let (q, t) = (p * p, trace * trace - p * 2u32);
    let f = ((&q * 4u32 - &t * &t) / 3u32).abs().sqrt();
    [3, -3].map(|multiple| &q + 1u32 - (&t + &f * multiple) / 2u32)
}
