//! The vector back end's form: signed digits in doubles, with no Montgomery factor.

use core::marker::PhantomData;

use super::backend::Avx2;
use super::form::{invert_exported, invert_together};
use super::{
    Arithmetic, Array, Element, Form, Long, MOST_LANES, PrimeParams, TowerField, Value, opaque, transpose, with_kernels,
};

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

impl<P, const N: usize, const L: usize, const D: usize, const W: usize> Clone for Vector<P, N, L, D, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P, const N: usize, const L: usize, const D: usize, const W: usize> Copy for Vector<P, N, L, D, W> {}

/// Between this and its neighbours, a double's bits count the integers. Casts would compare instead.
const BIAS: f64 = (3u64 << 51) as f64;

impl<P: PrimeParams<N>, const N: usize, const L: usize, const D: usize, const W: usize> Arithmetic
    for Vector<P, N, L, D, W>
{
    type Field = crate::Fp<P, N>;
    type Element = Digits<L>;

    #[inline]
    fn one(self) -> Digits<L> {
        Digits(core::array::from_fn(|k| if k == 0 { 1f64.to_bits() } else { 0 }))
    }

    #[inline]
    fn negate_element(self, x: &mut Digits<L>) {
        flip_signs(x);
    }

    fn invert_all<F: TowerField<Prime = Self::Field>, const K: usize>(self, values: &mut [Value<F, Self>; K]) {
        invert_exported::<F, Self, K>(self, values);
    }
}

impl<P: PrimeParams<N>, const N: usize, const L: usize, const D: usize, const W: usize> Form for Vector<P, N, L, D, W> {
    type Batch = Lanes<Self>;
    const LANES: usize = MOST_LANES;

    #[inline]
    fn detect() -> Option<Self> {
        Avx2::detect().map(|token| Self(token, PhantomData))
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self.0)
    }

    #[inline(never)]
    fn import_element(self, x: &[u64; N]) -> Digits<L> {
        let mut plain = [0; N];
        with_kernels!(P::Shape, N, |k| k.divide_by_r(&mut plain, x, P::MODULUS));
        self.import_scaled(&plain)
    }

    #[inline(never)]
    fn export_element(self, x: &Digits<L>) -> [u64; N] {
        let (plain, mut limbs) = (self.export_scaled(x), [0; N]);
        with_kernels!(P::Shape, N, |k| k.mul(&mut limbs, &plain, &P::R_SQUARED, P::MODULUS));
        limbs
    }

    /// The factor is Montgomery's, so the words only become digits.
    #[inline(never)]
    fn import_scaled(self, x: &[u64; N]) -> Digits<L> {
        let (p, plain) = (&P::MODULUS.p, Long::new(x));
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
    fn export_scaled(self, x: &Digits<L>) -> [u64; N] {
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
        value.lift(&P::MODULUS.p)
    }

    #[inline(always)]
    fn batch(self) -> Lanes<Self> {
        Lanes(self)
    }

    #[inline(always)]
    fn pack_element(self, batch: &mut Bundle<L>, lanes: [&Digits<L>; MOST_LANES]) {
        transpose::pack(self.0, batch, lanes);
    }

    #[inline(always)]
    fn unpack_element(self, batch: &Bundle<L>, lanes: [&mut Digits<L>; MOST_LANES]) {
        transpose::unpack(self.0, batch, lanes);
    }
}

/// The digits of four residues side by side, as the vector kernels take them.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Bundle<const L: usize>(pub [[u64; MOST_LANES]; L]);

impl<const L: usize> Element for Bundle<L> {
    const ZERO: Self = Self([[0; MOST_LANES]; L]);

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self.0.as_flattened()
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        self.0.as_flattened_mut()
    }
}

/// The vector form `M`, on four computations at once.
#[derive(Clone, Copy, Debug)]
pub struct Lanes<M>(M);

impl<M> Lanes<M> {
    /// The form of one computation.
    #[inline(always)]
    pub fn single(self) -> M {
        self.0
    }
}

/// A copy of some bundles that takes no stack. Only batches of pairings ask for one, and they need `alloc`.
#[inline(never)]
pub fn on_heap<T: Copy>(x: &T) -> impl core::ops::DerefMut<Target = T> + use<T> {
    #[cfg(feature = "alloc")]
    return alloc::boxed::Box::new(*x);
    #[cfg(not(feature = "alloc"))]
    core::mem::ManuallyDrop::new(*x)
}

/// Bundles, alone or in arrays, whose lanes can be taken out one at a time.
pub trait Spread {
    /// The same shape for one computation.
    type Lane;
    /// A copy of one lane.
    fn lane(&self, lane: usize) -> Self::Lane;
    /// Replaces one lane.
    fn set_lane(&mut self, lane: usize, value: &Self::Lane);
}

impl<const L: usize> Spread for Bundle<L> {
    type Lane = Digits<L>;

    #[inline]
    fn lane(&self, lane: usize) -> Digits<L> {
        Digits(core::array::from_fn(|k| self.0[k][lane]))
    }

    #[inline]
    fn set_lane(&mut self, lane: usize, value: &Digits<L>) {
        self.0.iter_mut().zip(&value.0).for_each(|(row, &digit)| row[lane] = digit);
    }
}

impl<T: Spread, const K: usize> Spread for [T; K] {
    type Lane = [T::Lane; K];

    fn lane(&self, lane: usize) -> Self::Lane {
        core::array::from_fn(|i| self[i].lane(lane))
    }

    fn set_lane(&mut self, lane: usize, value: &Self::Lane) {
        self.iter_mut().zip(value).for_each(|(to, from)| to.set_lane(lane, from));
    }
}

impl<P: PrimeParams<N>, const N: usize, const L: usize, const D: usize, const W: usize> Arithmetic
    for Lanes<Vector<P, N, L, D, W>>
{
    type Field = crate::Fp<P, N>;
    type Element = Bundle<L>;

    #[inline]
    fn one(self) -> Bundle<L> {
        Bundle(self.0.one().0.map(|digit| [digit; MOST_LANES]))
    }

    #[inline]
    fn negate_element(self, x: &mut Bundle<L>) {
        flip_signs(x);
    }

    #[inline(never)]
    fn invert_all<F: TowerField<Prime = Self::Field>, const K: usize>(self, values: &mut [Value<F, Self>; K]) {
        let mut lanes = [<F::Array<Digits<L>> as Array<_>>::ZERO; MOST_LANES];
        let mut exported = values.each_ref().map(|batch| {
            self.0.unpack(batch, lanes.each_mut());
            lanes.each_ref().map(|lane| self.0.export::<F>(lane))
        });
        invert_together(exported.as_flattened_mut(), [[F::ZERO; MOST_LANES]; K].as_flattened_mut());
        for (batch, inverses) in values.iter_mut().zip(&exported) {
            self.0.pack(batch, inverses.each_ref().map(|x| self.0.import(x)).each_ref());
        }
    }
}

#[inline(always)]
fn flip_signs(x: &mut impl Element) {
    x.words_mut().iter_mut().for_each(|digit| *digit ^= 1 << 63);
}
