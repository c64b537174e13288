//! The seeds that meet a query's sizes and 2-adicity, as arithmetic progressions.

use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_traits::One;

use super::sparse::OfWeight;
use crate::curve::Polynomial;
use crate::math::weight;

/// The seeds `residue + t·2^shift` for t in a range.
pub struct Progression {
    /// The one nearest to zero.
    residue: BigInt,
    shift: u64,
    range: RangeInclusive<BigInt>,
}

impl Progression {
    /// Those of a class that lie among `seeds`, if any do.
    pub fn within(residue: BigInt, shift: u64, seeds: &RangeInclusive<BigInt>) -> Option<Self> {
        let range = -((&residue - seeds.start()) >> shift)..=(seeds.end() - &residue) >> shift;
        (!range.is_empty()).then_some(Self { residue, shift, range })
    }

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

/// Disjoint progressions, none of them empty, that hold every seed at which each polynomial of `sizes` has its bits
/// and each of `adicities` has at least its exponent of 2 in `f - 1`.
pub fn progressions(sizes: &[(Polynomial, RangeInclusive<u64>)], adicities: &[(Polynomial, u64)]) -> Vec<Progression> {
    let mut progressions = Vec::new();
    for sign in [-1, 1] {
        let reaching = |f: &Polynomial, exponent: u64| f.reaches(&(BigInt::one() << exponent), sign);
        let least = sizes.iter().map(|(f, bits)| reaching(f, bits.start().saturating_sub(1))).max();
        let past = sizes.iter().map(|(f, bits)| reaching(f, *bits.end())).min();
        let (Some(least), Some(past)) = (least, past) else { continue };
        let seeds = if sign > 0 { least..=past - 1u32 } else { 1u32 - past..=-least };
        let classes = classes(adicities).into_iter();
        progressions.extend(classes.filter_map(|(residue, shift)| Progression::within(residue, shift, &seeds)));
    }
    progressions
}

/// Whether `2^adicity` divides `f(z) - 1` on a class modulo `2^shift`, unless that differs within it.
fn holds_on(&(f, adicity): &(Polynomial, u64), residue: &BigInt, shift: u64) -> Option<bool> {
    // The numerator is a polynomial over the integers, even where f is not.
    let adicity = adicity + u64::from(f.denominator.trailing_zeros());
    let valuation = |n: &BigInt| n.trailing_zeros().map_or(adicity, |zeros| zeros.min(adicity));
    let first = f.numerator_at(residue);
    // By finite differences, what divides the first `degree` changes divides them all.
    let changes =
        (1..=f.degree()).map(|t| valuation(&(f.numerator_at(&(residue + (BigInt::from(t) << shift))) - &first)));
    let constant_bits = changes.min().unwrap_or(adicity);
    if valuation(&(first - f.denominator)) < constant_bits {
        Some(false)
    } else {
        (constant_bits == adicity).then_some(true)
    }
}

/// The largest classes modulo powers of 2 on which all the adicities hold, each as residue and exponent.
fn classes(adicities: &[(Polynomial, u64)]) -> Vec<(BigInt, u64)> {
    let (mut open, mut classes) = (vec![(BigInt::ZERO, 0)], Vec::new());
    while let Some((residue, shift)) = open.pop() {
        let verdicts: Vec<_> = adicities.iter().map(|demand| holds_on(demand, &residue, shift)).collect();
        if verdicts.contains(&Some(false)) {
            continue;
        }
        let stride = BigInt::one() << shift;
        if !verdicts.contains(&None) {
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
    use crate::curve::Family;
    use crate::math::{two_adicity, weight};
    use crate::search::{Query, seeds::progressions};
    use num_bigint::BigInt;

    #[test]
    fn the_progressions_hold_just_the_seeds_that_trying_all_finds() {
        for (family, p_bits) in
            [(Family::Bn, 49), (Family::Bls12, 67), (Family::Bls24, 112), (Family::Kss16, 107), (Family::Kss18, 89)]
        {
            let all @ crate::curve::Polynomials { p, r, .. } = family.polynomials().unwrap();
            let of_r = [(0, None), (3, None), (6, Some(4)), (9, None), (9, Some(3)), (60, None)]
                .map(|(n, limit)| (n, 0, limit));
            for (adicity, p_two_adicity, limit) in of_r.into_iter().chain([(1, 5, None), (4, 2, None), (3, 6, Some(4))])
            {
                let query = Query { p_bits: Some(p_bits), two_adicity: adicity, p_two_adicity, ..Query::new(family) };
                let light = |z: &BigInt| all.are_integral(z) && limit.is_none_or(|limit| weight(z) as u64 <= limit);
                let mut found = Vec::new();
                for progression in progressions(&query) {
                    found.extend(
                        (0..=progression.last_weight(limit)).flat_map(|w| progression.of_weight(w)).filter(light),
                    );
                }
                found.sort();
                let fits = |z: &BigInt| p.at(z).bits() == p_bits && two_adicity(r.at(z).magnitude()) >= adicity;
                let fits_p = |z: &BigInt| two_adicity(p.at(z).magnitude()) >= p_two_adicity;
                let expected: Vec<_> =
                    (-4096..4096).map(BigInt::from).filter(fits).filter(fits_p).filter(light).collect();
                assert!(adicity > 0 || !expected.is_empty(), "{family:?}");
                assert_eq!(found, expected, "{family:?}, 2-adicity {adicity}");
            }
        }
    }
}
