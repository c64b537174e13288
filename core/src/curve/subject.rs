//! What a description describes: its keys decide.

#[cfg(feature = "std")]
use std::path::Path;

use super::{BROKEN, Expander, Kinship, PairingCurve, PrimeCurve, PrimeField, Security, SmallCurve};
use super::{canonical, explicit, fields, hashing, parameters, prime, small};
use crate::Error;
use crate::description::{self, Description, Diagnostic, Entry, Source};
use crate::prelude::*;

/// The least prime of a field without a curve.
const LEAST_PRIME: u32 = 3;

/// Whatever the compiler makes a module for.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A curve over a prime field.
    Curve(PrimeCurve),
    /// A curve of characteristic 2 or 3.
    Small(Box<SmallCurve>),
    /// A prime field alone.
    Field(LoneField),
}

/// A prime field with no curve.
#[derive(Clone, Debug)]
pub struct LoneField {
    /// For people to read.
    pub name: String,
    /// The prime and its generator.
    pub fp: PrimeField,
    /// How messages become elements.
    pub hashing: Expander,
}

/// That a curve is weak or broken.
#[derive(Clone, Debug)]
pub struct Warning {
    /// In words.
    pub weakness: String,
}

impl Warning {
    /// One line, which names the description.
    #[cfg(feature = "std")]
    pub fn about(&self, description: &Path) -> String {
        let file = description.display().to_string().replace(char::is_control, " ");
        format!("{}. To accept that, put `allow_weak = true` at the top of {file}", self.weakness)
    }
}

impl Subject {
    /// What a file describes.
    #[cfg(feature = "std")]
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_source(Source::read(path.as_ref())?)
    }

    /// What a text describes. Diagnostics call it `display_name`.
    pub fn from_text(text: &str, display_name: &str) -> Result<Self, Error> {
        Self::from_source(Source::new(text, display_name)?)
    }

    /// What the bytes of a file describe.
    pub fn from_bytes(bytes: &[u8], file_name: &str) -> Result<Self, Error> {
        Self::from_source(Source::from_bytes(bytes, file_name)?)
    }

    fn from_source(source: Source) -> Result<Self, Error> {
        super::derive(description::read(source))
    }

    /// The result counts only if `errors` stays empty.
    pub(super) fn derive(keys: &Description, standard: Option<Kinship>, errors: &mut Vec<Diagnostic>) -> Option<Self> {
        if has_field(keys) {
            small::derive(keys, standard, errors).map(|curve| Self::Small(curve.into()))
        } else if names_just_a_prime(keys) {
            LoneField::derive(keys, errors).map(Self::Field)
        } else {
            prime::derive(keys, standard, errors).map(Self::Curve)
        }
    }

    pub(super) fn into_pairing_curve(self) -> Result<PairingCurve, Error> {
        match self {
            Self::Curve(PrimeCurve::Pairing(curve)) => Ok(*curve),
            _ => Err(Error::message("this needs a curve with a pairing over a prime field")),
        }
    }

    /// Why a curve is unsafe to use, unless its description accepts that.
    pub fn warning(&self) -> Option<Warning> {
        let weakness = match self {
            Self::Curve(curve) if !curve.allow_weak => Security::weakness(curve.security().bits()),
            Self::Small(curve) if !curve.allow_weak => {
                curve.security().map_or_else(|| Some(format!("this curve is {BROKEN}")), Security::weakness)
            }
            _ => None,
        };
        weakness.map(|weakness| Warning { weakness })
    }

    /// The complete description, in one spelling.
    pub fn to_toml(&self) -> String {
        match self {
            Self::Curve(curve) => curve.to_toml(),
            Self::Small(curve) => curve.to_toml(),
            Self::Field(field) => field.to_toml(),
        }
    }
}

/// A syntax error makes every key that is not found faulty, so that alone is no sign of a `field`.
fn has_field(Description { field, p, .. }: &Description) -> bool {
    field.given().is_some() || field.is_faulty() && p.given().is_some_and(|p| p.value.bits() <= 2)
}

/// With any number of a curve, a description is that of a curve, however incomplete.
fn names_just_a_prime(description: &Description) -> bool {
    let Description { family, z, k, p, r, cofactor, trace, a, b, d, .. } = description;
    !p.is_absent()
        && family.is_absent()
        && d.is_absent()
        && [z, k, r, cofactor, trace, a, b].into_iter().all(Entry::is_absent)
}

impl LoneField {
    fn derive(description: &Description, errors: &mut Vec<Diagnostic>) -> Option<Self> {
        let reason = "`p` alone describes a field with no curve";
        parameters::refuse_others(description, &["fp_generator", "hash", "hash_security"], reason, errors);
        let hashing = hashing::expansion(description, errors);
        let p = explicit::prime("p", description.p.given()?, LEAST_PRIME).map_err(|fault| errors.push(fault)).ok()?;
        Some(Self {
            name: description.name.given().map_or_else(|| format!("Fp-{}", p.bits()), |name| name.value.clone()),
            fp: fields::prime_field("fp_generator", &description.fp_generator, &p, &[], errors),
            hashing,
        })
    }

    /// The complete description, in one spelling.
    pub fn to_toml(&self) -> String {
        let [p, generator] = [&self.fp.modulus, &self.fp.generator].map(canonical::natural);
        format!(
            "name = {}\np = {p}\nfp_generator = {generator}\n{}",
            canonical::string(&self.name),
            self.hashing.to_toml(None)
        )
    }
}
