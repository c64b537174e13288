//! Settles the equation, the tower, the twist and the generators, which depend on each other.
//!
//! Users' keys depend on these rules, so they never change. `docs/descriptions.md` states them.

use std::collections::HashSet;

use num_bigint::BigInt;

use super::groups::Subgroup;
use super::parameters::{TWISTS, assignment};
use super::{Group, Seed, Twist, TwistKind, towers, twists};
use crate::description::{Description, Diagnostic, Entry, Spanned};
use crate::math::{Element, EllipticCurve, Tower};

/// A constant is read off a given generator only if its coefficients have at most this many bits. Any point lies on
/// some curve, so without the bound a mistyped one would choose an equation instead of being refused.
const INFERRED_BITS: u64 = 16;

pub struct Geometry {
    pub tower: Tower,
    pub twist: Twist,
    pub g1: Group,
    pub g2: Group,
}

/// A tower with its twist.
struct Extension {
    tower: Tower,
    omega: Element,
    /// `ω⁶`.
    xi: Element,
    kind: TwistKind,
    g2: Group,
}

struct Derivation<'a> {
    description: &'a Description,
    seed: &'a Seed,
    fp: Tower,
    subgroups: [Subgroup<'a>; 2],
    /// The given `twist`.
    kind: Option<TwistKind>,
}

/// Checks what is given and derives the rest. A check is skipped if what it depends on is at fault.
pub fn derive(
    description: &Description,
    seed: &Seed,
    kind: Option<TwistKind>,
    errors: &mut Vec<Diagnostic>,
) -> Option<Geometry> {
    let subgroups = [("g1", 1, &seed.cofactor), ("g2", 2, &seed.twist_cofactor)]
        .map(|(key, size, cofactor)| Subgroup { key, size, r: &seed.r, cofactor });
    Derivation { description, seed, fp: towers::prime(&seed.p), subgroups, kind }.run(errors)
}

impl Derivation<'_> {
    fn run(&self, errors: &mut Vec<Diagnostic>) -> Option<Geometry> {
        let (description, fp, [in_g1, in_g2]) = (self.description, &self.fp, &self.subgroups);
        let point1 = in_g1.coordinates(fp, &description.g1, errors);
        let point2 = in_g2.coordinates(fp, &description.g2, errors);

        let stated = match (&description.b, &point1) {
            (Entry::Absent, Some(point)) => self.inferred_b(&EllipticCurve::through(fp, &point.value).b),
            (b, _) => b.given().and_then(|b| self.given_b(b).map_err(|fault| errors.push(fault)).ok()),
        };
        let b_is_faulty = stated.is_none() && !description.b.is_absent();
        let b_is_open = description.b.is_absent() && description.g1.is_absent();
        let mut g1 = stated.unwrap_or_else(|| self.least_b());

        // Every right b gives the same direction of twist, so this holds even if b was at fault.
        let mut extension = self.extension(&g1.b, errors);
        if let (Some(current), Some(point)) = (&mut extension, &point2) {
            let constant = EllipticCurve::through(&current.tower, &point.value).b;
            if constant != current.g2.b && !b_is_faulty {
                self.fit_to_twist(&constant, b_is_open, &mut g1, current);
            }
        }
        if let (Some(current), Some(kind), Some(given)) = (&extension, self.kind, description.twist.given())
            && kind != current.kind
        {
            errors.push(wrong_twist(current, given));
        }

        if b_is_faulty {
            return None;
        }
        errors.extend(point1.and_then(|point| in_g1.adopt(fp, &mut g1, &point).err()));
        let Extension { tower, omega, xi, kind, mut g2 } = extension?;
        errors.extend(point2.and_then(|point| in_g2.adopt(&tower, &mut g2, &point).err()));
        Some(Geometry { twist: twists::twist(&tower, kind, omega, &xi), tower, g1, g2 })
    }

    /// G1 for the least positive b that gives the right order.
    fn least_b(&self) -> Group {
        // The order depends only on b's class modulo sixth powers.
        let mut classes = HashSet::new();
        let candidates = (1u32..).map(|b| self.fp.integer(b));
        let mut untried = candidates.filter(|b| classes.insert(self.fp.residue_symbol(b, 6)));
        untried.find_map(|b| self.subgroups[0].on(&self.fp, &b)).expect("one class of b gives the family's order")
    }

    fn given_b(&self, given: &Spanned<BigInt>) -> Result<Group, Diagnostic> {
        let b = self.fp.integer(given.value.clone());
        let reason = if *given.value.magnitude() >= self.seed.p {
            "it must be smaller than p"
        } else if b.is_zero() {
            "y^2 = x^3 is singular"
        } else if let Some(group) = self.subgroups[0].on(&self.fp, &b) {
            return Ok(group);
        } else {
            "this is one of the curve's twists, whose order r does not divide"
        };
        let least = self.least_b().b.0.remove(0);
        Err(Diagnostic::new("`b` does not give the family's curve")
            .at(&given.span, reason)
            .help(format!("{} is the least that works", assignment("b", &least.into()))))
    }

    fn is_small(&self, x: &Element) -> bool {
        x.0.iter().all(|coefficient| self.fp.centred(coefficient).bits() <= INFERRED_BITS)
    }

    fn inferred_b(&self, b: &Element) -> Option<Group> {
        self.subgroups[0].on(&self.fp, &b.lowered(1).filter(|b| self.is_small(b))?)
    }

    /// The given tower or the rule's, with its twist of `y² = x³ + b`.
    fn extension(&self, b: &Element, errors: &mut Vec<Diagnostic>) -> Option<Extension> {
        let description = self.description;
        let tower = match &description.tower {
            Entry::Faulty => return None,
            Entry::Given(given) => {
                let tower = towers::read(&self.seed.p, self.seed.family.definition().k, given);
                tower.map_err(|fault| errors.push(fault)).ok()?
            }
            Entry::Absent => self.cheapest_tower(b),
        };
        if description.omega.is_faulty() {
            return None;
        }
        self.twisted(tower, b).map_err(|fault| errors.push(fault)).ok()
    }

    fn twisted(&self, tower: Tower, b: &Element) -> Result<Extension, Diagnostic> {
        let tower_span = self.description.tower.given().map(|given| given.span.clone()).unwrap_or_default();
        let (omega, xi) = twists::omega(&tower, self.description.omega.given(), &tower_span)?;
        let (kind, g2) = twists::locate(&tower, &self.subgroups[1], b, &xi);
        Ok(Extension { tower, omega, xi, kind, g2 })
    }

    /// The tower of the first `ξ = c + u` that is neither a square nor a cube, and gives the twist asked for, if any.
    fn cheapest_tower(&self, b: &Element) -> Tower {
        let fp2 = towers::quadratic(&self.seed.p);
        let mut xi = towers::cheapest(&fp2, |xi| towers::is_sextic_nonresidue(&fp2, xi));
        if self.kind.is_some_and(|kind| kind != twists::locate(&fp2, &self.subgroups[1], b, &xi).0) {
            // Such elements fall into two classes modulo sixth powers, one for each direction.
            let class = fp2.residue_symbol(&xi, 6);
            xi = towers::cheapest(&fp2, |xi| {
                towers::is_sextic_nonresidue(&fp2, xi) && fp2.residue_symbol(xi, 6) != class
            });
        }
        towers::sextic(&fp2, xi)
    }

    /// Changes b or else ξ, where the description leaves them open, so that the twist has the given `constant`.
    fn fit_to_twist(&self, constant: &Element, b_is_open: bool, g1: &mut Group, extension: &mut Extension) {
        let tower = &extension.tower;
        let b = extension.kind.opposite().apply(tower, constant, &extension.xi);
        if let Some(group) = b_is_open.then(|| self.inferred_b(&b)).flatten()
            && let Ok(fitted) = self.twisted(tower.clone(), &group.b)
        {
            (*g1, *extension) = (group, fitted);
        } else if self.description.tower.is_absent() {
            let fp2 = towers::quadratic(&self.seed.p);
            let ratios = [fp2.div(constant, &g1.b), fp2.div(&g1.b, constant)].into_iter().flatten();
            let usable = ratios.filter(|xi| self.is_small(xi) && towers::is_sextic_nonresidue(&fp2, xi));
            let fitted = usable.filter_map(|xi| self.twisted(towers::sextic(&fp2, xi), &g1.b).ok());
            // A twist that contradicts the given one is taken last, and then reported.
            let best = fitted
                .filter(|fitted| fitted.g2.b == *constant)
                .min_by_key(|fitted| self.kind == Some(fitted.kind.opposite()));
            if let Some(best) = best {
                *extension = best;
            }
        }
    }
}

fn wrong_twist(extension: &Extension, given: &Spanned<String>) -> Diagnostic {
    let operator = extension.kind.opposite().operator();
    let xi = extension.tower.spell(&extension.xi);
    Diagnostic::new("`twist` does not match the curve and its tower")
        .at(&given.span, format!("r does not divide the order of y^2 = x^3 + b{operator}({xi})"))
        .help(format!("write `twist = \"{}\"`, or leave it out", TWISTS.name(extension.kind)))
}
