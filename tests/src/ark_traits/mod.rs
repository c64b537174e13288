//! The types of `arkworks!`, beside arkworks' own and on curves that it does not have.

#[allow(dead_code, reason = "no curve need be enabled")]
mod laws;

use ark_serialize::CanonicalSerialize;
use curvegen_runtime::arkworks::ark_std::rand::{SeedableRng, rngs::StdRng};

fn rng() -> StdRng {
    StdRng::seed_from_u64(1)
}

fn bytes(value: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_compressed(&mut bytes).unwrap();
    bytes
}

#[cfg(feature = "bn254")]
mod bn254 {
    use ark_ec::pairing::Pairing;
    use ark_ec::{AffineRepr, CurveConfig};
    use ark_ff::{Field, UniformRand};

    use super::{bytes, rng};

    curvegen_runtime::arkworks!(pairing, curvegen_curves::bn254);

    fn values<E: Pairing>() -> Vec<u8> {
        let rng = &mut rng();
        let (p, q, f) = (E::G1Affine::rand(rng), E::G2Affine::rand(rng), E::TargetField::rand(rng));
        let points = bytes(&(p, q, -q, E::G2Affine::zero(), E::G2Affine::generator()));
        [points, bytes(&(E::pairing(p, q), f.inverse(), f.frobenius_map(5), f < -f))].concat()
    }

    #[test]
    fn values_and_bytes_are_those_of_arkworks() {
        assert_eq!(values::<Engine>(), values::<ark_bn254::Bn254>());
        assert_eq!(bytes(&G2Config::COFACTOR_INV), bytes(&ark_bn254::g2::Config::COFACTOR_INV));
    }

    #[test]
    fn elements_convert_to_those_of_arkworks_too() {
        assert_eq!(ark_bn254::Fr::from(-generated::Fr::from(5)), -ark_bn254::Fr::from(5));
        assert_eq!(generated::Fr::from(Fr::from(-5)), -generated::Fr::from(5));
        let x = generated::G2Affine::generator().x();
        assert_eq!((G2Field::from(x), x), (G2Affine::generator().0.x, G2Affine::generator().0.x.into()));
    }
}

#[cfg(feature = "pbc-d159")]
mod whole_twist {
    use ark_ec::short_weierstrass::Affine;
    use ark_ff::UniformRand;
    use curvegen_runtime::EncodingError;

    curvegen_runtime::arkworks!(pairing, curvegen_curves::pbc_d159);

    #[test]
    fn only_the_subgroup_is_arkworks_group() {
        super::laws::outsiders_are_refused::<G2Config, G2Affine>();
        let rng = &mut super::rng();
        let outsider = (0..).find_map(|_| Affine::<G2Config>::get_point_from_x_unchecked(G2Field::rand(rng), true));
        let outsider = G2Affine::from(outsider.unwrap());
        assert_eq!(generated::G2Affine::try_from(outsider), Err(EncodingError::NotInSubgroup));
        let ours = outsider.to_curvegen();
        assert_eq!(G2Affine::from(ours).try_into(), Ok(ours));
    }
}

#[cfg(feature = "general")]
mod awkward {
    use ark_ec::pairing::Pairing;
    use curvegen_runtime::arkworks::ark_groth16::r1cs_to_qap::R1CSToQAP;
    use curvegen_runtime::arkworks::ark_groth16::{Groth16, prepare_verifying_key};
    use curvegen_support::ark_circuit::Squarings;

    use super::laws::{self, round_trip};

    fn groth16<E: Pairing, R: R1CSToQAP>() {
        let (rng, circuit) = (&mut super::rng(), Squarings(2));
        let key = round_trip(&Groth16::<E>::generate_random_parameters_with_reduction(circuit, rng).unwrap());
        let proof = round_trip(&Groth16::<E, R>::create_random_proof_with_reduction(circuit, &key, rng).unwrap());
        let (prepared, input) = (round_trip(&prepare_verifying_key(&key.vk)), circuit.input::<E::ScalarField>());
        assert_eq!(
            [input, -input].map(|x| Groth16::<E>::verify_proof(&prepared, &proof, &[x]).unwrap()),
            [true, false]
        );
    }

    macro_rules! pairings {
        ($($module:ident $($groth16:ident)?,)*) => {$(
            mod $module {
                use ark_ec::pairing::Pairing;

                use super::laws;

                curvegen_runtime::arkworks!(pairing, crate::curves::$module::curve);

                #[test]
                fn fields_groups_and_pairing() {
                    laws::prime_field::<Fq>();
                    laws::field::<TargetField>();
                    laws::group::<G2Projective>();
                    laws::outsiders_are_refused::<G2Config, G2Affine>();
                    laws::pairing::<Engine>();
                    let e = Engine::pairing(G1Affine::from(generated::G1Affine::generator()), G2Prepared::default());
                    assert_eq!(e.0.to_string(), generated::Gt::generator().to_string());
                }

                $(
                    #[test]
                    fn $groth16() {
                        super::$groth16::<Engine, Reduction>();
                    }
                )?
            }
        )*};
    }

    pairings! {
        cube_root_map,
        degree_1,
        degree_5,
        degree_8 groth16,
        full_word groth16,
    }

    mod edwards {
        use ark_ec::AffineRepr;
        use ark_ec::twisted_edwards::{MontCurveConfig, TECurveConfig};
        use ark_ff::{AdditiveGroup, Field};
        use ark_serialize::CanonicalDeserialize;
        use curvegen_runtime::EncodingError;

        curvegen_runtime::arkworks!(edwards, crate::curves::edwards_incomplete::curve);

        #[test]
        fn group_and_montgomery_form() {
            super::laws::group::<Projective>();
            let g = Affine::from(generated::Affine::generator());
            let (u, a, b) = ((Fq::ONE + g.y) / (Fq::ONE - g.y), <Config as MontCurveConfig>::COEFF_A, Config::COEFF_B);
            assert_eq!(b * (u / g.x).square(), ((u + a) * u + Fq::ONE) * u);
            assert_eq!(g, Config::GENERATOR);
        }

        #[test]
        fn outsiders_are_refused() {
            let outsider = Affine::from(Affine::generator() + Affine::new_unchecked(Fq::ZERO, -Fq::ONE));
            assert!(Affine::deserialize_compressed(&super::super::bytes(&outsider)[..]).is_err());
            assert_eq!(generated::Affine::try_from(outsider), Err(EncodingError::NotInSubgroup));
            assert_eq!(outsider.clear_cofactor(), Affine::generator().mul_by_cofactor());
            assert_eq!(outsider.mul_bigint([3]), outsider + outsider + outsider);
        }
    }

    mod plain {
        use super::laws;

        curvegen_runtime::arkworks!(plain, crate::curves::plain_cofactor::curve);

        #[test]
        fn fields_and_group() {
            laws::prime_field::<Fq>();
            laws::prime_field::<Fr>();
            laws::group::<Projective>();
            laws::outsiders_are_refused::<Config, Affine>();
        }
    }
}
