//! The reduced Tate pairing under the distortion map `(x, y) ↦ (-x, iy)`.

use alloc::vec::Vec;
use core::fmt;

use subtle::Choice;

use super::field::{Fq, complex_product, complex_square, with_room};
use super::group::{Group, Shared};
use super::{Error, G1, Gt};
use crate::modular::words::{Buffer, bits_at, length_vartime};

/// `(X, Y, Z)` stands for `(X/Z, Y/Z²)`, and the identity has `Z = 0`.
type Point<'a, const N: usize> = [Fq<'a, N>; 3];

/// `(u, v, w)` has the value `ux + v + wy·i` at the image of `(x, y)`. The final power removes any factor in Fq, and so
/// every vertical line.
type Line<'a, const N: usize> = [Fq<'a, N>; 3];

/// Costello, Lange and Naehrig, "Faster pairing computations on curves with high-degree twists", ePrint 2009/615, §4.
fn tangent<'a, const N: usize>(&[x, y, z]: &Point<'a, N>) -> (Point<'a, N>, Line<'a, N>) {
    let (xx, zz, twice_y) = (x.square(), z.square(), y.double());
    let (sum, difference) = (xx + zz, xx - zz);
    let x3 = difference.square();
    let y3 = (sum.square().double() - x3) * (difference * twice_y);
    ([x3, y3, twice_y.square()], [(xx.double() + sum) * z, x * difference, twice_y * z])
}

/// The chord of slope `rise/run`. It is right unless the points are equal or the first is the identity, and also
/// returns whether they are equal.
fn chord<'a, const N: usize>(
    &[x, y, z]: &Point<'a, N>,
    &[px, py, _]: &Point<'a, N>,
) -> (Point<'a, N>, Line<'a, N>, Choice) {
    let scaled = px * z;
    let (gap, rise) = (scaled - x, py * z.square() - y);
    let run = gap * z;
    let z3 = run.square();
    let x3 = rise.square() - gap * run * (x + scaled);
    let y3 = rise * run * (px * z3 - x3) - py * z3.square();
    ([x3, y3, z3], [rise, rise * px - run * py, run], gap.is_zero() & rise.is_zero())
}

/// A line for each of the group's steps. In a group of composite order, a point can meet itself or the identity.
fn lines<'a, const N: usize>(group: &'a Group, point: &[u64]) -> impl Iterator<Item = Line<'a, N>> + use<'a, N> {
    let ([x, y], zero, one) = (Fq::load(&group.fq, point), Fq::zero(&group.fq), Fq::one(&group.fq));
    let addends = [y, -y].map(|y| ([x, y, one], tangent(&[x, y, one])));
    let mut moving = addends[0].0;
    group.steps.iter().map(move |&digit| {
        let line;
        (moving, line) = if digit == 0 {
            tangent(&moving)
        } else {
            let (addend, (doubled, at_addend)) = &addends[usize::from(digit < 0)];
            let ((sum, line, is_equal), is_identity) = (chord(&moving, addend), moving[2].is_zero());
            (
                Fq::select(&Fq::select(&sum, is_equal, doubled), is_identity, addend),
                Fq::select(&Fq::select(&line, is_equal, at_addend), is_identity, &[zero, one, zero]),
            )
        };
        line
    })
}

/// The product of the pairings. Each term has the lines of a point, whether that is the identity, and a second point.
fn product<'a, const N: usize>(
    group: &'a Shared,
    terms: impl Iterator<Item = (impl Iterator<Item = Line<'a, N>>, Choice, &'a G1)>,
) -> Gt {
    let one = [Fq::one(&group.fq), Fq::zero(&group.fq)];
    let terms = terms.map(|(lines, is_identity, q)| (lines, is_identity | q.is_identity(), q.parts::<N>()));
    let (mut terms, mut f) = (Vec::from_iter(terms), one);
    for &digit in &group.steps {
        if digit == 0 {
            f = complex_square(&f);
        }
        for (lines, is_skipped, [x, y]) in &mut terms {
            if let Some([u, v, w]) = lines.next() {
                f = complex_product(&f, &Fq::select(&[u * *x + v, w * *y], *is_skipped, &one));
            }
        }
    }
    Gt::new(group, Fq::stored(&final_power(&f, &group.cofactor)))
}

/// `f^((q - 1)·h)`. The first power is `x + yi`, the square of f's conjugate over its norm. The real parts of its powers
/// form a Lucas sequence: Scott and Barreto, "Compressed Pairings", ePrint 2004/032, §3.
fn final_power<'a, const N: usize>(&[a, b]: &[Fq<'a, N>; 2], h: &[u64]) -> [Fq<'a, N>; 2] {
    let (one, aa, bb, twice_ab) = (Fq::one(a.field), a.square(), b.square(), (a * b).double());
    // If y is zero, so is what it would divide.
    let (norm, divisor) = (aa + bb, twice_ab.or_if(twice_ab.is_zero(), &one));
    let inverse = (norm * divisor).invert();
    let trace = ((aa - bb) * divisor * inverse).double();

    let two = one.double();
    let (mut this, mut next) = (two, trace);
    for bit in (0..length_vartime(h)).rev() {
        let between = this * next - trace;
        (this, next) =
            if bits_at(h, bit, 1) == 1 { (between, next.square() - two) } else { (this.square() - two, between) };
    }
    // The imaginary part is (trace·this - 2·next)/4y, where y = -2ab/norm.
    [this.half(), ((next.double() - trace * this) * norm.square() * inverse).half().half()]
}

pub(super) fn multi_pairing(group: &Shared, pairs: &[(&G1, &G1)]) -> Result<Gt, Error> {
    pairs.iter().try_for_each(|(p, q)| group.admit(&p.group).and(group.admit(&q.group)))?;
    Ok(with_room!(group.fq, N => {
        product::<N>(group, pairs.iter().map(|&(p, q)| (lines(group, &p.words), p.is_identity(), q)))
    }))
}

pub(super) fn multi_pairing_prepared(group: &Shared, pairs: &[(&G1Prepared, &G1)]) -> Result<Gt, Error> {
    pairs.iter().try_for_each(|(p, q)| group.admit(&p.group).and(group.admit(&q.group)))?;
    Ok(with_room!(group.fq, N => {
        product::<N>(group, pairs.iter().map(|&(p, q)| {
            (p.lines.chunks(3 * group.fq.words()).map(|line| Fq::load(&group.fq, line)), p.is_identity, q)
        }))
    }))
}

/// A point with the lines of its Miller loop, for many pairings.
#[derive(Clone)]
pub struct G1Prepared {
    group: Shared,
    lines: Buffer,
    is_identity: Choice,
}

impl G1Prepared {
    /// The pairing of this point with `q`.
    ///
    /// # Errors
    ///
    /// If they belong to different groups.
    pub fn pairing(&self, q: &G1) -> Result<Gt, Error> {
        multi_pairing_prepared(&self.group, &[(self, q)])
    }
}

impl From<&G1> for G1Prepared {
    fn from(point: &G1) -> Self {
        let (group, stride) = (&point.group, 3 * point.group.fq.words());
        let mut stored = Buffer::zeros(stride * group.steps.len());
        with_room!(group.fq, N => {
            lines::<N>(group, &point.words).zip(stored.chunks_mut(stride)).for_each(|(line, to)| Fq::store(&line, to));
        });
        Self { group: group.clone(), lines: stored, is_identity: point.is_identity() }
    }
}

impl fmt::Debug for G1Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("G1Prepared").finish_non_exhaustive()
    }
}
