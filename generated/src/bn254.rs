// @generated from curves/bn254.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BN254`, with about 103 bits of security.
//!
//! Embedding degree 12, seed z = 0x44e992b44a6909f1, 254-bit p and 254-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^12 - 1)/r times 1469306990098747947464455738335385361638823152381947992820.
//! G2 is on the D twist of degree 6 over Fp2.
//!
//! An element of Fp is 4 Montgomery words; 6 doubles of 43 bits on the vector back end.
//! One pairing takes 14910 products and 6750 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 4>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 4>;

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

    impl rt::RingParams<4> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0x3c208c16d87cfd47, 0x97816a916871ca8d, 0xb85045b68181585d,
                0x30644e72e131a029,
            ],
            inverse: 0x87d20782e4866389,
            negated: [
                0xc3df73e9278302b9, 0x687e956e978e3572, 0x47afba497e7ea7a2,
                0xcf9bb18d1ece5fd6,
            ],
            offset: rt::Long {
                low: [
                    0x0b6c3e7ea3800000, 0x48b438e5469e1046, 0xdb40c0ac2ecbc0b5,
                    0x397098d014dc2822,
                ],
                top: 0x0000000000183227,
            },
            reciprocal: 0x000000015291d189,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 254;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
            0x0e0a77c19a07df2f,
        ];
        const R_SQUARED: [u64; 4] = [
            0xf32cfc5b538afa89, 0xb5e71911d44501fb, 0x47ab1eff0a417ff6,
            0x06d89f71cab8351f,
        ];
    }

    impl rt::VectorForms<4> for FpParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::PrimeParams<4> for FpParams {
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 4] = [
            0x87bee7d24f060572, 0xd0fd2add2f1c6ae5, 0x8f5f7492fcfd4f44,
            0x1f37631a3d9cbfac,
        ];
        const GENERATOR: [u64; 4] = [
            0x7a17caa950ad28d7, 0x1f6ac17ae15521b9, 0x334bea4e696bd284,
            0x2a1f6744ce179d8e,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x68c3488912edefaa, 0x8d087f6872aabf4f, 0x51e1a24709081231,
            0x2259d6b14729c0fa,
        ];
        const DELTA: [u64; 4] = [
            0xf60647ce410d7ff7, 0x2f3d6f4dd31bd011, 0x2943337e3940c6d1,
            0x1d9598e8a7e39857,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x68c3488912edefaa, 0x8d087f6872aabf4f, 0x51e1a24709081231,
                0x2259d6b14729c0fa,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0x43e1f593f0000001, 0x2833e84879b97091, 0xb85045b68181585d,
                0x30644e72e131a029,
            ],
            inverse: 0xc2e1f593efffffff,
            negated: [
                0xbc1e0a6c0fffffff, 0xd7cc17b786468f6e, 0x47afba497e7ea7a2,
                0xcf9bb18d1ece5fd6,
            ],
            offset: rt::Long {
                low: [
                    0xc9f8000000800000, 0x243cdcb848a1f0fa, 0xdb40c0ac2e9419f4,
                    0x397098d014dc2822,
                ],
                top: 0x0000000000183227,
            },
            reciprocal: 0x000000015291d189,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 254;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0xac96341c4ffffffb, 0x36fc76959f60cd29, 0x666ea36f7879462e,
            0x0e0a77c19a07df2f,
        ];
        const R_SQUARED: [u64; 4] = [
            0x1bb8e645ae216da7, 0x53fe3ab1e35c59e3, 0x8c49833d53bb8085,
            0x0216d0b17f4e44a5,
        ];
    }

    impl rt::VectorForms<4> for FrParams {
        type Avx2 = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::PrimeParams<4> for FrParams {
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001";
        const TWO_ADICITY: u32 = 28;
        const TWO_INV: [u64; 4] = [
            0x783c14d81ffffffe, 0xaf982f6f0c8d1edd, 0x8f5f7492fcfd4f45,
            0x1f37631a3d9cbfac,
        ];
        const GENERATOR: [u64; 4] = [
            0x1b0d0ef99fffffe6, 0xeaba68a3a32a913f, 0x47d8eb76d8dd0689,
            0x15d0085520f5bbc3,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x636e735580d13d9c, 0xa22bf3742445ffd6, 0x56452ac01eb203d8,
            0x1860ef942963f9e7,
        ];
        const DELTA: [u64; 4] = [
            0xb1132acfdd0ede60, 0xbb4b2bd501254442, 0xb3559919ba247a31,
            0x1a7adfe2c8b1068c,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x89bcc016584bb683, 0xe8d9887f0164a50c, 0x755e95cb795eda3d,
                0x0f572b871323b130,
            ],
            [
                0x9b4579552c80552b, 0x5821ebc4e04e7089, 0x052c529f2f55cc8d,
                0x2d2ec8708e3fa253,
            ],
            [
                0xf90ad83d70784d69, 0xc98f396490089c33, 0x538bf7a46a63be44,
                0x1f2fab5ccf5c3c58,
            ],
            [
                0x5fde22a0a60bd4de, 0xc2222a37273daee6, 0x577b5a278e437749,
                0x0e8a14abae1d702f,
            ],
            [
                0x667f0e72d8e96c48, 0x94109e0f4948a4fa, 0xf8504de3afe7d786,
                0x2cd33fae85a4f030,
            ],
            [
                0x0b095acdf50e3d58, 0x52ef5716a99eae65, 0x9b8665251b9421f0,
                0x23c1ca181e965c85,
            ],
            [
                0xd8bb95832fb90b14, 0xb02515b9a0c38601, 0x5e77f76e182c7fb7,
                0x2d000c05d8c1deb4,
            ],
            [
                0x169b4cbac88809a8, 0x457d00f867e4fbe3, 0x6801ddc2b96932b3,
                0x048e0c9a914e975b,
            ],
            [
                0x29a730286ed9e349, 0x1ff90914d9689b7f, 0x24bbb6ac251e133c,
                0x022d75746283dfd6,
            ],
            [
                0x1f296f022886e2a5, 0x550e4e0b1e34eb1c, 0xdf87a2c1b4688775,
                0x2707e80c3ba99c65,
            ],
            [
                0x645bee0013cbc9c3, 0xa81ac5011d4ad1a7, 0x100ef5edb54ea975,
                0x04d3bb8bdad08cdd,
            ],
            [
                0x8c193fa18da73c33, 0x478e6f456d0221ba, 0x6817e7a3329bae82,
                0x041fd6a3eba7a65e,
            ],
            [
                0x489362b650573894, 0x0a19b79043d35763, 0xda6a5ff6bbc04fa8,
                0x2f6a7c2881855e62,
            ],
            [
                0x39635a33503045fa, 0x4f4b5b8d30d9f86e, 0xefba9fb03979eba3,
                0x2d4d2d2da7cd1545,
            ],
            [
                0xea9351a4708c94ca, 0xac912ec7a5f17c35, 0x920b769623d9760a,
                0x2c3adf7c6cf0bc39,
            ],
            [
                0xf2fe10e92ba9466a, 0x77a9e3c167af44ce, 0x723cad05841b37c9,
                0x1768636eb0a2cbb1,
            ],
            [
                0x422d9ca46c9fc2d9, 0xec33febb4b73a08d, 0x69366b9ee4da54b6,
                0x2b22e3d430dc6b9f,
            ],
            [
                0xa2be1e2a36fa814f, 0xe25ec7610dd79739, 0xd0725623d6cafca5,
                0x068d1538c117d364,
            ],
            [
                0x9a42b93a4388ee4f, 0x16c835b156abb91e, 0x5fcd5d77a3b49b70,
                0x1d24a254e5e81852,
            ],
            [
                0x7e1bb7c18adb9263, 0x082782771c1e4a45, 0xc3b2b36da915deb6,
                0x0b9db5e6ee822f9a,
            ],
            [
                0x9bf52a88a5a90b53, 0x39ccb835523899e2, 0x6a3cc4193be1b610,
                0x134c2780ccac2b38,
            ],
            [
                0x8ee513b2d38119f0, 0x87ee89f46bab8280, 0x7fab75cbc4cc2cf4,
                0x1bef2752d8704b2c,
            ],
            [
                0x91c0d6fac5757884, 0xa782859be6bf4559, 0xc3ce14edb987f6cd,
                0x0be9c8c56d591f67,
            ],
            [
                0x283ae711001fcfb4, 0x05ead253feb4f32a, 0xcbc338abfa1144ca,
                0x300e4c10db78fc8e,
            ],
            [
                0x302fa787a5d2b60e, 0x80cc914fb54036b7, 0x4f65c0b3d235eb3b,
                0x0adb12085108a15e,
            ],
            [
                0x3207cbdddda29e9b, 0x77ca35a6262fbefc, 0x3d7e07dfb059de38,
                0x12a91d5f32bd1157,
            ],
            [
                0xc46cb7fc51231076, 0xc8f4d11bc871df70, 0x2a9ee33d0d77ebee,
                0x052cd33da770975a,
            ],
            [
                0x974bc177a0000006, 0xf13771b2da58a367, 0x51e1a2470908122e,
                0x2259d6b14729c0fa,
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
        const ONE: [[u64; 4]; 2] = [
            [
                0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                0x0e0a77c19a07df2f,
            ],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 1]] = &[
            [
                [
                    0x68c3488912edefaa, 0x8d087f6872aabf4f, 0x51e1a24709081231,
                    0x2259d6b14729c0fa,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 2] = [
            [
                0xa6ba871b8b1e1b3a, 0x14f1d651eb8e167b, 0xccdd46def0f28c58,
                0x1c14ef83340fbe5e,
            ],
            [
                0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                0x0e0a77c19a07df2f,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x5721a8dd83aee579, 0x9d9b189b007533d0, 0xa49774ff7a8faac9,
                    0x1b70a33aac108bce,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                    0x0e0a77c19a07df2f,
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
        const ONE: [[u64; 4]; 6] = [
            [
                0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                0x0e0a77c19a07df2f,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 2]] = &[
            [
                [
                    0xf60647ce410d7ff7, 0x2f3d6f4dd31bd011, 0x2943337e3940c6d1,
                    0x1d9598e8a7e39857,
                ],
                [
                    0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                    0x0e0a77c19a07df2f,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 6] = [
            [0; 4],
            [0; 4],
            [
                0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                0x0e0a77c19a07df2f,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 2]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x16dfca6cfd489ae8, 0x23c2c2c75a032247, 0x78f1ac7e5fd75f0b,
                    0x0f930511f98c3de8,
                ],
                [
                    0x109c1b90cdfd1147, 0xbc4c097cd3259628, 0xe73e69252ead1df7,
                    0x09da3fde7ada6d44,
                ],
            ],
            half_order_below: &[
                0x9daa2c5113aeb4d9, 0x5301039684f56080, 0x25280c4e36cb656e,
                0x82344f4abd092164, 0x1376fd2e1a6359c6, 0x5805c2a88b1bab03,
                0x2ccd37be01a4690e, 0x0492e25c3b1e5fce,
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
        const ONE: [[u64; 4]; 12] = [
            [
                0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                0x0e0a77c19a07df2f,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 6]] = &[
            [
                [0; 4],
                [0; 4],
                [
                    0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                    0x0e0a77c19a07df2f,
                ],
                [0; 4],
                [0; 4],
                [0; 4],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 12] = [
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [
                0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                0x0e0a77c19a07df2f,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 6]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [0; 4],
                [
                    0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                    0x0e0a77c19a07df2f,
                ],
                [0; 4],
                [0; 4],
                [0; 4],
                [0; 4],
            ],
            nonresidue_adjustment: [
                [
                    0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                    0x0e0a77c19a07df2f,
                ],
                [0; 4],
                [0; 4],
                [0; 4],
                [0; 4],
                [0; 4],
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
        type Compressed = [u8; 32];
        type Uncompressed = [u8; 64];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::GnarkCompressed,
            super::PointFormat::GnarkUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = None;
        const B: [[u64; 4]; 1] = [
            [
                0x7a17caa950ad28d7, 0x1f6ac17ae15521b9, 0x334bea4e696bd284,
                0x2a1f6744ce179d8e,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                    0x0e0a77c19a07df2f,
                ],
            ],
            [
                [
                    0xa6ba871b8b1e1b3a, 0x14f1d651eb8e167b, 0xccdd46def0f28c58,
                    0x1c14ef83340fbe5e,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x0be4e1541221250b, 0x6f4d8248eeb859fd],
                &[0x89d3256894d213e3, 0],
                &[0x89d3256894d213e3, 0],
                &[0x7dee441482b0eed8, 0x90b27db71147a603],
            ],
            quotients: &[
                &[0xa5e38cfb5eaa26da, 0x7a7bd9d4391eb18d, 0x4ccef014a773d2cf, 2],
                &[0x6eb9c714773a6ef3, 0xd91d232ec7e0b3d7, 2],
            ],
            bits: 127,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x44e992b44a6909f1],
                width: 4,
                rows: &[],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                    0x0e0a77c19a07df2f,
                ],
            ],
            c1: [
                [
                    0x115482203dbf392d, 0x926242126eaa626a, 0xe16a48076063c052,
                    0x07c5909386eddc93,
                ],
            ],
            c2: [
                [
                    0xb461a4448976f7d5, 0xc6843fb439555fa7, 0x28f0d12384840918,
                    0x112ceb58a394e07d,
                ],
            ],
            c3: [
                [
                    0x7c8487078735ab72, 0x51da7e0048bfb8d4, 0x945cfd183cbd7bf4,
                    0x0b70b1ec48ae62c6,
                ],
            ],
            c4: [
                [
                    0xa79a2bdca0800831, 0x19fd7617e49815a1, 0xbb8d0c885550c7b1,
                    0x05c4aeb6ec7e0f48,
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
        type Compressed = [u8; 64];
        type Uncompressed = [u8; 128];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::GnarkCompressed,
            super::PointFormat::GnarkUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 2]> = None;
        const B: [[u64; 4]; 2] = [
            [
                0x3bf938e377b802a8, 0x020b1b273633535d, 0x26b7edf049755260,
                0x2514c6324384a86d,
            ],
            [
                0x38e7ecccd1dcff67, 0x65f0b37d93ce0d3e, 0xd749d0dd22ac00aa,
                0x0141b9ce4a688d4d,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 2]; 2] = [
            [
                [
                    0x8e83b5d102bc2026, 0xdceb1935497b0172, 0xfbb8264797811adf,
                    0x19573841af96503b,
                ],
                [
                    0xafb4737da84c6140, 0x6043dd5a5802d8c4, 0x09e950fc52a02f86,
                    0x14fef0833aea7b6b,
                ],
            ],
            [
                [
                    0x619dfa9d886be9f6, 0xfe7fd297f59e9b78, 0xff9e1a62231b7dfe,
                    0x28fd7eebae9e4206,
                ],
                [
                    0x64095b56c71856ee, 0xdc57f922327d3cbb, 0x55f935be33351076,
                    0x0da4a0e693fd6482,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x345f2299c0f9fa8d, 0x06ceecda572a2489, 0xb85045b68181585e,
            0x30644e72e131a029,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x89d3256894d213e2, 0],
                &[0x44e992b44a6909f2, 0],
                &[0xbb166d4bb596f60f, 0xffffffffffffffff],
                &[0x44e992b44a6909f1, 0],
                &[0x44e992b44a6909f1, 0],
                &[0xbb166d4bb596f60f, 0xffffffffffffffff],
                &[0x44e992b44a6909f1, 0],
                &[0x89d3256894d213e3, 0],
                &[0x44e992b44a6909f2, 0],
                &[0x44e992b44a6909f1, 0],
                &[0x44e992b44a6909f1, 0],
                &[0x762cda976b2dec1e, 0xffffffffffffffff],
                &[0x89d3256894d213e3, 0],
                &[0xbb166d4bb596f60f, 0xffffffffffffffff],
                &[0xbb166d4bb596f60e, 0xffffffffffffffff],
                &[0xbb166d4bb596f60f, 0xffffffffffffffff],
            ],
            quotients: &[
                &[
                    0x7d1fff2e5ce18e26, 0x46f4bda995d51bb1, 0x08e5da66fc7184ae,
                    0x9e80318ab0d92b93,
                ],
                &[
                    0x353ccca0e558c73c, 0x2dff291532e42728, 0x55b4ca7ba3e5577f,
                    0x9e80318ab0d92b95,
                ],
                &[
                    0xa3f693b55c93362e, 0x071c4c43fac4daff, 0x55b4ca7ba3e55782,
                    0x9e80318ab0d92b95,
                ],
                &[
                    0x23038c29bb8bb500, 0xc170977dcef3cd3f, 0x55b4ca7ba3e5577d,
                    0x9e80318ab0d92b95,
                ],
            ],
            bits: 65,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x44e992b44a6909f1],
                width: 4,
                rows: &[&[1], &[1, 1, 1, -2]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x44e992b44a6909f1],
            width: 4,
            rows: &[&[0, 0, 0, 1], &[1, 3, 1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xd35d438dc58f0d9d, 0x0a78eb28f5c70b3d, 0x666ea36f7879462c,
                    0x0e0a77c19a07df2f,
                ],
                [0; 4],
            ],
            c1: [
                [
                    0xd335f05a64ca12fe, 0x75029bbec388940d, 0xd4d64ba9406d402e,
                    0x02baef80fc5ae772,
                ],
                [
                    0x38e7ecccd1dcff67, 0x65f0b37d93ce0d3e, 0xd749d0dd22ac00aa,
                    0x0141b9ce4a688d4d,
                ],
            ],
            c2: [
                [
                    0xb461a4448976f7d5, 0xc6843fb439555fa7, 0x28f0d12384840918,
                    0x112ceb58a394e07d,
                ],
                [0; 4],
            ],
            c3: [
                [
                    0xaaad0cab9a24277f, 0xf2209f5b7e5b757a, 0xc3a46b7e850013a7,
                    0x1f9e7f3768c5c9af,
                ],
                [
                    0x412278c8de85d863, 0xfe3e4c7f559d375a, 0x5e44b9da0a96ad23,
                    0x297d818d387725c8,
                ],
            ],
            c4: [
                [
                    0x63cdc796b49b3a32, 0x73a8220d40eb16f6, 0xb46d1eed55c49000,
                    0x1c9ef4f5f0528b82,
                ],
                [
                    0x9aeb505b1600fe13, 0x64eb25e9f8b4638f, 0x43edd9e4fdf1577a,
                    0x2eb756b528a63917,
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
        type GtBytes = [u8; 384];
        type GtCompressed = [u8; 192];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(0),
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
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
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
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
                Double,
                Double,
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Double,
                Add(1),
                Sub(2),
            ]
        };
        const OFFSET: Option<[[[u64; 4]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 4]; 12] = [
            [
                0x1fcc7530122aa420, 0xca59cdbc8c5ff43e, 0xc93fa82014778dee,
                0x11cf2d9200e03b08,
            ],
            [
                0x3e33a609372036c3, 0x40e8645147255722, 0xc4e03ffc78ecd954,
                0x0fa63dfa64b91051,
            ],
            [
                0xf77a17441a089e93, 0xdd5322f7e2e0e334, 0xbc963cc2d97a001f,
                0x1e334b1238c8a847,
            ],
            [
                0x930a23244d8891b2, 0x0a397e85dfeaa687, 0x8a93ff66badc3b5d,
                0x02f1df15d6bf5637,
            ],
            [
                0x188f447abf8e4663, 0xa396877ff7ca1341, 0x755a795b6396b12b,
                0x17d1a276e4d2a0dd,
            ],
            [
                0x39a474d59cb4e31b, 0xff0c322c63660a70, 0xf376db20f55ed1af,
                0x2ce8d190ecae3fa8,
            ],
            [
                0x5c44e5f4481f3d19, 0x547206c23aa70c9f, 0x226de9d63984b249,
                0x0aa81430194ce2e7,
            ],
            [
                0x502d431149c7c03a, 0x01638583759a883a, 0x2ed65bc6aa0e5a53,
                0x0a27433f267de2ea,
            ],
            [
                0xacfbc67a8013d453, 0x7fdf5a73aa1b8ed1, 0x5ce33a1eb291f303,
                0x284ddcd79829e5a5,
            ],
            [
                0x879f8683107b416d, 0x3f32a44f61ea80b7, 0x9eb4b3fc7b8171ce,
                0x0540dec60612ac8f,
            ],
            [
                0xfc326c1a911c4a06, 0x564f07561f8331cc, 0xba77058a1942ab0d,
                0x2e21d3f799d9eed6,
            ],
            [
                0x9bf1141e95e072f6, 0xf688c6024990ddfb, 0xdd1995c74032bfeb,
                0x15490b65495c089b,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, -1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x44e992b44a6909f1],
            width: 4,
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
    type Element = [u64; 4];
    type Long = rt::Long<4>;
    type Wide = rt::Wide<4>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<4>>::Shape, 4>,
        4,
    >;
    const M: &rt::Modulus<4> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0x3c208c16d87cfd47, 0x97816a916871ca8d, 0xb85045b68181585d, 0x30644e72e131a029,
    ];
    const P_TIMES_2: Element = [
        0x7841182db0f9fa8e, 0x2f02d522d0e3951a, 0x70a08b6d0302b0bb, 0x60c89ce5c2634053,
    ];
    const P_TIMES_3: Element = [
        0xb461a4448976f7d5, 0xc6843fb439555fa7, 0x28f0d12384840918, 0x912ceb58a394e07d,
    ];
    const P_TIMES_4: Element = [
        0xf082305b61f3f51c, 0x5e05aa45a1c72a34, 0xe14116da06056176, 0xc19139cb84c680a6,
    ];
    const C0: Element = [
        0x86a9510693195217, 0x6301d8c8bec76638, 0x3e4fd48f5d534ecc, 0x170d919acfaf8b3d,
    ];
    const C1: Element = [
        0x6e849f1ea0aa4757, 0xaa1c7b6d89f89141, 0xb6e713cdfae0ca3a, 0x26694fbb4e82ebc3,
    ];
    const C2: Element = [
        0x7361d77f843abe92, 0xa5bb2bd3273411fb, 0x9c941f314b3e2399, 0x15df9cddbb9fd3ec,
    ];
    const C3: Element = [
        0xde428f018ca433fe, 0x34b640ebc42d6f2c, 0x8093beac750385a4, 0x0be143d5afbfaf2c,
    ];
    const C4: Element = [
        0xaf9ba69633144907, 0xca6b1d7387afb78a, 0x11bded5ef08a2087, 0x02f34d751a1f3a7c,
    ];
    const C5: Element = [
        0x99fdddf38c33cfd5, 0xc77267ed1213e931, 0xdc2052142da18f36, 0x1fbcf75c2da80ad7,
    ];
    const C6: Element = [
        0xe4bbdd0c2936b629, 0xbb30f162e133bacb, 0x31a9d1b6f9645366, 0x253570bea500f8dd,
    ];
    const C7: Element = [
        0xa1d77ce45ffe77c7, 0x07affd117826d1db, 0x6d16bd27bb7edc6b, 0x2c87200285defecc,
    ];
    const C8: Element = [
        0xc970692f41690fe7, 0xe240342127694b0b, 0x32bee66b83c459e8, 0x12aabced0ab08841,
    ];
    const C9: Element = [
        0x0d485d2340aebfa9, 0x05193418ab2fcc57, 0xd3b0a40b8a4910f5, 0x2f21ebb535d2925a,
    ];
    const C10: Element = [
        0x08cfc388c494f1ab, 0x19b315148d1373d4, 0x584e90fdcb6c0213, 0x09e1685bdf2f8849,
    ];
    const C11: Element = [
        0x71930c11d782e155, 0xa6bb947cffbe3323, 0xaa303344d4741444, 0x2c3b3f0d26594943,
    ];
    const C12: Element = [
        0xc9af22f716ad6bad, 0xb311782a4aa662b2, 0x19eeaf64e248c7f4, 0x20273e77e3439f82,
    ];
    const C13: Element = [
        0xacc02860f7ce93ac, 0x3933d5817ba76b4c, 0x69e6188b446c8467, 0x0a46036d4417cc55,
    ];
    const C14: Element = [
        0x448a93a57b6762df, 0xbfd62df528fdeadf, 0xd858f5d00e9bd47a, 0x06b03d4d3476ec58,
    ];
    const C15: Element = [
        0x1106b1221bb3c676, 0xf5dc1c17117da0ee, 0x031c56d626a2a96b, 0x1957cd475c53ff77,
    ];
    const C16: Element = [
        0x05cd75fe8a3623ca, 0x8c8a57f293a85cee, 0x52b29e86b7714ea8, 0x2852e0e95d8f9306,
    ];
    const C17: Element = [
        0xb1df4af7c39c1939, 0x3d9f02878a73bf7f, 0x9b2220928caf0ae0, 0x26684515eff054a6,
    ];
    const C18: Element = [
        0xe0bc4b2275cf559f, 0xc238b945c154e60f, 0x803982a5929a7d5e, 0x15ce052df7e4a37e,
    ];
    const C19: Element = [
        0x2d28efbdbf3799a7, 0x9b097e3c1ad60773, 0x982d4113af4a535b, 0x24e18991e3056063,
    ];
    const C20: Element = [
        0x0027533360c4fa9f, 0x95764f6a323e7730, 0x919857c6380c05fd, 0x0b4f88409dacf7bc,
    ];
    const C21: Element = [
        0x38e7ecccd1dcff67, 0x65f0b37d93ce0d3e, 0xd749d0dd22ac00aa, 0x0141b9ce4a688d4d,
    ];
    const C22: Element = [
        0xc73f66668ee7fb38, 0x2f859bec9e7069f1, 0xba4e86e915600553, 0x0a0dce7253446a6e,
    ];
    const C23: Element = [
        0xe7db4e180d90f540, 0x471aa2a4cb312b08, 0x78973f3e9d8d7b6e, 0x0f5bbe207ed36086,
    ];
    const C24: Element = [
        0x4a72cdd9b0b830a9, 0x2b5f83e2f0e8c21a, 0xe67049283361d774, 0x2158424e49ae577f,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x44e992b44a6909f1.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp12_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp12_mul(m, x3, x1);
        fp12_mul(m, x1, x3);
        let x5 = &mut { *f };
        for _ in 0..6 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        let x8 = &mut { *x2 };
        fp12_frobenius_6(m, x8);
        fp12_mul(m, x5, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, x3);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        let x15 = &mut { *x3 };
        fp12_frobenius_6(m, x15);
        fp12_mul(m, x5, x15);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, f);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, x1);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp12_frobenius_6(m, x1);
        fp12_mul(m, x5, x1);
        for _ in 0..7 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x5);
        }
        let x31 = &mut { *f };
        fp12_frobenius_6(m, x31);
        fp12_mul(m, x5, x31);
        for _ in 0..4 {
            cyclotomic_square(m, x5);
        }
        fp12_mul(m, x5, f);
        *f = *x5;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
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
        wide_add9_add_sub(w10, w9, w2, w0);
        wide_add9_add_add(w1, w0, w4, w9);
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
        wide_add9_add_sub(w0, w5, w7, w8);
        wide_add9_add_add_sub(w7, w8, w11, w5, w6);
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
        ] = &mut [[0; 4]; 17];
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
        wide_add9_add_sub(w10, w9, w2, w0);
        wide_add9_add_add(w1, w0, w4, w9);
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
        wide_add9_add_sub(w0, w5, w7, w8);
        wide_add9_add_add_sub(w7, w8, w11, w5, w6);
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
        wide_add9_add_sub(w16, w15, w6, w8);
        wide_add9_add_add(w13, w8, w2, w15);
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
        wide_add9_add_sub(w8, w9, w12, w14);
        wide_add9_add_add_sub(w12, w14, w17, w9, w11);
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
        wide_add9_add_sub(w14, w9, w10, w2);
        wide_add9_add_add(w19, w2, w1, w9);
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
        add_add_sub4p_lift4p(n16, n13, n12);
        add_add_sub4p_lift4p(n12, n14, n15);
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
        add_add_sub4p_lift4p(n9, n12, n2);
        add_add_sub4p_lift4p(n2, n3, n8);
        k.mul_wide(w25, n9, n2);
        wide_add_sub_sub_sub(w29, w25, w28, w18, w22);
        wide_add_sub_sub_sub(w25, w28, w18, w20, w21);
        add_add(n2, n0, n4);
        add_add(n4, n1, n5);
        add_add(n5, n6, n10);
        add_add(n10, n7, n11);
        k.mul_wide(w18, n2, n5);
        k.mul_wide(w28, n4, n10);
        add_add_sub4p_lift4p(n11, n2, n4);
        add_add_sub4p_lift4p(n4, n5, n10);
        k.mul_wide(w30, n11, n4);
        wide_add_sub_sub_sub(w31, w30, w18, w28, w22);
        wide_add_sub_sub_sub(w30, w18, w28, w20, w23);
        wide_add9_add_add_sub(w28, w26, w29, w23, w24);
        wide_add9_add_sub_sub(w29, w27, w20, w17, w10);
        wide_add_sub(w10, w29, w16);
        wide_add9_add_add_sub(w16, w17, w22, w27, w1);
        wide_add_sub(w1, w16, w13);
        wide_add9_add_sub_sub(w13, w23, w25, w26, w0);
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
        let [n0, n1] = &mut [[0; 4]; 2];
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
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
        add_add_sub3p_lift3p(n5, n2, n4);
        add_sub_lift3p(n6, n2, n4);
        k.mul_wide(w3, n5, n6);
        add2_sub3p_lift3p(n6, n2);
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
        wide_add9_add_sub(w9, w8, w0, w10);
        wide_add9_add_add(w0, w10, w1, w8);
        wide_add9_add_sub(w8, w7, w4, w5);
        wide_add9_add_add(w4, w5, w6, w7);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 4]; 10];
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
        add_add_sub3p_lift3p(n5, n2, n4);
        add_sub_lift3p(n6, n2, n4);
        k.mul_wide(w3, n5, n6);
        add2_sub3p_lift3p(n6, n2);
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
        wide_add9_add_sub(w9, w8, w0, w10);
        wide_add9_add_add(w0, w10, w1, w8);
        wide_add9_add_sub(w8, w7, w4, w5);
        wide_add9_add_add(w4, w5, w6, w7);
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
        add_add_sub3p_lift3p(n2, n0, n4);
        add_sub_lift3p(n5, n0, n4);
        k.mul_wide(w1, n2, n5);
        add2_sub3p_lift3p(n5, n0);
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
        wide_add9_add_sub(w15, w14, w7, w16);
        wide_add9_add_add(w7, w16, w6, w14);
        wide_add9_add_sub(w14, w13, w10, w11);
        wide_add9_add_add(w10, w11, w12, w13);
        wide_add9_add_sub(w13, w1, w9, w5);
        wide_add9_add_add(w12, w5, w0, w1);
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
        add_add_sub4p_lift4p(n9, n2, n7);
        k.mul_wide(w23, n8, n9);
        wide_add_sub_sub(w24, w23, w20, w21);
        add_add_sub_lift2p(n8, n4, n6, n3);
        add_add_sub_lift2p(n3, n0, n1, n5);
        add_add_sub4p_lift4p(n5, n8, n3);
        add_sub_lift4p(n1, n8, n3);
        k.mul_wide(w21, n5, n1);
        add2_sub4p_lift4p(n1, n8);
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
        wide_add9_add_sub_sub(w20, w26, w18, w28, w9);
        wide_add_sub(w9, w20, w15);
        wide_add9_add_add_sub(w15, w28, w19, w26, w0);
        wide_add_sub(w0, w15, w7);
        wide_add9_add_sub_sub(w7, w25, w22, w23, w8);
        wide_add_sub(w8, w7, w14);
        wide_add9_add_add_sub(w14, w23, w24, w25, w4);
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
        let [n0] = &mut [[0; 4]; 1];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 4]; 10];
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
        wide_add_add_sub9(w3, w0, w6, w4);
        wide_add_sub_sub9(w0, w1, w4, w6);
        add_sub_add1p(n3, &a[4], &a[5]);
        k.mul_wide(w6, n2, n3);
        add2(n3, &a[4]);
        k.mul_wide(w4, &a[5], n3);
        k.mul_wide(w1, &a[0], &a[2]);
        k.mul_wide(w2, &a[1], &a[3]);
        k.mul_wide(w5, n0, n1);
        wide_add9_add_sub_sub(w7, w6, w2, w4, w1);
        wide_add_sub_sub(w8, w5, w1, w2);
        wide_add9_add_sub(w2, w4, w6, w8);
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
        wide_add9_add_sub_sub(w0, w6, w8, w9, w1);
        wide_add_sub_sub(w7, w2, w8, w9);
        wide_add9_add_add(w9, w1, w7, w6);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 4]; 13];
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
        add_add_sub3p_lift3p(n11, n8, n10);
        add_sub_lift3p(n12, n8, n10);
        k.mul_wide(w3, n11, n12);
        add2_sub3p_lift3p(n12, n8);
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
        add_add_sub3p_lift3p(n8, n6, n10);
        add_sub_lift3p(n11, n6, n10);
        k.mul_wide(w13, n8, n11);
        add2_sub3p_lift3p(n11, n6);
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
        wide_add9_add_sub(w19, w8, w0, w10);
        wide_add_add_sub9(w0, w19, w12, w13);
        wide_add9_add_add(w19, w10, w1, w8);
        wide_add_sub_sub9(w8, w19, w13, w12);
        wide_add9_add_sub(w12, w18, w2, w20);
        wide_add9_add_sub_sub(w2, w7, w4, w5, w12);
        wide_add9_add_add(w12, w20, w11, w18);
        wide_add9_add_add_sub(w18, w5, w6, w7, w12);
        wide_add9_add_sub(w12, w17, w14, w15);
        wide_add_sub_sub(w14, w9, w7, w12);
        wide_add9_add_add(w12, w15, w16, w17);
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
        let [n0] = &mut [[0; 4]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 4 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 4]; 1];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[2], &C1);
        k.mul_wide(w2, &a[3], &C1);
        k.mul_wide(w3, &a[3], &C0);
        wide_add_sub(w4, w2, w0);
        wide_add_add(w0, w1, w3);
        k.mul_wide(w3, &a[4], &C2);
        k.mul_wide(w1, &a[4], &C3);
        k.mul_wide(w2, &a[5], &C3);
        k.mul_wide(w5, &a[5], &C2);
        wide_add_sub(w6, w3, w2);
        wide_sub_sub(w2, w1, w5);
        k.reduce(&mut a[2], w4, M);
        k.reduce_small(&mut a[3], w0, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce(&mut a[5], w2, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 4]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        k.mul_wide(w1, &a[2], &C1);
        k.mul_wide(w2, &a[3], &C1);
        k.mul_wide(w3, &a[3], &C0);
        wide_add_sub(w4, w2, w0);
        wide_add_add(w0, w1, w3);
        k.mul_wide(w3, &a[4], &C2);
        k.mul_wide(w1, &a[4], &C3);
        k.mul_wide(w2, &a[5], &C3);
        k.mul_wide(w5, &a[5], &C2);
        wide_add_sub(w6, w3, w2);
        wide_sub_sub(w2, w1, w5);
        k.mul_wide(w5, &a[6], &C4);
        k.mul_wide(w1, &a[6], &C5);
        k.mul_wide(w3, &a[7], &C5);
        k.mul_wide(w7, &a[7], &C4);
        wide_add_sub(w8, w5, w3);
        wide_sub_sub(w3, w1, w7);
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
        k.reduce(&mut a[2], w4, M);
        k.reduce_small(&mut a[3], w0, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce(&mut a[5], w2, M);
        k.reduce(&mut a[6], w8, M);
        k.reduce(&mut a[7], w3, M);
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        let [n0] = &mut [[0; 4]; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C12);
        k.mul_wide(w1, &a[2], &C13);
        k.mul_wide(w2, &a[3], &C13);
        k.mul_wide(w3, &a[3], &C12);
        wide_add_add(w4, w0, w2);
        wide_add_sub(w2, w1, w3);
        k.mul_wide(w3, &a[4], &C14);
        k.mul_wide(w1, &a[4], &C15);
        k.mul_wide(w0, &a[5], &C15);
        k.mul_wide(w5, &a[5], &C14);
        wide_add_sub(w6, w3, w0);
        wide_sub_sub(w0, w1, w5);
        k.mul_wide(w5, &a[6], &C16);
        k.mul_wide(w1, &a[6], &C17);
        k.mul_wide(w3, &a[7], &C17);
        k.mul_wide(w7, &a[7], &C16);
        wide_add_sub(w8, w3, w5);
        wide_add_add(w5, w1, w7);
        k.mul_wide(w7, &a[8], &C6);
        k.mul_wide(w1, &a[8], &C7);
        k.mul_wide(w3, &a[9], &C7);
        k.mul_wide(w9, &a[9], &C6);
        wide_sub_sub(w10, w7, w3);
        wide_add_sub(w3, w9, w1);
        k.mul_wide(w1, &a[10], &C18);
        k.mul_wide(w9, &a[10], &C19);
        k.mul_wide(w7, &a[11], &C19);
        k.mul_wide(w11, &a[11], &C18);
        wide_add_add(w12, w1, w7);
        wide_add_sub(w7, w9, w11);
        k.reduce_small(&mut a[2], w4, M);
        k.reduce(&mut a[3], w2, M);
        k.reduce(&mut a[4], w6, M);
        k.reduce(&mut a[5], w0, M);
        k.reduce(&mut a[6], w8, M);
        k.reduce_small(&mut a[7], w5, M);
        k.reduce(&mut a[8], w10, M);
        k.reduce(&mut a[9], w3, M);
        k.reduce_small(&mut a[10], w12, M);
        k.reduce(&mut a[11], w7, M);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add9(w1, w0);
        k.reduce(n3, w1, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 4]; 13];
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
        wide_add9_sub(w1, w2, w4);
        wide_add9_add(w0, w4, w2);
        k.reduce(n2, w1, M);
        k.reduce(n0, w0, M);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n4, &p[1][1], &p[2][1]);
        add_add(n5, n3, n4);
        add_sub_add2p(n6, n3, n4);
        k.mul_wide(w0, n5, n6);
        add2(n6, n3);
        k.mul_wide(w1, n4, n6);
        add_sub_add1p(n6, &p[1][0], &p[1][1]);
        k.mul_wide(w2, n1, n6);
        add2(n6, &p[1][0]);
        k.mul_wide(w4, &p[1][1], n6);
        add_add(n6, &p[2][0], &p[2][1]);
        add_sub_add1p(n1, &p[2][0], &p[2][1]);
        k.mul_wide(w3, n6, n1);
        add2(n1, &p[2][0]);
        k.mul_wide(w5, &p[2][1], n1);
        wide_add_sub_sub(w6, w0, w2, w3);
        wide_add_sub_sub(w0, w1, w4, w5);
        wide_add9_sub(w1, w6, w0);
        wide_add9_add(w7, w0, w6);
        k.reduce(n1, w1, M);
        k.reduce(n6, w7, M);
        wide_add9_sub(w7, w2, w4);
        wide_add9_add(w1, w4, w2);
        k.reduce(n4, w7, M);
        k.reduce(n3, w1, M);
        wide_add9(w1, w3);
        wide_add9(w3, w5);
        k.reduce(n5, w1, M);
        k.reduce(n7, w3, M);
        add3(n8, n5);
        add3(n9, n7);
        add_sub_add3p(n10, n4, n8);
        add_sub_add3p(n11, n3, n9);
        k.mul_wide(w3, n2, n10);
        k.mul_wide(w1, n0, n11);
        wide_add_sub(w5, w3, w1);
        add_add(n12, n2, n0);
        add_add_sub4p_lift4p(n0, n10, n11);
        k.mul_wide(w7, n12, n0);
        wide_add_sub_sub(w2, w7, w3, w1);
        add_add(n0, n4, n8);
        add_add(n8, n3, n9);
        add_add_sub4p_lift4p(n9, n0, n8);
        add_sub_lift4p(n12, n0, n8);
        k.mul_wide(w1, n9, n12);
        add2_sub4p_lift4p(n12, n0);
        k.mul_wide(w3, n8, n12);
        add_add(n12, n5, n7);
        add_sub_add1p(n8, n5, n7);
        k.mul_wide(w7, n12, n8);
        add2(n8, n5);
        k.mul_wide(w4, n7, n8);
        wide_add_sub12(w6, w1, w7);
        wide_add_sub12(w7, w3, w4);
        add4(n8, n4);
        add4(n4, n3);
        k.mul_wide(w4, n1, n8);
        k.mul_wide(w3, n6, n4);
        wide_add_sub(w1, w4, w3);
        add_add_sub4p_lift4p(n3, n8, n4);
        add_add(n4, n1, n6);
        k.mul_wide(w0, n3, n4);
        wide_add_sub_sub(w8, w0, w4, w3);
        k.reduce(&mut p[0][0], w5, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[1][0], w6, M);
        k.reduce(&mut p[1][1], w7, M);
        k.reduce(&mut p[2][0], w1, M);
        k.reduce(&mut p[2][1], w8, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        wide_add9(w4, w2);
        wide_add9_sub9_sub9(w5, w3, w0, w2);
        k.reduce(n3, w5, M);
        wide_add3(w5, w0);
        k.reduce_small(n0, w5, M);
        wide_add_add(w5, w1, w4);
        k.reduce(n4, w5, M);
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
    /// 42 products and 22 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 4]; 16];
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
        k.reduce(n1, w5, M);
        k.reduce(n8, w8, M);
        k.mul_wide(w8, n1, &C20);
        k.mul_wide(w5, &C21, n8);
        add_add(n7, n1, n8);
        k.mul_wide(w10, n7, &C22);
        wide_add3_sub3_sub3(w9, w8, w10, w5);
        k.reduce(n7, w0, M);
        k.reduce(n8, w1, M);
        k.mul_wide(w1, &C20, n7);
        k.mul_wide(w0, &C21, n8);
        add_add(n1, n7, n8);
        k.mul_wide(w10, &C22, n1);
        wide_sub3_sub3(w7, w1, w0);
        wide_add3_sub3_sub3(w11, w1, w10, w0);
        k.reduce(n1, w7, M);
        k.reduce(n8, w11, M);
        wide_add3(w11, w2);
        wide_add3(w2, w4);
        k.reduce(n7, w11, M);
        k.reduce(n3, w2, M);
        wide_add3_add3(w2, w8, w5);
        wide_add_sub(w5, w3, w2);
        wide_add_add(w8, w6, w9);
        k.reduce(n5, w5, M);
        k.reduce(n9, w8, M);
        wide_add_add(w8, w3, w2);
        wide_add_sub(w2, w6, w9);
        k.reduce(n10, w8, M);
        k.reduce(n11, w2, M);
        k.mul_wide(w2, n0, n10);
        k.mul_wide(w8, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w9, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        k.mul_wide(w5, n14, n15);
        wide_add_add_sub_sub(w11, w2, w3, w8, w6);
        wide_add_sub_sub(w4, w5, w6, w3);
        wide_add_sub_sub_sub(w3, w9, w2, w8, w4);
        k.mul_wide(w4, n5, n10);
        k.mul_wide(w8, n9, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w2, n13, n11);
        k.mul_wide(w9, n1, n7);
        k.mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        k.mul_wide(w5, n15, n8);
        wide_add_add_sub_sub(w7, w4, w9, w8, w6);
        wide_add_sub_sub(w0, w5, w9, w6);
        wide_add_add_sub_sub(w6, w2, w0, w4, w8);
        k.mul_wide(w8, n2, n5);
        k.mul_wide(w4, n6, n9);
        k.mul_wide(w0, n14, n11);
        k.mul_wide(w2, n0, n7);
        k.mul_wide(w9, n4, n3);
        k.mul_wide(w5, n12, n8);
        wide_add_add_sub_sub(w10, w8, w2, w4, w9);
        wide_add_sub_sub(w1, w5, w2, w9);
        wide_add_add_sub_sub(w9, w0, w1, w8, w4);
        k.reduce(&mut p[0][0], w11, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w7, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w10, M);
        k.reduce(&mut p[2][1], w9, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        wide_add9_add9high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add9high(w3, &p[2][0]);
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
    /// 39 products and 20 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 4]; 16];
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
        k.mul_wide(w0, &p[2][0], &C20);
        k.mul_wide(w5, &p[2][1], &C21);
        k.mul_wide(w7, n5, &C22);
        wide_add3_sub3_sub3(w9, w0, w7, w5);
        k.reduce(n5, w1, M);
        k.reduce(n1, w8, M);
        k.mul_wide(w8, &C20, n5);
        k.mul_wide(w1, &C21, n1);
        add_add(n0, n5, n1);
        k.mul_wide(w7, &C22, n0);
        wide_sub3_sub3(w10, w8, w1);
        wide_add3_sub3_sub3(w11, w8, w7, w1);
        k.reduce(n0, w10, M);
        k.reduce(n1, w11, M);
        wide_add3(w11, w2);
        wide_add3(w2, w4);
        k.reduce(n5, w11, M);
        k.reduce(n7, w2, M);
        wide_add3_add3(w2, w0, w5);
        wide_add_sub(w5, w3, w2);
        wide_add_add(w0, w6, w9);
        k.reduce(n8, w5, M);
        k.reduce(n9, w0, M);
        wide_add_add(w0, w3, w2);
        wide_add_sub(w2, w6, w9);
        k.reduce(n10, w0, M);
        k.reduce(n11, w2, M);
        k.mul_wide(w2, n3, n10);
        k.mul_wide(w0, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        k.mul_wide(w9, n12, n13);
        k.mul_wide(w6, n2, n0);
        k.mul_wide(w3, n4, n1);
        add_add(n14, n2, n4);
        add_add(n15, n0, n1);
        k.mul_wide(w5, n14, n15);
        wide_add_add_sub_sub(w11, w2, w3, w0, w6);
        wide_add_sub_sub(w4, w5, w6, w3);
        wide_add_sub_sub_sub(w3, w9, w2, w0, w4);
        k.mul_wide(w4, n8, n10);
        k.mul_wide(w0, n9, n11);
        add_add(n11, n8, n9);
        k.mul_wide(w2, n13, n11);
        k.mul_wide(w9, n0, n5);
        k.mul_wide(w6, n1, n7);
        add_add(n1, n5, n7);
        k.mul_wide(w5, n15, n1);
        wide_add_add_sub_sub(w10, w4, w9, w0, w6);
        wide_add_sub_sub(w1, w5, w9, w6);
        wide_add_add_sub_sub(w6, w2, w1, w4, w0);
        k.mul_wide(w0, n2, n8);
        k.mul_wide(w4, n4, n9);
        k.mul_wide(w1, n14, n11);
        k.mul_wide(w2, n3, n5);
        k.mul_wide(w9, n6, n7);
        k.mul_wide(w5, n12, n1);
        wide_add_add_sub_sub(w7, w0, w2, w4, w9);
        wide_add_sub_sub(w8, w5, w2, w9);
        wide_add_add_sub_sub(w9, w1, w8, w0, w4);
        k.reduce(&mut p[0][0], w11, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w10, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w7, M);
        k.reduce(&mut p[2][1], w9, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 4]; 1];
        k.mul(n0, &p[0][0], &C11, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[0][0], &C0);
        k.mul_wide(w1, &p[0][1], &C1);
        wide_add_sub(w2, w1, w0);
        add_sub_add1p(n1, &p[0][0], &p[0][1]);
        k.mul_wide(w3, n1, &C23);
        wide_add_add_add(w4, w1, w0, w3);
        k.mul_wide(w3, &p[1][0], &C6);
        k.mul_wide(w0, &p[1][1], &C7);
        wide_add_add(w1, w3, w0);
        add_sub_add1p(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w5, n1, &C24);
        wide_add_add_sub(w6, w0, w5, w3);
        k.reduce(&mut p[0][0], w2, M);
        k.reduce_small(&mut p[0][1], w4, M);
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
        let [n0] = &mut [[0; 4]; 1];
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
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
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
        let [n0, n1, n2] = &mut [[0; 4]; 3];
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 4]; 13];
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
        wide_add9_sub(w1, w6, w0);
        wide_add9_add(w7, w0, w6);
        k.reduce(n3, w1, M);
        k.reduce(n1, w7, M);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n2, &t[1][1], &t[2][1]);
        add_add(n4, n0, n2);
        add_sub_add2p(n5, n0, n2);
        k.mul_wide(w7, n4, n5);
        add2(n5, n0);
        k.mul_wide(w1, n2, n5);
        add_add(n5, &t[2][0], &t[2][1]);
        add_sub_add1p(n2, &t[2][0], &t[2][1]);
        k.mul_wide(w6, n5, n2);
        add2(n2, &t[2][0]);
        k.mul_wide(w0, &t[2][1], n2);
        wide_add_sub_sub(w8, w7, w4, w6);
        wide_add_sub_sub(w7, w1, w5, w0);
        wide_add9_sub(w1, w8, w7);
        wide_add9_add(w9, w7, w8);
        k.reduce(n2, w1, M);
        k.reduce(n5, w9, M);
        wide_add9_sub(w9, w4, w5);
        wide_add9_add(w1, w5, w4);
        k.reduce(n0, w9, M);
        k.reduce(n4, w1, M);
        wide_add9(w1, w6);
        wide_add9(w6, w0);
        k.reduce(n6, w1, M);
        k.reduce(n7, w6, M);
        add3(n8, n6);
        add3(n9, n7);
        add_sub_add3p(n10, n0, n8);
        add_sub_add3p(n11, n4, n9);
        k.mul_wide(w6, n3, n10);
        k.mul_wide(w1, n1, n11);
        wide_add_sub(w0, w6, w1);
        add_add(n12, n3, n1);
        add_add_sub4p_lift4p(n1, n10, n11);
        k.mul_wide(w9, n12, n1);
        wide_add_sub_sub(w4, w9, w6, w1);
        add_add(n1, n0, n8);
        add_add(n8, n4, n9);
        add_add_sub4p_lift4p(n9, n1, n8);
        add_sub_lift4p(n12, n1, n8);
        k.mul_wide(w1, n9, n12);
        add2_sub4p_lift4p(n12, n1);
        k.mul_wide(w6, n8, n12);
        add_add(n12, n6, n7);
        add_sub_add1p(n8, n6, n7);
        k.mul_wide(w9, n12, n8);
        add2(n8, n6);
        k.mul_wide(w5, n7, n8);
        wide_add_sub12(w8, w1, w9);
        wide_add_sub12(w9, w6, w5);
        add4(n8, n0);
        add4(n12, n4);
        k.mul_wide(w5, n2, n8);
        k.mul_wide(w6, n5, n12);
        wide_add_sub(w1, w5, w6);
        add_add_sub4p_lift4p(n1, n8, n12);
        add_add(n12, n2, n5);
        k.mul_wide(w7, n1, n12);
        wide_add_sub_sub(w10, w7, w5, w6);
        add_sub_lift1p(&mut line[0], n6, n0);
        add_sub_lift1p(&mut line[1], n7, n4);
        wide_add27_sub3(w6, w2, w3);
        wide_add27_add3(w5, w3, w2);
        sub_lift1p(&mut line[4], n2);
        sub_lift1p(&mut line[5], n5);
        k.reduce(&mut line[2], w6, M);
        k.reduce(&mut line[3], w5, M);
        k.reduce(&mut t[0][0], w0, M);
        k.reduce(&mut t[0][1], w4, M);
        k.reduce(&mut t[1][0], w8, M);
        k.reduce(&mut t[1][1], w9, M);
        k.reduce(&mut t[2][0], w1, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 4]; 12];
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
    /// 43 products and 16 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 12],
        line: &[Element; 6],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 4]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24] = &mut [Wide::ZERO; 25];
        k.mul(n0, &line[4], &at[1][0], M);
        k.mul(n1, &line[5], &at[1][0], M);
        k.mul(n2, &line[2], &at[0][0], M);
        k.mul(n3, &line[3], &at[0][0], M);
        k.mul_wide(w0, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add_sub(w2, w0, w1);
        add_add(n4, &f[0], &f[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[2], n0);
        k.mul_wide(w0, &f[3], n1);
        wide_add_sub(w3, w1, w0);
        add_add(n4, &f[2], &f[3]);
        k.mul_wide(w5, n5, n4);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &f[4], n0);
        k.mul_wide(w1, &f[5], n1);
        wide_add_sub(w5, w0, w1);
        add_add(n4, &f[4], &f[5]);
        k.mul_wide(w7, n5, n4);
        wide_add_sub_sub(w8, w7, w0, w1);
        k.mul_wide(w1, &f[6], n2);
        k.mul_wide(w0, &f[7], n3);
        wide_add_sub(w7, w1, w0);
        add_add(n4, &f[6], &f[7]);
        add_add(n5, n2, n3);
        k.mul_wide(w9, n4, n5);
        wide_add_sub_sub(w10, w9, w1, w0);
        k.mul_wide(w0, &f[8], &line[0]);
        k.mul_wide(w1, &f[9], &line[1]);
        wide_add_sub(w9, w0, w1);
        add_add(n4, &f[8], &f[9]);
        add_add(n6, &line[0], &line[1]);
        k.mul_wide(w11, n4, n6);
        wide_add_sub_sub(w12, w11, w0, w1);
        k.mul_wide(w1, &f[10], &line[0]);
        k.mul_wide(w0, &f[11], &line[1]);
        wide_add_sub(w11, w1, w0);
        add_add(n4, &f[10], &f[11]);
        k.mul_wide(w13, n6, n4);
        wide_add_sub_sub(w14, w13, w1, w0);
        wide_add9_add_sub(w0, w11, w7, w14);
        wide_add9_add_add(w1, w14, w10, w11);
        add_add(n7, &f[6], &f[8]);
        add_add(n8, &f[7], &f[9]);
        add_add(n9, &line[0], n2);
        add_add(n10, &line[1], n3);
        k.mul_wide(w11, n7, n9);
        k.mul_wide(w14, n8, n10);
        add_add(n11, n7, n8);
        add_add(n8, n9, n10);
        k.mul_wide(w13, n11, n8);
        wide_add_sub_sub_sub(w15, w11, w14, w7, w9);
        wide_add_sub_sub_sub(w7, w13, w11, w14, w10);
        wide_add_sub(w10, w7, w12);
        k.mul_wide(w7, &f[10], n2);
        k.mul_wide(w14, &f[11], n3);
        k.mul_wide(w11, n5, n4);
        wide_add_add_sub(w13, w9, w7, w14);
        wide_add_add_sub_sub(w9, w12, w11, w7, w14);
        add_add(n4, &f[0], &f[6]);
        add_add(n5, &f[1], &f[7]);
        add_add(n8, &f[2], &f[8]);
        add_add(n11, &f[3], &f[9]);
        add_add(n10, &f[4], &f[10]);
        add_add(n9, &f[5], &f[11]);
        add_add(n7, n0, n2);
        add_add(n2, n1, n3);
        k.mul_wide(w14, n4, n7);
        k.mul_wide(w7, n5, n2);
        wide_add_sub(w11, w14, w7);
        add_add(n3, n4, n5);
        add_add(n1, n7, n2);
        k.mul_wide(w12, n3, n1);
        wide_add_sub_sub(w16, w12, w14, w7);
        k.mul_wide(w7, &line[0], n8);
        k.mul_wide(w14, &line[1], n11);
        wide_add_sub(w12, w7, w14);
        add_add(n3, n8, n11);
        k.mul_wide(w17, n6, n3);
        wide_add_sub_sub(w18, w17, w7, w14);
        k.mul_wide(w14, &line[0], n10);
        k.mul_wide(w7, &line[1], n9);
        wide_add_sub(w17, w14, w7);
        add_add(n3, n10, n9);
        k.mul_wide(w19, n6, n3);
        wide_add_sub_sub(w20, w19, w14, w7);
        add_add(n6, n4, n8);
        add_add(n8, n5, n11);
        add_add(n11, &line[0], n7);
        add_add(n5, &line[1], n2);
        k.mul_wide(w7, n6, n11);
        k.mul_wide(w14, n8, n5);
        add_add_sub4p_lift4p(n4, n6, n8);
        add_add_sub3p_lift3p(n8, n11, n5);
        k.mul_wide(w19, n4, n8);
        wide_add_sub_sub_sub(w21, w19, w7, w14, w16);
        k.mul_wide(w19, n10, n7);
        k.mul_wide(w22, n9, n2);
        k.mul_wide(w23, n1, n3);
        wide_add_sub_sub_sub(w24, w7, w14, w11, w12);
        wide_add_add_sub_sub(w14, w18, w23, w19, w22);
        wide_add9_add_sub_sub(w23, w17, w11, w20, w2);
        wide_add9_add_add_sub(w11, w20, w16, w17, w4);
        wide_add_add_sub_sub(w17, w12, w19, w22, w5);
        wide_add18_add2_sub2(w22, w13, w2, w9);
        wide_add18_add2_add2(w2, w9, w4, w13);
        wide_add2_add2(w4, w3, w0);
        wide_add2_add2(w19, w6, w1);
        wide_add2_add2(w12, w5, w15);
        wide_add2_add2(w5, w8, w10);
        wide_add2_sub2(w16, w23, w0);
        wide_add2_sub2(w0, w11, w1);
        wide_add2_sub2_sub2(w1, w24, w3, w15);
        wide_add2_sub2_sub2_sub2(w15, w21, w18, w6, w10);
        wide_add2_sub2(w10, w17, w13);
        wide_add2_sub2_sub2(w13, w14, w8, w9);
        k.reduce(&mut f[0], w22, M);
        k.reduce(&mut f[1], w2, M);
        k.reduce(&mut f[2], w4, M);
        k.reduce(&mut f[3], w19, M);
        k.reduce(&mut f[4], w12, M);
        k.reduce(&mut f[5], w5, M);
        k.reduce(&mut f[6], w16, M);
        k.reduce(&mut f[7], w0, M);
        k.reduce(&mut f[8], w1, M);
        k.reduce(&mut f[9], w15, M);
        k.reduce(&mut f[10], w10, M);
        k.reduce(&mut f[11], w13, M);
    }

    /// `f = f²`.
    ///
    /// 36 products and 12 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 4]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        add2(n0, &f[2]);
        add2(n1, &f[3]);
        add_add(n2, &f[0], &f[1]);
        add_sub_add1p(n3, &f[0], &f[1]);
        k.mul_wide(w0, n2, n3);
        add2(n3, &f[0]);
        k.mul_wide(w1, &f[1], n3);
        k.mul_wide(w2, &f[0], n0);
        k.mul_wide(w3, &f[1], n1);
        wide_add_sub(w4, w2, w3);
        add_add(n3, n0, n1);
        k.mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w2, w3);
        add_add_sub_add1p(n2, &f[4], &f[0], &f[2]);
        add_add_sub_add1p(n4, &f[5], &f[1], &f[3]);
        add_add_sub3p_lift3p(n5, n2, n4);
        add_sub_lift3p(n6, n2, n4);
        k.mul_wide(w3, n5, n6);
        add2_sub3p_lift3p(n6, n2);
        k.mul_wide(w2, n4, n6);
        k.mul_wide(w5, &f[4], n0);
        k.mul_wide(w7, &f[5], n1);
        wide_add_sub(w8, w5, w7);
        add_add(n1, &f[4], &f[5]);
        k.mul_wide(w9, n3, n1);
        wide_add_sub_sub(w10, w9, w5, w7);
        add_sub_add1p(n3, &f[4], &f[5]);
        k.mul_wide(w7, n1, n3);
        add2(n3, &f[4]);
        k.mul_wide(w5, &f[5], n3);
        wide_add_add_add_sub(w9, w8, w4, w3, w0);
        wide_add_sub(w3, w9, w7);
        wide_add_add_add_sub(w9, w10, w6, w2, w1);
        wide_add_sub(w2, w9, w5);
        wide_add9_add_sub(w9, w8, w0, w10);
        wide_add9_add_add(w0, w10, w1, w8);
        wide_add9_add_sub(w8, w7, w4, w5);
        wide_add9_add_add(w4, w5, w6, w7);
        add2(n3, &f[8]);
        add2(n1, &f[9]);
        add_add(n0, &f[6], &f[7]);
        add_sub_add1p(n6, &f[6], &f[7]);
        k.mul_wide(w7, n0, n6);
        add2(n6, &f[6]);
        k.mul_wide(w6, &f[7], n6);
        k.mul_wide(w5, &f[6], n3);
        k.mul_wide(w1, &f[7], n1);
        wide_add_sub(w10, w5, w1);
        add_add(n6, n3, n1);
        k.mul_wide(w11, n0, n6);
        wide_add_sub_sub(w12, w11, w5, w1);
        add_add_sub_add1p(n0, &f[10], &f[6], &f[8]);
        add_add_sub_add1p(n4, &f[11], &f[7], &f[9]);
        add_add_sub3p_lift3p(n2, n0, n4);
        add_sub_lift3p(n5, n0, n4);
        k.mul_wide(w1, n2, n5);
        add2_sub3p_lift3p(n5, n0);
        k.mul_wide(w5, n4, n5);
        k.mul_wide(w11, &f[10], n3);
        k.mul_wide(w13, &f[11], n1);
        wide_add_sub(w14, w11, w13);
        add_add(n1, &f[10], &f[11]);
        k.mul_wide(w15, n6, n1);
        wide_add_sub_sub(w16, w15, w11, w13);
        add_sub_add1p(n6, &f[10], &f[11]);
        k.mul_wide(w13, n1, n6);
        add2(n6, &f[10]);
        k.mul_wide(w11, &f[11], n6);
        wide_add_add_add_sub(w15, w14, w10, w1, w7);
        wide_add_sub(w1, w15, w13);
        wide_add_add_add_sub(w15, w16, w12, w5, w6);
        wide_add_sub(w5, w15, w11);
        wide_add9_add_sub(w15, w14, w7, w16);
        wide_add9_add_add(w7, w16, w6, w14);
        wide_add9_add_sub(w14, w13, w10, w11);
        wide_add9_add_add(w10, w11, w12, w13);
        add_add(n6, &f[0], &f[6]);
        add_add(n1, &f[1], &f[7]);
        add_add(n3, &f[2], &f[8]);
        add_add(n5, &f[3], &f[9]);
        add_add(n4, &f[4], &f[10]);
        add_add(n0, &f[5], &f[11]);
        add2(n2, n3);
        add2(n7, n5);
        add_add(n8, n6, n1);
        add_sub_add2p(n9, n6, n1);
        k.mul_wide(w13, n8, n9);
        add2(n9, n6);
        k.mul_wide(w12, n1, n9);
        k.mul_wide(w11, n6, n2);
        k.mul_wide(w6, n1, n7);
        wide_add_sub(w16, w11, w6);
        add_add_sub4p_lift4p(n9, n2, n7);
        k.mul_wide(w17, n8, n9);
        wide_add_sub_sub(w18, w17, w11, w6);
        add_add_sub_lift2p(n8, n4, n6, n3);
        add_add_sub_lift2p(n3, n0, n1, n5);
        add_add_sub4p_lift4p(n5, n8, n3);
        add_sub_lift4p(n1, n8, n3);
        k.mul_wide(w6, n5, n1);
        add2_sub4p_lift4p(n1, n8);
        k.mul_wide(w11, n3, n1);
        k.mul_wide(w17, n4, n2);
        k.mul_wide(w19, n0, n7);
        wide_add_sub(w20, w17, w19);
        add_add(n7, n4, n0);
        k.mul_wide(w21, n9, n7);
        wide_add_sub_sub(w22, w21, w17, w19);
        add_sub_add2p(n9, n4, n0);
        k.mul_wide(w19, n7, n9);
        add2(n9, n4);
        k.mul_wide(w17, n0, n9);
        wide_add_add_add_sub(w21, w20, w16, w6, w13);
        wide_add_add_add_sub(w6, w22, w18, w11, w12);
        wide_add9_add_sub_sub(w11, w20, w13, w22, w9);
        wide_add9_add_add_sub(w13, w22, w12, w20, w0);
        wide_add9_add_sub_sub(w20, w19, w16, w17, w8);
        wide_add9_add_add_sub(w16, w17, w18, w19, w4);
        wide_add18_add2_sub2(w18, w1, w9, w5);
        wide_add18_add2_add2(w9, w5, w0, w1);
        wide_add2_add2(w0, w8, w15);
        wide_add2_add2(w8, w4, w7);
        wide_add2_add2(w4, w3, w14);
        wide_add2_add2(w12, w2, w10);
        wide_add2_sub2(w22, w11, w15);
        wide_add2_sub2(w15, w13, w7);
        wide_add2_sub2(w7, w20, w14);
        wide_add2_sub2(w14, w16, w10);
        wide_add2_sub2_sub2_sub2(w10, w21, w19, w3, w1);
        wide_add2_sub2_sub2_sub2(w1, w6, w17, w2, w5);
        k.reduce(&mut f[0], w18, M);
        k.reduce(&mut f[1], w9, M);
        k.reduce(&mut f[2], w0, M);
        k.reduce(&mut f[3], w8, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w12, M);
        k.reduce(&mut f[6], w22, M);
        k.reduce(&mut f[7], w15, M);
        k.reduce(&mut f[8], w7, M);
        k.reduce(&mut f[9], w14, M);
        k.reduce(&mut f[10], w10, M);
        k.reduce(&mut f[11], w1, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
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
        wide_add27_add3_sub3_sub2high(w6, w2, w0, w3, &f[0]);
        wide_add27_add3_add3_sub2high(w7, w3, w1, w2, &f[1]);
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
        wide_add27_sub3_add2high(w9, w10, w4, &f[6]);
        wide_add27_add3_add2high(w11, w4, w10, &f[7]);
        add2(n1, &f[4]);
        wide_add27_add3_sub3_sub2high(w10, w5, w3, w0, &f[4]);
        wide_add27_add3_add3_sub2high(w3, w0, w1, w5, &f[5]);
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
        wide_add27_add3_sub3_sub2high(w14, w0, w5, w4, &f[2]);
        wide_add27_add3_add3_sub2high(w15, w4, w1, w0, &f[3]);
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

    #[inline(never)]
    fn wide_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&a.plus(b).times(3));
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
    fn add_sub_lift3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_3);
    }

    #[inline(never)]
    fn add_sub_lift4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).lift(&P_TIMES_4);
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
    fn wide_add_sub_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(9)).minus(b);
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
    fn add_add_sub4p_lift4p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_4))
            .lift(&P_TIMES_4);
    }

    #[inline(never)]
    fn add_add_sub3p_lift3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_3))
            .lift(&P_TIMES_3);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add_add_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(9)).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).minus(c);
    }

    #[inline(never)]
    fn add_add_sub_lift2p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).minus(&Long::new(c)).lift(&P_TIMES_2);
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
    fn wide_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).plus(c);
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
    fn add2_sub4p_lift4p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_4))
            .lift(&P_TIMES_4);
    }

    #[inline(never)]
    fn add2_sub3p_lift3p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_3))
            .lift(&P_TIMES_3);
    }

    #[inline(never)]
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
    }

    #[inline(never)]
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(2);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(2);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d).times(2);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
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
    fn wide_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(3);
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
    fn wide_add3_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(3);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add9(r: &mut Wide, a: &Wide) {
        *r = a.times(9);
    }

    #[inline(never)]
    fn wide_add9_sub9_sub9(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(9);
    }

    #[inline(never)]
    fn wide_add9_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(9).minus(b);
    }

    #[inline(never)]
    fn wide_add9_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(9).plus(b);
    }

    #[inline(never)]
    fn wide_add9_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(9).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add9_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(9).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add9_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(9).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add9_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(9).plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add9_add9high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(9).plus_high(&Long::new(b).times(9));
    }

    #[inline(never)]
    fn wide_add18_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(18).plus(&b.minus(c).times(2));
    }

    #[inline(never)]
    fn wide_add18_add2_add2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(18).plus(&b.plus(c).times(2));
    }

    #[inline(never)]
    fn wide_add27_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(27).minus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add27_sub3_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(27)
            .minus(&b.times(3))
            .plus_high(&Long::new(c))
            .plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add27_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(27).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add27_add3_sub3_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .times(27)
            .plus(&b.minus(c).times(3))
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add27_add3_add3_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a
            .times(27)
            .plus(&b.plus(c).times(3))
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add27_add3_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(27)
            .plus(&b.times(3))
            .plus_high(&Long::new(c))
            .plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add9high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(9));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod avx2 {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `avx2` may run.
    pub type Form = rt::Doubles<
        rt::backend::Avx2,
        super::parameters::FpParams,
        4,
        8,
        6,
        43,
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
    static POOL: [Vector; 292] = [
        Vector([0x45e8000000000000; 4]),
        Vector([0x45e8000000000300; 4]),
        Vector([0x76e0000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xba18000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000040000000000; 4]),
        Vector([0x000007ffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330040000000000; 4]),
        Vector([0x3d85291d18988e81; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fc48e8c4c474095; 4]),
        Vector([0x3fa29eac1d2961a0; 4]),
        Vector([0xbfde5fe33fb145a7; 4]),
        Vector([0x3fd2cbc2ecf9a981; 4]),
        Vector([0x3fc810de75db1433; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fd0cdfc8728921c; 4]),
        Vector([0x428101edf9c96800; 4]),
        Vector([0xc253033a480b0000; 4]),
        Vector([0xc2859d95eeab8000; 4]),
        Vector([0x428a12c079f4e800; 4]),
        Vector([0x42824c48424dd800; 4]),
        Vector([0x4279c445c3054000; 4]),
        Vector([0x427ef055f97f6000; 4]),
        Vector([0x428ccc97be52f800; 4]),
        Vector([0x425788399b3e8000; 4]),
        Vector([0xc28cc9c91f0b2000; 4]),
        Vector([0xc28a4831ec727000; 4]),
        Vector([0xc25d69abdf190000; 4]),
        Vector([0xc2700bdfa88b3000; 4]),
        Vector([0xc27dd3c7ee917000; 4]),
        Vector([0x428929e23d5df000; 4]),
        Vector([0x426022ea8302a000; 4]),
        Vector([0xc28706ced992e800; 4]),
        Vector([0x42799e3b0480f000; 4]),
        Vector([0x428f493c1815c800; 4]),
        Vector([0x427c6ae587bee000; 4]),
        Vector([0x427a1fa55ba5e000; 4]),
        Vector([0x3cc807a0ff35c05d; 4]),
        Vector([0xf6e0044f1465bbc5; 4]),
        Vector([0xf6e0039015c2ecee; 4]),
        Vector([0xc28fe27e70feb800; 4]),
        Vector([0xc28134ebe3c3a800; 4]),
        Vector([0xc272236c1e95b000; 4]),
        Vector([0xc287bbbd47472800; 4]),
        Vector([0x422f16424e1c0000; 4]),
        Vector([0x420c285fab380000; 4]),
        Vector([0x42806b33681e2000; 4]),
        Vector([0xc27705697bb44000; 4]),
        Vector([0xc27c4b9401bf7000; 4]),
        Vector([0x4286162db0cc3000; 4]),
        Vector([0xc246f7857e3b0000; 4]),
        Vector([0x423c6c8f38c00000; 4]),
        Vector([0x4282eb947edda000; 4]),
        Vector([0xc28fc64814296000; 4]),
        Vector([0x4283d4964bdb6800; 4]),
        Vector([0xc27349168ae09000; 4]),
        Vector([0x4232325eb3be0000; 4]),
        Vector([0x423969a7b24f0000; 4]),
        Vector([0xc286da0605617800; 4]),
        Vector([0xc288d014dc282000; 4]),
        Vector([0xc258322739708000; 4]),
        Vector([0xf6e003324bb46d2d; 4]),
        Vector([0xf6e00108c8794877; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0x369d74e07b8cca5c; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0xc2862a6121dcf000, 0x4285daea09b8a800, 0xc25e335b53f18000,
            0xc27714d2f8933000,
        ]),
        Vector([0xc25c2a1325b74000, 0x42253ec4c84a0000, 0, 0]),
        Vector([
            0xc287cbd1e7517000, 0xc282e7ad1b5d4000, 0x4284e9f4109ca800,
            0xc2448449c0830000,
        ]),
        Vector([0xc26e025665a6a000, 0x41f2e27607600000, 0, 0]),
        Vector([
            0x424a170c57480000, 0xc2873d68daea1800, 0xc288b05f7b1ad000,
            0xc2748449c082d000,
        ]),
        Vector([0x425fda99a5960000, 0x4222e276075e0000, 0, 0]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4032000000000000; 4]),
        Vector([0x403b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x408e600000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x4022000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0xc27403ef257f6000, 0xc281687f5dc30800, 0xc26005ac3fad2000,
            0xc28a19cf61639800,
        ]),
        Vector([0x428c471936223000, 0x41f620db52300000, 0, 0]),
        Vector([
            0xc2871cdf81a2f000, 0xc25b118f4cd14000, 0x426957150e85c000,
            0xc27ba1452fc36000,
        ]),
        Vector([0xc27451dfb45b3000, 0x4246c9e550620000, 0, 0]),
        Vector([
            0xc2654dbc2b13c000, 0x4284ec72848a2000, 0x428a666cbef7d000,
            0x4256eb4303d08000,
        ]),
        Vector([0xc27157fe7f0c4000, 0x4226d53d79940000, 0, 0]),
        Vector([
            0xc287d7a5741ef800, 0x428303297ae54800, 0xc283e08d0b167000,
            0x42841919d8ef3000,
        ]),
        Vector([0x428a0a9d8c8ae000, 0x42213fbe5be40000, 0, 0]),
        Vector([
            0xc2812919b0dc8000, 0xc280de8929f4c800, 0x42771487820a5000,
            0xc231448cba500000,
        ]),
        Vector([0xc27a582017466000, 0x424284b71c288000, 0, 0]),
        Vector([
            0x428dbabc4cd4d800, 0x4258153b8e1cc000, 0xc28b9f04fcc4d000,
            0xc28d1e424eccc000,
        ]),
        Vector([0x428b5c21890ee800, 0x4237f56efe580000, 0, 0]),
        Vector([
            0x4274671a0135a000, 0x4272b331b8a80000, 0xc2622a8f892b2000,
            0x428a62db8be6e800,
        ]),
        Vector([0x427af5dcdc5ec000, 0x4228f3cc15220000, 0, 0]),
        Vector([
            0xc2639b3b89e3a000, 0xc28da42d7d2c8000, 0xc28bcff046ce0800,
            0x42869fb1e5bcb000,
        ]),
        Vector([0xc28f7db2fc7da800, 0x422f00f2f2b20000, 0, 0]),
        Vector([
            0x4230eab7692f0000, 0xc285e42cd15d3800, 0x4270971166d57000,
            0x42898690d4ffd000,
        ]),
        Vector([0xc259e6d85b174000, 0x42083c1e74f80000, 0, 0]),
        Vector([
            0x426dcdc185896000, 0x427c5580498d7000, 0xc273dfcd19a62000,
            0x4272363b94fbf000,
        ]),
        Vector([0xc247cc52ec028000, 0x4242acf2ca770000, 0, 0]),
        Vector([
            0xc271784230493000, 0xc286bd2c848b9000, 0x42800bffa7abb000,
            0xc27c435306d2a000,
        ]),
        Vector([0xc285087aa2807000, 0x4230adc0f16f0000, 0, 0]),
        Vector([
            0x42895d552c36f000, 0xc23b39d8fe6b0000, 0xc28e0419c80ce000,
            0xc269213d9f6b0000,
        ]),
        Vector([0xc28744c82b067800, 0x4223c77906d00000, 0, 0]),
        Vector([
            0x4285e1e65f833000, 0xc27f2869e3cae000, 0x428cc66128aeb800,
            0x425ef6b64889c000,
        ]),
        Vector([0xc28fb92a73209000, 0x42378b18cc240000, 0, 0]),
        Vector([
            0xc27869a8f2658000, 0xc27b98b04786c000, 0x428e66d9911ea000,
            0xc26388b50c4a8000,
        ]),
        Vector([0x42804b0b5ccfa800, 0x42391cc9b1ff0000, 0, 0]),
        Vector([
            0xc27224657a938000, 0x428bf84253b11000, 0xc28e39691f8ac000,
            0x4284a6c352b73800,
        ]),
        Vector([0x42875db6e4337000, 0x424687cca3148000, 0, 0]),
        Vector([
            0x42815fa606080800, 0x428439ec7694a800, 0xc2801f8b438d0800,
            0xc261cca89ec62000,
        ]),
        Vector([0xc278828cf9341000, 0x41f57f16c1800000, 0, 0]),
        Vector([
            0xc28c7c4ecf25e800, 0xc25bdad0a10bc000, 0xc28a252feced3000,
            0xc2881712cb025800,
        ]),
        Vector([0x42860482b88b5000, 0x4243c49044950000, 0, 0]),
        Vector([
            0xc28f63debedb3800, 0x42540108f9284000, 0xc2883a44a2bc0000,
            0x427141524319f000,
        ]),
        Vector([0x4288ee85cfd8d800, 0x4246db366a598000, 0, 0]),
        Vector([
            0xc269d10000002000, 0x428b5c4f57634800, 0x428a9e4c7e359800,
            0xc280c57cadd15000,
        ]),
        Vector([0x4116789c00000000, 0, 0, 0]),
        Vector([
            0xc269d10000004000, 0x428b5c4f57634800, 0x428a9e4c7e359800,
            0xc280c57cadd15000,
        ]),
        Vector([0x4116789c00000000, 0, 0, 0]),
        Vector([
            0xc27a35cfddc68000, 0x427c0c9ae851c000, 0x4274ae60a7197000,
            0x427892599303d000,
        ]),
        Vector([0x42898ff6efb03800, 0x424618de75d00000, 0, 0]),
        Vector([
            0x426532f87887a000, 0xc2844a94a0d88000, 0x428fa56bd6e73000,
            0xc27dfae51cb8e000,
        ]),
        Vector([0xc28202c48e4e4000, 0x423bfa5f83ea0000, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0xc287cbd1e7517000; 4]),
        Vector([0xc282e7ad1b5d4000; 4]),
        Vector([0x4284e9f4109ca800; 4]),
        Vector([0xc2448449c0830000; 4]),
        Vector([0xc26e025665a6a000; 4]),
        Vector([0x41f2e27607600000; 4]),
        Vector([0xc2862a6121dcf000; 4]),
        Vector([0x4285daea09b8a800; 4]),
        Vector([0xc25e335b53f18000; 4]),
        Vector([0xc27714d2f8933000; 4]),
        Vector([0xc25c2a1325b74000; 4]),
        Vector([0x42253ec4c84a0000; 4]),
        Vector([0x424a170c57480000; 4]),
        Vector([0xc2873d68daea1800; 4]),
        Vector([0xc288b05f7b1ad000; 4]),
        Vector([0xc2748449c082d000; 4]),
        Vector([0x425fda99a5960000; 4]),
        Vector([0x4222e276075e0000; 4]),
        Vector([0xc2871cdf81a2f000; 4]),
        Vector([0xc25b118f4cd14000; 4]),
        Vector([0x426957150e85c000; 4]),
        Vector([0xc27ba1452fc36000; 4]),
        Vector([0xc27451dfb45b3000; 4]),
        Vector([0x4246c9e550620000; 4]),
        Vector([0xc27403ef257f6000; 4]),
        Vector([0xc281687f5dc30800; 4]),
        Vector([0xc26005ac3fad2000; 4]),
        Vector([0xc28a19cf61639800; 4]),
        Vector([0x428c471936223000; 4]),
        Vector([0x41f620db52300000; 4]),
        Vector([0xc2654dbc2b13c000; 4]),
        Vector([0x4284ec72848a2000; 4]),
        Vector([0x428a666cbef7d000; 4]),
        Vector([0x4256eb4303d08000; 4]),
        Vector([0xc27157fe7f0c4000; 4]),
        Vector([0x4226d53d79940000; 4]),
        Vector([0xc287d7a5741ef800; 4]),
        Vector([0x428303297ae54800; 4]),
        Vector([0xc283e08d0b167000; 4]),
        Vector([0x42841919d8ef3000; 4]),
        Vector([0x428a0a9d8c8ae000; 4]),
        Vector([0x42213fbe5be40000; 4]),
        Vector([0xc2812919b0dc8000; 4]),
        Vector([0xc280de8929f4c800; 4]),
        Vector([0x42771487820a5000; 4]),
        Vector([0xc231448cba500000; 4]),
        Vector([0xc27a582017466000; 4]),
        Vector([0x424284b71c288000; 4]),
        Vector([0x428dbabc4cd4d800; 4]),
        Vector([0x4258153b8e1cc000; 4]),
        Vector([0xc28b9f04fcc4d000; 4]),
        Vector([0xc28d1e424eccc000; 4]),
        Vector([0x428b5c21890ee800; 4]),
        Vector([0x4237f56efe580000; 4]),
        Vector([0x4274671a0135a000; 4]),
        Vector([0x4272b331b8a80000; 4]),
        Vector([0xc2622a8f892b2000; 4]),
        Vector([0x428a62db8be6e800; 4]),
        Vector([0x427af5dcdc5ec000; 4]),
        Vector([0x4228f3cc15220000; 4]),
        Vector([0xc2639b3b89e3a000; 4]),
        Vector([0xc28da42d7d2c8000; 4]),
        Vector([0xc28bcff046ce0800; 4]),
        Vector([0x42869fb1e5bcb000; 4]),
        Vector([0xc28f7db2fc7da800; 4]),
        Vector([0x422f00f2f2b20000; 4]),
        Vector([0x4230eab7692f0000; 4]),
        Vector([0xc285e42cd15d3800; 4]),
        Vector([0x4270971166d57000; 4]),
        Vector([0x42898690d4ffd000; 4]),
        Vector([0xc259e6d85b174000; 4]),
        Vector([0x42083c1e74f80000; 4]),
        Vector([0x426dcdc185896000; 4]),
        Vector([0x427c5580498d7000; 4]),
        Vector([0xc273dfcd19a62000; 4]),
        Vector([0x4272363b94fbf000; 4]),
        Vector([0xc247cc52ec028000; 4]),
        Vector([0x4242acf2ca770000; 4]),
        Vector([0xc271784230493000; 4]),
        Vector([0xc286bd2c848b9000; 4]),
        Vector([0x42800bffa7abb000; 4]),
        Vector([0xc27c435306d2a000; 4]),
        Vector([0xc285087aa2807000; 4]),
        Vector([0x4230adc0f16f0000; 4]),
        Vector([0x42895d552c36f000; 4]),
        Vector([0xc23b39d8fe6b0000; 4]),
        Vector([0xc28e0419c80ce000; 4]),
        Vector([0xc269213d9f6b0000; 4]),
        Vector([0xc28744c82b067800; 4]),
        Vector([0x4223c77906d00000; 4]),
        Vector([0x4285e1e65f833000; 4]),
        Vector([0xc27f2869e3cae000; 4]),
        Vector([0x428cc66128aeb800; 4]),
        Vector([0x425ef6b64889c000; 4]),
        Vector([0xc28fb92a73209000; 4]),
        Vector([0x42378b18cc240000; 4]),
        Vector([0xc27869a8f2658000; 4]),
        Vector([0xc27b98b04786c000; 4]),
        Vector([0x428e66d9911ea000; 4]),
        Vector([0xc26388b50c4a8000; 4]),
        Vector([0x42804b0b5ccfa800; 4]),
        Vector([0x42391cc9b1ff0000; 4]),
        Vector([0xc27224657a938000; 4]),
        Vector([0x428bf84253b11000; 4]),
        Vector([0xc28e39691f8ac000; 4]),
        Vector([0x4284a6c352b73800; 4]),
        Vector([0x42875db6e4337000; 4]),
        Vector([0x424687cca3148000; 4]),
        Vector([0x42815fa606080800; 4]),
        Vector([0x428439ec7694a800; 4]),
        Vector([0xc2801f8b438d0800; 4]),
        Vector([0xc261cca89ec62000; 4]),
        Vector([0xc278828cf9341000; 4]),
        Vector([0x41f57f16c1800000; 4]),
        Vector([0xc28c7c4ecf25e800; 4]),
        Vector([0xc25bdad0a10bc000; 4]),
        Vector([0xc28a252feced3000; 4]),
        Vector([0xc2881712cb025800; 4]),
        Vector([0x42860482b88b5000; 4]),
        Vector([0x4243c49044950000; 4]),
        Vector([0xc28f63debedb3800; 4]),
        Vector([0x42540108f9284000; 4]),
        Vector([0xc2883a44a2bc0000; 4]),
        Vector([0x427141524319f000; 4]),
        Vector([0x4288ee85cfd8d800; 4]),
        Vector([0x4246db366a598000; 4]),
        Vector([0xc269d10000002000; 4]),
        Vector([0x428b5c4f57634800; 4]),
        Vector([0x428a9e4c7e359800; 4]),
        Vector([0xc280c57cadd15000; 4]),
        Vector([0x4116789c00000000; 4]),
        Vector([0; 4]),
        Vector([0xc269d10000004000; 4]),
        Vector([0x428b5c4f57634800; 4]),
        Vector([0x428a9e4c7e359800; 4]),
        Vector([0xc280c57cadd15000; 4]),
        Vector([0x4116789c00000000; 4]),
        Vector([0; 4]),
        Vector([0xc27a35cfddc68000; 4]),
        Vector([0x427c0c9ae851c000; 4]),
        Vector([0x4274ae60a7197000; 4]),
        Vector([0x427892599303d000; 4]),
        Vector([0x42898ff6efb03800; 4]),
        Vector([0x424618de75d00000; 4]),
        Vector([0x426532f87887a000; 4]),
        Vector([0xc2844a94a0d88000; 4]),
        Vector([0x428fa56bd6e73000; 4]),
        Vector([0xc27dfae51cb8e000; 4]),
        Vector([0xc28202c48e4e4000; 4]),
        Vector([0x423bfa5f83ea0000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 6 digits each in, 12 integer columns out.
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
vpaddq ymm0, ymm2, [rcx+64]
vmovapd [rdi+32], ymm0
vpaddq ymm0, ymm3, [rcx+96]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rsi+32]
vmovapd ymm2, [rdx+160]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm2
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm0, ymm2
vmovapd ymm11, ymm1
vfmadd213pd ymm11, ymm0, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm12, ymm4
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm4
vmovapd ymm0, [rsi+64]
vmovapd ymm13, [rdx+128]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm0, ymm3
vsubpd ymm3, ymm3, ymm14
vfmadd231pd ymm3, ymm0, ymm13
vaddpd ymm5, ymm5, ymm6
vpaddq ymm6, ymm11, [rcx+64]
vmovapd [rdi+64], ymm6
vpaddq ymm5, ymm5, [rdi+32]
vmovapd [rdi+32], ymm5
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm2
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm2
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm1
vfmadd213pd ymm9, ymm0, ymm12
vsubpd ymm11, ymm12, ymm9
vfmadd231pd ymm11, ymm0, ymm1
vaddpd ymm0, ymm3, ymm10
vmovapd ymm1, [rsi+96]
vmovapd ymm3, [rdx+96]
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm1, ymm14
vsubpd ymm12, ymm14, ymm10
vfmadd231pd ymm12, ymm1, ymm3
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm1, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm1, ymm13
vaddpd ymm8, ymm11, ymm8
vpaddq ymm9, ymm9, [rcx+64]
vmovapd [rdi+96], ymm9
vpaddq ymm8, ymm8, [rdi+64]
vmovapd [rdi+64], ymm8
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm1, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, ymm2
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm2, ymm7
vfmadd213pd ymm2, ymm1, ymm10
vsubpd ymm10, ymm10, ymm2
vfmadd231pd ymm10, ymm1, ymm7
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm1, ymm14
vsubpd ymm11, ymm14, ymm6
vfmadd231pd ymm11, ymm1, ymm3
vmovapd ymm12, ymm13
vfmadd213pd ymm12, ymm1, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm1, ymm13
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+160]
vmovapd ymm10, ymm4
vfmadd213pd ymm10, ymm1, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm4, ymm11, ymm5
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm1, ymm6
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm1, ymm7
vaddpd ymm7, ymm8, ymm9
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm1, ymm12
vsubpd ymm9, ymm12, ymm8
vfmadd231pd ymm9, ymm1, ymm3
vaddpd ymm0, ymm2, ymm0
vpaddq ymm1, ymm10, [rcx+64]
vmovapd [rdi+224], ymm1
vpaddq ymm0, ymm0, [rcx+64]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+96]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+32]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm4, ymm6, ymm4
vpaddq ymm5, ymm5, [rcx+64]
vmovapd [rdi+256], ymm5
vpaddq ymm4, ymm4, [rdi+224]
vmovapd [rdi+224], ymm4
vmovapd ymm4, [rdx+128]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm4
vaddpd ymm7, ymm9, ymm7
vpaddq ymm8, ymm8, [rcx+64]
vmovapd [rdi+288], ymm8
vpaddq ymm7, ymm7, [rdi+256]
vmovapd [rdi+256], ymm7
vmovapd ymm7, [rdx+160]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm7
vmovapd ymm0, [rsi+32]
vmovapd ymm10, [rdx+64]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm2
vsubpd ymm2, ymm2, ymm11
vfmadd231pd ymm2, ymm0, ymm10
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm13, ymm4
vfmadd213pd ymm13, ymm0, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm0, ymm4
vaddpd ymm0, ymm2, ymm3
vmovapd ymm2, [rsi+64]
vmovapd ymm3, [rdx+32]
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm2, ymm3
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, ymm10
vfmadd213pd ymm6, ymm2, ymm12
vsubpd ymm12, ymm12, ymm6
vfmadd231pd ymm12, ymm2, ymm10
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm1
vfmadd213pd ymm9, ymm2, ymm13
vsubpd ymm13, ymm13, ymm9
vfmadd231pd ymm13, ymm2, ymm1
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm2, [rdx+0]
vmovapd ymm11, ymm2
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm2
vaddpd ymm5, ymm12, ymm5
vmovapd ymm12, ymm3
vfmadd213pd ymm12, ymm1, ymm6
vsubpd ymm6, ymm6, ymm12
vfmadd231pd ymm6, ymm1, ymm3
vaddpd ymm8, ymm13, ymm8
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm1, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm1, ymm10
vaddpd ymm0, ymm14, ymm0
vpaddq ymm1, ymm11, [rcx+64]
vmovapd [rdi+128], ymm1
vpaddq ymm0, ymm0, [rdi+96]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rsi+128]
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, ymm7
vmovapd ymm10, [rcx+32]
vsubpd ymm10, ymm10, ymm1
vfmadd231pd ymm10, ymm0, ymm7
vaddpd ymm5, ymm6, ymm5
vmovapd ymm6, ymm2
vfmadd213pd ymm6, ymm0, ymm12
vsubpd ymm11, ymm12, ymm6
vfmadd231pd ymm11, ymm0, ymm2
vaddpd ymm8, ymm9, ymm8
vmovapd ymm9, ymm3
vfmadd213pd ymm9, ymm0, ymm13
vsubpd ymm12, ymm13, ymm9
vfmadd231pd ymm12, ymm0, ymm3
vmovapd ymm0, [rsi+160]
vmovapd ymm3, ymm4
vfmadd213pd ymm3, ymm0, ymm1
vsubpd ymm1, ymm1, ymm3
vfmadd231pd ymm1, ymm0, ymm4
vaddpd ymm4, ymm11, ymm5
vpaddq ymm5, ymm6, [rcx+64]
vmovapd [rdi+160], ymm5
vpaddq ymm4, ymm4, [rdi+128]
vmovapd [rdi+128], ymm4
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm7
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm7
vaddpd ymm6, ymm12, ymm8
vmovapd ymm7, ymm2
vfmadd213pd ymm7, ymm0, ymm9
vsubpd ymm8, ymm9, ymm7
vfmadd231pd ymm8, ymm0, ymm2
vaddpd ymm0, ymm1, ymm10
vpaddq ymm1, ymm3, [rcx+64]
vmovapd [rdi+320], ymm1
vpaddq ymm0, ymm0, [rdi+288]
vmovapd [rdi+288], ymm0
vaddpd ymm0, ymm8, ymm6
vpaddq ymm1, ymm4, [rcx+128]
vmovapd [rdi+352], ymm1
vpaddq ymm1, ymm5, [rdi+320]
vmovapd [rdi+320], ymm1
vpaddq ymm1, ymm7, [rdi+192]
vmovapd [rdi+192], ymm1
vpaddq ymm0, ymm0, [rdi+160]
vmovapd [rdi+160], ymm0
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
vpaddq ymm1, ymm0, [rsi+160]
vpsrlq ymm2, ymm1, 43
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+192]
vpsrlq ymm6, ymm5, 43
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+224]
vpsrlq ymm10, ymm9, 43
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
vpaddq ymm6, ymm0, [rsi+256]
vpsrlq ymm8, ymm6, 43
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+288]
vpsrlq ymm12, ymm6, 43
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
vpaddq ymm0, ymm0, [rsi+320]
vpsrlq ymm6, ymm0, 43
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm12
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+128], ymm0
vpxor ymm3, ymm0, ymm7
vfmadd231pd ymm2, ymm0, [rcx+544]
vmovapd ymm0, [rcx+576]
vpaddq ymm0, ymm0, [rsi+352]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+608]
vmovapd [rdx+160], ymm0
vmovapd ymm4, ymm0
vfmadd213pd ymm4, ymm3, ymm8
vsubpd ymm5, ymm8, ymm4
vfmadd231pd ymm5, ymm3, ymm0
vaddpd ymm3, ymm5, ymm9
vfmadd231pd ymm1, ymm0, [rcx+640]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+192], ymm0
vmovapd [rdx+224], ymm4
vmovapd [rdx+256], ymm3
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 12 columns in, 6 digits out.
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
vaddpd ymm2, ymm0, [rcx+704]
vaddpd ymm3, ymm1, [rcx+672]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+224]
vmovapd ymm5, [rdx+224]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+768]
vaddpd ymm3, ymm1, [rcx+736]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm0, ymm0, [rcx+832]
vaddpd ymm1, ymm1, [rcx+800]
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, [rdx+224]
vmovapd ymm3, [rdx+224]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm0, ymm5, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm5, [rdx+96]
vaddpd ymm8, ymm1, [rcx+896]
vaddpd ymm9, ymm5, [rcx+864]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm4
vsubpd ymm4, ymm4, ymm10
vfmadd231pd ymm4, ymm8, ymm9
vaddpd ymm7, ymm7, [rdx+256]
vaddpd ymm8, ymm1, [rcx+960]
vaddpd ymm9, ymm5, [rcx+928]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm3, ymm3, [rdx+256]
vaddpd ymm1, ymm1, [rcx+1024]
vaddpd ymm5, ymm5, [rcx+992]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm5
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm5, ymm1, [rcx+1088]
vaddpd ymm9, ymm4, [rcx+1056]
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm9
vaddpd ymm5, ymm6, ymm7
vaddpd ymm6, ymm1, [rcx+1152]
vaddpd ymm7, ymm4, [rcx+1120]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm6, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vaddpd ymm1, ymm1, [rcx+1216]
vaddpd ymm3, ymm4, [rcx+1184]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm1, ymm8
vsubpd ymm6, ymm8, ymm4
vfmadd231pd ymm6, ymm1, ymm3
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm3, [rcx+1248]
vfmadd213pd ymm3, ymm1, ymm12
vsubpd ymm7, ymm12, ymm3
vfmadd231pd ymm7, ymm1, [rcx+1248]
vaddpd ymm5, ymm11, ymm5
vmovapd ymm8, [rcx+1280]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm1, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm1, ymm8
vaddpd ymm2, ymm6, ymm2
vmovapd ymm6, [rcx+1312]
vfmadd213pd ymm6, ymm1, ymm4
vsubpd ymm4, ymm4, ymm6
vfmadd231pd ymm4, ymm1, [rcx+1312]
vaddpd ymm0, ymm7, ymm0
vaddpd ymm1, ymm9, ymm5
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+1344]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1376]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1408]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+1472]
vaddpd ymm4, ymm1, [rcx+1440]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+224]
vmovapd ymm7, [rdx+224]
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+1536]
vaddpd ymm4, ymm1, [rcx+1504]
vmovapd ymm8, ymm4
vfmadd213pd ymm8, ymm3, [rdx+224]
vmovapd ymm9, [rdx+224]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+1600]
vaddpd ymm1, ymm1, [rcx+1568]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+224]
vmovapd ymm4, [rdx+224]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+256]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+1664]
vaddpd ymm11, ymm7, [rcx+1632]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+256]
vaddpd ymm10, ymm1, [rcx+1728]
vaddpd ymm11, ymm7, [rcx+1696]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm4, ymm4, [rdx+256]
vaddpd ymm1, ymm1, [rcx+1792]
vaddpd ymm7, ymm7, [rcx+1760]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm7
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm7, ymm1, [rcx+1856]
vaddpd ymm11, ymm5, [rcx+1824]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm7, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm7, ymm11
vaddpd ymm7, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+1920]
vaddpd ymm9, ymm5, [rcx+1888]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+1984]
vaddpd ymm4, ymm5, [rcx+1952]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm10
vsubpd ymm8, ymm10, ymm5
vfmadd231pd ymm8, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+2016]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm14
vsubpd ymm10, ymm14, ymm9
vfmadd231pd ymm10, ymm1, ymm4
vaddpd ymm4, ymm13, ymm7
vmovapd ymm7, [rcx+2048]
vfmadd213pd ymm7, ymm1, ymm11
vsubpd ymm11, ymm11, ymm7
vfmadd231pd ymm11, ymm1, [rcx+2048]
vaddpd ymm3, ymm8, ymm3
vmovapd ymm8, [rcx+2080]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm11, ymm4
vaddpd ymm3, ymm5, ymm3
vmovapd ymm4, [rcx+2112]
vpaddq ymm4, ymm4, [rsi+96]
vpaddq ymm4, ymm4, ymm6
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rcx+2144]
vpaddq ymm0, ymm0, [rsi+128]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+2176]
vpaddq ymm0, ymm0, [rsi+160]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm12, 43
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+2208]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+608]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+192], ymm0
vmovapd [rdi+224], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 43 bits, in place.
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
vmovapd ymm1, [rcx+2240]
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
vsubpd ymm0, ymm3, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+128], ymm2
vmovapd ymm2, [rdi+160]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+160], ymm2
ret
"
        )
    }

    /// One computation at a time, with its products and reductions packed into the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, multiply, estimate, fold, carry, rt};
        type Element = rt::Digits<rt::backend::Avx2, 8>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x44e992b44a6909f1.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp12_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp12_mul(m, x3, x1);
            fp12_mul(m, x1, x3);
            let x5 = &mut { *f };
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            let x8 = &mut { *x2 };
            fp12_frobenius_6(m, x8);
            fp12_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x3);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            let x15 = &mut { *x3 };
            fp12_frobenius_6(m, x15);
            fp12_mul(m, x5, x15);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, f);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x1);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x5, x1);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            let x31 = &mut { *f };
            fp12_frobenius_6(m, x31);
            fp12_mul(m, x5, x31);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, f);
            *f = *x5;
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
                    470, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 256, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+192]
vmovapd ymm7, [r9+rax+192]
vmovapd ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+320]
write_lanes 512, 7, 4, 8, 9, 10, 11, 12
vaddpd ymm4, ymm6, [r10+rax+192]
vmovapd ymm10, [r10+rax+192]
vmovapd ymm11, [r10+rax+256]
vmovapd ymm12, [r10+rax+320]
write_lanes 768, 10, 4, 11, 12, 13, 14, 15
vaddpd ymm4, ymm8, ymm9
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm3, ymm8
vaddpd ymm15, ymm7, ymm9
vaddpd ymm9, ymm6, ymm11
vaddpd ymm11, ymm10, ymm12
vaddpd ymm12, ymm14, ymm15
write_lanes 1024, 4, 14, 15, 12, 8, 10, 1
vaddpd ymm1, ymm9, ymm11
write_lanes 1280, 13, 9, 11, 1, 4, 8, 10
vaddpd ymm1, ymm2, ymm3
vaddpd ymm4, ymm0, ymm7
vaddpd ymm8, ymm5, ymm6
vmovapd ymm9, [r10+rax+192]
vaddpd ymm10, ymm9, [r10+rax+64]
vaddpd ymm11, ymm1, ymm4
vaddpd ymm12, ymm8, ymm10
vaddpd ymm13, ymm2, [r9+rax+256]
write_lanes 1536, 1, 4, 11, 13, 14, 15, 9
vaddpd ymm1, ymm0, [r9+rax+320]
vaddpd ymm4, ymm5, [r10+rax+256]
write_lanes 1792, 8, 10, 12, 4, 9, 11, 14
vmovapd ymm8, [r10+rax+320]
vaddpd ymm9, ymm8, [r10+rax+64]
vaddpd ymm10, ymm13, ymm1
vmovapd ymm11, [r9+rax+384]
vmovapd ymm12, [r9+rax+448]
write_lanes 2048, 1, 10, 11, 12, 13, 14, 15
vaddpd ymm1, ymm4, ymm9
vmovapd ymm4, [r10+rax+384]
vmovapd ymm10, [r10+rax+448]
write_lanes 2304, 9, 1, 4, 10, 13, 14, 15
vaddpd ymm1, ymm11, ymm12
vaddpd ymm9, ymm4, ymm10
vmovapd ymm13, [r9+rax+576]
vaddpd ymm14, ymm13, [r9+rax+512]
vmovapd ymm15, [r9+rax+512]
write_lanes 2560, 1, 15, 13, 14, 8, 6, 5
vmovapd ymm1, [r10+rax+576]
vaddpd ymm5, ymm1, [r10+rax+512]
vmovapd ymm6, [r10+rax+512]
write_lanes 2816, 9, 6, 1, 5, 8, 14, 7
vmovapd ymm5, [r9+rax+704]
vaddpd ymm7, ymm5, [r9+rax+640]
vmovapd ymm8, [r10+rax+704]
vaddpd ymm9, ymm8, [r10+rax+640]
vaddpd ymm14, ymm15, [r9+rax+640]
vmovapd ymm3, [r9+rax+640]
write_lanes 3072, 3, 5, 7, 14, 0, 2, 10
vaddpd ymm0, ymm13, ymm5
vaddpd ymm2, ymm6, [r10+rax+640]
vmovapd ymm7, [r10+rax+640]
write_lanes 3328, 7, 8, 9, 2, 10, 5, 3
vaddpd ymm3, ymm1, ymm8
vaddpd ymm5, ymm14, ymm0
vaddpd ymm2, ymm2, ymm3
vaddpd ymm9, ymm11, ymm15
vaddpd ymm10, ymm12, ymm13
write_lanes 3584, 0, 5, 9, 10, 14, 13, 15
vaddpd ymm0, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+448]
write_lanes 3840, 3, 2, 0, 5, 13, 14, 15
vaddpd ymm2, ymm9, ymm10
vaddpd ymm0, ymm0, ymm5
vaddpd ymm3, ymm11, [r9+rax+640]
vaddpd ymm5, ymm12, [r9+rax+704]
vaddpd ymm9, ymm4, ymm7
vaddpd ymm10, ymm8, [r10+rax+448]
vaddpd ymm13, ymm3, ymm5
write_lanes 4096, 2, 3, 5, 13, 14, 15, 8
vaddpd ymm2, ymm9, ymm10
write_lanes 4352, 0, 9, 10, 2, 3, 5, 8
vaddpd ymm0, ymm11, [r9+rax+0]
vaddpd ymm2, ymm12, [r9+rax+64]
vmovapd ymm3, [r9+rax+512]
vaddpd ymm3, ymm3, [r9+rax+128]
vmovapd ymm5, [r9+rax+576]
vaddpd ymm5, ymm5, [r9+rax+192]
vmovapd ymm8, [r9+rax+640]
vaddpd ymm8, ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+704]
vaddpd ymm9, ymm9, [r9+rax+320]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd ymm10, [r10+rax+448]
vaddpd ymm10, ymm10, [r10+rax+64]
vaddpd ymm6, ymm6, [r10+rax+128]
vaddpd ymm1, ymm1, [r10+rax+192]
vaddpd ymm7, ymm7, [r10+rax+256]
vmovapd ymm11, [r10+rax+704]
vaddpd ymm11, ymm11, [r10+rax+320]
vaddpd ymm12, ymm0, ymm2
write_lanes 4608, 0, 2, 12, 3, 13, 14, 15
vaddpd ymm12, ymm4, ymm10
write_lanes 4864, 4, 10, 12, 6, 13, 14, 15
vaddpd ymm12, ymm3, ymm5
write_lanes 5120, 5, 12, 8, 9, 13, 14, 15
vaddpd ymm12, ymm6, ymm1
write_lanes 5376, 1, 12, 7, 11, 13, 14, 15
vaddpd ymm12, ymm8, ymm9
vaddpd ymm13, ymm7, ymm11
vaddpd ymm14, ymm3, ymm8
vaddpd ymm15, ymm5, ymm9
vmovapd [r8+14656], ymm9
vaddpd ymm9, ymm6, ymm7
vmovapd [r8+14688], ymm7
vaddpd ymm7, ymm1, ymm11
vmovapd [r8+14720], ymm11
vaddpd ymm11, ymm14, ymm15
vmovapd [r8+14752], ymm8
vmovapd [r8+14784], ymm10
vmovapd [r8+14816], ymm1
write_lanes 5632, 12, 14, 15, 11, 8, 10, 1
vaddpd ymm1, ymm9, ymm7
write_lanes 5888, 13, 9, 7, 1, 8, 10, 11
vaddpd ymm1, ymm0, ymm3
vaddpd ymm3, ymm2, ymm5
vaddpd ymm5, ymm4, ymm6
vmovapd ymm6, [r8+14816]
vaddpd ymm6, ymm6, [r8+14784]
vaddpd ymm7, ymm1, ymm3
vaddpd ymm8, ymm5, ymm6
vaddpd ymm0, ymm0, [r8+14752]
write_lanes 6144, 1, 3, 7, 0, 9, 10, 11
vaddpd ymm1, ymm2, [r8+14656]
vaddpd ymm2, ymm4, [r8+14688]
write_lanes 6400, 5, 6, 8, 2, 3, 4, 7
vmovapd ymm3, [r8+14720]
vaddpd ymm3, ymm3, [r8+14784]
vaddpd ymm0, ymm0, ymm1
write_lanes 6656, 1, 0, 0, 0, 4, 5, 6
vaddpd ymm0, ymm2, ymm3
write_lanes 6912, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+7168], [r8+0], [r8+256]; call {multiply}
buffers [r8+7552], [r8+512], [r8+768]; call {multiply}
buffers [r8+7936], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+8320], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+8704], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+9088], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+9472], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+9856], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+10240], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+10624], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+11008], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+11392], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+11776], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+12160], [r8+6656], [r8+6912]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7168, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7552, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 7552, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 7936, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 7936, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm9, ymm5
vpsubq ymm4, ymm4, ymm1
vpsubq ymm7, ymm7, ymm6
vpsubq ymm4, ymm4, ymm3
vpsllq ymm8, ymm7, 3
vpaddq ymm8, ymm8, ymm7
vpsubq ymm8, ymm8, ymm4
vpsllq ymm9, ymm4, 3
vpaddq ymm4, ymm9, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm7, ymm2, ymm8
vpaddq ymm4, ymm0, ymm4
read_lanes_01 8320, 8, 9, 10
vpsubq ymm10, ymm8, ymm9
read_lanes_23 8320, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm9, ymm10, ymm2
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm5
vpsubq ymm8, ymm8, ymm1
vpsllq ymm10, ymm6, 3
vpaddq ymm10, ymm10, ymm6
vpsubq ymm10, ymm10, ymm3
vpsllq ymm11, ymm3, 3
vpaddq ymm11, ymm11, ymm3
vpaddq ymm11, ymm6, ymm11
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
read_lanes_01 8704, 10, 11, 13
vpsubq ymm13, ymm12, ymm10
vpsubq ymm11, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm2, ymm13, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm1, ymm0
read_lanes_23 8704, 1, 3, 5
vpsubq ymm5, ymm1, ymm3
read_lanes_01 9088, 6, 10, 11
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 9088, 3, 6, 11
vpsubq ymm11, ymm10, ymm3
vpsubq ymm6, ymm6, ymm10
vpsubq ymm3, ymm6, ymm3
read_lanes_01 9472, 6, 10, 12
vpsubq ymm12, ymm6, ymm10
read_lanes_23 9472, 13, 14, 15
vpsubq ymm6, ymm13, ymm6
vpsubq ymm6, ymm6, ymm10
read_lanes_01 9856, 10, 13, 15
vpsubq ymm15, ymm14, ymm10
vpsubq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpsubq ymm13, ymm15, ymm11
vpsubq ymm10, ymm10, ymm3
vpsubq ymm13, ymm13, ymm12
vpsubq ymm10, ymm10, ymm6
vpsllq ymm14, ymm13, 3
vpaddq ymm14, ymm14, ymm13
vpsubq ymm14, ymm14, ymm10
vpsllq ymm15, ymm10, 3
vpaddq ymm10, ymm15, ymm10
vpaddq ymm10, ymm13, ymm10
vpaddq ymm13, ymm5, ymm14
vpaddq ymm10, ymm1, ymm10
vmovapd [r8+14656], ymm0
read_lanes_23 9856, 14, 15, 0
vpsubq ymm0, ymm14, ymm15
vmovapd [r8+14688], ymm2
vmovapd [r8+14720], ymm10
vmovapd [r8+14752], ymm8
read_lanes_01 10240, 2, 10, 8
vpsubq ymm2, ymm2, ymm14
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm5
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm2, ymm3
vpsllq ymm8, ymm12, 3
vpaddq ymm8, ymm8, ymm12
vpsubq ymm8, ymm8, ymm6
vpsllq ymm14, ymm6, 3
vpaddq ymm14, ymm14, ymm6
vpaddq ymm14, ymm12, ymm14
vpaddq ymm0, ymm0, ymm8
vpaddq ymm2, ymm2, ymm14
read_lanes_23 10240, 8, 14, 15
vpsubq ymm15, ymm10, ymm8
vpsubq ymm10, ymm14, ymm10
vpsubq ymm8, ymm10, ymm8
vpsubq ymm5, ymm15, ymm5
vpsubq ymm1, ymm8, ymm1
vpsubq ymm5, ymm5, ymm12
vpsubq ymm1, ymm1, ymm6
vpaddq ymm5, ymm11, ymm5
vpaddq ymm1, ymm3, ymm1
vpsllq ymm3, ymm5, 3
vpaddq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm1
vpsllq ymm6, ymm1, 3
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm5, ymm6
vpaddq ymm3, ymm7, ymm3
vpaddq ymm6, ymm4, ymm6
vpaddq ymm8, ymm9, ymm13
vmovapd ymm10, [r8+14720]
vpaddq ymm11, ymm10, [r8+14752]
write_lanes 12544, 3, 6, 8, 11, 12, 14, 15
vpaddq ymm3, ymm0, [r8+14688]
vpaddq ymm6, ymm2, [r8+14656]
read_lanes_01 10624, 8, 11, 12
vpsubq ymm12, ymm8, ymm11
vmovapd [r8+14784], ymm1
read_lanes_23 10624, 14, 15, 1
vpsubq ymm1, ymm14, ymm8
vpsubq ymm1, ymm1, ymm11
read_lanes_01 11008, 8, 11, 14
vpsubq ymm14, ymm15, ymm8
vpsubq ymm11, ymm11, ymm15
vpsubq ymm8, ymm11, ymm8
vmovapd [r8+14816], ymm5
read_lanes_23 11008, 11, 15, 5
vpsubq ymm5, ymm11, ymm15
vmovapd [r8+14848], ymm2
vmovapd [r8+14880], ymm0
vmovapd [r8+14912], ymm6
read_lanes_01 11392, 2, 0, 6
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm15
read_lanes_23 11392, 6, 11, 15
vpsubq ymm15, ymm0, ymm6
vpsubq ymm0, ymm11, ymm0
vpsubq ymm0, ymm0, ymm6
vpsubq ymm6, ymm15, ymm14
vpsubq ymm0, ymm0, ymm8
vpsubq ymm6, ymm6, ymm5
vpsubq ymm0, ymm0, ymm2
vpsllq ymm11, ymm6, 3
vpaddq ymm11, ymm11, ymm6
vpsubq ymm11, ymm11, ymm0
vpsllq ymm15, ymm0, 3
vpaddq ymm0, ymm15, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm6, ymm12, ymm11
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+14944], ymm3
read_lanes_01 11776, 11, 15, 3
vpsubq ymm3, ymm11, ymm15
vmovapd [r8+14976], ymm13
vmovapd [r8+15008], ymm9
read_lanes_23 11776, 10, 13, 9
vpsubq ymm9, ymm10, ymm11
vpsubq ymm9, ymm9, ymm15
vpsubq ymm3, ymm3, ymm12
vpsubq ymm9, ymm9, ymm1
vpsubq ymm3, ymm3, ymm14
vpsubq ymm9, ymm9, ymm8
vpsllq ymm10, ymm5, 3
vpaddq ymm10, ymm10, ymm5
vpsubq ymm10, ymm10, ymm2
vpsllq ymm11, ymm2, 3
vpaddq ymm11, ymm11, ymm2
vpaddq ymm11, ymm5, ymm11
vpaddq ymm3, ymm3, ymm10
vpaddq ymm9, ymm9, ymm11
read_lanes_01 12160, 10, 11, 15
vpsubq ymm15, ymm13, ymm10
vpsubq ymm11, ymm11, ymm13
vpsubq ymm10, ymm11, ymm10
vpsubq ymm11, ymm15, ymm12
vpsubq ymm1, ymm10, ymm1
vpsubq ymm5, ymm11, ymm5
vpsubq ymm1, ymm1, ymm2
vpaddq ymm2, ymm14, ymm5
vpaddq ymm1, ymm8, ymm1
vpsubq ymm5, ymm6, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm3, ymm3, [r8+15008]
vpsubq ymm4, ymm9, [r8+14752]
vpsubq ymm2, ymm2, [r8+14688]
vpsubq ymm1, ymm1, [r8+14656]
vpsubq ymm5, ymm5, [r8+14976]
vpsubq ymm0, ymm0, [r8+14720]
vmovapd ymm6, [r8+14944]
vmovapd ymm7, [r8+14912]
write_lanes 12928, 6, 7, 5, 0, 8, 9, 10
vpsubq ymm0, ymm3, [r8+14880]
vpsubq ymm3, ymm4, [r8+14848]
vpsubq ymm2, ymm2, [r8+14816]
vpsubq ymm1, ymm1, [r8+14784]
write_lanes 13312, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+13696], [r8+12544], [r8+13696]; call {estimate}
buffers [r8+14016], [r8+12928], [r8+14016]; call {estimate}
buffers [r8+14336], [r8+13312], [r8+14336]; call {estimate}
buffers [r8+0], [r8+12544], [r8+13696]; call {fold}
buffers [r8+256], [r8+12928], [r8+14016]; call {fold}
buffers [r8+512], [r8+13312], [r8+14336]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    206, ["r9" = a.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
write_lanes 0, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+320]
write_lanes 512, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+448]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+576]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
write_lanes 2048, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2880]
vmovapd ymm1, [rcx+rax+2944]
write_lanes 256, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3008]
vmovapd ymm1, [rcx+rax+3072]
write_lanes 768, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3136]
vmovapd ymm1, [rcx+rax+3200]
write_lanes 1280, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3264]
vmovapd ymm1, [rcx+rax+3328]
write_lanes 1792, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3392]
vmovapd ymm1, [rcx+rax+3456]
write_lanes 2304, 0, 1, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+2944], [r8+512], [r8+768]; call {multiply}
buffers [r8+3328], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r8+2048], [r8+2304]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm3, ymm1
read_lanes_01 2944, 2, 3, 4
read_lanes_23 2944, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
write_lanes 4480, 0, 1, 2, 3, 5, 6, 7
read_lanes_01 3328, 0, 1, 2
read_lanes_23 3328, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
vpsubq ymm1, ymm4, ymm1
read_lanes_01 3712, 2, 3, 4
read_lanes_23 3712, 4, 5, 6
vpaddq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 4096, 0, 1, 2
read_lanes_23 4096, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 5248, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+5632], [r8+4480], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+6272], [r8+5248], [r8+6272]; call {estimate}
buffers [r8+0], [r8+4480], [r8+5632]; call {fold}
buffers [r8+256], [r8+4864], [r8+5952]; call {fold}
buffers [r8+512], [r8+5248], [r8+6272]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r9+rax+64]
vmovapd [r9+rax+64], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    100, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+448]
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+704]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+4032]
vmovapd ymm1, [rcx+rax+4096]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
write_lanes 768, 1, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1024, 3, 4, 5
write_lanes 1792, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 1408, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1408, 2, 3, 4
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2560], [r8+1792], [r8+2560]; call {estimate}
buffers [r8+2880], [r8+2176], [r8+2880]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2560]; call {fold}
buffers [r8+256], [r8+2176], [r8+2880]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    206, ["r9" = a.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
write_lanes 0, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+320]
write_lanes 512, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+384]
vmovapd ymm1, [r9+rax+448]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+576]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
write_lanes 2048, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3520]
vmovapd ymm1, [rcx+rax+3584]
write_lanes 256, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3648]
vmovapd ymm1, [rcx+rax+3712]
write_lanes 768, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3776]
vmovapd ymm1, [rcx+rax+3840]
write_lanes 1280, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3264]
vmovapd ymm1, [rcx+rax+3328]
write_lanes 1792, 0, 1, 1, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3904]
vmovapd ymm1, [rcx+rax+3968]
write_lanes 2304, 0, 1, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+2944], [r8+512], [r8+768]; call {multiply}
buffers [r8+3328], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r8+2048], [r8+2304]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_23 2560, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 2944, 2, 3, 4
read_lanes_23 2944, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
vmovapd ymm4, [rcx+160]
vpsubq ymm3, ymm4, ymm3
write_lanes 4480, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 3328, 0, 1, 2
read_lanes_01 3328, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm3, ymm1
read_lanes_01 3712, 2, 3, 5
read_lanes_23 3712, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm6, ymm3
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 4096, 0, 1, 2
read_lanes_23 4096, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 5248, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+5632], [r8+4480], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+6272], [r8+5248], [r8+6272]; call {estimate}
buffers [r8+0], [r8+4480], [r8+5632]; call {fold}
buffers [r8+256], [r8+4864], [r8+5952]; call {fold}
buffers [r8+512], [r8+5248], [r8+6272]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r9+rax+64]
vmovapd [r9+rax+64], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
vmovapd ymm0, [rcx+2560]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm1
vmulpd ymm1, ymm0, [r9+rax+448]
vmovapd [r9+rax+448], ymm1
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm1, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm1
vmulpd ymm1, ymm0, [r9+rax+640]
vmovapd [r9+rax+640], ymm1
vmulpd ymm0, ymm0, [r9+rax+704]
vmovapd [r9+rax+704], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    58, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2272]
vmulpd ymm3, ymm2, [r9+rax+0]
vmulpd ymm2, ymm0, ymm2
write_lanes 0, 3, 2, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 896, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+896], [r8+1280]; call {estimate}
buffers [r8+0], [r8+896], [r8+1280]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+2304]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 1600, 4, 2, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+2336]
write_lanes 256, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+256], [r8+1600]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+896], [r8+1280]; call {estimate}
buffers [r8+0], [r8+896], [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    128, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+64]
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+256]
vaddpd ymm7, ymm6, [r9+rax+128]
vaddpd ymm8, ymm4, [r9+rax+320]
vaddpd ymm9, ymm7, ymm8
write_lanes 0, 1, 2, 3, 9, 10, 11, 12
vsubpd ymm1, ymm7, ymm8
vmovapd ymm2, [r9+rax+128]
write_lanes 256, 2, 4, 5, 1, 3, 9, 10
vmulpd ymm1, ymm7, ymm0
vsubpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm6, [r9+rax+320]
vsubpd ymm4, ymm6, [r9+rax+320]
vmovapd ymm7, [r9+rax+320]
write_lanes 768, 8, 2, 4, 7, 9, 10, 11
vmulpd ymm0, ymm6, ymm0
write_lanes 512, 1, 5, 3, 0, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm2, 3
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm0
vpsllq ymm3, ymm0, 3
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_23 1408, 2, 3, 4
vpsllq ymm4, ymm2, 3
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm3, 3
vpaddq ymm3, ymm4, ymm3
write_lanes 1792, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+1792], [r8+2176]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2176]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+128]
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
vsubpd ymm5, ymm2, ymm3
vmovapd ymm6, [r9+rax+192]
write_lanes 512, 6, 5, 3, 3, 7, 8, 9
vmulpd ymm0, ymm2, ymm0
write_lanes 256, 1, 4, 0, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1792], [r8+256], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1408, 0, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1792, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1408, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
vpsllq ymm4, ymm1, 3
vpaddq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm0
vpsllq ymm5, ymm0, 3
vpaddq ymm0, ymm5, ymm0
vpaddq ymm0, ymm1, ymm0
vpsllq ymm1, ymm2, 3
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm5, ymm3, 3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 2496, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+2496], [r8+2176]; call {estimate}
buffers [r8+256], [r8+2496], [r8+2176]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2304]
vmulpd ymm1, ymm1, [rcx+2304]
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm2, ymm0
vsubpd ymm5, ymm3, ymm1
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
vaddpd ymm9, ymm4, ymm5
vaddpd ymm0, ymm2, ymm0
vaddpd ymm1, ymm3, ymm1
vaddpd ymm10, ymm0, ymm1
write_lanes 512, 4, 5, 9, 10, 11, 12, 13
vsubpd ymm4, ymm0, ymm1
write_lanes 768, 6, 7, 8, 4, 5, 9, 10
vmulpd ymm0, ymm0, [rcx+2272]
vmulpd ymm2, ymm2, [rcx+2336]
vmulpd ymm3, ymm3, [rcx+2336]
vaddpd ymm4, ymm2, ymm3
write_lanes 2880, 0, 2, 3, 4, 5, 6, 7
read_lanes_01 256, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
write_lanes 3136, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1408], [r8+2880], [r8+3136]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 3, 5
vpsllq ymm1, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1792, 3, 5, 6
vpsllq ymm5, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm4, ymm1
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
write_lanes 2496, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1408, 0, 1, 2
vpsubq ymm2, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm1, ymm0
write_lanes 3392, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+2496], [r8+2176]; call {estimate}
buffers [r8+3776], [r8+3392], [r8+3776]; call {estimate}
buffers [r8+0], [r8+2496], [r8+2176]; call {fold}
buffers [r8+256], [r8+3392], [r8+3776]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    78, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+128]
write_lanes 256, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 3
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+896], [r8+1280]; call {estimate}
buffers [r8+0], [r8+896], [r8+1280]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r10+rax+128]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm2, ymm2, [r10+rax+0]
read_lanes_01 0, 4, 5, 6
read_lanes_23 0, 5, 6, 7
write_lanes 256, 1, 0, 4, 5, 7, 8, 9
write_lanes 1600, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+896], [r8+256], [r8+1600]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 512, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
write_lanes 1856, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+1856], [r8+1280]; call {estimate}
buffers [r8+256], [r8+1856], [r8+1280]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1600, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 2240, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1600], [r8+2240]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 896, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 512, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1856, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+1856], [r8+1280]; call {estimate}
buffers [r8+0], [r8+1856], [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 42 products in 11 calls, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    224, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 256, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+192]
vmovapd ymm7, [r9+rax+192]
vmovapd ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+320]
write_lanes 512, 7, 4, 8, 9, 10, 11, 12
vaddpd ymm4, ymm6, [r10+rax+192]
vmovapd ymm10, [r10+rax+192]
vmovapd ymm11, [r10+rax+256]
vmovapd ymm12, [r10+rax+320]
write_lanes 768, 10, 4, 11, 12, 13, 14, 15
vaddpd ymm4, ymm8, ymm9
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm2, ymm3
vaddpd ymm7, ymm0, ymm7
vaddpd ymm15, ymm5, ymm6
vaddpd ymm10, ymm1, ymm10
vaddpd ymm12, ymm14, ymm7
write_lanes 1024, 4, 14, 7, 12, 1, 5, 9
vaddpd ymm1, ymm15, ymm10
write_lanes 1280, 13, 15, 10, 1, 4, 5, 7
vaddpd ymm1, ymm3, ymm8
vaddpd ymm3, ymm6, ymm11
vaddpd ymm2, ymm2, ymm8
vaddpd ymm0, ymm0, [r9+rax+320]
vaddpd ymm4, ymm11, [r10+rax+0]
vmovapd ymm5, [r10+rax+320]
vaddpd ymm5, ymm5, [r10+rax+64]
vaddpd ymm6, ymm2, ymm0
write_lanes 1536, 1, 2, 0, 6, 7, 8, 9
vaddpd ymm0, ymm4, ymm5
write_lanes 1792, 3, 4, 5, 0, 1, 2, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2432], [r8+512], [r8+768]; call {multiply}
buffers [r8+2816], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3200], [r8+1536], [r8+1792]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 2816, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm9, ymm2
vpsubq ymm4, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm1, ymm4, ymm1
write_lanes 3584, 5, 1, 6, 3, 4, 7, 8
read_lanes_01 3200, 1, 4, 5
read_lanes_23 3200, 1, 5, 7
vpsubq ymm7, ymm4, ymm1
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm4, ymm1
vpsubq ymm4, ymm7, ymm2
vpsubq ymm1, ymm1, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
write_lanes 3968, 4, 1, 2, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4352], [r8+3584], [r8+4352]; call {estimate}
buffers [r8+4672], [r8+3968], [r8+4672]; call {estimate}
buffers [r8+0], [r8+3584], [r8+4352]; call {fold}
buffers [r8+256], [r8+3968], [r8+4672]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+320]
vaddpd ymm1, ymm1, [r9+rax+192]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+320]
vaddpd ymm3, ymm3, [r10+rax+192]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
read_lanes_23 0, 4, 5, 6
write_lanes 512, 1, 0, 4, 5, 6, 7, 8
vmovapd ymm0, [rcx+rax+2368]
vmovapd ymm1, [rcx+rax+2432]
write_lanes 768, 3, 2, 0, 1, 6, 7, 8
vaddpd ymm2, ymm4, ymm5
vmovapd ymm3, [rcx+rax+2496]
write_lanes 1280, 3, 0, 1, 3, 4, 5, 6
read_lanes_01 256, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
write_lanes 1024, 2, 0, 1, 3, 4, 5, 6
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 1792, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3584], [r8+512], [r8+768]; call {multiply}
buffers [r8+3968], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4992], [r8+1536], [r8+1792]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2432, 0, 2, 3
vpsubq ymm3, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2432, 1, 2, 4
vpsubq ymm4, ymm1, ymm2
read_lanes_01 2816, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 3200, 2, 5, 6
read_lanes_01 3584, 5, 6, 7
vpsubq ymm7, ymm2, ymm5
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm5
vpsubq ymm5, ymm7, ymm3
vpsubq ymm2, ymm2, ymm0
vpsubq ymm4, ymm5, ymm4
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3584, 2, 5, 6
vpaddq ymm6, ymm2, ymm5
read_lanes_01 3968, 7, 8, 9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm2, ymm2, ymm5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
read_lanes_23 3968, 5, 7, 9
vpaddq ymm9, ymm8, ymm5
vpsubq ymm7, ymm8, ymm7
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm9, ymm9
vmovapd ymm8, [rcx+160]
vpsubq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
write_lanes 5376, 4, 1, 7, 5, 8, 9, 10
vpaddq ymm1, ymm6, ymm6
vpaddq ymm1, ymm1, ymm6
vpsubq ymm4, ymm3, ymm1
vpaddq ymm5, ymm0, ymm2
vpaddq ymm1, ymm3, ymm1
vpsubq ymm0, ymm0, ymm2
write_lanes 5760, 4, 5, 1, 0, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4352], [r8+5376], [r8+4352]; call {estimate}
buffers [r8+4672], [r8+5760], [r8+4672]; call {estimate}
buffers [r8+512], [r8+5376], [r8+4352]; call {fold}
buffers [r8+768], [r8+5760], [r8+4672]; call {fold}
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
write_lanes 1024, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 768, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 512, 5, 6, 7
write_lanes 1280, 0, 1, 2, 5, 7, 8, 9
vaddpd ymm7, ymm3, ymm4
write_lanes 6656, 3, 4, 7, 7, 8, 9, 10
read_lanes_01 768, 3, 8, 9
write_lanes 1536, 4, 7, 3, 8, 9, 10, 11
vaddpd ymm4, ymm5, ymm6
write_lanes 1792, 6, 4, 0, 1, 7, 9, 10
write_lanes 6144, 2, 5, 6, 4, 0, 1, 7
vaddpd ymm0, ymm3, ymm8
write_lanes 6912, 3, 8, 0, 0, 1, 2, 4
read_lanes_23 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 6400, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2432], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+2816], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+3200], [r8+6656], [r8+6912]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2432, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_01 2816, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2816, 3, 5, 7
vpsubq ymm7, ymm6, ymm3
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3584, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3200, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 3200, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 3, 4
vpsubq ymm4, ymm1, ymm3
read_lanes_23 4992, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm0, ymm1
write_lanes 3968, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4352], [r8+3584], [r8+4352]; call {estimate}
buffers [r8+4672], [r8+3968], [r8+4672]; call {estimate}
buffers [r8+0], [r8+3584], [r8+4352]; call {fold}
buffers [r8+256], [r8+3968], [r8+4672]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    78, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 0, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 512, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm2, 3
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpaddq ymm0, ymm3, ymm0
read_lanes_01 512, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 896, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+896], [r8+1280]; call {estimate}
buffers [r8+0], [r8+896], [r8+1280]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 256, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 1600, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+896], [r8+256], [r8+1600]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 896, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 1856, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+1856], [r8+1280]; call {estimate}
buffers [r8+256], [r8+1856], [r8+1280]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1600, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 2240, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1600], [r8+2240]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 896, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 896, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 512, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 1856, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+1280], [r8+1856], [r8+1280]; call {estimate}
buffers [r8+0], [r8+1856], [r8+1280]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 39 products in 10 calls, and 20 reductions in 5.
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
                    180, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+320]
write_lanes 1024, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+192]
vmovapd ymm4, [r10+rax+0]
vmovapd ymm5, [r10+rax+64]
write_lanes 1280, 2, 3, 4, 5, 6, 7, 8
vmovapd ymm6, [r9+rax+64]
vaddpd ymm7, ymm6, [r9+rax+0]
vmovapd ymm8, [r9+rax+0]
vmovapd ymm9, [r9+rax+128]
write_lanes 0, 8, 6, 7, 9, 10, 11, 12
vaddpd ymm7, ymm4, ymm5
write_lanes 256, 4, 5, 7, 2, 10, 11, 12
vaddpd ymm10, ymm9, [r9+rax+192]
vaddpd ymm11, ymm2, ymm3
vaddpd ymm8, ymm8, ymm9
vaddpd ymm6, ymm6, [r9+rax+192]
vaddpd ymm2, ymm4, ymm2
vaddpd ymm4, ymm5, ymm3
vaddpd ymm5, ymm8, ymm6
vmovapd ymm6, [r9+rax+192]
write_lanes 512, 6, 10, 8, 5, 9, 12, 13
vaddpd ymm4, ymm2, ymm4
write_lanes 768, 3, 11, 2, 4, 5, 6, 8
vaddpd ymm2, ymm0, ymm1
write_lanes 1536, 7, 0, 1, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+2368]
vmovapd ymm1, [rcx+rax+2432]
vmovapd ymm3, [rcx+rax+2496]
write_lanes 1792, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2432], [r8+512], [r8+768]; call {multiply}
buffers [r8+2816], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3200], [r8+1536], [r8+1792]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 2816, 3, 4, 6
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+608]
vaddpd ymm6, ymm4, [r9+rax+128]
vpsubq ymm6, ymm6, ymm4
vpaddq ymm3, ymm3, ymm6
read_lanes_23 2816, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_01 3200, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vaddpd ymm7, ymm4, [r9+rax+0]
vpsubq ymm7, ymm7, ymm4
vpaddq ymm7, ymm8, ymm7
vaddpd ymm8, ymm4, [r9+rax+64]
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm6, ymm4
read_lanes_23 3200, 6, 8, 9
vpaddq ymm9, ymm10, ymm6
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
write_lanes 3584, 3, 7, 4, 2, 8, 10, 11
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm9, ymm9
vpaddq ymm2, ymm2, ymm9
vpsubq ymm2, ymm5, ymm2
vpaddq ymm3, ymm1, ymm6
vpsubq ymm1, ymm1, ymm6
write_lanes 3968, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 2816, 3, 4, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_23 2816, 4, 6, 7
vpsubq ymm7, ymm4, ymm6
read_lanes_01 3200, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_23 3200, 6, 8, 10
vpaddq ymm10, ymm9, ymm6
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
write_lanes 3584, 3, 7, 4, 2, 8, 9, 11
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm10, ymm10
vpaddq ymm2, ymm2, ymm10
vpsubq ymm2, ymm5, ymm2
vpaddq ymm3, ymm1, ymm6
vpsubq ymm1, ymm1, ymm6
write_lanes 3968, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4352], [r8+3584], [r8+4352]; call {estimate}
buffers [r8+4672], [r8+3968], [r8+4672]; call {estimate}
buffers [r8+0], [r8+3584], [r8+4352]; call {fold}
buffers [r8+256], [r8+3968], [r8+4672]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+128]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm2, ymm2, [r9+rax+64]
vaddpd ymm0, ymm0, [r10+rax+64]
vmovapd ymm3, [r9+rax+320]
vaddpd ymm3, ymm3, [r9+rax+256]
vmovapd ymm4, [rcx+rax+2368]
vmovapd ymm5, [rcx+rax+2432]
write_lanes 768, 0, 3, 4, 5, 6, 7, 8
read_lanes_01 0, 0, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 512, 2, 1, 3, 4, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
read_lanes_23 256, 2, 3, 4
write_lanes 1024, 1, 2, 0, 0, 4, 5, 6
read_lanes_01 256, 0, 1, 2
vmovapd ymm0, [rcx+rax+2496]
write_lanes 1280, 0, 3, 1, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3584], [r8+512], [r8+768]; call {multiply}
buffers [r8+3968], [r8+1024], [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
read_lanes_01 3584, 6, 7, 8
vpsubq ymm8, ymm3, ymm6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2816, 1, 3, 4
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+608]
vaddpd ymm4, ymm3, [r9+rax+192]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 3584, 3, 4, 5
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
write_lanes 4992, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
read_lanes_01 3584, 6, 7, 8
vpsubq ymm8, ymm3, ymm6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2816, 1, 3, 4
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3584, 3, 4, 5
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
write_lanes 4992, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4352], [r8+4992], [r8+4352]; call {estimate}
buffers [r8+512], [r8+4992], [r8+4352]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
read_lanes_23 512, 3, 4, 5
write_lanes 768, 1, 2, 4, 3, 5, 6, 7
read_lanes_23 256, 5, 6, 7
read_lanes_23 0, 7, 8, 9
write_lanes 1024, 6, 4, 8, 5, 7, 9, 10
vaddpd ymm4, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
write_lanes 1280, 2, 0, 1, 4, 3, 6, 7
read_lanes_01 256, 0, 1, 2
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm8, ymm0
write_lanes 1536, 1, 8, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2816], [r8+768], [r8+1024]; call {multiply}
buffers [r8+4992], [r8+1280], [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2432, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3200, 1, 2, 3
read_lanes_23 3200, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 3584, 2, 3, 4
read_lanes_01 3968, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 3968, 1, 3, 4
read_lanes_23 2816, 3, 4, 5
vpsubq ymm3, ymm1, ymm4
read_lanes_01 4992, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 4992, 4, 5, 7
vpsubq ymm7, ymm6, ymm4
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm7
vpaddq ymm1, ymm1, ymm4
write_lanes 5376, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4352], [r8+5376], [r8+4352]; call {estimate}
buffers [r8+768], [r8+5376], [r8+4352]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vaddpd ymm1, ymm0, ymm1
read_lanes_01 768, 2, 3, 4
read_lanes_23 256, 4, 5, 6
vaddpd ymm5, ymm3, ymm5
read_lanes_01 0, 6, 7, 8
read_lanes_23 512, 7, 8, 9
vaddpd ymm6, ymm6, ymm7
write_lanes 1024, 0, 1, 7, 6, 9, 10, 11
vaddpd ymm0, ymm8, ymm2
read_lanes_01 256, 1, 6, 7
write_lanes 1536, 6, 5, 2, 0, 7, 8, 9
write_lanes 1280, 3, 5, 2, 0, 7, 8, 9
vaddpd ymm0, ymm6, ymm4
read_lanes_23 0, 2, 4, 5
vaddpd ymm2, ymm4, ymm1
write_lanes 1792, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2432], [r8+1536], [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_01 2816, 2, 3, 4
vpsubq ymm4, ymm0, ymm2
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2048, 1, 2, 5
vpsubq ymm5, ymm3, ymm1
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm4, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 4
read_lanes_01 3968, 4, 5, 6
vpsubq ymm4, ymm1, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 2816, 3, 5, 6
read_lanes_23 2432, 5, 6, 7
vpsubq ymm7, ymm3, ymm5
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3200, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+4352], [r8+3200], [r8+4352]; call {estimate}
buffers [r8+0], [r8+3200], [r8+4352]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    38, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+4096]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
buffers [r8+896], [r8+512], [r8+896]; call {estimate}
buffers [r8+0], [r8+512], [r8+896]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    78, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r9+rax+64]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 0, 2, 1, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2880]
vmovapd ymm1, [rcx+rax+2944]
vmovapd ymm2, [rcx+rax+4160]
vmovapd ymm4, [rcx+rax+3264]
write_lanes 256, 0, 1, 2, 4, 5, 6, 7
vsubpd ymm0, ymm3, [r9+rax+192]
vmovapd ymm1, [r9+rax+192]
write_lanes 512, 1, 0, 0, 0, 2, 3, 4
vmovapd ymm0, [rcx+rax+3328]
vmovapd ymm1, [rcx+rax+4224]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm1, ymm0
read_lanes_23 1024, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 1408, 1, 3, 5
vpaddq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 5, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+1792], [r8+2176]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2176]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r9+rax+320]
vmovapd [r9+rax+320], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    166, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm6, [r10+rax+64]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd ymm8, [r10+rax+0]
vsubpd ymm9, ymm8, ymm6
write_lanes 256, 5, 3, 9, 6, 10, 11, 12
vmulpd ymm3, ymm8, [rcx+2272]
write_lanes 0, 4, 1, 7, 3, 5, 6, 8
vaddpd ymm1, ymm0, ymm2
vsubpd ymm3, ymm0, ymm2
vmovapd ymm4, [r11+rax+64]
write_lanes 768, 3, 2, 4, 4, 5, 6, 7
vmulpd ymm3, ymm0, [rcx+2272]
vmulpd ymm4, ymm2, [rcx+2272]
vmulpd ymm0, ymm0, [rcx+2592]
vsubpd ymm0, ymm0, ymm4
vmulpd ymm2, ymm2, [rcx+2592]
vaddpd ymm2, ymm3, ymm2
write_lanes 512, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1408, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsllq ymm6, ymm0, 3
vpaddq ymm6, ymm6, ymm0
vpsubq ymm6, ymm6, ymm1
vpsllq ymm7, ymm1, 3
vpaddq ymm1, ymm7, ymm1
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 3
vpaddq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpsllq ymm7, ymm5, 3
vpaddq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
write_lanes 1792, 6, 0, 1, 4, 5, 7, 8
vpsllq ymm0, ymm2, 3
vpaddq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsllq ymm1, ymm3, 3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1408, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2560], [r8+1792], [r8+2560]; call {estimate}
buffers [r8+2880], [r8+2176], [r8+2880]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2560]; call {fold}
buffers [r8+256], [r8+2176], [r8+2880]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 3712, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r10+rax+128]
vmulpd ymm2, ymm0, [r10+rax+192]
vmovapd ymm3, [rcx+2592]
vmulpd ymm4, ymm3, [r10+rax+128]
vsubpd ymm2, ymm4, ymm2
vmulpd ymm3, ymm3, [r10+rax+192]
vaddpd ymm1, ymm1, ymm3
read_lanes_23 0, 3, 4, 5
vsubpd ymm5, ymm3, [rcx+rax+2624]
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
vaddpd ymm9, ymm4, ymm5
vaddpd ymm10, ymm3, [rcx+rax+2624]
vaddpd ymm11, ymm4, ymm10
vsubpd ymm12, ymm10, ymm4
vmulpd ymm0, ymm10, ymm0
write_lanes 3200, 11, 0, 2, 1, 10, 13, 14
vmulpd ymm0, ymm3, [rcx+2336]
vmulpd ymm3, ymm4, [rcx+2336]
write_lanes 3456, 12, 4, 0, 3, 10, 11, 13
vaddpd ymm0, ymm0, ymm3
write_lanes 768, 0, 6, 4, 8, 3, 10, 11
vaddpd ymm0, ymm2, ymm1
write_lanes 512, 0, 5, 7, 9, 1, 2, 3
read_lanes_01 256, 0, 1, 2
write_lanes 3968, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1024], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+1408], [r8+3712], [r8+3968]; call {multiply}
buffers [r8+1792], [r8+512], [r8+768]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_23 1792, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+608]
vaddpd ymm3, ymm2, [rcx+rax+2688]
vpsubq ymm3, ymm3, ymm2
read_lanes_01 1024, 5, 6, 7
vpsubq ymm3, ymm5, ymm3
read_lanes_23 1024, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm7
write_lanes 4224, 3, 6, 8, 0, 5, 7, 9
read_lanes_01 1408, 0, 3, 5
write_lanes 2176, 0, 3, 4, 1, 5, 6, 7
read_lanes_23 256, 0, 1, 3
vaddpd ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_23 0, 3, 4, 5
vmovapd ymm5, [rcx+rax+2752]
vsubpd ymm3, ymm5, ymm3
vaddpd ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vaddpd ymm4, ymm4, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
write_lanes 4608, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_23 1792, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1024, 2, 3, 5
read_lanes_23 1024, 5, 6, 7
vpsubq ymm7, ymm5, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm6
write_lanes 4224, 2, 3, 7, 0, 5, 6, 8
read_lanes_01 1408, 0, 2, 3
write_lanes 2176, 0, 2, 4, 1, 3, 5, 6
vmovapd ymm0, [rcx+160]
write_lanes 4608, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2560], [r8+2176], [r8+2560]; call {estimate}
buffers [r8+2880], [r8+4224], [r8+2880]; call {estimate}
buffers [r8+4992], [r8+4608], [r8+4992]; call {estimate}
buffers [r8+0], [r8+2176], [r8+2560]; call {fold}
buffers [r8+256], [r8+4224], [r8+2880]; call {fold}
buffers [r8+512], [r8+4608], [r8+4992]; call {fold}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+608]
vpsubq ymm1, ymm1, [rcx+608]
vpaddq ymm1, ymm1, ymm1
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
vmovapd ymm0, [rcx+160]
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2560], [r8+1024], [r8+2560]; call {estimate}
buffers [r8+768], [r8+1024], [r8+2560]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2816]
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    462, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [r9+rax+384]
vmovapd ymm5, [r9+rax+448]
vmovapd ymm6, [r9+rax+640]
vmovapd ymm7, [r9+rax+704]
write_lanes 4352, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm8, [r10+rax+128]
vaddpd ymm9, ymm8, [r10+rax+0]
vmovapd ymm10, [r10+rax+192]
vaddpd ymm11, ymm10, [r10+rax+64]
vaddpd ymm12, ymm9, ymm11
vsubpd ymm13, ymm9, ymm11
vmulpd ymm9, ymm9, [rcx+2272]
vmovapd ymm14, [r10+rax+64]
vaddpd ymm15, ymm14, [r10+rax+0]
vmovapd ymm3, [r10+rax+0]
vsubpd ymm2, ymm3, ymm14
write_lanes 256, 13, 11, 2, 14, 5, 4, 7
vmulpd ymm2, ymm3, [rcx+2272]
write_lanes 0, 12, 9, 15, 2, 3, 4, 5
vaddpd ymm2, ymm8, ymm10
vsubpd ymm3, ymm8, ymm10
vmulpd ymm4, ymm8, [rcx+2272]
vaddpd ymm5, ymm8, [r10+rax+256]
vaddpd ymm7, ymm10, [r10+rax+320]
vaddpd ymm8, ymm5, ymm7
vsubpd ymm9, ymm5, ymm7
write_lanes 768, 3, 10, 9, 7, 11, 12, 13
vmulpd ymm3, ymm5, [rcx+2272]
write_lanes 512, 2, 4, 8, 3, 5, 7, 9
vmovapd ymm2, [r10+rax+320]
vaddpd ymm3, ymm2, [r10+rax+256]
vmovapd ymm4, [r10+rax+256]
vsubpd ymm5, ymm4, ymm2
vmulpd ymm4, ymm4, [rcx+2272]
vaddpd ymm7, ymm0, [r9+rax+0]
vaddpd ymm8, ymm1, [r9+rax+64]
vaddpd ymm9, ymm6, [r9+rax+512]
vmovapd ymm10, [r9+rax+704]
vaddpd ymm11, ymm10, [r9+rax+576]
vaddpd ymm12, ymm7, [r9+rax+384]
vaddpd ymm13, ymm8, [r9+rax+448]
vaddpd ymm14, ymm9, [r9+rax+256]
vaddpd ymm15, ymm11, [r9+rax+320]
vsubpd ymm7, ymm7, [r9+rax+384]
vsubpd ymm8, ymm8, [r9+rax+448]
vsubpd ymm9, ymm9, [r9+rax+256]
vsubpd ymm11, ymm11, [r9+rax+320]
vaddpd ymm10, ymm12, ymm13
vsubpd ymm6, ymm12, ymm13
vmovapd [r8+14400], ymm11
write_lanes 1280, 5, 2, 6, 13, 1, 0, 11
vmulpd ymm0, ymm12, [rcx+2272]
write_lanes 1024, 3, 4, 10, 0, 1, 2, 5
vaddpd ymm0, ymm14, ymm15
vsubpd ymm1, ymm14, ymm15
vaddpd ymm2, ymm12, ymm14
vaddpd ymm3, ymm13, ymm15
vaddpd ymm4, ymm2, ymm3
vsubpd ymm5, ymm2, ymm3
vmulpd ymm2, ymm2, [rcx+2272]
vaddpd ymm6, ymm7, ymm8
write_lanes 1536, 0, 4, 2, 6, 10, 11, 12
vsubpd ymm0, ymm7, ymm8
write_lanes 1792, 1, 5, 3, 0, 2, 4, 6
vmulpd ymm0, ymm7, [rcx+2272]
vaddpd ymm1, ymm9, [r8+14400]
vsubpd ymm2, ymm9, [r8+14400]
vmulpd ymm3, ymm9, [rcx+2272]
vaddpd ymm4, ymm7, ymm9
vaddpd ymm5, ymm8, [r8+14400]
vaddpd ymm6, ymm4, ymm5
write_lanes 2048, 0, 1, 3, 6, 7, 9, 10
vsubpd ymm0, ymm4, ymm5
vmovapd ymm1, [r8+14400]
write_lanes 2304, 8, 2, 1, 0, 3, 6, 7
vmulpd ymm0, ymm4, [rcx+2272]
vmovapd ymm1, [r9+rax+64]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
vsubpd ymm4, ymm3, ymm1
vmulpd ymm6, ymm3, [rcx+2272]
vmovapd ymm7, [r9+rax+576]
vaddpd ymm8, ymm7, [r9+rax+512]
write_lanes 2560, 0, 2, 6, 8, 9, 10, 11
vmovapd ymm0, [r9+rax+512]
vsubpd ymm2, ymm0, ymm7
write_lanes 2816, 5, 4, 1, 2, 6, 8, 9
vmulpd ymm2, ymm0, [rcx+2272]
vaddpd ymm0, ymm3, ymm0
vaddpd ymm1, ymm1, ymm7
vaddpd ymm3, ymm0, ymm1
vsubpd ymm4, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm5, [r9+rax+192]
vaddpd ymm6, ymm5, [r9+rax+128]
write_lanes 3072, 2, 3, 0, 6, 8, 9, 10
vmovapd ymm0, [r9+rax+128]
vsubpd ymm2, ymm0, ymm5
write_lanes 3328, 7, 4, 1, 2, 3, 6, 8
vmulpd ymm1, ymm0, [rcx+2272]
vmovapd ymm2, [r9+rax+704]
vaddpd ymm3, ymm2, [r9+rax+640]
vmovapd ymm4, [r9+rax+640]
vsubpd ymm6, ymm4, ymm2
vaddpd ymm0, ymm0, ymm4
vaddpd ymm2, ymm5, ymm2
vaddpd ymm4, ymm0, ymm2
write_lanes 4608, 3, 0, 2, 4, 7, 8, 9
vsubpd ymm7, ymm0, ymm2
write_lanes 3840, 5, 6, 7, 2, 8, 9, 10
vmulpd ymm0, ymm0, [rcx+2272]
write_lanes 3584, 1, 3, 4, 0, 2, 5, 6
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+384]
vaddpd ymm2, ymm2, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+448]
vaddpd ymm3, ymm2, ymm0
write_lanes 4864, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+5120], [r8+0], [r8+256]; call {multiply}
buffers [r8+5504], [r8+512], [r8+768]; call {multiply}
buffers [r8+5888], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+6272], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+6656], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+7040], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+7424], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+7808], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+8192], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+8576], [r8+4608], [r8+4864]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
read_lanes_23 5120, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 5504, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsllq ymm6, ymm0, 3
vpaddq ymm6, ymm6, ymm0
vpsubq ymm6, ymm6, ymm1
vpsllq ymm7, ymm1, 3
vpaddq ymm1, ymm7, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_23 5504, 1, 7, 8
vpsubq ymm1, ymm1, ymm4
vpsubq ymm7, ymm7, ymm5
read_lanes_01 5888, 8, 9, 10
vpsubq ymm1, ymm1, ymm8
vpsubq ymm7, ymm7, ymm9
vpsllq ymm10, ymm1, 3
vpaddq ymm10, ymm10, ymm1
vpsubq ymm10, ymm10, ymm7
vpsllq ymm11, ymm7, 3
vpaddq ymm7, ymm11, ymm7
vpaddq ymm1, ymm1, ymm7
write_lanes 8960, 6, 0, 10, 1, 7, 11, 12
vpsllq ymm0, ymm4, 3
vpaddq ymm0, ymm0, ymm4
vpsubq ymm0, ymm0, ymm5
vpsllq ymm1, ymm5, 3
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm8, 3
vpaddq ymm4, ymm4, ymm8
vpsllq ymm5, ymm9, 3
vpaddq ymm5, ymm5, ymm9
write_lanes 9344, 0, 1, 4, 5, 6, 7, 8
vpsllq ymm0, ymm2, 3
vpaddq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsllq ymm1, ymm3, 3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 6272, 2, 3, 4
read_lanes_23 5888, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
read_lanes_23 6656, 3, 4, 5
read_lanes_23 6272, 3, 5, 6
vpsubq ymm3, ymm4, ymm5
read_lanes_01 6656, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
read_lanes_01 7424, 4, 5, 6
read_lanes_01 7040, 4, 6, 7
vpsubq ymm4, ymm5, ymm6
read_lanes_23 7040, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
read_lanes_23 7808, 5, 6, 7
read_lanes_23 7424, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
read_lanes_01 7808, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
read_lanes_01 8192, 6, 7, 8
vpsubq ymm6, ymm6, ymm7
read_lanes_23 8192, 7, 8, 9
vpsubq ymm9, ymm7, ymm8
read_lanes_01 8576, 10, 11, 12
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm8
vpsllq ymm8, ymm9, 3
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm4, ymm6
vpaddq ymm6, ymm6, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm2, ymm2, ymm3
write_lanes 9728, 0, 1, 6, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+10112], [r8+8960], [r8+10112]; call {estimate}
buffers [r8+10432], [r8+9344], [r8+10432]; call {estimate}
buffers [r8+10752], [r8+9728], [r8+10752]; call {estimate}
buffers [r8+0], [r8+8960], [r8+10112]; call {fold}
buffers [r8+256], [r8+9344], [r8+10432]; call {fold}
buffers [r8+512], [r8+9728], [r8+10752]; call {fold}
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+2304]
vmulpd ymm3, ymm1, [rcx+2304]
read_lanes_01 256, 4, 5, 6
vsubpd ymm6, ymm4, ymm2
vsubpd ymm7, ymm5, ymm3
read_lanes_01 0, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
vaddpd ymm11, ymm6, ymm7
vaddpd ymm2, ymm4, ymm2
vaddpd ymm3, ymm5, ymm3
vaddpd ymm12, ymm2, ymm3
write_lanes 768, 6, 7, 11, 12, 13, 14, 15
vsubpd ymm6, ymm2, ymm3
write_lanes 1024, 8, 9, 10, 6, 7, 11, 12
vmulpd ymm2, ymm2, [rcx+2272]
vaddpd ymm6, ymm0, ymm1
vsubpd ymm7, ymm0, ymm1
read_lanes_23 0, 8, 9, 10
write_lanes 1536, 3, 7, 1, 8, 10, 11, 12
vmulpd ymm1, ymm0, [rcx+2272]
vmulpd ymm3, ymm4, [rcx+2336]
write_lanes 1280, 2, 6, 1, 3, 7, 10, 11
vmulpd ymm1, ymm5, [rcx+2336]
vaddpd ymm2, ymm3, ymm1
vmovapd ymm3, [r11+rax+0]
write_lanes 1792, 1, 2, 3, 3, 5, 6, 7
vaddpd ymm1, ymm8, ymm9
vsubpd ymm0, ymm0, ymm4
read_lanes_01 512, 2, 3, 4
write_lanes 2048, 9, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r9+rax+640]
vaddpd ymm2, ymm1, [r9+rax+512]
vmovapd ymm3, [r9+rax+704]
vaddpd ymm4, ymm3, [r9+rax+576]
vaddpd ymm2, ymm2, [r9+rax+256]
vaddpd ymm4, ymm4, [r9+rax+320]
write_lanes 2560, 8, 9, 4, 3, 5, 6, 7
vmulpd ymm2, ymm2, [rcx+2272]
vmovapd ymm3, [r9+rax+192]
vaddpd ymm3, ymm3, [r9+rax+128]
write_lanes 2816, 3, 0, 0, 0, 4, 5, 6
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd ymm1, [r11+rax+64]
write_lanes 2304, 1, 1, 2, 0, 3, 4, 5
vmovapd ymm0, [r9+rax+448]
vaddpd ymm0, ymm0, [r9+rax+384]
read_lanes_23 512, 1, 2, 3
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+5120], [r8+768], [r8+1024]; call {multiply}
buffers [r8+5504], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+8960], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+9344], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+9728], [r8+2816], [r8+3072]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 5120, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5504, 1, 3, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 5504, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_01 8960, 4, 5, 7
vpsubq ymm7, ymm6, ymm4
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
write_lanes 12608, 3, 1, 7, 4, 5, 6, 8
read_lanes_01 9344, 1, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
read_lanes_23 8960, 4, 5, 6
write_lanes 11072, 1, 3, 4, 5, 6, 7, 8
read_lanes_01 6272, 1, 3, 4
vpsllq ymm4, ymm1, 3
vpaddq ymm4, ymm4, ymm1
read_lanes_23 9344, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsllq ymm7, ymm5, 3
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm1, ymm7
read_lanes_23 5888, 8, 9, 10
vpaddq ymm4, ymm8, ymm4
vpaddq ymm7, ymm9, ymm7
vpsubq ymm3, ymm3, ymm8
read_lanes_23 6272, 8, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm8, ymm5
read_lanes_01 6656, 5, 8, 9
vpsllq ymm9, ymm8, 3
vpaddq ymm9, ymm9, ymm8
read_lanes_23 6656, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpsllq ymm13, ymm11, 3
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm8, ymm13
vpaddq ymm9, ymm10, ymm9
vpaddq ymm13, ymm5, ymm13
vpsubq ymm10, ymm12, ymm10
read_lanes_01 7040, 12, 14, 15
vpsubq ymm5, ymm12, ymm5
vpsubq ymm8, ymm10, ymm8
vpsubq ymm5, ymm5, ymm11
read_lanes_23 7040, 10, 11, 12
vpsllq ymm12, ymm11, 3
vpaddq ymm12, ymm12, ymm11
vmovapd [r8+14400], ymm2
vmovapd [r8+14432], ymm0
read_lanes_01 7424, 15, 2, 0
vpsubq ymm0, ymm12, ymm15
vpsllq ymm2, ymm15, 3
vpaddq ymm2, ymm2, ymm15
vpaddq ymm2, ymm11, ymm2
vpaddq ymm0, ymm14, ymm0
vpaddq ymm2, ymm10, ymm2
read_lanes_23 7424, 11, 12, 14
vpsubq ymm10, ymm11, ymm10
vpsubq ymm10, ymm10, ymm15
read_lanes_01 7808, 11, 14, 15
vpsllq ymm15, ymm14, 3
vpaddq ymm15, ymm15, ymm14
vpsubq ymm15, ymm15, ymm6
vmovapd [r8+14464], ymm5
vpsllq ymm5, ymm6, 3
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm14, ymm5
vpaddq ymm15, ymm12, ymm15
vpaddq ymm5, ymm11, ymm5
vmovapd [r8+14496], ymm3
vmovapd [r8+14528], ymm8
vmovapd [r8+14560], ymm1
read_lanes_23 7808, 3, 8, 1
vpsubq ymm1, ymm3, ymm12
vpsubq ymm3, ymm8, ymm11
vpsubq ymm1, ymm1, ymm14
vpsubq ymm3, ymm3, ymm6
read_lanes_01 8192, 6, 8, 11
vpsubq ymm11, ymm6, ymm8
vmovapd [r8+14592], ymm13
read_lanes_01 9728, 12, 14, 13
vpsubq ymm6, ymm12, ymm6
vpsubq ymm6, ymm6, ymm8
read_lanes_23 8192, 8, 12, 13
vpsubq ymm13, ymm8, ymm12
vmovapd [r8+14624], ymm7
vmovapd [r8+14656], ymm9
read_lanes_01 8576, 14, 7, 9
vpsubq ymm8, ymm14, ymm8
vpsubq ymm8, ymm8, ymm12
vpsllq ymm9, ymm13, 3
vpaddq ymm9, ymm9, ymm13
vpsubq ymm9, ymm9, ymm8
vpsllq ymm12, ymm8, 3
vpaddq ymm12, ymm12, ymm8
vpaddq ymm12, ymm13, ymm12
vpaddq ymm9, ymm11, ymm9
vpaddq ymm12, ymm6, ymm12
vmovapd [r8+14688], ymm4
vmovapd [r8+14720], ymm5
read_lanes_23 8576, 14, 4, 5
vpsubq ymm5, ymm7, ymm14
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm14
vpsubq ymm5, ymm5, ymm11
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm13
vpsubq ymm4, ymm4, ymm8
vpsllq ymm6, ymm5, 3
vpaddq ymm6, ymm6, ymm5
vpsubq ymm6, ymm6, ymm4
vpsllq ymm7, ymm4, 3
vpaddq ymm7, ymm7, ymm4
vpaddq ymm7, ymm5, ymm7
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm6, ymm0, ymm6
vpaddq ymm7, ymm2, ymm7
vpaddq ymm8, ymm9, ymm9
vpaddq ymm9, ymm12, ymm12
vpaddq ymm11, ymm10, ymm9
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm11, ymm11, ymm11
vpsllq ymm12, ymm1, 3
vpaddq ymm12, ymm12, ymm1
vpsubq ymm12, ymm12, ymm3
vpsllq ymm13, ymm3, 3
vpaddq ymm13, ymm13, ymm3
vpaddq ymm1, ymm1, ymm13
vpsubq ymm8, ymm12, ymm8
vpsubq ymm1, ymm1, ymm9
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm15, ymm5
vpaddq ymm4, ymm4, ymm4
vmovapd ymm9, [r8+14720]
vpsubq ymm4, ymm9, ymm4
vmovapd ymm12, [r8+14688]
vpsubq ymm13, ymm12, [r8+14656]
vmovapd ymm14, [r8+14624]
vmovapd [r8+14752], ymm11
vpsubq ymm11, ymm14, [r8+14592]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm1, ymm1, ymm1
vpaddq ymm8, ymm13, ymm8
vpaddq ymm1, ymm11, ymm1
vmovapd ymm11, [r8+14560]
vpsubq ymm11, ymm11, [r8+14528]
vmovapd ymm13, [r8+14496]
vmovapd [r8+14528], ymm7
vpsubq ymm7, ymm13, [r8+14464]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm11, ymm5
vpaddq ymm4, ymm7, ymm4
write_lanes 11840, 5, 4, 8, 1, 7, 11, 13
vpaddq ymm0, ymm0, ymm15
vpaddq ymm1, ymm2, ymm9
vpaddq ymm2, ymm10, ymm3
vpaddq ymm3, ymm12, [r8+14656]
vpaddq ymm4, ymm14, [r8+14592]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm4, ymm1
vmovapd ymm3, [r8+14528]
write_lanes 11456, 6, 3, 0, 1, 4, 5, 7
vmovapd ymm0, [r8+14464]
vpaddq ymm0, ymm0, [r8+14496]
vpaddq ymm1, ymm2, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+14752]
vmovapd ymm2, [r8+14400]
vmovapd ymm3, [r8+14432]
write_lanes 12224, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+10112], [r8+11072], [r8+10112]; call {estimate}
buffers [r8+10432], [r8+11456], [r8+10432]; call {estimate}
buffers [r8+10752], [r8+11840], [r8+10752]; call {estimate}
buffers [r8+12992], [r8+12224], [r8+12992]; call {estimate}
buffers [r8+13312], [r8+12608], [r8+13312]; call {estimate}
buffers [r8+0], [r8+11072], [r8+10112]; call {fold}
buffers [r8+768], [r8+11456], [r8+10432]; call {fold}
buffers [r8+1024], [r8+11840], [r8+10752]; call {fold}
buffers [r8+1280], [r8+12224], [r8+12992]; call {fold}
buffers [r8+1536], [r8+12608], [r8+13312]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
read_lanes_01 256, 2, 3, 4
vsubpd ymm0, ymm0, ymm2
vsubpd ymm1, ymm1, ymm3
read_lanes_01 768, 2, 3, 4
read_lanes_23 768, 4, 5, 6
vaddpd ymm6, ymm2, ymm4
vaddpd ymm7, ymm3, ymm5
read_lanes_23 512, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
read_lanes_01 1280, 11, 12, 13
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+14400], ymm12
read_lanes_23 1024, 14, 15, 12
vaddpd ymm12, ymm14, ymm6
vmovapd [r8+14432], ymm9
vaddpd ymm9, ymm15, ymm7
vmovapd [r8+14464], ymm12
vmovapd [r8+14496], ymm9
vmovapd [r8+14528], ymm5
read_lanes_01 1024, 12, 9, 5
vaddpd ymm5, ymm12, ymm10
vmovapd [r8+14560], ymm5
vaddpd ymm5, ymm9, ymm13
vsubpd ymm6, ymm6, ymm14
vsubpd ymm7, ymm7, ymm15
vsubpd ymm10, ymm10, ymm12
vsubpd ymm9, ymm13, ymm9
vaddpd ymm12, ymm2, ymm3
read_lanes_01 0, 13, 14, 15
vmovapd [r8+14592], ymm10
vmovapd [r8+14624], ymm9
write_lanes 1792, 13, 14, 12, 1, 15, 10, 9
vaddpd ymm9, ymm13, ymm14
write_lanes 2048, 2, 3, 9, 11, 10, 12, 15
vaddpd ymm9, ymm8, ymm11
vaddpd ymm10, ymm0, ymm1
vaddpd ymm2, ymm2, ymm8
vaddpd ymm3, ymm3, ymm11
vaddpd ymm8, ymm0, ymm13
vaddpd ymm11, ymm1, ymm14
vaddpd ymm12, ymm2, ymm3
vmovapd [r8+14656], ymm7
vmovapd [r8+14688], ymm6
write_lanes 2560, 9, 2, 3, 12, 15, 7, 6
vaddpd ymm2, ymm8, ymm11
write_lanes 2304, 10, 8, 11, 2, 3, 6, 7
vaddpd ymm2, ymm4, [r8+14528]
read_lanes_23 0, 3, 6, 7
write_lanes 2816, 3, 6, 2, 3, 7, 8, 9
vaddpd ymm2, ymm3, ymm6
vmovapd ymm7, [r8+14464]
vmovapd ymm8, [r8+14496]
write_lanes 3328, 6, 2, 7, 8, 9, 11, 12
vmovapd ymm9, [r8+14528]
vmovapd ymm11, [r8+14432]
vmovapd [r8+14720], ymm5
write_lanes 3072, 4, 9, 2, 11, 12, 15, 5
vaddpd ymm2, ymm11, [r8+14400]
vaddpd ymm4, ymm13, ymm3
vaddpd ymm5, ymm14, ymm6
vmovapd ymm9, [r8+14400]
write_lanes 3584, 9, 2, 4, 5, 11, 12, 15
vaddpd ymm2, ymm7, ymm8
vaddpd ymm9, ymm4, ymm5
write_lanes 4096, 9, 0, 1, 10, 11, 12, 15
vmovapd ymm9, [r8+14720]
vaddpd ymm11, ymm9, [r8+14560]
vmovapd ymm12, [r8+14560]
vmovapd [r8+14400], ymm10
vmovapd [r8+14432], ymm14
write_lanes 3840, 2, 12, 9, 11, 15, 10, 14
vaddpd ymm2, ymm7, ymm12
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm0, ymm4
vaddpd ymm5, ymm1, ymm5
vaddpd ymm8, ymm2, ymm7
vmovapd ymm9, [r8+14688]
write_lanes 4352, 2, 7, 8, 9, 10, 11, 12
vaddpd ymm2, ymm4, ymm5
vsubpd ymm3, ymm13, ymm3
write_lanes 4608, 4, 5, 2, 3, 7, 8, 10
vmovapd ymm2, [r8+14432]
vsubpd ymm2, ymm2, ymm6
vaddpd ymm4, ymm9, [r8+14656]
vmovapd ymm5, [r8+14656]
vmovapd ymm6, [r8+14592]
vmovapd ymm7, [r8+14624]
write_lanes 4864, 5, 4, 6, 7, 8, 10, 11
vaddpd ymm4, ymm3, ymm2
write_lanes 13632, 2, 4, 0, 1, 8, 10, 11
vaddpd ymm4, ymm6, ymm7
vaddpd ymm6, ymm9, ymm6
vaddpd ymm5, ymm5, ymm7
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm6, ymm5
write_lanes 13888, 4, 6, 5, 2, 3, 7, 8
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r8+14400]
write_lanes 14144, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+5120], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+5504], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+5888], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+6272], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+6656], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+7040], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+7424], [r8+4864], [r8+13632]; call {multiply}
buffers [r8+7808], [r8+13888], [r8+14144]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 5120, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 9728, 1, 3, 5
vpsubq ymm1, ymm3, ymm4
read_lanes_01 5504, 5, 6, 7
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm1, 3
vpaddq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm3
vpsllq ymm5, ymm3, 3
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm1, ymm5
vpaddq ymm4, ymm2, ymm4
vpaddq ymm5, ymm0, ymm5
read_lanes_23 5504, 7, 8, 9
vpsubq ymm9, ymm6, ymm7
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm3
read_lanes_01 5888, 2, 3, 6
vpsubq ymm6, ymm2, ymm3
read_lanes_23 5888, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 6272, 3, 7, 9
vpsubq ymm9, ymm8, ymm3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
read_lanes_23 6272, 7, 8, 10
vpsubq ymm10, ymm7, ymm8
read_lanes_01 6656, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
read_lanes_23 6656, 8, 11, 13
vpsubq ymm13, ymm12, ymm8
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpsllq ymm11, ymm13, 3
vpaddq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm8
vpsllq ymm12, ymm8, 3
vpaddq ymm12, ymm12, ymm8
vpaddq ymm12, ymm13, ymm12
vpaddq ymm11, ymm10, ymm11
vpaddq ymm12, ymm7, ymm12
vmovapd [r8+14400], ymm12
read_lanes_01 7040, 14, 15, 12
vpsubq ymm12, ymm14, ymm15
vmovapd [r8+14432], ymm11
vmovapd [r8+14464], ymm2
vmovapd [r8+14496], ymm0
read_lanes_23 7040, 11, 2, 0
vpsubq ymm0, ymm11, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm10, ymm12, ymm10
vpsubq ymm0, ymm0, ymm7
vpsubq ymm7, ymm10, ymm13
vpsubq ymm0, ymm0, ymm8
read_lanes_01 7424, 8, 10, 11
vpsubq ymm11, ymm2, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm2, ymm2, ymm8
read_lanes_23 7424, 8, 10, 12
vpsubq ymm12, ymm8, ymm10
read_lanes_01 7808, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm10
vpsllq ymm10, ymm12, 3
vpaddq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm8
vpsllq ymm13, ymm8, 3
vpaddq ymm13, ymm13, ymm8
vpaddq ymm13, ymm12, ymm13
vpaddq ymm10, ymm11, ymm10
vpaddq ymm13, ymm2, ymm13
vmovapd [r8+14528], ymm0
vmovapd [r8+14560], ymm7
read_lanes_23 7808, 15, 0, 7
vpsubq ymm7, ymm14, ymm15
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, ymm15
vpsubq ymm7, ymm7, ymm11
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm7, ymm12
vpsubq ymm0, ymm0, ymm8
vpsllq ymm7, ymm9, 3
vpaddq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm3
vpsllq ymm8, ymm3, 3
vpaddq ymm8, ymm8, ymm3
vpaddq ymm8, ymm9, ymm8
vpaddq ymm7, ymm4, ymm7
vpaddq ymm8, ymm5, ymm8
vpaddq ymm11, ymm1, ymm6
vmovapd ymm12, [r8+14464]
vpaddq ymm14, ymm12, [r8+14496]
vpaddq ymm7, ymm7, ymm7
vpaddq ymm8, ymm8, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm14, ymm14, ymm14
vmovapd ymm15, [r8+14432]
vmovapd [r8+14592], ymm14
vpsubq ymm14, ymm15, ymm10
vmovapd [r8+14624], ymm11
vmovapd ymm11, [r8+14400]
vmovapd [r8+14656], ymm1
vpsubq ymm1, ymm11, ymm13
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm14, ymm6
vpaddq ymm12, ymm12, ymm12
vpsubq ymm1, ymm1, ymm12
vmovapd ymm12, [r8+14560]
vpsubq ymm14, ymm12, ymm2
vmovapd ymm12, [r8+14528]
vmovapd [r8+14464], ymm2
vpsubq ymm2, ymm12, ymm0
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm14, ymm9
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
write_lanes 8576, 9, 2, 6, 1, 3, 14, 12
vpaddq ymm1, ymm15, ymm10
vpaddq ymm2, ymm11, ymm13
vpaddq ymm3, ymm4, ymm4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm2, ymm2, ymm3
write_lanes 8192, 7, 8, 1, 2, 3, 4, 5
vmovapd ymm1, [r8+14464]
vpaddq ymm1, ymm1, [r8+14560]
vpaddq ymm0, ymm0, [r8+14528]
vmovapd ymm2, [r8+14656]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+14496]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+14624]
vmovapd ymm3, [r8+14592]
write_lanes 8960, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+10112], [r8+8192], [r8+10112]; call {estimate}
buffers [r8+10432], [r8+8576], [r8+10432]; call {estimate}
buffers [r8+10752], [r8+8960], [r8+10752]; call {estimate}
buffers [r8+0], [r8+8192], [r8+10112]; call {fold}
buffers [r8+256], [r8+8576], [r8+10432]; call {fold}
buffers [r8+512], [r8+8960], [r8+10752]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    423, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm1, ymm0, [r11+rax+128]
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r10+rax+320]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 512, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+128]
vmovapd ymm3, [r11+rax+0]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+64]
vmovapd ymm1, [r11+rax+64]
write_lanes 768, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+608]
vaddpd ymm3, ymm1, [r10+rax+128]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1408, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+64]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1408, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+1792], [r8+2176]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2176]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm1, ymm0, [r11+rax+128]
vmovapd ymm2, [r12+rax+0]
write_lanes 2752, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [r11+rax+64]
vaddpd ymm1, ymm0, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+128]
write_lanes 768, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 3008, 1, 2, 3, 4, 5, 6, 7
vsubpd ymm5, ymm0, ymm1
vmulpd ymm6, ymm0, [rcx+2272]
vaddpd ymm7, ymm3, ymm4
write_lanes 2496, 3, 4, 7, 0, 8, 9, 10
vsubpd ymm0, ymm3, ymm4
write_lanes 512, 5, 1, 0, 4, 8, 9, 10
vmulpd ymm0, ymm3, [rcx+2272]
write_lanes 256, 2, 6, 7, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+512]; call {multiply}
buffers [r8+1408], [r8+768], [r8+2496]; call {multiply}
buffers [r8+1792], [r8+2752], [r8+3008]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1408, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
write_lanes 3264, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+1024], [r8+2176]; call {estimate}
buffers [r8+3648], [r8+3264], [r8+3648]; call {estimate}
buffers [r8+256], [r8+1024], [r8+2176]; call {fold}
buffers [r8+512], [r8+3264], [r8+3648]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r12+rax+64]
vmovapd ymm3, [r9+rax+512]
write_lanes 3968, 1, 2, 2, 3, 4, 5, 6
read_lanes_23 0, 1, 2, 4
vaddpd ymm4, ymm1, ymm2
vmovapd ymm5, [r10+rax+0]
write_lanes 768, 1, 2, 4, 5, 6, 7, 8
read_lanes_01 256, 4, 6, 7
vaddpd ymm7, ymm4, ymm6
write_lanes 2496, 4, 6, 7, 4, 8, 9, 10
vaddpd ymm4, ymm5, [r10+rax+64]
vmovapd ymm5, [r10+rax+64]
vmovapd ymm8, [r10+rax+256]
write_lanes 2752, 5, 4, 8, 0, 9, 10, 11
read_lanes_23 256, 0, 4, 5
write_lanes 3008, 6, 7, 0, 4, 5, 8, 9
vaddpd ymm0, ymm0, ymm4
read_lanes_23 512, 4, 5, 6
write_lanes 4224, 0, 1, 2, 4, 6, 7, 8
vaddpd ymm0, ymm3, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
vaddpd ymm2, ymm1, [r9+rax+576]
vaddpd ymm6, ymm0, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+320]
vsubpd ymm0, ymm0, [r9+rax+256]
vaddpd ymm3, ymm3, [r9+rax+576]
vmovapd ymm7, [r9+rax+576]
vmovapd ymm8, [r9+rax+128]
vmovapd ymm9, [r9+rax+192]
write_lanes 4480, 7, 3, 8, 9, 10, 11, 12
vaddpd ymm3, ymm4, ymm5
write_lanes 5760, 4, 5, 3, 4, 7, 10, 11
read_lanes_01 512, 4, 7, 10
write_lanes 4736, 5, 3, 4, 7, 10, 11, 12
vaddpd ymm3, ymm8, ymm9
vaddpd ymm5, ymm4, ymm7
write_lanes 5248, 5, 4, 7, 5, 8, 9, 10
vaddpd ymm4, ymm1, [r9+rax+640]
vmovapd ymm5, [r9+rax+640]
write_lanes 4992, 3, 5, 1, 4, 7, 8, 9
vaddpd ymm1, ymm6, ymm2
write_lanes 5504, 6, 2, 1, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+768], [r8+2496]; call {multiply}
buffers [r8+1408], [r8+2752], [r8+3008]; call {multiply}
buffers [r8+1792], [r8+3968], [r8+4224]; call {multiply}
buffers [r8+3264], [r8+4480], [r8+4736]; call {multiply}
buffers [r8+6016], [r8+4992], [r8+5248]; call {multiply}
buffers [r8+6400], [r8+5504], [r8+5760]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 1792, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 6784, 4, 3, 5, 1, 6, 7, 9
read_lanes_23 1792, 1, 3, 4
write_lanes 7168, 2, 0, 8, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+6784], [r8+2176]; call {estimate}
buffers [r8+3648], [r8+7168], [r8+3648]; call {estimate}
buffers [r8+256], [r8+6784], [r8+2176]; call {fold}
buffers [r8+768], [r8+7168], [r8+3648]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 256, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 2752, 8, 9, 10, 5, 11, 12, 13
read_lanes_23 256, 5, 10, 11
vsubpd ymm5, ymm5, ymm8
write_lanes 2496, 2, 3, 4, 5, 8, 11, 12
vsubpd ymm2, ymm10, ymm9
vaddpd ymm3, ymm5, ymm2
vmovapd ymm4, [r10+rax+128]
vmovapd ymm5, [r10+rax+192]
write_lanes 3008, 2, 3, 4, 5, 8, 9, 10
read_lanes_01 768, 2, 3, 8
write_lanes 3968, 6, 7, 2, 3, 8, 9, 10
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [r10+rax+256]
write_lanes 4224, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 4480, 0, 2, 3, 0, 1, 4, 5
vmovapd ymm0, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+640]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+704]
vaddpd ymm3, ymm3, [r9+rax+576]
vaddpd ymm4, ymm0, [r9+rax+384]
vaddpd ymm5, ymm1, [r9+rax+448]
vaddpd ymm6, ymm2, [r9+rax+256]
vaddpd ymm7, ymm3, [r9+rax+320]
vsubpd ymm0, ymm0, [r9+rax+384]
vsubpd ymm1, ymm1, [r9+rax+448]
vsubpd ymm2, ymm2, [r9+rax+256]
vsubpd ymm3, ymm3, [r9+rax+320]
vmovapd ymm8, [r9+rax+64]
vaddpd ymm9, ymm8, [r9+rax+0]
read_lanes_23 768, 10, 11, 12
vaddpd ymm12, ymm10, ymm11
read_lanes_23 512, 13, 14, 15
vaddpd ymm15, ymm13, ymm14
vmovapd [r8+13248], ymm15
vmovapd ymm15, [r9+rax+512]
vaddpd ymm15, ymm15, [r9+rax+0]
vmovapd [r8+13280], ymm2
vmovapd ymm2, [r9+rax+0]
vmovapd [r8+13312], ymm3
vmovapd [r8+13344], ymm1
vmovapd [r8+13376], ymm0
write_lanes 4736, 2, 8, 9, 15, 3, 1, 0
vaddpd ymm0, ymm8, [r9+rax+576]
vaddpd ymm1, ymm10, ymm13
write_lanes 4992, 10, 11, 12, 1, 2, 3, 8
vaddpd ymm2, ymm11, ymm14
vaddpd ymm3, ymm15, ymm0
write_lanes 5248, 0, 3, 4, 5, 8, 9, 12
vaddpd ymm0, ymm1, ymm2
read_lanes_01 512, 1, 3, 8
vaddpd ymm8, ymm10, ymm1
vaddpd ymm9, ymm11, ymm3
vmovapd [r8+13408], ymm11
write_lanes 5504, 2, 0, 8, 9, 12, 15, 11
vaddpd ymm0, ymm4, ymm5
vaddpd ymm2, ymm8, ymm9
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
vaddpd ymm6, ymm13, ymm8
vaddpd ymm7, ymm14, ymm9
vaddpd ymm8, ymm4, ymm5
write_lanes 5760, 0, 4, 5, 8, 9, 11, 12
vaddpd ymm0, ymm6, ymm7
write_lanes 7552, 2, 6, 7, 0, 4, 5, 8
vsubpd ymm0, ymm10, ymm1
vmovapd ymm1, [r8+13408]
vsubpd ymm1, ymm1, ymm3
vmovapd ymm2, [r8+13344]
vaddpd ymm3, ymm2, [r8+13376]
vmovapd ymm4, [r8+13376]
vmovapd ymm5, [r8+13312]
write_lanes 7808, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm0, ymm1
write_lanes 8064, 0, 1, 3, 14, 6, 7, 8
vaddpd ymm3, ymm5, [r8+13280]
vaddpd ymm4, ymm4, [r8+13280]
vaddpd ymm2, ymm2, ymm5
vaddpd ymm0, ymm13, ymm0
vaddpd ymm1, ymm14, ymm1
vaddpd ymm5, ymm4, ymm2
write_lanes 8320, 3, 4, 2, 5, 6, 7, 8
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r8+13248]
write_lanes 8576, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+2496], [r8+2752]; call {multiply}
buffers [r8+1408], [r8+3008], [r8+3968]; call {multiply}
buffers [r8+6784], [r8+4224], [r8+4480]; call {multiply}
buffers [r8+7168], [r8+4736], [r8+4992]; call {multiply}
buffers [r8+8832], [r8+5248], [r8+5504]; call {multiply}
buffers [r8+9216], [r8+5760], [r8+7552]; call {multiply}
buffers [r8+9600], [r8+7808], [r8+8064]; call {multiply}
buffers [r8+9984], [r8+8320], [r8+8576]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 6784, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 11520, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 6784, 0, 1, 2
vpsubq ymm2, ymm8, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 11904, 2, 0, 0, 0, 1, 3, 4
read_lanes_01 7168, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 5
read_lanes_01 3264, 1, 5, 6
vpsubq ymm6, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm6, 3
vpaddq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm1
vpsllq ymm5, ymm1, 3
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm6, ymm5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm5
read_lanes_01 8832, 7, 8, 9
vpsubq ymm9, ymm4, ymm7
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3264, 1, 4, 6
vpsubq ymm6, ymm1, ymm4
read_lanes_01 6016, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 6016, 4, 7, 9
vpsubq ymm9, ymm8, ymm4
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
read_lanes_23 8832, 7, 8, 10
vpsubq ymm10, ymm7, ymm8
read_lanes_01 9216, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
read_lanes_01 6400, 8, 11, 13
vpsubq ymm13, ymm8, ymm11
vmovapd [r8+13248], ymm1
read_lanes_23 6400, 14, 15, 1
vpsubq ymm1, ymm14, ymm8
vpsubq ymm1, ymm1, ymm11
vpsllq ymm8, ymm13, 3
vpaddq ymm8, ymm8, ymm13
vpsubq ymm8, ymm8, ymm1
vpsllq ymm11, ymm1, 3
vpaddq ymm11, ymm11, ymm1
vpaddq ymm11, ymm13, ymm11
vpaddq ymm8, ymm10, ymm8
vpaddq ymm11, ymm7, ymm11
vmovapd [r8+13280], ymm11
vmovapd [r8+13312], ymm8
read_lanes_23 9216, 14, 11, 8
vpsubq ymm8, ymm12, ymm14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm14
vpsubq ymm8, ymm8, ymm10
vpsubq ymm7, ymm11, ymm7
vpsubq ymm8, ymm8, ymm13
vpsubq ymm1, ymm7, ymm1
read_lanes_01 9600, 7, 10, 11
vpsubq ymm11, ymm7, ymm10
read_lanes_23 9600, 12, 13, 14
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm10
vpsubq ymm10, ymm15, ymm13
vmovapd [r8+13344], ymm1
read_lanes_01 9984, 12, 14, 1
vpsubq ymm1, ymm12, ymm15
vpsubq ymm1, ymm1, ymm13
vpsllq ymm12, ymm10, 3
vpaddq ymm12, ymm12, ymm10
vpsubq ymm12, ymm12, ymm1
vpsllq ymm13, ymm1, 3
vpaddq ymm13, ymm13, ymm1
vpaddq ymm13, ymm10, ymm13
vpaddq ymm12, ymm11, ymm12
vpaddq ymm13, ymm7, ymm13
vmovapd [r8+13376], ymm8
vmovapd [r8+13408], ymm13
read_lanes_23 9984, 15, 8, 13
vpsubq ymm13, ymm14, ymm15
vpsubq ymm8, ymm8, ymm14
vpsubq ymm8, ymm8, ymm15
vpsubq ymm11, ymm13, ymm11
vpsubq ymm7, ymm8, ymm7
vpsubq ymm8, ymm11, ymm10
vpsubq ymm1, ymm7, ymm1
vpsllq ymm7, ymm9, 3
vpaddq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm4
vpsllq ymm10, ymm4, 3
vpaddq ymm10, ymm10, ymm4
vpaddq ymm10, ymm9, ymm10
vpaddq ymm7, ymm3, ymm7
vpaddq ymm10, ymm5, ymm10
vpaddq ymm11, ymm2, ymm6
vpaddq ymm13, ymm0, [r8+13248]
vpaddq ymm7, ymm7, ymm7
vpaddq ymm10, ymm10, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm13, ymm13, ymm13
vmovapd ymm14, [r8+13312]
vpsubq ymm15, ymm14, ymm12
vmovapd [r8+13440], ymm13
vmovapd ymm13, [r8+13280]
vmovapd [r8+13472], ymm11
vpsubq ymm11, ymm13, [r8+13408]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm15, ymm6
vmovapd ymm15, [r8+13248]
vpaddq ymm15, ymm15, ymm15
vpsubq ymm11, ymm11, ymm15
vmovapd ymm15, [r8+13376]
vmovapd [r8+13248], ymm0
vpsubq ymm0, ymm15, ymm8
vmovapd [r8+13504], ymm2
vmovapd ymm2, [r8+13344]
vpsubq ymm15, ymm2, ymm1
vpaddq ymm9, ymm9, ymm9
vpsubq ymm0, ymm0, ymm9
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm15, ymm4
write_lanes 10752, 0, 4, 6, 11, 9, 15, 2
vpaddq ymm0, ymm14, ymm12
vpaddq ymm2, ymm13, [r8+13408]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm2, ymm2, ymm3
write_lanes 10368, 7, 10, 0, 2, 3, 4, 5
vpaddq ymm0, ymm8, [r8+13376]
vpaddq ymm1, ymm1, [r8+13344]
vmovapd ymm2, [r8+13504]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+13248]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+13472]
vmovapd ymm3, [r8+13440]
write_lanes 11136, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+10368], [r8+2176]; call {estimate}
buffers [r8+3648], [r8+10752], [r8+3648]; call {estimate}
buffers [r8+12288], [r8+11136], [r8+12288]; call {estimate}
buffers [r8+12608], [r8+11520], [r8+12608]; call {estimate}
buffers [r8+12928], [r8+11904], [r8+12928]; call {estimate}
buffers [r8+0], [r8+10368], [r8+2176]; call {fold}
buffers [r8+256], [r8+10752], [r8+3648]; call {fold}
buffers [r8+512], [r8+11136], [r8+12288]; call {fold}
buffers [r8+768], [r8+11520], [r8+12608]; call {fold}
buffers [r8+2496], [r8+11904], [r8+12928]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 2496, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    390, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm2, ymm2, [rcx+2272]
vmovapd ymm4, [r10+rax+192]
vaddpd ymm5, ymm4, [r10+rax+128]
vmovapd ymm6, [r10+rax+128]
vsubpd ymm7, ymm6, ymm4
write_lanes 256, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm6, [rcx+2272]
write_lanes 0, 1, 2, 5, 0, 3, 7, 8
vaddpd ymm0, ymm6, [r10+rax+256]
vaddpd ymm1, ymm4, [r10+rax+320]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+256]
vmovapd ymm6, [r10+rax+256]
vsubpd ymm7, ymm6, ymm4
write_lanes 768, 3, 1, 7, 4, 8, 9, 10
vmulpd ymm1, ymm6, [rcx+2272]
write_lanes 512, 2, 0, 5, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1408, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsllq ymm6, ymm0, 3
vpaddq ymm6, ymm6, ymm0
vpsubq ymm6, ymm6, ymm1
vpsllq ymm7, ymm1, 3
vpaddq ymm1, ymm7, ymm1
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm2, 3
vpaddq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm7, ymm3, 3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm2, ymm2, ymm3
write_lanes 1792, 6, 0, 1, 2, 3, 7, 8
vpsllq ymm0, ymm4, 3
vpaddq ymm0, ymm0, ymm4
vpsllq ymm1, ymm5, 3
vpaddq ymm1, ymm1, ymm5
read_lanes_01 1024, 2, 3, 4
vpsllq ymm4, ymm2, 3
vpaddq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm5, ymm3, 3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 2176, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2560], [r8+1792], [r8+2560]; call {estimate}
buffers [r8+2880], [r8+2176], [r8+2880]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2560]; call {fold}
buffers [r8+256], [r8+2176], [r8+2880]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 3712, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+64]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, [rcx+2272]
read_lanes_01 256, 4, 5, 6
vmulpd ymm6, ymm4, [rcx+2304]
vmulpd ymm7, ymm5, [rcx+2304]
read_lanes_23 0, 8, 9, 10
vaddpd ymm6, ymm8, ymm6
vaddpd ymm7, ymm9, ymm7
vaddpd ymm10, ymm6, ymm7
vsubpd ymm11, ymm6, ymm7
write_lanes 768, 3, 1, 11, 7, 12, 13, 14
vmulpd ymm1, ymm6, [rcx+2272]
write_lanes 512, 2, 0, 10, 1, 3, 6, 7
vaddpd ymm0, ymm4, ymm5
vsubpd ymm1, ymm4, ymm5
vmulpd ymm2, ymm4, [rcx+2272]
vmulpd ymm3, ymm8, [rcx+2336]
vmulpd ymm6, ymm9, [rcx+2336]
vaddpd ymm6, ymm3, ymm6
write_lanes 3200, 0, 2, 3, 6, 7, 10, 11
read_lanes_01 0, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
write_lanes 3456, 1, 5, 0, 3, 6, 7, 10
vsubpd ymm1, ymm4, ymm8
vsubpd ymm3, ymm5, ymm9
read_lanes_23 256, 4, 5, 6
write_lanes 3968, 4, 5, 0, 2, 6, 7, 8
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd ymm2, [r9+rax+704]
vaddpd ymm2, ymm2, [r9+rax+576]
vaddpd ymm4, ymm0, [r9+rax+256]
vaddpd ymm5, ymm2, [r9+rax+320]
vsubpd ymm0, ymm0, [r9+rax+256]
vsubpd ymm2, ymm2, [r9+rax+320]
vmovapd ymm6, [r9+rax+576]
vaddpd ymm7, ymm6, [r9+rax+512]
write_lanes 4480, 6, 7, 1, 3, 8, 9, 10
vaddpd ymm6, ymm1, ymm3
write_lanes 4224, 3, 6, 4, 5, 7, 8, 9
write_lanes 4992, 6, 1, 3, 6, 7, 8, 9
vaddpd ymm1, ymm4, ymm5
vaddpd ymm3, ymm0, ymm2
write_lanes 4736, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
buffers [r8+1792], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+2176], [r8+3712], [r8+3968]; call {multiply}
buffers [r8+5248], [r8+4224], [r8+4480]; call {multiply}
buffers [r8+5632], [r8+4736], [r8+4992]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm0, 3
vpaddq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm1
vpsllq ymm3, ymm1, 3
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 3, 4
vpsllq ymm4, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm4, ymm3
read_lanes_23 1408, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm5, ymm3
read_lanes_01 2176, 4, 5, 6
write_lanes 6400, 4, 5, 1, 3, 6, 7, 8
read_lanes_23 2176, 1, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
write_lanes 6016, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2560], [r8+6016], [r8+2560]; call {estimate}
buffers [r8+2880], [r8+6400], [r8+2880]; call {estimate}
buffers [r8+512], [r8+6016], [r8+2560]; call {fold}
buffers [r8+768], [r8+6400], [r8+2880]; call {fold}
// 29 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+2304]
vmulpd ymm3, ymm1, [rcx+2304]
read_lanes_23 0, 4, 5, 6
vsubpd ymm2, ymm4, ymm2
vsubpd ymm3, ymm5, ymm3
read_lanes_01 512, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_01 0, 9, 10, 11
write_lanes 3456, 6, 7, 8, 10, 9, 11, 12
vaddpd ymm6, ymm2, ymm3
vmulpd ymm7, ymm5, [rcx+2336]
write_lanes 3200, 2, 3, 6, 7, 8, 9, 10
vsubpd ymm0, ymm0, ymm4
vsubpd ymm1, ymm1, ymm5
vmovapd ymm2, [r9+rax+128]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+64]
vmovapd ymm6, [r9+rax+640]
vaddpd ymm7, ymm6, [r9+rax+512]
vmovapd ymm8, [r9+rax+704]
vaddpd ymm9, ymm8, [r9+rax+576]
vaddpd ymm10, ymm3, [r9+rax+384]
vaddpd ymm11, ymm5, [r9+rax+448]
vaddpd ymm12, ymm7, [r9+rax+256]
vaddpd ymm13, ymm9, [r9+rax+320]
vsubpd ymm3, ymm3, [r9+rax+384]
vsubpd ymm5, ymm5, [r9+rax+448]
vsubpd ymm7, ymm7, [r9+rax+256]
vsubpd ymm9, ymm9, [r9+rax+320]
vmovapd ymm14, [r9+rax+64]
vaddpd ymm15, ymm14, [r9+rax+0]
vmovapd [r8+12160], ymm9
vmovapd ymm9, [r9+rax+0]
vmovapd [r8+12192], ymm7
vmovapd [r8+12224], ymm5
vmovapd [r8+12256], ymm3
write_lanes 3712, 9, 14, 15, 0, 7, 5, 3
read_lanes_23 512, 3, 5, 7
vaddpd ymm7, ymm3, ymm5
vmovapd ymm15, [r9+rax+512]
vmovapd [r8+12288], ymm13
vmovapd [r8+12320], ymm12
vmovapd [r8+12352], ymm11
write_lanes 3968, 3, 5, 7, 15, 13, 12, 11
vaddpd ymm7, ymm9, ymm15
vaddpd ymm9, ymm14, [r9+rax+576]
vaddpd ymm11, ymm0, ymm3
vaddpd ymm12, ymm1, ymm5
vaddpd ymm13, ymm7, ymm9
vmovapd [r8+12384], ymm1
read_lanes_01 768, 14, 15, 1
vmovapd [r8+12416], ymm0
vmovapd [r8+12448], ymm10
write_lanes 4480, 7, 9, 13, 14, 1, 0, 10
vaddpd ymm0, ymm11, ymm12
write_lanes 4224, 11, 12, 0, 2, 1, 7, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 4736, 4, 0, 6, 8, 1, 2, 7
vaddpd ymm0, ymm14, ymm15
write_lanes 4992, 15, 0, 14, 15, 1, 2, 4
vaddpd ymm1, ymm6, ymm8
vaddpd ymm2, ymm3, ymm14
vaddpd ymm4, ymm5, ymm15
vmovapd ymm6, [r8+12352]
vaddpd ymm7, ymm6, [r8+12448]
vmovapd ymm8, [r8+12448]
write_lanes 6784, 1, 8, 6, 7, 9, 10, 11
vaddpd ymm1, ymm2, ymm4
write_lanes 7040, 0, 2, 4, 1, 7, 9, 10
vaddpd ymm0, ymm8, [r8+12320]
vaddpd ymm1, ymm6, [r8+12288]
vaddpd ymm2, ymm2, [r8+12416]
vaddpd ymm4, ymm4, [r8+12384]
vaddpd ymm6, ymm0, ymm1
vmovapd ymm7, [r8+12256]
write_lanes 7296, 0, 1, 6, 7, 8, 9, 10
vaddpd ymm0, ymm2, ymm4
vsubpd ymm1, ymm3, ymm14
write_lanes 7552, 2, 4, 0, 1, 3, 6, 8
vsubpd ymm0, ymm5, ymm15
vaddpd ymm2, ymm7, [r8+12224]
vaddpd ymm3, ymm1, ymm0
vaddpd ymm4, ymm7, [r8+12192]
vmovapd ymm5, [r8+12160]
vaddpd ymm5, ymm5, [r8+12224]
vmovapd ymm6, [r8+12224]
write_lanes 7808, 6, 2, 4, 5, 7, 8, 9
vaddpd ymm1, ymm1, [r8+12416]
vaddpd ymm2, ymm0, [r8+12384]
write_lanes 8064, 0, 3, 1, 2, 6, 7, 8
vaddpd ymm0, ymm4, ymm5
write_lanes 8320, 0, 0, 0, 0, 3, 4, 5
vaddpd ymm0, ymm1, ymm2
write_lanes 8576, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+3200], [r8+3456]; call {multiply}
buffers [r8+1408], [r8+3712], [r8+3968]; call {multiply}
buffers [r8+2176], [r8+4224], [r8+4480]; call {multiply}
buffers [r8+6016], [r8+4736], [r8+4992]; call {multiply}
buffers [r8+6400], [r8+6784], [r8+7040]; call {multiply}
buffers [r8+8832], [r8+7296], [r8+7552]; call {multiply}
buffers [r8+9216], [r8+7808], [r8+8064]; call {multiply}
buffers [r8+9600], [r8+8320], [r8+8576]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 5
vpsubq ymm5, ymm1, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
write_lanes 11136, 2, 0, 5, 1, 3, 4, 6
read_lanes_01 1408, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1408, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5248, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm5, 3
vpaddq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm1
vpsllq ymm4, ymm1, 3
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm5, ymm4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm4
read_lanes_01 2176, 6, 7, 8
vpsubq ymm8, ymm6, ymm7
read_lanes_23 2176, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6016, 1, 5, 6
vpsubq ymm6, ymm10, ymm1
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_23 6016, 5, 7, 8
vpsubq ymm8, ymm5, ymm7
read_lanes_01 6400, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
read_lanes_23 6400, 7, 9, 11
vpsubq ymm11, ymm10, ymm7
vpsubq ymm9, ymm9, ymm10
vpsubq ymm7, ymm9, ymm7
read_lanes_23 5248, 9, 10, 12
vpsubq ymm12, ymm9, ymm10
read_lanes_01 5632, 13, 14, 15
vpsubq ymm9, ymm13, ymm9
vpsubq ymm9, ymm9, ymm10
vpsllq ymm10, ymm12, 3
vpaddq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpsllq ymm13, ymm9, 3
vpaddq ymm13, ymm13, ymm9
vpaddq ymm13, ymm12, ymm13
vpaddq ymm10, ymm11, ymm10
vpaddq ymm13, ymm7, ymm13
vmovapd [r8+12160], ymm13
vmovapd [r8+12192], ymm10
read_lanes_01 8832, 15, 13, 10
vpsubq ymm10, ymm15, ymm13
vmovapd [r8+12224], ymm1
vmovapd [r8+12256], ymm0
vmovapd [r8+12288], ymm6
read_lanes_23 8832, 1, 0, 6
vpsubq ymm1, ymm1, ymm15
vpsubq ymm1, ymm1, ymm13
vpsubq ymm6, ymm10, ymm11
vpsubq ymm1, ymm1, ymm7
vpsubq ymm6, ymm6, ymm12
vpsubq ymm1, ymm1, ymm9
read_lanes_01 9216, 7, 9, 10
vpsubq ymm10, ymm0, ymm7
vpsubq ymm0, ymm9, ymm0
vpsubq ymm0, ymm0, ymm7
read_lanes_23 5632, 7, 9, 11
vpsubq ymm11, ymm14, ymm7
vpsubq ymm9, ymm9, ymm14
vpsubq ymm7, ymm9, ymm7
vpsllq ymm9, ymm11, 3
vpaddq ymm9, ymm9, ymm11
vpsubq ymm9, ymm9, ymm7
vpsllq ymm12, ymm7, 3
vpaddq ymm12, ymm12, ymm7
vpaddq ymm12, ymm11, ymm12
vpaddq ymm9, ymm10, ymm9
vpaddq ymm12, ymm0, ymm12
read_lanes_23 9216, 13, 14, 15
vpsubq ymm15, ymm13, ymm14
vmovapd [r8+12320], ymm1
vmovapd [r8+12352], ymm6
vmovapd [r8+12384], ymm12
read_lanes_01 9600, 1, 6, 12
vpsubq ymm1, ymm1, ymm13
vpsubq ymm1, ymm1, ymm14
vpsubq ymm6, ymm15, ymm10
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm6, ymm11
vpsubq ymm0, ymm0, ymm7
vpsllq ymm6, ymm8, 3
vpaddq ymm6, ymm6, ymm8
vpsubq ymm6, ymm6, ymm5
vpsllq ymm7, ymm5, 3
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm8, ymm7
vpaddq ymm6, ymm3, ymm6
vpaddq ymm7, ymm4, ymm7
vpaddq ymm10, ymm2, [r8+12288]
vmovapd ymm11, [r8+12224]
vpaddq ymm12, ymm11, [r8+12256]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vmovapd ymm13, [r8+12192]
vpsubq ymm14, ymm13, ymm9
vmovapd ymm15, [r8+12160]
vmovapd [r8+12416], ymm12
vpsubq ymm12, ymm15, [r8+12384]
vmovapd [r8+12448], ymm10
vmovapd ymm10, [r8+12288]
vpaddq ymm10, ymm10, ymm10
vpsubq ymm10, ymm14, ymm10
vpaddq ymm11, ymm11, ymm11
vpsubq ymm11, ymm12, ymm11
vmovapd ymm12, [r8+12352]
vpsubq ymm14, ymm12, ymm1
vmovapd [r8+12224], ymm2
vmovapd ymm2, [r8+12320]
vpsubq ymm12, ymm2, ymm0
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm14, ymm8
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm12, ymm5
write_lanes 10368, 8, 5, 10, 11, 12, 14, 2
vpaddq ymm2, ymm13, ymm9
vpaddq ymm5, ymm15, [r8+12384]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm4
vpsubq ymm3, ymm5, ymm3
write_lanes 9984, 6, 7, 2, 3, 4, 5, 8
vpaddq ymm1, ymm1, [r8+12352]
vpaddq ymm0, ymm0, [r8+12320]
vmovapd ymm2, [r8+12224]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+12256]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+12448]
vmovapd ymm3, [r8+12416]
write_lanes 10752, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2560], [r8+9984], [r8+2560]; call {estimate}
buffers [r8+2880], [r8+10368], [r8+2880]; call {estimate}
buffers [r8+11520], [r8+10752], [r8+11520]; call {estimate}
buffers [r8+11840], [r8+11136], [r8+11840]; call {estimate}
buffers [r8+0], [r8+9984], [r8+2560]; call {fold}
buffers [r8+256], [r8+10368], [r8+2880]; call {fold}
buffers [r8+512], [r8+10752], [r8+11520]; call {fold}
buffers [r8+3200], [r8+11136], [r8+11840]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 3200, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 3200, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    136, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm4, ymm1, ymm3
vsubpd ymm5, ymm1, ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm6, [rcx+2272]
vmulpd ymm7, ymm6, [r10+rax+0]
vaddpd ymm8, ymm0, ymm2
write_lanes 0, 4, 1, 7, 8, 9, 10, 11
vsubpd ymm1, ymm0, ymm2
vmovapd ymm4, [r10+rax+64]
write_lanes 256, 5, 3, 4, 1, 7, 8, 9
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm1, ymm2, [r10+rax+320]
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm0, ymm0, ymm6
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+256]
vmovapd ymm7, [r10+rax+256]
vsubpd ymm8, ymm7, ymm4
write_lanes 768, 3, 1, 8, 4, 9, 10, 11
vmulpd ymm1, ymm7, ymm6
write_lanes 512, 2, 0, 5, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1408, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+1792], [r8+2176]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2176]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vsubpd ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+2272]
vmulpd ymm3, ymm2, [r10+rax+128]
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
vsubpd ymm7, ymm4, ymm5
vmovapd ymm8, [r10+rax+192]
write_lanes 512, 0, 8, 7, 5, 9, 10, 11
vmulpd ymm0, ymm4, ymm2
write_lanes 256, 1, 3, 6, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1792], [r8+256], [r8+512]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 1792, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1024, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsllq ymm6, ymm0, 3
vpaddq ymm6, ymm6, ymm0
vpsubq ymm6, ymm6, ymm1
vpsllq ymm7, ymm1, 3
vpaddq ymm1, ymm7, ymm1
vpaddq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 7, 8
vpsubq ymm1, ymm1, ymm5
vpsubq ymm7, ymm7, ymm3
read_lanes_23 1408, 8, 9, 10
vpsubq ymm1, ymm1, ymm8
vpsubq ymm7, ymm7, ymm9
vpsllq ymm8, ymm1, 3
vpaddq ymm8, ymm8, ymm1
vpsubq ymm8, ymm8, ymm7
vpsllq ymm9, ymm7, 3
vpaddq ymm7, ymm9, ymm7
vpaddq ymm1, ymm1, ymm7
write_lanes 2496, 6, 0, 8, 1, 7, 9, 10
vpsllq ymm0, ymm5, 3
vpaddq ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm3
vpsllq ymm1, ymm3, 3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm5, ymm1
vpsllq ymm3, ymm2, 3
vpaddq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vpsllq ymm5, ymm4, 3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
write_lanes 2880, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+2496], [r8+2176]; call {estimate}
buffers [r8+3264], [r8+2880], [r8+3264]; call {estimate}
buffers [r8+256], [r8+2496], [r8+2176]; call {fold}
buffers [r8+512], [r8+2880], [r8+3264]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2304]
vmulpd ymm1, ymm1, [rcx+2304]
read_lanes_01 512, 2, 3, 4
vsubpd ymm4, ymm2, ymm0
vsubpd ymm5, ymm3, ymm1
read_lanes_01 256, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
vaddpd ymm9, ymm4, ymm5
vaddpd ymm0, ymm2, ymm0
vaddpd ymm1, ymm3, ymm1
vaddpd ymm10, ymm0, ymm1
write_lanes 768, 4, 5, 9, 10, 11, 12, 13
vsubpd ymm4, ymm0, ymm1
write_lanes 3584, 6, 7, 8, 4, 5, 9, 10
vmulpd ymm0, ymm0, [rcx+2272]
vmulpd ymm2, ymm2, [rcx+2336]
vmulpd ymm3, ymm3, [rcx+2336]
vaddpd ymm4, ymm2, ymm3
write_lanes 3840, 0, 2, 3, 4, 5, 6, 7
read_lanes_23 256, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
write_lanes 4096, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+768], [r8+3584]; call {multiply}
buffers [r8+1408], [r8+3840], [r8+4096]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm4, ymm1
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
write_lanes 2496, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1408, 0, 1, 2
vpsubq ymm2, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm1, ymm0
read_lanes_01 0, 1, 3, 4
read_lanes_01 512, 4, 5, 6
vsubpd ymm1, ymm1, ymm4
vaddpd ymm1, ymm1, [rcx+608]
vpsubq ymm1, ymm1, [rcx+608]
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+608]
vpsubq ymm3, ymm3, [rcx+608]
write_lanes 2880, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm3, 3
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm4, ymm1
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
write_lanes 2496, 2, 0, 1, 3, 4, 6, 7
read_lanes_23 1408, 0, 1, 2
vpsubq ymm2, ymm5, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+160]
write_lanes 2880, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+2496], [r8+2176]; call {estimate}
buffers [r8+3264], [r8+2880], [r8+3264]; call {estimate}
buffers [r8+0], [r8+2496], [r8+2176]; call {fold}
buffers [r8+768], [r8+2880], [r8+3264]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2560]
vmovapd [r9+rax+256], ymm0
vmulpd ymm0, ymm1, [rcx+2560]
vmovapd [r9+rax+320], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    164, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm1, ymm0, [r11+rax+128]
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r10+rax+320]
write_lanes 0, 2, 3, 1, 2, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
write_lanes 512, 3, 1, 1, 1, 2, 4, 5
vmovapd ymm2, [r11+rax+128]
vmovapd ymm3, [r11+rax+0]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r11+rax+64]
vmovapd ymm1, [r11+rax+64]
write_lanes 768, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1408], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+608]
vaddpd ymm3, ymm1, [r10+rax+128]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1408, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+64]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1408, 3, 5, 6
vpsubq ymm6, ymm4, ymm3
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+1792], [r8+2176]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2176]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm0, ymm0, [r11+rax+128]
vmovapd ymm1, [r11+rax+64]
vaddpd ymm1, ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+128]
write_lanes 768, 2, 1, 3, 0, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vsubpd ymm3, ymm0, ymm1
vmulpd ymm4, ymm0, [rcx+2272]
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 2496, 5, 7, 0, 2, 8, 9, 10
vsubpd ymm0, ymm5, ymm6
write_lanes 512, 3, 1, 0, 6, 8, 9, 10
vmulpd ymm0, ymm5, [rcx+2272]
write_lanes 256, 2, 4, 7, 0, 1, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+512]; call {multiply}
buffers [r8+1408], [r8+768], [r8+2496]; call {multiply}
// 4 to reduce
buffers [r8+2176], [r8+1024], [r8+2176]; call {estimate}
buffers [r8+256], [r8+1024], [r8+2176]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r11+rax+64]
vmovapd ymm3, [r11+rax+192]
write_lanes 3008, 1, 2, 3, 3, 4, 5, 6
read_lanes_23 0, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r10+rax+0]
write_lanes 512, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 256, 1, 3, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 768, 1, 3, 5, 1, 6, 7, 8
vaddpd ymm1, ymm4, [r10+rax+64]
vmovapd ymm4, [r10+rax+64]
vmovapd ymm6, [r10+rax+256]
write_lanes 2496, 4, 1, 6, 0, 7, 8, 9
read_lanes_23 256, 0, 1, 4
write_lanes 2752, 3, 5, 0, 1, 4, 6, 7
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 3, 4
write_lanes 3264, 0, 3, 2, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1792], [r8+2496], [r8+2752]; call {multiply}
buffers [r8+3520], [r8+3008], [r8+3264]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1792, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 3520, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 3904, 4, 3, 5, 1, 6, 7, 9
read_lanes_01 1408, 1, 3, 4
vpsubq ymm4, ymm1, ymm8
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm8
read_lanes_23 1408, 3, 5, 6
read_lanes_23 3520, 6, 7, 8
vpsubq ymm7, ymm3, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm3
write_lanes 4288, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+3904], [r8+2176]; call {estimate}
buffers [r8+4672], [r8+4288], [r8+4672]; call {estimate}
buffers [r8+256], [r8+3904], [r8+2176]; call {fold}
buffers [r8+512], [r8+4288], [r8+4672]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 256, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 2496, 8, 9, 10, 5, 11, 12, 13
read_lanes_23 256, 5, 10, 11
vsubpd ymm5, ymm5, ymm8
write_lanes 768, 2, 3, 4, 5, 8, 11, 12
vsubpd ymm2, ymm10, ymm9
vaddpd ymm3, ymm5, ymm2
vmovapd ymm4, [r10+rax+128]
vmovapd ymm5, [r10+rax+192]
write_lanes 2752, 2, 3, 4, 5, 8, 9, 10
read_lanes_01 512, 2, 3, 8
write_lanes 3008, 6, 7, 2, 3, 8, 9, 10
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [r10+rax+256]
write_lanes 3264, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 4992, 0, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+768], [r8+2496]; call {multiply}
buffers [r8+1408], [r8+2752], [r8+3008]; call {multiply}
buffers [r8+1792], [r8+3264], [r8+4992]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpsubq ymm5, ymm4, ymm1
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpsubq ymm6, ymm3, ymm4
read_lanes_01 1792, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 3520, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 1792, 0, 1, 2
vpsubq ymm2, ymm8, ymm0
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 3904, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+2176], [r8+3520], [r8+2176]; call {estimate}
buffers [r8+4672], [r8+3904], [r8+4672]; call {estimate}
buffers [r8+256], [r8+3520], [r8+2176]; call {fold}
buffers [r8+768], [r8+3904], [r8+4672]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2560]
vmovapd [r9+rax+128], ymm0
vmulpd ymm0, ymm1, [rcx+2560]
vmovapd [r9+rax+192], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    287, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 13 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vmovapd ymm1, [r10+rax+192]
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r10+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+640]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+704]
vaddpd ymm1, ymm1, [r9+rax+576]
vaddpd ymm2, ymm0, [r9+rax+256]
vaddpd ymm3, ymm1, [r9+rax+320]
vsubpd ymm0, ymm0, [r9+rax+256]
vsubpd ymm1, ymm1, [r9+rax+320]
vmovapd ymm4, [r9+rax+576]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+512]
write_lanes 512, 6, 4, 5, 2, 7, 8, 9
vmovapd ymm4, [r10+rax+64]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
write_lanes 768, 6, 4, 5, 6, 7, 8, 9
write_lanes 1280, 4, 5, 6, 4, 7, 8, 9
write_lanes 1792, 5, 5, 5, 5, 4, 6, 7
vaddpd ymm2, ymm2, ymm3
write_lanes 1024, 3, 2, 0, 1, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2432], [r8+512], [r8+768]; call {multiply}
buffers [r8+2816], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3200], [r8+1536], [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3968], [r8+3584], [r8+3968]; call {estimate}
buffers [r8+0], [r8+3584], [r8+3968]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+576]
vaddpd ymm8, ymm1, [r9+rax+384]
vaddpd ymm9, ymm3, [r9+rax+448]
vaddpd ymm10, ymm5, [r9+rax+256]
vaddpd ymm11, ymm7, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+384]
vsubpd ymm3, ymm3, [r9+rax+448]
vsubpd ymm5, ymm5, [r9+rax+256]
vsubpd ymm7, ymm7, [r9+rax+320]
vmovapd ymm12, [r9+rax+64]
vaddpd ymm13, ymm12, [r9+rax+0]
vmovapd [r8+8896], ymm7
read_lanes_01 0, 14, 15, 7
vaddpd ymm7, ymm14, ymm15
vmovapd [r8+8928], ymm5
vmovapd ymm5, [r9+rax+512]
vaddpd ymm5, ymm5, [r9+rax+0]
vmovapd [r8+8960], ymm3
vmovapd ymm3, [r9+rax+0]
vmovapd [r8+8992], ymm1
vmovapd [r8+9024], ymm11
vmovapd [r8+9056], ymm10
write_lanes 256, 3, 12, 13, 5, 1, 11, 10
vaddpd ymm1, ymm12, [r9+rax+576]
vaddpd ymm3, ymm14, [r10+rax+0]
write_lanes 512, 14, 15, 7, 3, 10, 11, 12
vaddpd ymm7, ymm15, [r10+rax+64]
vaddpd ymm5, ymm5, ymm1
write_lanes 768, 1, 5, 0, 2, 10, 11, 12
vaddpd ymm1, ymm3, ymm7
read_lanes_23 0, 3, 5, 10
write_lanes 1024, 7, 1, 3, 5, 10, 11, 12
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm3, ymm5
write_lanes 1536, 1, 3, 5, 1, 2, 7, 10
vaddpd ymm1, ymm4, ymm6
write_lanes 1280, 0, 4, 6, 1, 2, 7, 10
vaddpd ymm0, ymm14, ymm3
vaddpd ymm1, ymm15, ymm5
vaddpd ymm2, ymm8, ymm9
vaddpd ymm4, ymm0, ymm1
vaddpd ymm6, ymm8, [r8+9056]
write_lanes 1792, 8, 9, 2, 6, 7, 10, 11
vaddpd ymm2, ymm9, [r8+9024]
vaddpd ymm7, ymm0, [r10+rax+0]
write_lanes 4288, 0, 1, 4, 7, 8, 9, 10
vaddpd ymm0, ymm1, [r10+rax+64]
vaddpd ymm1, ymm6, ymm2
vmovapd ymm4, [r8+8992]
vmovapd ymm6, [r8+8960]
write_lanes 4544, 2, 1, 4, 6, 8, 9, 10
vaddpd ymm1, ymm7, ymm0
vsubpd ymm2, ymm14, ymm3
vsubpd ymm3, ymm15, ymm5
write_lanes 4800, 0, 1, 2, 3, 5, 7, 8
vaddpd ymm0, ymm4, ymm6
vaddpd ymm1, ymm2, ymm3
vaddpd ymm4, ymm4, [r8+8928]
vaddpd ymm5, ymm6, [r8+8896]
vaddpd ymm2, ymm2, [r10+rax+0]
vaddpd ymm3, ymm3, [r10+rax+64]
vaddpd ymm6, ymm4, ymm5
write_lanes 5056, 0, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 5312, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
buffers [r8+3584], [r8+768], [r8+1024]; call {multiply}
buffers [r8+5568], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+5952], [r8+1792], [r8+4288]; call {multiply}
buffers [r8+6336], [r8+4544], [r8+4800]; call {multiply}
buffers [r8+6720], [r8+5056], [r8+5312]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpsubq ymm5, ymm1, ymm3
read_lanes_23 2432, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm5, 3
vpaddq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm1
vpsllq ymm6, ymm1, 3
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm5, ymm6
vpaddq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm6
read_lanes_01 3584, 8, 9, 10
vpsubq ymm10, ymm4, ymm8
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3584, 1, 4, 5
vpsubq ymm5, ymm1, ymm4
read_lanes_01 5568, 8, 9, 10
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 5568, 4, 8, 10
vpsubq ymm10, ymm9, ymm4
vpsubq ymm8, ymm8, ymm9
vpsubq ymm4, ymm8, ymm4
read_lanes_01 5952, 8, 9, 11
vpsubq ymm11, ymm8, ymm9
read_lanes_23 5952, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm8, ymm8, ymm9
read_lanes_01 2816, 9, 12, 14
vpsubq ymm14, ymm7, ymm9
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm9
vpsllq ymm9, ymm14, 3
vpaddq ymm9, ymm9, ymm14
vpsubq ymm9, ymm9, ymm7
vpsllq ymm12, ymm7, 3
vpaddq ymm12, ymm12, ymm7
vpaddq ymm12, ymm14, ymm12
vpaddq ymm9, ymm11, ymm9
vpaddq ymm12, ymm8, ymm12
vmovapd [r8+8896], ymm12
vmovapd [r8+8928], ymm9
read_lanes_01 6336, 15, 12, 9
vpsubq ymm9, ymm13, ymm15
vpsubq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm15
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm14
vpsubq ymm7, ymm8, ymm7
read_lanes_23 6336, 8, 11, 12
vpsubq ymm12, ymm8, ymm11
read_lanes_01 6720, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm11
read_lanes_23 2816, 11, 13, 15
vpsubq ymm15, ymm11, ymm13
vmovapd [r8+8960], ymm7
vmovapd [r8+8992], ymm9
vmovapd [r8+9024], ymm1
read_lanes_01 3200, 7, 9, 1
vpsubq ymm1, ymm7, ymm11
vpsubq ymm1, ymm1, ymm13
vpsllq ymm7, ymm15, 3
vpaddq ymm7, ymm7, ymm15
vpsubq ymm7, ymm7, ymm1
vpsllq ymm9, ymm1, 3
vpaddq ymm9, ymm9, ymm1
vpaddq ymm9, ymm15, ymm9
vpaddq ymm7, ymm12, ymm7
vpaddq ymm9, ymm8, ymm9
vmovapd [r8+9056], ymm9
read_lanes_23 6720, 11, 13, 9
vpsubq ymm9, ymm14, ymm11
vpsubq ymm13, ymm13, ymm14
vpsubq ymm11, ymm13, ymm11
vpsubq ymm9, ymm9, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm9, ymm9, ymm15
vpsubq ymm1, ymm8, ymm1
vpsllq ymm8, ymm10, 3
vpaddq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm4
vpsllq ymm11, ymm4, 3
vpaddq ymm11, ymm11, ymm4
vpaddq ymm11, ymm10, ymm11
vpaddq ymm8, ymm3, ymm8
vpaddq ymm11, ymm6, ymm11
vpaddq ymm12, ymm2, ymm5
vpaddq ymm13, ymm0, [r8+9024]
vpaddq ymm8, ymm8, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm12, ymm12
vpaddq ymm13, ymm13, ymm13
vmovapd ymm14, [r8+8928]
vpsubq ymm15, ymm14, ymm7
vmovapd [r8+9088], ymm13
vmovapd ymm13, [r8+8896]
vmovapd [r8+9120], ymm12
vpsubq ymm12, ymm13, [r8+9056]
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm15, ymm5
vmovapd ymm15, [r8+9024]
vpaddq ymm15, ymm15, ymm15
vpsubq ymm12, ymm12, ymm15
vmovapd ymm15, [r8+8992]
vmovapd [r8+9024], ymm0
vpsubq ymm0, ymm15, ymm9
vmovapd [r8+9152], ymm2
vmovapd ymm2, [r8+8960]
vpsubq ymm15, ymm2, ymm1
vpaddq ymm10, ymm10, ymm10
vpsubq ymm0, ymm0, ymm10
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm15, ymm4
write_lanes 7488, 0, 4, 5, 12, 10, 15, 2
vpaddq ymm0, ymm14, ymm7
vpaddq ymm2, ymm13, [r8+9056]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm3, ymm6, ymm6
vpsubq ymm2, ymm2, ymm3
write_lanes 7104, 8, 11, 0, 2, 3, 4, 5
vpaddq ymm0, ymm9, [r8+8992]
vpaddq ymm1, ymm1, [r8+8960]
vmovapd ymm2, [r8+9152]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+9024]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+9120]
vmovapd ymm3, [r8+9088]
write_lanes 7872, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+3968], [r8+7104], [r8+3968]; call {estimate}
buffers [r8+8256], [r8+7488], [r8+8256]; call {estimate}
buffers [r8+8576], [r8+7872], [r8+8576]; call {estimate}
buffers [r8+0], [r8+7104], [r8+3968]; call {fold}
buffers [r8+256], [r8+7488], [r8+8256]; call {fold}
buffers [r8+512], [r8+7872], [r8+8576]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    334, ["r9" = f.as_mut_ptr()],
                    r"
// 33 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+576]
vaddpd ymm8, ymm1, [r9+rax+384]
vaddpd ymm9, ymm3, [r9+rax+448]
vaddpd ymm10, ymm5, [r9+rax+256]
vaddpd ymm11, ymm7, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+384]
vsubpd ymm3, ymm3, [r9+rax+448]
vsubpd ymm5, ymm5, [r9+rax+256]
vsubpd ymm7, ymm7, [r9+rax+320]
vaddpd ymm12, ymm8, ymm9
vsubpd ymm13, ymm8, ymm9
vmulpd ymm14, ymm8, [rcx+2272]
vaddpd ymm15, ymm10, ymm11
vsubpd ymm6, ymm10, ymm11
write_lanes 256, 13, 9, 6, 11, 4, 2, 0
vmulpd ymm0, ymm10, [rcx+2272]
write_lanes 0, 12, 14, 15, 0, 2, 4, 6
vaddpd ymm0, ymm8, ymm10
vaddpd ymm2, ymm9, ymm11
vaddpd ymm4, ymm0, ymm2
vsubpd ymm6, ymm0, ymm2
vmulpd ymm0, ymm0, [rcx+2272]
vaddpd ymm8, ymm1, ymm3
vsubpd ymm9, ymm1, ymm3
write_lanes 768, 6, 2, 9, 3, 10, 11, 12
vmulpd ymm2, ymm1, [rcx+2272]
write_lanes 512, 4, 0, 8, 2, 6, 9, 10
vaddpd ymm0, ymm5, ymm7
vsubpd ymm2, ymm5, ymm7
vmulpd ymm4, ymm5, [rcx+2272]
vaddpd ymm1, ymm1, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm5, ymm1, ymm3
vsubpd ymm6, ymm1, ymm3
write_lanes 1280, 2, 7, 6, 3, 8, 9, 10
vmulpd ymm1, ymm1, [rcx+2272]
write_lanes 1024, 0, 4, 5, 1, 2, 3, 6
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2272]
vmovapd ymm5, [r9+rax+576]
vaddpd ymm6, ymm5, [r9+rax+512]
vmovapd ymm7, [r9+rax+512]
vsubpd ymm8, ymm7, ymm5
write_lanes 1792, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2272]
write_lanes 1536, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+128]
vmovapd ymm7, [r9+rax+256]
write_lanes 3072, 6, 4, 5, 7, 8, 9, 10
vsubpd ymm8, ymm6, ymm4
write_lanes 2304, 3, 0, 8, 4, 9, 10, 11
vmulpd ymm0, ymm6, [rcx+2272]
write_lanes 2048, 2, 1, 5, 0, 3, 8, 9
vmovapd ymm0, [r9+rax+704]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd ymm2, [r9+rax+640]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm5, ymm2, [rcx+2272]
vaddpd ymm6, ymm6, ymm2
vaddpd ymm4, ymm4, ymm0
vmovapd ymm8, [r9+rax+320]
write_lanes 3584, 8, 1, 6, 4, 9, 10, 11
vaddpd ymm9, ymm6, ymm4
write_lanes 4096, 9, 9, 9, 9, 10, 11, 12
vsubpd ymm10, ymm6, ymm4
write_lanes 2816, 3, 0, 10, 4, 11, 12, 13
vmulpd ymm3, ymm6, [rcx+2272]
write_lanes 2560, 1, 5, 9, 3, 4, 6, 10
vmovapd ymm1, [r9+rax+448]
vaddpd ymm3, ymm1, [r9+rax+384]
vmovapd ymm4, [r9+rax+384]
write_lanes 3328, 4, 1, 3, 2, 5, 6, 9
vaddpd ymm2, ymm7, ymm8
vaddpd ymm3, ymm7, ymm4
vaddpd ymm1, ymm8, ymm1
write_lanes 3840, 0, 2, 3, 1, 4, 5, 6
vaddpd ymm0, ymm3, ymm1
write_lanes 4352, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4608], [r8+0], [r8+256]; call {multiply}
buffers [r8+4992], [r8+512], [r8+768]; call {multiply}
buffers [r8+5376], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+5760], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+6144], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6528], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6912], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+7296], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+7680], [r8+4096], [r8+4352]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4608, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpaddq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm1
vpsllq ymm3, ymm1, 3
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_01 4608, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 4992, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
read_lanes_01 5376, 4, 5, 6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm7, ymm5, 3
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_23 4992, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 5376, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
read_lanes_23 5760, 8, 9, 10
vpsllq ymm10, ymm8, 3
vpaddq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm11, ymm9, 3
vpaddq ymm11, ymm11, ymm9
vpaddq ymm11, ymm8, ymm11
read_lanes_01 5760, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+10176], ymm5
read_lanes_01 6144, 14, 15, 5
vpsubq ymm5, ymm14, ymm12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm5, ymm5, ymm8
vpsubq ymm8, ymm12, ymm9
read_lanes_01 6528, 9, 12, 13
vpsllq ymm13, ymm9, 3
vpaddq ymm13, ymm13, ymm9
vpsubq ymm13, ymm13, ymm12
vpsllq ymm14, ymm12, 3
vpaddq ymm14, ymm14, ymm12
vpaddq ymm14, ymm9, ymm14
vmovapd [r8+10208], ymm1
vmovapd [r8+10240], ymm4
read_lanes_23 6144, 15, 1, 4
vpaddq ymm4, ymm15, ymm13
vpaddq ymm13, ymm1, ymm14
vmovapd [r8+10272], ymm0
vmovapd [r8+10304], ymm7
read_lanes_23 6528, 14, 0, 7
vpsubq ymm7, ymm14, ymm15
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm7, ymm9
vpsubq ymm0, ymm0, ymm12
read_lanes_01 6912, 7, 9, 12
vpsubq ymm12, ymm7, ymm9
vmovapd [r8+10336], ymm3
read_lanes_23 6912, 14, 15, 3
vpsubq ymm3, ymm14, ymm7
vpsubq ymm3, ymm3, ymm9
read_lanes_01 7296, 7, 9, 14
vpsubq ymm14, ymm15, ymm7
vpsubq ymm9, ymm9, ymm15
vpsubq ymm7, ymm9, ymm7
vpsllq ymm9, ymm14, 3
vpaddq ymm9, ymm9, ymm14
vpsubq ymm9, ymm9, ymm7
vpsllq ymm15, ymm7, 3
vpaddq ymm15, ymm15, ymm7
vpaddq ymm15, ymm14, ymm15
vpaddq ymm9, ymm12, ymm9
vpaddq ymm15, ymm3, ymm15
vmovapd [r8+10368], ymm6
vmovapd [r8+10400], ymm2
vmovapd [r8+10432], ymm13
read_lanes_23 7296, 6, 2, 13
vpsubq ymm13, ymm6, ymm2
vmovapd [r8+10464], ymm4
vmovapd [r8+10496], ymm0
vmovapd [r8+10528], ymm1
read_lanes_01 7680, 4, 0, 1
vpsubq ymm0, ymm4, ymm6
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm13, ymm12
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm14
vpsubq ymm0, ymm0, ymm7
vpsllq ymm2, ymm1, 3
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, ymm0
vpsllq ymm3, ymm0, 3
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm1, ymm3
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm10, ymm2
vpaddq ymm3, ymm11, ymm3
vpaddq ymm4, ymm9, ymm9
vpaddq ymm6, ymm15, ymm15
vpaddq ymm7, ymm5, ymm4
vpaddq ymm9, ymm8, ymm6
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm9, ymm9, ymm9
vmovapd ymm12, [r8+10528]
vpsllq ymm13, ymm12, 3
vpaddq ymm13, ymm13, ymm12
vpsubq ymm13, ymm13, [r8+10496]
vmovapd ymm14, [r8+10496]
vpsllq ymm15, ymm14, 3
vpaddq ymm15, ymm15, ymm14
vpaddq ymm15, ymm12, ymm15
vpsubq ymm4, ymm13, ymm4
vpsubq ymm6, ymm15, ymm6
vpaddq ymm1, ymm1, ymm1
vmovapd ymm13, [r8+10464]
vpsubq ymm1, ymm13, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm15, [r8+10432]
vpsubq ymm0, ymm15, ymm0
vmovapd [r8+10560], ymm9
vmovapd ymm9, [r8+10400]
vmovapd [r8+10592], ymm7
vpsubq ymm7, ymm9, [r8+10368]
vmovapd [r8+10624], ymm3
vmovapd ymm3, [r8+10336]
vmovapd [r8+10656], ymm2
vpsubq ymm2, ymm3, [r8+10304]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm6, ymm6, ymm6
vpaddq ymm4, ymm7, ymm4
vpaddq ymm2, ymm2, ymm6
vmovapd ymm6, [r8+10272]
vpsubq ymm7, ymm6, [r8+10240]
vmovapd ymm6, [r8+10208]
vpsubq ymm3, ymm6, [r8+10176]
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm7, ymm1
vpaddq ymm0, ymm3, ymm0
write_lanes 8448, 1, 0, 4, 2, 3, 7, 6
vpaddq ymm0, ymm10, ymm13
vpaddq ymm1, ymm11, ymm15
vpaddq ymm2, ymm5, ymm12
vpaddq ymm3, ymm8, ymm14
vpaddq ymm4, ymm9, [r8+10368]
vmovapd ymm5, [r8+10304]
vpaddq ymm5, ymm5, [r8+10336]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm5, ymm1
vmovapd ymm4, [r8+10656]
vmovapd ymm5, [r8+10624]
write_lanes 8064, 4, 5, 0, 1, 6, 7, 8
vmovapd ymm0, [r8+10240]
vpaddq ymm0, ymm0, [r8+10272]
vmovapd ymm1, [r8+10176]
vpaddq ymm1, ymm1, [r8+10208]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm2, ymm3, ymm3
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+10592]
vmovapd ymm3, [r8+10560]
write_lanes 8832, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+9216], [r8+8064], [r8+9216]; call {estimate}
buffers [r8+9536], [r8+8448], [r8+9536]; call {estimate}
buffers [r8+9856], [r8+8832], [r8+9856]; call {estimate}
buffers [r8+0], [r8+8064], [r8+9216]; call {fold}
buffers [r8+256], [r8+8448], [r8+9536]; call {fold}
buffers [r8+512], [r8+8832], [r8+9856]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    206, ["r9" = f.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm4, ymm2, [rcx+2272]
vmovapd ymm5, [r9+rax+576]
vaddpd ymm6, ymm5, [r9+rax+512]
vmovapd ymm7, [r9+rax+512]
vsubpd ymm8, ymm7, ymm5
write_lanes 256, 3, 0, 8, 5, 9, 10, 11
vmulpd ymm3, ymm7, [rcx+2272]
write_lanes 0, 1, 4, 6, 3, 8, 9, 10
vaddpd ymm1, ymm2, ymm7
vaddpd ymm0, ymm0, ymm5
vaddpd ymm2, ymm1, ymm0
vsubpd ymm3, ymm1, ymm0
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm4, [r9+rax+192]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+128]
vsubpd ymm7, ymm6, ymm4
write_lanes 768, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm6, [rcx+2272]
write_lanes 512, 2, 1, 5, 0, 3, 7, 8
vmovapd ymm0, [r9+rax+704]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd ymm2, [r9+rax+640]
vsubpd ymm3, ymm2, ymm0
vmulpd ymm5, ymm2, [rcx+2272]
vaddpd ymm2, ymm6, ymm2
vaddpd ymm4, ymm4, ymm0
vaddpd ymm6, ymm2, ymm4
vsubpd ymm7, ymm2, ymm4
write_lanes 1280, 3, 0, 7, 4, 8, 9, 10
vmulpd ymm0, ymm2, [rcx+2272]
write_lanes 1024, 1, 5, 6, 0, 2, 3, 4
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+384]
vmulpd ymm2, ymm0, [r9+rax+256]
vmovapd ymm3, [r9+rax+448]
vaddpd ymm4, ymm3, [r9+rax+384]
vmovapd ymm5, [r9+rax+384]
vsubpd ymm6, ymm5, ymm3
vmovapd ymm7, [r9+rax+320]
vaddpd ymm8, ymm7, [r9+rax+256]
write_lanes 1536, 4, 1, 8, 2, 9, 10, 11
vmovapd ymm1, [r9+rax+256]
vsubpd ymm2, ymm1, ymm7
write_lanes 1792, 6, 3, 2, 7, 4, 8, 9
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm7, ymm3
vaddpd ymm3, ymm1, ymm2
vsubpd ymm4, ymm1, ymm2
write_lanes 2304, 4, 2, 2, 2, 5, 6, 7
vmulpd ymm0, ymm1, ymm0
write_lanes 2048, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+2944], [r8+512], [r8+768]; call {multiply}
buffers [r8+3328], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r8+2048], [r8+2304]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpaddq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm1
vpsllq ymm3, ymm1, 3
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_01 2560, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2944, 6, 7, 8
vpsubq ymm4, ymm6, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm5, ymm1
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+608]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+64]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
read_lanes_01 3328, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpaddq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm8, ymm6, 3
vpaddq ymm8, ymm8, ymm6
vpaddq ymm8, ymm5, ymm8
read_lanes_23 2944, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_23 3328, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpsllq ymm9, ymm5, 3
vpaddq ymm9, ymm9, ymm5
vpsubq ymm9, ymm9, ymm6
vpsllq ymm10, ymm6, 3
vpaddq ymm6, ymm10, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vaddpd ymm9, ymm4, [r9+rax+384]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vaddpd ymm9, ymm4, [r9+rax+448]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpaddq ymm5, ymm5, ymm9
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+256]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+320]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 4864, 7, 8, 6, 5, 9, 10, 11
read_lanes_23 3712, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpaddq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm8, ymm6, 3
vpaddq ymm8, ymm8, ymm6
vpaddq ymm8, ymm5, ymm8
read_lanes_01 3712, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm10, ymm8
read_lanes_01 4096, 11, 12, 13
vpsubq ymm9, ymm11, ymm9
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm9, ymm5
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm4, [r9+rax+128]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm4, [r9+rax+192]
vpsubq ymm9, ymm9, ymm4
vpaddq ymm9, ymm9, ymm9
vpsubq ymm8, ymm8, ymm9
write_lanes 4480, 2, 3, 7, 8, 9, 10, 11
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vaddpd ymm5, ymm4, [r9+rax+640]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+704]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
write_lanes 5248, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpaddq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm1
vpsllq ymm3, ymm1, 3
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_01 2560, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpaddq ymm3, ymm5, ymm3
read_lanes_01 2944, 6, 7, 8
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
read_lanes_01 3328, 4, 5, 6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm7, ymm5, 3
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_23 2944, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_23 3328, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpsllq ymm8, ymm4, 3
vpaddq ymm8, ymm8, ymm4
vpsubq ymm8, ymm8, ymm5
vpsllq ymm9, ymm5, 3
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm8, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 4864, 6, 7, 5, 4, 8, 9, 10
read_lanes_23 3712, 4, 5, 6
vpsllq ymm6, ymm4, 3
vpaddq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm7, ymm5, 3
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_01 3712, 8, 9, 10
vpaddq ymm6, ymm8, ymm6
vpaddq ymm7, ymm9, ymm7
read_lanes_01 4096, 10, 11, 12
vpsubq ymm8, ymm10, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm9, ymm5
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
write_lanes 4480, 2, 3, 6, 7, 8, 9, 10
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 5248, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
buffers [r8+5632], [r8+4480], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+4864], [r8+5952]; call {estimate}
buffers [r8+6272], [r8+5248], [r8+6272]; call {estimate}
buffers [r8+0], [r8+4480], [r8+5632]; call {fold}
buffers [r8+256], [r8+4864], [r8+5952]; call {fold}
buffers [r8+512], [r8+5248], [r8+6272]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 8>;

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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x44e992b44a6909f1.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp12_mul(m, x2, x1);
            let x3 = &mut *rt::on_heap(x2);
            fp12_mul(m, x3, x1);
            fp12_mul(m, x1, x3);
            let x5 = &mut *rt::on_heap(f);
            for _ in 0..6 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            let x8 = &mut *rt::on_heap(x2);
            fp12_frobenius_6(m, x8);
            fp12_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x3);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            let x15 = &mut *rt::on_heap(x3);
            fp12_frobenius_6(m, x15);
            fp12_mul(m, x5, x15);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, f);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x1);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x5, x1);
            for _ in 0..7 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x5);
            }
            let x31 = &mut *rt::on_heap(f);
            fp12_frobenius_6(m, x31);
            fp12_mul(m, x5, x31);
            for _ in 0..4 {
                cyclotomic_square(m, x5);
            }
            fp12_mul(m, x5, f);
            *f = *x5;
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
                    1005, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+1920], [r9+256], [r10+256]; call {multiply}
buffers [r8+2304], [r8+0], [r8+256]; call {multiply}
buffers [r8+2688], [r9+512], [r10+512]; call {multiply}
buffers [r8+3072], [r9+768], [r10+768]; call {multiply}
buffers [r8+3456], [r8+512], [r8+768]; call {multiply}
buffers [r8+3840], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+4224], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+4608], [r8+1024], [r8+1280]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+768]
vmovapd [r8+rax+512], ymm3
vmovapd ymm4, [r10+rax+1024]
vaddpd ymm5, ymm4, [r10+rax+512]
vmovapd [r8+rax+256], ymm5
vmovapd ymm6, [r10+rax+1280]
vaddpd ymm7, ymm6, [r10+rax+768]
vmovapd [r8+rax+768], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+1280], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+4992], ymm1
vmovapd ymm3, [r9+rax+768]
vaddpd ymm3, ymm3, [r9+rax+256]
vmovapd [r8+rax+5504], ymm3
vmovapd ymm5, [r10+rax+512]
vaddpd ymm5, ymm5, [r10+rax+0]
vmovapd [r8+rax+5248], ymm5
vmovapd ymm7, [r10+rax+768]
vaddpd ymm7, ymm7, [r10+rax+256]
vmovapd [r8+rax+5760], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+6016], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+6272], ymm1
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+6528], ymm0
vaddpd ymm1, ymm2, [r9+rax+256]
vmovapd [r8+rax+7040], ymm1
vaddpd ymm2, ymm4, [r10+rax+0]
vmovapd [r8+rax+6784], ymm2
vaddpd ymm3, ymm6, [r10+rax+256]
vmovapd [r8+rax+7296], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7552], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+8064], [r8+0], [r8+256]; call {multiply}
buffers [r8+8448], [r8+512], [r8+768]; call {multiply}
buffers [r8+8832], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+9216], [r8+4992], [r8+5248]; call {multiply}
buffers [r8+9600], [r8+5504], [r8+5760]; call {multiply}
buffers [r8+9984], [r8+6016], [r8+6272]; call {multiply}
buffers [r8+10368], [r8+6528], [r8+6784]; call {multiply}
buffers [r8+10752], [r8+7040], [r8+7296]; call {multiply}
buffers [r8+11136], [r8+7552], [r8+7808]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1792]
vaddpd ymm0, ymm0, [r10+rax+1536]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm0, ymm0, [r9+rax+2048]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+2304]
vaddpd ymm0, ymm0, [r10+rax+2048]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+2816]
vaddpd ymm0, ymm0, [r9+rax+2560]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+2816]
vaddpd ymm0, ymm0, [r10+rax+2560]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r9+1536], [r10+1536]; call {multiply}
buffers [r8+11904], [r9+1792], [r10+1792]; call {multiply}
buffers [r8+12288], [r8+0], [r8+256]; call {multiply}
buffers [r8+12672], [r9+2048], [r10+2048]; call {multiply}
buffers [r8+13056], [r9+2304], [r10+2304]; call {multiply}
buffers [r8+13440], [r8+512], [r8+768]; call {multiply}
buffers [r8+13824], [r9+2560], [r10+2560]; call {multiply}
buffers [r8+14208], [r9+2816], [r10+2816]; call {multiply}
buffers [r8+14592], [r8+1024], [r8+1280]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2560]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2304]
vmovapd [r8+rax+512], ymm3
vmovapd ymm4, [r10+rax+2560]
vaddpd ymm5, ymm4, [r10+rax+2048]
vmovapd [r8+rax+256], ymm5
vmovapd ymm6, [r10+rax+2816]
vaddpd ymm7, ymm6, [r10+rax+2304]
vmovapd [r8+rax+768], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+1280], ymm1
vmovapd ymm1, [r9+rax+2048]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd [r8+rax+4992], ymm1
vmovapd ymm3, [r9+rax+2304]
vaddpd ymm3, ymm3, [r9+rax+1792]
vmovapd [r8+rax+5504], ymm3
vmovapd ymm5, [r10+rax+2048]
vaddpd ymm5, ymm5, [r10+rax+1536]
vmovapd [r8+rax+5248], ymm5
vmovapd ymm7, [r10+rax+2304]
vaddpd ymm7, ymm7, [r10+rax+1792]
vmovapd [r8+rax+5760], ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+6016], ymm1
vaddpd ymm1, ymm5, ymm7
vmovapd [r8+rax+6272], ymm1
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+6528], ymm0
vaddpd ymm1, ymm2, [r9+rax+1792]
vmovapd [r8+rax+7040], ymm1
vaddpd ymm2, ymm4, [r10+rax+1536]
vmovapd [r8+rax+6784], ymm2
vaddpd ymm3, ymm6, [r10+rax+1792]
vmovapd [r8+rax+7296], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7552], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+14976], [r8+0], [r8+256]; call {multiply}
buffers [r8+15360], [r8+512], [r8+768]; call {multiply}
buffers [r8+15744], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+16128], [r8+4992], [r8+5248]; call {multiply}
buffers [r8+16512], [r8+5504], [r8+5760]; call {multiply}
buffers [r8+16896], [r8+6016], [r8+6272]; call {multiply}
buffers [r8+17280], [r8+6528], [r8+6784]; call {multiply}
buffers [r8+17664], [r8+7040], [r8+7296]; call {multiply}
buffers [r8+18048], [r8+7552], [r8+7808]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+2048]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+4992], ymm2
vmovapd ymm3, [r9+rax+2304]
vaddpd ymm3, ymm3, [r9+rax+768]
vmovapd [r8+rax+5504], ymm3
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm4, ymm4, [r9+rax+1024]
vmovapd [r8+rax+6528], ymm4
vmovapd ymm5, [r9+rax+2816]
vaddpd ymm5, ymm5, [r9+rax+1280]
vmovapd [r8+rax+7040], ymm5
vmovapd ymm6, [r10+rax+1536]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd [r8+rax+256], ymm6
vmovapd ymm7, [r10+rax+1792]
vaddpd ymm7, ymm7, [r10+rax+256]
vmovapd [r8+rax+768], ymm7
vmovapd ymm8, [r10+rax+2048]
vaddpd ymm8, ymm8, [r10+rax+512]
vmovapd [r8+rax+5248], ymm8
vmovapd ymm9, [r10+rax+2304]
vaddpd ymm9, ymm9, [r10+rax+768]
vmovapd [r8+rax+5760], ymm9
vmovapd ymm10, [r10+rax+2560]
vaddpd ymm10, ymm10, [r10+rax+1024]
vmovapd [r8+rax+6784], ymm10
vmovapd ymm11, [r10+rax+2816]
vaddpd ymm11, ymm11, [r10+rax+1280]
vmovapd [r8+rax+7296], ymm11
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm6, ymm7
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+6016], ymm0
vaddpd ymm0, ymm8, ymm9
vmovapd [r8+rax+6272], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+7552], ymm0
vaddpd ymm0, ymm10, ymm11
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+18432], [r8+0], [r8+256]; call {multiply}
buffers [r8+18816], [r8+512], [r8+768]; call {multiply}
buffers [r8+19200], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+19584], [r8+4992], [r8+5248]; call {multiply}
buffers [r8+19968], [r8+5504], [r8+5760]; call {multiply}
buffers [r8+20352], [r8+6016], [r8+6272]; call {multiply}
buffers [r8+20736], [r8+6528], [r8+6784]; call {multiply}
buffers [r8+21120], [r8+7040], [r8+7296]; call {multiply}
buffers [r8+21504], [r8+7552], [r8+7808]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1536]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2048]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+2304]
vaddpd ymm3, ymm3, [r9+rax+768]
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm4, ymm4, [r9+rax+1024]
vmovapd ymm5, [r9+rax+2816]
vaddpd ymm5, ymm5, [r9+rax+1280]
vmovapd ymm6, [r10+rax+1536]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+1792]
vaddpd ymm7, ymm7, [r10+rax+256]
vmovapd ymm8, [r10+rax+2048]
vaddpd ymm8, ymm8, [r10+rax+512]
vmovapd ymm9, [r10+rax+2304]
vaddpd ymm9, ymm9, [r10+rax+768]
vmovapd ymm10, [r10+rax+2560]
vaddpd ymm10, ymm10, [r10+rax+1024]
vmovapd ymm11, [r10+rax+2816]
vaddpd ymm11, ymm11, [r10+rax+1280]
vaddpd ymm12, ymm2, ymm4
vmovapd [r8+rax+0], ymm12
vaddpd ymm13, ymm3, ymm5
vmovapd [r8+rax+512], ymm13
vaddpd ymm14, ymm8, ymm10
vmovapd [r8+rax+256], ymm14
vaddpd ymm15, ymm9, ymm11
vmovapd [r8+rax+768], ymm15
vaddpd ymm12, ymm12, ymm13
vmovapd [r8+rax+1024], ymm12
vaddpd ymm12, ymm14, ymm15
vmovapd [r8+rax+1280], ymm12
vaddpd ymm2, ymm0, ymm2
vmovapd [r8+rax+4992], ymm2
vaddpd ymm3, ymm1, ymm3
vmovapd [r8+rax+5504], ymm3
vaddpd ymm8, ymm6, ymm8
vmovapd [r8+rax+5248], ymm8
vaddpd ymm9, ymm7, ymm9
vmovapd [r8+rax+5760], ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+6016], ymm2
vaddpd ymm2, ymm8, ymm9
vmovapd [r8+rax+6272], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+6528], ymm0
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+7040], ymm1
vaddpd ymm2, ymm6, ymm10
vmovapd [r8+rax+6784], ymm2
vaddpd ymm3, ymm7, ymm11
vmovapd [r8+rax+7296], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7552], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+21888], [r8+0], [r8+256]; call {multiply}
buffers [r8+22272], [r8+512], [r8+768]; call {multiply}
buffers [r8+22656], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+23040], [r8+4992], [r8+5248]; call {multiply}
buffers [r8+23424], [r8+5504], [r8+5760]; call {multiply}
buffers [r8+23808], [r8+6016], [r8+6272]; call {multiply}
buffers [r8+24192], [r8+6528], [r8+6784]; call {multiply}
buffers [r8+24576], [r8+7040], [r8+7296]; call {multiply}
buffers [r8+24960], [r8+7552], [r8+7808]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2688]
vpsubq ymm3, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+3456]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+3840]
vpsubq ymm5, ymm4, [r8+rax+4224]
vmovapd ymm6, [r8+rax+4608]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+4224]
vmovapd ymm6, [r8+rax+8064]
vpsubq ymm7, ymm6, [r8+rax+8448]
vmovapd ymm8, [r8+rax+8832]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+8448]
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm7, 3
vpaddq ymm8, ymm8, ymm7
vpsubq ymm8, ymm8, ymm6
vpsllq ymm9, ymm6, 3
vpaddq ymm6, ymm9, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm7, ymm1, ymm8
vpaddq ymm6, ymm0, ymm6
vmovapd ymm8, [r8+rax+9216]
vpsubq ymm9, ymm8, [r8+rax+9600]
vmovapd ymm10, [r8+rax+9984]
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, [r8+rax+9600]
vpsubq ymm9, ymm9, ymm1
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm3
vpsubq ymm8, ymm8, ymm2
vpsllq ymm10, ymm5, 3
vpaddq ymm10, ymm10, ymm5
vpsubq ymm10, ymm10, ymm4
vpsllq ymm11, ymm4, 3
vpaddq ymm11, ymm11, ymm4
vpaddq ymm11, ymm5, ymm11
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
vmovapd ymm10, [r8+rax+10368]
vpsubq ymm11, ymm10, [r8+rax+10752]
vmovapd ymm12, [r8+rax+11136]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+10752]
vpsubq ymm1, ymm11, ymm1
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+11520]
vpsubq ymm3, ymm2, [r8+rax+11904]
vmovapd ymm4, [r8+rax+12288]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+11904]
vmovapd ymm4, [r8+rax+12672]
vpsubq ymm5, ymm4, [r8+rax+13056]
vmovapd ymm10, [r8+rax+13440]
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, [r8+rax+13056]
vmovapd ymm10, [r8+rax+13824]
vpsubq ymm11, ymm10, [r8+rax+14208]
vmovapd ymm12, [r8+rax+14592]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+14208]
vmovapd ymm12, [r8+rax+14976]
vpsubq ymm13, ymm12, [r8+rax+15360]
vmovapd ymm14, [r8+rax+15744]
vpsubq ymm12, ymm14, ymm12
vpsubq ymm12, ymm12, [r8+rax+15360]
vpsubq ymm13, ymm13, ymm5
vpsubq ymm12, ymm12, ymm4
vpsubq ymm13, ymm13, ymm11
vpsubq ymm12, ymm12, ymm10
vpsllq ymm14, ymm13, 3
vpaddq ymm14, ymm14, ymm13
vpsubq ymm14, ymm14, ymm12
vpsllq ymm15, ymm12, 3
vpaddq ymm12, ymm15, ymm12
vpaddq ymm12, ymm13, ymm12
vpaddq ymm13, ymm3, ymm14
vpaddq ymm12, ymm2, ymm12
vmovapd ymm14, [r8+rax+16128]
vpsubq ymm15, ymm14, [r8+rax+16512]
vmovapd [r8+31872], ymm0
vmovapd ymm0, [r8+rax+16896]
vpsubq ymm0, ymm0, ymm14
vpsubq ymm0, ymm0, [r8+rax+16512]
vpsubq ymm14, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm14, ymm14, ymm5
vpsubq ymm0, ymm0, ymm4
vpsllq ymm15, ymm11, 3
vpaddq ymm15, ymm15, ymm11
vpsubq ymm15, ymm15, ymm10
vmovapd [r8+31904], ymm1
vpsllq ymm1, ymm10, 3
vpaddq ymm1, ymm1, ymm10
vpaddq ymm1, ymm11, ymm1
vpaddq ymm14, ymm14, ymm15
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [r8+rax+17280]
vpsubq ymm15, ymm1, [r8+rax+17664]
vmovapd [r8+31936], ymm0
vmovapd ymm0, [r8+rax+18048]
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, [r8+rax+17664]
vpsubq ymm1, ymm15, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm11
vpsubq ymm0, ymm0, ymm10
vpaddq ymm1, ymm5, ymm1
vpaddq ymm0, ymm4, ymm0
vpsllq ymm2, ymm1, 3
vpaddq ymm2, ymm2, ymm1
vpsubq ymm2, ymm2, ymm0
vpsllq ymm3, ymm0, 3
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm1, ymm3
vpaddq ymm2, ymm7, ymm2
vmovapd [r8+rax+25344], ymm2
vpaddq ymm2, ymm6, ymm3
vmovapd [r8+rax+25728], ymm2
vpaddq ymm2, ymm9, ymm13
vmovapd [r8+rax+26112], ymm2
vpaddq ymm2, ymm8, ymm12
vmovapd [r8+rax+26496], ymm2
vpaddq ymm2, ymm14, [r8+31904]
vmovapd [r8+rax+26880], ymm2
vmovapd ymm2, [r8+31936]
vpaddq ymm3, ymm2, [r8+31872]
vmovapd [r8+rax+27264], ymm3
vmovapd ymm3, [r8+rax+18432]
vpsubq ymm4, ymm3, [r8+rax+18816]
vmovapd ymm5, [r8+rax+19200]
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, [r8+rax+18816]
vmovapd ymm5, [r8+rax+19584]
vpsubq ymm10, ymm5, [r8+rax+19968]
vmovapd ymm11, [r8+rax+20352]
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, [r8+rax+19968]
vmovapd ymm11, [r8+rax+20736]
vpsubq ymm15, ymm11, [r8+rax+21120]
vmovapd [r8+31968], ymm0
vmovapd ymm0, [r8+rax+21504]
vpsubq ymm0, ymm0, ymm11
vpsubq ymm0, ymm0, [r8+rax+21120]
vmovapd ymm11, [r8+rax+21888]
vmovapd [r8+32000], ymm1
vpsubq ymm1, ymm11, [r8+rax+22272]
vmovapd ymm2, [r8+rax+22656]
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, [r8+rax+22272]
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm15
vpsubq ymm2, ymm2, ymm0
vpsllq ymm11, ymm1, 3
vpaddq ymm11, ymm11, ymm1
vpsubq ymm11, ymm11, ymm2
vmovapd [r8+32032], ymm14
vpsllq ymm14, ymm2, 3
vpaddq ymm2, ymm14, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm11
vpaddq ymm1, ymm3, ymm1
vmovapd ymm11, [r8+rax+23040]
vpsubq ymm14, ymm11, [r8+rax+23424]
vmovapd [r8+32064], ymm12
vmovapd ymm12, [r8+rax+23808]
vpsubq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, [r8+rax+23424]
vpsubq ymm12, ymm14, ymm4
vpsubq ymm11, ymm11, ymm3
vpsubq ymm12, ymm12, ymm10
vpsubq ymm11, ymm11, ymm5
vpsllq ymm14, ymm15, 3
vpaddq ymm14, ymm14, ymm15
vpsubq ymm14, ymm14, ymm0
vmovapd [r8+32096], ymm13
vpsllq ymm13, ymm0, 3
vpaddq ymm13, ymm13, ymm0
vpaddq ymm13, ymm15, ymm13
vpaddq ymm12, ymm12, ymm14
vpaddq ymm11, ymm11, ymm13
vmovapd ymm13, [r8+rax+24192]
vpsubq ymm14, ymm13, [r8+rax+24576]
vmovapd [r8+32128], ymm11
vmovapd ymm11, [r8+rax+24960]
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, [r8+rax+24576]
vpsubq ymm4, ymm14, ymm4
vpsubq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm15
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm10, ymm4
vpaddq ymm0, ymm5, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm12, ymm9
vmovapd ymm5, [r8+32128]
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm3, [r8+31904]
vpsubq ymm0, ymm0, [r8+31872]
vpsubq ymm2, ymm2, [r8+32096]
vmovapd [r8+rax+27648], ymm2
vpsubq ymm1, ymm1, [r8+32064]
vmovapd [r8+rax+28032], ymm1
vpsubq ymm1, ymm4, [r8+32032]
vmovapd [r8+rax+28416], ymm1
vpsubq ymm1, ymm5, [r8+31936]
vmovapd [r8+rax+28800], ymm1
vpsubq ymm1, ymm3, [r8+32000]
vmovapd [r8+rax+29184], ymm1
vpsubq ymm0, ymm0, [r8+31968]
vmovapd [r8+rax+29568], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+29952], [r8+25344], [r8+29952]; call {estimate}
buffers [r8+30272], [r8+25728], [r8+30272]; call {estimate}
buffers [r8+30592], [r8+26112], [r8+30592]; call {estimate}
buffers [r8+30912], [r8+26496], [r8+30912]; call {estimate}
buffers [r8+31232], [r8+26880], [r8+31232]; call {estimate}
buffers [r8+31552], [r8+27264], [r8+31552]; call {estimate}
buffers [r8+0], [r8+25344], [r8+29952]; call {fold}
buffers [r8+256], [r8+25728], [r8+30272]; call {fold}
buffers [r8+512], [r8+26112], [r8+30592]; call {fold}
buffers [r8+768], [r8+26496], [r8+30912]; call {fold}
buffers [r8+1024], [r8+26880], [r8+31232]; call {fold}
buffers [r8+1280], [r8+27264], [r8+31552]; call {fold}
buffers [r8+29952], [r8+27648], [r8+29952]; call {estimate}
buffers [r8+30272], [r8+28032], [r8+30272]; call {estimate}
buffers [r8+30592], [r8+28416], [r8+30592]; call {estimate}
buffers [r8+30912], [r8+28800], [r8+30912]; call {estimate}
buffers [r8+31232], [r8+29184], [r8+31232]; call {estimate}
buffers [r8+31552], [r8+29568], [r8+31552]; call {estimate}
buffers [r8+4992], [r8+27648], [r8+29952]; call {fold}
buffers [r8+5248], [r8+28032], [r8+30272]; call {fold}
buffers [r8+5504], [r8+28416], [r8+30592]; call {fold}
buffers [r8+5760], [r8+28800], [r8+30912]; call {fold}
buffers [r8+6016], [r8+29184], [r8+31232]; call {fold}
buffers [r8+6272], [r8+29568], [r8+31552]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4992]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+5504]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+5760]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+6016]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+6272]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    500, ["r9" = a.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4928]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5120]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5312]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+5504]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+5696]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1280], [r9+512], [r8+0]; call {multiply}
buffers [r8+1664], [r9+512], [r8+256]; call {multiply}
buffers [r8+2048], [r9+768], [r8+256]; call {multiply}
buffers [r8+2432], [r9+768], [r8+0]; call {multiply}
buffers [r8+2816], [r9+1024], [r8+512]; call {multiply}
buffers [r8+3200], [r9+1024], [r8+768]; call {multiply}
buffers [r8+3584], [r9+1280], [r8+768]; call {multiply}
buffers [r8+3968], [r9+1280], [r8+512]; call {multiply}
buffers [r8+4352], [r9+1536], [r8+1024]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5696]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5888]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+6080]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+6272]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+6464]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+6656]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4992], [r9+1536], [r8+0]; call {multiply}
buffers [r8+5376], [r9+1792], [r8+0]; call {multiply}
buffers [r8+5760], [r9+1792], [r8+256]; call {multiply}
buffers [r8+6144], [r9+2048], [r8+512]; call {multiply}
buffers [r8+6528], [r9+2048], [r8+768]; call {multiply}
buffers [r8+6912], [r9+2304], [r8+768]; call {multiply}
buffers [r8+7296], [r9+2304], [r8+512]; call {multiply}
buffers [r8+7680], [r9+2560], [r8+1024]; call {multiply}
buffers [r8+8064], [r9+2560], [r8+4736]; call {multiply}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6464]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+6656]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+8448], [r9+2816], [r8+0]; call {multiply}
buffers [r8+8832], [r9+2816], [r8+256]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+9216], ymm0
vmovapd ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+9600], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+9984], ymm0
vmovapd ymm0, [r8+rax+3968]
vpaddq ymm0, ymm0, [r8+rax+3200]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+10368], ymm0
vmovapd ymm0, [r8+rax+4352]
vpsubq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+5760]
vpaddq ymm0, ymm0, [r8+rax+4992]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+11136], ymm0
vmovapd ymm0, [r8+rax+6912]
vpaddq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [r8+rax+6528]
vpsubq ymm0, ymm0, [r8+rax+7296]
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r8+rax+8448]
vpaddq ymm0, ymm0, [r8+rax+7680]
vmovapd [r8+rax+12288], ymm0
vmovapd ymm0, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+12672], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+13056], [r8+9216], [r8+13056]; call {estimate}
buffers [r8+13376], [r8+9600], [r8+13376]; call {estimate}
buffers [r8+13696], [r8+9984], [r8+13696]; call {estimate}
buffers [r8+14016], [r8+10368], [r8+14016]; call {estimate}
buffers [r8+14336], [r8+10752], [r8+14336]; call {estimate}
buffers [r8+14656], [r8+11136], [r8+14656]; call {estimate}
buffers [r8+0], [r8+9216], [r8+13056]; call {fold}
buffers [r8+256], [r8+9600], [r8+13376]; call {fold}
buffers [r8+512], [r8+9984], [r8+13696]; call {fold}
buffers [r8+768], [r8+10368], [r8+14016]; call {fold}
buffers [r8+1024], [r8+10752], [r8+14336]; call {fold}
buffers [r8+4736], [r8+11136], [r8+14656]; call {fold}
buffers [r8+13056], [r8+11520], [r8+13056]; call {estimate}
buffers [r8+13376], [r8+11904], [r8+13376]; call {estimate}
buffers [r8+13696], [r8+12288], [r8+13696]; call {estimate}
buffers [r8+14016], [r8+12672], [r8+14016]; call {estimate}
buffers [r8+14976], [r8+11520], [r8+13056]; call {fold}
buffers [r8+15232], [r8+11904], [r8+13376]; call {fold}
buffers [r8+15488], [r8+12288], [r8+13696]; call {fold}
buffers [r8+15744], [r8+12672], [r8+14016]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+14976]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+15232]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+15488]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+15744]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    268, ["r9" = a.as_mut_ptr()],
                    r"
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+8384]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+8576]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+512], [r9+512], [r8+0]; call {multiply}
buffers [r8+896], [r9+768], [r8+0]; call {multiply}
buffers [r8+1280], [r9+1024], [r8+256]; call {multiply}
buffers [r8+1664], [r9+1280], [r8+256]; call {multiply}
buffers [r8+2048], [r9+1536], [r8+256]; call {multiply}
buffers [r8+2432], [r9+1792], [r8+256]; call {multiply}
buffers [r8+2816], [r9+2560], [r8+0]; call {multiply}
buffers [r8+3200], [r9+2816], [r8+0]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+3584], ymm1
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd [r8+rax+3968], ymm1
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4352], ymm1
vpsubq ymm0, ymm0, [r8+rax+2432]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5120], [r8+3584], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+3968], [r8+5440]; call {estimate}
buffers [r8+5760], [r8+1280], [r8+5760]; call {estimate}
buffers [r8+6080], [r8+1664], [r8+6080]; call {estimate}
buffers [r8+6400], [r8+4352], [r8+6400]; call {estimate}
buffers [r8+6720], [r8+4736], [r8+6720]; call {estimate}
buffers [r8+0], [r8+3584], [r8+5120]; call {fold}
buffers [r8+256], [r8+3968], [r8+5440]; call {fold}
buffers [r8+7040], [r8+1280], [r8+5760]; call {fold}
buffers [r8+7296], [r8+1664], [r8+6080]; call {fold}
buffers [r8+7552], [r8+4352], [r8+6400]; call {fold}
buffers [r8+7808], [r8+4736], [r8+6720]; call {fold}
buffers [r8+5120], [r8+2816], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+3200], [r8+5440]; call {estimate}
buffers [r8+8064], [r8+2816], [r8+5120]; call {fold}
buffers [r8+8320], [r8+3200], [r8+5440]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r9+rax+2048], ymm1
vmulpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+7296]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+7552]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+7808]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    500, ["r9" = a.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+6848]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+7040]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+7232]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+7424]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+7616]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1280], [r9+512], [r8+0]; call {multiply}
buffers [r8+1664], [r9+512], [r8+256]; call {multiply}
buffers [r8+2048], [r9+768], [r8+256]; call {multiply}
buffers [r8+2432], [r9+768], [r8+0]; call {multiply}
buffers [r8+2816], [r9+1024], [r8+512]; call {multiply}
buffers [r8+3200], [r9+1024], [r8+768]; call {multiply}
buffers [r8+3584], [r9+1280], [r8+768]; call {multiply}
buffers [r8+3968], [r9+1280], [r8+512]; call {multiply}
buffers [r8+4352], [r9+1536], [r8+1024]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+7808]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+7616]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+6080]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+6272]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+8000]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+8192]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4992], [r9+1536], [r8+0]; call {multiply}
buffers [r8+5376], [r9+1792], [r8+0]; call {multiply}
buffers [r8+5760], [r9+1792], [r8+256]; call {multiply}
buffers [r8+6144], [r9+2048], [r8+512]; call {multiply}
buffers [r8+6528], [r9+2048], [r8+768]; call {multiply}
buffers [r8+6912], [r9+2304], [r8+768]; call {multiply}
buffers [r8+7296], [r9+2304], [r8+512]; call {multiply}
buffers [r8+7680], [r9+2560], [r8+1024]; call {multiply}
buffers [r8+8064], [r9+2560], [r8+4736]; call {multiply}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+8000]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+8192]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+8448], [r9+2816], [r8+0]; call {multiply}
buffers [r8+8832], [r9+2816], [r8+256]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+9216], ymm0
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+2432]
vmovapd [r8+rax+9600], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+9984], ymm0
vmovapd ymm0, [r8+rax+3968]
vpaddq ymm0, ymm0, [r8+rax+3200]
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+10368], ymm0
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+5760]
vpaddq ymm0, ymm0, [r8+rax+4992]
vmovapd [r8+rax+11136], ymm0
vmovapd ymm0, [r8+rax+6912]
vpaddq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r8+rax+8448]
vpaddq ymm0, ymm0, [r8+rax+7680]
vmovapd [r8+rax+12288], ymm0
vmovapd ymm0, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+12672], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+13056], [r8+9216], [r8+13056]; call {estimate}
buffers [r8+13376], [r8+9600], [r8+13376]; call {estimate}
buffers [r8+13696], [r8+9984], [r8+13696]; call {estimate}
buffers [r8+14016], [r8+10368], [r8+14016]; call {estimate}
buffers [r8+14336], [r8+10752], [r8+14336]; call {estimate}
buffers [r8+14656], [r8+11136], [r8+14656]; call {estimate}
buffers [r8+0], [r8+9216], [r8+13056]; call {fold}
buffers [r8+256], [r8+9600], [r8+13376]; call {fold}
buffers [r8+512], [r8+9984], [r8+13696]; call {fold}
buffers [r8+768], [r8+10368], [r8+14016]; call {fold}
buffers [r8+1024], [r8+10752], [r8+14336]; call {fold}
buffers [r8+4736], [r8+11136], [r8+14656]; call {fold}
buffers [r8+13056], [r8+11520], [r8+13056]; call {estimate}
buffers [r8+13376], [r8+11904], [r8+13376]; call {estimate}
buffers [r8+13696], [r8+12288], [r8+13696]; call {estimate}
buffers [r8+14016], [r8+12672], [r8+14016]; call {estimate}
buffers [r8+14976], [r8+11520], [r8+13056]; call {fold}
buffers [r8+15232], [r8+11904], [r8+13376]; call {fold}
buffers [r8+15488], [r8+12288], [r8+13696]; call {fold}
buffers [r8+15744], [r8+12672], [r8+14016]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+14976]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+15232]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+15488]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+15744]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
vmovapd ymm0, [rcx+2560]
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r9+rax+1536], ymm1
vmulpd ymm1, ymm0, [r9+rax+1792]
vmovapd [r9+rax+1792], ymm1
vmulpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r9+rax+2048], ymm1
vmulpd ymm1, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm1
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm1
vmulpd ymm0, ymm0, [r9+rax+2816]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    196, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+512], [r9+0], [r10+0]; call {multiply}
buffers [r8+896], [r9+256], [r10+256]; call {multiply}
buffers [r8+1280], [r9+512], [r10+512]; call {multiply}
buffers [r8+1664], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+2048], [r8+2432]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2432]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+2752], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1664], [r8+256], [r8+2752]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+896]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+2048], [r8+2432]; call {estimate}
buffers [r8+256], [r8+2048], [r8+2432]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+2752], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3008], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1664], [r8+2752], [r8+3008]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+1280]
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+512]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+3264], ymm0
vpaddq ymm0, ymm1, [r8+rax+896]
vmovapd [r8+rax+3648], ymm0
vmovapd ymm0, [r8+rax+896]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4032], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+2048], [r8+2432]; call {estimate}
buffers [r8+4416], [r8+3264], [r8+4416]; call {estimate}
buffers [r8+4736], [r8+3648], [r8+4736]; call {estimate}
buffers [r8+5056], [r8+4032], [r8+5056]; call {estimate}
buffers [r8+2752], [r8+2048], [r8+2432]; call {fold}
buffers [r8+3008], [r8+3264], [r8+4416]; call {fold}
buffers [r8+5376], [r8+3648], [r8+4736]; call {fold}
buffers [r8+5632], [r8+4032], [r8+5056]; call {fold}
// 6 to multiply
buffers [r8+512], [r8+0], [r8+5632]; call {multiply}
buffers [r8+896], [r8+256], [r8+2752]; call {multiply}
buffers [r8+1280], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+1664], [r8+2752], [r8+3008]; call {multiply}
buffers [r8+2048], [r8+256], [r8+5376]; call {multiply}
buffers [r8+3264], [r8+0], [r8+3008]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+3648], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+4032], ymm0
vmovapd ymm0, [r8+rax+3264]
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+3648], [r8+2432]; call {estimate}
buffers [r8+4416], [r8+4032], [r8+4416]; call {estimate}
buffers [r8+4736], [r8+5888], [r8+4736]; call {estimate}
buffers [r8+0], [r8+3648], [r8+2432]; call {fold}
buffers [r8+256], [r8+4032], [r8+4416]; call {fold}
buffers [r8+2752], [r8+5888], [r8+4736]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+2752]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 42 products and 22 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    484, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+1920], [r9+256], [r10+256]; call {multiply}
buffers [r8+2304], [r8+0], [r8+256]; call {multiply}
buffers [r8+2688], [r9+512], [r10+512]; call {multiply}
buffers [r8+3072], [r9+768], [r10+768]; call {multiply}
buffers [r8+3456], [r8+512], [r8+768]; call {multiply}
buffers [r8+3840], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+4224], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+4608], [r8+1024], [r8+1280]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm3, [r10+rax+768]
vaddpd ymm3, ymm3, [r10+rax+256]
vmovapd [r8+rax+768], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4992], [r8+0], [r8+256]; call {multiply}
buffers [r8+5376], [r8+512], [r8+768]; call {multiply}
buffers [r8+5760], [r8+1024], [r8+1280]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2688]
vpsubq ymm3, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+3456]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+4992]
vpsubq ymm5, ymm4, [r8+rax+5376]
vmovapd ymm6, [r8+rax+5760]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+5376]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+6144], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+6912], [r8+6144], [r8+6912]; call {estimate}
buffers [r8+7232], [r8+6528], [r8+7232]; call {estimate}
buffers [r8+0], [r8+6144], [r8+6912]; call {fold}
buffers [r8+256], [r8+6528], [r8+7232]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+768]
vmovapd [r8+rax+1024], ymm1
vmovapd ymm2, [r10+rax+1024]
vaddpd ymm2, ymm2, [r10+rax+512]
vmovapd [r8+rax+768], ymm2
vmovapd ymm3, [r10+rax+1280]
vaddpd ymm3, ymm3, [r10+rax+768]
vmovapd [r8+rax+1280], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7552], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+7808], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4992], [r8+512], [r8+768]; call {multiply}
buffers [r8+5376], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+5760], [r8+7552], [r8+7808]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm1, ymm0, [r8+rax+3072]
vmovapd ymm2, [r8+rax+3456]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm2, [r8+rax+3840]
vpsubq ymm3, ymm2, [r8+rax+4224]
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4224]
vmovapd ymm4, [r8+rax+4992]
vpsubq ymm5, ymm4, [r8+rax+5376]
vmovapd ymm6, [r8+rax+5760]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+5376]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+6144], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+6912], [r8+6144], [r8+6912]; call {estimate}
buffers [r8+7232], [r8+6528], [r8+7232]; call {estimate}
buffers [r8+512], [r8+6144], [r8+6912]; call {fold}
buffers [r8+768], [r8+6528], [r8+7232]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+7552], ymm1
vmovapd ymm2, [r10+rax+1024]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm3, [r10+rax+1280]
vaddpd ymm3, ymm3, [r10+rax+256]
vmovapd [r8+rax+7808], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+8064], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4992], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+5376], [r8+7552], [r8+7808]; call {multiply}
buffers [r8+5760], [r8+8064], [r8+8320]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4224]
vmovapd [r8+rax+6144], ymm1
vmovapd ymm1, [r8+rax+4608]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+6912], [r8+6144], [r8+6912]; call {estimate}
buffers [r8+7232], [r8+6528], [r8+7232]; call {estimate}
buffers [r8+1024], [r8+6144], [r8+6912]; call {fold}
buffers [r8+1280], [r8+6528], [r8+7232]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+7552], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+8064], ymm0
vmovapd ymm0, [rcx+rax+4736]
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6144], [r8+1024], [r8+7552]; call {multiply}
buffers [r8+6528], [r8+1280], [r8+7808]; call {multiply}
buffers [r8+8576], [r8+8064], [r8+8320]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+3840]
vpsubq ymm3, ymm2, [r8+rax+4224]
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+4224]
vmovapd ymm4, [r8+rax+4992]
vpsubq ymm5, ymm4, [r8+rax+5376]
vmovapd ymm6, [r8+rax+5760]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+5376]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+8960], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+9344], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+6912], [r8+8960], [r8+6912]; call {estimate}
buffers [r8+7232], [r8+9344], [r8+7232]; call {estimate}
buffers [r8+1024], [r8+8960], [r8+6912]; call {fold}
buffers [r8+1280], [r8+9344], [r8+7232]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4352]
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+7552], ymm0
vmovapd ymm0, [rcx+rax+4736]
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3840], [r8+1024], [r8+7552]; call {multiply}
buffers [r8+4224], [r8+1280], [r8+7808]; call {multiply}
buffers [r8+4608], [r8+8064], [r8+8320]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2688]
vpsubq ymm3, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+3456]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+6528]
vpaddq ymm5, ymm4, [r8+rax+6144]
vmovapd ymm6, [r8+rax+6144]
vpsubq ymm6, ymm6, [r8+rax+8576]
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+4224]
vpaddq ymm7, ymm6, [r8+rax+3840]
vmovapd ymm8, [r8+rax+3840]
vpsubq ymm8, ymm8, [r8+rax+4608]
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vmovapd [r8+rax+4992], ymm7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vmovapd [r8+rax+5376], ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vmovapd [r8+rax+5760], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+8960], ymm0
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm3, ymm0
vmovapd [r8+rax+9344], ymm1
vpaddq ymm1, ymm2, ymm4
vmovapd [r8+rax+9728], ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+10112], ymm0
vpsubq ymm0, ymm2, ymm4
vmovapd [r8+rax+10496], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+6912], [r8+4992], [r8+6912]; call {estimate}
buffers [r8+7232], [r8+5376], [r8+7232]; call {estimate}
buffers [r8+10880], [r8+5760], [r8+10880]; call {estimate}
buffers [r8+11200], [r8+8960], [r8+11200]; call {estimate}
buffers [r8+11520], [r8+9344], [r8+11520]; call {estimate}
buffers [r8+11840], [r8+9728], [r8+11840]; call {estimate}
buffers [r8+1024], [r8+4992], [r8+6912]; call {fold}
buffers [r8+1280], [r8+5376], [r8+7232]; call {fold}
buffers [r8+7552], [r8+5760], [r8+10880]; call {fold}
buffers [r8+7808], [r8+8960], [r8+11200]; call {fold}
buffers [r8+8064], [r8+9344], [r8+11520]; call {fold}
buffers [r8+8320], [r8+9728], [r8+11840]; call {fold}
buffers [r8+6912], [r8+10112], [r8+6912]; call {estimate}
buffers [r8+7232], [r8+10496], [r8+7232]; call {estimate}
buffers [r8+12160], [r8+10112], [r8+6912]; call {fold}
buffers [r8+12416], [r8+10496], [r8+7232]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+12672], ymm0
vmovapd ymm0, [r8+rax+12416]
vaddpd ymm0, ymm0, [r8+rax+12160]
vmovapd [r8+rax+12928], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+13184], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+8320]
vaddpd ymm0, ymm0, [r8+rax+8064]
vmovapd [r8+rax+13696], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1536], [r8+0], [r8+12160]; call {multiply}
buffers [r8+1920], [r8+256], [r8+12416]; call {multiply}
buffers [r8+2304], [r8+12672], [r8+12928]; call {multiply}
buffers [r8+2688], [r8+512], [r8+1024]; call {multiply}
buffers [r8+3072], [r8+768], [r8+1280]; call {multiply}
buffers [r8+3456], [r8+13184], [r8+13440]; call {multiply}
buffers [r8+3840], [r8+8064], [r8+12160]; call {multiply}
buffers [r8+4224], [r8+8320], [r8+12416]; call {multiply}
buffers [r8+4608], [r8+12928], [r8+13696]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+13184], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+12672], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+12160], ymm0
vmovapd ymm0, [r8+rax+8320]
vaddpd ymm0, ymm0, [r8+rax+8064]
vmovapd [r8+rax+12928], ymm0
vmovapd ymm0, [r8+rax+7808]
vaddpd ymm0, ymm0, [r8+rax+7552]
vmovapd [r8+rax+12416], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4992], [r8+1024], [r8+7552]; call {multiply}
buffers [r8+5376], [r8+1280], [r8+7808]; call {multiply}
buffers [r8+5760], [r8+12160], [r8+12416]; call {multiply}
buffers [r8+6144], [r8+512], [r8+8064]; call {multiply}
buffers [r8+6528], [r8+768], [r8+8320]; call {multiply}
buffers [r8+8576], [r8+12672], [r8+12928]; call {multiply}
buffers [r8+8960], [r8+0], [r8+7552]; call {multiply}
buffers [r8+9344], [r8+256], [r8+7808]; call {multiply}
buffers [r8+9728], [r8+13184], [r8+12416]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm1, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm2, [r8+rax+2688]
vpsubq ymm3, ymm2, [r8+rax+3072]
vmovapd ymm4, [r8+rax+3456]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+3072]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10112], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm1, ymm0, [r8+rax+4224]
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd ymm2, [r8+rax+4992]
vpsubq ymm3, ymm2, [r8+rax+5376]
vmovapd ymm4, [r8+rax+5760]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+5376]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+13952], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14336], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm1, ymm0, [r8+rax+6528]
vmovapd ymm2, [r8+rax+8576]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm2, [r8+rax+8960]
vpsubq ymm3, ymm2, [r8+rax+9344]
vmovapd ymm4, [r8+rax+9728]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+9344]
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+14720], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+15104], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+6912], [r8+10112], [r8+6912]; call {estimate}
buffers [r8+7232], [r8+10496], [r8+7232]; call {estimate}
buffers [r8+10880], [r8+13952], [r8+10880]; call {estimate}
buffers [r8+11200], [r8+14336], [r8+11200]; call {estimate}
buffers [r8+11520], [r8+14720], [r8+11520]; call {estimate}
buffers [r8+11840], [r8+15104], [r8+11840]; call {estimate}
buffers [r8+0], [r8+10112], [r8+6912]; call {fold}
buffers [r8+256], [r8+10496], [r8+7232]; call {fold}
buffers [r8+512], [r8+13952], [r8+10880]; call {fold}
buffers [r8+768], [r8+14336], [r8+11200]; call {fold}
buffers [r8+1024], [r8+14720], [r8+11520]; call {fold}
buffers [r8+1280], [r8+15104], [r8+11840]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    30, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+8576]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+256], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+640], [r8+256], [r8+640]; call {estimate}
buffers [r8+0], [r8+256], [r8+640]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    224, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4928]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+6080]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+6272]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+5120]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+8768]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+512]
vsubpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [rcx+rax+8960]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2048], [r9+0], [r8+0]; call {multiply}
buffers [r8+2432], [r9+256], [r8+256]; call {multiply}
buffers [r8+2816], [r8+512], [r8+768]; call {multiply}
buffers [r8+3200], [r9+512], [r8+1024]; call {multiply}
buffers [r8+3584], [r9+768], [r8+1280]; call {multiply}
buffers [r8+3968], [r8+1536], [r8+1792]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+2816]
vpaddq ymm1, ymm1, [r8+rax+2048]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+4736], ymm0
vmovapd ymm0, [r8+rax+3584]
vpaddq ymm1, ymm0, [r8+rax+3200]
vmovapd [r8+rax+5120], ymm1
vmovapd ymm1, [r8+rax+3968]
vpsubq ymm1, ymm1, [r8+rax+3200]
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+5504], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5888], [r8+4352], [r8+5888]; call {estimate}
buffers [r8+6208], [r8+4736], [r8+6208]; call {estimate}
buffers [r8+6528], [r8+5120], [r8+6528]; call {estimate}
buffers [r8+6848], [r8+5504], [r8+6848]; call {estimate}
buffers [r8+0], [r8+4352], [r8+5888]; call {fold}
buffers [r8+256], [r8+4736], [r8+6208]; call {fold}
buffers [r8+512], [r8+5120], [r8+6528]; call {fold}
buffers [r8+768], [r8+5504], [r8+6848]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    60, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
                    p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r12+rax+256]
vsubpd ymm0, ymm0, [r11+rax+256]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+512], [r8+0], [r9+0]; call {multiply}
buffers [r8+896], [r8+256], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1280], [r8+512], [r8+1280]; call {estimate}
buffers [r8+1600], [r8+896], [r8+1600]; call {estimate}
buffers [r8+0], [r8+512], [r8+1280]; call {fold}
buffers [r8+256], [r8+896], [r8+1600]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    216, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+256], ymm1
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+768], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r12+rax+512]
vsubpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r12+rax+768]
vsubpd ymm1, ymm1, [r11+rax+768]
vmovapd [r8+rax+1280], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1792], [r8+0], [r9+0]; call {multiply}
buffers [r8+2176], [r8+256], [r9+256]; call {multiply}
buffers [r8+2560], [r8+512], [r8+768]; call {multiply}
buffers [r8+2944], [r8+1024], [r9+0]; call {multiply}
buffers [r8+3328], [r8+1280], [r9+256]; call {multiply}
buffers [r8+3712], [r8+1536], [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsubq ymm1, ymm0, [r8+rax+2176]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r8+rax+2944]
vpsubq ymm1, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4864], ymm1
vmovapd ymm1, [r8+rax+3712]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5632], [r8+4096], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+4480], [r8+5952]; call {estimate}
buffers [r8+6272], [r8+4864], [r8+6272]; call {estimate}
buffers [r8+6592], [r8+5248], [r8+6592]; call {estimate}
buffers [r8+0], [r8+4096], [r8+5632]; call {fold}
buffers [r8+256], [r8+4480], [r8+5952]; call {fold}
buffers [r8+512], [r8+4864], [r8+6272]; call {fold}
buffers [r8+768], [r8+5248], [r8+6592]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r10+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    76, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+256], [r9+0], [r10+0]; call {multiply}
buffers [r8+640], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1024], [r8+256], [r8+1024]; call {estimate}
buffers [r8+1344], [r8+640], [r8+1344]; call {estimate}
buffers [r8+0], [r8+256], [r8+1024]; call {fold}
buffers [r8+1664], [r8+640], [r8+1344]; call {fold}
// 1 to multiply
buffers [r8+256], [r8+0], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 192; jne 2b
mov eax, 192
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+1024], [r8+640], [r8+1024]; call {estimate}
buffers [r8+1920], [r8+640], [r8+1024]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+256], [r8+2176], [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+608]
vaddpd ymm1, ymm0, [r11+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 192; jne 2b
mov eax, 192
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+1024], [r8+640], [r8+1024]; call {estimate}
buffers [r8+0], [r8+640], [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    240, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+512], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+768], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1280], [r9+0], [r10+0]; call {multiply}
buffers [r8+1664], [r9+256], [r10+256]; call {multiply}
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2432], [r8+512], [r9+0]; call {multiply}
buffers [r8+2816], [r8+768], [r9+256]; call {multiply}
buffers [r8+3200], [r8+1024], [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd [r8+rax+3584], ymm1
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r8+rax+2432]
vpsubq ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+3200]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5120], [r8+3584], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+3968], [r8+5440]; call {estimate}
buffers [r8+5760], [r8+4352], [r8+5760]; call {estimate}
buffers [r8+6080], [r8+4736], [r8+6080]; call {estimate}
buffers [r8+0], [r8+3584], [r8+5120]; call {fold}
buffers [r8+256], [r8+3968], [r8+5440]; call {fold}
buffers [r8+512], [r8+4352], [r8+5760]; call {fold}
buffers [r8+768], [r8+4736], [r8+6080]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1024], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6400], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1280], [r8+1024], [r8+6400]; call {multiply}
buffers [r8+1664], [r8+6656], [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd ymm1, [r8+rax+1280]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r12+rax+256]
vaddpd ymm0, ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd ymm1, [r8+rax+1664]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 192; jne 2b
mov eax, 192
2:
vmovapd ymm0, [r8+rax+1280]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5120], [r8+2048], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+2432], [r8+5440]; call {estimate}
buffers [r8+1024], [r8+2048], [r8+5120]; call {fold}
buffers [r8+6400], [r8+2432], [r8+5440]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+6656], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+6400]
vmovapd [r8+rax+6912], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1280], [r8+6656], [r8+0]; call {multiply}
buffers [r8+1664], [r8+6912], [r8+256]; call {multiply}
buffers [r8+2048], [r8+7168], [r8+7424]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd ymm2, [rcx+608]
vaddpd ymm3, ymm2, [r11+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+2432], ymm1
vaddpd ymm1, ymm2, [r11+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
mov eax, 192
2:
vmovapd ymm0, [r8+rax+1280]
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+2432], ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5120], [r8+2432], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+2816], [r8+5440]; call {estimate}
buffers [r8+0], [r8+2432], [r8+5120]; call {fold}
buffers [r8+256], [r8+2816], [r8+5440]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r11+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    492, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+768]
vaddpd ymm3, ymm2, [r10+rax+256]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+0], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+256], ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd [r8+rax+1024], ymm3
vmovapd ymm3, [r10+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+1280], ymm1
vmulpd ymm1, ymm3, [rcx+2272]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2048], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+2944], [r8+512], [r8+768]; call {multiply}
buffers [r8+3328], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3712], [r8+1536], [r10+256]; call {multiply}
buffers [r8+4096], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+4480], [r8+2304], [r10+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm0, ymm0, [r8+rax+3328]
vmovapd ymm1, [r8+rax+2944]
vpsubq ymm1, ymm1, [r8+rax+3712]
vpsubq ymm0, ymm0, [r8+rax+4096]
vpsubq ymm1, ymm1, [r8+rax+4480]
vpsllq ymm2, ymm0, 3
vpaddq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm1
vmovapd [r8+rax+4864], ymm2
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5632], [r8+4864], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+5248], [r8+5952]; call {estimate}
buffers [r8+0], [r8+4864], [r8+5632]; call {fold}
buffers [r8+256], [r8+5248], [r8+5952]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd ymm2, [r10+rax+1280]
vaddpd ymm3, ymm2, [r10+rax+768]
vmovapd [r8+rax+1280], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+512], ymm4
vsubpd ymm3, ymm1, ymm3
vmovapd [r8+rax+768], ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1536], ymm1
vsubpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2560], [r8+512], [r8+768]; call {multiply}
buffers [r8+2944], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4864], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5248], [r8+2048], [r10+1280]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm0, ymm0, [r8+rax+4096]
vmovapd ymm1, [r8+rax+2944]
vpsubq ymm1, ymm1, [r8+rax+4480]
vpsubq ymm0, ymm0, [r8+rax+4864]
vpsubq ymm1, ymm1, [r8+rax+5248]
vpsllq ymm2, ymm0, 3
vpaddq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm1
vmovapd [r8+rax+6272], ymm2
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [r8+rax+4096]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+4480]
vmovapd [r8+rax+7040], ymm1
vmovapd ymm1, [r8+rax+4480]
vpsllq ymm2, ymm1, 3
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [r8+rax+4864]
vpsllq ymm1, ymm0, 3
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+5248]
vpsllq ymm1, ymm0, 3
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5632], [r8+6272], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+6656], [r8+5952]; call {estimate}
buffers [r8+8576], [r8+7040], [r8+8576]; call {estimate}
buffers [r8+8896], [r8+7424], [r8+8896]; call {estimate}
buffers [r8+9216], [r8+7808], [r8+9216]; call {estimate}
buffers [r8+9536], [r8+8192], [r8+9536]; call {estimate}
buffers [r8+512], [r8+6272], [r8+5632]; call {fold}
buffers [r8+768], [r8+6656], [r8+5952]; call {fold}
buffers [r8+1024], [r8+7040], [r8+8576]; call {fold}
buffers [r8+1280], [r8+7424], [r8+8896]; call {fold}
buffers [r8+1536], [r8+7808], [r8+9216]; call {fold}
buffers [r8+1792], [r8+8192], [r8+9536]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2304]
vmulpd ymm1, ymm0, [r8+rax+1536]
vmulpd ymm0, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+1024]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2048], ymm3
vmovapd ymm4, [r8+rax+1280]
vsubpd ymm5, ymm4, ymm0
vmovapd [r8+rax+2304], ymm5
vmovapd ymm6, [r8+rax+256]
vaddpd ymm6, ymm6, [r8+rax+0]
vmovapd [r8+rax+10112], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+9856], ymm3
vaddpd ymm1, ymm2, ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+11136], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+10368], ymm3
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+10624], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+11392], ymm1
vmovapd ymm1, [r8+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+11648], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+11904], ymm0
vmulpd ymm0, ymm2, [rcx+2336]
vmovapd [r8+rax+12160], ymm0
vmulpd ymm0, ymm4, [rcx+2336]
vmovapd [r8+rax+12416], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+2560], [r8+2048], [r8+0]; call {multiply}
buffers [r8+2944], [r8+2304], [r8+256]; call {multiply}
buffers [r8+4096], [r8+9856], [r8+10112]; call {multiply}
buffers [r8+4480], [r8+10368], [r8+10624]; call {multiply}
buffers [r8+4864], [r8+10880], [r8+11136]; call {multiply}
buffers [r8+5248], [r8+11392], [r8+11648]; call {multiply}
buffers [r8+6272], [r8+11904], [r8+1792]; call {multiply}
buffers [r8+6656], [r8+12160], [r8+512]; call {multiply}
buffers [r8+7040], [r8+12416], [r8+768]; call {multiply}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm1, ymm0, [r8+rax+1024]
vmulpd ymm0, ymm0, [r8+rax+1280]
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+7424], [r8+0], [r8+256]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd [r8+rax+12672], ymm1
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+5248]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+6272]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+4480]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+13824], ymm0
vmovapd ymm0, [r8+rax+6656]
vpsubq ymm1, ymm0, [r8+rax+7040]
vmovapd [r8+rax+14208], ymm1
vmovapd ymm1, [r8+rax+7424]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+7040]
vmovapd [r8+rax+14592], ymm0
vmovapd ymm0, [r8+rax+3328]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+3712]
vmovapd ymm2, [r8+rax+3712]
vpsllq ymm3, ymm2, 3
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+7808], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+8192], ymm0
vmovapd ymm0, [r8+rax+1536]
vsubpd ymm0, ymm0, [r8+rax+1024]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd [r8+rax+14976], ymm0
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm0, ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd [r8+rax+15360], ymm0
add eax, 32; cmp eax, 192; jne 2b
mov eax, 192
2:
vmovapd ymm0, [r8+rax+2560]
vpsubq ymm1, ymm0, [r8+rax+2944]
vmovapd [r8+rax+12672], ymm1
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2944]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+5248]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+6272]
vpsllq ymm2, ymm1, 3
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+4480]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+4864]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+13824], ymm0
vmovapd ymm0, [r8+rax+6656]
vpsubq ymm1, ymm0, [r8+rax+7040]
vmovapd [r8+rax+14208], ymm1
vmovapd ymm1, [r8+rax+7424]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+7040]
vmovapd [r8+rax+14592], ymm0
vmovapd ymm0, [r8+rax+3328]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+3712]
vmovapd ymm2, [r8+rax+3712]
vpsllq ymm3, ymm2, 3
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+7808], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+8192], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+14976], ymm0
vmovapd [r8+rax+15360], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+5632], [r8+7808], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+8192], [r8+5952]; call {estimate}
buffers [r8+8576], [r8+12672], [r8+8576]; call {estimate}
buffers [r8+8896], [r8+13056], [r8+8896]; call {estimate}
buffers [r8+9216], [r8+13440], [r8+9216]; call {estimate}
buffers [r8+9536], [r8+13824], [r8+9536]; call {estimate}
buffers [r8+0], [r8+7808], [r8+5632]; call {fold}
buffers [r8+256], [r8+8192], [r8+5952]; call {fold}
buffers [r8+1024], [r8+12672], [r8+8576]; call {fold}
buffers [r8+1280], [r8+13056], [r8+8896]; call {fold}
buffers [r8+1536], [r8+13440], [r8+9216]; call {fold}
buffers [r8+1792], [r8+13824], [r8+9536]; call {fold}
buffers [r8+5632], [r8+14208], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+14592], [r8+5952]; call {estimate}
buffers [r8+8576], [r8+14976], [r8+8576]; call {estimate}
buffers [r8+8896], [r8+15360], [r8+8896]; call {estimate}
buffers [r8+2048], [r8+14208], [r8+5632]; call {fold}
buffers [r8+2304], [r8+14592], [r8+5952]; call {fold}
buffers [r8+9856], [r8+14976], [r8+8576]; call {fold}
buffers [r8+10112], [r8+15360], [r8+8896]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm1, ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm0, ymm0, [r8+rax+768]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+9856]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+10112]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    468, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+512], [r10+1024], [r11+512]; call {multiply}
buffers [r8+896], [r10+1280], [r11+768]; call {multiply}
buffers [r8+1280], [r8+0], [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm2, [rcx+608]
vaddpd ymm3, ymm2, [r10+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+1664], ymm1
vaddpd ymm1, ymm2, [r10+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 192; jne 2b
mov eax, 192
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+1664], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+1664], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+2048], [r8+2752]; call {estimate}
buffers [r8+0], [r8+1664], [r8+2432]; call {fold}
buffers [r8+256], [r8+2048], [r8+2752]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+512], [r10+1024], [r11+0]; call {multiply}
buffers [r8+896], [r10+1280], [r11+256]; call {multiply}
buffers [r8+1280], [r8+3072], [r8+3328]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm2, [rcx+608]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+1664], ymm1
vaddpd ymm1, ymm2, [r10+rax+256]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 192; jne 2b
mov eax, 192
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+1664], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+1664], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+2048], [r8+2752]; call {estimate}
buffers [r8+3072], [r8+1664], [r8+2432]; call {fold}
buffers [r8+3328], [r8+2048], [r8+2752]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vaddpd ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+3584], ymm1
vmovapd ymm1, [r8+rax+3072]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+512], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+896], [r8+4096], [r8+3328]; call {multiply}
// 2 to reduce
buffers [r8+2432], [r8+512], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+896], [r8+2752]; call {estimate}
buffers [r8+3584], [r8+512], [r8+2432]; call {fold}
buffers [r8+3840], [r8+896], [r8+2752]; call {fold}
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vaddpd ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+3840]
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+4864], ymm1
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+5120], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+512], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+896], [r8+3328], [r8+3840]; call {multiply}
buffers [r8+1280], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+1664], [r10+0], [r8+3584]; call {multiply}
buffers [r8+2048], [r10+256], [r8+3840]; call {multiply}
buffers [r8+5632], [r8+4608], [r8+4352]; call {multiply}
buffers [r8+6016], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+6400], [r8+5376], [r8+256]; call {multiply}
// 2 to reduce
buffers [r8+2432], [r8+6016], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+6400], [r8+2752]; call {estimate}
buffers [r8+3584], [r8+6016], [r8+2432]; call {fold}
buffers [r8+3840], [r8+6400], [r8+2752]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+3840]
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6016], [r10+1024], [r8+3584]; call {multiply}
buffers [r8+6400], [r10+1280], [r8+3840]; call {multiply}
buffers [r8+6784], [r8+4096], [r8+4352]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm2, [r8+rax+1664]
vpsubq ymm3, ymm2, [r8+rax+2048]
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+2048]
vmovapd ymm4, [r8+rax+6016]
vpsubq ymm5, ymm4, [r8+rax+6400]
vmovapd ymm6, [r8+rax+6784]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, [r8+rax+6400]
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7168], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+7552], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+7168], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+7552], [r8+2752]; call {estimate}
buffers [r8+3584], [r8+7168], [r8+2432]; call {fold}
buffers [r8+3840], [r8+7552], [r8+2752]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vaddpd ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+3840]
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+6016], [r8+3072], [r8+3584]; call {multiply}
buffers [r8+6400], [r8+3328], [r8+3840]; call {multiply}
buffers [r8+6784], [r8+4096], [r8+4352]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+7168], ymm1
vmovapd ymm1, [r8+rax+5632]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+7552], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+7168], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+7552], [r8+2752]; call {estimate}
buffers [r8+4096], [r8+7168], [r8+2432]; call {fold}
buffers [r8+4352], [r8+7552], [r8+2752]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+4096]
vsubpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm1, [r8+rax+4352]
vsubpd ymm1, ymm1, [r8+rax+3840]
vmovapd [r8+rax+4864], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+1664], [r8+4608], [r8+0]; call {multiply}
buffers [r8+2048], [r8+4864], [r8+256]; call {multiply}
buffers [r8+5632], [r8+5120], [r8+5376]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm1, ymm0, [r8+rax+896]
vmovapd [r8+rax+7168], ymm1
vmovapd ymm1, [r8+rax+1280]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+7552], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+7168], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+7552], [r8+2752]; call {estimate}
buffers [r8+3584], [r8+7168], [r8+2432]; call {fold}
buffers [r8+3840], [r8+7552], [r8+2752]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+3840]
vaddpd ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+512], [r10+512], [r8+3584]; call {multiply}
buffers [r8+896], [r10+768], [r8+3840]; call {multiply}
buffers [r8+1280], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+7168], [r10+1024], [r8+3584]; call {multiply}
buffers [r8+7552], [r10+1280], [r8+3840]; call {multiply}
buffers [r8+7936], [r8+4608], [r8+4352]; call {multiply}
buffers [r8+8320], [r11+0], [r8+0]; call {multiply}
buffers [r8+8704], [r11+256], [r8+256]; call {multiply}
buffers [r8+9088], [r8+4864], [r8+5120]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r8+rax+3328]
vaddpd ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+9472], [r11+512], [r8+3072]; call {multiply}
buffers [r8+9856], [r11+768], [r8+3328]; call {multiply}
buffers [r8+10240], [r8+3584], [r8+3840]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6016]
vpsubq ymm1, ymm0, [r8+rax+6400]
vmovapd [r8+rax+11392], ymm1
vmovapd ymm1, [r8+rax+6784]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+6400]
vmovapd [r8+rax+11776], ymm0
vmovapd ymm0, [r8+rax+1664]
vpsubq ymm1, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+5632]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm2, [r8+rax+512]
vpsubq ymm3, ymm2, [r8+rax+896]
vmovapd ymm4, [r8+rax+1280]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+896]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12160], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+12544], ymm0
vmovapd ymm0, [r8+rax+7168]
vpsubq ymm1, ymm0, [r8+rax+7552]
vmovapd [r8+rax+12928], ymm1
vmovapd ymm1, [r8+rax+7936]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+7552]
vmovapd [r8+rax+13312], ymm0
vmovapd ymm0, [r8+rax+8320]
vpsubq ymm1, ymm0, [r8+rax+8704]
vmovapd ymm2, [r8+rax+9088]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+8704]
vmovapd ymm2, [r8+rax+9472]
vpsubq ymm3, ymm2, [r8+rax+9856]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+9856]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10624], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+2432], [r8+10624], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+11008], [r8+2752]; call {estimate}
buffers [r8+13696], [r8+11392], [r8+13696]; call {estimate}
buffers [r8+14016], [r8+11776], [r8+14016]; call {estimate}
buffers [r8+14336], [r8+12160], [r8+14336]; call {estimate}
buffers [r8+14656], [r8+12544], [r8+14656]; call {estimate}
buffers [r8+3584], [r8+10624], [r8+2432]; call {fold}
buffers [r8+3840], [r8+11008], [r8+2752]; call {fold}
buffers [r8+4096], [r8+11392], [r8+13696]; call {fold}
buffers [r8+4352], [r8+11776], [r8+14016]; call {fold}
buffers [r8+4608], [r8+12160], [r8+14336]; call {fold}
buffers [r8+4864], [r8+12544], [r8+14656]; call {fold}
buffers [r8+2432], [r8+12928], [r8+2432]; call {estimate}
buffers [r8+2752], [r8+13312], [r8+2752]; call {estimate}
buffers [r8+5120], [r8+12928], [r8+2432]; call {fold}
buffers [r8+5376], [r8+13312], [r8+2752]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2560]
vmulpd ymm1, ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r10+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    765, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
buffers [r8+0], [r10+512], [r11+0]; call {multiply}
buffers [r8+384], [r10+768], [r11+0]; call {multiply}
buffers [r8+768], [r10+1024], [r11+256]; call {multiply}
buffers [r8+1152], [r10+1280], [r11+256]; call {multiply}
// 4 to reduce
buffers [r8+1536], [r8+768], [r8+1536]; call {estimate}
buffers [r8+1856], [r8+1152], [r8+1856]; call {estimate}
buffers [r8+2176], [r8+0], [r8+2176]; call {estimate}
buffers [r8+2496], [r8+384], [r8+2496]; call {estimate}
buffers [r8+2816], [r8+768], [r8+1536]; call {fold}
buffers [r8+3072], [r8+1152], [r8+1856]; call {fold}
buffers [r8+3328], [r8+0], [r8+2176]; call {fold}
buffers [r8+3584], [r8+384], [r8+2496]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r8+rax+3072]
vaddpd ymm2, ymm1, [r8+rax+2816]
vmovapd [r8+rax+4096], ymm2
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+2048]
vmovapd [r8+rax+4352], ymm3
vmovapd ymm3, [r10+rax+256]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+4608], ymm4
vmovapd ymm4, [r9+rax+2048]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+4864], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5376], ymm0
vmovapd ymm2, [r8+rax+2816]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+5120], ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd [r8+rax+5632], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+5888], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+0], [r9+0], [r8+2816]; call {multiply}
buffers [r8+384], [r9+256], [r8+3072]; call {multiply}
buffers [r8+768], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+1152], [r9+2048], [r10+0]; call {multiply}
buffers [r8+6400], [r9+2304], [r10+256]; call {multiply}
buffers [r8+6784], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+7168], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+7552], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+7936], [r8+5888], [r8+6144]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm1, ymm1, [r9+rax+1536]
vmovapd [r8+rax+4608], ymm1
vaddpd ymm3, ymm3, [r9+rax+1792]
vmovapd [r8+rax+5120], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+3584]
vaddpd ymm2, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4096], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm2, ymm2, [r9+rax+2560]
vmovapd [r8+rax+4352], ymm2
vmovapd ymm2, [r8+rax+3328]
vaddpd ymm2, ymm2, [r8+rax+2816]
vmovapd [r8+rax+4864], ymm2
vaddpd ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+5376], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+5632], ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+8320], [r9+512], [r8+3328]; call {multiply}
buffers [r8+8704], [r9+768], [r8+3584]; call {multiply}
buffers [r8+9088], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+9472], [r9+2560], [r8+3328]; call {multiply}
buffers [r8+9856], [r9+2816], [r8+3584]; call {multiply}
buffers [r8+10240], [r8+4352], [r8+4096]; call {multiply}
buffers [r8+10624], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+11008], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+11392], [r8+5632], [r8+5888]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+2304]
vaddpd ymm4, ymm0, [r9+rax+1536]
vaddpd ymm5, ymm1, [r9+rax+1792]
vaddpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+3840], ymm2
vaddpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+4096], ymm3
vsubpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+11776], ymm0
vsubpd ymm1, ymm1, [r9+rax+1792]
vmovapd [r8+rax+12288], ymm1
vmovapd ymm6, [r10+rax+256]
vaddpd ymm7, ymm6, [r10+rax+0]
vmovapd [r8+rax+4608], ymm7
vmovapd ymm7, [r8+rax+3328]
vaddpd ymm8, ymm7, [r8+rax+2816]
vmovapd ymm9, [r8+rax+3584]
vaddpd ymm10, ymm9, [r8+rax+3072]
vaddpd ymm11, ymm2, ymm3
vmovapd [r8+rax+4352], ymm11
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+4864], ymm2
vaddpd ymm3, ymm5, ymm3
vmovapd [r8+rax+5376], ymm3
vaddpd ymm4, ymm8, [r10+rax+0]
vmovapd [r8+rax+5120], ymm4
vaddpd ymm5, ymm6, ymm10
vmovapd [r8+rax+5632], ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd [r8+rax+5888], ymm2
vaddpd ymm2, ymm4, ymm5
vmovapd [r8+rax+6144], ymm2
vmovapd ymm2, [r8+rax+2816]
vsubpd ymm2, ymm2, ymm7
vmovapd [r8+rax+12032], ymm2
vmovapd ymm3, [r8+rax+3072]
vsubpd ymm3, ymm3, ymm9
vmovapd [r8+rax+12544], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+12800], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+13056], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+13312], [r8+3840], [r10+0]; call {multiply}
buffers [r8+13696], [r8+4096], [r10+256]; call {multiply}
buffers [r8+14080], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+14464], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+14848], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+15232], [r8+5888], [r8+6144]; call {multiply}
buffers [r8+15616], [r8+11776], [r8+12032]; call {multiply}
buffers [r8+16000], [r8+12288], [r8+12544]; call {multiply}
buffers [r8+16384], [r8+12800], [r8+13056]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+2304]
vsubpd ymm0, ymm0, [r9+rax+1536]
vsubpd ymm1, ymm1, [r9+rax+1792]
vsubpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+3840], ymm2
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+4096], ymm3
vmovapd ymm4, [r10+rax+256]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd [r8+rax+4608], ymm5
vmovapd ymm5, [r8+rax+2816]
vsubpd ymm5, ymm5, [r8+rax+3328]
vmovapd ymm6, [r8+rax+3072]
vsubpd ymm6, ymm6, [r8+rax+3584]
vaddpd ymm7, ymm2, ymm3
vmovapd [r8+rax+4352], ymm7
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+4864], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+5376], ymm1
vaddpd ymm2, ymm5, [r10+rax+0]
vmovapd [r8+rax+5120], ymm2
vaddpd ymm3, ymm4, ymm6
vmovapd [r8+rax+5632], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+5888], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+16768], [r8+3840], [r10+0]; call {multiply}
buffers [r8+17152], [r8+4096], [r10+256]; call {multiply}
buffers [r8+17536], [r8+4352], [r8+4608]; call {multiply}
buffers [r8+17920], [r8+4864], [r8+5120]; call {multiply}
buffers [r8+18304], [r8+5376], [r8+5632]; call {multiply}
buffers [r8+18688], [r8+5888], [r8+6144]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+384]
vmovapd ymm2, [r8+rax+768]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd ymm2, [r8+rax+1152]
vpsubq ymm3, ymm2, [r8+rax+6400]
vmovapd ymm4, [r8+rax+6784]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, [r8+rax+6400]
vpsllq ymm4, ymm3, 3
vpaddq ymm4, ymm4, ymm3
vpsubq ymm4, ymm4, ymm2
vpsllq ymm5, ymm2, 3
vpaddq ymm5, ymm5, ymm2
vpaddq ymm5, ymm3, ymm5
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm5
vmovapd ymm6, [r8+rax+7168]
vpsubq ymm7, ymm6, [r8+rax+7552]
vmovapd ymm8, [r8+rax+7936]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+7552]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+8320]
vpsubq ymm3, ymm2, [r8+rax+8704]
vmovapd ymm6, [r8+rax+9088]
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, [r8+rax+8704]
vmovapd ymm6, [r8+rax+9472]
vpsubq ymm7, ymm6, [r8+rax+9856]
vmovapd ymm8, [r8+rax+10240]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, [r8+rax+9856]
vmovapd ymm8, [r8+rax+10624]
vpsubq ymm9, ymm8, [r8+rax+11008]
vmovapd ymm10, [r8+rax+11392]
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, [r8+rax+11008]
vmovapd ymm10, [r8+rax+13312]
vpsubq ymm11, ymm10, [r8+rax+13696]
vmovapd ymm12, [r8+rax+14080]
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, [r8+rax+13696]
vpsllq ymm12, ymm11, 3
vpaddq ymm12, ymm12, ymm11
vpsubq ymm12, ymm12, ymm10
vpsllq ymm13, ymm10, 3
vpaddq ymm13, ymm13, ymm10
vpaddq ymm13, ymm11, ymm13
vpaddq ymm12, ymm9, ymm12
vpaddq ymm13, ymm8, ymm13
vmovapd ymm14, [r8+rax+14464]
vpsubq ymm15, ymm14, [r8+rax+14848]
vmovapd [r8+24320], ymm13
vmovapd ymm13, [r8+rax+15232]
vpsubq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, [r8+rax+14848]
vpsubq ymm9, ymm15, ymm9
vpsubq ymm8, ymm13, ymm8
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm10
vmovapd ymm10, [r8+rax+15616]
vpsubq ymm11, ymm10, [r8+rax+16000]
vmovapd ymm13, [r8+rax+16384]
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, [r8+rax+16000]
vmovapd ymm13, [r8+rax+16768]
vpsubq ymm14, ymm13, [r8+rax+17152]
vmovapd ymm15, [r8+rax+17536]
vpsubq ymm13, ymm15, ymm13
vpsubq ymm13, ymm13, [r8+rax+17152]
vpsllq ymm15, ymm14, 3
vpaddq ymm15, ymm15, ymm14
vpsubq ymm15, ymm15, ymm13
vmovapd [r8+24352], ymm8
vpsllq ymm8, ymm13, 3
vpaddq ymm8, ymm8, ymm13
vpaddq ymm8, ymm14, ymm8
vpaddq ymm15, ymm11, ymm15
vpaddq ymm8, ymm10, ymm8
vmovapd [r8+24384], ymm9
vmovapd ymm9, [r8+rax+17920]
vmovapd [r8+24416], ymm8
vpsubq ymm8, ymm9, [r8+rax+18304]
vmovapd [r8+24448], ymm15
vmovapd ymm15, [r8+rax+18688]
vpsubq ymm9, ymm15, ymm9
vpsubq ymm9, ymm9, [r8+rax+18304]
vpsubq ymm8, ymm8, ymm11
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm14
vpsubq ymm9, ymm9, ymm13
vpsllq ymm10, ymm7, 3
vpaddq ymm10, ymm10, ymm7
vpsubq ymm10, ymm10, ymm6
vpsllq ymm11, ymm6, 3
vpaddq ymm11, ymm11, ymm6
vpaddq ymm11, ymm7, ymm11
vpaddq ymm10, ymm4, ymm10
vpaddq ymm11, ymm5, ymm11
vpaddq ymm13, ymm1, ymm3
vpaddq ymm14, ymm0, ymm2
vpaddq ymm10, ymm10, ymm10
vmovapd [r8+rax+19072], ymm10
vpaddq ymm10, ymm11, ymm11
vmovapd [r8+rax+19456], ymm10
vpaddq ymm10, ymm13, ymm13
vmovapd [r8+rax+22144], ymm10
vpaddq ymm10, ymm14, ymm14
vmovapd [r8+rax+22528], ymm10
vpsubq ymm10, ymm12, [r8+24448]
vmovapd ymm11, [r8+24320]
vpsubq ymm13, ymm11, [r8+24416]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm10, ymm3
vmovapd [r8+rax+21376], ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm13, ymm2
vmovapd [r8+rax+21760], ymm2
vmovapd ymm2, [r8+24384]
vpsubq ymm3, ymm2, ymm8
vmovapd ymm10, [r8+24352]
vpsubq ymm13, ymm10, ymm9
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vmovapd [r8+rax+20608], ymm3
vpaddq ymm3, ymm6, ymm6
vpsubq ymm3, ymm13, ymm3
vmovapd [r8+rax+20992], ymm3
vpaddq ymm3, ymm12, [r8+24448]
vpaddq ymm6, ymm11, [r8+24416]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+19840], ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm3, ymm6, ymm3
vmovapd [r8+rax+20224], ymm3
vpaddq ymm2, ymm2, ymm8
vpaddq ymm3, ymm10, ymm9
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+22912], ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+23296], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+1536], [r8+19072], [r8+1536]; call {estimate}
buffers [r8+1856], [r8+19456], [r8+1856]; call {estimate}
buffers [r8+2176], [r8+19840], [r8+2176]; call {estimate}
buffers [r8+2496], [r8+20224], [r8+2496]; call {estimate}
buffers [r8+23680], [r8+20608], [r8+23680]; call {estimate}
buffers [r8+24000], [r8+20992], [r8+24000]; call {estimate}
buffers [r8+2816], [r8+19072], [r8+1536]; call {fold}
buffers [r8+3072], [r8+19456], [r8+1856]; call {fold}
buffers [r8+3328], [r8+19840], [r8+2176]; call {fold}
buffers [r8+3584], [r8+20224], [r8+2496]; call {fold}
buffers [r8+3840], [r8+20608], [r8+23680]; call {fold}
buffers [r8+4096], [r8+20992], [r8+24000]; call {fold}
buffers [r8+1536], [r8+21376], [r8+1536]; call {estimate}
buffers [r8+1856], [r8+21760], [r8+1856]; call {estimate}
buffers [r8+2176], [r8+22144], [r8+2176]; call {estimate}
buffers [r8+2496], [r8+22528], [r8+2496]; call {estimate}
buffers [r8+23680], [r8+22912], [r8+23680]; call {estimate}
buffers [r8+24000], [r8+23296], [r8+24000]; call {estimate}
buffers [r8+4352], [r8+21376], [r8+1536]; call {fold}
buffers [r8+4608], [r8+21760], [r8+1856]; call {fold}
buffers [r8+4864], [r8+22144], [r8+2176]; call {fold}
buffers [r8+5120], [r8+22528], [r8+2496]; call {fold}
buffers [r8+5376], [r8+22912], [r8+23680]; call {fold}
buffers [r8+5632], [r8+23296], [r8+24000]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+5632]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    753, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+2304]
vaddpd ymm4, ymm0, [r9+rax+1536]
vaddpd ymm5, ymm1, [r9+rax+1792]
vmovapd [r8+rax+768], ymm5
vaddpd ymm6, ymm2, [r9+rax+1024]
vaddpd ymm7, ymm3, [r9+rax+1280]
vmovapd [r8+rax+1792], ymm7
vsubpd ymm0, ymm0, [r9+rax+1536]
vsubpd ymm1, ymm1, [r9+rax+1792]
vmovapd [r8+rax+3840], ymm1
vsubpd ymm2, ymm2, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1280]
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+0], ymm8
vsubpd ymm8, ymm4, ymm5
vmovapd [r8+rax+256], ymm8
vmulpd ymm8, ymm4, [rcx+2272]
vmovapd [r8+rax+512], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1024], ymm8
vsubpd ymm8, ymm6, ymm7
vmovapd [r8+rax+1280], ymm8
vmulpd ymm8, ymm6, [rcx+2272]
vmovapd [r8+rax+1536], ymm8
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
vmovapd [r8+rax+2816], ymm5
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+2048], ymm6
vsubpd ymm5, ymm4, ymm5
vmovapd [r8+rax+2304], ymm5
vmulpd ymm4, ymm4, [rcx+2272]
vmovapd [r8+rax+2560], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+3072], ymm4
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+3328], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+3584], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+4096], ymm0
vsubpd ymm0, ymm2, ymm3
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+4608], [r8+0], [r8+256]; call {multiply}
buffers [r8+4992], [r8+512], [r8+768]; call {multiply}
buffers [r8+5376], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+5760], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+6144], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6528], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6912], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+7296], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+7680], [r8+4096], [r8+4352]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+768]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+2048]
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+2304]
vsubpd ymm0, ymm0, [r9+rax+1536]
vsubpd ymm1, ymm1, [r9+rax+1792]
vsubpd ymm2, ymm2, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+256], ymm3
vmulpd ymm4, ymm2, [rcx+2272]
vmovapd [r8+rax+0], ymm4
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1280], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+512], ymm2
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+768], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1792], ymm2
vmulpd ymm2, ymm1, [rcx+2272]
vmovapd [r8+rax+2048], ymm2
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+2048]
vmovapd [r8+rax+2304], ymm3
vmovapd ymm3, [r9+rax+2048]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+2560], ymm4
vmulpd ymm4, ymm3, [rcx+2272]
vmovapd [r8+rax+2816], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3840], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+3072], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3328], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+8064], [r8+0], [r8+256]; call {multiply}
buffers [r8+8448], [r8+512], [r8+768]; call {multiply}
buffers [r8+8832], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+9216], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+9600], [r8+2048], [r9+256]; call {multiply}
buffers [r8+9984], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+10368], [r8+2816], [r9+2304]; call {multiply}
buffers [r8+10752], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+11136], [r8+3584], [r8+3840]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+512]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+2272]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+2560]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+2272]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+1792]
vaddpd ymm0, ymm0, [r9+rax+1536]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+11520], [r8+0], [r8+256]; call {multiply}
buffers [r8+11904], [r8+512], [r9+768]; call {multiply}
buffers [r8+12288], [r8+768], [r8+1024]; call {multiply}
buffers [r8+12672], [r8+1280], [r9+2816]; call {multiply}
buffers [r8+13056], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+13440], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+13824], [r9+512], [r9+1536]; call {multiply}
buffers [r8+14208], [r9+768], [r9+1792]; call {multiply}
buffers [r8+14592], [r8+0], [r8+2560]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2816]
vaddpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2560]
vaddpd ymm1, ymm1, [r9+rax+512]
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+256], ymm1
vmovapd ymm1, [r9+rax+1536]
vaddpd ymm1, ymm1, [r9+rax+1024]
vmovapd [r8+rax+768], ymm1
vaddpd ymm0, ymm0, [r9+rax+1792]
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+14976], [r9+1024], [r9+2560]; call {multiply}
buffers [r8+15360], [r9+1280], [r9+2816]; call {multiply}
buffers [r8+15744], [r8+0], [r8+256]; call {multiply}
buffers [r8+16128], [r8+512], [r8+768]; call {multiply}
buffers [r8+16512], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+16896], [r8+1536], [r8+1792]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5376]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+5760]
vmovapd ymm2, [r8+rax+5760]
vpsllq ymm3, ymm2, 3
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+4608]
vpaddq ymm3, ymm3, [r8+rax+4992]
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm4, ymm4, [r8+rax+4608]
vmovapd ymm5, [r8+rax+6528]
vpsubq ymm5, ymm5, [r8+rax+4992]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vmovapd ymm4, [r8+rax+7680]
vpsllq ymm5, ymm4, 3
vpaddq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, [r8+rax+8064]
vmovapd ymm6, [r8+rax+8064]
vpsllq ymm7, ymm6, 3
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm4, ymm7
vpaddq ymm5, ymm5, [r8+rax+6912]
vpaddq ymm7, ymm7, [r8+rax+7296]
vmovapd ymm8, [r8+rax+8448]
vpsubq ymm8, ymm8, [r8+rax+6912]
vmovapd ymm9, [r8+rax+8832]
vpsubq ymm9, ymm9, [r8+rax+7296]
vpsubq ymm4, ymm8, ymm4
vpsubq ymm6, ymm9, ymm6
vmovapd ymm8, [r8+rax+9984]
vpsllq ymm9, ymm8, 3
vpaddq ymm9, ymm9, ymm8
vpsubq ymm9, ymm9, [r8+rax+10368]
vmovapd ymm10, [r8+rax+10368]
vpsllq ymm11, ymm10, 3
vpaddq ymm11, ymm11, ymm10
vpaddq ymm11, ymm8, ymm11
vpaddq ymm9, ymm9, [r8+rax+9216]
vpaddq ymm11, ymm11, [r8+rax+9600]
vmovapd ymm12, [r8+rax+10752]
vpsubq ymm12, ymm12, [r8+rax+9216]
vmovapd ymm13, [r8+rax+11136]
vpsubq ymm13, ymm13, [r8+rax+9600]
vpsubq ymm8, ymm12, ymm8
vpsubq ymm10, ymm13, ymm10
vmovapd ymm12, [r8+rax+12288]
vpsllq ymm13, ymm12, 3
vpaddq ymm13, ymm13, ymm12
vpsubq ymm13, ymm13, [r8+rax+12672]
vmovapd ymm14, [r8+rax+12672]
vpsllq ymm15, ymm14, 3
vpaddq ymm15, ymm15, ymm14
vpaddq ymm15, ymm12, ymm15
vpaddq ymm13, ymm13, [r8+rax+11520]
vpaddq ymm15, ymm15, [r8+rax+11904]
vmovapd [r8+23808], ymm6
vmovapd ymm6, [r8+rax+13056]
vpsubq ymm6, ymm6, [r8+rax+11520]
vmovapd [r8+23840], ymm2
vmovapd ymm2, [r8+rax+13440]
vpsubq ymm2, ymm2, [r8+rax+11904]
vpsubq ymm6, ymm6, ymm12
vpsubq ymm2, ymm2, ymm14
vmovapd ymm12, [r8+rax+13824]
vpsubq ymm14, ymm12, [r8+rax+14208]
vmovapd [r8+23872], ymm4
vmovapd ymm4, [r8+rax+14592]
vpsubq ymm4, ymm4, ymm12
vpsubq ymm4, ymm4, [r8+rax+14208]
vmovapd ymm12, [r8+rax+14976]
vmovapd [r8+23904], ymm0
vpsubq ymm0, ymm12, [r8+rax+15360]
vmovapd [r8+23936], ymm7
vmovapd ymm7, [r8+rax+15744]
vpsubq ymm7, ymm7, ymm12
vpsubq ymm7, ymm7, [r8+rax+15360]
vpsllq ymm12, ymm0, 3
vpaddq ymm12, ymm12, ymm0
vpsubq ymm12, ymm12, ymm7
vmovapd [r8+23968], ymm3
vpsllq ymm3, ymm7, 3
vpaddq ymm3, ymm3, ymm7
vpaddq ymm3, ymm0, ymm3
vpaddq ymm12, ymm14, ymm12
vpaddq ymm3, ymm4, ymm3
vmovapd [r8+24000], ymm5
vmovapd ymm5, [r8+rax+16128]
vmovapd [r8+24032], ymm1
vpsubq ymm1, ymm5, [r8+rax+16512]
vmovapd [r8+24064], ymm15
vmovapd ymm15, [r8+rax+16896]
vpsubq ymm5, ymm15, ymm5
vpsubq ymm5, ymm5, [r8+rax+16512]
vpsubq ymm1, ymm1, ymm14
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm4, ymm7
vpsllq ymm4, ymm0, 3
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm4, ymm1
vpsllq ymm5, ymm1, 3
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm0, ymm5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm4, ymm9, ymm4
vpaddq ymm5, ymm11, ymm5
vpaddq ymm7, ymm12, ymm12
vpaddq ymm3, ymm3, ymm3
vpaddq ymm12, ymm8, ymm7
vpaddq ymm14, ymm10, ymm3
vpaddq ymm4, ymm4, ymm4
vmovapd [r8+rax+17280], ymm4
vpaddq ymm4, ymm5, ymm5
vmovapd [r8+rax+17664], ymm4
vpaddq ymm4, ymm12, ymm12
vmovapd [r8+rax+20352], ymm4
vpaddq ymm4, ymm14, ymm14
vmovapd [r8+rax+20736], ymm4
vpsllq ymm4, ymm6, 3
vpaddq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm5, ymm2, 3
vpaddq ymm5, ymm5, ymm2
vpaddq ymm5, ymm6, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm13, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm5, [r8+24064]
vpsubq ymm1, ymm5, ymm1
vmovapd ymm7, [r8+24032]
vpsubq ymm12, ymm7, [r8+24000]
vmovapd ymm14, [r8+23968]
vpsubq ymm15, ymm14, [r8+23936]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm12, ymm4
vmovapd [r8+rax+19584], ymm4
vpaddq ymm3, ymm15, ymm3
vmovapd [r8+rax+19968], ymm3
vmovapd ymm3, [r8+23904]
vpsubq ymm4, ymm3, [r8+23872]
vmovapd ymm12, [r8+23840]
vpsubq ymm15, ymm12, [r8+23808]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+18816], ymm0
vpaddq ymm0, ymm15, ymm1
vmovapd [r8+rax+19200], ymm0
vpaddq ymm0, ymm9, ymm13
vpaddq ymm1, ymm11, ymm5
vpaddq ymm4, ymm8, ymm6
vpaddq ymm2, ymm10, ymm2
vpaddq ymm5, ymm7, [r8+24000]
vpaddq ymm6, ymm14, [r8+23936]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+18048], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm6, ymm0
vmovapd [r8+rax+18432], ymm0
vpaddq ymm0, ymm3, [r8+23872]
vpaddq ymm1, ymm12, [r8+23808]
vpaddq ymm3, ymm4, ymm4
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+21120], ymm0
vpaddq ymm0, ymm2, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+21504], ymm0
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+21888], [r8+17280], [r8+21888]; call {estimate}
buffers [r8+22208], [r8+17664], [r8+22208]; call {estimate}
buffers [r8+22528], [r8+18048], [r8+22528]; call {estimate}
buffers [r8+22848], [r8+18432], [r8+22848]; call {estimate}
buffers [r8+23168], [r8+18816], [r8+23168]; call {estimate}
buffers [r8+23488], [r8+19200], [r8+23488]; call {estimate}
buffers [r8+0], [r8+17280], [r8+21888]; call {fold}
buffers [r8+256], [r8+17664], [r8+22208]; call {fold}
buffers [r8+512], [r8+18048], [r8+22528]; call {fold}
buffers [r8+768], [r8+18432], [r8+22848]; call {fold}
buffers [r8+1024], [r8+18816], [r8+23168]; call {fold}
buffers [r8+1280], [r8+19200], [r8+23488]; call {fold}
buffers [r8+21888], [r8+19584], [r8+21888]; call {estimate}
buffers [r8+22208], [r8+19968], [r8+22208]; call {estimate}
buffers [r8+22528], [r8+20352], [r8+22528]; call {estimate}
buffers [r8+22848], [r8+20736], [r8+22848]; call {estimate}
buffers [r8+23168], [r8+21120], [r8+23168]; call {estimate}
buffers [r8+23488], [r8+21504], [r8+23488]; call {estimate}
buffers [r8+1536], [r8+19584], [r8+21888]; call {fold}
buffers [r8+1792], [r8+19968], [r8+22208]; call {fold}
buffers [r8+2048], [r8+20352], [r8+22528]; call {fold}
buffers [r8+2304], [r8+20736], [r8+22848]; call {fold}
buffers [r8+2560], [r8+21120], [r8+23168]; call {fold}
buffers [r8+2816], [r8+21504], [r8+23488]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    540, ["r9" = f.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm1, [rcx+2272]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+2048]
vmovapd [r8+rax+768], ymm3
vmovapd ymm3, [r9+rax+2048]
vsubpd ymm4, ymm3, ymm2
vmovapd [r8+rax+1024], ymm4
vmulpd ymm4, ymm3, [rcx+2272]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm1, ymm1, ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1536], ymm2
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1792], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r9+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
vmulpd ymm0, ymm1, [rcx+2272]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r9+rax+2816]
vaddpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r8+rax+3328], ymm1
vmovapd ymm1, [r9+rax+2560]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+3840], [r8+0], [r8+256]; call {multiply}
buffers [r8+4224], [r8+512], [r9+256]; call {multiply}
buffers [r8+4608], [r8+768], [r8+1024]; call {multiply}
buffers [r8+4992], [r8+1280], [r9+2304]; call {multiply}
buffers [r8+5376], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5760], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6144], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6528], [r8+3072], [r9+768]; call {multiply}
buffers [r8+6912], [r8+3328], [r8+3584]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+2560]
vaddpd ymm1, ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm2, ymm2, [r9+rax+768]
vmovapd [r8+rax+1024], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+256], ymm3
vsubpd ymm2, ymm1, ymm2
vmovapd [r8+rax+512], ymm2
vmulpd ymm1, ymm1, ymm0
vmovapd [r8+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+1536]
vmovapd [r8+rax+1792], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm2, [r9+rax+1536]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+1536], ymm3
vmovapd ymm3, [r9+rax+1280]
vaddpd ymm4, ymm3, [r9+rax+1024]
vmovapd [r8+rax+2048], ymm4
vmovapd ymm4, [r9+rax+1024]
vsubpd ymm5, ymm4, ymm3
vmovapd [r8+rax+2304], ymm5
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd [r8+rax+3584], ymm1
vaddpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2816], ymm3
vsubpd ymm1, ymm2, ymm1
vmovapd [r8+rax+3072], ymm1
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 192; jne 2b
buffers [r8+7296], [r8+0], [r9+2816]; call {multiply}
buffers [r8+7680], [r8+256], [r8+512]; call {multiply}
buffers [r8+8064], [r8+768], [r8+1024]; call {multiply}
buffers [r8+8448], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+8832], [r8+1792], [r9+1792]; call {multiply}
buffers [r8+9216], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+9600], [r8+2560], [r9+1280]; call {multiply}
buffers [r8+9984], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+10368], [r8+3328], [r8+3584]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+4992]
vmovapd ymm2, [r8+rax+4992]
vpsllq ymm3, ymm2, 3
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm3, ymm3, [r8+rax+4224]
vmovapd ymm4, [r8+rax+5376]
vpsubq ymm4, ymm4, [r8+rax+3840]
vmovapd ymm5, [r8+rax+5760]
vpsubq ymm5, ymm5, [r8+rax+4224]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd ymm4, [rcx+608]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+10752], ymm1
vaddpd ymm1, ymm4, [r9+rax+256]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+11136], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+2048]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+13824], ymm0
vaddpd ymm0, ymm4, [r9+rax+2304]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+14208], ymm0
vmovapd ymm0, [r8+rax+6912]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+7296]
vmovapd ymm2, [r8+rax+7296]
vpsllq ymm3, ymm2, 3
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+6144]
vpaddq ymm3, ymm3, [r8+rax+6528]
vmovapd ymm5, [r8+rax+7680]
vpsubq ymm5, ymm5, [r8+rax+6144]
vmovapd ymm6, [r8+rax+8064]
vpsubq ymm6, ymm6, [r8+rax+6528]
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm6, ymm2
vpsllq ymm5, ymm0, 3
vpaddq ymm5, ymm5, ymm0
vpsubq ymm5, ymm5, ymm2
vpsllq ymm6, ymm2, 3
vpaddq ymm2, ymm6, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+1536]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vmovapd [r8+rax+13056], ymm2
vaddpd ymm2, ymm4, [r9+rax+1792]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vaddpd ymm2, ymm4, [r9+rax+1024]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+12288], ymm0
vaddpd ymm0, ymm4, [r9+rax+1280]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+12672], ymm0
vmovapd ymm0, [r8+rax+9216]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+9600]
vmovapd ymm2, [r8+rax+9600]
vpsllq ymm3, ymm2, 3
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+8448]
vpaddq ymm3, ymm3, [r8+rax+8832]
vmovapd ymm5, [r8+rax+9984]
vpsubq ymm5, ymm5, [r8+rax+8448]
vmovapd ymm6, [r8+rax+10368]
vpsubq ymm6, ymm6, [r8+rax+8832]
vpsubq ymm0, ymm5, ymm0
vpsubq ymm2, ymm6, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+11520], ymm1
vaddpd ymm1, ymm4, [r9+rax+768]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+11904], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+2560]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14592], ymm0
vaddpd ymm0, ymm4, [r9+rax+2816]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+14976], ymm0
add eax, 32; cmp eax, 192; jne 2b
mov eax, 192
2:
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+4992]
vmovapd ymm2, [r8+rax+4992]
vpsllq ymm3, ymm2, 3
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+3840]
vpaddq ymm3, ymm3, [r8+rax+4224]
vmovapd ymm4, [r8+rax+5376]
vpsubq ymm4, ymm4, [r8+rax+3840]
vmovapd ymm5, [r8+rax+5760]
vpsubq ymm5, ymm5, [r8+rax+4224]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd [r8+rax+10752], ymm1
vmovapd [r8+rax+11136], ymm3
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+13824], ymm0
vmovapd [r8+rax+14208], ymm1
vmovapd ymm0, [r8+rax+6912]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+7296]
vmovapd ymm2, [r8+rax+7296]
vpsllq ymm3, ymm2, 3
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+6144]
vpaddq ymm3, ymm3, [r8+rax+6528]
vmovapd ymm4, [r8+rax+7680]
vpsubq ymm4, ymm4, [r8+rax+6144]
vmovapd ymm5, [r8+rax+8064]
vpsubq ymm5, ymm5, [r8+rax+6528]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpsllq ymm4, ymm0, 3
vpaddq ymm4, ymm4, ymm0
vpsubq ymm4, ymm4, ymm2
vpsllq ymm5, ymm2, 3
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+13056], ymm2
vmovapd [r8+rax+13440], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+12288], ymm0
vmovapd [r8+rax+12672], ymm1
vmovapd ymm0, [r8+rax+9216]
vpsllq ymm1, ymm0, 3
vpaddq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+9600]
vmovapd ymm2, [r8+rax+9600]
vpsllq ymm3, ymm2, 3
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm1, ymm1, [r8+rax+8448]
vpaddq ymm3, ymm3, [r8+rax+8832]
vmovapd ymm4, [r8+rax+9984]
vpsubq ymm4, ymm4, [r8+rax+8448]
vmovapd ymm5, [r8+rax+10368]
vpsubq ymm5, ymm5, [r8+rax+8832]
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm5, ymm2
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vmovapd [r8+rax+11520], ymm1
vmovapd [r8+rax+11904], ymm3
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+14592], ymm0
vmovapd [r8+rax+14976], ymm1
add eax, 32; cmp eax, 384; jne 2b
buffers [r8+15360], [r8+10752], [r8+15360]; call {estimate}
buffers [r8+15680], [r8+11136], [r8+15680]; call {estimate}
buffers [r8+16000], [r8+11520], [r8+16000]; call {estimate}
buffers [r8+16320], [r8+11904], [r8+16320]; call {estimate}
buffers [r8+16640], [r8+12288], [r8+16640]; call {estimate}
buffers [r8+16960], [r8+12672], [r8+16960]; call {estimate}
buffers [r8+0], [r8+10752], [r8+15360]; call {fold}
buffers [r8+256], [r8+11136], [r8+15680]; call {fold}
buffers [r8+512], [r8+11520], [r8+16000]; call {fold}
buffers [r8+768], [r8+11904], [r8+16320]; call {fold}
buffers [r8+1024], [r8+12288], [r8+16640]; call {fold}
buffers [r8+1280], [r8+12672], [r8+16960]; call {fold}
buffers [r8+15360], [r8+13056], [r8+15360]; call {estimate}
buffers [r8+15680], [r8+13440], [r8+15680]; call {estimate}
buffers [r8+16000], [r8+13824], [r8+16000]; call {estimate}
buffers [r8+16320], [r8+14208], [r8+16320]; call {estimate}
buffers [r8+16640], [r8+14592], [r8+16640]; call {estimate}
buffers [r8+16960], [r8+14976], [r8+16960]; call {estimate}
buffers [r8+1536], [r8+13056], [r8+15360]; call {fold}
buffers [r8+1792], [r8+13440], [r8+15680]; call {fold}
buffers [r8+2048], [r8+13824], [r8+16000]; call {fold}
buffers [r8+2304], [r8+14208], [r8+16320]; call {fold}
buffers [r8+2560], [r8+14592], [r8+16640]; call {fold}
buffers [r8+2816], [r8+14976], [r8+16960]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
