//! MNT and Freeman curves, of which each size has only a few within the limits on a discriminant.

use std::collections::BTreeSet;
use std::sync::Mutex;

use num_bigint::BigUint;

use super::discriminants::first_curves;
use super::{Progress, Query};
use crate::Error;
use crate::construction::cm::Discriminant;
use crate::construction::sparse;
use crate::curve::Numbers;
use crate::description::limits;

/// A search that fails names the sizes that have a curve, as far as so many bits away.
const NEARBY_BITS: u64 = 16;

/// The curves of the least discriminants. Finding none is an error, which says where there are some.
pub fn find(query: &Query, report: &impl Fn(Progress)) -> Result<Vec<(Discriminant, Numbers)>, Error> {
    let most_p_bits =
        |r_bits: u64| query.max_cofactor.map_or((r_bits + 1) * 4 / 3, |most| r_bits + BigUint::from(most).bits() + 1);
    if let Some((p, r)) = query.p_bits.zip(query.r_bits).filter(|&(p, r)| r > p + 1 || p > most_p_bits(r)) {
        return Err(Error::message(format!("an r of {r} bits fits no p of {p}, with the cofactors that are allowed")));
    }
    let allows = |numbers: &Numbers| match query.max_cofactor {
        Some(most) => numbers.cofactor() <= most.into(),
        None => numbers.cofactor().bits() <= numbers.p.bits() / 4,
    };
    let sizes = query.p_bits.map(|bits| (bits, bits)).or(query.r_bits.map(|bits| (bits, most_p_bits(bits))));
    let around = |(least, most): (u64, u64)| least.saturating_sub(NEARBY_BITS)..=most + NEARBY_BITS;
    let p_bits = sizes.filter(|_| query.discriminant.is_none()).map_or(0..=limits::P_BITS, around);
    let (any_size, others) = (Query { p_bits: None, r_bits: None, ..query.clone() }, Mutex::new(Vec::new()));
    let at = |discriminant| {
        let all = sparse::numbers(query.family, discriminant, &p_bits).into_iter();
        let usable = all.filter(|numbers| allows(numbers) && any_size.admits(numbers));
        let (hits, misses): (Vec<_>, Vec<_>) = usable.partition(|numbers| query.admits(numbers));
        for Numbers { p, r, .. } in misses {
            others.lock().expect("nothing panics under the lock").push((discriminant, (p.bits(), r.bits())));
        }
        hits
    };
    let found = first_curves(query, at, report);
    if !found.is_empty() {
        return Ok(found);
    }
    let others = others.into_inner().expect("nothing panics under the lock").into_iter();
    let usable = others.filter(|(discriminant, _)| discriminant.is_within_limits());
    Err(none_but(query, usable.map(|(_, sizes)| sizes).collect()))
}

/// `sizes` holds the bits of p and r.
fn none_but(query: &Query, sizes: Vec<(u64, u64)>) -> Error {
    let (name, sizes): (_, BTreeSet<_>) = match (query.p_bits, query.r_bits) {
        (Some(_), None) => ("p", sizes.iter().map(|&(p, _)| (p, None)).collect()),
        (None, _) => ("r", sizes.iter().map(|&(_, r)| (r, None)).collect()),
        _ => ("p/r", sizes.iter().map(|&(p, r)| (p, Some(r))).collect()),
    };
    let spell = |(first, second): (u64, Option<u64>)| second.map_or(first.to_string(), |r| format!("{first}/{r}"));
    let advice = match Vec::from_iter(sizes.into_iter().map(spell)).join(", ") {
        list if list.is_empty() => {
            "try another size or discriminant, a greater --max-cofactor or a smaller 2-adicity".into()
        }
        list => format!("there are some whose {name} has these bits: {list}"),
    };
    let (title, ending) = (query.family.definition().title, query.discriminants_tried());
    Error::message(format!("no {title} curve with {query} was found: {ending}; {advice}"))
}
