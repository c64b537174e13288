//! A demonstration of RSA signatures with the padding of PKCS #1 v1.5 (RFC 8017, §8.2). Do not protect anything with
//! it: it neither makes keys nor checks them, and it does not blind the private operation.

use curvegen_curves::modular::{CrtKey, Modulus};

/// The DER that precedes a digest of SHA-256.
pub const SHA256: &[u8] = b"\x30\x31\x30\x0d\x06\x09\x60\x86\x48\x01\x65\x03\x04\x02\x01\x05\x00\x04\x20";

/// The integer that is signed, unless the modulus is too short for it.
pub fn encode(n: &Modulus, algorithm: &[u8], digest: &[u8]) -> Option<Vec<u8>> {
    let padding = n.bits().div_ceil(8).checked_sub(algorithm.len() + digest.len() + 3).filter(|&bytes| bytes >= 8)?;
    Some([&[0, 1], &vec![0xff; padding][..], &[0], algorithm, digest].concat())
}

/// `None` if the key is too short or inconsistent.
pub fn sign(key: &CrtKey, algorithm: &[u8], digest: &[u8]) -> Option<Vec<u8>> {
    key.pow(&encode(key.modulus(), algorithm, digest)?).ok()
}

pub fn verify(n: &Modulus, e: &[u8], algorithm: &[u8], digest: &[u8], signature: &[u8]) -> bool {
    n.reduce(signature) == signature && encode(n, algorithm, digest) == Some(n.pow_vartime(signature, e))
}
