//! Points, and the traits of `ark_ec` for them. Sums stay with arkworks, whose formulas hold outside the subgroup too.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use ark_ec::short_weierstrass as stock;
use ark_ec::{AffineRepr, CurveConfig, CurveGroup, PrimeGroup, ScalarMul, VariableBaseMSM};
use ark_ff::{AdditiveGroup, Field, One, PrimeField, Zero};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate, Write,
};
use ark_std::rand::Rng;
use ark_std::rand::distributions::{Distribution, Standard};

use super::Group;
use super::bridge::{export, import};
use crate::field::Residue;
use crate::point::{self as ours, GroupParams};

pub(super) type Scalar<G> = <<G as Group>::Stock as CurveConfig>::ScalarField;
pub(super) type Base<G> = <<G as Group>::Stock as CurveConfig>::BaseField;
type OurScalar<G> = <<G as Group>::Params as GroupParams>::Scalar;

/// A point in affine coordinates.
pub struct Affine<G: Group>(pub stock::Affine<G::Stock>);

/// A point in Jacobian coordinates.
pub struct Projective<G: Group>(pub stock::Projective<G::Stock>);

/// What both forms take from the stock point.
macro_rules! point {
    ($name:ident) => {
        impl<G: Group> From<stock::$name<G::Stock>> for $name<G> {
            fn from(point: stock::$name<G::Stock>) -> Self {
                Self(point)
            }
        }

        impl<G: Group> From<$name<G>> for stock::$name<G::Stock> {
            fn from(point: $name<G>) -> Self {
                point.0
            }
        }

        impl<G: Group> Copy for $name<G> {}

        impl<G: Group> Clone for $name<G> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<G: Group> Eq for $name<G> {}

        impl<G: Group> PartialEq for $name<G> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<G: Group> Hash for $name<G> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }

        impl<G: Group> Default for $name<G> {
            fn default() -> Self {
                Self::ZERO
            }
        }

        impl<G: Group> fmt::Display for $name<G> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        impl<G: Group> fmt::Debug for $name<G> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.0, f)
            }
        }

        impl<G: Group> zeroize::Zeroize for $name<G> {
            fn zeroize(&mut self) {
                self.0.zeroize();
            }
        }

        impl<G: Group> Distribution<$name<G>> for Standard {
            fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> $name<G> {
                // Where the curve has r² points of order r, the cofactor does not lead into the subgroup.
                let point = Affine(self.sample(rng));
                if point.as_member().is_some() { point } else { point.clear_cofactor() }.into()
            }
        }

        impl<G: Group> CanonicalSerialize for $name<G> {
            fn serialize_with_mode<W: Write>(&self, writer: W, compress: Compress) -> Result<(), SerializationError> {
                self.0.serialize_with_mode(writer, compress)
            }

            fn serialized_size(&self, compress: Compress) -> usize {
                self.0.serialized_size(compress)
            }
        }

        impl<G: Group> Valid for $name<G> {
            fn check(&self) -> Result<(), SerializationError> {
                Affine::from(*self).as_member().map(drop).ok_or(SerializationError::InvalidData)
            }
        }

        impl<G: Group> CanonicalDeserialize for $name<G> {
            fn deserialize_with_mode<R: Read>(
                reader: R,
                compress: Compress,
                validate: Validate,
            ) -> Result<Self, SerializationError> {
                let point = Self(stock::$name::deserialize_with_mode(reader, compress, Validate::No)?);
                if validate == Validate::Yes { point.check().map(|()| point) } else { Ok(point) }
            }
        }
    };
}

point!(Affine);
point!(Projective);

impl<G: Group> Projective<G> {
    fn from_curvegen(point: ours::Projective<G::Params>) -> Self {
        Affine::with_coordinates_of(&point.to_affine()).into()
    }
}

impl<G: Group> From<Affine<G>> for Projective<G> {
    fn from(point: Affine<G>) -> Self {
        Self(point.0.into())
    }
}

impl<G: Group> From<Projective<G>> for Affine<G> {
    fn from(Projective(point): Projective<G>) -> Self {
        if point.z.is_one() || point.is_zero() {
            return Self(point.into());
        }
        let z: <G::Params as GroupParams>::Base = import(&point.z);
        let inverse: Base<G> = export(&ff::Field::invert(&z).unwrap_or(z));
        let square = inverse.square();
        Self(stock::Affine::new_unchecked(point.x * square, point.y * square * inverse))
    }
}

impl<G: Group> AffineRepr for Affine<G> {
    type Config = G::Stock;
    type ScalarField = Scalar<G>;
    type BaseField = Base<G>;
    type Group = Projective<G>;

    const GENERATOR: Self = Self(AffineRepr::GENERATOR);
    const ZERO: Self = Self(stock::Affine::identity());

    fn xy(&self) -> Option<(Base<G>, Base<G>)> {
        self.0.xy()
    }

    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    fn generator() -> Self {
        Self::GENERATOR
    }

    fn from_random_bytes(bytes: &[u8]) -> Option<Self> {
        stock::Affine::from_random_bytes(bytes).map(Self)
    }

    /// Generic code tests for the subgroup and clears cofactors with this, so it must hold on the whole curve.
    fn mul_bigint(&self, integer: impl AsRef<[u64]>) -> Projective<G> {
        match self.as_member() {
            Some(point) => {
                Projective::from_curvegen(point.mul_vartime(&OurScalar::<G>::reduce_words(integer.as_ref())))
            }
            None => Projective(ark_ec::scalar_mul::double_and_add_affine(&self.0, integer)),
        }
    }

    fn clear_cofactor(&self) -> Self {
        Self(self.0.clear_cofactor())
    }

    fn mul_by_cofactor_to_group(&self) -> Projective<G> {
        Projective(self.0.mul_by_cofactor_to_group())
    }
}

impl<G: Group> Zero for Projective<G> {
    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        self.0.is_zero()
    }
}

impl<G: Group> AdditiveGroup for Projective<G> {
    type Scalar = Scalar<G>;

    const ZERO: Self = Self(AdditiveGroup::ZERO);

    fn double_in_place(&mut self) -> &mut Self {
        self.0.double_in_place();
        self
    }
}

impl<G: Group> PrimeGroup for Projective<G> {
    type ScalarField = Scalar<G>;

    fn generator() -> Self {
        Affine::GENERATOR.into()
    }

    fn mul_bigint(&self, integer: impl AsRef<[u64]>) -> Self {
        self.into_affine().mul_bigint(integer)
    }
}

impl<G: Group> CurveGroup for Projective<G> {
    type Config = G::Stock;
    type BaseField = Base<G>;
    type Affine = Affine<G>;
    type FullGroup = Affine<G>;

    fn normalize_batch(points: &[Self]) -> Vec<Affine<G>> {
        let points: Vec<_> = points.iter().map(|point| point.0).collect();
        stock::Projective::normalize_batch(&points).into_iter().map(Affine).collect()
    }
}

impl<G: Group> ScalarMul for Projective<G> {
    type MulBase = Affine<G>;

    const NEGATION_IS_CHEAP: bool = true;

    fn batch_convert_to_mul_base(points: &[Self]) -> Vec<Affine<G>> {
        Self::normalize_batch(points)
    }
}

impl<G: Group> VariableBaseMSM for Projective<G> {
    type Bucket = Self;

    const ZERO_BUCKET: Self = Self::ZERO;

    /// As in arkworks, the longer list is cut short.
    fn msm_bigint(points: &[Affine<G>], integers: &[<Scalar<G> as PrimeField>::BigInt]) -> Self {
        let terms = || points.iter().zip(integers);
        let multiple = |(point, integer): (&Affine<G>, _)| point.mul_bigint(integer);
        if terms().len() == 1 {
            return terms().map(multiple).sum();
        }
        // Outside the subgroup, an integer does not act as its residue does.
        let is_reduced = |(_, integer): &(_, &_)| **integer < Scalar::<G>::MODULUS;
        let ours = terms().filter(is_reduced).map(|(p, n)| (p.to_curvegen(), OurScalar::<G>::reduce_words(n.as_ref())));
        let (points, scalars): (Vec<_>, Vec<_>) = ours.unzip();
        let sum = ours::Projective::msm_by_buckets_vartime(&points, &scalars);
        if sum.is_on_curve().into() {
            Self::from_curvegen(sum) + terms().filter(|term| !is_reduced(term)).map(multiple).sum::<Self>()
        } else {
            terms().map(multiple).sum()
        }
    }
}

impl<G: Group> From<&Affine<G>> for Affine<G> {
    fn from(point: &Affine<G>) -> Self {
        *point
    }
}

impl<G: Group> From<&Projective<G>> for Affine<G> {
    fn from(point: &Projective<G>) -> Self {
        (*point).into()
    }
}
