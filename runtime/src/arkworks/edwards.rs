//! A module's twisted Edwards curve as one of arkworks.

use alloc::vec::Vec;
use core::marker::PhantomData;

use ark_ec::twisted_edwards::{self as stock, MontCurveConfig, TECurveConfig};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup};
use ark_ff::{Field, MontConfig};

use super::prime::{Scalars, Stock, stock};
use super::{Words, export, import};
use crate::encoding::EncodingError;
use crate::field::constant::{add, invert_vartime, mul};
use crate::field::{Fp, PrimeParams, Residue};
use crate::point::{self as ours, Curve, GroupParams};

/// The `TECurveConfig` and the `MontCurveConfig` of the group `G`, with coordinates in `B` and scalars in `S`.
pub struct TwistedEdwards<G, B, S>(PhantomData<fn(G, B, S)>);

marker!(TwistedEdwards<G, B, S>);

/// arkworks' field for the coordinates of `G`.
pub trait Coordinates<G>: Field<BasePrimeField: Words> {
    /// a and d, the generator's x and y, and the Montgomery curve's A and B.
    const CONSTANTS: [[Self; 2]; 3];
}

impl<G: GroupParams<Prime = Fp<P, N>, Base = Fp<P, N>>, P: PrimeParams<N>, C: MontConfig<N>, const N: usize>
    Coordinates<G> for Stock<C, N>
{
    const CONSTANTS: [[Self; 2]; 3] = {
        let curve = G::EDWARDS.expect("this is no Edwards curve: write `arkworks!(plain, ..)`");
        // A = 2(a + d)/(a - d) = 3τ/σ, and B = 4/(a - d) = 1/σ: ePrint 2008/013, theorem 3.2.
        let (tau, b) = (Fp::<P, N>::new(curve.tau[0]), invert_vartime(&Fp::new(curve.sigma[0])));
        let a = mul(&add(&add(&tau, &tau), &tau), &b);
        [
            [stock(curve.a[0]), stock(curve.d[0])],
            [stock(G::GENERATOR[0][0]), stock(G::GENERATOR[1][0])],
            [stock(*a.words()), stock(*b.words())],
        ]
    };
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> TwistedEdwards<G, B, S> {
    /// Our point, if this lies in the subgroup.
    fn as_member(point: &stock::Affine<Self>) -> Option<ours::Affine<G>> {
        ours::Affine::from_coordinates(import(&point.x), import(&point.y)).into_option()
    }

    fn unchecked(point: &stock::Affine<Self>) -> ours::Affine<G> {
        ours::Affine::from_coordinates_unchecked(import(&point.x), import(&point.y))
    }
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> CurveConfig for TwistedEdwards<G, B, S> {
    type BaseField = B;
    type ScalarField = S;

    const COFACTOR: &[u64] = G::COFACTOR;
    const COFACTOR_INV: S = S::COFACTOR_INVERSE;
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> MontCurveConfig for TwistedEdwards<G, B, S> {
    type TECurveConfig = Self;

    const COEFF_A: B = B::CONSTANTS[2][0];
    const COEFF_B: B = B::CONSTANTS[2][1];
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> TECurveConfig for TwistedEdwards<G, B, S> {
    type MontCurveConfig = Self;

    const COEFF_A: B = B::CONSTANTS[0][0];
    const COEFF_D: B = B::CONSTANTS[0][1];
    const GENERATOR: stock::Affine<Self> = stock::Affine::new_unchecked(B::CONSTANTS[1][0], B::CONSTANTS[1][1]);

    fn is_in_correct_subgroup_assuming_on_curve(point: &stock::Affine<Self>) -> bool {
        Self::as_member(point).is_some()
    }

    fn clear_cofactor(point: &stock::Affine<Self>) -> stock::Affine<Self> {
        ours::Projective::from(Self::unchecked(point)).clear_cofactor().to_affine().into()
    }

    fn mul_projective(point: &stock::Projective<Self>, integer: &[u64]) -> stock::Projective<Self> {
        Self::mul_affine(&point.into_affine(), integer)
    }

    /// Generic code tests for the subgroup and clears cofactors with this, so it must hold on the whole curve.
    fn mul_affine(point: &stock::Affine<Self>, integer: &[u64]) -> stock::Projective<Self> {
        match Self::as_member(point) {
            Some(point) => {
                stock::Affine::from(point.mul_vartime(&G::Scalar::reduce_words(integer)).to_affine()).into_group()
            }
            None => ark_ec::scalar_mul::double_and_add_affine(point, integer),
        }
    }

    /// For points of the subgroup.
    fn msm(points: &[stock::Affine<Self>], scalars: &[S]) -> Result<stock::Projective<Self>, usize> {
        let points = Vec::from_iter(points.iter().map(Self::unchecked));
        let scalars = Vec::from_iter(scalars.iter().map(|s| G::Scalar::reduce_words(s.into_bigint().as_ref())));
        let sum = ours::Projective::msm_vartime(&points, &scalars).map_err(|_| points.len().min(scalars.len()))?;
        Ok(stock::Affine::from(sum.to_affine()).into_group())
    }
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> From<ours::Affine<G>> for stock::Affine<TwistedEdwards<G, B, S>> {
    fn from(point: ours::Affine<G>) -> Self {
        Self::new_unchecked(export(&point.x()), export(&point.y()))
    }
}

impl<G: Curve, B: Coordinates<G>, S: Scalars<G>> TryFrom<stock::Affine<TwistedEdwards<G, B, S>>> for ours::Affine<G> {
    type Error = EncodingError;

    fn try_from(point: stock::Affine<TwistedEdwards<G, B, S>>) -> Result<Self, EncodingError> {
        let fault = if point.is_on_curve() { EncodingError::NotInSubgroup } else { EncodingError::NotOnCurve };
        TwistedEdwards::as_member(&point).ok_or(fault)
    }
}
