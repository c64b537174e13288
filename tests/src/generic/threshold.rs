use curvegen_runtime::prelude::*;
use curvegen_runtime::rand_core::CryptoRng;

/// One server's part of the master secret: the value of a secret polynomial at its index.
pub struct Share<E: PairingCurve> {
    index: u64,
    value: E::Fr,
}

/// Gives the public key and one share for each server. Any `needed` of them stand for the master secret.
pub fn deal<E: PairingCurve>(needed: usize, servers: u64, rng: &mut impl CryptoRng) -> (E::G2Affine, Vec<Share<E>>) {
    let polynomial: Vec<E::Fr> = (0..needed).map(|_| E::Fr::random(rng)).collect();
    let at = |x: u64| polynomial.iter().rev().fold(E::Fr::ZERO, |sum, &term| sum * E::Fr::from(x) + term);
    let shares = (1..=servers).map(|index| Share { index, value: at(index) }).collect();
    ((E::G2::generator() * at(0)).into(), shares)
}

/// A sender gets a key for an identity, and a header to send along with what that key encrypts.
pub fn encapsulate<E: PairingCurve>(
    public: &E::G2Affine,
    identity: &[u8],
    rng: &mut impl CryptoRng,
) -> ([u8; 32], Vec<u8>) {
    let r = E::Fr::random(rng);
    let header = (E::G2::generator() * r).to_affine().to_compressed();
    let shared = E::pairing(&(point::<E>(identity) * r).into(), public);
    (derive_key::<E>(&shared, &header), header)
}

/// A server gives the owner of an identity its part of that identity's secret.
pub fn answer<E: PairingCurve>(share: &Share<E>, identity: &[u8]) -> (u64, E::G1) {
    (share.index, point::<E>(identity) * share.value)
}

/// The owner joins the answers by Lagrange's interpolation at 0, and gets the sender's key.
/// It fails if the header is no point of G2, or if an index repeats.
pub fn decapsulate<E: PairingCurve>(answers: &[(u64, E::G1)], header: &[u8]) -> Option<[u8; 32]> {
    let mut secret = E::G1::identity();
    for (i, &(index, part)) in answers.iter().enumerate() {
        let mut weight = E::Fr::ONE;
        for &(other, _) in answers[..i].iter().chain(&answers[i + 1..]) {
            weight *= E::Fr::from(other) * (E::Fr::from(other) - E::Fr::from(index)).invert().into_option()?;
        }
        secret += part * weight;
    }
    let sent = E::G2Affine::from_compressed(header).into_option()?;
    Some(derive_key::<E>(&E::pairing(&secret.into(), &sent), header))
}

fn point<E: PairingCurve>(identity: &[u8]) -> E::G1 {
    E::G1::hash_to_curve(identity, b"EXAMPLE-THRESHOLD-V1")
}

/// The bytes of a value of Gt are not uniform, so they go through HKDF.
fn derive_key<E: PairingCurve>(shared: &E::Gt, header: &[u8]) -> [u8; 32] {
    let (hkdf, mut key) = (hkdf::Hkdf::<sha2::Sha256>::new(None, shared.to_bytes().as_ref()), [0; 32]);
    hkdf.expand(header, &mut key).expect("HKDF can give 32 bytes");
    key
}
