//! The pairing, by every way to it.

use alloc::vec::Vec;

use ff::Field;

use super::harness::{Seeded, for_all, modulus, on_every_backend, random, scalar};
use crate::engine::miller::CHUNK;
use crate::engine::{Engine, G1Prepared, G2Prepared, Gt, Linked, MillerLoopResult, Pair, Pairing};
use crate::point::Affine;

/// `(a·G1, b·G2)`.
fn pair<E: Pairing>(a: E::Scalar, b: E::Scalar) -> Pair<E> {
    ((Affine::<E::G1>::generator() * a).into(), (Affine::<E::G2>::generator() * b).into())
}

/// Bilinearity, non-degeneracy and the identity.
pub fn bilinearity<E: Linked>(_: Engine<E>) {
    let (p, q) = (Affine::generator(), Affine::generator());
    on_every_backend(&mut |_| {
        assert_eq!(Engine::<E>::pairing(&p, &q), Gt::generator());
        assert_ne!(Gt::<E>::generator().to_field(), E::Target::ONE);
        for (p, q) in [(p, Affine::identity()), (Affine::identity(), q), (Affine::identity(), Affine::identity())] {
            assert_eq!([Engine::<E>::pairing(&p, &q), G2Prepared::<E>::from(q).pairing(&p)], [Gt::identity(); 2]);
        }
    });

    let r = &modulus::<E::Scalar>();
    for_all(r, 2, 6, &|n| {
        let (p, q) = pair::<E>(scalar(&n[0]), scalar(&n[1]));
        let expected = Gt::<E>::generator().to_field().pow_vartime((&n[0] * &n[1] % r).to_u64_digits());
        assert_eq!(Engine::<E>::pairing(&p, &q).to_field(), expected);
        assert_eq!(G2Prepared::<E>::from(q).pairing(&p).to_field(), expected);
        assert_eq!(G1Prepared::<E>::from(p).pairing(&q).to_field(), expected);
    });
}

/// Checks every kind of product.
pub(super) fn assert_product<E: Linked>(pairs: &[Pair<E>], expected: Gt<E>) {
    let prepared: Vec<G2Prepared<E>> = pairs.iter().map(|(_, q)| q.into()).collect();
    let terms: Vec<_> = pairs.iter().map(|(p, _)| p).zip(&prepared).collect();
    assert_eq!(Engine::multi_miller_loop(&terms).final_exponentiation(), expected);
    let prepared: Vec<G1Prepared<E>> = pairs.iter().map(|(p, _)| p.into()).collect();
    let terms: Vec<_> = prepared.iter().zip(pairs.iter().map(|(_, q)| q)).collect();
    assert_eq!(Engine::multi_miller_loop_g1(&terms).final_exponentiation(), expected);
    assert_eq!(Engine::multi_pairing(pairs), expected);
    assert_eq!(bool::from(Engine::<E>::pairing_check(pairs)), expected == Gt::identity());
}

/// Products of pairings: empty, cancelling, with the identity anywhere, and longer than one loop takes.
pub fn products<E: Linked>(_: Engine<E>) {
    let rng = &mut Seeded(2);
    let pairs = [(); 3].map(|()| pair::<E>(random(rng), random(rng)));
    let values = pairs.map(|(p, q)| Engine::<E>::pairing(&p, &q));
    let ((p, q), total) = (pairs[0], values.iter().sum());
    on_every_backend(&mut |_| {
        assert_product::<E>(&[], Gt::identity());
        assert_product::<E>(&[(p, q), (-p, q)], Gt::identity());
        assert_product(&pairs, total);
        for i in 0..pairs.len() {
            let mut pairs = pairs;
            pairs[i] = if i % 2 == 0 { (Affine::identity(), q) } else { (p, Affine::identity()) };
            assert_product(&pairs, total - values[i]);
        }
    });

    let long: Vec<_> = pairs.into_iter().cycle().take(CHUNK + 1).collect();
    assert_product::<E>(&long, values.iter().cycle().take(long.len()).sum());
    let loops = pairs.map(|(p, q)| Engine::<E>::multi_miller_loop(&[(&p, &q.into())]));
    assert_eq!(loops.iter().sum::<MillerLoopResult<E>>().final_exponentiation(), total);
}

/// Batches of every length up to two full ones, with the identity in each lane in turn.
pub fn batches<E: Pairing>(_: Engine<E>) {
    let rng = &mut Seeded(5);
    let pairs = [(); 9].map(|()| pair::<E>(random(rng), random(rng)));
    let values = pairs.map(|(p, q)| Engine::<E>::pairing(&p, &q));
    on_every_backend(&mut |_| assert_eq!(Engine::pairing_batch(&pairs[..5]), values[..5]));
    (0..=pairs.len()).for_each(|count| assert_eq!(Engine::pairing_batch(&pairs[..count]), values[..count]));
    for lane in 0..4 {
        let (mut pairs, mut values) = (pairs, values);
        pairs[lane] = if lane % 2 == 0 { (Affine::identity(), pairs[0].1) } else { (pairs[0].0, Affine::identity()) };
        values[lane] = Gt::identity();
        assert_eq!(Engine::pairing_batch(&pairs[..4]), values[..4]);
    }
}

/// The same results on every back end, also from what another one has prepared.
pub fn agreement<E: Linked>(_: Engine<E>) {
    let (mut results, mut prepared) = (Vec::new(), Vec::new());
    on_every_backend(&mut |_| {
        let rng = &mut Seeded(3);
        let (p, q) = pair::<E>(random(rng), random(rng));
        let e = Engine::<E>::pairing(&p, &q);
        results.push((p, q, e, e * random::<E::Scalar>(rng), q.x().square().sqrt().into_option()));
        prepared.push(G2Prepared::<E>::from(q));
    });
    results.iter().for_each(|result| assert_eq!(*result, results[0]));

    let (p, _, e, ..) = results[0];
    let terms: Vec<_> = prepared.iter().map(|q| (&p, q)).collect();
    on_every_backend(&mut |_| {
        assert_eq!(Engine::multi_miller_loop(&terms).final_exponentiation(), terms.iter().map(|_| e).sum());
    });
}
