//! Squaring in the cyclotomic subgroup.
//!
//! In a sextic extension `Fq[w] / (w⁶ - ξ)`, an element is `a + b·w + c·w²` over `Fq[s] / (s² - ξ)`, where `s = w³`.

use super::element::Traced;
use super::tower;
use crate::math::{Element, Tower};

type Quadratic<'t> = [Traced<'t>; 2];

/// `f²` in any tower. Over a top step `w² - ξ` it takes two squares, as `a² - ξ·b² = 1`: Stam and Lenstra, CHES 2002.
pub fn unitary_square(f: Traced<'_>) -> Traced<'_> {
    let Some(parts) = (f.size() > 1).then(|| f.parts()) else { return f.square() };
    let (&[a, b], &[xi]) = (&parts.coefficients[..], &parts.modulus[..]) else { return f.square() };
    let (bb, one) = (b.square(), f.tracer.integer(1));
    if a.size() == 1 {
        return parts.join(&[2 * a.square() - one, 2 * (a * b)]);
    }
    let aa = bb * xi + one;
    parts.join(&[2 * aa - one, (a + b).square() - aa - bb])
}

/// Where the powers of `w` stand in the tower's basis, and with which sign.
#[derive(Clone)]
pub struct SexticBasis {
    positions: [(usize, i64); 6],
    xi: Element,
}

impl SexticBasis {
    /// `None` unless the basis over a level of index 6 consists of the powers of the last variable, up to sign.
    pub fn find(tower: &Tower) -> Option<Self> {
        let k = tower.degree();
        let size = Some(k / 6).filter(|&size| size * 6 == k && tower.has_level(size))?;
        let w = tower.variable(tower.steps.len() - 1);
        let (mut positions, mut power) = ([(0, 1); 6], tower.basis(0, k));
        for position in &mut positions {
            let mut candidates = (0..6).flat_map(|i| [(i, 1), (i, -1)]);
            *position =
                candidates.find(|&(i, sign)| tower.mul(&tower.basis(i * size, k), &tower.integer(sign)) == power)?;
            power = tower.mul(&power, &w);
        }
        Some(Self { positions, xi: power.lowered(size)? })
    }

    fn split<'t>(&self, f: Traced<'t>) -> ([Quadratic<'t>; 3], Traced<'t>) {
        let chunks = f.chunks(self.xi.0.len());
        let powers = self.positions.map(|(position, sign)| sign * chunks[position]);
        ([0, 1, 2].map(|i| [powers[i], powers[i + 3]]), f.tracer.constant(&self.xi))
    }

    fn join<'t>(&self, parts: [Quadratic<'t>; 3]) -> Traced<'t> {
        let mut chunks = [parts[0][0]; 6];
        for (power, &(position, sign)) in self.positions.iter().enumerate() {
            chunks[position] = sign * parts[power % 3][power / 3];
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
        let a = tower::karatsuba(&[low.reduced(), (high - 2 * b[1]).reduced()], &conjugate, &[xi]);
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
    let square = tower::square(&x, &[xi]);
    [square[0], square[1]]
}

fn times_s<'t>([low, high]: Quadratic<'t>, xi: Traced<'t>) -> Quadratic<'t> {
    [high * xi, low]
}
