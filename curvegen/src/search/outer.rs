//! BW6 curves whose r is the p of a given BLS curve.

use num_bigint::BigInt;
use num_integer::Integer;
use rayon::prelude::*;

use super::strength::twist_security;
use super::{Found, Outcome, Progress, Query, bw6, rank};
use crate::Error;
use crate::construction::cm::Discriminant;
use crate::curve::{self, Bw6Kind, Family, Numbers, Subject};
use crate::description::limits;
use crate::math::two_adicity;

/// The greatest `ht² + 3·hy²`. It leaves some hundreds of curves over one of 381 bits.
const NORM: i32 = 1 << 16;
/// Lifts that are tested together, on all cores.
const BATCH: usize = 256;

/// Runs a query, whose family does not count, on the least lifts of both trace formulas.
pub fn search_outer(inner: &Subject, query: &Query, report: impl Fn(Progress) + Sync) -> Result<Outcome, Error> {
    let (kinds, z) = kinds_and_seed(inner, query)?;
    let families: Vec<_> = bw6::lifts(NORM)
        .into_iter()
        .flat_map(|(ht, hy)| kinds.iter().map(move |&kind| Family::Bw6(kind, ht, hy)))
        .collect();
    let mut numbers = Vec::<Numbers>::new();
    for (index, batch) in families.chunks(BATCH).enumerate() {
        report(Progress::Trying { weight: None, tried: (index * BATCH) as u64, found: numbers.len() });
        for new in batch.par_iter().filter_map(|&family| bw6::at_seed(family, &z, query)).collect::<Vec<_>>() {
            // Both formulas give each p, with G1 and G2 changed over. A curve of even order can have `b = ±1`.
            match numbers.iter_mut().find(|known| known.p == new.p) {
                Some(twin) if new.cofactor().is_even() => *twin = new,
                Some(_) => {}
                None => numbers.push(new),
            }
        }
        if numbers.len() >= query.count {
            break;
        }
    }
    numbers.truncate(query.count);
    let derive = |numbers: &Numbers| {
        let (discriminant, twist_security) = (Discriminant::candidate(3), Some(twist_security(numbers)));
        Ok(Found { discriminant, twist_security, ..Found::new(curve::from_numbers(numbers)?)? })
    };
    Ok(Outcome { found: rank(&numbers, derive, query.count, &report)?, is_exhaustive: false })
}

/// The inner curve's family is recognised from its numbers, so its description need not name one.
fn kinds_and_seed(inner: &Subject, query: &Query) -> Result<(Vec<Bw6Kind>, BigInt), Error> {
    let unfit = || Error::message("a BW6 curve lies over a BLS12 or BLS24 curve, and the given one is neither");
    let Subject::Curve(inner) = inner else { return Err(unfit()) };
    let (family, z) = inner.numbers().special_form().ok_or_else(unfit)?;
    let kinds: Vec<_> = Bw6Kind::ALL.into_iter().filter(|kind| kind.inner() == family).collect();
    let (bits, adicity) = (inner.fp.modulus.bits(), two_adicity(&inner.fp.modulus));
    let reason = if kinds.is_empty() {
        return Err(unfit());
    } else if query.r_bits.is_some_and(|wanted| wanted != bits) || adicity < query.two_adicity {
        format!("r is that curve's p, which has {bits} bits and a 2-adicity of {adicity}")
    } else if 2 * bits - 1 > query.p_bits.unwrap_or(limits::P_BITS) {
        format!(
            "p has about twice the {bits} bits of that curve's, and may have at most {}",
            query.p_bits.unwrap_or(limits::P_BITS)
        )
    } else {
        return Ok((kinds, z));
    };
    Err(Error::message(format!("no such curve lies over the given one: {reason}")))
}
