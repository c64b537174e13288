//! What a description describes: its keys decide.

use std::path::Path;

use super::{Curve, Expander, PrimeField, SmallCurve, canonical, explicit, hashing, parameters, small};
use crate::Error;
use crate::description::{self, Description, Diagnostic, Entry, Source, pbc};

/// The least prime of a field without a curve.
const LEAST_PRIME: u32 = 3;

/// Whatever the compiler makes a module for.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A curve over a prime field.
    Curve(Box<Curve>),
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

impl Subject {
    /// What a file describes.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_source(&Source::read(path.as_ref())?)
    }

    /// What a text describes. Diagnostics call it `display_name`.
    pub fn from_text(text: &str, display_name: &str) -> Result<Self, Error> {
        Self::from_source(&Source::new(text, display_name)?)
    }

    /// What the bytes of a file describe.
    pub fn from_bytes(bytes: &[u8], file_name: &str) -> Result<Self, Error> {
        Self::from_source(&Source::from_bytes(bytes, file_name)?)
    }

    fn from_source(source: &Source) -> Result<Self, Error> {
        let mut errors = Vec::new();
        let subject = match (!pbc::recognises(source)).then(|| description::parse(source, &mut errors)) {
            Some(keys) if has_field(&keys) => small::derive(&keys, &mut errors).map(|curve| Self::Small(curve.into())),
            Some(keys) if names_just_a_prime(&keys) => LoneField::derive(&keys, &mut errors).map(Self::Field),
            _ => return super::from_source(source).map(|curve| Self::Curve(curve.into())),
        };
        subject.filter(|_| errors.is_empty()).ok_or_else(|| Error::in_source(source, errors))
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
    let Description { family, z, k, p, r, cofactor, trace, a, b, .. } = description;
    !p.is_absent() && family.is_absent() && [z, k, r, cofactor, trace, a, b].into_iter().all(Entry::is_absent)
}

impl LoneField {
    fn derive(description: &Description, errors: &mut Vec<Diagnostic>) -> Option<Self> {
        let reason = "`p` alone describes a field with no curve";
        parameters::refuse_others(description, &["fp_generator", "hash", "hash_security"], reason, errors);
        let hashing = hashing::expansion(description, errors);
        let p = explicit::modulus("p", description.p.given()?, LEAST_PRIME, false)
            .map_err(|fault| errors.push(fault))
            .ok()?;
        Some(Self {
            name: description.name.given().map_or_else(|| format!("Fp-{}", p.bits()), |name| name.value.clone()),
            fp: parameters::prime_field("fp_generator", &description.fp_generator, &p, errors),
            hashing,
        })
    }

    /// The complete description, in one spelling.
    pub fn to_toml(&self) -> String {
        let [p, generator] = [&self.fp.modulus, &self.fp.generator].map(canonical::natural);
        format!(
            "name = {}\np = {p}\nfp_generator = {generator}\n{}",
            canonical::string(&self.name),
            self.hashing.to_toml()
        )
    }
}
