//! Ethereum's precompiles, written on our encodings, against their published vectors.

use curvegen_runtime::PointFormat::{self, *};
use curvegen_runtime::internal::{Curve, Pairing};
use curvegen_runtime::{Affine, EncodingError, Engine, Projective};
use group::ff::Field;

use crate::vectors::{cases, load};

type Output = Result<Vec<u8>, EncodingError>;

/// Takes the bytes of one point, or all that are left if they are fewer.
fn take<'a, G: Curve>(input: &mut &'a [u8], format: PointFormat) -> &'a [u8] {
    input.split_off(..Affine::<G>::encoded_len(format).unwrap().min(input.len())).unwrap()
}

/// EIP-2537 asks for no subgroup test here.
fn add<G: Curve>(mut input: &[u8], format: PointFormat) -> Output {
    let p = Affine::<G>::decode_vartime_unchecked(take::<G>(&mut input, format), format)?;
    let q = Affine::<G>::decode_vartime_unchecked(input, format)?;
    Ok((p + q).to_affine().encode(format)?.to_vec())
}

fn sum_of_multiples<G: Curve>(mut input: &[u8], format: PointFormat) -> Output {
    let mut sum = Projective::<G>::identity();
    while !input.is_empty() {
        let point = Affine::<G>::decode_vartime(take::<G>(&mut input, format), format)?;
        sum += point.mul_be_bytes(input.split_off(..32).expect("a scalar follows"));
    }
    Ok(sum.to_affine().encode(format)?.to_vec())
}

fn pairing_check<E: Pairing>(mut input: &[u8], format: PointFormat) -> Output {
    let mut pairs = Vec::new();
    while !input.is_empty() {
        let p = Affine::decode_vartime(take::<E::G1>(&mut input, format), format)?;
        pairs.push((p, Affine::decode_vartime(take::<E::G2>(&mut input, format), format)?));
    }
    Ok([&[0; 31][..], &[Engine::<E>::multi_pairing(&pairs).is_identity().unwrap_u8()]].concat())
}

fn assert_cases(file: &str, precompile: impl Fn(&[u8]) -> Output) {
    for case in cases(&load(&format!("{file}.json"))) {
        let (name, input) = (&case["Name"], hex::decode(case["Input"].as_str().unwrap()).unwrap());
        let expected = match case["ExpectedError"].as_str() {
            None => Ok(case["Expected"].as_str().unwrap().to_owned()),
            // The length of a whole call is the precompile's to check.
            Some("invalid input length") => continue,
            Some("invalid field element top bytes" | "invalid fp.Element encoding") => Err(EncodingError::OutOfRange),
            Some("invalid point: not on curve") => Err(EncodingError::NotOnCurve),
            Some(other) if other.ends_with("not in the correct subgroup") => Err(EncodingError::NotInSubgroup),
            Some(other) => panic!("{name} has the unknown error `{other}`"),
        };
        assert_eq!(precompile(&input).map(hex::encode), expected, "{name}");
    }
}

fn assert_eip196_and_197<E: Pairing>(_: Engine<E>) {
    // EIP-196 pads or cuts its input.
    let resized = |input: &[u8], length| input.iter().copied().chain([0; 128]).take(length).collect::<Vec<_>>();
    assert_cases("eip196-197/bn256Add", |input| add::<E::G1>(&resized(input, 128), Eip196));
    assert_cases("eip196-197/bn256ScalarMul", |input| sum_of_multiples::<E::G1>(&resized(input, 96), Eip196));
    assert_cases("eip196-197/bn256Pairing", |input| pairing_check::<E>(input, Eip196));
}

fn assert_eip2537<E: Pairing>(_: Engine<E>) {
    let assert = |names: &[&str], precompile: fn(&[u8], PointFormat) -> Output| {
        names.iter().for_each(|name| assert_cases(&format!("eip2537/{name}_bls"), |input| precompile(input, Eip2537)));
    };
    assert(&["add_G1", "fail-add_G1"], add::<E::G1>);
    assert(&["add_G2", "fail-add_G2"], add::<E::G2>);
    assert(&["mul_G1", "msm_G1", "fail-mul_G1", "fail-msm_G1"], sum_of_multiples::<E::G1>);
    assert(&["mul_G2", "multiexp_G2", "fail-mul_G2", "fail-msm_G2"], sum_of_multiples::<E::G2>);
    assert(&["pairing_check", "fail-pairing_check"], pairing_check::<E>);
}

#[cfg(feature = "bn254")]
#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn eip196_and_197() {
    assert_eip196_and_197(curvegen_curves::bn254::Engine::default());
}

#[cfg(feature = "bls12-381")]
#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn eip2537() {
    assert_eip2537(curvegen_curves::bls12_381::Engine::default());
}
