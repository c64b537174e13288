//! Parameters that are made at run time.

use curvegen::internal::curve;
use curvegen_curves::pbc_dynamic::{Factors, Pairing};
use curvegen_runtime::laws::on_every_backend;
use curvegen_runtime::rand_core::{TryCryptoRng, TryRng};
use num_bigint::BigUint;

use super::rng;
use super::symmetric::{assert_laws, assert_subgroups};

fn bits(integer: &[u8]) -> usize {
    BigUint::from_bytes_be(integer).bits() as usize
}

/// One word, both sides of the last width that is unrolled, and several blocks.
#[test]
fn fresh_parameters_of_type_a_have_their_sizes_and_obey_the_laws() {
    for (r_bits, q_bits) in [(32, 50), (64, 512), (33, 513), (160, 1152)] {
        let group = Pairing::generate_a(r_bits, q_bits, &mut rng()).unwrap();
        assert_eq!([bits(&group.order()), bits(&group.modulus())], [r_bits, q_bits]);
        assert_laws(&Pairing::from_param(&group.to_param()).unwrap());
    }
    let group = Pairing::generate_a(80, 200, &mut rng()).unwrap();
    assert_eq!(curve::from_text(&group.to_param(), "fresh.param").unwrap().fr.modulus.to_bytes_be(), group.order());
    on_every_backend(&mut |_| assert_laws(&Pairing::from_param(&group.to_param()).unwrap()));
}

#[test]
fn the_widest_field_obeys_the_laws() {
    let r = BigUint::from(4_294_967_291u32);
    let q = ((BigUint::from(1u8) << 4062u32) - 1573u32) * 4u8 * &r - 1u8;
    assert_eq!(q.bits(), 4096);
    assert_laws(&Pairing::from_param(&format!("type a q {q} r {r}")).unwrap());
}

#[test]
fn fresh_parameters_of_type_a1_come_with_their_subgroups() {
    for (n_bits, count) in [(64, 2), (200, 3), (257, 8)] {
        let (group, factors) = Pairing::generate_a1_vartime(n_bits, count, &mut rng()).unwrap();
        assert_eq!(bits(&group.order()), n_bits);
        let size = |line: &str| line[3..].parse::<BigUint>().unwrap().bits() as usize;
        assert_eq!(Vec::from_iter(factors.to_text().lines().map(size)), vec![n_bits.div_ceil(count); count]);
        assert_laws(&group);
        let again = Pairing::from_param(&group.to_param()).unwrap();
        assert_subgroups(&group, &Factors::from_text_vartime(&again, &factors.to_text()).unwrap(), count);
        assert_eq!(format!("{factors:?}"), "Factors { .. }");
    }
}

#[test]
fn fresh_parameters_of_types_d_to_g_have_their_sizes_and_are_bilinear() {
    let rng = &mut rng();
    let made = [
        (Pairing::generate_e(40, 120, rng), "e", [40, 120]),
        (Pairing::generate_f(80, rng), "f", [80, 80]),
        (Pairing::generate_d(9563, 500), "d", [181, 201]),
        (Pairing::generate_g(35_707, 500), "g", [279, 301]),
    ];
    for (group, name, sizes) in made {
        let group = Pairing::from_param(&group.unwrap().to_param()).unwrap();
        assert!(group.to_param().starts_with(&format!("type {name}\n")));
        assert_eq!([bits(&group.order()), bits(&group.modulus())], sizes);
        let (p, q, s) = (group.g1_random(rng), group.g2_random(rng), group.fr_random(rng));
        assert!(group.pairing(&p, &q) != group.gt_identity());
        assert_eq!(Ok(group.pairing(&p, &(&q * &s).unwrap())), &group.pairing(&p, &q) * &s);
    }
}

#[test]
fn each_call_makes_another_curve() {
    let rng = &mut rng();
    let mut make =
        || [Pairing::generate_a(40, 80, rng), Pairing::generate_e(40, 140, rng), Pairing::generate_f(96, rng)];
    make().into_iter().zip(make()).for_each(|(first, second)| assert_ne!(first.unwrap(), second.unwrap()));
}

#[test]
fn sizes_past_the_limits_and_a_source_that_repeats_itself_are_refused() {
    struct Stuck;
    impl TryCryptoRng for Stuck {}
    impl TryRng for Stuck {
        type Error = std::convert::Infallible;

        fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
            Ok(0)
        }

        fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
            Ok(0)
        }

        fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
            bytes.fill(0);
            Ok(())
        }
    }
    for (refusal, reason) in [
        (Pairing::generate_a(160, 4097, &mut rng()).err(), "q_bits is 4097, but must be from 178 to 4096"),
        (Pairing::generate_a(usize::MAX, 0, &mut rng()).err(), "must be from 32 to 4078"),
        (Pairing::generate_a1_vartime(100, 1, &mut rng()).err(), "the number of factors is 1, but must be from 2 to 3"),
        (Pairing::generate_e(160, 320, &mut rng()).err(), "q_bits is 320, but must be from 352 to 2048"),
        (Pairing::generate_d(9563, 200).err(), "no MNT6 curve of up to 200 bits has the discriminant -9563"),
        (Pairing::generate_g(u64::MAX, 200).err(), "the limit is 20000000"),
        (Pairing::generate_f(32, &mut rng()).err(), "bits is 32, but must be from 64 to 1024"),
        (Pairing::generate_a1_vartime(100, 2, &mut Stuck).err(), "check the random source"),
    ] {
        assert!(refusal.as_ref().unwrap().to_string().contains(reason), "{refusal:?}");
    }
}
