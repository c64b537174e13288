//! Constant-time arithmetic on integers of `N` words, lowest first.

use subtle::Choice;

use crate::words::opaque;

/// `a + b + carry`, and the carry out.
#[inline(always)]
pub(crate) fn adc(a: u64, b: u64, carry: bool) -> (u64, bool) {
    // LLVM keeps a chain in the carry flag only when it is written with the intrinsic.
    #[cfg(target_arch = "x86_64")]
    {
        let mut sum = 0;
        let carry = core::arch::x86_64::_addcarry_u64(carry.into(), a, b, &mut sum);
        (sum, carry != 0)
    }
    #[cfg(not(target_arch = "x86_64"))]
    a.carrying_add(b, carry)
}

/// `a - b - borrow`, and the borrow out.
#[inline(always)]
pub(crate) fn sbb(a: u64, b: u64, borrow: bool) -> (u64, bool) {
    #[cfg(target_arch = "x86_64")]
    {
        let mut difference = 0;
        let borrow = core::arch::x86_64::_subborrow_u64(borrow.into(), a, b, &mut difference);
        (difference, borrow != 0)
    }
    #[cfg(not(target_arch = "x86_64"))]
    a.borrowing_sub(b, borrow)
}

/// Whether `a < b`, for integers of one length.
#[inline(always)]
pub(crate) fn less(a: &[u64], b: &[u64]) -> Choice {
    let borrow = a.iter().zip(b).fold(false, |borrow, (a, b)| sbb(*a, *b, borrow).1);
    Choice::from(u8::from(borrow))
}

/// `a += b + carry`; returns the carry out.
#[inline(always)]
fn add_limbs<const N: usize>(a: &mut [u64; N], b: &[u64; N], mut carry: bool) -> bool {
    for i in 0..N {
        (a[i], carry) = adc(a[i], b[i], carry);
    }
    carry
}

/// `a -= b + borrow`; returns the borrow out.
#[inline(always)]
fn sub_limbs<const N: usize>(a: &mut [u64; N], b: &[u64; N], mut borrow: bool) -> bool {
    for i in 0..N {
        (a[i], borrow) = sbb(a[i], b[i], borrow);
    }
    borrow
}

/// `a = a·factor + carry`; returns the word that overflows.
#[inline(always)]
fn scale_limbs<const N: usize>(a: &mut [u64; N], factor: u64, mut carry: u64) -> u64 {
    for limb in a {
        (*limb, carry) = limb.carrying_mul(factor, carry);
    }
    carry
}

/// A signed integer of `N + 1` words: a sum of residues that awaits its correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Long<const N: usize> {
    /// The lower words.
    pub low: [u64; N],
    /// The highest word, in two's complement.
    pub top: u64,
}

impl<const N: usize> Long<N> {
    /// Zero.
    pub const ZERO: Self = Self { low: [0; N], top: 0 };

    /// An unsigned integer.
    #[inline(always)]
    pub fn new(low: &[u64; N]) -> Self {
        Self { low: *low, top: 0 }
    }

    /// The sum.
    #[inline(always)]
    pub fn plus(mut self, x: &Self) -> Self {
        let carry = add_limbs(&mut self.low, &x.low, false);
        self.top = adc(self.top, x.top, carry).0;
        self
    }

    /// The difference.
    #[inline(always)]
    pub fn minus(mut self, x: &Self) -> Self {
        let borrow = sub_limbs(&mut self.low, &x.low, false);
        self.top = sbb(self.top, x.top, borrow).0;
        self
    }

    /// The multiple.
    #[inline(always)]
    pub fn times(mut self, factor: u64) -> Self {
        let carry = scale_limbs(&mut self.low, factor, 0);
        self.top = self.top.wrapping_mul(factor).wrapping_add(carry);
        self
    }

    /// Adds `m` if the value is negative. The result must be non-negative and fit `N` words.
    #[inline(always)]
    pub fn lift(mut self, m: &[u64; N]) -> [u64; N] {
        let negative = opaque((self.top as i64 >> 63) as u64);
        let mut addend = *m;
        for limb in &mut addend {
            *limb &= negative;
        }
        add_limbs(&mut self.low, &addend, false);
        self.low
    }

    /// The value modulo `m`, if it lies in `[0, 2m)`.
    #[inline(always)]
    pub fn reduce_once(self, m: &[u64; N]) -> [u64; N] {
        self.minus(&Self::new(m)).lift(m)
    }
}

/// A signed integer of `2N + 1` words: a sum of products that awaits its reduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Wide<const N: usize> {
    /// The lower `N` words.
    pub low: [u64; N],
    /// The rest. A Montgomery residue that is added to a product belongs here.
    pub high: Long<N>,
}

impl<const N: usize> Wide<N> {
    /// Zero.
    pub const ZERO: Self = Self { low: [0; N], high: Long::ZERO };

    /// The sum.
    #[inline(always)]
    pub fn plus(mut self, x: &Self) -> Self {
        let carry = add_limbs(&mut self.low, &x.low, false);
        let carry = add_limbs(&mut self.high.low, &x.high.low, carry);
        self.high.top = adc(self.high.top, x.high.top, carry).0;
        self
    }

    /// The difference.
    #[inline(always)]
    pub fn minus(mut self, x: &Self) -> Self {
        let borrow = sub_limbs(&mut self.low, &x.low, false);
        let borrow = sub_limbs(&mut self.high.low, &x.high.low, borrow);
        self.high.top = sbb(self.high.top, x.high.top, borrow).0;
        self
    }

    /// The multiple.
    #[inline(always)]
    pub fn times(mut self, factor: u64) -> Self {
        let carry = scale_limbs(&mut self.low, factor, 0);
        let carry = scale_limbs(&mut self.high.low, factor, carry);
        self.high.top = self.high.top.wrapping_mul(factor).wrapping_add(carry);
        self
    }

    /// Adds `x·R`.
    #[inline(always)]
    pub fn plus_high(self, x: &Long<N>) -> Self {
        Self { high: self.high.plus(x), ..self }
    }

    /// Subtracts `x·R`.
    #[inline(always)]
    pub fn minus_high(self, x: &Long<N>) -> Self {
        Self { high: self.high.minus(x), ..self }
    }
}
