//! A prime field as arkworks' own `Fp`, on our kernels.

use core::marker::PhantomData;

use ark_ff::{BigInt, MontBackend, MontConfig};

use super::Words;
use crate::field::{BaseField, Fp, PrimeParams, constant};
use crate::point::GroupParams;

pub(super) type Stock<C, const N: usize> = ark_ff::Fp<MontBackend<C, N>, N>;

/// The `MontConfig` of a module's field.
#[derive(Debug)]
pub struct Modulus<P>(PhantomData<fn() -> P>);

/// A module's prime field.
pub trait Prime {
    /// The same field in arkworks. `From` converts both ways, and costs nothing.
    type Field: ark_ff::PrimeField;
}

impl<P: PrimeParams<N>, const N: usize> Prime for Fp<P, N> {
    type Field = Stock<Modulus<P>, N>;
}

pub(super) const fn stock<C: MontConfig<N>, const N: usize>(montgomery: [u64; N]) -> Stock<C, N> {
    Stock::new_unchecked(BigInt(montgomery))
}

impl<P: PrimeParams<N>, C: MontConfig<N>, const N: usize> From<Fp<P, N>> for Stock<C, N> {
    #[inline(always)]
    fn from(x: Fp<P, N>) -> Self {
        const { constant::require_same_modulus(Fp::<P, N>::PRIME, &C::MODULUS.0) };
        stock(*x.words())
    }
}

impl<P: PrimeParams<N>, C: MontConfig<N>, const N: usize> From<Stock<C, N>> for Fp<P, N> {
    #[inline(always)]
    fn from(x: Stock<C, N>) -> Self {
        const { constant::require_same_modulus(Self::PRIME, &C::MODULUS.0) };
        Self::new(x.0.0)
    }
}

#[inline(always)]
fn ours<P: PrimeParams<N>, const N: usize>(x: &Stock<Modulus<P>, N>) -> Fp<P, N> {
    Fp::new(x.0.0)
}

impl<P: PrimeParams<N>, const N: usize> MontConfig<N> for Modulus<P> {
    const MODULUS: BigInt<N> = BigInt(P::MODULUS.p);
    const R: BigInt<N> = BigInt(P::ONE);
    const R2: BigInt<N> = BigInt(P::R_SQUARED);
    const GENERATOR: Stock<Self, N> = stock(P::GENERATOR);
    const TWO_ADIC_ROOT_OF_UNITY: Stock<Self, N> = stock(P::ROOT_OF_UNITY);

    #[inline(always)]
    fn add_assign(a: &mut Stock<Self, N>, b: &Stock<Self, N>) {
        *a = (ours(a) + ours(b)).into();
    }

    #[inline(always)]
    fn sub_assign(a: &mut Stock<Self, N>, b: &Stock<Self, N>) {
        *a = (ours(a) - ours(b)).into();
    }

    #[inline(always)]
    fn double_in_place(a: &mut Stock<Self, N>) {
        *a = (ours(a) + ours(a)).into();
    }

    #[inline(always)]
    fn mul_assign(a: &mut Stock<Self, N>, b: &Stock<Self, N>) {
        *a = (ours(a) * ours(b)).into();
    }

    #[inline(always)]
    fn square_in_place(a: &mut Stock<Self, N>) {
        *a = ours(a).square().into();
    }

    fn inverse(a: &Stock<Self, N>) -> Option<Stock<Self, N>> {
        ours(a).invert().into_option().map(Into::into)
    }

    #[inline]
    fn into_bigint(a: Stock<Self, N>) -> BigInt<N> {
        BigInt(ours(&a).to_words())
    }

    #[inline]
    fn sum_of_products<const M: usize>(a: &[Stock<Self, N>; M], b: &[Stock<Self, N>; M]) -> Stock<Self, N> {
        a.iter().zip(b).map(|(a, b)| *a * b).sum()
    }
}

/// arkworks' field for the scalars of `G`.
pub trait Scalars<G>: ark_ff::PrimeField + Words {
    const COFACTOR_INVERSE: Self;
}

impl<G: GroupParams<Scalar = Fp<P, N>>, P: PrimeParams<N>, C: MontConfig<N>, const N: usize> Scalars<G>
    for Stock<C, N>
{
    const COFACTOR_INVERSE: Self = stock(*constant::invert_vartime(&constant::reduce::<P, N>(G::COFACTOR)).words());
}
