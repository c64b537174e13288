//! Complex numbers in floating point, of any precision.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

/// `(re + im·i)·2^exponent`. An operation keeps as many `bits` of the greater part as it is told.
#[derive(Clone, Debug)]
pub struct Complex {
    re: BigInt,
    im: BigInt,
    exponent: i64,
}

/// `x·2^places`, rounded down.
fn shifted(x: &BigInt, places: i64) -> BigInt {
    if places < 0 { x >> -places } else { x << places }
}

impl Complex {
    /// `value·2^exponent`.
    pub fn real(value: impl Into<BigInt>, exponent: i64) -> Self {
        Self { re: value.into(), im: BigInt::zero(), exponent }
    }

    /// `2^logarithm·e^(i·angle)`, as well as a machine's numbers give it.
    pub fn polar(logarithm: f64, angle: f64) -> Self {
        let exponent = logarithm as i64 - 56;
        let [re, im] = [libm::cos(angle), libm::sin(angle)].map(|x| x * libm::exp2(logarithm - exponent as f64));
        Self { re: (re as i64).into(), im: (im as i64).into(), exponent }
    }

    /// `e^(π·√n)`.
    pub fn exp_pi_root(n: u32, bits: i64) -> Self {
        // The series runs at the argument over 2^halvings. Each square on the way back loses a bit.
        let halvings = bits.isqrt() + 20;
        let places = bits + halvings + 64;
        let argument = (pi(places) * (BigUint::from(n) << (2 * places)).sqrt()) >> (places + halvings);
        let (mut sum, mut term, mut index) = (BigUint::zero(), BigUint::one() << places, 0u32);
        while !term.is_zero() {
            sum += &term;
            index += 1;
            term = ((term * &argument) >> places) / index;
        }
        (0..halvings).fold(Self::real(sum, -places), |power, _| power.square(places))
    }

    /// Both parts are below 2 to this power.
    pub fn size(&self) -> i64 {
        self.re.bits().max(self.im.bits()) as i64 + self.exponent
    }

    /// The real part, in units of `2^-places`.
    pub fn real_part(&self, places: i64) -> BigInt {
        shifted(&self.re, self.exponent + places)
    }

    fn with_exponent(&self, exponent: i64) -> Self {
        let [re, im] = [&self.re, &self.im].map(|part| shifted(part, self.exponent - exponent));
        Self { re, im, exponent }
    }

    fn rounded(&self, bits: i64) -> Self {
        self.with_exponent(self.exponent.max(self.size() - bits))
    }

    pub fn times(&self, n: i32) -> Self {
        Self { re: &self.re * n, im: &self.im * n, exponent: self.exponent }
    }

    /// The square of the absolute value.
    pub fn norm(&self) -> Self {
        Self::real(&self.re * &self.re + &self.im * &self.im, 2 * self.exponent)
    }

    pub fn add(&self, other: &Self, bits: i64) -> Self {
        let exponent = self.size().max(other.size()) - bits;
        let [x, y] = [self, other].map(|term| term.with_exponent(exponent));
        Self { re: x.re + y.re, im: x.im + y.im, exponent }
    }

    pub fn mul(&self, other: &Self, bits: i64) -> Self {
        let [x, y] = [self, other].map(|factor| factor.rounded(bits));
        let (reals, imaginaries) = (&x.re * &y.re, &x.im * &y.im);
        let im = (x.re + x.im) * (y.re + y.im) - &reals - &imaginaries;
        Self { re: reals - imaginaries, im, exponent: x.exponent + y.exponent }.rounded(bits)
    }

    pub fn square(&self, bits: i64) -> Self {
        let Self { re, im, exponent } = self.rounded(bits);
        Self { re: (&re + &im) * (&re - &im), im: (re * im) << 1u8, exponent: 2 * exponent }.rounded(bits)
    }

    /// For `n ≥ 1`.
    pub fn pow(&self, n: i64, bits: i64) -> Self {
        (0..n.ilog2()).rfold(self.clone(), |power, bit| {
            let square = power.square(bits);
            if n >> bit & 1 == 1 { square.mul(self, bits) } else { square }
        })
    }

    /// By a divisor that is not zero.
    pub fn div(&self, divisor: &Self, bits: i64) -> Self {
        let norm = divisor.norm().rounded(bits);
        let places = norm.re.bits() as i64 + bits;
        let inverse = Self::real((BigInt::one() << places) / norm.re, -places - norm.exponent);
        self.mul(&Self { im: -&divisor.im, ..divisor.clone() }, bits).mul(&inverse, bits)
    }

    /// The z with `self·zⁿ = 1` whose first 32 bits are those of `guess`, by Newton's method, for an n below 2^14.
    pub fn inverse_root(&self, n: i64, guess: &Self, bits: i64) -> Self {
        if bits <= 32 {
            return guess.clone();
        }
        let (z, working) = (self.inverse_root(n, guess, bits / 2 + 10), bits + 20);
        let error = self.mul(&z.pow(n, working), working).add(&Self::real(-1, 0), working);
        let step = Self { re: error.re / -n, im: error.im / -n, exponent: error.exponent };
        z.add(&z.mul(&step, working), working)
    }
}

/// In units of `2^-places`, by Machin's formula.
fn pi(places: i64) -> BigUint {
    let arccotangent = |n: u32| {
        let (mut sum, mut power, mut odd) = (BigInt::zero(), (BigInt::one() << places) / n, 1u32);
        while !power.is_zero() {
            sum += &power / odd;
            (power, odd) = (-power / (n * n), odd + 2);
        }
        sum.into_parts().1
    };
    arccotangent(5) * 16u32 - arccotangent(239) * 4u32
}
