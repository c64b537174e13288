//! Validation and derivation: from a description to an immutable [`Curve`].

mod canonical;
mod composite;
mod encoding;
mod endomorphisms;
mod equations;
mod explicit;
mod families;
mod geometry;
mod groups;
mod hashing;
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
pub use subject::{LoneField, Subject};

use self::encoding::ENCODINGS;
use self::geometry::Geometry;
use self::parameters::{FINAL_EXPONENTS, PAIRINGS, TWISTS};
use crate::Error;
use crate::description::{self, Description, Diagnostic, Source, pbc};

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
    let primes = || format!("p = '{}'\nr = '{}'", numbers.p, numbers.r);
    let text = numbers.z.as_ref().map_or_else(primes, |z| format!("z = '{z}'"));
    let family: String =
        canonical::family(numbers.family).iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
    let composite = if numbers.is_composite { "composite = true\n" } else { "" };
    from_text(&(family + composite + &text), "the seed")
}

fn from_source(source: &Source) -> Result<Curve, Error> {
    if pbc::recognises(source) {
        return from_pbc(source);
    }
    let mut errors = Vec::new();
    let description = description::parse(source, &mut errors);
    let curve = derive(&description, &mut errors);
    curve.filter(|_| errors.is_empty()).ok_or_else(|| Error::in_source(source, errors))
}

fn from_pbc(source: &Source) -> Result<Curve, Error> {
    let mut errors = Vec::new();
    let curve = pbc::parse(source, &mut errors).and_then(|description| {
        let curve = derive(&description, &mut errors);
        pbc::reword(source, &mut errors);
        curve
    });
    curve.filter(|_| errors.is_empty()).ok_or_else(|| Error::in_source(&pbc::without_secrets(source), errors))
}

/// Goes on past a fault wherever it can, so the result counts only if `errors` stays empty.
fn derive(description: &Description, errors: &mut Vec<Diagnostic>) -> Option<Curve> {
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
    let fp = parameters::prime_field("fp_generator", &description.fp_generator, &numbers.p, errors);
    let fr = parameters::scalars(&description.fr_generator, &numbers, errors);
    let geometry = geometry::derive(description, &numbers, twist, errors)?;
    let [g1_map, g2_map] = hashing::maps(description, &geometry, errors)?;
    let quotient = quotient::derive(&description.g2_points, pairing, &geometry, errors);
    let images = geometry.tower.frobenius_images();
    let endomorphisms = Endomorphisms::derive(&numbers, &geometry, &images);
    let Geometry { tower, embedding, g1, g2 } = geometry;
    Some(Curve {
        name: description.name.given().map_or_else(|| default_name(&numbers), |name| name.value.clone()),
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

/// The family, or else the embedding degree, and the size of p: BN254, BLS12-381, SS512, K5-320.
fn default_name(numbers: &Numbers) -> String {
    let title = match numbers.family {
        None if numbers.k == 0 => "P".into(),
        None => format!("K{}", numbers.k),
        Some(Family::Supersingular) => "SS".into(),
        Some(family) => family.definition().title.into(),
    };
    let separator = if title.ends_with(|c: char| c.is_ascii_digit()) { "-" } else { "" };
    format!("{title}{separator}{}", numbers.p.bits())
}
