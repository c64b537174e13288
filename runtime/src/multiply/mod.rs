//! Multiples in G1, G2 and Gt, written once for all three and for every form.
//!
//! Most groups have an endomorphism that costs less than a doubling. A scalar splits into short parts, one
//! for each of its powers, and the parts share their doublings.

#[cfg(feature = "alloc")]
mod batch;
mod combination;
pub(crate) mod digits;
#[cfg(feature = "alloc")]
mod fixed;
// A small device may have no room for a table that nobody asked for.
#[cfg(all(feature = "alloc", target_pointer_width = "64", target_has_atomic = "ptr"))]
mod generator;
mod law;
#[cfg(feature = "alloc")]
mod mismatch;
mod params;
mod sliding;
pub(crate) mod split;
mod steps;
mod tables;
mod tau;
mod tracked;
mod windows;

#[cfg(feature = "alloc")]
pub(crate) use batch::{Timing, apply_to_each, multiply_each};
pub(crate) use combination::apply;
#[cfg(feature = "alloc")]
pub use fixed::FixedBase;
pub(crate) use law::{Batch, Coordinate, Coordinates, Law, Laws, Member};
#[cfg(feature = "alloc")]
pub use mismatch::LengthMismatch;
pub use params::{Combination, Lattice};
pub(crate) use split::Parts;
pub use tau::Expansion;

use crate::field::with_form;
use crate::form::Form;

const fn suits_doublings<T: Member, M: Form>() -> bool {
    !T::DOUBLES_PLAINLY || M::HAS_FAST_CHAINS
}

const fn suits_windows<T: Member, M: Form>() -> bool {
    suits_doublings::<T, M>() && !(M::IS_BULKY && T::READS_OUTWEIGH_SUMS)
}

/// The sum of `K ≥ 1` multiples.
pub(crate) fn sum<T: Laws, const K: usize>(terms: [(&T, &T::Scalar); K]) -> T {
    let parts = terms.map(|(_, scalar)| Parts::new(T::LATTICE, scalar));
    let bases = terms.map(|(x, _)| x);
    if const { T::EXPANSION.is_some() }
        && let Some(expansion) = T::EXPANSION
    {
        return tau::sum(T::WordForm::default(), expansion, bases, &parts);
    }
    with_form!(T as Member, if suits_windows, |m| windows::sum(m, bases, &parts))
}

/// A multiple of the group's generator.
pub(crate) fn of_generator<T: Laws>(generator: fn() -> T, scalar: &T::Scalar) -> T {
    #[cfg(all(feature = "alloc", target_pointer_width = "64", target_has_atomic = "ptr"))]
    if let Some(table) = generator::table(generator) {
        return table.mul(scalar);
    }
    sum([(&generator(), scalar)])
}

/// As [`sum`], in a time that depends on the scalars.
pub(crate) fn sum_vartime<T: Laws, const K: usize>(terms: [(&T, &T::Scalar); K]) -> T {
    if const { T::LATTICE.dimension() > sliding::MOST_PARTS || !T::NEGATES_CHEAPLY || T::EXPANSION.is_some() } {
        return sum(terms);
    }
    let parts = terms.map(|(_, scalar)| Parts::new(T::LATTICE, scalar));
    with_form!(T as Member, if suits_doublings, |m| sliding::sum(m, terms.map(|(x, _)| x), &parts))
}

/// The window of `group::Wnaf` that takes the fewest additions for `count` scalars, its table included.
#[cfg(feature = "alloc")]
pub(crate) fn best_wnaf_width(bits: u32, count: usize) -> usize {
    let additions = |width: usize| (count.saturating_mul(bits as usize) / (width + 1)).saturating_add(1 << (width - 1));
    (3..=16).fold(2, |best, width| if additions(width) < additions(best) { width } else { best })
}
