//! Checks of one module against what PBC computes.

use serde_json::Value;

pub fn load(name: &str) -> Value {
    let folder = std::env::var_os("CURVEGEN_VECTORS").expect("CURVEGEN_VECTORS names the folder of test vectors");
    let path = std::path::Path::new(&folder).join(format!("pbc/answers/{name}.json"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    serde_json::from_str(&text).unwrap()
}

pub fn items(json: &Value) -> &[Value] {
    json.as_array().filter(|items| !items.is_empty()).expect("there are cases")
}

pub fn text(json: &Value) -> &str {
    json.as_str().unwrap()
}

pub fn bytes(json: &Value) -> Vec<u8> {
    hex::decode(text(json)).unwrap()
}

/// Asserts that an element has every form that the answer lists, and that each reads back as that very element.
#[macro_export]
macro_rules! assert_forms {
    (point $type:ty, $value:expr, $answer:expr) => {{
        let (point, answer): ($type, _) = ($value.into(), $answer);
        assert_eq!(point.to_string(), text(&answer["text"]));
        assert_eq!(point.to_uncompressed()[..], bytes(&answer["bytes"]));
        assert_eq!(point.to_compressed()[..], bytes(&answer["compressed"]));
        assert_eq!(point.to_x_only()[..], bytes(&answer["x_only"]));
        let read: [$type; 3] = [
            text(&answer["text"]).parse().unwrap(),
            <$type>::from_uncompressed(&point.to_uncompressed()).unwrap(),
            <$type>::from_compressed(&point.to_compressed()).unwrap(),
        ];
        assert_eq!(read.map(|point| point.to_uncompressed()), [point.to_uncompressed(); 3]);
        let unsigned = <$type>::from_x_only(&point.to_x_only()).unwrap();
        assert!(unsigned.x() == point.x() && [point.y(), -point.y()].contains(&unsigned.y()));
    }};
    ($type:ty, $value:expr, $answer:expr) => {{
        let (value, answer): ($type, _) = ($value, $answer);
        assert_eq!(value.to_string(), text(&answer["text"]));
        assert_eq!(value.to_bytes()[..], bytes(&answer["bytes"]));
        assert_eq!(
            [text(&answer["text"]).parse().unwrap(), <$type>::from_bytes(&value.to_bytes()).unwrap()],
            [value; 2]
        );
    }};
}

/// Checks every answer of a file against the module whose names are in scope.
#[macro_export]
macro_rules! assert_answers {
    ($name:expr) => {{
        use $crate::pbc_answers::{bytes, items, load, text};

        let json = load($name);
        let lengths = [
            ("Zr", Fr::from(1).to_bytes().len()),
            ("G1", G1Affine::identity().to_uncompressed().len()),
            ("G2", G2Affine::identity().to_uncompressed().len()),
            ("GT", Gt::identity().to_bytes().len()),
        ];
        lengths.into_iter().for_each(|(group, length)| assert_eq!(json["lengths"][group], length));

        for case in items(&json["cases"]) {
            let p = G1Affine::from_uncompressed(&bytes(&case["P"]["bytes"]).try_into().unwrap()).unwrap();
            let q = G2Affine::from_uncompressed(&bytes(&case["Q"]["bytes"]).try_into().unwrap()).unwrap();
            let a = Fr::from_bytes(&bytes(&case["a"]["bytes"]).try_into().unwrap()).unwrap();
            assert_eq!(bool::from(q.is_torsion_free()), case["Q_has_order_r"] != false);
            $crate::assert_forms!(point G1Affine, p, &case["P"]);
            $crate::assert_forms!(point G2Affine, q, &case["Q"]);
            $crate::assert_forms!(Fr, a, &case["a"]);
            $crate::assert_forms!(point G1Affine, p * a, &case["aP"]);
            $crate::assert_forms!(point G2Affine, q * a, &case["aQ"]);
            let (e, aq) = (pairing(&p, &q), G2Affine::from(q * a));
            $crate::assert_forms!(Gt, e, &case["e"]);
            $crate::assert_forms!(Gt, e * a, &case["e_pow_a"]);
            assert_eq!([pairing(&(p * a).into(), &q), G1Prepared::from(p).pairing(&aq)], [e * a; 2]);
        }

        for case in items(&json["from_hash"]) {
            let digest = bytes(&case["input"]);
            let p = G1Projective::from_hash_legacy_vartime(&digest).to_affine();
            let q = G2Projective::from_hash_legacy_vartime(&digest).to_affine();
            $crate::assert_forms!(Fr, Fr::from_hash_legacy_vartime(&digest), &case["Zr"]);
            $crate::assert_forms!(point G1Affine, p, &case["G1"]);
            $crate::assert_forms!(point G2Affine, q, &case["G2"]);
            $crate::assert_forms!(Gt, pairing(&p, &q), &case["e_G1_G2"]);
        }
    }};
}
