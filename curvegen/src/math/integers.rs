//! Primes and signed binary digits.

use num_bigint::{BigInt, BigUint};
use num_prime::PrimalityTestConfig;
use num_traits::{Signed, Zero};

/// Factors below this are found by trial division. Derived generators depend on it, so it never changes.
const TRIAL_BOUND: u32 = 1 << 16;

/// The Baillie-PSW test, which no known composite passes.
pub fn is_prime(n: &BigUint) -> bool {
    num_prime::nt_funcs::is_prime(n, Some(PrimalityTestConfig::bpsw())).probably()
}

/// The least prime factor of `n`, if it is below 2^16.
pub fn small_factor(n: &BigUint) -> Option<u32> {
    trial_divisors().find(|&divisor| (n % divisor).is_zero())
}

pub(super) fn trial_divisors() -> impl Iterator<Item = u32> {
    std::iter::once(2).chain((3..TRIAL_BOUND).step_by(2))
}

/// The exponent of 2 in `n - 1`, for `n > 1`.
pub fn two_adicity(n: &BigUint) -> u64 {
    (n - 1u32).trailing_zeros().unwrap_or(0)
}

/// The non-adjacent form of `n`, highest first: each term is whether it is subtracted, and a power of 2.
pub fn signed_digits(n: &BigInt) -> Vec<(bool, u64)> {
    // The digits are the differences between the bits of 3n and n, one place up.
    let (single, triple) = (n.magnitude(), n.magnitude() * 3u32);
    let differing = (1..triple.bits()).rev().filter(|&bit| single.bit(bit) != triple.bit(bit));
    differing.map(|bit| (single.bit(bit) != n.is_negative(), bit - 1)).collect()
}

/// The least number of signed powers of 2 that sum to `n`.
pub fn weight(n: &BigInt) -> usize {
    signed_digits(n).len()
}
