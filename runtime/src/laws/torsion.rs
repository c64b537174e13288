//! The fast subgroup tests and cofactor clearing, against elements of each small order.

use alloc::vec::Vec;

use ff::Field;
use num_bigint::BigUint;

use super::groups::{Textbook, chord_and_tangent, points_of_the_curve, textbook, textbook_multiple};
use super::harness::{Seeded, element, integer, modulus, on_every_backend, values};
use crate::engine::{Gt, Pairing};
use crate::field::TowerField;
use crate::point::{Affine, Curve, Projective};

/// The primes below 2^16 that divide `n`, each with `n` cleared of it.
pub(super) fn small_factors(n: &BigUint) -> Vec<(BigUint, BigUint)> {
    let (mut factors, mut unfactored) = (Vec::new(), n.clone());
    for prime in 2u32..1 << 16 {
        let mut rest = None;
        while &unfactored % prime == BigUint::ZERO {
            unfactored /= prime;
            rest = Some(rest.unwrap_or_else(|| n.clone()) / prime);
        }
        factors.extend(rest.map(|rest| (prime.into(), rest)));
    }
    factors
}

/// From samples of a group whose order is `cofactor·r`: a sample's part outside the subgroup, and for each small
/// prime an element of that order, and of the highest power of it at hand.
fn outsiders<T: Copy + PartialEq>(
    samples: &[T],
    identity: T,
    [cofactor, r]: [&BigUint; 2],
    multiple: &dyn Fn(T, &BigUint) -> T,
) -> Vec<T> {
    let mut found = Vec::from_iter(samples.iter().map(|&sample| multiple(sample, r)).find(|&x| x != identity));
    for (prime, rest) in small_factors(cofactor) {
        let mut parts = samples.iter().map(|&sample| multiple(sample, &(&rest * r)));
        let highest = parts.find(|&part| part != identity).expect("some sample has this prime in its order");
        let multiples =
            core::iter::successors(Some(highest), |&x| Some(multiple(x, &prime)).filter(|&x| x != identity));
        found.extend([highest].into_iter().chain(multiples.skip(1).last()));
    }
    found
}

/// Points of small order, alone and added to the generator. Those of order 2 are beyond the complete formulas.
pub fn point_torsion<G: Curve>(identity: Affine<G>) {
    let (r, cofactor) = (modulus::<G::Scalar>(), integer(G::COFACTOR));
    let samples: Vec<_> = points_of_the_curve::<G>().take(8).map(Some).collect();
    let outsiders = outsiders(&samples, None, [&cofactor, &r], &textbook_multiple::<G>);
    assert_eq!(outsiders.is_empty(), G::COFACTOR == [1]);
    let projective = |p: Textbook<G::Base>| p.map_or(identity.into(), |(x, y)| Projective::from_weierstrass([x, y]));
    let generator = textbook(Affine::<G>::generator());

    on_every_backend(&mut |_| {
        let cleared = |p: Textbook<G::Base>| {
            let image = projective(p).clear_cofactor();
            assert!(bool::from(image.is_on_curve() & image.is_torsion_free()));
            textbook(image.to_affine())
        };
        let image = cleared(generator);
        assert_eq!((cleared(None), image.is_some()), (None, true));
        for &outsider in &outsiders {
            let sum = chord_and_tangent::<G>(outsider, generator);
            assert!(!bool::from(projective(outsider).is_torsion_free() | projective(sum).is_torsion_free()));
            assert_eq!([cleared(outsider), cleared(sum)], [None, image]);
        }
        assert_eq!(textbook_multiple::<G>(cleared(samples[0]), &r), None);
    });
}

/// Elements of small order inside the cyclotomic subgroup and outside it, alone and times the generator.
pub fn gt_torsion<E: Pairing>(identity: Gt<E>) {
    let (p, r) = (modulus::<E::Prime>(), modulus::<E::Scalar>());
    let power = |x: E::Target, n: &BigUint| x.pow_vartime(n.to_u64_digits());
    let cyclotomic = E::CYCLOTOMIC.iter().rfold(BigUint::ZERO, |sum, &c| match c.unsigned_abs() {
        size if c < 0 => sum * &p - size,
        size => sum * &p + size,
    });
    let easy = (p.pow(E::Target::DEGREE as u32) - 1u8) / &cyclotomic;
    let any = |seed: usize| {
        element::<E::Target>(&(0..E::Target::DEGREE).map(|i| (seed + 1 + i * i).into()).collect::<Vec<_>>())
    };
    // A prime q is missing from all with a chance of q^-count, and in a high degree only q = 2 is small.
    let count = if E::Target::DEGREE > 12 && cyclotomic.bit(0) { 4 } else { 12 };
    let samples: Vec<_> = (1..count).map(|seed| power(any(seed), &easy)).collect();
    let mut outsiders = outsiders(&samples, E::Target::ONE, [&(&cyclotomic / &r), &r], &power);
    assert!(!outsiders.is_empty());

    // The orders that divide p - 1 are those that a test may forget.
    let units: Vec<E::Prime> = (2..24).map(E::Prime::from).collect();
    let one = BigUint::from(1u8);
    let roots = self::outsiders(&units, E::Prime::ONE, [&(&p - 1u8), &one], &|x, n| x.pow_vartime(n.to_u64_digits()));
    outsiders.extend(roots.iter().map(|root| element::<E::Target>(&values(root))));
    outsiders.extend([E::Target::ZERO, any(1), power(any(1), &cyclotomic)]);
    outsiders.retain(|&x| power(x, &r) != E::Target::ONE);

    let generator = Gt::<E>::generator();
    let random = Gt::<E>::random(&mut Seeded(1));
    on_every_backend(&mut |_| {
        for member in [identity, generator, random] {
            assert_eq!(Gt::from_field(member.to_field()).into_option(), Some(member));
        }
        for x in outsiders.iter().flat_map(|&x| [x, x * generator.to_field()]) {
            assert!(bool::from(Gt::<E>::from_field(x).is_none()), "{x:?}");
        }
    });
}

/// Where G2 lies on the curve itself, G1 and its sums with G2 have order r too.
pub fn other_points_of_order_r<E: Pairing>(_: Gt<E>) {
    let (p, q) = (Affine::<E::G1>::generator(), Affine::<E::G2>::generator());
    let lifted = Affine::<E::G2>::from_coordinates_unchecked(element(&values(&p.x())), element(&values(&p.y())));
    let is_other_group = E::Target::DEGREE > 1 && lifted != q;
    if is_other_group && lifted.is_on_curve().into() {
        on_every_backend(&mut |_| {
            assert!(!bool::from(lifted.is_torsion_free() | (lifted + q).is_torsion_free()));
            assert_eq!((lifted + q).clear_cofactor(), Projective::from(q).clear_cofactor());
        });
    } else {
        assert_eq!(bool::from(Affine::<E::G2>::from_coordinates(lifted.x(), lifted.y()).is_some()), !is_other_group);
    }
}
