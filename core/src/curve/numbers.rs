//! The integers of a curve, and the conditions on them.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::One;

use super::Family;
use super::ring::Ring;
use crate::description::{Description, Entry, limits};
use crate::math::{Order, is_prime};
use crate::prelude::*;

/// What is known of a curve before its equation is.
#[derive(Clone, Debug)]
pub struct Numbers {
    /// The family, if there is one.
    pub family: Option<Family>,
    /// The seed, if there is one.
    pub z: Option<BigInt>,
    /// The embedding degree, unless the curve is plain.
    pub k: Option<usize>,
    /// The characteristic.
    pub p: BigUint,
    /// The groups' order.
    pub r: BigUint,
    /// Whether that is composite.
    pub is_composite: bool,
    /// The trace of the Frobenius map.
    pub trace: BigInt,
}

/// Why a seed gives no curve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defect {
    /// The polynomials have no integer values.
    Fractional,
    /// A number of this name has so many bits, and this is their limit.
    TooLarge(&'static str, u64, u64),
    /// p is this, which is under the limit.
    TooSmall(BigInt),
    /// The number of this name and value is not prime.
    Composite(&'static str, BigUint),
    /// The groups or the pairing collapse, for this reason.
    Degenerate(&'static str),
}

pub const REPEATED_R: &str = "r divides a cofactor, so the groups of order r are not well defined";

/// The limits on the fields, for a twist of this degree.
pub fn check_sizes(p_bits: u64, k: usize, twist_degree: usize) -> Result<(), Defect> {
    if p_bits > limits::P_BITS {
        return Err(Defect::TooLarge("p", p_bits, limits::P_BITS));
    }
    check_extensions(p_bits, k, twist_degree)
}

/// The same, for a p that is within its own limit.
pub fn check_extensions(p_bits: u64, k: usize, twist_degree: usize) -> Result<(), Defect> {
    let sizes = [
        ("an element of Gt", k, limits::TARGET_BITS),
        ("a coordinate of G2", k / twist_degree, limits::COORDINATE_BITS),
    ];
    sizes.into_iter().try_for_each(|(name, degree, limit)| match p_bits * degree as u64 {
        bits if bits > limit => Err(Defect::TooLarge(name, bits, limit)),
        _ => Ok(()),
    })
}

impl Numbers {
    /// Evaluates at `z` a family whose curves follow from their seeds.
    pub fn at_seed(family: Family, z: &BigInt) -> Result<Self, Defect> {
        let (k, degree) = (family.definition().k, family.definition().equation.twist_degree());
        let (Some(polynomials), Some(degree)) = (family.polynomials(), degree) else {
            return Err(Defect::Degenerate("a seed alone gives no curve of this family"));
        };
        let [p, r, trace] = [polynomials.p, polynomials.r, polynomials.trace].map(|polynomial| polynomial.at(z));
        check_sizes(p.bits(), k, degree)?;
        if !polynomials.are_integral(z) {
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
        let (p, r) = (p.into_parts().1, r.into_parts().1);
        let numbers = Self { family: Some(family), z: Some(z.clone()), k: Some(k), p, r, is_composite: false, trace };
        // Each of these has a chance of about 1/r, so only a tiny seed meets one.
        let twist_cofactor = || Ring::new(&numbers, degree)?.twist_cofactor(degree);
        let reason = if numbers.embedding_degree() != Some(k) {
            Some("the embedding degree is not the family's")
        } else if numbers.r < limits::LEAST_R.into() {
            Some("r is too small")
        } else if numbers.cofactor().is_multiple_of(&numbers.r) || twist_cofactor().is_none() {
            Some(REPEATED_R)
        } else {
            numbers.ate_degeneracy()
        };
        reason.map_or(Ok(numbers), |reason| Err(Defect::Degenerate(reason)))
    }

    /// The keys that state them.
    pub fn to_description(&self) -> Description {
        let lifts = if let Some(Family::Bw6(_, ht, hy)) = self.family { [Some(ht), Some(hy)] } else { [None; 2] };
        let [ht, hy] = lifts.map(|lift| lift.map_or(Entry::Absent, Entry::implied));
        Description {
            family: self.family.map_or(Entry::Absent, |family| Entry::implied(family.definition().key)),
            z: self.z.clone().map_or(Entry::Absent, Entry::implied),
            ht,
            hy,
            k: self.k.map_or(Entry::Absent, Entry::implied),
            p: Entry::implied(self.p.clone()),
            r: Entry::implied(self.r.clone()),
            trace: Entry::implied(self.trace.clone()),
            composite: Entry::implied(self.is_composite),
            ..Description::default()
        }
    }

    /// The number of points of the curve over r.
    pub fn cofactor(&self) -> BigUint {
        (BigInt::from(&self.p + 1u32) - &self.trace).magnitude() / &self.r
    }

    /// The order of p modulo r, if it is within the limit.
    pub fn embedding_degree(&self) -> Option<usize> {
        (1..=limits::DEGREE).find(|&degree| self.p.modpow(&degree.into(), &self.r).is_one())
    }

    /// The family whose polynomials give p, with the seed, whatever family the description names.
    ///
    /// Every BW6 curve counts, over any inner family and with either trace (El Housni and Guillevic, ePrint 2021/1359):
    /// its r is a family's p, its discriminant is -3, and its lifts are small.
    pub fn special_form(&self) -> Option<(Family, BigInt)> {
        let (k, p, r) = (self.embedding_degree()?, BigInt::from(self.p.clone()), BigInt::from(self.r.clone()));
        let seed =
            |family: Family, prime: &BigInt| Some((family, family.complete_polynomials()?.p.solutions(prime).next()?));
        let (outer, mut inner): (Vec<_>, Vec<_>) = Family::ALL.into_iter().partition(|x| matches!(x, Family::Bw6(..)));
        if k != 6 {
            inner.retain(|family| family.definition().k == k);
            return inner.into_iter().find_map(|family| seed(family, &p));
        }
        let has_small_lifts = p <= (&r * (limits::LIFT + 1)).pow(2);
        Order::with_units(6).root(&self.trace, &p).filter(|_| has_small_lifts)?;
        let (inner, z) = inner.into_iter().find_map(|family| seed(family, &r))?;
        let kinds = outer[0].kinds();
        let over_it = kinds.iter().find(|outer| matches!(outer, Family::Bw6(kind, ..) if kind.inner() == inner));
        Some((*over_it.unwrap_or(&outer[0]), z))
    }

    /// `c₀, c₁, …` with `Σ cᵢ·pⁱ = 0 mod r`, if the family has an ate pairing.
    pub fn ate_relation(&self) -> Option<Vec<BigInt>> {
        let family = self.family.filter(|&family| family != Family::Supersingular)?;
        Some(match (family.definition().ate_relation, &self.z) {
            (relation @ [_, ..], Some(z)) => relation.iter().map(|coefficient| coefficient.at(z)).collect(),
            _ => vec![&self.trace - 1u32, (-1).into()],
        })
    }

    /// The multiple of `(p^k - 1)/r` that `final_exponent = "fast"` stands for.
    pub fn fast_power(&self) -> BigInt {
        self.family.zip(self.z.as_ref()).map_or(1.into(), |(family, z)| family.definition().fast_power.at(z))
    }

    /// Why the family's ate pairing would be constant.
    pub fn ate_degeneracy(&self) -> Option<&'static str> {
        let (p, r, k) = (&BigInt::from(self.p.clone()), &BigInt::from(self.r.clone()), self.k?);
        let power = |exponent: usize| p.modpow(&exponent.into(), &(r * r));
        let final_exponent = (power(k) - 1u32) / r;
        // The ate pairing is a power of the Tate pairing, by a multiple of this: Vercauteren, Theorem 1.
        let relation = self.ate_relation()?;
        let terms = || relation.iter().enumerate();
        let multiple = terms().map(|(i, c)| c * power(i)).sum::<BigInt>() / r;
        let derivative: BigInt = terms().skip(1).map(|(i, c)| c * i * power(i - 1)).sum();
        let tate_power = multiple * k * power(k - 1) - &final_exponent * derivative;
        if final_exponent.is_multiple_of(r) || tate_power.is_multiple_of(r) {
            Some("r divides the pairing's exponent, so it may be 1 on all points")
        } else if self.fast_power().is_multiple_of(r) {
            Some("r divides the power of the fast final exponent, so the pairing would be 1 on all points")
        } else {
            None
        }
    }
}
