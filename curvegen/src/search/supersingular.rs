//! Supersingular curves: a prime r of low weight, and a prime `p = h·r - 1`.

use num_bigint::{BigInt, BigUint};

use super::seeds::Walk;
use super::space::Progression;
use super::{Progress, Query};
use crate::Error;
use crate::construction::of_size;
use crate::construction::pbc::supersingular_prime;
use crate::curve::{Attack, Family, Numbers};
use crate::description::limits;
use crate::math::is_prime;

/// A default size leaves p so many bits beyond the powers of r in its group, for the cofactor.
const COFACTOR_BITS: u64 = 24;
/// What the constant factor of either [`Form`] adds to the least r of a size.
const LEAST_COFACTOR_BITS: u64 = 3;

/// How p follows from r.
pub struct Form {
    pub formula: &'static str,
    pub k: u64,
    /// p is a multiple of this power of r, but for 1.
    pub multiplicity: u64,
}

pub const SUPERSINGULAR: Form = Form { formula: "12*n*r - 1", k: 2, multiplicity: 1 };

/// The bits of p and r. A size that is not given is a round number at which the groups are at least as strong as the
/// field, or the field as the groups.
pub fn sizes(query: &Query, &Form { formula, k, multiplicity }: &Form) -> Result<(u64, u64), Error> {
    query.refuse_p_two_adicity(formula)?;
    let matching_r = |p_bits: u64| 2 * Attack::CLASSICAL.cost(k * p_bits);
    let p_bits = query.p_bits.unwrap_or_else(|| {
        let r_bits = query.r_bits.unwrap_or_default();
        let suffices = |&bits: &u64| matching_r(bits) >= r_bits && bits >= multiplicity * r_bits + COFACTOR_BITS;
        (64..limits::P_BITS).step_by(64).find(suffices).unwrap_or(limits::P_BITS)
    });
    let room = p_bits.saturating_sub(COFACTOR_BITS).max(p_bits / 2) / multiplicity;
    let r_bits = query.r_bits.unwrap_or_else(|| matching_r(p_bits).next_multiple_of(32).min(room));
    let least = multiplicity * r_bits + LEAST_COFACTOR_BITS;
    if p_bits >= least {
        return Ok((p_bits, r_bits));
    }
    let bound =
        query.p_bits.map_or(format!("the limit is {}", limits::P_BITS), |bits| format!("{bits} were asked for"));
    Err(Error::message(format!(
        "p is {formula}, so an r of {r_bits} bits needs a p of at least {least} bits, and {bound}"
    )))
}

/// What `complete` makes of the first primes of `bits` bits by rising weight, and whether there are no others.
pub fn over_sparse_primes<T: Send>(
    query: &Query,
    bits: u64,
    complete: impl Fn(&BigUint) -> Option<T> + Sync,
    report: &impl Fn(Progress),
) -> (Vec<T>, bool) {
    let (size, shift) = (of_size(bits), query.two_adicity.max(1));
    let range = BigInt::from(size.start.max(limits::LEAST_R.into()))..=BigInt::from(size.end) - 1u32;
    let progressions = Vec::from_iter(Progression::within(1.into(), shift, &range));
    let walk = Walk { progressions, bits, spacing: 1, wants_spares: false };
    walk.run(query, |r| is_prime(r.magnitude()), |r| complete(r.magnitude()), report)
}

/// The first curves, and whether there are no others.
pub fn find(query: &Query, report: &impl Fn(Progress)) -> Result<(Vec<Numbers>, bool), Error> {
    let (p_bits, r_bits) = sizes(query, &SUPERSINGULAR)?;
    let numbers = |r: &BigUint| {
        let (family, p) = (Some(Family::Supersingular), supersingular_prime(r, p_bits, r)?);
        Some(Numbers { family, z: None, k: Some(2), p, r: r.clone(), is_composite: false, trace: BigInt::ZERO })
    };
    Ok(over_sparse_primes(query, r_bits, numbers, report))
}
