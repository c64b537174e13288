//! Fresh parameters.

use alloc::format;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use num_bigint::BigUint;
use num_integer::Integer;
use rand_core::CryptoRng;

use super::param::{Parameters, solinas_value};
use super::primes::{is_prime_vartime, of_size, uniform};
use super::{Error, Factors, MOST_BITS, Pairing};
use crate::arch::any_width::Library;

/// With fewer bits there would be too few primes to choose from.
const LEAST_PRIME_BITS: usize = 32;
/// The bits that q has beyond r, at least. They leave thousands of cofactors, and so several primes.
const COFACTOR_BITS: usize = 18;
/// The candidates for a prime, for each of its bits. One in `0.7·bits` is prime, so failure has a chance under 2^-128.
const DRAWS_PER_BIT: usize = 64;
/// The orders that are tried for a q.
const ATTEMPTS: usize = 64;

fn require(name: &str, value: usize, range: RangeInclusive<usize>) -> Result<(), Error> {
    let reason = || format!("{name} is {value}, but must be from {} to {}", range.start(), range.end());
    if range.contains(&value) { Ok(()) } else { Err(Error::parameters(None, reason())) }
}

fn exhausted() -> Error {
    Error::parameters(None, "no primes of these sizes were found: try other sizes, and check the random source")
}

/// The first prime of so many bits, from a random place on, that is one less than a multiple of 4r.
fn characteristic(r: &BigUint, bits: usize, rng: &mut (impl CryptoRng + ?Sized)) -> Option<BigUint> {
    let (step, size) = (r * 4u8, of_size(bits));
    let (least, end) = (size.start / &step + 1u8, size.end / &step + 1u8);
    let (first, count) = (uniform(&(least.clone()..end.clone()), rng), end - &least);
    let tries = usize::try_from(&count).unwrap_or(usize::MAX).min(DRAWS_PER_BIT * bits);
    let multipliers = (0..tries).map(|i| &least + (&first + i) % &count);
    let mut candidates = multipliers.filter(|m| (r % m).gcd(m) == 1u8.into()).map(|m| m * &step - 1u8);
    candidates.find(is_prime_vartime)
}

/// Distinct primes of one size, whose product has so many bits.
fn draw_factors(bits: usize, count: usize, rng: &mut (impl CryptoRng + ?Sized)) -> Option<Vec<BigUint>> {
    // Every prime lies between the roots of the product's bounds, as FIPS 186-5, A.1.1, has it for RSA's two.
    let (size, root_above) = (of_size(bits), |x: BigUint| (x - 1u8).nth_root(count as u32) + 1u8);
    let (range, mut factors) = (root_above(size.start)..root_above(size.end), Vec::new());
    for _ in 0..count {
        let mut candidates = (0..DRAWS_PER_BIT * range.end.bits() as usize).map(|_| uniform(&range, rng));
        factors.push(candidates.find(|x| !factors.contains(x) && is_prime_vartime(x))?);
    }
    Some(factors)
}

impl<L: Library> Pairing<L> {
    /// Fresh parameters of type a, whose prime order has the form `2^a ± 2^b ± 1`.
    ///
    /// # Errors
    ///
    /// Unless r has at least 32 bits, and q at least 18 more and at most 4,096; or if no r of that size has the form.
    pub fn generate_a(r_bits: usize, q_bits: usize, rng: &mut (impl CryptoRng + ?Sized)) -> Result<Self, Error> {
        require("r_bits", r_bits, LEAST_PRIME_BITS..=MOST_BITS - COFACTOR_BITS)?;
        require("q_bits", q_bits, r_bits + COFACTOR_BITS..=MOST_BITS)?;
        let (top, forms) = (r_bits as i32, 4 * (r_bits as u32 - 3));
        let first = rng.next_u32() % forms;
        let parameters = (first..first + forms).map(|index| (index % forms) as i32).find_map(|index| {
            let [sign1, sign0] = [index & 1, index >> 1 & 1].map(|bit| 1 - 2 * bit);
            let form = [top - i32::from(sign1 > 0), 1 + index / 4, sign1, sign0];
            let r = solinas_value(form).to_biguint().filter(is_prime_vartime)?;
            Some(Parameters {
                q: characteristic(&r, q_bits, rng)?,
                r,
                is_type_a: true,
                solinas: Some(form),
                preimage: None,
            })
        });
        Self::new(parameters.ok_or_else(exhausted)?)
    }

    /// Fresh parameters of type a1, whose order of `n_bits` is the product of `count` random primes of one size.
    /// q has 18 bits more.
    ///
    /// The search takes a time that depends on the primes, and leaves them in freed memory.
    ///
    /// # Errors
    ///
    /// Unless there are two or more primes of at least 32 bits, and q has at most 4,096.
    pub fn generate_a1_vartime(
        n_bits: usize,
        count: usize,
        rng: &mut (impl CryptoRng + ?Sized),
    ) -> Result<(Self, Factors), Error> {
        require("n_bits", n_bits, 2 * LEAST_PRIME_BITS..=MOST_BITS - COFACTOR_BITS)?;
        require("the number of factors", count, 2..=n_bits / LEAST_PRIME_BITS)?;
        for _ in 0..ATTEMPTS {
            let primes = draw_factors(n_bits, count, rng).ok_or_else(exhausted)?;
            let r = primes.iter().product();
            let Some(q) = characteristic(&r, n_bits + COFACTOR_BITS, rng) else { continue };
            let pairing = Self::new(Parameters { q, r, is_type_a: false, solinas: None, preimage: None })?;
            if let Ok(factors) = Factors::new(&pairing, &primes) {
                return Ok((pairing, factors));
            }
        }
        Err(exhausted())
    }
}
