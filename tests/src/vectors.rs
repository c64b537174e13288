//! Values published by others, read from the folder that `CURVEGEN_VECTORS` names.

#![allow(dead_code, unused_imports, reason = "which helpers are used depends on the enabled curves")]

use std::path::Path;

use curvegen_runtime::internal::Curve;
use curvegen_runtime::laws::on_every_backend;
use curvegen_runtime::{Affine, Projective};
use serde_json::Value;

use crate::{Text, TextEngine, list};

pub(crate) fn load(file: &str) -> Value {
    let folder = std::env::var_os("CURVEGEN_VECTORS").expect("CURVEGEN_VECTORS names the folder of test vectors");
    let path = Path::new(&folder).join(file);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    serde_json::from_str(&text).unwrap()
}

pub(crate) fn cases(json: &Value) -> &[Value] {
    json.as_array().filter(|cases| !cases.is_empty()).expect("there are cases")
}

/// The text form of a number, a list or an object. Objects keep their keys in order: `x`, `y` and `c0`, `c1`.
fn text(json: &Value) -> String {
    match json {
        Value::Array(items) => list(items.iter().map(text)),
        Value::Object(fields) => list(fields.values().map(text)),
        number => number.as_str().expect("numbers are in hex").to_owned(),
    }
}

/// The CFRG draft on pairing-friendly curves.
fn assert_cfrg_pairing<E: TextEngine>(file: &str) {
    let json = load(&format!("pairing-friendly-curves/{file}.json"));
    let (p, q, e) = (Text::read(&text(&json["P"])), Text::read(&text(&json["Q"])), E::Gt::read(&text(&json["e"])));
    on_every_backend(&mut |_| assert_eq!(E::pairing(&p, &q), e));
}

/// Constantine's multiples.
fn assert_multiples<G: Curve<Scalar: Text>>(_: Affine<G>, file: &str) {
    for case in cases(&load(&format!("scalar-mul/{file}.json"))["vectors"]) {
        let [p, q] = ["P", "Q"].map(|key| Affine::<G>::read(&text(&case[key])));
        let scalar = G::Scalar::read(&text(&case["scalar"]));
        on_every_backend(&mut |_| assert_eq!(Affine::from(p * scalar), q));
    }
}

/// The `bls12_381` crate's encodings of the first multiples of the generator.
fn assert_encodings<G: Curve>(_: Affine<G>, group: &str) {
    let [compressed, uncompressed] =
        ["compressed", "uncompressed"].map(|form| load(&format!("zcash-encoding/{group}_{form}.json")));
    let mut multiple = Projective::<G>::identity();
    for (compressed, uncompressed) in cases(&compressed).iter().zip(cases(&uncompressed)) {
        let point = multiple.to_affine();
        assert_eq!(hex::encode(point.to_compressed()), text(compressed));
        assert_eq!(hex::encode(point.to_uncompressed()), text(uncompressed));
        assert_eq!(Affine::from_compressed(&point.to_compressed()).into_option(), Some(point));
        assert_eq!(Affine::from_uncompressed(&point.to_uncompressed()).into_option(), Some(point));
        multiple += Affine::generator();
    }
}

macro_rules! tests {
    ($($feature:literal, $name:ident: $body:expr;)*) => {$(
        #[cfg(feature = $feature)]
        #[test]
        #[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
        fn $name() {
            $body
        }
    )*};
}

macro_rules! multiples {
    ($($feature:literal, $module:ident: $stem:literal, $bits:literal;)*) => {
        mod multiples {
            tests! {$($feature, $module: {
                use curvegen_curves::$module::{G1Affine, G2Affine};
                super::assert_multiples(G1Affine::default(), concat!("tv_", $stem, "_scalar_mul_G1_", $bits, "bit"));
                super::assert_multiples(G2Affine::default(), concat!("tv_", $stem, "_scalar_mul_G2_", $bits, "bit"));
            };)*}
        }
    };
}

tests! {
    "bls12-381", cfrg_bls12_381: assert_cfrg_pairing::<crate::curves::bls12_381_exact::curve::Engine>("BLS12_381");
    "bn462", cfrg_bn462: assert_cfrg_pairing::<crate::curves::bn462_exact::curve::Engine>("BN462");
    "bls48-581", cfrg_bls48_581: assert_cfrg_pairing::<curvegen_curves::bls48_581::Engine>("BLS48_581");
    "bls12-381", zcash_g1: assert_encodings(curvegen_curves::bls12_381::G1Affine::default(), "g1");
    "bls12-381", zcash_g2: assert_encodings(curvegen_curves::bls12_381::G2Affine::default(), "g2");
}

#[cfg(feature = "bls12-381")]
#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn cfrg_bytes() {
    use crate::curves::bls12_381_exact::curve::{Gt, GtFormat};

    let json = load("pairing-friendly-curves/BLS12_381.json");
    let expected: String = cases(&json["e"]).iter().map(|c| format!("{:0>96}", &text(c)[2..])).collect();
    assert_eq!(hex::encode(Gt::generator().encode(GtFormat::Cfrg)), expected);
}

multiples! {
    "bls12-377", bls12_377: "BLS12_377", 253;
    "bls12-381", bls12_381: "BLS12_381", 255;
    "bn254", bn254: "BN254_Snarks", 254;
    "bn254-nogami", bn254_nogami: "BN254_Nogami", 254;
}
