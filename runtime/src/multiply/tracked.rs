//! Sums that never compute with the identity.
//!
//! Its coordinates are mostly zeros, and a processor can multiply zeros a little faster than other numbers. So some other
//! value stands in for it, and a bit beside that value records that it is to be ignored.

use super::law::{Carrier, Held, Law};
use crate::internal::{Array, Element, Entry, LaneBits, replace_lanes};

/// A base in the form `M`, or a stand-in if it is the identity.
#[inline(never)]
pub(super) fn import<T: Law<M>, M: Carrier>(m: M, base: &T) -> Held<T, M> {
    base.without_zeros(M::WIDTH > 1).import(m)
}

/// `x = x + y` in each lane, where either may stand in for the identity. `add` is the group's law.
#[inline(always)]
pub(super) fn add<E: Element, A: Array<E>, H: Entry<A>>(
    m: impl Carrier,
    (x, x_is_identity): (&mut H, &mut LaneBits),
    (y, y_is_identity): (&H, LaneBits),
    add: impl FnOnce(&mut H, &H),
) {
    let before = *x;
    add(x, y);
    // The sum of two stand-ins is the next one.
    replace_lanes(m.vectors(), x, [(&before, y_is_identity & !*x_is_identity), (y, *x_is_identity & !y_is_identity)]);
    *x_is_identity = *x_is_identity & y_is_identity;
}
