//! A demonstration of Diffie-Hellman key agreement (NIST SP 800-56A, §5.7.1.1). Do not protect anything with it:
//! it authenticates nobody, and derives no key from the shared secret.

use super::group::Group;

pub fn public_key(group: &Group, secret: &[u8]) -> Vec<u8> {
    group.power_of_g(secret)
}

/// `None` if the peer's key is not in the group, where the result would reveal something of the secret.
pub fn shared_secret(group: &Group, secret: &[u8], peer: &[u8]) -> Option<Vec<u8>> {
    group.has_generator(peer).then(|| group.p.pow(peer, secret))
}
