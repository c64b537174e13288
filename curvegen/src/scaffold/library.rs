//! The new crate's `src/lib.rs`.

use num_bigint::BigUint;

use super::member::Member;
use crate::curve::{PrimeCurve, Subject};
use crate::emit::Kind;

pub fn text(members: &[Member]) -> String {
    let (summary, body) = match members {
        [only] => (only.summary(), items(only, members)),
        _ => ("Curves compiled by curvegen.".into(), members.iter().map(|member| module(member, members)).collect()),
    };
    // A curve may have the name of one of these crates.
    let names = |names: &[&'static str]| {
        let free = names.iter().filter(|&name| members.iter().all(|member| member.name() != *name));
        Vec::from_iter(free.copied()).join(", ")
    };
    let values = [
        ("summary", &summary[..]),
        ("body", &body),
        ("crates", &names(&["ff", "group", "pairing", "rand_core", "subtle"])),
        ("arkworks", &names(&["ark_ec", "ark_ff", "ark_serialize", "ark_std"])),
        ("groth16", &names(&["ark_groth16", "ark_relations"])),
    ];
    super::fill(include_str!("templates/lib.rs.in"), &values)
}

fn module(member: &Member, members: &[Member]) -> String {
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    let items: String = items(member, members).trim_end().lines().map(indent).collect();
    format!("/// {}\npub mod {} {{\n{items}}}\n\n", member.summary(), member.name())
}

fn items(member: &Member, members: &[Member]) -> String {
    let arkworks = arkworks(member, members).unwrap_or_default();
    format!("#[rustfmt::skip]\nmod curve;\n\npub use curve::*;\n\n{arkworks}")
}

/// Its module for arkworks, which knows no field of characteristic 2 or 3, and no group of composite order.
fn arkworks(member: &Member, members: &[Member]) -> Option<String> {
    // One type for each prime, so that a circuit over one curve's scalars can hold another's points. Scalars come first,
    // as their generator fixes the roots of an NTT.
    let shared = |prime| {
        let first = |field: fn(&Member) -> Option<&BigUint>, name| {
            Some(format!("{}::{name}", members.iter().find(|other| field(other) == Some(prime))?.below("crate", "::")))
        };
        first(prime_order, "Fr").or_else(|| first(base_prime, "Fp"))
    };
    let fq = shared(base_prime(member)?)?;
    let is_edwards = matches!(member.subject, Subject::Curve(PrimeCurve::Edwards(_)));
    let (kind, fr) = match prime_order(member).and_then(shared) {
        Some(fr) => (if is_edwards { "edwards" } else { member.kind().name() }, format!(",\n        Fr = {fr}")),
        None => (Kind::Field.name(), String::new()),
    };
    Some(super::fill(include_str!("templates/arkworks.rs.in"), &[("kind", kind), ("fields", &(fq + &fr))]))
}

fn base_prime(member: &Member) -> Option<&BigUint> {
    match &member.subject {
        Subject::Curve(curve) => Some(&curve.fp.modulus),
        Subject::Field(field) => Some(&field.fp.modulus),
        Subject::Small(_) => None,
    }
}

fn prime_order(member: &Member) -> Option<&BigUint> {
    let Subject::Curve(curve) = &member.subject else { return None };
    curve.fr.generator.is_some().then_some(&curve.fr.modulus)
}
