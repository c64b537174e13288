//! Which of our types is which of arkworks', and the way between them.

use core::fmt::Debug;
use core::hash::Hash;

use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{self as stock, SWCurveConfig};
use ark_ff::{BigInt, Field, MontBackend, MontConfig};

use super::Affine;
use crate::engine::{Gt, Pairing};
use crate::field::{BaseField, Raw, TowerField};
use crate::point::{self as ours, Curve, GroupParams};
use crate::words::{Array, Element};

/// A group of points. Only curvegen's implementations are supported.
pub trait Group: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// arkworks' description of it.
    type Stock: SWCurveConfig<BaseField: Field<BasePrimeField: Words>>;
    #[doc(hidden)]
    type Params: Curve;
}

/// Names the parameters of a generated type, which its module keeps private.
#[doc(hidden)]
pub trait Parametrised {
    type Params;
}

impl<G: Curve> Parametrised for ours::Affine<G> {
    type Params = G;
}

impl<E: Pairing> Parametrised for Gt<E> {
    type Params = E;
}

/// A prime field's element as Montgomery words, which are the same in both libraries.
#[doc(hidden)]
pub trait Words {
    fn words(&self) -> &[u64];
    fn from_words(words: &[u64]) -> Self;
}

impl<T: MontConfig<N>, const N: usize> Words for ark_ff::Fp<MontBackend<T, N>, N> {
    fn words(&self) -> &[u64] {
        &self.0.0
    }

    fn from_words(words: &[u64]) -> Self {
        Self::new_unchecked(BigInt(core::array::from_fn(|i| words[i])))
    }
}

#[doc(hidden)]
pub fn import<F: TowerField>(x: &impl Field<BasePrimeField: Words>) -> F {
    let mut raw = <Raw<F> as Array<<F::Prime as BaseField>::Limbs>>::ZERO;
    for (to, from) in raw.as_mut().iter_mut().zip(x.to_base_prime_field_elements()) {
        to.words_mut().copy_from_slice(from.words());
    }
    F::from_raw(raw)
}

#[doc(hidden)]
pub fn export<F: Field<BasePrimeField: Words>>(x: &impl TowerField) -> F {
    let coefficients = x.raw().as_ref().iter().map(|limbs| Words::from_words(limbs.words()));
    F::from_base_prime_field_elems(coefficients).expect("both libraries have the same towers")
}

impl<G: Group> Affine<G> {
    /// The same point as one of the generated module. That of a whole twist becomes its equal in the subgroup.
    pub fn from_curvegen(point: &ours::Affine<G::Params>) -> Self {
        let same = Self::with_coordinates_of(point);
        if G::Params::IS_QUOTIENT { Self(same.0.mul_by_cofactor().mul_by_cofactor_inv()) } else { same }
    }

    /// This, as a point of the generated module. Nothing is checked.
    pub fn to_curvegen(&self) -> ours::Affine<G::Params> {
        let finite = |(x, y)| ours::Affine::from_coordinates_unchecked(import(&x), import(&y));
        self.0.xy().map_or(ours::Affine::identity(), finite)
    }

    /// Our point, if this lies in the subgroup.
    #[doc(hidden)]
    pub fn as_member(&self) -> Option<ours::Affine<G::Params>> {
        let Some((x, y)) = self.xy() else { return Some(ours::Affine::identity()) };
        let point = ours::Affine::from_coordinates(import(&x), import(&y)).into_option()?;
        (!G::Params::IS_QUOTIENT || point.is_torsion_free().into()).then_some(point)
    }

    pub(super) fn with_coordinates_of(point: &ours::Affine<G::Params>) -> Self {
        if point.is_infinity().into() {
            return Self::ZERO;
        }
        Self(stock::Affine::new_unchecked(export(&point.x()), export(&point.y())))
    }
}
