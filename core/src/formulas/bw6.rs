//! The hard part of a BW6 curve's final exponent. El Housni and Guillevic, ePrint 2021/1359.
//!
//! With `K = (z - 1)²` over BLS12 and `(z - 1)²(z² + 1)` over BLS24, and c the cofactor of G1,
//!
//! ```text
//! (z + 1)·Φ₆(p)/r = (c + ht)·B + 3A,   B = (z + 1)·A - 1,   A = p + K        for the trace t₃
//!                 = (c + ht)·B - 3A,   B = (z + 1)·A + 1,   A = p - K - 1    for the trace t₀
//! ```

use num_bigint::BigInt;

use super::{Chain, Link};
use crate::curve::{Bw6Kind, Family};
use crate::math::weight;

/// A chain under way, with the curve's seed.
struct Powers<'a> {
    chain: &'a mut Chain,
    z: &'a BigInt,
    kind: Bw6Kind,
}

/// Raises `f` to the kind's fast multiple of the hard part. That of BW6-761 is another, and has no chain here.
pub fn hard_part(chain: &mut Chain, f: usize, z: &BigInt, kind: Bw6Kind, [ht, hy]: [i64; 2]) -> usize {
    let mut c = Powers { chain, z, kind };
    // Modulo r, z⁵ - z⁴ - z is -p·(z + 1).
    let f = if kind == Bw6Kind::Bls24Trace0 {
        let image = c.chain.push(Link::Frobenius(f, 1));
        c.inverse(image)
    } else {
        f
    };
    let (fk, fp) = (c.by_k(f), c.chain.push(Link::Frobenius(f, 1)));
    let (signed_a, b) = if kind.trace_constant() == 3 {
        let a = c.chain.product(fk, &[fp]);
        let shifted = c.by_z_plus(a, 1);
        (a, c.over(shifted, f))
    } else {
        let sum = c.chain.product(fk, &[f]);
        let minus_a = c.over(sum, fp);
        let shifted = c.by_z_plus(minus_a, 1);
        (minus_a, c.over(f, shifted))
    };

    // Each is b to the power that names it. Φ₆(t₀ - 1) is 3r·(3e + 1).
    let third = c.chain.push(Link::Power(b, (z - 1) / 3));
    let third_of_k = c.by_rest_of_k(third);
    let shifted = c.by_k(third_of_k);
    let e = c.chain.product(shifted, &[third_of_k]);
    let shifted = c.by_z_plus(e, 1);
    let sum = c.chain.product(shifted, &[third]);
    let third_of_t0 = c.over(third_of_k, sum);
    let sum = c.chain.product(third_of_t0, &[third_of_k]);
    let (shifted, sum) = (c.by_z_plus(sum, 1), c.chain.product(third, &[b]));
    let r = c.over(sum, shifted);

    // c + ht = (ht² + 3hy²)/4·r + (ht ± hy)/2·t + 3e + 1, for the trace t before it is lifted.
    let (third_of_t, lift) =
        if kind.trace_constant() == 3 { (c.over(b, third_of_t0), ht + hy) } else { (third_of_t0, ht - hy) };
    let sum = c.chain.product(e, &[signed_a]);
    let sum = c.times_power(sum, third_of_t, lift / 2);
    let square = c.chain.push(Link::Square(sum, 1));
    let sum = c.chain.product(square, &[sum, b]);
    c.times_power(sum, r, (ht * ht + 3 * hy * hy) / 4)
}

impl Powers<'_> {
    fn inverse(&mut self, x: usize) -> usize {
        self.chain.push(Link::Conjugate(x))
    }

    fn over(&mut self, x: usize, y: usize) -> usize {
        let inverse = self.inverse(y);
        self.chain.product(x, &[inverse])
    }

    /// `x·yⁿ`.
    fn times_power(&mut self, x: usize, y: usize, n: i64) -> usize {
        if n == 0 {
            return x;
        }
        let power = self.chain.push(Link::Power(y, n.abs().into()));
        if n < 0 { self.over(x, power) } else { self.chain.product(x, &[power]) }
    }

    /// The power `z ± 1`, by way of z unless that takes more products.
    fn by_z_plus(&mut self, x: usize, unit: i64) -> usize {
        let exponent = self.z + unit;
        if weight(&exponent) <= weight(self.z) {
            return self.chain.push(Link::Power(x, exponent));
        }
        let power = self.chain.push(Link::Power(x, self.z.clone()));
        self.times_power(power, x, unit)
    }

    fn by_k(&mut self, x: usize) -> usize {
        let x = self.by_z_plus(x, -1);
        self.by_rest_of_k(x)
    }

    /// The power `K/(z - 1)`.
    fn by_rest_of_k(&mut self, x: usize) -> usize {
        let x = self.by_z_plus(x, -1);
        if self.kind.inner() == Family::Bls12 {
            return x;
        }
        let power = (0..2).fold(x, |x, _| self.chain.push(Link::Power(x, self.z.clone())));
        self.chain.product(power, &[x])
    }
}
