//! The estimate of a curve's strength.

use curvegen::internal::curve::{self, Family};
use num_bigint::BigInt;

use crate::{curve_of, shipped, without};

#[test]
fn security_estimates_are_within_a_bit_of_the_published_ones() {
    // Guillevic's tables, and for BN462 the CFRG draft.
    let published = [
        ("bn254-nogami", 102),
        ("bn254", 103),
        ("bls12-377", 126),
        ("bls12-381", 126),
        ("bls12-461", 135),
        ("bn462", 134),
    ];
    for (name, bits) in published {
        assert!(curve::load(shipped(name)).unwrap().security().bits().abs_diff(bits) <= 1, "{name}");
    }
}

#[test]
fn the_other_families_estimates_of_the_field_are_within_a_few_bits() {
    // Guillevic's tables; gnark-crypto's documentation for BW6-761; the CFRG draft for BLS48-581, which names a level.
    let published = [
        (Family::BW6_761, 761, 126),
        (Family::Bls24, 315, 160),
        (Family::Bls24, 509, 192),
        (Family::Kss16, 330, 141),
        (Family::Kss18, 638, 193),
        (Family::Bls48, 581, 256),
        (Family::Mnt4, 298, 77),
        (Family::Mnt6, 298, 87),
        (Family::Mnt4, 753, 113),
        (Family::Mnt6, 753, 137),
    ];
    for (family, p_bits, bits) in published {
        let definition = family.definition();
        let estimate = definition.attack.cost(p_bits * definition.k as u64);
        assert!((bits - 5..=bits + 2).contains(&estimate), "{}-{p_bits}: {estimate}", definition.title);
    }
}

#[test]
fn leaving_out_the_family_changes_no_estimate() {
    let sm9 = curve_of("family = 'bn'\nz = '0x600000000058f98a'");
    let others = ["bls12-461", "bls24-315", "bw6-761", "kss16-330", "miracl-kss18-512", "mnt6-298", "pbc-a"];
    for curve in others.map(|name| curve::load(shipped(name)).unwrap()).into_iter().chain([sm9]) {
        let bare = curve_of(&without(&curve, &["family", "z", "ht", "hy", "pairing", "final_exponent"]));
        assert_eq!((bare.family, bare.security()), (None, curve.security()), "{}", curve.name);
    }
    let bw6 = curve::load(shipped("bw6-761")).unwrap();
    let as_mnt6 = format!("family = 'mnt6'\n{}", without(&bw6, &["family", "z", "ht", "hy"]));
    assert_eq!(curve_of(&as_mnt6).security(), bw6.security());
}

/// El Housni and Guillevic, ePrint 2021/1359: BW6-767 has the other trace, and BW6-633 lies over BLS24-315. The
/// latter's 124 bits are from gnark-crypto's documentation.
#[test]
fn every_kind_of_bw6_curve_has_the_special_sieve() {
    let bw6_767 = "0x51e2bcf25fa8992238259ea59a063294c36dc4098befce4230f8d18f41e3fc19665e4360b872007d3dd5a1b865cbe8dadc2ce0c034926d18fe0ef8c1c63df7d97cbc118805598e5c31732000974254c83a38b08e7179beb96896aaaec71538e7";
    let bw6_633 = "0x126633cc0f35f63fc1a174f01d72ab5a8fcd8c75d79d2c74e59769ad9bbda2f8152a6c0fadea490b8da9f5e83f57c497e0e8850edbda407d7b5ce7ab839c2253d369bd31147f73cd74916ea4570000d";
    for (p, inner, b, bits) in [(bw6_767, "bls12-381", 1, 126), (bw6_633, "bls24-315", 4, 124)] {
        let r = BigInt::from(curve::load(shipped(inner)).unwrap().base.fp.modulus);
        let middle = (BigInt::parse_bytes(&p.as_bytes()[2..], 16).unwrap() + 1) / &r;
        let text =
            |offset: i32| format!("k = 6\np = '{p}'\nr = '{r}'\ncofactor = '{}'\na = 0\nb = {b}", &middle + offset);
        let curve = (-8..=8).find_map(|offset| curve::from_text(&text(offset), "curve.toml").ok()).unwrap();
        assert_eq!(curve.attack().name, Family::BW6_761.definition().attack.name);
        assert_eq!(curve.security().field, Some(bits), "{inner}");
    }
}
