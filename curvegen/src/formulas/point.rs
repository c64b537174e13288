//! The complete group law of `y² = x³ + b` in projective coordinates.
//!
//! Renes, Costello and Batina, ePrint 2015/1060, §3.2, with sums of products reduced once.

use super::element::Traced;

pub type Point<'t> = [Traced<'t>; 3];

/// `b = numerator/denominator`, where a fraction of small constants spares a product.
#[derive(Clone, Copy)]
pub struct Fraction<'t> {
    pub numerator: Traced<'t>,
    pub denominator: Traced<'t>,
}

/// A doubled point, with the values that its tangent shares, each times the denominator of `b`.
pub struct Doubling<'t> {
    pub point: Point<'t>,
    /// `3b·Z² - Y²`.
    pub constant: Traced<'t>,
    /// `2YZ`.
    pub twice_yz: Traced<'t>,
}

/// `2xy`: from the squares above Fp, where they are cheaper than products.
fn twice_product<'t>(x: Traced<'t>, y: Traced<'t>, squares_are_needed: bool) -> Traced<'t> {
    if squares_are_needed && x.size() > 1 && !y.is_small() {
        (x + y).square() - x.square() - y.square()
    } else {
        (2 * x) * y
    }
}

/// `2P`, in the arrangement of Costello, Lange and Naehrig, ePrint 2009/615, §5.
pub fn double<'t>([x, y, z]: Point<'t>, b: Fraction<'t>, for_tangent: bool) -> Doubling<'t> {
    let twice_xy = (twice_product(x, y, for_tangent) * b.denominator).reduced();
    let twice_yz = (twice_product(y, z, true) * b.denominator).reduced();
    let yy = (y.square() * b.denominator).reduced();
    let e = (3 * (z.square() * b.numerator)).reduced();
    let point = [twice_xy * (yy - 3 * e), (yy + 3 * e).square() - 12 * e.square(), (4 * yy) * twice_yz];
    Doubling { point, constant: e - yy, twice_yz }
}

/// `P + Q`: twelve products, or eleven if `Z₂ = 1`.
pub fn add<'t>(p: Point<'t>, q: Point<'t>, b: Traced<'t>) -> Point<'t> {
    let v = [0, 1, 2].map(|i| p[i] * q[i]);
    let cross = |i: usize, j: usize| {
        if q[j].is_small() { p[i] * q[j] + p[j] * q[i] } else { (p[i] + p[j]) * (q[i] + q[j]) - v[i] - v[j] }
    };
    let (xy, yz, xz) = (cross(0, 1).reduced(), cross(1, 2).reduced(), (3 * (cross(0, 2) * b)).reduced());
    let (xx, zz) = ((3 * v[0]).reduced(), 3 * (v[2] * b));
    let (sum, difference) = ((v[1] + zz).reduced(), (v[1] - zz).reduced());
    [xy * difference - yz * xz, sum * difference + xx * xz, yz * sum + xx * xy]
}

/// Many affine sums share one inversion by Montgomery's trick. On the way up, a sum joins its denominator
/// to the running product, and keeps its numerator times the product so far. Returns both.
pub fn start_affine_sum<'t>(product: Traced<'t>, p: [Traced<'t>; 2], q: [Traced<'t>; 2]) -> [Traced<'t>; 2] {
    [product * (q[0] - p[0]), product * (q[1] - p[1])]
}

/// On the way down, the inverse of the running product completes the slope. Returns the inverse of the
/// product before this sum, and the sum's coordinates.
pub fn finish_affine_sum<'t>(
    inverse: Traced<'t>,
    slope: Traced<'t>,
    p: [Traced<'t>; 2],
    q: [Traced<'t>; 2],
) -> [Traced<'t>; 3] {
    let (slope, earlier) = (slope * inverse, inverse * (q[0] - p[0]));
    let (slope, earlier) = (slope.reduced(), earlier.reduced());
    let x = (slope.square() - (p[0] + q[0])).reduced();
    [earlier, x, slope * (p[0] - x) - p[1]]
}
