//! Key pairs, public keys and shared secrets on NIST's curves, against its own values.

#![allow(dead_code, unused_macros, reason = "which helpers are used depends on the enabled curves")]

use std::collections::BTreeMap;

use crate::vectors_file;

/// The cases under a heading that starts with a curve, each of which ends with the name `last`.
pub(crate) fn cases(file: &str, curve: &str, last: &str) -> Vec<BTreeMap<String, String>> {
    let (text, mut case, mut cases) = (vectors_file(&format!("nist/{file}")), BTreeMap::new(), Vec::new());
    let lines = text.lines().map(str::trim).skip_while(|line| *line != format!("[{curve}]")).skip(1);
    let lines = lines.take_while(|line| !(line.starts_with('[') && line[2..].starts_with('-')));
    for (name, value) in lines.filter_map(|line| line.split_once(" = ")) {
        case.insert(name.to_owned(), value.to_owned());
        cases.extend((name == last).then(|| case.clone()));
    }
    assert!(cases.len() >= 2, "{file} has too few cases for {curve}");
    cases
}

macro_rules! tests {
    ($($feature:literal, $module:ident: $curve:literal;)*) => {$(
        #[cfg(feature = $feature)]
        #[test]
        #[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
        fn $module() {
            use curvegen_curves::$module::*;

            let scalar = |hex: &str| format!("0x{hex}").parse::<Fr>().unwrap();
            let point = |x: &str, y: &str| format!("[0x{x}, 0x{y}]").parse::<Affine>();
            let (pairs, secrets) = (cases("ecdsa/KeyPair.rsp", $curve, "Qy"), cases("ecdh/KAS_ECC_CDH_PrimitiveTest.txt", $curve, "ZIUT"));
            curvegen_runtime::laws::on_every_backend(&mut |_| {
                for case in &pairs {
                    assert_eq!(Ok((Affine::generator() * scalar(&case["d"])).into()), point(&case["Qx"], &case["Qy"]));
                }
                for case in &secrets {
                    let theirs = point(&case["QCAVSx"], &case["QCAVSy"]).unwrap();
                    let shared = (theirs * scalar(&case["dIUT"])).clear_cofactor().to_affine().to_uncompressed();
                    assert_eq!(hex::encode(&shared[1..=shared.len() / 2]), case["ZIUT"]);
                }
            });
            for case in cases("ecdsa/PKV.rsp", $curve, "Result") {
                assert_eq!(point(&case["Qx"], &case["Qy"]).is_ok(), case["Result"].starts_with('P'));
            }
        }
    )*};
}

tests! {
    "p192", p192: "P-192";
    "p224", p224: "P-224";
    "p256", p256: "P-256";
    "p384", p384: "P-384";
    "p521", p521: "P-521";
    "b163", b163: "B-163";
    "b233", b233: "B-233";
    "b283", b283: "B-283";
    "b571", b571: "B-571";
    "k163", k163: "K-163";
    "k233", k233: "K-233";
    "k283", k283: "K-283";
    "k571", k571: "K-571";
}

/// SEC 2, version 2, §3.2.1.
#[cfg(feature = "k163")]
#[test]
fn a_compressed_binary_point_is_that_of_sec_2() {
    let bytes = curvegen_curves::k163::Affine::generator().to_compressed();
    assert_eq!(hex::encode(bytes), "0302fe13c0537bbc11acaa07d793de4e6d5e5c94eee8");
}
