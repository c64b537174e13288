//! The vector back end's form: signed digits in doubles, with no Montgomery factor.

use core::marker::PhantomData;

use super::backend::Avx2;
use super::{Element, Form, Long, PrimeParams, opaque, with_kernels};

/// The bit patterns of a residue's digits, padded with zeros to whole vectors.
///
/// The value is at most `3p/4` in magnitude, and every digit but the highest is little above `2^(width-1)`.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Digits<const L: usize>(pub [u64; L]);

impl<const L: usize> Element for Digits<L> {
    const ZERO: Self = Self([0; L]);

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// The form of the `avx2` back end: `DIGITS` digits of `WIDTH` bits, padded to `L`.
#[derive(Debug)]
pub struct Vector<P, const N: usize, const L: usize, const DIGITS: usize, const WIDTH: usize>(
    Avx2,
    PhantomData<fn() -> P>,
);

impl<P, const N: usize, const L: usize, const D: usize, const W: usize> Vector<P, N, L, D, W> {
    /// The proof that vector routines may run.
    #[inline(always)]
    pub fn token(self) -> Avx2 {
        self.0
    }
}

impl<P, const N: usize, const L: usize, const D: usize, const W: usize> Clone for Vector<P, N, L, D, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P, const N: usize, const L: usize, const D: usize, const W: usize> Copy for Vector<P, N, L, D, W> {}

/// Between this and its neighbours, a double's bits count the integers. Casts would compare instead.
const BIAS: f64 = (3u64 << 51) as f64;

impl<P: PrimeParams<N>, const N: usize, const L: usize, const D: usize, const W: usize> Form for Vector<P, N, L, D, W> {
    type Field = crate::Fp<P, N>;
    type Element = Digits<L>;

    #[inline]
    fn detect() -> Option<Self> {
        Avx2::detect().map(|token| Self(token, PhantomData))
    }

    #[inline(never)]
    fn import_element(self, x: &[u64; N]) -> Digits<L> {
        let p = &P::MODULUS.p;
        let mut plain = [0; N];
        with_kernels!(P::Shape, N, |k| k.divide_by_r(&mut plain, x, P::MODULUS));
        let plain = Long::new(&plain);
        let above_half = opaque((Long::new(p).minus(&plain).minus(&plain).top as i64 >> 63) as u64);
        let centred = plain.minus(&Long::new(&p.map(|limb| limb & above_half)));

        let word = |i: usize| u128::from(if i < N { centred.low[i] } else { centred.top });
        let (mut digits, mut carry) = (Digits::ZERO, 0i64);
        for k in 0..D {
            let (index, shift) = (k * W / 64, k * W % 64);
            let bits = ((word(index) | word(index + 1) << 64) >> shift) as i64;
            let mut digit = carry.wrapping_add(if k + 1 < D { bits & ((1 << W) - 1) } else { bits });
            if k + 1 < D {
                carry = digit.wrapping_add(1 << (W - 1)) >> W;
                digit = digit.wrapping_sub(carry << W);
            }
            digits.0[k] = (f64::from_bits(BIAS.to_bits().wrapping_add_signed(digit)) - BIAS).to_bits();
        }
        digits
    }

    #[inline(never)]
    fn export_element(self, x: &Digits<L>) -> [u64; N] {
        let (mut value, mut pending, mut next) = (Long::ZERO, 0i128, 0);
        for i in 0..=N {
            while next < D && next * W < 64 * (i + 1) {
                let digit = (f64::from_bits(x.0[next]) + BIAS).to_bits().wrapping_sub(BIAS.to_bits()) as i64;
                pending = pending.wrapping_add(i128::from(digit) << (next * W - 64 * i));
                next += 1;
            }
            *(if i < N { &mut value.low[i] } else { &mut value.top }) = pending as u64;
            pending >>= 64;
        }
        let (plain, mut limbs) = (value.lift(&P::MODULUS.p), [0; N]);
        with_kernels!(P::Shape, N, |k| k.mul(&mut limbs, &plain, &P::R_SQUARED, P::MODULUS));
        limbs
    }

    #[inline]
    fn negate_element(self, x: &mut Digits<L>) {
        x.0.iter_mut().for_each(|digit| *digit ^= 1 << 63);
    }
}
