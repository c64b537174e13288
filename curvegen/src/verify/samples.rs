//! Modules that between them have every kind of kernel, for the tests of the prover and of the generator.

use curvegen_verify::Statement;
use num_bigint::BigUint;
use num_traits::One;

use crate::curve::Subject;
use crate::emit::{Module, Origin};
use crate::{Error, pipeline};

/// A module that stands alone, and what it is meant to compute.
pub struct Sample {
    /// What it is.
    pub name: String,
    /// Its source.
    pub text: String,
    /// Its moduli and formulas.
    pub statement: Statement,
}

impl Sample {
    fn new(name: String, module: &Module, statement: Statement) -> Self {
        let text = module.standalone(&Origin { description: name.clone(), command: "cargo xtask kernels".into() });
        Self { name, text, statement }
    }

    /// The module of a description.
    pub fn of_description(name: &str, description: &str) -> Result<Self, Error> {
        let output = pipeline::compile_subject(Subject::from_text(description, name)?)?;
        Ok(Self::new(name.into(), &output.module, super::statement(&output.code)))
    }

    /// The Montgomery kernels of an odd number.
    pub fn of_modulus(p: &BigUint) -> Self {
        let statement = Statement { moduli: vec![("Fp".into(), p.clone().into())], routines: Vec::new() };
        Self::new(format!("{} bits, ending in {:#x}", p.bits(), p % (1u64 << 32)), &Module::of_modulus(p), statement)
    }
}

/// Each number of words that has code of its own, with no spare bit, one, and many; then each special form.
pub fn sample_moduli() -> Vec<BigUint> {
    let power = |bits: usize| BigUint::one() << bits;
    let dense =
        |bits: usize| (BigUint::from(3u8).pow(bits as u32) % power(bits - 1) + power(bits - 1)) | BigUint::one();
    let narrow = (1..=12).flat_map(|words| [64 * words, 64 * words - 1, (64 * words - 61).max(7)]);
    let wide = [13, 14, 15, 16, 17, 23, 24, 26, 32].map(|words| 64 * words);
    let special = [
        power(256) - power(224) + power(192) + power(96) - 1u8,
        power(256) - power(32) - 977u32,
        power(192) - power(64) - 1u8,
        power(224) - power(96) + 1u8,
        power(511) - 1u8,
    ];
    narrow.chain(wide).map(dense).chain(special).collect()
}

/// Names and descriptions of small curves. Their vector kernels are those of a sparse prime under either tuning, and
/// those of a dense one, unrolled and looped.
pub fn sample_curves() -> [(&'static str, String); 4] {
    let tuning =
        "\n[tuning]\ncolumns = 3\nlag = 0\ninteger_sums = true\nfactors_in_memory = true\npaired_rows = false\n";
    [
        ("secp160r1", standard("secp160r1").into()),
        ("p384", format!("{}{tuning}", standard("p384"))),
        ("brainpoolP160t1", BRAINPOOL_160.into()),
        ("brainpoolP512t1", BRAINPOOL_512.into()),
    ]
}

// RFC 5639, §3.
const BRAINPOOL_160: &str = "a = -3
p = '0xe95e4a5f737059dc60dfc7ad95b3d8139515620f'
b = '0x7a556b6dae535b7b51ed2c4d7daa7a0b5c55f380'
r = '0xe95e4a5f737059dc60df5991d45029409e60fc09'";
const BRAINPOOL_512: &str = "a = -3
p = '0xaadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca703308717d4d9b009bc66842aecda12ae6a380e62881ff2f2d82c68528aa6056583a48f3'
b = '0x7cbbbcf9441cfab76e1890e46884eae321f70c0bcb4981527897504bec3e36a62bcdfa2304976540f6450085f2dae145c22553b465763689180ea2571867423e'
r = '0xaadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca70330870553e5c414ca92619418661197fac10471db1d381085ddaddb58796829ca90069'";

/// The same in characteristic 2, with kernels that need a frame, and in characteristic 3.
pub fn sample_polynomials() -> [(&'static str, &'static str); 2] {
    [
        ("k571", standard("k571")),
        ("etat-3-97", "family = \"supersingular\"\np = 3\nfield = \"x^97 + x^12 + 2\"\nb = 1\n"),
    ]
}

fn standard(stem: &str) -> &'static str {
    crate::curve::standards().iter().find(|standard| standard.stem == stem).expect("no standard is ever dropped").text
}
