//! Discriminants of imaginary quadratic orders, and their classes of forms.

use core::fmt;
use core::iter::from_fn;
use core::ops::Range;

use num_bigint::BigUint;
use num_integer::Integer;

use crate::Error;
use crate::prelude::*;

/// The discriminant -D, with which a curve of trace t has `4p = t² + D·y²`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Discriminant(u32);

/// A reduced form `ax² + bxy + cy²` with `b ≥ 0`. It also stands for the one with `-b`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    pub a: i64,
    pub b: i64,
    pub c: i64,
}

impl Form {
    /// Whether the form with `-b` is in the same class, so that its invariant is real.
    pub fn is_ambiguous(self) -> bool {
        self.b == 0 || self.b == self.a || self.a == self.c
    }
}

impl Discriminant {
    /// The greatest D.
    pub const LIMIT: u32 = 20_000_000;
    /// The greatest class number, which is the degree of the class polynomial. It is halved if 3 divides D, as the
    /// coefficients are then three times as long.
    const CLASS_LIMIT: usize = 1000;

    /// -D, if it is a discriminant within both limits.
    pub fn new(magnitude: u64) -> Result<Self, Error> {
        let refusal =
            |reason: String| Error::message(format!("the discriminant -{magnitude} cannot be used: {reason}"));
        let within = u32::try_from(magnitude).ok().filter(|&magnitude| magnitude <= Self::LIMIT);
        let within = within.ok_or_else(|| refusal(format!("the limit is {} in magnitude", Self::LIMIT)))?;
        let candidate = Self::candidate(within);
        let discriminant =
            candidate.ok_or_else(|| refusal("its magnitude must be positive, and 0 or 3 (mod 4)".into()))?;
        let limit = Self::CLASS_LIMIT / if within.is_multiple_of(3) { 2 } else { 1 };
        match discriminant.class_number() {
            classes if classes > limit => {
                Err(refusal(format!("its class number is {classes}, and the limit is {limit}")))
            }
            _ => Ok(discriminant),
        }
    }

    /// The same for a search, which holds only its hits to the limits.
    pub fn candidate(magnitude: u32) -> Option<Self> {
        (magnitude > 0 && matches!(magnitude % 4, 0 | 3)).then_some(Self(magnitude))
    }

    /// D.
    pub fn magnitude(self) -> u32 {
        self.0
    }

    /// Whether an equation can be made.
    pub fn is_within_limits(self) -> bool {
        Self::new(self.0.into()).is_ok()
    }

    /// Those of maximal orders, with magnitudes in a range. No other has a trace that these lack.
    pub fn fundamental(magnitudes: Range<u32>) -> Vec<Self> {
        let mut all: Vec<_> =
            magnitudes.clone().map(|n| matches!(n % 16, 3 | 4 | 7 | 8 | 11 | 15).then_some(Self(n))).collect();
        for square in (3..=magnitudes.end.isqrt()).step_by(2).map(|odd| odd * odd) {
            let first = magnitudes.start.next_multiple_of(square) - magnitudes.start;
            all.iter_mut().skip(first as usize).step_by(square as usize).for_each(|multiple| *multiple = None);
        }
        all.into_iter().flatten().collect()
    }

    /// The number of curves with this ring of endomorphisms.
    pub fn class_number(self) -> usize {
        self.forms().iter().map(|form| if form.is_ambiguous() { 1 } else { 2 }).sum()
    }

    /// Cohen, "A course in computational algebraic number theory", algorithm 5.3.5.
    pub(super) fn forms(self) -> Vec<Form> {
        let magnitude = i64::from(self.0);
        let with_middle = |b: i64| {
            let product = (b * b + magnitude) / 4;
            (b.max(1)..=product.isqrt()).filter(move |a| product % a == 0).map(move |a| Form { a, b, c: product / a })
        };
        let all = (magnitude % 2..=(magnitude / 3).isqrt()).step_by(2).flat_map(with_middle);
        all.filter(|form| form.a.gcd(&form.b).gcd(&form.c) == 1).collect()
    }

    /// Whether p is a square modulo each odd prime of D, as `4p = t² + D·y²` demands.
    pub(super) fn has_in_principal_genus(self, p: &BigUint) -> bool {
        self.odd_primes().all(|prime| {
            let (modulus, residue) = (u64::from(prime), (p % prime).iter_u64_digits().sum::<u64>());
            let step = |power: u64, bit: u32| power * power % modulus * residue.pow(prime >> bit & 1) % modulus;
            // Euler's criterion.
            (1..=prime.ilog2()).rfold(1, step) == 1
        })
    }

    /// In rising order, each as often as it divides D.
    fn odd_primes(self) -> impl Iterator<Item = u32> {
        let (mut rest, mut divisor) = (self.0 >> self.0.trailing_zeros(), 3);
        from_fn(move || {
            let mut divisors = (divisor..=rest.isqrt()).step_by(2);
            divisor = divisors.find(|&divisor| rest % divisor == 0).unwrap_or(rest);
            rest /= divisor;
            (divisor > 1).then_some(divisor)
        })
    }
}

impl fmt::Display for Discriminant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "-{}", self.0)
    }
}
