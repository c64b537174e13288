//! Hashing against pinned values, blst and the vectors of RFC 9380.

#![allow(dead_code, unused_imports, reason = "which helpers are used depends on the enabled curves")]

use curvegen_runtime::hash::sha2::{Sha256, Sha512};
use curvegen_runtime::hash::{Expander, Xmd, Xof, expand_message};
use curvegen_runtime::internal::Curve;
use curvegen_runtime::laws::on_every_backend;
use curvegen_runtime::{Affine, Projective};
use num_bigint::BigUint;
use serde_json::Value;

use crate::vectors::{cases, load};
use crate::{Text, element_text, list};

fn expanded<X: Expander>(message: &[u8], tag: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    expand_message::<X>(message, tag, &mut bytes).unwrap();
    bytes
}

/// The values are from Python's hashlib. A tag of 256 bytes is the shortest that is itself hashed.
#[test]
fn expansions_are_pinned() {
    fn ends<X: Expander>() -> [String; 3] {
        [0, 255, 256].map(|tag_length| hex::encode(&expanded::<X>(b"abc", &vec![b't'; tag_length], 201)[193..]))
    }
    assert_eq!(ends::<Xmd<Sha256>>(), ["41ae51f3f4339094", "8b0bd1f619f10a2d", "76ea338d6923484d"]);
    assert_eq!(ends::<Xmd<sha3::Sha3_256>>(), ["a31209d0a95122c7", "469b68ef520620c9", "19ed18f9837843db"]);
    assert_eq!(ends::<Xof<sha3::Shake128>>(), ["f0c308e96f0ca83a", "5d51343ec38ef839", "d97e4ff7ef5f6160"]);
    assert_eq!(ends::<Xof<sha3::Shake256, 256>>(), ["bdf0639eb076dd26", "12cf2fc5bc2490e1", "073f6a6a20def2b1"]);
}

#[test]
fn expansions_stop_at_their_limits() {
    fn assert_limit<X: Expander>(limit: usize) {
        let mut bytes = vec![0; limit + 1];
        assert_eq!(expand_message::<X>(b"", b"tag", &mut bytes).unwrap_err().limit, limit);
        assert!(bytes.iter().all(|&byte| byte == 0));
        assert_ne!(expanded::<X>(b"", b"tag", limit)[limit - 8..], [0; 8]);
        assert_eq!(expanded::<X>(b"", b"tag", 0), [0u8; 0]);
    }
    assert_limit::<Xmd<Sha256>>(255 * 32);
    assert_limit::<Xmd<Sha512>>(255 * 64);
    assert_limit::<Xof<sha3::Shake128>>(65535);
}

/// Users store hashes. A value here that changes is a fault, never something to accept.
#[cfg(feature = "common")]
#[test]
fn hashes_of_two_line_descriptions_are_pinned() {
    macro_rules! hashes {
        ($name:ident) => {{
            use crate::curves::$name::curve::*;
            let (message, tag) = (b"abc", b"curvegen");
            let (p, q) = (G1Projective::hash_to_curve(message, tag), G2Projective::hash_to_curve(message, tag));
            let (r, x) = (Fr::hash_to_field(message, tag), Fp2::hash_to_field(message, tag));
            [p.to_string(), q.to_string(), r.to_string(), x.to_string()]
        }};
    }
    let hashes = [hashes!(smallest), hashes!(full_word), hashes!(even_cofactor)];
    let pinned = [
        ["[47, 2]", "[[86, 29], [15, 56]]", "38", "[22, 40]"],
        [
            "[10353896725597239257, 17882830599311789308]",
            "[[17062949865241887420, 15846340367960706055], [14758423052474606769, 687299202007423600]]",
            "17947455122875747867",
            "[12021587222293989137, 2504342573849889154]",
        ],
        [
            "[127647515544060268077348110570452927315, 286693054222471861783624325342426419658]",
            "[[14326716819782467082924295526647896625, 8521527170087583161525344238488032404], [32930068617174797091870148887085930161, 295430140886847395490907597519940950400]]",
            "76414500075188591488255601",
            "[289458275929080114277679963428607587965, 43852468115933169866068825409854216227]",
        ],
    ];
    assert_eq!(hashes, pinned);
}

#[cfg(feature = "common")]
#[test]
fn hashing_needs_no_heap() {
    use crate::curves::full_word::curve::{Fp12, G2Projective};
    let long = [7; 1000];
    let work = || (G2Projective::hash_to_curve(&long, &long), Fp12::hash_to_field(&long, &long));
    assert_eq!(curvegen_tests_optimised::heap::allocations(work).0, 0);
}

#[cfg(feature = "bls12-381")]
#[test]
fn bls12_381_hashes_as_blst_does() {
    use curvegen_curves::bls12_381::{G1Projective, G2Projective};

    macro_rules! compare {
        ($ours:expr, $theirs:ident, $compress:ident, $message:ident, $tag:ident) => {{
            let ours = $ours($message, $tag).to_affine().to_compressed();
            let (mut point, mut theirs, none) = (Default::default(), ours.map(|_| 0), std::ptr::null());
            // SAFETY: each pointer comes with its length, and the output has the size of a compressed point.
            unsafe {
                blst::$theirs(&mut point, $message.as_ptr(), $message.len(), $tag.as_ptr(), $tag.len(), none, 0);
                blst::$compress(theirs.as_mut_ptr(), &point);
            }
            assert_eq!(ours, theirs, "{} bytes under a tag of {}", $message.len(), $tag.len());
        }};
    }
    on_every_backend(&mut |backend| {
        for (seed, tag_length) in (0..32).zip([0, 1, 43, 254, 255, 256, 257, 700].into_iter().cycle()) {
            let random = expanded::<Xmd<Sha256>>(&[seed, backend as u8], b"inputs", 1000);
            let (message, tag) = (&random[700..][..random[0].into()], &random[..tag_length]);
            compare!(G1Projective::hash_to_curve, blst_hash_to_g1, blst_p1_compress, message, tag);
            compare!(G2Projective::hash_to_curve, blst_hash_to_g2, blst_p2_compress, message, tag);
            compare!(G1Projective::encode_to_curve, blst_encode_to_g1, blst_p1_compress, message, tag);
            compare!(G2Projective::encode_to_curve, blst_encode_to_g2, blst_p2_compress, message, tag);
        }
    });
}

fn bytes(json: &Value) -> &[u8] {
    json.as_str().expect("this is a string").as_bytes()
}

fn element<F: Text>(json: &Value) -> F {
    F::read(&element_text(json.as_str().expect("coefficients are in one string").split(',')))
}

fn assert_suites<G: Curve<Base: Text>>(_: Affine<G>, stem: &str) {
    let point = |json: &Value| Affine::<G>::from_coordinates_unchecked(element(&json["x"]), element(&json["y"]));
    type Hash<G> = fn(&[u8], &[u8]) -> Projective<G>;
    let suites: [(_, Hash<G>, &[_]); 2] =
        [("RO", Projective::hash_to_curve, &["Q0", "Q1"]), ("NU", Projective::encode_to_curve, &["Q"])];
    for (kind, hash, images) in suites {
        let json = load(&format!("rfc9380/{stem}_{kind}_.json"));
        for case in cases(&json["vectors"]) {
            on_every_backend(&mut |_| {
                for (u, image) in cases(&case["u"]).iter().zip(images) {
                    assert_eq!(Projective::map_to_curve_unchecked(&element(u)).to_affine(), point(&case[image]));
                }
                assert_eq!(hash(bytes(&case["msg"]), bytes(&json["dst"])).to_affine(), point(&case["P"]));
            });
        }
    }
}

#[cfg(feature = "bls12-381")]
#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn bls12_381_has_the_suites_of_the_rfc() {
    assert_suites(curvegen_curves::bls12_381::G1Affine::default(), "BLS12381G1_XMD-SHA-256_SSWU");
    assert_suites(curvegen_curves::bls12_381::G2Affine::default(), "BLS12381G2_XMD-SHA-256_SSWU");
}

#[cfg(feature = "bn254")]
#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn bn254_has_the_suites_of_gnark_crypto() {
    assert_suites(curvegen_curves::bn254::G1Affine::default(), "bn254-svdw/BN254G1_XMD-SHA-256_SVDW");
    assert_suites(curvegen_curves::bn254::G2Affine::default(), "bn254-svdw/BN254G2_XMD-SHA-256_SVDW");
}

#[test]
#[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
fn expansions_are_those_of_the_rfc() {
    type Expand = fn(&[u8], &[u8], usize) -> Vec<u8>;
    let [sha256, sha512]: [Expand; 2] = [expanded::<Xmd<Sha256>>, expanded::<Xmd<Sha512>>];
    for (stem, expand) in [("SHA256_38", sha256), ("SHA256_256", sha256), ("SHA512_38", sha512)] {
        let json = load(&format!("rfc9380/expand_message_xmd_{stem}.json"));
        for case in cases(&json["tests"]) {
            let expected = hex::decode(bytes(&case["uniform_bytes"])).unwrap();
            assert_eq!(expand(bytes(&case["msg"]), bytes(&json["DST"]), expected.len()), expected);
        }
    }
}

macro_rules! suites {
    ($($feature:literal, $module:ident: $stem:literal;)*) => {$(
        #[cfg(feature = $feature)]
        #[test]
        #[ignore = "needs the test vectors in CURVEGEN_VECTORS"]
        fn $module() {
            assert_suites(curvegen_curves::$module::Affine::default(), $stem);
        }
    )*};
}

suites! {
    "p256", p256: "P256_XMD-SHA-256_SSWU";
    "p384", p384: "P384_XMD-SHA-384_SSWU";
    "p521", p521: "P521_XMD-SHA-512_SSWU";
    "secp256k1", secp256k1: "secp256k1_XMD-SHA-256_SSWU";
}
