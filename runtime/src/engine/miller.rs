//! The loops that walk `MILLER_LOOP`, in one form from end to end.

use crate::Affine;
use crate::field::{negate_in, one_in};
use crate::internal::{
    Arithmetic, Array, First, Form, Line, LoopRoutines, MOST_LANES, PairingRoutines, Second, Step, Target, TwistPoint,
    assign_lanes,
};
use crate::mask::Mask;

/// How many pairs of a product share their squarings. It bounds the stack.
pub(crate) const CHUNK: usize = 32;

/// The value of the loop for one pair, by the routines that fuse each step with its product.
#[inline(never)]
pub(super) fn single<E, M>(m: M, p: &Affine<E::G1>, q: &Affine<E::G2>) -> Target<E, M>
where
    E: PairingRoutines<M>,
    M: Form<Field = E::Prime>,
{
    let is_trivial = Mask::from(p.is_identity() | q.is_identity());
    let mut f = fused::<E, M>(m, &p.import(m), &q.import(m));
    is_trivial.assign(&mut f, &one_in::<E::Target, M>(m));
    f
}

/// As [`single`], in each lane. The identity gives a value that means nothing.
#[inline(always)]
pub(super) fn fused<E: LoopRoutines<M>, M: Arithmetic>(m: M, p: &First<E, M>, q: &Second<E, M>) -> Target<E, M> {
    let (mut f, mut t) = (Array::ZERO, [Array::ZERO; 3]);
    E::miller_start(m, &mut f, &mut t, q, p);
    for &step in &E::MILLER_LOOP[1..] {
        match step {
            Step::Double => E::miller_double(m, &mut f, &mut t, p),
            Step::Add(_) | Step::Sub(_) => E::miller_add(m, &mut f, &mut t, &addend::<E, M>(m, q, step), p),
            Step::Negate => {
                E::conjugate(m, &mut f);
                negate_in(m, &mut t[1]);
            }
        }
    }
    f
}

/// The point that an adding or subtracting step adds.
#[inline]
fn addend<E: LoopRoutines<M>, M: Arithmetic>(m: M, q: &Second<E, M>, step: Step) -> Second<E, M> {
    let mut q = *q;
    if let Step::Add(power) | Step::Sub(power) = step {
        (0..power).for_each(|_| E::twist_frobenius(m, &mut q));
    }
    if let Step::Sub(_) = step {
        negate_in(m, &mut q[1]);
    }
    q
}

/// The running point of a loop, which gives the lines of one `Q`.
pub(super) struct Walk<E: PairingRoutines<M>, M: Form> {
    q: Second<E, M>,
    t: TwistPoint<E, M>,
}

impl<E: PairingRoutines<M>, M: Form<Field = E::Prime>> Walk<E, M> {
    pub(super) fn new(m: M, q: &Affine<E::G2>) -> Self {
        let q = q.import(m);
        Self { q, t: [q[0], q[1], one_in::<E::Twist, M>(m)] }
    }

    /// Takes a step, and sets `line` if the step has one.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(super) fn advance(&mut self, m: M, step: Step, line: &mut Line<E, M>) {
        match step {
            Step::Double => E::line_double(m, line, &mut self.t),
            Step::Add(_) | Step::Sub(_) => E::line_add(m, line, &mut self.t, &addend::<E, M>(m, &self.q, step)),
            Step::Negate => negate_in(m, &mut self.t[1]),
        }
    }
}

/// One pair of a product, with the lines of `q` if they are at hand in this form.
pub(super) struct Term<'a, E: PairingRoutines<M>, M: Form> {
    pub(super) p: &'a Affine<E::G1>,
    pub(super) q: &'a Affine<E::G2>,
    pub(super) lines: Option<&'a [Line<E, M>]>,
}

/// A trait object, so that every kind of product shares one copy of the loop.
type Terms<'a, E, M> = dyn ExactSizeIterator<Item = Term<'a, E, M>> + 'a;

enum Lines<'a, E: PairingRoutines<M>, M: Form> {
    Stored(&'a [Line<E, M>]),
    Computed(Walk<E, M>),
}

/// A term whose loop is under way.
struct Running<'a, E: PairingRoutines<M>, M: Form> {
    p: First<E, M>,
    lines: Lines<'a, E, M>,
    /// 1 if either point is the identity, and otherwise 0.
    is_trivial: u64,
}

/// The product of the loops of any number of pairs.
#[inline(never)]
pub(super) fn product<'a, E, M>(m: M, terms: &mut Terms<'a, E, M>) -> Target<E, M>
where
    E: PairingRoutines<M>,
    M: Form<Field = E::Prime>,
{
    let mut f = shared_loop(m, terms);
    while terms.len() > 0 {
        E::mul(m, &mut f, &shared_loop(m, terms));
    }
    f
}

/// The product over the next [`CHUNK`] terms, with one accumulator.
#[inline(never)]
fn shared_loop<'a, E, M>(m: M, terms: &mut Terms<'a, E, M>) -> Target<E, M>
where
    E: PairingRoutines<M>,
    M: Form<Field = E::Prime>,
{
    let (mut slots, mut count) = ([const { None }; CHUNK], 0);
    for (slot, Term { p, q, lines }) in slots.iter_mut().zip(terms) {
        let lines = lines.map_or_else(|| Lines::Computed(Walk::<E, M>::new(m, q)), Lines::Stored);
        *slot =
            Some(Running { p: p.import(m), lines, is_trivial: (p.is_identity() | q.is_identity()).unwrap_u8().into() });
        count += 1;
    }

    // A trivial term does all its work like any other, and the accumulator then returns to what it was.
    let (mut f, mut next_line) = (one_in::<E::Target, M>(m), 0);
    for &step in E::MILLER_LOOP {
        match step {
            Step::Double if next_line > 0 => E::square(m, &mut f),
            Step::Negate => E::conjugate(m, &mut f),
            _ => {}
        }
        for Running { p, lines, is_trivial } in slots[..count].iter_mut().flatten() {
            let before = f;
            match (lines, step) {
                (Lines::Stored(_), Step::Negate) => {}
                (Lines::Stored(lines), _) => E::mul_line(m, &mut f, &lines[next_line], p),
                (Lines::Computed(Walk { t, .. }), Step::Negate) => negate_in(m, &mut t[1]),
                (Lines::Computed(Walk { t, .. }), Step::Double) => E::mul_tangent(m, &mut f, t, p),
                (Lines::Computed(Walk { t, q }), _) => E::miller_add(m, &mut f, t, &addend::<E, M>(m, q, step), p),
            }
            assign_lanes(m.avx2(), &mut f, &before, [*is_trivial; MOST_LANES]);
        }
        next_line += usize::from(step != Step::Negate);
    }
    f
}
