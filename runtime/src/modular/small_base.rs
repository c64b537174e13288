//! Powers of a base so small that a window's factor fits one word.
//!
//! A product by one word ends with Montgomery's division by `2^k`, which must not change the value. So the running
//! power carries a factor `c = 2^e`, where `k = e·(2^w - 1)`: a window's `w` squarings make that `c·2^k`, and the
//! division makes it `c` again. With `base < c`, every factor is below `2^k`.

use super::montgomery::Montgomery;
use super::power::{Chain, Loose};
use super::words::{Buffer, bits_at, mask};

/// A power of `base` by the lowest `bits` of the exponent, as a value of a [`Loose`] chain.
pub(super) fn pow(ring: &Montgomery, base: u32, exponent: &[u64], bits: usize) -> Buffer {
    let e = (base | 1).ilog2() + 1;
    let width = (63 / e + 1).ilog2() as usize;
    let k = e * ((1 << width) - 1);

    let mut chain = Loose::new(ring);
    let mut result = chain.one();
    (0..e).for_each(|_| ring.double_assign(&mut result));
    for start in (0..bits).step_by(width).rev() {
        chain.square_times(&mut result, width);
        let digit = bits_at(exponent, start, width);
        let factor = (0..width).rev().fold(1u64, |factor, bit| {
            let base_or_one = 1 ^ ((1 ^ u64::from(base)) & mask(digit >> bit & 1 == 1));
            factor.wrapping_mul(factor).wrapping_mul(base_or_one)
        });
        scale(ring, &mut result, factor, k);
    }
    scale(ring, &mut result, 1, e);
    result
}

/// `x = x·factor/2^k`, for `factor < 2^k < 2^64`. If `x` was below p, it stays so.
fn scale(ring: &Montgomery, x: &mut [u64], factor: u64, k: u32) {
    let (p, n) = (ring.modulus(), ring.words());
    let q = x[0].wrapping_mul(factor).wrapping_mul(ring.inverse()) & ((1 << k) - 1);
    let (mut below, mut carries) = (0, [0; 2]);
    for i in 0..n {
        let (product, word);
        (product, carries[0]) = x[i].carrying_mul(factor, carries[0]);
        (word, carries[1]) = p[i].carrying_mul_add(q, product, carries[1]);
        if i > 0 {
            x[i - 1] = below >> k | word << (64 - k);
        }
        below = word;
    }
    let top = carries[0].wrapping_add(carries[1]);
    x[n - 1] = below >> k | top << (64 - k);
    ring.subtract_once(x, top >> k & 1 == 1);
}
