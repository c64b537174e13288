//! The types of modules over GF(2^m) and GF(3^m): binary curves, and the η_T pairings.
//!
//! They have the methods of their namesakes over prime fields, with one encoding.

mod affine;
mod digits;
mod encoding;
mod engine;
mod field;
mod gt;
#[cfg(feature = "hash")]
mod hash;
#[cfg(feature = "alloc")]
mod msm;
#[cfg(feature = "alloc")]
mod prepared;
mod projective;

use core::marker::PhantomData;

pub use affine::Affine;
pub use engine::{Engine, MillerLoopResult};
pub use field::Fq;
pub use gt::Gt;
#[cfg(feature = "alloc")]
pub use prepared::Prepared;
pub use projective::Projective;

use crate::internal::backend::Avx2;
use crate::internal::small::{Kernels, Polynomial};
use crate::internal::{Array, MOST_LANES};
use crate::multiply::Carrier;

/// The one form of these fields: polynomials `P`, with one lane.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Planes<P>(Kernels, PhantomData<P>);

impl<P> Default for Planes<P> {
    fn default() -> Self {
        Self(Kernels::default(), PhantomData)
    }
}

impl<P: Polynomial> Carrier for Planes<P> {
    type Cell = P;
    type Cells = P;
    const WIDTH: usize = 1;

    fn available() -> Option<Self> {
        Some(Self::default())
    }

    fn vectors(self) -> Option<Avx2> {
        None
    }

    fn gather<A: Array<P>>(self, batch: &mut impl Array<P>, [only, ..]: [&A; MOST_LANES]) {
        batch.as_mut().copy_from_slice(only.as_ref());
    }

    fn scatter<A: Array<P>>(self, batch: &impl Array<P>, [only, ..]: [&mut A; MOST_LANES]) {
        only.as_mut().copy_from_slice(batch.as_ref());
    }
}

/// The methods of `Law` that follow from the others, for a type that wraps what the form holds.
macro_rules! one_lane {
    ($form:ty) => {
        fn add_batch(m: $form, x: &mut Held<Self, $form>, y: &Held<Self, $form>) {
            <Self as Law<$form>>::add(m, x, y);
        }

        fn negated_batch(m: $form, x: &Held<Self, $form>) -> Part<Self, $form> {
            Self::negated(m, x)
        }

        fn endomorphism_batch(m: $form, x: &mut Held<Self, $form>) {
            Self::endomorphism(m, x);
        }

        fn import(&self, _: $form) -> Held<Self, $form> {
            self.0
        }

        fn export(_: $form, held: &Held<Self, $form>) -> Self {
            Self(*held)
        }
    };
}
use one_lane;
