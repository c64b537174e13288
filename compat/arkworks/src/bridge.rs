//! Which of our types is which of arkworks', and the way between them.

use core::fmt::Debug;
use core::hash::Hash;

use ark_ec::AffineRepr;
use ark_ec::short_weierstrass::{self as stock, SWCurveConfig};
use ark_ff::{BigInt, Field, MontBackend, MontConfig};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use curvegen_runtime::internal::{self, Argument, Array, BaseField, Element, Raw, TowerField};

/// One of a curve's two groups. Only this crate's implementations are supported.
pub trait Group: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// arkworks' description of it.
    type Stock: SWCurveConfig<BaseField: Field<BasePrimeField: Words>>;
    #[doc(hidden)]
    type Params: internal::Curve;
}

/// A curve's second group. Only this crate's implementations are supported.
pub trait Twist: Group<Params: Argument> {
    /// arkworks' prepared point.
    type Prepared: From<stock::Affine<Self::Stock>> + CanonicalSerialize + CanonicalDeserialize + Clone + Eq + Send;

    /// Whether our Miller function is arkworks' on the whole twist, and not only its equal on the subgroup.
    #[doc(hidden)]
    const SHARES_MILLER_FUNCTION: bool;
}

/// Names the parameters of a generated type, which its module keeps private.
pub trait Parametrised {
    type Params;
}

impl<G: internal::Curve> Parametrised for curvegen_runtime::Affine<G> {
    type Params = G;
}

/// A prime field's element as Montgomery words, which are the same in both libraries.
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

pub(crate) fn import<F: TowerField>(x: &impl Field<BasePrimeField: Words>) -> F {
    let mut raw = <Raw<F> as Array<<F::Prime as BaseField>::Limbs>>::ZERO;
    for (to, from) in raw.as_mut().iter_mut().zip(x.to_base_prime_field_elements()) {
        to.words_mut().copy_from_slice(from.words());
    }
    F::from_raw(raw)
}

pub(crate) fn export<F: Field<BasePrimeField: Words>>(x: &impl TowerField) -> F {
    let coefficients = x.raw().as_ref().iter().map(|limbs| Words::from_words(limbs.words()));
    F::from_base_prime_field_elems(coefficients).expect("both libraries have the same towers")
}

impl<G: Group> crate::Affine<G> {
    /// The same point as one of `curvegen-curves`.
    pub fn from_curvegen(point: &curvegen_runtime::Affine<G::Params>) -> Self {
        if point.is_identity().into() {
            return Self::ZERO;
        }
        Self(stock::Affine::new_unchecked(export(&point.x()), export(&point.y())))
    }

    /// This, as a point of `curvegen-curves`. Nothing is checked.
    pub fn to_curvegen(&self) -> curvegen_runtime::Affine<G::Params> {
        let finite = |(x, y)| curvegen_runtime::Affine::from_coordinates_unchecked(import(&x), import(&y));
        self.0.xy().map_or(curvegen_runtime::Affine::identity(), finite)
    }
}
