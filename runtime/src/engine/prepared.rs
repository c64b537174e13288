//! Arguments whose lines are worked out once.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use subtle::Choice;

use super::miller::{self, Term, Walk};
use super::{Argument, Engine, Gt, Line, Linked, LoopRoutines, MillerLoopResult, PAIRS_FOR_A_THREAD, PairingParams};
use crate::field::{FieldForm, with_form};
use crate::form::Stored;
use crate::parallel::map_reduce;
use crate::point::Affine;

/// A point with the lines of its Miller loop, which makes each pairing with it cheaper.
///
/// An ate pairing has its lines in G2, and the Tate pairing in G1. A point of the other group is only kept.
pub struct Prepared<G: Argument> {
    point: Affine<G>,
    lines: Option<Stored>,
}

/// A prepared first argument.
pub type G1Prepared<E> = Prepared<<E as PairingParams>::G1>;
/// A prepared second argument.
pub type G2Prepared<E> = Prepared<<E as PairingParams>::G2>;

type Prime<G> = <<G as Argument>::Pairing as PairingParams>::Prime;

impl<G: Argument> Prepared<G> {
    /// The pairing of this point and one of the other group.
    pub fn pairing(&self, other: &Affine<G::Other>) -> Gt<G::Pairing> {
        if self.lines.is_none() {
            let (p, q) = G::ordered(&self.point, other);
            return Engine::pairing(p, q);
        }
        with_form!(Prime<G>, |m| Gt::from_miller_loop(m, &mut miller::prepared(m, self.term(other))))
    }

    /// Whether the point is the identity.
    pub fn is_identity(&self) -> Choice {
        self.point.is_identity()
    }

    /// Lines of another form are left out, and the loop then works them out again.
    fn term<'a, M: FieldForm>(&'a self, other: &'a Affine<G::Other>) -> Term<'a, G::Pairing, M> {
        let lines =
            self.lines.as_ref().and_then(Stored::get::<M::Element, Line<G::Pairing, M>, [Line<G::Pairing, M>; 1]>);
        let (p, q) = G::ordered(&self.point, other);
        Term { points: G::Pairing::roles(p, q), lines: lines.map(<[_]>::as_flattened) }
    }

    /// The product of the loops of `count` terms.
    fn product<'a>(
        count: usize,
        term: impl Fn(usize) -> (&'a Self, &'a Affine<G::Other>) + Sync,
    ) -> MillerLoopResult<G::Pairing> {
        let part = |range: Range<usize>| {
            with_form!(Prime<G>, |m| {
                let terms = &mut range.clone().map(&term).map(|(prepared, other)| prepared.term(other));
                MillerLoopResult(miller::product(m, terms))
            })
        };
        map_reduce(count, PAIRS_FOR_A_THREAD, part, |a, b| a + b)
    }
}

fn lines<E: LoopRoutines<M>, M: FieldForm<Field = E::Prime>>(m: M, q: &Affine<E::Moving>) -> Stored {
    let mut walk = Walk::<E, M>::new(m, &miller::import_moving::<E, M>(m, q));
    let lines = miller::steps::<E>().iter().map(|&step| [walk.complete_line(m, step)]);
    Stored::new::<M::Element, Line<E, M>, _>(Vec::from_iter(lines))
}

impl<G: Argument> From<&Affine<G>> for Prepared<G> {
    fn from(point: &Affine<G>) -> Self {
        let lines = G::moving(point).map(|q| with_form!(Prime<G>, |m| lines::<G::Pairing, _>(m, q)));
        Self { point: *point, lines }
    }
}

impl<G: Argument> From<Affine<G>> for Prepared<G> {
    fn from(point: Affine<G>) -> Self {
        Self::from(&point)
    }
}

impl<G: Argument> Clone for Prepared<G> {
    fn clone(&self) -> Self {
        Self { point: self.point, lines: self.lines.clone() }
    }
}

impl<G: Argument> fmt::Debug for Prepared<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Prepared").field(&self.point).finish()
    }
}

impl<E: Linked> Engine<E> {
    /// The product of the pairs' Miller loops, which one final exponentiation makes that of their pairings.
    pub fn multi_miller_loop(terms: &[(&Affine<E::G1>, &G2Prepared<E>)]) -> MillerLoopResult<E> {
        Prepared::product(terms.len(), |i| (terms[i].1, terms[i].0))
    }

    /// As [`Self::multi_miller_loop`], with the first arguments prepared.
    pub fn multi_miller_loop_g1(terms: &[(&G1Prepared<E>, &Affine<E::G2>)]) -> MillerLoopResult<E> {
        Prepared::product(terms.len(), |i| terms[i])
    }
}

impl<E: Linked<Scalar: ff::PrimeField>> pairing::MultiMillerLoop for Engine<E> {
    type G2Prepared = G2Prepared<E>;
    type Result = MillerLoopResult<E>;

    fn multi_miller_loop(terms: &[(&Affine<E::G1>, &G2Prepared<E>)]) -> MillerLoopResult<E> {
        Self::multi_miller_loop(terms)
    }
}

/// Wipes the point and its lines, and leaves the identity.
#[cfg(feature = "zeroize")]
impl<G: Argument> zeroize::Zeroize for Prepared<G> {
    fn zeroize(&mut self) {
        self.lines.iter_mut().for_each(Stored::wipe);
        self.point.zeroize();
        *self = Self::from(self.point);
    }
}
