//! Affine points and values of the pairing as bytes.

use alloc::vec::Vec;

use subtle::CtOption;

use crate::encoding::EncodingError::{self, NeedsPrimeField};
use crate::encoding::require_length;
use crate::engine::{Gt, GtFormat, Pairing};
use crate::point::{Affine, Curve, PointFormat};
use crate::small;
use crate::small::params::{CurveParams, PairingParams};
use crate::words::ByteArray;

/// The bytes of an affine point or of a value of the pairing.
///
/// In characteristic 2 and 3, points have only SEC 1's formats, and Gt only [`GtFormat::HighestFirst`].
pub trait Encode: Sized {
    /// [`PointFormat`] or [`GtFormat`].
    type Format: Copy;

    /// The format of [`Self::to_compressed`].
    const COMPRESSED: Self::Format;

    /// The length of every value in a format, or why the format does not fit the curve.
    fn encoded_len(format: Self::Format) -> Result<usize, EncodingError>;
    /// The value in any format that fits the curve.
    fn encode(&self, format: Self::Format) -> Result<Vec<u8>, EncodingError>;
    /// Accepts exactly what [`Self::encode`] gives for elements of the group.
    fn decode(bytes: &[u8], format: Self::Format) -> CtOption<Self>;
    /// As [`Self::decode`], with the cause of a refusal. Its time shows whether and why the bytes were refused.
    fn decode_vartime(bytes: &[u8], format: Self::Format) -> Result<Self, EncodingError>;

    /// The shortest form in the description's encoding.
    fn to_compressed(&self) -> Vec<u8> {
        self.encode(Self::COMPRESSED).expect("a curve's own format fits it")
    }

    /// Accepts exactly what [`Self::to_compressed`] gives for elements of the group.
    fn from_compressed(bytes: &[u8]) -> CtOption<Self> {
        Self::decode(bytes, Self::COMPRESSED)
    }
}

impl<G: Curve> Encode for Affine<G> {
    type Format = PointFormat;

    const COMPRESSED: PointFormat = Self::COMPRESSED;

    forward! {
        fn encoded_len(format: PointFormat) -> Result<usize, EncodingError>;
        fn decode(bytes: &[u8], format: PointFormat) -> CtOption<Self>;
        fn decode_vartime(bytes: &[u8], format: PointFormat) -> Result<Self, EncodingError>;
    }

    fn encode(&self, format: PointFormat) -> Result<Vec<u8>, EncodingError> {
        self.encode(format).map(to_vec)
    }
}

impl<E: Pairing> Encode for Gt<E> {
    type Format = GtFormat;

    const COMPRESSED: GtFormat = GtFormat::Torus;

    forward! {
        fn decode(bytes: &[u8], format: GtFormat) -> CtOption<Self>;
        fn decode_vartime(bytes: &[u8], format: GtFormat) -> Result<Self, EncodingError>;
    }

    fn encoded_len(format: GtFormat) -> Result<usize, EncodingError> {
        Ok(Self::encoded_len(format))
    }

    fn encode(&self, format: GtFormat) -> Result<Vec<u8>, EncodingError> {
        Ok(self.encode(format).to_vec())
    }
}

impl<G: CurveParams> Encode for small::Affine<G> {
    type Format = PointFormat;

    const COMPRESSED: PointFormat = PointFormat::Sec1Compressed;

    fn encoded_len(format: PointFormat) -> Result<usize, EncodingError> {
        match format {
            PointFormat::Sec1Compressed => Ok(size_of::<G::Compressed>()),
            PointFormat::Sec1Uncompressed => Ok(size_of::<G::Uncompressed>()),
            _ => Err(NeedsPrimeField),
        }
    }

    fn encode(&self, format: PointFormat) -> Result<Vec<u8>, EncodingError> {
        Self::encoded_len(format)?;
        Ok(if format.is_compressed() { to_vec(self.to_compressed()) } else { to_vec(self.to_uncompressed()) })
    }

    fn decode(bytes: &[u8], format: PointFormat) -> CtOption<Self> {
        match format {
            PointFormat::Sec1Compressed => from_slice(bytes, Self::from_compressed),
            PointFormat::Sec1Uncompressed => from_slice(bytes, Self::from_uncompressed),
            _ => none(),
        }
    }

    fn decode_vartime(bytes: &[u8], format: PointFormat) -> Result<Self, EncodingError> {
        require_length(bytes.len(), Self::encoded_len(format)?)?;
        Self::from_bytes_vartime(bytes)
    }
}

impl<E: PairingParams> Encode for small::Gt<E> {
    type Format = GtFormat;

    const COMPRESSED: GtFormat = GtFormat::HighestFirst;

    fn encoded_len(format: GtFormat) -> Result<usize, EncodingError> {
        if format == Self::COMPRESSED { Ok(size_of::<E::GtBytes>()) } else { Err(NeedsPrimeField) }
    }

    fn encode(&self, format: GtFormat) -> Result<Vec<u8>, EncodingError> {
        Self::encoded_len(format).map(|_| to_vec(self.to_bytes()))
    }

    fn decode(bytes: &[u8], format: GtFormat) -> CtOption<Self> {
        if format == Self::COMPRESSED { from_slice(bytes, Self::from_bytes) } else { none() }
    }

    fn decode_vartime(bytes: &[u8], format: GtFormat) -> Result<Self, EncodingError> {
        require_length(bytes.len(), Self::encoded_len(format)?)?;
        Self::decode(bytes, format).into_option().ok_or(EncodingError::NotInSubgroup)
    }
}

pub(super) fn to_vec(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    bytes.as_ref().to_vec()
}

/// Hands the bytes to a reader of arrays, if they have its length.
pub(super) fn from_slice<A: ByteArray, T: Default>(bytes: &[u8], read: fn(&A) -> CtOption<T>) -> CtOption<T> {
    if bytes.len() != size_of::<A>() {
        return none();
    }
    let mut array = A::ZERO;
    array.as_mut().copy_from_slice(bytes);
    read(&array)
}

fn none<T: Default>() -> CtOption<T> {
    CtOption::new(T::default(), 0.into())
}
