//! Parameters of PBC's types from a random source, where a search would take the sparsest, or from a discriminant.

use core::ops::RangeInclusive;

use num_bigint::{BigInt, BigUint};
use num_traits::One;

use super::cm::Discriminant;
use super::factors::LEAST_BITS;
use super::pbc::{self, OverPrime};
use super::primes::uniform;
use super::{Entropy, Factors, of_size, sparse};
use crate::Error;
use crate::curve::{Family, Numbers, Sieve};
use crate::description::limits;
use crate::math::is_prime;
use crate::prelude::*;

/// The bits that a supersingular q has beyond r, at least. They leave thousands of cofactors, and so several primes.
const COFACTOR_BITS: u64 = 18;
/// The same beyond r² in type e, whose cofactor is 28 times a square.
const SQUARE_COFACTOR_BITS: u64 = 32;
/// Below, there may be no seed. Above, finding one takes minutes.
const BN_BITS: RangeInclusive<u64> = 64..=1024;
/// The composite orders that are tried for a q.
const ATTEMPTS: usize = 64;

fn require(name: &str, value: u64, range: RangeInclusive<u64>) -> Result<(), Error> {
    let reason = || format!("{name} is {value}, but must be from {} to {}", range.start(), range.end());
    if range.contains(&value) { Ok(()) } else { Err(Error::message(reason())) }
}

fn exhausted() -> Error {
    Error::message("no primes of these sizes were found: try other sizes, and check the random source")
}

/// Goes through the primes `2^a ± 2^b ± 1` of this size, from a random one on.
fn over_solinas_prime(make: OverPrime, r_bits: u64, q_bits: u64, entropy: Entropy) -> Result<String, Error> {
    let (key, forms) = (uniform(&of_size(128), entropy)?, 4 * (r_bits - 3));
    let first = key.iter_u64_digits().next().unwrap_or_default() % forms;
    let form = |index: u64| {
        let ([sign1, sign0], one) = ([index & 1, index >> 1 & 1].map(|bit| 1 - 2 * bit as i32), BigInt::one());
        let r = (&one << (r_bits - u64::from(sign1 > 0))) + (&one << (1 + index / 4)) * sign1 + sign0;
        r.into_parts().1
    };
    let mut primes = (first..first + forms).map(|index| form(index % forms)).filter(is_prime);
    primes.find_map(|r| make(&r, q_bits, &key)).ok_or_else(exhausted)
}

pub fn type_a(r_bits: u64, q_bits: u64, entropy: Entropy) -> Result<String, Error> {
    require("r_bits", r_bits, LEAST_BITS..=limits::INTERPRETED_P_BITS - COFACTOR_BITS)?;
    require("q_bits", q_bits, r_bits + COFACTOR_BITS..=limits::INTERPRETED_P_BITS)?;
    over_solinas_prime(pbc::type_a, r_bits, q_bits, entropy)
}

/// Its time depends on the factors.
pub fn type_a1_vartime(n_bits: u64, count: u64, entropy: Entropy) -> Result<(String, Factors), Error> {
    require("n_bits", n_bits, 2 * LEAST_BITS..=limits::INTERPRETED_P_BITS - COFACTOR_BITS)?;
    require("the number of factors", count, 2..=n_bits / LEAST_BITS)?;
    for _ in 0..ATTEMPTS {
        let factors = Factors::draw_vartime(n_bits, count, entropy)?;
        if let Some(text) = pbc::type_a1(&factors.product(), n_bits + COFACTOR_BITS) {
            return Ok((text, factors));
        }
    }
    Err(exhausted())
}

pub fn type_e(r_bits: u64, q_bits: u64, entropy: Entropy) -> Result<String, Error> {
    require("r_bits", r_bits, LEAST_BITS..=(limits::P_BITS - SQUARE_COFACTOR_BITS) / 2)?;
    require("q_bits", q_bits, 2 * r_bits + SQUARE_COFACTOR_BITS..=limits::P_BITS)?;
    over_solinas_prime(pbc::type_e, r_bits, q_bits, entropy)
}

/// The first BN curve whose q and r have so many bits, from a random seed on.
pub fn type_f(bits: u64, entropy: Entropy) -> Result<String, Error> {
    require("bits", bits, BN_BITS)?;
    // Both are 36z⁴, but for less than one step of z.
    let (size, seed) = (of_size(bits), |p: BigUint| (p / 36u32).nth_root(4));
    let seeds = seed(size.start) + 2u32..seed(size.end) - 1u32;
    let (first, length) = (uniform(&seeds, entropy)?, &seeds.end - &seeds.start);
    let sieve = Sieve::new(Family::Bn).ok_or_else(exhausted)?;
    // About one seed in bits²/10 gives two primes.
    let magnitudes = (0..8 * bits * bits).map(|step| BigInt::from(&seeds.start + (&first + step) % &length));
    let mut candidates = magnitudes.flat_map(|z| [-&z, z]).filter(|z| sieve.passes(z));
    pbc::type_f(&candidates.find_map(|z| Numbers::at_seed(Family::Bn, &z).ok()).ok_or_else(exhausted)?)
}

/// Type d of MNT6, or type g of Freeman's family: the curve with this discriminant and the greatest r, among those
/// whose q has at most so many bits.
pub fn type_d_or_g(family: Family, discriminant: u64, max_bits: u64) -> Result<String, Error> {
    require("max_bits", max_bits, 1..=limits::P_BITS)?;
    let (discriminant, definition) = (Discriminant::new(discriminant)?, family.definition());
    let best = sparse::numbers(family, discriminant, &(0..=max_bits)).into_iter().max_by(|x, y| x.r.cmp(&y.r));
    let numbers = best.ok_or_else(|| {
        let title = definition.title;
        Error::message(format!("no {title} curve of up to {max_bits} bits has the discriminant {discriminant}"))
    })?;
    pbc::type_d_or_g(definition.k, discriminant, [&numbers.p, &(numbers.cofactor() * &numbers.r), &numbers.r])
}
