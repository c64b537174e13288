//! Why an input is refused.

use core::fmt;

use curvegen_runtime::EncodingError;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are not those of a point of the group, or of an element of the field.
    Encoding(EncodingError),
    /// The input cannot have this many bytes.
    WrongLength(usize),
    /// A secret key, or a half of an ECDSA signature, is zero or is not below the group's order.
    ScalarOutOfRange,
    /// A key is the identity.
    IdentityKey,
    /// A seed has fewer than 32 bytes.
    ShortSeed,
    /// The bytes are not an ECDSA signature in DER.
    InvalidDer,
    /// There is nothing to aggregate or verify.
    Empty,
    /// The basic BLS scheme cannot aggregate signatures on one message.
    RepeatedMessage,
    /// The signature or proof does not hold.
    InvalidSignature,
    /// The ciphertext was altered, or is for another identity.
    InvalidCiphertext,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Encoding(error) => return error.fmt(f),
            Self::WrongLength(length) => return write!(f, "this input cannot have {length} bytes"),
            Self::ScalarOutOfRange => "a scalar is zero, or is not below the group's order",
            Self::IdentityKey => "a key is the identity",
            Self::ShortSeed => "a seed needs at least 32 bytes",
            Self::InvalidDer => "the bytes are not an ECDSA signature in DER",
            Self::Empty => "the list is empty",
            Self::RepeatedMessage => "the basic scheme needs distinct messages",
            Self::InvalidSignature => "the signature does not hold",
            Self::InvalidCiphertext => "the ciphertext was altered, or is for another identity",
        })
    }
}

impl core::error::Error for Error {}

impl From<EncodingError> for Error {
    fn from(error: EncodingError) -> Self {
        Self::Encoding(error)
    }
}

impl From<Error> for signature::Error {
    fn from(error: Error) -> Self {
        Self::from_source(error)
    }
}

pub(crate) fn require(holds: impl Into<bool>, otherwise: Error) -> Result<(), Error> {
    holds.into().then_some(()).ok_or(otherwise)
}
