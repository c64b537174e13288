//! Settles `a` and `b`. Users' keys depend on these rules, so they never change.

use alloc::collections::BTreeSet;

use num_bigint::{BigInt, BigUint};
use num_traits::One;

use super::groups::{Subgroup, points};
use super::parameters::{assignment, require};
use super::{Group, Numbers};
use crate::description::{Description, Diagnostic, Entry, Spanned};
use crate::math::{Element, EllipticCurve, Tower};
use crate::prelude::*;

/// A constant is read off a given generator only if its coefficients have at most this many bits. Any point lies on
/// some curve, so without the bound a mistyped one would choose an equation instead of being refused.
const INFERRED_BITS: u64 = 16;
/// The points of the curve, and of its quadratic twist, on which a given order is tried.
const TRIAL_POINTS: usize = 4;

pub fn is_small(tower: &Tower, x: &Element) -> bool {
    x.0.iter().all(|coefficient| tower.centred(coefficient).bits() <= INFERRED_BITS)
}

/// The automorphisms over Fp of a group's curve.
pub fn units(p: &BigUint, Group { a, b, .. }: &Group) -> usize {
    match (a.is_zero() && (p % 3u32).is_one(), b.is_zero() && (p % 4u32).is_one()) {
        (true, _) => 6,
        (_, true) => 4,
        _ => 2,
    }
}

/// The curves `y² = x³ + c` with 6 automorphisms, or `y² = x³ + cx` with 4. They are each other's twists.
pub struct Twists<'a> {
    pub fp: &'a Tower,
    pub g1: &'a Subgroup<'a>,
    pub units: usize,
}

impl Twists<'_> {
    /// The key of c, and what the description says under it.
    pub fn entry<'d>(&self, description: &'d Description) -> (&'static str, &'d Entry<BigInt>) {
        if self.units == 6 { ("b", &description.b) } else { ("a", &description.a) }
    }

    pub fn constant<'g>(&self, group: &'g Group) -> &'g Element {
        if self.units == 6 { &group.b } else { &group.a }
    }

    /// The c of the curve on which a point lies.
    pub fn constant_through(&self, tower: &Tower, [x, y]: &[Element; 2]) -> Option<Element> {
        let rest = tower.sub(&tower.square(y), &tower.mul(x, &tower.square(x)));
        if self.units == 6 { Some(rest) } else { tower.div(&rest, x) }
    }

    fn group(&self, c: Element) -> Option<Group> {
        let zero = self.fp.integer(0);
        self.g1.on(self.fp, &if self.units == 6 { [zero, c] } else { [c, zero] })
    }

    /// G1 for the least positive c that gives the right order.
    pub fn least(&self) -> Group {
        // The order depends only on the class of c.
        let mut classes = BTreeSet::new();
        let candidates = (1u32..).map(|c| self.fp.integer(c));
        let mut untried = candidates.filter(|c| classes.insert(self.fp.residue_symbol(c, self.units)));
        untried.find_map(|c| self.group(c)).expect("one class of twists has the family's order")
    }

    pub fn given(&self, key: &str, given: &Spanned<BigInt>) -> Result<Group, Diagnostic> {
        let c = self.fp.integer(given.value.clone());
        let reason = if *given.value.magnitude() >= self.fp.p {
            "it must be smaller than p"
        } else if c.is_zero() {
            "y^2 = x^3 is singular"
        } else if let Some(group) = self.group(c) {
            return Ok(group);
        } else {
            "this is one of the curve's twists, which has another number of points"
        };
        let least = self.constant(&self.least()).0[0].clone();
        Err(Diagnostic::new(format!("`{key}` does not give the family's curve"))
            .at(&given.span, reason)
            .help(format!("{} is the least that works", assignment(key, &least.into()))))
    }

    pub fn inferred(&self, c: &Element) -> Option<Group> {
        self.group(c.lowered(1).filter(|c| is_small(self.fp, c))?)
    }
}

pub fn coefficient(fp: &Tower, key: &str, given: &Spanned<BigInt>, errors: &mut Vec<Diagnostic>) -> Option<Element> {
    super::groups::element(fp, 1, key, &Spanned { value: vec![given.value.clone()], span: given.span.clone() }, errors)
}

/// G1 of `y² = x³ + ax` if p = 3 mod 4, or of `y² = x³ + b` if p = 2 mod 3. The first is preferred, and either
/// constant is 1 unless it is given.
pub fn supersingular(
    description: &Description,
    fp: &Tower,
    g1: &Subgroup,
    errors: &mut Vec<Diagnostic>,
) -> Option<Group> {
    let allowed = [&fp.p % 4u32 == 3u32.into(), &fp.p % 3u32 == 2u32.into()];
    let [a, b] = [("a", &description.a), ("b", &description.b)].map(|(key, entry)| match entry {
        Entry::Given(given) => coefficient(fp, key, given, errors).map(Some),
        Entry::Absent => Some(None),
        Entry::Faulty => None,
    });
    let given = [a?, b?];
    let equation = |free: usize| [0, 1].map(|i| given[i].clone().unwrap_or_else(|| fp.integer(u8::from(i == free))));
    let fits = |&free: &usize| allowed[free] && !equation(free)[free].is_zero() && equation(free)[1 - free].is_zero();
    let group = (0..2).find(fits).and_then(|free| g1.on(fp, &equation(free)));
    if group.is_none() {
        let culprit = [&description.a, &description.b, &description.p].into_iter().find_map(Entry::given)?;
        errors.push(
            Diagnostic::new("this is no supersingular curve with a distortion map")
                .at(&culprit.span, "those are y^2 = x^3 + a*x for p = 3 (mod 4), and y^2 = x^3 + b for p = 2 (mod 3)")
                .help("any other curve can be given without `family`, with `k` and `cofactor`"),
        );
    }
    group
}

fn quadratic_twist<'a>(curve: &EllipticCurve<'a>) -> EllipticCurve<'a> {
    let (fp, nonsquare) = (curve.tower, curve.tower.nonsquare(0));
    let scaled = |x: &Element, exponent: u32| fp.mul(x, &fp.pow(&nonsquare, &exponent.into()));
    EllipticCurve { tower: fp, a: scaled(&curve.a, 2), b: scaled(&curve.b, 3) }
}

fn has_trace(curve: &EllipticCurve, trace: &BigInt) -> bool {
    let order = (BigInt::from(&curve.tower.p + 1u32) - trace).into_parts().1;
    points(curve).take(TRIAL_POINTS).all(|point| curve.mul(&Some(point), &order).is_none())
}

/// Whether points of the curve and of its quadratic twist bear out the given order.
pub fn has_points(curve: &EllipticCurve, numbers: &Numbers) -> bool {
    has_trace(curve, &numbers.trace) && has_trace(&quadratic_twist(curve), &-&numbers.trace)
}

/// G1 of the description's equation, if it has the given order.
pub fn given(
    description: &Description,
    numbers: &Numbers,
    fp: &Tower,
    g1: &Subgroup,
    errors: &mut Vec<Diagnostic>,
) -> Option<Group> {
    let help = "the equation y^2 = x^3 + a*x + b of this curve cannot be derived: give both `a` and `b`";
    let [a, b] = [("a", &description.a), ("b", &description.b)].map(|(key, entry)| {
        let given = require(key, entry, help, errors)?;
        coefficient(fp, key, given, errors)
    });
    let curve = EllipticCurve { tower: fp, a: a?, b: b? };
    let (mut title, mut help) = ("the curve does not have the given number of points", None);
    let reason = if curve.is_singular() {
        title = "the curve is singular";
        "4a^3 + 27b^2 is zero"
    } else if !has_points(&curve, numbers) {
        let twist = quadratic_twist(&curve);
        let [a, b] = [("a", &twist.a), ("b", &twist.b)].map(|(key, x)| assignment(key, &fp.centred(&x.0[0])));
        help = has_trace(&twist, &numbers.trace).then(|| format!("its quadratic twist has: {a} and {b}"));
        if help.is_none() && numbers.k.is_none() && super::edwards::fits(fp, [&curve.a, &curve.b], numbers) {
            help = Some("these numbers fit the Edwards curve a*x^2 + y^2 = 1 + d*x^2*y^2: write `d` for `b`".into());
        }
        "the order of a point, on it or on its twist, rules that number out"
    } else if let Some(group) = g1.on(fp, &[curve.a, curve.b]) {
        return Some(group);
    } else {
        title = "this curve has no usable pairing";
        "it has points of order r^2, on whose multiples the pairing is 1"
    };
    errors.push(Diagnostic::new(title).at(&description.b.given()?.span, reason).maybe_help(help));
    None
}
