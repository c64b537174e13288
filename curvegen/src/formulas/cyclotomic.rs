//! Squaring in the cyclotomic subgroup of a sextic extension `Fq[w] / (w⁶ - ξ)`.
//!
//! An element is `a + b·w + c·w²` over `Fq[s] / (s² - ξ)`, where `s = w³`.

use super::element::Traced;
use super::tower;
use crate::curve::Curve;
use crate::math::Element;

type Quadratic<'t> = [Traced<'t>; 2];

/// Where the powers of `w` stand in the tower's basis.
#[derive(Clone)]
pub struct SexticBasis {
    positions: [usize; 6],
    xi: Element,
}

impl SexticBasis {
    /// `None` unless the basis over the twist's field consists of the powers of the last variable.
    pub fn find(curve: &Curve) -> Option<Self> {
        let tower = &curve.tower;
        let size = tower.size(curve.twist.level);
        let w = tower.variable(tower.steps.len() - 1);
        let (mut positions, mut power) = ([0; 6], tower.integer(1).lifted(curve.k));
        for position in &mut positions {
            let basis_element = |i: usize| {
                let mut unit = tower.integer(0).lifted(curve.k);
                unit.0[i * size] = 1u32.into();
                unit
            };
            *position = (0..6).find(|&i| basis_element(i) == power)?;
            power = tower.mul(&power, &w);
        }
        let xi = Element(power.0[..size].to_vec());
        (xi.lifted(curve.k) == power).then_some(Self { positions, xi })
    }

    fn split<'t>(&self, f: Traced<'t>) -> ([Quadratic<'t>; 3], Traced<'t>) {
        let chunks = f.chunks(self.xi.0.len());
        ([0, 1, 2].map(|i| [chunks[self.positions[i]], chunks[self.positions[i + 3]]]), f.tracer.constant(&self.xi))
    }

    fn join<'t>(&self, parts: [Quadratic<'t>; 3]) -> Traced<'t> {
        let mut chunks = [parts[0][0]; 6];
        for (power, &position) in self.positions.iter().enumerate() {
            chunks[position] = parts[power % 3][power / 3];
        }
        chunks[0].tracer.join(self.xi.0.len(), &chunks)
    }

    /// `f²` by three squares in the quadratic field. Granger and Scott, ePrint 2009/565, §3.2.
    pub fn square<'t>(&self, f: Traced<'t>) -> Traced<'t> {
        let ([a, b, c], xi) = self.split(f);
        let a = thrice_with_conjugate(square(a, xi), -2, a);
        let [b, c] = square_upper(b, c, xi);
        self.join([a, b, c])
    }

    /// The `b` and `c` of `f²`, which do not depend on `a`; that is left stale. Karabina, ePrint 2010/542.
    pub fn compressed_square<'t>(&self, f: Traced<'t>) -> Traced<'t> {
        let ([stale, b, c], xi) = self.split(f);
        let [b, c] = square_upper(b, c, xi);
        self.join([stale, b, c])
    }

    /// Replaces the stale `a` by `(a - 1)·n`, and returns `n` in Fp too.
    ///
    /// In the subgroup `a·b = s·c² + b̄`, and only 1 has `b = 0`. It gives `n = 0` and `(a - 1)·n = 0`,
    /// so no case needs a branch.
    pub fn start_decompression<'t>(&self, f: Traced<'t>) -> (Traced<'t>, Traced<'t>) {
        let ([_, b, c], xi) = self.split(f);
        let [low, high] = times_s(square(c, xi), xi);
        let (conjugate, norm) = tower::adjugate(&b, xi);
        let (cofactor, n) = tower::adjugate_over_fp(norm);
        let a = tower::karatsuba(&[low.reduced(), (high - 2 * b[1]).reduced()], &conjugate, xi);
        (self.join([[a[0] * cofactor, a[1] * cofactor], b, c]), n)
    }

    /// Completes the element, given `1/n`, or anything if `n` is zero.
    pub fn finish_decompression<'t>(&self, f: Traced<'t>, inverse: Traced<'t>) -> Traced<'t> {
        let ([a, b, c], _) = self.split(f);
        self.join([[a[0] * inverse + f.tracer.integer(1), a[1] * inverse], b, c])
    }
}

fn square_upper<'t>(b: Quadratic<'t>, c: Quadratic<'t>, xi: Traced<'t>) -> [Quadratic<'t>; 2] {
    [thrice_with_conjugate(times_s(square(c, xi), xi), 2, b), thrice_with_conjugate(square(b, xi), -2, c)]
}

/// `3x + factor·ȳ`.
fn thrice_with_conjugate<'t>(x: Quadratic<'t>, factor: i64, y: Quadratic<'t>) -> Quadratic<'t> {
    [3 * x[0] + factor * y[0], 3 * x[1] - factor * y[1]]
}

fn square<'t>(x: Quadratic<'t>, xi: Traced<'t>) -> Quadratic<'t> {
    let square = tower::square(&x, xi);
    [square[0], square[1]]
}

fn times_s<'t>([low, high]: Quadratic<'t>, xi: Traced<'t>) -> Quadratic<'t> {
    [high * xi, low]
}
