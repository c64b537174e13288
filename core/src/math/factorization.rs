//! The factors of an integer, as far as a bounded effort goes.

use alloc::collections::BTreeSet;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::integers::trial_divisors;
use super::is_prime;
use super::rho::proper_factor;
use crate::prelude::*;

/// What is known of a positive integer's factors.
#[derive(Clone, Debug)]
pub struct Factorization {
    /// Those that were found.
    pub primes: BTreeSet<BigUint>,
    /// The parts that resisted. None has a factor below 2^16.
    pub composites: Vec<BigUint>,
}

impl Factorization {
    /// `hints` are numbers that may share factors with `n`.
    pub fn new(n: &BigUint, hints: &[BigUint]) -> Self {
        let (mut rest, mut primes, mut composites) = (n.clone(), BTreeSet::new(), Vec::new());
        for divisor in trial_divisors() {
            while (&rest % divisor).is_zero() {
                primes.insert(divisor.into());
                rest /= divisor;
            }
            if rest.is_one() {
                break;
            }
        }
        let mut open = Vec::from_iter((!rest.is_one()).then_some(rest));
        while let Some(part) = open.pop() {
            let known = hints.iter().chain(&primes).map(|hint| hint.gcd(&part));
            let easy = known.chain([part.sqrt().gcd(&part)]).find(|common| !common.is_one() && *common != part);
            if easy.is_none() && is_prime(&part) {
                primes.insert(part);
            } else if let Some(factor) = easy.or_else(|| proper_factor(&part)) {
                open.extend([part / &factor, factor]);
            } else {
                composites.push(part);
            }
        }
        Self { primes, composites }
    }
}
