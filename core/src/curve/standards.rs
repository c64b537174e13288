//! Recognises a standard curve, and takes from it what a description leaves out.
//!
//! `standards/` holds copies of the shipped descriptions, which `cargo xtask gen` refreshes, so that an installed
//! compiler has them. To add one changes what stored descriptions mean, unless all that it recognises were refused
//! before. One that is not shipped, such as BW6-633, has only its file there.

use num_bigint::BigInt;
use num_integer::Integer;
use once_cell::race::OnceBox;

use super::parameters::{Choices, MAPS, TWISTS, family_choices};
use super::{Family, towers};
use crate::description::{
    self, Coordinates, Description, Entry, Fraction, MapKeys, Polynomial, Ratio, Source, Spanned, limits,
};
use crate::math::{Element, Tower};
use crate::prelude::*;

/// A curve whose choices others have published.
#[derive(Debug)]
pub struct Standard {
    /// Its feature, and the stem of its description.
    pub stem: &'static str,
    /// Who made the choices.
    pub source: &'static str,
    /// Its description.
    pub text: &'static str,
    pub(super) keys: Description,
}

/// By `p` and `r` alone these gave curves before they were standards, and such descriptions keep their derived choices.
const NEED_THEIR_FAMILY: [&str; 2] = ["bw6-633", "bw6-767"];

macro_rules! standards {
    ($($source:literal: $($stem:literal)+;)*) => {
        vec![$($(Standard::read($stem, $source, include_str!(concat!("../../standards/", $stem, ".toml")))),+),*]
    };
}

/// Every standard curve.
pub fn standards() -> &'static [Standard] {
    static ALL: OnceBox<Vec<Standard>> = OnceBox::new();
    ALL.get_or_init(|| read_all().into())
}

fn read_all() -> Vec<Standard> {
    standards! {
        "the CFRG draft on pairing-friendly curves, and RFC 9380": "bls12-381";
        "gnark-crypto and arkworks": "bls12-377";
        "gnark-crypto": "bls24-315" "bw6-633" "bw6-761" "grumpkin";
        "RELIC": "bls24-509" "kss16-330" "kss18-638";
        "the CFRG draft on pairing-friendly curves": "bls48-581" "bn462";
        "EIP-196 and EIP-197": "bn254";
        "mcl": "bn254-nogami";
        "arkworks": "bw6-767" "mnt4-298" "mnt6-298" "mnt4-753" "mnt6-753" "pallas" "vesta";
        "SEC 2": "secp160r1" "p192" "p224" "b163" "b233" "b283" "b571" "k163" "k233" "k283" "k571";
        "RFC 8032 and RFC 9380": "ed25519";
        "Zcash and the crate `jubjub`": "jubjub";
        "EIP-2494 and circomlib": "baby-jubjub";
        "arkworks and the Bandersnatch VRF": "bandersnatch";
        "SEC 2 and RFC 9380": "p256" "p384" "p521" "secp256k1";
    }
}

/// How a curve relates to the standard curve that has its numbers.
#[derive(Clone, Copy, Debug)]
pub enum Kinship {
    /// It is that curve.
    Same(&'static Standard),
    /// It has another value under this key, and so takes nothing from it.
    Differs(&'static Standard, &'static str),
}

/// The description with what it leaves to a standard filled in.
pub fn complete(mut given: Description) -> (Description, Option<Kinship>) {
    let Some(standard) = standards().iter().find(|standard| standard.has_numbers_of(&given)) else {
        return (given, None);
    };
    if let Some(key) = standard.first_difference(&given) {
        return (given, Some(Kinship::Differs(standard, key)));
    }
    standard.fill(&mut given);
    (given, Some(Kinship::Same(standard)))
}

/// Whether an entry is left out, or else is the same as the standard's.
fn agrees<T>(given: &Entry<T>, standard: &Entry<T>, same: impl Fn(&T, &T) -> bool) -> bool {
    given.value().is_none_or(|given| standard.value().is_some_and(|standard| same(given, standard)))
}

fn same_choice<T: Copy + PartialEq>(choices: &Choices<T>, given: &Entry<String>, standard: &Entry<String>) -> bool {
    let [ours, theirs] = [given, standard].map(|entry| choices.read(entry, &mut Vec::new()));
    given.value().is_none() || ours.is_some() && ours == theirs
}

/// The exponents in a polynomial over GF(2).
fn exponents(polynomial: &Polynomial) -> Vec<usize> {
    let terms = polynomial.terms.iter().filter(|(_, coefficient)| coefficient.is_odd());
    terms.map(|(monomial, _)| monomial.values().sum()).collect()
}

impl Standard {
    fn read(stem: &'static str, source: &'static str, text: &'static str) -> Self {
        let keys = description::parse(&Source { name: stem.into(), text: text.into() }, &mut Vec::new());
        Self { stem, source, text, keys }
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        self.keys.name.value().map_or(self.stem, String::as_str)
    }

    /// Whether the numbers that are given single it out.
    // Inlined, it branches on the payload of a `None`, which Valgrind reports to the programs that load a curve.
    #[inline(never)]
    fn has_numbers_of(&self, given: &Description) -> bool {
        let ([z, p, r, b], keys) = ([&given.z, &given.p, &given.r, &given.b].map(|x| x.value().is_some()), &self.keys);
        let suffice = match (keys.field.value(), given.field.value()) {
            (Some(_), Some(_)) => r || b && agrees(&given.b, &keys.b, BigInt::eq),
            (None, None) if given.family.value().is_some() => z || p || r,
            (None, None) if NEED_THEIR_FAMILY.contains(&self.stem) => false,
            // The same numbers serve an Edwards curve and its Weierstrass form.
            (None, None) => p && r && if keys.d.is_absent() { given.d.is_absent() } else { !b },
            _ => false,
        };
        let numbers = [
            (&given.z, &keys.z),
            (&given.p, &keys.p),
            (&given.r, &keys.r),
            (&given.ht, &keys.ht),
            (&given.hy, &keys.hy),
        ];
        suffice
            && numbers.into_iter().all(|(given, standard)| agrees(given, standard, BigInt::eq))
            && agrees(&given.field, &keys.field, |given, standard| exponents(given) == exponents(standard))
            && same_choice(&family_choices(&Family::keys()), &given.family, &keys.family)
    }

    /// Whether two lists of integers stand for one element of its field.
    fn same_element(&self, given: &[BigInt], standard: &[BigInt]) -> bool {
        let p = self.keys.p.value().filter(|_| self.keys.field.is_absent());
        let same = |(x, y): (&BigInt, &BigInt)| p.map_or(x == y, |p| (x - y).is_multiple_of(p));
        given.len() == standard.len() && given.iter().zip(standard).all(same)
    }

    /// The first key that makes it another curve. Encodings, hashing and the pairing's kind and power do not.
    fn first_difference(&self, given: &Description) -> Option<&'static str> {
        let keys = &self.keys;
        let same_constant =
            |x: &BigInt, y: &BigInt| self.same_element(core::slice::from_ref(x), core::slice::from_ref(y));
        let same_point =
            |x: &Coordinates, y: &Coordinates| x.iter().zip(y).all(|(x, y)| self.same_element(&x.value, &y.value));
        let same_ratio =
            |x: &Ratio, y: &Ratio| same_constant(&(&x.numerator * &y.denominator), &(&y.numerator * &x.denominator));
        // A family fixes the constant that its descriptions leave out at 0.
        let zero = Entry::implied(0);
        let [a, b] = [&keys.a, &keys.b].map(|entry| if entry.is_absent() { &zero } else { entry });
        let [same_tower, same_omega] = self.compare_towers(given);
        let checks = [
            ("a", agrees(&given.a, a, same_constant)),
            ("b", agrees(&given.b, b, same_constant)),
            ("d", agrees(&given.d, &keys.d, same_ratio)),
            ("tower", same_tower),
            ("twist", same_choice(&TWISTS, &given.twist, &keys.twist)),
            ("omega", same_omega),
            ("g1", agrees(&given.g1, &keys.g1, same_point)),
            ("g2", agrees(&given.g2, &keys.g2, same_point)),
        ];
        checks.into_iter().find(|(_, agrees)| !agrees).map(|(key, _)| key)
    }

    fn tower_of(&self, description: &Description) -> Option<Tower> {
        let steps = description.tower.value().or(self.keys.tower.value())?;
        towers::unchecked(self.keys.p.value()?.magnitude(), steps, limits::DEGREE)
    }

    /// Whether the tower and ω are the standard's, whatever the variables are called.
    fn compare_towers(&self, given: &Description) -> [bool; 2] {
        if given.tower.value().is_none() && given.omega.value().is_none() {
            return [true; 2];
        }
        let (Some(ours), Some(theirs)) = (self.tower_of(given), self.tower_of(&self.keys)) else { return [false; 2] };
        let shape = |tower: &Tower| {
            Vec::from_iter(tower.steps.iter().map(|step| (step.degree, Vec::from_iter(step.reduction().cloned()))))
        };
        let same_omega =
            given.omega.given().is_none_or(|omega| towers::element(&ours, omega).ok() == self.omega(&theirs));
        [shape(&ours) == shape(&theirs), same_omega]
    }

    fn omega(&self, tower: &Tower) -> Option<Element> {
        match self.keys.omega.given() {
            Some(omega) => towers::element(tower, omega).ok(),
            None => Some(tower.variable(tower.steps.len().checked_sub(1)?)),
        }
    }

    /// Its `omega`, in the variables of the given tower.
    fn renamed_omega(&self, given: &Description) -> Option<Spanned<Fraction>> {
        let Spanned { value, span } = self.keys.omega.given()?;
        let (ours, theirs) = (self.tower_of(given)?, self.tower_of(&self.keys)?);
        let names =
            theirs.steps.iter().zip(&ours.steps).map(|(old, new)| (old.variable.as_str(), new.variable.as_str()));
        Some(Spanned { value: value.renamed(&names.collect()), span: span.clone() })
    }

    fn same_map(&self, given: &MapKeys, standard: &MapKeys) -> bool {
        let same = |x: &Vec<BigInt>, y: &Vec<BigInt>| self.same_element(x, y);
        let same_list = |x: &Vec<Spanned<_>>, y: &Vec<Spanned<_>>| {
            x.len() == y.len() && x.iter().zip(y).all(|(x, y)| same(&x.value, &y.value))
        };
        let elements = [
            (&given.z, &standard.z),
            (&given.a, &standard.a),
            (&given.b, &standard.b),
            (&given.scale, &standard.scale),
        ];
        same_choice(if self.keys.d.is_absent() { &MAPS } else { &super::edwards::MAPS }, &given.map, &standard.map)
            && elements.into_iter().all(|(given, standard)| agrees(given, standard, same))
            && agrees(&given.denominator, &standard.denominator, same_list)
    }

    fn fill(&self, given: &mut Description) {
        let keys = &self.keys;
        macro_rules! take {
            ($($key:ident)*) => {{ $(if given.$key.is_absent() { given.$key = keys.$key.clone(); })* }};
        }
        // A table that gives a part of the standard's map stands for all of it.
        for (table, standard) in [(&mut given.g1_hash, &keys.g1_hash), (&mut given.g2_hash, &keys.g2_hash)] {
            if table.value().is_some() && agrees(table, standard, |given, standard| self.same_map(given, standard)) {
                *table = standard.clone();
            }
        }
        take!(name a b d g1 encoding fp_generator fr_generator hash hash_security g1_hash tuning);
        if given.family.is_absent() && given.k.is_absent() {
            return;
        }
        if let Some(omega) = self.renamed_omega(given).filter(|_| given.omega.is_absent()) {
            given.omega = Entry::Given(omega);
        }
        take!(tower twist g2 g2_hash);
    }
}
