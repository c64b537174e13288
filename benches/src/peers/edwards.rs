//! The usual crates of the Edwards curves. Only arkworks' operations are variable-time.

use ark_ec::twisted_edwards::{Affine, Projective, TECurveConfig};
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use curve25519_dalek::edwards::CompressedEdwardsY;
use curvegen_support::operations::{Numbers, Operands, Operation};
use num_bigint::BigUint;

use super::Peer;
use super::arkworks::{element, read};

pub fn peers(curve: &str, operands: &Operands) -> Vec<Peer> {
    match curve {
        "ed25519" => vec![dalek(operands), arkworks::<ark_ed25519::EdwardsConfig>(operands)],
        "jubjub" => vec![jubjub(operands), arkworks::<ark_ed_on_bls12_381::EdwardsConfig>(operands)],
        "bandersnatch" => vec![arkworks::<ark_ed_on_bls12_381_bandersnatch::EdwardsConfig>(operands)],
        "baby-jubjub" => vec![arkworks::<taceo_ark_babyjubjub::EdwardsConfig>(operands)],
        _ => Vec::new(),
    }
}

fn little_endian(number: &str) -> [u8; 32] {
    let digits = number.parse::<BigUint>().expect("an operand is decimal").to_bytes_le();
    std::array::from_fn(|i| digits.get(i).copied().unwrap_or(0))
}

/// As in RFC 8032.
fn compressed(point: &Numbers) -> [u8; 32] {
    let [x, mut y] = [&point[0], &point[1]].map(|number| little_endian(number));
    y[31] |= x[0] << 7;
    y
}

fn dalek(operands: &Operands) -> Peer {
    let p = CompressedEdwardsY(compressed(&operands.p)).decompress().expect("the operand is a point");
    let s = curve25519_dalek::Scalar::from_bytes_mod_order(little_endian(&operands.s));
    // It shows no coordinate, so arkworks finds them.
    let read_point = |point: &curve25519_dalek::EdwardsPoint| -> Numbers {
        let mut bytes = point.compress().0;
        let is_odd = std::mem::replace(&mut bytes[31], point.compress().0[31] & 0x7f) >= 0x80;
        let y = BigUint::from_bytes_le(&bytes).into();
        let roots = ark_ed25519::EdwardsAffine::get_xs_from_y_unchecked(y).expect("the result is a point");
        [read(&if BigUint::from(roots.0).bit(0) == is_odd { roots.0 } else { roots.1 }), read(&y)].concat()
    };
    Peer { library: "curve25519-dalek", operations: vec![Operation::new("mul", (p, s), |(p, s)| p * s, read_point)] }
}

fn jubjub(operands: &Operands) -> Peer {
    let p = jubjub::AffinePoint::from_bytes(compressed(&operands.p)).expect("the operand is a point").to_extended();
    let s = jubjub::Fr::from_bytes(&little_endian(&operands.s)).expect("the operand is reduced");
    let read_point = |point: &jubjub::ExtendedPoint| -> Numbers {
        let point = jubjub::AffinePoint::from(point);
        [point.get_u(), point.get_v()].map(|x| BigUint::from_bytes_le(&x.to_bytes()).to_string()).into()
    };
    Peer { library: "jubjub", operations: vec![Operation::new("mul", (p, s), |(p, s)| p * s, read_point)] }
}

fn arkworks<C: TECurveConfig>(operands: &Operands) -> Peer {
    let point = |numbers: &[String]| Affine::<C>::new_unchecked(element(&numbers[..1]), element(&numbers[1..2]));
    let read_point =
        |point: &Projective<C>| [point.into_affine().x, point.into_affine().y].iter().flat_map(read).collect();
    let s: C::ScalarField = element(std::slice::from_ref(&operands.s));
    let msm = operands.msm_rows().map(|(name, size)| {
        let terms = operands.terms[..size].iter().map(|term| (point(term), element::<C::ScalarField>(&term[2..])));
        let terms: (Vec<_>, Vec<_>) = terms.unzip();
        Operation::new(name, terms, |(points, scalars)| Projective::msm_unchecked(points, scalars), read_point)
    });
    let mul = Operation::new("mul", (point(&operands.p).into_group(), s), |(p, s)| *p * s, read_point);
    Peer { library: "arkworks", operations: [mul].into_iter().chain(msm).collect() }
}
