//! Each group's endomorphism `e`, and the subgroup tests and cofactor clearings that hold on this very curve.
//!
//! As a module over the endomorphisms, the points over a field with Frobenius map `π` are `Z[ω]/(π - 1)`
//! (Lenstra, "Complex multiplication structure of elliptic curves", 1996, theorem 1). So the points that
//! `f` sends to the identity number exactly the norm of `gcd(f, π - 1)`: a test must kill r of them, and
//! a clearing as many as the cofactor.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;

use super::families::{Formulas, Rows};
use super::{Group, Seed};
use crate::math::{Eisenstein, Element, EllipticCurve, Tower};

/// What the groups gain from their endomorphisms.
#[derive(Clone, Debug)]
pub struct Endomorphisms {
    /// The cube root of 1 by which G1's endomorphism multiplies `x`.
    pub beta: Element,
    /// Of `(x, y) ↦ (β·x, y)`.
    pub g1: Shortcuts,
    /// Of the curve's Frobenius map, seen on the twist. The field's acts on Gt with the same eigenvalue.
    pub g2: Shortcuts,
    /// The coefficients of the k-th cyclotomic polynomial, lowest first.
    pub cyclotomic: Vec<i8>,
    /// Of the cyclotomic subgroup, this sends just Gt to the identity.
    pub gt_membership: Combination,
}

/// What one group of points gains.
#[derive(Clone, Debug)]
pub struct Shortcuts {
    /// The scalar by which the endomorphism multiplies the subgroup.
    pub eigenvalue: BigUint,
    /// The degree of the eigenvalue's cyclotomic polynomial: how many parts a scalar splits into.
    pub dimension: usize,
    /// Sends just the subgroup to the identity.
    pub membership: Combination,
    /// Sends the curve onto the subgroup. Hashes depend on it, so its value never changes.
    pub clearing: Combination,
}

/// The map `2^doublings·Σ rows[j][i]·multiplier^j·eⁱ`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination {
    /// They come first, as the addition formulas need points of odd order.
    pub doublings: u64,
    /// The seed, or a whole multiple's odd part.
    pub multiplier: BigInt,
    /// Small coefficients.
    pub rows: Rows,
}

impl Combination {
    fn multiple(n: BigInt) -> Self {
        let doublings = n.trailing_zeros().unwrap_or(0);
        Self { doublings, multiplier: n >> doublings, rows: &[&[], &[1]] }
    }

    fn of_seed(z: &BigInt, rows: Rows) -> Self {
        Self { doublings: 0, multiplier: z.clone(), rows }
    }

    /// The map as an element of the ring, where the endomorphism is `e`.
    fn at(&self, e: &Eisenstein) -> Eisenstein {
        let coefficient = |i: usize| -> BigInt {
            let column = self.rows.iter().rev().map(|row| row.get(i).copied().unwrap_or(0));
            column.fold(BigInt::zero(), |sum, c| sum * &self.multiplier + c) << self.doublings
        };
        let length = self.rows.iter().map(|row| row.len()).max().unwrap_or(0);
        (0..length).rfold(integer(0), |sum, i| sum.mul(e).plus(coefficient(i)))
    }
}

fn integer(n: impl Into<BigInt>) -> Eisenstein {
    Eisenstein(n.into(), BigInt::zero())
}

/// The points of the curve or of the twist, with an endomorphism.
struct Points<'a> {
    seed: &'a Seed,
    formulas: &'a Formulas,
    cofactor: BigInt,
    /// `π - 1`.
    annihilator: Eisenstein,
    e: Eisenstein,
}

impl<'a> Points<'a> {
    /// The twist's own Frobenius map is that of the curve over the same field, times the unit that gives its order.
    fn new(seed: &'a Seed, formulas: &'a Formulas, group: &Group, pi: &Eisenstein, e: Eisenstein) -> Self {
        let power = group.b.0.iter().fold(integer(1), |power, _| power.mul(pi));
        let order = BigInt::from(&group.cofactor * &seed.r);
        let mut annihilators = Eisenstein::units().into_iter().map(|unit| unit.mul(&power).plus(-1));
        let annihilator = annihilators.find(|x| x.norm() == order).expect("the group is on one of the six twists");
        Self { seed, formulas, cofactor: group.cofactor.clone().into(), annihilator, e }
    }

    fn kernel(&self, map: &Combination) -> BigInt {
        map.at(&self.e).common_norm(&self.annihilator)
    }

    fn fast_membership(&self) -> Option<Combination> {
        let test = Combination::of_seed(&self.seed.z, self.formulas.membership);
        (*self.kernel(&test).magnitude() == self.seed.r).then_some(test)
    }

    fn fast_clearing(&self) -> Option<Combination> {
        let mut map = Combination::of_seed(&self.seed.z, self.formulas.clearing);
        if map.rows.iter().all(|row| row.len() <= 1) {
            map = Combination::multiple(map.at(&self.e).0);
        } else if self.cofactor.is_even() {
            return None;
        }
        (self.kernel(&map) == self.cofactor).then_some(map)
    }

    fn shortcuts(&self, dimension: usize) -> Shortcuts {
        // On the subgroup, ω is the scalar that makes the annihilator zero.
        let (r, Eisenstein(a, b)) = (BigInt::from(self.seed.r.clone()), &self.annihilator);
        let omega = -a * b.mod_floor(&r).modinv(&r).expect("r² does not divide the number of points");
        Shortcuts {
            eigenvalue: (&self.e.0 + &self.e.1 * omega).mod_floor(&r).into_parts().1,
            dimension,
            membership: self.fast_membership().unwrap_or_else(|| Combination::multiple(r)),
            clearing: self.fast_clearing().unwrap_or_else(|| Combination::multiple(self.cofactor.clone())),
        }
    }
}

impl Endomorphisms {
    pub(super) fn derive(seed: &Seed, tower: &Tower, g1: &Group, g2: &Group) -> Self {
        let definition = seed.family.definition();
        let (p, r) = (BigInt::from(seed.p.clone()), BigInt::from(seed.r.clone()));
        let pi = Eisenstein::root(&definition.trace.at(&seed.z), &p);
        let cyclotomic = cyclotomic_polynomial(definition.k);

        // The family's test is written for one of the two automorphisms of order 3.
        let [_, _, omega, _, omega_squared, _] = Eisenstein::units();
        let [first, second] = [omega, omega_squared].map(|e| Points::new(seed, &definition.g1, g1, &pi, e));
        let on_curve = if first.fast_membership().is_some() { first } else { second }.shortcuts(2);
        let on_twist = Points::new(seed, &definition.g2, g2, &pi, pi.clone()).shortcuts(cyclotomic.len() - 1);

        // The cyclotomic subgroup is cyclic, and its Frobenius map is the power p.
        let test = Combination::of_seed(&seed.z, definition.g2.membership);
        let order = cyclotomic.iter().rfold(BigInt::zero(), |sum, &c| sum * &p + c);
        let gt_membership = if test.at(&integer(p)).0.gcd(&order) == r { test } else { Combination::multiple(r) };
        Self { beta: beta(tower, g1, &on_curve.eigenvalue), g1: on_curve, g2: on_twist, cyclotomic, gt_membership }
    }
}

/// The factor by which the multiple by `eigenvalue` changes `x`.
fn beta(tower: &Tower, g1: &Group, eigenvalue: &BigUint) -> Element {
    let image = EllipticCurve { tower, b: g1.b.clone() }.mul(&Some(g1.generator.clone()), eigenvalue);
    image.and_then(|[x, _]| tower.div(&x, &g1.generator[0])).expect("only points of order 3 have x = 0")
}

/// `x^k - 1` over the cyclotomic polynomials of the lower divisors of `k`.
fn cyclotomic_polynomial(k: usize) -> Vec<i8> {
    let mut rest = vec![0; k + 1];
    (rest[0], rest[k]) = (-1, 1);
    for divisor in (1..k).filter(|&d| k.is_multiple_of(d)).map(cyclotomic_polynomial) {
        let degree = divisor.len() - 1;
        for top in (degree..rest.len()).rev() {
            (0..degree).for_each(|i| rest[top - degree + i] -= rest[top] * divisor[i]);
        }
        rest.drain(..degree);
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::curve::{Family, from_seed};

    /// Thirteen times BN's test, which also kills any point of order 13; and a map that clears nothing.
    const FALLIBLE: Formulas = Formulas { membership: &[&[13], &[13, 13, 13, -26]], clearing: &[&[0, 1]] };

    #[test]
    fn maps_that_fail_on_a_curve_give_way_to_plain_multiples() {
        let mut verdicts = [0; 2];
        for (z, seed) in (-1500i64..1500).filter_map(|z| Some((z, Seed::new(Family::Bn, &z.into()).ok()?))) {
            let g2 = from_seed(&seed).unwrap().g2;
            let pi = Eisenstein::root(&seed.trace, &seed.p.clone().into());
            let chosen = Points::new(&seed, &FALLIBLE, &g2, &pi, pi.clone()).shortcuts(4);
            let fails = (&g2.cofactor % 13u32).is_zero();
            assert_eq!(chosen.membership == Combination::multiple(seed.r.clone().into()), fails, "z = {z}");
            assert_eq!(chosen.clearing, Combination::multiple(g2.cofactor.into()), "z = {z}");
            verdicts[usize::from(fails)] += 1;
        }
        assert!(!verdicts.contains(&0));
    }
}
