//! Points, and what they share with Gt.

use alloc::vec::Vec;
use core::hash::Hash;

use group::prime::{PrimeCurve, PrimeGroup};
use subtle::{Choice, CtOption};

use super::value::MaybeZeroize;
use super::{Encode, ScalarField, Value};
use crate::encoding::EncodingError;
use crate::engine::{Gt, Pairing};
#[cfg(feature = "hash")]
use crate::hash::Expander;
use crate::msm::MsmTable;
use crate::multiply::{FixedBase, Laws, LengthMismatch};
use crate::point::{Affine, Curve, PointFormat, Projective};
use crate::small;
use crate::small::params::{CurveParams, PairingParams};

/// A projective point or a value of the pairing.
pub trait GroupElement: PrimeGroup<Scalar: ScalarField> + Value {
    /// The module's [`FixedBase`].
    type FixedBase: Multiples<Self>;

    /// Roughly the stack that a multiple's tables take on the back end with the largest elements.
    #[doc(hidden)]
    const TABLE_BYTES: usize;

    /// Builds a table, which makes each further multiple of this element faster.
    fn fixed_base(&self) -> Self::FixedBase;
    /// `self * scalar`, in a time that depends on the scalar.
    #[must_use]
    fn mul_vartime(&self, scalar: &Self::Scalar) -> Self;
    /// `p * a + q * b`, with the doublings shared.
    fn sum_of_multiples(p: &Self, a: &Self::Scalar, q: &Self, b: &Self::Scalar) -> Self;
    /// `p * a + q * b`, in a time that depends on the scalars.
    fn sum_of_multiples_vartime(p: &Self, a: &Self::Scalar, q: &Self, b: &Self::Scalar) -> Self;
}

/// A table from [`GroupElement::fixed_base`].
pub trait Multiples<G: group::Group>: Clone + Send + Sync + MaybeZeroize {
    /// The base times a scalar, in constant time.
    fn mul(&self, scalar: &G::Scalar) -> G;
}

/// A table from [`CurvePoint::msm_table`].
pub trait FixedBases<G: group::Group>: Clone + Send + Sync {
    /// The sum of each base times its scalar, in a time that depends on both. It fails if the lengths differ.
    fn msm_vartime(&self, scalars: &[G::Scalar]) -> Result<G, LengthMismatch>;
}

impl<G: Curve<Scalar: ScalarField>> FixedBases<Projective<G>> for MsmTable<Affine<G>> {
    forward! {
        fn msm_vartime(&self, scalars: &[G::Scalar]) -> Result<Projective<G>, LengthMismatch>;
    }
}

impl<G: CurveParams<Scalar: ScalarField>> FixedBases<small::Projective<G>> for Vec<small::Affine<G>> {
    fn msm_vartime(&self, scalars: &[G::Scalar]) -> Result<small::Projective<G>, LengthMismatch> {
        small::Projective::msm_vartime(self, scalars)
    }
}

/// The projective points of a module of prime order: `G1Projective`, `G2Projective`, or a plain curve's `Projective`.
///
/// In characteristic 2 and 3, a batch takes its items one by one.
pub trait CurvePoint: PrimeCurve<Affine: AffinePoint> + GroupElement {
    /// The module's [`MsmTable`].
    type MsmTable: FixedBases<Self>;

    /// Builds a table, which makes each further MSM over these points faster.
    fn msm_table(points: &[Self::Affine]) -> Self::MsmTable;
    /// Each point times its scalar, in constant time. It fails if the lengths differ.
    fn mul_batch(points: &[Self::Affine], scalars: &[Self::Scalar]) -> Result<Vec<Self>, LengthMismatch> {
        LengthMismatch::check(points.len(), scalars.len())?;
        Ok(points.iter().zip(scalars).map(|(point, scalar)| *point * scalar).collect())
    }
    /// The same, in a time that depends on the scalars.
    fn mul_batch_vartime(points: &[Self::Affine], scalars: &[Self::Scalar]) -> Result<Vec<Self>, LengthMismatch> {
        Self::mul_batch(points, scalars)
    }
    /// The sum of the points, in a time that depends on them.
    fn sum_vartime(points: &[Self::Affine]) -> Self {
        points.iter().fold(Self::identity(), |sum, point| sum + point)
    }
    /// The sum of each point times its scalar, in a time that depends on both. It fails if the lengths differ.
    fn msm_vartime(points: &[Self::Affine], scalars: &[Self::Scalar]) -> Result<Self, LengthMismatch>;
    /// Maps any point of the curve into the subgroup, by the fastest multiple that does so.
    #[must_use]
    fn clear_cofactor(&self) -> Self;
    /// An element of the group times the cofactor itself, which is the number of points without its factors r.
    #[must_use]
    fn mul_by_cofactor(&self) -> Self;
    /// A uniform point, whose logarithm nobody knows: `hash_to_curve` of RFC 9380.
    #[cfg(feature = "hash")]
    fn hash_to_curve(message: &[u8], tag: &[u8]) -> Self;
    /// The same with any hash.
    #[cfg(feature = "hash")]
    fn hash_to_curve_with<X: Expander>(message: &[u8], tag: &[u8]) -> Self;
    /// [`Self::hash_to_curve`] of each message.
    #[cfg(feature = "hash")]
    fn hash_to_curve_batch(messages: &[impl AsRef<[u8]>], tag: &[u8]) -> Vec<Self> {
        messages.iter().map(|message| Self::hash_to_curve(message.as_ref(), tag)).collect()
    }
    /// The same with any hash.
    #[cfg(feature = "hash")]
    fn hash_to_curve_batch_with<X: Expander>(messages: &[impl AsRef<[u8]>], tag: &[u8]) -> Vec<Self> {
        messages.iter().map(|message| Self::hash_to_curve_with::<X>(message.as_ref(), tag)).collect()
    }
    /// A point that is faster to find but not uniform: `encode_to_curve` of RFC 9380.
    #[cfg(feature = "hash")]
    fn encode_to_curve(message: &[u8], tag: &[u8]) -> Self;
    /// The same with any hash.
    #[cfg(feature = "hash")]
    fn encode_to_curve_with<X: Expander>(message: &[u8], tag: &[u8]) -> Self;
}

/// The affine points of a module of prime order.
pub trait AffinePoint:
    group::CurveAffine + group::UncompressedEncoding + Encode<Format = PointFormat> + Value + Hash
{
    /// The field of the coordinates.
    type Base: ff::Field;

    /// Whether decoders take every point of the curve, as for G2 of PBC's types d, f and g.
    #[doc(hidden)]
    const IS_QUOTIENT: bool = false;
    /// Whether the coordinates are those of a twisted Edwards curve.
    const IS_EDWARDS: bool = false;

    /// The point `(x, y)`, if it is on the curve and in the subgroup.
    fn from_coordinates(x: Self::Base, y: Self::Base) -> CtOption<Self>;
    /// The first coordinate, or zero for the identity.
    fn x(&self) -> Self::Base;
    /// The second coordinate. For the identity it is zero, or 1 on an Edwards curve.
    fn y(&self) -> Self::Base;
    /// Whether the point is on the curve.
    fn is_on_curve(&self) -> Choice;
    /// Whether a point of the curve is in the subgroup of prime order.
    fn is_torsion_free(&self) -> Choice;
    /// The same of each point.
    fn is_torsion_free_batch(points: &[Self]) -> Vec<Choice> {
        points.iter().map(Self::is_torsion_free).collect()
    }
    /// [`Encode::decode`] of each encoding.
    fn decode_batch(encodings: &[impl AsRef<[u8]>], format: PointFormat) -> Vec<CtOption<Self>> {
        encodings.iter().map(|bytes| Self::decode(bytes.as_ref(), format)).collect()
    }
    /// [`Encode::decode_vartime`] of each encoding.
    fn decode_batch_vartime(encodings: &[impl AsRef<[u8]>], format: PointFormat) -> Vec<Result<Self, EncodingError>> {
        encodings.iter().map(|bytes| Self::decode_vartime(bytes.as_ref(), format)).collect()
    }
    /// [`Encode::from_compressed`] of each encoding.
    fn from_compressed_batch(encodings: &[impl AsRef<[u8]>]) -> Vec<CtOption<Self>> {
        Self::decode_batch(encodings, Self::COMPRESSED)
    }
}

macro_rules! elements {
    ($($bound:ident: $type:ty;)*) => {$(
        impl<G: $bound<Scalar: ScalarField>> GroupElement for $type {
            type FixedBase = FixedBase<Self>;
            const TABLE_BYTES: usize = <Self as Laws>::TABLE_BYTES;

            fn fixed_base(&self) -> FixedBase<Self> {
                FixedBase::new(*self)
            }

            forward! {
                fn mul_vartime(&self, scalar: &G::Scalar) -> Self;
                fn sum_of_multiples(p: &Self, a: &G::Scalar, q: &Self, b: &G::Scalar) -> Self;
                fn sum_of_multiples_vartime(p: &Self, a: &G::Scalar, q: &Self, b: &G::Scalar) -> Self;
            }
        }

        impl<G: $bound<Scalar: ScalarField>> Multiples<$type> for FixedBase<$type> {
            forward! {
                fn mul(&self, scalar: &G::Scalar) -> $type;
            }
        }
    )*};
}

elements! {
    Curve: Projective<G>;
    Pairing: Gt<G>;
    CurveParams: small::Projective<G>;
    PairingParams: small::Gt<G>;
}

macro_rules! points {
    ($bound:ident: $projective:ty, $affine:ty, $base:ty, $mul_by_cofactor:path, {$($of_projective:tt)*}, {$($of_affine:tt)*}) => {
        impl<G: $bound<Scalar: ScalarField>> CurvePoint for $projective {
            $($of_projective)*

            fn mul_by_cofactor(&self) -> Self {
                $mul_by_cofactor(self)
            }

            forward! {
                fn msm_vartime(points: &[$affine], scalars: &[G::Scalar]) -> Result<Self, LengthMismatch>;
                fn clear_cofactor(&self) -> Self;
            }

            #[cfg(feature = "hash")]
            forward! {
                fn hash_to_curve(message: &[u8], tag: &[u8]) -> Self;
                fn hash_to_curve_with<X: Expander>(message: &[u8], tag: &[u8]) -> Self;
                fn encode_to_curve(message: &[u8], tag: &[u8]) -> Self;
                fn encode_to_curve_with<X: Expander>(message: &[u8], tag: &[u8]) -> Self;
            }
        }

        impl<G: $bound<Scalar: ScalarField>> AffinePoint for $affine {
            type Base = $base;

            $($of_affine)*

            forward! {
                fn from_coordinates(x: $base, y: $base) -> CtOption<Self>;
                fn x(&self) -> $base;
                fn y(&self) -> $base;
                fn is_on_curve(&self) -> Choice;
                fn is_torsion_free(&self) -> Choice;
            }
        }
    };
}

points! {
    Curve: Projective<G>, Affine<G>, G::Base, double_and_add_cofactor,
    {
        type MsmTable = MsmTable<Affine<G>>;

        fn msm_table(points: &[Affine<G>]) -> Self::MsmTable {
            MsmTable::new(points)
        }

        forward! {
            fn mul_batch(points: &[Affine<G>], scalars: &[G::Scalar]) -> Result<Vec<Self>, LengthMismatch>;
            fn mul_batch_vartime(points: &[Affine<G>], scalars: &[G::Scalar]) -> Result<Vec<Self>, LengthMismatch>;
            fn sum_vartime(points: &[Affine<G>]) -> Self;
        }

        #[cfg(feature = "hash")]
        forward! {
            fn hash_to_curve_batch(messages: &[impl AsRef<[u8]>], tag: &[u8]) -> Vec<Self>;
            fn hash_to_curve_batch_with<X: Expander>(messages: &[impl AsRef<[u8]>], tag: &[u8]) -> Vec<Self>;
        }
    },
    {
        const IS_QUOTIENT: bool = G::IS_QUOTIENT;
        const IS_EDWARDS: bool = G::EDWARDS.is_some();

        forward! {
            fn is_torsion_free_batch(points: &[Self]) -> Vec<Choice>;
            fn decode_batch(encodings: &[impl AsRef<[u8]>], format: PointFormat) -> Vec<CtOption<Self>>;
            fn decode_batch_vartime(encodings: &[impl AsRef<[u8]>], format: PointFormat) -> Vec<Result<Self, EncodingError>>;
        }
    }
}

// In characteristic 2 and 3, clearing takes no shortcut.
points! {
    CurveParams: small::Projective<G>, small::Affine<G>, small::Fq<G::Field>, Self::clear_cofactor,
    {
        type MsmTable = Vec<small::Affine<G>>;

        fn msm_table(points: &[small::Affine<G>]) -> Self::MsmTable {
            points.to_vec()
        }
    },
    {}
}

/// A scalar would not do: on a whole twist, a point's order need not be r.
fn double_and_add_cofactor<G: Curve>(point: &Projective<G>) -> Projective<G> {
    let bits = G::COFACTOR.iter().rev().flat_map(|word| (0..64).rev().map(move |bit| word >> bit & 1 == 1));
    let below_the_top = bits.skip_while(|is_set| !is_set).skip(1);
    below_the_top.fold(*point, |sum, is_set| if is_set { sum.double() + point } else { sum.double() })
}
