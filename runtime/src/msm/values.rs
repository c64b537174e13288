//! Field elements and points in the form `S` of the sums.

use alloc::vec::Vec;
use core::any::Any;

use crate::arch::Packing;
use crate::field::{FieldForm, Raw, SumForm, TowerField, Value};
use crate::point::{Affine, AffinePoint, Curve, GroupParams, Projective, edwards, is_edwards};
use crate::words::Array;

pub(super) type Coordinates<G, S> = AffinePoint<<G as GroupParams>::Base, S>;

#[inline]
pub(super) fn enter<F: TowerField<Prime = S::Prime>, S: SumForm>(s: S, x: &F) -> Value<F, S> {
    let mut value = <Value<F, S> as Array<_>>::ZERO;
    value.as_mut().iter_mut().zip(x.raw().as_ref()).for_each(|(to, from)| *to = s.enter(from));
    value
}

#[inline]
pub(super) fn leave<F: TowerField<Prime = S::Prime>, S: SumForm>(s: S, x: &Value<F, S>) -> F {
    let mut raw = <Raw<F> as Array<_>>::ZERO;
    raw.as_mut().iter_mut().zip(x.as_ref()).for_each(|(to, from)| *to = s.leave(from));
    F::from_raw(raw)
}

/// Affine sums are cheapest on a Weierstrass curve, so those of an Edwards curve run on that form of it.
pub(super) fn enter_points<'a, G: Curve, S: SumForm<Prime = G::Prime>>(
    s: S,
    points: impl Iterator<Item = &'a Affine<G>>,
) -> Vec<Coordinates<G, S>> {
    let mut entered = Vec::with_capacity(points.size_hint().1.unwrap_or(0));
    let (points, enter) = (points.map(|point| [point.x(), point.y()]), |[x, y]: [_; 2]| [enter(s, &x), enter(s, &y)]);
    if const { is_edwards::<G>() } {
        let mut points = Vec::from_iter(points);
        edwards::<G>().to_weierstrass_vartime(&mut points);
        entered.extend(points.into_iter().map(enter));
    } else {
        entered.extend(points.map(enter));
    }
    entered
}

pub(super) fn leave_point<G: Curve, S: SumForm<Prime = G::Prime>>(s: S, [x, y]: &Coordinates<G, S>) -> Projective<G> {
    Projective::from_weierstrass([leave(s, x), leave(s, y)])
}

/// The `y` of each point's negative.
pub(super) fn negated<G: Curve, S: SumForm>(s: S, points: &[Coordinates<G, S>]) -> Vec<Value<G::Base, S>> {
    let mut negated = Vec::from_iter(points.iter().map(|[_, y]| *y));
    negated.iter_mut().flat_map(AsMut::as_mut).for_each(|coefficient| s.negate(coefficient));
    negated
}

/// A point in the form `M`, which may be the same.
pub(super) fn convert<G, S, M>(s: S, m: M, point: &Coordinates<G, S>) -> Coordinates<G, M>
where
    G: Curve,
    S: SumForm<Prime = G::Prime>,
    M: FieldForm<Field = G::Prime>,
{
    let same = (point as &dyn Any).downcast_ref().copied();
    same.unwrap_or_else(|| point.each_ref().map(|x| m.import(&leave::<G::Base, S>(s, x))))
}

#[inline(always)]
pub(super) fn pack<'a, F: TowerField, S: SumForm>(
    s: S,
    batch: &mut Value<F, S::Sums>,
    of_lane: impl Fn(usize) -> &'a Value<F, S>,
) {
    for (i, coefficient) in batch.as_mut().iter_mut().enumerate() {
        s.proofs().1.pack(coefficient, |lane| &of_lane(lane).as_ref()[i]);
    }
}

/// The element in each lane.
pub(super) fn unpack<F: TowerField<Prime = S::Prime>, S: SumForm>(
    s: S,
    batch: &Value<F, S::Sums>,
) -> <S::Packing as Packing>::Each<F> {
    let mut lanes = S::Packing::each(|_| <Value<F, S> as Array<_>>::ZERO);
    for (i, coefficient) in batch.as_ref().iter().enumerate() {
        s.proofs().1.unpack(coefficient, lanes.as_mut(), |lane| &mut lane.as_mut()[i]);
    }
    S::Packing::each(|lane| leave(s, &lanes[lane]))
}
