//! The encodings that a description may choose for its points. The runtime holds their rules.

use num_bigint::BigUint;

use super::parameters::Choices;
use crate::description::{Diagnostic, Entry};
use crate::prelude::*;

/// How points are written as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Big-endian, with three flags in the first byte.
    Zcash,
    /// Big-endian, with two flags in the first byte.
    Gnark,
    /// Big-endian, after a tag byte.
    Sec1,
    /// Little-endian, with two flags in the last byte.
    Arkworks,
    /// Little-endian, with the sign in the last byte, or in a tag byte if no bit is spare or b = 0.
    Mcl,
    /// As [`Self::Zcash`], but with no flags when uncompressed.
    MclEthereum,
    /// Big-endian, lowest first, with the sign in a last byte. Scalars and Gt follow it too.
    Pbc,
    /// Of an Edwards curve: little-endian, with the parity of x in the last bit. Uncompressed, it is [`Self::Arkworks`].
    Rfc8032,
}

/// In the order of preference. The EIPs have no compressed form, which a module needs.
pub const ENCODINGS: Choices<Encoding> = Choices {
    key: "encoding",
    supported: &[
        ("zcash", Encoding::Zcash),
        ("gnark", Encoding::Gnark),
        ("sec1", Encoding::Sec1),
        ("arkworks", Encoding::Arkworks),
        ("mcl", Encoding::Mcl),
        ("mcl-ethereum", Encoding::MclEthereum),
        ("pbc", Encoding::Pbc),
    ],
    unsupported: &["eip196", "eip197", "eip2537"],
};

/// Those of an Edwards curve, which fit every field. The first is the default.
pub const EDWARDS_ENCODINGS: Choices<Encoding> = Choices {
    key: "encoding",
    supported: &[("rfc8032", Encoding::Rfc8032), ("arkworks", Encoding::Arkworks)],
    unsupported: &[],
};

impl Encoding {
    /// The runtime's names for its compressed and its uncompressed format.
    pub fn formats(self) -> [String; 2] {
        let uncompressed = if self == Self::Rfc8032 { Self::Arkworks } else { self };
        [format!("{self:?}Compressed"), format!("{uncompressed:?}Uncompressed")]
    }

    /// The bytes that a compressed and an uncompressed point take beside their coordinates.
    pub fn flag_bytes(self, p: &BigUint, b_is_zero: bool) -> [usize; 2] {
        match (self, spare_bits(p)) {
            (Self::Sec1, _) | (Self::Arkworks, 0 | 1) => [1, 1],
            (Self::Mcl, 0) | (Self::Pbc, _) => [1, 0],
            (Self::Mcl, _) if b_is_zero => [1, 0],
            _ => [0, 0],
        }
    }

    fn needed_bits(self) -> u64 {
        match self {
            Self::Zcash | Self::MclEthereum => 3,
            Self::Gnark => 2,
            Self::Sec1 | Self::Arkworks | Self::Mcl | Self::Pbc | Self::Rfc8032 => 0,
        }
    }
}

fn spare_bits(p: &BigUint) -> u64 {
    p.bits().next_multiple_of(8) - p.bits()
}

/// The given encoding if its flags fit beside p, or else the first whose flags do.
pub fn choose(entry: &Entry<String>, chosen: Option<Encoding>, p: &BigUint, errors: &mut Vec<Diagnostic>) -> Encoding {
    let spare = spare_bits(p);
    let mut all = ENCODINGS.supported.iter().map(|&(_, encoding)| encoding);
    let default = all.find(|encoding| encoding.needed_bits() <= spare).unwrap_or(Encoding::Sec1);
    let encoding = chosen.unwrap_or(default);
    let needed = encoding.needed_bits();
    if let Some(given) = entry.given().filter(|_| needed > spare) {
        errors.push(
            Diagnostic::new("`encoding` does not fit this curve")
                .at(&given.span, format!("it needs {needed} spare bits in the top byte of p, which has {spare}"))
                .help(format!("`encoding = \"{}\"` fits", ENCODINGS.name(default))),
        );
    }
    encoding
}
