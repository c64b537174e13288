//! The lines of a Miller loop on a sextic twist.

use super::element::Traced;
use super::point::{self, Fraction, Point};
use crate::curve::{Curve, TwistKind};

/// The coefficients of `1`, `x` and `y`, up to a common factor that the final exponent removes.
pub type Line<'t> = [Traced<'t>; 3];

/// `2T` and the tangent at `T`. Costello, Lange and Naehrig, ePrint 2009/615, §5.
pub fn tangent<'t>(t: Point<'t>, b: Fraction<'t>) -> (Point<'t>, Line<'t>) {
    let doubling = point::double(t, b, true);
    (doubling.point, [doubling.constant, 3 * (t[0].square() * b.denominator), -doubling.twice_yz])
}

/// `T + Q` and the line through them. Aranha, Karabina, Longa, Gebotys and López, ePrint 2010/526, §4.
pub fn chord<'t>([x, y, z]: Point<'t>, [qx, qy]: [Traced<'t>; 2]) -> (Point<'t>, Line<'t>) {
    let (theta, lambda) = ((y - qy * z).reduced(), (x - qx * z).reduced());
    let d = lambda.square();
    let (e, g) = (lambda * d, x * d);
    let h = e + z * theta.square() - 2 * g;
    let sum = [lambda * h, theta * (g.reduced() - h.reduced()) - y * e, z * e];
    (sum, [theta * qx - lambda * qy, -theta, lambda])
}

/// The line's value at `P`, carried to the twist, as a sparse element of the target field.
pub fn evaluate<'t>(curve: &Curve, [constant, by_x, by_y]: Line<'t>, [px, py]: [Traced<'t>; 2]) -> Traced<'t> {
    // A D-type twist divides by powers of ω; the factor ω³ that clears them lies in a proper subfield.
    let exponents: [u32; 3] = match curve.twist.kind {
        TwistKind::M => [0, 2, 3],
        TwistKind::D => [3, 1, 0],
    };
    let omega = |i: usize| px.tracer.constant(&curve.tower.pow(&curve.twist.omega, &exponents[i].into()));
    (omega(0) * constant + omega(1) * (by_x * px) + omega(2) * (by_y * py)).reduced()
}
