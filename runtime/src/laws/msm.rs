//! Multi-scalar multiplication against sums of known multiples of the generator.

use alloc::vec;
use alloc::vec::Vec;

use super::harness::{self, Seeded, edges, modulus, on_every_backend, scalar};
use crate::point::{Affine, Curve, Projective};

/// Points with their logarithms.
type Known<G> = (Affine<G>, <G as crate::point::GroupParams>::Scalar);

fn assert_msm<G: Curve>(terms: impl Iterator<Item = (Known<G>, G::Scalar)>) {
    let ((points, logarithms), scalars): ((Vec<_>, Vec<_>), Vec<_>) = terms.unzip();
    let total: G::Scalar = logarithms.iter().zip(&scalars).map(|(logarithm, s)| *logarithm * *s).sum();
    let expected = Projective::<G>::generator() * total;
    assert_eq!(Projective::msm_vartime(&points, &scalars), Ok(expected), "{} points", points.len());
}

/// Small sizes, edge scalars, the identity, and crowds of equal and opposite points.
pub fn msm<G: Curve>(_: Affine<G>) {
    let rng = &mut Seeded(4);
    let step = harness::random::<G::Scalar>(rng);
    let (first, stride) = ((Projective::<G>::generator(), G::Scalar::from(1)), Affine::<G>::generator() * step);
    let (projective, logarithms): (Vec<_>, Vec<_>) =
        core::iter::successors(Some(first), |last| Some((last.0 + stride, last.1 + step))).take(200).unzip();
    let mut affine = vec![Affine::identity(); projective.len()];
    Projective::batch_normalize(&projective, &mut affine);
    let known: Vec<Known<G>> = affine.into_iter().zip(logarithms).collect();
    let scalars: Vec<_> = known.iter().map(|_| harness::random::<G::Scalar>(rng)).collect();
    let random = |count: usize| known.iter().copied().zip(scalars.iter().copied()).take(count);

    (0..=40).chain([63, 64, 200]).for_each(|count| assert_msm(random(count)));
    let (p, opposite, identity) = (known[1], (-known[1].0, -known[1].1), (Affine::identity(), G::Scalar::default()));
    let edges: Vec<G::Scalar> = edges(&modulus::<G::Scalar>()).iter().map(scalar).collect();
    on_every_backend(&mut |_| {
        assert_msm(random(9).chain([(identity, step), (p, scalars[1]), (opposite, scalars[1])]));
        assert_msm(known.iter().copied().zip(edges.iter().copied()));
        assert_msm([(identity, step); 9].into_iter());
        let small = G::Scalar::from(5);
        assert_msm([(p, small)].into_iter().cycle().take(2000));
        assert_msm([(p, small), (opposite, small)].into_iter().cycle().take(2001));
        assert_msm(known.iter().map(|&point| (point, small)).cycle().take(1700));
    });

    let mismatch = Projective::msm_vartime(&[p.0; 2], &[step]).unwrap_err();
    assert_eq!((mismatch.points, mismatch.scalars), (2, 1));
}
