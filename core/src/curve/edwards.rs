//! The derivation of a twisted Edwards curve. Users' keys depend on these rules, so they never change.

use num_bigint::BigUint;

use super::equations::{coefficient, has_points};
use super::groups::{Subgroup, element};
use super::parameters::{Choices, refuse, require};
use super::{Curve, EdwardsCurve, Elligator, Group, Numbers, Shortcuts, canonical, hashing, prime_to, towers};
use crate::description::{Description, Diagnostic, Entry, MapKeys, Ratio, Spanned};
use crate::math::{Element, Tower, TwistedEdwards};
use crate::prelude::*;

/// The value is whether the map is Elligator 2.
pub const MAPS: Choices<bool> =
    Choices { key: "map", supported: &[("elligator2", true), ("svdw", false)], unsupported: &[] };

/// A description's equation, once it has been shown to have the given number of points.
pub struct Checked {
    a: Element,
    d: Element,
    generator: [Element; 2],
    /// The same group on the Weierstrass curve.
    pub group: Group,
}

/// A syntax error makes every key that is not found faulty, so that alone is no sign of a `d`.
pub fn is_described(Description { family, k, b, d, .. }: &Description) -> bool {
    family.given().is_none() && k.given().is_none() && (d.given().is_some() || d.is_faulty() && b.is_absent())
}

/// Checks `a`, `d` and the generator, or derives that.
pub fn check(
    description: &Description,
    numbers: &Numbers,
    fp: &Tower,
    errors: &mut Vec<Diagnostic>,
) -> Option<Checked> {
    refuse("b", &description.b, "with `d`, the equation is a*x^2 + y^2 = 1 + d*x^2*y^2", errors);
    let help = "the equation a*x^2 + y^2 = 1 + d*x^2*y^2 needs both `a` and `d`";
    let a = require("a", &description.a, help, errors).and_then(|given| coefficient(fp, "a", given, errors));
    let subgroup =
        Subgroup { key: "g1", size: 1, r: &numbers.r, cofactor: numbers.cofactor(), factors: &[], frobenius: None };
    let (given, point) = (description.d.given()?, subgroup.coordinates(fp, &description.g1, errors));
    let (d, a) = (quotient(fp, given, errors)?, a?);

    let curve = TwistedEdwards { tower: fp, a: &a, d: &d };
    let checked = if is_singular(&curve) {
        Err(Diagnostic::new("the curve is singular").at(&given.span, "a and d must differ, and neither may be zero"))
    } else if !has_points(&curve.weierstrass(), numbers) {
        let reason = "the order of a point, on it or on its twist, rules that number out";
        Err(Diagnostic::new("the curve does not have the given number of points").at(&given.span, reason))
    } else {
        point.map_or_else(|| Ok(first_generator(&curve, numbers)), |point| adopt(&curve, numbers, point))
    };
    let generator = checked.map_err(|fault| errors.push(fault)).ok()?;
    let (model, image) = (curve.weierstrass(), curve.to_weierstrass(&generator)?);
    let group = Group { a: model.a, b: model.b, generator: image, cofactor: subgroup.cofactor };
    Some(Checked { a, d, generator, group })
}

/// Whether a description with `d` in the place of `b` would be right.
pub fn fits(fp: &Tower, [a, d]: [&Element; 2], numbers: &Numbers) -> bool {
    let curve = TwistedEdwards { tower: fp, a, d };
    !is_singular(&curve) && has_points(&curve.weierstrass(), numbers)
}

fn is_singular(TwistedEdwards { a, d, .. }: &TwistedEdwards) -> bool {
    a.is_zero() || d.is_zero() || a == d
}

fn quotient(fp: &Tower, Spanned { value, span }: &Spanned<Ratio>, errors: &mut Vec<Diagnostic>) -> Option<Element> {
    let mut part =
        |x: &num_bigint::BigInt| coefficient(fp, "d", &Spanned { value: x.clone(), span: span.clone() }, errors);
    // A denominator is neither zero nor as large as p.
    fp.div(&part(&value.numerator)?, &part(&value.denominator)?)
}

/// The cofactor times the first point with `y = 2, 3, …` and the smaller `x`, for which that is not the identity.
fn first_generator(curve: &TwistedEdwards, numbers: &Numbers) -> [Element; 2] {
    let points = (2u32..).filter_map(|y| curve.lift(&curve.tower.integer(y)));
    let mut multiples = points.map(|point| curve.weierstrass().mul(&curve.to_weierstrass(&point), &numbers.cofactor()));
    multiples.find(Option::is_some).and_then(|point| curve.coordinates(&point)).expect("a point of odd order is finite")
}

fn adopt(curve: &TwistedEdwards, numbers: &Numbers, given: Spanned<[Element; 2]>) -> Result<[Element; 2], Diagnostic> {
    let derive = "leave out `[g1]` to have a generator derived";
    let (title, reason, help) = if !curve.contains(&given.value) {
        let help = format!("check it and the equation against their source, or {derive}");
        ("`g1` is not on the curve", format!("it must satisfy {}", curve.spell()), help)
    } else if curve.to_weierstrass(&given.value).is_none() {
        ("`g1` does not have order r", "it is the identity".into(), derive.into())
    } else if curve.weierstrass().mul(&curve.to_weierstrass(&given.value), &numbers.r).is_some() {
        let help = format!("multiply it by the cofactor {}, or {derive}", prime_to(&numbers.r, &numbers.cofactor()));
        ("`g1` does not have order r", "it satisfies the equation, but r times it is not the identity".into(), help)
    } else {
        return Ok(given.value);
    };
    Err(Diagnostic::new(title).at(&given.span, reason).help(help))
}

impl Checked {
    /// `base` has the rule's map and no shortcut.
    pub fn complete(
        self,
        mut base: Curve,
        keys: &Entry<MapKeys>,
        errors: &mut Vec<Diagnostic>,
    ) -> Option<EdwardsCurve> {
        let Self { a, d, generator, .. } = self;
        let curve = TwistedEdwards { tower: &base.tower, a: &a, d: &d };
        let suits_elligator = !base.tower.add(&a, &d).is_zero();
        let chosen = match keys.value().map(|keys| &keys.map).filter(|map| !map.is_absent()) {
            Some(map) => MAPS.read(map, errors)?,
            None => suits_elligator,
        };
        let elligator = match keys.given() {
            Some(table) if chosen && !suits_elligator => {
                let fault = Diagnostic::new("`[g1_hash]` cannot use `elligator2` on this curve");
                errors.push(fault.at(&table.span, "the map needs a + d ≠ 0").help("write `map = \"svdw\"`"));
                return None;
            }
            _ if chosen => Some(elligator(&base.tower, keys.value(), errors)?),
            _ => {
                base.g1_map = hashing::map("g1_hash", keys, &base.tower, &base.g1, errors)?;
                None
            }
        };
        let endomorphism = root_of_minus_two(&curve, &generator, &base.fr.modulus);
        if let Some((_, eigenvalue)) = &endomorphism {
            base.g1_shortcuts = Shortcuts { eigenvalue: eigenvalue.clone(), dimension: 2, ..base.g1_shortcuts };
        }
        Some(EdwardsCurve { base, a, d, generator, elligator, endomorphism: endomorphism.map(|found| found.0) })
    }
}

impl Elligator {
    /// That of a description that gives no key: RFC 9380, appendix H.3.
    pub fn by_rule(fp: &Tower) -> Self {
        let mut candidates = (1i64..).flat_map(|n| [n, -n]).map(|n| fp.integer(n));
        let z = candidates.find(|z| !z.is_zero() && !fp.is_power(z, 2)).expect("half of all numbers are no squares");
        Self { z, scale: fp.integer(1) }
    }
}

fn elligator(fp: &Tower, keys: Option<&MapKeys>, errors: &mut Vec<Diagnostic>) -> Option<Elligator> {
    let rule = Elligator::by_rule(fp);
    let Some(keys) = keys else { return Some(rule) };
    let reason = "`elligator2` takes its curve from `a` and `d`";
    refuse("g1_hash.a", &keys.a, reason, errors);
    refuse("g1_hash.b", &keys.b, reason, errors);
    refuse("g1_hash.denominator", &keys.denominator, reason, errors);
    let mut read = |key: &str, entry: &Entry<_>, default: &Element, suits: &dyn Fn(&Element) -> bool, need: &str| {
        let Some(given) = entry.given() else { return Some(default.clone()) };
        let value = element(fp, 1, key, given, errors)?;
        if value.is_zero() || !suits(&value) {
            let help = format!("leave it out to have {}", canonical::signed(fp, default));
            errors.push(Diagnostic::new(format!("`{key}` does not suit the map")).at(&given.span, need).help(help));
        }
        Some(value)
    };
    let z = read("g1_hash.z", &keys.z, &rule.z, &|z| !fp.is_power(z, 2), "it must not be a square");
    let scale = read("g1_hash.scale", &keys.scale, &rule.scale, &|_| true, "it must not be zero");
    Some(Elligator { z: z?, scale: scale? })
}

/// Where `b = (1 - a/d)/2` is a root of `a/d`, the isogeny that merges `(0, ±1)` leads back to the curve, and is `√-2`:
/// Masson, Sanso and Zhang, ePrint 2021/1152, §3. Gives [`EdwardsCurve::endomorphism`] and its eigenvalue.
fn root_of_minus_two(curve: &TwistedEdwards, generator: &[Element; 2], r: &BigUint) -> Option<([Element; 2], BigUint)> {
    let (f, ratio) = (curve.tower, curve.tower.div(curve.a, curve.d)?);
    let b = f.div(&f.sub(&f.integer(1), &ratio), &f.integer(2)).filter(|b| f.square(b) == ratio)?;
    let c = f.sqrt(&f.div(curve.d, &f.neg(&f.times(2, curve.a)))?)?;
    let ([x, y], yy) = (generator, f.square(&generator[1]));
    let image =
        [f.div(&f.mul(&f.mul(&c, x), &f.sub(&ratio, &yy)), y)?, f.div(&f.mul(&b, &f.add(&yy, &b)), &f.sub(&yy, &b))?];
    let scalars = towers::prime(r);
    let root = scalars.sqrt(&scalars.integer(-2))?.0.remove(0);
    let fits =
        |n: &BigUint| curve.weierstrass().mul(&curve.to_weierstrass(generator), n) == curve.to_weierstrass(&image);
    Some(([b, c], [r - &root, root].into_iter().find(fits)?))
}
