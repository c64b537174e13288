//! Scalars, multiples and pairings against mcl's, as bytes.

use curvegen_runtime::PointFormat::{self, *};
use curvegen_runtime::internal::Pairing;
use curvegen_runtime::{Affine, Engine, GtFormat};
use group::ff::PrimeField;
use mcl_rust::{CurveType, Fr, G1, G2, GT};

use super::{assert_same_gt, assert_same_point, scalars};

/// `IoSerialize` and `IoEcAffineSerialize`.
const MODES: [i32; 2] = [512, 4096];

// What `mcl_rust` links but does not offer, or offers only for UTF-8.
unsafe extern "C" {
    safe fn mclBn_setETHserialization(enable: i32);
    safe fn mclBn_verifyOrderG1(enable: i32);
    safe fn mclBn_verifyOrderG2(enable: i32);
    fn mclBnG1_getStr(buffer: *mut u8, size: usize, point: &G1, mode: i32) -> usize;
    fn mclBnG2_getStr(buffer: *mut u8, size: usize, point: &G2, mode: i32) -> usize;
    fn mclBnG1_setStr(point: &mut G1, bytes: *const u8, size: usize, mode: i32) -> i32;
    fn mclBnG2_setStr(point: &mut G2, bytes: *const u8, size: usize, mode: i32) -> i32;
}

/// The multiple of a generator on both sides, after comparing their bytes.
macro_rules! multiple {
    ($group:ident, $write:ident, $read:ident, $s:expr, $formats:expr) => {{
        let write = |point: &$group, mode| {
            let mut buffer = [0; 512];
            // SAFETY: mcl writes no more than the size that it is given.
            let length = unsafe { $write(buffer.as_mut_ptr(), buffer.len(), point, mode) };
            buffer[..length].to_vec()
        };
        let read = |bytes: &[u8], mode| {
            let mut point = $group::zero();
            // SAFETY: mcl reads no more than the size that it is given.
            (unsafe { $read(&mut point, bytes.as_ptr(), bytes.len(), mode) } == 0).then_some(point)
        };
        let (generator, mut theirs) = (Affine::<E::$group>::generator(), $group::zero());
        let their_generator = read(&generator.encode($formats[1]).unwrap(), MODES[1]).expect("mcl reads our bytes");
        let digits: Vec<u8> = $s.to_repr().as_ref().iter().rev().copied().collect();
        $group::mul(&mut theirs, &their_generator, &Fr::from_str(&hex::encode(digits), 16).unwrap());
        let ours = Affine::from(generator * $s);
        for (format, mode) in $formats.into_iter().zip(MODES) {
            assert_same_point(ours, format, &write(&theirs, mode), &|bytes| Some(write(&read(bytes, mode)?, mode)));
        }
        (ours, theirs)
    }};
}

fn assert_same_bytes<E: Pairing<Scalar: PrimeField>>(_: Engine<E>, curve: CurveType, is_ethereum: bool) {
    assert!(mcl_rust::init(curve));
    mclBn_setETHserialization(is_ethereum.into());
    mclBn_verifyOrderG1(1);
    mclBn_verifyOrderG2(1);
    let (formats, gt_format): ([PointFormat; 2], _) = if is_ethereum {
        ([MclEthereumCompressed, MclEthereumUncompressed], GtFormat::MclEthereum)
    } else {
        ([MclCompressed, MclUncompressed], GtFormat::Mcl)
    };
    for (a, b) in scalars::<E::Scalar>(5).zip(scalars::<E::Scalar>(6)) {
        let (p, their_p) = multiple!(G1, mclBnG1_getStr, mclBnG1_setStr, a, formats);
        let (q, their_q) = multiple!(G2, mclBnG2_getStr, mclBnG2_setStr, b, formats);
        let mut theirs = GT::zero();
        mcl_rust::pairing(&mut theirs, &their_p, &their_q);
        assert_same_gt(Engine::<E>::pairing(&p, &q), gt_format, &theirs.serialize());
    }
    mclBn_setETHserialization(0);
}

/// mcl has one curve for the whole process, so one test takes them in turn.
#[test]
fn every_shared_curve() {
    #[cfg(feature = "bls12-381")]
    for is_ethereum in [false, true] {
        assert_same_bytes(curvegen_curves::bls12_381::Engine::default(), CurveType::BLS12_381, is_ethereum);
    }
    #[cfg(feature = "bn254")]
    assert_same_bytes(curvegen_curves::bn254::Engine::default(), CurveType::SNARK, false);
    #[cfg(feature = "bn254-nogami")]
    assert_same_bytes(curvegen_curves::bn254_nogami::Engine::default(), CurveType::BN254, false);
    #[cfg(feature = "bls12-377")]
    assert_same_bytes(curvegen_curves::bls12_377::Engine::default(), CurveType::BLS12_377, false);
}
