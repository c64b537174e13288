//! Figures of a curve that need an integer's factors, which a bounded effort may not find.

use std::fmt;

use num_bigint::{BigInt, BigUint};

use crate::curve::Numbers;
use crate::math::{Factorization, UnitGroup};

/// A figure, or an upper bound on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure<T> {
    /// The figure or the bound.
    pub value: T,
    /// Whether it is the figure.
    pub is_exact: bool,
}

impl<T: fmt::Display> fmt::Display for Figure<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_exact { "" } else { "<=" }, self.value)
    }
}

/// Half the bits of the greatest prime in the order of the quadratic twist.
pub fn twist_security(numbers: &Numbers) -> Figure<u64> {
    let order = (BigInt::from(&numbers.p + 1u32) + &numbers.trace).into_parts().1;
    let Factorization { primes, composites } = Factorization::new(&order, &[]);
    let known = primes.last().map_or(0, BigUint::bits) / 2;
    // Beside its greatest prime, a part that resisted has another of over 16 bits.
    let possible = composites.iter().map(|part| (part.bits() - 16) / 2).max().unwrap_or_default();
    Figure { value: known.max(possible), is_exact: known >= possible }
}

/// The order of p modulo r, as a fraction of `r - 1`.
pub fn embedding_degree(Numbers { p, r, .. }: &Numbers) -> Figure<String> {
    let units = UnitGroup::new(r, &[]);
    let index = (r - 1u32) / units.order_of(p);
    let value = if index.bits() == 1 { "r-1".into() } else { format!("(r-1)/{index}") };
    Figure { value, is_exact: units.is_factored() }
}
