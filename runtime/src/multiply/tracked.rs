//! Sums that never compute with the identity.
//!
//! Its coordinates are mostly zeros, and a processor can multiply zeros a little faster than other numbers. So some other
//! value stands in for it, and a bit beside that value records that it is to be ignored.

use super::law::{Coordinates, Law};
use crate::arch::{LaneBits, Lanes};
use crate::form::Form;
use crate::words::{Array, Element, Entry};

/// A base in the form `M`, or a stand-in if it is the identity.
#[inline(never)]
pub(super) fn import<T: Law<M>, M: Form>(m: M, base: &T) -> Coordinates<T, M> {
    base.without_zeros(M::HAS_PLAIN_DIGITS).import(m)
}

/// `x = x + y` in each lane, where either may stand in for the identity. `add` is the group's law.
#[inline(always)]
pub(super) fn add<E: Element, A: Array<E>, H: Entry<A>>(
    m: impl Form,
    (x, x_is_identity): (&mut H, &mut LaneBits),
    (y, y_is_identity): (&H, LaneBits),
    add: impl FnOnce(&mut H, &H),
) {
    let before = *x;
    add(x, y);
    // The sum of two stand-ins is the next one.
    m.lanes().replace(x, [(&before, y_is_identity & !*x_is_identity), (y, *x_is_identity & !y_is_identity)]);
    *x_is_identity = *x_is_identity & y_is_identity;
}
