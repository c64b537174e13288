//! The kernels of whichever integer back end is in use, behind a table, so that they share one copy of every
//! routine and algorithm.

use core::marker::PhantomData;

use super::{Kernels, Long, Modulus, Shape, Wide, with_kernels};

/// The best kernels of the shape `S`. They are always there.
#[derive(Debug)]
pub struct DynKernels<S, const N: usize>(&'static Table<N>, PhantomData<fn() -> S>);

copy!([S, const N: usize] DynKernels<S, N>);

impl<S: Shape<N>, const N: usize> Default for DynKernels<S, N> {
    #[inline]
    fn default() -> Self {
        with_kernels!(S, N, |k| Self(Table::of(k), PhantomData))
    }
}

/// The proof that the kernels `K` may run, again.
///
/// Only the entries of a table call this, and [`Table::of`] has seen the proof.
#[inline(always)]
fn proof<K: Copy>() -> K {
    const { assert!(size_of::<K>() == 0) };
    // SAFETY: the type has no bytes, and a value of it has existed.
    unsafe { core::mem::zeroed() }
}

macro_rules! table {
    ($($method:ident($($argument:ident: $type:ty),+);)+) => {
        #[derive(Debug)]
        struct Table<const N: usize> {
            $($method: fn($($type),+),)+
        }

        impl<const N: usize> Table<N> {
            #[inline(always)]
            fn of<K: Kernels<N>>(_: K) -> &'static Self {
                const { &Self { $($method: |$($argument),+| proof::<K>().$method($($argument),+),)+ } }
            }
        }

        impl<S: Shape<N>, const N: usize> Kernels<N> for DynKernels<S, N> {
            #[inline]
            fn detect() -> Option<Self> {
                Some(Self::default())
            }

            $(#[inline(always)]
            fn $method(self, $($argument: $type),+) {
                (self.0.$method)($($argument),+);
            })+
        }
    };
}

table! {
    mul_wide(r: &mut Wide<N>, a: &[u64; N], b: &[u64; N]);
    square_wide(r: &mut Wide<N>, a: &[u64; N]);
    divide_by_r(r: &mut [u64; N], x: &[u64; N], m: &Modulus<N>);
    mul(r: &mut [u64; N], a: &[u64; N], b: &[u64; N], m: &Modulus<N>);
    square(r: &mut [u64; N], a: &[u64; N], m: &Modulus<N>);
    reduce_small(r: &mut [u64; N], x: &Wide<N>, m: &Modulus<N>);
    reduce(r: &mut [u64; N], x: &Wide<N>, m: &Modulus<N>);
    correct(r: &mut [u64; N], x: &Long<N>, m: &Modulus<N>);
}
