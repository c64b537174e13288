//! PBC's bytes and text, with the additions of a compiled module. A decoder's time shows only whether and why it refuses.

use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::element::{Element, Marker};
use super::field::{Fq, WIDEST};
use super::group::Shared;
use super::laws::Kind;
use super::{Error, Fr, G1, Gt, Pairing};
use crate::arch::less;
use crate::encoding::EncodingError;
use crate::field::{ParseError, Reader, write_decimal};
use crate::modular::montgomery::Montgomery;
use crate::modular::words::{Buffer, read_be_bytes};

/// The last byte of the compressed identity.
const COMPRESSED_IDENTITY: u8 = 2;
/// Every byte of the identity's x alone.
const X_ONLY_IDENTITY: u8 = 0xff;

fn width(ring: &Montgomery) -> usize {
    ring.bits().div_ceil(8)
}

fn require(holds: Choice, fault: EncodingError) -> Result<(), EncodingError> {
    if holds.into() { Ok(()) } else { Err(fault) }
}

fn require_length(bytes: &[u8], expected: usize) -> Result<(), EncodingError> {
    if bytes.len() == expected { Ok(()) } else { Err(EncodingError::WrongLength { expected, found: bytes.len() }) }
}

fn is_reduced(ring: &Montgomery, integer: &[u64; WIDEST]) -> Choice {
    less(integer, &Buffer::padded(ring.modulus(), WIDEST))
}

/// `K` numbers, which fill the bytes.
fn read<'a, const K: usize>(ring: &'a Montgomery, bytes: &[u8]) -> Result<[Fq<'a>; K], EncodingError> {
    require_length(bytes, K * width(ring))?;
    let mut integers = [[0; WIDEST]; K];
    integers.iter_mut().zip(bytes.chunks(width(ring))).for_each(|(integer, bytes)| read_be_bytes(integer, bytes));
    require(integers.iter().fold(1.into(), |all, x| all & is_reduced(ring, x)), EncodingError::OutOfRange)?;
    Ok(integers.map(|integer| Fq::from_integer(ring, &integer[..ring.words()])))
}

fn parse<'a>(ring: &'a Montgomery, reader: &mut Reader) -> Result<Fq<'a>, ParseError> {
    reader.number(|x: &[u64; WIDEST]| CtOption::new(Fq::from_integer(ring, &x[..ring.words()]), is_reduced(ring, x)))
}

impl<M: Marker> Element<M> {
    fn checked(group: &Shared, [x, y]: [Fq; 2]) -> Result<Self, EncodingError> {
        let words = Fq::stored(&[x, y]);
        match M::KIND {
            Kind::Points => require(y.square().equals(&(x.square() * x + x)), EncodingError::NotOnCurve),
            Kind::Circle => require((x.square() + y.square()).equals(&Fq::one(x.field)), EncodingError::NotInSubgroup),
        }?;
        require(group.has_order_r(M::KIND, &words), EncodingError::NotInSubgroup)?;
        Ok(Self::new(group, words))
    }

    fn from_text(group: &Shared, text: &str) -> Result<Self, Error> {
        let number = |reader: &mut Reader| parse(&group.fq, reader);
        let parts = Reader::whole(text, |reader| match M::KIND {
            Kind::Points => reader.pair_or_identity(number),
            Kind::Circle => reader.pair(number).map(Some),
        })?;
        let Some(parts) = parts else { return Ok(Self::identity(group)) };
        // These stand for the identity in bytes, but in text for the point of order 2.
        if (parts[0].is_zero() & parts[1].is_zero()).into() {
            return Err(ParseError::NotInSubgroup.into());
        }
        Self::checked(group, parts).map_err(|fault| match fault {
            EncodingError::NotOnCurve => ParseError::NotOnCurve.into(),
            _ => ParseError::NotInSubgroup.into(),
        })
    }

    /// PBC's `element_to_bytes`. The identity of G1 is zeros.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.parts::<WIDEST>().map(|part| self.group.fq.spell(&part.integer())).concat()
    }
}

impl G1 {
    /// PBC's `element_to_bytes_compressed`. The identity is zeros and then 2.
    pub fn to_compressed(&self) -> Vec<u8> {
        let [x, y]: [Fq; 2] = self.parts();
        let flag = u8::conditional_select(&y.is_odd().unwrap_u8(), &COMPRESSED_IDENTITY, self.is_identity());
        [&self.group.fq.spell(&x.integer())[..], &[flag]].concat()
    }

    /// PBC's `element_to_bytes_x_only`. The identity is all `ff`.
    pub fn to_x_only(&self) -> Vec<u8> {
        let ([x, _], is_identity): ([Fq; 2], _) = (self.parts(), self.is_identity());
        let mut bytes = self.group.fq.spell(&x.integer());
        bytes.iter_mut().for_each(|byte| byte.conditional_assign(&X_ONLY_IDENTITY, is_identity));
        bytes
    }
}

impl Fr {
    /// PBC's `element_to_bytes`: big-endian, and as long as r.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.group.zr.spell(&self.integer())
    }
}

/// Each decoder refuses a wrong length, a number that is not below its modulus, and whatever is outside the group.
impl<L> Pairing<L> {
    /// Undoes [`G1::to_bytes`].
    pub fn g1_from_bytes(&self, bytes: &[u8]) -> Result<G1, Error> {
        Ok(G1::checked(&self.group, read(&self.group.fq, bytes)?)?)
    }

    /// Undoes [`G1::to_compressed`].
    pub fn g1_from_compressed(&self, bytes: &[u8]) -> Result<G1, Error> {
        let width = width(&self.group.fq);
        require_length(bytes, width + 1)?;
        let ([x], flag) = (read(&self.group.fq, &bytes[..width])?, bytes[width]);
        let fits = (flag.ct_eq(&COMPRESSED_IDENTITY) & x.is_zero()) | (flag >> 1).ct_eq(&0);
        require(fits, EncodingError::InvalidFlags)?;
        require(flag.ct_eq(&COMPRESSED_IDENTITY) | !x.is_zero(), EncodingError::NotInSubgroup)?;
        let (y, _) = self.group.lift(x);
        Ok(G1::checked(&self.group, [x, y.or_if(y.is_odd() ^ Choice::from(flag & 1), &-y)])?)
    }

    /// The point with these bytes as [`G1::to_x_only`] whose y is a square.
    pub fn g1_from_x_only(&self, bytes: &[u8]) -> Result<G1, Error> {
        let is_identity = bytes.iter().fold(X_ONLY_IDENTITY, |all, byte| all & byte).ct_eq(&X_ONLY_IDENTITY);
        let bytes: Vec<u8> = bytes.iter().map(|byte| u8::conditional_select(byte, &0, is_identity)).collect();
        let [x] = read(&self.group.fq, &bytes)?;
        require(is_identity | !x.is_zero(), EncodingError::NotInSubgroup)?;
        Ok(G1::checked(&self.group, [x, self.group.lift(x).0])?)
    }

    /// Undoes [`Gt::to_bytes`].
    pub fn gt_from_bytes(&self, bytes: &[u8]) -> Result<Gt, Error> {
        Ok(Gt::checked(&self.group, read(&self.group.fq, bytes)?)?)
    }

    /// Undoes [`Fr::to_bytes`].
    pub fn fr_from_bytes(&self, bytes: &[u8]) -> Result<Fr, Error> {
        let [value] = read(&self.group.zr, bytes)?;
        Ok(Fr::from_integer(&self.group, &value.integer()))
    }

    /// Reads what a point displays: `[x, y]` or `O`.
    pub fn g1_from_str(&self, text: &str) -> Result<G1, Error> {
        G1::from_text(&self.group, text)
    }

    /// Reads what a value of the pairing displays: `[a, b]`.
    pub fn gt_from_str(&self, text: &str) -> Result<Gt, Error> {
        Gt::from_text(&self.group, text)
    }

    /// Reads a number in decimal, or in hexadecimal after `0x`.
    pub fn fr_from_str(&self, text: &str) -> Result<Fr, Error> {
        let value = Reader::whole(text, |reader| parse(&self.group.zr, reader))?;
        Ok(Fr::from_integer(&self.group, &value.integer()))
    }
}

impl<M: Marker> fmt::Display for Element<M> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if matches!(M::KIND, Kind::Points) && self.is_identity().into() {
            return f.write_str("O");
        }
        for (before, part) in ["[", ", "].into_iter().zip(self.parts::<WIDEST>()) {
            f.write_str(before)?;
            write_decimal(f, &mut part.integer())?;
        }
        f.write_str("]")
    }
}

impl<M: Marker> fmt::Debug for Element<M> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Fr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_decimal(f, &mut self.integer())
    }
}

impl fmt::Debug for Fr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
