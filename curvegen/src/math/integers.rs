//! Primes, generators of their unit groups, and signed binary digits.

use num_bigint::{BigInt, BigUint};
use num_prime::PrimalityTestConfig;
use num_traits::{One, Signed, Zero};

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

fn trial_divisors() -> impl Iterator<Item = u32> {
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

/// The units modulo an odd prime, with the group's order factored as far as trial division goes.
#[derive(Clone, Debug)]
pub struct UnitGroup {
    modulus: BigUint,
    /// The order's prime factors below the bound, and then all that is left of it, unless that is 1.
    factors: Vec<BigUint>,
}

impl UnitGroup {
    /// Factors `modulus - 1`.
    pub fn new(modulus: &BigUint) -> Self {
        let mut rest = modulus - 1u32;
        let mut factors = Vec::new();
        for divisor in trial_divisors() {
            if (&rest % divisor).is_zero() {
                factors.push(divisor.into());
                while (&rest % divisor).is_zero() {
                    rest /= divisor;
                }
            }
        }
        factors.extend((!rest.is_one()).then_some(rest));
        Self { modulus: modulus.clone(), factors }
    }

    /// A known factor q of the order for which the unit `g` is a q-th power, and so no generator.
    pub fn obstruction(&self, g: &BigUint) -> Option<&BigUint> {
        self.factors.iter().find(|&q| g.modpow(&((&self.modulus - 1u32) / q), &self.modulus).is_one())
    }

    /// The least integer that no known factor rules out as a generator.
    pub fn least_generator(&self) -> BigUint {
        let mut g = BigUint::from(2u32);
        while self.obstruction(&g).is_some() {
            g += 1u32;
        }
        g
    }
}
