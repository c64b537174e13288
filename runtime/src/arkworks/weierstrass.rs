//! A module's group as a short Weierstrass curve of arkworks.

use alloc::vec::Vec;
use core::marker::PhantomData;

use ark_ec::short_weierstrass::{self as stock, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig, PrimeGroup, VariableBaseMSM};
use ark_ff::{AdditiveGroup, Field, MontConfig};

use super::prime::{Scalars, Stock, stock};
use super::{Affine, Extension, Group, Projective, Words};
use crate::encoding::EncodingError;
use crate::field::{self, BaseField, Fp, Level, PrimeParams};
use crate::point::{self as ours, Curve, GroupParams};

/// The `SWCurveConfig` of the group `G`, with coordinates in `B` and scalars in `S`.
pub struct Weierstrass<G, B, S>(PhantomData<fn(G, B, S)>);

marker!(Weierstrass<G, B, S>);

/// arkworks' field for the coordinates of `G`.
pub trait Coordinates<G>: Field<BasePrimeField: Words> {
    /// a, b, and the generator's x and y.
    const CONSTANTS: [Self; 4];
}

/// Those four, by a function of their words. No trait can be called while a constant is worked out.
macro_rules! constants {
    ($from_raw:expr) => {{
        assert!(G::EDWARDS.is_none(), "this is an Edwards curve: write `arkworks!(edwards, ..)`");
        let a = match G::A {
            Some(a) => $from_raw(a),
            None => Self::ZERO,
        };
        [a, $from_raw(G::B), $from_raw(G::GENERATOR[0]), $from_raw(G::GENERATOR[1])]
    }};
}

const fn prime<C: MontConfig<N>, const N: usize>([words]: [[u64; N]; 1]) -> Stock<C, N> {
    stock(words)
}

const fn extension<X, C: MontConfig<N>, const N: usize, const D: usize>(
    raw: [[u64; N]; D],
) -> Extension<X, Stock<C, N>, D> {
    let (mut coefficients, mut i) = ([Stock::ZERO; D], 0);
    while i < D {
        coefficients[i] = stock(raw[i]);
        i += 1;
    }
    Extension::new(coefficients)
}

impl<G: GroupParams<Prime = Fp<P, N>, Base = Fp<P, N>>, P: PrimeParams<N>, C: MontConfig<N>, const N: usize>
    Coordinates<G> for Stock<C, N>
{
    const CONSTANTS: [Self; 4] = constants!(prime);
}

impl<G, T, C: MontConfig<N>, const N: usize, const D: usize> Coordinates<G>
    for Extension<field::Extension<T>, Stock<C, N>, D>
where
    G: GroupParams<Prime = T::Prime, Base = field::Extension<T>>,
    T: Level<Prime: BaseField<Limbs = [u64; N]>, Array<[u64; N]> = [[u64; N]; D]>,
{
    const CONSTANTS: [Self; 4] = constants!(extension);
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> Group for Weierstrass<G, B, S> {
    type Stock = Self;
    type Params = G;
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> CurveConfig for Weierstrass<G, B, S> {
    type BaseField = B;
    type ScalarField = S;

    const COFACTOR: &[u64] = G::COFACTOR;
    const COFACTOR_INV: S = S::COFACTOR_INVERSE;
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> SWCurveConfig for Weierstrass<G, B, S> {
    // (0, 0) may be a point.
    type ZeroFlag = bool;

    const COEFF_A: B = B::CONSTANTS[0];
    const COEFF_B: B = B::CONSTANTS[1];
    const GENERATOR: stock::Affine<Self> = stock::Affine::new_unchecked(B::CONSTANTS[2], B::CONSTANTS[3]);

    fn is_in_correct_subgroup_assuming_on_curve(point: &stock::Affine<Self>) -> bool {
        Affine::<Self>(*point).as_member().is_some()
    }

    fn clear_cofactor(point: &stock::Affine<Self>) -> stock::Affine<Self> {
        let cleared = ours::Projective::from(Affine::<Self>(*point).to_curvegen()).clear_cofactor();
        Affine::<Self>::with_coordinates_of(&cleared.to_affine()).0
    }

    fn mul_projective(point: &stock::Projective<Self>, integer: &[u64]) -> stock::Projective<Self> {
        Projective::<Self>(*point).mul_bigint(integer).0
    }

    fn mul_affine(point: &stock::Affine<Self>, integer: &[u64]) -> stock::Projective<Self> {
        Affine::<Self>(*point).mul_bigint(integer).0
    }

    fn msm(points: &[stock::Affine<Self>], scalars: &[S]) -> Result<stock::Projective<Self>, usize> {
        Projective::<Self>::msm(&Vec::from_iter(points.iter().copied().map(Affine)), scalars).map(|sum| sum.0)
    }
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> From<ours::Affine<G>> for stock::Affine<Weierstrass<G, B, S>> {
    fn from(point: ours::Affine<G>) -> Self {
        Affine::<Weierstrass<G, B, S>>::from_curvegen(&point).0
    }
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> From<ours::Affine<G>> for Affine<Weierstrass<G, B, S>> {
    fn from(point: ours::Affine<G>) -> Self {
        Self::from_curvegen(&point)
    }
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> TryFrom<stock::Affine<Weierstrass<G, B, S>>> for ours::Affine<G> {
    type Error = EncodingError;

    fn try_from(point: stock::Affine<Weierstrass<G, B, S>>) -> Result<Self, EncodingError> {
        let fault = if point.is_on_curve() { EncodingError::NotInSubgroup } else { EncodingError::NotOnCurve };
        Affine::<Weierstrass<G, B, S>>(point).as_member().ok_or(fault)
    }
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> TryFrom<Affine<Weierstrass<G, B, S>>> for ours::Affine<G> {
    type Error = EncodingError;

    fn try_from(point: Affine<Weierstrass<G, B, S>>) -> Result<Self, EncodingError> {
        point.0.try_into()
    }
}
