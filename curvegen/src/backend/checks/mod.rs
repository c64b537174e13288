//! The printed kernels on a processor: their values, what they touch, and whether a wrong instruction would be noticed.

mod integer;
mod mutation;
pub mod rig;

use std::collections::BTreeMap;
use std::path::Path;

use num_bigint::BigUint;

use self::rig::{Processor, Suite};
use super::isa::avx2::edge_tests;
use super::repr::montgomery::Modulus;
use crate::curve::Subject;
use crate::plan::PrimePlan;

fn shipped() -> Vec<Subject> {
    let folder = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../curves")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|x| x == "toml"));
    paths.map(|path| Subject::load(path).unwrap()).collect()
}

/// One modulus for each shape that a shipped curve has.
fn shipped_moduli(subjects: &[Subject]) -> Vec<BigUint> {
    let moduli = subjects.iter().flat_map(|subject| match subject {
        Subject::Curve(curve) => vec![curve.fp.modulus.clone(), curve.fr.modulus.clone()],
        Subject::Small(curve) => vec![curve.fr.modulus.clone()],
        Subject::Field(field) => vec![field.fp.modulus.clone()],
    });
    BTreeMap::from_iter(moduli.map(|p| (Modulus::new(&p).shape, p))).into_values().collect()
}

pub fn assert_sound(processor: Processor, suites: &[Suite]) {
    let verdicts = rig::run(processor, &Vec::from_iter(suites.iter().map(|suite| (suite, vec![suite.code.clone()]))));
    let faults =
        suites.iter().zip(verdicts).filter_map(|(suite, verdict)| Some((&suite.name, verdict[0].clone().err()?)));
    assert_eq!(Vec::from_iter(faults), []);
    println!("{} kernels are sound on {processor:?}", suites.len());
}

#[test]
fn integer_kernels_of_every_kind_of_shape() {
    let mut suites = integer::x86_suites(&integer::assorted_moduli(), 1);
    suites.extend(integer::given_width_suites(1));
    assert_sound(Processor::Host, &suites);
}

#[test]
#[ignore = "slow: `cargo xtask kernels`"]
fn shipped_kernels() {
    let subjects = shipped();
    let mut suites = integer::x86_suites(&shipped_moduli(&subjects), 1);
    for subject in &subjects {
        let Subject::Curve(curve) = subject else { continue };
        suites.extend(
            edge_tests::machine_of(&PrimePlan::new(curve.clone()).unwrap()).iter().flat_map(edge_tests::suites),
        );
    }
    assert_sound(Processor::Host, &suites);
}

#[test]
#[ignore = "needs a compiler and an emulator for Arm: `cargo xtask cross`"]
fn arm_kernels() {
    let moduli = [integer::assorted_moduli(), shipped_moduli(&shipped())].concat();
    assert_sound(Processor::EmulatedArm, &integer::arm_suites(&moduli));
}
