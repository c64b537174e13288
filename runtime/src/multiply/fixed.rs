//! Multiples and powers of a base that is known beforehand.

use alloc::vec;
use alloc::vec::Vec;
use core::any::Any;
use core::{array, fmt};

use super::digits::Digit;
use super::law::{Batch, Held, Law, Laws, blank};
use super::split::Parts;
use super::windows;
use crate::Fp;
use crate::internal::{
    BaseField, Form, MOST_LANES, PrimeParams, Raw, TowerField, assign_lanes, select, select_lanes, with_form,
    with_integer_form,
};

/// An element with a table on the heap, which makes each of its multiples about three times as fast.
///
/// The element is a `G1Projective`, a `G2Projective` or a `Gt`; or one of a prime field, for its powers.
/// Building the table and using it both take constant time.
#[derive(Clone)]
pub struct FixedBase<T: Tabulate> {
    base: T,
    table: T::Table,
}

/// What can be the base of a [`FixedBase`].
pub trait Tabulate: Copy {
    /// Its precomputed multiples.
    type Table: Clone + Send + Sync;
    /// Computes them.
    fn tabulate(&self) -> Self::Table;
}

impl<T: Tabulate> FixedBase<T> {
    /// Builds the table.
    pub fn new(base: T) -> Self {
        Self { base, table: base.tabulate() }
    }

    /// The element that the table was built from.
    pub fn base(&self) -> T {
        self.base
    }
}

impl<T: Tabulate + fmt::Debug> fmt::Debug for FixedBase<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FixedBase").field(&self.base).finish()
    }
}

/// Multiples in the form of the back end that made them. The integer back ends share theirs.
#[derive(Clone)]
pub enum Multiples<T: Laws> {
    Integer(Vec<Batch<T, <T::Prime as BaseField>::Portable>>),
    Vector(Vec<Batch<T, <T::Prime as BaseField>::Avx2>>),
}

impl<T: Laws> Tabulate for T {
    type Table = Multiples<T>;

    fn tabulate(&self) -> Multiples<T> {
        match <T::Prime as BaseField>::Avx2::detect() {
            Some(m) => Multiples::Vector(multiples(m, self)),
            None => Multiples::Integer(with_integer_form!(T::Prime, |m| multiples(m, self))),
        }
    }
}

impl<T: Laws> FixedBase<T> {
    /// The base times a scalar.
    #[must_use]
    pub fn mul(&self, scalar: &T::Scalar) -> T {
        let table: &dyn Any = match &self.table {
            Multiples::Integer(table) => table,
            Multiples::Vector(table) => table,
        };
        // A thread that has changed its rounding mode may not run the back end that made the table.
        with_form!(T::Prime, |m| multiple(m, table, scalar))
            .or_else(|| with_integer_form!(T::Prime, |m| multiple(m, table, scalar)))
            .unwrap_or_else(|| super::sum([(&self.base, scalar)]))
    }
}

/// Each window has its own multiples, so nothing is doubled. The parts of a scalar share them, each in a lane of
/// its own; if there are fewer parts than lanes, a step takes several windows.
struct Layout {
    width: usize,
    /// Of one window, from 0 to `2^(width - 1)`.
    entries: usize,
    windows_in_step: usize,
    batches_in_step: usize,
    steps: usize,
}

impl Layout {
    fn of<T: Law<M>, M: Form<Field = T::Prime>>() -> Self {
        let windows_in_step = (M::LANES / T::LATTICE.dimension()).max(1);
        // Lanes that share a window also share the reading of its entries, and can afford more of them.
        let width = if M::LANES > windows_in_step { 7 } else { 6 };
        let entries = (1 << (width - 1)) + 1;
        Self {
            width,
            entries,
            windows_in_step,
            batches_in_step: (windows_in_step * entries).div_ceil(M::LANES),
            steps: T::LATTICE.bits.div_ceil(width * windows_in_step),
        }
    }
}

fn multiples<T: Law<M>, M: Form<Field = T::Prime>>(m: M, base: &T) -> Vec<Batch<T, M>> {
    let layout = Layout::of::<T, M>();
    let mut table = vec![blank::<T, M::Batch>(); layout.steps * layout.batches_in_step];
    let mut entries = vec![T::identity(m); layout.batches_in_step * M::LANES];
    let mut unit = base.import(m);
    for step in table.chunks_mut(layout.batches_in_step) {
        for window in entries.chunks_exact_mut(layout.entries) {
            window[1] = unit;
            windows::fill::<T, M>(m, window);
            unit = window[layout.entries - 1];
            T::double(m, &mut unit);
        }
        for (batch, lanes) in step.iter_mut().zip(entries.chunks(M::LANES)) {
            for (i, coordinate) in batch.as_mut().iter_mut().enumerate() {
                m.pack(coordinate, array::from_fn(|lane| &lanes[lane % M::LANES].as_ref()[i]));
            }
        }
    }
    table
}

/// `None` if the table is in another form.
#[inline(never)]
fn multiple<T: Law<M>, M: Form<Field = T::Prime>>(m: M, table: &dyn Any, scalar: &T::Scalar) -> Option<T> {
    let table = table.downcast_ref::<Vec<Batch<T, M>>>()?;
    let (layout, parts) = (Layout::of::<T, M>(), Parts::new(T::LATTICE, scalar));
    let (share, streams) = (layout.windows_in_step, layout.windows_in_step * T::LATTICE.dimension());
    let [mut sums, mut addends] = [blank::<T, M::Batch>(); 2];
    let (mut total, mut lanes) = (None::<Held<T, M>>, [blank::<T, M>(); MOST_LANES]);

    // A stream is one part's share of the windows. Horner's rule in the endomorphism joins their sums.
    for first in (0..streams).step_by(M::LANES).rev() {
        let running = first..streams.min(first + M::LANES);
        for (step, batches) in table.chunks(layout.batches_in_step).enumerate() {
            let mut digits = [Digit::default(); MOST_LANES];
            for (digit, stream) in digits.iter_mut().zip(running.clone()) {
                *digit = parts.part(stream / share).digit(step * share + stream % share, layout.width);
                digit.magnitude = digit.magnitude.wrapping_add((stream % share * layout.entries) as u64);
            }
            look_up::<T, M>(m, if step == 0 { &mut sums } else { &mut addends }, batches, digits);
            if step > 0 {
                T::add_batch(m, &mut sums, &addends);
            }
        }
        for (i, coordinate) in sums.as_ref().iter().enumerate() {
            m.unpack(coordinate, lanes.each_mut().map(|lane| &mut lane.as_mut()[i]));
        }
        for stream in running.rev() {
            match &mut total {
                None => total = Some(lanes[stream - first]),
                Some(total) => {
                    if (stream + 1) % share == 0 {
                        T::endomorphism(m, total);
                    }
                    T::add(m, total, &lanes[stream - first]);
                }
            }
        }
    }
    total.map(|total| T::export(m, &total))
}

#[inline(never)]
fn look_up<T: Law<M>, M: Form<Field = T::Prime>>(
    m: M,
    found: &mut Batch<T, M>,
    batches: &[Batch<T, M>],
    digits: [Digit; MOST_LANES],
) {
    select_lanes(m.avx2(), found, batches, digits.map(|digit| digit.magnitude));
    let coordinate = &mut found.as_mut()[T::SIGNED];
    let mut negated = *coordinate;
    T::negate_batch(m, &mut negated);
    assign_lanes(m.avx2(), coordinate, &negated, digits.map(|digit| digit.is_negative));
}

/// A product in a prime field costs so little that reading more entries would outweigh it.
const FIELD_WIDTH: usize = 4;

impl<P: PrimeParams<N>, const N: usize> Tabulate for Fp<P, N> {
    /// For each window of `N` words, the powers that its digits stand for.
    type Table = Vec<[[Raw<Self>; 1]; 1 << FIELD_WIDTH]>;

    fn tabulate(&self) -> Self::Table {
        let mut unit = *self;
        let window = |_| {
            let mut power = Self::ONE;
            let powers = array::from_fn(|_| {
                let entry = [*power.raw()];
                power *= unit;
                entry
            });
            unit = power;
            powers
        };
        (0..64 * N / FIELD_WIDTH).map(window).collect()
    }
}

impl<P: PrimeParams<N>, const N: usize> FixedBase<Fp<P, N>> {
    /// The power, for an exponent in words, lowest first. The time depends only on how many they are.
    ///
    /// The table covers as many words as the field's elements have. Longer exponents cost squarings.
    #[must_use]
    pub fn pow(&self, exponent: impl AsRef<[u64]>) -> Fp<P, N> {
        let (mut power, mut factor) = (Fp::ONE, [*self.base.raw()]);
        for (i, words) in exponent.as_ref().chunks(N).rev().enumerate() {
            if i > 0 {
                (0..64 * N).for_each(|_| power = power.square());
            }
            let digits = words.iter().flat_map(|word| (0..64).step_by(FIELD_WIDTH).map(move |start| word >> start));
            for (powers, digit) in self.table.iter().zip(digits) {
                select(None, &mut factor, powers, digit % (1 << FIELD_WIDTH));
                power *= Fp::from_raw(factor[0]);
            }
        }
        power
    }
}
