//! The seeds that meet a query's sizes and 2-adicity, as arithmetic progressions.

use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_traits::One;

use super::Query;
use super::sparse::OfWeight;
use crate::curve::Polynomial;
use crate::description::limits;
use crate::math::weight;

/// The seeds `residue + t·2^shift` for t in a range.
pub struct Progression {
    /// The one nearest to zero.
    residue: BigInt,
    shift: u64,
    range: RangeInclusive<BigInt>,
}

impl Progression {
    /// The seeds whose two parts have this weight together.
    pub fn of_weight(&self, total: u64) -> impl Iterator<Item = BigInt> {
        let high = total.checked_sub(weight(&self.residue) as u64).map(|high| OfWeight::new(self.range.clone(), high));
        high.into_iter().flatten().map(|t| (t << self.shift) + &self.residue)
    }

    /// The last weight that can hold a seed, or one of weight up to `limit`.
    pub fn last_weight(&self, limit: Option<u64>) -> u64 {
        let low = weight(&self.residue) as u64;
        let heaviest = low + self.range.start().bits().max(self.range.end().bits()) / 2 + 1;
        // Two digits may merge where the parts meet.
        limit.map_or(heaviest, |limit| heaviest.min(limit + low.min(1)))
    }
}

/// Disjoint progressions, none of them empty, that hold every such seed.
pub fn progressions(query: &Query) -> Vec<Progression> {
    let Some(definition) = query.family.polynomials() else { return Vec::new() };
    let mut progressions = Vec::new();
    for sign in [-1, 1] {
        let sizes = [(&definition.p, query.p_bits), (&definition.r, query.r_bits)];
        let ends = |spare: u64| {
            sizes
                .into_iter()
                .filter_map(move |(f, bits)| Some(f.reaches(&(BigInt::one() << bits?.saturating_sub(spare)), sign)))
        };
        let (Some(least), Some(past)) = (ends(1).max(), ends(0).min()) else { continue };
        let past = past.min(definition.p.reaches(&(BigInt::one() << limits::P_BITS), sign));
        let (low, high) = if sign > 0 { (least, past - 1u32) } else { (1u32 - past, -least) };
        for (residue, shift) in classes(&definition.r, query.two_adicity) {
            let range = -((&residue - &low) >> shift)..=(&high - &residue) >> shift;
            if !range.is_empty() {
                progressions.push(Progression { residue, shift, range });
            }
        }
    }
    progressions
}

/// The largest classes modulo powers of 2 on which `2^adicity` divides `r(z) - 1`, each as residue and exponent.
fn classes(r: &Polynomial, adicity: u64) -> Vec<(BigInt, u64)> {
    let valuation = |n: &BigInt| n.trailing_zeros().map_or(adicity, |zeros| zeros.min(adicity));
    let (mut open, mut classes) = (vec![(BigInt::ZERO, 0)], Vec::new());
    while let Some((residue, shift)) = open.pop() {
        let (stride, first) = (BigInt::one() << shift, r.at(&residue));
        // By finite differences, what divides the first `degree` changes divides them all.
        let changes = (1..=r.degree()).map(|t| valuation(&(r.at(&(&residue + &stride * t)) - &first)));
        let constant_bits = changes.min().unwrap_or(adicity);
        if valuation(&(first - 1u32)) < constant_bits {
            continue;
        }
        if constant_bits == adicity {
            classes.push((residue, shift));
        } else {
            let other = if residue > BigInt::ZERO { &residue - stride } else { &residue + stride };
            open.extend([(other, shift + 1), (residue, shift + 1)]);
        }
    }
    classes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::curve::Family;
    use crate::math::two_adicity;

    #[test]
    fn the_progressions_hold_just_the_seeds_that_trying_all_finds() {
        for (family, p_bits) in [(Family::Bn, 49), (Family::Bls12, 67)] {
            for (adicity, limit) in [(0, None), (3, None), (6, Some(4)), (9, None), (9, Some(3)), (60, None)] {
                let query = Query { p_bits: Some(p_bits), two_adicity: adicity, ..Query::new(family) };
                let light = |z: &BigInt| limit.is_none_or(|limit| weight(z) as u64 <= limit);
                let mut found = Vec::new();
                for progression in progressions(&query) {
                    found.extend(
                        (0..=progression.last_weight(limit)).flat_map(|w| progression.of_weight(w)).filter(light),
                    );
                }
                found.sort();
                let crate::curve::Polynomials { p, r, .. } = family.polynomials().unwrap();
                let fits = |z: &BigInt| p.at(z).bits() == p_bits && two_adicity(r.at(z).magnitude()) >= adicity;
                let expected: Vec<_> = (-4096..4096).map(BigInt::from).filter(fits).filter(light).collect();
                assert_eq!(found, expected, "{family:?}, 2-adicity {adicity}");
            }
        }
    }
}
