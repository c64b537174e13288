//! Pairings and their products.

#[cfg(feature = "alloc")]
mod batch;
#[cfg(feature = "alloc")]
mod factors;
mod format;
mod gt;
mod link;
pub(crate) mod miller;
mod params;
#[cfg(feature = "alloc")]
mod prepared;
mod shared;

use core::marker::PhantomData;
use core::ops::{MulAssign, Range};

#[cfg(feature = "alloc")]
pub use factors::{FactorError, Factors, Subgroup};
use ff::Field;
pub use format::GtFormat;
pub use gt::Gt;
pub use link::{Argument, Arguments, Linked};
use miller::Term;
pub use params::{
    Accumulator, Addend, At, Line, LoopRoutines, MovingField, Pairing, PairingParams, Roles, Running, Step, Target,
};
#[cfg(feature = "alloc")]
pub use prepared::{G1Prepared, G2Prepared, Prepared};
pub(crate) use shared::engine;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use crate::field::{FieldForm, TowerField, filler, with_form};
use crate::parallel::map_reduce;
use crate::point::{Affine, Projective};

/// With fewer, a thread's own squarings and its start cost more than it saves.
const PAIRS_FOR_A_THREAD: usize = 2;

/// A curve's pairing, for code that is generic over [`pairing::Engine`].
pub struct Engine<E>(PhantomData<fn() -> E>);

pub(crate) type Pair<E> = (Affine<<E as PairingParams>::G1>, Affine<<E as PairingParams>::G2>);

impl<E: Pairing> Engine<E> {
    /// The pairing, which is the identity if either point is. It allocates nothing.
    pub fn pairing(p: &Affine<E::G1>, q: &Affine<E::G2>) -> Gt<E> {
        with_form!(E::Prime, |m| Gt::from_miller_loop(m, &mut miller::single::<E, _>(m, E::roles(p, q))))
    }

    /// The sum in [`Gt`] of the pairs' pairings, for one final exponentiation. It needs no heap.
    pub fn multi_pairing(pairs: &[Pair<E>]) -> Gt<E> {
        let part = |range: Range<usize>| {
            with_form!(E::Prime, |m| {
                let terms =
                    &mut pairs[range.clone()].iter().map(|(p, q)| Term::<E, _> { points: E::roles(p, q), lines: None });
                MillerLoopResult(miller::product(m, terms))
            })
        };
        map_reduce(pairs.len(), PAIRS_FOR_A_THREAD, part, |a, b| a + b).final_exponentiation()
    }

    /// Whether the product of the pairs' pairings is 1, which [`Gt`] calls the identity.
    pub fn pairing_check(pairs: &[Pair<E>]) -> Choice {
        Self::multi_pairing(pairs).is_identity()
    }
}

engine!(Pairing);

impl<E: Linked<Scalar: ff::PrimeField>> pairing::Engine for Engine<E> {
    type Fr = E::Scalar;
    type G1 = Projective<E::G1>;
    type G1Affine = Affine<E::G1>;
    type G2 = Projective<E::G2>;
    type G2Affine = Affine<E::G2>;
    type Gt = Gt<E>;

    fn pairing(p: &Affine<E::G1>, q: &Affine<E::G2>) -> Gt<E> {
        Self::pairing(p, q)
    }
}

impl<G: Argument<Scalar: ff::PrimeField>> pairing::PairingCurveAffine for Affine<G> {
    type Pair = Affine<G::Other>;
    type PairingResult = Gt<G::Pairing>;

    fn pairing_with(&self, other: &Self::Pair) -> Self::PairingResult {
        let (p, q) = G::ordered(self, other);
        Engine::pairing(p, q)
    }
}

/// The value of some Miller loops, which means nothing until its final exponentiation.
///
/// Like [`Gt`], it is written additively.
pub struct MillerLoopResult<E: Pairing>(E::Target);

in_place!([E: Pairing] MillerLoopResult<E>, +, MillerLoopResult<E>, |a, b| a.0.mul_assign(&b.0));

impl<E: Pairing> MillerLoopResult<E> {
    /// The sum in [`Gt`] of the pairings whose loops these were.
    pub fn final_exponentiation(&self) -> Gt<E> {
        let is_trivial = self.is_plainly_trivial();
        let f = E::Target::conditional_select(&self.0, &filler(0), is_trivial);
        with_form!(E::Prime, |m| Gt::from_miller_loop(m, &mut (m.import(&f), is_trivial)))
    }

    /// Whether the final exponent's first step would give 1, and leave the others to work on zeros. For even k that
    /// step divides by the conjugate, so this covers the loops of `(P, Q)` and `(-P, Q)` too.
    fn is_plainly_trivial(&self) -> Choice {
        let f = Gt::<E>::from_field_unchecked(self.0);
        if E::Target::DEGREE.is_multiple_of(2) { f.ct_eq(&-f) & !self.0.is_zero() } else { f.is_identity() }
    }

    /// This, as an element of the field. It may differ between back ends and releases by what the final exponent removes.
    pub fn to_field(&self) -> E::Target {
        self.0
    }

    /// Any element of the field but zero.
    pub fn from_field(x: E::Target) -> CtOption<Self> {
        CtOption::new(Self(x), !x.is_zero())
    }
}

/// The value of no loops.
impl<E: Pairing> Default for MillerLoopResult<E> {
    fn default() -> Self {
        Self(E::Target::ONE)
    }
}

impl<E: Pairing> ConditionallySelectable for MillerLoopResult<E> {
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Self(E::Target::conditional_select(&a.0, &b.0, choice))
    }
}
