// @generated from curves/miracl-mnt-160.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-MNT-160`, with about 65 bits of security, which is too weak for new work.
//!
//! Embedding degree 6, seed z = -0xd285da0cfef02f06f812, 160-bit p and 160-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^6 - 1)/r.
//! G2 is on the M twist of degree 2 over Fp3.
//!
//! An element of Fp is 3 Montgomery words; 4 doubles of 40 bits on `avx2`; 8 residues of 45 bits on `ifma`.
//! One pairing takes 11750 products and 6175 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};
::curvegen_runtime::if_alloc! {
#[allow(unused_imports)]
pub use ::curvegen_runtime::Domain;

#[allow(unused_imports)]
pub use ::curvegen_runtime::MsmTable;
}

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 3>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 3>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 3 by `u`.
#[allow(dead_code)]
pub type Fp3 = ::curvegen_runtime::Extension<parameters::Fp3Params>;

/// The extension of [`Fp3`] of degree 2 by `v`.
#[allow(dead_code)]
pub type Fp6 = ::curvegen_runtime::Extension<parameters::Fp6Params>;

/// A point of G1, in affine coordinates.
#[allow(dead_code)]
pub type G1Affine = ::curvegen_runtime::Affine<parameters::G1Params>;

/// A point of G1, in projective coordinates.
#[allow(dead_code)]
pub type G1Projective = ::curvegen_runtime::Projective<parameters::G1Params>;

/// A point of G2, in affine coordinates.
#[allow(dead_code)]
pub type G2Affine = ::curvegen_runtime::Affine<parameters::G2Params>;

/// A point of G2, in projective coordinates.
#[allow(dead_code)]
pub type G2Projective = ::curvegen_runtime::Projective<parameters::G2Params>;

/// The pairing's values, written additively.
#[allow(dead_code)]
pub type Gt = ::curvegen_runtime::Gt<parameters::Params>;

/// A product of Miller loops that awaits its final exponentiation.
#[allow(dead_code)]
pub type MillerLoopResult = ::curvegen_runtime::MillerLoopResult<parameters::Params>;

/// The curve, for generic code. If r is prime, it has the traits of the `pairing` crate.
#[allow(dead_code)]
pub type Engine = ::curvegen_runtime::Engine<parameters::Params>;

/// The pairing of two points. It takes constant time and allocates nothing.
#[allow(dead_code)]
pub fn pairing(p: &G1Affine, q: &G2Affine) -> Gt {
    Engine::pairing(p, q)
}

/// The product of the pairings of all pairs, with one final exponentiation.
#[allow(dead_code)]
pub fn multi_pairing(pairs: &[(G1Affine, G2Affine)]) -> Gt {
    Engine::multi_pairing(pairs)
}

/// Whether the product of the pairings of all pairs is 1.
#[allow(dead_code)]
pub fn pairing_check(
    pairs: &[(G1Affine, G2Affine)],
) -> ::curvegen_runtime::subtle::Choice {
    Engine::pairing_check(pairs)
}

::curvegen_runtime::if_alloc! {
#[allow(unused_imports)]
pub use ::curvegen_runtime::FixedBase;

/// A second argument with its Miller lines computed once.
#[allow(dead_code)]
pub type G2Prepared = ::curvegen_runtime::G2Prepared<parameters::Params>;

/// The product of the Miller loops of all terms.
#[allow(dead_code)]
pub fn multi_miller_loop(terms: &[(&G1Affine, &G2Prepared)]) -> MillerLoopResult {
    Engine::multi_miller_loop(terms)
}

/// The pairing of each pair.
#[allow(dead_code)]
pub fn pairing_batch(
    pairs: &[(G1Affine, G2Affine)],
) -> ::curvegen_runtime::internal::Vec<Gt> {
    Engine::pairing_batch(pairs)
}
}

const _: () = ::curvegen_runtime::internal::require_interface(4);

mod parameters {
    use ::curvegen_runtime::internal as rt;

    /// The constants of Fp.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl rt::RingParams<3> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3::Shape;
        type Bytes = [u8; 20];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0xf3a869072d3ae145, 0x9d7d159240b91083, 0x00000000ad1fdfb9],
            inverse: 0x7807ef3d55cb7673,
            negated: [0x0c5796f8d2c51ebb, 0x6282ea6dbf46ef7c, 0xffffffff52e02046],
            offset: rt::Long {
                low: [0x83969d70a2800000, 0xc9205c8841f9d434, 0x00568fefdccebe8a],
                top: 0,
            },
            reciprocal: 0x5ea3187b5551cc3d,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 160;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0x94955f64bd664e1f, 0x0e79f57c1779cb56, 0x0000000039abba3b,
        ];
        const R_SQUARED: [u64; 3] = [
            0xc76f60d5888e1646, 0x453d14ed7093c3f0, 0x0000000067ff54f8,
        ];
    }

    impl rt::VectorForms<3> for FpParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Ifma = super::ifma::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Ifma = Self::Avx2;

        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = Self::Wasm;
        type Wasm = ::curvegen_runtime::wasm_or!(
            super::wasm::Form, rt::Integer < Self, rt::DynKernels << Self as
            rt::RingParams < 3 >> ::Shape, 3 >, 3 >
        );
    }

    impl rt::NttForms<3> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FpParams {
        type Repr = [u8; 21];
        const MODULUS_TEXT: &'static str = "0xad1fdfb99d7d159240b91083f3a869072d3ae145";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 3] = [
            0x441ee435f55097b2, 0x55fb85872c196ded, 0x000000007365ccfa,
        ];
        const GENERATOR: [u64; 3] = [
            0x292abec97acc9c3e, 0x1cf3eaf82ef396ad, 0x0000000073577476,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0xaec9e0326e6cce29, 0x98e558d6cea2ede0, 0x000000001897c03a,
        ];
        const DELTA: [u64; 3] = [
            0x870be927f43e7b97, 0xd42debe633ff62d5, 0x00000000391c4510,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x44de88d4bece131c, 0x0497bcbb721622a3, 0x0000000094881f7f],
            [0x5f1309a26fd49326, 0x8f032016293f452d, 0x000000007374257e],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<3> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3::Shape;
        type Bytes = [u8; 20];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0xcdb567f75c41d957, 0x9d7d159240b9e309, 0x00000000ad1fdfb9],
            inverse: 0x385065f94803dd99,
            negated: [0x324a9808a3be26a9, 0x6282ea6dbf461cf6, 0xffffffff52e02046],
            offset: rt::Long {
                low: [0xfbae20ecab800000, 0xc9205cf184e6dab3, 0x00568fefdccebe8a],
                top: 0,
            },
            reciprocal: 0x5ea3187b5551cc3d,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 160;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0xb92a571d521bd375, 0x0e78be2f01c7be42, 0x0000000039abba3b,
        ];
        const R_SQUARED: [u64; 3] = [
            0xb5494bdd15eef29d, 0x3f3b5207fc3badef, 0x00000000937138cf,
        ];
    }

    impl rt::VectorForms<3> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::NttForms<3> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FrParams {
        type Repr = [u8; 21];
        const MODULUS_TEXT: &'static str = "0xad1fdfb99d7d159240b9e309cdb567f75c41d957";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 3] = [
            0x436fdf8a572ed666, 0x55fae9e0a140d0a6, 0x000000007365ccfa,
        ];
        const GENERATOR: [u64; 3] = [
            0x2b7f0557f6537a5f, 0x2b6a3a8d05573ac8, 0x00000000ad032eb1,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0x148b10da0a2605e2, 0x8f0457633ef224c7, 0x000000007374257e,
        ];
        const DELTA: [u64; 3] = [
            0xe71240192a76bc6f, 0x474484828e91ea44, 0x00000000acc9cca0,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0x148b10da0a2605e2, 0x8f0457633ef224c7, 0x000000007374257e],
        ];
    }

    /// The constants of Fp3.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp3Params;

    impl rt::ExtensionParams for Fp3Params {
        type Prime = super::Fp;
        type Below = super::Fp;
        type Array<E: rt::Element> = [E; 3];
        const STEP: usize = 3;
        const ONE: [[u64; 3]; 3] = [
            [0x94955f64bd664e1f, 0x0e79f57c1779cb56, 0x0000000039abba3b],
            [0; 3],
            [0; 3],
        ];
        const REDUCTION: &'static [[[u64; 3]; 1]] = &[
            [[0xca7daa3db26e4507, 0x80892a9a11c579d6, 0x0000000039c86b43]],
        ];
        const NONSQUARE: [[u64; 3]; 3] = [
            [0; 3],
            [0x94955f64bd664e1f, 0x0e79f57c1779cb56, 0x0000000039abba3b],
            [0; 3],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 3]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [0xf2e5bf99277cbffb, 0x3aca4e52a46b6eba, 0x000000001089fd00],
            ],
            half_order_below: &[
                0xf9d43483969d70a3, 0xcebe8ac9205c8841, 0x00000000568fefdc,
            ],
        };
    }

    /// The constants of Fp6.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp6Params;

    impl rt::ExtensionParams for Fp6Params {
        type Prime = super::Fp;
        type Below = super::Fp3;
        type Array<E: rt::Element> = [E; 6];
        const STEP: usize = 2;
        const ONE: [[u64; 3]; 6] = [
            [0x94955f64bd664e1f, 0x0e79f57c1779cb56, 0x0000000039abba3b],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
            [0; 3],
        ];
        const REDUCTION: &'static [[[u64; 3]; 3]] = &[
            [
                [0; 3],
                [0x94955f64bd664e1f, 0x0e79f57c1779cb56, 0x0000000039abba3b],
                [0; 3],
            ],
        ];
        const NONSQUARE: [[u64; 3]; 6] = [
            [0; 3],
            [0; 3],
            [0; 3],
            [0x94955f64bd664e1f, 0x0e79f57c1779cb56, 0x0000000039abba3b],
            [0; 3],
            [0; 3],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 3]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0xaec9e0326e6cce29, 0x98e558d6cea2ede0, 0x000000001897c03a],
                [0; 3],
                [0; 3],
            ],
            nonresidue_adjustment: [
                [0x94955f64bd664e1f, 0x0e79f57c1779cb56, 0x0000000039abba3b],
                [0; 3],
                [0; 3],
            ],
        };
    }

    /// The constants of G1.
    #[derive(Clone, Copy, Debug)]
    pub struct G1Params;

    impl rt::GroupParams for G1Params {
        type Prime = super::Fp;
        type Base = super::Fp;
        type Scalar = super::Fr;
        type Compressed = [u8; 21];
        type Uncompressed = [u8; 41];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 3]; 1]> = Some([
            [0x35e84ad8f507f6e8, 0x720f351dfa4bae80, 0x00000000001cb108],
        ]);
        const B: [[u64; 3]; 1] = [
            [0x059db78f591942a6, 0x7197165711e80255, 0x00000000ac23c4a2],
        ];
        const GENERATOR: [[[u64; 3]; 1]; 2] = [
            [[0; 3]],
            [[0x8060e99224d50dae, 0x9c2e22f89055d097, 0x0000000048043b33]],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 160,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xcdb567f75c41d957, 0x9d7d159240b9e309, 0x00000000ad1fdfb9,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 3]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [[0xbdc01e2e3832ea5d, 0x2b6de074466d6203, 0x00000000ad032eb1]],
            c1: [[0xc22bf6799ae97936, 0xc53bd7a33421eb53, 0x00000000ab779e6f]],
            c2: [[0x1af4256c7a83fb74, 0x39079a8efd25d740, 0x00000000000e5884]],
            c3: [[0x9d5069c47c1abe11, 0x356b0ef7c0778e73, 0x000000008c5e5140]],
            c4: [[0xf3e6caf7563cf632, 0x8086ebb250a3ae86, 0x0000000073dbb7a0]],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp3;
        type Scalar = super::Fr;
        type Compressed = [u8; 61];
        type Uncompressed = [u8; 121];
        type Buffer = [u8; 385];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 3]; 3]> = Some([
            [0xd7a12b63d41fdba0, 0xc83cd477e92eba00, 0x000000000072c421],
            [0; 3],
            [0; 3],
        ]);
        const B: [[u64; 3]; 3] = [
            [0x70558bbea10cf4f8, 0x5f2ff9d976887177, 0x0000000007e0d8b9],
            [0; 3],
            [0; 3],
        ];
        const GENERATOR: [[[u64; 3]; 3]; 2] = [
            [
                [0x2ea6e18d0ce98476, 0x1c9a083e9c13a1a3, 0x00000000a3a1c32f],
                [0x36b5dc7ee5d9cd5f, 0xb28117e9658b79e9, 0x0000000061e982df],
                [0x6ba8f3600fe64ff5, 0xf92585f282c132c4, 0x000000005c2d04ce],
            ],
            [
                [0x770bf22861598f0e, 0x2ff118656783f64e, 0x0000000009546af1],
                [0x1634005139f3409f, 0x18a0b899f998db1b, 0x00000000245a5e8d],
                [0x8d330441d9254475, 0xc2316892f3ef4c7e, 0x000000000c841ca8],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x114538bb4cc38714, 0x6c295135d414fe4e, 0xe4fb568c193d2d3f,
            0xd025e27d19027a10, 0x75141858d1541a67,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0xda0cfef02f06f812, 0x000000000000d285],
                &[1, 0],
                &[1, 0],
                &[0x25f3010fd0f907ed, 0xffffffffffff2d7a],
            ],
            quotients: &[
                &[0x245d8e3bf252a666, 0xd8330d0dd96a826b, 0x0001374d15b25334],
                &[0x554730f4946c0a7f, 0x000000017a8c61ed],
            ],
            bits: 80,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x25f3010fd0f907ee, 0xffffffffffff2d7a],
                width: 4,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 2,
            multiplier: &[
                0x84514e2ed330e1c5, 0xdb0a544d75053f93, 0x393ed5a3064f4b4f,
                0xf409789f46409e84, 0x1d45061634550699,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 3]; 3]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [0x292abec97acc9c3e, 0x1cf3eaf82ef396ad, 0x0000000073577476],
                [0; 3],
                [0; 3],
            ],
            c1: [
                [0xdcf20b9dda095aa6, 0x287f238583421f25, 0x000000007be47362],
                [0; 3],
                [0; 3],
            ],
            c2: [
                [0x5f1309a26fd49326, 0x8f032016293f452d, 0x000000007374257e],
                [0; 3],
                [0; 3],
            ],
            c3: [
                [0x03d7dd8f2dca936d, 0x72e8d1ae892a3437, 0x000000007135db7c],
                [0; 3],
                [0; 3],
            ],
            c4: [
                [0x146f79a2274d8e0d, 0x38feeeb15d0c2569, 0x0000000047795765],
                [0; 3],
                [0; 3],
            ],
        });
    }

    /// The constants of the pairing.
    #[derive(Clone, Copy, Debug)]
    pub struct Params;

    impl rt::PairingParams for Params {
        type Prime = super::Fp;
        type Scalar = super::Fr;
        type Target = super::Fp6;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 6];
        type Line<E: rt::Element> = [E; 9];
        type GtBytes = [u8; 120];
        type GtCompressed = [u8; 60];
        const FINGERPRINT: &'static str = "97401204a537baf1cc7adcae8b8b805e3a428f88fd1f0c3ddf2ab7d8e1511e39";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Sub(0),
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
            ]
        };
        const OFFSET: Option<[[[u64; 3]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const READS_OUTWEIGH_PRODUCTS: bool = true;
        const GT_GENERATOR: [[u64; 3]; 6] = [
            [0xe17d0d2a3b9bb0b1, 0x419926d84f2a3008, 0x000000006fe3a963],
            [0x0c5d7e6b3ae5cce5, 0x2e6a45bea90a285a, 0x00000000453b1d5a],
            [0xd484696f02ac1bf8, 0x0c9e5bfbc76458ba, 0x0000000086a06aa8],
            [0xa149a2bf741a77a0, 0xcf6687621dd8d73d, 0x000000000037437c],
            [0xad3e4c760a5a8c29, 0x760c2ab06f347b79, 0x000000004313e9ad],
            [0xd7f1c8043700dc30, 0x106ea0239500db72, 0x0000000061b0dc52],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x25f3010fd0f907ee, 0xffffffffffff2d7a],
            width: 4,
            rows: &[&[0, -1], &[1]],
        };

        #[inline]
        fn roles<'a>(
            p: &'a super::G1Affine,
            q: &'a super::G2Affine,
        ) -> rt::Roles<'a, Self> {
            (q, p)
        }
    }

    ::curvegen_runtime::link_groups!(ate, Params, G1Params, G2Params);
}

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<8>;
    type Wide = rt::Columns<12>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 3, 8>;

    impl rt::SignedLimbParams<3, 8> for parameters::FpParams {
        const LIMBS: usize = 6;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            118448158,
            89044595,
            -40031687,
            39896812,
            133002574,
            388858,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 16, 0, 0]);
        const OUT_OF_FORM: Element = rt::Halves([
            -43626977,
            -111806900,
            -104114539,
            -11026056,
            -96792966,
            236220,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -81173470,
        -104981170,
        -109884298,
        104594210,
        -55395009,
        291652,
        0,
        0,
    ]);
    const C1: Element = rt::Halves([
        22340937,
        -17434803,
        82224688,
        87316545,
        75425134,
        611911,
        0,
        0,
    ]);
    const C2: Element = rt::Halves([
        129798127,
        18519230,
        -23715647,
        -62339939,
        7414503,
        212028,
        0,
        0,
    ]);
    const C3: Element = rt::Halves([
        57588974,
        63407374,
        42991137,
        -7086896,
        68541500,
        277988,
        0,
        0,
    ]);

    impl rt::PointRoutines<Form> for parameters::G1Params {
        #[inline]
        fn double(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            g1_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
            g1_add_affine(m, p, q);
        }

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G1Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_double(m, p);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            g1_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }
    }

    impl rt::AffineSums<parameters::G1Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 1],
            slope: &mut [Element; 1],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g1_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 1],
            slope: &[Element; 1],
            p: &mut [[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g1_finish_affine_sum(m, inverse, slope, p, q);
        }
    }

    impl rt::PointRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
        }
    }

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 6]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            fp6_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 6]) {
            fp6_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 6]) {
            fp6_frobenius_3(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
            final_exponentiation(m, f);
        }
    }

    impl rt::PowerSteps<parameters::FpParams> for Form {
        type Chains = [Element; 1];

        #[inline]
        fn square_each(m: Form, r: &mut [Element; 1], a: &[Element; 1]) {
            square_each(m, r, a);
        }

        #[inline]
        fn mul_each(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp6_frobenius_3(m, f);
        fp6_mul(m, f, x1);
        let x4 = &mut { *f };
        fp6_frobenius_1(m, x4);
        fp6_mul(m, x4, f);
        power_0(m, x4);
        *f = *x4;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0xad1fdfb99d7d159240b83dfe199b6a16fe33e933.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp6_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp6_mul(m, x3, x1);
        fp6_mul(m, x1, x3);
        let x5 = &mut { *x3 };
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x1);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        let x8 = &mut { *x1 };
        fp6_frobenius_3(m, x8);
        fp6_mul(m, x5, x8);
        for _ in 0..8 {
            cyclotomic_square(m, x5);
        }
        let x11 = &mut { *f };
        fp6_frobenius_3(m, x11);
        fp6_mul(m, x5, x11);
        for _ in 0..7 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        let x16 = &mut { *x2 };
        fp6_frobenius_3(m, x16);
        fp6_mul(m, x5, x16);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x16);
        for _ in 0..6 {
            cyclotomic_square(m, x5);
        }
        let x21 = &mut { *x3 };
        fp6_frobenius_3(m, x21);
        fp6_mul(m, x5, x21);
        for _ in 0..7 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x16);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x21);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x3);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, f);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, f);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x11);
        for _ in 0..8 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x21);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, f);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x1);
        for _ in 0..10 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x16);
        for _ in 0..6 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x11);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        *f = *x5;
    }

    /// `a = a·b`.
    ///
    /// 18 products and 6 reductions.
    #[inline(never)]
    fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [Element::ZERO; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &b[0], &b[2]);
        mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        mul_wide(w2, &a[3], &b[3]);
        mul_wide(w0, &a[4], &b[4]);
        mul_wide(w3, &a[5], &b[5]);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        mul_wide(w1, n1, n0);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add_sub2(w3, w4, w9);
        wide_add_add(w2, w5, w7);
        wide_add_add(w1, w6, w8);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        mul_wide(w0, n0, n3);
        mul_wide(w10, n1, n4);
        mul_wide(w11, n2, n5);
        add_add(n6, n1, n2);
        add_add(n7, n4, n5);
        mul_wide(w12, n6, n7);
        add_add(n7, n0, n1);
        add_add(n1, n3, n4);
        mul_wide(w13, n7, n1);
        add_add(n1, n0, n2);
        add_add(n2, n3, n5);
        mul_wide(w14, n1, n2);
        wide_add2_add2_add_sub2(w15, w10, w11, w0, w12);
        wide_add_sub_sub_sub2(w12, w13, w0, w10, w11);
        wide_add_add_sub_sub(w13, w10, w14, w0, w11);
        wide_add_sub_sub(w11, w15, w4, w7);
        wide_add_sub_sub(w7, w12, w5, w8);
        wide_add_sub_sub(w8, w13, w6, w9);
        reduce_small(&mut a[0], w3);
        reduce_small(&mut a[1], w2);
        reduce_small(&mut a[2], w1);
        reduce_small(&mut a[3], w11);
        reduce_small(&mut a[4], w7);
        reduce_small(&mut a[5], w8);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        mul_wide(w0, &a[1], &C0);
        wide_sub(w1, w0);
        mul_wide(w0, &a[2], &C1);
        mul_wide(w2, &a[3], &C1);
        wide_sub(w3, w2);
        sub(n0, &a[4]);
        mul_wide(w2, &a[5], &C0);
        reduce_small(&mut a[1], w1);
        reduce_small(&mut a[2], w0);
        reduce_small(&mut a[3], w3);
        reduce_small(&mut a[5], w2);
        a[4] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
        let [n0, n1, n2] = &mut [Element::ZERO; 3];
        sub(n0, &a[3]);
        sub(n1, &a[4]);
        sub(n2, &a[5]);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// `rᵢ = aᵢ²`.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn square_each(_: Form, r: &mut [Element; 1], a: &[Element; 1]) {
        let [w0] = &mut [Wide::ZERO; 1];
        square_wide(w0, &a[0]);
        reduce_small(&mut r[0], w0);
    }

    /// `rᵢ = aᵢ·bᵢ`.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn mul_each(_: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
        let [w0] = &mut [Wide::ZERO; 1];
        mul_wide(w0, &a[0], &b[0]);
        reduce_small(&mut r[0], w0);
    }

    /// `p = 2p`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        add2(n0, &p[1][0]);
        mul_wide(w0, &p[0][0], n0);
        reduce_small(n1, w0);
        mul_wide(w0, &p[2][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        mul_wide(w2, &p[2][0], n2);
        wide_add3(w3, w1);
        reduce_small(n2, w1);
        mul_wide(w1, n2, &C2);
        wide_sub3_sub3(w4, w2, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C2, n2);
        wide_sub3_sub3_sub3(w1, w0, w3, w2);
        reduce_small(n2, w1);
        wide_add3_sub(w1, w0, w3);
        reduce_small(n3, w1);
        square_wide(w1, &p[1][0]);
        reduce_small(n4, w1);
        reduce_small(n5, w4);
        add_sub(n6, n4, n5);
        mul_wide(w4, n1, n6);
        mul_wide(w1, n0, n2);
        wide_add_sub(w3, w4, w1);
        add_add(n1, n4, n5);
        mul_wide(w1, n6, n1);
        mul_wide(w4, n2, n3);
        wide_add_add(w0, w1, w4);
        add4(n3, n4);
        mul_wide(w4, n0, n3);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w4);
    }

    /// `p = 2p`.
    ///
    /// 66 products and 33 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [Element::ZERO; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add2(n3, n1);
        square_wide(w0, n0);
        mul_wide(w1, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w2, n4);
        mul_wide(w3, n2, n3);
        square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n2, &p[1][1]);
        square_wide(w2, &p[1][0]);
        mul_wide(w6, &p[1][0], n2);
        add_add_sub(n3, &p[1][2], &p[1][0], &p[1][1]);
        square_wide(w7, n3);
        mul_wide(w8, &p[1][2], n2);
        square_wide(w9, &p[1][2]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add_sub(w7, w10, w9);
        wide_add_sub2(w10, w2, w8);
        wide_add_sub2(w8, w6, w9);
        add2(n2, &p[0][1]);
        square_wide(w9, &p[0][0]);
        mul_wide(w6, &p[0][0], n2);
        add_add_sub(n3, &p[0][2], &p[0][0], &p[0][1]);
        square_wide(w2, n3);
        mul_wide(w11, &p[0][2], n2);
        square_wide(w12, &p[0][2]);
        wide_add_add_add_sub(w13, w11, w6, w2, w9);
        wide_add_sub(w2, w13, w12);
        wide_add_sub2(w13, w9, w11);
        wide_add_sub2(w11, w6, w12);
        wide_add_sub_sub_sub2(w12, w0, w10, w13, w3);
        wide_add_sub_sub_sub2(w3, w1, w8, w11, w4);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w2);
        reduce_small(n2, w12);
        reduce_small(n3, w3);
        reduce_small(n4, w1);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        square_wide(w1, n1);
        mul_wide(w3, n1, n6);
        add_add_sub(n7, n5, n1, n0);
        square_wide(w12, n7);
        mul_wide(w4, n5, n6);
        square_wide(w5, n5);
        wide_add_add_add_sub(w0, w4, w3, w12, w1);
        add2(n5, &p[2][1]);
        square_wide(w12, &p[2][0]);
        mul_wide(w6, &p[2][0], n5);
        add_add_sub(n6, &p[2][2], &p[2][0], &p[2][1]);
        square_wide(w9, n6);
        mul_wide(w14, &p[2][2], n5);
        square_wide(w15, &p[2][2]);
        wide_add_add_add_sub(w16, w14, w6, w9, w12);
        wide_add_sub(w9, w16, w15);
        wide_add_sub2(w16, w12, w14);
        wide_add_sub2(w14, w6, w15);
        wide_add_sub_sub_sub2(w15, w1, w10, w16, w4);
        wide_add_sub_sub_sub2(w4, w3, w8, w14, w5);
        wide_add_sub_sub_sub(w3, w0, w5, w7, w9);
        reduce_small(n5, w15);
        reduce_small(n6, w4);
        reduce_small(n7, w3);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        square_wide(w3, n0);
        mul_wide(w4, n0, n9);
        add_add_sub(n10, n8, n0, n1);
        square_wide(w15, n10);
        mul_wide(w5, n8, n9);
        square_wide(w0, n8);
        wide_add_add_add_sub(w1, w5, w4, w15, w3);
        wide_add_sub_sub_sub2(w15, w3, w13, w16, w5);
        carry(w5, w15);
        wide_add_sub_sub_sub2(w3, w4, w11, w14, w0);
        wide_add_sub_sub_sub(w4, w1, w0, w2, w9);
        wide_add12(w0, w16);
        wide_add12(w1, w14);
        wide_add12(w6, w9);
        wide_add_add(w12, w13, w0);
        carry(w17, w12);
        wide_add_add(w18, w11, w1);
        carry(w19, w18);
        wide_add_add(w20, w2, w6);
        carry(w21, w20);
        reduce_small(n8, w16);
        mul_wide(w16, &C3, n8);
        reduce_small(n8, w14);
        mul_wide(w14, &C3, n8);
        reduce_small(n8, w9);
        mul_wide(w9, &C3, n8);
        wide_add3_sub12(w22, w16, w5);
        wide_add3_sub12(w16, w14, w3);
        wide_add3_sub12(w14, w9, w4);
        reduce_small(n8, w5);
        mul_wide(w5, &C3, n8);
        reduce_small(n8, w3);
        mul_wide(w3, &C3, n8);
        reduce_small(n8, w4);
        mul_wide(w4, &C3, n8);
        wide_add3_sub12(w9, w5, w17);
        wide_add3_sub12(w17, w3, w19);
        wide_add3_sub12(w19, w4, w21);
        reduce(n8, w9);
        reduce(n9, w17);
        reduce(n10, w19);
        wide_add3_sub(w19, w13, w0);
        wide_add3_sub(w0, w11, w1);
        wide_add3_sub(w1, w2, w6);
        reduce_small(n1, w19);
        reduce_small(n0, w0);
        reduce_small(n11, w1);
        reduce_small(n12, w10);
        reduce_small(n13, w8);
        reduce_small(n14, w7);
        reduce_small(n15, w22);
        reduce_small(n16, w16);
        reduce_small(n17, w14);
        add_sub(n18, n12, n15);
        add_sub(n19, n13, n16);
        add_sub(n20, n14, n17);
        mul_wide(w14, n2, n18);
        mul_wide(w16, n3, n19);
        mul_wide(w22, n4, n20);
        add_add(n21, n3, n4);
        add_add(n22, n19, n20);
        mul_wide(w7, n21, n22);
        add_add(n21, n2, n3);
        add_add(n3, n18, n19);
        mul_wide(w8, n21, n3);
        add_add(n21, n2, n4);
        add_add(n4, n18, n20);
        mul_wide(w10, n21, n4);
        mul_wide(w1, n5, n8);
        mul_wide(w0, n6, n9);
        mul_wide(w19, n7, n10);
        add_add(n21, n6, n7);
        add_add(n2, n9, n10);
        mul_wide(w6, n21, n2);
        add_add(n23, n5, n6);
        add_add(n24, n8, n9);
        mul_wide(w2, n23, n24);
        add_add(n25, n5, n7);
        add_add(n26, n8, n10);
        mul_wide(w11, n25, n26);
        wide_add2_add2_add_sub2(w13, w16, w22, w14, w7);
        wide_add2_add2_add_sub2(w7, w0, w19, w1, w6);
        wide_add_sub(w6, w13, w7);
        wide_add_sub_sub_sub2(w7, w8, w14, w16, w22);
        wide_add_sub_sub_sub2(w8, w2, w1, w0, w19);
        wide_add_sub(w2, w7, w8);
        wide_add_add_sub_sub(w8, w16, w10, w14, w22);
        wide_add_add_sub_sub(w22, w0, w11, w1, w19);
        wide_add_sub(w19, w8, w22);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        mul_wide(w22, n18, n27);
        mul_wide(w8, n19, n15);
        mul_wide(w1, n20, n16);
        add_add(n20, n15, n16);
        mul_wide(w11, n22, n20);
        add_add(n20, n27, n15);
        mul_wide(w0, n3, n20);
        add_add(n20, n27, n16);
        mul_wide(w14, n4, n20);
        mul_wide(w10, n8, n1);
        mul_wide(w16, n9, n0);
        mul_wide(w7, n10, n11);
        add_add(n10, n0, n11);
        mul_wide(w13, n2, n10);
        add_add(n10, n1, n0);
        mul_wide(w17, n24, n10);
        add_add(n10, n1, n11);
        mul_wide(w9, n26, n10);
        wide_add2_add2_add_sub2(w21, w8, w1, w22, w11);
        wide_add2_add2_add_sub2(w11, w16, w7, w10, w13);
        wide_add_add(w13, w21, w11);
        wide_add_sub_sub_sub2(w11, w0, w22, w8, w1);
        wide_add_sub_sub_sub2(w0, w17, w10, w16, w7);
        wide_add_add(w17, w11, w0);
        wide_add_add_sub_sub(w0, w8, w14, w22, w1);
        wide_add_add_sub_sub(w1, w16, w9, w10, w7);
        wide_add_add(w7, w0, w1);
        add4(n10, n12);
        add4(n12, n13);
        add4(n13, n14);
        mul_wide(w1, n5, n10);
        mul_wide(w0, n6, n12);
        mul_wide(w10, n7, n13);
        add_add(n7, n12, n13);
        mul_wide(w9, n21, n7);
        wide_add2_add2_add_sub2(w16, w0, w10, w1, w9);
        add_add(n7, n10, n12);
        mul_wide(w9, n23, n7);
        wide_add_sub_sub_sub2(w22, w9, w1, w0, w10);
        add_add(n7, n10, n13);
        mul_wide(w9, n25, n7);
        wide_add_add_sub_sub(w14, w0, w9, w1, w10);
        reduce_small(&mut p[0][0], w6);
        reduce_small(&mut p[0][1], w2);
        reduce_small(&mut p[0][2], w19);
        reduce_small(&mut p[1][0], w13);
        reduce_small(&mut p[1][1], w17);
        reduce_small(&mut p[1][2], w7);
        reduce_small(&mut p[2][0], w16);
        reduce_small(&mut p[2][1], w22);
        reduce_small(&mut p[2][2], w14);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w2, &p[2][0], &q[2][0]);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &q[0][0], &q[1][0]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        reduce_small(n1, w4);
        add_add(n0, &p[1][0], &p[2][0]);
        add_add(n2, &q[1][0], &q[2][0]);
        mul_wide(w4, n0, n2);
        wide_add_sub_sub(w3, w4, w1, w2);
        reduce_small(n2, w3);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n3, &q[0][0], &q[2][0]);
        mul_wide(w3, n0, n3);
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add3(w3, w2);
        reduce_small(n3, w2);
        mul_wide(w2, n3, &C2);
        wide_add3_add3(w5, w4, w2);
        reduce_small(n3, w4);
        mul_wide(w4, &C2, n3);
        wide_sub3_sub3_sub3(w2, w0, w3, w4);
        reduce_small(n3, w2);
        wide_add3_sub(w2, w0, w3);
        reduce_small(n0, w2);
        wide_add_sub(w2, w1, w5);
        reduce_small(n4, w2);
        wide_add_add(w2, w1, w5);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w5, n2, n3);
        wide_add_sub(w1, w2, w5);
        mul_wide(w5, n4, n5);
        mul_wide(w2, n3, n0);
        wide_add_add(w3, w5, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w5, n1, n0);
        wide_add_add(w0, w2, w5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 78 products and 33 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29] = &mut [Element::ZERO; 30];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23] = &mut [Wide::ZERO; 24];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][1], &p[0][2]);
        add_add(n1, &q[0][1], &q[0][2]);
        mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &p[0][0], &p[0][1]);
        add_add(n0, &q[0][0], &q[0][1]);
        mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &p[0][0], &p[0][2]);
        add_add(n1, &q[0][0], &q[0][2]);
        mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        mul_wide(w2, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        mul_wide(w3, &p[1][2], &q[1][2]);
        add_add(n1, &p[1][1], &p[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        mul_wide(w1, n1, n0);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n1, &q[1][0], &q[1][1]);
        mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n0, &q[1][0], &q[1][2]);
        mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        mul_wide(w3, &p[2][0], &q[2][0]);
        mul_wide(w2, &p[2][1], &q[2][1]);
        mul_wide(w1, &p[2][2], &q[2][2]);
        add_add(n0, &p[2][1], &p[2][2]);
        add_add(n1, &q[2][1], &q[2][2]);
        mul_wide(w0, n0, n1);
        wide_add2_add2_add_sub2(w10, w2, w1, w3, w0);
        add_add(n1, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        mul_wide(w0, n1, n0);
        wide_add_sub_sub_sub2(w11, w0, w3, w2, w1);
        add_add(n0, &p[2][0], &p[2][2]);
        add_add(n1, &q[2][0], &q[2][2]);
        mul_wide(w0, n0, n1);
        wide_add_add_sub_sub(w12, w2, w0, w3, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &q[0][0], &q[1][0]);
        add_add(n4, &q[0][1], &q[1][1]);
        add_add(n5, &q[0][2], &q[1][2]);
        mul_wide(w1, n1, n3);
        mul_wide(w3, n0, n4);
        mul_wide(w0, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        mul_wide(w2, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        mul_wide(w14, n0, n2);
        wide_add2_add2_add_sub2(w15, w3, w0, w1, w2);
        wide_add_sub_sub_sub2(w2, w13, w1, w3, w0);
        wide_add_add_sub_sub(w13, w3, w14, w1, w0);
        wide_add_sub_sub(w0, w15, w4, w7);
        wide_add_sub_sub(w15, w2, w5, w8);
        wide_add_sub_sub(w2, w13, w6, w9);
        reduce_small(n2, w0);
        reduce_small(n0, w15);
        reduce_small(n5, w2);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        add_add(n7, &p[1][2], &p[2][2]);
        add_add(n4, &q[1][0], &q[2][0]);
        add_add(n6, &q[1][1], &q[2][1]);
        add_add(n8, &q[1][2], &q[2][2]);
        mul_wide(w2, n3, n4);
        mul_wide(w15, n1, n6);
        mul_wide(w0, n7, n8);
        add_add(n9, n1, n7);
        add_add(n10, n6, n8);
        mul_wide(w13, n9, n10);
        add_add(n10, n3, n1);
        add_add(n1, n4, n6);
        mul_wide(w1, n10, n1);
        add_add(n1, n3, n7);
        add_add(n7, n4, n8);
        mul_wide(w14, n1, n7);
        wide_add2_add2_add_sub2(w3, w15, w0, w2, w13);
        wide_add_sub_sub_sub2(w13, w1, w2, w15, w0);
        wide_add_add_sub_sub(w1, w15, w14, w2, w0);
        wide_add_sub_sub(w0, w3, w7, w10);
        wide_add_sub_sub(w3, w13, w8, w11);
        wide_add_sub_sub(w13, w1, w9, w12);
        reduce_small(n7, w0);
        reduce_small(n1, w3);
        reduce_small(n8, w13);
        add_add(n4, &p[0][0], &p[2][0]);
        add_add(n3, &p[0][1], &p[2][1]);
        add_add(n10, &p[0][2], &p[2][2]);
        add_add(n6, &q[0][0], &q[2][0]);
        add_add(n9, &q[0][1], &q[2][1]);
        add_add(n11, &q[0][2], &q[2][2]);
        mul_wide(w13, n4, n6);
        mul_wide(w3, n3, n9);
        mul_wide(w0, n10, n11);
        add_add(n12, n3, n10);
        add_add(n13, n9, n11);
        mul_wide(w1, n12, n13);
        add_add(n13, n4, n3);
        add_add(n3, n6, n9);
        mul_wide(w2, n13, n3);
        add_add(n3, n4, n10);
        add_add(n10, n6, n11);
        mul_wide(w14, n3, n10);
        wide_add2_add2_add_sub2(w15, w3, w0, w13, w1);
        wide_add_sub_sub_sub2(w1, w2, w13, w3, w0);
        wide_add_add_sub_sub(w2, w3, w14, w13, w0);
        wide_add_sub_sub(w0, w15, w4, w10);
        carry(w15, w0);
        wide_add_sub_sub(w13, w1, w5, w11);
        wide_add_sub_sub(w1, w2, w6, w12);
        wide_add12(w2, w10);
        wide_add12(w14, w11);
        wide_add12(w3, w12);
        wide_add_add(w16, w4, w2);
        carry(w17, w16);
        wide_add_add(w18, w5, w14);
        carry(w19, w18);
        wide_add_add(w20, w6, w3);
        carry(w21, w20);
        reduce_small(n10, w10);
        mul_wide(w10, &C3, n10);
        reduce_small(n10, w11);
        mul_wide(w11, &C3, n10);
        reduce_small(n10, w12);
        mul_wide(w12, &C3, n10);
        wide_add3_sub12(w22, w10, w15);
        wide_add3_sub12(w10, w11, w13);
        carry(w11, w10);
        wide_add3_sub12(w23, w12, w1);
        reduce_small(n10, w15);
        mul_wide(w15, &C3, n10);
        reduce_small(n10, w13);
        mul_wide(w13, &C3, n10);
        reduce_small(n10, w1);
        mul_wide(w1, &C3, n10);
        wide_add3_sub12(w12, w15, w17);
        wide_add3_sub12(w17, w13, w19);
        wide_add3_sub12(w19, w1, w21);
        reduce(n10, w12);
        reduce(n3, w17);
        reduce(n11, w19);
        wide_add3_sub(w19, w4, w2);
        wide_add3_sub(w2, w5, w14);
        wide_add3_sub(w14, w6, w3);
        reduce_small(n6, w19);
        reduce_small(n4, w2);
        reduce_small(n13, w14);
        wide_add_add(w14, w7, w22);
        wide_add_add(w2, w8, w11);
        wide_add_add(w19, w9, w23);
        reduce_small(n9, w14);
        reduce_small(n12, w2);
        reduce_small(n14, w19);
        wide_add_sub(w19, w7, w22);
        wide_add_sub(w22, w8, w11);
        wide_add_sub(w11, w9, w23);
        reduce_small(n15, w19);
        reduce_small(n16, w22);
        reduce_small(n17, w11);
        mul_wide(w11, n2, n15);
        mul_wide(w22, n0, n16);
        mul_wide(w19, n5, n17);
        add_add(n18, n0, n5);
        add_add(n19, n16, n17);
        mul_wide(w23, n18, n19);
        add_add(n20, n2, n0);
        add_add(n21, n15, n16);
        mul_wide(w9, n20, n21);
        add_add(n22, n2, n5);
        add_add(n23, n15, n17);
        mul_wide(w8, n22, n23);
        mul_wide(w7, n7, n10);
        mul_wide(w2, n1, n3);
        mul_wide(w14, n8, n11);
        add_add(n24, n1, n8);
        add_add(n25, n3, n11);
        mul_wide(w3, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n3);
        mul_wide(w6, n26, n27);
        add_add(n28, n7, n8);
        add_add(n29, n10, n11);
        mul_wide(w5, n28, n29);
        wide_add2_add2_add_sub2(w4, w22, w19, w11, w23);
        wide_add2_add2_add_sub2(w23, w2, w14, w7, w3);
        wide_add_sub(w3, w4, w23);
        wide_add_sub_sub_sub2(w23, w9, w11, w22, w19);
        wide_add_sub_sub_sub2(w9, w6, w7, w2, w14);
        wide_add_sub(w6, w23, w9);
        wide_add_add_sub_sub(w9, w22, w8, w11, w19);
        wide_add_add_sub_sub(w19, w2, w5, w7, w14);
        wide_add_sub(w14, w9, w19);
        mul_wide(w19, n9, n15);
        mul_wide(w9, n12, n16);
        mul_wide(w7, n14, n17);
        add_add(n17, n12, n14);
        mul_wide(w5, n19, n17);
        add_add(n19, n9, n12);
        mul_wide(w2, n21, n19);
        add_add(n21, n9, n14);
        mul_wide(w11, n23, n21);
        mul_wide(w8, n10, n6);
        mul_wide(w22, n3, n4);
        mul_wide(w23, n11, n13);
        add_add(n11, n4, n13);
        mul_wide(w4, n25, n11);
        add_add(n25, n6, n4);
        mul_wide(w17, n27, n25);
        add_add(n27, n6, n13);
        mul_wide(w12, n29, n27);
        wide_add2_add2_add_sub2(w21, w9, w7, w19, w5);
        wide_add2_add2_add_sub2(w5, w22, w23, w8, w4);
        wide_add_add(w4, w21, w5);
        wide_add_sub_sub_sub2(w5, w2, w19, w9, w7);
        wide_add_sub_sub_sub2(w2, w17, w8, w22, w23);
        wide_add_add(w17, w5, w2);
        wide_add_add_sub_sub(w2, w9, w11, w19, w7);
        wide_add_add_sub_sub(w7, w22, w12, w8, w23);
        wide_add_add(w23, w2, w7);
        mul_wide(w7, n7, n9);
        mul_wide(w2, n1, n12);
        mul_wide(w8, n8, n14);
        mul_wide(w12, n24, n17);
        mul_wide(w22, n26, n19);
        mul_wide(w19, n28, n21);
        mul_wide(w11, n2, n6);
        mul_wide(w9, n0, n4);
        mul_wide(w5, n5, n13);
        mul_wide(w21, n18, n11);
        mul_wide(w1, n20, n25);
        mul_wide(w13, n22, n27);
        wide_add2_add2_add_sub2(w15, w2, w8, w7, w12);
        wide_add2_add2_add_sub2(w12, w9, w5, w11, w21);
        wide_add_add(w21, w15, w12);
        wide_add_sub_sub_sub2(w12, w22, w7, w2, w8);
        wide_add_sub_sub_sub2(w22, w1, w11, w9, w5);
        wide_add_add(w1, w12, w22);
        wide_add_add_sub_sub(w22, w2, w19, w7, w8);
        wide_add_add_sub_sub(w8, w9, w13, w11, w5);
        wide_add_add(w5, w22, w8);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[0][1], w6);
        reduce_small(&mut p[0][2], w14);
        reduce_small(&mut p[1][0], w4);
        reduce_small(&mut p[1][1], w17);
        reduce_small(&mut p[1][2], w23);
        reduce_small(&mut p[2][0], w21);
        reduce_small(&mut p[2][1], w1);
        reduce_small(&mut p[2][2], w5);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &q[0][0], &q[1][0]);
        mul_wide(w2, n0, n1);
        wide_add_sub_sub(w3, w2, w0, w1);
        reduce_small(n1, w3);
        mul_wide(w3, &p[2][0], &q[1][0]);
        wide_add_addhigh(w2, w3, &p[1][0]);
        reduce(n0, w2);
        mul_wide(w2, &p[2][0], &q[0][0]);
        wide_add_addhigh(w3, w2, &p[0][0]);
        wide_add3high(w2, &p[2][0]);
        mul_wide(w4, &p[2][0], &C2);
        wide_add3_add3(w5, w3, w4);
        reduce(n2, w3);
        mul_wide(w3, &C2, n2);
        wide_sub3_sub3_sub3(w4, w0, w2, w3);
        reduce(n2, w4);
        wide_add3_sub(w4, w0, w2);
        reduce(n3, w4);
        wide_add_sub(w4, w1, w5);
        reduce(n4, w4);
        wide_add_add(w4, w1, w5);
        reduce(n5, w4);
        mul_wide(w4, n1, n5);
        mul_wide(w5, n0, n2);
        wide_add_sub(w1, w4, w5);
        mul_wide(w5, n4, n5);
        mul_wide(w4, n2, n3);
        wide_add_add(w2, w5, w4);
        mul_wide(w4, n0, n4);
        mul_wide(w5, n1, n3);
        wide_add_add(w0, w4, w5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        mul_wide(w0, &p[0][1], &C0);
        wide_sub(w1, w0);
        mul_wide(w0, &p[0][2], &C1);
        mul_wide(w2, &p[1][1], &C0);
        mul_wide(w3, &p[1][2], &C1);
        mul_wide(w4, &p[2][1], &C0);
        wide_sub(w5, w4);
        mul_wide(w4, &p[2][2], &C1);
        sub(n0, &p[1][0]);
        wide_sub(w6, w3);
        reduce_small(&mut p[0][1], w1);
        reduce_small(&mut p[0][2], w0);
        reduce_small(&mut p[1][1], w2);
        reduce_small(&mut p[1][2], w6);
        reduce_small(&mut p[2][1], w5);
        reduce_small(&mut p[2][2], w4);
        p[1][0] = *n0;
    }

    /// Adds the denominator of `p + q` to a shared `product`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn g1_start_affine_sum(
        _: Form,
        product: &mut [Element; 1],
        slope: &mut [Element; 1],
        p: &[[Element; 1]; 2],
        q: &[[Element; 1]; 2],
    ) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_sub(n0, &q[0][0], &p[0][0]);
        mul_wide(w0, &product[0], n0);
        add_sub(n0, &q[1][0], &p[1][0]);
        mul_wide(w1, &product[0], n0);
        reduce_small(&mut product[0], w0);
        reduce_small(&mut slope[0], w1);
    }

    /// Adds the denominator of `p + q` to a shared `product`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        _: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n1, &q[0][1], &p[0][1]);
        add_sub(n2, &q[0][2], &p[0][2]);
        mul_wide(w0, &product[0], n0);
        mul_wide(w1, &product[1], n1);
        mul_wide(w2, &product[2], n2);
        add_add(n3, &product[1], &product[2]);
        add_add(n4, n1, n2);
        mul_wide(w3, n3, n4);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        mul_wide(w3, n4, n5);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n5, &product[0], &product[2]);
        add_add(n1, n0, n2);
        mul_wide(w3, n5, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub(n1, &q[1][0], &p[1][0]);
        add_sub(n2, &q[1][1], &p[1][1]);
        add_sub(n0, &q[1][2], &p[1][2]);
        mul_wide(w2, &product[0], n1);
        mul_wide(w0, &product[1], n2);
        mul_wide(w3, &product[2], n0);
        add_add(n6, n2, n0);
        mul_wide(w1, n3, n6);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n6, n1, n2);
        mul_wide(w1, n4, n6);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n6, n1, n0);
        mul_wide(w1, n5, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        reduce_small(&mut product[0], w4);
        reduce_small(&mut product[1], w5);
        reduce_small(&mut product[2], w6);
        reduce_small(&mut slope[0], w7);
        reduce_small(&mut slope[1], w8);
        reduce_small(&mut slope[2], w9);
    }

    /// `p = p + q`, from the product's `inverse`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g1_finish_affine_sum(
        _: Form,
        inverse: &mut [Element; 1],
        slope: &[Element; 1],
        p: &mut [[Element; 1]; 2],
        q: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2] = &mut [Element::ZERO; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        mul_wide(w0, &inverse[0], &slope[0]);
        add_sub(n0, &q[0][0], &p[0][0]);
        mul_wide(w1, &inverse[0], n0);
        reduce_small(n0, w0);
        reduce_small(&mut inverse[0], w1);
        square_wide(w1, n0);
        wide_add_subhigh_subhigh(w0, w1, &p[0][0], &q[0][0]);
        reduce(n1, w0);
        add_sub(n2, &p[0][0], n1);
        mul_wide(w0, n0, n2);
        wide_add_subhigh(w1, w0, &p[1][0]);
        reduce(&mut p[1][0], w1);
        p[0][0] = *n1;
    }

    /// `p = p + q`, from the product's `inverse`.
    ///
    /// 23 products and 12 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        _: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [Element::ZERO; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        mul_wide(w0, &inverse[0], &slope[0]);
        mul_wide(w1, &inverse[1], &slope[1]);
        mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n1, &inverse[1], &inverse[2]);
        mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n2, &inverse[0], &inverse[1]);
        mul_wide(w3, n0, n2);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n3, &inverse[0], &inverse[2]);
        mul_wide(w3, n0, n3);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n4, &q[0][1], &p[0][1]);
        add_sub(n5, &q[0][2], &p[0][2]);
        mul_wide(w2, &inverse[0], n0);
        mul_wide(w0, &inverse[1], n4);
        mul_wide(w3, &inverse[2], n5);
        add_add(n6, n4, n5);
        mul_wide(w1, n1, n6);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n6, n0, n4);
        mul_wide(w1, n2, n6);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n6, n0, n5);
        mul_wide(w1, n3, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        reduce_small(n6, w4);
        reduce_small(n3, w5);
        reduce_small(n5, w6);
        reduce_small(&mut inverse[0], w7);
        reduce_small(&mut inverse[1], w8);
        reduce_small(&mut inverse[2], w9);
        add2(n0, n3);
        square_wide(w9, n6);
        mul_wide(w8, n6, n0);
        add_add_sub(n2, n5, n6, n3);
        square_wide(w7, n2);
        mul_wide(w6, n5, n0);
        square_wide(w5, n5);
        wide_add_add_add_sub(w4, w6, w8, w7, w9);
        wide_add_sub2_subhigh_subhigh(w7, w9, w6, &p[0][0], &q[0][0]);
        wide_add_sub2_subhigh_subhigh(w6, w8, w5, &p[0][1], &q[0][1]);
        wide_add_sub_subhigh_subhigh(w8, w4, w5, &p[0][2], &q[0][2]);
        reduce(n0, w7);
        reduce(n2, w6);
        reduce(n4, w8);
        add_sub(n1, &p[0][0], n0);
        add_sub(n7, &p[0][1], n2);
        add_sub(n8, &p[0][2], n4);
        mul_wide(w8, n6, n1);
        mul_wide(w6, n3, n7);
        mul_wide(w7, n5, n8);
        add_add(n9, n3, n5);
        add_add(n10, n7, n8);
        mul_wide(w5, n9, n10);
        add_add(n10, n6, n3);
        add_add(n3, n1, n7);
        mul_wide(w4, n10, n3);
        add_add(n3, n6, n5);
        add_add(n5, n1, n8);
        mul_wide(w9, n3, n5);
        wide_add2_add2_add_sub2(w3, w6, w7, w8, w5);
        wide_add_subhigh(w5, w3, &p[1][0]);
        wide_add_sub_sub_sub2(w3, w4, w8, w6, w7);
        wide_add_subhigh(w4, w3, &p[1][1]);
        wide_add_add_sub_sub(w3, w6, w9, w8, w7);
        wide_add_subhigh(w7, w3, &p[1][2]);
        reduce(&mut p[1][0], w5);
        reduce(&mut p[1][1], w4);
        reduce(&mut p[1][2], w7);
        p[0][0] = *n0;
        p[0][1] = *n2;
        p[0][2] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 66 products and 33 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26] = &mut [Element::ZERO; 27];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        let long = &mut { Long::ZERO };
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add2(n3, n1);
        square_wide(w0, n0);
        mul_wide(w1, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w2, n4);
        mul_wide(w3, n2, n3);
        square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n2, &t[1][1]);
        square_wide(w2, &t[1][0]);
        mul_wide(w6, &t[1][0], n2);
        add_add_sub(n3, &t[1][2], &t[1][0], &t[1][1]);
        square_wide(w7, n3);
        mul_wide(w8, &t[1][2], n2);
        square_wide(w9, &t[1][2]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add_sub(w7, w10, w9);
        wide_add_sub2(w10, w2, w8);
        wide_add_sub2(w8, w6, w9);
        add2(n2, &t[0][1]);
        square_wide(w9, &t[0][0]);
        mul_wide(w6, &t[0][0], n2);
        add_add_sub(n3, &t[0][2], &t[0][0], &t[0][1]);
        square_wide(w2, n3);
        mul_wide(w11, &t[0][2], n2);
        square_wide(w12, &t[0][2]);
        wide_add_add_add_sub(w13, w11, w6, w2, w9);
        wide_add_sub(w2, w13, w12);
        wide_add_sub2(w13, w9, w11);
        wide_add_sub2(w11, w6, w12);
        wide_add_sub_sub_sub2(w12, w0, w10, w13, w3);
        wide_add_sub_sub_sub2(w3, w1, w8, w11, w4);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w2);
        reduce_small(n2, w12);
        reduce_small(n3, w3);
        reduce_small(n4, w1);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        add_add(n5, &t[1][2], &t[2][2]);
        add2(n6, n0);
        square_wide(w1, n1);
        mul_wide(w3, n1, n6);
        add_add_sub(n7, n5, n1, n0);
        square_wide(w12, n7);
        mul_wide(w4, n5, n6);
        square_wide(w5, n5);
        wide_add_add_add_sub(w0, w4, w3, w12, w1);
        add2(n5, &t[2][1]);
        square_wide(w12, &t[2][0]);
        mul_wide(w6, &t[2][0], n5);
        add_add_sub(n6, &t[2][2], &t[2][0], &t[2][1]);
        square_wide(w9, n6);
        mul_wide(w14, &t[2][2], n5);
        square_wide(w15, &t[2][2]);
        wide_add_add_add_sub(w16, w14, w6, w9, w12);
        wide_add_sub(w9, w16, w15);
        wide_add_sub2(w16, w12, w14);
        wide_add_sub2(w14, w6, w15);
        wide_add_sub_sub_sub2(w15, w1, w10, w16, w4);
        wide_add_sub_sub_sub2(w4, w3, w8, w14, w5);
        wide_add_sub_sub_sub(w3, w0, w5, w7, w9);
        reduce_small(n5, w15);
        reduce_small(n6, w4);
        reduce_small(n7, w3);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        add_add(n8, &t[0][2], &t[2][2]);
        add2(n9, n1);
        square_wide(w3, n0);
        mul_wide(w4, n0, n9);
        add_add_sub(n10, n8, n0, n1);
        square_wide(w15, n10);
        mul_wide(w5, n8, n9);
        square_wide(w0, n8);
        wide_add_add_add_sub(w1, w5, w4, w15, w3);
        wide_add_sub_sub_sub2(w15, w3, w13, w16, w5);
        carry(w5, w15);
        wide_add_sub_sub_sub2(w3, w4, w11, w14, w0);
        wide_add_sub_sub_sub(w4, w1, w0, w2, w9);
        wide_add12(w0, w16);
        wide_add12(w1, w14);
        wide_add12(w6, w9);
        wide_add_add(w12, w13, w0);
        carry(w17, w12);
        wide_add_add(w18, w11, w1);
        carry(w19, w18);
        wide_add_add(w20, w2, w6);
        carry(w21, w20);
        reduce_small(n8, w16);
        mul_wide(w16, &C3, n8);
        reduce_small(n8, w14);
        mul_wide(w14, &C3, n8);
        reduce_small(n8, w9);
        mul_wide(w9, &C3, n8);
        wide_add3_sub12(w22, w16, w5);
        wide_add3_sub12(w16, w14, w3);
        wide_add3_sub12(w14, w9, w4);
        reduce_small(n8, w5);
        mul_wide(w5, &C3, n8);
        reduce_small(n8, w3);
        mul_wide(w3, &C3, n8);
        reduce_small(n8, w4);
        mul_wide(w4, &C3, n8);
        wide_add3_sub12(w9, w5, w17);
        wide_add3_sub12(w17, w3, w19);
        wide_add3_sub12(w19, w4, w21);
        reduce(n8, w9);
        reduce(n9, w17);
        reduce(n10, w19);
        wide_add3_sub(w19, w13, w0);
        wide_add3_sub(w0, w11, w1);
        wide_add3_sub(w1, w2, w6);
        reduce_small(&mut line[3], w19);
        reduce_small(&mut line[4], w0);
        reduce_small(&mut line[5], w1);
        reduce_small(n1, w10);
        reduce_small(n0, w8);
        reduce_small(n11, w7);
        reduce_small(n12, w22);
        reduce_small(n13, w16);
        reduce_small(n14, w14);
        add_sub(n15, n1, n12);
        add_sub(n16, n0, n13);
        add_sub(n17, n11, n14);
        mul_wide(w14, n2, n15);
        mul_wide(w16, n3, n16);
        mul_wide(w22, n4, n17);
        add_add(n18, n3, n4);
        add_add(n19, n16, n17);
        mul_wide(w7, n18, n19);
        add_add(n18, n2, n3);
        add_add(n3, n15, n16);
        mul_wide(w8, n18, n3);
        add_add(n18, n2, n4);
        add_add(n4, n15, n17);
        mul_wide(w10, n18, n4);
        mul_wide(w1, n5, n8);
        mul_wide(w0, n6, n9);
        mul_wide(w19, n7, n10);
        add_add(n18, n6, n7);
        add_add(n2, n9, n10);
        mul_wide(w6, n18, n2);
        add_add(n20, n5, n6);
        add_add(n21, n8, n9);
        mul_wide(w2, n20, n21);
        add_add(n22, n5, n7);
        add_add(n23, n8, n10);
        mul_wide(w11, n22, n23);
        wide_add2_add2_add_sub2(w13, w16, w22, w14, w7);
        wide_add2_add2_add_sub2(w7, w0, w19, w1, w6);
        wide_add_sub(w6, w13, w7);
        wide_add_sub_sub_sub2(w7, w8, w14, w16, w22);
        wide_add_sub_sub_sub2(w8, w2, w1, w0, w19);
        wide_add_sub(w2, w7, w8);
        wide_add_add_sub_sub(w8, w16, w10, w14, w22);
        wide_add_add_sub_sub(w22, w0, w11, w1, w19);
        wide_add_sub(w19, w8, w22);
        add_add(n24, n1, n12);
        add_add(n25, n0, n13);
        add_add(n26, n11, n14);
        mul_wide(w22, n15, n24);
        mul_wide(w8, n16, n25);
        mul_wide(w1, n17, n26);
        add_add(n17, n25, n26);
        mul_wide(w11, n19, n17);
        add_add(n17, n24, n25);
        mul_wide(w0, n3, n17);
        add_add(n17, n24, n26);
        mul_wide(w14, n4, n17);
        mul_wide(w10, n8, &line[3]);
        mul_wide(w16, n9, &line[4]);
        mul_wide(w7, n10, &line[5]);
        add_add(n10, &line[4], &line[5]);
        mul_wide(w13, n2, n10);
        add_add(n10, &line[3], &line[4]);
        mul_wide(w17, n21, n10);
        add_add(n10, &line[3], &line[5]);
        mul_wide(w9, n23, n10);
        wide_add2_add2_add_sub2(w21, w8, w1, w22, w11);
        wide_add2_add2_add_sub2(w11, w16, w7, w10, w13);
        wide_add_add(w13, w21, w11);
        wide_add_sub_sub_sub2(w11, w0, w22, w8, w1);
        wide_add_sub_sub_sub2(w0, w17, w10, w16, w7);
        wide_add_add(w17, w11, w0);
        wide_add_add_sub_sub(w0, w8, w14, w22, w1);
        wide_add_add_sub_sub(w1, w16, w9, w10, w7);
        wide_add_add(w7, w0, w1);
        add4(n10, n1);
        add4(n23, n0);
        add4(n21, n11);
        mul_wide(w1, n5, n10);
        mul_wide(w0, n6, n23);
        mul_wide(w10, n7, n21);
        add_add(n2, n23, n21);
        mul_wide(w9, n18, n2);
        wide_add2_add2_add_sub2(w16, w0, w10, w1, w9);
        add_add(n2, n10, n23);
        mul_wide(w9, n20, n2);
        wide_add_sub_sub_sub2(w22, w9, w1, w0, w10);
        add_add(n2, n10, n21);
        mul_wide(w9, n22, n2);
        wide_add_add_sub_sub(w14, w0, w9, w1, w10);
        long_add_sub(long, n12, n1);
        correct(&mut line[0], long);
        long_add_sub(long, n13, n0);
        correct(&mut line[1], long);
        long_add_sub(long, n14, n11);
        correct(&mut line[2], long);
        sub(&mut line[6], n5);
        sub(&mut line[7], n6);
        sub(&mut line[8], n7);
        reduce_small(&mut t[0][0], w6);
        reduce_small(&mut t[0][1], w2);
        reduce_small(&mut t[0][2], w19);
        reduce_small(&mut t[1][0], w13);
        reduce_small(&mut t[1][1], w17);
        reduce_small(&mut t[1][2], w7);
        reduce_small(&mut t[2][0], w16);
        reduce_small(&mut t[2][1], w22);
        reduce_small(&mut t[2][2], w14);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 78 products and 33 reductions.
    #[inline(never)]
    fn line_add(
        _: Form,
        line: &mut [Element; 9],
        t: &mut [[Element; 3]; 3],
        q: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24] = &mut [Element::ZERO; 25];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        mul_wide(w0, &t[2][0], &q[1][0]);
        mul_wide(w1, &t[2][1], &q[1][1]);
        mul_wide(w2, &t[2][2], &q[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        add_add(n1, &t[2][1], &t[2][2]);
        mul_wide(w3, n0, n1);
        add_add(n2, &q[1][0], &q[1][1]);
        add_add(n3, &t[2][0], &t[2][1]);
        mul_wide(w4, n2, n3);
        add_add(n4, &q[1][0], &q[1][2]);
        add_add(n5, &t[2][0], &t[2][2]);
        mul_wide(w5, n4, n5);
        wide_add2_add2_add_sub2(w6, w1, w2, w0, w3);
        wide_sub_addhigh(w3, w6, &t[1][0]);
        wide_add_sub_sub_sub2(w6, w4, w0, w1, w2);
        wide_sub_addhigh(w4, w6, &t[1][1]);
        wide_add_add_sub_sub(w6, w1, w5, w0, w2);
        wide_sub_addhigh(w2, w6, &t[1][2]);
        reduce(n6, w3);
        reduce(n7, w4);
        reduce(n8, w2);
        mul_wide(w2, &t[2][0], &q[0][0]);
        mul_wide(w4, &t[2][1], &q[0][1]);
        mul_wide(w3, &t[2][2], &q[0][2]);
        add_add(n9, &q[0][1], &q[0][2]);
        mul_wide(w6, n1, n9);
        add_add(n10, &q[0][0], &q[0][1]);
        mul_wide(w0, n3, n10);
        add_add(n11, &q[0][0], &q[0][2]);
        mul_wide(w5, n5, n11);
        wide_add2_add2_add_sub2(w1, w4, w3, w2, w6);
        wide_sub_addhigh(w6, w1, &t[0][0]);
        wide_add_sub_sub_sub2(w1, w0, w2, w4, w3);
        wide_sub_addhigh(w0, w1, &t[0][1]);
        wide_add_add_sub_sub(w1, w4, w5, w2, w3);
        wide_sub_addhigh(w3, w1, &t[0][2]);
        reduce(&mut line[6], w6);
        reduce(&mut line[7], w0);
        reduce(&mut line[8], w3);
        square_wide(w3, &line[6]);
        square_wide(w0, &line[7]);
        square_wide(w6, &line[8]);
        add_add(n12, &line[7], &line[8]);
        square_wide(w1, n12);
        wide_add2_add2_add_sub2(w2, w0, w6, w3, w1);
        add_add(n13, &line[6], &line[7]);
        square_wide(w1, n13);
        wide_add_sub_sub_sub2(w5, w1, w3, w0, w6);
        add_add(n14, &line[6], &line[8]);
        square_wide(w1, n14);
        wide_add_add_sub_sub(w4, w0, w1, w3, w6);
        reduce_small(n15, w2);
        reduce_small(n16, w5);
        reduce_small(n17, w4);
        mul_wide(w4, &line[6], n15);
        mul_wide(w5, &line[7], n16);
        mul_wide(w2, &line[8], n17);
        add_add(n18, n16, n17);
        mul_wide(w6, n12, n18);
        wide_add2_add2_add_sub2(w3, w5, w2, w4, w6);
        add_add(n19, n15, n16);
        mul_wide(w6, n13, n19);
        wide_add_sub_sub_sub2(w1, w6, w4, w5, w2);
        add_add(n20, n15, n17);
        mul_wide(w6, n14, n20);
        wide_add_add_sub_sub(w0, w5, w6, w4, w2);
        mul_wide(w2, &t[0][0], n15);
        mul_wide(w4, &t[0][1], n16);
        mul_wide(w6, &t[0][2], n17);
        add_add(n17, &t[0][1], &t[0][2]);
        mul_wide(w5, n18, n17);
        wide_add2_add2_add_sub2(w7, w4, w6, w2, w5);
        add_add(n17, &t[0][0], &t[0][1]);
        mul_wide(w5, n19, n17);
        wide_add_sub_sub_sub2(w8, w5, w2, w4, w6);
        add_add(n17, &t[0][0], &t[0][2]);
        mul_wide(w5, n20, n17);
        wide_add_add_sub_sub(w9, w4, w5, w2, w6);
        square_wide(w6, n6);
        square_wide(w2, n7);
        square_wide(w5, n8);
        add_add(n17, n7, n8);
        square_wide(w4, n17);
        wide_add2_add2_add_sub2(w10, w2, w5, w6, w4);
        add_add(n20, n6, n7);
        square_wide(w4, n20);
        wide_add_sub_sub_sub2(w11, w4, w6, w2, w5);
        add_add(n19, n6, n8);
        square_wide(w4, n19);
        wide_add_add_sub_sub(w12, w2, w4, w6, w5);
        reduce_small(n18, w10);
        reduce_small(n16, w11);
        reduce_small(n15, w12);
        mul_wide(w12, &t[2][0], n18);
        mul_wide(w11, &t[2][1], n16);
        mul_wide(w10, &t[2][2], n15);
        add_add(n21, n16, n15);
        mul_wide(w5, n1, n21);
        add_add(n21, n18, n16);
        mul_wide(w6, n3, n21);
        add_add(n21, n18, n15);
        mul_wide(w4, n5, n21);
        wide_add2_add2_add_sub2(w2, w11, w10, w12, w5);
        wide_add_sub_sub_sub2(w5, w6, w12, w11, w10);
        wide_add_add_sub_sub(w6, w11, w4, w12, w10);
        wide_add_add_sub2(w10, w3, w2, w7);
        wide_add_add_sub2(w2, w1, w5, w8);
        wide_add_add_sub2(w5, w0, w6, w9);
        reduce_small(n21, w10);
        reduce_small(n15, w2);
        reduce_small(n18, w5);
        mul_wide(w5, &line[6], n21);
        mul_wide(w2, &line[7], n15);
        mul_wide(w10, &line[8], n18);
        add_add(n16, n15, n18);
        mul_wide(w6, n12, n16);
        wide_add2_add2_add_sub2(w12, w2, w10, w5, w6);
        add_add(n16, n21, n15);
        mul_wide(w6, n13, n16);
        wide_add_sub_sub_sub2(w4, w6, w5, w2, w10);
        add_add(n16, n21, n18);
        mul_wide(w6, n14, n16);
        wide_add_add_sub_sub(w11, w2, w6, w5, w10);
        reduce_small(n16, w7);
        reduce_small(n22, w8);
        reduce_small(n23, w9);
        add_sub(n24, n16, n21);
        add_sub(n21, n22, n15);
        add_sub(n15, n23, n18);
        mul_wide(w9, n6, n24);
        mul_wide(w8, n7, n21);
        mul_wide(w7, n8, n15);
        add_add(n18, n21, n15);
        mul_wide(w10, n17, n18);
        add_add(n18, n24, n21);
        mul_wide(w5, n20, n18);
        add_add(n18, n24, n15);
        mul_wide(w6, n19, n18);
        reduce_small(n18, w3);
        reduce_small(n15, w1);
        reduce_small(n24, w0);
        mul_wide(w0, &t[1][0], n18);
        mul_wide(w1, &t[1][1], n15);
        mul_wide(w3, &t[1][2], n24);
        add_add(n21, &t[1][1], &t[1][2]);
        add_add(n23, n15, n24);
        mul_wide(w2, n21, n23);
        add_add(n21, &t[1][0], &t[1][1]);
        add_add(n22, n18, n15);
        mul_wide(w13, n21, n22);
        add_add(n21, &t[1][0], &t[1][2]);
        add_add(n16, n18, n24);
        mul_wide(w14, n21, n16);
        wide_add2_add2_add_sub2(w15, w8, w7, w9, w10);
        wide_add2_add2_add_sub2(w10, w1, w3, w0, w2);
        wide_add_sub(w2, w15, w10);
        wide_add_sub_sub_sub2(w10, w5, w9, w8, w7);
        wide_add_sub_sub_sub2(w5, w13, w0, w1, w3);
        wide_add_sub(w13, w10, w5);
        wide_add_add_sub_sub(w5, w8, w6, w9, w7);
        wide_add_add_sub_sub(w7, w1, w14, w0, w3);
        wide_add_sub(w3, w5, w7);
        mul_wide(w7, &t[2][0], n18);
        mul_wide(w5, &t[2][1], n15);
        mul_wide(w0, &t[2][2], n24);
        mul_wide(w14, n1, n23);
        wide_add2_add2_add_sub2(w1, w5, w0, w7, w14);
        mul_wide(w14, n3, n22);
        wide_add_sub_sub_sub2(w9, w14, w7, w5, w0);
        mul_wide(w14, n5, n16);
        wide_add_add_sub_sub(w6, w5, w14, w7, w0);
        mul_wide(w0, &q[0][0], n6);
        mul_wide(w7, &q[0][1], n7);
        mul_wide(w14, &q[0][2], n8);
        mul_wide(w5, n9, n17);
        mul_wide(w8, n10, n20);
        mul_wide(w10, n11, n19);
        mul_wide(w15, &q[1][0], &line[6]);
        mul_wide(w16, &q[1][1], &line[7]);
        mul_wide(w17, &q[1][2], &line[8]);
        mul_wide(w18, n0, n12);
        mul_wide(w19, n2, n13);
        mul_wide(w20, n4, n14);
        wide_add2_add2_add_sub2(w21, w7, w14, w0, w5);
        wide_add2_add2_add_sub2(w5, w16, w17, w15, w18);
        wide_add_sub(w18, w21, w5);
        wide_add_sub_sub_sub2(w5, w8, w0, w7, w14);
        wide_add_sub_sub_sub2(w8, w19, w15, w16, w17);
        wide_add_sub(w19, w5, w8);
        wide_add_add_sub_sub(w8, w7, w10, w0, w14);
        wide_add_add_sub_sub(w14, w16, w20, w15, w17);
        wide_add_sub(w17, w8, w14);
        sub(&mut line[3], n6);
        sub(&mut line[4], n7);
        sub(&mut line[5], n8);
        reduce_small(&mut line[0], w18);
        reduce_small(&mut line[1], w19);
        reduce_small(&mut line[2], w17);
        reduce_small(&mut t[0][0], w12);
        reduce_small(&mut t[0][1], w4);
        reduce_small(&mut t[0][2], w11);
        reduce_small(&mut t[1][0], w2);
        reduce_small(&mut t[1][1], w13);
        reduce_small(&mut t[1][2], w3);
        reduce_small(&mut t[2][0], w1);
        reduce_small(&mut t[2][1], w9);
        reduce_small(&mut t[2][2], w6);
    }

    /// `f = f·line(at)`.
    ///
    /// 24 products and 12 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 6],
        line: &[Element; 9],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [Element::ZERO; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        mul_wide(w0, &line[3], &at[0][0]);
        mul_wide(w1, &line[4], &at[0][0]);
        mul_wide(w2, &line[5], &at[0][0]);
        wide_sub2_addhigh(w3, w0, &line[0]);
        wide_sub2_addhigh(w0, w1, &line[1]);
        wide_sub2_addhigh(w1, w2, &line[2]);
        mul_wide(w2, &line[6], &at[1][0]);
        mul_wide(w4, &line[7], &at[1][0]);
        mul_wide(w5, &line[8], &at[1][0]);
        wide_add4(w6, w5);
        wide_sub2(w5, w2);
        wide_sub2(w2, w4);
        reduce(n0, w3);
        reduce(n1, w0);
        reduce(n2, w1);
        reduce_small(n3, w6);
        reduce_small(n4, w5);
        reduce_small(n5, w2);
        mul_wide(w2, &f[0], n0);
        mul_wide(w5, &f[1], n1);
        mul_wide(w6, &f[2], n2);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        mul_wide(w1, n6, n7);
        wide_add2_add2_add_sub2(w0, w5, w6, w2, w1);
        add_add(n7, &f[0], &f[1]);
        add_add(n6, n0, n1);
        mul_wide(w1, n7, n6);
        wide_add_sub_sub_sub2(w3, w1, w2, w5, w6);
        add_add(n6, &f[0], &f[2]);
        add_add(n7, n0, n2);
        mul_wide(w1, n6, n7);
        wide_add_add_sub_sub(w4, w5, w1, w2, w6);
        mul_wide(w6, &f[3], n3);
        mul_wide(w2, &f[4], n4);
        mul_wide(w1, &f[5], n5);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        mul_wide(w5, n7, n6);
        wide_add2_add2_add_sub2(w7, w2, w1, w6, w5);
        add_add(n6, &f[3], &f[4]);
        add_add(n7, n3, n4);
        mul_wide(w5, n6, n7);
        wide_add_sub_sub_sub2(w8, w5, w6, w2, w1);
        add_add(n7, &f[3], &f[5]);
        add_add(n6, n3, n5);
        mul_wide(w5, n7, n6);
        wide_add_add_sub_sub(w9, w2, w5, w6, w1);
        wide_add_sub2(w1, w0, w9);
        wide_add_add(w6, w3, w7);
        wide_add_add(w5, w4, w8);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        mul_wide(w2, n6, n9);
        mul_wide(w10, n7, n3);
        mul_wide(w11, n8, n4);
        add_add(n5, n7, n8);
        add_add(n2, n3, n4);
        mul_wide(w12, n5, n2);
        add_add(n2, n6, n7);
        add_add(n7, n9, n3);
        mul_wide(w13, n2, n7);
        add_add(n7, n6, n8);
        add_add(n8, n9, n4);
        mul_wide(w14, n7, n8);
        wide_add2_add2_add_sub2(w15, w10, w11, w2, w12);
        wide_add_sub_sub_sub2(w12, w13, w2, w10, w11);
        wide_add_add_sub_sub(w13, w10, w14, w2, w11);
        wide_add_sub_sub(w11, w15, w0, w7);
        wide_add_sub_sub(w7, w12, w3, w8);
        wide_add_sub_sub(w8, w13, w4, w9);
        reduce_small(&mut f[0], w1);
        reduce_small(&mut f[1], w6);
        reduce_small(&mut f[2], w5);
        reduce_small(&mut f[3], w11);
        reduce_small(&mut f[4], w7);
        reduce_small(&mut f[5], w8);
    }

    /// `f = f²`.
    ///
    /// 11 products and 6 reductions.
    #[inline(never)]
    fn square_accumulator(_: Form, f: &mut [Element; 6]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[4], &f[5]);
        add_add(n2, &f[3], n0);
        add_add(n3, &f[2], n1);
        add_sub(n4, n0, &f[3]);
        add_sub(n0, n1, &f[2]);
        mul_wide(w0, n2, n3);
        add_add(n1, n2, n3);
        add_sub2(n5, n2, n3);
        mul_wide(w1, n1, n5);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, n4, n0);
        add_add(n5, n4, n0);
        add_sub2(n1, n4, n0);
        mul_wide(w3, n5, n1);
        wide_add_add(w4, w0, w3);
        wide_add2(w3, w0);
        mul_wide(w0, &f[0], &f[4]);
        add_add(n1, &f[0], &f[4]);
        add_sub2(n5, &f[0], &f[4]);
        mul_wide(w5, n1, n5);
        wide_add_add(w6, w0, w5);
        wide_add2(w5, w0);
        mul_wide(w0, &f[1], &f[5]);
        add_add(n5, &f[1], &f[5]);
        add_sub2(n1, &f[1], &f[5]);
        mul_wide(w7, n5, n1);
        wide_add_add(w8, w0, w7);
        mul_wide(w7, &f[1], &f[3]);
        mul_wide(w9, &f[2], &f[5]);
        add_add(n1, &f[2], &f[3]);
        mul_wide(w10, n5, n1);
        wide_add_sub_sub(w11, w10, w7, w9);
        wide_add2_sub4(w10, w7, w9);
        wide_add2_sub8(w9, w6, w11);
        wide_add2_add2(w7, w5, w10);
        wide_add_sub_sub2_sub8(w12, w2, w4, w10, w0);
        wide_add2_add_sub_sub4(w10, w8, w1, w3, w11);
        wide_add_add_sub2_sub2(w11, w2, w4, w6, w8);
        wide_add_add_sub2_sub4(w8, w1, w3, w5, w0);
        reduce_small(&mut f[0], w9);
        reduce_small(&mut f[1], w11);
        reduce_small(&mut f[2], w10);
        reduce_small(&mut f[3], w12);
        reduce_small(&mut f[4], w7);
        reduce_small(&mut f[5], w8);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        mul_wide(w0, &f[0], &f[4]);
        add_add(n0, &f[0], &f[4]);
        add_sub2(n1, &f[0], &f[4]);
        mul_wide(w1, n0, n1);
        wide_add3_add3_sub2high(w2, w0, w1, &f[0]);
        wide_add6_add2high(w1, w0, &f[4]);
        mul_wide(w0, &f[1], &f[5]);
        add_add(n1, &f[1], &f[5]);
        add_sub2(n0, &f[1], &f[5]);
        mul_wide(w3, n1, n0);
        wide_sub12_add2high(w4, w0, &f[3]);
        wide_add3_add3_sub2high(w5, w0, w3, &f[2]);
        mul_wide(w3, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add_sub2(n1, &f[3], &f[2]);
        mul_wide(w0, n0, n1);
        wide_add3_add3_sub2high(w6, w3, w0, &f[1]);
        wide_add6_add2high(w0, w3, &f[5]);
        reduce(&mut f[0], w2);
        reduce(&mut f[1], w6);
        reduce(&mut f[2], w5);
        reduce(&mut f[3], w4);
        reduce(&mut f[4], w1);
        reduce(&mut f[5], w0);
    }

    #[inline(never)]
    fn wide_sub12_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -16), (::core::hint::black_box(a), 4)]);
        r.add_high([(b, 2)]);
    }

    #[inline(never)]
    fn wide_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, -4),
            (::core::hint::black_box(a), 1),
            (b, -4),
            (::core::hint::black_box(b), 1),
        ]);
    }

    #[inline(never)]
    fn wide_sub3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, -4),
            (::core::hint::black_box(a), 1),
            (b, -4),
            (::core::hint::black_box(b), 1),
            (c, -4),
            (::core::hint::black_box(c), 1),
        ]);
    }

    #[inline(never)]
    fn wide_sub2(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -2)]);
    }

    #[inline(never)]
    fn wide_sub2_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -2)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -1)]);
    }

    #[inline]
    fn sub(r: &mut Element, a: &Element) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -2)]);
    }

    #[inline]
    fn add_sub2(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -2)]);
    }

    #[inline(never)]
    fn wide_add_sub2_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -2)]);
        r.add_high([(c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline(never)]
    fn long_add_sub(r: &mut Long, a: &Element, b: &Element) {
        r.set_sum_of_limbs([(a, 1), (b, -1)]);
    }

    #[inline]
    fn add_sub(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub2_sub8(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -2), (d, -8)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2), (d, -4)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2), (d, -2)]);
    }

    #[inline]
    fn add_add_sub(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_subhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 1)]);
        r.add_high([(b, -1)]);
    }

    #[inline(never)]
    fn wide_add_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        r.set_sum([(a, 1)]);
        r.add_high([(b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add2(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 2)]);
    }

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add2_sub8(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -8)]);
    }

    #[inline(never)]
    fn wide_add2_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -4)]);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, 1), (c, -1), (d, -4)]);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, 2)]);
    }

    #[inline(never)]
    fn wide_add2_add2_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, 2), (c, 1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline(never)]
    fn wide_add3_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -16),
            (::core::hint::black_box(b), 4),
        ]);
    }

    #[inline(never)]
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add3_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_add3_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
        ]);
        r.add_high([(c, -2)]);
    }

    #[inline(never)]
    fn wide_add4(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2)]);
        r.add_high([(b, 2)]);
    }

    #[inline(never)]
    fn wide_add12(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), -4)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    type Long = rt::Columns<8>;
    const P: [i32; 6] = [-46472891, -91844493, -116358156, 22619148, -4612739, 709118];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5] = b.factors();
        let factor = a.factor(0);
        r.set(0, factor * b0);
        let c1 = factor * b1;
        let c2 = factor * b2;
        let c3 = factor * b3;
        let c4 = factor * b4;
        let c5 = factor * b5;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = factor * b5;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = factor * b5;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = factor * b5;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = factor * b5;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        r.set(6, c6 + factor * b1);
        r.set(7, c7 + factor * b2);
        r.set(8, c8 + factor * b3);
        r.set(9, c9 + factor * b4);
        r.set(10, factor * b5);
        r.0[11] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5] = a.factors();
        let factor = a.factor(0);
        r.set(0, factor * factor);
        r.set(1, (factor << 1) * a1);
        let c2 = (factor << 1) * a2;
        let c3 = (factor << 1) * a3;
        let c4 = (factor << 1) * a4;
        let c5 = (factor << 1) * a5;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = (factor << 1) * a5;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = (factor << 1) * a5;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = (factor << 1) * a5;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, (factor << 1) * a5);
        let factor = a.factor(5);
        r.set(10, factor * factor);
        r.0[11] = 0;
    }

    /// Montgomery's reduction, into balanced limbs.
    #[inline(never)]
    fn reduce_small(r: &mut Element, x: &Wide) {
        let t = x.get(0);
        let (d0, carry) = (t & 268435455, t >> 28);
        let t = x.get(1) + carry;
        let (d1, carry) = (t & 268435455, t >> 28);
        let t = x.get(2) + carry;
        let (d2, carry) = (t & 268435455, t >> 28);
        let t = x.get(3) + carry;
        let (d3, carry) = (t & 268435455, t >> 28);
        let t = x.get(4) + d0 * 65555878 + d1 * 123670815 - d2 * 111833944
            - d3 * 96988521 + carry;
        let q4 = rt::quotient(t, 6680922028083511296, 28);
        let carry = (t - q4 * 46472891) >> 28;
        let t = x.get(5) - d0 * 121843964 - d1 * 132826362 - d2 * 90921189
            + d3 * 62795394 - q4 * 91844493 + carry;
        let q5 = rt::quotient(t, 6680922028083511296, 28);
        let carry = (t - q5 * 46472891) >> 28;
        let t = x.get(6) - d0 * 65131922 + d1 * 29497733 - d2 * 56051783 + d3 * 11120850
            - q4 * 116358156 - q5 * 91844493 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(7) + d0 * 35831683 - d1 * 111410781 + d2 * 91639247 + d3 * 43343199
            + q4 * 22619148 - q5 * 116358156 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(8) + d0 * 79473307 + d1 * 8585456 - d2 * 111505643 - d3 * 67638458
            - q4 * 4612739 + q5 * 22619148 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(9) + d0 * 7960 + d1 * 65722 + d2 * 21979 + d3 * 256824
            + q4 * 709118 - q5 * 4612739 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(10) + q5 * 709118 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(11) + carry;
        r.0[5] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[4] >> 28) + x.0[5]) * 1550534 + 549755813888) >> 40;
        r.set_remainder(x, quotient as i32, &P, 28);
    }

    /// Both in turn.
    #[inline(never)]
    fn reduce(r: &mut Element, x: &Wide) {
        reduce_small(r, x);
        correct(r, &rt::Columns(r.0.map(i64::from)));
    }

    /// The same integer in smaller columns.
    #[inline(never)]
    fn carry(r: &mut Wide, x: &Wide) {
        r.set_carried(x, 28);
    }
}
}

mod integer {
    use ::curvegen_runtime::internal as rt;
    use rt::{Kernels, RingParams};
    use super::parameters;

    /// Montgomery words. Every argument and result of a routine is below p.
    type Element = [u64; 3];
    type Long = rt::Long<3>;
    type Wide = rt::Wide<3>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<3>>::Shape, 3>,
        3,
    >;
    const M: &rt::Modulus<3> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0xf3a869072d3ae145, 0x9d7d159240b91083, 0x00000000ad1fdfb9,
    ];
    const P_TIMES_2: Element = [
        0xe750d20e5a75c28a, 0x3afa2b2481722107, 0x000000015a3fbf73,
    ];
    const P_TIMES_6: Element = [
        0xb5f2762b0f61479e, 0xb0ee816d84566317, 0x000000040ebf3e59,
    ];
    const C0: Element = [0x3df312e7c43b74df, 0x0f7c7c20a708a02e, 0x000000004a55abef];
    const C1: Element = [0xa95db38306d526c0, 0x010286a48f8ed4d7, 0x0000000010a9f1b4];
    const C2: Element = [0xee0ab177d4219e9f, 0x2be5ff3b2ed10e2e, 0x0000000000fc1b17];
    const C3: Element = [0x70558bbea10cf4f8, 0x5f2ff9d976887177, 0x0000000007e0d8b9];

    impl rt::ExtensionRoutines<Form> for parameters::Fp3Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
            fp3_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 3]) {
            fp3_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 3]) {
            fp3_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 3], norm: &mut [Element; 1]) {
            fp3_adjugate(m, a, norm);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp6Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            fp6_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 6]) {
            fp6_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 6]) {
            fp6_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 6], norm: &mut [Element; 3]) {
            fp6_adjugate(m, a, norm);
        }
    }

    impl rt::PointRoutines<Form> for parameters::G1Params {
        #[inline]
        fn double(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            g1_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
            g1_add_affine(m, p, q);
        }

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G1Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_double(m, p);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            g1_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }
    }

    impl rt::AffineSums<parameters::G1Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 1],
            slope: &mut [Element; 1],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g1_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 1],
            slope: &[Element; 1],
            p: &mut [[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g1_finish_affine_sum(m, inverse, slope, p, q);
        }
    }

    impl rt::PointRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
        }
    }

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 6]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            fp6_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 6]) {
            fp6_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 6]) {
            fp6_frobenius_3(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
            final_exponentiation(m, f);
        }
    }

    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp6_frobenius_3(m, f);
        fp6_mul(m, f, x1);
        let x4 = &mut { *f };
        fp6_frobenius_1(m, x4);
        fp6_mul(m, x4, f);
        power_0(m, x4);
        *f = *x4;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0xad1fdfb99d7d159240b83dfe199b6a16fe33e933.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp6_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp6_mul(m, x3, x1);
        fp6_mul(m, x1, x3);
        let x5 = &mut { *x3 };
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x1);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        let x8 = &mut { *x1 };
        fp6_frobenius_3(m, x8);
        fp6_mul(m, x5, x8);
        for _ in 0..8 {
            cyclotomic_square(m, x5);
        }
        let x11 = &mut { *f };
        fp6_frobenius_3(m, x11);
        fp6_mul(m, x5, x11);
        for _ in 0..7 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x11);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        let x16 = &mut { *x2 };
        fp6_frobenius_3(m, x16);
        fp6_mul(m, x5, x16);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x16);
        for _ in 0..6 {
            cyclotomic_square(m, x5);
        }
        let x21 = &mut { *x3 };
        fp6_frobenius_3(m, x21);
        fp6_mul(m, x5, x21);
        for _ in 0..7 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x16);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x21);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x3);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x8);
        for _ in 0..7 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, f);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, f);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x11);
        for _ in 0..8 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x11);
        for _ in 0..6 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x21);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, f);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x1);
        for _ in 0..10 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x16);
        for _ in 0..6 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x11);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp6_mul(m, x5, x2);
        *f = *x5;
    }

    /// `a = a·b`.
    ///
    /// 6 products and 3 reductions.
    #[inline(never)]
    fn fp3_mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &b[0], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.reduce(&mut a[0], w4, M);
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w6, M);
    }

    /// `a = a·b`.
    ///
    /// 18 products and 6 reductions.
    #[inline(never)]
    fn fp6_mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 3]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &b[0], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &a[3], &b[3]);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add_sub2(w3, w4, w9);
        wide_add_add(w2, w5, w7);
        wide_add_add(w1, w6, w8);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        k.mul_wide(w0, n0, n3);
        k.mul_wide(w10, n1, n4);
        k.mul_wide(w11, n2, n5);
        add_add(n6, n1, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w12, n6, n7);
        add_add(n7, n0, n1);
        add_add(n1, n3, n4);
        k.mul_wide(w13, n7, n1);
        add_add(n1, n0, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w14, n1, n2);
        wide_add2_add2_add_sub2(w15, w10, w11, w0, w12);
        wide_add_sub_sub_sub2(w12, w13, w0, w10, w11);
        wide_add_add_sub_sub(w13, w10, w14, w0, w11);
        wide_add_sub_sub(w11, w15, w4, w7);
        wide_add_sub_sub(w7, w12, w5, w8);
        wide_add_sub_sub(w8, w13, w6, w9);
        k.reduce(&mut a[0], w3, M);
        k.reduce(&mut a[1], w2, M);
        k.reduce(&mut a[2], w1, M);
        k.reduce(&mut a[3], w11, M);
        k.reduce(&mut a[4], w7, M);
        k.reduce(&mut a[5], w8, M);
    }

    /// `a = a²`.
    ///
    /// 5 products and 3 reductions.
    #[inline(never)]
    fn fp3_square(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        add2(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n0);
        add_add_sub_add1p(n1, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &a[2], n0);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        wide_add_sub(w2, w5, w4);
        wide_add_sub2(w5, w0, w3);
        wide_add_sub2(w3, w1, w4);
        k.reduce(&mut a[0], w5, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w2, M);
    }

    /// `a = a²`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 3]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        k.mul_wide(w0, &a[0], &a[3]);
        k.mul_wide(w1, &a[1], &a[4]);
        k.mul_wide(w2, &a[2], &a[5]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &a[3], &a[4]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[3], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_sub2_add2p(n3, &a[0], &a[5]);
        add_add(n4, &a[1], &a[3]);
        add_add(n5, &a[2], &a[4]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w3, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w1, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        k.mul_wide(w7, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w8, n0, n2);
        wide_add2(w9, w6);
        wide_add2_add2_add_sub2(w10, w0, w3, w2, w1);
        wide_add_add_sub(w1, w10, w9, w4);
        wide_add_sub_sub_sub2(w10, w7, w2, w0, w3);
        wide_add_sub_sub(w7, w10, w4, w5);
        wide_add_add_sub_sub(w10, w0, w8, w2, w3);
        wide_add_sub_sub(w3, w10, w5, w6);
        wide_add2(w6, w4);
        wide_add2(w4, w5);
        k.reduce(&mut a[0], w1, M);
        k.reduce(&mut a[1], w7, M);
        k.reduce(&mut a[2], w3, M);
        k.reduce(&mut a[3], w6, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce(&mut a[5], w9, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp3_adjugate(m: Form, a: &mut [Element; 3], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 3]; 3];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[1], &a[2]);
        wide_add2_add(w2, w1, w0);
        k.square_wide(w0, &a[2]);
        k.mul_wide(w1, &a[0], &a[1]);
        wide_sub_sub2(w3, w1, w0);
        k.square_wide(w0, &a[1]);
        k.mul_wide(w1, &a[0], &a[2]);
        wide_add_sub(w4, w0, w1);
        k.reduce_small(n0, w2, M);
        k.reduce(n1, w3, M);
        k.reduce(n2, w4, M);
        k.mul_wide(w4, &a[0], n0);
        k.mul_wide(w3, &a[2], n1);
        k.mul_wide(w2, &a[1], n2);
        wide_add_sub2_sub2(w1, w4, w3, w2);
        k.reduce(&mut norm[0], w1, M);
        a[0] = *n0;
        a[1] = *n1;
        a[2] = *n2;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 10 products and 3 reductions.
    #[inline(never)]
    fn fp6_adjugate(m: Form, a: &mut [Element; 6], norm: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 3]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        sub_lift1p(n0, &a[3]);
        sub_lift1p(n1, &a[4]);
        sub_lift1p(n2, &a[5]);
        add2(n3, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n3);
        add_add_sub_add1p(n4, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n4);
        k.mul_wide(w3, &a[2], n3);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n3, &a[4]);
        k.square_wide(w2, &a[3]);
        k.mul_wide(w6, &a[3], n3);
        add_add_sub_add1p(n4, &a[5], &a[3], &a[4]);
        k.square_wide(w7, n4);
        k.mul_wide(w8, &a[5], n3);
        k.square_wide(w9, &a[5]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add2_add_sub2_sub2(w7, w10, w0, w3, w9);
        wide_add2_add_sub_sub2(w3, w8, w1, w2, w4);
        wide_add2_add_sub_sub(w2, w9, w5, w4, w6);
        k.reduce(&mut norm[0], w7, M);
        k.reduce(&mut norm[1], w3, M);
        k.reduce(&mut norm[2], w2, M);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp3_frobenius_1(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 3]; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &a[1], &C0);
        wide_sub(w1, w0);
        k.reduce(&mut a[1], w1, M);
        k.mul(n0, &a[2], &C1, M);
        a[2] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 3]; 3];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul_wide(w0, &a[1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[3], &C1);
        wide_sub(w2, w0);
        sub_lift1p(n0, &a[4]);
        k.reduce(&mut a[1], w1, M);
        k.mul(n1, &a[2], &C1, M);
        k.reduce(&mut a[3], w2, M);
        k.mul(n2, &a[5], &C0, M);
        a[2] = *n1;
        a[4] = *n0;
        a[5] = *n2;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
        let [n0, n1, n2] = &mut [[0; 3]; 3];
        sub_lift1p(n0, &a[3]);
        sub_lift1p(n1, &a[4]);
        sub_lift1p(n2, &a[5]);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// `p = 2p`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 3]; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        add2(n0, &p[1][0]);
        k.mul_wide(w0, &p[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &p[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &p[0][0]);
        k.square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        k.mul_wide(w2, &p[2][0], n2);
        wide_add3(w3, w1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w1, n2, &C2);
        wide_sub3_sub3(w4, w2, w1);
        k.reduce_small(n2, w2, M);
        k.mul_wide(w2, &C2, n2);
        wide_sub3_sub3_sub3(w1, w0, w3, w2);
        k.reduce(n2, w1, M);
        wide_add3_sub(w1, w0, w3);
        k.reduce(n3, w1, M);
        k.square(n4, &p[1][0], M);
        k.reduce(n5, w4, M);
        add_sub_add1p(n6, n4, n5);
        k.mul_wide(w4, n1, n6);
        k.mul_wide(w1, n0, n2);
        wide_add_sub(w3, w4, w1);
        add_add(n1, n4, n5);
        k.mul_wide(w1, n6, n1);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w0, w1, w4);
        add4(n3, n4);
        k.mul_wide(w4, n0, n3);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w4, M);
    }

    /// `p = 2p`.
    ///
    /// 66 products and 33 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 3]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add2(n3, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w2, n4);
        k.mul_wide(w3, n2, n3);
        k.square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n2, &p[1][1]);
        k.square_wide(w2, &p[1][0]);
        k.mul_wide(w6, &p[1][0], n2);
        add_add_sub_add1p(n3, &p[1][2], &p[1][0], &p[1][1]);
        k.square_wide(w7, n3);
        k.mul_wide(w8, &p[1][2], n2);
        k.square_wide(w9, &p[1][2]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add_sub(w7, w10, w9);
        wide_add_sub2(w10, w2, w8);
        wide_add_sub2(w8, w6, w9);
        add2(n2, &p[0][1]);
        k.square_wide(w9, &p[0][0]);
        k.mul_wide(w6, &p[0][0], n2);
        add_add_sub_add1p(n3, &p[0][2], &p[0][0], &p[0][1]);
        k.square_wide(w2, n3);
        k.mul_wide(w11, &p[0][2], n2);
        k.square_wide(w12, &p[0][2]);
        wide_add_add_add_sub(w13, w11, w6, w2, w9);
        wide_add_sub(w2, w13, w12);
        wide_add_sub2(w13, w9, w11);
        wide_add_sub2(w11, w6, w12);
        wide_add_sub_sub_sub2(w12, w0, w10, w13, w3);
        wide_add_sub_sub_sub2(w3, w1, w8, w11, w4);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w2);
        k.reduce(n2, w12, M);
        k.reduce(n3, w3, M);
        k.reduce(n4, w1, M);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        k.square_wide(w1, n1);
        k.mul_wide(w3, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w12, n7);
        k.mul_wide(w4, n5, n6);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w0, w4, w3, w12, w1);
        add2(n5, &p[2][1]);
        k.square_wide(w12, &p[2][0]);
        k.mul_wide(w6, &p[2][0], n5);
        add_add_sub_add1p(n6, &p[2][2], &p[2][0], &p[2][1]);
        k.square_wide(w9, n6);
        k.mul_wide(w14, &p[2][2], n5);
        k.square_wide(w15, &p[2][2]);
        wide_add_add_add_sub(w16, w14, w6, w9, w12);
        wide_add_sub(w9, w16, w15);
        wide_add_sub2(w16, w12, w14);
        wide_add_sub2(w14, w6, w15);
        wide_add_sub_sub_sub2(w15, w1, w10, w16, w4);
        wide_add_sub_sub_sub2(w4, w3, w8, w14, w5);
        wide_add_sub_sub_sub(w3, w0, w5, w7, w9);
        k.reduce(n5, w15, M);
        k.reduce(n6, w4, M);
        k.reduce(n7, w3, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        k.square_wide(w3, n0);
        k.mul_wide(w4, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w15, n10);
        k.mul_wide(w5, n8, n9);
        k.square_wide(w0, n8);
        wide_add_add_add_sub(w1, w5, w4, w15, w3);
        wide_add_sub_sub_sub2(w15, w3, w13, w16, w5);
        wide_add_sub_sub_sub2(w5, w4, w11, w14, w0);
        wide_add_sub_sub_sub(w4, w1, w0, w2, w9);
        wide_add12(w0, w16);
        wide_add12(w1, w14);
        wide_add12(w3, w9);
        k.reduce(n8, w16, M);
        k.mul_wide(w16, &C3, n8);
        k.reduce(n8, w14, M);
        k.mul_wide(w14, &C3, n8);
        k.reduce(n8, w9, M);
        k.mul_wide(w9, &C3, n8);
        wide_add3_sub12(w6, w16, w15);
        wide_add3_sub12(w16, w14, w5);
        wide_add3_sub12(w14, w9, w4);
        k.reduce(n8, w15, M);
        k.mul_wide(w15, &C3, n8);
        k.reduce(n8, w5, M);
        k.mul_wide(w5, &C3, n8);
        k.reduce(n8, w4, M);
        k.mul_wide(w4, &C3, n8);
        wide_add3_sub12_sub12(w9, w15, w13, w0);
        wide_add3_sub12_sub12(w15, w5, w11, w1);
        wide_add3_sub12_sub12(w5, w4, w2, w3);
        k.reduce(n8, w9, M);
        k.reduce(n9, w15, M);
        k.reduce(n10, w5, M);
        wide_add3_sub(w5, w13, w0);
        wide_add3_sub(w0, w11, w1);
        wide_add3_sub(w1, w2, w3);
        k.reduce(n1, w5, M);
        k.reduce(n0, w0, M);
        k.reduce(n11, w1, M);
        k.reduce(n12, w10, M);
        k.reduce(n13, w8, M);
        k.reduce(n14, w7, M);
        k.reduce(n15, w6, M);
        k.reduce(n16, w16, M);
        k.reduce(n17, w14, M);
        add_sub_add1p(n18, n12, n15);
        add_sub_add1p(n19, n13, n16);
        add_sub_add1p(n20, n14, n17);
        k.mul_wide(w14, n2, n18);
        k.mul_wide(w16, n3, n19);
        k.mul_wide(w6, n4, n20);
        add_add(n21, n3, n4);
        add_add(n22, n19, n20);
        k.mul_wide(w7, n21, n22);
        add_add(n21, n2, n3);
        add_add(n3, n18, n19);
        k.mul_wide(w8, n21, n3);
        add_add(n21, n2, n4);
        add_add(n4, n18, n20);
        k.mul_wide(w10, n21, n4);
        k.mul_wide(w1, n5, n8);
        k.mul_wide(w0, n6, n9);
        k.mul_wide(w5, n7, n10);
        add_add(n21, n6, n7);
        add_add(n2, n9, n10);
        k.mul_wide(w3, n21, n2);
        add_add(n23, n5, n6);
        add_add(n24, n8, n9);
        k.mul_wide(w2, n23, n24);
        add_add(n25, n5, n7);
        add_add(n26, n8, n10);
        k.mul_wide(w11, n25, n26);
        wide_add2_add2_add_sub2(w13, w0, w5, w1, w3);
        wide_add2_add2_add_sub2(w3, w16, w6, w14, w7);
        wide_add_sub(w7, w3, w13);
        wide_add_sub_sub_sub2(w13, w2, w1, w0, w5);
        wide_add_sub_sub_sub2(w2, w8, w14, w16, w6);
        wide_add_sub(w8, w2, w13);
        wide_add_add_sub_sub(w13, w0, w11, w1, w5);
        wide_add_add_sub_sub(w5, w16, w10, w14, w6);
        wide_add_sub(w6, w5, w13);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        k.mul_wide(w13, n18, n27);
        k.mul_wide(w5, n19, n15);
        k.mul_wide(w14, n20, n16);
        add_add(n20, n15, n16);
        k.mul_wide(w10, n22, n20);
        add_add(n20, n27, n15);
        k.mul_wide(w16, n3, n20);
        add_add(n20, n27, n16);
        k.mul_wide(w1, n4, n20);
        k.mul_wide(w11, n8, n1);
        k.mul_wide(w0, n9, n0);
        k.mul_wide(w2, n10, n11);
        add_add(n10, n0, n11);
        k.mul_wide(w3, n2, n10);
        add_add(n10, n1, n0);
        k.mul_wide(w15, n24, n10);
        add_add(n10, n1, n11);
        k.mul_wide(w9, n26, n10);
        wide_add2_add2_add_sub2(w4, w0, w2, w11, w3);
        wide_add2_add2_add_sub2(w3, w5, w14, w13, w10);
        wide_add_add(w10, w3, w4);
        wide_add_sub_sub_sub2(w4, w15, w11, w0, w2);
        wide_add_sub_sub_sub2(w15, w16, w13, w5, w14);
        wide_add_add(w16, w15, w4);
        wide_add_add_sub_sub(w4, w0, w9, w11, w2);
        wide_add_add_sub_sub(w2, w5, w1, w13, w14);
        wide_add_add(w14, w2, w4);
        add4(n10, n12);
        add4(n12, n13);
        add4(n13, n14);
        k.mul_wide(w4, n5, n10);
        k.mul_wide(w2, n6, n12);
        k.mul_wide(w13, n7, n13);
        add_add(n7, n12, n13);
        k.mul_wide(w1, n21, n7);
        wide_add2_add2_add_sub2(w5, w2, w13, w4, w1);
        add_add(n7, n10, n12);
        k.mul_wide(w1, n23, n7);
        wide_add_sub_sub_sub2(w11, w1, w4, w2, w13);
        add_add(n7, n10, n13);
        k.mul_wide(w1, n25, n7);
        wide_add_add_sub_sub(w9, w2, w1, w4, w13);
        k.reduce(&mut p[0][0], w7, M);
        k.reduce(&mut p[0][1], w8, M);
        k.reduce(&mut p[0][2], w6, M);
        k.reduce(&mut p[1][0], w10, M);
        k.reduce(&mut p[1][1], w16, M);
        k.reduce(&mut p[1][2], w14, M);
        k.reduce(&mut p[2][0], w5, M);
        k.reduce(&mut p[2][1], w11, M);
        k.reduce(&mut p[2][2], w9, M);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w2, &p[2][0], &q[2][0]);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &q[0][0], &q[1][0]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(n1, w4, M);
        add_add(n0, &p[1][0], &p[2][0]);
        add_add(n2, &q[1][0], &q[2][0]);
        k.mul_wide(w4, n0, n2);
        wide_add_sub_sub(w3, w4, w1, w2);
        k.reduce(n2, w3, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n3, &q[0][0], &q[2][0]);
        k.mul_wide(w3, n0, n3);
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add3(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, n3, &C2);
        wide_add3_add3(w5, w4, w2);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C2, n3);
        wide_sub3_sub3_sub3(w2, w0, w3, w4);
        k.reduce(n3, w2, M);
        wide_add3_sub(w2, w0, w3);
        k.reduce(n0, w2, M);
        wide_add_sub(w2, w1, w5);
        k.reduce(n4, w2, M);
        wide_add_add(w2, w1, w5);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, n1, n5);
        k.mul_wide(w5, n2, n3);
        wide_add_sub(w1, w2, w5);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w2, n3, n0);
        wide_add_add(w3, w5, w2);
        k.mul_wide(w2, n2, n4);
        k.mul_wide(w5, n1, n0);
        wide_add_add(w0, w2, w5);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// `p = p + q`.
    ///
    /// 78 products and 33 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29] = &mut [[0; 3]; 30];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][1], &p[0][2]);
        add_add(n1, &q[0][1], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n1, &p[0][0], &p[0][1]);
        add_add(n0, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &p[0][0], &p[0][2]);
        add_add(n1, &q[0][0], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        k.mul_wide(w2, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        k.mul_wide(w3, &p[1][2], &q[1][2]);
        add_add(n1, &p[1][1], &p[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        k.mul_wide(w1, n1, n0);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n1, &q[1][0], &q[1][1]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n0, &q[1][0], &q[1][2]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.mul_wide(w3, &p[2][0], &q[2][0]);
        k.mul_wide(w2, &p[2][1], &q[2][1]);
        k.mul_wide(w1, &p[2][2], &q[2][2]);
        add_add(n0, &p[2][1], &p[2][2]);
        add_add(n1, &q[2][1], &q[2][2]);
        k.mul_wide(w0, n0, n1);
        wide_add2_add2_add_sub2(w10, w2, w1, w3, w0);
        add_add(n1, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        k.mul_wide(w0, n1, n0);
        wide_add_sub_sub_sub2(w11, w0, w3, w2, w1);
        add_add(n0, &p[2][0], &p[2][2]);
        add_add(n1, &q[2][0], &q[2][2]);
        k.mul_wide(w0, n0, n1);
        wide_add_add_sub_sub(w12, w2, w0, w3, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &q[0][0], &q[1][0]);
        add_add(n4, &q[0][1], &q[1][1]);
        add_add(n5, &q[0][2], &q[1][2]);
        k.mul_wide(w1, n1, n3);
        k.mul_wide(w3, n0, n4);
        k.mul_wide(w0, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        k.mul_wide(w2, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        k.mul_wide(w14, n0, n2);
        wide_add2_add2_add_sub2(w15, w3, w0, w1, w2);
        wide_add_sub_sub_sub2(w2, w13, w1, w3, w0);
        wide_add_add_sub_sub(w13, w3, w14, w1, w0);
        wide_add_sub_sub(w0, w15, w4, w7);
        wide_add_sub_sub(w15, w2, w5, w8);
        wide_add_sub_sub(w2, w13, w6, w9);
        k.reduce(n2, w0, M);
        k.reduce(n0, w15, M);
        k.reduce(n5, w2, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        add_add(n7, &p[1][2], &p[2][2]);
        add_add(n4, &q[1][0], &q[2][0]);
        add_add(n6, &q[1][1], &q[2][1]);
        add_add(n8, &q[1][2], &q[2][2]);
        k.mul_wide(w2, n3, n4);
        k.mul_wide(w15, n1, n6);
        k.mul_wide(w0, n7, n8);
        add_add(n9, n1, n7);
        add_add(n10, n6, n8);
        k.mul_wide(w13, n9, n10);
        add_add(n10, n3, n1);
        add_add(n1, n4, n6);
        k.mul_wide(w1, n10, n1);
        add_add(n1, n3, n7);
        add_add(n7, n4, n8);
        k.mul_wide(w14, n1, n7);
        wide_add2_add2_add_sub2(w3, w15, w0, w2, w13);
        wide_add_sub_sub_sub2(w13, w1, w2, w15, w0);
        wide_add_add_sub_sub(w1, w15, w14, w2, w0);
        wide_add_sub_sub(w0, w3, w7, w10);
        wide_add_sub_sub(w3, w13, w8, w11);
        wide_add_sub_sub(w13, w1, w9, w12);
        k.reduce(n7, w0, M);
        k.reduce(n1, w3, M);
        k.reduce(n8, w13, M);
        add_add(n4, &p[0][0], &p[2][0]);
        add_add(n3, &p[0][1], &p[2][1]);
        add_add(n10, &p[0][2], &p[2][2]);
        add_add(n6, &q[0][0], &q[2][0]);
        add_add(n9, &q[0][1], &q[2][1]);
        add_add(n11, &q[0][2], &q[2][2]);
        k.mul_wide(w13, n4, n6);
        k.mul_wide(w3, n3, n9);
        k.mul_wide(w0, n10, n11);
        add_add(n12, n3, n10);
        add_add(n13, n9, n11);
        k.mul_wide(w1, n12, n13);
        add_add(n13, n4, n3);
        add_add(n3, n6, n9);
        k.mul_wide(w2, n13, n3);
        add_add(n3, n4, n10);
        add_add(n10, n6, n11);
        k.mul_wide(w14, n3, n10);
        wide_add2_add2_add_sub2(w15, w3, w0, w13, w1);
        wide_add_sub_sub_sub2(w1, w2, w13, w3, w0);
        wide_add_add_sub_sub(w2, w3, w14, w13, w0);
        wide_add_sub_sub(w0, w15, w4, w10);
        wide_add_sub_sub(w15, w1, w5, w11);
        wide_add_sub_sub(w1, w2, w6, w12);
        wide_add12(w2, w10);
        wide_add12(w13, w11);
        wide_add12(w14, w12);
        k.reduce(n10, w10, M);
        k.mul_wide(w10, &C3, n10);
        k.reduce(n10, w11, M);
        k.mul_wide(w11, &C3, n10);
        k.reduce(n10, w12, M);
        k.mul_wide(w12, &C3, n10);
        wide_add3_sub12(w3, w10, w0);
        wide_add3_sub12(w10, w11, w15);
        wide_add3_sub12(w11, w12, w1);
        k.reduce(n10, w0, M);
        k.mul_wide(w0, &C3, n10);
        k.reduce(n10, w15, M);
        k.mul_wide(w15, &C3, n10);
        k.reduce(n10, w1, M);
        k.mul_wide(w1, &C3, n10);
        wide_add3_sub12_sub12(w12, w0, w4, w2);
        wide_add3_sub12_sub12(w0, w15, w5, w13);
        wide_add3_sub12_sub12(w15, w1, w6, w14);
        k.reduce(n10, w12, M);
        k.reduce(n3, w0, M);
        k.reduce(n11, w15, M);
        wide_add3_sub(w15, w4, w2);
        wide_add3_sub(w2, w5, w13);
        wide_add3_sub(w13, w6, w14);
        k.reduce(n6, w15, M);
        k.reduce(n4, w2, M);
        k.reduce(n13, w13, M);
        wide_add_add(w13, w7, w3);
        wide_add_add(w2, w8, w10);
        wide_add_add(w15, w9, w11);
        k.reduce(n9, w13, M);
        k.reduce(n12, w2, M);
        k.reduce(n14, w15, M);
        wide_add_sub(w15, w7, w3);
        wide_add_sub(w3, w8, w10);
        wide_add_sub(w10, w9, w11);
        k.reduce(n15, w15, M);
        k.reduce(n16, w3, M);
        k.reduce(n17, w10, M);
        k.mul_wide(w10, n2, n15);
        k.mul_wide(w3, n0, n16);
        k.mul_wide(w15, n5, n17);
        add_add(n18, n0, n5);
        add_add(n19, n16, n17);
        k.mul_wide(w11, n18, n19);
        add_add(n20, n2, n0);
        add_add(n21, n15, n16);
        k.mul_wide(w9, n20, n21);
        add_add(n22, n2, n5);
        add_add(n23, n15, n17);
        k.mul_wide(w8, n22, n23);
        k.mul_wide(w7, n7, n10);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w13, n8, n11);
        add_add(n24, n1, n8);
        add_add(n25, n3, n11);
        k.mul_wide(w14, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n3);
        k.mul_wide(w6, n26, n27);
        add_add(n28, n7, n8);
        add_add(n29, n10, n11);
        k.mul_wide(w5, n28, n29);
        wide_add2_add2_add_sub2(w4, w2, w13, w7, w14);
        wide_add2_add2_add_sub2(w14, w3, w15, w10, w11);
        wide_add_sub(w11, w14, w4);
        wide_add_sub_sub_sub2(w4, w6, w7, w2, w13);
        wide_add_sub_sub_sub2(w6, w9, w10, w3, w15);
        wide_add_sub(w9, w6, w4);
        wide_add_add_sub_sub(w4, w2, w5, w7, w13);
        wide_add_add_sub_sub(w13, w3, w8, w10, w15);
        wide_add_sub(w15, w13, w4);
        k.mul_wide(w4, n9, n15);
        k.mul_wide(w13, n12, n16);
        k.mul_wide(w10, n14, n17);
        add_add(n17, n12, n14);
        k.mul_wide(w8, n19, n17);
        add_add(n19, n9, n12);
        k.mul_wide(w3, n21, n19);
        add_add(n21, n9, n14);
        k.mul_wide(w7, n23, n21);
        k.mul_wide(w5, n10, n6);
        k.mul_wide(w2, n3, n4);
        k.mul_wide(w6, n11, n13);
        add_add(n11, n4, n13);
        k.mul_wide(w14, n25, n11);
        add_add(n25, n6, n4);
        k.mul_wide(w0, n27, n25);
        add_add(n27, n6, n13);
        k.mul_wide(w12, n29, n27);
        wide_add2_add2_add_sub2(w1, w2, w6, w5, w14);
        wide_add2_add2_add_sub2(w14, w13, w10, w4, w8);
        wide_add_add(w8, w14, w1);
        wide_add_sub_sub_sub2(w1, w0, w5, w2, w6);
        wide_add_sub_sub_sub2(w0, w3, w4, w13, w10);
        wide_add_add(w3, w0, w1);
        wide_add_add_sub_sub(w1, w2, w12, w5, w6);
        wide_add_add_sub_sub(w6, w13, w7, w4, w10);
        wide_add_add(w10, w6, w1);
        k.mul_wide(w1, n7, n9);
        k.mul_wide(w6, n1, n12);
        k.mul_wide(w4, n8, n14);
        k.mul_wide(w7, n24, n17);
        k.mul_wide(w13, n26, n19);
        k.mul_wide(w5, n28, n21);
        k.mul_wide(w12, n2, n6);
        k.mul_wide(w2, n0, n4);
        k.mul_wide(w0, n5, n13);
        k.mul_wide(w14, n18, n11);
        k.mul_wide(w16, n20, n25);
        k.mul_wide(w17, n22, n27);
        wide_add2_add2_add_sub2(w18, w2, w0, w12, w14);
        wide_add2_add2_add_sub2(w14, w6, w4, w1, w7);
        wide_add_add(w7, w14, w18);
        wide_add_sub_sub_sub2(w18, w16, w12, w2, w0);
        wide_add_sub_sub_sub2(w16, w13, w1, w6, w4);
        wide_add_add(w13, w16, w18);
        wide_add_add_sub_sub(w18, w2, w17, w12, w0);
        wide_add_add_sub_sub(w0, w6, w5, w1, w4);
        wide_add_add(w4, w0, w18);
        k.reduce(&mut p[0][0], w11, M);
        k.reduce(&mut p[0][1], w9, M);
        k.reduce(&mut p[0][2], w15, M);
        k.reduce(&mut p[1][0], w8, M);
        k.reduce(&mut p[1][1], w3, M);
        k.reduce(&mut p[1][2], w10, M);
        k.reduce(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w13, M);
        k.reduce(&mut p[2][2], w4, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &q[0][0], &q[1][0]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_sub(w3, w2, w0, w1);
        k.reduce(n1, w3, M);
        k.mul_wide(w3, &p[2][0], &q[1][0]);
        wide_add_addhigh(w2, w3, &p[1][0]);
        k.reduce(n0, w2, M);
        k.mul_wide(w2, &p[2][0], &q[0][0]);
        wide_add_addhigh(w3, w2, &p[0][0]);
        wide_add3high(w2, &p[2][0]);
        k.mul_wide(w4, &p[2][0], &C2);
        wide_add3_add3(w5, w3, w4);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C2, n2);
        wide_sub3_sub3_sub3(w4, w0, w2, w3);
        k.reduce(n2, w4, M);
        wide_add3_sub(w4, w0, w2);
        k.reduce(n3, w4, M);
        wide_add_sub(w4, w1, w5);
        k.reduce(n4, w4, M);
        wide_add_add(w4, w1, w5);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w5, n0, n2);
        wide_add_sub(w1, w4, w5);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_add(w2, w5, w4);
        k.mul_wide(w4, n0, n4);
        k.mul_wide(w5, n1, n3);
        wide_add_add(w0, w4, w5);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 3]; 4];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        k.mul_wide(w0, &p[0][1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][2], &C1);
        k.mul_wide(w2, &p[2][1], &C0);
        wide_sub(w3, w2);
        sub_lift1p(n0, &p[1][0]);
        wide_sub(w2, w0);
        k.reduce(&mut p[0][1], w1, M);
        k.mul(n1, &p[0][2], &C1, M);
        k.mul(n2, &p[1][1], &C0, M);
        k.reduce(&mut p[1][2], w2, M);
        k.reduce(&mut p[2][1], w3, M);
        k.mul(n3, &p[2][2], &C1, M);
        p[0][2] = *n1;
        p[1][0] = *n0;
        p[1][1] = *n2;
        p[2][2] = *n3;
    }

    /// Adds the denominator of `p + q` to a shared `product`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn g1_start_affine_sum(
        m: Form,
        product: &mut [Element; 1],
        slope: &mut [Element; 1],
        p: &[[Element; 1]; 2],
        q: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0] = &mut [[0; 3]; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        k.mul_wide(w0, &product[0], n0);
        add_sub_add1p(n0, &q[1][0], &p[1][0]);
        k.mul_wide(w1, &product[0], n0);
        k.reduce_small(&mut product[0], w0, M);
        k.reduce_small(&mut slope[0], w1, M);
    }

    /// Adds the denominator of `p + q` to a shared `product`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 3]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        k.mul_wide(w2, &product[2], n2);
        add_add(n3, &product[1], &product[2]);
        add_add(n4, n1, n2);
        k.mul_wide(w3, n3, n4);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n5, &product[0], &product[2]);
        add_add(n1, n0, n2);
        k.mul_wide(w3, n5, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub_add1p(n1, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n0, &q[1][2], &p[1][2]);
        k.mul_wide(w2, &product[0], n1);
        k.mul_wide(w0, &product[1], n2);
        k.mul_wide(w3, &product[2], n0);
        add_add(n6, n2, n0);
        k.mul_wide(w1, n3, n6);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n6, n1, n2);
        k.mul_wide(w1, n4, n6);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n6, n1, n0);
        k.mul_wide(w1, n5, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.reduce(&mut product[0], w4, M);
        k.reduce(&mut product[1], w5, M);
        k.reduce(&mut product[2], w6, M);
        k.reduce(&mut slope[0], w7, M);
        k.reduce(&mut slope[1], w8, M);
        k.reduce(&mut slope[2], w9, M);
    }

    /// `p = p + q`, from the product's `inverse`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g1_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 1],
        slope: &[Element; 1],
        p: &mut [[Element; 1]; 2],
        q: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 3]; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        k.mul_wide(w0, &inverse[0], n0);
        k.mul(n0, &inverse[0], &slope[0], M);
        k.reduce_small(&mut inverse[0], w0, M);
        k.square_wide(w0, n0);
        wide_add_subhigh_subhigh(w1, w0, &p[0][0], &q[0][0]);
        k.reduce(n1, w1, M);
        add_sub_add1p(n2, &p[0][0], n1);
        k.mul_wide(w1, n0, n2);
        wide_add_subhigh(w0, w1, &p[1][0]);
        k.reduce(&mut p[1][0], w0, M);
        p[0][0] = *n1;
    }

    /// `p = p + q`, from the product's `inverse`.
    ///
    /// 23 products and 12 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 3]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n1, &inverse[1], &inverse[2]);
        k.mul_wide(w3, n0, n1);
        wide_add2_add2_add_sub2(w4, w1, w2, w0, w3);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n2, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n2);
        wide_add_sub_sub_sub2(w5, w3, w0, w1, w2);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n3, &inverse[0], &inverse[2]);
        k.mul_wide(w3, n0, n3);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n4, &q[0][1], &p[0][1]);
        add_sub_add1p(n5, &q[0][2], &p[0][2]);
        k.mul_wide(w2, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n4);
        k.mul_wide(w3, &inverse[2], n5);
        add_add(n6, n4, n5);
        k.mul_wide(w1, n1, n6);
        wide_add2_add2_add_sub2(w7, w0, w3, w2, w1);
        add_add(n6, n0, n4);
        k.mul_wide(w1, n2, n6);
        wide_add_sub_sub_sub2(w8, w1, w2, w0, w3);
        add_add(n6, n0, n5);
        k.mul_wide(w1, n3, n6);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        k.reduce(n6, w4, M);
        k.reduce(n3, w5, M);
        k.reduce(n5, w6, M);
        k.reduce(&mut inverse[0], w7, M);
        k.reduce(&mut inverse[1], w8, M);
        k.reduce(&mut inverse[2], w9, M);
        add2(n0, n3);
        k.square_wide(w9, n6);
        k.mul_wide(w8, n6, n0);
        add_add_sub_add1p(n2, n5, n6, n3);
        k.square_wide(w7, n2);
        k.mul_wide(w6, n5, n0);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w4, w6, w8, w7, w9);
        wide_add_sub2_subhigh_subhigh(w7, w9, w6, &p[0][0], &q[0][0]);
        wide_add_sub2_subhigh_subhigh(w6, w8, w5, &p[0][1], &q[0][1]);
        wide_add_sub_subhigh_subhigh(w8, w4, w5, &p[0][2], &q[0][2]);
        k.reduce(n0, w7, M);
        k.reduce(n2, w6, M);
        k.reduce(n4, w8, M);
        add_sub_add1p(n1, &p[0][0], n0);
        add_sub_add1p(n7, &p[0][1], n2);
        add_sub_add1p(n8, &p[0][2], n4);
        k.mul_wide(w8, n6, n1);
        k.mul_wide(w6, n3, n7);
        k.mul_wide(w7, n5, n8);
        add_add(n9, n3, n5);
        add_add(n10, n7, n8);
        k.mul_wide(w5, n9, n10);
        add_add(n10, n6, n3);
        add_add(n3, n1, n7);
        k.mul_wide(w4, n10, n3);
        add_add(n3, n6, n5);
        add_add(n5, n1, n8);
        k.mul_wide(w9, n3, n5);
        wide_add2_add2_add_sub2(w3, w6, w7, w8, w5);
        wide_add_subhigh(w5, w3, &p[1][0]);
        wide_add_sub_sub_sub2(w3, w4, w8, w6, w7);
        wide_add_subhigh(w4, w3, &p[1][1]);
        wide_add_add_sub_sub(w3, w6, w9, w8, w7);
        wide_add_subhigh(w7, w3, &p[1][2]);
        k.reduce(&mut p[1][0], w5, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce(&mut p[1][2], w7, M);
        p[0][0] = *n0;
        p[0][1] = *n2;
        p[0][2] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 66 products and 33 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26] = &mut [[0; 3]; 27];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add2(n3, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w2, n4);
        k.mul_wide(w3, n2, n3);
        k.square_wide(w4, n2);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        add2(n2, &t[1][1]);
        k.square_wide(w2, &t[1][0]);
        k.mul_wide(w6, &t[1][0], n2);
        add_add_sub_add1p(n3, &t[1][2], &t[1][0], &t[1][1]);
        k.square_wide(w7, n3);
        k.mul_wide(w8, &t[1][2], n2);
        k.square_wide(w9, &t[1][2]);
        wide_add_add_add_sub(w10, w8, w6, w7, w2);
        wide_add_sub(w7, w10, w9);
        wide_add_sub2(w10, w2, w8);
        wide_add_sub2(w8, w6, w9);
        add2(n2, &t[0][1]);
        k.square_wide(w9, &t[0][0]);
        k.mul_wide(w6, &t[0][0], n2);
        add_add_sub_add1p(n3, &t[0][2], &t[0][0], &t[0][1]);
        k.square_wide(w2, n3);
        k.mul_wide(w11, &t[0][2], n2);
        k.square_wide(w12, &t[0][2]);
        wide_add_add_add_sub(w13, w11, w6, w2, w9);
        wide_add_sub(w2, w13, w12);
        wide_add_sub2(w13, w9, w11);
        wide_add_sub2(w11, w6, w12);
        wide_add_sub_sub_sub2(w12, w0, w10, w13, w3);
        wide_add_sub_sub_sub2(w3, w1, w8, w11, w4);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w2);
        k.reduce(n2, w12, M);
        k.reduce(n3, w3, M);
        k.reduce(n4, w1, M);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        add_add(n5, &t[1][2], &t[2][2]);
        add2(n6, n0);
        k.square_wide(w1, n1);
        k.mul_wide(w3, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w12, n7);
        k.mul_wide(w4, n5, n6);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w0, w4, w3, w12, w1);
        add2(n5, &t[2][1]);
        k.square_wide(w12, &t[2][0]);
        k.mul_wide(w6, &t[2][0], n5);
        add_add_sub_add1p(n6, &t[2][2], &t[2][0], &t[2][1]);
        k.square_wide(w9, n6);
        k.mul_wide(w14, &t[2][2], n5);
        k.square_wide(w15, &t[2][2]);
        wide_add_add_add_sub(w16, w14, w6, w9, w12);
        wide_add_sub(w9, w16, w15);
        wide_add_sub2(w16, w12, w14);
        wide_add_sub2(w14, w6, w15);
        wide_add_sub_sub_sub2(w15, w1, w10, w16, w4);
        wide_add_sub_sub_sub2(w4, w3, w8, w14, w5);
        wide_add_sub_sub_sub(w3, w0, w5, w7, w9);
        k.reduce(n5, w15, M);
        k.reduce(n6, w4, M);
        k.reduce(n7, w3, M);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        add_add(n8, &t[0][2], &t[2][2]);
        add2(n9, n1);
        k.square_wide(w3, n0);
        k.mul_wide(w4, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w15, n10);
        k.mul_wide(w5, n8, n9);
        k.square_wide(w0, n8);
        wide_add_add_add_sub(w1, w5, w4, w15, w3);
        wide_add_sub_sub_sub2(w15, w3, w13, w16, w5);
        wide_add_sub_sub_sub2(w5, w4, w11, w14, w0);
        wide_add_sub_sub_sub(w4, w1, w0, w2, w9);
        wide_add12(w0, w16);
        wide_add12(w1, w14);
        wide_add12(w3, w9);
        k.reduce(n8, w16, M);
        k.mul_wide(w16, &C3, n8);
        k.reduce(n8, w14, M);
        k.mul_wide(w14, &C3, n8);
        k.reduce(n8, w9, M);
        k.mul_wide(w9, &C3, n8);
        wide_add3_sub12(w6, w16, w15);
        wide_add3_sub12(w16, w14, w5);
        wide_add3_sub12(w14, w9, w4);
        k.reduce(n8, w15, M);
        k.mul_wide(w15, &C3, n8);
        k.reduce(n8, w5, M);
        k.mul_wide(w5, &C3, n8);
        k.reduce(n8, w4, M);
        k.mul_wide(w4, &C3, n8);
        wide_add3_sub12_sub12(w9, w15, w13, w0);
        wide_add3_sub12_sub12(w15, w5, w11, w1);
        wide_add3_sub12_sub12(w5, w4, w2, w3);
        k.reduce(n8, w9, M);
        k.reduce(n9, w15, M);
        k.reduce(n10, w5, M);
        wide_add3_sub(w5, w13, w0);
        wide_add3_sub(w0, w11, w1);
        wide_add3_sub(w1, w2, w3);
        k.reduce(&mut line[3], w5, M);
        k.reduce(&mut line[4], w0, M);
        k.reduce(&mut line[5], w1, M);
        k.reduce(n1, w10, M);
        k.reduce(n0, w8, M);
        k.reduce(n11, w7, M);
        k.reduce(n12, w6, M);
        k.reduce(n13, w16, M);
        k.reduce(n14, w14, M);
        add_sub_add1p(n15, n1, n12);
        add_sub_add1p(n16, n0, n13);
        add_sub_add1p(n17, n11, n14);
        k.mul_wide(w14, n2, n15);
        k.mul_wide(w16, n3, n16);
        k.mul_wide(w6, n4, n17);
        add_add(n18, n3, n4);
        add_add(n19, n16, n17);
        k.mul_wide(w7, n18, n19);
        add_add(n18, n2, n3);
        add_add(n3, n15, n16);
        k.mul_wide(w8, n18, n3);
        add_add(n18, n2, n4);
        add_add(n4, n15, n17);
        k.mul_wide(w10, n18, n4);
        k.mul_wide(w1, n5, n8);
        k.mul_wide(w0, n6, n9);
        k.mul_wide(w5, n7, n10);
        add_add(n18, n6, n7);
        add_add(n2, n9, n10);
        k.mul_wide(w3, n18, n2);
        add_add(n20, n5, n6);
        add_add(n21, n8, n9);
        k.mul_wide(w2, n20, n21);
        add_add(n22, n5, n7);
        add_add(n23, n8, n10);
        k.mul_wide(w11, n22, n23);
        wide_add2_add2_add_sub2(w13, w0, w5, w1, w3);
        wide_add2_add2_add_sub2(w3, w16, w6, w14, w7);
        wide_add_sub(w7, w3, w13);
        wide_add_sub_sub_sub2(w13, w2, w1, w0, w5);
        wide_add_sub_sub_sub2(w2, w8, w14, w16, w6);
        wide_add_sub(w8, w2, w13);
        wide_add_add_sub_sub(w13, w0, w11, w1, w5);
        wide_add_add_sub_sub(w5, w16, w10, w14, w6);
        wide_add_sub(w6, w5, w13);
        add_add(n24, n1, n12);
        add_add(n25, n0, n13);
        add_add(n26, n11, n14);
        k.mul_wide(w13, n15, n24);
        k.mul_wide(w5, n16, n25);
        k.mul_wide(w14, n17, n26);
        add_add(n17, n25, n26);
        k.mul_wide(w10, n19, n17);
        add_add(n17, n24, n25);
        k.mul_wide(w16, n3, n17);
        add_add(n17, n24, n26);
        k.mul_wide(w1, n4, n17);
        k.mul_wide(w11, n8, &line[3]);
        k.mul_wide(w0, n9, &line[4]);
        k.mul_wide(w2, n10, &line[5]);
        add_add(n10, &line[4], &line[5]);
        k.mul_wide(w3, n2, n10);
        add_add(n10, &line[3], &line[4]);
        k.mul_wide(w15, n21, n10);
        add_add(n10, &line[3], &line[5]);
        k.mul_wide(w9, n23, n10);
        wide_add2_add2_add_sub2(w4, w0, w2, w11, w3);
        wide_add2_add2_add_sub2(w3, w5, w14, w13, w10);
        wide_add_add(w10, w3, w4);
        wide_add_sub_sub_sub2(w4, w15, w11, w0, w2);
        wide_add_sub_sub_sub2(w15, w16, w13, w5, w14);
        wide_add_add(w16, w15, w4);
        wide_add_add_sub_sub(w4, w0, w9, w11, w2);
        wide_add_add_sub_sub(w2, w5, w1, w13, w14);
        wide_add_add(w14, w2, w4);
        add4(n10, n1);
        add4(n23, n0);
        add4(n21, n11);
        k.mul_wide(w4, n5, n10);
        k.mul_wide(w2, n6, n23);
        k.mul_wide(w13, n7, n21);
        add_add(n2, n23, n21);
        k.mul_wide(w1, n18, n2);
        wide_add2_add2_add_sub2(w5, w2, w13, w4, w1);
        add_add(n2, n10, n23);
        k.mul_wide(w1, n20, n2);
        wide_add_sub_sub_sub2(w11, w1, w4, w2, w13);
        add_add(n2, n10, n21);
        k.mul_wide(w1, n22, n2);
        wide_add_add_sub_sub(w9, w2, w1, w4, w13);
        add_sub_lift1p(&mut line[0], n12, n1);
        add_sub_lift1p(&mut line[1], n13, n0);
        add_sub_lift1p(&mut line[2], n14, n11);
        sub_lift1p(&mut line[6], n5);
        sub_lift1p(&mut line[7], n6);
        sub_lift1p(&mut line[8], n7);
        k.reduce(&mut t[0][0], w7, M);
        k.reduce(&mut t[0][1], w8, M);
        k.reduce(&mut t[0][2], w6, M);
        k.reduce(&mut t[1][0], w10, M);
        k.reduce(&mut t[1][1], w16, M);
        k.reduce(&mut t[1][2], w14, M);
        k.reduce(&mut t[2][0], w5, M);
        k.reduce(&mut t[2][1], w11, M);
        k.reduce(&mut t[2][2], w9, M);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 76 products and 33 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 9],
        t: &mut [[Element; 3]; 3],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24] = &mut [[0; 3]; 25];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        k.mul_wide(w2, &t[2][2], &q[1][2]);
        add_add(n0, &q[1][1], &q[1][2]);
        add_add(n1, &t[2][1], &t[2][2]);
        k.mul_wide(w3, n0, n1);
        add_add(n2, &q[1][0], &q[1][1]);
        add_add(n3, &t[2][0], &t[2][1]);
        k.mul_wide(w4, n2, n3);
        add_add(n4, &q[1][0], &q[1][2]);
        add_add(n5, &t[2][0], &t[2][2]);
        k.mul_wide(w5, n4, n5);
        wide_add2_add2_add_sub2(w6, w1, w2, w0, w3);
        wide_sub_addhigh(w3, w6, &t[1][0]);
        wide_add_sub_sub_sub2(w6, w4, w0, w1, w2);
        wide_sub_addhigh(w4, w6, &t[1][1]);
        wide_add_add_sub_sub(w6, w1, w5, w0, w2);
        wide_sub_addhigh(w2, w6, &t[1][2]);
        k.reduce(n6, w3, M);
        k.reduce(n7, w4, M);
        k.reduce(n8, w2, M);
        k.mul_wide(w2, &t[2][0], &q[0][0]);
        k.mul_wide(w4, &t[2][1], &q[0][1]);
        k.mul_wide(w3, &t[2][2], &q[0][2]);
        add_add(n9, &q[0][1], &q[0][2]);
        k.mul_wide(w6, n1, n9);
        add_add(n10, &q[0][0], &q[0][1]);
        k.mul_wide(w0, n3, n10);
        add_add(n11, &q[0][0], &q[0][2]);
        k.mul_wide(w5, n5, n11);
        wide_add2_add2_add_sub2(w1, w4, w3, w2, w6);
        wide_sub_addhigh(w6, w1, &t[0][0]);
        wide_add_sub_sub_sub2(w1, w0, w2, w4, w3);
        wide_sub_addhigh(w0, w1, &t[0][1]);
        wide_add_add_sub_sub(w1, w4, w5, w2, w3);
        wide_sub_addhigh(w3, w1, &t[0][2]);
        k.reduce(&mut line[6], w6, M);
        k.reduce(&mut line[7], w0, M);
        k.reduce(&mut line[8], w3, M);
        add2(n12, &line[7]);
        k.square_wide(w3, &line[6]);
        k.mul_wide(w0, &line[6], n12);
        add_add_sub_add1p(n13, &line[8], &line[6], &line[7]);
        k.square_wide(w6, n13);
        k.mul_wide(w1, &line[8], n12);
        k.square_wide(w2, &line[8]);
        wide_add_add_add_sub(w5, w1, w0, w6, w3);
        wide_add_sub(w6, w5, w2);
        wide_add_sub2(w5, w3, w1);
        wide_add_sub2(w1, w0, w2);
        k.reduce(n12, w5, M);
        k.reduce(n13, w1, M);
        k.reduce(n14, w6, M);
        k.mul_wide(w6, &line[6], n12);
        k.mul_wide(w1, &line[7], n13);
        k.mul_wide(w5, &line[8], n14);
        add_add(n15, &line[7], &line[8]);
        add_add(n16, n13, n14);
        k.mul_wide(w2, n15, n16);
        wide_add2_add2_add_sub2(w0, w1, w5, w6, w2);
        add_add(n17, &line[6], &line[7]);
        add_add(n18, n12, n13);
        k.mul_wide(w2, n17, n18);
        wide_add_sub_sub_sub2(w3, w2, w6, w1, w5);
        add_add(n19, &line[6], &line[8]);
        add_add(n20, n12, n14);
        k.mul_wide(w2, n19, n20);
        wide_add_add_sub_sub(w4, w1, w2, w6, w5);
        k.mul_wide(w5, &t[0][0], n12);
        k.mul_wide(w6, &t[0][1], n13);
        k.mul_wide(w2, &t[0][2], n14);
        add_add(n14, &t[0][1], &t[0][2]);
        k.mul_wide(w1, n16, n14);
        wide_add2_add2_add_sub2(w7, w6, w2, w5, w1);
        add_add(n14, &t[0][0], &t[0][1]);
        k.mul_wide(w1, n18, n14);
        wide_add_sub_sub_sub2(w8, w1, w5, w6, w2);
        add_add(n14, &t[0][0], &t[0][2]);
        k.mul_wide(w1, n20, n14);
        wide_add_add_sub_sub(w9, w6, w1, w5, w2);
        add2(n14, n7);
        k.square_wide(w2, n6);
        k.mul_wide(w5, n6, n14);
        sub_lift1p(&mut line[4], n7);
        add_add_sub_add1p(n20, n8, n6, n7);
        k.square_wide(w1, n20);
        k.mul_wide(w6, n8, n14);
        k.square_wide(w10, n8);
        wide_add_add_add_sub(w11, w6, w5, w1, w2);
        wide_add_sub(w1, w11, w10);
        wide_add_sub2(w11, w2, w6);
        wide_add_sub2(w6, w5, w10);
        k.reduce(n14, w11, M);
        k.reduce(n20, w6, M);
        k.reduce(n18, w1, M);
        k.mul_wide(w1, &t[2][0], n14);
        k.mul_wide(w6, &t[2][1], n20);
        k.mul_wide(w11, &t[2][2], n18);
        add_add(n16, n20, n18);
        k.mul_wide(w10, n1, n16);
        add_add(n16, n14, n20);
        k.mul_wide(w5, n3, n16);
        add_add(n16, n14, n18);
        k.mul_wide(w2, n5, n16);
        wide_add2_add2_add_sub2(w12, w6, w11, w1, w10);
        wide_add_sub_sub_sub2(w10, w5, w1, w6, w11);
        wide_add_add_sub_sub(w5, w6, w2, w1, w11);
        wide_add_add_sub2(w11, w0, w12, w7);
        wide_add_add_sub2(w12, w3, w10, w8);
        wide_add_add_sub2(w10, w4, w5, w9);
        k.reduce(n16, w11, M);
        k.reduce(n18, w12, M);
        k.reduce(n14, w10, M);
        k.mul_wide(w10, &line[6], n16);
        k.mul_wide(w12, &line[7], n18);
        k.mul_wide(w11, &line[8], n14);
        add_add(n20, n18, n14);
        k.mul_wide(w5, n15, n20);
        wide_add2_add2_add_sub2(w1, w12, w11, w10, w5);
        add_add(n20, n16, n18);
        k.mul_wide(w5, n17, n20);
        wide_add_sub_sub_sub2(w2, w5, w10, w12, w11);
        add_add(n20, n16, n14);
        k.mul_wide(w5, n19, n20);
        wide_add_add_sub_sub(w6, w12, w5, w10, w11);
        k.reduce(n20, w7, M);
        k.reduce(n13, w8, M);
        k.reduce(n12, w9, M);
        add_sub_add1p(n21, n20, n16);
        add_sub_add1p(n16, n13, n18);
        add_sub_add1p(n18, n12, n14);
        k.mul_wide(w9, n6, n21);
        k.mul_wide(w8, n7, n16);
        k.mul_wide(w7, n8, n18);
        add_add(n14, n7, n8);
        add_add(n12, n16, n18);
        k.mul_wide(w11, n14, n12);
        add_add(n12, n6, n7);
        add_add(n13, n21, n16);
        k.mul_wide(w10, n12, n13);
        add_add(n13, n6, n8);
        add_add(n16, n21, n18);
        k.mul_wide(w5, n13, n16);
        k.reduce(n16, w0, M);
        k.reduce(n18, w3, M);
        k.reduce(n21, w4, M);
        k.mul_wide(w4, &t[1][0], n16);
        k.mul_wide(w3, &t[1][1], n18);
        k.mul_wide(w0, &t[1][2], n21);
        add_add(n20, &t[1][1], &t[1][2]);
        add_add(n22, n18, n21);
        k.mul_wide(w12, n20, n22);
        add_add(n20, &t[1][0], &t[1][1]);
        add_add(n23, n16, n18);
        k.mul_wide(w13, n20, n23);
        add_add(n20, &t[1][0], &t[1][2]);
        add_add(n24, n16, n21);
        k.mul_wide(w14, n20, n24);
        wide_add2_add2_add_sub2(w15, w3, w0, w4, w12);
        wide_add2_add2_add_sub2(w12, w8, w7, w9, w11);
        wide_add_sub(w11, w12, w15);
        wide_add_sub_sub_sub2(w15, w13, w4, w3, w0);
        wide_add_sub_sub_sub2(w13, w10, w9, w8, w7);
        wide_add_sub(w10, w13, w15);
        wide_add_add_sub_sub(w15, w3, w14, w4, w0);
        wide_add_add_sub_sub(w0, w8, w5, w9, w7);
        wide_add_sub(w7, w0, w15);
        k.mul_wide(w15, &t[2][0], n16);
        k.mul_wide(w0, &t[2][1], n18);
        k.mul_wide(w9, &t[2][2], n21);
        k.mul_wide(w5, n1, n22);
        wide_add2_add2_add_sub2(w8, w0, w9, w15, w5);
        k.mul_wide(w5, n3, n23);
        wide_add_sub_sub_sub2(w4, w5, w15, w0, w9);
        k.mul_wide(w5, n5, n24);
        wide_add_add_sub_sub(w14, w0, w5, w15, w9);
        k.mul_wide(w9, &q[0][0], n6);
        k.mul_wide(w15, &q[0][1], n7);
        k.mul_wide(w5, &q[0][2], n8);
        k.mul_wide(w0, n9, n14);
        k.mul_wide(w3, n10, n12);
        k.mul_wide(w13, n11, n13);
        k.mul_wide(w12, &q[1][0], &line[6]);
        k.mul_wide(w16, &q[1][1], &line[7]);
        k.mul_wide(w17, &q[1][2], &line[8]);
        k.mul_wide(w18, n0, n15);
        k.mul_wide(w19, n2, n17);
        k.mul_wide(w20, n4, n19);
        wide_add2_add2_add_sub2(w21, w16, w17, w12, w18);
        wide_add2_add2_add_sub2(w18, w15, w5, w9, w0);
        wide_add_sub(w0, w18, w21);
        wide_add_sub_sub_sub2(w21, w19, w12, w16, w17);
        wide_add_sub_sub_sub2(w19, w3, w9, w15, w5);
        wide_add_sub(w3, w19, w21);
        wide_add_add_sub_sub(w21, w16, w20, w12, w17);
        wide_add_add_sub_sub(w17, w15, w13, w9, w5);
        wide_add_sub(w5, w17, w21);
        sub_lift1p(&mut line[3], n6);
        sub_lift1p(&mut line[5], n8);
        k.reduce(&mut line[0], w0, M);
        k.reduce(&mut line[1], w3, M);
        k.reduce(&mut line[2], w5, M);
        k.reduce(&mut t[0][0], w1, M);
        k.reduce(&mut t[0][1], w2, M);
        k.reduce(&mut t[0][2], w6, M);
        k.reduce(&mut t[1][0], w11, M);
        k.reduce(&mut t[1][1], w10, M);
        k.reduce(&mut t[1][2], w7, M);
        k.reduce(&mut t[2][0], w8, M);
        k.reduce(&mut t[2][1], w4, M);
        k.reduce(&mut t[2][2], w14, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 24 products and 12 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 6],
        line: &[Element; 9],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 3]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &line[3], &at[0][0]);
        k.mul_wide(w1, &line[4], &at[0][0]);
        k.mul_wide(w2, &line[5], &at[0][0]);
        wide_sub2_addhigh(w3, w0, &line[0]);
        wide_sub2_addhigh(w0, w1, &line[1]);
        wide_sub2_addhigh(w1, w2, &line[2]);
        k.mul_wide(w2, &line[6], &at[1][0]);
        k.mul_wide(w4, &line[7], &at[1][0]);
        k.mul_wide(w5, &line[8], &at[1][0]);
        wide_add4(w6, w5);
        wide_sub2(w5, w2);
        wide_sub2(w2, w4);
        k.reduce(n0, w3, M);
        k.reduce(n1, w0, M);
        k.reduce(n2, w1, M);
        k.reduce_small(n3, w6, M);
        k.reduce(n4, w5, M);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, &f[0], n0);
        k.mul_wide(w5, &f[1], n1);
        k.mul_wide(w6, &f[2], n2);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        k.mul_wide(w1, n6, n7);
        wide_add2_add2_add_sub2(w0, w5, w6, w2, w1);
        add_add(n7, &f[0], &f[1]);
        add_add(n6, n0, n1);
        k.mul_wide(w1, n7, n6);
        wide_add_sub_sub_sub2(w3, w1, w2, w5, w6);
        add_add(n6, &f[0], &f[2]);
        add_add(n7, n0, n2);
        k.mul_wide(w1, n6, n7);
        wide_add_add_sub_sub(w4, w5, w1, w2, w6);
        k.mul_wide(w6, &f[3], n3);
        k.mul_wide(w2, &f[4], n4);
        k.mul_wide(w1, &f[5], n5);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        k.mul_wide(w5, n7, n6);
        wide_add2_add2_add_sub2(w7, w2, w1, w6, w5);
        add_add(n6, &f[3], &f[4]);
        add_add(n7, n3, n4);
        k.mul_wide(w5, n6, n7);
        wide_add_sub_sub_sub2(w8, w5, w6, w2, w1);
        add_add(n7, &f[3], &f[5]);
        add_add(n6, n3, n5);
        k.mul_wide(w5, n7, n6);
        wide_add_add_sub_sub(w9, w2, w5, w6, w1);
        wide_add_sub2(w1, w0, w9);
        wide_add_add(w6, w3, w7);
        wide_add_add(w5, w4, w8);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        k.mul_wide(w2, n6, n9);
        k.mul_wide(w10, n7, n3);
        k.mul_wide(w11, n8, n4);
        add_add(n5, n7, n8);
        add_add(n2, n3, n4);
        k.mul_wide(w12, n5, n2);
        add_add(n2, n6, n7);
        add_add(n7, n9, n3);
        k.mul_wide(w13, n2, n7);
        add_add(n7, n6, n8);
        add_add(n8, n9, n4);
        k.mul_wide(w14, n7, n8);
        wide_add2_add2_add_sub2(w15, w10, w11, w2, w12);
        wide_add_sub_sub_sub2(w12, w13, w2, w10, w11);
        wide_add_add_sub_sub(w13, w10, w14, w2, w11);
        wide_add_sub_sub(w11, w15, w0, w7);
        wide_add_sub_sub(w7, w12, w3, w8);
        wide_add_sub_sub(w8, w13, w4, w9);
        k.reduce(&mut f[0], w1, M);
        k.reduce(&mut f[1], w6, M);
        k.reduce(&mut f[2], w5, M);
        k.reduce(&mut f[3], w11, M);
        k.reduce(&mut f[4], w7, M);
        k.reduce(&mut f[5], w8, M);
    }

    /// `f = f²`.
    ///
    /// 11 products and 6 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 3]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[4], &f[5]);
        add_add(n2, &f[3], n0);
        add_add(n3, &f[2], n1);
        add_sub_add1p(n4, n0, &f[3]);
        add_sub_add1p(n0, n1, &f[2]);
        k.mul_wide(w0, n2, n3);
        add_add(n1, n2, n3);
        add_sub2_add6p(n5, n2, n3);
        k.mul_wide(w1, n1, n5);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.mul_wide(w0, n4, n0);
        add_add(n5, n4, n0);
        add_sub2_add6p(n1, n4, n0);
        k.mul_wide(w3, n5, n1);
        wide_add_add(w4, w0, w3);
        wide_add2(w3, w0);
        k.mul_wide(w0, &f[0], &f[4]);
        add_add(n1, &f[0], &f[4]);
        add_sub2_add2p(n5, &f[0], &f[4]);
        k.mul_wide(w5, n1, n5);
        wide_add_add(w6, w0, w5);
        wide_add2(w5, w0);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n5, &f[1], &f[5]);
        add_sub2_add2p(n1, &f[1], &f[5]);
        k.mul_wide(w7, n5, n1);
        wide_add_add(w8, w0, w7);
        k.mul_wide(w7, &f[1], &f[3]);
        k.mul_wide(w9, &f[2], &f[5]);
        add_add(n1, &f[2], &f[3]);
        k.mul_wide(w10, n5, n1);
        wide_add_sub_sub(w11, w10, w7, w9);
        wide_add2_sub4(w10, w7, w9);
        wide_add2_sub8(w9, w6, w11);
        wide_add2_add2(w7, w5, w10);
        wide_add_sub_sub2_sub8(w12, w2, w4, w10, w0);
        wide_add2_add_sub_sub4(w10, w8, w1, w3, w11);
        wide_add_add_sub2_sub2(w11, w2, w4, w6, w8);
        wide_add_add_sub2_sub4(w8, w1, w3, w5, w0);
        k.reduce(&mut f[0], w9, M);
        k.reduce(&mut f[1], w11, M);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w12, M);
        k.reduce(&mut f[4], w7, M);
        k.reduce(&mut f[5], w8, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 3]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &f[0], &f[4]);
        add_add(n0, &f[0], &f[4]);
        add_sub2_add2p(n1, &f[0], &f[4]);
        k.mul_wide(w1, n0, n1);
        wide_add3_add3_sub2high(w2, w0, w1, &f[0]);
        wide_add6_add2high(w1, w0, &f[4]);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n1, &f[1], &f[5]);
        add_sub2_add2p(n0, &f[1], &f[5]);
        k.mul_wide(w3, n1, n0);
        wide_sub12_add2high(w4, w0, &f[3]);
        wide_add3_add3_sub2high(w5, w0, w3, &f[2]);
        k.mul_wide(w3, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add_sub2_add2p(n1, &f[3], &f[2]);
        k.mul_wide(w0, n0, n1);
        wide_add3_add3_sub2high(w6, w3, w0, &f[1]);
        wide_add6_add2high(w0, w3, &f[5]);
        k.reduce(&mut f[0], w2, M);
        k.reduce(&mut f[1], w6, M);
        k.reduce(&mut f[2], w5, M);
        k.reduce(&mut f[3], w4, M);
        k.reduce(&mut f[4], w1, M);
        k.reduce(&mut f[5], w0, M);
    }

    #[inline(never)]
    fn wide_sub12_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO
            .minus(&a.times(12))
            .plus_high(&Long::new(b))
            .plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&a.plus(b).times(3));
    }

    #[inline(never)]
    fn wide_sub3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = Wide::ZERO.minus(&a.plus(b).plus(c).times(3));
    }

    #[inline(never)]
    fn wide_sub2(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a).minus(a);
    }

    #[inline(never)]
    fn wide_sub2_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_sub(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(a);
    }

    #[inline(never)]
    fn sub_lift1p(r: &mut Element, a: &Element) {
        *r = Long::ZERO.minus(&Long::new(a)).lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(b).minus(b).minus(a);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).minus(b);
    }

    #[inline(never)]
    fn add_sub2_add2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b))
            .minus(&Long::new(b))
            .plus(&Long::new(&P_TIMES_2))
            .low;
    }

    #[inline(never)]
    fn add_sub2_add6p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b))
            .minus(&Long::new(b))
            .plus(&Long::new(&P_TIMES_6))
            .low;
    }

    #[inline(never)]
    fn wide_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&b.plus(c).times(2));
    }

    #[inline(never)]
    fn wide_add_sub2_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(b).minus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b);
    }

    #[inline(never)]
    fn add_sub_lift1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
    }

    #[inline(never)]
    fn wide_add_sub_sub2_sub8(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(8)).minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).minus(d).minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_sub_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(4)).minus(c).minus(c).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&c.plus(d).times(2)).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c);
    }

    #[inline(never)]
    fn add_add_sub_add1p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(c))
            .plus(&Long::new(&P_TIMES_1))
            .low;
    }

    #[inline(never)]
    fn add_add_sub_add2p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(c))
            .plus(&Long::new(&P_TIMES_2))
            .low;
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_subhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.minus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        *r = a.minus_high(&Long::new(b)).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add2(r: &mut Wide, a: &Wide) {
        *r = a.plus(a);
    }

    #[inline(never)]
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
    }

    #[inline(never)]
    fn wide_add2_sub8(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(8)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(4)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).plus(b);
    }

    #[inline(never)]
    fn wide_add2_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).minus(d).times(2).plus(b);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(4)).plus(a).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(2).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(a).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
    }

    #[inline(never)]
    fn wide_add2_add2_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(d).times(2).plus(c);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn wide_add3_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add3_sub12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(3).minus(&b.plus(c).times(12));
    }

    #[inline(never)]
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).minus(b);
    }

    #[inline(never)]
    fn wide_add3_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(3);
    }

    #[inline(never)]
    fn wide_add3_add3_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).times(3).minus_high(&Long::new(c)).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add4(r: &mut Wide, a: &Wide) {
        *r = a.times(4);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add12(r: &mut Wide, a: &Wide) {
        *r = a.times(12);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(3));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod ifma {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `ifma` may run.
    pub type Form = rt::Residues<
        rt::backend::SideBySide<rt::backend::Ifma, 4>,
        super::parameters::FpParams,
        3,
        16,
    >;

    impl rt::ResidueParams<3, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 45;
        const GREATEST_MULTIPLE: u32 = 24;
        const MODULI: [u64; 16] = [
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0, 0, 0, 0, 0x00001fffffffffaf, 0x00001fffffffff87,
            0x00001fffffffff3f, 0x00001ffffffffefb, 0, 0, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x0000025d2bf17ff4, 0x000012764b45bb60, 0x0000048942540fe5,
            0x00000be4c0c68681, 0, 0, 0, 0, 0x00000865444b4e18, 0x000003e6b31e6a33,
            0x00001dc228f74e59, 0x000011dfd2832998, 0, 0, 0, 0,
        ];
        const RADIX: [u64; 3] = [
            0xbfb97e7a2f13b42b, 0x2af58b9c7a2bbddb, 0x0000000014d8fad9,
        ];
        const WORD_WEIGHTS: &'static [[u64; 3]] = &[
            [0x0000098c3705a309, 0x00000427b7cc2ac9, 0x0000103c54b9aa2a],
            [0x0000066473fe1ee1, 0x00001a89f3e5f468, 0x0000144f2e67b00e],
            [0x0000082d4e5144a5, 0x000001c5db08a21c, 0x00001be1e300167a],
            [0x00001c090b1dc21d, 0x00000cfabb46212c, 0x00000ddffb9370c5],
            [0x000002d4b7f319f0, 0x00001f59b9a36f4c, 0x000005b2813ea39f],
            [0x00001f9a77011e5f, 0x00001c3c9b144397, 0x000004a126b1883b],
            [0x0000094f0e5a7d8e, 0x000011c6930dfd74, 0x00000c632a3b9677],
            [0x000008c4ee3bb9dd, 0x0000172639e6b098, 0x000001965bbeb94a],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x000012269547f3b0, 0x000004d5b1ac7a47, 0x0000155f98ec26a2,
            0x000009e653a9eec2,
        ];
        const COFACTORS: &'static [[u64; 3]] = &[
            [0x1ee7ca3c42dfba9d, 0x0a9d8ccdceae1b6e, 0x00000000577578dd],
            [0x21252817c04cb77c, 0x74a4b90df3e8c6f7, 0x0000000083502ae1],
            [0xa847d3834054f544, 0xc557b12161ae4165, 0x0000000001a8b618],
            [0x281fc0ccea0fc6e1, 0xd5e27b6555390c13, 0x00000000903499c5],
            [0x2649910c8d6f7d08, 0x8cce0559f8eabaf0, 0x000000002a18a56f],
        ];
    }

    /// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
    macro_rules! routine {
        ($frame:literal, [$($register:tt = $argument:expr),*], $code:literal $(,)?) => {{
            let mut frame = ::core::mem::MaybeUninit::<[Vector; $frame]>::uninit();
            ::core::arch::asm!(
                r"/* {divide} {extend} {multiply} */
                .macro add_product low, high, a, b
                vpmadd52luq zmm\low, zmm\a, zmm\b
                vpmadd52huq zmm\high, zmm\a, zmm\b
                .endm
                .macro product low, high, a, b
                vpxord zmm\low, zmm\low, zmm\low
                vpxord zmm\high, zmm\high, zmm\high
                vpmadd52luq zmm\low, zmm\a, zmm\b
                vpmadd52huq zmm\high, zmm\a, zmm\b
                .endm
                ",
                $code,
                ".purgem add_product; .purgem product",
                "vzeroupper",
                divide = sym divide, extend = sym extend, multiply = sym multiply,
                in("r8") frame.as_mut_ptr(), in("rcx") POOL.as_ptr(), $(in($register) $argument,)*
                clobber_abi("sysv64"),
            );
        }};
    }

    #[repr(C, align(64))]
    struct Vector([u64; 8]);
    static POOL: [Vector; 110] = [
        Vector([
            0x40002420762f818e, 0x400039d604c75fb1, 0x400036b65f33972d,
            0x400024367da6e784, 0, 0, 0, 0,
        ]),
        Vector([
            0x000defc4a33f128d, 0x000314fd3f4fd3f5, 0x0004a4cfe133f84d,
            0x000de4c0478bbced, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0, 0, 0, 0,
        ]),
        Vector([
            0x40002fe298633109, 0x4000298d03236826, 0x400023408700d99c,
            0x40003a3a3d7ab114, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001f6f1c31be70, 0x00000c110f10090d, 0x000001f69fa3cc7e,
            0x000015c1d6dc47af, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001f6f1c31be70, 0x00000504e406ca37, 0x0000120ba07253de,
            0x00001dfde5dfac54, 0, 0, 0, 0,
        ]),
        Vector([
            0x000009b72de4183b, 0x0000099f41457d2f, 0x00001368b613e15d,
            0x00000f5d3db592f2, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001c7ea16bd0ea, 0x0000166707409bd1, 0x00001fa6d08986e3,
            0x00001d74f6d64ccd, 0, 0, 0, 0,
        ]),
        Vector([
            0x000b55ba781948b1, 0x000b2ecf56be69c9, 0x000f215390948f41,
            0x000ecf922545a3cd, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001b550ceef0b4, 0x00001ac878b1dbb6, 0x00001314a2a48919,
            0x0000141de02f5467, 0, 0, 0, 0,
        ]),
        Vector([0x0000900000000000; 8]),
        Vector([
            0x00000dcbf667d591, 0x0000152069083258, 0x000018049ddb741f,
            0x00001f92b1a7ff1d, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000e0c0236ce92, 0x00000da02d03833d, 0x00000d4153f3b192,
            0x00001d0791492e9a, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001f454964e2de, 0x00001ae7a179e525, 0x00000f737730bce8,
            0x000008e94c247183, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001adcbf667d21, 0x0000030ff87f6a11, 0x00001f3e1fded829,
            0x000019f98a56ff4b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001a707321fb96, 0x00001d84ec625eab, 0x000000f01093aa8f,
            0x000000ceb51fff5e, 0, 0, 0, 0,
        ]),
        Vector([
            0x00062ae5a474af1d, 0x0004a07474141cff, 0x00002644af93cce7,
            0x0008e9362509f1af, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000d56f71497d3, 0x000008f5227e4b79, 0x00000637a19285d9,
            0x00001bcc3cdc9895, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007ffffffffeec, 0x00007ffffffffe8c, 0x00007ffffffffdec,
            0x00007ffffffffc6c, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007ffffffffebc, 0x00007ffffffffe1c, 0x00007ffffffffcfc,
            0x00007ffffffffbec, 0, 0, 0, 0,
        ]),
        Vector([
            0x000001ed131f238c, 0x0000113add48e365, 0x00001cd6645a58ae,
            0x0000054c8a9523ed, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ac3781435dc, 0x00001c35ca556cdf, 0x00000a0b3e45c60c,
            0x000005c2fc8c7a95, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001bb5c0ef5c3b, 0x00001c4ed7716081, 0x00001ea059519663,
            0x00000eceb4a454ad, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000cd743a07bbb, 0x00001fe3828c27fc, 0x0000183298c2ea19,
            0x0000085d30f05ace, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000044a3f10a380, 0x000003b1288e9f22, 0x0000015fa6ae6918,
            0x000011314b5baa6e, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001328bc5f83f4, 0x0000001c7d73d78b, 0x000007cd673d1526,
            0x000017a2cf0fa42d, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001e12ece0dc2f, 0x00000ec522b71c3e, 0x000003299ba5a6cd,
            0x00001ab3756adb2e, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000153c87ebc9d3, 0x000003ca35aa92a8, 0x000015f4c1ba3933,
            0x00001a3d03738466, 0, 0, 0, 0,
        ]),
        Vector([
            0x00003fffffffff76, 0x00003fffffffff46, 0x00003ffffffffef6,
            0x00003ffffffffe36, 0, 0, 0, 0,
        ]),
        Vector([
            0x00003fffffffff5e, 0x00003fffffffff0e, 0x00003ffffffffe7e,
            0x00003ffffffffdf6, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000bffffffffe62, 0x0000bffffffffdd2, 0x0000bffffffffce2,
            0x0000bffffffffaa2, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000bffffffffe1a, 0x0000bffffffffd2a, 0x0000bffffffffb7a,
            0x0000bffffffff9e2, 0, 0, 0, 0,
        ]),
        Vector([
            0x00017ffffffffcc4, 0x00017ffffffffba4, 0x00017ffffffff9c4,
            0x00017ffffffff544, 0, 0, 0, 0,
        ]),
        Vector([
            0x00017ffffffffc34, 0x00017ffffffffa54, 0x00017ffffffff6f4,
            0x00017ffffffff3c4, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000039e882c26fe, 0x00000008184c506c, 0x000016ec46c177ef,
            0x000019f4da45b5ab, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000887ba5a8c98, 0x00001f3eb2ab4c8e, 0x000000cd628d13c5,
            0x00001d2822236c51, 0, 0, 0, 0,
        ]),
        Vector([
            0x00023ffffffffb26, 0x00023ffffffff976, 0x00023ffffffff6a6,
            0x00023fffffffefe6, 0, 0, 0, 0,
        ]),
        Vector([
            0x00023ffffffffa4e, 0x00023ffffffff77e, 0x00023ffffffff26e,
            0x00023fffffffeda6, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000fffffffffdd8, 0x0000fffffffffd18, 0x0000fffffffffbd8,
            0x0000fffffffff8d8, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000fffffffffd78, 0x0000fffffffffc38, 0x0000fffffffff9f8,
            0x0000fffffffff7d8, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002fffffffff988, 0x0002fffffffff748, 0x0002fffffffff388,
            0x0002ffffffffea88, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002fffffffff868, 0x0002fffffffff4a8, 0x0002ffffffffede8,
            0x0002ffffffffe788, 0, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffff310, 0x0005ffffffffee90, 0x0005ffffffffe710,
            0x0005ffffffffd510, 0, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffff0d0, 0x0005ffffffffe950, 0x0005ffffffffdbd0,
            0x0005ffffffffcf10, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000010c8f1e3d90, 0x00001a421b187d62, 0x0000057b3de945a5,
            0x0000014fb19c8599, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ed278c183af, 0x000013b3caadfc07, 0x00000d412b329df6,
            0x00000af34813d50b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00011ffffffffd93, 0x00011ffffffffcbb, 0x00011ffffffffb53,
            0x00011ffffffff7f3, 0, 0, 0, 0,
        ]),
        Vector([
            0x00011ffffffffd27, 0x00011ffffffffbbf, 0x00011ffffffff937,
            0x00011ffffffff6d3, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000dffffffffe1d, 0x0000dffffffffd75, 0x0000dffffffffc5d,
            0x0000dffffffff9bd, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000dffffffffdc9, 0x0000dffffffffcb1, 0x0000dffffffffab9,
            0x0000dffffffff8dd, 0, 0, 0, 0,
        ]),
        Vector([
            0x00005fffffffff31, 0x00005ffffffffee9, 0x00005ffffffffe71,
            0x00005ffffffffd51, 0, 0, 0, 0,
        ]),
        Vector([
            0x00005fffffffff0d, 0x00005ffffffffe95, 0x00005ffffffffdbd,
            0x00005ffffffffcf1, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001c6177d3d8bd, 0x00001ff7e7b3af37, 0x00000913b93e878c,
            0x0000060b25ba4970, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000177845a57317, 0x000000c14d54b2f9, 0x00001f329d72eb7a,
            0x000002d7dddc92aa, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000025d2bf17ff4, 0x000012764b45bb60, 0x0000048942540fe5,
            0x00000be4c0c68681, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000865444b4e18, 0x000003e6b31e6a33, 0x00001dc228f74e59,
            0x000011dfd2832998, 0, 0, 0, 0,
        ]),
        Vector([
            0x000018e87c2b7fdf, 0x0000089d1e2ecd26, 0x000012643903cfcc,
            0x00001c51bdac6ab3, 0, 0, 0, 0,
        ]),
        Vector([
            0x000006d0331e1567, 0x0000144be6a4c0ee, 0x000006b9851a12b2,
            0x00000a608876812e, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001f6464acfc90, 0x00000d584f0abd46, 0x000000cbd1b27300,
            0x00000ff20f9dff9f, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001020b28c38ab, 0x00000c1c294664fe, 0x00001010a481f70b,
            0x00001b330c734373, 0, 0, 0, 0,
        ]),
        Vector([
            0x000004fbdd55e370, 0x0000042d0bef5388, 0x000019c46008d171,
            0x00000a52abe452a5, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000ef28b0d869b, 0x0000055769c663c4, 0x00000c4dc4731c05,
            0x00000b078fb13978, 0, 0, 0, 0,
        ]),
        Vector([
            0x000007b31f278307, 0x00000a0a92c67537, 0x00000ccff549bcaf,
            0x000013bc32b593e4, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000090f1a55b19d, 0x00001f97f014d922, 0x00000935d663f582,
            0x00001a6c6b163955, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000184ce0d87cb4, 0x000015f56d398a6c, 0x000013300ab642cc,
            0x00000c43cd4a6b37, 0, 0, 0, 0,
        ]),
        Vector([
            0x000016f0e5aa4e12, 0x000000680feb2665, 0x000016ca299c09bd,
            0x0000059394e9c5a6, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001da2d40e7fc7, 0x00000d89b4ba4443, 0x00001b76bdabef96,
            0x0000141b3f39789a, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000179abbb4b197, 0x00001c194ce19554, 0x0000023dd708b0e6,
            0x00000e202d7cd563, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001fffffffffbb0, 0x0001fffffffffa30, 0x0001fffffffff7b0,
            0x0001fffffffff1b0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001fffffffffaf0, 0x0001fffffffff870, 0x0001fffffffff3f0,
            0x0001ffffffffefb0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0, 0, 0, 0,
        ]),
        Vector([
            0x000c5fffffffe551, 0x000c5fffffffdc09, 0x000c5fffffffcc91,
            0x000c5fffffffa771, 0, 0, 0, 0,
        ]),
        Vector([
            0x000c5fffffffe0ad, 0x000c5fffffffd135, 0x000c5fffffffb55d,
            0x000c5fffffff9b11, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000544b1db765b, 0x00001f6bcef16aac, 0x00000fff3c1388af,
            0x00001384712d942a, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000991e48694eb, 0x00001008952e6e0c, 0x00000978686bd330,
            0x000007389ce34b35, 0, 0, 0, 0,
        ]),
        Vector([
            0x00009ffffffffea7, 0x00009ffffffffe2f, 0x00009ffffffffd67,
            0x00009ffffffffb87, 0, 0, 0, 0,
        ]),
        Vector([
            0x00009ffffffffe6b, 0x00009ffffffffda3, 0x00009ffffffffc3b,
            0x00009ffffffffae7, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001b45a81cffd3, 0x00001b1369748886, 0x000016ed7b57dfb1,
            0x000008367e72f219, 0, 0, 0, 0,
        ]),
        Vector([
            0x00000f357769637f, 0x0000183299c32b21, 0x0000047bae1161cc,
            0x00001c405af9aac6, 0, 0, 0, 0,
        ]),
        Vector([
            0x000004ba57e2ffe8, 0x000004ec968b771d, 0x0000091284a81fca,
            0x000017c9818d0d02, 0, 0, 0, 0,
        ]),
        Vector([
            0x000010ca88969c30, 0x000007cd663cd466, 0x00001b8451ee9d73,
            0x000003bfa5065435, 0, 0, 0, 0,
        ]),
        Vector([0x0000d20e5a75c28a; 8]),
        Vector([0x0002481722107e75; 8]),
        Vector([0x000a3fbf733afa2b; 8]),
        Vector([0x0000000000000015; 8]),
        Vector([0x0001a41cb4eb8514; 8]),
        Vector([0x0004902e4420fcea; 8]),
        Vector([0x00047f7ee675f456; 8]),
        Vector([0x000000000000002b; 8]),
        Vector([0x00003a6435fe9cdd; 8]),
        Vector([0x0006c65873015e0d; 8]),
        Vector([0x00011b60b4bfa18c; 8]),
        Vector([2; 8]),
        Vector([0x000869072d3ae145; 8]),
        Vector([0x0009240b91083f3a; 8]),
        Vector([0x000d1fdfb99d7d15; 8]),
        Vector([0x000000000000000a; 8]),
        Vector([0x0007ef3d55cb7673; 8]),
        Vector([0xffffffffffffffff; 8]),
        Vector([1; 8]),
        Vector([0x000fffffffffffff; 8]),
    ];

    /// Takes sums of products z, in place, to the coefficients of `(z + q·p)/M` in the second base.
    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide(
        out: *mut Vector,
        x: *const Vector,
        y: *mut Vector,
        pool: *const Vector,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovdqa64 zmm31, [rcx+64]
vmovdqa64 zmm30, [rcx+0]
vmovdqa64 zmm29, [rcx+128]
vmovdqa64 zmm28, [rcx+192]
vmovdqa64 zmm27, [rcx+256]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm30, [rdi+rax+0]
vmovdqa64 zmm1, [rsi+rax+0]
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm1, zmm31
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm29
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, zmm28
vpmadd52luq zmm0, zmm1, zmm27
vmovdqa64 [rsi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm30, [rdi+rax+0]
vmovdqa64 zmm1, [rsi+rax+0]
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm1, zmm31
vpsraq zmm1, zmm1, 52
vpaddq zmm3, zmm30, [rdi+rax+128]
vmovdqa64 zmm4, [rsi+rax+128]
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm4, zmm31
vpsraq zmm4, zmm4, 52
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm3, zmm4
vpmadd52huq zmm0, zmm2, zmm29
vpmadd52huq zmm1, zmm5, zmm29
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 45
vpandq zmm1, zmm1, zmm28
vpmadd52luq zmm0, zmm2, zmm27
vpmadd52luq zmm1, zmm3, zmm27
vmovdqa64 [rsi+rax+0], zmm0
vmovdqa64 [rsi+rax+128], zmm1
add eax, 256; cmp eax, edx; jne 2b
3:
vmovdqa64 zmm31, [rcx+384]
vmovdqa64 zmm30, [rcx+448]
vmovdqa64 zmm29, [rcx+512]
vmovdqa64 zmm28, [rcx+576]
vmovdqa64 zmm27, [rcx+640]
vmovdqa64 zmm26, [rcx+192]
vmovdqa64 zmm25, [rcx+320]
vmovdqa64 zmm24, [rcx+704]
vmovdqa64 zmm23, [rcx+768]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm25, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+0]
vmovdqa64 zmm4, [rsi+rax+64]
vpmadd52luq zmm4, zmm1, zmm31
vpmadd52huq zmm0, zmm1, zmm31
vpbroadcastq zmm1, [rsi+rax+24]
vpmadd52luq zmm2, zmm1, zmm28
vpmadd52huq zmm3, zmm1, zmm28
vpbroadcastq zmm1, [rsi+rax+16]
vpmadd52luq zmm4, zmm1, zmm29
vpmadd52huq zmm0, zmm1, zmm29
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm27
vpmadd52luq zmm2, zmm1, zmm27
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm24
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, zmm26
vpmadd52luq zmm0, zmm1, zmm23
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm25, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm25, [rdi+rax+192]
vpbroadcastq zmm4, [rsi+rax+136]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm4, zmm30
vpmadd52huq zmm6, zmm4, zmm30
vpbroadcastq zmm4, [rsi+rax+0]
vmovdqa64 zmm7, [rsi+rax+64]
vpmadd52luq zmm7, zmm4, zmm31
vpmadd52huq zmm0, zmm4, zmm31
vpbroadcastq zmm4, [rsi+rax+128]
vmovdqa64 zmm8, [rsi+rax+192]
vpmadd52luq zmm8, zmm4, zmm31
vpmadd52huq zmm1, zmm4, zmm31
vpbroadcastq zmm4, [rsi+rax+24]
vpmadd52luq zmm2, zmm4, zmm28
vpmadd52huq zmm3, zmm4, zmm28
vpbroadcastq zmm4, [rsi+rax+152]
vpmadd52luq zmm5, zmm4, zmm28
vpmadd52huq zmm6, zmm4, zmm28
vpbroadcastq zmm4, [rsi+rax+16]
vpmadd52luq zmm7, zmm4, zmm29
vpmadd52huq zmm0, zmm4, zmm29
vpbroadcastq zmm4, [rsi+rax+144]
vpmadd52luq zmm8, zmm4, zmm29
vpmadd52huq zmm1, zmm4, zmm29
vpaddq zmm2, zmm7, zmm2
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm8, zmm5
vpaddq zmm1, zmm1, zmm6
vmovdqa64 zmm4, zmm27
vpmadd52luq zmm4, zmm2, zmm27
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm27
vpmadd52luq zmm5, zmm3, zmm27
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm24
vpmadd52huq zmm1, zmm5, zmm24
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm26
vpsrlq zmm3, zmm1, 45
vpandq zmm1, zmm1, zmm26
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52luq zmm1, zmm3, zmm23
vmovdqa64 [rsi+rax+64], zmm0
vmovdqa64 [rsi+rax+192], zmm1
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

    /// Takes those coefficients to elements, which may replace them.
    #[unsafe(naked)]
    unsafe extern "sysv64" fn extend(
        out: *mut Vector,
        x: *const Vector,
        y: *mut Vector,
        pool: *const Vector,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovdqa64 zmm31, [rcx+64]
vmovdqa64 zmm30, [rcx+704]
vmovdqa64 zmm29, [rcx+832]
vmovdqa64 zmm28, [rcx+960]
vmovdqa64 zmm27, [rcx+1024]
vmovdqa64 zmm26, [rcx+1088]
vmovdqa64 zmm25, [rcx+1152]
vmovdqa64 zmm24, [rcx+128]
vmovdqa64 zmm23, [rcx+192]
vmovdqa64 zmm22, [rcx+256]
vmovdqa64 zmm21, [rcx+896]
vmovdqa64 zmm20, [rcx+1216]
vmovdqa64 zmm19, [rcx+1280]
vmovdqa64 zmm18, [rcx+1344]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm21, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, zmm29
vpmadd52luq zmm2, zmm0, zmm28
vpmadd52huq zmm3, zmm0, zmm28
vpbroadcastq zmm0, [rsi+rax+72]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm0, zmm27
vpmadd52huq zmm5, zmm0, zmm27
vpaddq zmm0, zmm1, zmm0
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm6, [rsi+rax+64]
vpmadd52luq zmm1, zmm6, zmm19
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm18
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpsubq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpsrlq zmm0, zmm0, 45
vpaddq zmm1, zmm3, zmm5
vpmadd52luq zmm2, zmm0, zmm20
vpsubq zmm0, zmm7, zmm6
vpaddq zmm2, zmm2, zmm4
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm1, zmm1, zmm2
vpmadd52huq zmm1, zmm3, zmm24
vpsrlq zmm2, zmm1, 45
vpandq zmm1, zmm1, zmm23
vpmadd52luq zmm1, zmm2, zmm22
vmovdqa64 [rdi+rax+64], zmm0
vmovdqa64 [rdi+rax+0], zmm1
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm21, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, zmm29
vpmadd52luq zmm2, zmm0, zmm28
vpmadd52huq zmm3, zmm0, zmm28
vpbroadcastq zmm0, [rsi+rax+72]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm0, zmm27
vpmadd52huq zmm5, zmm0, zmm27
vpaddq zmm0, zmm1, zmm0
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm6, [rsi+rax+64]
vpmadd52luq zmm1, zmm6, zmm19
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm18
vpbroadcastq zmm6, [rsi+rax+192]
vpsubq zmm8, zmm21, zmm6
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm10, zmm29
vpmadd52luq zmm9, zmm6, zmm28
vpmadd52huq zmm10, zmm6, zmm28
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpsubq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+200]
vpaddq zmm8, zmm8, zmm1
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm27
vpsrlq zmm0, zmm0, 45
vpbroadcastq zmm1, [rsi+rax+208]
vpmadd52luq zmm9, zmm1, zmm26
vpmadd52huq zmm10, zmm1, zmm26
vpaddq zmm3, zmm3, zmm5
vpsubq zmm1, zmm8, zmm1
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm8, [rsi+rax+192]
vpmadd52luq zmm5, zmm8, zmm19
vpmadd52luq zmm2, zmm0, zmm20
vpsubq zmm0, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpsubq zmm1, zmm1, zmm6
vmovdqa64 zmm6, zmm30
vpmadd52huq zmm6, zmm8, zmm18
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm5, zmm30
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm1, zmm1, 45
vpaddq zmm4, zmm10, zmm12
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpmadd52luq zmm9, zmm1, zmm20
vpsubq zmm1, zmm6, zmm7
vpaddq zmm2, zmm3, zmm2
vpmadd52huq zmm2, zmm5, zmm24
vpaddq zmm3, zmm9, zmm11
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm3, zmm31
vpsraq zmm3, zmm3, 52
vpsrlq zmm6, zmm2, 45
vpandq zmm2, zmm2, zmm23
vpaddq zmm3, zmm4, zmm3
vpmadd52luq zmm2, zmm6, zmm22
vpmadd52huq zmm3, zmm5, zmm24
vpsrlq zmm4, zmm3, 45
vpandq zmm3, zmm3, zmm23
vpmadd52luq zmm3, zmm4, zmm22
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm0
vmovdqa64 [rdi+rax+192], zmm1
vmovdqa64 [rdi+rax+128], zmm3
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

    /// `out = x·y/2^208 mod p` in each lane, on 4 limbs of 52 bits.
    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply(
        out: *mut Vector,
        x: *const Vector,
        y: *mut Vector,
        pool: *const Vector,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovdqa64 zmm0, [rdx+0]
vmovdqa64 zmm1, [rsi+0]
vmovdqa64 zmm2, [rcx+6848]
vpmadd52luq zmm2, zmm0, zmm1
vpxord zmm3, zmm3, zmm3
vpmadd52huq zmm3, zmm0, zmm1
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm5, [rsi+64]
vpmadd52huq zmm4, zmm0, zmm5
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rsi+128]
vpmadd52huq zmm6, zmm0, zmm7
vmovdqa64 zmm8, [rsi+192]
vmovdqa64 zmm9, [rcx+6912]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+6784]
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm2, zmm14
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm8
vpmadd52huq zmm9, zmm11, zmm7
vpsraq zmm0, zmm2, 52
vpmadd52huq zmm10, zmm13, zmm7
vpmadd52luq zmm3, zmm11, zmm1
vpmadd52huq zmm4, zmm11, zmm1
vpmadd52huq zmm6, zmm11, zmm5
vpmadd52luq zmm9, zmm11, zmm8
vpmadd52luq zmm10, zmm13, zmm8
vmovdqa64 zmm2, [rdx+192]
vpmadd52huq zmm12, zmm2, zmm7
vpaddq zmm0, zmm3, zmm0
vpxord zmm3, zmm3, zmm3
vpmadd52huq zmm3, zmm2, zmm8
vpmadd52luq zmm4, zmm11, zmm5
vpmadd52luq zmm6, zmm11, zmm7
vmovdqa64 zmm11, [rcx+6720]
vpmadd52huq zmm9, zmm15, zmm11
vmovdqa64 zmm16, [rcx+6528]
vpmadd52huq zmm0, zmm15, zmm16
vpmadd52luq zmm12, zmm2, zmm8
vmovdqa64 zmm8, [rcx+6592]
vpmadd52huq zmm4, zmm15, zmm8
vmovdqa64 zmm17, [rcx+6656]
vpmadd52huq zmm6, zmm15, zmm17
vpmadd52huq zmm9, zmm13, zmm5
vpmadd52luq zmm0, zmm15, zmm8
vpmadd52luq zmm4, zmm15, zmm17
vpmadd52luq zmm6, zmm15, zmm11
vpmadd52luq zmm9, zmm13, zmm7
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm4, zmm13, zmm1
vpmadd52huq zmm6, zmm13, zmm1
vpmadd52huq zmm9, zmm15, zmm17
vpmadd52huq zmm10, zmm15, zmm11
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm13, zmm5
vpmadd52luq zmm9, zmm15, zmm11
vpmadd52huq zmm0, zmm15, zmm16
vpmadd52huq zmm10, zmm2, zmm5
vpmadd52huq zmm6, zmm15, zmm8
vpmadd52huq zmm9, zmm2, zmm1
vpmadd52luq zmm0, zmm15, zmm8
vpmadd52luq zmm10, zmm2, zmm7
vpmadd52luq zmm6, zmm15, zmm17
vpmadd52luq zmm9, zmm2, zmm5
vmovdqa64 zmm4, zmm14
vpmadd52luq zmm4, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm2, zmm1
vpmadd52huq zmm9, zmm4, zmm8
vpmadd52huq zmm10, zmm4, zmm17
vpmadd52huq zmm12, zmm4, zmm11
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm9, zmm4, zmm17
vpmadd52huq zmm0, zmm4, zmm16
vpmadd52luq zmm10, zmm4, zmm11
vpmadd52luq zmm0, zmm4, zmm8
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm9, zmm0
vpmadd52huq zmm10, zmm1, zmm8
vpmadd52huq zmm0, zmm1, zmm16
vpmadd52huq zmm12, zmm1, zmm17
vpmadd52huq zmm3, zmm1, zmm11
vpmadd52luq zmm10, zmm1, zmm17
vpmadd52luq zmm0, zmm1, zmm8
vpmadd52luq zmm12, zmm1, zmm11
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+6976]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [rdi+128], zmm0
vmovdqa64 [rdi+192], zmm1
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, divide, extend, multiply, rt};
        type Element = rt::Digits<rt::backend::SideBySide<rt::backend::Ifma, 4>, 16>;

        impl rt::PointRoutines<Form> for parameters::G1Params {
            #[inline]
            fn double(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g1_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
                g1_add_affine(m, p, q);
            }

            type SumForm = super::sums::Single;

            #[inline]
            fn double_times(m: Form, p: &mut [[Element; 1]; 3], times: usize) {
                rt::double_extended(
                    m,
                    p,
                    times,
                    g1_double,
                    g1_extend,
                    g1_double_extended,
                );
            }
        }

        impl rt::BatchRoutines<Form> for parameters::G1Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g1_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }
        }

        impl rt::PointRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
                fp6_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 6]) {
                fp6_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 6]) {
                fp6_frobenius_3(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp6_frobenius_3(m, f);
            fp6_mul(m, f, x1);
            let x4 = &mut { *f };
            fp6_frobenius_1(m, x4);
            fp6_mul(m, x4, f);
            power_0(m, x4);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0xad1fdfb99d7d159240b83dfe199b6a16fe33e933.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp6_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp6_mul(m, x3, x1);
            fp6_mul(m, x1, x3);
            let x5 = &mut { *x3 };
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            let x8 = &mut { *x1 };
            fp6_frobenius_3(m, x8);
            fp6_mul(m, x5, x8);
            for _ in 0..8 {
                cyclotomic_square(m, x5);
            }
            let x11 = &mut { *f };
            fp6_frobenius_3(m, x11);
            fp6_mul(m, x5, x11);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            let x16 = &mut { *x2 };
            fp6_frobenius_3(m, x16);
            fp6_mul(m, x5, x16);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            let x21 = &mut { *x3 };
            fp6_frobenius_3(m, x21);
            fp6_mul(m, x5, x21);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x21);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x21);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..10 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            *f = *x5;
        }

        /// `a = a·b`.
        ///
        /// 36 products in 1 steps, and 6 reductions in 1.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+640]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+384]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+512]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rax+1408]
vpsubq zmm1, zmm14, zmm1
vpsubq zmm3, zmm14, zmm3
vpsubq zmm5, zmm14, zmm5
vpsubq zmm7, zmm14, zmm7
vpsubq zmm9, zmm14, zmm9
product 14, 15, 10, 2
product 16, 17, 10, 0
vmovdqa64 zmm18, [r9+rax+128]
add_product 12, 13, 18, 1
product 19, 20, 10, 6
add_product 14, 15, 18, 11
vmovdqa64 zmm21, [r9+rax+256]
add_product 16, 17, 21, 11
add_product 12, 13, 21, 3
add_product 19, 20, 18, 5
add_product 14, 15, 21, 1
add_product 16, 17, 18, 2
vmovdqa64 zmm22, [r9+rax+384]
add_product 12, 13, 22, 5
add_product 19, 20, 21, 9
add_product 14, 15, 22, 6
add_product 16, 17, 22, 8
vmovdqa64 zmm23, [r9+rax+640]
add_product 12, 13, 23, 7
add_product 19, 20, 22, 11
vmovdqa64 zmm7, [r9+rax+512]
add_product 14, 15, 7, 5
add_product 16, 17, 7, 6
add_product 12, 13, 7, 9
add_product 19, 20, 7, 1
add_product 14, 15, 23, 9
add_product 16, 17, 23, 5
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 9, 12, 10, 8
add_product 19, 20, 23, 3
vmovdqa64 [r8+rax+896], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 [r8+rax+1024], zmm16
vmovdqa64 [r8+rax+256], zmm17
product 3, 13, 10, 4
add_product 9, 12, 18, 6
vmovdqa64 [r8+rax+1152], zmm19
vmovdqa64 [r8+rax+384], zmm20
add_product 3, 13, 21, 6
add_product 9, 12, 21, 5
add_product 3, 13, 18, 8
add_product 9, 12, 22, 2
add_product 3, 13, 22, 0
add_product 9, 12, 7, 11
add_product 3, 13, 23, 11
add_product 9, 12, 23, 1
add_product 3, 13, 7, 2
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+1408], zmm3
vmovdqa64 [r8+rax+640], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 4 products in 2 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = a.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+1536]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1664]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+1792]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+1920]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+640], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+384], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+128]; mov edx, 384; call {extend}
lea rsi, [r8+896]; lea rdi, [r9+640]; mov edx, 128; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm0, zmm0, [r9+rax+512]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 1 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            0, ["r9" = a.as_mut_ptr()],
                            r"
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm1, zmm0, [r9+rax+384]
vpsubq zmm2, zmm0, [r9+rax+512]
vpsubq zmm0, zmm0, [r9+rax+640]
vmovdqa64 [r9+rax+384], zmm1
vmovdqa64 [r9+rax+512], zmm2
vmovdqa64 [r9+rax+640], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 17 products in 3 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            34, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+256]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+128], zmm12
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm0, [rcx+rax+2176]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+1408], zmm6
vmovdqa64 [r8+rax+640], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r9+rax+256]
vpsllq zmm4, zmm3, 3
vpsllq zmm5, [r8+rax+1408], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
vpaddq zmm4, zmm4, zmm3
vmovdqa64 zmm7, [r8+rax+896]
product 8, 9, 7, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm5, [rcx+rax+2176]
vpsubq zmm2, zmm5, zmm2
vmovdqa64 zmm5, [rcx+rax+2560]
vpsubq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [rcx+rax+2304]
vpsubq zmm1, zmm5, zmm1
product 5, 6, 0, 2
vmovdqa64 [r8+rax+1792], zmm8
vmovdqa64 [r8+rax+256], zmm9
product 0, 2, 3, 1
add_product 5, 6, 3, 4
vmovdqa64 zmm1, [r8+rax+1024]
vmovdqa64 zmm3, [rcx+rax+2432]
add_product 0, 2, 1, 3
vmovdqa64 zmm1, [r8+rax+1152]
add_product 5, 6, 1, 3
vmovdqa64 [r8+rax+1664], zmm0
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+0], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1536]; mov edx, 256; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+256]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1664]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2048]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+768]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+1280]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 117 products in 3 steps, and 33 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            102, ["r9" = p.as_mut_ptr()],
                            r"
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+640]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r9+rax+1024]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r9+rax+768]
product 9, 10, 8, 8
vmovdqa64 zmm11, [r9+rax+0]
product 12, 13, 11, 1
vpsllq zmm14, zmm3, 1
vpsllq zmm15, zmm5, 1
vmovdqa64 zmm16, [r9+rax+128]
product 17, 18, 16, 1
vmovdqa64 zmm19, [r9+rax+256]
product 20, 21, 19, 1
vmovdqa64 zmm22, [rcx+rax+2688]
vpsubq zmm14, zmm22, zmm14
vpsubq zmm15, zmm22, zmm15
product 23, 24, 8, 1
vmovdqa64 zmm25, [r9+rax+896]
product 26, 27, 25, 1
add_product 12, 13, 19, 14
add_product 17, 18, 11, 3
add_product 20, 21, 11, 5
add_product 23, 24, 6, 14
add_product 12, 13, 16, 15
add_product 17, 18, 19, 15
add_product 20, 21, 16, 3
add_product 23, 24, 25, 15
vmovdqa64 [r8+rax+2304], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 26, 27, 8, 3
vmovdqa64 [r8+rax+2432], zmm17
vmovdqa64 [r8+rax+128], zmm18
vmovdqa64 [r8+rax+2560], zmm20
vmovdqa64 [r8+rax+256], zmm21
product 12, 13, 6, 1
vmovdqa64 [r8+rax+2688], zmm23
vmovdqa64 [r8+rax+384], zmm24
vpsubq zmm1, zmm22, zmm7
vpsllq zmm7, zmm25, 1
add_product 26, 27, 6, 15
vpsllq zmm14, zmm6, 1
vpsllq zmm15, zmm6, 1
add_product 9, 10, 25, 1
add_product 12, 13, 8, 5
vmovdqa64 zmm1, [rcx+rax+1408]
vpsubq zmm5, zmm1, zmm14
product 14, 17, 8, 7
vmovdqa64 [r8+rax+2816], zmm26
vmovdqa64 [r8+rax+512], zmm27
product 7, 18, 8, 15
vmovdqa64 [r8+rax+3072], zmm9
add_product 12, 13, 25, 3
vmovdqa64 [r8+rax+768], zmm10
add_product 14, 17, 6, 5
vpsllq zmm3, zmm11, 1
vpsllq zmm15, zmm16, 1
add_product 7, 18, 25, 25
vpsllq zmm20, zmm19, 1
vmovdqa64 [r8+rax+2944], zmm12
vmovdqa64 [r8+rax+640], zmm13
product 12, 13, 3, 8
vmovdqa64 [r8+rax+3200], zmm14
vmovdqa64 [r8+rax+896], zmm17
vpsllq zmm21, zmm20, 1
product 23, 24, 25, 3
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+1024], zmm18
product 26, 27, 6, 3
vpsubq zmm3, zmm22, zmm21
add_product 12, 13, 15, 5
vpsllq zmm5, zmm11, 1
add_product 23, 24, 8, 15
vpsllq zmm21, zmm19, 3
vpsllq zmm28, zmm19, 2
add_product 26, 27, 8, 20
vpaddq zmm5, zmm5, zmm11
add_product 12, 13, 25, 3
vpaddq zmm8, zmm21, zmm28
add_product 23, 24, 6, 3
vpxord zmm3, zmm3, zmm3
vpsubq zmm6, zmm3, zmm9
vpsubq zmm3, zmm3, zmm10
add_product 26, 27, 25, 15
vmovdqa64 zmm9, [rcx+rax+2816]
vpsubq zmm8, zmm9, zmm8
vmovdqa64 [r8+rax+3456], zmm12
vmovdqa64 [r8+rax+1152], zmm13
vpsllq zmm9, zmm6, 3
vpsllq zmm10, zmm3, 3
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+3584], zmm23
vmovdqa64 [r8+rax+1280], zmm24
vpsllq zmm3, zmm3, 2
vpsllq zmm12, zmm16, 2
vpsllq zmm13, zmm16, 1
vpsllq zmm15, zmm19, 2
vmovdqa64 [r8+rax+3712], zmm26
vmovdqa64 [r8+rax+1408], zmm27
vpaddq zmm6, zmm9, zmm6
vpsllq zmm9, zmm19, 1
vpaddq zmm3, zmm10, zmm3
vpxord zmm10, zmm10, zmm10
vpsubq zmm14, zmm10, zmm14
vpaddq zmm12, zmm12, zmm13
vpsubq zmm10, zmm10, zmm17
vpsllq zmm13, zmm19, 2
vpsllq zmm17, zmm19, 1
vpsllq zmm20, zmm16, 1
vpaddq zmm9, zmm15, zmm9
add_product 6, 3, 11, 5
vpsllq zmm5, zmm14, 3
vpsllq zmm15, zmm10, 3
vpsllq zmm14, zmm14, 2
vmovdqa64 zmm21, [rcx+rax+2304]
vpsubq zmm9, zmm21, zmm9
vpsllq zmm10, zmm10, 2
vpaddq zmm13, zmm13, zmm17
vpaddq zmm17, zmm20, zmm16
vpxord zmm20, zmm20, zmm20
vpsubq zmm7, zmm20, zmm7
vpsubq zmm18, zmm20, zmm18
vpsllq zmm20, zmm4, 2
vpaddq zmm5, zmm5, zmm14
product 14, 21, 0, 0
add_product 6, 3, 16, 8
vpaddq zmm8, zmm15, zmm10
vpsllq zmm10, zmm7, 3
vpsllq zmm15, zmm18, 3
vpsllq zmm7, zmm7, 2
vpsllq zmm18, zmm18, 2
vpsubq zmm20, zmm22, zmm20
vpsllq zmm22, zmm2, 1
vpsllq zmm23, zmm4, 1
add_product 5, 8, 11, 12
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+1536], zmm3
vpaddq zmm3, zmm10, zmm7
vpaddq zmm6, zmm15, zmm18
add_product 14, 21, 2, 20
vpsubq zmm1, zmm1, zmm23
product 7, 10, 0, 22
add_product 5, 8, 19, 9
add_product 3, 6, 11, 13
vmovdqa64 [r8+rax+4224], zmm14
vmovdqa64 [r8+rax+1920], zmm21
vpsllq zmm9, zmm4, 1
add_product 7, 10, 4, 1
vmovdqa64 [r8+rax+3968], zmm5
vmovdqa64 [r8+rax+1664], zmm8
product 1, 4, 0, 9
add_product 3, 6, 16, 17
vmovdqa64 [r8+rax+4352], zmm7
vmovdqa64 [r8+rax+2048], zmm10
add_product 1, 4, 2, 2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+4480], zmm1
vmovdqa64 [r8+rax+2176], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+256]
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm0, 3
vpsllq zmm7, zmm0, 2
vpsllq zmm8, zmm4, 5
vpsllq zmm9, zmm4, 4
vmovdqa64 zmm10, [rcx+rax+2048]
vmovdqa64 zmm11, [r9+rax+768]
vpsubq zmm12, zmm10, zmm11
vpsllq zmm13, zmm1, 3
vpsllq zmm1, zmm1, 2
vpsllq zmm14, zmm3, 4
vpsllq zmm15, zmm3, 3
vpsllq zmm16, zmm5, 4
vpsllq zmm17, zmm5, 3
vpsllq zmm18, zmm3, 3
vpsllq zmm3, zmm3, 2
vpsllq zmm19, zmm5, 3
vpaddq zmm1, zmm13, zmm1
vpsllq zmm5, zmm5, 2
vpaddq zmm13, zmm14, zmm15
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm16, zmm17
vpaddq zmm8, zmm8, zmm9
vpaddq zmm3, zmm18, zmm3
vmovdqa64 zmm9, [r9+rax+1024]
vmovdqa64 zmm14, [r9+rax+896]
product 15, 16, 9, 14
vmovdqa64 zmm17, [rcx+rax+2944]
vpsubq zmm1, zmm17, zmm1
vpaddq zmm5, zmm19, zmm5
vmovdqa64 zmm18, [rcx+rax+2816]
vpsubq zmm6, zmm18, zmm6
vpsubq zmm3, zmm17, zmm3
product 19, 20, 11, 12
product 21, 22, 11, 1
product 23, 24, 14, 1
vpsubq zmm5, zmm17, zmm5
product 25, 26, 9, 1
vpsllq zmm1, zmm15, 9
vpsllq zmm27, zmm16, 9
vpsllq zmm15, zmm15, 6
add_product 21, 22, 9, 13
add_product 23, 24, 11, 3
vpsllq zmm13, zmm16, 6
add_product 25, 26, 11, 5
vpaddq zmm1, zmm1, zmm15
vpsllq zmm5, zmm19, 7
vpsllq zmm11, zmm20, 7
add_product 21, 22, 14, 7
add_product 23, 24, 9, 7
vpaddq zmm7, zmm27, zmm13
add_product 25, 26, 14, 3
vpsllq zmm3, zmm19, 4
vpsllq zmm13, zmm20, 4
vpsllq zmm15, zmm2, 4
vmovdqa64 zmm16, [r8+rax+3072]
vmovdqa64 zmm19, [rcx+rax+3072]
add_product 21, 22, 16, 19
vmovdqa64 zmm16, [r8+rax+3200]
add_product 23, 24, 16, 19
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [r8+rax+3328]
add_product 25, 26, 5, 19
vpaddq zmm5, zmm11, zmm13
vpsllq zmm11, zmm2, 3
vpsllq zmm13, zmm4, 4
vmovdqa64 [r8+rax+4992], zmm21
vmovdqa64 [r8+rax+384], zmm22
vpaddq zmm1, zmm1, zmm3
vpsllq zmm3, zmm4, 3
vmovdqa64 [r8+rax+5120], zmm23
vmovdqa64 [r8+rax+512], zmm24
vpaddq zmm5, zmm7, zmm5
vpaddq zmm7, zmm15, zmm11
product 11, 15, 14, 12
vmovdqa64 [r8+rax+5248], zmm25
vmovdqa64 [r8+rax+640], zmm26
add_product 1, 5, 0, 6
vpsubq zmm6, zmm17, zmm7
vpaddq zmm3, zmm13, zmm3
vpsllq zmm7, zmm4, 4
vpsllq zmm13, zmm4, 3
vpsllq zmm16, zmm2, 3
vpsllq zmm20, zmm2, 2
add_product 11, 15, 9, 9
vpsubq zmm10, zmm10, zmm14
vpaddq zmm7, zmm7, zmm13
add_product 1, 5, 2, 8
vpaddq zmm8, zmm16, zmm20
product 13, 16, 9, 12
vpsubq zmm7, zmm17, zmm7
vpsllq zmm9, zmm11, 8
vpsllq zmm12, zmm15, 8
vpsllq zmm11, zmm11, 5
vpsllq zmm15, zmm15, 5
vpsubq zmm8, zmm18, zmm8
product 17, 18, 14, 10
vmovdqa64 zmm10, [r8+rax+3456]
add_product 1, 5, 10, 19
vpaddq zmm9, zmm9, zmm11
vpaddq zmm10, zmm12, zmm15
vpsllq zmm11, zmm13, 8
vpsllq zmm12, zmm16, 8
vpsllq zmm13, zmm13, 5
vpsllq zmm14, zmm16, 5
vpsllq zmm15, [r8+rax+4224], 2
vpsllq zmm16, [r8+rax+4352], 2
vpsllq zmm20, zmm17, 7
add_product 9, 10, 0, 6
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+0], zmm5
vpaddq zmm1, zmm11, zmm13
vpaddq zmm5, zmm12, zmm14
vpsllq zmm6, zmm18, 7
vpsllq zmm11, zmm17, 4
vpsllq zmm12, zmm18, 4
vpsllq zmm13, zmm16, 1
vpsllq zmm14, [r8+rax+4480], 2
vmovdqa64 zmm17, [r8+rax+2688]
product 18, 21, 17, 15
add_product 9, 10, 4, 3
vpaddq zmm3, zmm20, zmm11
vpaddq zmm4, zmm6, zmm12
vmovdqa64 zmm6, [rcx+rax+3200]
vpsubq zmm11, zmm6, zmm13
vpsllq zmm12, zmm14, 1
vmovdqa64 zmm13, [r8+rax+2816]
product 20, 22, 13, 15
vpaddq zmm1, zmm1, zmm3
vpaddq zmm3, zmm5, zmm4
vmovdqa64 zmm4, [r8+rax+2944]
add_product 18, 21, 4, 11
vmovdqa64 zmm5, [r8+rax+3584]
add_product 9, 10, 5, 19
add_product 1, 3, 0, 7
vpsubq zmm0, zmm6, zmm12
add_product 20, 22, 17, 16
product 5, 6, 4, 15
vmovdqa64 [r8+rax+4736], zmm9
vmovdqa64 [r8+rax+128], zmm10
add_product 18, 21, 13, 0
add_product 1, 3, 2, 8
add_product 20, 22, 4, 0
add_product 5, 6, 17, 14
vmovdqa64 [r8+rax+5376], zmm18
vmovdqa64 [r8+rax+768], zmm21
vmovdqa64 zmm0, [r8+rax+3712]
add_product 1, 3, 0, 19
vmovdqa64 [r8+rax+5504], zmm20
vmovdqa64 [r8+rax+896], zmm22
add_product 5, 6, 13, 16
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+1024], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+4608]; mov edx, 768; call {extend}
lea rsi, [r8+5376]; lea rdi, [r9+768]; mov edx, 384; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4224]
vmovdqa64 zmm1, [r8+rax+4992]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+4480]
vmovdqa64 zmm4, [r8+rax+5248]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+4352]
vmovdqa64 zmm7, [r8+rax+5120]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [rcx+rax+2048]
vmovdqa64 zmm10, [r8+rax+4608]
vpsubq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+4864]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r8+rax+4736]
vpsllq zmm15, zmm14, 1
vpsubq zmm16, zmm9, zmm14
vpsubq zmm17, zmm9, zmm12
vpaddq zmm2, zmm2, zmm9
vpaddq zmm5, zmm5, zmm9
vpaddq zmm8, zmm8, zmm9
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm6, zmm7
vpaddq zmm3, zmm3, zmm4
vmovdqa64 zmm4, [r8+rax+3968]
vpsllq zmm6, zmm4, 1
vmovdqa64 zmm7, [r8+rax+4096]
vpsllq zmm9, zmm7, 1
vmovdqa64 zmm18, [r8+rax+2304]
product 19, 20, 18, 2
vpsllq zmm21, zmm5, 1
vpsllq zmm22, zmm8, 1
product 23, 24, 18, 8
product 25, 26, 18, 5
vmovdqa64 zmm18, [rcx+rax+3328]
vpsubq zmm21, zmm18, zmm21
vpsubq zmm18, zmm18, zmm22
vmovdqa64 zmm22, [rcx+rax+3456]
vpsubq zmm6, zmm22, zmm6
vpsubq zmm9, zmm22, zmm9
product 22, 27, 0, 2
vmovdqa64 zmm28, [r8+rax+2432]
add_product 19, 20, 28, 21
add_product 23, 24, 28, 2
vmovdqa64 zmm29, [r8+rax+2560]
add_product 25, 26, 29, 2
add_product 22, 27, 1, 21
add_product 19, 20, 29, 18
add_product 23, 24, 29, 21
add_product 25, 26, 28, 8
add_product 22, 27, 3, 18
vmovdqa64 zmm18, [r8+rax+2688]
add_product 19, 20, 18, 11
add_product 23, 24, 18, 16
add_product 25, 26, 18, 17
vmovdqa64 zmm17, [r8+rax+3840]
add_product 22, 27, 17, 10
vmovdqa64 zmm18, [r8+rax+2816]
add_product 19, 20, 18, 13
add_product 23, 24, 18, 11
vmovdqa64 zmm28, [r8+rax+2944]
add_product 25, 26, 28, 11
add_product 22, 27, 12, 6
add_product 19, 20, 28, 15
add_product 23, 24, 28, 13
add_product 25, 26, 18, 16
add_product 22, 27, 14, 9
vmovdqa64 [r8+rax+5760], zmm19
vmovdqa64 [r8+rax+0], zmm20
product 6, 11, 8, 0
vmovdqa64 [r8+rax+5888], zmm23
vmovdqa64 [r8+rax+128], zmm24
vmovdqa64 [r8+rax+6016], zmm25
vmovdqa64 [r8+rax+256], zmm26
product 13, 15, 5, 0
vmovdqa64 [r8+rax+6144], zmm22
vmovdqa64 [r8+rax+384], zmm27
add_product 6, 11, 2, 1
add_product 13, 15, 2, 3
add_product 6, 11, 3, 21
add_product 13, 15, 8, 1
add_product 6, 11, 14, 17
add_product 13, 15, 12, 17
add_product 6, 11, 10, 4
add_product 13, 15, 10, 7
add_product 6, 11, 12, 9
add_product 13, 15, 14, 4
vmovdqa64 [r8+rax+6272], zmm6
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+6400], zmm13
vmovdqa64 [r8+rax+640], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5760]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 23 products in 3 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+128]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+128]
product 9, 10, 8, 1
product 11, 12, 4, 1
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 zmm3, [rcx+rax+2176]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+384], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+256]
vpsllq zmm3, zmm2, 3
vpsllq zmm4, zmm2, 1
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r9+rax+128]
vmovdqa64 zmm7, [r10+rax+128]
product 8, 9, 6, 7
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm2, zmm4, zmm2
vpaddq zmm0, zmm5, zmm0
product 4, 5, 6, 7
vmovdqa64 zmm6, [rcx+rax+2176]
vpsubq zmm1, zmm6, zmm1
vmovdqa64 zmm6, [rcx+rax+2560]
vpsubq zmm3, zmm6, zmm3
vmovdqa64 zmm6, [r9+rax+0]
product 7, 10, 6, 2
product 2, 11, 6, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 7, 10, 1, 0
add_product 2, 11, 1, 3
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+3584]
add_product 7, 10, 0, 1
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2432]
add_product 2, 11, 0, 1
vpsubq zmm0, zmm8, zmm7
vpsubq zmm1, zmm9, zmm10
vpaddq zmm3, zmm4, zmm7
vpaddq zmm4, zmm5, zmm10
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+256], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vmovdqa64 zmm1, [r8+rax+1280]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+640]
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1408]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+768]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1792], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+1920], zmm9
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 177 products in 3 steps, and 33 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            102, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+1024]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+896]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 zmm5, [r10+rax+768]
product 6, 7, 4, 5
product 8, 9, 4, 2
vmovdqa64 zmm10, [rcx+rax+1408]
vpsubq zmm1, zmm10, zmm1
vpsubq zmm3, zmm10, zmm3
product 11, 12, 4, 0
vmovdqa64 zmm13, [r10+rax+640]
vpsllq zmm14, zmm13, 1
vmovdqa64 zmm15, [r10+rax+512]
vpsllq zmm16, zmm15, 1
vmovdqa64 zmm17, [r9+rax+896]
add_product 6, 7, 17, 1
add_product 8, 9, 17, 5
vpsubq zmm14, zmm10, zmm14
vpsubq zmm16, zmm10, zmm16
vmovdqa64 zmm18, [r9+rax+1024]
add_product 11, 12, 18, 5
vmovdqa64 zmm19, [r10+rax+256]
vpsllq zmm20, zmm19, 1
vmovdqa64 zmm21, [r10+rax+128]
vpsllq zmm22, zmm21, 1
add_product 6, 7, 18, 3
add_product 8, 9, 18, 1
vpsubq zmm20, zmm10, zmm20
vpsubq zmm10, zmm10, zmm22
add_product 11, 12, 17, 2
vmovdqa64 zmm22, [r9+rax+0]
vmovdqa64 zmm23, [r10+rax+384]
product 24, 25, 22, 23
vmovdqa64 [r8+rax+2688], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+2816], zmm8
vmovdqa64 [r8+rax+896], zmm9
product 26, 27, 22, 15
vmovdqa64 [r8+rax+2944], zmm11
vmovdqa64 [r8+rax+1024], zmm12
product 28, 29, 22, 13
vmovdqa64 zmm30, [r9+rax+128]
add_product 24, 25, 30, 14
vmovdqa64 zmm31, [r9+rax+384]
vmovdqa64 [r8+6144], zmm12
vmovdqa64 [r8+6208], zmm11
product 12, 11, 31, 5
add_product 26, 27, 30, 23
vmovdqa64 [r8+6272], zmm9
vmovdqa64 zmm9, [r9+rax+256]
add_product 28, 29, 9, 23
add_product 24, 25, 9, 16
vmovdqa64 [r8+6336], zmm8
vmovdqa64 zmm8, [r9+rax+512]
add_product 12, 11, 8, 1
add_product 26, 27, 9, 14
add_product 28, 29, 30, 15
vmovdqa64 [r8+6400], zmm7
vmovdqa64 zmm7, [r10+rax+0]
add_product 24, 25, 31, 7
vmovdqa64 [r8+6464], zmm6
vmovdqa64 zmm6, [r9+rax+640]
add_product 12, 11, 6, 3
add_product 26, 27, 31, 21
add_product 28, 29, 31, 19
add_product 24, 25, 8, 20
add_product 12, 11, 4, 23
add_product 26, 27, 8, 7
add_product 28, 29, 6, 7
add_product 24, 25, 6, 10
add_product 12, 11, 17, 14
add_product 26, 27, 6, 20
add_product 28, 29, 8, 21
vmovdqa64 [r8+rax+1920], zmm24
vmovdqa64 [r8+rax+0], zmm25
product 24, 25, 31, 2
add_product 12, 11, 18, 16
vmovdqa64 [r8+rax+2048], zmm26
vmovdqa64 [r8+rax+128], zmm27
vmovdqa64 [r8+rax+2176], zmm28
vmovdqa64 [r8+rax+256], zmm29
product 16, 26, 31, 0
add_product 24, 25, 8, 5
vmovdqa64 [r8+rax+2304], zmm12
vmovdqa64 [r8+rax+384], zmm11
product 11, 12, 22, 5
product 27, 28, 22, 2
add_product 16, 26, 6, 5
add_product 24, 25, 6, 1
add_product 11, 12, 30, 1
add_product 27, 28, 30, 5
add_product 16, 26, 8, 2
add_product 24, 25, 4, 15
add_product 11, 12, 9, 3
add_product 27, 28, 9, 1
add_product 16, 26, 4, 13
add_product 24, 25, 17, 23
add_product 11, 12, 4, 7
add_product 27, 28, 4, 21
add_product 16, 26, 18, 23
add_product 24, 25, 18, 14
add_product 11, 12, 17, 20
add_product 27, 28, 17, 7
add_product 16, 26, 17, 15
vmovdqa64 [r8+rax+2432], zmm24
vmovdqa64 [r8+rax+512], zmm25
product 1, 3, 22, 0
add_product 11, 12, 18, 10
add_product 27, 28, 18, 20
vmovdqa64 [r8+rax+2560], zmm16
vmovdqa64 [r8+rax+640], zmm26
vpsllq zmm0, zmm7, 1
vpsllq zmm6, zmm19, 2
add_product 1, 3, 9, 5
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 [r8+rax+1152], zmm12
vpaddq zmm0, zmm0, zmm7
vpsllq zmm5, zmm19, 1
vmovdqa64 [r8+rax+3200], zmm27
vmovdqa64 [r8+rax+1280], zmm28
vpsllq zmm8, zmm21, 2
vpsllq zmm10, zmm21, 1
vpxord zmm11, zmm11, zmm11
vpsubq zmm12, zmm11, [r8+6464]
vpsubq zmm11, zmm11, [r8+6400]
vpsllq zmm13, zmm21, 1
vpaddq zmm5, zmm6, zmm5
add_product 1, 3, 30, 2
vpaddq zmm2, zmm8, zmm10
vpsllq zmm6, zmm12, 3
vpsllq zmm8, zmm11, 3
vmovdqa64 zmm10, [rcx+rax+2304]
vpsubq zmm5, zmm10, zmm5
vpsllq zmm12, zmm12, 2
vpsllq zmm11, zmm11, 2
vpaddq zmm13, zmm13, zmm21
vpxord zmm14, zmm14, zmm14
vpsubq zmm15, zmm14, [r8+6336]
vpsubq zmm2, zmm10, zmm2
vpsubq zmm10, zmm14, [r8+6272]
vpsllq zmm14, zmm19, 1
vpxord zmm16, zmm16, zmm16
vpsubq zmm20, zmm16, [r8+6208]
add_product 1, 3, 4, 19
vpaddq zmm4, zmm6, zmm12
vpaddq zmm6, zmm8, zmm11
vpsllq zmm8, zmm15, 3
vpsllq zmm11, zmm10, 3
vpsllq zmm12, zmm15, 2
vpsllq zmm10, zmm10, 2
vpaddq zmm14, zmm14, zmm19
vpsubq zmm15, zmm16, [r8+6144]
vpsllq zmm16, zmm20, 3
add_product 4, 6, 22, 0
add_product 1, 3, 18, 7
vpaddq zmm7, zmm8, zmm12
vpaddq zmm8, zmm11, zmm10
vpsllq zmm10, zmm15, 3
vpsllq zmm11, zmm20, 2
vpsllq zmm12, zmm15, 2
add_product 4, 6, 30, 5
add_product 1, 3, 17, 21
add_product 7, 8, 22, 13
vpaddq zmm11, zmm16, zmm11
vpaddq zmm10, zmm10, zmm12
add_product 4, 6, 9, 2
vmovdqa64 [r8+rax+3328], zmm1
vmovdqa64 [r8+rax+1408], zmm3
add_product 11, 10, 22, 14
add_product 7, 8, 30, 0
vmovdqa64 [r8+rax+3456], zmm4
vmovdqa64 [r8+rax+1536], zmm6
add_product 11, 10, 9, 0
add_product 7, 8, 9, 5
add_product 11, 10, 30, 13
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+3712], zmm11
vmovdqa64 [r8+rax+1792], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+1920]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 3
vpsllq zmm0, zmm0, 2
vmovdqa64 zmm2, [r10+rax+256]
vpsllq zmm3, zmm2, 4
vpsllq zmm4, zmm2, 3
vmovdqa64 zmm5, [r10+rax+128]
vpsllq zmm6, zmm5, 4
vpsllq zmm7, zmm5, 3
vmovdqa64 zmm8, [rcx+rax+2048]
vmovdqa64 zmm9, [r10+rax+768]
vpsubq zmm10, zmm8, zmm9
vmovdqa64 zmm11, [r10+rax+1024]
vmovdqa64 zmm12, [r9+rax+896]
product 13, 14, 11, 12
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm3, zmm4
vpaddq zmm3, zmm6, zmm7
vmovdqa64 zmm4, [r9+rax+768]
product 6, 7, 4, 10
vpsllq zmm15, zmm5, 3
vmovdqa64 zmm16, [rcx+rax+2816]
vpsubq zmm0, zmm16, zmm0
vpsllq zmm5, zmm5, 2
vmovdqa64 zmm17, [r10+rax+896]
vpsubq zmm18, zmm8, zmm17
vmovdqa64 zmm19, [r9+rax+1024]
product 20, 21, 11, 19
add_product 13, 14, 17, 19
vpsllq zmm22, zmm6, 7
vpsllq zmm23, zmm7, 7
vpsllq zmm6, zmm6, 4
vpsllq zmm7, zmm7, 4
vpaddq zmm5, zmm15, zmm5
product 15, 24, 4, 18
vpsllq zmm25, zmm20, 8
vpaddq zmm6, zmm22, zmm6
vpaddq zmm7, zmm23, zmm7
vpsllq zmm22, zmm13, 8
vpsllq zmm23, zmm14, 8
vpsllq zmm13, zmm13, 5
vpsllq zmm14, zmm14, 5
vpsubq zmm5, zmm16, zmm5
vpsllq zmm26, zmm21, 8
vpsllq zmm20, zmm20, 5
vpsllq zmm21, zmm21, 5
vpsllq zmm27, zmm2, 3
add_product 15, 24, 12, 10
vpaddq zmm13, zmm22, zmm13
vpaddq zmm14, zmm23, zmm14
vpaddq zmm20, zmm25, zmm20
vpaddq zmm21, zmm26, zmm21
vpsllq zmm2, zmm2, 2
vpsubq zmm8, zmm8, zmm11
vmovdqa64 zmm22, [r10+rax+640]
vpsllq zmm23, zmm22, 1
vpaddq zmm6, zmm13, zmm6
vpaddq zmm7, zmm14, zmm7
vmovdqa64 zmm13, [r10+rax+512]
vpsllq zmm14, zmm13, 1
vmovdqa64 zmm25, [r9+rax+384]
vmovdqa64 zmm26, [r10+rax+384]
product 28, 29, 25, 26
vpsllq zmm30, zmm15, 7
vpsllq zmm31, zmm24, 7
vmovdqa64 zmm22, [r9+rax+0]
add_product 6, 7, 22, 0
vpsllq zmm15, zmm15, 4
vpsllq zmm24, zmm24, 4
vpaddq zmm2, zmm27, zmm2
product 27, 26, 4, 8
vmovdqa64 zmm8, [rcx+rax+1408]
vpsubq zmm23, zmm8, zmm23
vpaddq zmm15, zmm30, zmm15
vpaddq zmm24, zmm31, zmm24
vpsubq zmm2, zmm16, zmm2
vpsubq zmm8, zmm8, zmm14
vmovdqa64 zmm14, [r9+rax+128]
add_product 6, 7, 14, 1
vpaddq zmm15, zmm20, zmm15
vpaddq zmm20, zmm21, zmm24
vmovdqa64 zmm21, [r9+rax+512]
add_product 28, 29, 21, 23
add_product 27, 26, 19, 10
add_product 15, 20, 22, 5
vmovdqa64 zmm10, [r9+rax+256]
add_product 6, 7, 10, 3
vmovdqa64 zmm24, [r9+rax+640]
add_product 28, 29, 24, 8
add_product 27, 26, 12, 18
add_product 15, 20, 14, 0
vmovdqa64 zmm8, [r8+rax+3072]
vmovdqa64 zmm18, [rcx+rax+3072]
add_product 6, 7, 8, 18
vpsllq zmm8, zmm9, 3
vpsllq zmm9, zmm9, 2
vpsllq zmm30, zmm11, 4
vpsllq zmm31, zmm11, 3
vmovdqa64 [r8+6144], zmm29
vpsllq zmm29, zmm27, 7
vmovdqa64 [r8+6208], zmm28
vpsllq zmm28, zmm26, 7
vpsllq zmm27, zmm27, 4
vpsllq zmm26, zmm26, 4
add_product 15, 20, 10, 1
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+0], zmm7
vpaddq zmm6, zmm29, zmm27
vpaddq zmm7, zmm28, zmm26
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm30, zmm31
vpsllq zmm26, zmm17, 4
vpsllq zmm27, zmm17, 3
product 28, 29, 25, 13
vmovdqa64 zmm30, [r8+rax+3200]
add_product 15, 20, 30, 18
add_product 6, 7, 22, 2
vpsubq zmm8, zmm16, zmm8
vpaddq zmm26, zmm26, zmm27
vpsllq zmm27, zmm17, 3
vpsllq zmm17, zmm17, 2
vmovdqa64 zmm30, [r10+rax+384]
add_product 28, 29, 21, 30
vmovdqa64 [r8+rax+3968], zmm15
vmovdqa64 [r8+rax+128], zmm20
product 15, 20, 22, 8
add_product 6, 7, 10, 0
vpaddq zmm17, zmm27, zmm17
vmovdqa64 zmm27, [r10+rax+640]
vmovdqa64 [r8+6272], zmm2
product 31, 2, 25, 27
add_product 28, 29, 24, 23
add_product 15, 20, 14, 9
add_product 6, 7, 14, 5
vpsubq zmm17, zmm16, zmm17
add_product 31, 2, 24, 30
vpsllq zmm23, zmm11, 3
vpsllq zmm11, zmm11, 2
add_product 15, 20, 10, 26
vmovdqa64 zmm24, [r8+rax+3328]
add_product 6, 7, 24, 18
product 24, 25, 22, 17
add_product 31, 2, 21, 13
add_product 15, 20, 4, 0
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+256], zmm7
vpaddq zmm6, zmm23, zmm11
add_product 24, 25, 14, 8
vpsubq zmm6, zmm16, zmm6
add_product 15, 20, 12, 1
product 7, 11, 22, 6
add_product 24, 25, 10, 9
add_product 15, 20, 19, 3
add_product 7, 11, 10, 8
add_product 24, 25, 4, 5
vmovdqa64 zmm3, [r8+rax+2688]
add_product 15, 20, 3, 18
add_product 7, 11, 14, 17
add_product 24, 25, 12, 0
vmovdqa64 zmm3, [r8+6208]
vpaddq zmm6, zmm15, zmm3
vmovdqa64 zmm8, [r8+6144]
vpaddq zmm9, zmm20, zmm8
vpsubq zmm3, zmm3, zmm15
vpsubq zmm8, zmm8, zmm20
vmovdqa64 zmm10, [r8+6272]
add_product 7, 11, 4, 10
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+384], zmm9
add_product 24, 25, 19, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+768], zmm8
add_product 7, 11, 19, 0
vmovdqa64 zmm0, [r8+rax+2816]
add_product 24, 25, 0, 18
add_product 7, 11, 12, 5
vpaddq zmm0, zmm28, zmm24
vpaddq zmm1, zmm29, zmm25
vpsubq zmm3, zmm28, zmm24
vpsubq zmm4, zmm29, zmm25
vmovdqa64 [r8+rax+4352], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 zmm0, [r8+rax+2944]
add_product 7, 11, 0, 18
vmovdqa64 [r8+rax+4736], zmm3
vmovdqa64 [r8+rax+896], zmm4
vpaddq zmm0, zmm31, zmm7
vpaddq zmm1, zmm2, zmm11
vpsubq zmm3, zmm31, zmm7
vpsubq zmm2, zmm2, zmm11
vmovdqa64 [r8+rax+4480], zmm0
vmovdqa64 [r8+rax+640], zmm1
vmovdqa64 [r8+rax+4864], zmm3
vmovdqa64 [r8+rax+1024], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+3840]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4864]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+4736]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [rcx+rax+2048]
vmovdqa64 zmm5, [r8+rax+3840]
vpsubq zmm6, zmm4, zmm5
vmovdqa64 zmm7, [r8+rax+4096]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm9, [r8+rax+3968]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r8+rax+1920]
vmovdqa64 zmm12, [r8+rax+4608]
product 13, 14, 11, 12
vmovdqa64 zmm15, [rcx+rax+3456]
vpsubq zmm1, zmm15, zmm1
vpsubq zmm3, zmm15, zmm3
vpsubq zmm16, zmm4, zmm9
product 17, 18, 11, 2
vpsubq zmm4, zmm4, zmm7
product 19, 20, 11, 0
vmovdqa64 zmm21, [r8+rax+2048]
add_product 13, 14, 21, 1
vmovdqa64 zmm22, [r8+rax+3584]
vpsllq zmm23, zmm22, 1
vmovdqa64 zmm24, [r8+rax+3712]
vpsllq zmm25, zmm24, 1
vmovdqa64 zmm26, [r8+rax+4224]
product 27, 28, 26, 12
add_product 17, 18, 21, 12
vmovdqa64 zmm29, [r8+rax+2176]
add_product 19, 20, 29, 12
add_product 13, 14, 29, 3
vpsubq zmm23, zmm15, zmm23
vpsubq zmm25, zmm15, zmm25
vmovdqa64 zmm30, [r8+rax+4352]
add_product 27, 28, 30, 1
add_product 17, 18, 29, 1
add_product 19, 20, 21, 2
vmovdqa64 zmm31, [r8+rax+2304]
add_product 13, 14, 31, 6
vmovdqa64 zmm29, [r8+rax+4480]
add_product 27, 28, 29, 3
add_product 17, 18, 31, 16
add_product 19, 20, 31, 4
vmovdqa64 zmm3, [r8+rax+2432]
add_product 13, 14, 3, 8
vmovdqa64 zmm4, [r8+rax+3456]
add_product 27, 28, 4, 5
add_product 17, 18, 3, 6
vmovdqa64 zmm21, [r8+rax+2560]
add_product 19, 20, 21, 6
add_product 13, 14, 21, 10
add_product 27, 28, 7, 23
add_product 17, 18, 21, 8
add_product 19, 20, 3, 16
vmovdqa64 [r8+rax+4992], zmm13
vmovdqa64 [r8+rax+0], zmm14
product 6, 8, 26, 2
add_product 27, 28, 9, 25
vmovdqa64 [r8+rax+5120], zmm17
vmovdqa64 [r8+rax+128], zmm18
vmovdqa64 [r8+rax+5248], zmm19
vmovdqa64 [r8+rax+256], zmm20
product 10, 13, 26, 0
add_product 6, 8, 30, 12
vmovdqa64 [r8+rax+5376], zmm27
vmovdqa64 [r8+rax+384], zmm28
vpsllq zmm0, zmm29, 1
vpsllq zmm14, zmm30, 1
product 16, 17, 31, 26
add_product 10, 13, 29, 12
add_product 6, 8, 29, 1
vpsubq zmm0, zmm15, zmm0
vpsubq zmm1, zmm15, zmm14
product 12, 14, 31, 30
product 15, 18, 31, 29
add_product 10, 13, 30, 2
add_product 6, 8, 9, 4
add_product 16, 17, 3, 0
add_product 12, 14, 3, 26
add_product 10, 13, 7, 4
add_product 6, 8, 5, 22
add_product 16, 17, 21, 1
add_product 12, 14, 21, 0
add_product 10, 13, 5, 24
add_product 6, 8, 7, 25
add_product 16, 17, 11, 4
vmovdqa64 zmm0, [r8+rax+2048]
add_product 12, 14, 0, 4
add_product 10, 13, 9, 22
vmovdqa64 [r8+rax+5504], zmm6
vmovdqa64 [r8+rax+512], zmm8
add_product 15, 18, 21, 26
vmovdqa64 zmm1, [r8+rax+2176]
add_product 16, 17, 1, 23
add_product 12, 14, 11, 22
vmovdqa64 [r8+rax+5632], zmm10
vmovdqa64 [r8+rax+640], zmm13
add_product 15, 18, 3, 30
add_product 16, 17, 0, 25
add_product 12, 14, 1, 25
add_product 15, 18, 1, 4
vmovdqa64 [r8+rax+5760], zmm16
vmovdqa64 [r8+rax+768], zmm17
vmovdqa64 [r8+rax+5888], zmm12
vmovdqa64 [r8+rax+896], zmm14
add_product 15, 18, 11, 24
add_product 15, 18, 0, 22
vmovdqa64 [r8+rax+6016], zmm15
vmovdqa64 [r8+rax+1024], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4992]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 20 products in 3 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add_affine(
            _: Form,
            p: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 4, 7
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+128]
product 12, 13, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm14, [rcx+rax+3712]
add_product 5, 6, 11, 14
add_product 8, 9, 0, 14
vpaddq zmm7, zmm10, zmm7
product 10, 14, 11, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 1, 2, 0, 7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+256], zmm9
vpsllq zmm0, zmm8, 1
vpsllq zmm3, zmm9, 1
vpaddq zmm0, zmm0, zmm8
vpaddq zmm3, zmm3, zmm9
vmovdqa64 zmm5, [rcx+rax+3840]
add_product 1, 2, 4, 5
vmovdqa64 zmm5, [rcx+rax+3584]
add_product 0, 3, 4, 5
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm2
vpsubq zmm1, zmm12, zmm0
vpsubq zmm2, zmm13, zmm3
vpaddq zmm0, zmm10, zmm0
vpaddq zmm3, zmm14, zmm3
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+896]
vmovdqa64 zmm3, [r8+rax+1280]
product 4, 5, 2, 3
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [rcx+rax+2176]
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+768]
vmovdqa64 zmm2, [r8+rax+1152]
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+3968]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2432]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; mov edx, 128; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+768]
vmovdqa64 zmm3, [r8+rax+1408]
product 4, 5, 2, 3
vmovdqa64 zmm2, [r8+rax+1280]
product 6, 7, 2, 3
vmovdqa64 zmm2, [r8+rax+896]
add_product 4, 5, 2, 0
vmovdqa64 zmm0, [r8+rax+1152]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1920], zmm6
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe { routine!(0, ["r9" = p.as_mut_ptr()], r"

") }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 6 products in 2 steps, and 6 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+1536]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm4, [rcx+rax+1664]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm7, [rcx+rax+1920]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+896]
product 7, 10, 0, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 4
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm3, [rcx+rax+1792]
product 4, 5, 0, 3
vmovdqa64 [r8+rax+1280], zmm7
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+640], zmm2
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+128]; mov edx, 256; call {extend}
lea rsi, [r8+1024]; lea rdi, [r9+512]; call {extend}
lea rsi, [r8+1280]; lea rdi, [r9+896]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm0, zmm0, [r9+rax+384]
vmovdqa64 [r9+rax+384], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Sets `bz` to b times the Z of `p`.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_extend(_: Form, p: &[[Element; 1]; 3], bz: &mut [Element; 1]) {
            rt::beside_valgrind(
                (p, bz),
                |(p, bz)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            4, ["r9" = p.as_ptr(), "r10" = bz.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+4096]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+128]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, and keeps `bz` so.
        ///
        /// 17 products in 2 steps, and 11 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double_extended(
            _: Form,
            p: &mut [[Element; 1]; 3],
            bz: &mut [Element; 1],
        ) {
            rt::beside_valgrind(
                (p, bz),
                |(p, bz)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            36, ["r9" = p.as_mut_ptr(), "r10" = bz.as_mut_ptr()],
                            r"
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+256]
vpsllq zmm3, zmm2, 2
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r10+rax+0]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r9+rax+0]
vpsllq zmm8, zmm7, 1
vpsllq zmm9, zmm2, 3
vpsllq zmm10, zmm5, 2
vpsllq zmm11, zmm5, 1
product 12, 13, 7, 1
product 14, 15, 2, 1
product 16, 17, 5, 1
vpaddq zmm1, zmm3, zmm4
vpaddq zmm3, zmm6, zmm5
vpaddq zmm4, zmm8, zmm7
vpaddq zmm5, zmm9, zmm2
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 [r8+rax+0], zmm13
vpaddq zmm6, zmm10, zmm11
vpsllq zmm8, zmm7, 1
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 zmm9, [rcx+rax+2304]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [rcx+rax+2176]
vpsubq zmm4, zmm9, zmm4
vmovdqa64 [r8+rax+1152], zmm16
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 zmm10, [rcx+rax+2560]
vpsubq zmm5, zmm10, zmm5
vpaddq zmm8, zmm8, zmm7
vpsllq zmm10, zmm2, 1
product 11, 12, 0, 0
product 0, 13, 7, 1
product 1, 14, 7, 4
vpaddq zmm4, zmm10, zmm2
product 10, 15, 7, 8
vmovdqa64 [r8+rax+1280], zmm11
vmovdqa64 [r8+rax+384], zmm12
add_product 0, 13, 2, 3
add_product 1, 14, 2, 5
vpsubq zmm3, zmm9, zmm4
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+512], zmm13
add_product 10, 15, 2, 3
add_product 1, 14, 7, 6
vmovdqa64 [r8+rax+1664], zmm10
vmovdqa64 [r8+rax+768], zmm15
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+640], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+896]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+896]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2048]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm1, zmm0, zmm1
vpsllq zmm0, zmm0, 2
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+1024]
product 6, 7, 3, 0
vmovdqa64 zmm8, [r8+rax+1152]
product 9, 10, 8, 0
vmovdqa64 zmm0, [r8+rax+896]
product 8, 11, 0, 2
product 0, 12, 1, 2
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+2176], zmm9
vmovdqa64 [r8+rax+384], zmm10
add_product 8, 11, 3, 5
vmovdqa64 zmm1, [r8+rax+1664]
add_product 0, 12, 1, 4
vmovdqa64 [r8+rax+1792], zmm8
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+1920], zmm0
vmovdqa64 [r8+rax+128], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; mov edx, 384; call {extend}
lea rsi, [r8+2176]; lea rdi, [r10+0]; mov edx, 128; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 84 products in 2 steps, and 27 reductions in 2.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            84, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+640]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+256]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r10+rax+0]
product 9, 10, 8, 8
product 11, 12, 8, 1
vpsllq zmm13, zmm3, 1
vpsllq zmm14, zmm5, 1
vmovdqa64 zmm15, [r10+rax+128]
product 16, 17, 15, 1
product 18, 19, 6, 1
vmovdqa64 zmm20, [rcx+rax+2688]
vpsubq zmm13, zmm20, zmm13
vpsubq zmm14, zmm20, zmm14
vpsubq zmm7, zmm20, zmm7
vpsllq zmm21, zmm8, 1
vpsllq zmm22, zmm15, 1
vpsllq zmm23, zmm6, 1
vpsllq zmm24, zmm15, 1
vpsllq zmm25, zmm6, 1
add_product 11, 12, 6, 13
add_product 16, 17, 8, 3
add_product 18, 19, 8, 5
add_product 9, 10, 15, 7
add_product 11, 12, 15, 14
add_product 16, 17, 6, 14
add_product 18, 19, 15, 3
vpxord zmm7, zmm7, zmm7
vpsubq zmm13, zmm7, zmm9
vpsubq zmm7, zmm7, zmm10
vmovdqa64 zmm14, [rcx+rax+1408]
vpsubq zmm23, zmm14, zmm23
product 26, 27, 8, 22
vmovdqa64 [r8+rax+1920], zmm11
vmovdqa64 [r8+rax+0], zmm12
vmovdqa64 [r8+rax+2048], zmm16
vmovdqa64 [r8+rax+128], zmm17
vpsllq zmm11, zmm13, 3
vmovdqa64 [r8+rax+2176], zmm18
vmovdqa64 [r8+rax+256], zmm19
vpsllq zmm12, zmm7, 3
vpsllq zmm13, zmm13, 2
vpsllq zmm7, zmm7, 2
product 16, 17, 8, 25
add_product 26, 27, 6, 23
vpaddq zmm8, zmm11, zmm13
vpaddq zmm7, zmm12, zmm7
vpsllq zmm6, zmm6, 1
vpsllq zmm11, zmm9, 1
vpsllq zmm12, zmm10, 1
add_product 16, 17, 15, 15
vmovdqa64 zmm13, [rcx+rax+4224]
vmovdqa64 zmm15, [rcx+rax+4352]
add_product 8, 7, 13, 15
vpxord zmm15, zmm15, zmm15
vpsubq zmm18, zmm15, zmm26
vpsubq zmm15, zmm15, zmm27
vpsllq zmm19, zmm26, 1
vpsllq zmm22, zmm27, 1
vpaddq zmm9, zmm11, zmm9
vpaddq zmm10, zmm12, zmm10
vpsllq zmm11, zmm4, 2
product 12, 23, 0, 0
vpsllq zmm25, zmm18, 3
vmovdqa64 zmm28, [rcx+rax+3072]
add_product 8, 7, 21, 28
vpsllq zmm21, zmm15, 3
vpsllq zmm18, zmm18, 2
vpsllq zmm15, zmm15, 2
vpxord zmm29, zmm29, zmm29
vpsubq zmm30, zmm29, zmm16
vpsubq zmm29, zmm29, zmm17
vpaddq zmm19, zmm19, zmm26
vpaddq zmm22, zmm22, zmm27
vpsllq zmm26, zmm16, 1
vpsllq zmm27, zmm17, 1
vpaddq zmm18, zmm25, zmm18
vpaddq zmm15, zmm21, zmm15
vpsllq zmm21, zmm30, 3
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+384], zmm7
vpsllq zmm7, zmm29, 3
vpsllq zmm8, zmm30, 2
vpsllq zmm25, zmm29, 2
vmovdqa64 [r8+rax+2816], zmm19
add_product 18, 15, 24, 28
vmovdqa64 [r8+rax+896], zmm22
vpaddq zmm8, zmm21, zmm8
vpaddq zmm7, zmm7, zmm25
vpaddq zmm16, zmm26, zmm16
vpaddq zmm17, zmm27, zmm17
vmovdqa64 zmm19, [rcx+rax+4480]
add_product 9, 10, 13, 19
vpsubq zmm11, zmm20, zmm11
add_product 8, 7, 6, 28
vmovdqa64 [r8+rax+2432], zmm18
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+2944], zmm16
vmovdqa64 [r8+rax+1024], zmm17
add_product 12, 23, 2, 11
vmovdqa64 [r8+rax+2688], zmm9
vmovdqa64 [r8+rax+768], zmm10
vpsllq zmm6, zmm2, 1
vpsllq zmm9, zmm4, 1
vmovdqa64 [r8+rax+2560], zmm8
vmovdqa64 [r8+rax+640], zmm7
vpsllq zmm7, zmm4, 1
vpsllq zmm5, zmm5, 2
vpsllq zmm1, zmm1, 1
vpsllq zmm3, zmm3, 1
product 8, 10, 0, 6
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+1152], zmm23
vpsubq zmm6, zmm14, zmm9
product 9, 11, 0, 7
vmovdqa64 zmm0, [rcx+rax+4608]
vpsubq zmm0, zmm0, zmm5
vmovdqa64 zmm5, [r11+rax+128]
product 7, 12, 5, 1
add_product 8, 10, 4, 6
product 1, 4, 5, 0
add_product 9, 11, 2, 2
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+1664], zmm12
product 0, 2, 5, 3
vmovdqa64 [r8+rax+3200], zmm8
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+3456], zmm1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+3328], zmm9
vmovdqa64 [r8+rax+1408], zmm11
vmovdqa64 [r8+rax+3712], zmm0
vmovdqa64 [r8+rax+1792], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+1920]; mov edx, 1536; call {extend}
lea rsi, [r8+3456]; lea rdi, [r9+384]; mov edx, 384; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 4
vpsllq zmm2, zmm0, 3
vmovdqa64 zmm3, [r10+rax+256]
vpsllq zmm4, zmm3, 4
vpsllq zmm5, zmm3, 3
vmovdqa64 zmm6, [r10+rax+128]
vpsllq zmm7, zmm6, 4
vpsllq zmm8, zmm6, 3
vpsllq zmm9, [r10+rax+384], 1
vmovdqa64 zmm10, [rcx+rax+2048]
vmovdqa64 zmm11, [r8+rax+2304]
vpsubq zmm12, zmm10, zmm11
vpsllq zmm13, [r10+rax+512], 1
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r8+rax+2560]
vpsllq zmm14, zmm2, 1
vpaddq zmm4, zmm4, zmm5
vpsllq zmm5, [r10+rax+640], 1
vpaddq zmm7, zmm7, zmm8
vmovdqa64 zmm8, [r8+rax+2432]
vpsllq zmm15, zmm8, 1
vpsubq zmm16, zmm10, zmm8
vpsubq zmm10, zmm10, zmm2
vmovdqa64 zmm17, [rcx+rax+3072]
vpsubq zmm1, zmm17, zmm1
vmovdqa64 zmm18, [r8+rax+2816]
vpsllq zmm19, zmm18, 1
vmovdqa64 zmm20, [r8+rax+3328]
vpaddq zmm21, zmm4, zmm20
vpsubq zmm4, zmm20, zmm4
vmovdqa64 zmm22, [r8+rax+3200]
vpaddq zmm23, zmm7, zmm22
vpsubq zmm7, zmm22, zmm7
vmovdqa64 zmm24, [r8+rax+2944]
vpsllq zmm25, zmm24, 1
vmovdqa64 zmm26, [r8+rax+3072]
vpsubq zmm27, zmm26, zmm1
vpaddq zmm1, zmm1, zmm26
vpsllq zmm28, zmm21, 1
vmovdqa64 zmm29, [r8+rax+1920]
product 30, 31, 29, 21
vpsllq zmm0, zmm23, 1
vpaddq zmm27, zmm27, [rcx+rax+4736]
product 3, 6, 29, 23
vmovdqa64 zmm17, [rcx+rax+4864]
vpsubq zmm28, zmm17, zmm28
vmovdqa64 zmm24, [rcx+rax+2944]
vpaddq zmm1, zmm1, zmm24
vpsubq zmm0, zmm17, zmm0
product 17, 18, 29, 27
vmovdqa64 zmm29, [r8+rax+2176]
add_product 30, 31, 29, 27
vpaddq zmm7, zmm7, zmm24
vmovdqa64 zmm20, [r8+rax+2048]
add_product 3, 6, 20, 27
vpaddq zmm4, zmm4, zmm24
vmovdqa64 zmm24, [rcx+rax+3456]
vpsubq zmm19, zmm24, zmm19
vpsubq zmm25, zmm24, zmm25
add_product 17, 18, 20, 28
add_product 30, 31, 20, 23
product 20, 24, 1, 27
add_product 3, 6, 29, 28
add_product 17, 18, 29, 0
add_product 30, 31, 9, 10
add_product 20, 24, 7, 28
add_product 3, 6, 9, 16
add_product 17, 18, 9, 12
add_product 30, 31, 5, 12
add_product 20, 24, 4, 0
add_product 3, 6, 13, 12
add_product 17, 18, 13, 14
add_product 30, 31, 13, 16
vmovdqa64 zmm0, [r8+rax+2688]
add_product 20, 24, 0, 11
add_product 3, 6, 5, 14
add_product 17, 18, 5, 15
vmovdqa64 [r8+rax+4480], zmm30
vmovdqa64 [r8+rax+640], zmm31
product 10, 12, 23, 1
add_product 20, 24, 2, 19
vmovdqa64 [r8+rax+4352], zmm3
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+4224], zmm17
vmovdqa64 [r8+rax+384], zmm18
product 3, 6, 21, 1
add_product 10, 12, 27, 7
add_product 20, 24, 8, 25
vpsllq zmm1, zmm26, 2
vpsllq zmm14, zmm22, 2
vmovdqa64 zmm15, [r8+rax+3328]
vpsllq zmm16, zmm15, 2
vpsllq zmm17, zmm0, 1
add_product 3, 6, 27, 4
add_product 10, 12, 4, 28
vmovdqa64 [r8+rax+4608], zmm20
vmovdqa64 [r8+rax+768], zmm24
vpsllq zmm4, zmm14, 1
vpsllq zmm18, zmm16, 1
product 20, 21, 1, 9
add_product 3, 6, 23, 7
add_product 10, 12, 8, 0
vmovdqa64 zmm7, [rcx+rax+3200]
vpsubq zmm4, zmm7, zmm4
vpsubq zmm7, zmm7, zmm18
product 18, 23, 13, 1
product 24, 27, 5, 1
add_product 3, 6, 2, 0
vmovdqa64 zmm0, [r8+rax+2816]
add_product 10, 12, 11, 0
add_product 20, 21, 5, 4
add_product 18, 23, 9, 14
vmovdqa64 zmm1, [r8+rax+2944]
add_product 3, 6, 11, 1
add_product 10, 12, 2, 25
add_product 20, 21, 13, 7
add_product 18, 23, 5, 7
add_product 3, 6, 8, 0
vmovdqa64 [r8+rax+4736], zmm10
vmovdqa64 [r8+rax+896], zmm12
add_product 24, 27, 9, 16
vmovdqa64 [r8+rax+4992], zmm20
vmovdqa64 [r8+rax+1152], zmm21
vmovdqa64 [r8+rax+5120], zmm18
vmovdqa64 [r8+rax+1280], zmm23
vmovdqa64 zmm0, [rcx+rax+3456]
vpsubq zmm0, zmm0, zmm17
vmovdqa64 zmm1, [r11+rax+0]
product 2, 4, 1, 19
vmovdqa64 [r8+rax+4864], zmm3
vmovdqa64 [r8+rax+1024], zmm6
product 3, 5, 1, 25
add_product 24, 27, 13, 14
product 6, 7, 1, 0
vmovdqa64 zmm0, [rcx+rax+4480]
add_product 2, 4, 22, 0
add_product 3, 5, 15, 0
vmovdqa64 [r8+rax+5248], zmm24
vmovdqa64 [r8+rax+1408], zmm27
vmovdqa64 zmm1, [rcx+rax+3072]
vmovdqa64 zmm8, [rcx+rax+3712]
add_product 6, 7, 1, 8
vmovdqa64 zmm1, [r10+rax+128]
vmovdqa64 zmm8, [rcx+rax+4992]
add_product 2, 4, 1, 8
vmovdqa64 zmm1, [r10+rax+256]
add_product 3, 5, 1, 8
vmovdqa64 zmm1, [r10+rax+0]
add_product 6, 7, 1, 8
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+256], zmm5
add_product 6, 7, 26, 0
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+0], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; mov edx, 384; call {extend}
lea rsi, [r8+4224]; lea rdi, [r10+0]; mov edx, 1152; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 183 products in 4 steps, and 51 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            150, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 24 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+640]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+1024]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r10+rax+768]
product 9, 10, 8, 8
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 11, 1
vpsllq zmm14, zmm3, 1
vpsllq zmm15, zmm5, 1
vmovdqa64 zmm16, [r10+rax+128]
product 17, 18, 16, 1
vmovdqa64 zmm19, [r10+rax+256]
product 20, 21, 19, 1
vmovdqa64 zmm22, [rcx+rax+2688]
vpsubq zmm14, zmm22, zmm14
vpsubq zmm15, zmm22, zmm15
product 23, 24, 8, 1
vmovdqa64 zmm25, [r10+rax+896]
product 26, 27, 25, 1
add_product 12, 13, 19, 14
add_product 17, 18, 11, 3
add_product 20, 21, 11, 5
add_product 23, 24, 6, 14
add_product 12, 13, 16, 15
add_product 17, 18, 19, 15
add_product 20, 21, 16, 3
add_product 23, 24, 25, 15
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 26, 27, 8, 3
vmovdqa64 [r8+rax+3200], zmm17
vmovdqa64 [r8+rax+128], zmm18
vmovdqa64 [r8+rax+3328], zmm20
vmovdqa64 [r8+rax+256], zmm21
product 12, 13, 6, 1
vmovdqa64 [r8+rax+3456], zmm23
vmovdqa64 [r8+rax+384], zmm24
vpsubq zmm1, zmm22, zmm7
vpsllq zmm7, zmm25, 1
add_product 26, 27, 6, 15
vpsllq zmm14, zmm6, 1
vpsllq zmm15, zmm6, 1
add_product 9, 10, 25, 1
add_product 12, 13, 8, 5
vmovdqa64 zmm1, [rcx+rax+1408]
vpsubq zmm5, zmm1, zmm14
product 14, 17, 8, 7
vmovdqa64 [r8+rax+3584], zmm26
vmovdqa64 [r8+rax+512], zmm27
product 7, 18, 8, 15
vmovdqa64 [r8+rax+3840], zmm9
add_product 12, 13, 25, 3
vmovdqa64 [r8+rax+768], zmm10
add_product 14, 17, 6, 5
vpsllq zmm3, zmm11, 1
vpsllq zmm15, zmm16, 1
add_product 7, 18, 25, 25
vpsllq zmm20, zmm19, 1
vmovdqa64 [r8+rax+3712], zmm12
vmovdqa64 [r8+rax+640], zmm13
product 12, 13, 3, 8
vmovdqa64 [r8+rax+3968], zmm14
vmovdqa64 [r8+rax+896], zmm17
vpsllq zmm21, zmm20, 1
product 23, 24, 25, 3
vmovdqa64 [r8+rax+4096], zmm7
vmovdqa64 [r8+rax+1024], zmm18
product 26, 27, 6, 3
vpsubq zmm3, zmm22, zmm21
add_product 12, 13, 15, 5
vpsllq zmm5, zmm11, 1
add_product 23, 24, 8, 15
vpsllq zmm21, zmm19, 3
vpsllq zmm28, zmm19, 2
add_product 26, 27, 8, 20
vpaddq zmm5, zmm5, zmm11
add_product 12, 13, 25, 3
vpaddq zmm8, zmm21, zmm28
add_product 23, 24, 6, 3
vpxord zmm3, zmm3, zmm3
vpsubq zmm6, zmm3, zmm9
vpsubq zmm3, zmm3, zmm10
add_product 26, 27, 25, 15
vmovdqa64 zmm9, [rcx+rax+2816]
vpsubq zmm8, zmm9, zmm8
vmovdqa64 [r8+rax+4224], zmm12
vmovdqa64 [r8+rax+1152], zmm13
vpsllq zmm9, zmm6, 3
vpsllq zmm10, zmm3, 3
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+4352], zmm23
vmovdqa64 [r8+rax+1280], zmm24
vpsllq zmm3, zmm3, 2
vpsllq zmm12, zmm16, 2
vpsllq zmm13, zmm16, 1
vpsllq zmm15, zmm19, 2
vmovdqa64 [r8+rax+4480], zmm26
vmovdqa64 [r8+rax+1408], zmm27
vpaddq zmm6, zmm9, zmm6
vpsllq zmm9, zmm19, 1
vpaddq zmm3, zmm10, zmm3
vpxord zmm10, zmm10, zmm10
vpsubq zmm14, zmm10, zmm14
vpaddq zmm12, zmm12, zmm13
vpsubq zmm10, zmm10, zmm17
vpsllq zmm13, zmm19, 2
vpsllq zmm17, zmm19, 1
vpsllq zmm20, zmm16, 1
vpaddq zmm9, zmm15, zmm9
add_product 6, 3, 11, 5
vpsllq zmm5, zmm14, 3
vpsllq zmm15, zmm10, 3
vpsllq zmm14, zmm14, 2
vmovdqa64 zmm21, [rcx+rax+2304]
vpsubq zmm9, zmm21, zmm9
vpsllq zmm10, zmm10, 2
vpaddq zmm13, zmm13, zmm17
vpaddq zmm17, zmm20, zmm16
vpxord zmm20, zmm20, zmm20
vpsubq zmm7, zmm20, zmm7
vpsubq zmm18, zmm20, zmm18
vpsllq zmm20, zmm4, 2
vpaddq zmm5, zmm5, zmm14
product 14, 21, 0, 0
add_product 6, 3, 16, 8
vpaddq zmm8, zmm15, zmm10
vpsllq zmm10, zmm7, 3
vpsllq zmm15, zmm18, 3
vpsllq zmm7, zmm7, 2
vpsllq zmm18, zmm18, 2
vpsubq zmm20, zmm22, zmm20
vpsllq zmm23, zmm2, 1
vpsllq zmm24, zmm4, 1
add_product 5, 8, 11, 12
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1536], zmm3
vpaddq zmm3, zmm10, zmm7
vpaddq zmm6, zmm15, zmm18
add_product 14, 21, 2, 20
vpsubq zmm1, zmm1, zmm24
product 7, 10, 0, 23
add_product 5, 8, 19, 9
add_product 3, 6, 11, 13
vmovdqa64 [r8+rax+4992], zmm14
vmovdqa64 [r8+rax+1920], zmm21
vpsllq zmm9, zmm4, 1
vmovdqa64 zmm11, [r9+rax+0]
vpsllq zmm12, zmm11, 1
add_product 7, 10, 4, 1
vmovdqa64 [r8+rax+4736], zmm5
vmovdqa64 [r8+rax+1664], zmm8
product 1, 4, 0, 9
add_product 3, 6, 16, 17
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm5, zmm0, 3
vmovdqa64 zmm8, [r9+rax+640]
vpsllq zmm9, zmm8, 3
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 zmm7, [r9+rax+512]
vpsllq zmm10, zmm7, 2
product 13, 14, 11, 12
add_product 1, 4, 2, 2
vmovdqa64 [r8+rax+4864], zmm3
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 zmm2, [rcx+rax+4608]
vpsubq zmm3, zmm2, zmm5
vpsubq zmm2, zmm2, zmm9
vpsubq zmm5, zmm22, zmm10
vmovdqa64 zmm6, [r9+rax+128]
vpsllq zmm9, zmm6, 2
vpsllq zmm10, zmm0, 2
vmovdqa64 zmm12, [r9+rax+384]
vpsllq zmm15, zmm12, 1
vpsllq zmm16, zmm0, 2
vpsllq zmm17, zmm6, 1
add_product 13, 14, 6, 3
vmovdqa64 [r8+rax+5248], zmm1
vmovdqa64 [r8+rax+2176], zmm4
vpsubq zmm1, zmm22, zmm10
product 4, 10, 11, 9
vpsllq zmm9, zmm7, 2
vpsllq zmm18, zmm8, 2
product 19, 20, 11, 16
add_product 13, 14, 12, 2
vpsubq zmm16, zmm22, zmm18
vpsllq zmm18, zmm12, 2
add_product 4, 10, 0, 1
product 1, 21, 11, 9
add_product 19, 20, 6, 17
add_product 13, 14, 7, 5
add_product 4, 10, 12, 15
product 5, 15, 11, 18
add_product 19, 20, 12, 9
vmovdqa64 [r8+rax+5376], zmm13
vmovdqa64 [r8+rax+2304], zmm14
add_product 1, 21, 6, 18
add_product 4, 10, 7, 2
add_product 5, 15, 6, 2
add_product 19, 20, 8, 16
add_product 1, 21, 0, 2
vmovdqa64 [r8+rax+5504], zmm4
vmovdqa64 [r8+rax+2432], zmm10
vpsllq zmm2, zmm8, 2
add_product 5, 15, 7, 3
vmovdqa64 [r8+rax+5632], zmm19
vmovdqa64 [r8+rax+2560], zmm20
product 3, 4, 11, 2
vmovdqa64 [r8+rax+5888], zmm1
vmovdqa64 [r8+rax+2816], zmm21
vmovdqa64 [r8+rax+5760], zmm5
vmovdqa64 [r8+rax+2688], zmm15
add_product 3, 4, 0, 18
add_product 3, 4, 6, 9
vmovdqa64 [r8+rax+6016], zmm3
vmovdqa64 [r8+rax+2944], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm0, 3
vpsllq zmm7, zmm0, 2
vpsllq zmm8, zmm4, 5
vpsllq zmm9, zmm4, 4
vmovdqa64 zmm10, [rcx+rax+2048]
vmovdqa64 zmm11, [r10+rax+768]
vpsubq zmm12, zmm10, zmm11
vpsllq zmm13, zmm1, 3
vpsllq zmm1, zmm1, 2
vpsllq zmm14, zmm3, 4
vpsllq zmm15, zmm3, 3
vpsllq zmm16, zmm5, 4
vpsllq zmm17, zmm5, 3
vpsllq zmm18, zmm3, 3
vpsllq zmm3, zmm3, 2
vpsllq zmm19, zmm5, 3
vpaddq zmm1, zmm13, zmm1
vpsllq zmm5, zmm5, 2
vpaddq zmm13, zmm14, zmm15
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm16, zmm17
vpaddq zmm8, zmm8, zmm9
vpaddq zmm3, zmm18, zmm3
vmovdqa64 zmm9, [r10+rax+1024]
vmovdqa64 zmm14, [r10+rax+896]
product 15, 16, 9, 14
vmovdqa64 zmm17, [rcx+rax+2944]
vpsubq zmm1, zmm17, zmm1
vpaddq zmm5, zmm19, zmm5
vmovdqa64 zmm18, [rcx+rax+2816]
vpsubq zmm6, zmm18, zmm6
vpsubq zmm3, zmm17, zmm3
product 19, 20, 11, 12
product 21, 22, 11, 1
product 23, 24, 14, 1
vpsubq zmm5, zmm17, zmm5
product 25, 26, 9, 1
vpsllq zmm1, zmm15, 9
vpsllq zmm27, zmm16, 9
vpsllq zmm15, zmm15, 6
add_product 21, 22, 9, 13
add_product 23, 24, 11, 3
vpsllq zmm13, zmm16, 6
add_product 25, 26, 11, 5
vpaddq zmm1, zmm1, zmm15
vpsllq zmm5, zmm19, 7
vpsllq zmm11, zmm20, 7
add_product 21, 22, 14, 7
add_product 23, 24, 9, 7
vpaddq zmm7, zmm27, zmm13
add_product 25, 26, 14, 3
vpsllq zmm3, zmm19, 4
vpsllq zmm13, zmm20, 4
vpsllq zmm15, zmm2, 4
vmovdqa64 zmm16, [r8+rax+3840]
vmovdqa64 zmm19, [rcx+rax+3072]
add_product 21, 22, 16, 19
vmovdqa64 zmm16, [r8+rax+3968]
add_product 23, 24, 16, 19
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [r8+rax+4096]
add_product 25, 26, 5, 19
vpaddq zmm5, zmm11, zmm13
vpsllq zmm11, zmm2, 3
vpsllq zmm13, zmm4, 4
vmovdqa64 [r8+rax+6528], zmm21
vmovdqa64 [r8+rax+384], zmm22
vpaddq zmm1, zmm1, zmm3
vpsllq zmm3, zmm4, 3
vmovdqa64 [r8+rax+6656], zmm23
vmovdqa64 [r8+rax+512], zmm24
vpaddq zmm5, zmm7, zmm5
vpaddq zmm7, zmm15, zmm11
product 11, 15, 14, 12
vmovdqa64 [r8+rax+6784], zmm25
vmovdqa64 [r8+rax+640], zmm26
add_product 1, 5, 0, 6
vpsubq zmm6, zmm17, zmm7
vpaddq zmm3, zmm13, zmm3
vpsllq zmm7, zmm4, 4
vpsllq zmm13, zmm4, 3
vpsllq zmm16, zmm2, 3
vpsllq zmm20, zmm2, 2
add_product 11, 15, 9, 9
vpsubq zmm10, zmm10, zmm14
vpaddq zmm7, zmm7, zmm13
add_product 1, 5, 2, 8
vpaddq zmm8, zmm16, zmm20
product 13, 16, 9, 12
vpsubq zmm7, zmm17, zmm7
vpsllq zmm9, zmm11, 8
vpsllq zmm12, zmm15, 8
vpsllq zmm11, zmm11, 5
vpsllq zmm15, zmm15, 5
vpsubq zmm8, zmm18, zmm8
product 17, 18, 14, 10
vmovdqa64 zmm10, [r8+rax+4224]
add_product 1, 5, 10, 19
vpaddq zmm9, zmm9, zmm11
vpaddq zmm10, zmm12, zmm15
vpsllq zmm11, zmm13, 8
vpsllq zmm12, zmm16, 8
vpsllq zmm13, zmm13, 5
vpsllq zmm14, zmm16, 5
vpsllq zmm15, [r8+rax+4992], 2
vpsllq zmm16, [r8+rax+5120], 2
vpsllq zmm20, zmm17, 7
add_product 9, 10, 0, 6
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm5
vpaddq zmm1, zmm11, zmm13
vpaddq zmm5, zmm12, zmm14
vpsllq zmm6, zmm18, 7
vpsllq zmm11, zmm17, 4
vpsllq zmm12, zmm18, 4
vpsllq zmm13, zmm16, 1
vpsllq zmm14, [r8+rax+5248], 2
vmovdqa64 zmm17, [r8+rax+3456]
product 18, 21, 17, 15
add_product 9, 10, 4, 3
vpaddq zmm3, zmm20, zmm11
vpaddq zmm4, zmm6, zmm12
vmovdqa64 zmm6, [rcx+rax+3200]
vpsubq zmm11, zmm6, zmm13
vpsllq zmm12, zmm14, 1
vmovdqa64 zmm13, [r8+rax+3584]
product 20, 22, 13, 15
vpaddq zmm1, zmm1, zmm3
vpaddq zmm3, zmm5, zmm4
vmovdqa64 zmm4, [r8+rax+3712]
add_product 18, 21, 4, 11
vmovdqa64 zmm5, [r8+rax+4352]
add_product 9, 10, 5, 19
add_product 1, 3, 0, 7
vpsubq zmm0, zmm6, zmm12
add_product 20, 22, 17, 16
product 5, 6, 4, 15
vmovdqa64 [r8+rax+6272], zmm9
vmovdqa64 [r8+rax+128], zmm10
add_product 18, 21, 13, 0
add_product 1, 3, 2, 8
add_product 20, 22, 4, 0
add_product 5, 6, 17, 14
vmovdqa64 [r8+rax+7296], zmm18
vmovdqa64 [r8+rax+1152], zmm21
vpsllq zmm0, zmm4, 2
vpsllq zmm2, zmm17, 1
vmovdqa64 zmm4, [r8+rax+4480]
add_product 1, 3, 4, 19
vmovdqa64 [r8+rax+7424], zmm20
vmovdqa64 [r8+rax+1280], zmm22
vmovdqa64 zmm4, [rcx+rax+5120]
vpsubq zmm0, zmm4, zmm0
vmovdqa64 zmm4, [r11+rax+128]
product 7, 8, 4, 2
add_product 5, 6, 13, 16
product 2, 9, 4, 0
vmovdqa64 [r8+rax+6400], zmm1
vmovdqa64 [r8+rax+256], zmm3
vpsllq zmm0, zmm13, 1
vmovdqa64 [r8+rax+7040], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+7552], zmm5
vmovdqa64 [r8+rax+1408], zmm6
product 1, 3, 4, 0
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+7168], zmm1
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1152; call {extend}
lea rsi, [r8+7296]; lea rdi, [r10+768]; mov edx, 384; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4992]
vmovdqa64 zmm1, [r8+rax+6528]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+5248]
vmovdqa64 zmm4, [r8+rax+6784]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+5120]
vmovdqa64 zmm7, [r8+rax+6656]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [rcx+rax+2048]
vmovdqa64 zmm10, [r8+rax+6144]
vpsubq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+6400]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r8+rax+6272]
vpsllq zmm15, zmm14, 1
vpsubq zmm16, zmm9, zmm14
vpsubq zmm17, zmm9, zmm12
vpaddq zmm2, zmm2, zmm9
vpaddq zmm5, zmm5, zmm9
vpaddq zmm8, zmm8, zmm9
vpaddq zmm18, zmm0, zmm1
vpaddq zmm19, zmm6, zmm7
vpaddq zmm20, zmm3, zmm4
vmovdqa64 zmm21, [r8+rax+4736]
vpsllq zmm22, zmm21, 1
vmovdqa64 zmm23, [r8+rax+4864]
vpsllq zmm24, zmm23, 1
vmovdqa64 zmm25, [r8+rax+3072]
product 26, 27, 25, 2
vpsllq zmm28, zmm5, 1
vpsllq zmm29, zmm8, 1
product 30, 31, 25, 8
product 23, 21, 25, 5
vmovdqa64 zmm25, [rcx+rax+3328]
vpsubq zmm28, zmm25, zmm28
vpsubq zmm25, zmm25, zmm29
vmovdqa64 zmm29, [rcx+rax+3456]
vpsubq zmm22, zmm29, zmm22
vpsubq zmm24, zmm29, zmm24
product 4, 3, 18, 2
vmovdqa64 zmm9, [r8+rax+3200]
add_product 26, 27, 9, 28
add_product 30, 31, 9, 2
vmovdqa64 zmm29, [r8+rax+3328]
add_product 23, 21, 29, 2
add_product 4, 3, 19, 28
add_product 26, 27, 29, 25
add_product 30, 31, 29, 28
add_product 23, 21, 9, 8
add_product 4, 3, 20, 25
vmovdqa64 zmm9, [r8+rax+3456]
add_product 26, 27, 9, 11
add_product 30, 31, 9, 16
add_product 23, 21, 9, 17
vmovdqa64 zmm9, [r8+rax+4608]
add_product 4, 3, 9, 10
vmovdqa64 zmm17, [r8+rax+3584]
add_product 26, 27, 17, 13
add_product 30, 31, 17, 11
vmovdqa64 zmm25, [r8+rax+3712]
add_product 23, 21, 25, 11
add_product 4, 3, 12, 22
add_product 26, 27, 25, 15
add_product 30, 31, 25, 13
add_product 23, 21, 17, 16
add_product 4, 3, 14, 24
vmovdqa64 [r8+rax+8064], zmm26
vmovdqa64 [r8+rax+384], zmm27
product 11, 13, 8, 18
vmovdqa64 [r8+rax+8192], zmm30
vmovdqa64 [r8+rax+512], zmm31
vmovdqa64 [r8+rax+8320], zmm23
vmovdqa64 [r8+rax+640], zmm21
product 15, 16, 5, 18
vmovdqa64 [r8+rax+8448], zmm4
vmovdqa64 [r8+rax+768], zmm3
vpsllq zmm3, zmm9, 1
vpsubq zmm0, zmm1, zmm0
add_product 11, 13, 2, 19
vpsubq zmm1, zmm7, zmm6
vmovdqa64 zmm4, [r11+rax+0]
product 5, 6, 4, 22
add_product 15, 16, 2, 20
vmovdqa64 zmm2, [rcx+rax+3456]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [rcx+rax+2048]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
add_product 11, 13, 20, 28
vmovdqa64 zmm7, [r8+rax+6784]
vpsubq zmm7, zmm7, [r8+rax+5248]
product 17, 18, 4, 2
add_product 15, 16, 8, 19
vmovdqa64 zmm2, [rcx+rax+3712]
add_product 5, 6, 1, 2
add_product 11, 13, 14, 9
add_product 17, 18, 0, 2
add_product 15, 16, 12, 9
vmovdqa64 [r8+rax+7808], zmm5
vmovdqa64 [r8+rax+128], zmm6
vpaddq zmm0, zmm7, zmm3
product 1, 3, 4, 24
vmovdqa64 zmm4, [r8+rax+4736]
add_product 11, 13, 10, 4
vmovdqa64 [r8+rax+7680], zmm17
vmovdqa64 zmm5, [r8+rax+4864]
add_product 15, 16, 10, 5
vmovdqa64 [r8+rax+0], zmm18
add_product 1, 3, 0, 2
add_product 11, 13, 12, 24
add_product 15, 16, 14, 4
vmovdqa64 [r8+rax+7936], zmm1
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+8576], zmm11
vmovdqa64 [r8+rax+896], zmm13
vmovdqa64 [r8+rax+8704], zmm15
vmovdqa64 [r8+rax+1024], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+7680]; mov edx, 384; call {extend}
lea rsi, [r8+8064]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5504]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+5632]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+5760]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r8+rax+6016]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+5888]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r8+rax+7680]
vmovdqa64 zmm11, [r8+rax+5376]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rax+3456]
vpsubq zmm1, zmm14, zmm1
vpsubq zmm3, zmm14, zmm3
vpsubq zmm5, zmm14, zmm5
vpsubq zmm7, zmm14, zmm7
vpsubq zmm9, zmm14, zmm9
vmovdqa64 zmm14, [r8+rax+7808]
product 15, 16, 14, 11
vmovdqa64 zmm17, [r8+rax+7936]
product 18, 19, 17, 11
add_product 12, 13, 17, 1
vmovdqa64 zmm20, [r8+rax+6912]
product 21, 22, 20, 11
add_product 15, 16, 10, 0
add_product 18, 19, 10, 2
add_product 12, 13, 14, 3
vmovdqa64 zmm23, [r8+rax+7168]
add_product 21, 22, 23, 1
add_product 15, 16, 17, 3
add_product 18, 19, 14, 0
add_product 12, 13, 23, 5
vmovdqa64 zmm1, [r8+rax+7040]
add_product 21, 22, 1, 3
add_product 15, 16, 20, 4
add_product 18, 19, 1, 4
add_product 12, 13, 20, 7
add_product 21, 22, 10, 4
add_product 15, 16, 23, 9
add_product 18, 19, 20, 8
add_product 12, 13, 1, 9
add_product 21, 22, 17, 9
add_product 15, 16, 1, 7
add_product 18, 19, 23, 7
vmovdqa64 [r8+rax+8832], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 5, 9, 1, 11
add_product 21, 22, 14, 7
vmovdqa64 [r8+rax+8960], zmm15
vmovdqa64 [r8+rax+128], zmm16
vmovdqa64 [r8+rax+9088], zmm18
vmovdqa64 [r8+rax+256], zmm19
product 12, 13, 23, 11
add_product 5, 9, 20, 0
vmovdqa64 [r8+rax+9216], zmm21
vmovdqa64 [r8+rax+384], zmm22
add_product 12, 13, 20, 2
add_product 5, 9, 23, 3
add_product 12, 13, 1, 0
add_product 5, 9, 14, 4
add_product 12, 13, 17, 4
add_product 5, 9, 10, 8
add_product 12, 13, 10, 6
add_product 5, 9, 17, 7
add_product 12, 13, 14, 8
vmovdqa64 [r8+rax+9344], zmm5
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+9472], zmm12
vmovdqa64 [r8+rax+640], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+8832]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 159 products in 4 steps, and 42 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, q, at),
                |(f, t, q, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            115, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            q.as_ptr(), "r12" = at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm1, zmm0, [r11+rax+384]
vmovdqa64 zmm2, [r11+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r11+rax+640]
vpsllq zmm5, zmm4, 1
vpsubq zmm2, zmm0, zmm2
vpsubq zmm4, zmm0, zmm4
vpsubq zmm6, zmm0, [r11+rax+0]
vmovdqa64 zmm7, [r11+rax+128]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm9, [r11+rax+256]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r10+rax+768]
product 12, 13, 11, 1
vmovdqa64 zmm14, [r10+rax+896]
product 15, 16, 14, 1
vmovdqa64 zmm17, [r10+rax+1024]
product 18, 19, 17, 1
product 1, 20, 11, 6
add_product 12, 13, 17, 3
add_product 15, 16, 11, 2
add_product 18, 19, 11, 4
add_product 1, 20, 17, 8
add_product 12, 13, 14, 5
add_product 15, 16, 17, 5
add_product 18, 19, 14, 2
add_product 1, 20, 14, 10
vmovdqa64 zmm2, [r10+rax+384]
vmovdqa64 zmm3, [rcx+rax+3712]
add_product 12, 13, 2, 3
vmovdqa64 zmm2, [r10+rax+512]
add_product 15, 16, 2, 3
vmovdqa64 zmm2, [r10+rax+640]
add_product 18, 19, 2, 3
vmovdqa64 zmm2, [r10+rax+0]
add_product 1, 20, 2, 3
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+0], zmm13
vpsubq zmm2, zmm0, zmm7
product 4, 5, 14, 6
vmovdqa64 [r8+rax+2048], zmm15
vmovdqa64 [r8+rax+128], zmm16
vmovdqa64 [r8+rax+2176], zmm18
vmovdqa64 [r8+rax+256], zmm19
vpsubq zmm0, zmm0, zmm9
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+384], zmm20
product 1, 7, 17, 6
add_product 4, 5, 11, 2
add_product 1, 7, 11, 0
add_product 4, 5, 17, 10
add_product 1, 7, 14, 2
vmovdqa64 zmm0, [r10+rax+128]
add_product 4, 5, 0, 3
vmovdqa64 zmm0, [r10+rax+256]
add_product 1, 7, 0, 3
vmovdqa64 [r8+rax+2432], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+640], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1920]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r8+rax+2304]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r8+rax+2432]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm0, 1
vpsllq zmm8, zmm0, 1
vmovdqa64 zmm9, [rcx+rax+5120]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm10, [r8+rax+2176]
vpsllq zmm11, zmm10, 2
vmovdqa64 zmm12, [r8+rax+1920]
product 13, 14, 12, 12
vmovdqa64 zmm15, [rcx+rax+3456]
vpsubq zmm7, zmm15, zmm7
product 16, 17, 2, 6
add_product 3, 4, 5, 1
product 1, 18, 2, 8
vpsubq zmm9, zmm9, zmm11
vmovdqa64 zmm11, [r8+rax+2048]
vpsllq zmm19, zmm11, 1
vpsllq zmm20, zmm10, 1
vpsllq zmm21, zmm10, 1
add_product 16, 17, 0, 7
vmovdqa64 [r8+rax+2688], zmm3
vmovdqa64 [r8+rax+0], zmm4
add_product 13, 14, 11, 9
add_product 1, 18, 5, 5
vpsubq zmm3, zmm15, zmm20
product 4, 7, 12, 19
vmovdqa64 [r8+rax+2816], zmm16
vmovdqa64 [r8+rax+128], zmm17
product 9, 16, 12, 21
vmovdqa64 [r8+rax+3072], zmm13
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+256], zmm18
vmovdqa64 [r8+rax+384], zmm14
vpsllq zmm1, zmm11, 1
vmovdqa64 zmm13, [rcx+rax+2048]
vpsubq zmm14, zmm13, zmm2
add_product 4, 7, 10, 3
vpsllq zmm17, zmm12, 1
vmovdqa64 zmm18, [r11+rax+0]
product 20, 22, 18, 12
add_product 9, 16, 11, 11
vpsubq zmm1, zmm15, zmm1
vpsubq zmm23, zmm13, zmm5
vmovdqa64 zmm24, [r11+rax+128]
product 25, 26, 24, 12
vmovdqa64 [r8+rax+3200], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm4, [r11+rax+256]
add_product 20, 22, 4, 1
vmovdqa64 [r8+rax+3328], zmm9
vmovdqa64 [r8+rax+640], zmm16
vpsubq zmm1, zmm13, zmm0
product 7, 9, 4, 12
add_product 25, 26, 18, 11
vpsllq zmm0, zmm0, 2
add_product 20, 22, 24, 3
vpsllq zmm2, zmm2, 1
vpsllq zmm5, zmm5, 1
add_product 7, 9, 18, 10
add_product 25, 26, 4, 3
vmovdqa64 zmm3, [r12+rax+128]
product 4, 10, 3, 0
vmovdqa64 zmm0, [r11+rax+384]
add_product 20, 22, 0, 14
add_product 7, 9, 24, 11
vmovdqa64 zmm11, [r11+rax+512]
add_product 25, 26, 11, 14
vmovdqa64 [r8+rax+3840], zmm4
vmovdqa64 [r8+rax+1152], zmm10
vpsubq zmm2, zmm15, zmm2
vpsubq zmm4, zmm15, zmm5
vmovdqa64 zmm5, [r11+rax+640]
add_product 20, 22, 5, 6
add_product 7, 9, 5, 14
add_product 25, 26, 0, 23
product 6, 10, 3, 2
add_product 20, 22, 11, 8
add_product 7, 9, 0, 1
add_product 25, 26, 5, 8
vmovdqa64 [r8+rax+3968], zmm6
vmovdqa64 [r8+rax+1280], zmm10
product 0, 1, 3, 4
vmovdqa64 zmm2, [r12+rax+0]
add_product 20, 22, 2, 17
add_product 7, 9, 11, 23
add_product 25, 26, 2, 19
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+3456], zmm20
vmovdqa64 [r8+rax+768], zmm22
add_product 7, 9, 2, 21
vmovdqa64 [r8+rax+3584], zmm25
vmovdqa64 [r8+rax+896], zmm26
vmovdqa64 [r8+rax+3712], zmm7
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2688]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2688]; call {extend}
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2816]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+2304]
vmovdqa64 zmm5, [r8+rax+2688]
product 6, 7, 4, 5
product 8, 9, 4, 2
vmovdqa64 zmm10, [rcx+rax+3456]
vpsubq zmm1, zmm10, zmm1
vpsubq zmm3, zmm10, zmm3
product 11, 12, 4, 0
vmovdqa64 zmm4, [r10+rax+0]
product 13, 14, 4, 5
vmovdqa64 zmm15, [r8+rax+2432]
add_product 6, 7, 15, 1
add_product 8, 9, 15, 5
vmovdqa64 zmm16, [r8+rax+2560]
add_product 11, 12, 16, 5
vmovdqa64 zmm17, [r10+rax+128]
add_product 13, 14, 17, 1
add_product 6, 7, 16, 3
add_product 8, 9, 16, 1
add_product 11, 12, 15, 2
vmovdqa64 zmm15, [r10+rax+256]
add_product 13, 14, 15, 3
vmovdqa64 [r8+rax+4992], zmm6
vmovdqa64 [r8+rax+768], zmm7
product 3, 16, 4, 2
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+896], zmm9
vmovdqa64 [r8+rax+5248], zmm11
vmovdqa64 [r8+rax+1024], zmm12
product 18, 19, 4, 0
vmovdqa64 [r8+rax+4608], zmm13
vmovdqa64 [r8+rax+384], zmm14
vmovdqa64 zmm0, [r8+rax+3328]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm20, [r8+rax+3200]
vpsllq zmm21, zmm20, 1
add_product 3, 16, 17, 5
vpxord zmm22, zmm22, zmm22
vpsubq zmm13, zmm22, zmm13
vpsubq zmm14, zmm22, zmm14
vpsubq zmm4, zmm10, zmm4
vpsubq zmm21, zmm10, zmm21
add_product 18, 19, 15, 5
vpsllq zmm5, zmm13, 1
vpsllq zmm13, zmm14, 1
vmovdqa64 zmm14, [r8+rax+3712]
vpsllq zmm22, zmm14, 1
vmovdqa64 zmm23, [r8+rax+3584]
vpsllq zmm24, zmm23, 1
add_product 3, 16, 15, 1
vmovdqa64 zmm1, [r8+rax+4096]
vpsllq zmm15, zmm1, 1
vmovdqa64 zmm25, [r10+rax+768]
vmovdqa64 zmm26, [r8+rax+3072]
add_product 5, 13, 25, 26
add_product 18, 19, 17, 2
vpsubq zmm2, zmm10, zmm22
vpsubq zmm17, zmm10, zmm24
vpsubq zmm15, zmm10, zmm15
vmovdqa64 [r8+rax+4736], zmm3
vmovdqa64 [r8+rax+512], zmm16
vpxord zmm22, zmm22, zmm22
vpsubq zmm3, zmm22, zmm3
vpsubq zmm16, zmm22, zmm16
vmovdqa64 zmm22, [r8+rax+3840]
vpsllq zmm24, zmm22, 1
vmovdqa64 zmm27, [r10+rax+896]
add_product 5, 13, 27, 4
vmovdqa64 [r8+rax+4864], zmm18
vmovdqa64 [r8+rax+640], zmm19
vpsllq zmm3, zmm3, 1
vpsllq zmm16, zmm16, 1
vpxord zmm28, zmm28, zmm28
vpsubq zmm18, zmm28, zmm18
vpsubq zmm19, zmm28, zmm19
vpsubq zmm24, zmm10, zmm24
vmovdqa64 zmm28, [r8+rax+3968]
vpsllq zmm29, zmm28, 1
vmovdqa64 zmm30, [r9+rax+0]
vmovdqa64 zmm31, [r8+rax+3456]
product 1, 28, 30, 31
vmovdqa64 [r8+7296], zmm12
vmovdqa64 zmm12, [r10+rax+1024]
add_product 5, 13, 12, 21
add_product 3, 16, 25, 20
vpsllq zmm18, zmm18, 1
vpsllq zmm19, zmm19, 1
vpsubq zmm10, zmm10, zmm29
product 21, 29, 30, 23
vmovdqa64 zmm23, [r9+rax+128]
add_product 1, 28, 23, 2
vpaddq zmm5, zmm5, zmm6
vpaddq zmm6, zmm13, zmm7
add_product 3, 16, 27, 26
add_product 18, 19, 25, 0
vmovdqa64 [r8+rax+4224], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r9+rax+256]
add_product 1, 28, 0, 17
add_product 21, 29, 23, 31
add_product 3, 16, 12, 4
add_product 18, 19, 12, 26
vmovdqa64 zmm4, [r9+rax+384]
add_product 1, 28, 4, 15
add_product 21, 29, 0, 2
vpaddq zmm3, zmm3, zmm8
vpaddq zmm5, zmm16, zmm9
product 6, 7, 30, 14
add_product 18, 19, 27, 20
vmovdqa64 [r8+rax+4352], zmm3
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm3, [r9+rax+640]
add_product 1, 28, 3, 24
add_product 21, 29, 4, 22
add_product 6, 7, 0, 31
vpaddq zmm5, zmm18, zmm11
vpaddq zmm8, zmm19, [r8+7296]
product 9, 11, 30, 22
vmovdqa64 zmm12, [r9+rax+512]
add_product 1, 28, 12, 10
vmovdqa64 [r8+rax+4480], zmm5
vmovdqa64 [r8+rax+256], zmm8
add_product 21, 29, 12, 15
vmovdqa64 zmm5, [r8+rax+3584]
add_product 6, 7, 23, 5
add_product 9, 11, 23, 15
vmovdqa64 [r8+rax+5376], zmm1
vmovdqa64 [r8+rax+1152], zmm28
vmovdqa64 zmm1, [r8+rax+3968]
product 8, 13, 30, 1
add_product 21, 29, 3, 10
add_product 6, 7, 4, 1
add_product 9, 11, 0, 10
add_product 8, 13, 23, 22
vmovdqa64 [r8+rax+5504], zmm21
vmovdqa64 [r8+rax+1280], zmm29
vmovdqa64 zmm10, [r8+rax+4096]
product 16, 18, 30, 10
add_product 6, 7, 12, 22
add_product 9, 11, 4, 31
add_product 8, 13, 0, 15
add_product 16, 18, 0, 22
add_product 6, 7, 3, 15
add_product 9, 11, 12, 2
add_product 8, 13, 4, 5
add_product 16, 18, 23, 1
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+1408], zmm7
add_product 9, 11, 3, 17
add_product 8, 13, 12, 31
add_product 16, 18, 4, 14
vmovdqa64 [r8+rax+5760], zmm9
vmovdqa64 [r8+rax+1536], zmm11
add_product 8, 13, 3, 2
add_product 16, 18, 3, 31
vmovdqa64 [r8+rax+5888], zmm8
vmovdqa64 [r8+rax+1664], zmm13
add_product 16, 18, 12, 5
vmovdqa64 [r8+rax+6016], zmm16
vmovdqa64 [r8+rax+1792], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4224]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+4224]; mov edx, 1152; call {extend}
lea rsi, [r8+5376]; lea rdi, [r9+0]; mov edx, 768; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4480]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+4352]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+2304]
vmovdqa64 zmm5, [r8+rax+4224]
product 6, 7, 4, 5
product 8, 9, 4, 2
vmovdqa64 zmm10, [rcx+rax+3456]
vpsubq zmm1, zmm10, zmm1
vpsubq zmm3, zmm10, zmm3
product 11, 12, 4, 0
vmovdqa64 zmm4, [r8+rax+4608]
vpsubq zmm4, zmm4, zmm5
vmovdqa64 zmm13, [r8+rax+4864]
vpsubq zmm0, zmm13, zmm0
vmovdqa64 zmm13, [r8+rax+2432]
add_product 6, 7, 13, 1
add_product 8, 9, 13, 5
vmovdqa64 zmm14, [rcx+rax+2048]
vpaddq zmm4, zmm4, zmm14
vpaddq zmm0, zmm0, zmm14
vmovdqa64 zmm15, [r8+rax+2560]
add_product 11, 12, 15, 5
vmovdqa64 zmm5, [r8+rax+4736]
vpsubq zmm5, zmm5, zmm2
vmovdqa64 zmm16, [r8+rax+4992]
vpsubq zmm17, zmm14, zmm16
add_product 6, 7, 15, 3
add_product 8, 9, 15, 1
vpsllq zmm1, zmm0, 1
vpaddq zmm3, zmm5, zmm14
add_product 11, 12, 13, 2
vmovdqa64 zmm2, [r8+rax+5248]
vpsllq zmm5, zmm2, 1
vmovdqa64 zmm13, [r8+rax+5120]
vpsllq zmm15, zmm13, 1
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 zmm6, [rcx+rax+3328]
vpsubq zmm1, zmm6, zmm1
vpsllq zmm7, zmm3, 1
vmovdqa64 [r8+rax+6272], zmm8
vmovdqa64 [r8+rax+128], zmm9
vmovdqa64 zmm8, [r8+rax+1920]
product 9, 18, 8, 4
vmovdqa64 [r8+rax+6400], zmm11
vmovdqa64 [r8+rax+256], zmm12
vpsubq zmm6, zmm6, zmm7
vpsubq zmm7, zmm14, zmm13
product 11, 12, 8, 3
vpsubq zmm14, zmm14, zmm2
product 19, 20, 8, 0
vmovdqa64 zmm0, [r8+rax+2048]
add_product 9, 18, 0, 1
vpsllq zmm8, zmm2, 1
vpsllq zmm21, zmm13, 1
vmovdqa64 zmm22, [r10+rax+768]
product 23, 24, 22, 16
add_product 11, 12, 0, 4
vmovdqa64 zmm25, [r8+rax+2176]
add_product 19, 20, 25, 4
add_product 9, 18, 25, 6
vpsubq zmm4, zmm10, zmm8
vpsubq zmm6, zmm10, zmm21
product 8, 10, 22, 13
add_product 11, 12, 25, 1
add_product 19, 20, 0, 3
vmovdqa64 zmm0, [r10+rax+384]
add_product 9, 18, 0, 17
vmovdqa64 zmm1, [r10+rax+896]
add_product 23, 24, 1, 4
add_product 11, 12, 0, 7
add_product 19, 20, 0, 14
vmovdqa64 zmm0, [r10+rax+512]
add_product 9, 18, 0, 5
vmovdqa64 zmm3, [r10+rax+1024]
add_product 23, 24, 3, 6
add_product 11, 12, 0, 17
vmovdqa64 zmm6, [r10+rax+640]
add_product 19, 20, 6, 17
add_product 9, 18, 6, 15
vmovdqa64 [r8+rax+6912], zmm23
vmovdqa64 [r8+rax+768], zmm24
add_product 8, 10, 1, 16
add_product 11, 12, 6, 5
add_product 19, 20, 0, 7
vmovdqa64 [r8+rax+6528], zmm9
vmovdqa64 [r8+rax+384], zmm18
product 0, 5, 22, 2
add_product 8, 10, 3, 4
vmovdqa64 [r8+rax+6656], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+6784], zmm19
vmovdqa64 [r8+rax+640], zmm20
add_product 0, 5, 3, 16
vmovdqa64 [r8+rax+7040], zmm8
vmovdqa64 [r8+rax+896], zmm10
add_product 0, 5, 1, 13
vmovdqa64 [r8+rax+7168], zmm0
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 162 products in 4 steps, and 45 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            126, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+640]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+1024]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r10+rax+768]
product 9, 10, 8, 8
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 11, 1
vpsllq zmm14, zmm3, 1
vpsllq zmm15, zmm5, 1
vmovdqa64 zmm16, [r10+rax+128]
product 17, 18, 16, 1
vmovdqa64 zmm19, [r10+rax+256]
product 20, 21, 19, 1
vmovdqa64 zmm22, [rcx+rax+2688]
vpsubq zmm14, zmm22, zmm14
vpsubq zmm15, zmm22, zmm15
product 23, 24, 8, 1
vmovdqa64 zmm25, [r10+rax+896]
product 26, 27, 25, 1
add_product 12, 13, 19, 14
add_product 17, 18, 11, 3
add_product 20, 21, 11, 5
add_product 23, 24, 6, 14
add_product 12, 13, 16, 15
add_product 17, 18, 19, 15
add_product 20, 21, 16, 3
add_product 23, 24, 25, 15
vmovdqa64 [r8+rax+2304], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 26, 27, 8, 3
vmovdqa64 [r8+rax+2432], zmm17
vmovdqa64 [r8+rax+128], zmm18
vmovdqa64 [r8+rax+2560], zmm20
vmovdqa64 [r8+rax+256], zmm21
product 12, 13, 6, 1
vmovdqa64 [r8+rax+2688], zmm23
vmovdqa64 [r8+rax+384], zmm24
vpsubq zmm1, zmm22, zmm7
vpsllq zmm7, zmm25, 1
add_product 26, 27, 6, 15
vpsllq zmm14, zmm6, 1
vpsllq zmm15, zmm6, 1
add_product 9, 10, 25, 1
add_product 12, 13, 8, 5
vmovdqa64 zmm1, [rcx+rax+1408]
vpsubq zmm5, zmm1, zmm14
product 14, 17, 8, 7
vmovdqa64 [r8+rax+2816], zmm26
vmovdqa64 [r8+rax+512], zmm27
product 7, 18, 8, 15
vmovdqa64 [r8+rax+3072], zmm9
add_product 12, 13, 25, 3
vmovdqa64 [r8+rax+768], zmm10
add_product 14, 17, 6, 5
vpsllq zmm3, zmm11, 1
vpsllq zmm15, zmm16, 1
add_product 7, 18, 25, 25
vpsllq zmm20, zmm19, 1
vmovdqa64 [r8+rax+2944], zmm12
vmovdqa64 [r8+rax+640], zmm13
product 12, 13, 3, 8
vmovdqa64 [r8+rax+3200], zmm14
vmovdqa64 [r8+rax+896], zmm17
vpsllq zmm21, zmm20, 1
product 23, 24, 25, 3
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+1024], zmm18
product 26, 27, 6, 3
vpsubq zmm3, zmm22, zmm21
add_product 12, 13, 15, 5
vpsllq zmm5, zmm11, 1
add_product 23, 24, 8, 15
vpsllq zmm21, zmm19, 3
vpsllq zmm28, zmm19, 2
add_product 26, 27, 8, 20
vpaddq zmm5, zmm5, zmm11
add_product 12, 13, 25, 3
vpaddq zmm8, zmm21, zmm28
add_product 23, 24, 6, 3
vpxord zmm3, zmm3, zmm3
vpsubq zmm6, zmm3, zmm9
vpsubq zmm3, zmm3, zmm10
add_product 26, 27, 25, 15
vmovdqa64 zmm9, [rcx+rax+2816]
vpsubq zmm8, zmm9, zmm8
vmovdqa64 [r8+rax+3456], zmm12
vmovdqa64 [r8+rax+1152], zmm13
vpsllq zmm9, zmm6, 3
vpsllq zmm10, zmm3, 3
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+3584], zmm23
vmovdqa64 [r8+rax+1280], zmm24
vpsllq zmm3, zmm3, 2
vpsllq zmm12, zmm16, 2
vpsllq zmm13, zmm16, 1
vpsllq zmm15, zmm19, 2
vmovdqa64 [r8+rax+3712], zmm26
vmovdqa64 [r8+rax+1408], zmm27
vpaddq zmm6, zmm9, zmm6
vpsllq zmm9, zmm19, 1
vpaddq zmm3, zmm10, zmm3
vpxord zmm10, zmm10, zmm10
vpsubq zmm14, zmm10, zmm14
vpaddq zmm12, zmm12, zmm13
vpsubq zmm10, zmm10, zmm17
vpsllq zmm13, zmm19, 2
vpsllq zmm17, zmm19, 1
vpsllq zmm20, zmm16, 1
vpaddq zmm9, zmm15, zmm9
add_product 6, 3, 11, 5
vpsllq zmm5, zmm14, 3
vpsllq zmm15, zmm10, 3
vpsllq zmm14, zmm14, 2
vmovdqa64 zmm21, [rcx+rax+2304]
vpsubq zmm9, zmm21, zmm9
vpsllq zmm10, zmm10, 2
vpaddq zmm13, zmm13, zmm17
vpaddq zmm17, zmm20, zmm16
vpxord zmm20, zmm20, zmm20
vpsubq zmm7, zmm20, zmm7
vpsubq zmm18, zmm20, zmm18
vpsllq zmm20, zmm4, 2
vpaddq zmm5, zmm5, zmm14
product 14, 21, 0, 0
add_product 6, 3, 16, 8
vpaddq zmm8, zmm15, zmm10
vpsllq zmm10, zmm7, 3
vpsllq zmm15, zmm18, 3
vpsllq zmm7, zmm7, 2
vpsllq zmm18, zmm18, 2
vpsubq zmm20, zmm22, zmm20
vpsllq zmm22, zmm2, 1
vpsllq zmm23, zmm4, 1
add_product 5, 8, 11, 12
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+1536], zmm3
vpaddq zmm3, zmm10, zmm7
vpaddq zmm6, zmm15, zmm18
add_product 14, 21, 2, 20
vpsubq zmm1, zmm1, zmm23
product 7, 10, 0, 22
add_product 5, 8, 19, 9
add_product 3, 6, 11, 13
vmovdqa64 [r8+rax+4224], zmm14
vmovdqa64 [r8+rax+1920], zmm21
vpsllq zmm9, zmm4, 1
add_product 7, 10, 4, 1
vmovdqa64 [r8+rax+3968], zmm5
vmovdqa64 [r8+rax+1664], zmm8
product 1, 4, 0, 9
add_product 3, 6, 16, 17
vmovdqa64 [r8+rax+4352], zmm7
vmovdqa64 [r8+rax+2048], zmm10
add_product 1, 4, 2, 2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+4480], zmm1
vmovdqa64 [r8+rax+2176], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm0, 3
vpsllq zmm7, zmm0, 2
vpsllq zmm8, zmm4, 5
vpsllq zmm9, zmm4, 4
vmovdqa64 zmm10, [rcx+rax+2048]
vmovdqa64 zmm11, [r10+rax+768]
vpsubq zmm12, zmm10, zmm11
vpsllq zmm13, zmm1, 3
vpsllq zmm1, zmm1, 2
vpsllq zmm14, zmm3, 4
vpsllq zmm15, zmm3, 3
vpsllq zmm16, zmm5, 4
vpsllq zmm17, zmm5, 3
vpsllq zmm18, zmm3, 3
vpsllq zmm3, zmm3, 2
vpsllq zmm19, zmm5, 3
vpaddq zmm1, zmm13, zmm1
vpsllq zmm5, zmm5, 2
vpaddq zmm13, zmm14, zmm15
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm16, zmm17
vpaddq zmm8, zmm8, zmm9
vpaddq zmm3, zmm18, zmm3
vmovdqa64 zmm9, [r10+rax+1024]
vmovdqa64 zmm14, [r10+rax+896]
product 15, 16, 9, 14
vmovdqa64 zmm17, [rcx+rax+2944]
vpsubq zmm1, zmm17, zmm1
vpaddq zmm5, zmm19, zmm5
vmovdqa64 zmm18, [rcx+rax+2816]
vpsubq zmm6, zmm18, zmm6
vpsubq zmm3, zmm17, zmm3
product 19, 20, 11, 12
product 21, 22, 11, 1
product 23, 24, 14, 1
vpsubq zmm5, zmm17, zmm5
product 25, 26, 9, 1
vpsllq zmm1, zmm15, 9
vpsllq zmm27, zmm16, 9
vpsllq zmm15, zmm15, 6
add_product 21, 22, 9, 13
add_product 23, 24, 11, 3
vpsllq zmm13, zmm16, 6
add_product 25, 26, 11, 5
vpaddq zmm1, zmm1, zmm15
vpsllq zmm5, zmm19, 7
vpsllq zmm11, zmm20, 7
add_product 21, 22, 14, 7
add_product 23, 24, 9, 7
vpaddq zmm7, zmm27, zmm13
add_product 25, 26, 14, 3
vpsllq zmm3, zmm19, 4
vpsllq zmm13, zmm20, 4
vpsllq zmm15, zmm2, 4
vmovdqa64 zmm16, [r8+rax+3072]
vmovdqa64 zmm19, [rcx+rax+3072]
add_product 21, 22, 16, 19
vmovdqa64 zmm16, [r8+rax+3200]
add_product 23, 24, 16, 19
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [r8+rax+3328]
add_product 25, 26, 5, 19
vpaddq zmm5, zmm11, zmm13
vpsllq zmm11, zmm2, 3
vpsllq zmm13, zmm4, 4
vmovdqa64 [r8+rax+4992], zmm21
vmovdqa64 [r8+rax+384], zmm22
vpaddq zmm1, zmm1, zmm3
vpsllq zmm3, zmm4, 3
vmovdqa64 [r8+rax+5120], zmm23
vmovdqa64 [r8+rax+512], zmm24
vpaddq zmm5, zmm7, zmm5
vpaddq zmm7, zmm15, zmm11
product 11, 15, 14, 12
vmovdqa64 [r8+rax+5248], zmm25
vmovdqa64 [r8+rax+640], zmm26
add_product 1, 5, 0, 6
vpsubq zmm6, zmm17, zmm7
vpaddq zmm3, zmm13, zmm3
vpsllq zmm7, zmm4, 4
vpsllq zmm13, zmm4, 3
vpsllq zmm16, zmm2, 3
vpsllq zmm20, zmm2, 2
add_product 11, 15, 9, 9
vpsubq zmm10, zmm10, zmm14
vpaddq zmm7, zmm7, zmm13
add_product 1, 5, 2, 8
vpaddq zmm8, zmm16, zmm20
product 13, 16, 9, 12
vpsubq zmm7, zmm17, zmm7
vpsllq zmm9, zmm11, 8
vpsllq zmm12, zmm15, 8
vpsllq zmm11, zmm11, 5
vpsllq zmm15, zmm15, 5
vpsubq zmm8, zmm18, zmm8
product 17, 18, 14, 10
vmovdqa64 zmm10, [r8+rax+3456]
add_product 1, 5, 10, 19
vpaddq zmm9, zmm9, zmm11
vpaddq zmm10, zmm12, zmm15
vpsllq zmm11, zmm13, 8
vpsllq zmm12, zmm16, 8
vpsllq zmm13, zmm13, 5
vpsllq zmm14, zmm16, 5
vpsllq zmm15, [r8+rax+4224], 2
vpsllq zmm16, [r8+rax+4352], 2
vpsllq zmm20, zmm17, 7
add_product 9, 10, 0, 6
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+0], zmm5
vpaddq zmm1, zmm11, zmm13
vpaddq zmm5, zmm12, zmm14
vpsllq zmm6, zmm18, 7
vpsllq zmm11, zmm17, 4
vpsllq zmm12, zmm18, 4
vpsllq zmm13, zmm16, 1
vpsllq zmm14, [r8+rax+4480], 2
vmovdqa64 zmm17, [r8+rax+2688]
product 18, 21, 17, 15
add_product 9, 10, 4, 3
vpaddq zmm3, zmm20, zmm11
vpaddq zmm4, zmm6, zmm12
vmovdqa64 zmm6, [rcx+rax+3200]
vpsubq zmm11, zmm6, zmm13
vpsllq zmm12, zmm14, 1
vmovdqa64 zmm13, [r8+rax+2816]
product 20, 22, 13, 15
vpaddq zmm1, zmm1, zmm3
vpaddq zmm3, zmm5, zmm4
vmovdqa64 zmm4, [r8+rax+2944]
add_product 18, 21, 4, 11
vmovdqa64 zmm5, [r8+rax+3584]
add_product 9, 10, 5, 19
add_product 1, 3, 0, 7
vpsubq zmm0, zmm6, zmm12
add_product 20, 22, 17, 16
product 5, 6, 4, 15
vmovdqa64 [r8+rax+4736], zmm9
vmovdqa64 [r8+rax+128], zmm10
add_product 18, 21, 13, 0
add_product 1, 3, 2, 8
add_product 20, 22, 4, 0
add_product 5, 6, 17, 14
vmovdqa64 [r8+rax+5760], zmm18
vmovdqa64 [r8+rax+1152], zmm21
vpsllq zmm0, zmm4, 2
vpsllq zmm2, zmm17, 1
vmovdqa64 zmm4, [r8+rax+3712]
add_product 1, 3, 4, 19
vmovdqa64 [r8+rax+5888], zmm20
vmovdqa64 [r8+rax+1280], zmm22
vmovdqa64 zmm4, [rcx+rax+5120]
vpsubq zmm0, zmm4, zmm0
vmovdqa64 zmm4, [r11+rax+128]
product 7, 8, 4, 2
add_product 5, 6, 13, 16
product 2, 9, 4, 0
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+256], zmm3
vpsllq zmm0, zmm13, 1
vmovdqa64 [r8+rax+5504], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+6016], zmm5
vmovdqa64 [r8+rax+1408], zmm6
product 1, 3, 4, 0
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4608]; mov edx, 1152; call {extend}
lea rsi, [r8+5760]; lea rdi, [r10+768]; mov edx, 384; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4224]
vmovdqa64 zmm1, [r8+rax+4992]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+4480]
vmovdqa64 zmm4, [r8+rax+5248]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+4352]
vmovdqa64 zmm7, [r8+rax+5120]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [rcx+rax+2048]
vmovdqa64 zmm10, [r8+rax+4608]
vpsubq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+4864]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r8+rax+4736]
vpsllq zmm15, zmm14, 1
vpsubq zmm16, zmm9, zmm14
vpsubq zmm17, zmm9, zmm12
vpaddq zmm2, zmm2, zmm9
vpaddq zmm5, zmm5, zmm9
vpaddq zmm8, zmm8, zmm9
vpaddq zmm18, zmm0, zmm1
vpaddq zmm19, zmm6, zmm7
vpaddq zmm20, zmm3, zmm4
vmovdqa64 zmm21, [r8+rax+3968]
vpsllq zmm22, zmm21, 1
vmovdqa64 zmm23, [r8+rax+4096]
vpsllq zmm24, zmm23, 1
vmovdqa64 zmm25, [r8+rax+2304]
product 26, 27, 25, 2
vpsllq zmm28, zmm5, 1
vpsllq zmm29, zmm8, 1
product 30, 31, 25, 8
product 23, 21, 25, 5
vmovdqa64 zmm25, [rcx+rax+3328]
vpsubq zmm28, zmm25, zmm28
vpsubq zmm25, zmm25, zmm29
vmovdqa64 zmm29, [rcx+rax+3456]
vpsubq zmm22, zmm29, zmm22
vpsubq zmm24, zmm29, zmm24
product 4, 3, 18, 2
vmovdqa64 zmm9, [r8+rax+2432]
add_product 26, 27, 9, 28
add_product 30, 31, 9, 2
vmovdqa64 zmm29, [r8+rax+2560]
add_product 23, 21, 29, 2
add_product 4, 3, 19, 28
add_product 26, 27, 29, 25
add_product 30, 31, 29, 28
add_product 23, 21, 9, 8
add_product 4, 3, 20, 25
vmovdqa64 zmm9, [r8+rax+2688]
add_product 26, 27, 9, 11
add_product 30, 31, 9, 16
add_product 23, 21, 9, 17
vmovdqa64 zmm9, [r8+rax+3840]
add_product 4, 3, 9, 10
vmovdqa64 zmm17, [r8+rax+2816]
add_product 26, 27, 17, 13
add_product 30, 31, 17, 11
vmovdqa64 zmm25, [r8+rax+2944]
add_product 23, 21, 25, 11
add_product 4, 3, 12, 22
add_product 26, 27, 25, 15
add_product 30, 31, 25, 13
add_product 23, 21, 17, 16
add_product 4, 3, 14, 24
vmovdqa64 [r8+rax+6528], zmm26
vmovdqa64 [r8+rax+384], zmm27
product 11, 13, 8, 18
vmovdqa64 [r8+rax+6656], zmm30
vmovdqa64 [r8+rax+512], zmm31
vmovdqa64 [r8+rax+6784], zmm23
vmovdqa64 [r8+rax+640], zmm21
product 15, 16, 5, 18
vmovdqa64 [r8+rax+6912], zmm4
vmovdqa64 [r8+rax+768], zmm3
vpsllq zmm3, zmm9, 1
vpsubq zmm0, zmm1, zmm0
add_product 11, 13, 2, 19
vpsubq zmm1, zmm7, zmm6
vmovdqa64 zmm4, [r11+rax+0]
product 5, 6, 4, 22
add_product 15, 16, 2, 20
vmovdqa64 zmm2, [rcx+rax+3456]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [rcx+rax+2048]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
add_product 11, 13, 20, 28
vmovdqa64 zmm7, [r8+rax+5248]
vpsubq zmm7, zmm7, [r8+rax+4480]
product 17, 18, 4, 2
add_product 15, 16, 8, 19
vmovdqa64 zmm2, [rcx+rax+3712]
add_product 5, 6, 1, 2
add_product 11, 13, 14, 9
add_product 17, 18, 0, 2
add_product 15, 16, 12, 9
vmovdqa64 [r8+rax+6272], zmm5
vmovdqa64 [r8+rax+128], zmm6
vpaddq zmm0, zmm7, zmm3
product 1, 3, 4, 24
vmovdqa64 zmm4, [r8+rax+3968]
add_product 11, 13, 10, 4
vmovdqa64 [r8+rax+6144], zmm17
vmovdqa64 zmm5, [r8+rax+4096]
add_product 15, 16, 10, 5
vmovdqa64 [r8+rax+0], zmm18
add_product 1, 3, 0, 2
add_product 11, 13, 12, 24
add_product 15, 16, 14, 4
vmovdqa64 [r8+rax+6400], zmm1
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+7040], zmm11
vmovdqa64 [r8+rax+896], zmm13
vmovdqa64 [r8+rax+7168], zmm15
vmovdqa64 [r8+rax+1024], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+6144]; mov edx, 384; call {extend}
lea rsi, [r8+6528]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6400]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+6272]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+5632]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r8+rax+5376]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+5504]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+6144]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rax+3456]
vpsubq zmm1, zmm14, zmm1
vpsubq zmm3, zmm14, zmm3
vpsubq zmm5, zmm14, zmm5
vpsubq zmm7, zmm14, zmm7
vpsubq zmm9, zmm14, zmm9
product 14, 15, 10, 2
product 16, 17, 10, 0
vmovdqa64 zmm18, [r9+rax+128]
add_product 12, 13, 18, 1
product 19, 20, 10, 6
add_product 14, 15, 18, 11
vmovdqa64 zmm21, [r9+rax+256]
add_product 16, 17, 21, 11
add_product 12, 13, 21, 3
add_product 19, 20, 18, 5
add_product 14, 15, 21, 1
add_product 16, 17, 18, 2
vmovdqa64 zmm22, [r9+rax+384]
add_product 12, 13, 22, 5
add_product 19, 20, 21, 9
add_product 14, 15, 22, 6
add_product 16, 17, 22, 8
vmovdqa64 zmm23, [r9+rax+640]
add_product 12, 13, 23, 7
add_product 19, 20, 22, 11
vmovdqa64 zmm7, [r9+rax+512]
add_product 14, 15, 7, 5
add_product 16, 17, 7, 6
add_product 12, 13, 7, 9
add_product 19, 20, 7, 1
add_product 14, 15, 23, 9
add_product 16, 17, 23, 5
vmovdqa64 [r8+rax+7296], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 9, 12, 10, 8
add_product 19, 20, 23, 3
vmovdqa64 [r8+rax+7424], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 [r8+rax+7552], zmm16
vmovdqa64 [r8+rax+256], zmm17
product 3, 13, 10, 4
add_product 9, 12, 18, 6
vmovdqa64 [r8+rax+7680], zmm19
vmovdqa64 [r8+rax+384], zmm20
add_product 3, 13, 21, 6
add_product 9, 12, 21, 5
add_product 3, 13, 18, 8
add_product 9, 12, 22, 2
add_product 3, 13, 22, 0
add_product 9, 12, 7, 11
add_product 3, 13, 23, 11
add_product 9, 12, 23, 1
add_product 3, 13, 7, 2
vmovdqa64 [r8+rax+7808], zmm9
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+7936], zmm3
vmovdqa64 [r8+rax+640], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7296]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 117 products in 4 steps, and 33 reductions in 3.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            102, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+640]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+1024]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r10+rax+768]
product 9, 10, 8, 8
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 11, 1
vpsllq zmm14, zmm3, 1
vpsllq zmm15, zmm5, 1
vmovdqa64 zmm16, [r10+rax+128]
product 17, 18, 16, 1
vmovdqa64 zmm19, [r10+rax+256]
product 20, 21, 19, 1
vmovdqa64 zmm22, [rcx+rax+2688]
vpsubq zmm14, zmm22, zmm14
vpsubq zmm15, zmm22, zmm15
product 23, 24, 8, 1
vmovdqa64 zmm25, [r10+rax+896]
product 26, 27, 25, 1
add_product 12, 13, 19, 14
add_product 17, 18, 11, 3
add_product 20, 21, 11, 5
add_product 23, 24, 6, 14
add_product 12, 13, 16, 15
add_product 17, 18, 19, 15
add_product 20, 21, 16, 3
add_product 23, 24, 25, 15
vmovdqa64 [r8+rax+2304], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 26, 27, 8, 3
vmovdqa64 [r8+rax+2432], zmm17
vmovdqa64 [r8+rax+128], zmm18
vmovdqa64 [r8+rax+2560], zmm20
vmovdqa64 [r8+rax+256], zmm21
product 12, 13, 6, 1
vmovdqa64 [r8+rax+2688], zmm23
vmovdqa64 [r8+rax+384], zmm24
vpsubq zmm1, zmm22, zmm7
vpsllq zmm7, zmm25, 1
add_product 26, 27, 6, 15
vpsllq zmm14, zmm6, 1
vpsllq zmm15, zmm6, 1
add_product 9, 10, 25, 1
add_product 12, 13, 8, 5
vmovdqa64 zmm1, [rcx+rax+1408]
vpsubq zmm5, zmm1, zmm14
product 14, 17, 8, 7
vmovdqa64 [r8+rax+2816], zmm26
vmovdqa64 [r8+rax+512], zmm27
product 7, 18, 8, 15
vmovdqa64 [r8+rax+3072], zmm9
add_product 12, 13, 25, 3
vmovdqa64 [r8+rax+768], zmm10
add_product 14, 17, 6, 5
vpsllq zmm3, zmm11, 1
vpsllq zmm15, zmm16, 1
add_product 7, 18, 25, 25
vpsllq zmm20, zmm19, 1
vmovdqa64 [r8+rax+2944], zmm12
vmovdqa64 [r8+rax+640], zmm13
product 12, 13, 3, 8
vmovdqa64 [r8+rax+3200], zmm14
vmovdqa64 [r8+rax+896], zmm17
vpsllq zmm21, zmm20, 1
product 23, 24, 25, 3
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+1024], zmm18
product 26, 27, 6, 3
vpsubq zmm3, zmm22, zmm21
add_product 12, 13, 15, 5
vpsllq zmm5, zmm11, 1
add_product 23, 24, 8, 15
vpsllq zmm21, zmm19, 3
vpsllq zmm28, zmm19, 2
add_product 26, 27, 8, 20
vpaddq zmm5, zmm5, zmm11
add_product 12, 13, 25, 3
vpaddq zmm8, zmm21, zmm28
add_product 23, 24, 6, 3
vpxord zmm3, zmm3, zmm3
vpsubq zmm6, zmm3, zmm9
vpsubq zmm3, zmm3, zmm10
add_product 26, 27, 25, 15
vmovdqa64 zmm9, [rcx+rax+2816]
vpsubq zmm8, zmm9, zmm8
vmovdqa64 [r8+rax+3456], zmm12
vmovdqa64 [r8+rax+1152], zmm13
vpsllq zmm9, zmm6, 3
vpsllq zmm10, zmm3, 3
vpsllq zmm6, zmm6, 2
vmovdqa64 [r8+rax+3584], zmm23
vmovdqa64 [r8+rax+1280], zmm24
vpsllq zmm3, zmm3, 2
vpsllq zmm12, zmm16, 2
vpsllq zmm13, zmm16, 1
vpsllq zmm15, zmm19, 2
vmovdqa64 [r8+rax+3712], zmm26
vmovdqa64 [r8+rax+1408], zmm27
vpaddq zmm6, zmm9, zmm6
vpsllq zmm9, zmm19, 1
vpaddq zmm3, zmm10, zmm3
vpxord zmm10, zmm10, zmm10
vpsubq zmm14, zmm10, zmm14
vpaddq zmm12, zmm12, zmm13
vpsubq zmm10, zmm10, zmm17
vpsllq zmm13, zmm19, 2
vpsllq zmm17, zmm19, 1
vpsllq zmm20, zmm16, 1
vpaddq zmm9, zmm15, zmm9
add_product 6, 3, 11, 5
vpsllq zmm5, zmm14, 3
vpsllq zmm15, zmm10, 3
vpsllq zmm14, zmm14, 2
vmovdqa64 zmm21, [rcx+rax+2304]
vpsubq zmm9, zmm21, zmm9
vpsllq zmm10, zmm10, 2
vpaddq zmm13, zmm13, zmm17
vpaddq zmm17, zmm20, zmm16
vpxord zmm20, zmm20, zmm20
vpsubq zmm7, zmm20, zmm7
vpsubq zmm18, zmm20, zmm18
vpsllq zmm20, zmm4, 2
vpaddq zmm5, zmm5, zmm14
product 14, 21, 0, 0
add_product 6, 3, 16, 8
vpaddq zmm8, zmm15, zmm10
vpsllq zmm10, zmm7, 3
vpsllq zmm15, zmm18, 3
vpsllq zmm7, zmm7, 2
vpsllq zmm18, zmm18, 2
vpsubq zmm20, zmm22, zmm20
vpsllq zmm22, zmm2, 1
vpsllq zmm23, zmm4, 1
add_product 5, 8, 11, 12
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+1920], zmm3
vpaddq zmm3, zmm10, zmm7
vpaddq zmm6, zmm15, zmm18
add_product 14, 21, 2, 20
vpsubq zmm1, zmm1, zmm23
product 7, 10, 0, 22
add_product 5, 8, 19, 9
add_product 3, 6, 11, 13
vmovdqa64 [r8+rax+3840], zmm14
vmovdqa64 [r8+rax+1536], zmm21
vpsllq zmm9, zmm4, 1
add_product 7, 10, 4, 1
vmovdqa64 [r8+rax+4352], zmm5
vmovdqa64 [r8+rax+2048], zmm8
product 1, 4, 0, 9
add_product 3, 6, 16, 17
vmovdqa64 [r8+rax+3968], zmm7
vmovdqa64 [r8+rax+1664], zmm10
add_product 1, 4, 2, 2
vmovdqa64 [r8+rax+4480], zmm3
vmovdqa64 [r8+rax+2176], zmm6
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1792], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; mov edx, 1920; call {extend}
lea rsi, [r8+4224]; lea rdi, [r9+384]; mov edx, 384; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm0, 3
vpsllq zmm7, zmm0, 2
vpsllq zmm8, zmm4, 5
vpsllq zmm9, zmm4, 4
vmovdqa64 zmm10, [rcx+rax+2048]
vmovdqa64 zmm11, [r10+rax+768]
vpsubq zmm12, zmm10, zmm11
vpsllq zmm13, zmm1, 3
vpsllq zmm1, zmm1, 2
vpsllq zmm14, zmm3, 4
vpsllq zmm15, zmm3, 3
vpsllq zmm16, zmm5, 4
vpsllq zmm17, zmm5, 3
vpsllq zmm18, zmm3, 3
vpsllq zmm3, zmm3, 2
vpsllq zmm19, zmm5, 3
vpaddq zmm1, zmm13, zmm1
vpsllq zmm5, zmm5, 2
vpaddq zmm13, zmm14, zmm15
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm16, zmm17
vpaddq zmm8, zmm8, zmm9
vpaddq zmm3, zmm18, zmm3
vmovdqa64 zmm9, [r10+rax+1024]
vmovdqa64 zmm14, [r10+rax+896]
product 15, 16, 9, 14
vmovdqa64 zmm17, [rcx+rax+2944]
vpsubq zmm1, zmm17, zmm1
vpaddq zmm5, zmm19, zmm5
vmovdqa64 zmm18, [rcx+rax+2816]
vpsubq zmm6, zmm18, zmm6
vpsubq zmm3, zmm17, zmm3
product 19, 20, 11, 12
product 21, 22, 11, 1
product 23, 24, 14, 1
vpsubq zmm5, zmm17, zmm5
product 25, 26, 9, 1
vpsllq zmm1, zmm15, 9
vpsllq zmm27, zmm16, 9
vpsllq zmm15, zmm15, 6
add_product 21, 22, 9, 13
add_product 23, 24, 11, 3
vpsllq zmm13, zmm16, 6
add_product 25, 26, 11, 5
vpaddq zmm1, zmm1, zmm15
vpsllq zmm5, zmm19, 7
vpsllq zmm11, zmm20, 7
add_product 21, 22, 14, 7
add_product 23, 24, 9, 7
vpaddq zmm7, zmm27, zmm13
add_product 25, 26, 14, 3
vpsllq zmm3, zmm19, 4
vpsllq zmm13, zmm20, 4
vpsllq zmm15, zmm2, 4
vmovdqa64 zmm16, [r8+rax+3072]
vmovdqa64 zmm19, [rcx+rax+3072]
add_product 21, 22, 16, 19
vmovdqa64 zmm16, [r8+rax+3200]
add_product 23, 24, 16, 19
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [r8+rax+3328]
add_product 25, 26, 5, 19
vpaddq zmm5, zmm11, zmm13
vpsllq zmm11, zmm2, 3
vpsllq zmm13, zmm4, 4
vmovdqa64 [r8+rax+4992], zmm21
vmovdqa64 [r8+rax+384], zmm22
vpaddq zmm1, zmm1, zmm3
vpsllq zmm3, zmm4, 3
vmovdqa64 [r8+rax+5120], zmm23
vmovdqa64 [r8+rax+512], zmm24
vpaddq zmm5, zmm7, zmm5
vpaddq zmm7, zmm15, zmm11
product 11, 15, 14, 12
vmovdqa64 [r8+rax+5248], zmm25
vmovdqa64 [r8+rax+640], zmm26
add_product 1, 5, 0, 6
vpsubq zmm6, zmm17, zmm7
vpaddq zmm3, zmm13, zmm3
vpsllq zmm7, zmm4, 4
vpsllq zmm13, zmm4, 3
vpsllq zmm16, zmm2, 3
vpsllq zmm20, zmm2, 2
add_product 11, 15, 9, 9
vpsubq zmm10, zmm10, zmm14
vpaddq zmm7, zmm7, zmm13
add_product 1, 5, 2, 8
vpaddq zmm8, zmm16, zmm20
product 13, 16, 9, 12
vpsubq zmm7, zmm17, zmm7
vpsllq zmm9, zmm11, 8
vpsllq zmm12, zmm15, 8
vpsllq zmm11, zmm11, 5
vpsllq zmm15, zmm15, 5
vpsubq zmm8, zmm18, zmm8
product 17, 18, 14, 10
vmovdqa64 zmm10, [r8+rax+3456]
add_product 1, 5, 10, 19
vpaddq zmm9, zmm9, zmm11
vpaddq zmm10, zmm12, zmm15
vpsllq zmm11, zmm13, 8
vpsllq zmm12, zmm16, 8
vpsllq zmm13, zmm13, 5
vpsllq zmm14, zmm16, 5
vpsllq zmm15, [r8+rax+3840], 2
vpsllq zmm16, [r8+rax+3968], 2
vpsllq zmm20, zmm17, 7
add_product 9, 10, 0, 6
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+0], zmm5
vpaddq zmm1, zmm11, zmm13
vpaddq zmm5, zmm12, zmm14
vpsllq zmm6, zmm18, 7
vpsllq zmm11, zmm17, 4
vpsllq zmm12, zmm18, 4
vpsllq zmm13, zmm16, 1
vpsllq zmm14, [r8+rax+4096], 2
vmovdqa64 zmm17, [r8+rax+2688]
product 18, 21, 17, 15
add_product 9, 10, 4, 3
vpaddq zmm3, zmm20, zmm11
vpaddq zmm4, zmm6, zmm12
vmovdqa64 zmm6, [rcx+rax+3200]
vpsubq zmm11, zmm6, zmm13
vpsllq zmm12, zmm14, 1
vmovdqa64 zmm13, [r8+rax+2816]
product 20, 22, 13, 15
vpaddq zmm1, zmm1, zmm3
vpaddq zmm3, zmm5, zmm4
vmovdqa64 zmm4, [r8+rax+2944]
add_product 18, 21, 4, 11
vmovdqa64 zmm5, [r8+rax+3584]
add_product 9, 10, 5, 19
add_product 1, 3, 0, 7
vpsubq zmm0, zmm6, zmm12
add_product 20, 22, 17, 16
product 5, 6, 4, 15
vmovdqa64 [r8+rax+4736], zmm9
vmovdqa64 [r8+rax+128], zmm10
add_product 18, 21, 13, 0
add_product 1, 3, 2, 8
add_product 20, 22, 4, 0
add_product 5, 6, 17, 14
vmovdqa64 [r8+rax+5376], zmm18
vmovdqa64 [r8+rax+768], zmm21
vmovdqa64 zmm0, [r8+rax+3712]
add_product 1, 3, 0, 19
vmovdqa64 [r8+rax+5504], zmm20
vmovdqa64 [r8+rax+896], zmm22
add_product 5, 6, 13, 16
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+1024], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+4608]; mov edx, 768; call {extend}
lea rsi, [r8+5376]; lea rdi, [r10+768]; mov edx, 384; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [r8+rax+4992]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+4096]
vmovdqa64 zmm4, [r8+rax+5248]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+3968]
vmovdqa64 zmm7, [r8+rax+5120]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [rcx+rax+2048]
vmovdqa64 zmm10, [r8+rax+4608]
vpsubq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+4864]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r8+rax+4736]
vpsllq zmm15, zmm14, 1
vpsubq zmm16, zmm9, zmm14
vpsubq zmm17, zmm9, zmm12
vpaddq zmm2, zmm2, zmm9
vpaddq zmm5, zmm5, zmm9
vpaddq zmm8, zmm8, zmm9
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm6, zmm7
vpaddq zmm3, zmm3, zmm4
vmovdqa64 zmm4, [r9+rax+512]
vpsllq zmm6, zmm4, 1
vmovdqa64 zmm7, [r9+rax+640]
vpsllq zmm9, zmm7, 1
vmovdqa64 zmm18, [r8+rax+2304]
product 19, 20, 18, 2
vpsllq zmm21, zmm5, 1
vpsllq zmm22, zmm8, 1
product 23, 24, 18, 8
product 25, 26, 18, 5
vmovdqa64 zmm18, [rcx+rax+3328]
vpsubq zmm21, zmm18, zmm21
vpsubq zmm18, zmm18, zmm22
vmovdqa64 zmm22, [rcx+rax+3456]
vpsubq zmm6, zmm22, zmm6
vpsubq zmm9, zmm22, zmm9
product 22, 27, 0, 2
vmovdqa64 zmm28, [r8+rax+2432]
add_product 19, 20, 28, 21
add_product 23, 24, 28, 2
vmovdqa64 zmm29, [r8+rax+2560]
add_product 25, 26, 29, 2
add_product 22, 27, 1, 21
add_product 19, 20, 29, 18
add_product 23, 24, 29, 21
add_product 25, 26, 28, 8
add_product 22, 27, 3, 18
vmovdqa64 zmm18, [r8+rax+2688]
add_product 19, 20, 18, 11
add_product 23, 24, 18, 16
add_product 25, 26, 18, 17
vmovdqa64 zmm17, [r9+rax+384]
add_product 22, 27, 17, 10
vmovdqa64 zmm18, [r8+rax+2816]
add_product 19, 20, 18, 13
add_product 23, 24, 18, 11
vmovdqa64 zmm28, [r8+rax+2944]
add_product 25, 26, 28, 11
add_product 22, 27, 12, 6
add_product 19, 20, 28, 15
add_product 23, 24, 28, 13
add_product 25, 26, 18, 16
add_product 22, 27, 14, 9
vmovdqa64 [r8+rax+5760], zmm19
vmovdqa64 [r8+rax+0], zmm20
product 6, 11, 8, 0
vmovdqa64 [r8+rax+5888], zmm23
vmovdqa64 [r8+rax+128], zmm24
vmovdqa64 [r8+rax+6016], zmm25
vmovdqa64 [r8+rax+256], zmm26
product 13, 15, 5, 0
vmovdqa64 [r8+rax+6144], zmm22
vmovdqa64 [r8+rax+384], zmm27
add_product 6, 11, 2, 1
add_product 13, 15, 2, 3
add_product 6, 11, 3, 21
add_product 13, 15, 8, 1
add_product 6, 11, 14, 17
add_product 13, 15, 12, 17
add_product 6, 11, 10, 4
add_product 13, 15, 10, 7
add_product 6, 11, 12, 9
add_product 13, 15, 14, 4
vmovdqa64 [r8+rax+6272], zmm6
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+6400], zmm13
vmovdqa64 [r8+rax+640], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5760]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4992]
vpsubq zmm0, zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm1, zmm1, [r8+rax+3968]
vmovdqa64 zmm2, [r8+rax+5248]
vpsubq zmm2, zmm2, [r8+rax+4096]
vmovdqa64 zmm3, [rcx+rax+2048]
vpsubq zmm4, zmm3, [r8+rax+2688]
vpsubq zmm5, zmm3, [r8+rax+2816]
vpsubq zmm6, zmm3, [r8+rax+2944]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 45
vmovdqa64 zmm7, [rcx+rax+5248]
vpandq zmm0, zmm0, zmm7
vpsrlq zmm8, zmm1, 45
vpandq zmm1, zmm1, zmm7
vpsrlq zmm9, zmm2, 45
vpandq zmm2, zmm2, zmm7
vmovdqa64 zmm7, [rcx+rax+5376]
vpmadd52luq zmm0, zmm3, zmm7
vpmadd52luq zmm1, zmm8, zmm7
vpmadd52luq zmm2, zmm9, zmm7
vmovdqa64 [r9+rax+768], zmm4
vmovdqa64 [r9+rax+896], zmm5
vmovdqa64 [r9+rax+1024], zmm6
vmovdqa64 [r9+rax+0], zmm0
vmovdqa64 [r9+rax+128], zmm1
vmovdqa64 [r9+rax+256], zmm2
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 117 products in 5 steps, and 33 reductions in 4.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (line, t, q),
                |(line, t, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            84, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm1, zmm0, [r11+rax+384]
vmovdqa64 zmm2, [r11+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r11+rax+640]
vpsllq zmm5, zmm4, 1
vpsubq zmm2, zmm0, zmm2
vpsubq zmm4, zmm0, zmm4
vpsubq zmm6, zmm0, [r11+rax+0]
vmovdqa64 zmm7, [r11+rax+128]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm9, [r11+rax+256]
vpsllq zmm10, zmm9, 1
vmovdqa64 zmm11, [r10+rax+768]
product 12, 13, 11, 1
vmovdqa64 zmm14, [r10+rax+896]
product 15, 16, 14, 1
vmovdqa64 zmm17, [r10+rax+1024]
product 18, 19, 17, 1
product 1, 20, 11, 6
add_product 12, 13, 17, 3
add_product 15, 16, 11, 2
add_product 18, 19, 11, 4
add_product 1, 20, 17, 8
add_product 12, 13, 14, 5
add_product 15, 16, 17, 5
add_product 18, 19, 14, 2
add_product 1, 20, 14, 10
vmovdqa64 zmm2, [r10+rax+384]
vmovdqa64 zmm3, [rcx+rax+3712]
add_product 12, 13, 2, 3
vmovdqa64 zmm2, [r10+rax+512]
add_product 15, 16, 2, 3
vmovdqa64 zmm2, [r10+rax+640]
add_product 18, 19, 2, 3
vmovdqa64 zmm2, [r10+rax+0]
add_product 1, 20, 2, 3
vmovdqa64 [r8+rax+1152], zmm12
vmovdqa64 [r8+rax+0], zmm13
vpsubq zmm2, zmm0, zmm7
product 4, 5, 14, 6
vmovdqa64 [r8+rax+1280], zmm15
vmovdqa64 [r8+rax+128], zmm16
vmovdqa64 [r8+rax+1408], zmm18
vmovdqa64 [r8+rax+256], zmm19
vpsubq zmm0, zmm0, zmm9
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+384], zmm20
product 1, 7, 17, 6
add_product 4, 5, 11, 2
add_product 1, 7, 11, 0
add_product 4, 5, 17, 10
add_product 1, 7, 14, 2
vmovdqa64 zmm0, [r10+rax+128]
add_product 4, 5, 0, 3
vmovdqa64 zmm0, [r10+rax+256]
add_product 1, 7, 0, 3
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+640], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1152]; mov edx, 384; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+768]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r9+rax+768]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+896]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm0, 1
vpsllq zmm8, zmm0, 1
vmovdqa64 zmm9, [rcx+rax+5120]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm10, [r8+rax+1408]
vpsllq zmm11, zmm10, 2
vmovdqa64 zmm12, [r8+rax+1152]
product 13, 14, 12, 12
vmovdqa64 zmm15, [rcx+rax+3456]
vpsubq zmm7, zmm15, zmm7
product 16, 17, 2, 6
add_product 3, 4, 5, 1
product 1, 18, 2, 8
vpsubq zmm9, zmm9, zmm11
vmovdqa64 zmm11, [r8+rax+1280]
vpsllq zmm19, zmm11, 1
vpsllq zmm20, zmm10, 1
vpsllq zmm21, zmm10, 1
add_product 16, 17, 0, 7
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+0], zmm4
add_product 13, 14, 11, 9
add_product 1, 18, 5, 5
vpsubq zmm3, zmm15, zmm20
product 4, 7, 12, 19
vmovdqa64 [r8+rax+2048], zmm16
vmovdqa64 [r8+rax+128], zmm17
product 9, 16, 12, 21
vmovdqa64 [r8+rax+2304], zmm13
vmovdqa64 [r8+rax+2176], zmm1
vmovdqa64 [r8+rax+256], zmm18
vmovdqa64 [r8+rax+384], zmm14
vpsllq zmm1, zmm11, 1
vmovdqa64 zmm13, [rcx+rax+2048]
vpsubq zmm2, zmm13, zmm2
add_product 4, 7, 10, 3
vmovdqa64 zmm14, [r11+rax+0]
product 17, 18, 14, 12
add_product 9, 16, 11, 11
vpsubq zmm1, zmm15, zmm1
vpsubq zmm5, zmm13, zmm5
vmovdqa64 zmm15, [r11+rax+128]
product 19, 20, 15, 12
vmovdqa64 [r8+rax+2432], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm4, [r11+rax+256]
add_product 17, 18, 4, 1
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+640], zmm16
vpsubq zmm0, zmm13, zmm0
product 1, 7, 4, 12
add_product 19, 20, 14, 11
add_product 17, 18, 15, 3
add_product 1, 7, 14, 10
add_product 19, 20, 4, 3
vmovdqa64 zmm3, [r11+rax+384]
add_product 17, 18, 3, 2
add_product 1, 7, 15, 11
vmovdqa64 zmm4, [r11+rax+512]
add_product 19, 20, 4, 2
vmovdqa64 zmm9, [r11+rax+640]
add_product 17, 18, 9, 6
add_product 1, 7, 9, 2
add_product 19, 20, 3, 5
add_product 17, 18, 4, 8
add_product 1, 7, 3, 0
add_product 19, 20, 9, 8
vmovdqa64 [r8+rax+2688], zmm17
vmovdqa64 [r8+rax+768], zmm18
add_product 1, 7, 4, 5
vmovdqa64 [r8+rax+2816], zmm19
vmovdqa64 [r8+rax+896], zmm20
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+1920]; mov edx, 768; call {extend}
lea rsi, [r8+2688]; lea rdi, [r9+0]; mov edx, 384; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2176]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2048]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 zmm5, [r8+rax+1920]
product 6, 7, 4, 5
product 8, 9, 4, 2
vmovdqa64 zmm10, [rcx+rax+3456]
vpsubq zmm1, zmm10, zmm1
vpsubq zmm3, zmm10, zmm3
product 11, 12, 4, 0
vmovdqa64 zmm4, [r10+rax+0]
product 13, 14, 4, 5
vmovdqa64 zmm15, [r9+rax+896]
add_product 6, 7, 15, 1
add_product 8, 9, 15, 5
vmovdqa64 zmm16, [r9+rax+1024]
add_product 11, 12, 16, 5
vmovdqa64 zmm17, [r10+rax+128]
add_product 13, 14, 17, 1
add_product 6, 7, 16, 3
add_product 8, 9, 16, 1
add_product 11, 12, 15, 2
vmovdqa64 zmm15, [r10+rax+256]
add_product 13, 14, 15, 3
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+768], zmm7
product 3, 16, 4, 2
vmovdqa64 [r8+rax+3968], zmm8
vmovdqa64 [r8+rax+896], zmm9
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1024], zmm12
product 18, 19, 4, 0
vmovdqa64 [r8+rax+3456], zmm13
vmovdqa64 [r8+rax+384], zmm14
vmovdqa64 zmm0, [r8+rax+2560]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm20, [r8+rax+2432]
vpsllq zmm21, zmm20, 1
add_product 3, 16, 17, 5
vpxord zmm22, zmm22, zmm22
vpsubq zmm13, zmm22, zmm13
vpsubq zmm14, zmm22, zmm14
vpsubq zmm4, zmm10, zmm4
vpsubq zmm10, zmm10, zmm21
add_product 18, 19, 15, 5
vpsllq zmm5, zmm13, 1
vpsllq zmm13, zmm14, 1
add_product 3, 16, 15, 1
vmovdqa64 zmm1, [r10+rax+768]
vmovdqa64 zmm14, [r8+rax+2304]
add_product 5, 13, 1, 14
add_product 18, 19, 17, 2
vmovdqa64 [r8+rax+3584], zmm3
vmovdqa64 [r8+rax+512], zmm16
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm3
vpsubq zmm2, zmm2, zmm16
vmovdqa64 zmm15, [r10+rax+896]
add_product 5, 13, 15, 4
vmovdqa64 [r8+rax+3712], zmm18
vmovdqa64 [r8+rax+640], zmm19
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vpxord zmm16, zmm16, zmm16
vpsubq zmm17, zmm16, zmm18
vpsubq zmm16, zmm16, zmm19
add_product 3, 2, 1, 20
vmovdqa64 zmm18, [r10+rax+1024]
add_product 5, 13, 18, 10
vpsllq zmm10, zmm17, 1
vpsllq zmm16, zmm16, 1
add_product 3, 2, 15, 14
vpaddq zmm5, zmm5, zmm6
vpaddq zmm6, zmm13, zmm7
add_product 10, 16, 1, 0
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+0], zmm6
add_product 3, 2, 18, 4
add_product 10, 16, 18, 14
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm2, zmm9
add_product 10, 16, 15, 20
vmovdqa64 [r8+rax+3200], zmm0
vmovdqa64 [r8+rax+128], zmm1
vpaddq zmm0, zmm10, zmm11
vpaddq zmm1, zmm16, zmm12
vmovdqa64 [r8+rax+3328], zmm0
vmovdqa64 [r8+rax+256], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+3072]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3328]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+3200]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 zmm5, [r8+rax+3072]
product 6, 7, 4, 5
product 8, 9, 4, 2
vmovdqa64 zmm10, [rcx+rax+3456]
vpsubq zmm1, zmm10, zmm1
vpsubq zmm3, zmm10, zmm3
product 11, 12, 4, 0
vmovdqa64 zmm4, [r8+rax+3456]
vpsubq zmm4, zmm4, zmm5
vmovdqa64 zmm13, [r8+rax+3712]
vpsubq zmm0, zmm13, zmm0
vmovdqa64 zmm13, [r9+rax+896]
add_product 6, 7, 13, 1
add_product 8, 9, 13, 5
vmovdqa64 zmm14, [rcx+rax+2048]
vpaddq zmm4, zmm4, zmm14
vpaddq zmm0, zmm0, zmm14
vmovdqa64 zmm15, [r9+rax+1024]
add_product 11, 12, 15, 5
vmovdqa64 zmm5, [r8+rax+3584]
vpsubq zmm5, zmm5, zmm2
vmovdqa64 zmm16, [r8+rax+3840]
vpsubq zmm17, zmm14, zmm16
add_product 6, 7, 15, 3
add_product 8, 9, 15, 1
vpsllq zmm1, zmm0, 1
vpaddq zmm3, zmm5, zmm14
add_product 11, 12, 13, 2
vmovdqa64 zmm2, [r8+rax+4096]
vpsllq zmm5, zmm2, 1
vmovdqa64 zmm13, [r8+rax+3968]
vpsllq zmm15, zmm13, 1
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 zmm6, [rcx+rax+3328]
vpsubq zmm1, zmm6, zmm1
vpsllq zmm7, zmm3, 1
vmovdqa64 [r8+rax+4352], zmm8
vmovdqa64 [r8+rax+128], zmm9
vmovdqa64 zmm8, [r8+rax+1152]
product 9, 18, 8, 4
vmovdqa64 [r8+rax+4480], zmm11
vmovdqa64 [r8+rax+256], zmm12
vpsubq zmm6, zmm6, zmm7
vpsubq zmm7, zmm14, zmm13
product 11, 12, 8, 3
vpsubq zmm14, zmm14, zmm2
product 19, 20, 8, 0
vmovdqa64 zmm0, [r8+rax+1280]
add_product 9, 18, 0, 1
vpsllq zmm8, zmm2, 1
vpsllq zmm21, zmm13, 1
vmovdqa64 zmm22, [r10+rax+768]
product 23, 24, 22, 16
add_product 11, 12, 0, 4
vmovdqa64 zmm25, [r8+rax+1408]
add_product 19, 20, 25, 4
add_product 9, 18, 25, 6
vpsubq zmm4, zmm10, zmm8
vpsubq zmm6, zmm10, zmm21
product 8, 10, 22, 13
add_product 11, 12, 25, 1
add_product 19, 20, 0, 3
vmovdqa64 zmm0, [r10+rax+384]
add_product 9, 18, 0, 17
vmovdqa64 zmm1, [r10+rax+896]
add_product 23, 24, 1, 4
add_product 11, 12, 0, 7
add_product 19, 20, 0, 14
vmovdqa64 zmm0, [r10+rax+512]
add_product 9, 18, 0, 5
vmovdqa64 zmm3, [r10+rax+1024]
add_product 23, 24, 3, 6
add_product 11, 12, 0, 17
vmovdqa64 zmm6, [r10+rax+640]
add_product 19, 20, 6, 17
add_product 9, 18, 6, 15
vmovdqa64 [r8+rax+4992], zmm23
vmovdqa64 [r8+rax+768], zmm24
add_product 8, 10, 1, 16
add_product 11, 12, 6, 5
add_product 19, 20, 0, 7
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+384], zmm18
product 0, 5, 22, 2
add_product 8, 10, 3, 4
vmovdqa64 [r8+rax+4736], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+4864], zmm19
vmovdqa64 [r8+rax+640], zmm20
add_product 0, 5, 3, 16
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+896], zmm10
add_product 0, 5, 1, 13
vmovdqa64 [r8+rax+5248], zmm0
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4224]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm1, zmm0, [r8+rax+1152]
vpsubq zmm2, zmm0, [r8+rax+1280]
vpsubq zmm0, zmm0, [r8+rax+1408]
vmovdqa64 [r9+rax+384], zmm1
vmovdqa64 [r9+rax+512], zmm2
vmovdqa64 [r9+rax+640], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 45 products in 2 steps, and 12 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            36, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r11+rax+0], 1
vmovdqa64 zmm1, [r11+rax+128]
vpsllq zmm2, zmm1, 2
vpsllq zmm1, zmm1, 1
vmovdqa64 zmm3, [rcx+rax+1408]
vpsubq zmm0, zmm3, zmm0
vmovdqa64 zmm4, [r10+rax+1024]
product 5, 6, 4, 2
vpsubq zmm1, zmm3, zmm1
vmovdqa64 zmm2, [r10+rax+384]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r10+rax+512]
product 7, 8, 2, 0
vmovdqa64 zmm2, [r10+rax+640]
product 9, 10, 2, 0
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 [r8+rax+384], zmm6
vmovdqa64 zmm0, [r10+rax+768]
product 2, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm6, [rcx+rax+3712]
add_product 3, 4, 0, 6
vmovdqa64 zmm0, [r10+rax+128]
add_product 7, 8, 0, 6
vmovdqa64 zmm0, [r10+rax+256]
add_product 9, 10, 0, 6
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r10+rax+896]
product 2, 5, 0, 1
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+896], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1024]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+896]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+1408]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r8+rax+1152]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+1280]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+768]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rax+3456]
vpsubq zmm1, zmm14, zmm1
vpsubq zmm3, zmm14, zmm3
vpsubq zmm5, zmm14, zmm5
vpsubq zmm7, zmm14, zmm7
vpsubq zmm9, zmm14, zmm9
product 14, 15, 10, 2
product 16, 17, 10, 0
vmovdqa64 zmm18, [r9+rax+128]
add_product 12, 13, 18, 1
product 19, 20, 10, 6
add_product 14, 15, 18, 11
vmovdqa64 zmm21, [r9+rax+256]
add_product 16, 17, 21, 11
add_product 12, 13, 21, 3
add_product 19, 20, 18, 5
add_product 14, 15, 21, 1
add_product 16, 17, 18, 2
vmovdqa64 zmm22, [r9+rax+384]
add_product 12, 13, 22, 5
add_product 19, 20, 21, 9
add_product 14, 15, 22, 6
add_product 16, 17, 22, 8
vmovdqa64 zmm23, [r9+rax+640]
add_product 12, 13, 23, 7
add_product 19, 20, 22, 11
vmovdqa64 zmm7, [r9+rax+512]
add_product 14, 15, 7, 5
add_product 16, 17, 7, 6
add_product 12, 13, 7, 9
add_product 19, 20, 7, 1
add_product 14, 15, 23, 9
add_product 16, 17, 23, 5
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 9, 12, 10, 8
add_product 19, 20, 23, 3
vmovdqa64 [r8+rax+1664], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 [r8+rax+1792], zmm16
vmovdqa64 [r8+rax+256], zmm17
product 3, 13, 10, 4
add_product 9, 12, 18, 6
vmovdqa64 [r8+rax+1920], zmm19
vmovdqa64 [r8+rax+384], zmm20
add_product 3, 13, 21, 6
add_product 9, 12, 21, 5
add_product 3, 13, 18, 8
add_product 9, 12, 22, 2
add_product 3, 13, 22, 0
add_product 9, 12, 7, 11
add_product 3, 13, 23, 11
add_product 9, 12, 23, 1
add_product 3, 13, 7, 2
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+2176], zmm3
vmovdqa64 [r8+rax+640], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 21 products in 1 steps, and 6 reductions in 1.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 6]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = f.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+256]
vpsllq zmm3, zmm2, 3
vmovdqa64 zmm4, [r9+rax+640]
vpsllq zmm5, zmm4, 3
vmovdqa64 zmm6, [r9+rax+512]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r9+rax+128]
vpsllq zmm9, zmm8, 2
vpsllq zmm10, zmm2, 2
vmovdqa64 zmm11, [r9+rax+384]
vpsllq zmm12, zmm11, 1
vpsllq zmm13, zmm2, 2
product 14, 15, 0, 1
vmovdqa64 zmm1, [rcx+rax+4608]
vpsubq zmm3, zmm1, zmm3
vpsubq zmm1, zmm1, zmm5
vmovdqa64 zmm5, [rcx+rax+2688]
vpsubq zmm7, zmm5, zmm7
vpsubq zmm10, zmm5, zmm10
product 16, 17, 0, 9
vpsllq zmm9, zmm8, 1
vpsllq zmm18, zmm6, 2
vpsllq zmm19, zmm4, 2
product 20, 21, 0, 13
add_product 14, 15, 8, 3
vpsubq zmm5, zmm5, zmm19
add_product 16, 17, 2, 10
vpsllq zmm10, zmm11, 2
product 13, 19, 0, 18
add_product 20, 21, 8, 9
add_product 14, 15, 11, 1
add_product 16, 17, 11, 12
product 9, 12, 0, 10
add_product 20, 21, 11, 18
add_product 14, 15, 6, 7
add_product 16, 17, 6, 1
add_product 9, 12, 8, 1
add_product 20, 21, 4, 5
vmovdqa64 [r8+rax+768], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 13, 19, 8, 10
vmovdqa64 [r8+rax+896], zmm16
vmovdqa64 [r8+rax+128], zmm17
add_product 9, 12, 6, 3
vmovdqa64 [r8+rax+1024], zmm20
vmovdqa64 [r8+rax+256], zmm21
vpsllq zmm3, zmm4, 2
add_product 13, 19, 2, 1
product 1, 4, 0, 3
vmovdqa64 [r8+rax+1152], zmm9
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 [r8+rax+1280], zmm13
vmovdqa64 [r8+rax+512], zmm19
add_product 1, 4, 2, 10
add_product 1, 4, 8, 18
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+640], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 15 products in 1 steps, and 6 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = f.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vpsllq zmm3, zmm2, 2
vpsllq zmm4, zmm2, 1
vpsllq zmm5, zmm2, 2
vpsllq zmm6, zmm2, 1
vmovdqa64 zmm7, [r9+rax+640]
vpsllq zmm8, zmm7, 3
vpsllq zmm9, zmm7, 2
vmovdqa64 zmm10, [r9+rax+128]
vpsllq zmm11, zmm10, 1
vpaddq zmm1, zmm1, zmm0
vpsllq zmm12, zmm7, 2
vpaddq zmm3, zmm3, zmm4
vpsllq zmm4, zmm7, 1
vpaddq zmm5, zmm5, zmm6
vmovdqa64 zmm6, [r9+rax+384]
vpsllq zmm13, zmm6, 1
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm10
product 11, 14, 0, 1
vmovdqa64 zmm1, [rcx+rax+2304]
vpsubq zmm3, zmm1, zmm3
product 15, 16, 0, 5
vmovdqa64 zmm5, [rcx+rax+2816]
vpsubq zmm5, zmm5, zmm8
vpaddq zmm4, zmm12, zmm4
product 8, 12, 10, 9
vpaddq zmm9, zmm13, zmm6
add_product 11, 14, 2, 3
product 3, 13, 10, 5
vmovdqa64 zmm5, [rcx+rax+5632]
add_product 15, 16, 2, 5
vpsubq zmm2, zmm1, zmm4
vmovdqa64 zmm4, [r9+rax+256]
vpsllq zmm17, zmm4, 2
vpsllq zmm18, zmm4, 1
product 19, 20, 6, 9
vmovdqa64 zmm9, [rcx+rax+5504]
add_product 11, 14, 0, 9
add_product 3, 13, 6, 5
vmovdqa64 [r8+rax+1280], zmm15
vmovdqa64 [r8+rax+512], zmm16
add_product 8, 12, 7, 2
vpaddq zmm0, zmm17, zmm18
vpsllq zmm2, zmm6, 2
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 [r8+rax+0], zmm14
vpsllq zmm6, zmm6, 1
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm13
vpsubq zmm0, zmm1, zmm0
add_product 8, 12, 4, 9
add_product 19, 20, 4, 0
vpaddq zmm0, zmm2, zmm6
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+256], zmm12
product 1, 2, 4, 0
add_product 19, 20, 10, 9
add_product 1, 2, 7, 5
vmovdqa64 [r8+rax+896], zmm19
vmovdqa64 [r8+rax+128], zmm20
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+640], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }
    }

    /// Several computations side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, divide, extend, multiply, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::SideBySide<rt::backend::Ifma, 4>, 16>;

        impl rt::BatchRoutines<Form> for parameters::G1Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g1_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 3],
                slope: &mut [Element; 3],
                p: &[[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 3],
                slope: &[Element; 3],
                p: &mut [[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
                fp6_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 6]) {
                fp6_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 6]) {
                fp6_frobenius_3(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
                final_exponentiation(m, f);
            }
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp6_frobenius_3(m, f);
            fp6_mul(m, f, x1);
            let x4 = &mut *rt::on_heap(f);
            fp6_frobenius_1(m, x4);
            fp6_mul(m, x4, f);
            power_0(m, x4);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0xad1fdfb99d7d159240b83dfe199b6a16fe33e933.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp6_mul(m, x2, x1);
            let x3 = &mut *rt::on_heap(x2);
            fp6_mul(m, x3, x1);
            fp6_mul(m, x1, x3);
            let x5 = &mut *rt::on_heap(x3);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            let x8 = &mut *rt::on_heap(x1);
            fp6_frobenius_3(m, x8);
            fp6_mul(m, x5, x8);
            for _ in 0..8 {
                cyclotomic_square(m, x5);
            }
            let x11 = &mut *rt::on_heap(f);
            fp6_frobenius_3(m, x11);
            fp6_mul(m, x5, x11);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            let x16 = &mut *rt::on_heap(x2);
            fp6_frobenius_3(m, x16);
            fp6_mul(m, x5, x16);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            let x21 = &mut *rt::on_heap(x3);
            fp6_frobenius_3(m, x21);
            fp6_mul(m, x5, x21);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x21);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x21);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..10 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            *f = *x5;
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                super::within::g2_double(m.single(), p_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_add(m.single(), p_lane, q_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let line_lane = &mut rt::Spread::lane(line, lane);
                let t_lane = &mut rt::Spread::lane(t, lane);
                super::within::line_double(m.single(), line_lane, t_lane);
                rt::Spread::set_lane(line, lane, line_lane);
                rt::Spread::set_lane(t, lane, t_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_add(
            m: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            for lane in 0..Form::LANES {
                let line_lane = &mut rt::Spread::lane(line, lane);
                let t_lane = &mut rt::Spread::lane(t, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::line_add(m.single(), line_lane, t_lane, q_lane);
                rt::Spread::set_lane(line, lane, line_lane);
                rt::Spread::set_lane(t, lane, t_lane);
            }
        }

        /// `a = a·b`.
        ///
        /// 36 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+1024]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+2560]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+1536]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+2048]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rdx+1408]
vpsubq zmm1, zmm14, zmm1
vpsubq zmm3, zmm14, zmm3
vpsubq zmm5, zmm14, zmm5
vpsubq zmm7, zmm14, zmm7
vpsubq zmm9, zmm14, zmm9
product 14, 15, 10, 2
product 16, 17, 10, 0
vmovdqa64 zmm18, [r9+rax+512]
add_product 12, 13, 18, 1
product 19, 20, 10, 6
add_product 14, 15, 18, 11
vmovdqa64 zmm21, [r9+rax+1024]
add_product 16, 17, 21, 11
add_product 12, 13, 21, 3
add_product 19, 20, 18, 5
add_product 14, 15, 21, 1
add_product 16, 17, 18, 2
vmovdqa64 zmm22, [r9+rax+1536]
add_product 12, 13, 22, 5
add_product 19, 20, 21, 9
add_product 14, 15, 22, 6
add_product 16, 17, 22, 8
vmovdqa64 zmm23, [r9+rax+2560]
add_product 12, 13, 23, 7
add_product 19, 20, 22, 11
vmovdqa64 zmm7, [r9+rax+2048]
add_product 14, 15, 7, 5
add_product 16, 17, 7, 6
add_product 12, 13, 7, 9
add_product 19, 20, 7, 1
add_product 14, 15, 23, 9
add_product 16, 17, 23, 5
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 9, 12, 10, 8
add_product 19, 20, 23, 3
vmovdqa64 [r8+rax+3584], zmm14
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+4096], zmm16
vmovdqa64 [r8+rax+1024], zmm17
product 3, 13, 10, 4
add_product 9, 12, 18, 6
vmovdqa64 [r8+rax+4608], zmm19
vmovdqa64 [r8+rax+1536], zmm20
add_product 3, 13, 21, 6
add_product 9, 12, 21, 5
add_product 3, 13, 18, 8
add_product 9, 12, 22, 2
add_product 3, 13, 22, 0
add_product 9, 12, 7, 11
add_product 3, 13, 23, 11
add_product 9, 12, 23, 1
add_product 3, 13, 7, 2
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+2048], zmm12
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm13
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = a.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+1536]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1664]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+1792]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+1536], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+512]; mov edx, 1536; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+2560]; mov edx, 512; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
vpsubq zmm0, zmm0, [r9+rax+2048]
vmovdqa64 [r9+rax+2048], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            0, ["r9" = a.as_mut_ptr()],
                            r"
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
vpsubq zmm1, zmm0, [r9+rax+1536]
vpsubq zmm2, zmm0, [r9+rax+2048]
vpsubq zmm0, zmm0, [r9+rax+2560]
vmovdqa64 [r9+rax+1536], zmm1
vmovdqa64 [r9+rax+2048], zmm2
vmovdqa64 [r9+rax+2560], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 17 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            136, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1024]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 zmm0, [rcx+rdx+2176]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+2560], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r9+rax+1024]
vpsllq zmm4, zmm3, 3
vpsllq zmm5, [r8+rax+5632], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
vpaddq zmm4, zmm4, zmm3
vmovdqa64 zmm7, [r8+rax+3584]
product 8, 9, 7, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm5, [rcx+rdx+2176]
vpsubq zmm2, zmm5, zmm2
vmovdqa64 zmm5, [rcx+rdx+2560]
vpsubq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [rcx+rdx+2304]
vpsubq zmm1, zmm5, zmm1
product 5, 6, 0, 2
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+1024], zmm9
product 0, 2, 3, 1
add_product 5, 6, 3, 4
vmovdqa64 zmm1, [r8+rax+4096]
vmovdqa64 zmm3, [rcx+rdx+2432]
add_product 0, 2, 1, 3
vmovdqa64 zmm1, [r8+rax+4608]
add_product 5, 6, 1, 3
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+0], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+2048]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+5120]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 23 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r10+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+512]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+512]
product 9, 10, 8, 1
product 11, 12, 4, 1
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm3, [rcx+rdx+2176]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+1024]
vpsllq zmm3, zmm2, 3
vpsllq zmm4, zmm2, 1
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r9+rax+512]
vmovdqa64 zmm7, [r10+rax+512]
product 8, 9, 6, 7
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm2, zmm4, zmm2
vpaddq zmm0, zmm5, zmm0
product 4, 5, 6, 7
vmovdqa64 zmm6, [rcx+rdx+2176]
vpsubq zmm1, zmm6, zmm1
vmovdqa64 zmm6, [rcx+rdx+2560]
vpsubq zmm3, zmm6, zmm3
vmovdqa64 zmm6, [r9+rax+0]
product 7, 10, 6, 2
product 2, 11, 6, 1
vmovdqa64 zmm1, [r9+rax+1024]
add_product 7, 10, 1, 0
add_product 2, 11, 1, 3
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+3584]
add_product 7, 10, 0, 1
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+2432]
add_product 2, 11, 0, 1
vpsubq zmm0, zmm8, zmm7
vpsubq zmm1, zmm9, zmm10
vpaddq zmm3, zmm4, zmm7
vpaddq zmm4, zmm5, zmm10
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2560]
vmovdqa64 zmm3, [r8+rax+6144]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+5632]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+3072]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+4608]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+7680], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6656]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe { routine!(0, ["r9" = p.as_mut_ptr()], r"

") }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+1536]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm4, [rcx+rdx+1664]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm7, [rcx+rdx+1920]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+3584]
product 7, 10, 0, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+4096]
product 1, 2, 0, 4
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm3, [rcx+rdx+1792]
product 4, 5, 0, 3
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+512]; mov edx, 1024; call {extend}
lea rsi, [r8+4096]; lea rdi, [r9+2048]; call {extend}
lea rsi, [r8+5120]; lea rdi, [r9+3584]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
vpsubq zmm0, zmm0, [r9+rax+1536]
vmovdqa64 [r9+rax+1536], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 18 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (product, slope, p, q),
                |(product, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+0]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r12+rax+1024]
vpsubq zmm1, zmm1, [r11+rax+1024]
vmovdqa64 zmm2, [r12+rax+512]
vpsubq zmm2, zmm2, [r11+rax+512]
vmovdqa64 zmm3, [r12+rax+1536]
vpsubq zmm3, zmm3, [r11+rax+1536]
vmovdqa64 zmm4, [r12+rax+2560]
vpsubq zmm4, zmm4, [r11+rax+2560]
vmovdqa64 zmm5, [r12+rax+2048]
vpsubq zmm5, zmm5, [r11+rax+2048]
vmovdqa64 zmm6, [rcx+rdx+2048]
vpaddq zmm0, zmm0, zmm6
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm6
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm6
vpaddq zmm5, zmm5, zmm6
vmovdqa64 zmm6, [r9+rax+0]
product 7, 8, 6, 0
vpsllq zmm9, zmm1, 1
vpsllq zmm10, zmm2, 1
product 11, 12, 6, 2
product 13, 14, 6, 1
vmovdqa64 zmm1, [rcx+rdx+2688]
vpsubq zmm9, zmm1, zmm9
vpsubq zmm10, zmm1, zmm10
vpsllq zmm15, zmm4, 1
vpsllq zmm16, zmm5, 1
product 17, 18, 3, 6
vmovdqa64 zmm19, [r9+rax+512]
add_product 7, 8, 19, 9
add_product 11, 12, 19, 0
vmovdqa64 zmm20, [r9+rax+1024]
add_product 13, 14, 20, 0
vpsubq zmm0, zmm1, zmm15
vpsubq zmm1, zmm1, zmm16
product 15, 16, 6, 5
add_product 7, 8, 20, 10
add_product 11, 12, 20, 9
add_product 13, 14, 19, 2
add_product 17, 18, 19, 0
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm8
add_product 15, 16, 19, 3
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+4096], zmm13
vmovdqa64 [r8+rax+1024], zmm14
product 2, 7, 6, 4
add_product 17, 18, 20, 1
add_product 15, 16, 20, 0
add_product 2, 7, 20, 3
vmovdqa64 [r8+rax+4608], zmm17
vmovdqa64 [r8+rax+1536], zmm18
vmovdqa64 [r8+rax+5120], zmm15
vmovdqa64 [r8+rax+2048], zmm16
add_product 2, 7, 19, 5
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; mov edx, 1536; call {extend}
lea rsi, [r8+4608]; lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 39 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (inverse, slope, p, q),
                |(inverse, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            144, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+1024]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+0]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+512]
product 9, 10, 8, 5
vmovdqa64 zmm11, [rcx+rdx+1408]
vpsubq zmm1, zmm11, zmm1
vpsubq zmm3, zmm11, zmm3
vmovdqa64 zmm11, [r9+rax+1024]
product 12, 13, 11, 5
vmovdqa64 zmm5, [r12+rax+0]
vpsubq zmm5, zmm5, [r11+rax+0]
vmovdqa64 zmm14, [r12+rax+1024]
vpsubq zmm14, zmm14, [r11+rax+1024]
add_product 6, 7, 11, 1
add_product 9, 10, 4, 0
vmovdqa64 zmm1, [rcx+rdx+2048]
vpaddq zmm5, zmm5, zmm1
vpaddq zmm14, zmm14, zmm1
add_product 12, 13, 4, 2
vmovdqa64 zmm2, [r12+rax+512]
vpsubq zmm2, zmm2, [r11+rax+512]
add_product 6, 7, 8, 3
add_product 9, 10, 11, 3
vpsllq zmm3, zmm14, 1
vpaddq zmm1, zmm2, zmm1
add_product 12, 13, 8, 0
product 0, 2, 5, 4
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm6, [rcx+rdx+2688]
vpsubq zmm3, zmm6, zmm3
vpsllq zmm7, zmm1, 1
product 9, 10, 4, 1
vmovdqa64 [r8+rax+4096], zmm12
vmovdqa64 [r8+rax+1024], zmm13
add_product 0, 2, 8, 3
vpsubq zmm6, zmm6, zmm7
product 7, 12, 4, 14
add_product 9, 10, 8, 5
add_product 0, 2, 11, 6
add_product 7, 12, 11, 5
add_product 9, 10, 11, 3
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm2
add_product 7, 12, 8, 1
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+5632], zmm7
vmovdqa64 [r8+rax+2560], zmm12
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 1536; call {extend}
lea rsi, [r8+4608]; lea rdi, [r9+0]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r12+rax+0]
vpaddq zmm2, zmm2, [r11+rax+0]
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 3, 3
vmovdqa64 zmm6, [r8+rax+3584]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, zmm0, 1
vmovdqa64 zmm9, [rcx+rdx+5120]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [r12+rax+512]
vpaddq zmm9, zmm9, [r11+rax+512]
vpsllq zmm10, zmm0, 1
vmovdqa64 zmm11, [r12+rax+1024]
vpaddq zmm11, zmm11, [r11+rax+1024]
product 12, 13, 3, 7
add_product 4, 5, 6, 1
vmovdqa64 zmm1, [rcx+rdx+3456]
vpsubq zmm1, zmm1, zmm8
product 7, 8, 3, 10
add_product 12, 13, 0, 1
vmovdqa64 zmm0, [rcx+rdx+4480]
add_product 4, 5, 2, 0
add_product 7, 8, 6, 6
add_product 12, 13, 9, 0
vmovdqa64 [r8+rax+6144], zmm4
vmovdqa64 [r8+rax+0], zmm5
add_product 7, 8, 11, 0
vmovdqa64 [r8+rax+6656], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+1024], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsubq zmm0, zmm0, [r8+rax+6144]
vmovdqa64 zmm1, [r11+rax+1024]
vpsubq zmm1, zmm1, [r8+rax+7168]
vmovdqa64 zmm2, [r11+rax+512]
vpsubq zmm2, zmm2, [r8+rax+6656]
vmovdqa64 zmm3, [rcx+rdx+2048]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 3, 0
vpsllq zmm6, zmm1, 1
vpsllq zmm7, zmm2, 1
product 8, 9, 3, 2
product 10, 11, 3, 1
vmovdqa64 zmm1, [rcx+rdx+2688]
vpsubq zmm3, zmm1, zmm6
vpsubq zmm1, zmm1, zmm7
vmovdqa64 zmm6, [r8+rax+3584]
add_product 4, 5, 6, 3
add_product 8, 9, 6, 0
vmovdqa64 zmm7, [r8+rax+4096]
add_product 10, 11, 7, 0
add_product 4, 5, 7, 1
add_product 8, 9, 7, 3
add_product 10, 11, 6, 2
vmovdqa64 zmm0, [r11+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+4480]
add_product 4, 5, 0, 1
vmovdqa64 zmm0, [r11+rax+2048]
add_product 8, 9, 0, 1
vmovdqa64 zmm0, [r11+rax+2560]
add_product 10, 11, 0, 1
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+8192], zmm8
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+8704], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r11+1536]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6144]
vmovdqa64 [r11+rax+0], zmm0
vmovdqa64 zmm0, [r8+rax+6656]
vmovdqa64 [r11+rax+512], zmm0
vmovdqa64 zmm0, [r8+rax+7168]
vmovdqa64 [r11+rax+1024], zmm0
add eax, 64; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 45 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            144, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r11+rax+0], 1
vmovdqa64 zmm1, [r11+rax+512]
vpsllq zmm2, zmm1, 2
vpsllq zmm1, zmm1, 1
vmovdqa64 zmm3, [rcx+rdx+1408]
vpsubq zmm0, zmm3, zmm0
vmovdqa64 zmm4, [r10+rax+4096]
product 5, 6, 4, 2
vpsubq zmm1, zmm3, zmm1
vmovdqa64 zmm2, [r10+rax+1536]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r10+rax+2048]
product 7, 8, 2, 0
vmovdqa64 zmm2, [r10+rax+2560]
product 9, 10, 2, 0
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 zmm0, [r10+rax+3072]
product 2, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm6, [rcx+rdx+3712]
add_product 3, 4, 0, 6
vmovdqa64 zmm0, [r10+rax+512]
add_product 7, 8, 0, 6
vmovdqa64 zmm0, [r10+rax+1024]
add_product 9, 10, 0, 6
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 zmm0, [r10+rax+3584]
product 2, 5, 0, 1
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+4096], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+3584]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+5632]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r8+rax+4608]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+5120]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+3072]
product 12, 13, 10, 11
vmovdqa64 zmm14, [rcx+rdx+3456]
vpsubq zmm1, zmm14, zmm1
vpsubq zmm3, zmm14, zmm3
vpsubq zmm5, zmm14, zmm5
vpsubq zmm7, zmm14, zmm7
vpsubq zmm9, zmm14, zmm9
product 14, 15, 10, 2
product 16, 17, 10, 0
vmovdqa64 zmm18, [r9+rax+512]
add_product 12, 13, 18, 1
product 19, 20, 10, 6
add_product 14, 15, 18, 11
vmovdqa64 zmm21, [r9+rax+1024]
add_product 16, 17, 21, 11
add_product 12, 13, 21, 3
add_product 19, 20, 18, 5
add_product 14, 15, 21, 1
add_product 16, 17, 18, 2
vmovdqa64 zmm22, [r9+rax+1536]
add_product 12, 13, 22, 5
add_product 19, 20, 21, 9
add_product 14, 15, 22, 6
add_product 16, 17, 22, 8
vmovdqa64 zmm23, [r9+rax+2560]
add_product 12, 13, 23, 7
add_product 19, 20, 22, 11
vmovdqa64 zmm7, [r9+rax+2048]
add_product 14, 15, 7, 5
add_product 16, 17, 7, 6
add_product 12, 13, 7, 9
add_product 19, 20, 7, 1
add_product 14, 15, 23, 9
add_product 16, 17, 23, 5
vmovdqa64 [r8+rax+6144], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 9, 12, 10, 8
add_product 19, 20, 23, 3
vmovdqa64 [r8+rax+6656], zmm14
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+7168], zmm16
vmovdqa64 [r8+rax+1024], zmm17
product 3, 13, 10, 4
add_product 9, 12, 18, 6
vmovdqa64 [r8+rax+7680], zmm19
vmovdqa64 [r8+rax+1536], zmm20
add_product 3, 13, 21, 6
add_product 9, 12, 21, 5
add_product 3, 13, 18, 8
add_product 9, 12, 22, 2
add_product 3, 13, 22, 0
add_product 9, 12, 7, 11
add_product 3, 13, 23, 11
add_product 9, 12, 23, 1
add_product 3, 13, 7, 2
vmovdqa64 [r8+rax+8192], zmm9
vmovdqa64 [r8+rax+2048], zmm12
vmovdqa64 [r8+rax+8704], zmm3
vmovdqa64 [r8+rax+2560], zmm13
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 21 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 6]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = f.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1024]
vpsllq zmm3, zmm2, 3
vmovdqa64 zmm4, [r9+rax+2560]
vpsllq zmm5, zmm4, 3
vmovdqa64 zmm6, [r9+rax+2048]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r9+rax+512]
vpsllq zmm9, zmm8, 2
vpsllq zmm10, zmm2, 2
vmovdqa64 zmm11, [r9+rax+1536]
vpsllq zmm12, zmm11, 1
vpsllq zmm13, zmm2, 2
product 14, 15, 0, 1
vmovdqa64 zmm1, [rcx+rdx+4608]
vpsubq zmm3, zmm1, zmm3
vpsubq zmm1, zmm1, zmm5
vmovdqa64 zmm5, [rcx+rdx+2688]
vpsubq zmm7, zmm5, zmm7
vpsubq zmm10, zmm5, zmm10
product 16, 17, 0, 9
vpsllq zmm9, zmm8, 1
vpsllq zmm18, zmm6, 2
vpsllq zmm19, zmm4, 2
product 20, 21, 0, 13
add_product 14, 15, 8, 3
vpsubq zmm5, zmm5, zmm19
add_product 16, 17, 2, 10
vpsllq zmm10, zmm11, 2
product 13, 19, 0, 18
add_product 20, 21, 8, 9
add_product 14, 15, 11, 1
add_product 16, 17, 11, 12
product 9, 12, 0, 10
add_product 20, 21, 11, 18
add_product 14, 15, 6, 7
add_product 16, 17, 6, 1
add_product 9, 12, 8, 1
add_product 20, 21, 4, 5
vmovdqa64 [r8+rax+3072], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 13, 19, 8, 10
vmovdqa64 [r8+rax+3584], zmm16
vmovdqa64 [r8+rax+512], zmm17
add_product 9, 12, 6, 3
vmovdqa64 [r8+rax+4096], zmm20
vmovdqa64 [r8+rax+1024], zmm21
vpsllq zmm3, zmm4, 2
add_product 13, 19, 2, 1
product 1, 4, 0, 3
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 [r8+rax+5120], zmm13
vmovdqa64 [r8+rax+2048], zmm19
add_product 1, 4, 2, 10
add_product 1, 4, 8, 18
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+2560], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 15 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = f.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+2048]
vpsllq zmm3, zmm2, 2
vpsllq zmm4, zmm2, 1
vpsllq zmm5, zmm2, 2
vpsllq zmm6, zmm2, 1
vmovdqa64 zmm7, [r9+rax+2560]
vpsllq zmm8, zmm7, 3
vpsllq zmm9, zmm7, 2
vmovdqa64 zmm10, [r9+rax+512]
vpsllq zmm11, zmm10, 1
vpaddq zmm1, zmm1, zmm0
vpsllq zmm12, zmm7, 2
vpaddq zmm3, zmm3, zmm4
vpsllq zmm4, zmm7, 1
vpaddq zmm5, zmm5, zmm6
vmovdqa64 zmm6, [r9+rax+1536]
vpsllq zmm13, zmm6, 1
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm10
product 11, 14, 0, 1
vmovdqa64 zmm1, [rcx+rdx+2304]
vpsubq zmm3, zmm1, zmm3
product 15, 16, 0, 5
vmovdqa64 zmm5, [rcx+rdx+2816]
vpsubq zmm5, zmm5, zmm8
vpaddq zmm4, zmm12, zmm4
product 8, 12, 10, 9
vpaddq zmm9, zmm13, zmm6
add_product 11, 14, 2, 3
product 3, 13, 10, 5
vmovdqa64 zmm5, [rcx+rdx+5632]
add_product 15, 16, 2, 5
vpsubq zmm2, zmm1, zmm4
vmovdqa64 zmm4, [r9+rax+1024]
vpsllq zmm17, zmm4, 2
vpsllq zmm18, zmm4, 1
product 19, 20, 6, 9
vmovdqa64 zmm9, [rcx+rdx+5504]
add_product 11, 14, 0, 9
add_product 3, 13, 6, 5
vmovdqa64 [r8+rax+5120], zmm15
vmovdqa64 [r8+rax+2048], zmm16
add_product 8, 12, 7, 2
vpaddq zmm0, zmm17, zmm18
vpsllq zmm2, zmm6, 2
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 [r8+rax+0], zmm14
vpsllq zmm6, zmm6, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1536], zmm13
vpsubq zmm0, zmm1, zmm0
add_product 8, 12, 4, 9
add_product 19, 20, 4, 0
vpaddq zmm0, zmm2, zmm6
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+1024], zmm12
product 1, 2, 4, 0
add_product 19, 20, 10, 9
add_product 1, 2, 7, 5
vmovdqa64 [r8+rax+3584], zmm19
vmovdqa64 [r8+rax+512], zmm20
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+2560], zmm2
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }
    }

    /// Affine sums and powers on limbs, with one in each lane.
    mod sums {
        use super::super::parameters;
        use super::{POOL, Vector, divide, extend, multiply, rt};
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 3, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<3> for parameters::FpParams {
            const LIMBS: usize = 4;
            const TWICE_MODULUS: &'static [u64] = &[
                0x0000d20e5a75c28a, 0x0002481722107e75, 0x000a3fbf733afa2b,
                0x0000000000000015,
            ];
            const TO_LIMBS: [u64; 3] = [
                0xe0d03a6435fe9cdd, 0xbfa18c6c65873015, 0x00000000211b60b4,
            ];
            const FROM_LIMBS: [u64; 3] = [
                0x14d1f74a532cec44, 0x2dbe407358682210, 0x00000000423993f3,
            ];
        }

        impl rt::AffineSums<parameters::G1Params> for Single {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 1],
                slope: &mut [Element; 1],
                p: &[[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g1_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 1],
                slope: &[Element; 1],
                p: &mut [[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g1_finish_affine_sum(m, inverse, slope, p, q);
            }
        }

        impl rt::PowerSteps<parameters::FpParams> for Single {
            type Chains = [Element; 1];

            #[inline]
            fn square_each(m: Form, r: &mut [Element; 1], a: &[Element; 1]) {
                square_each(m, r, a);
            }

            #[inline]
            fn mul_each(
                m: Form,
                r: &mut [Element; 1],
                a: &[Element; 1],
                b: &[Element; 1],
            ) {
                mul_each(m, r, a, b);
            }
        }

        /// `rᵢ = aᵢ²`.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_each(_: Form, r: &mut [Element; 1], a: &[Element; 1]) {
            rt::beside_valgrind(
                (r, a),
                |(r, a)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            4, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [r8+0]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+64]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+128]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+192]
vmovdqa64 [r9+192], zmm0
"
                        )
                    }
                },
            )
        }

        /// `rᵢ = aᵢ·bᵢ`.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_each(
            _: Form,
            r: &mut [Element; 1],
            a: &[Element; 1],
            b: &[Element; 1],
        ) {
            rt::beside_valgrind(
                (r, a, b),
                |(r, a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            4, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
                            .as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
vmovdqa64 zmm0, [r8+0]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+64]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+128]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+192]
vmovdqa64 [r9+192], zmm0
"
                        )
                    }
                },
            )
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_start_affine_sum(
            _: Form,
            product: &mut [Element; 1],
            slope: &mut [Element; 1],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (product, slope, p, q),
                |(product, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r11+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+192], zmm0
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r11+704]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+576], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+704], zmm0
lea rdi, [r8+768]; lea rdx, [r8+512]; call {multiply}
vmovdqa64 zmm0, [r8+256]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r10+192], zmm0
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 1],
            slope: &[Element; 1],
            p: &mut [[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (inverse, slope, p, q),
                |(inverse, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            40, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r11+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+256], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+448], zmm0
lea rdi, [r8+512]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6016]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6080]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6144]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6208]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r8+768]
vpaddq zmm1, zmm1, [r8+832]
vpaddq zmm2, zmm2, [r8+896]
vpaddq zmm3, zmm3, [r8+960]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [rcx+6272]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+5760]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+5824]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+5888]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+5952]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm1, zmm1, [r8+1344]
vpsubq zmm2, zmm2, [r8+1408]
vpsubq zmm3, zmm3, [r8+1472]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1728], zmm0
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r11+704]
vpaddq zmm0, zmm0, [r8+1792]
vpaddq zmm1, zmm1, [r8+1856]
vpaddq zmm2, zmm2, [r8+1920]
vpaddq zmm3, zmm3, [r8+1984]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2112], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2176], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+2240], zmm0
lea rdi, [r8+2304]; lea rsi, [r8+2048]; lea rdx, [rcx+6272]; call {multiply}
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r11+704], zmm0
"
                        )
                    }
                },
            )
        }
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod avx2 {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `avx2` may run.
    pub type Form = rt::Doubles<
        rt::backend::Avx2,
        super::parameters::FpParams,
        3,
        4,
        4,
        40,
    >;

    /// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
    macro_rules! routine {
        ($frame:literal, [$($register:tt = $argument:expr),*], $code:literal $(,)?) => {{
            let mut frame = ::core::mem::MaybeUninit::<[Vector; $frame]>::uninit();
            ::core::arch::asm!(
                r"/* {multiply} {estimate} {fold} {carry} */
                .macro read_lanes_01 at, a, b, t
                vbroadcastf128 ymm\t, [rsi+\at+64]
                vblendpd ymm\t, ymm\t, [rsi+\at], 3
                vbroadcastf128 ymm\b, [rsi+\at+96]
                vblendpd ymm\b, ymm\b, [rsi+\at+32], 3
                vpunpcklqdq ymm\a, ymm\t, ymm\b
                vpunpckhqdq ymm\b, ymm\t, ymm\b
                .endm
                .macro read_lanes_23 at, a, b, t
                vbroadcastf128 ymm\t, [rsi+\at+16]
                vblendpd ymm\t, ymm\t, [rsi+\at+64], 12
                vbroadcastf128 ymm\b, [rsi+\at+48]
                vblendpd ymm\b, ymm\b, [rsi+\at+96], 12
                vpunpcklqdq ymm\a, ymm\t, ymm\b
                vpunpckhqdq ymm\b, ymm\t, ymm\b
                .endm
                .macro read_lane_of_01 at, unpack, a, t
                vbroadcastf128 ymm\t, [rsi+\at+64]
                vblendpd ymm\t, ymm\t, [rsi+\at], 3
                vbroadcastf128 ymm\a, [rsi+\at+96]
                vblendpd ymm\a, ymm\a, [rsi+\at+32], 3
                \unpack ymm\a, ymm\t, ymm\a
                .endm
                .macro read_lane_of_23 at, unpack, a, t
                vbroadcastf128 ymm\t, [rsi+\at+16]
                vblendpd ymm\t, ymm\t, [rsi+\at+64], 12
                vbroadcastf128 ymm\a, [rsi+\at+48]
                vblendpd ymm\a, ymm\a, [rsi+\at+96], 12
                \unpack ymm\a, ymm\t, ymm\a
                .endm
                .macro write_lanes at, a, b, c, d, t, u, v
                vpunpcklqdq ymm\t, ymm\a, ymm\b
                vpunpcklqdq ymm\u, ymm\c, ymm\d
                vinsertf128 ymm\v, ymm\t, xmm\u, 1
                vmovapd [rsi+\at], ymm\v
                vperm2f128 ymm\v, ymm\t, ymm\u, 49
                vmovapd [rsi+\at+64], ymm\v
                vpunpckhqdq ymm\t, ymm\a, ymm\b
                vpunpckhqdq ymm\u, ymm\c, ymm\d
                vinsertf128 ymm\v, ymm\t, xmm\u, 1
                vmovapd [rsi+\at+32], ymm\v
                vperm2f128 ymm\v, ymm\t, ymm\u, 49
                vmovapd [rsi+\at+96], ymm\v
                .endm
                ",
                $code,
                ".purgem read_lanes_01; .purgem read_lanes_23; .purgem read_lane_of_01; .purgem read_lane_of_23; .purgem write_lanes",
                "vzeroupper",
                multiply = sym multiply, estimate = sym estimate, fold = sym fold, carry = sym carry,
                in("r8") frame.as_mut_ptr(), in("rcx") POOL.as_ptr(), $(in($register) $argument,)*
                clobber_abi("sysv64"),
            );
        }};
    }

    #[repr(C, align(32))]
    struct Vector([u64; 4]);
    static POOL: [Vector; 69] = [
        Vector([0x45b8000000000000; 4]),
        Vector([0x45b8000000001800; 4]),
        Vector([0x7710000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xba48000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000008000000000; 4]),
        Vector([0x000000ffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330008000000000; 4]),
        Vector([0x3d77a8c61ed55473; 4]),
        Vector([0x4330008000800000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fdea3187b5551cc; 4]),
        Vector([0x3fd1cc3d251b75b4; 4]),
        Vector([0xbfc4972d2a776e74; 4]),
        Vector([0x4337ffffff800000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fc18bde2e5d9cf3; 4]),
        Vector([0xc21cb4eb85140000; 4]),
        Vector([0x4256d87054c5c000; 4]),
        Vector([0xc23083f3a8690000; 4]),
        Vector([0xc2429da8c5bd8000; 4]),
        Vector([0xc25f4564902e4000; 4]),
        Vector([0x425b54a1ff164000; 4]),
        Vector([0x4254b8081198c000; 4]),
        Vector([0x4248127936978000; 4]),
        Vector([0x4251782cd4168000; 4]),
        Vector([0xc24d6ded864a8000; 4]),
        Vector([0x42213d672e5e0000; 4]),
        Vector([0xc2513046baab8000; 4]),
        Vector([0xc24c82d4b3da8000; 4]),
        Vector([0xc25b2656ee1e8000; 4]),
        Vector([0xc23bd973a5920000; 4]),
        Vector([0x4237bb68d5990000; 4]),
        Vector([0xc265a3fbf733a000; 4]),
        Vector([0x3cc800d00c789895; 4]),
        Vector([0xf71000884208eb92; 4]),
        Vector([0xf710000b45437663; 4]),
        Vector([0x0000008000000000; 4]),
        Vector([0xaaddf99cf82bb310; 4]),
        Vector([0x3d70000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([
            0x425d5d8c175d8000, 0xc24f0a52d2918000, 0x4233a872bbfc0000,
            0x425520952f43c000,
        ]),
        Vector([0x4010000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4028000000000000, 0, 0, 0]),
        Vector([0x4038000000000000; 4]),
        Vector([
            0x42564d558dc74000, 0x424a9f0db4178000, 0xc250870e83318000,
            0x425419c79f640000,
        ]),
        Vector([
            0xc22f0bd678000000, 0xc250e865f2a28000, 0x42506e9cb9eb8000,
            0x424aec2143048000,
        ]),
        Vector([
            0x4253254b0b014000, 0xc25e9700807f8000, 0xc25b3a9ddf3e0000,
            0x424c1fba477b8000,
        ]),
        Vector([
            0x4253254b0b010000, 0xc25e9700807f8000, 0xc25b3a9ddf3e0000,
            0x424c1fba477b8000,
        ]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0xc22f0bd678000000; 4]),
        Vector([0xc250e865f2a28000; 4]),
        Vector([0x42506e9cb9eb8000; 4]),
        Vector([0x424aec2143048000; 4]),
        Vector([0x4253254b0b014000; 4]),
        Vector([0xc25e9700807f8000; 4]),
        Vector([0xc25b3a9ddf3e0000; 4]),
        Vector([0x424c1fba477b8000; 4]),
        Vector([0x4253254b0b010000; 4]),
        Vector([0xc25e9700807f8000; 4]),
        Vector([0xc25b3a9ddf3e0000; 4]),
        Vector([0x424c1fba477b8000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 4 digits each in, 8 integer columns out.
    /// The compiler has proved it exact for every call in this module.
    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply(
        out: *mut Vector,
        x: *const Vector,
        y: *mut Vector,
        pool: *const Vector,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+0]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+32]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vmovapd ymm4, [rdx+32]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm4
vmovapd ymm7, [rdx+64]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm7
vpaddq ymm2, ymm2, [rcx+64]
vmovapd [rdi+32], ymm2
vpaddq ymm2, ymm3, [rcx+96]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rdx+96]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm2
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm0, ymm2
vmovapd ymm0, [rsi+32]
vmovapd ymm11, [rcx+0]
vfmadd231pd ymm11, ymm0, ymm2
vmovapd ymm12, [rcx+32]
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm0, ymm2
vmovapd ymm13, ymm1
vfmadd213pd ymm13, ymm0, ymm5
vsubpd ymm5, ymm5, ymm13
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm14, ymm4
vfmadd213pd ymm14, ymm0, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm0, ymm4
vmovapd ymm15, ymm7
vfmadd213pd ymm15, ymm0, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm0, ymm7
vaddpd ymm0, ymm5, ymm6
vpaddq ymm5, ymm13, [rcx+64]
vmovapd [rdi+64], ymm5
vpaddq ymm0, ymm0, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rsi+64]
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm0, ymm11
vsubpd ymm6, ymm11, ymm5
vfmadd231pd ymm6, ymm0, ymm7
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, ymm2
vmovapd ymm11, [rcx+32]
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm0, ymm2
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, ymm1
vfmadd213pd ymm10, ymm0, ymm14
vsubpd ymm13, ymm14, ymm10
vfmadd231pd ymm13, ymm0, ymm1
vaddpd ymm6, ymm6, ymm12
vmovapd ymm12, ymm4
vfmadd213pd ymm12, ymm0, ymm15
vsubpd ymm14, ymm15, ymm12
vfmadd231pd ymm14, ymm0, ymm4
vmovapd ymm0, [rsi+96]
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm0, ymm5
vsubpd ymm5, ymm5, ymm15
vfmadd231pd ymm5, ymm0, ymm4
vaddpd ymm4, ymm13, ymm8
vpaddq ymm8, ymm10, [rcx+64]
vmovapd [rdi+96], ymm8
vpaddq ymm4, ymm4, [rdi+64]
vmovapd [rdi+64], ymm4
vmovapd ymm4, ymm7
vfmadd213pd ymm4, ymm0, ymm9
vsubpd ymm8, ymm9, ymm4
vfmadd231pd ymm8, ymm0, ymm7
vaddpd ymm3, ymm14, ymm3
vmovapd ymm7, [rcx+0]
vfmadd231pd ymm7, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm2, ymm5, ymm6
vpaddq ymm5, ymm15, [rcx+64]
vmovapd [rdi+160], ymm5
vpaddq ymm2, ymm2, [rcx+64]
vmovapd [rdi+128], ymm2
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, ymm12
vsubpd ymm5, ymm12, ymm2
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm8, ymm11
vpaddq ymm1, ymm4, [rcx+64]
vmovapd [rdi+192], ymm1
vpaddq ymm0, ymm0, [rdi+160]
vmovapd [rdi+160], ymm0
vaddpd ymm0, ymm5, ymm3
vpaddq ymm1, ymm7, [rcx+128]
vmovapd [rdi+224], ymm1
vpaddq ymm1, ymm9, [rdi+192]
vmovapd [rdi+192], ymm1
vpaddq ymm1, ymm2, [rdi+128]
vmovapd [rdi+128], ymm1
vpaddq ymm0, ymm0, [rdi+96]
vmovapd [rdi+96], ymm0
ret
"
        )
    }

    /// Fills `y` with the upper digits of `x` and its quotient by p, in each lane.
    /// The compiler has proved it exact for every call in this module.
    #[unsafe(naked)]
    unsafe extern "sysv64" fn estimate(
        out: *mut Vector,
        x: *const Vector,
        y: *mut Vector,
        pool: *const Vector,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+192]
vpaddq ymm1, ymm0, [rsi+96]
vpsrlq ymm2, ymm1, 40
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+128]
vpsrlq ymm6, ymm5, 40
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+160]
vpsrlq ymm10, ymm9, 40
vpand ymm9, ymm9, ymm3
vpor ymm9, ymm9, ymm4
vpaddq ymm6, ymm9, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm8, ymm6
vmovapd ymm11, [rcx+32]
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm8, ymm6
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm0, ymm0, [rsi+192]
vpsrlq ymm6, ymm0, 40
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm10
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+64], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+480]
vmovapd ymm0, [rcx+512]
vpaddq ymm0, ymm0, [rsi+224]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+544]
vmovapd [rdx+96], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm11
vfmadd231pd ymm1, ymm0, [rcx+576]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+128], ymm0
vmovapd [rdx+160], ymm4
vmovapd [rdx+192], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 8 columns in, 4 digits out.
    /// The compiler has proved it exact for every call in this module.
    #[unsafe(naked)]
    unsafe extern "sysv64" fn fold(
        out: *mut Vector,
        x: *const Vector,
        y: *mut Vector,
        pool: *const Vector,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm2, ymm0, [rcx+640]
vaddpd ymm3, ymm1, [rcx+608]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+160]
vmovapd ymm5, [rdx+160]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+704]
vaddpd ymm3, ymm1, [rcx+672]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+160]
vmovapd ymm7, [rdx+160]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+768]
vaddpd ymm3, ymm1, [rcx+736]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+160]
vmovapd ymm9, [rdx+160]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+192]
vaddpd ymm0, ymm0, [rcx+832]
vaddpd ymm1, ymm1, [rcx+800]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+160]
vmovapd ymm5, [rdx+160]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+192]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+896]
vaddpd ymm11, ymm7, [rcx+864]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+192]
vaddpd ymm10, ymm1, [rcx+960]
vaddpd ymm11, ymm7, [rcx+928]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+192]
vaddpd ymm10, ymm1, [rcx+1024]
vaddpd ymm11, ymm7, [rcx+992]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+1088]
vaddpd ymm4, ymm7, [rcx+1056]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rcx+608]
vfmadd213pd ymm4, ymm1, ymm12
vsubpd ymm6, ymm12, ymm4
vfmadd231pd ymm6, ymm1, [rcx+608]
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, [rcx+672]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm13
vsubpd ymm11, ymm13, ymm10
vfmadd231pd ymm11, ymm1, ymm9
vaddpd ymm3, ymm3, ymm5
vmovapd ymm5, [rcx+736]
vfmadd213pd ymm5, ymm1, ymm14
vsubpd ymm9, ymm14, ymm5
vfmadd231pd ymm9, ymm1, [rcx+736]
vaddpd ymm2, ymm6, ymm2
vmovapd ymm6, [rcx+1120]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm1, ymm7
vsubpd ymm7, ymm7, ymm12
vfmadd231pd ymm7, ymm1, ymm6
vaddpd ymm0, ymm11, ymm0
vaddpd ymm1, ymm9, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm6, [rcx+1152]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm2, ymm6, ymm2
vpsrlq ymm6, ymm2, 40
vpand ymm2, ymm2, [rcx+224]
vpor ymm2, ymm2, [rcx+256]
vsubpd ymm2, ymm2, [rcx+288]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+1184]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1216]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1248]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm12, 40
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+1280]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+544]
vmovapd [rdi+96], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 40 bits, in place.
    /// The compiler has proved it exact for every call in this module.
    #[unsafe(naked)]
    unsafe extern "sysv64" fn carry(
        out: *mut Vector,
        x: *const Vector,
        y: *mut Vector,
        pool: *const Vector,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+0]
vmovapd ymm1, [rcx+1312]
vmovapd ymm2, [rdi+0]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rdi+32]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+32], ymm2
vmovapd ymm2, [rdi+64]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+64], ymm2
vmovapd ymm2, [rdi+96]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+96], ymm2
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 4>;

        impl rt::PointRoutines<Form> for parameters::G1Params {
            #[inline]
            fn double(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g1_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
                g1_add_affine(m, p, q);
            }

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G1Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g1_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }
        }

        impl rt::PointRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
                fp6_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 6]) {
                fp6_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 3]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 6]) {
                fp6_frobenius_3(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp6_frobenius_3(m, f);
            fp6_mul(m, f, x1);
            let x4 = &mut { *f };
            fp6_frobenius_1(m, x4);
            fp6_mul(m, x4, f);
            power_0(m, x4);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0xad1fdfb99d7d159240b83dfe199b6a16fe33e933.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp6_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp6_mul(m, x3, x1);
            fp6_mul(m, x1, x3);
            let x5 = &mut { *x3 };
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            let x8 = &mut { *x1 };
            fp6_frobenius_3(m, x8);
            fp6_mul(m, x5, x8);
            for _ in 0..8 {
                cyclotomic_square(m, x5);
            }
            let x11 = &mut { *f };
            fp6_frobenius_3(m, x11);
            fp6_mul(m, x5, x11);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            let x16 = &mut { *x2 };
            fp6_frobenius_3(m, x16);
            fp6_mul(m, x5, x16);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            let x21 = &mut { *x3 };
            fp6_frobenius_3(m, x21);
            fp6_mul(m, x5, x21);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x21);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x21);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..10 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            *f = *x5;
        }

        /// `a = a·b`.
        ///
        /// 18 products in 5 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    96, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vaddpd ymm1, ymm0, [r9+32]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+32]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm1, [r10+64]
vaddpd ymm4, ymm1, [r10+32]
vmovapd ymm5, [r10+0]
vmovapd ymm6, [r10+32]
write_lanes 128, 5, 6, 1, 4, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm0
vmovapd ymm9, [r9+96]
vmovapd ymm10, [r9+128]
write_lanes 256, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm5, ymm1
vmovapd ymm8, [r10+96]
vmovapd ymm11, [r10+128]
write_lanes 384, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm10, [r9+160]
vaddpd ymm7, ymm11, [r10+160]
vaddpd ymm12, ymm9, ymm10
vaddpd ymm13, ymm8, ymm11
vaddpd ymm14, ymm9, [r9+160]
vmovapd ymm15, [r9+160]
write_lanes 512, 15, 4, 12, 14, 1, 11, 6
vaddpd ymm1, ymm8, [r10+160]
vmovapd ymm4, [r10+160]
write_lanes 640, 4, 7, 13, 1, 6, 11, 12
vaddpd ymm1, ymm2, ymm9
vaddpd ymm2, ymm3, ymm10
vaddpd ymm0, ymm0, ymm15
vaddpd ymm3, ymm5, ymm8
vmovapd ymm5, [r10+128]
vaddpd ymm5, ymm5, [r10+32]
vaddpd ymm4, ymm4, [r10+64]
vaddpd ymm6, ymm2, ymm0
write_lanes 768, 1, 2, 0, 6, 7, 8, 9
vaddpd ymm6, ymm5, ymm4
write_lanes 896, 3, 5, 4, 6, 7, 8, 9
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm3, ymm5
vaddpd ymm0, ymm1, ymm0
write_lanes 1024, 2, 0, 0, 0, 1, 6, 7
vaddpd ymm0, ymm3, ymm4
write_lanes 1152, 5, 0, 0, 0, 1, 2, 3
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1280, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1536, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1792, 2, 3, 5
read_lanes_23 1536, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 1792, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm5, ymm2, ymm2
vpsubq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_23 2048, 9, 10, 11
read_lanes_01 2048, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm11, ymm10
read_lanes_01 2304, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpaddq ymm15, ymm9, ymm9
vpsubq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm13, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 2560, 5, 6, 8, 1, 3, 9, 10
vpsubq ymm1, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
write_lanes 2816, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 4 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    24, ["r9" = a.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vmovapd ymm1, [r9+64]
vmovapd ymm2, [r9+96]
vmovapd ymm3, [r9+160]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+1600]
vmovapd ymm1, [rcx+1632]
write_lanes 128, 0, 1, 1, 0, 2, 3, 4
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 256, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 512, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmulpd ymm0, ymm0, [r9+128]
vmovapd [r9+128], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+96], ymm0
vmovapd [r9+160], ymm1
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmulpd ymm1, ymm0, [r9+96]
vmovapd [r9+96], ymm1
vmulpd ymm1, ymm0, [r9+128]
vmovapd [r9+128], ymm1
vmulpd ymm0, ymm0, [r9+160]
vmovapd [r9+160], ymm0
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 13 products in 4 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    48, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+0]
vmovapd ymm1, [r9+64]
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+1344]
vmulpd ymm3, ymm2, [r9+32]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+0]
vmovapd ymm1, [rcx+1568]
vmovapd ymm2, [r9+32]
write_lanes 768, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 128, 0, 1, 3, 2, 4, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 512, 2, 3, 4
vpaddq ymm4, ymm2, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm1, ymm3, ymm1
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_23 512, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 896, 3, 0, 6, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 1408, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 128, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 128, 5, 6, 7
write_lanes 768, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 1152, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+1408]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+256]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 256, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 512, vpunpcklqdq, 2, 3
write_lanes 896, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+64], ymm0
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 66 products in 17 steps, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    187, ["r9" = p.as_mut_ptr()],
                    r"
// 30 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+160]
vmovapd ymm1, [r9+0]
write_lanes 640, 0, 0, 1, 1, 2, 3, 4
vaddpd ymm2, ymm1, [r9+96]
vmovapd ymm3, [r9+128]
vaddpd ymm4, ymm3, [r9+32]
vaddpd ymm5, ymm0, [r9+64]
vmulpd ymm6, ymm4, [rcx+1344]
vsubpd ymm4, ymm2, ymm4
vaddpd ymm4, ymm5, ymm4
write_lanes 128, 2, 2, 4, 5, 7, 8, 9
write_lanes 0, 2, 6, 4, 6, 7, 8, 9
vmulpd ymm2, ymm3, [rcx+1344]
vmovapd ymm4, [r9+96]
vsubpd ymm6, ymm4, ymm3
vaddpd ymm6, ymm0, ymm6
write_lanes 384, 5, 4, 4, 6, 7, 8, 9
write_lanes 256, 5, 4, 2, 6, 7, 8, 9
vmovapd ymm5, [rcx+1344]
vmulpd ymm6, ymm5, [r9+32]
write_lanes 512, 2, 0, 1, 6, 7, 8, 9
vsubpd ymm2, ymm1, [r9+32]
vaddpd ymm2, ymm2, [r9+64]
vaddpd ymm4, ymm4, [r9+192]
vmovapd ymm7, [r9+64]
write_lanes 896, 2, 7, 7, 4, 8, 9, 10
write_lanes 768, 2, 6, 7, 4, 8, 9, 10
vaddpd ymm2, ymm3, [r9+224]
vaddpd ymm0, ymm0, [r9+256]
vmulpd ymm3, ymm2, ymm5
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm0, ymm2
write_lanes 1152, 4, 2, 0, 0, 6, 8, 9
write_lanes 1024, 3, 2, 3, 0, 4, 6, 8
vmulpd ymm0, ymm5, [r9+224]
vmovapd ymm2, [r9+192]
vsubpd ymm3, ymm2, [r9+224]
vaddpd ymm3, ymm3, [r9+256]
vmovapd ymm4, [r9+256]
write_lanes 1408, 2, 2, 3, 4, 6, 8, 9
write_lanes 1280, 2, 0, 3, 0, 6, 8, 9
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r9+224]
vaddpd ymm1, ymm1, [r9+32]
vaddpd ymm2, ymm7, ymm4
write_lanes 1920, 2, 2, 2, 2, 3, 6, 7
vmulpd ymm3, ymm1, ymm5
write_lanes 1792, 3, 2, 2, 2, 5, 6, 7
vsubpd ymm1, ymm0, ymm1
vaddpd ymm1, ymm2, ymm1
write_lanes 1664, 4, 0, 0, 1, 2, 5, 6
write_lanes 1536, 4, 0, 3, 1, 2, 5, 6
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_23 2048, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 2304, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2304, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 2560, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm3, ymm3, ymm6
write_lanes 5120, 3, 4, 4, 4, 6, 7, 8
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 2560, 6, 7, 8
read_lanes_01 2816, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 2816, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
read_lanes_01 3072, 9, 10, 12
vpaddq ymm10, ymm9, ymm10
read_lanes_23 3072, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm13
vpaddq ymm12, ymm12, ymm12
vpsubq ymm11, ymm11, ymm12
vpaddq ymm12, ymm13, ymm13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm11, ymm11, ymm5
vpsubq ymm3, ymm9, ymm3
vpsubq ymm4, ymm10, ymm4
read_lanes_01 3328, 9, 10, 12
read_lanes_23 3328, 12, 13, 14
vpaddq ymm12, ymm10, ymm12
vpaddq ymm12, ymm13, ymm12
vpsubq ymm12, ymm12, ymm9
vmovapd [r8+5888], ymm5
read_lanes_01 3584, 14, 15, 5
vpsubq ymm5, ymm12, ymm14
vpaddq ymm12, ymm13, ymm13
vpsubq ymm9, ymm9, ymm12
vpaddq ymm12, ymm14, ymm14
vpsubq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm9
write_lanes 4096, 0, 1, 2, 11, 12, 13, 14
vpsubq ymm0, ymm3, ymm10
vpsubq ymm1, ymm4, ymm5
write_lanes 4352, 0, 1, 9, 10, 2, 3, 4
read_lanes_23 3584, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 3840, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm15
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm15, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm9
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm5
write_lanes 4608, 5, 2, 0, 1, 3, 4, 11
vpsllq ymm0, ymm9, 3
vpsllq ymm1, ymm9, 2
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm2, ymm10, 2
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm5, 3
vpsllq ymm3, ymm5, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm7, ymm7
vpaddq ymm4, ymm4, ymm7
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpsubq ymm0, ymm3, ymm0
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm5, ymm2
vmovapd ymm3, [r8+5888]
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+5632]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4352]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4864]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5120]; lea rdx, [r8+5632]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1376]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
read_lane_of_23 0, vpunpckhqdq, 1, 2
read_lanes_01 128, 2, 3, 4
write_lanes 1024, 0, 0, 1, 2, 4, 5, 6
read_lanes_23 128, 0, 4, 5
read_lanes_01 256, 5, 6, 7
write_lanes 640, 0, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 1280, 3, 0, 2, 1, 4, 5, 6
read_lane_of_23 384, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+1408]
read_lanes_01 512, 1, 2, 3
vmulpd ymm1, ymm1, [rcx+1408]
read_lanes_23 256, 3, 4, 5
write_lanes 896, 3, 4, 0, 1, 5, 6, 7
vmulpd ymm2, ymm2, [rcx+1408]
vaddpd ymm3, ymm1, ymm2
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
write_lanes 1152, 2, 3, 1, 0, 4, 5, 6
lea rdi, [r8+2048]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lane_of_23 2816, vpunpcklqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 3328, 3, 4, 5
read_lanes_23 3328, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
read_lanes_01 3584, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm4, ymm4, ymm6
read_lanes_23 3584, 6, 7, 9
vpaddq ymm7, ymm6, ymm7
read_lanes_01 3840, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm0
vpsubq ymm6, ymm6, ymm1
vpsubq ymm7, ymm7, ymm2
vpsubq ymm8, ymm8, ymm3
vpsubq ymm6, ymm6, ymm4
vpsubq ymm7, ymm7, ymm5
vpsllq ymm9, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm9, ymm3
vpsllq ymm9, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm9, ymm4
vpsllq ymm9, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm5
read_lanes_01 2048, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_23 2048, 5, 9, 10
vpaddq ymm10, ymm5, ymm5
vpaddq ymm5, ymm10, ymm5
vpsllq ymm10, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm10, ymm8
vpsubq ymm3, ymm3, ymm8
vpsllq ymm8, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpsubq ymm4, ymm4, ymm6
vpsllq ymm6, ymm7, 3
vpsllq ymm7, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
read_lanes_01 2304, 7, 8, 9
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpsllq ymm9, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm9, ymm0
vpsubq ymm0, ymm6, ymm0
vpsllq ymm6, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm7, ymm1
vpsllq ymm6, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm2, ymm8, ymm2
write_lanes 4096, 0, 1, 2, 3, 6, 7, 8
read_lanes_01 3072, 0, 1, 2
read_lanes_23 2304, 2, 3, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lane_of_23 3072, vpunpcklqdq, 6, 7
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
write_lanes 4352, 4, 5, 1, 0, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+4096]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+4352]; lea rdx, [r8+2560]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
read_lanes_23 384, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_01 512, 5, 6, 7
read_lanes_01 640, 7, 8, 9
vsubpd ymm9, ymm5, ymm7
vsubpd ymm10, ymm6, ymm8
read_lanes_01 0, 11, 12, 13
read_lanes_23 0, 13, 14, 15
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+5888], ymm0
vmovapd [r8+5920], ymm8
vmovapd [r8+5952], ymm6
write_lanes 896, 11, 12, 13, 15, 0, 8, 6
vaddpd ymm0, ymm9, ymm10
write_lanes 768, 4, 9, 10, 0, 6, 8, 15
vaddpd ymm0, ymm11, ymm12
vaddpd ymm6, ymm4, ymm9
vaddpd ymm8, ymm11, ymm13
read_lanes_01 256, 9, 11, 12
write_lanes 1152, 0, 8, 9, 11, 12, 13, 15
vaddpd ymm0, ymm4, ymm10
read_lanes_01 128, 4, 8, 10
write_lanes 1024, 6, 0, 14, 4, 10, 12, 13
write_lanes 1664, 6, 0, 9, 11, 10, 12, 13
vaddpd ymm0, ymm4, ymm8
vaddpd ymm6, ymm11, ymm2
vaddpd ymm4, ymm14, ymm4
vaddpd ymm10, ymm9, ymm11
vaddpd ymm11, ymm14, ymm8
write_lanes 1280, 8, 0, 4, 11, 12, 13, 14
vaddpd ymm0, ymm9, ymm2
write_lanes 1408, 2, 6, 10, 0, 4, 8, 9
vaddpd ymm0, ymm1, ymm3
vaddpd ymm1, ymm5, ymm7
vmovapd ymm2, [r8+5920]
vaddpd ymm2, ymm2, [r8+5952]
vaddpd ymm3, ymm1, ymm2
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
read_lanes_01 384, 2, 3, 4
write_lanes 1792, 1, 0, 2, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r8+5888]
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm2, [r8+5888]
vmovapd ymm3, [r8+5888]
write_lanes 1920, 3, 0, 1, 2, 4, 5, 6
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1408]; lea rdx, [r8+1920]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2560, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2816, 2, 3, 5
read_lanes_23 2560, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3328, 2, 4, 5
read_lanes_01 3328, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lanes_01 3584, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 3840, 5, 6, 8
read_lanes_23 3584, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_23 3840, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 4096, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lane_of_23 3072, vpunpckhqdq, 2, 3
read_lanes_23 2304, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 3072, vpunpcklqdq, 3, 5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm4, ymm2
write_lanes 4352, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4352]; lea rdx, [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmovapd [r9+256], ymm0
read_lanes_23 640, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+224], ymm1
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 14 products in 5 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    56, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+64]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+32]
vaddpd ymm4, ymm1, [r10+0]
vmovapd ymm5, [r10+0]
vmovapd ymm6, [r10+64]
write_lanes 128, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
write_lanes 256, 0, 2, 2, 2, 3, 4, 7
vaddpd ymm0, ymm5, ymm6
write_lanes 384, 1, 0, 0, 0, 2, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 768, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 1024, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1568]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 128, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
read_lanes_01 1024, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm5
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
write_lanes 1280, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 128, 2, 3, 4
read_lanes_01 128, 4, 5, 6
write_lanes 256, 0, 1, 2, 4, 6, 7, 8
write_lanes 1664, 2, 5, 5, 5, 0, 1, 6
write_lanes 384, 3, 4, 3, 5, 0, 1, 2
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+64], ymm0
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 78 products in 20 steps, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    184, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vaddpd ymm1, ymm0, [r9+32]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+32]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm1, [r10+64]
vaddpd ymm4, ymm1, [r10+32]
vmovapd ymm5, [r10+0]
vmovapd ymm6, [r10+32]
write_lanes 128, 5, 6, 1, 4, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm0
vmovapd ymm9, [r9+96]
vmovapd ymm10, [r9+128]
write_lanes 256, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm5, ymm1
vmovapd ymm8, [r10+96]
vmovapd ymm11, [r10+128]
write_lanes 384, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm10, [r9+160]
vaddpd ymm7, ymm11, [r10+160]
vaddpd ymm12, ymm9, ymm10
vaddpd ymm13, ymm8, ymm11
vaddpd ymm14, ymm9, [r9+160]
vmovapd ymm15, [r9+160]
write_lanes 512, 15, 4, 12, 14, 1, 11, 6
vaddpd ymm1, ymm8, [r10+160]
vmovapd ymm4, [r10+160]
write_lanes 640, 4, 7, 13, 1, 6, 11, 12
vmovapd ymm1, [r9+256]
vaddpd ymm6, ymm1, [r9+224]
vmovapd ymm7, [r9+192]
vmovapd ymm11, [r9+224]
write_lanes 768, 7, 11, 1, 6, 12, 13, 14
vmovapd ymm6, [r10+256]
vaddpd ymm12, ymm6, [r10+224]
vmovapd ymm13, [r10+192]
vmovapd ymm14, [r10+224]
write_lanes 896, 13, 14, 6, 12, 4, 8, 5
vaddpd ymm4, ymm7, ymm11
vaddpd ymm5, ymm13, ymm14
vaddpd ymm8, ymm7, ymm1
vaddpd ymm12, ymm13, ymm6
vaddpd ymm6, ymm2, ymm9
vaddpd ymm2, ymm3, ymm10
write_lanes 1024, 4, 8, 6, 2, 3, 14, 13
vaddpd ymm3, ymm0, ymm15
vmovapd ymm4, [r10+96]
vaddpd ymm8, ymm4, [r10+0]
vmovapd ymm13, [r10+128]
vaddpd ymm14, ymm13, [r10+32]
write_lanes 1152, 5, 12, 8, 14, 0, 13, 4
vmovapd ymm0, [r10+160]
vaddpd ymm4, ymm0, [r10+64]
vaddpd ymm5, ymm2, ymm3
vaddpd ymm12, ymm14, ymm4
vaddpd ymm2, ymm6, ymm2
vaddpd ymm13, ymm8, ymm14
vaddpd ymm6, ymm6, ymm3
write_lanes 1280, 3, 5, 2, 6, 14, 0, 15
vaddpd ymm0, ymm8, ymm4
write_lanes 1408, 4, 12, 13, 0, 2, 3, 5
vaddpd ymm0, ymm9, ymm7
vaddpd ymm2, ymm10, ymm11
vaddpd ymm3, ymm1, [r9+160]
vmovapd ymm4, [r10+192]
vaddpd ymm5, ymm4, [r10+96]
vmovapd ymm6, [r10+224]
vaddpd ymm8, ymm6, [r10+128]
vmovapd ymm9, [r10+256]
vaddpd ymm10, ymm9, [r10+160]
vaddpd ymm12, ymm2, ymm3
write_lanes 1536, 0, 2, 3, 12, 13, 14, 15
vaddpd ymm12, ymm8, ymm10
write_lanes 1664, 5, 8, 10, 12, 13, 14, 15
vaddpd ymm2, ymm0, ymm2
vaddpd ymm8, ymm5, ymm8
vaddpd ymm0, ymm0, ymm3
vaddpd ymm3, ymm5, ymm10
vaddpd ymm5, ymm7, [r9+0]
vaddpd ymm7, ymm11, [r9+32]
write_lanes 1792, 2, 0, 5, 7, 10, 11, 12
vaddpd ymm0, ymm1, [r9+64]
vaddpd ymm1, ymm4, [r10+0]
vaddpd ymm2, ymm6, [r10+32]
write_lanes 1920, 8, 3, 1, 2, 4, 6, 10
vaddpd ymm3, ymm9, [r10+64]
vaddpd ymm4, ymm7, ymm0
vaddpd ymm6, ymm2, ymm3
vaddpd ymm7, ymm5, ymm7
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm5, ymm0
write_lanes 2048, 0, 4, 7, 5, 8, 9, 10
vaddpd ymm0, ymm1, ymm3
write_lanes 2176, 3, 6, 2, 0, 1, 4, 5
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2560, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2816, 2, 3, 5
read_lanes_23 2560, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 3072, 5, 6, 8
read_lanes_01 3072, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_01 3328, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
read_lanes_01 3584, 8, 9, 11
read_lanes_23 3328, 11, 12, 13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm11, ymm9
read_lanes_23 3584, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpaddq ymm15, ymm8, ymm8
vpsubq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm1
vpsubq ymm11, ymm13, ymm4
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm3
vpsubq ymm11, ymm11, ymm7
vpsubq ymm8, ymm8, ymm2
read_lanes_23 3840, 12, 13, 14
vmovapd [r8+5760], ymm0
read_lanes_01 3840, 14, 15, 0
vpsubq ymm0, ymm13, ymm15
vpsubq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm14, ymm0
vmovapd [r8+5792], ymm4
vmovapd [r8+5824], ymm1
read_lanes_01 4096, 13, 4, 1
vpsubq ymm1, ymm13, ymm14
vpsubq ymm1, ymm1, ymm15
vpaddq ymm13, ymm12, ymm12
vpsubq ymm1, ymm1, ymm13
vpsubq ymm4, ymm4, ymm14
vpsubq ymm4, ymm4, ymm12
vpaddq ymm4, ymm15, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm6
write_lanes 4608, 9, 11, 8, 0, 3, 4, 7
vpsubq ymm0, ymm1, ymm10
vpsubq ymm1, ymm2, ymm5
write_lanes 4864, 0, 1, 6, 10, 2, 3, 4
read_lanes_01 4352, 0, 1, 2
read_lanes_23 4096, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_23 4352, 4, 7, 8
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm8, ymm0, ymm0
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm1, ymm1, [r8+5824]
vpsubq ymm2, ymm4, [r8+5792]
vpsubq ymm0, ymm0, [r8+5760]
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm10
vpsubq ymm0, ymm0, ymm5
write_lanes 5120, 5, 1, 2, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4864]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1376]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 128, 0, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 384, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 256, 0, 1, 2
write_lanes 640, 0, 1, 1, 1, 2, 3, 4
lea rdi, [r8+3584]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2560, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2816, 2, 3, 5
read_lanes_23 2560, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 3072, 5, 6, 8
read_lanes_01 3072, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_01 3328, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
read_lanes_01 4352, 8, 9, 11
read_lanes_23 4096, 11, 12, 13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm11, ymm9
read_lanes_23 4352, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpaddq ymm15, ymm8, ymm8
vpsubq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm1
vpsubq ymm11, ymm13, ymm4
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm6
vpsubq ymm11, ymm11, ymm10
vpsubq ymm8, ymm8, ymm5
vpsllq ymm12, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm12, ymm6
vpsllq ymm12, ymm10, 3
vpsllq ymm10, ymm10, 2
vpaddq ymm10, ymm12, ymm10
vpsllq ymm12, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm12, ymm5
vpaddq ymm12, ymm1, ymm6
vpaddq ymm13, ymm4, ymm10
vpaddq ymm14, ymm0, ymm5
vmovapd [r8+5760], ymm2
vmovapd [r8+5792], ymm7
read_lanes_01 3584, 15, 2, 7
vpaddq ymm7, ymm15, ymm15
vpaddq ymm7, ymm7, ymm15
vpaddq ymm15, ymm2, ymm2
vpaddq ymm2, ymm15, ymm2
vmovapd [r8+5824], ymm3
vmovapd [r8+5856], ymm5
read_lanes_23 3584, 15, 3, 5
vpaddq ymm5, ymm15, ymm15
vpaddq ymm5, ymm5, ymm15
vpsllq ymm15, ymm9, 3
vpsllq ymm9, ymm9, 2
vpaddq ymm9, ymm15, ymm9
vpsubq ymm7, ymm7, ymm9
vpsllq ymm9, ymm11, 3
vpsllq ymm11, ymm11, 2
vpaddq ymm9, ymm9, ymm11
vpsubq ymm2, ymm2, ymm9
vpsllq ymm9, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm9, ymm8
vpsubq ymm5, ymm5, ymm8
vpaddq ymm8, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
read_lanes_01 3840, 8, 9, 11
vpaddq ymm11, ymm8, ymm8
vpaddq ymm8, ymm11, ymm8
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpsllq ymm11, ymm12, 3
vpsllq ymm12, ymm12, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm3, ymm3, ymm11
vpsllq ymm11, ymm13, 3
vpsllq ymm12, ymm13, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm8, ymm8, ymm11
vpsllq ymm11, ymm14, 3
vpsllq ymm12, ymm14, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm9, ymm11
vpaddq ymm11, ymm1, ymm1
vpaddq ymm1, ymm11, ymm1
vpaddq ymm11, ymm4, ymm4
vpaddq ymm4, ymm11, ymm4
vpaddq ymm11, ymm0, ymm0
vpaddq ymm0, ymm11, ymm0
vpsubq ymm1, ymm1, ymm6
write_lanes 4608, 3, 8, 9, 1, 6, 11, 12
vpsubq ymm1, ymm4, ymm10
vpsubq ymm0, ymm0, [r8+5856]
vpaddq ymm3, ymm7, [r8+5824]
vpaddq ymm4, ymm2, [r8+5792]
write_lanes 4864, 1, 0, 3, 4, 6, 8, 9
vpaddq ymm0, ymm5, [r8+5760]
vmovapd ymm1, [r8+5824]
vpsubq ymm1, ymm1, ymm7
vmovapd ymm3, [r8+5792]
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+5760]
vpsubq ymm3, ymm3, ymm5
write_lanes 5120, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4864]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5120]; lea rdx, [r8+2816]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm1, ymm2
write_lanes 640, 0, 1, 2, 4, 5, 6, 7
read_lanes_23 512, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_23 384, 8, 9, 10
read_lanes_01 512, 10, 11, 12
write_lanes 1408, 8, 9, 10, 7, 12, 13, 14
write_lanes 768, 11, 5, 6, 7, 12, 13, 14
vaddpd ymm7, ymm0, ymm1
vaddpd ymm12, ymm11, ymm5
vaddpd ymm13, ymm0, ymm2
vmovapd [r8+5760], ymm5
write_lanes 5632, 2, 4, 7, 13, 14, 15, 5
read_lanes_01 128, 2, 4, 5
write_lanes 896, 7, 13, 3, 2, 5, 14, 15
vaddpd ymm5, ymm11, ymm6
read_lanes_01 256, 7, 13, 14
vmovapd [r8+5792], ymm11
write_lanes 1024, 12, 5, 7, 13, 14, 15, 11
vaddpd ymm5, ymm2, ymm4
write_lanes 1920, 3, 2, 4, 5, 11, 12, 14
read_lanes_23 256, 11, 12, 14
vaddpd ymm14, ymm13, ymm11
vaddpd ymm2, ymm3, ymm2
vaddpd ymm13, ymm7, ymm13
vaddpd ymm3, ymm3, ymm4
vmovapd [r8+5824], ymm12
vmovapd [r8+5856], ymm6
write_lanes 1152, 4, 5, 2, 3, 15, 12, 6
write_lanes 2176, 2, 3, 0, 1, 4, 5, 6
vaddpd ymm0, ymm7, ymm11
write_lanes 1280, 11, 14, 13, 0, 1, 2, 3
vaddpd ymm0, ymm9, ymm10
write_lanes 2048, 8, 9, 10, 0, 1, 2, 3
vmovapd ymm1, [r8+5792]
vmovapd ymm2, [r8+5760]
vmovapd ymm3, [r8+5856]
write_lanes 1536, 1, 2, 3, 0, 4, 5, 6
vaddpd ymm0, ymm8, ymm9
vaddpd ymm1, ymm8, ymm10
read_lanes_01 384, 2, 3, 4
vmovapd ymm4, [r8+5824]
write_lanes 1664, 0, 1, 4, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm3
vaddpd ymm1, ymm4, ymm2
vaddpd ymm2, ymm4, ymm3
write_lanes 1792, 3, 0, 1, 2, 4, 5, 6
lea rdi, [r8+2304]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1920]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2176]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+5632]; lea rdx, [r8+1792]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2560, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2816, 2, 3, 5
read_lanes_23 2560, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3072, 2, 4, 5
read_lanes_01 3072, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lanes_01 3328, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 3584, 5, 6, 8
read_lanes_23 3328, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_23 3584, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 4608, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 3840, 2, 3, 4
read_lanes_01 3840, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_01 4096, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
read_lanes_01 4352, 4, 5, 7
read_lanes_23 4096, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm7, ymm5
read_lanes_23 4352, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpaddq ymm11, ymm4, ymm4
vpsubq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm6, ymm9
write_lanes 4864, 0, 1, 3, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm4
write_lanes 5120, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4864]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r9+192], ymm0
vmovapd [r9+224], ymm1
read_lane_of_01 256, vpunpcklqdq, 0, 1
vmovapd [r9+256], ymm0
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 13 products in 4 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add_affine(
            _: Form,
            p: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    48, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+32]
vaddpd ymm2, ymm1, [r9+0]
vmovapd ymm3, [r9+0]
write_lanes 0, 3, 1, 2, 0, 4, 5, 6
vmovapd ymm0, [r10+32]
vaddpd ymm1, ymm0, [r10+0]
vmovapd ymm2, [r10+0]
write_lanes 128, 2, 0, 1, 0, 3, 4, 5
vmovapd ymm0, [rcx+1568]
write_lanes 384, 2, 0, 0, 0, 1, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
read_lane_of_23 512, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+544]
vaddpd ymm4, ymm3, [r9+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 768, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+64]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
write_lanes 1024, 0, 4, 1, 2, 3, 5, 6
lea rsi, [r8+128]
read_lane_of_23 512, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 768, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm2, ymm2, ymm4
write_lanes 1024, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
write_lanes 128, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+1568]
write_lanes 256, 2, 1, 0, 0, 3, 4, 5
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r9+32]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 512, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+0]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 768, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+64]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 512, 3, 5, 6
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 1024, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
write_lanes 1280, 1, 0, 2, 2, 3, 4, 5
lea rsi, [r8+128]
read_lane_of_23 512, vpunpckhqdq, 0, 1
read_lanes_01 768, 1, 2, 3
read_lanes_01 512, 3, 4, 5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lane_of_01 1024, vpunpcklqdq, 3, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm4, ymm1
write_lanes 1280, 0, 2, 1, 1, 3, 4, 5
lea rsi, [r8+1280]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
read_lanes_01 128, 0, 1, 2
read_lane_of_23 128, vpunpcklqdq, 2, 3
write_lanes 256, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 384, 1, 3, 0, 2, 4, 5, 6
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1024, vpunpckhqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 1024, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+64], ymm0
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(0, ["r9" = p.as_mut_ptr()], r"
// results
lea rsi, [r8+0]
")
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 6 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    48, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vmovapd ymm1, [r9+64]
vmovapd ymm2, [r9+128]
vmovapd ymm3, [r9+160]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+224]
vmovapd ymm1, [r9+256]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+1600]
vmovapd ymm1, [rcx+1632]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
write_lanes 128, 0, 1, 0, 1, 2, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 768, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 1280, 3, 4, 4, 4, 5, 6, 7
read_lanes_23 512, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
write_lanes 1024, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1024]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1280]; lea rdx, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1440]
vmulpd ymm0, ymm0, [r9+96]
vmovapd [r9+96], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+224], ymm0
vmovapd [r9+256], ymm1
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 54 products in 14 steps, and 27 reductions in 7.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    205, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+160]
vmovapd ymm1, [r10+0]
write_lanes 640, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+1376]
vmovapd ymm3, [r11+32]
write_lanes 1152, 2, 2, 3, 3, 4, 5, 6
vaddpd ymm3, ymm1, [r10+96]
vmovapd ymm4, [r10+128]
vaddpd ymm5, ymm4, [r10+32]
vaddpd ymm6, ymm0, [r10+64]
vmulpd ymm7, ymm5, [rcx+1344]
vsubpd ymm5, ymm3, ymm5
vaddpd ymm5, ymm6, ymm5
write_lanes 128, 3, 3, 5, 6, 8, 9, 10
write_lanes 0, 3, 7, 5, 7, 8, 9, 10
vmulpd ymm3, ymm4, [rcx+1344]
vmovapd ymm5, [r10+96]
vsubpd ymm4, ymm5, ymm4
vaddpd ymm4, ymm0, ymm4
write_lanes 384, 6, 5, 5, 4, 7, 8, 9
write_lanes 256, 6, 5, 3, 4, 7, 8, 9
vmovapd ymm4, [rcx+1344]
vmulpd ymm6, ymm4, [r10+32]
write_lanes 512, 3, 0, 1, 6, 7, 8, 9
vsubpd ymm0, ymm1, [r10+32]
vaddpd ymm0, ymm0, [r10+64]
vmovapd ymm7, [r10+64]
write_lanes 896, 0, 7, 7, 2, 8, 9, 10
vmulpd ymm2, ymm5, ymm4
vmulpd ymm1, ymm1, ymm4
write_lanes 768, 0, 6, 7, 1, 5, 8, 9
vmulpd ymm0, ymm7, ymm4
write_lanes 1024, 6, 0, 2, 3, 1, 4, 5
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1536, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1536, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 1792, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 1792, 6, 7, 8
read_lanes_01 2048, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 2048, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
vmovapd ymm9, [rcx+544]
vaddpd ymm10, ymm9, [rcx+1472]
vpsubq ymm9, ymm10, ymm9
vpaddq ymm10, ymm6, ymm9
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
read_lanes_01 2304, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpaddq ymm12, ymm14, ymm12
vpaddq ymm14, ymm13, ymm13
vpaddq ymm13, ymm14, ymm13
vpsllq ymm14, ymm10, 3
vpsllq ymm10, ymm10, 2
vpaddq ymm10, ymm14, ymm10
vpsubq ymm10, ymm11, ymm10
write_lanes 2560, 0, 1, 2, 10, 11, 14, 15
vpsllq ymm0, ymm7, 3
vpsllq ymm1, ymm7, 2
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm12, ymm0
vpsllq ymm1, ymm8, 3
vpsllq ymm2, ymm8, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm13, ymm1
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vpaddq ymm6, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
write_lanes 3072, 7, 5, 3, 4, 8, 10, 11
vpsubq ymm2, ymm2, ymm9
write_lanes 2816, 0, 1, 2, 6, 3, 4, 5
lea rsi, [r8+128]
read_lanes_01 1280, 0, 1, 2
read_lanes_23 1280, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1536, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1536, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 1792, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 1792, 6, 7, 8
read_lanes_01 2048, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 2048, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
vpaddq ymm9, ymm11, ymm11
vpaddq ymm9, ymm9, ymm11
read_lanes_01 2304, 10, 11, 12
vpaddq ymm12, ymm10, ymm10
vpaddq ymm10, ymm12, ymm10
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
vpsllq ymm12, ymm6, 3
vpsllq ymm13, ymm6, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm9, ymm9, ymm12
write_lanes 2560, 0, 1, 2, 9, 12, 13, 14
vpsllq ymm0, ymm7, 3
vpsllq ymm1, ymm7, 2
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm10, ymm0
vpsllq ymm1, ymm8, 3
vpsllq ymm2, ymm8, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm11, ymm1
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vpaddq ymm6, ymm7, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
write_lanes 3072, 7, 5, 3, 4, 8, 9, 10
write_lanes 2816, 0, 1, 2, 6, 3, 4, 5
lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+1792]; call {fold}
// 34 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1344]
vmulpd ymm1, ymm0, [r10+128]
vmulpd ymm2, ymm0, [r10+96]
vmulpd ymm0, ymm0, [r10+160]
vmovapd ymm3, [r11+0]
write_lanes 4480, 3, 0, 0, 0, 4, 5, 6
vmovapd ymm4, [rcx+1504]
vmulpd ymm5, ymm4, [r10+0]
vmovapd ymm6, [rcx+1536]
vsubpd ymm5, ymm6, ymm5
read_lanes_01 256, 6, 7, 8
vmovapd ymm8, [r11+32]
write_lanes 4608, 6, 8, 8, 8, 9, 10, 11
vmulpd ymm8, ymm4, [r10+32]
vmulpd ymm4, ymm4, [r10+64]
vsubpd ymm9, ymm7, ymm5
read_lanes_23 256, 10, 11, 12
vaddpd ymm12, ymm10, ymm8
vaddpd ymm13, ymm11, ymm4
read_lanes_23 0, 14, 15, 3
vmovapd [r8+6272], ymm6
vmovapd [r8+6304], ymm11
read_lanes_01 128, 3, 6, 11
vmovapd [r8+6336], ymm4
vmovapd [r8+6368], ymm10
write_lanes 3456, 12, 13, 15, 3, 11, 4, 10
read_lanes_01 0, 4, 10, 11
vaddpd ymm11, ymm10, ymm14
vmovapd [r8+6400], ymm8
vaddpd ymm8, ymm12, ymm13
vmovapd [r8+6432], ymm7
vaddpd ymm7, ymm4, ymm10
vmovapd [r8+6464], ymm5
vmovapd [r8+6496], ymm2
vmovapd [r8+6528], ymm1
write_lanes 768, 10, 14, 11, 7, 5, 2, 1
vaddpd ymm1, ymm9, ymm12
write_lanes 640, 12, 13, 8, 1, 2, 5, 7
vaddpd ymm2, ymm4, ymm14
write_lanes 1024, 2, 15, 3, 6, 5, 7, 10
vaddpd ymm2, ymm9, ymm13
write_lanes 384, 8, 1, 2, 9, 5, 7, 10
vmovapd ymm1, [r8+6496]
vmovapd ymm5, [r8+6528]
write_lanes 896, 2, 1, 5, 0, 7, 8, 10
vaddpd ymm2, ymm5, ymm0
write_lanes 4096, 1, 5, 0, 2, 7, 8, 10
vaddpd ymm7, ymm3, ymm6
vaddpd ymm5, ymm5, ymm1
vaddpd ymm3, ymm15, ymm3
vaddpd ymm0, ymm1, ymm0
write_lanes 1152, 2, 5, 0, 9, 1, 8, 10
read_lanes_23 128, 1, 2, 8
write_lanes 4352, 5, 0, 1, 2, 8, 9, 10
vaddpd ymm0, ymm15, ymm6
write_lanes 3712, 6, 7, 3, 0, 5, 8, 9
vmovapd ymm5, [r8+6432]
vaddpd ymm6, ymm5, [r8+6464]
write_lanes 3328, 7, 3, 0, 6, 8, 9, 10
vmovapd ymm0, [r8+6368]
vsubpd ymm3, ymm0, [r8+6400]
vmovapd ymm7, [r8+6304]
vsubpd ymm8, ymm7, [r8+6336]
write_lanes 3584, 3, 8, 1, 2, 9, 10, 11
vaddpd ymm9, ymm3, ymm8
vaddpd ymm3, ymm6, ymm3
vaddpd ymm6, ymm6, ymm8
write_lanes 512, 9, 3, 6, 4, 8, 10, 11
vaddpd ymm3, ymm2, [r8+6272]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r8+6272]
vmovapd ymm4, [r8+6272]
write_lanes 3840, 4, 3, 2, 1, 6, 8, 9
vmulpd ymm1, ymm5, [rcx+1408]
vmulpd ymm0, ymm0, [rcx+1408]
vmulpd ymm2, ymm7, [rcx+1408]
vaddpd ymm3, ymm0, ymm2
write_lanes 3968, 1, 0, 2, 3, 4, 5, 6
vaddpd ymm0, ymm1, ymm0
vaddpd ymm1, ymm1, ymm2
vmovapd ymm2, [r11+0]
write_lanes 4224, 0, 1, 2, 2, 3, 4, 5
lea rdi, [r8+384]; call {carry}
lea rdi, [r8+1280]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+1152]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+3456]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+3712]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+3968]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+4224]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+4480]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
// 15 to reduce
lea rsi, [r8+0]
read_lanes_23 1280, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_23 4992, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_01 1536, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 1792, 3, 5, 6
read_lanes_23 1536, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 1792, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_01 4992, 3, 5, 6
read_lanes_01 2048, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm10, ymm3
vpsubq ymm5, ymm5, ymm10
vpsubq ymm5, ymm5, ymm6
vpaddq ymm8, ymm7, ymm7
vpsubq ymm5, ymm5, ymm8
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_01 2560, 6, 7, 8
read_lanes_23 2048, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm8, ymm7
read_lanes_23 2560, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm6, ymm6
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm3, ymm3, ymm7
vpaddq ymm5, ymm5, ymm10
vpaddq ymm4, ymm4, ymm6
write_lanes 5760, 2, 3, 5, 4, 6, 7, 8
read_lanes_23 2816, 2, 3, 4
read_lanes_01 2816, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_01 3072, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 6016, 3, 6, 2, 2, 4, 5, 7
read_lanes_23 3072, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [rcx+544]
vaddpd ymm5, ymm4, [rcx+1536]
vpsubq ymm5, ymm5, ymm4
vaddpd ymm6, ymm4, [r10+0]
vpsubq ymm6, ymm6, ymm4
vpsllq ymm7, ymm6, 4
vpsllq ymm6, ymm6, 3
vpaddq ymm6, ymm7, ymm6
vpsubq ymm5, ymm5, ymm6
read_lane_of_01 256, vpunpckhqdq, 6, 7
vaddpd ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm4
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpaddq ymm3, ymm3, ymm3
read_lanes_23 256, 5, 6, 7
vaddpd ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, ymm4
vaddpd ymm7, ymm4, [r10+32]
vpsubq ymm7, ymm7, ymm4
vpsllq ymm8, ymm7, 4
vpsllq ymm7, ymm7, 3
vpaddq ymm7, ymm8, ymm7
vpaddq ymm5, ymm5, ymm7
vpaddq ymm3, ymm3, ymm5
vmovapd ymm5, [rcx+160]
vpsubq ymm3, ymm5, ymm3
read_lanes_01 4736, 7, 8, 9
vpaddq ymm7, ymm7, ymm7
vaddpd ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm4
vaddpd ymm9, ymm4, [r10+64]
vpsubq ymm4, ymm9, ymm4
vpsllq ymm9, ymm4, 4
vpsllq ymm4, ymm4, 3
vpaddq ymm4, ymm9, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vpsubq ymm4, ymm5, ymm4
vpsllq ymm6, ymm8, 2
vpsubq ymm5, ymm5, ymm6
write_lanes 5248, 2, 3, 4, 5, 6, 7, 8
read_lanes_23 2304, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
write_lanes 5504, 2, 3, 0, 1, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 1280, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_23 4992, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm6, ymm3, ymm3
vpsubq ymm1, ymm1, ymm6
read_lanes_01 1536, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 1792, 3, 5, 6
read_lanes_23 1536, 6, 8, 9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm8
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm9, ymm8, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 1792, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_01 4992, 3, 5, 6
read_lanes_01 2048, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm10, ymm3
vpsubq ymm5, ymm5, ymm10
vpsubq ymm5, ymm5, ymm6
vpaddq ymm8, ymm7, ymm7
vpsubq ymm5, ymm5, ymm8
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_01 2560, 6, 7, 8
read_lanes_23 2048, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm8, ymm7
read_lanes_23 2560, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm6, ymm6
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm3, ymm3, ymm7
vpaddq ymm5, ymm5, ymm10
vpaddq ymm4, ymm4, ymm6
write_lanes 5760, 2, 3, 5, 4, 6, 7, 8
read_lanes_23 2816, 2, 3, 4
read_lanes_01 2816, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_01 3072, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 6016, 3, 6, 2, 2, 4, 5, 7
read_lanes_23 3072, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_01 4736, 5, 6, 7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm4, ymm5
vpsllq ymm6, ymm6, 2
vpsubq ymm4, ymm4, ymm6
write_lanes 5248, 2, 3, 5, 4, 6, 7, 8
read_lanes_23 2304, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
write_lanes 5504, 2, 3, 0, 1, 4, 5, 6
lea rsi, [r8+5248]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5248]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+5504]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5760]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+6016]; lea rdx, [r8+2048]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+64], ymm0
vmovapd [r10+96], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+128], ymm0
vmovapd [r10+160], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+192], ymm0
vmovapd [r10+224], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r10+256], ymm0
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 101 products in 26 steps, and 51 reductions in 13.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    252, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+96]
vaddpd ymm1, ymm0, [r10+0]
vmovapd ymm2, [r10+128]
vaddpd ymm3, ymm2, [r10+32]
vmovapd ymm4, [r10+160]
vaddpd ymm5, ymm4, [r10+64]
write_lanes 128, 1, 1, 5, 5, 6, 7, 8
vmulpd ymm3, ymm3, [rcx+1344]
write_lanes 0, 1, 3, 3, 5, 6, 7, 8
vmulpd ymm1, ymm2, [rcx+1344]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm3, ymm4, ymm3
write_lanes 384, 0, 0, 3, 4, 5, 6, 7
write_lanes 256, 0, 1, 3, 1, 5, 6, 7
vmovapd ymm1, [rcx+1344]
vmulpd ymm3, ymm1, [r10+32]
vmovapd ymm5, [r10+0]
vsubpd ymm6, ymm5, [r10+32]
vaddpd ymm6, ymm6, [r10+64]
write_lanes 640, 4, 5, 5, 6, 7, 8, 9
write_lanes 512, 4, 5, 3, 6, 7, 8, 9
vaddpd ymm0, ymm0, [r10+192]
vmovapd ymm6, [r10+64]
write_lanes 896, 6, 6, 0, 0, 7, 8, 9
vaddpd ymm2, ymm2, [r10+224]
vaddpd ymm4, ymm4, [r10+256]
vmulpd ymm7, ymm2, ymm1
write_lanes 768, 3, 6, 0, 7, 8, 9, 10
vsubpd ymm0, ymm0, ymm2
vaddpd ymm0, ymm4, ymm0
vmovapd ymm2, [r10+192]
write_lanes 1152, 0, 4, 4, 2, 3, 8, 9
write_lanes 1024, 0, 7, 4, 2, 3, 8, 9
vmulpd ymm0, ymm1, [r10+224]
vsubpd ymm3, ymm2, [r10+224]
vaddpd ymm3, ymm3, [r10+256]
vmovapd ymm4, [r10+256]
write_lanes 1408, 2, 3, 4, 4, 7, 8, 9
write_lanes 1280, 0, 3, 0, 4, 7, 8, 9
vaddpd ymm0, ymm5, ymm2
vmovapd ymm2, [r10+224]
vaddpd ymm2, ymm2, [r10+32]
vaddpd ymm3, ymm6, ymm4
vmulpd ymm4, ymm2, ymm1
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 1664, 0, 0, 2, 3, 5, 6, 7
write_lanes 1536, 0, 4, 2, 4, 5, 6, 7
vmovapd ymm0, [r9+32]
vaddpd ymm2, ymm0, [r9+0]
vmovapd ymm4, [r9+160]
vaddpd ymm5, ymm4, [r9+128]
vaddpd ymm6, ymm2, [r9+96]
vaddpd ymm7, ymm5, [r9+64]
vsubpd ymm2, ymm2, [r9+96]
vsubpd ymm5, ymm5, [r9+64]
vaddpd ymm8, ymm6, ymm7
write_lanes 1920, 3, 7, 8, 5, 9, 10, 11
vmulpd ymm7, ymm7, ymm1
vsubpd ymm7, ymm6, ymm7
write_lanes 1792, 3, 6, 7, 2, 8, 9, 10
vaddpd ymm3, ymm2, ymm5
vmulpd ymm5, ymm5, ymm1
vsubpd ymm2, ymm2, ymm5
vmovapd ymm5, [r9+128]
vaddpd ymm6, ymm5, [r9+0]
write_lanes 2176, 3, 5, 6, 4, 7, 8, 9
vmulpd ymm3, ymm5, ymm1
vmovapd ymm5, [r9+0]
vsubpd ymm3, ymm5, ymm3
write_lanes 2048, 2, 5, 3, 0, 6, 7, 8
vaddpd ymm2, ymm0, ymm4
vmulpd ymm1, ymm4, ymm1
vsubpd ymm1, ymm0, ymm1
vmovapd ymm3, [r9+64]
write_lanes 2304, 1, 0, 3, 2, 5, 6, 7
vaddpd ymm0, ymm3, [r9+96]
vmovapd ymm1, [r9+96]
write_lanes 2432, 2, 1, 4, 0, 3, 5, 6
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 2560, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 2560, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2816, 1, 2, 3
read_lanes_23 2816, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm1
read_lanes_01 3072, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm5, ymm5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 4, 5, 7
vpaddq ymm5, ymm4, ymm5
read_lanes_01 3328, 7, 8, 9
vpaddq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
vpaddq ymm7, ymm7, ymm7
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm0, ymm0, ymm6
read_lanes_23 3328, 7, 8, 9
read_lanes_01 3584, 9, 10, 11
vpaddq ymm9, ymm8, ymm9
vpaddq ymm9, ymm10, ymm9
vpsubq ymm9, ymm9, ymm7
read_lanes_23 3584, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpaddq ymm10, ymm10, ymm10
vpsubq ymm7, ymm7, ymm10
vpaddq ymm10, ymm11, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm7, ymm7, ymm1
vpsubq ymm8, ymm8, ymm2
vpsubq ymm9, ymm9, ymm3
read_lanes_01 3840, 10, 11, 13
vpaddq ymm11, ymm10, ymm11
read_lanes_23 3840, 13, 14, 15
vpaddq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm14
vpaddq ymm13, ymm13, ymm13
vpsubq ymm12, ymm12, ymm13
vpaddq ymm13, ymm14, ymm14
vpsubq ymm10, ymm10, ymm13
vpsubq ymm7, ymm7, ymm12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm9, ymm11
write_lanes 5120, 0, 7, 8, 9, 13, 14, 15
read_lanes_01 4096, 0, 7, 8
read_lanes_23 4096, 8, 9, 13
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm0
read_lanes_01 4352, 13, 14, 15
vpsubq ymm8, ymm8, ymm13
vpaddq ymm9, ymm9, ymm9
vpsubq ymm0, ymm0, ymm9
vpaddq ymm9, ymm13, ymm13
vpsubq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm7, ymm7, ymm4
vpsubq ymm8, ymm8, ymm5
vpsubq ymm0, ymm0, ymm12
write_lanes 5376, 12, 10, 11, 0, 9, 13, 15
vpsubq ymm0, ymm7, ymm10
vpsubq ymm7, ymm8, ymm11
vpsllq ymm8, ymm12, 3
vpsllq ymm9, ymm12, 2
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm10, 3
vpsllq ymm10, ymm10, 2
vpaddq ymm9, ymm9, ymm10
vpsllq ymm10, ymm11, 3
vpsllq ymm11, ymm11, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm11, ymm6, ymm6
vpaddq ymm6, ymm11, ymm6
vpaddq ymm11, ymm4, ymm4
vpaddq ymm4, ymm11, ymm4
vpaddq ymm11, ymm5, ymm5
vpaddq ymm5, ymm11, ymm5
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm4, ymm9
write_lanes 5632, 0, 7, 6, 4, 8, 9, 11
vpsubq ymm0, ymm5, ymm10
write_lanes 5888, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 4352, 0, 1, 2
vpaddq ymm0, ymm14, ymm0
vpaddq ymm2, ymm14, ymm14
read_lanes_01 4608, 3, 4, 5
vpaddq ymm3, ymm1, ymm3
vpaddq ymm1, ymm1, ymm1
read_lanes_23 4608, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
read_lanes_01 4864, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
read_lanes_23 4864, 9, 10, 11
vpaddq ymm11, ymm9, ymm9
vpsubq ymm11, ymm8, ymm11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, ymm9
vpaddq ymm9, ymm11, ymm11
vpaddq ymm4, ymm4, ymm9
vpaddq ymm4, ymm4, ymm4
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm7, ymm8
vpsubq ymm9, ymm0, ymm3
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm9, ymm6
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm8, ymm8
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm5, ymm7
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
write_lanes 6144, 0, 1, 6, 4, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+7168]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7424]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+5376]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5632]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5888]; lea rdx, [r8+7168]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6144]; lea rdx, [r8+7424]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r11+0]
vmovapd ymm1, [r11+32]
write_lanes 1408, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r10+96]
vaddpd ymm1, ymm1, [r10+0]
vmovapd ymm2, [r10+128]
vaddpd ymm2, ymm2, [r10+32]
vmovapd ymm3, [r10+160]
vaddpd ymm3, ymm3, [r10+64]
vsubpd ymm1, ymm1, ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+1376]
write_lanes 768, 1, 2, 2, 2, 3, 4, 5
read_lanes_23 0, 3, 4, 5
write_lanes 1024, 2, 2, 2, 4, 5, 6, 7
read_lanes_01 128, 2, 5, 6
read_lanes_23 128, 6, 7, 8
write_lanes 640, 1, 2, 5, 6, 8, 9, 10
read_lanes_01 384, 1, 2, 5
read_lane_of_01 0, vpunpckhqdq, 5, 6
write_lanes 1536, 1, 5, 3, 4, 6, 8, 9
vaddpd ymm1, ymm3, ymm4
vaddpd ymm3, ymm5, ymm3
read_lanes_23 256, 4, 5, 6
write_lanes 1280, 1, 3, 4, 5, 6, 8, 9
vmulpd ymm1, ymm2, [rcx+1408]
read_lanes_23 384, 2, 3, 4
vmulpd ymm2, ymm2, [rcx+1408]
vmulpd ymm3, ymm3, [rcx+1408]
read_lanes_01 256, 4, 5, 6
write_lanes 896, 7, 4, 5, 3, 6, 8, 9
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm1, ymm2
write_lanes 1152, 3, 1, 0, 0, 2, 4, 5
lea rdi, [r8+5120]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
read_lanes_23 2560, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm5
vpaddq ymm2, ymm5, ymm5
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2816, 2, 4, 5
read_lanes_23 2816, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
read_lanes_01 3072, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpaddq ymm5, ymm5, ymm5
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3072, 2, 4, 5
vpaddq ymm4, ymm2, ymm4
read_lanes_01 3328, 5, 7, 8
vpaddq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
vpaddq ymm6, ymm7, ymm7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3840, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
read_lanes_23 3840, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lane_of_23 3584, vpunpckhqdq, 10, 11
vpsubq ymm7, ymm7, ymm10
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm10, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
read_lanes_01 4096, 9, 10, 11
read_lanes_23 4096, 11, 12, 13
vpaddq ymm11, ymm10, ymm11
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm9
read_lanes_01 4352, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpaddq ymm12, ymm12, ymm12
vpsubq ymm9, ymm9, ymm12
vpaddq ymm12, ymm13, ymm13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm9, ymm9, ymm5
vpsubq ymm10, ymm10, ymm2
vpsubq ymm11, ymm11, ymm4
vpsubq ymm9, ymm9, ymm8
vpsubq ymm10, ymm10, ymm6
vpsubq ymm11, ymm11, ymm7
vpsllq ymm12, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm12, ymm8
vpsllq ymm12, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm12, ymm6
vpsllq ymm12, ymm7, 3
vpsllq ymm7, ymm7, 2
vpaddq ymm7, ymm12, ymm7
vpaddq ymm5, ymm5, ymm8
vpaddq ymm2, ymm2, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
read_lanes_23 5120, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm9, 3
vpsllq ymm9, ymm9, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm3, ymm3, ymm8
vpsllq ymm8, ymm10, 3
vpsllq ymm9, ymm10, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm6, ymm8
vpsllq ymm8, ymm11, 3
vpsllq ymm9, ymm11, 2
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
read_lanes_01 5376, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
read_lane_of_23 5376, vpunpcklqdq, 10, 11
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpsllq ymm11, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm11, ymm5
vpsubq ymm5, ymm8, ymm5
vpsllq ymm8, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm8, ymm2
vpsubq ymm2, ymm9, ymm2
write_lanes 6144, 1, 0, 5, 2, 8, 9, 11
vpsllq ymm0, ymm4, 3
vpsllq ymm1, ymm4, 2
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm10, ymm0
write_lanes 6400, 0, 3, 6, 7, 1, 2, 4
read_lanes_23 5888, 0, 1, 2
vpsllq ymm1, ymm1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lane_of_01 5888, vpunpckhqdq, 2, 3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm3, ymm14, ymm14
read_lane_of_23 4352, vpunpckhqdq, 4, 5
vpaddq ymm4, ymm4, ymm4
read_lane_of_01 4608, vpunpckhqdq, 5, 6
vpaddq ymm5, ymm5, ymm5
read_lane_of_23 4608, vpunpckhqdq, 6, 7
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm5, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 6656, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+6144]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+6144]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+6400]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6656]; lea rdx, [r8+3072]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
read_lanes_01 384, 0, 1, 2
read_lanes_01 640, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_23 384, 5, 6, 7
read_lanes_23 640, 7, 8, 9
vsubpd ymm9, ymm5, ymm7
vsubpd ymm10, ymm6, ymm8
read_lanes_01 128, 11, 12, 13
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+7936], ymm0
read_lanes_01 0, 14, 15, 0
vmovapd [r8+7968], ymm8
vmovapd [r8+8000], ymm6
write_lanes 1024, 14, 11, 12, 13, 0, 8, 6
vaddpd ymm0, ymm9, ymm10
write_lanes 896, 4, 9, 10, 0, 6, 8, 13
vaddpd ymm0, ymm14, ymm11
vaddpd ymm6, ymm4, ymm9
vaddpd ymm8, ymm14, ymm12
read_lanes_23 128, 9, 11, 12
write_lanes 1280, 0, 8, 9, 11, 12, 13, 14
vaddpd ymm0, ymm4, ymm10
read_lanes_23 0, 4, 8, 10
write_lanes 1152, 6, 0, 15, 4, 10, 12, 13
write_lanes 1792, 0, 9, 11, 2, 6, 10, 12
vaddpd ymm0, ymm4, ymm8
vaddpd ymm6, ymm11, ymm2
vaddpd ymm10, ymm15, ymm4
vaddpd ymm11, ymm9, ymm11
vaddpd ymm12, ymm15, ymm8
vmovapd [r8+8032], ymm4
write_lanes 1408, 8, 0, 10, 12, 13, 14, 4
vaddpd ymm0, ymm9, ymm2
write_lanes 1536, 2, 6, 11, 0, 4, 8, 9
vaddpd ymm2, ymm1, ymm3
vaddpd ymm3, ymm5, ymm7
vmovapd ymm4, [r8+7968]
vaddpd ymm4, ymm4, [r8+8000]
vaddpd ymm7, ymm3, ymm4
write_lanes 1664, 2, 3, 4, 7, 8, 9, 10
vaddpd ymm2, ymm2, ymm4
read_lanes_23 256, 3, 4, 7
vmovapd ymm7, [r8+7936]
write_lanes 1920, 2, 3, 4, 7, 8, 9, 10
vaddpd ymm2, ymm4, ymm7
vaddpd ymm4, ymm3, ymm4
vaddpd ymm3, ymm3, ymm7
write_lanes 2176, 2, 4, 3, 15, 7, 8, 9
vmulpd ymm1, ymm1, [rcx+1408]
write_lanes 2048, 6, 11, 0, 1, 2, 3, 4
vmulpd ymm0, ymm5, [rcx+1408]
vmovapd ymm2, [rcx+1408]
vmulpd ymm2, ymm2, [r8+8000]
vaddpd ymm1, ymm1, ymm2
read_lanes_01 768, 2, 3, 4
write_lanes 2304, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 512, 0, 1, 4
vmovapd ymm4, [r8+8032]
write_lanes 2432, 4, 12, 0, 1, 5, 6, 7
read_lanes_23 768, 4, 5, 6
vaddpd ymm6, ymm1, ymm5
vaddpd ymm7, ymm3, ymm4
vaddpd ymm1, ymm0, ymm1
vaddpd ymm3, ymm2, ymm3
vaddpd ymm0, ymm0, ymm5
write_lanes 7680, 4, 6, 1, 0, 8, 9, 10
vaddpd ymm0, ymm2, ymm4
write_lanes 7808, 5, 7, 3, 0, 1, 2, 4
lea rdi, [r8+2560]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+896]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+7680]; lea rdx, [r8+7808]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2816, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3072, 2, 3, 5
read_lanes_23 2816, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 3072, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3328, 2, 4, 5
read_lanes_01 3328, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lanes_01 3584, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lane_of_01 3840, vpunpcklqdq, 5, 6
read_lanes_23 3584, 6, 7, 9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm8, ymm5
read_lanes_23 3840, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm5
write_lanes 6144, 1, 3, 0, 4, 5, 7, 8
vpaddq ymm0, ymm2, ymm6
read_lanes_01 5632, 1, 2, 3
read_lanes_01 4096, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 5376, vpunpckhqdq, 5, 6
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm3
vpaddq ymm6, ymm5, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
write_lanes 6400, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 5632, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 640, vpunpckhqdq, 2, 3
read_lane_of_01 384, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+544]
vpsubq ymm2, ymm2, [rcx+544]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
read_lanes_23 640, 2, 3, 4
read_lanes_23 384, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+544]
vpsubq ymm2, ymm2, [rcx+544]
vpsubq ymm1, ymm2, ymm1
read_lane_of_01 5888, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm2, ymm2
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+544]
vpsubq ymm3, ymm3, [rcx+544]
vpsubq ymm2, ymm3, ymm2
read_lane_of_01 4608, vpunpckhqdq, 3, 4
read_lane_of_23 4608, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
read_lanes_23 4864, 4, 5, 6
read_lane_of_01 4864, vpunpckhqdq, 6, 7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpsllq ymm4, ymm4, 2
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
write_lanes 5120, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2816, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3072, 2, 3, 5
read_lanes_23 2816, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 3072, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3328, 2, 4, 5
read_lanes_01 3328, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lanes_01 3584, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lane_of_01 3840, vpunpcklqdq, 5, 6
read_lanes_23 3584, 6, 7, 9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm8, ymm5
read_lanes_23 3840, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm5
write_lanes 6144, 1, 3, 0, 4, 5, 7, 8
vpaddq ymm0, ymm2, ymm6
read_lanes_01 5632, 1, 2, 3
read_lanes_01 4096, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 5376, vpunpckhqdq, 5, 6
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm3
vpaddq ymm6, ymm5, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
write_lanes 6400, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 5632, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lane_of_01 5888, vpunpcklqdq, 3, 4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 4608, vpunpckhqdq, 3, 4
read_lane_of_23 4608, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
read_lanes_23 4864, 4, 5, 6
read_lane_of_01 4864, vpunpckhqdq, 6, 7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpsllq ymm4, ymm4, 2
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
write_lanes 5120, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+5120]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6144]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {fold}
// 13 to multiply
lea rsi, [r8+0]
read_lane_of_01 384, vpunpckhqdq, 0, 1
read_lane_of_01 640, vpunpckhqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
read_lane_of_23 384, vpunpcklqdq, 3, 4
read_lane_of_23 640, vpunpcklqdq, 4, 5
vsubpd ymm5, ymm3, ymm4
vaddpd ymm2, ymm2, ymm5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm3, ymm4
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 896, 2, 1, 3, 4, 6, 7, 8
read_lanes_01 512, 2, 6, 7
write_lanes 1024, 0, 5, 2, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm6
vaddpd ymm7, ymm3, ymm4
vaddpd ymm8, ymm5, ymm2
vaddpd ymm9, ymm1, ymm3
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm1, ymm4
read_lanes_23 512, 12, 13, 14
vaddpd ymm5, ymm5, ymm12
write_lanes 1152, 0, 8, 10, 5, 12, 14, 15
vaddpd ymm0, ymm2, ymm13
read_lanes_23 768, 2, 8, 10
vaddpd ymm6, ymm6, ymm8
read_lanes_01 768, 8, 10, 12
vaddpd ymm1, ymm1, ymm8
write_lanes 1280, 7, 9, 11, 1, 8, 12, 13
vaddpd ymm3, ymm3, ymm10
vaddpd ymm2, ymm4, ymm2
vaddpd ymm4, ymm0, ymm6
vaddpd ymm7, ymm3, ymm2
vaddpd ymm8, ymm5, ymm0
write_lanes 1408, 0, 6, 4, 8, 9, 10, 11
vaddpd ymm0, ymm1, ymm3
write_lanes 1536, 3, 2, 7, 0, 4, 8, 9
vaddpd ymm0, ymm5, ymm6
write_lanes 1664, 0, 0, 0, 0, 3, 4, 5
vaddpd ymm0, ymm1, ymm2
write_lanes 1792, 0, 0, 0, 0, 1, 2, 3
lea rdi, [r8+2560]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1664]; lea rdx, [r8+1792]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_01 3328, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 3328, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 3840, vpunpckhqdq, 2, 3
read_lane_of_01 3584, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 3584, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm2
read_lanes_01 2816, 2, 3, 4
read_lanes_23 2560, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm1, ymm2
vpsubq ymm3, ymm3, ymm1
vpsubq ymm3, ymm3, ymm4
vpaddq ymm6, ymm5, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_23 2816, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm4, ymm1
read_lanes_01 4352, 4, 5, 6
read_lanes_23 4096, 6, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
read_lanes_23 4352, 9, 10, 11
vpsubq ymm9, ymm9, ymm6
vpsubq ymm9, ymm9, ymm8
vpaddq ymm11, ymm4, ymm4
vpsubq ymm9, ymm9, ymm11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm2, ymm6
vpaddq ymm8, ymm3, ymm5
vpaddq ymm10, ymm1, ymm9
read_lanes_23 3072, 11, 12, 13
read_lanes_01 3072, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm14
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm7, ymm11
vpsubq ymm12, ymm12, ymm7
vpsubq ymm12, ymm12, ymm13
vpaddq ymm15, ymm14, ymm14
vpsubq ymm12, ymm12, ymm15
vmovapd [r8+7936], ymm0
read_lane_of_01 4608, vpunpcklqdq, 15, 0
vpsubq ymm0, ymm15, ymm7
vpsubq ymm0, ymm0, ymm14
vpaddq ymm0, ymm13, ymm0
vpsubq ymm2, ymm11, ymm2
vpsubq ymm3, ymm12, ymm3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, ymm5
write_lanes 4864, 6, 8, 10, 1, 2, 5, 7
vpsubq ymm1, ymm3, ymm9
vpsubq ymm0, ymm0, ymm4
vmovapd ymm2, [r8+7936]
write_lanes 5120, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4864]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5120]; lea rdx, [r8+2816]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r10+64], ymm0
vmovapd [r10+96], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+160], ymm0
vmovapd [r10+192], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+224], ymm0
vmovapd [r10+256], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r10+128], ymm0
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 100 products in 25 steps, and 42 reductions in 11.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    205, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r11+160]
vaddpd ymm1, ymm0, [r11+128]
vmovapd ymm2, [r10+192]
vmovapd ymm3, [r10+224]
vmovapd ymm4, [r10+256]
write_lanes 0, 2, 3, 4, 1, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r11+96]
vmovapd ymm6, [r11+128]
write_lanes 128, 5, 6, 0, 1, 7, 8, 9
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm2, ymm3
vaddpd ymm0, ymm5, ymm0
write_lanes 256, 6, 0, 2, 3, 5, 8, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 512, 4, 1, 7, 0, 2, 3, 5
vmovapd ymm1, [r11+0]
vmovapd ymm2, [r11+32]
write_lanes 384, 7, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm2, [r11+64]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r11+64]
vmovapd ymm3, [r11+64]
write_lanes 640, 3, 0, 2, 1, 4, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+544]
vaddpd ymm3, ymm2, [r10+96]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+128]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r10+160]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
read_lanes_01 1280, 4, 5, 6
read_lanes_23 1024, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
read_lanes_23 1280, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpaddq ymm10, ymm4, ymm4
vpsubq ymm8, ymm8, ymm10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vaddpd ymm6, ymm2, [r10+0]
vpsubq ymm6, ymm6, ymm2
vpsubq ymm5, ymm6, ymm5
write_lanes 1536, 1, 3, 0, 5, 6, 7, 9
vaddpd ymm0, ymm2, [r10+32]
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm8
vaddpd ymm1, ymm2, [r10+64]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+128]
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1280, 4, 5, 6
read_lanes_23 1024, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm6, ymm5
read_lanes_23 1280, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpaddq ymm10, ymm4, ymm4
vpsubq ymm8, ymm8, ymm10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vpsubq ymm5, ymm2, ymm5
write_lanes 1536, 1, 3, 0, 5, 6, 7, 9
vpsubq ymm0, ymm2, ymm8
vpsubq ymm1, ymm2, ymm4
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+1536]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r12+0]
vmovapd ymm1, [r12+32]
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r11+160]
vaddpd ymm2, ymm1, [r11+128]
vmovapd ymm3, [r11+96]
vmovapd ymm4, [r11+128]
write_lanes 2560, 3, 4, 1, 2, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
vaddpd ymm1, ymm3, ymm1
write_lanes 2816, 2, 1, 0, 0, 3, 4, 5
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2176, 0, 0, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+64]
vaddpd ymm5, ymm4, [r11+32]
vmovapd ymm6, [r11+32]
vaddpd ymm7, ymm6, [r11+0]
vaddpd ymm8, ymm4, [r11+0]
write_lanes 2304, 4, 5, 7, 8, 9, 10, 11
read_lanes_01 128, 4, 5, 7
write_lanes 3200, 0, 1, 4, 5, 7, 8, 9
vmulpd ymm7, ymm4, [rcx+1344]
vsubpd ymm8, ymm1, ymm4
vaddpd ymm8, ymm5, ymm8
write_lanes 384, 1, 1, 8, 5, 9, 10, 11
write_lanes 256, 1, 7, 8, 7, 9, 10, 11
vaddpd ymm7, ymm4, ymm5
write_lanes 2688, 1, 4, 5, 7, 8, 9, 10
vaddpd ymm4, ymm1, ymm4
vaddpd ymm1, ymm1, ymm5
write_lanes 2944, 4, 1, 2, 3, 7, 8, 9
vmulpd ymm1, ymm3, [rcx+1344]
vmovapd ymm4, [r11+0]
write_lanes 2048, 1, 0, 4, 6, 7, 8, 9
vsubpd ymm4, ymm2, ymm3
vaddpd ymm4, ymm0, ymm4
write_lanes 640, 5, 2, 2, 4, 6, 7, 8
write_lanes 512, 5, 2, 1, 4, 6, 7, 8
vaddpd ymm1, ymm3, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm0
write_lanes 2432, 0, 1, 3, 2, 4, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+2816]; lea rdx, [r8+2944]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+3072]; lea rdx, [r8+3200]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1024, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1024, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 1280, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm5, ymm5, ymm6
write_lanes 3840, 0, 1, 2, 5, 6, 8, 9
vpaddq ymm0, ymm7, ymm7
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1536, 1, 2, 3
read_lanes_23 1280, 3, 5, 6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
read_lanes_23 1536, 6, 7, 8
vpsubq ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm1, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_23 1792, 3, 5, 7
read_lanes_01 1792, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm7, ymm5
read_lanes_01 3328, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpaddq ymm11, ymm3, ymm3
vpsubq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm8, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm5, ymm6, ymm9
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3328, 3, 6, 7
vpaddq ymm3, ymm3, ymm3
vpaddq ymm6, ymm6, ymm6
read_lanes_01 3584, 7, 8, 9
vpaddq ymm7, ymm7, ymm7
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm5, ymm6
write_lanes 4096, 0, 4, 2, 3, 5, 6, 9
vpaddq ymm0, ymm1, ymm7
read_lanes_23 3584, 1, 2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm3, ymm8, ymm8
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm4, ymm1
write_lanes 4352, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3840]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4096]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+1280]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+256]
vaddpd ymm1, ymm0, [r10+224]
vmovapd ymm2, [r10+192]
vmovapd ymm3, [r10+224]
write_lanes 2688, 2, 3, 0, 1, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vaddpd ymm0, ymm2, ymm0
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+32]
write_lanes 2944, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 128, 0, 1, 4
vaddpd ymm4, ymm0, ymm1
read_lane_of_23 0, vpunpckhqdq, 5, 6
write_lanes 640, 5, 0, 1, 4, 6, 7, 8
read_lanes_01 256, 4, 6, 7
read_lanes_23 256, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
write_lanes 2048, 4, 6, 7, 9, 10, 11, 12
vaddpd ymm0, ymm5, ymm0
vaddpd ymm10, ymm4, ymm6
vaddpd ymm1, ymm5, ymm1
vmovapd ymm5, [r10+0]
vmovapd ymm11, [r10+32]
write_lanes 2176, 0, 1, 5, 11, 12, 13, 14
vaddpd ymm0, ymm4, ymm7
write_lanes 2560, 7, 9, 10, 0, 1, 12, 13
write_lanes 2304, 10, 0, 4, 6, 1, 7, 9
vaddpd ymm0, ymm11, [r10+64]
vaddpd ymm1, ymm5, ymm11
vaddpd ymm4, ymm5, [r10+64]
vmovapd ymm5, [r10+64]
write_lanes 2432, 5, 0, 1, 4, 6, 7, 9
read_lanes_01 384, 0, 1, 4
vaddpd ymm4, ymm0, ymm1
write_lanes 2816, 8, 0, 1, 4, 5, 6, 7
vaddpd ymm0, ymm8, ymm0
vaddpd ymm1, ymm8, ymm1
read_lanes_23 384, 4, 5, 6
write_lanes 3072, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm3, [r9+64]
read_lanes_01 512, 1, 6, 7
vaddpd ymm7, ymm5, ymm1
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm4, ymm5
vaddpd ymm10, ymm2, [r9+64]
vmovapd ymm11, [r9+64]
write_lanes 3200, 11, 0, 8, 10, 12, 13, 14
vaddpd ymm0, ymm4, ymm1
write_lanes 4608, 1, 7, 9, 0, 8, 10, 12
vmovapd ymm0, [r9+160]
vaddpd ymm7, ymm0, [r9+128]
vmovapd ymm8, [r9+96]
vmovapd ymm9, [r9+128]
write_lanes 4736, 8, 9, 0, 7, 10, 12, 13
read_lanes_23 512, 7, 10, 12
vaddpd ymm12, ymm7, ymm10
write_lanes 4864, 6, 7, 10, 12, 13, 14, 15
vaddpd ymm12, ymm8, ymm9
vaddpd ymm13, ymm6, ymm7
vaddpd ymm14, ymm8, ymm0
vaddpd ymm15, ymm6, ymm10
vaddpd ymm2, ymm2, ymm8
vaddpd ymm3, ymm3, ymm9
vmovapd [r8+6528], ymm10
write_lanes 4992, 12, 14, 2, 3, 8, 9, 10
vaddpd ymm0, ymm11, ymm0
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
write_lanes 5120, 13, 15, 4, 5, 6, 7, 8
vaddpd ymm1, ymm1, [r8+6528]
vaddpd ymm6, ymm3, ymm0
vaddpd ymm7, ymm5, ymm1
vaddpd ymm3, ymm2, ymm3
vaddpd ymm5, ymm4, ymm5
vaddpd ymm2, ymm2, ymm0
write_lanes 5248, 0, 6, 3, 2, 8, 9, 10
vaddpd ymm0, ymm4, ymm1
write_lanes 5376, 1, 7, 5, 0, 2, 3, 4
lea rdi, [r8+768]; lea rsi, [r8+640]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+2432]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+2688]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+2944]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+3200]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+4736]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+4992]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+5248]; lea rdx, [r8+5376]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1280, 2, 3, 5
read_lanes_23 1024, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 1280, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 5504, 7, 2, 1, 4, 5, 6, 8
read_lanes_23 1536, 5, 6, 8
read_lanes_01 1536, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_01 1792, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm1, ymm1, ymm6
vpaddq ymm4, ymm4, ymm10
vpaddq ymm5, ymm0, ymm5
vpaddq ymm6, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm5, ymm2
write_lanes 4352, 1, 4, 2, 3, 5, 6, 7
read_lanes_01 3328, 1, 2, 3
read_lanes_23 1792, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 3328, vpunpcklqdq, 5, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
read_lanes_23 3584, 3, 4, 5
read_lanes_01 3584, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm3
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lane_of_01 3840, vpunpcklqdq, 7, 8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm4
read_lanes_01 4096, 6, 7, 8
read_lanes_23 3840, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm8, ymm7
read_lane_of_23 4096, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
vpsubq ymm2, ymm7, ymm2
vpsubq ymm1, ymm6, ymm1
vpsubq ymm2, ymm2, ymm4
vpsubq ymm1, ymm1, ymm3
write_lanes 5760, 0, 5, 2, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+4352]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5504]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5760]; lea rdx, [r8+1280]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+256]
vaddpd ymm1, ymm0, [r10+224]
vmovapd ymm2, [r10+224]
vaddpd ymm3, ymm2, [r10+192]
vaddpd ymm4, ymm0, [r10+192]
write_lanes 3200, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 128, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 640, 5, 0, 1, 3, 6, 7, 8
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm5, ymm1
read_lanes_01 256, 3, 5, 6
read_lanes_23 256, 6, 7, 8
vaddpd ymm8, ymm5, ymm6
write_lanes 2048, 3, 5, 6, 8, 9, 10, 11
vaddpd ymm8, ymm3, ymm5
vaddpd ymm9, ymm3, ymm6
read_lanes_01 0, 10, 11, 12
write_lanes 2304, 8, 9, 10, 11, 12, 13, 14
vsubpd ymm3, ymm7, ymm3
read_lanes_01 384, 7, 8, 9
vsubpd ymm5, ymm7, ymm5
write_lanes 2176, 0, 1, 3, 5, 7, 9, 12
vsubpd ymm0, ymm8, ymm6
vaddpd ymm1, ymm11, ymm4
vaddpd ymm6, ymm5, ymm0
vaddpd ymm7, ymm10, ymm11
vaddpd ymm5, ymm3, ymm5
vaddpd ymm8, ymm10, ymm4
write_lanes 2560, 4, 1, 7, 8, 9, 10, 11
vaddpd ymm1, ymm3, ymm0
write_lanes 2432, 0, 6, 5, 1, 3, 4, 7
vmovapd ymm0, [r10+160]
vaddpd ymm1, ymm0, [r10+128]
vmovapd ymm3, [r10+96]
vmovapd ymm4, [r10+128]
write_lanes 2688, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 384, 1, 5, 6
read_lane_of_01 512, vpunpcklqdq, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 2816, 1, 5, 6, 7, 8, 9, 10
vaddpd ymm4, ymm3, ymm4
vaddpd ymm8, ymm1, ymm5
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r10+192]
write_lanes 2944, 4, 0, 3, 2, 9, 10, 11
vaddpd ymm0, ymm1, ymm6
write_lanes 4608, 6, 7, 8, 0, 2, 3, 4
write_lanes 3072, 8, 0, 1, 5, 2, 3, 4
lea rdi, [r8+768]; lea rsi, [r8+640]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2176]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+2432]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+2688]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+2944]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+3200]; lea rdx, [r8+4608]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1280, 2, 3, 5
read_lanes_23 1024, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 1280, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 1536, 5, 6, 8
read_lanes_01 1536, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_01 4352, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm6, ymm7, ymm10
write_lanes 6016, 4, 0, 3, 6, 7, 8, 9
vpsubq ymm0, ymm2, ymm5
read_lanes_01 5504, 2, 3, 4
read_lanes_23 4352, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_23 5504, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 6272, 0, 3, 6, 2, 4, 5, 7
read_lanes_01 3328, 0, 2, 3
read_lanes_23 1792, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 3328, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 3840, 3, 4, 5
read_lanes_01 3584, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
read_lane_of_23 3584, vpunpcklqdq, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
vpaddq ymm5, ymm4, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm3, ymm0, ymm3
read_lane_of_23 4096, vpunpckhqdq, 5, 6
read_lanes_23 3840, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
read_lane_of_01 4096, vpunpcklqdq, 6, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm5, ymm7, ymm5
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm4
write_lanes 5760, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+5760]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5760]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+6016]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6272]; lea rdx, [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+160], ymm0
vmovapd [r10+0], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r10+32], ymm0
vmovapd [r10+64], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r10+96], ymm0
vmovapd [r10+128], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+160], ymm0
vmovapd [r10+192], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+224], ymm0
vmovapd [r10+256], ymm1
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmovapd [r9+32], ymm0
read_lanes_23 512, 0, 1, 2
vmovapd [r9+96], ymm0
vmovapd [r9+128], ymm1
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 90 products in 23 steps, and 45 reductions in 12.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 3]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    210, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+96]
vaddpd ymm1, ymm0, [r10+0]
vmovapd ymm2, [r10+128]
vaddpd ymm3, ymm2, [r10+32]
vmovapd ymm4, [r10+160]
vaddpd ymm5, ymm4, [r10+64]
vmulpd ymm6, ymm3, [rcx+1344]
vsubpd ymm3, ymm1, ymm3
vaddpd ymm3, ymm5, ymm3
write_lanes 128, 1, 1, 3, 0, 5, 7, 8
write_lanes 0, 1, 6, 3, 0, 5, 7, 8
vmulpd ymm1, ymm2, [rcx+1344]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm3, ymm4, ymm3
write_lanes 384, 0, 3, 4, 4, 5, 6, 7
write_lanes 256, 1, 3, 1, 4, 5, 6, 7
vmovapd ymm1, [rcx+1344]
vmulpd ymm3, ymm1, [r10+32]
vmovapd ymm5, [r10+0]
vsubpd ymm6, ymm5, [r10+32]
vaddpd ymm6, ymm6, [r10+64]
vmovapd ymm7, [r10+64]
write_lanes 640, 5, 5, 6, 7, 8, 9, 10
write_lanes 512, 5, 3, 6, 3, 8, 9, 10
vaddpd ymm0, ymm0, [r10+192]
vaddpd ymm2, ymm2, [r10+224]
vaddpd ymm3, ymm4, [r10+256]
vmovapd ymm4, [r10+192]
write_lanes 1152, 3, 3, 4, 4, 6, 8, 9
vmulpd ymm6, ymm2, ymm1
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 896, 7, 0, 0, 2, 8, 9, 10
write_lanes 768, 7, 0, 6, 2, 8, 9, 10
vmulpd ymm0, ymm1, [r10+224]
write_lanes 1024, 6, 3, 4, 0, 2, 8, 9
vsubpd ymm2, ymm4, [r10+224]
vaddpd ymm2, ymm2, [r10+256]
vaddpd ymm3, ymm5, ymm4
vmovapd ymm4, [r10+256]
write_lanes 1408, 2, 4, 4, 3, 5, 6, 8
write_lanes 1280, 2, 0, 4, 3, 5, 6, 8
vmovapd ymm0, [r10+224]
vaddpd ymm0, ymm0, [r10+32]
vaddpd ymm2, ymm7, ymm4
vmulpd ymm1, ymm0, ymm1
vsubpd ymm0, ymm3, ymm0
vaddpd ymm0, ymm2, ymm0
write_lanes 1664, 3, 0, 2, 2, 4, 5, 6
write_lanes 1536, 1, 0, 1, 2, 3, 4, 5
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 2048, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 1792, vpunpckhqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2304, 3, 4, 5
read_lanes_23 2304, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
read_lanes_01 2560, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm4, ymm4, ymm6
read_lanes_23 2560, 6, 7, 9
vpaddq ymm7, ymm6, ymm7
read_lanes_01 2816, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
read_lanes_23 2816, 6, 7, 8
read_lanes_01 3072, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 3072, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
write_lanes 3584, 2, 0, 1, 6, 9, 10, 12
read_lanes_01 3328, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 3328, 2, 9, 10
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm11
vpsubq ymm1, ymm1, ymm9
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm11, ymm2
vpaddq ymm9, ymm9, ymm9
vpsubq ymm0, ymm0, ymm9
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 3840, 7, 8, 2, 0, 9, 10, 11
vpsubq ymm0, ymm1, ymm8
vpsllq ymm1, ymm6, 3
vpsllq ymm2, ymm6, 2
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm7, 3
vpsllq ymm6, ymm7, 2
vpaddq ymm2, ymm2, ymm6
vpsllq ymm6, ymm8, 3
vpsllq ymm7, ymm8, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm7, ymm4, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm5, ymm6
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+4864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3840]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4096]; lea rdx, [r8+4864]; call {fold}
// 14 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r11+0]
vmovapd ymm1, [r11+32]
write_lanes 896, 0, 0, 0, 1, 2, 3, 4
write_lanes 1152, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+1376]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+128]
vaddpd ymm1, ymm1, [r10+32]
vmovapd ymm2, [r10+160]
vaddpd ymm2, ymm2, [r10+64]
write_lanes 512, 2, 2, 0, 0, 3, 4, 5
vmulpd ymm0, ymm1, [rcx+1344]
read_lanes_01 0, 1, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 1280, 3, 4, 4, 4, 6, 7, 8
read_lanes_01 128, 3, 4, 6
write_lanes 384, 0, 2, 5, 3, 6, 7, 8
read_lanes_23 128, 0, 2, 3
read_lanes_01 256, 3, 5, 6
write_lanes 640, 4, 0, 2, 3, 6, 7, 8
read_lanes_23 256, 0, 2, 3
write_lanes 1024, 5, 0, 2, 1, 3, 4, 6
lea rdi, [r8+3584]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
// 15 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_23 1792, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
read_lanes_01 3584, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vpaddq ymm4, ymm5, ymm5
vpsubq ymm1, ymm1, ymm4
read_lanes_01 2048, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
read_lanes_23 2048, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm3, ymm3, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 2304, 6, 7, 8
read_lanes_23 2304, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lane_of_01 2560, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vpaddq ymm9, ymm10, ymm10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
read_lanes_23 2816, 9, 10, 11
read_lanes_01 3072, 11, 12, 13
vpaddq ymm11, ymm10, ymm11
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm9
read_lanes_23 3072, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpaddq ymm12, ymm12, ymm12
vpsubq ymm9, ymm9, ymm12
vpaddq ymm12, ymm13, ymm13
vpsubq ymm10, ymm10, ymm12
read_lanes_01 3328, 12, 13, 15
vpaddq ymm13, ymm12, ymm13
vmovapd [r8+6656], ymm4
vmovapd [r8+6688], ymm3
read_lanes_23 3328, 15, 4, 3
vpaddq ymm3, ymm15, ymm13
vpsubq ymm3, ymm3, ymm14
vpsubq ymm3, ymm3, ymm4
vpaddq ymm13, ymm15, ymm15
vpsubq ymm13, ymm14, ymm13
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm12, ymm4
vpsubq ymm12, ymm13, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm12, ymm12, ymm9
vpsubq ymm4, ymm4, ymm10
vpsubq ymm3, ymm3, ymm11
vpsllq ymm13, ymm9, 3
vpsllq ymm9, ymm9, 2
vpaddq ymm9, ymm13, ymm9
vpsllq ymm13, ymm10, 3
vpsllq ymm10, ymm10, 2
vpaddq ymm10, ymm13, ymm10
vpsllq ymm13, ymm11, 3
vpsllq ymm11, ymm11, 2
vpaddq ymm11, ymm13, ymm11
vpaddq ymm6, ymm6, ymm9
vpaddq ymm7, ymm7, ymm10
vpaddq ymm8, ymm8, ymm11
read_lanes_23 3584, 9, 10, 11
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
read_lanes_01 3840, 11, 13, 14
vpaddq ymm14, ymm11, ymm11
vpaddq ymm11, ymm14, ymm11
vpsllq ymm14, ymm12, 3
vpsllq ymm12, ymm12, 2
vpaddq ymm12, ymm14, ymm12
vpsubq ymm9, ymm9, ymm12
vpsllq ymm12, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm12, ymm4
vpsubq ymm4, ymm10, ymm4
vpsllq ymm10, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm10, ymm3
vpsubq ymm3, ymm11, ymm3
write_lanes 5120, 5, 9, 4, 3, 10, 11, 12
vpaddq ymm3, ymm13, ymm13
vpaddq ymm3, ymm3, ymm13
read_lanes_23 3840, 4, 5, 9
vpaddq ymm9, ymm4, ymm4
vpaddq ymm4, ymm9, ymm4
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vpsllq ymm9, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vpsubq ymm3, ymm3, ymm6
write_lanes 4608, 0, 1, 2, 3, 6, 9, 10
vpsllq ymm0, ymm7, 3
vpsllq ymm1, ymm7, 2
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm4, ymm0
vpsllq ymm1, ymm8, 3
vpsllq ymm2, ymm8, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm5, ymm1
vmovapd ymm2, [r8+6688]
vmovapd ymm3, [r8+6656]
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 4352, 0, 1, 2
vpsllq ymm1, ymm1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lane_of_23 4096, vpunpckhqdq, 2, 3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 5376, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+4608]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4864]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5120]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+5376]; lea rdx, [r8+2560]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
read_lanes_23 384, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vsubpd ymm4, ymm0, ymm3
read_lanes_23 512, 5, 6, 7
vsubpd ymm7, ymm1, ymm5
vsubpd ymm8, ymm2, ymm6
read_lanes_01 128, 9, 10, 11
read_lanes_23 128, 11, 12, 13
vaddpd ymm13, ymm10, ymm11
vmovapd [r8+6656], ymm6
write_lanes 896, 9, 10, 11, 13, 14, 15, 6
vaddpd ymm6, ymm7, ymm8
write_lanes 768, 4, 7, 8, 6, 13, 14, 15
vaddpd ymm6, ymm9, ymm10
vaddpd ymm7, ymm4, ymm7
vaddpd ymm9, ymm9, ymm11
read_lanes_01 384, 10, 11, 13
write_lanes 1152, 6, 9, 12, 10, 13, 14, 15
vaddpd ymm4, ymm4, ymm8
read_lanes_01 0, 6, 8, 9
write_lanes 1024, 7, 4, 6, 8, 9, 13, 14
write_lanes 1664, 7, 4, 12, 10, 9, 13, 14
read_lane_of_23 0, vpunpcklqdq, 4, 7
vaddpd ymm7, ymm8, ymm4
write_lanes 6016, 6, 8, 4, 7, 9, 13, 14
vaddpd ymm9, ymm10, ymm11
vaddpd ymm8, ymm6, ymm8
vaddpd ymm10, ymm12, ymm10
vaddpd ymm6, ymm6, ymm4
write_lanes 1280, 4, 7, 8, 6, 13, 14, 15
vaddpd ymm4, ymm12, ymm11
write_lanes 1408, 11, 9, 10, 4, 7, 12, 13
vaddpd ymm3, ymm0, ymm3
vaddpd ymm4, ymm1, ymm5
vaddpd ymm5, ymm2, [r8+6656]
vaddpd ymm7, ymm4, ymm5
write_lanes 1536, 3, 4, 5, 7, 9, 10, 11
vaddpd ymm4, ymm3, ymm4
vaddpd ymm3, ymm3, ymm5
read_lane_of_01 256, vpunpckhqdq, 5, 7
read_lanes_23 256, 7, 9, 10
write_lanes 5632, 4, 3, 5, 7, 10, 11, 12
vaddpd ymm3, ymm7, ymm9
vaddpd ymm4, ymm5, ymm7
vaddpd ymm5, ymm5, ymm9
write_lanes 5760, 9, 3, 4, 5, 7, 10, 11
vmulpd ymm0, ymm0, [rcx+1408]
vmulpd ymm1, ymm1, [rcx+1408]
vmulpd ymm2, ymm2, [rcx+1408]
vaddpd ymm3, ymm1, ymm2
write_lanes 5888, 0, 1, 2, 3, 4, 5, 7
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r9+96]
vmovapd ymm3, [r9+128]
write_lanes 6144, 1, 0, 2, 3, 4, 5, 7
read_lanes_01 640, 0, 1, 4
write_lanes 6272, 8, 6, 0, 1, 4, 5, 7
vaddpd ymm4, ymm3, [r9+160]
read_lane_of_23 640, vpunpcklqdq, 5, 6
vaddpd ymm6, ymm1, ymm5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm0, ymm1
vaddpd ymm2, ymm2, [r9+160]
vmovapd ymm7, [r9+160]
write_lanes 6400, 7, 4, 3, 2, 8, 9, 10
vaddpd ymm0, ymm0, ymm5
write_lanes 6528, 5, 6, 1, 0, 2, 3, 4
lea rdi, [r8+1792]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1664]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1408]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+5888]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+6144]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+6400]; lea rdx, [r8+6528]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
read_lanes_23 1792, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2304, 2, 3, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2304, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2560, 2, 4, 5
read_lanes_01 2560, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lanes_01 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 3072, 5, 6, 8
read_lanes_23 2816, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_23 3072, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm7, ymm10
write_lanes 4608, 3, 0, 4, 6, 7, 8, 9
vpaddq ymm0, ymm2, ymm5
read_lanes_23 3328, 2, 3, 4
read_lanes_01 3328, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_01 3584, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 4864, 0, 3, 6, 2, 4, 5, 7
read_lanes_01 4096, 0, 2, 3
vpaddq ymm0, ymm0, ymm0
read_lanes_01 512, 3, 4, 5
read_lanes_23 384, 5, 6, 7
vsubpd ymm4, ymm4, ymm5
vaddpd ymm4, ymm4, [rcx+544]
vpsubq ymm4, ymm4, [rcx+544]
vpsubq ymm0, ymm4, ymm0
vpaddq ymm2, ymm2, ymm2
read_lanes_23 512, 4, 5, 7
vsubpd ymm4, ymm4, ymm6
vaddpd ymm4, ymm4, [rcx+544]
vpsubq ymm4, ymm4, [rcx+544]
vpsubq ymm2, ymm4, ymm2
read_lane_of_23 4096, vpunpcklqdq, 4, 6
vpaddq ymm4, ymm4, ymm4
vsubpd ymm3, ymm5, ymm3
vaddpd ymm3, ymm3, [rcx+544]
vpsubq ymm3, ymm3, [rcx+544]
vpsubq ymm3, ymm3, ymm4
write_lanes 4352, 0, 2, 3, 1, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 1792, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2304, 2, 3, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2304, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2560, 2, 4, 5
read_lanes_01 2560, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lanes_01 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 3072, 5, 6, 8
read_lanes_23 2816, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_23 3072, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm7, ymm10
write_lanes 4608, 3, 0, 4, 6, 7, 8, 9
vpaddq ymm0, ymm2, ymm5
read_lanes_23 3328, 2, 3, 4
read_lanes_01 3328, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_01 3584, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 4864, 0, 3, 6, 2, 4, 5, 7
read_lanes_01 4096, 0, 2, 3
vpaddq ymm0, ymm0, ymm0
vmovapd ymm3, [rcx+160]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
read_lane_of_23 4096, vpunpcklqdq, 4, 5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
write_lanes 4352, 0, 2, 3, 1, 4, 5, 6
lea rsi, [r8+4352]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4608]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4864]; lea rdx, [r8+2304]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vaddpd ymm1, ymm0, [r9+32]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+32]
write_lanes 384, 2, 3, 0, 1, 4, 5, 6
read_lanes_01 0, 1, 4, 5
read_lane_of_23 0, vpunpcklqdq, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 512, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm6, ymm2, ymm3
vaddpd ymm7, ymm1, ymm4
vaddpd ymm8, ymm2, ymm0
vaddpd ymm9, ymm1, ymm5
vaddpd ymm2, ymm2, [r9+96]
vaddpd ymm3, ymm3, [r9+128]
write_lanes 768, 6, 8, 2, 3, 10, 11, 12
vaddpd ymm0, ymm0, [r9+160]
read_lanes_01 640, 6, 8, 10
vaddpd ymm1, ymm1, ymm6
vaddpd ymm4, ymm4, ymm8
write_lanes 896, 7, 9, 1, 4, 6, 8, 10
read_lane_of_23 640, vpunpcklqdq, 6, 7
vaddpd ymm5, ymm5, ymm6
vaddpd ymm6, ymm3, ymm0
vaddpd ymm7, ymm4, ymm5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm1, ymm4
vaddpd ymm2, ymm2, ymm0
write_lanes 1024, 0, 6, 3, 2, 8, 9, 10
vaddpd ymm0, ymm1, ymm5
write_lanes 1152, 5, 7, 4, 0, 1, 2, 3
lea rdi, [r8+1792]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1792, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3840, 2, 3, 5
read_lanes_23 3584, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 3840, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm5, ymm2, ymm2
vpsubq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_01 2304, 9, 10, 11
read_lanes_23 2048, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm11, ymm10
read_lanes_23 2304, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpaddq ymm15, ymm9, ymm9
vpsubq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm13, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 2560, 5, 6, 8, 1, 3, 9, 10
vpsubq ymm1, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
write_lanes 2816, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+384]; lea rsi, [r8+2560]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2816]; lea rdx, [r8+2048]; call {fold}
// results
lea rsi, [r8+0]
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r10+0], ymm0
read_lanes_01 128, 0, 1, 2
vmovapd [r10+32], ymm0
vmovapd [r10+64], ymm1
read_lanes_23 128, 0, 1, 2
vmovapd [r10+96], ymm0
vmovapd [r10+128], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+160], ymm0
vmovapd [r10+192], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+224], ymm0
vmovapd [r10+256], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 66 products in 17 steps, and 36 reductions in 9.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    185, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+96]
vaddpd ymm1, ymm0, [r10+0]
vmovapd ymm2, [r10+128]
vaddpd ymm3, ymm2, [r10+32]
vmovapd ymm4, [r10+160]
vaddpd ymm5, ymm4, [r10+64]
write_lanes 384, 5, 0, 0, 4, 6, 7, 8
vmulpd ymm6, ymm3, [rcx+1344]
vsubpd ymm3, ymm1, ymm3
vaddpd ymm3, ymm5, ymm3
write_lanes 128, 1, 1, 3, 5, 7, 8, 9
write_lanes 0, 1, 6, 3, 6, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+1344]
write_lanes 256, 5, 0, 1, 1, 3, 6, 7
vmovapd ymm1, [rcx+1344]
vmulpd ymm3, ymm1, [r10+32]
vmovapd ymm5, [r10+0]
vsubpd ymm6, ymm5, [r10+32]
vaddpd ymm6, ymm6, [r10+64]
write_lanes 640, 4, 5, 5, 6, 7, 8, 9
write_lanes 512, 4, 5, 3, 6, 7, 8, 9
vaddpd ymm0, ymm0, [r10+192]
vaddpd ymm2, ymm2, [r10+224]
vaddpd ymm4, ymm4, [r10+256]
vmovapd ymm6, [r10+192]
write_lanes 1152, 4, 4, 6, 6, 7, 8, 9
vmulpd ymm7, ymm2, ymm1
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm4, ymm2
vmovapd ymm8, [r10+64]
write_lanes 896, 8, 8, 0, 2, 9, 10, 11
write_lanes 768, 3, 8, 0, 2, 9, 10, 11
vmulpd ymm0, ymm1, [r10+224]
write_lanes 1024, 7, 4, 6, 0, 2, 3, 9
vsubpd ymm2, ymm6, [r10+224]
vaddpd ymm2, ymm2, [r10+256]
vaddpd ymm3, ymm5, ymm6
vmovapd ymm4, [r10+256]
write_lanes 1408, 2, 4, 4, 3, 5, 6, 7
write_lanes 1280, 2, 0, 4, 3, 5, 6, 7
vmovapd ymm0, [r10+224]
vaddpd ymm0, ymm0, [r10+32]
vaddpd ymm2, ymm8, ymm4
vmulpd ymm1, ymm0, ymm1
vsubpd ymm0, ymm3, ymm0
vaddpd ymm0, ymm2, ymm0
write_lanes 1664, 3, 0, 2, 2, 4, 5, 6
write_lanes 1536, 1, 0, 1, 2, 3, 4, 5
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1792, vpunpckhqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
read_lanes_01 1792, 1, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2048, 1, 3, 4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2048, 2, 4, 5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
read_lanes_01 2304, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 2304, 2, 4, 6
vpaddq ymm4, ymm2, ymm4
read_lanes_01 2560, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm7, ymm7
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 2816, vpunpcklqdq, 6, 7
vpaddq ymm6, ymm6, ymm6
read_lane_of_23 2560, vpunpcklqdq, 7, 8
vpsubq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm3
read_lanes_23 2816, 7, 8, 9
read_lanes_01 3072, 9, 10, 11
vpaddq ymm9, ymm8, ymm9
vpaddq ymm9, ymm10, ymm9
vpsubq ymm9, ymm9, ymm7
read_lanes_23 3072, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpaddq ymm10, ymm10, ymm10
vpsubq ymm7, ymm7, ymm10
vpaddq ymm10, ymm11, ymm11
vpsubq ymm8, ymm8, ymm10
vpsubq ymm6, ymm6, ymm7
write_lanes 3584, 0, 1, 6, 7, 10, 11, 13
read_lanes_01 3328, 0, 1, 6
vpaddq ymm1, ymm0, ymm1
read_lanes_23 3328, 6, 10, 11
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm10
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm12, ymm6
vpaddq ymm10, ymm10, ymm10
vpsubq ymm0, ymm0, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm0, ymm8
write_lanes 3840, 8, 9, 5, 0, 6, 7, 10
vpsubq ymm0, ymm1, ymm9
vpsllq ymm1, ymm8, 3
vpsllq ymm5, ymm8, 2
vpaddq ymm1, ymm1, ymm5
vpsllq ymm5, ymm9, 3
vpsllq ymm6, ymm9, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm4, ymm5
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+4864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3840]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4096]; lea rdx, [r8+4864]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [rcx+1376]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+96]
vsubpd ymm2, ymm1, [r10+128]
vaddpd ymm2, ymm2, [r10+160]
vaddpd ymm1, ymm1, [r10+192]
write_lanes 512, 2, 1, 0, 0, 3, 4, 5
vmovapd ymm0, [r10+224]
vaddpd ymm0, ymm0, [r10+128]
vmulpd ymm0, ymm0, [rcx+1344]
read_lane_of_23 0, vpunpckhqdq, 1, 3
read_lanes_01 128, 3, 4, 5
write_lanes 384, 2, 0, 1, 3, 5, 6, 7
read_lanes_23 128, 0, 1, 2
read_lane_of_01 256, vpunpcklqdq, 2, 3
write_lanes 640, 4, 0, 1, 2, 3, 5, 6
lea rdi, [r8+3584]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_23 1792, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm3, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2048, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 4
read_lanes_01 3584, 4, 5, 6
vpaddq ymm4, ymm1, ymm4
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
read_lanes_01 2304, 3, 4, 6
vpsubq ymm2, ymm2, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2304, 3, 6, 7
vpaddq ymm6, ymm3, ymm6
read_lanes_01 2560, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm7
vpsubq ymm4, ymm4, ymm7
vpaddq ymm7, ymm8, ymm8
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm6
read_lanes_23 2560, 7, 8, 9
vpaddq ymm8, ymm5, ymm8
read_lanes_01 2816, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm10
vpaddq ymm8, ymm10, ymm10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm1
vpsubq ymm7, ymm7, ymm2
read_lanes_23 2816, 8, 9, 10
read_lanes_01 3072, 10, 11, 12
vpaddq ymm10, ymm9, ymm10
vpaddq ymm10, ymm11, ymm10
vpsubq ymm10, ymm10, ymm8
read_lanes_23 3072, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpaddq ymm11, ymm11, ymm11
vpsubq ymm8, ymm8, ymm11
vpaddq ymm11, ymm12, ymm12
vpsubq ymm9, ymm9, ymm11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 3328, 11, 12, 14
vpaddq ymm12, ymm11, ymm12
vmovapd [r8+5760], ymm1
read_lanes_23 3328, 14, 15, 1
vpaddq ymm1, ymm14, ymm12
vpsubq ymm1, ymm1, ymm13
vpsubq ymm1, ymm1, ymm15
vpaddq ymm12, ymm14, ymm14
vpsubq ymm12, ymm13, ymm12
vpaddq ymm13, ymm15, ymm15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm12, ymm12, ymm4
vpsubq ymm11, ymm11, ymm3
vpsubq ymm1, ymm1, ymm6
vpsubq ymm12, ymm12, ymm8
vpsubq ymm11, ymm11, ymm9
vpsubq ymm1, ymm1, ymm10
vpsllq ymm13, ymm8, 3
vpsllq ymm8, ymm8, 2
vpaddq ymm8, ymm13, ymm8
vpsllq ymm13, ymm9, 3
vpsllq ymm9, ymm9, 2
vpaddq ymm9, ymm13, ymm9
vpsllq ymm13, ymm10, 3
vpsllq ymm10, ymm10, 2
vpaddq ymm10, ymm13, ymm10
vpaddq ymm13, ymm4, ymm8
vpaddq ymm3, ymm3, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_23 3584, 9, 10, 14
vpaddq ymm14, ymm9, ymm9
vpaddq ymm9, ymm14, ymm9
vpaddq ymm14, ymm10, ymm10
vpaddq ymm10, ymm14, ymm10
vmovapd [r8+5792], ymm8
read_lanes_01 3840, 14, 15, 8
vpaddq ymm8, ymm14, ymm14
vpaddq ymm8, ymm8, ymm14
vpsllq ymm14, ymm12, 3
vpsllq ymm12, ymm12, 2
vpaddq ymm12, ymm14, ymm12
vpsubq ymm9, ymm9, ymm12
vpsllq ymm12, ymm11, 3
vpsllq ymm11, ymm11, 2
vpaddq ymm11, ymm12, ymm11
vpsubq ymm10, ymm10, ymm11
vpsllq ymm11, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm11, ymm1
vpsubq ymm1, ymm8, ymm1
write_lanes 4608, 2, 9, 10, 1, 8, 11, 12
vpaddq ymm1, ymm15, ymm15
vpaddq ymm1, ymm1, ymm15
read_lanes_23 3840, 2, 8, 9
vpaddq ymm9, ymm2, ymm2
vpaddq ymm2, ymm9, ymm2
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpsllq ymm9, ymm13, 3
vpsllq ymm10, ymm13, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm1, ymm1, ymm9
write_lanes 4096, 0, 5, 7, 1, 9, 10, 11
vpsllq ymm0, ymm3, 3
vpsllq ymm1, ymm3, 2
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vpsllq ymm1, ymm6, 3
vpsllq ymm2, ymm6, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm8, ymm1
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, [r8+5792]
vmovapd ymm3, [r8+5760]
write_lanes 4352, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+128]; lea rsi, [r8+4096]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4352]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+2304]; call {fold}
// 30 to multiply
lea rsi, [r8+0]
read_lanes_23 256, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_23 384, 5, 6, 7
read_lanes_23 512, 7, 8, 9
vsubpd ymm9, ymm6, ymm7
vsubpd ymm10, ymm2, ymm8
read_lanes_01 0, 11, 12, 13
read_lanes_01 128, 13, 14, 15
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+5760], ymm0
vmovapd [r8+5792], ymm5
vmovapd [r8+5824], ymm8
write_lanes 768, 11, 12, 13, 15, 0, 5, 8
vaddpd ymm0, ymm9, ymm10
write_lanes 640, 4, 9, 10, 0, 5, 8, 15
vaddpd ymm0, ymm11, ymm12
vaddpd ymm5, ymm4, ymm9
vaddpd ymm8, ymm11, ymm13
read_lanes_23 128, 9, 11, 12
read_lanes_01 384, 12, 13, 15
vmovapd [r8+5856], ymm2
vmovapd [r8+5888], ymm7
write_lanes 1024, 0, 8, 11, 12, 15, 2, 7
vaddpd ymm0, ymm4, ymm10
read_lane_of_23 0, vpunpcklqdq, 2, 4
write_lanes 896, 5, 0, 2, 14, 4, 7, 8
write_lanes 1536, 5, 0, 11, 12, 4, 7, 8
vaddpd ymm0, ymm14, ymm9
write_lanes 5376, 2, 14, 9, 0, 4, 5, 7
vaddpd ymm4, ymm12, ymm13
vaddpd ymm5, ymm2, ymm14
vaddpd ymm7, ymm11, ymm12
vaddpd ymm2, ymm2, ymm9
write_lanes 1152, 9, 0, 5, 2, 8, 10, 12
write_lanes 5632, 5, 2, 2, 2, 0, 8, 9
vaddpd ymm0, ymm11, ymm13
write_lanes 1280, 13, 4, 7, 0, 2, 5, 8
vaddpd ymm0, ymm1, ymm3
vaddpd ymm2, ymm6, [r8+5888]
vmovapd ymm3, [r8+5824]
vaddpd ymm3, ymm3, [r8+5856]
vaddpd ymm4, ymm2, ymm3
write_lanes 1408, 0, 2, 3, 4, 5, 7, 8
vaddpd ymm2, ymm0, ymm2
vaddpd ymm0, ymm0, ymm3
read_lane_of_01 256, vpunpckhqdq, 3, 4
vmovapd ymm4, [r8+5792]
write_lanes 1664, 2, 0, 4, 3, 5, 7, 8
vaddpd ymm0, ymm3, [r8+5760]
vaddpd ymm2, ymm4, ymm3
vaddpd ymm3, ymm4, [r8+5760]
vmovapd ymm4, [r8+5760]
write_lanes 5120, 4, 0, 2, 3, 5, 7, 8
vmulpd ymm0, ymm1, [rcx+1408]
vmulpd ymm1, ymm6, [rcx+1408]
vmovapd ymm2, [rcx+1408]
vmulpd ymm2, ymm2, [r8+5856]
vaddpd ymm3, ymm1, ymm2
write_lanes 5248, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
write_lanes 5504, 1, 0, 0, 0, 2, 3, 4
lea rdi, [r8+1792]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1152]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+640]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1280]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+5248]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+5504]; lea rdx, [r8+5632]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
read_lanes_23 1792, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2304, 2, 3, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2304, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2560, 2, 4, 5
read_lanes_01 2560, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lanes_01 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 3072, 5, 6, 8
read_lanes_23 2816, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_23 3072, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 3840, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 3328, 2, 3, 4
read_lanes_01 3328, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_01 3584, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
write_lanes 4096, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
read_lanes_01 512, 1, 2, 3
read_lane_of_23 256, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+544]
vpsubq ymm2, ymm2, [rcx+544]
read_lanes_23 512, 3, 4, 5
read_lane_of_23 384, vpunpckhqdq, 5, 6
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+544]
vpsubq ymm3, ymm3, [rcx+544]
vsubpd ymm1, ymm4, ymm1
vaddpd ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm1, [rcx+544]
write_lanes 4352, 0, 2, 3, 1, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 1792, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2304, 2, 3, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2304, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2560, 2, 4, 5
read_lanes_01 2560, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm5, ymm4
read_lanes_01 2816, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 3072, 5, 6, 8
read_lanes_23 2816, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_23 3072, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 3840, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 3328, 2, 3, 4
read_lanes_01 3328, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_01 3584, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
write_lanes 4096, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+160]
write_lanes 4352, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+3840]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+3840]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+4096]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4352]; lea rdx, [r8+2304]; call {fold}
// results
lea rsi, [r8+0]
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+1440]
vmovapd [r9+192], ymm0
read_lane_of_01 128, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+1440]
vmovapd [r9+224], ymm0
read_lane_of_23 128, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+1440]
vmovapd [r9+256], ymm0
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd [r9+128], ymm0
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+160], ymm0
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r9+96], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+64], ymm0
vmovapd [r10+96], ymm1
read_lanes_01 640, 0, 1, 2
vmovapd [r10+128], ymm0
vmovapd [r10+160], ymm1
read_lanes_23 640, 0, 1, 2
vmovapd [r10+192], ymm0
vmovapd [r10+224], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+256], ymm0
vmovapd [r9+0], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 76 products in 19 steps, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    156, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r11+160]
vaddpd ymm1, ymm0, [r11+128]
vmovapd ymm2, [r10+192]
vmovapd ymm3, [r10+224]
vmovapd ymm4, [r10+256]
write_lanes 0, 2, 3, 4, 1, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r11+96]
vmovapd ymm6, [r11+128]
write_lanes 128, 5, 6, 0, 1, 7, 8, 9
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm2, ymm3
vaddpd ymm0, ymm5, ymm0
write_lanes 256, 6, 0, 2, 3, 5, 8, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 512, 4, 1, 7, 0, 2, 3, 5
vmovapd ymm1, [r11+0]
vmovapd ymm2, [r11+32]
write_lanes 384, 7, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm2, [r11+64]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r11+64]
vmovapd ymm3, [r11+64]
write_lanes 640, 3, 0, 2, 1, 4, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+544]
vaddpd ymm3, ymm2, [r10+96]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+128]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r10+160]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
read_lanes_01 1280, 4, 5, 6
read_lanes_23 1024, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm6, ymm4
vaddpd ymm5, ymm2, [r10+0]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 1536, 1, 3, 0, 2, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1280, 4, 5, 6
read_lanes_23 1024, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm4
write_lanes 1536, 1, 3, 0, 2, 4, 5, 6
lea rsi, [r8+1536]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 512, 0, 0, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+64]
vaddpd ymm5, ymm4, [r11+32]
vmovapd ymm6, [r11+32]
vaddpd ymm7, ymm6, [r11+0]
vaddpd ymm8, ymm4, [r11+0]
write_lanes 640, 4, 5, 7, 8, 9, 10, 11
vmulpd ymm4, ymm3, [rcx+1344]
vmovapd ymm5, [r11+0]
write_lanes 384, 4, 0, 5, 6, 7, 8, 9
vsubpd ymm5, ymm2, ymm3
vaddpd ymm5, ymm0, ymm5
write_lanes 256, 1, 2, 2, 5, 6, 7, 8
write_lanes 128, 1, 2, 4, 5, 6, 7, 8
vaddpd ymm1, ymm3, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm0
write_lanes 1792, 0, 1, 3, 2, 4, 5, 6
lea rdi, [r8+768]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+640]; lea rdx, [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
read_lanes_23 1280, 0, 1, 2
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 1280, vpunpcklqdq, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+544]
vaddpd ymm3, ymm2, [r10+32]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r10+64]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1536, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
read_lane_of_01 768, vpunpckhqdq, 4, 5
vpsubq ymm2, ymm4, ymm2
vpaddq ymm3, ymm3, ymm3
read_lane_of_23 768, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm4, ymm3
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+128]
read_lanes_23 1280, 0, 1, 2
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 1280, vpunpcklqdq, 4, 5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1536, 2, 3, 4
vpaddq ymm2, ymm2, ymm2
read_lane_of_01 768, vpunpckhqdq, 4, 5
vpsubq ymm2, ymm4, ymm2
vpaddq ymm3, ymm3, ymm3
read_lane_of_23 768, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm4, ymm3
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+2176]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+128]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r11+160]
vaddpd ymm1, ymm0, [r11+128]
vmovapd ymm2, [r11+128]
vaddpd ymm3, ymm2, [r11+96]
write_lanes 1792, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+224]
vaddpd ymm1, ymm0, [r10+192]
vmovapd ymm2, [r10+192]
vmovapd ymm3, [r11+96]
write_lanes 512, 2, 0, 1, 3, 4, 5, 6
read_lanes_01 128, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+1344]
read_lane_of_23 0, vpunpckhqdq, 3, 4
vsubpd ymm4, ymm3, ymm0
vaddpd ymm4, ymm1, ymm4
write_lanes 384, 3, 4, 1, 1, 5, 6, 7
write_lanes 256, 2, 4, 2, 1, 5, 6, 7
vaddpd ymm2, ymm0, ymm1
vaddpd ymm4, ymm3, ymm0
write_lanes 2432, 0, 1, 2, 4, 5, 6, 7
read_lanes_23 128, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 640, 0, 1, 2, 3, 4, 5, 6
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+1792]; lea rdx, [r8+2432]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 1024, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 768, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
read_lanes_23 768, 3, 4, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_01 1536, 4, 6, 7
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 2560, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+256]
vaddpd ymm1, ymm0, [r10+224]
vmovapd ymm2, [r11+160]
vaddpd ymm2, ymm2, [r11+96]
vaddpd ymm3, ymm0, [r10+192]
write_lanes 2944, 0, 1, 3, 2, 4, 5, 6
read_lanes_01 128, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_23 0, vpunpckhqdq, 3, 4
write_lanes 384, 3, 0, 1, 2, 4, 5, 6
read_lanes_01 256, 2, 4, 5
read_lanes_23 256, 5, 6, 7
vaddpd ymm7, ymm4, ymm5
write_lanes 512, 2, 4, 5, 7, 8, 9, 10
vaddpd ymm0, ymm3, ymm0
vaddpd ymm8, ymm2, ymm4
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r10+0]
vmovapd ymm9, [r10+32]
write_lanes 640, 0, 1, 3, 9, 10, 11, 12
vaddpd ymm0, ymm2, ymm5
write_lanes 2816, 5, 7, 8, 0, 10, 11, 12
write_lanes 1792, 8, 0, 2, 4, 5, 7, 10
vaddpd ymm0, ymm9, [r10+64]
vaddpd ymm2, ymm3, ymm9
vaddpd ymm3, ymm3, [r10+64]
vmovapd ymm4, [r10+64]
write_lanes 2432, 4, 0, 2, 3, 5, 7, 8
read_lanes_23 128, 0, 2, 3
vaddpd ymm2, ymm2, ymm6
vaddpd ymm0, ymm0, ymm6
write_lanes 3072, 6, 2, 0, 1, 3, 4, 5
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+640]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+2432]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+2944]; lea rdx, [r8+3072]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2560, 2, 3, 5
read_lanes_23 1024, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 2560, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 3712, 7, 2, 1, 4, 5, 6, 8
read_lanes_01 3200, 5, 6, 8
read_lanes_01 1280, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_23 1280, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
read_lanes_23 3200, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm1, ymm1, ymm6
vpaddq ymm4, ymm4, ymm10
vpaddq ymm5, ymm0, ymm5
vpaddq ymm6, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm5, ymm2
write_lanes 3456, 1, 4, 2, 3, 5, 6, 7
read_lanes_01 1920, 1, 2, 3
read_lanes_23 1536, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
read_lanes_23 1920, 5, 6, 7
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm4
vpaddq ymm7, ymm1, ymm1
vpsubq ymm5, ymm5, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_23 2176, 3, 4, 6
read_lanes_01 2176, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm11
vpsubq ymm4, ymm4, ymm6
vpaddq ymm8, ymm7, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm8, ymm13, ymm11
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm4
vpsubq ymm1, ymm1, ymm6
write_lanes 3968, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+3712]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3456]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3712]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3968]; lea rdx, [r8+1280]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+256]
vaddpd ymm1, ymm0, [r10+224]
vmovapd ymm2, [r10+224]
vaddpd ymm3, ymm2, [r10+192]
vaddpd ymm4, ymm0, [r10+192]
write_lanes 4736, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 128, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 640, 5, 0, 1, 3, 6, 7, 8
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm5, ymm1
read_lanes_01 256, 3, 5, 6
read_lanes_23 256, 6, 7, 8
vaddpd ymm8, ymm5, ymm6
write_lanes 1792, 3, 5, 6, 8, 9, 10, 11
vaddpd ymm8, ymm3, ymm5
vaddpd ymm9, ymm3, ymm6
read_lanes_01 0, 10, 11, 12
write_lanes 2816, 8, 9, 10, 11, 12, 13, 14
vsubpd ymm3, ymm7, ymm3
read_lanes_01 384, 7, 8, 9
vsubpd ymm5, ymm7, ymm5
write_lanes 2432, 0, 1, 3, 5, 7, 9, 12
vsubpd ymm0, ymm8, ymm6
vaddpd ymm1, ymm11, ymm4
vaddpd ymm6, ymm5, ymm0
vaddpd ymm7, ymm10, ymm11
vaddpd ymm5, ymm3, ymm5
vaddpd ymm8, ymm10, ymm4
write_lanes 3072, 4, 1, 7, 8, 9, 10, 11
vaddpd ymm1, ymm3, ymm0
write_lanes 2944, 0, 6, 5, 1, 3, 4, 7
vmovapd ymm0, [r10+160]
vaddpd ymm1, ymm0, [r10+128]
vmovapd ymm3, [r10+96]
vmovapd ymm4, [r10+128]
write_lanes 4224, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 384, 1, 5, 6
read_lane_of_01 512, vpunpcklqdq, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 4352, 1, 5, 6, 7, 8, 9, 10
vaddpd ymm4, ymm3, ymm4
vaddpd ymm8, ymm1, ymm5
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r10+192]
write_lanes 4480, 4, 0, 3, 2, 9, 10, 11
vaddpd ymm0, ymm1, ymm6
write_lanes 4864, 6, 7, 8, 0, 2, 3, 4
write_lanes 4608, 8, 0, 1, 5, 2, 3, 4
lea rdi, [r8+768]; lea rsi, [r8+640]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2432]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+2944]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+4224]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+4480]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+4736]; lea rdx, [r8+4864]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1280, 2, 3, 5
read_lanes_23 1024, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 1280, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 1536, 5, 6, 8
read_lanes_01 1536, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
read_lanes_01 1920, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpaddq ymm12, ymm5, ymm5
vpsubq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 2560, 1, 4, 0, 3, 6, 8, 9
vpsubq ymm0, ymm7, ymm10
vpsubq ymm1, ymm2, ymm5
read_lanes_01 2176, 2, 3, 4
read_lanes_23 1920, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm4, ymm3
read_lanes_23 2176, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm8, ymm2, ymm2
vpsubq ymm6, ymm6, ymm8
write_lanes 3200, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
write_lanes 3456, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+3200]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3200]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3456]; lea rdx, [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+1440]
vmovapd [r9+96], ymm0
vmulpd ymm0, ymm1, [rcx+1440]
vmovapd [r9+128], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+1440]
vmovapd [r9+160], ymm0
vmovapd [r9+192], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+224], ymm0
vmovapd [r9+256], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+0], ymm0
vmovapd [r10+32], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+64], ymm0
vmovapd [r10+96], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+128], ymm0
vmovapd [r10+160], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+192], ymm0
vmovapd [r10+224], ymm1
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmovapd [r9+0], ymm0
read_lanes_23 512, 0, 1, 2
vmovapd [r9+32], ymm0
vmovapd [r9+64], ymm1
read_lane_of_01 640, vpunpcklqdq, 0, 1
vmovapd [r10+256], ymm0
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 24 products in 7 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    108, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r10+96]
vmovapd ymm1, [r10+128]
vmovapd ymm2, [r10+160]
vmovapd ymm3, [r10+192]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+224]
vmovapd ymm1, [r10+256]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+0]
vmovapd ymm1, [r11+32]
write_lanes 128, 0, 0, 0, 1, 2, 3, 4
write_lanes 384, 1, 1, 1, 1, 0, 2, 3
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
read_lanes_01 512, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+544]
vaddpd ymm3, ymm2, [r10+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
vpaddq ymm1, ymm1, ymm1
vaddpd ymm3, ymm2, [r10+32]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
read_lanes_23 512, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vaddpd ymm5, ymm2, [r10+64]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 768, 3, 5, 6
vpsllq ymm5, ymm5, 2
write_lanes 1024, 0, 1, 2, 5, 6, 7, 8
vpaddq ymm0, ymm4, ymm4
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm2, ymm3, ymm3
vpsubq ymm1, ymm1, ymm2
write_lanes 1280, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+128]
read_lanes_01 512, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_23 512, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm2, ymm3
read_lanes_01 768, 5, 6, 7
vpsllq ymm6, ymm6, 2
write_lanes 1024, 0, 1, 3, 6, 7, 8, 9
vpaddq ymm0, ymm4, ymm4
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm5, ymm5
vpsubq ymm1, ymm2, ymm1
write_lanes 1280, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+1024]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1024]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1280]; lea rdx, [r8+768]; call {fold}
// 18 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+64]
vaddpd ymm1, ymm0, [r9+32]
vmovapd ymm2, [r9+0]
vmovapd ymm3, [r9+32]
write_lanes 256, 2, 3, 0, 1, 4, 5, 6
read_lanes_01 0, 1, 4, 5
read_lanes_23 0, 5, 6, 7
vaddpd ymm7, ymm4, ymm5
write_lanes 384, 1, 4, 5, 7, 8, 9, 10
vaddpd ymm7, ymm2, ymm3
vaddpd ymm8, ymm1, ymm4
vaddpd ymm9, ymm2, ymm0
vmovapd ymm10, [r9+96]
vmovapd ymm11, [r9+128]
write_lanes 1536, 7, 9, 10, 11, 12, 13, 14
vaddpd ymm7, ymm1, ymm5
read_lanes_01 128, 9, 12, 13
write_lanes 1664, 8, 7, 6, 9, 13, 14, 15
vaddpd ymm7, ymm11, [r9+160]
vaddpd ymm8, ymm9, ymm12
vaddpd ymm13, ymm10, ymm11
vaddpd ymm14, ymm6, ymm9
vaddpd ymm15, ymm10, [r9+160]
vmovapd [r8+3328], ymm5
vmovapd ymm5, [r9+160]
vmovapd [r8+3360], ymm9
vmovapd [r8+3392], ymm4
vmovapd [r8+3424], ymm1
write_lanes 1792, 5, 7, 13, 15, 9, 4, 1
vaddpd ymm1, ymm6, ymm12
write_lanes 1920, 12, 8, 14, 1, 4, 7, 9
vaddpd ymm1, ymm2, ymm10
vaddpd ymm2, ymm3, ymm11
vaddpd ymm0, ymm0, ymm5
vaddpd ymm3, ymm6, [r8+3424]
vmovapd ymm4, [r8+3360]
vaddpd ymm4, ymm4, [r8+3392]
vaddpd ymm5, ymm12, [r8+3328]
vaddpd ymm6, ymm2, ymm0
write_lanes 2048, 1, 2, 0, 6, 7, 8, 9
vaddpd ymm6, ymm4, ymm5
write_lanes 2176, 3, 4, 5, 6, 7, 8, 9
vaddpd ymm2, ymm1, ymm2
vaddpd ymm4, ymm3, ymm4
vaddpd ymm0, ymm1, ymm0
write_lanes 2304, 2, 0, 0, 0, 1, 6, 7
vaddpd ymm0, ymm3, ymm5
write_lanes 2432, 4, 0, 0, 0, 1, 2, 3
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
read_lanes_01 768, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpaddq ymm6, ymm0, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1024, 2, 3, 5
read_lanes_23 768, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
read_lanes_23 1024, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm9, ymm2, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm5, ymm2, ymm2
vpsubq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_23 1280, 9, 10, 11
read_lanes_01 1280, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm11, ymm10
read_lanes_01 2560, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpaddq ymm15, ymm9, ymm9
vpsubq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm13, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 5, 6, 8, 1, 3, 9, 10
vpsubq ymm1, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
write_lanes 3072, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2816]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3072]; lea rdx, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 11 products in 3 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    64, ["r9" = f.as_mut_ptr()],
                    r"
// 11 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+32]
vaddpd ymm1, ymm0, [r9+0]
vmovapd ymm2, [r9+160]
vaddpd ymm3, ymm2, [r9+128]
vaddpd ymm4, ymm1, [r9+96]
vaddpd ymm5, ymm3, [r9+64]
vsubpd ymm1, ymm1, [r9+96]
vsubpd ymm3, ymm3, [r9+64]
vaddpd ymm6, ymm4, ymm5
vmulpd ymm7, ymm5, [rcx+1344]
vsubpd ymm7, ymm4, ymm7
vaddpd ymm8, ymm1, ymm3
write_lanes 128, 5, 6, 3, 8, 9, 10, 11
vmulpd ymm3, ymm3, [rcx+1344]
vsubpd ymm3, ymm1, ymm3
write_lanes 0, 4, 7, 1, 3, 5, 6, 8
vmovapd ymm1, [r9+128]
vaddpd ymm3, ymm1, [r9+0]
vmulpd ymm4, ymm1, [rcx+1344]
vmovapd ymm5, [r9+0]
vsubpd ymm4, ymm5, ymm4
vaddpd ymm6, ymm0, ymm2
vmovapd ymm7, [r9+64]
write_lanes 512, 0, 7, 6, 6, 8, 9, 10
write_lanes 384, 1, 3, 2, 6, 8, 9, 10
vmulpd ymm1, ymm2, [rcx+1344]
vsubpd ymm1, ymm0, ymm1
write_lanes 256, 5, 4, 0, 1, 3, 6, 8
vaddpd ymm0, ymm7, [r9+96]
vmovapd ymm1, [r9+96]
write_lanes 640, 1, 2, 0, 0, 3, 4, 5
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_23 768, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
read_lanes_01 1024, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
read_lanes_23 1024, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm6, ymm6
read_lanes_01 1280, 9, 10, 11
vpaddq ymm11, ymm10, ymm10
vpsubq ymm11, ymm9, ymm11
read_lane_of_23 1280, vpunpcklqdq, 12, 13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsllq ymm10, ymm9, 2
vpsubq ymm10, ymm5, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm4, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm11, ymm6
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm11, ymm1, ymm3
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm11, ymm6
vpsubq ymm11, ymm0, ymm2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm1, ymm1, ymm3
write_lanes 1536, 10, 1, 9, 6, 3, 5, 7
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 1792, 12, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 6 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    48, ["r9" = f.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
vmovapd ymm0, [r9+128]
vaddpd ymm1, ymm0, [r9+0]
vmulpd ymm2, ymm0, [rcx+1344]
vmovapd ymm3, [r9+0]
vsubpd ymm2, ymm3, ymm2
vmovapd ymm4, [r9+160]
vaddpd ymm5, ymm4, [r9+32]
write_lanes 128, 0, 1, 4, 5, 6, 7, 8
vmulpd ymm0, ymm4, [rcx+1344]
vmovapd ymm1, [r9+32]
vsubpd ymm0, ymm1, ymm0
write_lanes 0, 3, 2, 1, 0, 4, 5, 6
vmovapd ymm0, [rcx+1344]
vmulpd ymm0, ymm0, [r9+64]
vmovapd ymm1, [r9+96]
vaddpd ymm2, ymm1, [r9+64]
write_lanes 384, 1, 2, 2, 2, 3, 4, 5
vsubpd ymm0, ymm1, ymm0
vmovapd ymm1, [r9+64]
write_lanes 256, 1, 0, 0, 0, 2, 3, 4
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
read_lanes_01 512, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+544]
vaddpd ymm3, ymm2, [r9+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r9+128]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 512, 3, 4, 5
vpaddq ymm4, ymm3, ymm4
vpsllq ymm5, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm2, [r9+96]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm2, [r9+64]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpsubq ymm4, ymm4, ymm5
read_lanes_01 768, 5, 6, 7
vpaddq ymm6, ymm5, ymm6
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vaddpd ymm7, ymm2, [r9+32]
vpsubq ymm7, ymm7, ymm2
vpaddq ymm7, ymm7, ymm7
vpsubq ymm6, ymm6, ymm7
write_lanes 1024, 1, 6, 4, 3, 7, 8, 9
vpsllq ymm1, ymm5, 2
vpaddq ymm3, ymm5, ymm5
vpaddq ymm1, ymm1, ymm3
vaddpd ymm3, ymm2, [r9+160]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 1280, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+128]
read_lanes_01 512, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_23 512, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpsllq ymm4, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 768, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
write_lanes 1024, 1, 5, 3, 2, 6, 7, 8
vpsllq ymm1, ymm4, 2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm1, ymm1, ymm2
write_lanes 1280, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+1024]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1024]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1280]; lea rdx, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
read_lanes_01 0, 0, 1, 2
vmovapd [r9+0], ymm0
vmovapd [r9+32], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+64], ymm0
vmovapd [r9+96], ymm1
read_lanes_01 128, 0, 1, 2
vmovapd [r9+128], ymm0
vmovapd [r9+160], ymm1
"
                )
            }
        }
    }

    /// Several computations side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 4>;

        impl rt::BatchRoutines<Form> for parameters::G1Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g1_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }
        }

        impl rt::AffineSums<parameters::G1Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 1],
                slope: &mut [Element; 1],
                p: &[[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g1_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 1],
                slope: &[Element; 1],
                p: &mut [[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g1_finish_affine_sum(m, inverse, slope, p, q);
            }
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 3],
                slope: &mut [Element; 3],
                p: &[[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 3],
                slope: &[Element; 3],
                p: &mut [[Element; 3]; 2],
                q: &[[Element; 3]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 9],
                t: &mut [[Element; 3]; 3],
                q: &[[Element; 3]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 9],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 6]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 3]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
                fp6_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 6]) {
                fp6_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 6]) {
                fp6_frobenius_3(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::PowerSteps<parameters::FpParams> for super::Form {
            type Chains = [Element; 2];

            #[inline]
            fn square_each(m: Form, r: &mut [Element; 2], a: &[Element; 2]) {
                square_each(m, r, a);
            }

            #[inline]
            fn mul_each(
                m: Form,
                r: &mut [Element; 2],
                a: &[Element; 2],
                b: &[Element; 2],
            ) {
                mul_each(m, r, a, b);
            }
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp6_frobenius_3(m, f);
            fp6_mul(m, f, x1);
            let x4 = &mut *rt::on_heap(f);
            fp6_frobenius_1(m, x4);
            fp6_mul(m, x4, f);
            power_0(m, x4);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0xad1fdfb99d7d159240b83dfe199b6a16fe33e933.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp6_mul(m, x2, x1);
            let x3 = &mut *rt::on_heap(x2);
            fp6_mul(m, x3, x1);
            fp6_mul(m, x1, x3);
            let x5 = &mut *rt::on_heap(x3);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            let x8 = &mut *rt::on_heap(x1);
            fp6_frobenius_3(m, x8);
            fp6_mul(m, x5, x8);
            for _ in 0..8 {
                cyclotomic_square(m, x5);
            }
            let x11 = &mut *rt::on_heap(f);
            fp6_frobenius_3(m, x11);
            fp6_mul(m, x5, x11);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            let x16 = &mut *rt::on_heap(x2);
            fp6_frobenius_3(m, x16);
            fp6_mul(m, x5, x16);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            let x21 = &mut *rt::on_heap(x3);
            fp6_frobenius_3(m, x21);
            fp6_mul(m, x5, x21);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x21);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x21);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, f);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x1);
            for _ in 0..10 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x16);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x11);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp6_mul(m, x5, x2);
            *f = *x5;
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                super::within::g2_double(m.single(), p_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_add(m.single(), p_lane, q_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_double(m: Form, line: &mut [Element; 9], t: &mut [[Element; 3]; 3]) {
            for lane in 0..Form::LANES {
                let line_lane = &mut rt::Spread::lane(line, lane);
                let t_lane = &mut rt::Spread::lane(t, lane);
                super::within::line_double(m.single(), line_lane, t_lane);
                rt::Spread::set_lane(line, lane, line_lane);
                rt::Spread::set_lane(t, lane, t_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_add(
            m: Form,
            line: &mut [Element; 9],
            t: &mut [[Element; 3]; 3],
            q: &[[Element; 3]; 2],
        ) {
            for lane in 0..Form::LANES {
                let line_lane = &mut rt::Spread::lane(line, lane);
                let t_lane = &mut rt::Spread::lane(t, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::line_add(m.single(), line_lane, t_lane, q_lane);
                rt::Spread::set_lane(line, lane, line_lane);
                rt::Spread::set_lane(t, lane, t_lane);
            }
        }

        /// `a = a·b`.
        ///
        /// 18 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    288, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm2, ymm1, [r10+rax+128]
vmovapd [r8+rax+128], ymm2
vmovapd ymm2, [r9+rax+128]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+256], ymm3
vmovapd ymm3, [r10+rax+128]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+384], ymm4
vaddpd ymm4, ymm0, [r9+rax+0]
vmovapd [r8+rax+512], ymm4
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd [r8+rax+640], ymm4
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd [r8+rax+768], ymm5
vmovapd ymm5, [r10+rax+640]
vaddpd ymm6, ymm5, [r10+rax+512]
vmovapd [r8+rax+896], ymm6
vmovapd ymm6, [r9+rax+512]
vaddpd ymm7, ymm6, [r9+rax+384]
vmovapd [r8+rax+1024], ymm7
vmovapd ymm7, [r10+rax+512]
vaddpd ymm8, ymm7, [r10+rax+384]
vmovapd [r8+rax+1152], ymm8
vaddpd ymm8, ymm4, [r9+rax+384]
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm5, [r10+rax+384]
vmovapd [r8+rax+1408], ymm8
vmovapd ymm8, [r9+rax+384]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+rax+1536], ymm8
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+1792], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+2048], ymm0
vmovapd ymm4, [r10+rax+384]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+1664], ymm4
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+1920], ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+2176], ymm1
vaddpd ymm5, ymm2, ymm0
vmovapd [r8+rax+2304], ymm5
vaddpd ymm5, ymm3, ymm1
vmovapd [r8+rax+2432], ymm5
vaddpd ymm2, ymm8, ymm2
vmovapd [r8+rax+2560], ymm2
vaddpd ymm2, ymm4, ymm3
vmovapd [r8+rax+2688], ymm2
vaddpd ymm0, ymm8, ymm0
vmovapd [r8+rax+2816], ymm0
vaddpd ymm0, ymm4, ymm1
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+3072]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r9+640]; lea rdx, [r10+640]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1664]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+1792]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+2176]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+2304]; lea rdx, [r8+2432]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2560]; lea rdx, [r8+2688]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+2816]; lea rdx, [r8+2944]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+3328]
vpsubq ymm0, ymm0, [r8+rax+3584]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, [r8+rax+3328]
vmovapd ymm3, [r8+rax+3584]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+4352]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, [r8+rax+3328]
vmovapd ymm3, [r8+rax+5376]
vpsubq ymm3, ymm3, [r8+rax+4864]
vpsubq ymm3, ymm3, [r8+rax+5120]
vpaddq ymm3, ymm3, ymm3
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+5632]
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, [r8+rax+4864]
vmovapd ymm6, [r8+rax+5120]
vpaddq ymm7, ymm6, ymm6
vpsubq ymm5, ymm5, ymm7
vmovapd ymm7, [r8+rax+5888]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, [r8+rax+4864]
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm0, ymm6
vmovapd [r8+rax+7680], ymm6
vpaddq ymm6, ymm2, ymm3
vmovapd [r8+rax+7936], ymm6
vpaddq ymm6, ymm1, ymm5
vmovapd [r8+rax+8192], ymm6
vmovapd ymm6, [r8+rax+6912]
vpsubq ymm6, ymm6, [r8+rax+6400]
vpsubq ymm6, ymm6, [r8+rax+6656]
vpaddq ymm6, ymm6, ymm6
vmovapd ymm7, [r8+rax+6144]
vpsubq ymm6, ymm7, ymm6
vmovapd ymm8, [r8+rax+7168]
vpsubq ymm8, ymm8, ymm7
vpsubq ymm8, ymm8, [r8+rax+6400]
vmovapd ymm9, [r8+rax+6656]
vpaddq ymm10, ymm9, ymm9
vpsubq ymm8, ymm8, ymm10
vmovapd ymm10, [r8+rax+7424]
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, [r8+rax+6400]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm8, ymm2
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+8448], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+8704], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7680]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+7936]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8192]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+8448]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8704]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+8960]; lea rdx, [r8+4352]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    80, ["r9" = a.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+1952]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+128]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r9+256]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+384]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+640]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+256]
vmovapd [r8+rax+1280], ymm1
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+2432]; lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+1440]
vmulpd ymm0, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+1440]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `rᵢ = aᵢ²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_each(_: Form, r: &mut [Element; 2], a: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    40, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r10+128]; lea rdx, [r10+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+256]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `rᵢ = aᵢ·bᵢ`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_each(
            _: Form,
            r: &mut [Element; 2],
            a: &[Element; 2],
            b: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    40, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r10+128]; lea rdx, [r11+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+256]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 13 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    140, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1344]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+512]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+128]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+128]; lea rdx, [r9+128]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+768]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+3328]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+1792]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3328]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1696]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+1408]
vmulpd ymm0, ymm0, [r8+rax+3968]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+3712]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+4224]; lea rdx, [r8+128]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+256]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2048], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+512]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+3584]; lea rsi, [r8+1792]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+2048]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+768]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vsubpd ymm1, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4224], ymm1
vaddpd ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+128]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+4224]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 14 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    128, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+128]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+128], ymm2
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm0
vaddpd ymm0, ymm1, [r10+rax+256]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+768]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2816]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1696]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+768]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+1536]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+1792]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+2816], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+2816]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3072]; lea rdx, [r8+1280]; call {fold}
// 5 to multiply
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+128]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+384]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+128]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = p.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    120, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+1952]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+128]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r9+256]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+640]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+896]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+1024]; lea rdx, [r8+128]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+256]
vmovapd [r8+rax+1792], ymm1
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2304], ymm1
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+1440]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+640], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+896], ymm0
vmovapd ymm0, [r8+rax+3712]
vmovapd [r9+rax+1024], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_start_affine_sum(
            _: Form,
            product: &mut [Element; 1],
            slope: &mut [Element; 1],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    40, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
                    p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+128]
vsubpd ymm0, ymm0, [r11+rax+128]
vmovapd [r8+rax+128], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r8+128]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 12 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 3],
            slope: &mut [Element; 3],
            p: &[[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    204, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+128]
vsubpd ymm1, ymm1, [r11+rax+128]
vmovapd [r8+rax+128], ymm1
vmovapd ymm2, [r12+rax+256]
vsubpd ymm2, ymm2, [r11+rax+256]
vmovapd [r8+rax+256], ymm2
vmovapd ymm3, [r9+rax+256]
vaddpd ymm4, ymm3, [r9+rax+128]
vmovapd [r8+rax+512], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+384], ymm4
vmovapd ymm4, [r9+rax+128]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+768], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+640], ymm1
vaddpd ymm1, ymm3, [r9+rax+0]
vmovapd [r8+rax+1024], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r12+rax+384]
vsubpd ymm0, ymm0, [r11+rax+384]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm1, [r12+rax+512]
vsubpd ymm1, ymm1, [r11+rax+512]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm2, [r12+rax+640]
vsubpd ymm2, ymm2, [r11+rax+640]
vmovapd [r8+rax+1408], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+1536], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1664], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+128]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+384]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+640]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+896]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1152]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+1408]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1664]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+1792]; lea rdx, [r8+1024]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
vmovapd ymm0, [r8+rax+2944]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd ymm2, [r8+rax+2432]
vpaddq ymm3, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+5248], ymm0
vmovapd ymm0, [r8+rax+3200]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+5504], ymm0
vmovapd ymm0, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+3968]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+3456]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5760], ymm0
vmovapd ymm0, [r8+rax+4480]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+3712]
vmovapd ymm2, [r8+rax+3968]
vpaddq ymm3, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+6016], ymm0
vmovapd ymm0, [r8+rax+4736]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+6272], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+4992]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4992]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+5248]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5504]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5760]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6016]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+6272]; lea rdx, [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r10+rax+128], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r10+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 1],
            slope: &[Element; 1],
            p: &mut [[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    48, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+128]; lea rdx, [r8+640]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+128]; lea rdx, [r8+640]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+384]; lea rdx, [r8+896]; call {fold}
// 1 to multiply
lea rdi, [r8+128]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+544]
vpsubq ymm0, ymm0, [rcx+544]
vmovapd ymm1, [r8+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+128]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+384]; lea rdx, [r8+128]; call {estimate}
lea rdi, [r8+1280]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+128]; lea rsi, [r8+1408]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+544]
vaddpd ymm1, ymm0, [r11+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+128]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+128]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+384]; lea rdx, [r8+128]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+128], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 23 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 3],
            slope: &[Element; 3],
            p: &mut [[Element; 3]; 2],
            q: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    216, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm1, ymm0, [r10+rax+128]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm2, ymm1, [r9+rax+128]
vmovapd [r8+rax+128], ymm2
vmovapd ymm2, [r10+rax+128]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+128]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+384], ymm2
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+512], ymm0
vaddpd ymm0, ymm1, [r9+rax+0]
vmovapd [r8+rax+640], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+768], ymm0
vmovapd ymm1, [r12+rax+128]
vsubpd ymm1, ymm1, [r11+rax+128]
vmovapd [r8+rax+896], ymm1
vmovapd ymm2, [r12+rax+256]
vsubpd ymm2, ymm2, [r11+rax+256]
vmovapd [r8+rax+1024], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+1152], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1408], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+128]; lea rdx, [r10+128]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+896]; lea rdx, [r9+128]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1152]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1280]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1408]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+2048]
vpaddq ymm3, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+3328]
vpsubq ymm0, ymm0, [r8+rax+3584]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+4096]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd ymm2, [r8+rax+3584]
vpaddq ymm3, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+2816]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4864]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5376]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5632]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+5888]; lea rdx, [r8+2816]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+1344]
vmulpd ymm0, ymm0, [r8+rax+128]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+128]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+896], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+896]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1792]
vpaddq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+2560]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm3, [r8+rax+1792]
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r12+rax+0]
vaddpd ymm3, ymm3, [r11+rax+0]
vaddpd ymm3, ymm3, [rcx+544]
vpsubq ymm3, ymm3, [rcx+544]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+2816], ymm1
vmovapd ymm1, [r12+rax+128]
vaddpd ymm1, ymm1, [r11+rax+128]
vaddpd ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3072], ymm1
vmovapd ymm1, [r12+rax+256]
vaddpd ymm1, ymm1, [r11+rax+256]
vaddpd ymm1, ymm1, [rcx+544]
vpsubq ymm1, ymm1, [rcx+544]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1792]
vpaddq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+2560]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm3, [r8+rax+1792]
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+2816], ymm1
vmovapd [r8+rax+3072], ymm2
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+2816]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+896]; lea rsi, [r8+3072]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+3328]; lea rdx, [r8+2048]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm1, [r11+rax+128]
vsubpd ymm1, ymm1, [r8+rax+896]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm2, [r11+rax+256]
vsubpd ymm2, ymm2, [r8+rax+1024]
vmovapd [r8+rax+1408], ymm2
vmovapd ymm3, [r8+rax+256]
vaddpd ymm4, ymm3, [r8+rax+128]
vmovapd [r8+rax+6272], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+6144], ymm4
vmovapd ymm4, [r8+rax+128]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+6528], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+6400], ymm1
vaddpd ymm1, ymm3, [r8+rax+0]
vmovapd [r8+rax+6784], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1152]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+1280]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1408]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+6144]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+6400]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+6656]; lea rdx, [r8+6784]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, [r8+rax+1792]
vmovapd ymm3, [r8+rax+2048]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+2816]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, [r8+rax+1792]
vmovapd ymm3, [rcx+544]
vaddpd ymm4, ymm3, [r11+rax+384]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+rax+3072], ymm0
vaddpd ymm0, ymm3, [r11+rax+512]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
vaddpd ymm0, ymm3, [r11+rax+640]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+1792]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, [r8+rax+1792]
vmovapd ymm3, [r8+rax+2048]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+2816]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, [r8+rax+1792]
vmovapd [r8+rax+3072], ymm0
vmovapd [r8+rax+3328], ymm2
vmovapd [r8+rax+3584], ymm1
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+3328]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+2048]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+640], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+896]
vmovapd [r11+rax+128], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r11+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 24 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 9],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    312, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 6 to multiply
lea rdi, [r8+0]; lea rsi, [r10+384]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r10+512]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+640]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+768]; lea rdx, [r11+128]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r10+896]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r10+1024]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+544]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+256]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm1, [r10+rax+128]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [r8+rax+512]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm1, [r10+rax+256]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm0, ymm0, 2
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+256]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [r8+rax+512]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm0, ymm0, 2
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+1792]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+2048]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+2304]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r8+rax+3328]
vaddpd ymm2, ymm1, [r8+rax+3200]
vmovapd [r8+rax+3968], ymm2
vmovapd ymm2, [r9+rax+128]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+4096], ymm3
vmovapd ymm3, [r8+rax+3200]
vaddpd ymm4, ymm3, [r8+rax+3072]
vmovapd [r8+rax+4224], ymm4
vaddpd ymm4, ymm0, [r9+rax+0]
vmovapd [r8+rax+4352], ymm4
vaddpd ymm4, ymm1, [r8+rax+3072]
vmovapd [r8+rax+4480], ymm4
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd [r8+rax+4608], ymm5
vmovapd ymm5, [r8+rax+3712]
vaddpd ymm6, ymm5, [r8+rax+3584]
vmovapd [r8+rax+4736], ymm6
vmovapd ymm6, [r9+rax+512]
vaddpd ymm7, ymm6, [r9+rax+384]
vmovapd [r8+rax+4864], ymm7
vmovapd ymm7, [r8+rax+3584]
vaddpd ymm8, ymm7, [r8+rax+3456]
vmovapd [r8+rax+4992], ymm8
vaddpd ymm8, ymm4, [r9+rax+384]
vmovapd [r8+rax+5120], ymm8
vaddpd ymm8, ymm5, [r8+rax+3456]
vmovapd [r8+rax+5248], ymm8
vmovapd ymm8, [r9+rax+384]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+rax+5376], ymm8
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+5632], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+5888], ymm0
vmovapd ymm4, [r8+rax+3456]
vaddpd ymm4, ymm4, [r8+rax+3072]
vmovapd [r8+rax+5504], ymm4
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+5760], ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+6016], ymm1
vaddpd ymm5, ymm2, ymm0
vmovapd [r8+rax+6144], ymm5
vaddpd ymm5, ymm3, ymm1
vmovapd [r8+rax+6272], ymm5
vaddpd ymm2, ymm8, ymm2
vmovapd [r8+rax+6400], ymm2
vaddpd ymm2, ymm4, ymm3
vmovapd [r8+rax+6528], ymm2
vaddpd ymm0, ymm8, ymm0
vmovapd [r8+rax+6656], ymm0
vaddpd ymm0, ymm4, ymm1
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+256]; lea rsi, [r9+128]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r9+256]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+3840]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+4096]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+4352]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+384]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+512]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+640]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+4608]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+4864]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+5120]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+5376]; lea rdx, [r8+5504]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+5632]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+5888]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+6144]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+6400]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+6656]; lea rdx, [r8+6784]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+512]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+0]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm2, [r8+rax+1024]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, [r8+rax+256]
vmovapd ymm3, [r8+rax+512]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+1280]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, [r8+rax+256]
vmovapd ymm3, [r8+rax+2304]
vpsubq ymm3, ymm3, [r8+rax+1792]
vpsubq ymm3, ymm3, [r8+rax+2048]
vpaddq ymm3, ymm3, ymm3
vmovapd ymm4, [r8+rax+1536]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+2560]
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, [r8+rax+1792]
vmovapd ymm6, [r8+rax+2048]
vpaddq ymm7, ymm6, ymm6
vpsubq ymm5, ymm5, ymm7
vmovapd ymm7, [r8+rax+2816]
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, [r8+rax+1792]
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm0, ymm6
vmovapd [r8+rax+8448], ymm6
vpaddq ymm6, ymm2, ymm3
vmovapd [r8+rax+8704], ymm6
vpaddq ymm6, ymm1, ymm5
vmovapd [r8+rax+8960], ymm6
vmovapd ymm6, [r8+rax+7680]
vpsubq ymm6, ymm6, [r8+rax+7168]
vpsubq ymm6, ymm6, [r8+rax+7424]
vpaddq ymm6, ymm6, ymm6
vmovapd ymm7, [r8+rax+6912]
vpsubq ymm6, ymm7, ymm6
vmovapd ymm8, [r8+rax+7936]
vpsubq ymm8, ymm8, ymm7
vpsubq ymm8, ymm8, [r8+rax+7168]
vmovapd ymm9, [r8+rax+7424]
vpaddq ymm10, ymm9, ymm9
vpsubq ymm8, ymm8, ymm10
vmovapd ymm10, [r8+rax+8192]
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, [r8+rax+7168]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm8, ymm2
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+9216], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+9472], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+9728], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+8448]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+3072]; lea rsi, [r8+8448]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+8704]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+8960]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+3456]; lea rsi, [r8+9216]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+9472]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+9728]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3712]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 11 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    188, ["r9" = f.as_mut_ptr()],
                    r"
// 11 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+640]
vaddpd ymm3, ymm2, [r9+rax+512]
vaddpd ymm4, ymm1, [r9+rax+384]
vmovapd [r8+rax+0], ymm4
vaddpd ymm5, ymm3, [r9+rax+256]
vmovapd [r8+rax+128], ymm5
vsubpd ymm1, ymm1, [r9+rax+384]
vmovapd [r8+rax+512], ymm1
vsubpd ymm3, ymm3, [r9+rax+256]
vmovapd [r8+rax+640], ymm3
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+384], ymm6
vmulpd ymm5, ymm5, [rcx+1344]
vsubpd ymm4, ymm4, ymm5
vmovapd [r8+rax+256], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+896], ymm4
vmulpd ymm3, ymm3, [rcx+1344]
vsubpd ymm1, ymm1, ymm3
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd [r8+rax+1152], ymm3
vmulpd ymm1, ymm1, [rcx+1344]
vmovapd ymm3, [r9+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1408], ymm1
vmulpd ymm1, ymm2, [rcx+1344]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+768]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r9+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+1024]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r9+128]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1280]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r9+128]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r9+256]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+1408]; lea rdx, [r8+1536]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+1664]
vmovapd ymm1, [r8+rax+1664]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+2432]
vpaddq ymm2, ymm2, [r8+rax+2176]
vmovapd ymm3, [r8+rax+2176]
vpaddq ymm3, ymm3, ymm3
vmovapd ymm4, [r8+rax+2944]
vpaddq ymm4, ymm4, [r8+rax+2688]
vmovapd ymm5, [r8+rax+2688]
vpaddq ymm5, ymm5, ymm5
vmovapd ymm6, [r8+rax+3456]
vpaddq ymm6, ymm6, [r8+rax+3200]
vmovapd ymm7, [r8+rax+3200]
vpaddq ymm8, ymm7, ymm7
vmovapd ymm9, [r8+rax+3968]
vpaddq ymm10, ymm9, ymm9
vmovapd ymm11, [r8+rax+3712]
vpsubq ymm10, ymm11, ymm10
vmovapd ymm12, [r8+rax+4224]
vpsubq ymm11, ymm12, ymm11
vpsubq ymm9, ymm11, ymm9
vpsllq ymm11, ymm9, 2
vpsubq ymm11, ymm4, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm5, ymm10
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+rax+4480], ymm11
vpaddq ymm11, ymm12, ymm12
vmovapd [r8+rax+5504], ymm11
vpsllq ymm7, ymm7, 2
vpaddq ymm7, ymm10, ymm7
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm6, ymm9
vpsubq ymm10, ymm0, ymm2
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm10, ymm7
vmovapd [r8+rax+5248], ymm7
vpsubq ymm7, ymm1, ymm3
vpaddq ymm9, ymm9, ymm9
vpaddq ymm7, ymm7, ymm9
vmovapd [r8+rax+4992], ymm7
vpaddq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm8
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm4, ymm4
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+4736], ymm0
vpaddq ymm0, ymm1, ymm3
vpaddq ymm1, ymm5, ymm5
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+1664]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4480]; lea rdx, [r8+1664]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+4736]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4992]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+5248]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5504]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+5760]; lea rdx, [r8+2944]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    120, ["r9" = f.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+128], ymm1
vmulpd ymm0, ymm0, [rcx+1344]
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+640]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd [r8+rax+384], ymm1
vmulpd ymm0, ymm0, [rcx+1344]
vmovapd ymm1, [r9+rax+128]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+1344]
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+384]
vaddpd ymm2, ymm1, [r9+rax+256]
vmovapd [r8+rax+640], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+128]; lea rdx, [r9+640]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+256]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+640]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+768]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+544]
vaddpd ymm2, ymm1, [r9+rax+0]
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm1, [r9+rax+512]
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm2, [r8+rax+1280]
vpsllq ymm3, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r9+rax+384]
vpsubq ymm3, ymm3, ymm1
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm3, ymm2
vmovapd [r8+rax+3072], ymm2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm1, [r9+rax+256]
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1792]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm1, [r9+rax+128]
vpsubq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm1, [r9+rax+640]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [r8+rax+1024]
vpaddq ymm0, ymm0, [r8+rax+768]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+1280]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3072], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1792]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2304]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+2560]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3072]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3328]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+640]; lea rsi, [r8+3584]; lea rdx, [r8+2048]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r9+rax+128], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+640]
vmovapd [r9+rax+640], ymm0
add eax, 32; cmp eax, 128; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
