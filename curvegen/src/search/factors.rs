//! The secret primes of a composite order.

use std::fmt;
use std::ops::Range;

use num_bigint::BigUint;

use crate::Error;
use crate::construction::{is_rare_prime, of_size};

/// With fewer bits there would be too few primes to choose from.
const LEAST_BITS: u64 = 32;

/// Distinct primes. `Debug` does not show them.
#[derive(Clone)]
pub struct Factors(Vec<BigUint>);

impl Factors {
    /// `count` primes of one size from the system's random source, whose product has `bits` bits.
    pub(super) fn draw_vartime(bits: u64, count: u64) -> Result<Self, Error> {
        if bits < count * LEAST_BITS {
            let least = count * LEAST_BITS;
            return Err(Error::message(format!("an order of {count} factors needs at least {least} bits")));
        }
        let (range, mut factors) = (factor_range(bits, count), Self(Vec::new()));
        while factors.0.len() < count as usize {
            let candidate = uniform(&range)?;
            if is_rare_prime(&candidate) && !factors.0.contains(&candidate) {
                factors.0.push(candidate);
            }
        }
        Ok(factors)
    }

    /// The order.
    pub fn product(&self) -> BigUint {
        self.0.iter().product()
    }

    /// The lines `n0 …`, `n1 …` that jPBC writes, and that a module's `Factors` reads.
    pub fn to_text(&self) -> String {
        self.0.iter().enumerate().map(|(index, factor)| format!("n{index} {factor}\n")).collect()
    }
}

impl fmt::Debug for Factors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Factors").finish_non_exhaustive()
    }
}

/// Any `count` of these have a product of `bits` bits. FIPS 186-5, A.1.1, bounds RSA's two primes in this way.
fn factor_range(bits: u64, count: u64) -> Range<BigUint> {
    let (size, root_above) = (of_size(bits), |x: BigUint| (x - 1u32).nth_root(count as u32) + 1u32);
    root_above(size.start)..root_above(size.end)
}

/// Sixteen spare bytes leave a bias under 2^-128.
fn uniform(range: &Range<BigUint>) -> Result<BigUint, Error> {
    let mut bytes = vec![0; range.end.bits().div_ceil(8) as usize + 16];
    getrandom::fill(&mut bytes)
        .map_err(|cause| Error::message(format!("the system's random source failed: {cause}")))?;
    Ok(BigUint::from_bytes_le(&bytes) % (&range.end - &range.start) + &range.start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_draw_gives_factors_of_one_size_and_a_product_of_the_size_asked_for() {
        for count in 2..=8 {
            for bits in (count * LEAST_BITS..300).chain([2032]) {
                let range = factor_range(bits, count);
                assert!((&range.end - &range.start).bits() > 24);
                for factor in [range.start, range.end - 1u32] {
                    assert_eq!((factor.bits(), factor.pow(count as u32).bits()), (bits.div_ceil(count), bits));
                }
            }
        }
    }
}
