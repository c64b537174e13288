use curvegen_curves::pbc_d159::*;
use curvegen_curves::rand_core::Rng;

/// element_random(secret); element_pow_zn(public, g, secret);
pub fn key_pair(g: &G2Affine, rng: &mut impl Rng) -> (Fr, G2Affine) {
    let secret = Fr::random(rng);
    (secret, (g * secret).into())
}

/// element_from_hash(h, digest, n); element_pow_zn(sig, h, secret); element_to_bytes_compressed(data, sig);
pub fn sign(secret: &Fr, digest: &[u8]) -> [u8; 21] {
    let h = G1Projective::from_hash_legacy_vartime(digest);
    (h * secret).to_affine().to_compressed()
}

/// element_from_bytes_compressed(sig, data); then element_cmp on e(sig, g) and e(h, public).
pub fn verify(g: &G2Affine, public: &G2Affine, digest: &[u8], data: &[u8; 21]) -> bool {
    let Some(signature) = G1Affine::from_compressed(data).into_option() else { return false };
    let h = G1Projective::from_hash_legacy_vartime(digest).to_affine();
    (pairing_check(&[(signature, *g), (-h, *public)]) & !public.is_identity()).into()
}
