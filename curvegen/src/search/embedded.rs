//! Plain curves over the scalar field of a given curve.

use num_bigint::BigUint;

use super::discriminants::first_curves;
use super::strength::{Figure, embedding_degree, twist_security};
use super::{Outcome, Progress, Query, derive_all};
use crate::Error;
use crate::construction::cm::{Discriminant, Traces};
use crate::construction::embedded::Shape;
use crate::curve::{Numbers, Subject};
use crate::description::limits;
use crate::math::two_adicity;

/// A curve that was found over a given field.
#[derive(Clone, Debug)]
pub struct Embedded {
    /// For people to read.
    pub name: String,
    /// The complete description.
    pub description: String,
    /// p, r and the trace.
    pub numbers: Numbers,
    /// That from which it was made.
    pub discriminant: Discriminant,
    /// In terms of r.
    pub embedding_degree: Figure<String>,
    /// In bits.
    pub twist_security: Figure<u64>,
}

impl Embedded {
    /// Half the bits of r.
    pub fn security(&self) -> u64 {
        self.numbers.r.bits() / 2
    }
}

/// Runs a query, whose family does not count. The least discriminants come first.
pub fn search_embedded(
    shape: Shape,
    inner: &Subject,
    query: &Query,
    report: impl Fn(Progress) + Sync,
) -> Result<Outcome<Embedded>, Error> {
    let p = field(inner)?;
    check(shape, p, query)?;
    let traces = Traces::new(p);
    let at = |discriminant| shape.numbers(p, &traces, discriminant).into_iter().filter(|x| query.admits(x)).collect();
    let derive = |(discriminant, numbers): &(Discriminant, Numbers)| {
        Ok(Embedded {
            name: shape.name(numbers),
            description: Subject::from_text(&shape.describe(*discriminant, numbers)?, "the new curve")?.to_toml(),
            numbers: numbers.clone(),
            discriminant: *discriminant,
            embedding_degree: embedding_degree(numbers),
            twist_security: twist_security(numbers),
        })
    };
    let found = derive_all(&first_curves(query, at, &report), derive, &report)?;
    Ok(Outcome { is_exhaustive: found.len() < query.count, found })
}

/// A curve's r, or a lone field's p.
fn field(inner: &Subject) -> Result<&BigUint, Error> {
    match inner {
        Subject::Field(field) => Ok(&field.fp.modulus),
        Subject::Curve(curve) if !curve.is_composite() => Ok(&curve.fr.modulus),
        Subject::Curve(_) => Err(Error::message("the given curve has a composite order, so its scalars are no field")),
        Subject::Small(_) => Err(Error::message("an embedded curve needs a prime field, or a curve over one")),
    }
}

/// Refuses what no curve over this field can be.
fn check(shape: Shape, p: &BigUint, query: &Query) -> Result<(), Error> {
    let (bound, cofactors) = ((p * 4u32).sqrt(), shape.cofactors());
    let r_bits =
        ((p + 1u32 - &bound) / cofactors[cofactors.len() - 1]).bits()..=((p + 1u32 + bound) / cofactors[0]).bits();
    let reason = if *p < limits::LEAST_P.into() {
        format!("p is {p}, and must be at least {}", limits::LEAST_P)
    } else if query.p_bits.is_some_and(|bits| bits != p.bits()) || two_adicity(p) < query.p_two_adicity {
        format!("p has {} bits and a 2-adicity of {}", p.bits(), two_adicity(p))
    } else if query.r_bits.is_some_and(|bits| !r_bits.contains(&bits)) || query.two_adicity >= *r_bits.end() {
        format!("r has from {} to {} bits", r_bits.start(), r_bits.end())
    } else {
        return Ok(());
    };
    Err(Error::message(format!("no such curve lies over the given field: there, {reason}")))
}
