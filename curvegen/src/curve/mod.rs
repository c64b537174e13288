//! Validation and derivation: from a description to an immutable [`Curve`].

mod canonical;
mod encoding;
mod endomorphisms;
mod families;
mod geometry;
mod groups;
mod hashing;
mod model;
mod oracle;
mod parameters;
mod security;
mod seed;
mod sieve;
mod split;
mod towers;
mod twists;

use std::path::Path;

pub use encoding::Encoding;
pub use endomorphisms::{Combination, Endomorphisms, Shortcuts};
pub use families::{Definition, Formulas, Polynomial};
pub use hashing::{Hashing, Isogenous, Map};
pub use model::*;
pub use oracle::textbook_pairing;
pub use security::Security;
pub use seed::{Defect, Seed};
pub use sieve::Sieve;
pub use split::Split;

use self::encoding::ENCODINGS;
use self::geometry::Geometry;
use self::parameters::{FINAL_EXPONENTS, PAIRINGS, TWISTS};
use crate::Error;
use crate::description::{self, Description, Diagnostic, Source};

/// The curve that a file describes.
pub fn load(path: impl AsRef<Path>) -> Result<Curve, Error> {
    from_source(&Source::read(path.as_ref())?)
}

/// The curve that a text describes. Diagnostics call the text `display_name`.
pub fn from_text(text: &str, display_name: &str) -> Result<Curve, Error> {
    from_source(&Source::new(text, display_name)?)
}

/// The curve of a two-line description.
pub fn from_seed(seed: &Seed) -> Result<Curve, Error> {
    from_text(&format!("family = '{}'\nz = '{}'", seed.family.definition().key, seed.z), "the seed")
}

fn from_source(source: &Source) -> Result<Curve, Error> {
    let mut errors = Vec::new();
    let description = description::parse(source, &mut errors);
    let curve = derive(&description, &mut errors);
    curve.filter(|_| errors.is_empty()).ok_or_else(|| Error::in_source(source, errors))
}

/// Goes on past a fault wherever it can, so the result counts only if `errors` stays empty.
fn derive(description: &Description, errors: &mut Vec<Diagnostic>) -> Option<Curve> {
    PAIRINGS.read(&description.pairing, errors);
    let twist = TWISTS.read(&description.twist, errors);
    let is_exact = FINAL_EXPONENTS.read(&description.final_exponent, errors).unwrap_or(false);
    let encoding = ENCODINGS.read(&description.encoding, errors);
    let security = hashing::security(&description.hash_security, errors);
    let family = parameters::family(description, errors)?;
    let definition = family.definition();

    let seed = parameters::seed(description, family, errors)?;
    let encoding = encoding::choose(&description.encoding, encoding, &seed.p, errors);
    let fp = parameters::prime_field("fp_generator", &description.fp_generator, &seed.p, errors);
    let fr = parameters::prime_field("fr_generator", &description.fr_generator, &seed.r, errors);
    let Geometry { tower, twist, g1, g2 } = geometry::derive(description, &seed, twist, errors)?;
    let [g1_map, g2_map] = hashing::maps(description, &tower, [&g1, &g2], errors)?;
    Some(Curve {
        name: description.name.given().map_or_else(|| default_name(&seed), |name| name.value.clone()),
        family,
        fp,
        fr,
        k: definition.k,
        frobenius: Frobenius { images: tower.frobenius_images() },
        nonsquares: (1..=tower.steps.len()).map(|level| tower.nonsquare(level)).collect(),
        endomorphisms: Endomorphisms::derive(&seed, &tower, &g1, &g2),
        tower,
        twist,
        g1,
        g2,
        final_power: if is_exact { 1.into() } else { definition.fast_power.at(&seed.z) },
        encoding,
        hashing: Hashing { security, g1: g1_map, g2: g2_map },
        ate_relation: seed.ate_relation,
        z: seed.z,
    })
}

/// The family and the size of p, as in BN254 and BLS12-381.
fn default_name(seed: &Seed) -> String {
    let title = seed.family.definition().title;
    let separator = if title.ends_with(|c: char| c.is_ascii_digit()) { "-" } else { "" };
    format!("{title}{separator}{}", seed.p.bits())
}
