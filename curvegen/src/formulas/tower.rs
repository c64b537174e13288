//! Arithmetic in `K[x] / (x^d - ξ)`, on lists of `d` coefficients in `K`.
//!
//! The methods are those surveyed by Devegili, Ó hÉigeartaigh, Scott and Dahab, ePrint 2006/471.

use super::element::Traced;
use crate::math::Element;

/// The sum of `term(i, j)·x^(i+j)` over `i ≤ j < degree`, modulo `x^degree - ξ`.
fn collect<'t>(degree: usize, xi: Traced<'t>, term: impl Fn(usize, usize) -> Traced<'t>) -> Vec<Traced<'t>> {
    let column = |k: usize| {
        let pairs = (0..=k / 2).filter(|i| k - i < degree);
        pairs.fold(xi.tracer.integer(0), |sum, i| sum + term(i, k - i))
    };
    (0..degree).map(|k| column(k) + column(k + degree) * xi).collect()
}

/// `d²` products, but no sums before them: for constants that multiply by additions.
pub fn schoolbook<'t>(a: &[Traced<'t>], b: &[Traced<'t>], xi: Traced<'t>) -> Vec<Traced<'t>> {
    collect(a.len(), xi, |i, j| if i == j { a[i] * b[i] } else { a[i] * b[j] + a[j] * b[i] })
}

/// `d(d + 1)/2` products by Karatsuba's method, and fewer where coefficients are zero.
pub fn karatsuba<'t>(a: &[Traced<'t>], b: &[Traced<'t>], xi: Traced<'t>) -> Vec<Traced<'t>> {
    let v: Vec<_> = a.iter().zip(b).map(|(&x, &y)| x * y).collect();
    collect(a.len(), xi, |i, j| {
        if i == j {
            v[i]
        } else if [a[i], a[j], b[i], b[j]].iter().any(|x| x.is_zero()) {
            a[i] * b[j] + a[j] * b[i]
        } else {
            (a[i] + a[j]) * (b[i] + b[j]) - v[i] - v[j]
        }
    })
}

/// The square of reduced coefficients, by the method that the strategy names.
pub fn square<'t>(a: &[Traced<'t>], xi: Traced<'t>) -> Vec<Traced<'t>> {
    let strategy = xi.tracer.strategy;
    match *a {
        [x, y] if xi.is(-1) => vec![(x + y) * (x - y), (2 * x) * y],
        // In Fp a square costs as much as a product, so two products beat three squares.
        [x, y] if xi.is_small() && (strategy.complex_squares || x.size() == 1) => {
            let xy = x * y;
            vec![(x + y) * (x + y * xi) - xy * (xi + xi.tracer.integer(1)), 2 * xy]
        }
        // Chung and Hasan's SQR2: three squares and two products.
        [x, y, z] if strategy.chung_hasan_squares => {
            let twice_y = 2 * y;
            let (s0, s1, s2, s3, s4) = (x.square(), twice_y * x, (x - y + z).square(), twice_y * z, z.square());
            vec![s0 + s3 * xi, s1 + s4 * xi, s1 + s2 + s3 - s0 - s4]
        }
        _ => {
            let v: Vec<_> = a.iter().map(|x| x.square()).collect();
            collect(a.len(), xi, |i, j| if i == j { v[i] } else { (a[i] + a[j]).square() - v[i] - v[j] })
        }
    }
}

/// `(b, n)` with `a·b = n`, the norm of `a` in `K`.
pub fn adjugate<'t>(a: &[Traced<'t>], xi: Traced<'t>) -> (Vec<Traced<'t>>, Traced<'t>) {
    match *a {
        [x, y] => (vec![x, -y], x.square() - y.square() * xi),
        [x, y, z] => {
            let b = [x.square() - y * z * xi, z.square() * xi - x * y, y.square() - x * z].map(Traced::reduced);
            (b.to_vec(), x * b[0] + (z * b[1] + y * b[2]) * xi)
        }
        _ => unreachable!("a tower's steps have degree 2 or 3"),
    }
}

/// `(b, n)` with `a·b = n`, the norm of `a` in Fp.
pub fn adjugate_over_fp(a: Traced<'_>) -> (Traced<'_>, Traced<'_>) {
    if a.size() == 1 {
        return (a.tracer.integer(1), a);
    }
    let (parts, xi) = a.reduced().parts();
    let (b, norm) = adjugate(&parts, xi);
    let (below, norm) = adjugate_over_fp(norm);
    (a.tracer.join(xi.size(), &b) * below, norm)
}

/// Applies an Fp-linear map, given by the images of the basis, that keeps `a` in its level.
pub fn linear_map<'t>(a: Traced<'t>, images: &[Element]) -> Traced<'t> {
    let image = |i: usize| a.tracer.constant(&Element(images[i].0[..a.size()].to_vec()));
    a.chunks(1).into_iter().enumerate().fold(a.tracer.integer(0), |sum, (i, x)| sum + image(i) * x)
}
