//! The units modulo a prime: the factors of their number, and which units generate them.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::One;

use super::Factorization;

/// The units modulo an odd prime, with the group's order factored as far as a bounded effort goes.
#[derive(Clone, Debug)]
pub struct UnitGroup {
    modulus: BigUint,
    order: Factorization,
}

impl UnitGroup {
    /// Factors `modulus - 1`. `hints` are numbers that may share factors with it.
    pub fn new(modulus: &BigUint, hints: &[BigUint]) -> Self {
        Self { modulus: modulus.clone(), order: Factorization::new(&(modulus - 1u32), hints) }
    }

    /// Whether every prime factor of the order is known, so that a unit with no obstruction is proved to be a generator.
    pub fn is_factored(&self) -> bool {
        self.order.composites.is_empty()
    }

    /// A known factor q of the order for which the unit `g` is a q-th power, and so no generator.
    pub fn obstruction(&self, g: &BigUint) -> Option<&BigUint> {
        let mut factors = self.order.primes.iter().chain(&self.order.composites);
        factors.find(|&q| g.modpow(&((&self.modulus - 1u32) / q), &self.modulus).is_one())
    }

    /// The order of the unit `g`, or a multiple of it unless [`Self::is_factored`].
    pub fn order_of(&self, g: &BigUint) -> BigUint {
        let mut order = &self.modulus - 1u32;
        for q in self.order.primes.iter().chain(&self.order.composites) {
            while order.is_multiple_of(q) && g.modpow(&(&order / q), &self.modulus).is_one() {
                order /= q;
            }
        }
        order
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
