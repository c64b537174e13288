//! Scalars and points as the protocols read and write them.

use alloc::vec::Vec;

use curvegen_runtime::PointFormat::{Sec1Compressed, Sec1Uncompressed};
use curvegen_runtime::prelude::*;
use zeroize::Zeroizing;

use crate::error::require;
use crate::{EncodingError, Error};

/// Accepts 1 to r - 1, big-endian.
pub(crate) fn read_nonzero<F: ScalarField>(bytes: &[u8]) -> Result<F, Error> {
    require(bytes.len() == F::BYTES, Error::WrongLength(bytes.len()))?;
    let scalar = F::from_be_bytes(bytes).unwrap_or(F::ZERO);
    require(!scalar.is_zero(), Error::ScalarOutOfRange).map(|()| scalar)
}

/// Reads the description's compressed form, and no other: a signature must have one encoding.
pub(crate) fn read_point<A: AffinePoint>(bytes: &[u8]) -> Result<A, Error> {
    of_order_r(A::decode_vartime(bytes, A::COMPRESSED)?)
}

/// On a whole twist, anyone could otherwise make further encodings of a key or a signature.
fn of_order_r<A: AffinePoint>(point: A) -> Result<A, Error> {
    require(!A::IS_QUOTIENT || point.is_torsion_free().into(), EncodingError::NotInSubgroup.into()).map(|()| point)
}

/// The same for many.
pub(crate) fn read_points<A: AffinePoint>(encodings: &[impl AsRef<[u8]>]) -> impl Iterator<Item = Result<A, Error>> {
    A::decode_batch_vartime(encodings, A::COMPRESSED).into_iter().map(|point| of_order_r(point?))
}

/// The length of that form.
pub(crate) fn point_length<A: AffinePoint>() -> usize {
    A::Repr::default().as_ref().len()
}

/// Refuses the identity as a key.
pub(crate) fn finite<A: AffinePoint>(point: A) -> Result<A, Error> {
    require(!point.is_identity(), Error::IdentityKey).map(|()| point)
}

const fn require_sec1<A: AffinePoint>() {
    assert!(!A::IS_EDWARDS, "ECDSA and ECDH follow SEC 1, which has no Edwards curves");
}

pub(crate) fn read_sec1<A: AffinePoint>(bytes: &[u8]) -> Result<A, Error> {
    const { require_sec1::<A>() };
    Ok(A::decode_vartime(bytes, if bytes.first() == Some(&4) { Sec1Uncompressed } else { Sec1Compressed })?)
}

pub(crate) fn write_sec1<A: AffinePoint>(point: &A, compress: bool) -> Vec<u8> {
    const { require_sec1::<A>() };
    point.encode(if compress { Sec1Compressed } else { Sec1Uncompressed }).expect("SEC 1 fits every other curve")
}

/// A point's x as SEC 1 writes it, which for the identity is zeros.
pub(crate) fn x_bytes(point: &impl CurvePoint) -> Zeroizing<Vec<u8>> {
    let tag_x_y = Zeroizing::new(write_sec1(&point.to_affine(), false));
    tag_x_y[1..=tag_x_y.len() / 2].to_vec().into()
}
