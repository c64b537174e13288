//! What tests, benchmarks and tools need to know of a module, so that none of them reads its text.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use crate::Error;
use crate::curve::{PrimeCurve, SmallCurve};
use crate::math::two_adicity;

/// Which types and functions a module has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A pairing over a prime field.
    Pairing,
    /// A curve over a prime field, with no pairing.
    Plain,
    /// A pairing in characteristic 2 or 3.
    Eta,
    /// A curve over GF(2^m), with no pairing.
    Binary,
    /// A prime field alone.
    Field,
}

impl Kind {
    const ALL: [Self; 5] = [Self::Pairing, Self::Plain, Self::Eta, Self::Binary, Self::Field];

    /// As `constant_time!` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pairing => "pairing",
            Self::Plain => "plain",
            Self::Eta => "eta",
            Self::Binary => "binary",
            Self::Field => "field",
        }
    }

    /// The prefix of the macros `laws!` and `operations!` that suit it.
    pub fn prefix(self) -> String {
        if self == Self::Pairing { String::new() } else { format!("{}_", self.name()) }
    }

    /// Whether it has Gt.
    pub fn has_pairing(self) -> bool {
        matches!(self, Self::Pairing | Self::Eta)
    }
}

/// The facts of one module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// Its kind.
    pub kind: Kind,
    /// The exponent of 2 in r - 1, if it has a prime r.
    pub two_adicity: Option<usize>,
    /// The degrees of the extensions that have a type, such as 2 for `Fp2`.
    pub extensions: Vec<usize>,
}

impl Facts {
    /// Where the crate of shipped curves keeps them, for build scripts that cannot wait for every curve to be derived.
    pub(super) const FILE: &str = "facts.toml";
    pub(super) const OF_FIELD: Self = Self { kind: Kind::Field, two_adicity: None, extensions: Vec::new() };

    pub(super) fn of_curve(curve: &PrimeCurve) -> Self {
        Self {
            kind: curve.as_pairing().map_or(Kind::Plain, |_| Kind::Pairing),
            two_adicity: (!curve.is_composite()).then(|| two_adicity(&curve.fr.modulus) as usize),
            extensions: (1..=curve.tower.steps.len()).map(|level| curve.tower.size(level)).collect(),
        }
    }

    pub(super) fn of_small(curve: &SmallCurve) -> Self {
        let kind = curve.k().map_or(Kind::Binary, |_| Kind::Eta);
        Self { kind, two_adicity: Some(two_adicity(&curve.fr.modulus) as usize), extensions: Vec::new() }
    }

    pub(super) fn to_table(&self, feature: &str) -> String {
        let adicity = self.two_adicity.map_or(String::new(), |adicity| format!("two_adicity = {adicity}\n"));
        format!("\n[{feature}]\nkind = {:?}\n{adicity}extensions = {:?}\n", self.kind.name(), self.extensions)
    }

    fn from_table(table: &DeValue) -> Option<Self> {
        let integer = |value: &toml::Spanned<DeValue>| value.get_ref().as_integer()?.as_str().parse().ok();
        let kind = table.get("kind")?.get_ref().as_str()?;
        Some(Self {
            kind: Kind::ALL.into_iter().find(|known| known.name() == kind)?,
            two_adicity: table.get("two_adicity").and_then(integer),
            extensions: table.get("extensions")?.get_ref().as_array()?.iter().map(integer).collect::<Option<_>>()?,
        })
    }

    /// Those of each shipped curve by its feature, from the folder of their crate.
    pub fn of_shipped(package: &Path) -> Result<BTreeMap<String, Self>, Error> {
        let path = package.join(Self::FILE);
        let text = fs::read_to_string(&path).map_err(|cause| Error::io("read", &path, cause))?;
        let facts = DeTable::parse(&text).ok().and_then(|tables| {
            let tables = tables.get_ref().iter();
            tables
                .map(|(feature, table)| Some((feature.get_ref().to_string(), Self::from_table(table.get_ref())?)))
                .collect()
        });
        facts.ok_or_else(|| Error::message(format!("{} is damaged: run `cargo xtask gen`", path.display())))
    }
}
