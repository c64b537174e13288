//! The complete description of a curve, in one spelling.

use num_bigint::{BigInt, BigUint};
use num_traits::One;

use super::encoding::ENCODINGS;
use super::parameters::{FINAL_EXPONENTS, PAIRINGS, TWISTS};
use super::quotient::G2_POINTS;
use super::{Curve, Family, Group, Hashing, Isogenous, Kinship, Map};
use crate::math::{Element, PolynomialRing, Tower, hex};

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

/// The keys that name a family.
fn family(family: Option<Family>) -> Vec<(&'static str, String)> {
    let mut keys = Vec::from_iter(family.map(|family| ("family", string(family.definition().key))));
    if let Some(Family::Bw6(ht, hy)) = family {
        keys.extend([("ht", ht.to_string()), ("hy", hy.to_string())]);
    }
    keys
}

impl Curve {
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

    /// The value of `encoding`.
    pub fn encoding_name(&self) -> &'static str {
        ENCODINGS.name(self.encoding)
    }

    /// The value of `tower`.
    pub fn tower_steps(&self) -> Vec<String> {
        (0..self.tower.steps.len()).map(|step| self.tower.spell_step(step)).collect()
    }

    /// A description that gives this curve again, and leaves nothing to be derived but default hashing.
    pub fn to_toml(&self) -> String {
        let tower = &self.tower;
        let mut keys = vec![("name", string(&self.name))];
        keys.extend(self.allow_weak.then(|| ("allow_weak", "true".into())));
        keys.extend(family(self.family));
        keys.extend(self.is_composite().then(|| ("composite", "true".into())));
        keys.extend(self.z.as_ref().map(|z| ("z", integer(z))));
        let of_pairing = |key: &'static str, value: String| (!self.is_plain()).then_some((key, value));
        keys.extend(of_pairing("k", self.k.to_string()));
        keys.extend([
            ("p", natural(&self.fp.modulus)),
            ("r", natural(&self.fr.modulus)),
            ("cofactor", natural(&self.g1.cofactor)),
            ("a", signed(tower, &self.g1.a)),
            ("b", signed(tower, &self.g1.b)),
        ]);
        keys.extend(of_pairing("tower", list(self.tower_steps().iter().map(|step| string(step)))));
        if let Some(twist) = &self.embedding.twist {
            keys.extend([("twist", string(TWISTS.name(twist.kind))), ("omega", string(&tower.spell(&twist.omega)))]);
        }
        keys.extend(self.quotient.as_ref().map(|_| ("g2_points", string(self.g2_points_name()))));
        keys.extend(of_pairing("pairing", string(self.pairing_name())));
        keys.extend(of_pairing("final_exponent", string(self.final_exponent_name())));
        keys.extend([("encoding", string(self.encoding_name())), ("fp_generator", natural(&self.fp.generator))]);
        keys.extend(self.fr.generator.as_ref().map(|generator| ("fr_generator", natural(generator))));
        let Hashing { expander, g1, g2 } = &self.hashing;
        let standard = if let Some(Kinship::Same(standard)) = self.standard { Some(&standard.keys) } else { None };
        let keys = keys.iter().map(|(key, value)| format!("{key} = {value}\n")).chain([expander.to_toml(standard)]);
        let points = [("g1", &self.g1.generator), ("g2", &self.g2.generator)]
            .map(|(key, [x, y])| format!("\n[{key}]\nx = {}\ny = {}\n", element(x), element(y)));
        let maps = [
            hash_table(tower, "g1_hash", &self.g1, g1, standard.is_some_and(|keys| !keys.g1_hash.is_absent())),
            hash_table(tower, "g2_hash", &self.g2, g2, standard.is_some_and(|keys| !keys.g2_hash.is_absent())),
        ];
        let groups = if self.embedding.is_symmetric { 1 } else { 2 };
        let tables = points.into_iter().take(groups).chain(maps.into_iter().take(groups).flatten());
        keys.chain(tables).chain(self.tuning.to_toml()).collect()
    }
}
