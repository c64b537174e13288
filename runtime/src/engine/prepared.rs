//! Second arguments whose lines are worked out once.

use alloc::vec::Vec;
use core::any::Any;
use core::fmt;
use core::ops::Range;

use subtle::Choice;

use super::miller::{self, Term, Walk};
use super::{Engine, Gt, MillerLoopResult, PAIRS_FOR_A_THREAD};
use crate::Affine;
use crate::internal::{Array, BaseField, Form, Line, Pairing, PairingRoutines, Step, with_form, with_integer_form};
use crate::parallel::map_reduce;

/// A point of G2 with the lines of its Miller loop, which makes each pairing with it cheaper.
pub struct G2Prepared<E: Pairing> {
    point: Affine<E::G2>,
    lines: Lines<E>,
}

/// The lines, in the form of the back end that made them. The integer back ends share theirs.
enum Lines<E: Pairing> {
    Integer(Vec<Line<E, <E::Prime as BaseField>::Portable>>),
    Vector(Vec<Line<E, <E::Prime as BaseField>::Avx2>>),
}

impl<E: Pairing> G2Prepared<E> {
    /// The pairing of `p` and this point.
    pub fn pairing(&self, p: &Affine<E::G1>) -> Gt<E> {
        with_form!(E::Prime, |m| Gt::from_miller_loop(m, &mut miller::product(m, &mut [self.term(p)].into_iter())))
    }

    /// Whether the point is the identity.
    pub fn is_identity(&self) -> Choice {
        self.point.is_identity()
    }

    /// Lines of another form are left out, and the loop then works them out again.
    fn term<'a, M: Form>(&'a self, p: &'a Affine<E::G1>) -> Term<'a, E, M>
    where
        E: PairingRoutines<M>,
    {
        let lines: &dyn Any = match &self.lines {
            Lines::Integer(lines) => lines,
            Lines::Vector(lines) => lines,
        };
        Term { p, q: &self.point, lines: lines.downcast_ref::<Vec<_>>().map(Vec::as_slice) }
    }
}

fn lines<E: PairingRoutines<M>, M: Form<Field = E::Prime>>(m: M, q: &Affine<E::G2>) -> Vec<Line<E, M>> {
    let (mut walk, mut line) = (Walk::<E, M>::new(m, q), [Array::ZERO; 3]);
    let mut lines = Vec::with_capacity(E::MILLER_LOOP.len());
    for &step in E::MILLER_LOOP {
        walk.advance(m, step, &mut line);
        if step != Step::Negate {
            lines.push(line);
        }
    }
    lines
}

impl<E: Pairing> From<&Affine<E::G2>> for G2Prepared<E> {
    fn from(point: &Affine<E::G2>) -> Self {
        let lines = match <E::Prime as BaseField>::Avx2::detect() {
            Some(m) => Lines::Vector(lines::<E, _>(m, point)),
            None => Lines::Integer(with_integer_form!(E::Prime, |m| lines::<E, _>(m, point))),
        };
        Self { point: *point, lines }
    }
}

impl<E: Pairing> From<Affine<E::G2>> for G2Prepared<E> {
    fn from(point: Affine<E::G2>) -> Self {
        Self::from(&point)
    }
}

impl<E: Pairing> Clone for G2Prepared<E> {
    fn clone(&self) -> Self {
        let lines = match &self.lines {
            Lines::Integer(lines) => Lines::Integer(lines.clone()),
            Lines::Vector(lines) => Lines::Vector(lines.clone()),
        };
        Self { point: self.point, lines }
    }
}

impl<E: Pairing> fmt::Debug for G2Prepared<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("G2Prepared").field(&self.point).finish()
    }
}

impl<E: Pairing> Engine<E> {
    /// The product of the pairs' Miller loops, which one final exponentiation makes that of their pairings.
    pub fn multi_miller_loop(terms: &[(&Affine<E::G1>, &G2Prepared<E>)]) -> MillerLoopResult<E> {
        let part = |range: Range<usize>| {
            with_form!(E::Prime, |m| {
                MillerLoopResult(
                    m.export(&miller::product(m, &mut terms[range.clone()].iter().map(|(p, q)| q.term(p)))),
                )
            })
        };
        map_reduce(terms.len(), PAIRS_FOR_A_THREAD, part, |a, b| a + b)
    }
}

impl<E: crate::internal::Linked> pairing::MultiMillerLoop for Engine<E> {
    type G2Prepared = G2Prepared<E>;
    type Result = MillerLoopResult<E>;

    fn multi_miller_loop(terms: &[(&Affine<E::G1>, &G2Prepared<E>)]) -> MillerLoopResult<E> {
        Self::multi_miller_loop(terms)
    }
}

/// Wipes the point and its lines, and leaves the identity.
#[cfg(feature = "zeroize")]
impl<E: Pairing> zeroize::Zeroize for G2Prepared<E> {
    fn zeroize(&mut self) {
        match &mut self.lines {
            Lines::Integer(lines) => crate::wipe::values(lines.as_flattened_mut()),
            Lines::Vector(lines) => crate::wipe::values(lines.as_flattened_mut()),
        }
        self.point.zeroize();
        *self = Self::from(self.point);
    }
}
