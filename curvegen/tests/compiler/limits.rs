//! Descriptions past the limits, or damaged at random, get a short error.

use curvegen::internal::curve;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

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

#[test]
fn a_binary_file_is_refused() {
    assert!(fault_of("\u{7f}ELF\0\0\u{1}").contains("not a text file"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_description_is_refused_or_reads_back(
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select("0179-+^*()[]{}\"'=.,#\\\n uvwxé²".chars().collect::<Vec<_>>())), 1..3),
    ) {
        let mut text: Vec<char> = curve_of("family = 'bn'\nz = 1").to_toml().chars().collect();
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
