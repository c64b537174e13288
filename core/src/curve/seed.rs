//! Finds the seed of a family whose curves follow from it, and explains why one gives no curve.

use num_bigint::BigInt;

use super::parameters::assignment;
use super::{Defect, Family, Numbers, Polynomials, Sieve, outer};
use crate::description::{Description, Diagnostic, Entry, Spanned, limits};
use crate::math::small_factor;
use crate::prelude::*;

/// A family with the seed that a description gives it.
pub struct Seed {
    pub family: Family,
    /// The key that it comes from: `z`, `p` or `r`.
    pub key: &'static str,
    pub z: Spanned<BigInt>,
}

/// The numbers at the given seed, or else at that which gives `p` or `r`.
pub fn numbers(description: &Description, family: Family, errors: &mut Vec<Diagnostic>) -> Option<Numbers> {
    let seeds = match &description.z {
        Entry::Given(z) => family.kinds().into_iter().map(|family| Seed { family, key: "z", z: z.clone() }).collect(),
        Entry::Faulty => return None,
        Entry::Absent => solve_for_z(description, family, errors),
    };
    let first = seeds.first()?;
    let numbers = match family {
        Family::Bw6(..) => outer::choose(description, &seeds),
        _ => first.numbers().map_err(|defect| first.refusal(description, &defect, defect.explain_in(family))),
    };
    numbers.map_err(|fault| errors.push(fault)).ok()
}

/// For each kind of the family, the seed at which it gives the description's `p` or `r`, if there is one.
fn solve_for_z(description: &Description, family: Family, errors: &mut Vec<Diagnostic>) -> Vec<Seed> {
    let definition = family.definition();
    let sources = [("p", &description.p), ("r", &description.r)];
    let search = format!("`curvegen search --family {} --p-bits N` finds seeds", definition.key);
    let Some((key, entry)) = sources.into_iter().find(|(_, entry)| !entry.is_absent()) else {
        errors.push(Diagnostic::new("`z` is missing").help(format!("give the curve's seed, or its `p`; {search}")));
        return Vec::new();
    };
    let Some(Spanned { value, span }) = entry.given() else { return Vec::new() };
    if value.bits() > limits::P_BITS {
        let reason = format!("it has {} bits, and the limit is {}", value.bits(), limits::P_BITS);
        errors.push(Diagnostic::new(format!("`{key}` is too large")).at(span, reason));
        return Vec::new();
    }
    let seeds = Vec::from_iter(family.kinds().into_iter().filter_map(|family| {
        let Polynomials { p, r, .. } = family.polynomials()?;
        let polynomial = if key == "p" { p } else { r };
        // An even polynomial has two roots, of which at most one is a seed.
        let z = polynomial.solutions(value).min_by_key(|z| Numbers::at_seed(family, z).is_err())?;
        Some(Seed { family, key, z: Spanned { value: z, span: span.clone() } })
    }));
    if seeds.is_empty() {
        let title = format!("`{key}` is not that of a {} curve", definition.title);
        let lifts = if matches!(family, Family::Bw6(..)) && key == "p" { " with these lifts" } else { "" };
        errors.push(Diagnostic::new(title).at(span, format!("no seed z gives this value{lifts}")).help(search));
    }
    seeds
}

impl Defect {
    /// The reason in words.
    pub(super) fn explain(&self, polynomials: Option<&Polynomials>) -> String {
        match self {
            Self::Fractional => {
                let table = polynomials.map(Polynomials::seed_residues).unwrap_or_default();
                let residues: Vec<_> = (0..table.len()).filter(|&z| table[z]).map(|z| z.to_string()).collect();
                format!("p is an integer only if z = {} (mod {})", residues.join(" or "), table.len())
            }
            Self::TooLarge(name, bits, limit) => format!("{name} would have {bits} bits, and the limit is {limit}"),
            Self::TooSmall(p) => format!("p would be {p}, and must be at least {}", limits::LEAST_P),
            Self::Composite(name, value) => match small_factor(value) {
                Some(factor) => format!("{name} is not prime: {factor} divides it"),
                None => format!("{name} is not prime"),
            },
            Self::Degenerate(reason) => (*reason).into(),
        }
    }

    pub(super) fn explain_in(&self, family: Family) -> String {
        self.explain(family.polynomials().as_ref())
    }
}

impl Seed {
    pub fn numbers(&self) -> Result<Numbers, Defect> {
        Numbers::at_seed(self.family, &self.z.value)
    }

    /// That it gives no curve, with one that would.
    pub fn refusal(&self, description: &Description, defect: &Defect, reason: String) -> Diagnostic {
        let title = format!("`{}` gives no {} curve", self.key, self.family.definition().title);
        let help = if matches!(defect, Defect::TooLarge(..)) { None } else { self.advice(description) };
        Diagnostic::new(title).at(&self.z.span, reason).maybe_help(help)
    }

    fn advice(&self, description: &Description) -> Option<String> {
        let (family, z) = (self.family, &self.z.value);
        let works = |family: Family, z: &BigInt| family.kinds().into_iter().any(|x| Numbers::at_seed(x, z).is_ok());
        let from_p_or_r = solve_for_z(description, family, &mut Vec::new()).into_iter().find(|x| x.numbers().is_ok());
        let mut others = Family::ALL.into_iter().filter(|other| z.bits() > 16 && !matches!(other, Family::Bw6(..)));
        Some(if let Some(seed) = from_p_or_r {
            format!("the given `{}` belongs to {}", seed.key, assignment("z", &seed.z.value))
        } else if works(family, &-z) {
            format!("the other sign works: {}", assignment("z", &-z))
        } else if let Some(other) = others.find(|&other| works(other, z)) {
            format!("this seed works with `family = \"{}\"`", other.definition().key)
        } else if let Some(nearest) = Sieve::new(family)?.nearest(z) {
            format!("the nearest seed that works is {}; `curvegen search` finds faster ones", assignment("z", &nearest))
        } else {
            let (key, bits) = (family.definition().key, family.polynomials()?.p.at(z).bits());
            format!("`curvegen search --family {key} --p-bits {bits}` finds seeds")
        })
    }
}
