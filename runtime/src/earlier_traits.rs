//! The traits of `ff` 0.13, `group` 0.13 and `pairing` 0.23, each through its successor.

use core::convert::Infallible;

use ff_0_13 as old_ff;
use group_0_13 as old_group;
use pairing_0_23 as old_pairing;
use rand_core_0_6::RngCore;
use subtle::{Choice, CtOption};

use crate::engine::{Argument, Engine, Gt, Linked, MillerLoopResult, Pairing};
use crate::field::{Extension, Fp, Level, PrimeParams};
use crate::point::{Affine, Curve, Projective};
use crate::small;
use crate::small::params::{CurveParams, FieldParams, PairingParams};

/// Lets today's traits draw from a generator of `rand_core` 0.6.
struct Source<R>(R);

impl<R: RngCore> rand_core::TryRng for Source<R> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next_u32())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.next_u64())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.fill_bytes(bytes);
        Ok(())
    }
}

/// Items that have the same names and signatures in `$trait`.
macro_rules! forward {
    ($trait:path; $(const $constant:ident: $type:ty;)* $(fn $method:ident($($signature:tt)*) $(-> $output:ty)? = ($($argument:expr),*);)*) => {
        $(const $constant: $type = <Self as $trait>::$constant;)*
        $(
            #[inline]
            fn $method($($signature)*) $(-> $output)? {
                <Self as $trait>::$method($($argument),*)
            }
        )*
    };
}

macro_rules! old_field {
    ([$($generics:tt)*] $type:ty) => {
        impl<$($generics)*> old_ff::Field for $type {
            forward! {
                ff::Field;
                const ZERO: Self;
                const ONE: Self;
                fn random(rng: impl RngCore) -> Self = (&mut Source(rng));
                fn square(&self) -> Self = (self);
                fn double(&self) -> Self = (self);
                fn invert(&self) -> CtOption<Self> = (self);
                fn sqrt(&self) -> CtOption<Self> = (self);
                fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) = (numerator, denominator);
            }

            fn pow<S: AsRef<[u64]>>(&self, exponent: S) -> Self {
                self.pow(exponent)
            }

            fn pow_vartime<S: AsRef<[u64]>>(&self, exponent: S) -> Self {
                self.pow_vartime(exponent)
            }
        }
    };
}

old_field!([P: PrimeParams<N>, const N: usize] Fp<P, N>);
old_field!([T: Level] Extension<T>);
old_field!([P: FieldParams] small::Fq<P>);

impl<P: PrimeParams<N>, const N: usize> old_ff::PrimeField for Fp<P, N> {
    type Repr = P::Repr;

    forward! {
        ff::PrimeField;
        const MODULUS: &'static str;
        const NUM_BITS: u32;
        const CAPACITY: u32;
        const TWO_INV: Self;
        const MULTIPLICATIVE_GENERATOR: Self;
        const S: u32;
        const ROOT_OF_UNITY: Self;
        const ROOT_OF_UNITY_INV: Self;
        const DELTA: Self;
        fn from_u128(value: u128) -> Self = (value);
        fn from_repr(repr: P::Repr) -> CtOption<Self> = (repr);
        fn to_repr(&self) -> P::Repr = (self);
        fn is_odd(&self) -> Choice = (self);
    }
}

#[cfg(feature = "bits")]
impl<P: PrimeParams<N, Bytes: ff::BitViewSized>, const N: usize> old_ff::PrimeFieldBits for Fp<P, N> {
    type ReprBits = P::Bytes;

    forward! {
        ff::PrimeFieldBits;
        fn to_le_bits(&self) -> ff::FieldBits<P::Bytes> = (self);
        fn char_le_bits() -> ff::FieldBits<P::Bytes> = ();
    }
}

impl<P: PrimeParams<N>, const N: usize, const LENGTH: usize> old_ff::FromUniformBytes<LENGTH> for Fp<P, N> {
    fn from_uniform_bytes(bytes: &[u8; LENGTH]) -> Self {
        Self::from_bytes_wide(bytes)
    }
}

macro_rules! old_encoding {
    ($params:ident: $bound:ident, $type:ty) => {
        impl<$params: $bound<Scalar: ff::PrimeField>> old_group::GroupEncoding for $type {
            type Repr = <Self as group::GroupEncoding>::Repr;

            forward! {
                group::GroupEncoding;
                fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> = (bytes);
                fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> = (bytes);
                fn to_bytes(&self) -> Self::Repr = (self);
            }
        }
    };
}

macro_rules! old_group {
    ($params:ident: $bound:ident, $type:ty) => {
        old_encoding!($params: $bound, $type);

        impl<$params: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_group::Group for $type {
            type Scalar = $params::Scalar;

            forward! {
                group::Group;
                fn random(rng: impl RngCore) -> Self = (&mut Source(rng));
                fn identity() -> Self = ();
                fn generator() -> Self = ();
                fn is_identity(&self) -> Choice = (self);
                fn double(&self) -> Self = (self);
            }
        }

        impl<$params: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_group::prime::PrimeGroup for $type {}

        #[cfg(feature = "alloc")]
        impl<$params: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_group::WnafGroup for $type {
            forward!(group::WnafGroup; fn recommended_wnaf_for_num_scalars(count: usize) -> usize = (count););
        }
    };
}

macro_rules! old_curve {
    ($bound:ident, $affine:ty, $projective:ty) => {
        old_group!(G: $bound, $projective);
        old_encoding!(G: $bound, $affine);

        impl<G: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_group::Curve for $projective {
            type AffineRepr = $affine;

            forward! {
                group::Curve;
                fn batch_normalize(points: &[Self], affine: &mut [$affine]) = (points, affine);
                fn to_affine(&self) -> $affine = (self);
            }
        }

        impl<G: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_group::prime::PrimeCurve for $projective {
            type Affine = $affine;
        }

        impl<G: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_group::prime::PrimeCurveAffine for $affine {
            type Scalar = G::Scalar;
            type Curve = $projective;

            forward! {
                group::CurveAffine;
                fn identity() -> Self = ();
                fn generator() -> Self = ();
                fn is_identity(&self) -> Choice = (self);
                fn to_curve(&self) -> $projective = (self);
            }
        }

        impl<G: $bound<Scalar: ff::PrimeField>> old_group::UncompressedEncoding for $affine {
            type Uncompressed = <Self as group::UncompressedEncoding>::Uncompressed;

            forward! {
                group::UncompressedEncoding;
                fn from_uncompressed(bytes: &Self::Uncompressed) -> CtOption<Self> = (bytes);
                fn from_uncompressed_unchecked(bytes: &Self::Uncompressed) -> CtOption<Self> = (bytes);
                fn to_uncompressed(&self) -> Self::Uncompressed = (self);
            }
        }
    };
}

old_curve!(Curve, Affine<G>, Projective<G>);
old_curve!(CurveParams, small::Affine<G>, small::Projective<G>);
old_group!(E: Pairing, Gt<E>);
old_group!(E: PairingParams, small::Gt<E>);

macro_rules! old_engine {
    ($bound:ident, $engine:ty, $result:ty) => {
        impl<E: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_pairing::Engine for $engine {
            type Fr = E::Scalar;
            type G1 = <Self as pairing::Engine>::G1;
            type G1Affine = <Self as pairing::Engine>::G1Affine;
            type G2 = <Self as pairing::Engine>::G2;
            type G2Affine = <Self as pairing::Engine>::G2Affine;
            type Gt = <Self as pairing::Engine>::Gt;

            forward!(pairing::Engine; fn pairing(p: &Self::G1Affine, q: &Self::G2Affine) -> Self::Gt = (p, q););
        }

        impl<E: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_pairing::MillerLoopResult for $result {
            type Gt = <Self as pairing::MillerLoopResult>::Gt;

            forward!(pairing::MillerLoopResult; fn final_exponentiation(&self) -> Self::Gt = (self););
        }

        #[cfg(feature = "alloc")]
        impl<E: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_pairing::MultiMillerLoop for $engine {
            type G2Prepared = <Self as pairing::MultiMillerLoop>::G2Prepared;
            type Result = $result;

            forward! {
                pairing::MultiMillerLoop;
                fn multi_miller_loop(terms: &[(&Self::G1Affine, &Self::G2Prepared)]) -> $result = (terms);
            }
        }
    };
}

old_engine!(Linked, Engine<E>, MillerLoopResult<E>);
old_engine!(PairingParams, small::Engine<E>, small::MillerLoopResult<E>);

macro_rules! old_argument {
    ($bound:ident, $affine:ty) => {
        impl<G: $bound<Scalar: ff::PrimeField + old_ff::PrimeField>> old_pairing::PairingCurveAffine for $affine {
            type Pair = <Self as pairing::PairingCurveAffine>::Pair;
            type PairingResult = <Self as pairing::PairingCurveAffine>::PairingResult;

            forward! {
                pairing::PairingCurveAffine;
                fn pairing_with(&self, other: &Self::Pair) -> Self::PairingResult = (self, other);
            }
        }
    };
}

old_argument!(Argument, Affine<G>);
old_argument!(PairingParams, small::Affine<G>);
