//! The integers of a range that have a given weight.

use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_traits::One;

/// Yields each integer of the range whose non-adjacent form has so many digits, once, in a fixed order.
pub struct OfWeight {
    range: RangeInclusive<BigInt>,
    stack: Vec<Prefix>,
}

/// The highest digits of an integer.
struct Prefix {
    value: BigInt,
    /// The place of the last digit. The next lies at least two below.
    place: u64,
    missing: u64,
}

impl OfWeight {
    pub fn new(range: RangeInclusive<BigInt>, weight: u64) -> Self {
        let place = range.start().bits().max(range.end().bits()) + 2;
        Self { range, stack: vec![Prefix { value: BigInt::ZERO, place, missing: weight }] }
    }
}

impl Iterator for OfWeight {
    type Item = BigInt;

    fn next(&mut self) -> Option<BigInt> {
        loop {
            let Prefix { value, place, missing } = self.stack.pop()?;
            let Some(missing) = missing.checked_sub(1) else {
                if self.range.contains(&value) {
                    return Some(value);
                }
                continue;
            };
            // Digits two or more places apart sum to under a third of the place above them.
            let reach = (BigInt::one() << place) / 3u32;
            if &value + &reach < *self.range.start() || &value - &reach > *self.range.end() {
                continue;
            }
            for place in 2 * missing..place.saturating_sub(1) {
                let digit = BigInt::one() << place;
                self.stack.extend([&value - &digit, &value + &digit].map(|value| Prefix { value, place, missing }));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::weight;

    #[test]
    fn each_integer_comes_once_under_its_weight() {
        for (low, high) in [(-300, 1100), (683, 683), (-1366, -1365), (0, 0), (5, 4)] {
            for wanted in 0..8 {
                let mut found: Vec<_> = OfWeight::new(low.into()..=high.into(), wanted as u64).collect();
                found.sort();
                let expected: Vec<_> = (low..=high).map(BigInt::from).filter(|n| weight(n) == wanted).collect();
                assert_eq!(found, expected, "{low}..={high}, weight {wanted}");
            }
        }
    }
}
