//! The coefficients of a field element, and its bytes and text.

use core::fmt;
use core::str::FromStr;

use subtle::{Choice, ConstantTimeEq, CtOption};

use super::Fq;
use super::params::FieldParams;
use crate::field::{ParseError, Reader};
use crate::words::{ByteArray, Element};

impl<P: FieldParams> Fq<P> {
    const RADIX: u8 = Self::CHARACTERISTIC as u8;
    const DIGITS_IN_BYTE: usize = if Self::RADIX == 2 { 8 } else { 5 };
    const WORDS: usize = P::DEGREE.div_ceil(64);
    /// What [`Self::from_uniform`] reads.
    #[cfg(feature = "hash")]
    pub(super) const UNIFORM_BYTES: usize = size_of::<P::Bytes>() + if Self::RADIX == 2 { 0 } else { 16 };

    /// The words that say which coefficients are not 0, each with that which says which are -1.
    #[inline(always)]
    pub(super) fn planes(&self) -> impl Iterator<Item = [u64; 2]> {
        let words = self.0[0].words();
        (0..Self::WORDS).map(|i| [words[i], words.get(Self::WORDS + i).copied().unwrap_or(0)])
    }

    /// The coefficient of `x^i`, or 0 beyond the degree.
    pub(super) fn digit(&self, i: usize) -> u8 {
        let planes = self.0[0].words().chunks(Self::WORDS);
        planes.map(|plane| plane.get(i / 64).map_or(0, |word| (word >> (i % 64)) as u8 & 1)).fold(0, u8::wrapping_add)
    }

    /// The first m of these coefficients, which are below p.
    pub(super) fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self {
        let mut element = Self::ZERO;
        for (i, digit) in digits.into_iter().take(P::DEGREE).enumerate() {
            let planes = element.0[0].words_mut().chunks_mut(Self::WORDS);
            planes
                .zip([(digit | digit >> 1) & 1, digit >> 1])
                .for_each(|(plane, bit)| plane[i / 64] |= u64::from(bit) << (i % 64));
        }
        element
    }

    /// The m coefficients, lowest first.
    pub fn coefficients(&self) -> impl DoubleEndedIterator<Item = u8> {
        (0..P::DEGREE).map(|i| self.digit(i))
    }

    /// The element with these lowest coefficients, unless they are more than m or one is not below p.
    pub fn from_coefficients(coefficients: &[u8]) -> CtOption<Self> {
        let excess = coefficients.iter().fold(0, |excess, digit| excess | (digit / Self::RADIX));
        let fits = Choice::from(u8::from(coefficients.len() <= P::DEGREE)) & excess.ct_eq(&0);
        CtOption::new(Self::from_digits(coefficients.iter().map(|digit| digit % Self::RADIX)), fits)
    }

    /// In characteristic 2 the lowest coefficient. Otherwise whether the lowest that is not zero is 2.
    pub(super) fn sign(&self) -> Choice {
        if Self::RADIX == 2 {
            return self.digit(0).into();
        }
        let (mut borrow, mut found) = (true, 0);
        for [nonzero, negative] in self.planes() {
            let below;
            (below, borrow) = crate::arch::sbb(nonzero, 0, borrow);
            found |= negative & !below;
        }
        !found.ct_eq(&0)
    }

    /// Highest first. A byte is eight bits, as in SEC 1, or five trits as a number below 243.
    pub fn to_bytes(&self) -> P::Bytes {
        let mut bytes = P::Bytes::ZERO;
        for (i, byte) in bytes.as_mut().iter_mut().rev().enumerate() {
            let digits = (0..Self::DIGITS_IN_BYTE).map(|j| self.digit(i * Self::DIGITS_IN_BYTE + j));
            *byte = digits.rfold(0, |byte: u8, digit| byte.wrapping_mul(Self::RADIX).wrapping_add(digit));
        }
        bytes
    }

    /// Accepts exactly what [`Self::to_bytes`] gives.
    pub fn from_bytes(bytes: &P::Bytes) -> CtOption<Self> {
        let (element, is_in_range) = Self::read(bytes.as_ref());
        CtOption::new(element, is_in_range)
    }

    fn digits_of(byte: u8) -> impl Iterator<Item = u8> {
        let quotients = core::iter::successors(Some(byte), |rest| Some(rest / Self::RADIX));
        quotients.take(Self::DIGITS_IN_BYTE).map(|rest| rest % Self::RADIX)
    }

    /// Some element, and whether these are its bytes.
    pub(super) fn read(bytes: &[u8]) -> (Self, Choice) {
        let element = Self::from_digits(bytes.iter().rev().copied().flat_map(Self::digits_of));
        (element, crate::words::equal_bytes(element.to_bytes().as_ref(), bytes))
    }

    /// Reads a big-endian integer. Over GF(2) its lowest bits are the coefficients. Over GF(3) they are the leading digits
    /// in base 3 of the fraction that has these bytes after its point.
    pub(super) fn from_uniform(read: &mut dyn FnMut(&mut [u8])) -> Self {
        let (mut leading, mut last) = (P::Bytes::ZERO, [0; 16]);
        read(leading.as_mut());
        if Self::RADIX == 2 {
            return Self::read(leading.as_ref()).0;
        }
        read(&mut last);
        let mut bytes = P::Bytes::ZERO;
        for byte in bytes.as_mut() {
            for digit in leading.as_mut().iter_mut().chain(&mut last).rev() {
                [*byte, *digit] = u16::from(*digit).wrapping_mul(243).wrapping_add((*byte).into()).to_be_bytes();
            }
        }
        Self::read(bytes.as_ref()).0
    }

    pub(super) fn parse(reader: &mut Reader) -> Result<Self, ParseError> {
        if Self::RADIX == 2 {
            return reader.number(|poly: &P::Poly| {
                let element = Self::from_digits(Self([*poly]).coefficients());
                CtOption::new(element, element.ct_eq(&Self([*poly])))
            });
        }
        reader.trits(P::DEGREE).map(|trits| Self::from_digits(trits.iter().rev().map(|digit| digit - b'0')))
    }
}

/// Hexadecimal after `0x`, or m trits with the highest power first.
impl<P: FieldParams> fmt::Display for Fq<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if Self::RADIX == 3 {
            return self.coefficients().rev().try_for_each(|digit| write!(f, "{digit}"));
        }
        let mut words = self.0[0].words().iter().rev().skip_while(|&&word| word == 0);
        write!(f, "{:#x}", words.next().unwrap_or(&0))?;
        words.try_for_each(|word| write!(f, "{word:016x}"))
    }
}

impl<P: FieldParams> FromStr for Fq<P> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::whole(text, Self::parse)
    }
}
