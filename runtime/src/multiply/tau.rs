//! Constant-time multiples on Koblitz curves, where the Frobenius map τ takes the place of doubling.
//!
//! Solinas, "Efficient arithmetic on Koblitz curves", 2000. A scalar's two parts are an element `a + bτ` of Z[τ], which
//! is written in base τ⁵ with the least residues as its digits. The group law is complete, so a digit may be zero.

use super::digits::Digit;
use super::law::{Coordinates, Law, blank};
use super::sliding::Sum;
use super::split::Parts;
use super::tables::look_up;
use crate::form::Form;
use crate::words::opaque;

const WIDTH: usize = 5;
/// The identity and sixteen multiples.
const ENTRIES: usize = (1 << (WIDTH - 1)) + 1;
/// For fields of 2,048 bits, with room to spare.
const MOST_WORDS: usize = 18;
const MOST_DIGITS: usize = 416;

/// What the compiler has found for one curve. A pair `[a, b]` is `a + bτ`.
#[derive(Debug)]
pub struct Expansion {
    /// τ modulo τ⁵, as an integer modulo 32.
    pub tau: u64,
    /// The digit that each residue from 0 to 16 has.
    pub digits: [[i8; 2]; ENTRIES],
    /// The order in which to make the digits from 2 on. `[u, v, i, s]` says that digit `u` is digit `v`, or for negative
    /// `v` its negative, plus `s·τⁱ`.
    pub recipe: [[i8; 4]; ENTRIES - 2],
    /// The rows of the matrix that multiplies by `32/τ⁵`.
    pub division: [[i8; 2]; 2],
    /// So many digits write the parts of any scalar.
    pub length: usize,
}

/// The sum of each base times its scalar.
#[inline(never)]
pub(super) fn sum<T: Law<M>, M: Form, const K: usize>(
    m: M,
    expansion: &Expansion,
    bases: [&T; K],
    scalars: &[Parts<T::Scalar>; K],
) -> T {
    let tables = bases.map(|base| table::<T, M>(m, expansion, base.import(m)));
    let digits = scalars.each_ref().map(|scalar| expand::<T>(expansion, scalar));
    let (mut sum, mut found) = (Sum::<T, M>::new(m), blank::<T, M>());
    for place in (0..const { length(T::EXPANSION) }).rev() {
        (0..WIDTH).for_each(|_| sum.endomorphism());
        for (table, digits) in tables.iter().zip(&digits) {
            look_up::<T, M>(m, &mut found, table, digits[place]);
            sum.add(&found, false);
        }
    }
    sum.finish()
}

const fn length(expansion: Option<&Expansion>) -> usize {
    let Some(expansion) = expansion else { return 0 };
    assert!(expansion.length <= MOST_DIGITS, "the compiler limits the field's degree");
    expansion.length
}

fn table<T: Law<M>, M: Form>(m: M, expansion: &Expansion, base: Coordinates<T, M>) -> [Coordinates<T, M>; ENTRIES] {
    let mut table = [T::identity(m); ENTRIES];
    table[1] = base;
    for [digit, source, power, sign] in expansion.recipe {
        let [mut sum, mut term] = [table[source.unsigned_abs() as usize], base];
        (0..power).for_each(|_| T::endomorphism(m, &mut term));
        for (x, _) in [(&mut sum, source), (&mut term, sign)].into_iter().filter(|&(_, sign)| sign < 0) {
            T::negate(m, x);
        }
        T::add(m, &mut sum, &term);
        table[digit as usize] = sum;
    }
    table
}

/// The digits, lowest first.
fn expand<T: super::Member>(expansion: &Expansion, scalar: &Parts<T::Scalar>) -> [Digit; MOST_DIGITS] {
    // Sixteen spare bits hold a product by the matrix.
    let words = (T::LATTICE.bits + 16).div_ceil(64).min(MOST_WORDS);
    let mut parts: [[u64; MOST_WORDS]; 2] = [0, 1].map(|i| core::array::from_fn(|j| scalar.part(i).word(j)));
    let mut digits = [Digit::default(); MOST_DIGITS];
    for digit in &mut digits[..expansion.length] {
        let residue = (parts[0][0].wrapping_add(parts[1][0].wrapping_mul(expansion.tau)) << (64 - WIDTH)) as i64;
        let (residue, sign) = (residue >> (64 - WIDTH), opaque((residue >> 63) as u64) as i64);
        *digit = Digit { magnitude: (residue ^ sign).wrapping_sub(sign) as u64, is_negative: sign as u64 & 1 };
        let mut value = [0i64; 2];
        for (i, candidate) in (0u64..).zip(expansion.digits) {
            let mask = opaque(((i ^ digit.magnitude).wrapping_sub(1) as i64 >> 63) as u64) as i64;
            value = [0, 1].map(|j| value[j] | (i64::from(candidate[j]) ^ sign).wrapping_sub(sign) & mask);
        }
        parts = expansion.division.map(|row| quotient(row.map(i64::from), &parts, value, words));
    }
    digits
}

/// `row·(parts - digit)/32`, which is exact, in two's complement.
#[inline(always)]
fn quotient([x, y]: [i64; 2], [a, b]: &[[u64; MOST_WORDS]; 2], digit: [i64; 2], words: usize) -> [u64; MOST_WORDS] {
    let times = |factor: i64, word: u64| i128::from(factor).wrapping_mul(word.into());
    let mut carry = i128::from(x.wrapping_mul(digit[0]).wrapping_add(y.wrapping_mul(digit[1])).wrapping_neg());
    let mut result = [0; MOST_WORDS];
    for i in 0..words {
        carry = carry.wrapping_add(times(x, a[i])).wrapping_add(times(y, b[i]));
        if i > 0 {
            result[i - 1] |= (carry as u64) << (64 - WIDTH);
        }
        result[i] = if i + 1 == words { (carry as i64 >> WIDTH) as u64 } else { carry as u64 >> WIDTH };
        carry >>= 64;
    }
    result
}
