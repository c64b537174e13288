//! Validation and derivation: from a description to an immutable [`Subject`].

mod canonical;
mod composite;
mod edwards;
mod encoding;
mod endomorphisms;
mod equations;
mod explicit;
mod families;
mod fields;
mod fingerprint;
mod geometry;
mod groups;
mod hashing;
mod jpbc;
mod model;
mod numbers;
mod oracle;
mod outer;
mod parameters;
mod prime;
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

pub use encoding::Encoding;
pub use endomorphisms::{Combination, Shortcuts};
pub use families::{Bw6Kind, Definition, Equation, Family, Formulas, Polynomial, Polynomials};
pub use hashing::{Expander, Isogenous, Map};
pub use model::*;
pub use numbers::{Defect, Numbers, check_sizes};
pub use oracle::textbook_pairing;
pub use quotient::Quotient;
pub use security::{Attack, Security};
pub use sieve::Sieve;
pub use small::{BROKEN, Expansion, Model, SmallCurve};
pub use split::Split;
pub use standards::{Kinship, Standard, standards};
pub use subject::{LoneField, Subject, Warning};

use crate::Error;
use crate::description::{Description, Reading};

/// Checks what a description gives, and derives the rest.
pub fn derive(mut reading: Reading) -> Result<Subject, Error> {
    let subject = reading.description.take().and_then(|given| {
        let (description, standard) = if reading.is_pbc { (given, None) } else { standards::complete(given) };
        Subject::derive(&description, standard, &mut reading.errors)
    });
    reading.finish(subject)
}

/// The pairing curve that a file describes.
#[cfg(feature = "std")]
pub fn load(path: impl AsRef<std::path::Path>) -> Result<PairingCurve, Error> {
    Subject::load(path)?.into_pairing_curve()
}

/// The pairing curve that a text describes. Diagnostics call the text `display_name`.
pub fn from_text(text: &str, display_name: &str) -> Result<PairingCurve, Error> {
    Subject::from_text(text, display_name)?.into_pairing_curve()
}

/// The curve of the shortest description with these numbers, in a family whose equation can be derived.
pub fn from_numbers(numbers: &Numbers) -> Result<PairingCurve, Error> {
    from_keys(numbers.to_description())
}

/// The pairing curve of a description that no file holds.
pub fn from_keys(description: Description) -> Result<PairingCurve, Error> {
    derive(description.into())?.into_pairing_curve()
}
