use curvegen_runtime::prelude::*;

pub fn digest<E: PairingCurve>(points: &[E::G1Affine], scalars: &[E::Fr], q: E::G2Affine) -> Vec<u8> {
    let sum = E::G1::hash_to_curve(b"message", b"tag") + E::G1::msm_vartime(points, scalars).unwrap();
    E::multi_pairing(&[(sum.into(), q)]).to_bytes().as_ref().to_vec()
}
