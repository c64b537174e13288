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
    /// `count` primes of nearly one size from the system's random source, whose product has `bits` bits.
    pub(super) fn draw_vartime(bits: u64, count: u64) -> Result<Self, Error> {
        if bits < count * LEAST_BITS {
            let least = count * LEAST_BITS;
            return Err(Error::message(format!("an order of {count} factors needs at least {least} bits")));
        }
        let mut factors = Self(Vec::new());
        for missing in (1..=count).rev() {
            let (whole, product) = (of_size(bits), factors.product());
            let range = match missing {
                1 => whole.start / &product + 1u32..whole.end / &product,
                _ => of_size((bits + 1 - product.bits()) / missing),
            };
            let prime = loop {
                let candidate = uniform(&range)?;
                if is_rare_prime(&candidate) && !factors.0.contains(&candidate) {
                    break candidate;
                }
            };
            factors.0.push(prime);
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

/// Sixteen spare bytes leave a bias under 2^-128.
fn uniform(range: &Range<BigUint>) -> Result<BigUint, Error> {
    let mut bytes = vec![0; range.end.bits().div_ceil(8) as usize + 16];
    getrandom::fill(&mut bytes)
        .map_err(|cause| Error::message(format!("the system's random source failed: {cause}")))?;
    Ok(BigUint::from_bytes_le(&bytes) % (&range.end - &range.start) + &range.start)
}
