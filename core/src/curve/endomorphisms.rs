//! Each group's endomorphism `e`, and the subgroup tests and cofactor clearings that hold on this very curve.
//!
//! The points that `f` sends to the identity number the norm of `gcd(f, π - 1)` in the [`Ring`]: a test must kill r
//! of them, and a clearing as many as the cofactor. Where that ring lacks some endomorphisms, a norm of r still shows
//! that the test kills only points of order r.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::families::{Formulas, Rows};
use super::geometry::Geometry;
use super::ring::Ring;
use super::{Group, Numbers, Split, equations, prime_to};
use crate::math::{Element, Order, Quadratic, Tower, cyclotomic_polynomial, evaluate, weight};
use crate::prelude::*;

/// The most parts into which the runtime splits a scalar.
const MOST_PARTS: usize = 16;
/// The widest sliding window for which it has room.
const WIDEST_WINDOW: usize = 5;

/// What one group of points gains.
#[derive(Clone, Debug)]
pub struct Shortcuts {
    /// The endomorphism takes `(x, y)` to `(x^p·factors[0], y^p·factors[1])`.
    pub factors: [Element; 2],
    /// The scalar by which it multiplies the subgroup.
    pub eigenvalue: BigUint,
    /// How many parts a scalar splits into.
    pub dimension: usize,
    /// The subgroup is what all of these send to the identity.
    pub membership: Vec<Combination>,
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
    /// The plain multiple.
    pub fn multiple(n: BigInt) -> Self {
        let doublings = n.trailing_zeros().unwrap_or(0);
        Self { doublings, multiplier: n >> doublings, rows: &[&[], &[1]] }
    }

    /// The sliding window with which the multiplier takes the fewest additions.
    pub fn window(&self) -> usize {
        let additions = |width: usize| match width {
            2 => weight(&self.multiplier),
            _ => (1 << (width - 2)) + self.multiplier.bits() as usize / (width + 1) + 1,
        };
        (2..=WIDEST_WINDOW).min_by_key(|&width| additions(width)).unwrap_or(2)
    }

    fn new(multiplier: BigInt, rows: Rows) -> Self {
        Self { doublings: 0, multiplier, rows }
    }

    /// The map as an element of the ring, where the endomorphism is `e`.
    fn at(&self, order: &Order, e: &Quadratic) -> Quadratic {
        let coefficient = |i: usize| -> BigInt {
            let column: Vec<_> = self.rows.iter().map(|row| row.get(i).copied().unwrap_or(0)).collect();
            evaluate(&column, &self.multiplier) << self.doublings
        };
        let length = self.rows.iter().map(|row| row.len()).max().unwrap_or(0);
        (0..length).rfold(Quadratic::integer(0), |sum, i| order.mul(&sum, e).plus(coefficient(i)))
    }
}

/// `multiplier - e`.
const EIGENVALUE_TEST: Rows = &[&[0, -1], &[1]];

/// The points of the curve or of the twist, with an endomorphism.
struct Points<'a> {
    numbers: &'a Numbers,
    order: &'a Order,
    formulas: &'a Formulas,
    cofactor: BigInt,
    /// `π - 1`.
    annihilator: Quadratic,
    e: Quadratic,
}

impl<'a> Points<'a> {
    fn new(ring: &'a Ring, formulas: &'a Formulas, group: &Group, annihilator: Quadratic, e: Quadratic) -> Self {
        Self {
            numbers: ring.numbers,
            order: &ring.order,
            formulas,
            cofactor: group.cofactor.clone().into(),
            annihilator,
            e,
        }
    }

    fn of_seed(&self, rows: Rows) -> Combination {
        Combination::new(self.numbers.z.clone().unwrap_or_default(), rows)
    }

    fn kernel(&self, map: &Combination) -> BigInt {
        self.order.common_norm(&map.at(self.order, &self.e), &self.annihilator)
    }

    /// The family's tests, and for the Frobenius map also its eigenvalue `t - 1`, where that is short.
    fn tests(&self, is_frobenius: bool) -> impl Iterator<Item = Combination> {
        let eigenvalue = &self.numbers.trace - 1u32;
        let is_short = is_frobenius && eigenvalue.bits() < self.numbers.r.bits();
        let by_trace = is_short.then(|| Combination::new(eigenvalue, EIGENVALUE_TEST));
        let rows = self.formulas.membership_by_third;
        let by_third =
            self.numbers.z.as_ref().filter(|_| !rows.is_empty()).map(|z| Combination::new((z - 1) / 3, rows));
        core::iter::once(self.of_seed(self.formulas.membership)).chain(by_third).chain(by_trace)
    }

    fn fast_membership(&self, is_frobenius: bool) -> Option<Combination> {
        self.tests(is_frobenius).find(|test| *self.kernel(test).magnitude() == self.numbers.r)
    }

    fn fast_clearing(&self) -> Option<Combination> {
        let mut map = self.of_seed(self.formulas.clearing);
        if map.rows.iter().all(|row| row.len() <= 1) {
            map = Combination::multiple(map.at(self.order, &self.e).0);
        } else if self.cofactor.is_even() {
            return None;
        }
        (self.kernel(&map) == self.cofactor).then_some(map)
    }

    /// Puts in the maps that hold here.
    fn speed_up(&self, plain: Shortcuts, is_frobenius: bool) -> Shortcuts {
        Shortcuts {
            membership: self.fast_membership(is_frobenius).map_or(plain.membership, |test| vec![test]),
            clearing: self.fast_clearing().unwrap_or(plain.clearing),
            ..plain
        }
    }
}

impl Shortcuts {
    /// How a scalar modulo r splits by the endomorphism.
    pub fn split(&self, r: &BigUint) -> Split {
        Split::new(&self.eigenvalue, r, self.dimension)
    }

    /// Those of a group with no endomorphism but 1.
    pub(super) fn none(tower: &Tower, r: &BigUint, group: &Group) -> Self {
        Self {
            factors: [tower.integer(1), tower.integer(1)],
            eigenvalue: 1u32.into(),
            dimension: 1,
            membership: vec![Combination::multiple(r.clone().into())],
            clearing: Combination::multiple(prime_to(r, &group.cofactor).into()),
        }
    }
}

fn ring<'a>(numbers: &'a Numbers, g1: &Group) -> Ring<'a> {
    Ring::new(numbers, equations::units(&numbers.p, g1)).expect("the curve has its trace")
}

/// The shortcuts of G1.
pub(super) fn on_curve(numbers: &Numbers, tower: &Tower, g1: &Group) -> Shortcuts {
    let (ring, plain) = (ring(numbers, g1), Shortcuts::none(tower, &numbers.r, g1));
    // For k = 1, an automorphism need not be a multiple on all points of order r.
    if ring.units == 2 || numbers.k == Some(1) {
        return plain;
    }
    // The family's test is written for one of the two automorphisms of order 3 or 4.
    let formulas = numbers.family.map_or(&Formulas::NONE, |family| &family.definition().g1);
    let [first, second] = if ring.units == 6 { [2, 4] } else { [1, 3] }
        .map(|i| Points::new(&ring, formulas, g1, ring.pi.plus(-1), ring.order.pow(&Order::generator(), i)));
    let chosen = if first.fast_membership(false).is_some() { first } else { second };
    chosen.speed_up(automorphism(tower, g1, &chosen, plain), false)
}

/// The shortcuts of G2, and Gt's test of membership. `images` are those of the tower's Frobenius map.
pub(super) fn by_frobenius(numbers: &Numbers, geometry: &Geometry, images: &[Element]) -> (Shortcuts, Combination) {
    let Geometry { tower, embedding, g1, g2 } = geometry;
    let (p, r, k) = (BigInt::from(numbers.p.clone()), BigInt::from(numbers.r.clone()), tower.degree());
    let (ring, cyclotomic, degree) = (ring(numbers, g1), cyclotomic_polynomial(k), k / g2.size());
    let formulas = numbers.family.map_or(&Formulas::NONE, |family| &family.definition().g2);
    let on_twist = ring
        .twist_annihilator(degree)
        .map(|annihilator| Points::new(&ring, formulas, g2, annihilator, ring.pi.clone()));
    let mut of_frobenius = Shortcuts::none(tower, &numbers.r, g2);
    if !embedding.is_symmetric && k > 1 {
        let ratio = |c: &Element| tower.div(&tower.frobenius(images, c, 1), c)?.lowered(g2.size());
        of_frobenius = Shortcuts {
            factors: embedding.factors.each_ref().map(|c| ratio(c).expect("the twist's degree divides p - 1")),
            eigenvalue: &numbers.p % &numbers.r,
            dimension: MOST_PARTS.min(cyclotomic.len() - 1),
            ..of_frobenius
        };
        if let Some(on_twist) = on_twist.as_ref().filter(|_| degree > 1) {
            of_frobenius = on_twist.speed_up(of_frobenius, true);
        } else {
            // The curve over the whole tower has G1 too, which `e - 1` removes.
            of_frobenius.membership.push(Combination::new(p.mod_floor(&r), EIGENVALUE_TEST));
            of_frobenius.clearing.rows = &[&[], &[-1, 1]];
        }
    }

    // The cyclotomic subgroup is cyclic, and its Frobenius map is the power p.
    let size = evaluate(&cyclotomic, &p);
    let kills_just_gt = |test: &Combination| test.at(&ring.order, &Quadratic::integer(p.clone())).0.gcd(&size) == r;
    let fast = on_twist.and_then(|points| points.tests(true).find(kills_just_gt));
    (of_frobenius, fast.unwrap_or_else(|| Combination::multiple(r)))
}

/// G1's split by the automorphism of `points`.
fn automorphism(tower: &Tower, g1: &Group, points: &Points, plain: Shortcuts) -> Shortcuts {
    // On the subgroup, θ is the scalar that makes the annihilator zero.
    let (r, Quadratic(a, b)) = (BigInt::from(points.numbers.r.clone()), &points.annihilator);
    let theta = -a * b.mod_floor(&r).modinv(&r).expect("r² does not divide the number of points");
    let eigenvalue = (&points.e.0 + &points.e.1 * theta).mod_floor(&r).into_parts().1;
    let image = g1.curve(tower).mul(&Some(g1.generator.clone()), &eigenvalue);
    let factor = |i: usize| tower.div(&image.as_ref()?[i], &g1.generator[i]);
    let factors = [0, 1].map(|i| factor(i).expect("only points of order 2 or 3 have a coordinate of 0"));
    Shortcuts { factors, eigenvalue, dimension: 2, ..plain }
}

#[cfg(test)]
mod tests {
    use num_traits::Zero;

    use super::*;
    use crate::curve::{Family, from_numbers};

    /// Thirteen times BN's test, which also kills any point of order 13; and a map that clears nothing.
    const FALLIBLE: Formulas =
        Formulas { membership: &[&[13], &[13, 13, 13, -26]], clearing: &[&[0, 1]], ..Formulas::NONE };

    #[test]
    fn maps_that_fail_on_a_curve_give_way_to_plain_multiples() {
        let mut verdicts = [0; 2];
        for numbers in (-1500i64..1500).filter_map(|z| Numbers::at_seed(Family::Bn, &z.into()).ok()) {
            let (curve, ring) = (from_numbers(&numbers).unwrap(), Ring::new(&numbers, 6).unwrap());
            let (cofactor, annihilator) = (BigInt::from(curve.g2.cofactor.clone()), ring.twist_annihilator(6).unwrap());
            let (order, e, fails) = (&ring.order, ring.pi.clone(), (&cofactor % 13u32).is_zero());
            let points = Points { numbers: &numbers, order, formulas: &FALLIBLE, cofactor, annihilator, e };
            let plain = Shortcuts::none(&curve.tower, &numbers.r, &curve.g2);
            let chosen = points.speed_up(plain.clone(), false);
            assert_eq!(chosen.membership == plain.membership, fails, "z = {:?}", numbers.z);
            assert_eq!(chosen.clearing, plain.clearing, "z = {:?}", numbers.z);
            verdicts[usize::from(fails)] += 1;
        }
        assert!(!verdicts.contains(&0));
    }
}
