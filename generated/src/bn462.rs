// @generated from curves/bn462.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BN462`, with about 134 bits of security.
//!
//! Embedding degree 12, seed z = 0x4001fffffffffffffffffffffbfff, 462-bit p and 462-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^12 - 1)/r times 107547122943747082597171730560199551161224486303034103173343366338204885070701543862232759477467203862520.
//! G2 is on the D twist of degree 6 over Fp2.
//!
//! An element of Fp is 8 Montgomery words; 10 doubles of 47 bits on the vector back end.
//! One pairing takes 16644 products and 8639 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 8>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 8>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

/// The extension of [`Fp2`] of degree 3 by `v`.
#[allow(dead_code)]
pub type Fp6 = ::curvegen_runtime::Extension<parameters::Fp6Params>;

/// The extension of [`Fp6`] of degree 2 by `w`.
#[allow(dead_code)]
pub type Fp12 = ::curvegen_runtime::Extension<parameters::Fp12Params>;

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

mod parameters {
    use ::curvegen_runtime::internal as rt;

    /// The constants of Fp.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl rt::RingParams<8> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8::Shape;
        type Bytes = [u8; 58];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                0x2401b00840138013, 0xf687f64000000000, 0xfffffff6ff66fc6f,
                0x12908f41c8020fff, 0xbfca0000000000d8, 0xfffff6ff0cf6b7d9,
                0x80360120023fffff, 0x0000000000002404,
            ],
            inverse: 0xe718ce9e711bb5e5,
            negated: [
                0xdbfe4ff7bfec7fed, 0x097809bfffffffff, 0x0000000900990390,
                0xed6f70be37fdf000, 0x4035ffffffffff27, 0x00000900f3094826,
                0x7fc9fedffdc00000, 0xffffffffffffdbfb,
            ],
            offset: rt::Long {
                low: [
                    0x042009c009800000, 0x20000000001200d8, 0xfb7fb37e37fb43fb,
                    0xa0e40107ffffffff, 0x000000006c094847, 0x7f867b5becdfe500,
                    0x90011ffffffffffb, 0x0000001202401b00,
                ],
                top: 0,
            },
            reciprocal: 0xe371c95531c90e20,
            window: 7,
            fraction: 13,
        };
        const BITS: u32 = 462;
        const HASH_BYTES: usize = 74;
        const ONE: [u64; 8] = [
            0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
            0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
            0xfde7f1801dfec009, 0x0000000000000fe5,
        ];
        const R_SQUARED: [u64; 8] = [
            0xffb1ffb6caf1880b, 0xba49f8b9c4c1a8b2, 0x9000c34490b9933a,
            0x4284c26b4ec54698, 0x74c63c7da0391584, 0x9cdcd35003bb0cd6,
            0x5763230bbc44e2af, 0x0000000000000273,
        ];
    }

    impl rt::VectorForms<8> for FpParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<8>>::Shape, 8>,
            8,
        >;
    }

    impl rt::PrimeParams<8> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<58>;
        const MODULUS_TEXT: &'static str = "0x240480360120023ffffffffff6ff0cf6b7d9bfca0000000000d812908f41c8020ffffffffff6ff66fc6ff687f640000000002401b00840138013";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 8] = [
            0x9f08f75a0f773854, 0x97751f09ff62b30f, 0x18a9870a9ad940a9,
            0xb4675b490565be20, 0xfe981dfec2b6ffb9, 0xffd7ff434032c102,
            0xfef3f8c00eff6004, 0x00000000000007f2,
        ];
        const GENERATOR: [u64; 8] = [
            0x7c23dd683ddce150, 0x5dd47c27fd8acc3e, 0x62a61c2a6b6502a6,
            0xd19d6d241596f880, 0xfa6077fb0adbfee6, 0xff5ffd0d00cb040b,
            0xfbcfe3003bfd8013, 0x0000000000001fcb,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0xe5efc15421250f6b, 0xc79db82c013a99e0, 0xceacf1e1c9b47b1c,
            0xa9c1d8afbd3693bf, 0xc299c4027a920164, 0x004ff8788c9135d3,
            0x824e0f9fe4413ff6, 0x000000000000141e,
        ];
        const DELTA: [u64; 8] = [
            0xd4460ac83ba6428d, 0xc521020ffb15987c, 0xc54c385dd76308dc,
            0x90aa4b06632be100, 0x34f6eff615b7fcf5, 0xfec0031af49f503e,
            0x7769c4e075bb0027, 0x0000000000001b93,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0xe5efc15421250f6b, 0xc79db82c013a99e0, 0xceacf1e1c9b47b1c,
                0xa9c1d8afbd3693bf, 0xc299c4027a920164, 0x004ff8788c9135d3,
                0x824e0f9fe4413ff6, 0x000000000000141e,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<8> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8::Shape;
        type Bytes = [u8; 58];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                0x2401b007e010800d, 0xf717f7c000000000, 0xfffffff6ff66fc7b,
                0x12908ee1c201f7ff, 0xbfca0000000000d8, 0xfffff6ff0cf6b7d9,
                0x80360120023fffff, 0x0000000000002404,
            ],
            inverse: 0x1422378b6670313b,
            negated: [
                0xdbfe4ff81fef7ff3, 0x08e8083fffffffff, 0x0000000900990384,
                0xed6f711e3dfe0800, 0x4035ffffffffff27, 0x00000900f3094826,
                0x7fc9fedffdc00000, 0xffffffffffffdbfb,
            ],
            offset: rt::Long {
                low: [
                    0x03f0084006800000, 0xe0000000001200d8, 0xfb7fb37e3dfb8bfb,
                    0x70e100fbffffffff, 0x000000006c094847, 0x7f867b5becdfe500,
                    0x90011ffffffffffb, 0x0000001202401b00,
                ],
                top: 0,
            },
            reciprocal: 0xe371c95531c90e20,
            window: 7,
            fraction: 13,
        };
        const BITS: u32 = 462;
        const HASH_BYTES: usize = 74;
        const ONE: [u64; 8] = [
            0xece7096189bfc658, 0x2814d213fec81089, 0x30fdbf6a2b0c8123,
            0x68b961e7a0223c40, 0xfd303bfd88187f75, 0xffaffe8680658205,
            0xfde7f1801dfec009, 0x0000000000000fe5,
        ];
        const R_SQUARED: [u64; 8] = [
            0xe72c9108053c4c7a, 0xf809e1c411e73326, 0x67abf23346ae57ad,
            0xc19cb65cf84d316b, 0x35702796f5058983, 0x05fcbcbb6ca81e2a,
            0x01ae0462489717da, 0x0000000000001dfa,
        ];
    }

    impl rt::VectorForms<8> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<8>>::Shape, 8>,
            8,
        >;
    }

    impl rt::PrimeParams<8> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<58>;
        const MODULUS_TEXT: &'static str = "0x240480360120023ffffffffff6ff0cf6b7d9bfca0000000000d812908ee1c201f7fffffffff6ff66fc7bf717f7c0000000002401b007e010800d";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 8] = [
            0xf67384b0c4dfe32c, 0x940a6909ff640844, 0x187edfb515864091,
            0xb45cb0f3d0111e20, 0xfe981dfec40c3fba, 0xffd7ff434032c102,
            0xfef3f8c00eff6004, 0x00000000000007f2,
        ];
        const GENERATOR: [u64; 8] = [
            0x587fced7f09ddf9e, 0xda382ae3f9e852b1, 0xf4f4bd24d8708cb7,
            0xe67dcbc29ca73d40, 0x725d2bf3a87a7b9a, 0xfe700aa2680e1a6a,
            0xf51bb5409179c031, 0x0000000000000774,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0x4d72a9a24c07a4a1, 0xfb3ddfa71903e6a2, 0xb4ccfbd8e76dc65c,
            0x9da0bd8865729283, 0xc56d4e07f357f3e5, 0xf7b03b6df0b24728,
            0x757718af031ec109, 0x0000000000001a00,
        ];
        const DELTA: [u64; 8] = [
            0xb23dceab9b79aee1, 0x6c15bf9106706094, 0x9b805bdebde60daa,
            0xbb4e89fa8b77b0b7, 0x1cc475f943ce4588, 0x3cb612648acaf1b6,
            0x29416466d032d869, 0x0000000000001fab,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0xd68f06659408db6c, 0xfbda1818e6fc195d, 0x4b33041e17f9361e,
                0x74efd1595c8f657c, 0xfa5cb1f80ca80cf2, 0x084fbb911c4470b0,
                0x0abee870ff213ef6, 0x0000000000000a04,
            ],
            [
                0x371aa6a65650b9b5, 0xcf0325ac0137ef76, 0xcf02408cd45a7b58,
                0xa9d72cfa21dfbbbf, 0xc299c40277e78162, 0x004ff8788c9135d3,
                0x824e0f9fe4413ff6, 0x000000000000141e,
            ],
        ];
    }

    /// The constants of Fp2.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp2Params;

    impl rt::ExtensionParams for Fp2Params {
        type Prime = super::Fp;
        type Below = super::Fp;
        type Array<E: rt::Element> = [E; 2];
        const STEP: usize = 2;
        const ONE: [[u64; 8]; 2] = [
            [
                0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                0xfde7f1801dfec009, 0x0000000000000fe5,
            ],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 1]] = &[
            [
                [
                    0xe5efc15421250f6b, 0xc79db82c013a99e0, 0xceacf1e1c9b47b1c,
                    0xa9c1d8afbd3693bf, 0xc299c4027a920164, 0x004ff8788c9135d3,
                    0x824e0f9fe4413ff6, 0x000000000000141e,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 2] = [
            [
                0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                0xfde7f1801dfec009, 0x0000000000000fe5,
            ],
            [
                0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                0xfde7f1801dfec009, 0x0000000000000fe5,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xe2cc73b8a1394ec9, 0xf5deed176152a874, 0xe2655b087d283392,
                    0x40f08daa072b8a44, 0xd34d5401d16a87fe, 0x25f882ed54df6e49,
                    0x1eb2056038dd6512, 0x00000000000003c0,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                    0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                    0xfde7f1801dfec009, 0x0000000000000fe5,
                ],
            ],
        };
    }

    /// The constants of Fp6.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp6Params;

    impl rt::ExtensionParams for Fp6Params {
        type Prime = super::Fp;
        type Below = super::Fp2;
        type Array<E: rt::Element> = [E; 6];
        const STEP: usize = 3;
        const ONE: [[u64; 8]; 6] = [
            [
                0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                0xfde7f1801dfec009, 0x0000000000000fe5,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 2]] = &[
            [
                [
                    0x7c23dd683ddce150, 0x5dd47c27fd8acc3e, 0x62a61c2a6b6502a6,
                    0xd19d6d241596f880, 0xfa6077fb0adbfee6, 0xff5ffd0d00cb040b,
                    0xfbcfe3003bfd8013, 0x0000000000001fcb,
                ],
                [
                    0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                    0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                    0xfde7f1801dfec009, 0x0000000000000fe5,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 6] = [
            [0; 8],
            [0; 8],
            [
                0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                0xfde7f1801dfec009, 0x0000000000000fe5,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 2]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x7b8c2df9cc4003c1, 0x8fe276f493dc6144, 0x051f1afc6b8929e8,
                    0x6d6faae46a951a3f, 0x6740ed30d700885b, 0x1497004f1720318b,
                    0xad2f26573a37b047, 0x00000000000013f9,
                ],
                [
                    0xb0c8c636c77736f7, 0x7485b00be86e5b73, 0x9911275c25274e9d,
                    0x383b9acd109acc0f, 0x847767b156bb8752, 0xe485f0c95371c18f,
                    0x557ac54f100a34b3, 0x0000000000002253,
                ],
            ],
            half_order_below: &[
                0x9cc0f15ae17280b5, 0x907f83829590aa45, 0x430a24ef5099b33a,
                0x06ddf2851e320233, 0x914c483ad1d1bcce, 0xa93ea30cb5fcac6d,
                0xef2959270025a9f2, 0x267a69ab145adcab, 0x4a8baae5c7b156c9,
                0x765caca3c06aefa1, 0x9c2b4a46976ab083, 0x626774b16d767574,
                0x86be3d4c85f37531, 0xb91b8b1346e11b82, 0x000000000288a211,
            ],
        };
    }

    /// The constants of Fp12.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp12Params;

    impl rt::ExtensionParams for Fp12Params {
        type Prime = super::Fp;
        type Below = super::Fp6;
        type Array<E: rt::Element> = [E; 12];
        const STEP: usize = 2;
        const ONE: [[u64; 8]; 12] = [
            [
                0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                0xfde7f1801dfec009, 0x0000000000000fe5,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 6]] = &[
            [
                [0; 8],
                [0; 8],
                [
                    0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                    0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                    0xfde7f1801dfec009, 0x0000000000000fe5,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 12] = [
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [
                0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                0xfde7f1801dfec009, 0x0000000000000fe5,
            ],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
            [0; 8],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 6]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 8],
                [
                    0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                    0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                    0xfde7f1801dfec009, 0x0000000000000fe5,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
            ],
            nonresidue_adjustment: [
                [
                    0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                    0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                    0xfde7f1801dfec009, 0x0000000000000fe5,
                ],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
                [0; 8],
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
        type Compressed = [u8; 58];
        type Uncompressed = [u8; 116];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::GnarkCompressed,
            super::PointFormat::GnarkUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 1]> = None;
        const B: [[u64; 8]; 1] = [
            [
                0xee5649741a813322, 0xfd8349e3f9dafe9b, 0xf69f467c0dae8dbf,
                0xe6e87256a5f54d40, 0x725d2bf39b25fb90, 0xfe700aa2680e1a6a,
                0xf51bb5409179c031, 0x0000000000000774,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 1]; 2] = [
            [
                [
                    0x60b833a0482110fc, 0x2af93ed9abd13a14, 0x6c44860453edecca,
                    0x811fa9068dba1a13, 0xe0a5dffddef391ed, 0x2c6de500c0bdedd2,
                    0x29a905e8abf39d13, 0x0000000000000785,
                ],
            ],
            [
                [
                    0x341e519317cb9454, 0x9cc9f2c90251d92d, 0x2f5528e0cf0b493e,
                    0x152a8165fef04e6d, 0xbf9e409a6384a317, 0x02d5d0f1c2b68657,
                    0x7b40e1d4cf6c2332, 0x00000000000007be,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[
                    0x0000000060020003, 0xff7fff0000000000, 0xfffffffffffffff3,
                    0x00000060060017ff,
                ],
                &[0xffffffffffff7fff, 0x0008003fffffffff, 0, 0],
                &[0xffffffffffff7fff, 0x0008003fffffffff, 0, 0],
                &[
                    0xffffffff9ffd7ffc, 0x0088013fffffffff, 0x000000000000000c,
                    0xffffff9ff9ffe800,
                ],
            ],
            quotients: &[
                &[
                    0xe4c2d46300ce2ffb, 0x3d8ba9692121e95e, 0x445f3910a5688169,
                    0x006d4d6400334e79, 0xffeaab7ff8004aa8, 0x0000000002aa8001,
                ],
                &[
                    0xb5315206419ff949, 0x53c1e0fe8ba142a5, 0x1ca71a1c8aa9aabf,
                    0x00000038de3938df,
                ],
            ],
            bits: 231,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xffffffffffffbfff, 0x0004001fffffffff],
                width: 2,
                rows: &[],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                    0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                    0xfde7f1801dfec009, 0x0000000000000fe5,
                ],
            ],
            c1: [
                [
                    0x2c683828396fa3ca, 0x2c6d87f7f8a064bb, 0x27f2549143610f13,
                    0x4fb728e8b0c0c981, 0x6f8d67f12093fb04, 0xfe200928e8739c70,
                    0xf303a6c0af78803b, 0x000000000000175a,
                ],
            ],
            c2: [
                [
                    0x84f8b8ae309c47bf, 0x5f12d736009d4cf0, 0xe75678ec648dbbc6,
                    0x5e2933f8c29c51df, 0xc131e2013d49011e, 0x0027f7bbccc3f6d6,
                    0x8142085ff3409ffb, 0x0000000000001c11,
                ],
            ],
            c3: [
                [
                    0xd336f9b478bba75d, 0x334e67b3b8100d42, 0xb19fddc41075c6fe,
                    0x8ced3d459cfcd262, 0xcbfa07f51780d0e2, 0x1c2ce56f0fba221e,
                    0xc809e0dead0fa193, 0x0000000000000d83,
                ],
            ],
            c4: [
                [
                    0x9f774a8008da7b0c, 0x62cde86009d4cf06, 0x75678f325007e726,
                    0x03cc8876c9ac5dfe, 0x15a62013d49007c5, 0x027fe7c830aecf37,
                    0x1198787f1909ffb0, 0x00000000000010e2,
                ],
            ],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp2;
        type Scalar = super::Fr;
        type Compressed = [u8; 116];
        type Uncompressed = [u8; 232];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::GnarkCompressed,
            super::PointFormat::GnarkUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 2]> = None;
        const B: [[u64; 8]; 2] = [
            [
                0x7c23dd683ddce150, 0x5dd47c27fd8acc3e, 0x62a61c2a6b6502a6,
                0xd19d6d241596f880, 0xfa6077fb0adbfee6, 0xff5ffd0d00cb040b,
                0xfbcfe3003bfd8013, 0x0000000000001fcb,
            ],
            [
                0xe5efc15421250f6b, 0xc79db82c013a99e0, 0xceacf1e1c9b47b1c,
                0xa9c1d8afbd3693bf, 0xc299c4027a920164, 0x004ff8788c9135d3,
                0x824e0f9fe4413ff6, 0x000000000000141e,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 2]; 2] = [
            [
                [
                    0x76e30f7cc9ee8adc, 0xf81795d7672b1122, 0xfd72bb9fcfd06c09,
                    0x706e716d58081d77, 0x35545e784b044a95, 0x271c39c8cc4b5253,
                    0x626fd151b2e46f87, 0x0000000000002172,
                ],
                [
                    0x987f5d0946aa5fb7, 0x0e249077d244e595, 0x8edb1b350eae7a44,
                    0x3d8ec0f53d225897, 0xdab10a2c4973fe32, 0xfb4e1be8dd040a3d,
                    0x86f7dab6b4a6f8ee, 0x000000000000006f,
                ],
            ],
            [
                [
                    0xf9db9dd1920106f4, 0xa6e72663a34786ab, 0x24ba07e7a716c9fa,
                    0xcedaad780bacddbe, 0x24a70d3c8b1bad0f, 0x964fb960a9f2ff79,
                    0xd722823a70bdeade, 0x00000000000002c1,
                ],
                [
                    0x6ea78171f0466a2b, 0xd2f85160a598e710, 0x7a9f91eb3c5e1cb9,
                    0x3dc63e25940e7057, 0x3437fc781eb949c7, 0xd21f8a07cf799962,
                    0x2ff68b889e358905, 0x0000000000001b03,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x2401b008a0168019, 0xf5f7f4c000000000, 0xfffffff6ff66fc63,
            0x12908fa1ce0227ff, 0xbfca0000000000d8, 0xfffff6ff0cf6b7d9,
            0x80360120023fffff, 0x0000000000002404,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0xffffffffffff7ffe, 0x0008003fffffffff],
                &[0xffffffffffffc000, 0x0004001fffffffff],
                &[0x0000000000004001, 0xfffbffe000000000],
                &[0xffffffffffffbfff, 0x0004001fffffffff],
                &[0xffffffffffffbfff, 0x0004001fffffffff],
                &[0x0000000000004001, 0xfffbffe000000000],
                &[0xffffffffffffbfff, 0x0004001fffffffff],
                &[0xffffffffffff7fff, 0x0008003fffffffff],
                &[0xffffffffffffc000, 0x0004001fffffffff],
                &[0xffffffffffffbfff, 0x0004001fffffffff],
                &[0xffffffffffffbfff, 0x0004001fffffffff],
                &[0x0000000000008002, 0xfff7ffc000000000],
                &[0xffffffffffff7fff, 0x0008003fffffffff],
                &[0x0000000000004001, 0xfffbffe000000000],
                &[0x0000000000004000, 0xfffbffe000000000],
                &[0x0000000000004001, 0xfffbffe000000000],
            ],
            quotients: &[
                &[
                    0x8207bd6b21d01a33, 0x64aa49b287a7e69f, 0x1b846fc82b39f734,
                    0x5eca66bab382c3cd, 0xeae0a8a56829febb, 0x2aa9560a9fab2d4f,
                    0x5557ffeaab555000, 0x0000000000000aaa,
                ],
                &[
                    0x08e33626ce15c37e, 0x4c1355d3c945aa2d, 0xee3735e715f74dfd,
                    0x5f37b43b22d2aeb5, 0xeacb5425602a4963, 0x2aa9560aa255ad51,
                    0x5557ffeaab555000, 0x0000000000000aaa,
                ],
                &[
                    0xbe14882d0fb5bcc8, 0x9fd536d254e6ecd2, 0x0ade5003a0a0f8bc,
                    0x5f37b474010be795, 0xeacb5425602a4963, 0x2aa9560aa255ad51,
                    0x5557ffeaab555000, 0x0000000000000aaa,
                ],
                &[
                    0x66ca91ce229e4a2f, 0xa235f31ba8c9cffe, 0x5fe3a8d8d0a2789d,
                    0x5f37b41eb3b61246, 0xeacb5425602a4963, 0x2aa9560aa255ad51,
                    0x5557ffeaab555000, 0x0000000000000aaa,
                ],
            ],
            bits: 117,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xffffffffffffbfff, 0x0004001fffffffff],
                width: 2,
                rows: &[&[1], &[1, 1, 1, -2]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xffffffffffffbfff, 0x0004001fffffffff],
            width: 2,
            rows: &[&[0, 0, 0, 1], &[1, 3, 1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153,
                    0x68ceb6920acb7c40, 0xfd303bfd856dff73, 0xffaffe8680658205,
                    0xfde7f1801dfec009, 0x0000000000000fe5,
                ],
                [0; 8],
            ],
            c1: [
                [
                    0x96341c141cb7d1e5, 0x9636c3fbfc50325d, 0x93f92a48a1b08789,
                    0x27db9474586064c0, 0x37c6b3f89049fd82, 0xff1004947439ce38,
                    0x7981d36057bc401d, 0x0000000000000bad,
                ],
                [
                    0xe5efc15421250f6b, 0xc79db82c013a99e0, 0xceacf1e1c9b47b1c,
                    0xa9c1d8afbd3693bf, 0xc299c4027a920164, 0x004ff8788c9135d3,
                    0x824e0f9fe4413ff6, 0x000000000000141e,
                ],
            ],
            c2: [
                [
                    0x84f8b8ae309c47bf, 0x5f12d736009d4cf0, 0xe75678ec648dbbc6,
                    0x5e2933f8c29c51df, 0xc131e2013d49011e, 0x0027f7bbccc3f6d6,
                    0x8142085ff3409ffb, 0x0000000000001c11,
                ],
                [0; 8],
            ],
            c3: [
                [
                    0x9791998484f38988, 0x18f82617c96910f8, 0x22ebd77853b25995,
                    0x3237dc7f60167b87, 0x20bf08bb5319985d, 0xd4beabb09aafe059,
                    0xb3a16ebb9936c8a3, 0x0000000000001a9d,
                ],
                [
                    0xbf8d2fce4c28073f, 0x393302ee4926c9e8, 0x0eb9027516eaf6c1,
                    0x0af276f1b1530b01, 0x55a918d9d9e2c865, 0xe8b2e3ad118c4d0f,
                    0xa01ec52ece9772b3, 0x00000000000002df,
                ],
            ],
            c4: [
                [
                    0x4fbba540046d3d86, 0x3166f43004ea6783, 0x3ab3c7992803f393,
                    0x81e6443b64d62eff, 0x8ad31009ea4803e2, 0x013ff3e41857679b,
                    0x08cc3c3f8c84ffd8, 0x0000000000000871,
                ],
                [
                    0x46c2039813e2162f, 0x41b5ab5aa90732d4, 0xec6ebd749d2102f4,
                    0xdae36e577663f5aa, 0x11a7a552073d5451, 0x54eaabb3a6dfc56a,
                    0x27cdec4ad1e9000d, 0x0000000000000931,
                ],
            ],
        });
    }

    /// The constants of the pairing.
    #[derive(Clone, Copy, Debug)]
    pub struct Params;

    impl rt::PairingParams for Params {
        type Prime = super::Fp;
        type Scalar = super::Fr;
        type Target = super::Fp12;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 12];
        type Line<E: rt::Element> = [E; 6];
        type GtBytes = [u8; 696];
        type GtCompressed = [u8; 348];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(0),
                Double,
                Add(0),
                Double,
                Double,
                Double,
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
                Sub(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
                Add(0),
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
                Add(1),
                Sub(2),
            ]
        };
        const OFFSET: Option<[[[u64; 8]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 8]; 12] = [
            [
                0x0d27809958e1c70f, 0xef04b876e3692a92, 0xf5c6874065cdb1e8,
                0xcdbc9da391b0db99, 0x0c102595ed089521, 0xc2651f92a02dbdf5,
                0xb03db8ff53fb8253, 0x0000000000001254,
            ],
            [
                0xca269107ecac2aa8, 0xa449f180089bfa55, 0x0c89b37ae95fc2be,
                0x862ec44f3babcbb0, 0x5e2040b820a6ae52, 0xc67e37da79db6594,
                0x2e50c894b6e4a02c, 0x00000000000017ca,
            ],
            [
                0x782b7386327c0f51, 0x9dc85730872428e9, 0xd82f2b499e130373,
                0xd9cf218d7608ab00, 0x6f8d085541f5e681, 0x74543dd1a406c855,
                0x61748e6389058ee9, 0x0000000000000754,
            ],
            [
                0x75e8224907f3ce65, 0xac29877ebb2aadf4, 0x52aaab89172ba337,
                0xbe6b67a988551e98, 0x8509f22a6608ca5b, 0xa562005812359a84,
                0xb15bf3042323b8fd, 0x00000000000000bd,
            ],
            [
                0x1b085c0f4ff18282, 0xff18e6735b782cc3, 0x9113a21afc00bdbf,
                0x94022996ec8b82e4, 0x5c4fd2696dc61859, 0xe1b12c635c9eea50,
                0x33cd8e7da3df3c0a, 0x000000000000165c,
            ],
            [
                0xab1faff50e3656f7, 0x3bd3572991f8e853, 0xe107239e53afafc1,
                0xedb7f383b91dfd22, 0xa600f473a20e2f0a, 0x27d3a239be64aca2,
                0x72b205b9a29026d0, 0x0000000000001f77,
            ],
            [
                0x76b0b3ca06001840, 0x04ea7a46c225dc32, 0x7debc267529a265c,
                0xaf2157c80ab181b9, 0xecacb3c5ddcefec4, 0x7f6d6c36bdd674b9,
                0x0ed612f03033688b, 0x000000000000127b,
            ],
            [
                0x87956a27edc3b8b6, 0xc6a3531b9ee9660d, 0x59fcf20a6f210d7f,
                0x93180543e08cb249, 0x6390b9ad69d558db, 0x78b46e8bf9d665c9,
                0x26ea1283adae398b, 0x00000000000014da,
            ],
            [
                0x9db8b5b705d0eff2, 0x61a44a2fee365715, 0x881bab8731b77b93,
                0x0c5156bf920bbeed, 0xfe48b1efcc2f7b9d, 0x95e36d03df8c839c,
                0x2c96d6d1c1b379fd, 0x00000000000017b9,
            ],
            [
                0xe20590d5af6bfb61, 0xdf34457c5d1756eb, 0x6e5bda644883c302,
                0x08c7b6b11a9bb2a8, 0xcc2194c244c648f4, 0xb1e31db3a554722c,
                0x9eda7b3d1bcde536, 0x0000000000000e09,
            ],
            [
                0xffca1fca779d3563, 0x9d6841cd6d635296, 0x22548a622b6c1dfb,
                0x0c4140e6fcd2afc0, 0xd04c753d195e26f0, 0x0fdc30453289a514,
                0x6a923605d59096a0, 0x000000000000079a,
            ],
            [
                0x1ea6102083e87470, 0x8479ecdeb5701043, 0x325693006556d811,
                0x50b63aaad84f7db3, 0xbe6cabe331101053, 0xf173f453a42f7f8d,
                0x129944c612abc907, 0x0000000000000b7f,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, -1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xffffffffffffbfff, 0x0004001fffffffff],
            width: 2,
            rows: &[&[1], &[1, 1, 1, -2]],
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

mod integer {
    use ::curvegen_runtime::internal as rt;
    use rt::{Kernels, RingParams};
    use super::parameters;

    /// Montgomery words. Every argument and result of a routine is below p.
    type Element = [u64; 8];
    type Long = rt::Long<8>;
    type Wide = rt::Wide<8>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<8>>::Shape, 8>,
        8,
    >;
    const M: &rt::Modulus<8> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x2401b00840138013, 0xf687f64000000000, 0xfffffff6ff66fc6f, 0x12908f41c8020fff,
        0xbfca0000000000d8, 0xfffff6ff0cf6b7d9, 0x80360120023fffff, 0x0000000000002404,
    ];
    const P_TIMES_2: Element = [
        0x4803601080270026, 0xed0fec8000000000, 0xffffffedfecdf8df, 0x25211e8390041fff,
        0x7f940000000001b0, 0xffffedfe19ed6fb3, 0x006c0240047fffff, 0x0000000000004809,
    ];
    const P_TIMES_3: Element = [
        0x6c051018c03a8039, 0xe397e2c000000000, 0xffffffe4fe34f54f, 0x37b1adc558062fff,
        0x3f5e000000000288, 0xffffe4fd26e4278d, 0x80a2036006bfffff, 0x0000000000006c0d,
    ];
    const P_TIMES_4: Element = [
        0x9006c021004e004c, 0xda1fd90000000000, 0xffffffdbfd9bf1bf, 0x4a423d0720083fff,
        0xff28000000000360, 0xffffdbfc33dadf66, 0x00d8048008ffffff, 0x0000000000009012,
    ];
    const P_TIMES_6: Element = [
        0xd80a203180750072, 0xc72fc58000000000, 0xffffffc9fc69ea9f, 0x6f635b8ab00c5fff,
        0x7ebc000000000510, 0xffffc9fa4dc84f1a, 0x014406c00d7fffff, 0x000000000000d81b,
    ];
    const C0: Element = [
        0x14a56e51d493bcc9, 0xb84358efb8503d8f, 0x39b4a0b18436f576, 0xe4aaf59436d2c30f,
        0xe091597b24ae8bb1, 0xe7f3df49c0b63234, 0xdc08285e422ff3d9, 0x0000000000000d82,
    ];
    const C1: Element = [
        0x65925b95a8a1f1c5, 0xd7e63ef34893b931, 0xf9eb470fcaf539e4, 0x3c19efb402e70760,
        0xeb0f3bbef193cd74, 0x64ddfca93ddb64e3, 0xebc1f798b984f2e2, 0x0000000000000fa4,
    ];
    const C2: Element = [
        0x28f7b40158acf177, 0x5b6a80480add6ad1, 0xc2068bc7e7467ed3, 0xd8a1dc6da3e6180f,
        0x7c83c6173a5ca275, 0x32fe52c24ce9cbbb, 0x3f88c132b4fda5c3, 0x00000000000018a0,
    ];
    const C3: Element = [
        0x8c921cfa68cca674, 0x7f5d2d647e455f04, 0xab3bd277f5c827fb, 0x0e1c4458547c6693,
        0x90e84453848de2dd, 0x4a85ae502ca1bea1, 0x9de40ca8a03a0dcf, 0x00000000000009e4,
    ];
    const C4: Element = [
        0xc0696fa7c6e23251, 0x9b58e25cf0f1df0d, 0xc14560073aab9c79, 0x224b6a68dfdbbac9,
        0x7d997c2a5792eb25, 0x5c1a4d614a2d223b, 0xf1724aaf3af407ff, 0x00000000000020d3,
    ];
    const C5: Element = [
        0x5fe7f3fc4f649552, 0xc15a173fce4717b7, 0xd87c71435aa26e1a, 0x6854534ac89ca1a1,
        0x687687c0b846038a, 0x62d1866cac8b7264, 0x055eb2f49d35279a, 0x00000000000016ab,
    ];
    const C6: Element = [
        0x68df801330cc654d, 0x13115ae98aa9d16d, 0x4daac6cb113fe602, 0x5794c299b6b85112,
        0x0794dc2088b9689b, 0xc175794b223d3f20, 0xad93dfb6fe40843e, 0x0000000000000c9c,
    ];
    const C7: Element = [
        0xd1bf00266198ca9a, 0x2622b5d31553a2da, 0x9b558d96227fcc04, 0xaf2985336d70a224,
        0x0f29b8411172d136, 0x82eaf296447a7e40, 0x5b27bf6dfc81087d, 0x0000000000001939,
    ];
    const C8: Element = [
        0x9d906cc1f6ef2b88, 0x83f71090381f6436, 0x32ae3ff9e56cfd1e, 0xf359efcfa5cb53e7,
        0x49628640d615b470, 0xf3258f42d9d894a2, 0x85058599d18cee69, 0x00000000000004be,
    ];
    const C9: Element = [
        0x3ac017ff7bae9bae, 0xfa1ee2601fd1c992, 0xb068acab27fbcdc6, 0xe97f9126e1744e1d,
        0x22a56b9ddef52bc2, 0xa24246f06d135e63, 0xfe0e2f796cff8f27, 0x0000000000001bca,
    ];
    const C10: Element = [
        0x0ff03efb4a117d4b, 0x8fa1575c70d07178, 0x9d7f215c6cc218ed, 0x5ff31adf93b597ce,
        0x4033a332611bcd1d, 0xff77fba4f7e4c122, 0x4ea93ce38c3de010, 0x000000000000238c,
    ];
    const C11: Element = [
        0xd1de50472b230ca3, 0x60b71948720b0b58, 0x6c2c1347370f979a, 0xf724644d88ea1b8e,
        0x43036734dbadcda9, 0xffc7fd1e777f3f1c, 0x50c14b636e3f2006, 0x00000000000013a6,
    ];
    const C12: Element = [
        0xa063be75a7a70c71, 0x19924d7f199f4e8b, 0x5d4bf52831b210ee, 0x0b497580ad80cd70,
        0x514f20d59b9424b4, 0xa57612d18e8c8891, 0xaec25573dd56adda, 0x00000000000001f9,
    ];
    const C13: Element = [
        0xb5ffd6fb8a3f68a0, 0x73e529ca38b4d5a2, 0xfb33056d2411564d, 0x0900877c0e866d14,
        0x5174179f6a559399, 0xfa8c754858d48d96, 0x72ec89e2826d08ce, 0x00000000000007cc,
    ];
    const C14: Element = [
        0xf908db11799adb2e, 0x6a2a4dfad656a6d5, 0xcdbccaa0d426e816, 0x11afcf8a688608ed,
        0x651b26994c03bf78, 0x921d9a8438c94e61, 0xab3ca1cded9808f5, 0x0000000000000ea0,
    ];
    const C15: Element = [
        0xfb4a623c19a834da, 0x2d4ad72d40b9daf1, 0xe5aea58420d85803, 0x03cc2c97678409e5,
        0xd623f3e7f689a1ef, 0xdec29a1cfba4fe09, 0x86080ed19e15ad66, 0x0000000000001181,
    ];
    const C16: Element = [
        0x7cbcfb42441184fe, 0x744a941fe412bbd1, 0xd002a28f2dec1d29, 0x3cbbe66b0411bc42,
        0x1f227e4b101c5fa1, 0x80c72604c567cff8, 0xad1a14b8bc6dae20, 0x0000000000000c9d,
    ];
    const C17: Element = [
        0x6dcef83332e1c855, 0xef39e2b927e34e9a, 0x4618a3428abebf9a, 0xf17cf8b4ce4f060a,
        0xf270dbc7ba6e596f, 0xd88bb0a65e33645c, 0xb5d892aa4f1e462d, 0x00000000000017ce,
    ];
    const C18: Element = [
        0x4a33e6a0a69c9601, 0x1686668bcf556502, 0x1187787e125c0e40, 0x0f6a1f57bf00af53,
        0x76eacf26daebf2ac, 0xd33ae6e3380be457, 0x89cb9839cd9cc9ee, 0x000000000000188a,
    ];
    const C19: Element = [
        0x3f469120882f15cb, 0xb95e64ef01975f04, 0x36ddb0cdab2f5717, 0x8e47b3f54bd733d5,
        0xdd928280aff2822a, 0x828cbb9ad671e297, 0x9130689393038235, 0x0000000000001860,
    ];
    const C20: Element = [
        0x7a37c9e77d35ae8e, 0x902997e300e3f6c0, 0x339fe7c14f2c2f5b, 0x20c4e54839b9ca70,
        0xcba0953a16425926, 0x4cd1dbf2fe919718, 0xc7ca1ff6fbb4e6bc, 0x0000000000001d27,
    ];
    const C21: Element = [
        0x169cd0315251afd4, 0x42ac1a7c9ffd7448, 0xe900546a3458b596, 0xf42db88b5c26e336,
        0x56f494619a2c38f9, 0x446074e259c10586, 0x88859e04f8818cbc, 0x00000000000001d1,
    ];
    const C22: Element = [
        0x3e11eeb41eee70a8, 0x2eea3e13fec5661f, 0x31530e1535b28153, 0x68ceb6920acb7c40,
        0xfd303bfd856dff73, 0xffaffe8680658205, 0xfde7f1801dfec009, 0x0000000000000fe5,
    ];

    impl rt::ExtensionRoutines<Form> for parameters::Fp2Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            fp2_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 2]) {
            fp2_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
            fp2_adjugate(m, a, norm);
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
        fn adjugate(m: Form, a: &mut [Element; 6], norm: &mut [Element; 2]) {
            fp6_adjugate(m, a, norm);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp12Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            fp12_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 12]) {
            fp12_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 12]) {
            fp12_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 12], norm: &mut [Element; 6]) {
            fp12_adjugate(m, a, norm);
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
    }

    impl rt::SumRoutines<Form> for parameters::G1Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 1],
            slope: &mut [Element; 1],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g1_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 1],
            slope: &[Element; 1],
            p: &mut [[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g1_finish_affine_sum(m, inverse, slope, p, q);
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
        fn double(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
            g2_add_affine(m, p, q);
        }
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 12],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 12]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            fp12_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 12]) {
            fp12_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 12]) {
            fp12_frobenius_6(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 12]) {
            final_exponentiation(m, f);
        }
    }

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 12]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp12_frobenius_6(m, f);
        fp12_mul(m, f, x1);
        let x4 = &mut { *f };
        fp12_frobenius_2(m, x4);
        fp12_mul(m, x4, f);
        let x6 = &mut { *x4 };
        power_0(m, x6);
        cyclotomic_square(m, x6);
        let x8 = &mut { *x6 };
        cyclotomic_square(m, x8);
        fp12_mul(m, x8, x6);
        let x10 = &mut { *x8 };
        power_0(m, x10);
        let x11 = &mut { *x10 };
        cyclotomic_square(m, x11);
        power_0(m, x11);
        fp12_mul(m, x11, x10);
        fp12_mul(m, x11, x8);
        fp12_frobenius_6(m, x6);
        fp12_mul(m, x6, x11);
        let x17 = &mut { *x4 };
        fp12_frobenius_6(m, x17);
        fp12_mul(m, x17, x6);
        fp12_frobenius_1(m, x6);
        let x20 = &mut { *x11 };
        fp12_frobenius_2(m, x20);
        fp12_frobenius_3(m, x17);
        fp12_mul(m, x11, x10);
        fp12_mul(m, x11, x4);
        fp12_mul(m, x11, x6);
        fp12_mul(m, x11, x20);
        fp12_mul(m, x11, x17);
        *f = *x11;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x4001fffffffffffffffffffffbfff.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        let x1 = &mut { *f };
        for _ in 0..14 {
            compressed_square(m, x1);
        }
        let x2 = &mut { *x1 };
        for _ in 0..87 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..13 {
            compressed_square(m, x3);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
        start_decompression(m, x1, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        start_decompression(m, x3, &mut norms[2]);
        rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
        finish_decompression(m, x1, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        finish_decompression(m, x3, &norms[2]);
        fp12_frobenius_6(m, f);
        fp12_mul(m, x3, f);
        fp12_frobenius_6(m, x1);
        fp12_mul(m, x3, x1);
        fp12_mul(m, x3, x2);
        *f = *x3;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 18 products and 6 reductions.
    #[inline(never)]
    fn fp6_mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 8]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w1, &a[5], &b[5]);
        wide_add_sub(w5, w0, w1);
        add_add(n0, &a[4], &a[5]);
        add_add(n1, &b[4], &b[5]);
        k.mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &a[2], &a[4]);
        add_add(n0, &a[3], &a[5]);
        add_add(n2, &b[2], &b[4]);
        add_add(n3, &b[3], &b[5]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub(w9, w1, w0, w3, w5);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w6);
        wide_add_sub(w0, w10, w8);
        wide_add2_add_sub(w10, w9, w2, w0);
        wide_add2_add_add(w1, w0, w4, w9);
        add_add(n0, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &b[0], &b[2]);
        add_add(n2, &b[1], &b[3]);
        k.mul_wide(w9, n0, n3);
        k.mul_wide(w0, n4, n2);
        add_add(n1, n0, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w7, n1, n4);
        wide_add_sub_sub_sub(w11, w7, w9, w0, w4);
        wide_add_sub_sub_sub(w7, w9, w0, w2, w3);
        wide_add2_add_sub(w0, w5, w7, w8);
        wide_add2_add_add_sub(w7, w8, w11, w5, w6);
        add_add(n4, &a[0], &a[4]);
        add_add(n1, &a[1], &a[5]);
        add_add(n2, &b[0], &b[4]);
        add_add(n3, &b[1], &b[5]);
        k.mul_wide(w11, n4, n2);
        k.mul_wide(w9, n1, n3);
        add_add(n0, n4, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w12, n0, n1);
        wide_add_sub_sub_sub(w13, w12, w11, w9, w4);
        wide_add_sub_sub_sub(w4, w11, w9, w2, w5);
        wide_add_add(w5, w3, w4);
        wide_add_add_sub(w4, w6, w13, w8);
        k.reduce(&mut a[0], w10, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w0, M);
        k.reduce(&mut a[3], w7, M);
        k.reduce(&mut a[4], w5, M);
        k.reduce(&mut a[5], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 54 products and 12 reductions.
    #[inline(never)]
    fn fp12_mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 8]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31] = &mut [Wide::ZERO; 32];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &a[4], &b[4]);
        k.mul_wide(w1, &a[5], &b[5]);
        wide_add_sub(w5, w0, w1);
        add_add(n0, &a[4], &a[5]);
        add_add(n1, &b[4], &b[5]);
        k.mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &a[2], &a[4]);
        add_add(n0, &a[3], &a[5]);
        add_add(n2, &b[2], &b[4]);
        add_add(n3, &b[3], &b[5]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub(w9, w1, w0, w3, w5);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w6);
        wide_add_sub(w0, w10, w8);
        wide_add2_add_sub(w10, w9, w2, w0);
        wide_add2_add_add(w1, w0, w4, w9);
        add_add(n0, &a[0], &a[2]);
        add_add(n4, &a[1], &a[3]);
        add_add(n3, &b[0], &b[2]);
        add_add(n2, &b[1], &b[3]);
        k.mul_wide(w9, n0, n3);
        k.mul_wide(w0, n4, n2);
        add_add(n1, n0, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w7, n1, n4);
        wide_add_sub_sub_sub(w11, w7, w9, w0, w4);
        wide_add_sub_sub_sub(w7, w9, w0, w2, w3);
        wide_add2_add_sub(w0, w5, w7, w8);
        wide_add2_add_add_sub(w7, w8, w11, w5, w6);
        add_add(n4, &a[0], &a[4]);
        add_add(n1, &a[1], &a[5]);
        add_add(n2, &b[0], &b[4]);
        add_add(n3, &b[1], &b[5]);
        k.mul_wide(w11, n4, n2);
        k.mul_wide(w9, n1, n3);
        add_add(n0, n4, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w12, n0, n1);
        wide_add_sub_sub_sub(w13, w12, w11, w9, w4);
        wide_add_sub_sub_sub(w4, w11, w9, w2, w5);
        wide_add_add(w5, w3, w4);
        wide_add_add_sub(w4, w6, w13, w8);
        k.mul_wide(w8, &a[6], &b[6]);
        k.mul_wide(w13, &a[7], &b[7]);
        wide_add_sub(w6, w8, w13);
        add_add(n1, &a[6], &a[7]);
        add_add(n0, &b[6], &b[7]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub(w2, w3, w8, w13);
        k.mul_wide(w13, &a[8], &b[8]);
        k.mul_wide(w8, &a[9], &b[9]);
        wide_add_sub(w3, w13, w8);
        add_add(n0, &a[8], &a[9]);
        add_add(n1, &b[8], &b[9]);
        k.mul_wide(w9, n0, n1);
        wide_add_sub_sub(w11, w9, w13, w8);
        k.mul_wide(w8, &a[10], &b[10]);
        k.mul_wide(w13, &a[11], &b[11]);
        wide_add_sub(w9, w8, w13);
        add_add(n1, &a[10], &a[11]);
        add_add(n0, &b[10], &b[11]);
        k.mul_wide(w12, n1, n0);
        wide_add_sub_sub(w14, w12, w8, w13);
        add_add(n0, &a[8], &a[10]);
        add_add(n1, &a[9], &a[11]);
        add_add(n3, &b[8], &b[10]);
        add_add(n2, &b[9], &b[11]);
        k.mul_wide(w13, n0, n3);
        k.mul_wide(w8, n1, n2);
        add_add(n4, n0, n1);
        add_add(n1, n3, n2);
        k.mul_wide(w12, n4, n1);
        wide_add_sub_sub_sub(w15, w13, w8, w3, w9);
        wide_add_sub_sub_sub(w16, w12, w13, w8, w11);
        wide_add_sub(w8, w16, w14);
        wide_add2_add_sub(w16, w15, w6, w8);
        wide_add2_add_add(w13, w8, w2, w15);
        add_add(n1, &a[6], &a[8]);
        add_add(n4, &a[7], &a[9]);
        add_add(n2, &b[6], &b[8]);
        add_add(n3, &b[7], &b[9]);
        k.mul_wide(w15, n1, n2);
        k.mul_wide(w8, n4, n3);
        add_add(n0, n1, n4);
        add_add(n4, n2, n3);
        k.mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub(w17, w12, w15, w8, w2);
        wide_add_sub_sub_sub(w12, w15, w8, w6, w3);
        wide_add2_add_sub(w8, w9, w12, w14);
        wide_add2_add_add_sub(w12, w14, w17, w9, w11);
        add_add(n4, &a[6], &a[10]);
        add_add(n0, &a[7], &a[11]);
        add_add(n3, &b[6], &b[10]);
        add_add(n2, &b[7], &b[11]);
        k.mul_wide(w17, n4, n3);
        k.mul_wide(w15, n0, n2);
        add_add(n1, n4, n0);
        add_add(n0, n3, n2);
        k.mul_wide(w18, n1, n0);
        wide_add_sub_sub_sub(w19, w18, w17, w15, w2);
        wide_add_sub_sub_sub(w2, w17, w15, w6, w9);
        wide_add_add(w9, w3, w2);
        wide_add_add_sub(w2, w11, w19, w14);
        wide_add2_add_sub(w14, w9, w10, w2);
        wide_add2_add_add(w19, w2, w1, w9);
        wide_add_add(w11, w0, w16);
        wide_add_add(w3, w7, w13);
        wide_add_add(w6, w5, w8);
        wide_add_add(w15, w4, w12);
        add_add(n0, &a[0], &a[6]);
        add_add(n1, &a[1], &a[7]);
        add_add(n2, &a[2], &a[8]);
        add_add(n3, &a[3], &a[9]);
        add_add(n4, &a[4], &a[10]);
        add_add(n5, &a[5], &a[11]);
        add_add(n6, &b[0], &b[6]);
        add_add(n7, &b[1], &b[7]);
        add_add(n8, &b[2], &b[8]);
        add_add(n9, &b[3], &b[9]);
        add_add(n10, &b[4], &b[10]);
        add_add(n11, &b[5], &b[11]);
        k.mul_wide(w17, n0, n6);
        k.mul_wide(w18, n1, n7);
        wide_add_sub(w20, w17, w18);
        add_add(n12, n0, n1);
        add_add(n13, n6, n7);
        k.mul_wide(w21, n12, n13);
        wide_add_sub_sub(w22, w21, w17, w18);
        k.mul_wide(w18, n2, n8);
        k.mul_wide(w17, n3, n9);
        wide_add_sub(w21, w18, w17);
        add_add(n13, n2, n3);
        add_add(n12, n8, n9);
        k.mul_wide(w23, n13, n12);
        wide_add_sub_sub(w24, w23, w18, w17);
        k.mul_wide(w17, n4, n10);
        k.mul_wide(w18, n5, n11);
        wide_add_sub(w23, w17, w18);
        add_add(n12, n4, n5);
        add_add(n13, n10, n11);
        k.mul_wide(w25, n12, n13);
        wide_add_sub_sub(w26, w25, w17, w18);
        add_add(n13, n2, n4);
        add_add(n12, n3, n5);
        add_add(n14, n8, n10);
        add_add(n15, n9, n11);
        k.mul_wide(w18, n13, n14);
        k.mul_wide(w17, n12, n15);
        add_add(n16, n13, n12);
        add_add(n12, n14, n15);
        k.mul_wide(w25, n16, n12);
        wide_add_sub_sub_sub(w27, w18, w17, w21, w23);
        wide_add_sub_sub_sub(w28, w25, w18, w17, w24);
        wide_add_sub(w17, w28, w26);
        add_add(n12, n0, n2);
        add_add(n2, n1, n3);
        add_add(n3, n6, n8);
        add_add(n8, n7, n9);
        k.mul_wide(w28, n12, n3);
        k.mul_wide(w18, n2, n8);
        add_add(n9, n12, n2);
        add_add(n2, n3, n8);
        k.mul_wide(w25, n9, n2);
        wide_add_sub_sub_sub(w29, w25, w28, w18, w22);
        wide_add_sub_sub_sub(w25, w28, w18, w20, w21);
        add_add(n2, n0, n4);
        add_add(n4, n1, n5);
        add_add(n5, n6, n10);
        add_add(n10, n7, n11);
        k.mul_wide(w18, n2, n5);
        k.mul_wide(w28, n4, n10);
        add_add(n11, n2, n4);
        add_add(n4, n5, n10);
        k.mul_wide(w30, n11, n4);
        wide_add_sub_sub_sub(w31, w30, w18, w28, w22);
        wide_add_sub_sub_sub(w30, w18, w28, w20, w23);
        wide_add2_add_add_sub(w28, w26, w29, w23, w24);
        wide_add2_add_sub_sub(w29, w27, w20, w17, w10);
        wide_add_sub(w10, w29, w16);
        wide_add2_add_add_sub(w16, w17, w22, w27, w1);
        wide_add_sub(w1, w16, w13);
        wide_add2_add_sub_sub(w13, w23, w25, w26, w0);
        wide_add_sub(w0, w13, w8);
        wide_add_sub_sub(w8, w28, w7, w12);
        wide_add_add_sub_sub(w12, w21, w30, w5, w9);
        wide_add_add_sub_sub(w9, w24, w31, w26, w4);
        wide_add_sub(w4, w9, w2);
        k.reduce(&mut a[0], w14, M);
        k.reduce(&mut a[1], w19, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w3, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce(&mut a[5], w15, M);
        k.reduce(&mut a[6], w10, M);
        k.reduce(&mut a[7], w1, M);
        k.reduce(&mut a[8], w0, M);
        k.reduce(&mut a[9], w8, M);
        k.reduce(&mut a[10], w12, M);
        k.reduce(&mut a[11], w4, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_add(n0, &a[0], &a[1]);
        add_sub_add1p(n1, &a[0], &a[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        k.mul_wide(w1, &a[1], n1);
        k.reduce_small(&mut a[0], w0, M);
        k.reduce_small(&mut a[1], w1, M);
    }

    /// `a = a²`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add2(n0, &a[2]);
        add2(n1, &a[3]);
        add_add(n2, &a[0], &a[1]);
        add_sub_add1p(n3, &a[0], &a[1]);
        k.mul_wide(w0, n2, n3);
        add2(n3, &a[0]);
        k.mul_wide(w1, &a[1], n3);
        k.mul_wide(w2, &a[0], n0);
        k.mul_wide(w3, &a[1], n1);
        wide_add_sub(w4, w2, w3);
        add_add(n3, n0, n1);
        k.mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add_sub_add1p(n2, &a[4], &a[0], &a[2]);
        add_add_sub_add1p(n4, &a[5], &a[1], &a[3]);
        add_add(n5, n2, n4);
        add_sub_add3p(n6, n2, n4);
        k.mul_wide(w3, n5, n6);
        add2(n6, n2);
        k.mul_wide(w2, n4, n6);
        k.mul_wide(w5, &a[4], n0);
        k.mul_wide(w7, &a[5], n1);
        wide_add_sub(w8, w5, w7);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w9, n3, n1);
        wide_add_sub_sub(w10, w9, w5, w7);
        add_sub_add1p(n3, &a[4], &a[5]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &a[4]);
        k.mul_wide(w5, &a[5], n3);
        wide_add_add_add_sub(w9, w8, w4, w3, w0);
        wide_add_sub(w3, w9, w7);
        wide_add_add_add_sub(w9, w10, w6, w2, w1);
        wide_add_sub(w2, w9, w5);
        wide_add2_add_sub(w9, w8, w0, w10);
        wide_add2_add_add(w0, w10, w1, w8);
        wide_add2_add_sub(w8, w7, w4, w5);
        wide_add2_add_add(w4, w5, w6, w7);
        k.reduce(&mut a[0], w9, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce(&mut a[2], w8, M);
        k.reduce(&mut a[3], w4, M);
        k.reduce(&mut a[4], w3, M);
        k.reduce(&mut a[5], w2, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 12 reductions.
    #[inline(never)]
    fn fp12_square(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 8]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28] = &mut [Wide::ZERO; 29];
        add2(n0, &a[2]);
        add2(n1, &a[3]);
        add_add(n2, &a[0], &a[1]);
        add_sub_add1p(n3, &a[0], &a[1]);
        k.mul_wide(w0, n2, n3);
        add2(n3, &a[0]);
        k.mul_wide(w1, &a[1], n3);
        k.mul_wide(w2, &a[0], n0);
        k.mul_wide(w3, &a[1], n1);
        wide_add_sub(w4, w2, w3);
        add_add(n3, n0, n1);
        k.mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add_sub_add1p(n2, &a[4], &a[0], &a[2]);
        add_add_sub_add1p(n4, &a[5], &a[1], &a[3]);
        add_add(n5, n2, n4);
        add_sub_add3p(n6, n2, n4);
        k.mul_wide(w3, n5, n6);
        add2(n6, n2);
        k.mul_wide(w2, n4, n6);
        k.mul_wide(w5, &a[4], n0);
        k.mul_wide(w7, &a[5], n1);
        wide_add_sub(w8, w5, w7);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w9, n3, n1);
        wide_add_sub_sub(w10, w9, w5, w7);
        add_sub_add1p(n3, &a[4], &a[5]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &a[4]);
        k.mul_wide(w5, &a[5], n3);
        wide_add_add_add_sub(w9, w8, w4, w3, w0);
        wide_add_sub(w3, w9, w7);
        wide_add_add_add_sub(w9, w10, w6, w2, w1);
        wide_add_sub(w2, w9, w5);
        wide_add2_add_sub(w9, w8, w0, w10);
        wide_add2_add_add(w0, w10, w1, w8);
        wide_add2_add_sub(w8, w7, w4, w5);
        wide_add2_add_add(w4, w5, w6, w7);
        add2(n3, &a[8]);
        add2(n1, &a[9]);
        add_add(n0, &a[6], &a[7]);
        add_sub_add1p(n6, &a[6], &a[7]);
        k.mul_wide(w7, n0, n6);
        add2(n6, &a[6]);
        k.mul_wide(w6, &a[7], n6);
        k.mul_wide(w5, &a[6], n3);
        k.mul_wide(w1, &a[7], n1);
        wide_add_sub(w10, w5, w1);
        add_add(n6, n3, n1);
        k.mul_wide(w11, n0, n6);
        wide_add_sub_sub(w12, w11, w5, w1);
        add_add_sub_add1p(n0, &a[10], &a[6], &a[8]);
        add_add_sub_add1p(n4, &a[11], &a[7], &a[9]);
        add_add(n2, n0, n4);
        add_sub_add3p(n5, n0, n4);
        k.mul_wide(w1, n2, n5);
        add2(n5, n0);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w11, &a[10], n3);
        k.mul_wide(w13, &a[11], n1);
        wide_add_sub(w14, w11, w13);
        add_add(n1, &a[10], &a[11]);
        k.mul_wide(w15, n6, n1);
        wide_add_sub_sub(w16, w15, w11, w13);
        add_sub_add1p(n6, &a[10], &a[11]);
        k.mul_wide(w13, n1, n6);
        add2(n6, &a[10]);
        k.mul_wide(w11, &a[11], n6);
        wide_add_add_add_sub(w15, w14, w10, w1, w7);
        wide_add_sub(w1, w15, w13);
        wide_add_add_add_sub(w15, w16, w12, w5, w6);
        wide_add_sub(w5, w15, w11);
        wide_add2_add_sub(w15, w14, w7, w16);
        wide_add2_add_add(w7, w16, w6, w14);
        wide_add2_add_sub(w14, w13, w10, w11);
        wide_add2_add_add(w10, w11, w12, w13);
        wide_add2_add_sub(w13, w1, w9, w5);
        wide_add2_add_add(w12, w5, w0, w1);
        wide_add_add(w11, w8, w15);
        wide_add_add(w6, w4, w7);
        wide_add_add(w16, w3, w14);
        wide_add_add(w17, w2, w10);
        add_add(n6, &a[0], &a[6]);
        add_add(n1, &a[1], &a[7]);
        add_add(n3, &a[2], &a[8]);
        add_add(n5, &a[3], &a[9]);
        add_add(n4, &a[4], &a[10]);
        add_add(n0, &a[5], &a[11]);
        add2(n2, n3);
        add2(n7, n5);
        add_add(n8, n6, n1);
        add_sub_add2p(n9, n6, n1);
        k.mul_wide(w18, n8, n9);
        add2(n9, n6);
        k.mul_wide(w19, n1, n9);
        k.mul_wide(w20, n6, n2);
        k.mul_wide(w21, n1, n7);
        wide_add_sub(w22, w20, w21);
        add_add(n9, n2, n7);
        k.mul_wide(w23, n8, n9);
        wide_add_sub_sub(w24, w23, w20, w21);
        add_add_sub_add2p(n8, n4, n6, n3);
        add_add_sub_add2p(n3, n0, n1, n5);
        add_add(n5, n8, n3);
        add_sub_add6p(n1, n8, n3);
        k.mul_wide(w21, n5, n1);
        add2(n1, n8);
        k.mul_wide(w20, n3, n1);
        k.mul_wide(w23, n4, n2);
        k.mul_wide(w25, n0, n7);
        wide_add_sub(w26, w23, w25);
        add_add(n7, n4, n0);
        k.mul_wide(w27, n9, n7);
        wide_add_sub_sub(w28, w27, w23, w25);
        add_sub_add2p(n9, n4, n0);
        k.mul_wide(w25, n7, n9);
        add2(n9, n4);
        k.mul_wide(w23, n0, n9);
        wide_add_add_add_sub(w27, w26, w22, w21, w18);
        wide_add_add_add_sub(w21, w28, w24, w20, w19);
        wide_add2_add_sub_sub(w20, w26, w18, w28, w9);
        wide_add_sub(w9, w20, w15);
        wide_add2_add_add_sub(w15, w28, w19, w26, w0);
        wide_add_sub(w0, w15, w7);
        wide_add2_add_sub_sub(w7, w25, w22, w23, w8);
        wide_add_sub(w8, w7, w14);
        wide_add2_add_add_sub(w14, w23, w24, w25, w4);
        wide_add_sub(w4, w14, w10);
        wide_add_sub_sub_sub(w10, w27, w25, w3, w1);
        wide_add_sub_sub_sub(w1, w21, w23, w2, w5);
        k.reduce(&mut a[0], w13, M);
        k.reduce(&mut a[1], w12, M);
        k.reduce(&mut a[2], w11, M);
        k.reduce(&mut a[3], w6, M);
        k.reduce(&mut a[4], w16, M);
        k.reduce(&mut a[5], w17, M);
        k.reduce(&mut a[6], w9, M);
        k.reduce(&mut a[7], w0, M);
        k.reduce(&mut a[8], w8, M);
        k.reduce(&mut a[9], w4, M);
        k.reduce(&mut a[10], w10, M);
        k.reduce(&mut a[11], w1, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 2 products and 1 reductions.
    #[inline(never)]
    fn fp2_adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.square_wide(w1, &a[1]);
        wide_add_add(w2, w0, w1);
        k.reduce_small(&mut norm[0], w2, M);
        a[1] = *n0;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 24 products and 8 reductions.
    #[inline(never)]
    fn fp6_adjugate(m: Form, a: &mut [Element; 6], norm: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 8]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add_add(n0, &a[0], &a[1]);
        add_sub_add1p(n1, &a[0], &a[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        k.mul_wide(w1, &a[1], n1);
        k.mul_wide(w2, &a[2], &a[4]);
        k.mul_wide(w3, &a[3], &a[5]);
        wide_add_sub(w4, w2, w3);
        add_add(n1, &a[2], &a[3]);
        add_add(n2, &a[4], &a[5]);
        k.mul_wide(w5, n1, n2);
        wide_add_sub_sub(w6, w5, w2, w3);
        wide_add_add_sub2(w3, w0, w6, w4);
        wide_add_sub_sub2(w0, w1, w4, w6);
        add_sub_add1p(n3, &a[4], &a[5]);
        k.mul_wide(w6, n2, n3);
        add2(n3, &a[4]);
        k.mul_wide(w4, &a[5], n3);
        k.mul_wide(w1, &a[0], &a[2]);
        k.mul_wide(w2, &a[1], &a[3]);
        k.mul_wide(w5, n0, n1);
        wide_add2_add_sub_sub(w7, w6, w2, w4, w1);
        wide_add_sub_sub(w8, w5, w1, w2);
        wide_add2_add_sub(w2, w4, w6, w8);
        add_sub_add1p(n3, &a[2], &a[3]);
        k.mul_wide(w8, n1, n3);
        add2(n3, &a[2]);
        k.mul_wide(w6, &a[3], n3);
        k.mul_wide(w4, &a[0], &a[4]);
        k.mul_wide(w1, &a[1], &a[5]);
        k.mul_wide(w5, n0, n2);
        wide_add_add_sub(w9, w8, w1, w4);
        wide_add_add_add_sub(w8, w6, w4, w1, w5);
        k.reduce(n3, w3, M);
        k.reduce(n4, w0, M);
        k.reduce(n5, w7, M);
        k.reduce(n6, w2, M);
        k.reduce(n7, w9, M);
        k.reduce(n8, w8, M);
        k.mul_wide(w8, &a[0], n3);
        k.mul_wide(w9, &a[1], n4);
        add_add(n9, n3, n4);
        k.mul_wide(w2, n0, n9);
        k.mul_wide(w7, &a[4], n5);
        k.mul_wide(w0, &a[5], n6);
        add_add(n9, n5, n6);
        k.mul_wide(w3, n2, n9);
        k.mul_wide(w5, &a[2], n7);
        k.mul_wide(w1, &a[3], n8);
        add_add(n9, n7, n8);
        k.mul_wide(w4, n1, n9);
        wide_add_add_sub_sub(w6, w7, w5, w0, w1);
        wide_add_sub_sub(w10, w4, w5, w1);
        wide_add_add_sub_sub(w1, w3, w10, w7, w0);
        wide_add2_add_sub_sub(w0, w6, w8, w9, w1);
        wide_add_sub_sub(w7, w2, w8, w9);
        wide_add2_add_add(w9, w1, w7, w6);
        k.reduce(&mut norm[0], w0, M);
        k.reduce(&mut norm[1], w9, M);
        a[0] = *n3;
        a[1] = *n4;
        a[2] = *n5;
        a[3] = *n6;
        a[4] = *n7;
        a[5] = *n8;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 24 products and 6 reductions.
    #[inline(never)]
    fn fp12_adjugate(m: Form, a: &mut [Element; 12], norm: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 8]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20] = &mut [Wide::ZERO; 21];
        sub_lift1p(n0, &a[6]);
        sub_lift1p(n1, &a[7]);
        sub_lift1p(n2, &a[8]);
        sub_lift1p(n3, &a[9]);
        sub_lift1p(n4, &a[10]);
        sub_lift1p(n5, &a[11]);
        add2(n6, &a[2]);
        add2(n7, &a[3]);
        add_add(n8, &a[0], &a[1]);
        add_sub_add1p(n9, &a[0], &a[1]);
        k.mul_wide(w0, n8, n9);
        add2(n9, &a[0]);
        k.mul_wide(w1, &a[1], n9);
        k.mul_wide(w2, &a[0], n6);
        k.mul_wide(w3, &a[1], n7);
        wide_add_sub(w4, w2, w3);
        add_add(n9, n6, n7);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add_sub_add1p(n8, &a[4], &a[0], &a[2]);
        add_add_sub_add1p(n10, &a[5], &a[1], &a[3]);
        add_add(n11, n8, n10);
        add_sub_add3p(n12, n8, n10);
        k.mul_wide(w3, n11, n12);
        add2(n12, n8);
        k.mul_wide(w2, n10, n12);
        k.mul_wide(w5, &a[4], n6);
        k.mul_wide(w7, &a[5], n7);
        wide_add_sub(w8, w5, w7);
        add_add(n7, &a[4], &a[5]);
        k.mul_wide(w9, n9, n7);
        wide_add_sub_sub(w10, w9, w5, w7);
        add_sub_add1p(n9, &a[4], &a[5]);
        k.mul_wide(w7, n7, n9);
        add2(n9, &a[4]);
        k.mul_wide(w5, &a[5], n9);
        wide_add_add_add_sub(w9, w8, w4, w3, w0);
        wide_add_add_add_sub(w3, w10, w6, w2, w1);
        add2(n9, &a[8]);
        add2(n7, &a[9]);
        add_add(n6, &a[6], &a[7]);
        add_sub_add1p(n12, &a[6], &a[7]);
        k.mul_wide(w2, n6, n12);
        add2(n12, &a[6]);
        k.mul_wide(w11, &a[7], n12);
        k.mul_wide(w12, &a[6], n9);
        k.mul_wide(w13, &a[7], n7);
        wide_add_sub(w14, w12, w13);
        add_add(n12, n9, n7);
        k.mul_wide(w15, n6, n12);
        wide_add_sub_sub(w16, w15, w12, w13);
        add_add_sub_add1p(n6, &a[10], &a[6], &a[8]);
        add_add_sub_add1p(n10, &a[11], &a[7], &a[9]);
        add_add(n8, n6, n10);
        add_sub_add3p(n11, n6, n10);
        k.mul_wide(w13, n8, n11);
        add2(n11, n6);
        k.mul_wide(w12, n10, n11);
        k.mul_wide(w15, &a[10], n9);
        k.mul_wide(w17, &a[11], n7);
        wide_add_sub(w18, w15, w17);
        add_add(n7, &a[10], &a[11]);
        k.mul_wide(w19, n12, n7);
        wide_add_sub_sub(w20, w19, w15, w17);
        add_sub_add1p(n12, &a[10], &a[11]);
        k.mul_wide(w17, n7, n12);
        add2(n12, &a[10]);
        k.mul_wide(w15, &a[11], n12);
        wide_add_add_add_sub(w19, w18, w14, w13, w2);
        wide_add_sub(w13, w19, w17);
        wide_add_add_add_sub(w19, w20, w16, w12, w11);
        wide_add_sub(w12, w19, w15);
        wide_add2_add_sub(w19, w8, w0, w10);
        wide_add_add_sub2(w0, w19, w12, w13);
        wide_add2_add_add(w19, w10, w1, w8);
        wide_add_sub_sub2(w8, w19, w13, w12);
        wide_add2_add_sub(w12, w18, w2, w20);
        wide_add2_add_sub_sub(w2, w7, w4, w5, w12);
        wide_add2_add_add(w12, w20, w11, w18);
        wide_add2_add_add_sub(w18, w5, w6, w7, w12);
        wide_add2_add_sub(w12, w17, w14, w15);
        wide_add_sub_sub(w14, w9, w7, w12);
        wide_add2_add_add(w12, w15, w16, w17);
        wide_add_sub_sub(w17, w3, w5, w12);
        k.reduce(&mut norm[0], w0, M);
        k.reduce(&mut norm[1], w8, M);
        k.reduce(&mut norm[2], w2, M);
        k.reduce(&mut norm[3], w18, M);
        k.reduce(&mut norm[4], w14, M);
        k.reduce(&mut norm[5], w17, M);
        a[6] = *n0;
        a[7] = *n1;
        a[8] = *n2;
        a[9] = *n3;
        a[10] = *n4;
        a[11] = *n5;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [[0; 8]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 4 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[2], &C1);
        k.mul_wide(w2, &a[3], &C1);
        k.mul_wide(w3, &a[3], &C0);
        wide_add_add(w4, w0, w2);
        wide_add_sub(w2, w1, w3);
        k.mul_wide(w3, &a[4], &C2);
        k.mul_wide(w1, &a[4], &C3);
        k.mul_wide(w0, &a[5], &C3);
        k.mul_wide(w5, &a[5], &C2);
        wide_add_sub(w6, w0, w3);
        wide_add_add(w3, w1, w5);
        k.reduce_small(&mut a[2], w4, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce_small(&mut a[5], w3, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[2], &C1);
        k.mul_wide(w2, &a[3], &C1);
        k.mul_wide(w3, &a[3], &C0);
        wide_add_add(w4, w0, w2);
        wide_add_sub(w2, w1, w3);
        k.mul_wide(w3, &a[4], &C2);
        k.mul_wide(w1, &a[4], &C3);
        k.mul_wide(w0, &a[5], &C3);
        k.mul_wide(w5, &a[5], &C2);
        wide_add_sub(w6, w0, w3);
        wide_add_add(w3, w1, w5);
        k.mul_wide(w5, &a[6], &C4);
        k.mul_wide(w1, &a[6], &C5);
        k.mul_wide(w0, &a[7], &C5);
        k.mul_wide(w7, &a[7], &C4);
        wide_add_sub(w8, w5, w0);
        wide_sub_sub(w0, w1, w7);
        k.mul_wide(w7, &a[8], &C6);
        k.mul_wide(w1, &a[8], &C7);
        k.mul_wide(w5, &a[9], &C7);
        k.mul_wide(w9, &a[9], &C6);
        wide_add_add(w10, w7, w5);
        wide_add_sub(w5, w1, w9);
        k.mul_wide(w9, &a[10], &C8);
        k.mul_wide(w1, &a[10], &C9);
        k.mul_wide(w7, &a[11], &C9);
        k.mul_wide(w11, &a[11], &C8);
        wide_add_add(w12, w9, w7);
        wide_add_sub(w7, w1, w11);
        k.reduce_small(&mut a[2], w4, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce_small(&mut a[5], w3, M);
        k.reduce(&mut a[6], w8, M);
        k.reduce(&mut a[7], w0, M);
        k.reduce_small(&mut a[8], w10, M);
        k.reduce(&mut a[9], w5, M);
        k.reduce_small(&mut a[10], w12, M);
        k.reduce(&mut a[11], w7, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn fp12_frobenius_2(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &a[2], &C10);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[3], &C10);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[6], &C11);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[7], &C11);
        wide_sub(w4, w0);
        sub_lift1p(n0, &a[8]);
        sub_lift1p(n1, &a[9]);
        k.reduce(&mut a[2], w1, M);
        k.reduce(&mut a[3], w2, M);
        k.mul(n2, &a[4], &C11, M);
        k.mul(n3, &a[5], &C11, M);
        k.reduce(&mut a[6], w3, M);
        k.reduce(&mut a[7], w4, M);
        k.mul(n4, &a[10], &C10, M);
        k.mul(n5, &a[11], &C10, M);
        a[4] = *n2;
        a[5] = *n3;
        a[8] = *n0;
        a[9] = *n1;
        a[10] = *n4;
        a[11] = *n5;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_3(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C12);
        k.mul_wide(w1, &a[2], &C13);
        k.mul_wide(w2, &a[3], &C13);
        k.mul_wide(w3, &a[3], &C12);
        wide_add_sub(w4, w0, w2);
        wide_sub_sub(w2, w1, w3);
        k.mul_wide(w3, &a[4], &C14);
        k.mul_wide(w1, &a[4], &C15);
        k.mul_wide(w0, &a[5], &C15);
        k.mul_wide(w5, &a[5], &C14);
        wide_add_add(w6, w3, w0);
        wide_add_sub(w0, w1, w5);
        k.mul_wide(w5, &a[6], &C16);
        k.mul_wide(w1, &a[6], &C17);
        k.mul_wide(w3, &a[7], &C17);
        k.mul_wide(w7, &a[7], &C16);
        wide_sub_sub(w8, w5, w3);
        wide_add_sub(w3, w7, w1);
        k.mul_wide(w1, &a[8], &C6);
        k.mul_wide(w7, &a[8], &C7);
        k.mul_wide(w5, &a[9], &C7);
        k.mul_wide(w9, &a[9], &C6);
        wide_sub_sub(w10, w1, w5);
        wide_add_sub(w5, w9, w7);
        k.mul_wide(w7, &a[10], &C18);
        k.mul_wide(w9, &a[10], &C19);
        k.mul_wide(w1, &a[11], &C19);
        k.mul_wide(w11, &a[11], &C18);
        wide_add_sub(w12, w7, w1);
        wide_sub_sub(w1, w9, w11);
        k.reduce(&mut a[2], w4, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce_small(&mut a[4], w6, M);
        k.reduce(&mut a[5], w0, M);
        k.reduce(&mut a[6], w8, M);
        k.reduce(&mut a[7], w3, M);
        k.reduce(&mut a[8], w10, M);
        k.reduce(&mut a[9], w5, M);
        k.reduce(&mut a[10], w12, M);
        k.reduce(&mut a[11], w1, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        sub_lift1p(n0, &a[6]);
        sub_lift1p(n1, &a[7]);
        sub_lift1p(n2, &a[8]);
        sub_lift1p(n3, &a[9]);
        sub_lift1p(n4, &a[10]);
        sub_lift1p(n5, &a[11]);
        a[6] = *n0;
        a[7] = *n1;
        a[8] = *n2;
        a[9] = *n3;
        a[10] = *n4;
        a[11] = *n5;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add15(w1, w0);
        k.reduce_small(n3, w1, M);
        add3(n4, n3);
        add_sub_add3p(n5, n2, n4);
        k.mul_wide(w1, n0, n5);
        add_add(n5, n2, n4);
        k.square_wide(w0, n5);
        k.square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4(n3, n2);
        k.mul_wide(w2, n1, n3);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = 2p`.
    ///
    /// 19 products and 14 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 8]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        k.mul_wide(w0, &p[1][0], n0);
        k.mul_wide(w1, &p[1][1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n2, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w3, n2, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(n2, w2, M);
        k.reduce(n0, w4, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n4, &p[1][1], &p[2][1]);
        add_add(n5, n3, n4);
        add_sub_add2p(n6, n3, n4);
        k.mul_wide(w4, n5, n6);
        add2(n6, n3);
        k.mul_wide(w2, n4, n6);
        add_sub_add1p(n6, &p[1][0], &p[1][1]);
        k.mul_wide(w1, n1, n6);
        add2(n6, &p[1][0]);
        k.mul_wide(w0, &p[1][1], n6);
        add_add(n6, &p[2][0], &p[2][1]);
        add_sub_add1p(n1, &p[2][0], &p[2][1]);
        k.mul_wide(w3, n6, n1);
        add2(n1, &p[2][0]);
        k.mul_wide(w5, &p[2][1], n1);
        wide_add_sub_sub(w6, w4, w1, w3);
        wide_add_sub_sub(w4, w2, w0, w5);
        k.reduce(n1, w6, M);
        k.reduce(n6, w4, M);
        k.reduce_small(n4, w1, M);
        k.reduce_small(n3, w0, M);
        wide_add6_add3(w0, w3, w5);
        wide_add6_sub3(w1, w5, w3);
        k.reduce_small(n5, w0, M);
        k.reduce(n7, w1, M);
        add3(n8, n5);
        add3(n9, n7);
        add_sub_add3p(n10, n4, n8);
        add_sub_add3p(n11, n3, n9);
        k.mul_wide(w1, n2, n10);
        k.mul_wide(w0, n0, n11);
        wide_add_sub(w3, w1, w0);
        add_add(n12, n2, n0);
        add_add(n0, n10, n11);
        k.mul_wide(w5, n12, n0);
        wide_add_sub_sub(w4, w5, w1, w0);
        add_add(n0, n4, n8);
        add_add(n8, n3, n9);
        add_add(n9, n0, n8);
        add_sub_add4p(n12, n0, n8);
        k.mul_wide(w0, n9, n12);
        add2(n12, n0);
        k.mul_wide(w1, n8, n12);
        add_add(n12, n5, n7);
        add_sub_add1p(n8, n5, n7);
        k.mul_wide(w5, n12, n8);
        add2(n8, n5);
        k.mul_wide(w6, n7, n8);
        wide_add_sub12(w2, w0, w5);
        wide_add_sub12(w5, w1, w6);
        add4(n8, n4);
        add4(n4, n3);
        k.mul_wide(w6, n1, n8);
        k.mul_wide(w1, n6, n4);
        wide_add_sub(w0, w6, w1);
        add_add(n3, n8, n4);
        add_add(n4, n1, n6);
        k.mul_wide(w7, n3, n4);
        wide_add_sub_sub(w8, w7, w6, w1);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce(&mut p[0][1], w4, M);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w5, M);
        k.reduce(&mut p[2][0], w0, M);
        k.reduce(&mut p[2][1], w8, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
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
        wide_add15(w4, w2);
        wide_add15_sub15_sub15(w5, w3, w0, w2);
        k.reduce(n3, w5, M);
        wide_add3(w5, w0);
        k.reduce_small(n0, w5, M);
        wide_add_add(w5, w1, w4);
        k.reduce_small(n4, w5, M);
        wide_add_sub(w5, w1, w4);
        k.reduce(n5, w5, M);
        k.mul_wide(w5, n1, n5);
        k.mul_wide(w4, n2, n3);
        wide_add_sub(w1, w5, w4);
        k.mul_wide(w4, n4, n5);
        k.mul_wide(w5, n3, n0);
        wide_add_add(w0, w4, w5);
        k.mul_wide(w5, n2, n4);
        k.mul_wide(w4, n1, n0);
        wide_add_add(w2, w5, w4);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 36 products and 18 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 8]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub(w3, w1, w0);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &p[2][0], &q[2][0]);
        k.mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add_sub(w5, w0, w1);
        add_add(n0, &p[2][0], &p[2][1]);
        add_add(n1, &q[2][0], &q[2][1]);
        k.mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &q[0][0], &q[1][0]);
        add_add(n3, &q[0][1], &q[1][1]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub(w9, w1, w0, w2, w3);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w4);
        wide_add_sub(w0, w10, w6);
        k.reduce(n0, w9, M);
        k.reduce(n4, w0, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n2, &p[1][1], &p[2][1]);
        add_add(n1, &q[1][0], &q[2][0]);
        add_add(n5, &q[1][1], &q[2][1]);
        k.mul_wide(w0, n3, n1);
        k.mul_wide(w9, n2, n5);
        add_add(n6, n3, n2);
        add_add(n2, n1, n5);
        k.mul_wide(w10, n6, n2);
        wide_add_sub_sub_sub(w1, w0, w9, w3, w5);
        wide_add_sub_sub_sub(w7, w10, w0, w9, w6);
        wide_add_sub(w9, w7, w8);
        k.reduce(n2, w1, M);
        k.reduce(n6, w9, M);
        add_add(n5, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n3, &q[0][0], &q[2][0]);
        add_add(n7, &q[0][1], &q[2][1]);
        k.mul_wide(w9, n5, n3);
        k.mul_wide(w1, n1, n7);
        add_add(n8, n5, n1);
        add_add(n1, n3, n7);
        k.mul_wide(w7, n8, n1);
        wide_add_sub_sub_sub(w0, w9, w1, w2, w5);
        wide_add_sub_sub_sub(w10, w7, w9, w1, w4);
        wide_add_sub(w1, w10, w8);
        wide_add6_add3(w10, w5, w8);
        wide_add6_sub3(w9, w8, w5);
        wide_add6_add3(w5, w0, w1);
        wide_add6_sub3(w8, w1, w0);
        k.reduce(n1, w5, M);
        k.reduce(n8, w8, M);
        wide_add3(w8, w2);
        wide_add3(w2, w4);
        k.reduce(n7, w8, M);
        k.reduce(n3, w2, M);
        wide_add_add(w2, w3, w10);
        wide_add_add(w8, w6, w9);
        k.reduce(n5, w2, M);
        k.reduce(n9, w8, M);
        wide_add_sub(w8, w3, w10);
        wide_add_sub(w10, w6, w9);
        k.reduce(n10, w8, M);
        k.reduce(n11, w10, M);
        k.mul_wide(w10, n0, n10);
        k.mul_wide(w8, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w9, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        k.mul_wide(w2, n14, n15);
        wide_add_add_sub_sub(w4, w10, w3, w8, w6);
        wide_add_sub_sub(w5, w2, w6, w3);
        wide_add_sub_sub_sub(w3, w9, w10, w8, w5);
        k.mul_wide(w5, n5, n10);
        k.mul_wide(w8, n9, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w10, n13, n11);
        k.mul_wide(w9, n1, n7);
        k.mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        k.mul_wide(w2, n15, n8);
        wide_add_add_sub_sub(w0, w5, w9, w8, w6);
        wide_add_sub_sub(w1, w2, w9, w6);
        wide_add_add_sub_sub(w6, w10, w1, w5, w8);
        k.mul_wide(w8, n2, n5);
        k.mul_wide(w5, n6, n9);
        k.mul_wide(w1, n14, n11);
        k.mul_wide(w10, n0, n7);
        k.mul_wide(w9, n4, n3);
        k.mul_wide(w2, n12, n8);
        wide_add_add_sub_sub(w7, w8, w10, w5, w9);
        wide_add_sub_sub(w11, w2, w10, w9);
        wide_add_add_sub_sub(w9, w1, w11, w8, w5);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w0, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w9, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        wide_add15_add15high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add15high(w3, &p[2][0]);
        wide_add_add(w0, w1, w3);
        k.reduce(n4, w0, M);
        wide_add_sub(w0, w1, w3);
        k.reduce(n5, w0, M);
        k.mul_wide(w0, n1, n5);
        k.mul_wide(w3, n0, n2);
        wide_add_sub(w1, w0, w3);
        k.mul_wide(w3, n4, n5);
        k.mul_wide(w0, n2, n3);
        wide_add_add(w2, w3, w0);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w3, n1, n3);
        wide_add_add(w4, w0, w3);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce_small(&mut p[2][0], w4, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 33 products and 18 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 8]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub(w3, w1, w0);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n2, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n3, &p[0][1], &p[1][1]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w1, n3, n5);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        k.mul_wide(w5, n6, n3);
        wide_add_sub_sub_sub(w7, w0, w1, w2, w3);
        wide_add_sub_sub_sub(w8, w5, w0, w1, w4);
        wide_add_sub(w1, w8, w6);
        k.reduce(n3, w7, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &p[2][0], &q[1][0]);
        k.mul_wide(w7, &p[2][1], &q[1][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        k.mul_wide(w8, n2, n5);
        wide_add_sub_addhigh(w0, w1, w7, &p[1][0]);
        wide_add_sub_sub_addhigh(w5, w8, w1, w7, &p[1][1]);
        k.reduce(n2, w0, M);
        k.reduce(n4, w5, M);
        k.mul_wide(w5, &p[2][0], &q[0][0]);
        k.mul_wide(w0, &p[2][1], &q[0][1]);
        k.mul_wide(w7, n1, n5);
        wide_add_sub_addhigh(w1, w5, w0, &p[0][0]);
        wide_add_sub_sub_addhigh(w8, w7, w5, w0, &p[0][1]);
        wide_add6_add3(w0, w1, w8);
        wide_add6_sub3(w5, w8, w1);
        k.reduce(n5, w0, M);
        k.reduce(n1, w5, M);
        wide_add3(w5, w2);
        wide_add3(w2, w4);
        k.reduce(n0, w5, M);
        k.reduce(n7, w2, M);
        wide_addhigh(w2, &p[2][1]);
        wide_addhigh(w5, &p[2][0]);
        wide_add6_add3(w4, w5, w2);
        wide_add_add(w0, w3, w4);
        wide_add6_sub3(w1, w2, w5);
        wide_add_add(w5, w6, w1);
        k.reduce(n8, w0, M);
        k.reduce(n9, w5, M);
        wide_add_sub(w5, w3, w4);
        wide_add_sub(w4, w6, w1);
        k.reduce(n10, w5, M);
        k.reduce(n11, w4, M);
        k.mul_wide(w4, n3, n10);
        k.mul_wide(w5, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        k.mul_wide(w1, n12, n13);
        k.mul_wide(w6, n2, n5);
        k.mul_wide(w3, n4, n1);
        add_add(n14, n2, n4);
        add_add(n15, n5, n1);
        k.mul_wide(w0, n14, n15);
        wide_add_add_sub_sub(w2, w4, w3, w5, w6);
        wide_add_sub_sub(w8, w0, w6, w3);
        wide_add_sub_sub_sub(w3, w1, w4, w5, w8);
        k.mul_wide(w8, n8, n10);
        k.mul_wide(w5, n9, n11);
        add_add(n11, n8, n9);
        k.mul_wide(w4, n13, n11);
        k.mul_wide(w1, n5, n0);
        k.mul_wide(w6, n1, n7);
        add_add(n1, n0, n7);
        k.mul_wide(w0, n15, n1);
        wide_add_add_sub_sub(w7, w8, w1, w5, w6);
        wide_add_sub_sub(w9, w0, w1, w6);
        wide_add_add_sub_sub(w6, w4, w9, w8, w5);
        k.mul_wide(w5, n2, n8);
        k.mul_wide(w8, n4, n9);
        k.mul_wide(w9, n14, n11);
        k.mul_wide(w4, n3, n0);
        k.mul_wide(w1, n6, n7);
        k.mul_wide(w0, n12, n1);
        wide_add_add_sub_sub(w10, w5, w4, w8, w1);
        wide_add_sub_sub(w11, w0, w4, w1);
        wide_add_add_sub_sub(w1, w9, w11, w5, w8);
        k.reduce(&mut p[0][0], w2, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w7, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w10, M);
        k.reduce(&mut p[2][1], w1, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        k.mul(n0, &p[0][0], &C11, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[0][0], &C0);
        k.mul_wide(w1, &p[0][1], &C1);
        wide_add_add(w2, w0, w1);
        add_sub_add1p(n1, &p[0][0], &p[0][1]);
        k.mul_wide(w3, n1, &C20);
        wide_add_add_sub(w4, w1, w3, w0);
        k.mul_wide(w0, &p[1][0], &C6);
        k.mul_wide(w3, &p[1][1], &C7);
        wide_add_add(w1, w0, w3);
        add_sub_add1p(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w5, n1, &C21);
        wide_add_add_sub(w6, w3, w5, w0);
        k.reduce_small(&mut p[0][0], w2, M);
        k.reduce(&mut p[0][1], w4, M);
        k.reduce_small(&mut p[1][0], w1, M);
        k.reduce(&mut p[1][1], w6, M);
        p[2][1] = *n0;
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
        let [n0] = &mut [[0; 8]; 1];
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
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 2],
        slope: &mut [Element; 2],
        p: &[[Element; 2]; 2],
        q: &[[Element; 2]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n3, &q[1][0], &p[1][0]);
        add_sub_add1p(n1, &q[1][1], &p[1][1]);
        k.mul_wide(w1, &product[0], n3);
        k.mul_wide(w0, &product[1], n1);
        wide_add_sub(w3, w1, w0);
        add_add(n0, n3, n1);
        k.mul_wide(w5, n2, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce(&mut product[0], w2, M);
        k.reduce(&mut product[1], w4, M);
        k.reduce(&mut slope[0], w3, M);
        k.reduce(&mut slope[1], w6, M);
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
        let [n0, n1, n2] = &mut [[0; 8]; 3];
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
    /// 11 products and 8 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 2],
        slope: &[Element; 2],
        p: &mut [[Element; 2]; 2],
        q: &[[Element; 2]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n2, &q[0][1], &p[0][1]);
        k.mul_wide(w1, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n2);
        wide_add_sub(w3, w1, w0);
        add_add(n3, n0, n2);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce(n3, w2, M);
        k.reduce(n1, w4, M);
        k.reduce(&mut inverse[0], w3, M);
        k.reduce(&mut inverse[1], w6, M);
        add_add(n2, n3, n1);
        add_sub_add1p(n0, n3, n1);
        k.mul_wide(w6, n2, n0);
        add2(n0, n3);
        k.mul_wide(w3, n1, n0);
        wide_add_subhigh_subhigh(w4, w6, &p[0][0], &q[0][0]);
        wide_add_subhigh_subhigh(w6, w3, &p[0][1], &q[0][1]);
        k.reduce(n0, w4, M);
        k.reduce(n4, w6, M);
        add_sub_add1p(n5, &p[0][0], n0);
        add_sub_add1p(n6, &p[0][1], n4);
        k.mul_wide(w6, n3, n5);
        k.mul_wide(w4, n1, n6);
        add_add(n1, n5, n6);
        k.mul_wide(w3, n2, n1);
        wide_add_sub_subhigh(w2, w6, w4, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w3, w6, w4, &p[1][1]);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w0, M);
        p[0][0] = *n0;
        p[0][1] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 20 products and 16 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 8]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w0, n2, n3);
        add2(n3, n0);
        k.mul_wide(w1, n1, n3);
        add_add(n3, &t[0][0], &t[0][1]);
        add_sub_add1p(n1, &t[0][0], &t[0][1]);
        k.mul_wide(w2, n3, n1);
        add2(n1, &t[0][0]);
        k.mul_wide(w3, &t[0][1], n1);
        add_add(n1, &t[1][0], &t[1][1]);
        add_sub_add1p(n3, &t[1][0], &t[1][1]);
        k.mul_wide(w4, n1, n3);
        add2(n3, &t[1][0]);
        k.mul_wide(w5, &t[1][1], n3);
        wide_add_sub_sub(w6, w0, w2, w4);
        wide_add_sub_sub(w0, w1, w3, w5);
        k.reduce(n3, w6, M);
        k.reduce(n1, w0, M);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n2, &t[1][1], &t[2][1]);
        add_add(n4, n0, n2);
        add_sub_add2p(n5, n0, n2);
        k.mul_wide(w0, n4, n5);
        add2(n5, n0);
        k.mul_wide(w6, n2, n5);
        add_add(n5, &t[2][0], &t[2][1]);
        add_sub_add1p(n2, &t[2][0], &t[2][1]);
        k.mul_wide(w1, n5, n2);
        add2(n2, &t[2][0]);
        k.mul_wide(w7, &t[2][1], n2);
        wide_add_sub_sub(w8, w0, w4, w1);
        wide_add_sub_sub(w0, w6, w5, w7);
        k.reduce(n2, w8, M);
        k.reduce(n5, w0, M);
        k.reduce_small(n0, w4, M);
        k.reduce_small(n4, w5, M);
        wide_add6_add3(w5, w1, w7);
        wide_add6_sub3(w4, w7, w1);
        k.reduce_small(n6, w5, M);
        k.reduce(n7, w4, M);
        add3(n8, n6);
        add3(n9, n7);
        add_sub_add3p(n10, n0, n8);
        add_sub_add3p(n11, n4, n9);
        k.mul_wide(w4, n3, n10);
        k.mul_wide(w5, n1, n11);
        wide_add_sub(w1, w4, w5);
        add_add(n12, n3, n1);
        add_add(n1, n10, n11);
        k.mul_wide(w7, n12, n1);
        wide_add_sub_sub(w0, w7, w4, w5);
        add_add(n1, n0, n8);
        add_add(n8, n4, n9);
        add_add(n9, n1, n8);
        add_sub_add4p(n12, n1, n8);
        k.mul_wide(w5, n9, n12);
        add2(n12, n1);
        k.mul_wide(w4, n8, n12);
        add_add(n12, n6, n7);
        add_sub_add1p(n8, n6, n7);
        k.mul_wide(w7, n12, n8);
        add2(n8, n6);
        k.mul_wide(w8, n7, n8);
        wide_add_sub12(w6, w5, w7);
        wide_add_sub12(w7, w4, w8);
        add4(n8, n0);
        add4(n12, n4);
        k.mul_wide(w8, n2, n8);
        k.mul_wide(w4, n5, n12);
        wide_add_sub(w5, w8, w4);
        add_add(n1, n8, n12);
        add_add(n12, n2, n5);
        k.mul_wide(w9, n1, n12);
        wide_add_sub_sub(w10, w9, w8, w4);
        add_sub_lift1p(&mut line[0], n6, n0);
        add_sub_lift1p(&mut line[1], n7, n4);
        wide_add3(w4, w2);
        wide_add3(w2, w3);
        sub_lift1p(&mut line[4], n2);
        sub_lift1p(&mut line[5], n5);
        k.reduce_small(&mut line[2], w4, M);
        k.reduce_small(&mut line[3], w2, M);
        k.reduce(&mut t[0][0], w1, M);
        k.reduce(&mut t[0][1], w0, M);
        k.reduce(&mut t[1][0], w6, M);
        k.reduce(&mut t[1][1], w7, M);
        k.reduce(&mut t[2][0], w5, M);
        k.reduce(&mut t[2][1], w10, M);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 37 products and 22 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 6],
        t: &mut [[Element; 2]; 3],
        q: &[[Element; 2]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 8]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        k.mul_wide(w2, n0, n1);
        wide_add_sub_addhigh(w3, w1, w0, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        k.reduce(n2, w3, M);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w3, &t[2][1], &q[0][1]);
        add_add(n4, &q[0][0], &q[0][1]);
        k.mul_wide(w2, n1, n4);
        wide_add_sub_addhigh(w1, w3, w4, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        k.reduce(&mut line[4], w1, M);
        k.reduce(&mut line[5], w0, M);
        add_add(n5, &line[4], &line[5]);
        add_sub_add1p(n6, &line[4], &line[5]);
        k.mul_wide(w0, n5, n6);
        add2(n6, &line[4]);
        k.mul_wide(w1, &line[5], n6);
        k.reduce_small(n6, w0, M);
        k.reduce_small(n7, w1, M);
        k.mul_wide(w1, &line[4], n6);
        k.mul_wide(w0, &line[5], n7);
        wide_add_sub(w2, w1, w0);
        add_add(n8, n6, n7);
        k.mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w0);
        k.mul_wide(w0, &t[0][0], n6);
        k.mul_wide(w1, &t[0][1], n7);
        wide_add_sub(w3, w0, w1);
        add_add(n7, &t[0][0], &t[0][1]);
        k.mul_wide(w5, n8, n7);
        wide_add_sub_sub(w6, w5, w0, w1);
        add_add(n7, n2, n3);
        sub_lift1p(&mut line[3], n3);
        add_sub_add1p(n8, n2, n3);
        k.mul_wide(w1, n7, n8);
        add2(n8, n2);
        k.mul_wide(w0, n3, n8);
        k.reduce_small(n8, w1, M);
        k.reduce_small(n6, w0, M);
        k.mul_wide(w0, &t[2][0], n8);
        k.mul_wide(w1, &t[2][1], n6);
        add_add(n9, n8, n6);
        k.mul_wide(w5, n1, n9);
        wide_add_add_sub_sub2(w7, w2, w0, w1, w3);
        wide_add_add_sub_sub(w8, w4, w5, w0, w1);
        wide_add_sub2(w1, w8, w6);
        k.reduce(n9, w7, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &line[4], n9);
        k.mul_wide(w7, &line[5], n6);
        wide_add_sub(w8, w1, w7);
        add_add(n8, n9, n6);
        k.mul_wide(w0, n5, n8);
        wide_add_sub_sub(w5, w0, w1, w7);
        k.reduce(n8, w3, M);
        k.reduce(n10, w6, M);
        add_sub_add1p(n11, n8, n9);
        add_sub_add1p(n9, n10, n6);
        k.mul_wide(w6, n2, n11);
        k.mul_wide(w3, n3, n9);
        add_add(n6, n11, n9);
        k.mul_wide(w7, n7, n6);
        k.reduce(n6, w2, M);
        k.reduce(n9, w4, M);
        k.mul_wide(w4, &t[1][0], n6);
        k.mul_wide(w2, &t[1][1], n9);
        add_add(n11, &t[1][0], &t[1][1]);
        add_add(n10, n6, n9);
        k.mul_wide(w1, n11, n10);
        wide_add_add_sub_sub(w0, w6, w2, w3, w4);
        wide_add_sub_sub(w9, w1, w4, w2);
        wide_add_sub_sub_sub(w2, w7, w6, w3, w9);
        k.mul_wide(w9, &t[2][0], n6);
        k.mul_wide(w3, &t[2][1], n9);
        wide_add_sub(w6, w9, w3);
        k.mul_wide(w7, n1, n10);
        wide_add_sub_sub(w4, w7, w9, w3);
        k.mul_wide(w3, &q[0][0], n2);
        k.mul_wide(w9, &q[0][1], n3);
        k.mul_wide(w7, n4, n7);
        k.mul_wide(w1, &q[1][0], &line[4]);
        k.mul_wide(w10, &q[1][1], &line[5]);
        k.mul_wide(w11, n0, n5);
        wide_add_add_sub_sub(w12, w3, w10, w9, w1);
        wide_add_sub_sub(w13, w11, w1, w10);
        wide_add_sub_sub_sub(w10, w7, w3, w9, w13);
        sub_lift1p(&mut line[2], n2);
        k.reduce(&mut line[0], w12, M);
        k.reduce(&mut line[1], w10, M);
        k.reduce(&mut t[0][0], w8, M);
        k.reduce(&mut t[0][1], w5, M);
        k.reduce(&mut t[1][0], w0, M);
        k.reduce(&mut t[1][1], w2, M);
        k.reduce(&mut t[2][0], w6, M);
        k.reduce(&mut t[2][1], w4, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 37 products and 16 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 12],
        line: &[Element; 6],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17] = &mut [[0; 8]; 18];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul(n0, &line[4], &at[1][0], M);
        k.mul(n1, &line[5], &at[1][0], M);
        k.mul(n2, &line[2], &at[0][0], M);
        k.mul(n3, &line[3], &at[0][0], M);
        add_add(n4, &f[0], &f[2]);
        add_add(n5, &f[1], &f[3]);
        add_add(n6, &f[8], &f[10]);
        add_add(n7, &f[9], &f[11]);
        add_add(n8, &f[6], n4);
        add_add(n9, &f[7], n5);
        add_add(n10, &f[4], n6);
        add_add(n11, &f[5], n7);
        add_sub_add1p(n12, n4, &f[6]);
        add_sub_add1p(n4, n5, &f[7]);
        add_sub_add1p(n5, n6, &f[4]);
        add_sub_add1p(n6, n7, &f[5]);
        k.mul_wide(w0, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n7, &f[0], &f[1]);
        add_add(n13, n0, n1);
        k.mul_wide(w3, n7, n13);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[8], &line[0]);
        k.mul_wide(w0, &f[9], &line[1]);
        wide_add_sub(w3, w1, w0);
        add_add(n13, &f[8], &f[9]);
        add_add(n7, &line[0], &line[1]);
        k.mul_wide(w5, n13, n7);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add2_add_sub(w0, w3, w2, w6);
        wide_add2_add_add(w1, w6, w4, w3);
        add_add(n13, &f[0], &f[8]);
        add_add(n14, &f[1], &f[9]);
        add_add(n15, &line[0], n0);
        add_add(n16, &line[1], n1);
        k.mul_wide(w5, n13, n15);
        k.mul_wide(w7, n14, n16);
        add_add(n17, n13, n14);
        add_add(n14, n15, n16);
        k.mul_wide(w8, n17, n14);
        wide_add_sub_sub_sub(w9, w5, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &f[2], n2);
        k.mul_wide(w3, &f[3], n3);
        wide_add_sub(w7, w6, w3);
        add_add(n14, &f[2], &f[3]);
        add_add(n17, n2, n3);
        k.mul_wide(w5, n14, n17);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &f[10], n2);
        k.mul_wide(w6, &f[11], n3);
        wide_add_sub(w5, w3, w6);
        add_add(n14, &f[10], &f[11]);
        k.mul_wide(w2, n17, n14);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n14, n0, n2);
        add_add(n17, n1, n3);
        k.mul_wide(w6, n8, n14);
        k.mul_wide(w3, n9, n17);
        wide_add_sub(w2, w6, w3);
        add_add(n16, n8, n9);
        add_add(n15, n14, n17);
        k.mul_wide(w11, n16, n15);
        wide_add_sub_sub(w12, w11, w6, w3);
        k.mul_wide(w3, &line[0], n10);
        k.mul_wide(w6, &line[1], n11);
        wide_add_sub(w11, w3, w6);
        add_add(n15, n10, n11);
        k.mul_wide(w13, n7, n15);
        wide_add_sub_sub(w14, w13, w3, w6);
        wide_add2_add_sub(w6, w11, w2, w14);
        wide_add2_add_add(w3, w14, w12, w11);
        add_add(n15, n8, n10);
        add_add(n10, n9, n11);
        add_add(n11, &line[0], n14);
        add_add(n14, &line[1], n17);
        k.mul_wide(w13, n15, n11);
        k.mul_wide(w15, n10, n14);
        add_add(n17, n15, n10);
        add_add(n10, n11, n14);
        k.mul_wide(w16, n17, n10);
        wide_add_sub_sub_sub(w17, w13, w15, w2, w11);
        wide_add_sub_sub_sub(w11, w16, w13, w15, w12);
        wide_add_sub(w12, w11, w14);
        add_sub_add1p(n10, n0, n2);
        add_sub_add1p(n2, n1, n3);
        k.mul_wide(w14, n12, n10);
        k.mul_wide(w11, n4, n2);
        wide_add_sub(w15, w14, w11);
        add_add(n3, n12, n4);
        add_add(n1, n10, n2);
        k.mul_wide(w13, n3, n1);
        wide_add_sub_sub(w16, w13, w14, w11);
        k.mul_wide(w11, &line[0], n5);
        k.mul_wide(w14, &line[1], n6);
        wide_add_sub(w13, w11, w14);
        add_add(n1, n5, n6);
        k.mul_wide(w2, n7, n1);
        wide_add_sub_sub(w18, w2, w11, w14);
        wide_add2_add_sub(w14, w13, w15, w18);
        wide_add2_add_add(w11, w18, w16, w13);
        add_add(n1, n12, n5);
        add_add(n5, n4, n6);
        add_add(n6, &line[0], n10);
        add_add(n10, &line[1], n2);
        k.mul_wide(w2, n1, n6);
        k.mul_wide(w19, n5, n10);
        add_add(n2, n1, n5);
        add_add(n5, n6, n10);
        k.mul_wide(w20, n2, n5);
        wide_add_sub_sub_sub(w21, w2, w19, w15, w13);
        wide_add_sub_sub_sub(w13, w20, w2, w19, w16);
        wide_add_sub(w16, w13, w18);
        wide_add2(w18, w5);
        wide_add2(w13, w10);
        wide_add2_add2_sub2(w19, w0, w18, w10);
        wide_add2_add2_add2(w10, w1, w5, w13);
        wide_add2_add2(w5, w9, w7);
        wide_add2_add2(w2, w4, w8);
        wide_add_sub_sub2(w20, w6, w14, w7);
        wide_add_sub_sub2(w7, w3, w11, w8);
        wide_add_sub_sub(w8, w17, w21, w18);
        wide_add_sub_sub(w18, w12, w16, w13);
        wide_add_add_sub2(w13, w6, w14, w0);
        wide_add_add_sub2(w0, w3, w11, w1);
        wide_add_add_sub2(w1, w17, w21, w9);
        wide_add_add_sub2(w9, w12, w16, w4);
        k.reduce(&mut f[0], w19, M);
        k.reduce(&mut f[1], w10, M);
        k.reduce(&mut f[2], w13, M);
        k.reduce(&mut f[3], w0, M);
        k.reduce(&mut f[4], w8, M);
        k.reduce(&mut f[5], w18, M);
        k.reduce(&mut f[6], w20, M);
        k.reduce(&mut f[7], w7, M);
        k.reduce(&mut f[8], w5, M);
        k.reduce(&mut f[9], w2, M);
        k.reduce(&mut f[10], w1, M);
        k.reduce(&mut f[11], w9, M);
    }

    /// `f = f²`.
    ///
    /// 33 products and 12 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 8]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24] = &mut [Wide::ZERO; 25];
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[1], &f[3]);
        add_add(n2, &f[8], &f[10]);
        add_add(n3, &f[9], &f[11]);
        add_add(n4, &f[6], n0);
        add_add(n5, &f[7], n1);
        add_add(n6, &f[4], n2);
        add_add(n7, &f[5], n3);
        add_sub_add1p(n8, n0, &f[6]);
        add_sub_add1p(n0, n1, &f[7]);
        add_sub_add1p(n1, n2, &f[4]);
        add_sub_add1p(n2, n3, &f[5]);
        add_add(n3, n4, n5);
        add_sub_add3p(n9, n4, n5);
        k.mul_wide(w0, n3, n9);
        add2(n9, n4);
        k.mul_wide(w1, n5, n9);
        add_add(n9, n6, n7);
        add_sub_add3p(n3, n6, n7);
        k.mul_wide(w2, n9, n3);
        add2(n3, n6);
        k.mul_wide(w3, n7, n3);
        wide_add2_add_sub(w4, w2, w0, w3);
        wide_add2_add_add(w5, w3, w1, w2);
        add_add(n3, n4, n6);
        add_add(n6, n5, n7);
        add_add(n7, n3, n6);
        add_sub_add6p(n5, n3, n6);
        k.mul_wide(w6, n7, n5);
        add2(n5, n3);
        k.mul_wide(w7, n6, n5);
        wide_add_sub_sub(w8, w6, w0, w2);
        wide_add_sub_sub(w2, w7, w1, w3);
        add_add(n5, n8, n0);
        add_sub_add3p(n6, n8, n0);
        k.mul_wide(w3, n5, n6);
        add2(n6, n8);
        k.mul_wide(w1, n0, n6);
        add_add(n6, n1, n2);
        add_sub_add3p(n5, n1, n2);
        k.mul_wide(w7, n6, n5);
        add2(n5, n1);
        k.mul_wide(w0, n2, n5);
        wide_add2_add_sub(w6, w7, w3, w0);
        wide_add2_add_add(w9, w0, w1, w7);
        add_add(n5, n8, n1);
        add_add(n1, n0, n2);
        add_add(n2, n5, n1);
        add_sub_add6p(n0, n5, n1);
        k.mul_wide(w10, n2, n0);
        add2(n0, n5);
        k.mul_wide(w11, n1, n0);
        wide_add_sub_sub(w12, w10, w3, w7);
        wide_add_sub_sub(w7, w11, w1, w0);
        add_add(n0, &f[0], &f[1]);
        add_sub_add1p(n1, &f[0], &f[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[0]);
        k.mul_wide(w1, &f[1], n1);
        add_add(n1, &f[8], &f[9]);
        add_sub_add1p(n0, &f[8], &f[9]);
        k.mul_wide(w11, n1, n0);
        add2(n0, &f[8]);
        k.mul_wide(w3, &f[9], n0);
        wide_add2_add_sub(w10, w11, w0, w3);
        wide_add2_add_add(w13, w3, w1, w11);
        add_add(n0, &f[0], &f[8]);
        add_add(n1, &f[1], &f[9]);
        add_add(n5, n0, n1);
        add_sub_add2p(n2, n0, n1);
        k.mul_wide(w14, n5, n2);
        add2(n2, n0);
        k.mul_wide(w15, n1, n2);
        wide_add_sub_sub(w16, w14, w0, w11);
        wide_add_sub_sub(w11, w15, w1, w3);
        add_add(n2, &f[2], &f[3]);
        add_sub_add1p(n1, &f[2], &f[3]);
        k.mul_wide(w3, n2, n1);
        add2(n1, &f[2]);
        k.mul_wide(w1, &f[3], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n0, &f[10], &f[11]);
        k.mul_wide(w15, n1, n0);
        add2(n0, &f[10]);
        k.mul_wide(w0, &f[11], n0);
        wide_add2_add_sub(w14, w15, w3, w0);
        wide_add2_add_add(w17, w0, w1, w15);
        add_add(n0, &f[2], &f[10]);
        add_add(n5, &f[3], &f[11]);
        add_add(n8, n0, n5);
        add_sub_add2p(n6, n0, n5);
        k.mul_wide(w18, n8, n6);
        add2(n6, n0);
        k.mul_wide(w19, n5, n6);
        wide_add_sub_sub(w20, w18, w3, w15);
        wide_add_sub_sub(w15, w19, w1, w0);
        k.mul_wide(w0, &f[2], &f[6]);
        k.mul_wide(w1, &f[3], &f[7]);
        wide_add_sub(w19, w0, w1);
        add_add(n6, &f[6], &f[7]);
        k.mul_wide(w3, n2, n6);
        wide_add_sub_sub(w18, w3, w0, w1);
        k.mul_wide(w1, &f[4], &f[10]);
        k.mul_wide(w0, &f[5], &f[11]);
        wide_add_sub(w3, w1, w0);
        add_add(n6, &f[4], &f[5]);
        k.mul_wide(w21, n1, n6);
        wide_add_sub_sub(w22, w21, w1, w0);
        add_add(n6, &f[4], &f[6]);
        add_add(n1, &f[5], &f[7]);
        k.mul_wide(w0, n0, n6);
        k.mul_wide(w1, n5, n1);
        add_add(n5, n6, n1);
        k.mul_wide(w21, n8, n5);
        wide_add_sub_sub_sub(w23, w0, w1, w19, w3);
        wide_add_sub_sub_sub(w24, w21, w0, w1, w18);
        wide_add_sub(w1, w24, w22);
        wide_add2(w24, w23);
        wide_add2(w0, w1);
        wide_add4_add2_sub2(w21, w3, w19, w22);
        wide_add4_add2_add2(w19, w22, w18, w3);
        wide_add4_add2_sub4(w3, w24, w10, w1);
        wide_add4_add4_add2(w1, w23, w0, w13);
        wide_add2_add2(w23, w16, w21);
        wide_add2_add2(w18, w11, w19);
        wide_add4_sub2_sub2(w22, w20, w15, w21);
        wide_add_add_sub(w21, w4, w22, w6);
        wide_add4_add2_sub2(w22, w15, w20, w19);
        wide_add_add_sub(w19, w5, w22, w9);
        wide_add2_add_sub_sub2(w22, w14, w8, w12, w24);
        wide_add2_add_sub_sub2(w24, w17, w2, w7, w0);
        wide_add_add_sub2_sub2(w0, w4, w6, w10, w14);
        wide_add_add_sub2_sub2(w14, w5, w9, w13, w17);
        wide_add_add_sub2_sub2(w17, w8, w12, w16, w20);
        wide_add_add_sub2_sub2(w20, w2, w7, w11, w15);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w1, M);
        k.reduce(&mut f[2], w0, M);
        k.reduce(&mut f[3], w14, M);
        k.reduce(&mut f[4], w22, M);
        k.reduce(&mut f[5], w24, M);
        k.reduce(&mut f[6], w21, M);
        k.reduce(&mut f[7], w19, M);
        k.reduce(&mut f[8], w23, M);
        k.reduce(&mut f[9], w18, M);
        k.reduce(&mut f[10], w17, M);
        k.reduce(&mut f[11], w20, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        add_add(n0, &f[0], &f[1]);
        add_sub_add1p(n1, &f[0], &f[1]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[0]);
        k.mul_wide(w1, &f[1], n1);
        add_add(n1, &f[8], &f[9]);
        add_sub_add1p(n0, &f[8], &f[9]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[8]);
        k.mul_wide(w3, &f[9], n0);
        add_add(n0, &f[0], &f[8]);
        add_add(n1, &f[1], &f[9]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add6_add3_sub3_sub2high(w6, w2, w0, w3, &f[0]);
        wide_add6_add3_add3_sub2high(w7, w3, w1, w2, &f[1]);
        wide_add3_sub3_sub3_add2high(w8, w4, w0, w2, &f[8]);
        wide_add3_sub3_sub3_add2high(w2, w5, w1, w3, &f[9]);
        add_add(n3, &f[2], &f[3]);
        add_sub_add1p(n1, &f[2], &f[3]);
        k.mul_wide(w3, n3, n1);
        add2(n1, &f[2]);
        k.mul_wide(w1, &f[3], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n3, &f[10], &f[11]);
        k.mul_wide(w5, n1, n3);
        add2(n3, &f[10]);
        k.mul_wide(w0, &f[11], n3);
        add_add(n3, &f[2], &f[10]);
        add_add(n1, &f[3], &f[11]);
        add_add(n0, n3, n1);
        add_sub_add2p(n2, n3, n1);
        k.mul_wide(w4, n0, n2);
        add2(n2, n3);
        k.mul_wide(w9, n1, n2);
        wide_add_sub_sub(w10, w4, w3, w5);
        wide_add_sub_sub(w4, w9, w1, w0);
        add2(n2, &f[6]);
        wide_add6_sub3_add2high(w9, w10, w4, &f[6]);
        wide_add6_add3_add2high(w11, w4, w10, &f[7]);
        add2(n1, &f[4]);
        wide_add6_add3_sub3_sub2high(w10, w5, w3, w0, &f[4]);
        wide_add6_add3_add3_sub2high(w3, w0, w1, w5, &f[5]);
        add_add(n3, &f[6], &f[7]);
        add_sub_add1p(n0, &f[6], &f[7]);
        k.mul_wide(w5, n3, n0);
        k.mul_wide(w1, &f[7], n2);
        add_add(n2, &f[4], &f[5]);
        add_sub_add1p(n0, &f[4], &f[5]);
        k.mul_wide(w0, n2, n0);
        k.mul_wide(w4, &f[5], n1);
        add_add(n1, &f[4], &f[6]);
        add_add(n0, &f[5], &f[7]);
        add_add(n2, n1, n0);
        add_sub_add2p(n3, n1, n0);
        k.mul_wide(w12, n2, n3);
        add2(n3, n1);
        k.mul_wide(w13, n0, n3);
        wide_add6_add3_sub3_sub2high(w14, w0, w5, w4, &f[2]);
        wide_add6_add3_add3_sub2high(w15, w4, w1, w0, &f[3]);
        wide_add3_sub3_sub3_add2high(w16, w12, w5, w0, &f[10]);
        wide_add3_sub3_sub3_add2high(w0, w13, w1, w4, &f[11]);
        k.reduce(&mut f[0], w6, M);
        k.reduce(&mut f[1], w7, M);
        k.reduce(&mut f[2], w14, M);
        k.reduce(&mut f[3], w15, M);
        k.reduce(&mut f[4], w10, M);
        k.reduce(&mut f[5], w3, M);
        k.reduce(&mut f[6], w9, M);
        k.reduce(&mut f[7], w11, M);
        k.reduce(&mut f[8], w8, M);
        k.reduce(&mut f[9], w2, M);
        k.reduce(&mut f[10], w16, M);
        k.reduce(&mut f[11], w0, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 12 products and 8 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        add_add(n0, &f[2], &f[3]);
        add_sub_add1p(n1, &f[2], &f[3]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[2]);
        k.mul_wide(w1, &f[3], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n0, &f[10], &f[11]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[10]);
        k.mul_wide(w3, &f[11], n0);
        add_add(n0, &f[2], &f[10]);
        add_add(n1, &f[3], &f[11]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w4, w0, w2);
        wide_add_sub_sub(w4, w5, w1, w3);
        add2(n3, &f[6]);
        wide_add6_sub3_add2high(w5, w6, w4, &f[6]);
        wide_add6_add3_add2high(w7, w4, w6, &f[7]);
        add2(n1, &f[4]);
        wide_add6_add3_sub3_sub2high(w6, w2, w0, w3, &f[4]);
        wide_add6_add3_add3_sub2high(w0, w3, w1, w2, &f[5]);
        add_add(n0, &f[6], &f[7]);
        add_sub_add1p(n2, &f[6], &f[7]);
        k.mul_wide(w2, n0, n2);
        k.mul_wide(w1, &f[7], n3);
        add_add(n3, &f[4], &f[5]);
        add_sub_add1p(n2, &f[4], &f[5]);
        k.mul_wide(w3, n3, n2);
        k.mul_wide(w4, &f[5], n1);
        add_add(n1, &f[4], &f[6]);
        add_add(n2, &f[5], &f[7]);
        add_add(n3, n1, n2);
        add_sub_add2p(n0, n1, n2);
        k.mul_wide(w8, n3, n0);
        add2(n0, n1);
        k.mul_wide(w9, n2, n0);
        wide_add6_add3_sub3_sub2high(w10, w3, w2, w4, &f[2]);
        wide_add6_add3_add3_sub2high(w11, w4, w1, w3, &f[3]);
        wide_add3_sub3_sub3_add2high(w12, w8, w2, w3, &f[10]);
        wide_add3_sub3_sub3_add2high(w3, w9, w1, w4, &f[11]);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w11, M);
        k.reduce(&mut f[4], w6, M);
        k.reduce(&mut f[5], w0, M);
        k.reduce(&mut f[6], w5, M);
        k.reduce(&mut f[7], w7, M);
        k.reduce(&mut f[10], w12, M);
        k.reduce(&mut f[11], w3, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 27 products and 15 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 12], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 8]; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        add_add(n0, &f[2], &f[3]);
        add_sub_add1p(n1, &f[2], &f[3]);
        k.mul_wide(w0, n0, n1);
        add2(n1, &f[2]);
        k.mul_wide(w1, &f[3], n1);
        add_add(n1, &f[10], &f[11]);
        add_sub_add1p(n0, &f[10], &f[11]);
        k.mul_wide(w2, n1, n0);
        add2(n0, &f[10]);
        k.mul_wide(w3, &f[11], n0);
        add_add(n0, &f[2], &f[10]);
        add_add(n1, &f[3], &f[11]);
        add_add(n2, n0, n1);
        add_sub_add2p(n3, n0, n1);
        k.mul_wide(w4, n2, n3);
        add2(n3, n0);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w4, w0, w2);
        wide_add_sub_sub(w4, w5, w1, w3);
        wide_add2_sub(w5, w6, w4);
        wide_add2_add(w7, w4, w6);
        add_add(n3, &f[6], &f[7]);
        add_sub_add1p(n1, &f[6], &f[7]);
        k.mul_wide(w6, n3, n1);
        add2(n1, &f[6]);
        k.mul_wide(w4, &f[7], n1);
        add_add(n1, &f[4], &f[5]);
        add_sub_add1p(n0, &f[4], &f[5]);
        k.mul_wide(w8, n1, n0);
        add2(n0, &f[4]);
        k.mul_wide(w9, &f[5], n0);
        wide_add_add_sub2(w10, w6, w9, w8);
        wide_add_sub_sub2(w6, w4, w8, w9);
        k.reduce(n0, w10, M);
        k.reduce(n2, w6, M);
        k.square_wide(w6, n0);
        k.square_wide(w10, n2);
        wide_add_add(w9, w6, w10);
        k.reduce(n4, w5, M);
        k.reduce(n5, w7, M);
        wide_add2_add_sub_sub2high(w7, w2, w0, w3, &f[4]);
        wide_add2_add_add_sub2high(w0, w3, w1, w2, &f[5]);
        k.reduce(n6, w7, M);
        k.reduce(n7, w0, M);
        k.mul_wide(w0, &f[6], n4);
        k.mul_wide(w7, &f[7], n5);
        wide_add_sub(w2, w0, w7);
        add_add(n8, n4, n5);
        k.mul_wide(w1, n3, n8);
        wide_add_sub_sub(w3, w1, w0, w7);
        k.mul_wide(w7, &f[4], n6);
        k.mul_wide(w0, &f[5], n7);
        wide_add_sub(w1, w0, w7);
        add_add(n8, n6, n7);
        k.mul_wide(w5, n1, n8);
        wide_add_add_sub(w10, w0, w7, w5);
        wide_add2_add_sub(w5, w1, w2, w10);
        wide_add2_add_add(w7, w10, w3, w1);
        add_add(n8, n4, n6);
        add_add(n6, n5, n7);
        add_sub_add1p(n7, &f[6], &f[4]);
        add_sub_add1p(n5, &f[7], &f[5]);
        k.mul_wide(w0, n8, n7);
        k.mul_wide(w6, n6, n5);
        add_add(n4, n8, n6);
        add_add(n6, n7, n5);
        k.mul_wide(w8, n4, n6);
        wide_add_sub_sub_sub(w4, w0, w6, w2, w1);
        wide_add_sub_sub_sub(w1, w8, w0, w6, w3);
        wide_add_sub(w3, w1, w10);
        k.reduce(n6, w5, M);
        k.reduce(n4, w7, M);
        k.mul_wide(w7, n0, n6);
        k.mul_wide(w5, n2, n4);
        wide_add_add(w10, w7, w5);
        add_add(n5, n6, n4);
        add_sub_add1p(n4, n0, n2);
        k.mul_wide(w1, n5, n4);
        wide_add_add_sub(w6, w5, w1, w7);
        k.reduce(n5, w4, M);
        k.reduce(n6, w3, M);
        k.mul_wide(w3, n0, n5);
        k.mul_wide(w4, n2, n6);
        wide_add_add(w7, w3, w4);
        add_add(n2, n5, n6);
        k.mul_wide(w1, n4, n2);
        wide_add_add_sub(w5, w4, w1, w3);
        k.reduce_small(&mut f[0], w10, M);
        k.reduce(&mut f[1], w6, M);
        k.reduce_small(&mut f[8], w7, M);
        k.reduce(&mut f[9], w5, M);
        k.reduce_small(&mut norm[0], w9, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 12], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 8]; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C22);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[8], &inverse[0], M);
        k.mul(n2, &f[9], &inverse[0], M);
        f[1] = *n0;
        f[8] = *n1;
        f[9] = *n2;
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
    fn wide_sub_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).minus(b);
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
    fn add_sub_add2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_2)).low;
    }

    #[inline(never)]
    fn add_sub_add3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_3)).low;
    }

    #[inline(never)]
    fn add_sub_add4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_4)).low;
    }

    #[inline(never)]
    fn add_sub_add6p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_6)).low;
    }

    #[inline(never)]
    fn wide_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_sub_sub_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.minus(b).minus(c).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_sub_sub_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.minus(b).minus(c).plus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_sub_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).plus_high(&Long::new(c));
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
    fn wide_add_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).minus(d).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_add_sub_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.plus(b).minus(c).plus_high(&Long::new(d));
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
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add2_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).plus(b);
    }

    #[inline(never)]
    fn wide_add2_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(a).plus(b).minus(c);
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
    fn wide_add2_add_sub_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .plus(a)
            .plus(b)
            .minus(c)
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add2_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(a).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add2_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(a).plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add2_add_add_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .plus(a)
            .plus(b)
            .plus(c)
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
    }

    #[inline(never)]
    fn wide_add2_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c).times(2);
    }

    #[inline(never)]
    fn wide_add2_add2_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).plus(c).times(2);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn add3(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(3).low;
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3_add2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .minus(b)
            .minus(c)
            .times(3)
            .plus_high(&Long::new(d))
            .plus_high(&Long::new(d));
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add4_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(4).minus(&b.plus(c).times(2));
    }

    #[inline(never)]
    fn wide_add4_add2_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(4).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add4_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(4).plus(&b.minus(c).times(2));
    }

    #[inline(never)]
    fn wide_add4_add2_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(4).plus(&b.plus(c).times(2));
    }

    #[inline(never)]
    fn wide_add4_add4_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).times(4).plus(c).plus(c);
    }

    #[inline(never)]
    fn wide_add6_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(6).minus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add6_sub3_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(6)
            .minus(&b.times(3))
            .plus_high(&Long::new(c))
            .plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add6_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(6).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add6_add3_sub3_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .times(6)
            .plus(&b.minus(c).times(3))
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add6_add3_add3_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .times(6)
            .plus(&b.plus(c).times(3))
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add6_add3_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(6)
            .plus(&b.times(3))
            .plus_high(&Long::new(c))
            .plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add15(r: &mut Wide, a: &Wide) {
        *r = a.times(15);
    }

    #[inline(never)]
    fn wide_add15_sub15_sub15(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(15);
    }

    #[inline(never)]
    fn wide_add15_add15high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(15).plus_high(&Long::new(b).times(15));
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a));
    }

    #[inline(never)]
    fn wide_add15high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(15));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod avx2 {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `avx2` may run.
    pub type Form = rt::Doubles<
        rt::backend::Avx2,
        super::parameters::FpParams,
        8,
        12,
        10,
        47,
    >;

    /// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
    /// A pass holds several digits of one value in a vector, and a kernel one digit of several values.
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
                .macro buffers out, x=[r8], y=[r8]
                lea rdi, \out
                lea rsi, \x
                lea rdx, \y
                .endm
                ",
                $code,
                ".purgem read_lanes_01; .purgem read_lanes_23; .purgem write_lanes; .purgem buffers",
                "vzeroupper",
                multiply = sym multiply, estimate = sym estimate, fold = sym fold, carry = sym carry,
                in("r8") frame.as_mut_ptr(), in("rcx") POOL.as_ptr(), $(in($register) $argument,)*
                clobber_abi("sysv64"),
            );
        }};
    }

    #[repr(C, align(32))]
    struct Vector([u64; 4]);
    static POOL: [Vector; 471] = [
        Vector([0x4628000000000000; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0x76a0000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9d8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000400000000000; 4]),
        Vector([0x00007fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330400000000000; 4]),
        Vector([0x3d8c6e392aa63922; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfbc6d559c6de3c0; 4]),
        Vector([0x3fc000954eab106b; 4]),
        Vector([0x3fdaa73bb6f0fffd; 4]),
        Vector([0xbf9a46825caa4bef; 4]),
        Vector([0xbfdf78475097d6e0; 4]),
        Vector([0x3fcf9175d4772fcf; 4]),
        Vector([0xbfc89e0cd07210fa; 4]),
        Vector([0x3f98e6dc7cf2201d; 4]),
        Vector([0x3f8ce697700c7ac6; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbfd4e669f1e4703f; 4]),
        Vector([0x42c0ab0eabaf1d80; 4]),
        Vector([0x42cb082e5e89fb00; 4]),
        Vector([0xc15fff8000000000; 4]),
        Vector([0x42c8acc3e5ca2600; 4]),
        Vector([0xc2c5fe574d578000; 4]),
        Vector([0xc2adccf13da80200; 4]),
        Vector([0x41e0000ff5600000; 4]),
        Vector([0xc2c678f36d054680; 4]),
        Vector([0xc2b2cd1c8eb23000; 4]),
        Vector([0xc2b6319427c60000; 4]),
        Vector([0xc2c4f861aa7e8580; 4]),
        Vector([0x42c3d7dc9bd0bf80; 4]),
        Vector([0xc2b0587e2504b400; 4]),
        Vector([0x42c6085d0c727b80; 4]),
        Vector([0xc2a868cd42f8ce00; 4]),
        Vector([0xc2b4569cb2b0f700; 4]),
        Vector([0xc2c21e35aa35ca80; 4]),
        Vector([0xc2ab059090ec2c00; 4]),
        Vector([0xc2b0865cfa393200; 4]),
        Vector([0xc2c3d79300594b80; 4]),
        Vector([0x42b0fe0899845800; 4]),
        Vector([0xc2cf5764becbe480; 4]),
        Vector([0xc2bdb2c7fa16d200; 4]),
        Vector([0xc27832d8326c8000; 4]),
        Vector([0xc2c46369766c4800; 4]),
        Vector([0x42c553f1e1fba180; 4]),
        Vector([0x42becc7fa0104900; 4]),
        Vector([0x42bdeace9b03f000; 4]),
        Vector([0x42ce333913c5d300; 4]),
        Vector([0xc2cf23c2d03c6f00; 4]),
        Vector([0xc2c3f714971f6480; 4]),
        Vector([0xc2b4a486f7d61f00; 4]),
        Vector([0xc2ac8bb3ad7e1800; 4]),
        Vector([0x42ad5739dde25000; 4]),
        Vector([0x42832f36fc07b000; 4]),
        Vector([0xc2c10409e75a2680; 4]),
        Vector([0x42c5f3ff9baf1800; 4]),
        Vector([0x42b1b49efdf7f200; 4]),
        Vector([0xc2bb9084767bb500; 4]),
        Vector([0xc29e10311946e000; 4]),
        Vector([0xc2c8042009c00980; 4]),
        Vector([0xc0d200c000000000; 4]),
        Vector([0x42ac804bc04e0000; 4]),
        Vector([0x4152013200000000; 4]),
        Vector([0x3cc822dcfbccc910; 4]),
        Vector([0xf6a01947afea959d; 4]),
        Vector([0xf6a01ed191e3847b; 4]),
        Vector([0xf6a02716bf3904f3; 4]),
        Vector([0x42c0ac22ac800000; 4]),
        Vector([0xc2cabcb56abfce80; 4]),
        Vector([0xc248008feeea0000; 4]),
        Vector([0x42cbfe29c15ef000; 4]),
        Vector([0xc26f003000000000; 4]),
        Vector([0x42cae51f6ff61580; 4]),
        Vector([0xc2cbaef9f084d000; 4]),
        Vector([0xc2ba5e88837e4600; 4]),
        Vector([0x4295f56a456a8800; 4]),
        Vector([0xc2b9e1d352f62200; 4]),
        Vector([0x42c380d4112a0e00; 4]),
        Vector([0xc2ae2f615c53ee00; 4]),
        Vector([0xc29fdf792e282c00; 4]),
        Vector([0xc2b40ca2af807c00; 4]),
        Vector([0x42a9002fc10cee00; 4]),
        Vector([0x42a425f3d8d74200; 4]),
        Vector([0xc2c0289610c57a00; 4]),
        Vector([0x42bc9c782868aa00; 4]),
        Vector([0xc2cb5f4550b1e400; 4]),
        Vector([0xc2ba2af50b189b00; 4]),
        Vector([0xc2caa8ae465b3f00; 4]),
        Vector([0x42cbec3cdaddf080; 4]),
        Vector([0xc29a9012f356f400; 4]),
        Vector([0x42a435864a24ec00; 4]),
        Vector([0x42c7a30922f51d00; 4]),
        Vector([0x42b5d461c2887800; 4]),
        Vector([0x42b2f334c9c50800; 4]),
        Vector([0x42b1226305018600; 4]),
        Vector([0x42ca788786cb8f00; 4]),
        Vector([0xc2c7011fcbe6cc80; 4]),
        Vector([0x42a7c6ffbe000000; 4]),
        Vector([0xc1bb025212000000; 4]),
        Vector([0x42a3201b00000000; 4]),
        Vector([0xf6a00bdb9d8c2b9d; 4]),
        Vector([0xf6a054c09cad374b; 4]),
        Vector([0xf6a0815d2b9b9d69; 4]),
        Vector([0x42a000aff57f3c00; 4]),
        Vector([0x4243b755cc8c8000; 4]),
        Vector([0x42bc004000000000; 4]),
        Vector([0xc2ce2fd3ff600500; 4]),
        Vector([0xc21ffeffe0000000; 4]),
        Vector([0x422202e828820000; 4]),
        Vector([0xc2c3d8518f56a700; 4]),
        Vector([0x42c96313ad3c1b80; 4]),
        Vector([0xc2678027fec00000; 4]),
        Vector([0x42bbd13cd620f900; 4]),
        Vector([0x423dffe2df300000; 4]),
        Vector([0xc1fd9304bef00000; 4]),
        Vector([0x42cb8d82c19de300; 4]),
        Vector([0x42cf4b07be83ec80; 4]),
        Vector([0xc2bd55b637f8ae00; 4]),
        Vector([0x42c13027693bbd80; 4]),
        Vector([0xc241b5deace70000; 4]),
        Vector([0x4231c40a9c6f0000; 4]),
        Vector([0x42c156cc55ad1f80; 4]),
        Vector([0x42c1eb87c94abf80; 4]),
        Vector([0x42c93595dc124480; 4]),
        Vector([0xc2ce56827d3c0000; 4]),
        Vector([0xc22bb544cdda0000; 4]),
        Vector([0x41fc0738ada00000; 4]),
        Vector([0xc29b8cc37d507c00; 4]),
        Vector([0x42c439f305802680; 4]),
        Vector([0xc2507519af7cc000; 4]),
        Vector([0x42cbad6fb20c0780; 4]),
        Vector([0x41f043bd7e100000; 4]),
        Vector([0xc2378627ba4d0000; 4]),
        Vector([0x421201e612900000; 4]),
        Vector([0xc2c0012000000000; 4]),
        Vector([0xc25202401b008000; 4]),
        Vector([0xf6a031140ab8b2d2; 4]),
        Vector([0xf6a01f7fce32475f; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0xaccfcc654120ea79; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4032000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4022000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4074400000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x407b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4018000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x42b4218d73a87a00, 0x42c7b9adde643e00, 0xc2bd2ce68a3b4100,
            0xc2bc412416748500,
        ]),
        Vector([
            0x4270d9a14a16d000, 0xc2cde9365ba3a800, 0xc2bcf9396c529b00,
            0x42a03de0a2cb2800,
        ]),
        Vector([0x42988e46a6cbcc00, 0x4235019663d90000, 0, 0]),
        Vector([
            0x42cc6593ff322d80, 0xc2c541c27f901f80, 0x428e64969175b800,
            0xc2be3ec5384a5e00,
        ]),
        Vector([
            0xc2b866dc3eda3100, 0x42c08175e76fdc80, 0xc2c14592f166f500,
            0x42c44f6b3d256500,
        ]),
        Vector([0xc2cfcdaa14ef5580, 0x422404a7cafe0000, 0, 0]),
        Vector([
            0x42b64e9b40355b00, 0xc2cc5ecce0a4c100, 0xc2c29ba03efb3080,
            0xc2c4930ce2d9d300,
        ]),
        Vector([
            0x42a22d254097ce00, 0xc2c18ac4fe10e980, 0x42cda5942b2e7400,
            0xc2c3b6bbaa832600,
        ]),
        Vector([0xc2833af9109c8000, 0x4218d0db779c0000, 0, 0]),
        Vector([
            0xc291a331472a1800, 0xc2c2ef32fe5ddd00, 0xc2c110b64ce5fc00,
            0x4291d366471d5000,
        ]),
        Vector([
            0x42bc954d772f2500, 0x42b076f4a9bd5300, 0xc2cb3e120be98800,
            0xc29ef099029cb000,
        ]),
        Vector([0xc2c8bc26b6d72e00, 0x424035f6bd500000, 0, 0]),
        Vector([
            0xc286e7122ebd1000, 0xc2ca0ed434285880, 0x42aada2c24844e00,
            0x42c18262eb10bd80,
        ]),
        Vector([
            0xc2b2f7da469a1400, 0x42cb1c4e9d712b00, 0xc2b2e2f428e88a00,
            0xc29d7b44f7470c00,
        ]),
        Vector([0xc2cb21242ac2bc00, 0x422101d8e6e60000, 0, 0]),
        Vector([
            0x42cafc586c923b80, 0xc2b5e26c976cb600, 0x42c07c1454d86b80,
            0x42a6f3242141be00,
        ]),
        Vector([
            0xc2bc52077b454600, 0x42c811a81dc4bd00, 0xc2c85cce7b131e80,
            0x42c13fdad6fd4300,
        ]),
        Vector([0x42bf8d1ce2072200, 0x423345f43abc0000, 0, 0]),
        Vector([
            0x42ccbccc833e4e00, 0xc2a7fb47ccb93200, 0x42c1237359d10080,
            0xc2c185c47a4e3880,
        ]),
        Vector([
            0xc2b28c0505ee8d00, 0xc2c6073932310480, 0x42b6d059809e8900,
            0x42ca943b31834e00,
        ]),
        Vector([0x42cad4f9c69caa80, 0x4227ae97e3cc0000, 0, 0]),
        Vector([
            0xc2aa199be60d9000, 0xc2b7fb47ccb93100, 0xc2cdb9194c5dff00,
            0x42ccf4770b638f80,
        ]),
        Vector([
            0xc2c28c0505ee8d80, 0x42c3f18d9b9df700, 0x42c6d059809e8880,
            0xc2b5af1339f2c800,
        ]),
        Vector([0xc2b4ac18e58d5500, 0x4237ae97e3cd0000, 0, 0]),
        Vector([
            0x42b9849dfcfb1400, 0x42a7ad16dbb9ea00, 0x42bb2e10c3243800,
            0xc2c3af3254d0dc80,
        ]),
        Vector([
            0xc2c6570b43ac1d00, 0x42b39f5c27d44000, 0xc27c6e7206cef000,
            0xc299b6a2b6ba2000,
        ]),
        Vector([0xc2b3648f4e88fd00, 0x42327f64417c0000, 0, 0]),
        Vector([
            0xc2cf59b8a5a4e800, 0x42b5fa04eb596d00, 0x42caa2de0a320300,
            0x42a299854dc18000,
        ]),
        Vector([
            0xc2ce127ff11f3680, 0x42b50f4cece4c500, 0x4293c5d594bc1c00,
            0xc2c23343a3e2d000,
        ]),
        Vector([0x42cd5cd887fff400, 0x4240630e4a998000, 0, 0]),
        Vector([
            0x425079f294b80000, 0xc2b1544df9cbf400, 0x4292a5133e641800,
            0x42c456801fd62e00,
        ]),
        Vector([
            0xc291b02e88efd000, 0x42a5bbc9c3c54000, 0xc2cc8ad4f571ba00,
            0x42b7f323adfc0700,
        ]),
        Vector([0x42c1ea6e041f6600, 0x423a28eff87a0000, 0, 0]),
        Vector([
            0xc282e6bc8b5c1800, 0xc2c8dc0f6dbe7180, 0x42b902d2938b4700,
            0xc2cd3205484bf280,
        ]),
        Vector([
            0x42ce042cecc4ad00, 0xc2af244c01845e00, 0xc2a7e2601737aa00,
            0xc2a1c3979d0b1c00,
        ]),
        Vector([0xc2838bee93d3c800, 0x421bf391c2740000, 0, 0]),
        Vector([
            0xc2cf07036afb1000, 0xc2ca7b3e53d0c900, 0xc2582e05da258000,
            0x42cbc8ddd7b0b800,
        ]),
        Vector([
            0x42a7f92114a74c00, 0x42c18bd8f8f88a80, 0xc2ad61c28dc43400,
            0xc2c5c638fdf4da80,
        ]),
        Vector([0xc2a5e76ce97e3600, 0x41fe710034c00000, 0, 0]),
        Vector([
            0x42c8015bd2195f80, 0x42c6afd758a86b00, 0xc2cb9df693d46c80,
            0xc2cd133cb6007180,
        ]),
        Vector([
            0x42b8be4596c01b00, 0x42a0f9067d489600, 0xc2bbc5ec77da0000,
            0xc2cb9ee8a38a3280,
        ]),
        Vector([0x42a95863ebfb0800, 0x4235835bbaee0000, 0, 0]),
        Vector([
            0x42cf1ff92bae8d00, 0x42c89659dbdee480, 0xc2bb017b9fc0e100,
            0xc2bc393795d17100,
        ]),
        Vector([
            0xc2cfd4ef46677980, 0x42cc792504d54800, 0x42cda075350fc200,
            0xc2b9f746c7bd3700,
        ]),
        Vector([0x42cda05e7edad480, 0x4206ff4348c80000, 0, 0]),
        Vector([
            0xc2bad8554c784800, 0xc2b0caf7d67c3d00, 0xc28e6273133c7000,
            0x425e5fced4e48000,
        ]),
        Vector([
            0xc2ccca64fcbd4280, 0x42a3fcd271dcb600, 0xc2c74146c3d0bf00,
            0x42a9407be7444400,
        ]),
        Vector([0x42b1715577dff700, 0x41e0402d5b400000, 0, 0]),
        Vector([
            0x4298bddfc14acc00, 0x42bbe89763a9d600, 0x42a593854f97b200,
            0xc2be52b9c5a86000,
        ]),
        Vector([
            0xc2b82a57439cd000, 0xc2ae07847dc7e400, 0x42c8d701e62bfe00,
            0xc2a7cea9616e0e00,
        ]),
        Vector([0x42b7b619a9972e00, 0x4218e2f634e40000, 0, 0]),
        Vector([
            0xc2b9962a1cc8cb00, 0x42cc4dd1b3c48180, 0xc2c53f9c44a93a80,
            0xc2cf9e3e9b51c300,
        ]),
        Vector([
            0x42b231859dcdad00, 0x42c4e3c9fddcb800, 0x42b0690ba7bd4300,
            0xc2cfa180cdfbdb00,
        ]),
        Vector([0x42c9c588b67a9300, 0x4220e78862780000, 0, 0]),
        Vector([
            0x42cbfedffc9ffc80, 0xbff0000000000000, 0x42868055806c0000,
            0x405b000000000000,
        ]),
        Vector([
            0x428fd2ffb8000000, 0xc0bb020000000000, 0x426b004800000000,
            0x410201b000000000,
        ]),
        Vector([0; 4]),
        Vector([
            0x42cbfedffc9ffc00, 0xbff0000000000000, 0x42868055806c0000,
            0x405b000000000000,
        ]),
        Vector([
            0x428fd2ffb8000000, 0xc0bb020000000000, 0x426b004800000000,
            0x410201b000000000,
        ]),
        Vector([0; 4]),
        Vector([
            0xc280d77e38c51800, 0x42ce79c9955b9480, 0x42bdac1763244c00,
            0xc2b1b70a50eb8900,
        ]),
        Vector([
            0x42cbce271ba6b300, 0xc292d1047b7e3c00, 0x42cd7c9304c05b80,
            0x42ae22afbeecf000,
        ]),
        Vector([0x42c0b1af1ae22980, 0x424092ea348b8000, 0, 0]),
        Vector([
            0x42c6366589baea00, 0xc2c1fc75d98ae500, 0xc2b92b4be519fd00,
            0x42b6dd65222aae00,
        ]),
        Vector([
            0xc2cbd20788e5d400, 0xc290ad5cb4986c00, 0xc2cdc779bf123300,
            0x42bf79632913d500,
        ]),
        Vector([0x42c07eed53d60000, 0x4241c2f1ead98000, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x42b4218d73a87a00; 4]),
        Vector([0x42c7b9adde643e00; 4]),
        Vector([0xc2bd2ce68a3b4100; 4]),
        Vector([0xc2bc412416748500; 4]),
        Vector([0x4270d9a14a16d000; 4]),
        Vector([0xc2cde9365ba3a800; 4]),
        Vector([0xc2bcf9396c529b00; 4]),
        Vector([0x42a03de0a2cb2800; 4]),
        Vector([0x42988e46a6cbcc00; 4]),
        Vector([0x4235019663d90000; 4]),
        Vector([0x42cc6593ff322d80; 4]),
        Vector([0xc2c541c27f901f80; 4]),
        Vector([0x428e64969175b800; 4]),
        Vector([0xc2be3ec5384a5e00; 4]),
        Vector([0xc2b866dc3eda3100; 4]),
        Vector([0x42c08175e76fdc80; 4]),
        Vector([0xc2c14592f166f500; 4]),
        Vector([0x42c44f6b3d256500; 4]),
        Vector([0xc2cfcdaa14ef5580; 4]),
        Vector([0x422404a7cafe0000; 4]),
        Vector([0x42b64e9b40355b00; 4]),
        Vector([0xc2cc5ecce0a4c100; 4]),
        Vector([0xc2c29ba03efb3080; 4]),
        Vector([0xc2c4930ce2d9d300; 4]),
        Vector([0x42a22d254097ce00; 4]),
        Vector([0xc2c18ac4fe10e980; 4]),
        Vector([0x42cda5942b2e7400; 4]),
        Vector([0xc2c3b6bbaa832600; 4]),
        Vector([0xc2833af9109c8000; 4]),
        Vector([0x4218d0db779c0000; 4]),
        Vector([0xc291a331472a1800; 4]),
        Vector([0xc2c2ef32fe5ddd00; 4]),
        Vector([0xc2c110b64ce5fc00; 4]),
        Vector([0x4291d366471d5000; 4]),
        Vector([0x42bc954d772f2500; 4]),
        Vector([0x42b076f4a9bd5300; 4]),
        Vector([0xc2cb3e120be98800; 4]),
        Vector([0xc29ef099029cb000; 4]),
        Vector([0xc2c8bc26b6d72e00; 4]),
        Vector([0x424035f6bd500000; 4]),
        Vector([0xc286e7122ebd1000; 4]),
        Vector([0xc2ca0ed434285880; 4]),
        Vector([0x42aada2c24844e00; 4]),
        Vector([0x42c18262eb10bd80; 4]),
        Vector([0xc2b2f7da469a1400; 4]),
        Vector([0x42cb1c4e9d712b00; 4]),
        Vector([0xc2b2e2f428e88a00; 4]),
        Vector([0xc29d7b44f7470c00; 4]),
        Vector([0xc2cb21242ac2bc00; 4]),
        Vector([0x422101d8e6e60000; 4]),
        Vector([0x42cafc586c923b80; 4]),
        Vector([0xc2b5e26c976cb600; 4]),
        Vector([0x42c07c1454d86b80; 4]),
        Vector([0x42a6f3242141be00; 4]),
        Vector([0xc2bc52077b454600; 4]),
        Vector([0x42c811a81dc4bd00; 4]),
        Vector([0xc2c85cce7b131e80; 4]),
        Vector([0x42c13fdad6fd4300; 4]),
        Vector([0x42bf8d1ce2072200; 4]),
        Vector([0x423345f43abc0000; 4]),
        Vector([0x42ccbccc833e4e00; 4]),
        Vector([0xc2a7fb47ccb93200; 4]),
        Vector([0x42c1237359d10080; 4]),
        Vector([0xc2c185c47a4e3880; 4]),
        Vector([0xc2b28c0505ee8d00; 4]),
        Vector([0xc2c6073932310480; 4]),
        Vector([0x42b6d059809e8900; 4]),
        Vector([0x42ca943b31834e00; 4]),
        Vector([0x42cad4f9c69caa80; 4]),
        Vector([0x4227ae97e3cc0000; 4]),
        Vector([0xc2aa199be60d9000; 4]),
        Vector([0xc2b7fb47ccb93100; 4]),
        Vector([0xc2cdb9194c5dff00; 4]),
        Vector([0x42ccf4770b638f80; 4]),
        Vector([0xc2c28c0505ee8d80; 4]),
        Vector([0x42c3f18d9b9df700; 4]),
        Vector([0x42c6d059809e8880; 4]),
        Vector([0xc2b5af1339f2c800; 4]),
        Vector([0xc2b4ac18e58d5500; 4]),
        Vector([0x4237ae97e3cd0000; 4]),
        Vector([0x42b9849dfcfb1400; 4]),
        Vector([0x42a7ad16dbb9ea00; 4]),
        Vector([0x42bb2e10c3243800; 4]),
        Vector([0xc2c3af3254d0dc80; 4]),
        Vector([0xc2c6570b43ac1d00; 4]),
        Vector([0x42b39f5c27d44000; 4]),
        Vector([0xc27c6e7206cef000; 4]),
        Vector([0xc299b6a2b6ba2000; 4]),
        Vector([0xc2b3648f4e88fd00; 4]),
        Vector([0x42327f64417c0000; 4]),
        Vector([0xc2cf59b8a5a4e800; 4]),
        Vector([0x42b5fa04eb596d00; 4]),
        Vector([0x42caa2de0a320300; 4]),
        Vector([0x42a299854dc18000; 4]),
        Vector([0xc2ce127ff11f3680; 4]),
        Vector([0x42b50f4cece4c500; 4]),
        Vector([0x4293c5d594bc1c00; 4]),
        Vector([0xc2c23343a3e2d000; 4]),
        Vector([0x42cd5cd887fff400; 4]),
        Vector([0x4240630e4a998000; 4]),
        Vector([0x425079f294b80000; 4]),
        Vector([0xc2b1544df9cbf400; 4]),
        Vector([0x4292a5133e641800; 4]),
        Vector([0x42c456801fd62e00; 4]),
        Vector([0xc291b02e88efd000; 4]),
        Vector([0x42a5bbc9c3c54000; 4]),
        Vector([0xc2cc8ad4f571ba00; 4]),
        Vector([0x42b7f323adfc0700; 4]),
        Vector([0x42c1ea6e041f6600; 4]),
        Vector([0x423a28eff87a0000; 4]),
        Vector([0xc282e6bc8b5c1800; 4]),
        Vector([0xc2c8dc0f6dbe7180; 4]),
        Vector([0x42b902d2938b4700; 4]),
        Vector([0xc2cd3205484bf280; 4]),
        Vector([0x42ce042cecc4ad00; 4]),
        Vector([0xc2af244c01845e00; 4]),
        Vector([0xc2a7e2601737aa00; 4]),
        Vector([0xc2a1c3979d0b1c00; 4]),
        Vector([0xc2838bee93d3c800; 4]),
        Vector([0x421bf391c2740000; 4]),
        Vector([0x42c8015bd2195f80; 4]),
        Vector([0x42c6afd758a86b00; 4]),
        Vector([0xc2cb9df693d46c80; 4]),
        Vector([0xc2cd133cb6007180; 4]),
        Vector([0x42b8be4596c01b00; 4]),
        Vector([0x42a0f9067d489600; 4]),
        Vector([0xc2bbc5ec77da0000; 4]),
        Vector([0xc2cb9ee8a38a3280; 4]),
        Vector([0x42a95863ebfb0800; 4]),
        Vector([0x4235835bbaee0000; 4]),
        Vector([0xc2cf07036afb1000; 4]),
        Vector([0xc2ca7b3e53d0c900; 4]),
        Vector([0xc2582e05da258000; 4]),
        Vector([0x42cbc8ddd7b0b800; 4]),
        Vector([0x42a7f92114a74c00; 4]),
        Vector([0x42c18bd8f8f88a80; 4]),
        Vector([0xc2ad61c28dc43400; 4]),
        Vector([0xc2c5c638fdf4da80; 4]),
        Vector([0xc2a5e76ce97e3600; 4]),
        Vector([0x41fe710034c00000; 4]),
        Vector([0x42cf1ff92bae8d00; 4]),
        Vector([0x42c89659dbdee480; 4]),
        Vector([0xc2bb017b9fc0e100; 4]),
        Vector([0xc2bc393795d17100; 4]),
        Vector([0xc2cfd4ef46677980; 4]),
        Vector([0x42cc792504d54800; 4]),
        Vector([0x42cda075350fc200; 4]),
        Vector([0xc2b9f746c7bd3700; 4]),
        Vector([0x42cda05e7edad480; 4]),
        Vector([0x4206ff4348c80000; 4]),
        Vector([0xc2bad8554c784800; 4]),
        Vector([0xc2b0caf7d67c3d00; 4]),
        Vector([0xc28e6273133c7000; 4]),
        Vector([0x425e5fced4e48000; 4]),
        Vector([0xc2ccca64fcbd4280; 4]),
        Vector([0x42a3fcd271dcb600; 4]),
        Vector([0xc2c74146c3d0bf00; 4]),
        Vector([0x42a9407be7444400; 4]),
        Vector([0x42b1715577dff700; 4]),
        Vector([0x41e0402d5b400000; 4]),
        Vector([0x4298bddfc14acc00; 4]),
        Vector([0x42bbe89763a9d600; 4]),
        Vector([0x42a593854f97b200; 4]),
        Vector([0xc2be52b9c5a86000; 4]),
        Vector([0xc2b82a57439cd000; 4]),
        Vector([0xc2ae07847dc7e400; 4]),
        Vector([0x42c8d701e62bfe00; 4]),
        Vector([0xc2a7cea9616e0e00; 4]),
        Vector([0x42b7b619a9972e00; 4]),
        Vector([0x4218e2f634e40000; 4]),
        Vector([0xc2b9962a1cc8cb00; 4]),
        Vector([0x42cc4dd1b3c48180; 4]),
        Vector([0xc2c53f9c44a93a80; 4]),
        Vector([0xc2cf9e3e9b51c300; 4]),
        Vector([0x42b231859dcdad00; 4]),
        Vector([0x42c4e3c9fddcb800; 4]),
        Vector([0x42b0690ba7bd4300; 4]),
        Vector([0xc2cfa180cdfbdb00; 4]),
        Vector([0x42c9c588b67a9300; 4]),
        Vector([0x4220e78862780000; 4]),
        Vector([0x42cbfedffc9ffc80; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x42868055806c0000; 4]),
        Vector([0x405b000000000000; 4]),
        Vector([0x428fd2ffb8000000; 4]),
        Vector([0xc0bb020000000000; 4]),
        Vector([0x426b004800000000; 4]),
        Vector([0x410201b000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x42cbfedffc9ffc00; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x42868055806c0000; 4]),
        Vector([0x405b000000000000; 4]),
        Vector([0x428fd2ffb8000000; 4]),
        Vector([0xc0bb020000000000; 4]),
        Vector([0x426b004800000000; 4]),
        Vector([0x410201b000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xc280d77e38c51800; 4]),
        Vector([0x42ce79c9955b9480; 4]),
        Vector([0x42bdac1763244c00; 4]),
        Vector([0xc2b1b70a50eb8900; 4]),
        Vector([0x42cbce271ba6b300; 4]),
        Vector([0xc292d1047b7e3c00; 4]),
        Vector([0x42cd7c9304c05b80; 4]),
        Vector([0x42ae22afbeecf000; 4]),
        Vector([0x42c0b1af1ae22980; 4]),
        Vector([0x424092ea348b8000; 4]),
        Vector([0x42c6366589baea00; 4]),
        Vector([0xc2c1fc75d98ae500; 4]),
        Vector([0xc2b92b4be519fd00; 4]),
        Vector([0x42b6dd65222aae00; 4]),
        Vector([0xc2cbd20788e5d400; 4]),
        Vector([0xc290ad5cb4986c00; 4]),
        Vector([0xc2cdc779bf123300; 4]),
        Vector([0x42bf79632913d500; 4]),
        Vector([0x42c07eed53d60000; 4]),
        Vector([0x4241c2f1ead98000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 10 digits each in, 20 integer columns out.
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
vmovapd ymm11, [rdx+288]
vmovapd ymm12, [rcx+0]
vfmadd231pd ymm12, ymm0, ymm11
vmovapd ymm13, [rcx+32]
vsubpd ymm13, ymm13, ymm12
vfmadd231pd ymm13, ymm0, ymm11
vmovapd ymm14, ymm1
vfmadd213pd ymm14, ymm0, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm0, ymm8
vsubpd ymm8, ymm8, ymm15
vfmadd231pd ymm8, ymm0, ymm4
vmovapd ymm2, ymm7
vfmadd213pd ymm2, ymm0, ymm3
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm7
vaddpd ymm0, ymm5, ymm6
vpaddq ymm5, ymm14, [rcx+64]
vmovapd [rdi+64], ymm5
vpaddq ymm0, ymm0, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rsi+64]
vmovapd ymm5, [rdx+256]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm0, ymm12
vsubpd ymm12, ymm12, ymm6
vfmadd231pd ymm12, ymm0, ymm5
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, [rcx+0]
vfmadd231pd ymm9, ymm0, ymm11
vmovapd ymm14, [rcx+32]
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm0, ymm11
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, ymm1
vfmadd213pd ymm10, ymm0, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm0, ymm1
vaddpd ymm12, ymm12, ymm13
vmovapd ymm13, ymm4
vfmadd213pd ymm13, ymm0, ymm2
vsubpd ymm2, ymm2, ymm13
vfmadd231pd ymm2, ymm0, ymm4
vmovapd ymm0, [rsi+96]
vmovapd ymm4, [rdx+224]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm0, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm0, ymm4
vaddpd ymm8, ymm15, ymm8
vpaddq ymm10, ymm10, [rcx+64]
vmovapd [rdi+96], ymm10
vpaddq ymm8, ymm8, [rdi+64]
vmovapd [rdi+64], ymm8
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm0, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm11
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm0, ymm11
vaddpd ymm6, ymm6, ymm12
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm13
vsubpd ymm13, ymm13, ymm12
vfmadd231pd ymm13, ymm0, ymm1
vaddpd ymm0, ymm9, ymm14
vmovapd ymm1, [rsi+128]
vmovapd ymm9, [rdx+192]
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm1, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm1, ymm9
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm1, ymm8
vsubpd ymm8, ymm8, ymm15
vfmadd231pd ymm8, ymm1, ymm4
vaddpd ymm2, ymm13, ymm2
vpaddq ymm12, ymm12, [rcx+64]
vmovapd [rdi+128], ymm12
vpaddq ymm2, ymm2, [rdi+96]
vmovapd [rdi+96], ymm2
vmovapd ymm2, ymm5
vfmadd213pd ymm2, ymm1, ymm3
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm1, ymm5
vaddpd ymm6, ymm7, ymm6
vmovapd ymm7, [rcx+0]
vfmadd231pd ymm7, ymm1, ymm11
vmovapd ymm12, [rcx+32]
vsubpd ymm12, ymm12, ymm7
vfmadd231pd ymm12, ymm1, ymm11
vaddpd ymm0, ymm8, ymm0
vmovapd ymm1, [rsi+160]
vmovapd ymm8, [rdx+160]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm13, ymm14, ymm11
vfmadd231pd ymm13, ymm1, ymm8
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm15
vsubpd ymm14, ymm15, ymm10
vfmadd231pd ymm14, ymm1, ymm9
vmovapd ymm15, ymm4
vfmadd213pd ymm15, ymm1, ymm2
vsubpd ymm2, ymm2, ymm15
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm6, ymm13, ymm6
vmovapd ymm13, ymm5
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rsi+192]
vmovapd ymm5, [rdx+128]
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm8
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, ymm8
vaddpd ymm7, ymm7, ymm12
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm1, ymm15
vsubpd ymm15, ymm15, ymm12
vfmadd231pd ymm15, ymm1, ymm9
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, ymm4
vfmadd213pd ymm11, ymm1, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+224]
vmovapd ymm4, [rdx+96]
vfmadd213pd ymm4, ymm1, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm1, [rdx+96]
vaddpd ymm2, ymm15, ymm2
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm1, ymm3
vsubpd ymm3, ymm3, ymm14
vfmadd231pd ymm3, ymm1, ymm5
vaddpd ymm7, ymm13, ymm7
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm1, ymm12
vsubpd ymm12, ymm12, ymm13
vfmadd231pd ymm12, ymm1, ymm8
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm11
vsubpd ymm11, ymm11, ymm10
vfmadd231pd ymm11, ymm1, ymm9
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [rsi+256]
vmovapd ymm3, [rdx+64]
vfmadd213pd ymm3, ymm1, ymm4
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm1, [rdx+64]
vaddpd ymm2, ymm12, ymm2
vmovapd ymm9, [rdx+96]
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm12, ymm14, ymm9
vfmadd231pd ymm12, ymm1, [rdx+96]
vaddpd ymm7, ymm11, ymm7
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm1, ymm5
vaddpd ymm4, ymm4, ymm6
vmovapd ymm6, ymm8
vfmadd213pd ymm6, ymm1, ymm10
vsubpd ymm10, ymm10, ymm6
vfmadd231pd ymm10, ymm1, ymm8
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rsi+288]
vmovapd ymm8, [rdx+32]
vfmadd213pd ymm8, ymm1, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm1, [rdx+32]
vaddpd ymm2, ymm13, ymm2
vmovapd ymm12, [rdx+64]
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, [rdx+64]
vaddpd ymm7, ymm10, ymm7
vmovapd ymm10, [rdx+96]
vfmadd213pd ymm10, ymm1, ymm11
vsubpd ymm11, ymm11, ymm10
vfmadd231pd ymm11, ymm1, [rdx+96]
vaddpd ymm3, ymm3, ymm4
vpaddq ymm4, ymm8, [rcx+64]
vmovapd [rdi+352], ymm4
vpaddq ymm3, ymm3, [rcx+64]
vmovapd [rdi+320], ymm3
vmovapd ymm3, ymm5
vfmadd213pd ymm3, ymm1, ymm6
vsubpd ymm4, ymm6, ymm3
vfmadd231pd ymm4, ymm1, ymm5
vaddpd ymm0, ymm9, ymm0
vpaddq ymm1, ymm12, [rcx+64]
vmovapd [rdi+384], ymm1
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm1
vaddpd ymm2, ymm11, ymm2
vpaddq ymm8, ymm10, [rcx+64]
vmovapd [rdi+416], ymm8
vpaddq ymm2, ymm2, [rdi+384]
vmovapd [rdi+384], ymm2
vmovapd ymm2, [rdx+160]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm4, ymm4, ymm7
vpaddq ymm3, ymm3, [rcx+64]
vmovapd [rdi+448], ymm3
vpaddq ymm3, ymm4, [rdi+416]
vmovapd [rdi+416], ymm3
vmovapd ymm3, [rdx+192]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm0, ymm3
vmovapd ymm0, [rsi+32]
vmovapd ymm10, [rdx+96]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm0, ymm10
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm13, ymm2
vfmadd213pd ymm13, ymm0, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm0, ymm2
vaddpd ymm0, ymm5, ymm6
vmovapd ymm5, [rsi+64]
vmovapd ymm6, [rdx+64]
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm5, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm5, ymm6
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm5, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm5, ymm10
vaddpd ymm4, ymm4, ymm7
vmovapd ymm7, ymm1
vfmadd213pd ymm7, ymm5, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm5, ymm1
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm5
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm6
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm10
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm10, [rdx+0]
vmovapd ymm14, ymm10
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm10
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm1, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm1, ymm6
vaddpd ymm0, ymm11, ymm0
vpaddq ymm1, ymm14, [rcx+64]
vmovapd [rdi+160], ymm1
vpaddq ymm0, ymm0, [rdi+128]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rsi+160]
vmovapd ymm1, [rdx+288]
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, ymm1
vmovapd ymm11, [rcx+32]
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm0, ymm1
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm0, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm0, ymm10
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm5
vfmadd213pd ymm13, ymm0, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm0, ymm5
vmovapd ymm0, [rsi+192]
vmovapd ymm5, [rdx+256]
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm0, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm0, ymm5
vaddpd ymm8, ymm9, ymm8
vpaddq ymm9, ymm12, [rcx+64]
vmovapd [rdi+192], ymm9
vpaddq ymm8, ymm8, [rdi+160]
vmovapd [rdi+160], ymm8
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm1
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm10
vfmadd213pd ymm7, ymm0, ymm13
vsubpd ymm12, ymm13, ymm7
vfmadd231pd ymm12, ymm0, ymm10
vaddpd ymm0, ymm6, ymm11
vmovapd ymm6, [rsi+224]
vmovapd ymm10, [rdx+224]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm14
vsubpd ymm13, ymm14, ymm11
vfmadd231pd ymm13, ymm6, ymm10
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm6, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm6, ymm5
vaddpd ymm4, ymm12, ymm4
vpaddq ymm7, ymm7, [rcx+64]
vmovapd [rdi+224], ymm7
vpaddq ymm4, ymm4, [rdi+192]
vmovapd [rdi+192], ymm4
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm6, ymm1
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm6, ymm1
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rsi+256]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm1, ymm11
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm1, ymm3
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm12, ymm14, ymm9
vfmadd231pd ymm12, ymm1, ymm10
vmovapd ymm13, ymm5
vfmadd213pd ymm13, ymm1, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm1, ymm5
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+288]
vmovapd ymm5, ymm2
vfmadd213pd ymm5, ymm1, ymm6
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm1, ymm2
vaddpd ymm2, ymm12, ymm8
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm1, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, ymm3
vaddpd ymm3, ymm4, ymm7
vmovapd ymm4, ymm10
vfmadd213pd ymm4, ymm1, ymm13
vsubpd ymm7, ymm13, ymm4
vfmadd231pd ymm7, ymm1, ymm10
vaddpd ymm0, ymm6, ymm0
vpaddq ymm1, ymm5, [rcx+64]
vmovapd [rdi+480], ymm1
vpaddq ymm0, ymm0, [rdi+448]
vmovapd [rdi+448], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+224]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm1
vaddpd ymm2, ymm9, ymm2
vpaddq ymm8, ymm8, [rcx+64]
vmovapd [rdi+512], ymm8
vpaddq ymm2, ymm2, [rdi+480]
vmovapd [rdi+480], ymm2
vmovapd ymm2, [rdx+256]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm3, ymm7, ymm3
vpaddq ymm4, ymm4, [rcx+64]
vmovapd [rdi+544], ymm4
vpaddq ymm3, ymm3, [rdi+512]
vmovapd [rdi+512], ymm3
vmovapd ymm3, [rdx+288]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm0, ymm3
vmovapd ymm0, [rsi+32]
vmovapd ymm10, [rdx+192]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm0, ymm10
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm13, ymm2
vfmadd213pd ymm13, ymm0, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm0, ymm2
vaddpd ymm0, ymm5, ymm6
vmovapd ymm5, [rsi+64]
vmovapd ymm6, [rdx+160]
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm5, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm5, ymm6
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm5, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm5, ymm10
vaddpd ymm4, ymm4, ymm7
vmovapd ymm7, ymm1
vfmadd213pd ymm7, ymm5, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm5, ymm1
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm5, [rdx+128]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm5
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm6
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm10
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm10, [rdx+96]
vmovapd ymm14, ymm10
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm10
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm1, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm1, ymm6
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+160]
vmovapd ymm6, [rdx+64]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm6
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm10
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm5
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rsi+192]
vmovapd ymm5, [rdx+32]
vmovapd ymm14, ymm5
vfmadd213pd ymm14, ymm1, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm1, ymm5
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm6
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm10
vfmadd213pd ymm7, ymm1, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm1, ymm10
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+224]
vmovapd ymm10, [rdx+0]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm10
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm5
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm5
vaddpd ymm4, ymm13, ymm4
vmovapd ymm13, ymm6
vfmadd213pd ymm13, ymm1, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm1, ymm6
vaddpd ymm0, ymm14, ymm0
vpaddq ymm1, ymm11, [rcx+64]
vmovapd [rdi+256], ymm1
vpaddq ymm0, ymm0, [rdi+224]
vmovapd [rdi+224], ymm0
vmovapd ymm0, [rsi+256]
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, ymm3
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm1
vfmadd231pd ymm6, ymm0, ymm3
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm0, ymm12
vsubpd ymm11, ymm12, ymm9
vfmadd231pd ymm11, ymm0, ymm10
vaddpd ymm4, ymm7, ymm4
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm0, ymm13
vsubpd ymm12, ymm13, ymm7
vfmadd231pd ymm12, ymm0, ymm5
vmovapd ymm0, [rsi+288]
vmovapd ymm5, ymm2
vfmadd213pd ymm5, ymm0, ymm1
vsubpd ymm1, ymm1, ymm5
vfmadd231pd ymm1, ymm0, ymm2
vaddpd ymm2, ymm11, ymm8
vpaddq ymm8, ymm9, [rcx+64]
vmovapd [rdi+288], ymm8
vpaddq ymm2, ymm2, [rdi+256]
vmovapd [rdi+256], ymm2
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm3
vmovapd ymm8, [rcx+32]
vsubpd ymm8, ymm8, ymm2
vfmadd231pd ymm8, ymm0, ymm3
vaddpd ymm3, ymm12, ymm4
vmovapd ymm4, ymm10
vfmadd213pd ymm4, ymm0, ymm7
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm0, ymm10
vaddpd ymm0, ymm1, ymm6
vpaddq ymm1, ymm5, [rcx+64]
vmovapd [rdi+576], ymm1
vpaddq ymm0, ymm0, [rdi+544]
vmovapd [rdi+544], ymm0
vaddpd ymm0, ymm7, ymm3
vpaddq ymm1, ymm2, [rcx+128]
vmovapd [rdi+608], ymm1
vpaddq ymm1, ymm8, [rdi+576]
vmovapd [rdi+576], ymm1
vpaddq ymm1, ymm4, [rdi+320]
vmovapd [rdi+320], ymm1
vpaddq ymm0, ymm0, [rdi+288]
vmovapd [rdi+288], ymm0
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
vpaddq ymm1, ymm0, [rsi+288]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+320]
vpsrlq ymm6, ymm5, 47
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+352]
vpsrlq ymm10, ymm9, 47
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
vpaddq ymm6, ymm0, [rsi+384]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+416]
vpsrlq ymm12, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm10, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm10, ymm6
vaddpd ymm9, ymm9, ymm11
vfmadd231pd ymm1, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+448]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+480]
vpsrlq ymm12, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+160], ymm6
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm11, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm11, ymm6
vaddpd ymm8, ymm8, ymm9
vfmadd231pd ymm1, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+512]
vpsrlq ymm9, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+608]
vpaddq ymm6, ymm0, [rsi+544]
vpsrlq ymm12, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm9
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+224], ymm6
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm11, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm11, ymm6
vaddpd ymm8, ymm10, ymm8
vfmadd231pd ymm1, ymm6, [rcx+640]
vpaddq ymm0, ymm0, [rsi+576]
vpsrlq ymm6, ymm0, 47
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+256], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+672]
vmovapd ymm0, [rcx+704]
vpaddq ymm0, ymm0, [rsi+608]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+736]
vmovapd [rdx+288], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm9
vsubpd ymm5, ymm9, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm8
vfmadd231pd ymm1, ymm0, [rcx+768]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+320], ymm0
vmovapd [rdx+352], ymm4
vmovapd [rdx+384], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 20 columns in, 10 digits out.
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
vaddpd ymm2, ymm0, [rcx+832]
vaddpd ymm3, ymm1, [rcx+800]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+352]
vmovapd ymm5, [rdx+352]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+896]
vaddpd ymm3, ymm1, [rcx+864]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+352]
vmovapd ymm7, [rdx+352]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+960]
vaddpd ymm3, ymm1, [rcx+928]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+352]
vmovapd ymm9, [rdx+352]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+384]
vaddpd ymm0, ymm0, [rcx+1024]
vaddpd ymm1, ymm1, [rcx+992]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+352]
vmovapd ymm5, [rdx+352]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+384]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+1088]
vaddpd ymm11, ymm7, [rcx+1056]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+384]
vaddpd ymm10, ymm1, [rcx+1152]
vaddpd ymm11, ymm7, [rcx+1120]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+384]
vaddpd ymm10, ymm1, [rcx+1216]
vaddpd ymm11, ymm7, [rcx+1184]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+1280]
vaddpd ymm4, ymm7, [rcx+1248]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm6, ymm1, [rcx+1344]
vaddpd ymm10, ymm4, [rcx+1312]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+1408]
vaddpd ymm9, ymm4, [rcx+1376]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm1, [rcx+1472]
vaddpd ymm8, ymm4, [rcx+1440]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm5, ymm8
vaddpd ymm2, ymm12, ymm2
vaddpd ymm1, ymm1, [rcx+1536]
vaddpd ymm4, ymm4, [rcx+1504]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rdx+224]
vaddpd ymm8, ymm1, [rcx+1600]
vaddpd ymm12, ymm4, [rcx+1568]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm8, ymm11
vsubpd ymm11, ymm11, ymm13
vfmadd231pd ymm11, ymm8, ymm12
vaddpd ymm6, ymm14, ymm6
vaddpd ymm8, ymm1, [rcx+1664]
vaddpd ymm12, ymm4, [rcx+1632]
vmovapd ymm14, ymm12
vfmadd213pd ymm14, ymm8, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm8, ymm12
vaddpd ymm3, ymm7, ymm3
vaddpd ymm7, ymm1, [rcx+1728]
vaddpd ymm8, ymm4, [rcx+1696]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm7, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm7, ymm8
vaddpd ymm2, ymm11, ymm2
vaddpd ymm1, ymm1, [rcx+1792]
vaddpd ymm4, ymm4, [rcx+1760]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm4, [rdx+288]
vaddpd ymm8, ymm1, [rcx+1856]
vaddpd ymm10, ymm4, [rcx+1824]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm8, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm8, ymm10
vaddpd ymm6, ymm9, ymm6
vaddpd ymm8, ymm1, [rcx+1920]
vaddpd ymm9, ymm4, [rcx+1888]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm14
vsubpd ymm14, ymm14, ymm10
vfmadd231pd ymm14, ymm8, ymm9
vaddpd ymm3, ymm5, ymm3
vaddpd ymm5, ymm1, [rcx+1984]
vaddpd ymm8, ymm4, [rcx+1952]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm2, ymm13, ymm2
vaddpd ymm1, ymm1, [rcx+2048]
vaddpd ymm4, ymm4, [rcx+2016]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rdx+320]
vmovapd ymm4, [rcx+2080]
vfmadd213pd ymm4, ymm1, ymm11
vsubpd ymm8, ymm11, ymm4
vfmadd231pd ymm8, ymm1, [rcx+2080]
vaddpd ymm6, ymm12, ymm6
vmovapd ymm11, [rcx+2112]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm11
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+2144]
vfmadd213pd ymm7, ymm1, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm1, [rcx+2144]
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, [rcx+2176]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm1, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm9, ymm6
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+2208]
vpaddq ymm5, ymm5, [rsi+0]
vpaddq ymm2, ymm5, ymm2
vpsrlq ymm5, ymm2, 47
vpand ymm2, ymm2, [rcx+224]
vpor ymm2, ymm2, [rcx+256]
vsubpd ymm2, ymm2, [rcx+288]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+2240]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+2272]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+2304]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+2368]
vaddpd ymm4, ymm1, [rcx+2336]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+352]
vmovapd ymm6, [rdx+352]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+2432]
vaddpd ymm4, ymm1, [rcx+2400]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, [rdx+352]
vmovapd ymm8, [rdx+352]
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+2496]
vaddpd ymm1, ymm1, [rcx+2464]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+352]
vmovapd ymm4, [rdx+352]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm6, [rdx+384]
vmovapd ymm1, [rdx+64]
vmovapd ymm6, [rdx+96]
vaddpd ymm9, ymm1, [rcx+2560]
vaddpd ymm10, ymm6, [rcx+2528]
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm9, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm9, ymm10
vaddpd ymm8, ymm8, [rdx+384]
vaddpd ymm9, ymm1, [rcx+2624]
vaddpd ymm10, ymm6, [rcx+2592]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm9, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm9, ymm10
vaddpd ymm4, ymm4, [rdx+384]
vaddpd ymm1, ymm1, [rcx+2688]
vaddpd ymm6, ymm6, [rcx+2656]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm1, ymm3
vsubpd ymm3, ymm3, ymm9
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm6, ymm1, [rcx+2752]
vaddpd ymm10, ymm5, [rcx+2720]
vmovapd ymm14, ymm10
vfmadd213pd ymm14, ymm6, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm7, ymm8
vaddpd ymm7, ymm1, [rcx+2816]
vaddpd ymm8, ymm5, [rcx+2784]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm7, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm7, ymm8
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+2880]
vaddpd ymm4, ymm5, [rcx+2848]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm9
vsubpd ymm7, ymm9, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rdx+224]
vaddpd ymm8, ymm1, [rcx+2944]
vaddpd ymm9, ymm4, [rcx+2912]
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm8, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm8, ymm9
vaddpd ymm6, ymm13, ymm6
vaddpd ymm8, ymm1, [rcx+3008]
vaddpd ymm9, ymm4, [rcx+2976]
vmovapd ymm13, ymm9
vfmadd213pd ymm13, ymm8, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm8, ymm9
vaddpd ymm3, ymm7, ymm3
vaddpd ymm1, ymm1, [rcx+3072]
vaddpd ymm4, ymm4, [rcx+3040]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, ymm4
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm4, [rdx+288]
vaddpd ymm8, ymm1, [rcx+3136]
vaddpd ymm9, ymm4, [rcx+3104]
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm8, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm6, ymm10, ymm6
vaddpd ymm8, ymm1, [rcx+3200]
vaddpd ymm9, ymm4, [rcx+3168]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm5, ymm3
vaddpd ymm1, ymm1, [rcx+3264]
vaddpd ymm4, ymm4, [rcx+3232]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+320]
vmovapd ymm4, [rcx+3296]
vfmadd213pd ymm4, ymm1, ymm14
vsubpd ymm8, ymm14, ymm4
vfmadd231pd ymm8, ymm1, [rcx+3296]
vaddpd ymm6, ymm13, ymm6
vmovapd ymm9, [rcx+3328]
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm9
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+3360]
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, [rcx+3360]
vaddpd ymm0, ymm8, ymm0
vaddpd ymm1, ymm10, ymm6
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+3392]
vpaddq ymm5, ymm5, [rsi+128]
vpaddq ymm5, ymm5, ymm11
vpaddq ymm0, ymm5, ymm0
vpsrlq ymm5, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+3424]
vpaddq ymm0, ymm0, [rsi+160]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+3456]
vpaddq ymm0, ymm0, [rsi+192]
vpaddq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+3520]
vaddpd ymm4, ymm1, [rcx+3488]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+352]
vmovapd ymm6, [rdx+352]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+3584]
vaddpd ymm4, ymm1, [rcx+3552]
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm3, [rdx+352]
vmovapd ymm9, [rdx+352]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+3648]
vaddpd ymm1, ymm1, [rcx+3616]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+352]
vmovapd ymm4, [rdx+352]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm6, [rdx+384]
vmovapd ymm1, [rdx+64]
vmovapd ymm6, [rdx+96]
vaddpd ymm10, ymm1, [rcx+3712]
vaddpd ymm11, ymm6, [rcx+3680]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+384]
vaddpd ymm10, ymm1, [rcx+3776]
vaddpd ymm11, ymm6, [rcx+3744]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm4, ymm4, [rdx+384]
vaddpd ymm1, ymm1, [rcx+3840]
vaddpd ymm6, ymm6, [rcx+3808]
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm6, ymm1, [rcx+3904]
vaddpd ymm11, ymm5, [rcx+3872]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm6, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm6, ymm11
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+3968]
vaddpd ymm9, ymm5, [rcx+3936]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+4032]
vaddpd ymm4, ymm5, [rcx+4000]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm10
vsubpd ymm8, ymm10, ymm5
vfmadd231pd ymm8, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rdx+224]
vaddpd ymm9, ymm1, [rcx+4096]
vaddpd ymm10, ymm4, [rcx+4064]
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm9, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm9, ymm10
vaddpd ymm6, ymm13, ymm6
vaddpd ymm9, ymm1, [rcx+4160]
vaddpd ymm10, ymm4, [rcx+4128]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm9, ymm11
vsubpd ymm11, ymm11, ymm13
vfmadd231pd ymm11, ymm9, ymm10
vaddpd ymm3, ymm8, ymm3
vaddpd ymm1, ymm1, [rcx+4224]
vaddpd ymm4, ymm4, [rcx+4192]
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm1, ymm5
vsubpd ymm5, ymm5, ymm8
vfmadd231pd ymm5, ymm1, ymm4
vaddpd ymm0, ymm14, ymm0
vmovapd ymm1, [rdx+256]
vmovapd ymm4, [rdx+288]
vaddpd ymm9, ymm1, [rcx+4288]
vaddpd ymm10, ymm4, [rcx+4256]
vmovapd ymm14, ymm10
vfmadd213pd ymm14, ymm9, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm9, ymm10
vaddpd ymm6, ymm11, ymm6
vaddpd ymm9, ymm1, [rcx+4352]
vaddpd ymm10, ymm4, [rcx+4320]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm9, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm9, ymm10
vaddpd ymm3, ymm5, ymm3
vaddpd ymm1, ymm1, [rcx+4416]
vaddpd ymm4, ymm4, [rcx+4384]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+320]
vmovapd ymm4, [rcx+4448]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm10, ymm14, ymm9
vfmadd231pd ymm10, ymm1, ymm4
vaddpd ymm4, ymm13, ymm6
vmovapd ymm6, [rcx+4480]
vfmadd213pd ymm6, ymm1, ymm11
vsubpd ymm11, ymm11, ymm6
vfmadd231pd ymm11, ymm1, [rcx+4480]
vaddpd ymm3, ymm8, ymm3
vmovapd ymm8, [rcx+4512]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm11, ymm4
vaddpd ymm3, ymm5, ymm3
vmovapd ymm4, [rcx+4544]
vpaddq ymm4, ymm4, [rsi+224]
vpaddq ymm4, ymm4, ymm7
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+224], ymm0
vmovapd ymm0, [rcx+4576]
vpaddq ymm0, ymm0, [rsi+256]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+256], ymm0
vmovapd ymm0, [rcx+4608]
vpaddq ymm0, ymm0, [rsi+288]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm12, 47
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+4640]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+736]
vmovapd [rdi+288], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+320], ymm0
vmovapd [rdi+352], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 47 bits, in place.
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
vmovapd ymm1, [rcx+4672]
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
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+64], ymm2
vmovapd ymm2, [rdi+96]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rdi+128]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+128], ymm2
vmovapd ymm2, [rdi+160]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+160], ymm2
vmovapd ymm2, [rdi+192]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+192], ymm2
vmovapd ymm2, [rdi+224]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+224], ymm2
vmovapd ymm2, [rdi+256]
vaddpd ymm3, ymm2, ymm0
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+256], ymm2
vmovapd ymm2, [rdi+288]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+288], ymm2
ret
"
        )
    }

    /// One computation at a time, with its products and reductions packed into the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 12>;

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
        }

        impl rt::PointRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
                g2_add_affine(m, p, q);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 6],
                t: &mut [[Element; 2]; 3],
                q: &[[Element; 2]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 12],
                line: &[Element; 6],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 12]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
                fp12_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 12]) {
                fp12_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 12],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 12],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 12],
                t: &mut [[Element; 2]; 3],
                q: &[[Element; 2]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 12],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 12]) {
                fp12_frobenius_6(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 12]) {
                final_exponentiation(m, f);
            }
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp12_frobenius_6(m, f);
            fp12_mul(m, f, x1);
            let x4 = &mut { *f };
            fp12_frobenius_2(m, x4);
            fp12_mul(m, x4, f);
            let x6 = &mut { *x4 };
            power_0(m, x6);
            cyclotomic_square(m, x6);
            let x8 = &mut { *x6 };
            cyclotomic_square(m, x8);
            fp12_mul(m, x8, x6);
            let x10 = &mut { *x8 };
            power_0(m, x10);
            let x11 = &mut { *x10 };
            cyclotomic_square(m, x11);
            power_0(m, x11);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x8);
            fp12_frobenius_6(m, x6);
            fp12_mul(m, x6, x11);
            let x17 = &mut { *x4 };
            fp12_frobenius_6(m, x17);
            fp12_mul(m, x17, x6);
            fp12_frobenius_1(m, x6);
            let x20 = &mut { *x11 };
            fp12_frobenius_2(m, x20);
            fp12_frobenius_3(m, x17);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x4);
            fp12_mul(m, x11, x6);
            fp12_mul(m, x11, x20);
            fp12_mul(m, x11, x17);
            *f = *x11;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x4001fffffffffffffffffffffbfff.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            for _ in 0..14 {
                compressed_square(m, x1);
            }
            let x2 = &mut { *x1 };
            for _ in 0..87 {
                compressed_square(m, x2);
            }
            let x3 = &mut { *x2 };
            for _ in 0..13 {
                compressed_square(m, x3);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
            start_decompression(m, x1, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            start_decompression(m, x3, &mut norms[2]);
            rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            finish_decompression(m, x3, &norms[2]);
            fp12_frobenius_6(m, f);
            fp12_mul(m, x3, f);
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x3, x1);
            fp12_mul(m, x3, x2);
            *f = *x3;
        }

        /// `a = a·b`.
        ///
        /// 54 products in 14 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    731, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+288]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+192]
write_lanes 3840, 1, 6, 4, 5, 7, 8, 9
vmovapd ymm1, [r10+rax+288]
vaddpd ymm5, ymm1, [r10+rax+192]
vmovapd ymm7, [r10+rax+192]
write_lanes 4224, 3, 7, 1, 5, 8, 9, 10
vmovapd ymm3, [r9+rax+480]
vaddpd ymm5, ymm3, [r9+rax+384]
vmovapd ymm8, [r10+rax+480]
vaddpd ymm9, ymm8, [r10+rax+384]
vaddpd ymm10, ymm6, [r9+rax+384]
vmovapd ymm11, [r9+rax+384]
write_lanes 4608, 11, 3, 5, 10, 12, 13, 14
vaddpd ymm5, ymm4, ymm3
vaddpd ymm12, ymm7, [r10+rax+384]
vmovapd ymm13, [r10+rax+384]
write_lanes 4992, 13, 8, 9, 12, 14, 15, 3
vaddpd ymm3, ymm1, ymm8
vaddpd ymm9, ymm10, ymm5
vaddpd ymm10, ymm12, ymm3
vaddpd ymm12, ymm6, [r9+rax+0]
vaddpd ymm14, ymm0, ymm4
vaddpd ymm15, ymm7, [r10+rax+0]
vmovapd [r8+22976], ymm10
vaddpd ymm10, ymm2, ymm1
vmovapd [r8+23008], ymm9
vaddpd ymm9, ymm12, ymm14
vaddpd ymm1, ymm15, ymm10
vaddpd ymm7, ymm11, [r9+rax+0]
write_lanes 5376, 5, 12, 14, 7, 11, 4, 6
vaddpd ymm4, ymm0, [r9+rax+480]
vaddpd ymm5, ymm13, [r10+rax+0]
write_lanes 5760, 3, 15, 10, 5, 6, 11, 12
vaddpd ymm3, ymm2, ymm8
vaddpd ymm6, ymm7, ymm4
vaddpd ymm5, ymm5, ymm3
vmovapd ymm7, [r9+rax+672]
vaddpd ymm10, ymm7, [r9+rax+576]
vmovapd ymm11, [r9+rax+576]
write_lanes 6144, 4, 11, 7, 10, 12, 14, 15
vmovapd ymm4, [r10+rax+672]
vaddpd ymm10, ymm4, [r10+rax+576]
vmovapd ymm12, [r10+rax+576]
write_lanes 6528, 3, 12, 4, 10, 14, 15, 8
vmovapd ymm3, [r9+rax+864]
vaddpd ymm8, ymm3, [r9+rax+768]
vmovapd ymm10, [r9+rax+768]
vmovapd ymm14, [r9+rax+960]
write_lanes 6912, 10, 3, 8, 14, 15, 13, 2
vmovapd ymm2, [r10+rax+864]
vaddpd ymm8, ymm2, [r10+rax+768]
vmovapd ymm13, [r10+rax+768]
vmovapd ymm15, [r10+rax+960]
vmovapd [r8+23040], ymm5
vmovapd [r8+23072], ymm1
write_lanes 7296, 13, 2, 8, 15, 0, 5, 1
vaddpd ymm0, ymm14, [r9+rax+1056]
vaddpd ymm1, ymm15, [r10+rax+1056]
vaddpd ymm5, ymm10, ymm14
vaddpd ymm8, ymm3, [r9+rax+1056]
vmovapd ymm14, [r9+rax+1056]
vmovapd [r8+23104], ymm9
vmovapd [r8+23136], ymm6
write_lanes 7680, 14, 0, 5, 8, 9, 6, 4
vaddpd ymm0, ymm13, ymm15
vaddpd ymm4, ymm2, [r10+rax+1056]
vmovapd ymm6, [r10+rax+1056]
write_lanes 8064, 6, 1, 0, 4, 9, 15, 14
vaddpd ymm1, ymm5, ymm8
vaddpd ymm0, ymm0, ymm4
vaddpd ymm4, ymm11, ymm10
vaddpd ymm5, ymm7, ymm3
vaddpd ymm8, ymm12, ymm13
vaddpd ymm9, ymm2, [r10+rax+672]
vaddpd ymm14, ymm4, ymm5
vmovapd ymm15, [r8+23104]
vmovapd ymm2, [r8+23136]
write_lanes 768, 15, 2, 1, 14, 13, 3, 10
vaddpd ymm1, ymm8, ymm9
vmovapd ymm2, [r8+23072]
vmovapd ymm3, [r8+23040]
write_lanes 1152, 2, 3, 0, 1, 10, 13, 14
vaddpd ymm0, ymm11, [r9+rax+960]
vaddpd ymm1, ymm7, [r9+rax+1056]
write_lanes 8448, 4, 5, 0, 1, 2, 3, 10
vaddpd ymm2, ymm12, [r10+rax+960]
vaddpd ymm3, ymm6, [r10+rax+672]
write_lanes 8832, 8, 9, 2, 3, 4, 5, 10
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm11, [r9+rax+0]
vaddpd ymm3, ymm7, [r9+rax+96]
vmovapd ymm4, [r9+rax+768]
vaddpd ymm4, ymm4, [r9+rax+192]
vmovapd ymm5, [r9+rax+864]
vaddpd ymm5, ymm5, [r9+rax+288]
write_lanes 9216, 2, 3, 4, 5, 7, 8, 9
vmovapd ymm7, [r9+rax+960]
vaddpd ymm7, ymm7, [r9+rax+384]
vmovapd ymm8, [r9+rax+1056]
vaddpd ymm8, ymm8, [r9+rax+480]
write_lanes 9984, 7, 8, 8, 8, 9, 10, 11
vaddpd ymm9, ymm12, [r10+rax+0]
vmovapd ymm10, [r10+rax+672]
vaddpd ymm10, ymm10, [r10+rax+96]
vmovapd ymm11, [r10+rax+768]
vaddpd ymm11, ymm11, [r10+rax+192]
vmovapd ymm12, [r10+rax+864]
vaddpd ymm12, ymm12, [r10+rax+288]
write_lanes 9600, 9, 10, 11, 12, 13, 14, 15
vmovapd ymm13, [r10+rax+960]
vaddpd ymm13, ymm13, [r10+rax+384]
vaddpd ymm6, ymm6, [r10+rax+480]
vmovapd [r8+23040], ymm1
write_lanes 10368, 13, 6, 6, 6, 14, 15, 1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm14, ymm9, ymm10
vaddpd ymm15, ymm4, ymm5
vmovapd [r8+23072], ymm10
vaddpd ymm10, ymm11, ymm12
vmovapd [r8+23136], ymm9
vaddpd ymm9, ymm7, ymm8
vmovapd [r8+23104], ymm3
vmovapd [r8+23168], ymm2
vmovapd [r8+23200], ymm12
write_lanes 1536, 0, 1, 15, 9, 3, 2, 12
vaddpd ymm0, ymm13, ymm6
vmovapd ymm1, [r8+23040]
write_lanes 1920, 1, 14, 10, 0, 2, 3, 9
vaddpd ymm0, ymm4, ymm7
vaddpd ymm1, ymm5, ymm8
vaddpd ymm2, ymm11, ymm13
vaddpd ymm3, ymm6, [r8+23200]
vaddpd ymm9, ymm0, ymm1
vaddpd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, [r8+23168]
vaddpd ymm5, ymm5, [r8+23104]
write_lanes 2304, 0, 1, 4, 5, 12, 14, 15
vaddpd ymm0, ymm11, [r8+23136]
vmovapd ymm1, [r8+23200]
vaddpd ymm1, ymm1, [r8+23072]
write_lanes 2688, 2, 3, 0, 1, 11, 12, 14
vaddpd ymm2, ymm4, ymm5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm7, [r8+23168]
vaddpd ymm3, ymm8, [r8+23104]
vmovapd ymm4, [r9+rax+0]
vmovapd ymm5, [r9+rax+96]
write_lanes 3072, 1, 3, 4, 5, 7, 8, 11
vaddpd ymm4, ymm13, [r8+23136]
vaddpd ymm5, ymm6, [r8+23072]
vmovapd ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+96]
write_lanes 3456, 4, 5, 6, 7, 8, 11, 12
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r8+23008]
write_lanes 0, 9, 2, 1, 3, 6, 7, 8
vaddpd ymm1, ymm4, ymm5
vmovapd ymm2, [r8+22976]
write_lanes 384, 10, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+10752], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+11392], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+12032], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+12672], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+13312], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+13952], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+14592], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+15232], [r8+9216], [r8+9600]; call {multiply}
buffers [r8+15872], [r8+9984], [r8+10368]; call {multiply}
buffers [r8+16512], [r8+768], [r8+1152]; call {multiply}
buffers [r8+17152], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+17792], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+18432], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+19072], [r8+0], [r8+384]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 18432, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 10752, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10752, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 11392, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_23 11392, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 12032, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
read_lanes_23 19072, 10, 11, 12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm4, ymm8, ymm4
vpsubq ymm8, ymm9, ymm5
vpsubq ymm4, ymm4, ymm1
vpsubq ymm8, ymm8, ymm6
vpsubq ymm4, ymm4, ymm3
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm9, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm8, ymm2, ymm9
vpaddq ymm4, ymm0, ymm4
read_lanes_23 12032, 9, 11, 12
vpsubq ymm12, ymm7, ymm9
read_lanes_01 16512, 13, 14, 15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm9, ymm12, ymm2
vpsubq ymm7, ymm7, ymm0
vpsubq ymm9, ymm9, ymm5
vpsubq ymm7, ymm7, ymm1
vpaddq ymm12, ymm6, ymm6
vpsubq ymm12, ymm12, ymm3
vpaddq ymm13, ymm3, ymm3
vpaddq ymm13, ymm6, ymm13
vpaddq ymm9, ymm9, ymm12
vpaddq ymm7, ymm7, ymm13
read_lanes_01 12672, 12, 13, 15
vpsubq ymm15, ymm11, ymm12
vpsubq ymm11, ymm14, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm2, ymm15, ymm2
vpsubq ymm0, ymm11, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm1, ymm0
read_lanes_23 12672, 1, 3, 5
vpsubq ymm5, ymm13, ymm1
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm3, ymm1
read_lanes_01 13312, 3, 6, 11
vpsubq ymm11, ymm3, ymm6
read_lanes_23 13312, 12, 13, 14
vpsubq ymm3, ymm12, ymm3
vpsubq ymm3, ymm3, ymm6
read_lanes_01 13952, 6, 12, 14
vpsubq ymm14, ymm13, ymm6
vpsubq ymm12, ymm12, ymm13
vpsubq ymm6, ymm12, ymm6
read_lanes_23 13952, 12, 13, 15
vpsubq ymm15, ymm12, ymm13
vmovapd [r8+22976], ymm10
vmovapd [r8+23008], ymm0
vmovapd [r8+23040], ymm2
read_lanes_23 16512, 10, 0, 2
vpsubq ymm2, ymm10, ymm12
vpsubq ymm2, ymm2, ymm13
vpsubq ymm10, ymm15, ymm11
vpsubq ymm2, ymm2, ymm3
vpsubq ymm10, ymm10, ymm14
vpsubq ymm2, ymm2, ymm6
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm12, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm10, ymm5, ymm12
vpaddq ymm2, ymm1, ymm2
read_lanes_01 14592, 12, 13, 15
vpsubq ymm15, ymm12, ymm13
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, ymm13
vpsubq ymm12, ymm15, ymm5
vpsubq ymm0, ymm0, ymm1
vpsubq ymm12, ymm12, ymm11
vpsubq ymm0, ymm0, ymm3
vpaddq ymm13, ymm14, ymm14
vpsubq ymm13, ymm13, ymm6
vpaddq ymm15, ymm6, ymm6
vpaddq ymm15, ymm14, ymm15
vpaddq ymm12, ymm12, ymm13
vpaddq ymm0, ymm0, ymm15
vmovapd [r8+23072], ymm0
read_lanes_23 14592, 13, 15, 0
vpsubq ymm0, ymm13, ymm15
vmovapd [r8+23104], ymm12
vmovapd [r8+23136], ymm7
vmovapd [r8+23168], ymm2
read_lanes_01 17152, 12, 7, 2
vpsubq ymm2, ymm12, ymm13
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm14
vpsubq ymm1, ymm1, ymm6
vpaddq ymm0, ymm11, ymm0
vpaddq ymm1, ymm3, ymm1
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
vpaddq ymm2, ymm8, ymm2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm5, ymm9, ymm10
vmovapd ymm6, [r8+23168]
vpaddq ymm11, ymm6, [r8+23136]
write_lanes 19712, 2, 3, 5, 11, 12, 13, 14
vmovapd ymm2, [r8+23104]
vpaddq ymm3, ymm2, [r8+23040]
vmovapd ymm5, [r8+23072]
vpaddq ymm11, ymm5, [r8+23008]
read_lanes_01 15232, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpsubq ymm7, ymm7, ymm12
vpsubq ymm7, ymm7, ymm13
read_lanes_23 15232, 12, 13, 15
vpsubq ymm15, ymm12, ymm13
vmovapd [r8+23200], ymm1
vmovapd [r8+23232], ymm0
read_lanes_23 17152, 1, 0, 5
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm13
read_lanes_01 15872, 5, 12, 13
vpsubq ymm13, ymm5, ymm12
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm12
read_lanes_01 17792, 5, 12, 2
vpsubq ymm2, ymm5, ymm12
vmovapd [r8+23264], ymm11
vmovapd [r8+23296], ymm3
read_lanes_01 19072, 11, 3, 6
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm12
vpsubq ymm2, ymm2, ymm15
vpsubq ymm5, ymm5, ymm1
vpsubq ymm2, ymm2, ymm13
vpsubq ymm5, ymm5, ymm0
vpaddq ymm6, ymm2, ymm2
vpsubq ymm6, ymm6, ymm5
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm5, ymm14, ymm6
vpaddq ymm2, ymm7, ymm2
read_lanes_23 17792, 6, 11, 12
vpsubq ymm12, ymm6, ymm11
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm11
vpsubq ymm6, ymm12, ymm14
vpsubq ymm3, ymm3, ymm7
vpsubq ymm6, ymm6, ymm15
vpsubq ymm3, ymm3, ymm1
vpaddq ymm11, ymm13, ymm13
vpsubq ymm11, ymm11, ymm0
vpaddq ymm12, ymm0, ymm0
vpaddq ymm12, ymm13, ymm12
vpaddq ymm6, ymm6, ymm11
vpaddq ymm3, ymm3, ymm12
vmovapd [r8+23328], ymm10
read_lanes_01 18432, 11, 12, 10
vpsubq ymm10, ymm11, ymm12
vmovapd [r8+23360], ymm3
vmovapd ymm3, [r8+22976]
vpsubq ymm3, ymm3, ymm11
vpsubq ymm3, ymm3, ymm12
vpsubq ymm10, ymm10, ymm14
vpsubq ymm3, ymm3, ymm7
vpsubq ymm7, ymm10, ymm13
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm15, ymm7
vpaddq ymm0, ymm1, ymm0
vpsubq ymm1, ymm5, ymm8
vpsubq ymm2, ymm2, ymm4
vpsubq ymm4, ymm6, ymm9
vmovapd ymm5, [r8+23360]
vpsubq ymm5, ymm5, [r8+23136]
vpsubq ymm3, ymm3, [r8+23040]
vpsubq ymm0, ymm0, [r8+23008]
vpsubq ymm1, ymm1, [r8+23328]
vpsubq ymm2, ymm2, [r8+23168]
vmovapd ymm6, [r8+23296]
vmovapd ymm7, [r8+23264]
write_lanes 20352, 6, 7, 1, 2, 8, 9, 10
vpsubq ymm1, ymm4, [r8+23104]
vpsubq ymm2, ymm5, [r8+23072]
vpsubq ymm3, ymm3, [r8+23232]
vpsubq ymm0, ymm0, [r8+23200]
write_lanes 20992, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+21632], [r8+19712], [r8+21632]; call {estimate}
buffers [r8+22080], [r8+20352], [r8+22080]; call {estimate}
buffers [r8+22528], [r8+20992], [r8+22528]; call {estimate}
buffers [r8+0], [r8+19712], [r8+21632]; call {fold}
buffers [r8+384], [r8+20352], [r8+22080]; call {fold}
buffers [r8+768], [r8+20992], [r8+22528]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products in 5 calls, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    322, ["r9" = a.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+288]
write_lanes 0, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+480]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+576]
vmovapd ymm1, [r9+rax+672]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+768]
vmovapd ymm1, [r9+rax+864]
write_lanes 2304, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+960]
vmovapd ymm1, [r9+rax+1056]
write_lanes 3072, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+6464]
vmovapd ymm1, [rcx+rax+6560]
write_lanes 384, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+6656]
vmovapd ymm1, [rcx+rax+6752]
write_lanes 1152, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+6848]
vmovapd ymm1, [rcx+rax+6944]
write_lanes 1920, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+6080]
vmovapd ymm1, [rcx+rax+6176]
write_lanes 2688, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+7040]
vmovapd ymm1, [rcx+rax+7136]
write_lanes 3456, 0, 1, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3840], [r8+0], [r8+384]; call {multiply}
buffers [r8+4480], [r8+768], [r8+1152]; call {multiply}
buffers [r8+5120], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5760], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6400], [r8+3072], [r8+3456]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
read_lanes_23 3840, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4480, 2, 3, 4
read_lanes_01 4480, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm5, ymm3
write_lanes 7040, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 5120, 0, 1, 2
read_lanes_23 5120, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 5760, 2, 3, 4
read_lanes_23 5760, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 7680, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 6400, 0, 1, 2
read_lanes_23 6400, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 8320, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+7040], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+7680], [r8+9408]; call {estimate}
buffers [r8+9856], [r8+8320], [r8+9856]; call {estimate}
buffers [r8+0], [r8+7040], [r8+8960]; call {fold}
buffers [r8+384], [r8+7680], [r8+9408]; call {fold}
buffers [r8+768], [r8+8320], [r8+9856]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+96]
vmovapd [r9+rax+96], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 8 products in 2 calls, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    156, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+288]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+480]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+576]
vmovapd ymm1, [r9+rax+672]
vmovapd ymm2, [r9+rax+960]
vmovapd ymm3, [r9+rax+1056]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+7232]
vmovapd ymm1, [rcx+rax+7328]
write_lanes 384, 0, 0, 1, 1, 2, 3, 4
write_lanes 1152, 1, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1536, 3, 4, 5
write_lanes 2816, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 2176, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2176, 2, 3, 4
write_lanes 3456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+2816], [r8+4096]; call {estimate}
buffers [r8+4544], [r8+3456], [r8+4544]; call {estimate}
buffers [r8+0], [r8+2816], [r8+4096]; call {fold}
buffers [r8+384], [r8+3456], [r8+4544]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm0, ymm0, [r9+rax+864]
vmovapd [r9+rax+864], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products in 5 calls, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    322, ["r9" = a.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vmovapd ymm1, [r9+rax+288]
write_lanes 0, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+480]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+576]
vmovapd ymm1, [r9+rax+672]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+768]
vmovapd ymm1, [r9+rax+864]
write_lanes 2304, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+960]
vmovapd ymm1, [r9+rax+1056]
write_lanes 3072, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+5504]
vmovapd ymm1, [rcx+rax+5600]
write_lanes 384, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+5696]
vmovapd ymm1, [rcx+rax+5792]
write_lanes 1152, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+5888]
vmovapd ymm1, [rcx+rax+5984]
write_lanes 1920, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+6080]
vmovapd ymm1, [rcx+rax+6176]
write_lanes 2688, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+6272]
vmovapd ymm1, [rcx+rax+6368]
write_lanes 3456, 0, 1, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3840], [r8+0], [r8+384]; call {multiply}
buffers [r8+4480], [r8+768], [r8+1152]; call {multiply}
buffers [r8+5120], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+5760], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+6400], [r8+3072], [r8+3456]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
read_lanes_23 3840, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 4480, 3, 4, 5
read_lanes_23 4480, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
write_lanes 7040, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 5120, 0, 1, 3
read_lanes_23 5120, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm4, ymm1
read_lanes_01 5760, 3, 4, 5
read_lanes_23 5760, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm4, ymm6, ymm4
write_lanes 7680, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 6400, 0, 1, 3
read_lanes_23 6400, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
vpsubq ymm1, ymm2, ymm1
write_lanes 8320, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+7040], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+7680], [r8+9408]; call {estimate}
buffers [r8+9856], [r8+8320], [r8+9856]; call {estimate}
buffers [r8+0], [r8+7040], [r8+8960]; call {fold}
buffers [r8+384], [r8+7680], [r8+9408]; call {fold}
buffers [r8+768], [r8+8320], [r8+9856]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+96]
vmovapd [r9+rax+96], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm1
vmulpd ymm1, ymm0, [r9+rax+672]
vmovapd [r9+rax+672], ymm1
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+864]
vmovapd [r9+rax+864], ymm1
vmulpd ymm1, ymm0, [r9+rax+960]
vmovapd [r9+rax+960], ymm1
vmulpd ymm0, ymm0, [r9+rax+1056]
vmovapd [r9+rax+1056], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 8 products in 2 calls, and 7 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    90, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vmovapd ymm1, [r9+rax+192]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+4704]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
write_lanes 1408, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4768]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 2496, 2, 4, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+4736]
write_lanes 384, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+768], [r8+384], [r8+2496]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm2, ymm0
write_lanes 1408, 3, 0, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 19 products in 5 calls, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    200, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4704]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+96]
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r9+rax+288]
vaddpd ymm5, ymm4, [r9+rax+192]
vmovapd ymm6, [r9+rax+384]
vaddpd ymm7, ymm6, [r9+rax+192]
vaddpd ymm8, ymm4, [r9+rax+480]
vaddpd ymm9, ymm7, ymm8
vsubpd ymm10, ymm7, ymm8
vmovapd ymm11, [r9+rax+192]
write_lanes 384, 5, 10, 8, 11, 12, 13, 14
vmulpd ymm5, ymm7, ymm0
write_lanes 0, 3, 9, 5, 1, 7, 8, 10
vmulpd ymm1, ymm11, ymm0
vaddpd ymm3, ymm6, [r9+rax+480]
vsubpd ymm5, ymm6, [r9+rax+480]
vmovapd ymm7, [r9+rax+480]
write_lanes 1152, 4, 4, 5, 7, 8, 9, 10
vmulpd ymm0, ymm6, ymm0
write_lanes 768, 2, 1, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2176], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_23 2176, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 3, 4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm4, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 2816, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm0, ymm2, ymm0
read_lanes_23 0, 2, 3, 4
vmulpd ymm4, ymm3, [rcx+4768]
read_lanes_01 0, 5, 6, 7
vsubpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm2, ymm3
vsubpd ymm7, ymm2, ymm3
write_lanes 768, 0, 5, 7, 3, 8, 9, 10
vmulpd ymm0, ymm2, [rcx+4704]
write_lanes 384, 1, 4, 6, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2816], [r8+384], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2176, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2176, 2, 4, 5
read_lanes_01 2816, 2, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1536, 3, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm5
write_lanes 3904, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+3904], [r8+3456]; call {estimate}
buffers [r8+384], [r8+3904], [r8+3456]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_23 384, 2, 3, 4
write_lanes 4928, 0, 1, 2, 2, 4, 5, 6
read_lanes_23 0, 4, 5, 6
vmulpd ymm4, ymm4, [rcx+4768]
vmulpd ymm5, ymm5, [rcx+4768]
vsubpd ymm6, ymm3, ymm4
read_lanes_01 0, 7, 8, 9
vsubpd ymm9, ymm8, ymm5
vaddpd ymm0, ymm0, ymm7
vaddpd ymm7, ymm6, ymm9
vaddpd ymm4, ymm3, ymm4
vaddpd ymm5, ymm8, ymm5
vaddpd ymm9, ymm4, ymm5
vsubpd ymm10, ymm4, ymm5
vmulpd ymm4, ymm4, [rcx+4704]
vmulpd ymm3, ymm3, [rcx+4736]
vmulpd ymm8, ymm8, [rcx+4736]
write_lanes 4544, 6, 3, 8, 8, 11, 12, 13
vaddpd ymm3, ymm3, ymm8
write_lanes 768, 9, 7, 4, 3, 6, 8, 11
vaddpd ymm1, ymm1, ymm2
write_lanes 1152, 10, 0, 5, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1536], [r8+4544], [r8+4928]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm2, ymm0, ymm3
read_lanes_01 2176, 4, 5, 6
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm3
read_lanes_23 2816, 3, 5, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 2176, 4, 6, 7
vpsubq ymm4, ymm4, ymm5
write_lanes 3904, 2, 0, 3, 4, 5, 7, 8
read_lanes_23 1536, 0, 2, 3
vpsubq ymm2, ymm1, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm0, ymm1, ymm0
write_lanes 5312, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+3904], [r8+3456]; call {estimate}
buffers [r8+5952], [r8+5312], [r8+5952]; call {estimate}
buffers [r8+0], [r8+3904], [r8+3456]; call {fold}
buffers [r8+384], [r8+5312], [r8+5952]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products in 3 calls, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    122, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+192]
write_lanes 384, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 4
vpsubq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1408, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+96]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+96]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lanes_01 0, 4, 5, 6
read_lanes_23 0, 5, 6, 7
write_lanes 384, 1, 0, 4, 5, 7, 8, 9
write_lanes 2496, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1408], [r8+384], [r8+2496]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 768, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
write_lanes 2880, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2880], [r8+2048]; call {estimate}
buffers [r8+384], [r8+2880], [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2496, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 3520, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2496], [r8+3520]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1408, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2880, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2880], [r8+2048]; call {estimate}
buffers [r8+0], [r8+2880], [r8+2048]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 36 products in 9 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    300, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+288]
vmovapd ymm3, [r9+rax+384]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+96]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+288]
vmovapd ymm6, [r10+rax+384]
write_lanes 1152, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+480]
vaddpd ymm7, ymm6, [r10+rax+480]
vmovapd ymm8, [r9+rax+192]
vaddpd ymm9, ymm8, [r9+rax+0]
vaddpd ymm10, ymm0, ymm2
vmovapd ymm11, [r9+rax+480]
write_lanes 1536, 11, 4, 9, 10, 12, 13, 14
vmovapd ymm4, [r10+rax+192]
vaddpd ymm12, ymm4, [r10+rax+0]
vaddpd ymm13, ymm1, ymm5
vmovapd ymm14, [r10+rax+480]
write_lanes 1920, 14, 7, 12, 13, 15, 1, 0
vaddpd ymm0, ymm9, ymm10
vaddpd ymm1, ymm12, ymm13
vaddpd ymm7, ymm8, ymm3
vaddpd ymm2, ymm2, ymm11
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm14
vaddpd ymm8, ymm7, ymm2
vaddpd ymm9, ymm4, ymm5
vaddpd ymm3, ymm3, [r9+rax+0]
vaddpd ymm10, ymm11, [r9+rax+96]
write_lanes 2304, 7, 2, 3, 10, 11, 12, 13
vaddpd ymm2, ymm6, [r10+rax+0]
vaddpd ymm6, ymm14, [r10+rax+96]
write_lanes 2688, 4, 5, 2, 6, 7, 11, 12
vaddpd ymm3, ymm3, ymm10
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 0, 8, 3, 4, 5, 7, 10
vaddpd ymm0, ymm2, ymm6
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 1, 9, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4352], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+4992], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4992, 0, 1, 2
read_lanes_01 3072, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3072, 2, 3, 5
read_lanes_01 3712, 2, 5, 6
vpsubq ymm6, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vpsubq ymm2, ymm3, ymm2
read_lanes_23 4352, 3, 5, 7
vpsubq ymm7, ymm3, ymm5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm0, ymm5
vpsubq ymm3, ymm7, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 5632, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+5632], [r8+6272]; call {estimate}
buffers [r8+0], [r8+5632], [r8+6272]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm1, [r10+rax+288]
vaddpd ymm1, ymm1, [r10+rax+192]
read_lanes_01 0, 2, 3, 4
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r9+rax+192]
write_lanes 384, 4, 0, 2, 3, 5, 6, 7
read_lanes_23 0, 0, 2, 3
vaddpd ymm2, ymm0, ymm2
vmovapd ymm3, [r10+rax+192]
write_lanes 768, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+5632], [r8+384], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4992, 0, 1, 2
read_lanes_01 3072, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 5632, 1, 2, 4
read_lanes_23 3072, 4, 5, 6
vpsubq ymm6, ymm1, ymm4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_01 3712, 2, 4, 7
vpsubq ymm7, ymm5, ymm2
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
read_lanes_23 3712, 4, 5, 8
vpsubq ymm8, ymm4, ymm5
read_lanes_01 4992, 9, 10, 11
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm8, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4352, 4, 5, 8
vpsubq ymm8, ymm4, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm8, ymm6
vpsubq ymm4, ymm4, ymm1
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm2
write_lanes 6720, 3, 0, 5, 4, 8, 9, 10
vpaddq ymm0, ymm7, ymm7
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm2, ymm7
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm6, ymm0
vpaddq ymm4, ymm1, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm2
write_lanes 7360, 3, 4, 0, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+6720], [r8+6272]; call {estimate}
buffers [r8+8000], [r8+7360], [r8+8000]; call {estimate}
buffers [r8+384], [r8+6720], [r8+6272]; call {fold}
buffers [r8+768], [r8+7360], [r8+8000]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 384, 3, 4, 5
write_lanes 1152, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 768, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 0, 8, 9, 10
write_lanes 1536, 5, 6, 7, 8, 10, 11, 12
write_lanes 2688, 7, 9, 3, 4, 10, 11, 12
vaddpd ymm3, ymm3, ymm4
read_lanes_01 768, 7, 10, 11
write_lanes 1920, 4, 3, 7, 10, 11, 12, 13
write_lanes 8832, 3, 0, 1, 2, 4, 11, 12
vaddpd ymm0, ymm8, ymm9
write_lanes 2304, 9, 0, 5, 6, 1, 2, 3
vaddpd ymm0, ymm7, ymm10
read_lanes_23 0, 1, 2, 3
write_lanes 8448, 0, 2, 7, 10, 3, 4, 5
vaddpd ymm3, ymm1, ymm2
write_lanes 9216, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3072], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+3712], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+4352], [r8+2688], [r8+8448]; call {multiply}
buffers [r8+4992], [r8+8832], [r8+9216]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 3072, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3712, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3712, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 4352, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5632, 3, 5, 7
vpsubq ymm7, ymm3, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 6720, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 4352, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 4992, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4992, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 7360, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+6720], [r8+6272]; call {estimate}
buffers [r8+8000], [r8+7360], [r8+8000]; call {estimate}
buffers [r8+0], [r8+6720], [r8+6272]; call {fold}
buffers [r8+384], [r8+7360], [r8+8000]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 11 products in 3 calls, and 9 reductions in 3.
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
                    122, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+736]
vaddpd ymm1, ymm0, [r9+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 768, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 4
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+192]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 4
vpsubq ymm0, ymm3, ymm0
read_lanes_01 768, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1408, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 768, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
read_lanes_01 768, 2, 3, 4
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 384, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 2496, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1408], [r8+384], [r8+2496]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1408, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 2880, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2880], [r8+2048]; call {estimate}
buffers [r8+384], [r8+2880], [r8+2048]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 2496, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 3520, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+2496], [r8+3520]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1408, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1408, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 768, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 2880, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+2880], [r8+2048]; call {estimate}
buffers [r8+0], [r8+2880], [r8+2048]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 33 products in 9 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_add_affine(
            _: Form,
            p: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    338, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r9+rax+384]
vmovapd ymm5, [r9+rax+480]
write_lanes 2304, 4, 5, 3, 3, 6, 7, 8
vmovapd ymm6, [r9+rax+288]
vaddpd ymm7, ymm6, [r9+rax+192]
vmovapd ymm8, [r10+rax+288]
vaddpd ymm9, ymm8, [r10+rax+192]
vmovapd ymm10, [r9+rax+192]
vaddpd ymm11, ymm10, [r9+rax+0]
write_lanes 768, 10, 6, 7, 11, 12, 13, 14
vaddpd ymm6, ymm0, ymm6
write_lanes 1536, 6, 4, 5, 9, 7, 10, 12
vmovapd ymm7, [r10+rax+192]
vaddpd ymm10, ymm7, [r10+rax+0]
write_lanes 1152, 7, 8, 9, 10, 12, 13, 14
vaddpd ymm9, ymm2, ymm8
vaddpd ymm6, ymm11, ymm6
vmovapd ymm11, [r9+rax+0]
write_lanes 0, 6, 11, 0, 1, 12, 13, 14
vaddpd ymm0, ymm10, ymm9
vmovapd ymm1, [r10+rax+0]
write_lanes 384, 0, 1, 2, 3, 6, 10, 11
vaddpd ymm0, ymm4, ymm5
write_lanes 2688, 1, 2, 0, 0, 3, 4, 5
write_lanes 1920, 9, 7, 8, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4352], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+4992], [r8+0], [r8+384]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4992, 0, 1, 2
read_lanes_23 4992, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 3072, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 3712, 3, 6, 8
vpsubq ymm8, ymm7, ymm3
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm8, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3712, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vmovapd ymm7, [rcx+736]
vaddpd ymm8, ymm7, [r9+rax+192]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm7, [r9+rax+288]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
write_lanes 5632, 3, 0, 8, 6, 9, 10, 11
read_lanes_01 4352, 0, 3, 6
vpsubq ymm6, ymm0, ymm3
read_lanes_23 4352, 8, 9, 10
vpsubq ymm0, ymm8, ymm0
vpsubq ymm0, ymm0, ymm3
vaddpd ymm3, ymm7, [r9+rax+0]
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm6, ymm3
vaddpd ymm6, ymm7, [r9+rax+96]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm0, ymm0, ymm6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm6, ymm0, ymm6
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
write_lanes 6272, 3, 0, 4, 1, 6, 8, 9
vaddpd ymm0, ymm7, [r9+rax+480]
vpsubq ymm0, ymm0, ymm7
vaddpd ymm1, ymm7, [r9+rax+384]
vpsubq ymm1, ymm1, ymm7
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm3
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm2, ymm0
write_lanes 6912, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 4992, 0, 1, 2
read_lanes_23 4992, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 3072, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_23 3072, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 3712, 3, 6, 8
vpsubq ymm8, ymm7, ymm3
vpsubq ymm0, ymm0, ymm7
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm8, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm0, ymm2
read_lanes_23 3712, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
write_lanes 5632, 3, 0, 9, 6, 7, 8, 10
read_lanes_01 4352, 0, 3, 6
vpsubq ymm6, ymm0, ymm3
read_lanes_23 4352, 7, 8, 9
vpsubq ymm0, ymm7, ymm0
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm0, ymm6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
write_lanes 6272, 3, 0, 4, 1, 6, 7, 8
write_lanes 6912, 5, 2, 5, 2, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7552], [r8+5632], [r8+7552]; call {estimate}
buffers [r8+8000], [r8+6272], [r8+8000]; call {estimate}
buffers [r8+8448], [r8+6912], [r8+8448]; call {estimate}
buffers [r8+0], [r8+5632], [r8+7552]; call {fold}
buffers [r8+384], [r8+6272], [r8+8000]; call {fold}
buffers [r8+768], [r8+6912], [r8+8448]; call {fold}
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 1152, 0, 1, 2, 3, 5, 6, 7
write_lanes 10048, 1, 2, 2, 2, 5, 6, 7
read_lanes_23 768, 1, 2, 5
vaddpd ymm5, ymm1, ymm2
read_lanes_01 384, 6, 7, 8
write_lanes 1536, 1, 2, 5, 6, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
write_lanes 9280, 3, 4, 8, 0, 9, 10, 11
read_lanes_01 768, 0, 3, 9
write_lanes 1920, 4, 8, 0, 3, 9, 10, 11
vaddpd ymm4, ymm6, ymm7
write_lanes 2304, 7, 4, 1, 2, 8, 9, 10
write_lanes 2688, 5, 6, 7, 4, 1, 2, 8
vaddpd ymm1, ymm0, ymm3
read_lanes_23 384, 2, 4, 5
write_lanes 9664, 0, 3, 1, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm4
write_lanes 10432, 4, 0, 0, 0, 3, 5, 6
write_lanes 8896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3072], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+3712], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+4352], [r8+2688], [r8+8896]; call {multiply}
buffers [r8+4992], [r8+9280], [r8+9664]; call {multiply}
buffers [r8+5632], [r8+10048], [r8+10432]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 3072, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3712, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3712, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 4352, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4352, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 6272, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 4992, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 4992, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5632, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 6912, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+7552], [r8+6272], [r8+7552]; call {estimate}
buffers [r8+8000], [r8+6912], [r8+8000]; call {estimate}
buffers [r8+0], [r8+6272], [r8+7552]; call {fold}
buffers [r8+384], [r8+6912], [r8+8000]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 calls, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    58, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+7328]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
buffers [r8+1408], [r8+768], [r8+1408]; call {estimate}
buffers [r8+0], [r8+768], [r8+1408]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 6 products in 2 calls, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    122, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm1, ymm0, [r9+rax+96]
vmovapd ymm2, [r9+rax+96]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 0, 2, 1, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+6464]
vmovapd ymm1, [rcx+rax+6560]
vmovapd ymm2, [rcx+rax+7424]
vmovapd ymm4, [rcx+rax+6080]
write_lanes 384, 0, 1, 2, 4, 5, 6, 7
vsubpd ymm0, ymm3, [r9+rax+288]
vmovapd ymm1, [r9+rax+288]
write_lanes 768, 1, 0, 0, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+6176]
vmovapd ymm1, [rcx+rax+7520]
write_lanes 1152, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_01 2176, 1, 3, 5
vpaddq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 5, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+480]
vmovapd [r9+rax+480], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 18 products in 5 calls, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    260, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+96]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm6, [r10+rax+96]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm9, ymm8, ymm6
write_lanes 384, 5, 3, 9, 6, 10, 11, 12
vmulpd ymm3, ymm8, [rcx+4704]
write_lanes 0, 4, 1, 7, 3, 5, 6, 8
vaddpd ymm1, ymm0, ymm2
vsubpd ymm3, ymm0, ymm2
vmovapd ymm4, [r11+rax+96]
write_lanes 1152, 3, 2, 4, 4, 5, 6, 7
vmulpd ymm0, ymm0, [rcx+4704]
vmulpd ymm2, ymm2, [rcx+4704]
write_lanes 768, 1, 0, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2176], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_23 2176, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1536, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
write_lanes 2816, 0, 1, 4, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1536, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
write_lanes 3456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+2816], [r8+4096]; call {estimate}
buffers [r8+4544], [r8+3456], [r8+4544]; call {estimate}
buffers [r8+0], [r8+2816], [r8+4096]; call {fold}
buffers [r8+384], [r8+3456], [r8+4544]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 5760, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+4704]
vmulpd ymm1, ymm0, [r10+rax+192]
vmulpd ymm2, ymm0, [r10+rax+288]
read_lanes_23 0, 3, 4, 5
vsubpd ymm5, ymm3, [rcx+rax+4832]
vaddpd ymm6, ymm4, [rcx+rax+4928]
read_lanes_01 0, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm3, [rcx+rax+4832]
vsubpd ymm12, ymm4, [rcx+rax+4928]
vaddpd ymm13, ymm11, ymm12
vsubpd ymm14, ymm11, ymm12
vmovapd [r8+8256], ymm7
vmovapd [r8+8288], ymm2
write_lanes 5376, 8, 9, 14, 12, 15, 7, 2
vmulpd ymm0, ymm11, ymm0
write_lanes 4992, 6, 10, 13, 0, 2, 7, 8
vmulpd ymm0, ymm3, [rcx+4736]
vmulpd ymm2, ymm4, [rcx+4736]
vaddpd ymm3, ymm0, ymm2
write_lanes 768, 0, 2, 3, 5, 4, 6, 7
vaddpd ymm0, ymm1, [r8+8288]
vmovapd ymm2, [r8+8288]
vmovapd ymm3, [r8+8256]
write_lanes 1152, 1, 2, 0, 3, 4, 5, 6
read_lanes_01 384, 0, 1, 2
write_lanes 6144, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+2176], [r8+5760], [r8+6144]; call {multiply}
buffers [r8+2816], [r8+768], [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2816, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+736]
vaddpd ymm3, ymm2, [rcx+rax+5024]
vpsubq ymm3, ymm3, ymm2
read_lanes_23 1536, 5, 6, 7
vpsubq ymm3, ymm5, ymm3
vaddpd ymm5, ymm2, [rcx+rax+5120]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm6, ymm5
read_lanes_01 2816, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
vpsubq ymm0, ymm0, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 6528, 3, 5, 8, 0, 6, 7, 9
read_lanes_01 2176, 0, 3, 5
write_lanes 3456, 0, 3, 4, 1, 5, 6, 7
read_lanes_23 384, 0, 1, 3
vaddpd ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_23 0, 3, 4, 5
vmovapd ymm5, [rcx+rax+5216]
vsubpd ymm3, ymm5, ymm3
vaddpd ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vaddpd ymm4, ymm4, [rcx+rax+5312]
vaddpd ymm4, ymm4, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
write_lanes 7168, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 2816, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 3, 5
read_lanes_01 2816, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm6
write_lanes 6528, 2, 3, 7, 0, 5, 6, 8
read_lanes_01 2176, 0, 2, 3
write_lanes 3456, 0, 2, 4, 1, 3, 5, 6
vmovapd ymm0, [rcx+160]
write_lanes 7168, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+3456], [r8+4096]; call {estimate}
buffers [r8+4544], [r8+6528], [r8+4544]; call {estimate}
buffers [r8+7808], [r8+7168], [r8+7808]; call {estimate}
buffers [r8+0], [r8+3456], [r8+4096]; call {fold}
buffers [r8+384], [r8+6528], [r8+4544]; call {fold}
buffers [r8+768], [r8+7168], [r8+7808]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+736]
vpsubq ymm1, ymm1, [rcx+736]
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
vmovapd ymm0, [rcx+160]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+4096], [r8+1536], [r8+4096]; call {estimate}
buffers [r8+1152], [r8+1536], [r8+4096]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5408]
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm0
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm0
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 90 products in 23 calls, and 44 reductions in 11.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    778, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+96]
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm4, [r10+rax+96]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
vsubpd ymm7, ymm6, ymm4
vmulpd ymm6, ymm6, [rcx+4704]
vaddpd ymm8, ymm0, ymm2
vsubpd ymm9, ymm0, ymm2
vmulpd ymm10, ymm0, [rcx+4704]
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm11, ymm2, [r10+rax+480]
vaddpd ymm12, ymm0, ymm11
vsubpd ymm13, ymm0, ymm11
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd ymm14, [r10+rax+480]
vaddpd ymm15, ymm14, [r10+rax+384]
vmovapd [r8+24128], ymm7
vmovapd [r8+24160], ymm5
vmovapd [r8+24192], ymm13
write_lanes 3840, 6, 8, 10, 15, 7, 5, 13
vmovapd ymm5, [r10+rax+384]
vsubpd ymm6, ymm5, ymm14
write_lanes 4224, 4, 9, 2, 6, 7, 8, 10
vmulpd ymm2, ymm5, [rcx+4704]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+288]
vaddpd ymm7, ymm6, [r9+rax+96]
vmovapd ymm8, [r9+rax+960]
vaddpd ymm9, ymm8, [r9+rax+768]
vmovapd ymm10, [r9+rax+1056]
vaddpd ymm13, ymm10, [r9+rax+864]
vaddpd ymm15, ymm5, [r9+rax+576]
vaddpd ymm10, ymm7, [r9+rax+672]
vaddpd ymm8, ymm9, [r9+rax+384]
vaddpd ymm6, ymm13, [r9+rax+480]
vsubpd ymm5, ymm5, [r9+rax+576]
vsubpd ymm7, ymm7, [r9+rax+672]
vsubpd ymm9, ymm9, [r9+rax+384]
vsubpd ymm13, ymm13, [r9+rax+480]
vaddpd ymm4, ymm15, ymm10
vsubpd ymm14, ymm15, ymm10
vmovapd [r8+24224], ymm2
vmovapd [r8+24256], ymm3
vmovapd [r8+24288], ymm12
write_lanes 1152, 11, 14, 10, 6, 2, 3, 12
vmulpd ymm2, ymm15, [rcx+4704]
vmulpd ymm3, ymm8, [rcx+4704]
write_lanes 768, 0, 4, 2, 3, 11, 12, 14
vaddpd ymm0, ymm15, ymm8
vaddpd ymm2, ymm10, ymm6
vaddpd ymm3, ymm0, ymm2
vsubpd ymm4, ymm0, ymm2
vmulpd ymm0, ymm0, [rcx+4704]
vaddpd ymm6, ymm5, ymm7
vsubpd ymm8, ymm5, ymm7
vmulpd ymm10, ymm5, [rcx+4704]
vaddpd ymm11, ymm9, ymm13
write_lanes 1536, 0, 6, 10, 11, 12, 14, 15
vsubpd ymm0, ymm9, ymm13
write_lanes 1920, 2, 8, 7, 0, 6, 10, 11
vmulpd ymm0, ymm9, [rcx+4704]
vaddpd ymm2, ymm5, ymm9
vaddpd ymm5, ymm7, ymm13
vaddpd ymm6, ymm2, ymm5
vmovapd ymm7, [r8+24288]
write_lanes 0, 3, 6, 1, 7, 8, 9, 10
vsubpd ymm1, ymm2, ymm5
vmovapd ymm3, [r8+24256]
vmovapd ymm6, [r8+24192]
write_lanes 384, 4, 1, 3, 6, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+4704]
vmovapd ymm2, [r9+rax+96]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
vsubpd ymm6, ymm4, ymm2
vmulpd ymm7, ymm4, [rcx+4704]
vmovapd ymm8, [r9+rax+864]
vaddpd ymm9, ymm8, [r9+rax+768]
vmovapd ymm10, [r8+24224]
write_lanes 4608, 10, 3, 7, 9, 11, 12, 14
vmovapd ymm3, [r9+rax+768]
vsubpd ymm7, ymm3, ymm8
vmovapd ymm9, [r10+rax+480]
write_lanes 4992, 9, 6, 2, 7, 10, 11, 12
vmulpd ymm6, ymm3, [rcx+4704]
vaddpd ymm3, ymm4, ymm3
vaddpd ymm2, ymm2, ymm8
vaddpd ymm4, ymm3, ymm2
vsubpd ymm7, ymm3, ymm2
write_lanes 2688, 13, 5, 7, 2, 9, 10, 11
vmulpd ymm2, ymm3, [rcx+4704]
write_lanes 2304, 0, 1, 4, 2, 3, 5, 7
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm7, ymm5, [r9+rax+960]
write_lanes 5376, 6, 1, 4, 7, 9, 10, 11
vmovapd ymm4, [r9+rax+960]
vsubpd ymm6, ymm4, ymm5
write_lanes 5760, 8, 3, 0, 6, 9, 10, 11
vmulpd ymm3, ymm4, [rcx+4704]
vmovapd ymm6, [r9+rax+384]
write_lanes 6144, 3, 2, 1, 6, 8, 9, 10
vaddpd ymm1, ymm2, ymm4
vaddpd ymm0, ymm0, ymm5
vmovapd ymm2, [r9+rax+480]
write_lanes 6912, 2, 7, 1, 0, 3, 8, 9
vaddpd ymm3, ymm1, ymm0
vsubpd ymm7, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm8, [r8+24160]
write_lanes 3072, 3, 1, 3, 8, 9, 10, 11
vmovapd ymm1, [r9+rax+672]
vaddpd ymm3, ymm1, [r9+rax+576]
vmovapd ymm8, [r9+rax+576]
write_lanes 6528, 5, 8, 3, 4, 9, 10, 11
vaddpd ymm3, ymm6, ymm2
vaddpd ymm4, ymm6, ymm8
vaddpd ymm1, ymm2, ymm1
write_lanes 7296, 5, 3, 4, 1, 2, 6, 8
vaddpd ymm1, ymm4, ymm1
vmovapd ymm2, [r8+24128]
write_lanes 3456, 7, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+7680], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8320], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+8960], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+9600], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+10240], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+10880], [r8+768], [r8+1152]; call {multiply}
buffers [r8+11520], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+12160], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+12800], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+13440], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 13440, 0, 1, 2
read_lanes_01 7680, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 7680, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 10880, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_01 8320, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
write_lanes 14080, 0, 1, 6, 3, 8, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm7, ymm0
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lanes_23 12800, 1, 3, 5
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
write_lanes 14720, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+15360], [r8+14080], [r8+15360]; call {estimate}
buffers [r8+15808], [r8+14720], [r8+15808]; call {estimate}
buffers [r8+0], [r8+14080], [r8+15360]; call {fold}
buffers [r8+384], [r8+14720], [r8+15808]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+96]
vmovapd ymm1, [r9+rax+288]
write_lanes 2304, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm2, ymm2, [r10+rax+96]
vaddpd ymm3, ymm1, ymm2
vsubpd ymm1, ymm1, ymm2
read_lanes_23 0, 2, 4, 5
vmovapd ymm5, [r9+rax+672]
write_lanes 2688, 2, 5, 5, 5, 6, 7, 8
vmulpd ymm4, ymm4, [rcx+4736]
read_lanes_01 384, 5, 6, 7
vmulpd ymm5, ymm5, [rcx+4736]
vmovapd ymm6, [r11+rax+0]
write_lanes 1536, 5, 6, 6, 0, 7, 8, 9
vaddpd ymm0, ymm4, ymm5
read_lanes_01 0, 5, 6, 7
vaddpd ymm5, ymm6, ymm2
read_lanes_23 384, 7, 8, 9
write_lanes 1920, 2, 7, 8, 6, 9, 10, 11
vmovapd ymm2, [r9+rax+960]
vaddpd ymm2, ymm2, [r9+rax+768]
vmovapd ymm7, [r9+rax+1056]
vaddpd ymm7, ymm7, [r9+rax+864]
vaddpd ymm2, ymm2, [r9+rax+384]
vaddpd ymm7, ymm7, [r9+rax+480]
vaddpd ymm8, ymm2, ymm7
write_lanes 768, 3, 0, 8, 4, 9, 10, 11
vsubpd ymm0, ymm2, ymm7
write_lanes 1152, 1, 5, 0, 6, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+14080], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+14720], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+16256], [r8+768], [r8+1152]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 16256, 0, 1, 2
read_lanes_23 12800, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 7680, 3, 4, 5
vpsubq ymm0, ymm0, ymm4
read_lanes_01 8320, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
read_lanes_23 7680, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 16256, 5, 6, 7
read_lanes_01 14080, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm1, ymm1, ymm6
vpsubq ymm1, ymm1, ymm7
read_lanes_23 14080, 6, 7, 10
vmovapd ymm10, [rcx+160]
vpsubq ymm7, ymm10, ymm7
read_lanes_01 14720, 11, 12, 13
vpsubq ymm10, ymm10, ymm11
write_lanes 16896, 0, 3, 7, 10, 11, 13, 14
vpaddq ymm0, ymm5, ymm5
read_lanes_23 10880, 3, 7, 10
vpsubq ymm0, ymm0, ymm7
vpaddq ymm10, ymm7, ymm7
vpaddq ymm10, ymm5, ymm10
read_lanes_01 10880, 11, 13, 14
vpaddq ymm0, ymm13, ymm0
vpaddq ymm10, ymm3, ymm10
read_lanes_01 13440, 11, 14, 15
vpsubq ymm11, ymm11, ymm13
vmovapd [r8+24128], ymm9
read_lanes_01 11520, 13, 15, 9
vpsubq ymm3, ymm13, ymm3
vpsubq ymm5, ymm11, ymm5
vpsubq ymm3, ymm3, ymm7
read_lanes_23 11520, 7, 9, 11
vpaddq ymm11, ymm9, ymm9
vmovapd [r8+24160], ymm1
vmovapd [r8+24192], ymm3
read_lanes_01 12160, 13, 1, 3
vpsubq ymm3, ymm11, ymm13
vpaddq ymm11, ymm13, ymm13
vpaddq ymm11, ymm9, ymm11
vpaddq ymm3, ymm15, ymm3
vpaddq ymm11, ymm7, ymm11
vpsubq ymm14, ymm14, ymm15
vpsubq ymm1, ymm1, ymm7
vpsubq ymm7, ymm14, ymm9
vpsubq ymm1, ymm1, ymm13
read_lanes_23 8320, 9, 13, 14
vpaddq ymm14, ymm13, ymm13
vmovapd [r8+24224], ymm1
vmovapd [r8+24256], ymm7
read_lanes_01 8960, 15, 1, 7
vpsubq ymm7, ymm14, ymm15
vpaddq ymm14, ymm15, ymm15
vpaddq ymm14, ymm13, ymm14
vpaddq ymm7, ymm4, ymm7
vpaddq ymm14, ymm9, ymm14
vmovapd [r8+24288], ymm5
vmovapd [r8+24320], ymm11
vmovapd [r8+24352], ymm10
read_lanes_23 12160, 5, 11, 10
vpsubq ymm4, ymm5, ymm4
vpsubq ymm5, ymm11, ymm9
vpsubq ymm4, ymm4, ymm13
vpsubq ymm5, ymm5, ymm15
read_lanes_23 8960, 9, 10, 11
vpaddq ymm11, ymm10, ymm10
vmovapd [r8+24384], ymm3
read_lanes_01 9600, 13, 15, 3
vpsubq ymm3, ymm11, ymm13
vpaddq ymm11, ymm13, ymm13
vpaddq ymm11, ymm10, ymm11
vpaddq ymm3, ymm1, ymm3
vpaddq ymm11, ymm9, ymm11
vmovapd [r8+24416], ymm0
vmovapd [r8+24448], ymm11
vmovapd [r8+24480], ymm3
read_lanes_01 12800, 0, 11, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm11, ymm9
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm13
vpsubq ymm3, ymm15, ymm12
read_lanes_23 9600, 9, 10, 11
vpsubq ymm9, ymm9, ymm15
vpsubq ymm9, ymm9, ymm12
read_lanes_01 10240, 11, 12, 13
vpsubq ymm13, ymm10, ymm11
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpaddq ymm11, ymm13, ymm13
vpsubq ymm11, ymm11, ymm10
vpaddq ymm12, ymm10, ymm10
vpaddq ymm12, ymm13, ymm12
vpaddq ymm11, ymm3, ymm11
vpaddq ymm12, ymm9, ymm12
vmovapd [r8+24512], ymm1
vmovapd [r8+24544], ymm0
read_lanes_23 10240, 15, 1, 0
vpsubq ymm0, ymm15, ymm1
vpsubq ymm2, ymm2, ymm15
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm9
vpsubq ymm0, ymm0, ymm13
vpsubq ymm1, ymm1, ymm10
vpaddq ymm2, ymm0, ymm0
vpsubq ymm3, ymm2, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
vpaddq ymm3, ymm7, ymm3
vpaddq ymm0, ymm14, ymm0
vpaddq ymm9, ymm11, ymm11
vpaddq ymm10, ymm12, ymm12
vpaddq ymm11, ymm4, ymm9
vpaddq ymm12, ymm5, ymm10
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+24576], ymm5
write_lanes 17536, 8, 6, 3, 0, 13, 15, 5
vpaddq ymm0, ymm11, ymm11
vpaddq ymm3, ymm12, ymm12
vmovapd ymm5, [r8+24544]
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm6, [r8+24512]
vmovapd ymm8, [r8+24512]
vpaddq ymm11, ymm8, ymm8
vpaddq ymm11, ymm5, ymm11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm9, ymm11, ymm10
vmovapd ymm10, [r8+24480]
vpsubq ymm2, ymm10, ymm2
vmovapd ymm11, [r8+24448]
vpsubq ymm1, ymm11, ymm1
vmovapd ymm12, [r8+24416]
vpsubq ymm13, ymm12, [r8+24384]
vmovapd ymm15, [r8+24352]
vpsubq ymm12, ymm15, [r8+24320]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm13, ymm6
vpaddq ymm9, ymm12, ymm9
write_lanes 18816, 6, 9, 0, 3, 12, 13, 15
vmovapd ymm0, [r8+24288]
vpsubq ymm3, ymm0, [r8+24256]
vmovapd ymm6, [r8+24192]
vpsubq ymm9, ymm6, [r8+24224]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm9, ymm1
vpaddq ymm3, ymm7, ymm10
vpaddq ymm7, ymm14, ymm11
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm8, [r8+24576]
vmovapd ymm8, [r8+24384]
vpaddq ymm8, ymm8, [r8+24416]
vmovapd ymm9, [r8+24320]
vpaddq ymm9, ymm9, [r8+24352]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm8, ymm3
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm9, ymm7
write_lanes 18176, 3, 7, 2, 1, 8, 9, 10
vpaddq ymm0, ymm0, [r8+24256]
vpaddq ymm1, ymm6, [r8+24224]
vpaddq ymm2, ymm4, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm5, ymm5
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+24128]
vmovapd ymm3, [r8+24160]
write_lanes 19456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+15360], [r8+16896], [r8+15360]; call {estimate}
buffers [r8+15808], [r8+17536], [r8+15808]; call {estimate}
buffers [r8+20096], [r8+18176], [r8+20096]; call {estimate}
buffers [r8+20544], [r8+18816], [r8+20544]; call {estimate}
buffers [r8+20992], [r8+19456], [r8+20992]; call {estimate}
buffers [r8+768], [r8+16896], [r8+15360]; call {fold}
buffers [r8+1152], [r8+17536], [r8+15808]; call {fold}
buffers [r8+1536], [r8+18176], [r8+20096]; call {fold}
buffers [r8+1920], [r8+18816], [r8+20544]; call {fold}
buffers [r8+2304], [r8+19456], [r8+20992]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+4768]
read_lanes_01 768, 3, 4, 5
vmulpd ymm5, ymm4, [rcx+4768]
read_lanes_23 0, 6, 7, 8
vsubpd ymm6, ymm7, ymm2
vsubpd ymm8, ymm0, ymm5
read_lanes_01 0, 9, 10, 11
vaddpd ymm10, ymm3, ymm9
vaddpd ymm11, ymm6, ymm8
vaddpd ymm2, ymm7, ymm2
vaddpd ymm5, ymm0, ymm5
vaddpd ymm12, ymm2, ymm5
vsubpd ymm13, ymm2, ymm5
vmulpd ymm2, ymm2, [rcx+4704]
vaddpd ymm14, ymm1, ymm4
vsubpd ymm15, ymm1, ymm4
vmovapd [r8+24128], ymm13
vmulpd ymm13, ymm1, [rcx+4704]
vsubpd ymm1, ymm1, ymm7
vsubpd ymm0, ymm4, ymm0
vmovapd [r8+24160], ymm10
vmovapd [r8+24192], ymm12
read_lanes_23 768, 7, 10, 12
vmovapd [r8+24224], ymm11
vmovapd [r8+24256], ymm3
write_lanes 5760, 8, 14, 13, 7, 12, 11, 3
read_lanes_23 1152, 3, 8, 11
write_lanes 6144, 9, 15, 4, 3, 11, 12, 13
read_lanes_01 1536, 4, 9, 11
vaddpd ymm11, ymm3, ymm4
vaddpd ymm12, ymm8, ymm9
read_lanes_23 1920, 13, 14, 15
vmovapd [r8+24288], ymm6
vmovapd [r8+24320], ymm5
read_lanes_01 2304, 15, 6, 5
vaddpd ymm5, ymm13, ymm15
vmovapd [r8+24352], ymm2
vaddpd ymm2, ymm14, ymm6
vmovapd [r8+24384], ymm15
vmovapd [r8+24416], ymm6
vmovapd [r8+24448], ymm9
read_lanes_01 1920, 15, 6, 9
vaddpd ymm9, ymm15, ymm11
vmovapd [r8+24480], ymm4
vaddpd ymm4, ymm6, ymm12
vmovapd [r8+24512], ymm14
vmovapd [r8+24544], ymm13
vmovapd [r8+24576], ymm7
read_lanes_23 1536, 14, 13, 7
vaddpd ymm7, ymm14, ymm5
vmovapd [r8+24608], ymm10
vaddpd ymm10, ymm13, ymm2
vmovapd [r8+24640], ymm1
vmovapd [r8+24672], ymm0
vmovapd [r8+24704], ymm8
write_lanes 22592, 9, 4, 7, 10, 1, 0, 8
vsubpd ymm0, ymm11, ymm15
vsubpd ymm1, ymm12, ymm6
vsubpd ymm5, ymm5, ymm14
vsubpd ymm2, ymm2, ymm13
write_lanes 23360, 0, 1, 5, 2, 6, 8, 11
vaddpd ymm6, ymm3, [r8+24704]
vmovapd ymm8, [r8+24608]
vmovapd ymm11, [r8+24640]
vmovapd ymm12, [r8+24672]
write_lanes 6528, 8, 6, 11, 12, 13, 14, 15
vaddpd ymm6, ymm8, [r8+24576]
vmovapd ymm13, [r8+24704]
vmovapd ymm14, [r8+24544]
vmovapd ymm15, [r8+24512]
vmovapd [r8+24736], ymm5
vmovapd [r8+24768], ymm2
vmovapd [r8+24800], ymm1
write_lanes 6912, 13, 6, 14, 15, 5, 2, 1
vaddpd ymm1, ymm14, ymm15
vaddpd ymm2, ymm11, ymm12
vaddpd ymm3, ymm3, ymm14
vaddpd ymm5, ymm13, ymm15
vmovapd ymm6, [r8+24480]
vmovapd ymm13, [r8+24448]
vmovapd [r8+24512], ymm0
write_lanes 21440, 3, 5, 6, 13, 14, 15, 0
vaddpd ymm0, ymm11, [r8+24576]
vaddpd ymm14, ymm12, ymm8
vmovapd [r8+24704], ymm10
vmovapd [r8+24544], ymm7
read_lanes_01 1152, 15, 10, 7
vmovapd [r8+24832], ymm1
vmovapd [r8+24864], ymm2
write_lanes 7296, 0, 14, 15, 10, 7, 1, 2
vaddpd ymm1, ymm3, ymm5
vaddpd ymm0, ymm0, ymm14
vaddpd ymm2, ymm6, ymm13
vaddpd ymm3, ymm15, ymm10
write_lanes 21824, 2, 15, 10, 3, 5, 6, 7
vmovapd ymm2, [r8+24416]
vaddpd ymm5, ymm2, [r8+24384]
vmovapd ymm6, [r8+24384]
write_lanes 22208, 3, 6, 2, 5, 7, 13, 14
vaddpd ymm2, ymm15, [r8+24576]
vaddpd ymm3, ymm8, ymm10
write_lanes 22976, 2, 3, 11, 12, 5, 6, 7
vaddpd ymm5, ymm9, ymm4
vmovapd ymm6, [r8+24352]
vmovapd ymm7, [r8+24864]
vmovapd [r8+24416], ymm10
write_lanes 3456, 6, 7, 0, 5, 13, 14, 10
vaddpd ymm0, ymm2, ymm3
vmovapd ymm5, [r8+24320]
vmovapd ymm6, [r8+24832]
write_lanes 3840, 5, 6, 1, 0, 10, 13, 14
vmovapd ymm0, [r8+24704]
vaddpd ymm1, ymm0, [r8+24544]
vaddpd ymm5, ymm9, [r8+24544]
vaddpd ymm0, ymm4, ymm0
vaddpd ymm2, ymm11, ymm2
vaddpd ymm3, ymm12, ymm3
vaddpd ymm4, ymm5, ymm0
vaddpd ymm6, ymm2, ymm3
vmovapd ymm9, [r8+24576]
vsubpd ymm9, ymm9, ymm15
vsubpd ymm8, ymm8, [r8+24416]
write_lanes 23744, 9, 8, 11, 12, 10, 13, 14
vmovapd ymm10, [r8+24800]
vaddpd ymm13, ymm10, [r8+24512]
vmovapd [r8+24416], ymm6
write_lanes 4224, 1, 5, 0, 13, 14, 15, 6
vaddpd ymm0, ymm9, ymm8
write_lanes 4608, 7, 2, 3, 0, 1, 5, 6
vmovapd ymm0, [r8+24768]
vaddpd ymm1, ymm0, [r8+24736]
vmovapd ymm2, [r8+24736]
vaddpd ymm2, ymm2, [r8+24512]
vaddpd ymm0, ymm10, ymm0
vmovapd ymm3, [r8+24288]
write_lanes 4992, 1, 2, 0, 3, 5, 6, 10
vaddpd ymm1, ymm11, ymm9
vaddpd ymm3, ymm12, ymm8
vmovapd ymm5, [r8+24256]
write_lanes 5376, 7, 1, 3, 5, 6, 8, 9
vaddpd ymm0, ymm2, ymm0
vmovapd ymm2, [r8+24192]
vmovapd ymm5, [r8+24224]
write_lanes 2688, 2, 4, 0, 5, 6, 7, 8
vaddpd ymm0, ymm1, ymm3
vmovapd ymm1, [r8+24128]
vmovapd ymm2, [r8+24416]
vmovapd ymm3, [r8+24160]
write_lanes 3072, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2688]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3456]; call {carry}
buffers [r8+4224]; call {carry}
buffers [r8+4992]; call {carry}
buffers [r8+7680], [r8+5760], [r8+6144]; call {multiply}
buffers [r8+8320], [r8+6528], [r8+6912]; call {multiply}
buffers [r8+8960], [r8+7296], [r8+21440]; call {multiply}
buffers [r8+9600], [r8+21824], [r8+22208]; call {multiply}
buffers [r8+10240], [r8+22592], [r8+22976]; call {multiply}
buffers [r8+10880], [r8+23360], [r8+23744]; call {multiply}
buffers [r8+11520], [r8+3456], [r8+3840]; call {multiply}
buffers [r8+12160], [r8+4224], [r8+4608]; call {multiply}
buffers [r8+12800], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+13440], [r8+2688], [r8+3072]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 12800, 0, 1, 2
read_lanes_01 7680, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 13440, 5, 6, 7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm2
vpsllq ymm2, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm2, ymm2, ymm3
read_lanes_23 7680, 3, 6, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
read_lanes_01 13440, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
read_lanes_01 11520, 7, 9, 10
vpsubq ymm3, ymm7, ymm3
write_lanes 16896, 4, 1, 2, 3, 7, 10, 11
read_lanes_01 8320, 1, 2, 3
vpsubq ymm3, ymm6, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm2, ymm1
read_lanes_23 8320, 2, 4, 6
vpsubq ymm6, ymm2, ymm4
vpsubq ymm2, ymm9, ymm2
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm7, ymm2, ymm2
vpaddq ymm7, ymm6, ymm7
vpaddq ymm4, ymm3, ymm4
vpaddq ymm7, ymm1, ymm7
read_lanes_01 8960, 9, 10, 11
vpsubq ymm11, ymm9, ymm10
read_lanes_23 11520, 12, 13, 14
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm3, ymm11, ymm3
vpsubq ymm1, ymm9, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm2
read_lanes_23 8960, 2, 6, 9
vpsubq ymm9, ymm2, ymm6
read_lanes_01 9600, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm2, ymm2, ymm6
read_lanes_23 9600, 6, 10, 12
vpsubq ymm12, ymm11, ymm6
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
read_lanes_01 10240, 10, 11, 14
vpsubq ymm14, ymm10, ymm11
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
read_lanes_23 10240, 11, 13, 15
vpsubq ymm15, ymm11, ymm13
vmovapd [r8+24128], ymm2
vmovapd [r8+24160], ymm1
vmovapd [r8+24192], ymm9
read_lanes_01 12160, 2, 1, 9
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm13
vpaddq ymm9, ymm15, ymm15
vpsubq ymm9, ymm9, ymm2
vpaddq ymm11, ymm2, ymm2
vpaddq ymm11, ymm15, ymm11
vpaddq ymm9, ymm14, ymm9
vpaddq ymm11, ymm10, ymm11
vmovapd [r8+24224], ymm11
vmovapd [r8+24256], ymm9
read_lanes_23 12160, 13, 11, 9
vpsubq ymm9, ymm1, ymm13
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm13
vpsubq ymm8, ymm9, ymm14
vpsubq ymm1, ymm1, ymm10
vpsubq ymm8, ymm8, ymm15
vpsubq ymm1, ymm1, ymm2
read_lanes_01 10880, 2, 9, 10
vpsubq ymm10, ymm2, ymm9
vpsubq ymm2, ymm11, ymm2
vpsubq ymm2, ymm2, ymm9
read_lanes_23 10880, 9, 11, 13
vpsubq ymm13, ymm9, ymm11
vmovapd [r8+24288], ymm1
read_lanes_01 12800, 14, 15, 1
vpsubq ymm1, ymm14, ymm9
vpsubq ymm1, ymm1, ymm11
vpaddq ymm9, ymm13, ymm13
vpsubq ymm9, ymm9, ymm1
vpaddq ymm11, ymm1, ymm1
vpaddq ymm11, ymm13, ymm11
vpaddq ymm9, ymm10, ymm9
vpaddq ymm11, ymm2, ymm11
vpsubq ymm14, ymm15, ymm0
vpsubq ymm5, ymm5, ymm15
vpsubq ymm0, ymm5, ymm0
vpsubq ymm5, ymm14, ymm10
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm5, ymm13
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm12, ymm12
vpsubq ymm5, ymm1, ymm6
vpaddq ymm6, ymm6, ymm6
vpaddq ymm10, ymm12, ymm6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm10, ymm7, ymm10
vpaddq ymm12, ymm3, [r8+24192]
vmovapd ymm13, [r8+24128]
vpaddq ymm14, ymm13, [r8+24160]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+24256]
vmovapd [r8+24320], ymm14
vpsubq ymm14, ymm15, ymm9
vmovapd [r8+24352], ymm12
vmovapd ymm12, [r8+24224]
vmovapd [r8+24384], ymm3
vpsubq ymm3, ymm12, ymm11
vmovapd [r8+24416], ymm10
vmovapd ymm10, [r8+24192]
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm14, ymm10
vpaddq ymm13, ymm13, ymm13
vpsubq ymm3, ymm3, ymm13
vpsubq ymm13, ymm8, ymm2
vmovapd ymm14, [r8+24288]
vmovapd [r8+24128], ymm8
vpsubq ymm8, ymm14, ymm0
vpsubq ymm1, ymm13, ymm1
vpsubq ymm6, ymm8, ymm6
write_lanes 14720, 1, 6, 10, 3, 8, 13, 14
vpaddq ymm1, ymm15, ymm9
vpaddq ymm3, ymm12, ymm11
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm7, ymm7
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+24416]
write_lanes 14080, 5, 4, 1, 3, 6, 7, 8
vpaddq ymm1, ymm2, [r8+24128]
vpaddq ymm0, ymm0, [r8+24288]
vmovapd ymm2, [r8+24384]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+24160]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+24352]
vmovapd ymm3, [r8+24320]
write_lanes 16256, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+15360], [r8+14080], [r8+15360]; call {estimate}
buffers [r8+15808], [r8+14720], [r8+15808]; call {estimate}
buffers [r8+20096], [r8+16256], [r8+20096]; call {estimate}
buffers [r8+20544], [r8+16896], [r8+20544]; call {estimate}
buffers [r8+0], [r8+14080], [r8+15360]; call {fold}
buffers [r8+384], [r8+14720], [r8+15808]; call {fold}
buffers [r8+768], [r8+16256], [r8+20096]; call {fold}
buffers [r8+1152], [r8+16896], [r8+20544]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 2304, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 74 products in 19 calls, and 38 reductions in 10.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    662, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+288]
vaddpd ymm1, ymm0, [r11+rax+192]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+480]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 768, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r11+rax+0]
write_lanes 384, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+96]
vmovapd ymm1, [r11+rax+96]
write_lanes 1152, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+736]
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+288]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 2176, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+96]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2176, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+288]
vaddpd ymm1, ymm0, [r11+rax+192]
vmovapd ymm2, [r12+rax+0]
write_lanes 4288, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r11+rax+96]
vaddpd ymm1, ymm0, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 1152, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 4672, 1, 2, 3, 4, 5, 6, 7
vsubpd ymm5, ymm0, ymm1
vmulpd ymm6, ymm0, [rcx+4704]
vaddpd ymm7, ymm3, ymm4
write_lanes 3904, 3, 4, 7, 0, 8, 9, 10
vsubpd ymm0, ymm3, ymm4
write_lanes 768, 5, 1, 0, 4, 8, 9, 10
vmulpd ymm0, ymm3, [rcx+4704]
write_lanes 384, 2, 6, 7, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+768]; call {multiply}
buffers [r8+2176], [r8+1152], [r8+3904]; call {multiply}
buffers [r8+2816], [r8+4288], [r8+4672]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2176, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2816, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2816, 1, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
write_lanes 5056, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+1536], [r8+3456]; call {estimate}
buffers [r8+5696], [r8+5056], [r8+5696]; call {estimate}
buffers [r8+384], [r8+1536], [r8+3456]; call {fold}
buffers [r8+768], [r8+5056], [r8+5696]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r12+rax+96]
write_lanes 6144, 0, 1, 2, 2, 3, 4, 5
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 384, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
vmovapd ymm6, [r10+rax+96]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vmovapd ymm9, [r10+rax+384]
write_lanes 4288, 8, 6, 7, 9, 10, 11, 12
read_lanes_23 384, 6, 7, 8
write_lanes 4672, 3, 4, 5, 6, 8, 9, 10
vaddpd ymm6, ymm6, ymm7
write_lanes 6528, 7, 6, 0, 1, 8, 9, 10
vmovapd ymm6, [r9+rax+960]
vaddpd ymm7, ymm6, [r9+rax+768]
vmovapd ymm8, [r9+rax+1056]
vaddpd ymm9, ymm8, [r9+rax+864]
vaddpd ymm10, ymm7, [r9+rax+384]
vaddpd ymm9, ymm9, [r9+rax+480]
vsubpd ymm7, ymm7, [r9+rax+384]
vmovapd ymm11, [r9+rax+864]
vaddpd ymm12, ymm11, [r9+rax+768]
vmovapd ymm13, [r9+rax+768]
vmovapd ymm14, [r9+rax+192]
vmovapd [r8+20800], ymm2
vmovapd [r8+20832], ymm1
write_lanes 6912, 13, 11, 12, 14, 15, 2, 1
read_lanes_23 768, 1, 2, 11
vaddpd ymm11, ymm1, ymm2
read_lanes_01 768, 12, 13, 15
vmovapd [r8+20864], ymm0
vmovapd [r8+20896], ymm10
write_lanes 7296, 1, 2, 11, 12, 15, 0, 10
write_lanes 3904, 11, 3, 4, 5, 0, 10, 15
vaddpd ymm0, ymm14, [r9+rax+288]
vmovapd ymm3, [r9+rax+288]
write_lanes 7680, 3, 0, 6, 8, 4, 5, 10
vaddpd ymm0, ymm12, ymm13
write_lanes 8064, 13, 0, 12, 13, 3, 4, 5
write_lanes 8832, 0, 1, 2, 1, 3, 4, 5
vaddpd ymm0, ymm6, ymm8
vmovapd ymm1, [r8+20896]
write_lanes 8448, 0, 1, 9, 7, 2, 3, 4
vaddpd ymm0, ymm1, ymm9
vmovapd ymm1, [r8+20864]
vmovapd ymm2, [r8+20832]
vmovapd ymm3, [r8+20800]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+1536], [r8+4288], [r8+4672]; call {multiply}
buffers [r8+2176], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+2816], [r8+6912], [r8+7296]; call {multiply}
buffers [r8+5056], [r8+7680], [r8+8064]; call {multiply}
buffers [r8+9216], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+9856], [r8+1152], [r8+3904]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9856, 0, 1, 2
read_lanes_23 9856, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 1536, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2176, 2, 5, 7
vpsubq ymm7, ymm6, ymm2
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm7
vpaddq ymm2, ymm0, ymm2
vpaddq ymm6, ymm4, ymm4
vpaddq ymm7, ymm1, ymm1
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm2, ymm7
write_lanes 10496, 5, 2, 4, 1, 6, 7, 8
read_lanes_23 2176, 1, 2, 4
write_lanes 11136, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+10496], [r8+3456]; call {estimate}
buffers [r8+5696], [r8+11136], [r8+5696]; call {estimate}
buffers [r8+384], [r8+10496], [r8+3456]; call {fold}
buffers [r8+1152], [r8+11136], [r8+5696]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+96]
write_lanes 8832, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 4
vaddpd ymm4, ymm0, ymm1
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 384, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 7680, 9, 10, 5, 6, 11, 12, 13
read_lanes_23 384, 5, 6, 10
vsubpd ymm5, ymm5, ymm8
vsubpd ymm6, ymm6, ymm9
write_lanes 7296, 1, 4, 5, 6, 9, 10, 11
vaddpd ymm1, ymm5, ymm6
vmovapd ymm4, [r10+rax+288]
vaddpd ymm5, ymm4, [r10+rax+192]
vmovapd ymm6, [r10+rax+192]
vmovapd ymm9, [r10+rax+384]
write_lanes 8064, 6, 4, 5, 9, 10, 11, 12
read_lanes_01 1152, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 8448, 4, 5, 6, 4, 9, 10, 11
read_lanes_23 1152, 4, 9, 10
write_lanes 11776, 5, 6, 4, 9, 10, 11, 12
vaddpd ymm5, ymm2, [r9+rax+192]
vaddpd ymm6, ymm3, [r9+rax+288]
vmovapd ymm10, [r9+rax+960]
vaddpd ymm10, ymm10, [r9+rax+768]
vmovapd ymm11, [r9+rax+1056]
vaddpd ymm11, ymm11, [r9+rax+864]
vaddpd ymm12, ymm5, [r9+rax+576]
vaddpd ymm13, ymm6, [r9+rax+672]
vaddpd ymm14, ymm10, [r9+rax+384]
vaddpd ymm15, ymm11, [r9+rax+480]
vsubpd ymm5, ymm5, [r9+rax+576]
vsubpd ymm6, ymm6, [r9+rax+672]
vsubpd ymm10, ymm10, [r9+rax+384]
vsubpd ymm11, ymm11, [r9+rax+480]
vmovapd [r8+20800], ymm8
vmovapd [r8+20832], ymm0
vmovapd [r8+20864], ymm10
write_lanes 12928, 13, 5, 6, 11, 8, 0, 10
vaddpd ymm0, ymm2, ymm3
vaddpd ymm8, ymm4, ymm9
vmovapd [r8+20896], ymm11
vmovapd [r8+20928], ymm6
read_lanes_23 768, 10, 11, 6
vaddpd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, [r9+rax+768]
vaddpd ymm3, ymm3, [r9+rax+864]
vmovapd [r8+20960], ymm6
vmovapd [r8+20992], ymm5
vmovapd [r8+21024], ymm7
write_lanes 12160, 0, 2, 3, 12, 6, 5, 7
vaddpd ymm0, ymm4, ymm10
vaddpd ymm5, ymm9, ymm11
vaddpd ymm2, ymm2, ymm3
vaddpd ymm3, ymm0, ymm5
vmovapd [r8+21056], ymm11
read_lanes_01 768, 6, 7, 11
vaddpd ymm11, ymm4, ymm6
vmovapd [r8+21088], ymm6
vmovapd [r8+21120], ymm4
vmovapd [r8+21152], ymm3
write_lanes 12544, 8, 0, 5, 11, 6, 4, 3
vaddpd ymm0, ymm9, ymm7
vaddpd ymm3, ymm12, ymm13
vaddpd ymm4, ymm11, ymm0
vaddpd ymm5, ymm12, ymm14
write_lanes 3904, 1, 2, 3, 5, 6, 8, 12
vaddpd ymm1, ymm13, ymm15
vaddpd ymm2, ymm10, ymm11
vmovapd ymm3, [r8+21024]
vmovapd ymm6, [r8+21152]
write_lanes 4288, 3, 6, 4, 2, 8, 11, 12
vaddpd ymm3, ymm0, [r8+21056]
vaddpd ymm4, ymm5, ymm1
vaddpd ymm2, ymm2, ymm3
vmovapd ymm5, [r8+21120]
vsubpd ymm5, ymm5, [r8+21088]
vsubpd ymm6, ymm9, ymm7
vmovapd ymm7, [r8+21056]
write_lanes 13312, 0, 5, 6, 7, 8, 9, 11
vmovapd ymm0, [r8+20928]
vaddpd ymm8, ymm0, [r8+20992]
vaddpd ymm9, ymm5, ymm6
vmovapd ymm11, [r8+20960]
write_lanes 6144, 3, 2, 9, 11, 12, 13, 14
vmovapd ymm2, [r8+20896]
vaddpd ymm3, ymm2, [r8+20864]
write_lanes 4672, 1, 4, 8, 3, 9, 11, 12
vmovapd ymm1, [r8+20864]
vaddpd ymm1, ymm1, [r8+20992]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm10, ymm5
vaddpd ymm3, ymm7, ymm6
vaddpd ymm4, ymm1, ymm0
vmovapd ymm5, [r8+20832]
write_lanes 6528, 1, 0, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+20800]
write_lanes 6912, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3904]; call {carry}
buffers [r8+4672]; call {carry}
buffers [r8+6528]; call {carry}
buffers [r8+1536], [r8+7296], [r8+7680]; call {multiply}
buffers [r8+2176], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+10496], [r8+8832], [r8+11776]; call {multiply}
buffers [r8+11136], [r8+12160], [r8+12544]; call {multiply}
buffers [r8+13696], [r8+12928], [r8+13312]; call {multiply}
buffers [r8+14336], [r8+3904], [r8+4288]; call {multiply}
buffers [r8+14976], [r8+4672], [r8+6144]; call {multiply}
buffers [r8+15616], [r8+6528], [r8+6912]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 15616, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_01 14336, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2176, 3, 6, 8
vpsubq ymm8, ymm3, ymm6
read_lanes_23 2176, 9, 10, 11
vpsubq ymm3, ymm9, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm8
vpsubq ymm2, ymm2, ymm3
write_lanes 18176, 4, 1, 5, 2, 3, 6, 8
read_lanes_01 10496, 1, 2, 3
vpsubq ymm3, ymm10, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm1, ymm2, ymm1
write_lanes 18816, 3, 1, 1, 1, 2, 4, 5
read_lanes_23 10496, 1, 2, 3
vpsubq ymm3, ymm1, ymm2
read_lanes_01 11136, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2816, 2, 4, 6
vpsubq ymm6, ymm2, ymm4
read_lanes_23 2816, 8, 9, 10
vpsubq ymm2, ymm8, ymm2
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm8, ymm2, ymm2
vpaddq ymm8, ymm6, ymm8
vpaddq ymm4, ymm3, ymm4
vpaddq ymm8, ymm1, ymm8
read_lanes_23 11136, 10, 11, 12
vpsubq ymm12, ymm5, ymm10
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm10
vpsubq ymm3, ymm12, ymm3
vpsubq ymm1, ymm5, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm2
read_lanes_01 5056, 2, 5, 6
vpsubq ymm6, ymm9, ymm2
vpsubq ymm5, ymm5, ymm9
vpsubq ymm2, ymm5, ymm2
read_lanes_23 5056, 5, 7, 9
vpsubq ymm9, ymm5, ymm7
read_lanes_01 9216, 10, 12, 13
vpsubq ymm5, ymm10, ymm5
vpsubq ymm5, ymm5, ymm7
read_lanes_01 13696, 7, 10, 13
vpsubq ymm13, ymm11, ymm7
vmovapd [r8+20800], ymm2
read_lanes_23 14336, 14, 15, 2
vpsubq ymm2, ymm14, ymm11
vpsubq ymm2, ymm2, ymm7
read_lanes_23 9216, 7, 11, 14
vpsubq ymm14, ymm12, ymm7
vmovapd [r8+20832], ymm1
vmovapd [r8+20864], ymm6
vmovapd [r8+20896], ymm3
read_lanes_01 9856, 1, 6, 3
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm7
vpaddq ymm3, ymm14, ymm14
vpsubq ymm3, ymm3, ymm1
vpaddq ymm6, ymm1, ymm1
vpaddq ymm6, ymm14, ymm6
vpaddq ymm3, ymm13, ymm3
vpaddq ymm6, ymm2, ymm6
vmovapd [r8+20928], ymm6
read_lanes_01 14976, 7, 12, 6
vpsubq ymm6, ymm15, ymm7
vpsubq ymm12, ymm12, ymm15
vpsubq ymm7, ymm12, ymm7
vpsubq ymm6, ymm6, ymm13
vpsubq ymm2, ymm7, ymm2
vpsubq ymm6, ymm6, ymm14
vpsubq ymm1, ymm2, ymm1
read_lanes_23 13696, 2, 7, 12
vpsubq ymm12, ymm10, ymm2
read_lanes_23 14976, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm2, ymm10, ymm2
vpsubq ymm10, ymm11, ymm7
vpsubq ymm11, ymm14, ymm11
vpsubq ymm7, ymm11, ymm7
vpaddq ymm11, ymm10, ymm10
vpsubq ymm11, ymm11, ymm7
vpaddq ymm13, ymm7, ymm7
vpaddq ymm13, ymm10, ymm13
vpaddq ymm11, ymm12, ymm11
vpaddq ymm13, ymm2, ymm13
vmovapd [r8+20960], ymm1
read_lanes_01 15616, 14, 15, 1
vpsubq ymm1, ymm14, ymm15
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm1, ymm1, ymm12
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm10
vpsubq ymm0, ymm0, ymm7
vpaddq ymm2, ymm9, ymm9
vpsubq ymm7, ymm2, ymm5
vpaddq ymm5, ymm5, ymm5
vpaddq ymm9, ymm9, ymm5
vpaddq ymm7, ymm4, ymm7
vpaddq ymm9, ymm8, ymm9
vmovapd ymm10, [r8+20864]
vpaddq ymm12, ymm10, [r8+20896]
vmovapd ymm14, [r8+20800]
vpaddq ymm15, ymm14, [r8+20832]
vpaddq ymm7, ymm7, ymm7
vpaddq ymm9, ymm9, ymm9
vpaddq ymm12, ymm12, ymm12
vpaddq ymm15, ymm15, ymm15
vmovapd [r8+20992], ymm15
vpsubq ymm15, ymm3, ymm11
vmovapd [r8+21024], ymm12
vmovapd ymm12, [r8+20928]
vmovapd [r8+21056], ymm9
vpsubq ymm9, ymm12, ymm13
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm15, ymm10
vpaddq ymm14, ymm14, ymm14
vpsubq ymm9, ymm9, ymm14
vpsubq ymm14, ymm6, ymm1
vmovapd ymm15, [r8+20960]
vmovapd [r8+20800], ymm6
vpsubq ymm6, ymm15, ymm0
vpsubq ymm2, ymm14, ymm2
vpsubq ymm5, ymm6, ymm5
write_lanes 16896, 2, 5, 10, 9, 6, 14, 15
vpaddq ymm2, ymm3, ymm11
vpaddq ymm3, ymm12, ymm13
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm8, ymm8
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+21056]
write_lanes 16256, 7, 4, 2, 3, 5, 6, 8
vpaddq ymm1, ymm1, [r8+20800]
vpaddq ymm0, ymm0, [r8+20960]
vmovapd ymm2, [r8+20896]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+20832]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+21024]
vmovapd ymm3, [r8+20992]
write_lanes 17536, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+16256], [r8+3456]; call {estimate}
buffers [r8+5696], [r8+16896], [r8+5696]; call {estimate}
buffers [r8+19456], [r8+17536], [r8+19456]; call {estimate}
buffers [r8+19904], [r8+18176], [r8+19904]; call {estimate}
buffers [r8+20352], [r8+18816], [r8+20352]; call {estimate}
buffers [r8+0], [r8+16256], [r8+3456]; call {fold}
buffers [r8+384], [r8+16896], [r8+5696]; call {fold}
buffers [r8+768], [r8+17536], [r8+19456]; call {fold}
buffers [r8+1152], [r8+18176], [r8+19904]; call {fold}
buffers [r8+3904], [r8+18816], [r8+20352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 3904, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 57 products in 15 calls, and 32 reductions in 8.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 12],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    642, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+96]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm6, [r10+rax+96]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm9, ymm8, ymm6
vmulpd ymm8, ymm8, [rcx+4704]
vaddpd ymm10, ymm0, ymm2
vsubpd ymm11, ymm0, ymm2
write_lanes 1152, 9, 6, 11, 2, 12, 13, 14
vmulpd ymm6, ymm0, [rcx+4704]
write_lanes 768, 7, 8, 10, 6, 9, 11, 12
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm2, ymm2, [r10+rax+480]
vaddpd ymm6, ymm0, ymm2
vsubpd ymm7, ymm0, ymm2
write_lanes 384, 5, 3, 7, 2, 8, 9, 10
vmulpd ymm0, ymm0, [rcx+4704]
write_lanes 0, 4, 1, 6, 0, 2, 3, 5
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r10+rax+384]
vsubpd ymm3, ymm2, ymm0
write_lanes 1920, 3, 0, 0, 0, 4, 5, 6
vmulpd ymm0, ymm2, [rcx+4704]
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2944], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+3584], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2304, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
read_lanes_23 3584, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm7, ymm7, ymm5
read_lanes_01 2944, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm9
write_lanes 4224, 0, 1, 6, 7, 8, 9, 10
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
write_lanes 4864, 4, 5, 0, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5504], [r8+4224], [r8+5504]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+0], [r8+4224], [r8+5504]; call {fold}
buffers [r8+384], [r8+4864], [r8+5952]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+96]
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 384, 1, 2, 3
vmulpd ymm1, ymm1, [rcx+4736]
vmulpd ymm2, ymm2, [rcx+4736]
vaddpd ymm3, ymm1, ymm2
write_lanes 768, 3, 1, 2, 0, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 384, 3, 4, 5
write_lanes 1152, 2, 0, 1, 3, 5, 6, 7
write_lanes 1920, 4, 0, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2304], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+3584], [r8+768], [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 3584, 2, 3, 4
read_lanes_23 3584, 4, 5, 6
vpsubq ymm6, ymm3, ymm4
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 2304, 3, 4, 7
write_lanes 4864, 5, 3, 6, 2, 7, 8, 9
vmovapd ymm2, [rcx+160]
vpsubq ymm3, ymm2, ymm4
read_lanes_23 2304, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
write_lanes 4224, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5504], [r8+4224], [r8+5504]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+768], [r8+4224], [r8+5504]; call {fold}
buffers [r8+1152], [r8+4864], [r8+5952]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+4768]
vmulpd ymm3, ymm1, [rcx+4768]
read_lanes_01 384, 4, 5, 6
vsubpd ymm6, ymm4, ymm2
vsubpd ymm7, ymm5, ymm3
read_lanes_01 0, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
vaddpd ymm11, ymm6, ymm7
vaddpd ymm2, ymm4, ymm2
vaddpd ymm3, ymm5, ymm3
vaddpd ymm12, ymm2, ymm3
vsubpd ymm13, ymm2, ymm3
vmulpd ymm2, ymm2, [rcx+4704]
vaddpd ymm14, ymm0, ymm1
vsubpd ymm15, ymm0, ymm1
vmovapd [r8+19968], ymm13
vmulpd ymm13, ymm0, [rcx+4704]
vmovapd [r8+20000], ymm10
vmovapd ymm10, [r9+rax+0]
vmovapd [r8+20032], ymm12
vmovapd [r8+20064], ymm11
vmovapd [r8+20096], ymm8
write_lanes 8704, 7, 14, 13, 10, 12, 11, 8
vsubpd ymm0, ymm0, ymm4
vsubpd ymm4, ymm1, ymm5
read_lanes_23 768, 5, 7, 8
write_lanes 9088, 9, 15, 1, 5, 8, 11, 12
vaddpd ymm1, ymm10, [r9+rax+192]
vmovapd ymm8, [r9+rax+288]
vaddpd ymm9, ymm8, [r9+rax+96]
vmovapd ymm11, [r9+rax+960]
vaddpd ymm12, ymm11, [r9+rax+768]
vmovapd ymm13, [r9+rax+1056]
vaddpd ymm14, ymm13, [r9+rax+864]
vaddpd ymm15, ymm1, [r9+rax+576]
vmovapd [r8+20128], ymm6
vaddpd ymm6, ymm9, [r9+rax+672]
vmovapd [r8+20160], ymm3
vaddpd ymm3, ymm12, [r9+rax+384]
vmovapd [r8+20192], ymm2
vaddpd ymm2, ymm14, [r9+rax+480]
write_lanes 11776, 15, 6, 3, 2, 13, 11, 8
vsubpd ymm1, ymm1, [r9+rax+576]
vsubpd ymm8, ymm9, [r9+rax+672]
vsubpd ymm9, ymm12, [r9+rax+384]
vsubpd ymm11, ymm14, [r9+rax+480]
write_lanes 12544, 1, 8, 9, 11, 12, 13, 14
vaddpd ymm12, ymm10, [r9+rax+96]
vmovapd ymm13, [r9+rax+96]
vmovapd [r8+20224], ymm11
vmovapd [r8+20256], ymm9
write_lanes 9472, 13, 12, 0, 4, 14, 11, 9
vaddpd ymm9, ymm5, ymm7
vmovapd ymm11, [r9+rax+768]
vmovapd ymm12, [r9+rax+864]
vmovapd [r8+20288], ymm8
vmovapd [r8+20320], ymm1
write_lanes 9856, 7, 9, 11, 12, 14, 8, 1
vaddpd ymm1, ymm11, ymm12
vaddpd ymm8, ymm0, ymm4
vaddpd ymm9, ymm10, ymm11
vaddpd ymm10, ymm13, ymm12
read_lanes_01 1152, 11, 12, 13
vmovapd [r8+20352], ymm3
write_lanes 10624, 9, 10, 11, 12, 13, 14, 3
vaddpd ymm3, ymm0, ymm5
vaddpd ymm13, ymm4, ymm7
vmovapd ymm14, [r9+rax+192]
vmovapd [r8+20384], ymm2
vmovapd ymm2, [r9+rax+288]
vmovapd [r8+20416], ymm1
vmovapd [r8+20448], ymm8
vmovapd [r8+20480], ymm15
write_lanes 10240, 3, 13, 14, 2, 1, 8, 15
vaddpd ymm1, ymm9, ymm10
vaddpd ymm3, ymm3, ymm13
vaddpd ymm2, ymm14, ymm2
vaddpd ymm8, ymm11, ymm12
write_lanes 11392, 8, 11, 12, 8, 9, 10, 13
vmovapd ymm8, [r9+rax+1056]
vaddpd ymm9, ymm8, [r9+rax+960]
vmovapd ymm10, [r9+rax+960]
write_lanes 11008, 2, 10, 8, 9, 13, 14, 15
vaddpd ymm2, ymm5, ymm11
vaddpd ymm8, ymm7, ymm12
write_lanes 12160, 2, 8, 0, 4, 9, 10, 13
vaddpd ymm9, ymm6, [r8+20480]
vmovapd ymm10, [r8+20192]
vmovapd ymm13, [r8+20448]
vmovapd [r8+20512], ymm12
write_lanes 6400, 10, 13, 3, 9, 14, 15, 12
vaddpd ymm3, ymm2, ymm8
vmovapd ymm9, [r8+20160]
vmovapd ymm10, [r8+20416]
write_lanes 6784, 9, 10, 1, 3, 12, 14, 15
vmovapd ymm1, [r8+20384]
vaddpd ymm3, ymm1, [r8+20352]
vmovapd ymm9, [r8+20352]
vaddpd ymm9, ymm9, [r8+20480]
vaddpd ymm1, ymm6, ymm1
vaddpd ymm2, ymm0, ymm2
vaddpd ymm6, ymm4, ymm8
vaddpd ymm8, ymm9, ymm1
vaddpd ymm10, ymm2, ymm6
vsubpd ymm5, ymm5, ymm11
vsubpd ymm7, ymm7, [r8+20512]
write_lanes 12928, 5, 7, 0, 4, 11, 12, 14
vmovapd ymm11, [r8+20288]
vaddpd ymm12, ymm11, [r8+20320]
vmovapd [r8+20512], ymm10
write_lanes 7168, 3, 9, 1, 12, 14, 15, 10
vaddpd ymm1, ymm5, ymm7
write_lanes 7552, 13, 2, 6, 1, 3, 9, 10
vmovapd ymm1, [r8+20224]
vaddpd ymm2, ymm1, [r8+20256]
vmovapd ymm3, [r8+20256]
vaddpd ymm3, ymm3, [r8+20320]
vaddpd ymm1, ymm11, ymm1
vmovapd ymm6, [r8+20128]
write_lanes 7936, 2, 3, 1, 6, 9, 10, 11
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm4, ymm7
vmovapd ymm4, [r8+20096]
write_lanes 8320, 13, 0, 2, 4, 5, 6, 7
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r8+20032]
vmovapd ymm4, [r8+20064]
write_lanes 1536, 3, 8, 1, 4, 5, 6, 7
vaddpd ymm0, ymm0, ymm2
vmovapd ymm1, [r8+19968]
vmovapd ymm2, [r8+20512]
vmovapd ymm3, [r8+20000]
write_lanes 1920, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+6400]; call {carry}
buffers [r8+7168]; call {carry}
buffers [r8+7936]; call {carry}
buffers [r8+2304], [r8+8704], [r8+9088]; call {multiply}
buffers [r8+2944], [r8+9472], [r8+9856]; call {multiply}
buffers [r8+3584], [r8+10240], [r8+10624]; call {multiply}
buffers [r8+4224], [r8+11008], [r8+11392]; call {multiply}
buffers [r8+4864], [r8+11776], [r8+12160]; call {multiply}
buffers [r8+13312], [r8+12544], [r8+12928]; call {multiply}
buffers [r8+13952], [r8+6400], [r8+6784]; call {multiply}
buffers [r8+14592], [r8+7168], [r8+7552]; call {multiply}
buffers [r8+15232], [r8+7936], [r8+8320]; call {multiply}
buffers [r8+15872], [r8+1536], [r8+1920]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 15232, 0, 1, 2
read_lanes_01 2304, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_23 15872, 5, 6, 7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm2
vpsllq ymm2, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm2, ymm2, ymm3
read_lanes_23 2304, 3, 6, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm7, ymm3
read_lanes_01 15872, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
read_lanes_01 13952, 7, 9, 10
vpsubq ymm3, ymm7, ymm3
write_lanes 18432, 4, 1, 2, 3, 7, 10, 11
read_lanes_01 2944, 1, 2, 3
vpsubq ymm3, ymm6, ymm1
vpsubq ymm2, ymm2, ymm6
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2944, 2, 4, 6
vpsubq ymm6, ymm2, ymm4
vpsubq ymm2, ymm9, ymm2
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm6, ymm6
vpsubq ymm4, ymm4, ymm2
vpaddq ymm7, ymm2, ymm2
vpaddq ymm7, ymm6, ymm7
vpaddq ymm4, ymm3, ymm4
vpaddq ymm7, ymm1, ymm7
read_lanes_01 3584, 9, 10, 11
vpsubq ymm11, ymm9, ymm10
read_lanes_23 13952, 12, 13, 14
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm3, ymm11, ymm3
vpsubq ymm1, ymm9, ymm1
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3584, 2, 6, 9
vpsubq ymm9, ymm2, ymm6
read_lanes_01 4224, 10, 11, 12
vpsubq ymm2, ymm10, ymm2
vpsubq ymm2, ymm2, ymm6
read_lanes_23 4224, 6, 10, 12
vpsubq ymm12, ymm11, ymm6
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm10, ymm6
read_lanes_01 4864, 10, 11, 14
vpsubq ymm14, ymm10, ymm11
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
read_lanes_23 4864, 11, 13, 15
vpsubq ymm15, ymm11, ymm13
vmovapd [r8+19968], ymm2
vmovapd [r8+20000], ymm1
vmovapd [r8+20032], ymm9
read_lanes_01 14592, 2, 1, 9
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm13
vpaddq ymm9, ymm15, ymm15
vpsubq ymm9, ymm9, ymm2
vpaddq ymm11, ymm2, ymm2
vpaddq ymm11, ymm15, ymm11
vpaddq ymm9, ymm14, ymm9
vpaddq ymm11, ymm10, ymm11
vmovapd [r8+20064], ymm11
vmovapd [r8+20096], ymm9
read_lanes_23 14592, 13, 11, 9
vpsubq ymm9, ymm1, ymm13
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm13
vpsubq ymm8, ymm9, ymm14
vpsubq ymm1, ymm1, ymm10
vpsubq ymm8, ymm8, ymm15
vpsubq ymm1, ymm1, ymm2
read_lanes_01 13312, 2, 9, 10
vpsubq ymm10, ymm2, ymm9
vpsubq ymm2, ymm11, ymm2
vpsubq ymm2, ymm2, ymm9
read_lanes_23 13312, 9, 11, 13
vpsubq ymm13, ymm9, ymm11
vmovapd [r8+20128], ymm1
read_lanes_01 15232, 14, 15, 1
vpsubq ymm1, ymm14, ymm9
vpsubq ymm1, ymm1, ymm11
vpaddq ymm9, ymm13, ymm13
vpsubq ymm9, ymm9, ymm1
vpaddq ymm11, ymm1, ymm1
vpaddq ymm11, ymm13, ymm11
vpaddq ymm9, ymm10, ymm9
vpaddq ymm11, ymm2, ymm11
vpsubq ymm14, ymm15, ymm0
vpsubq ymm5, ymm5, ymm15
vpsubq ymm0, ymm5, ymm0
vpsubq ymm5, ymm14, ymm10
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm5, ymm13
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm12, ymm12
vpsubq ymm5, ymm1, ymm6
vpaddq ymm6, ymm6, ymm6
vpaddq ymm10, ymm12, ymm6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm10, ymm7, ymm10
vpaddq ymm12, ymm3, [r8+20032]
vmovapd ymm13, [r8+19968]
vpaddq ymm14, ymm13, [r8+20000]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+20096]
vmovapd [r8+20160], ymm14
vpsubq ymm14, ymm15, ymm9
vmovapd [r8+20192], ymm12
vmovapd ymm12, [r8+20064]
vmovapd [r8+20224], ymm3
vpsubq ymm3, ymm12, ymm11
vmovapd [r8+20256], ymm10
vmovapd ymm10, [r8+20032]
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm14, ymm10
vpaddq ymm13, ymm13, ymm13
vpsubq ymm3, ymm3, ymm13
vpsubq ymm13, ymm8, ymm2
vmovapd ymm14, [r8+20128]
vmovapd [r8+19968], ymm8
vpsubq ymm8, ymm14, ymm0
vpsubq ymm1, ymm13, ymm1
vpsubq ymm6, ymm8, ymm6
write_lanes 17152, 1, 6, 10, 3, 8, 13, 14
vpaddq ymm1, ymm15, ymm9
vpaddq ymm3, ymm12, ymm11
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm7, ymm7
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+20256]
write_lanes 16512, 5, 4, 1, 3, 6, 7, 8
vpaddq ymm1, ymm2, [r8+19968]
vpaddq ymm0, ymm0, [r8+20128]
vmovapd ymm2, [r8+20224]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+20000]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+20192]
vmovapd ymm3, [r8+20160]
write_lanes 17792, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5504], [r8+16512], [r8+5504]; call {estimate}
buffers [r8+5952], [r8+17152], [r8+5952]; call {estimate}
buffers [r8+19072], [r8+17792], [r8+19072]; call {estimate}
buffers [r8+19520], [r8+18432], [r8+19520]; call {estimate}
buffers [r8+0], [r8+16512], [r8+5504]; call {fold}
buffers [r8+384], [r8+17152], [r8+5952]; call {fold}
buffers [r8+768], [r8+17792], [r8+19072]; call {fold}
buffers [r8+1536], [r8+18432], [r8+19520]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 20 products in 5 calls, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    212, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+288]
vaddpd ymm3, ymm2, [r10+rax+96]
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm4, [r10+rax+96]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
vsubpd ymm4, ymm6, ymm4
vaddpd ymm6, ymm0, ymm2
vsubpd ymm7, ymm0, ymm2
vmulpd ymm8, ymm0, [rcx+4704]
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm9, ymm2, [r10+rax+480]
vaddpd ymm10, ymm0, ymm9
vsubpd ymm11, ymm0, ymm9
write_lanes 384, 3, 11, 9, 4, 12, 13, 14
vmulpd ymm0, ymm0, [rcx+4704]
write_lanes 0, 1, 10, 0, 5, 3, 4, 9
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm3, [r10+rax+384]
vsubpd ymm4, ymm3, ymm0
write_lanes 1152, 7, 2, 4, 0, 5, 9, 10
vmulpd ymm0, ymm3, [rcx+4704]
write_lanes 768, 6, 8, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2176], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2176, 0, 1, 2
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1536, 1, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm4, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 2816, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+288]
vaddpd ymm1, ymm1, [r10+rax+96]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+4704]
vmulpd ymm3, ymm1, [r10+rax+0]
read_lanes_23 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
vsubpd ymm7, ymm4, ymm5
vmovapd ymm8, [r10+rax+96]
write_lanes 768, 0, 8, 7, 5, 9, 10, 11
vmulpd ymm0, ymm4, ymm1
write_lanes 384, 2, 3, 6, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+2816], [r8+384], [r8+768]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2176, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2176, 2, 4, 5
vpsubq ymm2, ymm2, ymm1
read_lanes_01 1536, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 1536, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
write_lanes 3904, 0, 2, 4, 5, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 0, 2, 3, 4
read_lanes_01 0, 2, 4, 5
vsubpd ymm2, ymm3, ymm4
vaddpd ymm2, ymm2, [rcx+736]
vpsubq ymm2, ymm2, [rcx+736]
write_lanes 4544, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2176, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2176, 2, 4, 5
vpsubq ymm2, ymm2, ymm1
read_lanes_01 1536, 5, 6, 7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 1536, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
write_lanes 3904, 0, 2, 4, 5, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+160]
write_lanes 4544, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+3904], [r8+3456]; call {estimate}
buffers [r8+5184], [r8+4544], [r8+5184]; call {estimate}
buffers [r8+384], [r8+3904], [r8+3456]; call {fold}
buffers [r8+768], [r8+4544], [r8+5184]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_23 384, 2, 3, 4
read_lanes_01 0, 4, 5, 6
write_lanes 6400, 0, 1, 2, 4, 6, 7, 8
read_lanes_23 0, 6, 7, 8
vmulpd ymm6, ymm6, [rcx+4768]
vmulpd ymm7, ymm7, [rcx+4768]
vsubpd ymm8, ymm3, ymm6
vsubpd ymm9, ymm5, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm8, ymm9
vaddpd ymm6, ymm3, ymm6
vaddpd ymm7, ymm5, ymm7
vaddpd ymm10, ymm6, ymm7
vsubpd ymm11, ymm6, ymm7
vmulpd ymm6, ymm6, [rcx+4704]
vmulpd ymm3, ymm3, [rcx+4736]
vmulpd ymm5, ymm5, [rcx+4736]
write_lanes 6016, 8, 9, 3, 5, 12, 13, 14
vaddpd ymm3, ymm3, ymm5
write_lanes 1152, 10, 1, 6, 3, 5, 8, 9
vaddpd ymm1, ymm2, ymm4
write_lanes 5632, 11, 0, 7, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+5632]; call {carry}
buffers [r8+1536], [r8+6016], [r8+6400]; call {multiply}
buffers [r8+2176], [r8+1152], [r8+5632]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2176, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2816, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2176, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 3904, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 0, 1, 3, 4
read_lanes_23 384, 3, 4, 5
vsubpd ymm1, ymm1, ymm4
vaddpd ymm1, ymm1, [rcx+736]
vpsubq ymm1, ymm1, [rcx+736]
write_lanes 4544, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_01 2176, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2816, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm4, 3
vpsllq ymm4, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2176, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
write_lanes 3904, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
write_lanes 4544, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+3904], [r8+3456]; call {estimate}
buffers [r8+5184], [r8+4544], [r8+5184]; call {estimate}
buffers [r8+1152], [r8+3904], [r8+3456]; call {fold}
buffers [r8+5632], [r8+4544], [r8+5184]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 384, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4800]
vmovapd [r9+rax+384], ymm0
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4800]
vmovapd [r9+rax+480], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+96], ymm0
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_01 5632, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
read_lanes_23 5632, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 37 products in 10 calls, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    256, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+288]
vaddpd ymm1, ymm0, [r11+rax+192]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+480]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 768, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r11+rax+0]
write_lanes 384, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+96]
vmovapd ymm1, [r11+rax+96]
write_lanes 1152, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+0], [r8+384]; call {multiply}
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+736]
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+288]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 2176, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+96]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2176, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 2816, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+288]
vaddpd ymm0, ymm0, [r11+rax+192]
vmovapd ymm1, [r11+rax+96]
vaddpd ymm1, ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+192]
write_lanes 1152, 2, 1, 3, 0, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm4, ymm0, [rcx+4704]
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 3904, 5, 7, 0, 2, 8, 9, 10
vsubpd ymm0, ymm5, ymm6
write_lanes 768, 3, 1, 0, 6, 8, 9, 10
vmulpd ymm0, ymm5, [rcx+4704]
write_lanes 384, 2, 4, 7, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+768]; call {multiply}
buffers [r8+2176], [r8+1152], [r8+3904]; call {multiply}
// 4 to reduce
buffers [r8+3456], [r8+1536], [r8+3456]; call {estimate}
buffers [r8+384], [r8+1536], [r8+3456]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r11+rax+96]
vmovapd ymm3, [r11+rax+288]
write_lanes 4672, 1, 2, 3, 3, 4, 5, 6
read_lanes_23 0, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r10+rax+0]
write_lanes 768, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 384, 1, 3, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 1152, 1, 3, 5, 1, 6, 7, 8
vaddpd ymm1, ymm4, [r10+rax+96]
vmovapd ymm4, [r10+rax+96]
vmovapd ymm6, [r10+rax+384]
write_lanes 3904, 4, 1, 6, 0, 7, 8, 9
read_lanes_23 384, 0, 1, 4
write_lanes 4288, 3, 5, 0, 1, 4, 6, 7
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 3, 4
write_lanes 5056, 0, 3, 2, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2816], [r8+3904], [r8+4288]; call {multiply}
buffers [r8+5440], [r8+4672], [r8+5056]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2816, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2816, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 5440, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 6080, 4, 3, 5, 1, 6, 7, 9
read_lanes_01 2176, 1, 3, 4
vpsubq ymm4, ymm1, ymm8
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm8
read_lanes_23 2176, 3, 5, 6
read_lanes_23 5440, 6, 7, 8
vpsubq ymm7, ymm3, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm3
write_lanes 6720, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+6080], [r8+3456]; call {estimate}
buffers [r8+7360], [r8+6720], [r8+7360]; call {estimate}
buffers [r8+384], [r8+6080], [r8+3456]; call {fold}
buffers [r8+768], [r8+6720], [r8+7360]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+480]
vaddpd ymm1, ymm0, [r10+rax+384]
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 384, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 3904, 7, 8, 9, 10, 11, 12, 13
read_lanes_23 384, 7, 10, 11
vsubpd ymm7, ymm7, ymm8
vsubpd ymm8, ymm10, ymm9
vmovapd ymm9, [r10+rax+192]
vmovapd ymm10, [r10+rax+288]
write_lanes 4288, 7, 8, 9, 10, 11, 12, 13
vaddpd ymm7, ymm7, ymm8
write_lanes 1152, 7, 2, 3, 4, 8, 11, 12
read_lanes_01 768, 2, 3, 4
write_lanes 4672, 5, 6, 2, 3, 4, 7, 8
vaddpd ymm4, ymm9, ymm10
vmovapd ymm5, [r10+rax+384]
write_lanes 5056, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 7808, 0, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1152]; call {carry}
buffers [r8+1536], [r8+4288], [r8+4672]; call {multiply}
buffers [r8+2176], [r8+5056], [r8+7808]; call {multiply}
buffers [r8+2816], [r8+1152], [r8+3904]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2816, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1536, 2, 3, 6
vpsubq ymm6, ymm2, ymm3
read_lanes_01 2176, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm6
vpsubq ymm0, ymm0, ymm2
write_lanes 5440, 4, 1, 3, 0, 2, 5, 6
read_lanes_23 2176, 0, 1, 2
vpsubq ymm2, ymm8, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 6080, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+5440], [r8+3456]; call {estimate}
buffers [r8+7360], [r8+6080], [r8+7360]; call {estimate}
buffers [r8+384], [r8+5440], [r8+3456]; call {fold}
buffers [r8+1152], [r8+6080], [r8+7360]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+4800]
vmovapd [r9+rax+192], ymm0
vmulpd ymm0, ymm1, [rcx+4800]
vmovapd [r9+rax+288], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+288], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_01 1152, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+480], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 37 products in 10 calls, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 12],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    468, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 13 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+96]
write_lanes 2688, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+384]
vmovapd ymm2, [r10+rax+480]
vmovapd ymm3, [r9+rax+768]
vmovapd ymm4, [r9+rax+864]
write_lanes 768, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [r11+rax+96]
vmovapd ymm2, [r10+rax+0]
write_lanes 1152, 1, 1, 2, 0, 5, 6, 7
vaddpd ymm1, ymm3, [r9+rax+960]
vaddpd ymm5, ymm4, [r9+rax+1056]
vaddpd ymm6, ymm1, [r9+rax+384]
vaddpd ymm7, ymm5, [r9+rax+480]
vsubpd ymm1, ymm1, [r9+rax+384]
vsubpd ymm5, ymm5, [r9+rax+480]
write_lanes 2304, 5, 5, 5, 5, 8, 9, 10
vaddpd ymm3, ymm3, ymm4
write_lanes 1536, 3, 6, 7, 1, 4, 8, 9
vaddpd ymm3, ymm2, ymm0
write_lanes 1920, 3, 2, 0, 2, 4, 8, 9
vmovapd ymm0, [r11+rax+0]
write_lanes 384, 3, 3, 0, 0, 2, 4, 8
vaddpd ymm0, ymm6, ymm7
vaddpd ymm1, ymm1, ymm5
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [r10+rax+288]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+3072], [r8+768], [r8+1152]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4352], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+4992], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
read_lanes_23 4992, 2, 3, 4
write_lanes 5632, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+5632], [r8+6272]; call {estimate}
buffers [r8+0], [r8+5632], [r8+6272]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+288]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+960]
vaddpd ymm5, ymm4, [r9+rax+768]
vmovapd ymm6, [r9+rax+1056]
vaddpd ymm7, ymm6, [r9+rax+864]
vaddpd ymm8, ymm1, [r9+rax+576]
vaddpd ymm9, ymm3, [r9+rax+672]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+480]
vsubpd ymm1, ymm1, [r9+rax+576]
vsubpd ymm3, ymm3, [r9+rax+672]
write_lanes 7872, 8, 9, 1, 3, 12, 13, 14
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+480]
vmovapd ymm12, [r9+rax+96]
vaddpd ymm13, ymm12, [r9+rax+0]
vmovapd [r8+14656], ymm13
read_lanes_01 0, 14, 15, 13
vaddpd ymm13, ymm14, ymm15
vmovapd [r8+14688], ymm13
vmovapd ymm13, [r9+rax+768]
vaddpd ymm13, ymm13, [r9+rax+0]
vmovapd [r8+14720], ymm7
vaddpd ymm7, ymm12, [r9+rax+864]
vmovapd [r8+14752], ymm5
vmovapd [r8+14784], ymm3
write_lanes 2688, 13, 7, 0, 2, 12, 5, 3
vaddpd ymm3, ymm14, [r10+rax+0]
vaddpd ymm5, ymm15, [r10+rax+96]
vmovapd [r8+14816], ymm1
vmovapd [r8+14848], ymm11
read_lanes_23 0, 12, 1, 11
vmovapd [r8+14880], ymm10
vmovapd [r8+14912], ymm9
write_lanes 6720, 3, 5, 12, 1, 11, 10, 9
vaddpd ymm7, ymm13, ymm7
vaddpd ymm3, ymm3, ymm5
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm12, ymm1
write_lanes 7488, 2, 12, 1, 2, 5, 9, 10
vaddpd ymm2, ymm4, ymm6
write_lanes 7104, 0, 4, 6, 2, 5, 9, 10
vaddpd ymm0, ymm14, ymm12
vaddpd ymm2, ymm15, ymm1
vaddpd ymm4, ymm8, [r8+14912]
vaddpd ymm5, ymm0, ymm2
vaddpd ymm6, ymm8, [r8+14880]
vmovapd ymm8, [r8+14848]
vaddpd ymm8, ymm8, [r8+14912]
write_lanes 384, 7, 4, 6, 8, 9, 10, 11
vaddpd ymm4, ymm0, [r10+rax+0]
vaddpd ymm7, ymm2, [r10+rax+96]
write_lanes 768, 3, 5, 4, 7, 9, 10, 11
vaddpd ymm3, ymm6, ymm8
vaddpd ymm4, ymm4, ymm7
vsubpd ymm5, ymm14, ymm12
vsubpd ymm1, ymm15, ymm1
write_lanes 8256, 0, 2, 5, 1, 6, 7, 8
vmovapd ymm0, [r8+14784]
vaddpd ymm2, ymm0, [r8+14816]
vaddpd ymm6, ymm5, ymm1
vmovapd ymm7, [r8+14752]
vaddpd ymm7, ymm7, [r8+14816]
vaddpd ymm0, ymm0, [r8+14720]
write_lanes 1152, 3, 2, 7, 0, 8, 9, 10
vaddpd ymm2, ymm5, [r10+rax+0]
vaddpd ymm1, ymm1, [r10+rax+96]
write_lanes 1536, 4, 6, 2, 1, 3, 5, 8
vaddpd ymm0, ymm7, ymm0
vmovapd ymm3, [r9+rax+0]
vmovapd ymm4, [r9+rax+96]
vmovapd ymm5, [r8+14656]
write_lanes 1920, 0, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm1
vmovapd ymm1, [r8+14688]
write_lanes 2304, 0, 14, 15, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+5632], [r8+2688], [r8+6720]; call {multiply}
buffers [r8+8640], [r8+7104], [r8+7488]; call {multiply}
buffers [r8+9280], [r8+7872], [r8+8256]; call {multiply}
buffers [r8+9920], [r8+384], [r8+768]; call {multiply}
buffers [r8+10560], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+11200], [r8+1920], [r8+2304]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 11200, 0, 1, 2
read_lanes_23 11200, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3072, 2, 3, 5
vpsubq ymm5, ymm2, ymm3
read_lanes_01 3712, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm3, ymm3, ymm2
vpaddq ymm6, ymm2, ymm2
vpaddq ymm6, ymm5, ymm6
vpaddq ymm3, ymm4, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_01 5632, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
read_lanes_01 9920, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm8, ymm1
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
read_lanes_23 5632, 2, 5, 8
vpsubq ymm8, ymm2, ymm5
read_lanes_01 8640, 9, 10, 11
vpsubq ymm2, ymm9, ymm2
vpsubq ymm2, ymm2, ymm5
read_lanes_23 8640, 5, 9, 11
vpsubq ymm11, ymm10, ymm5
vpsubq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
read_lanes_01 9280, 9, 10, 13
vpsubq ymm13, ymm9, ymm10
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
read_lanes_23 3712, 10, 12, 14
vpsubq ymm14, ymm7, ymm10
vmovapd [r8+14656], ymm2
vmovapd [r8+14688], ymm1
read_lanes_01 4992, 15, 2, 1
vpsubq ymm1, ymm15, ymm7
vpsubq ymm1, ymm1, ymm10
vpaddq ymm7, ymm14, ymm14
vpsubq ymm7, ymm7, ymm1
vpaddq ymm10, ymm1, ymm1
vpaddq ymm10, ymm14, ymm10
vpaddq ymm7, ymm13, ymm7
vpaddq ymm10, ymm9, ymm10
vmovapd [r8+14720], ymm10
vmovapd [r8+14752], ymm7
read_lanes_23 9920, 15, 10, 7
vpsubq ymm7, ymm15, ymm10
vmovapd [r8+14784], ymm8
vmovapd [r8+14816], ymm4
vmovapd [r8+14848], ymm6
read_lanes_01 10560, 8, 4, 6
vpsubq ymm6, ymm8, ymm15
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm13
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm14
vpsubq ymm1, ymm6, ymm1
read_lanes_23 9280, 6, 8, 9
vpsubq ymm9, ymm6, ymm8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm8
read_lanes_01 4352, 6, 8, 10
vpsubq ymm8, ymm12, ymm6
vpsubq ymm2, ymm2, ymm12
vpsubq ymm2, ymm2, ymm6
vpaddq ymm6, ymm8, ymm8
vpsubq ymm6, ymm6, ymm2
vpaddq ymm10, ymm2, ymm2
vpaddq ymm10, ymm8, ymm10
vpaddq ymm6, ymm9, ymm6
vpaddq ymm10, ymm4, ymm10
read_lanes_23 10560, 12, 13, 14
vpsubq ymm14, ymm12, ymm13
vpsubq ymm0, ymm0, ymm12
vpsubq ymm0, ymm0, ymm13
vpsubq ymm9, ymm14, ymm9
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm9, ymm8
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm11, ymm11
vpsubq ymm8, ymm2, ymm5
vpaddq ymm5, ymm5, ymm5
vpaddq ymm9, ymm11, ymm5
vpaddq ymm8, ymm3, ymm8
vpaddq ymm9, ymm9, [r8+14848]
vmovapd ymm11, [r8+14784]
vpaddq ymm12, ymm11, [r8+14816]
vmovapd ymm13, [r8+14656]
vpaddq ymm14, ymm13, [r8+14688]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm12, ymm12, ymm12
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+14752]
vmovapd [r8+14880], ymm14
vpsubq ymm14, ymm15, ymm6
vmovapd [r8+14912], ymm12
vmovapd ymm12, [r8+14720]
vmovapd [r8+14944], ymm9
vpsubq ymm9, ymm12, ymm10
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm14, ymm11
vpaddq ymm13, ymm13, ymm13
vpsubq ymm9, ymm9, ymm13
vpsubq ymm13, ymm7, ymm4
vpsubq ymm14, ymm1, ymm0
vpsubq ymm2, ymm13, ymm2
vpsubq ymm5, ymm14, ymm5
vmovapd [r8+14656], ymm1
write_lanes 12480, 2, 5, 11, 9, 13, 14, 1
vpaddq ymm1, ymm15, ymm6
vpaddq ymm2, ymm12, ymm10
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+14848]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vmovapd ymm3, [r8+14944]
write_lanes 11840, 8, 3, 1, 2, 5, 6, 9
vpaddq ymm1, ymm7, ymm4
vpaddq ymm0, ymm0, [r8+14656]
vmovapd ymm2, [r8+14816]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+14688]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+14912]
vmovapd ymm3, [r8+14880]
write_lanes 13120, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+6272], [r8+11840], [r8+6272]; call {estimate}
buffers [r8+13760], [r8+12480], [r8+13760]; call {estimate}
buffers [r8+14208], [r8+13120], [r8+14208]; call {estimate}
buffers [r8+0], [r8+11840], [r8+6272]; call {fold}
buffers [r8+384], [r8+12480], [r8+13760]; call {fold}
buffers [r8+768], [r8+13120], [r8+14208]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 33 products in 9 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    513, ["r9" = f.as_mut_ptr()],
                    r"
// 33 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+288]
vaddpd ymm3, ymm2, [r9+rax+96]
vmovapd ymm4, [r9+rax+960]
vaddpd ymm5, ymm4, [r9+rax+768]
vmovapd ymm6, [r9+rax+1056]
vaddpd ymm7, ymm6, [r9+rax+864]
vaddpd ymm8, ymm1, [r9+rax+576]
vaddpd ymm9, ymm3, [r9+rax+672]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+480]
vsubpd ymm1, ymm1, [r9+rax+576]
vsubpd ymm3, ymm3, [r9+rax+672]
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+480]
vaddpd ymm12, ymm8, ymm9
vsubpd ymm13, ymm8, ymm9
vmulpd ymm14, ymm8, [rcx+4704]
vaddpd ymm15, ymm10, ymm11
vsubpd ymm6, ymm10, ymm11
vmulpd ymm4, ymm10, [rcx+4704]
vaddpd ymm8, ymm8, ymm10
vaddpd ymm10, ymm9, ymm11
vaddpd ymm2, ymm8, ymm10
vsubpd ymm0, ymm8, ymm10
vmulpd ymm8, ymm8, [rcx+4704]
vmovapd [r8+15936], ymm13
vaddpd ymm13, ymm1, ymm3
vmovapd [r8+15968], ymm9
vmovapd [r8+16000], ymm0
vmovapd [r8+16032], ymm14
write_lanes 768, 15, 4, 8, 13, 9, 0, 14
vsubpd ymm0, ymm1, ymm3
write_lanes 1152, 6, 11, 10, 0, 4, 8, 9
vmulpd ymm0, ymm1, [rcx+4704]
vaddpd ymm4, ymm5, ymm7
vsubpd ymm6, ymm5, ymm7
vmulpd ymm8, ymm5, [rcx+4704]
vaddpd ymm1, ymm1, ymm5
vaddpd ymm5, ymm3, ymm7
write_lanes 1920, 3, 6, 7, 5, 9, 10, 11
vaddpd ymm3, ymm1, ymm5
vmovapd ymm6, [r8+16032]
write_lanes 0, 2, 3, 12, 6, 7, 9, 10
vsubpd ymm2, ymm1, ymm5
vmovapd ymm3, [r8+16000]
vmovapd ymm5, [r8+15936]
vmovapd ymm6, [r8+15968]
write_lanes 384, 3, 2, 5, 6, 7, 9, 10
vmulpd ymm1, ymm1, [rcx+4704]
write_lanes 1536, 0, 4, 8, 1, 2, 3, 5
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+864]
vaddpd ymm6, ymm5, [r9+rax+768]
vmovapd ymm7, [r9+rax+768]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+4704]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+4704]
vmovapd ymm12, [r9+rax+288]
vaddpd ymm13, ymm12, [r9+rax+192]
vmovapd ymm14, [r9+rax+192]
vsubpd ymm15, ymm14, ymm12
vmovapd [r8+15968], ymm8
vmulpd ymm8, ymm14, [rcx+4704]
vmovapd [r8+15936], ymm3
vmovapd ymm3, [r9+rax+1056]
vaddpd ymm0, ymm3, [r9+rax+960]
vmovapd [r8+16000], ymm10
vmovapd [r8+16032], ymm2
vmovapd [r8+16064], ymm11
write_lanes 3840, 9, 13, 8, 0, 10, 2, 11
vmovapd ymm2, [r9+rax+960]
vsubpd ymm8, ymm2, ymm3
write_lanes 4224, 5, 15, 12, 8, 9, 10, 11
vmulpd ymm5, ymm2, [rcx+4704]
write_lanes 4608, 5, 14, 12, 13, 8, 9, 10
vaddpd ymm5, ymm14, ymm2
vmovapd ymm8, [r9+rax+384]
vmovapd ymm9, [r9+rax+480]
write_lanes 5376, 8, 9, 0, 5, 10, 11, 13
vaddpd ymm0, ymm12, ymm3
write_lanes 6144, 0, 0, 0, 0, 10, 11, 12
vaddpd ymm10, ymm5, ymm0
write_lanes 3072, 10, 1, 4, 6, 11, 12, 13
vsubpd ymm1, ymm5, ymm0
vmovapd ymm4, [r8+16064]
write_lanes 2688, 4, 7, 1, 0, 6, 11, 12
vmulpd ymm0, ymm5, [rcx+4704]
vmovapd ymm1, [r8+16000]
vmovapd ymm4, [r8+16032]
write_lanes 2304, 1, 4, 10, 0, 5, 6, 7
vmovapd ymm0, [r9+rax+672]
vaddpd ymm1, ymm0, [r9+rax+576]
vmovapd ymm4, [r9+rax+576]
write_lanes 4992, 3, 4, 0, 1, 5, 6, 7
vaddpd ymm1, ymm8, ymm9
vaddpd ymm4, ymm8, ymm4
write_lanes 5760, 2, 3, 1, 4, 5, 6, 7
vaddpd ymm0, ymm9, ymm0
write_lanes 6528, 0, 0, 0, 0, 1, 2, 3
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [r8+15936]
vmovapd ymm2, [r9+rax+96]
vmovapd ymm3, [r8+15968]
write_lanes 3456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+384]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+6912], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+7552], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+8192], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+8832], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+9472], [r8+768], [r8+1152]; call {multiply}
buffers [r8+10112], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+10752], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+11392], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+12032], [r8+0], [r8+384]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 9472, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_23 12032, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 12032, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
read_lanes_23 9472, 6, 8, 9
vpsubq ymm5, ymm6, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_01 10112, 4, 5, 6
vpaddq ymm6, ymm5, ymm5
read_lanes_23 10112, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpaddq ymm11, ymm9, ymm9
vpaddq ymm11, ymm5, ymm11
vpaddq ymm6, ymm8, ymm6
vpaddq ymm11, ymm4, ymm11
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm10, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm9
read_lanes_23 11392, 7, 8, 9
vpaddq ymm9, ymm8, ymm8
read_lanes_01 6912, 10, 12, 13
vpsubq ymm9, ymm9, ymm10
vpaddq ymm13, ymm10, ymm10
vpaddq ymm13, ymm8, ymm13
vmovapd [r8+15936], ymm4
read_lanes_01 11392, 14, 15, 4
vpaddq ymm4, ymm15, ymm9
vpaddq ymm9, ymm7, ymm13
vmovapd [r8+15968], ymm1
vmovapd [r8+16000], ymm5
read_lanes_01 10752, 13, 1, 5
vpsubq ymm5, ymm13, ymm15
vpsubq ymm1, ymm1, ymm7
vpsubq ymm5, ymm5, ymm8
vpsubq ymm1, ymm1, ymm10
read_lanes_23 6912, 7, 8, 10
vpaddq ymm10, ymm8, ymm8
vmovapd [r8+16032], ymm0
read_lanes_01 7552, 13, 15, 0
vpsubq ymm0, ymm10, ymm13
vpaddq ymm10, ymm13, ymm13
vpaddq ymm10, ymm8, ymm10
vpaddq ymm0, ymm12, ymm0
vpaddq ymm10, ymm7, ymm10
vmovapd [r8+16064], ymm11
vmovapd [r8+16096], ymm3
vmovapd [r8+16128], ymm6
read_lanes_23 10752, 11, 3, 6
vpsubq ymm6, ymm11, ymm12
vpsubq ymm3, ymm3, ymm7
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm3, ymm13
read_lanes_23 7552, 7, 8, 11
vpsubq ymm11, ymm15, ymm7
vpsubq ymm8, ymm8, ymm15
vpsubq ymm7, ymm8, ymm7
read_lanes_01 8192, 8, 12, 13
vpsubq ymm13, ymm8, ymm12
vmovapd [r8+16160], ymm2
vmovapd [r8+16192], ymm10
read_lanes_23 8192, 15, 2, 10
vpsubq ymm8, ymm15, ymm8
vpsubq ymm8, ymm8, ymm12
vpaddq ymm10, ymm13, ymm13
vpsubq ymm10, ymm10, ymm8
vpaddq ymm12, ymm8, ymm8
vpaddq ymm12, ymm13, ymm12
vpaddq ymm10, ymm11, ymm10
vpaddq ymm12, ymm7, ymm12
vmovapd [r8+16224], ymm0
vmovapd [r8+16256], ymm3
read_lanes_01 8832, 15, 0, 3
vpsubq ymm0, ymm2, ymm15
vpsubq ymm2, ymm14, ymm2
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm13
vpsubq ymm2, ymm2, ymm8
vpaddq ymm3, ymm0, ymm0
vpsubq ymm7, ymm3, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm0, ymm0, ymm0
vpaddq ymm7, ymm4, ymm7
vpaddq ymm0, ymm9, ymm0
vpaddq ymm8, ymm10, ymm10
vpaddq ymm10, ymm12, ymm12
vpaddq ymm11, ymm5, ymm8
vpaddq ymm12, ymm1, ymm10
vpaddq ymm7, ymm7, ymm7
vpaddq ymm0, ymm0, ymm0
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm12, ymm12
vpaddq ymm13, ymm6, ymm6
vpsubq ymm13, ymm13, [r8+16256]
vmovapd ymm14, [r8+16256]
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm6, ymm15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm10, ymm15, ymm10
vmovapd ymm13, [r8+16224]
vpsubq ymm3, ymm13, ymm3
vmovapd ymm15, [r8+16192]
vpsubq ymm2, ymm15, ymm2
vmovapd [r8+16288], ymm12
vmovapd ymm12, [r8+16160]
vmovapd [r8+16320], ymm11
vpsubq ymm11, ymm12, [r8+16128]
vmovapd [r8+16352], ymm7
vmovapd ymm7, [r8+16096]
vmovapd [r8+16384], ymm0
vpsubq ymm0, ymm7, [r8+16064]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
vpaddq ymm8, ymm11, ymm8
vpaddq ymm0, ymm0, ymm10
vmovapd ymm10, [r8+16032]
vpsubq ymm11, ymm10, [r8+16000]
vmovapd ymm10, [r8+15968]
vpsubq ymm7, ymm10, [r8+15936]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm11, ymm3
vpaddq ymm2, ymm7, ymm2
write_lanes 13312, 3, 2, 8, 0, 7, 11, 10
vpaddq ymm0, ymm4, ymm13
vpaddq ymm2, ymm9, ymm15
vpaddq ymm3, ymm5, ymm6
vpaddq ymm1, ymm1, ymm14
vpaddq ymm4, ymm12, [r8+16128]
vmovapd ymm5, [r8+16064]
vpaddq ymm5, ymm5, [r8+16096]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm5, ymm2
vmovapd ymm4, [r8+16352]
vmovapd ymm5, [r8+16384]
write_lanes 12672, 4, 5, 0, 2, 6, 7, 8
vmovapd ymm0, [r8+16000]
vpaddq ymm0, ymm0, [r8+16032]
vmovapd ymm2, [r8+15936]
vpaddq ymm2, ymm2, [r8+15968]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+16320]
vmovapd ymm3, [r8+16288]
write_lanes 13952, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+14592], [r8+12672], [r8+14592]; call {estimate}
buffers [r8+15040], [r8+13312], [r8+15040]; call {estimate}
buffers [r8+15488], [r8+13952], [r8+15488]; call {estimate}
buffers [r8+0], [r8+12672], [r8+14592]; call {fold}
buffers [r8+384], [r8+13312], [r8+15040]; call {fold}
buffers [r8+768], [r8+13952], [r8+15488]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 18 products in 5 calls, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    325, ["r9" = f.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+864]
vaddpd ymm6, ymm5, [r9+rax+768]
vmovapd ymm7, [r9+rax+768]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+4704]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+4704]
vmovapd ymm12, [r9+rax+288]
vaddpd ymm13, ymm12, [r9+rax+192]
vmovapd ymm14, [r9+rax+192]
vsubpd ymm15, ymm14, ymm12
vmovapd [r8+10304], ymm4
vmovapd [r8+10336], ymm1
vmovapd [r8+10368], ymm3
write_lanes 1920, 8, 5, 15, 12, 4, 1, 3
vmulpd ymm1, ymm14, [rcx+4704]
write_lanes 1536, 6, 9, 13, 1, 3, 4, 5
vmovapd ymm1, [r9+rax+1056]
vaddpd ymm3, ymm1, [r9+rax+960]
vmovapd ymm4, [r9+rax+960]
vsubpd ymm5, ymm4, ymm1
vmulpd ymm6, ymm4, [rcx+4704]
vaddpd ymm4, ymm14, ymm4
vaddpd ymm8, ymm12, ymm1
vaddpd ymm9, ymm4, ymm8
vsubpd ymm12, ymm4, ymm8
write_lanes 384, 11, 7, 12, 8, 13, 14, 15
vmulpd ymm4, ymm4, [rcx+4704]
write_lanes 0, 10, 2, 9, 4, 7, 8, 11
vmovapd ymm2, [rcx+4704]
vmulpd ymm4, ymm2, [r9+rax+576]
vmulpd ymm7, ymm2, [r9+rax+384]
vmovapd ymm8, [r9+rax+672]
vaddpd ymm9, ymm8, [r9+rax+576]
write_lanes 2304, 3, 6, 9, 4, 10, 11, 12
vmovapd ymm3, [r9+rax+576]
vsubpd ymm4, ymm3, ymm8
write_lanes 2688, 5, 1, 4, 8, 6, 9, 10
vmovapd ymm1, [r9+rax+480]
vaddpd ymm4, ymm1, [r9+rax+384]
write_lanes 3072, 4, 7, 7, 7, 5, 6, 9
vmovapd ymm4, [r9+rax+384]
vsubpd ymm5, ymm4, ymm1
write_lanes 3456, 5, 1, 1, 1, 6, 7, 9
vaddpd ymm3, ymm4, ymm3
vaddpd ymm1, ymm1, ymm8
vaddpd ymm4, ymm3, ymm1
vsubpd ymm5, ymm3, ymm1
vmovapd ymm6, [r8+10368]
write_lanes 1152, 5, 1, 6, 0, 7, 8, 9
vmulpd ymm0, ymm3, ymm2
vmovapd ymm1, [r8+10336]
vmovapd ymm2, [r8+10304]
write_lanes 768, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4480], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+5120], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6400], [r8+768], [r8+1152]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3840, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_23 6400, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 5760, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+736]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+96]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+768]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+864]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
read_lanes_01 4480, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm8, ymm6, ymm6
vpaddq ymm8, ymm5, ymm8
read_lanes_23 3840, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 5760, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm9, ymm6
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vaddpd ymm9, ymm4, [r9+rax+576]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vaddpd ymm9, ymm4, [r9+rax+672]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm5, ymm5, ymm9
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+384]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+480]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 7680, 7, 8, 6, 5, 9, 10, 11
read_lanes_01 5120, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm8, ymm6, ymm6
vpaddq ymm8, ymm5, ymm8
read_lanes_23 4480, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_01 6400, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+288]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 7040, 2, 3, 7, 8, 9, 10, 11
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vaddpd ymm5, ymm4, [r9+rax+960]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+1056]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 8320, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 3840, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_23 6400, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 5760, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_01 4480, 4, 5, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm7, ymm5, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_23 3840, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 5760, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm8, ymm4, ymm4
vpsubq ymm8, ymm8, ymm5
vpaddq ymm5, ymm5, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 7680, 6, 7, 5, 4, 8, 9, 10
read_lanes_01 5120, 4, 5, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm7, ymm5, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_23 4480, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 6400, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 7040, 2, 3, 6, 7, 8, 9, 10
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 8320, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+8960], [r8+7040], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+7680], [r8+9408]; call {estimate}
buffers [r8+9856], [r8+8320], [r8+9856]; call {estimate}
buffers [r8+0], [r8+7040], [r8+8960]; call {fold}
buffers [r8+384], [r8+7680], [r8+9408]; call {fold}
buffers [r8+768], [r8+8320], [r8+9856]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 12 products in 3 calls, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    200, ["r9" = f.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm6, ymm5, [r9+rax+960]
vmovapd ymm7, [r9+rax+960]
vsubpd ymm8, ymm7, ymm5
write_lanes 1152, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+4704]
write_lanes 768, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd ymm4, [rcx+4704]
vmulpd ymm5, ymm4, [r9+rax+576]
vmulpd ymm6, ymm4, [r9+rax+384]
vmovapd ymm7, [r9+rax+672]
vaddpd ymm8, ymm7, [r9+rax+576]
vmovapd ymm9, [r9+rax+576]
vsubpd ymm10, ymm9, ymm7
vmovapd ymm11, [r9+rax+480]
vaddpd ymm12, ymm11, [r9+rax+384]
write_lanes 1536, 8, 5, 12, 6, 13, 14, 15
vmovapd ymm5, [r9+rax+384]
vsubpd ymm6, ymm5, ymm11
write_lanes 1920, 10, 7, 6, 11, 8, 12, 13
vaddpd ymm5, ymm5, ymm9
vaddpd ymm6, ymm11, ymm7
vaddpd ymm7, ymm5, ymm6
vsubpd ymm8, ymm5, ymm6
write_lanes 384, 3, 0, 8, 6, 9, 10, 11
vmulpd ymm0, ymm5, ymm4
write_lanes 0, 2, 1, 7, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+2304], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2944], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+3584], [r8+0], [r8+384]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_01 2304, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 3584, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+736]
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
vaddpd ymm5, ymm4, [r9+rax+672]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+384]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+480]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
read_lanes_23 2944, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm7, ymm6
vpaddq ymm8, ymm6, ymm6
vpaddq ymm8, ymm5, ymm8
read_lanes_01 2944, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 3584, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+288]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 4224, 7, 8, 2, 3, 9, 10, 11
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vaddpd ymm5, ymm4, [r9+rax+960]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+1056]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 4864, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_23 2304, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_01 2304, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 3584, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 2944, 4, 5, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm6, ymm5
vpaddq ymm7, ymm5, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_01 2944, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 3584, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 4224, 6, 7, 2, 3, 8, 9, 10
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 4864, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+5504], [r8+4224], [r8+5504]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+0], [r8+4224], [r8+5504]; call {fold}
buffers [r8+384], [r8+4864], [r8+5952]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+288], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+480], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+672], ymm1
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+960], ymm0
vmovapd [r9+rax+1056], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 27 products in 7 calls, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 12],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    198, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+288]
vaddpd ymm1, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd ymm5, [r9+rax+1056]
vaddpd ymm6, ymm5, [r9+rax+960]
vmovapd ymm7, [r9+rax+960]
vsubpd ymm8, ymm7, ymm5
vmulpd ymm9, ymm7, [rcx+4704]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm7, ymm0, ymm5
vaddpd ymm10, ymm2, ymm7
vsubpd ymm11, ymm2, ymm7
write_lanes 384, 11, 7, 3, 0, 12, 13, 14
vmulpd ymm0, ymm2, [rcx+4704]
write_lanes 0, 10, 0, 1, 4, 2, 3, 7
vmovapd ymm0, [r9+rax+672]
vaddpd ymm1, ymm0, [r9+rax+576]
vmovapd ymm2, [r9+rax+576]
vsubpd ymm3, ymm2, ymm0
write_lanes 1152, 8, 5, 3, 0, 4, 7, 10
vmulpd ymm0, ymm2, [rcx+4704]
write_lanes 768, 6, 9, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+768], [r8+1152]; call {multiply}
buffers [r8+2176], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_23 2176, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2176, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+736]
vaddpd ymm5, ymm1, [r9+rax+384]
vpsubq ymm5, ymm5, ymm1
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm1, [r9+rax+480]
vpsubq ymm1, ymm5, ymm1
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
write_lanes 2816, 4, 0, 2, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm2, ymm1
vpaddq ymm3, ymm1, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_23 2176, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2176, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
write_lanes 2816, 4, 0, 2, 3, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+672]
vaddpd ymm1, ymm0, [r9+rax+576]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+480]
write_lanes 1152, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vsubpd ymm4, ymm2, ymm3
vmulpd ymm5, ymm2, [rcx+4704]
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_23 0, 9, 10, 11
write_lanes 3904, 7, 8, 9, 10, 11, 12, 13
vaddpd ymm8, ymm9, ymm10
vaddpd ymm9, ymm6, ymm9
vaddpd ymm7, ymm7, ymm10
write_lanes 4672, 8, 9, 7, 7, 10, 11, 12
vmovapd ymm8, [r9+rax+576]
vsubpd ymm2, ymm8, ymm2
vsubpd ymm0, ymm0, ymm3
write_lanes 4288, 1, 2, 0, 0, 10, 11, 12
vaddpd ymm7, ymm9, ymm7
write_lanes 768, 7, 4, 3, 6, 9, 10, 11
vaddpd ymm0, ymm2, ymm0
write_lanes 384, 0, 1, 5, 8, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+2176], [r8+1152], [r8+3904]; call {multiply}
buffers [r8+2816], [r8+4288], [r8+4672]; call {multiply}
buffers [r8+5056], [r8+384], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5056, 0, 1, 2
vpaddq ymm0, ymm1, ymm1
read_lanes_23 5056, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 4, 5
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm4, ymm1
read_lanes_01 2176, 2, 4, 5
vpsubq ymm5, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
read_lanes_23 2176, 3, 4, 6
vpsubq ymm6, ymm4, ymm3
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm3, ymm7
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm6, ymm6
vpsubq ymm4, ymm4, ymm3
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm2, ymm2, ymm3
write_lanes 5696, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+5696], [r8+3456]; call {estimate}
buffers [r8+0], [r8+5696], [r8+3456]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1536], [r8+384], [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 5056, 1, 2, 3
read_lanes_01 2176, 1, 3, 4
vpsubq ymm4, ymm2, ymm1
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2176, 2, 3, 5
vpsubq ymm5, ymm3, ymm2
read_lanes_01 2816, 6, 7, 8
vpsubq ymm2, ymm2, ymm6
vpaddq ymm2, ymm3, ymm2
read_lanes_23 2816, 3, 6, 8
vpsubq ymm6, ymm7, ymm3
read_lanes_01 5056, 8, 9, 10
vpsubq ymm7, ymm8, ymm7
vpsubq ymm3, ymm7, ymm3
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm5
vpsubq ymm1, ymm1, ymm2
read_lanes_23 1536, 2, 4, 5
vpaddq ymm2, ymm2, ymm4
write_lanes 5696, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+5696], [r8+3456]; call {estimate}
buffers [r8+384], [r8+5696], [r8+3456]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 2, 3
vsubpd ymm3, ymm1, ymm2
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 384, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 1152, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+768], [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 2176, 2, 3, 4
vpaddq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 2816, 0, 4, 1, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+3456], [r8+2816], [r8+3456]; call {estimate}
buffers [r8+0], [r8+2816], [r8+3456]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+768], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+864], ymm0
read_lanes_23 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r10+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 4 products in 1 calls, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 12],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    78, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+96]
vmovapd ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+864]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+0]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+768], [r8+0], [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+736]
vaddpd ymm1, ymm0, [rcx+rax+7616]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 768, 1, 3, 4
write_lanes 1408, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+384]
mov eax, 96
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 160; jne 2b
buffers [r8+2048], [r8+1408], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1408], [r8+2048]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+864], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }
    }

    /// One computation in each lane.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 12>;

        impl rt::SumRoutines<Form> for parameters::G1Params {
            #[inline]
            fn start_affine_sum(
                m: Form,
                product: &mut [Element; 1],
                slope: &mut [Element; 1],
                p: &[[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g1_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 1],
                slope: &[Element; 1],
                p: &mut [[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g1_finish_affine_sum(m, inverse, slope, p, q);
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

        impl rt::SumRoutines<Form> for parameters::G2Params {
            #[inline]
            fn start_affine_sum(
                m: Form,
                product: &mut [Element; 2],
                slope: &mut [Element; 2],
                p: &[[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 2],
                slope: &[Element; 2],
                p: &mut [[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(m: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 6],
                t: &mut [[Element; 2]; 3],
                q: &[[Element; 2]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 12],
                line: &[Element; 6],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 12]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
                fp12_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 12]) {
                fp12_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 12]) {
                fp12_frobenius_6(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 12]) {
                final_exponentiation(m, f);
            }
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp12_frobenius_6(m, f);
            fp12_mul(m, f, x1);
            let x4 = &mut *rt::on_heap(f);
            fp12_frobenius_2(m, x4);
            fp12_mul(m, x4, f);
            let x6 = &mut *rt::on_heap(x4);
            power_0(m, x6);
            cyclotomic_square(m, x6);
            let x8 = &mut *rt::on_heap(x6);
            cyclotomic_square(m, x8);
            fp12_mul(m, x8, x6);
            let x10 = &mut *rt::on_heap(x8);
            power_0(m, x10);
            let x11 = &mut *rt::on_heap(x10);
            cyclotomic_square(m, x11);
            power_0(m, x11);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x8);
            fp12_frobenius_6(m, x6);
            fp12_mul(m, x6, x11);
            let x17 = &mut *rt::on_heap(x4);
            fp12_frobenius_6(m, x17);
            fp12_mul(m, x17, x6);
            fp12_frobenius_1(m, x6);
            let x20 = &mut *rt::on_heap(x11);
            fp12_frobenius_2(m, x20);
            fp12_frobenius_3(m, x17);
            fp12_mul(m, x11, x10);
            fp12_mul(m, x11, x4);
            fp12_mul(m, x11, x6);
            fp12_mul(m, x11, x20);
            fp12_mul(m, x11, x17);
            *f = *x11;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x4001fffffffffffffffffffffbfff.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..14 {
                compressed_square(m, x1);
            }
            let x2 = &mut *rt::on_heap(x1);
            for _ in 0..87 {
                compressed_square(m, x2);
            }
            let x3 = &mut *rt::on_heap(x2);
            for _ in 0..13 {
                compressed_square(m, x3);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 3];
            start_decompression(m, x1, &mut norms[0]);
            start_decompression(m, x2, &mut norms[1]);
            start_decompression(m, x3, &mut norms[2]);
            rt::Arithmetic::invert_all::<Prime, 3>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            finish_decompression(m, x2, &norms[1]);
            finish_decompression(m, x3, &norms[2]);
            fp12_frobenius_6(m, f);
            fp12_mul(m, x3, f);
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x3, x1);
            fp12_mul(m, x3, x2);
            *f = *x3;
        }

        /// `a = a·b`.
        ///
        /// 54 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1629, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304], [r9+0], [r10+0]; call {multiply}
buffers [r8+2944], [r9+384], [r10+384]; call {multiply}
buffers [r8+3584], [r8+0], [r8+384]; call {multiply}
buffers [r8+4224], [r9+768], [r10+768]; call {multiply}
buffers [r8+4864], [r9+1152], [r10+1152]; call {multiply}
buffers [r8+5504], [r8+768], [r8+1152]; call {multiply}
buffers [r8+6144], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+6784], [r9+1920], [r10+1920]; call {multiply}
buffers [r8+7424], [r8+1536], [r8+1920]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r9+rax+1920]
vaddpd ymm3, ymm2, [r9+rax+1152]
vmovapd [r8+rax+768], ymm3
vmovapd ymm4, [r10+rax+1536]
vaddpd ymm5, ymm4, [r10+rax+768]
vmovapd [r8+rax+384], ymm5
vmovapd ymm6, [r10+rax+1920]
vaddpd ymm7, ymm6, [r10+rax+1152]
vmovapd [r8+rax+1152], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+1920], ymm1
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+8064], ymm1
vmovapd ymm3, [r9+rax+1152]
vaddpd ymm3, ymm3, [r9+rax+384]
vmovapd [r8+rax+8832], ymm3
vmovapd ymm5, [r10+rax+768]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd [r8+rax+8448], ymm5
vmovapd ymm7, [r10+rax+1152]
vaddpd ymm7, ymm7, [r10+rax+384]
vmovapd [r8+rax+9216], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+9600], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+9984], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+10368], ymm0
vaddpd ymm1, ymm2, [r9+rax+384]
vmovapd [r8+rax+11136], ymm1
vaddpd ymm2, ymm4, [r10+rax+0]
vmovapd [r8+rax+10752], ymm2
vaddpd ymm3, ymm6, [r10+rax+384]
vmovapd [r8+rax+11520], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+9600]; call {carry}
buffers [r8+11904]; call {carry}
buffers [r8+12672], [r8+0], [r8+384]; call {multiply}
buffers [r8+13312], [r8+768], [r8+1152]; call {multiply}
buffers [r8+13952], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+14592], [r8+8832], [r8+9216]; call {multiply}
buffers [r8+15232], [r8+10368], [r8+10752]; call {multiply}
buffers [r8+15872], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+16512], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+17152], [r8+9600], [r8+9984]; call {multiply}
buffers [r8+17792], [r8+11904], [r8+12288]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+2688]
vaddpd ymm0, ymm0, [r10+rax+2304]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+3456]
vaddpd ymm0, ymm0, [r9+rax+3072]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r10+rax+3456]
vaddpd ymm0, ymm0, [r10+rax+3072]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+4224]
vaddpd ymm0, ymm0, [r9+rax+3840]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+4224]
vaddpd ymm0, ymm0, [r10+rax+3840]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+18432], [r9+2304], [r10+2304]; call {multiply}
buffers [r8+19072], [r9+2688], [r10+2688]; call {multiply}
buffers [r8+19712], [r8+0], [r8+384]; call {multiply}
buffers [r8+20352], [r9+3072], [r10+3072]; call {multiply}
buffers [r8+20992], [r9+3456], [r10+3456]; call {multiply}
buffers [r8+21632], [r8+768], [r8+1152]; call {multiply}
buffers [r8+22272], [r9+3840], [r10+3840]; call {multiply}
buffers [r8+22912], [r9+4224], [r10+4224]; call {multiply}
buffers [r8+23552], [r8+1536], [r8+1920]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+3840]
vaddpd ymm1, ymm0, [r9+rax+3072]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm3, ymm2, [r9+rax+3456]
vmovapd [r8+rax+768], ymm3
vmovapd ymm4, [r10+rax+3840]
vaddpd ymm5, ymm4, [r10+rax+3072]
vmovapd [r8+rax+384], ymm5
vmovapd ymm6, [r10+rax+4224]
vaddpd ymm7, ymm6, [r10+rax+3456]
vmovapd [r8+rax+1152], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+1920], ymm1
vmovapd ymm1, [r9+rax+3072]
vaddpd ymm1, ymm1, [r9+rax+2304]
vmovapd [r8+rax+8064], ymm1
vmovapd ymm3, [r9+rax+3456]
vaddpd ymm3, ymm3, [r9+rax+2688]
vmovapd [r8+rax+8832], ymm3
vmovapd ymm5, [r10+rax+3072]
vaddpd ymm5, ymm5, [r10+rax+2304]
vmovapd [r8+rax+8448], ymm5
vmovapd ymm7, [r10+rax+3456]
vaddpd ymm7, ymm7, [r10+rax+2688]
vmovapd [r8+rax+9216], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+9600], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+9984], ymm1
vaddpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+10368], ymm0
vaddpd ymm1, ymm2, [r9+rax+2688]
vmovapd [r8+rax+11136], ymm1
vaddpd ymm2, ymm4, [r10+rax+2304]
vmovapd [r8+rax+10752], ymm2
vaddpd ymm3, ymm6, [r10+rax+2688]
vmovapd [r8+rax+11520], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+9600]; call {carry}
buffers [r8+11904]; call {carry}
buffers [r8+24192], [r8+0], [r8+384]; call {multiply}
buffers [r8+24832], [r8+768], [r8+1152]; call {multiply}
buffers [r8+25472], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+26112], [r8+8832], [r8+9216]; call {multiply}
buffers [r8+26752], [r8+10368], [r8+10752]; call {multiply}
buffers [r8+27392], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+28032], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+28672], [r8+9600], [r8+9984]; call {multiply}
buffers [r8+29312], [r8+11904], [r8+12288]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+2688]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd [r8+rax+768], ymm1
vmovapd ymm2, [r9+rax+3072]
vaddpd ymm2, ymm2, [r9+rax+768]
vmovapd [r8+rax+8064], ymm2
vmovapd ymm3, [r9+rax+3456]
vaddpd ymm3, ymm3, [r9+rax+1152]
vmovapd [r8+rax+8832], ymm3
vmovapd ymm4, [r9+rax+3840]
vaddpd ymm4, ymm4, [r9+rax+1536]
vmovapd [r8+rax+10368], ymm4
vmovapd ymm5, [r9+rax+4224]
vaddpd ymm5, ymm5, [r9+rax+1920]
vmovapd [r8+rax+11136], ymm5
vmovapd ymm6, [r10+rax+2304]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd [r8+rax+384], ymm6
vmovapd ymm7, [r10+rax+2688]
vaddpd ymm7, ymm7, [r10+rax+384]
vmovapd [r8+rax+1152], ymm7
vmovapd ymm8, [r10+rax+3072]
vaddpd ymm8, ymm8, [r10+rax+768]
vmovapd [r8+rax+8448], ymm8
vmovapd ymm9, [r10+rax+3456]
vaddpd ymm9, ymm9, [r10+rax+1152]
vmovapd [r8+rax+9216], ymm9
vmovapd ymm10, [r10+rax+3840]
vaddpd ymm10, ymm10, [r10+rax+1536]
vmovapd [r8+rax+10752], ymm10
vmovapd ymm11, [r10+rax+4224]
vaddpd ymm11, ymm11, [r10+rax+1920]
vmovapd [r8+rax+11520], ymm11
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm6, ymm7
vmovapd [r8+rax+1920], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+9600], ymm0
vaddpd ymm0, ymm8, ymm9
vmovapd [r8+rax+9984], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm10, ymm11
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+9600]; call {carry}
buffers [r8+11904]; call {carry}
buffers [r8+29952], [r8+0], [r8+384]; call {multiply}
buffers [r8+30592], [r8+768], [r8+1152]; call {multiply}
buffers [r8+31232], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+31872], [r8+8832], [r8+9216]; call {multiply}
buffers [r8+32512], [r8+10368], [r8+10752]; call {multiply}
buffers [r8+33152], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+33792], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+34432], [r8+9600], [r8+9984]; call {multiply}
buffers [r8+35072], [r8+11904], [r8+12288]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+2688]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3072]
vaddpd ymm2, ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+3456]
vaddpd ymm3, ymm3, [r9+rax+1152]
vmovapd ymm4, [r9+rax+3840]
vaddpd ymm4, ymm4, [r9+rax+1536]
vmovapd ymm5, [r9+rax+4224]
vaddpd ymm5, ymm5, [r9+rax+1920]
vmovapd ymm6, [r10+rax+2304]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+2688]
vaddpd ymm7, ymm7, [r10+rax+384]
vmovapd ymm8, [r10+rax+3072]
vaddpd ymm8, ymm8, [r10+rax+768]
vmovapd ymm9, [r10+rax+3456]
vaddpd ymm9, ymm9, [r10+rax+1152]
vmovapd ymm10, [r10+rax+3840]
vaddpd ymm10, ymm10, [r10+rax+1536]
vmovapd ymm11, [r10+rax+4224]
vaddpd ymm11, ymm11, [r10+rax+1920]
vaddpd ymm12, ymm2, ymm4
vmovapd [r8+rax+0], ymm12
vaddpd ymm13, ymm3, ymm5
vmovapd [r8+rax+768], ymm13
vaddpd ymm14, ymm8, ymm10
vmovapd [r8+rax+384], ymm14
vaddpd ymm15, ymm9, ymm11
vmovapd [r8+rax+1152], ymm15
vaddpd ymm12, ymm12, ymm13
vmovapd [r8+rax+1536], ymm12
vaddpd ymm12, ymm14, ymm15
vmovapd [r8+rax+1920], ymm12
vaddpd ymm2, ymm0, ymm2
vmovapd [r8+rax+8064], ymm2
vaddpd ymm3, ymm1, ymm3
vmovapd [r8+rax+8832], ymm3
vaddpd ymm8, ymm6, ymm8
vmovapd [r8+rax+8448], ymm8
vaddpd ymm9, ymm7, ymm9
vmovapd [r8+rax+9216], ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+9600], ymm2
vaddpd ymm2, ymm8, ymm9
vmovapd [r8+rax+9984], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+10368], ymm0
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+11136], ymm1
vaddpd ymm2, ymm6, ymm10
vmovapd [r8+rax+10752], ymm2
vaddpd ymm3, ymm7, ymm11
vmovapd [r8+rax+11520], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+1920]; call {carry}
buffers [r8+8064]; call {carry}
buffers [r8+8832]; call {carry}
buffers [r8+9600]; call {carry}
buffers [r8+9984]; call {carry}
buffers [r8+10368]; call {carry}
buffers [r8+11136]; call {carry}
buffers [r8+11904]; call {carry}
buffers [r8+12288]; call {carry}
buffers [r8+35712], [r8+0], [r8+384]; call {multiply}
buffers [r8+36352], [r8+768], [r8+1152]; call {multiply}
buffers [r8+36992], [r8+8064], [r8+8448]; call {multiply}
buffers [r8+37632], [r8+8832], [r8+9216]; call {multiply}
buffers [r8+38272], [r8+10368], [r8+10752]; call {multiply}
buffers [r8+38912], [r8+11136], [r8+11520]; call {multiply}
buffers [r8+39552], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+40192], [r8+9600], [r8+9984]; call {multiply}
buffers [r8+40832], [r8+11904], [r8+12288]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm3, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5504]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm5, ymm4, [r8+rax+6784]
vmovapd ymm6, [r8+rax+7424]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+6784]
vmovapd ymm6, [r8+rax+12672]
vpsubq ymm7, ymm6, [r8+rax+13312]
vmovapd ymm8, [r8+rax+16512]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+13312]
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm8, ymm6
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm1, ymm8
vpaddq ymm6, ymm0, ymm6
vmovapd ymm8, [r8+rax+13952]
vpsubq ymm9, ymm8, [r8+rax+14592]
vmovapd ymm10, [r8+rax+17152]
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, [r8+rax+14592]
vpsubq ymm9, ymm9, ymm1
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm3
vpsubq ymm8, ymm8, ymm2
vpaddq ymm10, ymm5, ymm5
vpsubq ymm10, ymm10, ymm4
vpaddq ymm11, ymm4, ymm4
vpaddq ymm11, ymm5, ymm11
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
vmovapd ymm10, [r8+rax+15232]
vpsubq ymm11, ymm10, [r8+rax+15872]
vmovapd ymm12, [r8+rax+17792]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+15872]
vpsubq ymm1, ymm11, ymm1
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+18432]
vpsubq ymm3, ymm2, [r8+rax+19072]
vmovapd ymm4, [r8+rax+19712]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+19072]
vmovapd ymm4, [r8+rax+20352]
vpsubq ymm5, ymm4, [r8+rax+20992]
vmovapd ymm10, [r8+rax+21632]
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, [r8+rax+20992]
vmovapd ymm10, [r8+rax+22272]
vpsubq ymm11, ymm10, [r8+rax+22912]
vmovapd ymm12, [r8+rax+23552]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+22912]
vmovapd ymm12, [r8+rax+24192]
vpsubq ymm13, ymm12, [r8+rax+24832]
vmovapd ymm14, [r8+rax+28032]
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, [r8+rax+24832]
vpsubq ymm13, ymm13, ymm5
vpsubq ymm12, ymm12, ymm4
vpsubq ymm13, ymm13, ymm11
vpsubq ymm12, ymm12, ymm10
vpaddq ymm14, ymm13, ymm13
vpsubq ymm14, ymm14, ymm12
vpaddq ymm12, ymm12, ymm12
vpaddq ymm12, ymm13, ymm12
vpaddq ymm13, ymm3, ymm14
vpaddq ymm12, ymm2, ymm12
vmovapd ymm14, [r8+rax+25472]
vpsubq ymm15, ymm14, [r8+rax+26112]
vmovapd [r8+51840], ymm0
vmovapd ymm0, [r8+rax+28672]
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, [r8+rax+26112]
vpsubq ymm14, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm14, ymm14, ymm5
vpsubq ymm0, ymm0, ymm4
vpaddq ymm15, ymm11, ymm11
vpsubq ymm15, ymm15, ymm10
vmovapd [r8+51872], ymm1
vpaddq ymm1, ymm10, ymm10
vpaddq ymm1, ymm11, ymm1
vpaddq ymm14, ymm14, ymm15
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+rax+26752]
vpsubq ymm15, ymm1, [r8+rax+27392]
vmovapd [r8+51904], ymm0
vmovapd ymm0, [r8+rax+29312]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+27392]
vpsubq ymm1, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm11
vpsubq ymm0, ymm0, ymm10
vpaddq ymm1, ymm5, ymm1
vpaddq ymm0, ymm4, ymm0
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm2, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm3, ymm1, ymm3
vpaddq ymm2, ymm7, ymm2
vmovapd [r8+rax+41472], ymm2
vpaddq ymm2, ymm6, ymm3
vmovapd [r8+rax+42112], ymm2
vpaddq ymm2, ymm9, ymm13
vmovapd [r8+rax+42752], ymm2
vpaddq ymm2, ymm8, ymm12
vmovapd [r8+rax+43392], ymm2
vpaddq ymm2, ymm14, [r8+51872]
vmovapd [r8+rax+44032], ymm2
vmovapd ymm2, [r8+51904]
vpaddq ymm3, ymm2, [r8+51840]
vmovapd [r8+rax+44672], ymm3
vmovapd ymm3, [r8+rax+29952]
vpsubq ymm4, ymm3, [r8+rax+30592]
vmovapd ymm5, [r8+rax+33792]
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, [r8+rax+30592]
vmovapd ymm5, [r8+rax+31232]
vpsubq ymm10, ymm5, [r8+rax+31872]
vmovapd ymm11, [r8+rax+34432]
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, [r8+rax+31872]
vmovapd ymm11, [r8+rax+32512]
vpsubq ymm15, ymm11, [r8+rax+33152]
vmovapd [r8+51936], ymm0
vmovapd ymm0, [r8+rax+35072]
vpsubq ymm0, ymm0, ymm11
vpsubq ymm0, ymm0, [r8+rax+33152]
vmovapd ymm11, [r8+rax+35712]
vmovapd [r8+51968], ymm1
vpsubq ymm1, ymm11, [r8+rax+36352]
vmovapd ymm2, [r8+rax+39552]
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, [r8+rax+36352]
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm15
vpsubq ymm2, ymm2, ymm0
vpaddq ymm11, ymm1, ymm1
vpsubq ymm11, ymm11, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm11
vpaddq ymm1, ymm3, ymm1
vmovapd ymm11, [r8+rax+36992]
vmovapd [r8+52000], ymm14
vpsubq ymm14, ymm11, [r8+rax+37632]
vmovapd [r8+52032], ymm12
vmovapd ymm12, [r8+rax+40192]
vpsubq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, [r8+rax+37632]
vpsubq ymm12, ymm14, ymm4
vpsubq ymm11, ymm11, ymm3
vpsubq ymm12, ymm12, ymm10
vpsubq ymm11, ymm11, ymm5
vpaddq ymm14, ymm15, ymm15
vpsubq ymm14, ymm14, ymm0
vmovapd [r8+52064], ymm13
vpaddq ymm13, ymm0, ymm0
vpaddq ymm13, ymm15, ymm13
vpaddq ymm12, ymm12, ymm14
vpaddq ymm11, ymm11, ymm13
vmovapd ymm13, [r8+rax+38272]
vpsubq ymm14, ymm13, [r8+rax+38912]
vmovapd [r8+52096], ymm11
vmovapd ymm11, [r8+rax+40832]
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, [r8+rax+38912]
vpsubq ymm4, ymm14, ymm4
vpsubq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm15
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm10, ymm4
vpaddq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm12, ymm9
vmovapd ymm5, [r8+52096]
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm3, [r8+51872]
vpsubq ymm0, ymm0, [r8+51840]
vpsubq ymm2, ymm2, [r8+52064]
vmovapd [r8+rax+45312], ymm2
vpsubq ymm1, ymm1, [r8+52032]
vmovapd [r8+rax+45952], ymm1
vpsubq ymm1, ymm4, [r8+52000]
vmovapd [r8+rax+46592], ymm1
vpsubq ymm1, ymm5, [r8+51904]
vmovapd [r8+rax+47232], ymm1
vpsubq ymm1, ymm3, [r8+51968]
vmovapd [r8+rax+47872], ymm1
vpsubq ymm0, ymm0, [r8+51936]
vmovapd [r8+rax+48512], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+49152], [r8+41472], [r8+49152]; call {estimate}
buffers [r8+49600], [r8+42112], [r8+49600]; call {estimate}
buffers [r8+50048], [r8+42752], [r8+50048]; call {estimate}
buffers [r8+50496], [r8+43392], [r8+50496]; call {estimate}
buffers [r8+50944], [r8+44032], [r8+50944]; call {estimate}
buffers [r8+51392], [r8+44672], [r8+51392]; call {estimate}
buffers [r8+0], [r8+41472], [r8+49152]; call {fold}
buffers [r8+384], [r8+42112], [r8+49600]; call {fold}
buffers [r8+768], [r8+42752], [r8+50048]; call {fold}
buffers [r8+1152], [r8+43392], [r8+50496]; call {fold}
buffers [r8+1536], [r8+44032], [r8+50944]; call {fold}
buffers [r8+1920], [r8+44672], [r8+51392]; call {fold}
buffers [r8+49152], [r8+45312], [r8+49152]; call {estimate}
buffers [r8+49600], [r8+45952], [r8+49600]; call {estimate}
buffers [r8+50048], [r8+46592], [r8+50048]; call {estimate}
buffers [r8+50496], [r8+47232], [r8+50496]; call {estimate}
buffers [r8+50944], [r8+47872], [r8+50944]; call {estimate}
buffers [r8+51392], [r8+48512], [r8+51392]; call {estimate}
buffers [r8+8064], [r8+45312], [r8+49152]; call {fold}
buffers [r8+8448], [r8+45952], [r8+49600]; call {fold}
buffers [r8+8832], [r8+46592], [r8+50048]; call {fold}
buffers [r8+9216], [r8+47232], [r8+50496]; call {fold}
buffers [r8+9600], [r8+47872], [r8+50944]; call {fold}
buffers [r8+9984], [r8+48512], [r8+51392]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+8448]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+8832]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+9216]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+9600]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+9984]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products and 10 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    804, ["r9" = a.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+10912]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+11232]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+11552]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [rcx+rax+11872]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+12192]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1920], [r9+768], [r8+0]; call {multiply}
buffers [r8+2560], [r9+768], [r8+384]; call {multiply}
buffers [r8+3200], [r9+1152], [r8+384]; call {multiply}
buffers [r8+3840], [r9+1152], [r8+0]; call {multiply}
buffers [r8+4480], [r9+1536], [r8+768]; call {multiply}
buffers [r8+5120], [r9+1536], [r8+1152]; call {multiply}
buffers [r8+5760], [r9+1920], [r8+1152]; call {multiply}
buffers [r8+6400], [r9+1920], [r8+768]; call {multiply}
buffers [r8+7040], [r9+2304], [r8+1536]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+12192]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+12512]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+9632]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+9952]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [rcx+rax+12832]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [rcx+rax+13152]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8064], [r9+2304], [r8+0]; call {multiply}
buffers [r8+8704], [r9+2688], [r8+0]; call {multiply}
buffers [r8+9344], [r9+2688], [r8+384]; call {multiply}
buffers [r8+9984], [r9+3072], [r8+768]; call {multiply}
buffers [r8+10624], [r9+3072], [r8+1152]; call {multiply}
buffers [r8+11264], [r9+3456], [r8+1152]; call {multiply}
buffers [r8+11904], [r9+3456], [r8+768]; call {multiply}
buffers [r8+12544], [r9+3840], [r8+1536]; call {multiply}
buffers [r8+13184], [r9+3840], [r8+7680]; call {multiply}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+12832]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+13152]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+13824], [r9+4224], [r8+0]; call {multiply}
buffers [r8+14464], [r9+4224], [r8+384]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vpaddq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+15104], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+15744], ymm0
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+16384], ymm0
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm0, ymm0, [r8+rax+5120]
vmovapd [r8+rax+17024], ymm0
vmovapd ymm0, [r8+rax+7040]
vpsubq ymm0, ymm0, [r8+rax+8704]
vmovapd [r8+rax+17664], ymm0
vmovapd ymm0, [r8+rax+9344]
vpaddq ymm0, ymm0, [r8+rax+8064]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+18304], ymm0
vmovapd ymm0, [r8+rax+11264]
vpaddq ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+18944], ymm0
vmovapd ymm0, [r8+rax+10624]
vpsubq ymm0, ymm0, [r8+rax+11904]
vmovapd [r8+rax+19584], ymm0
vmovapd ymm0, [r8+rax+13824]
vpaddq ymm0, ymm0, [r8+rax+12544]
vmovapd [r8+rax+20224], ymm0
vmovapd ymm0, [r8+rax+13184]
vpsubq ymm0, ymm0, [r8+rax+14464]
vmovapd [r8+rax+20864], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+21504], [r8+15104], [r8+21504]; call {estimate}
buffers [r8+21952], [r8+15744], [r8+21952]; call {estimate}
buffers [r8+22400], [r8+16384], [r8+22400]; call {estimate}
buffers [r8+22848], [r8+17024], [r8+22848]; call {estimate}
buffers [r8+23296], [r8+17664], [r8+23296]; call {estimate}
buffers [r8+23744], [r8+18304], [r8+23744]; call {estimate}
buffers [r8+0], [r8+15104], [r8+21504]; call {fold}
buffers [r8+384], [r8+15744], [r8+21952]; call {fold}
buffers [r8+768], [r8+16384], [r8+22400]; call {fold}
buffers [r8+1152], [r8+17024], [r8+22848]; call {fold}
buffers [r8+1536], [r8+17664], [r8+23296]; call {fold}
buffers [r8+7680], [r8+18304], [r8+23744]; call {fold}
buffers [r8+21504], [r8+18944], [r8+21504]; call {estimate}
buffers [r8+21952], [r8+19584], [r8+21952]; call {estimate}
buffers [r8+22400], [r8+20224], [r8+22400]; call {estimate}
buffers [r8+22848], [r8+20864], [r8+22848]; call {estimate}
buffers [r8+24192], [r8+18944], [r8+21504]; call {fold}
buffers [r8+24576], [r8+19584], [r8+21952]; call {fold}
buffers [r8+24960], [r8+20224], [r8+22400]; call {fold}
buffers [r8+25344], [r8+20864], [r8+22848]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+24192]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+24576]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+24960]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+25344]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 8 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    420, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+13472]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+13792]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r9+768], [r8+0]; call {multiply}
buffers [r8+1408], [r9+1152], [r8+0]; call {multiply}
buffers [r8+2048], [r9+1536], [r8+384]; call {multiply}
buffers [r8+2688], [r9+1920], [r8+384]; call {multiply}
buffers [r8+3328], [r9+2304], [r8+384]; call {multiply}
buffers [r8+3968], [r9+2688], [r8+384]; call {multiply}
buffers [r8+4608], [r9+3840], [r8+0]; call {multiply}
buffers [r8+5248], [r9+4224], [r8+0]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+768]
vmovapd [r8+rax+5888], ymm1
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd [r8+rax+6528], ymm1
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+7168], ymm1
vpsubq ymm0, ymm0, [r8+rax+3968]
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8448], [r8+5888], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+6528], [r8+8896]; call {estimate}
buffers [r8+9344], [r8+2048], [r8+9344]; call {estimate}
buffers [r8+9792], [r8+2688], [r8+9792]; call {estimate}
buffers [r8+10240], [r8+7168], [r8+10240]; call {estimate}
buffers [r8+10688], [r8+7808], [r8+10688]; call {estimate}
buffers [r8+0], [r8+5888], [r8+8448]; call {fold}
buffers [r8+384], [r8+6528], [r8+8896]; call {fold}
buffers [r8+11136], [r8+2048], [r8+9344]; call {fold}
buffers [r8+11520], [r8+2688], [r8+9792]; call {fold}
buffers [r8+11904], [r8+7168], [r8+10240]; call {fold}
buffers [r8+12288], [r8+7808], [r8+10688]; call {fold}
buffers [r8+8448], [r8+4608], [r8+8448]; call {estimate}
buffers [r8+8896], [r8+5248], [r8+8896]; call {estimate}
buffers [r8+12672], [r8+4608], [r8+8448]; call {fold}
buffers [r8+13056], [r8+5248], [r8+8896]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r9+rax+3072]
vmovapd [r9+rax+3072], ymm1
vmulpd ymm0, ymm0, [r9+rax+3456]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+11136]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+11520]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+11904]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+12288]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+12672]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+13056]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products and 10 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    804, ["r9" = a.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7712]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+8032]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+8352]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+8672]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [rcx+rax+8992]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1920], [r9+768], [r8+0]; call {multiply}
buffers [r8+2560], [r9+768], [r8+384]; call {multiply}
buffers [r8+3200], [r9+1152], [r8+384]; call {multiply}
buffers [r8+3840], [r9+1152], [r8+0]; call {multiply}
buffers [r8+4480], [r9+1536], [r8+768]; call {multiply}
buffers [r8+5120], [r9+1536], [r8+1152]; call {multiply}
buffers [r8+5760], [r9+1920], [r8+1152]; call {multiply}
buffers [r8+6400], [r9+1920], [r8+768]; call {multiply}
buffers [r8+7040], [r9+2304], [r8+1536]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+8992]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+9312]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+9632]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+9952]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [rcx+rax+10272]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [rcx+rax+10592]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8064], [r9+2304], [r8+0]; call {multiply}
buffers [r8+8704], [r9+2688], [r8+0]; call {multiply}
buffers [r8+9344], [r9+2688], [r8+384]; call {multiply}
buffers [r8+9984], [r9+3072], [r8+768]; call {multiply}
buffers [r8+10624], [r9+3072], [r8+1152]; call {multiply}
buffers [r8+11264], [r9+3456], [r8+1152]; call {multiply}
buffers [r8+11904], [r9+3456], [r8+768]; call {multiply}
buffers [r8+12544], [r9+3840], [r8+1536]; call {multiply}
buffers [r8+13184], [r9+3840], [r8+7680]; call {multiply}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+10272]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+10592]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+13824], [r9+4224], [r8+0]; call {multiply}
buffers [r8+14464], [r9+4224], [r8+384]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+15104], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+15744], ymm0
vmovapd ymm0, [r8+rax+5760]
vpaddq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+16384], ymm0
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd [r8+rax+17024], ymm0
vmovapd ymm0, [r8+rax+8704]
vpaddq ymm0, ymm0, [r8+rax+7040]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17664], ymm0
vmovapd ymm0, [r8+rax+9344]
vpsubq ymm0, ymm0, [r8+rax+8064]
vmovapd [r8+rax+18304], ymm0
vmovapd ymm0, [r8+rax+11264]
vpaddq ymm0, ymm0, [r8+rax+9984]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+18944], ymm0
vmovapd ymm0, [r8+rax+11904]
vpsubq ymm0, ymm0, [r8+rax+10624]
vmovapd [r8+rax+19584], ymm0
vmovapd ymm0, [r8+rax+12544]
vpsubq ymm0, ymm0, [r8+rax+13824]
vmovapd [r8+rax+20224], ymm0
vmovapd ymm0, [r8+rax+14464]
vpaddq ymm0, ymm0, [r8+rax+13184]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+20864], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+21504], [r8+15104], [r8+21504]; call {estimate}
buffers [r8+21952], [r8+15744], [r8+21952]; call {estimate}
buffers [r8+22400], [r8+16384], [r8+22400]; call {estimate}
buffers [r8+22848], [r8+17024], [r8+22848]; call {estimate}
buffers [r8+23296], [r8+17664], [r8+23296]; call {estimate}
buffers [r8+23744], [r8+18304], [r8+23744]; call {estimate}
buffers [r8+0], [r8+15104], [r8+21504]; call {fold}
buffers [r8+384], [r8+15744], [r8+21952]; call {fold}
buffers [r8+768], [r8+16384], [r8+22400]; call {fold}
buffers [r8+1152], [r8+17024], [r8+22848]; call {fold}
buffers [r8+1536], [r8+17664], [r8+23296]; call {fold}
buffers [r8+7680], [r8+18304], [r8+23744]; call {fold}
buffers [r8+21504], [r8+18944], [r8+21504]; call {estimate}
buffers [r8+21952], [r8+19584], [r8+21952]; call {estimate}
buffers [r8+22400], [r8+20224], [r8+22400]; call {estimate}
buffers [r8+22848], [r8+20864], [r8+22848]; call {estimate}
buffers [r8+24192], [r8+18944], [r8+21504]; call {fold}
buffers [r8+24576], [r8+19584], [r8+21952]; call {fold}
buffers [r8+24960], [r8+20224], [r8+22400]; call {fold}
buffers [r8+25344], [r8+20864], [r8+22848]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+24192]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+24576]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+24960]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+25344]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm1
vmulpd ymm1, ymm0, [r9+rax+2688]
vmovapd [r9+rax+2688], ymm1
vmulpd ymm1, ymm0, [r9+rax+3072]
vmovapd [r9+rax+3072], ymm1
vmulpd ymm1, ymm0, [r9+rax+3456]
vmovapd [r9+rax+3456], ymm1
vmulpd ymm1, ymm0, [r9+rax+3840]
vmovapd [r9+rax+3840], ymm1
vmulpd ymm0, ymm0, [r9+rax+4224]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    308, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r9+0], [r10+0]; call {multiply}
buffers [r8+1408], [r9+384], [r10+384]; call {multiply}
buffers [r8+2048], [r9+768], [r10+768]; call {multiply}
buffers [r8+2688], [r8+0], [r8+384]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+3328], [r8+3968]; call {estimate}
buffers [r8+0], [r8+3328], [r8+3968]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+384]
vmovapd [r8+rax+4416], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2688], [r8+384], [r8+4416]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+3328], [r8+3968]; call {estimate}
buffers [r8+384], [r8+3328], [r8+3968]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+4416], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+4800], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2688], [r8+4416], [r8+4800]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+2048]
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+5184], ymm0
vpaddq ymm0, ymm1, [r8+rax+1408]
vmovapd [r8+rax+5824], ymm0
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6464], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+3328], [r8+3968]; call {estimate}
buffers [r8+7104], [r8+5184], [r8+7104]; call {estimate}
buffers [r8+7552], [r8+5824], [r8+7552]; call {estimate}
buffers [r8+8000], [r8+6464], [r8+8000]; call {estimate}
buffers [r8+4416], [r8+3328], [r8+3968]; call {fold}
buffers [r8+4800], [r8+5184], [r8+7104]; call {fold}
buffers [r8+8448], [r8+5824], [r8+7552]; call {fold}
buffers [r8+8832], [r8+6464], [r8+8000]; call {fold}
// 6 to multiply
buffers [r8+768], [r8+0], [r8+8832]; call {multiply}
buffers [r8+1408], [r8+384], [r8+4416]; call {multiply}
buffers [r8+2048], [r8+8448], [r8+8832]; call {multiply}
buffers [r8+2688], [r8+4416], [r8+4800]; call {multiply}
buffers [r8+3328], [r8+384], [r8+8448]; call {multiply}
buffers [r8+5184], [r8+0], [r8+4800]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+5824], ymm0
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+6464], ymm0
vmovapd ymm0, [r8+rax+5184]
vpaddq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+5824], [r8+3968]; call {estimate}
buffers [r8+7104], [r8+6464], [r8+7104]; call {estimate}
buffers [r8+7552], [r8+9216], [r8+7552]; call {estimate}
buffers [r8+0], [r8+5824], [r8+3968]; call {fold}
buffers [r8+384], [r8+6464], [r8+7104]; call {fold}
buffers [r8+4416], [r8+9216], [r8+7552]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+4416]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 36 products and 18 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    768, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304], [r9+0], [r10+0]; call {multiply}
buffers [r8+2944], [r9+384], [r10+384]; call {multiply}
buffers [r8+3584], [r8+0], [r8+384]; call {multiply}
buffers [r8+4224], [r9+768], [r10+768]; call {multiply}
buffers [r8+4864], [r9+1152], [r10+1152]; call {multiply}
buffers [r8+5504], [r8+768], [r8+1152]; call {multiply}
buffers [r8+6144], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+6784], [r9+1920], [r10+1920]; call {multiply}
buffers [r8+7424], [r8+1536], [r8+1920]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd [r8+rax+768], ymm1
vmovapd ymm2, [r10+rax+768]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+384], ymm2
vmovapd ymm3, [r10+rax+1152]
vaddpd ymm3, ymm3, [r10+rax+384]
vmovapd [r8+rax+1152], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+8064], [r8+0], [r8+384]; call {multiply}
buffers [r8+8704], [r8+768], [r8+1152]; call {multiply}
buffers [r8+9344], [r8+1536], [r8+1920]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm3, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5504]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+8064]
vpsubq ymm5, ymm4, [r8+rax+8704]
vmovapd ymm6, [r8+rax+9344]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+8704]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9984], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+11264], [r8+9984], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+10624], [r8+11712]; call {estimate}
buffers [r8+0], [r8+9984], [r8+11264]; call {fold}
buffers [r8+384], [r8+10624], [r8+11712]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm1, [r9+rax+1920]
vaddpd ymm1, ymm1, [r9+rax+1152]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm2, [r10+rax+1536]
vaddpd ymm2, ymm2, [r10+rax+768]
vmovapd [r8+rax+1152], ymm2
vmovapd ymm3, [r10+rax+1920]
vaddpd ymm3, ymm3, [r10+rax+1152]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+12160], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+12160]; call {carry}
buffers [r8+8064], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8704], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+9344], [r8+12160], [r8+12544]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4224]
vpsubq ymm1, ymm0, [r8+rax+4864]
vmovapd ymm2, [r8+rax+5504]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4864]
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm3, ymm2, [r8+rax+6784]
vmovapd ymm4, [r8+rax+7424]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+6784]
vmovapd ymm4, [r8+rax+8064]
vpsubq ymm5, ymm4, [r8+rax+8704]
vmovapd ymm6, [r8+rax+9344]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+8704]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9984], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+11264], [r8+9984], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+10624], [r8+11712]; call {estimate}
buffers [r8+768], [r8+9984], [r8+11264]; call {fold}
buffers [r8+1152], [r8+10624], [r8+11712]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm1, [r9+rax+1920]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd [r8+rax+12160], ymm1
vmovapd ymm2, [r10+rax+1536]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1920], ymm2
vmovapd ymm3, [r10+rax+1920]
vaddpd ymm3, ymm3, [r10+rax+384]
vmovapd [r8+rax+12544], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+12928], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+12928]; call {carry}
buffers [r8+8064], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+8704], [r8+12160], [r8+12544]; call {multiply}
buffers [r8+9344], [r8+12928], [r8+13312]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm3, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5504]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm5, ymm4, [r8+rax+6784]
vmovapd ymm6, [r8+rax+7424]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+6784]
vmovapd ymm6, [r8+rax+8064]
vpsubq ymm7, ymm6, [r8+rax+8704]
vmovapd ymm8, [r8+rax+9344]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+8704]
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpaddq ymm8, ymm5, ymm5
vpaddq ymm8, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm8, ymm7, ymm7
vpaddq ymm8, ymm6, ymm8
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
vpaddq ymm7, ymm7, ymm8
vmovapd [r8+rax+9984], ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd [r8+rax+10624], ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vmovapd [r8+rax+13696], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+14336], ymm0
vpaddq ymm0, ymm3, ymm5
vmovapd [r8+rax+14976], ymm0
vpaddq ymm0, ymm2, ymm4
vmovapd [r8+rax+15616], ymm0
vpsubq ymm0, ymm3, ymm5
vmovapd [r8+rax+16256], ymm0
vpsubq ymm0, ymm2, ymm4
vmovapd [r8+rax+16896], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+11264], [r8+9984], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+10624], [r8+11712]; call {estimate}
buffers [r8+17536], [r8+13696], [r8+17536]; call {estimate}
buffers [r8+17984], [r8+14336], [r8+17984]; call {estimate}
buffers [r8+18432], [r8+14976], [r8+18432]; call {estimate}
buffers [r8+18880], [r8+15616], [r8+18880]; call {estimate}
buffers [r8+1536], [r8+9984], [r8+11264]; call {fold}
buffers [r8+1920], [r8+10624], [r8+11712]; call {fold}
buffers [r8+12160], [r8+13696], [r8+17536]; call {fold}
buffers [r8+12544], [r8+14336], [r8+17984]; call {fold}
buffers [r8+12928], [r8+14976], [r8+18432]; call {fold}
buffers [r8+13312], [r8+15616], [r8+18880]; call {fold}
buffers [r8+11264], [r8+16256], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+16896], [r8+11712]; call {estimate}
buffers [r8+19328], [r8+16256], [r8+11264]; call {fold}
buffers [r8+19712], [r8+16896], [r8+11712]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+20096], ymm0
vmovapd ymm0, [r8+rax+19712]
vaddpd ymm0, ymm0, [r8+rax+19328]
vmovapd [r8+rax+20480], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+20864], ymm0
vmovapd ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+21248], ymm0
vmovapd ymm0, [r8+rax+13312]
vaddpd ymm0, ymm0, [r8+rax+12928]
vmovapd [r8+rax+21632], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304], [r8+0], [r8+19328]; call {multiply}
buffers [r8+2944], [r8+384], [r8+19712]; call {multiply}
buffers [r8+3584], [r8+20096], [r8+20480]; call {multiply}
buffers [r8+4224], [r8+768], [r8+1536]; call {multiply}
buffers [r8+4864], [r8+1152], [r8+1920]; call {multiply}
buffers [r8+5504], [r8+20864], [r8+21248]; call {multiply}
buffers [r8+6144], [r8+12928], [r8+19328]; call {multiply}
buffers [r8+6784], [r8+13312], [r8+19712]; call {multiply}
buffers [r8+7424], [r8+20480], [r8+21632]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+20864], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+20096], ymm0
vmovapd ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+19328], ymm0
vmovapd ymm0, [r8+rax+13312]
vaddpd ymm0, ymm0, [r8+rax+12928]
vmovapd [r8+rax+20480], ymm0
vmovapd ymm0, [r8+rax+12544]
vaddpd ymm0, ymm0, [r8+rax+12160]
vmovapd [r8+rax+19712], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8064], [r8+1536], [r8+12160]; call {multiply}
buffers [r8+8704], [r8+1920], [r8+12544]; call {multiply}
buffers [r8+9344], [r8+19328], [r8+19712]; call {multiply}
buffers [r8+9984], [r8+768], [r8+12928]; call {multiply}
buffers [r8+10624], [r8+1152], [r8+13312]; call {multiply}
buffers [r8+13696], [r8+20096], [r8+20480]; call {multiply}
buffers [r8+14336], [r8+0], [r8+12160]; call {multiply}
buffers [r8+14976], [r8+384], [r8+12544]; call {multiply}
buffers [r8+15616], [r8+20864], [r8+19712]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm3, ymm2, [r8+rax+4864]
vmovapd ymm4, [r8+rax+5504]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4864]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+16256], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+16896], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm1, ymm0, [r8+rax+6784]
vmovapd ymm2, [r8+rax+7424]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6784]
vmovapd ymm2, [r8+rax+8064]
vpsubq ymm3, ymm2, [r8+rax+8704]
vmovapd ymm4, [r8+rax+9344]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+8704]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+22016], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+22656], ymm0
vmovapd ymm0, [r8+rax+9984]
vpsubq ymm1, ymm0, [r8+rax+10624]
vmovapd ymm2, [r8+rax+13696]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+10624]
vmovapd ymm2, [r8+rax+14336]
vpsubq ymm3, ymm2, [r8+rax+14976]
vmovapd ymm4, [r8+rax+15616]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+14976]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+23296], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+23936], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+11264], [r8+16256], [r8+11264]; call {estimate}
buffers [r8+11712], [r8+16896], [r8+11712]; call {estimate}
buffers [r8+17536], [r8+22016], [r8+17536]; call {estimate}
buffers [r8+17984], [r8+22656], [r8+17984]; call {estimate}
buffers [r8+18432], [r8+23296], [r8+18432]; call {estimate}
buffers [r8+18880], [r8+23936], [r8+18880]; call {estimate}
buffers [r8+0], [r8+16256], [r8+11264]; call {fold}
buffers [r8+384], [r8+16896], [r8+11712]; call {fold}
buffers [r8+768], [r8+22016], [r8+17536]; call {fold}
buffers [r8+1152], [r8+22656], [r8+17984]; call {fold}
buffers [r8+1536], [r8+23296], [r8+18432]; call {fold}
buffers [r8+1920], [r8+23936], [r8+18880]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    46, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+13792]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+1024], [r8+384], [r8+1024]; call {estimate}
buffers [r8+0], [r8+384], [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 6 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    352, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+10912]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+11232]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [rcx+rax+9632]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [rcx+rax+9952]
vmovapd [r8+rax+1920], ymm0
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r9+rax+384]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+14112]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+768]
vsubpd ymm0, ymm0, [r9+rax+1152]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [rcx+rax+14432]
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+3072], [r9+0], [r8+0]; call {multiply}
buffers [r8+3712], [r9+384], [r8+384]; call {multiply}
buffers [r8+4352], [r8+768], [r8+1152]; call {multiply}
buffers [r8+4992], [r9+768], [r8+1536]; call {multiply}
buffers [r8+5632], [r9+1152], [r8+1920]; call {multiply}
buffers [r8+6272], [r8+2304], [r8+2688]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3712]
vpaddq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6912], ymm1
vmovapd ymm1, [r8+rax+4352]
vpsubq ymm1, ymm1, [r8+rax+3072]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+7552], ymm0
vmovapd ymm0, [r8+rax+5632]
vpaddq ymm1, ymm0, [r8+rax+4992]
vmovapd [r8+rax+8192], ymm1
vmovapd ymm1, [r8+rax+6272]
vpsubq ymm1, ymm1, [r8+rax+4992]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+9472], [r8+6912], [r8+9472]; call {estimate}
buffers [r8+9920], [r8+7552], [r8+9920]; call {estimate}
buffers [r8+10368], [r8+8192], [r8+10368]; call {estimate}
buffers [r8+10816], [r8+8832], [r8+10816]; call {estimate}
buffers [r8+0], [r8+6912], [r8+9472]; call {fold}
buffers [r8+384], [r8+7552], [r8+9920]; call {fold}
buffers [r8+768], [r8+8192], [r8+10368]; call {fold}
buffers [r8+1152], [r8+8832], [r8+10816]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm0, ymm0, [r9+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    92, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
                    p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+384]
vsubpd ymm0, ymm0, [r11+rax+384]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+0], [r9+0]; call {multiply}
buffers [r8+1408], [r8+384], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+2048], [r8+768], [r8+2048]; call {estimate}
buffers [r8+2496], [r8+1408], [r8+2496]; call {estimate}
buffers [r8+0], [r8+768], [r8+2048]; call {fold}
buffers [r8+384], [r8+1408], [r8+2496]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 6 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    340, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd [r8+rax+384], ymm1
vmovapd ymm2, [r9+rax+384]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+1152], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r12+rax+768]
vsubpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm1, [r12+rax+1152]
vsubpd ymm1, ymm1, [r11+rax+1152]
vmovapd [r8+rax+1920], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+2688], [r8+0], [r9+0]; call {multiply}
buffers [r8+3328], [r8+384], [r9+384]; call {multiply}
buffers [r8+3968], [r8+1536], [r9+0]; call {multiply}
buffers [r8+4608], [r8+1920], [r9+384]; call {multiply}
buffers [r8+5248], [r8+768], [r8+1152]; call {multiply}
buffers [r8+5888], [r8+2304], [r8+1152]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+6528], ymm1
vmovapd ymm1, [r8+rax+5248]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+3968]
vpsubq ymm1, ymm0, [r8+rax+4608]
vmovapd [r8+rax+7808], ymm1
vmovapd ymm1, [r8+rax+5888]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+9088], [r8+6528], [r8+9088]; call {estimate}
buffers [r8+9536], [r8+7168], [r8+9536]; call {estimate}
buffers [r8+9984], [r8+7808], [r8+9984]; call {estimate}
buffers [r8+10432], [r8+8448], [r8+10432]; call {estimate}
buffers [r8+0], [r8+6528], [r8+9088]; call {fold}
buffers [r8+384], [r8+7168], [r8+9536]; call {fold}
buffers [r8+768], [r8+7808], [r8+9984]; call {fold}
buffers [r8+1152], [r8+8448], [r8+10432]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r10+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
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
                    116, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384], [r9+0], [r10+0]; call {multiply}
buffers [r8+1024], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1664], [r8+384], [r8+1664]; call {estimate}
buffers [r8+2112], [r8+1024], [r8+2112]; call {estimate}
buffers [r8+0], [r8+384], [r8+1664]; call {fold}
buffers [r8+2560], [r8+1024], [r8+2112]; call {fold}
// 1 to multiply
buffers [r8+384], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+1664], [r8+1024], [r8+1664]; call {estimate}
buffers [r8+2944], [r8+1024], [r8+1664]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384], [r8+3328], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+736]
vaddpd ymm1, ymm0, [r11+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+1664], [r8+1024], [r8+1664]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1664]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2944]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 11 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    376, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+384], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+768], ymm0
vmovapd ymm1, [r12+rax+384]
vsubpd ymm1, ymm1, [r11+rax+384]
vmovapd [r8+rax+1152], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+1920], [r9+0], [r10+0]; call {multiply}
buffers [r8+2560], [r9+384], [r10+384]; call {multiply}
buffers [r8+3200], [r8+0], [r8+384]; call {multiply}
buffers [r8+3840], [r8+768], [r9+0]; call {multiply}
buffers [r8+4480], [r8+1152], [r9+384]; call {multiply}
buffers [r8+5120], [r8+1536], [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5760], ymm1
vmovapd ymm1, [r8+rax+3200]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4480]
vmovapd [r8+rax+7040], ymm1
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4480]
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8320], [r8+5760], [r8+8320]; call {estimate}
buffers [r8+8768], [r8+6400], [r8+8768]; call {estimate}
buffers [r8+9216], [r8+7040], [r8+9216]; call {estimate}
buffers [r8+9664], [r8+7680], [r8+9664]; call {estimate}
buffers [r8+0], [r8+5760], [r8+8320]; call {fold}
buffers [r8+384], [r8+6400], [r8+8768]; call {fold}
buffers [r8+768], [r8+7040], [r8+9216]; call {fold}
buffers [r8+1152], [r8+7680], [r8+9664]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+10112], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+10496], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+1920], [r8+1536], [r8+10112]; call {multiply}
buffers [r8+2560], [r8+10496], [r8+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r12+rax+384]
vaddpd ymm0, ymm0, [r11+rax+384]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+1920]
vmovapd [r8+rax+3200], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8320], [r8+3200], [r8+8320]; call {estimate}
buffers [r8+8768], [r8+3840], [r8+8768]; call {estimate}
buffers [r8+1536], [r8+3200], [r8+8320]; call {fold}
buffers [r8+10112], [r8+3840], [r8+8768]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+11648], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+10496], ymm0
vmovapd ymm1, [r11+rax+384]
vsubpd ymm1, ymm1, [r8+rax+10112]
vmovapd [r8+rax+10880], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11264], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+11264]; call {carry}
buffers [r8+1920], [r8+10496], [r8+0]; call {multiply}
buffers [r8+2560], [r8+10880], [r8+384]; call {multiply}
buffers [r8+3200], [r8+11264], [r8+11648]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3200]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm2, [rcx+736]
vaddpd ymm3, ymm2, [r11+rax+768]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+3840], ymm1
vaddpd ymm1, ymm2, [r11+rax+1152]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3200]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+3840], ymm1
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8320], [r8+3840], [r8+8320]; call {estimate}
buffers [r8+8768], [r8+4480], [r8+8768]; call {estimate}
buffers [r8+0], [r8+3840], [r8+8320]; call {fold}
buffers [r8+384], [r8+4480], [r8+8768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r11+rax+1152], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+10112]
vmovapd [r11+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 20 products and 18 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    776, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+768]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+1152]
vaddpd ymm3, ymm2, [r10+rax+384]
vmovapd [r8+rax+1152], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+0], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+384], ymm3
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [r10+rax+384]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd [r8+rax+1536], ymm3
vmovapd ymm3, [r10+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+1920], ymm1
vmulpd ymm1, ymm3, [rcx+4704]
vmovapd [r8+rax+2304], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2688], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+3072], ymm1
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+3840], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+4480], [r8+2304], [r10+384]; call {multiply}
buffers [r8+5120], [r8+2688], [r8+3072]; call {multiply}
buffers [r8+5760], [r8+3456], [r10+1152]; call {multiply}
buffers [r8+6400], [r8+0], [r8+384]; call {multiply}
buffers [r8+7040], [r8+768], [r8+1152]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6400]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+7040]
vpsubq ymm1, ymm1, [r8+rax+4480]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd [r8+rax+7680], ymm0
vpsubq ymm0, ymm1, [r8+rax+5760]
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8960], [r8+7680], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+8320], [r8+9408]; call {estimate}
buffers [r8+0], [r8+7680], [r8+8960]; call {fold}
buffers [r8+384], [r8+8320], [r8+9408]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1536]
vaddpd ymm1, ymm0, [r10+rax+768]
vmovapd ymm2, [r10+rax+1920]
vaddpd ymm3, ymm2, [r10+rax+1152]
vmovapd [r8+rax+1920], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+768], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+1152], ymm3
vmulpd ymm1, ymm1, [rcx+4704]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2304], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2688], ymm1
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+6400], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7040], [r8+3072], [r10+1920]; call {multiply}
buffers [r8+7680], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8320], [r8+1536], [r8+1920]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd ymm1, [r8+rax+8320]
vpsubq ymm1, ymm1, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd [r8+rax+9856], ymm0
vpsubq ymm0, ymm1, [r8+rax+7040]
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm1, ymm1, [r8+rax+7040]
vmovapd ymm2, [r8+rax+7040]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+11136], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8960], [r8+9856], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+10496], [r8+9408]; call {estimate}
buffers [r8+12416], [r8+5120], [r8+12416]; call {estimate}
buffers [r8+12864], [r8+5760], [r8+12864]; call {estimate}
buffers [r8+13312], [r8+11136], [r8+13312]; call {estimate}
buffers [r8+13760], [r8+11776], [r8+13760]; call {estimate}
buffers [r8+768], [r8+9856], [r8+8960]; call {fold}
buffers [r8+1152], [r8+10496], [r8+9408]; call {fold}
buffers [r8+1536], [r8+5120], [r8+12416]; call {fold}
buffers [r8+1920], [r8+5760], [r8+12864]; call {fold}
buffers [r8+2304], [r8+11136], [r8+13312]; call {fold}
buffers [r8+2688], [r8+11776], [r8+13760]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4768]
vmulpd ymm1, ymm0, [r8+rax+2304]
vmulpd ymm0, ymm0, [r8+rax+2688]
vmovapd ymm2, [r8+rax+1536]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+3072], ymm3
vmovapd ymm4, [r8+rax+1920]
vsubpd ymm5, ymm4, ymm0
vmovapd [r8+rax+3456], ymm5
vmovapd ymm6, [r8+rax+384]
vaddpd ymm6, ymm6, [r8+rax+0]
vmovapd [r8+rax+14592], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+14208], ymm3
vaddpd ymm1, ymm2, ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+16128], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+14976], ymm3
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+15360], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+15744], ymm0
vmovapd ymm0, [r8+rax+2688]
vaddpd ymm1, ymm0, [r8+rax+2304]
vmovapd [r8+rax+16512], ymm1
vmovapd ymm1, [r8+rax+2304]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+16896], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+17280], ymm0
vmulpd ymm0, ymm2, [rcx+4736]
vmovapd [r8+rax+17664], ymm0
vmulpd ymm0, ymm4, [rcx+4736]
vmovapd [r8+rax+18048], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+14208]; call {carry}
buffers [r8+14976]; call {carry}
buffers [r8+15360]; call {carry}
buffers [r8+15744]; call {carry}
buffers [r8+5120], [r8+3072], [r8+0]; call {multiply}
buffers [r8+5760], [r8+3456], [r8+384]; call {multiply}
buffers [r8+6400], [r8+16512], [r8+16896]; call {multiply}
buffers [r8+7040], [r8+17280], [r8+2688]; call {multiply}
buffers [r8+7680], [r8+17664], [r8+768]; call {multiply}
buffers [r8+8320], [r8+18048], [r8+1152]; call {multiply}
buffers [r8+9856], [r8+14208], [r8+14592]; call {multiply}
buffers [r8+10496], [r8+15744], [r8+16128]; call {multiply}
buffers [r8+11136], [r8+14976], [r8+15360]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4736]
vmulpd ymm1, ymm0, [r8+rax+1536]
vmulpd ymm0, ymm0, [r8+rax+1920]
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+11776], [r8+0], [r8+384]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm1, ymm0, [r8+rax+5760]
vmovapd [r8+rax+19712], ymm1
vmovapd ymm1, [r8+rax+9856]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+20352], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+7040]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+11136]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+20992], ymm0
vmovapd ymm0, [r8+rax+10496]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+21632], ymm0
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm1, ymm0, [r8+rax+8320]
vmovapd [r8+rax+22272], ymm1
vmovapd ymm1, [r8+rax+11776]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+22912], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+18432], ymm0
vmovapd ymm0, [r8+rax+4480]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+19072], ymm0
vmovapd ymm0, [r8+rax+2304]
vsubpd ymm0, ymm0, [r8+rax+1536]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd [r8+rax+23552], ymm0
vmovapd ymm0, [r8+rax+2688]
vsubpd ymm0, ymm0, [r8+rax+1920]
vaddpd ymm0, ymm0, [rcx+736]
vpsubq ymm0, ymm0, [rcx+736]
vmovapd [r8+rax+24192], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm1, ymm0, [r8+rax+5760]
vmovapd [r8+rax+19712], ymm1
vmovapd ymm1, [r8+rax+9856]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+5760]
vmovapd [r8+rax+20352], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+7040]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+11136]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+20992], ymm0
vmovapd ymm0, [r8+rax+10496]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+21632], ymm0
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm1, ymm0, [r8+rax+8320]
vmovapd [r8+rax+22272], ymm1
vmovapd ymm1, [r8+rax+11776]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+22912], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+18432], ymm0
vmovapd ymm0, [r8+rax+4480]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+19072], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+23552], ymm0
vmovapd [r8+rax+24192], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+8960], [r8+18432], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+19072], [r8+9408]; call {estimate}
buffers [r8+12416], [r8+19712], [r8+12416]; call {estimate}
buffers [r8+12864], [r8+20352], [r8+12864]; call {estimate}
buffers [r8+13312], [r8+20992], [r8+13312]; call {estimate}
buffers [r8+13760], [r8+21632], [r8+13760]; call {estimate}
buffers [r8+0], [r8+18432], [r8+8960]; call {fold}
buffers [r8+384], [r8+19072], [r8+9408]; call {fold}
buffers [r8+1536], [r8+19712], [r8+12416]; call {fold}
buffers [r8+1920], [r8+20352], [r8+12864]; call {fold}
buffers [r8+2304], [r8+20992], [r8+13312]; call {fold}
buffers [r8+2688], [r8+21632], [r8+13760]; call {fold}
buffers [r8+8960], [r8+22272], [r8+8960]; call {estimate}
buffers [r8+9408], [r8+22912], [r8+9408]; call {estimate}
buffers [r8+12416], [r8+23552], [r8+12416]; call {estimate}
buffers [r8+12864], [r8+24192], [r8+12864]; call {estimate}
buffers [r8+3072], [r8+22272], [r8+8960]; call {fold}
buffers [r8+3456], [r8+22912], [r8+9408]; call {fold}
buffers [r8+14208], [r8+23552], [r8+12416]; call {fold}
buffers [r8+14592], [r8+24192], [r8+12864]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm0, ymm0, [r8+rax+1152]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r10+rax+1152], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r10+rax+1920], ymm0
vmovapd ymm0, [r8+rax+14208]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+14592]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 37 products and 22 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    748, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+1152]
vaddpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r10+1536], [r11+768]; call {multiply}
buffers [r8+1408], [r10+1920], [r11+1152]; call {multiply}
buffers [r8+2048], [r8+0], [r8+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [rcx+736]
vaddpd ymm3, ymm2, [r10+rax+768]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+2688], ymm1
vaddpd ymm1, ymm2, [r10+rax+1152]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2688], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+2688], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+3328], [r8+4416]; call {estimate}
buffers [r8+0], [r8+2688], [r8+3968]; call {fold}
buffers [r8+384], [r8+3328], [r8+4416]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r11+rax+384]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r10+1536], [r11+0]; call {multiply}
buffers [r8+1408], [r10+1920], [r11+384]; call {multiply}
buffers [r8+2048], [r8+4864], [r8+5248]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [rcx+736]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+2688], ymm1
vaddpd ymm1, ymm2, [r10+rax+384]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2688], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+2688], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+3328], [r8+4416]; call {estimate}
buffers [r8+4864], [r8+2688], [r8+3968]; call {fold}
buffers [r8+5248], [r8+3328], [r8+4416]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vaddpd ymm1, ymm0, [r8+rax+4864]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r8+rax+4864]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6016], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+5632], [r8+6016]; call {multiply}
buffers [r8+1408], [r8+6400], [r8+5248]; call {multiply}
// 2 to reduce
buffers [r8+3968], [r8+768], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+1408], [r8+4416]; call {estimate}
buffers [r8+5632], [r8+768], [r8+3968]; call {fold}
buffers [r8+6016], [r8+1408], [r8+4416]; call {fold}
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vaddpd ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+6016]
vaddpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+6784], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+384]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+7552], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+7936], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r8+4864], [r8+5632]; call {multiply}
buffers [r8+1408], [r8+5248], [r8+6016]; call {multiply}
buffers [r8+2048], [r8+6400], [r8+6784]; call {multiply}
buffers [r8+2688], [r10+0], [r8+5632]; call {multiply}
buffers [r8+3328], [r10+384], [r8+6016]; call {multiply}
buffers [r8+8704], [r8+7168], [r8+6784]; call {multiply}
buffers [r8+9344], [r8+7552], [r8+7936]; call {multiply}
buffers [r8+9984], [r8+8320], [r8+384]; call {multiply}
// 2 to reduce
buffers [r8+3968], [r8+9344], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+9984], [r8+4416]; call {estimate}
buffers [r8+5632], [r8+9344], [r8+3968]; call {fold}
buffers [r8+6016], [r8+9984], [r8+4416]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+6016]
vaddpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+9344], [r10+1536], [r8+5632]; call {multiply}
buffers [r8+9984], [r10+1920], [r8+6016]; call {multiply}
buffers [r8+10624], [r8+6400], [r8+6784]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd ymm2, [r8+rax+2688]
vpsubq ymm3, ymm2, [r8+rax+3328]
vmovapd ymm4, [r8+rax+8704]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3328]
vmovapd ymm4, [r8+rax+9344]
vpsubq ymm5, ymm4, [r8+rax+9984]
vmovapd ymm6, [r8+rax+10624]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+9984]
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11264], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+11264], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+11904], [r8+4416]; call {estimate}
buffers [r8+5632], [r8+11264], [r8+3968]; call {fold}
buffers [r8+6016], [r8+11904], [r8+4416]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5248]
vaddpd ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+6016]
vaddpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+9344], [r8+4864], [r8+5632]; call {multiply}
buffers [r8+9984], [r8+5248], [r8+6016]; call {multiply}
buffers [r8+10624], [r8+6400], [r8+6784]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+11264], ymm1
vmovapd ymm1, [r8+rax+8704]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+11264], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+11904], [r8+4416]; call {estimate}
buffers [r8+6400], [r8+11264], [r8+3968]; call {fold}
buffers [r8+6784], [r8+11904], [r8+4416]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+6400]
vsubpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm1, [r8+rax+6784]
vsubpd ymm1, ymm1, [r8+rax+6016]
vmovapd [r8+rax+7552], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7936], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+7936]; call {carry}
buffers [r8+2688], [r8+7168], [r8+0]; call {multiply}
buffers [r8+3328], [r8+7552], [r8+384]; call {multiply}
buffers [r8+8704], [r8+7936], [r8+8320]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1408]
vmovapd [r8+rax+11264], ymm1
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1408]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+11264], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+11904], [r8+4416]; call {estimate}
buffers [r8+5632], [r8+11264], [r8+3968]; call {fold}
buffers [r8+6016], [r8+11904], [r8+4416]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1920]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r11+rax+384]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+7552], ymm0
vmovapd ymm0, [r8+rax+384]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm0, ymm0, [r10+rax+768]
vmovapd [r8+rax+6400], ymm0
vmovapd ymm0, [r8+rax+6016]
vaddpd ymm0, ymm0, [r8+rax+5632]
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+768], [r10+768], [r8+5632]; call {multiply}
buffers [r8+1408], [r10+1152], [r8+6016]; call {multiply}
buffers [r8+2048], [r8+6400], [r8+6784]; call {multiply}
buffers [r8+11264], [r10+1536], [r8+5632]; call {multiply}
buffers [r8+11904], [r10+1920], [r8+6016]; call {multiply}
buffers [r8+12544], [r8+7168], [r8+6784]; call {multiply}
buffers [r8+13184], [r11+0], [r8+0]; call {multiply}
buffers [r8+13824], [r11+384], [r8+384]; call {multiply}
buffers [r8+14464], [r8+7552], [r8+7936]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+1152]
vaddpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+5248]
vaddpd ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+15104], [r11+768], [r8+4864]; call {multiply}
buffers [r8+15744], [r11+1152], [r8+5248]; call {multiply}
buffers [r8+16384], [r8+5632], [r8+6016]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9344]
vpsubq ymm1, ymm0, [r8+rax+9984]
vmovapd [r8+rax+18304], ymm1
vmovapd ymm1, [r8+rax+10624]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+18944], ymm0
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd ymm2, [r8+rax+768]
vpsubq ymm3, ymm2, [r8+rax+1408]
vmovapd ymm4, [r8+rax+2048]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+1408]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+19584], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+20224], ymm0
vmovapd ymm0, [r8+rax+11264]
vpsubq ymm1, ymm0, [r8+rax+11904]
vmovapd [r8+rax+20864], ymm1
vmovapd ymm1, [r8+rax+12544]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+11904]
vmovapd [r8+rax+21504], ymm0
vmovapd ymm0, [r8+rax+13184]
vpsubq ymm1, ymm0, [r8+rax+13824]
vmovapd ymm2, [r8+rax+14464]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+13824]
vmovapd ymm2, [r8+rax+15104]
vpsubq ymm3, ymm2, [r8+rax+15744]
vmovapd ymm4, [r8+rax+16384]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+15744]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+17024], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+17664], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3968], [r8+17024], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+17664], [r8+4416]; call {estimate}
buffers [r8+22144], [r8+18304], [r8+22144]; call {estimate}
buffers [r8+22592], [r8+18944], [r8+22592]; call {estimate}
buffers [r8+23040], [r8+19584], [r8+23040]; call {estimate}
buffers [r8+23488], [r8+20224], [r8+23488]; call {estimate}
buffers [r8+5632], [r8+17024], [r8+3968]; call {fold}
buffers [r8+6016], [r8+17664], [r8+4416]; call {fold}
buffers [r8+6400], [r8+18304], [r8+22144]; call {fold}
buffers [r8+6784], [r8+18944], [r8+22592]; call {fold}
buffers [r8+7168], [r8+19584], [r8+23040]; call {fold}
buffers [r8+7552], [r8+20224], [r8+23488]; call {fold}
buffers [r8+3968], [r8+20864], [r8+3968]; call {estimate}
buffers [r8+4416], [r8+21504], [r8+4416]; call {estimate}
buffers [r8+7936], [r8+20864], [r8+3968]; call {fold}
buffers [r8+8320], [r8+21504], [r8+4416]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+4800]
vmulpd ymm1, ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm1
vmulpd ymm0, ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+5632]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+6016]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+6784]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+7168]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+7552]
vmovapd [r10+rax+1152], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r10+rax+1536], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r10+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 37 products and 16 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 12],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1229, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r10+768], [r11+0]; call {multiply}
buffers [r8+640], [r10+1152], [r11+0]; call {multiply}
buffers [r8+1280], [r10+1536], [r11+384]; call {multiply}
buffers [r8+1920], [r10+1920], [r11+384]; call {multiply}
// 4 to reduce
buffers [r8+2560], [r8+1280], [r8+2560]; call {estimate}
buffers [r8+3008], [r8+1920], [r8+3008]; call {estimate}
buffers [r8+3456], [r8+0], [r8+3456]; call {estimate}
buffers [r8+3904], [r8+640], [r8+3904]; call {estimate}
buffers [r8+4352], [r8+1280], [r8+2560]; call {fold}
buffers [r8+4736], [r8+1920], [r8+3008]; call {fold}
buffers [r8+5120], [r8+0], [r8+3456]; call {fold}
buffers [r8+5504], [r8+640], [r8+3904]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+5888], ymm1
vmovapd ymm1, [r8+rax+4736]
vaddpd ymm2, ymm1, [r8+rax+4352]
vmovapd [r8+rax+6272], ymm2
vmovapd ymm2, [r9+rax+3456]
vaddpd ymm3, ymm2, [r9+rax+3072]
vmovapd [r8+rax+6656], ymm3
vmovapd ymm3, [r10+rax+384]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+7040], ymm4
vmovapd ymm4, [r9+rax+3072]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+7424], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
vmovapd ymm2, [r8+rax+4352]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+7808], ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd [r8+rax+8576], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+8960], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+9344], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8960]; call {carry}
buffers [r8+0], [r9+0], [r8+4352]; call {multiply}
buffers [r8+640], [r9+384], [r8+4736]; call {multiply}
buffers [r8+1280], [r8+5888], [r8+6272]; call {multiply}
buffers [r8+1920], [r9+3072], [r10+0]; call {multiply}
buffers [r8+9728], [r9+3456], [r10+384]; call {multiply}
buffers [r8+10368], [r8+6656], [r8+7040]; call {multiply}
buffers [r8+11008], [r8+7424], [r8+7808]; call {multiply}
buffers [r8+11648], [r8+8192], [r8+8576]; call {multiply}
buffers [r8+12288], [r8+8960], [r8+9344]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+1152]
vaddpd ymm3, ymm2, [r9+rax+384]
vaddpd ymm1, ymm1, [r9+rax+2304]
vmovapd [r8+rax+7040], ymm1
vaddpd ymm3, ymm3, [r9+rax+2688]
vmovapd [r8+rax+7808], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+5504]
vaddpd ymm2, ymm0, [r8+rax+5120]
vmovapd [r8+rax+6272], ymm2
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm2, ymm2, [r9+rax+3840]
vmovapd [r8+rax+6656], ymm2
vmovapd ymm2, [r8+rax+5120]
vaddpd ymm2, ymm2, [r8+rax+4352]
vmovapd [r8+rax+7424], ymm2
vaddpd ymm0, ymm0, [r8+rax+4736]
vmovapd [r8+rax+8192], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+8576], ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+8576]; call {carry}
buffers [r8+12928], [r9+768], [r8+5120]; call {multiply}
buffers [r8+13568], [r9+1152], [r8+5504]; call {multiply}
buffers [r8+14208], [r8+5888], [r8+6272]; call {multiply}
buffers [r8+14848], [r9+3840], [r8+5120]; call {multiply}
buffers [r8+15488], [r9+4224], [r8+5504]; call {multiply}
buffers [r8+16128], [r8+6656], [r8+6272]; call {multiply}
buffers [r8+16768], [r8+7040], [r8+7424]; call {multiply}
buffers [r8+17408], [r8+7808], [r8+8192]; call {multiply}
buffers [r8+18048], [r8+8576], [r8+8960]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3840]
vaddpd ymm2, ymm2, [r9+rax+3072]
vmovapd ymm3, [r9+rax+4224]
vaddpd ymm3, ymm3, [r9+rax+3456]
vaddpd ymm4, ymm0, [r9+rax+2304]
vaddpd ymm5, ymm1, [r9+rax+2688]
vaddpd ymm2, ymm2, [r9+rax+1536]
vmovapd [r8+rax+5888], ymm2
vaddpd ymm3, ymm3, [r9+rax+1920]
vmovapd [r8+rax+6272], ymm3
vsubpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+18688], ymm0
vsubpd ymm1, ymm1, [r9+rax+2688]
vmovapd [r8+rax+19456], ymm1
vmovapd ymm6, [r10+rax+384]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd [r8+rax+7040], ymm7
vmovapd ymm7, [r8+rax+5120]
vaddpd ymm8, ymm7, [r8+rax+4352]
vmovapd ymm9, [r8+rax+5504]
vaddpd ymm10, ymm9, [r8+rax+4736]
vaddpd ymm11, ymm2, ymm3
vmovapd [r8+rax+6656], ymm11
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+7424], ymm2
vaddpd ymm3, ymm5, ymm3
vmovapd [r8+rax+8192], ymm3
vaddpd ymm4, ymm8, [r10+rax+0]
vmovapd [r8+rax+7808], ymm4
vaddpd ymm5, ymm6, ymm10
vmovapd [r8+rax+8576], ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+8960], ymm2
vaddpd ymm2, ymm4, ymm5
vmovapd [r8+rax+9344], ymm2
vmovapd ymm2, [r8+rax+4352]
vsubpd ymm2, ymm2, ymm7
vmovapd [r8+rax+19072], ymm2
vmovapd ymm3, [r8+rax+4736]
vsubpd ymm3, ymm3, ymm9
vmovapd [r8+rax+19840], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+20224], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+20608], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+6656]; call {carry}
buffers [r8+7424]; call {carry}
buffers [r8+8192]; call {carry}
buffers [r8+8960]; call {carry}
buffers [r8+20224]; call {carry}
buffers [r8+20992], [r8+5888], [r10+0]; call {multiply}
buffers [r8+21632], [r8+6272], [r10+384]; call {multiply}
buffers [r8+22272], [r8+18688], [r8+19072]; call {multiply}
buffers [r8+22912], [r8+19456], [r8+19840]; call {multiply}
buffers [r8+23552], [r8+6656], [r8+7040]; call {multiply}
buffers [r8+24192], [r8+7424], [r8+7808]; call {multiply}
buffers [r8+24832], [r8+8192], [r8+8576]; call {multiply}
buffers [r8+25472], [r8+8960], [r8+9344]; call {multiply}
buffers [r8+26112], [r8+20224], [r8+20608]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3840]
vaddpd ymm2, ymm2, [r9+rax+3072]
vmovapd ymm3, [r9+rax+4224]
vaddpd ymm3, ymm3, [r9+rax+3456]
vsubpd ymm0, ymm0, [r9+rax+2304]
vsubpd ymm1, ymm1, [r9+rax+2688]
vsubpd ymm2, ymm2, [r9+rax+1536]
vmovapd [r8+rax+5888], ymm2
vsubpd ymm3, ymm3, [r9+rax+1920]
vmovapd [r8+rax+6272], ymm3
vmovapd ymm4, [r10+rax+384]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd [r8+rax+7040], ymm5
vmovapd ymm5, [r8+rax+4352]
vsubpd ymm5, ymm5, [r8+rax+5120]
vmovapd ymm6, [r8+rax+4736]
vsubpd ymm6, ymm6, [r8+rax+5504]
vaddpd ymm7, ymm2, ymm3
vmovapd [r8+rax+6656], ymm7
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+7424], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+8192], ymm1
vaddpd ymm2, ymm5, [r10+rax+0]
vmovapd [r8+rax+7808], ymm2
vaddpd ymm3, ymm4, ymm6
vmovapd [r8+rax+8576], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+8960], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+9344], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+6656]; call {carry}
buffers [r8+7424]; call {carry}
buffers [r8+8192]; call {carry}
buffers [r8+8960]; call {carry}
buffers [r8+26752], [r8+5888], [r10+0]; call {multiply}
buffers [r8+27392], [r8+6272], [r10+384]; call {multiply}
buffers [r8+28032], [r8+6656], [r8+7040]; call {multiply}
buffers [r8+28672], [r8+7424], [r8+7808]; call {multiply}
buffers [r8+29312], [r8+8192], [r8+8576]; call {multiply}
buffers [r8+29952], [r8+8960], [r8+9344]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+640]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd ymm2, [r8+rax+1920]
vpsubq ymm3, ymm2, [r8+rax+9728]
vmovapd ymm4, [r8+rax+10368]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+9728]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm4, ymm2
vpaddq ymm5, ymm2, ymm2
vpaddq ymm5, ymm3, ymm5
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm5
vmovapd ymm6, [r8+rax+11008]
vpsubq ymm7, ymm6, [r8+rax+11648]
vmovapd ymm8, [r8+rax+12288]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+11648]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+12928]
vpsubq ymm3, ymm2, [r8+rax+13568]
vmovapd ymm6, [r8+rax+14208]
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, [r8+rax+13568]
vmovapd ymm6, [r8+rax+14848]
vpsubq ymm7, ymm6, [r8+rax+15488]
vmovapd ymm8, [r8+rax+16128]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+15488]
vmovapd ymm8, [r8+rax+16768]
vpsubq ymm9, ymm8, [r8+rax+17408]
vmovapd ymm10, [r8+rax+18048]
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, [r8+rax+17408]
vmovapd ymm10, [r8+rax+20992]
vpsubq ymm11, ymm10, [r8+rax+21632]
vmovapd ymm12, [r8+rax+23552]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+21632]
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm12, ymm10
vpaddq ymm13, ymm10, ymm10
vpaddq ymm13, ymm11, ymm13
vpaddq ymm12, ymm9, ymm12
vpaddq ymm13, ymm8, ymm13
vmovapd ymm14, [r8+rax+24192]
vpsubq ymm15, ymm14, [r8+rax+24832]
vmovapd [r8+39168], ymm13
vmovapd ymm13, [r8+rax+25472]
vpsubq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, [r8+rax+24832]
vpsubq ymm9, ymm15, ymm9
vpsubq ymm8, ymm13, ymm8
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm10
vmovapd ymm10, [r8+rax+22272]
vpsubq ymm11, ymm10, [r8+rax+22912]
vmovapd ymm13, [r8+rax+26112]
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, [r8+rax+22912]
vmovapd ymm13, [r8+rax+26752]
vpsubq ymm14, ymm13, [r8+rax+27392]
vmovapd ymm15, [r8+rax+28032]
vpsubq ymm13, ymm15, ymm13
vpsubq ymm13, ymm13, [r8+rax+27392]
vpaddq ymm15, ymm14, ymm14
vpsubq ymm15, ymm15, ymm13
vmovapd [r8+39200], ymm8
vpaddq ymm8, ymm13, ymm13
vpaddq ymm8, ymm14, ymm8
vpaddq ymm15, ymm11, ymm15
vpaddq ymm8, ymm10, ymm8
vmovapd [r8+39232], ymm9
vmovapd ymm9, [r8+rax+28672]
vmovapd [r8+39264], ymm8
vpsubq ymm8, ymm9, [r8+rax+29312]
vmovapd [r8+39296], ymm15
vmovapd ymm15, [r8+rax+29952]
vpsubq ymm9, ymm15, ymm9
vpsubq ymm9, ymm9, [r8+rax+29312]
vpsubq ymm8, ymm8, ymm11
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm14
vpsubq ymm9, ymm9, ymm13
vpaddq ymm10, ymm7, ymm7
vpsubq ymm11, ymm10, ymm6
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm6
vpaddq ymm11, ymm4, ymm11
vpaddq ymm7, ymm5, ymm7
vpaddq ymm13, ymm1, ymm3
vpaddq ymm14, ymm0, ymm2
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+rax+30592], ymm11
vpaddq ymm7, ymm7, ymm7
vmovapd [r8+rax+31232], ymm7
vpaddq ymm7, ymm13, ymm13
vmovapd [r8+rax+35712], ymm7
vpaddq ymm7, ymm14, ymm14
vmovapd [r8+rax+36352], ymm7
vpsubq ymm7, ymm12, [r8+39296]
vmovapd ymm11, [r8+39168]
vpsubq ymm13, ymm11, [r8+39264]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vmovapd [r8+rax+34432], ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm13, ymm2
vmovapd [r8+rax+35072], ymm2
vmovapd ymm2, [r8+39232]
vpsubq ymm3, ymm2, ymm8
vmovapd ymm7, [r8+39200]
vpsubq ymm13, ymm7, ymm9
vpsubq ymm3, ymm3, ymm10
vmovapd [r8+rax+33152], ymm3
vpsubq ymm3, ymm13, ymm6
vmovapd [r8+rax+33792], ymm3
vpaddq ymm3, ymm12, [r8+39296]
vpaddq ymm6, ymm11, [r8+39264]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+31872], ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm3, ymm6, ymm3
vmovapd [r8+rax+32512], ymm3
vpaddq ymm2, ymm2, ymm8
vpaddq ymm3, ymm7, ymm9
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+36992], ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+37632], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+2560], [r8+30592], [r8+2560]; call {estimate}
buffers [r8+3008], [r8+31232], [r8+3008]; call {estimate}
buffers [r8+3456], [r8+31872], [r8+3456]; call {estimate}
buffers [r8+3904], [r8+32512], [r8+3904]; call {estimate}
buffers [r8+38272], [r8+33152], [r8+38272]; call {estimate}
buffers [r8+38720], [r8+33792], [r8+38720]; call {estimate}
buffers [r8+4352], [r8+30592], [r8+2560]; call {fold}
buffers [r8+4736], [r8+31232], [r8+3008]; call {fold}
buffers [r8+5120], [r8+31872], [r8+3456]; call {fold}
buffers [r8+5504], [r8+32512], [r8+3904]; call {fold}
buffers [r8+5888], [r8+33152], [r8+38272]; call {fold}
buffers [r8+6272], [r8+33792], [r8+38720]; call {fold}
buffers [r8+2560], [r8+34432], [r8+2560]; call {estimate}
buffers [r8+3008], [r8+35072], [r8+3008]; call {estimate}
buffers [r8+3456], [r8+35712], [r8+3456]; call {estimate}
buffers [r8+3904], [r8+36352], [r8+3904]; call {estimate}
buffers [r8+38272], [r8+36992], [r8+38272]; call {estimate}
buffers [r8+38720], [r8+37632], [r8+38720]; call {estimate}
buffers [r8+6656], [r8+34432], [r8+2560]; call {fold}
buffers [r8+7040], [r8+35072], [r8+3008]; call {fold}
buffers [r8+7424], [r8+35712], [r8+3456]; call {fold}
buffers [r8+7808], [r8+36352], [r8+3904]; call {fold}
buffers [r8+8192], [r8+36992], [r8+38272]; call {fold}
buffers [r8+8576], [r8+37632], [r8+38720]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+5504]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+6272]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+6656]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+7424]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+7808]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+8192]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+8576]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 33 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1209, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3840]
vaddpd ymm2, ymm2, [r9+rax+3072]
vmovapd ymm3, [r9+rax+4224]
vaddpd ymm3, ymm3, [r9+rax+3456]
vaddpd ymm4, ymm0, [r9+rax+2304]
vaddpd ymm5, ymm1, [r9+rax+2688]
vmovapd [r8+rax+1152], ymm5
vaddpd ymm6, ymm2, [r9+rax+1536]
vaddpd ymm7, ymm3, [r9+rax+1920]
vmovapd [r8+rax+2688], ymm7
vsubpd ymm0, ymm0, [r9+rax+2304]
vsubpd ymm1, ymm1, [r9+rax+2688]
vmovapd [r8+rax+5760], ymm1
vsubpd ymm2, ymm2, [r9+rax+1536]
vsubpd ymm3, ymm3, [r9+rax+1920]
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+0], ymm8
vsubpd ymm8, ymm4, ymm5
vmovapd [r8+rax+384], ymm8
vmulpd ymm8, ymm4, [rcx+4704]
vmovapd [r8+rax+768], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1536], ymm8
vsubpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1920], ymm8
vmulpd ymm8, ymm6, [rcx+4704]
vmovapd [r8+rax+2304], ymm8
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
vmovapd [r8+rax+4224], ymm5
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+3072], ymm6
vsubpd ymm5, ymm4, ymm5
vmovapd [r8+rax+3456], ymm5
vmulpd ymm4, ymm4, [rcx+4704]
vmovapd [r8+rax+3840], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+4608], ymm4
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+4992], ymm1
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd [r8+rax+5376], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+6144], ymm0
vsubpd ymm0, ymm2, ymm3
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+3456]; call {carry}
buffers [r8+3840]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+6144]; call {carry}
buffers [r8+6912], [r8+0], [r8+384]; call {multiply}
buffers [r8+7552], [r8+768], [r8+1152]; call {multiply}
buffers [r8+8192], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+8832], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+9472], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+10112], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+10752], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+11392], [r8+6144], [r8+6528]; call {multiply}
buffers [r8+12032], [r8+3072], [r8+3456]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1152]
vaddpd ymm1, ymm1, [r9+rax+384]
vmovapd ymm2, [r9+rax+3840]
vaddpd ymm2, ymm2, [r9+rax+3072]
vmovapd ymm3, [r9+rax+4224]
vaddpd ymm3, ymm3, [r9+rax+3456]
vsubpd ymm0, ymm0, [r9+rax+2304]
vsubpd ymm1, ymm1, [r9+rax+2688]
vsubpd ymm2, ymm2, [r9+rax+1536]
vsubpd ymm3, ymm3, [r9+rax+1920]
vmovapd [r8+rax+384], ymm3
vmulpd ymm4, ymm2, [rcx+4704]
vmovapd [r8+rax+0], ymm4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1920], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+768], ymm2
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1152], ymm1
vmulpd ymm0, ymm0, [rcx+4704]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+2304], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2688], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm2
vmovapd ymm2, [r9+rax+3456]
vaddpd ymm3, ymm2, [r9+rax+3072]
vmovapd [r8+rax+3456], ymm3
vmovapd ymm3, [r9+rax+3072]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+3840], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+4224], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5760], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+4608], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+4608]; call {carry}
buffers [r8+5376]; call {carry}
buffers [r8+12672], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+13312], [r8+3072], [r9+384]; call {multiply}
buffers [r8+13952], [r8+3456], [r8+3840]; call {multiply}
buffers [r8+14592], [r8+4224], [r9+3456]; call {multiply}
buffers [r8+15232], [r8+0], [r8+384]; call {multiply}
buffers [r8+15872], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+16512], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+17152], [r8+5376], [r8+5760]; call {multiply}
buffers [r8+17792], [r8+768], [r8+1152]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+384], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm3, ymm2, [r9+rax+3840]
vmovapd [r8+rax+1152], ymm3
vmovapd ymm3, [r9+rax+3840]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1536], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2304], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+18432], [r8+0], [r8+384]; call {multiply}
buffers [r8+19072], [r8+768], [r9+1152]; call {multiply}
buffers [r8+19712], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+20352], [r8+1920], [r9+4224]; call {multiply}
buffers [r8+20992], [r9+768], [r9+2304]; call {multiply}
buffers [r8+21632], [r9+1152], [r9+2688]; call {multiply}
buffers [r8+22272], [r8+0], [r8+3840]; call {multiply}
buffers [r8+22912], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+23552], [r8+3072], [r8+3456]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+4224]
vaddpd ymm1, ymm0, [r9+rax+3840]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+3840]
vaddpd ymm1, ymm1, [r9+rax+768]
vmovapd [r8+rax+768], ymm1
vaddpd ymm0, ymm0, [r9+rax+1152]
vmovapd [r8+rax+1536], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+384], ymm1
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd [r8+rax+1152], ymm1
vaddpd ymm0, ymm0, [r9+rax+2688]
vmovapd [r8+rax+1920], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+24192], [r9+1536], [r9+3840]; call {multiply}
buffers [r8+24832], [r9+1920], [r9+4224]; call {multiply}
buffers [r8+25472], [r8+0], [r8+384]; call {multiply}
buffers [r8+26112], [r8+768], [r8+1152]; call {multiply}
buffers [r8+26752], [r8+1536], [r8+1920]; call {multiply}
buffers [r8+27392], [r8+2304], [r8+2688]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8192]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+8832]
vmovapd ymm2, [r8+rax+8832]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+6912]
vpaddq ymm3, ymm3, [r8+rax+7552]
vmovapd ymm4, [r8+rax+12032]
vpsubq ymm4, ymm4, [r8+rax+6912]
vmovapd ymm5, [r8+rax+9472]
vpsubq ymm5, ymm5, [r8+rax+7552]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vmovapd ymm4, [r8+rax+11392]
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm5, [r8+rax+15232]
vmovapd ymm6, [r8+rax+15232]
vpaddq ymm7, ymm6, ymm6
vpaddq ymm7, ymm4, ymm7
vpaddq ymm5, ymm5, [r8+rax+10112]
vpaddq ymm7, ymm7, [r8+rax+10752]
vmovapd ymm8, [r8+rax+17792]
vpsubq ymm8, ymm8, [r8+rax+10112]
vmovapd ymm9, [r8+rax+15872]
vpsubq ymm9, ymm9, [r8+rax+10752]
vpsubq ymm4, ymm8, ymm4
vpsubq ymm6, ymm9, ymm6
vmovapd ymm8, [r8+rax+13952]
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm9, [r8+rax+14592]
vmovapd ymm10, [r8+rax+14592]
vpaddq ymm11, ymm10, ymm10
vpaddq ymm11, ymm8, ymm11
vpaddq ymm9, ymm9, [r8+rax+12672]
vpaddq ymm11, ymm11, [r8+rax+13312]
vmovapd ymm12, [r8+rax+16512]
vpsubq ymm12, ymm12, [r8+rax+12672]
vmovapd ymm13, [r8+rax+17152]
vpsubq ymm13, ymm13, [r8+rax+13312]
vpsubq ymm8, ymm12, ymm8
vpsubq ymm10, ymm13, ymm10
vmovapd ymm12, [r8+rax+19712]
vpaddq ymm13, ymm12, ymm12
vpsubq ymm13, ymm13, [r8+rax+20352]
vmovapd ymm14, [r8+rax+20352]
vpaddq ymm15, ymm14, ymm14
vpaddq ymm15, ymm12, ymm15
vpaddq ymm13, ymm13, [r8+rax+18432]
vpaddq ymm15, ymm15, [r8+rax+19072]
vmovapd [r8+38400], ymm6
vmovapd ymm6, [r8+rax+22912]
vpsubq ymm6, ymm6, [r8+rax+18432]
vmovapd [r8+38432], ymm2
vmovapd ymm2, [r8+rax+23552]
vpsubq ymm2, ymm2, [r8+rax+19072]
vpsubq ymm6, ymm6, ymm12
vpsubq ymm2, ymm2, ymm14
vmovapd ymm12, [r8+rax+20992]
vpsubq ymm14, ymm12, [r8+rax+21632]
vmovapd [r8+38464], ymm4
vmovapd ymm4, [r8+rax+22272]
vpsubq ymm4, ymm4, ymm12
vpsubq ymm4, ymm4, [r8+rax+21632]
vmovapd ymm12, [r8+rax+24192]
vmovapd [r8+38496], ymm0
vpsubq ymm0, ymm12, [r8+rax+24832]
vmovapd [r8+38528], ymm7
vmovapd ymm7, [r8+rax+25472]
vpsubq ymm7, ymm7, ymm12
vpsubq ymm7, ymm7, [r8+rax+24832]
vpaddq ymm12, ymm0, ymm0
vpsubq ymm12, ymm12, ymm7
vmovapd [r8+38560], ymm3
vpaddq ymm3, ymm7, ymm7
vpaddq ymm3, ymm0, ymm3
vpaddq ymm12, ymm14, ymm12
vpaddq ymm3, ymm4, ymm3
vmovapd [r8+38592], ymm5
vmovapd ymm5, [r8+rax+26112]
vmovapd [r8+38624], ymm1
vpsubq ymm1, ymm5, [r8+rax+26752]
vmovapd [r8+38656], ymm15
vmovapd ymm15, [r8+rax+27392]
vpsubq ymm5, ymm15, ymm5
vpsubq ymm5, ymm5, [r8+rax+26752]
vpsubq ymm1, ymm1, ymm14
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm4, ymm7
vpaddq ymm4, ymm0, ymm0
vpsubq ymm5, ymm4, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm5, ymm9, ymm5
vpaddq ymm0, ymm11, ymm0
vpaddq ymm7, ymm12, ymm12
vpaddq ymm3, ymm3, ymm3
vpaddq ymm12, ymm8, ymm7
vpaddq ymm14, ymm10, ymm3
vpaddq ymm5, ymm5, ymm5
vmovapd [r8+rax+28032], ymm5
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+28672], ymm0
vpaddq ymm0, ymm12, ymm12
vmovapd [r8+rax+33152], ymm0
vpaddq ymm0, ymm14, ymm14
vmovapd [r8+rax+33792], ymm0
vpaddq ymm0, ymm6, ymm6
vpsubq ymm0, ymm0, ymm2
vpaddq ymm5, ymm2, ymm2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm0, ymm0, ymm7
vpsubq ymm3, ymm5, ymm3
vpsubq ymm4, ymm13, ymm4
vmovapd ymm5, [r8+38656]
vpsubq ymm1, ymm5, ymm1
vmovapd ymm7, [r8+38624]
vpsubq ymm12, ymm7, [r8+38592]
vmovapd ymm14, [r8+38560]
vpsubq ymm15, ymm14, [r8+38528]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm12, ymm0
vmovapd [r8+rax+31872], ymm0
vpaddq ymm0, ymm15, ymm3
vmovapd [r8+rax+32512], ymm0
vmovapd ymm0, [r8+38496]
vpsubq ymm3, ymm0, [r8+38464]
vmovapd ymm12, [r8+38432]
vpsubq ymm15, ymm12, [r8+38400]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm3, ymm4
vmovapd [r8+rax+30592], ymm3
vpaddq ymm1, ymm15, ymm1
vmovapd [r8+rax+31232], ymm1
vpaddq ymm1, ymm9, ymm13
vpaddq ymm3, ymm11, ymm5
vpaddq ymm4, ymm8, ymm6
vpaddq ymm2, ymm10, ymm2
vpaddq ymm5, ymm7, [r8+38592]
vpaddq ymm6, ymm14, [r8+38528]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm5, ymm1
vmovapd [r8+rax+29312], ymm1
vpaddq ymm1, ymm3, ymm3
vpsubq ymm1, ymm6, ymm1
vmovapd [r8+rax+29952], ymm1
vpaddq ymm0, ymm0, [r8+38464]
vpaddq ymm1, ymm12, [r8+38400]
vpaddq ymm3, ymm4, ymm4
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+34432], ymm0
vpaddq ymm0, ymm2, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+35072], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+35712], [r8+28032], [r8+35712]; call {estimate}
buffers [r8+36160], [r8+28672], [r8+36160]; call {estimate}
buffers [r8+36608], [r8+29312], [r8+36608]; call {estimate}
buffers [r8+37056], [r8+29952], [r8+37056]; call {estimate}
buffers [r8+37504], [r8+30592], [r8+37504]; call {estimate}
buffers [r8+37952], [r8+31232], [r8+37952]; call {estimate}
buffers [r8+0], [r8+28032], [r8+35712]; call {fold}
buffers [r8+384], [r8+28672], [r8+36160]; call {fold}
buffers [r8+768], [r8+29312], [r8+36608]; call {fold}
buffers [r8+1152], [r8+29952], [r8+37056]; call {fold}
buffers [r8+1536], [r8+30592], [r8+37504]; call {fold}
buffers [r8+1920], [r8+31232], [r8+37952]; call {fold}
buffers [r8+35712], [r8+31872], [r8+35712]; call {estimate}
buffers [r8+36160], [r8+32512], [r8+36160]; call {estimate}
buffers [r8+36608], [r8+33152], [r8+36608]; call {estimate}
buffers [r8+37056], [r8+33792], [r8+37056]; call {estimate}
buffers [r8+37504], [r8+34432], [r8+37504]; call {estimate}
buffers [r8+37952], [r8+35072], [r8+37952]; call {estimate}
buffers [r8+2304], [r8+31872], [r8+35712]; call {fold}
buffers [r8+2688], [r8+32512], [r8+36160]; call {fold}
buffers [r8+3072], [r8+33152], [r8+36608]; call {fold}
buffers [r8+3456], [r8+33792], [r8+37056]; call {fold}
buffers [r8+3840], [r8+34432], [r8+37504]; call {fold}
buffers [r8+4224], [r8+35072], [r8+37952]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    864, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+384], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+3456]
vaddpd ymm3, ymm2, [r9+rax+3072]
vmovapd [r8+rax+1152], ymm3
vmovapd ymm3, [r9+rax+3072]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1536], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2304], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r9+rax+4224]
vaddpd ymm1, ymm0, [r9+rax+3840]
vmovapd [r8+rax+4992], ymm1
vmovapd ymm1, [r9+rax+3840]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6400], [r8+768], [r9+384]; call {multiply}
buffers [r8+7040], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+7680], [r8+1920], [r9+3456]; call {multiply}
buffers [r8+8320], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8960], [r8+4608], [r9+1152]; call {multiply}
buffers [r8+9600], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+10880], [r8+3072], [r8+3456]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4704]
vmulpd ymm1, ymm0, [r9+rax+3840]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+3840]
vaddpd ymm1, ymm1, [r9+rax+768]
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm2, ymm2, [r9+rax+1152]
vmovapd [r8+rax+1536], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+384], ymm3
vsubpd ymm2, ymm1, ymm2
vmovapd [r8+rax+768], ymm2
vmulpd ymm1, ymm1, ymm0
vmovapd [r8+rax+1152], ymm1
vmulpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r8+rax+2688], ymm1
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+2688]
vaddpd ymm2, ymm1, [r9+rax+2304]
vmovapd [r8+rax+1920], ymm2
vmovapd ymm2, [r9+rax+2304]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2304], ymm3
vmovapd ymm3, [r9+rax+1920]
vaddpd ymm4, ymm3, [r9+rax+1536]
vmovapd [r8+rax+3072], ymm4
vmovapd ymm4, [r9+rax+1536]
vsubpd ymm5, ymm4, ymm3
vmovapd [r8+rax+3456], ymm5
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd [r8+rax+5376], ymm1
vaddpd ymm3, ymm2, ymm1
vmovapd [r8+rax+4224], ymm3
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+4608], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+4224]; call {carry}
buffers [r8+4992]; call {carry}
buffers [r8+11520], [r8+0], [r9+4224]; call {multiply}
buffers [r8+12160], [r8+1920], [r8+2304]; call {multiply}
buffers [r8+12800], [r8+2688], [r9+2688]; call {multiply}
buffers [r8+13440], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+14080], [r8+3840], [r9+1920]; call {multiply}
buffers [r8+14720], [r8+384], [r8+768]; call {multiply}
buffers [r8+15360], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+16000], [r8+4224], [r8+4608]; call {multiply}
buffers [r8+16640], [r8+4992], [r8+5376]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm3, ymm3, [r8+rax+6400]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+5760]
vmovapd ymm5, [r8+rax+10880]
vpsubq ymm5, ymm5, [r8+rax+6400]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+736]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+17280], ymm1
vaddpd ymm1, ymm4, [r9+rax+384]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+17920], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+3072]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+22400], ymm0
vaddpd ymm0, ymm4, [r9+rax+3456]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+23040], ymm0
vmovapd ymm0, [r8+rax+9600]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+11520]
vmovapd ymm2, [r8+rax+11520]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm3, ymm3, [r8+rax+8960]
vmovapd ymm5, [r8+rax+14720]
vpsubq ymm5, ymm5, [r8+rax+8320]
vmovapd ymm6, [r8+rax+15360]
vpsubq ymm6, ymm6, [r8+rax+8960]
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm6, ymm2
vpaddq ymm5, ymm0, ymm0
vpsubq ymm5, ymm5, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+2304]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vmovapd [r8+rax+21120], ymm2
vaddpd ymm2, ymm4, [r9+rax+2688]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+21760], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+1536]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+19840], ymm0
vaddpd ymm0, ymm4, [r9+rax+1920]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+20480], ymm0
vmovapd ymm0, [r8+rax+13440]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+14080]
vmovapd ymm2, [r8+rax+14080]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+12160]
vpaddq ymm3, ymm3, [r8+rax+12800]
vmovapd ymm5, [r8+rax+16000]
vpsubq ymm5, ymm5, [r8+rax+12160]
vmovapd ymm6, [r8+rax+16640]
vpsubq ymm6, ymm6, [r8+rax+12800]
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm6, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+768]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+18560], ymm1
vaddpd ymm1, ymm4, [r9+rax+1152]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+19200], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+3840]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+23680], ymm0
vaddpd ymm0, ymm4, [r9+rax+4224]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+24320], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+7040]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm3, ymm3, [r8+rax+6400]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+5760]
vmovapd ymm5, [r8+rax+10880]
vpsubq ymm5, ymm5, [r8+rax+6400]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd [r8+rax+17280], ymm1
vmovapd [r8+rax+17920], ymm3
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+22400], ymm0
vmovapd [r8+rax+23040], ymm1
vmovapd ymm0, [r8+rax+9600]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+11520]
vmovapd ymm2, [r8+rax+11520]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm3, ymm3, [r8+rax+8960]
vmovapd ymm4, [r8+rax+14720]
vpsubq ymm4, ymm4, [r8+rax+8320]
vmovapd ymm5, [r8+rax+15360]
vpsubq ymm5, ymm5, [r8+rax+8960]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+21120], ymm2
vmovapd [r8+rax+21760], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+19840], ymm0
vmovapd [r8+rax+20480], ymm1
vmovapd ymm0, [r8+rax+13440]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+14080]
vmovapd ymm2, [r8+rax+14080]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+12160]
vpaddq ymm3, ymm3, [r8+rax+12800]
vmovapd ymm4, [r8+rax+16000]
vpsubq ymm4, ymm4, [r8+rax+12160]
vmovapd ymm5, [r8+rax+16640]
vpsubq ymm5, ymm5, [r8+rax+12800]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd [r8+rax+18560], ymm1
vmovapd [r8+rax+19200], ymm3
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+23680], ymm0
vmovapd [r8+rax+24320], ymm1
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+24960], [r8+17280], [r8+24960]; call {estimate}
buffers [r8+25408], [r8+17920], [r8+25408]; call {estimate}
buffers [r8+25856], [r8+18560], [r8+25856]; call {estimate}
buffers [r8+26304], [r8+19200], [r8+26304]; call {estimate}
buffers [r8+26752], [r8+19840], [r8+26752]; call {estimate}
buffers [r8+27200], [r8+20480], [r8+27200]; call {estimate}
buffers [r8+0], [r8+17280], [r8+24960]; call {fold}
buffers [r8+384], [r8+17920], [r8+25408]; call {fold}
buffers [r8+768], [r8+18560], [r8+25856]; call {fold}
buffers [r8+1152], [r8+19200], [r8+26304]; call {fold}
buffers [r8+1536], [r8+19840], [r8+26752]; call {fold}
buffers [r8+1920], [r8+20480], [r8+27200]; call {fold}
buffers [r8+24960], [r8+21120], [r8+24960]; call {estimate}
buffers [r8+25408], [r8+21760], [r8+25408]; call {estimate}
buffers [r8+25856], [r8+22400], [r8+25856]; call {estimate}
buffers [r8+26304], [r8+23040], [r8+26304]; call {estimate}
buffers [r8+26752], [r8+23680], [r8+26752]; call {estimate}
buffers [r8+27200], [r8+24320], [r8+27200]; call {estimate}
buffers [r8+2304], [r8+21120], [r8+24960]; call {fold}
buffers [r8+2688], [r8+21760], [r8+25408]; call {fold}
buffers [r8+3072], [r8+22400], [r8+25856]; call {fold}
buffers [r8+3456], [r8+23040], [r8+26304]; call {fold}
buffers [r8+3840], [r8+23680], [r8+26752]; call {fold}
buffers [r8+4224], [r8+24320], [r8+27200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 12 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    664, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+384], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm3, ymm2, [r9+rax+3840]
vmovapd [r8+rax+1152], ymm3
vmovapd ymm3, [r9+rax+3840]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1536], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2304], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [rcx+4704]
vmulpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+2304]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+4992], ymm1
vmovapd ymm1, [r9+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6400], [r8+768], [r9+1152]; call {multiply}
buffers [r8+7040], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+7680], [r8+1920], [r9+4224]; call {multiply}
buffers [r8+8320], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8960], [r8+4608], [r9+2688]; call {multiply}
buffers [r8+9600], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+10880], [r8+3072], [r8+3456]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4704]
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd ymm2, [r9+rax+2688]
vaddpd ymm2, ymm2, [r9+rax+1920]
vmovapd [r8+rax+1536], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+384], ymm3
vsubpd ymm2, ymm1, ymm2
vmovapd [r8+rax+768], ymm2
vmulpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+384]; call {carry}
buffers [r8+1152]; call {carry}
buffers [r8+11520], [r8+0], [r9+1920]; call {multiply}
buffers [r8+12160], [r8+384], [r8+768]; call {multiply}
buffers [r8+12800], [r8+1152], [r8+1536]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm3, ymm3, [r8+rax+6400]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+5760]
vmovapd ymm5, [r8+rax+10880]
vpsubq ymm5, ymm5, [r8+rax+6400]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+736]
vaddpd ymm5, ymm4, [r9+rax+2304]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vmovapd [r8+rax+16000], ymm2
vaddpd ymm2, ymm4, [r9+rax+2688]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+16640], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+1536]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+14720], ymm0
vaddpd ymm0, ymm4, [r9+rax+1920]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+15360], ymm0
vmovapd ymm0, [r8+rax+9600]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+11520]
vmovapd ymm2, [r8+rax+11520]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm3, ymm3, [r8+rax+8960]
vmovapd ymm5, [r8+rax+12160]
vpsubq ymm5, ymm5, [r8+rax+8320]
vmovapd ymm6, [r8+rax+12800]
vpsubq ymm6, ymm6, [r8+rax+8960]
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm6, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+768]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+13440], ymm1
vaddpd ymm1, ymm4, [r9+rax+1152]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+14080], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+3840]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+17280], ymm0
vaddpd ymm0, ymm4, [r9+rax+4224]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+17920], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+7040]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm3, ymm3, [r8+rax+6400]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+5760]
vmovapd ymm5, [r8+rax+10880]
vpsubq ymm5, ymm5, [r8+rax+6400]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+16000], ymm2
vmovapd [r8+rax+16640], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+14720], ymm0
vmovapd [r8+rax+15360], ymm1
vmovapd ymm0, [r8+rax+9600]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+11520]
vmovapd ymm2, [r8+rax+11520]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm3, ymm3, [r8+rax+8960]
vmovapd ymm4, [r8+rax+12160]
vpsubq ymm4, ymm4, [r8+rax+8320]
vmovapd ymm5, [r8+rax+12800]
vpsubq ymm5, ymm5, [r8+rax+8960]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd [r8+rax+13440], ymm1
vmovapd [r8+rax+14080], ymm3
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+17280], ymm0
vmovapd [r8+rax+17920], ymm1
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+18560], [r8+13440], [r8+18560]; call {estimate}
buffers [r8+19008], [r8+14080], [r8+19008]; call {estimate}
buffers [r8+19456], [r8+14720], [r8+19456]; call {estimate}
buffers [r8+19904], [r8+15360], [r8+19904]; call {estimate}
buffers [r8+20352], [r8+16000], [r8+20352]; call {estimate}
buffers [r8+20800], [r8+16640], [r8+20800]; call {estimate}
buffers [r8+0], [r8+13440], [r8+18560]; call {fold}
buffers [r8+384], [r8+14080], [r8+19008]; call {fold}
buffers [r8+768], [r8+14720], [r8+19456]; call {fold}
buffers [r8+1152], [r8+15360], [r8+19904]; call {fold}
buffers [r8+1536], [r8+16000], [r8+20352]; call {fold}
buffers [r8+1920], [r8+16640], [r8+20800]; call {fold}
buffers [r8+18560], [r8+17280], [r8+18560]; call {estimate}
buffers [r8+19008], [r8+17920], [r8+19008]; call {estimate}
buffers [r8+2304], [r8+17280], [r8+18560]; call {fold}
buffers [r8+2688], [r8+17920], [r8+19008]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+1152], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+1920], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+2688], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+3840], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+4224], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 27 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 12],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    582, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1152]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+384], ymm2
vmulpd ymm2, ymm1, [rcx+4704]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+4224]
vaddpd ymm3, ymm2, [r9+rax+3840]
vmovapd [r8+rax+1152], ymm3
vmovapd ymm3, [r9+rax+3840]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1536], ymm4
vmulpd ymm4, ymm3, [rcx+4704]
vmovapd [r8+rax+1920], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3456], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+2304], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2688], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r9+rax+2304]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
vmulpd ymm0, ymm1, [rcx+4704]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r9+rax+1920]
vaddpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+4992], ymm1
vmovapd ymm1, [r9+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+2304]; call {carry}
buffers [r8+3072]; call {carry}
buffers [r8+5760], [r8+0], [r8+384]; call {multiply}
buffers [r8+6400], [r8+768], [r9+1152]; call {multiply}
buffers [r8+7040], [r8+1152], [r8+1536]; call {multiply}
buffers [r8+7680], [r8+1920], [r9+4224]; call {multiply}
buffers [r8+8320], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+8960], [r8+4608], [r9+2688]; call {multiply}
buffers [r8+9600], [r8+4992], [r8+5376]; call {multiply}
buffers [r8+10240], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+10880], [r8+3072], [r8+3456]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+4704]
vmulpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+11520], [r8+0], [r9+1920]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9600]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+11520]
vmovapd ymm2, [r8+rax+11520]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+8320]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+12160], ymm1
vmovapd ymm1, [r8+rax+8960]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12800], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+12160], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+12800], [r8+13888]; call {estimate}
buffers [r8+0], [r8+12160], [r8+13440]; call {fold}
buffers [r8+384], [r8+12800], [r8+13888]; call {fold}
// 2 to multiply
buffers [r8+8320], [r8+0], [r8+0]; call {multiply}
buffers [r8+8960], [r8+384], [r8+384]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm3, ymm3, [r8+rax+6400]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+5760]
vmovapd ymm5, [r8+rax+10880]
vpsubq ymm5, ymm5, [r8+rax+6400]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm2
vmovapd [r8+rax+9600], ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [rcx+736]
vaddpd ymm2, ymm0, [r9+rax+1536]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+12160], ymm1
vaddpd ymm1, ymm0, [r9+rax+1920]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+12800], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+7040]
vpaddq ymm1, ymm0, ymm0
vpsubq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm3, ymm3, [r8+rax+6400]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+5760]
vmovapd ymm5, [r8+rax+10880]
vpsubq ymm5, ymm5, [r8+rax+6400]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm4, ymm2
vmovapd [r8+rax+9600], ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+11520], ymm0
vmovapd [r8+rax+12160], ymm1
vmovapd [r8+rax+12800], ymm3
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+9600], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+11520], [r8+13888]; call {estimate}
buffers [r8+14336], [r8+12160], [r8+14336]; call {estimate}
buffers [r8+14784], [r8+12800], [r8+14784]; call {estimate}
buffers [r8+768], [r8+9600], [r8+13440]; call {fold}
buffers [r8+1152], [r8+11520], [r8+13888]; call {fold}
buffers [r8+1536], [r8+12160], [r8+14336]; call {fold}
buffers [r8+1920], [r8+12800], [r8+14784]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2688]
vaddpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r8+rax+2304], ymm1
vmovapd ymm1, [r9+rax+1920]
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd [r8+rax+3072], ymm2
vmovapd ymm2, [r8+rax+1152]
vaddpd ymm3, ymm2, [r8+rax+768]
vmovapd [r8+rax+2688], ymm3
vmovapd ymm3, [r8+rax+1920]
vaddpd ymm4, ymm3, [r8+rax+1536]
vmovapd [r8+rax+3456], ymm4
vmovapd ymm4, [r8+rax+1536]
vaddpd ymm4, ymm4, [r8+rax+768]
vmovapd [r8+rax+4224], ymm4
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+4992], ymm2
vmovapd ymm3, [r9+rax+2304]
vsubpd ymm3, ymm3, [r9+rax+1536]
vmovapd [r8+rax+3840], ymm3
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+4608], ymm0
vaddpd ymm1, ymm4, ymm2
vmovapd [r8+rax+15232], ymm1
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+5376]; call {carry}
buffers [r8+5760], [r9+2304], [r8+768]; call {multiply}
buffers [r8+6400], [r9+2688], [r8+1152]; call {multiply}
buffers [r8+7040], [r8+2304], [r8+2688]; call {multiply}
buffers [r8+7680], [r9+1536], [r8+1536]; call {multiply}
buffers [r8+9600], [r9+1920], [r8+1920]; call {multiply}
buffers [r8+10240], [r8+3072], [r8+3456]; call {multiply}
buffers [r8+10880], [r8+3840], [r8+4224]; call {multiply}
buffers [r8+11520], [r8+4608], [r8+4992]; call {multiply}
buffers [r8+12160], [r8+5376], [r8+15232]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm1, ymm0, [r8+rax+6400]
vmovapd ymm2, [r8+rax+7040]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd ymm2, [r8+rax+9600]
vpsubq ymm3, ymm2, [r8+rax+7680]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+10240]
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm4
vmovapd [r8+rax+12800], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+15616], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+12800], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+15616], [r8+13888]; call {estimate}
buffers [r8+768], [r8+12800], [r8+13440]; call {fold}
buffers [r8+1152], [r8+15616], [r8+13888]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+12800], [r8+0], [r8+768]; call {multiply}
buffers [r8+15616], [r8+384], [r8+1152]; call {multiply}
buffers [r8+16256], [r8+1536], [r8+1920]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm1, ymm0, [r8+rax+6400]
vmovapd ymm2, [r8+rax+7040]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd ymm2, [r8+rax+9600]
vpsubq ymm3, ymm2, [r8+rax+7680]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+10240]
vpaddq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+rax+10880]
vpsubq ymm5, ymm4, [r8+rax+11520]
vmovapd ymm6, [r8+rax+12160]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+11520]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+16896], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+17536], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+16896], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+17536], [r8+13888]; call {estimate}
buffers [r8+768], [r8+16896], [r8+13440]; call {fold}
buffers [r8+1152], [r8+17536], [r8+13888]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1152]
vaddpd ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 320; jne 2b
buffers [r8+5760], [r8+0], [r8+768]; call {multiply}
buffers [r8+6400], [r8+384], [r8+1152]; call {multiply}
buffers [r8+7040], [r8+1536], [r8+1920]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8960]
vpaddq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [r8+rax+15616]
vpaddq ymm1, ymm0, [r8+rax+12800]
vmovapd [r8+rax+7680], ymm1
vmovapd ymm1, [r8+rax+16256]
vpsubq ymm1, ymm1, [r8+rax+12800]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+9600], ymm0
vmovapd ymm0, [r8+rax+6400]
vpaddq ymm1, ymm0, [r8+rax+5760]
vmovapd [r8+rax+10240], ymm1
vmovapd ymm1, [r8+rax+7040]
vpsubq ymm1, ymm1, [r8+rax+5760]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+13440], [r8+7680], [r8+13440]; call {estimate}
buffers [r8+13888], [r8+9600], [r8+13888]; call {estimate}
buffers [r8+14336], [r8+10240], [r8+14336]; call {estimate}
buffers [r8+14784], [r8+10880], [r8+14784]; call {estimate}
buffers [r8+18176], [r8+11520], [r8+18176]; call {estimate}
buffers [r8+0], [r8+7680], [r8+13440]; call {fold}
buffers [r8+384], [r8+9600], [r8+13888]; call {fold}
buffers [r8+768], [r8+10240], [r8+14336]; call {fold}
buffers [r8+1152], [r8+10880], [r8+14784]; call {fold}
buffers [r8+1536], [r8+11520], [r8+18176]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+3456], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 12],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    204, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r9+0], [r10+0]; call {multiply}
buffers [r8+640], [r9+384], [r10+0]; call {multiply}
buffers [r8+1280], [r9+3072], [r10+0]; call {multiply}
buffers [r8+1920], [r9+3456], [r10+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+736]
vaddpd ymm1, ymm0, [rcx+rax+14752]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 320; jne 2b
mov eax, 320
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 640; jne 2b
buffers [r8+3200], [r8+2560], [r8+3200]; call {estimate}
buffers [r8+3648], [r8+640], [r8+3648]; call {estimate}
buffers [r8+4096], [r8+1280], [r8+4096]; call {estimate}
buffers [r8+4544], [r8+1920], [r8+4544]; call {estimate}
buffers [r8+4992], [r8+2560], [r8+3200]; call {fold}
buffers [r8+5376], [r8+640], [r8+3648]; call {fold}
buffers [r8+5760], [r8+1280], [r8+4096]; call {fold}
buffers [r8+6144], [r8+1920], [r8+4544]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4992]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+5760]
vmovapd [r9+rax+3072], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+3456], ymm0
add eax, 32; cmp eax, 320; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
