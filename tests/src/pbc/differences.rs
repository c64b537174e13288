//! Where a module does not do as PBC does, and the ends of PBC's rules that its answers do not reach.

use curvegen_curves::pbc_d159::*;

#[test]
fn the_identity_has_bytes() {
    let identity = G1Affine::identity();
    assert_eq!(identity.to_uncompressed(), [0; 40]);
    assert_eq!(identity.to_compressed()[..], [&[0; 20][..], &[2]].concat());
    assert_eq!(identity.to_x_only()[..], [0xff; 20]);
}

#[test]
fn bytes_off_the_curve_are_refused() {
    let mut bytes = G2Affine::generator().to_uncompressed();
    bytes[119] ^= 1;
    assert_eq!(G2Affine::decode_vartime(&bytes, PointFormat::PbcUncompressed), Err(EncodingError::NotOnCurve));
    assert_eq!(G2Affine::decode_vartime(&[0xff; 120], PointFormat::PbcUncompressed), Err(EncodingError::OutOfRange));
}

#[test]
fn a_product_skips_the_identity() {
    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    assert_eq!(multi_pairing(&[(p, q), (G1Affine::identity(), q)]), pairing(&p, &q));
}

#[test]
fn legacy_hashes_halve_only_what_exceeds_the_modulus() {
    let mut modulus = (-Fr::ONE).to_bytes();
    assert_eq!(Fr::from_hash_legacy_vartime(&modulus), -Fr::ONE);
    modulus[19] += 1;
    assert_eq!(Fr::from_hash_legacy_vartime(&modulus), Fr::ZERO);
    modulus[19] += 1;
    assert_eq!(Fr::from_hash_legacy_vartime(&modulus).double(), Fr::ONE);
    assert_eq!(Fr::from_hash_legacy_vartime(&[]).to_bytes(), core::array::from_fn(|i| i as u8));
}
