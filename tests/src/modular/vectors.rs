//! The demonstrations of `examples/modular`, on NIST's and RSA Laboratories' values.

use std::collections::BTreeMap;

use curvegen_curves::modular::{CrtKey, Modulus};
use curvegen_runtime::laws::on_every_backend;
use example_modular::group::Group;
use example_modular::{diffie_hellman, dsa, rsa};
use sha1::Sha1;
use sha2::{Digest, Sha256};

/// The DER that precedes a digest of SHA-1.
const SHA1: &[u8] = b"\x30\x21\x30\x09\x06\x05\x2b\x0e\x03\x02\x1a\x05\x00\x04\x14";

/// The latest value of each name.
#[derive(Clone, Default)]
struct Case(BTreeMap<String, String>);

impl Case {
    fn bytes(&self, name: &str) -> Vec<u8> {
        hex::decode(self.0[name].replace(' ', "")).unwrap()
    }

    /// The identifier of the hash that `key` names, and the message's digest.
    fn hashed(&self, key: &str) -> (&'static [u8], Vec<u8>) {
        match self.0[key].replace('-', "").trim_end_matches(']').rsplit("SHA").next() {
            Some("1") => (SHA1, Sha1::digest(self.bytes("Msg")).to_vec()),
            Some("256") => (rsa::SHA256, Sha256::digest(self.bytes("Msg")).to_vec()),
            other => panic!("an unknown hash: {other:?}"),
        }
    }

    fn group(&self) -> Group {
        Group::new(&self.bytes("P"), &self.bytes("Q"), &self.bytes("G")).unwrap()
    }

    fn passes(&self) -> bool {
        self.0["Result"].starts_with('P')
    }
}

fn read(file: &str) -> String {
    crate::vectors_file(&format!("nist/{file}"))
}

/// Runs `test` on every back end, at each entry of the name `last`.
fn for_each_case<'a>(entries: impl Iterator<Item = (&'a str, String)>, last: &str, test: impl Fn(&Case)) {
    let (mut case, mut cases) = (Case::default(), Vec::new());
    for (name, value) in entries {
        case.0.insert(name.into(), value);
        cases.extend((name == last).then(|| case.clone()));
    }
    assert!(cases.len() >= 8, "the file has too few cases");
    on_every_backend(&mut |_| cases.iter().for_each(&test));
}

/// A file of lines `name = value`.
fn for_each_nist_case(file: &str, last: &str, test: impl Fn(&Case)) {
    let text = read(file);
    let entries = text.lines().filter_map(|line| line.trim().split_once(" = "));
    for_each_case(entries.map(|(name, value)| (name, value.into())), last, test);
}

#[test]
#[ignore = "needs CURVEGEN_VECTORS"]
fn dsa_signs_as_nist_does() {
    for_each_nist_case("dsa/SigGen.txt", "S", |case| {
        let (group, [x, y, k, r, s]) = (case.group(), ["X", "Y", "K", "R", "S"].map(|name| case.bytes(name)));
        assert_eq!(diffie_hellman::public_key(&group, &x), y);
        assert_eq!(diffie_hellman::shared_secret(&group, &x, &group.g), Some(y));
        assert_eq!(dsa::sign(&group, &x, &k, &case.hashed("[mod").1), Some(dsa::Signature { r, s }));
    });
}

#[test]
#[ignore = "needs CURVEGEN_VECTORS"]
fn dsa_verifies_as_nist_does() {
    for_each_nist_case("dsa/SigVer.rsp", "Result", |case| {
        let signature = dsa::Signature { r: case.bytes("R"), s: case.bytes("S") };
        assert_eq!(dsa::verify(&case.group(), &case.bytes("Y"), &case.hashed("[mod").1, &signature), case.passes());
    });
}

#[test]
#[ignore = "needs CURVEGEN_VECTORS"]
fn rsa_signs_as_nist_does() {
    for_each_nist_case("rsa/SigGen15_186-2.txt", "S", |case| {
        let (n, (algorithm, digest)) = (Modulus::from_be_bytes(&case.bytes("n")).unwrap(), case.hashed("SHAAlg"));
        assert_eq!(n.pow(&rsa::encode(&n, algorithm, &digest).unwrap(), &case.bytes("d")), case.bytes("S"));
    });
}

#[test]
#[ignore = "needs CURVEGEN_VECTORS"]
fn rsa_verifies_as_nist_does() {
    for_each_nist_case("rsa/SigVer15_186-3.rsp", "Result", |case| {
        let (n, (algorithm, digest)) = (Modulus::from_be_bytes(&case.bytes("n")).unwrap(), case.hashed("SHAAlg"));
        assert_eq!(rsa::verify(&n, &case.bytes("e"), algorithm, &digest, &case.bytes("S")), case.passes());
    });
}

/// Here a value is the lines after `# name:`.
#[test]
#[ignore = "needs CURVEGEN_VECTORS"]
fn rsa_signs_by_the_chinese_remainder_theorem_as_pkcs_1_does() {
    let text = read("rsa-pkcs1/pkcs1v15sign-vectors.txt");
    let entries = text.split("\n# ").filter_map(|entry| entry.split_once(':'));
    for_each_case(entries.map(|(name, value)| (name, value.split_whitespace().collect())), "Signature", |case| {
        let names = ["Prime 1", "Prime 2", "Prime exponent 1", "Prime exponent 2", "Public exponent"];
        let [p, q, dp, dq, e] = names.map(|name| case.bytes(name));
        let (key, digest) = (CrtKey::new(&p, &q, &dp, &dq, &e), Sha1::digest(case.bytes("Message to be signed")));
        assert_eq!(rsa::sign(&key.unwrap(), SHA1, &digest), Some(case.bytes("Signature")));
    });
}
