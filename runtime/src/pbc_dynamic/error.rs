use alloc::string::String;
use core::fmt;

use crate::encoding::EncodingError;
use crate::engine::FactorError;
use crate::field::ParseError;
use crate::modular;

/// Why parameters, an element or an operation were refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The parameters are malformed, contradict each other, or give no usable pairing.
    #[non_exhaustive]
    Parameters {
        /// The line at fault, from 1, if one is.
        line: Option<usize>,
        /// The cause. It quotes no number, as that may be a secret.
        reason: String,
    },
    /// The operands belong to different groups.
    DifferentGroups,
    /// Bytes are no element.
    Encoding(EncodingError),
    /// A text is no element.
    Text(ParseError),
    /// The numbers are not the factors of the order.
    Factors(FactorError),
}

impl Error {
    pub(super) fn parameters(line: impl Into<Option<usize>>, reason: impl Into<String>) -> Self {
        Self::Parameters { line: line.into(), reason: reason.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parameters { line: Some(line), reason } => write!(f, "line {line}: {reason}"),
            Self::Parameters { line: None, reason } => f.write_str(reason),
            Self::DifferentGroups => f.write_str("the elements belong to two different groups, whose q or r differ"),
            Self::Encoding(cause) => cause.fmt(f),
            Self::Text(cause) => cause.fmt(f),
            Self::Factors(cause) => cause.fmt(f),
        }
    }
}

impl core::error::Error for Error {}

impl From<EncodingError> for Error {
    fn from(cause: EncodingError) -> Self {
        Self::Encoding(cause)
    }
}

impl From<ParseError> for Error {
    fn from(cause: ParseError) -> Self {
        Self::Text(cause)
    }
}

impl From<FactorError> for Error {
    fn from(cause: FactorError) -> Self {
        Self::Factors(cause)
    }
}

impl From<modular::Error> for Error {
    fn from(cause: modular::Error) -> Self {
        Self::parameters(None, alloc::format!("{cause}"))
    }
}
