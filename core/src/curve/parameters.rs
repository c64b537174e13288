//! Checks the keys that name a choice or repeat a number.

use num_bigint::BigInt;

use super::{Equation, Family, Numbers, PairingKind, TwistKind};
use crate::description::{Description, Diagnostic, Entry, Spanned, closest, excerpt, limits, narrow, one_of};
use crate::math::short_integer;
use crate::prelude::*;

/// The values of a key that names one of a few things.
pub struct Choices<'a, T> {
    pub key: &'a str,
    pub supported: &'a [(&'a str, T)],
    /// Values that mean something, but cannot be compiled.
    pub unsupported: &'a [&'a str],
}

pub const TWISTS: Choices<TwistKind> =
    Choices { key: "twist", supported: &[("D", TwistKind::D), ("M", TwistKind::M)], unsupported: &[] };
pub const PAIRINGS: Choices<PairingKind> = Choices {
    key: "pairing",
    supported: &[("optimal-ate", PairingKind::Ate), ("ate", PairingKind::Ate), ("tate", PairingKind::Tate)],
    unsupported: &[],
};
/// The value is whether the exponent is exact.
pub const FINAL_EXPONENTS: Choices<bool> =
    Choices { key: "final_exponent", supported: &[("fast", false), ("exact", true)], unsupported: &[] };
/// The value is whether the map works on an isogenous curve.
pub const MAPS: Choices<bool> = Choices { key: "map", supported: &[("svdw", false), ("sswu", true)], unsupported: &[] };

impl<'a, T: Copy + PartialEq> Choices<'a, T> {
    /// The choice that an entry makes, whatever its case and punctuation.
    pub fn read(&self, entry: &Entry<String>, errors: &mut Vec<Diagnostic>) -> Option<T> {
        let plain = |word: &str| -> String {
            word.to_lowercase().chars().map(narrow).filter(|c| c.is_alphanumeric()).collect()
        };
        let Spanned { value, span } = entry.given()?;
        let (key, word, shown) = (self.key, plain(value), excerpt(value));
        if let Some(&(_, choice)) = self.supported.iter().find(|(name, _)| plain(name) == word) {
            return Some(choice);
        }
        let names = || self.supported.iter().map(|&(name, _)| name);
        let expected = format!("expected {}", one_of(names()));
        errors.push(if self.unsupported.contains(&word.as_str()) {
            Diagnostic::new(format!("`{key} = \"{shown}\"` is not supported")).at(span, expected)
        } else {
            let meant = names().find(|name| word.starts_with(&plain(name))).or_else(|| closest(&word, names()));
            let help = meant.map(|name| format!("did you mean `{name}`?"));
            Diagnostic::new(format!("unknown `{key}`: `{shown}`")).at(span, expected).maybe_help(help)
        });
        None
    }

    /// How a description spells a choice.
    pub fn name(&self, choice: T) -> &'a str {
        self.supported.iter().find(|(_, known)| *known == choice).map_or("", |(name, _)| name)
    }
}

pub fn family_choices<'a>(supported: &'a [(&'a str, Family)]) -> Choices<'a, Family> {
    Choices { key: "family", supported, unsupported: &[] }
}

/// The family with its lifts; the seed decides the kind of BW6 later. The inner `None` is a curve outside any family.
pub fn family(description: &Description, errors: &mut Vec<Diagnostic>) -> Option<Option<Family>> {
    let supported = Family::keys();
    if description.family.is_absent() && (description.p.is_absent() || !description.z.is_absent()) {
        let names = one_of(supported.map(|(name, _)| name));
        errors.push(Diagnostic::new("`family` is missing").help(format!(
            "a description needs a seed `z` and its `family`, {names}; or else `p`, `r`, `a`, `b`, `k` and `cofactor`"
        )));
        return None;
    }
    let choices = family_choices(&supported);
    let family = if description.family.is_absent() { None } else { Some(choices.read(&description.family, errors)?) };
    if let Some(definition) = family.map(Family::definition) {
        let (title, k) = (definition.title, definition.k);
        agree("k", &description.k, &k.into(), &format!("{title} curves have embedding degree {k}"), errors);
        let reason = |equation: &str| format!("{title} curves have the equation y^2 = x^3 + {equation}");
        match definition.equation {
            Equation::Sextic => agree("a", &description.a, &0.into(), &reason("b"), errors),
            Equation::Quartic => agree("b", &description.b, &0.into(), &reason("a*x"), errors),
            Equation::Supersingular | Equation::Given => {}
        }
    }
    let lifts = [("ht", &description.ht), ("hy", &description.hy)];
    if let Some(Family::Bw6(kind, ..)) = family {
        let [ht, hy] = lifts.map(|(key, entry)| lift(key, entry, errors));
        let (ht, hy) = (ht?, hy?);
        if (ht + hy) % 2 != 0 {
            let reason = "p is an integer only if they are both even or both odd";
            errors.push(Diagnostic::new("`ht` and `hy` give no BW6 curve").at(&description.hy.given()?.span, reason));
            return None;
        }
        return Some(Some(Family::Bw6(kind, ht, hy)));
    }
    lifts.into_iter().for_each(|(key, entry)| refuse(key, entry, "only BW6 curves have lifts", errors));
    Some(family)
}

fn lift(key: &str, entry: &Entry<BigInt>, errors: &mut Vec<Diagnostic>) -> Option<i32> {
    let given =
        require(key, entry, "a BW6 curve needs the lifts `ht` and `hy`, which are 13 and 9 for BW6-761", errors)?;
    let lift = i32::try_from(&given.value).ok().filter(|lift| (-limits::LIFT..=limits::LIFT).contains(lift));
    if lift.is_none() {
        let reason = format!("the limit is {} in magnitude", limits::LIFT);
        errors.push(Diagnostic::new(format!("`{key}` is too large")).at(&given.span, reason));
    }
    lift
}

/// The value of a key that cannot be derived.
pub fn require<'a, T>(
    key: &str,
    entry: &'a Entry<T>,
    help: &str,
    errors: &mut Vec<Diagnostic>,
) -> Option<&'a Spanned<T>> {
    errors.extend(entry.is_absent().then(|| Diagnostic::new(format!("`{key}` is missing")).help(help)));
    entry.given()
}

/// Reports a key that means nothing for this curve.
pub fn refuse<T>(key: &str, entry: &Entry<T>, reason: &str, errors: &mut Vec<Diagnostic>) {
    let title = format!("`{key}` does not apply to this curve");
    errors.extend(entry.given().map(|given| Diagnostic::new(title).at(&given.span, reason).help("leave it out")));
}

/// Reports each key that only some curves have, but for those that are allowed.
pub fn refuse_others(description: &Description, allowed: &[&str], reason: &str, errors: &mut Vec<Diagnostic>) {
    errors.extend(description.optional_keys().into_iter().filter_map(|(key, span)| {
        let fault = Diagnostic::new(format!("`{key}` does not apply here"));
        Some(fault.at(span.filter(|_| !allowed.contains(&key))?, reason).help("leave it out"))
    }));
}

/// The given pairing, or else the family's; and the relation of its loop.
pub fn pairing(
    entry: &Entry<String>,
    chosen: Option<PairingKind>,
    numbers: &Numbers,
    errors: &mut Vec<Diagnostic>,
) -> (PairingKind, Vec<BigInt>) {
    match (numbers.ate_relation(), chosen, entry.given()) {
        (Some(relation), None | Some(PairingKind::Ate), _) => return (PairingKind::Ate, relation),
        (None, Some(PairingKind::Ate), Some(given)) => errors.push(
            Diagnostic::new("this curve has no ate pairing")
                .at(&given.span, "its loop comes from a family of ordinary curves")
                .help("write `pairing = \"tate\"`, or leave it out"),
        ),
        _ => {}
    }
    (PairingKind::Tate, vec![numbers.r.clone().into()])
}

/// Checks the keys that repeat a curve's numbers.
pub fn agree_with(description: &Description, numbers: &Numbers, errors: &mut Vec<Diagnostic>) {
    let reason = match (numbers.family, &numbers.z) {
        (Some(family), Some(z)) => {
            format!("the {} polynomials give another value at z = {}", family.definition().title, short_integer(z))
        }
        (Some(Family::Supersingular), _) => "a supersingular curve has p + 1 points".into(),
        _ => "the number of points is both cofactor*r and p + 1 - trace".into(),
    };
    agree("p", &description.p, &numbers.p.clone().into(), &reason, errors);
    agree("r", &description.r, &numbers.r.clone().into(), &reason, errors);
    agree("trace", &description.trace, &numbers.trace, &reason, errors);
    agree("cofactor", &description.cofactor, &numbers.cofactor().into(), &reason, errors);
}

/// Reports a key that is given, and is not as expected.
pub fn agree(key: &str, entry: &Entry<BigInt>, expected: &BigInt, reason: &str, errors: &mut Vec<Diagnostic>) {
    if let Some(given) = entry.given().filter(|given| given.value != *expected) {
        let help = format!("write {}, or leave it out", assignment(key, expected));
        errors.push(Diagnostic::new(format!("`{key}` does not match the curve")).at(&given.span, reason).help(help));
    }
}

/// A line of a description, in backticks.
pub fn assignment(key: &str, value: &BigInt) -> String {
    format!("`{key} = {}`", super::canonical::integer(value))
}
