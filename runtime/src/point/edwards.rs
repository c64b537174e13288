//! What is particular to a twisted Edwards curve: its equation, and the ways to and from its Weierstrass form.
//!
//! Bernstein, Birkner, Joye, Lange and Peters, "Twisted Edwards curves", ePrint 2008/013, theorem 3.2.

use ff::Field;
use subtle::{Choice, CtOption};

use super::GroupParams;
use crate::field::TowerField;

/// The curve `ax² + y² = 1 + dx²y²`. With `u = σ(1 + y)/(1 - y)`, its Weierstrass form has the point `(u + τ, u/x)`.
#[derive(Debug)]
pub struct Edwards<R> {
    /// 1, which a constant cannot take from the field.
    pub one: R,
    /// The coefficient of x².
    pub a: R,
    /// That of x²y².
    pub d: R,
    /// `(a - d)/4`.
    pub sigma: R,
    /// `(a + d)/6`.
    pub tau: R,
}

/// Whether the coordinates of a group's points are those of an Edwards curve.
pub(crate) const fn is_edwards<G: GroupParams>() -> bool {
    G::EDWARDS.is_some()
}

/// The constants of a group for which [`is_edwards`] holds.
pub(crate) fn edwards<G: GroupParams>() -> Edwards<G::Base> {
    let constants = G::EDWARDS.expect("only an Edwards curve gets here");
    let [a, d, sigma, tau] = [constants.a, constants.d, constants.sigma, constants.tau].map(G::Base::from_raw);
    Edwards { one: G::Base::ONE, a, d, sigma, tau }
}

impl<F: TowerField> Edwards<F> {
    /// Whether `(X/Z, Y/Z)` is a point of the curve.
    pub(crate) fn contains(&self, coordinates: [F; 3]) -> Choice {
        let [xx, yy, zz] = coordinates.map(|x| x.square());
        ((self.a * xx + yy - zz) * zz).ct_eq(&(self.d * xx * yy)) & !zz.is_zero()
    }

    /// For each `y`, one `x` of a point, if there is any.
    pub(crate) fn lift<const K: usize>(&self, y: [F; K]) -> [CtOption<F>; K] {
        let fractions = y.map(|y| y.square()).map(|yy| (F::ONE - yy, self.a - self.d * yy));
        let inverse_roots = F::inverse_roots(fractions.map(|(numerator, denominator)| numerator * denominator));
        core::array::from_fn(|i| {
            let ((numerator, denominator), (is_square, root)) = (fractions[i], inverse_roots[i]);
            CtOption::new(numerator * root, (is_square | numerator.is_zero()) & !denominator.is_zero())
        })
    }

    /// The projective coordinates of a point of the Weierstrass form.
    pub(crate) fn coordinates(&self, [x, v]: [F; 2]) -> [F; 3] {
        let u = x - self.tau;
        // For the point (0, -1) this would be 0/0.
        let v = F::conditional_select(&v, &F::ONE, u.is_zero());
        [u * (u + self.sigma), v * (u - self.sigma), v * (u + self.sigma)]
    }

    /// Takes points to the Weierstrass form, for one inversion in all. The identity gives nothing of meaning.
    #[cfg(feature = "alloc")]
    pub(crate) fn to_weierstrass_vartime(&self, points: &mut [[F; 2]]) {
        // Montgomery's trick, with σ in the one inverse. The point (0, -1) has v = 0, whatever its denominator.
        let mut product = F::ONE;
        let fractions = alloc::vec::Vec::from_iter(points.iter().map(|&[x, y]| {
            let (numerator, denominator) = ((F::ONE + y) * product, x * (F::ONE - y));
            let denominator = if denominator.is_zero_vartime() { F::ONE } else { denominator };
            product *= denominator;
            (numerator, denominator)
        }));
        let mut inverse = self.sigma * product.invert().unwrap_or(F::ZERO);
        for ([x, y], (numerator, denominator)) in points.iter_mut().zip(fractions).rev() {
            *y = numerator * inverse;
            *x = *y * *x + self.tau;
            inverse *= denominator;
        }
    }
}
