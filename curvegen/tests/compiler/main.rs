//! Tests of the compiler's front end, its library interface and its commands.

mod arithmetic;
mod builder;
mod bw6;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod complex_multiplication;
mod composite;
mod derivation;
mod diagnostics;
mod edwards;
mod endomorphisms;
mod families;
mod generators;
mod hashing;
mod limits;
mod pbc;
mod plain;
#[cfg(feature = "cli")]
mod search;
mod security;
mod small;
mod spellings;
mod standards;

use std::path::{Path, PathBuf};

use curvegen::internal::curve::{self, Family, Numbers, PairingCurve, PrimeCurve, Subject, TwistKind};
use num_bigint::BigInt;

const BLS12_381: &str = "family = \"bls12\"\nz = \"-0xd201000000010000\"\n";
/// A curve with p of one limb, for tests that load many descriptions.
const SMALL: &str = "family = \"bn\"\nz = 4918\n";

/// The families of degree 12, which have many tiny curves.
const DEGREE_12: [Family; 2] = [Family::Bn, Family::Bls12];

fn shipped(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../curves/{name}.toml"))
}

#[track_caller]
fn curve_of(text: &str) -> PairingCurve {
    curve::from_text(text, "curve.toml").unwrap()
}

#[track_caller]
fn prime_curve_of(text: &str) -> PrimeCurve {
    let Subject::Curve(curve) = Subject::from_text(text, "curve.toml").unwrap() else { panic!("no prime curve") };
    curve
}

fn shipped_prime_curve(name: &str) -> PrimeCurve {
    prime_curve_of(&std::fs::read_to_string(shipped(name)).unwrap())
}

#[track_caller]
fn fault_of(text: &str) -> String {
    Subject::from_text(text, "curve.toml").map(|curve| curve.to_toml()).unwrap_err().to_string()
}

/// Every curve of a family whose seed is at most `bound` from zero.
fn tiny_curves(family: Family, bound: i32) -> impl Iterator<Item = PairingCurve> {
    let seeds = (-bound..=bound).filter_map(move |z| Numbers::at_seed(family, &z.into()).ok());
    seeds.map(|seed| curve::from_numbers(&seed).unwrap())
}

fn seed_of(curve: &PairingCurve) -> &BigInt {
    curve.z.as_ref().unwrap()
}

fn twist_of(curve: &PairingCurve) -> TwistKind {
    curve.embedding.twist.as_ref().unwrap().kind
}

/// The canonical description without some of its keys and tables.
fn without(curve: &PairingCurve, keys: &[&str]) -> String {
    omitting(&curve.to_toml(), keys)
}

fn omitting(text: &str, keys: &[&str]) -> String {
    let blocks = text.split("\n\n").filter(|block| !keys.iter().any(|key| block.starts_with(&format!("[{key}]"))));
    let lines =
        blocks.flat_map(str::lines).filter(|line| !keys.iter().any(|key| line.starts_with(&format!("{key} ="))));
    lines.map(|line| format!("{line}\n")).collect()
}
