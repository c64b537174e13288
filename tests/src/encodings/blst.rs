//! Scalars, multiples and pairings against blst's, as bytes.

use blst::{blst_fp12, min_pk, min_sig};
use curvegen_curves::bls12_381::*;

use super::{assert_same_gt, assert_same_point, scalars};

/// The multiple of a generator as ours and as blst's public key, after comparing their bytes.
macro_rules! multiple {
    ($ours:ident, $variant:ident, $s:expr) => {{
        let ours = $ours::from($ours::generator() * $s);
        // blst has no secret key of zero, but its default point is the identity.
        let theirs = $variant::SecretKey::from_bytes(&$s.to_be_bytes()).map(|key| key.sk_to_pk()).unwrap_or_default();
        let checked = |key: $variant::PublicKey| (key == Default::default() || key.validate().is_ok()).then_some(key);
        assert_same_point(ours, PointFormat::ZcashCompressed, &theirs.compress(), &|bytes| {
            Some(checked($variant::PublicKey::uncompress(bytes).ok()?)?.compress().to_vec())
        });
        assert_same_point(ours, PointFormat::ZcashUncompressed, &theirs.serialize(), &|bytes| {
            Some(checked($variant::PublicKey::deserialize(bytes).ok()?)?.serialize().to_vec())
        });
        (ours, theirs)
    }};
}

#[test]
fn bls12_381() {
    for (a, b) in scalars::<Fr>(3).zip(scalars::<Fr>(4)) {
        let ((p, their_p), (q, their_q)) = (multiple!(G1Affine, min_pk, a), multiple!(G2Affine, min_sig, b));
        let theirs = blst_fp12::miller_loop(&their_q.into(), &their_p.into()).final_exp();
        assert_same_gt(pairing(&p, &q), GtFormat::Blst, &theirs.to_bendian());
    }
}
