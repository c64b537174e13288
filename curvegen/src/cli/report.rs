//! What `curvegen check` tells a person.

use num_bigint::{BigInt, BigUint};
use num_traits::One;

use crate::backend::Counts;
use crate::curve::{Curve, PrimeField, Security};
use crate::math::{Element, short_integer, sum_of_powers, two_adicity, weight};

/// A seed with more terms than this reads better in hexadecimal.
const SPARSE: usize = 8;

/// A label and its text. An empty label continues the row above.
type Row = (&'static str, String);

pub fn text(curve: &Curve, counts: &Counts) -> String {
    let sections = [
        ("Fields", fields(curve)),
        ("Groups", groups(curve)),
        ("Pairing", pairing(curve)),
        ("Security", security(curve)),
        ("Back ends", back_ends(curve, counts)),
    ];
    let mut text =
        format!("{}: a {} curve of embedding degree {}\n", curve.name, curve.family.definition().title, curve.k);
    for (heading, rows) in sections {
        text += &format!("\n{heading}\n");
        text.extend(rows.iter().map(|(label, value)| format!("  {label:<16}{value}\n")));
    }
    text += "\nOperations in Fp\n";
    text.extend(counts.to_string().lines().map(|line| format!("  {line}\n")));
    text
}

/// A seed in whichever form reads better.
pub fn seed(z: &BigInt) -> String {
    if weight(z) <= SPARSE && z.bits() > 4 { sum_of_powers(z) } else { short_integer(z) }
}

fn natural(n: &BigUint) -> String {
    short_integer(&n.clone().into())
}

fn element(x: &Element) -> Vec<String> {
    x.0.iter().map(natural).collect()
}

fn fields(curve: &Curve) -> Vec<Row> {
    let prime = |label, PrimeField { modulus, generator }: &PrimeField| {
        let (bits, residue, adicity) = (modulus.bits(), modulus % 8u32, two_adicity(modulus));
        let facts = format!("{bits} bits, {residue} mod 8, 2-adicity {adicity}, generator {}", natural(generator));
        [(label, facts), ("", natural(modulus))]
    };
    let (plain, sparse) = (short_integer(&curve.z), seed(&curve.z));
    let z = if plain == sparse { plain } else { format!("{plain} = {sparse}") };
    let mut rows = vec![("seed z", format!("{} bits, weight {}", curve.z.bits(), weight(&curve.z))), ("", z)];
    rows.extend(prime("p", &curve.fp));
    rows.extend(prime("r", &curve.fr));
    let field = |level| if level == 0 { "Fp".into() } else { format!("Fp{}", curve.tower.size(level)) };
    rows.extend(curve.tower_steps().iter().enumerate().map(|(level, polynomial)| {
        let variable = &curve.tower.steps[level].variable;
        (
            if level == 0 { "tower" } else { "" },
            format!("{} = {}[{variable}]/({polynomial})", field(level + 1), field(level)),
        )
    }));
    rows
}

fn groups(curve: &Curve) -> Vec<Row> {
    let tower = &curve.tower;
    let (b, xi) = (tower.spell(&curve.g1.b), tower.spell(&tower.pow(&curve.twist.omega, &6u32.into())));
    let b = if b.starts_with('-') { format!("({b})") } else { b };
    let twist = format!(
        "y^2 = x^3 + {b}{}({xi}) over Fp{}, the {} twist by omega = {}",
        curve.twist.kind.operator(),
        tower.size(curve.twist.level),
        curve.twist_name(),
        tower.spell(&curve.twist.omega),
    );
    let mut rows = Vec::new();
    for (label, equation, group) in [("G1", format!("y^2 = x^3 + {b} over Fp"), &curve.g1), ("G2", twist, &curve.g2)] {
        let cofactor = if group.cofactor.is_one() { "1".into() } else { format!("{} bits", group.cofactor.bits()) };
        rows.extend([(label, equation), ("  cofactor", cofactor)]);
        for (label, coordinate) in ["  generator x", "  generator y"].into_iter().zip(&group.generator) {
            rows.extend(std::iter::once(label).chain(std::iter::repeat("")).zip(element(coordinate)));
        }
    }
    rows.push(("encoding", curve.encoding_name().into()));
    rows
}

fn pairing(curve: &Curve) -> Vec<Row> {
    let length = &curve.ate_relation[0];
    let exact = format!("(p^{} - 1)/r", curve.k);
    let power =
        if curve.final_power.is_one() { exact } else { format!("{} times {exact}", short_integer(&curve.final_power)) };
    vec![
        ("kind", curve.pairing_name().into()),
        ("Miller loop", format!("{} bits, weight {}, on {}", length.bits(), weight(length), short_integer(length))),
        ("final exponent", format!("{}: {power}", curve.final_exponent_name())),
    ]
}

fn security(curve: &Curve) -> Vec<Row> {
    let security = curve.security();
    let verdict = if security.bits() < Security::ADVISED_BITS { ", too weak for real use" } else { "" };
    vec![
        ("estimate", format!("about {} bits{verdict}", security.bits())),
        ("in the groups", format!("{} bits, by Pollard's rho", security.group)),
        ("in Gt's field", format!("{} bits, by the special tower number field sieve", security.field)),
        ("method", "the lesser of half the bits of r and the sieve's asymptotic cost, which is".into()),
        ("", "shifted to fit Guillevic and Singh's simulations for curves of 254 to 462 bits".into()),
    ]
}

fn back_ends(curve: &Curve, counts: &Counts) -> Vec<Row> {
    let shape = |name, limbs: usize, field: &PrimeField| {
        format!("{name} in {limbs} x 64 bits, {} spare", 64 * limbs as u64 - field.modulus.bits())
    };
    let integer = format!("{}; {}", shape("Fp", counts.limbs, &curve.fp), shape("Fr", counts.scalar_limbs, &curve.fr));
    let vector = counts.vector.map_or_else(
        || "not used: no vector format was proved exact for this curve".into(),
        |format| format!("Fp in {} doubles of {} bits, four products at once", format.digits, format.width),
    );
    vec![("portable", integer), ("comba, adx", "the same limbs, in x86-64 assembly".into()), ("avx2", vector)]
}
