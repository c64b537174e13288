//! Points, and what they share with Gt.

use core::hash::Hash;

use group::prime::{PrimeCurve, PrimeGroup};
use subtle::{Choice, CtOption};

use super::value::MaybeZeroize;
use super::{Encode, ScalarField, Value};
use crate::engine::{Gt, Pairing};
#[cfg(feature = "hash")]
use crate::hash::Expander;
use crate::msm::LengthMismatch;
use crate::multiply::FixedBase;
use crate::point::{Affine, Curve, PointFormat, Projective};
use crate::small;
use crate::small::params::{CurveParams, PairingParams};

/// A projective point or a value of the pairing.
pub trait GroupElement: PrimeGroup<Scalar: ScalarField> + Value {
    /// The module's [`FixedBase`].
    type FixedBase: Multiples<Self>;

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

/// The projective points of a module of prime order: `G1Projective`, `G2Projective`, or a plain curve's `Projective`.
pub trait CurvePoint: PrimeCurve<Affine: AffinePoint> + GroupElement {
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

    /// The point `(x, y)`, if it is on the curve and in the subgroup.
    fn from_coordinates(x: Self::Base, y: Self::Base) -> CtOption<Self>;
    /// The first coordinate, or zero for the identity.
    fn x(&self) -> Self::Base;
    /// The second coordinate, or zero for the identity.
    fn y(&self) -> Self::Base;
    /// Whether the point is on the curve.
    fn is_on_curve(&self) -> Choice;
    /// Whether a point of the curve is in the subgroup of prime order.
    fn is_torsion_free(&self) -> Choice;
}

macro_rules! elements {
    ($($bound:ident: $type:ty;)*) => {$(
        impl<G: $bound<Scalar: ScalarField>> GroupElement for $type {
            type FixedBase = FixedBase<Self>;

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
    ($bound:ident: $projective:ty, $affine:ty, $base:ty, $mul_by_cofactor:path) => {
        impl<G: $bound<Scalar: ScalarField>> CurvePoint for $projective {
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

points!(Curve: Projective<G>, Affine<G>, G::Base, double_and_add_cofactor);
// In characteristic 2 and 3, clearing takes no shortcut.
points!(CurveParams: small::Projective<G>, small::Affine<G>, small::Fq<G::Field>, Self::clear_cofactor);

/// A scalar would not do: on a whole twist, a point's order need not be r.
fn double_and_add_cofactor<G: Curve>(point: &Projective<G>) -> Projective<G> {
    let bits = G::COFACTOR.iter().rev().flat_map(|word| (0..64).rev().map(move |bit| word >> bit & 1 == 1));
    let below_the_top = bits.skip_while(|is_set| !is_set).skip(1);
    below_the_top.fold(*point, |sum, is_set| if is_set { sum.double() + point } else { sum.double() })
}
