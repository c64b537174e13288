//! PBC's stock sets of types a and a1, read at run time.

use anyhow::{Context, Result};
use curvegen_curves::pbc_dynamic::{FixedBase, G1Prepared, Pairing};
use curvegen_support::operations::{Operation, numbers};
use num_bigint::BigUint;

use super::{Contest, Subject, subject};

const DESCRIPTIONS: [(&str, &str); 2] = [
    ("run-time-a", include_str!("../../../curves/pbc-a.toml")),
    ("run-time-a1", include_str!("../../../curves/pbc-a1.toml")),
];

pub fn subjects() -> [Subject; 2] {
    DESCRIPTIONS.map(|(name, description)| subject(name, || contest(description)))
}

fn number(description: &str, key: &str) -> Result<BigUint> {
    let digits =
        description.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = \"0x")?.strip_suffix('"'));
    digits.and_then(|digits| BigUint::parse_bytes(digits.as_bytes(), 16)).with_context(|| format!("`{key}` is missing"))
}

fn contest(description: &str) -> Result<Contest> {
    let text = format!("type a1 p {} n {}", number(description, "p")?, number(description, "r")?);
    let group = Pairing::from_param(&text)?;
    let ([p, q], s) = ([b"p", b"q"].map(|name| group.hash_to_curve(name, b"tag")), group.hash_to_fr(b"s", b"tag"));
    let e = group.pairing(&p, &q);
    let operations = vec![
        Operation::new("from_param", text, |text| Pairing::from_param(text).unwrap(), |x| numbers(&x.g1_generator())),
        Operation::new("g1_mul", (p.clone(), s.clone()), |(p, s)| (p * s).unwrap(), numbers),
        Operation::new("gt_pow", (e.clone(), s.clone()), |(e, s)| (e * s).unwrap(), numbers),
        Operation::new("g1_fixed", (FixedBase::new(&p), s.clone()), |(table, s)| table.mul(s).unwrap(), numbers),
        Operation::new("gt_fixed", (FixedBase::new(&e), s), |(table, s)| table.mul(s).unwrap(), numbers),
        Operation::new("prepared_pairing", (G1Prepared::from(&p), q.clone()), |(p, q)| p.pairing(q).unwrap(), numbers),
        Operation::new("pairing", (group, p, q), |(group, p, q)| group.pairing(p, q), numbers),
    ];
    Ok(Contest { ours: operations, peers: Vec::new() })
}
