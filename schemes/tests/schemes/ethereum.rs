use curvegen_curves::bn254::{Fp2, G1Affine, G2Affine, G2Projective};
use curvegen_runtime::PointFormat::Eip196;
use curvegen_schemes::ethereum::{bls12_381, bn254};
use curvegen_schemes::{EncodingError, Error};

use crate::{bytes, load, vectors};

type Call = fn(&[u8]) -> Result<Vec<u8>, Error>;

macro_rules! calls {
    ($($file:literal: $call:path,)*) => { &[$(($file, |input| $call(input).map(Vec::from))),*] };
}

const BN254: &[(&str, Call)] = calls! {
    "bn256Add": bn254::add,
    "bn256ScalarMul": bn254::mul,
    "bn256Pairing": bn254::pairing_check,
};

const BLS12_381: &[(&str, Call)] = calls! {
    "add_G1": bls12_381::g1_add,
    "add_G2": bls12_381::g2_add,
    "mul_G1": bls12_381::g1_msm,
    "mul_G2": bls12_381::g2_msm,
    "msm_G1": bls12_381::g1_msm,
    "msm_G2": bls12_381::g2_msm,
    "pairing_check": bls12_381::pairing_check,
    "map_fp_to_G1": bls12_381::map_fp_to_g1,
    "map_fp2_to_G2": bls12_381::map_fp2_to_g2,
};

fn check(file: &str, call: Call) {
    let cases = load(vectors(file));
    for case in cases.as_array().filter(|cases| !cases.is_empty()).unwrap() {
        let (outcome, input) = (call(&bytes(&case["Input"])), bytes(&case["Input"]));
        let expected = match case["ExpectedError"].as_str() {
            None => Ok(bytes(&case["Expected"])),
            Some("invalid input length") => Err(Error::WrongLength(input.len())),
            Some("invalid point: not on curve") => Err(EncodingError::NotOnCurve.into()),
            Some(cause) if cause.contains("subgroup") => Err(EncodingError::NotInSubgroup.into()),
            Some(_) => Err(EncodingError::OutOfRange.into()),
        };
        assert_eq!(outcome, expected, "{file}: {}", case["Name"]);
    }
}

#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn the_published_cases() {
    BN254.iter().for_each(|&(name, call)| check(&format!("eip196-197/{name}.json"), call));
    for &(name, call) in BLS12_381 {
        check(&format!("eip2537/{}_bls.json", name.replace("msm_G2", "multiexp_G2")), call);
        check(&format!("eip2537/fail-{name}_bls.json"), call);
    }
}

#[test]
fn bn254_pairs_and_refuses() {
    let (g, q) = (G1Affine::generator(), G2Affine::generator());
    let pair =
        |p: G1Affine, q: G2Affine| [p.encode(Eip196).unwrap().to_vec(), q.encode(Eip196).unwrap().to_vec()].concat();
    let check = |input: &[u8]| bn254::pairing_check(input).map(|word| word[31]);
    assert_eq!([check(&[]), check(&pair(g, q)), check(&[pair(g, q), pair(-g, q)].concat())], [Ok(1), Ok(0), Ok(1)]);
    assert_eq!(check(&pair(g, q)[1..]), Err(Error::WrongLength(191)));
    let outside = G2Projective::map_to_curve_unchecked(&Fp2::one()).to_affine();
    assert_eq!(check(&pair(G1Affine::identity(), outside)), Err(EncodingError::NotInSubgroup.into()));
    assert_eq!(bn254::add(&[1; 64]), Err(EncodingError::NotOnCurve.into()));
    assert_eq!(bn254::mul(&[0xff; 96]), Err(EncodingError::OutOfRange.into()));
    assert_eq!(bn254::add(&g.encode(Eip196).unwrap()).unwrap()[..], g.encode(Eip196).unwrap()[..]);
}

#[test]
fn inputs_of_every_length_get_an_answer() {
    for (name, call) in BN254.iter().chain(BLS12_381) {
        assert!((1..800).all(|length| call(&vec![0xff; length]).is_err()), "{name}");
        assert!((1..800).filter(|&length| call(&vec![0; length]).is_ok()).count() > 0, "{name}");
    }
}
