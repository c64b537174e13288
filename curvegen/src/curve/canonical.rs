//! The complete description of a curve, in one spelling.

use num_bigint::{BigInt, BigUint};
use num_traits::One;

use super::Curve;
use super::encoding::ENCODINGS;
use super::parameters::{FINAL_EXPONENTS, PAIRINGS, TWISTS};
use crate::math::{Element, hex};

/// A TOML value for an integer: bare if it is short, and otherwise hexadecimal in a string.
pub fn integer(n: &BigInt) -> String {
    if n.bits() <= 32 { n.to_string() } else { string(&hex(n)) }
}

fn natural(n: &BigUint) -> String {
    integer(&n.clone().into())
}

/// Spaces and marks beyond ASCII are escaped too, as reading a file would tidy them away.
fn string(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_ascii() || c.is_alphanumeric() => c.into(),
        _ => format!("\\U{:08x}", u32::from(c)),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// A TOML value for a field element.
pub fn element(x: &Element) -> String {
    match x.0.as_slice() {
        [x] => natural(x),
        coefficients => list(coefficients.iter().map(natural)),
    }
}

impl Curve {
    /// The value of `twist`.
    pub fn twist_name(&self) -> &'static str {
        TWISTS.name(self.twist.kind)
    }

    /// The value of `pairing`.
    pub fn pairing_name(&self) -> &'static str {
        PAIRINGS.name(())
    }

    /// The value of `final_exponent`.
    pub fn final_exponent_name(&self) -> &'static str {
        FINAL_EXPONENTS.name(self.final_power.is_one())
    }

    /// The value of `encoding`.
    pub fn encoding_name(&self) -> &'static str {
        ENCODINGS.name(self.encoding)
    }

    /// The value of `tower`.
    pub fn tower_steps(&self) -> Vec<String> {
        (0..self.tower.steps.len()).map(|step| self.tower.spell_step(step)).collect()
    }

    /// A description that leaves nothing to be derived, and gives this curve again.
    pub fn to_toml(&self) -> String {
        let tower = &self.tower;
        let keys = [
            ("name", string(&self.name)),
            ("family", string(self.family.definition().key)),
            ("z", integer(&self.z)),
            ("k", self.k.to_string()),
            ("p", natural(&self.fp.modulus)),
            ("r", natural(&self.fr.modulus)),
            ("cofactor", natural(&self.g1.cofactor)),
            ("a", "0".into()),
            ("b", integer(&tower.centred(&self.g1.b.0[0]))),
            ("tower", list(self.tower_steps().iter().map(|step| string(step)))),
            ("twist", string(self.twist_name())),
            ("omega", string(&tower.spell(&self.twist.omega))),
            ("pairing", string(self.pairing_name())),
            ("final_exponent", string(self.final_exponent_name())),
            ("encoding", string(self.encoding_name())),
            ("fp_generator", natural(&self.fp.generator)),
            ("fr_generator", natural(&self.fr.generator)),
        ];
        let keys = keys.iter().map(|(key, value)| format!("{key} = {value}\n"));
        let tables = [("g1", &self.g1.generator), ("g2", &self.g2.generator)];
        keys.chain(tables.map(|(key, [x, y])| format!("\n[{key}]\nx = {}\ny = {}\n", element(x), element(y)))).collect()
    }
}
