//! Why bytes or a format are refused.

use core::fmt;

/// Why bytes were refused, or why a format does not fit a curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EncodingError {
    /// The format does not fit the curve: its flags need more room in the top byte of p.
    #[non_exhaustive]
    NoRoomForFlags {
        /// The bits that the flags take.
        needed: u32,
        /// The bits that p leaves.
        spare: u32,
    },
    /// The format does not fit the curve: p is longer than its words.
    #[non_exhaustive]
    ModulusTooLong {
        /// The bits of p.
        bits: u32,
        /// The bits of a word.
        limit: u32,
    },
    /// The format does not fit the curve, which is of characteristic 2 or 3.
    NeedsPrimeField,
    /// The format does not fit the curve: one of them is of the Edwards kind, and the other is not.
    OtherEquation,
    /// There are too few bytes, or too many.
    #[non_exhaustive]
    WrongLength {
        /// The length that the format has.
        expected: usize,
        /// The length that was given.
        found: usize,
    },
    /// A coefficient is not below the modulus, or its padding is not zero.
    OutOfRange,
    /// The flags are not those of the format, or contradict the coordinates.
    InvalidFlags,
    /// No point of the curve has these coordinates.
    NotOnCurve,
    /// The element lies outside the subgroup of order r.
    NotInSubgroup,
}

impl fmt::Display for EncodingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoRoomForFlags { needed, spare } => {
                write!(f, "the format needs {needed} spare bits in the top byte of p, which has {spare}")
            }
            Self::ModulusTooLong { bits, limit } => write!(f, "the format holds {limit} bits, but p has {bits}"),
            Self::NeedsPrimeField => f.write_str("the format is only for curves over a prime field"),
            Self::OtherEquation => f.write_str("the format is for curves with another form of equation"),
            Self::WrongLength { expected, found } => write!(f, "expected {expected} bytes, found {found}"),
            Self::OutOfRange => f.write_str("a number is not below the modulus"),
            Self::InvalidFlags => f.write_str("the flag bits are wrong for the format or for the coordinates"),
            Self::NotOnCurve => crate::field::ParseError::NotOnCurve.fmt(f),
            Self::NotInSubgroup => crate::field::ParseError::NotInSubgroup.fmt(f),
        }
    }
}

impl core::error::Error for EncodingError {}
