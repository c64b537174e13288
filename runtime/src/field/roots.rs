//! Constant-time square roots at every level of a tower.

use ff::{Field, PrimeField};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::{Extension, Fp};
use crate::internal::{BaseField, Level, PrimeParams, TowerField};

impl<P: PrimeParams<N>, const N: usize> Fp<P, N> {
    /// One of the square roots, if there are any.
    pub fn sqrt(&self) -> CtOption<Self> {
        let (is_square, root) = Self::sqrt_ratio(self, &Self::ONE);
        CtOption::new(root, is_square)
    }

    /// See [`ff::Field::sqrt_ratio`].
    pub fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) {
        let product = numerator * denominator;
        let (is_square, inverse_root) = product.inverse_root();
        let mut root = numerator * inverse_root * Self::conditional_select(&Self::NONSQUARE, &Self::ONE, is_square);
        root.conditional_assign(&Self::ZERO, denominator.is_zero());
        (is_square | numerator.is_zero(), root)
    }

    /// Whether this is a square other than zero, and `1/√self` if so, or else `1/√(self·NONSQUARE)`.
    ///
    /// Tonelli and Shanks' method, with a fixed number of steps as in RFC 9380, appendix I.4.
    fn inverse_root(&self) -> (Choice, Self) {
        let squared = |x: Self, times: u32| (0..times).fold(x, |x, _| x.square());
        // With p - 1 = 2^S·t, keep error = self·root², whose order divides 2^S, and drive it to 1.
        let mut root = self.pow_vartime(shift_right(Self::PRIME, Self::S + 1));
        let mut error = self * root.square();
        let is_square = squared(error, Self::S - 1).ct_eq(&Self::ONE);
        error.conditional_assign(&(error * Self::NONSQUARE), !is_square);

        let mut unity = Self::ROOT_OF_UNITY;
        for order in (1..Self::S).rev() {
            let is_too_high = !squared(error, order - 1).ct_eq(&Self::ONE);
            root.conditional_assign(&(root * unity), is_too_high);
            unity = unity.square();
            error.conditional_assign(&(error * unity), is_too_high);
        }
        (is_square, root)
    }
}

fn shift_right<const N: usize>(words: &[u64; N], bits: u32) -> [u64; N] {
    let word = |i: usize| words.get(i + bits as usize / 64).map_or(0, |&word| u128::from(word));
    core::array::from_fn(|i| ((word(i) | word(i + 1) << 64) >> (bits % 64)) as u64)
}

impl<T: Level> Extension<T> {
    /// One of the square roots, if there are any.
    pub fn sqrt(&self) -> CtOption<Self> {
        let norm_root = or_zero(self.norm().sqrt());
        let root =
            if T::STEP == 2 { self.sqrt_in_quadratic_step(&norm_root) } else { self.sqrt_in_cubic_step(&norm_root) };
        CtOption::new(root, root.square().ct_eq(self))
    }

    /// See [`ff::Field::sqrt_ratio`].
    pub fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) {
        let ratio = numerator * or_zero(denominator.invert());
        let root = ratio.sqrt();
        let is_square = root.is_some() & (numerator.is_zero() | !denominator.is_zero());
        (is_square, root.unwrap_or(or_zero((ratio * Self::NONSQUARE).sqrt())))
    }

    /// The square root in a step `x² = β`, by the "complex method" (Adj and Rodríguez-Henríquez, ePrint 2012/685).
    ///
    /// If `(r₀ + r₁x)² = a₀ + a₁x`, then `δ = (a₀ ± √norm)/2` is `r₀²` or `β·r₁²`, and `a₁ = 2r₀r₁`.
    fn sqrt_in_quadratic_step(&self, norm_root: &T::Below) -> Self {
        let (a0, a1, beta) = (self.below(0), self.below(1), T::Below::from_raw(T::NONRESIDUE));
        let mut delta = halve(a0 + norm_root);
        delta.conditional_assign(&a0, delta.is_zero());

        // t² is δ or βδ. The branch is on constants.
        let (is_square, t) = if beta == T::Below::NONSQUARE {
            delta.sqrt_alt()
        } else {
            let root = delta.sqrt();
            (root.is_some(), root.unwrap_or(or_zero((delta * beta).sqrt())))
        };
        let inverse = or_zero(t.invert());
        let other = halve(a1 * inverse);
        let (if_square, if_not) = ([t, other], [other * beta, delta * inverse]);
        Self::from_fn(|i| T::Below::conditional_select(&if_not[i], &if_square[i], is_square))
    }

    /// The square root in a step of degree 3 over a field of `q` elements.
    ///
    /// The norm is the power `1 + q + q²`, so `a·(a^((q+1)/2))^q` squares to `a` times the norm.
    fn sqrt_in_cubic_step(&self, norm_root: &T::Below) -> Self {
        let power = (0..T::Below::DEGREE).fold(self.pow_vartime(T::HALF_ORDER_BELOW), |x, _| x.frobenius());
        (self * power).scale(&or_zero(norm_root.invert()))
    }
}

fn or_zero<F: Field>(x: CtOption<F>) -> F {
    x.unwrap_or(F::ZERO)
}

fn halve<F: TowerField>(x: F) -> F {
    let mut raw = *x.raw();
    for limbs in raw.as_mut() {
        *limbs = *(F::Prime::from_montgomery(*limbs) * F::Prime::TWO_INV).montgomery();
    }
    F::from_raw(raw)
}
