//! A G2 that holds every point of the twist: exact sums and multiples, and equality up to the cofactor.

use alloc::vec::Vec;
use std::hash::{BuildHasher, RandomState};

use num_bigint::BigUint;

use super::groups::{Textbook, chord_and_tangent, points_of_the_curve, textbook, textbook_multiple};
use super::harness::{edges, integer, modulus, on_every_backend, scalar};
use crate::engine::{Engine, G1Prepared, Gt, Linked};
use crate::multiply::FixedBase;
use crate::point::{Affine, Curve, GroupParams, Projective};

fn affine<G: Curve>(point: Textbook<G::Base>) -> Affine<G> {
    point.map_or(Affine::identity(), |(x, y)| Affine::from_coordinates(x, y).expect("the group holds every point"))
}

/// Some points whose order divides the cofactor: the identity, one of a large order, and any of orders 2, 4, 8, …
fn torsion<G: Curve>(r: &BigUint, cofactor: &BigUint) -> Vec<Textbook<G::Base>> {
    let outside = points_of_the_curve::<G>().take(4).map(|point| textbook_multiple::<G>(Some(point), r));
    let outside: Vec<_> = outside.collect();
    let odd_part = cofactor >> cofactor.trailing_zeros().unwrap_or(0);
    let even = outside.iter().find_map(|&point| textbook_multiple::<G>(point, &odd_part));
    assert_eq!(even.is_some(), odd_part != *cofactor);
    let halvings = core::iter::successors(even, |&point| chord_and_tangent::<G>(Some(point), Some(point)));
    let mut points = Vec::from([None, outside[0]]);
    points.extend(halvings.map(Some).collect::<Vec<_>>().into_iter().rev().take(2));
    points
}

/// Nothing on such a group assumes the order r. Any other G2 refuses points of other orders.
pub fn whole_twist<E: Linked>(_: Engine<E>) {
    let (r, cofactor) = (&modulus::<E::Scalar>(), &integer(E::G2::COFACTOR));
    if const { !E::G2::IS_QUOTIENT } {
        let mut points = points_of_the_curve::<E::G2>().take(8);
        let refuses = points.any(|(x, y)| Affine::<E::G2>::from_coordinates(x, y).is_none().into());
        return assert!(refuses || cofactor.bits() == 1);
    }
    let (p, q) = (Affine::<E::G1>::generator(), Affine::<E::G2>::generator());
    let torsion = torsion::<E::G2>(r, cofactor);
    let shifted: Vec<_> = torsion.iter().map(|&point| chord_and_tangent::<E::G2>(point, textbook(q))).collect();
    let all: Vec<_> = torsion.iter().chain(&shifted).copied().collect();

    let state = RandomState::new();
    for (points, class, value) in [(&torsion, Affine::identity(), Gt::identity()), (&shifted, q, Gt::generator())] {
        for point in points.iter().map(|&point| affine::<E::G2>(point)) {
            assert!(point == class && Projective::from(point) == class.into() && point != (class + q).into());
            assert_eq!(bool::from(point.is_identity()), class != q);
            assert_eq!(state.hash_one(point), state.hash_one(class));
            assert_eq!(Affine::<E::G2>::from_compressed(&point.to_compressed()).map(|x| x.y()).unwrap(), point.y());
            on_every_backend(&mut |_| {
                assert_eq!([Engine::<E>::pairing(&p, &point), G1Prepared::<E>::from(p).pairing(&point)], [value; 2]);
            });
        }
    }

    let scalars = edges(r);
    let multiples =
        all.iter().map(|&point| Vec::from_iter(scalars.iter().map(|k| textbook_multiple::<E::G2>(point, k))));
    let multiples: Vec<_> = multiples.collect();
    let scalars: Vec<E::Scalar> = scalars.iter().map(scalar).collect();
    let exact = |point: Projective<E::G2>| textbook(point.to_affine());
    on_every_backend(&mut |_| {
        for (&point, multiples) in all.iter().zip(&multiples) {
            let base = Projective::from(affine::<E::G2>(point));
            for &other in &all {
                let (sum, other) = (chord_and_tangent::<E::G2>(point, other), affine::<E::G2>(other));
                assert_eq!([base + other, base + Projective::from(other)].map(exact), [sum; 2]);
            }
            let fixed = FixedBase::new(base);
            for (s, &multiple) in scalars.iter().zip(multiples) {
                assert_eq!([base * s, base.mul_vartime(s), fixed.mul(s)].map(exact), [multiple; 3], "times {s:?}");
            }
        }
        let terms = all.iter().flat_map(|&point| scalars.iter().map(move |&s| (affine::<E::G2>(point), s)));
        let (points, scalars): (Vec<_>, Vec<_>) = terms.unzip();
        let sum = multiples.iter().flatten().copied().reduce(chord_and_tangent::<E::G2>);
        assert_eq!(Projective::msm_vartime(&points, &scalars).ok().map(exact), sum);
    });
}
