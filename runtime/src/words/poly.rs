//! Polynomials over GF(2) and GF(3), on bit planes. Every operation takes constant time.

use core::array::from_fn;
use core::ops::{Add, Neg, Sub};

use super::Element;

/// `64W` coefficients, lowest first. Over GF(2) there is one plane. Over GF(3) the first of two says that a coefficient
/// is not 0, and the second that it is -1.
#[derive(Clone, Copy, Debug)]
pub struct Poly<const PLANES: usize, const W: usize>(pub [[u64; W]; PLANES]);

/// A [`Poly`] of some size.
pub trait Polynomial: Element + Add<Output = Self> + Sub<Output = Self> + Neg<Output = Self> {
    /// The characteristic.
    const P: usize;
    /// 1.
    const ONE: Self;
}

impl<const PLANES: usize, const W: usize> Polynomial for Poly<PLANES, W> {
    const P: usize = PLANES + 1;
    const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[0][0] = 1;
        one
    };
}

impl<const PLANES: usize, const W: usize> Element for Poly<PLANES, W> {
    const ZERO: Self = Self([[0; W]; PLANES]);

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self.0.as_flattened()
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        self.0.as_flattened_mut()
    }
}

/// Boothby and Bradshaw, "Bitslicing and the method of four Russians over larger finite fields", 2009, §3.
#[inline(always)]
fn sum<const PLANES: usize>(mut x: [u64; PLANES], y: [u64; PLANES]) -> [u64; PLANES] {
    match (&mut x[..], &y[..]) {
        ([x0, x1], [y0, y1]) => {
            let (s, t) = (*x0 ^ y1, *x1 ^ y0);
            (*x0, *x1) = ((s ^ *x1) | (t ^ y1), s & t);
        }
        (x, y) => x[0] ^= y[0],
    }
    x
}

/// The 64 bits of `words` from `start` on, which may be negative. Zeros lie on both sides.
#[inline(always)]
fn window(words: &[u64], start: isize) -> u64 {
    let word = |i: isize| words.get(i as usize).copied().unwrap_or(0);
    match (start >> 6, start & 63) {
        (i, 0) => word(i),
        (i, shift) => word(i) >> shift | word(i + 1) << (64 - shift),
    }
}

/// The bits of word `i` that lie below `end`.
#[inline(always)]
fn below(end: usize, i: usize) -> u64 {
    1u64.checked_shl(end.saturating_sub(64 * i) as u32).unwrap_or(0).wrapping_sub(1)
}

/// Positions are constants wherever these are inlined, so each leaves a few shifts.
impl<const PLANES: usize, const W: usize> Poly<PLANES, W> {
    #[inline(always)]
    fn add_word(&mut self, i: usize, word: [u64; PLANES]) {
        let result = sum(from_fn(|plane| self.0[plane][i]), word);
        for (plane, result) in self.0.iter_mut().zip(result) {
            plane[i] = result;
        }
    }

    /// So many coefficients from `start` on, moved down.
    #[inline(always)]
    pub fn part<const V: usize>(&self, start: usize, count: usize) -> Poly<PLANES, V> {
        let mut part = Poly::ZERO;
        for (to, from) in part.0.iter_mut().zip(&self.0) {
            for (i, word) in to.iter_mut().enumerate() {
                *word = window(from, (start + 64 * i) as isize) & below(count, i);
            }
        }
        part
    }

    /// The same polynomial in more words.
    #[inline(always)]
    pub fn widen<const V: usize>(&self) -> Poly<PLANES, V> {
        self.part(0, 64 * W)
    }

    /// Adds `x^shift` times a polynomial of `length` coefficients.
    #[inline(always)]
    pub fn add_at<const V: usize>(&mut self, shift: usize, other: Poly<PLANES, V>, length: usize) {
        for i in shift / 64..(shift + length).div_ceil(64).min(W) {
            self.add_word(i, from_fn(|plane| window(&other.0[plane], 64 * i as isize - shift as isize)));
        }
    }

    /// `a(x^p)`, which is `a^p`.
    #[inline(always)]
    pub fn spread<const V: usize>(&self) -> Poly<PLANES, V> {
        let mut spread = Poly::ZERO;
        for (to, from) in spread.0.iter_mut().zip(&self.0) {
            for (i, word) in to.iter_mut().enumerate() {
                *word = window(from, (64 * i).div_ceil(Self::P) as isize);
            }
        }
        for word in spread.words_mut() {
            *word =
                Self::STAGES[1..].iter().fold(*word & Self::STAGES[0].1, |x, (shift, mask)| (x | x << shift) & mask);
        }
        for plane in &mut spread.0 {
            for (i, word) in plane.iter_mut().enumerate() {
                *word <<= (64 * i).next_multiple_of(Self::P) - 64 * i;
            }
        }
        spread
    }

    /// Every p-th coefficient from `first` on, as a polynomial of `V` words.
    #[inline(always)]
    pub fn gather<const V: usize>(&self, first: usize) -> Poly<PLANES, V> {
        let mut gathered = Poly::ZERO;
        for (to, from) in gathered.0.iter_mut().zip(&self.0) {
            for (i, &word) in from.iter().enumerate() {
                let skipped = (64 * i).saturating_sub(first).div_ceil(Self::P);
                let mut bits = word >> (first + Self::P * skipped - 64 * i) & Self::STAGES[5].1;
                for stage in (1..6).rev() {
                    bits = (bits | bits >> Self::STAGES[stage].0) & Self::STAGES[stage - 1].1;
                }
                for (j, word) in to.iter_mut().enumerate().skip(skipped / 64).take(2) {
                    *word |= window(&[bits], 64 * j as isize - skipped as isize);
                }
            }
        }
        gathered
    }

    /// Halves of ever shorter runs of bits move apart by a shift, and a mask keeps the runs.
    const STAGES: [(usize, u64); 6] = {
        let (mut stages, mut stage) = ([(0, 0); 6], 0);
        while stage < 6 {
            let (run, mut bit) = (32 >> stage, 0);
            stages[stage].0 = run * PLANES;
            while Self::P * bit < 64 {
                stages[stage].1 |= 1 << (bit / run * run * Self::P + bit % run);
                bit += 1;
            }
            stage += 1;
        }
        stages
    };
}

impl<const PLANES: usize, const W: usize> Add for Poly<PLANES, W> {
    type Output = Self;

    #[inline]
    fn add(mut self, other: Self) -> Self {
        for i in 0..W {
            self.add_word(i, from_fn(|plane| other.0[plane][i]));
        }
        self
    }
}

impl<const PLANES: usize, const W: usize> Neg for Poly<PLANES, W> {
    type Output = Self;

    #[inline]
    fn neg(mut self) -> Self {
        if let [nonzero, negative] = &mut self.0[..] {
            negative.iter_mut().zip(nonzero).for_each(|(negative, nonzero)| *negative ^= *nonzero);
        }
        self
    }
}

impl<const PLANES: usize, const W: usize> Sub for Poly<PLANES, W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}
