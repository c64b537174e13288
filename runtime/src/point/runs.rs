//! Runs of doublings, in coordinates that make each cheaper than a complete one.

use crate::words::{Element, Mask, equal};
#[cfg(feature = "alloc")]
use {
    super::params::{Point, Run},
    crate::arch::Lanes,
    crate::field::{FieldForm, TowerField, Value},
    crate::words::Array,
};

/// Below so many doublings in lanes, the way back and the search for identities cost more than a run saves.
#[cfg(feature = "alloc")]
pub(super) const SHORTEST_IN_LANES: usize = 8;

/// A point over the prime field.
type Plain<E> = [[E; 1]; 3];
type Step<M, E> = fn(M, &mut Plain<E>);

/// `PointRoutines::double_times` for an integer form, by a doubling that is cheaper but does not cover the identity.
#[inline(always)]
pub fn double_through_jacobian<M: Copy, const N: usize>(
    m: M,
    p: &mut Plain<[u64; N]>,
    times: usize,
    [complete, start, double, leave]: [Step<M, [u64; N]>; 4],
) {
    // The way back costs about as much as one doubling saves.
    if times <= 1 {
        return (0..times).for_each(|_| complete(m, p));
    }
    let (y, is_identity) = (p[1], equal(&[p[2]], &[[[0; N]]]));
    start(m, p);
    (1..times).for_each(|_| double(m, p));
    leave(m, p);
    Mask::from(is_identity).assign(&mut p[1], &y);
}

/// The same for a vector form, with a fourth coordinate: `bZ`, or `aX` on an Edwards curve.
#[inline(always)]
pub fn double_extended<M: Copy, E: Element>(
    m: M,
    p: &mut Plain<E>,
    times: usize,
    complete: Step<M, E>,
    extend: fn(M, &Plain<E>, &mut [E; 1]),
    double: fn(M, &mut Plain<E>, &mut [E; 1]),
) {
    // That coordinate costs about as much as one doubling saves.
    if times <= 1 {
        return (0..times).for_each(|_| complete(m, p));
    }
    let mut bz = [E::ZERO];
    extend(m, p, &mut bz);
    (0..times).for_each(|_| double(m, p, &mut bz));
}

/// The same in each lane of a batch.
#[cfg(feature = "alloc")]
#[inline(never)]
pub(super) fn double_lanes<F: TowerField<Prime = M::Field>, M: FieldForm>(
    m: M,
    p: &mut Point<F, M::Batch>,
    times: usize,
    [start, double, leave]: Run<F, M::Batch>,
) {
    let (y, mut z) = (p[1], m.repeat(<Value<F, M> as Array<_>>::ZERO));
    m.unpack(&p[2], z.as_mut());
    let are_identities = m.each(|lane| m.export::<F>(&z[lane]).is_zero());
    start(m.batch(), p);
    (1..times).for_each(|_| double(m.batch(), p));
    leave(m.batch(), p);
    m.lanes().assign(&mut p[1], &y, |lane| are_identities[lane].unwrap_u8().into());
}
