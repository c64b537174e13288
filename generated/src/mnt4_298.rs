// @generated from curves/mnt4-298.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MNT4-298`, with about 72 bits of security, which is too weak for new work.
//!
//! Embedding degree 4, seed z = 0x1eef5546609756bec2a33f0dc9a1b671660000, 298-bit p and 298-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^4 - 1)/r.
//! G2 is on the M twist of degree 2 over Fp2.
//!
//! An element of Fp is 5 Montgomery words; 7 doubles of 44 bits on the vector back end.
//! One pairing takes 10668 products and 7186 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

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

const _: () = ::curvegen_runtime::internal::require_interface(2);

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
        type Avx2 = super::avx2::Form;

        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        type Avx2 = rt::Integer<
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
        type Avx2 = rt::Integer<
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
        /// 9 products in 3 calls, and 4 reductions in 1.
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
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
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
read_lanes_01 2560, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 3072, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3584], [r8+3072], [r8+3584]; call {estimate}
buffers [r8+0], [r8+3072], [r8+3584]; call {fold}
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
        /// 6 products in 2 calls, and 4 reductions in 1.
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
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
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
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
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
        /// 0 products in 0 calls, and 0 reductions in 0.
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
        /// 13 products in 4 calls, and 11 reductions in 3.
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
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 4 to reduce
buffers [r8+1024], [r8+512], [r8+1024]; call {estimate}
buffers [r8+0], [r8+512], [r8+1024]; call {fold}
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
buffers [r8+1600], [r8+256], [r8+1344]; call {multiply}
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
buffers [r8+1024], [r8+2112], [r8+1024]; call {estimate}
buffers [r8+256], [r8+2112], [r8+1024]; call {fold}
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
buffers [r8+512], [r8+1344], [r8+2624]; call {multiply}
buffers [r8+1600], [r8+2880], [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 1600, 2, 3, 4
write_lanes 2112, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1024], [r8+2112], [r8+1024]; call {estimate}
buffers [r8+0], [r8+2112], [r8+1024]; call {fold}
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
        /// 31 products in 8 calls, and 22 reductions in 6.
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+3584], [r8+4928]; call {estimate}
buffers [r8+5248], [r8+4096], [r8+5248]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+256], [r8+3584], [r8+4928]; call {fold}
buffers [r8+512], [r8+4096], [r8+5248]; call {fold}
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
buffers [r8+3072], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+1280], [r8+5568]; call {multiply}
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
read_lanes_01 2048, 2, 3, 4
vpsllq ymm2, ymm3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 2048, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
read_lanes_23 2560, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm2
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm3, 6
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm3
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
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 5824, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+4096], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+5824], [r8+4928]; call {estimate}
buffers [r8+256], [r8+4096], [r8+4608]; call {fold}
buffers [r8+768], [r8+5824], [r8+4928]; call {fold}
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
buffers [r8+1536], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2048], [r8+5568], [r8+6336]; call {multiply}
buffers [r8+2560], [r8+6592], [r8+6848]; call {multiply}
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
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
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
        /// 14 products in 5 calls, and 11 reductions in 3.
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
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3136]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_01 1024, 0, 2, 3
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1024, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm3, ymm3
vpsubq ymm4, ymm0, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm1
read_lanes_01 2048, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpsubq ymm1, ymm1, ymm5
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm1
vpsubq ymm1, ymm2, ymm1
write_lanes 2880, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2880], [r8+2560]; call {estimate}
buffers [r8+256], [r8+2880], [r8+2560]; call {fold}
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
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+3392], [r8+3648]; call {multiply}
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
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
        /// 40 products in 10 calls, and 22 reductions in 6.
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
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2560], [r8+512], [r8+768]; call {multiply}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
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
read_lanes_01 3584, 7, 8, 9
vpaddq ymm5, ymm8, ymm5
vpsubq ymm4, ymm4, ymm8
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
buffers [r8+5120], [r8+4096], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+4608], [r8+5440]; call {estimate}
buffers [r8+0], [r8+4096], [r8+5120]; call {fold}
buffers [r8+256], [r8+4608], [r8+5440]; call {fold}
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
buffers [r8+4096], [r8+512], [r8+768]; call {multiply}
buffers [r8+4608], [r8+1024], [r8+1280]; call {multiply}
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
buffers [r8+5120], [r8+5760], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+6272], [r8+5440]; call {estimate}
buffers [r8+512], [r8+5760], [r8+5120]; call {fold}
buffers [r8+768], [r8+6272], [r8+5440]; call {fold}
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
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3072], [r8+6784], [r8+7040]; call {multiply}
buffers [r8+3584], [r8+7296], [r8+7552]; call {multiply}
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
buffers [r8+5120], [r8+4096], [r8+5120]; call {estimate}
buffers [r8+5440], [r8+5760], [r8+5440]; call {estimate}
buffers [r8+0], [r8+4096], [r8+5120]; call {fold}
buffers [r8+256], [r8+5760], [r8+5440]; call {fold}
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
        /// 13 products in 4 calls, and 10 reductions in 3.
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
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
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
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 1024, 0, 1, 2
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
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
buffers [r8+2048], [r8+256], [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1024, 2, 3, 4
vpaddq ymm1, ymm3, ymm1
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
read_lanes_01 2048, 3, 4, 6
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm3
vpaddq ymm2, ymm5, ymm2
write_lanes 2880, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1536, 0, 2, 3
read_lanes_01 1024, 3, 4, 5
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm0, ymm0, ymm2
read_lanes_01 2048, 2, 5, 6
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsubq ymm2, ymm3, ymm2
vpaddq ymm0, ymm4, ymm0
write_lanes 2880, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+2880], [r8+2560]; call {estimate}
buffers [r8+256], [r8+2880], [r8+2560]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_23 256, 2, 3, 4
write_lanes 512, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 768, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
read_lanes_01 1024, 0, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1024, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 2048, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2560], [r8+1536], [r8+2560]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2560]; call {fold}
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
        /// 37 products in 10 calls, and 20 reductions in 5.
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
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+3072], [r8+512], [r8+768]; call {multiply}
buffers [r8+3584], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4608], [r8+2048], [r8+2304]; call {multiply}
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
read_lanes_01 4608, 11, 12, 13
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
lea rsi, [r8+256]
mov eax, 64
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
read_lanes_01 4608, 9, 10, 11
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
buffers [r8+6656], [r8+5120], [r8+6656]; call {estimate}
buffers [r8+6976], [r8+5632], [r8+6976]; call {estimate}
buffers [r8+7296], [r8+6144], [r8+7296]; call {estimate}
buffers [r8+0], [r8+5120], [r8+6656]; call {fold}
buffers [r8+256], [r8+5632], [r8+6976]; call {fold}
buffers [r8+512], [r8+6144], [r8+7296]; call {fold}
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
buffers [r8+3072], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+4096], [r8+1792], [r8+2048]; call {multiply}
// 4 to reduce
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
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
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
buffers [r8+6656], [r8+4608], [r8+6656]; call {estimate}
buffers [r8+768], [r8+4608], [r8+6656]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 1024, 3, 0, 1, 2, 4, 5, 6
read_lanes_01 768, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
write_lanes 1536, 4, 0, 1, 2, 3, 5, 6
read_lanes_23 512, 3, 4, 5
write_lanes 1280, 3, 0, 1, 2, 5, 6, 7
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 1792, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1792]; call {multiply}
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
buffers [r8+6656], [r8+4608], [r8+6656]; call {estimate}
buffers [r8+0], [r8+4608], [r8+6656]; call {fold}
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
        /// 0 products in 0 calls, and 0 reductions in 0.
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
        /// 2 products in 1 calls, and 2 reductions in 1.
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
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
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
        /// 27 products in 7 calls, and 18 reductions in 5.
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
buffers [r8+0]; call {carry}
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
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
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+2560], [r8+3392]; call {estimate}
buffers [r8+0], [r8+2048], [r8+3072]; call {fold}
buffers [r8+256], [r8+2560], [r8+3392]; call {fold}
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
buffers [r8+512]; call {carry}
buffers [r8+768]; call {carry}
buffers [r8+1024], [r8+3712], [r8+0]; call {multiply}
buffers [r8+1536], [r8+3968], [r8+4224]; call {multiply}
buffers [r8+2048], [r8+4480], [r8+4736]; call {multiply}
buffers [r8+2560], [r8+4992], [r8+5248]; call {multiply}
buffers [r8+5504], [r8+512], [r8+768]; call {multiply}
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
read_lanes_23 2560, 4, 5, 6
vpsllq ymm5, ymm4, 4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 6016, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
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
read_lanes_23 2560, 3, 5, 6
vpsllq ymm5, ymm3, 4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm3
write_lanes 6016, 0, 4, 2, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+3072], [r8+6016], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+6528], [r8+3392]; call {estimate}
buffers [r8+7552], [r8+7040], [r8+7552]; call {estimate}
buffers [r8+0], [r8+6016], [r8+3072]; call {fold}
buffers [r8+256], [r8+6528], [r8+3392]; call {fold}
buffers [r8+512], [r8+7040], [r8+7552]; call {fold}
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
        /// 50 products in 13 calls, and 34 reductions in 9.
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
buffers [r8+0]; call {carry}
buffers [r8+2560], [r8+512], [r8+768]; call {multiply}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+4608], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+7168], [r8+5120], [r8+7168]; call {estimate}
buffers [r8+7488], [r8+5632], [r8+7488]; call {estimate}
buffers [r8+7808], [r8+6144], [r8+7808]; call {estimate}
buffers [r8+8128], [r8+6656], [r8+8128]; call {estimate}
buffers [r8+0], [r8+5120], [r8+7168]; call {fold}
buffers [r8+256], [r8+5632], [r8+7488]; call {fold}
buffers [r8+512], [r8+6144], [r8+7808]; call {fold}
buffers [r8+768], [r8+6656], [r8+8128]; call {fold}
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
buffers [r8+3584], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1792]; call {multiply}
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
read_lanes_01 3072, 2, 3, 4
vpsllq ymm2, ymm3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 3072, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
read_lanes_23 4608, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm2
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm3, 6
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm3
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
buffers [r8+7168], [r8+5120], [r8+7168]; call {estimate}
buffers [r8+256], [r8+5120], [r8+7168]; call {fold}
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
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3072], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3584], [r8+2048], [r8+2304]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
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
buffers [r8+7168], [r8+4608], [r8+7168]; call {estimate}
buffers [r8+1024], [r8+4608], [r8+7168]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_23 256, 2, 3, 4
vsubpd ymm3, ymm0, ymm2
vaddpd ymm0, ymm0, ymm2
vmulpd ymm1, ymm1, [rcx+2880]
read_lanes_01 1024, 2, 4, 5
write_lanes 1280, 3, 3, 1, 2, 5, 6, 7
read_lanes_01 0, 1, 3, 5
read_lanes_23 0, 3, 5, 6
read_lanes_01 768, 3, 6, 7
write_lanes 1536, 1, 0, 5, 3, 7, 8, 9
vaddpd ymm0, ymm3, ymm6
read_lanes_23 1024, 1, 5, 7
write_lanes 1792, 4, 0, 1, 5, 7, 8, 9
vaddpd ymm0, ymm2, ymm4
read_lanes_23 768, 7, 8, 9
write_lanes 2048, 6, 0, 7, 8, 9, 10, 11
vaddpd ymm0, ymm7, ymm8
vaddpd ymm9, ymm1, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm6, ymm6, ymm8
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm4, ymm5
vaddpd ymm4, ymm3, ymm6
write_lanes 2304, 0, 3, 6, 4, 5, 7, 8
vaddpd ymm0, ymm1, ymm2
write_lanes 8448, 9, 1, 2, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4096], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+4608], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+5120], [r8+2304], [r8+8448]; call {multiply}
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
buffers [r8+7168], [r8+5632], [r8+7168]; call {estimate}
buffers [r8+7488], [r8+6144], [r8+7488]; call {estimate}
buffers [r8+7808], [r8+6656], [r8+7808]; call {estimate}
buffers [r8+0], [r8+5632], [r8+7168]; call {fold}
buffers [r8+256], [r8+6144], [r8+7488]; call {fold}
buffers [r8+512], [r8+6656], [r8+7808]; call {fold}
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
        /// 50 products in 13 calls, and 28 reductions in 7.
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
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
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
buffers [r8+2048], [r8+1536], [r8+2048]; call {estimate}
buffers [r8+0], [r8+1536], [r8+2048]; call {fold}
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
buffers [r8+512], [r8+256], [r8+2368]; call {multiply}
buffers [r8+1024], [r8+2624], [r8+2880]; call {multiply}
buffers [r8+1536], [r8+3136], [r8+0]; call {multiply}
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
buffers [r8+2048], [r8+3392], [r8+2048]; call {estimate}
buffers [r8+256], [r8+3392], [r8+2048]; call {fold}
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
buffers [r8+512], [r8+2368], [r8+2624]; call {multiply}
buffers [r8+3392], [r8+2880], [r8+3136]; call {multiply}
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
read_lanes_23 1536, 1, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm3, ymm4, ymm3
write_lanes 3904, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2048], [r8+3904], [r8+2048]; call {estimate}
buffers [r8+2368], [r8+3904], [r8+2048]; call {fold}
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
read_lanes_01 256, 4, 5, 6
read_lanes_23 256, 5, 6, 7
read_lanes_01 2368, 5, 7, 8
write_lanes 2880, 4, 6, 5, 7, 8, 9, 10
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [r10+rax+256]
write_lanes 3136, 2, 3, 1, 0, 4, 6, 8
vaddpd ymm0, ymm5, ymm7
write_lanes 4416, 0, 5, 7, 0, 1, 2, 3
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 4672, 2, 3, 0, 1, 4, 5, 6
read_lanes_23 2368, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 4928, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3904], [r8+2624], [r8+2880]; call {multiply}
buffers [r8+5184], [r8+3136], [r8+4416]; call {multiply}
buffers [r8+5696], [r8+4672], [r8+4928]; call {multiply}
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
read_lanes_01 5184, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1024, 1, 3, 4
vpsllq ymm4, ymm1, 4
vpaddq ymm4, ymm4, ymm1
read_lanes_01 5696, 5, 6, 7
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
buffers [r8+2048], [r8+6208], [r8+2048]; call {estimate}
buffers [r8+7232], [r8+6720], [r8+7232]; call {estimate}
buffers [r8+256], [r8+6208], [r8+2048]; call {fold}
buffers [r8+2624], [r8+6720], [r8+7232]; call {fold}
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
buffers [r8+512], [r8+2880], [r8+3136]; call {multiply}
buffers [r8+1024], [r8+4416], [r8+4672]; call {multiply}
buffers [r8+1536], [r8+4928], [r8+7552]; call {multiply}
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
read_lanes_01 5184, 7, 8, 9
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
read_lanes_01 5696, 6, 7, 8
vpaddq ymm5, ymm7, ymm5
vpsubq ymm3, ymm3, ymm7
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
buffers [r8+2048], [r8+3392], [r8+2048]; call {estimate}
buffers [r8+7232], [r8+6208], [r8+7232]; call {estimate}
buffers [r8+0], [r8+3392], [r8+2048]; call {fold}
buffers [r8+256], [r8+6208], [r8+7232]; call {fold}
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
        /// 44 products in 11 calls, and 30 reductions in 8.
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+3584], [r8+4928]; call {estimate}
buffers [r8+5248], [r8+4096], [r8+5248]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+256], [r8+3584], [r8+4928]; call {fold}
buffers [r8+512], [r8+4096], [r8+5248]; call {fold}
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
buffers [r8+3072], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+1280], [r8+5568]; call {multiply}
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
read_lanes_01 2048, 2, 3, 4
vpsllq ymm2, ymm3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 2048, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
read_lanes_23 2560, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm2
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm3, 6
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm3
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
buffers [r8+4608], [r8+4096], [r8+4608]; call {estimate}
buffers [r8+256], [r8+4096], [r8+4608]; call {fold}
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
buffers [r8+1536], [r8+768], [r8+1024]; call {multiply}
buffers [r8+2048], [r8+1280], [r8+5568]; call {multiply}
buffers [r8+2560], [r8+5824], [r8+6080]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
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
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+4096], [r8+4928]; call {estimate}
buffers [r8+256], [r8+3072], [r8+4608]; call {fold}
buffers [r8+768], [r8+4096], [r8+4928]; call {fold}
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
buffers [r8+1536], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2048], [r8+5568], [r8+5824]; call {multiply}
buffers [r8+2560], [r8+6080], [r8+6336]; call {multiply}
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
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+3584], [r8+4928]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+256], [r8+3584], [r8+4928]; call {fold}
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
        /// 31 products in 8 calls, and 24 reductions in 6.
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
buffers [r8+0]; call {carry}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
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
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+3584], [r8+4928]; call {estimate}
buffers [r8+5248], [r8+4096], [r8+5248]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+256], [r8+3584], [r8+4928]; call {fold}
buffers [r8+512], [r8+4096], [r8+5248]; call {fold}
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
buffers [r8+3072], [r8+768], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+1280], [r8+5568]; call {multiply}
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
read_lanes_01 2048, 2, 3, 4
vpsllq ymm2, ymm3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 2048, 4, 5, 6
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm3
vpsllq ymm6, ymm5, 4
vpaddq ymm7, ymm5, ymm5
vpaddq ymm6, ymm6, ymm7
read_lanes_23 2560, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm6, ymm6, ymm1
vpsubq ymm5, ymm5, ymm0
vpsubq ymm6, ymm6, ymm2
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm3, 6
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm3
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
buffers [r8+4608], [r8+4096], [r8+4608]; call {estimate}
buffers [r8+256], [r8+4096], [r8+4608]; call {fold}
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
buffers [r8+1536], [r8+768], [r8+1024]; call {multiply}
buffers [r8+2048], [r8+1280], [r8+5568]; call {multiply}
buffers [r8+2560], [r8+5824], [r8+6080]; call {multiply}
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
read_lanes_23 3584, 3, 4, 5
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
lea rsi, [r8+256]
mov eax, 64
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
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
write_lanes 4096, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+4096], [r8+4928]; call {estimate}
buffers [r8+256], [r8+3072], [r8+4608]; call {fold}
buffers [r8+768], [r8+4096], [r8+4928]; call {fold}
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
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+1536], [r8+512], [r8+768]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+0], [r8+2048], [r8+2560]; call {fold}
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
buffers [r8+1024], [r8+256], [r8+512]; call {multiply}
buffers [r8+1536], [r8+768], [r8+2880]; call {multiply}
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
buffers [r8+2560], [r8+2048], [r8+2560]; call {estimate}
buffers [r8+256], [r8+2048], [r8+2560]; call {fold}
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
read_lanes_01 0, 1, 3, 4
write_lanes 3648, 0, 3, 2, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+512], [r8+768]; call {multiply}
buffers [r8+2048], [r8+2880], [r8+3136]; call {multiply}
buffers [r8+3904], [r8+3392], [r8+3648]; call {multiply}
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
read_lanes_23 3904, 4, 5, 6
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
buffers [r8+2560], [r8+4416], [r8+2560]; call {estimate}
buffers [r8+5440], [r8+4928], [r8+5440]; call {estimate}
buffers [r8+256], [r8+4416], [r8+2560]; call {fold}
buffers [r8+512], [r8+4928], [r8+5440]; call {fold}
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
buffers [r8+1024], [r8+768], [r8+2880]; call {multiply}
buffers [r8+1536], [r8+3136], [r8+3392]; call {multiply}
buffers [r8+2048], [r8+3648], [r8+5760]; call {multiply}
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
buffers [r8+2560], [r8+3904], [r8+2560]; call {estimate}
buffers [r8+5440], [r8+4416], [r8+5440]; call {estimate}
buffers [r8+256], [r8+3904], [r8+2560]; call {fold}
buffers [r8+768], [r8+4416], [r8+5440]; call {fold}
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
        /// 13 products in 4 calls, and 8 reductions in 2.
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
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 512, 2, 3, 4
vpsllq ymm4, ymm3, 4
vpaddq ymm3, ymm4, ymm3
write_lanes 1024, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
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
buffers [r8+512], [r8+256], [r8+1856]; call {multiply}
buffers [r8+1024], [r8+2112], [r8+2368]; call {multiply}
buffers [r8+3136], [r8+2624], [r8+2880]; call {multiply}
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
read_lanes_01 3136, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 3648, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+3648], [r8+1536]; call {estimate}
buffers [r8+0], [r8+3648], [r8+1536]; call {fold}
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
        /// 4 products in 1 calls, and 4 reductions in 1.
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
buffers [r8+0]; call {carry}
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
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
lea rsi, [r8+256]
mov eax, 64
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
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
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
buffers [r8+2560], [r9+0], [r10+0]; call {multiply}
buffers [r8+3072], [r9+256], [r10+256]; call {multiply}
buffers [r8+3584], [r8+0], [r8+256]; call {multiply}
buffers [r8+4096], [r9+512], [r10+512]; call {multiply}
buffers [r8+4608], [r9+768], [r10+768]; call {multiply}
buffers [r8+5120], [r8+512], [r8+768]; call {multiply}
buffers [r8+5632], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+6144], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+6656], [r8+2048], [r8+2304]; call {multiply}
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
buffers [r8+9216], [r8+7168], [r8+9216]; call {estimate}
buffers [r8+9536], [r8+7680], [r8+9536]; call {estimate}
buffers [r8+9856], [r8+8192], [r8+9856]; call {estimate}
buffers [r8+10176], [r8+8704], [r8+10176]; call {estimate}
buffers [r8+0], [r8+7168], [r8+9216]; call {fold}
buffers [r8+256], [r8+7680], [r8+9536]; call {fold}
buffers [r8+512], [r8+8192], [r8+9856]; call {fold}
buffers [r8+768], [r8+8704], [r8+10176]; call {fold}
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
buffers [r8+2048], [r9+0], [r9+512]; call {multiply}
buffers [r8+2560], [r9+256], [r9+768]; call {multiply}
buffers [r8+3072], [r8+0], [r8+256]; call {multiply}
buffers [r8+3584], [r8+512], [r8+768]; call {multiply}
buffers [r8+4096], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r8+1536], [r8+1792]; call {multiply}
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
buffers [r8+7168], [r8+5120], [r8+7168]; call {estimate}
buffers [r8+7488], [r8+5632], [r8+7488]; call {estimate}
buffers [r8+7808], [r8+6144], [r8+7808]; call {estimate}
buffers [r8+8128], [r8+6656], [r8+8128]; call {estimate}
buffers [r8+0], [r8+5120], [r8+7168]; call {fold}
buffers [r8+256], [r8+5632], [r8+7488]; call {fold}
buffers [r8+512], [r8+6144], [r8+7808]; call {fold}
buffers [r8+768], [r8+6656], [r8+8128]; call {fold}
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
buffers [r8+256], [r9+512], [r8+0]; call {multiply}
buffers [r8+768], [r9+768], [r8+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1792], [r8+256], [r8+1792]; call {estimate}
buffers [r8+2112], [r8+1280], [r8+2112]; call {estimate}
buffers [r8+0], [r8+256], [r8+1792]; call {fold}
buffers [r8+2432], [r8+1280], [r8+2112]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 14 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    248, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r9+0], [r10+0]; call {multiply}
buffers [r8+1024], [r9+256], [r10+256]; call {multiply}
buffers [r8+1536], [r9+512], [r10+512]; call {multiply}
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+2560], [r8+3072]; call {estimate}
buffers [r8+0], [r8+2560], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+256]
vmovapd [r8+rax+3392], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2048], [r8+256], [r8+3392]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+2560], [r8+3072]; call {estimate}
buffers [r8+256], [r8+2560], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3392], ymm0
vmovapd ymm0, [r10+rax+512]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+3648], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2048], [r8+3392], [r8+3648]; call {multiply}
// 1 to reduce
buffers [r8+3072], [r8+1536], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+1536], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3552]
vmovapd [r8+rax+3648], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2560], [r8+3392], [r8+3648]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3904], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+3904], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+3904], [r8+3072]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3552]
vmovapd [r8+rax+3648], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+3904], [r8+3392], [r8+3648]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+512]
vpsubq ymm3, ymm2, ymm1
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
vmovapd ymm4, [r8+rax+2560]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsubq ymm0, ymm0, ymm4
vmovapd ymm4, [r8+rax+3904]
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+4416], ymm3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+4928], ymm1
vpaddq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+5440], ymm1
vmovapd ymm1, [r8+rax+1024]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5952], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+4416], [r8+3072]; call {estimate}
buffers [r8+6464], [r8+4928], [r8+6464]; call {estimate}
buffers [r8+6784], [r8+5440], [r8+6784]; call {estimate}
buffers [r8+7104], [r8+5952], [r8+7104]; call {estimate}
buffers [r8+3392], [r8+4416], [r8+3072]; call {fold}
buffers [r8+3648], [r8+4928], [r8+6464]; call {fold}
buffers [r8+7424], [r8+5440], [r8+6784]; call {fold}
buffers [r8+7680], [r8+5952], [r8+7104]; call {fold}
// 6 to multiply
buffers [r8+512], [r8+0], [r8+7680]; call {multiply}
buffers [r8+1024], [r8+256], [r8+3392]; call {multiply}
buffers [r8+1536], [r8+7424], [r8+7680]; call {multiply}
buffers [r8+2048], [r8+3392], [r8+3648]; call {multiply}
buffers [r8+2560], [r8+256], [r8+7424]; call {multiply}
buffers [r8+3904], [r8+0], [r8+3648]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+4416], ymm0
vmovapd ymm0, [r8+rax+2048]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4928], ymm0
vmovapd ymm0, [r8+rax+3904]
vpaddq ymm0, ymm0, [r8+rax+2560]
vmovapd [r8+rax+5440], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+4416], [r8+3072]; call {estimate}
buffers [r8+6464], [r8+4928], [r8+6464]; call {estimate}
buffers [r8+6784], [r8+5440], [r8+6784]; call {estimate}
buffers [r8+0], [r8+4416], [r8+3072]; call {fold}
buffers [r8+256], [r8+4928], [r8+6464]; call {fold}
buffers [r8+3392], [r8+5440], [r8+6784]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3392]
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
                    580, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+1536], [r9+0], [r10+0]; call {multiply}
buffers [r8+2048], [r9+256], [r10+256]; call {multiply}
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+3072], [r9+512], [r10+512]; call {multiply}
buffers [r8+3584], [r9+768], [r10+768]; call {multiply}
buffers [r8+4096], [r8+512], [r8+768]; call {multiply}
buffers [r8+4608], [r9+1024], [r10+1024]; call {multiply}
buffers [r8+5120], [r9+1280], [r10+1280]; call {multiply}
buffers [r8+5632], [r8+1024], [r8+1280]; call {multiply}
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
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6144], [r8+0], [r8+256]; call {multiply}
buffers [r8+6656], [r8+512], [r8+768]; call {multiply}
buffers [r8+7168], [r8+1024], [r8+1280]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm2, ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+3072]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm4, ymm4, [r8+rax+3072]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+6656]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+6144]
vmovapd ymm6, [r8+rax+7168]
vpsubq ymm6, ymm6, [r8+rax+6144]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7680], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+8192], [r8+9024]; call {estimate}
buffers [r8+0], [r8+7680], [r8+8704]; call {fold}
buffers [r8+256], [r8+8192], [r8+9024]; call {fold}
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
vmovapd [r8+rax+9344], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+9600], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6144], [r8+512], [r8+768]; call {multiply}
buffers [r8+6656], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7168], [r8+9344], [r8+9600]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3584]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3072]
vmovapd ymm2, [r8+rax+4096]
vpsubq ymm2, ymm2, [r8+rax+3072]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4608]
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+6656]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+6144]
vmovapd ymm6, [r8+rax+7168]
vpsubq ymm6, ymm6, [r8+rax+6144]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7680], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+8192], [r8+9024]; call {estimate}
buffers [r8+512], [r8+7680], [r8+8704]; call {fold}
buffers [r8+768], [r8+8192], [r8+9024]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+9344], ymm1
vmovapd ymm2, [r10+rax+1024]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd [r8+rax+1280], ymm2
vmovapd ymm3, [r10+rax+1280]
vaddpd ymm3, ymm3, [r10+rax+256]
vmovapd [r8+rax+9600], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+9856], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+10112], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6144], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+6656], [r8+9344], [r8+9600]; call {multiply}
buffers [r8+7168], [r8+9856], [r8+10112]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5120]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+4608]
vmovapd [r8+rax+7680], ymm1
vmovapd ymm1, [r8+rax+5632]
vpsubq ymm1, ymm1, [r8+rax+4608]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+8192], [r8+9024]; call {estimate}
buffers [r8+1024], [r8+7680], [r8+8704]; call {fold}
buffers [r8+1280], [r8+8192], [r8+9024]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+9344], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+7680], [r8+1280], [r8+9344]; call {multiply}
buffers [r8+8192], [r8+1024], [r8+9344]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm2, ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5120]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4608]
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+6656]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+6144]
vmovapd ymm6, [r8+rax+7168]
vpsubq ymm6, ymm6, [r8+rax+6144]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10368], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+8704], [r8+10368], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+10880], [r8+9024]; call {estimate}
buffers [r8+1024], [r8+10368], [r8+8704]; call {fold}
buffers [r8+1280], [r8+10880], [r8+9024]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+9344], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+10368], [r8+1280], [r8+9344]; call {multiply}
buffers [r8+10880], [r8+1024], [r8+9344]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm2, ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+3072]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm4, ymm4, [r8+rax+3072]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+5120]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+4608]
vmovapd ymm6, [r8+rax+5632]
vpsubq ymm6, ymm6, [r8+rax+4608]
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+6656]
vpsllq ymm7, ymm6, 4
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+6144]
vmovapd ymm8, [r8+rax+7168]
vpsubq ymm8, ymm8, [r8+rax+6144]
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
vpsubq ymm8, ymm1, ymm5
vpsubq ymm9, ymm0, ymm4
vpsllq ymm10, ymm8, 5
vpaddq ymm8, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpsllq ymm10, ymm9, 5
vpaddq ymm9, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpsllq ymm10, ymm7, 5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm10, ymm7
vpsllq ymm10, ymm6, 5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm10, ymm6
vmovapd ymm10, [r8+rax+7680]
vpsllq ymm11, ymm10, 5
vpsllq ymm12, ymm10, 4
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vmovapd ymm11, [r8+rax+8192]
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
vpaddq ymm7, ymm7, ymm10
vpaddq ymm6, ymm6, ymm11
vmovapd ymm10, [r8+rax+10368]
vpsllq ymm11, ymm10, 5
vpsllq ymm12, ymm10, 4
vpaddq ymm11, ymm11, ymm12
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vmovapd ymm11, [r8+rax+10880]
vpaddq ymm12, ymm11, ymm11
vpaddq ymm11, ymm12, ymm11
vpaddq ymm8, ymm8, ymm10
vmovapd [r8+rax+11392], ymm8
vpaddq ymm8, ymm9, ymm11
vmovapd [r8+rax+11904], ymm8
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
vpaddq ymm8, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
vpaddq ymm1, ymm5, ymm1
vmovapd [r8+rax+12416], ymm1
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+12928], ymm0
vpaddq ymm0, ymm3, ymm7
vmovapd [r8+rax+13440], ymm0
vpaddq ymm0, ymm2, ymm6
vmovapd [r8+rax+13952], ymm0
vpsubq ymm0, ymm3, ymm7
vmovapd [r8+rax+14464], ymm0
vpsubq ymm0, ymm2, ymm6
vmovapd [r8+rax+14976], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+8704], [r8+11392], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+11904], [r8+9024]; call {estimate}
buffers [r8+15488], [r8+12416], [r8+15488]; call {estimate}
buffers [r8+15808], [r8+12928], [r8+15808]; call {estimate}
buffers [r8+16128], [r8+13440], [r8+16128]; call {estimate}
buffers [r8+16448], [r8+13952], [r8+16448]; call {estimate}
buffers [r8+1024], [r8+11392], [r8+8704]; call {fold}
buffers [r8+1280], [r8+11904], [r8+9024]; call {fold}
buffers [r8+9344], [r8+12416], [r8+15488]; call {fold}
buffers [r8+9600], [r8+12928], [r8+15808]; call {fold}
buffers [r8+9856], [r8+13440], [r8+16128]; call {fold}
buffers [r8+10112], [r8+13952], [r8+16448]; call {fold}
buffers [r8+8704], [r8+14464], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+14976], [r8+9024]; call {estimate}
buffers [r8+16768], [r8+14464], [r8+8704]; call {fold}
buffers [r8+17024], [r8+14976], [r8+9024]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+17280], ymm0
vmovapd ymm0, [r8+rax+17024]
vaddpd ymm0, ymm0, [r8+rax+16768]
vmovapd [r8+rax+17536], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+17792], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+18048], ymm0
vmovapd ymm0, [r8+rax+10112]
vaddpd ymm0, ymm0, [r8+rax+9856]
vmovapd [r8+rax+18304], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+1536], [r8+0], [r8+16768]; call {multiply}
buffers [r8+2048], [r8+256], [r8+17024]; call {multiply}
buffers [r8+2560], [r8+17280], [r8+17536]; call {multiply}
buffers [r8+3072], [r8+512], [r8+1024]; call {multiply}
buffers [r8+3584], [r8+768], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+17792], [r8+18048]; call {multiply}
buffers [r8+4608], [r8+9856], [r8+16768]; call {multiply}
buffers [r8+5120], [r8+10112], [r8+17024]; call {multiply}
buffers [r8+5632], [r8+17536], [r8+18304]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+17792], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+17280], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+16768], ymm0
vmovapd ymm0, [r8+rax+10112]
vaddpd ymm0, ymm0, [r8+rax+9856]
vmovapd [r8+rax+17536], ymm0
vmovapd ymm0, [r8+rax+9600]
vaddpd ymm0, ymm0, [r8+rax+9344]
vmovapd [r8+rax+17024], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6144], [r8+1024], [r8+9344]; call {multiply}
buffers [r8+6656], [r8+1280], [r8+9600]; call {multiply}
buffers [r8+7168], [r8+16768], [r8+17024]; call {multiply}
buffers [r8+7680], [r8+512], [r8+9856]; call {multiply}
buffers [r8+8192], [r8+768], [r8+10112]; call {multiply}
buffers [r8+10368], [r8+17280], [r8+17536]; call {multiply}
buffers [r8+10880], [r8+0], [r8+9344]; call {multiply}
buffers [r8+11392], [r8+256], [r8+9600]; call {multiply}
buffers [r8+11904], [r8+17792], [r8+17024]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm2, ymm2, [r8+rax+1536]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+3072]
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm4, ymm4, [r8+rax+3072]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12416], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+12928], ymm0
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
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+13440], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+13952], ymm0
vmovapd ymm0, [r8+rax+8192]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+7680]
vmovapd ymm2, [r8+rax+10368]
vpsubq ymm2, ymm2, [r8+rax+7680]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+11392]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+10880]
vmovapd ymm4, [r8+rax+11904]
vpsubq ymm4, ymm4, [r8+rax+10880]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+14464], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14976], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+8704], [r8+12416], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+12928], [r8+9024]; call {estimate}
buffers [r8+15488], [r8+13440], [r8+15488]; call {estimate}
buffers [r8+15808], [r8+13952], [r8+15808]; call {estimate}
buffers [r8+16128], [r8+14464], [r8+16128]; call {estimate}
buffers [r8+16448], [r8+14976], [r8+16448]; call {estimate}
buffers [r8+0], [r8+12416], [r8+8704]; call {fold}
buffers [r8+256], [r8+12928], [r8+9024]; call {fold}
buffers [r8+512], [r8+13440], [r8+15488]; call {fold}
buffers [r8+768], [r8+13952], [r8+15808]; call {fold}
buffers [r8+1024], [r8+14464], [r8+16128]; call {fold}
buffers [r8+1280], [r8+14976], [r8+16448]; call {fold}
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
buffers [r8+256], [r9+512], [r8+0]; call {multiply}
buffers [r8+768], [r9+768], [r8+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1792], [r8+256], [r8+1792]; call {estimate}
buffers [r8+2112], [r8+1280], [r8+2112]; call {estimate}
buffers [r8+0], [r8+256], [r8+1792]; call {fold}
buffers [r8+2432], [r8+1280], [r8+2112]; call {fold}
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
buffers [r8+512], [r8+0], [r9+0]; call {multiply}
buffers [r8+1024], [r8+256], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1536], [r8+512], [r8+1536]; call {estimate}
buffers [r8+1856], [r8+1024], [r8+1856]; call {estimate}
buffers [r8+0], [r8+512], [r8+1536]; call {fold}
buffers [r8+256], [r8+1024], [r8+1856]; call {fold}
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
buffers [r8+1792], [r8+0], [r9+0]; call {multiply}
buffers [r8+2304], [r8+256], [r9+256]; call {multiply}
buffers [r8+2816], [r8+512], [r8+768]; call {multiply}
buffers [r8+3328], [r8+1024], [r9+0]; call {multiply}
buffers [r8+3840], [r8+1280], [r9+256]; call {multiply}
buffers [r8+4352], [r8+1536], [r8+768]; call {multiply}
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
buffers [r8+6912], [r8+4864], [r8+6912]; call {estimate}
buffers [r8+7232], [r8+5376], [r8+7232]; call {estimate}
buffers [r8+7552], [r8+5888], [r8+7552]; call {estimate}
buffers [r8+7872], [r8+6400], [r8+7872]; call {estimate}
buffers [r8+0], [r8+4864], [r8+6912]; call {fold}
buffers [r8+256], [r8+5376], [r8+7232]; call {fold}
buffers [r8+512], [r8+5888], [r8+7552]; call {fold}
buffers [r8+768], [r8+6400], [r8+7872]; call {fold}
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
buffers [r8+256], [r9+0], [r10+0]; call {multiply}
buffers [r8+768], [r8+0], [r9+0]; call {multiply}
// 2 to reduce
buffers [r8+1280], [r8+256], [r8+1280]; call {estimate}
buffers [r8+1600], [r8+768], [r8+1600]; call {estimate}
buffers [r8+0], [r8+256], [r8+1280]; call {fold}
buffers [r8+1920], [r8+768], [r8+1600]; call {fold}
// 1 to multiply
buffers [r8+256], [r8+0], [r8+0]; call {multiply}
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
mov eax, 224
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1280], [r8+768], [r8+1280]; call {estimate}
buffers [r8+2176], [r8+768], [r8+1280]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2176]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+256], [r8+2432], [r8+0]; call {multiply}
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
mov eax, 224
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+1280], [r8+768], [r8+1280]; call {estimate}
buffers [r8+0], [r8+768], [r8+1280]; call {fold}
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
buffers [r8+1280], [r9+0], [r10+0]; call {multiply}
buffers [r8+1792], [r9+256], [r10+256]; call {multiply}
buffers [r8+2304], [r8+0], [r8+256]; call {multiply}
buffers [r8+2816], [r8+512], [r9+0]; call {multiply}
buffers [r8+3328], [r8+768], [r9+256]; call {multiply}
buffers [r8+3840], [r8+1024], [r8+256]; call {multiply}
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
buffers [r8+6400], [r8+4352], [r8+6400]; call {estimate}
buffers [r8+6720], [r8+4864], [r8+6720]; call {estimate}
buffers [r8+7040], [r8+5376], [r8+7040]; call {estimate}
buffers [r8+7360], [r8+5888], [r8+7360]; call {estimate}
buffers [r8+0], [r8+4352], [r8+6400]; call {fold}
buffers [r8+256], [r8+4864], [r8+6720]; call {fold}
buffers [r8+512], [r8+5376], [r8+7040]; call {fold}
buffers [r8+768], [r8+5888], [r8+7360]; call {fold}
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
buffers [r8+1280], [r8+0], [r8+256]; call {multiply}
buffers [r8+1792], [r8+1024], [r8+7680]; call {multiply}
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
mov eax, 224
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
buffers [r8+6400], [r8+2304], [r8+6400]; call {estimate}
buffers [r8+6720], [r8+2816], [r8+6720]; call {estimate}
buffers [r8+1024], [r8+2304], [r8+6400]; call {fold}
buffers [r8+7680], [r8+2816], [r8+6720]; call {fold}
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
buffers [r8+1280], [r8+7936], [r8+0]; call {multiply}
buffers [r8+1792], [r8+8192], [r8+256]; call {multiply}
buffers [r8+2304], [r8+8448], [r8+8704]; call {multiply}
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
mov eax, 224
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
buffers [r8+6400], [r8+2816], [r8+6400]; call {estimate}
buffers [r8+6720], [r8+3328], [r8+6720]; call {estimate}
buffers [r8+0], [r8+2816], [r8+6400]; call {fold}
buffers [r8+256], [r8+3328], [r8+6720]; call {fold}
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
                    596, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+512]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm2, [r10+rax+768]
vaddpd ymm3, ymm2, [r10+rax+256]
vmovapd [r8+rax+256], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+768], ymm4
vmulpd ymm3, ymm3, [rcx+2784]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+512], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1280], ymm1
vmulpd ymm1, ymm2, [rcx+2784]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+1792], ymm1
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2560], [r10+512], [r10+768]; call {multiply}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3584], [r10+0], [r10+256]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4608], [r8+512], [r8+768]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+3072]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+3584]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+4096]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+5120], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144], [r8+5120], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+5632], [r8+6464]; call {estimate}
buffers [r8+0], [r8+5120], [r8+6144]; call {fold}
buffers [r8+256], [r8+5632], [r8+6464]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r10+rax+1280]
vaddpd ymm3, ymm2, [r10+rax+768]
vmovapd [r8+rax+768], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+1280], ymm4
vmulpd ymm3, ymm3, [rcx+2784]
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vmulpd ymm1, ymm2, [rcx+2784]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
buffers [r8+4608], [r10+1024], [r10+1280]; call {multiply}
buffers [r8+5120], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5632], [r8+1024], [r8+1280]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+2048]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+5632]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+5120]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+6784], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+7296], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144], [r8+6784], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+7296], [r8+6464]; call {estimate}
buffers [r8+512], [r8+6784], [r8+6144]; call {fold}
buffers [r8+768], [r8+7296], [r8+6464]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1024]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r10+rax+1280]
vaddpd ymm1, ymm1, [r10+rax+256]
vmovapd [r8+rax+1280], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+1792], ymm2
vmulpd ymm1, ymm1, [rcx+2784]
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+5632], [r8+1536], [r8+1792]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+5120]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6784], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+7296], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144], [r8+6784], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+7296], [r8+6464]; call {estimate}
buffers [r8+1024], [r8+6784], [r8+6144]; call {fold}
buffers [r8+1280], [r8+7296], [r8+6464]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6784], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+7296], [r8+1024], [r8+1536]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3584]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+4096]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsllq ymm3, ymm2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+rax+5120]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm2
vmovapd ymm4, [r8+rax+2048]
vpsllq ymm5, ymm4, 4
vpaddq ymm6, ymm4, ymm4
vpaddq ymm5, ymm5, ymm6
vmovapd ymm6, [r8+rax+5632]
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7808], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144], [r8+7808], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+8320], [r8+6464]; call {estimate}
buffers [r8+1024], [r8+7808], [r8+6144]; call {fold}
buffers [r8+1280], [r8+8320], [r8+6464]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3328]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+7808], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+8320], [r8+1024], [r8+1536]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+10880], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+11392], ymm0
vmovapd ymm0, [r8+rax+3584]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+4096]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vmovapd ymm3, [r8+rax+4608]
vpsllq ymm4, ymm3, 4
vpaddq ymm5, ymm3, ymm3
vpaddq ymm4, ymm4, ymm5
vmovapd ymm5, [r8+rax+5120]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm3, ymm3
vmovapd ymm6, [r8+rax+2048]
vpsllq ymm7, ymm6, 4
vpaddq ymm8, ymm6, ymm6
vpaddq ymm7, ymm7, ymm8
vmovapd ymm8, [r8+rax+5632]
vpsubq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm4
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm4, 5
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsllq ymm6, ymm3, 6
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm6, ymm3
vpsubq ymm6, ymm1, ymm4
vpsubq ymm2, ymm2, ymm3
vpsllq ymm8, ymm6, 5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpsllq ymm8, ymm2, 5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
vpsllq ymm8, ymm7, 5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm5, 5
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vmovapd ymm8, [r8+rax+6784]
vpsllq ymm9, ymm8, 5
vpsllq ymm10, ymm8, 4
vpaddq ymm9, ymm9, ymm10
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpsubq ymm8, ymm9, ymm8
vmovapd ymm9, [r8+rax+7296]
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
vpaddq ymm7, ymm7, ymm8
vmovapd [r8+rax+11904], ymm7
vpaddq ymm5, ymm5, ymm9
vmovapd [r8+rax+12416], ymm5
vmovapd ymm5, [r8+rax+7808]
vpsllq ymm7, ymm5, 5
vpsllq ymm8, ymm5, 4
vpaddq ymm7, ymm7, ymm8
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vmovapd ymm7, [r8+rax+8320]
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm5, ymm6, ymm5
vmovapd [r8+rax+8832], ymm5
vpaddq ymm2, ymm2, ymm7
vmovapd [r8+rax+9344], ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm1, ymm4, ymm1
vmovapd [r8+rax+9856], ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+10368], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144], [r8+8832], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+9344], [r8+6464]; call {estimate}
buffers [r8+12928], [r8+9856], [r8+12928]; call {estimate}
buffers [r8+13248], [r8+10368], [r8+13248]; call {estimate}
buffers [r8+13568], [r8+10880], [r8+13568]; call {estimate}
buffers [r8+13888], [r8+11392], [r8+13888]; call {estimate}
buffers [r8+1024], [r8+8832], [r8+6144]; call {fold}
buffers [r8+1280], [r8+9344], [r8+6464]; call {fold}
buffers [r8+1536], [r8+9856], [r8+12928]; call {fold}
buffers [r8+1792], [r8+10368], [r8+13248]; call {fold}
buffers [r8+14208], [r8+10880], [r8+13568]; call {fold}
buffers [r8+14464], [r8+11392], [r8+13888]; call {fold}
buffers [r8+6144], [r8+11904], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+12416], [r8+6464]; call {estimate}
buffers [r8+14720], [r8+11904], [r8+6144]; call {fold}
buffers [r8+14976], [r8+12416], [r8+6464]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+14208]
vsubpd ymm1, ymm0, [r8+rax+14720]
vmovapd [r8+rax+15232], ymm1
vmovapd ymm2, [r8+rax+14464]
vsubpd ymm3, ymm2, [r8+rax+14976]
vmovapd [r8+rax+15488], ymm3
vmovapd ymm4, [r8+rax+256]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+16000], ymm4
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+15744], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm1, ymm1, [r8+rax+512]
vmovapd [r8+rax+16256], ymm1
vmovapd ymm1, [r8+rax+1280]
vaddpd ymm1, ymm1, [r8+rax+1024]
vmovapd [r8+rax+16512], ymm1
vaddpd ymm0, ymm0, [r8+rax+14720]
vmovapd [r8+rax+16768], ymm0
vaddpd ymm1, ymm2, [r8+rax+14976]
vmovapd [r8+rax+17024], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+17280], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2048], [r8+15232], [r8+0]; call {multiply}
buffers [r8+2560], [r8+15488], [r8+256]; call {multiply}
buffers [r8+3072], [r8+15744], [r8+16000]; call {multiply}
buffers [r8+3584], [r8+512], [r8+1024]; call {multiply}
buffers [r8+4096], [r8+768], [r8+1280]; call {multiply}
buffers [r8+4608], [r8+16256], [r8+16512]; call {multiply}
buffers [r8+5120], [r8+15232], [r8+16768]; call {multiply}
buffers [r8+5632], [r8+15488], [r8+17024]; call {multiply}
buffers [r8+6784], [r8+15744], [r8+17280]; call {multiply}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+16000], ymm0
vmovapd ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+2880]
vmulpd ymm1, ymm0, [r8+rax+14208]
vmovapd [r8+rax+15232], ymm1
vmulpd ymm0, ymm0, [r8+rax+14464]
vmovapd [r8+rax+15488], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+15744], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+7296], [r8+1024], [r8+1536]; call {multiply}
buffers [r8+7808], [r8+1280], [r8+1792]; call {multiply}
buffers [r8+8320], [r8+0], [r8+256]; call {multiply}
buffers [r8+8832], [r8+15232], [r8+512]; call {multiply}
buffers [r8+9344], [r8+15488], [r8+768]; call {multiply}
buffers [r8+9856], [r8+15744], [r8+16000]; call {multiply}
// 8 to reduce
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
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10368], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [r8+rax+5632]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+5120]
vmovapd ymm2, [r8+rax+6784]
vpsubq ymm2, ymm2, [r8+rax+5120]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7808]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+7296]
vmovapd ymm4, [r8+rax+8320]
vpsubq ymm4, ymm4, [r8+rax+7296]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+11392], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r8+rax+9344]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+8832]
vmovapd [r8+rax+12416], ymm1
vmovapd ymm1, [r8+rax+9856]
vpsubq ymm1, ymm1, [r8+rax+8832]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17536], ymm0
vmovapd ymm0, [r8+rax+14720]
vsubpd ymm0, ymm0, [r8+rax+14208]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+18048], ymm0
vmovapd ymm0, [r8+rax+14976]
vsubpd ymm0, ymm0, [r8+rax+14464]
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vmovapd [r8+rax+18560], ymm0
add eax, 32; cmp eax, 224; jne 2b
mov eax, 224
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
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+10368], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [r8+rax+5632]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+5120]
vmovapd ymm2, [r8+rax+6784]
vpsubq ymm2, ymm2, [r8+rax+5120]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7808]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+7296]
vmovapd ymm4, [r8+rax+8320]
vpsubq ymm4, ymm4, [r8+rax+7296]
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+11392], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+11904], ymm0
vmovapd ymm0, [r8+rax+9344]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+8832]
vmovapd [r8+rax+12416], ymm1
vmovapd ymm1, [r8+rax+9856]
vpsubq ymm1, ymm1, [r8+rax+8832]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+17536], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+18048], ymm0
vmovapd [r8+rax+18560], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+6144], [r8+10368], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+10880], [r8+6464]; call {estimate}
buffers [r8+12928], [r8+11392], [r8+12928]; call {estimate}
buffers [r8+13248], [r8+11904], [r8+13248]; call {estimate}
buffers [r8+13568], [r8+12416], [r8+13568]; call {estimate}
buffers [r8+13888], [r8+17536], [r8+13888]; call {estimate}
buffers [r8+0], [r8+10368], [r8+6144]; call {fold}
buffers [r8+256], [r8+10880], [r8+6464]; call {fold}
buffers [r8+1024], [r8+11392], [r8+12928]; call {fold}
buffers [r8+1280], [r8+11904], [r8+13248]; call {fold}
buffers [r8+14208], [r8+12416], [r8+13568]; call {fold}
buffers [r8+14464], [r8+17536], [r8+13888]; call {fold}
buffers [r8+6144], [r8+18048], [r8+6144]; call {estimate}
buffers [r8+6464], [r8+18560], [r8+6464]; call {estimate}
buffers [r8+14720], [r8+18048], [r8+6144]; call {fold}
buffers [r8+14976], [r8+18560], [r8+6464]; call {fold}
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
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+14208]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+14464]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+14720]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+14976]
vmovapd [r9+rax+256], ymm0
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
                    572, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r10+1024], [r11+512]; call {multiply}
buffers [r8+1024], [r10+1280], [r11+768]; call {multiply}
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+512]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+512]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+2048], ymm1
vaddpd ymm1, ymm2, [r10+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 224; jne 2b
mov eax, 224
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+512]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+512]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2048], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+2560], [r8+3392]; call {estimate}
buffers [r8+0], [r8+2048], [r8+3072]; call {fold}
buffers [r8+256], [r8+2560], [r8+3392]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+3712], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+3968], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r10+1024], [r11+0]; call {multiply}
buffers [r8+1024], [r10+1280], [r11+256]; call {multiply}
buffers [r8+1536], [r8+3712], [r8+3968]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+512]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+512]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+2048], ymm1
vaddpd ymm1, ymm2, [r10+rax+256]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 224; jne 2b
mov eax, 224
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+512]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+512]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2048], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+2048], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+2560], [r8+3392]; call {estimate}
buffers [r8+3712], [r8+2048], [r8+3072]; call {fold}
buffers [r8+3968], [r8+2560], [r8+3392]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vaddpd ymm1, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4480], ymm1
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r8+3712], [r8+3968]; call {multiply}
buffers [r8+1024], [r8+4224], [r8+4480]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+1024]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+1536], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+1536], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+2048], [r8+3392]; call {estimate}
buffers [r8+4224], [r8+1536], [r8+3072]; call {fold}
buffers [r8+4480], [r8+2048], [r8+3392]; call {fold}
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vaddpd ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4736], ymm0
vmovapd ymm0, [r8+rax+4480]
vaddpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+4992], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+5248], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+5760], ymm1
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+5504], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r8+3712], [r8+4224]; call {multiply}
buffers [r8+1024], [r8+3968], [r8+4480]; call {multiply}
buffers [r8+1536], [r8+4736], [r8+4992]; call {multiply}
buffers [r8+2048], [r10+0], [r8+4224]; call {multiply}
buffers [r8+2560], [r10+256], [r8+4480]; call {multiply}
buffers [r8+6016], [r8+5248], [r8+4992]; call {multiply}
buffers [r8+6528], [r8+0], [r8+256]; call {multiply}
buffers [r8+7040], [r8+5504], [r8+5760]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6528]
vpsllq ymm1, ymm0, 4
vpaddq ymm2, ymm0, ymm0
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+rax+7040]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7552], ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+7552], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+8064], [r8+3392]; call {estimate}
buffers [r8+4224], [r8+7552], [r8+3072]; call {fold}
buffers [r8+4480], [r8+8064], [r8+3392]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+4736], ymm0
vmovapd ymm0, [r8+rax+4480]
vaddpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6528], [r10+1024], [r8+4224]; call {multiply}
buffers [r8+7040], [r10+1280], [r8+4480]; call {multiply}
buffers [r8+7552], [r8+4736], [r8+4992]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+512]
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm2, ymm2, [r8+rax+512]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+2048]
vmovapd ymm4, [r8+rax+6016]
vpsubq ymm4, ymm4, [r8+rax+2048]
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+7040]
vpsllq ymm5, ymm4, 4
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+6528]
vmovapd ymm6, [r8+rax+7552]
vpsubq ymm6, ymm6, [r8+rax+6528]
vpsubq ymm4, ymm6, ymm4
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+8064], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+8064], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+8576], [r8+3392]; call {estimate}
buffers [r8+4224], [r8+8064], [r8+3072]; call {fold}
buffers [r8+4480], [r8+8576], [r8+3392]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vaddpd ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4736], ymm0
vmovapd ymm0, [r8+rax+4480]
vaddpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+6528], [r8+3712], [r8+4224]; call {multiply}
buffers [r8+7040], [r8+3968], [r8+4480]; call {multiply}
buffers [r8+7552], [r8+4736], [r8+4992]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2048]
vmovapd [r8+rax+8064], ymm1
vmovapd ymm1, [r8+rax+6016]
vpsubq ymm1, ymm1, [r8+rax+2048]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+8064], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+8576], [r8+3392]; call {estimate}
buffers [r8+4736], [r8+8064], [r8+3072]; call {fold}
buffers [r8+4992], [r8+8576], [r8+3392]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+9088], ymm0
vmovapd ymm0, [r8+rax+4736]
vsubpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+5248], ymm0
vmovapd ymm1, [r8+rax+4992]
vsubpd ymm1, ymm1, [r8+rax+4480]
vmovapd [r8+rax+5504], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2048], [r8+5248], [r8+0]; call {multiply}
buffers [r8+2560], [r8+5504], [r8+256]; call {multiply}
buffers [r8+6016], [r8+5760], [r8+9088]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+512]
vmovapd [r8+rax+8064], ymm1
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+512]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+8064], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+8576], [r8+3392]; call {estimate}
buffers [r8+4224], [r8+8064], [r8+3072]; call {fold}
buffers [r8+4480], [r8+8576], [r8+3392]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+5248], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+5504], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+5760], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+4736], ymm0
vmovapd ymm0, [r8+rax+4480]
vaddpd ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+4992], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r10+512], [r8+4224]; call {multiply}
buffers [r8+1024], [r10+768], [r8+4480]; call {multiply}
buffers [r8+1536], [r8+4736], [r8+4992]; call {multiply}
buffers [r8+8064], [r10+1024], [r8+4224]; call {multiply}
buffers [r8+8576], [r10+1280], [r8+4480]; call {multiply}
buffers [r8+9344], [r8+5248], [r8+4992]; call {multiply}
buffers [r8+9856], [r11+0], [r8+0]; call {multiply}
buffers [r8+10368], [r11+256], [r8+256]; call {multiply}
buffers [r8+10880], [r8+5504], [r8+5760]; call {multiply}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+3968]
vaddpd ymm0, ymm0, [r8+rax+3712]
vmovapd [r8+rax+4480], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+11392], [r11+512], [r8+3712]; call {multiply}
buffers [r8+11904], [r11+768], [r8+3968]; call {multiply}
buffers [r8+12416], [r8+4224], [r8+4480]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7040]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+6528]
vmovapd [r8+rax+13952], ymm1
vmovapd ymm1, [r8+rax+7552]
vpsubq ymm1, ymm1, [r8+rax+6528]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+14464], ymm0
vmovapd ymm0, [r8+rax+2560]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2048]
vmovapd ymm2, [r8+rax+6016]
vpsubq ymm2, ymm2, [r8+rax+2048]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+1024]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+512]
vmovapd ymm4, [r8+rax+1536]
vpsubq ymm4, ymm4, [r8+rax+512]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+14976], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15488], ymm0
vmovapd ymm0, [r8+rax+8576]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+8064]
vmovapd [r8+rax+16000], ymm1
vmovapd ymm1, [r8+rax+9344]
vpsubq ymm1, ymm1, [r8+rax+8064]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+16512], ymm0
vmovapd ymm0, [r8+rax+10368]
vpsllq ymm1, ymm0, 4
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+9856]
vmovapd ymm2, [r8+rax+10880]
vpsubq ymm2, ymm2, [r8+rax+9856]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+11904]
vpsllq ymm3, ymm2, 4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+11392]
vmovapd ymm4, [r8+rax+12416]
vpsubq ymm4, ymm4, [r8+rax+11392]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+12928], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+12928], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+13440], [r8+3392]; call {estimate}
buffers [r8+17024], [r8+13952], [r8+17024]; call {estimate}
buffers [r8+17344], [r8+14464], [r8+17344]; call {estimate}
buffers [r8+17664], [r8+14976], [r8+17664]; call {estimate}
buffers [r8+17984], [r8+15488], [r8+17984]; call {estimate}
buffers [r8+4224], [r8+12928], [r8+3072]; call {fold}
buffers [r8+4480], [r8+13440], [r8+3392]; call {fold}
buffers [r8+4736], [r8+13952], [r8+17024]; call {fold}
buffers [r8+4992], [r8+14464], [r8+17344]; call {fold}
buffers [r8+5248], [r8+14976], [r8+17664]; call {fold}
buffers [r8+5504], [r8+15488], [r8+17984]; call {fold}
buffers [r8+3072], [r8+16000], [r8+3072]; call {estimate}
buffers [r8+3392], [r8+16512], [r8+3392]; call {estimate}
buffers [r8+5760], [r8+16000], [r8+3072]; call {fold}
buffers [r8+9088], [r8+16512], [r8+3392]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2912]
vmulpd ymm1, ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+3712]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+3968]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4224]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4480]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+4736]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+4992]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+5248]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+5504]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+5760]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+9088]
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
buffers [r8+0], [r10+512], [r11+0]; call {multiply}
buffers [r8+512], [r10+768], [r11+0]; call {multiply}
buffers [r8+1024], [r10+1024], [r11+256]; call {multiply}
buffers [r8+1536], [r10+1280], [r11+256]; call {multiply}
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
mov eax, 224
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
buffers [r8+3584], [r8+2048], [r8+3584]; call {estimate}
buffers [r8+3904], [r8+2560], [r8+3904]; call {estimate}
buffers [r8+4224], [r8+3072], [r8+4224]; call {estimate}
buffers [r8+4544], [r8+1024], [r8+4544]; call {estimate}
buffers [r8+4864], [r8+2048], [r8+3584]; call {fold}
buffers [r8+5120], [r8+2560], [r8+3904]; call {fold}
buffers [r8+5376], [r8+3072], [r8+4224]; call {fold}
buffers [r8+5632], [r8+1024], [r8+4544]; call {fold}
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
buffers [r8+0], [r9+0], [r8+4864]; call {multiply}
buffers [r8+512], [r9+256], [r8+5120]; call {multiply}
buffers [r8+1024], [r8+5888], [r8+6144]; call {multiply}
buffers [r8+1536], [r9+512], [r8+5376]; call {multiply}
buffers [r8+2048], [r9+768], [r8+5632]; call {multiply}
buffers [r8+2560], [r8+6400], [r8+6656]; call {multiply}
buffers [r8+3072], [r8+6912], [r8+7168]; call {multiply}
buffers [r8+8448], [r8+7424], [r8+7680]; call {multiply}
buffers [r8+8960], [r8+7936], [r8+8192]; call {multiply}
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
buffers [r8+3584], [r8+9472], [r8+3584]; call {estimate}
buffers [r8+3904], [r8+9984], [r8+3904]; call {estimate}
buffers [r8+4224], [r8+10496], [r8+4224]; call {estimate}
buffers [r8+4544], [r8+11008], [r8+4544]; call {estimate}
buffers [r8+4864], [r8+9472], [r8+3584]; call {fold}
buffers [r8+5120], [r8+9984], [r8+3904]; call {fold}
buffers [r8+5376], [r8+10496], [r8+4224]; call {fold}
buffers [r8+5632], [r8+11008], [r8+4544]; call {fold}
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
vmovapd [r8+rax+256], ymm1
vmulpd ymm1, ymm0, [rcx+2784]
vaddpd ymm1, ymm1, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+768], ymm0
vaddpd ymm2, ymm1, ymm0
vmovapd [r8+rax+1280], ymm2
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1536], [r9+512], [r9+768]; call {multiply}
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2560], [r8+512], [r8+768]; call {multiply}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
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
mov eax, 224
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
buffers [r8+5632], [r8+3584], [r8+5632]; call {estimate}
buffers [r8+5952], [r8+4096], [r8+5952]; call {estimate}
buffers [r8+6272], [r8+4608], [r8+6272]; call {estimate}
buffers [r8+6592], [r8+5120], [r8+6592]; call {estimate}
buffers [r8+0], [r8+3584], [r8+5632]; call {fold}
buffers [r8+256], [r8+4096], [r8+5952]; call {fold}
buffers [r8+512], [r8+4608], [r8+6272]; call {fold}
buffers [r8+768], [r8+5120], [r8+6592]; call {fold}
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
