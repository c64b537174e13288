// @generated from curves/mnt6-298.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MNT6-298`, with about 88 bits of security, which is too weak for new work.
//!
//! Embedding degree 6, seed z = -0x1eef5546609756bec2a33f0dc9a1b671660000, 298-bit p and 298-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^6 - 1)/r.
//! G2 is on the M twist of degree 2 over Fp3.
//!
//! An element of Fp is 5 Montgomery words; 7 doubles of 44 bits on `avx2`; 14 residues of 46 bits on `ifma`.
//! One pairing takes 22574 products and 11836 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 5>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 5>;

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

    impl rt::RingParams<5> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_5::Shape;
        type Bytes = [u8; 38];
        const MODULUS: &'static rt::Modulus<5> = &rt::Modulus {
            p: [
                0xbb4334a400000001, 0xfb494c07925d6ad3, 0xcaeec9635cf44194,
                0xa266249da7b0548e, 0x000003bcf7bcd473,
            ],
            inverse: 0xbb4334a3ffffffff,
            negated: [
                0x44bccb5bffffffff, 0x04b6b3f86da2952c, 0x3511369ca30bbe6b,
                0x5d99db62584fab71, 0xfffffc4308432b8c,
            ],
            offset: rt::Long {
                low: [
                    0x5200000000800000, 0x03c92eb569dda19a, 0xb1ae7a20ca7da4a6,
                    0x4ed3d82a47657764, 0xde7bde6a39d13312,
                ],
                top: 1,
            },
            reciprocal: 0x00111ee91e098110,
            window: 4,
            fraction: 30,
        };
        const BITS: u32 = 298;
        const HASH_BYTES: usize = 54;
        const ONE: [u64; 5] = [
            0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
            0x29184098647b5197, 0x000001c1223d33c3,
        ];
        const R_SQUARED: [u64; 5] = [
            0x465a743c68e0596b, 0x034f9102adb68371, 0x4bbd6dcf1e3a8386,
            0x02ff00dced8e4b6d, 0x00000149bb44a342,
        ];
    }

    impl rt::VectorForms<5> for FpParams {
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
            rt::RingParams < 5 >> ::Shape, 5 >, 5 >
        );
    }

    impl rt::NttForms<5> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<5>>::Shape, 5>,
            5,
        >;
    }

    impl rt::PrimeParams<5> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<38>;
        const MODULUS_TEXT: &'static str = "0x3bcf7bcd473a266249da7b0548ecaeec9635cf44194fb494c07925d6ad3bb4334a400000001";
        const TWO_ADICITY: u32 = 34;
        const TWO_INV: [u64; 5] = [
            0x618bbd77ffddc22e, 0x4dc063817ccb0bc4, 0xe2efc6e6d638542d,
            0x948c204c323da8cb, 0x000000e0911e99e1,
        ];
        const GENERATOR: [u64; 5] = [
            0xb1ddfacffd532b94, 0x25e295ff76674008, 0x8f00647b48958d36,
            0x1159f37d4e0fddb2, 0x000002977770b3d1,
        ];
        const ROOT_OF_UNITY: [u64; 5] = [
            0x818b361df1af7be4, 0x2ae2750d46a53957, 0x5784a8fe792c5f8a,
            0xf9bd39c0cdcf1bb6, 0x0000006a24a0f8a8,
        ];
        const DELTA: [u64; 5] = [
            0x124aab163adcef54, 0x6dd5ee1db3a4b1c7, 0x46495fca7fd7c22b,
            0x8b1777a162898670, 0x000002993bf2af60,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 5]] = &[
            [
                0x69cf270d1b14cceb, 0x310fb00de1b8b5cd, 0xa4566301814cee03,
                0x362f33d0c716b882, 0x0000001da08e61e4,
            ],
            [
                0x88baa2e780d74fff, 0xabf28f0ae0726583, 0x4c3a1d55d97f5e48,
                0xb4fd41b62057190e, 0x0000038f67a1b72c,
            ],
            [
                0x84b16237f0bcc5a3, 0xf8efdff3bd19e1eb, 0x874ad2161d7befbc,
                0x0d2e98b733392e16, 0x0000004271911e99,
            ],
            [
                0x4c1e3963d8cf7fc1, 0x853ba24db7ffb91d, 0x70832306ac06b8d2,
                0x81cb6b9147112ed9, 0x0000018c8599440f,
            ],
            [
                0x582f28b12b6a1daa, 0x69c890002576fc9c, 0xa76aa8331b8846d4,
                0x07587f36c5b0708d, 0x0000010b690a1376,
            ],
            [
                0x9f025604e2047900, 0xc649ec1304b66476, 0x61c11a80634b95e8,
                0x7fece29a15e4ba53, 0x0000014e993ae89c,
            ],
            [
                0xcf3e8d342457dde0, 0x134a3867d85f0765, 0x161ffe20753bb0f8,
                0x10e10312674866d5, 0x0000013e4ac81cf0,
            ],
            [
                0xe17a09be2962a805, 0x86505b4bea225368, 0x8ac0eb601baadb08,
                0x946f35ef2e49da15, 0x0000015f259fc3c1,
            ],
            [
                0xca8118f6ccd0e28a, 0x38afd78025abfea4, 0x83070be848277ceb,
                0x052572a5931a136d, 0x0000003fc70dd4af,
            ],
            [
                0x1770b53048699fdf, 0x400145f353142886, 0xffc4183a2fb4ba72,
                0x1c091bcc73286a5d, 0x000001df17b2e09f,
            ],
            [
                0x25488295336bca24, 0x160791a4cf12a70c, 0xc0bbb00bc7e90668,
                0x681ae63ffb92f169, 0x000002fa5de32383,
            ],
            [
                0xa671b6c915e4dbc1, 0x94b22faf7e1791e0, 0xcbdb4849b5f12f2d,
                0x4718a864d3f6c2bd, 0x000002037d714c38,
            ],
            [
                0x26a0a64661205305, 0xc80eb3176cfd4662, 0x3c86002eae02359c,
                0x9a000318b4dca83a, 0x0000001c98277ec7,
            ],
            [
                0xc30c7a3d6c5e3cb5, 0x2ff3b56c0e058271, 0x8d2dd7d507610df9,
                0x7294889a5a612494, 0x0000013e1796de07,
            ],
            [
                0x7f62c45acb08be56, 0xf3b2252c4b8d7f9b, 0x4bafaf6d51ac6e3b,
                0xb10c6ee233d9c881, 0x0000034a339286a9,
            ],
            [
                0xbd66b982c7f6c46b, 0xd76ad4e34a2796a1, 0xac58755ae9f9aa4a,
                0x44e3df1977339e0d, 0x0000039474768856,
            ],
            [
                0xa23637d04f7b8a46, 0x1b17b7e0f4982854, 0x5764333d6b479b11,
                0xc137d95a76084eed, 0x0000002ba9149df6,
            ],
            [
                0x28a763c264973727, 0xc341cb1e50a8fb1d, 0x5863596fe7421cb6,
                0x1e5a983686bc6333, 0x000001aa2ae8a178,
            ],
            [
                0x78a7480c87ec4801, 0x96dddbcde3fc6794, 0x2e34a5b164cc04a4,
                0x435aaf03df2a7d9f, 0x00000090ed7ddf4c,
            ],
            [
                0x9eec0b7f29d9ca87, 0xa6c151f58114f973, 0x2951b89e579c9cae,
                0x0e12c9418b2023a2, 0x0000013a6930e4ae,
            ],
            [
                0x31ae7ddfbf0971fa, 0xcd5878f4198432b4, 0x91dd76c75e5878ad,
                0x9623b9729c8b21f0, 0x0000028724529732,
            ],
            [
                0x32ecd9062ebff317, 0x8a3b8fd0cfadc252, 0x314b479b9763c0b6,
                0xfb144978284987c6, 0x00000113cb8df685,
            ],
            [
                0x995d5a313b391d6a, 0x5992256977aae47f, 0x6ffa470966956f05,
                0x1472e8c7e593a5c0, 0x000002d140a450f8,
            ],
            [
                0x010e40345040e234, 0xf931997b4f8918da, 0x177f32fb245ce50b,
                0x149b777d5710a03c, 0x0000023260037101,
            ],
            [
                0xdf7e5f91dae6c6ed, 0x38d2836c4b038082, 0x815d670431899d2d,
                0xe14c14681fd34962, 0x00000360aae8f2a6,
            ],
            [
                0xaa383f6dad6ee62b, 0xc361dd085f04e76e, 0xbcd390ad44b93b80,
                0x3cc0073faa9169c2, 0x000002873c47ebd1,
            ],
            [
                0x25b1c44e06a02222, 0x57348df10a00eea1, 0x7029b57aef1e83d0,
                0x6ca4cd1dc802429e, 0x000002176af25280,
            ],
            [
                0x45385b575ac0f1a8, 0x3bad0bb536622f6e, 0x372ae1aacb978468,
                0x75a037a66faf6eb6, 0x000002a77a3af304,
            ],
            [
                0x862b538e8ea73beb, 0x3604d1eee7525c9d, 0xba4bbdfef7d3de3e,
                0xb0f34a1126fd1ee3, 0x00000355956bb93a,
            ],
            [
                0x32fe99fecf2444b1, 0x3ebec8e5c79aae3b, 0x362ccd61c722cec6,
                0x20bef6af38df22e9, 0x000000f9ecb43bbe,
            ],
            [
                0xd9be66b08b241467, 0xfd9d66dc6e84c2cf, 0x23df49ca2f28cbd6,
                0xebdfec1c446e43c1, 0x000001c53c4bdcf9,
            ],
            [
                0xf532d3f48815d1a1, 0xb60945beee6e7e50, 0xd18889360eefde7d,
                0xc14f028e1b3a9a6a, 0x00000228c2f67ace,
            ],
            [
                0xdb641e876943f977, 0x2a1200a02e886cb2, 0xb6327fb7e86768da,
                0xf28b8f93d489e25e, 0x000000542efb9c6a,
            ],
            [
                0xf82bb9b400447ba5, 0x5fc8850498c7534a, 0x050f3b95b083993a,
                0x794de405433502f7, 0x000001fbd57fa0b0,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<5> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_5::Shape;
        type Bytes = [u8; 38];
        const MODULUS: &'static rt::Modulus<5> = &rt::Modulus {
            p: [
                0xc90cd65a71660001, 0x41a9e35e51200e12, 0xcaeec9635d1330ea,
                0xa266249da7b0548e, 0x000003bcf7bcd473,
            ],
            inverse: 0xb071a1b67165ffff,
            negated: [
                0x36f329a58e99ffff, 0xbe561ca1aedff1ed, 0x3511369ca2eccf15,
                0x5d99db62584fab71, 0xfffffc4308432b8c,
            ],
            offset: rt::Long {
                low: [
                    0x2d38b30000800000, 0xaf2890070964866b, 0xb1ae89987520d4f1,
                    0x4ed3d82a47657764, 0xde7bde6a39d13312,
                ],
                top: 1,
            },
            reciprocal: 0x00111ee91e098110,
            window: 4,
            fraction: 30,
        };
        const BITS: u32 = 298;
        const HASH_BYTES: usize = 54;
        const ONE: [u64; 5] = [
            0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40,
            0x29184098647b5197, 0x000001c1223d33c3,
        ];
        const R_SQUARED: [u64; 5] = [
            0x0065acec5613d220, 0xa266a1adbf2bc893, 0x66bd7673318850e1,
            0x1f32e014ad38d47b, 0x00000224f0918a34,
        ];
    }

    impl rt::VectorForms<5> for FrParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<5>>::Shape, 5>,
            5,
        >;
    }

    impl rt::NttForms<5> for FrParams {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Ifma = super::fr_ifma::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Ifma = Self::Avx2;

        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        type Avx2 = super::fr_avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<5>>::Shape, 5>,
            5,
        >;
    }

    impl rt::PrimeParams<5> for FrParams {
        type Repr = ::curvegen_runtime::Bytes<38>;
        const MODULUS_TEXT: &'static str = "0x3bcf7bcd473a266249da7b0548ecaeec9635d1330ea41a9e35e51200e12c90cd65a71660001";
        const TWO_ADICITY: u32 = 17;
        const TWO_INV: [u64; 5] = [
            0x8c618d3dac31c22e, 0x74ef3d0af1db46fa, 0xe2efc2c3947d55a0,
            0x948c204c323da8cb, 0x000000e0911e99e1,
        ];
        const GENERATOR: [u64; 5] = [
            0x259ae5b7c4d1ca15, 0xbc20e3dfe73f0ac3, 0x97505c422d1f08e7,
            0x49d149cf165e1b2c, 0x000003a87fe6a0cc,
        ];
        const ROOT_OF_UNITY: [u64; 5] = [
            0x884ce85c8d89f2b9, 0x8366528dcef9a167, 0x8a465859c7d431ff,
            0xce4c49d76adbcbc5, 0x0000039fc98494e1,
        ];
        const DELTA: [u64; 5] = [
            0x0a51c1138a69c4c7, 0x0481985f73c97a0b, 0xf786e977e69f1b82,
            0xc86e8406113e5ee6, 0x000002309bb96d41,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 5]] = &[
            [
                0x2d613d6b5a840c06, 0x2e39e6e23cfd55c6, 0x8cf6adb6657e057e,
                0x67def4fd2e2504d0, 0x0000003c1ab77605,
            ],
            [
                0xeac7fa0d76d8a132, 0x43385e93cd53a8bb, 0xf33ebf632a95a9fc,
                0x05772b1be77fcc56, 0x0000010e613db215,
            ],
            [
                0xbdf0d23123e4be64, 0x231d4b92ed4ee2a3, 0x7ed7171e5d5b56eb,
                0x286f08a7be6fd858, 0x00000359f0966737,
            ],
            [
                0xc3d59804ff1ee3c1, 0xb75c53bed0f2f1ec, 0x085ea344134340e7,
                0x17b123c2aadfb585, 0x000000ff13c46dba,
            ],
            [
                0xe9cd99500d139bc4, 0x9565af0d505792c4, 0x97203e2a746bb94d,
                0xd39b67d99ae8ae2c, 0x00000366ae7bac75,
            ],
            [
                0xd95aea730e8b47ea, 0xaf68522122c0e879, 0x19b9258181df32a4,
                0x1255a4e5ced2f29e, 0x000000e25b6fd748,
            ],
            [
                0x642363e25b54769b, 0x8a4e6bb501b3cd11, 0x70344fc2e919fd57,
                0xdabdcb5347376566, 0x000001e55c625682,
            ],
            [
                0x9cb72cb29878c662, 0x14d4a4b93189ff3b, 0xdd3a886a14fe2f0a,
                0x14f79ae35fb4369c, 0x000002b79ae5c094,
            ],
            [
                0x395e1e95d2d50db9, 0x4edbee5ed9d95328, 0x3beb1c518dc26200,
                0x142b4182d79272f0, 0x0000033fc83db140,
            ],
            [
                0xd4a58f79a09c0e51, 0xa81d5dded43e751a, 0x9f0bc4236e894dd0,
                0x81f721806ccd5033, 0x000000368861a09c,
            ],
            [
                0xc3b84492565f84f5, 0xc03fdb614fbb26af, 0x807cd6045ebe5af7,
                0xe44fdd5333df02b2, 0x0000018b3103b01f,
            ],
            [
                0xa3322e468903455b, 0x7b4687665325ffac, 0xe71e087569718cd0,
                0x73d2afdc359c0a74, 0x0000033bbbf90103,
            ],
            [
                0x0f6a0bf79a2cc60d, 0xd226d10be14d4326, 0xe28b4b9f93989faa,
                0xae7f9eeeec58ab50, 0x0000021d37a65775,
            ],
            [
                0x6ec8b2b0febad281, 0xac50c79c86f30e31, 0xe8cb00b8b841e320,
                0x9ac5778c6b030dfd, 0x0000028ab119829f,
            ],
            [
                0x8c2262284bd1b553, 0x5fd2416374f20808, 0x856b8c2ea6947ec3,
                0xdaf33ce9ef1169c8, 0x000002a077fd115f,
            ],
            [
                0xe4e6c209f0a6d11a, 0x74a716c63a458384, 0xea7343ed4dc29075,
                0x62b00023b0aa806f, 0x00000045d38bf466,
            ],
            [
                0xb049bbdf19027ba5, 0x57cb69486d69801d, 0x050f43dc341885a9,
                0x794de405433502f7, 0x000001fbd57fa0b0,
            ],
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
        const ONE: [[u64; 5]; 3] = [
            [
                0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
                0x29184098647b5197, 0x000001c1223d33c3,
            ],
            [0; 5],
            [0; 5],
        ];
        const REDUCTION: &'static [[[u64; 5]; 1]] = &[
            [
                [
                    0x58eefd67fea995ca, 0x12f14affbb33a004, 0x4780323da44ac69b,
                    0x88acf9bea707eed9, 0x0000014bbbb859e8,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 5]; 3] = [
            [0; 5],
            [
                0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
                0x29184098647b5197, 0x000001c1223d33c3,
            ],
            [0; 5],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 5]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x47f81e4565d0fca3, 0x70605d7a5c5f8760, 0x9d4b87951618ee01,
                    0x97778f90a02f4a7c, 0x000003370eb3b9ab,
                ],
            ],
            half_order_below: &[
                0xdda19a5200000001, 0x7da4a603c92eb569, 0x657764b1ae7a20ca,
                0xd133124ed3d82a47, 0x000001de7bde6a39,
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
        const ONE: [[u64; 5]; 6] = [
            [
                0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
                0x29184098647b5197, 0x000001c1223d33c3,
            ],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
        ];
        const REDUCTION: &'static [[[u64; 5]; 3]] = &[
            [
                [0; 5],
                [
                    0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
                    0x29184098647b5197, 0x000001c1223d33c3,
                ],
                [0; 5],
            ],
        ];
        const NONSQUARE: [[u64; 5]; 6] = [
            [0; 5],
            [0; 5],
            [0; 5],
            [
                0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
                0x29184098647b5197, 0x000001c1223d33c3,
            ],
            [0; 5],
            [0; 5],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 5]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xdb641e876943f977, 0x2a1200a02e886cb2, 0xb6327fb7e86768da,
                    0xf28b8f93d489e25e, 0x000000542efb9c6a,
                ],
                [0; 5],
                [0; 5],
            ],
            nonresidue_adjustment: [
                [
                    0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
                    0x29184098647b5197, 0x000001c1223d33c3,
                ],
                [0; 5],
                [0; 5],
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
        type Compressed = [u8; 38];
        type Uncompressed = [u8; 76];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 5]; 1]> = Some([
            [
                0xb9b2411bfd0eafef, 0xc61a10fadd9fecbd, 0x89f128e59811f3fb,
                0x980c0f780adadabb, 0x0000009ba1f11320,
            ],
        ]);
        const B: [[u64; 5]; 1] = [
            [
                0x0a94cb16ed8e733b, 0x0e1ed15e8119bae6, 0xae927592157c8121,
                0x990dbcbc6661cf95, 0x000000ecff0892ef,
            ],
        ];
        const GENERATOR: [[[u64; 5]; 1]; 2] = [
            [
                [
                    0x1a663562f74e1d24, 0xc1d1d583fccd1b79, 0xda077538a9763df2,
                    0x70c4a4ea36aa01d9, 0x00000086537578a8,
                ],
            ],
            [
                [
                    0x7ad5bfd16dcfffb2, 0x88dd739252215070, 0x43f137a8b517b339,
                    0x9a7fac709a8c463c, 0x000003140fbc3593,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 298,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xc90cd65a71660001, 0x41a9e35e51200e12, 0xcaeec9635d1330ea,
                    0xa266249da7b0548e, 0x000003bcf7bcd473,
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
        const MAP: &'static rt::Map<[[u64; 5]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
                    0x29184098647b5197, 0x000001c1223d33c3,
                ],
            ],
            c1: [
                [
                    0x875e8722ea58a786, 0x6fb9a95c584fbf2c, 0xfe632c4559ff1d77,
                    0x5a320cccd5b7fbe8, 0x00000349c336d9d3,
                ],
            ],
            c2: [
                [
                    0x59b7772c00223dd3, 0xad88e88615925f0f, 0xe7ff027c86bbed67,
                    0x0dda04517572abc2, 0x000002dc669e3a92,
                ],
            ],
            c3: [
                [
                    0x9fc2a7be10277a2e, 0x989307bdf8864e7e, 0xd5c26a6b57ef9693,
                    0xae0eae879348d252, 0x000001ca24f9980c,
                ],
            ],
            c4: [
                [
                    0x8cb0782458fde6da, 0xb21efbfcf950133c, 0xde43b8b159cd0139,
                    0xe827269f7414a341, 0x0000021b30ebb0fb,
                ],
            ],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp3;
        type Scalar = super::Fr;
        type Compressed = [u8; 114];
        type Uncompressed = [u8; 228];
        type Buffer = [u8; 385];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 5]; 3]> = Some([
            [0; 5],
            [0; 5],
            [
                0xb9b2411bfd0eafef, 0xc61a10fadd9fecbd, 0x89f128e59811f3fb,
                0x980c0f780adadabb, 0x0000009ba1f11320,
            ],
        ]);
        const B: [[u64; 5]; 3] = [
            [
                0x79a4c2cea3c84026, 0x4b50cad0f3233baa, 0x9ded82770e7a4410,
                0x5ade8b105838b95d, 0x000000e4036e0a3a,
            ],
            [0; 5],
            [0; 5],
        ];
        const GENERATOR: [[[u64; 5]; 3]; 2] = [
            [
                [
                    0x15ca12fc5d551ea7, 0x9e0b2b2b2bb8b979, 0xe6e66283ad5a786a,
                    0x46ba0aedcc383c07, 0x00000243853463ed,
                ],
                [
                    0x2c0e3dd7be176130, 0x27a15d879495904b, 0x6f1f0d2dd1502a82,
                    0x09782ee3c70834da, 0x000002c28bb71862,
                ],
                [
                    0xf3e5f4eb9631e1f1, 0x0657801e80c50778, 0x2d2abb128fee90f3,
                    0x72e58e4c3aa3598c, 0x00000100b8026b9d,
                ],
            ],
            [
                [
                    0xb1cddd6c64a67c5f, 0xa01e90d89aa5d2ba, 0x039e9a733be49ed1,
                    0x9438f46f63d3264f, 0x0000012cc928ef10,
                ],
                [
                    0xa1529b7265ad4be7, 0x21c5e827cf309306, 0x9b3d647bd8c70b22,
                    0x42835bf373e4b213, 0x000000d3c77c9ff9,
                ],
                [
                    0x610557ec4b58b8df, 0x51a23865b52045f1, 0x9dcfd915a09da608,
                    0x6d65c95f69adb700, 0x000002d3c3d195a1,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xd4719dec00000000, 0x94104081d31771ef, 0x3f4d65a5b22e7f61,
            0x33124e28403e0b41, 0xf096e99fb6a637b9, 0x95209870c0f7ffbb,
            0xf292d23620350240, 0xe98b8b1cd454f1a1, 0x3a10ace4c868d35e,
            0x00000000000df94b,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x0dc9a1b671660000, 0x46609756bec2a33f, 0x00000000001eef55],
                &[1, 0, 0],
                &[1, 0, 0],
                &[0xf2365e498e99ffff, 0xb99f68a9413d5cc0, 0xffffffffffe110aa],
            ],
            quotients: &[
                &[
                    0x1685237e0c465530, 0x99f8ddb496bc0689, 0xb4fb64dc172ef417,
                    0x00000846838481e1,
                ],
                &[0x78260441e1aa15ae, 0x0000000000447ba4],
            ],
            bits: 149,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[
                    0xf2365e498e9a0000, 0xb99f68a9413d5cc0, 0xffffffffffe110aa,
                ],
                width: 5,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 34,
            multiplier: &[
                0x74c5dc7bf51c677b, 0x6c8b9fd865041020, 0x100f82d04fd35969,
                0xeda98dee4cc4938a, 0x303dffeefc25ba67, 0x880d40902548261c,
                0x35153c687ca4b48d, 0x321a34d7ba62e2c7, 0x00037e52ce842b39,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 5]; 3]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x35143ec40088f749, 0xc447be019f313bc2, 0x3f2fadc80412f0df,
                    0x5035a36cdeb9b15f, 0x0000003ab3426ced,
                ],
                [0; 5],
                [0; 5],
            ],
            c1: [
                [
                    0x4df5bddea5ec1d4a, 0x5c6fc2d76fe82ab3, 0x9aac39971ec6078f,
                    0x9bb518c3d31f7eda, 0x000001ced077bdef,
                ],
                [0; 5],
                [
                    0x47deb26c05e2a023, 0x6f152a11d71d9158, 0xb70c77982cd0599d,
                    0x724e05ad91fa9f17, 0x00000285b3daae32,
                ],
            ],
            c2: [
                [
                    0xc3177aefffbb845c, 0x9b80c702f9961788, 0xc5df8dcdac70a85a,
                    0x29184098647b5197, 0x000001c1223d33c3,
                ],
                [0; 5],
                [0; 5],
            ],
            c3: [
                [
                    0xe9e4c8a8384ddf1a, 0x521615a319b1a7f1, 0x4334fa3fb2d44a53,
                    0xb26a52dd5071d623, 0x0000010d0811e9af,
                ],
                [
                    0x993bf887f8f51665, 0x6d56c39d9c200bb2, 0x6032d19fa6c0b2ca,
                    0x8d3048403f55f6fc, 0x000003798901ea3e,
                ],
                [
                    0x61ffe1900bd672e8, 0x8a806547111336b9, 0x832e3b804b70e56a,
                    0x1c71dd8f5b9eef68, 0x0000002b8606ee48,
                ],
            ],
            c4: [
                [
                    0x6263836c6c98349f, 0xd8c7e1fb10106ec4, 0x213d138405edae8d,
                    0x089145cbe69c3345, 0x000003b3dfe78886,
                ],
                [
                    0x8c1815a8a7eec017, 0xa5f71f4579776d9d, 0x7482511cc14766bd,
                    0x070ebc97dbaa4060, 0x000001657807154c,
                ],
                [
                    0x17005fde6fdbb45c, 0x57ebe57fc6da3a0c, 0x1f81b6214f241317,
                    0x441490a675dbb68b, 0x0000008918aecdd2,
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
        type Target = super::Fp6;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 6];
        type Line<E: rt::Element> = [E; 9];
        type GtBytes = [u8; 228];
        type GtCompressed = [u8; 114];
        const FINGERPRINT: &'static str = "4f2b111556ad2e47ddba0e4600a45454836af292648589b3652cce1e83a1eb06";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
                Double,
                Sub(0),
                Double,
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
                Add(0),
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
                Sub(0),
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
                Add(0),
                Double,
                Double,
                Double,
                Add(0),
                Double,
                Double,
                Add(0),
                Double,
                Double,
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
                Double,
                Double,
                Double,
                Sub(0),
                Double,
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
                Add(0),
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
                Add(0),
                Double,
                Double,
                Double,
                Sub(0),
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
                Sub(0),
                Double,
                Double,
                Double,
                Add(0),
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
                Add(0),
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
                Double,
                Double,
                Double,
                Double,
            ]
        };
        const OFFSET: Option<[[[u64; 5]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 5]; 6] = [
            [
                0xa9595de27a1bbd97, 0x65868fa2338b8c8d, 0xc36a22fdd7efbf6a,
                0x08486698a423b604, 0x000001e98e28b404,
            ],
            [
                0xbb4ed3eee806d4d3, 0x2511e1f1c6b68803, 0x3f6a9b7e6e42bb78,
                0x15999c0807755343, 0x0000014f68fc8b04,
            ],
            [
                0xc98619ec3711808b, 0x256828f973a19575, 0x519d326c33f1988d,
                0x633306b4f9d252e9, 0x00000243799c22a4,
            ],
            [
                0xfafe8ec6b36af260, 0x4c8dac7424040127, 0x521b0d4f7d0abaca,
                0xdf446fdd4c5f4f17, 0x00000001512040b1,
            ],
            [
                0x1d9d486b8bf9a619, 0x0e7ea5743598f66e, 0xedb64dcefcfc9e00,
                0xe618b535ead6fc94, 0x0000036ba81569c1,
            ],
            [
                0x5e74bd0466eb4f9d, 0xfb1125baf477694f, 0x6204d7f3e7c5abc3,
                0x5c2852c8d08db70b, 0x0000000d33359372,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xf2365e498e9a0000, 0xb99f68a9413d5cc0, 0xffffffffffe110aa],
            width: 5,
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
    type Element = rt::Halves<12>;
    type Wide = rt::Columns<22>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 5, 12>;

    impl rt::SignedLimbParams<5, 12> for parameters::FpParams {
        const LIMBS: usize = 11;
        const WIDTH: usize = 28;
        const UNIT: Element = rt::Halves([
            -1095,
            -123901888,
            -66037244,
            -54931673,
            -71227012,
            -2722888,
            -100884328,
            -70490860,
            -48668248,
            83121734,
            178263,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 65536, 0]);
        const OUT_OF_FORM: Element = rt::Halves([
            -4488100,
            24620800,
            102205635,
            -59756647,
            -128279679,
            -52771061,
            130408334,
            105362713,
            -115851112,
            64175155,
            114978,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        121147259,
        -61800676,
        129356144,
        -58954800,
        100600385,
        105255566,
        -65936772,
        100334724,
        -45514621,
        -16523074,
        174758,
        0,
    ]);
    const C1: Element = rt::Halves([
        121148355,
        132571420,
        -116372697,
        75699664,
        -70067186,
        -56267237,
        14692526,
        78224569,
        43402105,
        98357682,
        241478,
        0,
    ]);
    const C2: Element = rt::Halves([
        78567656,
        -62143491,
        -130028086,
        -48845297,
        -127973154,
        68641809,
        -114315108,
        -34949878,
        -125454859,
        75320700,
        195535,
        0,
    ]);
    const C3: Element = rt::Halves([
        124402821, 14742834, 16722367, 53476055, 85817977, 30639750, 26060465, 103053653,
        57286639, 51031483, 242725, 0,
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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x3bcf7bcd473a266249da7b0548ecaeec9635cd5523fb4e8b4b0d39ac794ad7992ed8e9a0001.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp6_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp6_mul(m, x3, x1);
        let x4 = &mut { *x3 };
        fp6_mul(m, x4, x1);
        let x5 = &mut { *x4 };
        fp6_mul(m, x5, x1);
        let x6 = &mut { *x5 };
        fp6_mul(m, x6, x1);
        let x7 = &mut { *x6 };
        fp6_mul(m, x7, x1);
        fp6_mul(m, x1, x7);
        let x9 = &mut { *x1 };
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_frobenius_3(m, x2);
        fp6_mul(m, x9, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x13 = &mut { *f };
        fp6_frobenius_3(m, x13);
        fp6_mul(m, x9, x13);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        let x20 = &mut { *x6 };
        fp6_frobenius_3(m, x20);
        fp6_mul(m, x9, x20);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x27 = &mut { *x1 };
        fp6_frobenius_3(m, x27);
        fp6_mul(m, x9, x27);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x27);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x20);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        let x40 = &mut { *x3 };
        fp6_frobenius_3(m, x40);
        fp6_mul(m, x9, x40);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, f);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x20);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x40);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        let x53 = &mut { *x5 };
        fp6_frobenius_3(m, x53);
        fp6_mul(m, x9, x53);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x58 = &mut { *x7 };
        fp6_frobenius_3(m, x58);
        fp6_mul(m, x9, x58);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x61 = &mut { *x4 };
        fp6_frobenius_3(m, x61);
        fp6_mul(m, x9, x61);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x40);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x58);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x20);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x5);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x13);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x53);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x58);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x27);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x20);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x58);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x58);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x53);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x61);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..17 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, f);
        *f = *x9;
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
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        mul_wide(w3, n1, n0);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add5_add_sub5_sub5(w7, w1, w2, w0, w3);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        mul_wide(w1, n0, n1);
        wide_add5_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add5_add(w3, w9, w4);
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
        wide_add5_add_sub5_sub5(w15, w12, w0, w10, w11);
        wide_add5_add_sub_sub(w12, w11, w13, w0, w10);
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
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        add2(n0, &p[1][0]);
        mul_wide(w0, &p[0][0], n0);
        reduce_small(n1, w0);
        mul_wide(w0, &p[2][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        mul_wide(w2, &p[2][0], n2);
        wide_add11(w3, w1);
        wide_add_sub(w4, w0, w3);
        carry(w5, w4);
        reduce_small(n2, w1);
        mul_wide(w1, &C2, n2);
        wide_add11_add3(w6, w2, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C2, n2);
        wide_add11_add3(w1, w5, w2);
        reduce_small(n2, w1);
        wide_add3_add(w1, w0, w3);
        reduce_small(n3, w1);
        square_wide(w1, &p[1][0]);
        reduce_small(n4, w1);
        reduce_small(n5, w6);
        add_sub(n6, n4, n5);
        mul_wide(w6, n1, n6);
        mul_wide(w1, n0, n2);
        wide_add_sub(w3, w6, w1);
        add_add(n1, n4, n5);
        mul_wide(w1, n6, n1);
        mul_wide(w6, n2, n3);
        wide_add_add(w0, w1, w6);
        add4(n3, n4);
        mul_wide(w6, n0, n3);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w6);
    }

    /// `p = 2p`.
    ///
    /// 66 products and 33 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [Element::ZERO; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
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
        wide_add5_add(w10, w8, w2);
        wide_add5_add(w2, w9, w6);
        add2(n2, &p[0][1]);
        square_wide(w6, &p[0][0]);
        mul_wide(w9, &p[0][0], n2);
        add_add_sub(n3, &p[0][2], &p[0][0], &p[0][1]);
        square_wide(w8, n3);
        mul_wide(w11, &p[0][2], n2);
        square_wide(w12, &p[0][2]);
        wide_add_add_add_sub(w13, w11, w9, w8, w6);
        wide_add_sub(w8, w13, w12);
        wide_add5_add(w13, w11, w6);
        wide_add5_add(w6, w12, w9);
        wide_add5_add_sub_sub(w9, w3, w0, w10, w13);
        wide_add5_add_sub_sub(w0, w4, w1, w2, w6);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w8);
        reduce_small(n2, w9);
        reduce_small(n3, w0);
        reduce_small(n4, w1);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        square_wide(w1, n1);
        mul_wide(w0, n1, n6);
        add_add_sub(n7, n5, n1, n0);
        square_wide(w9, n7);
        mul_wide(w4, n5, n6);
        square_wide(w5, n5);
        wide_add_add_add_sub(w3, w4, w0, w9, w1);
        add2(n5, &p[2][1]);
        square_wide(w9, &p[2][0]);
        mul_wide(w12, &p[2][0], n5);
        add_add_sub(n6, &p[2][2], &p[2][0], &p[2][1]);
        square_wide(w11, n6);
        mul_wide(w14, &p[2][2], n5);
        square_wide(w15, &p[2][2]);
        wide_add_add_add_sub(w16, w14, w12, w11, w9);
        wide_add_sub(w11, w16, w15);
        carry(w16, w11);
        wide_add5_add(w17, w14, w9);
        carry(w9, w17);
        wide_add5_add(w14, w15, w12);
        carry(w12, w14);
        wide_add5_add_sub_sub(w15, w4, w1, w10, w9);
        wide_add5_add_sub_sub(w1, w5, w0, w2, w12);
        wide_add_sub_sub_sub(w0, w3, w5, w7, w16);
        reduce_small(n5, w15);
        reduce_small(n6, w1);
        reduce_small(n7, w0);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        square_wide(w0, n0);
        mul_wide(w1, n0, n9);
        add_add_sub(n10, n8, n0, n1);
        square_wide(w15, n10);
        mul_wide(w5, n8, n9);
        square_wide(w3, n8);
        wide_add_add_add_sub(w4, w5, w1, w15, w0);
        wide_add5_add_sub_sub(w15, w5, w0, w13, w9);
        carry(w0, w15);
        wide_add5_add_sub_sub(w5, w3, w1, w6, w12);
        carry(w1, w5);
        wide_add_sub_sub_sub(w18, w4, w3, w8, w16);
        carry(w3, w18);
        wide_add55(w4, w12);
        wide_add55(w19, w16);
        wide_add11(w20, w9);
        wide_add_sub(w21, w13, w4);
        carry(w22, w21);
        wide_add_sub(w23, w6, w19);
        carry(w24, w23);
        wide_add_sub(w25, w8, w20);
        carry(w26, w25);
        reduce_small(n8, w9);
        mul_wide(w9, &C3, n8);
        reduce_small(n8, w12);
        mul_wide(w12, &C3, n8);
        reduce_small(n8, w16);
        mul_wide(w16, &C3, n8);
        wide_add55_add3(w27, w1, w9);
        wide_add55_add3(w9, w3, w12);
        wide_add11_add3(w12, w0, w16);
        reduce_small(n8, w0);
        mul_wide(w0, &C3, n8);
        reduce_small(n8, w1);
        mul_wide(w1, &C3, n8);
        reduce_small(n8, w3);
        mul_wide(w3, &C3, n8);
        wide_add55_add3(w16, w24, w0);
        wide_add55_add3(w0, w26, w1);
        wide_add11_add3(w1, w22, w3);
        reduce(n8, w16);
        reduce(n9, w0);
        reduce(n10, w1);
        wide_add3_add(w1, w13, w4);
        wide_add3_add(w4, w6, w19);
        wide_add3_add(w19, w8, w20);
        reduce_small(n1, w1);
        reduce_small(n0, w4);
        reduce_small(n11, w19);
        reduce_small(n12, w10);
        reduce_small(n13, w2);
        reduce_small(n14, w7);
        reduce(n15, w27);
        reduce(n16, w9);
        reduce_small(n17, w12);
        add_sub(n18, n12, n15);
        add_sub(n19, n13, n16);
        add_sub(n20, n14, n17);
        mul_wide(w12, n2, n18);
        mul_wide(w9, n3, n19);
        mul_wide(w27, n4, n20);
        add_add(n21, n3, n4);
        add_add(n22, n19, n20);
        mul_wide(w7, n21, n22);
        add_add(n21, n2, n3);
        add_add(n3, n18, n19);
        mul_wide(w2, n21, n3);
        add_add(n21, n2, n4);
        add_add(n4, n18, n20);
        mul_wide(w10, n21, n4);
        mul_wide(w19, n5, n8);
        mul_wide(w4, n6, n9);
        mul_wide(w1, n7, n10);
        add_add(n21, n6, n7);
        add_add(n2, n9, n10);
        mul_wide(w20, n21, n2);
        add_add(n23, n5, n6);
        add_add(n24, n8, n9);
        mul_wide(w8, n23, n24);
        add_add(n25, n5, n7);
        add_add(n26, n8, n10);
        mul_wide(w6, n25, n26);
        wide_add5_add_sub5_sub5(w13, w7, w12, w9, w27);
        wide_add5_add_sub5_sub5(w7, w20, w19, w4, w1);
        wide_add_sub(w20, w13, w7);
        wide_add5_add_sub_sub(w7, w27, w2, w12, w9);
        wide_add5_add_sub_sub(w2, w1, w8, w19, w4);
        wide_add_sub(w8, w7, w2);
        wide_add_add_sub_sub(w2, w9, w10, w12, w27);
        wide_add_add_sub_sub(w27, w4, w6, w19, w1);
        wide_add_sub(w1, w2, w27);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        mul_wide(w27, n18, n27);
        mul_wide(w2, n19, n15);
        mul_wide(w19, n20, n16);
        add_add(n20, n15, n16);
        mul_wide(w6, n22, n20);
        add_add(n20, n27, n15);
        mul_wide(w4, n3, n20);
        add_add(n20, n27, n16);
        mul_wide(w12, n4, n20);
        mul_wide(w10, n8, n1);
        mul_wide(w9, n9, n0);
        mul_wide(w7, n10, n11);
        add_add(n10, n0, n11);
        mul_wide(w13, n2, n10);
        add_add(n10, n1, n0);
        mul_wide(w0, n24, n10);
        add_add(n10, n1, n11);
        mul_wide(w16, n26, n10);
        wide_add5_add_sub5_sub5(w3, w6, w27, w2, w19);
        wide_add5_add_sub5_sub5(w6, w13, w10, w9, w7);
        wide_add_add(w13, w3, w6);
        wide_add5_add_sub_sub(w6, w19, w4, w27, w2);
        wide_add5_add_sub_sub(w4, w7, w0, w10, w9);
        wide_add_add(w0, w6, w4);
        wide_add_add_sub_sub(w4, w2, w12, w27, w19);
        wide_add_add_sub_sub(w19, w9, w16, w10, w7);
        wide_add_add(w7, w4, w19);
        add4(n10, n12);
        add4(n12, n13);
        add4(n13, n14);
        mul_wide(w19, n5, n10);
        mul_wide(w4, n6, n12);
        mul_wide(w10, n7, n13);
        add_add(n7, n12, n13);
        mul_wide(w16, n21, n7);
        wide_add5_add_sub5_sub5(w9, w16, w19, w4, w10);
        add_add(n7, n10, n12);
        mul_wide(w16, n23, n7);
        wide_add5_add_sub_sub(w27, w10, w16, w19, w4);
        add_add(n7, n10, n13);
        mul_wide(w16, n25, n7);
        wide_add_add_sub_sub(w12, w4, w16, w19, w10);
        reduce_small(&mut p[0][0], w20);
        reduce_small(&mut p[0][1], w8);
        reduce_small(&mut p[0][2], w1);
        reduce_small(&mut p[1][0], w13);
        reduce_small(&mut p[1][1], w0);
        reduce_small(&mut p[1][2], w7);
        reduce_small(&mut p[2][0], w9);
        reduce_small(&mut p[2][1], w27);
        reduce_small(&mut p[2][2], w12);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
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
        wide_add11(w3, w2);
        wide_add_sub(w5, w0, w3);
        carry(w6, w5);
        reduce_small(n3, w2);
        mul_wide(w2, &C2, n3);
        wide_add11_add3(w7, w4, w2);
        reduce_small(n3, w4);
        mul_wide(w4, &C2, n3);
        wide_add11_add3(w2, w6, w4);
        reduce_small(n3, w2);
        wide_add3_add(w2, w0, w3);
        reduce_small(n0, w2);
        wide_add_add(w2, w1, w7);
        reduce_small(n4, w2);
        wide_add_sub(w2, w1, w7);
        reduce_small(n5, w2);
        mul_wide(w2, n1, n5);
        mul_wide(w7, n2, n3);
        wide_add_sub(w1, w2, w7);
        mul_wide(w7, n4, n5);
        mul_wide(w2, n3, n0);
        wide_add_add(w3, w7, w2);
        mul_wide(w2, n2, n4);
        mul_wide(w7, n1, n0);
        wide_add_add(w0, w2, w7);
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
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][1], &p[0][2]);
        add_add(n1, &q[0][1], &q[0][2]);
        mul_wide(w3, n0, n1);
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n1, &p[0][0], &p[0][1]);
        add_add(n0, &q[0][0], &q[0][1]);
        mul_wide(w3, n1, n0);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add5_add_sub5_sub5(w7, w1, w2, w0, w3);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n1, &q[1][0], &q[1][1]);
        mul_wide(w1, n0, n1);
        wide_add5_add_sub_sub(w8, w3, w1, w2, w0);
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
        wide_add5_add_sub5_sub5(w10, w0, w3, w2, w1);
        carry(w0, w10);
        add_add(n1, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        mul_wide(w11, n1, n0);
        wide_add5_add_sub_sub(w12, w1, w11, w3, w2);
        carry(w11, w12);
        add_add(n0, &p[2][0], &p[2][2]);
        add_add(n1, &q[2][0], &q[2][2]);
        mul_wide(w13, n0, n1);
        wide_add_add_sub_sub(w14, w2, w13, w3, w1);
        carry(w1, w14);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &p[0][2], &p[1][2]);
        add_add(n3, &q[0][0], &q[1][0]);
        add_add(n4, &q[0][1], &q[1][1]);
        add_add(n5, &q[0][2], &q[1][2]);
        mul_wide(w3, n1, n3);
        mul_wide(w13, n0, n4);
        mul_wide(w2, n2, n5);
        add_add(n6, n0, n2);
        add_add(n7, n4, n5);
        mul_wide(w15, n6, n7);
        add_add(n7, n1, n0);
        add_add(n0, n3, n4);
        mul_wide(w16, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n3, n5);
        mul_wide(w17, n0, n2);
        wide_add5_add_sub5_sub5(w18, w15, w3, w13, w2);
        wide_add5_add_sub_sub(w15, w2, w16, w3, w13);
        wide_add_add_sub_sub(w16, w13, w17, w3, w2);
        wide_add_sub_sub(w2, w18, w4, w7);
        wide_add_sub_sub(w18, w15, w5, w8);
        wide_add_sub_sub(w15, w16, w6, w9);
        reduce_small(n2, w2);
        reduce_small(n0, w18);
        reduce_small(n5, w15);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        add_add(n7, &p[1][2], &p[2][2]);
        add_add(n4, &q[1][0], &q[2][0]);
        add_add(n6, &q[1][1], &q[2][1]);
        add_add(n8, &q[1][2], &q[2][2]);
        mul_wide(w15, n3, n4);
        mul_wide(w18, n1, n6);
        mul_wide(w2, n7, n8);
        add_add(n9, n1, n7);
        add_add(n10, n6, n8);
        mul_wide(w16, n9, n10);
        add_add(n10, n3, n1);
        add_add(n1, n4, n6);
        mul_wide(w3, n10, n1);
        add_add(n1, n3, n7);
        add_add(n7, n4, n8);
        mul_wide(w17, n1, n7);
        wide_add5_add_sub5_sub5(w13, w16, w15, w18, w2);
        wide_add5_add_sub_sub(w16, w2, w3, w15, w18);
        wide_add_add_sub_sub(w3, w18, w17, w15, w2);
        wide_add_sub_sub(w2, w13, w7, w0);
        wide_add_sub_sub(w13, w16, w8, w11);
        wide_add_sub_sub(w16, w3, w9, w1);
        reduce_small(n7, w2);
        reduce_small(n1, w13);
        reduce_small(n8, w16);
        add_add(n4, &p[0][0], &p[2][0]);
        add_add(n3, &p[0][1], &p[2][1]);
        add_add(n10, &p[0][2], &p[2][2]);
        add_add(n6, &q[0][0], &q[2][0]);
        add_add(n9, &q[0][1], &q[2][1]);
        add_add(n11, &q[0][2], &q[2][2]);
        mul_wide(w16, n4, n6);
        mul_wide(w13, n3, n9);
        mul_wide(w2, n10, n11);
        add_add(n12, n3, n10);
        add_add(n13, n9, n11);
        mul_wide(w3, n12, n13);
        add_add(n13, n4, n3);
        add_add(n3, n6, n9);
        mul_wide(w15, n13, n3);
        add_add(n3, n4, n10);
        add_add(n10, n6, n11);
        mul_wide(w17, n3, n10);
        wide_add5_add_sub5_sub5(w18, w3, w16, w13, w2);
        wide_add5_add_sub_sub(w3, w2, w15, w16, w13);
        wide_add_add_sub_sub(w15, w13, w17, w16, w2);
        wide_add_sub_sub(w2, w18, w4, w0);
        carry(w18, w2);
        wide_add_sub_sub(w16, w3, w5, w11);
        carry(w3, w16);
        wide_add_sub_sub(w17, w15, w6, w1);
        carry(w15, w17);
        wide_add55(w13, w11);
        wide_add55(w19, w1);
        wide_add11(w20, w0);
        wide_add_sub(w21, w4, w13);
        carry(w22, w21);
        wide_add_sub(w23, w5, w19);
        carry(w24, w23);
        wide_add_sub(w25, w6, w20);
        carry(w26, w25);
        reduce_small(n10, w0);
        mul_wide(w0, &C3, n10);
        reduce_small(n10, w11);
        mul_wide(w11, &C3, n10);
        reduce_small(n10, w1);
        mul_wide(w1, &C3, n10);
        wide_add55_add3(w27, w3, w0);
        wide_add55_add3(w0, w15, w11);
        wide_add11_add3(w11, w18, w1);
        reduce_small(n10, w18);
        mul_wide(w18, &C3, n10);
        reduce_small(n10, w3);
        mul_wide(w3, &C3, n10);
        reduce_small(n10, w15);
        mul_wide(w15, &C3, n10);
        wide_add55_add3(w1, w24, w18);
        wide_add55_add3(w18, w26, w3);
        wide_add11_add3(w3, w22, w15);
        reduce(n10, w1);
        reduce(n3, w18);
        reduce(n11, w3);
        wide_add3_add(w3, w4, w13);
        wide_add3_add(w13, w5, w19);
        wide_add3_add(w19, w6, w20);
        reduce_small(n6, w3);
        reduce_small(n4, w13);
        reduce_small(n13, w19);
        wide_add_add(w19, w7, w27);
        wide_add_add(w13, w8, w0);
        wide_add_add(w3, w9, w11);
        reduce(n9, w19);
        reduce(n12, w13);
        reduce_small(n14, w3);
        wide_add_sub(w3, w7, w27);
        wide_add_sub(w27, w8, w0);
        wide_add_sub(w0, w9, w11);
        reduce(n15, w3);
        reduce(n16, w27);
        reduce_small(n17, w0);
        mul_wide(w0, n2, n15);
        mul_wide(w27, n0, n16);
        mul_wide(w3, n5, n17);
        add_add(n18, n0, n5);
        add_add(n19, n16, n17);
        mul_wide(w11, n18, n19);
        add_add(n20, n2, n0);
        add_add(n21, n15, n16);
        mul_wide(w9, n20, n21);
        add_add(n22, n2, n5);
        add_add(n23, n15, n17);
        mul_wide(w8, n22, n23);
        mul_wide(w7, n7, n10);
        mul_wide(w13, n1, n3);
        mul_wide(w19, n8, n11);
        add_add(n24, n1, n8);
        add_add(n25, n3, n11);
        mul_wide(w20, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n3);
        mul_wide(w6, n26, n27);
        add_add(n28, n7, n8);
        add_add(n29, n10, n11);
        mul_wide(w5, n28, n29);
        wide_add5_add_sub5_sub5(w4, w11, w0, w27, w3);
        wide_add5_add_sub5_sub5(w11, w20, w7, w13, w19);
        wide_add_sub(w20, w4, w11);
        wide_add5_add_sub_sub(w11, w3, w9, w0, w27);
        wide_add5_add_sub_sub(w9, w19, w6, w7, w13);
        wide_add_sub(w6, w11, w9);
        wide_add_add_sub_sub(w9, w27, w8, w0, w3);
        wide_add_add_sub_sub(w3, w13, w5, w7, w19);
        wide_add_sub(w19, w9, w3);
        mul_wide(w3, n9, n15);
        mul_wide(w9, n12, n16);
        mul_wide(w7, n14, n17);
        add_add(n17, n12, n14);
        mul_wide(w5, n19, n17);
        add_add(n19, n9, n12);
        mul_wide(w13, n21, n19);
        add_add(n21, n9, n14);
        mul_wide(w0, n23, n21);
        mul_wide(w8, n10, n6);
        mul_wide(w27, n3, n4);
        mul_wide(w11, n11, n13);
        add_add(n11, n4, n13);
        mul_wide(w4, n25, n11);
        add_add(n25, n6, n4);
        mul_wide(w18, n27, n25);
        add_add(n27, n6, n13);
        mul_wide(w1, n29, n27);
        wide_add5_add_sub5_sub5(w15, w5, w3, w9, w7);
        wide_add5_add_sub5_sub5(w5, w4, w8, w27, w11);
        wide_add_add(w4, w15, w5);
        wide_add5_add_sub_sub(w5, w7, w13, w3, w9);
        wide_add5_add_sub_sub(w13, w11, w18, w8, w27);
        wide_add_add(w18, w5, w13);
        wide_add_add_sub_sub(w13, w9, w0, w3, w7);
        wide_add_add_sub_sub(w7, w27, w1, w8, w11);
        wide_add_add(w11, w13, w7);
        mul_wide(w7, n7, n9);
        mul_wide(w13, n1, n12);
        mul_wide(w8, n8, n14);
        mul_wide(w1, n24, n17);
        mul_wide(w27, n26, n19);
        mul_wide(w3, n28, n21);
        mul_wide(w0, n2, n6);
        mul_wide(w9, n0, n4);
        mul_wide(w5, n5, n13);
        mul_wide(w15, n18, n11);
        mul_wide(w22, n20, n25);
        mul_wide(w26, n22, n27);
        wide_add5_add_sub5_sub5(w24, w1, w7, w13, w8);
        wide_add5_add_sub5_sub5(w1, w15, w0, w9, w5);
        wide_add_add(w15, w24, w1);
        wide_add5_add_sub_sub(w1, w8, w27, w7, w13);
        wide_add5_add_sub_sub(w27, w5, w22, w0, w9);
        wide_add_add(w22, w1, w27);
        wide_add_add_sub_sub(w27, w13, w3, w7, w8);
        wide_add_add_sub_sub(w8, w9, w26, w0, w5);
        wide_add_add(w5, w27, w8);
        reduce_small(&mut p[0][0], w20);
        reduce_small(&mut p[0][1], w6);
        reduce_small(&mut p[0][2], w19);
        reduce_small(&mut p[1][0], w4);
        reduce_small(&mut p[1][1], w18);
        reduce_small(&mut p[1][2], w11);
        reduce_small(&mut p[2][0], w15);
        reduce_small(&mut p[2][1], w22);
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
        wide_add11high(w2, &p[2][0]);
        mul_wide(w4, &p[2][0], &C2);
        wide_add11_add3(w5, w3, w4);
        reduce(n2, w3);
        mul_wide(w3, &C2, n2);
        wide_add11_add3_sub11(w4, w0, w3, w2);
        reduce(n2, w4);
        wide_add3_add(w4, w0, w2);
        reduce(n3, w4);
        wide_add_add(w4, w1, w5);
        reduce(n4, w4);
        wide_add_sub(w4, w1, w5);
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
    /// 9 products and 9 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        mul_wide(w0, &p[0][1], &C0);
        wide_sub(w1, w0);
        mul_wide(w0, &p[0][2], &C1);
        mul_wide(w2, &p[1][1], &C0);
        mul_wide(w3, &p[1][2], &C1);
        mul_wide(w4, &p[2][1], &C0);
        wide_sub(w5, w4);
        mul_wide(w4, &p[2][2], &C1);
        mul_wide(w6, &p[0][0], &C1);
        reduce_small(n0, w1);
        mul_wide(w1, &C1, n0);
        reduce_small(n0, w0);
        mul_wide(w0, &C1, n0);
        sub(n0, &p[1][0]);
        wide_sub(w7, w3);
        reduce_small(&mut p[0][0], w6);
        reduce_small(&mut p[0][1], w1);
        reduce_small(&mut p[0][2], w0);
        reduce_small(&mut p[1][1], w2);
        reduce_small(&mut p[1][2], w7);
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
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        mul_wide(w3, n4, n5);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add5_add_sub5_sub5(w7, w1, w2, w0, w3);
        add_add(n6, n1, n2);
        mul_wide(w1, n4, n6);
        wide_add5_add_sub_sub(w8, w3, w1, w2, w0);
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
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n2, &inverse[0], &inverse[1]);
        mul_wide(w3, n0, n2);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add5_add_sub5_sub5(w7, w1, w2, w0, w3);
        add_add(n6, n0, n4);
        mul_wide(w1, n2, n6);
        wide_add5_add_sub_sub(w8, w3, w1, w2, w0);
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
        wide_add5_add_subhigh_subhigh(w7, w6, w9, &p[0][0], &q[0][0]);
        wide_add5_add_subhigh_subhigh(w9, w5, w8, &p[0][1], &q[0][1]);
        wide_add_sub_subhigh_subhigh(w8, w4, w5, &p[0][2], &q[0][2]);
        reduce(n0, w7);
        reduce(n2, w9);
        reduce(n4, w8);
        add_sub(n1, &p[0][0], n0);
        add_sub(n7, &p[0][1], n2);
        add_sub(n8, &p[0][2], n4);
        mul_wide(w8, n6, n1);
        mul_wide(w9, n3, n7);
        mul_wide(w7, n5, n8);
        add_add(n9, n3, n5);
        add_add(n10, n7, n8);
        mul_wide(w5, n9, n10);
        add_add(n10, n6, n3);
        add_add(n3, n1, n7);
        mul_wide(w4, n10, n3);
        add_add(n3, n6, n5);
        add_add(n5, n1, n8);
        mul_wide(w6, n3, n5);
        wide_add5_add_sub5_sub5(w3, w5, w8, w9, w7);
        wide_add_subhigh(w5, w3, &p[1][0]);
        wide_add5_add_sub_sub(w3, w7, w4, w8, w9);
        wide_add_subhigh(w4, w3, &p[1][1]);
        wide_add_add_sub_sub(w3, w9, w6, w8, w7);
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
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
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
        wide_add5_add(w10, w8, w2);
        wide_add5_add(w2, w9, w6);
        add2(n2, &t[0][1]);
        square_wide(w6, &t[0][0]);
        mul_wide(w9, &t[0][0], n2);
        add_add_sub(n3, &t[0][2], &t[0][0], &t[0][1]);
        square_wide(w8, n3);
        mul_wide(w11, &t[0][2], n2);
        square_wide(w12, &t[0][2]);
        wide_add_add_add_sub(w13, w11, w9, w8, w6);
        wide_add_sub(w8, w13, w12);
        wide_add5_add(w13, w11, w6);
        wide_add5_add(w6, w12, w9);
        wide_add5_add_sub_sub(w9, w3, w0, w10, w13);
        wide_add5_add_sub_sub(w0, w4, w1, w2, w6);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w8);
        reduce_small(n2, w9);
        reduce_small(n3, w0);
        reduce_small(n4, w1);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        add_add(n5, &t[1][2], &t[2][2]);
        add2(n6, n0);
        square_wide(w1, n1);
        mul_wide(w0, n1, n6);
        add_add_sub(n7, n5, n1, n0);
        square_wide(w9, n7);
        mul_wide(w4, n5, n6);
        square_wide(w5, n5);
        wide_add_add_add_sub(w3, w4, w0, w9, w1);
        add2(n5, &t[2][1]);
        square_wide(w9, &t[2][0]);
        mul_wide(w12, &t[2][0], n5);
        add_add_sub(n6, &t[2][2], &t[2][0], &t[2][1]);
        square_wide(w11, n6);
        mul_wide(w14, &t[2][2], n5);
        square_wide(w15, &t[2][2]);
        wide_add_add_add_sub(w16, w14, w12, w11, w9);
        wide_add_sub(w11, w16, w15);
        carry(w16, w11);
        wide_add5_add(w17, w14, w9);
        carry(w9, w17);
        wide_add5_add(w14, w15, w12);
        carry(w12, w14);
        wide_add5_add_sub_sub(w15, w4, w1, w10, w9);
        wide_add5_add_sub_sub(w1, w5, w0, w2, w12);
        wide_add_sub_sub_sub(w0, w3, w5, w7, w16);
        reduce_small(n5, w15);
        reduce_small(n6, w1);
        reduce_small(n7, w0);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        add_add(n8, &t[0][2], &t[2][2]);
        add2(n9, n1);
        square_wide(w0, n0);
        mul_wide(w1, n0, n9);
        add_add_sub(n10, n8, n0, n1);
        square_wide(w15, n10);
        mul_wide(w5, n8, n9);
        square_wide(w3, n8);
        wide_add_add_add_sub(w4, w5, w1, w15, w0);
        wide_add5_add_sub_sub(w15, w5, w0, w13, w9);
        carry(w0, w15);
        wide_add5_add_sub_sub(w5, w3, w1, w6, w12);
        carry(w1, w5);
        wide_add_sub_sub_sub(w18, w4, w3, w8, w16);
        carry(w3, w18);
        wide_add55(w4, w12);
        wide_add55(w19, w16);
        wide_add11(w20, w9);
        wide_add_sub(w21, w13, w4);
        carry(w22, w21);
        wide_add_sub(w23, w6, w19);
        carry(w24, w23);
        wide_add_sub(w25, w8, w20);
        carry(w26, w25);
        reduce_small(n8, w9);
        mul_wide(w9, &C3, n8);
        reduce_small(n8, w12);
        mul_wide(w12, &C3, n8);
        reduce_small(n8, w16);
        mul_wide(w16, &C3, n8);
        wide_add55_add3(w27, w1, w9);
        wide_add55_add3(w9, w3, w12);
        wide_add11_add3(w12, w0, w16);
        reduce_small(n8, w0);
        mul_wide(w0, &C3, n8);
        reduce_small(n8, w1);
        mul_wide(w1, &C3, n8);
        reduce_small(n8, w3);
        mul_wide(w3, &C3, n8);
        wide_add55_add3(w16, w24, w0);
        wide_add55_add3(w0, w26, w1);
        wide_add11_add3(w1, w22, w3);
        reduce(n8, w16);
        reduce(n9, w0);
        reduce(n10, w1);
        wide_add3_add(w1, w13, w4);
        wide_add3_add(w4, w6, w19);
        wide_add3_add(w19, w8, w20);
        reduce_small(&mut line[3], w1);
        reduce_small(&mut line[4], w4);
        reduce_small(&mut line[5], w19);
        reduce_small(n1, w10);
        reduce_small(n0, w2);
        reduce_small(n11, w7);
        reduce(n12, w27);
        reduce(n13, w9);
        reduce_small(n14, w12);
        add_sub(n15, n1, n12);
        add_sub(n16, n0, n13);
        add_sub(n17, n11, n14);
        mul_wide(w12, n2, n15);
        mul_wide(w9, n3, n16);
        mul_wide(w27, n4, n17);
        add_add(n18, n3, n4);
        add_add(n19, n16, n17);
        mul_wide(w7, n18, n19);
        add_add(n18, n2, n3);
        add_add(n3, n15, n16);
        mul_wide(w2, n18, n3);
        add_add(n18, n2, n4);
        add_add(n4, n15, n17);
        mul_wide(w10, n18, n4);
        mul_wide(w19, n5, n8);
        mul_wide(w4, n6, n9);
        mul_wide(w1, n7, n10);
        add_add(n18, n6, n7);
        add_add(n2, n9, n10);
        mul_wide(w20, n18, n2);
        add_add(n20, n5, n6);
        add_add(n21, n8, n9);
        mul_wide(w8, n20, n21);
        add_add(n22, n5, n7);
        add_add(n23, n8, n10);
        mul_wide(w6, n22, n23);
        wide_add5_add_sub5_sub5(w13, w7, w12, w9, w27);
        wide_add5_add_sub5_sub5(w7, w20, w19, w4, w1);
        wide_add_sub(w20, w13, w7);
        wide_add5_add_sub_sub(w7, w27, w2, w12, w9);
        wide_add5_add_sub_sub(w2, w1, w8, w19, w4);
        wide_add_sub(w8, w7, w2);
        wide_add_add_sub_sub(w2, w9, w10, w12, w27);
        wide_add_add_sub_sub(w27, w4, w6, w19, w1);
        wide_add_sub(w1, w2, w27);
        add_add(n24, n1, n12);
        add_add(n25, n0, n13);
        add_add(n26, n11, n14);
        mul_wide(w27, n15, n24);
        mul_wide(w2, n16, n25);
        mul_wide(w19, n17, n26);
        add_add(n17, n25, n26);
        mul_wide(w6, n19, n17);
        add_add(n17, n24, n25);
        mul_wide(w4, n3, n17);
        add_add(n17, n24, n26);
        mul_wide(w12, n4, n17);
        mul_wide(w10, n8, &line[3]);
        mul_wide(w9, n9, &line[4]);
        mul_wide(w7, n10, &line[5]);
        add_add(n10, &line[4], &line[5]);
        mul_wide(w13, n2, n10);
        add_add(n10, &line[3], &line[4]);
        mul_wide(w0, n21, n10);
        add_add(n10, &line[3], &line[5]);
        mul_wide(w16, n23, n10);
        wide_add5_add_sub5_sub5(w3, w6, w27, w2, w19);
        wide_add5_add_sub5_sub5(w6, w13, w10, w9, w7);
        wide_add_add(w13, w3, w6);
        wide_add5_add_sub_sub(w6, w19, w4, w27, w2);
        wide_add5_add_sub_sub(w4, w7, w0, w10, w9);
        wide_add_add(w0, w6, w4);
        wide_add_add_sub_sub(w4, w2, w12, w27, w19);
        wide_add_add_sub_sub(w19, w9, w16, w10, w7);
        wide_add_add(w7, w4, w19);
        add4(n10, n1);
        add4(n23, n0);
        add4(n21, n11);
        mul_wide(w19, n5, n10);
        mul_wide(w4, n6, n23);
        mul_wide(w10, n7, n21);
        add_add(n2, n23, n21);
        mul_wide(w16, n18, n2);
        wide_add5_add_sub5_sub5(w9, w16, w19, w4, w10);
        add_add(n2, n10, n23);
        mul_wide(w16, n20, n2);
        wide_add5_add_sub_sub(w27, w10, w16, w19, w4);
        add_add(n2, n10, n21);
        mul_wide(w16, n22, n2);
        wide_add_add_sub_sub(w12, w4, w16, w19, w10);
        long_add_sub(long, n12, n1);
        correct(&mut line[0], long);
        long_add_sub(long, n13, n0);
        correct(&mut line[1], long);
        long_add_sub(long, n14, n11);
        correct(&mut line[2], long);
        sub(&mut line[6], n5);
        sub(&mut line[7], n6);
        sub(&mut line[8], n7);
        reduce_small(&mut t[0][0], w20);
        reduce_small(&mut t[0][1], w8);
        reduce_small(&mut t[0][2], w1);
        reduce_small(&mut t[1][0], w13);
        reduce_small(&mut t[1][1], w0);
        reduce_small(&mut t[1][2], w7);
        reduce_small(&mut t[2][0], w9);
        reduce_small(&mut t[2][1], w27);
        reduce_small(&mut t[2][2], w12);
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
        wide_add5_add_sub5_sub5(w6, w3, w0, w1, w2);
        wide_sub_addhigh(w3, w6, &t[1][0]);
        wide_add5_add_sub_sub(w6, w2, w4, w0, w1);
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
        wide_add5_add_sub5_sub5(w1, w6, w2, w4, w3);
        wide_sub_addhigh(w6, w1, &t[0][0]);
        wide_add5_add_sub_sub(w1, w3, w0, w2, w4);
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
        wide_add5_add_sub5_sub5(w2, w1, w3, w0, w6);
        add_add(n13, &line[6], &line[7]);
        square_wide(w1, n13);
        wide_add5_add_sub_sub(w5, w6, w1, w3, w0);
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
        wide_add5_add_sub5_sub5(w3, w6, w4, w5, w2);
        add_add(n19, n15, n16);
        mul_wide(w6, n13, n19);
        wide_add5_add_sub_sub(w1, w2, w6, w4, w5);
        add_add(n20, n15, n17);
        mul_wide(w6, n14, n20);
        wide_add_add_sub_sub(w0, w5, w6, w4, w2);
        mul_wide(w2, &t[0][0], n15);
        mul_wide(w4, &t[0][1], n16);
        mul_wide(w6, &t[0][2], n17);
        add_add(n17, &t[0][1], &t[0][2]);
        mul_wide(w5, n18, n17);
        wide_add5_add_sub5_sub5(w7, w5, w2, w4, w6);
        add_add(n17, &t[0][0], &t[0][1]);
        mul_wide(w5, n19, n17);
        wide_add5_add_sub_sub(w8, w6, w5, w2, w4);
        add_add(n17, &t[0][0], &t[0][2]);
        mul_wide(w5, n20, n17);
        wide_add_add_sub_sub(w9, w4, w5, w2, w6);
        square_wide(w6, n6);
        square_wide(w2, n7);
        square_wide(w5, n8);
        add_add(n17, n7, n8);
        square_wide(w4, n17);
        wide_add5_add_sub5_sub5(w10, w4, w6, w2, w5);
        add_add(n20, n6, n7);
        square_wide(w4, n20);
        wide_add5_add_sub_sub(w11, w5, w4, w6, w2);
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
        wide_add5_add_sub5_sub5(w2, w5, w12, w11, w10);
        wide_add5_add_sub_sub(w5, w10, w6, w12, w11);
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
        wide_add5_add_sub5_sub5(w12, w6, w5, w2, w10);
        add_add(n16, n21, n15);
        mul_wide(w6, n13, n16);
        wide_add5_add_sub_sub(w4, w10, w6, w5, w2);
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
        wide_add5_add_sub5_sub5(w15, w10, w9, w8, w7);
        wide_add5_add_sub5_sub5(w10, w2, w0, w1, w3);
        wide_add_sub(w2, w15, w10);
        wide_add5_add_sub_sub(w10, w7, w5, w9, w8);
        wide_add5_add_sub_sub(w5, w3, w13, w0, w1);
        wide_add_sub(w13, w10, w5);
        wide_add_add_sub_sub(w5, w8, w6, w9, w7);
        wide_add_add_sub_sub(w7, w1, w14, w0, w3);
        wide_add_sub(w3, w5, w7);
        mul_wide(w7, &t[2][0], n18);
        mul_wide(w5, &t[2][1], n15);
        mul_wide(w0, &t[2][2], n24);
        mul_wide(w14, n1, n23);
        wide_add5_add_sub5_sub5(w1, w14, w7, w5, w0);
        mul_wide(w14, n3, n22);
        wide_add5_add_sub_sub(w9, w0, w14, w7, w5);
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
        wide_add5_add_sub5_sub5(w21, w5, w0, w7, w14);
        wide_add5_add_sub5_sub5(w5, w18, w15, w16, w17);
        wide_add_sub(w18, w21, w5);
        wide_add5_add_sub_sub(w5, w14, w8, w0, w7);
        wide_add5_add_sub_sub(w8, w17, w19, w15, w16);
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
        wide_add5_addhigh(w3, w2, &line[0]);
        wide_add_addhigh(w2, w0, &line[1]);
        wide_add_addhigh(w0, w1, &line[2]);
        mul_wide(w1, &line[6], &at[1][0]);
        mul_wide(w4, &line[7], &at[1][0]);
        mul_wide(w5, &line[8], &at[1][0]);
        wide_add5(w6, w5);
        reduce(n0, w3);
        reduce(n1, w2);
        reduce(n2, w0);
        reduce_small(n3, w6);
        reduce_small(n4, w1);
        reduce_small(n5, w4);
        mul_wide(w4, &f[0], n0);
        mul_wide(w1, &f[1], n1);
        mul_wide(w6, &f[2], n2);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        mul_wide(w0, n6, n7);
        wide_add5_add_sub5_sub5(w2, w0, w4, w1, w6);
        add_add(n7, &f[0], &f[1]);
        add_add(n6, n0, n1);
        mul_wide(w0, n7, n6);
        wide_add5_add_sub_sub(w3, w6, w0, w4, w1);
        add_add(n6, &f[0], &f[2]);
        add_add(n7, n0, n2);
        mul_wide(w0, n6, n7);
        wide_add_add_sub_sub(w5, w1, w0, w4, w6);
        mul_wide(w6, &f[3], n3);
        mul_wide(w4, &f[4], n4);
        mul_wide(w0, &f[5], n5);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        mul_wide(w1, n7, n6);
        wide_add5_add_sub5_sub5(w7, w1, w6, w4, w0);
        add_add(n6, &f[3], &f[4]);
        add_add(n7, n3, n4);
        mul_wide(w1, n6, n7);
        wide_add5_add_sub_sub(w8, w0, w1, w6, w4);
        add_add(n7, &f[3], &f[5]);
        add_add(n6, n3, n5);
        mul_wide(w1, n7, n6);
        wide_add_add_sub_sub(w9, w4, w1, w6, w0);
        wide_add5_add(w0, w9, w2);
        wide_add_add(w6, w3, w7);
        wide_add_add(w1, w5, w8);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        mul_wide(w4, n6, n9);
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
        wide_add5_add_sub5_sub5(w15, w12, w4, w10, w11);
        wide_add5_add_sub_sub(w12, w11, w13, w4, w10);
        wide_add_add_sub_sub(w13, w10, w14, w4, w11);
        wide_add_sub_sub(w11, w15, w2, w7);
        wide_add_sub_sub(w7, w12, w3, w8);
        wide_add_sub_sub(w8, w13, w5, w9);
        reduce_small(&mut f[0], w0);
        reduce_small(&mut f[1], w6);
        reduce_small(&mut f[2], w1);
        reduce_small(&mut f[3], w11);
        reduce_small(&mut f[4], w7);
        reduce_small(&mut f[5], w8);
    }

    /// `f = f²`.
    ///
    /// 15 products and 6 reductions.
    #[inline(never)]
    fn square_accumulator(_: Form, f: &mut [Element; 6]) {
        let [n0, n1, n2, n3, n4] = &mut [Element::ZERO; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        add2(n0, &f[1]);
        square_wide(w0, &f[0]);
        mul_wide(w1, &f[0], n0);
        add_add_sub(n1, &f[2], &f[0], &f[1]);
        square_wide(w2, n1);
        mul_wide(w3, &f[2], n0);
        square_wide(w4, &f[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        wide_add_sub(w2, w5, w4);
        wide_add5_add(w5, w3, w0);
        wide_add5_add(w0, w4, w1);
        add2(n0, &f[4]);
        square_wide(w1, &f[3]);
        mul_wide(w4, &f[3], n0);
        add_add_sub(n1, &f[5], &f[3], &f[4]);
        square_wide(w3, n1);
        mul_wide(w6, &f[5], n0);
        square_wide(w7, &f[5]);
        wide_add_add_add_sub(w8, w6, w4, w3, w1);
        wide_add_sub(w3, w8, w7);
        wide_add5_add(w8, w6, w1);
        wide_add5_add(w1, w7, w4);
        wide_add5_add(w4, w3, w5);
        carry(w7, w4);
        add_add(n0, &f[0], &f[3]);
        add_add(n1, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add2(n3, n1);
        square_wide(w6, n0);
        mul_wide(w9, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w10, n4);
        mul_wide(w11, n2, n3);
        square_wide(w12, n2);
        wide_add_add_add_sub(w13, w11, w9, w10, w6);
        wide_add2(w10, w7);
        wide_add2_add2(w7, w0, w8);
        wide_add2_add2(w14, w2, w1);
        wide_add10_add2_sub2_sub2(w15, w11, w6, w5, w8);
        wide_add10_add2_sub2_sub2(w8, w12, w9, w0, w1);
        wide_add2_sub2_sub2_sub2(w1, w13, w12, w2, w3);
        reduce_small(&mut f[0], w10);
        reduce_small(&mut f[1], w7);
        reduce_small(&mut f[2], w14);
        reduce_small(&mut f[3], w15);
        reduce_small(&mut f[4], w8);
        reduce_small(&mut f[5], w1);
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
        add5_add(n1, &f[4], &f[0]);
        mul_wide(w1, n0, n1);
        wide_add6(w2, w0);
        wide_add3_sub3_sub2high(w0, w1, w2, &f[0]);
        wide_add_add2high(w1, w2, &f[4]);
        mul_wide(w2, &f[1], &f[5]);
        add_add(n1, &f[1], &f[5]);
        add5_add(n0, &f[5], &f[1]);
        mul_wide(w3, n1, n0);
        wide_add30_add2high(w4, w2, &f[3]);
        wide_add3_sub18_sub2high(w5, w3, w2, &f[2]);
        mul_wide(w2, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add5_add(n1, &f[2], &f[3]);
        mul_wide(w3, n0, n1);
        wide_add6(w6, w2);
        wide_add3_sub3_sub2high(w2, w3, w6, &f[1]);
        wide_add_add2high(w3, w6, &f[5]);
        reduce(&mut f[0], w0);
        reduce(&mut f[1], w2);
        reduce(&mut f[2], w5);
        reduce(&mut f[3], w4);
        reduce(&mut f[4], w1);
        reduce(&mut f[5], w3);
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
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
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
    fn wide_add_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 1)]);
        r.add_high([(b, 2)]);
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
    fn wide_add2_sub2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, -2), (c, -2), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, 2)]);
    }

    #[inline(never)]
    fn wide_add3_sub18_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -16),
            (::core::hint::black_box(b), -2),
        ]);
        r.add_high([(c, -2)]);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
        ]);
        r.add_high([(c, -2)]);
    }

    #[inline(never)]
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add5(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), 1)]);
    }

    #[inline(never)]
    fn wide_add5_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), 1), (b, 1)]);
    }

    #[inline]
    fn add5_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 5), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add5_add_sub5_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), 1),
            (b, 1),
            (c, -4),
            (::core::hint::black_box(c), -1),
            (d, -4),
            (::core::hint::black_box(d), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add5_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), 1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add5_add_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), 1), (b, 1)]);
        r.add_high([(c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add5_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), 1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2)]);
    }

    #[inline(never)]
    fn wide_add10_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), 2), (b, 2), (c, -2), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add11(r: &mut Wide, a: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -4),
            (::core::hint::black_box(a), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add11_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add11_add3_sub11(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
            (c, -16),
            (::core::hint::black_box(c), 4),
            (::core::hint::black_box(c), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add30_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 32), (::core::hint::black_box(a), -2)]);
        r.add_high([(b, 2)]);
    }

    #[inline(never)]
    fn wide_add55(r: &mut Wide, a: &Wide) {
        r.set_sum([
            (a, 64),
            (::core::hint::black_box(a), -8),
            (::core::hint::black_box(a), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add55_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 64),
            (::core::hint::black_box(a), -8),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add11high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 11)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 11] = [
        1,
        70470208,
        -43330629,
        79722790,
        26540873,
        104189764,
        -20255031,
        -92601015,
        40248478,
        -70432966,
        244984,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10] = b.factors();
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
        let c9 = factor * b9;
        let c10 = factor * b10;
        let factor = a.factor(1);
        r.set(1, c1 + factor * b0);
        let c2 = c2 + factor * b1;
        let c3 = c3 + factor * b2;
        let c4 = c4 + factor * b3;
        let c5 = c5 + factor * b4;
        let c6 = c6 + factor * b5;
        let c7 = c7 + factor * b6;
        let c8 = c8 + factor * b7;
        let c9 = c9 + factor * b8;
        let c10 = c10 + factor * b9;
        let c11 = factor * b10;
        let factor = a.factor(2);
        r.set(2, c2 + factor * b0);
        let c3 = c3 + factor * b1;
        let c4 = c4 + factor * b2;
        let c5 = c5 + factor * b3;
        let c6 = c6 + factor * b4;
        let c7 = c7 + factor * b5;
        let c8 = c8 + factor * b6;
        let c9 = c9 + factor * b7;
        let c10 = c10 + factor * b8;
        let c11 = c11 + factor * b9;
        let c12 = factor * b10;
        let factor = a.factor(3);
        r.set(3, c3 + factor * b0);
        let c4 = c4 + factor * b1;
        let c5 = c5 + factor * b2;
        let c6 = c6 + factor * b3;
        let c7 = c7 + factor * b4;
        let c8 = c8 + factor * b5;
        let c9 = c9 + factor * b6;
        let c10 = c10 + factor * b7;
        let c11 = c11 + factor * b8;
        let c12 = c12 + factor * b9;
        let c13 = factor * b10;
        let factor = a.factor(4);
        r.set(4, c4 + factor * b0);
        let c5 = c5 + factor * b1;
        let c6 = c6 + factor * b2;
        let c7 = c7 + factor * b3;
        let c8 = c8 + factor * b4;
        let c9 = c9 + factor * b5;
        let c10 = c10 + factor * b6;
        let c11 = c11 + factor * b7;
        let c12 = c12 + factor * b8;
        let c13 = c13 + factor * b9;
        let c14 = factor * b10;
        let factor = a.factor(5);
        r.set(5, c5 + factor * b0);
        let c6 = c6 + factor * b1;
        let c7 = c7 + factor * b2;
        let c8 = c8 + factor * b3;
        let c9 = c9 + factor * b4;
        let c10 = c10 + factor * b5;
        let c11 = c11 + factor * b6;
        let c12 = c12 + factor * b7;
        let c13 = c13 + factor * b8;
        let c14 = c14 + factor * b9;
        let c15 = factor * b10;
        let factor = a.factor(6);
        r.set(6, c6 + factor * b0);
        let c7 = c7 + factor * b1;
        let c8 = c8 + factor * b2;
        let c9 = c9 + factor * b3;
        let c10 = c10 + factor * b4;
        let c11 = c11 + factor * b5;
        let c12 = c12 + factor * b6;
        let c13 = c13 + factor * b7;
        let c14 = c14 + factor * b8;
        let c15 = c15 + factor * b9;
        let c16 = factor * b10;
        let factor = a.factor(7);
        r.set(7, c7 + factor * b0);
        let c8 = c8 + factor * b1;
        let c9 = c9 + factor * b2;
        let c10 = c10 + factor * b3;
        let c11 = c11 + factor * b4;
        let c12 = c12 + factor * b5;
        let c13 = c13 + factor * b6;
        let c14 = c14 + factor * b7;
        let c15 = c15 + factor * b8;
        let c16 = c16 + factor * b9;
        let c17 = factor * b10;
        let factor = a.factor(8);
        r.set(8, c8 + factor * b0);
        let c9 = c9 + factor * b1;
        let c10 = c10 + factor * b2;
        let c11 = c11 + factor * b3;
        let c12 = c12 + factor * b4;
        let c13 = c13 + factor * b5;
        let c14 = c14 + factor * b6;
        let c15 = c15 + factor * b7;
        let c16 = c16 + factor * b8;
        let c17 = c17 + factor * b9;
        let c18 = factor * b10;
        let factor = a.factor(9);
        r.set(9, c9 + factor * b0);
        let c10 = c10 + factor * b1;
        let c11 = c11 + factor * b2;
        let c12 = c12 + factor * b3;
        let c13 = c13 + factor * b4;
        let c14 = c14 + factor * b5;
        let c15 = c15 + factor * b6;
        let c16 = c16 + factor * b7;
        let c17 = c17 + factor * b8;
        let c18 = c18 + factor * b9;
        let c19 = factor * b10;
        let factor = a.factor(10);
        r.set(10, c10 + factor * b0);
        r.set(11, c11 + factor * b1);
        r.set(12, c12 + factor * b2);
        r.set(13, c13 + factor * b3);
        r.set(14, c14 + factor * b4);
        r.set(15, c15 + factor * b5);
        r.set(16, c16 + factor * b6);
        r.set(17, c17 + factor * b7);
        r.set(18, c18 + factor * b8);
        r.set(19, c19 + factor * b9);
        r.set(20, factor * b10);
        r.0[21] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10] = a.factors();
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
        let c9 = (factor << 1) * a9;
        let c10 = (factor << 1) * a10;
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = c7 + (factor << 1) * a6;
        let c8 = c8 + (factor << 1) * a7;
        let c9 = c9 + (factor << 1) * a8;
        let c10 = c10 + (factor << 1) * a9;
        let c11 = (factor << 1) * a10;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = c9 + (factor << 1) * a7;
        let c10 = c10 + (factor << 1) * a8;
        let c11 = c11 + (factor << 1) * a9;
        let c12 = (factor << 1) * a10;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = c10 + (factor << 1) * a7;
        let c11 = c11 + (factor << 1) * a8;
        let c12 = c12 + (factor << 1) * a9;
        let c13 = (factor << 1) * a10;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = c11 + (factor << 1) * a7;
        let c12 = c12 + (factor << 1) * a8;
        let c13 = c13 + (factor << 1) * a9;
        let c14 = (factor << 1) * a10;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = c13 + (factor << 1) * a8;
        let c14 = c14 + (factor << 1) * a9;
        let c15 = (factor << 1) * a10;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = c14 + (factor << 1) * a8;
        let c15 = c15 + (factor << 1) * a9;
        let c16 = (factor << 1) * a10;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, c15 + (factor << 1) * a8);
        let c16 = c16 + (factor << 1) * a9;
        let c17 = (factor << 1) * a10;
        let factor = a.factor(8);
        r.set(16, c16 + factor * factor);
        r.set(17, c17 + (factor << 1) * a9);
        let c18 = (factor << 1) * a10;
        let factor = a.factor(9);
        r.set(18, c18 + factor * factor);
        r.set(19, (factor << 1) * a10);
        let factor = a.factor(10);
        r.set(20, factor * factor);
        r.0[21] = 0;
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
        let t = x.get(4) + carry;
        let (d4, carry) = (t & 268435455, t >> 28);
        let t = x.get(5) + carry;
        let (d5, carry) = (t & 268435455, t >> 28);
        let t = x.get(6) + carry;
        let (d6, carry) = (t & 268435455, t >> 28);
        let t = x.get(7) + carry;
        let (d7, carry) = (t & 268435455, t >> 28);
        let t = x.get(8) + carry;
        let (d8, carry) = (t & 268435455, t >> 28);
        let t = x.get(9) + d0 * 104470869 + d1 * 95603350 - d2 * 94216885 + d3 * 53264407
            + d4 * 127575233 + d5 * 80755361 + d6 * 130664933 - d7 * 39961531
            - d8 * 70470208 + carry;
        let q9 = rt::quotient(t, -68719476736, 28);
        let carry = (t + q9) >> 28;
        let t = x.get(10) - d0 * 110409276 + d1 * 90053333 - d2 * 13448362
            + d3 * 95291659 + d4 * 65583703 - d5 * 22096127 - d6 * 130161183
            + d7 * 42192165 + d8 * 43330629 + q9 * 70470208 + carry;
        let q10 = rt::quotient(t, -68719476736, 28);
        let carry = (t + q10) >> 28;
        let t = x.get(11) + d0 * 53642672 + d1 * 26861139 - d2 * 55465877
            - d3 * 124686712 + d4 * 5799533 - d5 * 45892180 - d6 * 61179366
            - d7 * 76367956 - d8 * 79722790 - q9 * 43330629 + q10 * 70470208 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(12) + d0 * 123803419 + d1 * 85066718 - d2 * 9160111
            - d3 * 119678643 + d4 * 82502254 - d5 * 17800308 + d6 * 69409977
            + d7 * 74872533 - d8 * 26540873 + q9 * 79722790 - q10 * 43330629 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(13) - d0 * 76628994 - d1 * 93901525 + d2 * 88617070 - d3 * 53809423
            + d4 * 106312146 + d5 * 88697649 + d6 * 2269121 + d7 * 126409537
            - d8 * 104189764 + q9 * 26540873 + q10 * 79722790 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(14) - d0 * 119993396 + d1 * 106566097 + d2 * 133199256
            - d3 * 74372263 - d4 * 3393183 + d5 * 115132663 - d6 * 61777792
            - d7 * 118283490 + d8 * 20255031 + q9 * 104189764 + q10 * 26540873 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(15) + d0 * 40098630 - d1 * 81541734 + d2 * 89197509
            + d3 * 101326605 - d4 * 94010003 + d5 * 11810275 + d6 * 95883467
            - d7 * 48487276 + d8 * 92601015 - q9 * 20255031 + q10 * 104189764 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(16) + d0 * 102774943 + d1 * 33061634 - d2 * 25669282
            - d3 * 39587412 - d4 * 125633446 - d5 * 1480772 - d6 * 56569916
            + d7 * 106470428 - d8 * 40248478 - q9 * 92601015 - q10 * 20255031 + carry;
        let carry = r.set_balanced(5, t, 28);
        let t = x.get(17) - d0 * 47358676 + d1 * 12787090 + d2 * 60721826 + d3 * 86752409
            + d4 * 42417752 + d5 * 96648213 + d6 * 124153135 + d7 * 51646310
            + d8 * 70432966 + q9 * 40248478 - q10 * 92601015 + carry;
        let carry = r.set_balanced(6, t, 28);
        let t = x.get(18) - d0 * 3954241 - d1 * 86534319 + d2 * 2326386 + d3 * 82660711
            - d4 * 57182420 - d5 * 123932769 + d6 * 84209261 - d7 * 102970714
            - d8 * 244984 - q9 * 70432966 + q10 * 40248478 + carry;
        let carry = r.set_balanced(7, t, 28);
        let t = x.get(19) - d0 * 87251 + d1 * 85986 - d2 * 48611 - d3 * 116430
            - d4 * 73700 - d5 * 119249 + d6 * 36470 + d7 * 64314 + q9 * 244984
            - q10 * 70432966 + carry;
        let carry = r.set_balanced(8, t, 28);
        let t = x.get(20) + q10 * 244984 + carry;
        let carry = r.set_balanced(9, t, 28);
        let t = x.get(21) + carry;
        r.0[10] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[9] >> 26) + (x.0[10] << 2)) * 1122025 + 549755813888)
            >> 40;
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
    type Element = [u64; 5];
    type Long = rt::Long<5>;
    type Wide = rt::Wide<5>;
    type Form = rt::Integer<
        parameters::FpParams,
        rt::DynKernels<<parameters::FpParams as RingParams<5>>::Shape, 5>,
        5,
    >;
    const M: &rt::Modulus<5> = parameters::FpParams::MODULUS;
    const P_TIMES_1: Element = [
        0xbb4334a400000001, 0xfb494c07925d6ad3, 0xcaeec9635cf44194, 0xa266249da7b0548e,
        0x000003bcf7bcd473,
    ];
    const P_TIMES_2: Element = [
        0x7686694800000002, 0xf692980f24bad5a7, 0x95dd92c6b9e88329, 0x44cc493b4f60a91d,
        0x00000779ef79a8e7,
    ];
    const C0: Element = [
        0x9f2b792f88f7a497, 0xd527e96b6f752d18, 0xa92e6752ef5fa3bc, 0x98906b1ca18eefd4,
        0x000003384a4ca26c,
    ];
    const C1: Element = [
        0xdc13fe3f893c203b, 0x39a7226875df158f, 0xe34ed98542eefb62, 0x6f782a843d139e3c,
        0x00000177280f6ea9,
    ];
    const C2: Element = [
        0x0a94cb16ed8e733b, 0x0e1ed15e8119bae6, 0xae927592157c8121, 0x990dbcbc6661cf95,
        0x000000ecff0892ef,
    ];
    const C3: Element = [
        0x79a4c2cea3c84026, 0x4b50cad0f3233baa, 0x9ded82770e7a4410, 0x5ade8b105838b95d,
        0x000000e4036e0a3a,
    ];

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

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x3bcf7bcd473a266249da7b0548ecaeec9635cd5523fb4e8b4b0d39ac794ad7992ed8e9a0001.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp6_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp6_mul(m, x3, x1);
        let x4 = &mut { *x3 };
        fp6_mul(m, x4, x1);
        let x5 = &mut { *x4 };
        fp6_mul(m, x5, x1);
        let x6 = &mut { *x5 };
        fp6_mul(m, x6, x1);
        let x7 = &mut { *x6 };
        fp6_mul(m, x7, x1);
        fp6_mul(m, x1, x7);
        let x9 = &mut { *x1 };
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_frobenius_3(m, x2);
        fp6_mul(m, x9, x2);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x13 = &mut { *f };
        fp6_frobenius_3(m, x13);
        fp6_mul(m, x9, x13);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        let x20 = &mut { *x6 };
        fp6_frobenius_3(m, x20);
        fp6_mul(m, x9, x20);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x4);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x27 = &mut { *x1 };
        fp6_frobenius_3(m, x27);
        fp6_mul(m, x9, x27);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x27);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x20);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        let x40 = &mut { *x3 };
        fp6_frobenius_3(m, x40);
        fp6_mul(m, x9, x40);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, f);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x20);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x40);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        let x53 = &mut { *x5 };
        fp6_frobenius_3(m, x53);
        fp6_mul(m, x9, x53);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x58 = &mut { *x7 };
        fp6_frobenius_3(m, x58);
        fp6_mul(m, x9, x58);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x61 = &mut { *x4 };
        fp6_frobenius_3(m, x61);
        fp6_mul(m, x9, x61);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x40);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x58);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x20);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x5);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x13);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x53);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x58);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x27);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x20);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x58);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x58);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x53);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x61);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, x7);
        for _ in 0..17 {
            cyclotomic_square(m, x9);
        }
        fp6_mul(m, x9, f);
        *f = *x9;
    }

    /// `a = a·b`.
    ///
    /// 6 products and 3 reductions.
    #[inline(never)]
    fn fp3_mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 5]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 5]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w3, n0, n1);
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &b[0], &b[1]);
        k.mul_wide(w3, n1, n0);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add5_add_sub5_sub5(w7, w1, w2, w0, w3);
        add_add(n0, &a[3], &a[4]);
        add_add(n1, &b[3], &b[4]);
        k.mul_wide(w1, n0, n1);
        wide_add5_add_sub_sub(w8, w3, w1, w2, w0);
        add_add(n1, &a[3], &a[5]);
        add_add(n0, &b[3], &b[5]);
        k.mul_wide(w1, n1, n0);
        wide_add_add_sub_sub(w9, w0, w1, w2, w3);
        wide_add5_add(w3, w9, w4);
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
        wide_add5_add_sub5_sub5(w15, w12, w0, w10, w11);
        wide_add5_add_sub_sub(w12, w11, w13, w0, w10);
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
        let [n0, n1] = &mut [[0; 5]; 2];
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
        wide_add5_add(w5, w3, w0);
        wide_add5_add(w0, w4, w1);
        k.reduce_small(&mut a[0], w5, M);
        k.reduce_small(&mut a[1], w0, M);
        k.reduce(&mut a[2], w2, M);
    }

    /// `a = a²`.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 5]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[0], &a[3]);
        k.mul_wide(w1, &a[1], &a[4]);
        k.mul_wide(w2, &a[2], &a[5]);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &a[4], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n1, &a[0], &a[1]);
        add_add(n0, &a[3], &a[4]);
        k.mul_wide(w3, n1, n0);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[3], &a[5]);
        k.mul_wide(w3, n0, n1);
        wide_add_add_sub_sub(w6, w1, w3, w0, w2);
        add_add(n1, &a[0], &a[3]);
        add_add(n0, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add5_add(n3, &a[5], &a[0]);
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
        wide_add5_add_sub5_sub5(w9, w1, w2, w0, w3);
        wide_add_sub_sub5(w1, w9, w4, w6);
        wide_add5_add_sub_sub(w9, w3, w7, w2, w0);
        wide_add_sub_sub(w7, w9, w4, w5);
        wide_add_add_sub_sub(w9, w0, w8, w2, w3);
        wide_add_sub_sub(w3, w9, w5, w6);
        wide_add2(w9, w4);
        wide_add2(w4, w5);
        wide_add2(w5, w6);
        k.reduce(&mut a[0], w1, M);
        k.reduce(&mut a[1], w7, M);
        k.reduce(&mut a[2], w3, M);
        k.reduce(&mut a[3], w9, M);
        k.reduce(&mut a[4], w4, M);
        k.reduce(&mut a[5], w5, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp3_adjugate(m: Form, a: &mut [Element; 3], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 5]; 3];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[1], &a[2]);
        wide_add_sub5(w2, w0, w1);
        k.square_wide(w1, &a[2]);
        k.mul_wide(w0, &a[0], &a[1]);
        wide_add5_sub(w3, w1, w0);
        k.square_wide(w0, &a[1]);
        k.mul_wide(w1, &a[0], &a[2]);
        wide_add_sub(w4, w0, w1);
        k.reduce(n0, w2, M);
        k.reduce(n1, w3, M);
        k.reduce(n2, w4, M);
        k.mul_wide(w4, &a[0], n0);
        k.mul_wide(w3, &a[2], n1);
        k.mul_wide(w2, &a[1], n2);
        wide_add5_add5_add(w1, w3, w2, w4);
        k.reduce_small(&mut norm[0], w1, M);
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
        let [n0, n1, n2, n3, n4] = &mut [[0; 5]; 5];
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
        wide_add5_add5_add_sub5(w7, w3, w9, w0, w10);
        wide_add5_add_sub_sub5(w10, w4, w1, w2, w8);
        wide_add_sub_sub_sub5(w8, w5, w4, w6, w9);
        k.reduce(&mut norm[0], w7, M);
        k.reduce(&mut norm[1], w10, M);
        k.reduce(&mut norm[2], w8, M);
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
        let [n0] = &mut [[0; 5]; 1];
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
        let [n0, n1, n2] = &mut [[0; 5]; 3];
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
        let [n0, n1, n2] = &mut [[0; 5]; 3];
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 5]; 7];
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
        wide_add11(w3, w1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w1, &C2, n2);
        wide_add11_add3(w4, w2, w1);
        k.reduce_small(n2, w2, M);
        k.mul_wide(w2, &C2, n2);
        wide_add11_add3_sub11(w1, w0, w2, w3);
        k.reduce(n2, w1, M);
        wide_add3_add(w1, w0, w3);
        k.reduce_small(n3, w1, M);
        k.square(n4, &p[1][0], M);
        k.reduce_small(n5, w4, M);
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
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 5]; 28];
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
        wide_add5_add(w10, w8, w2);
        wide_add5_add(w2, w9, w6);
        add2(n2, &p[0][1]);
        k.square_wide(w6, &p[0][0]);
        k.mul_wide(w9, &p[0][0], n2);
        add_add_sub_add1p(n3, &p[0][2], &p[0][0], &p[0][1]);
        k.square_wide(w8, n3);
        k.mul_wide(w11, &p[0][2], n2);
        k.square_wide(w12, &p[0][2]);
        wide_add_add_add_sub(w13, w11, w9, w8, w6);
        wide_add_sub(w8, w13, w12);
        wide_add5_add(w13, w11, w6);
        wide_add5_add(w6, w12, w9);
        wide_add5_add_sub_sub(w9, w3, w0, w10, w13);
        wide_add5_add_sub_sub(w0, w4, w1, w2, w6);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w8);
        k.reduce(n2, w9, M);
        k.reduce(n3, w0, M);
        k.reduce(n4, w1, M);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        k.square_wide(w1, n1);
        k.mul_wide(w0, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w9, n7);
        k.mul_wide(w4, n5, n6);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w3, w4, w0, w9, w1);
        add2(n5, &p[2][1]);
        k.square_wide(w9, &p[2][0]);
        k.mul_wide(w12, &p[2][0], n5);
        add_add_sub_add1p(n6, &p[2][2], &p[2][0], &p[2][1]);
        k.square_wide(w11, n6);
        k.mul_wide(w14, &p[2][2], n5);
        k.square_wide(w15, &p[2][2]);
        wide_add_add_add_sub(w16, w14, w12, w11, w9);
        wide_add_sub(w11, w16, w15);
        wide_add5_add(w16, w14, w9);
        wide_add5_add(w9, w15, w12);
        wide_add5_add_sub_sub(w12, w4, w1, w10, w16);
        wide_add5_add_sub_sub(w1, w5, w0, w2, w9);
        wide_add_sub_sub_sub(w0, w3, w5, w7, w11);
        k.reduce(n5, w12, M);
        k.reduce(n6, w1, M);
        k.reduce(n7, w0, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w12, n10);
        k.mul_wide(w5, n8, n9);
        k.square_wide(w3, n8);
        wide_add_add_add_sub(w4, w5, w1, w12, w0);
        wide_add5_add_sub_sub(w12, w5, w0, w13, w16);
        wide_add5_add_sub_sub(w0, w3, w1, w6, w9);
        wide_add_sub_sub_sub(w1, w4, w3, w8, w11);
        wide_add55(w3, w9);
        wide_add55(w4, w11);
        wide_add11(w5, w16);
        k.reduce_small(n8, w16, M);
        k.mul_wide(w16, &C3, n8);
        k.reduce_small(n8, w9, M);
        k.mul_wide(w9, &C3, n8);
        k.reduce(n8, w11, M);
        k.mul_wide(w11, &C3, n8);
        wide_add55_add3(w15, w0, w16);
        wide_add55_add3(w16, w1, w9);
        wide_add11_add3(w9, w12, w11);
        k.reduce(n8, w12, M);
        k.mul_wide(w12, &C3, n8);
        k.reduce(n8, w0, M);
        k.mul_wide(w0, &C3, n8);
        k.reduce(n8, w1, M);
        k.mul_wide(w1, &C3, n8);
        wide_add55_add3_sub55(w11, w6, w12, w4);
        wide_add55_add3_sub55(w12, w8, w0, w5);
        wide_add11_add3_sub11(w0, w13, w1, w3);
        k.reduce(n8, w11, M);
        k.reduce(n9, w12, M);
        k.reduce(n10, w0, M);
        wide_add3_add(w0, w13, w3);
        wide_add3_add(w3, w6, w4);
        wide_add3_add(w4, w8, w5);
        k.reduce_small(n1, w0, M);
        k.reduce(n0, w3, M);
        k.reduce(n11, w4, M);
        k.reduce_small(n12, w10, M);
        k.reduce_small(n13, w2, M);
        k.reduce(n14, w7, M);
        k.reduce(n15, w15, M);
        k.reduce(n16, w16, M);
        k.reduce(n17, w9, M);
        add_sub_add1p(n18, n12, n15);
        add_sub_add1p(n19, n13, n16);
        add_sub_add1p(n20, n14, n17);
        k.mul_wide(w9, n2, n18);
        k.mul_wide(w16, n3, n19);
        k.mul_wide(w15, n4, n20);
        add_add(n21, n3, n4);
        add_add(n22, n19, n20);
        k.mul_wide(w7, n21, n22);
        add_add(n21, n2, n3);
        add_add(n3, n18, n19);
        k.mul_wide(w2, n21, n3);
        add_add(n21, n2, n4);
        add_add(n4, n18, n20);
        k.mul_wide(w10, n21, n4);
        k.mul_wide(w4, n5, n8);
        k.mul_wide(w3, n6, n9);
        k.mul_wide(w0, n7, n10);
        add_add(n21, n6, n7);
        add_add(n2, n9, n10);
        k.mul_wide(w5, n21, n2);
        add_add(n23, n5, n6);
        add_add(n24, n8, n9);
        k.mul_wide(w8, n23, n24);
        add_add(n25, n5, n7);
        add_add(n26, n8, n10);
        k.mul_wide(w6, n25, n26);
        wide_add5_add_sub5_sub5(w13, w5, w4, w3, w0);
        wide_add5_add_sub5_sub5(w5, w7, w9, w16, w15);
        wide_add_sub(w7, w5, w13);
        wide_add5_add_sub_sub(w13, w0, w8, w4, w3);
        wide_add5_add_sub_sub(w8, w15, w2, w9, w16);
        wide_add_sub(w2, w8, w13);
        wide_add_add_sub_sub(w13, w3, w6, w4, w0);
        wide_add_add_sub_sub(w0, w16, w10, w9, w15);
        wide_add_sub(w15, w0, w13);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        k.mul_wide(w13, n18, n27);
        k.mul_wide(w0, n19, n15);
        k.mul_wide(w9, n20, n16);
        add_add(n20, n15, n16);
        k.mul_wide(w10, n22, n20);
        add_add(n20, n27, n15);
        k.mul_wide(w16, n3, n20);
        add_add(n20, n27, n16);
        k.mul_wide(w4, n4, n20);
        k.mul_wide(w6, n8, n1);
        k.mul_wide(w3, n9, n0);
        k.mul_wide(w8, n10, n11);
        add_add(n10, n0, n11);
        k.mul_wide(w5, n2, n10);
        add_add(n10, n1, n0);
        k.mul_wide(w12, n24, n10);
        add_add(n10, n1, n11);
        k.mul_wide(w11, n26, n10);
        wide_add5_add_sub5_sub5(w1, w5, w6, w3, w8);
        wide_add5_add_sub5_sub5(w5, w10, w13, w0, w9);
        wide_add_add(w10, w5, w1);
        wide_add5_add_sub_sub(w1, w8, w12, w6, w3);
        wide_add5_add_sub_sub(w12, w9, w16, w13, w0);
        wide_add_add(w16, w12, w1);
        wide_add_add_sub_sub(w1, w3, w11, w6, w8);
        wide_add_add_sub_sub(w8, w0, w4, w13, w9);
        wide_add_add(w9, w8, w1);
        add4(n10, n12);
        add4(n12, n13);
        add4(n13, n14);
        k.mul_wide(w1, n5, n10);
        k.mul_wide(w8, n6, n12);
        k.mul_wide(w13, n7, n13);
        add_add(n7, n12, n13);
        k.mul_wide(w4, n21, n7);
        wide_add5_add_sub5_sub5(w0, w4, w1, w8, w13);
        add_add(n7, n10, n12);
        k.mul_wide(w4, n23, n7);
        wide_add5_add_sub_sub(w6, w13, w4, w1, w8);
        add_add(n7, n10, n13);
        k.mul_wide(w4, n25, n7);
        wide_add_add_sub_sub(w11, w8, w4, w1, w13);
        k.reduce(&mut p[0][0], w7, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[0][2], w15, M);
        k.reduce(&mut p[1][0], w10, M);
        k.reduce(&mut p[1][1], w16, M);
        k.reduce(&mut p[1][2], w9, M);
        k.reduce(&mut p[2][0], w0, M);
        k.reduce(&mut p[2][1], w6, M);
        k.reduce(&mut p[2][2], w11, M);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 5]; 6];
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
        wide_add11(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C2, n3);
        wide_add11_add3(w5, w4, w2);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C2, n3);
        wide_add11_add3_sub11(w2, w0, w4, w3);
        k.reduce(n3, w2, M);
        wide_add3_add(w2, w0, w3);
        k.reduce_small(n0, w2, M);
        wide_add_add(w2, w1, w5);
        k.reduce(n4, w2, M);
        wide_add_sub(w2, w1, w5);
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
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29] = &mut [[0; 5]; 30];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][1], &p[0][2]);
        add_add(n1, &q[0][1], &q[0][2]);
        k.mul_wide(w3, n0, n1);
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n1, &p[0][0], &p[0][1]);
        add_add(n0, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n1, n0);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add5_add_sub5_sub5(w7, w1, w2, w0, w3);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n1, &q[1][0], &q[1][1]);
        k.mul_wide(w1, n0, n1);
        wide_add5_add_sub_sub(w8, w3, w1, w2, w0);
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
        wide_add5_add_sub5_sub5(w10, w0, w3, w2, w1);
        add_add(n1, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        k.mul_wide(w0, n1, n0);
        wide_add5_add_sub_sub(w11, w1, w0, w3, w2);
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
        wide_add5_add_sub5_sub5(w15, w2, w1, w3, w0);
        wide_add5_add_sub_sub(w2, w0, w13, w1, w3);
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
        wide_add5_add_sub5_sub5(w3, w13, w2, w15, w0);
        wide_add5_add_sub_sub(w13, w0, w1, w2, w15);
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
        wide_add5_add_sub5_sub5(w15, w1, w13, w3, w0);
        wide_add5_add_sub_sub(w1, w0, w2, w13, w3);
        wide_add_add_sub_sub(w2, w3, w14, w13, w0);
        wide_add_sub_sub(w0, w15, w4, w10);
        wide_add_sub_sub(w15, w1, w5, w11);
        wide_add_sub_sub(w1, w2, w6, w12);
        wide_add55(w2, w11);
        wide_add55(w13, w12);
        wide_add11(w14, w10);
        k.reduce(n10, w10, M);
        k.mul_wide(w10, &C3, n10);
        k.reduce(n10, w11, M);
        k.mul_wide(w11, &C3, n10);
        k.reduce(n10, w12, M);
        k.mul_wide(w12, &C3, n10);
        wide_add55_add3(w3, w15, w10);
        wide_add55_add3(w10, w1, w11);
        wide_add11_add3(w11, w0, w12);
        k.reduce(n10, w0, M);
        k.mul_wide(w0, &C3, n10);
        k.reduce(n10, w15, M);
        k.mul_wide(w15, &C3, n10);
        k.reduce(n10, w1, M);
        k.mul_wide(w1, &C3, n10);
        wide_add55_add3_sub55(w12, w5, w0, w13);
        wide_add55_add3_sub55(w0, w6, w15, w14);
        wide_add11_add3_sub11(w15, w4, w1, w2);
        k.reduce(n10, w12, M);
        k.reduce(n3, w0, M);
        k.reduce(n11, w15, M);
        wide_add3_add(w15, w4, w2);
        wide_add3_add(w2, w5, w13);
        wide_add3_add(w13, w6, w14);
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
        wide_add5_add_sub5_sub5(w4, w14, w7, w2, w13);
        wide_add5_add_sub5_sub5(w14, w11, w10, w3, w15);
        wide_add_sub(w11, w14, w4);
        wide_add5_add_sub_sub(w4, w13, w6, w7, w2);
        wide_add5_add_sub_sub(w6, w15, w9, w10, w3);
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
        wide_add5_add_sub5_sub5(w1, w14, w5, w2, w6);
        wide_add5_add_sub5_sub5(w14, w8, w4, w13, w10);
        wide_add_add(w8, w14, w1);
        wide_add5_add_sub_sub(w1, w6, w0, w5, w2);
        wide_add5_add_sub_sub(w0, w10, w3, w4, w13);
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
        wide_add5_add_sub5_sub5(w18, w14, w12, w2, w0);
        wide_add5_add_sub5_sub5(w14, w7, w1, w6, w4);
        wide_add_add(w7, w14, w18);
        wide_add5_add_sub_sub(w18, w0, w16, w12, w2);
        wide_add5_add_sub_sub(w16, w4, w13, w1, w6);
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 5]; 6];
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
        wide_add11high(w2, &p[2][0]);
        k.mul_wide(w4, &p[2][0], &C2);
        wide_add11_add3(w5, w3, w4);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C2, n2);
        wide_add11_add3_sub11(w4, w0, w3, w2);
        k.reduce(n2, w4, M);
        wide_add3_add(w4, w0, w2);
        k.reduce(n3, w4, M);
        wide_add_add(w4, w1, w5);
        k.reduce(n4, w4, M);
        wide_add_sub(w4, w1, w5);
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
    /// 9 products and 9 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 5]; 4];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        k.mul_wide(w0, &p[0][1], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][2], &C1);
        k.mul_wide(w2, &p[2][1], &C0);
        wide_sub(w3, w2);
        k.reduce(n0, w1, M);
        k.mul(n1, &p[0][2], &C1, M);
        sub_lift1p(n2, &p[1][0]);
        wide_sub(w1, w0);
        k.mul(n3, &p[0][0], &C1, M);
        k.mul(&mut p[0][1], &C1, n0, M);
        k.mul(&mut p[0][2], &C1, n1, M);
        k.mul(n1, &p[1][1], &C0, M);
        k.reduce(&mut p[1][2], w1, M);
        k.reduce(&mut p[2][1], w3, M);
        k.mul(n0, &p[2][2], &C1, M);
        p[0][0] = *n3;
        p[1][0] = *n2;
        p[1][1] = *n1;
        p[2][2] = *n0;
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
        let [n0] = &mut [[0; 5]; 1];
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 5]; 7];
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
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add5_add_sub5_sub5(w7, w1, w2, w0, w3);
        add_add(n6, n1, n2);
        k.mul_wide(w1, n4, n6);
        wide_add5_add_sub_sub(w8, w3, w1, w2, w0);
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
        let [n0, n1, n2] = &mut [[0; 5]; 3];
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 5]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n1, &inverse[1], &inverse[2]);
        k.mul_wide(w3, n0, n1);
        wide_add5_add_sub5_sub5(w4, w3, w0, w1, w2);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n2, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n2);
        wide_add5_add_sub_sub(w5, w2, w3, w0, w1);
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
        wide_add5_add_sub5_sub5(w7, w1, w2, w0, w3);
        add_add(n6, n0, n4);
        k.mul_wide(w1, n2, n6);
        wide_add5_add_sub_sub(w8, w3, w1, w2, w0);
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
        wide_add5_add_subhigh_subhigh(w7, w6, w9, &p[0][0], &q[0][0]);
        wide_add5_add_subhigh_subhigh(w9, w5, w8, &p[0][1], &q[0][1]);
        wide_add_sub_subhigh_subhigh(w8, w4, w5, &p[0][2], &q[0][2]);
        k.reduce(n0, w7, M);
        k.reduce(n2, w9, M);
        k.reduce(n4, w8, M);
        add_sub_add1p(n1, &p[0][0], n0);
        add_sub_add1p(n7, &p[0][1], n2);
        add_sub_add1p(n8, &p[0][2], n4);
        k.mul_wide(w8, n6, n1);
        k.mul_wide(w9, n3, n7);
        k.mul_wide(w7, n5, n8);
        add_add(n9, n3, n5);
        add_add(n10, n7, n8);
        k.mul_wide(w5, n9, n10);
        add_add(n10, n6, n3);
        add_add(n3, n1, n7);
        k.mul_wide(w4, n10, n3);
        add_add(n3, n6, n5);
        add_add(n5, n1, n8);
        k.mul_wide(w6, n3, n5);
        wide_add5_add_sub5_sub5(w3, w5, w8, w9, w7);
        wide_add_subhigh(w5, w3, &p[1][0]);
        wide_add5_add_sub_sub(w3, w7, w4, w8, w9);
        wide_add_subhigh(w4, w3, &p[1][1]);
        wide_add_add_sub_sub(w3, w9, w6, w8, w7);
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
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26] = &mut [[0; 5]; 27];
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
        wide_add5_add(w10, w8, w2);
        wide_add5_add(w2, w9, w6);
        add2(n2, &t[0][1]);
        k.square_wide(w6, &t[0][0]);
        k.mul_wide(w9, &t[0][0], n2);
        add_add_sub_add1p(n3, &t[0][2], &t[0][0], &t[0][1]);
        k.square_wide(w8, n3);
        k.mul_wide(w11, &t[0][2], n2);
        k.square_wide(w12, &t[0][2]);
        wide_add_add_add_sub(w13, w11, w9, w8, w6);
        wide_add_sub(w8, w13, w12);
        wide_add5_add(w13, w11, w6);
        wide_add5_add(w6, w12, w9);
        wide_add5_add_sub_sub(w9, w3, w0, w10, w13);
        wide_add5_add_sub_sub(w0, w4, w1, w2, w6);
        wide_add_sub_sub_sub(w1, w5, w4, w7, w8);
        k.reduce(n2, w9, M);
        k.reduce(n3, w0, M);
        k.reduce(n4, w1, M);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        add_add(n5, &t[1][2], &t[2][2]);
        add2(n6, n0);
        k.square_wide(w1, n1);
        k.mul_wide(w0, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w9, n7);
        k.mul_wide(w4, n5, n6);
        k.square_wide(w5, n5);
        wide_add_add_add_sub(w3, w4, w0, w9, w1);
        add2(n5, &t[2][1]);
        k.square_wide(w9, &t[2][0]);
        k.mul_wide(w12, &t[2][0], n5);
        add_add_sub_add1p(n6, &t[2][2], &t[2][0], &t[2][1]);
        k.square_wide(w11, n6);
        k.mul_wide(w14, &t[2][2], n5);
        k.square_wide(w15, &t[2][2]);
        wide_add_add_add_sub(w16, w14, w12, w11, w9);
        wide_add_sub(w11, w16, w15);
        wide_add5_add(w16, w14, w9);
        wide_add5_add(w9, w15, w12);
        wide_add5_add_sub_sub(w12, w4, w1, w10, w16);
        wide_add5_add_sub_sub(w1, w5, w0, w2, w9);
        wide_add_sub_sub_sub(w0, w3, w5, w7, w11);
        k.reduce(n5, w12, M);
        k.reduce(n6, w1, M);
        k.reduce(n7, w0, M);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        add_add(n8, &t[0][2], &t[2][2]);
        add2(n9, n1);
        k.square_wide(w0, n0);
        k.mul_wide(w1, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w12, n10);
        k.mul_wide(w5, n8, n9);
        k.square_wide(w3, n8);
        wide_add_add_add_sub(w4, w5, w1, w12, w0);
        wide_add5_add_sub_sub(w12, w5, w0, w13, w16);
        wide_add5_add_sub_sub(w0, w3, w1, w6, w9);
        wide_add_sub_sub_sub(w1, w4, w3, w8, w11);
        wide_add55(w3, w9);
        wide_add55(w4, w11);
        wide_add11(w5, w16);
        k.reduce_small(n8, w16, M);
        k.mul_wide(w16, &C3, n8);
        k.reduce_small(n8, w9, M);
        k.mul_wide(w9, &C3, n8);
        k.reduce(n8, w11, M);
        k.mul_wide(w11, &C3, n8);
        wide_add55_add3(w15, w0, w16);
        wide_add55_add3(w16, w1, w9);
        wide_add11_add3(w9, w12, w11);
        k.reduce(n8, w12, M);
        k.mul_wide(w12, &C3, n8);
        k.reduce(n8, w0, M);
        k.mul_wide(w0, &C3, n8);
        k.reduce(n8, w1, M);
        k.mul_wide(w1, &C3, n8);
        wide_add55_add3_sub55(w11, w6, w12, w4);
        wide_add55_add3_sub55(w12, w8, w0, w5);
        wide_add11_add3_sub11(w0, w13, w1, w3);
        k.reduce(n8, w11, M);
        k.reduce(n9, w12, M);
        k.reduce(n10, w0, M);
        wide_add3_add(w0, w13, w3);
        wide_add3_add(w3, w6, w4);
        wide_add3_add(w4, w8, w5);
        k.reduce_small(&mut line[3], w0, M);
        k.reduce(&mut line[4], w3, M);
        k.reduce(&mut line[5], w4, M);
        k.reduce_small(n1, w10, M);
        k.reduce_small(n0, w2, M);
        k.reduce(n11, w7, M);
        k.reduce(n12, w15, M);
        k.reduce(n13, w16, M);
        k.reduce(n14, w9, M);
        add_sub_add1p(n15, n1, n12);
        add_sub_add1p(n16, n0, n13);
        add_sub_add1p(n17, n11, n14);
        k.mul_wide(w9, n2, n15);
        k.mul_wide(w16, n3, n16);
        k.mul_wide(w15, n4, n17);
        add_add(n18, n3, n4);
        add_add(n19, n16, n17);
        k.mul_wide(w7, n18, n19);
        add_add(n18, n2, n3);
        add_add(n3, n15, n16);
        k.mul_wide(w2, n18, n3);
        add_add(n18, n2, n4);
        add_add(n4, n15, n17);
        k.mul_wide(w10, n18, n4);
        k.mul_wide(w4, n5, n8);
        k.mul_wide(w3, n6, n9);
        k.mul_wide(w0, n7, n10);
        add_add(n18, n6, n7);
        add_add(n2, n9, n10);
        k.mul_wide(w5, n18, n2);
        add_add(n20, n5, n6);
        add_add(n21, n8, n9);
        k.mul_wide(w8, n20, n21);
        add_add(n22, n5, n7);
        add_add(n23, n8, n10);
        k.mul_wide(w6, n22, n23);
        wide_add5_add_sub5_sub5(w13, w5, w4, w3, w0);
        wide_add5_add_sub5_sub5(w5, w7, w9, w16, w15);
        wide_add_sub(w7, w5, w13);
        wide_add5_add_sub_sub(w13, w0, w8, w4, w3);
        wide_add5_add_sub_sub(w8, w15, w2, w9, w16);
        wide_add_sub(w2, w8, w13);
        wide_add_add_sub_sub(w13, w3, w6, w4, w0);
        wide_add_add_sub_sub(w0, w16, w10, w9, w15);
        wide_add_sub(w15, w0, w13);
        add_add(n24, n1, n12);
        add_add(n25, n0, n13);
        add_add(n26, n11, n14);
        k.mul_wide(w13, n15, n24);
        k.mul_wide(w0, n16, n25);
        k.mul_wide(w9, n17, n26);
        add_add(n17, n25, n26);
        k.mul_wide(w10, n19, n17);
        add_add(n17, n24, n25);
        k.mul_wide(w16, n3, n17);
        add_add(n17, n24, n26);
        k.mul_wide(w4, n4, n17);
        k.mul_wide(w6, n8, &line[3]);
        k.mul_wide(w3, n9, &line[4]);
        k.mul_wide(w8, n10, &line[5]);
        add_add(n10, &line[4], &line[5]);
        k.mul_wide(w5, n2, n10);
        add_add(n10, &line[3], &line[4]);
        k.mul_wide(w12, n21, n10);
        add_add(n10, &line[3], &line[5]);
        k.mul_wide(w11, n23, n10);
        wide_add5_add_sub5_sub5(w1, w5, w6, w3, w8);
        wide_add5_add_sub5_sub5(w5, w10, w13, w0, w9);
        wide_add_add(w10, w5, w1);
        wide_add5_add_sub_sub(w1, w8, w12, w6, w3);
        wide_add5_add_sub_sub(w12, w9, w16, w13, w0);
        wide_add_add(w16, w12, w1);
        wide_add_add_sub_sub(w1, w3, w11, w6, w8);
        wide_add_add_sub_sub(w8, w0, w4, w13, w9);
        wide_add_add(w9, w8, w1);
        add4(n10, n1);
        add4(n23, n0);
        add4(n21, n11);
        k.mul_wide(w1, n5, n10);
        k.mul_wide(w8, n6, n23);
        k.mul_wide(w13, n7, n21);
        add_add(n2, n23, n21);
        k.mul_wide(w4, n18, n2);
        wide_add5_add_sub5_sub5(w0, w4, w1, w8, w13);
        add_add(n2, n10, n23);
        k.mul_wide(w4, n20, n2);
        wide_add5_add_sub_sub(w6, w13, w4, w1, w8);
        add_add(n2, n10, n21);
        k.mul_wide(w4, n22, n2);
        wide_add_add_sub_sub(w11, w8, w4, w1, w13);
        add_sub_lift1p(&mut line[0], n12, n1);
        add_sub_lift1p(&mut line[1], n13, n0);
        add_sub_lift1p(&mut line[2], n14, n11);
        sub_lift1p(&mut line[6], n5);
        sub_lift1p(&mut line[7], n6);
        sub_lift1p(&mut line[8], n7);
        k.reduce(&mut t[0][0], w7, M);
        k.reduce(&mut t[0][1], w2, M);
        k.reduce(&mut t[0][2], w15, M);
        k.reduce(&mut t[1][0], w10, M);
        k.reduce(&mut t[1][1], w16, M);
        k.reduce(&mut t[1][2], w9, M);
        k.reduce(&mut t[2][0], w0, M);
        k.reduce(&mut t[2][1], w6, M);
        k.reduce(&mut t[2][2], w11, M);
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
        n17, n18, n19, n20, n21, n22, n23, n24] = &mut [[0; 5]; 25];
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
        wide_add5_add_sub5_sub5(w6, w3, w0, w1, w2);
        wide_sub_addhigh(w3, w6, &t[1][0]);
        wide_add5_add_sub_sub(w6, w2, w4, w0, w1);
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
        wide_add5_add_sub5_sub5(w1, w6, w2, w4, w3);
        wide_sub_addhigh(w6, w1, &t[0][0]);
        wide_add5_add_sub_sub(w1, w3, w0, w2, w4);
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
        wide_add5_add(w5, w1, w3);
        wide_add5_add(w3, w2, w0);
        k.reduce_small(n12, w5, M);
        k.reduce_small(n13, w3, M);
        k.reduce(n14, w6, M);
        k.mul_wide(w6, &line[6], n12);
        k.mul_wide(w3, &line[7], n13);
        k.mul_wide(w5, &line[8], n14);
        add_add(n15, &line[7], &line[8]);
        add_add(n16, n13, n14);
        k.mul_wide(w0, n15, n16);
        wide_add5_add_sub5_sub5(w2, w0, w6, w3, w5);
        add_add(n17, &line[6], &line[7]);
        add_add(n18, n12, n13);
        k.mul_wide(w0, n17, n18);
        wide_add5_add_sub_sub(w1, w5, w0, w6, w3);
        add_add(n19, &line[6], &line[8]);
        add_add(n20, n12, n14);
        k.mul_wide(w0, n19, n20);
        wide_add_add_sub_sub(w4, w3, w0, w6, w5);
        k.mul_wide(w5, &t[0][0], n12);
        k.mul_wide(w6, &t[0][1], n13);
        k.mul_wide(w0, &t[0][2], n14);
        add_add(n14, &t[0][1], &t[0][2]);
        k.mul_wide(w3, n16, n14);
        wide_add5_add_sub5_sub5(w7, w3, w5, w6, w0);
        add_add(n14, &t[0][0], &t[0][1]);
        k.mul_wide(w3, n18, n14);
        wide_add5_add_sub_sub(w8, w0, w3, w5, w6);
        add_add(n14, &t[0][0], &t[0][2]);
        k.mul_wide(w3, n20, n14);
        wide_add_add_sub_sub(w9, w6, w3, w5, w0);
        add2(n14, n7);
        k.square_wide(w0, n6);
        k.mul_wide(w5, n6, n14);
        sub_lift1p(&mut line[4], n7);
        add_add_sub_add1p(n20, n8, n6, n7);
        k.square_wide(w3, n20);
        k.mul_wide(w6, n8, n14);
        k.square_wide(w10, n8);
        wide_add_add_add_sub(w11, w6, w5, w3, w0);
        wide_add_sub(w3, w11, w10);
        wide_add5_add(w11, w6, w0);
        wide_add5_add(w0, w10, w5);
        k.reduce_small(n14, w11, M);
        k.reduce_small(n20, w0, M);
        k.reduce(n18, w3, M);
        k.mul_wide(w3, &t[2][0], n14);
        k.mul_wide(w0, &t[2][1], n20);
        k.mul_wide(w11, &t[2][2], n18);
        add_add(n16, n20, n18);
        k.mul_wide(w5, n1, n16);
        add_add(n16, n14, n20);
        k.mul_wide(w10, n3, n16);
        add_add(n16, n14, n18);
        k.mul_wide(w6, n5, n16);
        wide_add5_add_sub5_sub5(w12, w5, w3, w0, w11);
        wide_add5_add_sub_sub(w5, w11, w10, w3, w0);
        wide_add_add_sub_sub(w10, w0, w6, w3, w11);
        wide_add_add_sub2(w11, w2, w12, w7);
        wide_add_add_sub2(w12, w1, w5, w8);
        wide_add_add_sub2(w5, w4, w10, w9);
        k.reduce(n16, w11, M);
        k.reduce(n18, w12, M);
        k.reduce(n14, w5, M);
        k.mul_wide(w5, &line[6], n16);
        k.mul_wide(w12, &line[7], n18);
        k.mul_wide(w11, &line[8], n14);
        add_add(n20, n18, n14);
        k.mul_wide(w10, n15, n20);
        wide_add5_add_sub5_sub5(w3, w10, w5, w12, w11);
        add_add(n20, n16, n18);
        k.mul_wide(w10, n17, n20);
        wide_add5_add_sub_sub(w6, w11, w10, w5, w12);
        add_add(n20, n16, n14);
        k.mul_wide(w10, n19, n20);
        wide_add_add_sub_sub(w0, w12, w10, w5, w11);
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
        k.mul_wide(w5, n12, n13);
        add_add(n13, n6, n8);
        add_add(n16, n21, n18);
        k.mul_wide(w10, n13, n16);
        k.reduce(n16, w2, M);
        k.reduce(n18, w1, M);
        k.reduce(n21, w4, M);
        k.mul_wide(w4, &t[1][0], n16);
        k.mul_wide(w1, &t[1][1], n18);
        k.mul_wide(w2, &t[1][2], n21);
        add_add(n20, &t[1][1], &t[1][2]);
        add_add(n22, n18, n21);
        k.mul_wide(w12, n20, n22);
        add_add(n20, &t[1][0], &t[1][1]);
        add_add(n23, n16, n18);
        k.mul_wide(w13, n20, n23);
        add_add(n20, &t[1][0], &t[1][2]);
        add_add(n24, n16, n21);
        k.mul_wide(w14, n20, n24);
        wide_add5_add_sub5_sub5(w15, w12, w4, w1, w2);
        wide_add5_add_sub5_sub5(w12, w11, w9, w8, w7);
        wide_add_sub(w11, w12, w15);
        wide_add5_add_sub_sub(w15, w2, w13, w4, w1);
        wide_add5_add_sub_sub(w13, w7, w5, w9, w8);
        wide_add_sub(w5, w13, w15);
        wide_add_add_sub_sub(w15, w1, w14, w4, w2);
        wide_add_add_sub_sub(w2, w8, w10, w9, w7);
        wide_add_sub(w7, w2, w15);
        k.mul_wide(w15, &t[2][0], n16);
        k.mul_wide(w2, &t[2][1], n18);
        k.mul_wide(w9, &t[2][2], n21);
        k.mul_wide(w10, n1, n22);
        wide_add5_add_sub5_sub5(w8, w10, w15, w2, w9);
        k.mul_wide(w10, n3, n23);
        wide_add5_add_sub_sub(w4, w9, w10, w15, w2);
        k.mul_wide(w10, n5, n24);
        wide_add_add_sub_sub(w14, w2, w10, w15, w9);
        k.mul_wide(w9, &q[0][0], n6);
        k.mul_wide(w15, &q[0][1], n7);
        k.mul_wide(w10, &q[0][2], n8);
        k.mul_wide(w2, n9, n14);
        k.mul_wide(w1, n10, n12);
        k.mul_wide(w13, n11, n13);
        k.mul_wide(w12, &q[1][0], &line[6]);
        k.mul_wide(w16, &q[1][1], &line[7]);
        k.mul_wide(w17, &q[1][2], &line[8]);
        k.mul_wide(w18, n0, n15);
        k.mul_wide(w19, n2, n17);
        k.mul_wide(w20, n4, n19);
        wide_add5_add_sub5_sub5(w21, w18, w12, w16, w17);
        wide_add5_add_sub5_sub5(w18, w2, w9, w15, w10);
        wide_add_sub(w2, w18, w21);
        wide_add5_add_sub_sub(w21, w17, w19, w12, w16);
        wide_add5_add_sub_sub(w19, w10, w1, w9, w15);
        wide_add_sub(w1, w19, w21);
        wide_add_add_sub_sub(w21, w16, w20, w12, w17);
        wide_add_add_sub_sub(w17, w15, w13, w9, w10);
        wide_add_sub(w10, w17, w21);
        sub_lift1p(&mut line[3], n6);
        sub_lift1p(&mut line[5], n8);
        k.reduce(&mut line[0], w2, M);
        k.reduce(&mut line[1], w1, M);
        k.reduce(&mut line[2], w10, M);
        k.reduce(&mut t[0][0], w3, M);
        k.reduce(&mut t[0][1], w6, M);
        k.reduce(&mut t[0][2], w0, M);
        k.reduce(&mut t[1][0], w11, M);
        k.reduce(&mut t[1][1], w5, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 5]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &line[3], &at[0][0]);
        k.mul_wide(w1, &line[4], &at[0][0]);
        k.mul_wide(w2, &line[5], &at[0][0]);
        wide_add5_addhigh(w3, w2, &line[0]);
        wide_add_addhigh(w2, w0, &line[1]);
        wide_add_addhigh(w0, w1, &line[2]);
        k.mul_wide(w1, &line[8], &at[1][0]);
        wide_add5(w4, w1);
        k.reduce(n0, w3, M);
        k.reduce(n1, w2, M);
        k.reduce(n2, w0, M);
        k.reduce_small(n3, w4, M);
        k.mul(n4, &line[6], &at[1][0], M);
        k.mul(n5, &line[7], &at[1][0], M);
        k.mul_wide(w4, &f[0], n0);
        k.mul_wide(w0, &f[1], n1);
        k.mul_wide(w2, &f[2], n2);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        k.mul_wide(w3, n6, n7);
        wide_add5_add_sub5_sub5(w1, w3, w4, w0, w2);
        add_add(n7, &f[0], &f[1]);
        add_add(n6, n0, n1);
        k.mul_wide(w3, n7, n6);
        wide_add5_add_sub_sub(w5, w2, w3, w4, w0);
        add_add(n6, &f[0], &f[2]);
        add_add(n7, n0, n2);
        k.mul_wide(w3, n6, n7);
        wide_add_add_sub_sub(w6, w0, w3, w4, w2);
        k.mul_wide(w2, &f[3], n3);
        k.mul_wide(w4, &f[4], n4);
        k.mul_wide(w3, &f[5], n5);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        k.mul_wide(w0, n7, n6);
        wide_add5_add_sub5_sub5(w7, w0, w2, w4, w3);
        add_add(n6, &f[3], &f[4]);
        add_add(n7, n3, n4);
        k.mul_wide(w0, n6, n7);
        wide_add5_add_sub_sub(w8, w3, w0, w2, w4);
        add_add(n7, &f[3], &f[5]);
        add_add(n6, n3, n5);
        k.mul_wide(w0, n7, n6);
        wide_add_add_sub_sub(w9, w4, w0, w2, w3);
        wide_add5_add(w3, w9, w1);
        wide_add_add(w2, w5, w7);
        wide_add_add(w0, w6, w8);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        k.mul_wide(w4, n6, n9);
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
        wide_add5_add_sub5_sub5(w15, w12, w4, w10, w11);
        wide_add5_add_sub_sub(w12, w11, w13, w4, w10);
        wide_add_add_sub_sub(w13, w10, w14, w4, w11);
        wide_add_sub_sub(w11, w15, w1, w7);
        wide_add_sub_sub(w7, w12, w5, w8);
        wide_add_sub_sub(w8, w13, w6, w9);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w2, M);
        k.reduce(&mut f[2], w0, M);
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
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 5]; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = &mut [Wide::ZERO; 13];
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[4], &f[5]);
        add_add(n2, &f[3], n0);
        add_add(n3, &f[2], n1);
        add_sub_add1p(n4, n0, &f[3]);
        add_sub_add1p(n0, n1, &f[2]);
        k.mul_wide(w0, n2, n3);
        add_add(n1, n2, n3);
        add5_add(n5, n3, n2);
        k.mul_wide(w1, n1, n5);
        wide_add_sub6(w2, w1, w0);
        wide_add2(w1, w0);
        k.mul_wide(w0, n4, n0);
        add_add(n5, n4, n0);
        add5_add(n1, n0, n4);
        k.mul_wide(w3, n5, n1);
        wide_add_sub6(w4, w3, w0);
        wide_add2(w3, w0);
        k.mul_wide(w0, &f[0], &f[4]);
        add_add(n1, &f[0], &f[4]);
        add5_add(n5, &f[4], &f[0]);
        k.mul_wide(w5, n1, n5);
        wide_add_sub6(w6, w5, w0);
        wide_add2(w5, w0);
        k.mul_wide(w0, &f[1], &f[5]);
        add_add(n5, &f[1], &f[5]);
        add5_add(n1, &f[5], &f[1]);
        k.mul_wide(w7, n5, n1);
        wide_add_sub6(w8, w7, w0);
        k.mul_wide(w7, &f[1], &f[3]);
        k.mul_wide(w9, &f[2], &f[5]);
        add_add(n1, &f[2], &f[3]);
        k.mul_wide(w10, n5, n1);
        wide_add_sub_sub(w11, w10, w7, w9);
        wide_add10_add2(w10, w9, w7);
        wide_add20_add2(w7, w11, w6);
        wide_add2_add2(w9, w5, w10);
        wide_add20_add_sub_sub2(w12, w0, w2, w4, w10);
        wide_add2_add_sub_sub4(w10, w8, w1, w3, w11);
        wide_add_add_sub2_sub2(w11, w2, w4, w6, w8);
        wide_add_add_sub2_sub4(w8, w1, w3, w5, w0);
        k.reduce(&mut f[0], w7, M);
        k.reduce(&mut f[1], w11, M);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w12, M);
        k.reduce_small(&mut f[4], w9, M);
        k.reduce(&mut f[5], w8, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 5]; 2];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &f[0], &f[4]);
        add_add(n0, &f[0], &f[4]);
        add5_add(n1, &f[4], &f[0]);
        k.mul_wide(w1, n0, n1);
        wide_add6(w2, w0);
        wide_add3_sub3_sub2high(w0, w1, w2, &f[0]);
        wide_add_add2high(w1, w2, &f[4]);
        k.mul_wide(w2, &f[1], &f[5]);
        add_add(n1, &f[1], &f[5]);
        add5_add(n0, &f[5], &f[1]);
        k.mul_wide(w3, n1, n0);
        wide_add30_add2high(w4, w2, &f[3]);
        wide_add3_sub18_sub2high(w5, w3, w2, &f[2]);
        k.mul_wide(w2, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add5_add(n1, &f[2], &f[3]);
        k.mul_wide(w3, n0, n1);
        wide_add6(w6, w2);
        wide_add3_sub3_sub2high(w2, w3, w6, &f[1]);
        wide_add_add2high(w3, w6, &f[5]);
        k.reduce(&mut f[0], w0, M);
        k.reduce(&mut f[1], w2, M);
        k.reduce(&mut f[2], w5, M);
        k.reduce(&mut f[3], w4, M);
        k.reduce(&mut f[4], w1, M);
        k.reduce(&mut f[5], w3, M);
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
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub6(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(6));
    }

    #[inline(never)]
    fn wide_add_sub5(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(5));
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
    fn wide_add_sub_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(5)).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(5)).minus(b).minus(c);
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
    fn wide_add_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.plus_high(&Long::new(b)).plus_high(&Long::new(b));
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
    fn wide_add2_add_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(4)).plus(a).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
    }

    #[inline(never)]
    fn wide_add3_sub18_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a
            .times(3)
            .minus(&b.times(18))
            .minus_high(&Long::new(c))
            .minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add3_sub3_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).times(3).minus_high(&Long::new(c)).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(3).plus(b);
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add5(r: &mut Wide, a: &Wide) {
        *r = a.times(5);
    }

    #[inline(never)]
    fn wide_add5_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(5).minus(b);
    }

    #[inline(never)]
    fn wide_add5_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(5).plus(b);
    }

    #[inline(never)]
    fn add5_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).times(5).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add5_add_sub5_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(c).minus(d).times(5).plus(b);
    }

    #[inline(never)]
    fn wide_add5_add_sub_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(5).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add5_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(5).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add5_add_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.times(5).plus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add5_add5_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).times(5).plus(c);
    }

    #[inline(never)]
    fn wide_add5_add5_add_sub5(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(d).times(5).plus(c);
    }

    #[inline(never)]
    fn wide_add5_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(5).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        *r = a.times(6);
    }

    #[inline(never)]
    fn wide_add10_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(10).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add11(r: &mut Wide, a: &Wide) {
        *r = a.times(11);
    }

    #[inline(never)]
    fn wide_add11_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(11).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add11_add3_sub11(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(11).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add20_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(20).minus(d).minus(d).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add20_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(20).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add30_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(30).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add55(r: &mut Wide, a: &Wide) {
        *r = a.times(55);
    }

    #[inline(never)]
    fn wide_add55_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(55).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add55_add3_sub55(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(55).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add11high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(11));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod fr_ifma {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::ShortLimbs<rt::backend::Ifma, super::parameters::FrParams, 5, 8>;

    impl rt::LimbParams<5> for super::parameters::FrParams {
        const LIMBS: usize = 6;
        const TWICE_MODULUS: &'static [u64] = &[
            0x0009acb4e2cc0002, 0x000bca2401c25921, 0x000a2661d48353c6,
            0x000a91d95dd92c6b, 0x000744cc493b4f60, 0x000000779ef79a8e,
        ];
        const TO_LIMBS: [u64; 5] = [
            0xfde4fc6c6bfdbb85, 0x52fab42281dc3f91, 0x11c6d8892ec94601,
            0xd73287b597d1717d, 0x00000266cfd7354d,
        ];
        const FROM_LIMBS: [u64; 5] = [
            0x851600f33bb45b88, 0x16d781adaf875c4a, 0xbf97209559ac531b,
            0xf85f6e7de0a9f4d6, 0x0000008e1cb02cf4,
        ];
    }

    /// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
    macro_rules! routine {
        ($frame:literal, [$($register:tt = $argument:expr),*], $code:literal $(,)?) => {{
            let mut frame = ::core::mem::MaybeUninit::<[Vector; $frame]>::uninit();
            ::core::arch::asm!(
                r"/* {multiply} */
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
                multiply = sym multiply,
                in("r8") frame.as_mut_ptr(), in("rcx") POOL.as_ptr(), $(in($register) $argument,)*
                clobber_abi("sysv64"),
            );
        }};
    }

    #[repr(C, align(64))]
    struct Vector([u64; 8]);
    static POOL: [Vector; 36] = [
        Vector([0x000667032593b52f; 8]),
        Vector([0x00000ce02fbea638; 8]),
        Vector([0x000a26306755369a; 8]),
        Vector([0x0003e1610b1cd302; 8]),
        Vector([0x000f581bafb7df57; 8]),
        Vector([0x000000060eb55a19; 8]),
        Vector([0x0009acb4e2cc0002; 8]),
        Vector([0x000bca2401c25921; 8]),
        Vector([0x000a2661d48353c6; 8]),
        Vector([0x000a91d95dd92c6b; 8]),
        Vector([0x000744cc493b4f60; 8]),
        Vector([0x000000779ef79a8e; 8]),
        Vector([0x00035969c5980004; 8]),
        Vector([0x000794480384b243; 8]),
        Vector([0x00044cc3a906a78d; 8]),
        Vector([0x000523b2bbb258d7; 8]),
        Vector([0x000e899892769ec1; 8]),
        Vector([0x000000ef3def351c; 8]),
        Vector([0x000cd65a71660001; 8]),
        Vector([0x0005e51200e12c90; 8]),
        Vector([0x000d1330ea41a9e3; 8]),
        Vector([0x000548ecaeec9635; 8]),
        Vector([0x0003a266249da7b0; 8]),
        Vector([0x0000003bcf7bcd47; 8]),
        Vector([6; 8]),
        Vector([0x000000000000447b; 8]),
        Vector([0x0000003bcf7bcd48; 8]),
        Vector([0x000329a58e99ffff; 8]),
        Vector([0x000a1aedff1ed36f; 8]),
        Vector([0x0002eccf15be561c; 8]),
        Vector([0x000ab713511369ca; 8]),
        Vector([0x000c5d99db62584f; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0001a1b67165ffff; 8]),
        Vector([0xffffffffffffffff; 8]),
        Vector([1; 8]),
    ];

    /// `out = x·y/2^312 mod p` in each lane, on 6 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+2176]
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
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rsi+256]
vpmadd52huq zmm10, zmm0, zmm11
vmovdqa64 zmm12, [rsi+320]
vmovdqa64 zmm13, [rcx+2240]
vpmadd52huq zmm13, zmm0, zmm12
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm15, [rdx+64]
vpmadd52huq zmm14, zmm15, zmm12
vmovdqa64 zmm16, [rcx+2112]
vmovdqa64 zmm17, zmm16
vpmadd52luq zmm17, zmm2, zmm16
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm11
vpmadd52luq zmm10, zmm0, zmm12
vpmadd52huq zmm13, zmm15, zmm11
vpsraq zmm0, zmm2, 52
vpmadd52luq zmm3, zmm15, zmm1
vpmadd52huq zmm4, zmm15, zmm1
vpmadd52huq zmm6, zmm15, zmm5
vpmadd52huq zmm8, zmm15, zmm7
vpmadd52huq zmm10, zmm15, zmm9
vpmadd52luq zmm13, zmm15, zmm12
vmovdqa64 zmm2, [rdx+128]
vpmadd52huq zmm14, zmm2, zmm11
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm2, zmm12
vpaddq zmm0, zmm3, zmm0
vpmadd52luq zmm4, zmm15, zmm5
vpmadd52luq zmm6, zmm15, zmm7
vpmadd52luq zmm8, zmm15, zmm9
vpmadd52luq zmm10, zmm15, zmm11
vmovdqa64 zmm3, [rcx+1152]
vpmadd52huq zmm0, zmm17, zmm3
vmovdqa64 zmm15, [rcx+1472]
vpmadd52huq zmm13, zmm17, zmm15
vpmadd52luq zmm14, zmm2, zmm12
vmovdqa64 zmm19, [rcx+1216]
vpmadd52huq zmm4, zmm17, zmm19
vmovdqa64 zmm20, [rcx+1280]
vpmadd52huq zmm6, zmm17, zmm20
vmovdqa64 zmm21, [rcx+1344]
vpmadd52huq zmm8, zmm17, zmm21
vmovdqa64 zmm22, [rcx+1408]
vpmadd52huq zmm10, zmm17, zmm22
vpmadd52luq zmm0, zmm17, zmm19
vpmadd52huq zmm13, zmm2, zmm9
vpmadd52luq zmm4, zmm17, zmm20
vpmadd52luq zmm6, zmm17, zmm21
vpmadd52luq zmm8, zmm17, zmm22
vpmadd52luq zmm10, zmm17, zmm15
vmovdqa64 zmm17, zmm16
vpmadd52luq zmm17, zmm0, zmm16
vpmadd52luq zmm13, zmm2, zmm11
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm23, [rdx+192]
vpmadd52huq zmm18, zmm23, zmm11
vpxord zmm24, zmm24, zmm24
vpmadd52huq zmm24, zmm23, zmm12
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52huq zmm8, zmm2, zmm5
vpmadd52huq zmm10, zmm2, zmm7
vpmadd52huq zmm14, zmm17, zmm15
vpmadd52huq zmm13, zmm17, zmm22
vpmadd52luq zmm18, zmm23, zmm12
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52luq zmm10, zmm2, zmm9
vpmadd52huq zmm0, zmm17, zmm3
vpmadd52luq zmm13, zmm17, zmm15
vpmadd52huq zmm14, zmm23, zmm9
vpmadd52huq zmm6, zmm17, zmm19
vpmadd52huq zmm8, zmm17, zmm20
vpmadd52huq zmm10, zmm17, zmm21
vpmadd52luq zmm0, zmm17, zmm19
vpmadd52huq zmm13, zmm23, zmm7
vpmadd52luq zmm14, zmm23, zmm11
vpmadd52luq zmm6, zmm17, zmm20
vpmadd52luq zmm8, zmm17, zmm21
vpmadd52luq zmm10, zmm17, zmm22
vmovdqa64 zmm2, zmm16
vpmadd52luq zmm2, zmm0, zmm16
vpmadd52luq zmm13, zmm23, zmm9
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm4, [rdx+256]
vpmadd52huq zmm24, zmm4, zmm11
vpxord zmm17, zmm17, zmm17
vpmadd52huq zmm17, zmm4, zmm12
vpmadd52luq zmm6, zmm23, zmm1
vpmadd52huq zmm8, zmm23, zmm1
vpmadd52huq zmm10, zmm23, zmm5
vpmadd52huq zmm14, zmm2, zmm22
vpmadd52huq zmm13, zmm2, zmm21
vpmadd52huq zmm18, zmm2, zmm15
vpmadd52luq zmm24, zmm4, zmm12
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm8, zmm23, zmm5
vpmadd52luq zmm10, zmm23, zmm7
vpmadd52luq zmm14, zmm2, zmm15
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52luq zmm13, zmm2, zmm22
vpmadd52huq zmm18, zmm4, zmm9
vpmadd52huq zmm8, zmm2, zmm19
vpmadd52huq zmm10, zmm2, zmm20
vpmadd52huq zmm14, zmm4, zmm7
vpmadd52luq zmm0, zmm2, zmm19
vpmadd52huq zmm13, zmm4, zmm5
vpmadd52luq zmm18, zmm4, zmm11
vmovdqa64 zmm6, [rdx+320]
vpmadd52huq zmm17, zmm6, zmm11
vpmadd52luq zmm8, zmm2, zmm20
vpmadd52luq zmm10, zmm2, zmm21
vpmadd52luq zmm14, zmm4, zmm9
vmovdqa64 zmm2, zmm16
vpmadd52luq zmm2, zmm0, zmm16
vpmadd52luq zmm13, zmm4, zmm7
vpsraq zmm0, zmm0, 52
vpxord zmm23, zmm23, zmm23
vpmadd52huq zmm23, zmm6, zmm12
vpmadd52luq zmm17, zmm6, zmm12
vpmadd52luq zmm8, zmm4, zmm1
vpmadd52huq zmm10, zmm4, zmm1
vpmadd52huq zmm14, zmm2, zmm21
vpmadd52huq zmm13, zmm2, zmm20
vpmadd52huq zmm18, zmm2, zmm22
vpmadd52huq zmm24, zmm2, zmm15
vpaddq zmm0, zmm8, zmm0
vpmadd52luq zmm10, zmm4, zmm5
vpmadd52luq zmm14, zmm2, zmm22
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52luq zmm13, zmm2, zmm21
vpmadd52luq zmm18, zmm2, zmm15
vpmadd52huq zmm24, zmm6, zmm9
vpmadd52huq zmm10, zmm2, zmm19
vpmadd52huq zmm14, zmm6, zmm5
vpmadd52luq zmm0, zmm2, zmm19
vpmadd52huq zmm13, zmm6, zmm1
vpmadd52huq zmm18, zmm6, zmm7
vpmadd52luq zmm24, zmm6, zmm11
vpmadd52luq zmm10, zmm2, zmm20
vpmadd52luq zmm14, zmm6, zmm7
vmovdqa64 zmm2, zmm16
vpmadd52luq zmm2, zmm0, zmm16
vpmadd52luq zmm13, zmm6, zmm5
vpmadd52luq zmm18, zmm6, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm10, zmm6, zmm1
vpmadd52huq zmm14, zmm2, zmm20
vpmadd52huq zmm13, zmm2, zmm19
vpmadd52huq zmm18, zmm2, zmm21
vpmadd52huq zmm24, zmm2, zmm22
vpmadd52huq zmm17, zmm2, zmm15
vpaddq zmm0, zmm10, zmm0
vpmadd52luq zmm14, zmm2, zmm21
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52luq zmm13, zmm2, zmm20
vpmadd52luq zmm18, zmm2, zmm22
vpmadd52luq zmm24, zmm2, zmm15
vpmadd52luq zmm0, zmm2, zmm19
vmovdqa64 zmm1, zmm16
vpmadd52luq zmm1, zmm0, zmm16
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm13, zmm0
vpmadd52huq zmm14, zmm1, zmm19
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52huq zmm18, zmm1, zmm20
vpmadd52huq zmm24, zmm1, zmm21
vpmadd52huq zmm17, zmm1, zmm22
vpmadd52huq zmm23, zmm1, zmm15
vpmadd52luq zmm14, zmm1, zmm20
vpmadd52luq zmm0, zmm1, zmm19
vpmadd52luq zmm18, zmm1, zmm21
vpmadd52luq zmm24, zmm1, zmm22
vpmadd52luq zmm17, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+2048]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm14, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm18, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm24, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm17, zmm0
vmovdqa64 [rdi+192], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm23, zmm1
vmovdqa64 [rdi+256], zmm0
vmovdqa64 [rdi+320], zmm1
ret
"
        )
    }

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::Butterflies<parameters::FrParams> for super::Form {
            #[inline]
            fn butterflies(
                m: Form,
                a: &mut [Element; 1],
                b: &mut [Element; 1],
                c: &mut [Element; 1],
                d: &mut [Element; 1],
                twiddles: &[Element; 3],
            ) {
                butterflies(m, a, b, c, d, twiddles);
            }
        }

        /// Two layers of an NTT, for `twiddles` w, w² and w³.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn butterflies(
            _: Form,
            a: &mut [Element; 1],
            b: &mut [Element; 1],
            c: &mut [Element; 1],
            d: &mut [Element; 1],
            twiddles: &[Element; 3],
        ) {
            rt::beside_valgrind(
                (a, b, c, d, twiddles),
                |(a, b, c, d, twiddles)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            54, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                            .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles
                            .as_ptr()],
                            r"
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+384]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+448]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+512]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+576]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+640]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+704]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+256], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+320], zmm0
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [rcx+0]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+768]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+832]
vmovdqa64 zmm2, [r10+128]
vpaddq zmm2, zmm2, [rcx+896]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+960]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+1024]
vmovdqa64 zmm5, [r10+320]
vpaddq zmm5, zmm5, [rcx+1088]
vpsubq zmm0, zmm0, [r11+0]
vpsubq zmm1, zmm1, [r11+64]
vpsubq zmm2, zmm2, [r11+128]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm5, zmm5, [r11+320]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+896], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+960], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+1088], zmm0
lea rdi, [r8+1152]; lea rsi, [r13+512]; lea rdx, [r8+768]; call {multiply}
vmovdqa64 zmm0, [rcx+384]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+448]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+512]
vpsubq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+576]
vpsubq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [rcx+640]
vpsubq zmm4, zmm4, [r10+256]
vmovdqa64 zmm5, [rcx+704]
vpsubq zmm5, zmm5, [r10+320]
vpaddq zmm0, zmm0, [r8+384]
vpaddq zmm1, zmm1, [r8+448]
vpaddq zmm2, zmm2, [r8+512]
vpaddq zmm3, zmm3, [r8+576]
vpaddq zmm4, zmm4, [r8+640]
vpaddq zmm5, zmm5, [r8+704]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1728], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rsi, [r13+0]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+768]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+832]
vpsubq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+896]
vpsubq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [rcx+960]
vpsubq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [rcx+1024]
vpsubq zmm4, zmm4, [r10+256]
vmovdqa64 zmm5, [rcx+1088]
vpsubq zmm5, zmm5, [r10+320]
vpsubq zmm0, zmm0, [r8+384]
vpsubq zmm1, zmm1, [r8+448]
vpsubq zmm2, zmm2, [r8+512]
vpsubq zmm3, zmm3, [r8+576]
vpsubq zmm4, zmm4, [r8+640]
vpsubq zmm5, zmm5, [r8+704]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2496], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+2624], zmm0
lea rdi, [r8+2688]; lea rsi, [r13+1024]; lea rdx, [r8+2304]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+1152]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+1216]
vmovdqa64 zmm2, [r10+128]
vpaddq zmm2, zmm2, [rcx+1280]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+1344]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+1408]
vmovdqa64 zmm5, [r10+320]
vpaddq zmm5, zmm5, [rcx+1472]
vpaddq zmm0, zmm0, [r11+0]
vpaddq zmm1, zmm1, [r11+64]
vpaddq zmm2, zmm2, [r11+128]
vpaddq zmm3, zmm3, [r11+192]
vpaddq zmm4, zmm4, [r11+256]
vpaddq zmm5, zmm5, [r11+320]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpsubq zmm6, zmm5, [rcx+1536]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+1600]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+1664]
vmovdqa64 zmm8, [rcx+1728]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+1792]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+1856]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+1920]
vpmadd52huq zmm4, zmm7, zmm10
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+2048]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+1984]
vpmadd52luq zmm4, zmm7, zmm8
vpmadd52huq zmm5, zmm7, zmm8
vmovdqa64 [r8+3072], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3136], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3200], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+3264], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+3328], zmm1
vmovdqa64 [r8+3392], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+3200]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+3264]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+3328]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+3392]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+2048]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+2112]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+2176]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+2240]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r12+0], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r12+64], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r12+128], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r12+192], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r12+256], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r12+320], zmm0
"
                        )
                    }
                },
            )
        }
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod fr_avx2 {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::Doubles<
        rt::backend::Avx2,
        super::parameters::FrParams,
        5,
        8,
        7,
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
    static POOL: [Vector; 94] = [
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
        Vector([0x3d711ee91e098110; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfdc22dc3ecfddf1; 4]),
        Vector([0x3fd0786a856b7748; 4]),
        Vector([0xbfb6fbe24edd57a8; 4]),
        Vector([0x3fd0b094434f1fd1; 4]),
        Vector([0xbf97682fe90f8219; 4]),
        Vector([0xbf90c6a8e8f94840; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fdbe034241c2f30; 4]),
        Vector([0xc272dfc960009000; 4]),
        Vector([0xc284547081302000; 4]),
        Vector([0x428f8156ee8c7800; 4]),
        Vector([0xc278fa1a16231000; 4]),
        Vector([0xc273be3f94369000; 4]),
        Vector([0xc287973bbf954800; 4]),
        Vector([0xc281f916b2e0f000; 4]),
        Vector([0x428138162e35c000; 4]),
        Vector([0x424becbaa9488000; 4]),
        Vector([0x4272efbb476eb000; 4]),
        Vector([0x4242077a06430000; 4]),
        Vector([0x4279bdfa1e71a000; 4]),
        Vector([0xc28079b5cef3c800; 4]),
        Vector([0xc26f023109468000; 4]),
        Vector([0x4249a09a987c0000; 4]),
        Vector([0x426694bd347ca000; 4]),
        Vector([0x428550c4fcb0e000; 4]),
        Vector([0x428811bdce90f800; 4]),
        Vector([0x4282641f8993e800; 4]),
        Vector([0xc28c03dabae40800; 4]),
        Vector([0x428317607fe66800; 4]),
        Vector([0x427e38e43e56a000; 4]),
        Vector([0xc27f1aa54aa7a000; 4]),
        Vector([0x4288749189464000; 4]),
        Vector([0xc2815446e1706800; 4]),
        Vector([0x4288147e61f95800; 4]),
        Vector([0xc280127bf8878000; 4]),
        Vector([0xc2569d043be20000; 4]),
        Vector([0x427a58e99ffff000; 4]),
        Vector([0x428ff1ed36f32800; 4]),
        Vector([0xc2706a78d7945000; 4]),
        Vector([0x428a728bb33c5800; 4]),
        Vector([0x3cc800f27caee35d; 4]),
        Vector([0xf6e0012a2d8e3acc; 4]),
        Vector([0xf6e007cae3cea5a0; 4]),
        Vector([0xf6e0001a4eac46b1; 4]),
        Vector([0xc2897c8291328800; 4]),
        Vector([0x4260767905eae000; 4]),
        Vector([0xc276b2e9315ca000; 4]),
        Vector([0x428bb75e74f29800; 4]),
        Vector([0xc25a4b5a37810000; 4]),
        Vector([0x424ec8cf0f8e8000; 4]),
        Vector([0x42665172d7028000; 4]),
        Vector([0xc2818f878990d000; 4]),
        Vector([0xc28d5f4f3efa1800; 4]),
        Vector([0x426247ba60696000; 4]),
        Vector([0xc2357ab7c67a0000; 4]),
        Vector([0x424f31c82cf78000; 4]),
        Vector([0x4278bbadcd9c6000; 4]),
        Vector([0xc2801c6552cbe800; 4]),
        Vector([0x42375cc778060000; 4]),
        Vector([0x4280ab4e1deb3800; 4]),
        Vector([0xc215dfee6d200000; 4]),
        Vector([0xc20f5b0d69680000; 4]),
        Vector([0xc28547ae74197000; 4]),
        Vector([0xc286df3c9da0d000; 4]),
        Vector([0x425a0d0f263c4000; 4]),
        Vector([0xc2882a4765776800; 4]),
        Vector([0x42676676d8962000; 4]),
        Vector([0xc26de7bde6a3a000; 4]),
        Vector([0xf6e0015ca88f6da5; 4]),
        Vector([0xf6e005d2a540f1d4; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0x03aadc51ad35d27c; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0xc2841084b3f9e000; 4]),
        Vector([0xc2708460d6454000; 4]),
        Vector([0xc27cc981468f8000; 4]),
        Vector([0xc28053a09422b800; 4]),
        Vector([0xc247034b95658000; 4]),
        Vector([0x427322dbfb986000; 4]),
        Vector([0x420ee6ef3fc00000; 4]),
    ];

    /// `out = x·y` in each lane: 7 digits each in, 14 integer columns out.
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
vmovapd ymm11, [rdx+192]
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
vmovapd ymm5, [rdx+160]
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
vmovapd ymm4, [rdx+128]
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
vmovapd ymm9, [rdx+96]
vfmadd213pd ymm9, ymm1, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm1, [rdx+96]
vmovapd ymm14, ymm4
vfmadd213pd ymm14, ymm1, ymm8
vsubpd ymm8, ymm8, ymm14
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
vmovapd ymm8, [rdx+64]
vfmadd213pd ymm8, ymm1, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, [rdx+64]
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, [rdx+96]
vfmadd213pd ymm10, ymm1, ymm14
vsubpd ymm11, ymm14, ymm10
vfmadd231pd ymm11, ymm1, [rdx+96]
vmovapd ymm13, ymm4
vfmadd213pd ymm13, ymm1, ymm2
vsubpd ymm2, ymm2, ymm13
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm6, ymm9, ymm6
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm1, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+192]
vmovapd ymm5, [rdx+32]
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm1, [rdx+32]
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+64]
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, [rdx+64]
vaddpd ymm7, ymm7, ymm12
vmovapd ymm11, [rdx+96]
vfmadd213pd ymm11, ymm1, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm1, [rdx+96]
vaddpd ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, [rcx+64]
vmovapd [rdi+256], ymm5
vpaddq ymm5, ymm6, [rcx+64]
vmovapd [rdi+224], ymm5
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm9
vsubpd ymm6, ymm9, ymm5
vfmadd231pd ymm6, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vpaddq ymm1, ymm3, [rcx+64]
vmovapd [rdi+288], ymm1
vpaddq ymm0, ymm0, [rdi+256]
vmovapd [rdi+256], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+128]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm1
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm2, ymm12, ymm2
vpaddq ymm8, ymm11, [rcx+64]
vmovapd [rdi+320], ymm8
vpaddq ymm2, ymm2, [rdi+288]
vmovapd [rdi+288], ymm2
vmovapd ymm2, [rdx+160]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, [rcx+64]
vmovapd [rdi+352], ymm5
vpaddq ymm5, ymm6, [rdi+320]
vmovapd [rdi+320], ymm5
vmovapd ymm5, [rdx+192]
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, ymm5
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm0, ymm5
vmovapd ymm0, [rsi+32]
vmovapd ymm10, [rdx+96]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm3
vsubpd ymm3, ymm3, ymm11
vfmadd231pd ymm3, ymm0, ymm10
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm13, ymm2
vfmadd213pd ymm13, ymm0, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm0, ymm2
vaddpd ymm0, ymm3, ymm4
vmovapd ymm3, [rsi+64]
vmovapd ymm4, [rdx+64]
vmovapd ymm14, ymm4
vfmadd213pd ymm14, ymm3, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm3, ymm4
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm3, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm3, ymm10
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm1
vfmadd213pd ymm7, ymm3, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm3, ymm1
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm3, [rdx+32]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm3
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm4
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm4
vaddpd ymm6, ymm13, ymm6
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
vmovapd ymm9, ymm3
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm3
vaddpd ymm6, ymm7, ymm6
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm1, ymm4
vaddpd ymm0, ymm11, ymm0
vpaddq ymm1, ymm14, [rcx+64]
vmovapd [rdi+160], ymm1
vpaddq ymm0, ymm0, [rdi+128]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rsi+160]
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, ymm5
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm1
vfmadd231pd ymm4, ymm0, ymm5
vaddpd ymm8, ymm12, ymm8
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm0, ymm10
vaddpd ymm6, ymm13, ymm6
vmovapd ymm12, ymm3
vfmadd213pd ymm12, ymm0, ymm7
vsubpd ymm7, ymm7, ymm12
vfmadd231pd ymm7, ymm0, ymm3
vmovapd ymm0, [rsi+192]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm0, ymm1
vsubpd ymm1, ymm1, ymm3
vfmadd231pd ymm1, ymm0, ymm2
vaddpd ymm2, ymm9, ymm8
vpaddq ymm8, ymm11, [rcx+64]
vmovapd [rdi+192], ymm8
vpaddq ymm2, ymm2, [rdi+160]
vmovapd [rdi+160], ymm2
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm5
vmovapd ymm8, [rcx+32]
vsubpd ymm8, ymm8, ymm2
vfmadd231pd ymm8, ymm0, ymm5
vaddpd ymm5, ymm7, ymm6
vmovapd ymm6, ymm10
vfmadd213pd ymm6, ymm0, ymm12
vsubpd ymm7, ymm12, ymm6
vfmadd231pd ymm7, ymm0, ymm10
vaddpd ymm0, ymm1, ymm4
vpaddq ymm1, ymm3, [rcx+64]
vmovapd [rdi+384], ymm1
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vaddpd ymm0, ymm7, ymm5
vpaddq ymm1, ymm2, [rcx+128]
vmovapd [rdi+416], ymm1
vpaddq ymm1, ymm8, [rdi+384]
vmovapd [rdi+384], ymm1
vpaddq ymm1, ymm6, [rdi+224]
vmovapd [rdi+224], ymm1
vpaddq ymm0, ymm0, [rdi+192]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+448], ymm0
vmovapd [rdi+480], ymm0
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
vpaddq ymm1, ymm0, [rsi+192]
vpsrlq ymm2, ymm1, 43
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+224]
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
vpaddq ymm9, ymm0, [rsi+256]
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
vpaddq ymm6, ymm0, [rsi+288]
vpsrlq ymm8, ymm6, 43
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+320]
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
vpaddq ymm6, ymm0, [rsi+352]
vpsrlq ymm10, ymm6, 43
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm0, ymm0, [rsi+384]
vpsrlq ymm6, ymm0, 43
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm10
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+160], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm7, ymm8
vsubpd ymm4, ymm8, ymm3
vfmadd231pd ymm4, ymm7, ymm0
vaddpd ymm4, ymm4, ymm9
vfmadd231pd ymm1, ymm0, [rcx+576]
vmovapd ymm0, [rcx+608]
vpaddq ymm0, ymm0, [rsi+416]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+640]
vmovapd [rdx+192], ymm0
vfmadd231pd ymm2, ymm0, [rcx+672]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+224], ymm0
vmovapd [rdx+256], ymm3
vmovapd [rdx+288], ymm4
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 14 columns in, 7 digits out.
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
vaddpd ymm2, ymm0, [rcx+736]
vaddpd ymm3, ymm1, [rcx+704]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+256]
vmovapd ymm5, [rdx+256]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+800]
vaddpd ymm3, ymm1, [rcx+768]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+256]
vmovapd ymm7, [rdx+256]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+864]
vaddpd ymm3, ymm1, [rcx+832]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+256]
vmovapd ymm9, [rdx+256]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+288]
vaddpd ymm0, ymm0, [rcx+928]
vaddpd ymm1, ymm1, [rcx+896]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+256]
vmovapd ymm5, [rdx+256]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+288]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+992]
vaddpd ymm11, ymm7, [rcx+960]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+288]
vaddpd ymm10, ymm1, [rcx+1056]
vaddpd ymm11, ymm7, [rcx+1024]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+288]
vaddpd ymm10, ymm1, [rcx+1120]
vaddpd ymm11, ymm7, [rcx+1088]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+1184]
vaddpd ymm4, ymm7, [rcx+1152]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm6, ymm1, [rcx+1248]
vaddpd ymm10, ymm4, [rcx+1216]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+1312]
vaddpd ymm9, ymm4, [rcx+1280]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm1, [rcx+1376]
vaddpd ymm8, ymm4, [rcx+1344]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm5, ymm8
vaddpd ymm2, ymm12, ymm2
vaddpd ymm1, ymm1, [rcx+1440]
vaddpd ymm4, ymm4, [rcx+1408]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+1472]
vfmadd213pd ymm4, ymm1, ymm11
vsubpd ymm8, ymm11, ymm4
vfmadd231pd ymm8, ymm1, [rcx+1472]
vaddpd ymm6, ymm14, ymm6
vmovapd ymm11, [rcx+1504]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm11
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+1536]
vfmadd213pd ymm7, ymm1, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm1, [rcx+1536]
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, [rcx+1568]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm1, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+224]
vmovapd ymm8, [rcx+1600]
vfmadd213pd ymm8, ymm1, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm1, [rcx+1600]
vaddpd ymm6, ymm9, ymm6
vmovapd ymm9, [rcx+1632]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm1, ymm9
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+1664]
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, [rcx+1664]
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+1696]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vaddpd ymm1, ymm7, ymm6
vaddpd ymm3, ymm11, ymm3
vmovapd ymm4, [rcx+1728]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm2, ymm4, ymm2
vpsrlq ymm4, ymm2, 43
vpand ymm2, ymm2, [rcx+224]
vpor ymm2, ymm2, [rcx+256]
vsubpd ymm2, ymm2, [rcx+288]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+1760]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm8
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1792]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1824]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+1888]
vaddpd ymm4, ymm1, [rcx+1856]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+256]
vmovapd ymm6, [rdx+256]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+1952]
vaddpd ymm4, ymm1, [rcx+1920]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, [rdx+256]
vmovapd ymm8, [rdx+256]
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+2016]
vaddpd ymm1, ymm1, [rcx+1984]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+256]
vmovapd ymm4, [rdx+256]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm6, [rdx+288]
vmovapd ymm1, [rdx+64]
vmovapd ymm6, [rdx+96]
vaddpd ymm10, ymm1, [rcx+2080]
vaddpd ymm11, ymm6, [rcx+2048]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm8, ymm8, [rdx+288]
vaddpd ymm10, ymm1, [rcx+2144]
vaddpd ymm11, ymm6, [rcx+2112]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm10, ymm11
vaddpd ymm4, ymm4, [rdx+288]
vaddpd ymm1, ymm1, [rcx+2208]
vaddpd ymm6, ymm6, [rcx+2176]
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm6, ymm1, [rcx+2272]
vaddpd ymm11, ymm5, [rcx+2240]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm6, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm6, ymm11
vaddpd ymm6, ymm7, ymm8
vaddpd ymm7, ymm1, [rcx+2336]
vaddpd ymm8, ymm5, [rcx+2304]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm7, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm7, ymm8
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+2400]
vaddpd ymm4, ymm5, [rcx+2368]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm10
vsubpd ymm7, ymm10, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+2432]
vfmadd213pd ymm4, ymm1, ymm14
vsubpd ymm8, ymm14, ymm4
vfmadd231pd ymm8, ymm1, [rcx+2432]
vaddpd ymm6, ymm13, ymm6
vmovapd ymm10, [rcx+2464]
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm1, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm1, ymm10
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+2496]
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, [rcx+2496]
vaddpd ymm0, ymm8, ymm0
vmovapd ymm1, [rdx+224]
vmovapd ymm8, [rcx+2528]
vfmadd213pd ymm8, ymm1, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm1, [rcx+2528]
vaddpd ymm6, ymm11, ymm6
vmovapd ymm10, [rcx+2560]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm1, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm1, ymm10
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+2592]
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, [rcx+2592]
vaddpd ymm0, ymm4, ymm0
vaddpd ymm1, ymm12, ymm6
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+2624]
vpaddq ymm4, ymm4, [rsi+128]
vpaddq ymm4, ymm4, ymm9
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+2656]
vpaddq ymm0, ymm0, [rsi+160]
vpaddq ymm0, ymm0, ymm8
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 43
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+2688]
vpaddq ymm0, ymm0, [rsi+192]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm5, 43
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+2720]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+640]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+160]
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
vmovapd ymm1, [rcx+2752]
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
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+160], ymm2
vmovapd ymm2, [rdi+192]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+192], ymm2
ret
"
        )
    }

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 8>;

        impl rt::Butterflies<parameters::FrParams> for super::Form {
            #[inline]
            fn butterflies(
                m: Form,
                a: &mut [Element; 1],
                b: &mut [Element; 1],
                c: &mut [Element; 1],
                d: &mut [Element; 1],
                twiddles: &[Element; 3],
            ) {
                butterflies(m, a, b, c, d, twiddles);
            }
        }

        /// Two layers of an NTT, for `twiddles` w, w² and w³.
        ///
        /// 4 products and 5 reductions in each lane.
        #[inline(never)]
        pub(super) fn butterflies(
            _: Form,
            a: &mut [Element; 1],
            b: &mut [Element; 1],
            c: &mut [Element; 1],
            d: &mut [Element; 1],
            twiddles: &[Element; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    118, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                    .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm1, ymm0, [r12+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [rcx+rax+2784]
vmovapd [r8+rax+256], ymm1
vmovapd ymm1, [r10+rax+0]
vaddpd ymm1, ymm1, [r9+rax+0]
vaddpd ymm0, ymm0, [r12+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r13+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r12+rax+0]
vaddpd ymm1, ymm1, [r11+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2624]; call {estimate}
lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2624]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+1792]; lea rdx, [r8+2944]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3264], ymm1
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3520], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+3264]; lea rdx, [r13+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3520]; lea rdx, [r13+512]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2624]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3264]; lea rsi, [r8+1280]; lea rdx, [r8+2624]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3264]
vmovapd [r12+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod ifma {
    use ::curvegen_runtime::internal as rt;

    /// A value exists only while the kernels of `ifma` may run.
    pub type Form = rt::Residues<
        rt::backend::SideBySide<rt::backend::Ifma, 4>,
        super::parameters::FpParams,
        5,
        16,
    >;

    impl rt::ResidueParams<5, 16> for super::parameters::FpParams {
        const WIDTH: u32 = 46;
        const GREATEST_MULTIPLE: u32 = 40;
        const MODULI: [u64; 16] = [
            0x00003fffffffffeb, 0x00003fffffffffb3, 0x00003fffffffff13,
            0x00003ffffffffeb3, 0x00003ffffffffe77, 0x00003ffffffffe0f,
            0x00003ffffffffcef, 0, 0x00003fffffffffc7, 0x00003fffffffff3b,
            0x00003ffffffffecf, 0x00003ffffffffe83, 0x00003ffffffffe4b,
            0x00003ffffffffd3f, 0x00003ffffffffce3, 0,
        ];
        const UNIT: [u64; 16] = [
            0x00002c54ef073470, 0x00002f5f3a0371c1, 0x000018857d74dcf8,
            0x0000294e868c5d72, 0x0000270a0d2e53d6, 0x00003a032fa32a45,
            0x0000393559b32f33, 0, 0x00003a7152f4ebf4, 0x0000263f3fa93757,
            0x0000077ebbca68d2, 0x000003398cbd546a, 0x00002ad1752ba758,
            0x0000312622a5a1e2, 0x0000119cb6a052f2, 0,
        ];
        const RADIX: [u64; 5] = [
            0xcd36f326c889ae0e, 0x66abcd7e4bb02ea7, 0x09904c65b3daea31,
            0x0a2dc303ea0213e5, 0x00000346fec7fa99,
        ];
        const WORD_WEIGHTS: &'static [[u64; 5]] = &[
            [
                0x0000377b5f190700, 0x0000343651f9385c, 0x000025c683cf1927,
                0x00003ff444dd2f7c, 0x000018939b92bca2,
            ],
            [
                0x000003495eb6cbc9, 0x000033ed3295e3eb, 0x00001c5681e60867,
                0x000008c244f0f85d, 0x000031eadc91b4af,
            ],
            [
                0x00000ba033a4b6a9, 0x00003df509410d4c, 0x000004e88f1086a5,
                0x00000932de535c3b, 0x00000cb208a0a0b9,
            ],
            [
                0x000032c6294d456a, 0x000026128a1cd8bf, 0x00001e1bc8834892,
                0x00000b18c6c50959, 0x00003935cf7ef188,
            ],
            [
                0x000017c71f907c95, 0x00001340838cd52f, 0x00000ccfea8cd417,
                0x000008c84058b3f9, 0x000020b2702b6e0c,
            ],
            [
                0x000027dce4bad219, 0x00003ad0ee116580, 0x00003f2610e71fc2,
                0x000002e17eb5819d, 0x0000398334ee937f,
            ],
            [
                0x000014086c0fc7e8, 0x0000319bbf7c4f85, 0x000030dc82b0a582,
                0x00003ecac581d07b, 0x00000c660b75f21a,
            ],
            [
                0x000015d8c391bc63, 0x00002dcbd9804078, 0x000036398f338206,
                0x000009dff85b081e, 0x00003113428d37c4,
            ],
            [
                0x000034aa4f7af37d, 0x000026776fc2ea3a, 0x000003fa66ff04d0,
                0x000008faf5f13664, 0x00000a7bc0e650c4,
            ],
            [
                0x000007a62bd31f77, 0x00001a22a0d46133, 0x00003421889c11c9,
                0x000007c961d8d67c, 0x00000d5ed7c81089,
            ],
            [
                0x0000317342e65796, 0x0000034841786385, 0x000000b0e81668bb,
                0x0000256791b9833e, 0x000004667ab34646,
            ],
            [
                0x000005fcbe9c4ffd, 0x0000035342a9988e, 0x00002e0644a08e7c,
                0x0000185548801c5a, 0x00000ac60505aebc,
            ],
            [
                0x000005b265bee99f, 0x00000b082ec3c4e3, 0x0000248a0f35998c,
                0x00000a80bc02edbe, 0x00001047db6dc55c,
            ],
            [
                0x000030067d394f44, 0x00002dcc329954e9, 0x00001d9123e45838,
                0x000037ac82a0b0ff, 0x0000393de177dfc2,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x000005491cd0e485, 0x0000310f249601f5, 0x00002b23817f5ed3,
            0x00001057fbac6bb7, 0x0000036281d0a215, 0x0000125f731193f7,
            0x00000e4de43abc65,
        ];
        const COFACTORS: &'static [[u64; 5]] = &[
            [
                0x4668aa5b7341d26d, 0x04949867e3b7fb7b, 0xcbc36565a09db145,
                0x2b2ea633201ae642, 0x00000040e536a9a0,
            ],
            [
                0xbd741f2778cb161a, 0x7114e538d8a5b8b0, 0x8cabd080fad82f90,
                0x1c045f5012da2386, 0x00000113353ded15,
            ],
            [
                0x45200bcc344af79a, 0x237310c436139634, 0x73eaad2b141b88bc,
                0xc5066f0de2c02f27, 0x0000018a397b8345,
            ],
            [
                0xa957016e1002e37c, 0x631190386c286107, 0xf242123858f7b826,
                0xd5b3a85dcab5854f, 0x000001d53fb7465a,
            ],
            [
                0x2110d94523db19de, 0xa2ff8b380c62acd1, 0xb6b46aef58e3ef16,
                0x7cb07a9fbca25353, 0x0000008798b2935f,
            ],
            [
                0x1d6a658aa714adaf, 0x08b025b8741a9d20, 0x33b068de55bffcf8,
                0xa6e8b2927abc71d6, 0x0000013697fac837,
            ],
            [
                0x9874be1322ed8673, 0x61ce6875734cef0f, 0x82c61024530ec301,
                0x69a52ec30ef36752, 0x0000017be389f62a,
            ],
            [
                0x7dd43c8bb83dc1cb, 0x9003a7a8e3ce392a, 0xb0d978ad88977ad8,
                0xbd80f13ae7be22ca, 0x0000027833a28c5a,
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
    static POOL: [Vector; 137] = [
        Vector([
            0x40004330c2f730ae, 0x40007bc77ab6528a, 0x400057e0abe6b548,
            0x40005f1ebee43194, 0x400058ef0ebff2cc, 0x4000576702b1c21e,
            0x40005f14dbfef63b, 0,
        ]),
        Vector([
            0x000f33cf3cf3cf3d, 0x00010e213f2b3885, 0x000a07d4cb125ce5,
            0x0008384ff3b31f85, 0x0009c43bedc2c4b9, 0x000a263ed74ecf11,
            0x00083ac83c014df1, 0,
        ]),
        Vector([
            0x00003fffffffffeb, 0x00003fffffffffb3, 0x00003fffffffff13,
            0x00003ffffffffeb3, 0x00003ffffffffe77, 0x00003ffffffffe0f,
            0x00003ffffffffcef, 0,
        ]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0,
        ]),
        Vector([
            0x0000000000000015, 0x000000000000004d, 0x00000000000000ed,
            0x000000000000014d, 0x0000000000000189, 0x00000000000001f1,
            0x0000000000000311, 0,
        ]),
        Vector([
            0x400045ba17573f07, 0x40004819d797e5db, 0x40005da142e8d219,
            0x400077db886f3ff0, 0x400044e3075cebd3, 0x40004b44a570751b,
            0x400071112b95c889, 0,
        ]),
        Vector([
            0x00001d731e0366b8, 0x00001fad4600e426, 0x000039359a6af39f,
            0x00002f287c557420, 0x00001f4c8a85bca4, 0x0000320d2ce3e228,
            0x000039719e215afa, 0,
        ]),
        Vector([
            0x000028359c6c85bd, 0x0000118a6620d2bf, 0x0000332009c2a15a,
            0x00003aae5f49f3d2, 0x000022f182101e6e, 0x00002fcdc6f43631,
            0x00003821fd648fac, 0,
        ]),
        Vector([
            0x00002d4f6065b814, 0x0000349f3262783d, 0x0000094948afa366,
            0x000035e536d5a3cd, 0x00001ab3af7c93a3, 0x00003f4e554d0fe2,
            0x00001c6695a34263, 0,
        ]),
        Vector([
            0x00001533c46edc41, 0x0000133de1a47dac, 0x00000e04e1c3295a,
            0x000021afa480ee61, 0x00003d322a16f445, 0x00002449c627265d,
            0x000026b0c6409f5b, 0,
        ]),
        Vector([
            0x000030de9ea4ef6b, 0x000026e4bc3f7e60, 0x0000072cfdfc1589,
            0x000006be9203bc7e, 0x000012439c83e8d6, 0x0000210a800c62ab,
            0x000035c7fb5a8391, 0,
        ]),
        Vector([
            0x00000114d5fb112f, 0x0000070428d9ede6, 0x000034b60b971fc1,
            0x000034448fcaa4a6, 0x000011a90c60bbb3, 0x00002e703fed67de,
            0x000012e19fdb6c84, 0,
        ]),
        Vector([
            0x00000cb5844c1fc4, 0x0000224c3ebfd489, 0x00002aea61c38bb5,
            0x0000305bd6b69a06, 0x0000177018594009, 0x00002bf0a636115c,
            0x000027f763924e34, 0,
        ]),
        Vector([
            0x0003208fb823ee09, 0x00061b9d3d137e0d, 0x000ad20bc035b7d1,
            0x000d93fd4ff53fd5, 0x0002cc984faba49d, 0x000a19825c3b8d41,
            0x000f2220c34ad735, 0,
        ]),
        Vector([
            0x00003fffffffffc7, 0x00003fffffffff3b, 0x00003ffffffffecf,
            0x00003ffffffffe83, 0x00003ffffffffe4b, 0x00003ffffffffd3f,
            0x00003ffffffffce3, 0,
        ]),
        Vector([
            0x0000000000000039, 0x00000000000000c5, 0x0000000000000131,
            0x000000000000017d, 0x00000000000001b5, 0x00000000000002c1,
            0x000000000000031d, 0,
        ]),
        Vector([
            0x00000a243bab35bc, 0x00001968c06aca1f, 0x000027083177d9be,
            0x000029432863bf56, 0x000004708d7138c8, 0x000037e13eba9b2b,
            0x000030d8bfb1e1da, 0,
        ]),
        Vector([0x0000a00000000000; 8]),
        Vector([
            0x000028e9df124da0, 0x00001c030031536b, 0x00000b4dd49d59c1,
            0x00003f3ad851bb1a, 0x00000a1327e313e3, 0x000019672f25ffbd,
            0x00001855f848fe77, 0,
        ]),
        Vector([
            0x0000085e61fdecf8, 0x00001b54d54d1c9d, 0x000012de3cc4145b,
            0x000029bb2f78b22c, 0x00000820d6a9d92b, 0x000020fdbc9e21e1,
            0x00003682d1e076d6, 0,
        ]),
        Vector([
            0x0000220803098800, 0x0000295511f2b09e, 0x00001e50187d9913,
            0x000038689d6ed218, 0x0000321a984bc004, 0x0000178c76b715c9,
            0x00000c60411960fb, 0,
        ]),
        Vector([
            0x0000374a964ea14c, 0x00003effcd760450, 0x000021deb63b4f1d,
            0x0000346da42a03b6, 0x00001a185cd632f8, 0x00003f40c47e7b99,
            0x000022fb3b9a58e8, 0,
        ]),
        Vector([
            0x00002aecdab05a5c, 0x00001e719c6f0970, 0x00000906c0a59558,
            0x000035bc732714ce, 0x00001bcacf687ce6, 0x000024f4af16ad47,
            0x00003b0059cab8b9, 0,
        ]),
        Vector([
            0x000012fed5d88acd, 0x00003419fe5d005b, 0x00001930d59c1821,
            0x0000009246bb1961, 0x0000303a23d05f52, 0x00002556f4e0d668,
            0x00000a41869848f3, 0,
        ]),
        Vector([
            0x0000128e38f34645, 0x000030c731c87afb, 0x0000215904572590,
            0x000028ebd488e431, 0x000007bed2995f21, 0x000020fdbc9e21e1,
            0x00002f0a2bf73caf, 0,
        ]),
        Vector([
            0x000000e35e92ec63, 0x00000fc3fc2578ef, 0x00000d46815cc6ac,
            0x0000148ec7e0e4db, 0x000006dba5f594b3, 0x000016a6f6af1f69,
            0x00000b85f0690c33, 0,
        ]),
        Vector([
            0x0004ee1c172e61e5, 0x0007e4bf4320c58d, 0x000ac00399897e7c,
            0x00047a1f11dfb068, 0x0009cac354c0159d, 0x0007a656cd452785,
            0x000da88f6c3100d8, 0,
        ]),
        Vector([
            0x00003bbed6ac3403, 0x000038d157c7fa7f, 0x00003bb613304e44,
            0x00003fc266167538, 0x00002090541b1aff, 0x00002af4b48e2abb,
            0x0000397c2b705f88, 0,
        ]),
        Vector([
            0x00000825aa80e4bd, 0x00000f1c3b078f5f, 0x00000dd85b505ed3,
            0x0000159ab2a7050e, 0x00002b6b9694d1b4, 0x0000092c3c595200,
            0x0000237cf91fdaad, 0,
        ]),
        Vector([
            0x00002e60a7ec03e7, 0x000009a27cc1e828, 0x00002429152742f3,
            0x000025da76c853b6, 0x0000350ec2ee0097, 0x00003db6bf382123,
            0x000015071b97b1ba, 0,
        ]),
        Vector([
            0x00000b856677e6be, 0x000001848af4fe93, 0x000019a2273ac348,
            0x00000116c6cc9c33, 0x00002d8a5c3cd764, 0x00003cd094037fd9,
            0x0000234dad2ceffe, 0,
        ]),
        Vector([
            0x0000172e051f0fb3, 0x0000101e4394dfbc, 0x000014582f0e530a,
            0x000016ebfc7a5663, 0x0000201fc7e654a7, 0x000011231e223779,
            0x0000195c2dc7f837, 0,
        ]),
        Vector([
            0x0000347a9988192d, 0x00003e7b750b0120, 0x0000265dd8c53bcb,
            0x00003ee939336280, 0x00001275a3c32713, 0x0000032f6bfc7e36,
            0x00001cb252d30cf1, 0,
        ]),
        Vector([
            0x000028d1fae0f014, 0x00002fe1bc6b1f7f, 0x00002ba7d0f1abc5,
            0x000029140385a820, 0x00001fe03819a9a4, 0x00002edce1ddc5c6,
            0x000026a3d23804ac, 0,
        ]),
        Vector([
            0x000037da557f1b2e, 0x000030e3c4f87054, 0x00003227a4afa040,
            0x00002a654d58f9a5, 0x00001494696b2cc3, 0x000036d3c3a6ac0f,
            0x00001c8306e02242, 0,
        ]),
        Vector([
            0x0000119f5813fbe0, 0x0000365d833e1713, 0x00001bd6ead8bbdc,
            0x00001a258937aacd, 0x00000af13d11fdb4, 0x0000024940c7dc1c,
            0x00002af8e4684b29, 0,
        ]),
        Vector([
            0x00007fffffffffd6, 0x00007fffffffff66, 0x00007ffffffffe26,
            0x00007ffffffffd66, 0x00007ffffffffcee, 0x00007ffffffffc1e,
            0x00007ffffffff9de, 0,
        ]),
        Vector([
            0x00007fffffffff8e, 0x00007ffffffffe76, 0x00007ffffffffd9e,
            0x00007ffffffffd06, 0x00007ffffffffc96, 0x00007ffffffffa7e,
            0x00007ffffffff9c6, 0,
        ]),
        Vector([
            0x00001769a9661a60, 0x00003728eb309c48, 0x00001e5f5f27166d,
            0x0000120f34c71457, 0x000023a15afa4b7f, 0x00003528c45f1318,
            0x0000361d4fa9ca96, 0,
        ]),
        Vector([
            0x000035c7cf767629, 0x00002960a494c9be, 0x0000214403120e19,
            0x000016152cedf23e, 0x000018cc2853cee4, 0x0000331fbbc52029,
            0x00000b81cba28115, 0,
        ]),
        Vector([
            0x0000ffffffffffac, 0x0000fffffffffecc, 0x0000fffffffffc4c,
            0x0000fffffffffacc, 0x0000fffffffff9dc, 0x0000fffffffff83c,
            0x0000fffffffff3bc, 0,
        ]),
        Vector([
            0x0000ffffffffff1c, 0x0000fffffffffcec, 0x0000fffffffffb3c,
            0x0000fffffffffa0c, 0x0000fffffffff92c, 0x0000fffffffff4fc,
            0x0000fffffffff38c, 0,
        ]),
        Vector([
            0x00001572e547ecb0, 0x00001fc46e8dfa21, 0x000021498fdc1e61,
            0x00000b2393d1d94d, 0x00003a09fc0df923, 0x00003de97c9c29e0,
            0x00003db026e84a71, 0,
        ]),
        Vector([
            0x000038f51cf9a840, 0x000005f75301bfb4, 0x00000998b455b44f,
            0x000021dfc54c88c9, 0x00003141ae0c5562, 0x0000092275608725,
            0x0000385c0d7774d7, 0,
        ]),
        Vector([
            0x00001f707f7327a4, 0x00003bffcaa2a5db, 0x0000346a80994e0b,
            0x000002fabb1c0f2d, 0x000024464b23f64b, 0x000019fc9a6f3324,
            0x000014f0411b7809, 0,
        ]),
        Vector([
            0x0000179d0eb7314e, 0x00002b72d0f90e0d, 0x000036911b14293b,
            0x0000353911bc8345, 0x0000322a6d124846, 0x0000300745425d75,
            0x0000220855396cbd, 0,
        ]),
        Vector([
            0x00001cf7ec8b8348, 0x00001e1a82b0b954, 0x0000087bdc7be2ce,
            0x00001ff930976f68, 0x000013f4afb88ed5, 0x000002444e5a6027,
            0x00003889fd0d8852, 0,
        ]),
        Vector([
            0x000031a00530856c, 0x00001c48838b50b6, 0x00000b998cf62d17,
            0x000012433f863606, 0x0000266d42d6c4f5, 0x0000155b84190bde,
            0x000015c4060b5206, 0,
        ]),
        Vector([
            0x00002cda89226a36, 0x000006b4e46fcf11, 0x00003e8af8573daa,
            0x000016e6faf7692c, 0x000028fe8109cf70, 0x000025a56447b5ff,
            0x00002e37f4b95360, 0,
        ]),
        Vector([
            0x000021a58b815b49, 0x0000159e4b9b9bb7, 0x00000a7318bbf114,
            0x00000029e63fa0e7, 0x000017272dd51969, 0x0000130272fdfe88,
            0x000019d576825b86, 0,
        ]),
        Vector([
            0x0000230813747ca3, 0x000021e57d4f465f, 0x0000378423841c45,
            0x00002006cf688f4b, 0x00002c0b50476fa2, 0x00003dbbb1a59de8,
            0x0000077602f2749d, 0,
        ]),
        Vector([
            0x00000e5ffacf7a5b, 0x000023b77c74ae85, 0x000034667309d1b8,
            0x00002dbcc079c87d, 0x00001992bd293956, 0x00002aa47be6f161,
            0x00002a3bf9f4aadd, 0,
        ]),
        Vector([
            0x0000088e75b3dfe4, 0x00002c64ff2d2e3b, 0x00003d2e93008f74,
            0x000024cfc86189bb, 0x000037463a039b98, 0x00001de2e76832bf,
            0x0000196b0e509347, 0,
        ]),
        Vector([
            0x00001620d8bbed9a, 0x00000b2ae451966a, 0x000038ab139f74b8,
            0x000013df4a4bb921, 0x0000389aa5f2f650, 0x0000080397fd42b8,
            0x000008c7ac1091bf, 0,
        ]),
        Vector([
            0x00017fffffffff82, 0x00017ffffffffe32, 0x00017ffffffffa72,
            0x00017ffffffff832, 0x00017ffffffff6ca, 0x00017ffffffff45a,
            0x00017fffffffed9a, 0,
        ]),
        Vector([
            0x00017ffffffffeaa, 0x00017ffffffffb62, 0x00017ffffffff8da,
            0x00017ffffffff712, 0x00017ffffffff5c2, 0x00017fffffffef7a,
            0x00017fffffffed52, 0,
        ]),
        Vector([
            0x00013fffffffff97, 0x00013ffffffffe7f, 0x00013ffffffffb5f,
            0x00013ffffffff97f, 0x00013ffffffff853, 0x00013ffffffff64b,
            0x00013ffffffff0ab, 0,
        ]),
        Vector([
            0x00013ffffffffee3, 0x00013ffffffffc27, 0x00013ffffffffa0b,
            0x00013ffffffff88f, 0x00013ffffffff777, 0x00013ffffffff23b,
            0x00013ffffffff06f, 0,
        ]),
        Vector([
            0x00002a8d1ab8133b, 0x0000203b91720592, 0x00001eb67023e0b2,
            0x000034dc6c2e2566, 0x000005f603f20554, 0x000002168363d42f,
            0x0000024fd917b27e, 0,
        ]),
        Vector([
            0x0000070ae3065787, 0x00003a08acfe3f87, 0x000036674baa4a80,
            0x00001e203ab375ba, 0x00000ebe51f3a8e9, 0x000036dd8a9f761a,
            0x000007a3f288880c, 0,
        ]),
        Vector([
            0x0000bfffffffffc1, 0x0000bfffffffff19, 0x0000bffffffffd39,
            0x0000bffffffffc19, 0x0000bffffffffb65, 0x0000bffffffffa2d,
            0x0000bffffffff6cd, 0,
        ]),
        Vector([
            0x0000bfffffffff55, 0x0000bffffffffdb1, 0x0000bffffffffc6d,
            0x0000bffffffffb89, 0x0000bffffffffae1, 0x0000bffffffff7bd,
            0x0000bffffffff6a9, 0,
        ]),
        Vector([
            0x00002c54ef073470, 0x00002f5f3a0371c1, 0x000018857d74dcf8,
            0x0000294e868c5d72, 0x0000270a0d2e53d6, 0x00003a032fa32a45,
            0x0000393559b32f33, 0,
        ]),
        Vector([
            0x00003a7152f4ebf4, 0x0000263f3fa93757, 0x0000077ebbca68d2,
            0x000003398cbd546a, 0x00002ad1752ba758, 0x0000312622a5a1e2,
            0x0000119cb6a052f2, 0,
        ]),
        Vector([
            0x000007019d7db287, 0x00002061190fdac1, 0x000024b4071a6baf,
            0x00002cce297b4f14, 0x0000159bdcdb1605, 0x000032bf238784d1,
            0x00001b179a307c7f, 0,
        ]),
        Vector([
            0x00002946655cb1f0, 0x00000724b27dbc81, 0x00001747b09b901b,
            0x00002f8c267ec0ce, 0x00002b83bf6ea40b, 0x00002220e5949593,
            0x000008726530eef9, 0,
        ]),
        Vector([
            0x00002fbbf683557d, 0x0000235b128f1ed0, 0x000017047e93a0b4,
            0x00002f8e0d4906a3, 0x000008d3070adf76, 0x00001b00c643cb49,
            0x000031eb92060891, 0,
        ]),
        Vector([
            0x000018d76f37d5eb, 0x000010093dc2d0d0, 0x00002c76597be6a4,
            0x00000d4710d7f1a7, 0x00003bfcd981f257, 0x000017812bf87ba0,
            0x000023ef6d52c5a8, 0,
        ]),
        Vector([
            0x000033390e786d0b, 0x00002e3071d9404e, 0x00002c8f43d9dcdd,
            0x000037e4724bae7a, 0x00001cf113ff8628, 0x0000065ddefb5cf3,
            0x00001803eda5fa44, 0,
        ]),
        Vector([
            0x00002071ba09f19f, 0x0000194bc1bb6547, 0x000026ec65d7dcab,
            0x000012629c1da2c8, 0x00000ed716407703, 0x00002914156b7984,
            0x0000153d5d352ddb, 0,
        ]),
        Vector([
            0x0004fffffffffe5c, 0x0004fffffffff9fc, 0x0004ffffffffed7c,
            0x0004ffffffffe5fc, 0x0004ffffffffe14c, 0x0004ffffffffd92c,
            0x0004ffffffffc2ac, 0,
        ]),
        Vector([
            0x0004fffffffffb8c, 0x0004fffffffff09c, 0x0004ffffffffe82c,
            0x0004ffffffffe23c, 0x0004ffffffffdddc, 0x0004ffffffffc8ec,
            0x0004ffffffffc1bc, 0,
        ]),
        Vector([
            0x00373fffffffeddf, 0x00373fffffffbd87, 0x00373fffffff3367,
            0x00373ffffffee087, 0x00373ffffffeacbb, 0x00373ffffffe52f3,
            0x00373ffffffd5a53, 0,
        ]),
        Vector([
            0x00373fffffffcecb, 0x00373fffffff55ef, 0x00373ffffffef8b3,
            0x00373ffffffeb717, 0x00373ffffffe86bf, 0x00373ffffffd9f63,
            0x00373ffffffd4ff7, 0,
        ]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0,
        ]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0,
        ]),
        Vector([
            0x0000000000000015, 0x000000000000004d, 0x00000000000000ed,
            0x000000000000014d, 0x0000000000000189, 0x00000000000001f1,
            0x0000000000000311, 0,
        ]),
        Vector([
            0x0000000000000039, 0x00000000000000c5, 0x0000000000000131,
            0x000000000000017d, 0x00000000000001b5, 0x00000000000002c1,
            0x000000000000031d, 0,
        ]),
        Vector([
            0x000afffffffffc64, 0x000afffffffff2c4, 0x000affffffffd744,
            0x000affffffffc6c4, 0x000affffffffbc74, 0x000affffffffaa94,
            0x000affffffff7914, 0,
        ]),
        Vector([
            0x000afffffffff634, 0x000affffffffde24, 0x000affffffffcb94,
            0x000affffffffbe84, 0x000affffffffb4e4, 0x000affffffff86d4,
            0x000affffffff7704, 0,
        ]),
        Vector([
            0x0036ffffffffedf4, 0x0036ffffffffbdd4, 0x0036ffffffff3454,
            0x0036fffffffee1d4, 0x0036fffffffeae44, 0x0036fffffffe54e4,
            0x0036fffffffd5d64, 0,
        ]),
        Vector([
            0x0036ffffffffcf04, 0x0036ffffffff56b4, 0x0036fffffffef9e4,
            0x0036fffffffeb894, 0x0036fffffffe8874, 0x0036fffffffda224,
            0x0036fffffffd5314, 0,
        ]),
        Vector([
            0x0000198de30f25c0, 0x0000239f1c4d7eca, 0x000026e1784c446c,
            0x000010371b68a072, 0x0000061dd800f227, 0x0000334442094429,
            0x00000ff824b40867, 0,
        ]),
        Vector([
            0x00003f1c8bec1c50, 0x00000d687c8934ad, 0x0000322734504448,
            0x00001b3ac7c4b8f3, 0x00002251d37f1045, 0x00002dd7d5290776,
            0x000015854595a12d, 0,
        ]),
        Vector([
            0x000013ab10f8cb7b, 0x000010a0c5fc8df2, 0x0000277a828b221b,
            0x000016b17973a141, 0x000018f5f2d1aaa1, 0x000005fcd05cd3ca,
            0x000006caa64ccdbc, 0,
        ]),
        Vector([
            0x0000058ead0b13d3, 0x000019c0c056c7e4, 0x00003881443595fd,
            0x00003cc67342aa19, 0x0000152e8ad456f3, 0x00000ed9dd5a5b5d,
            0x00002e63495fa9f1, 0,
        ]),
        Vector([
            0x000036ab390a3589, 0x00002ae7e1c20c78, 0x00000f831dc6699f,
            0x00000290694c2086, 0x00003f64506e3f79, 0x00000fd2c34ab6fc,
            0x00000985e89f4551, 0,
        ]),
        Vector([
            0x000003f89b9f6e6d, 0x00001da0b6a5c591, 0x000011413f89fbdc,
            0x00003c322912eabe, 0x00003f7f3e569dcc, 0x0000337252a91062,
            0x0000245d26c8af97, 0,
        ]),
        Vector([
            0x0000331b906bf31f, 0x00000ca0909f341a, 0x00001be503247113,
            0x000019ac348fb06e, 0x00003d3c3df5a0ec, 0x00001ff96acc06ee,
            0x00001bbae76845c5, 0,
        ]),
        Vector([
            0x00001d2bbbc24521, 0x00000533914fd6b6, 0x00002f125f49c069,
            0x000031ff84ff2edb, 0x00000758f7e6a0ee, 0x00003ee1229cb8d2,
            0x0000106b9e9919cb, 0,
        ]),
        Vector([
            0x00000ce46f940ccc, 0x0000335f6f60cb99, 0x0000241afcdb8e00,
            0x00002653cb704e45, 0x000002c3c20a5d8b, 0x000020069533f721,
            0x000024451897b72a, 0,
        ]),
        Vector([
            0x000022d4443dbaa6, 0x00003acc6eb02885, 0x000010eda0b63e66,
            0x00000e007b00cfa8, 0x000038a708195d5d, 0x0000011edd63446d,
            0x00002f946166e318, 0,
        ]),
        Vector([
            0x0001ffffffffff58, 0x0001fffffffffd98, 0x0001fffffffff898,
            0x0001fffffffff598, 0x0001fffffffff3b8, 0x0001fffffffff078,
            0x0001ffffffffe778, 0,
        ]),
        Vector([
            0x0001fffffffffe38, 0x0001fffffffff9d8, 0x0001fffffffff678,
            0x0001fffffffff418, 0x0001fffffffff258, 0x0001ffffffffe9f8,
            0x0001ffffffffe718, 0,
        ]),
        Vector([
            0x00027fffffffff2e, 0x00027ffffffffcfe, 0x00027ffffffff6be,
            0x00027ffffffff2fe, 0x00027ffffffff0a6, 0x00027fffffffec96,
            0x00027fffffffe156, 0,
        ]),
        Vector([
            0x00027ffffffffdc6, 0x00027ffffffff84e, 0x00027ffffffff416,
            0x00027ffffffff11e, 0x00027fffffffeeee, 0x00027fffffffe476,
            0x00027fffffffe0de, 0,
        ]),
        Vector([
            0x0000275621f196f6, 0x000021418bf91be4, 0x00000ef505164523,
            0x00002d62f2e74282, 0x000031ebe5a35542, 0x00000bf9a0b9a794,
            0x00000d954c999b78, 0,
        ]),
        Vector([
            0x00000b1d5a1627a6, 0x0000338180ad8fc8, 0x00003102886b2d2b,
            0x0000398ce68555af, 0x00002a5d15a8ade6, 0x00001db3bab4b6ba,
            0x00001cc692bf56ff, 0,
        ]),
        Vector([
            0x000018a9de0e68f5, 0x00001ebe7406e3cf, 0x0000310afae9b9f0,
            0x0000129d0d18bc31, 0x00000e141a5ca935, 0x000034065f46567b,
            0x0000326ab3666177, 0,
        ]),
        Vector([
            0x000034e2a5e9d821, 0x00000c7e7f526f73, 0x00000efd7794d1a4,
            0x00000673197aa8d4, 0x000015a2ea575065, 0x0000224c454b4685,
            0x000023396d40a5e4, 0,
        ]),
        Vector([0x0006694800000002; 8]),
        Vector([0x0000f24bad5a7768; 8]),
        Vector([0x0009e88329f69298; 8]),
        Vector([0x000a91d95dd92c6b; 8]),
        Vector([0x000744cc493b4f60; 8]),
        Vector([0x000000779ef79a8e; 8]),
        Vector([0x0000073400000005; 8]),
        Vector([0x00025dbd31622a85; 8]),
        Vector([0x0000c547e8e86e7c; 8]),
        Vector([0x000a6c9f6a9eef0d; 8]),
        Vector([0x00022bfeb7144671; 8]),
        Vector([0x0000012b0d6b0264; 8]),
        Vector([5; 8]),
        Vector([0x000000000000447b; 8]),
        Vector([0x0000003bcf7bcd48; 8]),
        Vector([0x000ccb5bffffffff; 8]),
        Vector([0x000f86da2952c44b; 8]),
        Vector([0x00030bbe6b04b6b3; 8]),
        Vector([0x000ab713511369ca; 8]),
        Vector([0x000c5d99db62584f; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x00099dec00000003; 8]),
        Vector([0x00016b718407b31c; 8]),
        Vector([0x0006dcc4bef1dbe4; 8]),
        Vector([0x000fdac60cc5c2a1; 8]),
        Vector([0x000ae7326dd8f710; 8]),
        Vector([0x000000b36e7367d5; 8]),
        Vector([4; 8]),
        Vector([0x000334a400000001; 8]),
        Vector([0x00007925d6ad3bb4; 8]),
        Vector([0x000cf44194fb494c; 8]),
        Vector([0x000548ecaeec9635; 8]),
        Vector([0x0003a266249da7b0; 8]),
        Vector([0x0000003bcf7bcd47; 8]),
        Vector([0x000334a3ffffffff; 8]),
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
vpsrlq zmm1, zmm0, 46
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
vpsrlq zmm2, zmm0, 46
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 46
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
vmovdqa64 zmm24, [rcx+832]
vmovdqa64 zmm23, [rcx+192]
vmovdqa64 zmm22, [rcx+320]
vmovdqa64 zmm21, [rcx+896]
vmovdqa64 zmm20, [rcx+960]
xor eax, eax
test edx, 128; jz 2f
vpaddq zmm0, zmm22, [rdi+rax+64]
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
vpbroadcastq zmm1, [rsi+rax+48]
vpmadd52luq zmm4, zmm1, zmm25
vpmadd52huq zmm0, zmm1, zmm25
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, zmm24
vpmadd52luq zmm2, zmm1, zmm24
vpsraq zmm1, zmm1, 52
vpaddq zmm0, zmm0, zmm1
vpmadd52huq zmm0, zmm2, zmm21
vpsrlq zmm1, zmm0, 46
vpandq zmm0, zmm0, zmm23
vpmadd52luq zmm0, zmm1, zmm20
vmovdqa64 [rsi+rax+64], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpaddq zmm0, zmm22, [rdi+rax+64]
vpbroadcastq zmm1, [rsi+rax+8]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm1, zmm30
vpmadd52huq zmm3, zmm1, zmm30
vpaddq zmm1, zmm22, [rdi+rax+192]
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
vpbroadcastq zmm4, [rsi+rax+48]
vpmadd52luq zmm7, zmm4, zmm25
vpmadd52huq zmm0, zmm4, zmm25
vpbroadcastq zmm4, [rsi+rax+176]
vpmadd52luq zmm8, zmm4, zmm25
vpmadd52huq zmm1, zmm4, zmm25
vpaddq zmm2, zmm7, zmm2
vpaddq zmm0, zmm0, zmm3
vpaddq zmm3, zmm8, zmm5
vpaddq zmm1, zmm1, zmm6
vmovdqa64 zmm4, zmm24
vpmadd52luq zmm4, zmm2, zmm24
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, zmm24
vpmadd52luq zmm5, zmm3, zmm24
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, zmm21
vpmadd52huq zmm1, zmm5, zmm21
vpsrlq zmm2, zmm0, 46
vpandq zmm0, zmm0, zmm23
vpsrlq zmm3, zmm1, 46
vpandq zmm1, zmm1, zmm23
vpmadd52luq zmm0, zmm2, zmm20
vpmadd52luq zmm1, zmm3, zmm20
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
vmovdqa64 zmm30, [rcx+896]
vmovdqa64 zmm29, [rcx+1024]
vmovdqa64 zmm28, [rcx+1152]
vmovdqa64 zmm27, [rcx+1216]
vmovdqa64 zmm26, [rcx+1280]
vmovdqa64 zmm25, [rcx+1344]
vmovdqa64 zmm24, [rcx+1408]
vmovdqa64 zmm23, [rcx+1472]
vmovdqa64 zmm22, [rcx+1536]
vmovdqa64 zmm21, [rcx+128]
vmovdqa64 zmm20, [rcx+192]
vmovdqa64 zmm19, [rcx+256]
vmovdqa64 zmm18, [rcx+1088]
vmovdqa64 zmm17, [rcx+1600]
vmovdqa64 zmm16, [rcx+1664]
vmovdqa64 zmm15, [rcx+1728]
xor eax, eax
test edx, 128; jz 2f
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm18, zmm0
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
vpmadd52luq zmm1, zmm6, zmm16
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm15
vpbroadcastq zmm6, [rsi+rax+80]
vpaddq zmm0, zmm0, zmm6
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
vpaddq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+112]
vpsubq zmm0, zmm0, zmm6
vpmadd52luq zmm2, zmm6, zmm22
vpmadd52huq zmm3, zmm6, zmm22
vpsrlq zmm0, zmm0, 46
vpmadd52luq zmm4, zmm0, zmm17
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm2, zmm4
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm0, zmm0, zmm2
vpmadd52huq zmm0, zmm3, zmm21
vpsrlq zmm2, zmm0, 46
vpandq zmm0, zmm0, zmm20
vpmadd52luq zmm0, zmm2, zmm19
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm18, zmm0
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
vpmadd52luq zmm1, zmm6, zmm16
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm15
vpbroadcastq zmm6, [rsi+rax+192]
vpaddq zmm8, zmm18, zmm6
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
vpaddq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+208]
vpaddq zmm7, zmm8, zmm6
vpmadd52luq zmm9, zmm6, zmm26
vpmadd52huq zmm10, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpbroadcastq zmm8, [rsi+rax+112]
vpsubq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm8, zmm22
vpmadd52huq zmm3, zmm8, zmm22
vpaddq zmm6, zmm7, zmm6
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm8, [rsi+rax+192]
vpmadd52luq zmm7, zmm8, zmm16
vpsrlq zmm0, zmm0, 46
vpbroadcastq zmm13, [rsi+rax+224]
vpmadd52luq zmm9, zmm13, zmm24
vpmadd52huq zmm10, zmm13, zmm24
vpaddq zmm6, zmm6, zmm13
vpbroadcastq zmm13, [rsi+rax+232]
vpmadd52luq zmm11, zmm13, zmm23
vpmadd52huq zmm12, zmm13, zmm23
vpmadd52luq zmm4, zmm0, zmm17
vpaddq zmm0, zmm3, zmm5
vpaddq zmm3, zmm6, zmm13
vmovdqa64 zmm5, zmm30
vpmadd52huq zmm5, zmm8, zmm15
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm7, zmm30
vpbroadcastq zmm7, [rsi+rax+240]
vpmadd52luq zmm9, zmm7, zmm22
vpmadd52huq zmm10, zmm7, zmm22
vpsubq zmm3, zmm3, zmm7
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm3, zmm3, 46
vpsubq zmm4, zmm5, zmm6
vmovdqa64 zmm5, zmm31
vpmadd52luq zmm5, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm6, zmm10, zmm12
vpmadd52luq zmm11, zmm3, zmm17
vpaddq zmm0, zmm0, zmm2
vpmadd52huq zmm0, zmm5, zmm21
vpaddq zmm2, zmm9, zmm11
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpsrlq zmm5, zmm0, 46
vpandq zmm0, zmm0, zmm20
vpaddq zmm2, zmm6, zmm2
vpmadd52luq zmm0, zmm5, zmm19
vpmadd52huq zmm2, zmm3, zmm21
vpsrlq zmm3, zmm2, 46
vpandq zmm2, zmm2, zmm20
vpmadd52luq zmm2, zmm3, zmm19
vmovdqa64 [rdi+rax+0], zmm0
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+192], zmm4
vmovdqa64 [rdi+rax+128], zmm2
add eax, 256; cmp eax, edx; jne 2b
3:
ret
"
        )
    }

    /// `out = x·y/2^312 mod p` in each lane, on 6 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+8640]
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
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rsi+256]
vpmadd52huq zmm10, zmm0, zmm11
vmovdqa64 zmm12, [rsi+320]
vmovdqa64 zmm13, [rcx+8704]
vpmadd52huq zmm13, zmm0, zmm12
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm15, [rdx+64]
vpmadd52huq zmm14, zmm15, zmm12
vmovdqa64 zmm16, [rcx+8576]
vmovdqa64 zmm17, zmm16
vpmadd52luq zmm17, zmm2, zmm16
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm11
vpmadd52luq zmm10, zmm0, zmm12
vpmadd52huq zmm13, zmm15, zmm11
vpsraq zmm0, zmm2, 52
vpmadd52luq zmm3, zmm15, zmm1
vpmadd52huq zmm4, zmm15, zmm1
vpmadd52huq zmm6, zmm15, zmm5
vpmadd52huq zmm8, zmm15, zmm7
vpmadd52huq zmm10, zmm15, zmm9
vpmadd52luq zmm13, zmm15, zmm12
vmovdqa64 zmm2, [rdx+128]
vpmadd52huq zmm14, zmm2, zmm11
vpxord zmm18, zmm18, zmm18
vpmadd52huq zmm18, zmm2, zmm12
vpaddq zmm0, zmm3, zmm0
vpmadd52luq zmm4, zmm15, zmm5
vpmadd52luq zmm6, zmm15, zmm7
vpmadd52luq zmm8, zmm15, zmm9
vpmadd52luq zmm10, zmm15, zmm11
vmovdqa64 zmm3, [rcx+8192]
vpmadd52huq zmm0, zmm17, zmm3
vmovdqa64 zmm15, [rcx+8512]
vpmadd52huq zmm13, zmm17, zmm15
vpmadd52luq zmm14, zmm2, zmm12
vmovdqa64 zmm19, [rcx+8256]
vpmadd52huq zmm4, zmm17, zmm19
vmovdqa64 zmm20, [rcx+8320]
vpmadd52huq zmm6, zmm17, zmm20
vmovdqa64 zmm21, [rcx+8384]
vpmadd52huq zmm8, zmm17, zmm21
vmovdqa64 zmm22, [rcx+8448]
vpmadd52huq zmm10, zmm17, zmm22
vpmadd52luq zmm0, zmm17, zmm19
vpmadd52huq zmm13, zmm2, zmm9
vpmadd52luq zmm4, zmm17, zmm20
vpmadd52luq zmm6, zmm17, zmm21
vpmadd52luq zmm8, zmm17, zmm22
vpmadd52luq zmm10, zmm17, zmm15
vmovdqa64 zmm17, zmm16
vpmadd52luq zmm17, zmm0, zmm16
vpmadd52luq zmm13, zmm2, zmm11
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm23, [rdx+192]
vpmadd52huq zmm18, zmm23, zmm11
vpxord zmm24, zmm24, zmm24
vpmadd52huq zmm24, zmm23, zmm12
vpmadd52luq zmm4, zmm2, zmm1
vpmadd52huq zmm6, zmm2, zmm1
vpmadd52huq zmm8, zmm2, zmm5
vpmadd52huq zmm10, zmm2, zmm7
vpmadd52huq zmm14, zmm17, zmm15
vpmadd52huq zmm13, zmm17, zmm22
vpmadd52luq zmm18, zmm23, zmm12
vpaddq zmm0, zmm4, zmm0
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52luq zmm10, zmm2, zmm9
vpmadd52huq zmm0, zmm17, zmm3
vpmadd52luq zmm13, zmm17, zmm15
vpmadd52huq zmm14, zmm23, zmm9
vpmadd52huq zmm6, zmm17, zmm19
vpmadd52huq zmm8, zmm17, zmm20
vpmadd52huq zmm10, zmm17, zmm21
vpmadd52luq zmm0, zmm17, zmm19
vpmadd52huq zmm13, zmm23, zmm7
vpmadd52luq zmm14, zmm23, zmm11
vpmadd52luq zmm6, zmm17, zmm20
vpmadd52luq zmm8, zmm17, zmm21
vpmadd52luq zmm10, zmm17, zmm22
vmovdqa64 zmm2, zmm16
vpmadd52luq zmm2, zmm0, zmm16
vpmadd52luq zmm13, zmm23, zmm9
vpsraq zmm0, zmm0, 52
vmovdqa64 zmm4, [rdx+256]
vpmadd52huq zmm24, zmm4, zmm11
vpxord zmm17, zmm17, zmm17
vpmadd52huq zmm17, zmm4, zmm12
vpmadd52luq zmm6, zmm23, zmm1
vpmadd52huq zmm8, zmm23, zmm1
vpmadd52huq zmm10, zmm23, zmm5
vpmadd52huq zmm14, zmm2, zmm22
vpmadd52huq zmm13, zmm2, zmm21
vpmadd52huq zmm18, zmm2, zmm15
vpmadd52luq zmm24, zmm4, zmm12
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm8, zmm23, zmm5
vpmadd52luq zmm10, zmm23, zmm7
vpmadd52luq zmm14, zmm2, zmm15
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52luq zmm13, zmm2, zmm22
vpmadd52huq zmm18, zmm4, zmm9
vpmadd52huq zmm8, zmm2, zmm19
vpmadd52huq zmm10, zmm2, zmm20
vpmadd52huq zmm14, zmm4, zmm7
vpmadd52luq zmm0, zmm2, zmm19
vpmadd52huq zmm13, zmm4, zmm5
vpmadd52luq zmm18, zmm4, zmm11
vmovdqa64 zmm6, [rdx+320]
vpmadd52huq zmm17, zmm6, zmm11
vpmadd52luq zmm8, zmm2, zmm20
vpmadd52luq zmm10, zmm2, zmm21
vpmadd52luq zmm14, zmm4, zmm9
vmovdqa64 zmm2, zmm16
vpmadd52luq zmm2, zmm0, zmm16
vpmadd52luq zmm13, zmm4, zmm7
vpsraq zmm0, zmm0, 52
vpxord zmm23, zmm23, zmm23
vpmadd52huq zmm23, zmm6, zmm12
vpmadd52luq zmm17, zmm6, zmm12
vpmadd52luq zmm8, zmm4, zmm1
vpmadd52huq zmm10, zmm4, zmm1
vpmadd52huq zmm14, zmm2, zmm21
vpmadd52huq zmm13, zmm2, zmm20
vpmadd52huq zmm18, zmm2, zmm22
vpmadd52huq zmm24, zmm2, zmm15
vpaddq zmm0, zmm8, zmm0
vpmadd52luq zmm10, zmm4, zmm5
vpmadd52luq zmm14, zmm2, zmm22
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52luq zmm13, zmm2, zmm21
vpmadd52luq zmm18, zmm2, zmm15
vpmadd52huq zmm24, zmm6, zmm9
vpmadd52huq zmm10, zmm2, zmm19
vpmadd52huq zmm14, zmm6, zmm5
vpmadd52luq zmm0, zmm2, zmm19
vpmadd52huq zmm13, zmm6, zmm1
vpmadd52huq zmm18, zmm6, zmm7
vpmadd52luq zmm24, zmm6, zmm11
vpmadd52luq zmm10, zmm2, zmm20
vpmadd52luq zmm14, zmm6, zmm7
vmovdqa64 zmm2, zmm16
vpmadd52luq zmm2, zmm0, zmm16
vpmadd52luq zmm13, zmm6, zmm5
vpmadd52luq zmm18, zmm6, zmm9
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm10, zmm6, zmm1
vpmadd52huq zmm14, zmm2, zmm20
vpmadd52huq zmm13, zmm2, zmm19
vpmadd52huq zmm18, zmm2, zmm21
vpmadd52huq zmm24, zmm2, zmm22
vpmadd52huq zmm17, zmm2, zmm15
vpaddq zmm0, zmm10, zmm0
vpmadd52luq zmm14, zmm2, zmm21
vpmadd52huq zmm0, zmm2, zmm3
vpmadd52luq zmm13, zmm2, zmm20
vpmadd52luq zmm18, zmm2, zmm22
vpmadd52luq zmm24, zmm2, zmm15
vpmadd52luq zmm0, zmm2, zmm19
vmovdqa64 zmm1, zmm16
vpmadd52luq zmm1, zmm0, zmm16
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm13, zmm0
vpmadd52huq zmm14, zmm1, zmm19
vpmadd52huq zmm0, zmm1, zmm3
vpmadd52huq zmm18, zmm1, zmm20
vpmadd52huq zmm24, zmm1, zmm21
vpmadd52huq zmm17, zmm1, zmm22
vpmadd52huq zmm23, zmm1, zmm15
vpmadd52luq zmm14, zmm1, zmm20
vpmadd52luq zmm0, zmm1, zmm19
vpmadd52luq zmm18, zmm1, zmm21
vpmadd52luq zmm24, zmm1, zmm22
vpmadd52luq zmm17, zmm1, zmm15
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+7680]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm14, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm18, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm24, zmm1
vmovdqa64 [rdi+128], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm17, zmm0
vmovdqa64 [rdi+192], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm23, zmm1
vmovdqa64 [rdi+256], zmm0
vmovdqa64 [rdi+320], zmm1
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x3bcf7bcd473a266249da7b0548ecaeec9635cd5523fb4e8b4b0d39ac794ad7992ed8e9a0001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp6_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp6_mul(m, x3, x1);
            let x4 = &mut { *x3 };
            fp6_mul(m, x4, x1);
            let x5 = &mut { *x4 };
            fp6_mul(m, x5, x1);
            let x6 = &mut { *x5 };
            fp6_mul(m, x6, x1);
            let x7 = &mut { *x6 };
            fp6_mul(m, x7, x1);
            fp6_mul(m, x1, x7);
            let x9 = &mut { *x1 };
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_frobenius_3(m, x2);
            fp6_mul(m, x9, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x13 = &mut { *f };
            fp6_frobenius_3(m, x13);
            fp6_mul(m, x9, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            let x20 = &mut { *x6 };
            fp6_frobenius_3(m, x20);
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x27 = &mut { *x1 };
            fp6_frobenius_3(m, x27);
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            let x40 = &mut { *x3 };
            fp6_frobenius_3(m, x40);
            fp6_mul(m, x9, x40);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, f);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x40);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            let x53 = &mut { *x5 };
            fp6_frobenius_3(m, x53);
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x58 = &mut { *x7 };
            fp6_frobenius_3(m, x58);
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x61 = &mut { *x4 };
            fp6_frobenius_3(m, x61);
            fp6_mul(m, x9, x61);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x40);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x61);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..17 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, f);
            *f = *x9;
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
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r10+rax+640]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r10+rax+384]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r10+rax+512]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 10, 11
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm4
vpaddq zmm7, zmm7, zmm6
vpaddq zmm9, zmm9, zmm8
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
vmovdqa64 zmm1, [rcx+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1920]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+2048]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+2176]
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
vmovdqa64 zmm0, [rcx+rax+2304]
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
vmovdqa64 zmm0, [rcx+rax+2304]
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
vpsllq zmm8, zmm2, 3
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpaddq zmm3, zmm7, zmm5
vpsllq zmm4, zmm2, 2
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+128], zmm12
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm13
vpaddq zmm0, zmm8, zmm4
product 1, 4, 5, 3
vpsubq zmm0, zmm0, zmm2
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
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vmovdqa64 zmm4, [rcx+rax+2304]
vmovdqa64 zmm5, [r9+rax+256]
vpsubq zmm4, zmm4, zmm5
vpsllq zmm6, [r8+rax+1408], 2
vpsllq zmm7, zmm1, 3
vpsllq zmm8, zmm1, 2
vpaddq zmm2, zmm2, zmm3
product 3, 9, 5, 4
vmovdqa64 zmm4, [r8+rax+896]
product 10, 11, 4, 6
vpaddq zmm4, zmm7, zmm8
vpsubq zmm2, zmm2, zmm0
vpsubq zmm1, zmm4, zmm1
vpsllq zmm4, zmm3, 7
vpsllq zmm6, zmm9, 7
vpsllq zmm7, zmm3, 3
vpsllq zmm8, zmm9, 3
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+256], zmm11
product 10, 11, 5, 1
vpsubq zmm1, zmm4, zmm7
vpsubq zmm4, zmm6, zmm8
vpaddq zmm1, zmm1, zmm3
vpaddq zmm3, zmm4, zmm9
vmovdqa64 zmm4, [r8+rax+1024]
vmovdqa64 zmm5, [rcx+rax+2432]
add_product 10, 11, 4, 5
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+1664], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 zmm0, [r8+rax+1152]
add_product 1, 3, 0, 5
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
vmovdqa64 zmm3, [rcx+rax+2304]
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
        /// 170 products in 5 steps, and 65 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            172, ["r9" = p.as_mut_ptr()],
                            r"
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r9+rax+128]
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+640]
vmovdqa64 zmm4, [r9+rax+256]
vpaddq zmm5, zmm3, zmm4
vpsllq zmm6, zmm0, 1
product 7, 8, 3, 3
vmovdqa64 zmm9, [rcx+rax+2304]
vmovdqa64 zmm10, [r9+rax+384]
vpsubq zmm11, zmm9, zmm10
vpsllq zmm12, zmm2, 1
product 13, 14, 5, 5
product 15, 16, 3, 6
product 17, 18, 5, 12
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+384], zmm8
vpsubq zmm7, zmm10, zmm0
vpsubq zmm8, zmm9, zmm3
vmovdqa64 [r8+rax+2432], zmm13
vmovdqa64 [r8+rax+128], zmm14
product 13, 14, 10, 11
vmovdqa64 [r8+rax+2560], zmm15
vmovdqa64 [r8+rax+256], zmm16
vmovdqa64 [r8+rax+2304], zmm17
vmovdqa64 [r8+rax+0], zmm18
vpaddq zmm7, zmm3, zmm7
vpsllq zmm11, zmm1, 1
product 15, 16, 4, 4
vmovdqa64 zmm17, [r9+rax+0]
vpsubq zmm18, zmm9, zmm17
vpsubq zmm19, zmm17, zmm1
vpaddq zmm7, zmm7, zmm9
add_product 13, 14, 10, 6
product 20, 21, 4, 11
vpaddq zmm19, zmm4, zmm19
vmovdqa64 [r8+rax+2944], zmm15
vmovdqa64 [r8+rax+640], zmm16
vpsubq zmm15, zmm9, zmm4
product 16, 22, 17, 18
add_product 13, 14, 7, 7
vmovdqa64 [r8+rax+2816], zmm20
vmovdqa64 [r8+rax+512], zmm21
vpaddq zmm7, zmm19, zmm9
vpaddq zmm18, zmm17, zmm10
vmovdqa64 zmm19, [rcx+rax+2560]
vpsubq zmm20, zmm19, zmm5
vmovdqa64 zmm21, [r9+rax+896]
vpaddq zmm0, zmm0, zmm21
vmovdqa64 zmm23, [r9+rax+1024]
vpaddq zmm24, zmm3, zmm23
vpsllq zmm25, zmm21, 1
add_product 16, 22, 17, 11
add_product 13, 14, 3, 6
vpsubq zmm6, zmm19, zmm18
vpsubq zmm2, zmm18, zmm2
vpsllq zmm26, zmm0, 1
product 27, 28, 24, 24
product 29, 30, 23, 25
add_product 16, 22, 7, 7
add_product 13, 14, 3, 8
vpaddq zmm2, zmm5, zmm2
product 3, 7, 18, 6
product 6, 8, 24, 26
add_product 16, 22, 4, 11
vmovdqa64 [r8+rax+4480], zmm13
vmovdqa64 [r8+rax+2176], zmm14
vpaddq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+3328], zmm27
add_product 3, 7, 18, 12
vmovdqa64 [r8+rax+3200], zmm6
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+1024], zmm28
vmovdqa64 [r8+rax+3456], zmm29
add_product 16, 22, 4, 15
vmovdqa64 [r8+rax+1152], zmm30
product 6, 8, 23, 23
add_product 3, 7, 2, 2
vmovdqa64 zmm2, [r9+rax+768]
vpsubq zmm11, zmm9, zmm2
vpsubq zmm15, zmm2, zmm21
vpsubq zmm18, zmm9, zmm23
vmovdqa64 [r8+rax+4096], zmm16
vmovdqa64 [r8+rax+1792], zmm22
vpaddq zmm10, zmm10, zmm2
vpsubq zmm27, zmm19, zmm24
vpaddq zmm1, zmm1, zmm21
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+1280], zmm8
vpaddq zmm6, zmm23, zmm15
product 8, 15, 2, 11
add_product 3, 7, 5, 12
vpaddq zmm6, zmm6, zmm9
vpsubq zmm9, zmm19, zmm10
vpsubq zmm0, zmm10, zmm0
vpsllq zmm11, zmm1, 1
vpaddq zmm4, zmm4, zmm23
vpaddq zmm12, zmm17, zmm2
add_product 8, 15, 2, 25
add_product 3, 7, 5, 20
vpaddq zmm0, zmm24, zmm0
product 2, 5, 10, 9
product 9, 17, 4, 11
add_product 8, 15, 6, 6
vpsubq zmm3, zmm3, zmm13
vpsubq zmm6, zmm7, zmm14
vpaddq zmm0, zmm0, zmm19
product 7, 20, 4, 4
add_product 2, 5, 10, 26
vpsubq zmm3, zmm3, zmm16
vpsubq zmm6, zmm6, zmm22
add_product 8, 15, 23, 25
vmovdqa64 [r8+rax+3840], zmm9
vmovdqa64 [r8+rax+1536], zmm17
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+3968], zmm7
vmovdqa64 [r8+rax+1664], zmm20
add_product 2, 5, 0, 0
vpsubq zmm0, zmm19, zmm12
vpsubq zmm1, zmm12, zmm1
add_product 8, 15, 23, 18
vpsubq zmm3, zmm19, zmm4
product 6, 7, 12, 0
add_product 2, 5, 24, 26
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+rax+4224], zmm8
vmovdqa64 [r8+rax+1920], zmm15
vpaddq zmm0, zmm0, zmm19
add_product 6, 7, 12, 11
add_product 2, 5, 24, 27
add_product 6, 7, 0, 0
vpsubq zmm0, zmm2, zmm13
vpsubq zmm1, zmm5, zmm14
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm1, zmm15
add_product 6, 7, 4, 11
vmovdqa64 [r8+rax+3712], zmm0
vmovdqa64 [r8+rax+1408], zmm1
add_product 6, 7, 4, 3
vpsubq zmm0, zmm6, zmm16
vpsubq zmm1, zmm7, zmm22
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm1, zmm15
vmovdqa64 [r8+rax+4352], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 17 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r9+rax+0]
product 6, 7, 5, 5
vmovdqa64 zmm8, [r9+rax+128]
vpsllq zmm9, zmm8, 1
vpaddq zmm10, zmm5, zmm0
vpaddq zmm11, zmm8, zmm3
product 12, 13, 4, 0
vmovdqa64 zmm4, [r8+rax+2560]
vmovdqa64 zmm14, [rcx+rax+2688]
add_product 1, 2, 4, 14
product 4, 15, 9, 5
vmovdqa64 zmm9, [r8+rax+2816]
add_product 6, 7, 9, 14
vmovdqa64 zmm9, [r8+rax+2688]
add_product 12, 13, 9, 14
vmovdqa64 [r8+rax+6400], zmm1
vmovdqa64 [r8+rax+1792], zmm2
product 9, 16, 10, 10
vmovdqa64 zmm17, [r8+rax+2944]
add_product 4, 15, 17, 14
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+6528], zmm12
vmovdqa64 [r8+rax+1920], zmm13
vpsllq zmm11, zmm11, 1
vmovdqa64 zmm17, [r9+rax+768]
product 18, 19, 17, 17
vmovdqa64 zmm20, [r8+rax+2304]
add_product 9, 16, 20, 14
vmovdqa64 [r8+rax+5248], zmm4
vmovdqa64 [r8+rax+640], zmm15
product 20, 21, 11, 10
vmovdqa64 zmm10, [r9+rax+896]
vpsllq zmm11, zmm10, 1
vpaddq zmm0, zmm0, zmm17
vmovdqa64 zmm22, [r8+rax+3456]
add_product 18, 19, 22, 14
vpsubq zmm9, zmm9, zmm1
vpsubq zmm16, zmm16, zmm2
product 22, 23, 11, 17
vmovdqa64 zmm11, [r8+rax+2432]
add_product 20, 21, 11, 14
vpsubq zmm9, zmm9, zmm6
vpsubq zmm11, zmm16, zmm7
vmovdqa64 [r8+rax+5504], zmm18
vmovdqa64 [r8+rax+896], zmm19
product 16, 24, 0, 0
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm9, [r8+rax+3584]
add_product 22, 23, 9, 14
vpsubq zmm9, zmm20, zmm12
vpsubq zmm11, zmm21, zmm13
vpaddq zmm3, zmm3, zmm10
vpaddq zmm5, zmm5, zmm17
vpaddq zmm8, zmm8, zmm10
vmovdqa64 zmm10, [r8+rax+4096]
vmovdqa64 zmm17, [rcx+rax+2816]
product 20, 21, 10, 17
vpsubq zmm9, zmm9, zmm4
vpsubq zmm10, zmm11, zmm15
vmovdqa64 zmm11, [r8+rax+3200]
add_product 16, 24, 11, 14
vmovdqa64 [r8+rax+5632], zmm22
vmovdqa64 [r8+rax+1024], zmm23
vmovdqa64 [r8+rax+4736], zmm9
vmovdqa64 [r8+rax+128], zmm10
vpsllq zmm3, zmm3, 1
product 9, 10, 5, 5
vpsllq zmm8, zmm8, 1
vmovdqa64 [r8+rax+5376], zmm20
vmovdqa64 [r8+rax+768], zmm21
vpsubq zmm1, zmm16, zmm1
vpsubq zmm2, zmm24, zmm2
product 11, 16, 3, 0
product 0, 3, 8, 5
vpsubq zmm1, zmm1, zmm18
vpsubq zmm2, zmm2, zmm19
vmovdqa64 zmm5, [r8+rax+3840]
add_product 9, 10, 5, 14
vmovdqa64 zmm5, [r8+rax+4224]
vmovdqa64 zmm8, [rcx+rax+2944]
product 20, 21, 5, 8
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 zmm1, [r8+rax+3328]
add_product 11, 16, 1, 14
vmovdqa64 zmm1, [r8+rax+3968]
add_product 0, 3, 1, 14
vpsubq zmm1, zmm9, zmm6
vpsubq zmm2, zmm10, zmm7
vmovdqa64 [r8+rax+5760], zmm20
vmovdqa64 [r8+rax+1152], zmm21
vmovdqa64 zmm6, [r8+rax+4352]
product 7, 8, 6, 17
vpsubq zmm6, zmm11, zmm12
vpsubq zmm9, zmm16, zmm13
vpsubq zmm1, zmm1, zmm18
vpsubq zmm2, zmm2, zmm19
vpsubq zmm0, zmm0, zmm4
vpsubq zmm3, zmm3, zmm15
product 4, 10, 17, 5
vpsubq zmm5, zmm6, zmm22
vpsubq zmm6, zmm9, zmm23
vmovdqa64 [r8+rax+5888], zmm1
vmovdqa64 [r8+rax+1280], zmm2
vpsubq zmm0, zmm0, zmm22
vpsubq zmm1, zmm3, zmm23
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+4992], zmm5
vmovdqa64 [r8+rax+384], zmm6
vpsllq zmm2, [r8+rax+4480], 2
vmovdqa64 [r8+rax+6016], zmm0
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+6272], zmm4
vmovdqa64 [r8+rax+1664], zmm10
vmovdqa64 zmm0, [r8+rax+3712]
product 1, 3, 0, 2
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 2176; call {divide}
lea rdi, [r8+4608]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm1, [rcx+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6016]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r8+rax+6144]
vmovdqa64 zmm7, [rcx+rax+2688]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r8+rax+5888]
product 10, 11, 6, 1
vmovdqa64 [r8+rax+6784], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+5376]
product 3, 6, 2, 7
vmovdqa64 [r8+rax+6912], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm2, [r8+rax+5632]
vmovdqa64 zmm4, [rcx+rax+3072]
add_product 8, 9, 2, 4
vmovdqa64 zmm5, [r8+rax+4224]
add_product 10, 11, 5, 4
vmovdqa64 zmm5, [r8+rax+5120]
product 12, 13, 5, 1
vmovdqa64 zmm5, [r8+rax+5504]
vmovdqa64 zmm14, [rcx+rax+3200]
add_product 3, 6, 5, 14
vmovdqa64 [r8+rax+7680], zmm8
vmovdqa64 [r8+rax+896], zmm9
product 8, 9, 1, 2
vmovdqa64 [r8+rax+7808], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 12, 13, 2, 14
add_product 3, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm10, [r9+rax+0]
vpsllq zmm11, zmm10, 1
vmovdqa64 [r8+rax+7296], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpsubq zmm0, zmm10, zmm0
vmovdqa64 zmm8, [r9+rax+256]
vpsllq zmm9, zmm8, 1
vpsllq zmm14, [r8+rax+6528], 2
vpsllq zmm15, [r8+rax+4480], 2
vmovdqa64 zmm16, [r8+rax+4352]
add_product 12, 13, 16, 4
vmovdqa64 [r8+rax+7040], zmm3
vmovdqa64 [r8+rax+256], zmm6
vpsllq zmm3, zmm2, 1
vpaddq zmm4, zmm11, zmm10
vpaddq zmm0, zmm8, zmm0
vpaddq zmm6, zmm9, zmm8
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm11, zmm9, zmm14
vpsubq zmm16, zmm9, zmm15
vpaddq zmm17, zmm14, zmm15
vmovdqa64 zmm18, [r8+rax+3712]
vmovdqa64 zmm19, [r8+rax+4992]
vpaddq zmm20, zmm18, zmm19
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rax+3456]
vpsubq zmm4, zmm3, zmm4
vmovdqa64 [r8+rax+7168], zmm12
vmovdqa64 [r8+rax+384], zmm13
vpaddq zmm0, zmm0, [rcx+rax+2304]
vpsubq zmm3, zmm3, zmm6
product 6, 12, 19, 11
product 13, 21, 10, 2
vpsllq zmm22, zmm0, 1
product 23, 24, 10, 4
vpsllq zmm4, [r8+rax+6400], 2
vmovdqa64 zmm25, [r8+rax+4864]
vpaddq zmm26, zmm19, zmm25
vpaddq zmm27, zmm25, zmm18
vpaddq zmm22, zmm22, zmm0
add_product 6, 12, 18, 16
vmovdqa64 zmm28, [r8+rax+2944]
vmovdqa64 zmm29, [rcx+rax+3328]
add_product 13, 21, 28, 29
add_product 23, 24, 10, 2
vpsubq zmm9, zmm9, zmm4
vpaddq zmm10, zmm4, zmm14
vpaddq zmm4, zmm4, zmm15
add_product 6, 12, 20, 17
vmovdqa64 zmm15, [r8+rax+6272]
add_product 13, 21, 15, 7
add_product 23, 24, 0, 22
product 0, 15, 25, 9
vmovdqa64 [r8+rax+7936], zmm6
vmovdqa64 [r8+rax+1152], zmm12
product 6, 12, 25, 9
vmovdqa64 [r8+rax+7424], zmm13
vmovdqa64 [r8+rax+640], zmm21
add_product 23, 24, 8, 2
add_product 0, 15, 19, 11
add_product 6, 12, 19, 14
add_product 23, 24, 8, 3
add_product 0, 15, 26, 10
add_product 6, 12, 18, 16
add_product 23, 24, 1, 5
vmovdqa64 zmm1, [r8+rax+6656]
add_product 0, 15, 1, 7
add_product 6, 12, 27, 4
vmovdqa64 [r8+rax+7552], zmm23
vmovdqa64 [r8+rax+768], zmm24
vmovdqa64 [r8+rax+8064], zmm0
vmovdqa64 [r8+rax+1280], zmm15
vmovdqa64 [r8+rax+8192], zmm6
vmovdqa64 [r8+rax+1408], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6784]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6784]; mov edx, 1280; call {extend}
lea rsi, [r8+8064]; lea rdi, [r9+896]; mov edx, 256; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6912]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6784]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm6, zmm0, 1
vmovdqa64 zmm7, [r8+rax+4480]
vmovdqa64 zmm8, [r8+rax+7808]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+6528]
vmovdqa64 zmm11, [r8+rax+7680]
vpsubq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+3072]
vmovdqa64 zmm14, [r8+rax+4736]
vpaddq zmm15, zmm13, zmm14
vmovdqa64 zmm16, [r8+rax+3712]
vmovdqa64 zmm17, [r8+rax+7168]
product 18, 19, 16, 17
vmovdqa64 zmm20, [r8+rax+5504]
vmovdqa64 zmm21, [rcx+rax+3072]
add_product 2, 3, 20, 21
vmovdqa64 zmm20, [r8+rax+5760]
vmovdqa64 zmm22, [rcx+rax+3712]
add_product 4, 5, 20, 22
vpaddq zmm6, zmm6, zmm0
vmovdqa64 zmm20, [rcx+rax+2304]
vpaddq zmm22, zmm9, zmm20
vpaddq zmm23, zmm12, zmm20
vpaddq zmm9, zmm12, zmm9
vmovdqa64 [r8+rax+9088], zmm18
vmovdqa64 [r8+rax+768], zmm19
vmovdqa64 zmm12, [r8+rax+7040]
vpsubq zmm18, zmm20, zmm12
vpsubq zmm19, zmm20, zmm17
vmovdqa64 [r8+rax+8576], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 0, 6
vmovdqa64 zmm0, [r8+rax+5888]
add_product 4, 5, 0, 21
product 0, 6, 13, 22
vmovdqa64 zmm20, [rcx+rax+2560]
vpsubq zmm21, zmm20, zmm23
vpsubq zmm20, zmm20, zmm22
vpaddq zmm9, zmm9, [rcx+rax+3840]
vpaddq zmm12, zmm12, zmm17
vmovdqa64 zmm23, [r8+rax+2816]
vmovdqa64 zmm24, [rcx+rax+3328]
add_product 2, 3, 23, 24
vmovdqa64 [r8+rax+8320], zmm4
vmovdqa64 [r8+rax+0], zmm5
product 4, 5, 14, 21
vmovdqa64 [r8+rax+8832], zmm0
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+4992]
vpaddq zmm6, zmm16, zmm0
product 14, 23, 0, 18
vmovdqa64 zmm0, [r8+rax+7296]
add_product 2, 3, 0, 1
vpaddq zmm0, zmm7, zmm8
add_product 4, 5, 13, 20
vpaddq zmm7, zmm10, zmm11
vmovdqa64 zmm8, [r8+rax+7552]
product 10, 11, 8, 17
add_product 14, 23, 16, 19
vmovdqa64 [r8+rax+8448], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 0, 22
add_product 4, 5, 15, 9
vpaddq zmm13, zmm7, zmm0
product 15, 16, 7, 21
add_product 14, 23, 6, 12
vmovdqa64 [r8+rax+9344], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+9600], zmm10
vmovdqa64 [r8+rax+8704], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+1280], zmm11
vmovdqa64 zmm2, [r8+rax+7424]
vpaddq zmm3, zmm8, zmm2
product 4, 5, 2, 18
add_product 15, 16, 0, 20
vmovdqa64 [r8+rax+8960], zmm14
vmovdqa64 [r8+rax+640], zmm23
vpsllq zmm0, [r8+rax+6400], 2
add_product 4, 5, 8, 19
add_product 15, 16, 13, 9
vmovdqa64 zmm2, [r8+rax+4864]
product 6, 7, 2, 0
add_product 4, 5, 3, 12
vmovdqa64 [r8+rax+9216], zmm15
vmovdqa64 [r8+rax+896], zmm16
vmovdqa64 zmm0, [r8+rax+7936]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+9472], zmm4
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+1408], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+8320]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+8320]; mov edx, 1408; call {extend}
lea rsi, [r8+9728]; lea rdi, [r9+768]; mov edx, 128; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6400]
vmovdqa64 zmm1, [r8+rax+8576]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2304]
vmovdqa64 zmm4, [r8+rax+8320]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+6528]
vmovdqa64 zmm7, [r8+rax+7680]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+4736]
vmovdqa64 zmm10, [r8+rax+4608]
vpaddq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+7040]
vpaddq zmm13, zmm4, zmm12
vmovdqa64 zmm14, [r8+rax+4992]
vmovdqa64 zmm15, [r8+rax+4864]
vpaddq zmm16, zmm14, zmm15
vmovdqa64 zmm17, [r8+rax+4480]
vmovdqa64 zmm18, [r8+rax+7808]
vpsubq zmm19, zmm17, zmm18
vmovdqa64 zmm20, [r8+rax+3072]
vpaddq zmm21, zmm10, zmm20
vpaddq zmm22, zmm2, zmm3
vpsubq zmm23, zmm3, zmm12
vpaddq zmm24, zmm8, zmm3
vpaddq zmm8, zmm2, zmm8
vmovdqa64 zmm25, [rcx+rax+3840]
vpsubq zmm26, zmm25, zmm13
vmovdqa64 zmm27, [r8+rax+7168]
vpaddq zmm28, zmm4, zmm27
vpaddq zmm29, zmm19, zmm3
vpaddq zmm2, zmm2, zmm19
product 19, 30, 10, 22
vmovdqa64 zmm31, [rcx+rax+2560]
vmovdqa64 [r8+10624], zmm13
vpsubq zmm13, zmm31, zmm22
vpsubq zmm27, zmm31, zmm24
vpaddq zmm8, zmm8, zmm25
vpsubq zmm29, zmm31, zmm29
vpaddq zmm2, zmm2, zmm25
vmovdqa64 zmm31, [r8+rax+3712]
vmovdqa64 [r8+10688], zmm26
vpaddq zmm26, zmm15, zmm31
vpsubq zmm25, zmm25, zmm28
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+10752], zmm28
product 1, 28, 10, 13
vmovdqa64 [r8+10816], zmm26
vmovdqa64 zmm26, [r8+rax+8704]
vmovdqa64 [r8+10880], zmm25
vmovdqa64 zmm25, [rcx+rax+2688]
add_product 19, 30, 26, 25
product 26, 31, 10, 13
vmovdqa64 [r8+10944], zmm16
product 10, 16, 0, 22
add_product 1, 28, 9, 27
add_product 19, 30, 15, 5
add_product 26, 31, 9, 24
vmovdqa64 zmm9, [r8+rax+9216]
add_product 10, 16, 9, 25
add_product 1, 28, 11, 8
vmovdqa64 zmm9, [r8+rax+8960]
vmovdqa64 zmm11, [rcx+rax+3712]
add_product 19, 30, 9, 11
add_product 26, 31, 20, 29
vmovdqa64 zmm9, [r8+rax+8448]
add_product 10, 16, 9, 4
vmovdqa64 zmm20, [r8+rax+8832]
add_product 1, 28, 20, 25
vmovdqa64 [r8+rax+9856], zmm19
vmovdqa64 [r8+rax+0], zmm30
vpaddq zmm6, zmm6, zmm7
vmovdqa64 zmm7, [r8+rax+7424]
vpaddq zmm19, zmm9, zmm7
add_product 26, 31, 21, 2
vmovdqa64 zmm20, [r8+rax+9472]
add_product 10, 16, 20, 25
add_product 1, 28, 15, 4
vpaddq zmm20, zmm0, zmm6
product 21, 22, 0, 13
add_product 26, 31, 15, 4
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+384], zmm16
vpaddq zmm4, zmm17, zmm18
add_product 1, 28, 14, 12
vmovdqa64 zmm10, [r8+rax+7552]
vpsubq zmm3, zmm3, zmm10
add_product 21, 22, 6, 27
add_product 26, 31, 14, 23
vpaddq zmm14, zmm0, zmm4
vpaddq zmm10, zmm9, zmm10
product 15, 16, 0, 13
vmovdqa64 zmm0, [r8+10944]
vmovdqa64 zmm13, [r8+10688]
add_product 1, 28, 0, 13
add_product 21, 22, 20, 8
vmovdqa64 zmm0, [r8+rax+3712]
vmovdqa64 zmm8, [r8+rax+7168]
add_product 26, 31, 0, 8
add_product 15, 16, 24, 6
vmovdqa64 zmm0, [r8+rax+9088]
add_product 1, 28, 0, 11
vmovdqa64 zmm0, [r8+rax+9344]
add_product 21, 22, 0, 25
vmovdqa64 zmm0, [r8+10816]
vmovdqa64 zmm6, [r8+10880]
add_product 26, 31, 0, 6
add_product 15, 16, 4, 29
vmovdqa64 [r8+rax+9984], zmm1
vmovdqa64 [r8+rax+128], zmm28
add_product 21, 22, 9, 5
vmovdqa64 [r8+rax+10112], zmm26
vmovdqa64 [r8+rax+256], zmm31
add_product 15, 16, 14, 2
add_product 21, 22, 7, 23
add_product 15, 16, 9, 5
vmovdqa64 zmm0, [r8+10624]
add_product 21, 22, 19, 0
add_product 15, 16, 12, 7
vmovdqa64 zmm0, [r8+rax+9600]
add_product 21, 22, 0, 25
add_product 15, 16, 8, 3
vmovdqa64 [r8+rax+10368], zmm21
vmovdqa64 [r8+rax+512], zmm22
vmovdqa64 zmm0, [r8+10752]
add_product 15, 16, 10, 0
vmovdqa64 [r8+rax+10496], zmm15
vmovdqa64 [r8+rax+640], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+9856]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
vpsllq zmm13, zmm1, 3
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpsllq zmm3, zmm1, 2
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+128], zmm10
vpaddq zmm3, zmm13, zmm3
product 5, 6, 4, 2
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+384], zmm12
vpsubq zmm1, zmm3, zmm1
add_product 5, 6, 0, 1
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 [r8+rax+512], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 3
vpsllq zmm2, zmm0, 2
vmovdqa64 zmm3, [rcx+rax+2304]
vmovdqa64 zmm4, [r10+rax+256]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, zmm4, 3
vpsllq zmm6, zmm4, 2
vmovdqa64 zmm7, [r9+rax+128]
vmovdqa64 zmm8, [r10+rax+128]
product 9, 10, 7, 8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r9+rax+256]
product 11, 12, 2, 3
vpaddq zmm3, zmm5, zmm6
product 5, 6, 7, 8
vpsubq zmm0, zmm1, zmm0
vpsubq zmm1, zmm3, zmm4
vpsllq zmm3, zmm11, 7
vpsllq zmm4, zmm12, 7
vpsllq zmm7, zmm11, 3
vpsllq zmm8, zmm12, 3
vmovdqa64 zmm13, [r9+rax+0]
product 14, 15, 13, 1
vpsubq zmm1, zmm3, zmm7
vpsubq zmm3, zmm4, zmm8
vpaddq zmm1, zmm1, zmm11
vpaddq zmm3, zmm3, zmm12
add_product 14, 15, 2, 0
add_product 1, 3, 13, 0
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm2, [rcx+rax+2432]
add_product 14, 15, 0, 2
vmovdqa64 zmm0, [r8+rax+1024]
add_product 1, 3, 0, 2
vpaddq zmm0, zmm9, zmm14
vpaddq zmm2, zmm10, zmm15
vpsubq zmm4, zmm5, zmm14
vpsubq zmm5, zmm6, zmm15
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2304]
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
        /// 213 products in 5 steps, and 67 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            176, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 17 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+2304]
vmovdqa64 zmm5, [r10+rax+128]
vpsubq zmm6, zmm4, zmm5
vpsubq zmm7, zmm4, zmm1
vpaddq zmm8, zmm5, zmm1
vmovdqa64 zmm9, [r9+rax+128]
vpaddq zmm10, zmm0, zmm9
vmovdqa64 zmm11, [r10+rax+0]
vpsubq zmm12, zmm4, zmm11
vpaddq zmm13, zmm11, zmm1
vmovdqa64 zmm14, [r9+rax+0]
vpaddq zmm15, zmm0, zmm14
vmovdqa64 zmm16, [r9+rax+640]
vmovdqa64 zmm17, [r10+rax+640]
product 18, 19, 16, 17
product 20, 21, 9, 6
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 14, 12
vmovdqa64 zmm6, [r10+rax+512]
vpsubq zmm12, zmm4, zmm6
vpsubq zmm22, zmm4, zmm17
vmovdqa64 [r8+rax+2560], zmm18
vmovdqa64 [r8+rax+384], zmm19
vpaddq zmm18, zmm6, zmm17
vmovdqa64 zmm19, [r9+rax+512]
vpaddq zmm23, zmm16, zmm19
add_product 20, 21, 0, 7
product 24, 25, 19, 12
add_product 2, 3, 9, 5
vmovdqa64 zmm12, [r9+rax+1024]
vmovdqa64 zmm26, [r10+rax+1024]
product 27, 28, 12, 26
add_product 20, 21, 10, 8
add_product 24, 25, 16, 22
add_product 2, 3, 0, 7
vmovdqa64 [r8+rax+2816], zmm27
vmovdqa64 [r8+rax+640], zmm28
vmovdqa64 zmm7, [r10+rax+896]
vpsubq zmm8, zmm4, zmm7
vpsubq zmm10, zmm4, zmm26
vmovdqa64 [r8+rax+2176], zmm20
vmovdqa64 [r8+rax+0], zmm21
vpaddq zmm20, zmm7, zmm26
vmovdqa64 zmm21, [r9+rax+896]
vpaddq zmm27, zmm12, zmm21
add_product 24, 25, 23, 18
add_product 2, 3, 15, 13
product 13, 15, 21, 8
vmovdqa64 zmm8, [r10+rax+768]
vpsubq zmm18, zmm4, zmm8
vpaddq zmm23, zmm8, zmm26
vmovdqa64 zmm28, [r9+rax+768]
vpaddq zmm29, zmm12, zmm28
vpaddq zmm30, zmm1, zmm17
vmovdqa64 [r8+rax+2432], zmm24
vmovdqa64 [r8+rax+256], zmm25
vpaddq zmm24, zmm0, zmm16
vpaddq zmm25, zmm5, zmm6
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+10752], zmm3
product 31, 3, 28, 18
add_product 13, 15, 12, 10
vmovdqa64 [r8+10816], zmm2
product 18, 2, 24, 30
vpaddq zmm5, zmm9, zmm19
vmovdqa64 zmm9, [rcx+rax+2560]
vpsubq zmm0, zmm9, zmm25
vpsubq zmm1, zmm9, zmm30
vpaddq zmm28, zmm25, zmm30
add_product 31, 3, 21, 7
add_product 13, 15, 27, 20
vmovdqa64 [r8+rax+3072], zmm18
vmovdqa64 [r8+rax+896], zmm2
vpaddq zmm2, zmm5, zmm24
product 18, 20, 5, 0
vmovdqa64 zmm0, [r10+rax+384]
vpsubq zmm4, zmm4, zmm0
add_product 31, 3, 12, 10
vmovdqa64 [r8+rax+2688], zmm13
vmovdqa64 [r8+rax+512], zmm15
vpaddq zmm10, zmm0, zmm17
vmovdqa64 zmm13, [r9+rax+384]
vpaddq zmm15, zmm16, zmm13
vmovdqa64 [r8+10880], zmm25
product 27, 25, 13, 4
add_product 18, 20, 24, 1
add_product 31, 3, 29, 23
vpaddq zmm4, zmm11, zmm0
vpaddq zmm23, zmm14, zmm13
vpaddq zmm17, zmm17, zmm26
vpaddq zmm29, zmm16, zmm12
add_product 27, 25, 19, 6
add_product 18, 20, 2, 28
vmovdqa64 [r8+rax+4096], zmm31
vmovdqa64 [r8+rax+1920], zmm3
vpsubq zmm2, zmm9, zmm4
vpaddq zmm4, zmm4, zmm30
vpaddq zmm28, zmm23, zmm24
vmovdqa64 [r8+10944], zmm3
product 30, 3, 29, 17
add_product 27, 25, 16, 22
vmovdqa64 [r8+rax+2944], zmm18
vmovdqa64 [r8+rax+768], zmm20
product 16, 18, 23, 2
vpaddq zmm2, zmm6, zmm7
vpaddq zmm6, zmm19, zmm21
vmovdqa64 [r8+rax+3456], zmm30
vmovdqa64 [r8+rax+1280], zmm3
vpsubq zmm3, zmm9, zmm17
vpaddq zmm0, zmm0, zmm8
add_product 27, 25, 15, 10
vpsubq zmm10, zmm9, zmm2
vpaddq zmm15, zmm2, zmm17
vmovdqa64 zmm19, [r8+10880]
add_product 16, 18, 5, 19
vpaddq zmm5, zmm6, zmm29
vmovdqa64 zmm19, [r9+rax+768]
vpaddq zmm13, zmm13, zmm19
product 20, 22, 6, 10
vpsubq zmm10, zmm9, zmm0
vpaddq zmm0, zmm0, zmm17
vpaddq zmm17, zmm26, [r10+rax+256]
vpaddq zmm23, zmm13, zmm29
vpaddq zmm12, zmm12, [r9+rax+256]
vpaddq zmm7, zmm7, [r10+rax+128]
add_product 16, 18, 24, 1
product 1, 24, 13, 10
add_product 20, 22, 29, 3
product 10, 13, 12, 17
add_product 16, 18, 28, 4
add_product 1, 24, 6, 2
add_product 20, 22, 5, 15
vmovdqa64 [r8+rax+3840], zmm10
vmovdqa64 [r8+rax+1664], zmm13
vpaddq zmm2, zmm21, [r9+rax+128]
vpsubq zmm4, zmm9, zmm7
vmovdqa64 zmm5, [r8+10816]
vpsubq zmm6, zmm16, zmm5
vmovdqa64 zmm10, [r8+10752]
vpsubq zmm13, zmm18, zmm10
vpsubq zmm15, zmm9, zmm17
vpaddq zmm16, zmm7, zmm17
add_product 1, 24, 29, 3
vpsubq zmm3, zmm6, zmm27
vpsubq zmm6, zmm13, zmm25
vmovdqa64 [r8+rax+3328], zmm20
vmovdqa64 [r8+rax+1152], zmm22
vpaddq zmm13, zmm2, zmm12
product 18, 20, 2, 4
vmovdqa64 [r8+rax+3200], zmm3
vmovdqa64 [r8+rax+1024], zmm6
vpaddq zmm3, zmm11, zmm8
add_product 1, 24, 23, 0
vpaddq zmm0, zmm14, zmm19
vpsubq zmm4, zmm9, zmm3
vpaddq zmm3, zmm3, zmm17
add_product 18, 20, 12, 15
vpaddq zmm6, zmm0, zmm12
product 8, 9, 0, 4
vpsubq zmm0, zmm1, zmm27
vpsubq zmm1, zmm24, zmm25
add_product 18, 20, 13, 16
vpsubq zmm0, zmm0, zmm31
vmovdqa64 zmm4, [r8+10944]
vpsubq zmm1, zmm1, zmm4
add_product 8, 9, 2, 7
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+3712], zmm18
vmovdqa64 [r8+rax+1536], zmm20
add_product 8, 9, 12, 15
add_product 8, 9, 6, 3
vpsubq zmm0, zmm8, zmm5
vpsubq zmm1, zmm9, zmm10
vpsubq zmm0, zmm0, zmm31
vpsubq zmm1, zmm1, zmm4
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2176]; lea rdi, [r8+0]; mov edx, 2176; call {divide}
lea rdi, [r8+2176]; call {extend}
// 14 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+2304]
vpsubq zmm5, zmm4, zmm1
vmovdqa64 zmm6, [r10+rax+128]
vpsubq zmm7, zmm4, zmm6
vpaddq zmm8, zmm1, zmm6
vmovdqa64 zmm9, [r9+rax+128]
vpaddq zmm10, zmm0, zmm9
vmovdqa64 zmm11, [r9+rax+768]
vmovdqa64 zmm12, [r10+rax+768]
product 13, 14, 11, 12
product 15, 16, 0, 5
vmovdqa64 zmm5, [r8+rax+2176]
vmovdqa64 zmm17, [rcx+rax+2688]
add_product 2, 3, 5, 17
vpsubq zmm5, zmm4, zmm12
vmovdqa64 zmm18, [r10+rax+896]
vpsubq zmm19, zmm4, zmm18
vpaddq zmm20, zmm12, zmm18
vmovdqa64 zmm21, [r9+rax+896]
vpaddq zmm22, zmm11, zmm21
vmovdqa64 zmm23, [r8+rax+2688]
add_product 13, 14, 23, 17
add_product 15, 16, 9, 7
vmovdqa64 [r8+rax+4864], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 7, 23, 11, 5
vmovdqa64 zmm5, [r9+rax+384]
vmovdqa64 zmm24, [r10+rax+384]
product 25, 26, 5, 24
vmovdqa64 [r8+rax+5248], zmm13
vmovdqa64 [r8+rax+896], zmm14
add_product 15, 16, 10, 8
vpaddq zmm8, zmm1, zmm24
vpaddq zmm10, zmm0, zmm5
add_product 7, 23, 21, 19
vmovdqa64 zmm19, [r8+rax+2432]
add_product 25, 26, 19, 17
product 19, 27, 10, 8
vmovdqa64 zmm28, [r8+rax+2304]
add_product 15, 16, 28, 17
add_product 7, 23, 22, 20
vpsubq zmm20, zmm4, zmm24
vmovdqa64 zmm22, [r10+rax+512]
vpsubq zmm4, zmm4, zmm22
vpaddq zmm28, zmm24, zmm22
vmovdqa64 zmm29, [r9+rax+512]
vpaddq zmm30, zmm5, zmm29
vmovdqa64 zmm31, [r8+rax+2944]
add_product 19, 27, 31, 17
vmovdqa64 [r8+rax+4992], zmm15
vmovdqa64 [r8+rax+640], zmm16
vmovdqa64 [r8+10752], zmm16
product 31, 16, 5, 20
vmovdqa64 zmm20, [r8+rax+2816]
add_product 7, 23, 20, 17
vmovdqa64 zmm20, [rcx+rax+2560]
vmovdqa64 [r8+10816], zmm15
vpsubq zmm15, zmm20, zmm8
vmovdqa64 [r8+10880], zmm14
vpaddq zmm14, zmm6, zmm22
vpsubq zmm19, zmm19, zmm2
vpsubq zmm27, zmm27, zmm3
vmovdqa64 [r8+10944], zmm3
vpaddq zmm3, zmm9, zmm29
vpaddq zmm24, zmm24, zmm12
vpaddq zmm5, zmm5, zmm11
vpaddq zmm22, zmm22, zmm18
add_product 31, 16, 29, 4
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+1024], zmm23
vpsubq zmm4, zmm19, zmm25
vpsubq zmm19, zmm27, zmm26
vpsubq zmm27, zmm20, zmm14
vpaddq zmm8, zmm8, zmm14
vpaddq zmm14, zmm10, zmm3
vmovdqa64 [r8+11008], zmm23
vmovdqa64 [r8+11072], zmm7
product 23, 7, 10, 15
vmovdqa64 [r8+rax+4352], zmm4
vmovdqa64 [r8+rax+0], zmm19
add_product 31, 16, 30, 28
product 4, 10, 5, 24
vpsubq zmm15, zmm20, zmm24
vpaddq zmm19, zmm29, zmm21
add_product 23, 7, 3, 27
vpsubq zmm3, zmm20, zmm22
vpaddq zmm22, zmm24, zmm22
vmovdqa64 zmm24, [r8+rax+2560]
add_product 31, 16, 24, 17
vmovdqa64 zmm24, [r8+rax+3328]
add_product 4, 10, 24, 17
vpaddq zmm24, zmm5, zmm19
product 27, 28, 5, 15
add_product 23, 7, 14, 8
vpaddq zmm1, zmm1, zmm12
vpaddq zmm0, zmm0, zmm11
vpaddq zmm5, zmm6, zmm18
vpsubq zmm4, zmm4, zmm25
vpsubq zmm6, zmm10, zmm26
vpaddq zmm8, zmm9, zmm21
add_product 27, 28, 19, 3
vmovdqa64 zmm3, [r8+rax+3072]
add_product 23, 7, 3, 17
vpsubq zmm3, zmm4, zmm13
vmovdqa64 zmm4, [r8+10880]
vpsubq zmm6, zmm6, zmm4
product 9, 10, 0, 1
vpsubq zmm11, zmm20, zmm1
vpsubq zmm12, zmm20, zmm5
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+256], zmm6
add_product 27, 28, 24, 22
vmovdqa64 zmm3, [r8+10816]
vpsubq zmm6, zmm23, zmm3
vmovdqa64 zmm14, [r8+10752]
vpsubq zmm7, zmm7, zmm14
vpaddq zmm1, zmm1, zmm5
vpaddq zmm5, zmm0, zmm8
vmovdqa64 zmm15, [r8+rax+3712]
add_product 9, 10, 15, 17
vpsubq zmm6, zmm6, zmm31
vpsubq zmm7, zmm7, zmm16
product 15, 18, 0, 11
vmovdqa64 zmm0, [r8+rax+3456]
add_product 27, 28, 0, 17
vmovdqa64 [r8+rax+4480], zmm6
vmovdqa64 [r8+rax+128], zmm7
vpsubq zmm0, zmm9, zmm2
vpsubq zmm2, zmm10, [r8+10944]
vmovdqa64 zmm6, [r8+rax+3968]
vmovdqa64 zmm7, [rcx+rax+2816]
product 9, 10, 6, 7
add_product 15, 18, 8, 12
vpsubq zmm6, zmm27, zmm31
vpsubq zmm8, zmm28, zmm16
vpsubq zmm0, zmm0, zmm13
vpsubq zmm2, zmm2, zmm4
vmovdqa64 zmm4, [r8+rax+4096]
vmovdqa64 zmm11, [rcx+rax+2944]
product 12, 13, 4, 11
vmovdqa64 zmm11, [r8+11072]
vpsubq zmm6, zmm6, zmm11
vmovdqa64 zmm16, [r8+11008]
vpsubq zmm8, zmm8, zmm16
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+1280], zmm2
add_product 15, 18, 5, 1
vmovdqa64 [r8+rax+4736], zmm6
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 [r8+rax+5504], zmm12
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 zmm0, [r8+rax+4224]
product 1, 2, 0, 7
product 0, 5, 7, 4
vmovdqa64 zmm4, [r8+rax+3840]
add_product 15, 18, 4, 17
vmovdqa64 [r8+rax+5888], zmm1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+6016], zmm0
vmovdqa64 [r8+rax+1664], zmm5
vpsubq zmm0, zmm15, zmm3
vpsubq zmm1, zmm18, zmm14
vpsubq zmm0, zmm0, zmm11
vpsubq zmm1, zmm1, zmm16
vmovdqa64 [r8+rax+5760], zmm0
vmovdqa64 [r8+rax+1408], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4352]; lea rdi, [r8+0]; mov edx, 1792; call {divide}
lea rdi, [r8+4352]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4992]
vmovdqa64 zmm1, [rcx+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+5760]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r8+rax+5120]
vmovdqa64 zmm7, [rcx+rax+2688]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r8+rax+4864]
product 10, 11, 6, 1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+5376]
product 3, 6, 1, 2
vmovdqa64 [r8+rax+6272], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm4, [r8+rax+5248]
vmovdqa64 zmm5, [rcx+rax+3200]
add_product 8, 9, 4, 5
add_product 10, 11, 2, 5
vmovdqa64 zmm5, [r10+rax+0]
vpsllq zmm12, zmm5, 1
vmovdqa64 zmm13, [r10+rax+128]
vpsllq zmm14, zmm13, 1
vmovdqa64 [r8+rax+6656], zmm3
vmovdqa64 [r8+rax+512], zmm6
vpaddq zmm3, zmm5, zmm13
vmovdqa64 zmm6, [r9+rax+128]
vmovdqa64 zmm15, [r9+rax+0]
vpaddq zmm16, zmm6, zmm15
vpsllq zmm17, zmm13, 1
vmovdqa64 zmm18, [r10+rax+256]
vpsllq zmm19, zmm18, 1
vmovdqa64 zmm20, [rcx+rax+3072]
add_product 8, 9, 0, 20
vmovdqa64 zmm0, [r8+rax+4224]
add_product 10, 11, 0, 20
vpaddq zmm0, zmm12, zmm5
vpaddq zmm12, zmm14, zmm13
vpsllq zmm14, zmm3, 1
vpaddq zmm13, zmm17, zmm13
vpaddq zmm17, zmm19, zmm18
vpaddq zmm5, zmm5, zmm18
vmovdqa64 zmm18, [r9+rax+256]
vpaddq zmm19, zmm15, zmm18
vmovdqa64 zmm21, [rcx+rax+2304]
vmovdqa64 zmm22, [r10+rax+384]
vpsubq zmm23, zmm21, zmm22
vmovdqa64 [r8+rax+6400], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm8, [rcx+rax+3456]
vpsubq zmm0, zmm8, zmm0
vpsubq zmm9, zmm8, zmm12
vmovdqa64 [r8+rax+6528], zmm10
vmovdqa64 [r8+rax+384], zmm11
vpaddq zmm3, zmm14, zmm3
vpsubq zmm8, zmm8, zmm17
vpsllq zmm10, zmm5, 1
vmovdqa64 zmm11, [r10+rax+512]
vpsubq zmm12, zmm21, zmm11
product 14, 17, 15, 0
product 24, 25, 15, 0
vpaddq zmm0, zmm10, zmm5
vpaddq zmm5, zmm22, zmm11
vmovdqa64 zmm10, [r9+rax+512]
vmovdqa64 zmm15, [r9+rax+384]
vpaddq zmm26, zmm10, zmm15
product 27, 28, 15, 23
vmovdqa64 zmm29, [r8+rax+5888]
product 30, 31, 29, 7
add_product 14, 17, 6, 9
add_product 24, 25, 6, 13
add_product 27, 28, 10, 12
add_product 30, 31, 2, 20
add_product 14, 17, 16, 3
add_product 24, 25, 18, 8
add_product 27, 28, 26, 5
vmovdqa64 zmm2, [r10+rax+640]
vpsubq zmm3, zmm21, zmm2
vpaddq zmm2, zmm22, zmm2
vmovdqa64 zmm5, [r9+rax+640]
vpaddq zmm6, zmm15, zmm5
product 8, 9, 15, 23
vmovdqa64 zmm12, [r8+rax+2304]
vmovdqa64 zmm13, [rcx+rax+3328]
add_product 14, 17, 12, 13
add_product 24, 25, 19, 0
vmovdqa64 zmm0, [r8+rax+2560]
add_product 27, 28, 0, 7
add_product 8, 9, 10, 11
vmovdqa64 zmm0, [r8+rax+6016]
add_product 14, 17, 0, 7
add_product 24, 25, 1, 4
vpaddq zmm0, zmm27, zmm30
vpaddq zmm4, zmm28, zmm31
vmovdqa64 zmm7, [r8+rax+5632]
product 10, 11, 7, 1
add_product 8, 9, 5, 3
vmovdqa64 [r8+rax+6784], zmm14
vmovdqa64 [r8+rax+640], zmm17
vmovdqa64 [r8+rax+6912], zmm24
vmovdqa64 [r8+rax+768], zmm25
vmovdqa64 [r8+rax+7040], zmm0
vmovdqa64 [r8+rax+896], zmm4
vpsubq zmm0, zmm27, zmm30
vpsubq zmm1, zmm28, zmm31
vmovdqa64 zmm3, [r8+rax+4096]
add_product 10, 11, 3, 20
add_product 8, 9, 6, 2
vmovdqa64 [r8+rax+7296], zmm0
vmovdqa64 [r8+rax+1152], zmm1
vpaddq zmm0, zmm8, zmm10
vpaddq zmm1, zmm9, zmm11
vpsubq zmm2, zmm8, zmm10
vpsubq zmm3, zmm9, zmm11
vmovdqa64 [r8+rax+7168], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+7424], zmm2
vmovdqa64 [r8+rax+1280], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+6144]; call {extend}
// 16 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6144]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [r9+rax+384]
vmovdqa64 zmm6, [r10+rax+384]
product 7, 8, 5, 6
vmovdqa64 zmm5, [r8+rax+6272]
product 6, 9, 5, 1
vpaddq zmm0, zmm4, zmm0
vmovdqa64 zmm4, [r8+rax+3200]
vmovdqa64 zmm5, [r8+rax+7424]
product 10, 11, 4, 5
vmovdqa64 zmm12, [r8+rax+5504]
vmovdqa64 zmm13, [rcx+rax+3712]
add_product 2, 3, 12, 13
vmovdqa64 zmm12, [r9+rax+0]
product 13, 14, 12, 0
vmovdqa64 zmm0, [r8+rax+2432]
add_product 7, 8, 0, 1
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm12, [rcx+rax+3072]
add_product 6, 9, 0, 12
vmovdqa64 zmm0, [r8+rax+5632]
add_product 2, 3, 0, 12
vmovdqa64 zmm0, [r8+rax+2176]
vmovdqa64 zmm12, [rcx+rax+3328]
add_product 13, 14, 0, 12
vmovdqa64 [r8+rax+8192], zmm10
vmovdqa64 [r8+rax+640], zmm11
vmovdqa64 zmm0, [rcx+rax+2304]
vmovdqa64 zmm10, [r8+rax+7296]
vpsubq zmm11, zmm0, zmm10
vpsubq zmm12, zmm0, zmm5
vpaddq zmm15, zmm7, zmm6
vpaddq zmm16, zmm8, zmm9
vpsubq zmm6, zmm7, zmm6
vpsubq zmm7, zmm8, zmm9
vmovdqa64 [r8+rax+7552], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm2, zmm10, zmm5
vmovdqa64 zmm3, [r8+rax+4480]
vpaddq zmm8, zmm4, zmm3
vmovdqa64 zmm9, [r8+rax+6656]
add_product 13, 14, 9, 1
vmovdqa64 [r8+rax+7808], zmm15
vmovdqa64 [r8+rax+256], zmm16
vmovdqa64 [r8+rax+7936], zmm6
vmovdqa64 [r8+rax+384], zmm7
product 1, 6, 3, 11
vmovdqa64 zmm7, [r8+rax+3584]
vmovdqa64 zmm9, [r8+rax+6528]
product 10, 15, 7, 9
vmovdqa64 [r8+rax+7680], zmm13
vmovdqa64 [r8+rax+128], zmm14
vmovdqa64 zmm13, [r8+rax+6400]
vpsubq zmm14, zmm0, zmm13
vpsubq zmm16, zmm0, zmm9
vpaddq zmm13, zmm13, zmm9
vmovdqa64 zmm17, [r8+rax+4736]
vpaddq zmm18, zmm7, zmm17
vmovdqa64 zmm19, [r8+rax+7168]
product 20, 21, 19, 5
add_product 1, 6, 4, 12
vmovdqa64 [r8+rax+8448], zmm10
vmovdqa64 [r8+rax+896], zmm15
product 5, 10, 17, 14
vmovdqa64 zmm15, [r8+rax+7040]
vpaddq zmm22, zmm19, zmm15
product 23, 24, 15, 11
vmovdqa64 [r8+rax+8704], zmm20
add_product 1, 6, 8, 2
vmovdqa64 [r8+rax+1152], zmm21
vmovdqa64 zmm11, [r8+rax+6912]
product 20, 21, 11, 9
add_product 5, 10, 7, 16
add_product 23, 24, 19, 12
vmovdqa64 [r8+rax+8064], zmm1
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm1, [r8+rax+6784]
vpaddq zmm6, zmm11, zmm1
product 9, 12, 1, 14
vmovdqa64 [r8+rax+8960], zmm20
add_product 5, 10, 18, 13
add_product 23, 24, 22, 2
vmovdqa64 [r8+rax+1408], zmm21
product 2, 14, 7, 19
add_product 9, 12, 11, 16
vmovdqa64 [r8+rax+8320], zmm5
vmovdqa64 [r8+rax+768], zmm10
vpsubq zmm5, zmm0, zmm15
vmovdqa64 [r8+rax+8576], zmm23
vmovdqa64 [r8+rax+1024], zmm24
vpsubq zmm10, zmm0, zmm19
product 15, 16, 4, 11
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+1664], zmm14
add_product 9, 12, 6, 13
product 2, 13, 17, 5
vpsubq zmm1, zmm0, zmm1
vpsubq zmm0, zmm0, zmm11
vmovdqa64 [r8+rax+9472], zmm15
vmovdqa64 [r8+rax+1920], zmm16
vmovdqa64 [r8+rax+8832], zmm9
vmovdqa64 [r8+rax+1280], zmm12
product 5, 9, 3, 1
add_product 2, 13, 7, 10
add_product 5, 9, 4, 0
add_product 2, 13, 18, 22
add_product 5, 9, 8, 6
vmovdqa64 [r8+rax+9088], zmm2
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+9344], zmm5
vmovdqa64 [r8+rax+1792], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7552]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+7552]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2304]
vmovdqa64 zmm1, [r8+rax+7552]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+4352]
vmovdqa64 zmm4, [r8+rax+7936]
product 5, 6, 3, 4
vpsubq zmm7, zmm0, zmm4
vmovdqa64 zmm8, [r8+rax+7296]
vpsubq zmm9, zmm0, zmm8
vpaddq zmm10, zmm4, zmm8
vmovdqa64 zmm11, [r8+rax+4480]
vpaddq zmm12, zmm3, zmm11
vmovdqa64 zmm13, [r8+rax+6400]
vpaddq zmm14, zmm1, zmm13
vmovdqa64 zmm15, [r8+rax+4736]
vmovdqa64 zmm16, [r8+rax+4608]
vpaddq zmm17, zmm15, zmm16
vmovdqa64 zmm18, [r8+rax+7424]
vpsubq zmm19, zmm0, zmm18
vpaddq zmm18, zmm4, zmm18
product 20, 21, 3, 7
vmovdqa64 zmm22, [r8+rax+8064]
vmovdqa64 zmm23, [rcx+rax+2688]
add_product 5, 6, 22, 23
vmovdqa64 zmm22, [rcx+rax+3840]
vpsubq zmm24, zmm22, zmm14
vmovdqa64 zmm25, [r8+rax+3200]
vpaddq zmm26, zmm3, zmm25
vpsubq zmm27, zmm0, zmm13
vmovdqa64 zmm28, [r8+rax+6528]
vpaddq zmm29, zmm1, zmm28
vmovdqa64 zmm30, [r8+rax+3584]
vpaddq zmm31, zmm16, zmm30
vmovdqa64 [r8+10752], zmm14
vmovdqa64 [r8+10816], zmm31
product 14, 31, 3, 7
add_product 20, 21, 11, 9
add_product 5, 6, 16, 2
vpsubq zmm22, zmm22, zmm29
vmovdqa64 [r8+10880], zmm29
vmovdqa64 zmm29, [r8+rax+7808]
vmovdqa64 [r8+10944], zmm2
product 3, 2, 29, 4
add_product 14, 31, 11, 8
add_product 20, 21, 12, 10
vmovdqa64 zmm4, [r8+rax+8320]
vmovdqa64 [r8+11008], zmm12
vmovdqa64 zmm12, [rcx+rax+3712]
add_product 5, 6, 4, 12
vmovdqa64 zmm4, [r8+rax+8576]
add_product 3, 2, 4, 23
add_product 14, 31, 25, 19
vmovdqa64 zmm4, [r8+rax+8192]
add_product 20, 21, 4, 23
vmovdqa64 [r8+rax+9600], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm4, [r8+rax+7040]
vpaddq zmm5, zmm29, zmm4
vmovdqa64 zmm6, [r8+rax+6784]
vmovdqa64 zmm25, [r8+rax+7680]
vpaddq zmm11, zmm6, zmm25
add_product 3, 2, 25, 1
add_product 14, 31, 26, 18
add_product 20, 21, 16, 1
vmovdqa64 [r8+11072], zmm26
vmovdqa64 [r8+11136], zmm11
product 26, 11, 29, 7
vmovdqa64 [r8+11200], zmm18
vmovdqa64 zmm18, [r8+rax+8832]
add_product 3, 2, 18, 23
add_product 14, 31, 16, 1
add_product 20, 21, 15, 13
add_product 26, 11, 4, 9
vmovdqa64 [r8+rax+9984], zmm3
vmovdqa64 [r8+rax+384], zmm2
vmovdqa64 zmm1, [r8+rax+7168]
vpaddq zmm2, zmm29, zmm1
vmovdqa64 zmm3, [r8+rax+6912]
vpsubq zmm9, zmm0, zmm3
add_product 14, 31, 15, 27
add_product 20, 21, 17, 24
add_product 26, 11, 5, 10
vpaddq zmm3, zmm25, zmm3
product 10, 18, 29, 7
add_product 14, 31, 30, 28
vmovdqa64 zmm7, [r8+rax+8448]
add_product 20, 21, 7, 12
vmovdqa64 zmm7, [r8+rax+8704]
add_product 26, 11, 7, 23
add_product 10, 18, 4, 8
vmovdqa64 zmm7, [r8+10816]
add_product 14, 31, 7, 22
vmovdqa64 [r8+rax+9728], zmm20
vmovdqa64 [r8+rax+128], zmm21
product 8, 12, 16, 29
vmovdqa64 zmm20, [r8+10944]
add_product 26, 11, 25, 20
add_product 10, 18, 1, 19
vmovdqa64 [r8+rax+9856], zmm14
vmovdqa64 [r8+rax+256], zmm31
vpsubq zmm14, zmm0, zmm29
vpsubq zmm19, zmm0, zmm4
vmovdqa64 zmm21, [r8+rax+9088]
add_product 8, 12, 21, 23
add_product 26, 11, 6, 27
vmovdqa64 zmm21, [r8+11200]
add_product 10, 18, 2, 21
vpsubq zmm21, zmm0, zmm25
vpsubq zmm22, zmm0, zmm6
product 24, 27, 16, 14
vmovdqa64 zmm29, [r8+rax+4352]
add_product 8, 12, 29, 25
vmovdqa64 zmm31, [r8+11136]
vmovdqa64 zmm7, [r8+10752]
add_product 26, 11, 31, 7
add_product 10, 18, 25, 20
add_product 24, 27, 15, 19
vmovdqa64 zmm7, [r8+rax+9344]
add_product 8, 12, 7, 23
vmovdqa64 zmm7, [r8+rax+8960]
add_product 26, 11, 7, 23
add_product 10, 18, 13, 6
add_product 24, 27, 17, 5
vmovdqa64 [r8+rax+10368], zmm8
vmovdqa64 [r8+rax+768], zmm12
vpsubq zmm0, zmm0, zmm1
product 1, 5, 16, 14
vmovdqa64 [r8+rax+10112], zmm26
vmovdqa64 [r8+rax+512], zmm11
add_product 10, 18, 28, 9
vmovdqa64 zmm7, [r8+rax+9216]
add_product 24, 27, 7, 23
add_product 1, 5, 15, 4
vmovdqa64 zmm4, [r8+10880]
add_product 10, 18, 3, 4
add_product 24, 27, 29, 21
add_product 1, 5, 30, 0
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+640], zmm18
vmovdqa64 zmm0, [r8+rax+4480]
add_product 24, 27, 0, 22
vmovdqa64 zmm4, [r8+10816]
add_product 1, 5, 4, 2
vmovdqa64 zmm2, [r8+11008]
add_product 24, 27, 2, 31
add_product 1, 5, 29, 21
vmovdqa64 zmm2, [r8+rax+9472]
add_product 24, 27, 2, 23
add_product 1, 5, 0, 6
vmovdqa64 [r8+rax+10496], zmm24
vmovdqa64 [r8+rax+896], zmm27
vmovdqa64 zmm0, [r8+rax+3200]
add_product 1, 5, 0, 9
vmovdqa64 zmm0, [r8+11072]
add_product 1, 5, 0, 3
vmovdqa64 [r8+rax+10624], zmm1
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+9600]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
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
vmovdqa64 zmm14, [rcx+rax+3968]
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
vpsllq zmm0, zmm8, 3
vpsllq zmm3, zmm9, 3
vpsllq zmm5, zmm8, 2
vpsllq zmm6, zmm9, 2
vmovdqa64 zmm7, [rcx+rax+2816]
add_product 1, 2, 4, 7
vpaddq zmm0, zmm0, zmm5
vpaddq zmm3, zmm3, zmm6
vpsubq zmm0, zmm0, zmm8
vpsubq zmm3, zmm3, zmm9
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm2
vmovdqa64 zmm1, [rcx+rax+2432]
add_product 0, 3, 4, 1
vpaddq zmm1, zmm12, zmm0
vpaddq zmm2, zmm13, zmm3
vpsubq zmm0, zmm10, zmm0
vpsubq zmm3, zmm14, zmm3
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
vpsllq zmm1, zmm0, 3
vpsllq zmm2, zmm0, 2
vmovdqa64 zmm3, [r8+rax+896]
vmovdqa64 zmm4, [r8+rax+1280]
product 5, 6, 3, 4
vpaddq zmm1, zmm1, zmm2
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+768]
vmovdqa64 zmm2, [r8+rax+1152]
add_product 5, 6, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1664], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+4096]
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
vmovdqa64 zmm0, [rcx+rax+2304]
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
        /// 9 products in 3 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = p.as_mut_ptr()],
                            r"
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm4, [rcx+rax+1920]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm7, [rcx+rax+2176]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+896]
product 7, 10, 0, 1
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+1280], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [r9+rax+0]
product 3, 5, 0, 4
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+640], zmm10
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm4, [rcx+rax+2048]
product 6, 7, 0, 4
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+1408], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+896]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+896]; mov edx, 256; call {extend}
lea rsi, [r8+1152]; lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+1280]; lea rdi, [r9+512]; mov edx, 256; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+896]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+1920]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1024]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+128]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2304]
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
vmovdqa64 zmm1, [rcx+rax+4224]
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
vpsllq zmm3, zmm2, 4
vpsllq zmm4, zmm2, 3
vpsllq zmm5, zmm2, 1
vmovdqa64 zmm6, [r10+rax+0]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r9+rax+0]
vpsllq zmm9, zmm8, 3
vpsllq zmm10, zmm8, 2
vmovdqa64 zmm11, [rcx+rax+2304]
vpsubq zmm11, zmm11, zmm2
product 12, 13, 8, 1
product 14, 15, 2, 1
product 16, 17, 6, 1
vpaddq zmm1, zmm3, zmm4
vpaddq zmm3, zmm7, zmm6
vpaddq zmm4, zmm9, zmm10
vpsllq zmm7, zmm6, 2
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 [r8+rax+0], zmm13
vpsllq zmm6, zmm6, 1
product 9, 10, 2, 11
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 [r8+rax+128], zmm15
vmovdqa64 [r8+rax+1152], zmm16
vmovdqa64 [r8+rax+256], zmm17
vpsubq zmm1, zmm1, zmm5
vpsubq zmm4, zmm4, zmm8
vpaddq zmm5, zmm7, zmm6
vpsllq zmm6, zmm8, 1
vpsllq zmm7, zmm2, 3
vpsllq zmm11, zmm2, 2
product 12, 13, 0, 0
product 0, 14, 8, 1
vpsllq zmm1, zmm9, 7
vpsllq zmm15, zmm10, 7
vpsllq zmm16, zmm9, 3
vpsllq zmm17, zmm10, 3
vpaddq zmm6, zmm6, zmm8
vpaddq zmm7, zmm7, zmm11
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+384], zmm13
vpsubq zmm1, zmm1, zmm16
vpsubq zmm11, zmm15, zmm17
add_product 0, 14, 2, 3
vpsubq zmm3, zmm7, zmm2
product 7, 12, 8, 6
vpaddq zmm1, zmm1, zmm9
vpaddq zmm6, zmm11, zmm10
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+512], zmm14
add_product 1, 6, 8, 4
add_product 7, 12, 2, 3
add_product 1, 6, 8, 5
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+768], zmm12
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
vmovdqa64 zmm3, [rcx+rax+2304]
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
                            87, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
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
vmovdqa64 zmm6, [r10+rax+128]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+256]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r10+rax+0]
vpsllq zmm11, zmm10, 1
vpsllq zmm12, zmm8, 1
vpsllq zmm13, zmm6, 1
product 14, 15, 10, 1
vpsllq zmm16, zmm3, 2
vpsllq zmm17, zmm5, 2
product 18, 19, 6, 1
product 20, 21, 8, 1
vpaddq zmm16, zmm16, zmm3
vpaddq zmm17, zmm17, zmm5
vpaddq zmm9, zmm9, zmm8
product 22, 23, 10, 7
product 7, 24, 10, 12
add_product 14, 15, 8, 16
add_product 18, 19, 10, 3
add_product 20, 21, 10, 5
add_product 22, 23, 8, 9
add_product 14, 15, 6, 17
add_product 18, 19, 8, 17
add_product 20, 21, 6, 3
vpsllq zmm9, zmm22, 6
vpsllq zmm12, zmm23, 6
vpsllq zmm16, zmm22, 3
vpsllq zmm17, zmm23, 3
vmovdqa64 [r8+rax+1920], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 7, 24, 6, 6
vmovdqa64 [r8+rax+2048], zmm18
vmovdqa64 [r8+rax+128], zmm19
vmovdqa64 [r8+rax+2176], zmm20
vmovdqa64 [r8+rax+256], zmm21
vpsubq zmm9, zmm9, zmm16
vpsubq zmm12, zmm12, zmm17
vpsllq zmm14, zmm8, 3
vpsllq zmm15, zmm8, 1
product 16, 17, 10, 10
vpsubq zmm9, zmm9, zmm22
vpsubq zmm10, zmm12, zmm23
vpsllq zmm12, zmm7, 6
vpsllq zmm18, zmm24, 6
vpsllq zmm19, zmm7, 3
vpsllq zmm20, zmm24, 3
vpaddq zmm14, zmm14, zmm15
vpsllq zmm8, zmm8, 1
vpsllq zmm15, zmm22, 1
vmovdqa64 zmm21, [rcx+rax+3072]
add_product 9, 10, 11, 21
vpsubq zmm11, zmm12, zmm19
vpsubq zmm12, zmm18, zmm20
add_product 16, 17, 6, 14
vpsllq zmm6, zmm23, 1
vpaddq zmm14, zmm15, zmm22
vpsubq zmm11, zmm11, zmm7
vpsubq zmm12, zmm12, zmm24
vpsllq zmm15, zmm7, 1
vpsllq zmm18, zmm24, 1
vmovdqa64 [r8+rax+2304], zmm9
vmovdqa64 [r8+rax+384], zmm10
vpaddq zmm6, zmm6, zmm23
vmovdqa64 [r8+rax+2816], zmm14
vpsllq zmm9, zmm4, 3
vmovdqa64 zmm10, [rcx+rax+2816]
vmovdqa64 zmm14, [rcx+rax+4352]
add_product 11, 12, 10, 14
vpsllq zmm14, zmm16, 3
vpsllq zmm19, zmm17, 3
vpsllq zmm20, zmm16, 2
vpsllq zmm22, zmm17, 2
vpsllq zmm23, zmm16, 1
vpsllq zmm25, zmm17, 1
vmovdqa64 [r8+rax+896], zmm6
vpaddq zmm6, zmm15, zmm7
vpaddq zmm7, zmm18, zmm24
vpsllq zmm15, zmm4, 1
vpaddq zmm14, zmm14, zmm20
vpaddq zmm18, zmm19, zmm22
add_product 11, 12, 13, 21
vpaddq zmm13, zmm23, zmm16
vpaddq zmm19, zmm25, zmm17
vpsubq zmm14, zmm14, zmm16
vpsubq zmm16, zmm18, zmm17
vmovdqa64 zmm17, [rcx+rax+3968]
add_product 6, 7, 10, 17
vmovdqa64 [r8+rax+2688], zmm13
vmovdqa64 [r8+rax+768], zmm19
vpaddq zmm9, zmm9, zmm15
add_product 14, 16, 8, 21
vmovdqa64 [r8+rax+2432], zmm11
vmovdqa64 [r8+rax+512], zmm12
product 8, 10, 0, 0
vmovdqa64 [r8+rax+2944], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vpsllq zmm6, zmm2, 1
vpsllq zmm7, zmm4, 2
vpsllq zmm11, zmm4, 1
vmovdqa64 zmm12, [rcx+rax+2560]
vpsubq zmm1, zmm12, zmm1
vmovdqa64 [r8+rax+2560], zmm14
vmovdqa64 [r8+rax+640], zmm16
vpsubq zmm3, zmm12, zmm3
vpsllq zmm12, zmm5, 2
product 13, 14, 0, 6
add_product 8, 10, 2, 9
vpaddq zmm6, zmm7, zmm4
product 7, 9, 0, 11
vmovdqa64 zmm0, [r11+rax+128]
product 11, 15, 0, 1
add_product 13, 14, 4, 6
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+1152], zmm10
product 1, 4, 0, 3
add_product 7, 9, 2, 2
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+1664], zmm15
vmovdqa64 [r8+rax+3200], zmm13
vmovdqa64 [r8+rax+1280], zmm14
vpaddq zmm2, zmm12, zmm5
vmovdqa64 [r8+rax+3712], zmm1
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+1408], zmm9
vmovdqa64 zmm1, [rcx+rax+4480]
vpsubq zmm1, zmm1, zmm2
product 2, 3, 0, 1
vmovdqa64 [r8+rax+3456], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+1920]; mov edx, 1536; call {extend}
lea rsi, [r8+3456]; lea rdi, [r9+384]; mov edx, 384; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 7
vpsllq zmm2, zmm0, 4
vpsllq zmm3, zmm0, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm5, zmm4, 4
vpsllq zmm6, zmm4, 3
vpsllq zmm7, zmm4, 1
vmovdqa64 zmm8, [r8+rax+2048]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r10+rax+256]
vpsllq zmm11, zmm10, 7
vpsllq zmm12, zmm10, 4
vpsubq zmm1, zmm1, zmm2
vpsllq zmm2, zmm10, 1
vpsllq zmm13, [r10+rax+384], 1
vpaddq zmm5, zmm5, zmm6
vmovdqa64 zmm6, [rcx+rax+2304]
vmovdqa64 zmm14, [r8+rax+2304]
vpsubq zmm15, zmm6, zmm14
vpaddq zmm9, zmm9, zmm8
vpsllq zmm16, [r10+rax+512], 1
vpsubq zmm11, zmm11, zmm12
vpsubq zmm1, zmm1, zmm3
vmovdqa64 zmm3, [r8+rax+2560]
vpsllq zmm12, zmm3, 2
vpsllq zmm17, [r10+rax+640], 1
vpsubq zmm5, zmm5, zmm7
vmovdqa64 zmm7, [r8+rax+2432]
vpsllq zmm18, zmm7, 2
vmovdqa64 zmm19, [r8+rax+2176]
vpsllq zmm20, zmm19, 2
vpsubq zmm21, zmm6, zmm7
vpsubq zmm2, zmm11, zmm2
vmovdqa64 zmm11, [rcx+rax+3072]
vpaddq zmm1, zmm1, zmm11
vpaddq zmm12, zmm12, zmm3
vpsubq zmm6, zmm6, zmm3
vmovdqa64 zmm22, [r8+rax+3328]
vpsubq zmm23, zmm22, zmm5
vpaddq zmm18, zmm18, zmm7
vpaddq zmm20, zmm20, zmm19
vmovdqa64 zmm24, [r8+rax+3200]
vpsubq zmm25, zmm24, zmm2
vmovdqa64 zmm26, [r8+rax+3072]
vpsubq zmm27, zmm26, zmm1
vmovdqa64 zmm28, [rcx+rax+3456]
vpsubq zmm12, zmm28, zmm12
vpaddq zmm1, zmm1, zmm26
vpaddq zmm23, zmm23, [rcx+rax+4992]
vpsubq zmm18, zmm28, zmm18
vpaddq zmm2, zmm2, zmm24
vpaddq zmm25, zmm25, [rcx+rax+5120]
vpaddq zmm27, zmm27, [rcx+rax+4608]
vpsrlq zmm28, zmm1, 46
vmovdqa64 zmm29, [r8+rax+1920]
product 30, 31, 29, 23
vpsrlq zmm4, zmm25, 46
vpsrlq zmm10, zmm27, 46
vmovdqa64 zmm11, [rcx+rax+4736]
vpandq zmm27, zmm27, zmm11
vpandq zmm25, zmm25, zmm11
vpandq zmm1, zmm1, zmm11
vpsrlq zmm0, zmm2, 46
vpandq zmm2, zmm2, zmm11
vpaddq zmm5, zmm5, zmm22
vmovdqa64 zmm11, [r8+rax+2816]
vpsllq zmm22, zmm11, 2
vmovdqa64 zmm24, [r8+rax+2944]
vpsllq zmm26, zmm24, 2
vmovdqa64 zmm7, [rcx+rax+4864]
vpmadd52luq zmm27, zmm10, zmm7
vpmadd52luq zmm25, zmm4, zmm7
vpmadd52luq zmm1, zmm28, zmm7
vpmadd52luq zmm2, zmm0, zmm7
vpaddq zmm0, zmm22, zmm11
vpaddq zmm4, zmm26, zmm24
product 7, 10, 5, 23
product 22, 26, 29, 27
vpsllq zmm28, zmm25, 2
product 11, 24, 29, 25
add_product 30, 31, 19, 27
vpaddq zmm28, zmm28, zmm25
vpsllq zmm29, zmm2, 2
vmovdqa64 [r8+5376], zmm4
product 4, 3, 1, 27
add_product 22, 26, 23, 9
add_product 11, 24, 8, 27
add_product 30, 31, 8, 25
vpaddq zmm8, zmm29, zmm2
vpsllq zmm9, zmm7, 2
vpsllq zmm29, zmm10, 2
vmovdqa64 [r8+5440], zmm2
vmovdqa64 [r8+5504], zmm25
product 2, 25, 23, 1
add_product 22, 26, 19, 28
add_product 11, 24, 23, 20
add_product 30, 31, 13, 6
add_product 4, 3, 23, 8
add_product 22, 26, 13, 15
add_product 11, 24, 13, 21
add_product 30, 31, 17, 15
add_product 4, 3, 5, 28
add_product 22, 26, 16, 12
add_product 11, 24, 16, 15
add_product 30, 31, 16, 21
vmovdqa64 zmm6, [r8+rax+2688]
add_product 4, 3, 6, 14
add_product 22, 26, 17, 18
add_product 11, 24, 17, 12
vmovdqa64 [r8+rax+4480], zmm30
vmovdqa64 [r8+rax+640], zmm31
vpaddq zmm7, zmm9, zmm7
vpaddq zmm8, zmm29, zmm10
vmovdqa64 zmm9, [r8+rax+2560]
add_product 4, 3, 9, 0
vmovdqa64 [r8+rax+4224], zmm22
vmovdqa64 [r8+rax+384], zmm26
add_product 2, 25, 27, 5
vmovdqa64 [r8+rax+4352], zmm11
vmovdqa64 [r8+rax+512], zmm24
vmovdqa64 zmm0, [r8+5504]
add_product 7, 8, 0, 1
vmovdqa64 zmm1, [r8+rax+2432]
vmovdqa64 zmm5, [r8+5376]
add_product 4, 3, 1, 5
vmovdqa64 zmm10, [r8+rax+3072]
vpsllq zmm11, zmm10, 2
vmovdqa64 zmm12, [r8+rax+3200]
vpsllq zmm15, zmm12, 2
vmovdqa64 zmm18, [r8+5440]
add_product 2, 25, 0, 18
vmovdqa64 zmm0, [r8+rax+3328]
vpsllq zmm19, zmm0, 2
vmovdqa64 zmm20, [r11+rax+0]
product 21, 22, 20, 5
add_product 7, 8, 27, 18
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+768], zmm3
vpsllq zmm3, zmm15, 2
add_product 2, 25, 9, 6
vpsllq zmm4, zmm19, 2
product 18, 23, 11, 13
add_product 7, 8, 1, 6
vpaddq zmm3, zmm3, zmm15
vpaddq zmm4, zmm4, zmm19
product 24, 26, 16, 11
vmovdqa64 zmm27, [r8+rax+2944]
add_product 2, 25, 14, 27
add_product 18, 23, 17, 3
vmovdqa64 zmm3, [r8+rax+2816]
add_product 7, 8, 14, 3
add_product 24, 26, 13, 15
add_product 2, 25, 1, 3
add_product 18, 23, 16, 4
add_product 7, 8, 9, 5
add_product 24, 26, 17, 4
vmovdqa64 [r8+rax+4864], zmm2
vmovdqa64 [r8+rax+1024], zmm25
product 1, 2, 17, 11
vmovdqa64 [r8+rax+4992], zmm18
vmovdqa64 [r8+rax+1152], zmm23
vmovdqa64 [r8+rax+4736], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 zmm4, [r10+rax+128]
vmovdqa64 zmm5, [rcx+rax+5248]
add_product 21, 22, 4, 5
vmovdqa64 [r8+rax+5120], zmm24
vmovdqa64 [r8+rax+1280], zmm26
product 4, 7, 20, 6
add_product 1, 2, 13, 19
product 6, 8, 20, 3
vmovdqa64 zmm3, [rcx+rax+3072]
vmovdqa64 zmm9, [rcx+rax+3968]
add_product 21, 22, 3, 9
vmovdqa64 zmm3, [r10+rax+256]
add_product 4, 7, 3, 5
add_product 1, 2, 16, 15
vmovdqa64 zmm3, [r10+rax+0]
vmovdqa64 zmm5, [rcx+rax+5504]
add_product 6, 8, 3, 5
vmovdqa64 zmm3, [rcx+rax+5376]
add_product 21, 22, 10, 3
add_product 4, 7, 12, 3
vmovdqa64 [r8+rax+5248], zmm1
vmovdqa64 [r8+rax+1408], zmm2
add_product 6, 8, 0, 3
vmovdqa64 [r8+rax+3840], zmm21
vmovdqa64 [r8+rax+0], zmm22
vmovdqa64 [r8+rax+3968], zmm4
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+256], zmm8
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
        /// 265 products in 7 steps, and 98 reductions in 7.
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
                            253, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 25 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r10+rax+128]
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+640]
vmovdqa64 zmm4, [r10+rax+256]
vpaddq zmm5, zmm3, zmm4
vpsllq zmm6, zmm0, 1
product 7, 8, 3, 3
vmovdqa64 zmm9, [rcx+rax+2304]
vmovdqa64 zmm10, [r10+rax+384]
vpsubq zmm11, zmm9, zmm10
vpsllq zmm12, zmm2, 1
product 13, 14, 5, 5
product 15, 16, 3, 6
product 17, 18, 5, 12
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+384], zmm8
vpsubq zmm7, zmm10, zmm0
vpsubq zmm8, zmm9, zmm3
vmovdqa64 [r8+rax+3328], zmm13
vmovdqa64 [r8+rax+128], zmm14
product 13, 14, 10, 11
vmovdqa64 [r8+rax+3456], zmm15
vmovdqa64 [r8+rax+256], zmm16
vmovdqa64 [r8+rax+3200], zmm17
vmovdqa64 [r8+rax+0], zmm18
vpaddq zmm7, zmm3, zmm7
vpsllq zmm11, zmm1, 1
product 15, 16, 4, 4
vmovdqa64 zmm17, [r10+rax+0]
vpsubq zmm18, zmm9, zmm17
vpsubq zmm19, zmm17, zmm1
vpaddq zmm7, zmm7, zmm9
add_product 13, 14, 10, 6
product 20, 21, 4, 11
vpaddq zmm19, zmm4, zmm19
vmovdqa64 [r8+rax+3840], zmm15
vmovdqa64 [r8+rax+640], zmm16
vpsubq zmm15, zmm9, zmm4
product 16, 22, 17, 18
add_product 13, 14, 7, 7
vmovdqa64 [r8+rax+3712], zmm20
vmovdqa64 [r8+rax+512], zmm21
vpaddq zmm7, zmm19, zmm9
vpaddq zmm18, zmm17, zmm10
vmovdqa64 zmm19, [rcx+rax+2560]
vpsubq zmm20, zmm19, zmm5
vmovdqa64 zmm21, [r10+rax+896]
vpaddq zmm0, zmm0, zmm21
vmovdqa64 zmm23, [r10+rax+1024]
vpaddq zmm24, zmm3, zmm23
vpsllq zmm25, zmm21, 1
add_product 16, 22, 17, 11
add_product 13, 14, 3, 6
vpsubq zmm6, zmm19, zmm18
vpsubq zmm2, zmm18, zmm2
vpsllq zmm26, zmm0, 1
product 27, 28, 24, 24
product 29, 30, 23, 25
add_product 16, 22, 7, 7
add_product 13, 14, 3, 8
vpaddq zmm2, zmm5, zmm2
product 3, 7, 18, 6
product 6, 8, 24, 26
add_product 16, 22, 4, 11
vmovdqa64 [r8+rax+5376], zmm13
vmovdqa64 [r8+rax+2176], zmm14
vpaddq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+4224], zmm27
add_product 3, 7, 18, 12
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+1024], zmm28
vmovdqa64 [r8+rax+4352], zmm29
add_product 16, 22, 4, 15
vmovdqa64 [r8+rax+1152], zmm30
product 6, 8, 23, 23
add_product 3, 7, 2, 2
vmovdqa64 zmm2, [r10+rax+768]
vpsubq zmm11, zmm9, zmm2
vpsubq zmm15, zmm2, zmm21
vpsubq zmm18, zmm9, zmm23
vmovdqa64 [r8+rax+4992], zmm16
vmovdqa64 [r8+rax+1792], zmm22
vpaddq zmm10, zmm10, zmm2
vpsubq zmm27, zmm19, zmm24
vpaddq zmm1, zmm1, zmm21
vmovdqa64 [r8+rax+4480], zmm6
vmovdqa64 [r8+rax+1280], zmm8
vpaddq zmm6, zmm23, zmm15
product 8, 15, 2, 11
add_product 3, 7, 5, 12
vpaddq zmm6, zmm6, zmm9
vpsubq zmm11, zmm19, zmm10
vpsubq zmm0, zmm10, zmm0
vpsllq zmm12, zmm1, 1
vpaddq zmm4, zmm4, zmm23
vpaddq zmm17, zmm17, zmm2
add_product 8, 15, 2, 25
add_product 3, 7, 5, 20
vpaddq zmm0, zmm24, zmm0
product 2, 5, 10, 11
product 11, 20, 4, 12
add_product 8, 15, 6, 6
vpsubq zmm3, zmm3, zmm13
vpsubq zmm6, zmm7, zmm14
vpaddq zmm0, zmm0, zmm19
product 7, 21, 4, 4
add_product 2, 5, 10, 26
vpsubq zmm3, zmm3, zmm16
vpsubq zmm6, zmm6, zmm22
add_product 8, 15, 23, 25
vmovdqa64 [r8+rax+4736], zmm11
vmovdqa64 [r8+rax+1536], zmm20
vmovdqa64 [r8+rax+3968], zmm3
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+4864], zmm7
vmovdqa64 [r8+rax+1664], zmm21
add_product 2, 5, 0, 0
vpsubq zmm0, zmm19, zmm17
vpsubq zmm1, zmm17, zmm1
add_product 8, 15, 23, 18
vpsubq zmm3, zmm19, zmm4
vmovdqa64 zmm6, [r9+rax+256]
vmovdqa64 zmm7, [r9+rax+640]
product 10, 11, 6, 7
vpaddq zmm1, zmm4, zmm1
add_product 2, 5, 24, 26
product 18, 20, 17, 0
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+1920], zmm15
vpaddq zmm0, zmm1, zmm19
vmovdqa64 [r8+rax+5632], zmm10
vmovdqa64 [r8+rax+2432], zmm11
vmovdqa64 zmm1, [r9+rax+512]
vpsubq zmm10, zmm9, zmm1
vpsubq zmm11, zmm9, zmm7
vpaddq zmm21, zmm1, zmm7
add_product 2, 5, 24, 27
add_product 18, 20, 17, 12
vmovdqa64 zmm17, [r9+rax+128]
vpaddq zmm23, zmm6, zmm17
product 24, 25, 17, 10
vmovdqa64 zmm10, [r9+rax+384]
vpsubq zmm9, zmm9, zmm10
vpaddq zmm26, zmm10, zmm7
vmovdqa64 zmm27, [r9+rax+0]
vpaddq zmm28, zmm6, zmm27
vpsubq zmm2, zmm2, zmm13
vpsubq zmm5, zmm5, zmm14
vmovdqa64 zmm13, [rcx+rax+2688]
product 14, 29, 7, 13
add_product 18, 20, 0, 0
vpsubq zmm0, zmm2, zmm8
vpsubq zmm2, zmm5, zmm15
add_product 24, 25, 6, 11
product 5, 13, 27, 9
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1408], zmm2
add_product 18, 20, 4, 12
vmovdqa64 zmm0, [rcx+rax+3968]
add_product 14, 29, 27, 0
add_product 24, 25, 23, 21
add_product 5, 13, 17, 1
add_product 18, 20, 4, 3
vmovdqa64 [r8+rax+5760], zmm14
vmovdqa64 [r8+rax+2560], zmm29
vpaddq zmm0, zmm6, zmm1
vpaddq zmm2, zmm6, zmm7
vmovdqa64 [r8+rax+5504], zmm24
vmovdqa64 [r8+rax+2304], zmm25
vpaddq zmm3, zmm17, zmm10
vpaddq zmm1, zmm17, zmm1
add_product 5, 13, 6, 11
vpsubq zmm4, zmm18, zmm16
vpsubq zmm6, zmm20, zmm22
product 7, 9, 2, 0
vpsubq zmm10, zmm19, zmm3
vpsubq zmm11, zmm19, zmm0
vpsubq zmm4, zmm4, zmm8
vpsubq zmm6, zmm6, zmm15
vpaddq zmm0, zmm3, zmm0
vpaddq zmm3, zmm1, zmm2
add_product 5, 13, 28, 26
vmovdqa64 [r8+rax+5248], zmm4
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+6016], zmm7
vmovdqa64 [r8+rax+2816], zmm9
product 4, 6, 1, 10
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+2944], zmm13
vpsllq zmm1, zmm5, 2
vpsllq zmm5, zmm13, 2
add_product 4, 6, 2, 11
vmovdqa64 [r8+rax+6272], zmm1
vmovdqa64 [r8+rax+3072], zmm5
add_product 4, 6, 3, 0
vmovdqa64 [r8+rax+5888], zmm4
vmovdqa64 [r8+rax+2688], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3200]; lea rdi, [r8+0]; mov edx, 3200; call {divide}
lea rdi, [r8+3200]; call {extend}
// 23 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r10+rax+512]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r10+rax+0]
product 6, 7, 5, 5
vmovdqa64 zmm8, [r10+rax+128]
vpsllq zmm9, zmm8, 1
vpaddq zmm10, zmm5, zmm0
vpaddq zmm11, zmm8, zmm3
product 12, 13, 4, 0
vmovdqa64 zmm4, [r8+rax+3456]
vmovdqa64 zmm14, [rcx+rax+2688]
add_product 1, 2, 4, 14
product 4, 15, 9, 5
vmovdqa64 zmm9, [r8+rax+3712]
add_product 6, 7, 9, 14
vmovdqa64 zmm9, [r8+rax+3584]
add_product 12, 13, 9, 14
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+1792], zmm2
product 9, 16, 10, 10
vmovdqa64 zmm17, [r8+rax+3840]
add_product 4, 15, 17, 14
vmovdqa64 [r8+rax+6912], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+8320], zmm12
vmovdqa64 [r8+rax+1920], zmm13
vpsllq zmm11, zmm11, 1
vmovdqa64 zmm17, [r10+rax+768]
product 18, 19, 17, 17
vmovdqa64 zmm20, [r8+rax+3200]
add_product 9, 16, 20, 14
vmovdqa64 [r8+rax+7040], zmm4
vmovdqa64 [r8+rax+640], zmm15
product 20, 21, 11, 10
vmovdqa64 zmm10, [r10+rax+896]
vpsllq zmm11, zmm10, 1
vpaddq zmm0, zmm0, zmm17
vmovdqa64 zmm22, [r8+rax+4352]
add_product 18, 19, 22, 14
vpsubq zmm9, zmm9, zmm1
vpsubq zmm16, zmm16, zmm2
product 22, 23, 11, 17
vmovdqa64 zmm11, [r8+rax+3328]
add_product 20, 21, 11, 14
vpsubq zmm9, zmm9, zmm6
vpsubq zmm11, zmm16, zmm7
vmovdqa64 [r8+rax+7296], zmm18
vmovdqa64 [r8+rax+896], zmm19
product 16, 24, 0, 0
vmovdqa64 [r8+rax+6400], zmm9
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm9, [r8+rax+4480]
add_product 22, 23, 9, 14
vpsubq zmm9, zmm20, zmm12
vpsubq zmm11, zmm21, zmm13
vpaddq zmm3, zmm3, zmm10
vpaddq zmm5, zmm5, zmm17
vpaddq zmm8, zmm8, zmm10
vmovdqa64 zmm10, [r8+rax+4992]
vmovdqa64 zmm17, [rcx+rax+2816]
product 20, 21, 10, 17
vpsubq zmm9, zmm9, zmm4
vpsubq zmm10, zmm11, zmm15
vmovdqa64 zmm11, [r8+rax+4096]
add_product 16, 24, 11, 14
vmovdqa64 [r8+rax+7424], zmm22
vmovdqa64 [r8+rax+1024], zmm23
vmovdqa64 [r8+rax+6528], zmm9
vmovdqa64 [r8+rax+128], zmm10
vpsllq zmm3, zmm3, 1
product 9, 10, 5, 5
vpsllq zmm8, zmm8, 1
vmovdqa64 [r8+rax+7168], zmm20
vmovdqa64 [r8+rax+768], zmm21
vpsubq zmm1, zmm16, zmm1
vpsubq zmm2, zmm24, zmm2
product 11, 16, 3, 0
product 0, 3, 8, 5
vpsubq zmm1, zmm1, zmm18
vpsubq zmm2, zmm2, zmm19
vmovdqa64 zmm5, [r8+rax+4736]
add_product 9, 10, 5, 14
vmovdqa64 zmm5, [r8+rax+5120]
vmovdqa64 zmm8, [rcx+rax+2944]
product 20, 21, 5, 8
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 zmm1, [r8+rax+4224]
add_product 11, 16, 1, 14
vmovdqa64 zmm1, [r8+rax+4864]
add_product 0, 3, 1, 14
vpsubq zmm1, zmm9, zmm6
vpsubq zmm2, zmm10, zmm7
vmovdqa64 [r8+rax+7552], zmm20
vmovdqa64 [r8+rax+1152], zmm21
vmovdqa64 zmm6, [r8+rax+5248]
product 7, 8, 6, 17
vpsubq zmm6, zmm11, zmm12
vpsubq zmm9, zmm16, zmm13
vpsubq zmm1, zmm1, zmm18
vpsubq zmm2, zmm2, zmm19
vpsubq zmm0, zmm0, zmm4
vpsubq zmm3, zmm3, zmm15
product 4, 10, 17, 5
vpsubq zmm5, zmm6, zmm22
vpsubq zmm6, zmm9, zmm23
vmovdqa64 [r8+rax+7680], zmm1
vmovdqa64 [r8+rax+1280], zmm2
vpsubq zmm0, zmm0, zmm22
vpsubq zmm1, zmm3, zmm23
vmovdqa64 [r8+rax+7936], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+6784], zmm5
vmovdqa64 [r8+rax+384], zmm6
vpsllq zmm2, [r8+rax+5376], 2
vmovdqa64 zmm3, [rcx+rax+2304]
vmovdqa64 zmm5, [r8+rax+4608]
vpsubq zmm6, zmm3, zmm5
vmovdqa64 [r8+rax+7808], zmm0
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+8064], zmm4
vmovdqa64 [r8+rax+1664], zmm10
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+384]
product 4, 7, 0, 1
product 8, 9, 5, 2
vmovdqa64 zmm2, [r11+rax+128]
product 5, 10, 2, 6
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm6, [r8+rax+5760]
vpsllq zmm11, zmm6, 1
vpsubq zmm12, zmm3, zmm1
vmovdqa64 zmm13, [r9+rax+512]
vpsubq zmm3, zmm3, zmm13
vmovdqa64 zmm15, [r8+rax+5504]
add_product 4, 7, 15, 14
vmovdqa64 [r8+rax+8448], zmm8
vmovdqa64 [r8+rax+2048], zmm9
vpaddq zmm8, zmm1, zmm13
vmovdqa64 zmm9, [r9+rax+128]
vpaddq zmm15, zmm0, zmm9
vmovdqa64 [r8+rax+8576], zmm5
vmovdqa64 [r8+rax+2176], zmm10
product 5, 10, 0, 12
vpsllq zmm12, zmm6, 1
vpaddq zmm16, zmm9, zmm1
vpxord zmm17, zmm17, zmm17
vpsubq zmm18, zmm17, zmm4
vpsubq zmm17, zmm17, zmm7
vpaddq zmm19, zmm9, zmm13
vpxord zmm20, zmm20, zmm20
vpsubq zmm21, zmm20, zmm4
vpsubq zmm20, zmm20, zmm7
vpsllq zmm22, zmm1, 1
vmovdqa64 zmm23, [rcx+rax+3840]
vpsubq zmm12, zmm23, zmm12
vpsllq zmm23, zmm16, 1
vpsllq zmm18, zmm18, 1
vpsllq zmm17, zmm17, 1
add_product 5, 10, 9, 3
vpaddq zmm3, zmm16, zmm6
vmovdqa64 zmm24, [rcx+rax+5888]
vpsubq zmm23, zmm24, zmm23
vpaddq zmm25, zmm2, zmm19
add_product 18, 17, 2, 11
vpsllq zmm11, zmm13, 1
vpsllq zmm3, zmm3, 1
vmovdqa64 zmm26, [r9+rax+640]
vpsllq zmm27, zmm26, 1
vpaddq zmm1, zmm1, zmm26
vmovdqa64 zmm28, [r9+rax+256]
vpaddq zmm29, zmm0, zmm28
add_product 5, 10, 15, 8
vmovdqa64 zmm8, [rcx+rax+2560]
vpsubq zmm8, zmm8, zmm11
vpsllq zmm11, zmm16, 1
vpsllq zmm1, zmm1, 1
vmovdqa64 zmm15, [r8+rax+5888]
vmovdqa64 zmm16, [rcx+rax+5632]
add_product 18, 17, 15, 16
vpaddq zmm13, zmm28, zmm13
vpaddq zmm15, zmm28, zmm26
vpsllq zmm4, zmm4, 2
vpsubq zmm1, zmm24, zmm1
vpsllq zmm7, zmm7, 2
vmovdqa64 zmm26, [r8+rax+5632]
add_product 5, 10, 26, 14
vpsllq zmm14, zmm13, 1
vpaddq zmm6, zmm13, zmm6
vpaddq zmm13, zmm2, zmm15
vmovdqa64 zmm26, [r8+rax+6144]
vmovdqa64 zmm30, [rcx+rax+5760]
add_product 18, 17, 26, 30
vmovdqa64 [r8+rax+9088], zmm4
vpsubq zmm4, zmm24, zmm14
vpsllq zmm6, zmm6, 1
vmovdqa64 [r8+rax+2688], zmm7
vpsubq zmm7, zmm21, zmm5
vpsubq zmm14, zmm20, zmm10
vpxord zmm20, zmm20, zmm20
vpsubq zmm21, zmm20, zmm5
vpsubq zmm20, zmm20, zmm10
vpsllq zmm5, zmm5, 2
vpsllq zmm10, zmm10, 2
vmovdqa64 [r8+rax+8704], zmm18
vmovdqa64 [r8+rax+2304], zmm17
vpsllq zmm7, zmm7, 1
vpsllq zmm14, zmm14, 1
vpsllq zmm17, zmm21, 1
vpsllq zmm18, zmm20, 1
vmovdqa64 [r8+rax+9216], zmm5
vmovdqa64 [r8+rax+2816], zmm10
add_product 7, 14, 2, 12
add_product 17, 18, 0, 22
add_product 7, 14, 19, 23
add_product 17, 18, 9, 8
add_product 7, 14, 25, 3
add_product 17, 18, 28, 27
vmovdqa64 zmm0, [r8+rax+6016]
add_product 7, 14, 0, 16
add_product 17, 18, 29, 1
vmovdqa64 [r8+rax+8832], zmm7
vmovdqa64 [r8+rax+2432], zmm14
add_product 17, 18, 2, 12
add_product 17, 18, 19, 11
add_product 17, 18, 15, 4
add_product 17, 18, 13, 6
vmovdqa64 [r8+rax+8960], zmm17
vmovdqa64 [r8+rax+2560], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6400]; lea rdi, [r8+0]; mov edx, 2944; call {divide}
lea rdi, [r8+6400]; call {extend}
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+7040]
vmovdqa64 zmm1, [rcx+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+7808]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r8+rax+7936]
vmovdqa64 zmm7, [rcx+rax+2688]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r8+rax+7680]
product 10, 11, 6, 1
vmovdqa64 [r8+rax+9344], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+7168]
product 3, 6, 2, 7
vmovdqa64 [r8+rax+9472], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm2, [r8+rax+7424]
vmovdqa64 zmm4, [rcx+rax+3072]
add_product 8, 9, 2, 4
vmovdqa64 zmm5, [r8+rax+5120]
add_product 10, 11, 5, 4
vmovdqa64 zmm5, [r8+rax+6912]
product 12, 13, 5, 1
vmovdqa64 zmm5, [r8+rax+7296]
vmovdqa64 zmm14, [rcx+rax+3200]
add_product 3, 6, 5, 14
vmovdqa64 [r8+rax+10240], zmm8
vmovdqa64 [r8+rax+896], zmm9
product 8, 9, 1, 2
vmovdqa64 [r8+rax+10368], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 12, 13, 2, 14
add_product 3, 6, 0, 4
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm10, [r10+rax+0]
vpsllq zmm11, zmm10, 1
vmovdqa64 [r8+rax+9856], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpsubq zmm0, zmm10, zmm0
vmovdqa64 zmm8, [r10+rax+256]
vpsllq zmm9, zmm8, 1
vpsllq zmm14, [r8+rax+8320], 2
vpsllq zmm15, [r8+rax+5376], 2
vmovdqa64 zmm16, [r8+rax+5248]
add_product 12, 13, 16, 4
vmovdqa64 [r8+rax+9600], zmm3
vmovdqa64 [r8+rax+256], zmm6
vpsllq zmm3, zmm2, 1
vpaddq zmm4, zmm11, zmm10
vpaddq zmm0, zmm8, zmm0
vpaddq zmm6, zmm9, zmm8
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm11, zmm9, zmm14
vpsubq zmm16, zmm9, zmm15
vpaddq zmm17, zmm14, zmm15
vmovdqa64 zmm18, [r8+rax+4608]
vmovdqa64 zmm19, [r8+rax+6784]
vpaddq zmm20, zmm18, zmm19
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rax+3456]
vpsubq zmm4, zmm3, zmm4
vmovdqa64 [r8+rax+9728], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm12, [rcx+rax+2304]
vpaddq zmm0, zmm0, zmm12
vpsubq zmm3, zmm3, zmm6
product 6, 13, 19, 11
product 21, 22, 10, 2
vpsllq zmm23, zmm0, 1
product 24, 25, 10, 4
vpsllq zmm4, [r8+rax+8192], 2
vmovdqa64 zmm26, [r8+rax+6656]
vpaddq zmm27, zmm19, zmm26
vpaddq zmm28, zmm26, zmm18
vpaddq zmm23, zmm23, zmm0
add_product 6, 13, 18, 16
vmovdqa64 zmm29, [r8+rax+3840]
vmovdqa64 zmm30, [rcx+rax+3328]
add_product 21, 22, 29, 30
add_product 24, 25, 10, 2
vpsubq zmm9, zmm9, zmm4
vpaddq zmm10, zmm4, zmm14
vpaddq zmm4, zmm4, zmm15
vpsubq zmm15, zmm12, zmm26
add_product 6, 13, 20, 17
vmovdqa64 zmm17, [r8+rax+8064]
add_product 21, 22, 17, 7
add_product 24, 25, 0, 23
product 0, 17, 26, 9
vmovdqa64 [r8+rax+10496], zmm6
vmovdqa64 [r8+rax+1152], zmm13
product 6, 13, 26, 9
vmovdqa64 [r8+rax+9984], zmm21
vmovdqa64 [r8+rax+640], zmm22
add_product 24, 25, 8, 2
add_product 0, 17, 19, 11
vmovdqa64 zmm2, [r11+rax+128]
product 9, 11, 2, 15
add_product 6, 13, 19, 14
add_product 24, 25, 8, 3
add_product 0, 17, 27, 10
vmovdqa64 [r8+rax+10752], zmm9
vmovdqa64 [r8+rax+1408], zmm11
vpsubq zmm3, zmm12, zmm19
vmovdqa64 zmm8, [r8+rax+8576]
product 9, 10, 8, 7
add_product 6, 13, 18, 16
add_product 24, 25, 1, 5
vmovdqa64 zmm1, [r8+rax+8448]
add_product 0, 17, 1, 7
product 1, 5, 2, 3
add_product 6, 13, 28, 4
vmovdqa64 [r8+rax+10112], zmm24
vmovdqa64 [r8+rax+768], zmm25
vmovdqa64 [r8+rax+10624], zmm9
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+11008], zmm0
vmovdqa64 [r8+rax+1664], zmm17
vmovdqa64 [r8+rax+10880], zmm1
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+11136], zmm6
vmovdqa64 [r8+rax+1792], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+9344]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+9344]; mov edx, 1664; call {extend}
lea rsi, [r8+11008]; lea rdi, [r10+896]; mov edx, 256; call {extend}
// 17 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+9472]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+9344]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm6, zmm0, 1
vmovdqa64 zmm7, [r8+rax+5376]
vmovdqa64 zmm8, [r8+rax+10368]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+8320]
vmovdqa64 zmm11, [r8+rax+10240]
vpsubq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+3968]
vmovdqa64 zmm14, [r8+rax+6528]
vpaddq zmm15, zmm13, zmm14
vmovdqa64 zmm16, [r8+rax+4608]
vmovdqa64 zmm17, [r8+rax+9728]
product 18, 19, 16, 17
vmovdqa64 zmm20, [r8+rax+7296]
vmovdqa64 zmm21, [rcx+rax+3072]
add_product 2, 3, 20, 21
vmovdqa64 zmm20, [r8+rax+7552]
vmovdqa64 zmm22, [rcx+rax+3712]
add_product 4, 5, 20, 22
vpaddq zmm6, zmm6, zmm0
vmovdqa64 zmm20, [rcx+rax+2304]
vpaddq zmm22, zmm9, zmm20
vpaddq zmm23, zmm12, zmm20
vpaddq zmm9, zmm12, zmm9
vmovdqa64 [r8+rax+12032], zmm18
vmovdqa64 [r8+rax+768], zmm19
vmovdqa64 zmm12, [r8+rax+9600]
vpsubq zmm18, zmm20, zmm12
vpsubq zmm19, zmm20, zmm17
vmovdqa64 [r8+rax+11520], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 0, 6
vmovdqa64 zmm0, [r8+rax+7680]
add_product 4, 5, 0, 21
product 0, 6, 13, 22
vmovdqa64 zmm21, [rcx+rax+2560]
vpsubq zmm23, zmm21, zmm23
vpsubq zmm21, zmm21, zmm22
vpaddq zmm9, zmm9, [rcx+rax+3840]
vpaddq zmm12, zmm12, zmm17
vmovdqa64 zmm24, [r8+rax+3712]
vmovdqa64 zmm25, [rcx+rax+3328]
add_product 2, 3, 24, 25
vmovdqa64 [r8+rax+11264], zmm4
vmovdqa64 [r8+rax+0], zmm5
product 4, 5, 14, 23
vmovdqa64 [r8+rax+11776], zmm0
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+6784]
vpaddq zmm6, zmm16, zmm0
product 14, 24, 0, 18
vmovdqa64 zmm0, [r8+rax+9856]
add_product 2, 3, 0, 1
vpaddq zmm0, zmm7, zmm8
add_product 4, 5, 13, 21
vpaddq zmm10, zmm10, zmm11
vmovdqa64 zmm11, [r8+rax+10112]
product 13, 25, 11, 17
add_product 14, 24, 16, 19
vmovdqa64 [r8+rax+11392], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 0, 22
add_product 4, 5, 15, 9
vpaddq zmm15, zmm10, zmm0
product 16, 17, 10, 23
add_product 14, 24, 6, 12
vmovdqa64 [r8+rax+12288], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+12544], zmm13
vmovdqa64 [r8+rax+11648], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+1280], zmm25
vmovdqa64 zmm2, [r8+rax+9984]
vpaddq zmm3, zmm11, zmm2
product 4, 5, 2, 18
add_product 16, 17, 0, 21
vmovdqa64 [r8+rax+11904], zmm14
vmovdqa64 [r8+rax+640], zmm24
vpsllq zmm0, [r8+rax+8192], 2
vmovdqa64 zmm6, [r11+rax+0]
product 10, 13, 6, 11
vpsubq zmm7, zmm8, zmm7
add_product 4, 5, 11, 19
add_product 16, 17, 15, 9
vmovdqa64 zmm8, [r8+rax+6656]
product 9, 11, 8, 0
vmovdqa64 [r8+rax+12672], zmm10
vmovdqa64 [r8+rax+1408], zmm13
vpaddq zmm0, zmm7, zmm20
product 7, 8, 6, 2
add_product 4, 5, 3, 12
vmovdqa64 [r8+rax+12160], zmm16
vmovdqa64 [r8+rax+896], zmm17
vmovdqa64 zmm2, [r8+rax+10496]
add_product 9, 11, 2, 1
vmovdqa64 zmm1, [r8+rax+10880]
vmovdqa64 zmm2, [r8+rax+6272]
product 3, 6, 1, 2
vmovdqa64 zmm10, [rcx+rax+3968]
add_product 7, 8, 0, 10
vmovdqa64 [r8+rax+12416], zmm4
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 zmm0, [r8+rax+9216]
vpsubq zmm4, zmm20, zmm0
vpsubq zmm5, zmm20, zmm2
vmovdqa64 [r8+rax+13312], zmm9
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 zmm9, [r8+rax+10752]
vpaddq zmm10, zmm1, zmm9
vpaddq zmm11, zmm0, zmm2
vmovdqa64 [r8+rax+13056], zmm3
vmovdqa64 [r8+rax+1792], zmm6
product 3, 6, 9, 4
vmovdqa64 [r8+rax+12800], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 zmm4, [r8+rax+9088]
vpsubq zmm7, zmm20, zmm4
vmovdqa64 zmm8, [r8+rax+10624]
vpaddq zmm12, zmm1, zmm8
vpaddq zmm2, zmm4, zmm2
product 4, 13, 8, 7
add_product 3, 6, 1, 5
add_product 4, 13, 9, 0
add_product 3, 6, 11, 10
add_product 4, 13, 1, 5
vmovdqa64 [r8+rax+12928], zmm3
vmovdqa64 [r8+rax+1664], zmm6
add_product 4, 13, 2, 12
vmovdqa64 [r8+rax+13184], zmm4
vmovdqa64 [r8+rax+1920], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 2176; call {divide}
lea rdi, [r8+11264]; mov edx, 2048; call {extend}
lea rsi, [r8+13312]; lea rdi, [r10+768]; mov edx, 128; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+8192]
vmovdqa64 zmm1, [r8+rax+11520]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2304]
vmovdqa64 zmm4, [r8+rax+11264]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+8320]
vmovdqa64 zmm7, [r8+rax+10240]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+6528]
vmovdqa64 zmm10, [r8+rax+6400]
vpaddq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+9600]
vpaddq zmm13, zmm4, zmm12
vmovdqa64 zmm14, [r8+rax+6784]
vmovdqa64 zmm15, [r8+rax+6656]
vpaddq zmm16, zmm14, zmm15
vmovdqa64 zmm17, [r8+rax+5376]
vmovdqa64 zmm18, [r8+rax+10368]
vpsubq zmm19, zmm17, zmm18
vmovdqa64 zmm20, [r8+rax+3968]
vpaddq zmm21, zmm10, zmm20
vpaddq zmm22, zmm2, zmm3
vpsubq zmm23, zmm3, zmm12
vpaddq zmm24, zmm8, zmm3
vpaddq zmm8, zmm2, zmm8
vmovdqa64 zmm25, [rcx+rax+3840]
vpsubq zmm26, zmm25, zmm13
vmovdqa64 zmm27, [r8+rax+9728]
vpaddq zmm28, zmm4, zmm27
vpaddq zmm29, zmm19, zmm3
vpaddq zmm2, zmm2, zmm19
product 19, 30, 10, 22
vmovdqa64 zmm31, [rcx+rax+2560]
vmovdqa64 [r8+15744], zmm13
vpsubq zmm13, zmm31, zmm22
vpsubq zmm27, zmm31, zmm24
vpaddq zmm8, zmm8, zmm25
vpsubq zmm29, zmm31, zmm29
vpaddq zmm2, zmm2, zmm25
vmovdqa64 zmm31, [r8+rax+4608]
vmovdqa64 [r8+15808], zmm26
vpaddq zmm26, zmm15, zmm31
vpsubq zmm25, zmm25, zmm28
vmovdqa64 [r8+15872], zmm28
vpaddq zmm28, zmm0, zmm1
product 1, 0, 10, 13
vmovdqa64 [r8+15936], zmm26
vmovdqa64 zmm26, [r8+rax+11648]
vmovdqa64 [r8+16000], zmm25
vmovdqa64 zmm25, [rcx+rax+2688]
add_product 19, 30, 26, 25
product 26, 31, 10, 13
vmovdqa64 [r8+16064], zmm16
product 10, 16, 28, 22
add_product 1, 0, 9, 27
add_product 19, 30, 15, 5
add_product 26, 31, 9, 24
vmovdqa64 zmm9, [r8+rax+12160]
add_product 10, 16, 9, 25
add_product 1, 0, 11, 8
vmovdqa64 zmm9, [r8+rax+11904]
vmovdqa64 zmm11, [rcx+rax+3712]
add_product 19, 30, 9, 11
add_product 26, 31, 20, 29
vmovdqa64 zmm9, [r8+rax+11392]
add_product 10, 16, 9, 4
vmovdqa64 zmm20, [r8+rax+11776]
add_product 1, 0, 20, 25
vmovdqa64 [r8+rax+13952], zmm19
vmovdqa64 [r8+rax+512], zmm30
vpaddq zmm19, zmm6, zmm7
vmovdqa64 zmm20, [r8+rax+9984]
vpaddq zmm22, zmm9, zmm20
add_product 26, 31, 21, 2
vmovdqa64 zmm21, [r8+rax+12416]
add_product 10, 16, 21, 25
add_product 1, 0, 15, 4
vpaddq zmm21, zmm28, zmm19
vmovdqa64 [r8+16128], zmm22
product 30, 22, 28, 13
add_product 26, 31, 15, 4
vmovdqa64 [r8+rax+14336], zmm10
vmovdqa64 [r8+rax+896], zmm16
vpaddq zmm4, zmm17, zmm18
add_product 1, 0, 14, 12
vmovdqa64 zmm10, [r8+rax+10112]
vpsubq zmm15, zmm3, zmm10
add_product 30, 22, 19, 27
add_product 26, 31, 14, 23
vpaddq zmm14, zmm28, zmm4
vpaddq zmm10, zmm9, zmm10
product 16, 17, 28, 13
vmovdqa64 zmm13, [r8+16064]
vmovdqa64 zmm18, [r8+15808]
add_product 1, 0, 13, 18
add_product 30, 22, 21, 8
vmovdqa64 zmm8, [r8+rax+4608]
vmovdqa64 zmm13, [r8+rax+9728]
add_product 26, 31, 8, 13
add_product 16, 17, 24, 19
vmovdqa64 zmm8, [r8+rax+12032]
add_product 1, 0, 8, 11
vmovdqa64 zmm8, [r8+rax+12288]
add_product 30, 22, 8, 25
vmovdqa64 zmm8, [r8+15936]
vmovdqa64 zmm11, [r8+16000]
add_product 26, 31, 8, 11
add_product 16, 17, 4, 29
vmovdqa64 [r8+rax+14080], zmm1
vmovdqa64 [r8+rax+640], zmm0
vmovdqa64 zmm0, [r8+rax+11520]
vpsubq zmm0, zmm0, [r8+rax+8192]
vmovdqa64 zmm1, [r8+rax+12672]
product 4, 8, 1, 25
add_product 30, 22, 9, 5
vmovdqa64 [r8+rax+14208], zmm26
vmovdqa64 [r8+rax+768], zmm31
add_product 16, 17, 14, 2
vpaddq zmm0, zmm0, zmm3
vpsubq zmm1, zmm7, zmm6
vmovdqa64 zmm2, [r11+rax+0]
product 6, 7, 2, 9
add_product 30, 22, 20, 23
vmovdqa64 zmm2, [rcx+rax+3968]
add_product 4, 8, 0, 2
add_product 16, 17, 9, 5
vpaddq zmm0, zmm1, zmm3
vmovdqa64 zmm1, [r8+rax+12800]
vmovdqa64 zmm3, [r8+rax+8960]
product 5, 9, 1, 3
vmovdqa64 zmm11, [r8+16128]
vmovdqa64 zmm14, [r8+15744]
add_product 30, 22, 11, 14
vmovdqa64 [r8+rax+13440], zmm4
vmovdqa64 [r8+rax+0], zmm8
add_product 6, 7, 0, 2
add_product 16, 17, 12, 20
vmovdqa64 [r8+rax+13696], zmm5
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm0, [r8+rax+12544]
add_product 30, 22, 0, 25
vpaddq zmm0, zmm1, [r8+rax+10880]
vpaddq zmm1, zmm3, [r8+rax+6272]
vmovdqa64 [r8+rax+13568], zmm6
vmovdqa64 [r8+rax+128], zmm7
add_product 16, 17, 13, 15
product 2, 3, 1, 0
vmovdqa64 [r8+rax+14464], zmm30
vmovdqa64 [r8+rax+1024], zmm22
vmovdqa64 zmm0, [r8+15872]
add_product 16, 17, 10, 0
vmovdqa64 [r8+rax+13824], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+14592], zmm16
vmovdqa64 [r8+rax+1152], zmm17
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+13440]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+13440]; mov edx, 512; call {extend}
lea rsi, [r8+13952]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2304]
vmovdqa64 zmm1, [r8+rax+8832]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+8960]
vpsubq zmm4, zmm0, zmm3
vmovdqa64 zmm5, [r8+rax+12800]
vmovdqa64 zmm6, [r8+rax+13568]
vpaddq zmm7, zmm5, zmm6
vpaddq zmm8, zmm1, zmm3
vmovdqa64 zmm9, [r8+rax+8704]
vpsubq zmm10, zmm0, zmm9
vmovdqa64 zmm11, [r8+rax+13440]
vpaddq zmm12, zmm6, zmm11
vpaddq zmm13, zmm9, zmm1
vmovdqa64 zmm14, [r8+rax+10624]
vmovdqa64 zmm15, [r8+rax+9088]
product 16, 17, 14, 15
product 18, 19, 6, 2
product 20, 21, 11, 10
vpaddq zmm22, zmm11, zmm5
vpaddq zmm23, zmm9, zmm3
product 24, 25, 11, 10
vmovdqa64 zmm10, [r8+rax+12928]
vmovdqa64 zmm26, [rcx+rax+2688]
add_product 16, 17, 10, 26
add_product 18, 19, 5, 4
add_product 20, 21, 6, 2
add_product 24, 25, 6, 1
vpsubq zmm2, zmm0, zmm15
vmovdqa64 zmm10, [r8+rax+9216]
vpsubq zmm0, zmm0, zmm10
vmovdqa64 zmm27, [r8+rax+10752]
vpaddq zmm28, zmm14, zmm27
vpaddq zmm29, zmm15, zmm10
add_product 18, 19, 8, 7
add_product 20, 21, 13, 12
add_product 24, 25, 5, 4
product 4, 7, 14, 2
vmovdqa64 [r8+rax+14720], zmm18
vmovdqa64 [r8+rax+0], zmm19
vpaddq zmm2, zmm6, zmm27
vpaddq zmm1, zmm1, zmm10
vmovdqa64 zmm6, [r8+rax+13696]
add_product 20, 21, 6, 26
add_product 24, 25, 23, 22
add_product 4, 7, 27, 0
vmovdqa64 zmm6, [rcx+rax+3840]
vpsubq zmm8, zmm6, zmm2
vmovdqa64 zmm10, [r8+rax+10880]
vpaddq zmm5, zmm5, zmm10
vmovdqa64 zmm12, [r8+rax+6272]
vpaddq zmm3, zmm3, zmm12
vpaddq zmm11, zmm11, zmm14
vpaddq zmm13, zmm16, zmm20
vpaddq zmm16, zmm17, zmm21
vpaddq zmm9, zmm9, zmm15
vpaddq zmm17, zmm14, zmm10
product 18, 19, 1, 8
vmovdqa64 [r8+rax+14976], zmm13
vmovdqa64 [r8+rax+256], zmm16
add_product 4, 7, 29, 28
vpsubq zmm13, zmm6, zmm5
vpaddq zmm16, zmm2, zmm5
vpaddq zmm22, zmm1, zmm3
vpsubq zmm23, zmm6, zmm11
vpaddq zmm28, zmm11, zmm2
vpaddq zmm29, zmm9, zmm1
vpaddq zmm30, zmm15, zmm12
vpsubq zmm6, zmm6, zmm17
add_product 18, 19, 3, 13
vmovdqa64 zmm17, [r8+rax+13056]
add_product 4, 7, 17, 26
product 17, 31, 9, 23
vpaddq zmm5, zmm11, zmm5
vpaddq zmm11, zmm9, zmm3
vmovdqa64 [r8+15744], zmm11
vmovdqa64 [r8+15808], zmm5
product 11, 5, 14, 15
add_product 18, 19, 22, 16
vpaddq zmm14, zmm24, zmm4
vpaddq zmm15, zmm25, zmm7
add_product 17, 31, 1, 8
vmovdqa64 [r8+rax+15104], zmm14
vmovdqa64 [r8+rax+384], zmm15
add_product 11, 5, 27, 0
vmovdqa64 [r8+rax+14848], zmm18
vmovdqa64 [r8+rax+128], zmm19
add_product 17, 31, 29, 28
add_product 11, 5, 10, 12
vmovdqa64 zmm0, [r8+rax+13824]
add_product 17, 31, 0, 26
add_product 11, 5, 30, 6
vpsubq zmm0, zmm17, zmm20
vpsubq zmm6, zmm31, zmm21
vpsubq zmm0, zmm0, zmm4
vpsubq zmm4, zmm6, zmm7
add_product 11, 5, 9, 23
vmovdqa64 [r8+rax+15232], zmm0
vmovdqa64 [r8+rax+512], zmm4
add_product 11, 5, 1, 2
add_product 11, 5, 3, 13
vmovdqa64 zmm0, [r8+15744]
vmovdqa64 zmm1, [r8+15808]
add_product 11, 5, 0, 1
vpsubq zmm0, zmm11, zmm24
vpsubq zmm1, zmm5, zmm25
vmovdqa64 [r8+rax+15360], zmm0
vmovdqa64 [r8+rax+640], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+14720]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+14720]; mov edx, 256; call {extend}
lea rsi, [r8+14976]; lea rdi, [r9+128]; call {extend}
lea rsi, [r8+15232]; lea rdi, [r9+512]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+13440]
vmovdqa64 zmm1, [r8+rax+8704]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+13184]
vmovdqa64 zmm5, [rcx+rax+2688]
product 6, 7, 4, 5
vmovdqa64 zmm4, [rcx+rax+2304]
vmovdqa64 zmm8, [r8+rax+9088]
vpsubq zmm4, zmm4, zmm8
vmovdqa64 zmm9, [r8+rax+10624]
vpaddq zmm0, zmm0, zmm9
vpaddq zmm1, zmm1, zmm8
vmovdqa64 zmm8, [r8+rax+14720]
add_product 2, 3, 8, 5
product 8, 10, 9, 4
vpaddq zmm4, zmm6, zmm2
vpaddq zmm6, zmm7, zmm3
vmovdqa64 zmm7, [r8+rax+12928]
vmovdqa64 zmm9, [rcx+rax+3712]
add_product 8, 10, 7, 9
vmovdqa64 [r8+rax+15488], zmm4
vmovdqa64 [r8+rax+0], zmm6
add_product 8, 10, 1, 0
vmovdqa64 zmm0, [r8+rax+14848]
add_product 8, 10, 0, 5
vpsubq zmm0, zmm8, zmm2
vpsubq zmm1, zmm10, zmm3
vmovdqa64 [r8+rax+15616], zmm0
vmovdqa64 [r8+rax+128], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+15488]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+15616]; lea rdi, [r9+384]; call {extend}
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
vmovdqa64 zmm0, [rcx+rax+2304]
vpsubq zmm1, zmm0, [r11+rax+384]
vmovdqa64 zmm2, [r11+rax+512]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r11+rax+640]
vpsllq zmm5, zmm4, 2
vpsubq zmm6, zmm0, zmm2
vpsubq zmm7, zmm0, zmm4
vpsubq zmm8, zmm0, [r11+rax+0]
vmovdqa64 zmm9, [r11+rax+128]
vpsllq zmm10, zmm9, 2
vmovdqa64 zmm11, [r11+rax+256]
vpsllq zmm12, zmm11, 2
vmovdqa64 zmm13, [r10+rax+768]
product 14, 15, 13, 1
vpaddq zmm2, zmm3, zmm2
vpaddq zmm3, zmm5, zmm4
vmovdqa64 zmm4, [r10+rax+896]
product 5, 16, 4, 1
vmovdqa64 zmm17, [r10+rax+1024]
product 18, 19, 17, 1
vmovdqa64 zmm1, [rcx+rax+6016]
vpsubq zmm2, zmm1, zmm2
vpsubq zmm3, zmm1, zmm3
vpaddq zmm10, zmm10, zmm9
vpaddq zmm12, zmm12, zmm11
product 20, 21, 13, 8
add_product 14, 15, 17, 2
add_product 5, 16, 13, 6
add_product 18, 19, 13, 7
vpsubq zmm2, zmm1, zmm10
vpsubq zmm1, zmm1, zmm12
vpsubq zmm7, zmm0, zmm9
product 9, 10, 4, 8
add_product 14, 15, 4, 3
add_product 5, 16, 17, 3
add_product 18, 19, 4, 6
add_product 20, 21, 17, 2
vmovdqa64 zmm2, [r10+rax+384]
vmovdqa64 zmm3, [rcx+rax+3968]
add_product 14, 15, 2, 3
vmovdqa64 zmm2, [r10+rax+512]
add_product 5, 16, 2, 3
vmovdqa64 zmm2, [r10+rax+640]
add_product 18, 19, 2, 3
add_product 20, 21, 4, 1
vmovdqa64 [r8+rax+1920], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 9, 10, 13, 7
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+128], zmm16
vmovdqa64 [r8+rax+2176], zmm18
vmovdqa64 [r8+rax+256], zmm19
vpsubq zmm0, zmm0, zmm11
product 2, 5, 17, 8
vmovdqa64 zmm6, [r10+rax+0]
add_product 20, 21, 6, 3
add_product 9, 10, 17, 1
add_product 2, 5, 13, 0
vmovdqa64 [r8+rax+2304], zmm20
vmovdqa64 [r8+rax+384], zmm21
vmovdqa64 zmm0, [r10+rax+128]
add_product 9, 10, 0, 3
add_product 2, 5, 4, 7
vmovdqa64 [r8+rax+2432], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm0, [r10+rax+256]
add_product 2, 5, 0, 3
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1920]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vpsllq zmm1, zmm0, 3
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r8+rax+2304]
product 4, 5, 3, 3
vmovdqa64 zmm6, [r8+rax+2432]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, zmm0, 2
vpsllq zmm9, zmm0, 1
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r8+rax+2176]
vpsllq zmm10, zmm2, 3
vpsllq zmm11, zmm2, 1
vmovdqa64 zmm12, [r8+rax+1920]
product 13, 14, 12, 12
vpaddq zmm8, zmm8, zmm0
product 15, 16, 3, 7
add_product 4, 5, 6, 1
product 1, 7, 3, 9
vpaddq zmm9, zmm10, zmm11
vmovdqa64 zmm10, [r8+rax+2048]
vpsllq zmm11, zmm10, 1
vpsllq zmm17, zmm2, 2
vpsllq zmm18, zmm2, 1
add_product 15, 16, 0, 8
vmovdqa64 [r8+rax+2688], zmm4
vmovdqa64 [r8+rax+0], zmm5
add_product 13, 14, 10, 9
add_product 1, 7, 6, 6
vpaddq zmm4, zmm17, zmm2
product 5, 9, 12, 11
vmovdqa64 [r8+rax+2816], zmm15
vmovdqa64 [r8+rax+128], zmm16
product 11, 15, 12, 18
vmovdqa64 [r8+rax+3072], zmm13
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+384], zmm14
vpsllq zmm1, zmm10, 2
vmovdqa64 zmm7, [rcx+rax+2304]
vpsubq zmm13, zmm7, zmm3
add_product 5, 9, 2, 4
vpsllq zmm14, zmm6, 2
vpsllq zmm16, zmm0, 2
add_product 11, 15, 10, 10
vpaddq zmm1, zmm1, zmm10
vpsllq zmm17, zmm2, 2
vpaddq zmm14, zmm14, zmm6
vpaddq zmm16, zmm16, zmm0
vmovdqa64 zmm18, [r11+rax+0]
product 19, 20, 18, 12
vmovdqa64 [r8+rax+3200], zmm5
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 zmm5, [rcx+rax+3456]
vpsubq zmm9, zmm5, zmm14
vpsubq zmm14, zmm5, zmm16
vmovdqa64 [r8+rax+3328], zmm11
vmovdqa64 [r8+rax+640], zmm15
vpaddq zmm11, zmm17, zmm2
vpsubq zmm15, zmm7, zmm6
vpsubq zmm16, zmm7, zmm12
vmovdqa64 zmm17, [r11+rax+128]
product 21, 22, 17, 12
vmovdqa64 zmm23, [r11+rax+256]
add_product 19, 20, 23, 1
vpsubq zmm1, zmm5, zmm11
vpsubq zmm0, zmm7, zmm0
vpsubq zmm5, zmm7, zmm10
product 7, 11, 23, 12
vmovdqa64 zmm12, [r12+rax+128]
product 24, 25, 12, 3
add_product 21, 22, 18, 10
add_product 19, 20, 17, 4
add_product 7, 11, 18, 2
vmovdqa64 [r8+rax+3968], zmm24
vmovdqa64 [r8+rax+1280], zmm25
product 2, 3, 12, 6
add_product 21, 22, 23, 4
vmovdqa64 zmm4, [r11+rax+384]
add_product 19, 20, 4, 13
add_product 7, 11, 17, 10
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+1408], zmm3
product 2, 3, 12, 8
vmovdqa64 zmm6, [r11+rax+512]
add_product 21, 22, 6, 13
vmovdqa64 zmm8, [r11+rax+640]
add_product 19, 20, 8, 9
add_product 7, 11, 8, 13
vmovdqa64 [r8+rax+3840], zmm2
vmovdqa64 [r8+rax+1152], zmm3
add_product 21, 22, 4, 15
add_product 19, 20, 6, 14
add_product 7, 11, 4, 0
add_product 21, 22, 8, 14
vmovdqa64 zmm0, [r12+rax+0]
add_product 19, 20, 0, 1
add_product 7, 11, 6, 15
add_product 21, 22, 0, 16
vmovdqa64 [r8+rax+3456], zmm19
vmovdqa64 [r8+rax+768], zmm20
add_product 7, 11, 0, 5
vmovdqa64 [r8+rax+3584], zmm21
vmovdqa64 [r8+rax+896], zmm22
vmovdqa64 [r8+rax+3712], zmm7
vmovdqa64 [r8+rax+1024], zmm11
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2688]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2688]; call {extend}
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r8+rax+2816]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r8+rax+2304]
vmovdqa64 zmm5, [r8+rax+2688]
product 6, 7, 4, 5
product 8, 9, 4, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
product 10, 11, 4, 0
vmovdqa64 zmm4, [r10+rax+0]
product 12, 13, 4, 5
vmovdqa64 zmm14, [r8+rax+2432]
add_product 6, 7, 14, 1
add_product 8, 9, 14, 5
vmovdqa64 zmm15, [r8+rax+2560]
add_product 10, 11, 15, 5
vmovdqa64 zmm16, [r10+rax+128]
add_product 12, 13, 16, 1
add_product 6, 7, 15, 3
add_product 8, 9, 15, 1
add_product 10, 11, 14, 2
vmovdqa64 zmm14, [r10+rax+256]
add_product 12, 13, 14, 3
vmovdqa64 [r8+rax+4992], zmm6
vmovdqa64 [r8+rax+768], zmm7
product 3, 15, 4, 2
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+896], zmm9
vmovdqa64 [r8+rax+5248], zmm10
vmovdqa64 [r8+rax+1024], zmm11
product 17, 18, 4, 0
vmovdqa64 [r8+rax+4608], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm0, [r8+rax+3328]
vpsllq zmm4, zmm0, 2
vmovdqa64 zmm19, [r8+rax+3200]
vpsllq zmm20, zmm19, 2
add_product 3, 15, 16, 5
vpxord zmm21, zmm21, zmm21
vpsubq zmm12, zmm21, zmm12
vpsubq zmm13, zmm21, zmm13
vpaddq zmm4, zmm4, zmm0
vpaddq zmm20, zmm20, zmm19
add_product 17, 18, 14, 5
vpsllq zmm5, zmm12, 1
vpsllq zmm12, zmm13, 1
vmovdqa64 zmm13, [r8+rax+3712]
vpsllq zmm21, zmm13, 2
vmovdqa64 zmm22, [r8+rax+3584]
vpsllq zmm23, zmm22, 2
add_product 3, 15, 14, 1
vmovdqa64 zmm1, [r8+rax+4096]
vpsllq zmm14, zmm1, 2
vmovdqa64 zmm24, [r10+rax+768]
vmovdqa64 zmm25, [r8+rax+3072]
add_product 5, 12, 24, 25
add_product 17, 18, 16, 2
vpaddq zmm2, zmm21, zmm13
vpaddq zmm16, zmm23, zmm22
vpaddq zmm14, zmm14, zmm1
vmovdqa64 [r8+rax+4736], zmm3
vmovdqa64 [r8+rax+512], zmm15
vpxord zmm21, zmm21, zmm21
vpsubq zmm3, zmm21, zmm3
vpsubq zmm15, zmm21, zmm15
vmovdqa64 zmm21, [r8+rax+3840]
vpsllq zmm23, zmm21, 2
vmovdqa64 zmm26, [r10+rax+896]
add_product 5, 12, 26, 4
vmovdqa64 [r8+rax+4864], zmm17
vmovdqa64 [r8+rax+640], zmm18
vpsllq zmm3, zmm3, 1
vpsllq zmm15, zmm15, 1
vpxord zmm27, zmm27, zmm27
vpsubq zmm17, zmm27, zmm17
vpsubq zmm18, zmm27, zmm18
vpaddq zmm23, zmm23, zmm21
vmovdqa64 zmm27, [r8+rax+3968]
vpsllq zmm28, zmm27, 2
vmovdqa64 zmm29, [r9+rax+0]
vmovdqa64 zmm30, [r8+rax+3456]
product 31, 1, 29, 30
vmovdqa64 [r8+7296], zmm11
vmovdqa64 zmm11, [r10+rax+1024]
add_product 5, 12, 11, 20
add_product 3, 15, 24, 19
vpsllq zmm17, zmm17, 1
vpsllq zmm18, zmm18, 1
vpaddq zmm20, zmm28, zmm27
product 28, 27, 29, 22
vmovdqa64 zmm22, [r9+rax+128]
add_product 31, 1, 22, 2
vpaddq zmm5, zmm5, zmm6
vpaddq zmm6, zmm12, zmm7
add_product 3, 15, 26, 25
add_product 17, 18, 24, 0
vmovdqa64 [r8+rax+4224], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r9+rax+256]
add_product 31, 1, 0, 16
add_product 28, 27, 22, 30
add_product 3, 15, 11, 4
add_product 17, 18, 11, 25
vmovdqa64 zmm4, [r9+rax+384]
add_product 31, 1, 4, 14
add_product 28, 27, 0, 2
vpaddq zmm3, zmm3, zmm8
vpaddq zmm5, zmm15, zmm9
product 6, 7, 29, 13
add_product 17, 18, 26, 19
vmovdqa64 [r8+rax+4352], zmm3
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm3, [r9+rax+640]
add_product 31, 1, 3, 23
add_product 28, 27, 4, 21
add_product 6, 7, 0, 30
vpaddq zmm5, zmm17, zmm10
vpaddq zmm8, zmm18, [r8+7296]
product 9, 10, 29, 21
vmovdqa64 zmm11, [r9+rax+512]
add_product 31, 1, 11, 20
vmovdqa64 [r8+rax+4480], zmm5
vmovdqa64 [r8+rax+256], zmm8
add_product 28, 27, 11, 14
vmovdqa64 zmm5, [r8+rax+3584]
add_product 6, 7, 22, 5
add_product 9, 10, 22, 14
vmovdqa64 [r8+rax+5376], zmm31
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 zmm1, [r8+rax+3968]
product 8, 12, 29, 1
add_product 28, 27, 3, 20
add_product 6, 7, 4, 1
add_product 9, 10, 0, 20
add_product 8, 12, 22, 21
vmovdqa64 [r8+rax+5504], zmm28
vmovdqa64 [r8+rax+1280], zmm27
vmovdqa64 zmm15, [r8+rax+4096]
product 17, 18, 29, 15
add_product 6, 7, 11, 21
add_product 9, 10, 4, 30
add_product 8, 12, 0, 14
add_product 17, 18, 0, 21
add_product 6, 7, 3, 14
add_product 9, 10, 11, 2
add_product 8, 12, 4, 5
add_product 17, 18, 22, 1
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+1408], zmm7
add_product 9, 10, 3, 16
add_product 8, 12, 11, 30
add_product 17, 18, 4, 13
vmovdqa64 [r8+rax+5760], zmm9
vmovdqa64 [r8+rax+1536], zmm10
add_product 8, 12, 3, 2
add_product 17, 18, 3, 30
vmovdqa64 [r8+rax+5888], zmm8
vmovdqa64 [r8+rax+1664], zmm12
add_product 17, 18, 11, 5
vmovdqa64 [r8+rax+6016], zmm17
vmovdqa64 [r8+rax+1792], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4224]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+4224]; mov edx, 1152; call {extend}
lea rsi, [r8+5376]; lea rdi, [r9+0]; mov edx, 768; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4480]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r8+rax+4352]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r8+rax+2304]
vmovdqa64 zmm5, [r8+rax+4224]
product 6, 7, 4, 5
product 8, 9, 4, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
product 10, 11, 4, 0
vmovdqa64 zmm4, [r8+rax+4608]
vpsubq zmm4, zmm4, zmm5
vmovdqa64 zmm12, [r8+rax+4864]
vpsubq zmm0, zmm12, zmm0
vmovdqa64 zmm12, [r8+rax+2432]
add_product 6, 7, 12, 1
add_product 8, 9, 12, 5
vmovdqa64 zmm13, [rcx+rax+2304]
vpaddq zmm4, zmm4, zmm13
vpaddq zmm0, zmm0, zmm13
vmovdqa64 zmm14, [r8+rax+2560]
add_product 10, 11, 14, 5
vmovdqa64 zmm5, [r8+rax+4736]
vpsubq zmm5, zmm5, zmm2
vmovdqa64 zmm15, [r8+rax+4992]
vpsubq zmm16, zmm13, zmm15
add_product 6, 7, 14, 3
add_product 8, 9, 14, 1
vpsllq zmm1, zmm0, 2
vpaddq zmm3, zmm5, zmm13
add_product 10, 11, 12, 2
vmovdqa64 zmm2, [r8+rax+5248]
vpsllq zmm5, zmm2, 2
vmovdqa64 zmm12, [r8+rax+5120]
vpsllq zmm14, zmm12, 2
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+0], zmm7
vpaddq zmm1, zmm1, zmm0
vpsllq zmm6, zmm3, 2
vmovdqa64 [r8+rax+6272], zmm8
vmovdqa64 [r8+rax+128], zmm9
vpaddq zmm5, zmm5, zmm2
vpaddq zmm7, zmm14, zmm12
vmovdqa64 zmm8, [r8+rax+1920]
product 9, 14, 8, 4
vmovdqa64 [r8+rax+6400], zmm10
vmovdqa64 [r8+rax+256], zmm11
vpaddq zmm6, zmm6, zmm3
vmovdqa64 zmm10, [rcx+rax+3456]
vpsubq zmm5, zmm10, zmm5
vpsubq zmm7, zmm10, zmm7
vpsubq zmm10, zmm13, zmm12
product 11, 17, 8, 3
vpsubq zmm13, zmm13, zmm2
product 18, 19, 8, 0
vmovdqa64 zmm0, [r8+rax+2048]
add_product 9, 14, 0, 1
vpsllq zmm8, zmm2, 2
vpsllq zmm20, zmm12, 2
vmovdqa64 zmm21, [r10+rax+768]
product 22, 23, 21, 15
add_product 11, 17, 0, 4
vmovdqa64 zmm24, [r8+rax+2176]
add_product 18, 19, 24, 4
add_product 9, 14, 24, 6
vpaddq zmm4, zmm8, zmm2
vpaddq zmm6, zmm20, zmm12
product 8, 20, 21, 12
add_product 11, 17, 24, 1
add_product 18, 19, 0, 3
vmovdqa64 zmm0, [r10+rax+384]
add_product 9, 14, 0, 16
vmovdqa64 zmm1, [r10+rax+896]
add_product 22, 23, 1, 4
add_product 11, 17, 0, 10
add_product 18, 19, 0, 13
vmovdqa64 zmm0, [r10+rax+512]
add_product 9, 14, 0, 5
vmovdqa64 zmm3, [r10+rax+1024]
add_product 22, 23, 3, 6
add_product 11, 17, 0, 16
vmovdqa64 zmm6, [r10+rax+640]
add_product 18, 19, 6, 16
add_product 9, 14, 6, 7
vmovdqa64 [r8+rax+6912], zmm22
vmovdqa64 [r8+rax+768], zmm23
add_product 8, 20, 1, 15
add_product 11, 17, 6, 5
add_product 18, 19, 0, 10
vmovdqa64 [r8+rax+6528], zmm9
vmovdqa64 [r8+rax+384], zmm14
product 0, 5, 21, 2
add_product 8, 20, 3, 4
vmovdqa64 [r8+rax+6656], zmm11
vmovdqa64 [r8+rax+512], zmm17
vmovdqa64 [r8+rax+6784], zmm18
vmovdqa64 [r8+rax+640], zmm19
add_product 0, 5, 3, 15
vmovdqa64 [r8+rax+7040], zmm8
vmovdqa64 [r8+rax+896], zmm20
add_product 0, 5, 1, 12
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
        /// 230 products in 7 steps, and 86 reductions in 7.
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
                            215, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r10+rax+128]
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+640]
vmovdqa64 zmm4, [r10+rax+256]
vpaddq zmm5, zmm3, zmm4
vpsllq zmm6, zmm0, 1
product 7, 8, 3, 3
vmovdqa64 zmm9, [rcx+rax+2304]
vmovdqa64 zmm10, [r10+rax+384]
vpsubq zmm11, zmm9, zmm10
vpsllq zmm12, zmm2, 1
product 13, 14, 5, 5
product 15, 16, 3, 6
product 17, 18, 5, 12
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+384], zmm8
vpsubq zmm7, zmm10, zmm0
vpsubq zmm8, zmm9, zmm3
vmovdqa64 [r8+rax+2432], zmm13
vmovdqa64 [r8+rax+128], zmm14
product 13, 14, 10, 11
vmovdqa64 [r8+rax+2560], zmm15
vmovdqa64 [r8+rax+256], zmm16
vmovdqa64 [r8+rax+2304], zmm17
vmovdqa64 [r8+rax+0], zmm18
vpaddq zmm7, zmm3, zmm7
vpsllq zmm11, zmm1, 1
product 15, 16, 4, 4
vmovdqa64 zmm17, [r10+rax+0]
vpsubq zmm18, zmm9, zmm17
vpsubq zmm19, zmm17, zmm1
vpaddq zmm7, zmm7, zmm9
add_product 13, 14, 10, 6
product 20, 21, 4, 11
vpaddq zmm19, zmm4, zmm19
vmovdqa64 [r8+rax+2944], zmm15
vmovdqa64 [r8+rax+640], zmm16
vpsubq zmm15, zmm9, zmm4
product 16, 22, 17, 18
add_product 13, 14, 7, 7
vmovdqa64 [r8+rax+2816], zmm20
vmovdqa64 [r8+rax+512], zmm21
vpaddq zmm7, zmm19, zmm9
vpaddq zmm18, zmm17, zmm10
vmovdqa64 zmm19, [rcx+rax+2560]
vpsubq zmm20, zmm19, zmm5
vmovdqa64 zmm21, [r10+rax+896]
vpaddq zmm0, zmm0, zmm21
vmovdqa64 zmm23, [r10+rax+1024]
vpaddq zmm24, zmm3, zmm23
vpsllq zmm25, zmm21, 1
add_product 16, 22, 17, 11
add_product 13, 14, 3, 6
vpsubq zmm6, zmm19, zmm18
vpsubq zmm2, zmm18, zmm2
vpsllq zmm26, zmm0, 1
product 27, 28, 24, 24
product 29, 30, 23, 25
add_product 16, 22, 7, 7
add_product 13, 14, 3, 8
vpaddq zmm2, zmm5, zmm2
product 3, 7, 18, 6
product 6, 8, 24, 26
add_product 16, 22, 4, 11
vmovdqa64 [r8+rax+4480], zmm13
vmovdqa64 [r8+rax+2176], zmm14
vpaddq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+3328], zmm27
add_product 3, 7, 18, 12
vmovdqa64 [r8+rax+3200], zmm6
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+1024], zmm28
vmovdqa64 [r8+rax+3456], zmm29
add_product 16, 22, 4, 15
vmovdqa64 [r8+rax+1152], zmm30
product 6, 8, 23, 23
add_product 3, 7, 2, 2
vmovdqa64 zmm2, [r10+rax+768]
vpsubq zmm11, zmm9, zmm2
vpsubq zmm15, zmm2, zmm21
vpsubq zmm18, zmm9, zmm23
vmovdqa64 [r8+rax+4096], zmm16
vmovdqa64 [r8+rax+1792], zmm22
vpaddq zmm10, zmm10, zmm2
vpsubq zmm27, zmm19, zmm24
vpaddq zmm1, zmm1, zmm21
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+1280], zmm8
vpaddq zmm6, zmm23, zmm15
product 8, 15, 2, 11
add_product 3, 7, 5, 12
vpaddq zmm6, zmm6, zmm9
vpsubq zmm9, zmm19, zmm10
vpsubq zmm0, zmm10, zmm0
vpsllq zmm11, zmm1, 1
vpaddq zmm4, zmm4, zmm23
vpaddq zmm12, zmm17, zmm2
add_product 8, 15, 2, 25
add_product 3, 7, 5, 20
vpaddq zmm0, zmm24, zmm0
product 2, 5, 10, 9
product 9, 17, 4, 11
add_product 8, 15, 6, 6
vpsubq zmm3, zmm3, zmm13
vpsubq zmm6, zmm7, zmm14
vpaddq zmm0, zmm0, zmm19
product 7, 20, 4, 4
add_product 2, 5, 10, 26
vpsubq zmm3, zmm3, zmm16
vpsubq zmm6, zmm6, zmm22
add_product 8, 15, 23, 25
vmovdqa64 [r8+rax+3840], zmm9
vmovdqa64 [r8+rax+1536], zmm17
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+3968], zmm7
vmovdqa64 [r8+rax+1664], zmm20
add_product 2, 5, 0, 0
vpsubq zmm0, zmm19, zmm12
vpsubq zmm1, zmm12, zmm1
add_product 8, 15, 23, 18
vpsubq zmm3, zmm19, zmm4
product 6, 7, 12, 0
add_product 2, 5, 24, 26
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+rax+4224], zmm8
vmovdqa64 [r8+rax+1920], zmm15
vpaddq zmm0, zmm0, zmm19
add_product 6, 7, 12, 11
add_product 2, 5, 24, 27
add_product 6, 7, 0, 0
vpsubq zmm0, zmm2, zmm13
vpsubq zmm1, zmm5, zmm14
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm1, zmm15
add_product 6, 7, 4, 11
vmovdqa64 [r8+rax+3712], zmm0
vmovdqa64 [r8+rax+1408], zmm1
add_product 6, 7, 4, 3
vpsubq zmm0, zmm6, zmm16
vpsubq zmm1, zmm7, zmm22
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm1, zmm15
vmovdqa64 [r8+rax+4352], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r10+rax+512]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r10+rax+0]
product 6, 7, 5, 5
vmovdqa64 zmm8, [r10+rax+128]
vpsllq zmm9, zmm8, 1
vpaddq zmm10, zmm5, zmm0
vpaddq zmm11, zmm8, zmm3
product 12, 13, 4, 0
vmovdqa64 zmm4, [r8+rax+2560]
vmovdqa64 zmm14, [rcx+rax+2688]
add_product 1, 2, 4, 14
product 4, 15, 9, 5
vmovdqa64 zmm9, [r8+rax+2816]
add_product 6, 7, 9, 14
vmovdqa64 zmm9, [r8+rax+2688]
add_product 12, 13, 9, 14
vmovdqa64 [r8+rax+6400], zmm1
vmovdqa64 [r8+rax+1792], zmm2
product 9, 16, 10, 10
vmovdqa64 zmm17, [r8+rax+2944]
add_product 4, 15, 17, 14
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+6528], zmm12
vmovdqa64 [r8+rax+1920], zmm13
vpsllq zmm11, zmm11, 1
vmovdqa64 zmm17, [r10+rax+768]
product 18, 19, 17, 17
vmovdqa64 zmm20, [r8+rax+2304]
add_product 9, 16, 20, 14
vmovdqa64 [r8+rax+5248], zmm4
vmovdqa64 [r8+rax+640], zmm15
product 20, 21, 11, 10
vmovdqa64 zmm10, [r10+rax+896]
vpsllq zmm11, zmm10, 1
vpaddq zmm0, zmm0, zmm17
vmovdqa64 zmm22, [r8+rax+3456]
add_product 18, 19, 22, 14
vpsubq zmm9, zmm9, zmm1
vpsubq zmm16, zmm16, zmm2
product 22, 23, 11, 17
vmovdqa64 zmm11, [r8+rax+2432]
add_product 20, 21, 11, 14
vpsubq zmm9, zmm9, zmm6
vpsubq zmm11, zmm16, zmm7
vmovdqa64 [r8+rax+5504], zmm18
vmovdqa64 [r8+rax+896], zmm19
product 16, 24, 0, 0
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm9, [r8+rax+3584]
add_product 22, 23, 9, 14
vpsubq zmm9, zmm20, zmm12
vpsubq zmm11, zmm21, zmm13
vpaddq zmm3, zmm3, zmm10
vpaddq zmm5, zmm5, zmm17
vpaddq zmm8, zmm8, zmm10
vmovdqa64 zmm10, [r8+rax+4096]
vmovdqa64 zmm17, [rcx+rax+2816]
product 20, 21, 10, 17
vpsubq zmm9, zmm9, zmm4
vpsubq zmm10, zmm11, zmm15
vmovdqa64 zmm11, [r8+rax+3200]
add_product 16, 24, 11, 14
vmovdqa64 [r8+rax+5632], zmm22
vmovdqa64 [r8+rax+1024], zmm23
vmovdqa64 [r8+rax+4736], zmm9
vmovdqa64 [r8+rax+128], zmm10
vpsllq zmm3, zmm3, 1
product 9, 10, 5, 5
vpsllq zmm8, zmm8, 1
vmovdqa64 [r8+rax+5376], zmm20
vmovdqa64 [r8+rax+768], zmm21
vpsubq zmm1, zmm16, zmm1
vpsubq zmm2, zmm24, zmm2
product 11, 16, 3, 0
product 0, 3, 8, 5
vpsubq zmm1, zmm1, zmm18
vpsubq zmm2, zmm2, zmm19
vmovdqa64 zmm5, [r8+rax+3840]
add_product 9, 10, 5, 14
vmovdqa64 zmm5, [r8+rax+4224]
vmovdqa64 zmm8, [rcx+rax+2944]
product 20, 21, 5, 8
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 zmm1, [r8+rax+3328]
add_product 11, 16, 1, 14
vmovdqa64 zmm1, [r8+rax+3968]
add_product 0, 3, 1, 14
vpsubq zmm1, zmm9, zmm6
vpsubq zmm2, zmm10, zmm7
vmovdqa64 [r8+rax+5760], zmm20
vmovdqa64 [r8+rax+1152], zmm21
vmovdqa64 zmm6, [r8+rax+4352]
product 7, 8, 6, 17
vpsubq zmm6, zmm11, zmm12
vpsubq zmm9, zmm16, zmm13
vpsubq zmm1, zmm1, zmm18
vpsubq zmm2, zmm2, zmm19
vpsubq zmm0, zmm0, zmm4
vpsubq zmm3, zmm3, zmm15
product 4, 10, 17, 5
vpsubq zmm5, zmm6, zmm22
vpsubq zmm6, zmm9, zmm23
vmovdqa64 [r8+rax+5888], zmm1
vmovdqa64 [r8+rax+1280], zmm2
vpsubq zmm0, zmm0, zmm22
vpsubq zmm1, zmm3, zmm23
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+4992], zmm5
vmovdqa64 [r8+rax+384], zmm6
vpsllq zmm2, [r8+rax+4480], 2
vmovdqa64 zmm3, [rcx+rax+2304]
vmovdqa64 zmm5, [r8+rax+3712]
vpsubq zmm3, zmm3, zmm5
vmovdqa64 [r8+rax+6016], zmm0
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+6272], zmm4
vmovdqa64 [r8+rax+1664], zmm10
product 0, 1, 5, 2
vmovdqa64 zmm2, [r11+rax+128]
product 4, 5, 2, 3
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+6784], zmm4
vmovdqa64 [r8+rax+2176], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+4608]; call {extend}
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm1, [rcx+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6016]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r8+rax+6144]
vmovdqa64 zmm7, [rcx+rax+2688]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r8+rax+5888]
product 10, 11, 6, 1
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+5376]
product 3, 6, 2, 7
vmovdqa64 [r8+rax+7040], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm2, [r8+rax+5632]
vmovdqa64 zmm4, [rcx+rax+3072]
add_product 8, 9, 2, 4
vmovdqa64 zmm5, [r8+rax+4224]
add_product 10, 11, 5, 4
vmovdqa64 zmm5, [r8+rax+5120]
product 12, 13, 5, 1
vmovdqa64 zmm5, [r8+rax+5504]
vmovdqa64 zmm14, [rcx+rax+3200]
add_product 3, 6, 5, 14
vmovdqa64 [r8+rax+7808], zmm8
vmovdqa64 [r8+rax+896], zmm9
product 8, 9, 1, 2
vmovdqa64 [r8+rax+7936], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 12, 13, 2, 14
add_product 3, 6, 0, 4
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm10, [r10+rax+0]
vpsllq zmm11, zmm10, 1
vmovdqa64 [r8+rax+7424], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpsubq zmm0, zmm10, zmm0
vmovdqa64 zmm8, [r10+rax+256]
vpsllq zmm9, zmm8, 1
vpsllq zmm14, [r8+rax+6528], 2
vpsllq zmm15, [r8+rax+4480], 2
vmovdqa64 zmm16, [r8+rax+4352]
add_product 12, 13, 16, 4
vmovdqa64 [r8+rax+7168], zmm3
vmovdqa64 [r8+rax+256], zmm6
vpsllq zmm3, zmm2, 1
vpaddq zmm4, zmm11, zmm10
vpaddq zmm0, zmm8, zmm0
vpaddq zmm6, zmm9, zmm8
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm11, zmm9, zmm14
vpsubq zmm16, zmm9, zmm15
vpaddq zmm17, zmm14, zmm15
vmovdqa64 zmm18, [r8+rax+3712]
vmovdqa64 zmm19, [r8+rax+4992]
vpaddq zmm20, zmm18, zmm19
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rax+3456]
vpsubq zmm4, zmm3, zmm4
vmovdqa64 [r8+rax+7296], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm12, [rcx+rax+2304]
vpaddq zmm0, zmm0, zmm12
vpsubq zmm3, zmm3, zmm6
product 6, 13, 19, 11
product 21, 22, 10, 2
vpsllq zmm23, zmm0, 1
product 24, 25, 10, 4
vpsllq zmm4, [r8+rax+6400], 2
vmovdqa64 zmm26, [r8+rax+4864]
vpaddq zmm27, zmm19, zmm26
vpaddq zmm28, zmm26, zmm18
vpaddq zmm23, zmm23, zmm0
add_product 6, 13, 18, 16
vmovdqa64 zmm29, [r8+rax+2944]
vmovdqa64 zmm30, [rcx+rax+3328]
add_product 21, 22, 29, 30
add_product 24, 25, 10, 2
vpsubq zmm9, zmm9, zmm4
vpaddq zmm10, zmm4, zmm14
vpaddq zmm4, zmm4, zmm15
vpsubq zmm15, zmm12, zmm26
add_product 6, 13, 20, 17
vmovdqa64 zmm17, [r8+rax+6272]
add_product 21, 22, 17, 7
add_product 24, 25, 0, 23
product 0, 17, 26, 9
vmovdqa64 [r8+rax+8064], zmm6
vmovdqa64 [r8+rax+1152], zmm13
product 6, 13, 26, 9
vmovdqa64 [r8+rax+7552], zmm21
vmovdqa64 [r8+rax+640], zmm22
add_product 24, 25, 8, 2
add_product 0, 17, 19, 11
vmovdqa64 zmm2, [r11+rax+128]
product 9, 11, 2, 15
add_product 6, 13, 19, 14
add_product 24, 25, 8, 3
add_product 0, 17, 27, 10
vmovdqa64 [r8+rax+8320], zmm9
vmovdqa64 [r8+rax+1408], zmm11
vpsubq zmm3, zmm12, zmm19
vmovdqa64 zmm8, [r8+rax+6784]
product 9, 10, 8, 7
add_product 6, 13, 18, 16
add_product 24, 25, 1, 5
vmovdqa64 zmm1, [r8+rax+6656]
add_product 0, 17, 1, 7
product 1, 5, 2, 3
add_product 6, 13, 28, 4
vmovdqa64 [r8+rax+7680], zmm24
vmovdqa64 [r8+rax+768], zmm25
vmovdqa64 [r8+rax+8192], zmm9
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+8576], zmm0
vmovdqa64 [r8+rax+1664], zmm17
vmovdqa64 [r8+rax+8448], zmm1
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+8704], zmm6
vmovdqa64 [r8+rax+1792], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6912]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+6912]; mov edx, 1664; call {extend}
lea rsi, [r8+8576]; lea rdi, [r10+896]; mov edx, 256; call {extend}
// 17 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+7040]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6912]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm6, zmm0, 1
vmovdqa64 zmm7, [r8+rax+4480]
vmovdqa64 zmm8, [r8+rax+7936]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+6528]
vmovdqa64 zmm11, [r8+rax+7808]
vpsubq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+3072]
vmovdqa64 zmm14, [r8+rax+4736]
vpaddq zmm15, zmm13, zmm14
vmovdqa64 zmm16, [r8+rax+3712]
vmovdqa64 zmm17, [r8+rax+7296]
product 18, 19, 16, 17
vmovdqa64 zmm20, [r8+rax+5504]
vmovdqa64 zmm21, [rcx+rax+3072]
add_product 2, 3, 20, 21
vmovdqa64 zmm20, [r8+rax+5760]
vmovdqa64 zmm22, [rcx+rax+3712]
add_product 4, 5, 20, 22
vpaddq zmm6, zmm6, zmm0
vmovdqa64 zmm20, [rcx+rax+2304]
vpaddq zmm22, zmm9, zmm20
vpaddq zmm23, zmm12, zmm20
vpaddq zmm9, zmm12, zmm9
vmovdqa64 [r8+rax+9600], zmm18
vmovdqa64 [r8+rax+768], zmm19
vmovdqa64 zmm12, [r8+rax+7168]
vpsubq zmm18, zmm20, zmm12
vpsubq zmm19, zmm20, zmm17
vmovdqa64 [r8+rax+9088], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 0, 6
vmovdqa64 zmm0, [r8+rax+5888]
add_product 4, 5, 0, 21
product 0, 6, 13, 22
vmovdqa64 zmm21, [rcx+rax+2560]
vpsubq zmm23, zmm21, zmm23
vpsubq zmm21, zmm21, zmm22
vpaddq zmm9, zmm9, [rcx+rax+3840]
vpaddq zmm12, zmm12, zmm17
vmovdqa64 zmm24, [r8+rax+2816]
vmovdqa64 zmm25, [rcx+rax+3328]
add_product 2, 3, 24, 25
vmovdqa64 [r8+rax+8832], zmm4
vmovdqa64 [r8+rax+0], zmm5
product 4, 5, 14, 23
vmovdqa64 [r8+rax+9344], zmm0
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+4992]
vpaddq zmm6, zmm16, zmm0
product 14, 24, 0, 18
vmovdqa64 zmm0, [r8+rax+7424]
add_product 2, 3, 0, 1
vpaddq zmm0, zmm7, zmm8
add_product 4, 5, 13, 21
vpaddq zmm10, zmm10, zmm11
vmovdqa64 zmm11, [r8+rax+7680]
product 13, 25, 11, 17
add_product 14, 24, 16, 19
vmovdqa64 [r8+rax+8960], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 0, 22
add_product 4, 5, 15, 9
vpaddq zmm15, zmm10, zmm0
product 16, 17, 10, 23
add_product 14, 24, 6, 12
vmovdqa64 [r8+rax+9856], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+10112], zmm13
vmovdqa64 [r8+rax+9216], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+1280], zmm25
vmovdqa64 zmm2, [r8+rax+7552]
vpaddq zmm3, zmm11, zmm2
product 4, 5, 2, 18
add_product 16, 17, 0, 21
vmovdqa64 [r8+rax+9472], zmm14
vmovdqa64 [r8+rax+640], zmm24
vpsllq zmm0, [r8+rax+6400], 2
vmovdqa64 zmm6, [r11+rax+0]
product 10, 13, 6, 11
vpsubq zmm7, zmm8, zmm7
add_product 4, 5, 11, 19
add_product 16, 17, 15, 9
vmovdqa64 zmm8, [r8+rax+4864]
product 9, 11, 8, 0
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+1408], zmm13
vpaddq zmm0, zmm7, zmm20
product 7, 8, 6, 2
add_product 4, 5, 3, 12
vmovdqa64 [r8+rax+9728], zmm16
vmovdqa64 [r8+rax+896], zmm17
vmovdqa64 zmm2, [r8+rax+8064]
add_product 9, 11, 2, 1
vmovdqa64 zmm1, [r9+rax+640]
vmovdqa64 zmm2, [r8+rax+8448]
product 3, 6, 1, 2
vmovdqa64 zmm10, [rcx+rax+3968]
add_product 7, 8, 0, 10
vmovdqa64 [r8+rax+9984], zmm4
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 zmm0, [r8+rax+8320]
vpsubq zmm4, zmm20, zmm0
vpsubq zmm5, zmm20, zmm2
vmovdqa64 [r8+rax+10880], zmm9
vmovdqa64 [r8+rax+2048], zmm11
vpaddq zmm9, zmm0, zmm2
vmovdqa64 zmm10, [r9+rax+512]
vpaddq zmm11, zmm1, zmm10
vmovdqa64 [r8+rax+10624], zmm3
vmovdqa64 [r8+rax+1792], zmm6
product 3, 6, 10, 4
vmovdqa64 [r8+rax+10368], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 zmm4, [r8+rax+8192]
vpsubq zmm7, zmm20, zmm4
vpaddq zmm2, zmm4, zmm2
vmovdqa64 zmm4, [r9+rax+384]
vpaddq zmm8, zmm1, zmm4
product 12, 13, 4, 7
add_product 3, 6, 1, 5
add_product 12, 13, 10, 0
add_product 3, 6, 11, 9
add_product 12, 13, 1, 5
vmovdqa64 [r8+rax+10496], zmm3
vmovdqa64 [r8+rax+1664], zmm6
add_product 12, 13, 8, 2
vmovdqa64 [r8+rax+10752], zmm12
vmovdqa64 [r8+rax+1920], zmm13
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+8832]; lea rdi, [r8+0]; mov edx, 2176; call {divide}
lea rdi, [r8+8832]; mov edx, 2048; call {extend}
lea rsi, [r8+10880]; lea rdi, [r10+768]; mov edx, 128; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6400]
vmovdqa64 zmm1, [r8+rax+9088]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2304]
vmovdqa64 zmm4, [r8+rax+8832]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+6528]
vmovdqa64 zmm7, [r8+rax+7808]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+4736]
vmovdqa64 zmm10, [r8+rax+4608]
vpaddq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+7168]
vpaddq zmm13, zmm4, zmm12
vmovdqa64 zmm14, [r8+rax+4992]
vmovdqa64 zmm15, [r8+rax+4864]
vpaddq zmm16, zmm14, zmm15
vmovdqa64 zmm17, [r8+rax+4480]
vmovdqa64 zmm18, [r8+rax+7936]
vpsubq zmm19, zmm17, zmm18
vmovdqa64 zmm20, [r8+rax+3072]
vpaddq zmm21, zmm10, zmm20
vpaddq zmm22, zmm2, zmm3
vpsubq zmm23, zmm3, zmm12
vpaddq zmm24, zmm8, zmm3
vpaddq zmm8, zmm2, zmm8
vmovdqa64 zmm25, [rcx+rax+3840]
vpsubq zmm26, zmm25, zmm13
vmovdqa64 zmm27, [r8+rax+7296]
vpaddq zmm28, zmm4, zmm27
vpaddq zmm29, zmm19, zmm3
vpaddq zmm2, zmm2, zmm19
product 19, 30, 10, 22
vmovdqa64 zmm31, [rcx+rax+2560]
vmovdqa64 [r8+13312], zmm13
vpsubq zmm13, zmm31, zmm22
vpsubq zmm27, zmm31, zmm24
vpaddq zmm8, zmm8, zmm25
vpsubq zmm29, zmm31, zmm29
vpaddq zmm2, zmm2, zmm25
vmovdqa64 zmm31, [r8+rax+3712]
vmovdqa64 [r8+13376], zmm26
vpaddq zmm26, zmm15, zmm31
vpsubq zmm25, zmm25, zmm28
vmovdqa64 [r8+13440], zmm28
vpaddq zmm28, zmm0, zmm1
product 1, 0, 10, 13
vmovdqa64 [r8+13504], zmm26
vmovdqa64 zmm26, [r8+rax+9216]
vmovdqa64 [r8+13568], zmm25
vmovdqa64 zmm25, [rcx+rax+2688]
add_product 19, 30, 26, 25
product 26, 31, 10, 13
vmovdqa64 [r8+13632], zmm16
product 10, 16, 28, 22
add_product 1, 0, 9, 27
add_product 19, 30, 15, 5
add_product 26, 31, 9, 24
vmovdqa64 zmm9, [r8+rax+9728]
add_product 10, 16, 9, 25
add_product 1, 0, 11, 8
vmovdqa64 zmm9, [r8+rax+9472]
vmovdqa64 zmm11, [rcx+rax+3712]
add_product 19, 30, 9, 11
add_product 26, 31, 20, 29
vmovdqa64 zmm9, [r8+rax+8960]
add_product 10, 16, 9, 4
vmovdqa64 zmm20, [r8+rax+9344]
add_product 1, 0, 20, 25
vmovdqa64 [r8+rax+11520], zmm19
vmovdqa64 [r8+rax+512], zmm30
vpaddq zmm19, zmm6, zmm7
vmovdqa64 zmm20, [r8+rax+7552]
vpaddq zmm22, zmm9, zmm20
add_product 26, 31, 21, 2
vmovdqa64 zmm21, [r8+rax+9984]
add_product 10, 16, 21, 25
add_product 1, 0, 15, 4
vpaddq zmm21, zmm28, zmm19
vmovdqa64 [r8+13696], zmm22
product 30, 22, 28, 13
add_product 26, 31, 15, 4
vmovdqa64 [r8+rax+11904], zmm10
vmovdqa64 [r8+rax+896], zmm16
vpaddq zmm4, zmm17, zmm18
add_product 1, 0, 14, 12
vmovdqa64 zmm10, [r8+rax+7680]
vpsubq zmm15, zmm3, zmm10
add_product 30, 22, 19, 27
add_product 26, 31, 14, 23
vpaddq zmm14, zmm28, zmm4
vpaddq zmm10, zmm9, zmm10
product 16, 17, 28, 13
vmovdqa64 zmm13, [r8+13632]
vmovdqa64 zmm18, [r8+13376]
add_product 1, 0, 13, 18
add_product 30, 22, 21, 8
vmovdqa64 zmm8, [r8+rax+3712]
vmovdqa64 zmm13, [r8+rax+7296]
add_product 26, 31, 8, 13
add_product 16, 17, 24, 19
vmovdqa64 zmm8, [r8+rax+9600]
add_product 1, 0, 8, 11
vmovdqa64 zmm8, [r8+rax+9856]
add_product 30, 22, 8, 25
vmovdqa64 zmm8, [r8+13504]
vmovdqa64 zmm11, [r8+13568]
add_product 26, 31, 8, 11
add_product 16, 17, 4, 29
vmovdqa64 [r8+rax+11648], zmm1
vmovdqa64 [r8+rax+640], zmm0
vmovdqa64 zmm0, [r8+rax+9088]
vpsubq zmm0, zmm0, [r8+rax+6400]
vmovdqa64 zmm1, [r8+rax+10240]
product 4, 8, 1, 25
add_product 30, 22, 9, 5
vmovdqa64 [r8+rax+11776], zmm26
vmovdqa64 [r8+rax+768], zmm31
add_product 16, 17, 14, 2
vpaddq zmm0, zmm0, zmm3
vpsubq zmm1, zmm7, zmm6
vmovdqa64 zmm2, [r11+rax+0]
product 6, 7, 2, 9
add_product 30, 22, 20, 23
vmovdqa64 zmm2, [rcx+rax+3968]
add_product 4, 8, 0, 2
add_product 16, 17, 9, 5
vpaddq zmm0, zmm1, zmm3
vmovdqa64 zmm1, [r9+rax+256]
vmovdqa64 zmm3, [r8+rax+10368]
product 5, 9, 1, 3
vmovdqa64 zmm11, [r8+13696]
vmovdqa64 zmm14, [r8+13312]
add_product 30, 22, 11, 14
vmovdqa64 [r8+rax+11008], zmm4
vmovdqa64 [r8+rax+0], zmm8
add_product 6, 7, 0, 2
add_product 16, 17, 12, 20
vmovdqa64 [r8+rax+11264], zmm5
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm0, [r8+rax+10112]
add_product 30, 22, 0, 25
vpaddq zmm0, zmm3, [r8+rax+8448]
vpaddq zmm1, zmm1, [r9+rax+640]
vmovdqa64 [r8+rax+11136], zmm6
vmovdqa64 [r8+rax+128], zmm7
add_product 16, 17, 13, 15
product 2, 3, 1, 0
vmovdqa64 [r8+rax+12032], zmm30
vmovdqa64 [r8+rax+1024], zmm22
vmovdqa64 zmm0, [r8+13440]
add_product 16, 17, 10, 0
vmovdqa64 [r8+rax+11392], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+12160], zmm16
vmovdqa64 [r8+rax+1152], zmm17
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+11008]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+11008]; mov edx, 512; call {extend}
lea rsi, [r8+11520]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2304]
vmovdqa64 zmm1, [r8+rax+11136]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+10368]
vpsubq zmm4, zmm0, zmm3
vpaddq zmm5, zmm1, zmm3
vmovdqa64 zmm6, [r9+rax+256]
vmovdqa64 zmm7, [r9+rax+128]
vpaddq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+11008]
vpsubq zmm10, zmm0, zmm9
vpaddq zmm11, zmm9, zmm1
vmovdqa64 zmm12, [r9+rax+0]
vpaddq zmm13, zmm7, zmm12
vmovdqa64 zmm14, [r9+rax+384]
vmovdqa64 zmm15, [r8+rax+8192]
product 16, 17, 14, 15
product 18, 19, 7, 2
product 20, 21, 12, 10
vpaddq zmm22, zmm9, zmm3
vpaddq zmm23, zmm12, zmm6
product 24, 25, 12, 10
vmovdqa64 zmm10, [r8+rax+10496]
vmovdqa64 zmm26, [rcx+rax+2688]
add_product 16, 17, 10, 26
add_product 18, 19, 6, 4
add_product 20, 21, 7, 2
add_product 24, 25, 7, 1
vpsubq zmm2, zmm0, zmm15
vmovdqa64 zmm10, [r8+rax+8320]
vpsubq zmm0, zmm0, zmm10
vpaddq zmm27, zmm15, zmm10
vmovdqa64 zmm28, [r9+rax+512]
vpaddq zmm29, zmm14, zmm28
add_product 18, 19, 8, 5
add_product 20, 21, 13, 11
add_product 24, 25, 6, 4
product 4, 5, 14, 2
vmovdqa64 [r8+rax+12288], zmm18
vmovdqa64 [r8+rax+0], zmm19
vpaddq zmm1, zmm1, zmm10
vpaddq zmm2, zmm7, zmm28
vmovdqa64 zmm7, [r8+rax+11264]
add_product 20, 21, 7, 26
add_product 24, 25, 23, 22
add_product 4, 5, 28, 0
vmovdqa64 zmm7, [rcx+rax+3840]
vpsubq zmm8, zmm7, zmm1
vmovdqa64 zmm10, [r8+rax+8448]
vpaddq zmm3, zmm3, zmm10
vmovdqa64 zmm11, [r9+rax+640]
vpaddq zmm6, zmm6, zmm11
vpaddq zmm9, zmm9, zmm15
vpaddq zmm13, zmm16, zmm20
vpaddq zmm16, zmm17, zmm21
vpaddq zmm12, zmm12, zmm14
vpaddq zmm17, zmm15, zmm10
product 18, 19, 2, 8
vmovdqa64 [r8+rax+12544], zmm13
vmovdqa64 [r8+rax+256], zmm16
add_product 4, 5, 29, 27
vpsubq zmm13, zmm7, zmm3
vpaddq zmm16, zmm1, zmm3
vpaddq zmm22, zmm2, zmm6
vpsubq zmm23, zmm7, zmm9
vpaddq zmm27, zmm9, zmm1
vpaddq zmm29, zmm12, zmm2
vpaddq zmm30, zmm14, zmm11
vpsubq zmm7, zmm7, zmm17
add_product 18, 19, 6, 13
vmovdqa64 zmm17, [r8+rax+10624]
add_product 4, 5, 17, 26
product 17, 31, 12, 23
vpaddq zmm3, zmm9, zmm3
vpaddq zmm9, zmm12, zmm6
vmovdqa64 [r8+13312], zmm9
vmovdqa64 [r8+13376], zmm3
product 9, 3, 14, 15
add_product 18, 19, 22, 16
vpaddq zmm14, zmm24, zmm4
vpaddq zmm15, zmm25, zmm5
add_product 17, 31, 2, 8
vmovdqa64 [r8+rax+12672], zmm14
vmovdqa64 [r8+rax+384], zmm15
add_product 9, 3, 28, 0
vmovdqa64 [r8+rax+12416], zmm18
vmovdqa64 [r8+rax+128], zmm19
add_product 17, 31, 29, 27
add_product 9, 3, 11, 10
vmovdqa64 zmm0, [r8+rax+11392]
add_product 17, 31, 0, 26
add_product 9, 3, 30, 7
vpsubq zmm0, zmm17, zmm20
vpsubq zmm7, zmm31, zmm21
vpsubq zmm0, zmm0, zmm4
vpsubq zmm4, zmm7, zmm5
add_product 9, 3, 12, 23
vmovdqa64 [r8+rax+12800], zmm0
vmovdqa64 [r8+rax+512], zmm4
add_product 9, 3, 2, 1
add_product 9, 3, 6, 13
vmovdqa64 zmm0, [r8+13312]
vmovdqa64 zmm1, [r8+13376]
add_product 9, 3, 0, 1
vpsubq zmm0, zmm9, zmm24
vpsubq zmm1, zmm3, zmm25
vmovdqa64 [r8+rax+12928], zmm0
vmovdqa64 [r8+rax+640], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+12288]; mov edx, 256; call {extend}
lea rsi, [r8+12544]; lea rdi, [r9+128]; call {extend}
lea rsi, [r8+12800]; lea rdi, [r9+512]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+11008]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+10752]
vmovdqa64 zmm5, [rcx+rax+2688]
product 6, 7, 4, 5
vmovdqa64 zmm4, [rcx+rax+2304]
vmovdqa64 zmm8, [r8+rax+8192]
vpsubq zmm4, zmm4, zmm8
vpaddq zmm1, zmm1, zmm8
vmovdqa64 zmm8, [r9+rax+384]
vpaddq zmm0, zmm0, zmm8
vmovdqa64 zmm9, [r8+rax+12288]
add_product 2, 3, 9, 5
product 9, 10, 8, 4
vpaddq zmm4, zmm6, zmm2
vpaddq zmm6, zmm7, zmm3
vmovdqa64 zmm7, [r8+rax+10496]
vmovdqa64 zmm8, [rcx+rax+3712]
add_product 9, 10, 7, 8
vmovdqa64 [r8+rax+13056], zmm4
vmovdqa64 [r8+rax+0], zmm6
add_product 9, 10, 0, 1
vmovdqa64 zmm0, [r8+rax+12416]
add_product 9, 10, 0, 5
vpsubq zmm0, zmm9, zmm2
vpsubq zmm1, zmm10, zmm3
vmovdqa64 [r8+rax+13184], zmm0
vmovdqa64 [r8+rax+128], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+13056]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+13184]; lea rdi, [r9+384]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 170 products in 6 steps, and 65 reductions in 5.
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
                            172, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r10+rax+128]
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r10+rax+640]
vmovdqa64 zmm4, [r10+rax+256]
vpaddq zmm5, zmm3, zmm4
vpsllq zmm6, zmm0, 1
product 7, 8, 3, 3
vmovdqa64 zmm9, [rcx+rax+2304]
vmovdqa64 zmm10, [r10+rax+384]
vpsubq zmm11, zmm9, zmm10
vpsllq zmm12, zmm2, 1
product 13, 14, 5, 5
product 15, 16, 3, 6
product 17, 18, 5, 12
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+384], zmm8
vpsubq zmm7, zmm10, zmm0
vpsubq zmm8, zmm9, zmm3
vmovdqa64 [r8+rax+2432], zmm13
vmovdqa64 [r8+rax+128], zmm14
product 13, 14, 10, 11
vmovdqa64 [r8+rax+2560], zmm15
vmovdqa64 [r8+rax+256], zmm16
vmovdqa64 [r8+rax+2304], zmm17
vmovdqa64 [r8+rax+0], zmm18
vpaddq zmm7, zmm3, zmm7
vpsllq zmm11, zmm1, 1
product 15, 16, 4, 4
vmovdqa64 zmm17, [r10+rax+0]
vpsubq zmm18, zmm9, zmm17
vpsubq zmm19, zmm17, zmm1
vpaddq zmm7, zmm7, zmm9
add_product 13, 14, 10, 6
product 20, 21, 4, 11
vpaddq zmm19, zmm4, zmm19
vmovdqa64 [r8+rax+2944], zmm15
vmovdqa64 [r8+rax+640], zmm16
vpsubq zmm15, zmm9, zmm4
product 16, 22, 17, 18
add_product 13, 14, 7, 7
vmovdqa64 [r8+rax+2816], zmm20
vmovdqa64 [r8+rax+512], zmm21
vpaddq zmm7, zmm19, zmm9
vpaddq zmm18, zmm17, zmm10
vmovdqa64 zmm19, [rcx+rax+2560]
vpsubq zmm20, zmm19, zmm5
vmovdqa64 zmm21, [r10+rax+896]
vpaddq zmm0, zmm0, zmm21
vmovdqa64 zmm23, [r10+rax+1024]
vpaddq zmm24, zmm3, zmm23
vpsllq zmm25, zmm21, 1
add_product 16, 22, 17, 11
add_product 13, 14, 3, 6
vpsubq zmm6, zmm19, zmm18
vpsubq zmm2, zmm18, zmm2
vpsllq zmm26, zmm0, 1
product 27, 28, 24, 24
product 29, 30, 23, 25
add_product 16, 22, 7, 7
add_product 13, 14, 3, 8
vpaddq zmm2, zmm5, zmm2
product 3, 7, 18, 6
product 6, 8, 24, 26
add_product 16, 22, 4, 11
vmovdqa64 [r8+rax+4480], zmm13
vmovdqa64 [r8+rax+2176], zmm14
vpaddq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+3328], zmm27
add_product 3, 7, 18, 12
vmovdqa64 [r8+rax+3200], zmm6
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+1024], zmm28
vmovdqa64 [r8+rax+3456], zmm29
add_product 16, 22, 4, 15
vmovdqa64 [r8+rax+1152], zmm30
product 6, 8, 23, 23
add_product 3, 7, 2, 2
vmovdqa64 zmm2, [r10+rax+768]
vpsubq zmm11, zmm9, zmm2
vpsubq zmm15, zmm2, zmm21
vpsubq zmm18, zmm9, zmm23
vmovdqa64 [r8+rax+4096], zmm16
vmovdqa64 [r8+rax+1792], zmm22
vpaddq zmm10, zmm10, zmm2
vpsubq zmm27, zmm19, zmm24
vpaddq zmm1, zmm1, zmm21
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+1280], zmm8
vpaddq zmm6, zmm23, zmm15
product 8, 15, 2, 11
add_product 3, 7, 5, 12
vpaddq zmm6, zmm6, zmm9
vpsubq zmm9, zmm19, zmm10
vpsubq zmm0, zmm10, zmm0
vpsllq zmm11, zmm1, 1
vpaddq zmm4, zmm4, zmm23
vpaddq zmm12, zmm17, zmm2
add_product 8, 15, 2, 25
add_product 3, 7, 5, 20
vpaddq zmm0, zmm24, zmm0
product 2, 5, 10, 9
product 9, 17, 4, 11
add_product 8, 15, 6, 6
vpsubq zmm3, zmm3, zmm13
vpsubq zmm6, zmm7, zmm14
vpaddq zmm0, zmm0, zmm19
product 7, 20, 4, 4
add_product 2, 5, 10, 26
vpsubq zmm3, zmm3, zmm16
vpsubq zmm6, zmm6, zmm22
add_product 8, 15, 23, 25
vmovdqa64 [r8+rax+3840], zmm9
vmovdqa64 [r8+rax+1536], zmm17
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+3968], zmm7
vmovdqa64 [r8+rax+1664], zmm20
add_product 2, 5, 0, 0
vpsubq zmm0, zmm19, zmm12
vpsubq zmm1, zmm12, zmm1
add_product 8, 15, 23, 18
vpsubq zmm3, zmm19, zmm4
product 6, 7, 12, 0
add_product 2, 5, 24, 26
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+rax+4224], zmm8
vmovdqa64 [r8+rax+1920], zmm15
vpaddq zmm0, zmm0, zmm19
add_product 6, 7, 12, 11
add_product 2, 5, 24, 27
add_product 6, 7, 0, 0
vpsubq zmm0, zmm2, zmm13
vpsubq zmm1, zmm5, zmm14
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm1, zmm15
add_product 6, 7, 4, 11
vmovdqa64 [r8+rax+3712], zmm0
vmovdqa64 [r8+rax+1408], zmm1
add_product 6, 7, 4, 3
vpsubq zmm0, zmm6, zmm16
vpsubq zmm1, zmm7, zmm22
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm1, zmm15
vmovdqa64 [r8+rax+4352], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2304]; call {extend}
// 17 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r10+rax+512]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r10+rax+0]
product 6, 7, 5, 5
vmovdqa64 zmm8, [r10+rax+128]
vpsllq zmm9, zmm8, 1
vpaddq zmm10, zmm5, zmm0
vpaddq zmm11, zmm8, zmm3
product 12, 13, 4, 0
vmovdqa64 zmm4, [r8+rax+2560]
vmovdqa64 zmm14, [rcx+rax+2688]
add_product 1, 2, 4, 14
product 4, 15, 9, 5
vmovdqa64 zmm9, [r8+rax+2816]
add_product 6, 7, 9, 14
vmovdqa64 zmm9, [r8+rax+2688]
add_product 12, 13, 9, 14
vmovdqa64 [r8+rax+6400], zmm1
vmovdqa64 [r8+rax+1792], zmm2
product 9, 16, 10, 10
vmovdqa64 zmm17, [r8+rax+2944]
add_product 4, 15, 17, 14
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+6528], zmm12
vmovdqa64 [r8+rax+1920], zmm13
vpsllq zmm11, zmm11, 1
vmovdqa64 zmm17, [r10+rax+768]
product 18, 19, 17, 17
vmovdqa64 zmm20, [r8+rax+2304]
add_product 9, 16, 20, 14
vmovdqa64 [r8+rax+5248], zmm4
vmovdqa64 [r8+rax+640], zmm15
product 20, 21, 11, 10
vmovdqa64 zmm10, [r10+rax+896]
vpsllq zmm11, zmm10, 1
vpaddq zmm0, zmm0, zmm17
vmovdqa64 zmm22, [r8+rax+3456]
add_product 18, 19, 22, 14
vpsubq zmm9, zmm9, zmm1
vpsubq zmm16, zmm16, zmm2
product 22, 23, 11, 17
vmovdqa64 zmm11, [r8+rax+2432]
add_product 20, 21, 11, 14
vpsubq zmm9, zmm9, zmm6
vpsubq zmm11, zmm16, zmm7
vmovdqa64 [r8+rax+5504], zmm18
vmovdqa64 [r8+rax+896], zmm19
product 16, 24, 0, 0
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 zmm9, [r8+rax+3584]
add_product 22, 23, 9, 14
vpsubq zmm9, zmm20, zmm12
vpsubq zmm11, zmm21, zmm13
vpaddq zmm3, zmm3, zmm10
vpaddq zmm5, zmm5, zmm17
vpaddq zmm8, zmm8, zmm10
vmovdqa64 zmm10, [r8+rax+4096]
vmovdqa64 zmm17, [rcx+rax+2816]
product 20, 21, 10, 17
vpsubq zmm9, zmm9, zmm4
vpsubq zmm10, zmm11, zmm15
vmovdqa64 zmm11, [r8+rax+3200]
add_product 16, 24, 11, 14
vmovdqa64 [r8+rax+5632], zmm22
vmovdqa64 [r8+rax+1024], zmm23
vmovdqa64 [r8+rax+4736], zmm9
vmovdqa64 [r8+rax+128], zmm10
vpsllq zmm3, zmm3, 1
product 9, 10, 5, 5
vpsllq zmm8, zmm8, 1
vmovdqa64 [r8+rax+5376], zmm20
vmovdqa64 [r8+rax+768], zmm21
vpsubq zmm1, zmm16, zmm1
vpsubq zmm2, zmm24, zmm2
product 11, 16, 3, 0
product 0, 3, 8, 5
vpsubq zmm1, zmm1, zmm18
vpsubq zmm2, zmm2, zmm19
vmovdqa64 zmm5, [r8+rax+3840]
add_product 9, 10, 5, 14
vmovdqa64 zmm5, [r8+rax+4224]
vmovdqa64 zmm8, [rcx+rax+2944]
product 20, 21, 5, 8
vmovdqa64 [r8+rax+4864], zmm1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 zmm1, [r8+rax+3328]
add_product 11, 16, 1, 14
vmovdqa64 zmm1, [r8+rax+3968]
add_product 0, 3, 1, 14
vpsubq zmm1, zmm9, zmm6
vpsubq zmm2, zmm10, zmm7
vmovdqa64 [r8+rax+5760], zmm20
vmovdqa64 [r8+rax+1152], zmm21
vmovdqa64 zmm6, [r8+rax+4352]
product 7, 8, 6, 17
vpsubq zmm6, zmm11, zmm12
vpsubq zmm9, zmm16, zmm13
vpsubq zmm1, zmm1, zmm18
vpsubq zmm2, zmm2, zmm19
vpsubq zmm0, zmm0, zmm4
vpsubq zmm3, zmm3, zmm15
product 4, 10, 17, 5
vpsubq zmm5, zmm6, zmm22
vpsubq zmm6, zmm9, zmm23
vmovdqa64 [r8+rax+5888], zmm1
vmovdqa64 [r8+rax+1280], zmm2
vpsubq zmm0, zmm0, zmm22
vpsubq zmm1, zmm3, zmm23
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+4992], zmm5
vmovdqa64 [r8+rax+384], zmm6
vpsllq zmm2, [r8+rax+4480], 2
vmovdqa64 [r8+rax+6016], zmm0
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+6272], zmm4
vmovdqa64 [r8+rax+1664], zmm10
vmovdqa64 zmm0, [r8+rax+3712]
product 1, 3, 0, 2
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 2176; call {divide}
lea rdi, [r8+4608]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm1, [rcx+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6016]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r8+rax+6144]
vmovdqa64 zmm7, [rcx+rax+2688]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r8+rax+5888]
product 10, 11, 6, 1
vmovdqa64 [r8+rax+6784], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+5376]
product 3, 6, 2, 7
vmovdqa64 [r8+rax+6912], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm2, [r8+rax+5632]
vmovdqa64 zmm4, [rcx+rax+3072]
add_product 8, 9, 2, 4
vmovdqa64 zmm5, [r8+rax+4224]
add_product 10, 11, 5, 4
vmovdqa64 zmm5, [r8+rax+5120]
product 12, 13, 5, 1
vmovdqa64 zmm5, [r8+rax+5504]
vmovdqa64 zmm14, [rcx+rax+3200]
add_product 3, 6, 5, 14
vmovdqa64 [r8+rax+7424], zmm8
vmovdqa64 [r8+rax+640], zmm9
product 8, 9, 1, 2
vmovdqa64 [r8+rax+7552], zmm10
vmovdqa64 [r8+rax+768], zmm11
add_product 12, 13, 2, 14
add_product 3, 6, 0, 4
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm10, [r10+rax+0]
vpsllq zmm11, zmm10, 1
vmovdqa64 [r8+rax+7296], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpsubq zmm0, zmm10, zmm0
vmovdqa64 zmm8, [r10+rax+256]
vpsllq zmm9, zmm8, 1
vpsllq zmm14, [r8+rax+6528], 2
vpsllq zmm15, [r8+rax+4480], 2
vmovdqa64 zmm16, [r8+rax+4352]
add_product 12, 13, 16, 4
vmovdqa64 [r8+rax+7040], zmm3
vmovdqa64 [r8+rax+256], zmm6
vpsllq zmm3, zmm2, 1
vpaddq zmm4, zmm11, zmm10
vpaddq zmm0, zmm8, zmm0
vpaddq zmm6, zmm9, zmm8
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm11, zmm9, zmm14
vpsubq zmm16, zmm9, zmm15
vpaddq zmm17, zmm14, zmm15
vmovdqa64 zmm18, [r8+rax+3712]
vmovdqa64 zmm19, [r8+rax+4992]
vpaddq zmm20, zmm18, zmm19
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rax+3456]
vpsubq zmm4, zmm3, zmm4
vmovdqa64 [r8+rax+7168], zmm12
vmovdqa64 [r8+rax+384], zmm13
vpaddq zmm0, zmm0, [rcx+rax+2304]
vpsubq zmm3, zmm3, zmm6
product 6, 12, 19, 11
product 13, 21, 10, 2
vpsllq zmm22, zmm0, 1
product 23, 24, 10, 4
vpsllq zmm4, [r8+rax+6400], 2
vmovdqa64 zmm25, [r8+rax+4864]
vpaddq zmm26, zmm19, zmm25
vpaddq zmm27, zmm25, zmm18
vpaddq zmm22, zmm22, zmm0
add_product 6, 12, 18, 16
vmovdqa64 zmm28, [r8+rax+2944]
vmovdqa64 zmm29, [rcx+rax+3328]
add_product 13, 21, 28, 29
add_product 23, 24, 10, 2
vpsubq zmm9, zmm9, zmm4
vpaddq zmm10, zmm4, zmm14
vpaddq zmm4, zmm4, zmm15
add_product 6, 12, 20, 17
vmovdqa64 zmm15, [r8+rax+6272]
add_product 13, 21, 15, 7
add_product 23, 24, 0, 22
product 0, 15, 25, 9
vmovdqa64 [r8+rax+7680], zmm6
vmovdqa64 [r8+rax+896], zmm12
product 6, 12, 25, 9
vmovdqa64 [r8+rax+7808], zmm13
vmovdqa64 [r8+rax+1024], zmm21
add_product 23, 24, 8, 2
add_product 0, 15, 19, 11
add_product 6, 12, 19, 14
add_product 23, 24, 8, 3
add_product 0, 15, 26, 10
add_product 6, 12, 18, 16
add_product 23, 24, 1, 5
vmovdqa64 zmm1, [r8+rax+6656]
add_product 0, 15, 1, 7
add_product 6, 12, 27, 4
vmovdqa64 [r8+rax+7936], zmm23
vmovdqa64 [r8+rax+1152], zmm24
vmovdqa64 [r8+rax+8064], zmm0
vmovdqa64 [r8+rax+1280], zmm15
vmovdqa64 [r8+rax+8192], zmm6
vmovdqa64 [r8+rax+1408], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6784]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6784]; mov edx, 1024; call {extend}
lea rsi, [r8+7808]; lea rdi, [r9+512]; mov edx, 256; call {extend}
lea rsi, [r8+8064]; lea rdi, [r10+896]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6912]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6784]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm6, zmm0, 1
vmovdqa64 zmm7, [r8+rax+4480]
vmovdqa64 zmm8, [r8+rax+7552]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+6528]
vmovdqa64 zmm11, [r8+rax+7424]
vpsubq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+3072]
vmovdqa64 zmm14, [r8+rax+4736]
vpaddq zmm15, zmm13, zmm14
vmovdqa64 zmm16, [r8+rax+3712]
vmovdqa64 zmm17, [r8+rax+7168]
product 18, 19, 16, 17
vmovdqa64 zmm20, [r8+rax+5504]
vmovdqa64 zmm21, [rcx+rax+3072]
add_product 2, 3, 20, 21
vmovdqa64 zmm20, [r8+rax+5760]
vmovdqa64 zmm22, [rcx+rax+3712]
add_product 4, 5, 20, 22
vpaddq zmm6, zmm6, zmm0
vmovdqa64 zmm20, [rcx+rax+2304]
vpaddq zmm22, zmm9, zmm20
vpaddq zmm23, zmm12, zmm20
vpaddq zmm9, zmm12, zmm9
vmovdqa64 [r8+rax+8960], zmm18
vmovdqa64 [r8+rax+640], zmm19
vmovdqa64 zmm12, [r8+rax+7040]
vpsubq zmm18, zmm20, zmm12
vpsubq zmm19, zmm20, zmm17
vmovdqa64 [r8+rax+8448], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 0, 6
vmovdqa64 zmm0, [r8+rax+5888]
add_product 4, 5, 0, 21
product 0, 6, 13, 22
vmovdqa64 zmm20, [rcx+rax+2560]
vpsubq zmm21, zmm20, zmm23
vpsubq zmm20, zmm20, zmm22
vpaddq zmm9, zmm9, [rcx+rax+3840]
vpaddq zmm12, zmm12, zmm17
vmovdqa64 zmm23, [r8+rax+2816]
vmovdqa64 zmm24, [rcx+rax+3328]
add_product 2, 3, 23, 24
vmovdqa64 [r8+rax+8320], zmm4
vmovdqa64 [r8+rax+0], zmm5
product 4, 5, 14, 21
vmovdqa64 [r8+rax+8704], zmm0
vmovdqa64 [r8+rax+384], zmm6
vmovdqa64 zmm0, [r8+rax+4992]
vpaddq zmm6, zmm16, zmm0
product 14, 23, 0, 18
vmovdqa64 zmm0, [r8+rax+7296]
add_product 2, 3, 0, 1
vpaddq zmm0, zmm7, zmm8
add_product 4, 5, 13, 20
vpaddq zmm7, zmm10, zmm11
vmovdqa64 zmm8, [r9+rax+640]
product 10, 11, 8, 17
add_product 14, 23, 16, 19
vmovdqa64 [r8+rax+9600], zmm2
vmovdqa64 [r8+rax+1280], zmm3
product 2, 3, 0, 22
add_product 4, 5, 15, 9
vpaddq zmm13, zmm7, zmm0
product 15, 16, 7, 21
add_product 14, 23, 6, 12
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+896], zmm3
vmovdqa64 [r8+rax+9472], zmm10
vmovdqa64 [r8+rax+8576], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+1152], zmm11
vmovdqa64 zmm2, [r9+rax+512]
vpaddq zmm3, zmm8, zmm2
product 4, 5, 2, 18
add_product 15, 16, 0, 20
vmovdqa64 [r8+rax+8832], zmm14
vmovdqa64 [r8+rax+512], zmm23
vpsllq zmm0, [r8+rax+6400], 2
add_product 4, 5, 8, 19
add_product 15, 16, 13, 9
vmovdqa64 zmm2, [r8+rax+4864]
product 6, 7, 2, 0
add_product 4, 5, 3, 12
vmovdqa64 [r8+rax+9088], zmm15
vmovdqa64 [r8+rax+768], zmm16
vmovdqa64 zmm0, [r8+rax+7680]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+9344], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+1408], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+8320]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+8320]; mov edx, 1280; call {extend}
lea rsi, [r8+9600]; lea rdi, [r9+384]; mov edx, 128; call {extend}
lea rsi, [r8+9728]; lea rdi, [r10+768]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6400]
vmovdqa64 zmm1, [r8+rax+8448]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2304]
vmovdqa64 zmm4, [r8+rax+8320]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+6528]
vmovdqa64 zmm7, [r8+rax+7424]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+4736]
vmovdqa64 zmm10, [r8+rax+4608]
vpaddq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+7040]
vpaddq zmm13, zmm4, zmm12
vmovdqa64 zmm14, [r8+rax+4992]
vmovdqa64 zmm15, [r8+rax+4864]
vpaddq zmm16, zmm14, zmm15
vmovdqa64 zmm17, [r8+rax+4480]
vmovdqa64 zmm18, [r8+rax+7552]
vpsubq zmm19, zmm17, zmm18
vmovdqa64 zmm20, [r8+rax+3072]
vpaddq zmm21, zmm10, zmm20
vpaddq zmm22, zmm2, zmm3
vpsubq zmm23, zmm3, zmm12
vpaddq zmm24, zmm8, zmm3
vpaddq zmm8, zmm2, zmm8
vmovdqa64 zmm25, [rcx+rax+3840]
vpsubq zmm26, zmm25, zmm13
vmovdqa64 zmm27, [r8+rax+7168]
vpaddq zmm28, zmm4, zmm27
vpaddq zmm29, zmm19, zmm3
vpaddq zmm2, zmm2, zmm19
product 19, 30, 10, 22
vmovdqa64 zmm31, [rcx+rax+2560]
vmovdqa64 [r8+10624], zmm13
vpsubq zmm13, zmm31, zmm22
vpsubq zmm27, zmm31, zmm24
vpaddq zmm8, zmm8, zmm25
vpsubq zmm29, zmm31, zmm29
vpaddq zmm2, zmm2, zmm25
vmovdqa64 zmm31, [r8+rax+3712]
vmovdqa64 [r8+10688], zmm26
vpaddq zmm26, zmm15, zmm31
vpsubq zmm25, zmm25, zmm28
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+10752], zmm28
product 1, 28, 10, 13
vmovdqa64 [r8+10816], zmm26
vmovdqa64 zmm26, [r8+rax+8576]
vmovdqa64 [r8+10880], zmm25
vmovdqa64 zmm25, [rcx+rax+2688]
add_product 19, 30, 26, 25
product 26, 31, 10, 13
vmovdqa64 [r8+10944], zmm16
product 10, 16, 0, 22
add_product 1, 28, 9, 27
add_product 19, 30, 15, 5
add_product 26, 31, 9, 24
vmovdqa64 zmm9, [r8+rax+9088]
add_product 10, 16, 9, 25
add_product 1, 28, 11, 8
vmovdqa64 zmm9, [r8+rax+8832]
vmovdqa64 zmm11, [rcx+rax+3712]
add_product 19, 30, 9, 11
add_product 26, 31, 20, 29
vmovdqa64 zmm9, [r9+rax+384]
add_product 10, 16, 9, 4
vmovdqa64 zmm20, [r8+rax+8704]
add_product 1, 28, 20, 25
vmovdqa64 [r8+rax+9856], zmm19
vmovdqa64 [r8+rax+0], zmm30
vpaddq zmm6, zmm6, zmm7
vmovdqa64 zmm7, [r9+rax+512]
vpaddq zmm19, zmm9, zmm7
add_product 26, 31, 21, 2
vmovdqa64 zmm20, [r8+rax+9344]
add_product 10, 16, 20, 25
add_product 1, 28, 15, 4
vpaddq zmm20, zmm0, zmm6
product 21, 22, 0, 13
add_product 26, 31, 15, 4
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+384], zmm16
vpaddq zmm4, zmm17, zmm18
add_product 1, 28, 14, 12
vmovdqa64 zmm10, [r9+rax+640]
vpsubq zmm3, zmm3, zmm10
add_product 21, 22, 6, 27
add_product 26, 31, 14, 23
vpaddq zmm14, zmm0, zmm4
vpaddq zmm10, zmm9, zmm10
product 15, 16, 0, 13
vmovdqa64 zmm0, [r8+10944]
vmovdqa64 zmm13, [r8+10688]
add_product 1, 28, 0, 13
add_product 21, 22, 20, 8
vmovdqa64 zmm0, [r8+rax+3712]
vmovdqa64 zmm8, [r8+rax+7168]
add_product 26, 31, 0, 8
add_product 15, 16, 24, 6
vmovdqa64 zmm0, [r8+rax+8960]
add_product 1, 28, 0, 11
vmovdqa64 zmm0, [r8+rax+9216]
add_product 21, 22, 0, 25
vmovdqa64 zmm0, [r8+10816]
vmovdqa64 zmm6, [r8+10880]
add_product 26, 31, 0, 6
add_product 15, 16, 4, 29
vmovdqa64 [r8+rax+9984], zmm1
vmovdqa64 [r8+rax+128], zmm28
add_product 21, 22, 9, 5
vmovdqa64 [r8+rax+10112], zmm26
vmovdqa64 [r8+rax+256], zmm31
add_product 15, 16, 14, 2
add_product 21, 22, 7, 23
add_product 15, 16, 9, 5
vmovdqa64 zmm0, [r8+10624]
add_product 21, 22, 19, 0
add_product 15, 16, 12, 7
vmovdqa64 zmm0, [r8+rax+9472]
add_product 21, 22, 0, 25
add_product 15, 16, 8, 3
vmovdqa64 [r8+rax+10368], zmm21
vmovdqa64 [r8+rax+512], zmm22
vmovdqa64 zmm0, [r8+10752]
add_product 15, 16, 10, 0
vmovdqa64 [r8+rax+10496], zmm15
vmovdqa64 [r8+rax+640], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+9856]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+8448]
vpsubq zmm0, zmm0, [r8+rax+6400]
vmovdqa64 zmm1, [r8+rax+7424]
vpsubq zmm1, zmm1, [r8+rax+6528]
vmovdqa64 zmm2, [r8+rax+7552]
vpsubq zmm2, zmm2, [r8+rax+4480]
vmovdqa64 zmm3, [rcx+rax+2304]
vpsubq zmm4, zmm3, [r8+rax+4864]
vpsubq zmm5, zmm3, [r8+rax+4992]
vpsubq zmm6, zmm3, [r8+rax+3712]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm3
vpsrlq zmm3, zmm0, 46
vmovdqa64 zmm7, [rcx+rax+4736]
vpandq zmm0, zmm0, zmm7
vpsrlq zmm8, zmm1, 46
vpandq zmm1, zmm1, zmm7
vpsrlq zmm9, zmm2, 46
vpandq zmm2, zmm2, zmm7
vmovdqa64 zmm7, [rcx+rax+4864]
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
vmovdqa64 zmm0, [rcx+rax+2304]
vpsubq zmm1, zmm0, [r11+rax+384]
vmovdqa64 zmm2, [r11+rax+512]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r11+rax+640]
vpsllq zmm5, zmm4, 2
vpsubq zmm6, zmm0, zmm2
vpsubq zmm7, zmm0, zmm4
vpsubq zmm8, zmm0, [r11+rax+0]
vmovdqa64 zmm9, [r11+rax+128]
vpsllq zmm10, zmm9, 2
vmovdqa64 zmm11, [r11+rax+256]
vpsllq zmm12, zmm11, 2
vmovdqa64 zmm13, [r10+rax+768]
product 14, 15, 13, 1
vpaddq zmm2, zmm3, zmm2
vpaddq zmm3, zmm5, zmm4
vmovdqa64 zmm4, [r10+rax+896]
product 5, 16, 4, 1
vmovdqa64 zmm17, [r10+rax+1024]
product 18, 19, 17, 1
vmovdqa64 zmm1, [rcx+rax+6016]
vpsubq zmm2, zmm1, zmm2
vpsubq zmm3, zmm1, zmm3
vpaddq zmm10, zmm10, zmm9
vpaddq zmm12, zmm12, zmm11
product 20, 21, 13, 8
add_product 14, 15, 17, 2
add_product 5, 16, 13, 6
add_product 18, 19, 13, 7
vpsubq zmm2, zmm1, zmm10
vpsubq zmm1, zmm1, zmm12
vpsubq zmm7, zmm0, zmm9
product 9, 10, 4, 8
add_product 14, 15, 4, 3
add_product 5, 16, 17, 3
add_product 18, 19, 4, 6
add_product 20, 21, 17, 2
vmovdqa64 zmm2, [r10+rax+384]
vmovdqa64 zmm3, [rcx+rax+3968]
add_product 14, 15, 2, 3
vmovdqa64 zmm2, [r10+rax+512]
add_product 5, 16, 2, 3
vmovdqa64 zmm2, [r10+rax+640]
add_product 18, 19, 2, 3
add_product 20, 21, 4, 1
vmovdqa64 [r8+rax+1152], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 9, 10, 13, 7
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+128], zmm16
vmovdqa64 [r8+rax+1408], zmm18
vmovdqa64 [r8+rax+256], zmm19
vpsubq zmm0, zmm0, zmm11
product 2, 5, 17, 8
vmovdqa64 zmm6, [r10+rax+0]
add_product 20, 21, 6, 3
add_product 9, 10, 17, 1
add_product 2, 5, 13, 0
vmovdqa64 [r8+rax+1536], zmm20
vmovdqa64 [r8+rax+384], zmm21
vmovdqa64 zmm0, [r10+rax+128]
add_product 9, 10, 0, 3
add_product 2, 5, 4, 7
vmovdqa64 [r8+rax+1664], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm0, [r10+rax+256]
add_product 2, 5, 0, 3
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1152]; mov edx, 384; call {extend}
lea rsi, [r8+1536]; lea rdi, [r9+768]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vpsllq zmm1, zmm0, 3
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r9+rax+768]
product 4, 5, 3, 3
vmovdqa64 zmm6, [r9+rax+896]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, zmm0, 2
vpsllq zmm9, zmm0, 1
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r8+rax+1408]
vpsllq zmm10, zmm2, 3
vpsllq zmm11, zmm2, 1
vmovdqa64 zmm12, [r8+rax+1152]
product 13, 14, 12, 12
vpaddq zmm8, zmm8, zmm0
product 15, 16, 3, 7
add_product 4, 5, 6, 1
product 1, 7, 3, 9
vpaddq zmm9, zmm10, zmm11
vmovdqa64 zmm10, [r8+rax+1280]
vpsllq zmm11, zmm10, 1
vpsllq zmm17, zmm2, 2
vpsllq zmm18, zmm2, 1
add_product 15, 16, 0, 8
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+0], zmm5
add_product 13, 14, 10, 9
add_product 1, 7, 6, 6
vpaddq zmm4, zmm17, zmm2
product 5, 8, 12, 11
vmovdqa64 [r8+rax+2048], zmm15
vmovdqa64 [r8+rax+128], zmm16
product 9, 11, 12, 18
vmovdqa64 [r8+rax+2304], zmm13
vmovdqa64 [r8+rax+2176], zmm1
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+384], zmm14
vpsllq zmm1, zmm10, 2
vmovdqa64 zmm7, [rcx+rax+2304]
vpsubq zmm3, zmm7, zmm3
add_product 5, 8, 2, 4
vpsllq zmm13, zmm6, 2
vpsllq zmm14, zmm0, 2
add_product 9, 11, 10, 10
vpaddq zmm1, zmm1, zmm10
vmovdqa64 zmm15, [r11+rax+0]
product 16, 17, 15, 12
vpaddq zmm13, zmm13, zmm6
vmovdqa64 [r8+rax+2432], zmm5
vmovdqa64 [r8+rax+512], zmm8
vpaddq zmm5, zmm14, zmm0
vpsubq zmm6, zmm7, zmm6
vmovdqa64 zmm8, [r11+rax+128]
product 14, 18, 8, 12
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+640], zmm11
vmovdqa64 zmm9, [rcx+rax+3456]
vpsubq zmm11, zmm9, zmm13
vpsubq zmm5, zmm9, zmm5
vmovdqa64 zmm9, [r11+rax+256]
add_product 16, 17, 9, 1
vpsubq zmm0, zmm7, zmm0
product 1, 7, 9, 12
add_product 14, 18, 15, 10
add_product 16, 17, 8, 4
add_product 1, 7, 15, 2
add_product 14, 18, 9, 4
vmovdqa64 zmm2, [r11+rax+384]
add_product 16, 17, 2, 3
add_product 1, 7, 8, 10
vmovdqa64 zmm4, [r11+rax+512]
add_product 14, 18, 4, 3
vmovdqa64 zmm8, [r11+rax+640]
add_product 16, 17, 8, 11
add_product 1, 7, 8, 3
add_product 14, 18, 2, 6
add_product 16, 17, 4, 5
add_product 1, 7, 2, 0
add_product 14, 18, 8, 5
vmovdqa64 [r8+rax+2688], zmm16
vmovdqa64 [r8+rax+768], zmm17
add_product 1, 7, 4, 6
vmovdqa64 [r8+rax+2816], zmm14
vmovdqa64 [r8+rax+896], zmm18
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+1024], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+1920]; mov edx, 768; call {extend}
lea rsi, [r8+2688]; lea rdi, [r9+0]; mov edx, 384; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2176]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r8+rax+2048]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 zmm5, [r8+rax+1920]
product 6, 7, 4, 5
product 8, 9, 4, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
product 10, 11, 4, 0
vmovdqa64 zmm4, [r10+rax+0]
product 12, 13, 4, 5
vmovdqa64 zmm14, [r9+rax+896]
add_product 6, 7, 14, 1
add_product 8, 9, 14, 5
vmovdqa64 zmm15, [r9+rax+1024]
add_product 10, 11, 15, 5
vmovdqa64 zmm16, [r10+rax+128]
add_product 12, 13, 16, 1
add_product 6, 7, 15, 3
add_product 8, 9, 15, 1
add_product 10, 11, 14, 2
vmovdqa64 zmm14, [r10+rax+256]
add_product 12, 13, 14, 3
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+768], zmm7
product 3, 15, 4, 2
vmovdqa64 [r8+rax+3968], zmm8
vmovdqa64 [r8+rax+896], zmm9
vmovdqa64 [r8+rax+4096], zmm10
vmovdqa64 [r8+rax+1024], zmm11
product 17, 18, 4, 0
vmovdqa64 [r8+rax+3456], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm0, [r8+rax+2560]
vpsllq zmm4, zmm0, 2
vmovdqa64 zmm19, [r8+rax+2432]
vpsllq zmm20, zmm19, 2
add_product 3, 15, 16, 5
vpxord zmm21, zmm21, zmm21
vpsubq zmm12, zmm21, zmm12
vpsubq zmm13, zmm21, zmm13
vpaddq zmm4, zmm4, zmm0
vpaddq zmm20, zmm20, zmm19
add_product 17, 18, 14, 5
vpsllq zmm5, zmm12, 1
vpsllq zmm12, zmm13, 1
add_product 3, 15, 14, 1
vmovdqa64 zmm1, [r10+rax+768]
vmovdqa64 zmm13, [r8+rax+2304]
add_product 5, 12, 1, 13
add_product 17, 18, 16, 2
vmovdqa64 [r8+rax+3584], zmm3
vmovdqa64 [r8+rax+512], zmm15
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm3
vpsubq zmm2, zmm2, zmm15
vmovdqa64 zmm14, [r10+rax+896]
add_product 5, 12, 14, 4
vmovdqa64 [r8+rax+3712], zmm17
vmovdqa64 [r8+rax+640], zmm18
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vpxord zmm15, zmm15, zmm15
vpsubq zmm16, zmm15, zmm17
vpsubq zmm15, zmm15, zmm18
add_product 3, 2, 1, 19
vmovdqa64 zmm17, [r10+rax+1024]
add_product 5, 12, 17, 20
vpsllq zmm16, zmm16, 1
vpsllq zmm15, zmm15, 1
add_product 3, 2, 14, 13
vpaddq zmm5, zmm5, zmm6
vpaddq zmm6, zmm12, zmm7
add_product 16, 15, 1, 0
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+0], zmm6
add_product 3, 2, 17, 4
add_product 16, 15, 17, 13
vpaddq zmm0, zmm3, zmm8
vpaddq zmm1, zmm2, zmm9
add_product 16, 15, 14, 19
vmovdqa64 [r8+rax+3200], zmm0
vmovdqa64 [r8+rax+128], zmm1
vpaddq zmm0, zmm16, zmm10
vpaddq zmm1, zmm15, zmm11
vmovdqa64 [r8+rax+3328], zmm0
vmovdqa64 [r8+rax+256], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+3072]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3328]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r8+rax+3200]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 zmm5, [r8+rax+3072]
product 6, 7, 4, 5
product 8, 9, 4, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
product 10, 11, 4, 0
vmovdqa64 zmm4, [r8+rax+3456]
vpsubq zmm4, zmm4, zmm5
vmovdqa64 zmm12, [r8+rax+3712]
vpsubq zmm0, zmm12, zmm0
vmovdqa64 zmm12, [r9+rax+896]
add_product 6, 7, 12, 1
add_product 8, 9, 12, 5
vmovdqa64 zmm13, [rcx+rax+2304]
vpaddq zmm4, zmm4, zmm13
vpaddq zmm0, zmm0, zmm13
vmovdqa64 zmm14, [r9+rax+1024]
add_product 10, 11, 14, 5
vmovdqa64 zmm5, [r8+rax+3584]
vpsubq zmm5, zmm5, zmm2
vmovdqa64 zmm15, [r8+rax+3840]
vpsubq zmm16, zmm13, zmm15
add_product 6, 7, 14, 3
add_product 8, 9, 14, 1
vpsllq zmm1, zmm0, 2
vpaddq zmm3, zmm5, zmm13
add_product 10, 11, 12, 2
vmovdqa64 zmm2, [r8+rax+4096]
vpsllq zmm5, zmm2, 2
vmovdqa64 zmm12, [r8+rax+3968]
vpsllq zmm14, zmm12, 2
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+0], zmm7
vpaddq zmm1, zmm1, zmm0
vpsllq zmm6, zmm3, 2
vmovdqa64 [r8+rax+4352], zmm8
vmovdqa64 [r8+rax+128], zmm9
vpaddq zmm5, zmm5, zmm2
vpaddq zmm7, zmm14, zmm12
vmovdqa64 zmm8, [r8+rax+1152]
product 9, 14, 8, 4
vmovdqa64 [r8+rax+4480], zmm10
vmovdqa64 [r8+rax+256], zmm11
vpaddq zmm6, zmm6, zmm3
vmovdqa64 zmm10, [rcx+rax+3456]
vpsubq zmm5, zmm10, zmm5
vpsubq zmm7, zmm10, zmm7
vpsubq zmm10, zmm13, zmm12
product 11, 17, 8, 3
vpsubq zmm13, zmm13, zmm2
product 18, 19, 8, 0
vmovdqa64 zmm0, [r8+rax+1280]
add_product 9, 14, 0, 1
vpsllq zmm8, zmm2, 2
vpsllq zmm20, zmm12, 2
vmovdqa64 zmm21, [r10+rax+768]
product 22, 23, 21, 15
add_product 11, 17, 0, 4
vmovdqa64 zmm24, [r8+rax+1408]
add_product 18, 19, 24, 4
add_product 9, 14, 24, 6
vpaddq zmm4, zmm8, zmm2
vpaddq zmm6, zmm20, zmm12
product 8, 20, 21, 12
add_product 11, 17, 24, 1
add_product 18, 19, 0, 3
vmovdqa64 zmm0, [r10+rax+384]
add_product 9, 14, 0, 16
vmovdqa64 zmm1, [r10+rax+896]
add_product 22, 23, 1, 4
add_product 11, 17, 0, 10
add_product 18, 19, 0, 13
vmovdqa64 zmm0, [r10+rax+512]
add_product 9, 14, 0, 5
vmovdqa64 zmm3, [r10+rax+1024]
add_product 22, 23, 3, 6
add_product 11, 17, 0, 16
vmovdqa64 zmm6, [r10+rax+640]
add_product 18, 19, 6, 16
add_product 9, 14, 6, 7
vmovdqa64 [r8+rax+4992], zmm22
vmovdqa64 [r8+rax+768], zmm23
add_product 8, 20, 1, 15
add_product 11, 17, 6, 5
add_product 18, 19, 0, 10
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+384], zmm14
product 0, 5, 21, 2
add_product 8, 20, 3, 4
vmovdqa64 [r8+rax+4736], zmm11
vmovdqa64 [r8+rax+512], zmm17
vmovdqa64 [r8+rax+4864], zmm18
vmovdqa64 [r8+rax+640], zmm19
add_product 0, 5, 3, 15
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+896], zmm20
add_product 0, 5, 1, 12
vmovdqa64 [r8+rax+5248], zmm0
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4224]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2304]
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
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r10+rax+384]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r10+rax+512]
product 5, 6, 2, 0
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r10+rax+768]
vmovdqa64 zmm2, [r11+rax+128]
product 7, 8, 1, 2
vmovdqa64 zmm1, [r10+rax+896]
product 9, 10, 1, 2
vmovdqa64 zmm1, [r10+rax+640]
product 11, 12, 1, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm1, [rcx+rax+3968]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [r10+rax+256]
add_product 5, 6, 0, 1
vmovdqa64 [r8+rax+1280], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+1408], zmm9
vmovdqa64 [r8+rax+640], zmm10
vmovdqa64 zmm0, [r10+rax+0]
add_product 11, 12, 0, 1
vmovdqa64 [r8+rax+896], zmm3
vmovdqa64 [r8+rax+128], zmm4
vpsllq zmm0, zmm2, 2
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+256], zmm6
vpaddq zmm0, zmm0, zmm2
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 [r8+rax+0], zmm12
vmovdqa64 zmm1, [r10+rax+1024]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+384], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1024]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r8+rax+896]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r8+rax+1408]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r8+rax+1152]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r8+rax+1280]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+768]
product 12, 13, 10, 11
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm4
vpaddq zmm7, zmm7, zmm6
vpaddq zmm9, zmm9, zmm8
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
vpsllq zmm3, zmm2, 4
vpsllq zmm4, zmm2, 2
vmovdqa64 zmm5, [r9+rax+640]
vpsllq zmm6, zmm5, 4
vpsllq zmm7, zmm5, 2
vmovdqa64 zmm8, [r9+rax+512]
vpsllq zmm9, zmm8, 3
vpsllq zmm10, zmm8, 1
vmovdqa64 zmm11, [r9+rax+128]
vpsllq zmm12, zmm11, 2
product 13, 14, 0, 1
vpaddq zmm1, zmm3, zmm4
vpaddq zmm3, zmm6, zmm7
vpaddq zmm4, zmm9, zmm10
vpsllq zmm6, zmm2, 3
vpsllq zmm7, zmm2, 1
vmovdqa64 zmm9, [r9+rax+384]
vpsllq zmm10, zmm9, 1
product 15, 16, 0, 12
vpsllq zmm12, zmm2, 2
vpsllq zmm17, zmm11, 1
add_product 13, 14, 11, 1
vpaddq zmm6, zmm6, zmm7
vpsllq zmm7, zmm8, 2
vpsllq zmm18, zmm5, 3
vpsllq zmm19, zmm5, 1
product 20, 21, 0, 12
add_product 15, 16, 2, 6
add_product 13, 14, 9, 3
vpaddq zmm6, zmm18, zmm19
vpsllq zmm12, zmm9, 2
product 18, 19, 0, 7
add_product 20, 21, 11, 17
add_product 15, 16, 9, 10
add_product 13, 14, 8, 4
product 4, 10, 0, 12
add_product 20, 21, 9, 7
add_product 15, 16, 8, 3
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 [r8+rax+0], zmm14
add_product 18, 19, 11, 12
add_product 4, 10, 11, 3
add_product 20, 21, 5, 6
vmovdqa64 [r8+rax+896], zmm15
vmovdqa64 [r8+rax+128], zmm16
vpsllq zmm5, zmm5, 2
add_product 18, 19, 2, 3
add_product 4, 10, 8, 1
vmovdqa64 [r8+rax+1024], zmm20
vmovdqa64 [r8+rax+256], zmm21
product 1, 3, 0, 5
vmovdqa64 [r8+rax+1280], zmm18
vmovdqa64 [r8+rax+512], zmm19
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+384], zmm10
add_product 1, 3, 2, 12
add_product 1, 3, 11, 7
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 [r8+rax+640], zmm3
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
vpsllq zmm3, zmm2, 4
vpsllq zmm4, zmm2, 2
vpsllq zmm5, zmm2, 1
vmovdqa64 zmm6, [r9+rax+640]
vpsllq zmm7, zmm6, 5
vpsllq zmm8, zmm6, 1
vmovdqa64 zmm9, [r9+rax+128]
vpsllq zmm10, zmm9, 1
vpsllq zmm11, zmm6, 4
vpaddq zmm1, zmm1, zmm0
vpsubq zmm3, zmm3, zmm2
vmovdqa64 zmm12, [r9+rax+384]
vpsllq zmm13, zmm12, 1
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r9+rax+256]
vpsllq zmm14, zmm5, 4
vpsubq zmm7, zmm7, zmm8
vpaddq zmm8, zmm10, zmm9
vpsubq zmm10, zmm11, zmm6
product 11, 15, 0, 1
product 1, 16, 0, 4
product 4, 17, 9, 7
product 7, 18, 9, 8
add_product 11, 15, 2, 3
vmovdqa64 zmm3, [rcx+rax+6272]
add_product 1, 16, 2, 3
add_product 4, 17, 12, 3
add_product 7, 18, 6, 10
vmovdqa64 zmm2, [rcx+rax+6144]
add_product 11, 15, 0, 2
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+512], zmm16
vpaddq zmm0, zmm13, zmm12
vpsubq zmm1, zmm14, zmm5
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+384], zmm17
vpsllq zmm4, zmm12, 2
vpsllq zmm8, zmm12, 1
add_product 7, 18, 5, 2
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 [r8+rax+0], zmm15
product 10, 11, 12, 0
vpaddq zmm0, zmm4, zmm8
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+256], zmm18
product 4, 7, 5, 0
add_product 10, 11, 5, 1
add_product 4, 7, 6, 3
add_product 10, 11, 9, 2
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+640], zmm7
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 [r8+rax+128], zmm11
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x3bcf7bcd473a266249da7b0548ecaeec9635cd5523fb4e8b4b0d39ac794ad7992ed8e9a0001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            let x2 = &mut *rt::on_heap(f);
            fp6_mul(m, x2, x1);
            let x3 = &mut *rt::on_heap(x2);
            fp6_mul(m, x3, x1);
            let x4 = &mut *rt::on_heap(x3);
            fp6_mul(m, x4, x1);
            let x5 = &mut *rt::on_heap(x4);
            fp6_mul(m, x5, x1);
            let x6 = &mut *rt::on_heap(x5);
            fp6_mul(m, x6, x1);
            let x7 = &mut *rt::on_heap(x6);
            fp6_mul(m, x7, x1);
            fp6_mul(m, x1, x7);
            let x9 = &mut *rt::on_heap(x1);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_frobenius_3(m, x2);
            fp6_mul(m, x9, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x13 = &mut *rt::on_heap(f);
            fp6_frobenius_3(m, x13);
            fp6_mul(m, x9, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            let x20 = &mut *rt::on_heap(x6);
            fp6_frobenius_3(m, x20);
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x27 = &mut *rt::on_heap(x1);
            fp6_frobenius_3(m, x27);
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            let x40 = &mut *rt::on_heap(x3);
            fp6_frobenius_3(m, x40);
            fp6_mul(m, x9, x40);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, f);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x40);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            let x53 = &mut *rt::on_heap(x5);
            fp6_frobenius_3(m, x53);
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x58 = &mut *rt::on_heap(x7);
            fp6_frobenius_3(m, x58);
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x61 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x61);
            fp6_mul(m, x9, x61);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x40);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x61);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..17 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, f);
            *f = *x9;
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
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+1024]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r10+rax+2560]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r10+rax+1536]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r10+rax+2048]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r10+rax+0]
product 12, 13, 10, 11
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm4
vpaddq zmm7, zmm7, zmm6
vpaddq zmm9, zmm9, zmm8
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
add eax, 64; cmp eax, 512; jne 2b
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
vmovdqa64 zmm1, [rcx+rdx+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+2048]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+2176]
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
vmovdqa64 zmm0, [rcx+rdx+2304]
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
vmovdqa64 zmm0, [rcx+rdx+2304]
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
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1024]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 3
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpaddq zmm3, zmm7, zmm5
vpsllq zmm4, zmm2, 2
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+1536], zmm13
vpaddq zmm0, zmm8, zmm4
product 1, 4, 5, 3
vpsubq zmm0, zmm0, zmm2
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+2560], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vmovdqa64 zmm4, [rcx+rdx+2304]
vmovdqa64 zmm5, [r9+rax+1024]
vpsubq zmm4, zmm4, zmm5
vpsllq zmm6, [r8+rax+5632], 2
vpsllq zmm7, zmm1, 3
vpsllq zmm8, zmm1, 2
vpaddq zmm2, zmm2, zmm3
product 3, 9, 5, 4
vmovdqa64 zmm4, [r8+rax+3584]
product 10, 11, 4, 6
vpaddq zmm4, zmm7, zmm8
vpsubq zmm2, zmm2, zmm0
vpsubq zmm1, zmm4, zmm1
vpsllq zmm4, zmm3, 7
vpsllq zmm6, zmm9, 7
vpsllq zmm7, zmm3, 3
vpsllq zmm8, zmm9, 3
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+1024], zmm11
product 10, 11, 5, 1
vpsubq zmm1, zmm4, zmm7
vpsubq zmm4, zmm6, zmm8
vpaddq zmm1, zmm1, zmm3
vpaddq zmm3, zmm4, zmm9
vmovdqa64 zmm4, [r8+rax+4096]
vmovdqa64 zmm5, [rcx+rdx+2432]
add_product 10, 11, 4, 5
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+6656], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 zmm0, [r8+rax+4608]
add_product 1, 3, 0, 5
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
vmovdqa64 zmm3, [rcx+rdx+2304]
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
xor eax, eax; 2:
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
vpsllq zmm13, zmm1, 3
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpsllq zmm3, zmm1, 2
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+512], zmm10
vpaddq zmm3, zmm13, zmm3
product 5, 6, 4, 2
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vpsubq zmm1, zmm3, zmm1
add_product 5, 6, 0, 1
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+2048], zmm6
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 3
vpsllq zmm2, zmm0, 2
vmovdqa64 zmm3, [rcx+rdx+2304]
vmovdqa64 zmm4, [r10+rax+1024]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, zmm4, 3
vpsllq zmm6, zmm4, 2
vmovdqa64 zmm7, [r9+rax+512]
vmovdqa64 zmm8, [r10+rax+512]
product 9, 10, 7, 8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r9+rax+1024]
product 11, 12, 2, 3
vpaddq zmm3, zmm5, zmm6
product 5, 6, 7, 8
vpsubq zmm0, zmm1, zmm0
vpsubq zmm1, zmm3, zmm4
vpsllq zmm3, zmm11, 7
vpsllq zmm4, zmm12, 7
vpsllq zmm7, zmm11, 3
vpsllq zmm8, zmm12, 3
vmovdqa64 zmm13, [r9+rax+0]
product 14, 15, 13, 1
vpsubq zmm1, zmm3, zmm7
vpsubq zmm3, zmm4, zmm8
vpaddq zmm1, zmm1, zmm11
vpaddq zmm3, zmm3, zmm12
add_product 14, 15, 2, 0
add_product 1, 3, 13, 0
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm2, [rcx+rdx+2432]
add_product 14, 15, 0, 2
vmovdqa64 zmm0, [r8+rax+4096]
add_product 1, 3, 0, 2
vpaddq zmm0, zmm9, zmm14
vpaddq zmm2, zmm10, zmm15
vpsubq zmm4, zmm5, zmm14
vpsubq zmm5, zmm6, zmm15
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+6144], zmm4
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2304]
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
        /// 9 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = p.as_mut_ptr()],
                            r"
// 7 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm4, [rcx+rdx+1920]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm7, [rcx+rdx+2176]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+3584]
product 7, 10, 0, 1
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+4096]
product 1, 2, 0, 4
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [r9+rax+0]
product 3, 5, 0, 4
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm4, [rcx+rdx+2048]
product 6, 7, 0, 4
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+2048], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; mov edx, 3584; call {divide}
lea rdi, [r8+3584]; mov edx, 1024; call {extend}
lea rsi, [r8+4608]; lea rdi, [r9+0]; mov edx, 512; call {extend}
lea rsi, [r8+5120]; lea rdi, [r9+2048]; mov edx, 1024; call {extend}
lea rsi, [r8+6144]; lea rdi, [r9+3584]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4096]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7168]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2304]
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
vmovdqa64 zmm6, [rcx+rdx+2304]
vpaddq zmm0, zmm0, zmm6
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm6
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm6
vpaddq zmm5, zmm5, zmm6
vmovdqa64 zmm6, [r9+rax+0]
product 7, 8, 6, 0
vpsllq zmm9, zmm1, 2
vpsllq zmm10, zmm2, 2
product 11, 12, 6, 2
product 13, 14, 6, 1
vpaddq zmm1, zmm9, zmm1
vpaddq zmm9, zmm10, zmm2
vpsllq zmm10, zmm4, 2
vpsllq zmm15, zmm5, 2
product 16, 17, 3, 6
vmovdqa64 zmm18, [r9+rax+512]
add_product 7, 8, 18, 1
add_product 11, 12, 18, 0
vmovdqa64 zmm19, [r9+rax+1024]
add_product 13, 14, 19, 0
vpaddq zmm0, zmm10, zmm4
vpaddq zmm10, zmm15, zmm5
product 15, 20, 6, 5
add_product 7, 8, 19, 9
add_product 11, 12, 19, 1
add_product 13, 14, 18, 2
add_product 16, 17, 18, 0
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm8
add_product 15, 20, 18, 3
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+4096], zmm13
vmovdqa64 [r8+rax+1024], zmm14
product 1, 2, 6, 4
add_product 16, 17, 19, 10
add_product 15, 20, 19, 0
add_product 1, 2, 19, 3
vmovdqa64 [r8+rax+4608], zmm16
vmovdqa64 [r8+rax+1536], zmm17
vmovdqa64 [r8+rax+5120], zmm15
vmovdqa64 [r8+rax+2048], zmm20
add_product 1, 2, 18, 5
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+2560], zmm2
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
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r10+rax+1024]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+0]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+512]
product 9, 10, 8, 5
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm11, [r9+rax+1024]
product 12, 13, 11, 5
vmovdqa64 zmm5, [r12+rax+0]
vpsubq zmm5, zmm5, [r11+rax+0]
vmovdqa64 zmm14, [r12+rax+1024]
vpsubq zmm14, zmm14, [r11+rax+1024]
add_product 6, 7, 11, 1
add_product 9, 10, 4, 0
vmovdqa64 zmm1, [rcx+rdx+2304]
vpaddq zmm5, zmm5, zmm1
vpaddq zmm14, zmm14, zmm1
add_product 12, 13, 4, 2
vmovdqa64 zmm2, [r12+rax+512]
vpsubq zmm2, zmm2, [r11+rax+512]
add_product 6, 7, 8, 3
add_product 9, 10, 11, 3
vpsllq zmm3, zmm14, 2
vpaddq zmm1, zmm2, zmm1
add_product 12, 13, 8, 0
product 0, 2, 5, 4
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
vpaddq zmm3, zmm3, zmm14
vpsllq zmm6, zmm1, 2
product 7, 9, 4, 1
vmovdqa64 [r8+rax+4096], zmm12
vmovdqa64 [r8+rax+1024], zmm13
add_product 0, 2, 8, 3
vpaddq zmm6, zmm6, zmm1
product 10, 12, 4, 14
add_product 7, 9, 8, 5
add_product 0, 2, 11, 6
add_product 10, 12, 11, 5
add_product 7, 9, 11, 3
vmovdqa64 [r8+rax+4608], zmm0
vmovdqa64 [r8+rax+1536], zmm2
add_product 10, 12, 8, 1
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+5632], zmm10
vmovdqa64 [r8+rax+2560], zmm12
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 1536; call {extend}
lea rsi, [r8+4608]; lea rdi, [r9+0]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+4096]
vpsllq zmm1, zmm0, 3
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r12+rax+0]
vpaddq zmm3, zmm3, [r11+rax+0]
vmovdqa64 zmm4, [r8+rax+3072]
product 5, 6, 4, 4
vmovdqa64 zmm7, [r8+rax+3584]
vpsllq zmm8, zmm7, 1
vpsllq zmm9, zmm0, 2
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r12+rax+512]
vpaddq zmm2, zmm2, [r11+rax+512]
vpsllq zmm10, zmm0, 1
vmovdqa64 zmm11, [r12+rax+1024]
vpaddq zmm11, zmm11, [r11+rax+1024]
product 12, 13, 4, 8
add_product 5, 6, 7, 1
vpaddq zmm1, zmm9, zmm0
product 8, 9, 4, 10
add_product 12, 13, 0, 1
vmovdqa64 zmm0, [rcx+rdx+5376]
add_product 5, 6, 3, 0
add_product 8, 9, 7, 7
add_product 12, 13, 2, 0
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+0], zmm6
add_product 8, 9, 11, 0
vmovdqa64 [r8+rax+6656], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+1024], zmm9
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
vmovdqa64 zmm3, [rcx+rdx+2304]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 3, 0
vpsllq zmm6, zmm1, 2
vpsllq zmm7, zmm2, 2
product 8, 9, 3, 2
product 10, 11, 3, 1
vpaddq zmm1, zmm6, zmm1
vpaddq zmm3, zmm7, zmm2
vmovdqa64 zmm6, [r8+rax+3584]
add_product 4, 5, 6, 1
add_product 8, 9, 6, 0
vmovdqa64 zmm7, [r8+rax+4096]
add_product 10, 11, 7, 0
add_product 4, 5, 7, 3
add_product 8, 9, 7, 1
add_product 10, 11, 6, 2
vmovdqa64 zmm0, [r11+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+5376]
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
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r10+rax+1536]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r10+rax+2048]
product 5, 6, 2, 0
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r10+rax+3072]
vmovdqa64 zmm2, [r11+rax+512]
product 7, 8, 1, 2
vmovdqa64 zmm1, [r10+rax+3584]
product 9, 10, 1, 2
vmovdqa64 zmm1, [r10+rax+2560]
product 11, 12, 1, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [rcx+rdx+3968]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [r10+rax+1024]
add_product 5, 6, 0, 1
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+5632], zmm9
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 zmm0, [r10+rax+0]
add_product 11, 12, 0, 1
vmovdqa64 [r8+rax+3584], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpsllq zmm0, zmm2, 2
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vpaddq zmm0, zmm0, zmm2
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 [r8+rax+0], zmm12
vmovdqa64 zmm1, [r10+rax+4096]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4096]
vpsllq zmm1, zmm0, 2
vmovdqa64 zmm2, [r8+rax+3584]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r8+rax+5632]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r8+rax+4608]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r8+rax+5120]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+3072]
product 12, 13, 10, 11
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm4
vpaddq zmm7, zmm7, zmm6
vpaddq zmm9, zmm9, zmm8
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
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; call {divide}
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
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1024]
vpsllq zmm3, zmm2, 4
vpsllq zmm4, zmm2, 2
vmovdqa64 zmm5, [r9+rax+2560]
vpsllq zmm6, zmm5, 4
vpsllq zmm7, zmm5, 2
vmovdqa64 zmm8, [r9+rax+2048]
vpsllq zmm9, zmm8, 3
vpsllq zmm10, zmm8, 1
vmovdqa64 zmm11, [r9+rax+512]
vpsllq zmm12, zmm11, 2
product 13, 14, 0, 1
vpaddq zmm1, zmm3, zmm4
vpaddq zmm3, zmm6, zmm7
vpaddq zmm4, zmm9, zmm10
vpsllq zmm6, zmm2, 3
vpsllq zmm7, zmm2, 1
vmovdqa64 zmm9, [r9+rax+1536]
vpsllq zmm10, zmm9, 1
product 15, 16, 0, 12
vpsllq zmm12, zmm2, 2
vpsllq zmm17, zmm11, 1
add_product 13, 14, 11, 1
vpaddq zmm6, zmm6, zmm7
vpsllq zmm7, zmm8, 2
vpsllq zmm18, zmm5, 3
vpsllq zmm19, zmm5, 1
product 20, 21, 0, 12
add_product 15, 16, 2, 6
add_product 13, 14, 9, 3
vpaddq zmm6, zmm18, zmm19
vpsllq zmm12, zmm9, 2
product 18, 19, 0, 7
add_product 20, 21, 11, 17
add_product 15, 16, 9, 10
add_product 13, 14, 8, 4
product 4, 10, 0, 12
add_product 20, 21, 9, 7
add_product 15, 16, 8, 3
vmovdqa64 [r8+rax+3072], zmm13
vmovdqa64 [r8+rax+0], zmm14
add_product 18, 19, 11, 12
add_product 4, 10, 11, 3
add_product 20, 21, 5, 6
vmovdqa64 [r8+rax+3584], zmm15
vmovdqa64 [r8+rax+512], zmm16
vpsllq zmm5, zmm5, 2
add_product 18, 19, 2, 3
add_product 4, 10, 8, 1
vmovdqa64 [r8+rax+4096], zmm20
vmovdqa64 [r8+rax+1024], zmm21
product 1, 3, 0, 5
vmovdqa64 [r8+rax+5120], zmm18
vmovdqa64 [r8+rax+2048], zmm19
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm10
add_product 1, 3, 2, 12
add_product 1, 3, 11, 7
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; cmp eax, 512; jne 2b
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
vpsllq zmm3, zmm2, 4
vpsllq zmm4, zmm2, 2
vpsllq zmm5, zmm2, 1
vmovdqa64 zmm6, [r9+rax+2560]
vpsllq zmm7, zmm6, 5
vpsllq zmm8, zmm6, 1
vmovdqa64 zmm9, [r9+rax+512]
vpsllq zmm10, zmm9, 1
vpsllq zmm11, zmm6, 4
vpaddq zmm1, zmm1, zmm0
vpsubq zmm3, zmm3, zmm2
vmovdqa64 zmm12, [r9+rax+1536]
vpsllq zmm13, zmm12, 1
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r9+rax+1024]
vpsllq zmm14, zmm5, 4
vpsubq zmm7, zmm7, zmm8
vpaddq zmm8, zmm10, zmm9
vpsubq zmm10, zmm11, zmm6
product 11, 15, 0, 1
product 1, 16, 0, 4
product 4, 17, 9, 7
product 7, 18, 9, 8
add_product 11, 15, 2, 3
vmovdqa64 zmm3, [rcx+rdx+6272]
add_product 1, 16, 2, 3
add_product 4, 17, 12, 3
add_product 7, 18, 6, 10
vmovdqa64 zmm2, [rcx+rdx+6144]
add_product 11, 15, 0, 2
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm16
vpaddq zmm0, zmm13, zmm12
vpsubq zmm1, zmm14, zmm5
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm17
vpsllq zmm4, zmm12, 2
vpsllq zmm8, zmm12, 1
add_product 7, 18, 5, 2
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 [r8+rax+0], zmm15
product 10, 11, 12, 0
vpaddq zmm0, zmm4, zmm8
vmovdqa64 [r8+rax+4096], zmm7
vmovdqa64 [r8+rax+1024], zmm18
product 4, 7, 5, 0
add_product 10, 11, 5, 1
add_product 4, 7, 6, 3
add_product 10, 11, 9, 2
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+512], zmm11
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 5, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<5> for parameters::FpParams {
            const LIMBS: usize = 6;
            const TWICE_MODULUS: &'static [u64] = &[
                0x0006694800000002, 0x0000f24bad5a7768, 0x0009e88329f69298,
                0x000a91d95dd92c6b, 0x000744cc493b4f60, 0x000000779ef79a8e,
            ];
            const TO_LIMBS: [u64; 5] = [
                0x2cba2533ffffbb85, 0xcb96757bdcbd6e87, 0x11c6d8917538eaab,
                0xd73287b597d1717d, 0x00000266cfd7354d,
            ];
            const FROM_LIMBS: [u64; 5] = [
                0x4ffa431fbb845b88, 0xb66b5f6cfa4d7583, 0xbf9f6718de299cc5,
                0xf85f6e7de0a9f4d6, 0x0000008e1cb02cf4,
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
                            6, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+320], zmm0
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
                            6, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
vmovdqa64 zmm0, [r8+320]
vmovdqa64 [r9+320], zmm0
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
                            24, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+6400]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6464]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6528]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6592]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6656]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+6720]
vpsubq zmm5, zmm5, [r11+320]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+64], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+128], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+192], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+256], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+320], zmm0
lea rdi, [r8+384]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6400]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+6464]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+6528]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+6592]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+6656]
vpsubq zmm4, zmm4, [r11+768]
vmovdqa64 zmm5, [rcx+6720]
vpsubq zmm5, zmm5, [r11+832]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpaddq zmm5, zmm5, [r12+832]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+768], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+832], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+896], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+960], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+1088], zmm0
lea rdi, [r8+1152]; lea rdx, [r8+768]; call {multiply}
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+640]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+704]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r10+320], zmm0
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
                            48, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6400]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6464]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6528]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6592]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6656]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+6720]
vpsubq zmm5, zmm5, [r11+320]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+384], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+448], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+576], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+704], zmm0
lea rdi, [r8+768]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+6784]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6848]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6912]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6976]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+7040]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+7104]
vpsubq zmm5, zmm5, [r11+320]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpaddq zmm0, zmm0, [r8+1152]
vpaddq zmm1, zmm1, [r8+1216]
vpaddq zmm2, zmm2, [r8+1280]
vpaddq zmm3, zmm3, [r8+1344]
vpaddq zmm4, zmm4, [r8+1408]
vpaddq zmm5, zmm5, [r8+1472]
vpsubq zmm6, zmm5, [rcx+7168]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+7232]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+7296]
vmovdqa64 zmm8, [rcx+7360]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+7424]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+7488]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+7552]
vpmadd52huq zmm4, zmm7, zmm10
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+7680]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+7616]
vpmadd52luq zmm4, zmm7, zmm8
vpmadd52huq zmm5, zmm7, zmm8
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1600], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1664], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1728], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+1792], zmm1
vmovdqa64 [r8+1856], zmm0
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+6400]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+6464]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+6528]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+6592]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+6656]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+6720]
vpsubq zmm0, zmm0, [r8+1536]
vpsubq zmm1, zmm1, [r8+1600]
vpsubq zmm2, zmm2, [r8+1664]
vpsubq zmm3, zmm3, [r8+1728]
vpsubq zmm4, zmm4, [r8+1792]
vpsubq zmm5, zmm5, [r8+1856]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+1920], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1984], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2112], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2176], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+2240], zmm0
lea rdi, [r8+2304]; lea rdx, [r8+1920]; call {multiply}
vmovdqa64 zmm0, [rcx+7744]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+7808]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+7872]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+7936]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+8000]
vpsubq zmm4, zmm4, [r11+768]
vmovdqa64 zmm5, [rcx+8064]
vpsubq zmm5, zmm5, [r11+832]
vpaddq zmm0, zmm0, [r8+2304]
vpaddq zmm1, zmm1, [r8+2368]
vpaddq zmm2, zmm2, [r8+2432]
vpaddq zmm3, zmm3, [r8+2496]
vpaddq zmm4, zmm4, [r8+2560]
vpaddq zmm5, zmm5, [r8+2624]
vpsubq zmm6, zmm5, [rcx+8128]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+7232]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+7296]
vmovdqa64 zmm8, [rcx+7360]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+7424]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+7552]
vpmadd52luq zmm3, zmm7, zmm9
vpmadd52huq zmm4, zmm7, zmm9
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm9, [rcx+7680]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, [rcx+7488]
vmovdqa64 zmm8, [rcx+7616]
vpmadd52huq zmm5, zmm7, zmm8
vpmadd52luq zmm4, zmm7, zmm8
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2752], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2816], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+2880], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+2944], zmm1
vmovdqa64 [r8+3008], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r11+832], zmm0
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
        5,
        8,
        7,
        44,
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
    static POOL: [Vector; 135] = [
        Vector([0x45f8000000000000; 4]),
        Vector([0x45f8000000000180; 4]),
        Vector([0x76d0000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xba08000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000080000000000; 4]),
        Vector([0x00000fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330080000000000; 4]),
        Vector([0x3dd11ee91e098110; 4]),
        Vector([0x4330080000080000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfd16e1f67eef879; 4]),
        Vector([0xbfbe55ea5222df7c; 4]),
        Vector([0x3fa076c48aa1616f; 4]),
        Vector([0x3fa6f5de26dd8cf3; 4]),
        Vector([0x3fd9e667fe635b4e; 4]),
        Vector([0xbfc64889c865f37a; 4]),
        Vector([0x4337fffffff80000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbfdbd1d9bec1a381; 4]),
        Vector([0x427dffffffbb8000; 4]),
        Vector([0x42809c3ecfddf000; 4]),
        Vector([0x426d4b0c908d4000; 4]),
        Vector([0x4280aa62fd9eb000; 4]),
        Vector([0xc28e8e6c03550000; 4]),
        Vector([0xc29f28ec92962800; 4]),
        Vector([0xc288b2fadc62e800; 4]),
        Vector([0xc27bb6be661dd000; 4]),
        Vector([0xc264542b5bba4000; 4]),
        Vector([0xc29e3ed891542c00; 4]),
        Vector([0xc296170fa9dfb800; 4]),
        Vector([0x4286f26bfb5a9800; 4]),
        Vector([0xc29fcf4fbbb85400; 4]),
        Vector([0xc29e84556f4a7400; 4]),
        Vector([0xc2906b60a236fc00; 4]),
        Vector([0xc29b254453e11800; 4]),
        Vector([0x4238510ec9140000; 4]),
        Vector([0x428e533003394800; 4]),
        Vector([0x428d2352729e1800; 4]),
        Vector([0x42932a88d320a800; 4]),
        Vector([0x42833a714d42c000; 4]),
        Vector([0xc2922fd87d32ac00; 4]),
        Vector([0xc29fd2cb8c31d000; 4]),
        Vector([0xc265fa20f67a8000; 4]),
        Vector([0x42920444e432f800; 4]),
        Vector([0x429568617153d400; 4]),
        Vector([0x428e797a7ee49800; 4]),
        Vector([0x429a821b19dc0800; 4]),
        Vector([0xc292900000000400; 4]),
        Vector([0xc2975ab4eed0cc00; 4]),
        Vector([0xc293ed25301e4800; 4]),
        Vector([0x428b4e5185df3800; 4]),
        Vector([0x3cc8099d1ee24336; 4]),
        Vector([0xf6d000a6de508d05; 4]),
        Vector([0xf6d009187db47d67; 4]),
        Vector([0xf6d0079d38560a8f; 4]),
        Vector([0x429457f2acc6c800; 4]),
        Vector([0xc289d44036c4b800; 4]),
        Vector([0xc26e8a9985ebe000; 4]),
        Vector([0xc274686e217bb000; 4]),
        Vector([0xc1f04a06d8f00000; 4]),
        Vector([0xc1dc598c94000000; 4]),
        Vector([0x423ebfcf2fb70000; 4]),
        Vector([0xc29534f91857b000; 4]),
        Vector([0x427b44f71d498000; 4]),
        Vector([0x4267f9a5a318e000; 4]),
        Vector([0x41bec5ba59000000; 4]),
        Vector([0x41c5751870800000; 4]),
        Vector([0x429f153b140b2800; 4]),
        Vector([0xc2916b76a3a05800; 4]),
        Vector([0x42716ac7735fb000; 4]),
        Vector([0xc2806597e39c8000; 4]),
        Vector([0x41f8345f30c00000; 4]),
        Vector([0xc1e4d31cbd400000; 4]),
        Vector([0xc29619b506425000; 4]),
        Vector([0x429b934123fc3800; 4]),
        Vector([0xc1f9ffa548b00000; 4]),
        Vector([0xc29ec1523b2bbc00; 4]),
        Vector([0xc29ce89989276800; 4]),
        Vector([0xc20de7bde6a00000; 4]),
        Vector([0xf6d00ade375ec16d; 4]),
        Vector([0xf6d011aa3fe1be98; 4]),
        Vector([0x0000080000000000; 4]),
        Vector([0x3d732e3dd5ff0453; 4]),
        Vector([0x3d30000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4014000000000000; 4]),
        Vector([
            0x4274f13df9c89000, 0xc299fd179c41d400, 0xc255f4477ae78000,
            0xc270e2c908111000,
        ]),
        Vector([0x4278880f3682e000, 0x429a6babb1137000, 0x41dcf1aab0000000, 0]),
        Vector([0x4010000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4026000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x405b800000000000; 4]),
        Vector([0x4036000000000000; 4]),
        Vector([
            0x428f69dcf6acd800, 0xc28bee8da98af800, 0xc27077359c2db000,
            0xc289542d8c199800,
        ]),
        Vector([0x4292660b68e22800, 0x428e86062674a000, 0x41f5b54004100000, 0]),
        Vector([
            0x42918f43194a0800, 0xc240dc1122d38000, 0x429082c68b499000,
            0x42827341fe04d800,
        ]),
        Vector([0xc29238eecb0a5000, 0xc28d117de8b54000, 0x41ead18f63c00000, 0]),
        Vector([
            0x429236ab2ed05400, 0xc2779bb718b35000, 0xc27b72e5ac8c9000,
            0x429fb2c5e3b89400,
        ]),
        Vector([0x428677a6fb167000, 0x426ae87e676ae000, 0x41a0d2d866000000, 0]),
        Vector([
            0x429236ab2ed05000, 0xc2779bb718b35000, 0xc27b72e5ac8c9000,
            0x429fb2c5e3b89400,
        ]),
        Vector([0x428677a6fb167000, 0x426ae87e676ae000, 0x41a0d2d866000000, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x42918f43194a0800; 4]),
        Vector([0xc240dc1122d38000; 4]),
        Vector([0x429082c68b499000; 4]),
        Vector([0x42827341fe04d800; 4]),
        Vector([0xc29238eecb0a5000; 4]),
        Vector([0xc28d117de8b54000; 4]),
        Vector([0x41ead18f63c00000; 4]),
        Vector([0x429236ab2ed05400; 4]),
        Vector([0xc2779bb718b35000; 4]),
        Vector([0xc27b72e5ac8c9000; 4]),
        Vector([0x429fb2c5e3b89400; 4]),
        Vector([0x428677a6fb167000; 4]),
        Vector([0x426ae87e676ae000; 4]),
        Vector([0x41a0d2d866000000; 4]),
        Vector([0x429236ab2ed05000; 4]),
        Vector([0xc2779bb718b35000; 4]),
        Vector([0xc27b72e5ac8c9000; 4]),
        Vector([0x429fb2c5e3b89400; 4]),
        Vector([0x428677a6fb167000; 4]),
        Vector([0x426ae87e676ae000; 4]),
        Vector([0x41a0d2d866000000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 7 digits each in, 14 integer columns out.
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
vmovapd ymm11, [rdx+192]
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
vmovapd ymm5, [rdx+160]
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
vmovapd ymm4, [rdx+128]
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
vmovapd ymm9, [rdx+96]
vfmadd213pd ymm9, ymm1, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm1, [rdx+96]
vmovapd ymm14, ymm4
vfmadd213pd ymm14, ymm1, ymm8
vsubpd ymm8, ymm8, ymm14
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
vmovapd ymm8, [rdx+64]
vfmadd213pd ymm8, ymm1, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, [rdx+64]
vaddpd ymm3, ymm3, ymm10
vmovapd ymm10, [rdx+96]
vfmadd213pd ymm10, ymm1, ymm14
vsubpd ymm11, ymm14, ymm10
vfmadd231pd ymm11, ymm1, [rdx+96]
vmovapd ymm13, ymm4
vfmadd213pd ymm13, ymm1, ymm2
vsubpd ymm2, ymm2, ymm13
vfmadd231pd ymm2, ymm1, ymm4
vaddpd ymm6, ymm9, ymm6
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm1, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm1, ymm5
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+192]
vmovapd ymm5, [rdx+32]
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm1, [rdx+32]
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+64]
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, [rdx+64]
vaddpd ymm7, ymm7, ymm12
vmovapd ymm11, [rdx+96]
vfmadd213pd ymm11, ymm1, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm1, [rdx+96]
vaddpd ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, [rcx+64]
vmovapd [rdi+256], ymm5
vpaddq ymm5, ymm6, [rcx+64]
vmovapd [rdi+224], ymm5
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm9
vsubpd ymm6, ymm9, ymm5
vfmadd231pd ymm6, ymm1, ymm4
vaddpd ymm0, ymm10, ymm0
vpaddq ymm1, ymm3, [rcx+64]
vmovapd [rdi+288], ymm1
vpaddq ymm0, ymm0, [rdi+256]
vmovapd [rdi+256], ymm0
vmovapd ymm0, [rsi+0]
vmovapd ymm1, [rdx+128]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, ymm1
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm2, ymm12, ymm2
vpaddq ymm8, ymm11, [rcx+64]
vmovapd [rdi+320], ymm8
vpaddq ymm2, ymm2, [rdi+288]
vmovapd [rdi+288], ymm2
vmovapd ymm2, [rdx+160]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm2
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm2
vaddpd ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, [rcx+64]
vmovapd [rdi+352], ymm5
vpaddq ymm5, ymm6, [rdi+320]
vmovapd [rdi+320], ymm5
vmovapd ymm5, [rdx+192]
vmovapd ymm6, [rcx+0]
vfmadd231pd ymm6, ymm0, ymm5
vmovapd ymm7, [rcx+32]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm0, ymm5
vmovapd ymm0, [rsi+32]
vmovapd ymm10, [rdx+96]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm3
vsubpd ymm3, ymm3, ymm11
vfmadd231pd ymm3, ymm0, ymm10
vmovapd ymm12, ymm1
vfmadd213pd ymm12, ymm0, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm0, ymm1
vmovapd ymm13, ymm2
vfmadd213pd ymm13, ymm0, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm0, ymm2
vaddpd ymm0, ymm3, ymm4
vmovapd ymm3, [rsi+64]
vmovapd ymm4, [rdx+64]
vmovapd ymm14, ymm4
vfmadd213pd ymm14, ymm3, ymm11
vsubpd ymm11, ymm11, ymm14
vfmadd231pd ymm11, ymm3, ymm4
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, ymm10
vfmadd213pd ymm9, ymm3, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm3, ymm10
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm1
vfmadd213pd ymm7, ymm3, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm3, ymm1
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm3, [rdx+32]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm1, ymm14
vsubpd ymm14, ymm14, ymm11
vfmadd231pd ymm14, ymm1, ymm3
vaddpd ymm8, ymm12, ymm8
vmovapd ymm12, ymm4
vfmadd213pd ymm12, ymm1, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm1, ymm4
vaddpd ymm6, ymm13, ymm6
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
vmovapd ymm9, ymm3
vfmadd213pd ymm9, ymm1, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm1, ymm3
vaddpd ymm6, ymm7, ymm6
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm1, ymm4
vaddpd ymm0, ymm11, ymm0
vpaddq ymm1, ymm14, [rcx+64]
vmovapd [rdi+160], ymm1
vpaddq ymm0, ymm0, [rdi+128]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rsi+160]
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, ymm5
vmovapd ymm4, [rcx+32]
vsubpd ymm4, ymm4, ymm1
vfmadd231pd ymm4, ymm0, ymm5
vaddpd ymm8, ymm12, ymm8
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm0, ymm10
vaddpd ymm6, ymm13, ymm6
vmovapd ymm12, ymm3
vfmadd213pd ymm12, ymm0, ymm7
vsubpd ymm7, ymm7, ymm12
vfmadd231pd ymm7, ymm0, ymm3
vmovapd ymm0, [rsi+192]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm0, ymm1
vsubpd ymm1, ymm1, ymm3
vfmadd231pd ymm1, ymm0, ymm2
vaddpd ymm2, ymm9, ymm8
vpaddq ymm8, ymm11, [rcx+64]
vmovapd [rdi+192], ymm8
vpaddq ymm2, ymm2, [rdi+160]
vmovapd [rdi+160], ymm2
vmovapd ymm2, [rcx+0]
vfmadd231pd ymm2, ymm0, ymm5
vmovapd ymm8, [rcx+32]
vsubpd ymm8, ymm8, ymm2
vfmadd231pd ymm8, ymm0, ymm5
vaddpd ymm5, ymm7, ymm6
vmovapd ymm6, ymm10
vfmadd213pd ymm6, ymm0, ymm12
vsubpd ymm7, ymm12, ymm6
vfmadd231pd ymm7, ymm0, ymm10
vaddpd ymm0, ymm1, ymm4
vpaddq ymm1, ymm3, [rcx+64]
vmovapd [rdi+384], ymm1
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vaddpd ymm0, ymm7, ymm5
vpaddq ymm1, ymm2, [rcx+128]
vmovapd [rdi+416], ymm1
vpaddq ymm1, ymm8, [rdi+384]
vmovapd [rdi+384], ymm1
vpaddq ymm1, ymm6, [rdi+224]
vmovapd [rdi+224], ymm1
vpaddq ymm0, ymm0, [rdi+192]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+448], ymm0
vmovapd [rdi+480], ymm0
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
vpaddq ymm1, ymm0, [rsi+192]
vpsrlq ymm2, ymm1, 44
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+224]
vpsrlq ymm6, ymm5, 44
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+352]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+256]
vpsrlq ymm10, ymm9, 44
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
vpaddq ymm6, ymm0, [rsi+288]
vpsrlq ymm8, ymm6, 44
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+320]
vpsrlq ymm12, ymm6, 44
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
vpaddq ymm6, ymm0, [rsi+352]
vpsrlq ymm10, ymm6, 44
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm0, ymm0, [rsi+384]
vpsrlq ymm6, ymm0, 44
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm10
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+160], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm7, ymm8
vsubpd ymm4, ymm8, ymm3
vfmadd231pd ymm4, ymm7, ymm0
vaddpd ymm4, ymm4, ymm9
vfmadd231pd ymm1, ymm0, [rcx+576]
vmovapd ymm0, [rcx+608]
vpaddq ymm0, ymm0, [rsi+416]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+640]
vmovapd [rdx+192], ymm0
vfmadd231pd ymm2, ymm0, [rcx+672]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+224], ymm0
vmovapd [rdx+256], ymm3
vmovapd [rdx+288], ymm4
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 14 columns in, 7 digits out.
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
vaddpd ymm2, ymm0, [rcx+736]
vaddpd ymm3, ymm1, [rcx+704]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+256]
vmovapd ymm5, [rdx+256]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+800]
vaddpd ymm3, ymm1, [rcx+768]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+256]
vmovapd ymm7, [rdx+256]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+864]
vaddpd ymm3, ymm1, [rcx+832]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, [rdx+256]
vmovapd ymm9, [rdx+256]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm2, ymm3
vaddpd ymm2, ymm5, [rdx+288]
vaddpd ymm0, ymm0, [rcx+928]
vaddpd ymm1, ymm1, [rcx+896]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+256]
vmovapd ymm5, [rdx+256]
vsubpd ymm5, ymm5, ymm3
vfmadd231pd ymm5, ymm0, ymm1
vaddpd ymm0, ymm7, [rdx+288]
vmovapd ymm1, [rdx+64]
vmovapd ymm7, [rdx+96]
vaddpd ymm10, ymm1, [rcx+992]
vaddpd ymm11, ymm7, [rcx+960]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm10, ymm11
vaddpd ymm9, ymm9, [rdx+288]
vaddpd ymm10, ymm1, [rcx+1056]
vaddpd ymm11, ymm7, [rcx+1024]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm6
vsubpd ymm6, ymm6, ymm13
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm5, ymm5, [rdx+288]
vaddpd ymm10, ymm1, [rcx+1120]
vaddpd ymm11, ymm7, [rcx+1088]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm8
vsubpd ymm8, ymm8, ymm14
vfmadd231pd ymm8, ymm10, ymm11
vaddpd ymm2, ymm4, ymm2
vaddpd ymm1, ymm1, [rcx+1184]
vaddpd ymm4, ymm7, [rcx+1152]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rdx+160]
vaddpd ymm6, ymm1, [rcx+1248]
vaddpd ymm10, ymm4, [rcx+1216]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm6, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm6, ymm10
vaddpd ymm6, ymm8, ymm9
vaddpd ymm8, ymm1, [rcx+1312]
vaddpd ymm9, ymm4, [rcx+1280]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm8, ymm9
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm1, [rcx+1376]
vaddpd ymm8, ymm4, [rcx+1344]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm5, ymm8
vaddpd ymm2, ymm12, ymm2
vaddpd ymm1, ymm1, [rcx+1440]
vaddpd ymm4, ymm4, [rcx+1408]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm13, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+1472]
vfmadd213pd ymm4, ymm1, ymm11
vsubpd ymm8, ymm11, ymm4
vfmadd231pd ymm8, ymm1, [rcx+1472]
vaddpd ymm6, ymm14, ymm6
vmovapd ymm11, [rcx+1504]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm1, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm1, ymm11
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+1536]
vfmadd213pd ymm7, ymm1, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm1, [rcx+1536]
vaddpd ymm2, ymm8, ymm2
vmovapd ymm8, [rcx+1568]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm1, ymm5
vsubpd ymm5, ymm5, ymm11
vfmadd231pd ymm5, ymm1, ymm8
vaddpd ymm0, ymm10, ymm0
vmovapd ymm1, [rdx+224]
vmovapd ymm8, [rcx+1600]
vfmadd213pd ymm8, ymm1, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm1, [rcx+1600]
vaddpd ymm6, ymm9, ymm6
vmovapd ymm9, [rcx+1632]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm1, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm1, ymm9
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+1664]
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, [rcx+1664]
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+1696]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vaddpd ymm1, ymm7, ymm6
vaddpd ymm3, ymm11, ymm3
vmovapd ymm4, [rcx+1728]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm2, ymm4, ymm2
vpsrlq ymm4, ymm2, 44
vpand ymm2, ymm2, [rcx+224]
vpor ymm2, ymm2, [rcx+256]
vsubpd ymm2, ymm2, [rcx+288]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+1760]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm8
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 44
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1792]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 44
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1824]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 44
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+1888]
vaddpd ymm4, ymm1, [rcx+1856]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+256]
vmovapd ymm6, [rdx+256]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm3, ymm0, [rcx+1952]
vaddpd ymm4, ymm1, [rcx+1920]
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, [rdx+256]
vmovapd ymm8, [rdx+256]
vsubpd ymm8, ymm8, ymm7
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+2016]
vaddpd ymm1, ymm1, [rcx+1984]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+256]
vmovapd ymm4, [rdx+256]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vaddpd ymm0, ymm6, [rdx+288]
vmovapd ymm1, [rdx+64]
vmovapd ymm6, [rdx+96]
vaddpd ymm10, ymm1, [rcx+2080]
vaddpd ymm11, ymm6, [rcx+2048]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm10, ymm11
vaddpd ymm8, ymm8, [rdx+288]
vaddpd ymm10, ymm1, [rcx+2144]
vaddpd ymm11, ymm6, [rcx+2112]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm10, ymm11
vaddpd ymm4, ymm4, [rdx+288]
vaddpd ymm1, ymm1, [rcx+2208]
vaddpd ymm6, ymm6, [rcx+2176]
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm5, [rdx+160]
vaddpd ymm6, ymm1, [rcx+2272]
vaddpd ymm11, ymm5, [rcx+2240]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm6, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm6, ymm11
vaddpd ymm6, ymm7, ymm8
vaddpd ymm7, ymm1, [rcx+2336]
vaddpd ymm8, ymm5, [rcx+2304]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm7, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm7, ymm8
vaddpd ymm3, ymm3, ymm4
vaddpd ymm1, ymm1, [rcx+2400]
vaddpd ymm4, ymm5, [rcx+2368]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm1, ymm10
vsubpd ymm7, ymm10, ymm5
vfmadd231pd ymm7, ymm1, ymm4
vaddpd ymm0, ymm12, ymm0
vmovapd ymm1, [rdx+192]
vmovapd ymm4, [rcx+2432]
vfmadd213pd ymm4, ymm1, ymm14
vsubpd ymm8, ymm14, ymm4
vfmadd231pd ymm8, ymm1, [rcx+2432]
vaddpd ymm6, ymm13, ymm6
vmovapd ymm10, [rcx+2464]
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm1, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm1, ymm10
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, [rcx+2496]
vfmadd213pd ymm7, ymm1, ymm5
vsubpd ymm5, ymm5, ymm7
vfmadd231pd ymm5, ymm1, [rcx+2496]
vaddpd ymm0, ymm8, ymm0
vmovapd ymm1, [rdx+224]
vmovapd ymm8, [rcx+2528]
vfmadd213pd ymm8, ymm1, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm1, [rcx+2528]
vaddpd ymm6, ymm11, ymm6
vmovapd ymm10, [rcx+2560]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm1, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm1, ymm10
vaddpd ymm3, ymm5, ymm3
vmovapd ymm5, [rcx+2592]
vfmadd213pd ymm5, ymm1, ymm7
vsubpd ymm7, ymm7, ymm5
vfmadd231pd ymm7, ymm1, [rcx+2592]
vaddpd ymm0, ymm4, ymm0
vaddpd ymm1, ymm12, ymm6
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+2624]
vpaddq ymm4, ymm4, [rsi+128]
vpaddq ymm4, ymm4, ymm9
vpaddq ymm0, ymm4, ymm0
vpsrlq ymm4, ymm0, 44
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+2656]
vpaddq ymm0, ymm0, [rsi+160]
vpaddq ymm0, ymm0, ymm8
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 44
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+2688]
vpaddq ymm0, ymm0, [rsi+192]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm5, 44
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+2720]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+640]
vmovapd [rdi+192], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [rdi+224], ymm0
ret
"
        )
    }

    /// Brings the digits of `out` back to about 44 bits, in place.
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
vmovapd ymm1, [rcx+2752]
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
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+160], ymm2
vmovapd ymm2, [rdi+192]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+192], ymm2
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x3bcf7bcd473a266249da7b0548ecaeec9635cd5523fb4e8b4b0d39ac794ad7992ed8e9a0001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            let x2 = &mut { *f };
            fp6_mul(m, x2, x1);
            let x3 = &mut { *x2 };
            fp6_mul(m, x3, x1);
            let x4 = &mut { *x3 };
            fp6_mul(m, x4, x1);
            let x5 = &mut { *x4 };
            fp6_mul(m, x5, x1);
            let x6 = &mut { *x5 };
            fp6_mul(m, x6, x1);
            let x7 = &mut { *x6 };
            fp6_mul(m, x7, x1);
            fp6_mul(m, x1, x7);
            let x9 = &mut { *x1 };
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_frobenius_3(m, x2);
            fp6_mul(m, x9, x2);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x13 = &mut { *f };
            fp6_frobenius_3(m, x13);
            fp6_mul(m, x9, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            let x20 = &mut { *x6 };
            fp6_frobenius_3(m, x20);
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x27 = &mut { *x1 };
            fp6_frobenius_3(m, x27);
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            let x40 = &mut { *x3 };
            fp6_frobenius_3(m, x40);
            fp6_mul(m, x9, x40);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, f);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x40);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            let x53 = &mut { *x5 };
            fp6_frobenius_3(m, x53);
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x58 = &mut { *x7 };
            fp6_frobenius_3(m, x58);
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            let x61 = &mut { *x4 };
            fp6_frobenius_3(m, x61);
            fp6_mul(m, x9, x61);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x40);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x13);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x27);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x20);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x6);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x1);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x58);
            for _ in 0..7 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x53);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x61);
            for _ in 0..5 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x2);
            for _ in 0..6 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, x7);
            for _ in 0..17 {
                cyclotomic_square(m, x9);
            }
            fp6_mul(m, x9, f);
            *f = *x9;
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
                    212, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+128]
vaddpd ymm4, ymm1, [r10+rax+64]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+64]
write_lanes 256, 5, 6, 1, 4, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm0
vmovapd ymm9, [r9+rax+192]
vmovapd ymm10, [r9+rax+256]
write_lanes 512, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm5, ymm1
vmovapd ymm8, [r10+rax+192]
vmovapd ymm11, [r10+rax+256]
write_lanes 768, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm10, [r9+rax+320]
vaddpd ymm7, ymm11, [r10+rax+320]
vaddpd ymm12, ymm9, ymm10
vaddpd ymm13, ymm8, ymm11
vaddpd ymm14, ymm9, [r9+rax+320]
vmovapd ymm15, [r9+rax+320]
write_lanes 1024, 15, 4, 12, 14, 1, 11, 6
vaddpd ymm1, ymm8, [r10+rax+320]
vmovapd ymm4, [r10+rax+320]
write_lanes 1280, 4, 7, 13, 1, 6, 11, 12
vaddpd ymm1, ymm2, ymm9
vaddpd ymm2, ymm3, ymm10
vaddpd ymm0, ymm0, ymm15
vaddpd ymm3, ymm5, ymm8
vmovapd ymm5, [r10+rax+256]
vaddpd ymm5, ymm5, [r10+rax+64]
vaddpd ymm4, ymm4, [r10+rax+128]
vaddpd ymm6, ymm2, ymm0
write_lanes 1536, 1, 2, 0, 6, 7, 8, 9
vaddpd ymm6, ymm5, ymm4
write_lanes 1792, 3, 5, 4, 6, 7, 8, 9
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm3, ymm5
vaddpd ymm0, ymm1, ymm0
write_lanes 2048, 2, 0, 0, 0, 1, 6, 7
vaddpd ymm0, ymm3, ymm4
write_lanes 2304, 5, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 3072, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3584, 2, 3, 5
read_lanes_23 3072, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 3584, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm2, 2
vpaddq ymm5, ymm5, ymm2
vpaddq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_23 4096, 9, 10, 11
read_lanes_01 4096, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpsllq ymm13, ymm10, 2
vpaddq ymm10, ymm13, ymm10
vpaddq ymm10, ymm11, ymm10
read_lanes_01 4608, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm9, 2
vpaddq ymm15, ymm15, ymm9
vpaddq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm13, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 5120, 5, 6, 8, 1, 3, 9, 10
vpsubq ymm1, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
write_lanes 5632, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6464]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5632]; lea rdx, [r8+6464]; call {fold}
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

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 4 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    58, ["r9" = a.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
vmovapd ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3232]
vmovapd ymm1, [rcx+rax+3296]
write_lanes 256, 0, 1, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 512, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 1024, 0, 1, 2, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2944]
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
mov eax, 0
2:
vmovapd ymm0, [rcx+2944]
vmulpd ymm1, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm1
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm1
vmulpd ymm0, ymm0, [r9+rax+320]
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    106, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+2784]
vmulpd ymm3, ymm2, [r9+rax+64]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+3168]
vmovapd ymm2, [r9+rax+64]
write_lanes 1344, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 256, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1600]; lea rsi, [r8+256]; lea rdx, [r8+1344]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1600, 2, 3, 4
vpsubq ymm4, ymm2, ymm0
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm1, ymm1, ymm3
read_lanes_23 1600, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm0, ymm0, ymm2
write_lanes 2112, 3, 0, 5, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2112]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 3136, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 256, 5, 6, 7
write_lanes 1344, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 2624, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+2912]
write_lanes 2880, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1344]; lea rdx, [r8+2624]; call {multiply}
lea rdi, [r8+1600]; lea rsi, [r8+2880]; lea rdx, [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 1600, vpunpcklqdq, 2, 3
write_lanes 2112, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2112]; lea rdx, [r8+1024]; call {estimate}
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

        /// `p = 2p`.
        ///
        /// 66 products in 17 steps, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    389, ["r9" = p.as_mut_ptr()],
                    r"
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vmovapd ymm1, [r9+rax+0]
write_lanes 1280, 0, 0, 1, 1, 2, 3, 4
vaddpd ymm2, ymm1, [r9+rax+192]
vmovapd ymm3, [r9+rax+256]
vaddpd ymm4, ymm3, [r9+rax+64]
vaddpd ymm5, ymm0, [r9+rax+128]
vmulpd ymm6, ymm4, [rcx+2784]
vsubpd ymm4, ymm2, ymm4
vaddpd ymm4, ymm5, ymm4
write_lanes 256, 2, 2, 4, 5, 7, 8, 9
write_lanes 0, 2, 6, 4, 6, 7, 8, 9
vmulpd ymm2, ymm3, [rcx+2784]
vmovapd ymm4, [r9+rax+192]
vsubpd ymm6, ymm4, ymm3
vaddpd ymm6, ymm0, ymm6
write_lanes 768, 5, 4, 4, 6, 7, 8, 9
write_lanes 512, 5, 4, 2, 6, 7, 8, 9
vmovapd ymm5, [rcx+2784]
vmulpd ymm6, ymm5, [r9+rax+64]
write_lanes 1024, 2, 0, 1, 6, 7, 8, 9
vsubpd ymm2, ymm1, [r9+rax+64]
vaddpd ymm2, ymm2, [r9+rax+128]
vaddpd ymm4, ymm4, [r9+rax+384]
vmovapd ymm7, [r9+rax+128]
write_lanes 1792, 2, 7, 7, 4, 8, 9, 10
write_lanes 1536, 2, 6, 7, 4, 8, 9, 10
vaddpd ymm2, ymm3, [r9+rax+448]
vaddpd ymm0, ymm0, [r9+rax+512]
vmulpd ymm3, ymm2, ymm5
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm0, ymm2
write_lanes 2304, 4, 2, 0, 0, 6, 8, 9
write_lanes 2048, 3, 2, 3, 0, 4, 6, 8
vmulpd ymm0, ymm5, [r9+rax+448]
vmovapd ymm2, [r9+rax+384]
vsubpd ymm3, ymm2, [r9+rax+448]
vaddpd ymm3, ymm3, [r9+rax+512]
vmovapd ymm4, [r9+rax+512]
write_lanes 2816, 2, 2, 3, 4, 6, 8, 9
write_lanes 2560, 2, 0, 3, 0, 6, 8, 9
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r9+rax+448]
vaddpd ymm1, ymm1, [r9+rax+64]
vaddpd ymm2, ymm7, ymm4
write_lanes 3840, 2, 2, 2, 2, 3, 6, 7
vmulpd ymm3, ymm1, ymm5
write_lanes 3584, 3, 2, 2, 2, 5, 6, 7
vsubpd ymm1, ymm0, ymm1
vaddpd ymm1, ymm2, ymm1
write_lanes 3328, 4, 0, 0, 1, 2, 5, 6
write_lanes 3072, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4096, 0, 1, 2
read_lanes_23 4096, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 4608, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 4608, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 5120, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
write_lanes 10240, 3, 4, 4, 4, 6, 7, 8
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 5120, 6, 7, 8
read_lanes_01 5632, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 5632, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm12, ymm9, 2
vpaddq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
read_lanes_01 6144, 9, 10, 12
vpaddq ymm10, ymm9, ymm10
read_lanes_23 6144, 12, 13, 14
vpaddq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm13
vpsllq ymm14, ymm12, 2
vpaddq ymm12, ymm14, ymm12
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm13, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm9, ymm9, ymm12
vpsubq ymm11, ymm11, ymm5
vpsubq ymm3, ymm9, ymm3
vpsubq ymm4, ymm10, ymm4
read_lanes_01 6656, 9, 10, 12
read_lanes_23 6656, 12, 13, 14
vpaddq ymm12, ymm10, ymm12
vpaddq ymm12, ymm13, ymm12
vpsubq ymm12, ymm12, ymm9
vmovapd [r8+12352], ymm5
read_lanes_01 7168, 14, 15, 5
vpsubq ymm5, ymm12, ymm14
vpsllq ymm12, ymm13, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm9, ymm9, ymm12
vpsllq ymm12, ymm14, 2
vpaddq ymm12, ymm12, ymm14
vpaddq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm9
write_lanes 8192, 0, 1, 2, 11, 12, 13, 14
vpsubq ymm0, ymm3, ymm10
vpsubq ymm1, ymm4, ymm5
write_lanes 8704, 0, 1, 9, 10, 2, 3, 4
read_lanes_23 7168, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 7680, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm15
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm15, ymm2
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm9
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm5
write_lanes 9216, 5, 2, 0, 1, 3, 4, 11
vpsllq ymm0, ymm10, 6
vpsllq ymm1, ymm10, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm10
vpsllq ymm1, ymm5, 6
vpsllq ymm2, ymm5, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm5
vpsllq ymm2, ymm9, 3
vpsllq ymm3, ymm9, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm9
vpaddq ymm3, ymm6, ymm6
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm7, ymm7
vpaddq ymm4, ymm4, ymm7
vpaddq ymm5, ymm8, ymm8
vpaddq ymm5, ymm5, ymm8
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm5
vmovapd ymm3, [r8+12352]
write_lanes 9728, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+10752]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+11072]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+11392]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+11712]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+12032]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8192]; lea rdx, [r8+10752]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8704]; lea rdx, [r8+11072]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+9216]; lea rdx, [r8+11392]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9728]; lea rdx, [r8+11712]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+10240]; lea rdx, [r8+12032]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2848]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
read_lane_of_23 0, vpunpckhqdq, 1, 2
read_lanes_01 256, 2, 3, 4
write_lanes 2048, 0, 0, 1, 2, 4, 5, 6
read_lanes_23 256, 0, 4, 5
read_lanes_01 512, 5, 6, 7
write_lanes 1280, 0, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 2560, 3, 0, 2, 1, 4, 5, 6
read_lane_of_23 768, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2912]
read_lanes_01 1024, 1, 2, 3
vmulpd ymm1, ymm1, [rcx+2912]
read_lanes_23 512, 3, 4, 5
write_lanes 1792, 3, 4, 0, 1, 5, 6, 7
vmulpd ymm2, ymm2, [rcx+2912]
vaddpd ymm3, ymm1, ymm2
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
write_lanes 2304, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5120, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lane_of_23 5632, vpunpcklqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsllq ymm5, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_01 6656, 3, 4, 5
read_lanes_23 6656, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
read_lanes_01 7168, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsllq ymm9, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm6
read_lanes_23 7168, 6, 7, 9
vpaddq ymm7, ymm6, ymm7
read_lanes_01 7680, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpsllq ymm11, ymm9, 2
vpaddq ymm9, ymm11, ymm9
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm10, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm0
vpsubq ymm6, ymm6, ymm1
vpsubq ymm7, ymm7, ymm2
vpsubq ymm8, ymm8, ymm3
vpsubq ymm6, ymm6, ymm4
vpsubq ymm7, ymm7, ymm5
vpsllq ymm9, ymm4, 6
vpsllq ymm10, ymm4, 3
vpsubq ymm9, ymm9, ymm10
vpsubq ymm4, ymm9, ymm4
vpsllq ymm9, ymm5, 6
vpsllq ymm10, ymm5, 3
vpsubq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpsllq ymm9, ymm3, 3
vpsllq ymm10, ymm3, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm1, 6
vpsllq ymm4, ymm1, 3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm2, 6
vpsllq ymm4, ymm2, 3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm0, 3
vpsllq ymm4, ymm0, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm6, 6
vpsllq ymm4, ymm6, 3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm6
vpsllq ymm4, ymm7, 6
vpsllq ymm5, ymm7, 3
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm5, ymm8, 3
vpsllq ymm6, ymm8, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
read_lanes_01 4096, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 4096, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm5, ymm5, ymm8
vpaddq ymm6, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
read_lanes_01 4608, 7, 8, 9
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpaddq ymm1, ymm1, ymm6
vpaddq ymm2, ymm2, ymm7
vpaddq ymm0, ymm0, ymm8
write_lanes 8192, 1, 2, 0, 3, 6, 7, 8
read_lanes_01 6144, 0, 1, 2
read_lanes_23 4608, 2, 3, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm6, ymm1, 2
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 6144, vpunpcklqdq, 6, 7
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm2, ymm0
write_lanes 8704, 4, 5, 1, 0, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+10752]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+11072]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+8192]; lea rdx, [r8+10752]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+8704]; lea rdx, [r8+11072]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_01 1024, 5, 6, 7
read_lanes_01 1280, 7, 8, 9
vsubpd ymm9, ymm5, ymm7
vsubpd ymm10, ymm6, ymm8
read_lanes_01 0, 11, 12, 13
read_lanes_23 0, 13, 14, 15
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+12352], ymm0
vmovapd [r8+12384], ymm8
vmovapd [r8+12416], ymm6
write_lanes 1792, 11, 12, 13, 15, 0, 8, 6
vaddpd ymm0, ymm9, ymm10
write_lanes 1536, 4, 9, 10, 0, 6, 8, 15
vaddpd ymm0, ymm11, ymm12
vaddpd ymm6, ymm4, ymm9
vaddpd ymm8, ymm11, ymm13
read_lanes_01 512, 9, 11, 12
write_lanes 2304, 0, 8, 9, 11, 12, 13, 15
vaddpd ymm0, ymm4, ymm10
read_lanes_01 256, 4, 8, 10
write_lanes 2048, 6, 0, 14, 4, 10, 12, 13
write_lanes 3328, 6, 0, 9, 11, 10, 12, 13
vaddpd ymm0, ymm4, ymm8
vaddpd ymm6, ymm11, ymm2
vaddpd ymm4, ymm14, ymm4
vaddpd ymm10, ymm9, ymm11
vaddpd ymm11, ymm14, ymm8
write_lanes 2560, 8, 0, 4, 11, 12, 13, 14
vaddpd ymm0, ymm9, ymm2
write_lanes 2816, 2, 6, 10, 0, 4, 8, 9
vaddpd ymm0, ymm1, ymm3
vaddpd ymm1, ymm5, ymm7
vmovapd ymm2, [r8+12384]
vaddpd ymm2, ymm2, [r8+12416]
vaddpd ymm3, ymm1, ymm2
write_lanes 3072, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
read_lanes_01 768, 2, 3, 4
write_lanes 3584, 1, 0, 2, 3, 4, 5, 6
vaddpd ymm0, ymm3, [r8+12352]
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm2, [r8+12352]
vmovapd ymm3, [r8+12352]
write_lanes 3840, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+2816]; lea rdx, [r8+3840]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4096, 0, 1, 2
read_lanes_01 4096, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 5632, 2, 3, 5
read_lanes_23 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 5632, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 6656, 2, 4, 5
read_lanes_01 6656, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 7168, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 7680, 5, 6, 8
read_lanes_23 7168, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 7680, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 8192, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lane_of_23 6144, vpunpckhqdq, 2, 3
read_lanes_23 4608, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 6144, vpunpcklqdq, 3, 5
vpsubq ymm2, ymm2, ymm3
vpaddq ymm2, ymm4, ymm2
write_lanes 8704, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+10752]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+11072]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8192]; lea rdx, [r8+10752]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8704]; lea rdx, [r8+11072]; call {fold}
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
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+512], ymm0
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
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
                    122, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 1536, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 2048, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3168]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1536, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1024, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm3
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm0, 3
vpsllq ymm6, ymm0, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm0, ymm5, ymm0
read_lanes_01 2048, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm3, ymm2, ymm0
vpsubq ymm0, ymm2, ymm0
write_lanes 2880, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2880]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 3392, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 256, 2, 3, 4
read_lanes_01 256, 4, 5, 6
write_lanes 512, 0, 1, 2, 4, 6, 7, 8
write_lanes 3648, 2, 5, 5, 5, 0, 1, 6
write_lanes 768, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3392]; lea rdx, [r8+3648]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2048, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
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
        /// 78 products in 20 steps, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    378, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+128]
vaddpd ymm4, ymm1, [r10+rax+64]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+64]
write_lanes 256, 5, 6, 1, 4, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm0
vmovapd ymm9, [r9+rax+192]
vmovapd ymm10, [r9+rax+256]
write_lanes 512, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm5, ymm1
vmovapd ymm8, [r10+rax+192]
vmovapd ymm11, [r10+rax+256]
write_lanes 768, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm10, [r9+rax+320]
vaddpd ymm7, ymm11, [r10+rax+320]
vaddpd ymm12, ymm9, ymm10
vaddpd ymm13, ymm8, ymm11
vaddpd ymm14, ymm9, [r9+rax+320]
vmovapd ymm15, [r9+rax+320]
write_lanes 1024, 15, 4, 12, 14, 1, 11, 6
vaddpd ymm1, ymm8, [r10+rax+320]
vmovapd ymm4, [r10+rax+320]
write_lanes 1280, 4, 7, 13, 1, 6, 11, 12
vmovapd ymm1, [r9+rax+512]
vaddpd ymm6, ymm1, [r9+rax+448]
vmovapd ymm7, [r9+rax+384]
vmovapd ymm11, [r9+rax+448]
write_lanes 1536, 7, 11, 1, 6, 12, 13, 14
vmovapd ymm6, [r10+rax+512]
vaddpd ymm12, ymm6, [r10+rax+448]
vmovapd ymm13, [r10+rax+384]
vmovapd ymm14, [r10+rax+448]
write_lanes 1792, 13, 14, 6, 12, 4, 8, 5
vaddpd ymm4, ymm7, ymm11
vaddpd ymm5, ymm13, ymm14
vaddpd ymm8, ymm7, ymm1
vaddpd ymm12, ymm13, ymm6
vaddpd ymm6, ymm2, ymm9
vaddpd ymm2, ymm3, ymm10
write_lanes 2048, 4, 8, 6, 2, 3, 14, 13
vaddpd ymm3, ymm0, ymm15
vmovapd ymm4, [r10+rax+192]
vaddpd ymm8, ymm4, [r10+rax+0]
vmovapd ymm13, [r10+rax+256]
vaddpd ymm14, ymm13, [r10+rax+64]
write_lanes 2304, 5, 12, 8, 14, 0, 13, 4
vmovapd ymm0, [r10+rax+320]
vaddpd ymm4, ymm0, [r10+rax+128]
vaddpd ymm5, ymm2, ymm3
vaddpd ymm12, ymm14, ymm4
vaddpd ymm2, ymm6, ymm2
vaddpd ymm13, ymm8, ymm14
vaddpd ymm6, ymm6, ymm3
write_lanes 2560, 3, 5, 2, 6, 14, 0, 15
vaddpd ymm0, ymm8, ymm4
write_lanes 2816, 4, 12, 13, 0, 2, 3, 5
vaddpd ymm0, ymm9, ymm7
vaddpd ymm2, ymm10, ymm11
vaddpd ymm3, ymm1, [r9+rax+320]
vmovapd ymm4, [r10+rax+384]
vaddpd ymm5, ymm4, [r10+rax+192]
vmovapd ymm6, [r10+rax+448]
vaddpd ymm8, ymm6, [r10+rax+256]
vmovapd ymm9, [r10+rax+512]
vaddpd ymm10, ymm9, [r10+rax+320]
vaddpd ymm12, ymm2, ymm3
write_lanes 3072, 0, 2, 3, 12, 13, 14, 15
vaddpd ymm12, ymm8, ymm10
write_lanes 3328, 5, 8, 10, 12, 13, 14, 15
vaddpd ymm2, ymm0, ymm2
vaddpd ymm8, ymm5, ymm8
vaddpd ymm0, ymm0, ymm3
vaddpd ymm3, ymm5, ymm10
vaddpd ymm5, ymm7, [r9+rax+0]
vaddpd ymm7, ymm11, [r9+rax+64]
write_lanes 3584, 2, 0, 5, 7, 10, 11, 12
vaddpd ymm0, ymm1, [r9+rax+128]
vaddpd ymm1, ymm4, [r10+rax+0]
vaddpd ymm2, ymm6, [r10+rax+64]
write_lanes 3840, 8, 3, 1, 2, 4, 6, 10
vaddpd ymm3, ymm9, [r10+rax+128]
vaddpd ymm4, ymm7, ymm0
vaddpd ymm6, ymm2, ymm3
vaddpd ymm7, ymm5, ymm7
vaddpd ymm2, ymm1, ymm2
vaddpd ymm5, ymm5, ymm0
write_lanes 4096, 0, 4, 7, 5, 8, 9, 10
vaddpd ymm0, ymm1, ymm3
write_lanes 4352, 3, 6, 2, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4608, 0, 1, 2
read_lanes_01 4608, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 5632, 2, 3, 5
read_lanes_23 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 5632, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 6144, 5, 6, 8
read_lanes_01 6144, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 6656, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
read_lanes_01 7168, 8, 9, 11
read_lanes_23 6656, 11, 12, 13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm8
vpsllq ymm13, ymm9, 2
vpaddq ymm9, ymm13, ymm9
vpaddq ymm9, ymm11, ymm9
read_lanes_23 7168, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm8, 2
vpaddq ymm15, ymm15, ymm8
vpaddq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm1
vpsubq ymm11, ymm13, ymm4
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm3
vpsubq ymm11, ymm11, ymm7
vpsubq ymm8, ymm8, ymm2
read_lanes_23 7680, 12, 13, 14
vmovapd [r8+11968], ymm0
read_lanes_01 7680, 14, 15, 0
vpsubq ymm0, ymm13, ymm15
vpsubq ymm0, ymm0, ymm12
vpsllq ymm13, ymm0, 2
vpaddq ymm0, ymm13, ymm0
vpaddq ymm0, ymm14, ymm0
vmovapd [r8+12000], ymm4
vmovapd [r8+12032], ymm1
read_lanes_01 8192, 13, 4, 1
vpsubq ymm1, ymm13, ymm14
vpsubq ymm1, ymm1, ymm15
vpsllq ymm13, ymm12, 2
vpaddq ymm13, ymm13, ymm12
vpaddq ymm1, ymm1, ymm13
vpsubq ymm4, ymm4, ymm14
vpsubq ymm4, ymm4, ymm12
vpaddq ymm4, ymm15, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm6
write_lanes 9216, 9, 11, 8, 0, 3, 4, 7
vpsubq ymm0, ymm1, ymm10
vpsubq ymm1, ymm2, ymm5
write_lanes 9728, 0, 1, 6, 10, 2, 3, 4
read_lanes_01 8704, 0, 1, 2
read_lanes_23 8192, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 8704, 4, 7, 8
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm8, ymm0, 2
vpaddq ymm8, ymm8, ymm0
vpaddq ymm4, ymm4, ymm8
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm1, ymm1, [r8+12032]
vpsubq ymm2, ymm4, [r8+12000]
vpsubq ymm0, ymm0, [r8+11968]
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm10
vpsubq ymm0, ymm0, ymm5
write_lanes 10240, 5, 1, 2, 0, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9216]; lea rdx, [r8+10752]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+11072]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+11392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9216]; lea rdx, [r8+10752]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9728]; lea rdx, [r8+11072]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10240]; lea rdx, [r8+11392]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2848]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 256, 0, 1, 2
read_lanes_01 512, 2, 3, 4
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 512, 0, 1, 2
write_lanes 1280, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+7168]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4608, 0, 1, 2
read_lanes_01 4608, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 5632, 2, 3, 5
read_lanes_23 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 5632, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 6144, 5, 6, 8
read_lanes_01 6144, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 6656, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
read_lanes_01 8704, 8, 9, 11
read_lanes_23 8192, 11, 12, 13
vpsubq ymm9, ymm9, ymm12
vpsubq ymm9, ymm9, ymm8
vpsllq ymm13, ymm9, 2
vpaddq ymm9, ymm13, ymm9
vpaddq ymm9, ymm11, ymm9
read_lanes_23 8704, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm8, 2
vpaddq ymm15, ymm15, ymm8
vpaddq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm8, ymm11, ymm8
vpaddq ymm8, ymm12, ymm8
vpsubq ymm9, ymm9, ymm1
vpsubq ymm11, ymm13, ymm4
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm6
vpsubq ymm11, ymm11, ymm10
vpsubq ymm8, ymm8, ymm5
vpsllq ymm12, ymm10, 6
vpsllq ymm13, ymm10, 3
vpsubq ymm12, ymm12, ymm13
vpsubq ymm10, ymm12, ymm10
vpsllq ymm12, ymm5, 6
vpsllq ymm13, ymm5, 3
vpsubq ymm12, ymm12, ymm13
vpsubq ymm5, ymm12, ymm5
vpsllq ymm12, ymm6, 3
vpsllq ymm13, ymm6, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm6, ymm12, ymm6
vpsubq ymm12, ymm1, ymm10
vpsubq ymm13, ymm4, ymm5
vpsubq ymm14, ymm0, ymm6
vpsllq ymm15, ymm13, 6
vmovapd [r8+11968], ymm2
vpsllq ymm2, ymm13, 3
vpsubq ymm2, ymm15, ymm2
vpsubq ymm2, ymm2, ymm13
vpsllq ymm13, ymm14, 6
vpsllq ymm15, ymm14, 3
vpsubq ymm13, ymm13, ymm15
vpsubq ymm13, ymm13, ymm14
vpsllq ymm14, ymm12, 3
vpsllq ymm15, ymm12, 2
vpaddq ymm14, ymm14, ymm15
vpsubq ymm12, ymm14, ymm12
vpsllq ymm14, ymm11, 6
vpsllq ymm15, ymm11, 3
vpsubq ymm14, ymm14, ymm15
vpsubq ymm11, ymm14, ymm11
vpsllq ymm14, ymm8, 6
vpsllq ymm15, ymm8, 3
vpsubq ymm14, ymm14, ymm15
vpsubq ymm8, ymm14, ymm8
vpsllq ymm14, ymm9, 3
vpsllq ymm15, ymm9, 2
vpaddq ymm14, ymm14, ymm15
vpsubq ymm9, ymm14, ymm9
vmovapd [r8+12000], ymm7
read_lanes_01 7168, 14, 15, 7
vpaddq ymm7, ymm14, ymm14
vpaddq ymm7, ymm7, ymm14
vpaddq ymm14, ymm15, ymm15
vpaddq ymm14, ymm14, ymm15
vmovapd [r8+12032], ymm3
vmovapd [r8+12064], ymm6
read_lanes_23 7168, 15, 3, 6
vpaddq ymm6, ymm15, ymm15
vpaddq ymm6, ymm6, ymm15
vpaddq ymm7, ymm11, ymm7
vpaddq ymm8, ymm8, ymm14
vpaddq ymm6, ymm9, ymm6
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
read_lanes_01 7680, 9, 11, 14
vpaddq ymm14, ymm9, ymm9
vpaddq ymm9, ymm14, ymm9
vpaddq ymm14, ymm11, ymm11
vpaddq ymm11, ymm14, ymm11
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm13, ymm9
vpaddq ymm9, ymm12, ymm11
vpaddq ymm11, ymm1, ymm1
vpaddq ymm1, ymm11, ymm1
vpaddq ymm11, ymm4, ymm4
vpaddq ymm4, ymm11, ymm4
vpaddq ymm11, ymm0, ymm0
vpaddq ymm0, ymm11, ymm0
vpaddq ymm1, ymm10, ymm1
write_lanes 9216, 2, 3, 9, 1, 10, 11, 12
vpaddq ymm1, ymm5, ymm4
vpaddq ymm0, ymm0, [r8+12064]
vpaddq ymm2, ymm7, [r8+12032]
vpaddq ymm3, ymm8, [r8+12000]
write_lanes 9728, 1, 0, 2, 3, 4, 5, 9
vpaddq ymm0, ymm6, [r8+11968]
vmovapd ymm1, [r8+12032]
vpsubq ymm1, ymm1, ymm7
vmovapd ymm2, [r8+12000]
vpsubq ymm2, ymm2, ymm8
vmovapd ymm3, [r8+11968]
vpsubq ymm3, ymm3, ymm6
write_lanes 10240, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9216]; lea rdx, [r8+10752]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+11072]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+11392]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+9216]; lea rdx, [r8+10752]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9728]; lea rdx, [r8+11072]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+10240]; lea rdx, [r8+11392]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm1, ymm2
write_lanes 1280, 0, 1, 2, 4, 5, 6, 7
read_lanes_23 1024, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_23 768, 8, 9, 10
read_lanes_01 1024, 10, 11, 12
write_lanes 2816, 8, 9, 10, 7, 12, 13, 14
write_lanes 1536, 11, 5, 6, 7, 12, 13, 14
vaddpd ymm7, ymm0, ymm1
vaddpd ymm12, ymm11, ymm5
vaddpd ymm13, ymm0, ymm2
vmovapd [r8+11968], ymm5
write_lanes 11712, 2, 4, 7, 13, 14, 15, 5
read_lanes_01 256, 2, 4, 5
write_lanes 1792, 7, 13, 3, 2, 5, 14, 15
vaddpd ymm5, ymm11, ymm6
read_lanes_01 512, 7, 13, 14
vmovapd [r8+12000], ymm11
write_lanes 2048, 12, 5, 7, 13, 14, 15, 11
vaddpd ymm5, ymm2, ymm4
write_lanes 3840, 3, 2, 4, 5, 11, 12, 14
read_lanes_23 512, 11, 12, 14
vaddpd ymm14, ymm13, ymm11
vaddpd ymm2, ymm3, ymm2
vaddpd ymm13, ymm7, ymm13
vaddpd ymm3, ymm3, ymm4
vmovapd [r8+12032], ymm12
vmovapd [r8+12064], ymm6
write_lanes 2304, 4, 5, 2, 3, 15, 12, 6
write_lanes 4352, 2, 3, 0, 1, 4, 5, 6
vaddpd ymm0, ymm7, ymm11
write_lanes 2560, 11, 14, 13, 0, 1, 2, 3
vaddpd ymm0, ymm9, ymm10
write_lanes 4096, 8, 9, 10, 0, 1, 2, 3
vmovapd ymm1, [r8+12000]
vmovapd ymm2, [r8+11968]
vmovapd ymm3, [r8+12064]
write_lanes 3072, 1, 2, 3, 0, 4, 5, 6
vaddpd ymm0, ymm8, ymm9
vaddpd ymm1, ymm8, ymm10
read_lanes_01 768, 2, 3, 4
vmovapd ymm4, [r8+12032]
write_lanes 3328, 0, 1, 4, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm3
vaddpd ymm1, ymm4, ymm2
vaddpd ymm2, ymm4, ymm3
write_lanes 3584, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2560]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+4352]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+11712]; lea rdx, [r8+3584]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4608, 0, 1, 2
read_lanes_01 4608, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5120, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 5632, 2, 3, 5
read_lanes_23 5120, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 5632, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 6144, 2, 4, 5
read_lanes_01 6144, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 6656, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 7168, 5, 6, 8
read_lanes_23 6656, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 7168, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 9216, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 7680, 2, 3, 4
read_lanes_01 7680, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 8192, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
read_lanes_01 8704, 4, 5, 7
read_lanes_23 8192, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm4
vpsllq ymm9, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_23 8704, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm4, 2
vpaddq ymm11, ymm11, ymm4
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm4, ymm7, ymm4
vpaddq ymm4, ymm8, ymm4
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm6, ymm9
write_lanes 9728, 0, 1, 3, 5, 6, 7, 8
vpaddq ymm0, ymm2, ymm4
write_lanes 10240, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9216]; lea rdx, [r8+10752]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+11072]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+11392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9216]; lea rdx, [r8+10752]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9728]; lea rdx, [r8+11072]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10240]; lea rdx, [r8+11392]; call {fold}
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
read_lane_of_01 512, vpunpcklqdq, 0, 1
vmovapd [r9+rax+512], ymm0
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
                    106, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+3168]
write_lanes 768, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm2, [r9+rax+64]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 4, 2, 3, 0, 5, 6, 7
vaddpd ymm0, ymm1, [r10+rax+64]
vmovapd ymm2, [r10+rax+64]
write_lanes 256, 1, 2, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+640]
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 1536, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+128]
vpsubq ymm3, ymm5, ymm3
vpsllq ymm5, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm3, ymm5, ymm3
vpsllq ymm5, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
write_lanes 2048, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1536, 3, 4, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 2048, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 256, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+3168]
write_lanes 512, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 1024, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1536, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm3, ymm3, ymm5
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1024, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpsllq ymm6, ymm0, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm3, ymm3, ymm6
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
read_lane_of_01 2048, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
write_lanes 2880, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lane_of_23 1024, vpunpckhqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
read_lanes_01 1024, 3, 4, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 2048, vpunpcklqdq, 2, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm4, ymm1
write_lanes 2880, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2880]; lea rdx, [r8+2560]; call {estimate}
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
read_lane_of_01 2048, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 2048, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2560]; call {estimate}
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

        /// Applies the group's endomorphism.
        ///
        /// 9 products in 3 steps, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    116, ["r9" = p.as_mut_ptr()],
                    r"
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+448]
vmovapd ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+0]
write_lanes 512, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+3232]
vmovapd ymm1, [rcx+rax+3296]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1536, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
read_lane_of_23 1536, vpunpcklqdq, 5, 6
read_lanes_23 1024, 6, 7, 8
write_lanes 2048, 0, 1, 5, 6, 8, 9, 10
vpsubq ymm0, ymm2, ymm7
write_lanes 2560, 0, 3, 4, 4, 1, 2, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+3392]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3296]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 0, 0, 1, 2
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 2 to reduce
lea rsi, [r8+1024]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2944]
vmulpd ymm0, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+448], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+512], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    434, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vmovapd ymm1, [r10+rax+0]
write_lanes 1280, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+rax+2848]
vmovapd ymm3, [r11+rax+64]
write_lanes 2304, 2, 2, 3, 3, 4, 5, 6
vaddpd ymm3, ymm1, [r10+rax+192]
vmovapd ymm4, [r10+rax+256]
vaddpd ymm5, ymm4, [r10+rax+64]
vaddpd ymm6, ymm0, [r10+rax+128]
vmulpd ymm7, ymm5, [rcx+2784]
vsubpd ymm5, ymm3, ymm5
vaddpd ymm5, ymm6, ymm5
write_lanes 256, 3, 3, 5, 6, 8, 9, 10
write_lanes 0, 3, 7, 5, 7, 8, 9, 10
vmulpd ymm3, ymm4, [rcx+2784]
vmovapd ymm5, [r10+rax+192]
vsubpd ymm4, ymm5, ymm4
vaddpd ymm4, ymm0, ymm4
write_lanes 768, 6, 5, 5, 4, 7, 8, 9
write_lanes 512, 6, 5, 3, 4, 7, 8, 9
vmovapd ymm4, [rcx+2784]
vmulpd ymm6, ymm4, [r10+rax+64]
write_lanes 1024, 3, 0, 1, 6, 7, 8, 9
vsubpd ymm0, ymm1, [r10+rax+64]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd ymm7, [r10+rax+128]
write_lanes 1792, 0, 7, 7, 2, 8, 9, 10
vmulpd ymm2, ymm5, ymm4
vmulpd ymm1, ymm1, ymm4
write_lanes 1536, 0, 6, 7, 1, 5, 8, 9
vmulpd ymm0, ymm7, ymm4
write_lanes 2048, 6, 0, 2, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_23 2560, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 3072, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 3072, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 3584, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 3584, 6, 7, 8
read_lanes_01 4096, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 4096, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm12, ymm9, 2
vpaddq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
vmovapd ymm9, [rcx+640]
vaddpd ymm10, ymm9, [rcx+rax+2976]
vpsubq ymm9, ymm10, ymm9
vpsubq ymm10, ymm8, ymm9
vpsllq ymm12, ymm7, 6
vpsllq ymm13, ymm7, 3
vpsubq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm7
vpsllq ymm13, ymm10, 6
vpsllq ymm14, ymm10, 3
vpsubq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpsllq ymm13, ymm6, 3
vpsllq ymm14, ymm6, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, ymm6
vpaddq ymm14, ymm11, ymm11
vpaddq ymm11, ymm14, ymm11
vmovapd [r8+13568], ymm5
read_lanes_01 4608, 14, 15, 5
vpaddq ymm5, ymm14, ymm14
vpaddq ymm5, ymm5, ymm14
vpaddq ymm14, ymm15, ymm15
vpaddq ymm14, ymm14, ymm15
vpaddq ymm11, ymm12, ymm11
vmovapd [r8+13600], ymm4
write_lanes 5120, 0, 1, 2, 11, 12, 15, 4
vpaddq ymm0, ymm10, ymm5
vpaddq ymm1, ymm13, ymm14
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vpaddq ymm4, ymm7, ymm7
vpaddq ymm4, ymm4, ymm7
write_lanes 5632, 0, 1, 2, 4, 5, 6, 7
vpaddq ymm0, ymm8, ymm8
vpaddq ymm0, ymm0, ymm8
vpaddq ymm0, ymm9, ymm0
vmovapd ymm1, [r8+13568]
vmovapd ymm2, [r8+13600]
write_lanes 6144, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 2560, 0, 1, 2
read_lanes_23 2560, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 3072, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 3072, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 3584, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 3584, 6, 7, 8
read_lanes_01 4096, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 4096, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm12, ymm9, 2
vpaddq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
vpsllq ymm9, ymm7, 6
vpsllq ymm10, ymm7, 3
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm7
vpsllq ymm10, ymm8, 6
vpsllq ymm12, ymm8, 3
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm8
vpsllq ymm12, ymm6, 3
vpsllq ymm13, ymm6, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm6
vpaddq ymm13, ymm11, ymm11
vpaddq ymm11, ymm13, ymm11
read_lanes_01 4608, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpaddq ymm15, ymm14, ymm14
vpaddq ymm14, ymm15, ymm14
vpaddq ymm9, ymm9, ymm11
vmovapd [r8+13568], ymm5
write_lanes 5120, 0, 1, 2, 9, 11, 15, 5
vpaddq ymm0, ymm10, ymm13
vpaddq ymm1, ymm12, ymm14
vpaddq ymm2, ymm6, ymm6
vpaddq ymm2, ymm2, ymm6
vpaddq ymm5, ymm7, ymm7
vpaddq ymm5, ymm5, ymm7
write_lanes 5632, 0, 1, 2, 5, 6, 7, 9
vpaddq ymm0, ymm8, ymm8
vpaddq ymm0, ymm0, ymm8
vmovapd ymm1, [r8+13568]
write_lanes 6144, 0, 1, 3, 4, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5632]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6144]; lea rdx, [r8+7296]; call {fold}
// 34 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2784]
vmulpd ymm1, ymm0, [r10+rax+256]
vmulpd ymm2, ymm0, [r10+rax+192]
vmulpd ymm0, ymm0, [r10+rax+320]
vmovapd ymm3, [r11+rax+0]
write_lanes 9664, 3, 0, 0, 0, 4, 5, 6
vmovapd ymm4, [rcx+3040]
vmulpd ymm5, ymm4, [r10+rax+64]
vmulpd ymm4, ymm4, [r10+rax+128]
vmovapd ymm6, [rcx+3072]
vmulpd ymm6, ymm6, [r10+rax+0]
vaddpd ymm5, ymm5, [rcx+rax+3104]
read_lanes_01 512, 7, 8, 9
vmovapd ymm9, [r11+rax+64]
write_lanes 9920, 7, 9, 9, 9, 10, 11, 12
vsubpd ymm9, ymm8, ymm5
read_lanes_23 512, 10, 11, 12
vsubpd ymm12, ymm10, ymm4
vsubpd ymm13, ymm11, ymm6
read_lanes_01 0, 14, 15, 3
vmovapd [r8+13568], ymm7
vmovapd [r8+13600], ymm11
read_lanes_23 0, 3, 7, 11
vaddpd ymm11, ymm15, ymm3
vmovapd [r8+13632], ymm11
vaddpd ymm11, ymm12, ymm13
vmovapd [r8+13664], ymm6
vaddpd ymm6, ymm14, ymm15
vmovapd [r8+13696], ymm15
vaddpd ymm15, ymm9, ymm12
vmovapd [r8+13728], ymm6
vmovapd [r8+13760], ymm10
vmovapd [r8+13792], ymm4
write_lanes 768, 9, 12, 11, 15, 6, 10, 4
vaddpd ymm4, ymm14, ymm3
vaddpd ymm6, ymm9, ymm13
vmovapd [r8+13824], ymm14
vmovapd [r8+13856], ymm4
write_lanes 1792, 15, 6, 13, 13, 10, 14, 4
write_lanes 1280, 6, 9, 12, 11, 4, 10, 13
vaddpd ymm4, ymm1, ymm0
write_lanes 2304, 2, 1, 0, 4, 6, 9, 10
read_lanes_01 256, 4, 6, 9
vaddpd ymm9, ymm4, ymm6
write_lanes 7616, 7, 4, 6, 9, 10, 11, 12
vaddpd ymm1, ymm1, ymm2
vaddpd ymm10, ymm7, ymm4
vaddpd ymm0, ymm2, ymm0
write_lanes 7872, 1, 0, 7, 4, 2, 11, 12
read_lanes_23 256, 2, 4, 11
write_lanes 9408, 1, 0, 2, 4, 11, 12, 13
vaddpd ymm0, ymm7, ymm6
write_lanes 8384, 6, 9, 10, 0, 1, 7, 11
write_lanes 8128, 10, 0, 2, 4, 1, 6, 7
vaddpd ymm0, ymm5, ymm8
vmovapd ymm1, [r8+13760]
vaddpd ymm5, ymm1, [r8+13792]
vmovapd ymm6, [r8+13600]
vaddpd ymm7, ymm6, [r8+13664]
vmovapd ymm9, [r8+13728]
vmovapd ymm10, [r8+13856]
write_lanes 2048, 9, 10, 7, 3, 11, 12, 13
vaddpd ymm3, ymm5, ymm7
vaddpd ymm9, ymm0, ymm5
write_lanes 1024, 0, 5, 3, 9, 10, 11, 12
vaddpd ymm0, ymm0, ymm7
vmovapd ymm3, [r8+13824]
vmovapd ymm5, [r8+13696]
vmovapd ymm7, [r8+13632]
write_lanes 1536, 0, 3, 5, 7, 9, 10, 11
vaddpd ymm0, ymm4, [r8+13568]
vaddpd ymm3, ymm2, ymm4
vaddpd ymm2, ymm2, [r8+13568]
vmovapd ymm4, [r8+13568]
write_lanes 8640, 4, 0, 3, 2, 5, 7, 9
vmulpd ymm0, ymm8, [rcx+2912]
vmulpd ymm1, ymm1, [rcx+2912]
vmulpd ymm2, ymm6, [rcx+2912]
vaddpd ymm3, ymm1, ymm2
write_lanes 8896, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r11+rax+0]
write_lanes 9152, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+1792]; call {carry}
lea rdi, [r8+1280]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+1536]; call {carry}
lea rdi, [r8+2560]; lea rsi, [r8+2304]; lea rdx, [r8+7616]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+7872]; lea rdx, [r8+8128]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+8384]; lea rdx, [r8+8640]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+8896]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+9152]; lea rdx, [r8+9408]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+9664]; lea rdx, [r8+9920]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+10176]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+10688]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
// 15 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 10688, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_23 6144, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
read_lanes_01 10688, 4, 5, 6
vpaddq ymm1, ymm5, ymm1
read_lanes_01 6144, 6, 7, 8
vpsubq ymm6, ymm6, ymm5
vpsubq ymm6, ymm6, ymm0
vpsllq ymm8, ymm3, 2
vpaddq ymm8, ymm8, ymm3
vpaddq ymm6, ymm6, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 2560, 3, 5, 7
read_lanes_01 2560, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpsllq ymm9, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_01 3072, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm3, 2
vpaddq ymm11, ymm11, ymm3
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm8, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm6, ymm9
vpsubq ymm0, ymm0, ymm3
read_lanes_23 10176, 3, 6, 7
read_lanes_01 10176, 7, 8, 9
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm2
vpsllq ymm9, ymm3, 2
vpaddq ymm3, ymm9, ymm3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm6, ymm6, ymm9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm8, ymm2
read_lanes_01 3584, 4, 7, 8
read_lanes_23 3072, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm4
vpsllq ymm10, ymm7, 2
vpaddq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 3584, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm4, 2
vpaddq ymm12, ymm12, ymm4
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm9, ymm4
vpaddq ymm3, ymm3, ymm7
vpaddq ymm6, ymm6, ymm10
vpaddq ymm2, ymm2, ymm4
write_lanes 12224, 0, 3, 6, 2, 4, 7, 8
read_lanes_23 4096, 0, 2, 3
read_lanes_01 4096, 3, 4, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm0
vpsllq ymm6, ymm2, 2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_01 5120, 6, 7, 8
vpsubq ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm0, 2
vpaddq ymm8, ymm8, ymm0
vpaddq ymm6, ymm6, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 12736, 2, 6, 0, 0, 3, 4, 7
read_lanes_01 5632, 0, 2, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+640]
vaddpd ymm4, ymm3, [r10+rax+64]
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm4, 7
vpsllq ymm7, ymm4, 4
vpsubq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm6, ymm4
vaddpd ymm6, ymm3, [rcx+rax+3104]
vpsubq ymm6, ymm6, ymm3
vpaddq ymm4, ymm4, ymm6
read_lane_of_01 512, vpunpckhqdq, 6, 7
vaddpd ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm4, ymm6
vpaddq ymm0, ymm0, ymm4
vaddpd ymm4, ymm3, [r10+rax+128]
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm4, 7
vpsllq ymm7, ymm4, 4
vpsubq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm6, ymm4
read_lanes_23 512, 6, 7, 8
vaddpd ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm4, ymm6
read_lanes_23 5120, 6, 8, 9
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm3, [r10+rax+0]
vpsubq ymm6, ymm6, ymm3
vpsllq ymm9, ymm6, 4
vpsllq ymm10, ymm6, 3
vpaddq ymm9, ymm9, ymm10
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm9, ymm6
vaddpd ymm7, ymm7, ymm3
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm8, ymm3
read_lanes_23 4608, 6, 7, 8
vmovapd ymm8, [rcx+160]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm8, ymm7
write_lanes 11712, 6, 7, 1, 5, 9, 10, 11
vpsllq ymm1, ymm2, 2
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 11200, 0, 4, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 10688, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_23 6144, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
read_lanes_01 10688, 4, 5, 6
vpaddq ymm1, ymm5, ymm1
read_lanes_01 6144, 6, 7, 8
vpsubq ymm6, ymm6, ymm5
vpsubq ymm6, ymm6, ymm0
vpsllq ymm8, ymm3, 2
vpaddq ymm8, ymm8, ymm3
vpaddq ymm6, ymm6, ymm8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 2560, 3, 5, 7
read_lanes_01 2560, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpsllq ymm9, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_01 3072, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm3, 2
vpaddq ymm11, ymm11, ymm3
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm8, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm6, ymm9
vpsubq ymm0, ymm0, ymm3
read_lanes_23 10176, 3, 6, 7
read_lanes_01 10176, 7, 8, 9
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm2
vpsllq ymm9, ymm3, 2
vpaddq ymm3, ymm9, ymm3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm6, ymm6, ymm9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm8, ymm2
read_lanes_01 3584, 4, 7, 8
read_lanes_23 3072, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm4
vpsllq ymm10, ymm7, 2
vpaddq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lanes_23 3584, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm4, 2
vpaddq ymm12, ymm12, ymm4
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm9, ymm4
vpaddq ymm3, ymm3, ymm7
vpaddq ymm6, ymm6, ymm10
vpaddq ymm2, ymm2, ymm4
write_lanes 12224, 0, 3, 6, 2, 4, 7, 8
read_lanes_23 4096, 0, 2, 3
read_lanes_01 4096, 3, 4, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm0
vpsllq ymm6, ymm2, 2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_01 5120, 6, 7, 8
vpsubq ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm0, 2
vpaddq ymm8, ymm8, ymm0
vpaddq ymm6, ymm6, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 12736, 2, 6, 0, 0, 3, 4, 7
read_lanes_01 5632, 0, 2, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm3, ymm0
read_lanes_23 5120, 3, 4, 6
read_lanes_23 4608, 6, 7, 8
vmovapd ymm8, [rcx+160]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm8, ymm7
write_lanes 11712, 6, 7, 1, 5, 9, 10, 11
vpsllq ymm1, ymm2, 2
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 11200, 0, 3, 4, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+11200]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+11712]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+12224]; lea rdx, [r8+7296]; call {estimate}
lea rsi, [r8+12736]; lea rdx, [r8+13248]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+11200]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11712]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+12224]; lea rdx, [r8+7296]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+12736]; lea rdx, [r8+13248]; call {fold}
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
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+448], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r10+rax+512], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    486, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm3, ymm2, [r10+rax+64]
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+128]
write_lanes 768, 5, 5, 0, 0, 6, 7, 8
vmulpd ymm3, ymm3, [rcx+2784]
vmulpd ymm6, ymm2, [rcx+2784]
write_lanes 512, 3, 5, 0, 6, 7, 8, 9
vsubpd ymm5, ymm0, ymm2
vaddpd ymm5, ymm4, ymm5
vmovapd ymm7, [r10+rax+0]
write_lanes 1280, 5, 4, 4, 7, 8, 9, 10
write_lanes 1024, 5, 6, 4, 7, 8, 9, 10
vmovapd ymm5, [rcx+2784]
vmulpd ymm6, ymm5, [r10+rax+64]
vsubpd ymm8, ymm7, [r10+rax+64]
vaddpd ymm8, ymm8, [r10+rax+128]
vmovapd ymm9, [r10+rax+128]
write_lanes 1792, 7, 8, 9, 9, 10, 11, 12
write_lanes 1536, 6, 8, 6, 9, 10, 11, 12
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm2, ymm2, [r10+rax+448]
vaddpd ymm4, ymm4, [r10+rax+512]
vmulpd ymm6, ymm2, ymm5
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm4, ymm2
write_lanes 2304, 0, 0, 2, 4, 8, 10, 11
write_lanes 2048, 0, 6, 2, 6, 8, 10, 11
vmulpd ymm0, ymm5, [r10+rax+448]
vmovapd ymm2, [r10+rax+384]
vsubpd ymm6, ymm2, [r10+rax+448]
vaddpd ymm6, ymm6, [r10+rax+512]
write_lanes 2816, 4, 2, 2, 6, 8, 10, 11
write_lanes 2560, 4, 2, 0, 6, 8, 10, 11
vaddpd ymm2, ymm7, ymm2
vmovapd ymm4, [r10+rax+512]
write_lanes 3328, 4, 4, 2, 2, 6, 7, 8
vmovapd ymm6, [r10+rax+448]
vaddpd ymm6, ymm6, [r10+rax+64]
vaddpd ymm7, ymm9, ymm4
vmulpd ymm5, ymm6, ymm5
write_lanes 3072, 0, 4, 2, 5, 8, 9, 10
vsubpd ymm0, ymm2, ymm6
vaddpd ymm0, ymm7, ymm0
vmovapd ymm2, [r9+rax+64]
vaddpd ymm4, ymm2, [r9+rax+0]
vmovapd ymm6, [r9+rax+320]
vaddpd ymm8, ymm6, [r9+rax+256]
vaddpd ymm9, ymm4, [r9+rax+192]
write_lanes 3584, 0, 5, 7, 9, 10, 11, 12
vaddpd ymm5, ymm8, [r9+rax+128]
write_lanes 3840, 0, 7, 7, 5, 10, 11, 12
vsubpd ymm0, ymm4, [r9+rax+192]
vsubpd ymm4, ymm8, [r9+rax+128]
vaddpd ymm7, ymm9, ymm5
vmulpd ymm5, ymm5, [rcx+2816]
vaddpd ymm5, ymm9, ymm5
vaddpd ymm8, ymm0, ymm4
write_lanes 256, 7, 8, 1, 1, 9, 10, 11
vmulpd ymm7, ymm4, [rcx+2816]
vaddpd ymm7, ymm0, ymm7
write_lanes 0, 5, 7, 1, 3, 8, 9, 10
vmovapd ymm1, [r9+rax+256]
vaddpd ymm3, ymm1, [r9+rax+0]
write_lanes 4352, 4, 1, 3, 6, 5, 7, 8
vmulpd ymm1, ymm1, [rcx+2816]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 4096, 0, 3, 1, 2, 4, 5, 7
vaddpd ymm0, ymm2, ymm6
vmulpd ymm1, ymm6, [rcx+2816]
vaddpd ymm1, ymm2, ymm1
vmovapd ymm3, [r9+rax+128]
write_lanes 4608, 1, 2, 3, 0, 4, 5, 7
vaddpd ymm1, ymm3, [r9+rax+192]
vmovapd ymm2, [r9+rax+192]
write_lanes 4864, 0, 2, 6, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+5120]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 5120, vpunpcklqdq, 0, 1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
read_lane_of_23 9728, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm1, ymm0
read_lanes_23 5120, 1, 2, 3
read_lanes_01 5632, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm1
read_lanes_23 5632, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm1, ymm1, ymm4
vpsllq ymm4, ymm5, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 6144, 4, 5, 7
vpaddq ymm5, ymm4, ymm5
read_lanes_23 6144, 7, 8, 9
vpaddq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm8
vpsllq ymm9, ymm7, 2
vpaddq ymm7, ymm9, ymm7
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm8, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm4, ymm4, ymm7
vpsubq ymm0, ymm0, ymm6
read_lanes_01 6656, 7, 8, 9
read_lanes_23 6656, 9, 10, 11
vpaddq ymm9, ymm8, ymm9
vpaddq ymm9, ymm10, ymm9
vpsubq ymm9, ymm9, ymm7
read_lanes_01 7168, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpsllq ymm13, ymm10, 2
vpaddq ymm10, ymm13, ymm10
vpaddq ymm7, ymm7, ymm10
vpsllq ymm10, ymm11, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm8, ymm8, ymm10
vpsubq ymm7, ymm7, ymm1
vpsubq ymm8, ymm8, ymm2
vpsubq ymm9, ymm9, ymm3
read_lanes_23 7168, 10, 11, 13
vpaddq ymm11, ymm10, ymm11
read_lanes_01 7680, 13, 14, 15
vpaddq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm14
vpsllq ymm15, ymm13, 2
vpaddq ymm13, ymm15, ymm13
vpaddq ymm12, ymm12, ymm13
vpsllq ymm13, ymm14, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm10, ymm10, ymm13
vpsubq ymm7, ymm7, ymm12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm9, ymm11
write_lanes 10240, 0, 7, 8, 9, 13, 14, 15
read_lanes_23 7680, 0, 7, 8
read_lanes_01 8192, 8, 9, 13
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm0
read_lanes_23 8192, 13, 14, 15
vpsubq ymm8, ymm8, ymm13
vpsllq ymm15, ymm9, 2
vpaddq ymm9, ymm15, ymm9
vpaddq ymm0, ymm0, ymm9
vpsllq ymm9, ymm13, 2
vpaddq ymm9, ymm9, ymm13
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm7, ymm7, ymm4
vpsubq ymm8, ymm8, ymm5
vpsubq ymm0, ymm0, ymm12
write_lanes 10752, 12, 10, 11, 0, 9, 13, 15
vpsubq ymm0, ymm7, ymm10
vpsubq ymm7, ymm8, ymm11
vpsllq ymm8, ymm10, 6
vpsllq ymm9, ymm10, 3
vpsubq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm10
vpsllq ymm9, ymm11, 6
vpsllq ymm10, ymm11, 3
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
vpsllq ymm10, ymm12, 3
vpsllq ymm11, ymm12, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm10, ymm10, ymm12
vpaddq ymm11, ymm6, ymm6
vpaddq ymm6, ymm11, ymm6
vpaddq ymm11, ymm4, ymm4
vpaddq ymm4, ymm11, ymm4
vpaddq ymm11, ymm5, ymm5
vpaddq ymm5, ymm11, ymm5
vpaddq ymm6, ymm8, ymm6
vpaddq ymm4, ymm9, ymm4
write_lanes 11264, 0, 7, 6, 4, 8, 9, 11
vpaddq ymm0, ymm10, ymm5
write_lanes 11776, 0, 1, 2, 3, 4, 5, 6
vpsllq ymm0, ymm14, 2
vpaddq ymm1, ymm14, ymm14
vpaddq ymm0, ymm0, ymm1
read_lanes_01 9728, 1, 2, 3
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm14, ymm14
read_lanes_01 8704, 3, 4, 5
vpsllq ymm5, ymm3, 2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm5, ymm5, ymm6
vpsubq ymm2, ymm2, ymm5
vpaddq ymm3, ymm3, ymm3
vpsllq ymm5, ymm4, 2
vpaddq ymm6, ymm4, ymm4
vpaddq ymm5, ymm5, ymm6
read_lanes_23 8704, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm4
vpsllq ymm6, ymm7, 2
vpaddq ymm8, ymm7, ymm7
vpaddq ymm6, ymm6, ymm8
read_lanes_01 9216, 8, 9, 10
vpsubq ymm6, ymm8, ymm6
read_lanes_23 9216, 8, 10, 11
vpsllq ymm11, ymm8, 2
vpaddq ymm11, ymm11, ymm8
vpaddq ymm11, ymm9, ymm11
vpsubq ymm9, ymm10, ymm9
vpsubq ymm8, ymm9, ymm8
vpaddq ymm9, ymm11, ymm11
vpaddq ymm4, ymm4, ymm9
vpaddq ymm4, ymm4, ymm4
vpsllq ymm10, ymm7, 3
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm9
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm6, ymm8
vpsubq ymm9, ymm0, ymm2
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm8, ymm8
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm6
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
write_lanes 12288, 0, 1, 7, 4, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+10240]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+13120]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+13440]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+13760]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+14080]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10240]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10752]; lea rdx, [r8+13120]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11264]; lea rdx, [r8+13440]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11776]; lea rdx, [r8+13760]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+12288]; lea rdx, [r8+14080]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 2816, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+64]
vmovapd ymm3, [r10+rax+320]
vaddpd ymm3, ymm3, [r10+rax+128]
vsubpd ymm1, ymm1, ymm2
vaddpd ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+rax+2848]
write_lanes 1536, 1, 2, 2, 2, 3, 4, 5
read_lanes_23 0, 3, 4, 5
write_lanes 2048, 2, 2, 2, 4, 5, 6, 7
read_lanes_01 256, 2, 5, 6
read_lanes_23 256, 6, 7, 8
write_lanes 1280, 1, 2, 5, 6, 8, 9, 10
read_lanes_01 768, 1, 2, 5
read_lane_of_01 0, vpunpckhqdq, 5, 6
write_lanes 3072, 1, 5, 3, 4, 6, 8, 9
vaddpd ymm1, ymm3, ymm4
vaddpd ymm3, ymm5, ymm3
read_lanes_23 512, 4, 5, 6
write_lanes 2560, 1, 3, 4, 5, 6, 8, 9
vmulpd ymm1, ymm2, [rcx+2912]
read_lanes_23 768, 2, 3, 4
vmulpd ymm2, ymm2, [rcx+2912]
vmulpd ymm3, ymm3, [rcx+2912]
read_lanes_01 512, 4, 5, 6
write_lanes 1792, 7, 4, 5, 3, 6, 8, 9
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm1, ymm2
write_lanes 2304, 3, 1, 0, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+6656]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 9728, 0, 1, 2
read_lanes_01 6656, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
read_lanes_01 5120, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm5
vpsllq ymm2, ymm5, 2
vpaddq ymm2, ymm2, ymm5
vpaddq ymm1, ymm1, ymm2
read_lanes_23 5120, 2, 4, 5
read_lanes_01 5632, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
read_lanes_23 5632, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsllq ymm7, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 6144, 2, 4, 5
vpaddq ymm4, ymm2, ymm4
read_lanes_23 6144, 5, 7, 8
vpaddq ymm4, ymm5, ymm4
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm5, 2
vpaddq ymm5, ymm8, ymm5
vpaddq ymm5, ymm6, ymm5
vpsllq ymm6, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm2, ymm2, ymm6
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm4
read_lanes_23 7168, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
read_lanes_01 7680, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lane_of_01 7168, vpunpckhqdq, 10, 11
vpsubq ymm7, ymm7, ymm10
vpsubq ymm7, ymm7, ymm9
vpsllq ymm11, ymm8, 2
vpaddq ymm8, ymm11, ymm8
vpaddq ymm8, ymm10, ymm8
vpsllq ymm10, ymm9, 2
vpaddq ymm9, ymm10, ymm9
vpaddq ymm6, ymm6, ymm9
read_lanes_23 7680, 9, 10, 11
read_lanes_01 8192, 11, 12, 13
vpaddq ymm11, ymm10, ymm11
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm9
read_lanes_23 8192, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsllq ymm15, ymm12, 2
vpaddq ymm12, ymm15, ymm12
vpaddq ymm9, ymm9, ymm12
vpsllq ymm12, ymm13, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm10, ymm10, ymm12
vpsubq ymm9, ymm9, ymm5
vpsubq ymm10, ymm10, ymm2
vpsubq ymm11, ymm11, ymm4
vpsubq ymm9, ymm9, ymm8
vpsubq ymm10, ymm10, ymm6
vpsubq ymm11, ymm11, ymm7
vpsllq ymm12, ymm6, 6
vpsllq ymm13, ymm6, 3
vpsubq ymm12, ymm12, ymm13
vpsubq ymm6, ymm12, ymm6
vpsllq ymm12, ymm7, 6
vpsllq ymm13, ymm7, 3
vpsubq ymm12, ymm12, ymm13
vpsubq ymm7, ymm12, ymm7
vpsllq ymm12, ymm8, 3
vpsllq ymm13, ymm8, 2
vpaddq ymm12, ymm12, ymm13
vpsubq ymm8, ymm12, ymm8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm4, ymm4, ymm8
vpsllq ymm6, ymm2, 6
vpsllq ymm7, ymm2, 3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm6, ymm2
vpsllq ymm6, ymm4, 6
vpsllq ymm7, ymm4, 3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpsllq ymm6, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm10, 6
vpsllq ymm7, ymm10, 3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm10
vpsllq ymm7, ymm11, 6
vpsllq ymm8, ymm11, 3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm11
vpsllq ymm8, ymm9, 3
vpsllq ymm10, ymm9, 2
vpaddq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm9
vpaddq ymm9, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
read_lanes_23 6656, 9, 10, 11
vpaddq ymm11, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm7, ymm9
vpaddq ymm7, ymm8, ymm10
read_lanes_01 10240, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
read_lane_of_23 10240, vpunpcklqdq, 10, 11
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpaddq ymm2, ymm2, ymm8
vpaddq ymm4, ymm4, ymm9
write_lanes 11776, 1, 0, 2, 4, 8, 9, 11
vpaddq ymm0, ymm5, ymm10
write_lanes 12288, 0, 3, 6, 7, 1, 2, 4
read_lane_of_01 11264, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 11264, 2, 3, 4
vpsubq ymm2, ymm1, ymm2
vpsllq ymm4, ymm3, 2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm14, ymm14
read_lanes_01 8704, 4, 5, 6
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
read_lane_of_23 8704, vpunpckhqdq, 6, 7
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm5, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 14400, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+11776]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+13120]; call {estimate}
lea rsi, [r8+14400]; lea rdx, [r8+13440]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+11776]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+12288]; lea rdx, [r8+13120]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+14400]; lea rdx, [r8+13440]; call {fold}
// 32 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_01 1280, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_23 768, 5, 6, 7
read_lanes_23 1280, 7, 8, 9
vsubpd ymm9, ymm5, ymm7
vsubpd ymm10, ymm6, ymm8
read_lanes_01 256, 11, 12, 13
vaddpd ymm13, ymm11, ymm12
vmovapd [r8+15424], ymm0
read_lanes_01 0, 14, 15, 0
vmovapd [r8+15456], ymm8
vmovapd [r8+15488], ymm6
write_lanes 2048, 14, 11, 12, 13, 0, 8, 6
vaddpd ymm0, ymm9, ymm10
write_lanes 1792, 4, 9, 10, 0, 6, 8, 13
vaddpd ymm0, ymm14, ymm11
vaddpd ymm6, ymm4, ymm9
vaddpd ymm8, ymm14, ymm12
read_lanes_23 256, 9, 11, 12
write_lanes 2560, 0, 8, 9, 11, 12, 13, 14
vaddpd ymm0, ymm4, ymm10
read_lanes_23 0, 4, 8, 10
write_lanes 2304, 6, 0, 15, 4, 10, 12, 13
write_lanes 3584, 0, 9, 11, 2, 6, 10, 12
vaddpd ymm0, ymm4, ymm8
vaddpd ymm6, ymm11, ymm2
vaddpd ymm10, ymm15, ymm4
vaddpd ymm11, ymm9, ymm11
vaddpd ymm12, ymm15, ymm8
vmovapd [r8+15520], ymm4
write_lanes 2816, 8, 0, 10, 12, 13, 14, 4
vaddpd ymm0, ymm9, ymm2
write_lanes 3072, 2, 6, 11, 0, 4, 8, 9
vaddpd ymm2, ymm1, ymm3
vaddpd ymm3, ymm5, ymm7
vmovapd ymm4, [r8+15456]
vaddpd ymm4, ymm4, [r8+15488]
vaddpd ymm7, ymm3, ymm4
write_lanes 3328, 2, 3, 4, 7, 8, 9, 10
vaddpd ymm2, ymm2, ymm4
read_lanes_23 512, 3, 4, 7
vmovapd ymm7, [r8+15424]
write_lanes 3840, 2, 3, 4, 7, 8, 9, 10
vaddpd ymm2, ymm4, ymm7
vaddpd ymm4, ymm3, ymm4
vaddpd ymm3, ymm3, ymm7
write_lanes 4352, 2, 4, 3, 15, 7, 8, 9
vmulpd ymm1, ymm1, [rcx+2912]
write_lanes 4096, 6, 11, 0, 1, 2, 3, 4
vmulpd ymm0, ymm5, [rcx+2912]
vmovapd ymm2, [rcx+2912]
vmulpd ymm2, ymm2, [r8+15488]
vaddpd ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 3, 4
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 1024, 0, 1, 4
vmovapd ymm4, [r8+15520]
write_lanes 4864, 4, 12, 0, 1, 5, 6, 7
read_lanes_23 1536, 4, 5, 6
vaddpd ymm6, ymm1, ymm5
vaddpd ymm7, ymm3, ymm4
vaddpd ymm1, ymm0, ymm1
vaddpd ymm3, ymm2, ymm3
vaddpd ymm0, ymm0, ymm5
write_lanes 14912, 4, 6, 1, 0, 8, 9, 10
vaddpd ymm0, ymm2, ymm4
write_lanes 15168, 5, 7, 3, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5120]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1792]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+14912]; lea rdx, [r8+15168]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5120, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5632, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6144, 2, 3, 5
read_lanes_23 5632, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 6144, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 6656, 2, 4, 5
read_lanes_01 6656, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 7168, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lane_of_01 7680, vpunpcklqdq, 5, 6
read_lanes_23 7168, 6, 7, 9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpsllq ymm9, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm8, ymm5
read_lanes_23 7680, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm5
write_lanes 12288, 1, 3, 0, 4, 5, 7, 8
vpaddq ymm0, ymm2, ymm6
read_lanes_01 10752, 1, 2, 3
read_lanes_01 8192, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 10240, vpunpckhqdq, 5, 6
vpsubq ymm1, ymm1, ymm5
vpsllq ymm6, ymm1, 2
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm3
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpaddq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
write_lanes 14400, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 11264, vpunpcklqdq, 0, 1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 1280, vpunpckhqdq, 1, 2
read_lane_of_01 768, vpunpckhqdq, 2, 3
vsubpd ymm1, ymm1, ymm2
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1280, 1, 2, 3
read_lanes_23 768, 3, 4, 5
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
read_lanes_23 10752, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpaddq ymm2, ymm5, ymm2
read_lane_of_01 8704, vpunpckhqdq, 3, 4
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lane_of_23 8704, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 9216, 4, 5, 6
read_lane_of_01 9216, vpunpckhqdq, 6, 7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm4, 3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
write_lanes 11776, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 5120, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 5632, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 6144, 2, 3, 5
read_lanes_23 5632, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 6144, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 6656, 2, 4, 5
read_lanes_01 6656, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 7168, 7, 8, 9
vpsubq ymm5, ymm7, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lane_of_01 7680, vpunpcklqdq, 5, 6
read_lanes_23 7168, 6, 7, 9
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpsllq ymm9, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm8, ymm5
read_lanes_23 7680, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm5
write_lanes 12288, 1, 3, 0, 4, 5, 7, 8
vpaddq ymm0, ymm2, ymm6
read_lanes_01 10752, 1, 2, 3
read_lanes_01 8192, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 10240, vpunpckhqdq, 5, 6
vpsubq ymm1, ymm1, ymm5
vpsllq ymm6, ymm1, 2
vpaddq ymm1, ymm6, ymm1
vpaddq ymm1, ymm10, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm2, ymm2, ymm3
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpaddq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm10
vpsubq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm4
write_lanes 14400, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 11264, vpunpcklqdq, 0, 1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
read_lanes_23 10752, 1, 2, 3
read_lane_of_01 8704, vpunpckhqdq, 3, 4
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lane_of_23 8704, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm4, ymm3
read_lanes_23 9216, 4, 5, 6
read_lane_of_01 9216, vpunpckhqdq, 6, 7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm4, 3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
write_lanes 11776, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+11776]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+13120]; call {estimate}
lea rsi, [r8+14400]; lea rdx, [r8+13440]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+11776]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12288]; lea rdx, [r8+13120]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+14400]; lea rdx, [r8+13440]; call {fold}
// 13 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lane_of_01 1280, vpunpckhqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 3, 4
read_lane_of_23 1280, vpunpcklqdq, 4, 5
vsubpd ymm5, ymm3, ymm4
vaddpd ymm2, ymm2, ymm5
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm3, ymm4
vaddpd ymm0, ymm0, ymm1
read_lanes_01 0, 1, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 1792, 2, 1, 3, 4, 6, 7, 8
read_lanes_01 1024, 2, 6, 7
write_lanes 2048, 0, 5, 2, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm6
vaddpd ymm7, ymm3, ymm4
vaddpd ymm8, ymm5, ymm2
vaddpd ymm9, ymm1, ymm3
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm1, ymm4
read_lanes_23 1024, 12, 13, 14
vaddpd ymm5, ymm5, ymm12
write_lanes 2304, 0, 8, 10, 5, 12, 14, 15
vaddpd ymm0, ymm2, ymm13
read_lanes_23 1536, 2, 8, 10
vaddpd ymm6, ymm6, ymm8
read_lanes_01 1536, 8, 10, 12
vaddpd ymm1, ymm1, ymm8
write_lanes 2560, 7, 9, 11, 1, 8, 12, 13
vaddpd ymm3, ymm3, ymm10
vaddpd ymm2, ymm4, ymm2
vaddpd ymm4, ymm0, ymm6
vaddpd ymm7, ymm3, ymm2
vaddpd ymm8, ymm5, ymm0
write_lanes 2816, 0, 6, 4, 8, 9, 10, 11
vaddpd ymm0, ymm1, ymm3
write_lanes 3072, 3, 2, 7, 0, 4, 8, 9
vaddpd ymm0, ymm5, ymm6
write_lanes 3328, 0, 0, 0, 0, 3, 4, 5
vaddpd ymm0, ymm1, ymm2
write_lanes 3584, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5120]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
read_lanes_01 6656, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 6656, vpunpcklqdq, 2, 3
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
read_lane_of_01 7680, vpunpckhqdq, 2, 3
read_lane_of_01 7168, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 7168, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm2
read_lanes_01 5632, 2, 3, 4
read_lanes_23 5120, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
vpsllq ymm6, ymm2, 2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm1, ymm2
vpsubq ymm3, ymm3, ymm1
vpsubq ymm3, ymm3, ymm4
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 5632, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm4, ymm1
read_lanes_01 9728, 4, 5, 6
read_lanes_23 8192, 6, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm4
vpsllq ymm9, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_23 9728, 9, 10, 11
vpsubq ymm9, ymm9, ymm6
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm4, 2
vpaddq ymm11, ymm11, ymm4
vpaddq ymm9, ymm9, ymm11
vpsubq ymm6, ymm10, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm8, ymm4
vpsllq ymm6, ymm4, 2
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm2, ymm6
vpaddq ymm8, ymm3, ymm5
vpaddq ymm10, ymm1, ymm9
read_lanes_23 6144, 11, 12, 13
read_lanes_01 6144, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm14
vpsllq ymm15, ymm11, 2
vpaddq ymm11, ymm15, ymm11
vpaddq ymm11, ymm7, ymm11
vpsubq ymm12, ymm12, ymm7
vpsubq ymm12, ymm12, ymm13
vpsllq ymm15, ymm14, 2
vpaddq ymm15, ymm15, ymm14
vpaddq ymm12, ymm12, ymm15
vmovapd [r8+15424], ymm0
read_lane_of_01 8704, vpunpcklqdq, 15, 0
vpsubq ymm0, ymm15, ymm7
vpsubq ymm0, ymm0, ymm14
vpaddq ymm0, ymm13, ymm0
vpsubq ymm2, ymm11, ymm2
vpsubq ymm3, ymm12, ymm3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm2, ymm5
write_lanes 9216, 6, 8, 10, 1, 2, 5, 7
vpsubq ymm1, ymm3, ymm9
vpsubq ymm0, ymm0, ymm4
vmovapd ymm2, [r8+15424]
write_lanes 10240, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9216]; lea rdx, [r8+12800]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+13120]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9216]; lea rdx, [r8+12800]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10240]; lea rdx, [r8+13120]; call {fold}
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
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+448], ymm0
vmovapd [r10+rax+512], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r10+rax+256], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    439, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+320]
vaddpd ymm1, ymm0, [r11+rax+256]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+448]
vmovapd ymm4, [r10+rax+512]
write_lanes 0, 2, 3, 4, 1, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r11+rax+192]
vmovapd ymm6, [r11+rax+256]
write_lanes 256, 5, 6, 0, 1, 7, 8, 9
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm2, ymm3
vaddpd ymm0, ymm5, ymm0
write_lanes 512, 6, 0, 2, 3, 5, 8, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 1024, 4, 1, 7, 0, 2, 3, 5
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+64]
write_lanes 768, 7, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm2, [r11+rax+128]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r11+rax+128]
vmovapd ymm3, [r11+rax+128]
write_lanes 1280, 3, 0, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+192]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+rax+256]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r10+rax+320]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
read_lanes_01 2560, 4, 5, 6
read_lanes_23 2048, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpsllq ymm8, ymm5, 2
vpaddq ymm5, ymm8, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_23 2560, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpsllq ymm10, ymm4, 2
vpaddq ymm10, ymm10, ymm4
vpaddq ymm8, ymm8, ymm10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vaddpd ymm6, ymm2, [r10+rax+0]
vpsubq ymm6, ymm6, ymm2
vpsubq ymm5, ymm6, ymm5
write_lanes 3072, 1, 3, 0, 5, 6, 7, 9
vaddpd ymm0, ymm2, [r10+rax+64]
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm8
vaddpd ymm1, ymm2, [r10+rax+128]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
write_lanes 3584, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 2560, 4, 5, 6
read_lanes_23 2048, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm5, ymm5, ymm4
vpsllq ymm8, ymm5, 2
vpaddq ymm5, ymm8, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_23 2560, 8, 9, 10
vpsubq ymm8, ymm8, ymm6
vpsubq ymm8, ymm8, ymm7
vpsllq ymm10, ymm4, 2
vpaddq ymm10, ymm10, ymm4
vpaddq ymm8, ymm8, ymm10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vpsubq ymm5, ymm2, ymm5
write_lanes 3072, 1, 3, 0, 5, 6, 7, 9
vpsubq ymm0, ymm2, ymm8
vpsubq ymm1, ymm2, ymm4
write_lanes 3584, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4416]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4416]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+64]
write_lanes 6784, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [r11+rax+320]
vaddpd ymm2, ymm1, [r11+rax+256]
vmovapd ymm3, [r11+rax+192]
vmovapd ymm4, [r11+rax+256]
write_lanes 5760, 3, 4, 1, 2, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
vaddpd ymm1, ymm3, ymm1
write_lanes 6272, 2, 1, 0, 0, 3, 4, 5
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 4992, 0, 0, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+rax+128]
vaddpd ymm5, ymm4, [r11+rax+64]
vmovapd ymm6, [r11+rax+64]
vaddpd ymm7, ymm6, [r11+rax+0]
vaddpd ymm8, ymm4, [r11+rax+0]
write_lanes 5248, 4, 5, 7, 8, 9, 10, 11
read_lanes_01 256, 4, 5, 7
write_lanes 7040, 0, 1, 4, 5, 7, 8, 9
vmulpd ymm7, ymm4, [rcx+2784]
vsubpd ymm8, ymm1, ymm4
vaddpd ymm8, ymm5, ymm8
write_lanes 768, 1, 1, 8, 5, 9, 10, 11
write_lanes 512, 1, 7, 8, 7, 9, 10, 11
vaddpd ymm7, ymm4, ymm5
write_lanes 6016, 1, 4, 5, 7, 8, 9, 10
vaddpd ymm4, ymm1, ymm4
vaddpd ymm1, ymm1, ymm5
write_lanes 6528, 4, 1, 2, 3, 7, 8, 9
vmulpd ymm1, ymm3, [rcx+2784]
vmovapd ymm4, [r11+rax+0]
write_lanes 4736, 1, 0, 4, 6, 7, 8, 9
vsubpd ymm4, ymm2, ymm3
vaddpd ymm4, ymm0, ymm4
write_lanes 1280, 5, 2, 2, 4, 6, 7, 8
write_lanes 1024, 5, 2, 1, 4, 6, 7, 8
vaddpd ymm1, ymm3, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm0
write_lanes 5504, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+4736]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+5248]; lea rdx, [r8+5504]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+5760]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+6272]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 2048, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm3
read_lanes_23 2048, 3, 4, 6
vpaddq ymm4, ymm3, ymm4
read_lanes_01 2560, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
write_lanes 8320, 0, 1, 2, 5, 6, 8, 9
vpsllq ymm0, ymm7, 2
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3072, 1, 2, 3
read_lanes_23 2560, 3, 5, 6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm1
vpsllq ymm6, ymm2, 2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 3072, 6, 7, 8
vpsubq ymm6, ymm6, ymm3
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm1, 2
vpaddq ymm8, ymm8, ymm1
vpaddq ymm6, ymm6, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_23 3584, 3, 5, 7
read_lanes_01 3584, 7, 8, 9
vpsubq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm3
vpsllq ymm9, ymm5, 2
vpaddq ymm5, ymm9, ymm5
vpaddq ymm5, ymm7, ymm5
read_lanes_01 7296, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
vpsubq ymm9, ymm9, ymm8
vpsllq ymm11, ymm3, 2
vpaddq ymm11, ymm11, ymm3
vpaddq ymm9, ymm9, ymm11
vpsubq ymm7, ymm10, ymm7
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm8, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm5, ymm6, ymm9
vpsubq ymm1, ymm1, ymm3
read_lanes_01 7808, 3, 6, 7
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpsubq ymm2, ymm2, ymm3
read_lanes_23 7296, 3, 7, 8
vpsubq ymm3, ymm5, ymm3
write_lanes 8832, 0, 4, 2, 3, 5, 8, 9
vpsubq ymm0, ymm1, ymm7
read_lanes_23 7808, 1, 2, 3
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm3, ymm2
write_lanes 9344, 0, 2, 6, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+8320]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+4416]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+9856]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+8320]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8832]; lea rdx, [r8+4416]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+9344]; lea rdx, [r8+9856]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+448]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+448]
write_lanes 6016, 2, 3, 0, 1, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vaddpd ymm0, ymm2, ymm0
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 6528, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 256, 0, 1, 4
vaddpd ymm4, ymm0, ymm1
read_lane_of_23 0, vpunpckhqdq, 5, 6
write_lanes 1280, 5, 0, 1, 4, 6, 7, 8
read_lanes_01 512, 4, 6, 7
read_lanes_23 512, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
write_lanes 4736, 4, 6, 7, 9, 10, 11, 12
vaddpd ymm0, ymm5, ymm0
vaddpd ymm10, ymm4, ymm6
vaddpd ymm1, ymm5, ymm1
vmovapd ymm5, [r10+rax+0]
vmovapd ymm11, [r10+rax+64]
write_lanes 4992, 0, 1, 5, 11, 12, 13, 14
vaddpd ymm0, ymm4, ymm7
write_lanes 5760, 7, 9, 10, 0, 1, 12, 13
write_lanes 5248, 10, 0, 4, 6, 1, 7, 9
vaddpd ymm0, ymm11, [r10+rax+128]
vaddpd ymm1, ymm5, ymm11
vaddpd ymm4, ymm5, [r10+rax+128]
vmovapd ymm5, [r10+rax+128]
write_lanes 5504, 5, 0, 1, 4, 6, 7, 9
read_lanes_01 768, 0, 1, 4
vaddpd ymm4, ymm0, ymm1
write_lanes 6272, 8, 0, 1, 4, 5, 6, 7
vaddpd ymm0, ymm8, ymm0
vaddpd ymm1, ymm8, ymm1
read_lanes_23 768, 4, 5, 6
write_lanes 6784, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm3, [r9+rax+128]
read_lanes_01 1024, 1, 6, 7
vaddpd ymm7, ymm5, ymm1
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm4, ymm5
vaddpd ymm10, ymm2, [r9+rax+128]
vmovapd ymm11, [r9+rax+128]
write_lanes 7040, 11, 0, 8, 10, 12, 13, 14
vaddpd ymm0, ymm4, ymm1
write_lanes 10176, 1, 7, 9, 0, 8, 10, 12
vmovapd ymm0, [r9+rax+320]
vaddpd ymm7, ymm0, [r9+rax+256]
vmovapd ymm8, [r9+rax+192]
vmovapd ymm9, [r9+rax+256]
write_lanes 10432, 8, 9, 0, 7, 10, 12, 13
read_lanes_23 1024, 7, 10, 12
vaddpd ymm12, ymm7, ymm10
write_lanes 10688, 6, 7, 10, 12, 13, 14, 15
vaddpd ymm12, ymm8, ymm9
vaddpd ymm13, ymm6, ymm7
vaddpd ymm14, ymm8, ymm0
vaddpd ymm15, ymm6, ymm10
vaddpd ymm2, ymm2, ymm8
vaddpd ymm3, ymm3, ymm9
vmovapd [r8+14016], ymm10
write_lanes 10944, 12, 14, 2, 3, 8, 9, 10
vaddpd ymm0, ymm11, ymm0
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
write_lanes 11200, 13, 15, 4, 5, 6, 7, 8
vaddpd ymm1, ymm1, [r8+14016]
vaddpd ymm6, ymm3, ymm0
vaddpd ymm7, ymm5, ymm1
vaddpd ymm3, ymm2, ymm3
vaddpd ymm5, ymm4, ymm5
vaddpd ymm2, ymm2, ymm0
write_lanes 11456, 0, 6, 3, 2, 8, 9, 10
vaddpd ymm0, ymm4, ymm1
write_lanes 11712, 1, 7, 5, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1280]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+4992]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+5504]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+6016]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+6528]; lea rdx, [r8+6784]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+7040]; lea rdx, [r8+10176]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+10432]; lea rdx, [r8+10688]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+10944]; lea rdx, [r8+11200]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+11456]; lea rdx, [r8+11712]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2560, 2, 3, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 2560, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 11968, 7, 2, 1, 4, 5, 6, 8
read_lanes_23 3072, 5, 6, 8
read_lanes_01 3072, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 3584, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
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
write_lanes 9344, 1, 4, 2, 3, 5, 6, 7
read_lanes_01 7296, 1, 2, 3
read_lanes_23 3584, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
read_lane_of_23 7296, vpunpcklqdq, 5, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm3, ymm1
read_lanes_23 7808, 3, 4, 5
read_lanes_01 7808, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm3
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lane_of_01 8320, vpunpcklqdq, 7, 8
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm4
read_lanes_01 8832, 6, 7, 8
read_lanes_23 8320, 8, 9, 10
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm6
vpsllq ymm10, ymm7, 2
vpaddq ymm7, ymm10, ymm7
vpaddq ymm7, ymm8, ymm7
read_lane_of_23 8832, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm8, ymm8, ymm9
vpsllq ymm9, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vpaddq ymm6, ymm8, ymm6
vpsubq ymm2, ymm7, ymm2
vpsubq ymm1, ymm6, ymm1
vpsubq ymm2, ymm2, ymm4
vpsubq ymm1, ymm1, ymm3
write_lanes 12480, 0, 5, 2, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9344]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+11968]; lea rdx, [r8+4416]; call {estimate}
lea rsi, [r8+12480]; lea rdx, [r8+9856]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+9344]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11968]; lea rdx, [r8+4416]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+12480]; lea rdx, [r8+9856]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+448]
vmovapd ymm2, [r10+rax+448]
vaddpd ymm3, ymm2, [r10+rax+384]
vaddpd ymm4, ymm0, [r10+rax+384]
write_lanes 7040, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 256, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 1280, 5, 0, 1, 3, 6, 7, 8
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm5, ymm1
read_lanes_01 512, 3, 5, 6
read_lanes_23 512, 6, 7, 8
vaddpd ymm8, ymm5, ymm6
write_lanes 4736, 3, 5, 6, 8, 9, 10, 11
vaddpd ymm8, ymm3, ymm5
vaddpd ymm9, ymm3, ymm6
read_lanes_01 0, 10, 11, 12
write_lanes 5248, 8, 9, 10, 11, 12, 13, 14
vsubpd ymm3, ymm7, ymm3
read_lanes_01 768, 7, 8, 9
vsubpd ymm5, ymm7, ymm5
write_lanes 4992, 0, 1, 3, 5, 7, 9, 12
vsubpd ymm0, ymm8, ymm6
vaddpd ymm1, ymm11, ymm4
vaddpd ymm6, ymm5, ymm0
vaddpd ymm7, ymm10, ymm11
vaddpd ymm5, ymm3, ymm5
vaddpd ymm8, ymm10, ymm4
write_lanes 5760, 4, 1, 7, 8, 9, 10, 11
vaddpd ymm1, ymm3, ymm0
write_lanes 5504, 0, 6, 5, 1, 3, 4, 7
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm3, [r10+rax+192]
vmovapd ymm4, [r10+rax+256]
write_lanes 6016, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 768, 1, 5, 6
read_lane_of_01 1024, vpunpcklqdq, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 6272, 1, 5, 6, 7, 8, 9, 10
vaddpd ymm4, ymm3, ymm4
vaddpd ymm8, ymm1, ymm5
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r10+rax+384]
write_lanes 6528, 4, 0, 3, 2, 9, 10, 11
vaddpd ymm0, ymm1, ymm6
write_lanes 10176, 6, 7, 8, 0, 2, 3, 4
write_lanes 6784, 8, 0, 1, 5, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1280]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+4992]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+5504]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+6016]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+9344]; lea rsi, [r8+6528]; lea rdx, [r8+6784]; call {multiply}
lea rdi, [r8+11968]; lea rsi, [r8+7040]; lea rdx, [r8+10176]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2560, 2, 3, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 2560, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 3072, 5, 6, 8
read_lanes_01 3072, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 9344, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm6, ymm7, ymm10
write_lanes 12992, 4, 0, 3, 6, 7, 8, 9
vpsubq ymm0, ymm2, ymm5
read_lanes_01 11968, 2, 3, 4
read_lanes_23 9344, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 11968, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 13504, 0, 3, 6, 2, 4, 5, 7
read_lanes_01 7296, 0, 2, 3
read_lanes_23 3584, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm0
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
read_lane_of_23 7296, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 8320, 3, 4, 5
read_lanes_01 7808, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
read_lane_of_23 7808, vpunpcklqdq, 7, 8
vpsllq ymm8, ymm7, 2
vpaddq ymm8, ymm8, ymm7
vpaddq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpaddq ymm2, ymm2, ymm5
vpaddq ymm3, ymm0, ymm3
read_lane_of_23 8832, vpunpckhqdq, 5, 6
read_lanes_23 8320, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
read_lane_of_01 8832, vpunpcklqdq, 6, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm5, ymm7, ymm5
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm4
write_lanes 12480, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+12480]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+12992]; lea rdx, [r8+4416]; call {estimate}
lea rsi, [r8+13504]; lea rdx, [r8+9856]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+12480]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12992]; lea rdx, [r8+4416]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13504]; lea rdx, [r8+9856]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+64], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+256], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+448], ymm0
vmovapd [r10+rax+512], ymm1
read_lane_of_01 1024, vpunpckhqdq, 0, 1
vmovapd [r9+rax+64], ymm0
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    458, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm3, ymm2, [r10+rax+64]
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+128]
vmulpd ymm6, ymm3, [rcx+2784]
vsubpd ymm3, ymm1, ymm3
vaddpd ymm3, ymm5, ymm3
write_lanes 256, 1, 1, 3, 0, 5, 7, 8
write_lanes 0, 1, 6, 3, 0, 5, 7, 8
vmulpd ymm1, ymm2, [rcx+2784]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm3, ymm4, ymm3
write_lanes 768, 0, 3, 4, 4, 5, 6, 7
write_lanes 512, 1, 3, 1, 4, 5, 6, 7
vmovapd ymm1, [rcx+2784]
vmulpd ymm3, ymm1, [r10+rax+64]
vmovapd ymm5, [r10+rax+0]
vsubpd ymm6, ymm5, [r10+rax+64]
vaddpd ymm6, ymm6, [r10+rax+128]
vmovapd ymm7, [r10+rax+128]
write_lanes 1280, 5, 5, 6, 7, 8, 9, 10
write_lanes 1024, 5, 3, 6, 3, 8, 9, 10
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm2, ymm2, [r10+rax+448]
vaddpd ymm3, ymm4, [r10+rax+512]
vmovapd ymm4, [r10+rax+384]
write_lanes 2304, 3, 3, 4, 4, 6, 8, 9
vmulpd ymm6, ymm2, ymm1
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 1792, 7, 0, 0, 2, 8, 9, 10
write_lanes 1536, 7, 0, 6, 2, 8, 9, 10
vmulpd ymm0, ymm1, [r10+rax+448]
write_lanes 2048, 6, 3, 4, 0, 2, 8, 9
vsubpd ymm2, ymm4, [r10+rax+448]
vaddpd ymm2, ymm2, [r10+rax+512]
vaddpd ymm3, ymm5, ymm4
vmovapd ymm4, [r10+rax+512]
write_lanes 2816, 2, 4, 4, 3, 5, 6, 8
write_lanes 2560, 2, 0, 4, 3, 5, 6, 8
vmovapd ymm0, [r10+rax+448]
vaddpd ymm0, ymm0, [r10+rax+64]
vaddpd ymm2, ymm7, ymm4
vmulpd ymm1, ymm0, ymm1
vsubpd ymm0, ymm3, ymm0
vaddpd ymm0, ymm2, ymm0
write_lanes 3328, 3, 0, 2, 2, 4, 5, 6
write_lanes 3072, 1, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4096, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 4096, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 3584, vpunpckhqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_01 4608, 3, 4, 5
read_lanes_23 4608, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
read_lanes_01 5120, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsllq ymm9, ymm6, 2
vpaddq ymm6, ymm9, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm6
read_lanes_23 5120, 6, 7, 9
vpaddq ymm7, ymm6, ymm7
read_lanes_01 5632, 9, 10, 11
vpaddq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpsllq ymm11, ymm9, 2
vpaddq ymm9, ymm11, ymm9
vpaddq ymm8, ymm8, ymm9
vpsllq ymm9, ymm10, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm6, ymm6, ymm9
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
read_lanes_23 5632, 6, 7, 8
read_lanes_01 6144, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lanes_23 6144, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsllq ymm12, ymm9, 2
vpaddq ymm9, ymm12, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
write_lanes 7168, 2, 0, 1, 6, 9, 10, 12
read_lanes_01 6656, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 6656, 2, 9, 10
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm11
vpsubq ymm1, ymm1, ymm9
vpsllq ymm10, ymm2, 2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm2, ymm11, ymm2
vpsllq ymm10, ymm9, 2
vpaddq ymm9, ymm10, ymm9
vpaddq ymm0, ymm0, ymm9
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 7680, 7, 8, 2, 0, 9, 10, 11
vpsubq ymm0, ymm1, ymm8
vpsllq ymm1, ymm7, 6
vpsllq ymm2, ymm7, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm7
vpsllq ymm2, ymm8, 6
vpsllq ymm7, ymm8, 3
vpsubq ymm2, ymm2, ymm7
vpsubq ymm2, ymm2, ymm8
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vpaddq ymm7, ymm3, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm7, ymm4, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm6, ymm5
write_lanes 8192, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+7168]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+9024]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+9344]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7168]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7680]; lea rdx, [r8+9024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8192]; lea rdx, [r8+9344]; call {fold}
// 14 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 1792, 0, 0, 0, 1, 2, 3, 4
write_lanes 2304, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+rax+2848]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+256]
vaddpd ymm1, ymm1, [r10+rax+64]
vmovapd ymm2, [r10+rax+320]
vaddpd ymm2, ymm2, [r10+rax+128]
write_lanes 1024, 2, 2, 0, 0, 3, 4, 5
vmulpd ymm0, ymm1, [rcx+2784]
read_lanes_01 0, 1, 3, 4
read_lanes_23 0, 4, 5, 6
write_lanes 2560, 3, 4, 4, 4, 6, 7, 8
read_lanes_01 256, 3, 4, 6
write_lanes 768, 0, 2, 5, 3, 6, 7, 8
read_lanes_23 256, 0, 2, 3
read_lanes_01 512, 3, 5, 6
write_lanes 1280, 4, 0, 2, 3, 6, 7, 8
read_lanes_23 512, 0, 2, 3
write_lanes 2048, 5, 0, 2, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+7168]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+9664]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
// 15 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_23 3584, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
read_lanes_01 7168, 4, 5, 6
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm2, ymm0
vpsubq ymm2, ymm2, ymm5
vpsllq ymm6, ymm4, 2
vpaddq ymm4, ymm6, ymm4
vpaddq ymm0, ymm0, ymm4
vpsllq ymm4, ymm5, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm1, ymm1, ymm4
read_lanes_01 4096, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
read_lanes_23 4096, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm7
vpsllq ymm8, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm4, ymm4, ymm6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lanes_01 4608, 6, 7, 8
read_lanes_23 4608, 8, 9, 10
vpaddq ymm8, ymm7, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm8, ymm8, ymm6
read_lane_of_01 5120, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm8, ymm10
vpsllq ymm11, ymm9, 2
vpaddq ymm9, ymm11, ymm9
vpaddq ymm6, ymm6, ymm9
vpsllq ymm9, ymm10, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm7, ymm7, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm8
read_lanes_23 5632, 9, 10, 11
read_lanes_01 6144, 11, 12, 13
vpaddq ymm11, ymm10, ymm11
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm9
read_lanes_23 6144, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsllq ymm15, ymm12, 2
vpaddq ymm12, ymm15, ymm12
vpaddq ymm9, ymm9, ymm12
vpsllq ymm12, ymm13, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm10, ymm10, ymm12
read_lanes_01 6656, 12, 13, 15
vpaddq ymm13, ymm12, ymm13
vmovapd [r8+14592], ymm4
vmovapd [r8+14624], ymm3
read_lanes_23 6656, 15, 4, 3
vpaddq ymm3, ymm15, ymm13
vpsubq ymm3, ymm3, ymm14
vpsubq ymm3, ymm3, ymm4
vpsllq ymm13, ymm15, 2
vpaddq ymm13, ymm13, ymm15
vpaddq ymm13, ymm14, ymm13
vpsllq ymm14, ymm4, 2
vpaddq ymm4, ymm14, ymm4
vpaddq ymm4, ymm12, ymm4
vpsubq ymm12, ymm13, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm12, ymm12, ymm9
vpsubq ymm4, ymm4, ymm10
vpsubq ymm3, ymm3, ymm11
vpsllq ymm13, ymm10, 6
vpsllq ymm14, ymm10, 3
vpsubq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpsllq ymm13, ymm11, 6
vpsllq ymm14, ymm11, 3
vpsubq ymm13, ymm13, ymm14
vpsubq ymm11, ymm13, ymm11
vpsllq ymm13, ymm9, 3
vpsllq ymm14, ymm9, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm9, ymm13, ymm9
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm11
vpsubq ymm8, ymm8, ymm9
vpsllq ymm9, ymm7, 6
vpsllq ymm10, ymm7, 3
vpsubq ymm9, ymm9, ymm10
vpsubq ymm7, ymm9, ymm7
vpsllq ymm9, ymm8, 6
vpsllq ymm10, ymm8, 3
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm9, ymm8
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm6, ymm9, ymm6
vpsllq ymm9, ymm4, 6
vpsllq ymm10, ymm4, 3
vpsubq ymm9, ymm9, ymm10
vpsubq ymm4, ymm9, ymm4
vpsllq ymm9, ymm3, 6
vpsllq ymm10, ymm3, 3
vpsubq ymm9, ymm9, ymm10
vpsubq ymm3, ymm9, ymm3
vpsllq ymm9, ymm12, 3
vpsllq ymm10, ymm12, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm12
read_lanes_23 7168, 10, 11, 12
vpaddq ymm12, ymm10, ymm10
vpaddq ymm10, ymm12, ymm10
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
read_lanes_01 7680, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpaddq ymm12, ymm14, ymm12
vpaddq ymm4, ymm4, ymm10
vpaddq ymm3, ymm3, ymm11
vpaddq ymm9, ymm9, ymm12
write_lanes 11200, 5, 4, 3, 9, 10, 11, 12
vpaddq ymm3, ymm13, ymm13
vpaddq ymm3, ymm3, ymm13
read_lanes_23 7680, 4, 5, 9
vpaddq ymm9, ymm4, ymm4
vpaddq ymm4, ymm9, ymm4
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm3, ymm7, ymm3
write_lanes 10176, 0, 1, 2, 3, 7, 9, 10
vpaddq ymm0, ymm8, ymm4
vpaddq ymm1, ymm6, ymm5
vmovapd ymm2, [r8+14624]
vmovapd ymm3, [r8+14592]
write_lanes 10688, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 8192, vpunpckhqdq, 0, 1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 9664, 2, 3, 4
vpsubq ymm2, ymm1, ymm2
vpsllq ymm4, ymm3, 2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
write_lanes 11712, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+10176]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+10688]; lea rdx, [r8+9024]; call {estimate}
lea rsi, [r8+11200]; lea rdx, [r8+9344]; call {estimate}
lea rsi, [r8+11712]; lea rdx, [r8+12224]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+10176]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10688]; lea rdx, [r8+9024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11200]; lea rdx, [r8+9344]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11712]; lea rdx, [r8+12224]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vsubpd ymm4, ymm0, ymm3
read_lanes_23 1024, 5, 6, 7
vsubpd ymm7, ymm1, ymm5
vsubpd ymm8, ymm2, ymm6
read_lanes_01 256, 9, 10, 11
read_lanes_23 256, 11, 12, 13
vaddpd ymm13, ymm10, ymm11
vmovapd [r8+14592], ymm6
write_lanes 1792, 9, 10, 11, 13, 14, 15, 6
vaddpd ymm6, ymm7, ymm8
write_lanes 1536, 4, 7, 8, 6, 13, 14, 15
vaddpd ymm6, ymm9, ymm10
vaddpd ymm7, ymm4, ymm7
vaddpd ymm9, ymm9, ymm11
read_lanes_01 768, 10, 11, 13
write_lanes 2304, 6, 9, 12, 10, 13, 14, 15
vaddpd ymm4, ymm4, ymm8
read_lanes_01 0, 6, 8, 9
write_lanes 2048, 7, 4, 6, 8, 9, 13, 14
write_lanes 3328, 7, 4, 12, 10, 9, 13, 14
read_lane_of_23 0, vpunpcklqdq, 4, 7
vaddpd ymm7, ymm8, ymm4
write_lanes 13312, 6, 8, 4, 7, 9, 13, 14
vaddpd ymm9, ymm10, ymm11
vaddpd ymm8, ymm6, ymm8
vaddpd ymm10, ymm12, ymm10
vaddpd ymm6, ymm6, ymm4
write_lanes 2560, 4, 7, 8, 6, 13, 14, 15
vaddpd ymm4, ymm12, ymm11
write_lanes 2816, 11, 9, 10, 4, 7, 12, 13
vaddpd ymm3, ymm0, ymm3
vaddpd ymm4, ymm1, ymm5
vaddpd ymm5, ymm2, [r8+14592]
vaddpd ymm7, ymm4, ymm5
write_lanes 3072, 3, 4, 5, 7, 9, 10, 11
vaddpd ymm4, ymm3, ymm4
vaddpd ymm3, ymm3, ymm5
read_lane_of_01 512, vpunpckhqdq, 5, 7
read_lanes_23 512, 7, 9, 10
write_lanes 12544, 4, 3, 5, 7, 10, 11, 12
vaddpd ymm3, ymm7, ymm9
vaddpd ymm4, ymm5, ymm7
vaddpd ymm5, ymm5, ymm9
write_lanes 12800, 9, 3, 4, 5, 7, 10, 11
vmulpd ymm0, ymm0, [rcx+2912]
vmulpd ymm1, ymm1, [rcx+2912]
vmulpd ymm2, ymm2, [rcx+2912]
vaddpd ymm3, ymm1, ymm2
write_lanes 13056, 0, 1, 2, 3, 4, 5, 7
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+256]
write_lanes 13568, 1, 0, 2, 3, 4, 5, 7
read_lanes_01 1280, 0, 1, 4
write_lanes 13824, 8, 6, 0, 1, 4, 5, 7
vaddpd ymm4, ymm3, [r9+rax+320]
read_lane_of_23 1280, vpunpcklqdq, 5, 6
vaddpd ymm6, ymm1, ymm5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm0, ymm1
vaddpd ymm2, ymm2, [r9+rax+320]
vmovapd ymm7, [r9+rax+320]
write_lanes 14080, 7, 4, 3, 2, 8, 9, 10
vaddpd ymm0, ymm0, ymm5
write_lanes 14336, 5, 6, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+3328]; lea rdx, [r8+12544]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2816]; lea rdx, [r8+12800]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+13056]; lea rdx, [r8+13312]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+13568]; lea rdx, [r8+13824]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+14080]; lea rdx, [r8+14336]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
read_lanes_01 3584, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 4096, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 4608, 2, 3, 5
read_lanes_23 4096, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 4608, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5120, 2, 4, 5
read_lanes_01 5120, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 5632, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 6144, 5, 6, 8
read_lanes_23 5632, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 6144, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm7, ymm10
write_lanes 10176, 3, 0, 4, 6, 7, 8, 9
vpaddq ymm0, ymm2, ymm5
read_lanes_23 6656, 2, 3, 4
read_lanes_01 6656, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 7168, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 10688, 0, 3, 6, 2, 4, 5, 7
read_lane_of_23 8192, vpunpcklqdq, 0, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 1024, 2, 3, 4
read_lanes_23 768, 4, 5, 6
vsubpd ymm3, ymm3, ymm4
vaddpd ymm3, ymm3, [rcx+640]
vpsubq ymm3, ymm3, [rcx+640]
vpaddq ymm0, ymm0, ymm3
read_lanes_23 1024, 3, 4, 6
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+640]
vpsubq ymm3, ymm3, [rcx+640]
read_lanes_01 8192, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vsubpd ymm2, ymm4, ymm2
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpaddq ymm2, ymm6, ymm2
write_lanes 9664, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 3584, 0, 1, 2
read_lanes_01 3584, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 4096, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 4608, 2, 3, 5
read_lanes_23 4096, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 4608, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5120, 2, 4, 5
read_lanes_01 5120, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 5632, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 6144, 5, 6, 8
read_lanes_23 5632, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 6144, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
vpaddq ymm6, ymm7, ymm10
write_lanes 10176, 3, 0, 4, 6, 7, 8, 9
vpaddq ymm0, ymm2, ymm5
read_lanes_23 6656, 2, 3, 4
read_lanes_01 6656, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 7168, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 10688, 0, 3, 6, 2, 4, 5, 7
read_lane_of_23 8192, vpunpcklqdq, 0, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 8192, 2, 3, 4
write_lanes 9664, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+9664]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+10176]; lea rdx, [r8+9024]; call {estimate}
lea rsi, [r8+10688]; lea rdx, [r8+9344]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9664]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10176]; lea rdx, [r8+9024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10688]; lea rdx, [r8+9344]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 768, 2, 3, 0, 1, 4, 5, 6
read_lanes_01 0, 1, 4, 5
read_lane_of_23 0, vpunpcklqdq, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 1024, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm6, ymm2, ymm3
vaddpd ymm7, ymm1, ymm4
vaddpd ymm8, ymm2, ymm0
vaddpd ymm9, ymm1, ymm5
vaddpd ymm2, ymm2, [r9+rax+192]
vaddpd ymm3, ymm3, [r9+rax+256]
write_lanes 1536, 6, 8, 2, 3, 10, 11, 12
vaddpd ymm0, ymm0, [r9+rax+320]
read_lanes_01 1280, 6, 8, 10
vaddpd ymm1, ymm1, ymm6
vaddpd ymm4, ymm4, ymm8
write_lanes 1792, 7, 9, 1, 4, 6, 8, 10
read_lane_of_23 1280, vpunpcklqdq, 6, 7
vaddpd ymm5, ymm5, ymm6
vaddpd ymm6, ymm3, ymm0
vaddpd ymm7, ymm4, ymm5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm1, ymm4
vaddpd ymm2, ymm2, ymm0
write_lanes 2048, 0, 6, 3, 2, 8, 9, 10
vaddpd ymm0, ymm1, ymm5
write_lanes 2304, 5, 7, 4, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
read_lanes_01 3584, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 4096, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 7680, 2, 3, 5
read_lanes_23 7168, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 7680, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm2, 2
vpaddq ymm5, ymm5, ymm2
vpaddq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_01 4608, 9, 10, 11
read_lanes_23 4096, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpsllq ymm13, ymm10, 2
vpaddq ymm10, ymm13, ymm10
vpaddq ymm10, ymm11, ymm10
read_lanes_23 4608, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm9, 2
vpaddq ymm15, ymm15, ymm9
vpaddq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm13, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 5120, 5, 6, 8, 1, 3, 9, 10
vpsubq ymm1, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
write_lanes 5632, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+9024]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+5120]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5632]; lea rdx, [r8+9024]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 0, vpunpckhqdq, 0, 1
vmovapd [r10+rax+0], ymm0
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+64], ymm0
vmovapd [r10+rax+128], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r10+rax+256], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+320], ymm0
vmovapd [r10+rax+384], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+448], ymm0
vmovapd [r10+rax+512], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    379, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm3, ymm2, [r10+rax+64]
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+128]
write_lanes 768, 5, 0, 0, 4, 6, 7, 8
vmulpd ymm6, ymm3, [rcx+2784]
vsubpd ymm3, ymm1, ymm3
vaddpd ymm3, ymm5, ymm3
write_lanes 256, 1, 1, 3, 5, 7, 8, 9
write_lanes 0, 1, 6, 3, 6, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+2784]
write_lanes 512, 5, 0, 1, 1, 3, 6, 7
vmovapd ymm1, [rcx+2784]
vmulpd ymm3, ymm1, [r10+rax+64]
vmovapd ymm5, [r10+rax+0]
vsubpd ymm6, ymm5, [r10+rax+64]
vaddpd ymm6, ymm6, [r10+rax+128]
write_lanes 1280, 4, 5, 5, 6, 7, 8, 9
write_lanes 1024, 4, 5, 3, 6, 7, 8, 9
vaddpd ymm0, ymm0, [r10+rax+384]
vaddpd ymm2, ymm2, [r10+rax+448]
vaddpd ymm4, ymm4, [r10+rax+512]
vmovapd ymm6, [r10+rax+384]
write_lanes 2304, 4, 4, 6, 6, 7, 8, 9
vmulpd ymm7, ymm2, ymm1
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm4, ymm2
vmovapd ymm8, [r10+rax+128]
write_lanes 1792, 8, 8, 0, 2, 9, 10, 11
write_lanes 1536, 3, 8, 0, 2, 9, 10, 11
vmulpd ymm0, ymm1, [r10+rax+448]
write_lanes 2048, 7, 4, 6, 0, 2, 3, 9
vsubpd ymm2, ymm6, [r10+rax+448]
vaddpd ymm2, ymm2, [r10+rax+512]
vaddpd ymm3, ymm5, ymm6
vmovapd ymm4, [r10+rax+512]
write_lanes 2816, 2, 4, 4, 3, 5, 6, 7
write_lanes 2560, 2, 0, 4, 3, 5, 6, 7
vmovapd ymm0, [r10+rax+448]
vaddpd ymm0, ymm0, [r10+rax+64]
vaddpd ymm2, ymm8, ymm4
vmulpd ymm1, ymm0, ymm1
vsubpd ymm0, ymm3, ymm0
vaddpd ymm0, ymm2, ymm0
write_lanes 3328, 3, 0, 2, 2, 4, 5, 6
write_lanes 3072, 1, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 3584, vpunpckhqdq, 0, 1
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
read_lanes_01 3584, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_01 4096, 1, 3, 4
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 4096, 2, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm4
read_lanes_01 4608, 4, 5, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm4, ymm6, ymm4
vpaddq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 4608, 2, 4, 6
vpaddq ymm4, ymm2, ymm4
read_lanes_01 5120, 6, 7, 8
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpsllq ymm8, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm7, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 5632, vpunpcklqdq, 6, 7
vpsllq ymm7, ymm6, 2
vpaddq ymm6, ymm7, ymm6
read_lane_of_23 5120, vpunpcklqdq, 7, 8
vpaddq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm3
read_lanes_23 5632, 7, 8, 9
read_lanes_01 6144, 9, 10, 11
vpaddq ymm9, ymm8, ymm9
vpaddq ymm9, ymm10, ymm9
vpsubq ymm9, ymm9, ymm7
read_lanes_23 6144, 11, 12, 13
vpsubq ymm9, ymm9, ymm11
vpsllq ymm13, ymm10, 2
vpaddq ymm10, ymm13, ymm10
vpaddq ymm7, ymm7, ymm10
vpsllq ymm10, ymm11, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm8, ymm8, ymm10
vpsubq ymm6, ymm6, ymm7
write_lanes 7168, 0, 1, 6, 7, 10, 11, 13
read_lanes_01 6656, 0, 1, 6
vpaddq ymm1, ymm0, ymm1
read_lanes_23 6656, 6, 10, 11
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm12
vpsubq ymm1, ymm1, ymm10
vpsllq ymm11, ymm6, 2
vpaddq ymm6, ymm11, ymm6
vpaddq ymm6, ymm12, ymm6
vpsllq ymm11, ymm10, 2
vpaddq ymm10, ymm11, ymm10
vpaddq ymm0, ymm0, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm0, ymm8
write_lanes 7680, 8, 9, 5, 0, 6, 10, 11
vpsubq ymm0, ymm1, ymm9
vpsllq ymm1, ymm9, 6
vpsllq ymm5, ymm9, 3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm9
vpsllq ymm5, ymm7, 3
vpsllq ymm6, ymm7, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm5, ymm4
write_lanes 8192, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+7168]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+9024]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+9344]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7168]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7680]; lea rdx, [r8+9024]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8192]; lea rdx, [r8+9344]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2848]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+192]
vsubpd ymm2, ymm1, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+320]
vaddpd ymm1, ymm1, [r10+rax+384]
write_lanes 1024, 2, 1, 0, 0, 3, 4, 5
vmovapd ymm0, [r10+rax+448]
vaddpd ymm0, ymm0, [r10+rax+256]
vmulpd ymm0, ymm0, [rcx+2784]
read_lane_of_23 0, vpunpckhqdq, 1, 3
read_lanes_01 256, 3, 4, 5
write_lanes 768, 2, 0, 1, 3, 5, 6, 7
read_lanes_23 256, 0, 1, 2
read_lane_of_01 512, vpunpcklqdq, 2, 3
write_lanes 1280, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+7168]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_23 3584, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm3, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_01 4096, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4096, 1, 3, 4
read_lanes_01 7168, 4, 5, 6
vpaddq ymm4, ymm1, ymm4
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
read_lanes_01 4608, 3, 4, 6
vpsubq ymm2, ymm2, ymm3
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4608, 3, 6, 7
vpaddq ymm6, ymm3, ymm6
read_lanes_01 5120, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm8
vpsllq ymm9, ymm7, 2
vpaddq ymm7, ymm9, ymm7
vpaddq ymm4, ymm4, ymm7
vpsllq ymm7, ymm8, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm3, ymm3, ymm7
vpsubq ymm0, ymm0, ymm6
read_lanes_23 5120, 7, 8, 9
vpaddq ymm8, ymm5, ymm8
read_lanes_01 5632, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm10
vpsllq ymm8, ymm10, 2
vpaddq ymm8, ymm8, ymm10
vpaddq ymm5, ymm5, ymm8
vpsubq ymm5, ymm5, ymm1
vpsubq ymm7, ymm7, ymm2
read_lanes_23 5632, 8, 9, 10
read_lanes_01 6144, 10, 11, 12
vpaddq ymm10, ymm9, ymm10
vpaddq ymm10, ymm11, ymm10
vpsubq ymm10, ymm10, ymm8
read_lanes_23 6144, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpsllq ymm14, ymm11, 2
vpaddq ymm11, ymm14, ymm11
vpaddq ymm8, ymm8, ymm11
vpsllq ymm11, ymm12, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm9, ymm9, ymm11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_01 6656, 11, 12, 14
vpaddq ymm12, ymm11, ymm12
vmovapd [r8+11968], ymm1
read_lanes_23 6656, 14, 15, 1
vpaddq ymm1, ymm14, ymm12
vpsubq ymm1, ymm1, ymm13
vpsubq ymm1, ymm1, ymm15
vpsllq ymm12, ymm14, 2
vpaddq ymm12, ymm12, ymm14
vpaddq ymm12, ymm13, ymm12
vpsllq ymm13, ymm15, 2
vpaddq ymm13, ymm13, ymm15
vpaddq ymm11, ymm11, ymm13
vpsubq ymm12, ymm12, ymm4
vpsubq ymm11, ymm11, ymm3
vpsubq ymm1, ymm1, ymm6
vpsubq ymm12, ymm12, ymm8
vpsubq ymm11, ymm11, ymm9
vpsubq ymm1, ymm1, ymm10
vpsllq ymm13, ymm9, 6
vpsllq ymm14, ymm9, 3
vpsubq ymm13, ymm13, ymm14
vpsubq ymm9, ymm13, ymm9
vpsllq ymm13, ymm10, 6
vpsllq ymm14, ymm10, 3
vpsubq ymm13, ymm13, ymm14
vpsubq ymm10, ymm13, ymm10
vpsllq ymm13, ymm8, 3
vpsllq ymm14, ymm8, 2
vpaddq ymm13, ymm13, ymm14
vpsubq ymm8, ymm13, ymm8
vpsubq ymm13, ymm4, ymm9
vpsubq ymm3, ymm3, ymm10
vpsubq ymm6, ymm6, ymm8
vpsllq ymm8, ymm3, 6
vpsllq ymm10, ymm3, 3
vpsubq ymm8, ymm8, ymm10
vpsubq ymm3, ymm8, ymm3
vpsllq ymm8, ymm6, 6
vpsllq ymm10, ymm6, 3
vpsubq ymm8, ymm8, ymm10
vpsubq ymm6, ymm8, ymm6
vpsllq ymm8, ymm13, 3
vpsllq ymm10, ymm13, 2
vpaddq ymm8, ymm8, ymm10
vpsubq ymm8, ymm8, ymm13
vpsllq ymm10, ymm11, 6
vpsllq ymm13, ymm11, 3
vpsubq ymm10, ymm10, ymm13
vpsubq ymm10, ymm10, ymm11
vpsllq ymm11, ymm1, 6
vpsllq ymm13, ymm1, 3
vpsubq ymm11, ymm11, ymm13
vpsubq ymm1, ymm11, ymm1
vpsllq ymm11, ymm12, 3
vpsllq ymm13, ymm12, 2
vpaddq ymm11, ymm11, ymm13
vpsubq ymm11, ymm11, ymm12
read_lanes_23 7168, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpaddq ymm12, ymm14, ymm12
vpaddq ymm14, ymm13, ymm13
vpaddq ymm13, ymm14, ymm13
vmovapd [r8+12000], ymm9
read_lanes_01 7680, 14, 15, 9
vpaddq ymm9, ymm14, ymm14
vpaddq ymm9, ymm9, ymm14
vpaddq ymm10, ymm10, ymm12
vpaddq ymm1, ymm1, ymm13
vpaddq ymm9, ymm11, ymm9
write_lanes 10176, 2, 10, 1, 9, 11, 12, 13
vpaddq ymm1, ymm15, ymm15
vpaddq ymm1, ymm1, ymm15
read_lanes_23 7680, 2, 9, 10
vpaddq ymm10, ymm2, ymm2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpaddq ymm1, ymm3, ymm1
write_lanes 8192, 0, 5, 7, 1, 3, 10, 11
vpaddq ymm0, ymm6, ymm2
vpaddq ymm1, ymm8, ymm9
vpaddq ymm2, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, [r8+12000]
vmovapd ymm3, [r8+11968]
write_lanes 9664, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+9664]; lea rdx, [r8+9024]; call {estimate}
lea rsi, [r8+10176]; lea rdx, [r8+9344]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+8192]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9664]; lea rdx, [r8+9024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+10176]; lea rdx, [r8+9344]; call {fold}
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
read_lanes_23 768, 5, 6, 7
read_lanes_23 1024, 7, 8, 9
vsubpd ymm9, ymm6, ymm7
vsubpd ymm10, ymm2, ymm8
read_lanes_01 0, 11, 12, 13
read_lanes_01 256, 13, 14, 15
vaddpd ymm15, ymm12, ymm13
vmovapd [r8+11968], ymm0
vmovapd [r8+12000], ymm5
vmovapd [r8+12032], ymm8
write_lanes 1536, 11, 12, 13, 15, 0, 5, 8
vaddpd ymm0, ymm9, ymm10
write_lanes 1280, 4, 9, 10, 0, 5, 8, 15
vaddpd ymm0, ymm11, ymm12
vaddpd ymm5, ymm4, ymm9
vaddpd ymm8, ymm11, ymm13
read_lanes_23 256, 9, 11, 12
read_lanes_01 768, 12, 13, 15
vmovapd [r8+12064], ymm2
vmovapd [r8+12096], ymm7
write_lanes 2048, 0, 8, 11, 12, 15, 2, 7
vaddpd ymm0, ymm4, ymm10
read_lane_of_23 0, vpunpcklqdq, 2, 4
write_lanes 1792, 5, 0, 2, 14, 4, 7, 8
write_lanes 3072, 5, 0, 11, 12, 4, 7, 8
vaddpd ymm0, ymm14, ymm9
write_lanes 11200, 2, 14, 9, 0, 4, 5, 7
vaddpd ymm4, ymm12, ymm13
vaddpd ymm5, ymm2, ymm14
vaddpd ymm7, ymm11, ymm12
vaddpd ymm2, ymm2, ymm9
write_lanes 2304, 9, 0, 5, 2, 8, 10, 12
write_lanes 11712, 5, 2, 2, 2, 0, 8, 9
vaddpd ymm0, ymm11, ymm13
write_lanes 2560, 13, 4, 7, 0, 2, 5, 8
vaddpd ymm0, ymm1, ymm3
vaddpd ymm2, ymm6, [r8+12096]
vmovapd ymm3, [r8+12032]
vaddpd ymm3, ymm3, [r8+12064]
vaddpd ymm4, ymm2, ymm3
write_lanes 2816, 0, 2, 3, 4, 5, 7, 8
vaddpd ymm2, ymm0, ymm2
vaddpd ymm0, ymm0, ymm3
read_lane_of_01 512, vpunpckhqdq, 3, 4
vmovapd ymm4, [r8+12000]
write_lanes 3328, 2, 0, 4, 3, 5, 7, 8
vaddpd ymm0, ymm3, [r8+11968]
vaddpd ymm2, ymm4, ymm3
vaddpd ymm3, ymm4, [r8+11968]
vmovapd ymm4, [r8+11968]
write_lanes 10688, 4, 0, 2, 3, 5, 7, 8
vmulpd ymm0, ymm1, [rcx+2912]
vmulpd ymm1, ymm6, [rcx+2912]
vmovapd ymm2, [rcx+2912]
vmulpd ymm2, ymm2, [r8+12064]
vaddpd ymm3, ymm1, ymm2
write_lanes 10944, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm0, ymm1
vaddpd ymm0, ymm0, ymm2
write_lanes 11456, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2560]; lea rdx, [r8+10688]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+10944]; lea rdx, [r8+11200]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+11456]; lea rdx, [r8+11712]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3584, 0, 1, 2
read_lanes_01 3584, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 4096, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 4608, 2, 3, 5
read_lanes_23 4096, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 4608, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5120, 2, 4, 5
read_lanes_01 5120, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 5632, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 6144, 5, 6, 8
read_lanes_23 5632, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 6144, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 7680, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 6656, 2, 3, 4
read_lanes_01 6656, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 7168, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
write_lanes 8192, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
read_lanes_01 1024, 1, 2, 3
read_lane_of_23 512, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
read_lanes_23 1024, 3, 4, 5
read_lane_of_23 768, vpunpckhqdq, 5, 6
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+640]
vpsubq ymm3, ymm3, [rcx+640]
vsubpd ymm1, ymm4, ymm1
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
write_lanes 9664, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 3584, 0, 1, 2
read_lanes_01 3584, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 4096, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 4608, 2, 3, 5
read_lanes_23 4096, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 4608, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
read_lanes_23 5120, 2, 4, 5
read_lanes_01 5120, 5, 6, 7
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm2
vpsllq ymm7, ymm4, 2
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_01 5632, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_01 6144, 5, 6, 8
read_lanes_23 5632, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 6144, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpaddq ymm4, ymm4, ymm6
write_lanes 7680, 1, 3, 0, 4, 6, 8, 9
vpaddq ymm0, ymm7, ymm10
vpaddq ymm1, ymm2, ymm5
read_lanes_23 6656, 2, 3, 4
read_lanes_01 6656, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 7168, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
write_lanes 8192, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+160]
write_lanes 9664, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+8704]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+9024]; call {estimate}
lea rsi, [r8+9664]; lea rdx, [r8+9344]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+7680]; lea rdx, [r8+8704]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+8192]; lea rdx, [r8+9024]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+9664]; lea rdx, [r8+9344]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2944]
vmovapd [r9+rax+384], ymm0
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2944]
vmovapd [r9+rax+448], ymm0
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2944]
vmovapd [r9+rax+512], ymm0
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmovapd [r9+rax+256], ymm0
read_lane_of_23 512, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
read_lane_of_23 768, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
read_lanes_01 1024, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+448], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+512], ymm0
vmovapd [r9+rax+0], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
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
                    342, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+320]
vaddpd ymm1, ymm0, [r11+rax+256]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+448]
vmovapd ymm4, [r10+rax+512]
write_lanes 0, 2, 3, 4, 1, 5, 6, 7
vaddpd ymm1, ymm3, ymm4
vmovapd ymm5, [r11+rax+192]
vmovapd ymm6, [r11+rax+256]
write_lanes 256, 5, 6, 0, 1, 7, 8, 9
vaddpd ymm6, ymm5, ymm6
vaddpd ymm7, ymm2, ymm3
vaddpd ymm0, ymm5, ymm0
write_lanes 512, 6, 0, 2, 3, 5, 8, 9
vaddpd ymm0, ymm2, ymm4
write_lanes 1024, 4, 1, 7, 0, 2, 3, 5
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+64]
write_lanes 768, 7, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm2, [r11+rax+128]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm1, ymm1, [r11+rax+128]
vmovapd ymm3, [r11+rax+128]
write_lanes 1280, 3, 0, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+192]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+rax+256]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm2, [r10+rax+320]
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
read_lanes_01 2560, 4, 5, 6
read_lanes_23 2048, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpaddq ymm4, ymm6, ymm4
vaddpd ymm5, ymm2, [r10+rax+0]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 3072, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm3, ymm2, ymm4
vpsubq ymm0, ymm2, ymm0
read_lanes_01 2560, 4, 5, 6
read_lanes_23 2048, 6, 7, 8
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm4, 2
vpaddq ymm4, ymm5, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm4
write_lanes 3072, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1024, 0, 0, 2, 3, 4, 5, 6
vmovapd ymm4, [r11+rax+128]
vaddpd ymm5, ymm4, [r11+rax+64]
vmovapd ymm6, [r11+rax+64]
vaddpd ymm7, ymm6, [r11+rax+0]
vaddpd ymm8, ymm4, [r11+rax+0]
write_lanes 1280, 4, 5, 7, 8, 9, 10, 11
vmulpd ymm4, ymm3, [rcx+2784]
vmovapd ymm5, [r11+rax+0]
write_lanes 768, 4, 0, 5, 6, 7, 8, 9
vsubpd ymm5, ymm2, ymm3
vaddpd ymm5, ymm0, ymm5
write_lanes 512, 1, 2, 2, 5, 6, 7, 8
write_lanes 256, 1, 2, 4, 5, 6, 7, 8
vaddpd ymm1, ymm3, ymm0
vaddpd ymm3, ymm2, ymm3
vaddpd ymm2, ymm2, ymm0
write_lanes 3904, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4160]; lea rsi, [r8+1280]; lea rdx, [r8+3904]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_23 2048, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 2560, vpunpcklqdq, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+64]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r10+rax+128]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3072, 2, 3, 4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm4, ymm2
read_lane_of_01 1536, vpunpckhqdq, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm4, ymm3
read_lane_of_23 1536, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
write_lanes 4672, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_23 2048, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 2560, vpunpcklqdq, 4, 5
vpsllq ymm5, ymm4, 2
vpaddq ymm5, ymm5, ymm4
vpaddq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3072, 2, 3, 4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm4, ymm2
read_lane_of_01 1536, vpunpckhqdq, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm4, ymm3
read_lane_of_23 1536, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
write_lanes 4672, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4672]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+320]
vaddpd ymm1, ymm0, [r11+rax+256]
vmovapd ymm2, [r11+rax+256]
vaddpd ymm3, ymm2, [r11+rax+192]
write_lanes 3904, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+448]
vaddpd ymm1, ymm0, [r10+rax+384]
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r11+rax+192]
write_lanes 1024, 2, 0, 1, 3, 4, 5, 6
read_lanes_01 256, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+2784]
read_lane_of_23 0, vpunpckhqdq, 3, 4
vsubpd ymm4, ymm3, ymm0
vaddpd ymm4, ymm1, ymm4
write_lanes 768, 3, 4, 1, 1, 5, 6, 7
write_lanes 512, 2, 4, 2, 1, 5, 6, 7
vaddpd ymm2, ymm0, ymm1
vaddpd ymm4, ymm3, ymm0
write_lanes 5184, 0, 1, 2, 4, 5, 6, 7
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4672]; lea rsi, [r8+3904]; lea rdx, [r8+5184]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 2048, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_01 1536, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm3
vpsllq ymm6, ymm2, 2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 1536, 3, 4, 6
vpaddq ymm3, ymm3, ymm4
read_lanes_01 3072, 4, 6, 7
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 5440, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5440]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+448]
vmovapd ymm2, [r11+rax+320]
vaddpd ymm2, ymm2, [r11+rax+192]
vaddpd ymm3, ymm0, [r10+rax+384]
write_lanes 6208, 0, 1, 3, 2, 4, 5, 6
read_lanes_01 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_23 0, vpunpckhqdq, 3, 4
write_lanes 768, 3, 0, 1, 2, 4, 5, 6
read_lanes_01 512, 2, 4, 5
read_lanes_23 512, 5, 6, 7
vaddpd ymm7, ymm4, ymm5
write_lanes 1024, 2, 4, 5, 7, 8, 9, 10
vaddpd ymm0, ymm3, ymm0
vaddpd ymm8, ymm2, ymm4
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r10+rax+0]
vmovapd ymm9, [r10+rax+64]
write_lanes 1280, 0, 1, 3, 9, 10, 11, 12
vaddpd ymm0, ymm2, ymm5
write_lanes 5952, 5, 7, 8, 0, 10, 11, 12
write_lanes 3904, 8, 0, 2, 4, 5, 7, 10
vaddpd ymm0, ymm9, [r10+rax+128]
vaddpd ymm2, ymm3, ymm9
vaddpd ymm3, ymm3, [r10+rax+128]
vmovapd ymm4, [r10+rax+128]
write_lanes 5184, 4, 0, 2, 3, 5, 7, 8
read_lanes_23 256, 0, 2, 3
vaddpd ymm2, ymm2, ymm6
vaddpd ymm0, ymm0, ymm6
write_lanes 6464, 6, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1280]; lea rdx, [r8+3904]; call {multiply}
lea rdi, [r8+5440]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+6720]; lea rsi, [r8+6208]; lea rdx, [r8+6464]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 5440, 2, 3, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 5440, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
write_lanes 7744, 7, 2, 1, 4, 5, 6, 8
read_lanes_01 6720, 5, 6, 8
read_lanes_01 2560, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_23 2560, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
read_lanes_23 6720, 12, 13, 14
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
write_lanes 7232, 1, 4, 2, 3, 5, 6, 7
read_lanes_01 4160, 1, 2, 3
read_lanes_23 3072, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm1
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm3, ymm2
read_lanes_23 4160, 5, 6, 7
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm4
vpsllq ymm7, ymm1, 2
vpaddq ymm7, ymm7, ymm1
vpaddq ymm5, ymm5, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm3, ymm1
vpaddq ymm1, ymm4, ymm1
read_lanes_23 4672, 3, 4, 6
read_lanes_01 4672, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm7
vpsllq ymm8, ymm3, 2
vpaddq ymm3, ymm8, ymm3
vpaddq ymm3, ymm11, ymm3
vpsubq ymm4, ymm4, ymm11
vpsubq ymm4, ymm4, ymm6
vpsllq ymm8, ymm7, 2
vpaddq ymm8, ymm8, ymm7
vpaddq ymm4, ymm4, ymm8
vpsubq ymm8, ymm13, ymm11
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm5, ymm4
vpsubq ymm1, ymm1, ymm6
write_lanes 8256, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+7232]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+7744]; lea rdx, [r8+8768]; call {estimate}
lea rsi, [r8+8256]; lea rdx, [r8+9088]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+7232]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7744]; lea rdx, [r8+8768]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8256]; lea rdx, [r8+9088]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+448]
vmovapd ymm2, [r10+rax+448]
vaddpd ymm3, ymm2, [r10+rax+384]
vaddpd ymm4, ymm0, [r10+rax+384]
write_lanes 10432, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 256, 0, 1, 3
vaddpd ymm3, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 1280, 5, 0, 1, 3, 6, 7, 8
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm5, ymm1
read_lanes_01 512, 3, 5, 6
read_lanes_23 512, 6, 7, 8
vaddpd ymm8, ymm5, ymm6
write_lanes 3904, 3, 5, 6, 8, 9, 10, 11
vaddpd ymm8, ymm3, ymm5
vaddpd ymm9, ymm3, ymm6
read_lanes_01 0, 10, 11, 12
write_lanes 5952, 8, 9, 10, 11, 12, 13, 14
vsubpd ymm3, ymm7, ymm3
read_lanes_01 768, 7, 8, 9
vsubpd ymm5, ymm7, ymm5
write_lanes 5184, 0, 1, 3, 5, 7, 9, 12
vsubpd ymm0, ymm8, ymm6
vaddpd ymm1, ymm11, ymm4
vaddpd ymm6, ymm5, ymm0
vaddpd ymm7, ymm10, ymm11
vaddpd ymm5, ymm3, ymm5
vaddpd ymm8, ymm10, ymm4
write_lanes 6464, 4, 1, 7, 8, 9, 10, 11
vaddpd ymm1, ymm3, ymm0
write_lanes 6208, 0, 6, 5, 1, 3, 4, 7
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm3, [r10+rax+192]
vmovapd ymm4, [r10+rax+256]
write_lanes 9408, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 768, 1, 5, 6
read_lane_of_01 1024, vpunpcklqdq, 6, 7
vaddpd ymm7, ymm5, ymm6
write_lanes 9664, 1, 5, 6, 7, 8, 9, 10
vaddpd ymm4, ymm3, ymm4
vaddpd ymm8, ymm1, ymm5
vaddpd ymm0, ymm3, ymm0
vmovapd ymm3, [r10+rax+384]
write_lanes 9920, 4, 0, 3, 2, 9, 10, 11
vaddpd ymm0, ymm1, ymm6
write_lanes 10688, 6, 7, 8, 0, 2, 3, 4
write_lanes 10176, 8, 0, 1, 5, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1280]; lea rdx, [r8+3904]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+5184]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+6208]; lea rdx, [r8+6464]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+9408]; lea rdx, [r8+9664]; call {multiply}
lea rdi, [r8+4160]; lea rsi, [r8+9920]; lea rdx, [r8+10176]; call {multiply}
lea rdi, [r8+4672]; lea rsi, [r8+10432]; lea rdx, [r8+10688]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 2560, 2, 3, 5
read_lanes_23 2048, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_23 2560, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
read_lanes_23 3072, 5, 6, 8
read_lanes_01 3072, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
vpsubq ymm6, ymm6, ymm5
vpsllq ymm10, ymm6, 2
vpaddq ymm6, ymm10, ymm6
vpaddq ymm6, ymm8, ymm6
read_lanes_01 4160, 10, 11, 12
vpsubq ymm10, ymm10, ymm8
vpsubq ymm10, ymm10, ymm9
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm12, ymm5
vpaddq ymm10, ymm10, ymm12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpaddq ymm5, ymm9, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 5440, 1, 4, 0, 3, 6, 8, 9
vpsubq ymm0, ymm7, ymm10
vpsubq ymm1, ymm2, ymm5
read_lanes_01 4672, 2, 3, 4
read_lanes_23 4160, 4, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm2
vpsllq ymm6, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 4672, 6, 7, 8
vpsubq ymm6, ymm6, ymm4
vpsubq ymm6, ymm6, ymm5
vpsllq ymm8, ymm2, 2
vpaddq ymm8, ymm8, ymm2
vpaddq ymm6, ymm6, ymm8
write_lanes 6720, 0, 1, 3, 6, 8, 9, 10
vpsubq ymm0, ymm7, ymm4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm0, ymm5, ymm0
write_lanes 7232, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5440]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+6720]; lea rdx, [r8+8768]; call {estimate}
lea rsi, [r8+7232]; lea rdx, [r8+9088]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+5440]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6720]; lea rdx, [r8+8768]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+7232]; lea rdx, [r8+9088]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2944]
vmovapd [r9+rax+192], ymm0
vmulpd ymm0, ymm1, [rcx+2944]
vmovapd [r9+rax+256], ymm0
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2944]
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+384], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+448], ymm0
vmovapd [r9+rax+512], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+448], ymm1
read_lane_of_01 1024, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lane_of_01 1280, vpunpcklqdq, 0, 1
vmovapd [r10+rax+512], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 24 products in 6 steps, and 12 reductions in 4.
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
                    196, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+256]
vmovapd ymm2, [r10+rax+320]
vmovapd ymm3, [r10+rax+384]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 256, 0, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm0, ymm0, ymm3
vaddpd ymm3, ymm2, [r10+rax+64]
vpsubq ymm3, ymm3, ymm2
read_lanes_01 512, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
vaddpd ymm4, ymm2, [r10+rax+128]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm2, ymm5, ymm2
write_lanes 1024, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm2, ymm0
read_lanes_01 512, 2, 3, 4
write_lanes 1024, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+448]
vmovapd ymm1, [r10+rax+512]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 0, 0, 1, 4
vmovapd ymm4, [r11+rax+64]
write_lanes 1856, 4, 4, 0, 1, 5, 6, 7
vaddpd ymm4, ymm3, [r9+rax+128]
read_lane_of_23 0, vpunpcklqdq, 5, 6
vaddpd ymm6, ymm1, ymm5
vaddpd ymm3, ymm2, ymm3
vaddpd ymm1, ymm0, ymm1
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm7, [r9+rax+128]
write_lanes 2112, 7, 4, 3, 2, 8, 9, 10
vaddpd ymm0, ymm0, ymm5
write_lanes 2368, 5, 6, 1, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1856]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2112]; lea rdx, [r8+2368]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm2, ymm1
write_lanes 2624, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2624]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+192]
vmovapd ymm3, [r9+rax+256]
write_lanes 1856, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 0, 1, 4, 5
read_lanes_01 256, 5, 6, 7
vaddpd ymm7, ymm4, ymm6
write_lanes 2112, 5, 4, 6, 7, 8, 9, 10
vaddpd ymm7, ymm2, ymm3
vaddpd ymm8, ymm5, ymm4
vaddpd ymm9, ymm2, ymm0
vaddpd ymm10, ymm5, ymm6
vaddpd ymm2, ymm2, [r9+rax+0]
vaddpd ymm3, ymm3, [r9+rax+64]
write_lanes 2368, 7, 9, 2, 3, 11, 12, 13
vaddpd ymm0, ymm0, [r9+rax+128]
read_lanes_01 0, 7, 9, 11
vaddpd ymm5, ymm7, ymm5
vaddpd ymm4, ymm9, ymm4
write_lanes 3136, 8, 10, 5, 4, 7, 9, 11
vaddpd ymm1, ymm1, ymm6
vaddpd ymm6, ymm3, ymm0
vaddpd ymm7, ymm4, ymm1
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm5, ymm4
vaddpd ymm2, ymm2, ymm0
write_lanes 3392, 0, 6, 3, 2, 8, 9, 10
vaddpd ymm0, ymm5, ymm1
write_lanes 3648, 1, 7, 4, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2624]; lea rsi, [r8+1856]; lea rdx, [r8+2112]; call {multiply}
lea rdi, [r8+3904]; lea rsi, [r8+2368]; lea rdx, [r8+3136]; call {multiply}
lea rdi, [r8+4416]; lea rsi, [r8+3392]; lea rdx, [r8+3648]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1024, 4, 5, 6
vpsubq ymm4, ymm4, ymm2
vpsubq ymm4, ymm4, ymm3
vpsllq ymm6, ymm0, 2
vpaddq ymm6, ymm6, ymm0
vpaddq ymm4, ymm4, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 2624, 2, 3, 5
read_lanes_01 2624, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
vpsubq ymm3, ymm3, ymm2
vpsllq ymm7, ymm3, 2
vpaddq ymm3, ymm7, ymm3
vpaddq ymm3, ymm5, ymm3
read_lanes_01 3904, 7, 8, 9
vpsubq ymm7, ymm7, ymm5
vpsubq ymm7, ymm7, ymm6
vpsllq ymm9, ymm2, 2
vpaddq ymm9, ymm9, ymm2
vpaddq ymm7, ymm7, ymm9
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm2, ymm6, ymm2
vpsllq ymm5, ymm2, 2
vpaddq ymm5, ymm5, ymm2
vpaddq ymm5, ymm1, ymm5
vpaddq ymm6, ymm4, ymm3
vpaddq ymm8, ymm0, ymm7
read_lanes_01 4416, 9, 10, 11
read_lanes_23 3904, 11, 12, 13
vpsubq ymm10, ymm10, ymm12
vpsubq ymm10, ymm10, ymm9
vpsllq ymm13, ymm10, 2
vpaddq ymm10, ymm13, ymm10
vpaddq ymm10, ymm11, ymm10
read_lanes_23 4416, 13, 14, 15
vpsubq ymm13, ymm13, ymm11
vpsubq ymm13, ymm13, ymm12
vpsllq ymm15, ymm9, 2
vpaddq ymm15, ymm15, ymm9
vpaddq ymm13, ymm13, ymm15
vpsubq ymm11, ymm14, ymm11
vpsubq ymm9, ymm11, ymm9
vpaddq ymm9, ymm12, ymm9
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm13, ymm4
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 4928, 5, 6, 8, 1, 3, 9, 10
vpsubq ymm1, ymm4, ymm7
vpsubq ymm0, ymm0, ymm2
write_lanes 5440, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4928]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+5440]; lea rdx, [r8+5952]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4928]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5440]; lea rdx, [r8+5952]; call {fold}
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

        /// `f = f²`.
        ///
        /// 11 products in 3 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = f.as_mut_ptr()],
                    r"
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+320]
vaddpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm4, ymm1, [r9+rax+192]
vaddpd ymm5, ymm3, [r9+rax+128]
vsubpd ymm1, ymm1, [r9+rax+192]
vsubpd ymm3, ymm3, [r9+rax+128]
vaddpd ymm6, ymm4, ymm5
vmulpd ymm7, ymm5, [rcx+2816]
vaddpd ymm7, ymm4, ymm7
vaddpd ymm8, ymm1, ymm3
write_lanes 256, 6, 8, 5, 3, 9, 10, 11
vmulpd ymm3, ymm3, [rcx+2816]
vaddpd ymm3, ymm1, ymm3
write_lanes 0, 7, 3, 4, 1, 5, 6, 8
vmovapd ymm1, [r9+rax+256]
vaddpd ymm3, ymm1, [r9+rax+0]
vmulpd ymm4, ymm1, [rcx+2816]
vaddpd ymm4, ymm4, [r9+rax+0]
vaddpd ymm5, ymm0, ymm2
vmovapd ymm6, [r9+rax+128]
write_lanes 1024, 0, 6, 5, 5, 7, 8, 9
write_lanes 768, 1, 3, 2, 5, 7, 8, 9
vmulpd ymm1, ymm2, [rcx+2816]
vaddpd ymm1, ymm0, ymm1
vmovapd ymm3, [r9+rax+0]
write_lanes 512, 3, 4, 0, 1, 5, 7, 8
vaddpd ymm0, ymm6, [r9+rax+192]
vmovapd ymm1, [r9+rax+192]
write_lanes 1280, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm0
vpsllq ymm3, ymm1, 2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm3, ymm3, ymm5
vpsubq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm1
read_lanes_01 1536, 4, 5, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm7, ymm4, ymm4
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm4
read_lanes_23 1536, 6, 7, 8
vpsllq ymm8, ymm6, 2
vpaddq ymm9, ymm6, ymm6
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm6, ymm6
read_lanes_01 2048, 9, 10, 11
vpsllq ymm11, ymm10, 2
vpaddq ymm11, ymm11, ymm10
vpaddq ymm11, ymm9, ymm11
read_lane_of_23 2048, vpunpcklqdq, 12, 13
vpsubq ymm9, ymm12, ymm9
vpsubq ymm9, ymm9, ymm10
vpsllq ymm10, ymm9, 3
vpaddq ymm12, ymm9, ymm9
vpaddq ymm10, ymm10, ymm12
vpaddq ymm10, ymm5, ymm10
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm4, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vpsllq ymm13, ymm6, 3
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm13, ymm6
vpsubq ymm6, ymm6, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm11, ymm2, ymm3
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm11, ymm6
vpsubq ymm11, ymm0, ymm1
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm11, ymm9
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm2, ymm2, ymm3
write_lanes 3072, 10, 2, 9, 6, 3, 5, 7
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 3584, 12, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4416]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4416]; call {fold}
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

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 6 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    116, ["r9" = f.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [rcx+2816]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+320]
vaddpd ymm4, ymm3, [r9+rax+64]
write_lanes 256, 0, 1, 3, 4, 5, 6, 7
vmulpd ymm0, ymm3, [rcx+2816]
vaddpd ymm0, ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 0, 1, 2, 3, 0, 4, 5, 6
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
write_lanes 768, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm1, [rcx+2816]
vmulpd ymm1, ymm1, [r9+rax+128]
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+128]
write_lanes 512, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r9+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vaddpd ymm3, ymm2, [r9+rax+256]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
read_lanes_23 1024, 3, 4, 5
vpsllq ymm5, ymm3, 2
vpaddq ymm6, ymm3, ymm3
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
vaddpd ymm5, ymm2, [r9+rax+192]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm2, [r9+rax+128]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm5, ymm5, ymm5
vpsubq ymm4, ymm4, ymm5
read_lanes_01 1536, 5, 6, 7
vpsllq ymm7, ymm5, 2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpsubq ymm6, ymm6, ymm5
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vaddpd ymm7, ymm2, [r9+rax+64]
vpsubq ymm7, ymm7, ymm2
vpaddq ymm7, ymm7, ymm7
vpsubq ymm6, ymm6, ymm7
write_lanes 2048, 1, 6, 4, 3, 7, 8, 9
vaddpd ymm1, ymm2, [r9+rax+320]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
write_lanes 2560, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1024, 2, 3, 4
vpsllq ymm4, ymm2, 2
vpaddq ymm5, ymm2, ymm2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_01 1536, 4, 5, 6
vpsllq ymm6, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm5, ymm5, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
write_lanes 2048, 1, 5, 3, 2, 6, 7, 8
write_lanes 2560, 0, 4, 4, 4, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+3392]; call {fold}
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

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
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

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x3bcf7bcd473a266249da7b0548ecaeec9635cd5523fb4e8b4b0d39ac794ad7992ed8e9a0001.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 6]) {
            let x1 = &mut *rt::on_heap(f);
            for _ in 0..17 {
                compressed_square(m, x1);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 1];
            start_decompression(m, x1, &mut norms[0]);
            rt::Arithmetic::invert_all::<Prime, 1>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            let x3 = &mut *rt::on_heap(x1);
            cyclotomic_square(m, x3);
            let x4 = &mut *rt::on_heap(x1);
            fp6_mul(m, x4, x3);
            let x5 = &mut *rt::on_heap(x4);
            fp6_mul(m, x5, x3);
            let x6 = &mut *rt::on_heap(x5);
            fp6_mul(m, x6, x3);
            let x7 = &mut *rt::on_heap(x6);
            fp6_mul(m, x7, x3);
            let x8 = &mut *rt::on_heap(x7);
            fp6_mul(m, x8, x3);
            let x9 = &mut *rt::on_heap(x8);
            fp6_mul(m, x9, x3);
            fp6_mul(m, x3, x9);
            let x11 = &mut *rt::on_heap(x3);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_frobenius_3(m, x4);
            fp6_mul(m, x11, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            let x15 = &mut *rt::on_heap(x1);
            fp6_frobenius_3(m, x15);
            fp6_mul(m, x11, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x15);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            let x22 = &mut *rt::on_heap(x8);
            fp6_frobenius_3(m, x22);
            fp6_mul(m, x11, x22);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            let x29 = &mut *rt::on_heap(x3);
            fp6_frobenius_3(m, x29);
            fp6_mul(m, x11, x29);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x9);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x29);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x3);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x22);
            for _ in 0..7 {
                cyclotomic_square(m, x11);
            }
            let x42 = &mut *rt::on_heap(x5);
            fp6_frobenius_3(m, x42);
            fp6_mul(m, x11, x42);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x1);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x22);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x42);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x11);
            }
            let x55 = &mut *rt::on_heap(x7);
            fp6_frobenius_3(m, x55);
            fp6_mul(m, x11, x55);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            let x60 = &mut *rt::on_heap(x9);
            fp6_frobenius_3(m, x60);
            fp6_mul(m, x11, x60);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            let x63 = &mut *rt::on_heap(x6);
            fp6_frobenius_3(m, x63);
            fp6_mul(m, x11, x63);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x42);
            for _ in 0..7 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x60);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x8);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x22);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x7);
            for _ in 0..7 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x55);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x60);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x29);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x22);
            for _ in 0..7 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x60);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x8);
            for _ in 0..7 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x3);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x5);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x3);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x60);
            for _ in 0..7 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x55);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x63);
            for _ in 0..5 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x4);
            for _ in 0..6 {
                cyclotomic_square(m, x11);
            }
            fp6_mul(m, x11, x9);
            fp6_mul(m, x11, f);
            *f = *x11;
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
                    636, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+512]
vaddpd ymm2, ymm1, [r10+rax+256]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+256]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+256]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+768], ymm4
vaddpd ymm4, ymm0, [r9+rax+0]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd [r8+rax+1280], ymm4
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm5, ymm4, [r9+rax+1024]
vmovapd [r8+rax+1536], ymm5
vmovapd ymm5, [r10+rax+1280]
vaddpd ymm6, ymm5, [r10+rax+1024]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm6, [r9+rax+1024]
vaddpd ymm7, ymm6, [r9+rax+768]
vmovapd [r8+rax+2048], ymm7
vmovapd ymm7, [r10+rax+1024]
vaddpd ymm8, ymm7, [r10+rax+768]
vmovapd [r8+rax+2304], ymm8
vaddpd ymm8, ymm4, [r9+rax+768]
vmovapd [r8+rax+2560], ymm8
vaddpd ymm8, ymm5, [r10+rax+768]
vmovapd [r8+rax+2816], ymm8
vmovapd ymm8, [r9+rax+768]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+rax+3072], ymm8
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+3584], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+4096], ymm0
vmovapd ymm4, [r10+rax+768]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+3328], ymm4
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+3840], ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+4352], ymm1
vaddpd ymm5, ymm2, ymm0
vmovapd [r8+rax+4608], ymm5
vaddpd ymm5, ymm3, ymm1
vmovapd [r8+rax+4864], ymm5
vaddpd ymm2, ymm8, ymm2
vmovapd [r8+rax+5120], ymm2
vaddpd ymm2, ymm4, ymm3
vmovapd [r8+rax+5376], ymm2
vaddpd ymm0, ymm8, ymm0
vmovapd [r8+rax+5632], ymm0
vaddpd ymm0, ymm4, ymm1
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+6144]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r9+1024]; lea rdx, [r10+1024]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+12800]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+13824]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+14336]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+14848]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, [r8+rax+6656]
vpsubq ymm0, ymm0, [r8+rax+7168]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+6144]
vmovapd ymm1, [r8+rax+8192]
vpsubq ymm1, ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+6656]
vmovapd ymm2, [r8+rax+7168]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+8704]
vpsubq ymm3, ymm3, [r8+rax+6144]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+6656]
vmovapd ymm3, [r8+rax+10752]
vpsubq ymm3, ymm3, [r8+rax+9728]
vpsubq ymm3, ymm3, [r8+rax+10240]
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, [r8+rax+9216]
vmovapd ymm4, [r8+rax+11264]
vpsubq ymm4, ymm4, [r8+rax+9216]
vpsubq ymm4, ymm4, [r8+rax+9728]
vmovapd ymm5, [r8+rax+10240]
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+rax+11776]
vpsubq ymm6, ymm6, [r8+rax+9216]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm5, ymm5, [r8+rax+9728]
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm0, ymm6
vmovapd [r8+rax+15360], ymm6
vpaddq ymm6, ymm1, ymm3
vmovapd [r8+rax+15872], ymm6
vpaddq ymm6, ymm2, ymm4
vmovapd [r8+rax+16384], ymm6
vmovapd ymm6, [r8+rax+13824]
vpsubq ymm6, ymm6, [r8+rax+12800]
vpsubq ymm6, ymm6, [r8+rax+13312]
vpsllq ymm7, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpaddq ymm6, ymm6, [r8+rax+12288]
vmovapd ymm7, [r8+rax+14336]
vpsubq ymm7, ymm7, [r8+rax+12288]
vpsubq ymm7, ymm7, [r8+rax+12800]
vmovapd ymm8, [r8+rax+13312]
vpsllq ymm9, ymm8, 2
vpaddq ymm9, ymm9, ymm8
vpaddq ymm7, ymm7, ymm9
vmovapd ymm9, [r8+rax+14848]
vpsubq ymm9, ymm9, [r8+rax+12288]
vpsubq ymm8, ymm9, ymm8
vpaddq ymm8, ymm8, [r8+rax+12800]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+16896], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+17408], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+17920], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+15360]; lea rdx, [r8+18432]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+18752]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+19072]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+19392]; call {estimate}
lea rsi, [r8+17408]; lea rdx, [r8+19712]; call {estimate}
lea rsi, [r8+17920]; lea rdx, [r8+20032]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+15360]; lea rdx, [r8+18432]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+15872]; lea rdx, [r8+18752]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16384]; lea rdx, [r8+19072]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+16896]; lea rdx, [r8+19392]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+17408]; lea rdx, [r8+19712]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+17920]; lea rdx, [r8+20032]; call {fold}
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
add eax, 32; cmp eax, 224; jne 2b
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
                    168, ["r9" = a.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3648]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3872]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+512]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+1280]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+2560], ymm1
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+3904]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4224]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+4544]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+3904]; call {fold}
lea rdi, [r8+4864]; lea rsi, [r8+3072]; lea rdx, [r8+4224]; call {fold}
lea rdi, [r8+5120]; lea rsi, [r8+2048]; lea rdx, [r8+4544]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2944]
vmulpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
vmovapd ymm0, [rcx+2944]
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    68, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1344]; call {estimate}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+1344]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    68, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+256]; lea rdx, [r11+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1344]; call {estimate}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+1344]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    260, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2784]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+4416]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+4736]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+5056]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5376]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+5696]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+4416]; call {fold}
lea rdi, [r8+6016]; lea rsi, [r8+2048]; lea rdx, [r8+4736]; call {fold}
lea rdi, [r8+6272]; lea rsi, [r8+2560]; lea rdx, [r8+5056]; call {fold}
lea rdi, [r8+6528]; lea rsi, [r8+3584]; lea rdx, [r8+5376]; call {fold}
lea rdi, [r8+6784]; lea rsi, [r8+3072]; lea rdx, [r8+5696]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+7040], ymm0
vmovapd ymm0, [rcx+2912]
vmulpd ymm0, ymm0, [r8+rax+6784]
vmovapd [r8+rax+7296], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+6016]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+6272]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+7296]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2560]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+512]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+7552], ymm1
vmovapd ymm1, [r8+rax+1024]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+4416]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4736]; call {estimate}
lea rdi, [r8+6016]; lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+6272]; lea rsi, [r8+7552]; lea rdx, [r8+4416]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+3072]; lea rdx, [r8+4736]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6784]
vsubpd ymm1, ymm0, [r8+rax+6272]
vmovapd [r8+rax+7296], ymm1
vaddpd ymm0, ymm0, [r8+rax+6272]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+7296]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+6016]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+7296]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+6016]; lea rdx, [r8+6528]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4416]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4416]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    258, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3584]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r8+rax+4096]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+7296]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7616]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7936]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2560]; lea rdx, [r8+7296]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5632]; lea rdx, [r8+7616]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+6144]; lea rdx, [r8+7936]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+1024]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2560]
vmovapd ymm1, [r8+rax+2560]
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3072]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+3584]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+5120], ymm1
vpaddq ymm1, ymm0, [r8+rax+2048]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+5120]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5632]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+6144]; lea rdx, [r8+7296]; call {fold}
// 5 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r8+rax+4608]
vpaddq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5632]; lea rdx, [r8+7296]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 9 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    284, ["r9" = p.as_mut_ptr()],
                    r"
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3648]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3872]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+512]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r9+1792]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+2048]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+0]; call {multiply}
// 7 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+4096], ymm1
vpsubq ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5120], ymm1
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+5952]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+6272]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+7232]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+5952]; call {fold}
lea rdi, [r8+7552]; lea rsi, [r8+3584]; lea rdx, [r8+6272]; call {fold}
lea rdi, [r8+7808]; lea rsi, [r8+1536]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+8064]; lea rsi, [r8+4608]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+5120]; lea rdx, [r8+7232]; call {fold}
lea rsi, [r8+3072]; lea rdx, [r8+5632]; call {estimate}
lea rdi, [r8+8576]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3872]
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+8832]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+5952]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+5952]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2944]
vmulpd ymm0, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+7552]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+7808]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+8576]
vmovapd [r9+rax+2048], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    68, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+512]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+1856]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+1856]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    468, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+256], ymm1
vmovapd ymm2, [r12+rax+512]
vsubpd ymm2, ymm2, [r11+rax+512]
vmovapd [r8+rax+512], ymm2
vmovapd ymm3, [r9+rax+512]
vaddpd ymm4, ymm3, [r9+rax+256]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+256]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+1536], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1280], ymm1
vaddpd ymm1, ymm3, [r9+rax+0]
vmovapd [r8+rax+2048], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [r12+rax+768]
vsubpd ymm0, ymm0, [r11+rax+768]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm1, [r12+rax+1024]
vsubpd ymm1, ymm1, [r11+rax+1024]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm2, [r12+rax+1280]
vsubpd ymm2, ymm2, [r11+rax+1280]
vmovapd [r8+rax+2816], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+3072], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+3328], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+2304]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+2560]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+2816]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+3328]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+3584]; lea rdx, [r8+2048]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+4352]
vpsubq ymm0, ymm0, [r8+rax+4864]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+9984], ymm0
vmovapd ymm0, [r8+rax+5888]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4352]
vmovapd ymm1, [r8+rax+4864]
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+6400]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+4352]
vmovapd [r8+rax+11008], ymm0
vmovapd ymm0, [r8+rax+8448]
vpsubq ymm0, ymm0, [r8+rax+7424]
vpsubq ymm0, ymm0, [r8+rax+7936]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+6912]
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [r8+rax+8960]
vpsubq ymm0, ymm0, [r8+rax+6912]
vpsubq ymm0, ymm0, [r8+rax+7424]
vmovapd ymm1, [r8+rax+7936]
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+6912]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+9984]; lea rdx, [r8+13056]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+13376]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+13696]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+14016]; call {estimate}
lea rsi, [r8+12032]; lea rdx, [r8+14336]; call {estimate}
lea rsi, [r8+12544]; lea rdx, [r8+14656]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9984]; lea rdx, [r8+13056]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10496]; lea rdx, [r8+13376]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11008]; lea rdx, [r8+13696]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11520]; lea rdx, [r8+14016]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+12032]; lea rdx, [r8+14336]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+12544]; lea rdx, [r8+14656]; call {fold}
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
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r10+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    84, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+256]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1600]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+768]; lea rdx, [r8+1600]; call {fold}
// 1 to multiply
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+2176]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+2432]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [r11+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+1920]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2176]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    492, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm2, ymm1, [r9+rax+256]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+768], ymm2
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm1, [r9+rax+0]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+1792], ymm1
vmovapd ymm2, [r12+rax+512]
vsubpd ymm2, ymm2, [r11+rax+512]
vmovapd [r8+rax+2048], ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd [r8+rax+2304], ymm3
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+2560], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+3072]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1792]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+2048]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+2304]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+2560]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2816]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+3584]
vpsubq ymm0, ymm0, [r8+rax+4096]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+9216], ymm0
vmovapd ymm0, [r8+rax+5120]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+4096]
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+9728], ymm0
vmovapd ymm0, [r8+rax+5632]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+3584]
vmovapd [r8+rax+10240], ymm0
vmovapd ymm0, [r8+rax+7680]
vpsubq ymm0, ymm0, [r8+rax+6656]
vpsubq ymm0, ymm0, [r8+rax+7168]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+8192]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+6656]
vmovapd ymm1, [r8+rax+7168]
vpsllq ymm2, ymm1, 2
vpaddq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+6656]
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+9216]; lea rdx, [r8+12288]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+12608]; call {estimate}
lea rsi, [r8+10240]; lea rdx, [r8+12928]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+13248]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+13568]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+13888]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+9216]; lea rdx, [r8+12288]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9728]; lea rdx, [r8+12608]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10240]; lea rdx, [r8+12928]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10752]; lea rdx, [r8+13248]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11264]; lea rdx, [r8+13568]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11776]; lea rdx, [r8+13888]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2784]
vmulpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+0]
vsubpd ymm0, ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1792]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+512]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vpaddq ymm0, ymm0, [r8+rax+3584]
vpaddq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd ymm1, [r8+rax+4608]
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+3072]
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+3584]
vmovapd ymm3, [r12+rax+0]
vaddpd ymm3, ymm3, [r11+rax+0]
vaddpd ymm3, ymm3, [rcx+640]
vpsubq ymm3, ymm3, [rcx+640]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r12+rax+256]
vaddpd ymm1, ymm1, [r11+rax+256]
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6144], ymm1
vmovapd ymm1, [r12+rax+512]
vaddpd ymm1, ymm1, [r11+rax+512]
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+4096]
vpaddq ymm0, ymm0, [r8+rax+3584]
vpaddq ymm0, ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+5120]
vmovapd ymm1, [r8+rax+4608]
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+3072]
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+3584]
vmovapd [r8+rax+5632], ymm1
vmovapd [r8+rax+6144], ymm2
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+12288]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+12608]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+12928]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+5632]; lea rdx, [r8+12288]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+6144]; lea rdx, [r8+12608]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+6656]; lea rdx, [r8+12928]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+1792]
vmovapd [r8+rax+2560], ymm1
vmovapd ymm2, [r11+rax+512]
vsubpd ymm2, ymm2, [r8+rax+2048]
vmovapd [r8+rax+2816], ymm2
vmovapd ymm3, [r8+rax+512]
vaddpd ymm4, ymm3, [r8+rax+256]
vmovapd [r8+rax+14464], ymm4
vaddpd ymm4, ymm1, ymm2
vmovapd [r8+rax+14208], ymm4
vmovapd ymm4, [r8+rax+256]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+14976], ymm4
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+14720], ymm1
vaddpd ymm1, ymm3, [r8+rax+0]
vmovapd [r8+rax+15488], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+15232], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+2304]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+2560]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2816]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+14720]; lea rdx, [r8+14976]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+15232]; lea rdx, [r8+15488]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+3584]
vpsubq ymm0, ymm0, [r8+rax+4096]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm1, ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+3584]
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm3, ymm3, [r8+rax+3072]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+3584]
vmovapd ymm3, [rcx+640]
vaddpd ymm4, ymm3, [r11+rax+768]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+rax+6144], ymm0
vaddpd ymm0, ymm3, [r11+rax+1024]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
vaddpd ymm0, ymm3, [r11+rax+1280]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+3584]
vpsubq ymm0, ymm0, [r8+rax+4096]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+5120]
vpsubq ymm1, ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+3584]
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+5632]
vpsubq ymm3, ymm3, [r8+rax+3072]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+3584]
vmovapd [r8+rax+6144], ymm0
vmovapd [r8+rax+6656], ymm1
vmovapd [r8+rax+7168], ymm2
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+6144]; lea rdx, [r8+12288]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+12608]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+12928]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6144]; lea rdx, [r8+12288]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6656]; lea rdx, [r8+12608]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7168]; lea rdx, [r8+12928]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+1024], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r11+rax+1280], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r11+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    684, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 6 to multiply
lea rdi, [r8+0]; lea rsi, [r10+768]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+1024]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r10+1280]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r10+1536]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r10+1792]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r10+2048]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+640]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+3072], ymm0
vaddpd ymm0, ymm1, [r10+rax+256]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3584], ymm0
vaddpd ymm0, ymm1, [r10+rax+512]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5440]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6080]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+7040]; lea rsi, [r8+3072]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+7296]; lea rsi, [r8+3584]; lea rdx, [r8+5440]; call {fold}
lea rdi, [r8+7552]; lea rsi, [r8+4096]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+7808]; lea rsi, [r8+4608]; lea rdx, [r8+6080]; call {fold}
lea rdi, [r8+8064]; lea rsi, [r8+1536]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+2048]; lea rdx, [r8+6720]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+8576], ymm1
vmovapd ymm1, [r8+rax+7552]
vaddpd ymm2, ymm1, [r8+rax+7296]
vmovapd [r8+rax+8832], ymm2
vmovapd ymm2, [r9+rax+256]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+9088], ymm3
vmovapd ymm3, [r8+rax+7296]
vaddpd ymm4, ymm3, [r8+rax+7040]
vmovapd [r8+rax+9344], ymm4
vaddpd ymm4, ymm0, [r9+rax+0]
vmovapd [r8+rax+9600], ymm4
vaddpd ymm4, ymm1, [r8+rax+7040]
vmovapd [r8+rax+9856], ymm4
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm5, ymm4, [r9+rax+1024]
vmovapd [r8+rax+10112], ymm5
vmovapd ymm5, [r8+rax+8320]
vaddpd ymm6, ymm5, [r8+rax+8064]
vmovapd [r8+rax+10368], ymm6
vmovapd ymm6, [r9+rax+1024]
vaddpd ymm7, ymm6, [r9+rax+768]
vmovapd [r8+rax+10624], ymm7
vmovapd ymm7, [r8+rax+8064]
vaddpd ymm8, ymm7, [r8+rax+7808]
vmovapd [r8+rax+10880], ymm8
vaddpd ymm8, ymm4, [r9+rax+768]
vmovapd [r8+rax+11136], ymm8
vaddpd ymm8, ymm5, [r8+rax+7808]
vmovapd [r8+rax+11392], ymm8
vmovapd ymm8, [r9+rax+768]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+rax+11648], ymm8
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+12160], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+12672], ymm0
vmovapd ymm4, [r8+rax+7808]
vaddpd ymm4, ymm4, [r8+rax+7040]
vmovapd [r8+rax+11904], ymm4
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+12416], ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+12928], ymm1
vaddpd ymm5, ymm2, ymm0
vmovapd [r8+rax+13184], ymm5
vaddpd ymm5, ymm3, ymm1
vmovapd [r8+rax+13440], ymm5
vaddpd ymm2, ymm8, ymm2
vmovapd [r8+rax+13696], ymm2
vaddpd ymm2, ymm4, ymm3
vmovapd [r8+rax+13952], ymm2
vaddpd ymm0, ymm8, ymm0
vmovapd [r8+rax+14208], ymm0
vaddpd ymm0, ymm4, ymm1
vmovapd [r8+rax+14464], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r9+256]; lea rdx, [r8+7296]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+512]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+8576]; lea rdx, [r8+8832]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+9088]; lea rdx, [r8+9344]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+9600]; lea rdx, [r8+9856]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+768]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+1024]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r9+1280]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+10112]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+14720]; lea rsi, [r8+10624]; lea rdx, [r8+10880]; call {multiply}
lea rdi, [r8+15232]; lea rsi, [r8+11136]; lea rdx, [r8+11392]; call {multiply}
lea rdi, [r8+15744]; lea rsi, [r8+11648]; lea rdx, [r8+11904]; call {multiply}
lea rdi, [r8+16256]; lea rsi, [r8+12160]; lea rdx, [r8+12416]; call {multiply}
lea rdi, [r8+16768]; lea rsi, [r8+12672]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+17280]; lea rsi, [r8+13184]; lea rdx, [r8+13440]; call {multiply}
lea rdi, [r8+17792]; lea rsi, [r8+13696]; lea rdx, [r8+13952]; call {multiply}
lea rdi, [r8+18304]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm1, ymm1, [r8+rax+0]
vpsubq ymm1, ymm1, [r8+rax+512]
vmovapd ymm2, [r8+rax+1024]
vpsllq ymm3, ymm2, 2
vpaddq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+2560]
vpsubq ymm3, ymm3, [r8+rax+0]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm2, [r8+rax+512]
vmovapd ymm3, [r8+rax+4608]
vpsubq ymm3, ymm3, [r8+rax+3584]
vpsubq ymm3, ymm3, [r8+rax+4096]
vpsllq ymm4, ymm3, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, [r8+rax+3072]
vmovapd ymm4, [r8+rax+14720]
vpsubq ymm4, ymm4, [r8+rax+3072]
vpsubq ymm4, ymm4, [r8+rax+3584]
vmovapd ymm5, [r8+rax+4096]
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpaddq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+rax+15232]
vpsubq ymm6, ymm6, [r8+rax+3072]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm5, ymm5, [r8+rax+3584]
vpsllq ymm6, ymm5, 2
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm0, ymm6
vmovapd [r8+rax+18816], ymm6
vpaddq ymm6, ymm1, ymm3
vmovapd [r8+rax+19328], ymm6
vpaddq ymm6, ymm2, ymm4
vmovapd [r8+rax+19840], ymm6
vmovapd ymm6, [r8+rax+17280]
vpsubq ymm6, ymm6, [r8+rax+16256]
vpsubq ymm6, ymm6, [r8+rax+16768]
vpsllq ymm7, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpaddq ymm6, ymm6, [r8+rax+15744]
vmovapd ymm7, [r8+rax+17792]
vpsubq ymm7, ymm7, [r8+rax+15744]
vpsubq ymm7, ymm7, [r8+rax+16256]
vmovapd ymm8, [r8+rax+16768]
vpsllq ymm9, ymm8, 2
vpaddq ymm9, ymm9, ymm8
vpaddq ymm7, ymm7, ymm9
vmovapd ymm9, [r8+rax+18304]
vpsubq ymm9, ymm9, [r8+rax+15744]
vpsubq ymm8, ymm9, ymm8
vpaddq ymm8, ymm8, [r8+rax+16256]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+20352], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+20864], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+21376], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+18816]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+19328]; lea rdx, [r8+5440]; call {estimate}
lea rsi, [r8+19840]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+20352]; lea rdx, [r8+6080]; call {estimate}
lea rsi, [r8+20864]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+21376]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+7040]; lea rsi, [r8+18816]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+7296]; lea rsi, [r8+19328]; lea rdx, [r8+5440]; call {fold}
lea rdi, [r8+7552]; lea rsi, [r8+19840]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+7808]; lea rsi, [r8+20352]; lea rdx, [r8+6080]; call {fold}
lea rdi, [r8+8064]; lea rsi, [r8+20864]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+21376]; lea rdx, [r8+6720]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+7296]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+7552]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+7808]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+8064]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    436, ["r9" = f.as_mut_ptr()],
                    r"
// 11 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+1024]
vaddpd ymm4, ymm1, [r9+rax+768]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm5, ymm3, [r9+rax+512]
vmovapd [r8+rax+1280], ymm5
vsubpd ymm1, ymm1, [r9+rax+768]
vmovapd [r8+rax+1536], ymm1
vsubpd ymm3, ymm3, [r9+rax+512]
vmovapd [r8+rax+1792], ymm3
vaddpd ymm6, ymm4, ymm5
vmovapd [r8+rax+256], ymm6
vmulpd ymm5, ymm5, [rcx+2816]
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+0], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+768], ymm4
vmulpd ymm3, ymm3, [rcx+2816]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+1024]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd [r8+rax+2304], ymm3
vmulpd ymm1, ymm1, [rcx+2816]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+2048], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2816], ymm1
vmulpd ymm1, ymm2, [rcx+2816]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r9+0]; lea rdx, [r9+1024]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r9+256]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r9+256]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r9+512]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vpsllq ymm1, ymm0, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+7936]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+3840]
vpsllq ymm3, ymm2, 2
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+8448]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+4352]
vpsllq ymm5, ymm4, 2
vpaddq ymm6, ymm4, ymm4
vpaddq ymm5, ymm5, ymm6
vmovapd ymm6, [r8+rax+4864]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm4
vmovapd ymm6, [r8+rax+5376]
vpsllq ymm7, ymm6, 2
vpaddq ymm8, ymm6, ymm6
vpaddq ymm7, ymm7, ymm8
vmovapd ymm8, [r8+rax+5888]
vpsubq ymm7, ymm8, ymm7
vpaddq ymm8, ymm6, ymm6
vmovapd ymm9, [r8+rax+6912]
vpsllq ymm10, ymm9, 2
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm10, [r8+rax+6400]
vmovapd ymm11, [r8+rax+7424]
vpsubq ymm11, ymm11, [r8+rax+6400]
vpsubq ymm9, ymm11, ymm9
vpsllq ymm11, ymm9, 3
vpaddq ymm12, ymm9, ymm9
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm5, ymm11
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm4, ymm10
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+rax+8960], ymm11
vpaddq ymm11, ymm12, ymm12
vmovapd [r8+rax+11008], ymm11
vpsllq ymm11, ymm6, 3
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm10
vpaddq ymm9, ymm9, ymm9
vpsubq ymm9, ymm7, ymm9
vpsubq ymm10, ymm1, ymm3
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vmovapd [r8+rax+10496], ymm6
vpsubq ymm6, ymm0, ymm2
vpaddq ymm9, ymm9, ymm9
vpaddq ymm6, ymm6, ymm9
vmovapd [r8+rax+9984], ymm6
vpaddq ymm5, ymm5, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm1, ymm1, ymm3
vpaddq ymm3, ymm5, ymm5
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9472], ymm1
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+11520], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+12032]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+12352]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+12672]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+12992]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+13312]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+13632]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8960]; lea rdx, [r8+12032]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9472]; lea rdx, [r8+12352]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+9984]; lea rdx, [r8+12672]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10496]; lea rdx, [r8+12992]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11008]; lea rdx, [r8+13312]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11520]; lea rdx, [r8+13632]; call {fold}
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
add eax, 32; cmp eax, 224; jne 2b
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
                    300, ["r9" = f.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+256], ymm1
vmulpd ymm0, ymm0, [rcx+2816]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+768], ymm1
vmulpd ymm0, ymm0, [rcx+2816]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm1, [rcx+2816]
vmulpd ymm1, ymm1, [r9+rax+512]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r9+1024]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r9+256]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+512]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r9+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+4608], ymm1
vaddpd ymm1, ymm2, [r9+rax+1024]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [r8+rax+3072]
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r9+rax+768]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+6144], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, [r9+rax+512]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+3584]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r9+rax+256]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+5120], ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+1536]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+4608], ymm1
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+6144], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+3584]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+4096]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+5120], ymm1
vmovapd [r8+rax+7168], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+8000]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+8320]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+8640]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+8960]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+9280]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+8000]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5632]; lea rdx, [r8+8320]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6144]; lea rdx, [r8+8640]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+6656]; lea rdx, [r8+8960]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+7168]; lea rdx, [r8+9280]; call {fold}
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
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    200, ["r9" = f.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm1
vmulpd ymm0, ymm0, [rcx+2816]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [rcx+2816]
vmulpd ymm1, ymm1, [r9+rax+512]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+1024]; lea rsi, [r9+256]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+512]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r9+rax+768]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+4096], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, [r9+rax+512]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r9+rax+256]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+3072], ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+4096], ymm0
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+3072], ymm1
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5440]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6080]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+5440]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4096]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+6080]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 7 products and 5 reductions in each lane.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 6],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    182, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm1
vmulpd ymm0, ymm0, [rcx+2816]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+256]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsllq ymm1, ymm0, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+1024]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+640]
vaddpd ymm2, ymm0, [r9+rax+512]
vpsubq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+512]
vpsllq ymm1, ymm0, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+1024]
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 3
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3584], ymm0
vmovapd [r8+rax+3072], ymm1
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4416]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4736]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2560]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4416]; call {fold}
lea rdi, [r8+5056]; lea rsi, [r8+3584]; lea rdx, [r8+4736]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+5568], ymm0
vmovapd ymm0, [r9+rax+768]
vsubpd ymm0, ymm0, [r9+rax+512]
vmovapd [r8+rax+5312], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+768]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+512]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+5312]; lea rdx, [r8+5568]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 2
vpaddq ymm1, ymm1, ymm0
vmovapd ymm2, [r8+rax+512]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2048], ymm1
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+4416]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+4416]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+5056]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 6],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    84, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r9+1024]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [rcx+rax+4096]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+512]; lea rdx, [r8+1856]; call {estimate}
lea rdi, [r8+2176]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+1856]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+1024], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
