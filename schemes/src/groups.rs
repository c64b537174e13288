//! What the protocols need of scalars and points, beyond the traits of `ff` and `group`. All is for this crate alone.

use alloc::vec::Vec;

use curvegen_runtime::ff::PrimeField;
use curvegen_runtime::group::prime::PrimeCurve;
use curvegen_runtime::hash::Expander;
use curvegen_runtime::internal::small::CurveParams;
use curvegen_runtime::internal::{ByteArray, Curve, PrimeParams, Residue};
use curvegen_runtime::{EncodingError, FixedBase, Fp, PointFormat, small};
use zeroize::{Zeroize, Zeroizing};

use crate::Error;
use crate::error::require;

/// The `Fr` of any module of prime order. It cannot be implemented elsewhere.
pub trait Scalar: PrimeField + Zeroize + sealed::Scalar {}

/// The projective points of any module of prime order. It cannot be implemented elsewhere.
pub trait Points: PrimeCurve<Scalar: Scalar, Affine: Zeroize> + Zeroize + sealed::Points {}

/// Points whose coordinates SEC 1 can write: a plain curve's `Projective`, or a pairing's `G1Projective`.
pub trait PlainCurve: Points + sealed::PlainCurve {}

pub(crate) mod sealed {
    use super::*;

    pub trait Scalar: Sized {
        const BYTES: usize;
        fn reduce_be(bytes: &[u8]) -> Self;
        /// Accepts 1 to r - 1.
        fn read_nonzero(bytes: &[u8]) -> Result<Self, Error>;
        fn write_be(&self) -> Zeroizing<Vec<u8>>;
    }

    pub trait Multiples: curvegen_runtime::group::Group {
        type Table: Clone + Send + Sync;
        fn table(self) -> Self::Table;
        fn from_table(table: &Self::Table, scalar: &Self::Scalar) -> Self;
    }

    pub trait Points: PrimeCurve + Multiples {
        fn hash<X: Expander>(message: &[u8], tag: &[u8]) -> Self;
        /// The description's compressed form.
        fn read(bytes: &[u8]) -> Result<Self::Affine, Error>;
        fn is_member(point: &Self::Affine) -> bool;
        fn times_vartime(point: &Self::Affine, scalar: &Self::Scalar) -> Self;
        fn two_multiples_vartime(p: &Self, a: &Self::Scalar, q: &Self, b: &Self::Scalar) -> Self;
        /// The slices have one length.
        fn many_multiples_vartime(points: &[Self::Affine], scalars: &[Self::Scalar]) -> Self;
    }

    pub trait PlainCurve: PrimeCurve {
        /// The multiple by the scalar and by the cofactor, which is the number of points without its factors r.
        fn cofactor_multiple(point: &Self::Affine, scalar: &Self::Scalar) -> Self;
        fn x_bytes(point: &Self::Affine) -> Zeroizing<Vec<u8>>;
        fn read_sec1(bytes: &[u8]) -> Result<Self::Affine, EncodingError>;
        fn write_sec1(point: &Self::Affine, compress: bool) -> Vec<u8>;
    }
}

impl<P: PrimeParams<N>, const N: usize> Scalar for Fp<P, N> {}

impl<P: PrimeParams<N>, const N: usize> sealed::Scalar for Fp<P, N> {
    const BYTES: usize = size_of::<P::Bytes>();

    fn reduce_be(bytes: &[u8]) -> Self {
        Self::from_be_bytes_wide(bytes)
    }

    fn read_nonzero(bytes: &[u8]) -> Result<Self, Error> {
        require(bytes.len() == Self::BYTES, Error::WrongLength(bytes.len()))?;
        let mut array = P::Bytes::ZERO;
        array.as_mut().copy_from_slice(bytes);
        let scalar = Self::from_be_bytes(&array).unwrap_or(Self::ZERO);
        array.as_mut().zeroize();
        require(!scalar.is_zero(), Error::ScalarOutOfRange).map(|()| scalar)
    }

    fn write_be(&self) -> Zeroizing<Vec<u8>> {
        self.to_be_bytes().as_ref().to_vec().into()
    }
}

macro_rules! multiples {
    ($($bound:path: $type:ty;)*) => {$(
        impl<G: $bound> sealed::Multiples for $type where G::Scalar: Scalar {
            type Table = FixedBase<Self>;

            fn table(self) -> FixedBase<Self> {
                FixedBase::new(self)
            }

            fn from_table(table: &FixedBase<Self>, scalar: &G::Scalar) -> Self {
                table.mul(scalar)
            }
        }
    )*};
}

multiples! {
    Curve: curvegen_runtime::Projective<G>;
    CurveParams: small::Projective<G>;
    curvegen_runtime::internal::Pairing: curvegen_runtime::Gt<G>;
    curvegen_runtime::internal::small::PairingParams: small::Gt<G>;
}

macro_rules! points {
    ($bound:ident, $type:ty, |$bytes:ident| $read:expr) => {
        impl<G: $bound<Scalar: Scalar>> Points for $type {}

        impl<G: $bound<Scalar: Scalar>> sealed::Points for $type {
            fn hash<X: Expander>(message: &[u8], tag: &[u8]) -> Self {
                Self::hash_to_curve_with::<X>(message, tag)
            }

            fn read($bytes: &[u8]) -> Result<Self::Affine, Error> {
                Ok($read?)
            }

            fn is_member(point: &Self::Affine) -> bool {
                (point.is_on_curve() & point.is_torsion_free()).into()
            }

            fn times_vartime(point: &Self::Affine, scalar: &G::Scalar) -> Self {
                point.mul_vartime(scalar)
            }

            fn two_multiples_vartime(p: &Self, a: &G::Scalar, q: &Self, b: &G::Scalar) -> Self {
                Self::sum_of_multiples_vartime(p, a, q, b)
            }

            fn many_multiples_vartime(points: &[Self::Affine], scalars: &[G::Scalar]) -> Self {
                Self::msm_vartime(points, scalars).expect("the callers pair them")
            }
        }
    };
}

points!(Curve, curvegen_runtime::Projective<G>, |bytes| Self::Affine::decode_vartime(bytes, Self::Affine::COMPRESSED));
points!(CurveParams, small::Projective<G>, |bytes| {
    // The reader also takes the uncompressed form, which would give a signature a second encoding.
    require(bytes.len() <= size_of::<G::Compressed>(), Error::WrongLength(bytes.len()))?;
    Self::Affine::from_bytes_vartime(bytes)
});

impl<G: Curve<Scalar: Scalar, Base: Scalar>> PlainCurve for curvegen_runtime::Projective<G> {}

impl<G: Curve<Scalar: Scalar, Base: Scalar>> sealed::PlainCurve for curvegen_runtime::Projective<G> {
    fn cofactor_multiple(point: &Self::Affine, scalar: &G::Scalar) -> Self {
        // On a BLS curve, `clear_cofactor` multiplies by less. On a whole twist, a point's order need not be r.
        if G::IS_QUOTIENT {
            (point * scalar).clear_cofactor()
        } else {
            point * (*scalar * G::Scalar::reduce_words(G::COFACTOR))
        }
    }

    fn x_bytes(point: &Self::Affine) -> Zeroizing<Vec<u8>> {
        sealed::Scalar::write_be(&point.x())
    }

    fn read_sec1(bytes: &[u8]) -> Result<Self::Affine, EncodingError> {
        Self::Affine::decode_vartime(bytes, sec1(bytes.first() != Some(&4)))
    }

    fn write_sec1(point: &Self::Affine, compress: bool) -> Vec<u8> {
        point.encode(sec1(compress)).expect("SEC 1 fits every curve").to_vec()
    }
}

fn sec1(compress: bool) -> PointFormat {
    if compress { PointFormat::Sec1Compressed } else { PointFormat::Sec1Uncompressed }
}

impl<G: CurveParams<Scalar: Scalar>> PlainCurve for small::Projective<G> {}

impl<G: CurveParams<Scalar: Scalar>> sealed::PlainCurve for small::Projective<G> {
    fn cofactor_multiple(point: &Self::Affine, scalar: &G::Scalar) -> Self {
        (point * scalar).clear_cofactor()
    }

    fn x_bytes(point: &Self::Affine) -> Zeroizing<Vec<u8>> {
        point.x().to_bytes().as_ref().to_vec().into()
    }

    fn read_sec1(bytes: &[u8]) -> Result<Self::Affine, EncodingError> {
        Self::Affine::from_bytes_vartime(bytes)
    }

    fn write_sec1(point: &Self::Affine, compress: bool) -> Vec<u8> {
        if compress { point.to_compressed().as_ref().to_vec() } else { point.to_uncompressed().as_ref().to_vec() }
    }
}

/// Refuses the identity as a key.
pub(crate) fn finite<A: curvegen_runtime::group::CurveAffine>(point: A) -> Result<A, Error> {
    require(!point.is_identity(), Error::IdentityKey).map(|()| point)
}

/// The description's compressed form.
pub(crate) fn write(point: &impl curvegen_runtime::group::GroupEncoding) -> Vec<u8> {
    point.to_bytes().as_ref().to_vec()
}

pub(crate) fn normalize<G: Points>(points: &[G]) -> Vec<G::Affine> {
    let mut affine = alloc::vec![curvegen_runtime::group::CurveAffine::identity(); points.len()];
    G::batch_normalize(points, &mut affine);
    affine
}
