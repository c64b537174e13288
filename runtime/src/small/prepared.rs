//! Prepared arguments of the η_T pairing, and batches.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use subtle::Choice;

use super::engine::images;
use super::params::{FieldParams, Finite, PairingParams};
use super::{Affine, Engine, Gt, MillerLoopResult};
use crate::arch::polynomials::Kernels;
use crate::parallel::map_reduce;

/// A point with the roots of its coordinates, for many pairings: a module's `G1Prepared` and `G2Prepared`.
pub struct Prepared<E: PairingParams> {
    roots: Vec<Finite<E>>,
    is_identity: Choice,
}

impl<E: PairingParams> Prepared<E> {
    /// The pairing of this point with another.
    pub fn pairing(&self, other: &Affine<E>) -> Gt<E> {
        self.miller_loop(other).final_exponentiation()
    }

    fn miller_loop(&self, other: &Affine<E>) -> MillerLoopResult<E> {
        let f = Engine::from_start(Kernels::default(), self.roots.iter().copied(), other);
        f.unless(self.is_identity | other.is_identity())
    }
}

impl<E: PairingParams> From<&Affine<E>> for Prepared<E> {
    fn from(point: &Affine<E>) -> Self {
        let k = Kernels::default();
        // A list that grew would leave copies of a secret point behind.
        let mut roots = Vec::with_capacity(Engine::<E>::LINES);
        roots.extend(images::<E>(k, Engine::moved(k, point), E::Field::root).take(Engine::<E>::LINES));
        Self { roots, is_identity: point.is_identity() }
    }
}

impl<E: PairingParams> From<Affine<E>> for Prepared<E> {
    fn from(point: Affine<E>) -> Self {
        Self::from(&point)
    }
}

impl<E: PairingParams> Clone for Prepared<E> {
    fn clone(&self) -> Self {
        Self { roots: self.roots.clone(), is_identity: self.is_identity }
    }
}

impl<E: PairingParams> fmt::Debug for Prepared<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared").finish_non_exhaustive()
    }
}

/// Wipes the roots, and leaves the identity.
#[cfg(feature = "zeroize")]
impl<E: PairingParams> zeroize::Zeroize for Prepared<E> {
    fn zeroize(&mut self) {
        crate::words::wipe(self.roots.as_flattened_mut());
        self.is_identity = Choice::from(1);
    }
}

impl<E: PairingParams> Engine<E> {
    /// The product of the Miller loops of all terms.
    pub fn multi_miller_loop(terms: &[(&Affine<E>, &Prepared<E>)]) -> MillerLoopResult<E> {
        map_reduce(terms.len(), 1, |range| terms[range].iter().map(|(p, q)| q.miller_loop(p)).sum(), |a, b| a + b)
    }

    /// The same, with the first arguments prepared.
    pub fn multi_miller_loop_g1(terms: &[(&Prepared<E>, &Affine<E>)]) -> MillerLoopResult<E> {
        Self::multi_miller_loop(&Vec::from_iter(terms.iter().map(|&(p, q)| (q, p))))
    }

    /// The pairing of each pair.
    pub fn pairing_batch(pairs: &[(Affine<E>, Affine<E>)]) -> Vec<Gt<E>> {
        let part = |range: Range<usize>| pairs[range].iter().map(|(p, q)| Self::pairing(p, q)).collect();
        map_reduce(pairs.len(), 1, part, |a: Vec<_>, b| [a, b].concat())
    }
}

impl<E: PairingParams> pairing::MultiMillerLoop for Engine<E> {
    type G2Prepared = Prepared<E>;
    type Result = MillerLoopResult<E>;

    fn multi_miller_loop(terms: &[(&Affine<E>, &Prepared<E>)]) -> MillerLoopResult<E> {
        Self::multi_miller_loop(terms)
    }
}
