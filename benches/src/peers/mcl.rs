//! mcl, whose crate offers only the variable-time multiplications.

use curvegen_support::operations::{Numbers, Operands, Operation, numbers};
use mcl_rust::{CurveType, Fp, Fr, G1, G2, GT};

const DECIMAL: i32 = 10;

/// Switches mcl, which has one curve for the whole process, to this one.
pub fn operations(curve: &str, operands: &Operands) -> Option<Vec<Operation>> {
    let curve_type = match curve {
        "bls12-377" => CurveType::BLS12_377,
        "bls12-381" => CurveType::BLS12_381,
        "bn254" => CurveType::SNARK,
        "bn254-nogami" => CurveType::BN254,
        _ => return None,
    };
    assert!(mcl_rust::init(curve_type), "mcl cannot set up {curve}");
    let [x, y] = [&operands.x, &operands.y].map(|x| Fp::from_str(x, DECIMAL).expect("mcl reads our Fp"));
    let s = Fr::from_str(&operands.s, DECIMAL).expect("mcl reads our scalar");
    // A leading 1 marks affine coordinates.
    let p = G1::from_str(&format!("1 {}", operands.p.join(" ")), DECIMAL).expect("mcl reads our point of G1");
    let q = G2::from_str(&format!("1 {}", operands.q.join(" ")), DECIMAL).expect("mcl reads our point of G2");
    let pairing = |(p, q): &(G1, G2)| result(|e| mcl_rust::pairing(e, p, q));
    let e = pairing(&(p.clone(), q.clone()));

    let read_fp = |x: &Fp| numbers(&x.get_str(DECIMAL));
    let read_g1 = |p: &G1| coordinates(&p.get_str(DECIMAL));
    let read_g2 = |q: &G2| coordinates(&q.get_str(DECIMAL));
    let read_gt = |e: &GT| numbers(&e.get_str(DECIMAL));
    Some(vec![
        Operation::new("fp_mul", (x.clone(), y), |(x, y)| x * y, read_fp),
        Operation::new("fp_square", x.clone(), |x| result(|out| Fp::sqr(out, x)), read_fp),
        Operation::new("fp_invert", x, |x| result(|out| Fp::inv(out, x)), read_fp),
        Operation::new("g1_mul", (p.clone(), s.clone()), |(p, s)| result(|out| G1::mul(out, p, s)), read_g1),
        Operation::new("g2_mul", (q.clone(), s.clone()), |(q, s)| result(|out| G2::mul(out, q, s)), read_g2),
        Operation::new("gt_pow", (e, s), |(e, s)| result(|out| GT::pow(out, e, s)), read_gt),
        Operation::new("pairing", (p, q), pairing, read_gt),
    ])
}

fn result<T: Default>(write: impl FnOnce(&mut T)) -> T {
    let mut out = T::default();
    write(&mut out);
    out
}

fn coordinates(point: &str) -> Numbers {
    numbers(&point).split_off(1)
}
