//! Reads a TOML description, or a file of PBC's, into plain data with source spans. It knows the keys and the shapes
//! of their values, and nothing of fields or curves.

mod diagnostic;
pub mod expression;
mod keys;
pub mod limits;
pub mod pbc;
mod polynomial;
mod reading;
mod respelling;
mod source;
mod syntax;
mod tokens;
mod tuning;
mod unknown_keys;
mod values;

use num_bigint::{BigInt, BigUint};

use crate::prelude::*;

pub use diagnostic::{Diagnostic, Span, closest, excerpt, one_of};
pub use polynomial::{Fraction, Polynomial};
pub use reading::{Reading, read};
pub use source::{Source, narrow};
pub use tuning::Tuning;

/// Reads a TOML description, adding its faults to `errors`.
pub fn parse(source: &Source, errors: &mut Vec<Diagnostic>) -> Description {
    let description = keys::read(source, errors);
    respelling::advise(source, errors);
    description
}

/// The name of a curve that has none. It ends in a checksum of p, which keeps it apart from any standard curve's.
pub fn default_name(kind: &str, p: &BigUint) -> String {
    const LARGEST_24_BIT_PRIME: u32 = (1 << 24) - 3;
    let separator = if kind.ends_with(|c: char| c.is_ascii_digit()) || kind.contains('-') { "-" } else { "" };
    format!("{kind}{separator}{}-{:06x}", p.bits(), p % LARGEST_24_BIT_PRIME)
}

/// A value and where it was written.
#[derive(Clone, Debug)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

/// What a description says under one key.
#[derive(Clone, Debug, Default)]
pub enum Entry<T> {
    /// Nothing, so the value is to be derived.
    #[default]
    Absent,
    /// Something unreadable, which has been reported. Checks that depend on it are skipped.
    Faulty,
    Given(Spanned<T>),
}

impl<T> Entry<T> {
    /// A value that no line of a file holds.
    pub fn implied(value: impl Into<T>) -> Self {
        Self::Given(Spanned { value: value.into(), span: Span::default() })
    }

    pub fn value(&self) -> Option<&T> {
        self.given().map(|given| &given.value)
    }

    pub fn given(&self) -> Option<&Spanned<T>> {
        match self {
            Self::Given(given) => Some(given),
            _ => None,
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn is_faulty(&self) -> bool {
        matches!(self, Self::Faulty)
    }
}

/// A quotient of integers. The denominator is not zero.
#[derive(Clone, Debug)]
pub struct Ratio {
    pub numerator: BigInt,
    pub denominator: BigInt,
}

impl From<BigInt> for Ratio {
    fn from(numerator: BigInt) -> Self {
        Self { numerator, denominator: 1.into() }
    }
}

/// `x` and `y`, each as its coefficients.
pub type Coordinates = [Spanned<Vec<BigInt>>; 2];

/// The keys of `[g1_hash]` or `[g2_hash]`. A field element is its coefficients.
#[derive(Clone, Debug)]
pub struct MapKeys {
    pub map: Entry<String>,
    pub z: Entry<Vec<BigInt>>,
    pub a: Entry<Vec<BigInt>>,
    pub b: Entry<Vec<BigInt>>,
    pub denominator: Entry<Vec<Spanned<Vec<BigInt>>>>,
    pub scale: Entry<Vec<BigInt>>,
}

/// What jPBC can add to a file so that its generators stay the same. Each is a list of coefficients over Fp.
#[derive(Clone, Debug, Default)]
pub struct SavedByJpbc {
    /// `genNoCofac`: the point whose multiple by the cofactor generates G1.
    pub g1_preimage: Entry<Vec<BigInt>>,
    /// `twist.a` and `twist.b`.
    pub twist: [Entry<Vec<BigInt>>; 2],
    /// `twist.gen`: a point of the twist, of any order.
    pub twist_point: Entry<Vec<BigInt>>,
}

/// A description as it was written. The fields are its keys.
#[derive(Clone, Debug, Default)]
pub struct Description {
    pub name: Entry<String>,
    pub family: Entry<String>,
    pub z: Entry<BigInt>,
    pub ht: Entry<BigInt>,
    pub hy: Entry<BigInt>,
    pub k: Entry<BigInt>,
    pub p: Entry<BigInt>,
    pub field: Entry<Polynomial>,
    pub r: Entry<BigInt>,
    pub composite: Entry<bool>,
    pub cofactor: Entry<BigInt>,
    pub trace: Entry<BigInt>,
    pub a: Entry<BigInt>,
    pub b: Entry<BigInt>,
    pub d: Entry<Ratio>,
    pub tower: Entry<Vec<Spanned<Fraction>>>,
    pub twist: Entry<String>,
    pub omega: Entry<Fraction>,
    pub g2_points: Entry<String>,
    pub pairing: Entry<String>,
    pub final_exponent: Entry<String>,
    pub encoding: Entry<String>,
    pub fp_generator: Entry<BigInt>,
    pub fr_generator: Entry<BigInt>,
    pub g1: Entry<Coordinates>,
    pub g2: Entry<Coordinates>,
    pub hash: Entry<String>,
    pub hash_security: Entry<BigInt>,
    pub g1_hash: Entry<MapKeys>,
    pub g2_hash: Entry<MapKeys>,
    pub allow_weak: Entry<bool>,
    pub tuning: Entry<Tuning>,
    pub jpbc: SavedByJpbc,
    /// No key: whether the curve is for the interpreter, which has a higher limit.
    pub is_interpreted: bool,
}

impl Description {
    /// Where each key that only some curves have was given, if it was.
    pub fn optional_keys(&self) -> [(&'static str, Option<&Span>); 23] {
        macro_rules! spans {
            ($($key:ident)*) => { [$((stringify!($key), self.$key.given().map(|given| &given.span))),*] };
        }
        spans!(z ht hy k composite trace d tower twist omega g2_points pairing final_exponent encoding fp_generator
            fr_generator g1 g2 hash hash_security g1_hash g2_hash tuning)
    }
}
