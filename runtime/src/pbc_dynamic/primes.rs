//! Testing and drawing primes.

use alloc::vec;
use core::ops::Range;

use crypto_bigint::BoxedUint;
use crypto_primes::Flavor;
use num_bigint::BigUint;
use rand_core::CryptoRng;

/// Most candidates have a divisor below this, which is found sooner than one power is taken.
const TRIAL_BOUND: u32 = 2048;

/// The Baillie-PSW test, as in the compiler.
pub(super) fn is_prime_vartime(n: &BigUint) -> bool {
    let mut divisors = [2].into_iter().chain((3..TRIAL_BOUND).step_by(2));
    match divisors.find(|&divisor| n % divisor == BigUint::ZERO) {
        Some(divisor) => *n == divisor.into(),
        None => crypto_primes::is_prime(Flavor::Any, &BoxedUint::from_be_slice_vartime(&n.to_bytes_be())),
    }
}

/// The integers of so many bits.
pub(super) fn of_size(bits: usize) -> Range<BigUint> {
    BigUint::from(1u8) << (bits - 1)..BigUint::from(1u8) << bits
}

/// From a range that is not empty. Sixteen spare bytes leave a bias under 2^-128.
pub(super) fn uniform(range: &Range<BigUint>, rng: &mut (impl CryptoRng + ?Sized)) -> BigUint {
    let mut bytes = vec![0; range.end.bits().div_ceil(8) as usize + 16];
    rng.fill_bytes(&mut bytes);
    BigUint::from_bytes_le(&bytes) % (&range.end - &range.start) + &range.start
}
