//! Values of the pairing as bytes.

use subtle::CtOption;

use crate::bytes::{read_big_endian, write_big_endian};
use crate::internal::{ByteArray, Pairing};
use crate::{Gt, Repr};

impl<E: Pairing> Gt<E> {
    /// Accepts exactly what [`Self::to_bytes`] gives for elements of the group.
    pub fn from_bytes(bytes: &E::GtBytes) -> CtOption<Self> {
        Self::from_bytes_unchecked(bytes).and_then(|x| Self::from_field(x.to_field()))
    }

    /// As [`Self::from_bytes`], but accepts any element of the field. For trusted bytes.
    pub fn from_bytes_unchecked(bytes: &E::GtBytes) -> CtOption<Self> {
        let (x, in_range) = read_big_endian::<E::Target>(bytes.as_ref());
        CtOption::new(Self::from_field_unchecked(x), in_range)
    }

    /// The coefficients over the prime field, big-endian, highest first.
    pub fn to_bytes(&self) -> E::GtBytes {
        let mut bytes = E::GtBytes::ZERO;
        write_big_endian(bytes.as_mut(), &self.to_field());
        bytes
    }
}

impl<E: Pairing> group::GroupEncoding for Gt<E> {
    type Repr = Repr<E::GtBytes>;

    fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> {
        Self::from_bytes(&bytes.0)
    }

    fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> {
        Self::from_bytes_unchecked(&bytes.0)
    }

    fn to_bytes(&self) -> Self::Repr {
        Repr(self.to_bytes())
    }
}
