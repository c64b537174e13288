//! G1 and G2.

use core::fmt;

use curvegen_runtime::Bytes;
use curvegen_runtime::group::prime::{PrimeCurve, PrimeGroup};
use curvegen_runtime::group::{Curve, CurveAffine, GroupEncoding, UncompressedEncoding};
use curvegen_runtime::subtle::{Choice, CtOption};

use crate::{Scalar, inner};

/// So many points share an inversion. Without `unsafe`, they must be copied out of their wrappers.
const BATCH: usize = 32;

/// What both forms of a point have. `$length` is that of the compressed encoding.
macro_rules! point {
    ($name:ident, $other_form:ident, $projective:ident, $length:literal) => {
        operator!(Mul::mul, Scalar, $name => $projective);

        impl $name {
            /// The standard generator.
            pub fn generator() -> Self {
                Self(inner::$name::generator())
            }

            /// Whether this is the point at infinity.
            pub fn is_identity(&self) -> Choice {
                self.0.is_identity()
            }

            /// Whether the point is on the curve.
            pub fn is_on_curve(&self) -> Choice {
                self.0.is_on_curve()
            }
        }

        impl From<&$other_form> for $name {
            fn from(point: &$other_form) -> Self {
                Self(point.0.into())
            }
        }

        impl From<$other_form> for $name {
            fn from(point: $other_form) -> Self {
                Self(point.0.into())
            }
        }

        impl GroupEncoding for $name {
            type Repr = Bytes<$length>;

            fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> {
                GroupEncoding::from_bytes(bytes).map(Self)
            }

            fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> {
                GroupEncoding::from_bytes_unchecked(bytes).map(Self)
            }

            fn to_bytes(&self) -> Self::Repr {
                self.0.to_bytes()
            }
        }
    };
}

macro_rules! affine {
    ($name:ident, $projective:ident, $length:literal) => {
        element! {
            /// A point in affine coordinates, for storage and for pairings.
            $name
        }
        point!($name, $projective, $projective, $length);
        operator!(Add::add, $name, $projective => $projective);
        operator!(Sub::sub, $name, $projective => $projective);
        operator!(Mul::mul, $name, Scalar => $projective);

        impl $name {
            /// The point at infinity.
            pub fn identity() -> Self {
                Self::default()
            }

            /// Whether a point of the curve is in the subgroup.
            pub fn is_torsion_free(&self) -> Choice {
                self.0.is_torsion_free()
            }

            /// Zcash's compressed encoding.
            pub fn to_compressed(&self) -> [u8; $length] {
                self.0.to_compressed()
            }

            /// Zcash's uncompressed encoding.
            pub fn to_uncompressed(&self) -> [u8; 2 * $length] {
                self.0.to_uncompressed()
            }

            /// Accepts exactly the encodings of points of the subgroup.
            pub fn from_compressed(bytes: &[u8; $length]) -> CtOption<Self> {
                inner::$name::from_compressed(bytes).map(Self)
            }

            /// Accepts exactly the encodings of points of the subgroup.
            pub fn from_uncompressed(bytes: &[u8; 2 * $length]) -> CtOption<Self> {
                inner::$name::from_uncompressed(bytes).map(Self)
            }

            /// Accepts any point of the curve. For trusted bytes.
            pub fn from_compressed_unchecked(bytes: &[u8; $length]) -> CtOption<Self> {
                inner::$name::from_compressed_unchecked(bytes).map(Self)
            }

            /// Accepts any point of the curve. For trusted bytes.
            pub fn from_uncompressed_unchecked(bytes: &[u8; 2 * $length]) -> CtOption<Self> {
                inner::$name::from_uncompressed_unchecked(bytes).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl CurveAffine for $name {
            type Curve = $projective;
            type Scalar = Scalar;

            fn identity() -> Self {
                Self::identity()
            }

            fn generator() -> Self {
                Self::generator()
            }

            fn is_identity(&self) -> Choice {
                self.is_identity()
            }

            fn to_curve(&self) -> $projective {
                self.into()
            }
        }

        impl UncompressedEncoding for $name {
            type Uncompressed = Bytes<{ 2 * $length }>;

            fn from_uncompressed(bytes: &Self::Uncompressed) -> CtOption<Self> {
                Self::from_uncompressed(&bytes.0)
            }

            fn from_uncompressed_unchecked(bytes: &Self::Uncompressed) -> CtOption<Self> {
                Self::from_uncompressed_unchecked(&bytes.0)
            }

            fn to_uncompressed(&self) -> Self::Uncompressed {
                self.to_uncompressed().into()
            }
        }
    };
}

macro_rules! projective {
    ($name:ident, $affine:ident, $length:literal) => {
        element! {
            /// A point in projective coordinates, for arithmetic.
            $name
        }
        point!($name, $affine, $name, $length);
        group!($name);
        operator!(Add::add, AddAssign::add_assign, $name, $affine);
        operator!(Sub::sub, SubAssign::sub_assign, $name, $affine);

        impl $name {
            /// The sum.
            pub fn add(&self, other: &Self) -> Self {
                self + other
            }

            /// The sum with an affine point.
            pub fn add_mixed(&self, other: &$affine) -> Self {
                self + other
            }

            /// The multiple by RFC 9380's `h_eff`, which lies in the subgroup.
            pub fn clear_cofactor(&self) -> Self {
                Self(self.0.clear_cofactor())
            }

            /// The same as `into`, which takes constant time.
            pub fn to_affine_vartime(&self) -> $affine {
                self.into()
            }

            /// Converts many points, which share their inversions.
            ///
            /// # Panics
            ///
            /// If the slices differ in length.
            pub fn batch_normalize(points: &[Self], affine: &mut [$affine]) {
                assert_eq!(points.len(), affine.len(), "there must be one affine point for each projective one");
                let (mut from, mut to) = ([inner::$name::identity(); BATCH], [inner::$affine::identity(); BATCH]);
                for (points, affine) in points.chunks(BATCH).zip(affine.chunks_mut(BATCH)) {
                    from.iter_mut().zip(points).for_each(|(from, point)| *from = point.0);
                    inner::$name::batch_normalize(&from[..points.len()], &mut to[..points.len()]);
                    affine.iter_mut().zip(&to).for_each(|(affine, to)| affine.0 = *to);
                }
            }
        }

        impl Curve for $name {
            type Affine = $affine;

            fn batch_normalize(points: &[Self], affine: &mut [$affine]) {
                Self::batch_normalize(points, affine);
            }

            fn to_affine(&self) -> $affine {
                self.into()
            }
        }

        impl PrimeGroup for $name {}
        impl PrimeCurve for $name {}

        #[cfg(feature = "alloc")]
        impl curvegen_runtime::group::WnafGroup for $name {
            fn recommended_wnaf_for_num_scalars(count: usize) -> usize {
                inner::$name::recommended_wnaf_for_num_scalars(count)
            }
        }
    };
}

affine!(G1Affine, G1Projective, 48);
affine!(G2Affine, G2Projective, 96);
projective!(G1Projective, G1Affine, 48);
projective!(G2Projective, G2Affine, 96);
