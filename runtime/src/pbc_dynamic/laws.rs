//! The laws of G1 and Gt as chains of products, which gives both the windows and combs of the modular powers.

use alloc::vec::Vec;

use subtle::Choice;

use super::field::{Fq, complex_product, with_room};
use crate::modular::montgomery::Montgomery;
use crate::modular::power::{Chain, Term, product_of_powers};
use crate::modular::words::Buffer;

/// A group whose elements are stored as two residues.
#[derive(Clone, Copy)]
pub enum Kind {
    /// The points of `y² = x³ + x`, as `(x, y)`. The identity is `(0, 0)`, which has order 2 and so is not in G1.
    Points,
    /// The elements `a + bi` of norm 1.
    Circle,
}

/// Its values are projective points, or elements as they are stored.
pub(super) struct Law<'a> {
    pub(super) kind: Kind,
    pub(super) field: &'a Montgomery,
}

impl Law<'_> {
    pub(super) fn enter(&self, element: &[u64]) -> Buffer {
        let [x, y]: [Fq; 2] = Fq::load(self.field, element);
        let (zero, one) = (Fq::zero(self.field), Fq::one(self.field));
        match self.kind {
            Kind::Points => Fq::stored(&Fq::select(&[x, y, one], y.is_zero(), &[zero, one, zero])),
            Kind::Circle => Fq::stored(&[x, y]),
        }
    }

    pub(super) fn leave(&self, value: Buffer) -> Buffer {
        let Kind::Points = self.kind else { return value };
        let [x, y, z]: [Fq; 3] = Fq::load(self.field, &value);
        let inverse = z.invert();
        Fq::stored(&[x * inverse, y * inverse])
    }

    /// It is false of `(0, 0, 0)`, which is what a sum gives for points that differ by one of order 2.
    pub(super) fn is_identity(&self, value: &[u64]) -> Choice {
        match self.kind {
            Kind::Points => {
                let [_, y, z]: [Fq; 3] = Fq::load(self.field, value);
                z.is_zero() & !y.is_zero()
            }
            Kind::Circle => crate::modular::words::equal(value, &self.one()),
        }
    }

    /// The sum of the multiples of values, by integers of so many bits.
    pub(super) fn combine<'t>(&mut self, terms: impl IntoIterator<Item = (Buffer, &'t [u64], usize)>) -> Buffer {
        let terms = terms.into_iter().map(|(base, integer, bits)| Term { base, exponent: integer, bits });
        product_of_powers(self, &Vec::from_iter(terms), self.field.words())
    }
}

impl Chain for Law<'_> {
    fn one(&self) -> Buffer {
        let (zero, one): (Fq, Fq) = (Fq::zero(self.field), Fq::one(self.field));
        match self.kind {
            Kind::Points => Fq::stored(&[zero, one, zero]),
            Kind::Circle => Fq::stored(&[one, zero]),
        }
    }

    fn multiply(&mut self, r: &mut [u64], b: Option<&[u64]>) {
        let field = self.field;
        with_room!(field, N => match (self.kind, b) {
            (Kind::Points, Some(b)) => Fq::<N>::store(&sum(&Fq::load(field, r), &Fq::load(field, b)), r),
            (Kind::Points, None) => Fq::<N>::store(&double(&Fq::load(field, r)), r),
            (Kind::Circle, Some(b)) => Fq::<N>::store(&complex_product(&Fq::load(field, r), &Fq::load(field, b)), r),
            (Kind::Circle, None) => Fq::<N>::store(&unitary_square(&Fq::load(field, r)), r),
        });
    }
}

fn sum<'a, const N: usize>(&[x1, y1, z1]: &[Fq<'a, N>; 3], &[x2, y2, z2]: &[Fq<'a, N>; 3]) -> [Fq<'a, N>; 3] {
    let (xx, yy, zz) = (x1 * x2, y1 * y2, z1 * z2);
    let xy = (x1 + y1) * (x2 + y2) - xx - yy;
    let xz = (x1 + z1) * (x2 + z2) - xx - zz;
    let yz = (y1 + z1) * (y2 + z2) - yy - zz;
    finish(&[xx, yy, zz, xy, xz, yz])
}

fn double<'a, const N: usize>(&[x, y, z]: &[Fq<'a, N>; 3]) -> [Fq<'a, N>; 3] {
    finish(&[x.square(), y.square(), z.square(), (x * y).double(), (x * z).double(), (y * z).double()])
}

/// Renes, Costello and Batina, "Complete addition formulas for prime order elliptic curves", ePrint 2015/1060, §3.1,
/// with a = 1 and b = 0.
fn finish<'a, const N: usize>(&[xx, yy, zz, xy, xz, yz]: &[Fq<'a, N>; 6]) -> [Fq<'a, N>; 3] {
    let (minus, plus, difference, slope) = (yy - xz, yy + xz, xx - zz, xx.double() + xx + zz);
    [xy * minus - yz * difference, slope * difference + plus * minus, yz * plus + xy * slope]
}

/// As `a² + b² = 1`.
fn unitary_square<'a, const N: usize>(&[a, b]: &[Fq<'a, N>; 2]) -> [Fq<'a, N>; 2] {
    let one = Fq::one(a.field);
    [a.square().double() - one, (a + b).square() - one]
}
