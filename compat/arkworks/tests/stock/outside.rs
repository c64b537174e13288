//! Points outside the subgroups, as unchecked bytes give them.

use std::panic::{AssertUnwindSafe, catch_unwind};

use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ec::scalar_mul::double_and_add_affine;
use ark_ec::short_weierstrass as stock;
use ark_ec::{AffineRepr, CurveConfig, CurveGroup, PrimeGroup, VariableBaseMSM};
use ark_ff::{Field, One, PrimeField, UniformRand, Zero};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Valid, Validate};
use ark_std::rand::{SeedableRng, rngs::StdRng};
use curvegen_arkworks::{Affine, Group, Projective};
use num_bigint::BigUint;

use crate::bytes;

type Stock<G> = stock::Affine<<G as Group>::Stock>;
type Scalar<G> = <<G as Group>::Stock as CurveConfig>::ScalarField;

/// Two points of the whole curve, one of the subgroup, and for each small prime of the cofactor a point of that order,
/// alone and with the generator added.
fn samples<G: Group>() -> Vec<Stock<G>> {
    let rng = &mut StdRng::seed_from_u64(2);
    let mut any =
        std::iter::repeat_with(|| Stock::<G>::get_point_from_x_unchecked(UniformRand::rand(rng), true)).flatten();
    let mut points = vec![any.next().unwrap(), any.next().unwrap(), Stock::<G>::generator()];
    let times = |point: &Stock<G>, n: &BigUint| double_and_add_affine(point, n.to_u64_digits()).into_affine();
    let cofactor = G::Stock::COFACTOR.iter().rev().fold(BigUint::ZERO, |high, &word| (high << 64) + word);
    let (count, mut rest) = (&cofactor * Scalar::<G>::MODULUS.into(), cofactor);
    for prime in 2..11_000u32 {
        let mut power = BigUint::one();
        while (&rest % prime).is_zero() {
            (rest, power) = (rest / prime, power * prime);
        }
        if !power.is_one() {
            let start = any.by_ref().map(|point| times(&point, &(&count / &power))).find(|point| !point.is_zero());
            let multiples = std::iter::successors(start, |point| Some(times(point, &prime.into())));
            let point = multiples.take_while(|point| !point.is_zero()).last().unwrap();
            points.extend([point, (point + Stock::<G>::generator()).into_affine()]);
        }
    }
    assert_eq!(points[0].check().is_ok(), G::Stock::cofactor_is_one());
    points
}

fn off_the_curve<G: Group>() -> Stock<G> {
    Stock::<G>::new_unchecked(5u8.into(), 7u8.into())
}

pub fn points_agree<G: Group>() {
    let scalar = Scalar::<G>::rand(&mut StdRng::seed_from_u64(3));
    for stock in samples::<G>() {
        let ours = Affine::<G>(stock);
        let integers = [scalar.into_bigint(), (-Scalar::<G>::ONE).into_bigint(), Scalar::<G>::MODULUS];
        for integer in integers.iter().map(AsRef::as_ref).chain([G::Stock::COFACTOR, &[2], &[]]) {
            assert_eq!(ours.mul_bigint(integer).0, stock.mul_bigint(integer));
            assert_eq!(ours.into_group().mul_bigint(integer).0, stock.mul_bigint(integer));
        }
        assert_eq!((ours * scalar).0, stock * scalar);
        assert_eq!(ours.clear_cofactor().0, stock.clear_cofactor());
        assert_eq!(ours.mul_by_cofactor().0, stock.mul_by_cofactor());
        assert_eq!(ours.mul_by_cofactor_inv().0, stock.mul_by_cofactor_inv());
        assert_eq!([ours.check().is_ok(), ours.into_group().check().is_ok()], [stock.check().is_ok(); 2]);
        for compress in [Compress::Yes, Compress::No] {
            let (mut our_bytes, mut their_bytes) = (Vec::new(), Vec::new());
            ours.serialize_with_mode(&mut our_bytes, compress).unwrap();
            stock.serialize_with_mode(&mut their_bytes, compress).unwrap();
            assert_eq!(our_bytes, their_bytes);
            for validate in [Validate::Yes, Validate::No] {
                let read = Affine::<G>::deserialize_with_mode(&their_bytes[..], compress, validate);
                let expected = Stock::<G>::deserialize_with_mode(&their_bytes[..], compress, validate);
                assert_eq!(read.ok().map(|point| point.0), expected.ok());
            }
        }
    }
    assert!(Affine::<G>(off_the_curve::<G>()).check().is_err());
}

pub fn msm_agrees<G: Group>() {
    let (rng, samples) = (&mut StdRng::seed_from_u64(4), samples::<G>());
    let ours = |points: &[Stock<G>], integers: &[_]| {
        Projective::<G>::msm_bigint(&Vec::from_iter(points.iter().copied().map(Affine)), integers).0
    };
    let assert_agrees = |points: &[Stock<G>], integers: &[_]| {
        assert_eq!(ours(points, integers), stock::Projective::msm_bigint(points, integers), "{points:?} {integers:?}");
    };
    let random: Vec<_> = (0..40).map(|_| Scalar::<G>::rand(rng).into_bigint()).collect();
    let many: Vec<_> = samples.iter().copied().cycle().take(random.len()).collect();
    [0, 1, 2, 5, 6, 40].into_iter().for_each(|count| assert_agrees(&many[..count], &random));
    for &point in &samples {
        assert_agrees(&[point; 7], &random);
        // The last sum has two operands that differ by `point`, which may have order 2.
        let twice_the_next = (point + Stock::<G>::generator() + Stock::<G>::generator()).into_affine();
        assert_agrees(&[twice_the_next, Stock::<G>::generator()], &[1u8.into(), 2u8.into()]);
        // arkworks' own MSM takes r - 1 for -1, so its single multiples are the measure here.
        for integer in [(-Scalar::<G>::ONE).into_bigint(), Scalar::<G>::MODULUS] {
            assert_eq!(ours(&[point; 2], &[integer, 1u8.into()]), point.mul_bigint(integer) + point);
        }
    }
}

pub fn pairings_agree<Ours, Theirs, G1: Group, G2: Group>()
where
    Ours: Pairing<G1Affine = Affine<G1>, G2Affine = Affine<G2>>,
    Theirs: Pairing<G1Affine = Stock<G1>, G2Affine = Stock<G2>, TargetField = Ours::TargetField>,
{
    let finish = |value: MillerLoopOutput<Ours>| Ours::final_exponentiation(value).map(|value| value.0);
    let (first, second) = (samples::<G1>(), samples::<G2>());
    let with_each_first = first.iter().flat_map(|&p| [(p, second[2]), (p, second[0])]);
    let with_each_second = second.iter().flat_map(|&q| [(first[2], q), (first[0], q)]);
    let invalid = [(off_the_curve::<G1>(), second[2]), (first[2], off_the_curve::<G2>())];
    let mut values = Vec::new();
    for (p, q) in with_each_first.chain(with_each_second).chain(invalid) {
        // arkworks panics on some points of small order.
        let Ok(expected) = catch_unwind(AssertUnwindSafe(|| Theirs::pairing(p, q).0)) else { continue };
        assert_eq!(finish(Ours::miller_loop(Affine(p), Affine(q))), Some(expected), "{p} {q}");
        values.push((Affine(p), Affine(q), expected));
        if q.is_on_curve() {
            let lines = bytes(&Theirs::G2Prepared::from(q));
            assert_eq!(bytes(&Ours::G2Prepared::from(Affine(q))), lines);
            assert_eq!(Ours::G2Prepared::deserialize_compressed(&lines[..]).is_ok(), q.check().is_ok());
            let read = Ours::G2Prepared::deserialize_compressed_unchecked(&lines[..]).unwrap();
            assert_eq!(bytes(&read), lines);
            assert_eq!(finish(Ours::miller_loop(Affine(p), read)), Some(expected));
        }
    }
    assert!(values.len() >= 2 * first.len() + 8);
    let product = Ours::multi_miller_loop(values.iter().map(|term| term.0), values.iter().map(|term| term.1));
    assert_eq!(finish(product), Some(values.iter().map(|term| term.2).product()));

    let random = Ours::TargetField::rand(&mut StdRng::seed_from_u64(5));
    for value in [random, One::one(), -Ours::TargetField::ONE, 3u8.into()] {
        assert_eq!(finish(MillerLoopOutput(value)), Theirs::final_exponentiation(MillerLoopOutput(value)).map(|e| e.0));
    }
}
