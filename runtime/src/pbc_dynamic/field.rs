//! Elements of Fq and Fq[i] with operators, on the stack.

use core::array::from_fn;
use core::ops::{Add, Mul, Neg, Sub};

use subtle::Choice;

use super::MOST_BITS;
use crate::arch::Long;
use crate::modular::montgomery::Montgomery;
use crate::modular::words::{self, Buffer, VECTOR, ZEROS};

/// The room that serves any q.
pub(super) const WIDEST: usize = MOST_BITS / 64;

/// Evaluates `$work` with `$room` a constant a little above the words of `$field`, as every operation moves that many.
macro_rules! with_room {
    ($field:expr, $room:ident => $work:expr) => {
        with_room!(@ $field, $room, $work, 8, 18, 34, $crate::pbc_dynamic::field::WIDEST)
    };
    (@ $field:expr, $room:ident, $work:expr, $last:expr) => {{
        const $room: usize = $last;
        $work
    }};
    (@ $field:expr, $room:ident, $work:expr, $first:expr, $($rest:expr),+) => {
        if $field.words() <= $first {
            with_room!(@ $field, $room, $work, $first)
        } else {
            with_room!(@ $field, $room, $work, $($rest),+)
        }
    };
}
pub(super) use with_room;

/// A residue, with room for `N` words.
#[derive(Clone, Copy)]
pub(super) struct Fq<'a, const N: usize = WIDEST> {
    pub(super) field: &'a Montgomery,
    words: [u64; N],
}

impl<'a, const N: usize> Fq<'a, N> {
    pub(super) fn zero(field: &'a Montgomery) -> Self {
        Self { field, words: [0; N] }
    }

    pub(super) fn one(field: &'a Montgomery) -> Self {
        let [one] = Self::load(field, field.one());
        one
    }

    /// Reduces an integer of any length.
    pub(super) fn from_integer(field: &'a Montgomery, integer: &[u64]) -> Self {
        Self::zero(field).changed(|field, r| field.import(r, integer))
    }

    /// The first `K` residues of a list.
    #[inline]
    pub(super) fn load<const K: usize>(field: &'a Montgomery, list: &[u64]) -> [Self; K] {
        let n = field.words();
        from_fn(|i| Self::zero(field).changed(|_, r| r[..n].copy_from_slice(&list[i * n..][..n])))
    }

    #[inline]
    pub(super) fn store<const K: usize>(values: &[Self; K], list: &mut [u64]) {
        for (i, value) in values.iter().enumerate() {
            let n = value.field.words();
            list[i * n..][..n].copy_from_slice(&value.words[..n]);
        }
    }

    /// A list that a chain of products can take.
    pub(super) fn stored<const K: usize>(values: &[Self; K]) -> Buffer {
        let mut list = Buffer::zeros((K * values[0].field.words()).next_multiple_of(VECTOR));
        Self::store(values, &mut list);
        list
    }

    #[inline(always)]
    fn changed(mut self, change: impl FnOnce(&Montgomery, &mut [u64])) -> Self {
        change(self.field, &mut self.words);
        self
    }

    #[inline]
    pub(super) fn double(self) -> Self {
        self + self
    }

    pub(super) fn half(mut self) -> Self {
        let mask = words::mask(self.words[0] & 1 == 1);
        let even = Long::new(&self.words).plus(&Long::new(&self.field.padded_modulus::<N>().map(|word| word & mask)));
        self.words = from_fn(|i| even.low[i] >> 1 | even.low.get(i + 1).unwrap_or(&even.top) << 63);
        self
    }

    #[inline]
    pub(super) fn square(self) -> Self {
        self.changed(Montgomery::square_assign)
    }

    /// Zero, if there is no inverse.
    pub(super) fn invert(self) -> Self {
        self.changed(|field, r| _ = field.invert(r, &self.words))
    }

    /// By a public exponent.
    pub(super) fn pow_vartime(self, exponent: &[u64]) -> Self {
        self.changed(|field, r| field.pow_vartime(r, &self.words, exponent))
    }

    pub(super) fn integer(&self) -> Buffer {
        self.field.integer(&self.words)
    }

    pub(super) fn is_odd(&self) -> Choice {
        Choice::from(self.integer()[0] as u8 & 1)
    }

    pub(super) fn is_zero(&self) -> Choice {
        words::equal(&self.words, &ZEROS)
    }

    pub(super) fn equals(&self, other: &Self) -> Choice {
        words::equal(&self.words, &other.words)
    }

    /// `other` if the choice is set, and otherwise this.
    #[inline]
    pub(super) fn or_if(self, choice: Choice, other: &Self) -> Self {
        let mask = words::mask(choice.into());
        Self { words: from_fn(|i| self.words[i] ^ (self.words[i] ^ other.words[i]) & mask), ..self }
    }

    /// [`Self::or_if`] on each part.
    pub(super) fn select<const K: usize>(these: &[Self; K], choice: Choice, others: &[Self; K]) -> [Self; K] {
        from_fn(|i| these[i].or_if(choice, &others[i]))
    }
}

// Sums run over the whole room, whose length the optimiser knows.
impl<const N: usize> Add for Fq<'_, N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            words: Long::new(&self.words).plus(&Long::new(&other.words)).reduce_once(self.field.padded_modulus()),
            ..self
        }
    }
}

impl<const N: usize> Sub for Fq<'_, N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { words: Long::new(&self.words).minus(&Long::new(&other.words)).lift(self.field.padded_modulus()), ..self }
    }
}

impl<const N: usize> Mul for Fq<'_, N> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.changed(|field, r| field.mul_assign(r, &other.words))
    }
}

impl<const N: usize> Neg for Fq<'_, N> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::zero(self.field) - self
    }
}

/// The product in Fq[i], by Karatsuba's method, with two reductions.
#[inline]
pub(super) fn complex_product<'a, const N: usize>([a, b]: &[Fq<'a, N>; 2], [c, d]: &[Fq<'a, N>; 2]) -> [Fq<'a, N>; 2] {
    let (field, n) = (a.field, a.field.words());
    // Modulo q·R, which keeps a difference within what a reduction takes.
    let subtract = |x: &mut [u64], y: &[u64]| {
        let borrow = words::sub_assign(&mut x[..2 * n], y);
        words::add_if(&mut x[n..2 * n], field.modulus(), borrow);
    };
    words::with_scratch(4 * n + field.room(), |t| {
        for (i, (x, y)) in [(*a, *c), (*b, *d), (*a + *b, *c + *d)].iter().enumerate() {
            field.product(&mut t[2 * n * i..], &x.words, Some(&y.words));
        }
        let (ac, rest) = t.split_at_mut(2 * n);
        let (bd, cross) = rest.split_at_mut(2 * n);
        subtract(cross, ac);
        subtract(cross, bd);
        subtract(ac, bd);
        [ac, cross].map(|wide| Fq::zero(field).changed(|field, r| field.reduce(r, wide)))
    })
}

#[inline]
pub(super) fn complex_square<'a, const N: usize>(&[a, b]: &[Fq<'a, N>; 2]) -> [Fq<'a, N>; 2] {
    [(a + b) * (a - b), (a * b).double()]
}
