//! What `curvegen check --json` tells a program. Keys may be added, but never changed.

use num_bigint::BigUint;
use serde_json::{Value, json};

use super::report::loop_length;
use crate::backend::{Cost, Counts};
use crate::curve::{
    EdwardsCurve, Family, Group, Kinship, LoneField, Map, PairingCurve, PrimeCurve, Security, SmallCurve,
};
use crate::math::{Element, Weierstrass, hex, two_adicity, weight};

pub fn lone_field(LoneField { name, fp, hashing }: &LoneField) -> String {
    let facts = json!({
        "name": name,
        "p": natural(&fp.modulus),
        "p_bits": fp.modulus.bits(),
        "p_two_adicity": two_adicity(&fp.modulus),
        "fp_generator": natural(&fp.generator),
        "fp_generator_proved": fp.is_proved,
        "hashing": { "security": hashing.security, "hash": format!("sha{}", hashing.sha2_bits) },
    });
    format!("{facts:#}\n")
}

pub fn small_curve(curve: &SmallCurve) -> String {
    let (Weierstrass { field, a, b, .. }, [x, y]) = (&curve.equation, &curve.generator);
    let bits = curve.security();
    let facts = json!({
        "name": curve.name,
        "standard": standard(curve.standard),
        "allow_weak": curve.allow_weak,
        "family": curve.k().map(|_| "supersingular"),
        "k": curve.k(),
        "p": natural(&field.p.into()),
        "field": field.spell_modulus(),
        "field_degree": field.degree,
        "equation": curve.form(),
        "a": curve.k().is_none().then(|| field.spell(a)),
        "b": field.spell(b),
        "r": natural(&curve.fr.modulus),
        "r_bits": curve.fr.modulus.bits(),
        "trace": hex(&curve.trace()),
        "cofactor": natural(&curve.cofactor),
        "fr_generator": natural(&curve.fr.generator),
        "fr_generator_proved": curve.fr.is_proved,
        "g1": { "x": field.spell(x), "y": field.spell(y) },
        "security": { "bits": bits, "weak": bits < Some(Security::ADVISED_BITS), "broken": bits.is_none() },
    });
    format!("{facts:#}\n")
}

/// What a plain curve lacks is `null`.
pub fn facts(curve: &PrimeCurve, counts: &Counts) -> String {
    let (p, r, security, pairing) = (&curve.fp.modulus, &curve.fr.modulus, curve.security(), curve.as_pairing());
    let (family, z) = (pairing.and_then(|curve| curve.family), pairing.and_then(|curve| curve.z.as_ref()));
    let twist = pairing.and_then(|curve| curve.embedding.twist.as_ref());
    let lifts = if let Some(Family::Bw6(_, ht, hy)) = family { Some((ht, hy)) } else { None };
    let map = |(name, z): (&str, &Element)| json!({ "map": name, "z": element(z) });
    let (edwards, of_group) = (curve.as_edwards(), |x: &Map| map((x.name(), &x.z)));
    let hashing = json!({
        "security": curve.expander.security,
        "hash": format!("sha{}", curve.expander.sha2_bits),
        "g1": edwards.map_or_else(|| of_group(&curve.g1_map), |curve| map(curve.map())),
        "g2": pairing.map(|curve| of_group(&curve.g2_map)),
    });
    let estimate = json!({
        "bits": security.bits(),
        "group_bits": security.group,
        "field_bits": security.field,
        "factoring_bits": security.factoring,
        "weak": security.bits() < Security::ADVISED_BITS,
    });
    let back_ends = json!({
        "integer": { "fp_limbs": counts.limbs, "fr_limbs": counts.scalar_limbs },
        "avx2": counts.vector.map(|format| json!({ "digits": format.digits, "digit_bits": format.width })),
        "ifma": counts.residues.map(|format| json!({
            "moduli": format.digits,
            "modulus_bits": format.width,
            "batch": format.lanes,
            "msm_limbs": counts.limbs_of_sums.map(|format| format.digits),
        })),
        "wasm": counts.signed_limbs.map(|(limbs, width)| json!({ "limbs": limbs, "limb_bits": width })),
    });
    let routines: Value = counts.routines.iter().map(|routine| (routine.name.as_str(), cost(&routine.cost))).collect();
    let operations = match pairing {
        None => json!({ "routines": routines }),
        Some(_) => json!({
            "miller_loop": cost(&counts.miller_loop),
            "final_exponentiation": cost(&counts.final_exponentiation),
            "pairing": cost(&counts.pairing),
            "routines": routines,
        }),
    };
    let g1 = edwards.map_or_else(|| group(&curve.g1), edwards_group);
    let facts = json!({
        "name": curve.name,
        "standard": standard(curve.standard),
        "allow_weak": curve.allow_weak,
        "family": family.map(|family| family.definition().key),
        "k": pairing.map(|curve| curve.k),
        "z": z.map(hex),
        "ht": lifts.map(|(ht, _)| ht),
        "hy": lifts.map(|(_, hy)| hy),
        "z_weight": z.map(weight),
        "p": natural(p),
        "p_bits": p.bits(),
        "p_two_adicity": two_adicity(p),
        "r": natural(r),
        "r_bits": r.bits(),
        "composite": pairing.map(|curve| curve.is_composite()),
        "r_two_adicity": two_adicity(r),
        "trace": hex(&curve.numbers().trace),
        "cofactor": natural(&curve.g1.cofactor),
        "a": g1["a"],
        "b": g1["b"],
        "d": g1["d"],
        "tower": pairing.map(|curve| curve.tower_steps()),
        "twist": pairing.and_then(PairingCurve::twist_name),
        "omega": twist.map(|twist| curve.tower.spell(&twist.omega)),
        "twist_degree": pairing.map(|_| twist.map_or(1, |twist| twist.degree)),
        "symmetric": pairing.map(|curve| curve.embedding.is_symmetric),
        "g2_points": pairing.map(PairingCurve::g2_points_name),
        "pairing": pairing.map(PairingCurve::pairing_name),
        "loop": pairing.map(loop_length).map(hex),
        "loop_weight": pairing.map(loop_length).map(weight),
        "final_exponent": pairing.map(PairingCurve::final_exponent_name),
        "final_power": pairing.map(|curve| hex(&curve.final_power)),
        "encoding": curve.encoding_name(),
        "fp_generator": natural(&curve.fp.generator),
        "fr_generator": curve.fr.generator.as_ref().map(natural),
        "fp_generator_proved": curve.fp.is_proved,
        "fr_generator_proved": curve.fr.generator.as_ref().map(|_| curve.fr.is_proved),
        "g1": g1,
        "g2": pairing.map(|curve| group(&curve.g2)),
        "hashing": hashing,
        "security": estimate,
        "back_ends": back_ends,
        "operations": operations,
    });
    format!("{facts:#}\n")
}

fn standard(kinship: Option<Kinship>) -> Option<&'static str> {
    if let Some(Kinship::Same(standard)) = kinship { Some(standard.name()) } else { None }
}

fn natural(n: &BigUint) -> String {
    format!("{n:#x}")
}

fn element(x: &Element) -> Value {
    match x.0.as_slice() {
        [x] => natural(x).into(),
        coefficients => coefficients.iter().map(natural).collect(),
    }
}

fn group(Group { a, b, generator: [x, y], cofactor }: &Group) -> Value {
    json!({ "a": element(a), "b": element(b), "x": element(x), "y": element(y), "cofactor": natural(cofactor) })
}

fn edwards_group(EdwardsCurve { base, a, d, generator: [x, y], .. }: &EdwardsCurve) -> Value {
    let cofactor = natural(&base.g1.cofactor);
    json!({ "a": element(a), "d": element(d), "x": element(x), "y": element(y), "cofactor": cofactor })
}

fn cost(cost: &Cost) -> Value {
    let lanes = cost.lanes.map(|lanes| {
        json!({
            "products": lanes.products,
            "product_calls": lanes.product_calls,
            "reductions": lanes.reductions,
            "reduction_calls": lanes.reduction_calls,
        })
    });
    let residues = cost
        .residues
        .map(|x| json!({ "products": x.products, "reductions": x.reductions, "stages": x.reduction_calls }));
    let Cost { products, reductions, inversions, .. } = cost;
    json!({ "products": products, "reductions": reductions, "inversions": inversions, "avx2": lanes, "ifma": residues })
}
