//! Testing and drawing primes.

use alloc::vec;
use core::ops::Range;

use num_bigint::BigUint;
use rand_core::CryptoRng;
use sha2::{Digest, Sha256};

use crate::internal::any_width::Library;
use crate::modular::montgomery::Montgomery;
use crate::modular::words::Buffer;

/// The divisors that are tried first.
const TRIAL_BOUND: u32 = 2048;
/// The bases follow from a hash of the number, so to pass a composite one takes about 2^80 attempts.
const ROUNDS: u8 = 40;

/// By the Miller-Rabin test, for a number that a modulus can be.
pub(super) fn is_prime_vartime<L: Library>(n: &BigUint) -> bool {
    let mut divisors = [2].into_iter().chain((3..TRIAL_BOUND).step_by(2));
    if let Some(divisor) = divisors.find(|&divisor| n % divisor == BigUint::ZERO) {
        return *n == divisor.into();
    }
    let Ok(ring) = Montgomery::new::<L>(&Buffer::from_be_bytes(&n.to_bytes_be())) else { return false };
    let even = n - 1u8;
    let twos = even.trailing_zeros().unwrap_or(0);
    let (minus_one, odd) = (ring.residue(&even.to_u64_digits()), (even >> twos).to_u64_digits());
    (0..ROUNDS).all(|round| {
        let digest = Sha256::new_with_prefix([round]).chain_update(n.to_bytes_be()).finalize();
        let (base, mut power) = (ring.residue(&Buffer::from_be_bytes(&digest)), Buffer::zeros(ring.words()));
        ring.pow(&mut power, &base, &odd, ring.bits());
        let mut passes = base.iter().all(|&word| word == 0) || power[..] == *ring.one();
        for _ in 0..twos {
            passes |= power[..] == minus_one[..];
            ring.square_assign(&mut power);
        }
        passes
    })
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
