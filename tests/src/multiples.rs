//! Multiples, subgroup tests and cofactor clearing against arkworks' and blst's.

#![cfg(any(feature = "bls12-377", feature = "bls12-381", feature = "bn254"))]

use ark_ec::pairing::Pairing;
use ark_ec::short_weierstrass::{Affine as ArkAffine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{Field, PrimeField};
use curvegen_runtime::internal::{self, Curve};
use curvegen_runtime::laws::on_every_backend;
use curvegen_runtime::{Affine, Engine, FixedBase, Gt, Projective};

use crate::Text;
use crate::arkworks::text;

/// Zero, one, and then elements that look random.
fn samples<F: Field>(count: u64) -> impl Iterator<Item = F> {
    let dense = F::from_base_prime_field_elems((2..2 + F::extension_degree()).map(Into::into)).unwrap();
    (0..count).map(move |i| F::from(i) * dense.pow([i.saturating_sub(1) * 0x1234_5677]))
}

fn ours<G: Curve<Base: Text>>(point: impl AffineRepr) -> Projective<G> {
    let finite = |(x, y)| Affine::from_coordinates_unchecked(G::Base::read(&text(x)), G::Base::read(&text(y)));
    point.xy().map_or(Affine::identity(), finite).into()
}

fn assert_same_multiples<G: Curve<Base: Text, Scalar: Text>, C: SWCurveConfig>() {
    let scalars: Vec<C::ScalarField> = samples(12).collect();
    for (&a, &b) in scalars.iter().zip(scalars.iter().rev()) {
        let [p, q] = [b, a + b].map(|s| (C::GENERATOR * s).into_affine());
        let [multiple, sum] = [p * a, p * a + q * b].map(|x| ours::<G>(x.into_affine()));
        let ([p, q], [a, b]) = ([p, q].map(ours::<G>), [a, b].map(|s| G::Scalar::read(&text(s))));
        on_every_backend(&mut |_| {
            assert_eq!([p * a, p.mul_vartime(&a), p.to_affine().mul_vartime(&a)], [multiple; 3]);
            assert_eq!(FixedBase::new(p).mul(&a), multiple);
            assert_eq!(Projective::sum_of_multiples(&p, &a, &q, &b), sum);
            assert_eq!(Projective::sum_of_multiples_vartime(&p, &a, &q, &b), sum);
        });
    }
}

fn assert_same_clearing<G: Curve<Base: Text>, C: SWCurveConfig>(reference: impl Fn(ArkAffine<C>) -> ArkAffine<C>) {
    for point in samples(24).filter_map(|x| ArkAffine::<C>::get_point_from_x_unchecked(x, false)) {
        let is_member = point.mul_bigint(C::ScalarField::MODULUS).into_affine().is_zero();
        let (expected, point) = (ours::<G>(reference(point)), ours::<G>(point));
        on_every_backend(&mut |_| {
            assert_eq!((point.clear_cofactor(), point.is_torsion_free().into()), (expected, is_member));
        });
    }
}

fn assert_same_groups<E, Theirs, C1: SWCurveConfig, C2: SWCurveConfig>(
    _: Engine<E>,
    clear_g1: impl Fn(ArkAffine<C1>) -> ArkAffine<C1>,
    clear_g2: impl Fn(ArkAffine<C2>) -> ArkAffine<C2>,
) where
    E: internal::Pairing<Prime: Text, G2: Curve<Base: Text>, Scalar: Text>,
    Theirs: Pairing<G1Affine = ArkAffine<C1>, G2Affine = ArkAffine<C2>>,
{
    assert_same_multiples::<E::G1, C1>();
    assert_same_multiples::<E::G2, C2>();
    assert_same_clearing::<E::G1, C1>(clear_g1);
    assert_same_clearing::<E::G2, C2>(clear_g2);

    let base = Theirs::pairing(C1::GENERATOR, C2::GENERATOR);
    for s in samples::<Theirs::ScalarField>(8) {
        let ([x, power], s) = ([base, base * s].map(|x| Gt::<E>::read(&text(x.0))), E::Scalar::read(&text(s)));
        on_every_backend(&mut |_| assert_eq!([x * s, x.mul_vartime(&s), FixedBase::new(x).mul(&s)], [power; 3]));
    }
}

/// The clearing that multiplies the subgroup by `factor`: it is a multiple of the plain one.
#[cfg(any(feature = "bls12-377", feature = "bn254"))]
fn acting_as<C: SWCurveConfig>(factor: C::ScalarField) -> impl Fn(ArkAffine<C>) -> ArkAffine<C> {
    move |point| (point.mul_by_cofactor() * (C::COFACTOR_INV * factor)).into_affine()
}

#[cfg(feature = "bls12-377")]
#[test]
fn bls12_377() {
    // Here the endomorphism of G2 acts as z.
    let z = ark_bls12_377::Fr::from(0x8508_c000_0000_0001u64);
    let one = ark_bls12_377::Fr::ONE;
    let g2 = z * z - z - one + (z - one) * z + z * z + z * z;
    let engine = curvegen_curves::bls12_377::Engine::default();
    assert_same_groups::<_, ark_bls12_377::Bls12_377, _, _>(engine, acting_as(one - z), acting_as(g2));
}

#[cfg(feature = "bls12-381")]
#[test]
fn bls12_381() {
    let engine = curvegen_curves::bls12_381::Engine::default();
    assert_same_groups::<_, ark_bls12_381::Bls12_381, _, _>(engine, |p| p.clear_cofactor(), |q| q.clear_cofactor());
}

#[cfg(feature = "bn254")]
#[test]
fn bn254() {
    let [z, three, six] = [0x44e9_92b4_4a69_09f1u64, 3, 6].map(ark_bn254::Fr::from);
    let p = six * z * z;
    let g2 = z + three * z * p + z * p * p + p * p * p;
    assert_same_groups::<_, ark_bn254::Bn254, _, _>(curvegen_curves::bn254::Engine::default(), |p| p, acting_as(g2));
}

#[cfg(feature = "bls12-381")]
#[test]
fn multiples_are_those_of_blst() {
    use curvegen_curves::bls12_381::*;

    for s in samples::<ark_bls12_381::Fr>(40).skip(1).map(|s| Fr::read(&text(s))) {
        let bytes = s.to_be_bytes();
        let in_g1 = blst::min_pk::SecretKey::from_bytes(&bytes).unwrap().sk_to_pk().compress();
        let in_g2 = blst::min_sig::SecretKey::from_bytes(&bytes).unwrap().sk_to_pk().compress();
        on_every_backend(&mut |_| {
            assert_eq!((G1Affine::generator() * s).to_affine().to_compressed(), in_g1);
            assert_eq!((G2Affine::generator() * s).to_affine().to_compressed(), in_g2);
        });
    }
}
