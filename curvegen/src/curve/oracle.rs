//! A curve's groups and pairing in plain big-integer arithmetic, against which generated code is tested.

use super::Curve;
use crate::math::{Element, EllipticCurve, Point, optimal_ate};

impl Curve {
    /// The curve over Fp.
    pub fn g1_curve(&self) -> EllipticCurve<'_> {
        EllipticCurve { tower: &self.tower, b: self.g1.b.clone() }
    }

    /// The twist.
    pub fn g2_curve(&self) -> EllipticCurve<'_> {
        EllipticCurve { tower: &self.tower, b: self.g2.b.clone() }
    }

    /// The image on the curve of a point of the twist.
    pub fn untwist(&self, point: &Point) -> Point {
        let f = &self.tower;
        let omega = self.twist.kind.oriented(f, &self.twist.omega);
        let squared = f.square(&omega);
        point.as_ref().map(|[x, y]| [f.mul(x, &squared), f.mul(y, &f.mul(&squared, &omega))])
    }
}

/// The pairing of `p` in G1 and `q` in G2, on the twist, by its definition and raised to the declared power.
///
/// # Panics
///
/// May panic if the points lie outside those groups.
pub fn textbook_pairing(curve: &Curve, p: &Point, q: &Point) -> Element {
    let exact = optimal_ate(&curve.g1_curve(), &curve.fr.modulus, &curve.ate_relation, p, &curve.untwist(q));
    curve.tower.pow_signed(&exact, &curve.final_power).expect("a pairing is not zero")
}
