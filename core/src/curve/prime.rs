//! The derivation of a curve over a prime field, with or without a pairing.

use super::encoding::{EDWARDS_ENCODINGS, ENCODINGS};
use super::geometry::{self, Geometry};
use super::parameters::{self, FINAL_EXPONENTS, PAIRINGS, TWISTS};
use super::{
    Curve, Encoding, Family, Frobenius, Group, Kinship, Numbers, PairingCurve, PairingKind, PrimeCurve, Shortcuts,
};
use super::{composite, edwards, encoding, endomorphisms, explicit, fields, hashing, jpbc, quotient, seed, towers};
use crate::description::{self, Description, Diagnostic, Entry};
use crate::math::{Tower, cyclotomic_polynomial};
use crate::prelude::*;

const PLAIN_KEYS: [&str; 10] =
    ["trace", "d", "encoding", "fp_generator", "fr_generator", "g1", "hash", "hash_security", "g1_hash", "tuning"];

/// Goes on past a fault wherever it can, so the result counts only if `errors` stays empty.
pub fn derive(
    description: &Description,
    standard: Option<Kinship>,
    errors: &mut Vec<Diagnostic>,
) -> Option<PrimeCurve> {
    let pairing = PAIRINGS.read(&description.pairing, errors);
    let twist = TWISTS.read(&description.twist, errors);
    let is_exact = FINAL_EXPONENTS.read(&description.final_exponent, errors).unwrap_or(false);
    let is_edwards = edwards::is_described(description);
    let encoding = if is_edwards {
        EDWARDS_ENCODINGS.read(&description.encoding, errors).or(Some(Encoding::Rfc8032))
    } else {
        parameters::refuse("d", &description.d, "only a curve with no pairing can have an Edwards equation", errors);
        ENCODINGS.read(&description.encoding, errors)
    };
    let expander = hashing::expansion(description, errors);
    let numbers = numbers(description, errors)?;
    let encoding = encoding::choose(&description.encoding, encoding, &numbers.p, errors);
    let (fp, fr) = fields::derive(description, &numbers, errors);
    let base = |tower: &Tower, g1: &Group, errors: &mut Vec<Diagnostic>| {
        let (map, g1_shortcuts) = if is_edwards {
            (&Entry::Absent, Shortcuts::none(tower, &numbers.r, g1))
        } else {
            (&description.g1_hash, endomorphisms::on_curve(&numbers, tower, g1))
        };
        Some(Curve {
            g1_map: hashing::map("g1_hash", map, tower, g1, errors)?,
            name: description.name.value().cloned().unwrap_or_else(|| default_name(&numbers, is_edwards)),
            standard,
            allow_weak: description.allow_weak.value() == Some(&true),
            fp,
            fr,
            tower: tower.clone(),
            frobenius: Frobenius { images: tower.frobenius_images() },
            nonsquares: (1..=tower.steps.len()).map(|level| tower.nonsquare(level)).collect(),
            g1: g1.clone(),
            g1_shortcuts,
            expander,
            encoding,
            tuning: description.tuning.value().copied().unwrap_or_default(),
        })
    };

    let Some(k) = numbers.k else {
        parameters::refuse_others(
            description,
            &PLAIN_KEYS,
            "without `k`, this is a plain curve with no pairing",
            errors,
        );
        let tower = towers::prime(&numbers.p);
        if is_edwards {
            let checked = edwards::check(description, &numbers, &tower, errors)?;
            let base = base(&tower, &checked.group, errors)?;
            return Some(PrimeCurve::Edwards(checked.complete(base, &description.g1_hash, errors)?.into()));
        }
        let g1 = geometry::plain(description, &numbers, &tower, errors)?;
        return Some(PrimeCurve::Plain(base(&tower, &g1, errors)?.into()));
    };
    let (pairing, relation) = parameters::pairing(&description.pairing, pairing, &numbers, errors);
    let geometry = geometry::derive(description, &numbers, k, twist, errors)?;
    let Geometry { tower, embedding, g1, g2 } = &geometry;
    let base = base(tower, g1, errors);
    let g2_map = if embedding.is_symmetric {
        parameters::refuse("g2_hash", &description.g2_hash, "the pairing is symmetric, so G2 is G1", errors);
        base.as_ref().map(|base| base.g1_map.clone())
    } else {
        hashing::map("g2_hash", &description.g2_hash, tower, g2, errors)
    };
    let (base, g2_map) = (base?, g2_map?);
    let (g2_shortcuts, gt_membership) = endomorphisms::by_frobenius(&numbers, &geometry, &base.frobenius.images);
    let moving_twist = embedding.twist.as_ref().filter(|_| pairing == PairingKind::Ate);
    let mut curve = PairingCurve {
        base,
        family: numbers.family,
        z: numbers.z.clone(),
        k,
        g2_shortcuts,
        g2_map,
        quotient: quotient::derive(&description.g2_points, pairing, &geometry, errors),
        loop_twist: moving_twist.and_then(|twist| twist.cheaper(tower, g1, g2)),
        embedding: geometry.embedding,
        g2: geometry.g2,
        pairing,
        relation,
        final_power: if is_exact || pairing == PairingKind::Tate { 1.into() } else { numbers.fast_power() },
        cyclotomic: cyclotomic_polynomial(k),
        gt_membership,
    };
    jpbc::adopt(&mut curve, &description.jpbc, errors);
    Some(curve.into())
}

fn numbers(description: &Description, errors: &mut Vec<Diagnostic>) -> Option<Numbers> {
    let family = parameters::family(description, errors)?;
    let is_composite = composite::is_declared(description, family, errors)?;
    let numbers = match family.filter(|family| family.complete_polynomials().is_some()) {
        Some(family) => seed::numbers(description, family, errors)?,
        None => explicit::numbers(description, family, is_composite, errors)?,
    };
    parameters::refuse("field", &description.field, "this is a curve over a prime field", errors);
    parameters::agree_with(description, &numbers, errors);
    Some(numbers)
}

/// It starts with the family, or else the embedding degree, and the size of p: BN254, BLS12-381, SS512, K5-320, Plain256.
fn default_name(numbers: &Numbers, is_edwards: bool) -> String {
    let kind = match (numbers.family, numbers.k) {
        (None, None) if is_edwards => "Edwards".into(),
        (None, None) => "Plain".into(),
        (None, Some(k)) => format!("K{k}"),
        (Some(Family::Supersingular), _) => "SS".into(),
        (Some(family), _) => family.definition().title.into(),
    };
    description::default_name(&kind, &numbers.p)
}
