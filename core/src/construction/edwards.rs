//! From a Weierstrass curve whose order is a multiple of 4 to a complete twisted Edwards curve of that order.
//!
//! Bernstein, Birkner, Joye, Lange and Peters, "Twisted Edwards curves", ePrint 2008/013, theorems 3.2 and 5.1.

use super::cm::roots;
use crate::math::{Element, PolynomialRing, Tower};
use crate::prelude::*;

/// The curve `y² = x·(x² + quadratic·x + linear)`.
struct WithOrigin {
    quadratic: Element,
    linear: Element,
}

impl WithOrigin {
    /// The curve `y² = x³ + quadratic·x² + linear·x + …`, with a root of the right side moved to 0.
    fn at(fp: &Tower, quadratic: &Element, linear: &Element, root: &Element) -> Self {
        let moved = fp.add(&fp.times(3, root), quadratic);
        Self { linear: fp.add(&fp.mul(root, &fp.add(&moved, quadratic)), linear), quadratic: moved }
    }

    fn discriminant(&self, fp: &Tower) -> Element {
        fp.sub(&fp.square(&self.quadratic), &fp.times(4, &self.linear))
    }

    /// The same curve from its other points of order 2, if it has them.
    fn others(&self, fp: &Tower) -> Option<[Self; 2]> {
        let (root, half) = (fp.sqrt(&self.discriminant(fp))?, fp.invert(&fp.integer(2))?);
        let roots = [fp.neg(&root), root].map(|root| fp.mul(&fp.sub(&root, &self.quadratic), &half));
        Some(roots.map(|root| Self::at(fp, &self.quadratic, &self.linear, &root)))
    }

    /// The quotient by the origin, whose own origin leads back.
    fn isogenous(&self, fp: &Tower) -> Self {
        Self { quadratic: fp.neg(&fp.times(2, &self.quadratic)), linear: self.discriminant(fp) }
    }
}

/// `a` and `d` of a curve that is isogenous to `y² = x³ + ax + b`. Its `a` is -1 where that is a square, and else 1.
pub fn complete(fp: &Tower, [a, b]: &[Element; 2]) -> Option<[Element; 2]> {
    let root = roots::root(fp, linear_factors(fp, a, b))?;
    let curve = with_one_point_of_order_2(fp, WithOrigin::at(fp, &fp.integer(0), a, &root))?;
    let twice_root = fp.times(2, &fp.sqrt(&curve.linear)?);
    // Their product is the discriminant, so just one is a square.
    let [x, y] = [fp.add(&curve.quadratic, &twice_root), fp.sub(&curve.quadratic, &twice_root)];
    let ratio = if fp.is_power(&x, 2) { fp.div(&y, &x) } else { fp.div(&x, &y) }?;
    let a = fp.integer(if fp.p.bit(1) { 1 } else { -1 });
    Some([a.clone(), fp.mul(&a, &ratio)])
}

/// The part of the cubic that splits.
fn linear_factors(fp: &Tower, a: &Element, b: &Element) -> Vec<Element> {
    let ring = PolynomialRing { tower: fp, size: 1 };
    let (cubic, x) = (ring.cubic(a, b), [0, 1].map(|c| fp.integer(c)));
    ring.gcd(&cubic, &ring.sub(&roots::power_modulo(ring, &x, &fp.p, &cubic), &x))
}

/// Of three paths of 2-isogenies that never turn back, one goes straight down to the volcano's floor: Fouquet and
/// Morain, "Isogeny volcanoes and the SEA algorithm", ANTS V, 2002.
fn with_one_point_of_order_2(fp: &Tower, start: WithOrigin) -> Option<WithOrigin> {
    let Some([second, third]) = start.others(fp) else { return Some(start) };
    let mut paths = [start, second, third];
    for _ in 0..fp.p.bits() {
        for path in &mut paths {
            let next = path.isogenous(fp);
            let Some([onward, _]) = next.others(fp) else { return Some(next) };
            *path = onward;
        }
    }
    None
}
