//! Bytes against other libraries, published vectors and pinned values. Each format's laws are in `laws!`.

#![allow(dead_code, unused_imports, unused_macros, reason = "which helpers are used depends on the enabled curves")]

mod arkworks;
#[cfg(feature = "bls12-381")]
mod blst;
mod ethereum;
#[cfg(feature = "bls12-381")]
mod features;
#[cfg(feature = "bls24-315")]
mod gnark;
#[cfg(feature = "mcl")]
mod mcl;
mod mcl_tag;
mod pinned;
#[cfg(feature = "bls12-381")]
mod refusals;

use curvegen_runtime::internal::{Curve, Pairing};
use curvegen_runtime::{Affine, Gt, GtFormat, PointFormat};
use group::ff::PrimeField;

/// Zero, one, minus one, and then scalars of full length that depend on the seed.
fn scalars<F: PrimeField>(seed: u64) -> impl Iterator<Item = F> {
    [F::ZERO, F::ONE, -F::ONE].into_iter().chain((2..15).map(move |i| F::from(i).pow([1000 + seed])))
}

/// The bytes with one bit flipped: each of the first and last byte, and some between.
fn damaged(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let bits = 8 * bytes.len();
    (0..8).chain((8..bits - 8).step_by(97)).chain(bits - 8..bits).map(|bit| {
        let mut bytes = bytes.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    })
}

/// Checks a point against a peer's bytes for it, and then damages those.
///
/// `peer` decodes with all its checks, and encodes again. What survives that is exactly what we accept.
fn assert_same_point<G: Curve>(
    ours: Affine<G>,
    format: PointFormat,
    theirs: &[u8],
    peer: &dyn Fn(&[u8]) -> Option<Vec<u8>>,
) {
    assert_eq!(hex::encode(ours.encode(format).unwrap()), hex::encode(theirs), "{format:?}");
    assert_eq!(Affine::decode_vartime(theirs, format), Ok(ours), "{format:?}");
    for bytes in damaged(theirs) {
        let is_canonical = peer(&bytes).as_ref() == Some(&bytes);
        let ours = Affine::<G>::decode_vartime(&bytes, format);
        assert_eq!(ours.is_ok(), is_canonical, "{format:?}: {} gives {ours:?}", hex::encode(&bytes));
    }
}

fn assert_same_gt<E: Pairing>(ours: Gt<E>, format: GtFormat, theirs: &[u8]) {
    assert_eq!(hex::encode(ours.encode(format)), hex::encode(theirs), "{format:?}");
    assert_eq!(Gt::decode_vartime(theirs, format), Ok(ours), "{format:?}");
}
