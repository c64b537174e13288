//! The form of the integer back ends.

use core::marker::PhantomData;

use super::forms::invert_exported;
use super::{Arithmetic, FieldForm, Fp, PrimeParams, TowerField, Value};
use crate::arch::{Kernels, Long, OneLane};
use crate::form::{Form, Representation};

/// Canonical Montgomery words under the kernels `K`: the form of the public types.
#[derive(Debug)]
pub struct Integer<P, K, const N: usize>(K, PhantomData<fn() -> P>);

impl<P, K: Copy, const N: usize> Integer<P, K, N> {
    /// The kernels.
    #[inline(always)]
    pub fn kernels(self) -> K {
        self.0
    }
}

copy!([P, K: Copy, const N: usize] Integer<P, K, N>);

impl<P, K: Default, const N: usize> Default for Integer<P, K, N> {
    fn default() -> Self {
        Self(K::default(), PhantomData)
    }
}

impl<P: PrimeParams<N>, K: Kernels<N>, const N: usize> Representation for Integer<P, K, N> {
    type Element = [u64; N];
}

impl<P: PrimeParams<N>, K: Kernels<N>, const N: usize> Arithmetic for Integer<P, K, N> {
    type Field = Fp<P, N>;

    #[inline]
    fn one(self) -> [u64; N] {
        P::ONE
    }

    #[inline]
    fn negate_element(self, x: &mut [u64; N]) {
        *x = Long::ZERO.minus(&Long::new(x)).lift(&P::MODULUS.p);
    }

    fn invert_all<F: TowerField<Prime = Self::Field>, const COUNT: usize>(self, values: &mut [Value<F, Self>; COUNT]) {
        invert_exported::<F, Self, COUNT>(self, values);
    }
}

impl<P: PrimeParams<N>, K: Kernels<N>, const N: usize> Form for Integer<P, K, N> {
    type Batch = Self;
    type Lanes = OneLane;

    #[inline(always)]
    fn detect() -> Option<Self> {
        K::detect().map(|kernels| Self(kernels, PhantomData))
    }

    #[inline(always)]
    fn batch(self) -> Self {
        self
    }

    #[inline(always)]
    fn lanes(self) -> OneLane {
        OneLane
    }
}

impl<P: PrimeParams<N>, K: Kernels<N>, const N: usize> FieldForm for Integer<P, K, N> {
    #[inline(always)]
    fn import_element(self, x: &[u64; N]) -> [u64; N] {
        *x
    }

    #[inline(always)]
    fn export_element(self, x: &[u64; N]) -> [u64; N] {
        *x
    }
}
