//! The ring Z/r.

use core::ops::{Add, Mul, Neg, Sub};

use subtle::{Choice, ConstantTimeEq};

use super::Error;
use super::group::Shared;
use crate::modular::montgomery::Montgomery;
use crate::modular::words::{self, Buffer, ZEROS};

/// An integer modulo the order of the groups: PBC's Zr.
///
/// `&a + &b`, `&a - &b` and `&a * &b` give a `Result`, which is an error for operands of different groups.
#[derive(Clone)]
pub struct Fr {
    pub(super) group: Shared,
    pub(super) residue: Buffer,
}

impl Fr {
    pub(super) fn from_integer(group: &Shared, integer: &[u64]) -> Self {
        Self { group: group.clone(), residue: group.zr.residue(integer) }
    }

    pub(super) fn integer(&self) -> Buffer {
        self.group.zr.integer(&self.residue)
    }

    fn changed(&self, change: impl FnOnce(&Montgomery, &mut [u64])) -> Self {
        let mut result = self.clone();
        change(&self.group.zr, &mut result.residue);
        result
    }

    /// Whether this is zero.
    pub fn is_zero(&self) -> Choice {
        words::equal(&self.residue, &ZEROS)
    }

    /// The inverse, unless this has a factor in common with r. Time reveals only whether it has.
    pub fn invert(&self) -> Option<Self> {
        let mut inverse = self.clone();
        bool::from(self.group.zr.invert(&mut inverse.residue, &self.residue)).then_some(inverse)
    }

    /// The power by a big-endian integer of any length. Its time depends on that length alone.
    pub fn pow_be_bytes(&self, exponent: &[u8]) -> Self {
        self.changed(|ring, r| ring.pow(r, &self.residue, &Buffer::from_be_bytes(exponent), 8 * exponent.len()))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $assign:ident),*) => {$(
        impl $trait for &Fr {
            type Output = Result<Fr, Error>;

            fn $method(self, other: Self) -> Self::Output {
                self.group.admit(&other.group).map(|()| self.changed(|ring, r| ring.$assign(r, &other.residue)))
            }
        }
    )*};
}

operators!(Add add add_assign, Sub sub sub_assign, Mul mul mul_assign);

impl Neg for &Fr {
    type Output = Fr;

    fn neg(self) -> Fr {
        Fr::from_integer(&self.group, &[]).changed(|ring, r| ring.sub_assign(r, &self.residue))
    }
}

/// Scalars of different groups are unequal.
impl ConstantTimeEq for Fr {
    fn ct_eq(&self, other: &Self) -> Choice {
        Choice::from(u8::from(self.group.admit(&other.group).is_ok())) & words::equal(&self.residue, &other.residue)
    }
}

impl PartialEq for Fr {
    fn eq(&self, other: &Self) -> bool {
        self.ct_eq(other).into()
    }
}

impl Eq for Fr {}
