//! BW6 curves: the seed of a BLS12 curve, whose p becomes r, and the least lifts that give a prime.

use num_bigint::BigInt;

use super::seeds::Walk;
use super::{Progress, Query, space};
use crate::Error;
use crate::construction::has_tiny_factor;
use crate::curve::{Bw6Kind, Family, Numbers, Sieve};
use crate::description::limits;
use crate::math::two_adicity;

/// The greatest `ht² + 3·hy²`. As p is about a quarter of that times r², it has at most 10 bits more than r².
const NORM: i32 = 1 << 12;

/// The pairs `(ht, hy)` by rising `ht² + 3·hy²`, up to `most`.
pub fn lifts(most: i32) -> Vec<(i32, i32)> {
    let (range, norm) = (-most.isqrt()..=most.isqrt(), |&(ht, hy): &(i32, i32)| ht * ht + 3 * hy * hy);
    let all = range.clone().flat_map(|ht| range.clone().map(move |hy| (ht, hy)));
    // p is an integer only if the two have one parity.
    let mut lifts: Vec<_> = all.filter(|lift| (lift.0 + lift.1) % 2 == 0 && (1..=most).contains(&norm(lift))).collect();
    lifts.sort_by_key(norm);
    lifts
}

/// The curve of these lifts, if there is one whose p suits the query.
pub fn at_seed(family: Family, z: &BigInt, query: &Query) -> Option<Numbers> {
    let p = family.polynomials()?.p.at(z).to_biguint().filter(|p| *p >= limits::LEAST_P.into())?;
    let fits = query.p_bits.is_none_or(|bits| p.bits() == bits) && two_adicity(&p) >= query.p_two_adicity;
    (fits && !has_tiny_factor(&p)).then(|| Numbers::at_seed(family, z).ok())?
}

/// One curve for each of the first seeds that have one, and whether there are no others.
pub fn find(query: &Query, report: &impl Fn(Progress)) -> Result<(Vec<Numbers>, bool), Error> {
    if let Some(bits) = query.r_bits.filter(|bits| 2 * bits - 1 > query.p_bits.unwrap_or(limits::P_BITS)) {
        let most = query.p_bits.unwrap_or(limits::P_BITS);
        return Err(Error::message(format!(
            "a BW6 curve's p has about twice the bits of r, so an r of {bits} bits fits no p of {most}"
        )));
    }
    let (Some(sieve), Some(inner)) = (Sieve::new(Family::Bls12), Family::Bls12.polynomials()) else {
        return Ok((Vec::new(), true));
    };
    // With r free, these sizes leave hundreds of lifts that give p its size.
    let spare = if query.r_bits.is_some() { (0, 10) } else { (4, 9) };
    let by_p = query.p_bits.map_or(1..=limits::P_BITS / 2, |bits| {
        bits.saturating_sub(spare.1).div_ceil(2)..=(bits + 1).saturating_sub(spare.0) / 2
    });
    let bits = query.r_bits.unwrap_or(*by_p.end());
    let sizes = Vec::from_iter([by_p].into_iter().chain(query.r_bits.map(|n| n..=n)).map(|bits| (inner.p, bits)));
    let progressions = space::progressions(&sizes, &[(inner.p, query.two_adicity)]);
    let walk = Walk { progressions, bits, spacing: sieve.spacing(), wants_spares: false };

    let families = Vec::from_iter(lifts(NORM).into_iter().map(|(ht, hy)| Family::Bw6(Bw6Kind::Bls12Trace3, ht, hy)));
    let least_lift = |z: &BigInt| families.iter().find_map(|&family| at_seed(family, z, query));
    Ok(walk.run(query, |z| sieve.passes(z) && Numbers::at_seed(Family::Bls12, z).is_ok(), least_lift, report))
}
