// @generated from curves/baby-jubjub.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `Baby Jubjub`, with about 125 bits of security.
//!
//! It has a 254-bit p, a 251-bit r, and no pairing. Its equation is a twisted Edwards one.
//!
//! An element of Fp is 4 Montgomery words; 6 doubles of 43 bits on `avx2`; 12 residues of 45 bits on `ifma`.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, PointFormat};
::curvegen_runtime::if_alloc! {
#[allow(unused_imports)]
pub use ::curvegen_runtime::Domain;

#[allow(unused_imports)]
pub use ::curvegen_runtime::MsmTable;
}

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 4>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 4>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// A point of the group, in affine coordinates.
#[allow(dead_code)]
pub type Affine = ::curvegen_runtime::Affine<parameters::G1Params>;

/// A point of the group, in projective coordinates.
#[allow(dead_code)]
pub type Projective = ::curvegen_runtime::Projective<parameters::G1Params>;
::curvegen_runtime::if_alloc! {
#[allow(unused_imports)]
pub use ::curvegen_runtime::FixedBase;
}

const _: () = ::curvegen_runtime::internal::require_interface(4);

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

    impl rt::VectorForms<4> for FpParams {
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
            rt::RingParams < 4 >> ::Shape, 4 >, 4 >
        );
    }

    impl rt::NttForms<4> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::PrimeParams<4> for FpParams {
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

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0x677297dc392126f1, 0xab3eedb83920ee0a, 0x370a08b6d0302b0b,
                0x060c89ce5c263405,
            ],
            inverse: 0x532ce5aebc48f5ef,
            negated: [
                0x988d6823c6ded90f, 0x54c11247c6df11f5, 0xc8f5f7492fcfd4f4,
                0xf9f37631a3d9cbfa,
            ],
            offset: rt::Long {
                low: [
                    0xee1c909378800000, 0xdc1c90770533b94b, 0x5b68181585d59f76,
                    0xe72e131a029b8504,
                ],
                top: 0x0000000000030644,
            },
            reciprocal: 0x0000000a948e8c4c,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 251;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x073315dea08f9c76, 0xe7acffc6a098f24b, 0xf85a9201d818f015,
            0x01f16424e1bb7724,
        ];
        const R_SQUARED: [u64; 4] = [
            0x35e44abee7ecb21e, 0x74646cacf5f84ec4, 0xe472df203faa158f,
            0x0445b524f1ba50a8,
        ];
    }

    impl rt::VectorForms<4> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::NttForms<4> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<4>>::Shape, 4>,
            4,
        >;
    }

    impl rt::PrimeParams<4> for FrParams {
        type Repr = [u8; 32];
        const MODULUS_TEXT: &'static str = "0x60c89ce5c263405370a08b6d0302b0bab3eedb83920ee0a677297dc392126f1";
        const TWO_ADICITY: u32 = 4;
        const TWO_INV: [u64; 4] = [
            0x83998aef5047ce3b, 0xf3d67fe3504c7925, 0x7c2d4900ec0c780a,
            0x00f8b21270ddbb92,
        ];
        const GENERATOR: [u64; 4] = [
            0x3c284f376f3993d1, 0x08bc9d93705cf8b8, 0x239d5fcbd9538f3e,
            0x05ca4836185b994b,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x1721ada8d4d27255, 0xcda0f5264e0e35bb, 0x961a936922086fe6,
            0x01ab00857387dd52,
        ];
        const DELTA: [u64; 4] = [
            0xffb1712417f98edb, 0x3c08c1257227dc15, 0x370087e6983b16f7,
            0x0013ff20bb212fb7,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x3cd891231ce44036, 0x97c6d3222a9aac61, 0x22a59f417e5ba9ca,
                0x0373acbf899c1a70,
            ],
            [
                0xd26742466b8a5bc5, 0xcf48003a5155165b, 0xefdc03e6f9b38141,
                0x03a3a1e16cf1863c,
            ],
            [
                0xc63a12730aa62a41, 0xf3b5774b679b7a3f, 0x61c37cb55b406751,
                0x02b93e6d311ac48a,
            ],
            [
                0x603f81fd98918a7b, 0xc391edf19887fbbf, 0x3eaf76b4f8173af5,
                0x041b25a97a6abce0,
            ],
        ];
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
            super::PointFormat::ArkworksCompressed,
            super::PointFormat::ArkworksUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = Some([
            [
                0x0c24bbcad9e014b8, 0xc8bb93c2a5ca1505, 0xed958fa60152f67a,
                0x2b3b14c7dffbfa45,
            ],
        ]);
        const B: [[u64; 4]; 1] = [
            [
                0xa15cc6212f8b8aae, 0x706695618f1a43da, 0x38c069142fad86d3,
                0x14e5e52de2ac7efc,
            ],
        ];
        const EDWARDS: Option<&'static rt::Edwards<[[u64; 4]; 1]>> = Some(
            &rt::Edwards {
                one: [
                    [
                        0xac96341c4ffffffb, 0x36fc76959f60cd29, 0x666ea36f7879462e,
                        0x0e0a77c19a07df2f,
                    ],
                ],
                a: [
                    [
                        0x95accf61fff261e0, 0x24780d659df7d378, 0xe0ac11b07e906ae8,
                        0x0f35db2216d3def3,
                    ],
                ],
                d: [
                    [
                        0x2735f484aff261f5, 0x70ba1b579a2e0f63, 0xff41c9a91e2caa8c,
                        0x07704a8e8fe6025f,
                    ],
                ],
                sigma: [
                    [
                        0xac96341c4ffffffb, 0x36fc76959f60cd29, 0x666ea36f7879462e,
                        0x0e0a77c19a07df2f,
                    ],
                ],
                tau: [
                    [
                        0x416c1b706aa620a4, 0xacf7a5991b8db36d, 0x2c251cbf858ada6c,
                        0x1bf882d6e1b7caf8,
                    ],
                ],
            },
        );
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0x0a8fc7bc1a89fa86, 0xa7d9d786e9e48627, 0xee6158b465bea369,
                    0x14a0ff6d2f874519,
                ],
            ],
            [
                [
                    0xb83342d20d0201aa, 0x2ffef2f7cdcfeac7, 0xbfa79a9425a6e625,
                    0x0dfb859dc3a44b70,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[8];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 251,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x677297dc392126f1, 0xab3eedb83920ee0a, 0x370a08b6d0302b0b,
                    0x060c89ce5c263405,
                ],
                width: 5,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 3,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Elligator(rt::Elligator {
            z: [
                [
                    0x1b0d0ef99fffffe6, 0xeaba68a3a32a913f, 0x47d8eb76d8dd0689,
                    0x15d0085520f5bbc3,
                ],
            ],
            adjustment: [
                [
                    0x44aad1e79af4d9e8, 0x6107fc5fba87487e, 0xee6aa1a008d572da,
                    0x0c376eab3a4becb5,
                ],
            ],
            y_scale: [
                [
                    0xac96341c4ffffffb, 0x36fc76959f60cd29, 0x666ea36f7879462e,
                    0x0e0a77c19a07df2f,
                ],
            ],
        });
    }
}

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<12>;
    type Wide = rt::Columns<18>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 4, 12>;

    impl rt::SignedLimbParams<4, 12> for parameters::FpParams {
        const LIMBS: usize = 9;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([
            268435287,
            -22607180,
            86771340,
            -145731767,
            178784092,
            -45989682,
            -237679608,
            86689705,
            903222,
            0,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            268430039,
            -44808972,
            71535270,
            62181526,
            -213089062,
            244503301,
            -187984461,
            68918590,
            360451,
            0,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            268435451,
            78749922,
            -130856341,
            -118674625,
            -194845840,
            -239616963,
            -54683205,
            -130858756,
            920184,
            0,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -28558346,
        -164453435,
        251812228,
        -181158405,
        -23719984,
        -25730688,
        -211056258,
        -121515660,
        184404,
        0,
        0,
        0,
    ]);
    const C1: Element = rt::Halves([
        -28557668,
        -105524686,
        -150304778,
        127115966,
        -16672921,
        254074824,
        224664544,
        13565753,
        2914328,
        0,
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
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        add2(n0, &p[0][0]);
        mul_wide(w0, &p[1][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        reduce_small(n1, w0);
        mul_wide(w0, &C0, n1);
        square_wide(w1, &p[1][0]);
        square_wide(w2, &p[2][0]);
        reduce_small(n1, w0);
        reduce_small(n2, w1);
        reduce_small(n3, w2);
        add_add(n4, n1, n2);
        add_sub2(n5, n4, n3);
        add_sub(n3, n1, n2);
        mul_wide(w2, n0, n5);
        mul_wide(w1, n4, n3);
        mul_wide(w0, n4, n5);
        reduce_small(&mut p[0][0], w2);
        reduce_small(&mut p[1][0], w1);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 13 products and 13 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w2, &p[2][0], &q[2][0]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        reduce_small(n2, w2);
        add_add(n3, &p[0][0], &p[1][0]);
        add_add(n4, &q[0][0], &q[1][0]);
        mul_wide(w2, n3, n4);
        reduce_small(n4, w2);
        add_sub_sub(n3, n4, n0, n1);
        mul_wide(w2, n2, n3);
        mul_wide(w1, &C0, n0);
        reduce_small(n3, w1);
        add_sub(n4, n1, n3);
        mul_wide(w1, n2, n4);
        reduce_small(n4, w2);
        reduce_small(n3, w1);
        square_wide(w1, n2);
        reduce_small(n2, w1);
        mul_wide(w1, &C1, n0);
        reduce_small(n0, w1);
        mul_wide(w1, n1, n0);
        reduce_small(n0, w1);
        add_sub(n1, n2, n0);
        add_add(n5, n2, n0);
        mul_wide(w1, n4, n1);
        mul_wide(w2, n3, n5);
        mul_wide(w0, n1, n5);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[1][0], &q[1][0]);
        reduce_small(n0, w0);
        reduce_small(n1, w1);
        add_add(n2, &p[0][0], &p[1][0]);
        add_add(n3, &q[0][0], &q[1][0]);
        mul_wide(w1, n2, n3);
        reduce_small(n3, w1);
        add_sub_sub(n2, n3, n0, n1);
        mul_wide(w1, &p[2][0], n2);
        mul_wide(w0, &C0, n0);
        reduce_small(n2, w0);
        add_sub(n3, n1, n2);
        mul_wide(w0, &p[2][0], n3);
        reduce_small(n3, w1);
        reduce_small(n2, w0);
        square_wide(w0, &p[2][0]);
        reduce_small(n4, w0);
        mul_wide(w0, &C1, n0);
        reduce_small(n0, w0);
        mul_wide(w0, n1, n0);
        reduce_small(n0, w0);
        add_sub(n1, n4, n0);
        add_add(n5, n4, n0);
        mul_wide(w0, n3, n1);
        mul_wide(w1, n2, n5);
        mul_wide(w2, n1, n5);
        reduce_small(&mut p[0][0], w0);
        reduce_small(&mut p[1][0], w1);
        reduce_small(&mut p[2][0], w2);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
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

    #[inline]
    fn add_sub2(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -2)]);
    }

    #[inline]
    fn add_sub(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline]
    fn add_sub_sub(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
    }

    #[inline]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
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

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 9] = [
        -268435455,
        -15749984,
        240919633,
        131109107,
        -175779197,
        47923393,
        10936641,
        240920116,
        3171406,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8] = b.factors();
        let factor = a.factor(0);
        r.set(0, factor * b0);
        let c1 = factor * b1;
        let c2 = factor * b2;
        let c3 = factor * b3;
        let c4 = factor * b4;
        let c5 = factor * b5;
        let c6 = factor * b6;
        let c7 = factor * b7;
        let c8 = factor * b8;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = c6 + factor * b5;
        let c7 = c7 + factor * b6;
        let c8 = c8 + factor * b7;
        let c9 = factor * b8;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = c7 + factor * b5;
        let c8 = c8 + factor * b6;
        let c9 = c9 + factor * b7;
        let c10 = factor * b8;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = c8 + factor * b5;
        let c9 = c9 + factor * b6;
        let c10 = c10 + factor * b7;
        let c11 = factor * b8;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = c9 + factor * b5;
        let c10 = c10 + factor * b6;
        let c11 = c11 + factor * b7;
        let c12 = factor * b8;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        let c6 = c6 + factor * b1;
        let c7 = c7 + factor * b2;
        let c8 = c8 + factor * b3;
        let c9 = c9 + factor * b4;
        let c10 = c10 + factor * b5;
        let c11 = c11 + factor * b6;
        let c12 = c12 + factor * b7;
        let c13 = factor * b8;
        let factor = a.factor(6);
        r.set(6, c6 + factor * b0);
        let c7 = c7 + factor * b1;
        let c8 = c8 + factor * b2;
        let c9 = c9 + factor * b3;
        let c10 = c10 + factor * b4;
        let c11 = c11 + factor * b5;
        let c12 = c12 + factor * b6;
        let c13 = c13 + factor * b7;
        let c14 = factor * b8;
        let factor = a.factor(7);
        r.set(7, c7 + factor * b0);
        let c8 = c8 + factor * b1;
        let c9 = c9 + factor * b2;
        let c10 = c10 + factor * b3;
        let c11 = c11 + factor * b4;
        let c12 = c12 + factor * b5;
        let c13 = c13 + factor * b6;
        let c14 = c14 + factor * b7;
        let c15 = factor * b8;
        let factor = a.factor(8);
        r.set(8, c8 + factor * b0);
        r.set(9, c9 + factor * b1);
        r.set(10, c10 + factor * b2);
        r.set(11, c11 + factor * b3);
        r.set(12, c12 + factor * b4);
        r.set(13, c13 + factor * b5);
        r.set(14, c14 + factor * b6);
        r.set(15, c15 + factor * b7);
        r.set(16, factor * b8);
        r.0[17] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8] = a.factors();
        let factor = a.factor(0);
        r.set(0, factor * factor);
        r.set(1, (factor << 1) * a1);
        let c2 = (factor << 1) * a2;
        let c3 = (factor << 1) * a3;
        let c4 = (factor << 1) * a4;
        let c5 = (factor << 1) * a5;
        let c6 = (factor << 1) * a6;
        let c7 = (factor << 1) * a7;
        let c8 = (factor << 1) * a8;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = c7 + (factor << 1) * a6;
        let c8 = c8 + (factor << 1) * a7;
        let c9 = (factor << 1) * a8;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = c9 + (factor << 1) * a7;
        let c10 = (factor << 1) * a8;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = c10 + (factor << 1) * a7;
        let c11 = (factor << 1) * a8;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = c11 + (factor << 1) * a7;
        let c12 = (factor << 1) * a8;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = (factor << 1) * a8;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = (factor << 1) * a8;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, (factor << 1) * a8);
        let factor = a.factor(8);
        r.set(16, factor * factor);
        r.0[17] = 0;
    }

    /// Montgomery's reduction, into balanced limbs.
    #[inline(never)]
    fn reduce_small(r: &mut Element, x: &Wide) {
        let t = x.get(0);
        let (d0, carry) = (t & 536870911, t >> 29);
        let t = x.get(1) + carry;
        let (d1, carry) = (t & 536870911, t >> 29);
        let t = x.get(2) + carry;
        let (d2, carry) = (t & 536870911, t >> 29);
        let t = x.get(3) + carry;
        let (d3, carry) = (t & 536870911, t >> 29);
        let t = x.get(4) + carry;
        let (d4, carry) = (t & 536870911, t >> 29);
        let t = x.get(5) + carry;
        let (d5, carry) = (t & 536870911, t >> 29);
        let t = x.get(6) + carry;
        let (d6, carry) = (t & 536870911, t >> 29);
        let t = x.get(7) - d0 * 60928104 - d1 * 114003562 + d2 * 65778557 - d3 * 37295704
            + d4 * 49506663 - d5 * 172256497 - d6 * 118467743 + carry;
        let q7 = rt::quotient(t, 9223372002495037440, 29);
        let carry = (t - q7 * 268435455) >> 29;
        let t = x.get(8) + d0 * 162578181 + d1 * 245750925 - d2 * 159792649
            + d3 * 254748585 + d4 * 222906708 + d5 * 184589632 + d6 * 19640831
            - q7 * 15749984 + carry;
        let q8 = rt::quotient(t, 9223372002495037440, 29);
        let carry = (t - q8 * 268435455) >> 29;
        let t = x.get(9) + d0 * 74426555 + d1 * 157077467 - d2 * 121769263
            + d3 * 62259729 + d4 * 208403881 + d5 * 160030548 + d6 * 257786165
            + q7 * 240919633 - q8 * 15749984 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(10) + d0 * 214435638 - d1 * 235980065 + d2 * 36886008
            + d3 * 259841244 - d4 * 85857805 + d5 * 133404421 - d6 * 27101706
            + q7 * 131109107 + q8 * 240919633 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(11) - d0 * 72144204 + d1 * 118514156 - d2 * 87657871
            - d3 * 161137431 + d4 * 13991089 + d5 * 196206079 + d6 * 132622465
            - q7 * 175779197 + q8 * 131109107 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(12) + d0 * 129097919 - d1 * 231875837 + d2 * 42297761
            - d3 * 73863709 - d4 * 140233429 + d5 * 33003972 - d6 * 255410401
            + q7 * 47923393 - q8 * 175779197 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(13) + d0 * 214539284 + d1 * 209733144 + d2 * 197214875
            + d3 * 136353971 - d4 * 223738350 + d5 * 79805307 - d6 * 235451795
            + q7 * 10936641 + q8 * 47923393 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(14) + d0 * 212185152 - d1 * 99515708 + d2 * 196234023
            + d3 * 120328433 + d4 * 100089463 + d5 * 1705091 + d6 * 117288652
            + q7 * 240920116 + q8 * 10936641 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(15) + d0 * 673442 + d1 * 1197136 + d2 * 220313 + d3 * 1293257
            - d4 * 568149 - d5 * 885890 + d6 * 1585703 + q7 * 3171406 + q8 * 240920116
            + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(16) + q8 * 3171406 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(17) + carry;
        r.0[8] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[7] >> 31) + (x.0[8] >> 2)) * 1386781 + 549755813888) >> 40;
        r.set_remainder(x, quotient as i32, &P, 29);
    }

    /// Both in turn.
    #[inline(never)]
    fn reduce(r: &mut Element, x: &Wide) {
        reduce_small(r, x);
        correct(r, &rt::Columns(r.0.map(i64::from)));
    }
}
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
        0x43e1f593f0000001, 0x2833e84879b97091, 0xb85045b68181585d, 0x30644e72e131a029,
    ];
    const P_TIMES_2: Element = [
        0x87c3eb27e0000002, 0x5067d090f372e122, 0x70a08b6d0302b0ba, 0x60c89ce5c2634053,
    ];
    const C0: Element = [
        0x95accf61fff261e0, 0x24780d659df7d378, 0xe0ac11b07e906ae8, 0x0f35db2216d3def3,
    ];
    const C1: Element = [
        0x2735f484aff261f5, 0x70ba1b579a2e0f63, 0xff41c9a91e2caa8c, 0x07704a8e8fe6025f,
    ];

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

    /// `p = 2p`.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        k.square(n1, &p[0][0], M);
        k.mul(n2, &C0, n1, M);
        k.square(n1, &p[1][0], M);
        k.square(n3, &p[2][0], M);
        add_add(n4, n2, n1);
        add_sub2_add2p(n5, n4, n3);
        add_sub_add1p(n3, n2, n1);
        k.mul_wide(w0, n0, n5);
        k.mul_wide(w1, n4, n3);
        k.mul_wide(w2, n4, n5);
        k.reduce_small(&mut p[0][0], w0, M);
        k.reduce_small(&mut p[1][0], w1, M);
        k.reduce(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 13 products and 13 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul(n0, &p[0][0], &q[0][0], M);
        k.mul(n1, &p[1][0], &q[1][0], M);
        k.mul(n2, &p[2][0], &q[2][0], M);
        add_add(n3, &p[0][0], &p[1][0]);
        add_add(n4, &q[0][0], &q[1][0]);
        k.mul_wide(w0, n3, n4);
        k.reduce_small(n4, w0, M);
        add_sub_sub_add2p(n3, n4, n0, n1);
        k.mul_wide(w0, n2, n3);
        k.mul(n3, &C0, n0, M);
        add_sub_add1p(n4, n1, n3);
        k.mul_wide(w1, n2, n4);
        k.reduce_small(n4, w0, M);
        k.reduce_small(n3, w1, M);
        k.square(n5, n2, M);
        k.mul(n2, &C1, n0, M);
        k.mul(n0, n1, n2, M);
        add_sub_add1p(n2, n5, n0);
        add_add(n1, n5, n0);
        k.mul_wide(w1, n4, n2);
        k.mul_wide(w0, n3, n1);
        k.mul_wide(w2, n2, n1);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 12 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul(n0, &p[0][0], &q[0][0], M);
        k.mul(n1, &p[1][0], &q[1][0], M);
        add_add(n2, &p[0][0], &p[1][0]);
        add_add(n3, &q[0][0], &q[1][0]);
        k.mul_wide(w0, n2, n3);
        k.reduce_small(n3, w0, M);
        add_sub_sub_add2p(n2, n3, n0, n1);
        k.mul_wide(w0, &p[2][0], n2);
        k.mul(n2, &C0, n0, M);
        add_sub_add1p(n3, n1, n2);
        k.mul_wide(w1, &p[2][0], n3);
        k.reduce_small(n3, w0, M);
        k.reduce_small(n2, w1, M);
        k.square(n4, &p[2][0], M);
        k.mul(n5, &C1, n0, M);
        k.mul(n0, n1, n5, M);
        add_sub_add1p(n5, n4, n0);
        add_add(n1, n4, n0);
        k.mul_wide(w1, n3, n5);
        k.mul_wide(w0, n2, n1);
        k.mul_wide(w2, n5, n1);
        k.reduce_small(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w2, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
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

    #[inline(never)]
    fn add_sub2_add2p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b))
            .minus(&Long::new(b))
            .plus(&Long::new(&P_TIMES_2))
            .low;
    }

    #[inline(never)]
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
    }

    #[inline(never)]
    fn add_sub_sub_add2p(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a)
            .minus(&Long::new(b))
            .minus(&Long::new(c))
            .plus(&Long::new(&P_TIMES_2))
            .low;
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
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
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod ifma {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `ifma` may run.
    pub type Form = rt::Residues<
        rt::backend::SideBySide<rt::backend::Ifma, 4>,
        super::parameters::FpParams,
        4,
        16,
    >;

    impl rt::ResidueParams<4, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 45;
        const GREATEST_MULTIPLE: u32 = 32;
        const MODULI: [u64; 16] = [
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0x00001ffffffffe97, 0x00001ffffffffe47, 0, 0,
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0x00001ffffffffe53, 0x00001ffffffffe3b, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x00000f4004cb6391, 0x0000134fec2aa86b, 0x00000e32f3aadd3e,
            0x00000bf3fc96f4ea, 0x00000194471587f2, 0x000016f68a7ad83c, 0, 0,
            0x0000098921f892b4, 0x000004ad9ba7aa6b, 0x0000122b7cac7d92,
            0x00001a3219da3d16, 0x000008f608cb36fa, 0x00001eddb859b472, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x6d5cf0a181ccd1d8, 0xc5ad7ceab3314273, 0x67ed8c9ee2cbe227,
            0x279bd93eed6d33a9,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x00000771399e3058, 0x00001d18605a2de5, 0x000002737d0e95f6,
                0x0000077365d57421,
            ],
            [
                0x0000195d08640424, 0x000002acdeda0817, 0x000009a799709d29,
                0x00000f4910b3d793,
            ],
            [
                0x0000115a89c69f07, 0x0000018620de3e79, 0x00001bb3c13b3cd4,
                0x00001e36afa9e838,
            ],
            [
                0x000000c766009927, 0x0000144826fb92eb, 0x0000185770640db3,
                0x00000c06e78beb2a,
            ],
            [
                0x000010d74af42531, 0x0000124bf013940c, 0x00001ce73fecd732,
                0x000007ea0a7d5cf1,
            ],
            [
                0x0000094ad913ff2e, 0x00001b9b96c5951c, 0x000013036538a4be,
                0x000014ac757d9bdf,
            ],
            [
                0x00001905c2fa9490, 0x00000a48acd32a6c, 0x00001683a344251b,
                0x0000047e7c98eeca,
            ],
            [
                0x00001bfe4a79365b, 0x00001a5718568fec, 0x00000751acfbc5a0,
                0x00001803ada58930,
            ],
            [
                0x0000118fde3d6988, 0x00000266fb1597e3, 0x00001a3c687a8652,
                0x000002fdd8ebe771,
            ],
            [
                0x00001773dfebe197, 0x00001bee0fc43e1a, 0x000018a1c615a794,
                0x000000a535bfe7b1,
            ],
            [
                0x000003b58222acbd, 0x000000de6064cc21, 0x0000075136872fba,
                0x0000045cf8abf638,
            ],
            [
                0x000010b168c97f9a, 0x000004836d54b947, 0x000017625d92e751,
                0x000007ace0d82439,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x00001cdba3fd4b05, 0x000005ea53a38c3b, 0x000004c11d279d92,
            0x00000cdaf7c3b0f3, 0x0000175ca20de3e9, 0x00001254e513de9a,
        ];
        const COFACTORS: &'static [[u64; 4]] = &[
            [
                0xe5d9ccfb21f28fd2, 0x8a1add965b2bc954, 0xcb501e347bc80556,
                0x2423a7e078ee27fc,
            ],
            [
                0x5e47ab2b793fbee3, 0xb0ed56779262a7ef, 0xd100ff2b4521003a,
                0x0a3dc769c73bcb54,
            ],
            [
                0x78cc80957e40da02, 0x500f81d214d37e2d, 0x1f6e1b297301837b,
                0x21af67ed27e3e707,
            ],
            [
                0xb1e9eb3c3a009594, 0x6f4f4d2178df22fc, 0x4bcb42352846459c,
                0x04793da664eb35eb,
            ],
            [
                0x96d3ea246b2c558d, 0x29c03cbf58c38d78, 0xfb8ef95b2b1729e0,
                0x1b0bdd84fcf93c7e,
            ],
            [
                0xdd710a89fd9c8026, 0x2a63efc7bab580fa, 0x2998d65505f2bfd8,
                0x2ee2c213dfd0d73e,
            ],
            [
                0xc7aa28092275ff59, 0x8cea56c65b352ac0, 0x00cb5b566a45fab4,
                0x1e0a9d062eed40d9,
            ],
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
    static POOL: [Vector; 70] = [
        Vector([
            0x40002420762f818e, 0x400039d604c75fb1, 0x400036b65f33972d,
            0x400024367da6e784, 0x400027791329bd06, 0x400027780132da78, 0, 0,
        ]),
        Vector([
            0x000defc4a33f128d, 0x000314fd3f4fd3f5, 0x0004a4cfe133f84d,
            0x000de4c0478bbced, 0x000c437502209ed9, 0x000c43fdad91b489, 0, 0,
        ]),
        Vector([
            0x00001fffffffffbb, 0x00001fffffffffa3, 0x00001fffffffff7b,
            0x00001fffffffff1b, 0x00001ffffffffe97, 0x00001ffffffffe47, 0, 0,
        ]),
        Vector([
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff,
            0x00001fffffffffff, 0x00001fffffffffff, 0x00001fffffffffff, 0, 0,
        ]),
        Vector([
            0x0000000000000045, 0x000000000000005d, 0x0000000000000085,
            0x00000000000000e5, 0x0000000000000169, 0x00000000000001b9, 0, 0,
        ]),
        Vector([
            0x400029548a6dcd07, 0x400029a260608290, 0x400021bd575cd617,
            0x40002260d9ab73a1, 0x40003cd873fee6bd, 0x400027d575f64623, 0, 0,
        ]),
        Vector([
            0x00000dbd7c30a112, 0x000000b490a01c2a, 0x00000aa5c7d4f143,
            0x00000d72281a947b, 0x00000b045a6c0ff8, 0x00001c7e4fc56a12, 0, 0,
        ]),
        Vector([
            0x00000dbd7c30a112, 0x00000342f368f033, 0x00000746e97d11cb,
            0x00000c0fd22ac326, 0x000001e90cd55be3, 0x000003bd88c70470, 0, 0,
        ]),
        Vector([
            0x00001466cde3d63b, 0x00000db91d6079e3, 0x000016cb8525c812,
            0x00001bd4c3d81fc0, 0x000011bc6f6eba84, 0x0000043539dfe4fe, 0, 0,
        ]),
        Vector([
            0x00001ee2cc6ac231, 0x00001040c3d8d5c0, 0x000010a888944df4,
            0x000010acf09f7cec, 0x000000a16f8f50f3, 0x0000156ad1e4b75a, 0, 0,
        ]),
        Vector([
            0x00000c797e02156a, 0x00001f160e44d272, 0x00000a25074deef9,
            0x00001da7fb145029, 0x000005acb7e20276, 0x000009122d7a11ac, 0, 0,
        ]),
        Vector([
            0x0000081348a90b9d, 0x000018af754c6175, 0x00000aad1c1586fe,
            0x00001a30e64a0aff, 0x0000157d67560e81, 0x00000fc9f8ad73cc, 0, 0,
        ]),
        Vector([
            0x000b55ba781948b1, 0x000b2ecf56be69c9, 0x000f215390948f41,
            0x000ecf922545a3cd, 0x000193c4538b0a25, 0x000c15433fdbd50d, 0, 0,
        ]),
        Vector([
            0x00001fffffffffaf, 0x00001fffffffff87, 0x00001fffffffff3f,
            0x00001ffffffffefb, 0x00001ffffffffe53, 0x00001ffffffffe3b, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x0000000000000079, 0x00000000000000c1,
            0x0000000000000105, 0x00000000000001ad, 0x00000000000001c5, 0, 0,
        ]),
        Vector([
            0x00000233ab553f85, 0x000015ff45b938b8, 0x000013ea2c98ab72,
            0x000018ce728630c1, 0x0000108533444aa4, 0x000006a569184e84, 0, 0,
        ]),
        Vector([0x0000900000000000; 8]),
        Vector([
            0x00001dcdcff054b4, 0x00001809c9e625d9, 0x00001d97e557da29,
            0x0000175e2c882a0a, 0x00001d04e173645c, 0x000006a637ec1978, 0, 0,
        ]),
        Vector([
            0x000011bcd0039d7a, 0x00000128c43e1053, 0x0000151873834c37,
            0x000012f0b97e49b5, 0x0000137a4e4eb33b, 0x00001885011661a0, 0, 0,
        ]),
        Vector([
            0x000005fb24a3a513, 0x000017fed34ac7f4, 0x00001104e3e70f09,
            0x0000072dd3852117, 0x00001b08226afd8a, 0x00001d43dd908703, 0, 0,
        ]),
        Vector([
            0x000016232300fa81, 0x00001adc20b5026b, 0x00001d05b52bb05a,
            0x000014138df5c4e4, 0x00000ebf22567c5d, 0x000012b39027cb57, 0, 0,
        ]),
        Vector([
            0x00001f01ac44c9b5, 0x00001d6e105a8107, 0x000003e6cae275ea,
            0x00001a409197f5e6, 0x000004aaaf62b15d, 0x000018857254f7e1, 0, 0,
        ]),
        Vector([
            0x000004ee6e7f829d, 0x0000115501cda933, 0x00000130eabb52da,
            0x00000ad8a293beeb, 0x00001f5551d8703e, 0x000018857254f7e1, 0, 0,
        ]),
        Vector([
            0x00001a5a40bc0454, 0x0000007576c9c971, 0x000002da95d86944,
            0x00000271beb8ae64, 0x00001d5696372965, 0x000019bea404503a, 0, 0,
        ]),
        Vector([
            0x0008cc5d36258046, 0x000ac3bdc8d98635, 0x00082d4ba0186152,
            0x0007cca18f49219e, 0x000d016b6f9af65c, 0x000b9d656ee367ed, 0, 0,
        ]),
        Vector([
            0x00001681de2269da, 0x00001b4c112f90f3, 0x000019fc4d9ea12e,
            0x00001f48ea70b9ea, 0x00001ef5f95127d4, 0x00001b82c799199f, 0, 0,
        ]),
        Vector([
            0x000007a76993ff2c, 0x0000071a061ff4c0, 0x0000139b9ac8c28a,
            0x0000079e329172ad, 0x0000056e87f7fe30, 0x00001f88d7024b71, 0, 0,
        ]),
        Vector([
            0x00001639b916cc5d, 0x00000b78a6881559, 0x00001b377325f4e7,
            0x00001c22016a022c, 0x00000e0f259ba088, 0x000018e0a87e8bed, 0, 0,
        ]),
        Vector([
            0x00005fffffffff31, 0x00005ffffffffee9, 0x00005ffffffffe71,
            0x00005ffffffffd51, 0x00005ffffffffbc5, 0x00005ffffffffad5, 0, 0,
        ]),
        Vector([
            0x00005fffffffff0d, 0x00005ffffffffe95, 0x00005ffffffffdbd,
            0x00005ffffffffcf1, 0x00005ffffffffaf9, 0x00005ffffffffab1, 0, 0,
        ]),
        Vector([
            0x00003fffffffff76, 0x00003fffffffff46, 0x00003ffffffffef6,
            0x00003ffffffffe36, 0x00003ffffffffd2e, 0x00003ffffffffc8e, 0, 0,
        ]),
        Vector([
            0x00003fffffffff5e, 0x00003fffffffff0e, 0x00003ffffffffe7e,
            0x00003ffffffffdf6, 0x00003ffffffffca6, 0x00003ffffffffc76, 0, 0,
        ]),
        Vector([
            0x000015283df64f84, 0x0000115d65090ad4, 0x00001a7489a647a6,
            0x000008be122525f8, 0x000000c142d68a4c, 0x000000619711ad44, 0, 0,
        ]),
        Vector([
            0x00001dface5e642c, 0x00001bd7d3b634ca, 0x000012bd416f3c51,
            0x00001bd34c73ce73, 0x000001fdbe77596d, 0x0000112417919ea2, 0, 0,
        ]),
        Vector([
            0x00007ffffffffeec, 0x00007ffffffffe8c, 0x00007ffffffffdec,
            0x00007ffffffffc6c, 0x00007ffffffffa5c, 0x00007ffffffff91c, 0, 0,
        ]),
        Vector([
            0x00007ffffffffebc, 0x00007ffffffffe1c, 0x00007ffffffffcfc,
            0x00007ffffffffbec, 0x00007ffffffff94c, 0x00007ffffffff8ec, 0, 0,
        ]),
        Vector([
            0x000010bffb349c2a, 0x00000cb013d55738, 0x000011cd0c55223d,
            0x0000140c03690a31, 0x00001e6bb8ea76a5, 0x000009097585260b, 0, 0,
        ]),
        Vector([
            0x00001676de076cfb, 0x00001b526458551c, 0x00000dd4835381ad,
            0x000005cde625c1e5, 0x00001709f734c759, 0x0000012247a649c9, 0, 0,
        ]),
        Vector([0x0003eb27e0000002; 8]),
        Vector([0x00090f372e12287c; 8]),
        Vector([0x000302b0ba5067d0; 8]),
        Vector([0x000405370a08b6d0; 8]),
        Vector([0x000060c89ce5c263; 8]),
        Vector([0x0009cbe3b0000005; 8]),
        Vector([0x0006a609f32d6536; 8]),
        Vector([0x000786b9d1c90389; 8]),
        Vector([0x00020d099915c908; 8]),
        Vector([0x0000f1f5883e65f8; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000054; 8]),
        Vector([0x000030644e72e132; 8]),
        Vector([0x000e0a6c0fffffff; 8]),
        Vector([0x000b786468f6ebc1; 8]),
        Vector([0x000e7ea7a2d7cc17; 8]),
        Vector([0x0005fd647afba497; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0005e0bbd0000003; 8]),
        Vector([0x000d96d2c51b3cba; 8]),
        Vector([0x0004840917789bb8; 8]),
        Vector([0x000e07d28f0d1238; 8]),
        Vector([0x0000912ceb58a394; 8]),
        Vector([4; 8]),
        Vector([0x0001f593f0000001; 8]),
        Vector([0x0004879b9709143e; 8]),
        Vector([0x000181585d2833e8; 8]),
        Vector([0x000a029b85045b68; 8]),
        Vector([0x000030644e72e131; 8]),
        Vector([0x0001f593efffffff; 8]),
        Vector([0xffffffffffffffff; 8]),
        Vector([1; 8]),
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
vmovdqa64 zmm26, [rcx+704]
vmovdqa64 zmm25, [rcx+768]
vmovdqa64 zmm24, [rcx+192]
vmovdqa64 zmm23, [rcx+320]
vmovdqa64 zmm22, [rcx+832]
vmovdqa64 zmm21, [rcx+896]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm23, [rdi+rax+64]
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
vpbroadcastq zmm1, [rsi+rax+40]
vpmadd52luq zmm2, zmm1, zmm26
vpmadd52huq zmm3, zmm1, zmm26
vpbroadcastq zmm1, [rsi+rax+32]
vpmadd52luq zmm4, zmm1, zmm27
vpmadd52huq zmm0, zmm1, zmm27
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm25
vpmadd52luq zmm2, zmm1, zmm25
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm22
vpsrlq zmm1, zmm0, 45
vpandq zmm0, zmm0, zmm24
vpmadd52luq zmm0, zmm1, zmm21
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm23, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm23, [rdi+rax+192]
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
vpbroadcastq zmm4, [rsi+rax+40]
vpmadd52luq zmm2, zmm4, zmm26
vpmadd52huq zmm3, zmm4, zmm26
vpbroadcastq zmm4, [rsi+rax+168]
vpmadd52luq zmm5, zmm4, zmm26
vpmadd52huq zmm6, zmm4, zmm26
vpbroadcastq zmm4, [rsi+rax+32]
vpmadd52luq zmm7, zmm4, zmm27
vpmadd52huq zmm0, zmm4, zmm27
vpbroadcastq zmm4, [rsi+rax+160]
vpmadd52luq zmm8, zmm4, zmm27
vpmadd52huq zmm1, zmm4, zmm27
vpaddq zmm2, zmm7, zmm2
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm8, zmm5
vpaddq zmm1, zmm1, zmm6
vmovdqa64 zmm4, zmm25
vpmadd52luq zmm4, zmm2, zmm25
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm25
vpmadd52luq zmm5, zmm3, zmm25
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm22
vpmadd52huq zmm1, zmm5, zmm22
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm24
vpsrlq zmm3, zmm1, 45
vpandq zmm1, zmm1, zmm24
vpmadd52luq zmm0, zmm2, zmm21
vpmadd52luq zmm1, zmm3, zmm21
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
vmovdqa64 zmm30, [rcx+832]
vmovdqa64 zmm29, [rcx+960]
vmovdqa64 zmm28, [rcx+1088]
vmovdqa64 zmm27, [rcx+1152]
vmovdqa64 zmm26, [rcx+1216]
vmovdqa64 zmm25, [rcx+1280]
vmovdqa64 zmm24, [rcx+1344]
vmovdqa64 zmm23, [rcx+1408]
vmovdqa64 zmm22, [rcx+128]
vmovdqa64 zmm21, [rcx+192]
vmovdqa64 zmm20, [rcx+256]
vmovdqa64 zmm19, [rcx+1024]
vmovdqa64 zmm18, [rcx+1472]
vmovdqa64 zmm17, [rcx+1536]
vmovdqa64 zmm16, [rcx+1600]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm19, zmm0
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
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
vpbroadcastq zmm6, [rsi+rax+80]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpaddq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+96]
vpaddq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpsrlq zmm0, zmm0, 45
vpaddq zmm3, zmm3, zmm5
vpmadd52luq zmm2, zmm0, zmm18
vpaddq zmm0, zmm2, zmm4
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm0, zmm31
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm3, zmm0
vpmadd52huq zmm0, zmm2, zmm22
vpsrlq zmm2, zmm0, 45
vpandq zmm0, zmm0, zmm21
vpmadd52luq zmm0, zmm2, zmm20
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm19, zmm0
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
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
vpbroadcastq zmm6, [rsi+rax+192]
vpsubq zmm8, zmm19, zmm6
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
vpaddq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+200]
vpaddq zmm8, zmm8, zmm1
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm27
vpbroadcastq zmm1, [rsi+rax+96]
vpaddq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+208]
vpsubq zmm7, zmm8, zmm6
vpmadd52luq zmm9, zmm6, zmm26
vpmadd52huq zmm10, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpsrlq zmm0, zmm0, 45
vpaddq zmm3, zmm3, zmm5
vpaddq zmm5, zmm7, zmm6
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rsi+rax+192]
vpmadd52luq zmm6, zmm7, zmm17
vmovdqa64 zmm8, zmm30
vpmadd52huq zmm8, zmm7, zmm16
vpmadd52luq zmm2, zmm0, zmm18
vpbroadcastq zmm0, [rsi+rax+224]
vpaddq zmm5, zmm5, zmm0
vpmadd52luq zmm9, zmm0, zmm24
vpmadd52huq zmm10, zmm0, zmm24
vpbroadcastq zmm0, [rsi+rax+232]
vpmadd52luq zmm11, zmm0, zmm23
vpmadd52huq zmm12, zmm0, zmm23
vpsubq zmm0, zmm5, zmm0
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm6, zmm30
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm0, zmm0, 45
vpaddq zmm4, zmm10, zmm12
vmovdqa64 zmm6, zmm31
vpmadd52luq zmm6, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpmadd52luq zmm9, zmm0, zmm18
vpsubq zmm0, zmm8, zmm5
vpaddq zmm2, zmm3, zmm2
vpmadd52huq zmm2, zmm6, zmm22
vpaddq zmm3, zmm9, zmm11
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm3, zmm31
vpsraq zmm3, zmm3, 52
vpsrlq zmm6, zmm2, 45
vpandq zmm2, zmm2, zmm21
vpaddq zmm3, zmm4, zmm3
vpmadd52luq zmm2, zmm6, zmm20
vpmadd52huq zmm3, zmm5, zmm22
vpsrlq zmm4, zmm3, 45
vpandq zmm3, zmm3, zmm21
vpmadd52luq zmm3, zmm4, zmm20
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+192], zmm0
vmovdqa64 [rdi+rax+128], zmm3
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

    /// `out = x·y/2^260 mod p` in each lane, on 5 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+4352]
vpmadd52luq zmm2, zmm0, zmm1
vpxord zmm3, zmm3, zmm3
vpmadd52huq zmm3, zmm0, zmm1
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm5, [rsi+64]
vpmadd52huq zmm4, zmm0, zmm5
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rsi+128]
vpmadd52huq zmm6, zmm0, zmm7
vpxord zmm8, zmm8, zmm8
vmovdqa64 zmm9, [rsi+192]
vpmadd52huq zmm8, zmm0, zmm9
vmovdqa64 zmm10, [rsi+256]
vmovdqa64 zmm11, [rcx+4416]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+4288]
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm2, zmm14
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm10
vpmadd52huq zmm11, zmm13, zmm9
vpsraq zmm0, zmm2, 52
vmovdqa64 zmm2, [rdx+128]
vpmadd52huq zmm12, zmm2, zmm9
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm2, zmm10
vpmadd52luq zmm3, zmm13, zmm1
vpmadd52huq zmm4, zmm13, zmm1
vpmadd52huq zmm6, zmm13, zmm5
vpmadd52huq zmm8, zmm13, zmm7
vpmadd52luq zmm11, zmm13, zmm10
vpmadd52luq zmm12, zmm2, zmm10
vpaddq zmm0, zmm3, zmm0
vpmadd52luq zmm4, zmm13, zmm5
vpmadd52luq zmm6, zmm13, zmm7
vpmadd52luq zmm8, zmm13, zmm9
vmovdqa64 zmm3, [rcx+3968]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+4224]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rcx+4032]
vpmadd52huq zmm4, zmm15, zmm17
vmovdqa64 zmm18, [rcx+4096]
vpmadd52huq zmm6, zmm15, zmm18
vmovdqa64 zmm19, [rcx+4160]
vpmadd52huq zmm8, zmm15, zmm19
vpmadd52luq zmm0, zmm15, zmm17
vpmadd52huq zmm11, zmm2, zmm7
vmovdqa64 zmm20, [rdx+192]
vpmadd52huq zmm16, zmm20, zmm9
vpxord zmm21, zmm21, zmm21
vpmadd52huq zmm21, zmm20, zmm10
vpmadd52luq zmm4, zmm15, zmm18
vpmadd52luq zmm6, zmm15, zmm19
vpmadd52luq zmm8, zmm15, zmm13
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm16, zmm20, zmm10
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52huq zmm8, zmm2, zmm5
vpmadd52huq zmm12, zmm15, zmm13
vpmadd52huq zmm11, zmm15, zmm19
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm12, zmm20, zmm7
vpmadd52huq zmm0, zmm15, zmm3
vpmadd52luq zmm11, zmm15, zmm13
vmovdqa64 zmm2, [rdx+256]
vpmadd52huq zmm21, zmm2, zmm9
vpmadd52huq zmm6, zmm15, zmm17
vpmadd52huq zmm8, zmm15, zmm18
vpmadd52luq zmm12, zmm20, zmm9
vpmadd52luq zmm0, zmm15, zmm17
vpmadd52huq zmm11, zmm20, zmm5
vpmadd52luq zmm21, zmm2, zmm10
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm2, zmm10
vpmadd52luq zmm6, zmm15, zmm18
vpmadd52luq zmm8, zmm15, zmm19
vmovdqa64 zmm10, zmm14
vpmadd52luq zmm10, zmm0, zmm14
vpmadd52luq zmm11, zmm20, zmm7
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm20, zmm1
vpmadd52huq zmm8, zmm20, zmm1
vpmadd52huq zmm12, zmm10, zmm19
vpmadd52huq zmm11, zmm10, zmm18
vpmadd52huq zmm16, zmm10, zmm13
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm8, zmm20, zmm5
vpmadd52luq zmm12, zmm10, zmm13
vpmadd52huq zmm0, zmm10, zmm3
vpmadd52luq zmm11, zmm10, zmm19
vpmadd52huq zmm16, zmm2, zmm7
vpmadd52huq zmm8, zmm10, zmm17
vpmadd52huq zmm12, zmm2, zmm5
vpmadd52luq zmm0, zmm10, zmm17
vpmadd52huq zmm11, zmm2, zmm1
vpmadd52luq zmm16, zmm2, zmm9
vpmadd52luq zmm8, zmm10, zmm18
vpmadd52luq zmm12, zmm2, zmm7
vmovdqa64 zmm6, zmm14
vpmadd52luq zmm6, zmm0, zmm14
vpmadd52luq zmm11, zmm2, zmm5
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm8, zmm2, zmm1
vpmadd52huq zmm12, zmm6, zmm18
vpmadd52huq zmm11, zmm6, zmm17
vpmadd52huq zmm16, zmm6, zmm19
vpmadd52huq zmm21, zmm6, zmm13
vpaddq zmm0, zmm8, zmm0
vpmadd52luq zmm12, zmm6, zmm19
vpmadd52huq zmm0, zmm6, zmm3
vpmadd52luq zmm11, zmm6, zmm18
vpmadd52luq zmm16, zmm6, zmm13
vpmadd52luq zmm0, zmm6, zmm17
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm11, zmm0
vpmadd52huq zmm12, zmm1, zmm17
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52huq zmm16, zmm1, zmm18
vpmadd52huq zmm21, zmm1, zmm19
vpmadd52huq zmm4, zmm1, zmm13
vpmadd52luq zmm12, zmm1, zmm18
vpmadd52luq zmm0, zmm1, zmm17
vpmadd52luq zmm16, zmm1, zmm19
vpmadd52luq zmm21, zmm1, zmm13
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+3520]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm12, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm16, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm21, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [rdi+192], zmm1
vmovdqa64 [rdi+256], zmm0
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
        }

        /// `p = 2p`.
        ///
        /// 8 products in 3 steps, and 8 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r9+rax+128]
product 4, 5, 0, 0
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
product 1, 8, 0, 0
vmovdqa64 [r8+rax+640], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+896], zmm1
vmovdqa64 [r8+rax+384], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+640]
vmovdqa64 zmm1, [rcx+rax+1664]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r8+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+1024]
vpaddq zmm2, zmm0, zmm1
vpsllq zmm3, [r8+rax+896], 1
vpsubq zmm0, zmm1, zmm0
vpsubq zmm1, zmm2, zmm3
vpaddq zmm0, zmm0, [rcx+rax+1920]
vpaddq zmm1, zmm1, [rcx+rax+1792]
product 3, 4, 2, 0
vmovdqa64 zmm0, [r8+rax+512]
product 5, 6, 0, 1
product 0, 7, 2, 1
vmovdqa64 [r8+rax+1280], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 13 products in 4 steps, and 13 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            34, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+128]
vmovdqa64 zmm5, [r10+rax+128]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+256]
vmovdqa64 zmm9, [r10+rax+256]
product 10, 11, 8, 9
vpaddq zmm1, zmm1, zmm5
vpaddq zmm0, zmm0, zmm4
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 2, 3, 0, 1
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [r8+rax+512]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [rcx+rax+1664]
product 3, 4, 1, 2
vmovdqa64 zmm2, [r8+rax+768]
product 5, 6, 2, 2
vpsubq zmm0, zmm0, [r8+rax+640]
vmovdqa64 zmm7, [rcx+rax+2048]
product 8, 9, 7, 1
vpaddq zmm0, zmm0, [rcx+rax+1792]
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 1, 3, 2, 0
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+640]
vpsubq zmm1, zmm0, [r8+rax+1024]
vmovdqa64 zmm2, [r8+rax+1408]
product 3, 4, 0, 2
vpaddq zmm0, zmm1, [rcx+rax+1920]
vmovdqa64 zmm1, [r8+rax+768]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1664]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, [rcx+rax+1920]
vmovdqa64 zmm2, [r8+rax+1536]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+1152]
product 5, 6, 2, 1
product 2, 7, 1, 0
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 12 products in 4 steps, and 12 reductions in 4.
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
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+128]
vmovdqa64 zmm5, [r10+rax+128]
product 6, 7, 4, 5
vpaddq zmm1, zmm1, zmm5
vpaddq zmm0, zmm0, zmm4
vmovdqa64 zmm4, [r9+rax+256]
product 5, 8, 4, 4
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 1
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+512]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [rcx+rax+1664]
product 3, 4, 1, 2
vmovdqa64 zmm2, [rcx+rax+2048]
product 5, 6, 2, 1
vpsubq zmm0, zmm0, [r8+rax+640]
vpaddq zmm0, zmm0, [rcx+rax+1792]
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 zmm1, [r9+rax+256]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+640]
vpsubq zmm1, zmm0, [r8+rax+1024]
vmovdqa64 zmm2, [r8+rax+1280]
product 3, 4, 0, 2
vpaddq zmm0, zmm1, [rcx+rax+1920]
vmovdqa64 zmm1, [r9+rax+256]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1408]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1408]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, [rcx+rax+1920]
vmovdqa64 zmm2, [r8+rax+1408]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+1152]
product 5, 6, 2, 1
product 2, 7, 1, 0
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1664], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1920], zmm2
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; mov edx, 384; call {divide}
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

        /// Sets `ax` to a times the X of `p`.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_extend(_: Form, p: &[[Element; 1]; 3], ax: &mut [Element; 1]) {
            rt::beside_valgrind(
                (p, ax),
                |(p, ax)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            4, ["r9" = p.as_ptr(), "r10" = ax.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rax+1664]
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

        /// `p = 2p`, and keeps `ax` so.
        ///
        /// 9 products in 2 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double_extended(
            _: Form,
            p: &mut [[Element; 1]; 3],
            ax: &mut [Element; 1],
        ) {
            rt::beside_valgrind(
                (p, ax),
                |(p, ax)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            28, ["r9" = p.as_mut_ptr(), "r10" = ax.as_mut_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
product 6, 7, 0, 0
product 0, 8, 2, 1
product 2, 9, 3, 1
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm1, [r9+rax+256]
product 3, 4, 1, 1
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+640], zmm0
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+128], zmm9
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [r8+rax+896]
vpaddq zmm2, zmm0, zmm1
vpsllq zmm3, [r8+rax+1152], 1
vpsubq zmm0, zmm1, zmm0
vpsubq zmm1, zmm2, zmm3
vpaddq zmm0, zmm0, [rcx+rax+1920]
vpaddq zmm1, zmm1, [rcx+rax+1792]
product 3, 4, 2, 0
vmovdqa64 zmm0, [r8+rax+640]
product 5, 6, 0, 1
product 0, 7, 2, 1
vmovdqa64 zmm2, [r8+rax+768]
product 8, 9, 2, 1
vmovdqa64 [r8+rax+1408], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+384], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; mov edx, 384; call {extend}
lea rsi, [r8+1664]; lea rdi, [r10+0]; mov edx, 128; call {extend}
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

        /// `p = 2p`.
        ///
        /// 10 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            88, ["r9" = p.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r9+rax+512]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+1664]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [rcx+rdx+1920]
vmovdqa64 zmm7, [r9+rax+512]
vpsubq zmm6, zmm6, zmm7
product 8, 9, 1, 0
vmovdqa64 zmm0, [rcx+rdx+2176]
vpsubq zmm0, zmm0, zmm5
add_product 2, 3, 7, 7
product 1, 5, 4, 0
add_product 8, 9, 7, 6
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm0, zmm1, zmm2
vpaddq zmm1, zmm5, zmm3
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+512], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm4, [r8+rax+3584]
product 5, 6, 0, 4
product 4, 7, 0, 1
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 13 products and 13 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            136, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
vmovdqa64 zmm5, [r10+rax+512]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+1024]
vmovdqa64 zmm9, [r10+rax+1024]
product 10, 11, 8, 9
vpaddq zmm1, zmm1, zmm5
vpaddq zmm0, zmm0, zmm4
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm7
product 2, 3, 0, 1
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [r8+rax+2048]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [rcx+rdx+1664]
product 3, 4, 1, 2
vmovdqa64 zmm2, [r8+rax+3072]
product 5, 6, 2, 2
vpsubq zmm0, zmm0, [r8+rax+2560]
vmovdqa64 zmm7, [rcx+rdx+2048]
product 8, 9, 7, 1
vpaddq zmm0, zmm0, [rcx+rdx+1792]
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+1024], zmm6
product 1, 3, 2, 0
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+4096]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+2560]
vpsubq zmm1, zmm0, [r8+rax+4096]
vmovdqa64 zmm2, [r8+rax+5632]
product 3, 4, 0, 2
vpaddq zmm0, zmm1, [rcx+rdx+1920]
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+6656], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+6144]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, [rcx+rdx+1920]
vmovdqa64 zmm2, [r8+rax+6144]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+4608]
product 5, 6, 2, 1
product 2, 7, 1, 0
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+7168], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7168]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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
    }

    /// Affine sums and powers on limbs, with one in each lane.
    mod sums {
        use super::super::parameters;
        use super::{POOL, Vector, divide, extend, multiply, rt};
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 4, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<4> for parameters::FpParams {
            const LIMBS: usize = 5;
            const TWICE_MODULUS: &'static [u64] = &[
                0x0003eb27e0000002, 0x00090f372e12287c, 0x000302b0ba5067d0,
                0x000405370a08b6d0, 0x000060c89ce5c263,
            ];
            const TO_LIMBS: [u64; 4] = [
                0xb9db6b753fffffac, 0xcef7c8380f271055, 0x85a9201d818f016e,
                0x1f16424e1bb7724f,
            ];
            const FROM_LIMBS: [u64; 4] = [0, 0, 0, 0x1000000000000000];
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
                            5, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
vmovdqa64 zmm0, [r8+256]
vmovdqa64 [r9+256], zmm0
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
                            5, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
vmovdqa64 zmm0, [r8+256]
vmovdqa64 [r9+256], zmm0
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
                            20, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+2432]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2496]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2560]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2624]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+2688]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+256], zmm0
lea rdi, [r8+320]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+2432]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2496]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+2560]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+2624]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+2688]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+896], zmm0
lea rdi, [r8+960]; lea rdx, [r8+640]; call {multiply}
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r10+256], zmm0
"
                        )
                    }
                },
            )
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
vmovdqa64 zmm0, [rcx+2432]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2496]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2560]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2624]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+2688]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+448], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+576], zmm0
lea rdi, [r8+640]; lea rdx, [r8+320]; call {multiply}
lea rdi, [r8+960]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+2752]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2816]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2880]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2944]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+3008]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r8+960]
vpaddq zmm1, zmm1, [r8+1024]
vpaddq zmm2, zmm2, [r8+1088]
vpaddq zmm3, zmm3, [r8+1152]
vpaddq zmm4, zmm4, [r8+1216]
vpsubq zmm5, zmm4, [rcx+3072]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3136]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3200]
vmovdqa64 zmm7, [rcx+3264]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3328]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+3392]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+3520]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+3456]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1472], zmm0
vmovdqa64 [r8+1536], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+2432]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+2496]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+2560]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+2624]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+2688]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm1, zmm1, [r8+1344]
vpsubq zmm2, zmm2, [r8+1408]
vpsubq zmm3, zmm3, [r8+1472]
vpsubq zmm4, zmm4, [r8+1536]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1728], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rdx, [r8+1600]; call {multiply}
vmovdqa64 zmm0, [rcx+3584]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+3648]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+3712]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+3776]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+3840]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+3904]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+3136]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+3200]
vmovdqa64 zmm7, [rcx+3264]
vpmadd52luq zmm0, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 zmm7, [rcx+3328]
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm8, [rcx+3392]
vpmadd52huq zmm3, zmm6, zmm8
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm9, [rcx+3520]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52luq zmm2, zmm6, zmm8
vmovdqa64 zmm7, [rcx+3456]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2304], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2368], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+2432], zmm0
vmovdqa64 [r8+2496], zmm1
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r11+768], zmm0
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
        4,
        8,
        6,
        43,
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
    static POOL: [Vector; 88] = [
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
        Vector([0xbfde5fe33fae3aee; 4]),
        Vector([0xbfd76f5bfec2efea; 4]),
        Vector([0x3f85cc40e074d7c4; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbfc41e216da6f4f3; 4]),
        Vector([0x4286ea7fffff5800; 4]),
        Vector([0x428f72b9d9dc6000; 4]),
        Vector([0x4273882adcedb000; 4]),
        Vector([0xc28eb465592cf800; 4]),
        Vector([0xc27310837c7f1000; 4]),
        Vector([0x428babce69b8d000; 4]),
        Vector([0x42707e54f8b5a000; 4]),
        Vector([0xc278473980a39000; 4]),
        Vector([0x42854aa0bbfb1800; 4]),
        Vector([0xc258215e01990000; 4]),
        Vector([0x4240058bdecb0000; 4]),
        Vector([0x4257556e1cb40000; 4]),
        Vector([0x427c00b7fd85e000; 4]),
        Vector([0x4274d83bf1f8b000; 4]),
        Vector([0x4252f2ed2c7a4000; 4]),
        Vector([0x428c454049604000; 4]),
        Vector([0xc2843a9ecb145000; 4]),
        Vector([0xc280eb42cdfc4000; 4]),
        Vector([0x4283607ffffff800; 4]),
        Vector([0x426a3dbaf0782000; 4]),
        Vector([0x428af982f6f0c800; 4]),
        Vector([0x3cc805fd7bb3907c; 4]),
        Vector([0xf6e003f2f12712b2; 4]),
        Vector([0xf6e00578b06f228e; 4]),
        Vector([0xc28fe27e70fe9000; 4]),
        Vector([0x4285328c26901000; 4]),
        Vector([0xc272236c1e95b000; 4]),
        Vector([0xc287bbbd47470800; 4]),
        Vector([0x422f16424e1c0000; 4]),
        Vector([0x420c285fab380000; 4]),
        Vector([0x428fb665ed98f800; 4]),
        Vector([0x42736a49e51c0000; 4]),
        Vector([0x428841ae09740000; 4]),
        Vector([0xc28a469c11165000; 4]),
        Vector([0xc246f7857e390000; 4]),
        Vector([0xc241b83fb8990000; 4]),
        Vector([0xc28496aa1368e000; 4]),
        Vector([0xc284b692dc8b6800; 4]),
        Vector([0x4287c1f4a9a19000; 4]),
        Vector([0x42802d5e71878000; 4]),
        Vector([0x41f07b5a85c00000; 4]),
        Vector([0xc22e6c419e9c0000; 4]),
        Vector([0xc286da0605617800; 4]),
        Vector([0xc288d014dc282000; 4]),
        Vector([0xc258322739708000; 4]),
        Vector([0xf6e000b7b0d71ace; 4]),
        Vector([0xf6e005569ff28748; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0xd2262ffb461be1be; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x410497e000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x410497c000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x410497e000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x410497c000000000; 4]),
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

    /// One computation at a time, which fills the lanes.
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
        }

        /// `p = 2p`.
        ///
        /// 8 products in 3 steps, and 8 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    54, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
write_lanes 256, 0, 1, 0, 2, 3, 4, 5
vmulpd ymm3, ymm1, [rcx+2400]
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2272]
write_lanes 1216, 0, 0, 0, 0, 1, 2, 3
read_lane_of_01 0, vpunpckhqdq, 0, 1
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1216]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpcklqdq, 0, 1
read_lanes_23 0, 1, 2, 3
vaddpd ymm3, ymm0, ymm1
vmulpd ymm2, ymm2, [rcx+2400]
vsubpd ymm2, ymm3, ymm2
write_lanes 1216, 2, 3, 2, 2, 4, 5, 6
vsubpd ymm0, ymm0, ymm1
read_lane_of_01 0, vpunpcklqdq, 1, 2
write_lanes 1472, 1, 0, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1216]; lea rdx, [r8+1472]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 13 products in 4 steps, and 13 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    66, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+2272]
vmovapd ymm3, [rcx+rax+2336]
write_lanes 1216, 0, 2, 0, 3, 4, 5, 6
read_lanes_01 0, 2, 3, 4
vsubpd ymm1, ymm1, ymm2
vsubpd ymm1, ymm1, ymm3
write_lanes 256, 1, 2, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1216]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
write_lanes 1472, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1472]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lane_of_01 256, vpunpcklqdq, 1, 2
vsubpd ymm1, ymm0, ymm1
write_lanes 1216, 1, 0, 0, 0, 2, 3, 4
read_lane_of_23 0, vpunpcklqdq, 0, 1
read_lane_of_23 256, vpunpckhqdq, 1, 2
write_lanes 1856, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1216]; lea rdx, [r8+1856]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 256, vpunpcklqdq, 0, 1
read_lanes_01 0, 1, 2, 3
vsubpd ymm3, ymm0, ymm2
vaddpd ymm0, ymm0, ymm2
read_lane_of_01 256, vpunpckhqdq, 2, 4
write_lanes 1856, 2, 1, 0, 0, 4, 5, 6
write_lanes 1216, 3, 0, 3, 3, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1216]; lea rdx, [r8+1856]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 12 products in 4 steps, and 12 reductions in 4.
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
                    74, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [rcx+rax+2272]
vmovapd ymm2, [rcx+rax+2336]
write_lanes 1216, 0, 1, 2, 2, 3, 4, 5
read_lane_of_23 0, vpunpcklqdq, 0, 1
read_lanes_01 0, 1, 2, 3
vsubpd ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, ymm2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1216]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_23 512, vpunpcklqdq, 2, 3
write_lanes 1472, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1472]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lane_of_01 256, vpunpcklqdq, 1, 2
vsubpd ymm1, ymm0, ymm1
write_lanes 1216, 1, 0, 0, 0, 2, 3, 4
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd ymm1, [r9+rax+128]
write_lanes 1856, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1216]; lea rdx, [r8+1856]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+1216]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 0, vpunpckhqdq, 0, 1
read_lanes_01 1216, 1, 2, 3
vsubpd ymm3, ymm0, ymm2
vaddpd ymm0, ymm0, ymm2
read_lane_of_01 256, vpunpckhqdq, 2, 4
write_lanes 2112, 2, 1, 0, 0, 4, 5, 6
write_lanes 1856, 3, 0, 3, 3, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1856]; lea rdx, [r8+2112]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                routine!(
                    0, ["r9" = p.as_mut_ptr()],
                    r"
// results
lea rsi, [r8+0]
mov eax, 0
2:
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 8>;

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

        /// `rᵢ = aᵢ²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_each(_: Form, r: &mut [Element; 2], a: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    60, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+1088]; call {estimate}
lea rdi, [r8+1408]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+1664]; lea rsi, [r8+384]; lea rdx, [r8+1088]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    60, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r11+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+1088]; call {estimate}
lea rdi, [r8+1408]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+1664]; lea rsi, [r8+384]; lea rdx, [r8+1088]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 8 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    144, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+2112]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+640]; lea rdx, [r8+2112]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1408]; lea rdx, [r8+2752]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2432]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {multiply}
// 1 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+3072]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vaddpd ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4096], ymm1
vmovapd ymm2, [rcx+2400]
vmulpd ymm2, ymm2, [r8+rax+3584]
vsubpd ymm1, ymm1, ymm2
vmovapd [r8+rax+3840], ymm1
vmovapd ymm1, [r8+rax+3072]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
// 3 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+2112]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+640]; lea rdx, [r8+2112]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+2432]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 13 products and 13 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    144, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
lea rdi, [r8+512]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2368]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3008]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+2368]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1664]; lea rdx, [r8+3008]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2432]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+rax+2624]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+3584]
vsubpd ymm0, ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+3840]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3328]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+4352]; call {multiply}
// 4 to reduce
lea rsi, [r8+896]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+2368]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3008]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+2368]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+1664]; lea rdx, [r8+3008]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r8+4096]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2368]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+2368]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3840]
vsubpd ymm1, ymm0, [r8+rax+256]
vmovapd [r8+rax+3328], ymm1
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+4096], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+4096]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3328]; lea rdx, [r8+4096]; call {multiply}
// 3 to reduce
lea rsi, [r8+512]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2368]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+2368]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r8+2688]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+1600]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+1600]; call {fold}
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
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1344]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1664]; lea rsi, [r8+640]; lea rdx, [r8+1344]; call {fold}
// 1 to multiply
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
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
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1920]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+2176], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+0]; call {multiply}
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
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
    }
}

use crate::kernels;
