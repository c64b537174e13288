// @generated from curves/mnt4-298.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MNT4-298`, with about 72 bits of security, which is too weak for new work.
//!
//! Embedding degree 4, seed z = 0x1eef5546609756bec2a33f0dc9a1b671660000, 298-bit p and 298-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^4 - 1)/r.
//! G2 is on the M twist of degree 2 over Fp2.
//!
//! An element of Fp is 5 Montgomery words; 7 doubles of 44 bits on `avx2`; 14 residues of 46 bits on `ifma`.
//! One pairing takes 10668 products and 7186 reductions in Fp.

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

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

/// The extension of [`Fp2`] of degree 2 by `v`.
#[allow(dead_code)]
pub type Fp4 = ::curvegen_runtime::Extension<parameters::Fp4Params>;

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

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<5> for FrParams {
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

    /// The constants of Fp2.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp2Params;

    impl rt::ExtensionParams for Fp2Params {
        type Prime = super::Fp;
        type Below = super::Fp;
        type Array<E: rt::Element> = [E; 2];
        const STEP: usize = 2;
        const ONE: [[u64; 5]; 2] = [
            [
                0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40,
                0x29184098647b5197, 0x000001c1223d33c3,
            ],
            [0; 5],
        ];
        const REDUCTION: &'static [[[u64; 5]; 1]] = &[
            [
                [
                    0x259ae5b7c4d1ca15, 0xbc20e3dfe73f0ac3, 0x97505c422d1f08e7,
                    0x49d149cf165e1b2c, 0x000003a87fe6a0cc,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 5]; 2] = [
            [0; 5],
            [
                0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40,
                0x29184098647b5197, 0x000001c1223d33c3,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 5]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xc90bbe8b863fe7b8, 0x2052d32a3c026aa6, 0x8c04525cc318b8ce,
                    0xbc30bb60d9d06eb1, 0x0000012c89dee76f,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0xaed030042017fbc0, 0x7bf331f409672034, 0xcff8f479c7751be5,
                    0x5238808eb74492d7, 0x000000e815903103,
                ],
            ],
        };
    }

    /// The constants of Fp4.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp4Params;

    impl rt::ExtensionParams for Fp4Params {
        type Prime = super::Fp;
        type Below = super::Fp2;
        type Array<E: rt::Element> = [E; 4];
        const STEP: usize = 2;
        const ONE: [[u64; 5]; 4] = [
            [
                0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40,
                0x29184098647b5197, 0x000001c1223d33c3,
            ],
            [0; 5],
            [0; 5],
            [0; 5],
        ];
        const REDUCTION: &'static [[[u64; 5]; 2]] = &[
            [
                [0; 5],
                [
                    0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40,
                    0x29184098647b5197, 0x000001c1223d33c3,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 5]; 4] = [
            [0; 5],
            [0; 5],
            [
                0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40,
                0x29184098647b5197, 0x000001c1223d33c3,
            ],
            [0; 5],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 5]; 2]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xe426145080bf2ee7, 0xcd02cc9816da8a8d, 0xe07b85760f50a074,
                    0x3fb62479f705d41e, 0x000003772430e00d,
                ],
                [0; 5],
            ],
            nonresidue_adjustment: [
                [
                    0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40,
                    0x29184098647b5197, 0x000001c1223d33c3,
                ],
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
                0x318634f6b0c708b8, 0xd3bcf42bc76d1bea, 0x8bbf0b0e51f55681,
                0x52308130c8f6a32f, 0x00000382447a6786,
            ],
        ]);
        const B: [[u64; 5]; 1] = [
            [
                0x6cd74067bbddcb31, 0x03ffe4a5e33d7477, 0x39c29c6219621ca5,
                0x4c2b62b6cfc1895f, 0x00000169b131a14d,
            ],
        ];
        const GENERATOR: [[[u64; 5]; 1]; 2] = [
            [
                [
                    0x53e8c71197d9f8b4, 0xd1a0ccc72d575667, 0xdaaf7bad5bfe5f43,
                    0x54d91c797e47fb02, 0x000002c92de78361,
                ],
            ],
            [
                [
                    0x7a1a14f4dec3207d, 0x87975c3ee01d86d3, 0xf599a22085a378e8,
                    0xd3ac75497936f0f8, 0x0000037f5ae096e4,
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
                    0xbb4334a400000001, 0xfb494c07925d6ad3, 0xcaeec9635cf44194,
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
                    0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40,
                    0x29184098647b5197, 0x000001c1223d33c3,
                ],
            ],
            c1: [
                [
                    0xee13b97f53a25844, 0x7ff16f893d411043, 0xc0726394373eed7d,
                    0x250dffe255832997, 0x000002f0202c6823,
                ],
            ],
            c2: [
                [
                    0x3cab491cc5343dd3, 0xccbaa6535f44c718, 0xe7ff069fc895db49,
                    0x0dda04517572abc2, 0x000002dc669e3a92,
                ],
            ],
            c3: [
                [
                    0x348300ea87dc0961, 0x52a698653f6365fc, 0x1eea7b39ab9ef251,
                    0xf97079b30822b2f0, 0x0000018a81c13b91,
                ],
            ],
            c4: [
                [
                    0xf41f4582679a9a17, 0x4d9f870f03c867ce, 0x06f09b3f88742944,
                    0x83e7fcc51b722643, 0x00000359762c1b07,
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
        type Compressed = [u8; 76];
        type Uncompressed = [u8; 152];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 5]; 2]> = Some([
            [
                0x8228f515183d9429, 0x3697e4617d5e0773, 0x63b1ef20fd2ae0e5,
                0xf13c6f00850be1ca, 0x0000039408106d24,
            ],
            [0; 5],
        ]);
        const B: [[u64; 5]; 2] = [
            [0; 5],
            [
                0x83fe40c4d1567e3b, 0xba02dace3054677d, 0x1453aa2f8110c177,
                0x407cb271ddb823fa, 0x00000196f5debb6c,
            ],
        ];
        const GENERATOR: [[[u64; 5]; 2]; 2] = [
            [
                [
                    0x4a56b87bf6e3bbf2, 0x2540055a02dbe484, 0x40fdc053176b14fe,
                    0x909fe4b201a779ae, 0x00000178e1c4e680,
                ],
                [
                    0x01d9e9b91f772f70, 0xd5a6dac8c5ab51c2, 0xfd90c8649f6452a5,
                    0x7e38904fbe0dfae2, 0x000002186470a169,
                ],
            ],
            [
                [
                    0xead181e1ccdfa094, 0xd837d925c1014f34, 0x3728254a46d08bd6,
                    0x7206e4a3c7ca1455, 0x0000026768c82920,
                ],
                [
                    0x01063f70c6460c54, 0x783caeb87ed305ec, 0xa0a5df3e419c22c6,
                    0xf927cfd064735d73, 0x000001f8a707e350,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xd6d67810e2cc0001, 0x880a7ab50fe2b151, 0xcaeec9635d32203f,
            0xa266249da7b0548e, 0x000003bcf7bcd473,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x0dc9a1b671660000, 0x46609756bec2a33f, 0x00000000001eef55],
                &[0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff],
                &[1, 0, 0],
                &[0x0dc9a1b671660000, 0x46609756bec2a33f, 0x00000000001eef55],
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
                    0x0dc9a1b671660000, 0x46609756bec2a33f, 0x00000000001eef55,
                ],
                width: 5,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[
                0xd6d67810e2cc0001, 0x880a7ab50fe2b151, 0xcaeec9635d32203f,
                0xa266249da7b0548e, 0x000003bcf7bcd473,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 5]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x6af250cb6eea22dd, 0x89f626942a544570, 0xce2fd00f309bc748,
                    0x618f96ea2cc98f11, 0x000002d22ab320be,
                ],
                [0; 5],
            ],
            c1: [
                [
                    0x9c19ce161f8b5851, 0x16c8eed3121e91ad, 0x1036387b112956f8,
                    0x09d754b053e0a819, 0x00000391b3b9f3e8,
                ],
                [
                    0x83fe40c4d1567e3b, 0xba02dace3054677d, 0x1453aa2f8110c177,
                    0x407cb271ddb823fa, 0x00000196f5debb6c,
                ],
            ],
            c2: [
                [
                    0x2f0d42c7813dee92, 0xdbd9de651365e451, 0x7e5f7caa163bb4d0,
                    0xa06b46d9bd7362be, 0x000000756684d9da,
                ],
                [0; 5],
            ],
            c3: [
                [
                    0x92c2e71fca8b1514, 0x03cb461cb25d4f82, 0xaeaaae21fae32651,
                    0x1eea273cf165966d, 0x0000019739e8c3a3,
                ],
                [
                    0x235736403e93c727, 0xb29160787fcfee89, 0x02025872d32dd34b,
                    0x2632139334a07d11, 0x000002b263abe92f,
                ],
            ],
            c4: [
                [
                    0x1bbb2b042924e912, 0xa025ef82d93ce8da, 0x2a6832e2df6e8e96,
                    0x7dc33d6ae85c5e88, 0x000000e9ef3455c6,
                ],
                [
                    0x315fbe096ee31daf, 0x670479b23b24df8f, 0x508263290c9a3f0a,
                    0xf0919b4c86179c02, 0x0000034ef8c49ba0,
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
        type Target = super::Fp4;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 4];
        type Line<E: rt::Element> = [E; 6];
        type GtBytes = [u8; 152];
        type GtCompressed = [u8; 76];
        const FINGERPRINT: &'static str = "34514d33f43d0a8bbd2f86f2490c08b05b37285b983727b19563640d57969b63";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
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
                Add(0),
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
                Sub(0),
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
                Add(0),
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
                Sub(0),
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
            ]
        };
        const OFFSET: Option<[[[u64; 5]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 5]; 4] = [
            [
                0x1595797c07d52290, 0x024e039712d6724c, 0x798022efe042ecfe,
                0x6cb985ced788cdce, 0x0000018f39ea88c6,
            ],
            [
                0x161c21c2296a7b2d, 0xc32dcd68f0700662, 0x64863172011d2547,
                0x0c50eeb89e5c45b6, 0x000003a7ed11bcdb,
            ],
            [
                0x90749604f38d8a4f, 0x4a38758b81c6eebb, 0xac0867a876d15907,
                0xc2874aa65ecd3bca, 0x000000217688274d,
            ],
            [
                0xfef4e977efdf3c7b, 0xcab050b2e47600f6, 0x18cb02b3d5384db5,
                0xe58bc665e0851c7a, 0x000002a16c1b5fa3,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x0dc9a1b671660000, 0x46609756bec2a33f, 0x00000000001eef55],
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
            79035321,
            24261199,
            63809034,
            125382654,
            100737620,
            -3264868,
            -100884328,
            -70490860,
            -48668248,
            83121734,
            178263,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 65536, 0]);
        const OUT_OF_FORM: Element = rt::Halves([
            -127695780,
            -63854666,
            109966617,
            128015931,
            -79631906,
            -126709845,
            130408326,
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
        -110126253,
        -57459362,
        36741075,
        8216351,
        102046062,
        110331705,
        -95569399,
        92735379,
        -5759675,
        51541523,
        16862,
        0,
    ]);
    const C1: Element = rt::Halves([
        -59397500,
        77321130,
        4718780,
        -95834652,
        105189438,
        -113991030,
        -58008054,
        95083681,
        -51196090,
        114758657,
        171334,
        0,
    ]);
    const C2: Element = rt::Halves([
        -50877112,
        -79186545,
        -69151508,
        -73256780,
        6619103,
        -33094860,
        -62229810,
        -43280194,
        11137976,
        -111738196,
        27120,
        0,
    ]);
    const C3: Element = rt::Halves([
        79035321,
        24261199,
        63809034,
        125382654,
        100737620,
        -3264868,
        -100884328,
        -70490860,
        -48668248,
        83121734,
        178263,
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

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_double(m, p);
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

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 4]) {
            fp4_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            fp4_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 4]) {
            fp4_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 4]) {
            fp4_frobenius_2(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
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
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp4_frobenius_2(m, f);
        fp4_mul(m, f, x1);
        let x4 = &mut { *f };
        cyclotomic_square(m, x4);
        let x5 = &mut { *f };
        fp4_mul(m, x5, x4);
        let x6 = &mut { *x5 };
        fp4_mul(m, x6, x4);
        let x7 = &mut { *x6 };
        fp4_mul(m, x7, x4);
        let x8 = &mut { *x7 };
        fp4_mul(m, x8, x4);
        let x9 = &mut { *x8 };
        fp4_mul(m, x9, x4);
        let x10 = &mut { *x9 };
        fp4_mul(m, x10, x4);
        let x11 = &mut { *x10 };
        fp4_frobenius_2(m, x11);
        let x12 = &mut { *x6 };
        fp4_frobenius_2(m, x12);
        let x13 = &mut { *x7 };
        fp4_frobenius_2(m, x13);
        let x14 = &mut { *f };
        fp4_frobenius_2(m, x14);
        let x15 = &mut { *x9 };
        fp4_frobenius_2(m, x15);
        fp4_mul(m, x4, x10);
        let x17 = &mut { *x4 };
        fp4_frobenius_2(m, x17);
        let x18 = &mut { *x8 };
        fp4_frobenius_2(m, x18);
        let x19 = &mut { *f };
        fp4_frobenius_1(m, x19);
        let x20 = &mut { *x4 };
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x4);
        for _ in 0..7 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x11);
        for _ in 0..8 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x18);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x17);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x14);
        for _ in 0..7 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x11);
        for _ in 0..17 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x19);
        fp4_mul(m, x20, f);
        *f = *x20;
    }

    /// `a = a·b`.
    ///
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp4_mul(_: Form, a: &mut [Element; 4], b: &[Element; 4]) {
        let [n0, n1, n2, n3, n4] = &mut [Element::ZERO; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &a[2], &b[2]);
        mul_wide(w0, &a[3], &b[3]);
        wide_add17_add(w3, w0, w1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add17(w0, w6);
        carry(w1, w0);
        wide_add_add(w5, w2, w1);
        wide_add_add(w1, w4, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &b[0], &b[2]);
        add_add(n3, &b[1], &b[3]);
        mul_wide(w7, n0, n2);
        mul_wide(w8, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        mul_wide(w9, n4, n1);
        wide_add17_add_sub_sub(w10, w8, w7, w2, w3);
        wide_add_sub_sub_sub(w3, w9, w7, w8, w4);
        wide_add_sub(w4, w3, w6);
        reduce_small(&mut a[0], w5);
        reduce_small(&mut a[1], w1);
        reduce_small(&mut a[2], w10);
        reduce_small(&mut a[3], w4);
    }

    /// `a = a²`.
    ///
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn fp4_square(_: Form, a: &mut [Element; 4]) {
        let [n0, n1, n2, n3, n4] = &mut [Element::ZERO; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &a[0], &a[2]);
        mul_wide(w1, &a[1], &a[3]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[2], &a[3]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &a[1], &a[3]);
        long_add17(long, &a[3]);
        correct(n2, long);
        add_add(n3, &a[0], n2);
        add_add(n2, &a[1], &a[2]);
        mul_wide(w1, n1, n3);
        mul_wide(w0, n0, n2);
        carry(w3, w0);
        add_add(n4, n1, n0);
        add_add(n0, n3, n2);
        mul_wide(w5, n4, n0);
        wide_add17(w6, w4);
        carry(w7, w6);
        wide_add17_add_sub_sub(w8, w3, w1, w2, w7);
        wide_add_add(w7, w2, w4);
        wide_add_sub_sub_sub(w9, w5, w1, w3, w7);
        wide_add2(w7, w2);
        wide_add2(w2, w4);
        reduce_small(&mut a[0], w8);
        reduce_small(&mut a[1], w9);
        reduce_small(&mut a[2], w7);
        reduce_small(&mut a[3], w2);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp4_frobenius_1(_: Form, a: &mut [Element; 4]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub(n0, &a[1]);
        mul_wide(w0, &a[2], &C0);
        mul_wide(w1, &a[3], &C0);
        wide_sub(w2, w1);
        reduce_small(&mut a[2], w0);
        reduce_small(&mut a[3], w2);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        sub(n0, &a[2]);
        sub(n1, &a[3]);
        a[2] = *n0;
        a[3] = *n1;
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
        wide_add2(w3, w1);
        reduce_small(n2, w1);
        mul_wide(w1, n2, &C1);
        wide_add2_sub3(w4, w2, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C1, n2);
        wide_add2_sub2_sub3(w1, w0, w3, w2);
        reduce_small(n2, w1);
        wide_add3_add(w1, w0, w3);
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
    /// 31 products and 22 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25] = &mut [Wide::ZERO; 26];
        let long = &mut { Long::ZERO };
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        mul_wide(w0, n0, n1);
        carry(w1, w0);
        add_add(n2, n0, n1);
        long_add17(long, n1);
        correct(n3, long);
        add_add(n1, n0, n3);
        mul_wide(w2, n2, n1);
        mul_wide(w3, &p[1][0], &p[1][1]);
        add_add(n1, &p[1][0], &p[1][1]);
        long_add17(long, &p[1][1]);
        correct(n2, long);
        add_add(n3, &p[1][0], n2);
        mul_wide(w4, n1, n3);
        wide_add_sub18(w5, w4, w3);
        wide_add2(w4, w3);
        wide_add_sub_sub18(w3, w2, w5, w1);
        carry(w2, w3);
        mul_wide(w6, &p[0][0], &p[0][1]);
        add_add(n3, &p[0][0], &p[0][1]);
        long_add17(long, &p[0][1]);
        correct(n1, long);
        add_add(n2, &p[0][0], n1);
        mul_wide(w7, n3, n2);
        wide_add_sub18(w8, w7, w6);
        carry(w7, w8);
        wide_add2(w9, w6);
        wide_add_sub(w10, w2, w7);
        wide_add2_sub_sub(w2, w1, w4, w9);
        reduce_small(n2, w10);
        reduce_small(n3, w2);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        mul_wide(w2, n1, n0);
        carry(w10, w2);
        add_add(n4, n1, n0);
        long_add17(long, n0);
        correct(n5, long);
        add_add(n0, n1, n5);
        mul_wide(w1, n4, n0);
        mul_wide(w11, &p[2][0], &p[2][1]);
        carry(w12, w11);
        add_add(n0, &p[2][0], &p[2][1]);
        long_add17(long, &p[2][1]);
        correct(n4, long);
        add_add(n5, &p[2][0], n4);
        mul_wide(w13, n0, n5);
        wide_add_sub18(w14, w13, w12);
        carry(w13, w14);
        wide_add2(w15, w12);
        wide_add_sub_sub_sub18(w16, w1, w5, w13, w10);
        wide_add2_sub_sub(w1, w10, w4, w15);
        reduce_small(n5, w16);
        reduce_small(n0, w1);
        add_add(n4, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        mul_wide(w1, n4, n1);
        carry(w16, w1);
        add_add(n6, n4, n1);
        long_add17(long, n1);
        correct(n7, long);
        add_add(n1, n4, n7);
        mul_wide(w10, n6, n1);
        wide_add_sub_sub_sub18(w17, w10, w7, w13, w16);
        carry(w10, w17);
        wide_add2_sub_sub(w18, w16, w9, w15);
        carry(w16, w18);
        wide_add34(w19, w13);
        wide_add68(w20, w12);
        wide_add_sub(w12, w7, w19);
        carry(w21, w12);
        wide_add_sub(w22, w9, w20);
        carry(w9, w22);
        reduce_small(n1, w13);
        reduce_small(n6, w15);
        mul_wide(w15, &C2, n6);
        carry(w13, w15);
        mul_wide(w23, &C2, n1);
        wide_add51_add34(w24, w13, w10);
        wide_add34_add3(w13, w16, w23);
        reduce_small(n1, w10);
        reduce_small(n6, w16);
        mul_wide(w16, &C2, n6);
        carry(w10, w16);
        mul_wide(w23, &C2, n1);
        wide_add51_add34(w25, w10, w21);
        wide_add34_add3(w21, w9, w23);
        reduce(n1, w25);
        reduce(n6, w21);
        wide_add3_add(w21, w7, w19);
        wide_add6_add(w19, w6, w20);
        reduce(n7, w21);
        reduce_small(n4, w19);
        reduce_small(n8, w5);
        reduce_small(n9, w4);
        reduce(n10, w24);
        reduce_small(n11, w13);
        add_sub(n12, n8, n10);
        add_sub(n13, n9, n11);
        mul_wide(w13, n2, n12);
        mul_wide(w24, n3, n13);
        wide_add17_add(w4, w24, w13);
        carry(w5, w4);
        add_add(n14, n2, n3);
        add_add(n3, n12, n13);
        mul_wide(w19, n14, n3);
        mul_wide(w21, n5, n1);
        mul_wide(w20, n0, n6);
        add_add(n14, n5, n0);
        add_add(n2, n1, n6);
        mul_wide(w6, n14, n2);
        wide_add_sub_sub17(w7, w5, w21, w20);
        wide_add_sub_sub(w5, w6, w21, w20);
        wide_add_sub_sub_sub(w20, w19, w13, w24, w5);
        add_add(n15, n8, n10);
        add_add(n10, n9, n11);
        mul_wide(w5, n12, n15);
        mul_wide(w24, n13, n10);
        wide_add17_add(w13, w24, w5);
        carry(w19, w13);
        add_add(n13, n15, n10);
        mul_wide(w21, n3, n13);
        mul_wide(w6, n1, n7);
        mul_wide(w25, n6, n4);
        add_add(n6, n7, n4);
        mul_wide(w23, n2, n6);
        wide_add17_add_add(w9, w25, w19, w6);
        wide_add_sub_sub(w19, w23, w6, w25);
        wide_add_add_sub_sub(w25, w21, w19, w5, w24);
        add4(n6, n8);
        add4(n8, n9);
        mul_wide(w24, n5, n6);
        mul_wide(w5, n0, n8);
        carry(w19, w5);
        wide_add17_add(w21, w19, w24);
        add_add(n0, n6, n8);
        mul_wide(w6, n14, n0);
        wide_add_sub_sub(w23, w6, w24, w19);
        reduce_small(&mut p[0][0], w7);
        reduce_small(&mut p[0][1], w20);
        reduce_small(&mut p[1][0], w9);
        reduce_small(&mut p[1][1], w25);
        reduce_small(&mut p[2][0], w21);
        reduce_small(&mut p[2][1], w23);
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
        wide_add2(w3, w2);
        reduce_small(n3, w2);
        mul_wide(w2, n3, &C1);
        wide_add2_sub3(w5, w4, w2);
        reduce_small(n3, w4);
        mul_wide(w4, &C1, n3);
        wide_add2_sub2_sub3(w2, w0, w3, w4);
        reduce_small(n3, w2);
        wide_add3_add(w2, w0, w3);
        reduce_small(n0, w2);
        wide_add_add(w2, w1, w5);
        reduce_small(n4, w2);
        wide_add_sub(w2, w1, w5);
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
    /// 40 products and 22 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24] = &mut [Wide::ZERO; 25];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add17_add(w2, w1, w0);
        carry(w3, w2);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w4, n0, n1);
        wide_add_sub_sub(w5, w4, w0, w1);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add17_add(w4, w0, w1);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        mul_wide(w6, n1, n0);
        wide_add_sub_sub(w7, w6, w1, w0);
        mul_wide(w0, &p[2][0], &q[2][0]);
        mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add17_add(w6, w1, w0);
        carry(w8, w6);
        add_add(n0, &p[2][0], &p[2][1]);
        add_add(n1, &q[2][0], &q[2][1]);
        mul_wide(w9, n0, n1);
        wide_add_sub_sub(w10, w9, w0, w1);
        carry(w1, w10);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &q[0][0], &q[1][0]);
        add_add(n3, &q[0][1], &q[1][1]);
        mul_wide(w0, n1, n2);
        mul_wide(w9, n0, n3);
        carry(w11, w9);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        mul_wide(w12, n4, n0);
        wide_add17_add_sub_sub(w13, w11, w0, w3, w4);
        wide_add_sub_sub_sub(w14, w12, w0, w11, w5);
        wide_add_sub(w11, w14, w7);
        reduce_small(n0, w13);
        reduce_small(n4, w11);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n2, &p[1][1], &p[2][1]);
        add_add(n1, &q[1][0], &q[2][0]);
        add_add(n5, &q[1][1], &q[2][1]);
        mul_wide(w11, n3, n1);
        mul_wide(w13, n2, n5);
        carry(w14, w13);
        add_add(n6, n3, n2);
        add_add(n2, n1, n5);
        mul_wide(w0, n6, n2);
        wide_add17_add_sub_sub(w12, w14, w11, w4, w8);
        wide_add_sub_sub_sub(w15, w0, w11, w14, w7);
        wide_add_sub(w14, w15, w1);
        reduce_small(n2, w12);
        reduce_small(n6, w14);
        add_add(n5, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n3, &q[0][0], &q[2][0]);
        add_add(n7, &q[0][1], &q[2][1]);
        mul_wide(w14, n5, n3);
        mul_wide(w12, n1, n7);
        carry(w15, w12);
        add_add(n8, n5, n1);
        add_add(n1, n3, n7);
        mul_wide(w11, n8, n1);
        wide_add17_add_sub_sub(w0, w15, w14, w3, w8);
        carry(w16, w0);
        wide_add_sub_sub_sub(w17, w11, w14, w15, w5);
        wide_add_sub(w15, w17, w1);
        carry(w17, w15);
        wide_add34(w14, w8);
        wide_add34(w11, w1);
        wide_add_sub(w18, w3, w14);
        carry(w19, w18);
        wide_add_sub(w20, w5, w11);
        carry(w21, w20);
        reduce_small(n1, w8);
        reduce_small(n8, w1);
        mul_wide(w1, &C2, n8);
        carry(w8, w1);
        mul_wide(w22, &C2, n1);
        wide_add51_add34(w23, w8, w16);
        wide_add34_add3(w8, w17, w22);
        reduce_small(n1, w16);
        reduce_small(n8, w17);
        mul_wide(w17, &C2, n8);
        carry(w16, w17);
        mul_wide(w22, &C2, n1);
        wide_add51_add34(w24, w16, w19);
        wide_add34_add3(w19, w21, w22);
        reduce(n1, w24);
        reduce(n8, w19);
        wide_add3_add(w19, w3, w14);
        wide_add3_add(w14, w5, w11);
        reduce(n7, w19);
        reduce_small(n3, w14);
        wide_add_add(w14, w4, w23);
        wide_add_add(w19, w7, w8);
        reduce(n5, w14);
        reduce(n9, w19);
        wide_add_sub(w19, w4, w23);
        wide_add_sub(w23, w7, w8);
        reduce(n10, w19);
        reduce(n11, w23);
        mul_wide(w23, n0, n10);
        mul_wide(w19, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        mul_wide(w8, n12, n13);
        mul_wide(w7, n2, n1);
        mul_wide(w4, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        mul_wide(w14, n14, n15);
        wide_add17_add_sub_sub17(w11, w19, w23, w7, w4);
        wide_add_sub_sub(w5, w14, w7, w4);
        wide_add_sub_sub_sub(w4, w8, w23, w19, w5);
        mul_wide(w5, n5, n10);
        mul_wide(w19, n9, n11);
        add_add(n11, n5, n9);
        mul_wide(w23, n13, n11);
        mul_wide(w8, n1, n7);
        mul_wide(w7, n8, n3);
        add_add(n8, n7, n3);
        mul_wide(w14, n15, n8);
        wide_add17_add17_add_add(w3, w19, w7, w5, w8);
        wide_add_sub_sub(w24, w14, w8, w7);
        wide_add_add_sub_sub(w7, w23, w24, w5, w19);
        mul_wide(w19, n2, n5);
        mul_wide(w5, n6, n9);
        mul_wide(w24, n14, n11);
        mul_wide(w23, n0, n7);
        mul_wide(w8, n4, n3);
        mul_wide(w14, n12, n8);
        wide_add17_add17_add_add(w22, w5, w8, w19, w23);
        wide_add_sub_sub(w21, w14, w23, w8);
        wide_add_add_sub_sub(w8, w24, w21, w19, w5);
        reduce_small(&mut p[0][0], w11);
        reduce_small(&mut p[0][1], w4);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[1][1], w7);
        reduce_small(&mut p[2][0], w22);
        reduce_small(&mut p[2][1], w8);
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
        wide_add2high(w2, &p[2][0]);
        mul_wide(w4, &p[2][0], &C1);
        wide_add2_sub3(w5, w3, w4);
        reduce(n2, w3);
        mul_wide(w3, &C1, n2);
        wide_add2_sub2_sub3(w4, w0, w2, w3);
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

    /// `p = p + q`, for a finite `q`.
    ///
    /// 37 products and 20 reductions.
    #[inline(never)]
    fn g2_add_affine(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20] = &mut [Wide::ZERO; 21];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add17_add(w2, w1, w0);
        carry(w3, w2);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w4, n0, n1);
        wide_add_sub_sub(w5, w4, w0, w1);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add17_add(w4, w0, w1);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n2, &q[1][0], &q[1][1]);
        mul_wide(w6, n0, n2);
        wide_add_sub_sub(w7, w6, w1, w0);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n3, &p[0][1], &p[1][1]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        mul_wide(w0, n0, n4);
        mul_wide(w1, n3, n5);
        carry(w6, w1);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        mul_wide(w8, n6, n3);
        wide_add17_add_sub_sub(w9, w6, w0, w3, w4);
        wide_add_sub_sub_sub(w10, w8, w0, w6, w5);
        wide_add_sub(w6, w10, w7);
        reduce_small(n3, w9);
        reduce_small(n6, w6);
        mul_wide(w6, &p[2][0], &q[1][0]);
        mul_wide(w9, &p[2][1], &q[1][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        mul_wide(w10, n2, n5);
        wide_add17_add_addhigh(w0, w9, w6, &p[1][0]);
        wide_add_sub_sub_addhigh(w8, w10, w6, w9, &p[1][1]);
        reduce(n2, w0);
        reduce(n4, w8);
        mul_wide(w8, &p[2][0], &q[0][0]);
        mul_wide(w0, &p[2][1], &q[0][1]);
        mul_wide(w9, n1, n5);
        wide_add17_add_addhigh(w6, w0, w8, &p[0][0]);
        carry(w10, w6);
        wide_add_sub_sub_addhigh(w11, w9, w8, w0, &p[0][1]);
        carry(w0, w11);
        wide_add34high(w8, &p[2][0]);
        wide_add_sub(w9, w3, w8);
        carry(w12, w9);
        wide_add34high(w13, &p[2][1]);
        wide_add_sub(w14, w5, w13);
        carry(w15, w14);
        mul_wide(w16, &p[2][1], &C2);
        carry(w17, w16);
        mul_wide(w18, &p[2][0], &C2);
        wide_add51_add34(w19, w17, w10);
        wide_add34_add3(w17, w0, w18);
        reduce(n5, w10);
        reduce(n1, w0);
        mul_wide(w0, &C2, n1);
        carry(w10, w0);
        mul_wide(w18, &C2, n5);
        wide_add51_add34(w20, w10, w12);
        wide_add34_add3(w12, w15, w18);
        reduce(n5, w20);
        reduce(n1, w12);
        wide_add3_add(w12, w3, w8);
        wide_add3_add(w8, w5, w13);
        reduce(n0, w12);
        reduce(n7, w8);
        wide_add_add(w8, w4, w19);
        wide_add_add(w12, w7, w17);
        reduce(n8, w8);
        reduce(n9, w12);
        wide_add_sub(w12, w4, w19);
        wide_add_sub(w19, w7, w17);
        reduce(n10, w12);
        reduce(n11, w19);
        mul_wide(w19, n3, n10);
        mul_wide(w12, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        mul_wide(w17, n12, n13);
        mul_wide(w7, n2, n5);
        mul_wide(w4, n4, n1);
        add_add(n14, n2, n4);
        add_add(n15, n5, n1);
        mul_wide(w8, n14, n15);
        wide_add17_add_sub_sub17(w13, w12, w19, w7, w4);
        wide_add_sub_sub(w5, w8, w7, w4);
        wide_add_sub_sub_sub(w4, w17, w19, w12, w5);
        mul_wide(w5, n8, n10);
        mul_wide(w12, n9, n11);
        add_add(n11, n8, n9);
        mul_wide(w19, n13, n11);
        mul_wide(w17, n5, n0);
        mul_wide(w7, n1, n7);
        add_add(n1, n0, n7);
        mul_wide(w8, n15, n1);
        wide_add17_add17_add_add(w3, w12, w7, w5, w17);
        wide_add_sub_sub(w20, w8, w17, w7);
        wide_add_add_sub_sub(w7, w19, w20, w5, w12);
        mul_wide(w12, n2, n8);
        mul_wide(w5, n4, n9);
        mul_wide(w20, n14, n11);
        mul_wide(w19, n3, n0);
        mul_wide(w17, n6, n7);
        mul_wide(w8, n12, n1);
        wide_add17_add17_add_add(w18, w5, w17, w12, w19);
        wide_add_sub_sub(w15, w8, w19, w17);
        wide_add_add_sub_sub(w17, w20, w15, w12, w5);
        reduce_small(&mut p[0][0], w13);
        reduce_small(&mut p[0][1], w4);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[1][1], w7);
        reduce_small(&mut p[2][0], w18);
        reduce_small(&mut p[2][1], w17);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub(n0, &p[2][1]);
        sub(n1, &p[0][0]);
        mul_wide(w0, &p[1][0], &C0);
        mul_wide(w1, &p[1][1], &C0);
        wide_sub(w2, w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[1][1], w2);
        p[0][0] = *n1;
        p[2][1] = *n0;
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
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        _: Form,
        product: &mut [Element; 2],
        slope: &mut [Element; 2],
        p: &[[Element; 2]; 2],
        q: &[[Element; 2]; 2],
    ) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n1, &q[0][1], &p[0][1]);
        mul_wide(w0, &product[0], n0);
        mul_wide(w1, &product[1], n1);
        wide_add17_add(w2, w1, w0);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub(n3, &q[1][0], &p[1][0]);
        add_sub(n1, &q[1][1], &p[1][1]);
        mul_wide(w1, &product[0], n3);
        mul_wide(w0, &product[1], n1);
        wide_add17_add(w3, w0, w1);
        add_add(n0, n3, n1);
        mul_wide(w5, n2, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        reduce_small(&mut product[0], w2);
        reduce_small(&mut product[1], w4);
        reduce_small(&mut slope[0], w3);
        reduce_small(&mut slope[1], w6);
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
    /// 11 products and 8 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        _: Form,
        inverse: &mut [Element; 2],
        slope: &[Element; 2],
        p: &mut [[Element; 2]; 2],
        q: &[[Element; 2]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &inverse[0], &slope[0]);
        mul_wide(w1, &inverse[1], &slope[1]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n2, &q[0][1], &p[0][1]);
        mul_wide(w1, &inverse[0], n0);
        mul_wide(w0, &inverse[1], n2);
        wide_add17_add(w3, w0, w1);
        add_add(n3, n0, n2);
        mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        reduce_small(n3, w2);
        reduce_small(n1, w4);
        reduce_small(&mut inverse[0], w3);
        reduce_small(&mut inverse[1], w6);
        mul_wide(w6, n3, n1);
        add_add(n2, n3, n1);
        long_add17(long, n1);
        correct(n0, long);
        add_add(n4, n3, n0);
        mul_wide(w3, n2, n4);
        wide_add_sub18_subhigh_subhigh(w4, w3, w6, &p[0][0], &q[0][0]);
        wide_add2_subhigh_subhigh(w3, w6, &p[0][1], &q[0][1]);
        reduce(n4, w4);
        reduce(n0, w3);
        add_sub(n5, &p[0][0], n4);
        add_sub(n6, &p[0][1], n0);
        mul_wide(w3, n3, n5);
        mul_wide(w4, n1, n6);
        add_add(n1, n5, n6);
        mul_wide(w6, n2, n1);
        wide_add17_add_subhigh(w2, w4, w3, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w6, w3, w4, &p[1][1]);
        reduce(&mut p[1][0], w2);
        reduce(&mut p[1][1], w0);
        p[0][0] = *n4;
        p[0][1] = *n0;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 31 products and 22 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14] = &mut [Element::ZERO; 15];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25] = &mut [Wide::ZERO; 26];
        let long = &mut { Long::ZERO };
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        mul_wide(w0, n0, n1);
        carry(w1, w0);
        add_add(n2, n0, n1);
        long_add17(long, n1);
        correct(n3, long);
        add_add(n1, n0, n3);
        mul_wide(w2, n2, n1);
        mul_wide(w3, &t[1][0], &t[1][1]);
        add_add(n1, &t[1][0], &t[1][1]);
        long_add17(long, &t[1][1]);
        correct(n2, long);
        add_add(n3, &t[1][0], n2);
        mul_wide(w4, n1, n3);
        wide_add_sub18(w5, w4, w3);
        wide_add2(w4, w3);
        wide_add_sub_sub18(w3, w2, w5, w1);
        carry(w2, w3);
        mul_wide(w6, &t[0][0], &t[0][1]);
        add_add(n3, &t[0][0], &t[0][1]);
        long_add17(long, &t[0][1]);
        correct(n1, long);
        add_add(n2, &t[0][0], n1);
        mul_wide(w7, n3, n2);
        wide_add_sub18(w8, w7, w6);
        carry(w7, w8);
        wide_add2(w9, w6);
        wide_add_sub(w10, w2, w7);
        wide_add2_sub_sub(w2, w1, w4, w9);
        reduce_small(n2, w10);
        reduce_small(n3, w2);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        mul_wide(w2, n1, n0);
        carry(w10, w2);
        add_add(n4, n1, n0);
        long_add17(long, n0);
        correct(n5, long);
        add_add(n0, n1, n5);
        mul_wide(w1, n4, n0);
        mul_wide(w11, &t[2][0], &t[2][1]);
        carry(w12, w11);
        add_add(n0, &t[2][0], &t[2][1]);
        long_add17(long, &t[2][1]);
        correct(n4, long);
        add_add(n5, &t[2][0], n4);
        mul_wide(w13, n0, n5);
        wide_add_sub18(w14, w13, w12);
        carry(w13, w14);
        wide_add2(w15, w12);
        wide_add_sub_sub_sub18(w16, w1, w5, w13, w10);
        wide_add2_sub_sub(w1, w10, w4, w15);
        reduce_small(n5, w16);
        reduce_small(n0, w1);
        add_add(n4, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        mul_wide(w1, n4, n1);
        carry(w16, w1);
        add_add(n6, n4, n1);
        long_add17(long, n1);
        correct(n7, long);
        add_add(n1, n4, n7);
        mul_wide(w10, n6, n1);
        wide_add_sub_sub_sub18(w17, w10, w7, w13, w16);
        carry(w10, w17);
        wide_add2_sub_sub(w18, w16, w9, w15);
        carry(w16, w18);
        wide_add34(w19, w13);
        wide_add68(w20, w12);
        wide_add_sub(w12, w7, w19);
        carry(w21, w12);
        wide_add_sub(w22, w9, w20);
        carry(w9, w22);
        reduce_small(n1, w13);
        reduce_small(n6, w15);
        mul_wide(w15, &C2, n6);
        carry(w13, w15);
        mul_wide(w23, &C2, n1);
        wide_add51_add34(w24, w13, w10);
        wide_add34_add3(w13, w16, w23);
        reduce_small(n1, w10);
        reduce_small(n6, w16);
        mul_wide(w16, &C2, n6);
        carry(w10, w16);
        mul_wide(w23, &C2, n1);
        wide_add51_add34(w25, w10, w21);
        wide_add34_add3(w21, w9, w23);
        reduce(n1, w25);
        reduce(n6, w21);
        wide_add3_add(w21, w7, w19);
        wide_add6_add(w19, w6, w20);
        reduce(&mut line[2], w21);
        reduce_small(&mut line[3], w19);
        reduce_small(n7, w5);
        reduce_small(n4, w4);
        reduce(n8, w24);
        reduce_small(n9, w13);
        add_sub(n10, n7, n8);
        add_sub(n11, n4, n9);
        mul_wide(w13, n2, n10);
        mul_wide(w24, n3, n11);
        wide_add17_add(w4, w24, w13);
        carry(w5, w4);
        add_add(n12, n2, n3);
        add_add(n3, n10, n11);
        mul_wide(w19, n12, n3);
        mul_wide(w21, n5, n1);
        mul_wide(w20, n0, n6);
        add_add(n12, n5, n0);
        add_add(n2, n1, n6);
        mul_wide(w6, n12, n2);
        wide_add_sub_sub17(w7, w5, w21, w20);
        wide_add_sub_sub(w5, w6, w21, w20);
        wide_add_sub_sub_sub(w20, w19, w13, w24, w5);
        add_add(n13, n7, n8);
        add_add(n14, n4, n9);
        mul_wide(w5, n10, n13);
        mul_wide(w24, n11, n14);
        wide_add17_add(w13, w24, w5);
        carry(w19, w13);
        add_add(n11, n13, n14);
        mul_wide(w21, n3, n11);
        mul_wide(w6, n1, &line[2]);
        mul_wide(w25, n6, &line[3]);
        add_add(n6, &line[2], &line[3]);
        mul_wide(w23, n2, n6);
        wide_add17_add_add(w9, w25, w19, w6);
        wide_add_sub_sub(w19, w23, w6, w25);
        wide_add_add_sub_sub(w25, w21, w19, w5, w24);
        add4(n6, n7);
        add4(n2, n4);
        mul_wide(w24, n5, n6);
        mul_wide(w5, n0, n2);
        carry(w19, w5);
        wide_add17_add(w21, w19, w24);
        add_add(n1, n6, n2);
        mul_wide(w6, n12, n1);
        wide_add_sub_sub(w23, w6, w24, w19);
        long_add_sub(long, n8, n7);
        correct(&mut line[0], long);
        long_add_sub(long, n9, n4);
        correct(&mut line[1], long);
        sub(&mut line[4], n5);
        sub(&mut line[5], n0);
        reduce_small(&mut t[0][0], w7);
        reduce_small(&mut t[0][1], w20);
        reduce_small(&mut t[1][0], w9);
        reduce_small(&mut t[1][1], w25);
        reduce_small(&mut t[2][0], w21);
        reduce_small(&mut t[2][1], w23);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 37 products and 22 reductions.
    #[inline(never)]
    fn line_add(
        _: Form,
        line: &mut [Element; 6],
        t: &mut [[Element; 2]; 3],
        q: &[[Element; 2]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [Element::ZERO; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &t[2][0], &q[1][0]);
        mul_wide(w1, &t[2][1], &q[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        mul_wide(w2, n0, n1);
        wide_sub_sub17_addhigh(w3, w0, w1, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        reduce(n2, w3);
        reduce(n3, w4);
        mul_wide(w4, &t[2][0], &q[0][0]);
        mul_wide(w3, &t[2][1], &q[0][1]);
        add_add(n4, &q[0][0], &q[0][1]);
        mul_wide(w2, n1, n4);
        wide_sub_sub17_addhigh(w1, w4, w3, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        reduce(&mut line[4], w1);
        reduce(&mut line[5], w0);
        mul_wide(w0, &line[4], &line[5]);
        add_add(n5, &line[4], &line[5]);
        long_add17(long, &line[5]);
        correct(n6, long);
        add_add(n7, &line[4], n6);
        mul_wide(w1, n5, n7);
        wide_add_sub18(w2, w1, w0);
        wide_add2(w1, w0);
        reduce_small(n7, w2);
        reduce_small(n6, w1);
        mul_wide(w1, &line[4], n7);
        mul_wide(w2, &line[5], n6);
        wide_add17_add(w0, w2, w1);
        add_add(n8, n7, n6);
        mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w2);
        mul_wide(w2, &t[0][0], n7);
        mul_wide(w1, &t[0][1], n6);
        wide_add17_add(w3, w1, w2);
        add_add(n6, &t[0][0], &t[0][1]);
        mul_wide(w5, n8, n6);
        wide_add_sub_sub(w6, w5, w2, w1);
        mul_wide(w1, n2, n3);
        add_add(n6, n2, n3);
        long_add17(long, n3);
        correct(n8, long);
        add_add(n7, n2, n8);
        mul_wide(w2, n6, n7);
        wide_add_sub18(w5, w2, w1);
        wide_add2(w2, w1);
        reduce_small(n7, w5);
        reduce_small(n8, w2);
        mul_wide(w2, &t[2][0], n7);
        mul_wide(w5, &t[2][1], n8);
        add_add(n9, n7, n8);
        mul_wide(w1, n1, n9);
        wide_add2(w7, w3);
        carry(w8, w7);
        wide_add17_add_add_sub(w9, w5, w0, w2, w8);
        wide_add_add_sub_sub(w8, w4, w1, w2, w5);
        wide_add_sub2(w5, w8, w6);
        reduce_small(n9, w9);
        reduce_small(n8, w5);
        mul_wide(w5, &line[4], n9);
        mul_wide(w9, &line[5], n8);
        wide_add17_add(w8, w9, w5);
        add_add(n7, n9, n8);
        mul_wide(w2, n5, n7);
        wide_add_sub_sub(w1, w2, w5, w9);
        reduce_small(n7, w3);
        reduce_small(n10, w6);
        add_sub(n11, n7, n9);
        add_sub(n9, n10, n8);
        mul_wide(w6, n2, n11);
        mul_wide(w3, n3, n9);
        wide_add17_add(w9, w3, w6);
        carry(w5, w9);
        add_add(n8, n11, n9);
        mul_wide(w2, n6, n8);
        reduce_small(n8, w0);
        reduce_small(n9, w4);
        mul_wide(w4, &t[1][0], n8);
        mul_wide(w0, &t[1][1], n9);
        add_add(n11, &t[1][0], &t[1][1]);
        add_add(n10, n8, n9);
        mul_wide(w10, n11, n10);
        wide_add_sub_sub17(w11, w5, w4, w0);
        wide_add_sub_sub(w5, w10, w4, w0);
        wide_add_sub_sub_sub(w0, w2, w6, w3, w5);
        mul_wide(w5, &t[2][0], n8);
        mul_wide(w3, &t[2][1], n9);
        wide_add17_add(w6, w3, w5);
        mul_wide(w2, n1, n10);
        wide_add_sub_sub(w4, w2, w5, w3);
        mul_wide(w3, &q[0][0], n2);
        mul_wide(w5, &q[0][1], n3);
        mul_wide(w2, n4, n6);
        mul_wide(w10, &q[1][0], &line[4]);
        mul_wide(w12, &q[1][1], &line[5]);
        mul_wide(w13, n0, n5);
        wide_add17_add_sub_sub17(w14, w5, w3, w10, w12);
        wide_add_sub_sub(w15, w13, w10, w12);
        wide_add_sub_sub_sub(w12, w2, w3, w5, w15);
        sub(&mut line[2], n2);
        sub(&mut line[3], n3);
        reduce_small(&mut line[0], w14);
        reduce_small(&mut line[1], w12);
        reduce_small(&mut t[0][0], w8);
        reduce_small(&mut t[0][1], w1);
        reduce_small(&mut t[1][0], w11);
        reduce_small(&mut t[1][1], w0);
        reduce_small(&mut t[2][0], w6);
        reduce_small(&mut t[2][1], w4);
    }

    /// `f = f·line(at)`.
    ///
    /// 13 products and 8 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 4],
        line: &[Element; 6],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        mul_wide(w0, &line[2], &at[0][0]);
        mul_wide(w1, &line[3], &at[0][0]);
        wide_add17_addhigh(w2, w1, &line[0]);
        wide_add_addhigh(w1, w0, &line[1]);
        mul_wide(w0, &line[4], &at[1][0]);
        mul_wide(w3, &line[5], &at[1][0]);
        wide_add17(w4, w3);
        reduce(n0, w2);
        reduce(n1, w1);
        reduce_small(n2, w4);
        reduce_small(n3, w0);
        mul_wide(w0, &f[0], n0);
        mul_wide(w4, &f[1], n1);
        wide_add17_add(w1, w4, w0);
        add_add(n4, &f[0], &f[1]);
        add_add(n5, n0, n1);
        mul_wide(w2, n4, n5);
        wide_add_sub_sub(w3, w2, w0, w4);
        mul_wide(w4, &f[2], n2);
        mul_wide(w0, &f[3], n3);
        wide_add17_add(w2, w0, w4);
        add_add(n5, &f[2], &f[3]);
        add_add(n4, n2, n3);
        mul_wide(w5, n5, n4);
        wide_add_sub_sub(w6, w5, w4, w0);
        wide_add17(w0, w6);
        carry(w4, w0);
        wide_add_add(w5, w1, w4);
        wide_add_add(w4, w3, w2);
        add_add(n4, &f[0], &f[2]);
        add_add(n5, &f[1], &f[3]);
        add_add(n6, n0, n2);
        add_add(n2, n1, n3);
        mul_wide(w7, n4, n6);
        mul_wide(w8, n5, n2);
        add_add(n3, n4, n5);
        add_add(n5, n6, n2);
        mul_wide(w9, n3, n5);
        wide_add17_add_sub_sub(w10, w8, w7, w1, w2);
        wide_add_sub_sub_sub(w2, w9, w7, w8, w3);
        wide_add_sub(w3, w2, w6);
        reduce_small(&mut f[0], w5);
        reduce_small(&mut f[1], w4);
        reduce_small(&mut f[2], w10);
        reduce_small(&mut f[3], w3);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 4]) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        let long = &mut { Long::ZERO };
        mul_wide(w0, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        long_add17(long, &f[3]);
        correct(n1, long);
        add_add(n2, &f[2], n1);
        mul_wide(w1, n0, n2);
        wide_add_sub18(w2, w1, w0);
        wide_addhigh(w1, &C3);
        wide_add34_add(w3, w0, w1);
        carry(w4, w3);
        wide_add2(w5, w2);
        wide_add2_sub(w6, w4, w1);
        add_add(n2, &f[0], &f[2]);
        add_add(n0, &f[1], &f[3]);
        mul_wide(w1, n2, n0);
        carry(w7, w1);
        add_add(n1, n2, n0);
        long_add17(long, n0);
        correct(n3, long);
        add_add(n0, n2, n3);
        mul_wide(w8, n1, n0);
        wide_add_sub_sub_sub18(w9, w8, w4, w2, w7);
        wide_add2_sub_sub2(w4, w7, w2, w0);
        reduce(&mut f[0], w6);
        reduce_small(&mut f[1], w5);
        reduce(&mut f[2], w9);
        reduce_small(&mut f[3], w4);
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
    fn wide_sub_sub17_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, -1), (b, -16), (::core::hint::black_box(b), -1)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub18(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -16), (::core::hint::black_box(b), -2)]);
    }

    #[inline(never)]
    fn wide_add_sub18_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -16), (::core::hint::black_box(b), -2)]);
        r.add_high([(c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -2)]);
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
    fn wide_add_sub_sub18(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -16), (::core::hint::black_box(c), -2)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub17(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -16), (::core::hint::black_box(c), -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub18(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 1),
            (b, -1),
            (c, -1),
            (d, -16),
            (::core::hint::black_box(d), -2),
        ]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
        r.add_high([(d, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
        r.add_high([(d, 1)]);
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
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
        r.add_high([(d, 1)]);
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
    fn wide_add2_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -4), (::core::hint::black_box(b), 1)]);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, -2), (c, -4), (::core::hint::black_box(c), 1)]);
    }

    #[inline(never)]
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add2_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, -1), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add2_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add2_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        r.set_sum([(a, 2)]);
        r.add_high([(b, -1), (c, -1)]);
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
    fn wide_add6_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add17(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 1)]);
    }

    #[inline(never)]
    fn long_add17(r: &mut Long, a: &Element) {
        r.set_sum_of_limbs([(a, 17)]);
    }

    #[inline(never)]
    fn wide_add17_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add17_add_sub_sub17(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), 1),
            (b, 1),
            (c, -1),
            (d, -16),
            (::core::hint::black_box(d), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add17_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add17_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 1), (b, 1), (c, 1)]);
    }

    #[inline(never)]
    fn wide_add17_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 1), (b, 1), (c, 1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add17_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 1), (b, 1)]);
        r.add_high([(c, -1)]);
    }

    #[inline(never)]
    fn wide_add17_add_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 1), (b, 1)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_add17_add17_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), 1),
            (b, 16),
            (::core::hint::black_box(b), 1),
            (c, 1),
            (d, 1),
        ]);
    }

    #[inline(never)]
    fn wide_add17_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), 1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add34(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 32), (::core::hint::black_box(a), 2)]);
    }

    #[inline(never)]
    fn wide_add34_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 32), (::core::hint::black_box(a), 2), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add34_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 32),
            (::core::hint::black_box(a), 2),
            (b, 4),
            (::core::hint::black_box(b), -1),
        ]);
    }

    #[inline(never)]
    fn wide_add51_add34(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 51), (b, 32), (::core::hint::black_box(b), 2)]);
    }

    #[inline(never)]
    fn wide_add68(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 64), (::core::hint::black_box(a), 4)]);
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1)]);
    }

    #[inline(never)]
    fn wide_add2high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add34high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 34)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 11] = [
        23461889,
        13460903,
        922313,
        -30022382,
        15352234,
        104190259,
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
        let t = x.get(9) + d0 * 62257021 - d1 * 101873137 + d2 * 75952109 - d3 * 38846650
            - d4 * 68814843 + d5 * 92152964 + d6 * 52421204 + d7 * 101403728
            + d8 * 115074201 + carry;
        let q9 = rt::quotient(t, 1612288597879160832, 28);
        let carry = (t + q9 * 23461889) >> 28;
        let t = x.get(10) + d0 * 94601720 - d1 * 42845321 - d2 * 91267934 - d3 * 79038401
            + d4 * 38455767 - d5 * 124683374 + d6 * 62323128 + d7 * 39928655
            + d8 * 85582073 + q9 * 13460903 + carry;
        let q10 = rt::quotient(t, 1612288597879160832, 28);
        let carry = (t + q10 * 23461889) >> 28;
        let t = x.get(11) - d0 * 116688287 - d1 * 116950704 + d2 * 131051602
            + d3 * 58850841 + d4 * 90245489 - d5 * 117071537 + d6 * 66672911
            - d7 * 77855832 - d8 * 118008366 + q9 * 922313 + q10 * 13460903 + carry;
        let carry = r.set_balanced(0, t, 28);
        let t = x.get(12) - d0 * 105645786 - d1 * 71342270 - d2 * 109605444
            + d3 * 87250224 - d4 * 71616466 + d5 * 59899354 + d6 * 128853006
            - d7 * 86594964 + d8 * 44676156 - q9 * 30022382 + q10 * 922313 + carry;
        let carry = r.set_balanced(1, t, 28);
        let t = x.get(13) + d0 * 10677804 + d1 * 66799273 + d2 * 99991381 - d3 * 79103168
            + d4 * 20763941 - d5 * 68110398 - d6 * 31574743 + d7 * 2329819
            + d8 * 120629322 + q9 * 15352234 - q10 * 30022382 + carry;
        let carry = r.set_balanced(2, t, 28);
        let t = x.get(14) + d0 * 98537275 - d1 * 74351874 - d2 * 69773088 - d3 * 38550495
            - d4 * 28553747 + d5 * 109156706 + d6 * 61186200 + d7 * 109112018
            - d8 * 19528353 + q9 * 104190259 + q10 * 15352234 + carry;
        let carry = r.set_balanced(3, t, 28);
        let t = x.get(15) - d0 * 105846037 + d1 * 109741400 - d2 * 69434662
            - d3 * 80913593 - d4 * 62676069 + d5 * 117471657 + d6 * 111733753
            - d7 * 83820670 - d8 * 109054122 - q9 * 20255031 + q10 * 104190259 + carry;
        let carry = r.set_balanced(4, t, 28);
        let t = x.get(16) + d0 * 89090425 + d1 * 76725357 - d2 * 96010164
            - d3 * 108182356 + d4 * 87255175 + d5 * 61341528 - d6 * 41440366
            + d7 * 68328592 + d8 * 34757625 - q9 * 92601015 - q10 * 20255031 + carry;
        let carry = r.set_balanced(5, t, 28);
        let t = x.get(17) - d0 * 80373630 - d1 * 42912554 - d2 * 93201885 - d3 * 68978476
            - d4 * 102381663 - d5 * 79175900 - d6 * 100711047 - d7 * 75647852
            - d8 * 8100295 + q9 * 40248478 - q10 * 92601015 + carry;
        let carry = r.set_balanced(6, t, 28);
        let t = x.get(18) - d0 * 89588319 - d1 * 6194535 + d2 * 55092847 - d3 * 27429450
            + d4 * 33054206 + d5 * 77247609 + d6 * 77201540 - d7 * 37586695
            + d8 * 40784930 - q9 * 70432966 + q10 * 40248478 + carry;
        let carry = r.set_balanced(7, t, 28);
        let t = x.get(19) + d0 * 107926 + d1 * 13820 - d2 * 27468 - d3 * 75120
            - d4 * 75011 - d5 * 25353 + d6 * 28033 + d7 * 108742 + d8 * 21412
            + q9 * 244984 - q10 * 70432966 + carry;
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
        0xc90cd65a71660001, 0x41a9e35e51200e12, 0xcaeec9635d1330ea, 0xa266249da7b0548e,
        0x000003bcf7bcd473,
    ];
    const C0: Element = [
        0xe426145080bf2ee7, 0xcd02cc9816da8a8d, 0xe07b85760f50a074, 0x3fb62479f705d41e,
        0x000003772430e00d,
    ];
    const C1: Element = [
        0x5c3595f2b58834d0, 0x3da9feb86de2999b, 0x912c2d0143b11445, 0x563ac1e6d7eecb2f,
        0x00000253468b3326,
    ];
    const C2: Element = [
        0x83fe40c4d1567e3b, 0xba02dace3054677d, 0x1453aa2f8110c177, 0x407cb271ddb823fa,
        0x00000196f5debb6c,
    ];
    const C3: Element = [
        0x18c31a7b5863845c, 0xe9de7a15e3b68df5, 0xc5df858728faab40, 0x29184098647b5197,
        0x000001c1223d33c3,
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

    impl rt::ExtensionRoutines<Form> for parameters::Fp4Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            fp4_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 4]) {
            fp4_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 4]) {
            fp4_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 4], norm: &mut [Element; 2]) {
            fp4_adjugate(m, a, norm);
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

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_double(m, p);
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

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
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
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 4]) {
            fp4_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            fp4_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 4]) {
            fp4_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 4]) {
            fp4_frobenius_2(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
            final_exponentiation(m, f);
        }
    }

    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp4_frobenius_2(m, f);
        fp4_mul(m, f, x1);
        let x4 = &mut { *f };
        cyclotomic_square(m, x4);
        let x5 = &mut { *f };
        fp4_mul(m, x5, x4);
        let x6 = &mut { *x5 };
        fp4_mul(m, x6, x4);
        let x7 = &mut { *x6 };
        fp4_mul(m, x7, x4);
        let x8 = &mut { *x7 };
        fp4_mul(m, x8, x4);
        let x9 = &mut { *x8 };
        fp4_mul(m, x9, x4);
        let x10 = &mut { *x9 };
        fp4_mul(m, x10, x4);
        let x11 = &mut { *x10 };
        fp4_frobenius_2(m, x11);
        let x12 = &mut { *x6 };
        fp4_frobenius_2(m, x12);
        let x13 = &mut { *x7 };
        fp4_frobenius_2(m, x13);
        let x14 = &mut { *f };
        fp4_frobenius_2(m, x14);
        let x15 = &mut { *x9 };
        fp4_frobenius_2(m, x15);
        fp4_mul(m, x4, x10);
        let x17 = &mut { *x4 };
        fp4_frobenius_2(m, x17);
        let x18 = &mut { *x8 };
        fp4_frobenius_2(m, x18);
        let x19 = &mut { *f };
        fp4_frobenius_1(m, x19);
        let x20 = &mut { *x4 };
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x4);
        for _ in 0..7 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x15);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x11);
        for _ in 0..8 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x18);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x9);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x14);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x17);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x15);
        for _ in 0..7 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x10);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x14);
        for _ in 0..7 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x13);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x5);
        for _ in 0..6 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x11);
        for _ in 0..17 {
            cyclotomic_square(m, x20);
        }
        fp4_mul(m, x20, x19);
        fp4_mul(m, x20, f);
        *f = *x20;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 5]; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce_small(&mut a[0], w2, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp4_mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 5]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add17_add(w3, w0, w1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add17_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &b[0], &b[2]);
        add_add(n3, &b[1], &b[3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add17_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.reduce(&mut a[0], w0, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w9, M);
        k.reduce(&mut a[3], w4, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 5]; 2];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n0, &a[0], &a[1]);
        add17_add(n1, &a[1], &a[0]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub18(w2, w1, w0);
        wide_add2(w1, w0);
        k.reduce(&mut a[0], w2, M);
        k.reduce_small(&mut a[1], w1, M);
    }

    /// `a = a²`.
    ///
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn fp4_square(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 5]; 5];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[2], &a[3]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &a[1], &a[3]);
        add17_add(n2, &a[3], &a[0]);
        add_add(n3, &a[1], &a[2]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add17_add_sub_sub17(w5, w0, w1, w2, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        wide_add_sub_sub(w0, w6, w2, w4);
        wide_add2(w6, w2);
        wide_add2(w2, w4);
        k.reduce(&mut a[0], w5, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce_small(&mut a[2], w6, M);
        k.reduce(&mut a[3], w2, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 2 products and 1 reductions.
    #[inline(never)]
    fn fp2_adjugate(m: Form, a: &mut [Element; 2], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 5]; 1];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.square_wide(w1, &a[1]);
        wide_add_sub17(w2, w0, w1);
        k.reduce(&mut norm[0], w2, M);
        a[1] = *n0;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 4 products and 2 reductions.
    #[inline(never)]
    fn fp4_adjugate(m: Form, a: &mut [Element; 4], norm: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 5]; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        k.mul_wide(w0, &a[0], &a[1]);
        add_add(n2, &a[0], &a[1]);
        add17_add(n3, &a[1], &a[0]);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &a[2], &a[3]);
        add_add(n3, &a[2], &a[3]);
        add17_add(n2, &a[3], &a[2]);
        k.mul_wide(w3, n3, n2);
        wide_add_sub18_sub34(w4, w1, w0, w2);
        wide_add18_add2_sub(w1, w2, w0, w3);
        k.reduce(&mut norm[0], w4, M);
        k.reduce(&mut norm[1], w1, M);
        a[2] = *n0;
        a[3] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [[0; 5]; 1];
        sub_lift1p(n0, &a[1]);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp4_frobenius_1(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 5]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul(n1, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        a[1] = *n0;
        a[2] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
        let [n0, n1] = &mut [[0; 5]; 2];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        a[2] = *n0;
        a[3] = *n1;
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
        wide_add2(w3, w1);
        k.reduce_small(n2, w1, M);
        k.mul_wide(w1, n2, &C1);
        wide_add2_sub3(w4, w2, w1);
        k.reduce_small(n2, w2, M);
        k.mul_wide(w2, &C1, n2);
        wide_add2_sub2_sub3(w1, w0, w3, w2);
        k.reduce(n2, w1, M);
        wide_add3_add(w1, w0, w3);
        k.reduce_small(n3, w1, M);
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
    /// 31 products and 22 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 5]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        k.mul_wide(w0, n0, n1);
        add_add(n2, n0, n1);
        add17_add(n3, n1, n0);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &p[1][0], &p[1][1]);
        add_add(n3, &p[1][0], &p[1][1]);
        add17_add(n2, &p[1][1], &p[1][0]);
        k.mul_wide(w3, n3, n2);
        wide_add_sub18(w4, w3, w2);
        wide_add2(w3, w2);
        k.mul_wide(w2, &p[0][0], &p[0][1]);
        add_add(n2, &p[0][0], &p[0][1]);
        add17_add(n3, &p[0][1], &p[0][0]);
        k.mul_wide(w5, n2, n3);
        wide_add_sub18(w6, w5, w2);
        wide_add2(w5, w2);
        wide_add_sub_sub_sub18(w7, w1, w4, w6, w0);
        wide_add2_sub_sub(w1, w0, w3, w5);
        k.reduce(n3, w7, M);
        k.reduce(n2, w1, M);
        add_add(n0, &p[1][0], &p[2][0]);
        add_add(n1, &p[1][1], &p[2][1]);
        k.mul_wide(w1, n0, n1);
        add_add(n4, n0, n1);
        add17_add(n5, n1, n0);
        k.mul_wide(w7, n4, n5);
        k.mul_wide(w0, &p[2][0], &p[2][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        add17_add(n4, &p[2][1], &p[2][0]);
        k.mul_wide(w8, n5, n4);
        wide_add_sub18(w9, w8, w0);
        wide_add2(w8, w0);
        wide_add_sub_sub_sub18(w10, w7, w4, w9, w1);
        wide_add2_sub_sub(w7, w1, w3, w8);
        k.reduce(n4, w10, M);
        k.reduce(n5, w7, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        k.mul_wide(w7, n0, n1);
        add_add(n6, n0, n1);
        add17_add(n7, n1, n0);
        k.mul_wide(w10, n6, n7);
        wide_add_sub_sub_sub18(w1, w10, w6, w9, w7);
        wide_add2_sub_sub(w10, w7, w5, w8);
        wide_add34(w7, w9);
        wide_add68(w11, w0);
        k.reduce(n7, w9, M);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C2, n6);
        k.mul_wide(w9, &C2, n7);
        wide_add51_add34(w0, w8, w1);
        wide_add34_add3(w8, w10, w9);
        k.reduce(n7, w1, M);
        k.reduce(n6, w10, M);
        k.mul_wide(w10, &C2, n6);
        k.mul_wide(w1, &C2, n7);
        wide_add51_add34_sub34(w9, w10, w6, w7);
        wide_add34_add3_sub34(w10, w5, w1, w11);
        k.reduce(n7, w9, M);
        k.reduce(n6, w10, M);
        wide_add3_add(w10, w6, w7);
        wide_add6_add(w7, w2, w11);
        k.reduce(n0, w10, M);
        k.reduce_small(n1, w7, M);
        k.reduce(n8, w4, M);
        k.reduce_small(n9, w3, M);
        k.reduce(n10, w0, M);
        k.reduce(n11, w8, M);
        add_sub_add1p(n12, n8, n10);
        add_sub_add1p(n13, n9, n11);
        k.mul_wide(w8, n3, n12);
        k.mul_wide(w0, n2, n13);
        add_add(n14, n3, n2);
        add_add(n2, n12, n13);
        k.mul_wide(w3, n14, n2);
        k.mul_wide(w4, n4, n7);
        k.mul_wide(w7, n5, n6);
        add_add(n14, n4, n5);
        add_add(n3, n7, n6);
        k.mul_wide(w10, n14, n3);
        wide_add17_add_sub_sub17(w11, w0, w8, w4, w7);
        wide_add_sub_sub(w2, w10, w4, w7);
        wide_add_sub_sub_sub(w7, w3, w8, w0, w2);
        add_add(n15, n8, n10);
        add_add(n10, n9, n11);
        k.mul_wide(w2, n12, n15);
        k.mul_wide(w0, n13, n10);
        add_add(n13, n15, n10);
        k.mul_wide(w8, n2, n13);
        k.mul_wide(w3, n7, n0);
        k.mul_wide(w4, n6, n1);
        add_add(n6, n0, n1);
        k.mul_wide(w10, n3, n6);
        wide_add17_add17_add_add(w6, w0, w4, w2, w3);
        wide_add_sub_sub(w9, w10, w3, w4);
        wide_add_add_sub_sub(w4, w8, w9, w2, w0);
        add4(n6, n8);
        add4(n8, n9);
        k.mul_wide(w0, n4, n6);
        k.mul_wide(w2, n5, n8);
        wide_add17_add(w9, w2, w0);
        add_add(n5, n6, n8);
        k.mul_wide(w8, n14, n5);
        wide_add_sub_sub(w3, w8, w0, w2);
        k.reduce(&mut p[0][0], w11, M);
        k.reduce(&mut p[0][1], w7, M);
        k.reduce_small(&mut p[1][0], w6, M);
        k.reduce(&mut p[1][1], w4, M);
        k.reduce_small(&mut p[2][0], w9, M);
        k.reduce(&mut p[2][1], w3, M);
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
        wide_add2(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, n3, &C1);
        wide_add2_sub3(w5, w4, w2);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C1, n3);
        wide_add2_sub2_sub3(w2, w0, w3, w4);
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
    /// 40 products and 22 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 5]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add17_add(w3, w0, w1);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &p[2][0], &q[2][0]);
        k.mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add17_add(w5, w1, w0);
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
        wide_add17_add_sub_sub(w9, w0, w1, w2, w3);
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
        wide_add17_add_sub_sub(w1, w9, w0, w3, w5);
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
        wide_add17_add_sub_sub(w0, w1, w9, w2, w5);
        wide_add_sub_sub_sub(w10, w7, w9, w1, w4);
        wide_add_sub(w1, w10, w8);
        wide_add34(w10, w5);
        wide_add34(w9, w8);
        k.reduce_small(n1, w5, M);
        k.reduce(n8, w8, M);
        k.mul_wide(w8, &C2, n8);
        k.mul_wide(w5, &C2, n1);
        wide_add51_add34(w7, w8, w0);
        wide_add34_add3(w8, w1, w5);
        k.reduce(n1, w0, M);
        k.reduce(n8, w1, M);
        k.mul_wide(w1, &C2, n8);
        k.mul_wide(w0, &C2, n1);
        wide_add51_add34_sub34(w5, w1, w2, w10);
        wide_add34_add3_sub34(w1, w4, w0, w9);
        k.reduce(n1, w5, M);
        k.reduce(n8, w1, M);
        wide_add3_add(w1, w2, w10);
        wide_add3_add(w10, w4, w9);
        k.reduce_small(n7, w1, M);
        k.reduce(n3, w10, M);
        wide_add_add(w10, w3, w7);
        wide_add_add(w1, w6, w8);
        k.reduce(n5, w10, M);
        k.reduce(n9, w1, M);
        wide_add_sub(w1, w3, w7);
        wide_add_sub(w7, w6, w8);
        k.reduce(n10, w1, M);
        k.reduce(n11, w7, M);
        k.mul_wide(w7, n0, n10);
        k.mul_wide(w1, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        k.mul_wide(w8, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        k.mul_wide(w10, n14, n15);
        wide_add17_add_sub_sub17(w9, w1, w7, w6, w3);
        wide_add_sub_sub(w4, w10, w6, w3);
        wide_add_sub_sub_sub(w3, w8, w7, w1, w4);
        k.mul_wide(w4, n5, n10);
        k.mul_wide(w1, n9, n11);
        add_add(n11, n5, n9);
        k.mul_wide(w7, n13, n11);
        k.mul_wide(w8, n1, n7);
        k.mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        k.mul_wide(w10, n15, n8);
        wide_add17_add17_add_add(w2, w1, w6, w4, w8);
        wide_add_sub_sub(w5, w10, w8, w6);
        wide_add_add_sub_sub(w6, w7, w5, w4, w1);
        k.mul_wide(w1, n2, n5);
        k.mul_wide(w4, n6, n9);
        k.mul_wide(w5, n14, n11);
        k.mul_wide(w7, n0, n7);
        k.mul_wide(w8, n4, n3);
        k.mul_wide(w10, n12, n8);
        wide_add17_add17_add_add(w0, w4, w8, w1, w7);
        wide_add_sub_sub(w11, w10, w7, w8);
        wide_add_add_sub_sub(w8, w5, w11, w1, w4);
        k.reduce(&mut p[0][0], w9, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce_small(&mut p[2][0], w0, M);
        k.reduce(&mut p[2][1], w8, M);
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
        wide_add2high(w2, &p[2][0]);
        k.mul_wide(w4, &p[2][0], &C1);
        wide_add2_sub3(w5, w3, w4);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C1, n2);
        wide_add2_sub2_sub3(w4, w0, w2, w3);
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

    /// `p = p + q`, for a finite `q`.
    ///
    /// 37 products and 20 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 5]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add17_add(w3, w0, w1);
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
        wide_add17_add_sub_sub(w7, w1, w0, w2, w3);
        wide_add_sub_sub_sub(w8, w5, w0, w1, w4);
        wide_add_sub(w1, w8, w6);
        k.reduce(n3, w7, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &p[2][0], &q[1][0]);
        k.mul_wide(w7, &p[2][1], &q[1][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        k.mul_wide(w8, n2, n5);
        wide_add17_add_addhigh(w0, w7, w1, &p[1][0]);
        wide_add_sub_sub_addhigh(w5, w8, w1, w7, &p[1][1]);
        k.reduce(n2, w0, M);
        k.reduce(n4, w5, M);
        k.mul_wide(w5, &p[2][0], &q[0][0]);
        k.mul_wide(w0, &p[2][1], &q[0][1]);
        k.mul_wide(w7, n1, n5);
        wide_add17_add_addhigh(w1, w0, w5, &p[0][0]);
        wide_add_sub_sub_addhigh(w8, w7, w5, w0, &p[0][1]);
        wide_add34high(w0, &p[2][0]);
        wide_add34high(w5, &p[2][1]);
        k.mul_wide(w7, &p[2][1], &C2);
        k.mul_wide(w9, &p[2][0], &C2);
        wide_add51_add34(w10, w7, w1);
        wide_add34_add3(w7, w8, w9);
        k.reduce(n5, w1, M);
        k.reduce(n1, w8, M);
        k.mul_wide(w8, &C2, n1);
        k.mul_wide(w1, &C2, n5);
        wide_add51_add34_sub34(w9, w8, w2, w0);
        wide_add34_add3_sub34(w8, w4, w1, w5);
        k.reduce(n5, w9, M);
        k.reduce(n1, w8, M);
        wide_add3_add(w8, w2, w0);
        wide_add3_add(w0, w4, w5);
        k.reduce(n0, w8, M);
        k.reduce(n7, w0, M);
        wide_add_add(w0, w3, w10);
        wide_add_add(w8, w6, w7);
        k.reduce(n8, w0, M);
        k.reduce(n9, w8, M);
        wide_add_sub(w8, w3, w10);
        wide_add_sub(w10, w6, w7);
        k.reduce(n10, w8, M);
        k.reduce(n11, w10, M);
        k.mul_wide(w10, n3, n10);
        k.mul_wide(w8, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        k.mul_wide(w7, n12, n13);
        k.mul_wide(w6, n2, n5);
        k.mul_wide(w3, n4, n1);
        add_add(n14, n2, n4);
        add_add(n15, n5, n1);
        k.mul_wide(w0, n14, n15);
        wide_add17_add_sub_sub17(w5, w8, w10, w6, w3);
        wide_add_sub_sub(w4, w0, w6, w3);
        wide_add_sub_sub_sub(w3, w7, w10, w8, w4);
        k.mul_wide(w4, n8, n10);
        k.mul_wide(w8, n9, n11);
        add_add(n11, n8, n9);
        k.mul_wide(w10, n13, n11);
        k.mul_wide(w7, n5, n0);
        k.mul_wide(w6, n1, n7);
        add_add(n1, n0, n7);
        k.mul_wide(w0, n15, n1);
        wide_add17_add17_add_add(w2, w8, w6, w4, w7);
        wide_add_sub_sub(w9, w0, w7, w6);
        wide_add_add_sub_sub(w6, w10, w9, w4, w8);
        k.mul_wide(w8, n2, n8);
        k.mul_wide(w4, n4, n9);
        k.mul_wide(w9, n14, n11);
        k.mul_wide(w10, n3, n0);
        k.mul_wide(w7, n6, n7);
        k.mul_wide(w0, n12, n1);
        wide_add17_add17_add_add(w1, w4, w7, w8, w10);
        wide_add_sub_sub(w11, w0, w10, w7);
        wide_add_add_sub_sub(w7, w9, w11, w8, w4);
        k.reduce(&mut p[0][0], w5, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce_small(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce_small(&mut p[2][0], w1, M);
        k.reduce(&mut p[2][1], w7, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 5]; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        sub_lift1p(n0, &p[2][1]);
        sub_lift1p(n1, &p[0][0]);
        k.mul_wide(w0, &p[1][1], &C0);
        wide_sub(w1, w0);
        k.mul(n2, &p[1][0], &C0, M);
        k.reduce(&mut p[1][1], w1, M);
        p[0][0] = *n1;
        p[1][0] = *n2;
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
        let [n0, n1, n2, n3] = &mut [[0; 5]; 4];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        wide_add17_add(w2, w1, w0);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n3, &q[1][0], &p[1][0]);
        add_sub_add1p(n1, &q[1][1], &p[1][1]);
        k.mul_wide(w1, &product[0], n3);
        k.mul_wide(w0, &product[1], n1);
        wide_add17_add(w3, w0, w1);
        add_add(n0, n3, n1);
        k.mul_wide(w5, n2, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce_small(&mut product[0], w2, M);
        k.reduce(&mut product[1], w4, M);
        k.reduce_small(&mut slope[0], w3, M);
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
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 5]; 7];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        wide_add17_add(w2, w1, w0);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n2, &q[0][1], &p[0][1]);
        k.mul_wide(w1, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n2);
        wide_add17_add(w3, w0, w1);
        add_add(n3, n0, n2);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce_small(n3, w2, M);
        k.reduce(n1, w4, M);
        k.reduce_small(&mut inverse[0], w3, M);
        k.reduce(&mut inverse[1], w6, M);
        k.mul_wide(w6, n3, n1);
        add_add(n2, n3, n1);
        add17_add(n0, n1, n3);
        k.mul_wide(w3, n2, n0);
        wide_add_sub18_subhigh_subhigh(w4, w3, w6, &p[0][0], &q[0][0]);
        wide_add2_subhigh_subhigh(w3, w6, &p[0][1], &q[0][1]);
        k.reduce(n0, w4, M);
        k.reduce(n4, w3, M);
        add_sub_add1p(n5, &p[0][0], n0);
        add_sub_add1p(n6, &p[0][1], n4);
        k.mul_wide(w3, n3, n5);
        k.mul_wide(w4, n1, n6);
        add_add(n1, n5, n6);
        k.mul_wide(w6, n2, n1);
        wide_add17_add_subhigh(w2, w4, w3, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w6, w3, w4, &p[1][1]);
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[1][1], w0, M);
        p[0][0] = *n0;
        p[0][1] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 31 products and 22 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14] = &mut [[0; 5]; 15];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        k.mul_wide(w0, n0, n1);
        add_add(n2, n0, n1);
        add17_add(n3, n1, n0);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &t[1][0], &t[1][1]);
        add_add(n3, &t[1][0], &t[1][1]);
        add17_add(n2, &t[1][1], &t[1][0]);
        k.mul_wide(w3, n3, n2);
        wide_add_sub18(w4, w3, w2);
        wide_add2(w3, w2);
        k.mul_wide(w2, &t[0][0], &t[0][1]);
        add_add(n2, &t[0][0], &t[0][1]);
        add17_add(n3, &t[0][1], &t[0][0]);
        k.mul_wide(w5, n2, n3);
        wide_add_sub18(w6, w5, w2);
        wide_add2(w5, w2);
        wide_add_sub_sub_sub18(w7, w1, w4, w6, w0);
        wide_add2_sub_sub(w1, w0, w3, w5);
        k.reduce(n3, w7, M);
        k.reduce(n2, w1, M);
        add_add(n0, &t[1][0], &t[2][0]);
        add_add(n1, &t[1][1], &t[2][1]);
        k.mul_wide(w1, n0, n1);
        add_add(n4, n0, n1);
        add17_add(n5, n1, n0);
        k.mul_wide(w7, n4, n5);
        k.mul_wide(w0, &t[2][0], &t[2][1]);
        add_add(n5, &t[2][0], &t[2][1]);
        add17_add(n4, &t[2][1], &t[2][0]);
        k.mul_wide(w8, n5, n4);
        wide_add_sub18(w9, w8, w0);
        wide_add2(w8, w0);
        wide_add_sub_sub_sub18(w10, w7, w4, w9, w1);
        wide_add2_sub_sub(w7, w1, w3, w8);
        k.reduce(n4, w10, M);
        k.reduce(n5, w7, M);
        add_add(n0, &t[0][0], &t[2][0]);
        add_add(n1, &t[0][1], &t[2][1]);
        k.mul_wide(w7, n0, n1);
        add_add(n6, n0, n1);
        add17_add(n7, n1, n0);
        k.mul_wide(w10, n6, n7);
        wide_add_sub_sub_sub18(w1, w10, w6, w9, w7);
        wide_add2_sub_sub(w10, w7, w5, w8);
        wide_add34(w7, w9);
        wide_add68(w11, w0);
        k.reduce(n7, w9, M);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C2, n6);
        k.mul_wide(w9, &C2, n7);
        wide_add51_add34(w0, w8, w1);
        wide_add34_add3(w8, w10, w9);
        k.reduce(n7, w1, M);
        k.reduce(n6, w10, M);
        k.mul_wide(w10, &C2, n6);
        k.mul_wide(w1, &C2, n7);
        wide_add51_add34_sub34(w9, w10, w6, w7);
        wide_add34_add3_sub34(w10, w5, w1, w11);
        k.reduce(n7, w9, M);
        k.reduce(n6, w10, M);
        wide_add3_add(w10, w6, w7);
        wide_add6_add(w7, w2, w11);
        k.reduce(&mut line[2], w10, M);
        k.reduce_small(&mut line[3], w7, M);
        k.reduce(n0, w4, M);
        k.reduce_small(n1, w3, M);
        k.reduce(n8, w0, M);
        k.reduce(n9, w8, M);
        add_sub_add1p(n10, n0, n8);
        add_sub_add1p(n11, n1, n9);
        k.mul_wide(w8, n3, n10);
        k.mul_wide(w0, n2, n11);
        add_add(n12, n3, n2);
        add_add(n2, n10, n11);
        k.mul_wide(w3, n12, n2);
        k.mul_wide(w4, n4, n7);
        k.mul_wide(w7, n5, n6);
        add_add(n12, n4, n5);
        add_add(n3, n7, n6);
        k.mul_wide(w10, n12, n3);
        wide_add17_add_sub_sub17(w11, w0, w8, w4, w7);
        wide_add_sub_sub(w2, w10, w4, w7);
        wide_add_sub_sub_sub(w7, w3, w8, w0, w2);
        add_add(n13, n0, n8);
        add_add(n14, n1, n9);
        k.mul_wide(w2, n10, n13);
        k.mul_wide(w0, n11, n14);
        add_add(n11, n13, n14);
        k.mul_wide(w8, n2, n11);
        k.mul_wide(w3, n7, &line[2]);
        k.mul_wide(w4, n6, &line[3]);
        add_add(n6, &line[2], &line[3]);
        k.mul_wide(w10, n3, n6);
        wide_add17_add17_add_add(w6, w0, w4, w2, w3);
        wide_add_sub_sub(w9, w10, w3, w4);
        wide_add_add_sub_sub(w4, w8, w9, w2, w0);
        add4(n6, n0);
        add4(n3, n1);
        k.mul_wide(w0, n4, n6);
        k.mul_wide(w2, n5, n3);
        wide_add17_add(w9, w2, w0);
        add_add(n7, n6, n3);
        k.mul_wide(w8, n12, n7);
        wide_add_sub_sub(w3, w8, w0, w2);
        add_sub_lift1p(&mut line[0], n8, n0);
        add_sub_lift1p(&mut line[1], n9, n1);
        sub_lift1p(&mut line[4], n4);
        sub_lift1p(&mut line[5], n5);
        k.reduce(&mut t[0][0], w11, M);
        k.reduce(&mut t[0][1], w7, M);
        k.reduce_small(&mut t[1][0], w6, M);
        k.reduce(&mut t[1][1], w4, M);
        k.reduce_small(&mut t[2][0], w9, M);
        k.reduce(&mut t[2][1], w3, M);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 5]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        k.mul_wide(w2, n0, n1);
        wide_sub_sub17_addhigh(w3, w0, w1, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        k.reduce(n2, w3, M);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w3, &t[2][1], &q[0][1]);
        add_add(n4, &q[0][0], &q[0][1]);
        k.mul_wide(w2, n1, n4);
        wide_sub_sub17_addhigh(w1, w4, w3, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        k.reduce(&mut line[4], w1, M);
        k.reduce(&mut line[5], w0, M);
        k.mul_wide(w0, &line[4], &line[5]);
        add_add(n5, &line[4], &line[5]);
        add17_add(n6, &line[5], &line[4]);
        k.mul_wide(w1, n5, n6);
        wide_add_sub18(w2, w1, w0);
        wide_add2(w1, w0);
        k.reduce(n6, w2, M);
        k.reduce_small(n7, w1, M);
        k.mul_wide(w1, &line[4], n6);
        k.mul_wide(w2, &line[5], n7);
        wide_add17_add(w0, w2, w1);
        add_add(n8, n6, n7);
        k.mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w2);
        k.mul_wide(w2, &t[0][0], n6);
        k.mul_wide(w1, &t[0][1], n7);
        wide_add17_add(w3, w1, w2);
        add_add(n7, &t[0][0], &t[0][1]);
        k.mul_wide(w5, n8, n7);
        wide_add_sub_sub(w6, w5, w2, w1);
        k.mul_wide(w1, n2, n3);
        add_add(n7, n2, n3);
        add17_add(n8, n3, n2);
        k.mul_wide(w2, n7, n8);
        wide_add_sub18(w5, w2, w1);
        wide_add2(w2, w1);
        k.reduce(n8, w5, M);
        k.reduce_small(n6, w2, M);
        k.mul_wide(w2, &t[2][0], n8);
        k.mul_wide(w5, &t[2][1], n6);
        add_add(n9, n8, n6);
        k.mul_wide(w1, n1, n9);
        wide_add17_add_add_sub2(w7, w5, w0, w2, w3);
        wide_add_add_sub_sub(w8, w4, w1, w2, w5);
        wide_add_sub2(w5, w8, w6);
        k.reduce(n9, w7, M);
        k.reduce(n6, w5, M);
        k.mul_wide(w5, &line[4], n9);
        k.mul_wide(w7, &line[5], n6);
        wide_add17_add(w8, w7, w5);
        add_add(n8, n9, n6);
        k.mul_wide(w2, n5, n8);
        wide_add_sub_sub(w1, w2, w5, w7);
        k.reduce_small(n8, w3, M);
        k.reduce(n10, w6, M);
        add_sub_add1p(n11, n8, n9);
        add_sub_add1p(n9, n10, n6);
        k.mul_wide(w6, n2, n11);
        k.mul_wide(w3, n3, n9);
        add_add(n6, n11, n9);
        k.mul_wide(w7, n7, n6);
        k.reduce_small(n6, w0, M);
        k.reduce(n9, w4, M);
        k.mul_wide(w4, &t[1][0], n6);
        k.mul_wide(w0, &t[1][1], n9);
        add_add(n11, &t[1][0], &t[1][1]);
        add_add(n10, n6, n9);
        k.mul_wide(w5, n11, n10);
        wide_add17_add_sub_sub17(w2, w3, w6, w4, w0);
        wide_add_sub_sub(w9, w5, w4, w0);
        wide_add_sub_sub_sub(w0, w7, w6, w3, w9);
        k.mul_wide(w9, &t[2][0], n6);
        k.mul_wide(w3, &t[2][1], n9);
        wide_add17_add(w6, w3, w9);
        k.mul_wide(w7, n1, n10);
        wide_add_sub_sub(w4, w7, w9, w3);
        k.mul_wide(w3, &q[0][0], n2);
        k.mul_wide(w9, &q[0][1], n3);
        k.mul_wide(w7, n4, n7);
        k.mul_wide(w5, &q[1][0], &line[4]);
        k.mul_wide(w10, &q[1][1], &line[5]);
        k.mul_wide(w11, n0, n5);
        wide_add17_add_sub_sub17(w12, w9, w3, w5, w10);
        wide_add_sub_sub(w13, w11, w5, w10);
        wide_add_sub_sub_sub(w10, w7, w3, w9, w13);
        sub_lift1p(&mut line[2], n2);
        sub_lift1p(&mut line[3], n3);
        k.reduce(&mut line[0], w12, M);
        k.reduce(&mut line[1], w10, M);
        k.reduce_small(&mut t[0][0], w8, M);
        k.reduce(&mut t[0][1], w1, M);
        k.reduce(&mut t[1][0], w2, M);
        k.reduce(&mut t[1][1], w0, M);
        k.reduce_small(&mut t[2][0], w6, M);
        k.reduce(&mut t[2][1], w4, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 13 products and 8 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 4],
        line: &[Element; 6],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 5]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &line[2], &at[0][0]);
        k.mul_wide(w1, &line[3], &at[0][0]);
        wide_add17_addhigh(w2, w1, &line[0]);
        wide_add_addhigh(w1, w0, &line[1]);
        k.mul_wide(w0, &line[5], &at[1][0]);
        wide_add17(w3, w0);
        k.reduce(n0, w2, M);
        k.reduce(n1, w1, M);
        k.reduce_small(n2, w3, M);
        k.mul(n3, &line[4], &at[1][0], M);
        k.mul_wide(w3, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add17_add(w2, w1, w3);
        add_add(n4, &f[0], &f[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w0, n4, n5);
        wide_add_sub_sub(w4, w0, w3, w1);
        k.mul_wide(w1, &f[2], n2);
        k.mul_wide(w3, &f[3], n3);
        wide_add17_add(w0, w3, w1);
        add_add(n5, &f[2], &f[3]);
        add_add(n4, n2, n3);
        k.mul_wide(w5, n5, n4);
        wide_add_sub_sub(w6, w5, w1, w3);
        wide_add17_add(w3, w6, w2);
        wide_add_add(w1, w4, w0);
        add_add(n4, &f[0], &f[2]);
        add_add(n5, &f[1], &f[3]);
        add_add(n6, n0, n2);
        add_add(n2, n1, n3);
        k.mul_wide(w5, n4, n6);
        k.mul_wide(w7, n5, n2);
        add_add(n3, n4, n5);
        add_add(n5, n6, n2);
        k.mul_wide(w8, n3, n5);
        wide_add17_add_sub_sub(w9, w7, w5, w2, w0);
        wide_add_sub_sub_sub(w0, w8, w5, w7, w4);
        wide_add_sub(w4, w0, w6);
        k.reduce(&mut f[0], w3, M);
        k.reduce(&mut f[1], w1, M);
        k.reduce(&mut f[2], w9, M);
        k.reduce(&mut f[3], w4, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 5]; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        k.mul_wide(w0, &f[2], &f[3]);
        add_add(n0, &f[2], &f[3]);
        add17_add(n1, &f[3], &f[2]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub18(w2, w1, w0);
        wide_addhigh(w1, &C3);
        wide_add34_add(w3, w0, w1);
        wide_add2(w4, w2);
        wide_add2_sub(w5, w3, w1);
        add_add(n1, &f[0], &f[2]);
        add_add(n0, &f[1], &f[3]);
        k.mul_wide(w1, n1, n0);
        add_add(n2, n1, n0);
        add17_add(n3, n0, n1);
        k.mul_wide(w6, n2, n3);
        wide_add_sub_sub_sub18(w7, w6, w3, w2, w1);
        wide_add2_sub_sub2(w3, w1, w2, w0);
        k.reduce(&mut f[0], w5, M);
        k.reduce(&mut f[1], w4, M);
        k.reduce(&mut f[2], w7, M);
        k.reduce(&mut f[3], w3, M);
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
    fn wide_sub_sub17_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = Wide::ZERO.minus(&b.times(17)).minus(a).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_sub18(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(18));
    }

    #[inline(never)]
    fn wide_add_sub18_sub34(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(34)).minus(&b.times(18));
    }

    #[inline(never)]
    fn wide_add_sub18_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.minus(&b.times(18)).minus_high(&Long::new(c)).minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add_sub17(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(17));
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
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub18(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(18)).minus(b).minus(c);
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
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
    }

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).low;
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
    fn wide_add2_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(3)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).times(2).minus(&c.times(3));
    }

    #[inline(never)]
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add2_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(2).minus(b);
    }

    #[inline(never)]
    fn wide_add2_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(a).minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add2_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        *r = a.plus(a).minus_high(&Long::new(b)).minus_high(&Long::new(c));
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
    fn wide_add6_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(6).plus(b);
    }

    #[inline(never)]
    fn wide_add17(r: &mut Wide, a: &Wide) {
        *r = a.times(17);
    }

    #[inline(never)]
    fn wide_add17_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(17).plus(b);
    }

    #[inline(never)]
    fn add17_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).times(17).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add17_add_sub_sub17(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(17).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add17_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(17).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add17_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(17).minus(d).minus(d).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add17_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.times(17).plus(b).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add17_add_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.times(17).plus(b).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add17_add17_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).times(17).plus(c).plus(d);
    }

    #[inline(never)]
    fn wide_add17_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(17).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add18_add2_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(18).plus(b).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add34(r: &mut Wide, a: &Wide) {
        *r = a.times(34);
    }

    #[inline(never)]
    fn wide_add34_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(34).plus(b);
    }

    #[inline(never)]
    fn wide_add34_add3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(34).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add34_add3_sub34(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(34).plus(&b.times(3));
    }

    #[inline(never)]
    fn wide_add51_add34(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(51).plus(&b.times(34));
    }

    #[inline(never)]
    fn wide_add51_add34_sub34(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(51).plus(&b.minus(c).times(34));
    }

    #[inline(never)]
    fn wide_add68(r: &mut Wide, a: &Wide) {
        *r = a.times(68);
    }

    #[inline(never)]
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a));
    }

    #[inline(never)]
    fn wide_add2high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a)).plus_high(&Long::new(a));
    }

    #[inline(never)]
    fn wide_add34high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(34));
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
    static POOL: [Vector; 43] = [
        Vector([0x00025b4a4b6943fa; 8]),
        Vector([0x000b0ad828698021; 8]),
        Vector([0x0004a71e8194a44b; 8]),
        Vector([0x000e722c94ffc45e; 8]),
        Vector([0x000e4cdb3527f291; 8]),
        Vector([0x00000020074c3094; 8]),
        Vector([0x0006694800000002; 8]),
        Vector([0x0000f24bad5a7768; 8]),
        Vector([0x0009e88329f69298; 8]),
        Vector([0x000a91d95dd92c6b; 8]),
        Vector([0x000744cc493b4f60; 8]),
        Vector([0x000000779ef79a8e; 8]),
        Vector([0x000cd29000000004; 8]),
        Vector([0x0001e4975ab4eed0; 8]),
        Vector([0x0003d10653ed2530; 8]),
        Vector([0x000523b2bbb258d7; 8]),
        Vector([0x000e899892769ec1; 8]),
        Vector([0x000000ef3def351c; 8]),
        Vector([0x00099dec00000003; 8]),
        Vector([0x00016b718407b31c; 8]),
        Vector([0x0006dcc4bef1dbe4; 8]),
        Vector([0x000fdac60cc5c2a1; 8]),
        Vector([0x000ae7326dd8f710; 8]),
        Vector([0x000000b36e7367d5; 8]),
        Vector([3; 8]),
        Vector([0x000000000000447b; 8]),
        Vector([0x0000003bcf7bcd48; 8]),
        Vector([0x000ccb5bffffffff; 8]),
        Vector([0x000f86da2952c44b; 8]),
        Vector([0x00030bbe6b04b6b3; 8]),
        Vector([0x000ab713511369ca; 8]),
        Vector([0x000c5d99db62584f; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000334a400000001; 8]),
        Vector([0x00007925d6ad3bb4; 8]),
        Vector([0x000cf44194fb494c; 8]),
        Vector([0x000548ecaeec9635; 8]),
        Vector([0x0003a266249da7b0; 8]),
        Vector([0x0000003bcf7bcd47; 8]),
        Vector([6; 8]),
        Vector([0x000334a3ffffffff; 8]),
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
vmovdqa64 zmm2, [rcx+2624]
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
vmovdqa64 zmm13, [rcx+2688]
vpmadd52huq zmm13, zmm0, zmm12
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm15, [rdx+64]
vpmadd52huq zmm14, zmm15, zmm12
vmovdqa64 zmm16, [rcx+2560]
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
vmovdqa64 zmm3, [rcx+2112]
vpmadd52huq zmm0, zmm17, zmm3
vmovdqa64 zmm15, [rcx+2432]
vpmadd52huq zmm13, zmm17, zmm15
vpmadd52luq zmm14, zmm2, zmm12
vmovdqa64 zmm19, [rcx+2176]
vpmadd52huq zmm4, zmm17, zmm19
vmovdqa64 zmm20, [rcx+2240]
vpmadd52huq zmm6, zmm17, zmm20
vmovdqa64 zmm21, [rcx+2304]
vpmadd52huq zmm8, zmm17, zmm21
vmovdqa64 zmm22, [rcx+2368]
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
                            60, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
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
vmovdqa64 zmm0, [rcx+1152]
vpsubq zmm0, zmm0, [r8+384]
vmovdqa64 zmm1, [rcx+1216]
vpsubq zmm1, zmm1, [r8+448]
vmovdqa64 zmm2, [rcx+1280]
vpsubq zmm2, zmm2, [r8+512]
vmovdqa64 zmm3, [rcx+1344]
vpsubq zmm3, zmm3, [r8+576]
vmovdqa64 zmm4, [rcx+1408]
vpsubq zmm4, zmm4, [r8+640]
vmovdqa64 zmm5, [rcx+1472]
vpsubq zmm5, zmm5, [r8+704]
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
vmovdqa64 zmm9, [rcx+1920]
vpmadd52luq zmm3, zmm7, zmm9
vpmadd52huq zmm4, zmm7, zmm9
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm9, [rcx+2048]
vpandq zmm0, zmm0, zmm9
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, [rcx+1856]
vmovdqa64 zmm8, [rcx+1984]
vpmadd52huq zmm5, zmm7, zmm8
vpmadd52luq zmm4, zmm7, zmm8
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1600], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1664], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm9
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1728], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm9
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+1792], zmm1
vmovdqa64 [r8+1856], zmm0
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
vpaddq zmm0, zmm0, [r8+1536]
vpaddq zmm1, zmm1, [r8+1600]
vpaddq zmm2, zmm2, [r8+1664]
vpaddq zmm3, zmm3, [r8+1728]
vpaddq zmm4, zmm4, [r8+1792]
vpaddq zmm5, zmm5, [r8+1856]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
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
lea rdi, [r8+2304]; lea rsi, [r13+0]; lea rdx, [r8+1920]; call {multiply}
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
vpsubq zmm0, zmm0, [r8+1536]
vpsubq zmm1, zmm1, [r8+1600]
vpsubq zmm2, zmm2, [r8+1664]
vpsubq zmm3, zmm3, [r8+1728]
vpsubq zmm4, zmm4, [r8+1792]
vpsubq zmm5, zmm5, [r8+1856]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpaddq zmm4, zmm4, [r9+256]
vpaddq zmm5, zmm5, [r9+320]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2752], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2816], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+3008], zmm0
lea rdi, [r8+3072]; lea rsi, [r13+1024]; lea rdx, [r8+2688]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+2112]
vmovdqa64 zmm1, [r10+64]
vpaddq zmm1, zmm1, [rcx+2176]
vmovdqa64 zmm2, [r10+128]
vpaddq zmm2, zmm2, [rcx+2240]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+2304]
vmovdqa64 zmm4, [r10+256]
vpaddq zmm4, zmm4, [rcx+2368]
vmovdqa64 zmm5, [r10+320]
vpaddq zmm5, zmm5, [rcx+2432]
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
vpsubq zmm6, zmm5, [rcx+2496]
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
vmovdqa64 [r8+3456], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3520], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3584], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+3648], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+3712], zmm1
vmovdqa64 [r8+3776], zmm0
vmovdqa64 zmm0, [r8+3456]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+3520]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+3584]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+3648]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+3712]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+3776]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+2624]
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
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r12+0], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r12+64], zmm0
vmovdqa64 zmm0, [r8+3200]
vmovdqa64 [r12+128], zmm0
vmovdqa64 zmm0, [r8+3264]
vmovdqa64 [r12+192], zmm0
vmovdqa64 zmm0, [r8+3328]
vmovdqa64 [r12+256], zmm0
vmovdqa64 zmm0, [r8+3392]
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
        Vector([0x3fd0b0b7aef136ec; 4]),
        Vector([0xbfc1398666006729; 4]),
        Vector([0xbfdca4b2444e4330; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbfd97cde8ecdf60d; 4]),
        Vector([0xc27c400000009000; 4]),
        Vector([0x426e8b70fb3f8000; 4]),
        Vector([0xc27182e32ab9b000; 4]),
        Vector([0xc27b9241477ae000; 4]),
        Vector([0xc28ab2758884a800; 4]),
        Vector([0x42821fd54ea9c800; 4]),
        Vector([0xc281f9125938f000; 4]),
        Vector([0xc28cc0631db4d800; 4]),
        Vector([0xc272b0d50ad6f000; 4]),
        Vector([0x428a1ef893b75800; 4]),
        Vector([0x427dde71b5b27000; 4]),
        Vector([0x4255389f588b8000; 4]),
        Vector([0xc277a35ff3095000; 4]),
        Vector([0x427fa745cf013000; 4]),
        Vector([0x428d1cef9326b800; 4]),
        Vector([0x428f9e0ce170e000; 4]),
        Vector([0x426dbd21443b2000; 4]),
        Vector([0xc288a33cccffd000; 4]),
        Vector([0x428170634be01800; 4]),
        Vector([0x42659ab106de2000; 4]),
        Vector([0x42808df120c5f800; 4]),
        Vector([0x428e006870fcf800; 4]),
        Vector([0xc283cf35b2c3c000; 4]),
        Vector([0x4274fe472f4d9000; 4]),
        Vector([0xc252da6ddd8e0000; 4]),
        Vector([0x42790fe6b99a3000; 4]),
        Vector([0x426f277ce21d8000; 4]),
        Vector([0x4288493dbf817800; 4]),
        Vector([0x428adffffffff800; 4]),
        Vector([0xc28d6ad3bb433800; 4]),
        Vector([0xc28f692980f24800; 4]),
        Vector([0x428a728c2ef9b000; 4]),
        Vector([0x3cc806afec30ddab; 4]),
        Vector([0xf6e004dc2a4cfc8f; 4]),
        Vector([0xf6dfffabbfd0895c; 4]),
        Vector([0xf6e0042faba61111; 4]),
        Vector([0xc2897c8291328800; 4]),
        Vector([0x4260768992f20000; 4]),
        Vector([0xc276b2e9315ca000; 4]),
        Vector([0x428bb75e74f29800; 4]),
        Vector([0xc25a4b5a37810000; 4]),
        Vector([0x424ec8cf0f8e8000; 4]),
        Vector([0x42879be389ae3000; 4]),
        Vector([0x4273e6bca9e44000; 4]),
        Vector([0xc28d5f4b1bb85800; 4]),
        Vector([0x428699756c07e800; 4]),
        Vector([0xc2357ab7c67a0000; 4]),
        Vector([0x424f320a61138000; 4]),
        Vector([0xc281255db2dc6800; 4]),
        Vector([0x4274e17afec10000; 4]),
        Vector([0xc243356b00d30000; 4]),
        Vector([0xc28a16988bf41000; 4]),
        Vector([0xc24018df46880000; 4]),
        Vector([0xc25ac4b06ff30000; 4]),
        Vector([0x42710d20fa050000; 4]),
        Vector([0xc282008241007800; 4]),
        Vector([0xc257d1be5937c000; 4]),
        Vector([0xc2882a4765776800; 4]),
        Vector([0x42676676d8962000; 4]),
        Vector([0xc26de7bde6a3a000; 4]),
        Vector([0xf6e001744bd1179a; 4]),
        Vector([0xf6e003dda118e24c; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0x5771da5c7f24980c; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x427b671660000000; 4]),
        Vector([0x425519f86e4d0000; 4]),
        Vector([0xc28733ed15282800; 4]),
        Vector([0x412eef5600000000; 4]),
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
                    134, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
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
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r12+rax+0]
vaddpd ymm1, ymm1, [r11+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+768]
vmovapd [r8+rax+1792], ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3136]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+3136]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+3456]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+3776], ymm1
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+4032], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+3776]; lea rdx, [r13+0]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+4032]; lea rdx, [r13+512]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3136]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+3776]; lea rsi, [r8+1280]; lea rdx, [r8+3136]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3776]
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
            0x00002f49501e71ac, 0x00001812d422e636, 0x0000068d2c032340,
            0x0000168a33749800, 0x00001ae9f8df004f, 0x00003df46fb02b0f,
            0x00002af7a6cbf905, 0, 0x00003b65afa3d686, 0x00000d157b2ea40e,
            0x00000d52efd232d1, 0x000008b167a8c7b0, 0x0000126a04aed1b3,
            0x000029f7bdec3e38, 0x00000d932fc5de40, 0,
        ];
        const RADIX: [u64; 5] = [
            0x161bcf9db9c3ae0e, 0x59c20273356f651a, 0x09902b4ba5e40675,
            0x0a2dc303ea0213e5, 0x00000346fec7fa99,
        ];
        const WORD_WEIGHTS: &'static [[u64; 5]] = &[
            [
                0x0000029db6a4dded, 0x00002e18d20c1aeb, 0x00002bf8da128c0f,
                0x00000e15f9a7faf6, 0x00002b1e5a3c3da3,
            ],
            [
                0x00003d9c84942887, 0x000002411b9adfa6, 0x0000365516fb5e44,
                0x0000266db8758ae6, 0x00002d6b5458321b,
            ],
            [
                0x00003021641d4ec5, 0x00003c8a4588e492, 0x00003ef1aad9e241,
                0x00002edd37dce3ca, 0x00001dfe0aaf77ef,
            ],
            [
                0x00003e89a6cc9f71, 0x000020b435017213, 0x00000b89003ca803,
                0x00003b9b67e52444, 0x00001446ff86697a,
            ],
            [
                0x000030d289c742f8, 0x00000b9e6bd5d218, 0x00002cffd17d50f8,
                0x0000258bd3acf551, 0x00001217ed27ccf7,
            ],
            [
                0x0000031e8661d1cb, 0x00000fa1e886fd4e, 0x0000384ac06ecce6,
                0x00001c7c6cc76469, 0x00003c6e753d2dd2,
            ],
            [
                0x00003aa603346b4b, 0x00000f167b5377cd, 0x00002bd24c593522,
                0x0000364975c71cd1, 0x00001e5d5abf1c42,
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
                0xad08ab96eb262497, 0x88fad53c851e7852, 0x358195ad9fdab0f3,
                0x54e0bd2616737790, 0x000002506ea0959a,
            ],
            [
                0xeebe8f94523d5e23, 0x71fe01eb755badd5, 0x27eeefc46e52866b,
                0xa3b4cd7d735ea8a4, 0x000001ccfa20980d,
            ],
            [
                0x116cdd10a1082b00, 0x5946d30e16c8e7f4, 0x411a67eacca01994,
                0x13f2d9f33ed58955, 0x0000016910de1105,
            ],
            [
                0x0733611f8334b7f8, 0x51921a3331db3a99, 0xc4635634a9b9c9d5,
                0x241eccc2394f21a1, 0x000000baf2eb9192,
            ],
            [
                0xaeac1e1d6c6bbe35, 0x75158815b9ad4603, 0x9a42082935edce00,
                0x755263390101f971, 0x000001927a28f407,
            ],
            [
                0xc5fd11274daf1560, 0xb6198851e82494f3, 0x3c00f3efcc5badd2,
                0x1c963982f2cf6905, 0x000000559c2e458f,
            ],
            [
                0x5ba643b5f10fa438, 0xa249769b5720fa8b, 0x1c502888ee928bbd,
                0x21133e49a59935e5, 0x00000314cce68469,
            ],
            [
                0x52c910c2fde51961, 0xd824998b5bba557e, 0xd6ec9295e65a6174,
                0xb26a6905c518bfbd, 0x0000000f6d536eef,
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
    static POOL: [Vector; 143] = [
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
            0x4000440b14f50666, 0x40006c632552d2f3, 0x4000588a3f134311,
            0x40004180f670a104, 0x400066ff0d66801f, 0x40007e5cf407ffaf,
            0x40006d6e36330f3f, 0,
        ]),
        Vector([
            0x000032b964e47c4d, 0x000009b5b43db271, 0x00003a349abdc5f4,
            0x000014fcfae74e1f, 0x0000117a57152b45, 0x000013edb230bc91,
            0x00003e4148b768a1, 0,
        ]),
        Vector([
            0x00000b18b0cb1fe7, 0x0000305fd5274992, 0x000005221614cf68,
            0x0000065400b39993, 0x000023d7538fed51, 0x000028dd6381b75c,
            0x00001373df70597c, 0,
        ]),
        Vector([
            0x00000f74856be70d, 0x00002ee0808a20fb, 0x000018bd9554d566,
            0x000014787342440c, 0x00001a1d30031298, 0x00003f967a95fe6c,
            0x00002b4bd622bb4e, 0,
        ]),
        Vector([
            0x00001fa8e0a35e0a, 0x00000509439b2340, 0x0000053a2184e2b4,
            0x00000296a639325f, 0x00003a16a3ab4f82, 0x000030009f95db72,
            0x0000240593a119a6, 0,
        ]),
        Vector([
            0x00001847909e604b, 0x000009911502112e, 0x00003884c6ca13e0,
            0x00000a5a98e4c97c, 0x0000199bf1825700, 0x00001f61b7e10063,
            0x00003324af288a66, 0,
        ]),
        Vector([
            0x00001aafaaf1f5b9, 0x00001fd9aabd1528, 0x000019e785c7491c,
            0x000014eee3adbc1b, 0x000028f40aa06946, 0x00000f1293d181f5,
            0x000015161840d802, 0,
        ]),
        Vector([
            0x00003ea3e4a335c3, 0x00003ccfa3a9f981, 0x00000f3cfdb048ae,
            0x0000311e426dcb3e, 0x00001c3fdadb82fa, 0x00001a638053ec0a,
            0x000030d7a1aacbc9, 0,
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
            0x000003675d6f20cf, 0x00002b0fdc2cf715, 0x0000261e606626af,
            0x00001cc7b5c7be1d, 0x000012f31206d843, 0x00002973295949b8,
            0x000010c3d689b5a5, 0,
        ]),
        Vector([0x0000a00000000000; 8]),
        Vector([
            0x00003c04be1e7f0b, 0x00001ad528d700d5, 0x00001c49d23c24e2,
            0x000025a7d22eba46, 0x00000dba8a559686, 0x0000239b00764a5a,
            0x00001df4f5fd8d71, 0,
        ]),
        Vector([
            0x00002dbb26e35420, 0x00000631ce86d525, 0x00003f4c320ea6e6,
            0x000035d493f56b6d, 0x0000053fc892b956, 0x00002bb022cfa082,
            0x00000390cf092aa1, 0,
        ]),
        Vector([
            0x00003761f40b13a6, 0x00001e352954700e, 0x0000133c9742ac11,
            0x000005763c5eea6a, 0x00000bb0f8e9b411, 0x00000c4336646c7e,
            0x000012c4973806bb, 0,
        ]),
        Vector([
            0x00000c66dfcfd97f, 0x000036a7deff53e4, 0x00003ca3b934d082,
            0x0000077b07734c60, 0x00000067215c7fde, 0x000033317482e79a,
            0x0000109876d593ad, 0,
        ]),
        Vector([
            0x00002bf69073dea3, 0x000002109a2cf1b7, 0x00000cf0c2c9de40,
            0x000020fdb4ab5dba, 0x0000289e0e2c9655, 0x00001a70ae0e285d,
            0x0000060654fdd545, 0,
        ]),
        Vector([
            0x000009e54d5febbb, 0x000012b65ba45cd3, 0x00003a0afde8dd20,
            0x0000051821fe5c5a, 0x000004e857550ea8, 0x0000085f7f05c2a4,
            0x0000309b8b502b73, 0,
        ]),
        Vector([
            0x000031026b4dc29e, 0x00001ef7b2e986fe, 0x000016ce95dc795f,
            0x0000343110e269c8, 0x000005b7060f6b95, 0x00002bb022cfa082,
            0x00002eb7a0c12ef3, 0,
        ]),
        Vector([
            0x000030aabc49e041, 0x00002758cf33eca7, 0x00001c182db5c708,
            0x00002711659e5881, 0x00003b2a6faa000f, 0x00000d9734ae59ab,
            0x00000f6476f1b103, 0,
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
            0x000018db3990649d, 0x00001393b45f4aed, 0x0000101894de8e57,
            0x00003dadea45851e, 0x00000e6931897679, 0x00001ab56994759f,
            0x0000122a1cc0db2e, 0,
        ]),
        Vector([
            0x0000168ffc7aca15, 0x00001be5b513631c, 0x00003fe7a3ca6c49,
            0x00001bb40b692eca, 0x000007cf9bfd920a, 0x000035f5e7e5a02b,
            0x0000109d31837d96, 0,
        ]),
        Vector([
            0x00002724c66f9b4e, 0x00002c6c4ba0b4c6, 0x00002fe76b2170bc,
            0x0000025215ba7995, 0x00003196ce7687fe, 0x0000254a966b8870,
            0x00002dd5e33f21c1, 0,
        ]),
        Vector([
            0x00002970038535b2, 0x0000241a4aec9c1f, 0x000000185c359286,
            0x0000244bf496cfb9, 0x0000383064026c41, 0x00000a0a181a5d14,
            0x00002f62ce7c7f4d, 0,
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
            0x00002e16b9c2cfa3, 0x000033a78f0bec93, 0x00002e1d25d8a79d,
            0x00001513771254bc, 0x0000384658da58c6, 0x000039dece699b4e,
            0x00000ca0b3722cac, 0,
        ]),
        Vector([
            0x000018cb79e5234b, 0x000038ea62695216, 0x0000039afe1afcf3,
            0x00003b9bd4f9eb2f, 0x000010c3f60a4da8, 0x00002ee219297b55,
            0x000000e5d27da703, 0,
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
            0x00000bddda3b0fbb, 0x0000020e3e0f0750, 0x00002e9d37998a5d,
            0x00003f02f5e4594d, 0x00001ee8711c27a2, 0x000032e8aa8b867e,
            0x00002b6d0f75d69f, 0,
        ]),
        Vector([
            0x000018c1d8706872, 0x000022616aa382a6, 0x0000292aa56d2dd4,
            0x000008d04546ee12, 0x000028b604f10040, 0x0000240ac82a4c82,
            0x00001848272a6a53, 0,
        ]),
        Vector([
            0x00000d2b99e8c2d4, 0x0000171b72aeff40, 0x00001ae612aa5324,
            0x000022271f05ce4c, 0x0000226efebba07d, 0x00002b5f7c639f54,
            0x00002c904f8e44fa, 0,
        ]),
        Vector([
            0x00002a2b4de2bba1, 0x00000134197bf688, 0x000012360d1bab41,
            0x00002ac595d7ae2f, 0x000024728b1e0aea, 0x000016242ac26b7b,
            0x00001f40551b271e, 0,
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
            0x000017bbb4761f76, 0x0000041c7c1e0ea0, 0x00001d3a6f3315a7,
            0x00003e05ebc8b3e7, 0x00003dd0e2384f44, 0x000025d155170eed,
            0x000016da1eebb04f, 0,
        ]),
        Vector([
            0x00003183b0e0d0e4, 0x000004c2d5470611, 0x000012554ada5cd9,
            0x000011a08a8ddc24, 0x0000116c09e20235, 0x0000081590549bc5,
            0x000030904e54d4a6, 0,
        ]),
        Vector([
            0x000023998eb12f31, 0x0000062aba2d15f0, 0x00000bd7a6cca0f1,
            0x00003d08e1ad0e81, 0x00001cb95354786f, 0x000018b9ffa2975c,
            0x000002472e6189ff, 0,
        ]),
        Vector([
            0x00000a458951398f, 0x000027243fea88b7, 0x00003b7ff0478aad,
            0x00001a70cfd4ca36, 0x00003a220ed30275, 0x00002c20587ee847,
            0x000008d8757f4216, 0,
        ]),
        Vector([
            0x00003b8291d5099b, 0x000039b96bebdbb6, 0x00001050ddb11371,
            0x0000266022a48997, 0x000031fc71596ed2, 0x00002cf51517269d,
            0x00002e2e6c9fe94f, 0,
        ]),
        Vector([
            0x0000120280efc653, 0x000025966ab930ea, 0x000039f6838ee6f3,
            0x00003ad4f30fe03e, 0x0000052d7c04a992, 0x00002fb816044a11,
            0x00001681fcd4c7d5, 0,
        ]),
        Vector([
            0x00000d13ab948940, 0x00000565f8e9fcb9, 0x000020e6b358615a,
            0x000003cb4852229b, 0x00003f75c077707f, 0x00000e545379f2c4,
            0x00001b9972fed3a8, 0,
        ]),
        Vector([
            0x000023fe5f2f3651, 0x00003048d8ac0f1d, 0x0000395d895c59c3,
            0x00000f103e6ae867, 0x000008cdb551fa94, 0x00003011bc981233,
            0x00003f8eaa244570, 0,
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
            0x0000342225c4f030, 0x00003df1c1f0f863, 0x00001162c86674b6,
            0x000000fd0a1ba566, 0x000021178ee3d6d5, 0x00000d1755747791,
            0x00001492f08a2650, 0,
        ]),
        Vector([
            0x0000273e278f9755, 0x00001d9e955c7c95, 0x000016d55a92d0fb,
            0x0000372fbab91071, 0x00001749fb0efe0b, 0x00001bf537d5b0bd,
            0x000027b7d8d59290, 0,
        ]),
        Vector([
            0x00002faafb75e7f8, 0x000032856646352e, 0x0000143aa9d8997d,
            0x00000c229da6883b, 0x000031d1e664135d, 0x00003cca464e77e7,
            0x00000a8db07de5ea, 0,
        ]),
        Vector([
            0x00002cac55c2e59a, 0x000024eb711c2ff7, 0x0000235bd1311792,
            0x000017b0b8a8770d, 0x00001f86cc4ed65a, 0x0000331c3780204c,
            0x000028e4c2ab42d0, 0,
        ]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([
            0x00047ffffffffe86, 0x00047ffffffffa96, 0x00047fffffffef56,
            0x00047fffffffe896, 0x00047fffffffe45e, 0x00047fffffffdd0e,
            0x00047fffffffc8ce, 0,
        ]),
        Vector([
            0x00047ffffffffbfe, 0x00047ffffffff226, 0x00047fffffffea8e,
            0x00047fffffffe536, 0x00047fffffffe146, 0x00047fffffffce6e,
            0x00047fffffffc7f6, 0,
        ]),
        Vector([
            0x00002f49501e71ac, 0x00001812d422e636, 0x0000068d2c032340,
            0x0000168a33749800, 0x00001ae9f8df004f, 0x00003df46fb02b0f,
            0x00002af7a6cbf905, 0,
        ]),
        Vector([
            0x00003b65afa3d686, 0x00000d157b2ea40e, 0x00000d52efd232d1,
            0x000008b167a8c7b0, 0x0000126a04aed1b3, 0x000029f7bdec3e38,
            0x00000d932fc5de40, 0,
        ]),
        Vector([
            0x00001e92a03ce36d, 0x00003025a845cc6c, 0x00000d1a58064680,
            0x00002d1466e93000, 0x000035d3f1be009e, 0x00003be8df60580f,
            0x000015ef4d97f51b, 0,
        ]),
        Vector([
            0x000036cb5f47ad45, 0x00001a2af65d481c, 0x00001aa5dfa465a2,
            0x00001162cf518f60, 0x000024d4095da366, 0x000013ef7bd87f31,
            0x00001b265f8bbc80, 0,
        ]),
        Vector([
            0x000002dabf863911, 0x00001fb4af74668e, 0x000025cb4ff37213,
            0x000025d7322d9d66, 0x000014581c83fbb2, 0x0000082e413f4c00,
            0x0000142164d012b9, 0,
        ]),
        Vector([
            0x000012694170a504, 0x00000baa13456f03, 0x00000ab440b7338b,
            0x00001d3a615cdfc3, 0x00003657ed44b5ca, 0x00001821084efedd,
            0x000009b340e883e3, 0,
        ]),
        Vector([
            0x0000335cfc8d5a1e, 0x00002a6ad3b9af70, 0x00003a2a2ab78439,
            0x00001c62e5d51203, 0x00002487a13bee79, 0x00000502ba29c785,
            0x000036b66729afbe, 0,
        ]),
        Vector([
            0x00001718f634855c, 0x0000325016b6abbe, 0x000000178b4a5d41,
            0x0000005d367b0828, 0x0000284f5e75419c, 0x000015dcd6797be7,
            0x00002d619c537079, 0,
        ]),
        Vector([
            0x000032ec546b76ab, 0x00003a9a071602fa, 0x00001f194ca79db9,
            0x00003c34b7addc18, 0x0000008a3f888df8, 0x000031abac860b4b,
            0x000024668d012947, 0,
        ]),
        Vector([
            0x00001c01a0d0c976, 0x00000fb72753f01e, 0x000006a276a3a50c,
            0x000030efc195161c, 0x000037324aae03b7, 0x00000fee4367eb0c,
            0x0000007155dbb773, 0,
        ]),
        Vector([
            0x000010b6afe18e3f, 0x000027ed2bdd197d, 0x00003972d3fcdbd3,
            0x00002975cc8b66b3, 0x000025160720fe28, 0x0000020b904fd300,
            0x00001508593403ea, 0,
        ]),
        Vector([
            0x0000049a505c2941, 0x000032ea84d15b2d, 0x000032ad102dcbfe,
            0x0000374e985736d3, 0x00002d95fb512c98, 0x000016084213bf07,
            0x0000326cd03a1ea3, 0,
        ]),
        Vector([
            0x00087ffffffffd36, 0x00087ffffffff5c6, 0x00087fffffffe086,
            0x00087fffffffd3c6, 0x00087fffffffcbce, 0x00087fffffffbdfe,
            0x00087fffffff97be, 0,
        ]),
        Vector([
            0x00087ffffffff86e, 0x00087fffffffe5d6, 0x00087fffffffd77e,
            0x00087fffffffcd66, 0x00087fffffffc5f6, 0x00087fffffffa25e,
            0x00087fffffff9626, 0,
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
        Vector([0x0009acb4e2cc0002; 8]),
        Vector([0x000bca2401c25921; 8]),
        Vector([0x000a2661d48353c6; 8]),
        Vector([0x000a91d95dd92c6b; 8]),
        Vector([0x000744cc493b4f60; 8]),
        Vector([0x000000779ef79a8e; 8]),
        Vector([0x00002fc436fe0005; 8]),
        Vector([0x000d795a0465ded4; 8]),
        Vector([0x00015ff493485170; 8]),
        Vector([0x000a6c9f6a9eef0d; 8]),
        Vector([0x00022bfeb7144671; 8]),
        Vector([0x0000012b0d6b0264; 8]),
        Vector([5; 8]),
        Vector([0x000000000000447b; 8]),
        Vector([0x0000003bcf7bcd48; 8]),
        Vector([0x000329a58e99ffff; 8]),
        Vector([0x000a1aedff1ed36f; 8]),
        Vector([0x0002eccf15be561c; 8]),
        Vector([0x000ab713511369ca; 8]),
        Vector([0x000c5d99db62584f; 8]),
        Vector([0x0006830f54320003; 8]),
        Vector([0x0001af3602a385b2; 8]),
        Vector([0x00073992bec4fdaa; 8]),
        Vector([0x000fdac60cc5c2a1; 8]),
        Vector([0x000ae7326dd8f710; 8]),
        Vector([0x000000b36e7367d5; 8]),
        Vector([4; 8]),
        Vector([0; 8]),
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
        Vector([0x0000000000000014; 8]),
        Vector([0x000e547c29560029; 8]),
        Vector([0x0001afe224102330; 8]),
        Vector([0x000812d58484356a; 8]),
        Vector([0x0008ade803e40e9e; 8]),
        Vector([0x0005025bdd3fdb3d; 8]),
        Vector([0x000009943ad3e068; 8]),
        Vector([0x0000000000000017; 8]),
        Vector([6; 8]),
        Vector([0x0000000000000015; 8]),
        Vector([0x0009dc7919ca0007; 8]),
        Vector([0x0009437e062837f5; 8]),
        Vector([0x000b865667cba537; 8]),
        Vector([0x0004fe78c8781b78; 8]),
        Vector([0x000970cb004f95d2; 8]),
        Vector([0x000001a2ac629cf2; 8]),
        Vector([0x0001a1b67165ffff; 8]),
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
vmovdqa64 zmm2, [rcx+9024]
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
vmovdqa64 zmm13, [rcx+9088]
vpmadd52huq zmm13, zmm0, zmm12
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm15, [rdx+64]
vpmadd52huq zmm14, zmm15, zmm12
vmovdqa64 zmm16, [rcx+8960]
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
vmovdqa64 zmm3, [rcx+7552]
vpmadd52huq zmm0, zmm17, zmm3
vmovdqa64 zmm15, [rcx+7872]
vpmadd52huq zmm13, zmm17, zmm15
vpmadd52luq zmm14, zmm2, zmm12
vmovdqa64 zmm19, [rcx+7616]
vpmadd52huq zmm4, zmm17, zmm19
vmovdqa64 zmm20, [rcx+7680]
vpmadd52huq zmm6, zmm17, zmm20
vmovdqa64 zmm21, [rcx+7744]
vpmadd52huq zmm8, zmm17, zmm21
vmovdqa64 zmm22, [rcx+7808]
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
vmovdqa64 zmm2, [rcx+3968]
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

            type SumForm = super::sums::Single;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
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
                f: &mut [Element; 4],
                line: &[Element; 6],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 4]) {
                fp4_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
                fp4_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                q: &[[Element; 2]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_2(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp4_frobenius_2(m, f);
            fp4_mul(m, f, x1);
            let x4 = &mut { *f };
            cyclotomic_square(m, x4);
            let x5 = &mut { *f };
            fp4_mul(m, x5, x4);
            let x6 = &mut { *x5 };
            fp4_mul(m, x6, x4);
            let x7 = &mut { *x6 };
            fp4_mul(m, x7, x4);
            let x8 = &mut { *x7 };
            fp4_mul(m, x8, x4);
            let x9 = &mut { *x8 };
            fp4_mul(m, x9, x4);
            let x10 = &mut { *x9 };
            fp4_mul(m, x10, x4);
            let x11 = &mut { *x10 };
            fp4_frobenius_2(m, x11);
            let x12 = &mut { *x6 };
            fp4_frobenius_2(m, x12);
            let x13 = &mut { *x7 };
            fp4_frobenius_2(m, x13);
            let x14 = &mut { *f };
            fp4_frobenius_2(m, x14);
            let x15 = &mut { *x9 };
            fp4_frobenius_2(m, x15);
            fp4_mul(m, x4, x10);
            let x17 = &mut { *x4 };
            fp4_frobenius_2(m, x17);
            let x18 = &mut { *x8 };
            fp4_frobenius_2(m, x18);
            let x19 = &mut { *f };
            fp4_frobenius_1(m, x19);
            let x20 = &mut { *x4 };
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x4);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x18);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x11);
            for _ in 0..17 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x19);
            fp4_mul(m, x20, f);
            *f = *x20;
        }

        /// `a = a·b`.
        ///
        /// 16 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_mul(_: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r10+rax+384]
vpsllq zmm3, zmm2, 4
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [r9+rax+0]
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 6, 7
product 10, 11, 6, 0
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm4
product 12, 13, 6, 4
product 14, 15, 6, 2
vmovdqa64 zmm2, [r9+rax+128]
add_product 8, 9, 2, 1
add_product 10, 11, 2, 7
add_product 12, 13, 2, 3
add_product 14, 15, 2, 4
vmovdqa64 zmm2, [r9+rax+256]
add_product 8, 9, 2, 3
add_product 10, 11, 2, 4
add_product 12, 13, 2, 7
add_product 14, 15, 2, 0
vmovdqa64 zmm0, [r9+rax+384]
add_product 8, 9, 0, 5
add_product 10, 11, 0, 3
add_product 12, 13, 0, 1
add_product 14, 15, 0, 7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+640], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 [r8+rax+256], zmm13
vmovdqa64 [r8+rax+896], zmm14
vmovdqa64 [r8+rax+384], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 10 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_square(_: Form, a: &mut [Element; 4]) {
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
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+384]
vmovdqa64 zmm3, [r9+rax+256]
product 4, 5, 2, 3
vpsllq zmm6, zmm0, 1
vpsllq zmm7, zmm2, 4
vpsllq zmm8, zmm3, 1
vpaddq zmm1, zmm1, zmm0
product 9, 10, 2, 0
vmovdqa64 zmm11, [r9+rax+0]
product 12, 13, 11, 6
vpsllq zmm6, zmm4, 5
vpsllq zmm14, zmm5, 5
vpsllq zmm4, zmm4, 1
vpsllq zmm5, zmm5, 1
vpaddq zmm7, zmm7, zmm2
vpsllq zmm15, zmm2, 1
vpsllq zmm16, zmm9, 5
vpsllq zmm17, zmm10, 5
vpaddq zmm4, zmm6, zmm4
vpaddq zmm5, zmm14, zmm5
add_product 12, 13, 3, 3
vpsllq zmm3, zmm9, 1
vpsllq zmm6, zmm10, 1
product 9, 10, 11, 15
add_product 4, 5, 11, 11
vpaddq zmm3, zmm16, zmm3
vpaddq zmm6, zmm17, zmm6
add_product 12, 13, 2, 7
add_product 9, 10, 0, 8
add_product 4, 5, 0, 1
add_product 3, 6, 11, 8
vmovdqa64 [r8+rax+640], zmm12
vmovdqa64 [r8+rax+128], zmm13
vmovdqa64 [r8+rax+896], zmm9
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 2 products in 2 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_frobenius_1(_: Form, a: &mut [Element; 4]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            8, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+1920]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+384], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm0, zmm0, [r9+rax+128]
vmovdqa64 [r9+rax+128], zmm0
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
        pub(super) fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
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
vpsubq zmm1, zmm0, [r9+rax+256]
vpsubq zmm0, zmm0, [r9+rax+384]
vmovdqa64 [r9+rax+256], zmm1
vmovdqa64 [r9+rax+384], zmm0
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
product 4, 6, 0, 0
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+128], zmm12
product 0, 7, 5, 3
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+640], zmm6
add_product 0, 7, 2, 8
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r9+rax+256]
vpsllq zmm4, zmm3, 2
vpsllq zmm5, [r8+rax+1408], 2
vpsllq zmm1, zmm1, 1
product 6, 7, 0, 2
vmovdqa64 zmm0, [rcx+rax+2304]
vpsubq zmm0, zmm0, zmm4
vmovdqa64 zmm2, [r8+rax+896]
product 4, 8, 2, 5
product 2, 5, 3, 1
add_product 6, 7, 3, 0
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 2, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+1152]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+0], zmm7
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
        /// 85 products in 5 steps, and 37 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            98, ["r9" = p.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r9+rax+128]
vpaddq zmm2, zmm0, zmm1
product 3, 4, 0, 0
vmovdqa64 zmm5, [rcx+rax+2048]
vmovdqa64 zmm6, [r9+rax+256]
vpsubq zmm7, zmm5, zmm6
vpsubq zmm8, zmm5, zmm0
vpaddq zmm9, zmm6, zmm0
product 10, 11, 2, 2
product 12, 13, 1, 1
product 14, 15, 6, 7
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 zmm3, [r9+rax+0]
vpsubq zmm4, zmm5, zmm3
vpsubq zmm7, zmm5, zmm1
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm10, zmm3, zmm1
vpaddq zmm11, zmm3, zmm6
vmovdqa64 [r8+rax+1792], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 12, 13, 3, 4
add_product 14, 15, 0, 8
vmovdqa64 zmm4, [rcx+rax+2432]
vpsubq zmm8, zmm4, zmm11
vpsubq zmm16, zmm4, zmm2
vpaddq zmm17, zmm11, zmm2
vmovdqa64 zmm18, [r9+rax+640]
vpaddq zmm0, zmm0, zmm18
product 19, 20, 18, 18
add_product 12, 13, 1, 7
add_product 14, 15, 9, 9
product 7, 9, 11, 8
product 8, 11, 0, 0
add_product 12, 13, 10, 10
vmovdqa64 [r8+rax+2944], zmm14
vmovdqa64 [r8+rax+1408], zmm15
vmovdqa64 [r8+rax+2176], zmm19
vmovdqa64 [r8+rax+640], zmm20
add_product 7, 9, 2, 16
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 zmm2, [r9+rax+512]
vpsubq zmm8, zmm5, zmm2
vpsubq zmm5, zmm5, zmm18
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vpaddq zmm10, zmm2, zmm18
vpaddq zmm6, zmm6, zmm2
vpsubq zmm11, zmm4, zmm0
vpaddq zmm1, zmm1, zmm18
product 16, 19, 2, 8
add_product 7, 9, 17, 17
vpsubq zmm8, zmm4, zmm6
vpaddq zmm17, zmm6, zmm0
product 20, 21, 1, 1
vpaddq zmm2, zmm3, zmm2
vpsubq zmm3, zmm4, zmm1
add_product 16, 19, 18, 5
vpsubq zmm5, zmm7, zmm14
vpsubq zmm7, zmm9, zmm15
product 9, 18, 6, 8
vmovdqa64 [r8+rax+2432], zmm20
vmovdqa64 [r8+rax+896], zmm21
vpsubq zmm5, zmm5, zmm12
vpsubq zmm6, zmm7, zmm13
vpsubq zmm4, zmm4, zmm2
vpaddq zmm7, zmm2, zmm1
add_product 16, 19, 10, 10
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+384], zmm6
add_product 9, 18, 0, 11
product 0, 5, 2, 4
vmovdqa64 [r8+rax+2688], zmm16
vmovdqa64 [r8+rax+1152], zmm19
add_product 9, 18, 17, 17
add_product 0, 5, 1, 3
vpsubq zmm1, zmm9, zmm14
vpsubq zmm2, zmm18, zmm15
add_product 0, 5, 7, 7
vpsubq zmm1, zmm1, zmm16
vpsubq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm2
vpsubq zmm0, zmm0, zmm12
vpsubq zmm1, zmm5, zmm13
vpsubq zmm0, zmm0, zmm16
vpsubq zmm1, zmm1, zmm19
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
vpaddq zmm6, zmm3, zmm0
vmovdqa64 zmm7, [r9+rax+512]
product 8, 9, 7, 7
vpaddq zmm0, zmm0, zmm7
vpaddq zmm7, zmm3, zmm7
vmovdqa64 zmm10, [r8+rax+2688]
vmovdqa64 zmm11, [rcx+rax+2688]
product 12, 13, 10, 11
vmovdqa64 zmm14, [r8+rax+1664]
vmovdqa64 zmm15, [rcx+rax+2560]
add_product 1, 2, 14, 15
vmovdqa64 zmm14, [r8+rax+1792]
add_product 4, 5, 14, 15
product 14, 16, 6, 6
vmovdqa64 zmm6, [r8+rax+2176]
add_product 8, 9, 6, 15
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm2
product 6, 17, 0, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r8+rax+1536]
add_product 14, 16, 0, 15
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+384], zmm9
product 0, 18, 7, 7
vmovdqa64 zmm7, [r8+rax+2048]
add_product 6, 17, 7, 15
vmovdqa64 [r8+rax+3712], zmm12
vmovdqa64 [r8+rax+640], zmm13
vpsubq zmm7, zmm14, zmm1
vpsubq zmm12, zmm16, zmm2
vmovdqa64 zmm13, [r8+rax+2816]
product 14, 16, 13, 11
vmovdqa64 zmm11, [r8+rax+2432]
add_product 0, 18, 11, 15
vpsubq zmm7, zmm7, zmm4
vpsubq zmm11, zmm12, zmm5
vpsubq zmm1, zmm6, zmm1
vpsubq zmm2, zmm17, zmm2
vpsllq zmm6, zmm3, 1
vmovdqa64 zmm12, [r9+rax+128]
vpsllq zmm13, zmm12, 1
vpaddq zmm15, zmm3, zmm12
vpsllq zmm17, [r8+rax+2944], 2
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm11
vpsubq zmm1, zmm1, zmm8
vpsubq zmm2, zmm2, zmm9
vpsubq zmm0, zmm0, zmm4
vpsubq zmm4, zmm18, zmm5
vmovdqa64 [r8+rax+3840], zmm14
vmovdqa64 [r8+rax+768], zmm16
vpaddq zmm5, zmm6, zmm3
vpaddq zmm6, zmm13, zmm12
vmovdqa64 [r8+rax+3200], zmm1
vmovdqa64 [r8+rax+128], zmm2
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm4, zmm9
vpsllq zmm2, zmm15, 1
vmovdqa64 zmm4, [r8+rax+2304]
product 7, 8, 4, 17
vmovdqa64 zmm4, [rcx+rax+2816]
vpsubq zmm5, zmm4, zmm5
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+512], zmm1
vpsubq zmm0, zmm4, zmm6
vpaddq zmm1, zmm2, zmm15
product 2, 4, 3, 5
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+1152], zmm8
add_product 2, 4, 12, 0
add_product 2, 4, 15, 1
vmovdqa64 zmm0, [rcx+rax+2944]
add_product 2, 4, 0, 10
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+896], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+3072]; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rax+2944]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2816]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r8+rax+3328]
product 7, 8, 4, 1
vmovdqa64 zmm4, [r8+rax+2560]
product 9, 10, 4, 1
vmovdqa64 zmm4, [r8+rax+3712]
vmovdqa64 zmm11, [rcx+rax+3072]
add_product 2, 3, 4, 11
vmovdqa64 zmm4, [r8+rax+3456]
vmovdqa64 zmm12, [rcx+rax+3200]
add_product 5, 6, 4, 12
vmovdqa64 zmm13, [rcx+rax+3328]
add_product 7, 8, 4, 13
vmovdqa64 zmm14, [r8+rax+2688]
add_product 9, 10, 14, 13
vmovdqa64 [r8+rax+4736], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, [r8+rax+4096], 2
vmovdqa64 [r8+rax+4864], zmm5
vmovdqa64 [r8+rax+512], zmm6
vpsllq zmm5, [r8+rax+2944], 2
vmovdqa64 zmm6, [r8+rax+2304]
vmovdqa64 zmm14, [r8+rax+3200]
vpaddq zmm15, zmm6, zmm14
vmovdqa64 zmm16, [r8+rax+3840]
add_product 7, 8, 16, 11
add_product 9, 10, 0, 12
vpaddq zmm0, zmm3, zmm2
product 3, 12, 14, 13
vmovdqa64 zmm16, [rcx+rax+3456]
vpsubq zmm17, zmm16, zmm13
vpsubq zmm16, zmm16, zmm5
vpaddq zmm5, zmm13, zmm5
vmovdqa64 [r8+rax+4352], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 2, 0
vmovdqa64 [r8+rax+4480], zmm9
vmovdqa64 [r8+rax+128], zmm10
product 0, 2, 14, 17
vmovdqa64 zmm9, [r8+rax+4224]
vmovdqa64 zmm10, [rcx+rax+2560]
add_product 3, 12, 9, 10
vmovdqa64 zmm9, [r8+rax+1792]
add_product 7, 8, 9, 11
add_product 0, 2, 6, 16
vmovdqa64 [r8+rax+4992], zmm3
vmovdqa64 [r8+rax+640], zmm12
add_product 7, 8, 1, 4
add_product 0, 2, 15, 5
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+768], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4352]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+4352]; mov edx, 640; call {extend}
lea rsi, [r8+4992]; lea rdi, [r9+512]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vmovdqa64 zmm1, [r8+rax+4864]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2304]
vmovdqa64 zmm4, [r8+rax+4480]
product 5, 6, 3, 4
vmovdqa64 zmm7, [r8+rax+4096]
vmovdqa64 zmm8, [r8+rax+4736]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+1920]
vmovdqa64 zmm11, [r8+rax+3072]
vpaddq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+4352]
vpaddq zmm14, zmm4, zmm13
vmovdqa64 zmm15, [rcx+rax+2048]
vpaddq zmm16, zmm2, zmm15
vmovdqa64 zmm17, [r8+rax+3200]
vpaddq zmm18, zmm3, zmm17
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r8+rax+3968]
product 19, 20, 1, 4
vpaddq zmm21, zmm9, zmm15
product 22, 23, 10, 16
vmovdqa64 [r8+rax+5376], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm5, [rcx+rax+2432]
vpsubq zmm6, zmm5, zmm16
vpsubq zmm5, zmm5, zmm21
vpaddq zmm2, zmm9, zmm2
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm21, zmm9, zmm14
product 24, 25, 0, 16
vmovdqa64 [r8+rax+5632], zmm19
product 16, 19, 11, 5
vmovdqa64 [r8+rax+5248], zmm22
vmovdqa64 [r8+rax+0], zmm23
vpaddq zmm2, zmm2, zmm9
vmovdqa64 [r8+rax+384], zmm20
vpaddq zmm7, zmm7, zmm8
vmovdqa64 zmm8, [r8+rax+4608]
vpsubq zmm9, zmm15, zmm8
vpsubq zmm11, zmm15, zmm1
vmovdqa64 [r8+rax+5504], zmm24
vmovdqa64 [r8+rax+256], zmm25
vpaddq zmm1, zmm8, zmm1
add_product 16, 19, 10, 6
vpaddq zmm8, zmm7, zmm0
product 10, 15, 7, 5
add_product 16, 19, 12, 2
add_product 10, 15, 0, 6
add_product 16, 19, 17, 13
add_product 10, 15, 8, 2
add_product 16, 19, 3, 4
add_product 10, 15, 13, 9
add_product 16, 19, 18, 21
add_product 10, 15, 4, 11
vmovdqa64 [r8+rax+5760], zmm16
vmovdqa64 [r8+rax+512], zmm19
add_product 10, 15, 1, 14
vmovdqa64 [r8+rax+5888], zmm10
vmovdqa64 [r8+rax+640], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5248]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+5248]; mov edx, 512; call {extend}
lea rsi, [r8+5760]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+5888]; lea rdi, [r9+384]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [r8+rax+4736]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2048]
vmovdqa64 zmm4, [r8+rax+4352]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm1, [rcx+rax+2560]
add_product 3, 6, 0, 1
vmovdqa64 zmm0, [r8+rax+5504]
add_product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+3200]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+4608]
add_product 2, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+5376]
vmovdqa64 zmm4, [rcx+rax+3712]
add_product 3, 6, 0, 4
vmovdqa64 zmm0, [r8+rax+5632]
add_product 2, 7, 0, 1
vmovdqa64 [r8+rax+6016], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6016]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+6144]; lea rdi, [r9+256]; call {extend}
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
vpsllq zmm1, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+128], zmm10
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
vpsllq zmm0, [r10+rax+0], 1
vmovdqa64 zmm1, [r10+rax+256]
vpsllq zmm2, zmm1, 2
vpsllq zmm1, zmm1, 1
vmovdqa64 zmm3, [r9+rax+128]
vmovdqa64 zmm4, [r10+rax+128]
product 5, 6, 3, 4
product 7, 8, 3, 4
vmovdqa64 zmm3, [rcx+rax+2304]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [r9+rax+0]
product 4, 9, 3, 0
product 10, 11, 3, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 4, 9, 1, 2
add_product 10, 11, 1, 0
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 4, 9, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
add_product 10, 11, 0, 1
vmovdqa64 [r8+rax+1280], zmm4
vmovdqa64 [r8+rax+0], zmm9
vpaddq zmm0, zmm5, zmm10
vpaddq zmm1, zmm6, zmm11
vpsubq zmm2, zmm7, zmm10
vpsubq zmm3, zmm8, zmm11
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+256], zmm3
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
        /// 84 products in 3 steps, and 22 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            70, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+640]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+512]
vmovdqa64 zmm3, [r10+rax+512]
product 4, 5, 2, 3
vmovdqa64 zmm6, [rcx+rax+2048]
vpsubq zmm7, zmm6, zmm3
vpsubq zmm8, zmm6, zmm0
vpaddq zmm9, zmm3, zmm0
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm10, [r9+rax+640]
vpaddq zmm11, zmm2, zmm10
vmovdqa64 zmm12, [r10+rax+128]
vpsllq zmm13, zmm12, 4
vmovdqa64 zmm14, [r9+rax+0]
vmovdqa64 zmm15, [r10+rax+0]
product 16, 17, 14, 15
product 18, 19, 2, 7
add_product 4, 5, 10, 1
vpaddq zmm1, zmm13, zmm12
vmovdqa64 zmm7, [r10+rax+384]
vpsllq zmm13, zmm7, 4
vmovdqa64 zmm20, [r9+rax+256]
vmovdqa64 zmm21, [r10+rax+256]
product 22, 23, 20, 21
vpaddq zmm24, zmm15, zmm21
vpaddq zmm25, zmm14, zmm20
add_product 18, 19, 10, 8
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm8, [r9+rax+128]
add_product 16, 17, 8, 1
vpaddq zmm1, zmm13, zmm7
vpaddq zmm13, zmm12, zmm7
vmovdqa64 zmm26, [r9+rax+384]
vpaddq zmm27, zmm8, zmm26
vpsubq zmm28, zmm6, zmm15
vpsubq zmm29, zmm6, zmm12
vpaddq zmm30, zmm15, zmm12
add_product 18, 19, 11, 9
add_product 22, 23, 26, 1
product 1, 9, 13, 27
vpaddq zmm11, zmm14, zmm8
vmovdqa64 [r8+4096], zmm5
product 31, 5, 14, 28
vmovdqa64 [r8+rax+1920], zmm18
vmovdqa64 [r8+rax+640], zmm19
vpsubq zmm28, zmm6, zmm21
vpsubq zmm6, zmm6, zmm7
vmovdqa64 [r8+4160], zmm19
vpaddq zmm19, zmm21, zmm7
vmovdqa64 [r8+4224], zmm18
vpaddq zmm18, zmm20, zmm26
vmovdqa64 [r8+4288], zmm4
vmovdqa64 zmm4, [rcx+rax+2432]
vpsubq zmm12, zmm4, zmm24
vmovdqa64 [r8+4352], zmm23
vpsllq zmm23, zmm1, 4
vmovdqa64 [r8+4416], zmm22
vpsllq zmm22, zmm9, 4
vpsubq zmm14, zmm4, zmm13
product 4, 15, 20, 28
add_product 31, 5, 8, 29
vpaddq zmm1, zmm23, zmm1
vpaddq zmm9, zmm22, zmm9
vpaddq zmm13, zmm24, zmm13
vpaddq zmm22, zmm25, zmm27
product 23, 28, 25, 12
add_product 4, 15, 26, 6
add_product 1, 9, 25, 24
add_product 31, 5, 11, 30
add_product 23, 28, 27, 14
add_product 4, 15, 18, 19
vpsubq zmm1, zmm1, zmm16
vpsubq zmm6, zmm9, zmm17
vpaddq zmm9, zmm21, zmm3
vpaddq zmm11, zmm20, zmm2
vpaddq zmm7, zmm7, zmm0
vpaddq zmm12, zmm26, zmm10
vpaddq zmm3, zmm3, [r10+rax+0]
vpaddq zmm2, zmm2, [r9+rax+0]
vmovdqa64 zmm14, [r8+4416]
vpsubq zmm1, zmm1, zmm14
vmovdqa64 zmm18, [r8+4352]
vpsubq zmm6, zmm6, zmm18
add_product 23, 28, 22, 13
product 13, 19, 7, 12
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm1, [rcx+rax+2432]
vpsubq zmm6, zmm1, zmm9
vpsubq zmm20, zmm1, zmm7
vpaddq zmm7, zmm9, zmm7
vpaddq zmm21, zmm11, zmm12
vpaddq zmm0, zmm0, [r10+rax+128]
vpaddq zmm8, zmm8, zmm10
vpsubq zmm10, zmm23, zmm31
vpsubq zmm22, zmm28, zmm5
product 23, 24, 11, 6
vpsllq zmm6, zmm13, 4
vpsllq zmm25, zmm19, 4
vpsubq zmm10, zmm10, zmm4
vpsubq zmm22, zmm22, zmm15
product 26, 27, 0, 8
vpaddq zmm6, zmm6, zmm13
vpaddq zmm13, zmm25, zmm19
vmovdqa64 [r8+rax+1408], zmm10
vmovdqa64 [r8+rax+128], zmm22
add_product 23, 24, 12, 20
vpsubq zmm10, zmm1, zmm3
add_product 6, 13, 11, 9
vpsllq zmm9, zmm26, 4
vpsllq zmm11, zmm27, 4
vpsubq zmm1, zmm1, zmm0
vpaddq zmm0, zmm3, zmm0
vpaddq zmm12, zmm2, zmm8
product 19, 20, 2, 10
add_product 23, 24, 21, 7
vpsubq zmm6, zmm6, zmm14
vpsubq zmm7, zmm13, zmm18
vpaddq zmm9, zmm9, zmm26
vpaddq zmm10, zmm11, zmm27
vmovdqa64 zmm11, [r8+4288]
vpsllq zmm13, zmm11, 5
vmovdqa64 zmm14, [r8+4096]
vpsllq zmm18, zmm14, 5
vpsllq zmm21, zmm11, 1
vpsllq zmm22, zmm14, 1
vpsubq zmm6, zmm6, zmm11
vpsubq zmm7, zmm7, zmm14
add_product 19, 20, 8, 1
vpsubq zmm1, zmm23, zmm4
vpsubq zmm4, zmm24, zmm15
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+256], zmm7
add_product 9, 10, 2, 3
vmovdqa64 zmm2, [r8+4224]
vpsubq zmm1, zmm1, zmm2
vmovdqa64 zmm3, [r8+4160]
vpsubq zmm4, zmm4, zmm3
vpaddq zmm6, zmm13, zmm21
vpaddq zmm7, zmm18, zmm22
add_product 19, 20, 12, 0
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+384], zmm4
vpsllq zmm0, zmm16, 1
vpsllq zmm1, zmm17, 1
vpsubq zmm4, zmm9, zmm16
vpsubq zmm8, zmm10, zmm17
vpsllq zmm9, zmm2, 5
vpsllq zmm10, zmm3, 5
vpsllq zmm12, zmm2, 1
vpsllq zmm13, zmm3, 1
vpaddq zmm0, zmm0, zmm16
vpaddq zmm1, zmm1, zmm17
vpsubq zmm4, zmm4, zmm11
vpsubq zmm8, zmm8, zmm14
vpsubq zmm11, zmm19, zmm31
vpsubq zmm14, zmm20, zmm5
vpaddq zmm9, zmm9, zmm12
vpaddq zmm10, zmm10, zmm13
vpaddq zmm0, zmm6, zmm0
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+768], zmm8
vpsubq zmm2, zmm11, zmm2
vpsubq zmm3, zmm14, zmm3
vpsllq zmm4, zmm31, 1
vpsllq zmm6, zmm5, 1
vmovdqa64 [r8+rax+2304], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+896], zmm3
vpaddq zmm0, zmm4, zmm31
vpaddq zmm1, zmm6, zmm5
vpaddq zmm0, zmm9, zmm0
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+rax+2432], zmm0
vmovdqa64 [r8+rax+1152], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r10+rax+640]
vpsllq zmm7, zmm6, 4
vmovdqa64 zmm8, [r9+rax+512]
vmovdqa64 zmm9, [r10+rax+512]
product 10, 11, 8, 9
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm12, [rcx+rax+2048]
vpsubq zmm13, zmm12, zmm3
vpsubq zmm14, zmm12, zmm0
vpaddq zmm7, zmm7, zmm6
vpaddq zmm15, zmm3, zmm0
vmovdqa64 zmm16, [r9+rax+128]
vpaddq zmm17, zmm2, zmm16
vpsubq zmm18, zmm12, zmm9
vpsubq zmm19, zmm12, zmm6
add_product 4, 5, 16, 1
vmovdqa64 zmm1, [r9+rax+640]
add_product 10, 11, 1, 7
product 7, 20, 2, 13
vpaddq zmm13, zmm9, zmm6
vpaddq zmm21, zmm8, zmm1
product 22, 23, 8, 18
vpsllq zmm18, zmm4, 5
vpsllq zmm24, zmm5, 5
vpxord zmm25, zmm25, zmm25
vpsubq zmm26, zmm25, zmm10
vpsubq zmm25, zmm25, zmm11
vpsllq zmm27, zmm4, 1
vpsllq zmm28, zmm5, 1
add_product 7, 20, 16, 14
vpsraq zmm14, zmm26, 52
vmovdqa64 zmm29, [rcx+rax+3968]
vpandq zmm26, zmm26, zmm29
vpaddq zmm18, zmm18, zmm27
vpaddq zmm24, zmm24, zmm28
add_product 22, 23, 1, 19
vpaddq zmm14, zmm25, zmm14
vpsllq zmm19, zmm26, 10
vpsllq zmm25, zmm26, 7
vpsllq zmm26, zmm26, 2
add_product 7, 20, 17, 15
vpsllq zmm15, zmm14, 10
vpsllq zmm17, zmm14, 7
vpaddq zmm19, zmm19, zmm25
vpsllq zmm14, zmm14, 2
add_product 22, 23, 21, 13
vpaddq zmm13, zmm15, zmm17
vpaddq zmm15, zmm19, zmm26
vmovdqa64 zmm17, [r10+rax+384]
vpsllq zmm19, zmm17, 4
vpsllq zmm21, zmm7, 5
vpsllq zmm25, zmm20, 5
vpsllq zmm26, zmm7, 1
vpsllq zmm27, zmm20, 1
vmovdqa64 zmm28, [r9+rax+256]
vmovdqa64 zmm30, [r10+rax+256]
vmovdqa64 [r8+4096], zmm20
product 31, 20, 28, 30
vpaddq zmm13, zmm13, zmm14
vpsraq zmm14, zmm15, 52
vpandq zmm15, zmm15, zmm29
vmovdqa64 [r8+4160], zmm7
vpxord zmm7, zmm7, zmm7
vpsubq zmm28, zmm7, zmm22
vpsubq zmm7, zmm7, zmm23
vpaddq zmm21, zmm21, zmm26
vpaddq zmm25, zmm25, zmm27
vpaddq zmm19, zmm19, zmm17
vpaddq zmm3, zmm3, zmm9
vpaddq zmm9, zmm13, zmm14
vpaddq zmm13, zmm15, zmm18
vpsraq zmm14, zmm28, 52
vpandq zmm15, zmm28, zmm29
vpaddq zmm2, zmm2, zmm8
vpaddq zmm0, zmm0, zmm6
vmovdqa64 zmm6, [r9+rax+384]
add_product 31, 20, 6, 19
vpaddq zmm8, zmm9, zmm24
vpaddq zmm7, zmm7, zmm14
vpsllq zmm9, zmm15, 10
vpsllq zmm14, zmm15, 7
vpsllq zmm15, zmm15, 2
vpaddq zmm1, zmm16, zmm1
product 16, 18, 3, 2
vmovdqa64 zmm19, [r8+rax+2176]
vmovdqa64 zmm24, [rcx+rax+3840]
add_product 13, 8, 19, 24
vpsllq zmm19, zmm7, 10
vpsllq zmm26, zmm7, 7
vpaddq zmm9, zmm9, zmm14
vpsllq zmm7, zmm7, 2
product 14, 27, 0, 1
vpsubq zmm4, zmm16, zmm4
vpaddq zmm16, zmm19, zmm26
vpaddq zmm9, zmm9, zmm15
vpsubq zmm5, zmm18, zmm5
vmovdqa64 [r8+rax+2560], zmm13
vmovdqa64 [r8+rax+0], zmm8
vpsubq zmm8, zmm12, zmm30
vpsubq zmm12, zmm12, zmm17
vpsubq zmm4, zmm4, zmm10
vpaddq zmm7, zmm16, zmm7
vpsraq zmm10, zmm9, 52
vpandq zmm9, zmm9, zmm29
vpsllq zmm13, zmm14, 9
vpsllq zmm15, zmm27, 9
vpsllq zmm16, zmm14, 6
vpsllq zmm18, zmm27, 6
vpsllq zmm14, zmm14, 1
vpsllq zmm19, zmm27, 1
vpaddq zmm7, zmm7, zmm10
vpaddq zmm9, zmm9, zmm21
vpsubq zmm5, zmm5, zmm11
vpsllq zmm10, zmm4, 5
vpaddq zmm11, zmm13, zmm16
vpaddq zmm13, zmm15, zmm18
vpsllq zmm4, zmm4, 1
vpaddq zmm15, zmm30, zmm17
vpaddq zmm7, zmm7, zmm25
vmovdqa64 zmm16, [r9+rax+256]
vpaddq zmm17, zmm6, zmm16
vpsllq zmm18, zmm5, 5
vpsllq zmm5, zmm5, 1
vpaddq zmm11, zmm11, zmm14
vpaddq zmm13, zmm13, zmm19
vpaddq zmm4, zmm10, zmm4
product 10, 14, 16, 8
vmovdqa64 zmm8, [r8+rax+2048]
vmovdqa64 zmm16, [rcx+rax+3200]
add_product 9, 7, 8, 16
vpaddq zmm5, zmm18, zmm5
vpaddq zmm4, zmm11, zmm4
vmovdqa64 zmm8, [rcx+rax+2432]
vpsubq zmm11, zmm8, zmm3
vpsubq zmm8, zmm8, zmm0
vpaddq zmm0, zmm3, zmm0
vpaddq zmm3, zmm2, zmm1
vpaddq zmm5, zmm13, zmm5
add_product 10, 14, 6, 12
vmovdqa64 [r8+rax+2688], zmm9
vmovdqa64 [r8+rax+128], zmm7
product 6, 7, 2, 11
vmovdqa64 zmm2, [r8+rax+1920]
add_product 4, 5, 2, 24
add_product 10, 14, 17, 15
add_product 6, 7, 1, 8
vpaddq zmm1, zmm31, zmm4
vpaddq zmm2, zmm20, zmm5
vpsubq zmm4, zmm31, zmm4
vpsubq zmm5, zmm20, zmm5
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+512], zmm5
add_product 6, 7, 0, 3
vpsubq zmm0, zmm6, [r8+4160]
vpsubq zmm1, zmm7, [r8+4096]
vpsubq zmm0, zmm0, zmm22
vpsubq zmm1, zmm1, zmm23
vpsllq zmm2, zmm0, 5
vpsllq zmm3, zmm1, 5
vpsllq zmm0, zmm0, 1
vpsllq zmm1, zmm1, 1
vpaddq zmm0, zmm2, zmm0
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm2, [r8+rax+1792]
add_product 0, 1, 2, 16
vpaddq zmm2, zmm10, zmm0
vpaddq zmm3, zmm14, zmm1
vpsubq zmm0, zmm10, zmm0
vpsubq zmm1, zmm14, zmm1
vmovdqa64 [r8+rax+2944], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+3200], zmm0
vmovdqa64 [r8+rax+640], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2560]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3200]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [rcx+rax+2048]
vmovdqa64 zmm3, [r8+rax+2560]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+2688]
vpsllq zmm6, zmm5, 4
vmovdqa64 zmm7, [r8+rax+1280]
vmovdqa64 zmm8, [r8+rax+3072]
product 9, 10, 7, 8
vpsubq zmm11, zmm2, zmm8
vpaddq zmm1, zmm1, zmm0
vpsubq zmm12, zmm2, zmm0
vpaddq zmm6, zmm6, zmm5
vpaddq zmm0, zmm8, zmm0
vmovdqa64 zmm13, [r8+rax+1408]
vpaddq zmm14, zmm7, zmm13
vpaddq zmm15, zmm3, zmm5
vmovdqa64 zmm16, [r8+rax+1664]
vmovdqa64 zmm17, [r8+rax+1536]
vpaddq zmm18, zmm16, zmm17
product 19, 20, 7, 11
vmovdqa64 zmm21, [rcx+rax+4096]
vpsubq zmm6, zmm21, zmm6
add_product 9, 10, 13, 1
vmovdqa64 zmm21, [rcx+rax+3584]
vpsubq zmm21, zmm21, zmm15
vmovdqa64 zmm22, [r8+rax+2432]
vpsllq zmm23, zmm22, 4
vmovdqa64 zmm24, [r8+rax+2816]
product 25, 26, 24, 8
vmovdqa64 zmm8, [r8+rax+2944]
vpaddq zmm27, zmm24, zmm8
add_product 19, 20, 13, 12
vpaddq zmm23, zmm23, zmm22
add_product 9, 10, 17, 4
vpsubq zmm28, zmm2, zmm22
vmovdqa64 zmm29, [r8+rax+2304]
vpaddq zmm22, zmm22, zmm29
add_product 25, 26, 8, 1
product 1, 30, 24, 11
add_product 19, 20, 14, 0
add_product 9, 10, 16, 6
add_product 25, 26, 29, 3
add_product 1, 30, 8, 12
add_product 19, 20, 17, 3
vmovdqa64 [r8+rax+3328], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpsllq zmm3, zmm8, 4
product 6, 9, 17, 24
add_product 25, 26, 5, 23
add_product 1, 30, 27, 0
add_product 19, 20, 16, 5
vpaddq zmm0, zmm3, zmm8
vpsubq zmm3, zmm2, zmm24
vpsubq zmm8, zmm2, zmm8
vpsubq zmm2, zmm2, zmm29
vmovdqa64 [r8+rax+3584], zmm25
vmovdqa64 [r8+rax+256], zmm26
add_product 1, 30, 29, 4
add_product 19, 20, 18, 21
add_product 6, 9, 16, 0
product 0, 4, 17, 3
add_product 1, 30, 5, 28
vmovdqa64 [r8+rax+3456], zmm19
vmovdqa64 [r8+rax+128], zmm20
add_product 6, 9, 7, 29
add_product 0, 4, 16, 8
add_product 1, 30, 22, 15
add_product 6, 9, 13, 23
add_product 0, 4, 18, 27
vmovdqa64 [r8+rax+3712], zmm1
vmovdqa64 [r8+rax+384], zmm30
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+512], zmm9
add_product 0, 4, 7, 2
add_product 0, 4, 13, 28
add_product 0, 4, 14, 22
vmovdqa64 [r8+rax+3968], zmm0
vmovdqa64 [r8+rax+640], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3328]; lea rdi, [r8+0]; call {divide}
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
vmovdqa64 zmm14, [rcx+rax+4224]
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
vmovdqa64 zmm5, [rcx+rax+2176]
add_product 0, 3, 4, 5
vmovdqa64 zmm5, [rcx+rax+4352]
add_product 1, 2, 4, 5
vpaddq zmm4, zmm12, zmm0
vpaddq zmm5, zmm13, zmm3
vpsubq zmm0, zmm10, zmm0
vpsubq zmm3, zmm14, zmm3
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm2
vmovdqa64 [r8+rax+1280], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r10+rax+0], 1
vmovdqa64 zmm1, [r8+rax+896]
vmovdqa64 zmm2, [r8+rax+1280]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 5, 1, 0
vmovdqa64 zmm0, [r8+rax+768]
vmovdqa64 zmm1, [r8+rax+1152]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+4480]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm5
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

        /// `p = p + q`, for a finite `q`.
        ///
        /// 64 products in 3 steps, and 20 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_add_affine(
            _: Form,
            p: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 4
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 4, 5
product 8, 9, 4, 0
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r9+rax+512]
product 11, 12, 10, 5
product 13, 14, 10, 0
vmovdqa64 zmm15, [r9+rax+128]
add_product 6, 7, 15, 1
add_product 8, 9, 15, 5
vmovdqa64 zmm16, [r9+rax+640]
add_product 11, 12, 16, 1
add_product 13, 14, 16, 5
vmovdqa64 zmm17, [r9+rax+256]
vmovdqa64 zmm18, [r10+rax+0]
add_product 6, 7, 17, 18
add_product 8, 9, 17, 2
vmovdqa64 zmm19, [rcx+rax+4224]
add_product 11, 12, 17, 19
vmovdqa64 zmm20, [r9+rax+384]
add_product 13, 14, 20, 19
add_product 6, 7, 20, 3
add_product 8, 9, 20, 18
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
product 11, 12, 10, 18
vmovdqa64 [r8+rax+1920], zmm13
vmovdqa64 [r8+rax+384], zmm14
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+0], zmm7
product 6, 7, 10, 2
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+128], zmm9
vpsllq zmm8, zmm18, 1
product 9, 13, 2, 15
add_product 11, 12, 16, 3
vpaddq zmm3, zmm8, zmm18
add_product 6, 7, 16, 18
vpsllq zmm8, zmm2, 1
product 14, 18, 17, 5
vpsllq zmm21, zmm9, 5
vpsllq zmm22, zmm13, 5
add_product 11, 12, 4, 19
vpsllq zmm23, zmm9, 4
add_product 6, 7, 15, 19
vpsllq zmm19, zmm13, 4
vpsllq zmm24, zmm9, 2
vpsllq zmm25, zmm13, 2
vpaddq zmm21, zmm21, zmm23
vpaddq zmm2, zmm8, zmm2
add_product 14, 18, 20, 1
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 [r8+rax+512], zmm12
vpaddq zmm1, zmm22, zmm19
vmovdqa64 [r8+rax+2176], zmm6
vmovdqa64 [r8+rax+640], zmm7
vpaddq zmm8, zmm21, zmm24
product 19, 21, 4, 2
vpaddq zmm1, zmm1, zmm25
vpsllq zmm2, zmm11, 5
vpsllq zmm22, zmm12, 5
vpsubq zmm8, zmm8, zmm9
vpsllq zmm9, zmm11, 1
vpsllq zmm11, zmm12, 1
product 12, 23, 17, 0
vpsubq zmm0, zmm1, zmm13
vpsllq zmm1, zmm6, 5
add_product 19, 21, 15, 3
vpaddq zmm2, zmm2, zmm9
vpaddq zmm9, zmm22, zmm11
add_product 8, 0, 4, 3
add_product 12, 23, 20, 5
vmovdqa64 zmm3, [rcx+rax+3840]
add_product 2, 9, 16, 3
vmovdqa64 zmm3, [rcx+rax+2944]
add_product 19, 21, 16, 3
add_product 8, 0, 10, 3
vpsllq zmm3, zmm7, 5
vpsllq zmm4, zmm6, 1
vpsllq zmm5, zmm7, 1
vpaddq zmm6, zmm14, zmm2
vpaddq zmm7, zmm18, zmm9
vpsubq zmm2, zmm14, zmm2
vpsubq zmm9, zmm18, zmm9
vmovdqa64 [r8+rax+2432], zmm19
vmovdqa64 [r8+rax+896], zmm21
vpaddq zmm1, zmm1, zmm4
vpaddq zmm3, zmm3, zmm5
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+768], zmm0
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 zmm0, [rcx+rax+3200]
add_product 1, 3, 10, 0
vpaddq zmm0, zmm12, zmm1
vpaddq zmm2, zmm23, zmm3
vpsubq zmm1, zmm12, zmm1
vpsubq zmm3, zmm23, zmm3
vmovdqa64 [r8+rax+2688], zmm0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+1408], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm1, [r9+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
vmovdqa64 zmm5, [r9+rax+0]
product 6, 7, 4, 5
product 8, 9, 0, 5
vmovdqa64 zmm0, [r8+rax+2688]
vpsllq zmm5, zmm0, 4
vmovdqa64 zmm10, [r8+rax+2432]
vpsllq zmm11, zmm10, 4
vmovdqa64 zmm12, [r8+rax+1792]
vmovdqa64 zmm13, [r8+rax+2560]
product 14, 15, 12, 13
vpsllq zmm16, zmm2, 9
vpsllq zmm17, zmm3, 9
vpsllq zmm18, zmm2, 6
vpsllq zmm19, zmm3, 6
vpsllq zmm2, zmm2, 1
vpsllq zmm3, zmm3, 1
vpsllq zmm20, zmm6, 5
vpsllq zmm21, zmm7, 5
vpsllq zmm6, zmm6, 1
vpsllq zmm7, zmm7, 1
vpaddq zmm16, zmm16, zmm18
vpaddq zmm17, zmm17, zmm19
add_product 8, 9, 4, 1
vpaddq zmm1, zmm20, zmm6
vpaddq zmm4, zmm21, zmm7
vpaddq zmm2, zmm16, zmm2
vpaddq zmm3, zmm17, zmm3
vpaddq zmm5, zmm5, zmm0
vpaddq zmm6, zmm11, zmm10
product 7, 11, 12, 0
vpaddq zmm0, zmm2, zmm1
vpaddq zmm1, zmm3, zmm4
vpsllq zmm2, zmm8, 5
vpsllq zmm3, zmm9, 5
vpsllq zmm4, zmm8, 1
vpsllq zmm8, zmm9, 1
vmovdqa64 zmm9, [r8+rax+1920]
add_product 14, 15, 9, 5
vmovdqa64 zmm5, [r9+rax+512]
vmovdqa64 zmm12, [rcx+rax+3328]
add_product 0, 1, 5, 12
vpaddq zmm2, zmm2, zmm4
vpaddq zmm3, zmm3, zmm8
add_product 7, 11, 9, 13
vmovdqa64 zmm4, [r8+rax+1536]
vmovdqa64 zmm5, [r8+rax+2304]
add_product 14, 15, 4, 5
vmovdqa64 zmm8, [r8+rax+2176]
vmovdqa64 zmm9, [rcx+rax+3840]
add_product 0, 1, 8, 9
vmovdqa64 zmm8, [r9+rax+640]
add_product 2, 3, 8, 12
vmovdqa64 zmm8, [r8+rax+1664]
add_product 7, 11, 8, 5
add_product 14, 15, 8, 6
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+0], zmm1
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rax+3200]
add_product 2, 3, 0, 1
add_product 7, 11, 4, 10
vmovdqa64 [r8+rax+3328], zmm14
vmovdqa64 [r8+rax+256], zmm15
vmovdqa64 [r8+rax+3200], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 [r8+rax+3456], zmm7
vmovdqa64 [r8+rax+384], zmm11
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+3072]; mov edx, 256; call {extend}
lea rsi, [r8+3328]; lea rdi, [r9+512]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [rcx+rax+2048]
vmovdqa64 zmm3, [r8+rax+3072]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+3200]
vpsllq zmm6, zmm5, 4
vmovdqa64 zmm7, [r8+rax+1536]
vmovdqa64 zmm8, [r8+rax+2816]
product 9, 10, 7, 8
vpsubq zmm2, zmm2, zmm5
vpaddq zmm1, zmm1, zmm0
product 11, 12, 7, 0
vpaddq zmm6, zmm6, zmm5
vmovdqa64 zmm7, [r8+rax+2432]
vpsllq zmm13, zmm7, 4
vmovdqa64 zmm14, [r8+rax+2560]
product 15, 16, 14, 8
vmovdqa64 zmm17, [r8+rax+1664]
add_product 9, 10, 17, 1
vmovdqa64 zmm18, [rcx+rax+4096]
vpsubq zmm6, zmm18, zmm6
vpaddq zmm13, zmm13, zmm7
add_product 11, 12, 17, 8
product 17, 18, 14, 0
vmovdqa64 zmm0, [r8+rax+2688]
add_product 15, 16, 0, 1
vmovdqa64 zmm1, [r8+rax+1792]
add_product 9, 10, 1, 4
add_product 11, 12, 1, 2
add_product 17, 18, 0, 8
vmovdqa64 zmm0, [r8+rax+2304]
add_product 15, 16, 0, 3
vmovdqa64 zmm1, [r8+rax+1920]
add_product 9, 10, 1, 6
add_product 11, 12, 1, 4
add_product 17, 18, 5, 0
add_product 15, 16, 5, 13
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+3712], zmm11
vmovdqa64 [r8+rax+128], zmm12
add_product 17, 18, 3, 7
vmovdqa64 [r8+rax+3840], zmm15
vmovdqa64 [r8+rax+256], zmm16
vmovdqa64 [r8+rax+3968], zmm17
vmovdqa64 [r8+rax+384], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; mov edx, 512; call {divide}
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
        /// 2 products in 2 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            8, ["r9" = p.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+1920]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+384], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm1, zmm0, [r9+rax+0]
vpsubq zmm0, zmm0, [r9+rax+640]
vmovdqa64 [r9+rax+0], zmm1
vmovdqa64 [r9+rax+640], zmm0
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
vmovdqa64 zmm1, [rcx+rax+4608]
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
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r9+rax+0]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, zmm2, 2
vpsllq zmm9, zmm4, 2
vpsllq zmm10, zmm4, 1
vpsllq zmm11, zmm6, 1
product 12, 13, 6, 1
product 14, 15, 2, 1
product 16, 17, 4, 1
vpaddq zmm1, zmm5, zmm4
product 4, 5, 6, 3
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 [r8+rax+0], zmm13
vmovdqa64 zmm3, [rcx+rax+2304]
vpsubq zmm3, zmm3, zmm8
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 [r8+rax+128], zmm15
vpaddq zmm8, zmm9, zmm10
product 9, 10, 6, 7
vmovdqa64 [r8+rax+1152], zmm16
vmovdqa64 [r8+rax+256], zmm17
add_product 4, 5, 2, 1
vpaddq zmm1, zmm11, zmm6
vpsllq zmm7, zmm2, 1
product 11, 12, 0, 0
add_product 9, 10, 2, 3
product 0, 3, 6, 1
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1280], zmm11
vmovdqa64 [r8+rax+384], zmm12
add_product 9, 10, 6, 8
add_product 0, 3, 2, 7
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+640], zmm10
vmovdqa64 [r8+rax+1664], zmm0
vmovdqa64 [r8+rax+768], zmm3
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
        /// 66 products in 4 steps, and 33 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            90, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm1, [r10+rax+128]
vpaddq zmm2, zmm0, zmm1
product 3, 4, 0, 0
vmovdqa64 zmm5, [rcx+rax+2048]
vmovdqa64 zmm6, [r10+rax+256]
vpsubq zmm7, zmm5, zmm6
vpsubq zmm8, zmm5, zmm0
vpaddq zmm9, zmm6, zmm0
product 10, 11, 2, 2
product 12, 13, 1, 1
product 14, 15, 6, 7
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm5, zmm3
vpsubq zmm5, zmm5, zmm1
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm7, zmm3, zmm1
vpaddq zmm10, zmm3, zmm6
vmovdqa64 [r8+rax+1792], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 11, 12, 3, 4
add_product 14, 15, 0, 8
vmovdqa64 zmm4, [rcx+rax+2432]
vpsubq zmm8, zmm4, zmm10
vpsubq zmm13, zmm4, zmm2
vpaddq zmm16, zmm10, zmm2
vpsllq zmm3, zmm3, 1
vpsllq zmm17, zmm1, 1
vpsllq zmm6, zmm6, 1
vpsllq zmm0, zmm0, 1
add_product 11, 12, 1, 5
add_product 14, 15, 9, 9
product 1, 5, 10, 8
vmovdqa64 zmm8, [rcx+rax+2944]
product 9, 10, 3, 8
add_product 11, 12, 7, 7
vmovdqa64 [r8+rax+2432], zmm14
vmovdqa64 [r8+rax+896], zmm15
product 3, 7, 17, 8
add_product 1, 5, 2, 13
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 zmm2, [rcx+rax+2688]
product 8, 9, 2, 17
vmovdqa64 zmm2, [rcx+rax+3200]
vmovdqa64 zmm10, [rcx+rax+4224]
add_product 3, 7, 2, 10
add_product 1, 5, 16, 16
vpsllq zmm2, zmm11, 1
vpsllq zmm10, zmm12, 1
vpsubq zmm6, zmm4, zmm6
vpsubq zmm0, zmm4, zmm0
vmovdqa64 [r8+rax+2176], zmm8
vmovdqa64 [r8+rax+640], zmm9
vmovdqa64 [r8+rax+2688], zmm3
vmovdqa64 [r8+rax+1152], zmm7
vpaddq zmm2, zmm2, zmm11
vpaddq zmm3, zmm10, zmm12
vpsubq zmm1, zmm1, zmm14
vpsubq zmm4, zmm5, zmm15
vmovdqa64 zmm5, [r11+rax+128]
product 7, 8, 5, 6
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+768], zmm3
vpsubq zmm1, zmm1, zmm11
vpsubq zmm2, zmm4, zmm12
product 3, 4, 5, 0
vmovdqa64 [r8+rax+1920], zmm1
vmovdqa64 [r8+rax+384], zmm2
vmovdqa64 [r8+rax+2944], zmm7
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+1280], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; mov edx, 1408; call {extend}
lea rsi, [r8+2944]; lea rdi, [r9+384]; mov edx, 128; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 3, 3
vpaddq zmm0, zmm3, zmm0
vpsllq zmm3, zmm3, 1
vmovdqa64 zmm6, [r8+rax+2048]
vmovdqa64 zmm7, [rcx+rax+2944]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r8+rax+2432]
vmovdqa64 zmm10, [r8+rax+2688]
vpsubq zmm11, zmm6, zmm10
vpaddq zmm10, zmm6, zmm10
vmovdqa64 zmm12, [r8+rax+1664]
vmovdqa64 zmm13, [rcx+rax+2560]
add_product 1, 2, 12, 13
vmovdqa64 zmm12, [r8+rax+1792]
add_product 4, 5, 12, 13
product 12, 14, 0, 0
vmovdqa64 zmm0, [rcx+rax+3200]
add_product 8, 9, 3, 0
vmovdqa64 [r8+rax+3584], zmm1
vmovdqa64 [r8+rax+512], zmm2
vpaddq zmm0, zmm11, [rcx+rax+2048]
vpsllq zmm3, zmm6, 2
vmovdqa64 [r8+rax+3200], zmm4
vmovdqa64 [r8+rax+128], zmm5
vpsllq zmm6, zmm4, 1
vpsllq zmm11, zmm5, 1
vmovdqa64 zmm15, [r8+rax+1536]
add_product 12, 14, 15, 13
vmovdqa64 [r8+rax+3328], zmm8
vmovdqa64 [r8+rax+256], zmm9
vpaddq zmm6, zmm6, zmm4
vpaddq zmm8, zmm11, zmm5
vmovdqa64 zmm9, [r8+rax+1920]
product 11, 15, 9, 0
product 9, 16, 10, 0
vpsubq zmm0, zmm12, zmm1
vpsubq zmm1, zmm14, zmm2
vmovdqa64 zmm2, [rcx+rax+4224]
add_product 6, 8, 7, 2
vpsllq zmm2, [r10+rax+384], 1
vmovdqa64 zmm7, [r11+rax+0]
vmovdqa64 zmm10, [r8+rax+2304]
product 12, 14, 7, 10
vpsubq zmm0, zmm0, zmm4
vpsubq zmm1, zmm1, zmm5
vmovdqa64 [r8+rax+3712], zmm11
vmovdqa64 [r8+rax+640], zmm15
vmovdqa64 [r8+rax+3840], zmm9
vmovdqa64 [r8+rax+768], zmm16
product 4, 5, 2, 3
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+0], zmm1
vmovdqa64 [r8+rax+3456], zmm6
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+4096], zmm12
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 zmm0, [r8+rax+2816]
product 1, 2, 0, 13
vmovdqa64 [r8+rax+3968], zmm4
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+4224], zmm1
vmovdqa64 [r8+rax+1152], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+3072]; mov edx, 1152; call {extend}
lea rsi, [r8+4224]; lea rdi, [r9+256]; mov edx, 128; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3200]
vmovdqa64 zmm1, [rcx+rax+2944]
product 2, 3, 0, 1
vpsllq zmm0, [r10+rax+384], 1
vmovdqa64 zmm1, [r8+rax+2304]
vmovdqa64 zmm4, [r8+rax+3328]
product 5, 6, 1, 4
vmovdqa64 zmm1, [r8+rax+3584]
vpsllq zmm7, zmm1, 2
vpsllq zmm8, [r10+rax+256], 1
vmovdqa64 zmm9, [r8+rax+2432]
vpsllq zmm10, zmm9, 2
product 11, 12, 0, 4
vmovdqa64 zmm4, [rcx+rax+4736]
vmovdqa64 zmm13, [rcx+rax+4864]
add_product 2, 3, 4, 13
product 4, 13, 8, 7
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 zmm5, [rcx+rax+3456]
vpsubq zmm6, zmm5, zmm7
vpsubq zmm5, zmm5, zmm10
vmovdqa64 [r8+rax+4480], zmm11
vmovdqa64 [r8+rax+128], zmm12
vpaddq zmm7, zmm7, zmm10
vpaddq zmm10, zmm8, zmm0
vmovdqa64 zmm11, [r8+rax+2176]
vmovdqa64 zmm12, [rcx+rax+3072]
add_product 2, 3, 11, 12
vmovdqa64 zmm11, [r8+rax+3968]
vmovdqa64 zmm12, [rcx+rax+2560]
add_product 4, 13, 11, 12
product 11, 14, 8, 6
vmovdqa64 zmm6, [r8+rax+2560]
vpsubq zmm1, zmm6, zmm1
vmovdqa64 zmm6, [r8+rax+4096]
product 8, 15, 6, 12
vmovdqa64 [r8+rax+4352], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+2688]
vpsubq zmm2, zmm2, zmm9
vmovdqa64 [r8+rax+4992], zmm4
vmovdqa64 [r8+rax+640], zmm13
vmovdqa64 zmm3, [rcx+rax+2048]
vpaddq zmm1, zmm1, zmm3
vmovdqa64 zmm4, [r11+rax+0]
vmovdqa64 zmm6, [r8+rax+3456]
product 9, 12, 4, 6
add_product 11, 14, 0, 5
vmovdqa64 zmm0, [rcx+rax+4224]
add_product 8, 15, 1, 0
vpaddq zmm1, zmm2, zmm3
add_product 11, 14, 10, 7
vmovdqa64 [r8+rax+4736], zmm8
vmovdqa64 [r8+rax+384], zmm15
add_product 9, 12, 1, 0
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+768], zmm14
vmovdqa64 [r8+rax+4864], zmm9
vmovdqa64 [r8+rax+512], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4352]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+4352]; mov edx, 384; call {extend}
lea rsi, [r8+4736]; lea rdi, [r9+0]; mov edx, 256; call {extend}
lea rsi, [r8+4992]; lea rdi, [r10+512]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r10+rax+256], 1
vmovdqa64 zmm4, [rcx+rax+2048]
vmovdqa64 zmm5, [r8+rax+4352]
vpsubq zmm6, zmm4, zmm5
vmovdqa64 zmm7, [r8+rax+2432]
vmovdqa64 zmm8, [r8+rax+2688]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+1920]
vmovdqa64 zmm11, [r8+rax+3072]
vpaddq zmm12, zmm10, zmm11
vpsllq zmm13, [r10+rax+384], 1
vmovdqa64 zmm14, [r8+rax+3328]
vpaddq zmm15, zmm5, zmm14
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm4
vpaddq zmm7, zmm7, zmm8
vmovdqa64 zmm8, [r8+rax+2304]
vpsubq zmm16, zmm4, zmm8
vpaddq zmm4, zmm9, zmm4
vpaddq zmm2, zmm2, zmm9
vpaddq zmm9, zmm3, zmm13
vmovdqa64 zmm17, [rcx+rax+3584]
vpsubq zmm18, zmm17, zmm15
vmovdqa64 zmm19, [r8+rax+3456]
vpaddq zmm8, zmm8, zmm19
product 20, 21, 11, 1
vmovdqa64 zmm22, [rcx+rax+2432]
vpsubq zmm23, zmm22, zmm1
vpsubq zmm4, zmm22, zmm4
vpaddq zmm2, zmm2, zmm17
product 17, 22, 0, 1
vpaddq zmm1, zmm0, zmm7
product 24, 25, 11, 23
vmovdqa64 zmm11, [r8+rax+3712]
vmovdqa64 zmm26, [rcx+rax+2560]
add_product 20, 21, 11, 26
product 11, 27, 0, 23
vmovdqa64 zmm0, [r8+rax+3840]
add_product 17, 22, 0, 26
add_product 24, 25, 10, 4
add_product 20, 21, 3, 6
add_product 11, 27, 7, 4
add_product 17, 22, 19, 5
add_product 24, 25, 12, 2
vmovdqa64 zmm0, [r8+rax+4480]
vmovdqa64 zmm4, [rcx+rax+3712]
add_product 20, 21, 0, 4
add_product 11, 27, 1, 2
vmovdqa64 zmm0, [r8+rax+4608]
add_product 17, 22, 0, 26
add_product 24, 25, 3, 5
vmovdqa64 [r8+rax+5248], zmm20
vmovdqa64 [r8+rax+0], zmm21
add_product 11, 27, 19, 6
vmovdqa64 [r8+rax+5504], zmm17
vmovdqa64 [r8+rax+256], zmm22
add_product 24, 25, 13, 14
add_product 11, 27, 14, 16
add_product 24, 25, 9, 18
add_product 11, 27, 8, 15
vmovdqa64 [r8+rax+5376], zmm24
vmovdqa64 [r8+rax+128], zmm25
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+384], zmm27
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5248]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 135 products in 6 steps, and 59 reductions in 6.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            152, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 17 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm1, [r10+rax+128]
vpaddq zmm2, zmm0, zmm1
product 3, 4, 0, 0
vmovdqa64 zmm5, [rcx+rax+2048]
vmovdqa64 zmm6, [r10+rax+256]
vpsubq zmm7, zmm5, zmm6
vpsubq zmm8, zmm5, zmm0
vpaddq zmm9, zmm6, zmm0
product 10, 11, 2, 2
product 12, 13, 1, 1
product 14, 15, 6, 7
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm5, zmm3
vpsubq zmm7, zmm5, zmm1
vmovdqa64 [r8+rax+2176], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm10, zmm3, zmm1
vpaddq zmm11, zmm3, zmm6
vmovdqa64 [r8+rax+2432], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 12, 13, 3, 4
add_product 14, 15, 0, 8
vmovdqa64 zmm4, [rcx+rax+2432]
vpsubq zmm8, zmm4, zmm11
vpsubq zmm16, zmm4, zmm2
vpaddq zmm17, zmm11, zmm2
vmovdqa64 zmm18, [r10+rax+640]
vpaddq zmm0, zmm0, zmm18
product 19, 20, 18, 18
add_product 12, 13, 1, 7
add_product 14, 15, 9, 9
product 7, 9, 11, 8
product 8, 11, 0, 0
add_product 12, 13, 10, 10
vmovdqa64 [r8+rax+3584], zmm14
vmovdqa64 [r8+rax+1408], zmm15
vmovdqa64 [r8+rax+2816], zmm19
vmovdqa64 [r8+rax+640], zmm20
add_product 7, 9, 2, 16
vmovdqa64 [r8+rax+2688], zmm8
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 zmm2, [r10+rax+512]
vpsubq zmm8, zmm5, zmm2
vpsubq zmm10, zmm5, zmm18
vmovdqa64 [r8+rax+3200], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vpaddq zmm11, zmm2, zmm18
vpaddq zmm6, zmm6, zmm2
vpsubq zmm16, zmm4, zmm0
vpaddq zmm1, zmm1, zmm18
product 19, 20, 2, 8
add_product 7, 9, 17, 17
vpsubq zmm8, zmm4, zmm6
vpaddq zmm17, zmm6, zmm0
product 21, 22, 1, 1
vpaddq zmm2, zmm3, zmm2
vpsubq zmm3, zmm4, zmm1
add_product 19, 20, 18, 10
vpsubq zmm7, zmm7, zmm14
vpsubq zmm9, zmm9, zmm15
product 10, 18, 6, 8
vmovdqa64 [r8+rax+3072], zmm21
vmovdqa64 [r8+rax+896], zmm22
vpsubq zmm6, zmm7, zmm12
vpsubq zmm7, zmm9, zmm13
vpsubq zmm4, zmm4, zmm2
vpaddq zmm8, zmm2, zmm1
add_product 19, 20, 11, 11
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+384], zmm7
add_product 10, 18, 0, 16
product 0, 6, 2, 4
vmovdqa64 zmm2, [r9+rax+128]
vmovdqa64 zmm4, [r9+rax+384]
product 7, 9, 2, 4
vmovdqa64 [r8+rax+3328], zmm19
vmovdqa64 [r8+rax+1152], zmm20
vmovdqa64 zmm11, [r9+rax+256]
vpsubq zmm16, zmm5, zmm11
vpsubq zmm5, zmm5, zmm4
add_product 10, 18, 17, 17
add_product 0, 6, 1, 3
vmovdqa64 [r8+rax+3712], zmm7
vmovdqa64 [r8+rax+1536], zmm9
vpaddq zmm1, zmm11, zmm4
vmovdqa64 zmm3, [r9+rax+0]
vpaddq zmm7, zmm2, zmm3
product 9, 17, 3, 16
vpsubq zmm10, zmm10, zmm14
vpsubq zmm14, zmm18, zmm15
vmovdqa64 zmm15, [rcx+rax+2560]
product 16, 18, 4, 15
add_product 0, 6, 8, 8
vpsubq zmm8, zmm10, zmm19
vpsubq zmm10, zmm14, zmm20
add_product 9, 17, 2, 5
vpaddq zmm5, zmm2, zmm11
vpaddq zmm2, zmm2, zmm4
vmovdqa64 [r8+rax+2944], zmm8
vmovdqa64 [r8+rax+768], zmm10
vmovdqa64 zmm4, [rcx+rax+4224]
add_product 16, 18, 3, 4
vpsubq zmm0, zmm0, zmm12
vpsubq zmm3, zmm6, zmm13
product 4, 6, 2, 5
add_product 9, 17, 7, 1
vpsubq zmm0, zmm0, zmm19
vpsubq zmm1, zmm3, zmm20
vmovdqa64 [r8+rax+3840], zmm16
vmovdqa64 [r8+rax+1664], zmm18
vmovdqa64 [r8+rax+3456], zmm0
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+3968], zmm4
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+4096], zmm9
vmovdqa64 [r8+rax+1920], zmm17
vpsllq zmm0, zmm9, 1
vpsllq zmm1, zmm17, 1
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+2048], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2176]; lea rdi, [r8+0]; mov edx, 2176; call {divide}
lea rdi, [r8+2176]; call {extend}
// 14 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 3, 3
vpaddq zmm6, zmm3, zmm0
vmovdqa64 zmm7, [r10+rax+512]
product 8, 9, 7, 7
vpaddq zmm0, zmm0, zmm7
vpaddq zmm7, zmm3, zmm7
vmovdqa64 zmm10, [r8+rax+3328]
vmovdqa64 zmm11, [rcx+rax+2688]
product 12, 13, 10, 11
vmovdqa64 zmm14, [r8+rax+2304]
vmovdqa64 zmm15, [rcx+rax+2560]
add_product 1, 2, 14, 15
vmovdqa64 zmm14, [r8+rax+2432]
add_product 4, 5, 14, 15
product 14, 16, 6, 6
vmovdqa64 zmm6, [r8+rax+2816]
add_product 8, 9, 6, 15
vmovdqa64 [r8+rax+5376], zmm1
vmovdqa64 [r8+rax+1024], zmm2
product 6, 17, 0, 0
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r8+rax+2176]
add_product 14, 16, 0, 15
vmovdqa64 [r8+rax+4736], zmm8
vmovdqa64 [r8+rax+384], zmm9
product 0, 18, 7, 7
vmovdqa64 zmm7, [r8+rax+2688]
add_product 6, 17, 7, 15
vmovdqa64 [r8+rax+4992], zmm12
vmovdqa64 [r8+rax+640], zmm13
vpsubq zmm7, zmm14, zmm1
vpsubq zmm12, zmm16, zmm2
vmovdqa64 zmm13, [r8+rax+3456]
product 14, 16, 13, 11
vmovdqa64 zmm11, [r8+rax+3072]
add_product 0, 18, 11, 15
vpsubq zmm7, zmm7, zmm4
vpsubq zmm11, zmm12, zmm5
vpsubq zmm1, zmm6, zmm1
vpsubq zmm2, zmm17, zmm2
vpsllq zmm6, zmm3, 1
vmovdqa64 zmm12, [r10+rax+128]
vpsllq zmm13, zmm12, 1
vpaddq zmm17, zmm3, zmm12
vpsllq zmm19, [r8+rax+3584], 2
vmovdqa64 [r8+rax+4352], zmm7
vmovdqa64 [r8+rax+0], zmm11
vpsubq zmm1, zmm1, zmm8
vpsubq zmm2, zmm2, zmm9
vpsubq zmm0, zmm0, zmm4
vpsubq zmm4, zmm18, zmm5
vmovdqa64 [r8+rax+5120], zmm14
vmovdqa64 [r8+rax+768], zmm16
vpaddq zmm5, zmm6, zmm3
vpaddq zmm6, zmm13, zmm12
vmovdqa64 [r8+rax+4480], zmm1
vmovdqa64 [r8+rax+128], zmm2
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm4, zmm9
vpsllq zmm2, zmm17, 1
vmovdqa64 zmm4, [r8+rax+2944]
product 7, 8, 4, 19
vmovdqa64 zmm9, [rcx+rax+2816]
vpsubq zmm5, zmm9, zmm5
vmovdqa64 [r8+rax+4864], zmm0
vmovdqa64 [r8+rax+512], zmm1
vpsubq zmm0, zmm9, zmm6
vpaddq zmm1, zmm2, zmm17
vmovdqa64 zmm2, [rcx+rax+2048]
vpsubq zmm4, zmm2, zmm4
vmovdqa64 zmm6, [r9+rax+0]
vmovdqa64 zmm9, [r9+rax+256]
product 11, 13, 6, 9
product 14, 16, 3, 5
vmovdqa64 [r8+rax+5504], zmm7
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 zmm3, [r11+rax+128]
product 5, 7, 3, 4
vpaddq zmm3, zmm6, zmm9
vmovdqa64 zmm4, [r9+rax+384]
vpaddq zmm8, zmm9, zmm4
vmovdqa64 zmm18, [r8+rax+3712]
add_product 11, 13, 18, 15
add_product 14, 16, 12, 0
vmovdqa64 zmm0, [r8+rax+3840]
product 12, 18, 3, 0
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+1280], zmm7
vmovdqa64 zmm5, [r9+rax+128]
vpaddq zmm7, zmm6, zmm5
vmovdqa64 zmm19, [rcx+rax+2432]
vpsubq zmm8, zmm19, zmm8
vpsubq zmm2, zmm2, zmm0
vpaddq zmm20, zmm5, zmm9
vpaddq zmm21, zmm5, zmm4
product 22, 23, 6, 9
add_product 14, 16, 17, 1
vmovdqa64 zmm1, [r8+rax+3968]
add_product 12, 18, 1, 15
vpsubq zmm1, zmm19, zmm20
vpaddq zmm0, zmm20, zmm0
vpaddq zmm6, zmm3, zmm21
vpsllq zmm9, zmm11, 1
add_product 22, 23, 5, 4
vmovdqa64 zmm4, [rcx+rax+2944]
add_product 14, 16, 4, 10
vmovdqa64 zmm4, [r8+rax+4096]
vmovdqa64 zmm5, [rcx+rax+3712]
add_product 12, 18, 4, 5
vpsllq zmm4, zmm13, 1
vmovdqa64 [r8+rax+6016], zmm9
add_product 22, 23, 7, 8
vmovdqa64 [r8+rax+5248], zmm14
vmovdqa64 [r8+rax+896], zmm16
vmovdqa64 [r8+rax+1664], zmm4
vpsubq zmm4, zmm12, zmm11
vpsubq zmm5, zmm18, zmm13
vmovdqa64 [r8+rax+5760], zmm4
vmovdqa64 [r8+rax+1408], zmm5
add_product 22, 23, 3, 2
add_product 22, 23, 21, 1
add_product 22, 23, 6, 0
vpsubq zmm0, zmm22, zmm11
vpsubq zmm1, zmm23, zmm13
vmovdqa64 [r8+rax+5888], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4352]; lea rdi, [r8+0]; mov edx, 1792; call {divide}
lea rdi, [r8+4352]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4864]
vmovdqa64 zmm1, [rcx+rax+2944]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3456]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r8+rax+4608]
product 7, 8, 4, 1
vmovdqa64 zmm4, [r8+rax+3200]
product 9, 10, 4, 1
vmovdqa64 zmm4, [r8+rax+4992]
vmovdqa64 zmm11, [rcx+rax+3072]
add_product 2, 3, 4, 11
vmovdqa64 zmm4, [r8+rax+4736]
vmovdqa64 zmm12, [rcx+rax+3200]
add_product 5, 6, 4, 12
vmovdqa64 zmm13, [rcx+rax+3328]
add_product 7, 8, 4, 13
vmovdqa64 zmm14, [r8+rax+3328]
add_product 9, 10, 14, 13
vmovdqa64 [r8+rax+6528], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, [r8+rax+5376], 2
vmovdqa64 [r8+rax+6656], zmm5
vmovdqa64 [r8+rax+512], zmm6
vpsllq zmm5, [r8+rax+3584], 2
vmovdqa64 zmm6, [r8+rax+2944]
vmovdqa64 zmm14, [r8+rax+4480]
vpaddq zmm15, zmm6, zmm14
vmovdqa64 zmm16, [r8+rax+5120]
add_product 7, 8, 16, 11
add_product 9, 10, 0, 12
vpaddq zmm0, zmm3, zmm2
product 3, 12, 14, 13
vmovdqa64 zmm16, [rcx+rax+3456]
vpsubq zmm17, zmm16, zmm13
vpsubq zmm16, zmm16, zmm5
vpaddq zmm5, zmm13, zmm5
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 2, 0
vmovdqa64 [r8+rax+6272], zmm9
vmovdqa64 [r8+rax+128], zmm10
product 0, 2, 14, 17
vmovdqa64 zmm9, [r8+rax+5504]
vmovdqa64 zmm10, [rcx+rax+2560]
add_product 3, 12, 9, 10
vmovdqa64 zmm9, [r11+rax+0]
vmovdqa64 zmm13, [r8+rax+5248]
product 17, 18, 9, 13
vmovdqa64 zmm9, [r8+rax+2432]
add_product 7, 8, 9, 11
add_product 0, 2, 6, 16
vmovdqa64 [r8+rax+7168], zmm3
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 zmm3, [rcx+rax+2048]
vpsubq zmm3, zmm3, zmm14
vmovdqa64 zmm6, [r8+rax+5632]
product 9, 11, 6, 10
vmovdqa64 [r8+rax+6784], zmm17
add_product 7, 8, 1, 4
add_product 0, 2, 15, 5
vmovdqa64 [r8+rax+640], zmm18
vmovdqa64 zmm1, [r11+rax+128]
product 4, 5, 1, 3
vmovdqa64 [r8+rax+6912], zmm9
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 [r8+rax+6400], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+7296], zmm0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+7040], zmm4
vmovdqa64 [r8+rax+896], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r10+512]; mov edx, 256; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2944]
vmovdqa64 zmm4, [r8+rax+6272]
product 5, 6, 3, 4
vmovdqa64 zmm7, [r8+rax+5376]
vmovdqa64 zmm8, [r8+rax+6528]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+2560]
vmovdqa64 zmm11, [r8+rax+4352]
vpaddq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+6144]
vpaddq zmm14, zmm4, zmm13
vmovdqa64 zmm15, [rcx+rax+2048]
vpaddq zmm16, zmm2, zmm15
vmovdqa64 zmm17, [r8+rax+4480]
vpaddq zmm18, zmm3, zmm17
vpaddq zmm19, zmm0, zmm1
vmovdqa64 zmm20, [r8+rax+5248]
product 21, 22, 20, 4
vpaddq zmm23, zmm9, zmm15
product 24, 25, 10, 16
vmovdqa64 [r8+rax+7552], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm5, [rcx+rax+2432]
vpsubq zmm6, zmm5, zmm16
vpsubq zmm5, zmm5, zmm23
vpaddq zmm2, zmm9, zmm2
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm23, zmm9, zmm14
product 26, 27, 19, 16
vmovdqa64 [r8+rax+7808], zmm21
product 16, 21, 11, 5
vmovdqa64 [r8+rax+7424], zmm24
vmovdqa64 [r8+rax+0], zmm25
vpaddq zmm2, zmm2, zmm9
vmovdqa64 [r8+rax+384], zmm22
vpaddq zmm9, zmm7, zmm8
vmovdqa64 zmm11, [r8+rax+6400]
vpsubq zmm22, zmm15, zmm11
vpsubq zmm24, zmm15, zmm20
vmovdqa64 [r8+rax+7680], zmm26
vmovdqa64 [r8+rax+256], zmm27
vpaddq zmm20, zmm11, zmm20
vpsubq zmm7, zmm8, zmm7
vmovdqa64 zmm8, [r8+rax+6784]
vmovdqa64 zmm25, [rcx+rax+2560]
product 26, 27, 8, 25
add_product 16, 21, 10, 6
vpaddq zmm8, zmm9, zmm19
product 10, 25, 9, 5
vpaddq zmm5, zmm7, zmm15
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r11+rax+0]
product 7, 9, 1, 11
vmovdqa64 zmm1, [r8+rax+7040]
vmovdqa64 zmm11, [r8+rax+4224]
product 28, 29, 1, 11
add_product 16, 21, 12, 2
add_product 10, 25, 19, 6
vmovdqa64 zmm6, [rcx+rax+4224]
add_product 26, 27, 5, 6
vpaddq zmm0, zmm0, zmm15
vmovdqa64 [r8+rax+8192], zmm28
vmovdqa64 [r8+rax+768], zmm29
vmovdqa64 zmm5, [r8+rax+6016]
vpsubq zmm12, zmm15, zmm5
add_product 16, 21, 17, 13
add_product 10, 25, 8, 2
vmovdqa64 [r8+rax+7936], zmm26
vmovdqa64 [r8+rax+512], zmm27
add_product 7, 9, 0, 6
vpsubq zmm0, zmm15, zmm11
vmovdqa64 zmm2, [r8+rax+6912]
vpaddq zmm6, zmm1, zmm2
add_product 16, 21, 3, 4
add_product 10, 25, 13, 22
vpaddq zmm3, zmm5, zmm11
product 5, 8, 2, 12
vmovdqa64 [r8+rax+8064], zmm7
vmovdqa64 [r8+rax+640], zmm9
add_product 16, 21, 18, 23
add_product 10, 25, 4, 24
add_product 5, 8, 1, 0
vmovdqa64 [r8+rax+8448], zmm16
vmovdqa64 [r8+rax+1024], zmm21
add_product 10, 25, 20, 14
add_product 5, 8, 3, 6
vmovdqa64 [r8+rax+8576], zmm10
vmovdqa64 [r8+rax+1152], zmm25
vmovdqa64 [r8+rax+8320], zmm5
vmovdqa64 [r8+rax+896], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7424]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+7424]; mov edx, 1024; call {extend}
lea rsi, [r8+8448]; lea rdi, [r10+128]; mov edx, 128; call {extend}
lea rsi, [r8+8576]; lea rdi, [r10+384]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5376]
vmovdqa64 zmm1, [r8+rax+6528]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2048]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r8+rax+8064]
vmovdqa64 zmm6, [r8+rax+5888]
product 7, 8, 1, 6
vmovdqa64 zmm9, [r8+rax+5760]
vpsubq zmm10, zmm3, zmm9
vpaddq zmm2, zmm2, zmm3
vpsubq zmm3, zmm3, zmm6
vmovdqa64 zmm11, [r8+rax+7936]
vpaddq zmm12, zmm1, zmm11
vpaddq zmm13, zmm9, zmm6
vmovdqa64 zmm14, [r8+rax+6912]
vmovdqa64 zmm15, [r8+rax+6016]
product 16, 17, 14, 15
vmovdqa64 zmm18, [r8+rax+4352]
product 19, 20, 18, 2
product 18, 21, 0, 2
vmovdqa64 [r8+rax+8704], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 0, 2, 11, 10
vmovdqa64 zmm7, [r8+rax+8192]
vmovdqa64 zmm8, [rcx+rax+2560]
add_product 16, 17, 7, 8
vmovdqa64 zmm7, [r8+rax+7424]
add_product 19, 20, 7, 8
vmovdqa64 zmm7, [r8+rax+7680]
add_product 18, 21, 7, 8
add_product 0, 2, 1, 3
vmovdqa64 zmm3, [r8+rax+7040]
vpaddq zmm1, zmm1, zmm3
vmovdqa64 zmm7, [r8+rax+4224]
vpaddq zmm6, zmm6, zmm7
vpaddq zmm10, zmm14, zmm3
vpaddq zmm22, zmm15, zmm7
vmovdqa64 zmm23, [r8+rax+4480]
add_product 19, 20, 23, 5
vmovdqa64 zmm5, [r8+rax+6400]
add_product 18, 21, 5, 4
add_product 0, 2, 13, 12
product 4, 5, 6, 1
vmovdqa64 zmm12, [r8+rax+7552]
vmovdqa64 zmm13, [rcx+rax+3712]
add_product 19, 20, 12, 13
vmovdqa64 zmm12, [r8+rax+7808]
add_product 18, 21, 12, 8
vpaddq zmm8, zmm16, zmm0
vpaddq zmm12, zmm17, zmm2
vmovdqa64 zmm13, [rcx+rax+3584]
vpsubq zmm10, zmm13, zmm10
vpaddq zmm11, zmm11, zmm14
vmovdqa64 [r8+rax+8832], zmm4
vmovdqa64 [r8+rax+128], zmm5
vpaddq zmm4, zmm9, zmm15
vpsubq zmm5, zmm13, zmm1
vmovdqa64 [r8+rax+9216], zmm19
vmovdqa64 [r8+rax+512], zmm20
vmovdqa64 [r8+rax+8960], zmm8
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+9344], zmm18
vmovdqa64 [r8+rax+640], zmm21
vpsubq zmm8, zmm13, zmm11
vpaddq zmm1, zmm11, zmm1
vpaddq zmm9, zmm4, zmm6
product 11, 12, 14, 15
add_product 11, 12, 3, 7
add_product 11, 12, 22, 10
add_product 11, 12, 4, 8
add_product 11, 12, 6, 5
add_product 11, 12, 9, 1
vpsubq zmm0, zmm11, zmm0
vpsubq zmm1, zmm12, zmm2
vmovdqa64 [r8+rax+9088], zmm0
vmovdqa64 [r8+rax+384], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+8704]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+8704]; mov edx, 256; call {extend}
lea rsi, [r8+8960]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+9088]; lea rdi, [r9+384]; call {extend}
lea rsi, [r8+9216]; lea rdi, [r10+0]; call {extend}
lea rsi, [r8+9344]; lea rdi, [r10+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+7936]
vmovdqa64 zmm1, [r8+rax+5760]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+8320]
vmovdqa64 zmm5, [rcx+rax+2560]
product 6, 7, 4, 5
vmovdqa64 zmm4, [rcx+rax+2048]
vmovdqa64 zmm8, [r8+rax+6016]
vpsubq zmm4, zmm4, zmm8
vmovdqa64 zmm9, [r8+rax+6912]
vpaddq zmm0, zmm0, zmm9
vpaddq zmm1, zmm1, zmm8
vmovdqa64 zmm8, [r8+rax+8704]
add_product 2, 3, 8, 5
product 8, 10, 9, 4
vpaddq zmm4, zmm6, zmm2
vpaddq zmm6, zmm7, zmm3
vmovdqa64 zmm7, [r8+rax+8192]
vmovdqa64 zmm9, [rcx+rax+3712]
add_product 8, 10, 7, 9
vmovdqa64 [r8+rax+9472], zmm4
vmovdqa64 [r8+rax+0], zmm6
add_product 8, 10, 1, 0
vmovdqa64 zmm0, [r8+rax+8832]
add_product 8, 10, 0, 5
vpsubq zmm0, zmm8, zmm2
vpsubq zmm1, zmm10, zmm3
vmovdqa64 [r8+rax+9600], zmm0
vmovdqa64 [r8+rax+128], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+9472]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+9600]; lea rdi, [r9+256]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 74 products in 4 steps, and 28 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, q, at),
                |(f, t, q, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            76, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                            .as_ptr(), "r12" = at.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm1, zmm0, [r11+rax+256]
vmovdqa64 zmm2, [r11+rax+384]
vpsllq zmm3, zmm2, 4
vpsubq zmm4, zmm0, zmm2
vpsubq zmm5, zmm0, [r11+rax+0]
vmovdqa64 zmm6, [r11+rax+128]
vpsllq zmm7, zmm6, 4
vpsubq zmm0, zmm0, zmm6
vmovdqa64 zmm8, [r10+rax+512]
product 9, 10, 8, 1
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [r10+rax+640]
product 11, 12, 3, 1
vpaddq zmm1, zmm7, zmm6
product 6, 7, 8, 5
vmovdqa64 zmm13, [rcx+rax+4992]
vpsubq zmm2, zmm13, zmm2
product 14, 15, 3, 5
vpsubq zmm1, zmm13, zmm1
add_product 11, 12, 8, 4
add_product 9, 10, 3, 2
add_product 6, 7, 3, 1
add_product 14, 15, 8, 0
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm1, [rcx+rax+4224]
add_product 11, 12, 0, 1
vmovdqa64 zmm0, [r10+rax+256]
add_product 9, 10, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
add_product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+128]
add_product 14, 15, 0, 1
vmovdqa64 [r8+rax+1408], zmm11
vmovdqa64 [r8+rax+128], zmm12
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+1664], zmm14
vmovdqa64 [r8+rax+384], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1280]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r8+rax+1536]
product 3, 4, 2, 2
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r8+rax+1408]
vpsllq zmm7, zmm6, 4
vmovdqa64 zmm8, [r8+rax+1280]
product 9, 10, 8, 8
vpaddq zmm1, zmm1, zmm0
vpsllq zmm11, zmm6, 1
product 12, 13, 2, 5
vpaddq zmm5, zmm7, zmm6
vmovdqa64 zmm7, [rcx+rax+2048]
vpsubq zmm14, zmm7, zmm2
add_product 3, 4, 0, 1
product 15, 16, 8, 11
add_product 9, 10, 6, 5
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+128], zmm13
vpsllq zmm11, zmm0, 4
vpsllq zmm12, zmm6, 4
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 zmm3, [r11+rax+0]
product 4, 13, 3, 8
vmovdqa64 [r8+rax+2176], zmm15
vmovdqa64 [r8+rax+384], zmm16
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+256], zmm10
vpaddq zmm9, zmm11, zmm0
vpaddq zmm10, zmm12, zmm6
vpsubq zmm0, zmm7, zmm0
vpsubq zmm7, zmm7, zmm8
vmovdqa64 zmm11, [r11+rax+128]
product 12, 15, 11, 8
vmovdqa64 zmm8, [rcx+rax+4096]
vpsubq zmm9, zmm8, zmm9
vpsubq zmm8, zmm8, zmm10
add_product 4, 13, 11, 5
vmovdqa64 zmm5, [r12+rax+128]
product 10, 11, 5, 2
product 2, 16, 5, 1
add_product 12, 15, 3, 6
vmovdqa64 zmm1, [r11+rax+256]
add_product 4, 13, 1, 14
vmovdqa64 [r8+rax+2688], zmm10
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+768], zmm16
vmovdqa64 zmm2, [r11+rax+384]
add_product 12, 15, 2, 14
add_product 4, 13, 2, 9
add_product 12, 15, 1, 0
vmovdqa64 zmm0, [r12+rax+0]
add_product 4, 13, 0, 8
add_product 12, 15, 0, 7
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+2432], zmm12
vmovdqa64 [r8+rax+640], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1792]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1920]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+1792]
product 4, 5, 2, 3
product 6, 7, 2, 0
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm2, [r10+rax+0]
product 8, 9, 2, 3
product 10, 11, 2, 0
vmovdqa64 zmm0, [r8+rax+1664]
add_product 4, 5, 0, 1
add_product 6, 7, 0, 3
vmovdqa64 zmm0, [r10+rax+128]
add_product 8, 9, 0, 1
add_product 10, 11, 0, 3
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r8+rax+2176]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r8+rax+2432]
vpsllq zmm3, zmm2, 4
vmovdqa64 [r8+rax+3456], zmm6
vmovdqa64 [r8+rax+640], zmm7
vmovdqa64 zmm12, [r8+rax+2688]
vpsllq zmm13, zmm12, 4
vmovdqa64 zmm14, [r8+rax+2560]
vpsllq zmm15, zmm14, 4
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+256], zmm9
vpaddq zmm1, zmm1, zmm0
vpxord zmm16, zmm16, zmm16
vpsubq zmm8, zmm16, zmm8
vmovdqa64 [r8+rax+3200], zmm10
vmovdqa64 [r8+rax+384], zmm11
vpsubq zmm9, zmm16, zmm9
vpxord zmm16, zmm16, zmm16
vpsubq zmm10, zmm16, zmm10
vpsubq zmm11, zmm16, zmm11
vpaddq zmm3, zmm3, zmm2
vpaddq zmm13, zmm13, zmm12
vpsllq zmm8, zmm8, 1
vpaddq zmm15, zmm15, zmm14
vmovdqa64 zmm16, [r9+rax+0]
vmovdqa64 zmm17, [r8+rax+2304]
product 18, 19, 16, 17
vpsllq zmm9, zmm9, 1
vpsllq zmm10, zmm10, 1
vpsllq zmm11, zmm11, 1
product 20, 21, 16, 2
product 22, 23, 16, 14
vmovdqa64 zmm24, [r10+rax+512]
vmovdqa64 zmm25, [r8+rax+2048]
add_product 8, 9, 24, 25
add_product 10, 11, 24, 0
vmovdqa64 zmm0, [r9+rax+128]
add_product 18, 19, 0, 3
add_product 20, 21, 0, 17
vmovdqa64 zmm24, [r10+rax+640]
add_product 8, 9, 24, 1
add_product 10, 11, 24, 25
vmovdqa64 zmm1, [r9+rax+256]
add_product 18, 19, 1, 13
add_product 20, 21, 1, 14
vpaddq zmm4, zmm8, zmm4
vpaddq zmm5, zmm9, zmm5
add_product 22, 23, 0, 13
vpaddq zmm6, zmm10, zmm6
vpaddq zmm7, zmm11, zmm7
vmovdqa64 [r8+rax+2816], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 zmm4, [r9+rax+384]
add_product 18, 19, 4, 15
vmovdqa64 [r8+rax+2944], zmm6
vmovdqa64 [r8+rax+128], zmm7
add_product 20, 21, 4, 13
add_product 22, 23, 1, 17
product 5, 6, 16, 12
vmovdqa64 [r8+rax+3584], zmm18
vmovdqa64 [r8+rax+768], zmm19
vmovdqa64 [r8+rax+3712], zmm20
vmovdqa64 [r8+rax+896], zmm21
add_product 22, 23, 4, 3
add_product 5, 6, 0, 14
vmovdqa64 [r8+rax+3840], zmm22
vmovdqa64 [r8+rax+1024], zmm23
add_product 5, 6, 1, 2
add_product 5, 6, 4, 17
vmovdqa64 [r8+rax+3968], zmm5
vmovdqa64 [r8+rax+1152], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+2816]; mov edx, 768; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
product 6, 7, 2, 0
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm2, [r8+rax+3072]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm8, [r8+rax+3200]
vpsubq zmm0, zmm8, zmm0
vmovdqa64 zmm8, [rcx+rax+2048]
vmovdqa64 zmm9, [r8+rax+3328]
vpsubq zmm10, zmm8, zmm9
vmovdqa64 zmm11, [r8+rax+3456]
vpsllq zmm12, zmm11, 4
vpsubq zmm13, zmm8, zmm11
vpsllq zmm14, zmm11, 4
vmovdqa64 zmm15, [r10+rax+512]
product 16, 17, 15, 9
vmovdqa64 zmm18, [r8+rax+1664]
add_product 4, 5, 18, 1
add_product 6, 7, 18, 3
vpaddq zmm1, zmm2, zmm8
vpaddq zmm0, zmm0, zmm8
vpaddq zmm2, zmm12, zmm11
vpaddq zmm3, zmm14, zmm11
product 8, 12, 15, 11
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpsllq zmm4, zmm0, 4
vmovdqa64 zmm5, [rcx+rax+4096]
vpsubq zmm2, zmm5, zmm2
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm5, [r8+rax+1280]
product 6, 7, 5, 1
vpaddq zmm4, zmm4, zmm0
product 11, 14, 5, 0
vmovdqa64 zmm0, [r10+rax+640]
add_product 16, 17, 0, 3
add_product 8, 12, 0, 9
vmovdqa64 zmm0, [r8+rax+1408]
add_product 6, 7, 0, 4
add_product 11, 14, 0, 1
vmovdqa64 [r8+rax+4608], zmm16
vmovdqa64 [r8+rax+512], zmm17
vmovdqa64 [r8+rax+4736], zmm8
vmovdqa64 [r8+rax+640], zmm12
vmovdqa64 zmm0, [r10+rax+256]
add_product 6, 7, 0, 10
add_product 11, 14, 0, 13
vmovdqa64 zmm0, [r10+rax+384]
add_product 6, 7, 0, 2
add_product 11, 14, 0, 10
vmovdqa64 [r8+rax+4352], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+4480], zmm11
vmovdqa64 [r8+rax+384], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 117 products in 6 steps, and 51 reductions in 6.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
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
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm1, [r10+rax+128]
vpaddq zmm2, zmm0, zmm1
product 3, 4, 0, 0
vmovdqa64 zmm5, [rcx+rax+2048]
vmovdqa64 zmm6, [r10+rax+256]
vpsubq zmm7, zmm5, zmm6
vpsubq zmm8, zmm5, zmm0
vpaddq zmm9, zmm6, zmm0
product 10, 11, 2, 2
product 12, 13, 1, 1
product 14, 15, 6, 7
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm5, zmm3
vpsubq zmm7, zmm5, zmm1
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm10, zmm3, zmm1
vpaddq zmm11, zmm3, zmm6
vmovdqa64 [r8+rax+1792], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 12, 13, 3, 4
add_product 14, 15, 0, 8
vmovdqa64 zmm4, [rcx+rax+2432]
vpsubq zmm8, zmm4, zmm11
vpsubq zmm16, zmm4, zmm2
vpaddq zmm17, zmm11, zmm2
vmovdqa64 zmm18, [r10+rax+640]
vpaddq zmm0, zmm0, zmm18
product 19, 20, 18, 18
add_product 12, 13, 1, 7
add_product 14, 15, 9, 9
product 7, 9, 11, 8
product 8, 11, 0, 0
add_product 12, 13, 10, 10
vmovdqa64 [r8+rax+2944], zmm14
vmovdqa64 [r8+rax+1408], zmm15
vmovdqa64 [r8+rax+2176], zmm19
vmovdqa64 [r8+rax+640], zmm20
add_product 7, 9, 2, 16
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 zmm2, [r10+rax+512]
vpsubq zmm8, zmm5, zmm2
vpsubq zmm5, zmm5, zmm18
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vpaddq zmm10, zmm2, zmm18
vpaddq zmm6, zmm6, zmm2
vpsubq zmm11, zmm4, zmm0
vpaddq zmm1, zmm1, zmm18
product 16, 19, 2, 8
add_product 7, 9, 17, 17
vpsubq zmm8, zmm4, zmm6
vpaddq zmm17, zmm6, zmm0
product 20, 21, 1, 1
vpaddq zmm2, zmm3, zmm2
vpsubq zmm3, zmm4, zmm1
add_product 16, 19, 18, 5
vpsubq zmm5, zmm7, zmm14
vpsubq zmm7, zmm9, zmm15
product 9, 18, 6, 8
vmovdqa64 [r8+rax+2432], zmm20
vmovdqa64 [r8+rax+896], zmm21
vpsubq zmm5, zmm5, zmm12
vpsubq zmm6, zmm7, zmm13
vpsubq zmm4, zmm4, zmm2
vpaddq zmm7, zmm2, zmm1
add_product 16, 19, 10, 10
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+384], zmm6
add_product 9, 18, 0, 11
product 0, 5, 2, 4
vmovdqa64 [r8+rax+2688], zmm16
vmovdqa64 [r8+rax+1152], zmm19
add_product 9, 18, 17, 17
add_product 0, 5, 1, 3
vpsubq zmm1, zmm9, zmm14
vpsubq zmm2, zmm18, zmm15
add_product 0, 5, 7, 7
vpsubq zmm1, zmm1, zmm16
vpsubq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm2
vpsubq zmm0, zmm0, zmm12
vpsubq zmm1, zmm5, zmm13
vpsubq zmm0, zmm0, zmm16
vpsubq zmm1, zmm1, zmm19
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 3, 3
vpaddq zmm6, zmm3, zmm0
vmovdqa64 zmm7, [r10+rax+512]
product 8, 9, 7, 7
vpaddq zmm0, zmm0, zmm7
vpaddq zmm7, zmm3, zmm7
vmovdqa64 zmm10, [r8+rax+2688]
vmovdqa64 zmm11, [rcx+rax+2688]
product 12, 13, 10, 11
vmovdqa64 zmm14, [r8+rax+1664]
vmovdqa64 zmm15, [rcx+rax+2560]
add_product 1, 2, 14, 15
vmovdqa64 zmm14, [r8+rax+1792]
add_product 4, 5, 14, 15
product 14, 16, 6, 6
vmovdqa64 zmm6, [r8+rax+2176]
add_product 8, 9, 6, 15
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm2
product 6, 17, 0, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r8+rax+1536]
add_product 14, 16, 0, 15
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+384], zmm9
product 0, 18, 7, 7
vmovdqa64 zmm7, [r8+rax+2048]
add_product 6, 17, 7, 15
vmovdqa64 [r8+rax+3712], zmm12
vmovdqa64 [r8+rax+640], zmm13
vpsubq zmm7, zmm14, zmm1
vpsubq zmm12, zmm16, zmm2
vmovdqa64 zmm13, [r8+rax+2816]
product 14, 16, 13, 11
vmovdqa64 zmm11, [r8+rax+2432]
add_product 0, 18, 11, 15
vpsubq zmm7, zmm7, zmm4
vpsubq zmm11, zmm12, zmm5
vpsubq zmm1, zmm6, zmm1
vpsubq zmm2, zmm17, zmm2
vpsllq zmm6, zmm3, 1
vmovdqa64 zmm12, [r10+rax+128]
vpsllq zmm13, zmm12, 1
vpaddq zmm15, zmm3, zmm12
vpsllq zmm17, [r8+rax+2944], 2
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm11
vpsubq zmm1, zmm1, zmm8
vpsubq zmm2, zmm2, zmm9
vpsubq zmm0, zmm0, zmm4
vpsubq zmm4, zmm18, zmm5
vmovdqa64 [r8+rax+3840], zmm14
vmovdqa64 [r8+rax+768], zmm16
vpaddq zmm5, zmm6, zmm3
vpaddq zmm6, zmm13, zmm12
vmovdqa64 [r8+rax+3200], zmm1
vmovdqa64 [r8+rax+128], zmm2
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm4, zmm9
vpsllq zmm2, zmm15, 1
vmovdqa64 zmm4, [r8+rax+2304]
product 7, 8, 4, 17
vmovdqa64 zmm9, [rcx+rax+2816]
vpsubq zmm5, zmm9, zmm5
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+512], zmm1
vpsubq zmm0, zmm9, zmm6
vpaddq zmm1, zmm2, zmm15
vmovdqa64 zmm2, [rcx+rax+2048]
vpsubq zmm2, zmm2, zmm4
product 4, 6, 3, 5
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 zmm3, [r11+rax+128]
product 5, 7, 3, 2
add_product 4, 6, 12, 0
vmovdqa64 [r8+rax+4352], zmm5
vmovdqa64 [r8+rax+1280], zmm7
add_product 4, 6, 15, 1
vmovdqa64 zmm0, [rcx+rax+2944]
add_product 4, 6, 0, 10
vmovdqa64 [r8+rax+3968], zmm4
vmovdqa64 [r8+rax+896], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+3072]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rax+2944]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2816]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r8+rax+3328]
product 7, 8, 4, 1
vmovdqa64 zmm4, [r8+rax+2560]
product 9, 10, 4, 1
vmovdqa64 zmm4, [r8+rax+3712]
vmovdqa64 zmm11, [rcx+rax+3072]
add_product 2, 3, 4, 11
vmovdqa64 zmm4, [r8+rax+3456]
vmovdqa64 zmm12, [rcx+rax+3200]
add_product 5, 6, 4, 12
vmovdqa64 zmm13, [rcx+rax+3328]
add_product 7, 8, 4, 13
vmovdqa64 zmm14, [r8+rax+2688]
add_product 9, 10, 14, 13
vmovdqa64 [r8+rax+4864], zmm2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, [r8+rax+4096], 2
vmovdqa64 [r8+rax+4992], zmm5
vmovdqa64 [r8+rax+512], zmm6
vpsllq zmm5, [r8+rax+2944], 2
vmovdqa64 zmm6, [r8+rax+2304]
vmovdqa64 zmm14, [r8+rax+3200]
vpaddq zmm15, zmm6, zmm14
vmovdqa64 zmm16, [r8+rax+3840]
add_product 7, 8, 16, 11
add_product 9, 10, 0, 12
vpaddq zmm0, zmm3, zmm2
product 3, 12, 14, 13
vmovdqa64 zmm16, [rcx+rax+3456]
vpsubq zmm17, zmm16, zmm13
vpsubq zmm16, zmm16, zmm5
vpaddq zmm5, zmm13, zmm5
vmovdqa64 [r8+rax+4480], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 2, 0
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+128], zmm10
product 0, 2, 14, 17
vmovdqa64 zmm9, [r8+rax+4224]
vmovdqa64 zmm10, [rcx+rax+2560]
add_product 3, 12, 9, 10
vmovdqa64 zmm9, [r11+rax+0]
vmovdqa64 zmm13, [r8+rax+3968]
product 17, 18, 9, 13
vmovdqa64 zmm9, [r8+rax+1792]
add_product 7, 8, 9, 11
add_product 0, 2, 6, 16
vmovdqa64 [r8+rax+5504], zmm3
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 zmm3, [rcx+rax+2048]
vpsubq zmm3, zmm3, zmm14
vmovdqa64 zmm6, [r8+rax+4352]
product 9, 11, 6, 10
vmovdqa64 [r8+rax+5120], zmm17
add_product 7, 8, 1, 4
add_product 0, 2, 15, 5
vmovdqa64 [r8+rax+640], zmm18
vmovdqa64 zmm1, [r11+rax+128]
product 4, 5, 1, 3
vmovdqa64 [r8+rax+5248], zmm9
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 [r8+rax+4736], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+5376], zmm4
vmovdqa64 [r8+rax+896], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4480]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+4480]; mov edx, 1024; call {extend}
lea rsi, [r8+5504]; lea rdi, [r10+512]; mov edx, 256; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vmovdqa64 zmm1, [r8+rax+4992]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2304]
vmovdqa64 zmm4, [r8+rax+4608]
product 5, 6, 3, 4
vmovdqa64 zmm7, [r8+rax+4096]
vmovdqa64 zmm8, [r8+rax+4864]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+1920]
vmovdqa64 zmm11, [r8+rax+3072]
vpaddq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+4480]
vpaddq zmm14, zmm4, zmm13
vmovdqa64 zmm15, [rcx+rax+2048]
vpaddq zmm16, zmm2, zmm15
vmovdqa64 zmm17, [r8+rax+3200]
vpaddq zmm18, zmm3, zmm17
vpaddq zmm19, zmm0, zmm1
vmovdqa64 zmm20, [r8+rax+3968]
product 21, 22, 20, 4
vpaddq zmm23, zmm9, zmm15
product 24, 25, 10, 16
vmovdqa64 [r8+rax+5888], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm5, [rcx+rax+2432]
vpsubq zmm6, zmm5, zmm16
vpsubq zmm5, zmm5, zmm23
vpaddq zmm2, zmm9, zmm2
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm23, zmm9, zmm14
product 26, 27, 19, 16
vmovdqa64 [r8+rax+6144], zmm21
product 16, 21, 11, 5
vmovdqa64 [r8+rax+5760], zmm24
vmovdqa64 [r8+rax+0], zmm25
vpaddq zmm2, zmm2, zmm9
vmovdqa64 [r8+rax+384], zmm22
vpaddq zmm9, zmm7, zmm8
vmovdqa64 zmm11, [r8+rax+4736]
vpsubq zmm22, zmm15, zmm11
vpsubq zmm24, zmm15, zmm20
vmovdqa64 [r8+rax+6016], zmm26
vmovdqa64 [r8+rax+256], zmm27
vpaddq zmm20, zmm11, zmm20
vpsubq zmm7, zmm8, zmm7
vmovdqa64 zmm8, [r8+rax+5120]
vmovdqa64 zmm25, [rcx+rax+2560]
product 26, 27, 8, 25
add_product 16, 21, 10, 6
vpaddq zmm8, zmm9, zmm19
product 10, 25, 9, 5
vpaddq zmm5, zmm7, zmm15
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r11+rax+0]
product 7, 9, 1, 11
vmovdqa64 zmm1, [r9+rax+384]
vmovdqa64 zmm11, [r8+rax+5376]
product 28, 29, 1, 11
add_product 16, 21, 12, 2
add_product 10, 25, 19, 6
vmovdqa64 zmm6, [rcx+rax+4224]
add_product 26, 27, 5, 6
vpaddq zmm0, zmm0, zmm15
vmovdqa64 [r8+rax+6528], zmm28
vmovdqa64 [r8+rax+768], zmm29
vmovdqa64 zmm5, [r8+rax+5248]
vpsubq zmm12, zmm15, zmm5
add_product 16, 21, 17, 13
add_product 10, 25, 8, 2
vmovdqa64 [r8+rax+6272], zmm26
vmovdqa64 [r8+rax+512], zmm27
add_product 7, 9, 0, 6
vpsubq zmm0, zmm15, zmm11
vpaddq zmm2, zmm5, zmm11
add_product 16, 21, 3, 4
add_product 10, 25, 13, 22
vmovdqa64 zmm3, [r9+rax+256]
vpaddq zmm5, zmm1, zmm3
product 6, 8, 3, 12
vmovdqa64 [r8+rax+6400], zmm7
vmovdqa64 [r8+rax+640], zmm9
add_product 16, 21, 18, 23
add_product 10, 25, 4, 24
add_product 6, 8, 1, 0
vmovdqa64 [r8+rax+6784], zmm16
vmovdqa64 [r8+rax+1024], zmm21
add_product 10, 25, 20, 14
add_product 6, 8, 5, 2
vmovdqa64 [r8+rax+6912], zmm10
vmovdqa64 [r8+rax+1152], zmm25
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+896], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5760]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+5760]; mov edx, 1024; call {extend}
lea rsi, [r8+6784]; lea rdi, [r10+128]; mov edx, 128; call {extend}
lea rsi, [r8+6912]; lea rdi, [r10+384]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [r8+rax+4864]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2048]
vmovdqa64 zmm4, [r8+rax+4480]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r9+rax+128]
vmovdqa64 zmm6, [r8+rax+6400]
product 7, 8, 1, 6
vmovdqa64 zmm9, [r8+rax+6272]
vpsubq zmm10, zmm3, zmm9
vpaddq zmm2, zmm2, zmm3
vpsubq zmm3, zmm3, zmm6
vpaddq zmm11, zmm9, zmm6
vmovdqa64 zmm12, [r9+rax+0]
vpaddq zmm13, zmm1, zmm12
vmovdqa64 zmm14, [r9+rax+256]
vmovdqa64 zmm15, [r8+rax+5248]
product 16, 17, 14, 15
vmovdqa64 zmm18, [r8+rax+3072]
product 19, 20, 18, 2
product 18, 21, 0, 2
vmovdqa64 [r8+rax+7040], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 0, 2, 12, 10
vmovdqa64 zmm7, [r8+rax+6528]
vmovdqa64 zmm8, [rcx+rax+2560]
add_product 16, 17, 7, 8
vmovdqa64 zmm7, [r8+rax+5760]
add_product 19, 20, 7, 8
vmovdqa64 zmm7, [r8+rax+6016]
add_product 18, 21, 7, 8
add_product 0, 2, 1, 3
vmovdqa64 zmm3, [r8+rax+5376]
vpaddq zmm6, zmm6, zmm3
vmovdqa64 zmm7, [r9+rax+384]
vpaddq zmm1, zmm1, zmm7
vpaddq zmm10, zmm15, zmm3
vpaddq zmm22, zmm14, zmm7
vmovdqa64 zmm23, [r8+rax+3200]
add_product 19, 20, 23, 5
vmovdqa64 zmm5, [r8+rax+4736]
add_product 18, 21, 5, 4
add_product 0, 2, 13, 11
product 4, 5, 1, 6
vmovdqa64 zmm11, [r8+rax+5888]
vmovdqa64 zmm13, [rcx+rax+3712]
add_product 19, 20, 11, 13
vmovdqa64 zmm11, [r8+rax+6144]
add_product 18, 21, 11, 8
vpaddq zmm8, zmm16, zmm0
vpaddq zmm11, zmm17, zmm2
vmovdqa64 zmm13, [rcx+rax+3584]
vpsubq zmm10, zmm13, zmm10
vpaddq zmm9, zmm9, zmm15
vmovdqa64 [r8+rax+7168], zmm4
vmovdqa64 [r8+rax+128], zmm5
vpaddq zmm4, zmm12, zmm14
vpsubq zmm5, zmm13, zmm6
vmovdqa64 [r8+rax+7552], zmm19
vmovdqa64 [r8+rax+512], zmm20
vmovdqa64 [r8+rax+7296], zmm8
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 [r8+rax+7680], zmm18
vmovdqa64 [r8+rax+640], zmm21
vpsubq zmm8, zmm13, zmm9
vpaddq zmm6, zmm9, zmm6
vpaddq zmm9, zmm4, zmm1
product 11, 12, 14, 15
add_product 11, 12, 7, 3
add_product 11, 12, 22, 10
add_product 11, 12, 4, 8
add_product 11, 12, 1, 5
add_product 11, 12, 9, 6
vpsubq zmm0, zmm11, zmm0
vpsubq zmm1, zmm12, zmm2
vmovdqa64 [r8+rax+7424], zmm0
vmovdqa64 [r8+rax+384], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7040]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+7040]; mov edx, 256; call {extend}
lea rsi, [r8+7296]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+7424]; lea rdi, [r9+384]; call {extend}
lea rsi, [r8+7552]; lea rdi, [r10+0]; call {extend}
lea rsi, [r8+7680]; lea rdi, [r10+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+6272]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6656]
vmovdqa64 zmm5, [rcx+rax+2560]
product 6, 7, 4, 5
vmovdqa64 zmm4, [rcx+rax+2048]
vmovdqa64 zmm8, [r8+rax+5248]
vpsubq zmm4, zmm4, zmm8
vpaddq zmm1, zmm1, zmm8
vmovdqa64 zmm8, [r9+rax+256]
vpaddq zmm0, zmm0, zmm8
vmovdqa64 zmm9, [r8+rax+7040]
add_product 2, 3, 9, 5
product 9, 10, 8, 4
vpaddq zmm4, zmm6, zmm2
vpaddq zmm6, zmm7, zmm3
vmovdqa64 zmm7, [r8+rax+6528]
vmovdqa64 zmm8, [rcx+rax+3712]
add_product 9, 10, 7, 8
vmovdqa64 [r8+rax+7808], zmm4
vmovdqa64 [r8+rax+0], zmm6
add_product 9, 10, 0, 1
vmovdqa64 zmm0, [r8+rax+7168]
add_product 9, 10, 0, 5
vpsubq zmm0, zmm9, zmm2
vpsubq zmm1, zmm10, zmm3
vmovdqa64 [r8+rax+7936], zmm0
vmovdqa64 [r8+rax+128], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7808]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; mov edx, 128; call {extend}
lea rsi, [r8+7936]; lea rdi, [r9+256]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 85 products in 6 steps, and 37 reductions in 5.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            98, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm1, [r10+rax+128]
vpaddq zmm2, zmm0, zmm1
product 3, 4, 0, 0
vmovdqa64 zmm5, [rcx+rax+2048]
vmovdqa64 zmm6, [r10+rax+256]
vpsubq zmm7, zmm5, zmm6
vpsubq zmm8, zmm5, zmm0
vpaddq zmm9, zmm6, zmm0
product 10, 11, 2, 2
product 12, 13, 1, 1
product 14, 15, 6, 7
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm5, zmm3
vpsubq zmm7, zmm5, zmm1
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm10, zmm3, zmm1
vpaddq zmm11, zmm3, zmm6
vmovdqa64 [r8+rax+1792], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 12, 13, 3, 4
add_product 14, 15, 0, 8
vmovdqa64 zmm4, [rcx+rax+2432]
vpsubq zmm8, zmm4, zmm11
vpsubq zmm16, zmm4, zmm2
vpaddq zmm17, zmm11, zmm2
vmovdqa64 zmm18, [r10+rax+640]
vpaddq zmm0, zmm0, zmm18
product 19, 20, 18, 18
add_product 12, 13, 1, 7
add_product 14, 15, 9, 9
product 7, 9, 11, 8
product 8, 11, 0, 0
add_product 12, 13, 10, 10
vmovdqa64 [r8+rax+2944], zmm14
vmovdqa64 [r8+rax+1408], zmm15
vmovdqa64 [r8+rax+2176], zmm19
vmovdqa64 [r8+rax+640], zmm20
add_product 7, 9, 2, 16
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 zmm2, [r10+rax+512]
vpsubq zmm8, zmm5, zmm2
vpsubq zmm5, zmm5, zmm18
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vpaddq zmm10, zmm2, zmm18
vpaddq zmm6, zmm6, zmm2
vpsubq zmm11, zmm4, zmm0
vpaddq zmm1, zmm1, zmm18
product 16, 19, 2, 8
add_product 7, 9, 17, 17
vpsubq zmm8, zmm4, zmm6
vpaddq zmm17, zmm6, zmm0
product 20, 21, 1, 1
vpaddq zmm2, zmm3, zmm2
vpsubq zmm3, zmm4, zmm1
add_product 16, 19, 18, 5
vpsubq zmm5, zmm7, zmm14
vpsubq zmm7, zmm9, zmm15
product 9, 18, 6, 8
vmovdqa64 [r8+rax+2432], zmm20
vmovdqa64 [r8+rax+896], zmm21
vpsubq zmm5, zmm5, zmm12
vpsubq zmm6, zmm7, zmm13
vpsubq zmm4, zmm4, zmm2
vpaddq zmm7, zmm2, zmm1
add_product 16, 19, 10, 10
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+384], zmm6
add_product 9, 18, 0, 11
product 0, 5, 2, 4
vmovdqa64 [r8+rax+2688], zmm16
vmovdqa64 [r8+rax+1152], zmm19
add_product 9, 18, 17, 17
add_product 0, 5, 1, 3
vpsubq zmm1, zmm9, zmm14
vpsubq zmm2, zmm18, zmm15
add_product 0, 5, 7, 7
vpsubq zmm1, zmm1, zmm16
vpsubq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm2
vpsubq zmm0, zmm0, zmm12
vpsubq zmm1, zmm5, zmm13
vpsubq zmm0, zmm0, zmm16
vpsubq zmm1, zmm1, zmm19
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 3, 3
vpaddq zmm6, zmm3, zmm0
vmovdqa64 zmm7, [r10+rax+512]
product 8, 9, 7, 7
vpaddq zmm0, zmm0, zmm7
vpaddq zmm7, zmm3, zmm7
vmovdqa64 zmm10, [r8+rax+2688]
vmovdqa64 zmm11, [rcx+rax+2688]
product 12, 13, 10, 11
vmovdqa64 zmm14, [r8+rax+1664]
vmovdqa64 zmm15, [rcx+rax+2560]
add_product 1, 2, 14, 15
vmovdqa64 zmm14, [r8+rax+1792]
add_product 4, 5, 14, 15
product 14, 16, 6, 6
vmovdqa64 zmm6, [r8+rax+2176]
add_product 8, 9, 6, 15
vmovdqa64 [r8+rax+3968], zmm1
vmovdqa64 [r8+rax+896], zmm2
product 6, 17, 0, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r8+rax+1536]
add_product 14, 16, 0, 15
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+384], zmm9
product 0, 18, 7, 7
vmovdqa64 zmm7, [r8+rax+2048]
add_product 6, 17, 7, 15
vmovdqa64 [r8+rax+3712], zmm12
vmovdqa64 [r8+rax+640], zmm13
vpsubq zmm7, zmm14, zmm1
vpsubq zmm12, zmm16, zmm2
vmovdqa64 zmm13, [r8+rax+2816]
product 14, 16, 13, 11
vmovdqa64 zmm11, [r8+rax+2432]
add_product 0, 18, 11, 15
vpsubq zmm7, zmm7, zmm4
vpsubq zmm11, zmm12, zmm5
vpsubq zmm1, zmm6, zmm1
vpsubq zmm2, zmm17, zmm2
vpsllq zmm6, zmm3, 1
vmovdqa64 zmm12, [r10+rax+128]
vpsllq zmm13, zmm12, 1
vpaddq zmm15, zmm3, zmm12
vpsllq zmm17, [r8+rax+2944], 2
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm11
vpsubq zmm1, zmm1, zmm8
vpsubq zmm2, zmm2, zmm9
vpsubq zmm0, zmm0, zmm4
vpsubq zmm4, zmm18, zmm5
vmovdqa64 [r8+rax+3840], zmm14
vmovdqa64 [r8+rax+768], zmm16
vpaddq zmm5, zmm6, zmm3
vpaddq zmm6, zmm13, zmm12
vmovdqa64 [r8+rax+3200], zmm1
vmovdqa64 [r8+rax+128], zmm2
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm4, zmm9
vpsllq zmm2, zmm15, 1
vmovdqa64 zmm4, [r8+rax+2304]
product 7, 8, 4, 17
vmovdqa64 zmm4, [rcx+rax+2816]
vpsubq zmm5, zmm4, zmm5
vmovdqa64 [r8+rax+3584], zmm0
vmovdqa64 [r8+rax+512], zmm1
vpsubq zmm0, zmm4, zmm6
vpaddq zmm1, zmm2, zmm15
product 2, 4, 3, 5
vmovdqa64 [r8+rax+4096], zmm7
vmovdqa64 [r8+rax+1024], zmm8
add_product 2, 4, 12, 0
add_product 2, 4, 15, 1
vmovdqa64 zmm0, [rcx+rax+2944]
add_product 2, 4, 0, 10
vmovdqa64 [r8+rax+4224], zmm2
vmovdqa64 [r8+rax+1152], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+3072]; mov edx, 1152; call {extend}
lea rsi, [r8+4224]; lea rdi, [r9+384]; mov edx, 128; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rax+2944]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2816]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r8+rax+3328]
product 7, 8, 4, 1
vmovdqa64 zmm4, [r8+rax+2560]
product 9, 10, 4, 1
vmovdqa64 zmm4, [r8+rax+3712]
vmovdqa64 zmm11, [rcx+rax+3072]
add_product 2, 3, 4, 11
vmovdqa64 zmm4, [r8+rax+3456]
vmovdqa64 zmm12, [rcx+rax+3200]
add_product 5, 6, 4, 12
vmovdqa64 zmm13, [rcx+rax+3328]
add_product 7, 8, 4, 13
vmovdqa64 zmm14, [r8+rax+2688]
add_product 9, 10, 14, 13
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, [r8+rax+3968], 2
vmovdqa64 [r8+rax+4736], zmm5
vmovdqa64 [r8+rax+384], zmm6
vpsllq zmm5, [r8+rax+2944], 2
vmovdqa64 zmm6, [r8+rax+2304]
vmovdqa64 zmm14, [r8+rax+3200]
vpaddq zmm15, zmm6, zmm14
vmovdqa64 zmm16, [r8+rax+3840]
add_product 7, 8, 16, 11
add_product 9, 10, 0, 12
vpaddq zmm0, zmm3, zmm2
product 3, 12, 14, 13
vmovdqa64 zmm16, [rcx+rax+3456]
vpsubq zmm17, zmm16, zmm13
vpsubq zmm16, zmm16, zmm5
vpaddq zmm5, zmm13, zmm5
vmovdqa64 [r8+rax+4352], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 2, 0
vmovdqa64 [r8+rax+4480], zmm9
vmovdqa64 [r8+rax+128], zmm10
product 0, 2, 14, 17
vmovdqa64 zmm9, [r8+rax+4096]
vmovdqa64 zmm10, [rcx+rax+2560]
add_product 3, 12, 9, 10
vmovdqa64 zmm9, [r8+rax+1792]
add_product 7, 8, 9, 11
add_product 0, 2, 6, 16
vmovdqa64 [r8+rax+4992], zmm3
vmovdqa64 [r8+rax+640], zmm12
add_product 7, 8, 1, 4
add_product 0, 2, 15, 5
vmovdqa64 [r8+rax+4864], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+768], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4352]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+4352]; mov edx, 512; call {extend}
lea rsi, [r8+4864]; lea rdi, [r9+256]; mov edx, 128; call {extend}
lea rsi, [r8+4992]; lea rdi, [r10+512]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vmovdqa64 zmm1, [r8+rax+4736]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+2304]
vmovdqa64 zmm4, [r8+rax+4480]
product 5, 6, 3, 4
vmovdqa64 zmm7, [r8+rax+3968]
vmovdqa64 zmm8, [r8+rax+4608]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+1920]
vmovdqa64 zmm11, [r8+rax+3072]
vpaddq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+4352]
vpaddq zmm14, zmm4, zmm13
vmovdqa64 zmm15, [rcx+rax+2048]
vpaddq zmm16, zmm2, zmm15
vmovdqa64 zmm17, [r8+rax+3200]
vpaddq zmm18, zmm3, zmm17
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r9+rax+384]
product 19, 20, 1, 4
vpaddq zmm21, zmm9, zmm15
product 22, 23, 10, 16
vmovdqa64 [r8+rax+5376], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm5, [rcx+rax+2432]
vpsubq zmm6, zmm5, zmm16
vpsubq zmm5, zmm5, zmm21
vpaddq zmm2, zmm9, zmm2
vmovdqa64 zmm9, [rcx+rax+3584]
vpsubq zmm21, zmm9, zmm14
product 24, 25, 0, 16
vmovdqa64 [r8+rax+5632], zmm19
product 16, 19, 11, 5
vmovdqa64 [r8+rax+5248], zmm22
vmovdqa64 [r8+rax+0], zmm23
vpaddq zmm2, zmm2, zmm9
vmovdqa64 [r8+rax+384], zmm20
vpaddq zmm7, zmm7, zmm8
vmovdqa64 zmm8, [r9+rax+256]
vpsubq zmm9, zmm15, zmm8
vpsubq zmm11, zmm15, zmm1
vmovdqa64 [r8+rax+5504], zmm24
vmovdqa64 [r8+rax+256], zmm25
vpaddq zmm1, zmm8, zmm1
add_product 16, 19, 10, 6
vpaddq zmm8, zmm7, zmm0
product 10, 15, 7, 5
add_product 16, 19, 12, 2
add_product 10, 15, 0, 6
add_product 16, 19, 17, 13
add_product 10, 15, 8, 2
add_product 16, 19, 3, 4
add_product 10, 15, 13, 9
add_product 16, 19, 18, 21
add_product 10, 15, 4, 11
vmovdqa64 [r8+rax+5760], zmm16
vmovdqa64 [r8+rax+512], zmm19
add_product 10, 15, 1, 14
vmovdqa64 [r8+rax+5888], zmm10
vmovdqa64 [r8+rax+640], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5248]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+5248]; mov edx, 512; call {extend}
lea rsi, [r8+5760]; lea rdi, [r10+128]; mov edx, 128; call {extend}
lea rsi, [r8+5888]; lea rdi, [r10+384]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3968]
vmovdqa64 zmm1, [r8+rax+4608]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+2048]
vmovdqa64 zmm4, [r8+rax+4352]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm1, [rcx+rax+2560]
add_product 3, 6, 0, 1
vmovdqa64 zmm0, [r8+rax+5504]
add_product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+3200]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+256]
add_product 2, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+5376]
vmovdqa64 zmm4, [rcx+rax+3712]
add_product 3, 6, 0, 4
vmovdqa64 zmm0, [r8+rax+5632]
add_product 2, 7, 0, 1
vmovdqa64 [r8+rax+6016], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6016]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r10+0]; mov edx, 128; call {extend}
lea rsi, [r8+6144]; lea rdi, [r10+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4608]
vpsubq zmm0, zmm0, [r8+rax+3968]
vmovdqa64 zmm1, [r8+rax+4736]
vpsubq zmm1, zmm1, [r8+rax+2944]
vmovdqa64 zmm2, [rcx+rax+2048]
vpsubq zmm3, zmm2, [r8+rax+3200]
vpsubq zmm4, zmm2, [r8+rax+2304]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vpsrlq zmm2, zmm0, 46
vmovdqa64 zmm5, [rcx+rax+5120]
vpandq zmm0, zmm0, zmm5
vpsrlq zmm6, zmm1, 46
vpandq zmm1, zmm1, zmm5
vmovdqa64 zmm5, [rcx+rax+5248]
vpmadd52luq zmm0, zmm2, zmm5
vpmadd52luq zmm1, zmm6, zmm5
vmovdqa64 [r9+rax+512], zmm3
vmovdqa64 [r9+rax+640], zmm4
vmovdqa64 [r9+rax+0], zmm0
vmovdqa64 [r9+rax+128], zmm1
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 54 products in 5 steps, and 22 reductions in 4.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (line, t, q),
                |(line, t, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            56, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm1, zmm0, [r11+rax+256]
vmovdqa64 zmm2, [r11+rax+384]
vpsllq zmm3, zmm2, 4
vpsubq zmm4, zmm0, zmm2
vpsubq zmm5, zmm0, [r11+rax+0]
vmovdqa64 zmm6, [r11+rax+128]
vpsllq zmm7, zmm6, 4
vpsubq zmm0, zmm0, zmm6
vmovdqa64 zmm8, [r10+rax+512]
product 9, 10, 8, 1
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [r10+rax+640]
product 11, 12, 3, 1
vpaddq zmm1, zmm7, zmm6
product 6, 7, 8, 5
vmovdqa64 zmm13, [rcx+rax+4992]
vpsubq zmm2, zmm13, zmm2
product 14, 15, 3, 5
vpsubq zmm1, zmm13, zmm1
add_product 11, 12, 8, 4
add_product 9, 10, 3, 2
add_product 6, 7, 3, 1
add_product 14, 15, 8, 0
vmovdqa64 zmm0, [r10+rax+384]
vmovdqa64 zmm1, [rcx+rax+4224]
add_product 11, 12, 0, 1
vmovdqa64 zmm0, [r10+rax+256]
add_product 9, 10, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
add_product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+128]
add_product 14, 15, 0, 1
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+128], zmm12
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+1152], zmm14
vmovdqa64 [r8+rax+384], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+768]; mov edx, 256; call {extend}
lea rsi, [r8+1024]; lea rdi, [r9+512]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+640]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+512]
product 3, 4, 2, 2
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r8+rax+896]
vpsllq zmm7, zmm6, 4
vmovdqa64 zmm8, [r8+rax+768]
product 9, 10, 8, 8
vpaddq zmm1, zmm1, zmm0
vpsllq zmm11, zmm6, 1
product 12, 13, 2, 5
vpaddq zmm5, zmm7, zmm6
vmovdqa64 zmm7, [rcx+rax+2048]
vpsubq zmm2, zmm7, zmm2
add_product 3, 4, 0, 1
product 1, 14, 8, 11
add_product 9, 10, 6, 5
vmovdqa64 [r8+rax+1408], zmm12
vmovdqa64 [r8+rax+128], zmm13
vpsllq zmm11, zmm0, 4
vmovdqa64 zmm12, [r11+rax+0]
product 13, 15, 12, 8
vmovdqa64 [r8+rax+1280], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+384], zmm14
vpaddq zmm1, zmm11, zmm0
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+256], zmm10
vpsubq zmm0, zmm7, zmm0
vmovdqa64 zmm3, [r11+rax+128]
product 4, 7, 3, 8
vmovdqa64 zmm8, [rcx+rax+4096]
vpsubq zmm1, zmm8, zmm1
add_product 13, 15, 3, 5
add_product 4, 7, 12, 6
vmovdqa64 zmm3, [r11+rax+256]
add_product 13, 15, 3, 2
vmovdqa64 zmm5, [r11+rax+384]
add_product 4, 7, 5, 2
add_product 13, 15, 5, 1
add_product 4, 7, 3, 0
vmovdqa64 [r8+rax+1792], zmm13
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+640], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1280]; mov edx, 512; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+0]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+512]
vmovdqa64 zmm3, [r8+rax+1280]
product 4, 5, 2, 3
product 6, 7, 2, 0
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm2, [r10+rax+0]
product 8, 9, 2, 3
product 10, 11, 2, 0
vmovdqa64 zmm0, [r9+rax+640]
add_product 4, 5, 0, 1
add_product 6, 7, 0, 3
vmovdqa64 zmm0, [r10+rax+128]
add_product 8, 9, 0, 1
add_product 10, 11, 0, 3
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r8+rax+1664]
vpsllq zmm1, zmm0, 4
vmovdqa64 [r8+rax+2688], zmm6
vmovdqa64 [r8+rax+640], zmm7
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+256], zmm9
vpaddq zmm1, zmm1, zmm0
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm8
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+384], zmm11
vpsubq zmm2, zmm2, zmm9
vpxord zmm8, zmm8, zmm8
vpsubq zmm9, zmm8, zmm10
vpsubq zmm8, zmm8, zmm11
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm8, zmm8, 1
vmovdqa64 zmm10, [r10+rax+512]
vmovdqa64 zmm11, [r8+rax+1536]
add_product 3, 2, 10, 11
add_product 9, 8, 10, 0
vmovdqa64 zmm0, [r10+rax+640]
add_product 3, 2, 0, 1
add_product 9, 8, 0, 11
vpaddq zmm0, zmm3, zmm4
vpaddq zmm1, zmm2, zmm5
vpaddq zmm2, zmm9, zmm6
vpaddq zmm3, zmm8, zmm7
vmovdqa64 [r8+rax+2048], zmm0
vmovdqa64 [r8+rax+0], zmm1
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2048]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2176]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+512]
vmovdqa64 zmm3, [r8+rax+2048]
product 4, 5, 2, 3
product 6, 7, 2, 0
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm2, [r8+rax+2304]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm8, [r8+rax+2432]
vpsubq zmm0, zmm8, zmm0
vmovdqa64 zmm8, [rcx+rax+2048]
vmovdqa64 zmm9, [r8+rax+2560]
vpsubq zmm10, zmm8, zmm9
vmovdqa64 zmm11, [r8+rax+2688]
vpsllq zmm12, zmm11, 4
vpsubq zmm13, zmm8, zmm11
vpsllq zmm14, zmm11, 4
vmovdqa64 zmm15, [r10+rax+512]
product 16, 17, 15, 9
vmovdqa64 zmm18, [r9+rax+640]
add_product 4, 5, 18, 1
add_product 6, 7, 18, 3
vpaddq zmm1, zmm2, zmm8
vpaddq zmm0, zmm0, zmm8
vpaddq zmm2, zmm12, zmm11
vpaddq zmm3, zmm14, zmm11
product 8, 12, 15, 11
vmovdqa64 [r8+rax+2816], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpsllq zmm4, zmm0, 4
vmovdqa64 zmm5, [rcx+rax+4096]
vpsubq zmm2, zmm5, zmm2
vmovdqa64 [r8+rax+2944], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm5, [r8+rax+768]
product 6, 7, 5, 1
vpaddq zmm4, zmm4, zmm0
product 11, 14, 5, 0
vmovdqa64 zmm0, [r10+rax+640]
add_product 16, 17, 0, 3
add_product 8, 12, 0, 9
vmovdqa64 zmm0, [r8+rax+896]
add_product 6, 7, 0, 4
add_product 11, 14, 0, 1
vmovdqa64 [r8+rax+3328], zmm16
vmovdqa64 [r8+rax+512], zmm17
vmovdqa64 [r8+rax+3456], zmm8
vmovdqa64 [r8+rax+640], zmm12
vmovdqa64 zmm0, [r10+rax+256]
add_product 6, 7, 0, 10
add_product 11, 14, 0, 13
vmovdqa64 zmm0, [r10+rax+384]
add_product 6, 7, 0, 2
add_product 11, 14, 0, 10
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 [r8+rax+3200], zmm11
vmovdqa64 [r8+rax+384], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+2048]
vpsubq zmm1, zmm0, [r8+rax+768]
vpsubq zmm0, zmm0, [r8+rax+896]
vmovdqa64 [r9+rax+256], zmm1
vmovdqa64 [r9+rax+384], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 22 products in 2 steps, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r10+rax+512]
vmovdqa64 zmm5, [r11+rax+128]
product 6, 7, 2, 5
vpaddq zmm0, zmm1, zmm0
vpsllq zmm1, zmm5, 4
vmovdqa64 zmm2, [r10+rax+384]
product 8, 9, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+4224]
add_product 3, 4, 0, 2
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+384], zmm7
vpaddq zmm0, zmm1, zmm5
vmovdqa64 zmm1, [r10+rax+0]
add_product 8, 9, 1, 2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 zmm1, [r10+rax+640]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+640]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r8+rax+896]
vpsllq zmm3, zmm2, 4
vmovdqa64 zmm4, [r8+rax+768]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [r9+rax+0]
vmovdqa64 zmm7, [r8+rax+512]
product 8, 9, 6, 7
product 10, 11, 6, 0
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm4
product 12, 13, 6, 4
product 14, 15, 6, 2
vmovdqa64 zmm2, [r9+rax+128]
add_product 8, 9, 2, 1
add_product 10, 11, 2, 7
add_product 12, 13, 2, 3
add_product 14, 15, 2, 4
vmovdqa64 zmm2, [r9+rax+256]
add_product 8, 9, 2, 3
add_product 10, 11, 2, 4
add_product 12, 13, 2, 7
add_product 14, 15, 2, 0
vmovdqa64 zmm0, [r9+rax+384]
add_product 8, 9, 0, 5
add_product 10, 11, 0, 3
add_product 12, 13, 0, 1
add_product 14, 15, 0, 7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1152], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+256], zmm13
vmovdqa64 [r8+rax+1408], zmm14
vmovdqa64 [r8+rax+384], zmm15
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 9 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 4]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = f.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+256]
product 3, 4, 2, 2
product 5, 6, 0, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm7, zmm2, [r9+rax+0]
vpaddq zmm8, zmm0, [r9+rax+128]
vpsllq zmm9, zmm0, 1
add_product 3, 4, 0, 1
vpsllq zmm0, zmm5, 5
vpsllq zmm1, zmm6, 5
vpsllq zmm5, zmm5, 1
vpsllq zmm6, zmm6, 1
product 10, 11, 8, 8
vmovdqa64 zmm12, [rcx+rax+2432]
vpsubq zmm9, zmm12, zmm9
vpsllq zmm8, zmm8, 1
vpaddq zmm0, zmm0, zmm5
vpaddq zmm1, zmm1, zmm6
vpsllq zmm5, zmm3, 1
vpsllq zmm6, zmm4, 1
product 12, 13, 2, 9
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm2, [rcx+rax+4224]
add_product 0, 1, 2, 2
vpsllq zmm5, zmm10, 4
vpsllq zmm6, zmm11, 4
add_product 12, 13, 7, 8
vpaddq zmm5, zmm5, zmm10
vpaddq zmm6, zmm6, zmm11
vpsllq zmm8, zmm0, 1
vpsllq zmm9, zmm1, 1
add_product 5, 6, 7, 7
vmovdqa64 zmm7, [rcx+rax+4864]
add_product 8, 9, 2, 7
vpsubq zmm2, zmm12, zmm3
vpsubq zmm7, zmm13, zmm4
vpsubq zmm3, zmm5, zmm3
vpsubq zmm4, zmm6, zmm4
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+0], zmm9
vpsubq zmm0, zmm3, zmm0
vpsubq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+768], zmm0
vmovdqa64 [r8+rax+256], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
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
            fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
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
                f: &mut [Element; 4],
                line: &[Element; 6],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 4]) {
                fp4_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
                fp4_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_2(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
                final_exponentiation(m, f);
            }
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp4_frobenius_2(m, f);
            fp4_mul(m, f, x1);
            let x4 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x4);
            let x5 = &mut *rt::on_heap(f);
            fp4_mul(m, x5, x4);
            let x6 = &mut *rt::on_heap(x5);
            fp4_mul(m, x6, x4);
            let x7 = &mut *rt::on_heap(x6);
            fp4_mul(m, x7, x4);
            let x8 = &mut *rt::on_heap(x7);
            fp4_mul(m, x8, x4);
            let x9 = &mut *rt::on_heap(x8);
            fp4_mul(m, x9, x4);
            let x10 = &mut *rt::on_heap(x9);
            fp4_mul(m, x10, x4);
            let x11 = &mut *rt::on_heap(x10);
            fp4_frobenius_2(m, x11);
            let x12 = &mut *rt::on_heap(x6);
            fp4_frobenius_2(m, x12);
            let x13 = &mut *rt::on_heap(x7);
            fp4_frobenius_2(m, x13);
            let x14 = &mut *rt::on_heap(f);
            fp4_frobenius_2(m, x14);
            let x15 = &mut *rt::on_heap(x9);
            fp4_frobenius_2(m, x15);
            fp4_mul(m, x4, x10);
            let x17 = &mut *rt::on_heap(x4);
            fp4_frobenius_2(m, x17);
            let x18 = &mut *rt::on_heap(x8);
            fp4_frobenius_2(m, x18);
            let x19 = &mut *rt::on_heap(f);
            fp4_frobenius_1(m, x19);
            let x20 = &mut *rt::on_heap(x4);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x4);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x18);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x11);
            for _ in 0..17 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x19);
            fp4_mul(m, x20, f);
            *f = *x20;
        }

        /// `a = a·b`.
        ///
        /// 16 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_mul(_: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r10+rax+1536]
vpsllq zmm3, zmm2, 4
vmovdqa64 zmm4, [r10+rax+1024]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [r9+rax+0]
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 6, 7
product 10, 11, 6, 0
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm4
product 12, 13, 6, 4
product 14, 15, 6, 2
vmovdqa64 zmm2, [r9+rax+512]
add_product 8, 9, 2, 1
add_product 10, 11, 2, 7
add_product 12, 13, 2, 3
add_product 14, 15, 2, 4
vmovdqa64 zmm2, [r9+rax+1024]
add_product 8, 9, 2, 3
add_product 10, 11, 2, 4
add_product 12, 13, 2, 7
add_product 14, 15, 2, 0
vmovdqa64 zmm0, [r9+rax+1536]
add_product 8, 9, 0, 5
add_product 10, 11, 0, 3
add_product 12, 13, 0, 1
add_product 14, 15, 0, 7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vmovdqa64 [r8+rax+3584], zmm14
vmovdqa64 [r8+rax+1536], zmm15
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 10 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_square(_: Form, a: &mut [Element; 4]) {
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
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+1536]
vmovdqa64 zmm3, [r9+rax+1024]
product 4, 5, 2, 3
vpsllq zmm6, zmm0, 1
vpsllq zmm7, zmm2, 4
vpsllq zmm8, zmm3, 1
vpaddq zmm1, zmm1, zmm0
product 9, 10, 2, 0
vmovdqa64 zmm11, [r9+rax+0]
product 12, 13, 11, 6
vpsllq zmm6, zmm4, 5
vpsllq zmm14, zmm5, 5
vpsllq zmm4, zmm4, 1
vpsllq zmm5, zmm5, 1
vpaddq zmm7, zmm7, zmm2
vpsllq zmm15, zmm2, 1
vpsllq zmm16, zmm9, 5
vpsllq zmm17, zmm10, 5
vpaddq zmm4, zmm6, zmm4
vpaddq zmm5, zmm14, zmm5
add_product 12, 13, 3, 3
vpsllq zmm3, zmm9, 1
vpsllq zmm6, zmm10, 1
product 9, 10, 11, 15
add_product 4, 5, 11, 11
vpaddq zmm3, zmm16, zmm3
vpaddq zmm6, zmm17, zmm6
add_product 12, 13, 2, 7
add_product 9, 10, 0, 8
add_product 4, 5, 0, 1
add_product 3, 6, 11, 8
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm6
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_frobenius_1(_: Form, a: &mut [Element; 4]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
vpsubq zmm0, zmm0, [r9+rax+512]
vmovdqa64 [r9+rax+512], zmm0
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
        pub(super) fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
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
vpsubq zmm1, zmm0, [r9+rax+1024]
vpsubq zmm0, zmm0, [r9+rax+1536]
vmovdqa64 [r9+rax+1024], zmm1
vmovdqa64 [r9+rax+1536], zmm0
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
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpaddq zmm3, zmm7, zmm5
product 4, 6, 0, 0
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
product 0, 7, 5, 3
vmovdqa64 [r8+rax+4608], zmm1
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+2560], zmm6
add_product 0, 7, 2, 8
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm7
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [r9+rax+1024]
vpsllq zmm4, zmm3, 2
vpsllq zmm5, [r8+rax+5632], 2
vpsllq zmm1, zmm1, 1
product 6, 7, 0, 2
vmovdqa64 zmm0, [rcx+rdx+2304]
vpsubq zmm0, zmm0, zmm4
vmovdqa64 zmm2, [r8+rax+3584]
product 4, 8, 2, 5
product 2, 5, 3, 1
add_product 6, 7, 3, 0
vmovdqa64 [r8+rax+7168], zmm4
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 2, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+0], zmm7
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

        /// `p = 2p`.
        ///
        /// 85 products and 37 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            392, ["r9" = p.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r9+rax+512]
vpaddq zmm2, zmm0, zmm1
product 3, 4, 0, 0
vmovdqa64 zmm5, [rcx+rdx+2048]
vmovdqa64 zmm6, [r9+rax+1024]
vpsubq zmm7, zmm5, zmm6
vpsubq zmm8, zmm5, zmm0
vpaddq zmm9, zmm6, zmm0
product 10, 11, 2, 2
product 12, 13, 1, 1
product 14, 15, 6, 7
vmovdqa64 [r8+rax+6656], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 zmm3, [r9+rax+0]
vpsubq zmm4, zmm5, zmm3
vpsubq zmm7, zmm5, zmm1
vmovdqa64 [r8+rax+6144], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm10, zmm3, zmm1
vpaddq zmm11, zmm3, zmm6
vmovdqa64 [r8+rax+7168], zmm12
vmovdqa64 [r8+rax+1024], zmm13
product 12, 13, 3, 4
add_product 14, 15, 0, 8
vmovdqa64 zmm4, [rcx+rdx+2432]
vpsubq zmm8, zmm4, zmm11
vpsubq zmm16, zmm4, zmm2
vpaddq zmm17, zmm11, zmm2
vmovdqa64 zmm18, [r9+rax+2560]
vpaddq zmm0, zmm0, zmm18
product 19, 20, 18, 18
add_product 12, 13, 1, 7
add_product 14, 15, 9, 9
product 7, 9, 11, 8
product 8, 11, 0, 0
add_product 12, 13, 10, 10
vmovdqa64 [r8+rax+11776], zmm14
vmovdqa64 [r8+rax+5632], zmm15
vmovdqa64 [r8+rax+8704], zmm19
vmovdqa64 [r8+rax+2560], zmm20
add_product 7, 9, 2, 16
vmovdqa64 [r8+rax+8192], zmm8
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 zmm2, [r9+rax+2048]
vpsubq zmm8, zmm5, zmm2
vpsubq zmm5, zmm5, zmm18
vmovdqa64 [r8+rax+10240], zmm12
vmovdqa64 [r8+rax+4096], zmm13
vpaddq zmm10, zmm2, zmm18
vpaddq zmm6, zmm6, zmm2
vpsubq zmm11, zmm4, zmm0
vpaddq zmm1, zmm1, zmm18
product 16, 19, 2, 8
add_product 7, 9, 17, 17
vpsubq zmm8, zmm4, zmm6
vpaddq zmm17, zmm6, zmm0
product 20, 21, 1, 1
vpaddq zmm2, zmm3, zmm2
vpsubq zmm3, zmm4, zmm1
add_product 16, 19, 18, 5
vpsubq zmm5, zmm7, zmm14
vpsubq zmm7, zmm9, zmm15
product 9, 18, 6, 8
vmovdqa64 [r8+rax+9728], zmm20
vmovdqa64 [r8+rax+3584], zmm21
vpsubq zmm5, zmm5, zmm12
vpsubq zmm6, zmm7, zmm13
vpsubq zmm4, zmm4, zmm2
vpaddq zmm7, zmm2, zmm1
add_product 16, 19, 10, 10
vmovdqa64 [r8+rax+7680], zmm5
vmovdqa64 [r8+rax+1536], zmm6
add_product 9, 18, 0, 11
product 0, 5, 2, 4
vmovdqa64 [r8+rax+10752], zmm16
vmovdqa64 [r8+rax+4608], zmm19
add_product 9, 18, 17, 17
add_product 0, 5, 1, 3
vpsubq zmm1, zmm9, zmm14
vpsubq zmm2, zmm18, zmm15
add_product 0, 5, 7, 7
vpsubq zmm1, zmm1, zmm16
vpsubq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+9216], zmm1
vmovdqa64 [r8+rax+3072], zmm2
vpsubq zmm0, zmm0, zmm12
vpsubq zmm1, zmm5, zmm13
vpsubq zmm0, zmm0, zmm16
vpsubq zmm1, zmm1, zmm19
vmovdqa64 [r8+rax+11264], zmm0
vmovdqa64 [r8+rax+5120], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r8+6144]; call {extend}
// 10 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+0]
product 4, 5, 3, 3
vpaddq zmm6, zmm3, zmm0
vmovdqa64 zmm7, [r9+rax+2048]
product 8, 9, 7, 7
vpaddq zmm0, zmm0, zmm7
vpaddq zmm7, zmm3, zmm7
vmovdqa64 zmm10, [r8+rax+10752]
vmovdqa64 zmm11, [rcx+rdx+2688]
product 12, 13, 10, 11
vmovdqa64 zmm14, [r8+rax+6656]
vmovdqa64 zmm15, [rcx+rdx+2560]
add_product 1, 2, 14, 15
vmovdqa64 zmm14, [r8+rax+7168]
add_product 4, 5, 14, 15
product 14, 16, 6, 6
vmovdqa64 zmm6, [r8+rax+8704]
add_product 8, 9, 6, 15
vmovdqa64 [r8+rax+16384], zmm1
vmovdqa64 [r8+rax+4096], zmm2
product 6, 17, 0, 0
vmovdqa64 [r8+rax+13312], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 zmm0, [r8+rax+6144]
add_product 14, 16, 0, 15
vmovdqa64 [r8+rax+13824], zmm8
vmovdqa64 [r8+rax+1536], zmm9
product 0, 18, 7, 7
vmovdqa64 zmm7, [r8+rax+8192]
add_product 6, 17, 7, 15
vmovdqa64 [r8+rax+14848], zmm12
vmovdqa64 [r8+rax+2560], zmm13
vpsubq zmm7, zmm14, zmm1
vpsubq zmm12, zmm16, zmm2
vmovdqa64 zmm13, [r8+rax+11264]
product 14, 16, 13, 11
vmovdqa64 zmm11, [r8+rax+9728]
add_product 0, 18, 11, 15
vpsubq zmm7, zmm7, zmm4
vpsubq zmm11, zmm12, zmm5
vpsubq zmm1, zmm6, zmm1
vpsubq zmm2, zmm17, zmm2
vpsllq zmm6, zmm3, 1
vmovdqa64 zmm12, [r9+rax+512]
vpsllq zmm13, zmm12, 1
vpaddq zmm15, zmm3, zmm12
vpsllq zmm17, [r8+rax+11776], 2
vmovdqa64 [r8+rax+12288], zmm7
vmovdqa64 [r8+rax+0], zmm11
vpsubq zmm1, zmm1, zmm8
vpsubq zmm2, zmm2, zmm9
vpsubq zmm0, zmm0, zmm4
vpsubq zmm4, zmm18, zmm5
vmovdqa64 [r8+rax+15360], zmm14
vmovdqa64 [r8+rax+3072], zmm16
vpaddq zmm5, zmm6, zmm3
vpaddq zmm6, zmm13, zmm12
vmovdqa64 [r8+rax+12800], zmm1
vmovdqa64 [r8+rax+512], zmm2
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm4, zmm9
vpsllq zmm2, zmm15, 1
vmovdqa64 zmm4, [r8+rax+9216]
product 7, 8, 4, 17
vmovdqa64 zmm4, [rcx+rdx+2816]
vpsubq zmm5, zmm4, zmm5
vmovdqa64 [r8+rax+14336], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vpsubq zmm0, zmm4, zmm6
vpaddq zmm1, zmm2, zmm15
product 2, 4, 3, 5
vmovdqa64 [r8+rax+16896], zmm7
vmovdqa64 [r8+rax+4608], zmm8
add_product 2, 4, 12, 0
add_product 2, 4, 15, 1
vmovdqa64 zmm0, [rcx+rdx+2944]
add_product 2, 4, 0, 10
vmovdqa64 [r8+rax+15872], zmm2
vmovdqa64 [r8+rax+3584], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 5120; call {divide}
lea rdi, [r8+12288]; call {extend}
// 7 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+14336]
vmovdqa64 zmm1, [rcx+rdx+2944]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+11264]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r8+rax+13312]
product 7, 8, 4, 1
vmovdqa64 zmm4, [r8+rax+10240]
product 9, 10, 4, 1
vmovdqa64 zmm4, [r8+rax+14848]
vmovdqa64 zmm11, [rcx+rdx+3072]
add_product 2, 3, 4, 11
vmovdqa64 zmm4, [r8+rax+13824]
vmovdqa64 zmm12, [rcx+rdx+3200]
add_product 5, 6, 4, 12
vmovdqa64 zmm13, [rcx+rdx+3328]
add_product 7, 8, 4, 13
vmovdqa64 zmm14, [r8+rax+10752]
add_product 9, 10, 14, 13
vmovdqa64 [r8+rax+18944], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, [r8+rax+16384], 2
vmovdqa64 [r8+rax+19456], zmm5
vmovdqa64 [r8+rax+2048], zmm6
vpsllq zmm5, [r8+rax+11776], 2
vmovdqa64 zmm6, [r8+rax+9216]
vmovdqa64 zmm14, [r8+rax+12800]
vpaddq zmm15, zmm6, zmm14
vmovdqa64 zmm16, [r8+rax+15360]
add_product 7, 8, 16, 11
add_product 9, 10, 0, 12
vpaddq zmm0, zmm3, zmm2
product 3, 12, 14, 13
vmovdqa64 zmm16, [rcx+rdx+3456]
vpsubq zmm17, zmm16, zmm13
vpsubq zmm16, zmm16, zmm5
vpaddq zmm5, zmm13, zmm5
vmovdqa64 [r8+rax+17408], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 2, 0
vmovdqa64 [r8+rax+17920], zmm9
vmovdqa64 [r8+rax+512], zmm10
product 0, 2, 14, 17
vmovdqa64 zmm9, [r8+rax+16896]
vmovdqa64 zmm10, [rcx+rdx+2560]
add_product 3, 12, 9, 10
vmovdqa64 zmm9, [r8+rax+7168]
add_product 7, 8, 9, 11
add_product 0, 2, 6, 16
vmovdqa64 [r8+rax+19968], zmm3
vmovdqa64 [r8+rax+2560], zmm12
add_product 7, 8, 1, 4
add_product 0, 2, 15, 5
vmovdqa64 [r8+rax+18432], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+20480], zmm0
vmovdqa64 [r8+rax+3072], zmm2
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+17408]; lea rdi, [r8+0]; mov edx, 3584; call {divide}
lea rdi, [r8+17408]; mov edx, 2560; call {extend}
lea rsi, [r8+19968]; lea rdi, [r9+2048]; mov edx, 1024; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+11776]
vmovdqa64 zmm1, [r8+rax+19456]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+9216]
vmovdqa64 zmm4, [r8+rax+17920]
product 5, 6, 3, 4
vmovdqa64 zmm7, [r8+rax+16384]
vmovdqa64 zmm8, [r8+rax+18944]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+7680]
vmovdqa64 zmm11, [r8+rax+12288]
vpaddq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+17408]
vpaddq zmm14, zmm4, zmm13
vmovdqa64 zmm15, [rcx+rdx+2048]
vpaddq zmm16, zmm2, zmm15
vmovdqa64 zmm17, [r8+rax+12800]
vpaddq zmm18, zmm3, zmm17
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r8+rax+15872]
product 19, 20, 1, 4
vpaddq zmm21, zmm9, zmm15
product 22, 23, 10, 16
vmovdqa64 [r8+rax+21504], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm5, [rcx+rdx+2432]
vpsubq zmm6, zmm5, zmm16
vpsubq zmm5, zmm5, zmm21
vpaddq zmm2, zmm9, zmm2
vmovdqa64 zmm9, [rcx+rdx+3584]
vpsubq zmm21, zmm9, zmm14
product 24, 25, 0, 16
vmovdqa64 [r8+rax+22528], zmm19
product 16, 19, 11, 5
vmovdqa64 [r8+rax+20992], zmm22
vmovdqa64 [r8+rax+0], zmm23
vpaddq zmm2, zmm2, zmm9
vmovdqa64 [r8+rax+1536], zmm20
vpaddq zmm7, zmm7, zmm8
vmovdqa64 zmm8, [r8+rax+18432]
vpsubq zmm9, zmm15, zmm8
vpsubq zmm11, zmm15, zmm1
vmovdqa64 [r8+rax+22016], zmm24
vmovdqa64 [r8+rax+1024], zmm25
vpaddq zmm1, zmm8, zmm1
add_product 16, 19, 10, 6
vpaddq zmm8, zmm7, zmm0
product 10, 15, 7, 5
add_product 16, 19, 12, 2
add_product 10, 15, 0, 6
add_product 16, 19, 17, 13
add_product 10, 15, 8, 2
add_product 16, 19, 3, 4
add_product 10, 15, 13, 9
add_product 16, 19, 18, 21
add_product 10, 15, 4, 11
vmovdqa64 [r8+rax+23040], zmm16
vmovdqa64 [r8+rax+2048], zmm19
add_product 10, 15, 1, 14
vmovdqa64 [r8+rax+23552], zmm10
vmovdqa64 [r8+rax+2560], zmm15
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+20992]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+20992]; mov edx, 2048; call {extend}
lea rsi, [r8+23040]; lea rdi, [r9+512]; mov edx, 512; call {extend}
lea rsi, [r8+23552]; lea rdi, [r9+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+16384]
vmovdqa64 zmm1, [r8+rax+18944]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+2048]
vmovdqa64 zmm4, [r8+rax+17408]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+12288]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+20992]
vmovdqa64 zmm1, [rcx+rdx+2560]
add_product 3, 6, 0, 1
vmovdqa64 zmm0, [r8+rax+22016]
add_product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+12800]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+18432]
add_product 2, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+21504]
vmovdqa64 zmm4, [rcx+rdx+3712]
add_product 3, 6, 0, 4
vmovdqa64 zmm0, [r8+rax+22528]
add_product 2, 7, 0, 1
vmovdqa64 [r8+rax+24064], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+24576], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+24064]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; mov edx, 512; call {extend}
lea rsi, [r8+24576]; lea rdi, [r9+1024]; call {extend}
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
vpsllq zmm1, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+512], zmm10
product 3, 5, 4, 2
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r10+rax+0], 1
vmovdqa64 zmm1, [r10+rax+1024]
vpsllq zmm2, zmm1, 2
vpsllq zmm1, zmm1, 1
vmovdqa64 zmm3, [r9+rax+512]
vmovdqa64 zmm4, [r10+rax+512]
product 5, 6, 3, 4
product 7, 8, 3, 4
vmovdqa64 zmm3, [rcx+rdx+2304]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [r9+rax+0]
product 4, 9, 3, 0
product 10, 11, 3, 1
vmovdqa64 zmm1, [r9+rax+1024]
add_product 4, 9, 1, 2
add_product 10, 11, 1, 0
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 4, 9, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 10, 11, 0, 1
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+0], zmm9
vpaddq zmm0, zmm5, zmm10
vpaddq zmm1, zmm6, zmm11
vpsubq zmm2, zmm7, zmm10
vpsubq zmm3, zmm8, zmm11
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+1024], zmm3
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

        /// `p = p + q`.
        ///
        /// 84 products and 22 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            262, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+2560]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+2048]
vmovdqa64 zmm3, [r10+rax+2048]
product 4, 5, 2, 3
vmovdqa64 zmm6, [rcx+rdx+2048]
vpsubq zmm7, zmm6, zmm3
vpsubq zmm8, zmm6, zmm0
vpaddq zmm9, zmm3, zmm0
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm10, [r9+rax+2560]
vpaddq zmm11, zmm2, zmm10
vmovdqa64 zmm12, [r10+rax+512]
vpsllq zmm13, zmm12, 4
vmovdqa64 zmm14, [r9+rax+0]
vmovdqa64 zmm15, [r10+rax+0]
product 16, 17, 14, 15
product 18, 19, 2, 7
add_product 4, 5, 10, 1
vpaddq zmm1, zmm13, zmm12
vmovdqa64 zmm7, [r10+rax+1536]
vpsllq zmm13, zmm7, 4
vmovdqa64 zmm20, [r9+rax+1024]
vmovdqa64 zmm21, [r10+rax+1024]
product 22, 23, 20, 21
vpaddq zmm24, zmm15, zmm21
vpaddq zmm25, zmm14, zmm20
add_product 18, 19, 10, 8
vmovdqa64 [r8+rax+7168], zmm4
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 zmm8, [r9+rax+512]
add_product 16, 17, 8, 1
vpaddq zmm1, zmm13, zmm7
vpaddq zmm13, zmm12, zmm7
vmovdqa64 zmm26, [r9+rax+1536]
vpaddq zmm27, zmm8, zmm26
vpsubq zmm28, zmm6, zmm15
vpsubq zmm29, zmm6, zmm12
vpaddq zmm30, zmm15, zmm12
add_product 18, 19, 11, 9
add_product 22, 23, 26, 1
product 1, 9, 13, 27
vpaddq zmm11, zmm14, zmm8
vmovdqa64 [r8+16384], zmm5
product 31, 5, 14, 28
vmovdqa64 [r8+rax+7680], zmm18
vmovdqa64 [r8+rax+2560], zmm19
vpsubq zmm28, zmm6, zmm21
vpsubq zmm6, zmm6, zmm7
vmovdqa64 [r8+16448], zmm19
vpaddq zmm19, zmm21, zmm7
vmovdqa64 [r8+16512], zmm18
vpaddq zmm18, zmm20, zmm26
vmovdqa64 [r8+16576], zmm4
vmovdqa64 zmm4, [rcx+rdx+2432]
vpsubq zmm12, zmm4, zmm24
vmovdqa64 [r8+16640], zmm23
vpsllq zmm23, zmm1, 4
vmovdqa64 [r8+16704], zmm22
vpsllq zmm22, zmm9, 4
vpsubq zmm14, zmm4, zmm13
product 4, 15, 20, 28
add_product 31, 5, 8, 29
vpaddq zmm1, zmm23, zmm1
vpaddq zmm9, zmm22, zmm9
vpaddq zmm13, zmm24, zmm13
vpaddq zmm22, zmm25, zmm27
product 23, 28, 25, 12
add_product 4, 15, 26, 6
add_product 1, 9, 25, 24
add_product 31, 5, 11, 30
add_product 23, 28, 27, 14
add_product 4, 15, 18, 19
vpsubq zmm1, zmm1, zmm16
vpsubq zmm6, zmm9, zmm17
vpaddq zmm9, zmm21, zmm3
vpaddq zmm11, zmm20, zmm2
vpaddq zmm7, zmm7, zmm0
vpaddq zmm12, zmm26, zmm10
vpaddq zmm3, zmm3, [r10+rax+0]
vpaddq zmm2, zmm2, [r9+rax+0]
vmovdqa64 zmm14, [r8+16704]
vpsubq zmm1, zmm1, zmm14
vmovdqa64 zmm18, [r8+16640]
vpsubq zmm6, zmm6, zmm18
add_product 23, 28, 22, 13
product 13, 19, 7, 12
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm1, [rcx+rdx+2432]
vpsubq zmm6, zmm1, zmm9
vpsubq zmm20, zmm1, zmm7
vpaddq zmm7, zmm9, zmm7
vpaddq zmm21, zmm11, zmm12
vpaddq zmm0, zmm0, [r10+rax+512]
vpaddq zmm8, zmm8, zmm10
vpsubq zmm10, zmm23, zmm31
vpsubq zmm22, zmm28, zmm5
product 23, 24, 11, 6
vpsllq zmm6, zmm13, 4
vpsllq zmm25, zmm19, 4
vpsubq zmm10, zmm10, zmm4
vpsubq zmm22, zmm22, zmm15
product 26, 27, 0, 8
vpaddq zmm6, zmm6, zmm13
vpaddq zmm13, zmm25, zmm19
vmovdqa64 [r8+rax+5632], zmm10
vmovdqa64 [r8+rax+512], zmm22
add_product 23, 24, 12, 20
vpsubq zmm10, zmm1, zmm3
add_product 6, 13, 11, 9
vpsllq zmm9, zmm26, 4
vpsllq zmm11, zmm27, 4
vpsubq zmm1, zmm1, zmm0
vpaddq zmm0, zmm3, zmm0
vpaddq zmm12, zmm2, zmm8
product 19, 20, 2, 10
add_product 23, 24, 21, 7
vpsubq zmm6, zmm6, zmm14
vpsubq zmm7, zmm13, zmm18
vpaddq zmm9, zmm9, zmm26
vpaddq zmm10, zmm11, zmm27
vmovdqa64 zmm11, [r8+16576]
vpsllq zmm13, zmm11, 5
vmovdqa64 zmm14, [r8+16384]
vpsllq zmm18, zmm14, 5
vpsllq zmm21, zmm11, 1
vpsllq zmm22, zmm14, 1
vpsubq zmm6, zmm6, zmm11
vpsubq zmm7, zmm7, zmm14
add_product 19, 20, 8, 1
vpsubq zmm1, zmm23, zmm4
vpsubq zmm4, zmm24, zmm15
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add_product 9, 10, 2, 3
vmovdqa64 zmm2, [r8+16512]
vpsubq zmm1, zmm1, zmm2
vmovdqa64 zmm3, [r8+16448]
vpsubq zmm4, zmm4, zmm3
vpaddq zmm6, zmm13, zmm21
vpaddq zmm7, zmm18, zmm22
add_product 19, 20, 12, 0
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+1536], zmm4
vpsllq zmm0, zmm16, 1
vpsllq zmm1, zmm17, 1
vpsubq zmm4, zmm9, zmm16
vpsubq zmm8, zmm10, zmm17
vpsllq zmm9, zmm2, 5
vpsllq zmm10, zmm3, 5
vpsllq zmm12, zmm2, 1
vpsllq zmm13, zmm3, 1
vpaddq zmm0, zmm0, zmm16
vpaddq zmm1, zmm1, zmm17
vpsubq zmm4, zmm4, zmm11
vpsubq zmm8, zmm8, zmm14
vpsubq zmm11, zmm19, zmm31
vpsubq zmm14, zmm20, zmm5
vpaddq zmm9, zmm9, zmm12
vpaddq zmm10, zmm10, zmm13
vpaddq zmm0, zmm6, zmm0
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+rax+8192], zmm4
vmovdqa64 [r8+rax+3072], zmm8
vpsubq zmm2, zmm11, zmm2
vpsubq zmm3, zmm14, zmm3
vpsllq zmm4, zmm31, 1
vpsllq zmm6, zmm5, 1
vmovdqa64 [r8+rax+9216], zmm0
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+3584], zmm3
vpaddq zmm0, zmm4, zmm31
vpaddq zmm1, zmm6, zmm5
vpaddq zmm0, zmm9, zmm0
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [r8+rax+9728], zmm0
vmovdqa64 [r8+rax+4608], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 5120; call {divide}
lea rdi, [r8+5120]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r10+rax+2560]
vpsllq zmm7, zmm6, 4
vmovdqa64 zmm8, [r9+rax+2048]
vmovdqa64 zmm9, [r10+rax+2048]
product 10, 11, 8, 9
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm12, [rcx+rdx+2048]
vpsubq zmm13, zmm12, zmm3
vpsubq zmm14, zmm12, zmm0
vpaddq zmm7, zmm7, zmm6
vpaddq zmm15, zmm3, zmm0
vmovdqa64 zmm16, [r9+rax+512]
vpaddq zmm17, zmm2, zmm16
vpsubq zmm18, zmm12, zmm9
vpsubq zmm19, zmm12, zmm6
add_product 4, 5, 16, 1
vmovdqa64 zmm1, [r9+rax+2560]
add_product 10, 11, 1, 7
product 7, 20, 2, 13
vpaddq zmm13, zmm9, zmm6
vpaddq zmm21, zmm8, zmm1
product 22, 23, 8, 18
vpsllq zmm18, zmm4, 5
vpsllq zmm24, zmm5, 5
vpxord zmm25, zmm25, zmm25
vpsubq zmm26, zmm25, zmm10
vpsubq zmm25, zmm25, zmm11
vpsllq zmm27, zmm4, 1
vpsllq zmm28, zmm5, 1
add_product 7, 20, 16, 14
vpsraq zmm14, zmm26, 52
vmovdqa64 zmm29, [rcx+rdx+3968]
vpandq zmm26, zmm26, zmm29
vpaddq zmm18, zmm18, zmm27
vpaddq zmm24, zmm24, zmm28
add_product 22, 23, 1, 19
vpaddq zmm14, zmm25, zmm14
vpsllq zmm19, zmm26, 10
vpsllq zmm25, zmm26, 7
vpsllq zmm26, zmm26, 2
add_product 7, 20, 17, 15
vpsllq zmm15, zmm14, 10
vpsllq zmm17, zmm14, 7
vpaddq zmm19, zmm19, zmm25
vpsllq zmm14, zmm14, 2
add_product 22, 23, 21, 13
vpaddq zmm13, zmm15, zmm17
vpaddq zmm15, zmm19, zmm26
vmovdqa64 zmm17, [r10+rax+1536]
vpsllq zmm19, zmm17, 4
vpsllq zmm21, zmm7, 5
vpsllq zmm25, zmm20, 5
vpsllq zmm26, zmm7, 1
vpsllq zmm27, zmm20, 1
vmovdqa64 zmm28, [r9+rax+1024]
vmovdqa64 zmm30, [r10+rax+1024]
vmovdqa64 [r8+16384], zmm20
product 31, 20, 28, 30
vpaddq zmm13, zmm13, zmm14
vpsraq zmm14, zmm15, 52
vpandq zmm15, zmm15, zmm29
vmovdqa64 [r8+16448], zmm7
vpxord zmm7, zmm7, zmm7
vpsubq zmm28, zmm7, zmm22
vpsubq zmm7, zmm7, zmm23
vpaddq zmm21, zmm21, zmm26
vpaddq zmm25, zmm25, zmm27
vpaddq zmm19, zmm19, zmm17
vpaddq zmm3, zmm3, zmm9
vpaddq zmm9, zmm13, zmm14
vpaddq zmm13, zmm15, zmm18
vpsraq zmm14, zmm28, 52
vpandq zmm15, zmm28, zmm29
vpaddq zmm2, zmm2, zmm8
vpaddq zmm0, zmm0, zmm6
vmovdqa64 zmm6, [r9+rax+1536]
add_product 31, 20, 6, 19
vpaddq zmm8, zmm9, zmm24
vpaddq zmm7, zmm7, zmm14
vpsllq zmm9, zmm15, 10
vpsllq zmm14, zmm15, 7
vpsllq zmm15, zmm15, 2
vpaddq zmm1, zmm16, zmm1
product 16, 18, 3, 2
vmovdqa64 zmm19, [r8+rax+8704]
vmovdqa64 zmm24, [rcx+rdx+3840]
add_product 13, 8, 19, 24
vpsllq zmm19, zmm7, 10
vpsllq zmm26, zmm7, 7
vpaddq zmm9, zmm9, zmm14
vpsllq zmm7, zmm7, 2
product 14, 27, 0, 1
vpsubq zmm4, zmm16, zmm4
vpaddq zmm16, zmm19, zmm26
vpaddq zmm9, zmm9, zmm15
vpsubq zmm5, zmm18, zmm5
vmovdqa64 [r8+rax+10240], zmm13
vmovdqa64 [r8+rax+0], zmm8
vpsubq zmm8, zmm12, zmm30
vpsubq zmm12, zmm12, zmm17
vpsubq zmm4, zmm4, zmm10
vpaddq zmm7, zmm16, zmm7
vpsraq zmm10, zmm9, 52
vpandq zmm9, zmm9, zmm29
vpsllq zmm13, zmm14, 9
vpsllq zmm15, zmm27, 9
vpsllq zmm16, zmm14, 6
vpsllq zmm18, zmm27, 6
vpsllq zmm14, zmm14, 1
vpsllq zmm19, zmm27, 1
vpaddq zmm7, zmm7, zmm10
vpaddq zmm9, zmm9, zmm21
vpsubq zmm5, zmm5, zmm11
vpsllq zmm10, zmm4, 5
vpaddq zmm11, zmm13, zmm16
vpaddq zmm13, zmm15, zmm18
vpsllq zmm4, zmm4, 1
vpaddq zmm15, zmm30, zmm17
vpaddq zmm7, zmm7, zmm25
vmovdqa64 zmm16, [r9+rax+1024]
vpaddq zmm17, zmm6, zmm16
vpsllq zmm18, zmm5, 5
vpsllq zmm5, zmm5, 1
vpaddq zmm11, zmm11, zmm14
vpaddq zmm13, zmm13, zmm19
vpaddq zmm4, zmm10, zmm4
product 10, 14, 16, 8
vmovdqa64 zmm8, [r8+rax+8192]
vmovdqa64 zmm16, [rcx+rdx+3200]
add_product 9, 7, 8, 16
vpaddq zmm5, zmm18, zmm5
vpaddq zmm4, zmm11, zmm4
vmovdqa64 zmm8, [rcx+rdx+2432]
vpsubq zmm11, zmm8, zmm3
vpsubq zmm8, zmm8, zmm0
vpaddq zmm0, zmm3, zmm0
vpaddq zmm3, zmm2, zmm1
vpaddq zmm5, zmm13, zmm5
add_product 10, 14, 6, 12
vmovdqa64 [r8+rax+10752], zmm9
vmovdqa64 [r8+rax+512], zmm7
product 6, 7, 2, 11
vmovdqa64 zmm2, [r8+rax+7680]
add_product 4, 5, 2, 24
add_product 10, 14, 17, 15
add_product 6, 7, 1, 8
vpaddq zmm1, zmm31, zmm4
vpaddq zmm2, zmm20, zmm5
vpsubq zmm4, zmm31, zmm4
vpsubq zmm5, zmm20, zmm5
vmovdqa64 [r8+rax+11264], zmm1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+12288], zmm4
vmovdqa64 [r8+rax+2048], zmm5
add_product 6, 7, 0, 3
vpsubq zmm0, zmm6, [r8+16448]
vpsubq zmm1, zmm7, [r8+16384]
vpsubq zmm0, zmm0, zmm22
vpsubq zmm1, zmm1, zmm23
vpsllq zmm2, zmm0, 5
vpsllq zmm3, zmm1, 5
vpsllq zmm0, zmm0, 1
vpsllq zmm1, zmm1, 1
vpaddq zmm0, zmm2, zmm0
vpaddq zmm1, zmm3, zmm1
vmovdqa64 zmm2, [r8+rax+7168]
add_product 0, 1, 2, 16
vpaddq zmm2, zmm10, zmm0
vpaddq zmm3, zmm14, zmm1
vpsubq zmm0, zmm10, zmm0
vpsubq zmm1, zmm14, zmm1
vmovdqa64 [r8+rax+11776], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+12800], zmm0
vmovdqa64 [r8+rax+2560], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+10240]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+10240]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+12800]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [rcx+rdx+2048]
vmovdqa64 zmm3, [r8+rax+10240]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+10752]
vpsllq zmm6, zmm5, 4
vmovdqa64 zmm7, [r8+rax+5120]
vmovdqa64 zmm8, [r8+rax+12288]
product 9, 10, 7, 8
vpsubq zmm11, zmm2, zmm8
vpaddq zmm1, zmm1, zmm0
vpsubq zmm12, zmm2, zmm0
vpaddq zmm6, zmm6, zmm5
vpaddq zmm0, zmm8, zmm0
vmovdqa64 zmm13, [r8+rax+5632]
vpaddq zmm14, zmm7, zmm13
vpaddq zmm15, zmm3, zmm5
vmovdqa64 zmm16, [r8+rax+6656]
vmovdqa64 zmm17, [r8+rax+6144]
vpaddq zmm18, zmm16, zmm17
product 19, 20, 7, 11
vmovdqa64 zmm21, [rcx+rdx+4096]
vpsubq zmm6, zmm21, zmm6
add_product 9, 10, 13, 1
vmovdqa64 zmm21, [rcx+rdx+3584]
vpsubq zmm21, zmm21, zmm15
vmovdqa64 zmm22, [r8+rax+9728]
vpsllq zmm23, zmm22, 4
vmovdqa64 zmm24, [r8+rax+11264]
product 25, 26, 24, 8
vmovdqa64 zmm8, [r8+rax+11776]
vpaddq zmm27, zmm24, zmm8
add_product 19, 20, 13, 12
vpaddq zmm23, zmm23, zmm22
add_product 9, 10, 17, 4
vpsubq zmm28, zmm2, zmm22
vmovdqa64 zmm29, [r8+rax+9216]
vpaddq zmm22, zmm22, zmm29
add_product 25, 26, 8, 1
product 1, 30, 24, 11
add_product 19, 20, 14, 0
add_product 9, 10, 16, 6
add_product 25, 26, 29, 3
add_product 1, 30, 8, 12
add_product 19, 20, 17, 3
vmovdqa64 [r8+rax+13312], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpsllq zmm3, zmm8, 4
product 6, 9, 17, 24
add_product 25, 26, 5, 23
add_product 1, 30, 27, 0
add_product 19, 20, 16, 5
vpaddq zmm0, zmm3, zmm8
vpsubq zmm3, zmm2, zmm24
vpsubq zmm8, zmm2, zmm8
vpsubq zmm2, zmm2, zmm29
vmovdqa64 [r8+rax+14336], zmm25
vmovdqa64 [r8+rax+1024], zmm26
add_product 1, 30, 29, 4
add_product 19, 20, 18, 21
add_product 6, 9, 16, 0
product 0, 4, 17, 3
add_product 1, 30, 5, 28
vmovdqa64 [r8+rax+13824], zmm19
vmovdqa64 [r8+rax+512], zmm20
add_product 6, 9, 7, 29
add_product 0, 4, 16, 8
add_product 1, 30, 22, 15
add_product 6, 9, 13, 23
add_product 0, 4, 18, 27
vmovdqa64 [r8+rax+14848], zmm1
vmovdqa64 [r8+rax+1536], zmm30
vmovdqa64 [r8+rax+15360], zmm6
vmovdqa64 [r8+rax+2048], zmm9
add_product 0, 4, 7, 2
add_product 0, 4, 13, 28
add_product 0, 4, 14, 22
vmovdqa64 [r8+rax+15872], zmm0
vmovdqa64 [r8+rax+2560], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+13312]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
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
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = p.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
vpsubq zmm1, zmm0, [r9+rax+0]
vpsubq zmm0, zmm0, [r9+rax+2560]
vmovdqa64 [r9+rax+0], zmm1
vmovdqa64 [r9+rax+2560], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 85 products and 37 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            392, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+1536]
vmovdqa64 zmm1, [r10+rax+512]
vpaddq zmm2, zmm0, zmm1
product 3, 4, 0, 0
vmovdqa64 zmm5, [rcx+rdx+2048]
vmovdqa64 zmm6, [r10+rax+1024]
vpsubq zmm7, zmm5, zmm6
vpsubq zmm8, zmm5, zmm0
vpaddq zmm9, zmm6, zmm0
product 10, 11, 2, 2
product 12, 13, 1, 1
product 14, 15, 6, 7
vmovdqa64 [r8+rax+6656], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 zmm3, [r10+rax+0]
vpsubq zmm4, zmm5, zmm3
vpsubq zmm7, zmm5, zmm1
vmovdqa64 [r8+rax+6144], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm10, zmm3, zmm1
vpaddq zmm11, zmm3, zmm6
vmovdqa64 [r8+rax+7168], zmm12
vmovdqa64 [r8+rax+1024], zmm13
product 12, 13, 3, 4
add_product 14, 15, 0, 8
vmovdqa64 zmm4, [rcx+rdx+2432]
vpsubq zmm8, zmm4, zmm11
vpsubq zmm16, zmm4, zmm2
vpaddq zmm17, zmm11, zmm2
vmovdqa64 zmm18, [r10+rax+2560]
vpaddq zmm0, zmm0, zmm18
product 19, 20, 18, 18
add_product 12, 13, 1, 7
add_product 14, 15, 9, 9
product 7, 9, 11, 8
product 8, 11, 0, 0
add_product 12, 13, 10, 10
vmovdqa64 [r8+rax+11776], zmm14
vmovdqa64 [r8+rax+5632], zmm15
vmovdqa64 [r8+rax+8704], zmm19
vmovdqa64 [r8+rax+2560], zmm20
add_product 7, 9, 2, 16
vmovdqa64 [r8+rax+8192], zmm8
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 zmm2, [r10+rax+2048]
vpsubq zmm8, zmm5, zmm2
vpsubq zmm5, zmm5, zmm18
vmovdqa64 [r8+rax+10240], zmm12
vmovdqa64 [r8+rax+4096], zmm13
vpaddq zmm10, zmm2, zmm18
vpaddq zmm6, zmm6, zmm2
vpsubq zmm11, zmm4, zmm0
vpaddq zmm1, zmm1, zmm18
product 16, 19, 2, 8
add_product 7, 9, 17, 17
vpsubq zmm8, zmm4, zmm6
vpaddq zmm17, zmm6, zmm0
product 20, 21, 1, 1
vpaddq zmm2, zmm3, zmm2
vpsubq zmm3, zmm4, zmm1
add_product 16, 19, 18, 5
vpsubq zmm5, zmm7, zmm14
vpsubq zmm7, zmm9, zmm15
product 9, 18, 6, 8
vmovdqa64 [r8+rax+9728], zmm20
vmovdqa64 [r8+rax+3584], zmm21
vpsubq zmm5, zmm5, zmm12
vpsubq zmm6, zmm7, zmm13
vpsubq zmm4, zmm4, zmm2
vpaddq zmm7, zmm2, zmm1
add_product 16, 19, 10, 10
vmovdqa64 [r8+rax+7680], zmm5
vmovdqa64 [r8+rax+1536], zmm6
add_product 9, 18, 0, 11
product 0, 5, 2, 4
vmovdqa64 [r8+rax+10752], zmm16
vmovdqa64 [r8+rax+4608], zmm19
add_product 9, 18, 17, 17
add_product 0, 5, 1, 3
vpsubq zmm1, zmm9, zmm14
vpsubq zmm2, zmm18, zmm15
add_product 0, 5, 7, 7
vpsubq zmm1, zmm1, zmm16
vpsubq zmm2, zmm2, zmm19
vmovdqa64 [r8+rax+9216], zmm1
vmovdqa64 [r8+rax+3072], zmm2
vpsubq zmm0, zmm0, zmm12
vpsubq zmm1, zmm5, zmm13
vpsubq zmm0, zmm0, zmm16
vpsubq zmm1, zmm1, zmm19
vmovdqa64 [r8+rax+11264], zmm0
vmovdqa64 [r8+rax+5120], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r8+6144]; call {extend}
// 10 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 3, 3
vpaddq zmm6, zmm3, zmm0
vmovdqa64 zmm7, [r10+rax+2048]
product 8, 9, 7, 7
vpaddq zmm0, zmm0, zmm7
vpaddq zmm7, zmm3, zmm7
vmovdqa64 zmm10, [r8+rax+10752]
vmovdqa64 zmm11, [rcx+rdx+2688]
product 12, 13, 10, 11
vmovdqa64 zmm14, [r8+rax+6656]
vmovdqa64 zmm15, [rcx+rdx+2560]
add_product 1, 2, 14, 15
vmovdqa64 zmm14, [r8+rax+7168]
add_product 4, 5, 14, 15
product 14, 16, 6, 6
vmovdqa64 zmm6, [r8+rax+8704]
add_product 8, 9, 6, 15
vmovdqa64 [r8+rax+15872], zmm1
vmovdqa64 [r8+rax+3584], zmm2
product 6, 17, 0, 0
vmovdqa64 [r8+rax+13312], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 zmm0, [r8+rax+6144]
add_product 14, 16, 0, 15
vmovdqa64 [r8+rax+13824], zmm8
vmovdqa64 [r8+rax+1536], zmm9
product 0, 18, 7, 7
vmovdqa64 zmm7, [r8+rax+8192]
add_product 6, 17, 7, 15
vmovdqa64 [r8+rax+14848], zmm12
vmovdqa64 [r8+rax+2560], zmm13
vpsubq zmm7, zmm14, zmm1
vpsubq zmm12, zmm16, zmm2
vmovdqa64 zmm13, [r8+rax+11264]
product 14, 16, 13, 11
vmovdqa64 zmm11, [r8+rax+9728]
add_product 0, 18, 11, 15
vpsubq zmm7, zmm7, zmm4
vpsubq zmm11, zmm12, zmm5
vpsubq zmm1, zmm6, zmm1
vpsubq zmm2, zmm17, zmm2
vpsllq zmm6, zmm3, 1
vmovdqa64 zmm12, [r10+rax+512]
vpsllq zmm13, zmm12, 1
vpaddq zmm15, zmm3, zmm12
vpsllq zmm17, [r8+rax+11776], 2
vmovdqa64 [r8+rax+12288], zmm7
vmovdqa64 [r8+rax+0], zmm11
vpsubq zmm1, zmm1, zmm8
vpsubq zmm2, zmm2, zmm9
vpsubq zmm0, zmm0, zmm4
vpsubq zmm4, zmm18, zmm5
vmovdqa64 [r8+rax+15360], zmm14
vmovdqa64 [r8+rax+3072], zmm16
vpaddq zmm5, zmm6, zmm3
vpaddq zmm6, zmm13, zmm12
vmovdqa64 [r8+rax+12800], zmm1
vmovdqa64 [r8+rax+512], zmm2
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm4, zmm9
vpsllq zmm2, zmm15, 1
vmovdqa64 zmm4, [r8+rax+9216]
product 7, 8, 4, 17
vmovdqa64 zmm4, [rcx+rdx+2816]
vpsubq zmm5, zmm4, zmm5
vmovdqa64 [r8+rax+14336], zmm0
vmovdqa64 [r8+rax+2048], zmm1
vpsubq zmm0, zmm4, zmm6
vpaddq zmm1, zmm2, zmm15
product 2, 4, 3, 5
vmovdqa64 [r8+rax+16384], zmm7
vmovdqa64 [r8+rax+4096], zmm8
add_product 2, 4, 12, 0
add_product 2, 4, 15, 1
vmovdqa64 zmm0, [rcx+rdx+2944]
add_product 2, 4, 0, 10
vmovdqa64 [r8+rax+16896], zmm2
vmovdqa64 [r8+rax+4608], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 5120; call {divide}
lea rdi, [r8+12288]; mov edx, 4608; call {extend}
lea rsi, [r8+16896]; lea rdi, [r9+1536]; mov edx, 512; call {extend}
// 7 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+14336]
vmovdqa64 zmm1, [rcx+rdx+2944]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+11264]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r8+rax+13312]
product 7, 8, 4, 1
vmovdqa64 zmm4, [r8+rax+10240]
product 9, 10, 4, 1
vmovdqa64 zmm4, [r8+rax+14848]
vmovdqa64 zmm11, [rcx+rdx+3072]
add_product 2, 3, 4, 11
vmovdqa64 zmm4, [r8+rax+13824]
vmovdqa64 zmm12, [rcx+rdx+3200]
add_product 5, 6, 4, 12
vmovdqa64 zmm13, [rcx+rdx+3328]
add_product 7, 8, 4, 13
vmovdqa64 zmm14, [r8+rax+10752]
add_product 9, 10, 14, 13
vmovdqa64 [r8+rax+18432], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, [r8+rax+15872], 2
vmovdqa64 [r8+rax+18944], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vpsllq zmm5, [r8+rax+11776], 2
vmovdqa64 zmm6, [r8+rax+9216]
vmovdqa64 zmm14, [r8+rax+12800]
vpaddq zmm15, zmm6, zmm14
vmovdqa64 zmm16, [r8+rax+15360]
add_product 7, 8, 16, 11
add_product 9, 10, 0, 12
vpaddq zmm0, zmm3, zmm2
product 3, 12, 14, 13
vmovdqa64 zmm16, [rcx+rdx+3456]
vpsubq zmm17, zmm16, zmm13
vpsubq zmm16, zmm16, zmm5
vpaddq zmm5, zmm13, zmm5
vmovdqa64 [r8+rax+17408], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 2, 0
vmovdqa64 [r8+rax+17920], zmm9
vmovdqa64 [r8+rax+512], zmm10
product 0, 2, 14, 17
vmovdqa64 zmm9, [r8+rax+16384]
vmovdqa64 zmm10, [rcx+rdx+2560]
add_product 3, 12, 9, 10
vmovdqa64 zmm9, [r8+rax+7168]
add_product 7, 8, 9, 11
add_product 0, 2, 6, 16
vmovdqa64 [r8+rax+19968], zmm3
vmovdqa64 [r8+rax+2560], zmm12
add_product 7, 8, 1, 4
add_product 0, 2, 15, 5
vmovdqa64 [r8+rax+19456], zmm7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+20480], zmm0
vmovdqa64 [r8+rax+3072], zmm2
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+17408]; lea rdi, [r8+0]; mov edx, 3584; call {divide}
lea rdi, [r8+17408]; mov edx, 2048; call {extend}
lea rsi, [r8+19456]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
lea rsi, [r8+19968]; lea rdi, [r10+2048]; mov edx, 1024; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+11776]
vmovdqa64 zmm1, [r8+rax+18944]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+9216]
vmovdqa64 zmm4, [r8+rax+17920]
product 5, 6, 3, 4
vmovdqa64 zmm7, [r8+rax+15872]
vmovdqa64 zmm8, [r8+rax+18432]
vpsubq zmm9, zmm7, zmm8
vmovdqa64 zmm10, [r8+rax+7680]
vmovdqa64 zmm11, [r8+rax+12288]
vpaddq zmm12, zmm10, zmm11
vmovdqa64 zmm13, [r8+rax+17408]
vpaddq zmm14, zmm4, zmm13
vmovdqa64 zmm15, [rcx+rdx+2048]
vpaddq zmm16, zmm2, zmm15
vmovdqa64 zmm17, [r8+rax+12800]
vpaddq zmm18, zmm3, zmm17
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r9+rax+1536]
product 19, 20, 1, 4
vpaddq zmm21, zmm9, zmm15
product 22, 23, 10, 16
vmovdqa64 [r8+rax+21504], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm5, [rcx+rdx+2432]
vpsubq zmm6, zmm5, zmm16
vpsubq zmm5, zmm5, zmm21
vpaddq zmm2, zmm9, zmm2
vmovdqa64 zmm9, [rcx+rdx+3584]
vpsubq zmm21, zmm9, zmm14
product 24, 25, 0, 16
vmovdqa64 [r8+rax+22528], zmm19
product 16, 19, 11, 5
vmovdqa64 [r8+rax+20992], zmm22
vmovdqa64 [r8+rax+0], zmm23
vpaddq zmm2, zmm2, zmm9
vmovdqa64 [r8+rax+1536], zmm20
vpaddq zmm7, zmm7, zmm8
vmovdqa64 zmm8, [r9+rax+1024]
vpsubq zmm9, zmm15, zmm8
vpsubq zmm11, zmm15, zmm1
vmovdqa64 [r8+rax+22016], zmm24
vmovdqa64 [r8+rax+1024], zmm25
vpaddq zmm1, zmm8, zmm1
add_product 16, 19, 10, 6
vpaddq zmm8, zmm7, zmm0
product 10, 15, 7, 5
add_product 16, 19, 12, 2
add_product 10, 15, 0, 6
add_product 16, 19, 17, 13
add_product 10, 15, 8, 2
add_product 16, 19, 3, 4
add_product 10, 15, 13, 9
add_product 16, 19, 18, 21
add_product 10, 15, 4, 11
vmovdqa64 [r8+rax+23040], zmm16
vmovdqa64 [r8+rax+2048], zmm19
add_product 10, 15, 1, 14
vmovdqa64 [r8+rax+23552], zmm10
vmovdqa64 [r8+rax+2560], zmm15
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+20992]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+20992]; mov edx, 2048; call {extend}
lea rsi, [r8+23040]; lea rdi, [r10+512]; mov edx, 512; call {extend}
lea rsi, [r8+23552]; lea rdi, [r10+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+15872]
vmovdqa64 zmm1, [r8+rax+18432]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+2048]
vmovdqa64 zmm4, [r8+rax+17408]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+12288]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+20992]
vmovdqa64 zmm1, [rcx+rdx+2560]
add_product 3, 6, 0, 1
vmovdqa64 zmm0, [r8+rax+22016]
add_product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+12800]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+1024]
add_product 2, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+21504]
vmovdqa64 zmm4, [rcx+rdx+3712]
add_product 3, 6, 0, 4
vmovdqa64 zmm0, [r8+rax+22528]
add_product 2, 7, 0, 1
vmovdqa64 [r8+rax+24064], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+24576], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+24064]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r10+0]; mov edx, 512; call {extend}
lea rsi, [r8+24576]; lea rdi, [r10+1024]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+18432]
vpsubq zmm0, zmm0, [r8+rax+15872]
vmovdqa64 zmm1, [r8+rax+18944]
vpsubq zmm1, zmm1, [r8+rax+11776]
vmovdqa64 zmm2, [rcx+rdx+2048]
vpsubq zmm3, zmm2, [r8+rax+12800]
vpsubq zmm4, zmm2, [r8+rax+9216]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vpsrlq zmm2, zmm0, 46
vmovdqa64 zmm5, [rcx+rdx+5120]
vpandq zmm0, zmm0, zmm5
vpsrlq zmm6, zmm1, 46
vpandq zmm1, zmm1, zmm5
vmovdqa64 zmm5, [rcx+rdx+5248]
vpmadd52luq zmm0, zmm2, zmm5
vpmadd52luq zmm1, zmm6, zmm5
vmovdqa64 [r9+rax+2048], zmm3
vmovdqa64 [r9+rax+2560], zmm4
vmovdqa64 [r9+rax+0], zmm0
vmovdqa64 [r9+rax+512], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 54 products and 22 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 6],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (line, t, q),
                |(line, t, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            224, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
vpsubq zmm1, zmm0, [r11+rax+1024]
vmovdqa64 zmm2, [r11+rax+1536]
vpsllq zmm3, zmm2, 4
vpsubq zmm4, zmm0, zmm2
vpsubq zmm5, zmm0, [r11+rax+0]
vmovdqa64 zmm6, [r11+rax+512]
vpsllq zmm7, zmm6, 4
vpsubq zmm0, zmm0, zmm6
vmovdqa64 zmm8, [r10+rax+2048]
product 9, 10, 8, 1
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [r10+rax+2560]
product 11, 12, 3, 1
vpaddq zmm1, zmm7, zmm6
product 6, 7, 8, 5
vmovdqa64 zmm13, [rcx+rdx+4992]
vpsubq zmm2, zmm13, zmm2
product 14, 15, 3, 5
vpsubq zmm1, zmm13, zmm1
add_product 11, 12, 8, 4
add_product 9, 10, 3, 2
add_product 6, 7, 3, 1
add_product 14, 15, 8, 0
vmovdqa64 zmm0, [r10+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+4224]
add_product 11, 12, 0, 1
vmovdqa64 zmm0, [r10+rax+1024]
add_product 9, 10, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
add_product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+512]
add_product 14, 15, 0, 1
vmovdqa64 [r8+rax+3584], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+4608], zmm14
vmovdqa64 [r8+rax+1536], zmm15
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; mov edx, 1024; call {extend}
lea rsi, [r8+4096]; lea rdi, [r9+2048]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2560]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+2048]
product 3, 4, 2, 2
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r8+rax+3584]
vpsllq zmm7, zmm6, 4
vmovdqa64 zmm8, [r8+rax+3072]
product 9, 10, 8, 8
vpaddq zmm1, zmm1, zmm0
vpsllq zmm11, zmm6, 1
product 12, 13, 2, 5
vpaddq zmm5, zmm7, zmm6
vmovdqa64 zmm7, [rcx+rdx+2048]
vpsubq zmm2, zmm7, zmm2
add_product 3, 4, 0, 1
product 1, 14, 8, 11
add_product 9, 10, 6, 5
vmovdqa64 [r8+rax+5632], zmm12
vmovdqa64 [r8+rax+512], zmm13
vpsllq zmm11, zmm0, 4
vmovdqa64 zmm12, [r11+rax+0]
product 13, 15, 12, 8
vmovdqa64 [r8+rax+5120], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+1536], zmm14
vpaddq zmm1, zmm11, zmm0
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vpsubq zmm0, zmm7, zmm0
vmovdqa64 zmm3, [r11+rax+512]
product 4, 7, 3, 8
vmovdqa64 zmm8, [rcx+rdx+4096]
vpsubq zmm1, zmm8, zmm1
add_product 13, 15, 3, 5
add_product 4, 7, 12, 6
vmovdqa64 zmm3, [r11+rax+1024]
add_product 13, 15, 3, 2
vmovdqa64 zmm5, [r11+rax+1536]
add_product 4, 7, 5, 2
add_product 13, 15, 5, 1
add_product 4, 7, 3, 0
vmovdqa64 [r8+rax+7168], zmm13
vmovdqa64 [r8+rax+2048], zmm15
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+2560], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+5120]; mov edx, 2048; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+0]; mov edx, 1024; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5632]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+2048]
vmovdqa64 zmm3, [r8+rax+5120]
product 4, 5, 2, 3
product 6, 7, 2, 0
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm2, [r10+rax+0]
product 8, 9, 2, 3
product 10, 11, 2, 0
vmovdqa64 zmm0, [r9+rax+2560]
add_product 4, 5, 0, 1
add_product 6, 7, 0, 3
vmovdqa64 zmm0, [r10+rax+512]
add_product 8, 9, 0, 1
add_product 10, 11, 0, 3
vmovdqa64 [r8+rax+10240], zmm4
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 zmm0, [r8+rax+6656]
vpsllq zmm1, zmm0, 4
vmovdqa64 [r8+rax+10752], zmm6
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+9216], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vpaddq zmm1, zmm1, zmm0
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm8
vmovdqa64 [r8+rax+9728], zmm10
vmovdqa64 [r8+rax+1536], zmm11
vpsubq zmm2, zmm2, zmm9
vpxord zmm8, zmm8, zmm8
vpsubq zmm9, zmm8, zmm10
vpsubq zmm8, zmm8, zmm11
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vpsllq zmm9, zmm9, 1
vpsllq zmm8, zmm8, 1
vmovdqa64 zmm10, [r10+rax+2048]
vmovdqa64 zmm11, [r8+rax+6144]
add_product 3, 2, 10, 11
add_product 9, 8, 10, 0
vmovdqa64 zmm0, [r10+rax+2560]
add_product 3, 2, 0, 1
add_product 9, 8, 0, 11
vpaddq zmm0, zmm3, zmm4
vpaddq zmm1, zmm2, zmm5
vpaddq zmm2, zmm9, zmm6
vpaddq zmm3, zmm8, zmm7
vmovdqa64 [r8+rax+8192], zmm0
vmovdqa64 [r8+rax+0], zmm1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+8192]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+8704]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+2048]
vmovdqa64 zmm3, [r8+rax+8192]
product 4, 5, 2, 3
product 6, 7, 2, 0
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm2, [r8+rax+9216]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm8, [r8+rax+9728]
vpsubq zmm0, zmm8, zmm0
vmovdqa64 zmm8, [rcx+rdx+2048]
vmovdqa64 zmm9, [r8+rax+10240]
vpsubq zmm10, zmm8, zmm9
vmovdqa64 zmm11, [r8+rax+10752]
vpsllq zmm12, zmm11, 4
vpsubq zmm13, zmm8, zmm11
vpsllq zmm14, zmm11, 4
vmovdqa64 zmm15, [r10+rax+2048]
product 16, 17, 15, 9
vmovdqa64 zmm18, [r9+rax+2560]
add_product 4, 5, 18, 1
add_product 6, 7, 18, 3
vpaddq zmm1, zmm2, zmm8
vpaddq zmm0, zmm0, zmm8
vpaddq zmm2, zmm12, zmm11
vpaddq zmm3, zmm14, zmm11
product 8, 12, 15, 11
vmovdqa64 [r8+rax+11264], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpsllq zmm4, zmm0, 4
vmovdqa64 zmm5, [rcx+rdx+4096]
vpsubq zmm2, zmm5, zmm2
vmovdqa64 [r8+rax+11776], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm5, [r8+rax+3072]
product 6, 7, 5, 1
vpaddq zmm4, zmm4, zmm0
product 11, 14, 5, 0
vmovdqa64 zmm0, [r10+rax+2560]
add_product 16, 17, 0, 3
add_product 8, 12, 0, 9
vmovdqa64 zmm0, [r8+rax+3584]
add_product 6, 7, 0, 4
add_product 11, 14, 0, 1
vmovdqa64 [r8+rax+13312], zmm16
vmovdqa64 [r8+rax+2048], zmm17
vmovdqa64 [r8+rax+13824], zmm8
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 zmm0, [r10+rax+1024]
add_product 6, 7, 0, 10
add_product 11, 14, 0, 13
vmovdqa64 zmm0, [r10+rax+1536]
add_product 6, 7, 0, 2
add_product 11, 14, 0, 10
vmovdqa64 [r8+rax+12288], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+12800], zmm11
vmovdqa64 [r8+rax+1536], zmm14
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+2048]
vpsubq zmm1, zmm0, [r8+rax+3072]
vpsubq zmm0, zmm0, [r8+rax+3584]
vmovdqa64 [r9+rax+1024], zmm1
vmovdqa64 [r9+rax+1536], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 22 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r10+rax+2048]
vmovdqa64 zmm5, [r11+rax+512]
product 6, 7, 2, 5
vpaddq zmm0, zmm1, zmm0
vpsllq zmm1, zmm5, 4
vmovdqa64 zmm2, [r10+rax+1536]
product 8, 9, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rdx+4224]
add_product 3, 4, 0, 2
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vpaddq zmm0, zmm1, zmm5
vmovdqa64 zmm1, [r10+rax+0]
add_product 8, 9, 1, 2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 zmm1, [r10+rax+2560]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r8+rax+3584]
vpsllq zmm3, zmm2, 4
vmovdqa64 zmm4, [r8+rax+3072]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [r9+rax+0]
vmovdqa64 zmm7, [r8+rax+2048]
product 8, 9, 6, 7
product 10, 11, 6, 0
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm4
product 12, 13, 6, 4
product 14, 15, 6, 2
vmovdqa64 zmm2, [r9+rax+512]
add_product 8, 9, 2, 1
add_product 10, 11, 2, 7
add_product 12, 13, 2, 3
add_product 14, 15, 2, 4
vmovdqa64 zmm2, [r9+rax+1024]
add_product 8, 9, 2, 3
add_product 10, 11, 2, 4
add_product 12, 13, 2, 7
add_product 14, 15, 2, 0
vmovdqa64 zmm0, [r9+rax+1536]
add_product 8, 9, 0, 5
add_product 10, 11, 0, 3
add_product 12, 13, 0, 1
add_product 14, 15, 0, 7
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+4608], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+5120], zmm12
vmovdqa64 [r8+rax+1024], zmm13
vmovdqa64 [r8+rax+5632], zmm14
vmovdqa64 [r8+rax+1536], zmm15
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 9 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 4]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = f.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vpsllq zmm1, zmm0, 4
vmovdqa64 zmm2, [r9+rax+1024]
product 3, 4, 2, 2
product 5, 6, 0, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm7, zmm2, [r9+rax+0]
vpaddq zmm8, zmm0, [r9+rax+512]
vpsllq zmm9, zmm0, 1
add_product 3, 4, 0, 1
vpsllq zmm0, zmm5, 5
vpsllq zmm1, zmm6, 5
vpsllq zmm5, zmm5, 1
vpsllq zmm6, zmm6, 1
product 10, 11, 8, 8
vmovdqa64 zmm12, [rcx+rdx+2432]
vpsubq zmm9, zmm12, zmm9
vpsllq zmm8, zmm8, 1
vpaddq zmm0, zmm0, zmm5
vpaddq zmm1, zmm1, zmm6
vpsllq zmm5, zmm3, 1
vpsllq zmm6, zmm4, 1
product 12, 13, 2, 9
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm2, [rcx+rdx+4224]
add_product 0, 1, 2, 2
vpsllq zmm5, zmm10, 4
vpsllq zmm6, zmm11, 4
add_product 12, 13, 7, 8
vpaddq zmm5, zmm5, zmm10
vpaddq zmm6, zmm6, zmm11
vpsllq zmm8, zmm0, 1
vpsllq zmm9, zmm1, 1
add_product 5, 6, 7, 7
vmovdqa64 zmm7, [rcx+rdx+4864]
add_product 8, 9, 2, 7
vpsubq zmm2, zmm12, zmm3
vpsubq zmm7, zmm13, zmm4
vpsubq zmm3, zmm5, zmm3
vpsubq zmm4, zmm6, zmm4
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
vpsubq zmm0, zmm3, zmm0
vpsubq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+1024], zmm1
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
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

        impl rt::AffineSums<parameters::G2Params> for Single {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 2],
                slope: &mut [Element; 2],
                p: &[[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 2],
                slope: &[Element; 2],
                p: &mut [[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+5696]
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
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+768]
vmovdqa64 zmm5, [rcx+5696]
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

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 2],
            slope: &mut [Element; 2],
            p: &[[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (product, slope, p, q),
                |(product, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            102, ["r9" = product.as_mut_ptr(), "r10" = slope
                            .as_mut_ptr(), "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+5696]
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
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+768]
vmovdqa64 zmm5, [rcx+5696]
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
lea rdi, [r8+1152]; lea rsi, [r9+512]; lea rdx, [r8+768]; call {multiply}
vmovdqa64 zmm0, [r9+512]
vpaddq zmm0, zmm0, [r9+0]
vmovdqa64 zmm1, [r9+576]
vpaddq zmm1, zmm1, [r9+64]
vmovdqa64 zmm2, [r9+640]
vpaddq zmm2, zmm2, [r9+128]
vmovdqa64 zmm3, [r9+704]
vpaddq zmm3, zmm3, [r9+192]
vmovdqa64 zmm4, [r9+768]
vpaddq zmm4, zmm4, [r9+256]
vmovdqa64 zmm5, [r9+832]
vpaddq zmm5, zmm5, [r9+320]
vmovdqa64 zmm6, [rcx+7168]
vpsubq zmm6, zmm6, [r11+0]
vmovdqa64 zmm7, [rcx+7232]
vpsubq zmm7, zmm7, [r11+64]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vmovdqa64 zmm0, [rcx+7296]
vpsubq zmm0, zmm0, [r11+128]
vmovdqa64 zmm9, [rcx+7360]
vpsubq zmm9, zmm9, [r11+192]
vmovdqa64 zmm10, [rcx+7424]
vpsubq zmm10, zmm10, [r11+256]
vmovdqa64 zmm11, [rcx+7488]
vpsubq zmm11, zmm11, [r11+320]
vpsubq zmm6, zmm6, [r11+512]
vpsubq zmm7, zmm7, [r11+576]
vpaddq zmm1, zmm1, zmm8
vpsubq zmm0, zmm0, [r11+640]
vpsubq zmm8, zmm9, [r11+704]
vpsubq zmm9, zmm10, [r11+768]
vpsubq zmm10, zmm11, [r11+832]
vpaddq zmm6, zmm6, [r12+0]
vpaddq zmm7, zmm7, [r12+64]
vpsraq zmm11, zmm1, 52
vmovdqa64 [r8+1600], zmm1
vpaddq zmm0, zmm0, [r12+128]
vpaddq zmm1, zmm8, [r12+192]
vpaddq zmm8, zmm9, [r12+256]
vpaddq zmm9, zmm10, [r12+320]
vpaddq zmm6, zmm6, [r12+512]
vpaddq zmm7, zmm7, [r12+576]
vpaddq zmm2, zmm2, zmm11
vpaddq zmm0, zmm0, [r12+640]
vpaddq zmm1, zmm1, [r12+704]
vpaddq zmm8, zmm8, [r12+768]
vpaddq zmm9, zmm9, [r12+832]
vpsraq zmm10, zmm6, 52
vmovdqa64 [r8+1920], zmm6
vpsraq zmm6, zmm2, 52
vmovdqa64 [r8+1664], zmm2
vpaddq zmm2, zmm7, zmm10
vpaddq zmm3, zmm3, zmm6
vpsraq zmm6, zmm2, 52
vmovdqa64 [r8+1984], zmm2
vpsraq zmm2, zmm3, 52
vmovdqa64 [r8+1728], zmm3
vpaddq zmm0, zmm0, zmm6
vpaddq zmm2, zmm4, zmm2
vpsraq zmm3, zmm0, 52
vmovdqa64 [r8+2048], zmm0
vpsraq zmm0, zmm2, 52
vmovdqa64 [r8+1792], zmm2
vpaddq zmm1, zmm1, zmm3
vpaddq zmm0, zmm5, zmm0
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+2112], zmm1
vmovdqa64 [r8+1856], zmm0
vpaddq zmm0, zmm8, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2176], zmm0
vpaddq zmm0, zmm9, zmm1
vmovdqa64 [r8+2240], zmm0
lea rdi, [r8+2304]; lea rsi, [r8+1536]; lea rdx, [r8+1920]; call {multiply}
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+5696]
vpsubq zmm5, zmm5, [r11+1344]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2752], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2816], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+3008], zmm0
lea rdi, [r8+3072]; lea rsi, [r9+0]; lea rdx, [r8+2688]; call {multiply}
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+1792]
vmovdqa64 zmm5, [rcx+5696]
vpsubq zmm5, zmm5, [r11+1856]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpaddq zmm4, zmm4, [r12+1792]
vpaddq zmm5, zmm5, [r12+1856]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+3456], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3520], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3584], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3648], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+3776], zmm0
lea rdi, [r8+3840]; lea rsi, [r9+512]; lea rdx, [r8+3456]; call {multiply}
vmovdqa64 zmm0, [rcx+7168]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+7232]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+7296]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+7360]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+7424]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+7488]
vpsubq zmm5, zmm5, [r11+1344]
vpsubq zmm0, zmm0, [r11+1536]
vpsubq zmm1, zmm1, [r11+1600]
vpsubq zmm2, zmm2, [r11+1664]
vpsubq zmm3, zmm3, [r11+1728]
vpsubq zmm4, zmm4, [r11+1792]
vpsubq zmm5, zmm5, [r11+1856]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpaddq zmm4, zmm4, [r12+1792]
vpaddq zmm5, zmm5, [r12+1856]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+4224], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4288], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4352], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4416], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+4544], zmm0
lea rdi, [r8+4608]; lea rsi, [r8+1536]; lea rdx, [r8+4224]; call {multiply}
vmovdqa64 zmm0, [r8+384]
vpaddq zmm0, zmm0, [rcx+7552]
vmovdqa64 zmm1, [r8+1152]
vpsllq zmm2, zmm1, 4
vmovdqa64 zmm3, [r8+448]
vpaddq zmm3, zmm3, [rcx+7616]
vmovdqa64 zmm4, [r8+1216]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [r8+512]
vpaddq zmm6, zmm6, [rcx+7680]
vmovdqa64 zmm7, [r8+1280]
vpsllq zmm8, zmm7, 4
vmovdqa64 zmm9, [r8+576]
vpaddq zmm9, zmm9, [rcx+7744]
vmovdqa64 zmm10, [r8+1344]
vpsllq zmm11, zmm10, 4
vmovdqa64 zmm12, [r8+640]
vpaddq zmm12, zmm12, [rcx+7808]
vpaddq zmm1, zmm2, zmm1
vmovdqa64 zmm2, [r8+1408]
vpsllq zmm13, zmm2, 4
vpaddq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [r8+704]
vpaddq zmm5, zmm5, [rcx+7872]
vpaddq zmm7, zmm8, zmm7
vmovdqa64 zmm8, [r8+1472]
vpsllq zmm14, zmm8, 4
vpaddq zmm10, zmm11, zmm10
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm13, zmm2
vpaddq zmm2, zmm3, zmm4
vpaddq zmm3, zmm6, zmm7
vpaddq zmm4, zmm14, zmm8
vpaddq zmm6, zmm9, zmm10
vpaddq zmm1, zmm12, zmm1
vpaddq zmm4, zmm5, zmm4
vpsubq zmm5, zmm4, [rcx+7936]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm5, [rcx+6208]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm3, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm6, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm1, zmm7, zmm10
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm2, zmm7, zmm8
vpmadd52luq zmm3, zmm7, zmm9
vpmadd52luq zmm6, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52huq zmm4, zmm7, zmm8
vmovdqa64 [r8+4992], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+5056], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm11
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+5120], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+5184], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+5248], zmm1
vmovdqa64 [r8+5312], zmm0
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r8+384]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r8+448]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r8+512]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r8+576]
vmovdqa64 zmm4, [rcx+6016]
vpsubq zmm4, zmm4, [r8+640]
vmovdqa64 zmm5, [rcx+6080]
vpsubq zmm5, zmm5, [r8+704]
vpsubq zmm0, zmm0, [r8+1152]
vpsubq zmm1, zmm1, [r8+1216]
vpsubq zmm2, zmm2, [r8+1280]
vpsubq zmm3, zmm3, [r8+1344]
vpsubq zmm4, zmm4, [r8+1408]
vpsubq zmm5, zmm5, [r8+1472]
vpaddq zmm0, zmm0, [r8+2304]
vpaddq zmm1, zmm1, [r8+2368]
vpaddq zmm2, zmm2, [r8+2432]
vpaddq zmm3, zmm3, [r8+2496]
vpaddq zmm4, zmm4, [r8+2560]
vpaddq zmm5, zmm5, [r8+2624]
vpsubq zmm6, zmm5, [rcx+6144]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm4, zmm7, zmm10
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm4, zmm7, zmm8
vpmadd52huq zmm5, zmm7, zmm8
vmovdqa64 [r8+5376], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+5440], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+5504], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+5568], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+5632], zmm1
vmovdqa64 [r8+5696], zmm0
vmovdqa64 zmm0, [r8+3072]
vpaddq zmm0, zmm0, [rcx+7552]
vmovdqa64 zmm1, [r8+3840]
vpsllq zmm2, zmm1, 4
vmovdqa64 zmm3, [r8+3136]
vpaddq zmm3, zmm3, [rcx+7616]
vmovdqa64 zmm4, [r8+3904]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [r8+3200]
vpaddq zmm6, zmm6, [rcx+7680]
vmovdqa64 zmm7, [r8+3968]
vpsllq zmm8, zmm7, 4
vmovdqa64 zmm9, [r8+3264]
vpaddq zmm9, zmm9, [rcx+7744]
vmovdqa64 zmm10, [r8+4032]
vpsllq zmm11, zmm10, 4
vmovdqa64 zmm12, [r8+3328]
vpaddq zmm12, zmm12, [rcx+7808]
vpaddq zmm1, zmm2, zmm1
vmovdqa64 zmm2, [r8+4096]
vpsllq zmm13, zmm2, 4
vpaddq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [r8+3392]
vpaddq zmm5, zmm5, [rcx+7872]
vpaddq zmm7, zmm8, zmm7
vmovdqa64 zmm8, [r8+4160]
vpsllq zmm14, zmm8, 4
vpaddq zmm10, zmm11, zmm10
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm13, zmm2
vpaddq zmm2, zmm3, zmm4
vpaddq zmm3, zmm6, zmm7
vpaddq zmm4, zmm14, zmm8
vpaddq zmm6, zmm9, zmm10
vpaddq zmm1, zmm12, zmm1
vpaddq zmm4, zmm5, zmm4
vpsubq zmm5, zmm4, [rcx+7936]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm5, [rcx+6208]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm3, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm6, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm1, zmm7, zmm10
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm2, zmm7, zmm8
vpmadd52luq zmm3, zmm7, zmm9
vpmadd52luq zmm6, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52huq zmm4, zmm7, zmm8
vmovdqa64 [r8+5760], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+5824], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm11
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+5888], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+5952], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+6016], zmm1
vmovdqa64 [r8+6080], zmm0
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r8+3072]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r8+3136]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r8+3200]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r8+3264]
vmovdqa64 zmm4, [rcx+6016]
vpsubq zmm4, zmm4, [r8+3328]
vmovdqa64 zmm5, [rcx+6080]
vpsubq zmm5, zmm5, [r8+3392]
vpsubq zmm0, zmm0, [r8+3840]
vpsubq zmm1, zmm1, [r8+3904]
vpsubq zmm2, zmm2, [r8+3968]
vpsubq zmm3, zmm3, [r8+4032]
vpsubq zmm4, zmm4, [r8+4096]
vpsubq zmm5, zmm5, [r8+4160]
vpaddq zmm0, zmm0, [r8+4608]
vpaddq zmm1, zmm1, [r8+4672]
vpaddq zmm2, zmm2, [r8+4736]
vpaddq zmm3, zmm3, [r8+4800]
vpaddq zmm4, zmm4, [r8+4864]
vpaddq zmm5, zmm5, [r8+4928]
vpsubq zmm6, zmm5, [rcx+6144]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm4, zmm7, zmm10
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm4, zmm7, zmm8
vpmadd52huq zmm5, zmm7, zmm8
vmovdqa64 [r8+6144], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+6208], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+6272], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+6336], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+6400], zmm1
vmovdqa64 [r8+6464], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+5120]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+5184]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+5248]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+5312]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+5376]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+5440]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+5504]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+5568]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+5632]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+5696]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+5760]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+5824]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+5888]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+5952]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+6016]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+6080]
vmovdqa64 [r10+320], zmm0
vmovdqa64 zmm0, [r8+6144]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+6208]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+6272]
vmovdqa64 [r10+640], zmm0
vmovdqa64 zmm0, [r8+6336]
vmovdqa64 [r10+704], zmm0
vmovdqa64 zmm0, [r8+6400]
vmovdqa64 [r10+768], zmm0
vmovdqa64 zmm0, [r8+6464]
vmovdqa64 [r10+832], zmm0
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
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+5696]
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
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6016]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+6080]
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
vpsubq zmm6, zmm5, [rcx+6144]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm4, zmm7, zmm10
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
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
vpaddq zmm0, zmm0, [rcx+5376]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+5440]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+5504]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+5568]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+5632]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+5696]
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
vmovdqa64 zmm0, [rcx+6656]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+6720]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+6784]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+6848]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+6912]
vpsubq zmm4, zmm4, [r11+768]
vmovdqa64 zmm5, [rcx+6976]
vpsubq zmm5, zmm5, [r11+832]
vpaddq zmm0, zmm0, [r8+2304]
vpaddq zmm1, zmm1, [r8+2368]
vpaddq zmm2, zmm2, [r8+2432]
vpaddq zmm3, zmm3, [r8+2496]
vpaddq zmm4, zmm4, [r8+2560]
vpaddq zmm5, zmm5, [r8+2624]
vpsubq zmm6, zmm5, [rcx+7040]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vpmadd52luq zmm0, zmm7, [rcx+6336]
vmovdqa64 zmm8, [rcx+6400]
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6528]
vpmadd52luq zmm3, zmm7, zmm8
vpmadd52huq zmm4, zmm7, zmm8
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm8, [rcx+3968]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm7, [rcx+6464]
vmovdqa64 zmm9, [rcx+6592]
vpmadd52huq zmm5, zmm7, zmm9
vpmadd52luq zmm4, zmm7, zmm9
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2752], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2816], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+2880], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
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

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 11 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 2],
            slope: &[Element; 2],
            p: &mut [[Element; 2]; 2],
            q: &[[Element; 2]; 2],
        ) {
            rt::beside_valgrind(
                (inverse, slope, p, q),
                |(inverse, slope, p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            174, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
vmovdqa64 zmm0, [r10+512]
vpaddq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [r10+576]
vpaddq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [r10+640]
vpaddq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [r10+704]
vpaddq zmm3, zmm3, [r10+192]
vmovdqa64 zmm4, [r10+768]
vpaddq zmm4, zmm4, [r10+256]
vmovdqa64 zmm5, [r10+832]
vpaddq zmm5, zmm5, [r10+320]
vmovdqa64 zmm6, [r9+512]
vpaddq zmm6, zmm6, [r9+0]
vmovdqa64 zmm7, [r9+576]
vpaddq zmm7, zmm7, [r9+64]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+768], zmm0
vmovdqa64 zmm0, [r9+640]
vpaddq zmm0, zmm0, [r9+128]
vmovdqa64 zmm9, [r9+704]
vpaddq zmm9, zmm9, [r9+192]
vmovdqa64 zmm10, [r9+768]
vpaddq zmm10, zmm10, [r9+256]
vmovdqa64 zmm11, [r9+832]
vpaddq zmm11, zmm11, [r9+320]
vpsraq zmm12, zmm6, 52
vmovdqa64 [r8+1152], zmm6
vpaddq zmm1, zmm1, zmm8
vpaddq zmm6, zmm7, zmm12
vpsraq zmm7, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpsraq zmm1, zmm6, 52
vmovdqa64 [r8+1216], zmm6
vpaddq zmm2, zmm2, zmm7
vpaddq zmm0, zmm0, zmm1
vpsraq zmm1, zmm2, 52
vmovdqa64 [r8+896], zmm2
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm3, zmm1
vpaddq zmm1, zmm9, zmm2
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+960], zmm0
vpsraq zmm0, zmm1, 52
vmovdqa64 [r8+1344], zmm1
vpaddq zmm1, zmm4, zmm2
vpaddq zmm0, zmm10, zmm0
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1024], zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1408], zmm0
vpaddq zmm0, zmm5, zmm2
vpaddq zmm1, zmm11, zmm1
vmovdqa64 [r8+1088], zmm0
vmovdqa64 [r8+1472], zmm1
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+5696]
vpsubq zmm5, zmm5, [r11+320]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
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
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r8+1920]; call {multiply}
vmovdqa64 zmm0, [rcx+5376]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+5440]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+5504]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+5568]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+5632]
vpsubq zmm4, zmm4, [r11+768]
vmovdqa64 zmm5, [rcx+5696]
vpsubq zmm5, zmm5, [r11+832]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpaddq zmm5, zmm5, [r12+832]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2752], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2816], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+3008], zmm0
lea rdi, [r8+3072]; lea rsi, [r9+512]; lea rdx, [r8+2688]; call {multiply}
vmovdqa64 zmm0, [rcx+7168]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7232]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+7296]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+7360]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+7424]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+7488]
vpsubq zmm5, zmm5, [r11+320]
vpsubq zmm0, zmm0, [r11+512]
vpsubq zmm1, zmm1, [r11+576]
vpsubq zmm2, zmm2, [r11+640]
vpsubq zmm3, zmm3, [r11+704]
vpsubq zmm4, zmm4, [r11+768]
vpsubq zmm5, zmm5, [r11+832]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpaddq zmm5, zmm5, [r12+832]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+3456], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3520], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3584], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3648], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+3776], zmm0
lea rdi, [r8+3840]; lea rsi, [r8+1152]; lea rdx, [r8+3456]; call {multiply}
vmovdqa64 zmm0, [r8+0]
vpaddq zmm0, zmm0, [rcx+7552]
vmovdqa64 zmm1, [r8+384]
vpsllq zmm2, zmm1, 4
vmovdqa64 zmm3, [r8+64]
vpaddq zmm3, zmm3, [rcx+7616]
vmovdqa64 zmm4, [r8+448]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [r8+128]
vpaddq zmm6, zmm6, [rcx+7680]
vmovdqa64 zmm7, [r8+512]
vpsllq zmm8, zmm7, 4
vmovdqa64 zmm9, [r8+192]
vpaddq zmm9, zmm9, [rcx+7744]
vmovdqa64 zmm10, [r8+576]
vpsllq zmm11, zmm10, 4
vmovdqa64 zmm12, [r8+256]
vpaddq zmm12, zmm12, [rcx+7808]
vpaddq zmm1, zmm2, zmm1
vmovdqa64 zmm2, [r8+640]
vpsllq zmm13, zmm2, 4
vpaddq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [r8+320]
vpaddq zmm5, zmm5, [rcx+7872]
vpaddq zmm7, zmm8, zmm7
vmovdqa64 zmm8, [r8+704]
vpsllq zmm14, zmm8, 4
vpaddq zmm10, zmm11, zmm10
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm13, zmm2
vpaddq zmm2, zmm3, zmm4
vpaddq zmm3, zmm6, zmm7
vpaddq zmm4, zmm14, zmm8
vpaddq zmm6, zmm9, zmm10
vpaddq zmm1, zmm12, zmm1
vpaddq zmm4, zmm5, zmm4
vpsubq zmm5, zmm4, [rcx+7936]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm5, [rcx+6208]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm3, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm6, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm1, zmm7, zmm10
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm2, zmm7, zmm8
vpmadd52luq zmm3, zmm7, zmm9
vpmadd52luq zmm6, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52huq zmm4, zmm7, zmm8
vmovdqa64 [r8+4224], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+4288], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm11
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+4352], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+4416], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+4480], zmm1
vmovdqa64 [r8+4544], zmm0
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r8+0]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r8+64]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r8+128]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r8+192]
vmovdqa64 zmm4, [rcx+6016]
vpsubq zmm4, zmm4, [r8+256]
vmovdqa64 zmm5, [rcx+6080]
vpsubq zmm5, zmm5, [r8+320]
vpsubq zmm0, zmm0, [r8+384]
vpsubq zmm1, zmm1, [r8+448]
vpsubq zmm2, zmm2, [r8+512]
vpsubq zmm3, zmm3, [r8+576]
vpsubq zmm4, zmm4, [r8+640]
vpsubq zmm5, zmm5, [r8+704]
vpaddq zmm0, zmm0, [r8+1536]
vpaddq zmm1, zmm1, [r8+1600]
vpaddq zmm2, zmm2, [r8+1664]
vpaddq zmm3, zmm3, [r8+1728]
vpaddq zmm4, zmm4, [r8+1792]
vpaddq zmm5, zmm5, [r8+1856]
vpsubq zmm6, zmm5, [rcx+6144]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm4, zmm7, zmm10
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm4, zmm7, zmm8
vpmadd52huq zmm5, zmm7, zmm8
vmovdqa64 [r8+4608], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4672], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4736], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4800], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+4864], zmm1
vmovdqa64 [r8+4928], zmm0
vmovdqa64 zmm0, [r8+2304]
vpaddq zmm0, zmm0, [rcx+7552]
vmovdqa64 zmm1, [r8+3072]
vpsllq zmm2, zmm1, 4
vmovdqa64 zmm3, [r8+2368]
vpaddq zmm3, zmm3, [rcx+7616]
vmovdqa64 zmm4, [r8+3136]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [r8+2432]
vpaddq zmm6, zmm6, [rcx+7680]
vmovdqa64 zmm7, [r8+3200]
vpsllq zmm8, zmm7, 4
vmovdqa64 zmm9, [r8+2496]
vpaddq zmm9, zmm9, [rcx+7744]
vmovdqa64 zmm10, [r8+3264]
vpsllq zmm11, zmm10, 4
vmovdqa64 zmm12, [r8+2560]
vpaddq zmm12, zmm12, [rcx+7808]
vpaddq zmm1, zmm2, zmm1
vmovdqa64 zmm2, [r8+3328]
vpsllq zmm13, zmm2, 4
vpaddq zmm4, zmm5, zmm4
vmovdqa64 zmm5, [r8+2624]
vpaddq zmm5, zmm5, [rcx+7872]
vpaddq zmm7, zmm8, zmm7
vmovdqa64 zmm8, [r8+3392]
vpsllq zmm14, zmm8, 4
vpaddq zmm10, zmm11, zmm10
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm13, zmm2
vpaddq zmm2, zmm3, zmm4
vpaddq zmm3, zmm6, zmm7
vpaddq zmm4, zmm14, zmm8
vpaddq zmm6, zmm9, zmm10
vpaddq zmm1, zmm12, zmm1
vpaddq zmm4, zmm5, zmm4
vpsubq zmm5, zmm4, [rcx+7936]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm5, [rcx+6208]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm3, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm6, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm1, zmm7, zmm10
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm2, zmm7, zmm8
vpmadd52luq zmm3, zmm7, zmm9
vpmadd52luq zmm6, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52huq zmm4, zmm7, zmm8
vmovdqa64 [r8+4992], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+5056], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm11
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+5120], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+5184], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+5248], zmm1
vmovdqa64 [r8+5312], zmm0
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r8+2304]
vmovdqa64 zmm1, [rcx+5824]
vpsubq zmm1, zmm1, [r8+2368]
vmovdqa64 zmm2, [rcx+5888]
vpsubq zmm2, zmm2, [r8+2432]
vmovdqa64 zmm3, [rcx+5952]
vpsubq zmm3, zmm3, [r8+2496]
vmovdqa64 zmm4, [rcx+6016]
vpsubq zmm4, zmm4, [r8+2560]
vmovdqa64 zmm5, [rcx+6080]
vpsubq zmm5, zmm5, [r8+2624]
vpsubq zmm0, zmm0, [r8+3072]
vpsubq zmm1, zmm1, [r8+3136]
vpsubq zmm2, zmm2, [r8+3200]
vpsubq zmm3, zmm3, [r8+3264]
vpsubq zmm4, zmm4, [r8+3328]
vpsubq zmm5, zmm5, [r8+3392]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpaddq zmm5, zmm5, [r8+4160]
vpsubq zmm6, zmm5, [rcx+6144]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm4, zmm7, zmm10
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm4, zmm7, zmm8
vpmadd52huq zmm5, zmm7, zmm8
vmovdqa64 [r8+5376], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+5440], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+5504], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+5568], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+5632], zmm1
vmovdqa64 [r8+5696], zmm0
lea rdi, [r8+5760]; lea rsi, [r8+4224]; lea rdx, [r8+4608]; call {multiply}
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 zmm1, [r8+4224]
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+4672]
vmovdqa64 zmm4, [r8+4288]
vpaddq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+4736]
vmovdqa64 zmm7, [r8+4352]
vpaddq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+4800]
vmovdqa64 zmm10, [r8+4416]
vpaddq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+4864]
vmovdqa64 zmm13, [r8+4480]
vpaddq zmm14, zmm12, zmm13
vmovdqa64 zmm15, [r8+4928]
vmovdqa64 zmm16, [r8+4544]
vpaddq zmm17, zmm15, zmm16
vpsllq zmm18, zmm0, 4
vpsllq zmm19, zmm3, 4
vpsraq zmm20, zmm2, 52
vmovdqa64 [r8+6144], zmm2
vpsllq zmm2, zmm6, 4
vpsllq zmm21, zmm9, 4
vpsllq zmm22, zmm12, 4
vpsllq zmm23, zmm15, 4
vpaddq zmm0, zmm18, zmm0
vpaddq zmm3, zmm19, zmm3
vpaddq zmm5, zmm5, zmm20
vpaddq zmm2, zmm2, zmm6
vpaddq zmm6, zmm21, zmm9
vpaddq zmm9, zmm22, zmm12
vpaddq zmm12, zmm23, zmm15
vpaddq zmm0, zmm1, zmm0
vpaddq zmm1, zmm4, zmm3
vpsraq zmm3, zmm5, 52
vmovdqa64 [r8+6208], zmm5
vpaddq zmm2, zmm7, zmm2
vpaddq zmm4, zmm10, zmm6
vpaddq zmm5, zmm13, zmm9
vpaddq zmm6, zmm16, zmm12
vpsraq zmm7, zmm0, 52
vmovdqa64 [r8+6528], zmm0
vpaddq zmm0, zmm8, zmm3
vpaddq zmm1, zmm1, zmm7
vpsraq zmm3, zmm0, 52
vmovdqa64 [r8+6272], zmm0
vpsraq zmm0, zmm1, 52
vmovdqa64 [r8+6592], zmm1
vpaddq zmm1, zmm11, zmm3
vpaddq zmm0, zmm2, zmm0
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+6336], zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6656], zmm0
vpaddq zmm0, zmm14, zmm2
vpaddq zmm1, zmm4, zmm1
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+6400], zmm0
vpsraq zmm0, zmm1, 52
vmovdqa64 [r8+6720], zmm1
vpaddq zmm1, zmm17, zmm2
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+6464], zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6784], zmm0
vpaddq zmm0, zmm6, zmm1
vmovdqa64 [r8+6848], zmm0
lea rdi, [r8+6912]; lea rsi, [r8+6144]; lea rdx, [r8+6528]; call {multiply}
vmovdqa64 zmm0, [rcx+8000]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [r8+5760]
vpsllq zmm2, zmm1, 4
vpsllq zmm1, zmm1, 1
vmovdqa64 zmm3, [rcx+8064]
vpsubq zmm3, zmm3, [r11+64]
vmovdqa64 zmm4, [r8+5824]
vpsllq zmm5, zmm4, 4
vpsllq zmm4, zmm4, 1
vmovdqa64 zmm6, [rcx+8128]
vpsubq zmm6, zmm6, [r11+128]
vmovdqa64 zmm7, [r8+5888]
vpsllq zmm8, zmm7, 4
vpsubq zmm0, zmm0, [r12+0]
vpsllq zmm7, zmm7, 1
vpaddq zmm1, zmm2, zmm1
vpsubq zmm2, zmm3, [r12+64]
vmovdqa64 zmm3, [rcx+8192]
vpsubq zmm3, zmm3, [r11+192]
vpaddq zmm4, zmm5, zmm4
vpsubq zmm5, zmm6, [r12+128]
vmovdqa64 zmm6, [r8+5952]
vpsllq zmm9, zmm6, 4
vpsllq zmm6, zmm6, 1
vpaddq zmm7, zmm8, zmm7
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+8256]
vpsubq zmm1, zmm1, [r11+256]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm2, zmm2, zmm4
vmovdqa64 zmm4, [r8+6016]
vpsllq zmm8, zmm4, 4
vpsllq zmm4, zmm4, 1
vpaddq zmm6, zmm9, zmm6
vpsubq zmm5, zmm5, zmm7
vpaddq zmm0, zmm0, [r8+6912]
vpsubq zmm1, zmm1, [r12+256]
vmovdqa64 zmm7, [rcx+8320]
vpsubq zmm7, zmm7, [r11+320]
vpaddq zmm2, zmm2, [r8+6976]
vmovdqa64 zmm9, [r8+6080]
vpsllq zmm10, zmm9, 4
vpaddq zmm4, zmm8, zmm4
vpsubq zmm3, zmm3, zmm6
vpaddq zmm5, zmm5, [r8+7040]
vpsllq zmm6, zmm9, 1
vpsubq zmm7, zmm7, [r12+320]
vpsubq zmm1, zmm1, zmm4
vpaddq zmm3, zmm3, [r8+7104]
vpaddq zmm4, zmm10, zmm6
vpaddq zmm1, zmm1, [r8+7168]
vpsubq zmm4, zmm7, zmm4
vpaddq zmm4, zmm4, [r8+7232]
vpsubq zmm6, zmm4, [rcx+8384]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm5, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm1, zmm7, zmm10
vpsubq zmm4, zmm4, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm2, zmm7, zmm8
vpmadd52luq zmm5, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52huq zmm4, zmm7, zmm8
vmovdqa64 [r8+7296], zmm0
vpaddq zmm0, zmm2, zmm6
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm2, zmm5, zmm2
vmovdqa64 [r8+7360], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+7424], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+7488], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+7552], zmm1
vmovdqa64 [r8+7616], zmm0
vmovdqa64 zmm0, [rcx+5760]
vpsubq zmm0, zmm0, [r11+512]
vpsllq zmm1, [r8+5760], 1
vmovdqa64 zmm2, [rcx+5824]
vpsubq zmm2, zmm2, [r11+576]
vpsllq zmm3, [r8+5824], 1
vmovdqa64 zmm4, [rcx+5888]
vpsubq zmm4, zmm4, [r11+640]
vpsllq zmm5, [r8+5888], 1
vmovdqa64 zmm6, [rcx+5952]
vpsubq zmm6, zmm6, [r11+704]
vpsllq zmm7, [r8+5952], 1
vpsubq zmm0, zmm0, [r12+512]
vmovdqa64 zmm8, [rcx+6016]
vpsubq zmm8, zmm8, [r11+768]
vpsubq zmm2, zmm2, [r12+576]
vpsllq zmm9, [r8+6016], 1
vpsubq zmm4, zmm4, [r12+640]
vmovdqa64 zmm10, [rcx+6080]
vpsubq zmm10, zmm10, [r11+832]
vpsubq zmm6, zmm6, [r12+704]
vpsllq zmm11, [r8+6080], 1
vpaddq zmm0, zmm0, zmm1
vpsubq zmm1, zmm8, [r12+768]
vpaddq zmm2, zmm2, zmm3
vpaddq zmm3, zmm4, zmm5
vpsubq zmm4, zmm10, [r12+832]
vpaddq zmm5, zmm6, zmm7
vpaddq zmm1, zmm1, zmm9
vpaddq zmm4, zmm4, zmm11
vpsubq zmm6, zmm4, [rcx+8448]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm3, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm5, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm1, zmm7, zmm10
vpsubq zmm4, zmm4, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm2, zmm7, zmm8
vpmadd52luq zmm3, zmm7, zmm9
vpmadd52luq zmm5, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52huq zmm4, zmm7, zmm8
vmovdqa64 [r8+7680], zmm0
vpaddq zmm0, zmm2, zmm6
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+7744], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+7808], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+7872], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+7936], zmm1
vmovdqa64 [r8+8000], zmm0
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+5376]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+5440]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+5504]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+5568]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+5632]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+5696]
vpsubq zmm0, zmm0, [r8+7296]
vpsubq zmm1, zmm1, [r8+7360]
vpsubq zmm2, zmm2, [r8+7424]
vpsubq zmm3, zmm3, [r8+7488]
vpsubq zmm4, zmm4, [r8+7552]
vpsubq zmm5, zmm5, [r8+7616]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+8064], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8128], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8192], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8256], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8320], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+8384], zmm0
lea rdi, [r8+8448]; lea rsi, [r8+4224]; lea rdx, [r8+8064]; call {multiply}
vmovdqa64 zmm0, [r11+512]
vpaddq zmm0, zmm0, [rcx+5376]
vmovdqa64 zmm1, [r11+576]
vpaddq zmm1, zmm1, [rcx+5440]
vmovdqa64 zmm2, [r11+640]
vpaddq zmm2, zmm2, [rcx+5504]
vmovdqa64 zmm3, [r11+704]
vpaddq zmm3, zmm3, [rcx+5568]
vmovdqa64 zmm4, [r11+768]
vpaddq zmm4, zmm4, [rcx+5632]
vmovdqa64 zmm5, [r11+832]
vpaddq zmm5, zmm5, [rcx+5696]
vpsubq zmm0, zmm0, [r8+7680]
vpsubq zmm1, zmm1, [r8+7744]
vpsubq zmm2, zmm2, [r8+7808]
vpsubq zmm3, zmm3, [r8+7872]
vpsubq zmm4, zmm4, [r8+7936]
vpsubq zmm5, zmm5, [r8+8000]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+8832], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8896], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+8960], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9024], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9088], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+9152], zmm0
lea rdi, [r8+9216]; lea rsi, [r8+4608]; lea rdx, [r8+8832]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+7168]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+7232]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+7296]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+7360]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+7424]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+7488]
vpaddq zmm0, zmm0, [r11+512]
vpaddq zmm1, zmm1, [r11+576]
vpaddq zmm2, zmm2, [r11+640]
vpaddq zmm3, zmm3, [r11+704]
vpaddq zmm4, zmm4, [r11+768]
vpaddq zmm5, zmm5, [r11+832]
vpsubq zmm0, zmm0, [r8+7296]
vpsubq zmm1, zmm1, [r8+7360]
vpsubq zmm2, zmm2, [r8+7424]
vpsubq zmm3, zmm3, [r8+7488]
vpsubq zmm4, zmm4, [r8+7552]
vpsubq zmm5, zmm5, [r8+7616]
vpsubq zmm0, zmm0, [r8+7680]
vpsubq zmm1, zmm1, [r8+7744]
vpsubq zmm2, zmm2, [r8+7808]
vpsubq zmm3, zmm3, [r8+7872]
vpsubq zmm4, zmm4, [r8+7936]
vpsubq zmm5, zmm5, [r8+8000]
vpsraq zmm6, zmm0, 52
vmovdqa64 [r8+9600], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9664], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9728], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9792], zmm0
vpaddq zmm0, zmm4, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+9856], zmm0
vpaddq zmm0, zmm5, zmm1
vmovdqa64 [r8+9920], zmm0
lea rdi, [r8+9984]; lea rsi, [r8+6144]; lea rdx, [r8+9600]; call {multiply}
vmovdqa64 zmm0, [rcx+6656]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [r8+9216]
vpsllq zmm2, zmm1, 4
vmovdqa64 zmm3, [rcx+6720]
vpsubq zmm3, zmm3, [r11+1088]
vmovdqa64 zmm4, [r8+9280]
vpsllq zmm5, zmm4, 4
vmovdqa64 zmm6, [rcx+6784]
vpsubq zmm6, zmm6, [r11+1152]
vmovdqa64 zmm7, [r8+9344]
vpsllq zmm8, zmm7, 4
vmovdqa64 zmm9, [rcx+6848]
vpsubq zmm9, zmm9, [r11+1216]
vmovdqa64 zmm10, [r8+9408]
vpsllq zmm11, zmm10, 4
vpaddq zmm0, zmm0, [r8+8448]
vpaddq zmm1, zmm2, zmm1
vpaddq zmm2, zmm3, [r8+8512]
vpaddq zmm3, zmm5, zmm4
vpaddq zmm4, zmm6, [r8+8576]
vpaddq zmm5, zmm8, zmm7
vpaddq zmm6, zmm9, [r8+8640]
vpaddq zmm7, zmm11, zmm10
vmovdqa64 zmm8, [rcx+6912]
vpsubq zmm8, zmm8, [r11+1280]
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r8+9472]
vpsllq zmm9, zmm1, 4
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [rcx+6976]
vpsubq zmm3, zmm3, [r11+1344]
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+9536]
vpsllq zmm10, zmm5, 4
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, [r8+8704]
vpaddq zmm1, zmm9, zmm1
vpaddq zmm3, zmm3, [r8+8768]
vpaddq zmm5, zmm10, zmm5
vpaddq zmm1, zmm7, zmm1
vpaddq zmm3, zmm3, zmm5
vpsubq zmm5, zmm3, [rcx+8512]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm5, [rcx+6208]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm4, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm6, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm1, zmm7, zmm10
vpsubq zmm3, zmm3, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm2, zmm7, zmm8
vpmadd52luq zmm4, zmm7, zmm9
vpmadd52luq zmm6, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52huq zmm3, zmm7, zmm8
vmovdqa64 [r8+10368], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm2, zmm4, zmm2
vmovdqa64 [r8+10432], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm11
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+10496], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+10560], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+10624], zmm1
vmovdqa64 [r8+10688], zmm0
vmovdqa64 zmm0, [rcx+8576]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+8640]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+8704]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+8768]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+8832]
vpsubq zmm4, zmm4, [r11+1792]
vmovdqa64 zmm5, [rcx+8896]
vpsubq zmm5, zmm5, [r11+1856]
vpsubq zmm0, zmm0, [r8+8448]
vpsubq zmm1, zmm1, [r8+8512]
vpsubq zmm2, zmm2, [r8+8576]
vpsubq zmm3, zmm3, [r8+8640]
vpsubq zmm4, zmm4, [r8+8704]
vpsubq zmm5, zmm5, [r8+8768]
vpsubq zmm0, zmm0, [r8+9216]
vpsubq zmm1, zmm1, [r8+9280]
vpsubq zmm2, zmm2, [r8+9344]
vpsubq zmm3, zmm3, [r8+9408]
vpsubq zmm4, zmm4, [r8+9472]
vpsubq zmm5, zmm5, [r8+9536]
vpaddq zmm0, zmm0, [r8+9984]
vpaddq zmm1, zmm1, [r8+10048]
vpaddq zmm2, zmm2, [r8+10112]
vpaddq zmm3, zmm3, [r8+10176]
vpaddq zmm4, zmm4, [r8+10240]
vpaddq zmm5, zmm5, [r8+10304]
vpsubq zmm6, zmm5, [rcx+8448]
vpxord zmm7, zmm7, zmm7
vpmadd52huq zmm7, zmm6, [rcx+6208]
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm6, zmm7, [rcx+6272]
vmovdqa64 zmm8, [rcx+6336]
vpmadd52luq zmm0, zmm7, zmm8
vpmadd52huq zmm1, zmm7, zmm8
vmovdqa64 zmm8, [rcx+6400]
vpmadd52huq zmm2, zmm7, zmm8
vmovdqa64 zmm9, [rcx+6464]
vpmadd52huq zmm3, zmm7, zmm9
vmovdqa64 zmm10, [rcx+6528]
vpmadd52huq zmm4, zmm7, zmm10
vpsubq zmm5, zmm5, zmm6
vpsraq zmm6, zmm0, 52
vmovdqa64 zmm11, [rcx+3968]
vpandq zmm0, zmm0, zmm11
vpmadd52luq zmm1, zmm7, zmm8
vpmadd52luq zmm2, zmm7, zmm9
vpmadd52luq zmm3, zmm7, zmm10
vmovdqa64 zmm8, [rcx+6592]
vpmadd52luq zmm4, zmm7, zmm8
vpmadd52huq zmm5, zmm7, zmm8
vmovdqa64 [r8+10752], zmm0
vpaddq zmm0, zmm1, zmm6
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+10816], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+10880], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm11
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+10944], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm11
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+11008], zmm1
vmovdqa64 [r8+11072], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+5120]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+5184]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+5248]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+5312]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+5376]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+5440]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+5504]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+5568]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+5632]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+5696]
vmovdqa64 [r9+832], zmm0
vmovdqa64 zmm0, [r8+7296]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+7360]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+7424]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+7488]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+7552]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+7616]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+7680]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+7744]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+7808]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+7872]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+7936]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+8000]
vmovdqa64 [r11+832], zmm0
vmovdqa64 zmm0, [r8+10368]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+10432]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+10496]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+10560]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+10624]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+10688]
vmovdqa64 [r11+1344], zmm0
vmovdqa64 zmm0, [r8+10752]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+10816]
vmovdqa64 [r11+1600], zmm0
vmovdqa64 zmm0, [r8+10880]
vmovdqa64 [r11+1664], zmm0
vmovdqa64 zmm0, [r8+10944]
vmovdqa64 [r11+1728], zmm0
vmovdqa64 zmm0, [r8+11008]
vmovdqa64 [r11+1792], zmm0
vmovdqa64 zmm0, [r8+11072]
vmovdqa64 [r11+1856], zmm0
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
    static POOL: [Vector; 132] = [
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
        Vector([0x3fa076c48aa16129; 4]),
        Vector([0x3fa28869e3fa25f4; 4]),
        Vector([0x3fc7d016f07de72b; 4]),
        Vector([0xbfbaa3a3e520fe5f; 4]),
        Vector([0x4337fffffff80000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fba120e17982ac3; 4]),
        Vector([0xc289abe580224000; 4]),
        Vector([0x4281059c6fddf000; 4]),
        Vector([0xc28e20365f7ad800; 4]),
        Vector([0x428fa90e8c931800; 4]),
        Vector([0x429b82aa50d2bc00; 4]),
        Vector([0xc27a7aa9afb37000; 4]),
        Vector([0xc288b33d14b57800; 4]),
        Vector([0x429899e326b4b800; 4]),
        Vector([0x428f9a57c9117000; 4]),
        Vector([0xc29195ce19542c00; 4]),
        Vector([0x424bb50745778000; 4]),
        Vector([0x426a8d4a65c26000; 4]),
        Vector([0x424894f5db0b0000; 4]),
        Vector([0x4295c91e49b65c00; 4]),
        Vector([0xc249038e4ab78000; 4]),
        Vector([0xc2995cb179375400; 4]),
        Vector([0xc29280c6547f4400; 4]),
        Vector([0xc286c5a9607de800; 4]),
        Vector([0x424c8dfc45858000; 4]),
        Vector([0x4283019e2f062000; 4]),
        Vector([0x429f9942dfade000; 4]),
        Vector([0xc284bbcf45542800; 4]),
        Vector([0xc280b39a10d02000; 4]),
        Vector([0xc29e2e1fb84ac800; 4]),
        Vector([0x4282bfe4f2908000; 4]),
        Vector([0xc28a2cc97c187000; 4]),
        Vector([0xc296af25e81eb000; 4]),
        Vector([0xc29d795dd6f44000; 4]),
        Vector([0xc29969c598000400; 4]),
        Vector([0xc280070964866800; 4]),
        Vector([0x4296f9587286bc00; 4]),
        Vector([0x428b4e5176678800; 4]),
        Vector([0x3cc80780bcbdc71d; 4]),
        Vector([0xf6d00b30f225d0e4; 4]),
        Vector([0xf6d00d241aaae82d; 4]),
        Vector([0xf6d003873f07c35e; 4]),
        Vector([0x429457f2acc6c800; 4]),
        Vector([0xc289d4826ae0e000; 4]),
        Vector([0xc26e8a9985ebe000; 4]),
        Vector([0xc274686e217bb000; 4]),
        Vector([0xc1f04a06d8f00000; 4]),
        Vector([0xc1dc598c94000000; 4]),
        Vector([0xc29ffd6e021a5c00; 4]),
        Vector([0xc27646d3a2d86000; 4]),
        Vector([0x427b4472b5114000; 4]),
        Vector([0xc29d79388a761c00; 4]),
        Vector([0x41bec5ba59000000; 4]),
        Vector([0x41c151d6ae800000; 4]),
        Vector([0xc268616b7b690000; 4]),
        Vector([0xc259a23e9807c000; 4]),
        Vector([0xc299ef0859bd5c00; 4]),
        Vector([0xc27131267f872000; 4]),
        Vector([0x41e6410840400000; 4]),
        Vector([0xc1d8e537e5400000; 4]),
        Vector([0x4291e773350f4c00; 4]),
        Vector([0xc2997a3665bda000; 4]),
        Vector([0x41d85d29d1c00000; 4]),
        Vector([0xc29ec1523b2bbc00; 4]),
        Vector([0xc29ce89989276800; 4]),
        Vector([0xc20de7bde6a00000; 4]),
        Vector([0xf6d0012fb743161c; 4]),
        Vector([0xf6d00341becfaea8; 4]),
        Vector([0x0000080000000000; 4]),
        Vector([0x87abe712e63d0390; 4]),
        Vector([0x3d30000000000000; 4]),
        Vector([0x4031000000000000; 4]),
        Vector([
            0xc2704ed4cf2ea000, 0x4272ec4d6a3b7000, 0xc2968f6d39395c00,
            0x4287f801c5583800,
        ]),
        Vector([0x4290018fb87b3400, 0x426dcdc4476aa000, 0x41e0ef11a5400000, 0]),
        Vector([0x4010000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4041000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x4051000000000000; 4]),
        Vector([
            0xc288763f36c5f000, 0x428c62741f592800, 0xc26d723d5d60a000,
            0xc29c0bfd57fbb000,
        ]),
        Vector([0xc28ff6a1ad1cc000, 0x42865a5335900000, 0x41f9669a77e00000, 0]),
        Vector([
            0x429d9521e7c0b000, 0x42937cf05af07000, 0xc281cf715f826000,
            0xc2627d53edaee000,
        ]),
        Vector([0x42846989f8380800, 0xc28039791d039800, 0x41da27655c400000, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([
            0xc2841084b3f9e000, 0xc2608460d6454000, 0x4278cd9fae5c2000,
            0x4292fac5f6bdd400,
        ]),
        Vector([0x4287e8fcb46a9800, 0xc27f66e920234000, 0x41aee6ef40000000, 0]),
        Vector([0xc2704ed4cf2ea000; 4]),
        Vector([0x4272ec4d6a3b7000; 4]),
        Vector([0xc2968f6d39395c00; 4]),
        Vector([0x4287f801c5583800; 4]),
        Vector([0x4290018fb87b3400; 4]),
        Vector([0x426dcdc4476aa000; 4]),
        Vector([0x41e0ef11a5400000; 4]),
        Vector([0x429d9521e7c0b000; 4]),
        Vector([0x42937cf05af07000; 4]),
        Vector([0xc281cf715f826000; 4]),
        Vector([0xc2627d53edaee000; 4]),
        Vector([0x42846989f8380800; 4]),
        Vector([0xc28039791d039800; 4]),
        Vector([0x41da27655c400000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0xc2841084b3f9e000; 4]),
        Vector([0xc2608460d6454000; 4]),
        Vector([0x4278cd9fae5c2000; 4]),
        Vector([0x4292fac5f6bdd400; 4]),
        Vector([0x4287e8fcb46a9800; 4]),
        Vector([0xc27f66e920234000; 4]),
        Vector([0x41aee6ef40000000; 4]),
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

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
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
                f: &mut [Element; 4],
                line: &[Element; 6],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 4]) {
                fp4_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
                fp4_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                q: &[[Element; 2]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 4],
                t: &mut [[Element; 2]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_2(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
        }

        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp4_frobenius_2(m, f);
            fp4_mul(m, f, x1);
            let x4 = &mut { *f };
            cyclotomic_square(m, x4);
            let x5 = &mut { *f };
            fp4_mul(m, x5, x4);
            let x6 = &mut { *x5 };
            fp4_mul(m, x6, x4);
            let x7 = &mut { *x6 };
            fp4_mul(m, x7, x4);
            let x8 = &mut { *x7 };
            fp4_mul(m, x8, x4);
            let x9 = &mut { *x8 };
            fp4_mul(m, x9, x4);
            let x10 = &mut { *x9 };
            fp4_mul(m, x10, x4);
            let x11 = &mut { *x10 };
            fp4_frobenius_2(m, x11);
            let x12 = &mut { *x6 };
            fp4_frobenius_2(m, x12);
            let x13 = &mut { *x7 };
            fp4_frobenius_2(m, x13);
            let x14 = &mut { *f };
            fp4_frobenius_2(m, x14);
            let x15 = &mut { *x9 };
            fp4_frobenius_2(m, x15);
            fp4_mul(m, x4, x10);
            let x17 = &mut { *x4 };
            fp4_frobenius_2(m, x17);
            let x18 = &mut { *x8 };
            fp4_frobenius_2(m, x18);
            let x19 = &mut { *f };
            fp4_frobenius_1(m, x19);
            let x20 = &mut { *x4 };
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x4);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x18);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x11);
            for _ in 0..17 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x19);
            fp4_mul(m, x20, f);
            *f = *x20;
        }

        /// `a = a·b`.
        ///
        /// 9 products in 3 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_mul(_: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    122, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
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
vaddpd ymm7, ymm6, [r10+rax+192]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm3, [r9+rax+192]
write_lanes 512, 3, 4, 2, 0, 8, 9, 10
vaddpd ymm3, ymm5, ymm6
vaddpd ymm1, ymm1, [r10+rax+192]
vmovapd ymm4, [r10+rax+192]
write_lanes 768, 4, 7, 3, 1, 5, 6, 8
vaddpd ymm0, ymm2, ymm0
write_lanes 1024, 0, 0, 0, 0, 2, 4, 5
vaddpd ymm0, ymm3, ymm1
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 2048, 6, 7, 8
vpsllq ymm8, ymm7, 4
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lane_of_01 2560, vpunpcklqdq, 9, 10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 3072, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 6 products in 2 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_square(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    90, ["r9" = a.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm4, [r9+rax+128]
vaddpd ymm5, ymm4, [r9+rax+0]
write_lanes 256, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm0, ymm2
vmulpd ymm2, ymm2, [rcx+2784]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm6, [r9+rax+0]
write_lanes 0, 6, 0, 1, 2, 7, 8, 9
vaddpd ymm0, ymm0, ymm4
vaddpd ymm1, ymm5, ymm3
write_lanes 768, 0, 1, 1, 1, 4, 5, 6
vaddpd ymm0, ymm2, ymm0
write_lanes 512, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm0, 4
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 2048, 3, 1, 2, 0, 4, 5, 6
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
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp4_frobenius_1(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    58, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3264]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2912]
vmulpd ymm0, ymm0, [r9+rax+64]
vmovapd [r9+rax+64], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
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
vmovapd ymm0, [rcx+2912]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r9+rax+128], ymm1
vmulpd ymm0, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm0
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
vmovapd ymm2, [rcx+2944]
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
vmovapd ymm1, [rcx+rax+3136]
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
vpaddq ymm0, ymm0, ymm0
read_lanes_01 1600, 2, 3, 4
vpsubq ymm4, ymm2, ymm0
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1600, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpsubq ymm3, ymm4, ymm3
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
vmulpd ymm0, ymm2, [rcx+2880]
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
        /// 31 products in 8 steps, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    223, ["r9" = p.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+64]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+2784]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+2784]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r9+rax+64]
vaddpd ymm9, ymm8, [r9+rax+0]
write_lanes 768, 2, 6, 8, 9, 10, 11, 12
vmulpd ymm6, ymm8, [rcx+2784]
vaddpd ymm6, ymm6, [r9+rax+0]
vmovapd ymm9, [r9+rax+0]
write_lanes 512, 0, 7, 9, 6, 10, 11, 12
vaddpd ymm0, ymm0, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+320]
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+2784]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm10, [r9+rax+320]
vaddpd ymm11, ymm10, [r9+rax+256]
vmulpd ymm12, ymm10, [rcx+2784]
vaddpd ymm12, ymm12, [r9+rax+256]
vaddpd ymm9, ymm9, [r9+rax+256]
vmovapd ymm13, [r9+rax+256]
vmovapd [r8+7104], ymm7
write_lanes 1024, 0, 13, 12, 9, 14, 15, 7
vaddpd ymm0, ymm8, ymm10
write_lanes 1280, 2, 10, 11, 0, 7, 8, 12
vaddpd ymm2, ymm9, ymm0
write_lanes 256, 4, 6, 2, 3, 7, 8, 10
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm9, ymm0
vmovapd ymm2, [r8+7104]
write_lanes 0, 5, 2, 0, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_01 1536, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm7, ymm3, ymm3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1536, 6, 7, 8
vpsllq ymm8, ymm6, 4
vpaddq ymm9, ymm6, ymm6
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 2048, 9, 10, 11
vpsllq ymm11, ymm9, 4
vpaddq ymm12, ymm9, ymm9
vpaddq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm4, ymm4, ymm5
vpsubq ymm9, ymm9, ymm3
vpsllq ymm11, ymm10, 4
vpaddq ymm12, ymm10, ymm10
vpaddq ymm11, ymm11, ymm12
read_lanes_23 2048, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm12, ymm10, ymm10
vpsubq ymm4, ymm4, ymm11
vpsubq ymm9, ymm9, ymm12
vmovapd [r8+7104], ymm5
write_lanes 3072, 2, 1, 4, 9, 14, 15, 5
vpsllq ymm1, ymm13, 4
vpaddq ymm2, ymm13, ymm13
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm13, ymm13
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm12
write_lanes 3584, 11, 12, 0, 1, 2, 4, 5
vpsllq ymm0, ymm11, 5
vpaddq ymm1, ymm11, ymm11
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 6
vpsllq ymm2, ymm10, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpsllq ymm4, ymm6, 2
vpaddq ymm5, ymm6, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm4
vmovapd ymm2, [r8+7104]
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5248]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4096]; lea rdx, [r8+5248]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2816]
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
write_lanes 768, 1, 0, 3, 2, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 5568, 0, 1, 2, 2, 3, 4, 5
read_lanes_23 512, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2880]
vmulpd ymm1, ymm1, [rcx+2880]
vaddpd ymm2, ymm0, ymm1
write_lanes 1280, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+5568]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 2048, vpunpckhqdq, 2, 3
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
read_lanes_23 2048, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
read_lane_of_23 2560, vpunpcklqdq, 7, 8
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsllq ymm5, ymm2, 6
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
read_lanes_01 3072, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_23 3072, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm5
write_lanes 4096, 1, 0, 2, 3, 4, 5, 6
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lane_of_23 3584, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 5824, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+5824]; lea rdx, [r8+4928]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+4096]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5824]; lea rdx, [r8+4928]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_01 256, 9, 10, 11
write_lanes 1280, 6, 7, 8, 9, 11, 12, 13
vaddpd ymm6, ymm4, ymm5
read_lanes_23 0, 7, 8, 11
write_lanes 1024, 4, 5, 6, 7, 11, 12, 13
vaddpd ymm7, ymm7, ymm8
write_lanes 5568, 8, 7, 4, 5, 11, 12, 13
vaddpd ymm4, ymm9, ymm10
write_lanes 6592, 6, 9, 10, 4, 5, 7, 8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 6336, 10, 4, 0, 1, 2, 3, 5
vaddpd ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 6848, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+5568]; lea rdx, [r8+6336]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+6592]; lea rdx, [r8+6848]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 2560, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2560, 3, 5, 7
vpsllq ymm7, ymm3, 4
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3072, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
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
vmovapd ymm0, [rcx+rax+3136]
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
vpaddq ymm3, ymm3, ymm3
vpsubq ymm4, ymm1, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm0
read_lanes_01 2048, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpsubq ymm0, ymm0, ymm5
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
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
        /// 40 products in 10 steps, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    244, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2560, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_01 3072, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 3072, 4, 7, 9
vpsllq ymm9, ymm4, 4
vpaddq ymm9, ymm9, ymm4
vpaddq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm9, ymm2
vpsubq ymm4, ymm4, ymm0
vpsubq ymm5, ymm7, ymm5
vpsubq ymm1, ymm4, ymm1
write_lanes 4096, 5, 1, 6, 3, 4, 7, 8
read_lanes_23 3584, 1, 4, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
read_lane_of_01 3584, vpunpckhqdq, 7, 8
vpaddq ymm5, ymm7, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm4, ymm1
vpsubq ymm4, ymm5, ymm2
vpsubq ymm1, ymm1, ymm0
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm1, ymm3
vpsllq ymm5, ymm6, 5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpaddq ymm2, ymm5, ymm2
vpaddq ymm0, ymm3, ymm0
write_lanes 4608, 4, 1, 2, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+5440]; call {fold}
// 8 to multiply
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
vmovapd ymm4, [rcx+rax+2816]
write_lanes 768, 3, 2, 4, 4, 5, 6, 7
read_lanes_23 0, 2, 3, 5
write_lanes 512, 1, 0, 3, 2, 5, 6, 7
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 5
write_lanes 1024, 1, 0, 2, 3, 5, 6, 7
read_lanes_23 256, 0, 1, 2
write_lanes 1280, 4, 4, 0, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2560, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lane_of_01 3072, vpunpcklqdq, 7, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 4096, 4, 7, 8
vpsllq ymm8, ymm4, 4
vpaddq ymm8, ymm8, ymm4
read_lanes_01 3584, 9, 10, 11
vpaddq ymm8, ymm9, ymm8
vpsubq ymm7, ymm7, ymm9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm8, ymm5
vpsubq ymm4, ymm4, ymm1
vpsubq ymm7, ymm7, ymm6
vpsubq ymm4, ymm4, ymm3
read_lanes_23 3584, 8, 9, 11
vpsllq ymm11, ymm8, 4
vpaddq ymm11, ymm11, ymm8
vpaddq ymm11, ymm10, ymm11
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm9, ymm8
vpsubq ymm9, ymm11, ymm2
vpsubq ymm8, ymm8, ymm0
vpsubq ymm9, ymm9, ymm6
vpsubq ymm8, ymm8, ymm3
vpsllq ymm10, ymm6, 5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vpsllq ymm10, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm10, ymm3
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
vpsllq ymm3, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsllq ymm3, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsllq ymm3, ymm9, 5
vpaddq ymm6, ymm9, ymm9
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm8, 5
vpaddq ymm8, ymm8, ymm8
vpaddq ymm6, ymm6, ymm8
read_lanes_23 4096, 8, 9, 10
vpsllq ymm10, ymm8, 5
vpsllq ymm11, ymm8, 4
vpaddq ymm10, ymm10, ymm11
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpaddq ymm3, ymm3, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 4608, 8, 9, 10
vpsllq ymm10, ymm8, 5
vpsllq ymm11, ymm8, 4
vpaddq ymm10, ymm10, ymm11
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpaddq ymm2, ymm2, ymm8
vpaddq ymm0, ymm0, ymm9
write_lanes 5760, 7, 4, 2, 0, 8, 9, 10
vpaddq ymm0, ymm5, ymm3
vpaddq ymm2, ymm1, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm6
write_lanes 6272, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5760]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+5760]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6272]; lea rdx, [r8+5440]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
write_lanes 1024, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 768, 0, 1, 5
vaddpd ymm5, ymm0, ymm1
read_lanes_23 512, 6, 7, 8
write_lanes 1280, 0, 1, 5, 6, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
write_lanes 7296, 3, 4, 8, 2, 9, 10, 11
read_lanes_01 768, 2, 3, 9
write_lanes 1536, 4, 8, 2, 3, 9, 10, 11
vaddpd ymm4, ymm6, ymm7
write_lanes 1792, 7, 4, 0, 1, 8, 9, 10
write_lanes 6784, 5, 6, 7, 4, 0, 1, 8
vaddpd ymm0, ymm2, ymm3
read_lanes_23 256, 1, 4, 5
vaddpd ymm5, ymm1, ymm4
write_lanes 7552, 2, 3, 0, 5, 6, 7, 8
write_lanes 7040, 0, 1, 4, 5, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+7296]; lea rdx, [r8+7552]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 3072, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3072, 3, 5, 7
vpsllq ymm7, ymm3, 4
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 4096, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4608, 1, 3, 5
vpsllq ymm5, ymm3, 4
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm1, ymm5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 5760, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5760]; lea rdx, [r8+5440]; call {fold}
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
vmovapd ymm1, [r9+rax+64]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 3, 1, 2, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 256, 2, 0, 1, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+3136]
write_lanes 768, 2, 0, 0, 0, 1, 3, 4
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
vpaddq ymm3, ymm3, ymm3
vpaddq ymm5, ymm4, ymm4
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpsubq ymm5, ymm5, ymm6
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
vpaddq ymm5, ymm3, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm5, ymm4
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
vmovapd ymm2, [rcx+rax+3136]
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
vpaddq ymm0, ymm0, ymm0
read_lanes_01 1024, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm0
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 2048, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
write_lanes 2880, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lane_of_23 1024, vpunpckhqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
read_lanes_01 1024, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 2048, vpunpcklqdq, 2, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm2, ymm3, ymm2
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

        /// `p = p + q`, for a finite `q`.
        ///
        /// 37 products in 10 steps, and 20 reductions in 5.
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
                    238, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 17 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
write_lanes 2048, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+2816]
write_lanes 2304, 1, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+64]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
vmovapd ymm5, [r9+rax+128]
write_lanes 0, 4, 2, 3, 5, 6, 7, 8
vmovapd ymm3, [r10+rax+64]
vaddpd ymm6, ymm3, [r10+rax+0]
vmovapd ymm7, [r9+rax+320]
write_lanes 1536, 0, 7, 6, 7, 8, 9, 10
vmovapd ymm8, [r10+rax+0]
vmovapd ymm9, [r10+rax+128]
write_lanes 256, 8, 3, 6, 9, 10, 11, 12
vaddpd ymm6, ymm5, [r9+rax+192]
vaddpd ymm10, ymm9, [r10+rax+192]
vaddpd ymm4, ymm4, ymm5
vaddpd ymm2, ymm2, [r9+rax+192]
vmovapd ymm5, [r9+rax+192]
write_lanes 512, 5, 6, 4, 2, 11, 12, 13
vaddpd ymm5, ymm8, ymm9
vaddpd ymm6, ymm3, [r10+rax+192]
vmovapd ymm11, [r10+rax+192]
write_lanes 768, 11, 10, 5, 6, 12, 13, 14
vaddpd ymm2, ymm4, ymm2
write_lanes 1024, 2, 0, 7, 10, 4, 12, 13
vaddpd ymm2, ymm5, ymm6
vaddpd ymm0, ymm0, ymm7
write_lanes 1792, 8, 3, 0, 1, 4, 5, 6
write_lanes 1280, 2, 9, 11, 0, 1, 3, 4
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
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3072, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 3072, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_01 3584, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 3584, 6, 7, 9
vpsllq ymm9, ymm6, 4
vpaddq ymm9, ymm9, ymm6
vpaddq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vmovapd ymm7, [rcx+640]
vaddpd ymm8, ymm7, [r9+rax+128]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm7, [r9+rax+192]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
write_lanes 5120, 4, 3, 8, 6, 9, 10, 11
read_lanes_01 4096, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_23 4096, 8, 9, 10
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm7, [r9+rax+0]
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm7, [r9+rax+64]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vaddpd ymm6, ymm7, [r9+rax+256]
vpsubq ymm6, ymm6, ymm7
vpsllq ymm8, ymm6, 5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vaddpd ymm8, ymm7, [r9+rax+320]
vpsubq ymm7, ymm8, ymm7
vpsllq ymm8, ymm7, 5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm4, 5
vpaddq ymm10, ymm4, ymm4
vpaddq ymm8, ymm8, ymm10
vpsllq ymm10, ymm3, 5
vpaddq ymm11, ymm3, ymm3
vpaddq ymm10, ymm10, ymm11
vpsllq ymm11, ymm9, 5
vpsllq ymm12, ymm9, 4
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm9, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
read_lane_of_01 4608, vpunpcklqdq, 11, 12
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm9, ymm10, ymm11
vpaddq ymm10, ymm2, ymm2
vpaddq ymm2, ymm10, ymm2
vpaddq ymm10, ymm0, ymm0
vpaddq ymm0, ymm10, ymm0
vpaddq ymm2, ymm6, ymm2
vpaddq ymm0, ymm7, ymm0
write_lanes 5632, 4, 3, 2, 0, 6, 7, 10
vpaddq ymm0, ymm5, ymm8
vpaddq ymm2, ymm1, ymm9
vpsubq ymm3, ymm5, ymm8
vpsubq ymm1, ymm1, ymm9
write_lanes 6144, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3072, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 3072, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_01 3584, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 3584, 6, 7, 9
vpsllq ymm9, ymm6, 4
vpaddq ymm9, ymm9, ymm6
vpaddq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
write_lanes 5120, 4, 3, 9, 6, 7, 8, 10
read_lanes_01 4096, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_23 4096, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm6, 5
vpaddq ymm7, ymm6, ymm6
vpaddq ymm4, ymm4, ymm7
vpsllq ymm7, ymm3, 5
vpaddq ymm9, ymm3, ymm3
vpaddq ymm7, ymm7, ymm9
vpsllq ymm9, ymm8, 5
vpsllq ymm10, ymm8, 4
vpaddq ymm9, ymm9, ymm10
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm8, ymm9, ymm8
read_lane_of_01 4608, vpunpcklqdq, 9, 10
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpaddq ymm4, ymm4, ymm8
vpaddq ymm7, ymm7, ymm9
vpaddq ymm8, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
vpaddq ymm8, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
write_lanes 5632, 6, 3, 2, 0, 8, 9, 10
vpaddq ymm0, ymm5, ymm4
vpaddq ymm2, ymm1, ymm7
vpsubq ymm3, ymm5, ymm4
vpsubq ymm1, ymm1, ymm7
write_lanes 6144, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+6656]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+6976]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7296]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+6656]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5632]; lea rdx, [r8+6976]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6144]; lea rdx, [r8+7296]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 256, 3, 4, 5
write_lanes 768, 4, 3, 1, 2, 5, 6, 7
read_lanes_23 512, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
vmovapd ymm6, [rcx+rax+2816]
write_lanes 1024, 6, 6, 4, 5, 7, 8, 9
read_lanes_01 512, 4, 6, 7
read_lanes_23 0, 7, 8, 9
write_lanes 1280, 4, 5, 7, 8, 9, 10, 11
vaddpd ymm5, ymm7, ymm8
write_lanes 1792, 5, 0, 1, 2, 7, 8, 9
vaddpd ymm0, ymm4, ymm6
write_lanes 1536, 3, 0, 4, 6, 1, 2, 5
read_lanes_23 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lane_of_23 2560, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+640]
vaddpd ymm3, ymm1, [r9+rax+256]
vpsubq ymm3, ymm3, ymm1
vpsllq ymm4, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm2, ymm2, ymm3
vaddpd ymm3, ymm1, [r9+rax+320]
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 3072, 2, 3, 4
vpsllq ymm4, ymm2, 5
vpsllq ymm5, ymm2, 4
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_23 3584, 2, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 4096, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 4096, 3, 5, 7
vpsllq ymm7, ymm3, 4
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm2, ymm2, ymm3
write_lanes 4608, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lane_of_23 2560, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 3072, 2, 3, 4
vpsllq ymm4, ymm2, 5
vpsllq ymm5, ymm2, 4
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm3
read_lanes_23 3584, 2, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 4096, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_23 4096, 3, 5, 7
vpsllq ymm7, ymm3, 4
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm2, ymm2, ymm3
write_lanes 4608, 1, 0, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_01 0, vpunpcklqdq, 3, 4
write_lanes 1024, 3, 0, 1, 2, 4, 5, 6
read_lanes_01 768, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_01 512, vpunpckhqdq, 3, 4
write_lanes 1536, 3, 0, 1, 2, 4, 5, 6
read_lanes_23 512, 3, 4, 5
write_lanes 1280, 3, 0, 1, 2, 5, 6, 7
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 1792, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm2, ymm2, ymm0
read_lanes_01 2560, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2560, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 4
vpsllq ymm4, ymm1, 4
vpaddq ymm4, ymm4, ymm1
read_lanes_01 3584, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm5, ymm1
read_lanes_23 4096, 5, 6, 7
vpsllq ymm7, ymm5, 4
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm3, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 4608, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+6656]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    58, ["r9" = p.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3264]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2912]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r9+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+320]
vmovapd [r9+rax+320], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 27 products in 7 steps, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    246, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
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
vmulpd ymm5, ymm3, [rcx+2784]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
write_lanes 256, 4, 3, 2, 6, 7, 8, 9
vmulpd ymm2, ymm2, [rcx+2784]
vaddpd ymm2, ymm0, ymm2
write_lanes 0, 5, 1, 0, 2, 3, 4, 6
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [rcx+rax+2816]
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
vmulpd ymm1, ymm0, [rcx+2784]
vaddpd ymm1, ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+2944]
vmulpd ymm3, ymm2, [r10+rax+0]
vmulpd ymm0, ymm0, ymm2
vmovapd ymm2, [r10+rax+0]
write_lanes 512, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_23 1536, 2, 3, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm5, ymm2, ymm2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1024, 4, 5, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm7, ymm4, ymm4
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
vmovapd ymm6, [rcx+640]
vaddpd ymm7, ymm6, [rcx+rax+2976]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm5, ymm6
vpsllq ymm8, ymm7, 5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm4, 6
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
read_lanes_23 1024, 9, 10, 11
vpsllq ymm11, ymm9, 5
vpsllq ymm12, ymm9, 4
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm9, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpaddq ymm11, ymm10, ymm10
vpaddq ymm10, ymm11, ymm10
vpaddq ymm7, ymm7, ymm9
vpaddq ymm8, ymm8, ymm10
write_lanes 2048, 0, 1, 7, 8, 9, 10, 11
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpsllq ymm1, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vpaddq ymm0, ymm6, ymm0
write_lanes 2560, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_23 1536, 2, 3, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm5, ymm2, ymm2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1024, 4, 5, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm7, ymm4, ymm4
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm6
vpsllq ymm6, ymm5, 5
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 6
vpsllq ymm8, ymm4, 2
vpaddq ymm7, ymm7, ymm8
read_lanes_23 1024, 8, 9, 10
vpsllq ymm10, ymm8, 5
vpsllq ymm11, ymm8, 4
vpaddq ymm10, ymm10, ymm11
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpsubq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpaddq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm9
write_lanes 2048, 0, 1, 6, 7, 8, 9, 10
vpaddq ymm0, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
vpsllq ymm1, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
write_lanes 2560, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2560]; lea rdx, [r8+3392]; call {fold}
// 19 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2944]
vmulpd ymm1, ymm0, [r10+rax+128]
vmulpd ymm0, ymm0, [r10+rax+192]
vmovapd ymm2, [r11+rax+0]
write_lanes 4992, 2, 1, 0, 0, 3, 4, 5
vmovapd ymm3, [rcx+3040]
vmulpd ymm4, ymm3, [r10+rax+0]
vmulpd ymm3, ymm3, [r10+rax+64]
vaddpd ymm3, ymm3, [rcx+rax+3072]
read_lanes_01 256, 5, 6, 7
vmovapd ymm7, [r11+rax+64]
write_lanes 5248, 6, 7, 7, 7, 8, 9, 10
read_lanes_23 256, 7, 8, 9
vsubpd ymm9, ymm7, ymm4
vsubpd ymm10, ymm8, ymm3
write_lanes 3712, 9, 10, 1, 0, 11, 12, 13
read_lanes_01 0, 11, 12, 13
vaddpd ymm11, ymm11, ymm12
vaddpd ymm12, ymm9, ymm10
write_lanes 512, 12, 12, 9, 10, 13, 14, 15
vaddpd ymm9, ymm1, ymm0
write_lanes 4736, 1, 0, 9, 5, 10, 12, 13
read_lanes_23 0, 0, 1, 10
vaddpd ymm10, ymm0, ymm1
write_lanes 3968, 9, 0, 1, 10, 12, 13, 14
vaddpd ymm0, ymm4, ymm7
vaddpd ymm1, ymm3, ymm8
vaddpd ymm3, ymm0, ymm1
write_lanes 768, 3, 11, 0, 1, 4, 9, 12
vaddpd ymm0, ymm5, ymm6
write_lanes 4224, 10, 5, 6, 0, 1, 3, 4
vmulpd ymm0, ymm7, [rcx+2880]
vmulpd ymm1, ymm8, [rcx+2880]
vaddpd ymm3, ymm0, ymm1
write_lanes 4480, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+768]; call {carry}
lea rdi, [r8+1024]; lea rsi, [r8+3712]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3968]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+4480]; lea rdx, [r8+4736]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+4992]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 5504, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 4, 5
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_01 1536, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5504, 1, 4, 5
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 1536, 3, 4, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm6, ymm6, ymm3
vpaddq ymm6, ymm7, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm6
vpaddq ymm1, ymm1, ymm3
write_lanes 6528, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 7040, 2, 0, 0, 0, 1, 3, 5
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsllq ymm5, ymm3, 6
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
read_lanes_23 256, 5, 6, 7
vaddpd ymm5, ymm5, ymm2
vpsubq ymm5, ymm5, ymm2
vpsubq ymm3, ymm3, ymm5
vpaddq ymm0, ymm0, ymm3
vaddpd ymm3, ymm2, [r10+rax+64]
vpsubq ymm3, ymm3, ymm2
vpsllq ymm5, ymm3, 6
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vaddpd ymm5, ymm2, [rcx+rax+3072]
vpsubq ymm5, ymm5, ymm2
vpaddq ymm3, ymm3, ymm5
vaddpd ymm5, ymm6, ymm2
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm3, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm3, [rcx+160]
vpsubq ymm1, ymm3, ymm1
read_lane_of_23 2560, vpunpcklqdq, 4, 5
vpsllq ymm5, ymm4, 4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 6016, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 5504, 3, 4, 5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 4, 5
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_01 1536, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5504, 1, 4, 5
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 1536, 3, 4, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm6, ymm6, ymm3
vpaddq ymm6, ymm7, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm6
vpaddq ymm1, ymm1, ymm3
write_lanes 6528, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 7040, 2, 0, 0, 0, 1, 3, 5
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lane_of_23 2560, vpunpcklqdq, 3, 5
vpsllq ymm5, ymm3, 4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm3
write_lanes 6016, 0, 4, 2, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+6016]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+3392]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+7552]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6016]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6528]; lea rdx, [r8+3392]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7040]; lea rdx, [r8+7552]; call {fold}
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
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 50 products in 13 steps, and 34 reductions in 9.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    273, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+2784]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+2784]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r10+rax+64]
vaddpd ymm9, ymm8, [r10+rax+0]
write_lanes 768, 2, 6, 8, 9, 10, 11, 12
vmulpd ymm6, ymm8, [rcx+2784]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm9, [r10+rax+0]
write_lanes 512, 0, 7, 9, 6, 10, 11, 12
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+320]
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+2784]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm10, [r10+rax+320]
vaddpd ymm11, ymm10, [r10+rax+256]
vmulpd ymm12, ymm10, [rcx+2784]
vaddpd ymm12, ymm12, [r10+rax+256]
vaddpd ymm9, ymm9, [r10+rax+256]
vmovapd ymm13, [r10+rax+256]
vmovapd [r8+8704], ymm7
write_lanes 1024, 0, 13, 12, 9, 14, 15, 7
vaddpd ymm0, ymm8, ymm10
write_lanes 1280, 2, 10, 11, 0, 7, 8, 12
vaddpd ymm2, ymm9, ymm0
write_lanes 256, 4, 6, 2, 3, 7, 8, 10
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm9, ymm0
vmovapd ymm2, [r8+8704]
write_lanes 0, 5, 2, 0, 1, 3, 4, 6
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm4, [r9+rax+128]
vaddpd ymm5, ymm4, [r9+rax+0]
write_lanes 1792, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm0, ymm2
vmulpd ymm2, ymm2, [rcx+2784]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd ymm6, [r9+rax+0]
write_lanes 1536, 6, 0, 1, 2, 7, 8, 9
vaddpd ymm0, ymm0, ymm4
vaddpd ymm1, ymm5, ymm3
write_lanes 2304, 0, 1, 1, 1, 4, 5, 6
vaddpd ymm0, ymm2, ymm0
write_lanes 2048, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4608, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
read_lanes_01 4608, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_01 2560, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm7, ymm3, ymm3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2560, 6, 7, 8
vpsllq ymm8, ymm6, 4
vpaddq ymm9, ymm6, ymm6
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 3072, 9, 10, 11
vpsllq ymm11, ymm9, 4
vpaddq ymm12, ymm9, ymm9
vpaddq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm4, ymm4, ymm5
vpsubq ymm9, ymm9, ymm3
vpsllq ymm11, ymm10, 4
vpaddq ymm12, ymm10, ymm10
vpaddq ymm11, ymm11, ymm12
read_lanes_23 3072, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm12, ymm10, ymm10
vpsubq ymm4, ymm4, ymm11
vpsubq ymm9, ymm9, ymm12
vmovapd [r8+8704], ymm5
write_lanes 5120, 2, 1, 4, 9, 14, 15, 5
vpsllq ymm1, ymm13, 4
vpaddq ymm2, ymm13, ymm13
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm13, ymm13
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm12
write_lanes 5632, 11, 12, 0, 1, 2, 4, 5
vpsllq ymm0, ymm11, 5
vpaddq ymm1, ymm11, ymm11
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 6
vpsllq ymm2, ymm10, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpsllq ymm4, ymm6, 2
vpaddq ymm5, ymm6, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm4
vmovapd ymm2, [r8+8704]
write_lanes 6144, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm0, 4
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 6656, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+7168]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7488]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+8128]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+7168]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5632]; lea rdx, [r8+7488]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6144]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6656]; lea rdx, [r8+8128]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2816]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
write_lanes 1024, 1, 0, 3, 2, 4, 5, 6
read_lanes_01 512, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 3072, vpunpckhqdq, 2, 3
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
read_lanes_23 3072, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
read_lane_of_23 4608, vpunpcklqdq, 7, 8
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsllq ymm5, ymm2, 6
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
read_lanes_01 3584, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_23 3584, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm5
write_lanes 5120, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+7168]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 0, 6, 7, 8
vaddpd ymm6, ymm6, ymm7
read_lanes_01 256, 8, 9, 10
write_lanes 1280, 7, 6, 8, 9, 10, 11, 12
vaddpd ymm4, ymm4, ymm5
read_lanes_23 0, 6, 7, 10
write_lanes 1024, 5, 4, 6, 7, 10, 11, 12
vaddpd ymm7, ymm6, ymm7
write_lanes 1536, 7, 5, 4, 8, 10, 11, 12
vaddpd ymm4, ymm8, ymm9
vaddpd ymm2, ymm0, ymm2
vaddpd ymm3, ymm1, ymm3
vaddpd ymm2, ymm2, ymm3
read_lanes_01 512, 5, 8, 10
write_lanes 1792, 4, 3, 2, 5, 10, 11, 12
vaddpd ymm2, ymm5, ymm8
write_lanes 2304, 8, 2, 6, 7, 3, 5, 10
vmulpd ymm0, ymm0, [rcx+2880]
vmulpd ymm1, ymm1, [rcx+2880]
vaddpd ymm1, ymm0, ymm1
write_lanes 2048, 9, 4, 0, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4096, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 256, 2, 3, 4
read_lanes_23 512, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpaddq ymm1, ymm1, ymm2
vsubpd ymm2, ymm3, ymm5
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpaddq ymm0, ymm0, ymm2
read_lanes_23 4096, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm5, ymm3, 4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 4608, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 4096, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 4096, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm5, ymm3, 4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 4608, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+7168]; call {estimate}
lea rdi, [r8+1024]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lane_of_23 256, vpunpcklqdq, 2, 3
vsubpd ymm3, ymm0, ymm2
vaddpd ymm0, ymm0, ymm2
vmulpd ymm1, ymm1, [rcx+2880]
read_lanes_01 1024, 2, 4, 5
write_lanes 1280, 3, 3, 1, 2, 5, 6, 7
read_lane_of_01 0, vpunpcklqdq, 1, 3
read_lane_of_23 0, vpunpckhqdq, 3, 5
read_lanes_01 768, 5, 6, 7
write_lanes 1536, 1, 0, 3, 5, 7, 8, 9
vaddpd ymm0, ymm5, ymm6
read_lanes_23 1024, 1, 3, 7
write_lanes 1792, 4, 0, 1, 3, 7, 8, 9
vaddpd ymm0, ymm2, ymm4
read_lanes_23 768, 7, 8, 9
write_lanes 2048, 6, 0, 7, 8, 9, 10, 11
vaddpd ymm0, ymm7, ymm8
vaddpd ymm9, ymm1, ymm3
vaddpd ymm5, ymm5, ymm7
vaddpd ymm6, ymm6, ymm8
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm4, ymm3
vaddpd ymm3, ymm5, ymm6
write_lanes 2304, 0, 5, 6, 3, 4, 7, 8
vaddpd ymm0, ymm1, ymm2
write_lanes 8448, 9, 1, 2, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+2304]; lea rdx, [r8+8448]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm2, ymm2, ymm0
read_lanes_01 4096, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2560, 1, 3, 5
vpsllq ymm5, ymm3, 4
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm1, ymm5
read_lanes_01 3072, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm7, 4
vpaddq ymm1, ymm1, ymm7
vpaddq ymm1, ymm4, ymm1
read_lanes_23 3072, 3, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm7
read_lanes_01 3584, 4, 6, 7
vpsllq ymm7, ymm4, 4
vpaddq ymm7, ymm7, ymm4
vpaddq ymm7, ymm5, ymm7
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm5, ymm4
vpaddq ymm1, ymm1, ymm7
vpaddq ymm3, ymm3, ymm4
write_lanes 6144, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 4096, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm2, ymm2, ymm0
read_lanes_23 3584, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
write_lanes 6656, 2, 0, 0, 0, 3, 4, 5
read_lanes_01 4608, 0, 2, 3
vpsllq ymm3, ymm0, 4
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm1, ymm3
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
read_lanes_23 4608, 1, 2, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
read_lanes_01 5120, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm3, ymm2
vpaddq ymm5, ymm0, ymm4
read_lanes_23 5120, 7, 8, 9
vpsllq ymm9, ymm7, 4
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm9, ymm3
vpsubq ymm0, ymm6, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 5632, 2, 5, 3, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+7168]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7488]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+7808]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5632]; lea rdx, [r8+7168]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6144]; lea rdx, [r8+7488]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6656]; lea rdx, [r8+7808]; call {fold}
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
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 50 products in 13 steps, and 28 reductions in 7.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            q: &[[Element; 2]; 2],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    244, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+192]
vaddpd ymm0, ymm0, [r11+rax+128]
vmovapd ymm1, [r10+rax+256]
vmovapd ymm2, [r10+rax+320]
write_lanes 0, 1, 0, 1, 2, 3, 4, 5
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r11+rax+128]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
write_lanes 256, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+rax+64]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+192]
write_lanes 256, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm2, ymm2, ymm0
read_lanes_01 512, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+640]
vaddpd ymm4, ymm3, [r10+rax+128]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm2, ymm4, ymm2
vaddpd ymm4, ymm3, [r10+rax+192]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm0, ymm4, ymm0
read_lanes_23 512, 4, 5, 6
vpsllq ymm6, ymm5, 4
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm4, ymm6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vaddpd ymm4, ymm3, [r10+rax+0]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm3, [r10+rax+64]
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm3, ymm1
write_lanes 1536, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm2, ymm2, ymm0
read_lanes_01 512, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
read_lanes_23 512, 4, 5, 6
vpsllq ymm6, ymm5, 4
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm4, ymm6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm3, ymm6
vpsubq ymm1, ymm3, ymm1
write_lanes 1536, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+64]
write_lanes 3136, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+rax+192]
vaddpd ymm0, ymm0, [r11+rax+128]
vmovapd ymm1, [r11+rax+64]
vaddpd ymm2, ymm1, [r11+rax+0]
vmovapd ymm3, [r11+rax+128]
write_lanes 2624, 1, 2, 3, 0, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vmulpd ymm3, ymm1, [rcx+2784]
vaddpd ymm3, ymm0, ymm3
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 2880, 5, 6, 0, 2, 7, 8, 9
write_lanes 2368, 1, 2, 5, 6, 7, 8, 9
vmulpd ymm1, ymm5, [rcx+2784]
vaddpd ymm1, ymm4, ymm1
write_lanes 256, 0, 3, 4, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+2368]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2624]; lea rdx, [r8+2880]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3136]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 512, 2, 3, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm5, ymm2, ymm2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
write_lanes 3392, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3392]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm0, ymm0, [r10+rax+256]
read_lanes_23 0, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r10+rax+64]
write_lanes 2368, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 256, 1, 3, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 2624, 1, 3, 5, 3, 6, 7, 8
vaddpd ymm1, ymm4, [r10+rax+0]
vmovapd ymm3, [r10+rax+256]
vmovapd ymm4, [r11+rax+192]
write_lanes 2880, 1, 3, 0, 4, 6, 7, 8
read_lanes_23 256, 0, 1, 3
vaddpd ymm1, ymm0, ymm1
write_lanes 3136, 5, 0, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+2368]; lea rdx, [r8+2624]; call {multiply}
lea rdi, [r8+3392]; lea rsi, [r8+2880]; lea rdx, [r8+3136]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm3, ymm4, ymm3
write_lanes 3904, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3904]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+2368]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+320]
vmovapd ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+192]
write_lanes 2624, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm0, ymm1, [r10+rax+256]
read_lane_of_01 256, vpunpcklqdq, 4, 5
read_lane_of_23 256, vpunpckhqdq, 5, 6
read_lanes_01 2368, 6, 7, 8
write_lanes 2880, 4, 5, 6, 7, 8, 9, 10
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [r10+rax+256]
write_lanes 3136, 2, 3, 1, 0, 4, 5, 8
vaddpd ymm0, ymm6, ymm7
write_lanes 4416, 0, 6, 7, 0, 1, 2, 3
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 4672, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 2368, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lane_of_01 0, vpunpcklqdq, 3, 4
write_lanes 4928, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3904]; lea rsi, [r8+2624]; lea rdx, [r8+2880]; call {multiply}
lea rdi, [r8+5184]; lea rsi, [r8+3136]; lea rdx, [r8+4416]; call {multiply}
lea rdi, [r8+5696]; lea rsi, [r8+4672]; lea rdx, [r8+4928]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 512, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 4
vpaddq ymm1, ymm1, ymm4
read_lanes_01 3904, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
read_lanes_01 3392, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm5, 4
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm7, ymm4
read_lanes_23 3392, 6, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm0, ymm0, ymm5
vpaddq ymm4, ymm1, ymm1
vpaddq ymm5, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm5
write_lanes 6208, 2, 0, 1, 3, 4, 5, 6
read_lanes_23 5184, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm2, ymm2, ymm0
read_lane_of_01 5184, vpunpckhqdq, 3, 4
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1024, 1, 3, 4
vpsllq ymm4, ymm1, 4
vpaddq ymm4, ymm4, ymm1
read_lane_of_01 5696, vpunpcklqdq, 5, 6
vpaddq ymm4, ymm5, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm8, 4
vpaddq ymm3, ymm3, ymm8
read_lanes_23 1024, 5, 6, 7
vpaddq ymm3, ymm5, ymm3
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_01 1536, 4, 5, 6
vpsllq ymm6, ymm5, 4
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm4
write_lanes 6720, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+6208]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+6720]; lea rdx, [r8+7232]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+6208]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+2624]; lea rsi, [r8+6720]; lea rdx, [r8+7232]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
read_lanes_01 256, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
write_lanes 3136, 6, 7, 8, 3, 9, 10, 11
read_lanes_23 256, 3, 8, 9
vsubpd ymm3, ymm3, ymm6
write_lanes 2880, 0, 1, 2, 3, 6, 9, 10
vsubpd ymm0, ymm8, ymm7
vaddpd ymm1, ymm3, ymm0
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 4416, 0, 1, 2, 3, 6, 7, 8
read_lanes_01 2624, 0, 1, 6
write_lanes 4672, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm4, ymm2, ymm3
vaddpd ymm5, ymm0, ymm1
vaddpd ymm2, ymm2, [r9+rax+128]
vaddpd ymm3, ymm3, [r9+rax+192]
read_lanes_23 2368, 6, 7, 8
vaddpd ymm0, ymm0, ymm6
vaddpd ymm1, ymm1, ymm7
vaddpd ymm6, ymm2, ymm3
write_lanes 4928, 4, 2, 3, 6, 7, 8, 9
vaddpd ymm2, ymm0, ymm1
write_lanes 7552, 5, 0, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+2880]; lea rdx, [r8+3136]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+4416]; lea rdx, [r8+4672]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+4928]; lea rdx, [r8+7552]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 512, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1024, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 3904, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lane_of_01 5184, vpunpcklqdq, 7, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 6208, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5696, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
read_lane_of_01 5696, vpunpckhqdq, 6, 7
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm5
read_lanes_23 1536, 7, 8, 9
vpsllq ymm9, ymm7, 4
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm4, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 3392, 3, 6, 2, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3392]; lea rdx, [r8+2048]; call {estimate}
lea rsi, [r8+6208]; lea rdx, [r8+7232]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3392]; lea rdx, [r8+2048]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6208]; lea rdx, [r8+7232]; call {fold}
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
read_lanes_23 2624, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 44 products in 11 steps, and 30 reductions in 8.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 4],
            t: &mut [[Element; 2]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    207, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+2784]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+2784]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r10+rax+64]
vaddpd ymm9, ymm8, [r10+rax+0]
write_lanes 768, 2, 6, 8, 9, 10, 11, 12
vmulpd ymm6, ymm8, [rcx+2784]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm9, [r10+rax+0]
write_lanes 512, 0, 7, 9, 6, 10, 11, 12
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+320]
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+2784]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm10, [r10+rax+320]
vaddpd ymm11, ymm10, [r10+rax+256]
vmulpd ymm12, ymm10, [rcx+2784]
vaddpd ymm12, ymm12, [r10+rax+256]
vaddpd ymm9, ymm9, [r10+rax+256]
vmovapd ymm13, [r10+rax+256]
vmovapd [r8+6592], ymm7
write_lanes 1024, 0, 13, 12, 9, 14, 15, 7
vaddpd ymm0, ymm8, ymm10
write_lanes 1280, 2, 10, 11, 0, 7, 8, 12
vaddpd ymm2, ymm9, ymm0
write_lanes 256, 4, 6, 2, 3, 7, 8, 10
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm9, ymm0
vmovapd ymm2, [r8+6592]
write_lanes 0, 5, 2, 0, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_01 1536, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm7, ymm3, ymm3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1536, 6, 7, 8
vpsllq ymm8, ymm6, 4
vpaddq ymm9, ymm6, ymm6
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 2048, 9, 10, 11
vpsllq ymm11, ymm9, 4
vpaddq ymm12, ymm9, ymm9
vpaddq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm4, ymm4, ymm5
vpsubq ymm9, ymm9, ymm3
vpsllq ymm11, ymm10, 4
vpaddq ymm12, ymm10, ymm10
vpaddq ymm11, ymm11, ymm12
read_lanes_23 2048, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm12, ymm10, ymm10
vpsubq ymm4, ymm4, ymm11
vpsubq ymm9, ymm9, ymm12
vmovapd [r8+6592], ymm5
write_lanes 3072, 2, 1, 4, 9, 14, 15, 5
vpsllq ymm1, ymm13, 4
vpaddq ymm2, ymm13, ymm13
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm13, ymm13
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm12
write_lanes 3584, 11, 12, 0, 1, 2, 4, 5
vpsllq ymm0, ymm11, 5
vpaddq ymm1, ymm11, ymm11
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 6
vpsllq ymm2, ymm10, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpsllq ymm4, ymm6, 2
vpaddq ymm5, ymm6, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm4
vmovapd ymm2, [r8+6592]
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5248]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4096]; lea rdx, [r8+5248]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 1280, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2816]
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
write_lanes 768, 1, 0, 3, 2, 4, 5, 6
read_lanes_01 512, 0, 1, 2
read_lanes_23 0, 2, 3, 4
write_lanes 5568, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+5568]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 2048, vpunpckhqdq, 2, 3
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
read_lanes_23 2048, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
read_lane_of_23 2560, vpunpcklqdq, 7, 8
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsllq ymm5, ymm2, 6
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
read_lanes_01 3072, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_23 3072, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm5
write_lanes 4096, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_01 256, 9, 10, 11
write_lanes 1024, 6, 7, 8, 9, 11, 12, 13
vaddpd ymm6, ymm4, ymm5
read_lanes_23 0, 7, 8, 11
write_lanes 768, 4, 5, 6, 7, 11, 12, 13
vaddpd ymm7, ymm7, ymm8
write_lanes 1280, 8, 7, 4, 5, 11, 12, 13
vaddpd ymm4, ymm9, ymm10
write_lanes 5824, 6, 9, 10, 4, 5, 7, 8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 5568, 10, 4, 0, 1, 2, 3, 5
vaddpd ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 6080, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1280]; lea rdx, [r8+5568]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+5824]; lea rdx, [r8+6080]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 2560, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2560, 3, 5, 7
vpsllq ymm7, ymm3, 4
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 4096, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 256, 2, 3, 4
read_lanes_23 512, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpaddq ymm1, ymm1, ymm2
vsubpd ymm2, ymm3, ymm5
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpaddq ymm0, ymm0, ymm2
read_lanes_23 3584, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm5, ymm3, 4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 3072, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 2560, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2560, 3, 5, 7
vpsllq ymm7, ymm3, 4
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 4096, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 3584, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm5, ymm3, 4
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 3072, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+4928]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4096]; lea rdx, [r8+4928]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 512, 3, 4, 5
vmulpd ymm3, ymm3, [rcx+2880]
vmulpd ymm4, ymm4, [rcx+2880]
vaddpd ymm5, ymm3, ymm4
vmovapd ymm6, [r9+rax+0]
write_lanes 1024, 3, 4, 5, 6, 7, 8, 9
read_lanes_01 256, 3, 4, 5
write_lanes 1280, 0, 1, 2, 3, 5, 7, 8
vaddpd ymm0, ymm6, [r9+rax+64]
vmovapd ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm5, [r9+rax+192]
write_lanes 5568, 1, 0, 2, 5, 7, 8, 9
vaddpd ymm0, ymm3, ymm4
read_lanes_23 256, 7, 8, 9
write_lanes 5824, 4, 0, 7, 8, 9, 10, 11
vaddpd ymm0, ymm2, ymm5
vaddpd ymm9, ymm7, ymm8
vaddpd ymm2, ymm6, ymm2
vaddpd ymm1, ymm1, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm4, ymm4, ymm8
vaddpd ymm5, ymm2, ymm1
write_lanes 6080, 0, 2, 1, 5, 6, 7, 8
vaddpd ymm0, ymm3, ymm4
write_lanes 6336, 9, 3, 4, 0, 1, 2, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+5568]; lea rdx, [r8+5824]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+6080]; lea rdx, [r8+6336]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 3584, 2, 0, 0, 0, 1, 3, 5
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2048, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 2560, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm1, 4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
read_lanes_23 2560, 7, 8, 9
vpsllq ymm9, ymm7, 4
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 3072, 3, 5, 2, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {fold}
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
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 31 products in 8 steps, and 24 reductions in 6.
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
                    199, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm5, ymm3, [rcx+2784]
vaddpd ymm5, ymm1, ymm5
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+2784]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm8, [r10+rax+64]
vaddpd ymm9, ymm8, [r10+rax+0]
write_lanes 768, 2, 6, 8, 9, 10, 11, 12
vmulpd ymm6, ymm8, [rcx+2784]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm9, [r10+rax+0]
write_lanes 512, 0, 7, 9, 6, 10, 11, 12
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+320]
vaddpd ymm6, ymm0, ymm2
vmulpd ymm7, ymm2, [rcx+2784]
vaddpd ymm7, ymm0, ymm7
vmovapd ymm10, [r10+rax+320]
vaddpd ymm11, ymm10, [r10+rax+256]
vmulpd ymm12, ymm10, [rcx+2784]
vaddpd ymm12, ymm12, [r10+rax+256]
vaddpd ymm9, ymm9, [r10+rax+256]
vmovapd ymm13, [r10+rax+256]
vmovapd [r8+6336], ymm7
write_lanes 1024, 0, 13, 12, 9, 14, 15, 7
vaddpd ymm0, ymm8, ymm10
write_lanes 1280, 2, 10, 11, 0, 7, 8, 12
vaddpd ymm2, ymm9, ymm0
write_lanes 256, 4, 6, 2, 3, 7, 8, 10
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm9, ymm0
vmovapd ymm2, [r8+6336]
write_lanes 0, 5, 2, 0, 1, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_01 1536, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm7, ymm3, ymm3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm3
read_lanes_23 1536, 6, 7, 8
vpsllq ymm8, ymm6, 4
vpaddq ymm9, ymm6, ymm6
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 2048, 9, 10, 11
vpsllq ymm11, ymm9, 4
vpaddq ymm12, ymm9, ymm9
vpaddq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm11
vpaddq ymm9, ymm9, ymm9
vpsubq ymm4, ymm4, ymm5
vpsubq ymm9, ymm9, ymm3
vpsllq ymm11, ymm10, 4
vpaddq ymm12, ymm10, ymm10
vpaddq ymm11, ymm11, ymm12
read_lanes_23 2048, 12, 13, 14
vpsubq ymm11, ymm12, ymm11
vpaddq ymm12, ymm10, ymm10
vpsubq ymm4, ymm4, ymm11
vpsubq ymm9, ymm9, ymm12
vmovapd [r8+6336], ymm5
write_lanes 3072, 2, 1, 4, 9, 14, 15, 5
vpsllq ymm1, ymm13, 4
vpaddq ymm2, ymm13, ymm13
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm13, ymm13
vpsubq ymm0, ymm0, ymm7
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm0, ymm11
vpsubq ymm1, ymm1, ymm12
write_lanes 3584, 11, 12, 0, 1, 2, 4, 5
vpsllq ymm0, ymm11, 5
vpaddq ymm1, ymm11, ymm11
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 6
vpsllq ymm2, ymm10, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpsllq ymm4, ymm6, 2
vpaddq ymm5, ymm6, ymm6
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm4
vmovapd ymm2, [r8+6336]
write_lanes 4096, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5248]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3584]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4096]; lea rdx, [r8+5248]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2816]
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
write_lanes 768, 1, 0, 3, 2, 4, 5, 6
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 5568, 0, 1, 2, 2, 3, 4, 5
read_lanes_23 512, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2880]
vmulpd ymm1, ymm1, [rcx+2880]
vaddpd ymm2, ymm0, ymm1
write_lanes 1280, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+1280]; lea rdx, [r8+5568]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 2048, vpunpckhqdq, 2, 3
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
read_lanes_23 2048, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
read_lane_of_23 2560, vpunpcklqdq, 7, 8
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsllq ymm5, ymm2, 6
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
read_lanes_01 3072, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm4
vpaddq ymm3, ymm3, ymm5
read_lanes_23 3072, 4, 5, 6
vpsllq ymm6, ymm4, 5
vpsllq ymm7, ymm4, 4
vpaddq ymm6, ymm6, ymm7
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm1, ymm1, ymm4
vpaddq ymm0, ymm0, ymm5
write_lanes 4096, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
read_lanes_01 256, 9, 10, 11
write_lanes 1024, 6, 7, 8, 9, 11, 12, 13
vaddpd ymm6, ymm4, ymm5
read_lanes_23 0, 7, 8, 11
write_lanes 768, 4, 5, 6, 7, 11, 12, 13
vaddpd ymm7, ymm7, ymm8
write_lanes 1280, 8, 7, 4, 5, 11, 12, 13
vaddpd ymm4, ymm9, ymm10
write_lanes 5824, 6, 9, 10, 4, 5, 7, 8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 5568, 10, 4, 0, 1, 2, 3, 5
vaddpd ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 6080, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1280]; lea rdx, [r8+5568]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+5824]; lea rdx, [r8+6080]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 2560, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2560, 3, 5, 7
vpsllq ymm7, ymm3, 4
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3072, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lane_of_23 3584, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 256, 1, 3, 4
read_lanes_23 512, 4, 5, 6
vsubpd ymm1, ymm1, ymm4
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+640]
vpsubq ymm3, ymm3, [rcx+640]
write_lanes 4096, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1536, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2048, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 2560, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2560, 3, 5, 7
vpsllq ymm7, ymm3, 4
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3072, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lane_of_23 3584, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
write_lanes 4096, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+4928]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4096]; lea rdx, [r8+4928]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2912]
vmovapd [r9+rax+256], ymm0
vmulpd ymm0, ymm1, [rcx+2912]
vmovapd [r9+rax+320], ymm0
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 512, 0, 1, 2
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
        /// 37 products in 10 steps, and 22 reductions in 6.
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
                    188, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+640]
vaddpd ymm3, ymm1, [r10+rax+128]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+192]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 1536, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm6, ymm6, ymm3
vpaddq ymm6, ymm4, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm6
vaddpd ymm5, ymm1, [r10+rax+64]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 2048, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1536, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm6, ymm6, ymm3
vpaddq ymm6, ymm4, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 2048, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
vmulpd ymm3, ymm1, [rcx+2784]
vaddpd ymm3, ymm0, ymm3
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 2880, 4, 6, 0, 2, 7, 8, 9
write_lanes 512, 1, 2, 5, 6, 7, 8, 9
vmulpd ymm1, ymm5, [rcx+2784]
vaddpd ymm1, ymm4, ymm1
write_lanes 256, 0, 3, 4, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+2880]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm3, ymm0, ymm0
vpaddq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 1024, 2, 3, 4
vpsllq ymm4, ymm2, 4
vpaddq ymm5, ymm2, ymm2
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm2
write_lanes 2048, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 11 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r11+rax+64]
vmovapd ymm3, [r11+rax+192]
write_lanes 3392, 1, 2, 3, 3, 4, 5, 6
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
write_lanes 2880, 4, 1, 6, 0, 7, 8, 9
read_lanes_23 256, 0, 1, 4
write_lanes 3136, 3, 5, 0, 1, 4, 6, 7
vaddpd ymm0, ymm0, ymm1
read_lane_of_01 0, vpunpckhqdq, 1, 3
write_lanes 3648, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+2880]; lea rdx, [r8+3136]; call {multiply}
lea rdi, [r8+3904]; lea rsi, [r8+3392]; lea rdx, [r8+3648]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2048, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_01 3904, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm6
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm7, ymm1, ymm1
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
write_lanes 4416, 4, 3, 5, 1, 6, 7, 9
vpsllq ymm1, ymm8, 4
vpaddq ymm1, ymm1, ymm8
read_lanes_01 1536, 3, 4, 5
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm8
read_lane_of_23 3904, vpunpcklqdq, 4, 5
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
read_lanes_23 1536, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 4928, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+4416]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+4928]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+4416]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4928]; lea rdx, [r8+5440]; call {fold}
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
write_lanes 2880, 8, 9, 10, 5, 11, 12, 13
read_lanes_23 256, 5, 10, 11
vsubpd ymm5, ymm5, ymm8
write_lanes 768, 2, 3, 4, 5, 8, 11, 12
vsubpd ymm2, ymm10, ymm9
vaddpd ymm3, ymm5, ymm2
vmovapd ymm4, [r10+rax+128]
vmovapd ymm5, [r10+rax+192]
write_lanes 3136, 2, 3, 4, 5, 8, 9, 10
read_lanes_01 512, 2, 3, 8
write_lanes 3392, 6, 7, 2, 3, 8, 9, 10
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [r10+rax+256]
write_lanes 3648, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 5760, 0, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [r8+2880]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3136]; lea rdx, [r8+3392]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+3648]; lea rdx, [r8+5760]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1536, 3, 4, 6
vpsllq ymm6, ymm4, 4
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm3, ymm6
read_lanes_01 2048, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 3904, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 2048, 0, 1, 2
vpsllq ymm2, ymm0, 4
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm8, ymm2
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 4416, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3904]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+4416]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3904]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4416]; lea rdx, [r8+5440]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2912]
vmovapd [r9+rax+128], ymm0
vmulpd ymm0, ymm1, [rcx+2912]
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
        /// 13 products in 4 steps, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    130, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpaddq ymm1, ymm1, ymm3
vaddpd ymm3, ymm2, [r10+rax+64]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
read_lanes_23 512, 2, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm3, ymm4, ymm3
write_lanes 1024, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 512, 2, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm3, ymm4, ymm3
write_lanes 1024, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 9 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 256, 2, 0, 1, 3, 4, 5, 6
read_lanes_01 0, 1, 4, 5
vaddpd ymm5, ymm1, ymm4
read_lanes_23 0, 6, 7, 8
write_lanes 1856, 1, 4, 5, 6, 8, 9, 10
vaddpd ymm5, ymm3, [r9+rax+192]
vaddpd ymm8, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm3, [r9+rax+192]
write_lanes 2112, 3, 5, 2, 0, 9, 10, 11
vaddpd ymm1, ymm1, ymm6
vaddpd ymm3, ymm4, ymm7
write_lanes 2368, 7, 8, 1, 3, 4, 5, 6
vaddpd ymm0, ymm2, ymm0
write_lanes 2624, 0, 0, 0, 0, 2, 4, 5
vaddpd ymm0, ymm1, ymm3
write_lanes 2880, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1856]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+2112]; lea rdx, [r8+2368]; call {multiply}
lea rdi, [r8+3136]; lea rsi, [r8+2624]; lea rdx, [r8+2880]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 512, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1024, 1, 3, 5
vpsllq ymm5, ymm1, 4
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 1024, 6, 7, 8
vpsllq ymm8, ymm7, 4
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lane_of_01 3136, vpunpcklqdq, 9, 10
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 3648, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+3648]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 4 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    58, ["r9" = f.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmulpd ymm2, ymm0, [rcx+2784]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+128]
vaddpd ymm4, ymm3, [r9+rax+0]
vaddpd ymm5, ymm0, [r9+rax+64]
vaddpd ymm6, ymm4, ymm5
write_lanes 256, 6, 0, 1, 5, 7, 8, 9
vmulpd ymm0, ymm5, [rcx+2784]
vaddpd ymm0, ymm4, ymm0
write_lanes 0, 0, 3, 2, 4, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
read_lanes_23 512, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpsllq ymm5, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vmovapd ymm5, [rcx+640]
vaddpd ymm6, ymm5, [rcx+rax+3200]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm1, ymm1, ymm5
vpaddq ymm6, ymm1, ymm1
vpaddq ymm7, ymm2, ymm2
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm4, 4
vpaddq ymm8, ymm4, ymm4
vpaddq ymm6, ymm6, ymm8
vpsubq ymm0, ymm0, ymm6
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm4, ymm2
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 1024, 5, 7, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpaddq ymm2, ymm2, ymm3
read_lanes_23 512, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpsllq ymm5, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm1, ymm1
vpaddq ymm6, ymm2, ymm2
vpsllq ymm7, ymm4, 4
vpaddq ymm8, ymm4, ymm4
vpaddq ymm7, ymm7, ymm8
vpsubq ymm0, ymm0, ymm7
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm4, ymm2
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
write_lanes 1024, 5, 6, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
            fn double_batch(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_double(m, p);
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

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 2],
                slope: &mut [Element; 2],
                p: &[[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 2],
                slope: &[Element; 2],
                p: &mut [[Element; 2]; 2],
                q: &[[Element; 2]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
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
                f: &mut [Element; 4],
                line: &[Element; 6],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 4]) {
                fp4_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 2]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
                fp4_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 4]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 4]) {
                fp4_frobenius_2(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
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
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 4]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp4_frobenius_2(m, f);
            fp4_mul(m, f, x1);
            let x4 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x4);
            let x5 = &mut *rt::on_heap(f);
            fp4_mul(m, x5, x4);
            let x6 = &mut *rt::on_heap(x5);
            fp4_mul(m, x6, x4);
            let x7 = &mut *rt::on_heap(x6);
            fp4_mul(m, x7, x4);
            let x8 = &mut *rt::on_heap(x7);
            fp4_mul(m, x8, x4);
            let x9 = &mut *rt::on_heap(x8);
            fp4_mul(m, x9, x4);
            let x10 = &mut *rt::on_heap(x9);
            fp4_mul(m, x10, x4);
            let x11 = &mut *rt::on_heap(x10);
            fp4_frobenius_2(m, x11);
            let x12 = &mut *rt::on_heap(x6);
            fp4_frobenius_2(m, x12);
            let x13 = &mut *rt::on_heap(x7);
            fp4_frobenius_2(m, x13);
            let x14 = &mut *rt::on_heap(f);
            fp4_frobenius_2(m, x14);
            let x15 = &mut *rt::on_heap(x9);
            fp4_frobenius_2(m, x15);
            fp4_mul(m, x4, x10);
            let x17 = &mut *rt::on_heap(x4);
            fp4_frobenius_2(m, x17);
            let x18 = &mut *rt::on_heap(x8);
            fp4_frobenius_2(m, x18);
            let x19 = &mut *rt::on_heap(f);
            fp4_frobenius_1(m, x19);
            let x20 = &mut *rt::on_heap(x4);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x4);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x15);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x11);
            for _ in 0..8 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x18);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x9);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x14);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x17);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x15);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x10);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x14);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x13);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x7);
            for _ in 0..5 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x5);
            for _ in 0..6 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x11);
            for _ in 0..17 {
                cyclotomic_square(m, x20);
            }
            fp4_mul(m, x20, x19);
            fp4_mul(m, x20, f);
            *f = *x20;
        }

        /// `a = a·b`.
        ///
        /// 9 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_mul(_: Form, a: &mut [Element; 4], b: &[Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    328, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+768]
vaddpd ymm4, ymm3, [r10+rax+512]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+512]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm2, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1280], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1792], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+2560]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4096]
vmovapd ymm4, [r8+rax+5120]
vpsubq ymm4, ymm4, [r8+rax+4096]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 4
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+7168], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+7680], ymm4
vmovapd ymm4, [r8+rax+6144]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+5632]
vmovapd ymm6, [r8+rax+6656]
vpsubq ymm6, ymm6, [r8+rax+5632]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+8192], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8704], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+7168]; lea rdx, [r8+9216]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+9536]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+9856]; call {estimate}
lea rsi, [r8+8704]; lea rdx, [r8+10176]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7168]; lea rdx, [r8+9216]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7680]; lea rdx, [r8+9536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8192]; lea rdx, [r8+9856]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8704]; lea rdx, [r8+10176]; call {fold}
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
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 6 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_square(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    264, ["r9" = a.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vaddpd ymm2, ymm1, [r9+rax+512]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+1024], ymm4
vmulpd ymm1, ymm1, [rcx+2784]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1280], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+1792], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+2048]; lea rsi, [r9+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r9+256]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2048]
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm2, ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+3584]
vmovapd ymm4, [r8+rax+4608]
vpsubq ymm4, ymm4, [r8+rax+3584]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 4
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+5120], ymm3
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+5632], ymm2
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+6144], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+7168]; call {estimate}
lea rsi, [r8+5632]; lea rdx, [r8+7488]; call {estimate}
lea rsi, [r8+6144]; lea rdx, [r8+7808]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+8128]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+7168]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5632]; lea rdx, [r8+7488]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6144]; lea rdx, [r8+7808]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6656]; lea rdx, [r8+8128]; call {fold}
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
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_frobenius_1(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    84, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2112]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+2432]; lea rsi, [r8+1280]; lea rdx, [r8+2112]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2912]
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp4_frobenius_2(_: Form, a: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2912]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm0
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
vmovapd ymm0, [rcx+2944]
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
vpaddq ymm0, ymm0, ymm0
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
vmovapd ymm0, [rcx+rax+3552]
vmovapd [r8+rax+7040], ymm0
vmovapd ymm0, [rcx+2880]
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
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [r8+rax+2560]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+512]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+7552], ymm1
vmovapd ymm1, [r8+rax+1024]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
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

        /// `p = 2p`.
        ///
        /// 31 products and 22 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    636, ["r9" = p.as_mut_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd [r8+rax+1792], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+256], ymm4
vmulpd ymm3, ymm3, [rcx+2784]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2304], ymm1
vmulpd ymm1, ymm2, [rcx+2784]
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+2048], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd [r8+rax+2816], ymm3
vmulpd ymm3, ymm1, [rcx+2784]
vaddpd ymm3, ymm3, [r9+rax+0]
vmovapd [r8+rax+2560], ymm3
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+3072], ymm0
vaddpd ymm2, ymm2, [r9+rax+1280]
vmovapd [r8+rax+3328], ymm2
vaddpd ymm3, ymm0, ymm2
vmovapd [r8+rax+768], ymm3
vmulpd ymm2, ymm2, [rcx+2784]
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm2, ymm0, [r9+rax+1024]
vmovapd [r8+rax+3840], ymm2
vmulpd ymm2, ymm0, [rcx+2784]
vaddpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+3584], ymm2
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+4096], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4352], ymm0
vaddpd ymm1, ymm2, ymm0
vmovapd [r8+rax+1280], ymm1
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r9+512]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r9+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r9+1024]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+9216]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+15872], ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd [r8+rax+16384], ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm4, [r8+rax+6144]
vpsllq ymm5, ymm4, 4
vpaddq ymm6, ymm4, ymm4
vpaddq ymm5, ymm5, ymm6
vmovapd ymm6, [r8+rax+6656]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm6, ymm4, ymm4
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+10752], ymm1
vpsubq ymm0, ymm0, ymm6
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+7168]
vpsllq ymm1, ymm0, 4
vpaddq ymm7, ymm0, ymm0
vpaddq ymm1, ymm1, ymm7
vmovapd ymm7, [r8+rax+9728]
vpsubq ymm1, ymm7, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+7680]
vpsllq ymm3, ymm2, 4
vpaddq ymm7, ymm2, ymm2
vpaddq ymm3, ymm3, ymm7
vmovapd ymm7, [r8+rax+8192]
vpsubq ymm3, ymm7, ymm3
vmovapd [r8+rax+12800], ymm3
vpaddq ymm7, ymm2, ymm2
vmovapd [r8+rax+13312], ymm7
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11776], ymm1
vpsubq ymm0, ymm0, ymm7
vmovapd [r8+rax+12288], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsllq ymm1, ymm0, 4
vpaddq ymm8, ymm0, ymm0
vpaddq ymm1, ymm1, ymm8
vmovapd ymm8, [r8+rax+10240]
vpsubq ymm1, ymm8, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vpsubq ymm0, ymm0, ymm7
vmovapd [r8+rax+14336], ymm0
vpsllq ymm0, ymm3, 5
vpaddq ymm1, ymm3, ymm3
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm2, 6
vpsllq ymm2, ymm2, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14848], ymm0
vpaddq ymm0, ymm1, ymm3
vmovapd [r8+rax+15360], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+16896]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+17216]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+17536]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+17856]; call {estimate}
lea rsi, [r8+12800]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+18496]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10752]; lea rdx, [r8+16896]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11264]; lea rdx, [r8+17216]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11776]; lea rdx, [r8+17536]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+12288]; lea rdx, [r8+17856]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+12800]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+13312]; lea rdx, [r8+18496]; call {fold}
lea rsi, [r8+13824]; lea rdx, [r8+16896]; call {estimate}
lea rsi, [r8+14336]; lea rdx, [r8+17216]; call {estimate}
lea rsi, [r8+14848]; lea rdx, [r8+17536]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+17856]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+18496]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+13824]; lea rdx, [r8+16896]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+14336]; lea rdx, [r8+17216]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+14848]; lea rdx, [r8+17536]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+15360]; lea rdx, [r8+17856]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+15872]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+16384]; lea rdx, [r8+18496]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+2880]
vmulpd ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+3328], ymm1
vmulpd ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+3584], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1024]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1792]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+3328]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+3584]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+6656]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+7680]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+8192]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vmovapd ymm5, [r8+rax+8704]
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
vmovapd ymm7, [r8+rax+10240]
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsllq ymm5, ymm2, 6
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+4608]
vpsllq ymm5, ymm4, 5
vpsllq ymm6, ymm4, 4
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+rax+5120]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm4
vmovapd [r8+rax+12288], ymm2
vpaddq ymm2, ymm3, ymm5
vmovapd [r8+rax+12800], ymm2
vmovapd ymm2, [r8+rax+5632]
vpsllq ymm3, ymm2, 5
vpsllq ymm4, ymm2, 4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+rax+7168]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+11264], ymm1
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+11776], ymm0
vmovapd ymm0, [r8+rax+9728]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+9216]
vmovapd [r8+rax+13312], ymm1
vmovapd ymm1, [r8+rax+10752]
vpsubq ymm1, ymm1, [r8+rax+9216]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13824], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+11264]; lea rdx, [r8+16896]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+17216]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+17536]; call {estimate}
lea rsi, [r8+12800]; lea rdx, [r8+17856]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+18496]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+11264]; lea rdx, [r8+16896]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11776]; lea rdx, [r8+17216]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+12288]; lea rdx, [r8+17536]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+12800]; lea rdx, [r8+17856]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+13312]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+13824]; lea rdx, [r8+18496]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vsubpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3584], ymm1
vmovapd ymm2, [r8+rax+2816]
vsubpd ymm3, ymm2, [r8+rax+1792]
vmovapd [r8+rax+3840], ymm3
vmovapd ymm4, [r8+rax+256]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+4352], ymm4
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm1, ymm1, [r8+rax+512]
vmovapd [r8+rax+18816], ymm1
vmovapd ymm1, [r8+rax+1280]
vaddpd ymm1, ymm1, [r8+rax+1024]
vmovapd [r8+rax+19072], ymm1
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+19328], ymm0
vaddpd ymm1, ymm2, [r8+rax+1792]
vmovapd [r8+rax+19584], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+19840], ymm0
vmovapd ymm0, [r8+rax+2304]
vaddpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+20096], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+3584]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+3840]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+18816]; lea rdx, [r8+19072]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3584]; lea rdx, [r8+19328]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3840]; lea rdx, [r8+19584]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4096]; lea rdx, [r8+19840]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+1280]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+19072]; lea rdx, [r8+20096]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4608]
vmovapd ymm2, [r8+rax+5632]
vpsubq ymm2, ymm2, [r8+rax+4608]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6656]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+6144]
vmovapd ymm4, [r8+rax+7168]
vpsubq ymm4, ymm4, [r8+rax+6144]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10752], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+8192]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm2, ymm2, [r8+rax+7680]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9728]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+9216]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+9216]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+11776], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+12288], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+16896]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+17216]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+17536]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+17856]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10752]; lea rdx, [r8+16896]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11264]; lea rdx, [r8+17216]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11776]; lea rdx, [r8+17536]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+12288]; lea rdx, [r8+17856]; call {fold}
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
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+1280], ymm0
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
vpaddq ymm0, ymm0, ymm0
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
vmovapd ymm0, [rcx+rax+3552]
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
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+3072]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+3584]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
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

        /// `p = p + q`.
        ///
        /// 40 products and 22 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    700, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+768]
vaddpd ymm4, ymm3, [r10+rax+512]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm5, ymm4, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm5
vmovapd ymm5, [r10+rax+1280]
vaddpd ymm6, ymm5, [r10+rax+1024]
vmovapd [r8+rax+1280], ymm6
vmovapd ymm6, [r9+rax+512]
vaddpd ymm7, ymm6, [r9+rax+0]
vmovapd [r8+rax+1536], ymm7
vaddpd ymm8, ymm0, ymm2
vmovapd [r8+rax+2048], ymm8
vmovapd ymm9, [r10+rax+512]
vaddpd ymm10, ymm9, [r10+rax+0]
vmovapd [r8+rax+1792], ymm10
vaddpd ymm11, ymm1, ymm3
vmovapd [r8+rax+2304], ymm11
vaddpd ymm7, ymm7, ymm8
vmovapd [r8+rax+2560], ymm7
vaddpd ymm7, ymm10, ymm11
vmovapd [r8+rax+2816], ymm7
vaddpd ymm6, ymm6, [r9+rax+1024]
vmovapd [r8+rax+3072], ymm6
vaddpd ymm2, ymm2, ymm4
vmovapd [r8+rax+3584], ymm2
vaddpd ymm7, ymm9, [r10+rax+1024]
vmovapd [r8+rax+3328], ymm7
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+3840], ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd [r8+rax+4096], ymm2
vaddpd ymm2, ymm7, ymm3
vmovapd [r8+rax+4352], ymm2
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+4608], ymm2
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+5120], ymm0
vmovapd ymm3, [r10+rax+1024]
vaddpd ymm3, ymm3, [r10+rax+0]
vmovapd [r8+rax+4864], ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+5376], ymm1
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+5632], ymm0
vaddpd ymm0, ymm3, ymm1
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+6144]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r9+1024]; lea rdx, [r10+1024]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+12800]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+13824]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+14336]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+14848]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6656]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6144]
vmovapd ymm2, [r8+rax+7168]
vpsubq ymm2, ymm2, [r8+rax+6144]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8192]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+7680]
vmovapd ymm4, [r8+rax+8704]
vpsubq ymm4, ymm4, [r8+rax+7680]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+9728]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+9216]
vmovapd [r8+rax+17408], ymm5
vmovapd ymm6, [r8+rax+10240]
vpsubq ymm6, ymm6, [r8+rax+9216]
vpsubq ymm4, ymm6, ymm4
vmovapd [r8+rax+17920], ymm4
vmovapd ymm6, [r8+rax+11264]
vpsllq ymm7, ymm6, 4
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+10752]
vmovapd ymm8, [r8+rax+11776]
vpsubq ymm8, ymm8, [r8+rax+10752]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm3
vmovapd [r8+rax+15360], ymm7
vpsubq ymm6, ymm6, ymm2
vmovapd [r8+rax+15872], ymm6
vmovapd ymm6, [r8+rax+12800]
vpsllq ymm7, ymm6, 4
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+12288]
vmovapd ymm8, [r8+rax+13312]
vpsubq ymm8, ymm8, [r8+rax+12288]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm3, ymm7, ymm3
vpsubq ymm2, ymm6, ymm2
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+16384], ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd [r8+rax+16896], ymm2
vmovapd ymm2, [r8+rax+14336]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+13824]
vmovapd ymm6, [r8+rax+14848]
vpsubq ymm6, ymm6, [r8+rax+13824]
vpsubq ymm2, ymm6, ymm2
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm2, ymm0
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+18432], ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd [r8+rax+18944], ymm2
vpsllq ymm2, ymm5, 5
vpaddq ymm3, ymm5, ymm5
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm1, ymm2, ymm1
vmovapd [r8+rax+19456], ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+19968], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+15360]; lea rdx, [r8+20480]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+20800]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+21120]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+21440]; call {estimate}
lea rsi, [r8+17408]; lea rdx, [r8+21760]; call {estimate}
lea rsi, [r8+17920]; lea rdx, [r8+22080]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+15360]; lea rdx, [r8+20480]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+15872]; lea rdx, [r8+20800]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16384]; lea rdx, [r8+21120]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+16896]; lea rdx, [r8+21440]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+17408]; lea rdx, [r8+21760]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+17920]; lea rdx, [r8+22080]; call {fold}
lea rsi, [r8+18432]; lea rdx, [r8+20480]; call {estimate}
lea rsi, [r8+18944]; lea rdx, [r8+20800]; call {estimate}
lea rsi, [r8+19456]; lea rdx, [r8+21120]; call {estimate}
lea rsi, [r8+19968]; lea rdx, [r8+21440]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+18432]; lea rdx, [r8+20480]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+18944]; lea rdx, [r8+20800]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+19456]; lea rdx, [r8+21120]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+19968]; lea rdx, [r8+21440]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2816], ymm0
vmovapd ymm0, [r8+rax+2304]
vaddpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+10752]; lea rsi, [r8+1280]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+1024]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+1792]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+12800]; lea rsi, [r8+0]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+256]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+15360]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6656]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6144]
vmovapd ymm2, [r8+rax+7168]
vpsubq ymm2, ymm2, [r8+rax+6144]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8192]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+7680]
vmovapd ymm4, [r8+rax+8704]
vpsubq ymm4, ymm4, [r8+rax+7680]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+9728]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+9216]
vmovapd ymm6, [r8+rax+10240]
vpsubq ymm6, ymm6, [r8+rax+9216]
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+14336]
vpsllq ymm7, ymm6, 4
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+13824]
vmovapd ymm8, [r8+rax+14848]
vpsubq ymm8, ymm8, [r8+rax+13824]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm5, 5
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vpsllq ymm8, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpsllq ymm4, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpsllq ymm4, ymm7, 5
vpaddq ymm5, ymm7, ymm7
vpaddq ymm4, ymm4, ymm5
vpsllq ymm5, ymm6, 5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vmovapd ymm6, [r8+rax+10752]
vpsllq ymm7, ymm6, 5
vpsllq ymm8, ymm6, 4
vpaddq ymm7, ymm7, ymm8
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+rax+11264]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
vmovapd ymm6, [r8+rax+11776]
vpsllq ymm7, ymm6, 5
vpsllq ymm8, ymm6, 4
vpaddq ymm7, ymm7, ymm8
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vmovapd ymm7, [r8+rax+12288]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm1, ymm1, ymm6
vmovapd [r8+rax+15872], ymm1
vpaddq ymm0, ymm0, ymm7
vmovapd [r8+rax+16384], ymm0
vpaddq ymm0, ymm3, ymm4
vmovapd [r8+rax+16896], ymm0
vpaddq ymm0, ymm2, ymm5
vmovapd [r8+rax+17408], ymm0
vpsubq ymm0, ymm3, ymm4
vmovapd [r8+rax+17920], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+18432], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+15872]; lea rdx, [r8+20480]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+20800]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+21120]; call {estimate}
lea rsi, [r8+17408]; lea rdx, [r8+21440]; call {estimate}
lea rsi, [r8+17920]; lea rdx, [r8+21760]; call {estimate}
lea rsi, [r8+18432]; lea rdx, [r8+22080]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+15872]; lea rdx, [r8+20480]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+16384]; lea rdx, [r8+20800]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+16896]; lea rdx, [r8+21120]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+17408]; lea rdx, [r8+21440]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+17920]; lea rdx, [r8+21760]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+18432]; lea rdx, [r8+22080]; call {fold}
// 15 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+2816]
vaddpd ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+2304]
vaddpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+6144]; lea rsi, [r8+0]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+256]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+1536]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+1792]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+3328]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+11264]; lea rsi, [r8+1280]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+3840]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+512]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+13824]; lea rsi, [r8+768]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14336]; lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6656]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6144]
vmovapd ymm2, [r8+rax+7168]
vpsubq ymm2, ymm2, [r8+rax+6144]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+8192]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+7680]
vmovapd ymm4, [r8+rax+8704]
vpsubq ymm4, ymm4, [r8+rax+7680]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+14848], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15872], ymm0
vmovapd ymm0, [r8+rax+9728]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+9216]
vmovapd ymm2, [r8+rax+10240]
vpsubq ymm2, ymm2, [r8+rax+9216]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+11264]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+10752]
vmovapd ymm4, [r8+rax+11776]
vpsubq ymm4, ymm4, [r8+rax+10752]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+16384], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+16896], ymm0
vmovapd ymm0, [r8+rax+13824]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+12288]
vmovapd ymm2, [r8+rax+14336]
vpsubq ymm2, ymm2, [r8+rax+12288]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+13312]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+12800]
vmovapd ymm4, [r8+rax+15360]
vpsubq ymm4, ymm4, [r8+rax+12800]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+17408], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+17920], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+14848]; lea rdx, [r8+20480]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+20800]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+21120]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+21440]; call {estimate}
lea rsi, [r8+17408]; lea rdx, [r8+21760]; call {estimate}
lea rsi, [r8+17920]; lea rdx, [r8+22080]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+14848]; lea rdx, [r8+20480]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+15872]; lea rdx, [r8+20800]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16384]; lea rdx, [r8+21120]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+16896]; lea rdx, [r8+21440]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+17408]; lea rdx, [r8+21760]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+17920]; lea rdx, [r8+22080]; call {fold}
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
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    84, ["r9" = p.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4000]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+256]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2112]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+2432]; lea rsi, [r8+1280]; lea rdx, [r8+2112]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2912]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r9+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+768], ymm0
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
                    256, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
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
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1280]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1536]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1792]
vmovapd [r8+rax+4864], ymm1
vmovapd ymm1, [r8+rax+2816]
vpsubq ymm1, ymm1, [r8+rax+1792]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+3840]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3328]
vmovapd [r8+rax+5888], ymm1
vmovapd ymm1, [r8+rax+4352]
vpsubq ymm1, ymm1, [r8+rax+3328]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6400], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7232]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+7552]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+7872]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4864]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5376]; lea rdx, [r8+7232]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5888]; lea rdx, [r8+7552]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6400]; lea rdx, [r8+7872]; call {fold}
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
                    280, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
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
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+1280]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+512]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1024]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, [r8+rax+1280]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4864], ymm0
vmovapd ymm0, [r8+rax+3328]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2816]
vmovapd [r8+rax+5376], ymm1
vmovapd ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+2816]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+6720]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+7360]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4864]; lea rdx, [r8+6720]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5376]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5888]; lea rdx, [r8+7360]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+7680], ymm1
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+1024]; lea rdx, [r8+7680]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+1792]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r12+rax+0]
vaddpd ymm2, ymm2, [r11+rax+0]
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+2304], ymm1
vmovapd ymm1, [r12+rax+256]
vaddpd ymm1, ymm1, [r11+rax+256]
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+1792]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+2304]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+7680]; lea rsi, [r8+2816]; lea rdx, [r8+6720]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+8704], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+7936], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+7680]
vmovapd [r8+rax+8192], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+7936]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+8192]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+8448]; lea rdx, [r8+8704]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r11+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+2816], ymm1
vaddpd ymm1, ymm2, [r11+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1280]
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm2, ymm2, [r8+rax+1280]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2816], ymm1
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+2816]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2816]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3328]; lea rdx, [r8+6720]; call {fold}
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
vmovapd ymm0, [r8+rax+7680]
vmovapd [r11+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 31 products and 24 reductions in each lane.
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
                    636, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+1536], ymm1
vmovapd ymm2, [r10+rax+768]
vaddpd ymm3, ymm2, [r10+rax+256]
vmovapd [r8+rax+1792], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+256], ymm4
vmulpd ymm3, ymm3, [rcx+2784]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+0], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+2304], ymm1
vmulpd ymm1, ymm2, [rcx+2784]
vaddpd ymm1, ymm0, ymm1
vmovapd [r8+rax+2048], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd [r8+rax+2816], ymm3
vmulpd ymm3, ymm1, [rcx+2784]
vaddpd ymm3, ymm3, [r10+rax+0]
vmovapd [r8+rax+2560], ymm3
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+3072], ymm0
vaddpd ymm2, ymm2, [r10+rax+1280]
vmovapd [r8+rax+3328], ymm2
vaddpd ymm3, ymm0, ymm2
vmovapd [r8+rax+768], ymm3
vmulpd ymm2, ymm2, [rcx+2784]
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm2, ymm0, [r10+rax+1024]
vmovapd [r8+rax+3840], ymm2
vmulpd ymm2, ymm0, [rcx+2784]
vaddpd ymm2, ymm2, [r10+rax+1024]
vmovapd [r8+rax+3584], ymm2
vmovapd ymm2, [r10+rax+1024]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+4096], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4352], ymm0
vaddpd ymm1, ymm2, ymm0
vmovapd [r8+rax+1280], ymm1
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+512]; call {carry}
lea rdi, [r8+1024]; call {carry}
lea rdi, [r8+4608]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r10+512]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r10+0]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r10+1024]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+9216]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+15872], ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd [r8+rax+16384], ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm4, [r8+rax+6144]
vpsllq ymm5, ymm4, 4
vpaddq ymm6, ymm4, ymm4
vpaddq ymm5, ymm5, ymm6
vmovapd ymm6, [r8+rax+6656]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm6, ymm4, ymm4
vpsubq ymm1, ymm1, ymm5
vmovapd [r8+rax+10752], ymm1
vpsubq ymm0, ymm0, ymm6
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+7168]
vpsllq ymm1, ymm0, 4
vpaddq ymm7, ymm0, ymm0
vpaddq ymm1, ymm1, ymm7
vmovapd ymm7, [r8+rax+9728]
vpsubq ymm1, ymm7, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+7680]
vpsllq ymm3, ymm2, 4
vpaddq ymm7, ymm2, ymm2
vpaddq ymm3, ymm3, ymm7
vmovapd ymm7, [r8+rax+8192]
vpsubq ymm3, ymm7, ymm3
vmovapd [r8+rax+12800], ymm3
vpaddq ymm7, ymm2, ymm2
vmovapd [r8+rax+13312], ymm7
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11776], ymm1
vpsubq ymm0, ymm0, ymm7
vmovapd [r8+rax+12288], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsllq ymm1, ymm0, 4
vpaddq ymm8, ymm0, ymm0
vpaddq ymm1, ymm1, ymm8
vmovapd ymm8, [r8+rax+10240]
vpsubq ymm1, ymm8, ymm1
vpaddq ymm0, ymm0, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vpsubq ymm0, ymm0, ymm7
vmovapd [r8+rax+14336], ymm0
vpsllq ymm0, ymm3, 5
vpaddq ymm1, ymm3, ymm3
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm2, 6
vpsllq ymm2, ymm2, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14848], ymm0
vpaddq ymm0, ymm1, ymm3
vmovapd [r8+rax+15360], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+16896]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+17216]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+17536]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+17856]; call {estimate}
lea rsi, [r8+12800]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+18496]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10752]; lea rdx, [r8+16896]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11264]; lea rdx, [r8+17216]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11776]; lea rdx, [r8+17536]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+12288]; lea rdx, [r8+17856]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+12800]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+13312]; lea rdx, [r8+18496]; call {fold}
lea rsi, [r8+13824]; lea rdx, [r8+16896]; call {estimate}
lea rsi, [r8+14336]; lea rdx, [r8+17216]; call {estimate}
lea rsi, [r8+14848]; lea rdx, [r8+17536]; call {estimate}
lea rsi, [r8+15360]; lea rdx, [r8+17856]; call {estimate}
lea rsi, [r8+15872]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+18496]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+13824]; lea rdx, [r8+16896]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+14336]; lea rdx, [r8+17216]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+14848]; lea rdx, [r8+17536]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+15360]; lea rdx, [r8+17856]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+15872]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+16384]; lea rdx, [r8+18496]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+3072], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+2880]
vmulpd ymm1, ymm0, [r8+rax+2560]
vmovapd [r8+rax+3328], ymm1
vmulpd ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+3584], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+1024]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+1792]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+3328]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+3584]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+6656]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+7680]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+8192]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vmovapd ymm5, [r8+rax+8704]
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
vmovapd ymm7, [r8+rax+10240]
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm3
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsllq ymm5, ymm2, 6
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm1, 5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsllq ymm2, ymm6, 5
vpaddq ymm3, ymm6, ymm6
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+4608]
vpsllq ymm5, ymm4, 5
vpsllq ymm6, ymm4, 4
vpaddq ymm5, ymm5, ymm6
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm5, ymm4
vmovapd ymm5, [r8+rax+5120]
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpaddq ymm2, ymm2, ymm4
vmovapd [r8+rax+12288], ymm2
vpaddq ymm2, ymm3, ymm5
vmovapd [r8+rax+12800], ymm2
vmovapd ymm2, [r8+rax+5632]
vpsllq ymm3, ymm2, 5
vpsllq ymm4, ymm2, 4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpsubq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+rax+7168]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+11264], ymm1
vpaddq ymm0, ymm0, ymm3
vmovapd [r8+rax+11776], ymm0
vmovapd ymm0, [r8+rax+9728]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+9216]
vmovapd [r8+rax+13312], ymm1
vmovapd ymm1, [r8+rax+10752]
vpsubq ymm1, ymm1, [r8+rax+9216]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13824], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+11264]; lea rdx, [r8+16896]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+17216]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+17536]; call {estimate}
lea rsi, [r8+12800]; lea rdx, [r8+17856]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+18496]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+11264]; lea rdx, [r8+16896]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11776]; lea rdx, [r8+17216]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+12288]; lea rdx, [r8+17536]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+12800]; lea rdx, [r8+17856]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+13312]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+13824]; lea rdx, [r8+18496]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vsubpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3584], ymm1
vmovapd ymm2, [r8+rax+2816]
vsubpd ymm3, ymm2, [r8+rax+1792]
vmovapd [r8+rax+3840], ymm3
vmovapd ymm4, [r8+rax+256]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+4352], ymm4
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm1, ymm1, [r8+rax+512]
vmovapd [r8+rax+18816], ymm1
vmovapd ymm1, [r8+rax+1280]
vaddpd ymm1, ymm1, [r8+rax+1024]
vmovapd [r8+rax+19072], ymm1
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+19328], ymm0
vaddpd ymm1, ymm2, [r8+rax+1792]
vmovapd [r8+rax+19584], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+19840], ymm0
vmovapd ymm0, [r8+rax+2304]
vaddpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+20096], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+3584]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+3840]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+18816]; lea rdx, [r8+19072]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3584]; lea rdx, [r8+19328]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+3840]; lea rdx, [r8+19584]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4096]; lea rdx, [r8+19840]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+1024]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+1280]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+19072]; lea rdx, [r8+20096]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4608]
vmovapd ymm2, [r8+rax+5632]
vpsubq ymm2, ymm2, [r8+rax+4608]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6656]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+6144]
vmovapd ymm4, [r8+rax+7168]
vpsubq ymm4, ymm4, [r8+rax+6144]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10752], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+8192]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm2, ymm2, [r8+rax+7680]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9728]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+9216]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+9216]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+11776], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+12288], ymm0
vmovapd ymm0, [r8+rax+1536]
vsubpd ymm0, ymm0, [r8+rax+2560]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+12800], ymm0
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm0, ymm0, [r8+rax+2816]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4608]
vmovapd ymm2, [r8+rax+5632]
vpsubq ymm2, ymm2, [r8+rax+4608]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+6656]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+6144]
vmovapd ymm4, [r8+rax+7168]
vpsubq ymm4, ymm4, [r8+rax+6144]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10752], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11264], ymm0
vmovapd ymm0, [r8+rax+8192]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+8704]
vpsubq ymm2, ymm2, [r8+rax+7680]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9728]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+9216]
vmovapd ymm4, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+9216]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+11776], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+12288], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+12800], ymm0
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+16896]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+17216]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+17536]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+17856]; call {estimate}
lea rsi, [r8+12800]; lea rdx, [r8+18176]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+18496]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10752]; lea rdx, [r8+16896]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11264]; lea rdx, [r8+17216]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11776]; lea rdx, [r8+17536]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+12288]; lea rdx, [r8+17856]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+12800]; lea rdx, [r8+18176]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+13312]; lea rdx, [r8+18496]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2912]
vmulpd ymm1, ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm0, ymm0, [r8+rax+768]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r10+rax+1280], ymm0
add eax, 32; cmp eax, 224; jne 2b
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
                    516, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r10+1024]; lea rdx, [r11+512]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r10+1280]; lea rdx, [r11+768]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+1024]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r10+1280]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd ymm2, [r8+rax+1792]
vpsubq ymm2, ymm2, [r8+rax+768]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+3840], ymm1
vaddpd ymm1, ymm2, [r10+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2304]
vmovapd ymm3, [r8+rax+3328]
vpsubq ymm3, ymm3, [r8+rax+2304]
vpsubq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+4864], ymm1
vaddpd ymm1, ymm2, [r10+rax+256]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd ymm2, [r8+rax+1792]
vpsubq ymm2, ymm2, [r8+rax+768]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3840], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2304]
vmovapd ymm3, [r8+rax+3328]
vpsubq ymm3, ymm3, [r8+rax+2304]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4864], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+6208]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+6848]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4352]; lea rdx, [r8+6208]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4864]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+7168]; lea rsi, [r8+5376]; lea rdx, [r8+6848]; call {fold}
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+8704], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+7168]
vaddpd ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+7680], ymm1
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+8192], ymm1
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+7936], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r8+7168]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+7424]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+7936]; lea rdx, [r8+8192]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r11+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r11+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+8448]; lea rdx, [r8+8192]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r11+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r11+768]; lea rdx, [r8+7168]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+8704]; lea rdx, [r8+7680]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8960], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+9472], ymm0
vmovapd ymm0, [r8+rax+1792]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+9984], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+3328]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2816]
vmovapd ymm2, [r8+rax+3840]
vpsubq ymm2, ymm2, [r8+rax+2816]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4864]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4352]
vmovapd ymm4, [r8+rax+5376]
vpsubq ymm4, ymm4, [r8+rax+4352]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11008], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11520], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+6208]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+6848]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+12032]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+12352]; call {estimate}
lea rdi, [r8+7424]; lea rsi, [r8+8960]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+7680]; lea rsi, [r8+9472]; lea rdx, [r8+6208]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+9984]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+8192]; lea rsi, [r8+10496]; lea rdx, [r8+6848]; call {fold}
lea rdi, [r8+8448]; lea rsi, [r8+11008]; lea rdx, [r8+12032]; call {fold}
lea rdi, [r8+8704]; lea rsi, [r8+11520]; lea rdx, [r8+12352]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+7168]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+12672], ymm0
vmovapd ymm0, [r8+rax+7680]
vaddpd ymm0, ymm0, [r8+rax+7424]
vmovapd [r8+rax+12928], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+13184], ymm0
vmovapd ymm0, [r8+rax+8192]
vaddpd ymm0, ymm0, [r8+rax+7936]
vmovapd [r8+rax+13696], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+7168]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+12672]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+0]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r10+256]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+13184]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r10+1024]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r10+1280]; lea rdx, [r8+8192]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+13440]; lea rdx, [r8+13696]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd [r8+rax+10496], ymm1
vmovapd ymm2, [r8+rax+1792]
vpsubq ymm2, ymm2, [r8+rax+768]
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+11008], ymm0
vmovapd ymm2, [r8+rax+2816]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+2304]
vmovapd [r8+rax+9472], ymm3
vmovapd ymm4, [r8+rax+3328]
vpsubq ymm4, ymm4, [r8+rax+2304]
vpsubq ymm2, ymm4, ymm2
vmovapd [r8+rax+9984], ymm2
vmovapd ymm4, [r8+rax+4352]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+3840]
vmovapd ymm6, [r8+rax+4864]
vpsubq ymm6, ymm6, [r8+rax+3840]
vpsubq ymm4, ymm6, ymm4
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+5376], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+5376]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+6208]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+6848]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+12032]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+12352]; call {estimate}
lea rdi, [r8+7424]; lea rsi, [r8+5376]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+7680]; lea rsi, [r8+8960]; lea rdx, [r8+6208]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+9472]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+8192]; lea rsi, [r8+9984]; lea rdx, [r8+6848]; call {fold}
lea rdi, [r8+12672]; lea rsi, [r8+10496]; lea rdx, [r8+12032]; call {fold}
lea rdi, [r8+12928]; lea rsi, [r8+11008]; lea rdx, [r8+12352]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+15232], ymm0
vmovapd ymm0, [r8+rax+7168]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+13184], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+14464], ymm0
vmovapd ymm0, [r8+rax+7680]
vaddpd ymm1, ymm0, [r8+rax+7424]
vmovapd [r8+rax+13440], ymm1
vmovapd ymm1, [r8+rax+7936]
vsubpd ymm1, ymm1, [r8+rax+7424]
vmovapd [r8+rax+13696], ymm1
vmovapd ymm2, [r8+rax+8192]
vsubpd ymm0, ymm2, ymm0
vmovapd [r8+rax+13952], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+14208], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+14720], ymm0
vmovapd ymm0, [r8+rax+12928]
vaddpd ymm0, ymm0, [r8+rax+12672]
vmovapd [r8+rax+14976], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+7168]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+13184]; lea rdx, [r8+13440]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+13696]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+13952]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r10+512]; lea rdx, [r8+12672]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r10+768]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+14720]; lea rdx, [r8+14976]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r10+1024]; lea rdx, [r8+12672]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r10+1280]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+15232]; lea rdx, [r8+14976]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+768]
vmovapd [r8+rax+9984], ymm1
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+768]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+10496], ymm0
vmovapd ymm0, [r8+rax+2816]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2304]
vmovapd ymm2, [r8+rax+3328]
vpsubq ymm2, ymm2, [r8+rax+2304]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4352]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+3840]
vmovapd ymm4, [r8+rax+4864]
vpsubq ymm4, ymm4, [r8+rax+3840]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+11008], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [r8+rax+8960]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+5376]
vmovapd [r8+rax+15488], ymm1
vmovapd ymm1, [r8+rax+9472]
vpsubq ymm1, ymm1, [r8+rax+5376]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+16000], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+9984]; lea rdx, [r8+5888]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+6208]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+6528]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+6848]; call {estimate}
lea rsi, [r8+15488]; lea rdx, [r8+12032]; call {estimate}
lea rsi, [r8+16000]; lea rdx, [r8+12352]; call {estimate}
lea rdi, [r8+7424]; lea rsi, [r8+9984]; lea rdx, [r8+5888]; call {fold}
lea rdi, [r8+7680]; lea rsi, [r8+10496]; lea rdx, [r8+6208]; call {fold}
lea rdi, [r8+7936]; lea rsi, [r8+11008]; lea rdx, [r8+6528]; call {fold}
lea rdi, [r8+8192]; lea rsi, [r8+11520]; lea rdx, [r8+6848]; call {fold}
lea rdi, [r8+12672]; lea rsi, [r8+15488]; lea rdx, [r8+12032]; call {fold}
lea rdi, [r8+12928]; lea rsi, [r8+16000]; lea rdx, [r8+12352]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2912]
vmulpd ymm1, ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+7168]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+7424]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+7680]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+7936]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+8192]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+8448]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+8704]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+12672]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+12928]
vmovapd [r10+rax+1280], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 13 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 4],
            line: &[Element; 6],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    360, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r10+512]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r10+768]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r10+1024]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r10+1280]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsllq ymm1, ymm0, 4
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+640]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm1, [r10+rax+256]
vpsubq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1536]
vpsllq ymm1, ymm0, 4
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+512]
vpsllq ymm1, ymm0, 4
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+1536]
vpsllq ymm1, ymm0, 4
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3904]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4224]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+4544]; call {estimate}
lea rdi, [r8+4864]; lea rsi, [r8+2048]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+5120]; lea rsi, [r8+2560]; lea rdx, [r8+3904]; call {fold}
lea rdi, [r8+5376]; lea rsi, [r8+3072]; lea rdx, [r8+4224]; call {fold}
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+4544]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+5888], ymm1
vmovapd ymm1, [r8+rax+5120]
vaddpd ymm2, ymm1, [r8+rax+4864]
vmovapd [r8+rax+6144], ymm2
vmovapd ymm2, [r9+rax+768]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+6400], ymm3
vmovapd ymm3, [r8+rax+5632]
vaddpd ymm4, ymm3, [r8+rax+5376]
vmovapd [r8+rax+6656], ymm4
vmovapd ymm4, [r9+rax+512]
vaddpd ymm4, ymm4, [r9+rax+0]
vmovapd [r8+rax+6912], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+7424], ymm0
vmovapd ymm2, [r8+rax+5376]
vaddpd ymm2, ymm2, [r8+rax+4864]
vmovapd [r8+rax+7168], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+7680], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+7936], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+512]; lea rsi, [r9+256]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r8+5888]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+512]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+768]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+6400]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+6912]; lea rdx, [r8+7168]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+7424]; lea rdx, [r8+7680]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+7936]; lea rdx, [r8+8192]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+0]
vmovapd ymm2, [r8+rax+1024]
vpsubq ymm2, ymm2, [r8+rax+0]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+2048]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+1536]
vmovapd ymm4, [r8+rax+2560]
vpsubq ymm4, ymm4, [r8+rax+1536]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 4
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+9472], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+9984], ymm4
vmovapd ymm4, [r8+rax+8448]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+3072]
vmovapd ymm6, [r8+rax+8960]
vpsubq ymm6, ymm6, [r8+rax+3072]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10496], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+11008], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+9472]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+3904]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+4224]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+4544]; call {estimate}
lea rdi, [r8+4864]; lea rsi, [r8+9472]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+5120]; lea rsi, [r8+9984]; lea rdx, [r8+3904]; call {fold}
lea rdi, [r8+5376]; lea rsi, [r8+10496]; lea rdx, [r8+4224]; call {fold}
lea rdi, [r8+5632]; lea rsi, [r8+11008]; lea rdx, [r8+4544]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4864]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+5632]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 4]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    216, ["r9" = f.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+768], ymm1
vmulpd ymm1, ymm0, [rcx+2784]
vaddpd ymm1, ymm1, [r9+rax+512]
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+1024], ymm1
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+1280], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+256], ymm2
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
lea rdi, [r8+0]; call {carry}
lea rdi, [r8+1536]; lea rsi, [r9+512]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpsllq ymm3, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vmovapd ymm3, [rcx+640]
vaddpd ymm4, ymm3, [rcx+rax+3776]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm5, ymm1, ymm1
vmovapd [r8+rax+4096], ymm5
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+3584], ymm3
vmovapd ymm3, [r8+rax+2560]
vpsllq ymm4, ymm3, 4
vpaddq ymm5, ymm3, ymm3
vpaddq ymm4, ymm4, ymm5
vmovapd ymm5, [r8+rax+3072]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4608], ymm0
vpsubq ymm0, ymm3, ymm2
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 224; jne 2b
2:
vmovapd ymm0, [r8+rax+1536]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpsllq ymm3, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm4, ymm1, ymm1
vmovapd [r8+rax+4096], ymm4
vmovapd [r8+rax+3584], ymm3
vmovapd ymm3, [r8+rax+2560]
vpsllq ymm4, ymm3, 4
vpaddq ymm5, ymm3, ymm3
vpaddq ymm4, ymm4, ymm5
vmovapd ymm5, [r8+rax+3072]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4608], ymm0
vpsubq ymm0, ymm3, ymm2
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 448; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4096]; lea rdx, [r8+5952]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6272]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6592]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4096]; lea rdx, [r8+5952]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+6272]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5120]; lea rdx, [r8+6592]; call {fold}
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
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
