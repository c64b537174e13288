//! Complex multiplication: from a field, a discriminant and a trace to an equation.
//!
//! Atkin and Morain, "Elliptic curves and primality proving", Math. Comp. 61, 1993.

mod class_polynomial;
mod complex;
mod discriminant;
pub(super) mod roots;
#[cfg(test)]
mod tests;
mod traces;

use alloc::collections::BTreeSet;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Signed;

pub use self::class_polynomial::{Invariant, class_polynomial};
pub use self::discriminant::Discriminant;
pub use self::traces::Traces;
use crate::Error;
use crate::math::{Element, EllipticCurve, Tower};
use crate::prelude::*;

/// Each D of class number 1, and the `a` and `b` of a curve over the integers. They are short in every field.
const MODELS: [(u32, i64, i64); 9] = [
    (3, 0, 1),
    (4, 1, 0),
    (7, -35, 98),
    (8, -30, 56),
    (11, -264, 1694),
    (19, -152, 722),
    (43, -3440, 77658),
    (67, -29480, 1_948_226),
    (163, -8_697_680, 9_873_093_538),
];
/// The integers that are tried as a twist's factor, as `a`, and as the `x` of a point.
const TRIALS: i32 = 1 << 12;

/// `a` and `b` of a curve over the prime field of p with this discriminant and trace.
pub fn equation(discriminant: Discriminant, p: &BigUint, trace: &BigInt) -> Result<[BigUint; 2], Error> {
    let magnitude = Discriminant::new(discriminant.magnitude().into())?.magnitude();
    let missing =
        || Error::message(format!("no curve over this field has the discriminant {discriminant} and this order"));
    let rest = BigInt::from(p * 4u32) - trace * trace;
    if !rest.is_positive() || (&rest / magnitude).sqrt().pow(2) * magnitude != rest {
        return Err(missing());
    }
    let fp = &Tower::new(p.clone(), Vec::new());
    let curve = match MODELS.iter().find(|(known, ..)| *known == magnitude) {
        Some(&(_, a, b)) => twist_with_trace(fp, [a, b].map(|c| fp.integer(c)), trace),
        None => {
            by_class_polynomial(fp, discriminant).and_then(|any| with_short_a(fp, twist_with_trace(fp, any, trace)?))
        }
    };
    Ok(curve.ok_or_else(missing)?.map(|mut x| x.0.remove(0)))
}

/// `y² = x³ + 3cx + 2c` for `c = j/(1728 - j)`.
fn by_class_polynomial(fp: &Tower, discriminant: Discriminant) -> Option<[Element; 2]> {
    let invariant = Invariant::best(discriminant);
    let polynomial = class_polynomial(discriminant, invariant)?.into_iter().map(|c| fp.integer(c));
    let j = fp.pow(&roots::root(fp, polynomial.collect())?, &invariant.exponent().into());
    let c = fp.div(&j, &fp.sub(&fp.integer(1728), &j))?;
    Some([3, 2].map(|n| fp.times(n, &c)))
}

/// The twist by the least factor on which a few points bear the trace out.
fn twist_with_trace(fp: &Tower, [a, b]: [Element; 2], trace: &BigInt) -> Option<[Element; 2]> {
    let (units, powers) = match (a.is_zero(), b.is_zero()) {
        (true, _) => (6u32, [1, 1]),
        (_, true) => (4, [1, 1]),
        _ => (2, [2u32, 3]),
    };
    let twist = |c: Element| {
        let [of_a, of_b] = powers.map(|power| fp.pow(&c, &power.into()));
        EllipticCurve { tower: fp, a: fp.mul(&of_a, &a), b: fp.mul(&of_b, &b) }
    };
    let order = (BigInt::from(&fp.p + 1u32) - trace).into_parts().1;
    let has_order = |curve: &EllipticCurve| {
        let mut points = (2..TRIALS).filter_map(|x| curve.lift(&fp.integer(x))).take(4);
        !curve.is_singular() && points.all(|point| curve.mul(&Some(point), &order).is_none())
    };
    let (mut classes, to_class) = (BTreeSet::new(), &fp.p / (&fp.p - 1u32).gcd(&units.into()));
    let factors = (1..TRIALS).map(|c| fp.integer(c)).filter(|c| classes.insert(fp.pow(c, &to_class).0));
    factors.map(twist).find(has_order).map(|curve| [curve.a, curve.b])
}

/// The same curve with `a = -3`, whose doubling is the cheapest, or else with the least `a` in magnitude.
fn with_short_a(fp: &Tower, [a, b]: [Element; 2]) -> Option<[Element; 2]> {
    let candidates = [-3].into_iter().chain((1..TRIALS).flat_map(|n| [n, -n]));
    candidates.map(|short| fp.integer(short)).find_map(|short| {
        let root = fp.sqrt(&fp.div(&short, &a)?)?;
        let scale = [fp.neg(&root), root].into_iter().find(|x| !x.is_zero() && fp.is_power(x, 2))?;
        Some([short, fp.mul(&b, &fp.pow(&scale, &3u32.into()))])
    })
}
