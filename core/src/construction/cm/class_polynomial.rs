//! Class polynomials, from their complex roots.
//!
//! Enge, "The complexity of class polynomial computation via floating point approximations", Math. Comp. 78, 2009.

use core::f64::consts::{LN_2, PI};

use num_bigint::BigInt;
use num_traits::One;

use super::complex::Complex;
use super::discriminant::{Discriminant, Form};
use crate::prelude::*;

/// Bits beyond the coefficients' own, for the rounding errors.
const GUARD_BITS: i64 = 96;

/// A modular function whose values at the classes are conjugate integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invariant {
    /// It gives Hilbert's polynomial.
    J,
    /// Weber's γ₂, the cube root of j. Its coefficients have a third of the length, but 3 must not divide D.
    Gamma2,
}

impl Invariant {
    /// The one with the shortest coefficients.
    pub fn best(discriminant: Discriminant) -> Self {
        if discriminant.magnitude().is_multiple_of(3) { Self::J } else { Self::Gamma2 }
    }

    /// j is this power of it.
    pub fn exponent(self) -> u32 {
        if self == Self::J { 1 } else { 3 }
    }
}

/// The coefficients, lowest first. There are none if the invariant does not suit the discriminant.
pub fn class_polynomial(discriminant: Discriminant, invariant: Invariant) -> Option<Vec<BigInt>> {
    let (forms, height) = (discriminant.forms(), PI * libm::sqrt(discriminant.magnitude().into()) / LN_2);
    // What a form's factor can add to the coefficients' length, as j is within 2,079 of 1/q.
    let growth = |form: &Form| {
        let of_q = height / form.a as f64;
        let of_root = (of_q + libm::log2(1.0 + 2079.0 * libm::exp2(-of_q))) / f64::from(invariant.exponent());
        libm::ceil((of_root + libm::log2(1.0 + libm::exp2(-of_root))) * if form.is_ambiguous() { 1.0 } else { 2.0 })
            as i64
    };
    let bits = forms.iter().map(growth).sum::<i64>() + GUARD_BITS;
    let base = Complex::exp_pi_root(discriminant.magnitude(), bits + 32);

    // Each factor is scaled until its coefficients sum to at most 2^bits, which leaves the product the guard bits.
    let factor = |form: &Form| {
        let guess = Complex::polar(-height / (3 * form.a) as f64, angle(*form));
        let cube_root_of_q = base.times(if form.b % 2 == 0 { 1 } else { -1 }).inverse_root(3 * form.a, &guess, bits);
        let root = gamma2(&cube_root_of_q, bits).pow((3 / invariant.exponent()).into(), bits);
        let lower = if form.is_ambiguous() { vec![root.times(-1)] } else { vec![root.norm(), root.times(-2)] };
        Vec::from_iter(lower.iter().chain([&Complex::real(1, 0)]).map(|c| c.real_part(bits - growth(form))))
    };
    let product = product_tree(&Vec::from_iter(forms.iter().map(factor)), bits);
    let integer = |x: BigInt| {
        let nearest = (&x + (BigInt::one() << (GUARD_BITS - 1))) >> GUARD_BITS;
        (((&nearest << GUARD_BITS) - x).bits() as i64 <= GUARD_BITS - 32).then_some(nearest)
    };
    product.into_iter().map(integer).collect()
}

/// The product of one or more polynomials whose coefficients are in units of `2^-bits`.
fn product_tree(factors: &[Vec<BigInt>], bits: i64) -> Vec<BigInt> {
    if let [factor] = factors {
        return factor.clone();
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    karatsuba(&product_tree(left, bits), &product_tree(right, bits)).into_iter().map(|x| x >> bits).collect()
}

fn karatsuba(f: &[BigInt], g: &[BigInt]) -> Vec<BigInt> {
    if let ([x], other) | (other, [x]) = (f, g) {
        return other.iter().map(|y| x * y).collect();
    }
    let half = f.len().min(g.len()) / 2;
    let ((f_low, f_high), (g_low, g_high)) = (f.split_at(half), g.split_at(half));
    let sum = |low: &[BigInt], high: &[BigInt]| {
        Vec::from_iter(high.iter().enumerate().map(|(i, x)| low.get(i).map_or_else(|| x.clone(), |y| x + y)))
    };
    let mut product = vec![BigInt::ZERO; half];
    product.extend(karatsuba(&sum(f_low, f_high), &sum(g_low, g_high)));
    product.resize(f.len() + g.len() - 1, BigInt::ZERO);
    for (start, part) in [(0, karatsuba(f_low, g_low)), (2 * half, karatsuba(f_high, g_high))] {
        for (i, x) in part.iter().enumerate() {
            product[start + i] += x;
            product[half + i] -= x;
        }
    }
    product
}

/// The argument of the cube root of q that makes γ₂ a root of the class polynomial.
///
/// That holds at the root τ of a form with `3 ∤ a` and `3 | b` (Schertz, "Weber's class invariants revisited", 2002).
/// The steps to such a form are τ + 1, which turns the cube root by a third, and -1/τ, which leaves γ₂ as it is.
fn angle(Form { a, b, c }: Form) -> f64 {
    let turns = match (a % 3, c % 3) {
        (0, 0) => 0,
        (0, _) => b * c,
        _ => -a * b,
    };
    PI * (2 * (turns % 3) * a - b) as f64 / (3 * a) as f64
}

/// `γ₂ = (256u³ + 1)/u` for `u = (η(2τ)/η(τ))⁸`, with Euler's pentagonal series for η.
fn gamma2(cube_root_of_q: &Complex, bits: i64) -> Complex {
    let (q, one) = (cube_root_of_q.pow(3, bits), Complex::real(1, 0));
    let (mut at_q, mut at_square) = (one.clone(), one);
    // At step n these are ±q^(n(3n - 1)/2), qⁿ and -q^(2n + 1).
    let (mut term, mut short_step, mut long_step) = (q.times(-1), q.clone(), q.pow(3, bits).times(-1));
    let (q_squared, mut sign) = (q.square(bits), -1);
    while term.size() > -bits {
        let needed = bits + term.size() + 8;
        let partner = term.mul(&short_step, needed);
        for term in [&term, &partner] {
            at_q = at_q.add(term, bits);
            if 2 * term.size() > -bits {
                at_square = at_square.add(&term.square(bits + 2 * term.size() + 8).times(sign), bits);
            }
        }
        term = partner.mul(&long_step, needed);
        (short_step, long_step, sign) = (short_step.mul(&q, needed), long_step.mul(&q_squared, needed), -sign);
    }
    let u = at_square.div(&at_q, bits).pow(8, bits).mul(cube_root_of_q, bits);
    u.pow(3, bits).times(256).add(&Complex::real(1, 0), bits).div(&u, bits)
}
