//! The shipped curves under other people's generic code: `group`'s tests, the earlier traits, and `groth16`.

#![allow(dead_code, unused_macros, reason = "which helpers are used depends on the enabled curves")]

use curvegen_runtime::ff::{FromUniformBytes, PrimeFieldBits};
use curvegen_runtime::pairing::MultiMillerLoop;
use group::WnafGroup;
use group_0_13::ff::{Field as _, PrimeField as _};
use group_0_13::prime::PrimeCurveAffine as _;
use group_0_13::{Curve as _, Group as _, GroupEncoding as _};
use pairing_0_23::{MillerLoopResult as _, PairingCurveAffine as _};
use rand_chacha_0_3::rand_core::SeedableRng;

fn has_what_provers_ask<E>()
where
    E: MultiMillerLoop<Fr: PrimeFieldBits + FromUniformBytes<64>, G1: WnafGroup, G2: WnafGroup>,
    E: pairing_0_23::MultiMillerLoop<Fr: group_0_13::ff::PrimeFieldBits, G1: group_0_13::WnafGroup>,
{
}

fn passes_the_tests_of_group<G: group::prime::PrimeCurve<Affine: group::UncompressedEncoding>>() {
    group::tests::curve_tests::<G>();
    group::tests::random_uncompressed_encoding_tests::<G>();
}

macro_rules! shipped {
    (@ $module:ident, $($group:ident)*; $($more:item)*) => {
        mod $module {
            #[allow(unused_imports, reason = "a plain curve has only slow tests")]
            use curvegen_curves::$module::*;

            $($more)*

            #[cfg(feature = "slow")]
            mod slow {$(
                #[test]
                #[ignore = "takes up to minutes: `cargo xtask test --slow` runs it"]
                #[allow(non_snake_case)]
                fn $group() {
                    crate::ecosystem::passes_the_tests_of_group::<super::$group>();
                }
            )*}
        }
    };
    ($module:ident, plain) => { shipped!(@ $module, Projective;); };
    ($module:ident, pairing $(, $more:item)?) => {
        shipped! {
            @ $module, G1Projective G2Projective;
            const _: () = _ = super::has_what_provers_ask::<Engine>;

            $($more)?
        }
    };
    ($module:ident, groth16) => {
        shipped! {
            $module, pairing,
            #[test]
            fn runs_groth16() {
                curvegen_support::groth::cross::<Engine, Engine>();
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/of_prime_order.rs"));

fn is_bilinear_by_the_earlier_traits<E: pairing_0_23::MultiMillerLoop>() {
    let mut rng = rand_chacha_0_3::ChaCha8Rng::seed_from_u64(1);
    let (s, p, q) = (E::Fr::random(&mut rng), E::G1::random(&mut rng).to_affine(), E::G2Affine::generator());
    assert_ne!(s, E::Fr::random(&mut rng));
    assert_eq!(E::Fr::from_repr(s.to_repr()).unwrap() * s.invert().unwrap() * E::Fr::TWO_INV.double(), E::Fr::ONE);
    assert_eq!(s.square().sqrt().unwrap().pow([2]), s.pow_vartime([2]));
    assert_eq!(E::G1Affine::from_bytes(&p.to_bytes()).unwrap(), p);

    let e = E::pairing(&(p * s).to_affine(), &q);
    assert!(!bool::from(e.is_identity()));
    assert_eq!(e, q.pairing_with(&p) * s);
    assert_eq!(e, E::multi_miller_loop(&[(&p, &(q * s).to_affine().into())]).final_exponentiation());
}

#[cfg(feature = "common")]
#[test]
fn pairings_have_the_earlier_traits() {
    is_bilinear_by_the_earlier_traits::<crate::curves::full_word::curve::Engine>();
    is_bilinear_by_the_earlier_traits::<crate::curves::binary_pairing::curve::Engine>();
}
