//! Checks the keys that name a choice or repeat a number, and finds the seed.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;

use super::seed::Defect;
use super::{Family, PrimeField, Seed, Sieve, TwistKind};
use crate::description::{Description, Diagnostic, Entry, Spanned, closest, excerpt, limits, narrow, one_of};
use crate::math::{UnitGroup, short_integer, small_factor};

/// The values of a key that names one of a few things.
pub struct Choices<'a, T> {
    pub key: &'a str,
    pub supported: &'a [(&'a str, T)],
    /// Values that mean something, but cannot be compiled.
    pub unsupported: &'a [&'a str],
}

pub const TWISTS: Choices<TwistKind> =
    Choices { key: "twist", supported: &[("D", TwistKind::D), ("M", TwistKind::M)], unsupported: &[] };
pub const PAIRINGS: Choices<()> = Choices { key: "pairing", supported: &[("optimal-ate", ())], unsupported: &["tate"] };
/// The value is whether the exponent is exact.
pub const FINAL_EXPONENTS: Choices<bool> =
    Choices { key: "final_exponent", supported: &[("fast", false), ("exact", true)], unsupported: &[] };
/// The value is whether the map works on an isogenous curve.
pub const MAPS: Choices<bool> = Choices { key: "map", supported: &[("svdw", false), ("sswu", true)], unsupported: &[] };
const UNSUPPORTED_FAMILIES: &[&str] =
    &["bls24", "bls48", "kss16", "kss18", "bw6", "mnt4", "mnt6", "freeman", "supersingular"];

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

pub fn family(description: &Description, errors: &mut Vec<Diagnostic>) -> Option<Family> {
    let supported = Family::ALL.map(|family| (family.definition().key, family));
    if description.family.is_absent() {
        let names = one_of(supported.map(|(name, _)| name));
        errors.push(Diagnostic::new("`family` is missing").help(format!(
            "a description needs a `family`, {names}, and a seed `z`; curves outside a family are not supported"
        )));
    }
    let choices = Choices { key: "family", supported: &supported, unsupported: UNSUPPORTED_FAMILIES };
    let family = choices.read(&description.family, errors)?;
    let title = family.definition().title;
    let k = family.definition().k.into();
    agree("k", &description.k, &k, &format!("{title} curves have embedding degree {k}"), errors);
    agree("a", &description.a, &0.into(), &format!("{title} curves have the equation y^2 = x^3 + b"), errors);
    Some(family)
}

/// Finds the seed, and checks the numbers that follow from it.
pub fn seed(description: &Description, family: Family, errors: &mut Vec<Diagnostic>) -> Option<Seed> {
    let (key, z) = match &description.z {
        Entry::Given(z) => ("z", z.clone()),
        Entry::Faulty => return None,
        Entry::Absent => solve_for_z(description, family, errors)?,
    };
    let seed = Seed::new(family, &z.value)
        .map_err(|defect| errors.push(explain(description, family, key, &z, &defect)))
        .ok()?;
    let reason =
        format!("the {} polynomials give another value at z = {}", family.definition().title, short_integer(&seed.z));
    agree("p", &description.p, &seed.p.clone().into(), &reason, errors);
    agree("r", &description.r, &seed.r.clone().into(), &reason, errors);
    agree("trace", &description.trace, &seed.trace, &reason, errors);
    agree("cofactor", &description.cofactor, &seed.cofactor.clone().into(), &reason, errors);
    Some(seed)
}

fn agree(key: &str, entry: &Entry<BigInt>, expected: &BigInt, reason: &str, errors: &mut Vec<Diagnostic>) {
    if let Some(given) = entry.given().filter(|given| given.value != *expected) {
        let help = format!("write {}, or leave it out", assignment(key, expected));
        errors.push(Diagnostic::new(format!("`{key}` does not match the curve")).at(&given.span, reason).help(help));
    }
}

/// A line of a description, in backticks.
pub fn assignment(key: &str, value: &BigInt) -> String {
    format!("`{key} = {}`", super::canonical::integer(value))
}

/// The seed at which the family gives the description's `p` or `r`, and which of them was used.
fn solve_for_z(
    description: &Description,
    family: Family,
    errors: &mut Vec<Diagnostic>,
) -> Option<(&'static str, Spanned<BigInt>)> {
    let definition = family.definition();
    let sources = [("p", &description.p, &definition.p), ("r", &description.r, &definition.r)];
    let search = format!("`curvegen search --family {} --p-bits N` finds seeds", definition.key);
    let Some((key, entry, polynomial)) = sources.into_iter().find(|(_, entry, _)| !entry.is_absent()) else {
        errors.push(Diagnostic::new("`z` is missing").help(format!("give the curve's seed, or its `p`; {search}")));
        return None;
    };
    let Spanned { value, span } = entry.given()?;
    if value.bits() > limits::P_BITS {
        let reason = format!("it has {} bits, and the limit is {}", value.bits(), limits::P_BITS);
        errors.push(Diagnostic::new(format!("`{key}` is too large")).at(span, reason));
        return None;
    }
    let roots = [1, -1].into_iter().map(|sign| polynomial.reaches(value, sign) * sign);
    // An even polynomial has two roots, of which at most one is a seed.
    let z = roots.filter(|z| polynomial.at(z) == *value).min_by_key(|z| Seed::new(family, z).is_err());
    if z.is_none() {
        let title = format!("`{key}` is not that of a {} curve", definition.title);
        errors.push(Diagnostic::new(title).at(span, "no seed z gives this value").help(search));
    }
    Some((key, Spanned { value: z?, span: span.clone() }))
}

fn explain(description: &Description, family: Family, key: &str, z: &Spanned<BigInt>, defect: &Defect) -> Diagnostic {
    let definition = family.definition();
    let reason = match defect {
        Defect::Fractional => {
            let modulus = definition.p.denominator;
            let residues: Vec<_> =
                (0..modulus).filter(|&z| definition.p.vanishes(z, modulus)).map(|z| z.to_string()).collect();
            format!("p is an integer only if z = {} (mod {modulus})", residues.join(" or "))
        }
        Defect::TooLarge(bits) => format!("p would have {bits} bits, and the limit is {}", limits::P_BITS),
        Defect::TooSmall(p) => format!("p would be {p}, and must be at least {}", limits::LEAST_P),
        Defect::Composite(name, value) => match small_factor(value) {
            Some(factor) => format!("{name} is not prime: {factor} divides it"),
            None => format!("{name} is not prime"),
        },
        Defect::Degenerate(reason) => (*reason).into(),
    };
    let diagnostic = Diagnostic::new(format!("`{key}` gives no {} curve", definition.title)).at(&z.span, reason);
    if matches!(defect, Defect::TooLarge(_)) {
        return diagnostic;
    }
    let works = |family, z: &BigInt| Seed::new(family, z).is_ok();
    let from_p_or_r = solve_for_z(description, family, &mut Vec::new()).filter(|(_, z)| works(family, &z.value));
    diagnostic.help(if let Some((key, z)) = from_p_or_r {
        format!("the given `{key}` belongs to {}", assignment("z", &z.value))
    } else if works(family, &-&z.value) {
        format!("the other sign works: {}", assignment("z", &-&z.value))
    } else if let Some(other) = Family::ALL.into_iter().find(|&other| z.value.bits() > 16 && works(other, &z.value)) {
        format!("this seed works with `family = \"{}\"`", other.definition().key)
    } else if let Some(nearest) = Sieve::new(family).nearest(&z.value) {
        format!("the nearest seed that works is {}; `curvegen search` finds faster ones", assignment("z", &nearest))
    } else {
        format!(
            "`curvegen search --family {} --p-bits {}` finds seeds",
            definition.key,
            definition.p.at(&z.value).bits()
        )
    })
}

/// A prime field with its given generator, or else the least.
pub fn prime_field(key: &str, entry: &Entry<BigInt>, modulus: &BigUint, errors: &mut Vec<Diagnostic>) -> PrimeField {
    let units = UnitGroup::new(modulus);
    let given = entry.given().and_then(|given| {
        let generator = given.value.mod_floor(&modulus.clone().into()).into_parts().1;
        let reason = if generator.is_zero() || given.value.magnitude() >= modulus {
            "it must be non-zero and smaller than the modulus".into()
        } else {
            match units.obstruction(&generator).map(u32::try_from) {
                None => return Some(generator),
                Some(Ok(2)) => "it is a square".into(),
                Some(Ok(3)) => "it is a cube".into(),
                Some(Ok(factor)) => format!("it is a power with exponent {factor}, which divides the group's order"),
                Some(Err(_)) => "it lies in a small subgroup".into(),
            }
        };
        errors.push(
            Diagnostic::new(format!("`{key}` does not generate the multiplicative group"))
                .at(&given.span, reason)
                .help(format!("{} works", assignment(key, &units.least_generator().into()))),
        );
        None
    });
    PrimeField { modulus: modulus.clone(), generator: given.unwrap_or_else(|| units.least_generator()) }
}
