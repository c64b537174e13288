// @generated from curves/p224.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `P-224`, with about 112 bits of security.
//!
//! It has a 224-bit p, a 224-bit r, and no pairing.
//!
//! An element of Fp is 4 Montgomery words; 5 doubles of 45 bits on `avx2`; 10 residues of 48 bits on `ifma`.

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
        type Bytes = [u8; 28];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [1, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000ffffffff],
            inverse: 0xffffffffffffffff,
            negated: [0xffffffffffffffff, 0x00000000ffffffff, 0, 0xffffffff00000000],
            offset: rt::Long {
                low: [
                    0x0000000000800000, 0xff80000000000000, 0xffffffffffffffff,
                    0x007fffffffffffff,
                ],
                top: 0,
            },
            reciprocal: 0x4000000000000000,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 224;
        const HASH_BYTES: usize = 44;
        const ONE: [u64; 4] = [0xffffffff00000000, 0xffffffffffffffff, 0, 0];
        const R_SQUARED: [u64; 4] = [
            0xffffffff00000001, 0xffffffff00000000, 0xfffffffe00000000,
            0x00000000ffffffff,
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
        type Repr = [u8; 29];
        const MODULUS_TEXT: &'static str = "0xffffffffffffffffffffffffffffffff000000000000000000000001";
        const TWO_ADICITY: u32 = 96;
        const TWO_INV: [u64; 4] = [0xffffffff80000000, 0x7fffffffffffffff, 0, 0];
        const GENERATOR: [u64; 4] = [
            0xffffffea00000000, 0xffffffffffffffff, 0x0000000000000015, 0,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x41bb72033d2ce296, 0x1a06f99427aabee0, 0x2071b8a5c213307e,
            0x000000007ae9cb7f,
        ];
        const DELTA: [u64; 4] = [
            0x1d36a43ac2a59dc6, 0xe05ebdaf49086817, 0x1132a48a3bf3e377,
            0x0000000000b1418e,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x43ec605947e4455e, 0x42d9390e23f6e4ea, 0xdab545ffb84525e2,
                0x00000000e5aa9758,
            ],
            [
                0xe736f6f6d290b09b, 0xbaa7807e41485d60, 0x6f2f1742fcd1d74f,
                0x0000000077299a40,
            ],
            [
                0xc2f23e3f5143bf3c, 0xae2962dfe5ce075d, 0x6d4e6a66a54fe316,
                0x000000003875ebce,
            ],
            [
                0x5805e23588c33ce6, 0xa104c67e6256e412, 0xbe1a37e6c4c66bdf,
                0x000000006e8d099c,
            ],
            [
                0x90c3e7d92bf8a318, 0xc0cf3648b883c9fd, 0x52992bdfb940a894,
                0x00000000059f6d16,
            ],
            [
                0xbfeaa3cb834fa1ee, 0x2fcfcc725c53e115, 0xcbd7940dc3e143cf,
                0x0000000027c30582,
            ],
            [
                0xf2ae07db6ee87aba, 0x9f8a771f8c21169c, 0x5f0df4601a3ac444,
                0x00000000711080bd,
            ],
            [
                0x58a70e0b4cb8a3f2, 0x46ae2880cdcacc33, 0x7230160209aedd86,
                0x0000000062e752d6,
            ],
            [
                0xdba32bf8b562eff4, 0xcc01fb1fa4cd0dcb, 0x5f2845b600318162,
                0x00000000e320a3ac,
            ],
            [
                0x9caa09939d7ee830, 0xa82a082d63949a20, 0x433adbeca2a6617e,
                0x000000005fab139f,
            ],
            [
                0xb96f10bb6543d0a7, 0x3d38568238ae7b06, 0x4fade09c27e5b881,
                0x00000000eaa933bc,
            ],
            [
                0x5bfbddd9af004c16, 0xd8053f8e5d18f575, 0xf2c2f22f04c2a6d4,
                0x00000000bedee23b,
            ],
            [
                0x4b79ec57798f6775, 0xdc8561938fb2d873, 0x58fde706b8f55b5f,
                0x00000000d8a4a77d,
            ],
            [
                0x7a2fdff0a2b8addd, 0x21f3a2507ac37299, 0xd325def80d22e60a,
                0x00000000ecb12aeb,
            ],
            [
                0xf892843a029b0746, 0x4f12df5d8de3d80e, 0x54fede5f42396ce4,
                0x00000000e65c0f5b,
            ],
            [
                0x37bc5074f7563fee, 0x049152e13c7470d5, 0x0204009e6dfb27b1,
                0x00000000bc92d5a9,
            ],
            [
                0x3246f8fff84722c3, 0x6e9869545d151ddc, 0x6c7c31e04e398f88,
                0x0000000011f9238e,
            ],
            [
                0x692b7dfd57cdaa54, 0x6412f779309c5736, 0xea392eb00aa8299b,
                0x00000000a94c3ba2,
            ],
            [
                0xaeccd105c3699db7, 0x07d45fa8fcbbdeb9, 0x7c1697ab50e3e7c4,
                0x000000001a69d11d,
            ],
            [
                0xacbd3dbcdfb9cc4c, 0x1b269de6814d0259, 0x7ff1f06978e3e8a3,
                0x0000000095bc0132,
            ],
            [
                0x8a0613a95d52ff1f, 0xa137c178f06a35ea, 0x8ab718186cd61357,
                0x00000000e3d25c20,
            ],
            [
                0xae86d9a3f192a268, 0x706de68809fa1938, 0x58064a47c9bf5e26,
                0x00000000cad5df4c,
            ],
            [
                0x54305d2a0bb3a31b, 0xe593c4b6445daf17, 0x90276c978e52ceb3,
                0x000000007ec82266,
            ],
            [
                0x08c26906e86db216, 0x5126035029c12a12, 0x6a2f231fa04da81a,
                0x000000008a31ac23,
            ],
            [
                0x215acee9dfc884f7, 0x76322f8dab280497, 0x10b1ef424be0bee4,
                0x000000001bdc69b7,
            ],
            [
                0x9aaa7dcfca9c9d22, 0x85141f16b6957d0a, 0x54f3e57b960eb227,
                0x00000000fe85e12d,
            ],
            [
                0x61946c0130d3cabf, 0xb137ce7d01f356b3, 0xc1721f48b31e4f2f,
                0x00000000a88f018f,
            ],
            [
                0x6947d76b8982d1ad, 0x1238d89b068087d2, 0x4a2d0c1fec4ddf75,
                0x0000000043ee1792,
            ],
            [
                0xb4889fada91a7cc0, 0x157a74a49d3b260f, 0x1c0a56974d4a1a5d,
                0x0000000027a93d24,
            ],
            [
                0xc8c7a2c7f3759850, 0x4f27ab4f4c1fbcca, 0x56864958d2f270ac,
                0x00000000eec47283,
            ],
            [
                0xcdb2891c2483a577, 0x24c9532ccb7e672c, 0xa606f6787605b373,
                0x000000000ef8f921,
            ],
            [
                0xea69d7eaff9fc16b, 0x55add0cc387fbc1b, 0xb25d396beefceb5b,
                0x00000000366de369,
            ],
            [
                0x59dac387001d37f8, 0xfea01b0941986c9b, 0xc30997c7b4fa9367,
                0x00000000e326f976,
            ],
            [
                0xa125a096bcf047d9, 0x5c87d8d536844fb9, 0x65d9c073718dd2d4,
                0x000000004954d526,
            ],
            [
                0xc5f837847096ead9, 0x02de3583d494877f, 0x3ee6d3c2b14df8d7,
                0x000000006965e661,
            ],
            [
                0x2e8a6f35ba087410, 0xf894c0a61a53eb7e, 0x8e76242cd46a5208,
                0x00000000e175ef0e,
            ],
            [
                0x7a9966f1030ddce1, 0x0e94c5a222721e1e, 0xf118384ae06f85a3,
                0x0000000098e5302b,
            ],
            [
                0x766bfb12be6bd4ca, 0x2690a3797637fc8f, 0xb1e3cc8f2e9da97a,
                0x00000000c80cca5f,
            ],
            [
                0x5b44c9bbf192a40c, 0x57f0deb0f8c7a252, 0x4b887770e9e59989,
                0x000000003c09ced8,
            ],
            [
                0xdaa93b7b35545c0d, 0x70d942e88ab455f5, 0x5f5bdb33f868db2a,
                0x0000000057d794e5,
            ],
            [
                0xd5bfea23b5a458e1, 0x84a87477f41c5f63, 0x78da431ecef36760,
                0x0000000032e93daf,
            ],
            [
                0x2a47e896e1445c42, 0x9cc0aab009e602fd, 0x0c958cff17b8c99c,
                0x00000000a534dd96,
            ],
            [
                0x7724e2ffd27ae25f, 0x9fbd6f04a4702184, 0x39fe67b5f2d5d9e7,
                0x000000008f2e27bf,
            ],
            [
                0x5d16b3c85cf15a8b, 0x7b00382a8c283343, 0x0898237e2348ce45,
                0x000000003d93490b,
            ],
            [
                0xdeb994ecbbcc25fd, 0xbb5aeece69631b0c, 0x80da58e62ea2dd49,
                0x00000000cba8c727,
            ],
            [
                0xb127ed1f4de9ca12, 0x05ca38df0acd9fbb, 0xd8c49d18844649ec,
                0x00000000f4a038e4,
            ],
            [
                0xd55342383de5ed2f, 0x31564232403e0a27, 0x39fd5f85065a236b,
                0x00000000bc70ef78,
            ],
            [
                0x4cddc5d038343fbc, 0x0fcd9de8fcffe8d3, 0xb8a26afcfa69b3d8,
                0x00000000cf45e412,
            ],
            [
                0x041ee63a45611b70, 0x87c7b8845663a1ab, 0x82e1d85b1a1225bf,
                0x00000000b6d5fbb0,
            ],
            [
                0x36ee87377351fe80, 0x1fb903fde4790a4e, 0x013cbc1947dbec3d,
                0x000000008d9da097,
            ],
            [
                0xa3273488a6e24e4b, 0xd720e99dea6a870f, 0xec81c822f9ed8862,
                0x0000000048483f12,
            ],
            [
                0xce546a7aba32fc60, 0x41a23b5708567ce2, 0xe2b1a4afd66eee91,
                0x0000000027dfdf87,
            ],
            [
                0x836cac52acb49042, 0xd69c15c52cbf3101, 0x5ba0cf2bc8d74f22,
                0x00000000874555d8,
            ],
            [
                0x0a1cb10c22d1fd43, 0xa1be458853a2261a, 0xd31220474c5a401e,
                0x00000000d16c751d,
            ],
            [
                0x500c83f12bfdf7b0, 0x014bd71562b261b6, 0x26dba23b35bcb319,
                0x00000000627df1eb,
            ],
            [
                0x42a6887d9e511c13, 0x47e6dfd77715d7d2, 0x6451b9ba7261879b,
                0x0000000099d128fa,
            ],
            [
                0x4a06f919db3efe40, 0x4eda4383f0da2774, 0xe007523ca1835b18,
                0x00000000eb932824,
            ],
            [
                0xbd3d89b7745b0b52, 0x862150fa02a5389b, 0x90fc6ad863d01f5a,
                0x000000005f04edfa,
            ],
            [
                0x09079db2f580aece, 0x8fef1b67912db0c3, 0xf1ff89f7dee48f39,
                0x000000008ed8c2f4,
            ],
            [
                0xe5f06ab86e5f58af, 0x8c4ad4997b2b1b0d, 0x3000c3e9d8b10487,
                0x00000000040831fa,
            ],
            [
                0x599225d4c5d99bbb, 0x3762b68c5022c6cb, 0x8bb0713527fa7b21,
                0x00000000ab46759d,
            ],
            [
                0x4230d460e8a48abe, 0x140d5511e9b570a3, 0xf712563400b8dd82,
                0x00000000829c398b,
            ],
            [
                0x7916809b93e2c5b8, 0x0e99ce99a9e6b170, 0x73eccae168d0be07,
                0x00000000ec90a09d,
            ],
            [
                0x7a5bc873044a0007, 0x1c20b76c63a93398, 0x338886dd7745d9d3,
                0x000000001aebbfd9,
            ],
            [
                0x543615d96a3a44b0, 0xac7335c5fbf60a30, 0x02ce65d6c08372e9,
                0x0000000027e14c64,
            ],
            [
                0x6192081a685edf0a, 0x315ce3832a0af9a6, 0xee932475e099bde8,
                0x00000000df0d1f74,
            ],
            [
                0xde1f99e7b768242f, 0x5424e9d1daa7fd89, 0x0255ffb8369b739b,
                0x00000000de4ac7d2,
            ],
            [
                0xb057a100b9e0c4b7, 0x29d08eabf79bc7d6, 0x28265d7dbdc24c35,
                0x0000000027a724d9,
            ],
            [
                0xf1e7f171af84bccb, 0x46d7ac59258bd8d1, 0x0dcf92014775a7b2,
                0x00000000d303c721,
            ],
            [
                0x89a78553677ec86c, 0xa7143a2333e97e04, 0xe456ff2e48c93763,
                0x00000000de38a6aa,
            ],
            [
                0x755cc6326ad097fc, 0x123c5bcb5c587c9a, 0x5a47854f2b345c4e,
                0x0000000004147acc,
            ],
            [
                0x5aa4f40d2a8186d0, 0xe9b76821a96f20eb, 0xcaa5d6f207f3f896,
                0x00000000aae33b38,
            ],
            [
                0x5cde1d59925cb70d, 0x793faf8e4532a8ea, 0xf95bbb38ff5d52d8,
                0x00000000eec4bdb0,
            ],
            [
                0xc5c4c626316ca1b8, 0x282f3aee1bdc1c77, 0x33d9484389f6b6bb,
                0x000000001803b9cc,
            ],
            [
                0x35597ae20cb800ee, 0x4ed79bb729ecf35b, 0x7f307d44988b7a03,
                0x00000000bfcaedea,
            ],
            [
                0x1a4b6918e24007d2, 0xa95ab10605483018, 0xea48480e10678442,
                0x00000000cde5552a,
            ],
            [
                0x43769a841e9e844e, 0xa737272716779dd4, 0xf9cc8c1196d2c9dc,
                0x00000000d4348ac9,
            ],
            [
                0xa7a7d0514e64ca28, 0x9a56b28f07d000fa, 0x165286b80faa38b7,
                0x0000000088de3c00,
            ],
            [
                0xe66169c608131b12, 0x623944eb7c4a06f6, 0xf64f2155c3ba8ef0,
                0x0000000080c390a0,
            ],
            [
                0x4420969905c9c45d, 0x9e9ad18e8664df7f, 0xdfa3f64a0d70153d,
                0x000000007aaab703,
            ],
            [
                0x7e6e97cc9782b221, 0xa6e8168b525936bb, 0x3933af94907c49a3,
                0x00000000f8dd0d95,
            ],
            [
                0x1ecaaba9b4ea1353, 0x2a355f1c1932849e, 0x63249525d6c0ff31,
                0x0000000051abd034,
            ],
            [
                0x0f178384e786e8a1, 0xd7e8feea375920ad, 0x678a00cf61cf8e27,
                0x000000006a22a999,
            ],
            [
                0x101629a34c725e02, 0x622d57a140226571, 0x15bcc0fc99dc87ce,
                0x000000006be0e3fa,
            ],
            [
                0xe2d2e968c8cec538, 0x657796f5cea8160a, 0xb3eb2b6fb1afe034,
                0x000000008619f877,
            ],
            [
                0xdf86789434f1b7f7, 0x44a9e2e34e82f6f0, 0xd32c69ce4b1e5107,
                0x00000000d17ce5d0,
            ],
            [
                0x82bd289e414f1b3c, 0xdeed2fdebe96395a, 0x783a9addb239ef55,
                0x000000006c9611e5,
            ],
            [
                0xd3364fa295afa171, 0xf2496435c4523082, 0xbad6078e99fb316b,
                0x000000001096b17b,
            ],
            [
                0xa7b7d4bd279aa228, 0x02aa9c140aa9ed22, 0x2d1e3feb2b5857f7,
                0x0000000071fdcb5b,
            ],
            [
                0x8f83af0f081c6c6c, 0x8b3daee46d3fdf29, 0x29bb5387da25fcdb,
                0x00000000d0c3e636,
            ],
            [
                0x2b1044836289cbc4, 0x52037ac5ac36c70e, 0x00f191959875c25d,
                0x00000000e58ae977,
            ],
            [
                0x4131737c7eb224a1, 0x10a9b78093a0ac00, 0x33e8c22ed3a893d5,
                0x00000000db369804,
            ],
            [
                0xf36c180addd774c2, 0xb91e7c7d05d2ce8e, 0xa238c32b0993eab0,
                0x00000000b6c527d0,
            ],
            [
                0xcffadc6b970f46d7, 0x0c797256d18884d1, 0x281488a20cf29b20,
                0x000000008c9fad61,
            ],
            [
                0x16a4d81dcee37ed3, 0x3e22ceedbdd0a064, 0x3cf979a1988b8a8e,
                0x00000000ef31acbc,
            ],
            [
                0x0000000100000001, 0xffffffff00000000, 0xfffffffffffffffe,
                0x00000000ffffffff,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 28];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0x13dd29455c5c2a3d, 0xffff16a2e0b8f03e, 0xffffffffffffffff,
                0x00000000ffffffff,
            ],
            inverse: 0xd6e242706a1fc2eb,
            negated: [0xec22d6baa3a3d5c3, 0x0000e95d1f470fc1, 0, 0xffffffff00000000],
            offset: rt::Long {
                low: [
                    0xa2ae2e151e800000, 0x51705c781f09ee94, 0xffffffffffffff8b,
                    0x007fffffffffffff,
                ],
                top: 0,
            },
            reciprocal: 0x4000000000000000,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 224;
        const HASH_BYTES: usize = 44;
        const ONE: [u64; 4] = [
            0xa3a3d5c300000000, 0x1f470fc1ec22d6ba, 0x000000000000e95d, 0,
        ];
        const R_SQUARED: [u64; 4] = [
            0x29947a695f517d15, 0xabc8ff5931d63f4b, 0x6ad15f7cd9714856,
            0x00000000b1e97961,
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
        type Repr = [u8; 29];
        const MODULUS_TEXT: &'static str = "0xffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3d";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 4] = [
            0x51d1eae180000000, 0x8fa387e0f6116b5d, 0x00000000000074ae, 0,
        ];
        const GENERATOR: [u64; 4] = [
            0x4747ab8600000000, 0x3e8e1f83d845ad75, 0x000000000001d2ba, 0,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x89656d78c924c2e2, 0x495d4d00032b13ac, 0x7936ce0ccb48d65e,
            0x00000000763cefdc,
        ];
        const DELTA: [u64; 4] = [
            0x3a3d5c3000000000, 0xf470fc1ec22d6baa, 0x00000000000e95d1, 0,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x8a77bbcc9337675b, 0xb6a1c9a2dd8ddc91, 0x86c931f334b729a1,
                0x0000000089c31023,
            ],
            [
                0x703953825c5c2a3d, 0xe0b806e0f4961983, 0xffffffffffff16a2,
                0x00000000ffffffff,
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
        type Compressed = [u8; 29];
        type Uncompressed = [u8; 57];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const DOUBLES_PLAINLY: bool = true;
        const A: Option<[[u64; 4]; 1]> = Some([
            [
                0x0000000300000001, 0xffffffff00000000, 0xfffffffffffffffc,
                0x00000000ffffffff,
            ],
        ]);
        const B: [[u64; 4]; 1] = [
            [
                0xe768cdf663c059cd, 0x107ac2f3ccf01310, 0x3dceba98c8528151,
                0x000000007fc02f93,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0xbc9052266d0a4aea, 0x852597366018bfaa, 0x6dd3af9bf96bec05,
                    0x00000000a21b5e60,
                ],
            ],
            [
                [
                    0x2edca1e5eff3ede8, 0xf8cd672b05335a6b, 0xaea9c5ae03dfe878,
                    0x00000000614786f1,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 224,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0x13dd29455c5c2a3d, 0xffff16a2e0b8f03e, 0xffffffffffffffff,
                    0x00000000ffffffff,
                ],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[1],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [[0xfffffffd00000000, 0xffffffffffffffff, 2, 0]],
            c1: [
                [
                    0xe768cde463c059cd, 0x107ac2f3ccf01310, 0x3dceba98c8528163,
                    0x000000007fc02f93,
                ],
            ],
            c2: [
                [
                    0x0000000180000001, 0x7fffffff00000000, 0xfffffffffffffffe,
                    0x00000000ffffffff,
                ],
            ],
            c3: [
                [
                    0x562f9baaf98b2f98, 0xa9b3bc396b6ef9cc, 0x4de69d3bd5ba20ee,
                    0x000000000234786a,
                ],
            ],
            c4: [
                [
                    0x8f17408fe5664e75, 0xd978dd1351e21d0c, 0x22b7ce3da8728829,
                    0x00000000ddeee23f,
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
    type Element = rt::Halves<8>;
    type Wide = rt::Columns<16>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 4, 8>;

    impl rt::SignedLimbParams<4, 8> for parameters::FpParams {
        const LIMBS: usize = 8;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([-256, 0, 0, 131072, 0, 0, 0, 0]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 0, 0, 32]);
        const OUT_OF_FORM: Element = rt::Halves([0, -8, 0, 0, 4096, 0, 0, 0]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -147715683,
        -9996091,
        -120599356,
        -44180086,
        -160204072,
        -161408861,
        -234815678,
        1575738,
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
        mul_wide(w1, n2, &C0);
        wide_sub3_sub3(w4, w2, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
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
        mul_wide(w2, n3, &C0);
        wide_add3_add3(w5, w4, w2);
        reduce_small(n3, w4);
        mul_wide(w4, &C0, n3);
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
        mul_wide(w4, &p[2][0], &C0);
        wide_add3_add3(w5, w3, w4);
        reduce(n2, w3);
        mul_wide(w3, &C0, n2);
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
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline]
    fn add_sub(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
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

    #[inline]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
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

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    type Long = rt::Columns<8>;
    const P: [i32; 8] = [1, 0, 0, -512, 0, 0, 0, 2097152];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7] = b.factors();
        let factor = a.factor(0);
        r.set(0, factor * b0);
        let c1 = factor * b1;
        let c2 = factor * b2;
        let c3 = factor * b3;
        let c4 = factor * b4;
        let c5 = factor * b5;
        let c6 = factor * b6;
        let c7 = factor * b7;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = c6 + factor * b5;
        let c7 = c7 + factor * b6;
        let c8 = factor * b7;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = c7 + factor * b5;
        let c8 = c8 + factor * b6;
        let c9 = factor * b7;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = c8 + factor * b5;
        let c9 = c9 + factor * b6;
        let c10 = factor * b7;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = c9 + factor * b5;
        let c10 = c10 + factor * b6;
        let c11 = factor * b7;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        let c6 = c6 + factor * b1;
        let c7 = c7 + factor * b2;
        let c8 = c8 + factor * b3;
        let c9 = c9 + factor * b4;
        let c10 = c10 + factor * b5;
        let c11 = c11 + factor * b6;
        let c12 = factor * b7;
        let factor = a.factor(6);
        r.set(6, c6 + factor * b0);
        let c7 = c7 + factor * b1;
        let c8 = c8 + factor * b2;
        let c9 = c9 + factor * b3;
        let c10 = c10 + factor * b4;
        let c11 = c11 + factor * b5;
        let c12 = c12 + factor * b6;
        let c13 = factor * b7;
        let factor = a.factor(7);
        r.set(7, c7 + factor * b0);
        r.set(8, c8 + factor * b1);
        r.set(9, c9 + factor * b2);
        r.set(10, c10 + factor * b3);
        r.set(11, c11 + factor * b4);
        r.set(12, c12 + factor * b5);
        r.set(13, c13 + factor * b6);
        r.set(14, factor * b7);
        r.0[15] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7] = a.factors();
        let factor = a.factor(0);
        r.set(0, factor * factor);
        r.set(1, (factor << 1) * a1);
        let c2 = (factor << 1) * a2;
        let c3 = (factor << 1) * a3;
        let c4 = (factor << 1) * a4;
        let c5 = (factor << 1) * a5;
        let c6 = (factor << 1) * a6;
        let c7 = (factor << 1) * a7;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = c7 + (factor << 1) * a6;
        let c8 = (factor << 1) * a7;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = (factor << 1) * a7;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = (factor << 1) * a7;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = (factor << 1) * a7;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = (factor << 1) * a7;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, (factor << 1) * a7);
        let factor = a.factor(7);
        r.set(14, factor * factor);
        r.0[15] = 0;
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
        let t = x.get(6) + d0 * 262144 + d3 * 512 + carry;
        let q6 = rt::quotient(t, -34359738368, 29);
        let carry = (t + q6) >> 29;
        let t = x.get(7) - d0 * 2097152 + d1 * 262144 + d4 * 512 + carry;
        let q7 = rt::quotient(t, -34359738368, 29);
        let carry = (t + q7) >> 29;
        let t = x.get(8) - d1 * 2097152 + d2 * 262144 + d5 * 512 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(9) - d2 * 2097152 - q6 * 512 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(10) - d3 * 2097152 - q7 * 512 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(11) - d0 * 2 - d4 * 2097152 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(12) - d1 * 2 - d5 * 2097152 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(13) - d2 * 2 + q6 * 2097152 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(14) + q7 * 2097152 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(15) + carry;
        r.0[7] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[6] >> 30) + (x.0[7] >> 1)) * 1048576 + 549755813888) >> 40;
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
        1, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000ffffffff,
    ];
    const C0: Element = [
        0x189732099c3fa634, 0xef853d0b330fecef, 0xc231456737ad7eae, 0x00000000803fd06c,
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

        #[inline]
        fn double_times(m: Form, p: &mut [[Element; 1]; 3], times: usize) {
            rt::double_through_jacobian(
                m,
                p,
                times,
                [g1_double, double_into_jacobian, double_jacobian, leave_jacobian],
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
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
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
        k.mul_wide(w1, n2, &C0);
        wide_sub3_sub3(w4, w2, w1);
        k.reduce_small(n2, w2, M);
        k.mul_wide(w2, &C0, n2);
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

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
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
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add3(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, n3, &C0);
        wide_add3_add3(w5, w4, w2);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C0, n3);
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

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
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
        k.mul_wide(w4, &p[2][0], &C0);
        wide_add3_add3(w5, w3, w4);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C0, n2);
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

    /// `p = 2p`, in those coordinates.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn double_jacobian(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        let long = &mut { Long::ZERO };
        k.square(n0, &p[1][0], M);
        k.square(n1, &p[2][0], M);
        add_sub_add1p(n2, &p[0][0], n1);
        add_add(n3, &p[0][0], n1);
        k.mul_wide(w0, n2, n3);
        k.reduce_small(n3, w0, M);
        add3(n2, n3);
        k.mul(n3, &p[1][0], &p[2][0], M);
        k.mul(n1, &p[0][0], n0, M);
        k.square_wide(w0, n2);
        k.reduce_small(n4, w0, M);
        long_add_sub2(long, n4, n1);
        k.correct(&mut p[0][0], long, M);
        k.square_wide(w0, n0);
        add_sub_add1p(n0, n1, &p[0][0]);
        k.mul_wide(w1, n2, n0);
        wide_add2_sub(w2, w1, w0);
        k.reduce(&mut p[1][0], w2, M);
        p[2][0] = *n3;
    }

    /// Takes `p` back.
    ///
    /// 3 products and 3 reductions.
    #[inline(never)]
    fn leave_jacobian(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add2(n0, &p[2][0]);
        k.mul_wide(w0, &p[0][0], n0);
        k.square(n1, &p[2][0], M);
        k.mul_wide(w1, n0, n1);
        k.reduce_small(&mut p[0][0], w0, M);
        k.reduce_small(&mut p[2][0], w1, M);
    }

    /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
    ///
    /// 7 products and 6 reductions.
    #[inline(never)]
    fn double_into_jacobian(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        let long = &mut { Long::ZERO };
        add2(n0, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n0);
        k.reduce_small(n1, w0, M);
        add_sub_add1p(n2, &p[0][0], &p[2][0]);
        add_add(n3, &p[0][0], &p[2][0]);
        k.mul_wide(w0, n2, n3);
        k.reduce_small(n3, w0, M);
        add3(n2, n3);
        k.mul_wide(w0, n0, n1);
        k.reduce_small(n0, w0, M);
        k.mul(n3, &p[0][0], n0, M);
        k.square_wide(w0, n2);
        k.reduce_small(n4, w0, M);
        long_add_sub2(long, n4, n3);
        k.correct(&mut p[0][0], long, M);
        k.square_wide(w0, n0);
        add_sub_add1p(n0, n3, &p[0][0]);
        k.mul_wide(w1, n2, n0);
        wide_add2_sub(w2, w1, w0);
        k.reduce(&mut p[1][0], w2, M);
        p[2][0] = *n1;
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
    fn long_add_sub2(r: &mut Long, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b);
    }

    #[inline(never)]
    fn add_sub_add1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_1)).low;
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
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
    fn add2(r: &mut Element, a: &Element) {
        *r = Long::new(a).plus(&Long::new(a)).low;
    }

    #[inline(never)]
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).minus(b);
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
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).minus(b);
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
        4,
        16,
    >;

    impl rt::ResidueParams<4, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 48;
        const GREATEST_MULTIPLE: u32 = 32;
        const MODULI: [u64; 16] = [
            0x0000ffffffffffbf, 0x0000ffffffffffa3, 0x0000ffffffffff43,
            0x0000fffffffffeff, 0x0000fffffffffeb7, 0, 0, 0, 0x0000ffffffffffa7,
            0x0000ffffffffff5b, 0x0000ffffffffff17, 0x0000fffffffffec3,
            0x0000fffffffffe8f, 0, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x00001adbc229aae0, 0x0000b585b90f5498, 0x0000594ba336e806,
            0x00008d8f4d57cd3f, 0x0000c56922709bb1, 0, 0, 0, 0x00006823453c3920,
            0x00001673a6d30c95, 0x00002d5f0e6f9219, 0x0000a85957568246,
            0x0000d20e85771ce4, 0, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x3e74ffe9820e0590, 0xfceecec50000dcde, 0x00000004f0d9ffff,
            0x00000000fffffc5b,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x00007637d8825b1c, 0x0000f91929bb0f6d, 0x0000987efabc1823,
                0x0000a9c22ab7c77d,
            ],
            [
                0x00000fbd41df5308, 0x0000ee212bfbc0c0, 0x0000fa75252d3e5c,
                0x0000816fc879bf96,
            ],
            [
                0x0000563ba11f49ac, 0x0000f41992fc85b1, 0x0000846f38b9841d,
                0x0000e0f6d19842ac,
            ],
            [
                0x00004f8bb4fc2c5b, 0x0000b128d7861b40, 0x00005da20dcbda00,
                0x0000d9a6385daeaf,
            ],
            [
                0x00005fa68ad53964, 0x00006c075f7e9f48, 0x0000b9bb65f45881,
                0x00000706f08b8c06,
            ],
            [
                0x00007a47d803974a, 0x0000193fa78188ea, 0x00003c089c673a79,
                0x00005fe35b52864e,
            ],
            [
                0x0000637b75a21ecb, 0x0000d17e022ab41a, 0x000065866bc90173,
                0x0000788e194bf40f,
            ],
            [
                0x0000d247e5456067, 0x0000ac256bf08007, 0x00003de514f96ba7,
                0x000017032e44d180,
            ],
            [
                0x00007d3848466944, 0x00007f311935312d, 0x000036dea7c03f9c,
                0x0000b90f184e4d21,
            ],
            [
                0x0000df436c0fa61a, 0x0000c2903b57124e, 0x00008882f6aa2b15,
                0x00008b4934e49ff5,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0000ea550256fa6f, 0x000049150ba7418d, 0x00003c3e659666b5,
            0x000067eb7e33be7e, 0x0000387e4ada4c76,
        ];
        const COFACTORS: &'static [[u64; 4]] = &[
            [
                0xd1942c2e347853cf, 0x25624f5abb3440a2, 0x3c6446b7812fde38,
                0x00000000bdf883bd,
            ],
            [
                0x3b705c18dc4dc6b7, 0xff22871344af7302, 0x4ba0b319ac6b9dee,
                0x00000000be02c371,
            ],
            [
                0xdca0ee22bd1645c4, 0x03686d11c36536f0, 0xe0095864e25dc7dd,
                0x000000005c6aa84c,
            ],
            [
                0xa4f6e0264af5bcff, 0x08ad13cd3ac7943c, 0x5801e0e2ffbdd9af,
                0x000000008a9def47,
            ],
            [
                0xd0aa8903bec33d1b, 0x83be9bd99e7ce0c9, 0x4c0e90f7170a805a,
                0x000000009ba2ca27,
            ],
            [
                0x88b51a08c1925f1a, 0x3acd88d3e8fc4422, 0x20a470699a48c858,
                0x00000000c4ae4b9a,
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
    static POOL: [Vector; 62] = [
        Vector([
            0x4001e03f03dffe8b, 0x400130b02bf3c253, 0x4001756b012b7f44,
            0x4001e00fefcfae2f, 0x40015527aec1323b, 0, 0, 0,
        ]),
        Vector([
            0x0001fc0fc0fc0fc1, 0x000cf4fd3f4fd3f5, 0x0008a94fea53fa95,
            0x0001ff00ff00ff01, 0x000aad850ec8c0f9, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffbf, 0x0000ffffffffffa3, 0x0000ffffffffff43,
            0x0000fffffffffeff, 0x0000fffffffffeb7, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffff, 0x0000ffffffffffff, 0x0000ffffffffffff,
            0x0000ffffffffffff, 0x0000ffffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000041, 0x000000000000005d, 0x00000000000000bd,
            0x0000000000000101, 0x0000000000000149, 0, 0, 0,
        ]),
        Vector([
            0x4001b88b01f7532e, 0x4001bd4c724f4db0, 0x40013bec04d85562,
            0x4001e0656f1636fc, 0x4001c3e89172f5c9, 0, 0, 0,
        ]),
        Vector([
            0x0000da72db85151c, 0x000096ad27ba3b56, 0x0000fd8a9ba0797b,
            0x00009374217b79dd, 0x0000584dc7ce4dcf, 0, 0, 0,
        ]),
        Vector([
            0x00001eb1251e8065, 0x0000d964d70b9012, 0x0000cfc0120c3934,
            0x00003a1d5a5515d2, 0x0000bc6b419ae7c3, 0, 0, 0,
        ]),
        Vector([
            0x000071de20346b62, 0x000073d17add4ddb, 0x0000c391adc9cef0,
            0x0000e5b35e14e591, 0x0000cb93649830a6, 0, 0, 0,
        ]),
        Vector([
            0x0000731429c86a80, 0x000088be38fdeb45, 0x00001135be9ca744,
            0x00009e81596d020e, 0x0000efae8c0b657b, 0, 0, 0,
        ]),
        Vector([
            0x0000508e1d3f7dc0, 0x0000b6db19ba260e, 0x0000044d6fa729d1,
            0x0000e77940def0c6, 0x00006be8bb531f51, 0, 0, 0,
        ]),
        Vector([
            0x000f8fd1fa3f47e9, 0x00002cfe72cfe72d, 0x000c9aeb1fdcd759,
            0x000748ae6f71de15, 0x0005e654a3ba9f91, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffa7, 0x0000ffffffffff5b, 0x0000ffffffffff17,
            0x0000fffffffffec3, 0x0000fffffffffe8f, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000059, 0x00000000000000a5, 0x00000000000000e9,
            0x000000000000013d, 0x0000000000000171, 0, 0, 0,
        ]),
        Vector([
            0x000068bb72f887dd, 0x0000140651417480, 0x0000d103b09de08d,
            0x0000d0defd0d8498, 0x0000583b997362cf, 0, 0, 0,
        ]),
        Vector([0x0003800000000000; 8]),
        Vector([
            0x000013a54a6be24a, 0x00001dba065f1baa, 0x000020697600cfc3,
            0x00001a68825e0f95, 0x0000a4b96d45eb8a, 0, 0, 0,
        ]),
        Vector([
            0x000004b7079f031c, 0x000053ae8dde4574, 0x0000070cc103620b,
            0x00007301a0263274, 0x00002f7fbf21a497, 0, 0, 0,
        ]),
        Vector([
            0x000095179cead70a, 0x0000bd5274d8b5cc, 0x00007084adfe2747,
            0x0000b8db90926d13, 0x00009bcf912ece22, 0, 0, 0,
        ]),
        Vector([
            0x0000f1f0420e1af8, 0x000009ac76f88e32, 0x000051526430a227,
            0x0000b057d36dc4d4, 0x0000218376898883, 0, 0, 0,
        ]),
        Vector([
            0x0000bb14a28bb151, 0x00009120608e5cf3, 0x0000675708ab1dd8,
            0x0000a79cc38d16df, 0x0000dc588fa38917, 0, 0, 0,
        ]),
        Vector([
            0x0000d77efa1d3731, 0x00008917e68390fb, 0x000056cde7aece3b,
            0x0000ab6a7245b426, 0x000092298e72676d, 0, 0, 0,
        ]),
        Vector([
            0x00009fcaf35bc6d8, 0x00095256be146e23, 0x0008f33fcab42b46,
            0x000e4e7847e5f7a8, 0x000b9aed8adad6fb, 0, 0, 0,
        ]),
        Vector([
            0x000072716517dee8, 0x0000ee177cd50371, 0x00009af082049d4a,
            0x0000d50ef83c54f8, 0x0000af9ada902035, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffffe7a, 0x0005fffffffffdd2, 0x0005fffffffffb92,
            0x0005fffffffff9fa, 0x0005fffffffff84a, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffffdea, 0x0005fffffffffc22, 0x0005fffffffffa8a,
            0x0005fffffffff892, 0x0005fffffffff75a, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffcf4, 0x000bfffffffffba4, 0x000bfffffffff724,
            0x000bfffffffff3f4, 0x000bfffffffff094, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffbd4, 0x000bfffffffff844, 0x000bfffffffff514,
            0x000bfffffffff124, 0x000bffffffffeeb4, 0, 0, 0,
        ]),
        Vector([
            0x00004339faa76e70, 0x00003b312a557ec8, 0x0000de891ce91a47,
            0x0000195bb9115183, 0x0000daf60af9a740, 0, 0, 0,
        ]),
        Vector([
            0x000012a456ff8801, 0x0000d087fc5e2eeb, 0x00004243273a2446,
            0x0000064af26bab01, 0x0000f08d62618913, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff7e, 0x0001ffffffffff46, 0x0001fffffffffe86,
            0x0001fffffffffdfe, 0x0001fffffffffd6e, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff4e, 0x0001fffffffffeb6, 0x0001fffffffffe2e,
            0x0001fffffffffd86, 0x0001fffffffffd1e, 0, 0, 0,
        ]),
        Vector([
            0x0000bcc60558914f, 0x0000c4ced5aa80db, 0x00002176e316e4fc,
            0x0000e6a446eead7c, 0x00002509f5065777, 0, 0, 0,
        ]),
        Vector([
            0x0000ed5ba90077a6, 0x00002f7803a1d070, 0x0000bdbcd8c5dad1,
            0x0000f9b50d9453c2, 0x00000f729d9e757c, 0, 0, 0,
        ]),
        Vector([
            0x00001adbc229aae0, 0x0000b585b90f5498, 0x0000594ba336e806,
            0x00008d8f4d57cd3f, 0x0000c56922709bb1, 0, 0, 0,
        ]),
        Vector([
            0x00006823453c3920, 0x00001673a6d30c95, 0x00002d5f0e6f9219,
            0x0000a85957568246, 0x0000d20e85771ce4, 0, 0, 0,
        ]),
        Vector([
            0x0000af6cb982ff1f, 0x0000df6ed4d20121, 0x0000f41d165b4674,
            0x0000575217f89641, 0x0000afc498ae2912, 0, 0, 0,
        ]),
        Vector([
            0x0000c796304b53ee, 0x0000bca50b86d99c, 0x000077e2d4b148cc,
            0x000006f3f9fc76b4, 0x000089d46f9aa501, 0, 0, 0,
        ]),
        Vector([
            0x00000e462c88fddf, 0x00009e4c7e76041d, 0x0000dc574311d4d6,
            0x000005f647e9c3c4, 0x00000f4dca0a7dc8, 0, 0, 0,
        ]),
        Vector([
            0x000056c290e1fc7c, 0x000035ef22948e1e, 0x000067a87e13db4d,
            0x000014dbedf5641c, 0x00009d7d4ecff074, 0, 0, 0,
        ]),
        Vector([
            0x00006bbdfe37cf65, 0x000013bb0e1c7f98, 0x00004a2db44db36d,
            0x0000b31e9305c52b, 0x000048fcae5337c0, 0, 0, 0,
        ]),
        Vector([
            0x00000636c7aa82ab, 0x0000f02d541f648b, 0x000016166268b6c2,
            0x0000576e50ce8dec, 0x0000502f20cb2db1, 0, 0, 0,
        ]),
        Vector([
            0x0000e5243dd654df, 0x00004a7a46f0ab0b, 0x0000a6b45cc9173d,
            0x00007270b2a831c0, 0x00003a96dd8f6306, 0, 0, 0,
        ]),
        Vector([
            0x000097dcbac3c687, 0x0000e98c592cf2c6, 0x0000d2a0f1906cfe,
            0x000057a6a8a97c7d, 0x00002df17a88e1ab, 0, 0, 0,
        ]),
        Vector([2; 8]),
        Vector([0x000fe00000000000; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000000000001ffff; 8]),
        Vector([5; 8]),
        Vector([0x000fb00000000000; 8]),
        Vector([0x000000000004ffff; 8]),
        Vector([0x0000001000000000; 8]),
        Vector([0x0000000000010000; 8]),
        Vector([0x00000fffffffffff; 8]),
        Vector([3; 8]),
        Vector([0x000fd00000000000; 8]),
        Vector([0x000000000002ffff; 8]),
        Vector([4; 8]),
        Vector([1; 8]),
        Vector([0x000ff00000000000; 8]),
        Vector([0x000000000000ffff; 8]),
        Vector([0xffffffffffffffff; 8]),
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
vpsrlq zmm1, zmm0, 48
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
vpsrlq zmm2, zmm0, 48
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 48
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
vmovdqa64 zmm25, [rcx+192]
vmovdqa64 zmm24, [rcx+320]
vmovdqa64 zmm23, [rcx+768]
vmovdqa64 zmm22, [rcx+832]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm24, [rdi+rax+64]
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
vpbroadcastq zmm1, [rsi+rax+32]
vpmadd52luq zmm4, zmm1, zmm27
vpmadd52huq zmm0, zmm1, zmm27
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm26
vpmadd52luq zmm2, zmm1, zmm26
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm23
vpsrlq zmm1, zmm0, 48
vpandq zmm0, zmm0, zmm25
vpmadd52luq zmm0, zmm1, zmm22
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm24, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm24, [rdi+rax+192]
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
vmovdqa64 zmm4, zmm26
vpmadd52luq zmm4, zmm2, zmm26
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm26
vpmadd52luq zmm5, zmm3, zmm26
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm23
vpmadd52huq zmm1, zmm5, zmm23
vpsrlq zmm2, zmm0, 48
vpandq zmm0, zmm0, zmm25
vpsrlq zmm3, zmm1, 48
vpandq zmm1, zmm1, zmm25
vpmadd52luq zmm0, zmm2, zmm22
vpmadd52luq zmm1, zmm3, zmm22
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
vmovdqa64 zmm30, [rcx+768]
vmovdqa64 zmm29, [rcx+896]
vmovdqa64 zmm28, [rcx+1024]
vmovdqa64 zmm27, [rcx+1088]
vmovdqa64 zmm26, [rcx+1152]
vmovdqa64 zmm25, [rcx+1216]
vmovdqa64 zmm24, [rcx+1280]
vmovdqa64 zmm23, [rcx+128]
vmovdqa64 zmm22, [rcx+192]
vmovdqa64 zmm21, [rcx+256]
vmovdqa64 zmm20, [rcx+960]
vmovdqa64 zmm19, [rcx+1344]
vmovdqa64 zmm18, [rcx+1408]
vmovdqa64 zmm17, [rcx+1472]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm20, zmm0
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
vpmadd52luq zmm1, zmm6, zmm18
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm17
vpbroadcastq zmm6, [rsi+rax+80]
vpaddq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm26
vpmadd52huq zmm3, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+88]
vpmadd52luq zmm4, zmm6, zmm25
vpmadd52huq zmm5, zmm6, zmm25
vpsubq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+96]
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpsrlq zmm0, zmm0, 48
vpsubq zmm1, zmm7, zmm6
vpmadd52luq zmm4, zmm0, zmm19
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm2, zmm4
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm0, zmm0, zmm2
vpmadd52huq zmm0, zmm3, zmm23
vpsrlq zmm2, zmm0, 48
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm0, zmm2, zmm21
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm20, zmm0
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
vpmadd52luq zmm1, zmm6, zmm18
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm17
vpbroadcastq zmm6, [rsi+rax+192]
vpaddq zmm8, zmm20, zmm6
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm10, zmm29
vpmadd52luq zmm9, zmm6, zmm28
vpmadd52huq zmm10, zmm6, zmm28
vpbroadcastq zmm6, [rsi+rax+80]
vpaddq zmm0, zmm0, zmm6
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
vpbroadcastq zmm1, [rsi+rax+96]
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+208]
vpaddq zmm8, zmm8, zmm1
vpmadd52luq zmm9, zmm1, zmm26
vpmadd52huq zmm10, zmm1, zmm26
vpsrlq zmm0, zmm0, 48
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpsubq zmm6, zmm8, zmm6
vpaddq zmm3, zmm3, zmm5
vpmadd52luq zmm4, zmm0, zmm19
vpxord zmm0, zmm0, zmm0
vmovdqa64 zmm5, [rsi+rax+192]
vpmadd52luq zmm0, zmm5, zmm18
vpbroadcastq zmm7, [rsi+rax+224]
vpmadd52luq zmm9, zmm7, zmm24
vpmadd52huq zmm10, zmm7, zmm24
vpsubq zmm6, zmm6, zmm7
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm5, zmm17
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm4, zmm6, 48
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm0, zmm30
vpaddq zmm0, zmm10, zmm12
vmovdqa64 zmm6, zmm31
vpmadd52luq zmm6, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpmadd52luq zmm11, zmm4, zmm19
vpaddq zmm2, zmm3, zmm2
vpsubq zmm3, zmm7, zmm5
vpmadd52huq zmm2, zmm6, zmm23
vpaddq zmm4, zmm9, zmm11
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm4, zmm31
vpsraq zmm4, zmm4, 52
vpsrlq zmm6, zmm2, 48
vpandq zmm2, zmm2, zmm22
vpaddq zmm0, zmm0, zmm4
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm0, zmm5, zmm23
vpsrlq zmm4, zmm0, 48
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm0, zmm4, zmm21
vmovdqa64 [rdi+rax+0], zmm2
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+192], zmm3
vmovdqa64 [rdi+rax+128], zmm0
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
vmovdqa64 zmm2, [rcx+3904]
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
vmovdqa64 zmm11, [rcx+3712]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+2944]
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
vmovdqa64 zmm3, [rcx+3776]
vpmadd52luq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+3840]
vpmadd52huq zmm11, zmm15, zmm13
vpmadd52huq zmm4, zmm15, zmm3
vpmadd52huq zmm6, zmm15, zmm14
vpmadd52huq zmm8, zmm15, zmm14
vmovdqa64 zmm17, zmm14
vpmadd52luq zmm17, zmm0, zmm14
vpmadd52huq zmm11, zmm2, zmm7
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm18, [rdx+192]
vpmadd52huq zmm16, zmm18, zmm9
vpxord zmm19, zmm19, zmm19
vpmadd52huq zmm19, zmm18, zmm10
vpmadd52luq zmm4, zmm15, zmm14
vpmadd52luq zmm6, zmm15, zmm14
vpmadd52luq zmm8, zmm15, zmm13
vpmadd52huq zmm12, zmm17, zmm13
vpmadd52luq zmm11, zmm2, zmm9
vpmadd52luq zmm16, zmm18, zmm10
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52huq zmm8, zmm2, zmm5
vpmadd52huq zmm12, zmm18, zmm7
vpmadd52huq zmm11, zmm17, zmm14
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52luq zmm12, zmm18, zmm9
vpmadd52luq zmm0, zmm17, zmm3
vpmadd52luq zmm11, zmm17, zmm13
vmovdqa64 zmm2, [rdx+256]
vpmadd52huq zmm19, zmm2, zmm9
vpxord zmm4, zmm4, zmm4
vpmadd52huq zmm4, zmm2, zmm10
vpmadd52huq zmm6, zmm17, zmm3
vpmadd52huq zmm8, zmm17, zmm14
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm0, zmm14
vpmadd52huq zmm11, zmm18, zmm5
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm19, zmm2, zmm10
vpmadd52luq zmm6, zmm17, zmm14
vpmadd52luq zmm8, zmm17, zmm14
vpmadd52huq zmm12, zmm15, zmm14
vpmadd52luq zmm11, zmm18, zmm7
vpmadd52huq zmm16, zmm15, zmm13
vpmadd52luq zmm6, zmm18, zmm1
vpmadd52huq zmm8, zmm18, zmm1
vpmadd52luq zmm12, zmm15, zmm13
vpmadd52huq zmm11, zmm15, zmm14
vpmadd52huq zmm16, zmm2, zmm7
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm8, zmm18, zmm5
vpmadd52huq zmm12, zmm2, zmm5
vpmadd52luq zmm0, zmm15, zmm3
vpmadd52luq zmm11, zmm15, zmm14
vpmadd52luq zmm16, zmm2, zmm9
vpmadd52huq zmm8, zmm15, zmm3
vpmadd52luq zmm12, zmm2, zmm7
vmovdqa64 zmm6, zmm14
vpmadd52luq zmm6, zmm0, zmm14
vpmadd52huq zmm11, zmm2, zmm1
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm8, zmm15, zmm14
vpmadd52huq zmm12, zmm6, zmm14
vpmadd52luq zmm11, zmm2, zmm5
vpmadd52huq zmm16, zmm6, zmm14
vpmadd52huq zmm19, zmm6, zmm13
vpmadd52luq zmm8, zmm2, zmm1
vpmadd52luq zmm12, zmm6, zmm14
vpmadd52huq zmm11, zmm6, zmm3
vpmadd52luq zmm16, zmm6, zmm13
vpaddq zmm0, zmm8, zmm0
vpmadd52luq zmm0, zmm6, zmm3
vpmadd52luq zmm11, zmm6, zmm14
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm11, zmm0
vpmadd52huq zmm12, zmm1, zmm3
vpmadd52luq zmm0, zmm1, zmm3
vpmadd52huq zmm16, zmm1, zmm14
vpmadd52huq zmm19, zmm1, zmm14
vpmadd52huq zmm4, zmm1, zmm13
vpmadd52luq zmm12, zmm1, zmm14
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm14
vpmadd52luq zmm16, zmm1, zmm14
vpmadd52luq zmm19, zmm1, zmm13
vmovdqa64 [rdi+0], zmm0
vpaddq zmm0, zmm12, zmm2
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm14
vpaddq zmm1, zmm16, zmm1
vmovdqa64 [rdi+64], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm14
vpaddq zmm0, zmm19, zmm0
vmovdqa64 [rdi+128], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm14
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [rdi+192], zmm0
vmovdqa64 [rdi+256], zmm1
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
vmovdqa64 zmm0, [rcx+rax+1536]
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
vmovdqa64 zmm3, [rcx+rax+1920]
vmovdqa64 zmm4, [r9+rax+256]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, [r8+rax+1408], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 7, 8, 4, 3
vmovdqa64 zmm3, [r8+rax+896]
product 9, 10, 3, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm3, [rcx+rax+1536]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rax+1664]
vpsubq zmm1, zmm3, zmm1
vpsllq zmm3, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+1792], zmm9
vmovdqa64 [r8+rax+256], zmm10
product 6, 9, 4, 1
vpaddq zmm1, zmm3, zmm7
vpaddq zmm3, zmm5, zmm8
add_product 1, 3, 0, 2
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm2, [rcx+rax+1792]
add_product 6, 9, 0, 2
vmovdqa64 zmm0, [r8+rax+1152]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+1664], zmm6
vmovdqa64 [r8+rax+128], zmm9
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1536]; mov edx, 256; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+256]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1664]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+1920]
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
vmovdqa64 zmm3, [rcx+rax+1536]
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
vmovdqa64 zmm2, [rcx+rax+1920]
vmovdqa64 zmm3, [r10+rax+256]
vpsubq zmm2, zmm2, zmm3
vpsllq zmm4, zmm3, 1
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r9+rax+128]
vmovdqa64 zmm7, [r10+rax+128]
product 8, 9, 6, 7
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm10, [r9+rax+256]
product 11, 12, 10, 2
vpaddq zmm2, zmm4, zmm3
vpaddq zmm0, zmm5, zmm0
product 3, 4, 6, 7
vmovdqa64 zmm5, [rcx+rax+1536]
vpsubq zmm1, zmm5, zmm1
vmovdqa64 zmm5, [r9+rax+0]
product 6, 7, 5, 2
vpsllq zmm2, zmm11, 3
vpsllq zmm13, zmm12, 3
vpaddq zmm2, zmm2, zmm11
vpaddq zmm11, zmm13, zmm12
add_product 6, 7, 10, 0
add_product 2, 11, 5, 1
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 6, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+1792]
add_product 2, 11, 0, 1
vpsubq zmm0, zmm8, zmm6
vpsubq zmm1, zmm9, zmm7
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm7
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
vmovdqa64 zmm0, [rcx+rax+1920]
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
vmovdqa64 zmm14, [rcx+rax+2176]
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
vmovdqa64 zmm5, [rcx+rax+2304]
add_product 1, 2, 4, 5
vmovdqa64 zmm5, [rcx+rax+2048]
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
vmovdqa64 zmm1, [rcx+rax+1536]
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+768]
vmovdqa64 zmm2, [r8+rax+1152]
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+2432]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+1792]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; mov edx, 128; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+1920]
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
vmovdqa64 zmm1, [rcx+rax+2560]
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
vmovdqa64 zmm9, [rcx+rax+1920]
vpsubq zmm9, zmm9, zmm2
vpsllq zmm10, zmm5, 2
vpsllq zmm11, zmm5, 1
product 12, 13, 7, 1
product 14, 15, 2, 1
product 16, 17, 5, 1
vpaddq zmm1, zmm3, zmm4
vpaddq zmm3, zmm6, zmm5
vpaddq zmm4, zmm8, zmm7
vpaddq zmm5, zmm10, zmm11
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 [r8+rax+0], zmm13
product 6, 8, 2, 9
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 [r8+rax+1152], zmm16
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 zmm9, [rcx+rax+1664]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [rcx+rax+1536]
vpsubq zmm4, zmm9, zmm4
vpsllq zmm10, zmm7, 1
vpsllq zmm11, zmm2, 1
product 12, 13, 0, 0
product 0, 14, 7, 1
vpsllq zmm1, zmm6, 3
vpsllq zmm15, zmm8, 3
vpaddq zmm10, zmm10, zmm7
vpaddq zmm11, zmm11, zmm2
vpaddq zmm1, zmm1, zmm6
vpaddq zmm6, zmm15, zmm8
product 8, 15, 7, 10
add_product 0, 14, 2, 3
add_product 1, 6, 7, 4
vpsubq zmm3, zmm9, zmm11
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+512], zmm14
add_product 8, 15, 2, 3
add_product 1, 6, 7, 5
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+768], zmm15
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+896]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+896]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [r8+rax+1408]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+1920]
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
vmovdqa64 zmm0, [rcx+rdx+1536]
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
vmovdqa64 zmm3, [rcx+rdx+1920]
vmovdqa64 zmm4, [r9+rax+1024]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, [r8+rax+5632], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 7, 8, 4, 3
vmovdqa64 zmm3, [r8+rax+3584]
product 9, 10, 3, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm3, [rcx+rdx+1536]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rdx+1664]
vpsubq zmm1, zmm3, zmm1
vpsllq zmm3, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+7168], zmm9
vmovdqa64 [r8+rax+1024], zmm10
product 6, 9, 4, 1
vpaddq zmm1, zmm3, zmm7
vpaddq zmm3, zmm5, zmm8
add_product 1, 3, 0, 2
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm2, [rcx+rdx+1792]
add_product 6, 9, 0, 2
vmovdqa64 zmm0, [r8+rax+4608]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+1920]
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
vmovdqa64 zmm3, [rcx+rdx+1536]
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
vmovdqa64 zmm2, [rcx+rdx+1920]
vmovdqa64 zmm3, [r10+rax+1024]
vpsubq zmm2, zmm2, zmm3
vpsllq zmm4, zmm3, 1
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r9+rax+512]
vmovdqa64 zmm7, [r10+rax+512]
product 8, 9, 6, 7
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm10, [r9+rax+1024]
product 11, 12, 10, 2
vpaddq zmm2, zmm4, zmm3
vpaddq zmm0, zmm5, zmm0
product 3, 4, 6, 7
vmovdqa64 zmm5, [rcx+rdx+1536]
vpsubq zmm1, zmm5, zmm1
vmovdqa64 zmm5, [r9+rax+0]
product 6, 7, 5, 2
vpsllq zmm2, zmm11, 3
vpsllq zmm13, zmm12, 3
vpaddq zmm2, zmm2, zmm11
vpaddq zmm11, zmm13, zmm12
add_product 6, 7, 10, 0
add_product 2, 11, 5, 1
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 6, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+1792]
add_product 2, 11, 0, 1
vpsubq zmm0, zmm8, zmm6
vpsubq zmm1, zmm9, zmm7
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm7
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
vmovdqa64 zmm0, [rcx+rdx+1920]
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
                2, 0x000fe00000000000, 0x000fffffffffffff, 0x000fffffffffffff,
                0x000000000001ffff,
            ];
            const TO_LIMBS: [u64; 4] = [
                0xfffffff000000000, 0xffffffffffffffff, 0x000000000000000f, 0,
            ];
            const FROM_LIMBS: [u64; 4] = [0xfffffffff0000000, 0x0fffffffffffffff, 0, 0];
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
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm3, zmm2, [r11+128]
vpsubq zmm2, zmm2, [r11+192]
vmovdqa64 zmm4, [rcx+3008]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm3, zmm3, [r12+128]
vpaddq zmm2, zmm2, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+256], zmm0
lea rdi, [r8+320]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm3, zmm2, [r11+640]
vpsubq zmm2, zmm2, [r11+704]
vmovdqa64 zmm4, [rcx+3008]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm3, zmm3, [r12+640]
vpaddq zmm2, zmm2, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+704], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm2, zmm1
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
vmovdqa64 zmm0, [rcx+2816]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+2880]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm3, zmm2, [r11+128]
vpsubq zmm2, zmm2, [r11+192]
vmovdqa64 zmm4, [rcx+3008]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm3, zmm3, [r12+128]
vpaddq zmm2, zmm2, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+320], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+448], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+576], zmm0
lea rdi, [r8+640]; lea rdx, [r8+320]; call {multiply}
lea rdi, [r8+960]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+3072]
vpsubq zmm1, zmm0, [r11+0]
vmovdqa64 zmm2, [rcx+3136]
vpsubq zmm2, zmm2, [r11+64]
vmovdqa64 zmm3, [rcx+2944]
vpsubq zmm4, zmm3, [r11+128]
vpsubq zmm5, zmm3, [r11+192]
vmovdqa64 zmm6, [rcx+3200]
vpsubq zmm6, zmm6, [r11+256]
vpsubq zmm1, zmm1, [r12+0]
vpsubq zmm2, zmm2, [r12+64]
vpsubq zmm4, zmm4, [r12+128]
vpsubq zmm5, zmm5, [r12+192]
vpsubq zmm6, zmm6, [r12+256]
vpaddq zmm1, zmm1, [r8+960]
vpaddq zmm2, zmm2, [r8+1024]
vpaddq zmm4, zmm4, [r8+1088]
vpaddq zmm5, zmm5, [r8+1152]
vpaddq zmm6, zmm6, [r8+1216]
vpsubq zmm0, zmm6, zmm0
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm0, [rcx+3264]
vpxord zmm0, zmm0, zmm0
vpmadd52luq zmm0, zmm7, [rcx+3328]
vpmadd52luq zmm1, zmm7, zmm3
vpmadd52huq zmm2, zmm7, zmm3
vpsubq zmm0, zmm6, zmm0
vpsraq zmm6, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpmadd52luq zmm2, zmm7, [rcx+3392]
vmovdqa64 [r8+1280], zmm1
vpaddq zmm1, zmm2, zmm6
vpsraq zmm2, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm2, zmm4, zmm2
vmovdqa64 [r8+1344], zmm1
vpsraq zmm1, zmm2, 52
vpandq zmm2, zmm2, zmm3
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+1408], zmm2
vpsraq zmm2, zmm1, 52
vpandq zmm1, zmm1, zmm3
vpaddq zmm0, zmm0, zmm2
vmovdqa64 [r8+1472], zmm1
vmovdqa64 [r8+1536], zmm0
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+2816]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+2880]
vmovdqa64 zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+2944]
vpaddq zmm2, zmm2, zmm3
vpaddq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+3008]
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
vmovdqa64 zmm0, [rcx+3456]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+3520]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+2944]
vpsubq zmm3, zmm2, [r11+640]
vpsubq zmm4, zmm2, [r11+704]
vmovdqa64 zmm5, [rcx+3584]
vpsubq zmm5, zmm5, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm3, zmm3, [r8+2048]
vpaddq zmm4, zmm4, [r8+2112]
vpaddq zmm5, zmm5, [r8+2176]
vpsubq zmm6, zmm5, [rcx+3648]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+3264]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+3328]
vpmadd52luq zmm0, zmm7, zmm2
vpmadd52huq zmm1, zmm7, zmm2
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpmadd52luq zmm1, zmm7, [rcx+3392]
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+2304], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+2368], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm5, zmm1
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
        5,
        45,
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
    static POOL: [Vector; 37] = [
        Vector([0x4608000000000000; 4]),
        Vector([0x46080000000000c0; 4]),
        Vector([0x76c0000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9f8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000100000000000; 4]),
        Vector([0x00001fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330100000000000; 4]),
        Vector([0x3d30000000000000; 4]),
        Vector([0x4330100000040000; 4]),
        Vector([0x3da0000000000000; 4]),
        Vector([0x4337fffffffc0000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbd3fffffffe00000; 4]),
        Vector([0xc000000000000000; 4]),
        Vector([0x4060000000000000; 4]),
        Vector([0xc070000000000000; 4]),
        Vector([0x40d0000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4050000000000000; 4]),
        Vector([0x3cc8100000000000; 4]),
        Vector([0xf6c0100000000000; 4]),
        Vector([0xc2b0000000000000; 4]),
        Vector([0x0000100000000000; 4]),
        Vector([0xb9f7effffffc0000; 4]),
        Vector([0x3d20000000000000; 4]),
        Vector([
            0x429af372a8013400, 0x428009d1763d3000, 0x42a4d7dda7a39400,
            0xc2a2ceafd504ca00,
        ]),
        Vector([0x4292febd5ebd0000, 0, 0, 0]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x429af372a8013400; 4]),
        Vector([0x428009d1763d3000; 4]),
        Vector([0x42a4d7dda7a39400; 4]),
        Vector([0xc2a2ceafd504ca00; 4]),
        Vector([0x4292febd5ebd0000; 4]),
    ];

    /// `out = x·y` in each lane: 5 digits each in, 10 integer columns out.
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
vmovapd ymm2, [rdx+128]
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
vmovapd ymm13, [rdx+96]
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
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm1, ymm14
vsubpd ymm10, ymm14, ymm3
vfmadd231pd ymm10, ymm1, ymm7
vmovapd ymm12, ymm13
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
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
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm2, ymm4
vfmadd213pd ymm2, ymm1, ymm3
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm4, ymm5, ymm6
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm6, ymm12, ymm5
vfmadd231pd ymm6, ymm1, ymm7
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm1, ymm8
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm1, ymm13
vaddpd ymm0, ymm3, ymm0
vpaddq ymm1, ymm2, [rcx+64]
vmovapd [rdi+192], ymm1
vpaddq ymm0, ymm0, [rcx+64]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+96]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm1
vmovapd ymm3, [rcx+32]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm4, ymm6, ymm4
vpaddq ymm5, ymm5, [rcx+64]
vmovapd [rdi+224], ymm5
vpaddq ymm4, ymm4, [rdi+192]
vmovapd [rdi+192], ymm4
vmovapd ymm4, [rdx+128]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm0, ymm4
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm0, ymm4
vaddpd ymm0, ymm8, ymm9
vpaddq ymm7, ymm7, [rcx+64]
vmovapd [rdi+256], ymm7
vpaddq ymm0, ymm0, [rdi+224]
vmovapd [rdi+224], ymm0
vmovapd ymm0, [rsi+32]
vmovapd ymm7, [rdx+64]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm0, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm0, ymm7
vmovapd ymm9, ymm1
vfmadd213pd ymm9, ymm0, ymm5
vsubpd ymm5, ymm5, ymm9
vfmadd231pd ymm5, ymm0, ymm1
vmovapd ymm0, [rsi+64]
vmovapd ymm1, [rdx+32]
vmovapd ymm10, ymm1
vfmadd213pd ymm10, ymm0, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm0, ymm9
vsubpd ymm9, ymm9, ymm3
vfmadd231pd ymm9, ymm0, ymm7
vaddpd ymm0, ymm5, ymm6
vmovapd ymm5, [rsi+96]
vmovapd ymm6, [rdx+0]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm10
vsubpd ymm10, ymm10, ymm7
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, ymm1
vfmadd213pd ymm8, ymm5, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm5, ymm1
vaddpd ymm0, ymm9, ymm0
vmovapd ymm1, [rsi+128]
vmovapd ymm5, [rcx+0]
vfmadd231pd ymm5, ymm1, ymm4
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm5
vfmadd231pd ymm9, ymm1, ymm4
vaddpd ymm2, ymm10, ymm2
vpaddq ymm4, ymm7, [rcx+64]
vmovapd [rdi+128], ymm4
vpaddq ymm2, ymm2, [rdi+96]
vmovapd [rdi+96], ymm2
vmovapd ymm2, ymm6
vfmadd213pd ymm2, ymm1, ymm8
vsubpd ymm4, ymm8, ymm2
vfmadd231pd ymm4, ymm1, ymm6
vaddpd ymm0, ymm3, ymm0
vaddpd ymm0, ymm4, ymm0
vpaddq ymm1, ymm5, [rcx+128]
vmovapd [rdi+288], ymm1
vpaddq ymm1, ymm9, [rdi+256]
vmovapd [rdi+256], ymm1
vpaddq ymm1, ymm2, [rdi+160]
vmovapd [rdi+160], ymm1
vpaddq ymm0, ymm0, [rdi+128]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+320], ymm0
vmovapd [rdi+352], ymm0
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
vpaddq ymm1, ymm0, [rsi+128]
vpsrlq ymm2, ymm1, 45
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+160]
vpsrlq ymm6, ymm5, 45
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vpaddq ymm2, ymm0, [rsi+192]
vpsrlq ymm7, ymm2, 45
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+32], ymm2
vpaddq ymm2, ymm0, [rsi+224]
vpsrlq ymm6, ymm2, 45
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm7
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+64], ymm2
vmulpd ymm2, ymm2, [rcx+384]
vpaddq ymm0, ymm0, [rsi+256]
vpsrlq ymm7, ymm0, 45
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+96], ymm0
vmovapd ymm0, [rcx+416]
vpaddq ymm0, ymm0, [rsi+288]
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, [rcx+448]
vmovapd [rdx+128], ymm0
vfmadd231pd ymm2, ymm0, [rcx+480]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+160], ymm0
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 10 columns in, 5 digits out.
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
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, [rcx+512]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+512]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+544]
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, [rcx+544]
vmovapd ymm0, [rdx+32]
vmovapd ymm5, [rcx+512]
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, ymm5
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm0, ymm5
vmovapd ymm0, [rdx+64]
vmovapd ymm5, [rcx+512]
vfmadd213pd ymm5, ymm0, ymm3
vsubpd ymm3, ymm3, ymm5
vfmadd231pd ymm3, ymm0, [rcx+512]
vmovapd ymm0, [rdx+96]
vmovapd ymm8, [rcx+576]
vfmadd213pd ymm8, ymm0, ymm1
vsubpd ymm1, ymm1, ymm8
vfmadd231pd ymm1, ymm0, [rcx+576]
vmovapd ymm9, [rcx+608]
vfmadd213pd ymm9, ymm0, ymm5
vsubpd ymm5, ymm5, ymm9
vfmadd231pd ymm5, ymm0, [rcx+608]
vaddpd ymm0, ymm3, ymm4
vmovapd ymm3, [rdx+128]
vmovapd ymm4, [rcx+576]
vmovapd ymm10, ymm4
vfmadd213pd ymm10, ymm3, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm1, ymm1, ymm2
vmovapd ymm2, [rdx+160]
vmovapd ymm3, [rcx+640]
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm4, ymm8, ymm3
vfmadd231pd ymm4, ymm2, [rcx+640]
vaddpd ymm0, ymm5, ymm0
vmovapd ymm5, [rcx+672]
vfmadd213pd ymm5, ymm2, ymm9
vsubpd ymm8, ymm9, ymm5
vfmadd231pd ymm8, ymm2, [rcx+672]
vaddpd ymm2, ymm6, ymm7
vaddpd ymm1, ymm4, ymm1
vaddpd ymm0, ymm8, ymm0
vmovapd ymm4, [rcx+704]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm1, ymm4, ymm1
vpsrlq ymm4, ymm1, 45
vpand ymm1, ymm1, [rcx+224]
vpor ymm1, ymm1, [rcx+256]
vsubpd ymm1, ymm1, [rcx+288]
vmovapd [rdi+0], ymm1
vmovapd ymm1, [rcx+736]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm2
vpsrlq ymm2, ymm1, 45
vpand ymm1, ymm1, [rcx+224]
vpor ymm1, ymm1, [rcx+256]
vpaddq ymm1, ymm1, ymm4
vsubpd ymm1, ymm1, [rcx+352]
vmovapd [rdi+32], ymm1
vmovapd ymm1, [rcx+736]
vpaddq ymm1, ymm1, [rsi+64]
vpaddq ymm1, ymm1, ymm10
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+32]
vmovapd ymm2, [rcx+544]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm2
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm2
vmovapd ymm0, [rdx+64]
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, [rcx+544]
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm2
vfmadd231pd ymm6, ymm0, [rcx+544]
vmovapd ymm0, [rdx+96]
vmovapd ymm7, [rcx+512]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm0, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm0, ymm7
vmovapd ymm0, [rdx+128]
vmovapd ymm7, [rcx+608]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm0, ymm8
vsubpd ymm8, ymm8, ymm9
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm7, [rcx+512]
vfmadd213pd ymm7, ymm0, ymm2
vsubpd ymm2, ymm2, ymm7
vfmadd231pd ymm2, ymm0, [rcx+512]
vaddpd ymm0, ymm3, ymm4
vmovapd ymm3, [rdx+160]
vmovapd ymm4, [rcx+768]
vfmadd213pd ymm4, ymm3, ymm7
vsubpd ymm7, ymm7, ymm4
vfmadd231pd ymm7, ymm3, [rcx+768]
vaddpd ymm0, ymm8, ymm0
vaddpd ymm2, ymm2, ymm6
vaddpd ymm2, ymm7, ymm2
vmovapd ymm3, [rcx+736]
vpaddq ymm3, ymm3, [rsi+96]
vpaddq ymm3, ymm3, ymm5
vpaddq ymm0, ymm3, ymm0
vpsrlq ymm3, ymm0, 45
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rcx+800]
vpaddq ymm0, ymm0, [rsi+128]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm1, ymm4, 45
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+832]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+448]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+160], ymm0
vmovapd [rdi+192], ymm0
vmovapd [rdi+224], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 45 bits, in place.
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
vmovapd ymm1, [rcx+864]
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
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rdi+128]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+128], ymm2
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
        /// 13 products in 4 steps, and 11 reductions in 3.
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
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+960]
vmulpd ymm3, ymm2, [r9+rax+64]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+896]
vmovapd ymm2, [r9+rax+64]
write_lanes 1088, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 256, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1344]; lea rsi, [r8+256]; lea rdx, [r8+1088]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1344, 2, 3, 4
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
read_lanes_23 1344, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 1728, 3, 0, 6, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1728]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 2624, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 256, 5, 6, 7
write_lanes 1088, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 2112, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+992]
write_lanes 2368, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1088]; lea rdx, [r8+2112]; call {multiply}
lea rdi, [r8+1344]; lea rsi, [r8+2368]; lea rdx, [r8+2624]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 1344, vpunpcklqdq, 2, 3
write_lanes 1728, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1728]; lea rdx, [r8+896]; call {estimate}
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
        /// 14 products in 5 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    102, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+128]
write_lanes 256, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
write_lanes 512, 0, 2, 2, 2, 3, 4, 7
vaddpd ymm0, ymm5, ymm6
write_lanes 768, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1408, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 1792, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+896]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1408, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1024, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
read_lanes_01 1792, 5, 6, 7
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
write_lanes 2368, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2368]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 2752, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 256, 2, 3, 4
read_lanes_01 256, 4, 5, 6
write_lanes 512, 0, 1, 2, 4, 6, 7, 8
write_lanes 3008, 2, 5, 5, 5, 0, 1, 6
write_lanes 768, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2752]; lea rdx, [r8+3008]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1408, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 1792, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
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
                    86, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+64]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 3, 1, 2, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 2, 0, 1, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+896]
write_lanes 768, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+448]
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 1408, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+128]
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
write_lanes 1792, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1408, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm2, ymm2, ymm4
write_lanes 1792, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 256, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+896]
write_lanes 512, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+448]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 1024, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1408, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1024, 3, 5, 6
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 1792, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
write_lanes 2368, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lane_of_23 1024, vpunpckhqdq, 0, 1
read_lanes_01 1408, 1, 2, 3
read_lanes_01 1024, 3, 4, 5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lane_of_01 1792, vpunpcklqdq, 3, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm4, ymm1
write_lanes 2368, 0, 2, 1, 1, 3, 4, 5
lea rsi, [r8+2368]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lane_of_23 256, vpunpcklqdq, 2, 3
write_lanes 512, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 768, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1792, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 1792, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+2176]; call {estimate}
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
                    52, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+960]; call {estimate}
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+1408]; lea rsi, [r8+384]; lea rdx, [r8+960]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1408]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    52, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r11+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+960]; call {estimate}
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+1408]; lea rsi, [r8+384]; lea rdx, [r8+960]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1408]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    204, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+960]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+896]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+3392]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+3776]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+3968]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+4160]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+3392]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+1664]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+4608]; lea rsi, [r8+2048]; lea rdx, [r8+3776]; call {fold}
lea rdi, [r8+4864]; lea rsi, [r8+2816]; lea rdx, [r8+3968]; call {fold}
lea rdi, [r8+5120]; lea rsi, [r8+2432]; lea rdx, [r8+4160]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1024]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [rcx+992]
vmulpd ymm0, ymm0, [r8+rax+5120]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+4608]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+5632]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+512]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5888], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+896]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+3392]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+4352]; lea rsi, [r8+2816]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+4608]; lea rsi, [r8+5888]; lea rdx, [r8+3392]; call {fold}
lea rdi, [r8+5376]; lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vsubpd ymm1, ymm0, [r8+rax+4608]
vmovapd [r8+rax+5632], ymm1
vaddpd ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+6272], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+5632]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+5632]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+4352]; lea rdx, [r8+4864]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+3200]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+3200]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2432]; lea rdx, [r8+3392]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    198, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+256], ymm2
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+512], ymm0
vaddpd ymm0, ymm1, [r10+rax+512]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5952]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+6144]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+5952]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+4992]; lea rdx, [r8+6144]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1024]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+1536]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+2688]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+3072]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4224], ymm1
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+4608], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+5760]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4224]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+4992]; lea rdx, [r8+5760]; call {fold}
// 5 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5760]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3456]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+5760]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
add eax, 32; cmp eax, 160; jne 2b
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
                    52, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+1472]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+1472]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    68, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1216]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1408]; lea rsi, [r8+640]; lea rdx, [r8+1216]; call {fold}
// 1 to multiply
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+448]
vpsubq ymm0, ymm0, [rcx+448]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1664]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+1920]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+448]
vaddpd ymm1, ymm0, [r11+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+1408]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1664]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
