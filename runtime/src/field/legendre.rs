//! The Legendre symbol in constant time, by the divsteps of the inversion.
//!
//! Hamburg, "Computing the Jacobi symbol using Bernstein-Yang", ePrint 2021/1271. The steps keep `(g | |f|)` but
//! for its sign, which halving and reciprocity decide from the low bits, and which also changes whenever `f`
//! turns negative.

use super::inversion::{Matrix, STEPS, batches, split, transform};
use crate::words::opaque;

/// 1 if the Jacobi symbol `(x | p)` is -1, and 0 if it is 1. Needs `x < p` coprime to the odd `p` of `bits` bits.
#[inline(always)]
pub(super) fn is_nonresidue<const N: usize>(x: &[u64; N], p: &[u64; N], bits: u32) -> u8 {
    // The steps read two bits beyond the lowest digit.
    let length = (bits.div_ceil(STEPS) as usize).max(2);
    let (mut f, mut g) = core::hint::black_box((split(p), split(x)));
    let [f, g] = [&mut f, &mut g].map(|digits| &mut digits.as_flattened_mut()[..length]);
    let low_word = |digits: &[i64]| digits[0] | digits[1] << STEPS;

    let mut state = State { zeta: -1, flips: 0, crossings: 0 };
    for _ in 0..batches(bits) {
        let matrix = state.batch(low_word(f), low_word(g));
        transform(&matrix, f, g, |_| [0, 0]);
        // Every vector turns the same way, so f has changed sign as often as the batch counted, or once more.
        state.crossings = state.crossings.wrapping_add((state.crossings ^ f[length - 1] >> 63) & 1);
    }
    // f starts positive, so every other crossing, from the first, makes it negative.
    ((state.flips ^ state.crossings.wrapping_add(1)) >> 1 & 1) as u8
}

struct State {
    /// `-(δ + 1/2)`.
    zeta: i64,
    /// Bit 1 is the sign that the low bits have given.
    flips: i64,
    /// How often `f` has changed sign.
    crossings: i64,
}

impl State {
    /// [`STEPS`] divsteps. As the sign of `f` is out of sight, it counts the crossings from `(f, g) = (0, 1)`.
    #[inline(always)]
    fn batch(&mut self, mut f: i64, mut g: i64) -> Matrix {
        let one = opaque(1) as i64;
        let [[mut u, mut v], [mut q, mut r]]: Matrix = [[1, 0], [0, 1]];
        // One bit for each step: whether v is negative after it.
        let mut signs = 0u64;
        for _ in 0..STEPS {
            let (delta_is_positive, is_odd) = (self.zeta >> 63, (g & one).wrapping_neg());
            let swaps = delta_is_positive & is_odd;
            // (g | f) = -(-f | g) if f = 1 and g = 3 mod 4.
            self.flips ^= swaps & !f & g;
            let step = |upper: &mut i64, lower: &mut i64| {
                *lower = lower.wrapping_add((*upper ^ delta_is_positive).wrapping_sub(delta_is_positive) & is_odd);
                *upper = upper.wrapping_add(*lower & swaps);
            };
            step(&mut f, &mut g);
            step(&mut u, &mut q);
            step(&mut v, &mut r);
            (g, u, v) = (g >> 1, u << 1, v << 1);
            self.zeta = (self.zeta ^ swaps).wrapping_sub(1);
            // (2 | f) = -1 if f = ±3 mod 8.
            self.flips ^= f ^ f >> 1;
            signs = signs << 1 | v as u64 >> 63;
        }
        self.crossings = self.crossings.wrapping_add((signs ^ signs >> 1).count_ones().into());
        [[u, v], [q, r]]
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    /// Against Euler's criterion.
    fn check<const N: usize>(x: &BigUint, p: &BigUint) {
        let words = |x: &BigUint| core::array::from_fn(|i| x.iter_u64_digits().nth(i).unwrap_or(0));
        let expected = x.modpow(&(p >> 1), p) != 1u8.into();
        assert_eq!(is_nonresidue::<N>(&words(x), &words(p), p.bits() as u32) == 1, expected, "{x} modulo {p}");
    }

    #[test]
    fn knows_every_residue_of_small_primes() {
        for p in [3u32, 5, 7, 41, 101, 103, 257, 65537] {
            (1..p).for_each(|x| check::<1>(&x.into(), &p.into()));
        }
    }

    /// Modulo the prime `2^bits - offset`: powers of 2, their negatives, and values with no pattern.
    fn sweep<const N: usize>(bits: u32, offset: u32) {
        let p = (BigUint::from(1u8) << bits) - offset;
        for i in 0..bits {
            let power = BigUint::from(1u8) << i;
            let scrambled = BigUint::from(3u8).pow(bits + i) % (&p - 1u8) + 1u8;
            [&p - &power, power, (&scrambled >> i) | BigUint::from(1u8), scrambled]
                .iter()
                .for_each(|x| check::<N>(x, &p));
        }
    }

    #[test]
    fn works_with_any_number_of_spare_bits() {
        for (bits, offset) in [(59, 55), (60, 93), (61, 1), (64, 59)] {
            sweep::<1>(bits, offset);
        }
        for (bits, offset) in [(89, 1), (120, 119), (127, 1), (128, 159)] {
            sweep::<2>(bits, offset);
        }
        sweep::<4>(255, 19);
        sweep::<6>(384, 317);
        sweep::<9>(521, 1);
    }
}
