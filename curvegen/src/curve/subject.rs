//! What a description describes: its keys decide.

use std::path::Path;

use super::{Curve, Hashing, PrimeField, canonical, explicit, hashing, parameters};
use crate::Error;
use crate::description::{self, Description, Diagnostic, Entry, Source, Span, pbc};

/// The least prime of a field without a curve.
const LEAST_PRIME: u32 = 3;

/// Whatever the compiler makes a module for.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A pairing-friendly curve.
    Curve(Box<Curve>),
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
    /// The bits of security of hashing to the field.
    pub hash_security: u32,
}

impl Subject {
    /// What a file describes.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let source = Source::read(path.as_ref())?;
        let mut errors = Vec::new();
        let description = (!pbc::recognises(&source)).then(|| description::parse(&source, &mut errors));
        let Some(description) = description.filter(names_just_a_prime) else {
            return super::from_source(&source).map(|curve| Self::Curve(curve.into()));
        };
        let field = LoneField::derive(&description, &mut errors);
        field.filter(|_| errors.is_empty()).map(Self::Field).ok_or_else(|| Error::in_source(&source, errors))
    }
}

/// With any number of a curve, a description is that of a curve, however incomplete.
fn names_just_a_prime(description: &Description) -> bool {
    let Description { family, z, k, p, r, cofactor, trace, a, b, .. } = description;
    !p.is_absent() && family.is_absent() && [z, k, r, cofactor, trace, a, b].into_iter().all(Entry::is_absent)
}

fn span<T>(entry: &Entry<T>) -> Option<&Span> {
    entry.given().map(|given| &given.span)
}

impl LoneField {
    fn derive(description: &Description, errors: &mut Vec<Diagnostic>) -> Option<Self> {
        let of_curves = [
            ("ht", span(&description.ht)),
            ("hy", span(&description.hy)),
            ("tower", span(&description.tower)),
            ("twist", span(&description.twist)),
            ("omega", span(&description.omega)),
            ("g2_points", span(&description.g2_points)),
            ("pairing", span(&description.pairing)),
            ("final_exponent", span(&description.final_exponent)),
            ("encoding", span(&description.encoding)),
            ("fr_generator", span(&description.fr_generator)),
            ("g1", span(&description.g1)),
            ("g2", span(&description.g2)),
            ("g1_hash", span(&description.g1_hash)),
            ("g2_hash", span(&description.g2_hash)),
        ];
        errors.extend(of_curves.into_iter().filter_map(|(key, span)| {
            let fault = Diagnostic::new(format!("`{key}` does not apply to a field"));
            let help = "leave it out, or describe a curve with `r`, `a`, `b`, `k` and `cofactor`";
            Some(fault.at(span?, "`p` alone describes a field with no curve").help(help))
        }));
        let hash_security = hashing::security(&description.hash_security, errors);
        let p = explicit::modulus("p", description.p.given()?, LEAST_PRIME, false)
            .map_err(|fault| errors.push(fault))
            .ok()?;
        Some(Self {
            name: description.name.given().map_or_else(|| format!("Fp-{}", p.bits()), |name| name.value.clone()),
            fp: parameters::prime_field("fp_generator", &description.fp_generator, &p, errors),
            hash_security,
        })
    }

    /// The complete description, in one spelling.
    pub fn to_toml(&self) -> String {
        let [p, generator] = [&self.fp.modulus, &self.fp.generator].map(canonical::natural);
        let mut text = format!("name = {}\np = {p}\nfp_generator = {generator}\n", canonical::string(&self.name));
        if self.hash_security != Hashing::DEFAULT_SECURITY {
            text += &format!("hash_security = {}\n", self.hash_security);
        }
        text
    }
}
