//! A demonstration of DSA (FIPS 186-4, §4.6 and §4.7), for a q of whole bytes. Do not protect anything with it:
//! DSA is withdrawn, and the caller must find a secret, uniform nonce for each signature.

use super::group::{Group, is_in_range};

#[derive(Debug, PartialEq)]
pub struct Signature {
    pub r: Vec<u8>,
    pub s: Vec<u8>,
}

fn leftmost<'a>(group: &Group, digest: &'a [u8]) -> &'a [u8] {
    &digest[..digest.len().min(group.q.bits() / 8)]
}

/// `None` for the rare nonce `k` that gives no signature.
pub fn sign(group: &Group, x: &[u8], k: &[u8], digest: &[u8]) -> Option<Signature> {
    let q = &group.q;
    let r = q.reduce(&group.power_of_g(k));
    let s = q.mul(&q.invert(k)?, &q.add(leftmost(group, digest), &q.mul(x, &r)));
    (is_in_range(q, &r) && is_in_range(q, &s)).then_some(Signature { r, s })
}

pub fn verify(group: &Group, y: &[u8], digest: &[u8], Signature { r, s }: &Signature) -> bool {
    let Group { p, q, g, .. } = group;
    let is_well_formed = is_in_range(q, r) && is_in_range(q, s) && group.has_generator(y);
    let Some(w) = q.invert(s).filter(|_| is_well_formed) else { return false };
    let (u1, u2) = (q.mul(leftmost(group, digest), &w), q.mul(r, &w));
    q.reduce(&p.multi_pow(&[(g, &u1), (y, &u2)])) == q.reduce(r)
}
