//! Validation and derivation: from a description to an immutable [`Curve`].

mod canonical;
mod composite;
mod encoding;
mod endomorphisms;
mod equations;
mod explicit;
mod families;
mod fields;
mod geometry;
mod groups;
mod hashing;
mod jpbc;
mod model;
mod numbers;
mod oracle;
mod parameters;
mod quotient;
mod ring;
mod security;
mod seed;
mod sieve;
mod small;
mod split;
mod standards;
mod subject;
mod towers;
mod twists;
mod untwisted;

use std::path::Path;

pub use encoding::Encoding;
pub use endomorphisms::{Combination, Endomorphisms, Shortcuts};
pub use families::{Definition, Equation, Family, Formulas, Polynomial, Polynomials};
pub use hashing::{Expander, Hashing, Isogenous, Map};
pub use model::*;
pub use numbers::{Defect, Numbers, check_sizes};
pub use oracle::textbook_pairing;
pub use quotient::Quotient;
pub use security::{Attack, Security};
pub use sieve::Sieve;
pub use small::{BROKEN, Expansion, Model, SmallCurve};
pub use split::Split;
pub use standards::{Kinship, STANDARDS, Standard};
pub use subject::{LoneField, Subject, Warning};

use self::encoding::ENCODINGS;
use self::geometry::Geometry;
use self::parameters::{FINAL_EXPONENTS, PAIRINGS, TWISTS};
use crate::Error;
use crate::description::{self, Description, Diagnostic, Entry, Source, pbc};

/// The curve that a file describes.
pub fn load(path: impl AsRef<Path>) -> Result<Curve, Error> {
    from_source(&Source::read(path.as_ref())?)
}

/// The curve that a text describes. Diagnostics call the text `display_name`.
pub fn from_text(text: &str, display_name: &str) -> Result<Curve, Error> {
    from_source(&Source::new(text, display_name)?)
}

/// The curve of the shortest description with these numbers, in a family whose equation can be derived.
pub fn from_numbers(numbers: &Numbers) -> Result<Curve, Error> {
    from_keys(numbers.to_description())
}

/// The curve of a description that no file holds.
pub(crate) fn from_keys(description: Description) -> Result<Curve, Error> {
    let (description, standard) = standards::complete(description);
    let mut errors = Vec::new();
    let curve = derive(&description, standard, &mut errors);
    curve.filter(|_| errors.is_empty()).ok_or_else(|| Error::without_source(errors))
}

impl Numbers {
    /// The keys that state them.
    pub(crate) fn to_description(&self) -> Description {
        let lifts = if let Some(Family::Bw6(ht, hy)) = self.family { [Some(ht), Some(hy)] } else { [None; 2] };
        let [ht, hy] = lifts.map(|lift| lift.map_or(Entry::Absent, Entry::implied));
        Description {
            family: self.family.map_or(Entry::Absent, |family| Entry::implied(family.definition().key)),
            z: self.z.clone().map_or(Entry::Absent, Entry::implied),
            ht,
            hy,
            k: Entry::implied(self.k),
            p: Entry::implied(self.p.clone()),
            r: Entry::implied(self.r.clone()),
            trace: Entry::implied(self.trace.clone()),
            composite: Entry::implied(self.is_composite),
            ..Description::default()
        }
    }
}

fn from_source(source: &Source) -> Result<Curve, Error> {
    if pbc::recognises(source) {
        return from_pbc(source);
    }
    let mut errors = Vec::new();
    let (description, standard) = standards::complete(description::parse(source, &mut errors));
    let curve = derive(&description, standard, &mut errors);
    curve.filter(|_| errors.is_empty()).ok_or_else(|| Error::in_source(source, errors))
}

fn from_pbc(source: &Source) -> Result<Curve, Error> {
    let mut errors = Vec::new();
    let curve = pbc::parse(source, &mut errors).and_then(|description| {
        let mut curve = derive(&description, None, &mut errors);
        curve.iter_mut().for_each(|curve| jpbc::adopt(curve, &description.jpbc, &mut errors));
        pbc::reword(source, &mut errors);
        curve
    });
    curve.filter(|_| errors.is_empty()).ok_or_else(|| Error::in_source(&pbc::without_secrets(source), errors))
}

/// Goes on past a fault wherever it can, so the result counts only if `errors` stays empty.
fn derive(description: &Description, standard: Option<Kinship>, errors: &mut Vec<Diagnostic>) -> Option<Curve> {
    let pairing = PAIRINGS.read(&description.pairing, errors);
    let twist = TWISTS.read(&description.twist, errors);
    let is_exact = FINAL_EXPONENTS.read(&description.final_exponent, errors).unwrap_or(false);
    let encoding = ENCODINGS.read(&description.encoding, errors);
    let expander = hashing::expansion(description, errors);
    let family = parameters::family(description, errors)?;
    let is_composite = composite::is_declared(description, family, errors)?;

    let numbers = match family.filter(|family| family.complete_polynomials().is_some()) {
        Some(family) => seed::numbers(description, family, errors)?,
        None => explicit::numbers(description, family, is_composite, errors)?,
    };
    if numbers.k == 0 {
        let allowed =
            ["trace", "encoding", "fp_generator", "fr_generator", "g1", "hash", "hash_security", "g1_hash", "tuning"];
        parameters::refuse_others(description, &allowed, "without `k`, this is a plain curve with no pairing", errors);
    }
    parameters::refuse("field", &description.field, "this is a curve over a prime field", errors);
    parameters::agree_with(description, &numbers, errors);
    let (pairing, relation) = parameters::pairing(&description.pairing, pairing, &numbers, errors);
    let encoding = encoding::choose(&description.encoding, encoding, &numbers.p, errors);
    let (fp, fr) = fields::derive(description, &numbers, errors);
    let geometry = geometry::derive(description, &numbers, twist, errors)?;
    let [g1_map, g2_map] = hashing::maps(description, &geometry, errors)?;
    let quotient = quotient::derive(&description.g2_points, pairing, &geometry, errors);
    let images = geometry.tower.frobenius_images();
    let endomorphisms = Endomorphisms::derive(&numbers, &geometry, &images);
    let Geometry { tower, embedding, g1, g2 } = geometry;
    Some(Curve {
        name: description.name.given().map_or_else(|| default_name(&numbers), |name| name.value.clone()),
        standard,
        allow_weak: description.allow_weak.value() == Some(&true),
        family,
        fp,
        fr,
        k: numbers.k,
        frobenius: Frobenius { images },
        nonsquares: (1..=tower.steps.len()).map(|level| tower.nonsquare(level)).collect(),
        endomorphisms,
        tower,
        embedding,
        g1,
        g2,
        quotient,
        pairing,
        relation,
        final_power: if is_exact || pairing == PairingKind::Tate { 1.into() } else { numbers.fast_power() },
        encoding,
        hashing: Hashing { expander, g1: g1_map, g2: g2_map },
        tuning: description.tuning.given().map(|tuning| tuning.value).unwrap_or_default(),
        z: numbers.z,
    })
}

/// It starts with the family, or else the embedding degree, and the size of p: BN254, BLS12-381, SS512, K5-320, Plain256.
fn default_name(numbers: &Numbers) -> String {
    let kind = match numbers.family {
        None if numbers.k == 0 => "Plain".into(),
        None => format!("K{}", numbers.k),
        Some(Family::Supersingular) => "SS".into(),
        Some(family) => family.definition().title.into(),
    };
    description::default_name(&kind, &numbers.p)
}
