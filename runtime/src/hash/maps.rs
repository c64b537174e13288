//! The maps from field elements to points, on `K` elements at once so that their roots overlap.
//!
//! Each `x` stays a fraction until one inverse root gives both its denominator's inverse and `y`.

use core::array::from_fn;

use ff::Field;
use subtle::{Choice, ConditionallySelectable};

use crate::field::{Raw, TowerField, is_odd, times_nonsquare};
use crate::point::{Curve, Elligator, Map, Projective, Sswu, Svdw, edwards, is_edwards};

/// The group's `map_to_curve` of each element.
pub(super) fn map<G: Curve, const K: usize>(u: [G::Base; K]) -> [Projective<G>; K] {
    let (a, b) = (G::A.map(G::Base::from_raw), G::Base::from_raw(G::B));
    let points = match G::MAP {
        Map::Sswu(constants) => return sswu(constants, u).map(Projective::from_coordinates),
        Map::Svdw(constants) => svdw(constants, a.as_ref(), &b, u),
        Map::Elligator(constants) if const { is_edwards::<G>() } => {
            elligator(constants, edwards::<G>().tau, a.as_ref(), &b, u)
        }
        Map::Elligator(_) => unreachable!("only an Edwards curve has this map"),
    };
    points.map(|[x, y]| {
        let mut point = Projective::<G>::from_weierstrass([x, y]);
        if const { is_edwards::<G>() } {
            // RFC 9380, appendix D.1, gives the identity wherever its map would divide by zero.
            point.conditional_assign(&Projective::identity(), point.z().is_zero() | y.is_zero());
        }
        point
    })
}

/// The sum of two images, or a point that clearing the cofactor takes to the same place.
pub(super) fn sum<G: Curve>([p, q]: &[Projective<G>; 2]) -> Projective<G> {
    let mut sum = p + q;
    if G::COFACTOR[0].is_multiple_of(2) {
        // The group law fails where the order of p - q is 2 or 4, and then clearing takes p + q to the same point as 2q.
        sum.conditional_assign(&q.double(), sum.is_undefined());
    }
    sum
}

/// `x = numerator/denominator` on `y² = g(x)`, where `g(x) = value/denominator³`.
#[derive(Clone, Copy)]
struct Candidate<F> {
    numerator: F,
    denominator: F,
    value: F,
}

/// Whether `g(x)` is a square; `x`; and a root of `g(x)`, or else of `g(x)/NONSQUARE`.
type Lifted<F> = (Choice, F, F);

impl<F: TowerField> Candidate<F> {
    fn new(numerator: F, denominator: F, a: Option<&F>, b: &F) -> Self {
        let low_terms = a.map_or(F::ZERO, |a| numerator * a) + denominator * b;
        Self { numerator, denominator, value: numerator.cube() + low_terms * denominator.square() }
    }

    fn is_nonsquare(&self) -> Choice {
        (self.value * self.denominator).is_nonsquare()
    }

    /// This, if it is the `x` of a point, and otherwise the other.
    fn or(&self, other: &Self) -> Self {
        let is_nonsquare = self.is_nonsquare();
        let select = |part: fn(&Self) -> &F| F::conditional_select(part(self), part(other), is_nonsquare);
        Self {
            numerator: select(|x| &x.numerator),
            denominator: select(|x| &x.denominator),
            value: select(|x| &x.value),
        }
    }

    fn lift<const K: usize>(candidates: [Self; K]) -> [Lifted<F>; K] {
        // A point of order 2 needs its inverse too, so 1 stands in for its value.
        let nonzero = |i: usize| F::conditional_select(&candidates[i].value, &F::ONE, candidates[i].value.is_zero());
        let roots = F::inverse_roots::<K>(from_fn(|i| nonzero(i) * candidates[i].denominator));
        from_fn(|i| {
            let (Self { numerator, value, .. }, (is_square, root)) = (&candidates[i], &roots[i]);
            let scaled_y = nonzero(i) * root;
            let inverse = times_nonsquare(&(scaled_y * root), !*is_square);
            let y = F::conditional_select(&(scaled_y * inverse), &F::ZERO, value.is_zero());
            (*is_square | value.is_zero(), inverse * numerator, y)
        })
    }
}

/// `±y`, with the `sgn0` of `u`.
fn with_sign_of<F: TowerField>(u: &F, y: F) -> F {
    F::conditional_select(&y, &-y, is_odd(u) ^ is_odd(&y))
}

/// RFC 9380, §6.6.1: the first of three values of `x` that has a point.
fn svdw<F: TowerField, const K: usize>(constants: &Svdw<Raw<F>>, a: Option<&F>, b: &F, u: [F; K]) -> [[F; 2]; K] {
    let [z, c1, c2, c3, c4] = [constants.z, constants.c1, constants.c2, constants.c3, constants.c4].map(F::from_raw);
    let lifted = Candidate::lift(u.map(|u| {
        let t = u.square() * c1;
        let (mut minus, mut plus) = (F::ONE - t, F::ONE + t);
        let (mut offset, mut scaled) = (u * c3, c4 * plus.square());
        // The RFC takes the inverse of zero for zero.
        let is_exceptional = minus.is_zero() | plus.is_zero();
        for (x, value) in [(&mut minus, F::ONE), (&mut plus, F::ONE), (&mut offset, F::ZERO), (&mut scaled, F::ZERO)] {
            x.conditional_assign(&value, is_exceptional);
        }
        let (centre, minus_squared) = (c2 * plus, minus.square());
        let [x1, x2, x3] =
            [(centre - offset, plus), (centre + offset, plus), (z * minus_squared + scaled, minus_squared)]
                .map(|(numerator, denominator)| Candidate::new(numerator, denominator, a, b));
        x1.or(&x2.or(&x3))
    }));
    from_fn(|i| [lifted[i].1, with_sign_of(&u[i], lifted[i].2)])
}

/// RFC 9380, §6.7.1, for `v² = g(u) = u³ + 3τu² + σ²u` at `x = u + τ`. With `t` for `Z` times the input's square, one of
/// `u = -3τ/(1 + t)` and `tu` has a point, as `g(tu) = t·g(u)`.
fn elligator<F: TowerField, const K: usize>(
    constants: &Elligator<Raw<F>>,
    tau: F,
    a: Option<&F>,
    b: &F,
    inputs: [F; K],
) -> [[F; 2]; K] {
    let [z, adjustment, y_scale] = [constants.z, constants.adjustment, constants.y_scale].map(F::from_raw);
    // An input with t = -1 has the image of zero.
    let inputs = inputs.map(|x| F::conditional_select(&x, &F::ZERO, (z * x.square() + F::ONE).is_zero()));
    let t = inputs.map(|x| z * x.square());
    let lifted = Candidate::lift(t.map(|t| Candidate::new(tau * (t - F::ONE.double()), t + F::ONE, a, b)));
    from_fn(|i| {
        let (is_square, x, y) = lifted[i];
        let x = F::conditional_select(&(t[i] * (x - tau) + tau), &x, is_square);
        let y = F::conditional_select(&(inputs[i] * adjustment * y), &y, is_square);
        [x, F::conditional_select(&y, &-y, is_square ^ is_odd(&(y * y_scale)))]
    })
}

/// RFC 9380, §6.6.2: with `t = Zu²`, one of `x` and `tx` has a point, as `g(tx) = t³·g(x)`.
fn sswu<F: TowerField, const K: usize>(constants: &Sswu<Raw<F>>, u: [F; K]) -> [[F; 3]; K] {
    let [z, a, b, adjustment] = [constants.z, constants.a, constants.b, constants.adjustment].map(F::from_raw);
    let (t, ab) = (u.map(|u| z * u.square()), a * b);
    let exceptional = ab * z + ab;
    let lifted = Candidate::lift(t.map(|t| {
        let sum = t.square() + t;
        let is_exceptional = sum.is_zero();
        let (numerator, denominator) = (b * (sum + F::ONE), a * F::conditional_select(&-sum, &z, is_exceptional));
        // `a·numerator + b·denominator`, in which the sums cancel.
        let low_terms = F::conditional_select(&ab, &exceptional, is_exceptional);
        Candidate { numerator, denominator, value: numerator.cube() + low_terms * denominator.square() }
    }));
    from_fn(|i| {
        let (is_square, x, y) = lifted[i];
        let x = F::conditional_select(&(t[i] * x), &x, is_square);
        let y = F::conditional_select(&(t[i] * u[i] * adjustment * y), &y, is_square);
        isogeny(constants, x, with_sign_of(&u[i], y))
    })
}

/// The image of `(x, y)`, in projective coordinates.
fn isogeny<F: TowerField>(constants: &Sswu<Raw<F>>, x: F, y: F) -> [F; 3] {
    let [x_numerator, y_numerator, kernel, repeated] =
        [constants.x_numerator, constants.y_numerator, constants.kernel, constants.repeated].map(|polynomial| {
            let mut highest_first = polynomial.iter().rev().map(|c| F::from_raw(*c));
            let leading = highest_first.next().unwrap_or(F::ZERO);
            let Some(second) = highest_first.next() else { return leading };
            // The constants are public, and the denominators monic.
            let top = if leading == F::ONE { x } else { leading * x };
            highest_first.fold(top + second, |sum, c| sum * x + c)
        });
    // The kernel goes to (0 : 1 : 0).
    let y = F::conditional_select(&(y * y_numerator), &F::ONE, kernel.is_zero());
    [x_numerator * kernel, y, kernel.square() * repeated]
}
