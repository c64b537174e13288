//! What the elements of one pairing share.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ptr;

use num_bigint::BigUint;
use subtle::Choice;

use super::Error;
use super::field::Fq;
use super::laws::{Kind, Law};
use super::param::Parameters;
use crate::arch::any_width::Library;
use crate::modular::montgomery::Montgomery;
use crate::modular::power::Chain;
use crate::modular::words::{Buffer, length_vartime};

pub(super) type Shared = Arc<Group>;

/// Everything here is public.
pub(super) struct Group {
    pub(super) parameters: Parameters,
    pub(super) fq: Montgomery,
    pub(super) zr: Montgomery,
    pub(super) cofactor: Vec<u64>,
    /// `(q + 1)/4`.
    root_exponent: Vec<u64>,
    /// The Miller loop: 0 doubles, and ±1 adds or subtracts.
    pub(super) steps: Vec<i8>,
}

impl Group {
    pub(super) fn new<L: Library>(parameters: Parameters) -> Result<Self, Error> {
        let Parameters { q, r, .. } = &parameters;
        let order: BigUint = q + 1u8;
        // Digit i of the non-adjacent form of r is bit i + 1 of 3r less that of r.
        let triple = r * 3u8;
        let digits = (1..triple.bits() - 1).rev().map(|i| i8::from(triple.bit(i)) - i8::from(r.bit(i)));
        Ok(Self {
            fq: Montgomery::new::<L>(&q.to_u64_digits())?,
            zr: Montgomery::new::<L>(&r.to_u64_digits())?,
            cofactor: (&order / r).to_u64_digits(),
            root_exponent: (order >> 2u8).to_u64_digits(),
            steps: digits.flat_map(|digit| [0].into_iter().chain((digit != 0).then_some(digit))).collect(),
            parameters,
        })
    }

    /// Two readings of one file are one group.
    pub(super) fn admit(&self, other: &Self) -> Result<(), Error> {
        let is_same =
            ptr::eq(self, other) || (self.fq.modulus(), self.zr.modulus()) == (other.fq.modulus(), other.zr.modulus());
        is_same.then_some(()).ok_or(Error::DifferentGroups)
    }

    pub(super) fn law(&self, kind: Kind) -> Law<'_> {
        Law { kind, field: &self.fq }
    }

    pub(super) fn times_public(&self, kind: Kind, value: Buffer, integer: &[u64]) -> Buffer {
        self.law(kind).combine([(value, integer, length_vartime(integer))])
    }

    /// Whether two residues are an element of the group, other than the identity of G1.
    pub(super) fn has_order_r(&self, kind: Kind, element: &[u64]) -> Choice {
        let law = self.law(kind);
        law.is_identity(&self.times_public(kind, law.enter(element), self.zr.modulus()))
    }

    /// A root of `x³ + x` that is itself a square, and whether there is a root.
    pub(super) fn lift<'a>(&self, x: Fq<'a>) -> (Fq<'a>, Choice) {
        self.root(x.square() * x + x)
    }

    pub(super) fn root<'a>(&self, square: Fq<'a>) -> (Fq<'a>, Choice) {
        let root = square.pow_vartime(&self.root_exponent);
        (root, root.square().equals(&square))
    }

    /// The cofactor times the sum of any points of the curve.
    pub(super) fn clear_cofactor(&self, points: &[[Fq; 2]]) -> Buffer {
        let cofactor = (&self.parameters.q + 1u8) / &self.parameters.r;
        let (twos, mut law) = (cofactor.trailing_zeros().unwrap_or(0), self.law(Kind::Points));
        // Doublings never fail, and leave points of odd order, on which sums never do.
        let mut sum = law.one();
        for point in points {
            let mut value = law.enter(&Fq::stored(point));
            law.square_times(&mut value, twos as usize);
            law.multiply(&mut sum, Some(&value));
        }
        law.leave(self.times_public(Kind::Points, sum, &(cofactor >> twos).to_u64_digits()))
    }
}
