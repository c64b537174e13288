//! The worked port in docs/from-pbc.md.

use curvegen_curves::pbc_d159::*;
use curvegen_curves::rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use super::signatures::{key_pair, sign, verify};

#[test]
fn the_page_shows_this_code() {
    assert!(include_str!("../../../docs/from-pbc.md").contains(include_str!("signatures.rs")));
}

#[test]
fn only_the_signed_digest_verifies() {
    // Like the points that PBC stores, this one does not have order r.
    let g = G2Projective::from_hash_legacy_vartime(b"a stored generator").to_affine();
    assert!(!bool::from(g.is_torsion_free()));
    let rng = &mut XorShiftRng::seed_from_u64(1);
    let [(secret, public), (_, other)] = [(); 2].map(|()| key_pair(&g, rng));
    let signature = sign(&secret, b"hashofmessage");
    assert!(verify(&g, &public, b"hashofmessage", &signature));
    assert!(!verify(&g, &public, b"hashofanother", &signature));
    assert!(!verify(&g, &other, b"hashofmessage", &signature));
    assert!(!verify(&g, &public, b"hashofmessage", &[0xff; 21]));
    assert!(!verify(&g, &G2Affine::identity(), b"hashofmessage", &G1Affine::identity().to_compressed()));
}
