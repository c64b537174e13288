//! Formats for chains of products to any modulus of one length, whose constants the runtime computes.
//!
//! The runtime shifts its modulus to exactly `bits` bits. Its rows are balanced digits of integers below `2^bits`, and
//! its weights are within `2^-WEIGHT_BITS` of the true ratios. The bounds hold for the worst of each.

use num_bigint::{BigInt, BigUint};
use num_traits::One;

use super::bounds::Bound;
use super::format::{FRACTION, Format, Weight};
use crate::description::Tuning;

const WEIGHT_BITS: u64 = 52;
/// A value's magnitude is at most `2^(bits + SLACK)`. The runtime has the same number.
const SLACK: u64 = 6;

impl Format {
    /// The formats that are exact for every modulus of `bits` bits, smallest first.
    pub fn for_any_modulus(bits: u64, lanes: usize) -> impl Iterator<Item = Self> {
        let largest = (BigUint::one() << bits) - 1u32;
        let formats = Self::candidates(&largest, Tuning { paired_rows: false, ..Tuning::default() }, lanes);
        formats.map(Self::worst_case).filter(Self::chains_products)
    }

    /// No modulus has these constants, but none of this length has greater ones.
    fn worst_case(mut self) -> Self {
        let (bits, top) = (self.p.bits(), self.digits - 1);
        let below_top = u64::from(self.width) * top as u64;
        let mut row = vec![self.half() as i64; self.digits];
        row[top] = (1 << (bits - below_top)) + 1;
        self.rows.fill(row);
        let error = BigUint::one() << (FRACTION - WEIGHT_BITS);
        let at_most =
            |bit: u64| Weight { rounded: BigInt::from((BigUint::one() << bit) + &error), error: error.clone() };
        self.weights.fill(at_most(FRACTION));
        self.weights[0] = at_most(FRACTION + below_top + 1 - bits);
        self
    }

    /// Whether the reduced product of two values is a value again.
    fn chains_products(&self) -> bool {
        let mut digits = self.stored().digits;
        digits[self.digits - 1] = u128::MAX;
        let value: Bound = self.tighten(digits, BigUint::one() << (self.p.bits() + SLACK));
        self.product(&value, &value).and_then(|wide| self.reduced(&wide)).is_ok_and(|result| result.is_within(&value))
    }
}
