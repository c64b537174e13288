//! A root modulo p of a polynomial that splits there.

use num_bigint::BigUint;

use crate::math::{Coefficients, Element, PolynomialRing, Tower};
use crate::prelude::*;

/// Each shift splits a polynomial with a chance of a half or more, and a split at least halves the degree.
const SHIFTS: u32 = 256;

/// A root of a monic `f`, always the same one, by the method of Cantor and Zassenhaus.
pub fn root(fp: &Tower, mut f: Coefficients) -> Option<Element> {
    let ring = PolynomialRing { tower: fp, size: 1 };
    for shift in 0..SHIFTS {
        if let [constant, _] = &f[..] {
            return Some(fp.neg(constant));
        }
        let power = power_modulo(ring, &[fp.integer(shift), fp.integer(1)], &(&fp.p >> 1), &f);
        let (mut common, mut rest) = (f.clone(), ring.sub(&power, &[fp.integer(1)]));
        // The ring's own `gcd` recurses as deep as the degree.
        while let Some(leading) = rest.last() {
            let monic = ring.scale(&fp.invert(leading)?, &rest);
            (rest, common) = (ring.divide(&common, &monic).1, monic);
        }
        if (2..f.len()).contains(&common.len()) {
            f = if 2 * common.len() <= f.len() + 1 { common } else { ring.divide(&f, &common).0 };
        }
    }
    None
}

/// `base^exponent` modulo `f`, for a linear base, with Barrett's reduction.
pub fn power_modulo(ring: PolynomialRing, base: &[Element], exponent: &BigUint, f: &[Element]) -> Coefficients {
    let (fp, degree) = (ring.tower, f.len() - 1);
    let reciprocal = ring.divide(&[vec![fp.integer(0); 2 * degree], vec![fp.integer(1)]].concat(), f).0;
    // A slot holds a coefficient of a square times the base.
    let slot = (2 * fp.p.bits() + u64::from(degree.ilog2() + SHIFTS.ilog2()) + 2).div_ceil(32) as usize;
    let packing = Packing { p: &fp.p, slot };
    let [base, reciprocal, f] = [base, &reciprocal, f].map(|polynomial| packing.pack(polynomial));
    (0..exponent.bits()).rfold(vec![fp.integer(1)], |power, bit| {
        let square = packing.pack(&power).pow(2);
        let product = packing.unpack(&if exponent.bit(bit) { square * &base } else { square }, 0, 2 * degree);
        let (low, high) = product.split_at(degree.min(product.len()));
        let quotient = packing.unpack(&(packing.pack(high) * &reciprocal), degree, degree);
        ring.sub(low, &packing.unpack(&(packing.pack(&quotient) * &f), 0, degree))
    })
}

/// Kronecker's substitution: a polynomial as one integer, whose products are faster than the schoolbook's.
struct Packing<'a> {
    p: &'a BigUint,
    /// The words of 32 bits for each coefficient.
    slot: usize,
}

impl Packing<'_> {
    fn pack(&self, f: &[Element]) -> BigUint {
        let padded = f.iter().flat_map(|c| c.0[0].iter_u32_digits().chain(core::iter::repeat(0)).take(self.slot));
        BigUint::new(padded.collect())
    }

    /// At most `count` coefficients, from the `first` on.
    fn unpack(&self, packed: &BigUint, first: usize, count: usize) -> Vec<Element> {
        let words = packed.to_u32_digits();
        let slots = words.chunks(self.slot).skip(first).take(count);
        slots.map(|slot| Element(vec![BigUint::from_slice(slot) % self.p])).collect()
    }
}
