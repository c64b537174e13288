//! Points as bytes. Coordinates are big-endian, with the highest coefficient first.

use ff::Field;
use group::{GroupEncoding, UncompressedEncoding};
use subtle::{Choice, ConditionallySelectable, CtOption};

use super::{Affine, Projective};
use crate::Repr;
use crate::bytes::{equal_bytes, read_big_endian, write_big_endian};
use crate::field::{is_larger_than_negation, is_odd};
use crate::internal::{ByteArray, Curve, Encoding, TowerField};

/// What an encoding puts in the first byte.
struct Header {
    /// The bits that belong to no coordinate. If they are all eight, the coordinates start one byte later.
    mask: u8,
    /// Their value for the identity, whose coordinates are written as zeros.
    identity: u8,
    /// Their value for any other point.
    point: u8,
    /// The bit that joins them to tell `y` from `-y`, if `y` is left out.
    sign: Option<u8>,
}

impl Header {
    const fn compressed(encoding: Encoding) -> Self {
        match encoding {
            Encoding::Zcash => Self { mask: 0xe0, identity: 0xc0, point: 0x80, sign: Some(0x20) },
            Encoding::Gnark => Self { mask: 0xc0, identity: 0x40, point: 0x80, sign: Some(0x40) },
            Encoding::Sec1 => Self { mask: 0xff, identity: 0x00, point: 0x02, sign: Some(0x01) },
        }
    }

    const fn uncompressed(encoding: Encoding) -> Self {
        match encoding {
            Encoding::Zcash => Self { mask: 0xe0, identity: 0x40, point: 0x00, sign: None },
            Encoding::Gnark => Self { mask: 0xc0, identity: 0x00, point: 0x00, sign: None },
            Encoding::Sec1 => Self { mask: 0xff, identity: 0x00, point: 0x04, sign: None },
        }
    }

    const fn length(&self) -> usize {
        (self.mask == 0xff) as usize
    }
}

fn sign<F: TowerField>(encoding: Encoding, y: &F) -> Choice {
    match encoding {
        Encoding::Zcash | Encoding::Gnark => is_larger_than_negation(y),
        Encoding::Sec1 => is_odd(y),
    }
}

impl<G: Curve> Affine<G> {
    const COMPRESSED: Header = Header::compressed(G::ENCODING);
    const UNCOMPRESSED: Header = Header::uncompressed(G::ENCODING);

    /// `x` and the sign of `y`, in the description's encoding.
    pub fn to_compressed(&self) -> G::Compressed {
        self.encode(&Self::COMPRESSED)
    }

    /// `x` and `y`, in the description's encoding.
    pub fn to_uncompressed(&self) -> G::Uncompressed {
        self.encode(&Self::UNCOMPRESSED)
    }

    /// Accepts exactly what [`Self::to_compressed`] gives for points of the subgroup.
    pub fn from_compressed(bytes: &G::Compressed) -> CtOption<Self> {
        Self::in_subgroup(Self::from_compressed_unchecked(bytes))
    }

    /// Accepts exactly what [`Self::to_uncompressed`] gives for points of the subgroup.
    pub fn from_uncompressed(bytes: &G::Uncompressed) -> CtOption<Self> {
        Self::in_subgroup(Self::from_uncompressed_unchecked(bytes))
    }

    /// As [`Self::from_compressed`], but accepts any point of the curve. For trusted bytes.
    pub fn from_compressed_unchecked(bytes: &G::Compressed) -> CtOption<Self> {
        Self::decode(bytes, &Self::COMPRESSED)
    }

    /// As [`Self::from_uncompressed`], but accepts any point of the curve. For trusted bytes.
    pub fn from_uncompressed_unchecked(bytes: &G::Uncompressed) -> CtOption<Self> {
        Self::decode(bytes, &Self::UNCOMPRESSED)
    }

    fn in_subgroup(point: CtOption<Self>) -> CtOption<Self> {
        point.and_then(|point| CtOption::new(point, point.is_torsion_free()))
    }

    fn encode<B: ByteArray>(&self, header: &Header) -> B {
        let mut bytes = B::ZERO;
        let body = &mut bytes.as_mut()[header.length()..];
        let mut flags = header.point;
        if let Some(bit) = header.sign {
            write_big_endian(body, &self.x());
            flags.conditional_assign(&(header.point | bit), sign(G::ENCODING, &self.y()));
        } else {
            let (x, y) = body.split_at_mut(body.len() / 2);
            write_big_endian(x, &self.x());
            write_big_endian(y, &self.y());
        }
        bytes.as_mut()[0] |= u8::conditional_select(&flags, &header.identity, self.is_identity());
        bytes
    }

    /// Finds the one point that the bytes can stand for, and accepts them only if it encodes to them.
    /// That refuses every wrong flag, stray bit and unreduced coefficient.
    fn decode<B: ByteArray>(bytes: &B, header: &Header) -> CtOption<Self> {
        let (flags, mut unflagged) = (bytes.as_ref()[0] & header.mask, *bytes);
        unflagged.as_mut()[0] ^= flags;
        let body = &unflagged.as_ref()[header.length()..];
        let mut point = if let Some(bit) = header.sign {
            let x = read_big_endian(body).0;
            let y = Self::right_side(&x).sqrt().unwrap_or(G::Base::ZERO);
            let is_opposite = sign(G::ENCODING, &y) ^ equal_bytes(&[flags & bit], &[bit]);
            Self::from_coordinates_unchecked(x, G::Base::conditional_select(&y, &-y, is_opposite))
        } else {
            let (x, y) = body.split_at(body.len() / 2);
            Self::from_coordinates_unchecked(read_big_endian(x).0, read_big_endian(y).0)
        };
        let encodes = |point: &Self| equal_bytes(point.encode::<B>(header).as_ref(), bytes.as_ref());
        point.conditional_assign(&Self::identity(), encodes(&Self::identity()));
        CtOption::new(point, point.is_on_curve() & encodes(&point))
    }
}

impl<G: Curve> GroupEncoding for Affine<G> {
    type Repr = Repr<G::Compressed>;

    fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> {
        Self::from_compressed(&bytes.0)
    }

    fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> {
        Self::from_compressed_unchecked(&bytes.0)
    }

    fn to_bytes(&self) -> Self::Repr {
        Repr(self.to_compressed())
    }
}

impl<G: Curve> GroupEncoding for Projective<G> {
    type Repr = Repr<G::Compressed>;

    fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> {
        Affine::from_bytes(bytes).map(Self::from)
    }

    fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> {
        Affine::from_bytes_unchecked(bytes).map(Self::from)
    }

    fn to_bytes(&self) -> Self::Repr {
        self.to_affine().to_bytes()
    }
}

impl<G: Curve> UncompressedEncoding for Affine<G> {
    type Uncompressed = Repr<G::Uncompressed>;

    fn from_uncompressed(bytes: &Self::Uncompressed) -> CtOption<Self> {
        Self::from_uncompressed(&bytes.0)
    }

    fn from_uncompressed_unchecked(bytes: &Self::Uncompressed) -> CtOption<Self> {
        Self::from_uncompressed_unchecked(&bytes.0)
    }

    fn to_uncompressed(&self) -> Self::Uncompressed {
        Repr(self.to_uncompressed())
    }
}
