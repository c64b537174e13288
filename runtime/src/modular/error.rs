use core::fmt;

use super::MOST_BITS;

/// Why a modulus or a key was refused, or a result withheld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The modulus is 0 or 1, or has no bytes.
    ModulusTooSmall,
    /// The modulus has more than 8,192 bits.
    ModulusTooLarge {
        /// How many it has.
        bits: usize,
    },
    /// The modulus is even.
    EvenModulus,
    /// The two primes of a key have a common factor.
    CommonFactor,
    /// The public exponent did not undo a private operation.
    CheckFailed,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ModulusTooSmall => f.write_str("the modulus is zero or one, but must be at least 3"),
            Self::ModulusTooLarge { bits } => {
                write!(f, "the modulus has {bits} bits, but may have at most {MOST_BITS}")
            }
            Self::EvenModulus => f.write_str("the modulus is even, but must be odd"),
            Self::CommonFactor => f.write_str("p and q have a common factor, but must be distinct primes"),
            Self::CheckFailed => f.write_str(
                "the public exponent does not undo the private operation: the key is inconsistent, or a fault occurred",
            ),
        }
    }
}

impl core::error::Error for Error {}
