//! The complete description of a curve, in one spelling.

use num_bigint::{BigInt, BigUint};
use num_traits::One;

use super::encoding::{EDWARDS_ENCODINGS, ENCODINGS};
use super::parameters::{FINAL_EXPONENTS, PAIRINGS, TWISTS};
use super::quotient::G2_POINTS;
use super::{
    Curve, EdwardsCurve, Elligator, Encoding, Family, Group, Isogenous, Kinship, Map, PairingCurve, PrimeCurve,
};
use crate::math::{Element, PolynomialRing, Tower, hex};
use crate::prelude::*;

/// A TOML value for an integer: bare if it is short, and otherwise hexadecimal in a string.
pub fn integer(n: &BigInt) -> String {
    if n.bits() <= 32 { n.to_string() } else { string(&hex(n)) }
}

pub fn natural(n: &BigUint) -> String {
    integer(&n.clone().into())
}

/// Spaces and marks beyond ASCII are escaped too, as reading a file would tidy them away.
pub fn string(text: &str) -> String {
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

/// The same, with small negative coefficients written as such.
pub fn signed(tower: &Tower, x: &Element) -> String {
    let coefficient = |c: &BigUint| if tower.centred(c).bits() <= 32 { integer(&tower.centred(c)) } else { natural(c) };
    match x.0.as_slice() {
        [x] => coefficient(x),
        coefficients => list(coefficients.iter().map(coefficient)),
    }
}

/// A group's table of hash keys, unless the rule gives the same map and no standard overrides the rule.
fn hash_table(tower: &Tower, name: &str, group: &Group, map: &Map, is_in_standard: bool) -> Option<String> {
    let spell = |x: &Element| signed(tower, x);
    let isogeny = map.isogenous.as_ref().filter(|_| group.a.is_zero()).map_or(
        String::new(),
        |Isogenous { a, b, scale, isogeny }| {
            let monic = PolynomialRing { tower, size: a.0.len() }.product(&[&isogeny.kernel, &isogeny.repeated]);
            let denominator = list(monic[..monic.len() - 1].iter().map(spell));
            format!("a = {}\nb = {}\ndenominator = {denominator}\nscale = {}\n", spell(a), spell(b), spell(scale))
        },
    );
    (is_in_standard || *map != Map::by_rule(tower, group))
        .then(|| format!("\n[{name}]\nmap = {}\nz = {}\n{isogeny}", string(map.name()), spell(&map.z)))
}

/// The same for Elligator 2.
fn elligator_table(tower: &Tower, map: &Elligator, is_in_standard: bool) -> Option<String> {
    let [z, scale] = [&map.z, &map.scale].map(|x| signed(tower, x));
    (is_in_standard || *map != Elligator::by_rule(tower))
        .then(|| format!("\n[g1_hash]\nmap = \"elligator2\"\nz = {z}\nscale = {scale}\n"))
}

/// The keys that name a family.
fn family(family: Option<Family>) -> Vec<(&'static str, String)> {
    let mut keys = Vec::from_iter(family.map(|family| ("family", string(family.definition().key))));
    if let Some(Family::Bw6(_, ht, hy)) = family {
        keys.extend([("ht", ht.to_string()), ("hy", hy.to_string())]);
    }
    keys
}

impl PairingCurve {
    /// The value of `twist`, if there is one.
    pub fn twist_name(&self) -> Option<&'static str> {
        self.embedding.twist.as_ref().map(|twist| TWISTS.name(twist.kind))
    }

    /// Where G2 lies, to follow "G2 is".
    pub fn g2_in_words(&self) -> String {
        let field = if self.g2.size() == 1 { "Fp".into() } else { format!("Fp{}", self.g2.size()) };
        match &self.embedding.twist {
            Some(twist) => {
                let extent = if self.quotient.is_some() { "all of" } else { "on" };
                format!("{extent} the {:?} twist of degree {} over {field}", twist.kind, twist.degree)
            }
            None if !self.embedding.is_symmetric => format!("on the curve itself, over {field}"),
            None if self.k == 1 => "G1 itself".into(),
            None => "G1 itself, under a distortion map".into(),
        }
    }

    /// The value of `g2_points`.
    pub fn g2_points_name(&self) -> &'static str {
        G2_POINTS.name(self.quotient.is_some())
    }

    /// The value of `pairing`.
    pub fn pairing_name(&self) -> &'static str {
        PAIRINGS.name(self.pairing)
    }

    /// The value of `final_exponent`.
    pub fn final_exponent_name(&self) -> &'static str {
        FINAL_EXPONENTS.name(self.final_power.is_one())
    }

    /// A description that gives this curve again, and leaves nothing to be derived but default hashing.
    pub fn to_toml(&self) -> String {
        describe(self, Some(self), None)
    }
}

impl PrimeCurve {
    /// As [`PairingCurve::to_toml`].
    pub fn to_toml(&self) -> String {
        describe(self, self.as_pairing(), self.as_edwards())
    }
}

impl Curve {
    /// The value of `encoding`.
    pub fn encoding_name(&self) -> &'static str {
        if self.encoding == Encoding::Rfc8032 { EDWARDS_ENCODINGS } else { ENCODINGS }.name(self.encoding)
    }

    /// The value of `tower`.
    pub fn tower_steps(&self) -> Vec<String> {
        (0..self.tower.steps.len()).map(|step| self.tower.spell_step(step)).collect()
    }
}

fn describe(curve: &Curve, pairing: Option<&PairingCurve>, edwards: Option<&EdwardsCurve>) -> String {
    let (tower, mut keys) = (&curve.tower, vec![("name", string(&curve.name))]);
    keys.extend(curve.allow_weak.then(|| ("allow_weak", "true".into())));
    if let Some(curve) = pairing {
        keys.extend(family(curve.family));
        keys.extend(curve.is_composite().then(|| ("composite", "true".into())));
        keys.extend(curve.z.as_ref().map(|z| ("z", integer(z))));
        keys.push(("k", curve.k.to_string()));
    }
    keys.extend([
        ("p", natural(&curve.fp.modulus)),
        ("r", natural(&curve.fr.modulus)),
        ("cofactor", natural(&curve.g1.cofactor)),
    ]);
    let constants = edwards.map_or([("a", &curve.g1.a), ("b", &curve.g1.b)], |x| [("a", &x.a), ("d", &x.d)]);
    keys.extend(constants.map(|(key, x)| (key, signed(tower, x))));
    if let Some(curve) = pairing {
        keys.push(("tower", list(curve.tower_steps().iter().map(|step| string(step)))));
        if let Some(twist) = &curve.embedding.twist {
            keys.extend([("twist", string(TWISTS.name(twist.kind))), ("omega", string(&tower.spell(&twist.omega)))]);
        }
        keys.extend(curve.quotient.as_ref().map(|_| ("g2_points", string(curve.g2_points_name()))));
        keys.extend([
            ("pairing", string(curve.pairing_name())),
            ("final_exponent", string(curve.final_exponent_name())),
        ]);
    }
    keys.extend([("encoding", string(curve.encoding_name())), ("fp_generator", natural(&curve.fp.generator))]);
    keys.extend(curve.fr.generator.as_ref().map(|generator| ("fr_generator", natural(generator))));

    let standard = if let Some(Kinship::Same(standard)) = curve.standard { Some(&standard.keys) } else { None };
    let mut groups = vec![("g1", &curve.g1, &curve.g1_map, standard.map(|keys| &keys.g1_hash))];
    let asymmetric = pairing.filter(|curve| !curve.embedding.is_symmetric);
    groups.extend(asymmetric.map(|curve| ("g2", &curve.g2, &curve.g2_map, standard.map(|keys| &keys.g2_hash))));
    let points = groups.iter().map(|(key, group, ..)| {
        let [x, y] = edwards.map_or(&group.generator, |curve| &curve.generator);
        format!("\n[{key}]\nx = {}\ny = {}\n", element(x), element(y))
    });
    let maps = groups.iter().filter_map(|&(key, group, map, of_standard)| {
        let is_in_standard = of_standard.is_some_and(|table| !table.is_absent());
        match edwards.map(|curve| &curve.elligator) {
            Some(Some(map)) => elligator_table(tower, map, is_in_standard),
            _ => hash_table(tower, &format!("{key}_hash"), group, map, is_in_standard || edwards.is_some()),
        }
    });
    let keys = keys.iter().map(|(key, value)| format!("{key} = {value}\n")).chain([curve.expander.to_toml(standard)]);
    keys.chain(points).chain(maps).chain(curve.tuning.to_toml()).collect()
}
