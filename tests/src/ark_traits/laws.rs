//! What arkworks' traits promise, whatever the curve.

use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup};
use ark_ff::{AdditiveGroup, Field, PrimeField, UniformRand, Zero};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use num_bigint::BigUint;

use super::rng;

pub fn round_trip<T: CanonicalSerialize + CanonicalDeserialize>(value: &T) -> T {
    let [short, long] = [Compress::Yes, Compress::No].map(|compress| {
        let mut bytes = Vec::new();
        value.serialize_with_mode(&mut bytes, compress).unwrap();
        assert_eq!(bytes.len(), value.serialized_size(compress));
        assert!(T::deserialize_with_mode(&bytes[..bytes.len() - 1], compress, Validate::Yes).is_err());
        T::deserialize_with_mode(&bytes[..], compress, Validate::Yes).unwrap()
    });
    assert_eq!(super::bytes(&short), super::bytes(&long));
    short
}

pub fn prime_field<F: PrimeField>() {
    field::<F>();
    let (rng, p): (_, BigUint) = (&mut rng(), F::MODULUS.into());
    let integer = |x: F| -> BigUint { x.into() };
    let samples = [F::ZERO, F::ONE, -F::ONE, F::rand(rng), F::rand(rng), F::rand(rng)];
    for (x, y) in samples.iter().flat_map(|&x| samples.map(|y| (x, y))) {
        assert_eq!(integer(x * y), integer(x) * integer(y) % &p);
        assert_eq!(integer(x + y), (integer(x) + integer(y)) % &p);
        assert_eq!(F::from(integer(x) + &p - integer(y)), x - y);
    }
    assert_eq!(F::GENERATOR.pow(F::TRACE), F::TWO_ADIC_ROOT_OF_UNITY);
    assert!(F::GENERATOR.legendre().is_qnr());
}

pub fn field<F: Field>() {
    let rng = &mut rng();
    assert_eq!((F::NEG_ONE + F::ONE, F::from(-2), F::ZERO.inverse()), (F::ZERO, -F::ONE.double(), None));
    for _ in 0..8 {
        let (x, y) = (F::rand(rng), F::rand(rng));
        assert_eq!((x + y) * (x - y), x.square() - y.square());
        assert!(y.is_zero() || x * y / y == x);
        assert_eq!(x.frobenius_map(1), x.pow(F::characteristic()));
        assert!(x.square().sqrt().is_some_and(|root| root == x || root == -x));
        assert_eq!(x.sqrt().is_none(), x.legendre().is_qnr());
        assert_eq!(round_trip(&x), x);
    }
}

/// Multiples by arkworks' own sums.
fn naive<G: CurveGroup>(point: G, integer: impl AsRef<[u64]>) -> G {
    ark_ec::scalar_mul::double_and_add(&point, integer)
}

pub fn group<G: CurveGroup>() {
    let (rng, r) = (&mut rng(), G::ScalarField::MODULUS);
    let mut points = Vec::from_iter((0..10).map(|_| G::Affine::rand(rng)));
    points.extend([G::Affine::generator(), G::Affine::zero()]);
    let scalars = Vec::from_iter(points.iter().map(|_| G::ScalarField::rand(rng)));
    let mut sum = G::ZERO;
    for (&point, scalar) in points.iter().zip(&scalars) {
        assert!(naive::<G>(point.into(), r).is_zero());
        assert_eq!(point * scalar, naive(point.into(), scalar.into_bigint()));
        assert_eq!(point.mul_by_cofactor().mul_by_cofactor_inv(), point);
        assert_eq!(round_trip(&point), point);
        sum += point * scalar;
    }
    assert!(!G::generator().is_zero());
    assert_eq!(G::msm(&points, &scalars), Ok(sum));
    assert_eq!(G::msm(&points, &scalars[1..]), Err(points.len() - 1));
}

/// `A` reads the bytes of the curve `C`, which must have points outside the subgroup.
pub fn outsiders_are_refused<C: SWCurveConfig, A: AffineRepr>() {
    let rng = &mut rng();
    let xs = [C::BaseField::ZERO].into_iter().chain((0..24).map(|_| C::BaseField::rand(rng)));
    let points = xs.filter_map(|x| Affine::<C>::get_point_from_x_unchecked(x, true));
    let outsiders = Vec::from_iter(points.filter(|&p| !naive(p.into_group(), C::ScalarField::MODULUS).is_zero()));
    assert!(!outsiders.is_empty());
    for point in outsiders {
        let bytes = super::bytes(&point);
        assert!(A::deserialize_compressed(&bytes[..]).is_err());
        let cleared = A::deserialize_compressed_unchecked(&bytes[..]).unwrap().clear_cofactor();
        assert_eq!(round_trip(&cleared), cleared);
    }
    let mut off_the_curve = Vec::new();
    Affine::<C>::new_unchecked(C::GENERATOR.x, C::GENERATOR.y.double())
        .serialize_uncompressed(&mut off_the_curve)
        .unwrap();
    assert!(A::deserialize_uncompressed(&off_the_curve[..]).is_err());
}

pub fn pairing<E: Pairing>() {
    let rng = &mut rng();
    let (p, q, s) = (E::G1::generator(), E::G2::generator(), E::ScalarField::rand(rng));
    let e = E::pairing(p, q);
    assert!(!e.is_zero());
    assert_eq!(E::pairing(p * s, round_trip(&E::G2Prepared::from(q))), round_trip(&e) * s);
    assert!(E::multi_pairing([p * s, -p, E::G1::ZERO, p], [q, q * s, q, E::G2::ZERO]).is_zero());
    assert!(E::final_exponentiation(MillerLoopOutput(E::TargetField::ZERO)).is_none());
}
