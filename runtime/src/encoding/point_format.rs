//! The formats of points, and where each puts its coordinates and flags.

use core::ops::Range;

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::coefficients::Order;
use super::{EncodingError, Reading};
use crate::point::PointFormat;

/// The bits of one byte that belong to no coordinate.
#[derive(Clone, Copy)]
pub(crate) struct Flags {
    /// Which they are. If they are all eight, the byte is added to those of the coordinates.
    pub mask: u8,
    /// Their value for the identity, whose coordinates are written as zeros.
    pub identity: u8,
    /// Their value for any other point.
    pub point: u8,
    /// The bit, if any, that joins them to tell `y` from `-y`.
    pub sign: u8,
}

/// A format on one curve.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub order: Order,
    pub flags: Flags,
    /// Whether the sign is the parity of `y`, and not `y > -y`.
    pub sign_is_parity: bool,
    pub length: usize,
    /// The index of the byte with the flags.
    pub flag_byte: usize,
    start: usize,
    coordinate_length: usize,
    pub is_compressed: bool,
}

impl Layout {
    /// The bytes of x (0) or y (1).
    pub fn coordinate(&self, index: usize) -> Range<usize> {
        let start = self.start + index * self.coordinate_length;
        start..start + self.coordinate_length
    }

    /// Whether the format sets its sign bit for a `y` with these properties.
    pub fn sign(&self, is_odd: impl FnOnce() -> Choice, is_larger_than_negation: impl FnOnce() -> Choice) -> Choice {
        match (self.flags.sign, self.sign_is_parity) {
            (0, _) => Choice::from(0),
            (_, true) => is_odd(),
            (_, false) => is_larger_than_negation(),
        }
    }

    /// Completes bytes that hold the coordinates.
    pub fn set_flags(&self, bytes: &mut [u8], sign: Choice, is_infinity: Choice) {
        let of_point = self.flags.point | u8::conditional_select(&0, &self.flags.sign, sign);
        bytes[self.flag_byte] |= u8::conditional_select(&of_point, &self.flags.identity, is_infinity);
    }

    /// Leaves the coordinates alone in the bytes.
    pub fn take_flags(&self, bytes: &mut [u8]) -> u8 {
        let flags = bytes[self.flag_byte] & self.flags.mask;
        bytes[self.flag_byte] ^= flags;
        flags
    }

    pub fn has_sign(&self, flags: u8) -> Choice {
        flags.ct_ne(&(flags & !self.flags.sign))
    }

    /// Judges flags by the coordinates that came with them. The value is whether they are the identity.
    pub fn judge(&self, flags: u8, coordinates: Findings) -> Reading<Choice> {
        let Findings { is_in_range, were_zeros, is_on_curve, is_origin, sign } = coordinates;
        let is_identity = flags.ct_eq(&self.flags.identity) & were_zeros;
        let has_wrong_sign = is_on_curve & (sign ^ self.has_sign(flags));
        let has_flags_of_point = self.flags.point.ct_eq(&(flags & !self.flags.sign)) & !has_wrong_sign;
        Reading {
            value: is_identity,
            is_in_range,
            has_valid_flags: is_identity | has_flags_of_point,
            is_on_curve: is_identity | is_on_curve,
            can_be_held: is_identity | !is_origin,
        }
    }
}

/// What is known of some coordinates, once a missing `y` has been found.
pub(crate) struct Findings {
    pub is_in_range: Choice,
    /// Whether those that the bytes held were zeros.
    pub were_zeros: Choice,
    pub is_on_curve: Choice,
    /// Whether they are `(0, 0)`.
    pub is_origin: Choice,
    /// The [`Layout::sign`] of `y`.
    pub sign: Choice,
}

impl PointFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::ZcashCompressed,
        Self::ZcashUncompressed,
        Self::GnarkCompressed,
        Self::GnarkUncompressed,
        Self::Sec1Compressed,
        Self::Sec1Uncompressed,
        Self::ArkworksCompressed,
        Self::ArkworksUncompressed,
        Self::MclCompressed,
        Self::MclUncompressed,
        Self::MclEthereumCompressed,
        Self::MclEthereumUncompressed,
        Self::Eip196,
        Self::Eip2537,
        Self::PbcCompressed,
        Self::PbcUncompressed,
        Self::Rfc8032Compressed,
    ];

    /// Whether one coordinate is left out.
    pub const fn is_compressed(self) -> bool {
        use PointFormat::*;
        matches!(
            self,
            ZcashCompressed
                | GnarkCompressed
                | Sec1Compressed
                | ArkworksCompressed
                | MclCompressed
                | MclEthereumCompressed
                | PbcCompressed
                | Rfc8032Compressed
        )
    }

    /// For an Edwards curve over a prime of so many bits. Its identity is a point like any other.
    pub(crate) const fn edwards_layout(self, bits: u32) -> Result<Layout, EncodingError> {
        use PointFormat::*;
        let (length, sign) = match self {
            ArkworksCompressed | Rfc8032Compressed => (bits as usize / 8 + 1, 0x80),
            ArkworksUncompressed => (2 * bits.div_ceil(8) as usize, 0),
            _ => return Err(EncodingError::OtherEquation),
        };
        Ok(Layout {
            order: Order::LittleEndian,
            flags: Flags { mask: sign, identity: 0, point: 0, sign },
            sign_is_parity: matches!(self, Rfc8032Compressed),
            length,
            flag_byte: length - 1,
            start: 0,
            coordinate_length: if self.is_compressed() { length } else { length / 2 },
            is_compressed: self.is_compressed(),
        })
    }

    /// For a prime of so many bits, coordinates of this degree over it, and the equation's constant b.
    pub(crate) const fn layout(self, bits: u32, degree: usize, b_is_zero: bool) -> Result<Layout, EncodingError> {
        use PointFormat::*;
        let width = match self {
            Rfc8032Compressed => return Err(EncodingError::OtherEquation),
            Eip196 => 32,
            Eip2537 => 64,
            _ => bits.div_ceil(8),
        };
        let Some(spare) = (8 * width).checked_sub(bits) else {
            return Err(EncodingError::ModulusTooLong { bits, limit: 8 * width });
        };
        // Without a tag, mcl's identity would have the bytes of the point (0, 0).
        let flags = self.flags(if b_is_zero && matches!(self, MclCompressed) { 0 } else { spare });
        let (has_own_byte, needed) = (flags.mask == 0xff, flags.mask.count_ones());
        if !has_own_byte && needed > spare {
            return Err(EncodingError::NoRoomForFlags { needed, spare });
        }

        let (order, flags_come_last) = match self {
            ArkworksCompressed | ArkworksUncompressed => (Order::LittleEndian, true),
            MclCompressed | MclUncompressed => (Order::LittleEndian, !has_own_byte),
            Eip2537 => (Order::Rising, false),
            PbcCompressed | PbcUncompressed => (Order::Rising, true),
            _ => (Order::BigEndian, false),
        };
        let (is_compressed, coordinate_length) = (self.is_compressed(), degree * width as usize);
        let length = has_own_byte as usize + if is_compressed { coordinate_length } else { 2 * coordinate_length };
        Ok(Layout {
            order,
            flags,
            sign_is_parity: matches!(self, Sec1Compressed | MclCompressed | PbcCompressed),
            length,
            flag_byte: if flags_come_last { length - 1 } else { 0 },
            start: (has_own_byte && !flags_come_last) as usize,
            coordinate_length,
            is_compressed,
        })
    }

    const fn flags(self, spare_bits: u32) -> Flags {
        use PointFormat::*;
        let (mask, identity, point, sign) = match (self, spare_bits) {
            (ZcashCompressed | MclEthereumCompressed, _) => (0xe0, 0xc0, 0x80, 0x20),
            (ZcashUncompressed, _) => (0xe0, 0x40, 0x00, 0x00),
            (GnarkCompressed, _) => (0xc0, 0x40, 0x80, 0x40),
            (GnarkUncompressed, _) => (0xc0, 0x00, 0x00, 0x00),
            (Sec1Compressed, _) | (MclCompressed, 0) => (0xff, 0x00, 0x02, 0x01),
            (Sec1Uncompressed, _) => (0xff, 0x00, 0x04, 0x00),
            (ArkworksCompressed | ArkworksUncompressed, 0 | 1) => (0xff, 0x40, 0x00, 0x80),
            (ArkworksCompressed | ArkworksUncompressed, _) => (0xc0, 0x40, 0x00, 0x80),
            (MclCompressed, _) => (0x80, 0x00, 0x00, 0x80),
            (PbcCompressed, _) => (0xff, 0x02, 0x00, 0x01),
            (MclUncompressed | MclEthereumUncompressed | Eip196 | Eip2537 | PbcUncompressed | Rfc8032Compressed, _) => {
                (0x00, 0x00, 0x00, 0x00)
            }
        };
        Flags { mask, identity, point, sign }
    }
}
