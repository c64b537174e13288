//! What `curvegen check` tells a person.

use num_bigint::{BigInt, BigUint};
use num_traits::One;

use crate::backend::Counts;
use crate::curve::{
    BROKEN, Curve, Group, Kinship, LoneField, PairingCurve, PrimeCurve, PrimeField, Scalars, Security, SmallCurve,
};
use crate::math::{Element, Weierstrass, prime_factors, short_integer, sum_of_powers, two_adicity, weight};

/// A seed with more terms than this reads better in hexadecimal.
const SPARSE: usize = 8;

/// A label and its text. An empty label continues the row above.
type Row = (&'static str, String);

pub fn text(curve: &PrimeCurve, counts: &Counts) -> String {
    let sections = [
        ("Fields", fields(curve)),
        ("Groups", groups(curve)),
        ("Pairing", curve.as_pairing().map(pairing).unwrap_or_default()),
        ("Security", security(curve)),
        ("Back ends", back_ends(curve, counts)),
    ];
    let plain = if curve.as_edwards().is_some() { "twisted Edwards curve" } else { "plain curve" };
    let kind = curve.as_pairing().map_or(plain.into(), |curve| {
        let family = curve.family.map_or("pairing-friendly", |family| family.definition().title);
        format!("{family} curve of embedding degree {}", curve.k)
    });
    let mut text = format!("{}: a {kind}\n{}", curve.name, kinship(curve.standard));
    for (heading, rows) in sections.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        text += &section(heading, &rows);
    }
    text += "\nOperations in Fp\n";
    text.extend(counts.to_string().lines().map(|line| format!("  {line}\n")));
    text
}

pub fn lone_field(field: &LoneField) -> String {
    format!("{}: a prime field with no curve\n{}", field.name, section("Fields", &prime("p", &field.fp)))
}

pub fn small_curve(curve: &SmallCurve) -> String {
    let (Weierstrass { field, a, b, .. }, [x, y]) = (&curve.equation, &curve.generator);
    let mut fields = vec![("Fp", format!("{}, modulo {}", curve.field_name(), field.spell_modulus()))];
    fields.extend(prime("r", &curve.fr));
    let spell = |x: &[u8]| if x.len() <= 1 { x.first().unwrap_or(&0).to_string() } else { field.spell(x) };
    let mut group = vec![("equation", curve.form().into())];
    group.extend(curve.k().is_none().then(|| ("a", spell(a))));
    group.extend([
        ("b", spell(b)),
        ("cofactor", natural(&curve.cofactor)),
        ("generator x", spell(x)),
        ("generator y", spell(y)),
    ]);
    group.extend(curve.k().map(|k| ("pairing", format!("eta_T with k = {k}: {}", curve.pairing_in_words()))));
    let (kind, security) = match curve.security() {
        None => ("supersingular", vec![("estimate", BROKEN.into())]),
        Some(bits) => {
            let verdict = if bits < Security::ADVISED_BITS { ", too weak for new work" } else { "" };
            let mut rows = vec![("estimate", format!("about {bits} bits{verdict}, by Pollard's rho"))];
            let has_subfields = prime_factors(field.degree) != [field.degree];
            rows.extend(has_subfields.then(|| ("", "the degree is not prime, so Weil descent may do better".into())));
            (if curve.is_koblitz() { "Koblitz" } else { "binary" }, rows)
        }
    };
    let sections =
        [("Fields", fields), ("Group", group), ("Security", security)].map(|(name, rows)| section(name, &rows));
    let verdict = if curve.k().is_some() { ", broken as cryptography" } else { "" };
    format!(
        "{}: a {kind} curve over {}{verdict}\n{}{}",
        curve.name,
        curve.field_name(),
        kinship(curve.standard),
        sections.concat()
    )
}

fn kinship(kinship: Option<Kinship>) -> String {
    match kinship {
        None => String::new(),
        Some(Kinship::Same(standard)) => {
            format!(
                "Recognised as the standard curve {}: what is left out follows {}.\n",
                standard.name(),
                standard.source
            )
        }
        Some(Kinship::Differs(standard, key)) => {
            format!("It has the numbers of {} but another `{key}`, so what is left out is derived.\n", standard.name())
        }
    }
}

fn section(heading: &str, rows: &[Row]) -> String {
    rows.iter().fold(format!("\n{heading}\n"), |text, (label, value)| text + &format!("  {label:<16}{value}\n"))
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

fn prime(label: &'static str, PrimeField { modulus, generator, is_proved }: &PrimeField) -> Vec<Row> {
    let (bits, residue, adicity) = (modulus.bits(), modulus % 8u32, two_adicity(modulus));
    let proof =
        if *is_proved { "proved".into() } else { format!("not proved, as {label} - 1 is factored only in part") };
    vec![
        (label, format!("{bits} bits, {residue} mod 8, 2-adicity {adicity}")),
        ("", natural(modulus)),
        ("", format!("generator {}: {proof}", natural(generator))),
    ]
}

fn fields(curve: &PrimeCurve) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(z) = curve.as_pairing().and_then(|curve| curve.z.as_ref()) {
        let (plain, sparse) = (short_integer(z), seed(z));
        let value = if plain == sparse { plain } else { format!("{plain} = {sparse}") };
        rows.extend([("seed z", format!("{} bits, weight {}", z.bits(), weight(z))), ("", value)]);
    }
    rows.extend(prime("p", &curve.fp));
    let Scalars { modulus, generator, is_proved } = curve.fr.clone();
    rows.extend(match generator {
        Some(generator) => prime("r", &PrimeField { modulus, generator, is_proved }),
        None => vec![("r", format!("{} bits, composite", modulus.bits())), ("", natural(&modulus))],
    });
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

fn groups(curve: &PrimeCurve) -> Vec<Row> {
    let tower = &curve.tower;
    let details = |group: &Group| {
        let cofactor = if group.cofactor.is_one() { "1".into() } else { format!("{} bits", group.cofactor.bits()) };
        let (equation, generator) = match curve.as_edwards() {
            Some(curve) => (curve.equation().spell(), &curve.generator),
            None => (tower.spell_equation(&group.a, &group.b), &group.generator),
        };
        let mut rows = vec![("  equation", equation), ("  cofactor", cofactor)];
        for (label, coordinate) in ["  generator x", "  generator y"].into_iter().zip(generator) {
            rows.extend(std::iter::once(label).chain(std::iter::repeat("")).zip(element(coordinate)));
        }
        rows
    };
    let mut rows = [vec![("G1", "over Fp".into())], details(&curve.g1)].concat();
    rows.extend(curve.as_edwards().map(|curve| {
        ("  sums", format!("complete {}", if curve.is_complete() { "on the whole curve" } else { "in the subgroup" }))
    }));
    if let Some(curve) = curve.as_pairing() {
        let omega = curve.embedding.twist.as_ref().map(|twist| format!(", by omega = {}", tower.spell(&twist.omega)));
        rows.push(("G2", curve.g2_in_words() + &omega.unwrap_or_default()));
        rows.extend(if curve.embedding.is_symmetric { Vec::new() } else { details(&curve.g2) });
    }
    rows.push(("encoding", curve.encoding_name().into()));
    rows
}

/// The longest term of the loop's relation.
pub fn loop_length(curve: &PairingCurve) -> &BigInt {
    curve.relation.iter().fold(&curve.relation[0], |longest, c| if c.bits() > longest.bits() { c } else { longest })
}

fn pairing(curve: &PairingCurve) -> Vec<Row> {
    let length = loop_length(curve);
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
    let verdict = if security.bits() < Security::ADVISED_BITS { ", too weak for new work" } else { "" };
    let mut rows = vec![
        ("estimate", format!("about {} bits{verdict}", security.bits())),
        ("in the groups", format!("{} bits, by Pollard's rho", security.group)),
    ];
    let Some(field) = security.field else { return rows };
    rows.push(("in Gt's field", format!("{field} bits, by the {}", curve.attack().name)));
    let method = match security.factoring {
        None => "the lesser of half the bits of r and the sieve's asymptotic cost, which is",
        Some(bits) => {
            let how = if bits == 0 { "as anyone can find a factor" } else { "by the number field sieve" };
            rows.push(("factoring r", format!("{bits} bits, {how}")));
            "the least of these, if r is two random primes of one size; a sieve's asymptotic cost is"
        }
    };
    rows.extend([
        ("method", method.into()),
        ("", "shifted to fit published simulations, by Guillevic and Singh's method, of like curves".into()),
    ]);
    rows
}

fn back_ends(curve: &Curve, counts: &Counts) -> Vec<Row> {
    let shape = |name, limbs: usize, modulus: &BigUint| {
        format!("{name} in {limbs} x 64 bits, {} spare", 64 * limbs as u64 - modulus.bits())
    };
    let integer = format!(
        "{}; {}",
        shape("Fp", counts.limbs, &curve.fp.modulus),
        shape("Fr", counts.scalar_limbs, &curve.fr.modulus)
    );
    let vector = counts.vector.map_or_else(
        || "not used: no vector format was proved exact for this curve".into(),
        |format| format!("Fp in {} doubles of {} bits, four products at once", format.digits, format.width),
    );
    let residues = counts.residues.map_or_else(
        || "not used: the row above serves its processors".into(),
        |x| format!("Fp as residues by 2 x {} primes of {} bits; a batch holds {}", x.digits, x.width, x.lanes),
    );
    let assembly = "the same limbs, in x86-64 assembly".into();
    let sums = (counts.limbs_of_sums)
        .map(|x| ("", format!("the sums of an MSM on {} limbs of {} bits, {} at once", x.digits, x.width, x.lanes)));
    let rows = [("portable", integer), ("comba, adx", assembly), ("avx2", vector), ("ifma", residues)];
    let wasm = counts.signed_limbs.map_or_else(
        || "not used: `portable` serves its targets".into(),
        |(limbs, width)| format!("Fp in {limbs} signed limbs of {width} bits"),
    );
    rows.into_iter().chain(sums).chain([("wasm", wasm)]).collect()
}
