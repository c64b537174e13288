//! Descriptions past the limits, or damaged at random, get a short error.

use curvegen::internal::curve;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::families::{BW6, K1, MNT4, MNT6, SUPERSINGULAR};
use crate::{SMALL, curve_of, fault_of};

#[test]
fn each_limit_is_named() {
    let seed = |z: &str| format!("family = 'bn'\nz = '{z}'");
    for (text, limit) in [
        (seed("9^9^9^9"), "8192 bits"),
        (seed(&"9".repeat(100_000)), "8192 bits"),
        (seed(&"2^4000*".repeat(10_000)), "8192 bits"),
        (seed(&"(".repeat(100_000)), "limit of 32"),
        (seed(&"-".repeat(100_000)), "limit of 32"),
        (seed(&"2^".repeat(50_000)), "limit of 32"),
        (seed("2^511"), "the limit is 2048"),
        ("family = 'bls48'\nz = '2^39'".into(), "the limit is 32768"),
        ("family = 'bls48'\nz = '2^8000'".into(), "the limit is 2048"),
        ("family = 'kss16'\nr = '2^2000'".into(), "no seed z"),
        ("family = 'bw6'\nz = 4\nht = '2^64'\nhy = 1".into(), "the limit is 1048576"),
        ("family = 'mnt4'\nz = '2^8000'".into(), "the limit is 2048"),
        ("family = 'supersingular'\np = '2^4423 - 1'\nr = '2^2203 - 1'".into(), "the limit is 2048"),
        ("k = 2\np = '2^521 - 1'\nr = '2^521 - 1'".into(), "no k up to 48"),
        ("family = 'bn'\np = '2^8000'".into(), "the limit is 2048"),
        (format!("{SMALL}tower = ['u^49']"), "limit of 48"),
        (format!("{SMALL}tower = ['(a + b + c + d + e)^40']"), "1024 products"),
        (format!("{SMALL}tower = [{}]", "'u',".repeat(49)), "48 items"),
        (format!("{SMALL}tower = {}", "[".repeat(100_000)), "recurs"),
        (format!("{SMALL}name = '{}'", "a".repeat(101)), "100 characters"),
        (format!("{SMALL}#{}", "-".repeat(128 << 10)), "128 KiB"),
        ((0..10_000).map(|i| format!("key{i} = 1\n")).collect(), "more errors"),
        ("?\n".repeat(50_000), "more errors"),
    ] {
        let fault = fault_of(&text);
        assert!(fault.contains(limit) && fault.len() < 10_000, "{limit}: {fault}");
    }
}

/// The search for the nearest seed gives up where primes are dear, and the help then names a command.
#[test]
fn a_large_wrong_seed_gets_advice() {
    for family in
        ["'bls48'\nz = '2^37'", "'bls24'\nz = '2^100'", "'kss18'\nz = '2^220'", "'bw6'\nz = '2^168'\nht = 13\nhy = 9"]
    {
        let fault = fault_of(&format!("family = {family}"));
        assert!(fault.contains("`curvegen search"), "{fault}");
    }
}

#[test]
fn a_binary_file_is_refused() {
    assert!(fault_of("\u{7f}ELF\0\0\u{1}").contains("not a text file"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_description_is_refused_or_reads_back(
        text in select(vec!["family = 'bn'\nz = 1", BW6, MNT4, MNT6, SUPERSINGULAR, K1]),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select("0179-+^*()[]{}\"'=.,#\\\n uvwxé²".chars().collect::<Vec<_>>())), 1..3),
    ) {
        let mut text: Vec<char> = curve_of(text).to_toml().chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(text.len() - removed);
            text.splice(start..start + removed, [inserted]);
        }
        match curve::from_text(&String::from_iter(text), "curve.toml") {
            Ok(curve) => prop_assert_eq!(curve_of(&curve.to_toml()).to_toml(), curve.to_toml()),
            Err(error) => prop_assert!(error.to_string().starts_with("error: ")),
        }
    }
}
