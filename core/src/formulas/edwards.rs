//! The group law of `ax² + y² = 1 + dx²y²` in projective coordinates.
//!
//! Bernstein, Birkner, Joye, Lange and Peters, ePrint 2008/013, §6. It is complete if a is a square and d is not, and on
//! any curve for points of odd order. Where it fails, it gives zeros.

use super::catalogue::{Catalogue, array, with_z};
use super::element::Traced;
use super::point::{Point, is_small};
use super::{GroupName, Parameter, Routine};
use crate::curve::EdwardsCurve;

/// A product that goes into sums. Where products cost little, so do their sums, and one reduction serves each.
fn term(x: Traced<'_>) -> Traced<'_> {
    if x.tracer.strategy.schoolbook > 0 { x } else { x.reduced() }
}

/// Three factors of `2P`, given `aX²`: it is `(2XY·j : f·k : f·j)`.
fn factors_of_double<'t>([_, y, z]: Point<'t>, axx: Traced<'t>) -> [Traced<'t>; 3] {
    let [axx, yy, zz] = [axx, y.square(), z.square()].map(term);
    [axx + yy, axx + yy - 2 * zz, axx - yy].map(Traced::reduced)
}

fn double<'t>(p @ [x, y, _]: Point<'t>, a: Traced<'t>) -> Point<'t> {
    let (twice_xy, [f, j, k]) = (((2 * x) * y).reduced(), factors_of_double(p, a * term(x.square())));
    [twice_xy * j, f * k, f * j]
}

/// With `aX` for a fourth coordinate, no product waits for one by a large a.
fn double_extended<'t>([x, y, z, ax]: [Traced<'t>; 4]) -> [Traced<'t>; 4] {
    let [twice_xy, twice_axy] = [x, ax].map(|x| (2 * (x * y)).reduced());
    let [f, j, k] = factors_of_double([x, y, z], x * ax);
    [twice_xy * j, f * k, f * j, twice_axy * j]
}

fn add<'t>([x1, y1, z1]: Point<'t>, [x2, y2, z2]: Point<'t>, [a, d]: [Traced<'t>; 2]) -> Point<'t> {
    let [xx, yy, zz] = [x1 * x2, y1 * y2, z1 * z2].map(Traced::reduced);
    let cross =
        if x1.tracer.strategy.schoolbook > 0 { x1 * y2 + y1 * x2 } else { ((x1 + y1) * (x2 + y2)).reduced() - xx - yy };
    let [for_x, for_y] = [zz * cross.reduced(), zz * (yy - term(a * xx)).reduced()].map(Traced::reduced);
    let (square, e) = (term(zz.square()), term((d * xx).reduced() * yy));
    let [f, g] = [square - e, square + e].map(Traced::reduced);
    [for_x * f, for_y * g, f * g]
}

/// `(cx(b² - y²)/y, b(y² + b)/(y² - b))`, where `b² = 1 - 2b`. In this form it is right for the identity too.
fn endomorphism<'t>([x, y, z]: Point<'t>, [b, c]: [Traced<'t>; 2]) -> Point<'t> {
    let [yy, zz, cx] = [y.square(), z.square(), c * x].map(Traced::reduced);
    let [byy, bzz, w] = [b * yy, b * zz, y * zz].map(Traced::reduced);
    let (bbzz, h) = (zz - 2 * bzz, yy - bzz);
    [(cx * (bbzz - yy)).reduced() * h, (byy + bbzz) * w, h * w]
}

impl<'c> Catalogue<'c> {
    pub(super) fn edwards_law(&mut self, curve: &'c EdwardsCurve) {
        let (name, p) = (GroupName::G1, Parameter::new("p", 1, 3).written());
        self.add(Routine::Double(name), "`p = 2p`.", &[p], move |x| {
            double(array(x), x[0].tracer.constant(&curve.a)).to_vec()
        });
        self.add(Routine::Add(name), "`p = p + q`.", &[p, Parameter::new("q", 1, 3)], move |x| {
            add(array(x), array(&x[3..]), [&curve.a, &curve.d].map(|c| x[0].tracer.constant(c))).to_vec()
        });
        self.add(Routine::AddAffine(name), "`p = p + q`.", &[p, Parameter::new("q", 1, 2)], move |x| {
            add(array(x), with_z(&x[3..]), [&curve.a, &curve.d].map(|c| x[0].tracer.constant(c))).to_vec()
        });
        self.add(Routine::Endomorphism(name), "Applies the group's endomorphism.", &[p], move |x| {
            let Some(constants) = &curve.endomorphism else { return x.to_vec() };
            endomorphism(array(x), constants.each_ref().map(|c| x[0].tracer.constant(c))).to_vec()
        });
        if is_small(&curve.tower, &curve.a) {
            return;
        }
        let ax = Parameter::new("ax", 1, 1).written();
        self.add(
            Routine::Extend(name),
            "Sets `ax` to a times the X of `p`.",
            &[Parameter::new("p", 1, 3), ax],
            move |x| vec![x[0] * x[0].tracer.constant(&curve.a)],
        );
        self.add(Routine::DoubleExtended(name), "`p = 2p`, and keeps `ax` so.", &[p, ax], |x| {
            double_extended(array(x)).to_vec()
        });
    }
}
