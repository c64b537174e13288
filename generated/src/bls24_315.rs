// @generated from curves/bls24-315.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `BLS24-315`, with about 126 bits of security.
//!
//! Embedding degree 24, seed z = -0xbfcfffff, 315-bit p and 253-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^24 - 1)/r times 3.
//! G2 is on the D twist of degree 6 over Fp4.
//!
//! An element of Fp is 5 Montgomery words; 7 doubles of 46 bits on the vector back end.
//! One pairing takes 27822 products and 9637 reductions in Fp.

#[allow(unused_imports)]
pub use ::curvegen_runtime::{EncodingError, GtFormat, PointFormat};

/// The field of definition.
#[allow(dead_code)]
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 5>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 4>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

/// The extension of [`Fp2`] of degree 2 by `v`.
#[allow(dead_code)]
pub type Fp4 = ::curvegen_runtime::Extension<parameters::Fp4Params>;

/// The extension of [`Fp4`] of degree 3 by `w`.
#[allow(dead_code)]
pub type Fp12 = ::curvegen_runtime::Extension<parameters::Fp12Params>;

/// The extension of [`Fp12`] of degree 2 by `s`.
#[allow(dead_code)]
pub type Fp24 = ::curvegen_runtime::Extension<parameters::Fp24Params>;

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
        type Bytes = [u8; 40];
        const MODULUS: &'static rt::Modulus<5> = &rt::Modulus {
            p: [
                0x6fe802ff40300001, 0x421ee5da52bde502, 0xdec1d01aa27a1ae0,
                0xd3f7498be97c5eaf, 0x04c23a02b586d650,
            ],
            inverse: 0x702ff9ff402fffff,
            negated: [
                0x9017fd00bfcfffff, 0xbde11a25ad421afd, 0x213e2fe55d85e51f,
                0x2c08b6741683a150, 0xfb3dc5fd4a7929af,
            ],
            offset: rt::Long {
                low: [
                    0x7fa0180000800000, 0xed295ef28137f401, 0x0d513d0d70210f72,
                    0xc5f4be2f57ef60e8, 0x015ac36b2869fba4,
                ],
                top: 0x000000000002611d,
            },
            reciprocal: 0x0000000d72f57397,
            window: 4,
            fraction: 30,
        };
        const BITS: u32 = 315;
        const HASH_BYTES: usize = 56;
        const ONE: [u64; 5] = [
            0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
            0x1dcdc608a9406596, 0x03c9fd706b15a144,
        ];
        const R_SQUARED: [u64; 5] = [
            0x6b817891fe329c16, 0x599ce86eec6e2c35, 0xc338890f540d5ad6,
            0xcc160f6924c81f32, 0x0215d8d4607a88d5,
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
        type Repr = ::curvegen_runtime::Bytes<40>;
        const MODULUS_TEXT: &'static str = "0x4c23a02b586d650d3f7498be97c5eafdec1d01aa27a1ae0421ee5da52bde5026fe802ff40300001";
        const TWO_ADICITY: u32 = 20;
        const TWO_INV: [u64; 5] = [
            0xa26fb2137b1fffe6, 0x48dca7d398b6bdc0, 0x6050dd4b7f994539,
            0x78e287ca495e6223, 0x04461bb9904e3bca,
        ];
        const GENERATOR: [u64; 5] = [
            0x717fd10bbceffd45, 0x75a264e0137fb258, 0xc4ccc7465c989dab,
            0x3bca2ef9796975ca, 0x01ab9a9a58d4d14d,
        ];
        const ROOT_OF_UNITY: [u64; 5] = [
            0x9b5d1647037ca81a, 0x12dd386125a33a28, 0xd3e15f6e5bd15edc,
            0x91f8b99440a9df59, 0x042c8c47696901ac,
        ];
        const DELTA: [u64; 5] = [
            0x8f06a36ec1828fde, 0xb74570b42f38a321, 0x86638a12f5e10102,
            0x2b2cd415830741c7, 0x033acf850b8a785c,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 5]] = &[
            [
                0x6ac40a0d461549aa, 0x19194bacca168105, 0xa4d8d57a43654e46,
                0x5f56e7d558aed098, 0x00c479c8b8438d4d,
            ],
            [
                0xe9ddddc2e686bbd1, 0xe53a088526139526, 0x0f2b115de6e71cf5,
                0x442a499fab994bf8, 0x02e92779b8114486,
            ],
            [
                0x5e5a498a031e6187, 0x1962131e79ce884d, 0xec2a9e46b1d63ad5,
                0x09d65a3833b496f1, 0x0284c0976176d3e2,
            ],
            [
                0xd59cbdaf801e5ccf, 0x4c46cb4f970740b8, 0xbac9f0b9c30765e2,
                0x1306fc519efa6471, 0x03af855041e55320,
            ],
            [
                0xb95648e60d1e53d4, 0x96e51e5dc8aada03, 0x3e97f08e62195d54,
                0x8262883438ef8d01, 0x046e8a51c9f18d19,
            ],
            [
                0xea82df84b667dc58, 0x8ec6e8cc2c5b68e9, 0x0b49b73039f82ee3,
                0xc3d3e2a22d39f07e, 0x0108213babe7b8f5,
            ],
            [
                0x2451113440cb742e, 0x8e4969c91667f687, 0xa5c04882817f551c,
                0x1ae4fa817322cbe6, 0x0207b3a1c6768951,
            ],
            [
                0x7141981634a287df, 0x0afc57ceea1c7732, 0x27939bd14157c9c5,
                0x82f9509d69975fb1, 0x03c503645c1cad06,
            ],
            [
                0x9d5448663d45a9ea, 0xc4e10273eda3ade1, 0x5f10de61321b0d96,
                0x4e8b2791929b6ab6, 0x01043a533ef13212,
            ],
            [
                0x58ea85988c0a49ca, 0xe64437b7ddb8b5cd, 0xd5012e4ec47d778a,
                0xb9a22de1fa9df2e7, 0x00628d4bf04dedf6,
            ],
            [
                0x7914936332eff9c4, 0xdb264f894ba48ef7, 0xfdc4e8ad2699fdfe,
                0xec7be1592cd7ee04, 0x0243c3b42da32c71,
            ],
            [
                0xc025ecaa9d1a0556, 0xd10f3a6a2f425a58, 0xff98eb47160493fe,
                0xc01e4db4c2484d2f, 0x00ae45aaca9761e9,
            ],
            [
                0x08a4d905adec4598, 0x769ce1d4f6d01ea4, 0x3271e577a5561401,
                0x87750a861c0a6af2, 0x03565d1cb54c901e,
            ],
            [
                0xf4b2ae15a8b9ea21, 0x76091645ee164e73, 0x6b3ec4c0c90ff41a,
                0x1225cc80ca0575f5, 0x031447a2a4c62584,
            ],
            [
                0x0edd311fb8792f1b, 0xd9f863794955d19d, 0x7bba1ab01eef5e6a,
                0x5274f77b95a60a0d, 0x0318ea9e8bb0eca8,
            ],
            [
                0xc810268d2eee9fc5, 0x453f70eb7ffb095b, 0x284beaed24009cc6,
                0x060fd0cc752ac990, 0x0329164e684fb2f8,
            ],
            [
                0xdee89aeb13e47e39, 0xc7d875af8fc2d8ac, 0xe23b38fca7bf034c,
                0xbce20cb2dd32d97e, 0x00447c7cd0ddbc9a,
            ],
            [
                0x6b7872f30372ceca, 0x8ed6d9ea882a9e2a, 0x7c7ff697e5d44fea,
                0x8400e4e98d7d1257, 0x01a755dc0c2e4042,
            ],
            [
                0x7503d74ba808f431, 0x269304d928050172, 0xc1c8421914565fb1,
                0x43da7059ea661779, 0x03e58abdbe1e3f29,
            ],
            [
                0x9af0a1d78a200036, 0xf2847c0d740e4e83, 0xfce1e59e45c1ab4d,
                0xb6298383403bf918, 0x00f83c924a71350c,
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
                0x19d0c5fd00c00001, 0xc8c480ece644e364, 0x25fc7ec9cf927a98,
                0x196deac24a9da12b,
            ],
            inverse: 0x1e5035fd00bfffff,
            negated: [
                0xe62f3a02ff3fffff, 0x373b7f1319bb1c9b, 0xda038136306d8567,
                0xe692153db5625ed4,
            ],
            offset: rt::Long {
                low: [
                    0xfe80600000800000, 0x76732271b20ce862, 0x64e7c93d4c646240,
                    0x61254ed09592fe3f,
                ],
                top: 0x00000000000cb6f5,
            },
            reciprocal: 0x00000002844b6702,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 253;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0xfdd8441df87ffff6, 0x2852f6bf014f1e16, 0x84230c1de4473608,
            0x01b4d46915d7b450,
        ];
        const R_SQUARED: [u64; 4] = [
            0x56a1ff2e50fc8851, 0xeb3f198d55a12c3f, 0x9799359271b08283,
            0x081d245007d35a5a,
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
        const MODULUS_TEXT: &'static str = "0x196deac24a9da12b25fc7ec9cf927a98c8c480ece644e36419d0c5fd00c00001";
        const TWO_ADICITY: u32 = 22;
        const TWO_INV: [u64; 4] = [
            0x7eec220efc3ffffb, 0x14297b5f80a78f0b, 0x4211860ef2239b04,
            0x00da6a348aebda28,
        ];
        const GENERATOR: [u64; 4] = [
            0xf0e9dcd1cb7fffba, 0x1a44bf390929d2a0, 0x9cf554d13df27a39,
            0x0bf1cedf98e5ee33,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x25207d1f93553fa6, 0xfc4fd5481e590848, 0x80ec632543b1e463,
            0x002e1c91cf663e7c,
        ];
        const DELTA: [u64; 4] = [
            0x59ad90e9185188ee, 0xa97e233f403448b2, 0xcc1c3fc83ab90974,
            0x04817e55de6e2226,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0xde282d771a188d58, 0xd1d23c6f097b658f, 0x82883a0d9228adfe,
                0x046761b2fee0fed8,
            ],
            [
                0xd6d93eb78cf7f6d6, 0xd84dfd264b03856e, 0xe0a0509ac32267c5,
                0x06fab2e26b398bdb,
            ],
            [
                0x62531a88da8748c0, 0x2037c67586f4710b, 0x6833aa9da7a5e29a,
                0x156b208cdebb261e,
            ],
            [
                0x8f3ea7f01bf4d997, 0x0ea5be9907c2539f, 0xa2ba527a9f74108b,
                0x022548a897b24e44,
            ],
            [
                0xd112f3c2a10c5c97, 0x10e9ee783e970eca, 0x12bc12b1dee87bc9,
                0x0348e27ddbf5e54f,
            ],
            [
                0x43af66018d7f8f45, 0x11992efd0b0a2897, 0x5c455bb92cb93d04,
                0x04141d5ca577ce5e,
            ],
            [
                0x7e38d4536b68ab46, 0x941e5ae4721a2409, 0x7510c6319f0da099,
                0x032c052048ed733f,
            ],
            [
                0x54c0e5bdc77eb493, 0x7c9c29cdca5e555c, 0x9cfad274b0be6dbc,
                0x11e1d88428f6cbaf,
            ],
            [
                0xb265b0081d392a92, 0x6b55372ba475b3d7, 0x12e21a8671ad09ed,
                0x189c0a49e82db994,
            ],
            [
                0xa1ac9e584ce9443c, 0x634f3174e9b0fe67, 0xdf707c42a521ff9c,
                0x0011576197d81822,
            ],
            [
                0x953576bd1fdf445c, 0xc6ab0d87fbaddee7, 0x09f1b73069bc9665,
                0x10e8ee518d6b33ef,
            ],
            [
                0x0049cc465d0707cb, 0x947bb45443372b23, 0xb1d7be0ccf3cb295,
                0x132ba836fba7a8a2,
            ],
            [
                0xbaf848cbffc031d8, 0xef3b20d68d183896, 0x87424a0e3896f1d2,
                0x128ce2f312e6a915,
            ],
            [
                0x534a10e5ba4475f0, 0xe624af741178288e, 0x22537803447bdc05,
                0x11bc45e779c87c62,
            ],
            [
                0x9bca8d41c7bfbf2a, 0x1dc6d688830ecdcc, 0xdca025166ec4eee1,
                0x0d9b5f6cb43a1b1a,
            ],
            [
                0x1270de7b15a0eabe, 0x33f5ff7db6d28fe6, 0x839902da778024f3,
                0x074f48ba5826236a,
            ],
            [
                0x91094fc741c7568d, 0xeae4ad5e3f3fd3d1, 0x25111f9873b9c976,
                0x0aa4f8f494de06fb,
            ],
            [
                0x5cdfc017d84f24ce, 0x3396028e01385327, 0xb0e6df5a0d3d7949,
                0x0a8d2db7e0ef95e4,
            ],
            [
                0xa68eb9a1c014a319, 0x7921655959764176, 0x23132ec199e2672c,
                0x0e220a6ba02798d2,
            ],
            [
                0x59a995d0cf2ad5b6, 0xce77edb66b26516b, 0xbbdfe959168c1c72,
                0x135d3f0e47474f42,
            ],
            [
                0x64794247c1f9c5fd, 0x1ff262f8786d6868, 0x59da775a195caa97,
                0x0fb38be0e8598189,
            ],
            [
                0x1bf881df0840000b, 0xa0718a2de4f5c54d, 0xa1d972abeb4b4490,
                0x17b9165934c5ecda,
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
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
            [0; 5],
        ];
        const REDUCTION: &'static [[[u64; 5]; 1]] = &[
            [
                [
                    0x717fd10bbceffd45, 0x75a264e0137fb258, 0xc4ccc7465c989dab,
                    0x3bca2ef9796975ca, 0x01ab9a9a58d4d14d,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 5]; 2] = [
            [0; 5],
            [
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 5]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xaeff87bfeb1f1777, 0x8956471b9097782b, 0x2d9bde4a3967d561,
                    0xcd9caf75f990fcf2, 0x01e1b184dfe72e16,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x0759e281cc39bb42, 0x9960df58e5891263, 0x3690693e328faaf5,
                    0x62f34c9118933e51, 0x01430858fadf7048,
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
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
            [0; 5],
            [0; 5],
            [0; 5],
        ];
        const REDUCTION: &'static [[[u64; 5]; 2]] = &[
            [
                [0; 5],
                [
                    0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                    0x1dcdc608a9406596, 0x03c9fd706b15a144,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 5]; 4] = [
            [0; 5],
            [0; 5],
            [
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
            [0; 5],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 5]; 2]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xfae42bb398270bd0, 0x1b8be1012ab8e38f, 0x1cf98e018e23bb2f,
                    0x901cd931ff164736, 0x00dcaf44f7689727,
                ],
                [0; 5],
            ],
            nonresidue_adjustment: [
                [
                    0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                    0x1dcdc608a9406596, 0x03c9fd706b15a144,
                ],
                [0; 5],
            ],
        };
    }

    /// The constants of Fp12.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp12Params;

    impl rt::ExtensionParams for Fp12Params {
        type Prime = super::Fp;
        type Below = super::Fp4;
        type Array<E: rt::Element> = [E; 12];
        const STEP: usize = 3;
        const ONE: [[u64; 5]; 12] = [
            [
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
        ];
        const REDUCTION: &'static [[[u64; 5]; 4]] = &[
            [
                [0; 5],
                [0; 5],
                [
                    0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                    0x1dcdc608a9406596, 0x03c9fd706b15a144,
                ],
                [0; 5],
            ],
        ];
        const NONSQUARE: [[u64; 5]; 12] = [
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 5]; 4]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                    0x1dcdc608a9406596, 0x03c9fd706b15a144,
                ],
                [0; 5],
                [0; 5],
                [0; 5],
            ],
            half_order_below: &[
                0x4ef820fe80600001, 0x94e2e70c222cf90d, 0x8fd473f5a0790335,
                0x4ce62c1b6e1fb918, 0x144511c0a7351c28, 0x5473452739033be5,
                0x67c23c08043a89f9, 0x2237c20fc6263853, 0xcd5425e021d4bff6,
                0x89c5f15d407c53f4, 0x7c0e68538d487fef, 0xda9c690b9ffd5577,
                0x85d97320dc65ba69, 0x721e898f9ffa9b21, 0xf125c2920039cccd,
                0x2f11e86fb1d27499, 0x234c7216e86a5e4d, 0x4e7b48c5705adef7,
                0x885134636275eb1d, 0x00000100671231bd,
            ],
        };
    }

    /// The constants of Fp24.
    #[derive(Clone, Copy, Debug)]
    pub struct Fp24Params;

    impl rt::ExtensionParams for Fp24Params {
        type Prime = super::Fp;
        type Below = super::Fp12;
        type Array<E: rt::Element> = [E; 24];
        const STEP: usize = 2;
        const ONE: [[u64; 5]; 24] = [
            [
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
        ];
        const REDUCTION: &'static [[[u64; 5]; 12]] = &[
            [
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [
                    0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                    0x1dcdc608a9406596, 0x03c9fd706b15a144,
                ],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
            ],
        ];
        const NONSQUARE: [[u64; 5]; 24] = [
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
            [0; 5],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 5]; 12]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xfae42bb398270bd0, 0x1b8be1012ab8e38f, 0x1cf98e018e23bb2f,
                    0x901cd931ff164736, 0x00dcaf44f7689727,
                ],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
            ],
            nonresidue_adjustment: [
                [
                    0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                    0x1dcdc608a9406596, 0x03c9fd706b15a144,
                ],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
                [0; 5],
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
        type Compressed = [u8; 40];
        type Uncompressed = [u8; 80];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 5]; 1]> = None;
        const B: [[u64; 5]; 1] = [
            [
                0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                0x1dcdc608a9406596, 0x03c9fd706b15a144,
            ],
        ];
        const GENERATOR: [[[u64; 5]; 1]; 2] = [
            [
                [
                    0x95cdd3898f3e49d3, 0x67714ab92c2d48ba, 0x4d7b84b342dfd873,
                    0xa1e82adc86bc1bb7, 0x0251ba4203abbf0a,
                ],
            ],
            [
                [
                    0x3585be0325a5782c, 0x38b68b77915adb35, 0x4bece17d6681c6af,
                    0x826ee0633620195b, 0x02f52fa21edddc62,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[0x2fe8030000000000];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x1e5035fd00c00001, 0x50af1e594194af0a],
                &[1, 0],
                &[1, 0],
                &[0xe1afca02ff400000, 0xaf50e1a6be6b50f5],
            ],
            quotients: &[
                &[0xdf8f4178844945b2, 0xc15551530756b088, 0x2c41307681d0b1c6, 3],
                &[0x112d9c096cde7b49, 0x000000000000000a],
            ],
            bits: 127,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xffffffff40300001],
                width: 2,
                rows: &[&[0, 1], &[], &[], &[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 20,
            multiplier: &[0x0000000000000bfd],
            width: 2,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 5]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92,
                    0x1dcdc608a9406596, 0x03c9fd706b15a144,
                ],
            ],
            c1: [
                [
                    0x3a06bf502befff95, 0x5d15edbf6aa147fb, 0xe4fe04de16f6c444,
                    0x67a4428569046c7d, 0x02d1c0de20a46c37,
                ],
            ],
            c2: [
                [
                    0xcd7850ebc510001b, 0xf9423e06ba072741, 0x7e70f2cf22e0d5a6,
                    0x5b14c1c1a01dfc8c, 0x007c1e4925389a86,
                ],
            ],
            c3: [
                [
                    0xa2da794b5ad2e633, 0x5f18afcee63c5ad1, 0xc6105250103291a9,
                    0x99d9372561aaf542, 0x020148f47aa6f94b,
                ],
            ],
            c4: [
                [
                    0x77df03e9b04555e5, 0x1b56fe306f3c2fb3, 0x5819c99d2e866a85,
                    0x49c6f0da0821235d, 0x00ffe38534ab9b5c,
                ],
            ],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp4;
        type Scalar = super::Fr;
        type Compressed = [u8; 160];
        type Uncompressed = [u8; 320];
        type Buffer = [u8; 513];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::ZcashCompressed,
            super::PointFormat::ZcashUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 5]; 4]> = None;
        const B: [[u64; 5]; 4] = [
            [0; 5],
            [0; 5],
            [0; 5],
            [
                0xcde092b3f08d89d5, 0x38553725c12a12cf, 0xee56fbee79819ed5,
                0x506e44dec78d1fd2, 0x027cdf800d3fe579,
            ],
        ];
        const GENERATOR: [[[u64; 5]; 4]; 2] = [
            [
                [
                    0x66c2245bd9d7881f, 0xef97dff7a4455961, 0xa7a23a165f94a925,
                    0x600649facdd383bf, 0x02de2e391f51fb1c,
                ],
                [
                    0x4b3c32b0df0b5989, 0xd706da800132bc9a, 0x68d23e9ddbfe3f64,
                    0xa10dd5c31ad19412, 0x02aed41b56bb7d78,
                ],
                [
                    0xb280c5c3b1e31b13, 0xb368a8938cb37274, 0x663f2ebccf53a8fb,
                    0x17ee7894579f6815, 0x00fe73da4d0a1c18,
                ],
                [
                    0x12cd55a21ebffe67, 0x0a77fc0aacc1dbb5, 0x918470de8a8a9a76,
                    0xa1f6e9831feb77bb, 0x0150e1fdc7854634,
                ],
            ],
            [
                [
                    0xbff705a606333e22, 0x31b578492fbb7edf, 0x3bece42b7d243542,
                    0x762efe160160165a, 0x00ac21ecf59c1015,
                ],
                [
                    0xfde7f179108ce94c, 0x2d9725abeccd6f95, 0xf1fc94f2ed7389fc,
                    0xcfa21e635db9d16f, 0x01074f89e2a514a8,
                ],
                [
                    0xcee3f6f218b9a481, 0x97206f095e126514, 0xc6c7b128c789592b,
                    0x1cba6143b6ccb376, 0x0438c76587b9a35e,
                ],
                [
                    0x719f519309ffb5a9, 0xb1fb56ac75bde00b, 0x96965ce85de9b072,
                    0x64eb2ed4550422e1, 0x02f3d8d9af1e9bef,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xdf101e0000000001, 0xc6fe9ac0018b940a, 0x15b52c02797e31a2,
            0xcd34eace3e7e7012, 0x83eb09e6f58e9055, 0x98dd4b373acdeee1,
            0xfe00fe2b41efdc36, 0xbf73a8d2cc439fff, 0x469c774cb87cd287,
            0x7a0dded7e599b628, 0xb006921322861513, 0x446602b3ec97c88d,
            0x9f9a3e8f21811c01, 0xa3d20ecd4e893c62, 0xcf9c5e2d1e9744e1,
            0x0000142a76791a4e,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x00000000bfcfffff],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0xffffffff40300001],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x00000000bfcfffff],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0xffffffff40300001],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x00000000bfcfffff],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0xffffffff40300001],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0],
                &[0x00000000bfcfffff],
                &[1],
                &[1],
                &[0],
                &[0],
                &[0],
                &[0xffffffffffffffff],
                &[0],
                &[0],
                &[0xffffffff40300001],
            ],
            quotients: &[
                &[
                    0x193a611efd25a586, 0x626f2620b6170def, 0xb120a2a59590e7c1,
                    0x1eab55898b4743dd, 0x0000000155aac007,
                ],
                &[
                    0x8c8863bc76cc0ed3, 0x18ec8d6d5524e34b, 0xb9126e9adefbd5f6,
                    0xc80055769133dba1, 1,
                ],
                &[
                    0x3d0ee50fa6088dde, 0x449a52d286aad5b5, 0x9ee2fdbd39eb0b38,
                    0x000000026098981c,
                ],
                &[0xdf8f4178844945b2, 0xc15551530756b088, 0x2c41307681d0b1c6, 3],
                &[0xedaee705949f8340, 0x850da89d2fcfebe5, 0x000000043c109a1f],
                &[0xd5666d0ef283bbb5, 0xa6d52d7cef14e2b0, 5],
                &[0xbeb4d6b67316754f, 0x000000078afefc6f],
                &[0x112d9c096cde7b49, 0x000000000000000a],
            ],
            bits: 32,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0xffffffff40300001],
                width: 2,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xffffffff40300001],
            width: 2,
            rows: &[&[-1, 0, 0, -1, 2], &[0, 0, -1, 1], &[0, -1, 1], &[-1, 1], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 5]; 4]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xd91cdcc8cdbffef4, 0xc7a75f7161344172, 0xcd1a241de82bdd3a,
                    0x191f018791ccdfe2, 0x04ab4529f6d7a362,
                ],
                [0; 5],
                [0; 5],
                [0; 5],
            ],
            c1: [
                [
                    0xb61147ae133fe5bc, 0x4c72c59abc4cebfc, 0x2562046c70d615b7,
                    0x94d8411f5958fca9, 0x028450d8166add00,
                ],
                [0; 5],
                [0; 5],
                [
                    0xcde092b3f08d89d5, 0x38553725c12a12cf, 0xee56fbee79819ed5,
                    0x506e44dec78d1fd2, 0x027cdf800d3fe579,
                ],
            ],
            c2: [
                [
                    0x0359949ad9500087, 0xde4b3621a223c449, 0x7834be0bae642c42,
                    0xc767c8c82095eebe, 0x026c976dba1b049f,
                ],
                [0; 5],
                [0; 5],
                [0; 5],
            ],
            c3: [
                [
                    0x7775e755ba603f18, 0xb44f154c6310b28b, 0x923c200bdd504323,
                    0xbe24e0dc34ca3464, 0x01d5e427578ca7cc,
                ],
                [
                    0xdf58a043ccbe04bc, 0x02f4bfd93e2732fa, 0x51e5b183b7ed5233,
                    0xd775be2e43d6cafe, 0x018edfded6c30f70,
                ],
                [
                    0xb849ecca20131416, 0x797e342a7bfd7d24, 0xf63bd9ad522f7c6c,
                    0x81d7e668481ace7e, 0x00a83c91d08368bb,
                ],
                [
                    0x8668989c3611f460, 0x5593248008a3032a, 0x5063bf175b9400e0,
                    0x22b78f728d819b43, 0x0416b11ca01c84b0,
                ],
            ],
            c4: [
                [
                    0x73b98848989556bc, 0xa34a088becb784bf, 0x6cdf8ffba312fcdc,
                    0x4e75b55b1f94a911, 0x001e9bcba8e9993e,
                ],
                [0; 5],
                [0; 5],
                [
                    0x4f673b4459b5e42c, 0xe6af89f6559c9c56, 0x17e83c072b27e2a2,
                    0x66c73d7b4e5c29b2, 0x036ba483ba088621,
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
        type Target = super::Fp24;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G2Params;
        type Fixed = G1Params;
        type Accumulator<E: rt::Element> = [E; 24];
        type Line<E: rt::Element> = [E; 12];
        type GtBytes = [u8; 960];
        type GtCompressed = [u8; 480];
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Sub(0),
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
                Add(0),
            ]
        };
        const OFFSET: Option<[[[u64; 5]; 1]; 2]> = None;
        const FILLS_LANES: bool = true;
        const GT_GENERATOR: [[u64; 5]; 24] = [
            [
                0xd275608c073a8440, 0xc34d4037d0df9b9f, 0xe44087aabdf2bf87,
                0xa22349db35b7f6ac, 0x0494bb94b427b770,
            ],
            [
                0xa1730e00b4e37f3c, 0xcfcbb1869eaa116d, 0x535876b4bb4e4afc,
                0x22ec329be6ddf24e, 0x004d8cb0c7ae3dd3,
            ],
            [
                0x183dbe8de56feb7f, 0x80e9d5a52eaab372, 0x4117a6159babc666,
                0x9fde1803f115dc14, 0x0090833bb066e753,
            ],
            [
                0x0308dd974aeb0454, 0x14819c7957d8a18c, 0xb7fe6e6fac0c64e1,
                0xc20b18d1121a1afd, 0x02ba3b5d4a0516ec,
            ],
            [
                0x90aea5c8a06876ef, 0xd72fe8f5d8920fdf, 0x7de77434fc63ec3b,
                0xf99b1ac57dade128, 0x049288b149c7060d,
            ],
            [
                0x24ccf593c542c487, 0xa7cbe0c3862ea6f4, 0x2b71e1c2cdd8b5a9,
                0x001d295cc3232c64, 0x04610ce8451c8f23,
            ],
            [
                0x692fc3a5fc22a8c2, 0x82f68fd9ad65ee50, 0x1d55075d1cf01f68,
                0x82a40056eb8a4fb9, 0x02ddac905025da18,
            ],
            [
                0x12561ae76a718146, 0xdfeca113afa65d2a, 0xe713caaec5ab391e,
                0x7453e4976e9d324f, 0x00643cfb26c1b242,
            ],
            [
                0xfbc8444f6be61fab, 0x50a13aeef2f1e1a8, 0xd8d0b54cc1b0f05f,
                0x6ae572ad1256bf11, 0x0394a9faa655b0a0,
            ],
            [
                0x7fcc16fedd462d8e, 0x3c5249421624b02d, 0x2fc920b102a8cf3a,
                0x5a4761d9f121805e, 0x0385823eae1342cc,
            ],
            [
                0x23de3c88d72b9ea6, 0xcfcdaacc8b18353c, 0x9f517207b9bd5a97,
                0x80988d9453c7c417, 0x0074ce0c6acc1f26,
            ],
            [
                0x88133960b42054dc, 0x90ead2d3e7708d63, 0xdf7cf1fa21a77aad,
                0xafb63be51889c587, 0x041c500cdcd28d64,
            ],
            [
                0x9f5b1168895722f2, 0x53545281b0f29e97, 0x3f9045b9018f127c,
                0xaad34475debc16b4, 0x002538cb28a72d38,
            ],
            [
                0x71d8db4f116567a8, 0x066f23b7d6e5aee7, 0xf28b85da94b09136,
                0x398827f2936c32ce, 0x00da9cc23ff82fa7,
            ],
            [
                0x932110ee8a382a1e, 0x95a5fc91396e4d18, 0xbd61901d728192b4,
                0xc07956c37c0b9e30, 0x033e6b6cd9598a6c,
            ],
            [
                0x7ed3eb70ad5bd61d, 0xcd039f15ad47d20a, 0xe263792a1b1189f2,
                0x84264805b9e37277, 0x03ccbf67bf68fa84,
            ],
            [
                0xa10e1e69bbe04bf8, 0x228b6f7079422d49, 0xbd4b7a16bbcceba4,
                0xb30b039b209a95d9, 0x03d3e9763c467c06,
            ],
            [
                0x88053f989d08d95b, 0xf99ea3cb570b83f0, 0xda2abbf55320c445,
                0xc13fa54ec003556a, 0x04a2c400a97c3529,
            ],
            [
                0x15c380b20bd54ee0, 0x9e4645334c5a25e2, 0x55c106d042bf7538,
                0x84e1b02557e8f776, 0x0055750cf1812d33,
            ],
            [
                0x0f653e3a24487eb0, 0x9b81269e2fc6b67a, 0x9b83c4bed59f7176,
                0xe41a833707eb317e, 0x045ca5fbf8ac0ab1,
            ],
            [
                0xa1e6095ad8036ac8, 0xdf19f0ad9c7279d5, 0xd7ad5858b2ed1568,
                0x1125902aba7e4581, 0x010f18f707d54b41,
            ],
            [
                0x05123efd60ac3a88, 0xa363d82a21d89679, 0x4ed5ae45732b54fa,
                0x4cf2aa0b4cd44f93, 0x03c7fee8984b9beb,
            ],
            [
                0x299438319a654342, 0xd15c81bc23bca8ec, 0x03c52df0dcc36f6f,
                0x2de0cf605c67700c, 0x00b322d478f7c78b,
            ],
            [
                0xbe65a960894c95ad, 0x6fc5bd428e32498a, 0xe86332e605bab4ca,
                0xf84a2740a52d9979, 0x03dfbdadf4dc099f,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, 0, 0, -1, 0, 0, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0xffffffff40300001],
            width: 2,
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
        0x6fe802ff40300001, 0x421ee5da52bde502, 0xdec1d01aa27a1ae0, 0xd3f7498be97c5eaf,
        0x04c23a02b586d650,
    ];
    const P_TIMES_3: Element = [
        0x4fb808fdc0900003, 0xc65cb18ef839af07, 0x9c45704fe76e50a0, 0x7be5dca3bc751c0f,
        0x0e46ae08209482f2,
    ];
    const P_TIMES_28: Element = [
        0x3d6053eb0540001c, 0x3b6123e10cc50c44, 0x5d32c2e9c55af087, 0x2f0c0b4d899a5b3c,
        0x853e584bdabf70d7,
    ];
    const P_TIMES_30: Element = [
        0x1d3059e985a0001e, 0xbf9eef95b240d649, 0x1ab6631f0a4f2647, 0xd6fa9e655c93189c,
        0x8ec2cc5145cd1d78,
    ];
    const C0: Element = [
        0xfae42bb398270bd0, 0x1b8be1012ab8e38f, 0x1cf98e018e23bb2f, 0x901cd931ff164736,
        0x00dcaf44f7689727,
    ];
    const C1: Element = [
        0x21908ab21445494b, 0x452f57f17fb2c12a, 0xc38cb31938303c15, 0x752bd6552457eefc,
        0x01615f503b2b5891,
    ];
    const C2: Element = [
        0xf339549c26b95b7d, 0x1f73d4e7ca1529f8, 0xcc9ceda44e6c163e, 0x2dfb26b8c4fdbb68,
        0x00d1a32bf80a23ed,
    ];
    const C3: Element = [
        0x8e29f673b0d95bb3, 0x11f850f53e23787c, 0xc97ed342942dc18c, 0xe424aa3c0539b481,
        0x01c9dfbe427b58f9,
    ];
    const C4: Element = [
        0x26ac5efe7c1e3d7b, 0x29a376f054f9dd9a, 0xa6932517aa0c80e6, 0xe50efd232541a7c6,
        0x0084b00b43c2c169,
    ];
    const C5: Element = [
        0x0a177d1713244607, 0x1dfc71359b337606, 0x83aefec91d22a888, 0x56a2f6ddb04ffd73,
        0x0413de7111615f64,
    ];
    const C6: Element = [
        0x485584860665d3a2, 0x2f956a60e5e4c45b, 0x94911fff38a36ba0, 0xea07d918b1e71547,
        0x017f4a245c076efa,
    ];
    const C7: Element = [
        0xe2400c1be4dbe41a, 0xfb7ad046541af6eb, 0xb5558e7766406a0e, 0x10688ef2cc34d984,
        0x037a4ff5b43b9f3d,
    ];
    const C8: Element = [
        0x6b7872f30372ceca, 0x8ed6d9ea882a9e2a, 0x7c7ff697e5d44fea, 0x8400e4e98d7d1257,
        0x01a755dc0c2e4042,
    ];
    const C9: Element = [
        0x05a7ed0ad66714d0, 0x6ab46545d0a02f2e, 0x216d2546607cdd92, 0x06ac923b5450b11b,
        0x00f8fa4a6808c956,
    ];
    const C10: Element = [
        0xbaad8da2ab11b7bb, 0xe8f154cce741d644, 0x6b24de5bfc69bace, 0x26791e7f949f901c,
        0x003760175abc37e7,
    ];
    const C11: Element = [
        0xcde092b3f08d89d5, 0x38553725c12a12cf, 0xee56fbee79819ed5, 0x506e44dec78d1fd2,
        0x027cdf800d3fe579,
    ];
    const C12: Element = [
        0xd4f76127b60fffcb, 0x4f9a69ccdeaf967e, 0xe1dfea7c5cb86f92, 0x1dcdc608a9406596,
        0x03c9fd706b15a144,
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
        fn adjugate(m: Form, a: &mut [Element; 12], norm: &mut [Element; 4]) {
            fp12_adjugate(m, a, norm);
        }
    }

    impl rt::ExtensionRoutines<Form> for parameters::Fp24Params {
        #[inline]
        fn mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
            fp24_mul(m, a, b);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 24]) {
            fp24_square(m, a);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 24]) {
            fp24_frobenius_1(m, a);
        }

        #[inline]
        fn adjugate(m: Form, a: &mut [Element; 24], norm: &mut [Element; 12]) {
            fp24_adjugate(m, a, norm);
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
        fn double(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::SumRoutines<Form> for parameters::G2Params {
        #[inline]
        fn start_affine_sum(
            m: Form,
            product: &mut [Element; 4],
            slope: &mut [Element; 4],
            p: &[[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish_affine_sum(
            m: Form,
            inverse: &mut [Element; 4],
            slope: &[Element; 4],
            p: &mut [[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            g2_finish_affine_sum(m, inverse, slope, p, q);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::LoopRoutines<Form> for parameters::Params {
        #[inline]
        fn line_double(m: Form, line: &mut [Element; 12], t: &mut [[Element; 4]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
            q: &[[Element; 4]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 24],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, f: &mut [Element; 24]) {
            square_accumulator(m, f);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
            fp24_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 24]) {
            fp24_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 24]) {
            fp24_frobenius_12(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
            final_exponentiation(m, f);
        }
    }

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp24_frobenius_12(m, f);
        fp24_mul(m, f, x1);
        let x4 = &mut { *f };
        fp24_frobenius_4(m, x4);
        fp24_mul(m, x4, f);
        let x6 = &mut { *x4 };
        power_0(m, x6);
        let x7 = &mut { *x4 };
        fp24_frobenius_12(m, x7);
        fp24_mul(m, x6, x7);
        let x9 = &mut { *x6 };
        power_0(m, x9);
        fp24_frobenius_12(m, x6);
        fp24_mul(m, x9, x6);
        let x12 = &mut { *x9 };
        fp24_frobenius_1(m, x12);
        power_0(m, x9);
        fp24_mul(m, x9, x12);
        let x15 = &mut { *x9 };
        fp24_frobenius_2(m, x15);
        power_0(m, x9);
        power_0(m, x9);
        fp24_mul(m, x9, x15);
        let x19 = &mut { *x9 };
        fp24_frobenius_4(m, x19);
        let x20 = &mut { *x9 };
        fp24_frobenius_12(m, x20);
        power_0(m, x9);
        power_0(m, x9);
        power_0(m, x9);
        power_0(m, x9);
        fp24_mul(m, x9, x19);
        fp24_mul(m, x9, x20);
        fp24_mul(m, x9, x4);
        cyclotomic_square(m, x4);
        fp24_mul(m, x9, x4);
        *f = *x9;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power -0xbfcfffff.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 24]) {
        let x1 = &mut { *f };
        for _ in 0..20 {
            compressed_square(m, x1);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 1];
        start_decompression(m, x1, &mut norms[0]);
        rt::Arithmetic::invert_all::<Prime, 1>(m, norms);
        finish_decompression(m, x1, &norms[0]);
        let x3 = &mut { *x1 };
        cyclotomic_square(m, x3);
        fp24_mul(m, x1, x3);
        let x5 = &mut { *x1 };
        for _ in 0..10 {
            cyclotomic_square(m, x5);
        }
        fp24_frobenius_12(m, x1);
        fp24_mul(m, x5, x1);
        fp24_frobenius_12(m, f);
        fp24_mul(m, x5, f);
        fp24_frobenius_12(m, x5);
        *f = *x5;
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
        wide_add13_add(w2, w1, w0);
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
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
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
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.reduce(&mut a[0], w0, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w9, M);
        k.reduce(&mut a[3], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 54 products and 12 reductions.
    #[inline(never)]
    fn fp12_mul(m: Form, a: &mut [Element; 12], b: &[Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 5]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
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
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        wide_add13_add(w7, w3, w6);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &b[4], &b[5]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w6, &a[7], &b[7]);
        wide_add13_add(w5, w6, w3);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add13_add(w6, w10, w7);
        wide_add_add(w3, w8, w5);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &b[4], &b[6]);
        add_add(n2, &b[5], &b[7]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add13_add_sub_sub(w13, w11, w2, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.mul_wide(w10, &a[8], &b[8]);
        k.mul_wide(w5, &a[9], &b[9]);
        wide_add13_add(w11, w5, w10);
        add_add(n4, &a[8], &a[9]);
        add_add(n0, &b[8], &b[9]);
        k.mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        k.mul_wide(w5, &a[10], &b[10]);
        k.mul_wide(w10, &a[11], &b[11]);
        wide_add13_add(w2, w10, w5);
        add_add(n0, &a[10], &a[11]);
        add_add(n4, &b[10], &b[11]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add13_add(w10, w14, w11);
        wide_add_add(w5, w12, w2);
        add_add(n4, &a[8], &a[10]);
        add_add(n0, &a[9], &a[11]);
        add_add(n2, &b[8], &b[10]);
        add_add(n3, &b[9], &b[11]);
        k.mul_wide(w7, n4, n2);
        k.mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w16, n1, n0);
        wide_add13_add_sub_sub(w17, w15, w7, w11, w2);
        wide_add_sub_sub_sub(w2, w16, w7, w15, w12);
        wide_add_sub(w12, w2, w14);
        add_add(n0, &a[4], &a[8]);
        add_add(n1, &a[5], &a[9]);
        add_add(n3, &a[6], &a[10]);
        add_add(n2, &a[7], &a[11]);
        add_add(n4, &b[4], &b[8]);
        add_add(n5, &b[5], &b[9]);
        add_add(n6, &b[6], &b[10]);
        add_add(n7, &b[7], &b[11]);
        k.mul_wide(w14, n0, n4);
        k.mul_wide(w2, n1, n5);
        wide_add13_add(w15, w2, w14);
        add_add(n8, n0, n1);
        add_add(n9, n4, n5);
        k.mul_wide(w7, n8, n9);
        wide_add_sub_sub(w16, w7, w14, w2);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w14, n2, n7);
        wide_add13_add(w7, w14, w2);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        k.mul_wide(w11, n9, n8);
        wide_add_sub_sub(w18, w11, w2, w14);
        add_add(n8, n0, n3);
        add_add(n3, n1, n2);
        add_add(n2, n4, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w14, n8, n2);
        k.mul_wide(w2, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        k.mul_wide(w11, n7, n3);
        wide_add_sub_sub_sub(w19, w11, w14, w2, w16);
        wide_add13_add_sub_sub(w11, w2, w14, w15, w7);
        wide_add13_sub13_sub13_sub13(w14, w19, w18, w8, w12);
        wide_add_add(w19, w0, w14);
        wide_add_add_sub_sub(w14, w1, w11, w13, w17);
        wide_add13_add_sub_sub(w11, w18, w15, w6, w10);
        wide_add_add(w15, w9, w11);
        wide_add_add_sub_sub(w11, w16, w7, w3, w5);
        wide_add_add(w7, w4, w11);
        add_add(n3, &a[0], &a[4]);
        add_add(n7, &a[1], &a[5]);
        add_add(n6, &a[2], &a[6]);
        add_add(n2, &a[3], &a[7]);
        add_add(n8, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n4, &b[2], &b[6]);
        add_add(n1, &b[3], &b[7]);
        k.mul_wide(w11, n3, n8);
        k.mul_wide(w16, n7, n5);
        wide_add13_add(w18, w16, w11);
        add_add(n0, n3, n7);
        add_add(n9, n8, n5);
        k.mul_wide(w2, n0, n9);
        wide_add_sub_sub(w20, w2, w11, w16);
        k.mul_wide(w16, n6, n4);
        k.mul_wide(w11, n2, n1);
        wide_add13_add(w2, w11, w16);
        add_add(n9, n6, n2);
        add_add(n0, n4, n1);
        k.mul_wide(w21, n9, n0);
        wide_add_sub_sub(w22, w21, w16, w11);
        add_add(n0, n3, n6);
        add_add(n6, n7, n2);
        add_add(n2, n8, n4);
        add_add(n4, n5, n1);
        k.mul_wide(w11, n0, n2);
        k.mul_wide(w16, n6, n4);
        add_add(n1, n0, n6);
        add_add(n6, n2, n4);
        k.mul_wide(w21, n1, n6);
        wide_add_sub_sub_sub(w23, w21, w11, w16, w20);
        wide_add13_add_sub_sub(w21, w16, w11, w18, w2);
        wide_add13_add_sub_sub(w11, w22, w18, w0, w6);
        wide_add13_add(w18, w12, w11);
        wide_add_add_sub_sub(w11, w20, w2, w1, w3);
        wide_add_add(w2, w17, w11);
        wide_add_add_sub_sub(w11, w10, w21, w9, w13);
        wide_add_sub_sub_sub(w21, w23, w22, w4, w8);
        wide_add_add(w22, w5, w21);
        add_add(n6, &a[0], &a[8]);
        add_add(n1, &a[1], &a[9]);
        add_add(n4, &a[2], &a[10]);
        add_add(n2, &a[3], &a[11]);
        add_add(n0, &b[0], &b[8]);
        add_add(n5, &b[1], &b[9]);
        add_add(n8, &b[2], &b[10]);
        add_add(n7, &b[3], &b[11]);
        k.mul_wide(w21, n6, n0);
        k.mul_wide(w23, n1, n5);
        wide_add13_add(w20, w23, w21);
        add_add(n3, n6, n1);
        add_add(n9, n0, n5);
        k.mul_wide(w16, n3, n9);
        wide_add_sub_sub(w24, w16, w21, w23);
        k.mul_wide(w23, n4, n8);
        k.mul_wide(w21, n2, n7);
        wide_add13_add(w16, w21, w23);
        add_add(n9, n4, n2);
        add_add(n3, n8, n7);
        k.mul_wide(w25, n9, n3);
        wide_add_sub_sub(w26, w25, w23, w21);
        add_add(n3, n6, n4);
        add_add(n4, n1, n2);
        add_add(n2, n0, n8);
        add_add(n8, n5, n7);
        k.mul_wide(w21, n3, n2);
        k.mul_wide(w23, n4, n8);
        add_add(n7, n3, n4);
        add_add(n4, n2, n8);
        k.mul_wide(w25, n7, n4);
        wide_add_sub_sub_sub(w27, w25, w21, w23, w24);
        wide_add13_add_sub_sub(w25, w23, w21, w20, w16);
        wide_add13_add_sub_sub(w21, w26, w20, w0, w10);
        wide_add_add(w10, w6, w21);
        wide_add_add_sub_sub(w21, w24, w16, w1, w5);
        wide_add_add(w5, w3, w21);
        wide_add_add_sub_sub(w21, w13, w25, w9, w17);
        wide_add_sub_sub_sub(w17, w27, w26, w4, w12);
        wide_add_add(w12, w8, w17);
        k.reduce(&mut a[0], w19, M);
        k.reduce(&mut a[1], w14, M);
        k.reduce(&mut a[2], w15, M);
        k.reduce(&mut a[3], w7, M);
        k.reduce(&mut a[4], w18, M);
        k.reduce(&mut a[5], w2, M);
        k.reduce(&mut a[6], w11, M);
        k.reduce(&mut a[7], w22, M);
        k.reduce(&mut a[8], w10, M);
        k.reduce(&mut a[9], w5, M);
        k.reduce(&mut a[10], w21, M);
        k.reduce(&mut a[11], w12, M);
    }

    /// `a = a·b`.
    ///
    /// 162 products and 24 reductions.
    #[inline(never)]
    fn fp24_mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33] = &mut [[0; 5]; 34];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44, w45, w46, w47, w48,
        w49, w50, w51, w52, w53, w54, w55, w56, w57, w58, w59, w60, w61, w62, w63] = &mut [Wide::ZERO; 64];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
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
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        wide_add13_add(w7, w3, w6);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &b[4], &b[5]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w6, &a[7], &b[7]);
        wide_add13_add(w5, w6, w3);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add13_add(w6, w10, w7);
        wide_add_add(w3, w8, w5);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &b[4], &b[6]);
        add_add(n2, &b[5], &b[7]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add13_add_sub_sub(w13, w11, w2, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.mul_wide(w10, &a[8], &b[8]);
        k.mul_wide(w5, &a[9], &b[9]);
        wide_add13_add(w11, w5, w10);
        add_add(n4, &a[8], &a[9]);
        add_add(n0, &b[8], &b[9]);
        k.mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        k.mul_wide(w5, &a[10], &b[10]);
        k.mul_wide(w10, &a[11], &b[11]);
        wide_add13_add(w2, w10, w5);
        add_add(n0, &a[10], &a[11]);
        add_add(n4, &b[10], &b[11]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add13_add(w10, w14, w11);
        wide_add_add(w5, w12, w2);
        add_add(n4, &a[8], &a[10]);
        add_add(n0, &a[9], &a[11]);
        add_add(n2, &b[8], &b[10]);
        add_add(n3, &b[9], &b[11]);
        k.mul_wide(w7, n4, n2);
        k.mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w16, n1, n0);
        wide_add13_add_sub_sub(w17, w15, w7, w11, w2);
        wide_add_sub_sub_sub(w2, w16, w7, w15, w12);
        wide_add_sub(w12, w2, w14);
        add_add(n0, &a[4], &a[8]);
        add_add(n1, &a[5], &a[9]);
        add_add(n3, &a[6], &a[10]);
        add_add(n2, &a[7], &a[11]);
        add_add(n4, &b[4], &b[8]);
        add_add(n5, &b[5], &b[9]);
        add_add(n6, &b[6], &b[10]);
        add_add(n7, &b[7], &b[11]);
        k.mul_wide(w14, n0, n4);
        k.mul_wide(w2, n1, n5);
        wide_add13_add(w15, w2, w14);
        add_add(n8, n0, n1);
        add_add(n9, n4, n5);
        k.mul_wide(w7, n8, n9);
        wide_add_sub_sub(w16, w7, w14, w2);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w14, n2, n7);
        wide_add13_add(w7, w14, w2);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        k.mul_wide(w11, n9, n8);
        wide_add_sub_sub(w18, w11, w2, w14);
        add_add(n8, n0, n3);
        add_add(n3, n1, n2);
        add_add(n2, n4, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w14, n8, n2);
        k.mul_wide(w2, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        k.mul_wide(w11, n7, n3);
        wide_add_sub_sub_sub(w19, w11, w14, w2, w16);
        wide_add13_add_sub_sub(w11, w2, w14, w15, w7);
        wide_add13_sub13_sub13_sub13(w14, w19, w18, w8, w12);
        wide_add_add(w19, w0, w14);
        wide_add_add_sub_sub(w14, w1, w11, w13, w17);
        wide_add13_add_sub_sub(w11, w18, w15, w6, w10);
        wide_add_add(w15, w9, w11);
        wide_add_add_sub_sub(w11, w16, w7, w3, w5);
        wide_add_add(w7, w4, w11);
        add_add(n3, &a[0], &a[4]);
        add_add(n7, &a[1], &a[5]);
        add_add(n6, &a[2], &a[6]);
        add_add(n2, &a[3], &a[7]);
        add_add(n8, &b[0], &b[4]);
        add_add(n5, &b[1], &b[5]);
        add_add(n4, &b[2], &b[6]);
        add_add(n1, &b[3], &b[7]);
        k.mul_wide(w11, n3, n8);
        k.mul_wide(w16, n7, n5);
        wide_add13_add(w18, w16, w11);
        add_add(n0, n3, n7);
        add_add(n9, n8, n5);
        k.mul_wide(w2, n0, n9);
        wide_add_sub_sub(w20, w2, w11, w16);
        k.mul_wide(w16, n6, n4);
        k.mul_wide(w11, n2, n1);
        wide_add13_add(w2, w11, w16);
        add_add(n9, n6, n2);
        add_add(n0, n4, n1);
        k.mul_wide(w21, n9, n0);
        wide_add_sub_sub(w22, w21, w16, w11);
        add_add(n0, n3, n6);
        add_add(n6, n7, n2);
        add_add(n2, n8, n4);
        add_add(n4, n5, n1);
        k.mul_wide(w11, n0, n2);
        k.mul_wide(w16, n6, n4);
        add_add(n1, n0, n6);
        add_add(n6, n2, n4);
        k.mul_wide(w21, n1, n6);
        wide_add_sub_sub_sub(w23, w21, w11, w16, w20);
        wide_add13_add_sub_sub(w21, w16, w11, w18, w2);
        wide_add13_add_sub_sub(w11, w22, w18, w0, w6);
        wide_add13_add(w18, w12, w11);
        wide_add_add_sub_sub(w11, w20, w2, w1, w3);
        wide_add_add(w2, w17, w11);
        wide_add_add_sub_sub(w11, w10, w21, w9, w13);
        wide_add_sub_sub_sub(w21, w23, w22, w4, w8);
        wide_add_add(w22, w5, w21);
        add_add(n6, &a[0], &a[8]);
        add_add(n1, &a[1], &a[9]);
        add_add(n4, &a[2], &a[10]);
        add_add(n2, &a[3], &a[11]);
        add_add(n0, &b[0], &b[8]);
        add_add(n5, &b[1], &b[9]);
        add_add(n8, &b[2], &b[10]);
        add_add(n7, &b[3], &b[11]);
        k.mul_wide(w21, n6, n0);
        k.mul_wide(w23, n1, n5);
        wide_add13_add(w20, w23, w21);
        add_add(n3, n6, n1);
        add_add(n9, n0, n5);
        k.mul_wide(w16, n3, n9);
        wide_add_sub_sub(w24, w16, w21, w23);
        k.mul_wide(w23, n4, n8);
        k.mul_wide(w21, n2, n7);
        wide_add13_add(w16, w21, w23);
        add_add(n9, n4, n2);
        add_add(n3, n8, n7);
        k.mul_wide(w25, n9, n3);
        wide_add_sub_sub(w26, w25, w23, w21);
        add_add(n3, n6, n4);
        add_add(n4, n1, n2);
        add_add(n2, n0, n8);
        add_add(n8, n5, n7);
        k.mul_wide(w21, n3, n2);
        k.mul_wide(w23, n4, n8);
        add_add(n7, n3, n4);
        add_add(n4, n2, n8);
        k.mul_wide(w25, n7, n4);
        wide_add_sub_sub_sub(w27, w25, w21, w23, w24);
        wide_add13_add_sub_sub(w25, w23, w21, w20, w16);
        wide_add13_add_sub_sub(w21, w26, w20, w0, w10);
        wide_add_add(w10, w6, w21);
        wide_add_add_sub_sub(w21, w24, w16, w1, w5);
        wide_add_add(w5, w3, w21);
        wide_add_add_sub_sub(w21, w13, w25, w9, w17);
        wide_add_sub_sub_sub(w17, w27, w26, w4, w12);
        wide_add_add(w12, w8, w17);
        k.mul_wide(w17, &a[12], &b[12]);
        k.mul_wide(w8, &a[13], &b[13]);
        wide_add13_add(w4, w8, w17);
        add_add(n4, &a[12], &a[13]);
        add_add(n7, &b[12], &b[13]);
        k.mul_wide(w26, n4, n7);
        wide_add_sub_sub(w27, w26, w17, w8);
        k.mul_wide(w8, &a[14], &b[14]);
        k.mul_wide(w17, &a[15], &b[15]);
        wide_add13_add(w26, w17, w8);
        add_add(n7, &a[14], &a[15]);
        add_add(n4, &b[14], &b[15]);
        k.mul_wide(w9, n7, n4);
        wide_add_sub_sub(w25, w9, w8, w17);
        wide_add13_add(w17, w25, w4);
        wide_add_add(w8, w27, w26);
        add_add(n4, &a[12], &a[14]);
        add_add(n7, &a[13], &a[15]);
        add_add(n8, &b[12], &b[14]);
        add_add(n2, &b[13], &b[15]);
        k.mul_wide(w9, n4, n8);
        k.mul_wide(w13, n7, n2);
        add_add(n3, n4, n7);
        add_add(n7, n8, n2);
        k.mul_wide(w3, n3, n7);
        wide_add13_add_sub_sub(w1, w13, w9, w4, w26);
        wide_add_sub_sub_sub(w26, w3, w9, w13, w27);
        wide_add_sub(w27, w26, w25);
        k.mul_wide(w25, &a[16], &b[16]);
        k.mul_wide(w26, &a[17], &b[17]);
        wide_add13_add(w13, w26, w25);
        add_add(n7, &a[16], &a[17]);
        add_add(n3, &b[16], &b[17]);
        k.mul_wide(w9, n7, n3);
        wide_add_sub_sub(w3, w9, w25, w26);
        k.mul_wide(w26, &a[18], &b[18]);
        k.mul_wide(w25, &a[19], &b[19]);
        wide_add13_add(w9, w25, w26);
        add_add(n3, &a[18], &a[19]);
        add_add(n7, &b[18], &b[19]);
        k.mul_wide(w4, n3, n7);
        wide_add_sub_sub(w16, w4, w26, w25);
        wide_add13_add(w25, w16, w13);
        wide_add_add(w26, w3, w9);
        add_add(n7, &a[16], &a[18]);
        add_add(n3, &a[17], &a[19]);
        add_add(n2, &b[16], &b[18]);
        add_add(n8, &b[17], &b[19]);
        k.mul_wide(w4, n7, n2);
        k.mul_wide(w24, n3, n8);
        add_add(n4, n7, n3);
        add_add(n3, n2, n8);
        k.mul_wide(w6, n4, n3);
        wide_add13_add_sub_sub(w0, w24, w4, w13, w9);
        wide_add_sub_sub_sub(w9, w6, w4, w24, w3);
        wide_add_sub(w3, w9, w16);
        k.mul_wide(w16, &a[20], &b[20]);
        k.mul_wide(w9, &a[21], &b[21]);
        wide_add13_add(w24, w9, w16);
        add_add(n3, &a[20], &a[21]);
        add_add(n4, &b[20], &b[21]);
        k.mul_wide(w4, n3, n4);
        wide_add_sub_sub(w6, w4, w16, w9);
        k.mul_wide(w9, &a[22], &b[22]);
        k.mul_wide(w16, &a[23], &b[23]);
        wide_add13_add(w4, w16, w9);
        add_add(n4, &a[22], &a[23]);
        add_add(n3, &b[22], &b[23]);
        k.mul_wide(w13, n4, n3);
        wide_add_sub_sub(w20, w13, w9, w16);
        wide_add13_add(w16, w20, w24);
        wide_add_add(w9, w6, w4);
        add_add(n3, &a[20], &a[22]);
        add_add(n4, &a[21], &a[23]);
        add_add(n8, &b[20], &b[22]);
        add_add(n2, &b[21], &b[23]);
        k.mul_wide(w13, n3, n8);
        k.mul_wide(w23, n4, n2);
        add_add(n7, n3, n4);
        add_add(n4, n8, n2);
        k.mul_wide(w28, n7, n4);
        wide_add13_add_sub_sub(w29, w23, w13, w24, w4);
        wide_add_sub_sub_sub(w4, w28, w13, w23, w6);
        wide_add_sub(w6, w4, w20);
        add_add(n4, &a[16], &a[20]);
        add_add(n7, &a[17], &a[21]);
        add_add(n2, &a[18], &a[22]);
        add_add(n8, &a[19], &a[23]);
        add_add(n3, &b[16], &b[20]);
        add_add(n5, &b[17], &b[21]);
        add_add(n0, &b[18], &b[22]);
        add_add(n1, &b[19], &b[23]);
        k.mul_wide(w20, n4, n3);
        k.mul_wide(w4, n7, n5);
        wide_add13_add(w23, w4, w20);
        add_add(n6, n4, n7);
        add_add(n9, n3, n5);
        k.mul_wide(w13, n6, n9);
        wide_add_sub_sub(w28, w13, w20, w4);
        k.mul_wide(w4, n2, n0);
        k.mul_wide(w20, n8, n1);
        wide_add13_add(w13, w20, w4);
        add_add(n9, n2, n8);
        add_add(n6, n0, n1);
        k.mul_wide(w24, n9, n6);
        wide_add_sub_sub(w30, w24, w4, w20);
        add_add(n6, n4, n2);
        add_add(n2, n7, n8);
        add_add(n8, n3, n0);
        add_add(n0, n5, n1);
        k.mul_wide(w20, n6, n8);
        k.mul_wide(w4, n2, n0);
        add_add(n1, n6, n2);
        add_add(n2, n8, n0);
        k.mul_wide(w24, n1, n2);
        wide_add_sub_sub_sub(w31, w24, w20, w4, w28);
        wide_add13_add_sub_sub(w24, w4, w20, w23, w13);
        wide_add13_sub13_sub13_sub13(w20, w31, w30, w3, w6);
        wide_add_add(w31, w17, w20);
        wide_add_add_sub_sub(w20, w8, w24, w0, w29);
        wide_add13_add_sub_sub(w24, w30, w23, w25, w16);
        wide_add_add(w23, w1, w24);
        wide_add_add_sub_sub(w24, w28, w13, w26, w9);
        wide_add_add(w13, w27, w24);
        add_add(n2, &a[12], &a[16]);
        add_add(n1, &a[13], &a[17]);
        add_add(n0, &a[14], &a[18]);
        add_add(n8, &a[15], &a[19]);
        add_add(n6, &b[12], &b[16]);
        add_add(n5, &b[13], &b[17]);
        add_add(n3, &b[14], &b[18]);
        add_add(n7, &b[15], &b[19]);
        k.mul_wide(w24, n2, n6);
        k.mul_wide(w28, n1, n5);
        wide_add13_add(w30, w28, w24);
        add_add(n4, n2, n1);
        add_add(n9, n6, n5);
        k.mul_wide(w4, n4, n9);
        wide_add_sub_sub(w32, w4, w24, w28);
        k.mul_wide(w28, n0, n3);
        k.mul_wide(w24, n8, n7);
        wide_add13_add(w4, w24, w28);
        add_add(n9, n0, n8);
        add_add(n4, n3, n7);
        k.mul_wide(w33, n9, n4);
        wide_add_sub_sub(w34, w33, w28, w24);
        add_add(n4, n2, n0);
        add_add(n0, n1, n8);
        add_add(n8, n6, n3);
        add_add(n3, n5, n7);
        k.mul_wide(w24, n4, n8);
        k.mul_wide(w28, n0, n3);
        add_add(n7, n4, n0);
        add_add(n0, n8, n3);
        k.mul_wide(w33, n7, n0);
        wide_add_sub_sub_sub(w35, w33, w24, w28, w32);
        wide_add13_add_sub_sub(w33, w28, w24, w30, w4);
        wide_add13_add_sub_sub(w24, w34, w30, w17, w25);
        wide_add13_add(w30, w6, w24);
        wide_add_add_sub_sub(w24, w32, w4, w8, w26);
        wide_add_add(w4, w29, w24);
        wide_add_add_sub_sub(w24, w16, w33, w1, w0);
        wide_add_sub_sub_sub(w33, w35, w34, w27, w3);
        wide_add_add(w34, w9, w33);
        add_add(n0, &a[12], &a[20]);
        add_add(n7, &a[13], &a[21]);
        add_add(n3, &a[14], &a[22]);
        add_add(n8, &a[15], &a[23]);
        add_add(n4, &b[12], &b[20]);
        add_add(n5, &b[13], &b[21]);
        add_add(n6, &b[14], &b[22]);
        add_add(n1, &b[15], &b[23]);
        k.mul_wide(w33, n0, n4);
        k.mul_wide(w35, n7, n5);
        wide_add13_add(w32, w35, w33);
        add_add(n2, n0, n7);
        add_add(n9, n4, n5);
        k.mul_wide(w28, n2, n9);
        wide_add_sub_sub(w36, w28, w33, w35);
        k.mul_wide(w35, n3, n6);
        k.mul_wide(w33, n8, n1);
        wide_add13_add(w28, w33, w35);
        add_add(n9, n3, n8);
        add_add(n2, n6, n1);
        k.mul_wide(w37, n9, n2);
        wide_add_sub_sub(w38, w37, w35, w33);
        add_add(n2, n0, n3);
        add_add(n3, n7, n8);
        add_add(n8, n4, n6);
        add_add(n6, n5, n1);
        k.mul_wide(w33, n2, n8);
        k.mul_wide(w35, n3, n6);
        add_add(n1, n2, n3);
        add_add(n3, n8, n6);
        k.mul_wide(w37, n1, n3);
        wide_add_sub_sub_sub(w39, w37, w33, w35, w36);
        wide_add13_add_sub_sub(w37, w35, w33, w32, w28);
        wide_add13_add_sub_sub(w33, w38, w32, w17, w16);
        wide_add_add(w16, w25, w33);
        wide_add_add_sub_sub(w33, w36, w28, w8, w9);
        wide_add_add(w9, w26, w33);
        wide_add_add_sub_sub(w33, w0, w37, w1, w29);
        wide_add_sub_sub_sub(w29, w39, w38, w27, w6);
        wide_add_add(w6, w3, w29);
        wide_add13_add(w29, w6, w19);
        wide_add_add(w3, w14, w33);
        wide_add_add(w27, w15, w16);
        wide_add_add(w38, w7, w9);
        wide_add_add(w39, w18, w31);
        wide_add_add(w1, w2, w20);
        wide_add_add(w37, w11, w23);
        wide_add_add(w0, w22, w13);
        wide_add_add(w26, w10, w30);
        wide_add_add(w8, w5, w4);
        wide_add_add(w28, w21, w24);
        wide_add_add(w36, w12, w34);
        add_add(n3, &a[0], &a[12]);
        add_add(n1, &a[1], &a[13]);
        add_add(n6, &a[2], &a[14]);
        add_add(n8, &a[3], &a[15]);
        add_add(n2, &a[4], &a[16]);
        add_add(n5, &a[5], &a[17]);
        add_add(n4, &a[6], &a[18]);
        add_add(n7, &a[7], &a[19]);
        add_add(n0, &a[8], &a[20]);
        add_add(n9, &a[9], &a[21]);
        add_add(n10, &a[10], &a[22]);
        add_add(n11, &a[11], &a[23]);
        add_add(n12, &b[0], &b[12]);
        add_add(n13, &b[1], &b[13]);
        add_add(n14, &b[2], &b[14]);
        add_add(n15, &b[3], &b[15]);
        add_add(n16, &b[4], &b[16]);
        add_add(n17, &b[5], &b[17]);
        add_add(n18, &b[6], &b[18]);
        add_add(n19, &b[7], &b[19]);
        add_add(n20, &b[8], &b[20]);
        add_add(n21, &b[9], &b[21]);
        add_add(n22, &b[10], &b[22]);
        add_add(n23, &b[11], &b[23]);
        k.mul_wide(w25, n3, n12);
        k.mul_wide(w17, n1, n13);
        wide_add13_add(w32, w17, w25);
        add_add(n24, n3, n1);
        add_add(n25, n12, n13);
        k.mul_wide(w35, n24, n25);
        wide_add_sub_sub(w40, w35, w25, w17);
        k.mul_wide(w17, n6, n14);
        k.mul_wide(w25, n8, n15);
        wide_add13_add(w35, w25, w17);
        add_add(n25, n6, n8);
        add_add(n24, n14, n15);
        k.mul_wide(w41, n25, n24);
        wide_add_sub_sub(w42, w41, w17, w25);
        wide_add13_add(w25, w42, w32);
        wide_add_add(w17, w40, w35);
        add_add(n24, n3, n6);
        add_add(n25, n1, n8);
        add_add(n26, n12, n14);
        add_add(n27, n13, n15);
        k.mul_wide(w41, n24, n26);
        k.mul_wide(w43, n25, n27);
        add_add(n28, n24, n25);
        add_add(n25, n26, n27);
        k.mul_wide(w44, n28, n25);
        wide_add13_add_sub_sub(w45, w43, w41, w32, w35);
        wide_add_sub_sub_sub(w35, w44, w41, w43, w40);
        wide_add_sub(w40, w35, w42);
        k.mul_wide(w42, n2, n16);
        k.mul_wide(w35, n5, n17);
        wide_add13_add(w43, w35, w42);
        add_add(n25, n2, n5);
        add_add(n28, n16, n17);
        k.mul_wide(w41, n25, n28);
        wide_add_sub_sub(w44, w41, w42, w35);
        k.mul_wide(w35, n4, n18);
        k.mul_wide(w42, n7, n19);
        wide_add13_add(w41, w42, w35);
        add_add(n28, n4, n7);
        add_add(n25, n18, n19);
        k.mul_wide(w32, n28, n25);
        wide_add_sub_sub(w46, w32, w35, w42);
        wide_add13_add(w42, w46, w43);
        wide_add_add(w35, w44, w41);
        add_add(n25, n2, n4);
        add_add(n28, n5, n7);
        add_add(n27, n16, n18);
        add_add(n26, n17, n19);
        k.mul_wide(w32, n25, n27);
        k.mul_wide(w47, n28, n26);
        add_add(n24, n25, n28);
        add_add(n28, n27, n26);
        k.mul_wide(w48, n24, n28);
        wide_add13_add_sub_sub(w49, w47, w32, w43, w41);
        wide_add_sub_sub_sub(w41, w48, w32, w47, w44);
        wide_add_sub(w44, w41, w46);
        k.mul_wide(w46, n0, n20);
        k.mul_wide(w41, n9, n21);
        wide_add13_add(w47, w41, w46);
        add_add(n28, n0, n9);
        add_add(n24, n20, n21);
        k.mul_wide(w32, n28, n24);
        wide_add_sub_sub(w48, w32, w46, w41);
        k.mul_wide(w41, n10, n22);
        k.mul_wide(w46, n11, n23);
        wide_add13_add(w32, w46, w41);
        add_add(n24, n10, n11);
        add_add(n28, n22, n23);
        k.mul_wide(w43, n24, n28);
        wide_add_sub_sub(w50, w43, w41, w46);
        wide_add13_add(w46, w50, w47);
        wide_add_add(w41, w48, w32);
        add_add(n28, n0, n10);
        add_add(n24, n9, n11);
        add_add(n26, n20, n22);
        add_add(n27, n21, n23);
        k.mul_wide(w43, n28, n26);
        k.mul_wide(w51, n24, n27);
        add_add(n25, n28, n24);
        add_add(n24, n26, n27);
        k.mul_wide(w52, n25, n24);
        wide_add13_add_sub_sub(w53, w51, w43, w47, w32);
        wide_add_sub_sub_sub(w32, w52, w43, w51, w48);
        wide_add_sub(w48, w32, w50);
        add_add(n24, n2, n0);
        add_add(n25, n5, n9);
        add_add(n27, n4, n10);
        add_add(n26, n7, n11);
        add_add(n28, n16, n20);
        add_add(n29, n17, n21);
        add_add(n30, n18, n22);
        add_add(n31, n19, n23);
        k.mul_wide(w50, n24, n28);
        k.mul_wide(w32, n25, n29);
        wide_add13_add(w51, w32, w50);
        add_add(n32, n24, n25);
        add_add(n33, n28, n29);
        k.mul_wide(w43, n32, n33);
        wide_add_sub_sub(w52, w43, w50, w32);
        k.mul_wide(w32, n27, n30);
        k.mul_wide(w50, n26, n31);
        wide_add13_add(w43, w50, w32);
        add_add(n33, n27, n26);
        add_add(n32, n30, n31);
        k.mul_wide(w47, n33, n32);
        wide_add_sub_sub(w54, w47, w32, w50);
        add_add(n32, n24, n27);
        add_add(n27, n25, n26);
        add_add(n26, n28, n30);
        add_add(n30, n29, n31);
        k.mul_wide(w50, n32, n26);
        k.mul_wide(w32, n27, n30);
        add_add(n31, n32, n27);
        add_add(n27, n26, n30);
        k.mul_wide(w47, n31, n27);
        wide_add_sub_sub_sub(w55, w47, w50, w32, w52);
        wide_add13_add_sub_sub(w47, w32, w50, w51, w43);
        wide_add13_sub13_sub13_sub13(w50, w55, w54, w44, w48);
        wide_add13_add_sub_sub(w55, w54, w51, w42, w46);
        wide_add_add_sub_sub(w51, w52, w43, w35, w41);
        add_add(n27, n3, n2);
        add_add(n2, n1, n5);
        add_add(n5, n6, n4);
        add_add(n4, n8, n7);
        add_add(n7, n12, n16);
        add_add(n16, n13, n17);
        add_add(n17, n14, n18);
        add_add(n18, n15, n19);
        k.mul_wide(w43, n27, n7);
        k.mul_wide(w52, n2, n16);
        wide_add13_add(w54, w52, w43);
        add_add(n19, n27, n2);
        add_add(n31, n7, n16);
        k.mul_wide(w32, n19, n31);
        wide_add_sub_sub(w56, w32, w43, w52);
        k.mul_wide(w52, n5, n17);
        k.mul_wide(w43, n4, n18);
        wide_add13_add(w32, w43, w52);
        add_add(n31, n5, n4);
        add_add(n19, n17, n18);
        k.mul_wide(w57, n31, n19);
        wide_add_sub_sub(w58, w57, w52, w43);
        add_add(n19, n27, n5);
        add_add(n5, n2, n4);
        add_add(n4, n7, n17);
        add_add(n17, n16, n18);
        k.mul_wide(w43, n19, n4);
        k.mul_wide(w52, n5, n17);
        add_add(n18, n19, n5);
        add_add(n5, n4, n17);
        k.mul_wide(w57, n18, n5);
        wide_add_sub_sub_sub(w59, w57, w43, w52, w56);
        wide_add13_add_sub_sub(w57, w52, w43, w54, w32);
        wide_add13_add_sub_sub(w43, w58, w54, w25, w42);
        wide_add_add_sub_sub(w54, w56, w32, w17, w35);
        wide_add_sub_sub_sub(w32, w59, w58, w40, w44);
        add_add(n5, n3, n0);
        add_add(n0, n1, n9);
        add_add(n9, n6, n10);
        add_add(n10, n8, n11);
        add_add(n11, n12, n20);
        add_add(n20, n13, n21);
        add_add(n21, n14, n22);
        add_add(n22, n15, n23);
        k.mul_wide(w58, n5, n11);
        k.mul_wide(w59, n0, n20);
        wide_add13_add(w56, w59, w58);
        add_add(n23, n5, n0);
        add_add(n15, n11, n20);
        k.mul_wide(w52, n23, n15);
        wide_add_sub_sub(w60, w52, w58, w59);
        k.mul_wide(w59, n9, n21);
        k.mul_wide(w58, n10, n22);
        wide_add13_add(w52, w58, w59);
        add_add(n15, n9, n10);
        add_add(n23, n21, n22);
        k.mul_wide(w61, n15, n23);
        wide_add_sub_sub(w62, w61, w59, w58);
        add_add(n23, n5, n9);
        add_add(n9, n0, n10);
        add_add(n10, n11, n21);
        add_add(n21, n20, n22);
        k.mul_wide(w58, n23, n10);
        k.mul_wide(w59, n9, n21);
        add_add(n22, n23, n9);
        add_add(n9, n10, n21);
        k.mul_wide(w61, n22, n9);
        wide_add_sub_sub_sub(w63, w61, w58, w59, w60);
        wide_add13_add_sub_sub(w61, w59, w58, w56, w52);
        wide_add13_add_sub_sub(w58, w62, w56, w25, w46);
        wide_add_add_sub_sub(w56, w60, w52, w17, w41);
        wide_add_sub_sub_sub(w52, w63, w62, w40, w48);
        wide_add_add_sub_sub(w62, w17, w47, w49, w53);
        wide_add_add_sub_sub(w47, w46, w57, w45, w49);
        wide_add_add_sub_sub(w57, w49, w61, w45, w53);
        wide_add_add_sub_sub(w61, w25, w50, w19, w31);
        wide_add_sub_sub(w31, w62, w14, w20);
        wide_add_add_sub_sub(w20, w45, w55, w15, w23);
        wide_add_add_sub_sub(w23, w40, w51, w7, w13);
        wide_add13_add_sub_sub(w13, w48, w43, w18, w30);
        wide_add_add_sub_sub(w30, w53, w54, w2, w4);
        wide_add_sub_sub(w4, w47, w11, w24);
        wide_add_add_sub_sub(w24, w41, w32, w22, w34);
        wide_add_add_sub_sub(w34, w42, w58, w10, w16);
        wide_add_add_sub_sub(w16, w35, w56, w5, w9);
        wide_add_sub_sub(w9, w57, w21, w33);
        wide_add_add_sub_sub(w33, w44, w52, w12, w6);
        k.reduce(&mut a[0], w29, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w27, M);
        k.reduce(&mut a[3], w38, M);
        k.reduce(&mut a[4], w39, M);
        k.reduce(&mut a[5], w1, M);
        k.reduce(&mut a[6], w37, M);
        k.reduce(&mut a[7], w0, M);
        k.reduce(&mut a[8], w26, M);
        k.reduce(&mut a[9], w8, M);
        k.reduce(&mut a[10], w28, M);
        k.reduce(&mut a[11], w36, M);
        k.reduce(&mut a[12], w61, M);
        k.reduce(&mut a[13], w31, M);
        k.reduce(&mut a[14], w20, M);
        k.reduce(&mut a[15], w23, M);
        k.reduce(&mut a[16], w13, M);
        k.reduce(&mut a[17], w30, M);
        k.reduce(&mut a[18], w4, M);
        k.reduce(&mut a[19], w24, M);
        k.reduce(&mut a[20], w34, M);
        k.reduce(&mut a[21], w16, M);
        k.reduce(&mut a[22], w9, M);
        k.reduce(&mut a[23], w33, M);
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
        add13_add(n1, &a[1], &a[0]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub14(w2, w1, w0);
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
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[2], &a[3]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &a[1], &a[3]);
        add13_add(n2, &a[3], &a[0]);
        add_add(n3, &a[1], &a[2]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add13_add_sub_sub13(w5, w0, w1, w2, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        wide_add_sub_sub(w0, w6, w2, w4);
        wide_add2(w6, w2);
        wide_add2(w2, w4);
        k.reduce(&mut a[0], w5, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce_small(&mut a[2], w6, M);
        k.reduce(&mut a[3], w2, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 12 reductions.
    #[inline(never)]
    fn fp12_square(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 5]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23] = &mut [Wide::ZERO; 24];
        add2(n0, &a[4]);
        add2(n1, &a[5]);
        add2(n2, &a[6]);
        add2(n3, &a[7]);
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add13_add(w2, w1, w0);
        add_add(n4, &a[0], &a[1]);
        add_add(n5, &a[2], &a[3]);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n6, &a[0], &a[2]);
        add_add(n7, &a[1], &a[3]);
        add13_add(n8, &a[3], &a[0]);
        add_add(n9, &a[1], &a[2]);
        k.mul_wide(w1, n6, n8);
        k.mul_wide(w0, n7, n9);
        add_add(n10, n6, n7);
        add_add(n11, n8, n9);
        k.mul_wide(w3, n10, n11);
        wide_add13_add_sub_sub13(w5, w0, w1, w2, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        wide_add_sub_sub(w0, w6, w2, w4);
        wide_add2(w6, w2);
        wide_add2(w2, w4);
        k.mul_wide(w4, &a[0], n0);
        k.mul_wide(w1, &a[1], n1);
        wide_add13_add(w3, w1, w4);
        add_add(n11, n0, n1);
        k.mul_wide(w7, n4, n11);
        wide_add_sub_sub(w8, w7, w4, w1);
        k.mul_wide(w1, &a[2], n2);
        k.mul_wide(w4, &a[3], n3);
        wide_add13_add(w7, w4, w1);
        add_add(n4, n2, n3);
        k.mul_wide(w9, n5, n4);
        wide_add_sub_sub(w10, w9, w1, w4);
        wide_add13_add(w4, w10, w3);
        wide_add_add(w1, w8, w7);
        add_add(n5, n0, n2);
        add_add(n9, n1, n3);
        k.mul_wide(w9, n6, n5);
        k.mul_wide(w11, n7, n9);
        add_add(n7, n5, n9);
        k.mul_wide(w12, n10, n7);
        wide_add13_add_sub_sub(w13, w11, w9, w3, w7);
        wide_add_sub_sub_sub(w7, w12, w9, w11, w8);
        wide_add_sub(w8, w7, w10);
        add_add_sub_add1p(n10, &a[8], &a[0], &a[4]);
        add_add_sub_add1p(n6, &a[9], &a[1], &a[5]);
        add_add_sub_add1p(n8, &a[10], &a[2], &a[6]);
        add_add_sub_add1p(n12, &a[11], &a[3], &a[7]);
        k.mul_wide(w10, n10, n8);
        k.mul_wide(w7, n6, n12);
        wide_add13_add(w11, w7, w10);
        add_add(n13, n10, n6);
        add_add(n14, n8, n12);
        k.mul_wide(w9, n13, n14);
        wide_add_sub_sub(w12, w9, w10, w7);
        add_add(n14, n10, n8);
        add_add(n13, n6, n12);
        add13_add(n15, n12, n10);
        add_add(n10, n6, n8);
        k.mul_wide(w7, n14, n15);
        k.mul_wide(w10, n13, n10);
        add_add(n8, n14, n13);
        add_add(n13, n15, n10);
        k.mul_wide(w9, n8, n13);
        wide_add_sub_sub(w3, w9, w7, w10);
        k.mul_wide(w9, &a[8], n0);
        k.mul_wide(w14, &a[9], n1);
        wide_add13_add(w15, w14, w9);
        add_add(n1, &a[8], &a[9]);
        k.mul_wide(w16, n11, n1);
        wide_add_sub_sub(w17, w16, w9, w14);
        k.mul_wide(w14, &a[10], n2);
        k.mul_wide(w9, &a[11], n3);
        wide_add13_add(w16, w9, w14);
        add_add(n3, &a[10], &a[11]);
        k.mul_wide(w18, n4, n3);
        wide_add_sub_sub(w19, w18, w14, w9);
        wide_add13_add(w9, w19, w15);
        wide_add_add(w14, w17, w16);
        add_add(n4, &a[8], &a[10]);
        add_add(n2, &a[9], &a[11]);
        k.mul_wide(w18, n5, n4);
        k.mul_wide(w20, n9, n2);
        add_add(n9, n4, n2);
        k.mul_wide(w21, n7, n9);
        wide_add13_add_sub_sub(w22, w20, w18, w15, w16);
        wide_add_sub_sub_sub(w16, w21, w18, w20, w17);
        wide_add_sub(w17, w16, w19);
        k.mul_wide(w19, &a[8], &a[10]);
        k.mul_wide(w16, &a[9], &a[11]);
        wide_add13_add(w20, w16, w19);
        k.mul_wide(w18, n1, n3);
        wide_add_sub_sub(w21, w18, w19, w16);
        add13_add(n3, &a[11], &a[8]);
        add_add(n1, &a[9], &a[10]);
        k.mul_wide(w16, n4, n3);
        k.mul_wide(w19, n2, n1);
        add_add(n2, n3, n1);
        k.mul_wide(w18, n9, n2);
        wide_add13_add_sub_sub13(w15, w19, w16, w20, w21);
        wide_add_sub_sub(w23, w18, w16, w19);
        wide_add_sub_sub(w19, w23, w20, w21);
        wide_add2(w23, w20);
        wide_add13_add_sub_sub13(w20, w10, w7, w11, w12);
        wide_add_add_sub_sub(w7, w1, w3, w11, w12);
        wide_add_add_add_sub(w3, w9, w4, w20, w5);
        wide_add_sub(w20, w3, w15);
        wide_add_add_sub_sub(w3, w14, w7, w0, w19);
        wide_add2_add_add_sub(w7, w11, w22, w13, w6);
        wide_add_sub(w11, w7, w23);
        wide_add2_add_add_sub(w7, w12, w17, w8, w2);
        wide_add_sub2(w12, w7, w21);
        wide_add13_add(w7, w17, w5);
        wide_add_add(w5, w0, w22);
        wide_add_add(w22, w6, w9);
        wide_add_add(w9, w2, w14);
        wide_add26_add(w14, w21, w4);
        wide_add_add(w4, w1, w23);
        wide_add_add(w23, w13, w15);
        wide_add_add(w15, w8, w19);
        k.reduce(&mut a[0], w7, M);
        k.reduce(&mut a[1], w5, M);
        k.reduce(&mut a[2], w22, M);
        k.reduce(&mut a[3], w9, M);
        k.reduce(&mut a[4], w14, M);
        k.reduce(&mut a[5], w4, M);
        k.reduce(&mut a[6], w23, M);
        k.reduce(&mut a[7], w15, M);
        k.reduce(&mut a[8], w20, M);
        k.reduce(&mut a[9], w3, M);
        k.reduce(&mut a[10], w11, M);
        k.reduce(&mut a[11], w12, M);
    }

    /// `a = a²`.
    ///
    /// 108 products and 24 reductions.
    #[inline(never)]
    fn fp24_square(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33] = &mut [[0; 5]; 34];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39] = &mut [Wide::ZERO; 40];
        k.mul_wide(w0, &a[0], &a[12]);
        k.mul_wide(w1, &a[1], &a[13]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[12], &a[13]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &a[14]);
        k.mul_wide(w0, &a[3], &a[15]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &a[14], &a[15]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &a[12], &a[14]);
        add_add(n3, &a[13], &a[15]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &a[16]);
        k.mul_wide(w3, &a[5], &a[17]);
        wide_add13_add(w7, w3, w6);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &a[16], &a[17]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &a[18]);
        k.mul_wide(w6, &a[7], &a[19]);
        wide_add13_add(w5, w6, w3);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &a[18], &a[19]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add13_add(w6, w10, w7);
        wide_add_add(w3, w8, w5);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &a[16], &a[18]);
        add_add(n2, &a[17], &a[19]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add13_add_sub_sub(w13, w11, w2, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.mul_wide(w10, &a[8], &a[20]);
        k.mul_wide(w5, &a[9], &a[21]);
        wide_add13_add(w11, w5, w10);
        add_add(n4, &a[8], &a[9]);
        add_add(n0, &a[20], &a[21]);
        k.mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        k.mul_wide(w5, &a[10], &a[22]);
        k.mul_wide(w10, &a[11], &a[23]);
        wide_add13_add(w2, w10, w5);
        add_add(n0, &a[10], &a[11]);
        add_add(n4, &a[22], &a[23]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add13_add(w10, w14, w11);
        wide_add_add(w5, w12, w2);
        add_add(n4, &a[8], &a[10]);
        add_add(n0, &a[9], &a[11]);
        add_add(n2, &a[20], &a[22]);
        add_add(n3, &a[21], &a[23]);
        k.mul_wide(w7, n4, n2);
        k.mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w16, n1, n0);
        wide_add13_add_sub_sub(w17, w15, w7, w11, w2);
        wide_add_sub_sub_sub(w2, w16, w7, w15, w12);
        wide_add_sub(w12, w2, w14);
        add_add(n0, &a[4], &a[8]);
        add_add(n1, &a[5], &a[9]);
        add_add(n3, &a[6], &a[10]);
        add_add(n2, &a[7], &a[11]);
        add_add(n4, &a[16], &a[20]);
        add_add(n5, &a[17], &a[21]);
        add_add(n6, &a[18], &a[22]);
        add_add(n7, &a[19], &a[23]);
        k.mul_wide(w14, n0, n4);
        k.mul_wide(w2, n1, n5);
        wide_add13_add(w15, w2, w14);
        add_add(n8, n0, n1);
        add_add(n9, n4, n5);
        k.mul_wide(w7, n8, n9);
        wide_add_sub_sub(w16, w7, w14, w2);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w14, n2, n7);
        wide_add13_add(w7, w14, w2);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        k.mul_wide(w11, n9, n8);
        wide_add_sub_sub(w18, w11, w2, w14);
        add_add(n8, n0, n3);
        add_add(n3, n1, n2);
        add_add(n2, n4, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w14, n8, n2);
        k.mul_wide(w2, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        k.mul_wide(w11, n7, n3);
        wide_add_sub_sub_sub(w19, w11, w14, w2, w16);
        wide_add13_add_sub_sub(w11, w2, w14, w15, w7);
        wide_add13_sub13_sub13_sub13(w14, w19, w18, w8, w12);
        wide_add_add(w19, w0, w14);
        wide_add_add_sub_sub(w14, w1, w11, w13, w17);
        wide_add13_add_sub_sub(w11, w18, w15, w6, w10);
        wide_add_add(w15, w9, w11);
        wide_add_add_sub_sub(w11, w16, w7, w3, w5);
        wide_add_add(w7, w4, w11);
        add_add(n3, &a[0], &a[4]);
        add_add(n7, &a[1], &a[5]);
        add_add(n6, &a[2], &a[6]);
        add_add(n2, &a[3], &a[7]);
        add_add(n8, &a[12], &a[16]);
        add_add(n5, &a[13], &a[17]);
        add_add(n4, &a[14], &a[18]);
        add_add(n1, &a[15], &a[19]);
        k.mul_wide(w11, n3, n8);
        k.mul_wide(w16, n7, n5);
        wide_add13_add(w18, w16, w11);
        add_add(n0, n3, n7);
        add_add(n9, n8, n5);
        k.mul_wide(w2, n0, n9);
        wide_add_sub_sub(w20, w2, w11, w16);
        k.mul_wide(w16, n6, n4);
        k.mul_wide(w11, n2, n1);
        wide_add13_add(w2, w11, w16);
        add_add(n9, n6, n2);
        add_add(n0, n4, n1);
        k.mul_wide(w21, n9, n0);
        wide_add_sub_sub(w22, w21, w16, w11);
        add_add(n0, n3, n6);
        add_add(n6, n7, n2);
        add_add(n2, n8, n4);
        add_add(n4, n5, n1);
        k.mul_wide(w11, n0, n2);
        k.mul_wide(w16, n6, n4);
        add_add(n1, n0, n6);
        add_add(n6, n2, n4);
        k.mul_wide(w21, n1, n6);
        wide_add_sub_sub_sub(w23, w21, w11, w16, w20);
        wide_add13_add_sub_sub(w21, w16, w11, w18, w2);
        wide_add13_add_sub_sub(w11, w22, w18, w0, w6);
        wide_add13_add(w18, w12, w11);
        wide_add_add_sub_sub(w11, w20, w2, w1, w3);
        wide_add_add(w2, w17, w11);
        wide_add_add_sub_sub(w11, w10, w21, w9, w13);
        wide_add_sub_sub_sub(w21, w23, w22, w4, w8);
        wide_add_add(w22, w5, w21);
        add_add(n6, &a[0], &a[8]);
        add_add(n1, &a[1], &a[9]);
        add_add(n4, &a[2], &a[10]);
        add_add(n2, &a[3], &a[11]);
        add_add(n0, &a[12], &a[20]);
        add_add(n5, &a[13], &a[21]);
        add_add(n8, &a[14], &a[22]);
        add_add(n7, &a[15], &a[23]);
        k.mul_wide(w21, n6, n0);
        k.mul_wide(w23, n1, n5);
        wide_add13_add(w20, w23, w21);
        add_add(n3, n6, n1);
        add_add(n9, n0, n5);
        k.mul_wide(w16, n3, n9);
        wide_add_sub_sub(w24, w16, w21, w23);
        k.mul_wide(w23, n4, n8);
        k.mul_wide(w21, n2, n7);
        wide_add13_add(w16, w21, w23);
        add_add(n9, n4, n2);
        add_add(n3, n8, n7);
        k.mul_wide(w25, n9, n3);
        wide_add_sub_sub(w26, w25, w23, w21);
        add_add(n3, n6, n4);
        add_add(n4, n1, n2);
        add_add(n2, n0, n8);
        add_add(n8, n5, n7);
        k.mul_wide(w21, n3, n2);
        k.mul_wide(w23, n4, n8);
        add_add(n7, n3, n4);
        add_add(n4, n2, n8);
        k.mul_wide(w25, n7, n4);
        wide_add_sub_sub_sub(w27, w25, w21, w23, w24);
        wide_add13_add_sub_sub(w25, w23, w21, w20, w16);
        wide_add13_add_sub_sub(w21, w26, w20, w0, w10);
        wide_add_add(w10, w6, w21);
        wide_add_add_sub_sub(w21, w24, w16, w1, w5);
        wide_add_add(w5, w3, w21);
        wide_add_add_sub_sub(w21, w13, w25, w9, w17);
        wide_add_sub_sub_sub(w17, w27, w26, w4, w12);
        wide_add_add(w12, w8, w17);
        add_add(n4, &a[0], &a[12]);
        add_add(n7, &a[1], &a[13]);
        add_add(n8, &a[2], &a[14]);
        add_add(n2, &a[3], &a[15]);
        add_add(n3, &a[4], &a[16]);
        add_add(n5, &a[5], &a[17]);
        add_add(n0, &a[6], &a[18]);
        add_add(n1, &a[7], &a[19]);
        add_add(n6, &a[8], &a[20]);
        add_add(n9, &a[9], &a[21]);
        add_add(n10, &a[10], &a[22]);
        add_add(n11, &a[11], &a[23]);
        add13_add(n12, &a[23], &a[0]);
        add_add(n13, &a[1], &a[22]);
        add_add(n14, &a[2], &a[20]);
        add_add(n15, &a[3], &a[21]);
        add_add(n16, &a[4], &a[12]);
        add_add(n17, &a[5], &a[13]);
        add_add(n18, &a[6], &a[14]);
        add_add(n19, &a[7], &a[15]);
        add_add(n20, &a[8], &a[16]);
        add_add(n21, &a[9], &a[17]);
        add_add(n22, &a[10], &a[18]);
        add_add(n23, &a[11], &a[19]);
        k.mul_wide(w17, n4, n12);
        k.mul_wide(w8, n7, n13);
        wide_add13_add(w4, w8, w17);
        add_add(n24, n4, n7);
        add_add(n25, n12, n13);
        k.mul_wide(w26, n24, n25);
        wide_add_sub_sub(w27, w26, w17, w8);
        k.mul_wide(w8, n8, n14);
        k.mul_wide(w17, n2, n15);
        wide_add13_add(w26, w17, w8);
        add_add(n25, n8, n2);
        add_add(n24, n14, n15);
        k.mul_wide(w9, n25, n24);
        wide_add_sub_sub(w25, w9, w8, w17);
        wide_add13_add(w17, w25, w4);
        wide_add_add(w8, w27, w26);
        add_add(n24, n4, n8);
        add_add(n25, n7, n2);
        add_add(n26, n12, n14);
        add_add(n27, n13, n15);
        k.mul_wide(w9, n24, n26);
        k.mul_wide(w13, n25, n27);
        add_add(n28, n24, n25);
        add_add(n25, n26, n27);
        k.mul_wide(w3, n28, n25);
        wide_add13_add_sub_sub(w1, w13, w9, w4, w26);
        wide_add_sub_sub_sub(w26, w3, w9, w13, w27);
        wide_add_sub(w27, w26, w25);
        k.mul_wide(w25, n3, n16);
        k.mul_wide(w26, n5, n17);
        wide_add13_add(w13, w26, w25);
        add_add(n25, n3, n5);
        add_add(n28, n16, n17);
        k.mul_wide(w9, n25, n28);
        wide_add_sub_sub(w3, w9, w25, w26);
        k.mul_wide(w26, n0, n18);
        k.mul_wide(w25, n1, n19);
        wide_add13_add(w9, w25, w26);
        add_add(n28, n0, n1);
        add_add(n25, n18, n19);
        k.mul_wide(w4, n28, n25);
        wide_add_sub_sub(w16, w4, w26, w25);
        wide_add13_add(w25, w16, w13);
        wide_add_add(w26, w3, w9);
        add_add(n25, n3, n0);
        add_add(n28, n5, n1);
        add_add(n27, n16, n18);
        add_add(n26, n17, n19);
        k.mul_wide(w4, n25, n27);
        k.mul_wide(w24, n28, n26);
        add_add(n24, n25, n28);
        add_add(n28, n27, n26);
        k.mul_wide(w6, n24, n28);
        wide_add13_add_sub_sub(w0, w24, w4, w13, w9);
        wide_add_sub_sub_sub(w9, w6, w4, w24, w3);
        wide_add_sub(w3, w9, w16);
        k.mul_wide(w16, n6, n20);
        k.mul_wide(w9, n9, n21);
        wide_add13_add(w24, w9, w16);
        add_add(n28, n6, n9);
        add_add(n24, n20, n21);
        k.mul_wide(w4, n28, n24);
        wide_add_sub_sub(w6, w4, w16, w9);
        k.mul_wide(w9, n10, n22);
        k.mul_wide(w16, n11, n23);
        wide_add13_add(w4, w16, w9);
        add_add(n24, n10, n11);
        add_add(n28, n22, n23);
        k.mul_wide(w13, n24, n28);
        wide_add_sub_sub(w20, w13, w9, w16);
        wide_add13_add(w16, w20, w24);
        wide_add_add(w9, w6, w4);
        add_add(n28, n6, n10);
        add_add(n24, n9, n11);
        add_add(n26, n20, n22);
        add_add(n27, n21, n23);
        k.mul_wide(w13, n28, n26);
        k.mul_wide(w23, n24, n27);
        add_add(n25, n28, n24);
        add_add(n24, n26, n27);
        k.mul_wide(w28, n25, n24);
        wide_add13_add_sub_sub(w29, w23, w13, w24, w4);
        wide_add_sub_sub_sub(w4, w28, w13, w23, w6);
        wide_add_sub(w6, w4, w20);
        add_add(n24, n3, n6);
        add_add(n25, n5, n9);
        add_add(n27, n0, n10);
        add_add(n26, n1, n11);
        add_add(n28, n16, n20);
        add_add(n29, n17, n21);
        add_add(n30, n18, n22);
        add_add(n31, n19, n23);
        k.mul_wide(w20, n24, n28);
        k.mul_wide(w4, n25, n29);
        wide_add13_add(w23, w4, w20);
        add_add(n32, n24, n25);
        add_add(n33, n28, n29);
        k.mul_wide(w13, n32, n33);
        wide_add_sub_sub(w28, w13, w20, w4);
        k.mul_wide(w4, n27, n30);
        k.mul_wide(w20, n26, n31);
        wide_add13_add(w13, w20, w4);
        add_add(n33, n27, n26);
        add_add(n32, n30, n31);
        k.mul_wide(w24, n33, n32);
        wide_add_sub_sub(w30, w24, w4, w20);
        add_add(n32, n24, n27);
        add_add(n27, n25, n26);
        add_add(n26, n28, n30);
        add_add(n30, n29, n31);
        k.mul_wide(w20, n32, n26);
        k.mul_wide(w4, n27, n30);
        add_add(n31, n32, n27);
        add_add(n27, n26, n30);
        k.mul_wide(w24, n31, n27);
        wide_add_sub_sub_sub(w31, w24, w20, w4, w28);
        wide_add13_add_sub_sub(w24, w4, w20, w23, w13);
        wide_add13_sub13_sub13_sub13(w20, w31, w30, w3, w6);
        wide_add13_add_sub_sub(w31, w30, w23, w25, w16);
        wide_add_add_sub_sub(w23, w28, w13, w26, w9);
        add_add(n27, n4, n3);
        add_add(n3, n7, n5);
        add_add(n5, n8, n0);
        add_add(n0, n2, n1);
        add_add(n1, n12, n16);
        add_add(n16, n13, n17);
        add_add(n17, n14, n18);
        add_add(n18, n15, n19);
        k.mul_wide(w13, n27, n1);
        k.mul_wide(w28, n3, n16);
        wide_add13_add(w30, w28, w13);
        add_add(n19, n27, n3);
        add_add(n31, n1, n16);
        k.mul_wide(w4, n19, n31);
        wide_add_sub_sub(w32, w4, w13, w28);
        k.mul_wide(w28, n5, n17);
        k.mul_wide(w13, n0, n18);
        wide_add13_add(w4, w13, w28);
        add_add(n31, n5, n0);
        add_add(n19, n17, n18);
        k.mul_wide(w33, n31, n19);
        wide_add_sub_sub(w34, w33, w28, w13);
        add_add(n19, n27, n5);
        add_add(n5, n3, n0);
        add_add(n0, n1, n17);
        add_add(n17, n16, n18);
        k.mul_wide(w13, n19, n0);
        k.mul_wide(w28, n5, n17);
        add_add(n18, n19, n5);
        add_add(n5, n0, n17);
        k.mul_wide(w33, n18, n5);
        wide_add_sub_sub_sub(w35, w33, w13, w28, w32);
        wide_add13_add_sub_sub(w33, w28, w13, w30, w4);
        wide_add13_add_sub_sub(w13, w34, w30, w17, w25);
        wide_add_add_sub_sub(w30, w32, w4, w8, w26);
        wide_add_sub_sub_sub(w4, w35, w34, w27, w3);
        add_add(n5, n4, n6);
        add_add(n6, n7, n9);
        add_add(n9, n8, n10);
        add_add(n10, n2, n11);
        add_add(n11, n12, n20);
        add_add(n20, n13, n21);
        add_add(n21, n14, n22);
        add_add(n22, n15, n23);
        k.mul_wide(w34, n5, n11);
        k.mul_wide(w35, n6, n20);
        wide_add13_add(w32, w35, w34);
        add_add(n23, n5, n6);
        add_add(n15, n11, n20);
        k.mul_wide(w28, n23, n15);
        wide_add_sub_sub(w36, w28, w34, w35);
        k.mul_wide(w35, n9, n21);
        k.mul_wide(w34, n10, n22);
        wide_add13_add(w28, w34, w35);
        add_add(n15, n9, n10);
        add_add(n23, n21, n22);
        k.mul_wide(w37, n15, n23);
        wide_add_sub_sub(w38, w37, w35, w34);
        add_add(n23, n5, n9);
        add_add(n9, n6, n10);
        add_add(n10, n11, n21);
        add_add(n21, n20, n22);
        k.mul_wide(w34, n23, n10);
        k.mul_wide(w35, n9, n21);
        add_add(n22, n23, n9);
        add_add(n9, n10, n21);
        k.mul_wide(w37, n22, n9);
        wide_add_sub_sub_sub(w39, w37, w34, w35, w36);
        wide_add13_add_sub_sub(w37, w35, w34, w32, w28);
        wide_add13_add_sub_sub(w34, w38, w32, w17, w16);
        wide_add_add_sub_sub(w32, w36, w28, w8, w9);
        wide_add_sub_sub_sub(w28, w39, w38, w27, w6);
        wide_add_add_sub_sub13(w38, w17, w20, w19, w12);
        wide_add_add_sub_sub(w20, w8, w24, w0, w29);
        wide_add_sub_sub(w24, w20, w14, w21);
        wide_add_add_sub_sub(w20, w1, w31, w15, w10);
        wide_add_add_sub_sub(w31, w27, w23, w7, w5);
        wide_add13_add_sub_sub(w23, w6, w13, w19, w18);
        wide_add_add_sub_sub(w13, w29, w30, w14, w2);
        wide_add_add_sub_sub(w30, w16, w33, w1, w0);
        wide_add_sub_sub(w33, w30, w15, w11);
        wide_add_add_sub_sub(w30, w9, w4, w7, w22);
        wide_add_add_sub_sub(w4, w25, w34, w18, w10);
        wide_add_add_sub_sub(w34, w26, w32, w2, w5);
        wide_add_add_sub_sub(w32, w0, w37, w1, w29);
        wide_add_sub_sub(w29, w32, w11, w21);
        wide_add_add_sub_sub(w32, w3, w28, w22, w12);
        wide_add2(w28, w19);
        wide_add2(w19, w14);
        wide_add2(w14, w15);
        wide_add2(w15, w7);
        wide_add2(w7, w18);
        wide_add2(w18, w2);
        wide_add2(w2, w11);
        wide_add2(w11, w22);
        wide_add2(w22, w10);
        wide_add2(w10, w5);
        wide_add2(w5, w21);
        wide_add2(w21, w12);
        k.reduce(&mut a[0], w38, M);
        k.reduce(&mut a[1], w24, M);
        k.reduce(&mut a[2], w20, M);
        k.reduce(&mut a[3], w31, M);
        k.reduce(&mut a[4], w23, M);
        k.reduce(&mut a[5], w13, M);
        k.reduce(&mut a[6], w33, M);
        k.reduce(&mut a[7], w30, M);
        k.reduce(&mut a[8], w4, M);
        k.reduce(&mut a[9], w34, M);
        k.reduce(&mut a[10], w29, M);
        k.reduce(&mut a[11], w32, M);
        k.reduce(&mut a[12], w28, M);
        k.reduce(&mut a[13], w19, M);
        k.reduce(&mut a[14], w14, M);
        k.reduce(&mut a[15], w15, M);
        k.reduce(&mut a[16], w7, M);
        k.reduce(&mut a[17], w18, M);
        k.reduce(&mut a[18], w2, M);
        k.reduce(&mut a[19], w11, M);
        k.reduce(&mut a[20], w22, M);
        k.reduce(&mut a[21], w10, M);
        k.reduce(&mut a[22], w5, M);
        k.reduce(&mut a[23], w21, M);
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
        wide_add_sub13(w2, w0, w1);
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
        add13_add(n3, &a[1], &a[0]);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &a[2], &a[3]);
        add_add(n3, &a[2], &a[3]);
        add13_add(n2, &a[3], &a[2]);
        k.mul_wide(w3, n3, n2);
        wide_add_sub14_sub26(w4, w1, w0, w2);
        wide_add14_add2_sub(w1, w2, w0, w3);
        k.reduce(&mut norm[0], w4, M);
        k.reduce(&mut norm[1], w1, M);
        a[2] = *n0;
        a[3] = *n1;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 72 products and 16 reductions.
    #[inline(never)]
    fn fp12_adjugate(m: Form, a: &mut [Element; 12], norm: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 5]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &a[2], &a[3]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n2, &a[0], &a[2]);
        add_add(n3, &a[1], &a[3]);
        add13_add(n4, &a[3], &a[0]);
        add_add(n5, &a[1], &a[2]);
        k.mul_wide(w1, n2, n4);
        k.mul_wide(w0, n3, n5);
        add_add(n6, n2, n3);
        add_add(n7, n4, n5);
        k.mul_wide(w3, n6, n7);
        wide_add_sub_sub(w5, w3, w1, w0);
        k.mul_wide(w3, &a[4], &a[8]);
        k.mul_wide(w6, &a[5], &a[9]);
        wide_add13_add(w7, w6, w3);
        add_add(n7, &a[4], &a[5]);
        add_add(n5, &a[8], &a[9]);
        k.mul_wide(w8, n7, n5);
        wide_add_sub_sub(w9, w8, w3, w6);
        k.mul_wide(w6, &a[6], &a[10]);
        k.mul_wide(w3, &a[7], &a[11]);
        wide_add13_add(w8, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n8, &a[10], &a[11]);
        k.mul_wide(w10, n4, n8);
        wide_add_sub_sub(w11, w10, w6, w3);
        add_add(n9, &a[4], &a[6]);
        add_add(n10, &a[5], &a[7]);
        add_add(n11, &a[8], &a[10]);
        add_add(n12, &a[9], &a[11]);
        k.mul_wide(w3, n9, n11);
        k.mul_wide(w6, n10, n12);
        add_add(n13, n9, n10);
        add_add(n14, n11, n12);
        k.mul_wide(w10, n13, n14);
        wide_add_sub_sub_sub(w12, w10, w3, w6, w9);
        wide_add13_add_sub_sub13(w10, w0, w1, w2, w4);
        wide_add13_add_sub13(w1, w11, w10, w12);
        wide_add13_add_sub_sub(w12, w6, w3, w7, w8);
        wide_add_sub_sub_sub(w3, w5, w2, w4, w12);
        wide_add2_sub_sub13(w12, w2, w7, w11);
        wide_add2_sub_sub(w11, w4, w9, w8);
        k.mul_wide(w8, &a[8], &a[10]);
        k.mul_wide(w9, &a[9], &a[11]);
        wide_add13_add(w4, w9, w8);
        k.mul_wide(w7, n5, n8);
        wide_add_sub_sub(w2, w7, w8, w9);
        add13_add(n15, &a[11], &a[8]);
        add_add(n16, &a[9], &a[10]);
        k.mul_wide(w9, n11, n15);
        k.mul_wide(w8, n12, n16);
        add_add(n17, n15, n16);
        k.mul_wide(w7, n14, n17);
        wide_add_sub_sub(w5, w7, w9, w8);
        k.mul_wide(w7, &a[0], &a[4]);
        k.mul_wide(w6, &a[1], &a[5]);
        wide_add13_add(w10, w6, w7);
        k.mul_wide(w0, n0, n7);
        wide_add_sub_sub(w13, w0, w7, w6);
        k.mul_wide(w6, &a[2], &a[6]);
        k.mul_wide(w7, &a[3], &a[7]);
        wide_add13_add(w0, w7, w6);
        k.mul_wide(w14, n1, n4);
        wide_add_sub_sub(w15, w14, w6, w7);
        k.mul_wide(w7, n2, n9);
        k.mul_wide(w6, n3, n10);
        k.mul_wide(w14, n6, n13);
        wide_add_sub_sub_sub(w16, w14, w7, w6, w13);
        wide_add26_sub_sub13(w14, w2, w10, w15);
        wide_add2_sub_sub(w17, w4, w13, w0);
        wide_add13_add_sub_sub(w13, w6, w7, w10, w0);
        wide_add13_add_sub_sub13(w0, w8, w9, w4, w2);
        wide_add_sub(w9, w0, w13);
        wide_add_sub_sub(w13, w5, w4, w2);
        wide_add_add_sub(w2, w13, w15, w16);
        k.mul_wide(w16, &a[4], &a[6]);
        k.mul_wide(w15, &a[5], &a[7]);
        wide_add13_add(w13, w15, w16);
        k.mul_wide(w4, n7, n4);
        wide_add_sub_sub(w5, w4, w16, w15);
        add13_add(n17, &a[7], &a[4]);
        add_add(n16, &a[5], &a[6]);
        k.mul_wide(w15, n9, n17);
        k.mul_wide(w16, n10, n16);
        add_add(n15, n17, n16);
        k.mul_wide(w4, n13, n15);
        wide_add_sub_sub(w0, w4, w15, w16);
        k.mul_wide(w4, &a[0], &a[8]);
        k.mul_wide(w8, &a[1], &a[9]);
        wide_add13_add(w10, w8, w4);
        k.mul_wide(w7, n0, n5);
        wide_add_sub_sub(w6, w7, w4, w8);
        k.mul_wide(w8, &a[2], &a[10]);
        k.mul_wide(w4, &a[3], &a[11]);
        wide_add13_add(w7, w4, w8);
        k.mul_wide(w18, n1, n8);
        wide_add_sub_sub(w19, w18, w8, w4);
        k.mul_wide(w4, n2, n11);
        k.mul_wide(w8, n3, n12);
        k.mul_wide(w18, n6, n14);
        wide_add_sub_sub_sub(w20, w18, w4, w8, w6);
        wide_add13_add_sub_sub13(w18, w16, w15, w13, w5);
        wide_add_sub_sub13(w15, w18, w10, w19);
        wide_add_sub_sub(w18, w0, w13, w5);
        wide_add_sub_sub(w0, w18, w6, w7);
        wide_add13_add_sub_sub(w6, w8, w4, w10, w7);
        wide_add2_sub(w7, w13, w6);
        wide_add2_add_sub(w6, w5, w19, w20);
        k.reduce(n15, w1, M);
        k.reduce(n16, w3, M);
        k.reduce(n17, w12, M);
        k.reduce(n18, w11, M);
        k.reduce(n19, w14, M);
        k.reduce(n20, w17, M);
        k.reduce(n21, w9, M);
        k.reduce(n22, w2, M);
        k.reduce(n23, w15, M);
        k.reduce(n24, w0, M);
        k.reduce(n25, w7, M);
        k.reduce(n26, w6, M);
        k.mul_wide(w6, &a[0], n15);
        k.mul_wide(w7, &a[1], n16);
        wide_add13_add(w0, w7, w6);
        add_add(n27, n15, n16);
        k.mul_wide(w15, n0, n27);
        wide_add_sub_sub(w2, w15, w6, w7);
        k.mul_wide(w7, &a[2], n17);
        k.mul_wide(w6, &a[3], n18);
        wide_add13_add(w15, w6, w7);
        add_add(n27, n17, n18);
        k.mul_wide(w9, n1, n27);
        wide_add_sub_sub(w17, w9, w7, w6);
        add_add(n27, n15, n17);
        add_add(n1, n16, n18);
        k.mul_wide(w6, n2, n27);
        k.mul_wide(w7, n3, n1);
        add_add(n3, n27, n1);
        k.mul_wide(w9, n6, n3);
        wide_add_sub_sub_sub(w14, w9, w6, w7, w2);
        k.mul_wide(w9, &a[8], n19);
        k.mul_wide(w11, &a[9], n20);
        wide_add13_add(w12, w11, w9);
        add_add(n3, n19, n20);
        k.mul_wide(w3, n5, n3);
        wide_add_sub_sub(w1, w3, w9, w11);
        k.mul_wide(w11, &a[10], n21);
        k.mul_wide(w9, &a[11], n22);
        wide_add13_add(w3, w9, w11);
        add_add(n3, n21, n22);
        k.mul_wide(w20, n8, n3);
        wide_add_sub_sub(w19, w20, w11, w9);
        add_add(n3, n19, n21);
        add_add(n8, n20, n22);
        k.mul_wide(w9, n11, n3);
        k.mul_wide(w11, n12, n8);
        add_add(n12, n3, n8);
        k.mul_wide(w20, n14, n12);
        wide_add_sub_sub_sub(w5, w20, w9, w11, w1);
        k.mul_wide(w20, &a[4], n23);
        k.mul_wide(w13, &a[5], n24);
        wide_add13_add(w10, w13, w20);
        add_add(n12, n23, n24);
        k.mul_wide(w4, n7, n12);
        wide_add_sub_sub(w8, w4, w20, w13);
        k.mul_wide(w13, &a[6], n25);
        k.mul_wide(w20, &a[7], n26);
        wide_add13_add(w4, w20, w13);
        add_add(n12, n25, n26);
        k.mul_wide(w18, n4, n12);
        wide_add_sub_sub(w16, w18, w13, w20);
        add_add(n12, n23, n25);
        add_add(n4, n24, n26);
        k.mul_wide(w20, n9, n12);
        k.mul_wide(w13, n10, n4);
        add_add(n10, n12, n4);
        k.mul_wide(w18, n13, n10);
        wide_add_sub_sub_sub(w21, w18, w20, w13, w8);
        wide_add13_add_sub_sub(w18, w13, w20, w10, w4);
        wide_add13_add_sub_sub(w20, w11, w9, w12, w3);
        wide_add13_add13_sub13_sub13(w9, w5, w21, w19, w16);
        wide_add13_add_add(w21, w17, w0, w9);
        wide_add_add_add_add(w9, w2, w15, w20, w18);
        wide_add13_add13_add_add(w18, w19, w16, w12, w10);
        wide_add13_add_sub_sub(w10, w7, w6, w0, w15);
        wide_add_add(w15, w10, w18);
        wide_add_add_add_add(w18, w1, w3, w8, w4);
        wide_add_add_sub(w4, w14, w18, w17);
        k.reduce(&mut norm[0], w21, M);
        k.reduce(&mut norm[1], w9, M);
        k.reduce(&mut norm[2], w15, M);
        k.reduce(&mut norm[3], w4, M);
        a[0] = *n15;
        a[1] = *n16;
        a[2] = *n17;
        a[3] = *n18;
        a[4] = *n19;
        a[5] = *n20;
        a[6] = *n21;
        a[7] = *n22;
        a[8] = *n23;
        a[9] = *n24;
        a[10] = *n25;
        a[11] = *n26;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 72 products and 12 reductions.
    #[inline(never)]
    fn fp24_adjugate(m: Form, a: &mut [Element; 24], norm: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 5]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43] = &mut [Wide::ZERO; 44];
        sub_lift1p(n0, &a[12]);
        sub_lift1p(n1, &a[13]);
        sub_lift1p(n2, &a[14]);
        sub_lift1p(n3, &a[15]);
        sub_lift1p(n4, &a[16]);
        sub_lift1p(n5, &a[17]);
        sub_lift1p(n6, &a[18]);
        sub_lift1p(n7, &a[19]);
        sub_lift1p(n8, &a[20]);
        sub_lift1p(n9, &a[21]);
        sub_lift1p(n10, &a[22]);
        sub_lift1p(n11, &a[23]);
        add2(n12, &a[4]);
        add2(n13, &a[5]);
        add2(n14, &a[6]);
        add2(n15, &a[7]);
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add13_add(w2, w1, w0);
        add_add(n16, &a[0], &a[1]);
        add_add(n17, &a[2], &a[3]);
        k.mul_wide(w3, n16, n17);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n18, &a[0], &a[2]);
        add_add(n19, &a[1], &a[3]);
        add13_add(n20, &a[3], &a[0]);
        add_add(n21, &a[1], &a[2]);
        k.mul_wide(w1, n18, n20);
        k.mul_wide(w0, n19, n21);
        add_add(n22, n18, n19);
        add_add(n23, n20, n21);
        k.mul_wide(w3, n22, n23);
        wide_add13_add_sub_sub13(w5, w0, w1, w2, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        wide_add_sub_sub(w0, w6, w2, w4);
        wide_add2(w6, w2);
        wide_add2(w2, w4);
        k.mul_wide(w4, &a[0], n12);
        k.mul_wide(w1, &a[1], n13);
        wide_add13_add(w3, w1, w4);
        add_add(n23, n12, n13);
        k.mul_wide(w7, n16, n23);
        wide_add_sub_sub(w8, w7, w4, w1);
        k.mul_wide(w1, &a[2], n14);
        k.mul_wide(w4, &a[3], n15);
        wide_add13_add(w7, w4, w1);
        add_add(n16, n14, n15);
        k.mul_wide(w9, n17, n16);
        wide_add_sub_sub(w10, w9, w1, w4);
        wide_add13_add(w4, w10, w3);
        wide_add_add(w1, w8, w7);
        add_add(n17, n12, n14);
        add_add(n21, n13, n15);
        k.mul_wide(w9, n18, n17);
        k.mul_wide(w11, n19, n21);
        add_add(n19, n17, n21);
        k.mul_wide(w12, n22, n19);
        wide_add13_add_sub_sub(w13, w11, w9, w3, w7);
        wide_add_sub_sub_sub(w7, w12, w9, w11, w8);
        wide_add_sub(w8, w7, w10);
        add_add_sub_add1p(n22, &a[8], &a[0], &a[4]);
        add_add_sub_add1p(n18, &a[9], &a[1], &a[5]);
        add_add_sub_add1p(n20, &a[10], &a[2], &a[6]);
        add_add_sub_add1p(n24, &a[11], &a[3], &a[7]);
        k.mul_wide(w10, n22, n20);
        k.mul_wide(w7, n18, n24);
        wide_add13_add(w11, w7, w10);
        add_add(n25, n22, n18);
        add_add(n26, n20, n24);
        k.mul_wide(w9, n25, n26);
        wide_add_sub_sub(w12, w9, w10, w7);
        add_add(n26, n22, n20);
        add_add(n25, n18, n24);
        add13_add(n27, n24, n22);
        add_add(n22, n18, n20);
        k.mul_wide(w7, n26, n27);
        k.mul_wide(w10, n25, n22);
        add_add(n20, n26, n25);
        add_add(n25, n27, n22);
        k.mul_wide(w9, n20, n25);
        wide_add_sub_sub(w3, w9, w7, w10);
        k.mul_wide(w9, &a[8], n12);
        k.mul_wide(w14, &a[9], n13);
        wide_add13_add(w15, w14, w9);
        add_add(n13, &a[8], &a[9]);
        k.mul_wide(w16, n23, n13);
        wide_add_sub_sub(w17, w16, w9, w14);
        k.mul_wide(w14, &a[10], n14);
        k.mul_wide(w9, &a[11], n15);
        wide_add13_add(w16, w9, w14);
        add_add(n15, &a[10], &a[11]);
        k.mul_wide(w18, n16, n15);
        wide_add_sub_sub(w19, w18, w14, w9);
        wide_add13_add(w9, w19, w15);
        wide_add_add(w14, w17, w16);
        add_add(n16, &a[8], &a[10]);
        add_add(n14, &a[9], &a[11]);
        k.mul_wide(w18, n17, n16);
        k.mul_wide(w20, n21, n14);
        add_add(n21, n16, n14);
        k.mul_wide(w21, n19, n21);
        wide_add13_add_sub_sub(w22, w20, w18, w15, w16);
        wide_add_sub_sub_sub(w16, w21, w18, w20, w17);
        wide_add_sub(w17, w16, w19);
        k.mul_wide(w19, &a[8], &a[10]);
        k.mul_wide(w16, &a[9], &a[11]);
        wide_add13_add(w20, w16, w19);
        k.mul_wide(w18, n13, n15);
        wide_add_sub_sub(w21, w18, w19, w16);
        add13_add(n15, &a[11], &a[8]);
        add_add(n13, &a[9], &a[10]);
        k.mul_wide(w16, n16, n15);
        k.mul_wide(w19, n14, n13);
        add_add(n14, n15, n13);
        k.mul_wide(w18, n21, n14);
        wide_add13_add_sub_sub13(w15, w19, w16, w20, w21);
        wide_add_sub_sub(w23, w18, w16, w19);
        wide_add_sub_sub(w19, w23, w20, w21);
        wide_add2(w23, w20);
        wide_add13_add_sub_sub13(w20, w10, w7, w11, w12);
        wide_add_add_sub_sub(w7, w1, w3, w11, w12);
        wide_add_add_add_sub(w3, w9, w4, w20, w5);
        wide_add2_add_add_sub(w20, w11, w22, w13, w6);
        wide_add2_add_add_sub(w11, w12, w17, w8, w2);
        add2(n14, &a[16]);
        add2(n21, &a[17]);
        add2(n13, &a[18]);
        add2(n15, &a[19]);
        k.mul_wide(w12, &a[12], &a[14]);
        k.mul_wide(w10, &a[13], &a[15]);
        wide_add13_add(w16, w10, w12);
        add_add(n16, &a[12], &a[13]);
        add_add(n19, &a[14], &a[15]);
        k.mul_wide(w18, n16, n19);
        wide_add_sub_sub(w24, w18, w12, w10);
        add_add(n17, &a[12], &a[14]);
        add_add(n23, &a[13], &a[15]);
        add13_add(n12, &a[15], &a[12]);
        add_add(n25, &a[13], &a[14]);
        k.mul_wide(w10, n17, n12);
        k.mul_wide(w12, n23, n25);
        add_add(n20, n17, n23);
        add_add(n22, n12, n25);
        k.mul_wide(w18, n20, n22);
        wide_add13_add_sub_sub13(w25, w12, w10, w16, w24);
        wide_add_sub_sub(w26, w18, w10, w12);
        wide_add_sub_sub(w12, w26, w16, w24);
        wide_add2(w26, w16);
        wide_add2(w16, w24);
        k.mul_wide(w24, &a[12], n14);
        k.mul_wide(w10, &a[13], n21);
        wide_add13_add(w18, w10, w24);
        add_add(n22, n14, n21);
        k.mul_wide(w27, n16, n22);
        wide_add_sub_sub(w28, w27, w24, w10);
        k.mul_wide(w10, &a[14], n13);
        k.mul_wide(w24, &a[15], n15);
        wide_add13_add(w27, w24, w10);
        add_add(n16, n13, n15);
        k.mul_wide(w29, n19, n16);
        wide_add_sub_sub(w30, w29, w10, w24);
        wide_add13_add(w24, w30, w18);
        wide_add_add(w10, w28, w27);
        add_add(n19, n14, n13);
        add_add(n25, n21, n15);
        k.mul_wide(w29, n17, n19);
        k.mul_wide(w31, n23, n25);
        add_add(n23, n19, n25);
        k.mul_wide(w32, n20, n23);
        wide_add13_add_sub_sub(w33, w31, w29, w18, w27);
        wide_add_sub_sub_sub(w27, w32, w29, w31, w28);
        wide_add_sub(w28, w27, w30);
        add_add_sub_add1p(n20, &a[20], &a[12], &a[16]);
        add_add_sub_add1p(n17, &a[21], &a[13], &a[17]);
        add_add_sub_add1p(n12, &a[22], &a[14], &a[18]);
        add_add_sub_add1p(n27, &a[23], &a[15], &a[19]);
        k.mul_wide(w30, n20, n12);
        k.mul_wide(w27, n17, n27);
        wide_add13_add(w31, w27, w30);
        add_add(n26, n20, n17);
        add_add(n18, n12, n27);
        k.mul_wide(w29, n26, n18);
        wide_add_sub_sub(w32, w29, w30, w27);
        add_add(n18, n20, n12);
        add_add(n26, n17, n27);
        add13_add(n24, n27, n20);
        add_add(n20, n17, n12);
        k.mul_wide(w27, n18, n24);
        k.mul_wide(w30, n26, n20);
        add_add(n12, n18, n26);
        add_add(n26, n24, n20);
        k.mul_wide(w29, n12, n26);
        wide_add_sub_sub(w18, w29, w27, w30);
        k.mul_wide(w29, &a[20], n14);
        k.mul_wide(w34, &a[21], n21);
        wide_add13_add(w35, w34, w29);
        add_add(n21, &a[20], &a[21]);
        k.mul_wide(w36, n22, n21);
        wide_add_sub_sub(w37, w36, w29, w34);
        k.mul_wide(w34, &a[22], n13);
        k.mul_wide(w29, &a[23], n15);
        wide_add13_add(w36, w29, w34);
        add_add(n15, &a[22], &a[23]);
        k.mul_wide(w38, n16, n15);
        wide_add_sub_sub(w39, w38, w34, w29);
        wide_add13_add(w29, w39, w35);
        wide_add_add(w34, w37, w36);
        add_add(n16, &a[20], &a[22]);
        add_add(n13, &a[21], &a[23]);
        k.mul_wide(w38, n19, n16);
        k.mul_wide(w40, n25, n13);
        add_add(n25, n16, n13);
        k.mul_wide(w41, n23, n25);
        wide_add13_add_sub_sub(w42, w40, w38, w35, w36);
        wide_add_sub_sub_sub(w36, w41, w38, w40, w37);
        wide_add_sub(w37, w36, w39);
        k.mul_wide(w39, &a[20], &a[22]);
        k.mul_wide(w36, &a[21], &a[23]);
        wide_add13_add(w40, w36, w39);
        k.mul_wide(w38, n21, n15);
        wide_add_sub_sub(w41, w38, w39, w36);
        add13_add(n15, &a[23], &a[20]);
        add_add(n21, &a[21], &a[22]);
        k.mul_wide(w36, n16, n15);
        k.mul_wide(w39, n13, n21);
        add_add(n13, n15, n21);
        k.mul_wide(w38, n25, n13);
        wide_add13_add_sub_sub13(w35, w39, w36, w40, w41);
        wide_add_sub_sub(w43, w38, w36, w39);
        wide_add_sub_sub(w39, w43, w40, w41);
        wide_add2(w43, w40);
        wide_add13_add_sub_sub13(w40, w30, w27, w31, w32);
        wide_add_add_sub_sub(w27, w10, w18, w31, w32);
        wide_add_add_add_sub(w18, w29, w24, w40, w25);
        wide_add2_add_add_sub(w40, w31, w42, w33, w26);
        wide_add2_add_add_sub(w31, w32, w37, w28, w16);
        wide_add26_add13_add_sub13(w32, w41, w17, w5, w31);
        wide_add_add_add_sub(w31, w0, w22, w43, w40);
        wide_add_add_add_sub(w40, w6, w9, w35, w18);
        wide_add_add_sub_sub(w18, w34, w27, w12, w39);
        wide_add_add_sub(w27, w2, w14, w18);
        wide_add26_add_sub_sub13(w18, w21, w4, w25, w37);
        wide_add_add_sub_sub(w37, w1, w23, w12, w42);
        wide_add_add_sub_sub(w42, w13, w15, w26, w29);
        wide_add_add_sub_sub(w29, w8, w19, w16, w34);
        wide_add_sub_sub_sub26(w34, w3, w15, w24, w41);
        wide_add_add_sub_sub(w41, w14, w7, w0, w19);
        wide_add_sub_sub(w19, w41, w10, w43);
        wide_add_sub_sub_sub(w43, w20, w23, w33, w35);
        wide_add_sub_sub_sub2(w35, w11, w28, w39, w21);
        k.reduce(&mut norm[0], w32, M);
        k.reduce(&mut norm[1], w31, M);
        k.reduce(&mut norm[2], w40, M);
        k.reduce(&mut norm[3], w27, M);
        k.reduce(&mut norm[4], w18, M);
        k.reduce(&mut norm[5], w37, M);
        k.reduce(&mut norm[6], w42, M);
        k.reduce(&mut norm[7], w29, M);
        k.reduce(&mut norm[8], w34, M);
        k.reduce(&mut norm[9], w19, M);
        k.reduce(&mut norm[10], w43, M);
        k.reduce(&mut norm[11], w35, M);
        a[12] = *n0;
        a[13] = *n1;
        a[14] = *n2;
        a[15] = *n3;
        a[16] = *n4;
        a[17] = *n5;
        a[18] = *n6;
        a[19] = *n7;
        a[20] = *n8;
        a[21] = *n9;
        a[22] = *n10;
        a[23] = *n11;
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
    /// 10 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 5]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[5], &C1);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[6], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[8], &C3);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[10], &C4);
        wide_sub(w5, w0);
        k.mul(n1, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        k.mul(n2, &a[4], &C1, M);
        k.reduce(&mut a[5], w2, M);
        k.reduce(&mut a[6], w3, M);
        k.mul(n3, &a[7], &C2, M);
        k.reduce(&mut a[8], w4, M);
        k.mul(n4, &a[9], &C3, M);
        k.reduce(&mut a[10], w5, M);
        k.mul(n5, &a[11], &C4, M);
        a[1] = *n0;
        a[2] = *n1;
        a[4] = *n2;
        a[7] = *n3;
        a[9] = *n4;
        a[11] = *n5;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 22 products and 22 reductions.
    #[inline(never)]
    fn fp24_frobenius_1(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 5]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[5], &C1);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[6], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[8], &C3);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[10], &C4);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[12], &C5);
        wide_sub(w6, w0);
        k.mul_wide(w0, &a[14], &C6);
        wide_sub(w7, w0);
        k.mul_wide(w0, &a[17], &C7);
        wide_sub(w8, w0);
        k.mul_wide(w0, &a[18], &C8);
        wide_sub(w9, w0);
        k.mul_wide(w0, &a[20], &C9);
        wide_sub(w10, w0);
        k.mul_wide(w0, &a[22], &C10);
        wide_sub(w11, w0);
        k.mul(n1, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        k.mul(n2, &a[4], &C1, M);
        k.reduce(&mut a[5], w2, M);
        k.reduce(&mut a[6], w3, M);
        k.mul(n3, &a[7], &C2, M);
        k.reduce(&mut a[8], w4, M);
        k.mul(n4, &a[9], &C3, M);
        k.reduce(&mut a[10], w5, M);
        k.mul(n5, &a[11], &C4, M);
        k.reduce(&mut a[12], w6, M);
        k.mul(n6, &a[13], &C5, M);
        k.reduce(&mut a[14], w7, M);
        k.mul(n7, &a[15], &C6, M);
        k.mul(n8, &a[16], &C7, M);
        k.reduce(&mut a[17], w8, M);
        k.reduce(&mut a[18], w9, M);
        k.mul(n9, &a[19], &C8, M);
        k.reduce(&mut a[20], w10, M);
        k.mul(n10, &a[21], &C9, M);
        k.reduce(&mut a[22], w11, M);
        k.mul(n11, &a[23], &C10, M);
        a[1] = *n0;
        a[2] = *n1;
        a[4] = *n2;
        a[7] = *n3;
        a[9] = *n4;
        a[11] = *n5;
        a[13] = *n6;
        a[15] = *n7;
        a[16] = *n8;
        a[19] = *n9;
        a[21] = *n10;
        a[23] = *n11;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 20 products and 20 reductions.
    #[inline(never)]
    fn fp24_frobenius_2(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 5]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        k.mul_wide(w0, &a[4], &C3);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[5], &C3);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[8], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[9], &C2);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[14], &C1);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[15], &C1);
        wide_sub(w6, w0);
        k.mul_wide(w0, &a[18], &C0);
        wide_sub(w7, w0);
        k.mul_wide(w0, &a[19], &C0);
        wide_sub(w8, w0);
        k.mul_wide(w0, &a[20], &C4);
        wide_sub(w9, w0);
        k.mul_wide(w0, &a[21], &C4);
        wide_sub(w10, w0);
        k.reduce(&mut a[4], w1, M);
        k.reduce(&mut a[5], w2, M);
        k.mul(n2, &a[6], &C3, M);
        k.mul(n3, &a[7], &C3, M);
        k.reduce(&mut a[8], w3, M);
        k.reduce(&mut a[9], w4, M);
        k.mul(n4, &a[10], &C2, M);
        k.mul(n5, &a[11], &C2, M);
        k.mul(n6, &a[12], &C1, M);
        k.mul(n7, &a[13], &C1, M);
        k.reduce(&mut a[14], w5, M);
        k.reduce(&mut a[15], w6, M);
        k.mul(n8, &a[16], &C0, M);
        k.mul(n9, &a[17], &C0, M);
        k.reduce(&mut a[18], w7, M);
        k.reduce(&mut a[19], w8, M);
        k.reduce(&mut a[20], w9, M);
        k.reduce(&mut a[21], w10, M);
        k.mul(n10, &a[22], &C4, M);
        k.mul(n11, &a[23], &C4, M);
        a[2] = *n0;
        a[3] = *n1;
        a[6] = *n2;
        a[7] = *n3;
        a[10] = *n4;
        a[11] = *n5;
        a[12] = *n6;
        a[13] = *n7;
        a[16] = *n8;
        a[17] = *n9;
        a[22] = *n10;
        a[23] = *n11;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 16 products and 16 reductions.
    #[inline(never)]
    fn fp24_frobenius_4(m: Form, a: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 5]; 12];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        k.mul_wide(w0, &a[4], &C2);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[5], &C2);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[6], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[7], &C2);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[12], &C3);
        wide_sub(w5, w0);
        k.mul_wide(w0, &a[13], &C3);
        wide_sub(w6, w0);
        k.mul_wide(w0, &a[14], &C3);
        wide_sub(w7, w0);
        k.mul_wide(w0, &a[15], &C3);
        wide_sub(w8, w0);
        sub_lift1p(n0, &a[16]);
        sub_lift1p(n1, &a[17]);
        sub_lift1p(n2, &a[18]);
        sub_lift1p(n3, &a[19]);
        k.reduce(&mut a[4], w1, M);
        k.reduce(&mut a[5], w2, M);
        k.reduce(&mut a[6], w3, M);
        k.reduce(&mut a[7], w4, M);
        k.mul(n4, &a[8], &C3, M);
        k.mul(n5, &a[9], &C3, M);
        k.mul(n6, &a[10], &C3, M);
        k.mul(n7, &a[11], &C3, M);
        k.reduce(&mut a[12], w5, M);
        k.reduce(&mut a[13], w6, M);
        k.reduce(&mut a[14], w7, M);
        k.reduce(&mut a[15], w8, M);
        k.mul(n8, &a[20], &C2, M);
        k.mul(n9, &a[21], &C2, M);
        k.mul(n10, &a[22], &C2, M);
        k.mul(n11, &a[23], &C2, M);
        a[8] = *n4;
        a[9] = *n5;
        a[10] = *n6;
        a[11] = *n7;
        a[16] = *n0;
        a[17] = *n1;
        a[18] = *n2;
        a[19] = *n3;
        a[20] = *n8;
        a[21] = *n9;
        a[22] = *n10;
        a[23] = *n11;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp24_frobenius_12(_: Form, a: &mut [Element; 24]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11] = &mut [[0; 5]; 12];
        sub_lift1p(n0, &a[12]);
        sub_lift1p(n1, &a[13]);
        sub_lift1p(n2, &a[14]);
        sub_lift1p(n3, &a[15]);
        sub_lift1p(n4, &a[16]);
        sub_lift1p(n5, &a[17]);
        sub_lift1p(n6, &a[18]);
        sub_lift1p(n7, &a[19]);
        sub_lift1p(n8, &a[20]);
        sub_lift1p(n9, &a[21]);
        sub_lift1p(n10, &a[22]);
        sub_lift1p(n11, &a[23]);
        a[12] = *n0;
        a[13] = *n1;
        a[14] = *n2;
        a[15] = *n3;
        a[16] = *n4;
        a[17] = *n5;
        a[18] = *n6;
        a[19] = *n7;
        a[20] = *n8;
        a[21] = *n9;
        a[22] = *n10;
        a[23] = *n11;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 5]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        k.mul_wide(w0, &p[1][0], n0);
        k.reduce_small(n0, w0, M);
        add2(n1, &p[1][0]);
        k.mul_wide(w0, &p[2][0], n1);
        k.reduce_small(n1, w0, M);
        k.square(n2, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add3(w1, w0);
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
    /// 57 products and 28 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25] = &mut [[0; 5]; 26];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17] = &mut [Wide::ZERO; 18];
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        add2(n2, &p[0][2]);
        add2(n3, &p[0][3]);
        k.mul_wide(w0, &p[1][0], n0);
        k.mul_wide(w1, &p[1][1], n1);
        wide_add13_add(w2, w1, w0);
        add_add(n4, n0, n1);
        add_add(n5, &p[1][0], &p[1][1]);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][2], n2);
        k.mul_wide(w0, &p[1][3], n3);
        wide_add13_add(w3, w0, w1);
        add_add(n4, n2, n3);
        add_add(n6, &p[1][2], &p[1][3]);
        k.mul_wide(w5, n4, n6);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n4, n0, n2);
        add_add(n2, n1, n3);
        add_add(n3, &p[1][0], &p[1][2]);
        add_add(n1, &p[1][1], &p[1][3]);
        k.mul_wide(w5, n4, n3);
        k.mul_wide(w7, n2, n1);
        add_add(n0, n4, n2);
        add_add(n2, n3, n1);
        k.mul_wide(w8, n0, n2);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add13_sub13(w4, w3, w6);
        k.reduce(n0, w4, M);
        k.reduce(n4, w9, M);
        k.reduce(n7, w0, M);
        k.reduce(n8, w1, M);
        add_add(n9, &p[1][0], &p[2][0]);
        add_add(n10, &p[1][1], &p[2][1]);
        add_add(n11, &p[1][2], &p[2][2]);
        add_add(n12, &p[1][3], &p[2][3]);
        k.mul_wide(w1, n9, n11);
        k.mul_wide(w0, n10, n12);
        wide_add13_add(w9, w0, w1);
        add_add(n13, n9, n10);
        add_add(n14, n11, n12);
        k.mul_wide(w4, n13, n14);
        wide_add_sub_sub(w6, w4, w1, w0);
        add_add(n14, n9, n11);
        add_add(n13, n10, n12);
        add13_add(n15, n12, n9);
        add_add(n9, n10, n11);
        k.mul_wide(w0, n14, n15);
        k.mul_wide(w1, n13, n9);
        add_add(n11, n14, n13);
        add_add(n13, n15, n9);
        k.mul_wide(w4, n11, n13);
        wide_add_sub_sub(w3, w4, w0, w1);
        k.mul_wide(w4, &p[1][0], &p[1][2]);
        k.mul_wide(w7, &p[1][1], &p[1][3]);
        wide_add13_add(w5, w7, w4);
        k.mul_wide(w8, n5, n6);
        wide_add_sub_sub(w2, w8, w4, w7);
        add13_add(n6, &p[1][3], &p[1][0]);
        add_add(n5, &p[1][1], &p[1][2]);
        k.mul_wide(w7, n3, n6);
        k.mul_wide(w4, n1, n5);
        add_add(n1, n6, n5);
        k.mul_wide(w8, n2, n1);
        wide_add13_add_sub_sub13(w10, w4, w7, w5, w2);
        wide_add_sub_sub(w11, w8, w7, w4);
        wide_add_sub_sub(w4, w11, w5, w2);
        wide_add2(w11, w5);
        wide_add13_add_sub_sub13(w5, w1, w0, w9, w6);
        k.mul_wide(w0, &p[2][0], &p[2][2]);
        k.mul_wide(w1, &p[2][1], &p[2][3]);
        wide_add13_add(w7, w1, w0);
        add_add(n1, &p[2][0], &p[2][1]);
        add_add(n2, &p[2][2], &p[2][3]);
        k.mul_wide(w8, n1, n2);
        wide_add_sub_sub(w12, w8, w0, w1);
        add_add(n2, &p[2][0], &p[2][2]);
        add_add(n1, &p[2][1], &p[2][3]);
        add13_add(n5, &p[2][3], &p[2][0]);
        add_add(n6, &p[2][1], &p[2][2]);
        k.mul_wide(w1, n2, n5);
        k.mul_wide(w0, n1, n6);
        add_add(n3, n2, n1);
        add_add(n1, n5, n6);
        k.mul_wide(w8, n3, n1);
        wide_add13_add_sub_sub13(w13, w0, w1, w7, w12);
        wide_add_sub_sub(w14, w8, w1, w0);
        wide_add_sub_sub(w0, w14, w7, w12);
        wide_add_sub_sub(w14, w5, w10, w13);
        wide_add_sub_sub_sub(w5, w3, w9, w6, w4);
        wide_add_sub(w3, w5, w0);
        wide_add2_sub_sub2(w5, w9, w11, w7);
        wide_add26_sub26_sub26(w9, w6, w2, w12);
        k.reduce(n1, w9, M);
        k.reduce(n3, w5, M);
        k.reduce(n6, w14, M);
        k.reduce(n5, w3, M);
        wide_add26(w3, w2);
        k.reduce(n2, w3, M);
        k.reduce_small(n13, w11, M);
        k.reduce(n11, w10, M);
        k.reduce(n9, w4, M);
        wide_add3(w4, w13);
        wide_add3(w13, w0);
        wide_add6(w0, w7);
        wide_add6(w7, w12);
        k.reduce(n15, w4, M);
        k.reduce(n14, w13, M);
        k.reduce(n10, w0, M);
        k.reduce(n12, w7, M);
        add3(n16, n15);
        add3(n17, n14);
        add3(n18, n10);
        add3(n19, n12);
        add_sub_add3p(n20, n2, n16);
        add_sub_add3p(n21, n13, n17);
        add_sub_add3p(n22, n11, n18);
        add_sub_add3p(n23, n9, n19);
        k.mul_wide(w7, n0, n20);
        k.mul_wide(w0, n4, n21);
        wide_add13_add(w13, w0, w7);
        add_add(n24, n0, n4);
        add_add(n25, n20, n21);
        k.mul_wide(w4, n24, n25);
        wide_add_sub_sub(w12, w4, w7, w0);
        k.mul_wide(w0, n7, n22);
        k.mul_wide(w7, n8, n23);
        wide_add13_add(w4, w7, w0);
        add_add(n25, n7, n8);
        add_add(n24, n22, n23);
        k.mul_wide(w10, n25, n24);
        wide_add_sub_sub(w11, w10, w0, w7);
        wide_add13_add(w7, w11, w13);
        wide_add_add(w0, w12, w4);
        add_add(n24, n0, n7);
        add_add(n7, n4, n8);
        add_add(n8, n20, n22);
        add_add(n22, n21, n23);
        k.mul_wide(w10, n24, n8);
        k.mul_wide(w3, n7, n22);
        add_add(n23, n24, n7);
        add_add(n7, n8, n22);
        k.mul_wide(w2, n23, n7);
        wide_add13_add_sub_sub(w14, w3, w10, w13, w4);
        wide_add_sub_sub_sub(w4, w2, w10, w3, w12);
        wide_add_sub(w12, w4, w11);
        add_add(n7, n2, n16);
        add_add(n16, n13, n17);
        add_add(n17, n11, n18);
        add_add(n18, n9, n19);
        k.mul_wide(w11, n7, n17);
        k.mul_wide(w4, n16, n18);
        wide_add13_add(w3, w4, w11);
        add_add(n19, n7, n16);
        add_add(n23, n17, n18);
        k.mul_wide(w10, n19, n23);
        wide_add_sub_sub(w2, w10, w11, w4);
        add_add(n23, n7, n17);
        add_add(n19, n16, n18);
        add13_add_sub28p_lift28p(n22, n18, n7);
        add_add(n7, n16, n17);
        k.mul_wide(w4, n23, n22);
        k.mul_wide(w11, n19, n7);
        add_add(n17, n23, n19);
        add_add(n19, n22, n7);
        k.mul_wide(w10, n17, n19);
        wide_add_sub_sub(w13, w10, w4, w11);
        k.mul_wide(w10, n15, n10);
        k.mul_wide(w5, n14, n12);
        wide_add13_add(w9, w5, w10);
        add_add(n19, n15, n14);
        add_add(n17, n10, n12);
        k.mul_wide(w6, n19, n17);
        wide_add_sub_sub(w1, w6, w10, w5);
        add_add(n17, n15, n10);
        add_add(n19, n14, n12);
        add13_add(n7, n12, n15);
        add_add(n15, n14, n10);
        k.mul_wide(w5, n17, n7);
        k.mul_wide(w10, n19, n15);
        add_add(n10, n17, n19);
        add_add(n19, n7, n15);
        k.mul_wide(w6, n10, n19);
        wide_add_sub_sub(w8, w6, w5, w10);
        wide_add156_add12_sub12_sub156(w6, w10, w5, w9, w1);
        wide_add13_add_sub_sub13(w5, w11, w4, w3, w2);
        wide_add_sub(w4, w5, w6);
        wide_add12_sub12_sub12(w6, w8, w9, w1);
        wide_add_sub_sub_sub(w8, w13, w3, w2, w6);
        wide_add2_sub24(w6, w3, w9);
        wide_add2_sub24(w9, w2, w1);
        add4(n19, n2);
        add4(n2, n13);
        add4(n13, n11);
        add4(n11, n9);
        k.mul_wide(w1, n1, n19);
        k.mul_wide(w2, n3, n2);
        wide_add13_add(w3, w2, w1);
        add_add(n9, n19, n2);
        add_add(n10, n1, n3);
        k.mul_wide(w13, n9, n10);
        wide_add_sub_sub(w5, w13, w1, w2);
        k.mul_wide(w2, n6, n13);
        k.mul_wide(w1, n5, n11);
        wide_add13_add(w13, w1, w2);
        add_add(n10, n13, n11);
        add_add(n9, n6, n5);
        k.mul_wide(w11, n10, n9);
        wide_add_sub_sub(w10, w11, w2, w1);
        wide_add13_add(w1, w10, w3);
        wide_add_add(w2, w5, w13);
        add_add(n9, n19, n13);
        add_add(n13, n2, n11);
        add_add(n11, n1, n6);
        add_add(n6, n3, n5);
        k.mul_wide(w11, n9, n11);
        k.mul_wide(w15, n13, n6);
        add_add(n5, n9, n13);
        add_add(n13, n11, n6);
        k.mul_wide(w16, n5, n13);
        wide_add13_add_sub_sub(w17, w15, w11, w3, w13);
        wide_add_sub_sub_sub(w13, w16, w11, w15, w5);
        wide_add_sub(w5, w13, w10);
        k.reduce(&mut p[0][0], w7, M);
        k.reduce(&mut p[0][1], w0, M);
        k.reduce(&mut p[0][2], w14, M);
        k.reduce(&mut p[0][3], w12, M);
        k.reduce(&mut p[1][0], w4, M);
        k.reduce(&mut p[1][1], w8, M);
        k.reduce(&mut p[1][2], w6, M);
        k.reduce(&mut p[1][3], w9, M);
        k.reduce(&mut p[2][0], w1, M);
        k.reduce(&mut p[2][1], w2, M);
        k.reduce(&mut p[2][2], w17, M);
        k.reduce(&mut p[2][3], w5, M);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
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
        wide_add3(w4, w2);
        wide_add3_sub3_sub3(w5, w3, w0, w2);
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
    /// 116 products and 44 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39, n40, n41, n42, n43] = &mut [[0; 5]; 44];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23] = &mut [Wide::ZERO; 24];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[0][2], &q[0][2]);
        k.mul_wide(w0, &p[0][3], &q[0][3]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &p[0][2], &p[0][3]);
        add_add(n0, &q[0][2], &q[0][3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n0, &p[0][0], &p[0][2]);
        add_add(n1, &p[0][1], &p[0][3]);
        add_add(n2, &q[0][0], &q[0][2]);
        add_add(n3, &q[0][1], &q[0][3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &p[1][0], &q[1][0]);
        k.mul_wide(w3, &p[1][1], &q[1][1]);
        wide_add13_add(w7, w3, w6);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n4, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &p[1][2], &q[1][2]);
        k.mul_wide(w6, &p[1][3], &q[1][3]);
        wide_add13_add(w5, w6, w3);
        add_add(n4, &p[1][2], &p[1][3]);
        add_add(n1, &q[1][2], &q[1][3]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add13_add(w6, w10, w7);
        wide_add_add(w3, w8, w5);
        add_add(n1, &p[1][0], &p[1][2]);
        add_add(n4, &p[1][1], &p[1][3]);
        add_add(n3, &q[1][0], &q[1][2]);
        add_add(n2, &q[1][1], &q[1][3]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add13_add_sub_sub(w13, w11, w2, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.mul_wide(w10, &p[2][0], &q[2][0]);
        k.mul_wide(w5, &p[2][1], &q[2][1]);
        wide_add13_add(w11, w5, w10);
        add_add(n4, &p[2][0], &p[2][1]);
        add_add(n0, &q[2][0], &q[2][1]);
        k.mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        k.mul_wide(w5, &p[2][2], &q[2][2]);
        k.mul_wide(w10, &p[2][3], &q[2][3]);
        wide_add13_add(w2, w10, w5);
        add_add(n0, &p[2][2], &p[2][3]);
        add_add(n4, &q[2][2], &q[2][3]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add13_add(w10, w14, w11);
        wide_add_add(w5, w12, w2);
        add_add(n4, &p[2][0], &p[2][2]);
        add_add(n0, &p[2][1], &p[2][3]);
        add_add(n2, &q[2][0], &q[2][2]);
        add_add(n3, &q[2][1], &q[2][3]);
        k.mul_wide(w7, n4, n2);
        k.mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        k.mul_wide(w16, n1, n0);
        wide_add13_add_sub_sub(w17, w15, w7, w11, w2);
        wide_add_sub_sub_sub(w2, w16, w7, w15, w12);
        wide_add_sub(w12, w2, w14);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n1, &p[0][1], &p[1][1]);
        add_add(n3, &p[0][2], &p[1][2]);
        add_add(n2, &p[0][3], &p[1][3]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        add_add(n6, &q[0][2], &q[1][2]);
        add_add(n7, &q[0][3], &q[1][3]);
        k.mul_wide(w14, n0, n4);
        k.mul_wide(w2, n1, n5);
        wide_add13_add(w15, w2, w14);
        add_add(n8, n0, n1);
        add_add(n9, n4, n5);
        k.mul_wide(w7, n8, n9);
        wide_add_sub_sub(w16, w7, w14, w2);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w14, n2, n7);
        wide_add13_add(w7, w14, w2);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        k.mul_wide(w11, n9, n8);
        wide_add_sub_sub(w18, w11, w2, w14);
        add_add(n8, n0, n3);
        add_add(n3, n1, n2);
        add_add(n2, n4, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w14, n8, n2);
        k.mul_wide(w2, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        k.mul_wide(w11, n7, n3);
        wide_add_sub_sub_sub(w19, w11, w14, w2, w16);
        wide_add13_add_sub_sub(w11, w2, w14, w15, w7);
        wide_add13_add_sub_sub(w14, w18, w15, w0, w6);
        wide_add_add_sub_sub(w15, w16, w7, w1, w3);
        wide_add_sub_sub(w7, w11, w9, w13);
        wide_add_sub_sub_sub(w11, w19, w18, w4, w8);
        k.reduce(n3, w14, M);
        k.reduce(n7, w15, M);
        k.reduce(n6, w7, M);
        k.reduce(n2, w11, M);
        add_add(n8, &p[1][0], &p[2][0]);
        add_add(n5, &p[1][1], &p[2][1]);
        add_add(n4, &p[1][2], &p[2][2]);
        add_add(n1, &p[1][3], &p[2][3]);
        add_add(n0, &q[1][0], &q[2][0]);
        add_add(n9, &q[1][1], &q[2][1]);
        add_add(n10, &q[1][2], &q[2][2]);
        add_add(n11, &q[1][3], &q[2][3]);
        k.mul_wide(w11, n8, n0);
        k.mul_wide(w7, n5, n9);
        wide_add13_add(w15, w7, w11);
        add_add(n12, n8, n5);
        add_add(n13, n0, n9);
        k.mul_wide(w14, n12, n13);
        wide_add_sub_sub(w18, w14, w11, w7);
        k.mul_wide(w7, n4, n10);
        k.mul_wide(w11, n1, n11);
        wide_add13_add(w14, w11, w7);
        add_add(n13, n4, n1);
        add_add(n12, n10, n11);
        k.mul_wide(w19, n13, n12);
        wide_add_sub_sub(w16, w19, w7, w11);
        add_add(n12, n8, n4);
        add_add(n4, n5, n1);
        add_add(n1, n0, n10);
        add_add(n10, n9, n11);
        k.mul_wide(w11, n12, n1);
        k.mul_wide(w7, n4, n10);
        add_add(n11, n12, n4);
        add_add(n4, n1, n10);
        k.mul_wide(w19, n11, n4);
        wide_add_sub_sub_sub(w2, w19, w11, w7, w18);
        wide_add13_add_sub_sub(w19, w7, w11, w15, w14);
        wide_add13_add_sub_sub(w11, w16, w15, w6, w10);
        wide_add_add_sub_sub(w15, w18, w14, w3, w5);
        wide_add_sub_sub(w14, w19, w13, w17);
        wide_add_sub_sub_sub(w19, w2, w16, w8, w12);
        k.reduce(n4, w11, M);
        k.reduce(n11, w15, M);
        k.reduce(n10, w14, M);
        k.reduce(n1, w19, M);
        add_add(n12, &p[0][0], &p[2][0]);
        add_add(n9, &p[0][1], &p[2][1]);
        add_add(n0, &p[0][2], &p[2][2]);
        add_add(n5, &p[0][3], &p[2][3]);
        add_add(n8, &q[0][0], &q[2][0]);
        add_add(n13, &q[0][1], &q[2][1]);
        add_add(n14, &q[0][2], &q[2][2]);
        add_add(n15, &q[0][3], &q[2][3]);
        k.mul_wide(w19, n12, n8);
        k.mul_wide(w14, n9, n13);
        wide_add13_add(w15, w14, w19);
        add_add(n16, n12, n9);
        add_add(n17, n8, n13);
        k.mul_wide(w11, n16, n17);
        wide_add_sub_sub(w16, w11, w19, w14);
        k.mul_wide(w14, n0, n14);
        k.mul_wide(w19, n5, n15);
        wide_add13_add(w11, w19, w14);
        add_add(n17, n0, n5);
        add_add(n16, n14, n15);
        k.mul_wide(w2, n17, n16);
        wide_add_sub_sub(w18, w2, w14, w19);
        add_add(n16, n12, n0);
        add_add(n0, n9, n5);
        add_add(n5, n8, n14);
        add_add(n14, n13, n15);
        k.mul_wide(w19, n16, n5);
        k.mul_wide(w14, n0, n14);
        add_add(n15, n16, n0);
        add_add(n0, n5, n14);
        k.mul_wide(w2, n15, n0);
        wide_add_sub_sub_sub(w7, w2, w19, w14, w16);
        wide_add13_add_sub_sub(w2, w14, w19, w15, w11);
        wide_add13_add_sub_sub(w19, w18, w15, w0, w10);
        wide_add_add_sub_sub(w15, w16, w11, w1, w5);
        wide_add_sub_sub(w11, w2, w9, w17);
        wide_add_sub_sub_sub(w2, w7, w18, w4, w12);
        k.reduce(n0, w10, M);
        k.reduce(n15, w5, M);
        k.reduce(n14, w17, M);
        k.reduce(n5, w12, M);
        k.mul_wide(w12, &C11, n5);
        k.mul_wide(w17, &C11, n14);
        k.mul_wide(w5, &C11, n15);
        k.mul_wide(w10, &C11, n0);
        wide_add39(w18, w17);
        wide_add39(w17, w12);
        wide_add39(w12, w5);
        wide_add3(w5, w10);
        k.reduce(n0, w19, M);
        k.reduce(n15, w15, M);
        k.reduce(n14, w11, M);
        k.reduce(n5, w2, M);
        k.mul_wide(w2, &C11, n5);
        k.mul_wide(w11, &C11, n14);
        k.mul_wide(w15, &C11, n15);
        k.mul_wide(w19, &C11, n0);
        wide_add39(w10, w11);
        wide_add39(w11, w2);
        wide_add39(w2, w15);
        wide_add3(w15, w19);
        k.reduce_small(n0, w10, M);
        k.reduce_small(n15, w11, M);
        k.reduce_small(n14, w2, M);
        k.reduce_small(n5, w15, M);
        wide_add3(w15, w0);
        wide_add3(w0, w1);
        wide_add3(w1, w9);
        wide_add3(w9, w4);
        k.reduce(n16, w15, M);
        k.reduce(n13, w0, M);
        k.reduce(n8, w1, M);
        k.reduce(n9, w9, M);
        wide_add_add(w9, w6, w18);
        wide_add_add(w1, w3, w17);
        wide_add_add(w0, w13, w12);
        wide_add_add(w15, w8, w5);
        k.reduce(n12, w9, M);
        k.reduce(n17, w1, M);
        k.reduce(n18, w0, M);
        k.reduce(n19, w15, M);
        wide_add_sub(w15, w6, w18);
        wide_add_sub(w18, w3, w17);
        wide_add_sub(w17, w13, w12);
        wide_add_sub(w12, w8, w5);
        k.reduce(n20, w15, M);
        k.reduce(n21, w18, M);
        k.reduce(n22, w17, M);
        k.reduce(n23, w12, M);
        k.mul_wide(w12, n3, n20);
        k.mul_wide(w17, n7, n21);
        wide_add13_add(w18, w17, w12);
        add_add(n24, n3, n7);
        add_add(n25, n20, n21);
        k.mul_wide(w15, n24, n25);
        wide_add_sub_sub(w5, w15, w12, w17);
        k.mul_wide(w17, n6, n22);
        k.mul_wide(w12, n2, n23);
        wide_add13_add(w15, w12, w17);
        add_add(n26, n6, n2);
        add_add(n27, n22, n23);
        k.mul_wide(w8, n26, n27);
        wide_add_sub_sub(w13, w8, w17, w12);
        add_add(n28, n3, n6);
        add_add(n29, n7, n2);
        add_add(n30, n20, n22);
        add_add(n31, n21, n23);
        k.mul_wide(w12, n28, n30);
        k.mul_wide(w17, n29, n31);
        add_add(n32, n28, n29);
        add_add(n33, n30, n31);
        k.mul_wide(w8, n32, n33);
        wide_add_sub_sub_sub(w3, w8, w12, w17, w5);
        k.mul_wide(w8, n4, n0);
        k.mul_wide(w6, n11, n15);
        wide_add13_add(w0, w6, w8);
        add_add(n34, n4, n11);
        add_add(n35, n0, n15);
        k.mul_wide(w1, n34, n35);
        wide_add_sub_sub(w9, w1, w8, w6);
        k.mul_wide(w6, n10, n14);
        k.mul_wide(w8, n1, n5);
        wide_add13_add(w1, w8, w6);
        add_add(n36, n10, n1);
        add_add(n37, n14, n5);
        k.mul_wide(w4, n36, n37);
        wide_add_sub_sub(w2, w4, w6, w8);
        add_add(n38, n4, n10);
        add_add(n39, n11, n1);
        add_add(n40, n0, n14);
        add_add(n41, n15, n5);
        k.mul_wide(w8, n38, n40);
        k.mul_wide(w6, n39, n41);
        add_add(n42, n38, n39);
        add_add(n43, n40, n41);
        k.mul_wide(w4, n42, n43);
        wide_add_sub_sub_sub(w11, w4, w8, w6, w9);
        wide_add13_add_sub_sub13(w4, w13, w18, w0, w2);
        wide_add_add_sub_sub(w10, w5, w15, w9, w1);
        wide_add13_add_sub_sub(w9, w6, w8, w0, w1);
        wide_add13_add_sub_sub(w1, w17, w12, w18, w15);
        wide_add_sub(w15, w1, w9);
        wide_add_add_sub_sub(w9, w3, w2, w13, w11);
        k.mul_wide(w11, n12, n20);
        k.mul_wide(w13, n17, n21);
        wide_add13_add(w2, w13, w11);
        add_add(n21, n12, n17);
        k.mul_wide(w3, n25, n21);
        wide_add_sub_sub(w1, w3, w11, w13);
        k.mul_wide(w13, n18, n22);
        k.mul_wide(w11, n19, n23);
        wide_add13_add(w3, w11, w13);
        add_add(n23, n18, n19);
        k.mul_wide(w18, n27, n23);
        wide_add_sub_sub(w12, w18, w13, w11);
        add_add(n27, n12, n18);
        add_add(n22, n17, n19);
        k.mul_wide(w11, n30, n27);
        k.mul_wide(w13, n31, n22);
        add_add(n31, n27, n22);
        k.mul_wide(w18, n33, n31);
        wide_add_sub_sub_sub(w17, w18, w11, w13, w1);
        k.mul_wide(w18, n0, n16);
        k.mul_wide(w0, n15, n13);
        wide_add13_add(w8, w0, w18);
        add_add(n15, n16, n13);
        k.mul_wide(w6, n35, n15);
        wide_add_sub_sub(w5, w6, w18, w0);
        k.mul_wide(w0, n14, n8);
        k.mul_wide(w18, n5, n9);
        wide_add13_add(w6, w18, w0);
        add_add(n5, n8, n9);
        k.mul_wide(w19, n37, n5);
        wide_add_sub_sub(w7, w19, w0, w18);
        add_add(n37, n16, n8);
        add_add(n14, n13, n9);
        k.mul_wide(w18, n40, n37);
        k.mul_wide(w0, n41, n14);
        add_add(n41, n37, n14);
        k.mul_wide(w19, n43, n41);
        wide_add_sub_sub_sub(w16, w19, w18, w0, w5);
        wide_add13_add13_add_add(w19, w12, w7, w2, w8);
        wide_add_add_add_add(w14, w1, w3, w5, w6);
        wide_add13_add_sub_sub(w5, w0, w18, w8, w6);
        wide_add13_add_sub_sub(w6, w13, w11, w2, w3);
        wide_add_add(w3, w6, w5);
        wide_add_add_sub_sub(w5, w17, w16, w12, w7);
        k.mul_wide(w7, n4, n12);
        k.mul_wide(w12, n11, n17);
        wide_add13_add(w16, w12, w7);
        k.mul_wide(w17, n34, n21);
        wide_add_sub_sub(w6, w17, w7, w12);
        k.mul_wide(w12, n10, n18);
        k.mul_wide(w7, n1, n19);
        wide_add13_add(w17, w7, w12);
        k.mul_wide(w2, n36, n23);
        wide_add_sub_sub(w11, w2, w12, w7);
        k.mul_wide(w7, n38, n27);
        k.mul_wide(w12, n39, n22);
        k.mul_wide(w2, n42, n31);
        wide_add_sub_sub_sub(w13, w2, w7, w12, w6);
        k.mul_wide(w2, n3, n16);
        k.mul_wide(w8, n7, n13);
        wide_add13_add(w18, w8, w2);
        k.mul_wide(w0, n24, n15);
        wide_add_sub_sub(w1, w0, w2, w8);
        k.mul_wide(w8, n6, n8);
        k.mul_wide(w2, n2, n9);
        wide_add13_add(w0, w2, w8);
        k.mul_wide(w20, n26, n5);
        wide_add_sub_sub(w21, w20, w8, w2);
        k.mul_wide(w2, n28, n37);
        k.mul_wide(w8, n29, n14);
        k.mul_wide(w20, n32, n41);
        wide_add_sub_sub_sub(w22, w20, w2, w8, w1);
        wide_add13_add13_add_add(w20, w11, w21, w16, w18);
        wide_add_add_add_add(w23, w6, w17, w1, w0);
        wide_add13_add_sub_sub(w1, w8, w2, w18, w0);
        wide_add13_add_sub_sub(w0, w12, w7, w16, w17);
        wide_add_add(w17, w0, w1);
        wide_add_add_sub_sub(w1, w13, w22, w11, w21);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w10, M);
        k.reduce(&mut p[0][2], w15, M);
        k.reduce(&mut p[0][3], w9, M);
        k.reduce(&mut p[1][0], w19, M);
        k.reduce(&mut p[1][1], w14, M);
        k.reduce(&mut p[1][2], w3, M);
        k.reduce(&mut p[1][3], w5, M);
        k.reduce(&mut p[2][0], w20, M);
        k.reduce(&mut p[2][1], w23, M);
        k.reduce(&mut p[2][2], w17, M);
        k.reduce(&mut p[2][3], w1, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 5]; 6];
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
        wide_add3_add3high(w3, w2, &p[0][0]);
        k.reduce(n2, w3, M);
        wide_add3(w3, w0);
        k.reduce_small(n3, w3, M);
        wide_add3high(w3, &p[2][0]);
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

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 5]; 1];
        k.mul(n0, &p[0][0], &C3, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 14 products and 14 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 5]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &p[0][3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][3], &C0);
        wide_sub(w2, w0);
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[2][3], &C0);
        wide_sub(w3, w0);
        k.mul_wide(w0, &p[0][1], &C1);
        wide_sub(w4, w0);
        k.mul(n1, &p[0][2], &C0, M);
        k.reduce(n2, w1, M);
        k.mul_wide(w1, &p[1][1], &C7);
        wide_sub(w0, w1);
        k.mul(n3, &p[1][2], &C0, M);
        k.reduce(n4, w2, M);
        k.mul(n5, &p[0][0], &C1, M);
        k.reduce(&mut p[0][1], w4, M);
        k.mul(&mut p[0][2], &C1, n1, M);
        k.mul(&mut p[0][3], &C1, n2, M);
        k.mul(n2, &p[1][0], &C7, M);
        k.reduce(&mut p[1][1], w0, M);
        k.mul(&mut p[1][2], &C7, n3, M);
        k.mul(&mut p[1][3], &C7, n4, M);
        k.mul(n4, &p[2][2], &C0, M);
        k.reduce(&mut p[2][3], w3, M);
        p[0][0] = *n5;
        p[1][0] = *n2;
        p[2][1] = *n0;
        p[2][2] = *n4;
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
    /// 18 products and 8 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 4],
        slope: &mut [Element; 4],
        p: &[[Element; 4]; 2],
        q: &[[Element; 4]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 5]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        add_sub_add1p(n3, &q[0][3], &p[0][3]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        wide_add13_add(w2, w1, w0);
        add_add(n4, &product[0], &product[1]);
        add_add(n5, n0, n1);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &product[2], n2);
        k.mul_wide(w0, &product[3], n3);
        wide_add13_add(w3, w0, w1);
        add_add(n5, &product[2], &product[3]);
        add_add(n6, n2, n3);
        k.mul_wide(w5, n5, n6);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n6, &product[0], &product[2]);
        add_add(n7, &product[1], &product[3]);
        add_add(n8, n0, n2);
        add_add(n2, n1, n3);
        k.mul_wide(w5, n6, n8);
        k.mul_wide(w7, n7, n2);
        add_add(n3, n6, n7);
        add_add(n1, n8, n2);
        k.mul_wide(w8, n3, n1);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_sub_add1p(n1, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n8, &q[1][2], &p[1][2]);
        add_sub_add1p(n0, &q[1][3], &p[1][3]);
        k.mul_wide(w6, &product[0], n1);
        k.mul_wide(w3, &product[1], n2);
        wide_add13_add(w7, w3, w6);
        add_add(n9, n1, n2);
        k.mul_wide(w5, n4, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &product[2], n8);
        k.mul_wide(w6, &product[3], n0);
        wide_add13_add(w5, w6, w3);
        add_add(n9, n8, n0);
        k.mul_wide(w2, n5, n9);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add13_add(w6, w10, w7);
        wide_add_add(w3, w8, w5);
        add_add(n9, n1, n8);
        add_add(n8, n2, n0);
        k.mul_wide(w2, n6, n9);
        k.mul_wide(w11, n7, n8);
        add_add(n7, n9, n8);
        k.mul_wide(w12, n3, n7);
        wide_add13_add_sub_sub(w13, w11, w2, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.reduce(&mut product[0], w0, M);
        k.reduce(&mut product[1], w1, M);
        k.reduce(&mut product[2], w9, M);
        k.reduce(&mut product[3], w4, M);
        k.reduce(&mut slope[0], w6, M);
        k.reduce(&mut slope[1], w3, M);
        k.reduce(&mut slope[2], w13, M);
        k.reduce(&mut slope[3], w8, M);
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
    /// 33 products and 16 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 4],
        slope: &[Element; 4],
        p: &mut [[Element; 4]; 2],
        q: &[[Element; 4]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        ] = &mut [[0; 5]; 17];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &inverse[2], &slope[2]);
        k.mul_wide(w0, &inverse[3], &slope[3]);
        wide_add13_add(w3, w0, w1);
        add_add(n0, &slope[2], &slope[3]);
        add_add(n2, &inverse[2], &inverse[3]);
        k.mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n3, &slope[1], &slope[3]);
        add_add(n4, &inverse[0], &inverse[2]);
        add_add(n5, &inverse[1], &inverse[3]);
        k.mul_wide(w5, n0, n4);
        k.mul_wide(w7, n3, n5);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        k.mul_wide(w8, n6, n3);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_sub_add1p(n6, &q[0][0], &p[0][0]);
        add_sub_add1p(n0, &q[0][1], &p[0][1]);
        add_sub_add1p(n7, &q[0][2], &p[0][2]);
        add_sub_add1p(n8, &q[0][3], &p[0][3]);
        k.mul_wide(w6, &inverse[0], n6);
        k.mul_wide(w3, &inverse[1], n0);
        wide_add13_add(w7, w3, w6);
        add_add(n9, n6, n0);
        k.mul_wide(w5, n1, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &inverse[2], n7);
        k.mul_wide(w6, &inverse[3], n8);
        wide_add13_add(w5, w6, w3);
        add_add(n9, n7, n8);
        k.mul_wide(w2, n2, n9);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add13_add(w6, w10, w7);
        wide_add_add(w3, w8, w5);
        add_add(n9, n6, n7);
        add_add(n7, n0, n8);
        k.mul_wide(w2, n4, n9);
        k.mul_wide(w11, n5, n7);
        add_add(n5, n9, n7);
        k.mul_wide(w12, n3, n5);
        wide_add13_add_sub_sub(w13, w11, w2, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.reduce(n5, w0, M);
        k.reduce(n3, w1, M);
        k.reduce(n7, w9, M);
        k.reduce(n9, w4, M);
        k.reduce(&mut inverse[0], w6, M);
        k.reduce(&mut inverse[1], w3, M);
        k.reduce(&mut inverse[2], w13, M);
        k.reduce(&mut inverse[3], w8, M);
        k.mul_wide(w8, n5, n7);
        k.mul_wide(w13, n3, n9);
        wide_add13_add(w3, w13, w8);
        add_add(n4, n5, n3);
        add_add(n8, n7, n9);
        k.mul_wide(w6, n4, n8);
        wide_add_sub_sub(w4, w6, w8, w13);
        add_add(n0, n5, n7);
        add_add(n6, n3, n9);
        add13_add(n2, n9, n5);
        add_add(n1, n3, n7);
        k.mul_wide(w13, n0, n2);
        k.mul_wide(w8, n6, n1);
        add_add(n10, n0, n6);
        add_add(n11, n2, n1);
        k.mul_wide(w6, n10, n11);
        wide_add_sub_sub(w9, w6, w13, w8);
        wide_add13_add_sub_sub13(w6, w8, w13, w3, w4);
        wide_add_subhigh_subhigh(w13, w6, &p[0][0], &q[0][0]);
        wide_add_sub_sub(w6, w9, w3, w4);
        wide_add_subhigh_subhigh(w9, w6, &p[0][1], &q[0][1]);
        wide_add2_subhigh_subhigh(w6, w3, &p[0][2], &q[0][2]);
        wide_add2_subhigh_subhigh(w3, w4, &p[0][3], &q[0][3]);
        k.reduce(n11, w13, M);
        k.reduce(n1, w9, M);
        k.reduce(n2, w6, M);
        k.reduce(n12, w3, M);
        add_sub_add1p(n13, &p[0][0], n11);
        add_sub_add1p(n14, &p[0][1], n1);
        add_sub_add1p(n15, &p[0][2], n2);
        add_sub_add1p(n16, &p[0][3], n12);
        k.mul_wide(w3, n5, n13);
        k.mul_wide(w6, n3, n14);
        wide_add13_add(w9, w6, w3);
        add_add(n3, n13, n14);
        k.mul_wide(w13, n4, n3);
        wide_add_sub_sub(w4, w13, w3, w6);
        k.mul_wide(w6, n7, n15);
        k.mul_wide(w3, n9, n16);
        wide_add13_add(w13, w3, w6);
        add_add(n9, n15, n16);
        k.mul_wide(w8, n8, n9);
        wide_add_sub_sub(w1, w8, w6, w3);
        add_add(n9, n13, n15);
        add_add(n15, n14, n16);
        k.mul_wide(w3, n0, n9);
        k.mul_wide(w6, n6, n15);
        add_add(n6, n9, n15);
        k.mul_wide(w8, n10, n6);
        wide_add_sub_sub_sub(w0, w8, w3, w6, w4);
        wide_add13_add_subhigh(w8, w1, w9, &p[1][0]);
        wide_add_add_subhigh(w10, w4, w13, &p[1][1]);
        wide_add13_add_sub_sub(w4, w6, w3, w9, w13);
        wide_add_subhigh(w13, w4, &p[1][2]);
        wide_add_sub_subhigh(w4, w0, w1, &p[1][3]);
        k.reduce(&mut p[1][0], w8, M);
        k.reduce(&mut p[1][1], w10, M);
        k.reduce(&mut p[1][2], w13, M);
        k.reduce(&mut p[1][3], w4, M);
        p[0][0] = *n11;
        p[0][1] = *n1;
        p[0][2] = *n2;
        p[0][3] = *n12;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 60 products and 32 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 12], t: &mut [[Element; 4]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25] = &mut [[0; 5]; 26];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        add_add(n2, &t[0][2], &t[1][2]);
        add_add(n3, &t[0][3], &t[1][3]);
        k.mul_wide(w0, n0, n2);
        k.mul_wide(w1, n1, n3);
        wide_add13_add(w2, w1, w0);
        add_add(n4, n0, n1);
        add_add(n5, n2, n3);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add(n5, n0, n2);
        add_add(n4, n1, n3);
        add13_add(n6, n3, n0);
        add_add(n0, n1, n2);
        k.mul_wide(w1, n5, n6);
        k.mul_wide(w0, n4, n0);
        add_add(n2, n5, n4);
        add_add(n4, n6, n0);
        k.mul_wide(w3, n2, n4);
        wide_add_sub_sub(w5, w3, w1, w0);
        k.mul_wide(w3, &t[0][0], &t[0][2]);
        k.mul_wide(w6, &t[0][1], &t[0][3]);
        wide_add13_add(w7, w6, w3);
        add_add(n4, &t[0][0], &t[0][1]);
        add_add(n2, &t[0][2], &t[0][3]);
        k.mul_wide(w8, n4, n2);
        wide_add_sub_sub(w9, w8, w3, w6);
        add_add(n2, &t[0][0], &t[0][2]);
        add_add(n4, &t[0][1], &t[0][3]);
        add13_add(n0, &t[0][3], &t[0][0]);
        add_add(n6, &t[0][1], &t[0][2]);
        k.mul_wide(w6, n2, n0);
        k.mul_wide(w3, n4, n6);
        add_add(n5, n2, n4);
        add_add(n4, n0, n6);
        k.mul_wide(w8, n5, n4);
        wide_add13_add_sub_sub13(w10, w3, w6, w7, w9);
        wide_add_sub_sub(w11, w8, w6, w3);
        wide_add_sub_sub(w3, w11, w7, w9);
        wide_add13_add_sub_sub13(w11, w0, w1, w2, w4);
        k.mul_wide(w1, &t[1][0], &t[1][2]);
        k.mul_wide(w0, &t[1][1], &t[1][3]);
        wide_add13_add(w6, w0, w1);
        add_add(n4, &t[1][0], &t[1][1]);
        add_add(n5, &t[1][2], &t[1][3]);
        k.mul_wide(w8, n4, n5);
        wide_add_sub_sub(w12, w8, w1, w0);
        add_add(n5, &t[1][0], &t[1][2]);
        add_add(n4, &t[1][1], &t[1][3]);
        add13_add(n6, &t[1][3], &t[1][0]);
        add_add(n0, &t[1][1], &t[1][2]);
        k.mul_wide(w0, n5, n6);
        k.mul_wide(w1, n4, n0);
        add_add(n2, n5, n4);
        add_add(n4, n6, n0);
        k.mul_wide(w8, n2, n4);
        wide_add13_add_sub_sub13(w13, w1, w0, w6, w12);
        wide_add_sub_sub(w14, w8, w0, w1);
        wide_add_sub_sub(w1, w14, w6, w12);
        wide_add2(w14, w6);
        wide_add2(w6, w12);
        wide_add_sub_sub(w0, w11, w10, w13);
        wide_add_sub_sub_sub(w11, w5, w2, w4, w3);
        wide_add_sub(w5, w11, w1);
        wide_add2_sub_sub2(w11, w2, w14, w7);
        wide_add26_sub13_sub26(w2, w4, w6, w9);
        k.reduce(n4, w2, M);
        k.reduce(n2, w11, M);
        k.reduce(n0, w0, M);
        k.reduce(n6, w5, M);
        add_add(n5, &t[1][0], &t[2][0]);
        add_add(n1, &t[1][1], &t[2][1]);
        add_add(n3, &t[1][2], &t[2][2]);
        add_add(n7, &t[1][3], &t[2][3]);
        k.mul_wide(w5, n5, n3);
        k.mul_wide(w0, n1, n7);
        wide_add13_add(w11, w0, w5);
        add_add(n8, n5, n1);
        add_add(n9, n3, n7);
        k.mul_wide(w2, n8, n9);
        wide_add_sub_sub(w4, w2, w5, w0);
        add_add(n9, n5, n3);
        add_add(n8, n1, n7);
        add13_add(n10, n7, n5);
        add_add(n5, n1, n3);
        k.mul_wide(w0, n9, n10);
        k.mul_wide(w5, n8, n5);
        add_add(n3, n9, n8);
        add_add(n8, n10, n5);
        k.mul_wide(w2, n3, n8);
        wide_add_sub_sub(w8, w2, w0, w5);
        wide_add13_add_sub_sub13(w2, w5, w0, w11, w4);
        k.mul_wide(w0, &t[2][0], &t[2][2]);
        k.mul_wide(w5, &t[2][1], &t[2][3]);
        wide_add13_add(w15, w5, w0);
        add_add(n8, &t[2][0], &t[2][1]);
        add_add(n3, &t[2][2], &t[2][3]);
        k.mul_wide(w16, n8, n3);
        wide_add_sub_sub(w17, w16, w0, w5);
        add_add(n3, &t[2][0], &t[2][2]);
        add_add(n8, &t[2][1], &t[2][3]);
        add13_add(n5, &t[2][3], &t[2][0]);
        add_add(n10, &t[2][1], &t[2][2]);
        k.mul_wide(w5, n3, n5);
        k.mul_wide(w0, n8, n10);
        add_add(n9, n3, n8);
        add_add(n8, n5, n10);
        k.mul_wide(w16, n9, n8);
        wide_add13_add_sub_sub13(w18, w0, w5, w15, w17);
        wide_add_sub_sub(w19, w16, w5, w0);
        wide_add_sub_sub(w0, w19, w15, w17);
        wide_add_sub_sub(w19, w2, w13, w18);
        wide_add_sub_sub_sub(w2, w8, w11, w4, w1);
        wide_add_sub(w8, w2, w0);
        wide_add2_sub_sub2(w2, w11, w14, w15);
        wide_add26_sub13_sub26(w11, w4, w6, w17);
        k.reduce(n8, w11, M);
        k.reduce(n9, w2, M);
        k.reduce(n10, w19, M);
        k.reduce(n5, w8, M);
        wide_add26(w8, w12);
        k.reduce(n3, w8, M);
        k.reduce_small(n1, w14, M);
        k.reduce(n7, w13, M);
        k.reduce(n11, w1, M);
        wide_add3(w1, w18);
        wide_add3(w18, w0);
        wide_add6(w0, w15);
        wide_add6(w15, w17);
        k.reduce(n12, w1, M);
        k.reduce(n13, w18, M);
        k.reduce(n14, w0, M);
        k.reduce(n15, w15, M);
        add3(n16, n12);
        add3(n17, n13);
        add3(n18, n14);
        add3(n19, n15);
        add_sub_add3p(n20, n3, n16);
        add_sub_add3p(n21, n1, n17);
        add_sub_add3p(n22, n7, n18);
        add_sub_add3p(n23, n11, n19);
        k.mul_wide(w15, n4, n20);
        k.mul_wide(w0, n2, n21);
        wide_add13_add(w18, w0, w15);
        add_add(n24, n4, n2);
        add_add(n25, n20, n21);
        k.mul_wide(w1, n24, n25);
        wide_add_sub_sub(w17, w1, w15, w0);
        k.mul_wide(w0, n0, n22);
        k.mul_wide(w15, n6, n23);
        wide_add13_add(w1, w15, w0);
        add_add(n25, n0, n6);
        add_add(n24, n22, n23);
        k.mul_wide(w13, n25, n24);
        wide_add_sub_sub(w14, w13, w0, w15);
        wide_add13_add(w15, w14, w18);
        wide_add_add(w0, w17, w1);
        add_add(n24, n4, n0);
        add_add(n0, n2, n6);
        add_add(n6, n20, n22);
        add_add(n22, n21, n23);
        k.mul_wide(w13, n24, n6);
        k.mul_wide(w8, n0, n22);
        add_add(n23, n24, n0);
        add_add(n0, n6, n22);
        k.mul_wide(w12, n23, n0);
        wide_add13_add_sub_sub(w19, w8, w13, w18, w1);
        wide_add_sub_sub_sub(w1, w12, w13, w8, w17);
        wide_add_sub(w17, w1, w14);
        add_add(n0, n3, n16);
        add_add(n16, n1, n17);
        add_add(n17, n7, n18);
        add_add(n18, n11, n19);
        k.mul_wide(w14, n0, n17);
        k.mul_wide(w1, n16, n18);
        wide_add13_add(w8, w1, w14);
        add_add(n19, n0, n16);
        add_add(n23, n17, n18);
        k.mul_wide(w13, n19, n23);
        wide_add_sub_sub(w12, w13, w14, w1);
        add_add(n23, n0, n17);
        add_add(n19, n16, n18);
        add13_add_sub28p_lift28p(n22, n18, n0);
        add_add(n0, n16, n17);
        k.mul_wide(w1, n23, n22);
        k.mul_wide(w14, n19, n0);
        add_add(n17, n23, n19);
        add_add(n19, n22, n0);
        k.mul_wide(w13, n17, n19);
        wide_add_sub_sub(w18, w13, w1, w14);
        k.mul_wide(w13, n12, n14);
        k.mul_wide(w2, n13, n15);
        wide_add13_add(w11, w2, w13);
        add_add(n19, n12, n13);
        add_add(n17, n14, n15);
        k.mul_wide(w6, n19, n17);
        wide_add_sub_sub(w4, w6, w13, w2);
        add_add(n17, n12, n14);
        add_add(n19, n13, n15);
        add13_add(n0, n15, n12);
        add_add(n22, n13, n14);
        k.mul_wide(w2, n17, n0);
        k.mul_wide(w13, n19, n22);
        add_add(n23, n17, n19);
        add_add(n19, n0, n22);
        k.mul_wide(w6, n23, n19);
        wide_add_sub_sub(w5, w6, w2, w13);
        wide_add156_add12_sub12_sub156(w6, w13, w2, w11, w4);
        wide_add13_add_sub_sub13(w2, w14, w1, w8, w12);
        wide_add_sub(w1, w2, w6);
        wide_add12_sub12_sub12(w6, w5, w11, w4);
        wide_add_sub_sub_sub(w5, w18, w8, w12, w6);
        wide_add2_sub24(w6, w8, w11);
        wide_add2_sub24(w11, w12, w4);
        add4(n19, n3);
        add4(n23, n1);
        add4(n22, n7);
        add4(n0, n11);
        k.mul_wide(w4, n8, n19);
        k.mul_wide(w12, n9, n23);
        wide_add13_add(w8, w12, w4);
        add_add(n17, n19, n23);
        add_add(n16, n8, n9);
        k.mul_wide(w18, n17, n16);
        wide_add_sub_sub(w2, w18, w4, w12);
        k.mul_wide(w12, n10, n22);
        k.mul_wide(w4, n5, n0);
        wide_add13_add(w18, w4, w12);
        add_add(n16, n22, n0);
        add_add(n17, n10, n5);
        k.mul_wide(w14, n16, n17);
        wide_add_sub_sub(w13, w14, w12, w4);
        wide_add13_add(w4, w13, w8);
        wide_add_add(w12, w2, w18);
        add_add(n17, n19, n22);
        add_add(n22, n23, n0);
        add_add(n0, n8, n10);
        add_add(n23, n9, n5);
        k.mul_wide(w14, n17, n0);
        k.mul_wide(w16, n22, n23);
        add_add(n19, n17, n22);
        add_add(n22, n0, n23);
        k.mul_wide(w20, n19, n22);
        wide_add13_add_sub_sub(w21, w16, w14, w8, w18);
        wide_add_sub_sub_sub(w18, w20, w14, w16, w2);
        wide_add_sub(w2, w18, w13);
        add_sub_lift1p(&mut line[0], n12, n3);
        add_sub_lift1p(&mut line[1], n13, n1);
        add_sub_lift1p(&mut line[2], n14, n7);
        add_sub_lift1p(&mut line[3], n15, n11);
        wide_add78(w13, w9);
        wide_add6(w9, w7);
        wide_add3(w7, w10);
        wide_add3(w10, w3);
        sub_lift1p(&mut line[8], n8);
        sub_lift1p(&mut line[9], n9);
        sub_lift1p(&mut line[10], n10);
        sub_lift1p(&mut line[11], n5);
        k.reduce(&mut line[4], w13, M);
        k.reduce(&mut line[5], w9, M);
        k.reduce(&mut line[6], w7, M);
        k.reduce(&mut line[7], w10, M);
        k.reduce(&mut t[0][0], w15, M);
        k.reduce(&mut t[0][1], w0, M);
        k.reduce(&mut t[0][2], w19, M);
        k.reduce(&mut t[0][3], w17, M);
        k.reduce(&mut t[1][0], w1, M);
        k.reduce(&mut t[1][1], w5, M);
        k.reduce(&mut t[1][2], w6, M);
        k.reduce(&mut t[1][3], w11, M);
        k.reduce(&mut t[2][0], w4, M);
        k.reduce(&mut t[2][1], w12, M);
        k.reduce(&mut t[2][2], w21, M);
        k.reduce(&mut t[2][3], w2, M);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 111 products and 44 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 12],
        t: &mut [[Element; 4]; 3],
        q: &[[Element; 4]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38, n39] = &mut [[0; 5]; 40];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &t[2][2], &q[1][2]);
        k.mul_wide(w0, &t[2][3], &q[1][3]);
        wide_add13_add(w3, w0, w1);
        add_add(n2, &q[1][2], &q[1][3]);
        add_add(n3, &t[2][2], &t[2][3]);
        k.mul_wide(w5, n2, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        add_add(n4, &q[1][0], &q[1][2]);
        add_add(n5, &q[1][1], &q[1][3]);
        add_add(n6, &t[2][0], &t[2][2]);
        add_add(n7, &t[2][1], &t[2][3]);
        k.mul_wide(w0, n4, n6);
        k.mul_wide(w1, n5, n7);
        add_add(n8, n4, n5);
        add_add(n9, n6, n7);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub_sub(w7, w5, w0, w1, w4);
        wide_sub_sub13_addhigh(w5, w2, w6, &t[1][0]);
        wide_sub_sub_addhigh(w8, w4, w3, &t[1][1]);
        wide_add13_add_sub_sub(w4, w1, w0, w2, w3);
        wide_sub_addhigh(w3, w4, &t[1][2]);
        wide_add_sub_addhigh(w4, w6, w7, &t[1][3]);
        k.reduce(n10, w5, M);
        k.reduce(n11, w8, M);
        k.reduce(n12, w3, M);
        k.reduce(n13, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w3, &t[2][1], &q[0][1]);
        wide_add13_add(w8, w3, w4);
        add_add(n14, &q[0][0], &q[0][1]);
        k.mul_wide(w5, n1, n14);
        wide_add_sub_sub(w7, w5, w4, w3);
        k.mul_wide(w3, &t[2][2], &q[0][2]);
        k.mul_wide(w4, &t[2][3], &q[0][3]);
        wide_add13_add(w5, w4, w3);
        add_add(n15, &q[0][2], &q[0][3]);
        k.mul_wide(w6, n3, n15);
        wide_add_sub_sub(w2, w6, w3, w4);
        add_add(n16, &q[0][0], &q[0][2]);
        add_add(n17, &q[0][1], &q[0][3]);
        k.mul_wide(w4, n6, n16);
        k.mul_wide(w3, n7, n17);
        add_add(n18, n16, n17);
        k.mul_wide(w6, n9, n18);
        wide_add_sub_sub_sub(w0, w6, w4, w3, w7);
        wide_sub_sub13_addhigh(w6, w8, w2, &t[0][0]);
        wide_sub_sub_addhigh(w1, w7, w5, &t[0][1]);
        wide_add13_add_sub_sub(w7, w3, w4, w8, w5);
        wide_sub_addhigh(w5, w7, &t[0][2]);
        wide_add_sub_addhigh(w7, w2, w0, &t[0][3]);
        k.reduce(&mut line[8], w6, M);
        k.reduce(&mut line[9], w1, M);
        k.reduce(&mut line[10], w5, M);
        k.reduce(&mut line[11], w7, M);
        k.mul_wide(w7, &line[8], &line[10]);
        k.mul_wide(w5, &line[9], &line[11]);
        wide_add13_add(w1, w5, w7);
        add_add(n19, &line[8], &line[9]);
        add_add(n20, &line[10], &line[11]);
        k.mul_wide(w6, n19, n20);
        wide_add_sub_sub(w0, w6, w7, w5);
        add_add(n21, &line[8], &line[10]);
        add_add(n22, &line[9], &line[11]);
        add13_add(n23, &line[11], &line[8]);
        add_add(n24, &line[9], &line[10]);
        k.mul_wide(w5, n21, n23);
        k.mul_wide(w7, n22, n24);
        add_add(n25, n21, n22);
        add_add(n26, n23, n24);
        k.mul_wide(w6, n25, n26);
        wide_add13_add_sub_sub13(w2, w7, w5, w1, w0);
        wide_add_sub_sub(w8, w6, w5, w7);
        wide_add_sub_sub(w7, w8, w1, w0);
        wide_add2(w8, w1);
        wide_add2(w1, w0);
        k.reduce(n26, w2, M);
        k.reduce(n24, w7, M);
        k.reduce_small(n23, w8, M);
        k.reduce(n27, w1, M);
        k.mul_wide(w1, &line[8], n26);
        k.mul_wide(w8, &line[9], n24);
        wide_add13_add(w7, w8, w1);
        add_add(n28, n26, n24);
        k.mul_wide(w2, n19, n28);
        wide_add_sub_sub(w0, w2, w1, w8);
        k.mul_wide(w8, &line[10], n23);
        k.mul_wide(w1, &line[11], n27);
        wide_add13_add(w2, w1, w8);
        add_add(n29, n23, n27);
        k.mul_wide(w5, n20, n29);
        wide_add_sub_sub(w6, w5, w8, w1);
        wide_add13_add(w1, w6, w7);
        wide_add_add(w8, w0, w2);
        add_add(n30, n26, n23);
        add_add(n31, n24, n27);
        k.mul_wide(w5, n21, n30);
        k.mul_wide(w4, n22, n31);
        add_add(n32, n30, n31);
        k.mul_wide(w3, n25, n32);
        wide_add13_add_sub_sub(w9, w4, w5, w7, w2);
        wide_add_sub_sub_sub(w2, w3, w5, w4, w0);
        wide_add_sub(w0, w2, w6);
        k.mul_wide(w6, &t[0][0], n26);
        k.mul_wide(w2, &t[0][1], n24);
        wide_add13_add(w4, w2, w6);
        add_add(n24, &t[0][0], &t[0][1]);
        k.mul_wide(w5, n28, n24);
        wide_add_sub_sub(w3, w5, w6, w2);
        k.mul_wide(w2, &t[0][2], n23);
        k.mul_wide(w6, &t[0][3], n27);
        wide_add13_add(w5, w6, w2);
        add_add(n27, &t[0][2], &t[0][3]);
        k.mul_wide(w7, n29, n27);
        wide_add_sub_sub(w10, w7, w2, w6);
        wide_add13_add(w6, w10, w4);
        wide_add_add(w2, w3, w5);
        add_add(n27, &t[0][0], &t[0][2]);
        add_add(n29, &t[0][1], &t[0][3]);
        k.mul_wide(w7, n30, n27);
        k.mul_wide(w11, n31, n29);
        add_add(n31, n27, n29);
        k.mul_wide(w12, n32, n31);
        wide_add13_add_sub_sub(w13, w11, w7, w4, w5);
        wide_add_sub_sub_sub(w5, w12, w7, w11, w3);
        wide_add_sub(w3, w5, w10);
        k.mul_wide(w10, n10, n12);
        k.mul_wide(w5, n11, n13);
        wide_add13_add(w11, w5, w10);
        add_add(n31, n10, n11);
        add_add(n32, n12, n13);
        k.mul_wide(w7, n31, n32);
        wide_add_sub_sub(w12, w7, w10, w5);
        add_add(n29, n10, n12);
        add_add(n27, n11, n13);
        add13_add(n30, n13, n10);
        add_add(n23, n11, n12);
        k.mul_wide(w5, n29, n30);
        k.mul_wide(w10, n27, n23);
        add_add(n24, n29, n27);
        add_add(n28, n30, n23);
        k.mul_wide(w7, n24, n28);
        wide_add13_add_sub_sub13(w4, w10, w5, w11, w12);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add_sub_sub(w10, w14, w11, w12);
        wide_add2(w14, w11);
        wide_add2(w11, w12);
        k.reduce(n28, w4, M);
        k.reduce(n23, w10, M);
        k.reduce_small(n30, w14, M);
        k.reduce(n26, w11, M);
        k.mul_wide(w11, &t[2][0], n28);
        k.mul_wide(w14, &t[2][1], n23);
        wide_add13_add(w10, w14, w11);
        add_add(n33, n28, n23);
        k.mul_wide(w4, n1, n33);
        wide_add_sub_sub(w12, w4, w11, w14);
        k.mul_wide(w14, &t[2][2], n30);
        k.mul_wide(w11, &t[2][3], n26);
        wide_add13_add(w4, w11, w14);
        add_add(n33, n30, n26);
        k.mul_wide(w5, n3, n33);
        wide_add_sub_sub(w7, w5, w14, w11);
        add_add(n33, n28, n30);
        add_add(n30, n23, n26);
        k.mul_wide(w11, n6, n33);
        k.mul_wide(w14, n7, n30);
        add_add(n26, n33, n30);
        k.mul_wide(w5, n9, n26);
        wide_add_sub_sub_sub(w15, w5, w11, w14, w12);
        wide_add13_add_sub_sub(w5, w14, w11, w10, w4);
        wide_add13_add_add_sub2(w11, w7, w1, w10, w6);
        wide_add_add_add_sub2(w10, w8, w12, w4, w2);
        wide_add_add_sub2(w4, w9, w5, w13);
        wide_add_add_sub_sub2(w5, w0, w15, w7, w3);
        k.reduce(n26, w11, M);
        k.reduce(n30, w10, M);
        k.reduce(n33, w4, M);
        k.reduce(n23, w5, M);
        k.mul_wide(w5, &line[8], n26);
        k.mul_wide(w4, &line[9], n30);
        wide_add13_add(w10, w4, w5);
        add_add(n28, n26, n30);
        k.mul_wide(w11, n19, n28);
        wide_add_sub_sub(w7, w11, w5, w4);
        k.mul_wide(w4, &line[10], n33);
        k.mul_wide(w5, &line[11], n23);
        wide_add13_add(w11, w5, w4);
        add_add(n28, n33, n23);
        k.mul_wide(w15, n20, n28);
        wide_add_sub_sub(w12, w15, w4, w5);
        wide_add13_add(w5, w12, w10);
        wide_add_add(w4, w7, w11);
        add_add(n28, n26, n33);
        add_add(n34, n30, n23);
        k.mul_wide(w15, n21, n28);
        k.mul_wide(w14, n22, n34);
        add_add(n35, n28, n34);
        k.mul_wide(w16, n25, n35);
        wide_add13_add_sub_sub(w17, w14, w15, w10, w11);
        wide_add_sub_sub_sub(w11, w16, w15, w14, w7);
        wide_add_sub(w7, w11, w12);
        k.reduce(n35, w6, M);
        k.reduce(n34, w2, M);
        k.reduce(n28, w13, M);
        k.reduce(n36, w3, M);
        add_sub_add1p(n37, n35, n26);
        add_sub_add1p(n26, n34, n30);
        add_sub_add1p(n30, n28, n33);
        add_sub_add1p(n33, n36, n23);
        k.mul_wide(w3, n10, n37);
        k.mul_wide(w13, n11, n26);
        wide_add13_add(w2, w13, w3);
        add_add(n23, n37, n26);
        k.mul_wide(w6, n31, n23);
        wide_add_sub_sub(w12, w6, w3, w13);
        k.mul_wide(w13, n12, n30);
        k.mul_wide(w3, n13, n33);
        wide_add13_add(w6, w3, w13);
        add_add(n23, n30, n33);
        k.mul_wide(w11, n32, n23);
        wide_add_sub_sub(w14, w11, w13, w3);
        add_add(n23, n37, n30);
        add_add(n30, n26, n33);
        k.mul_wide(w3, n29, n23);
        k.mul_wide(w13, n27, n30);
        add_add(n33, n23, n30);
        k.mul_wide(w11, n24, n33);
        wide_add_sub_sub_sub(w15, w11, w3, w13, w12);
        k.reduce(n33, w1, M);
        k.reduce(n30, w8, M);
        k.reduce(n23, w9, M);
        k.reduce(n26, w0, M);
        k.mul_wide(w0, &t[1][0], n33);
        k.mul_wide(w9, &t[1][1], n30);
        wide_add13_add(w8, w9, w0);
        add_add(n37, &t[1][0], &t[1][1]);
        add_add(n36, n33, n30);
        k.mul_wide(w1, n37, n36);
        wide_add_sub_sub(w11, w1, w0, w9);
        k.mul_wide(w9, &t[1][2], n23);
        k.mul_wide(w0, &t[1][3], n26);
        wide_add13_add(w1, w0, w9);
        add_add(n37, &t[1][2], &t[1][3]);
        add_add(n28, n23, n26);
        k.mul_wide(w16, n37, n28);
        wide_add_sub_sub(w10, w16, w9, w0);
        add_add(n37, &t[1][0], &t[1][2]);
        add_add(n34, &t[1][1], &t[1][3]);
        add_add(n35, n33, n23);
        add_add(n38, n30, n26);
        k.mul_wide(w0, n37, n35);
        k.mul_wide(w9, n34, n38);
        add_add(n39, n37, n34);
        add_add(n34, n35, n38);
        k.mul_wide(w16, n39, n34);
        wide_add_sub_sub_sub(w18, w16, w0, w9, w11);
        wide_add13_add_sub_sub13(w16, w14, w2, w8, w10);
        wide_add_add_sub_sub(w19, w12, w6, w11, w1);
        wide_add13_add_sub_sub(w11, w9, w0, w8, w1);
        wide_add13_add_sub_sub(w1, w13, w3, w2, w6);
        wide_add_sub(w6, w1, w11);
        wide_add_add_sub_sub(w11, w15, w10, w14, w18);
        k.mul_wide(w18, &t[2][0], n33);
        k.mul_wide(w14, &t[2][1], n30);
        wide_add13_add(w10, w14, w18);
        k.mul_wide(w15, n1, n36);
        wide_add_sub_sub(w1, w15, w18, w14);
        k.mul_wide(w14, &t[2][2], n23);
        k.mul_wide(w18, &t[2][3], n26);
        wide_add13_add(w15, w18, w14);
        k.mul_wide(w2, n3, n28);
        wide_add_sub_sub(w3, w2, w14, w18);
        wide_add13_add(w18, w3, w10);
        wide_add_add(w14, w1, w15);
        k.mul_wide(w2, n6, n35);
        k.mul_wide(w13, n7, n38);
        k.mul_wide(w8, n9, n34);
        wide_add13_add_sub_sub(w0, w13, w2, w10, w15);
        wide_add_sub_sub_sub(w15, w8, w2, w13, w1);
        wide_add_sub(w1, w15, w3);
        k.mul_wide(w3, &q[0][0], n10);
        k.mul_wide(w15, &q[0][1], n11);
        wide_add13_add(w13, w15, w3);
        k.mul_wide(w2, n14, n31);
        wide_add_sub_sub(w8, w2, w3, w15);
        k.mul_wide(w15, &q[0][2], n12);
        k.mul_wide(w3, &q[0][3], n13);
        wide_add13_add(w2, w3, w15);
        k.mul_wide(w10, n15, n32);
        wide_add_sub_sub(w9, w10, w15, w3);
        k.mul_wide(w3, n16, n29);
        k.mul_wide(w15, n17, n27);
        k.mul_wide(w10, n18, n24);
        wide_add_sub_sub_sub(w12, w10, w3, w15, w8);
        k.mul_wide(w10, &q[1][0], &line[8]);
        k.mul_wide(w20, &q[1][1], &line[9]);
        wide_add13_add(w21, w20, w10);
        k.mul_wide(w22, n0, n19);
        wide_add_sub_sub(w23, w22, w10, w20);
        k.mul_wide(w20, &q[1][2], &line[10]);
        k.mul_wide(w10, &q[1][3], &line[11]);
        wide_add13_add(w22, w10, w20);
        k.mul_wide(w24, n2, n20);
        wide_add_sub_sub(w25, w24, w20, w10);
        k.mul_wide(w10, n4, n21);
        k.mul_wide(w20, n5, n22);
        k.mul_wide(w24, n8, n25);
        wide_add_sub_sub_sub(w26, w24, w10, w20, w23);
        wide_add13_add_sub_sub13(w24, w9, w13, w21, w25);
        wide_add_add_sub_sub(w27, w8, w2, w23, w22);
        wide_add13_add_sub_sub(w23, w20, w10, w21, w22);
        wide_add13_add_sub_sub(w22, w15, w3, w13, w2);
        wide_add_sub(w2, w22, w23);
        wide_add_add_sub_sub(w23, w12, w25, w9, w26);
        sub_lift1p(&mut line[4], n10);
        sub_lift1p(&mut line[5], n11);
        sub_lift1p(&mut line[6], n12);
        sub_lift1p(&mut line[7], n13);
        k.reduce(&mut line[0], w24, M);
        k.reduce(&mut line[1], w27, M);
        k.reduce(&mut line[2], w2, M);
        k.reduce(&mut line[3], w23, M);
        k.reduce(&mut t[0][0], w5, M);
        k.reduce(&mut t[0][1], w4, M);
        k.reduce(&mut t[0][2], w17, M);
        k.reduce(&mut t[0][3], w7, M);
        k.reduce(&mut t[1][0], w16, M);
        k.reduce(&mut t[1][1], w19, M);
        k.reduce(&mut t[1][2], w6, M);
        k.reduce(&mut t[1][3], w11, M);
        k.reduce(&mut t[2][0], w18, M);
        k.reduce(&mut t[2][1], w14, M);
        k.reduce(&mut t[2][2], w0, M);
        k.reduce(&mut t[2][3], w1, M);
    }

    /// `f = f·line(at)`.
    ///
    /// 107 products and 32 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 24],
        line: &[Element; 12],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30, n31, n32,
        n33, n34, n35, n36, n37, n38] = &mut [[0; 5]; 39];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43] = &mut [Wide::ZERO; 44];
        k.mul(n0, &line[8], &at[1][0], M);
        k.mul(n1, &line[9], &at[1][0], M);
        k.mul(n2, &line[10], &at[1][0], M);
        k.mul(n3, &line[11], &at[1][0], M);
        k.mul(n4, &line[4], &at[0][0], M);
        k.mul(n5, &line[5], &at[0][0], M);
        k.mul(n6, &line[6], &at[0][0], M);
        k.mul(n7, &line[7], &at[0][0], M);
        add_add(n8, &f[0], &f[4]);
        add_add(n9, &f[1], &f[5]);
        add_add(n10, &f[2], &f[6]);
        add_add(n11, &f[3], &f[7]);
        add_add(n12, &f[16], &f[20]);
        add_add(n13, &f[17], &f[21]);
        add_add(n14, &f[18], &f[22]);
        add_add(n15, &f[19], &f[23]);
        add_add(n16, &f[12], n8);
        add_add(n17, &f[13], n9);
        add_add(n18, &f[14], n10);
        add_add(n19, &f[15], n11);
        add_add(n20, &f[8], n12);
        add_add(n21, &f[9], n13);
        add_add(n22, &f[10], n14);
        add_add(n23, &f[11], n15);
        add_sub_add1p(n24, n8, &f[12]);
        add_sub_add1p(n8, n9, &f[13]);
        add_sub_add1p(n9, n10, &f[14]);
        add_sub_add1p(n10, n11, &f[15]);
        add_sub_add1p(n11, n12, &f[8]);
        add_sub_add1p(n12, n13, &f[9]);
        add_sub_add1p(n13, n14, &f[10]);
        add_sub_add1p(n14, n15, &f[11]);
        k.mul_wide(w0, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        wide_add13_add(w2, w1, w0);
        add_add(n15, &f[0], &f[1]);
        add_add(n25, n0, n1);
        k.mul_wide(w3, n15, n25);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[2], n2);
        k.mul_wide(w0, &f[3], n3);
        wide_add13_add(w3, w0, w1);
        add_add(n25, &f[2], &f[3]);
        add_add(n15, n2, n3);
        k.mul_wide(w5, n25, n15);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n15, &f[0], &f[2]);
        add_add(n25, &f[1], &f[3]);
        add_add(n26, n0, n2);
        add_add(n27, n1, n3);
        k.mul_wide(w5, n15, n26);
        k.mul_wide(w7, n25, n27);
        add_add(n28, n15, n25);
        add_add(n25, n26, n27);
        k.mul_wide(w8, n28, n25);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &f[16], &line[0]);
        k.mul_wide(w3, &f[17], &line[1]);
        wide_add13_add(w7, w3, w6);
        add_add(n25, &f[16], &f[17]);
        add_add(n28, &line[0], &line[1]);
        k.mul_wide(w5, n25, n28);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &f[18], &line[2]);
        k.mul_wide(w6, &f[19], &line[3]);
        wide_add13_add(w5, w6, w3);
        add_add(n25, &f[18], &f[19]);
        add_add(n27, &line[2], &line[3]);
        k.mul_wide(w2, n25, n27);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add13_add(w6, w10, w7);
        wide_add_add(w3, w8, w5);
        add_add(n25, &f[16], &f[18]);
        add_add(n26, &f[17], &f[19]);
        add_add(n15, &line[0], &line[2]);
        add_add(n29, &line[1], &line[3]);
        k.mul_wide(w2, n25, n15);
        k.mul_wide(w11, n26, n29);
        add_add(n30, n25, n26);
        add_add(n26, n15, n29);
        k.mul_wide(w12, n30, n26);
        wide_add13_add_sub_sub(w13, w11, w2, w7, w5);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        wide_add13_add(w10, w8, w0);
        wide_add_add(w5, w1, w13);
        wide_add_add(w11, w9, w6);
        wide_add_add(w2, w4, w3);
        add_add(n30, &f[0], &f[16]);
        add_add(n25, &f[1], &f[17]);
        add_add(n31, &f[2], &f[18]);
        add_add(n32, &f[3], &f[19]);
        add_add(n33, &line[0], n0);
        add_add(n34, &line[1], n1);
        add_add(n35, &line[2], n2);
        add_add(n36, &line[3], n3);
        k.mul_wide(w12, n30, n33);
        k.mul_wide(w7, n25, n34);
        wide_add13_add(w14, w7, w12);
        add_add(n37, n30, n25);
        add_add(n38, n33, n34);
        k.mul_wide(w15, n37, n38);
        wide_add_sub_sub(w16, w15, w12, w7);
        k.mul_wide(w7, n31, n35);
        k.mul_wide(w12, n32, n36);
        wide_add13_add(w15, w12, w7);
        add_add(n38, n31, n32);
        add_add(n37, n35, n36);
        k.mul_wide(w17, n38, n37);
        wide_add_sub_sub(w18, w17, w7, w12);
        add_add(n37, n30, n31);
        add_add(n31, n25, n32);
        add_add(n32, n33, n35);
        add_add(n35, n34, n36);
        k.mul_wide(w12, n37, n32);
        k.mul_wide(w7, n31, n35);
        add_add(n36, n37, n31);
        add_add(n31, n32, n35);
        k.mul_wide(w17, n36, n31);
        wide_add_sub_sub_sub(w19, w17, w12, w7, w16);
        wide_add13_add_sub_sub(w17, w7, w12, w14, w15);
        wide_add13_add_sub_sub(w12, w18, w14, w0, w6);
        wide_add_add_sub_sub(w6, w16, w15, w1, w3);
        wide_add_sub_sub(w3, w17, w9, w13);
        wide_add_sub_sub_sub(w13, w19, w18, w4, w8);
        k.mul_wide(w8, &f[4], n4);
        k.mul_wide(w4, &f[5], n5);
        wide_add13_add(w18, w4, w8);
        add_add(n31, &f[4], &f[5]);
        add_add(n36, n4, n5);
        k.mul_wide(w19, n31, n36);
        wide_add_sub_sub(w9, w19, w8, w4);
        k.mul_wide(w4, &f[6], n6);
        k.mul_wide(w8, &f[7], n7);
        wide_add13_add(w19, w8, w4);
        add_add(n31, &f[6], &f[7]);
        add_add(n35, n6, n7);
        k.mul_wide(w17, n31, n35);
        wide_add_sub_sub(w1, w17, w4, w8);
        wide_add13_add(w8, w1, w18);
        wide_add_add(w4, w9, w19);
        add_add(n31, &f[4], &f[6]);
        add_add(n32, &f[5], &f[7]);
        add_add(n37, n4, n6);
        add_add(n34, n5, n7);
        k.mul_wide(w17, n31, n37);
        k.mul_wide(w15, n32, n34);
        add_add(n33, n31, n32);
        add_add(n32, n37, n34);
        k.mul_wide(w16, n33, n32);
        wide_add13_add_sub_sub(w0, w15, w17, w18, w19);
        wide_add_sub_sub_sub(w19, w16, w17, w15, w9);
        wide_add_sub(w9, w19, w1);
        k.mul_wide(w1, &f[20], n4);
        k.mul_wide(w19, &f[21], n5);
        wide_add13_add(w15, w19, w1);
        add_add(n33, &f[20], &f[21]);
        k.mul_wide(w17, n36, n33);
        wide_add_sub_sub(w16, w17, w1, w19);
        k.mul_wide(w19, &f[22], n6);
        k.mul_wide(w1, &f[23], n7);
        wide_add13_add(w17, w1, w19);
        add_add(n33, &f[22], &f[23]);
        k.mul_wide(w18, n35, n33);
        wide_add_sub_sub(w14, w18, w19, w1);
        wide_add13_add(w1, w14, w15);
        wide_add_add(w19, w16, w17);
        add_add(n33, &f[20], &f[22]);
        add_add(n35, &f[21], &f[23]);
        k.mul_wide(w18, n37, n33);
        k.mul_wide(w7, n34, n35);
        add_add(n34, n33, n35);
        k.mul_wide(w20, n32, n34);
        wide_add13_add_sub_sub(w21, w7, w18, w15, w17);
        wide_add_sub_sub_sub(w17, w20, w18, w7, w16);
        wide_add_sub(w16, w17, w14);
        add_add(n34, n0, n4);
        add_add(n32, n1, n5);
        add_add(n35, n2, n6);
        add_add(n33, n3, n7);
        k.mul_wide(w14, n16, n34);
        k.mul_wide(w17, n17, n32);
        wide_add13_add(w7, w17, w14);
        add_add(n37, n16, n17);
        add_add(n36, n34, n32);
        k.mul_wide(w18, n37, n36);
        wide_add_sub_sub(w20, w18, w14, w17);
        k.mul_wide(w17, n18, n35);
        k.mul_wide(w14, n19, n33);
        wide_add13_add(w18, w14, w17);
        add_add(n36, n18, n19);
        add_add(n37, n35, n33);
        k.mul_wide(w15, n36, n37);
        wide_add_sub_sub(w22, w15, w17, w14);
        wide_add13_add(w14, w22, w7);
        wide_add_add(w17, w20, w18);
        add_add(n37, n16, n18);
        add_add(n36, n17, n19);
        add_add(n31, n34, n35);
        add_add(n25, n32, n33);
        k.mul_wide(w15, n37, n31);
        k.mul_wide(w23, n36, n25);
        add_add(n30, n37, n36);
        add_add(n36, n31, n25);
        k.mul_wide(w24, n30, n36);
        wide_add13_add_sub_sub(w25, w23, w15, w7, w18);
        wide_add_sub_sub_sub(w18, w24, w15, w23, w20);
        wide_add_sub(w20, w18, w22);
        k.mul_wide(w22, &line[0], n20);
        k.mul_wide(w18, &line[1], n21);
        wide_add13_add(w23, w18, w22);
        add_add(n36, n20, n21);
        k.mul_wide(w15, n28, n36);
        wide_add_sub_sub(w24, w15, w22, w18);
        k.mul_wide(w18, &line[2], n22);
        k.mul_wide(w22, &line[3], n23);
        wide_add13_add(w15, w22, w18);
        add_add(n36, n22, n23);
        k.mul_wide(w7, n27, n36);
        wide_add_sub_sub(w26, w7, w18, w22);
        wide_add13_add(w22, w26, w23);
        wide_add_add(w18, w24, w15);
        add_add(n36, n20, n22);
        add_add(n30, n21, n23);
        k.mul_wide(w7, n15, n36);
        k.mul_wide(w27, n29, n30);
        add_add(n25, n36, n30);
        k.mul_wide(w28, n26, n25);
        wide_add13_add_sub_sub(w29, w27, w7, w23, w15);
        wide_add_sub_sub_sub(w15, w28, w7, w27, w24);
        wide_add_sub(w24, w15, w26);
        wide_add13_add(w26, w24, w14);
        wide_add_add(w15, w17, w29);
        wide_add_add(w27, w25, w22);
        wide_add_add(w7, w20, w18);
        add_add(n25, n16, n20);
        add_add(n20, n17, n21);
        add_add(n21, n18, n22);
        add_add(n22, n19, n23);
        add_add(n23, &line[0], n34);
        add_add(n34, &line[1], n32);
        add_add(n32, &line[2], n35);
        add_add(n35, &line[3], n33);
        k.mul_wide(w28, n25, n23);
        k.mul_wide(w23, n20, n34);
        wide_add13_add(w30, w23, w28);
        add_add(n33, n25, n20);
        add_add(n19, n23, n34);
        k.mul_wide(w31, n33, n19);
        wide_add_sub_sub(w32, w31, w28, w23);
        k.mul_wide(w23, n21, n32);
        k.mul_wide(w28, n22, n35);
        wide_add13_add(w31, w28, w23);
        add_add(n19, n21, n22);
        add_add(n33, n32, n35);
        k.mul_wide(w33, n19, n33);
        wide_add_sub_sub(w34, w33, w23, w28);
        add_add(n33, n25, n21);
        add_add(n21, n20, n22);
        add_add(n22, n23, n32);
        add_add(n32, n34, n35);
        k.mul_wide(w28, n33, n22);
        k.mul_wide(w23, n21, n32);
        add_add(n35, n33, n21);
        add_add(n21, n22, n32);
        k.mul_wide(w33, n35, n21);
        wide_add_sub_sub_sub(w35, w33, w28, w23, w32);
        wide_add13_add_sub_sub(w33, w23, w28, w30, w31);
        wide_add13_add_sub_sub(w28, w34, w30, w14, w22);
        wide_add_add_sub_sub(w22, w32, w31, w17, w18);
        wide_add_sub_sub(w18, w33, w25, w29);
        wide_add_sub_sub_sub(w29, w35, w34, w20, w24);
        add_sub_add1p(n21, n0, n4);
        add_sub_add1p(n4, n1, n5);
        add_sub_add1p(n5, n2, n6);
        add_sub_add1p(n6, n3, n7);
        k.mul_wide(w24, n24, n21);
        k.mul_wide(w20, n8, n4);
        wide_add13_add(w34, w20, w24);
        add_add(n7, n24, n8);
        add_add(n3, n21, n4);
        k.mul_wide(w35, n7, n3);
        wide_add_sub_sub(w25, w35, w24, w20);
        k.mul_wide(w20, n9, n5);
        k.mul_wide(w24, n10, n6);
        wide_add13_add(w35, w24, w20);
        add_add(n3, n9, n10);
        add_add(n7, n5, n6);
        k.mul_wide(w33, n3, n7);
        wide_add_sub_sub(w17, w33, w20, w24);
        wide_add13_add(w24, w17, w34);
        wide_add_add(w20, w25, w35);
        add_add(n7, n24, n9);
        add_add(n3, n8, n10);
        add_add(n2, n21, n5);
        add_add(n1, n4, n6);
        k.mul_wide(w33, n7, n2);
        k.mul_wide(w31, n3, n1);
        add_add(n0, n7, n3);
        add_add(n3, n2, n1);
        k.mul_wide(w32, n0, n3);
        wide_add13_add_sub_sub(w14, w31, w33, w34, w35);
        wide_add_sub_sub_sub(w35, w32, w33, w31, w25);
        wide_add_sub(w25, w35, w17);
        k.mul_wide(w17, &line[0], n11);
        k.mul_wide(w35, &line[1], n12);
        wide_add13_add(w31, w35, w17);
        add_add(n3, n11, n12);
        k.mul_wide(w33, n28, n3);
        wide_add_sub_sub(w32, w33, w17, w35);
        k.mul_wide(w35, &line[2], n13);
        k.mul_wide(w17, &line[3], n14);
        wide_add13_add(w33, w17, w35);
        add_add(n3, n13, n14);
        k.mul_wide(w34, n27, n3);
        wide_add_sub_sub(w30, w34, w35, w17);
        wide_add13_add(w17, w30, w31);
        wide_add_add(w35, w32, w33);
        add_add(n3, n11, n13);
        add_add(n27, n12, n14);
        k.mul_wide(w34, n15, n3);
        k.mul_wide(w23, n29, n27);
        add_add(n29, n3, n27);
        k.mul_wide(w36, n26, n29);
        wide_add13_add_sub_sub(w37, w23, w34, w31, w33);
        wide_add_sub_sub_sub(w33, w36, w34, w23, w32);
        wide_add_sub(w32, w33, w30);
        wide_add13_add(w30, w32, w24);
        wide_add_add(w33, w20, w37);
        wide_add_add(w23, w14, w17);
        wide_add_add(w34, w25, w35);
        add_add(n29, n24, n11);
        add_add(n11, n8, n12);
        add_add(n12, n9, n13);
        add_add(n13, n10, n14);
        add_add(n14, &line[0], n21);
        add_add(n21, &line[1], n4);
        add_add(n4, &line[2], n5);
        add_add(n5, &line[3], n6);
        k.mul_wide(w36, n29, n14);
        k.mul_wide(w31, n11, n21);
        wide_add13_add(w38, w31, w36);
        add_add(n6, n29, n11);
        add_add(n10, n14, n21);
        k.mul_wide(w39, n6, n10);
        wide_add_sub_sub(w40, w39, w36, w31);
        k.mul_wide(w31, n12, n4);
        k.mul_wide(w36, n13, n5);
        wide_add13_add(w39, w36, w31);
        add_add(n10, n12, n13);
        add_add(n6, n4, n5);
        k.mul_wide(w41, n10, n6);
        wide_add_sub_sub(w42, w41, w31, w36);
        add_add(n6, n29, n12);
        add_add(n12, n11, n13);
        add_add(n13, n14, n4);
        add_add(n4, n21, n5);
        k.mul_wide(w36, n6, n13);
        k.mul_wide(w31, n12, n4);
        add_add(n5, n6, n12);
        add_add(n12, n13, n4);
        k.mul_wide(w41, n5, n12);
        wide_add_sub_sub_sub(w43, w41, w36, w31, w40);
        wide_add13_add_sub_sub(w41, w31, w36, w38, w39);
        wide_add13_add_sub_sub(w36, w42, w38, w24, w17);
        wide_add_add_sub_sub(w17, w40, w39, w20, w35);
        wide_add_sub_sub(w35, w41, w14, w37);
        wide_add_sub_sub_sub(w37, w43, w42, w25, w32);
        wide_add26_add2(w32, w16, w10);
        wide_add2_add2(w25, w5, w21);
        wide_add2_add2(w42, w11, w1);
        wide_add2_add2(w43, w2, w19);
        wide_add2_add2(w14, w12, w8);
        wide_add2_add2(w41, w6, w4);
        wide_add2_add2(w20, w3, w0);
        wide_add2_add2(w39, w13, w9);
        wide_add_sub_sub2(w40, w26, w30, w8);
        wide_add_sub_sub2(w8, w15, w33, w4);
        wide_add_sub_sub2(w4, w27, w23, w0);
        wide_add_sub_sub2(w0, w7, w34, w9);
        wide_add_sub_sub2(w9, w28, w36, w1);
        wide_add_sub_sub2(w1, w22, w17, w19);
        wide_add_sub_sub2(w19, w18, w35, w21);
        wide_add_sub_sub2(w21, w29, w37, w16);
        wide_add_add_sub2(w16, w26, w30, w10);
        wide_add_add_sub2(w10, w15, w33, w5);
        wide_add_add_sub2(w5, w27, w23, w11);
        wide_add_add_sub2(w11, w7, w34, w2);
        wide_add_add_sub2(w2, w28, w36, w12);
        wide_add_add_sub2(w12, w22, w17, w6);
        wide_add_add_sub2(w6, w18, w35, w3);
        wide_add_add_sub2(w3, w29, w37, w13);
        k.reduce(&mut f[0], w32, M);
        k.reduce(&mut f[1], w25, M);
        k.reduce(&mut f[2], w42, M);
        k.reduce(&mut f[3], w43, M);
        k.reduce(&mut f[4], w16, M);
        k.reduce(&mut f[5], w10, M);
        k.reduce(&mut f[6], w5, M);
        k.reduce(&mut f[7], w11, M);
        k.reduce(&mut f[8], w9, M);
        k.reduce(&mut f[9], w1, M);
        k.reduce(&mut f[10], w19, M);
        k.reduce(&mut f[11], w21, M);
        k.reduce(&mut f[12], w40, M);
        k.reduce(&mut f[13], w8, M);
        k.reduce(&mut f[14], w4, M);
        k.reduce(&mut f[15], w0, M);
        k.reduce(&mut f[16], w14, M);
        k.reduce(&mut f[17], w41, M);
        k.reduce(&mut f[18], w20, M);
        k.reduce(&mut f[19], w39, M);
        k.reduce(&mut f[20], w2, M);
        k.reduce(&mut f[21], w12, M);
        k.reduce(&mut f[22], w6, M);
        k.reduce(&mut f[23], w3, M);
    }

    /// `f = f²`.
    ///
    /// 99 products and 24 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22] = &mut [[0; 5]; 23];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42, w43, w44, w45, w46, w47, w48,
        ] = &mut [Wide::ZERO; 49];
        add_add(n0, &f[0], &f[4]);
        add_add(n1, &f[1], &f[5]);
        add_add(n2, &f[2], &f[6]);
        add_add(n3, &f[3], &f[7]);
        add_add(n4, &f[16], &f[20]);
        add_add(n5, &f[17], &f[21]);
        add_add(n6, &f[18], &f[22]);
        add_add(n7, &f[19], &f[23]);
        add_add(n8, &f[12], n0);
        add_add(n9, &f[13], n1);
        add_add(n10, &f[14], n2);
        add_add(n11, &f[15], n3);
        add_add(n12, &f[8], n4);
        add_add(n13, &f[9], n5);
        add_add(n14, &f[10], n6);
        add_add(n15, &f[11], n7);
        add_sub_add1p(n16, n0, &f[12]);
        add_sub_add1p(n0, n1, &f[13]);
        add_sub_add1p(n1, n2, &f[14]);
        add_sub_add1p(n2, n3, &f[15]);
        add_sub_add1p(n3, n4, &f[8]);
        add_sub_add1p(n4, n5, &f[9]);
        add_sub_add1p(n5, n6, &f[10]);
        add_sub_add1p(n6, n7, &f[11]);
        k.mul_wide(w0, n8, n12);
        k.mul_wide(w1, n9, n13);
        wide_add13_add(w2, w1, w0);
        add_add(n7, n8, n9);
        add_add(n17, n12, n13);
        k.mul_wide(w3, n7, n17);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, n10, n14);
        k.mul_wide(w0, n11, n15);
        wide_add13_add(w3, w0, w1);
        add_add(n17, n10, n11);
        add_add(n7, n14, n15);
        k.mul_wide(w5, n17, n7);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n7, n8, n10);
        add_add(n17, n9, n11);
        add_add(n18, n12, n14);
        add_add(n19, n13, n15);
        k.mul_wide(w5, n7, n18);
        k.mul_wide(w7, n17, n19);
        add_add(n20, n7, n17);
        add_add(n17, n18, n19);
        k.mul_wide(w8, n20, n17);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_add(n17, n8, n12);
        add_add(n20, n9, n13);
        add_add(n19, n10, n14);
        add_add(n18, n11, n15);
        add13_add(n7, n15, n8);
        add_add(n8, n9, n14);
        add_add(n14, n10, n12);
        add_add(n12, n11, n13);
        k.mul_wide(w6, n17, n7);
        k.mul_wide(w3, n20, n8);
        wide_add13_add(w7, w3, w6);
        add_add(n13, n17, n20);
        add_add(n11, n7, n8);
        k.mul_wide(w5, n13, n11);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, n19, n14);
        k.mul_wide(w6, n18, n12);
        wide_add13_add(w5, w6, w3);
        add_add(n11, n19, n18);
        add_add(n13, n14, n12);
        k.mul_wide(w2, n11, n13);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n13, n17, n19);
        add_add(n19, n20, n18);
        add_add(n18, n7, n14);
        add_add(n14, n8, n12);
        k.mul_wide(w6, n13, n18);
        k.mul_wide(w3, n19, n14);
        add_add(n12, n13, n19);
        add_add_sub30p_lift30p(n19, n18, n14);
        k.mul_wide(w2, n12, n19);
        wide_add_sub_sub_sub(w11, w2, w6, w3, w8);
        wide_add13_add_sub_sub13(w2, w10, w7, w0, w4);
        wide_add_add_sub_sub(w12, w8, w5, w1, w9);
        wide_add13_add_sub_sub(w8, w3, w6, w7, w5);
        wide_add_sub_sub(w5, w8, w0, w9);
        wide_add_sub_sub_sub(w8, w11, w10, w1, w4);
        wide_add2(w10, w0);
        wide_add2(w0, w1);
        wide_add2(w1, w9);
        wide_add2(w9, w4);
        k.mul_wide(w4, n16, n3);
        k.mul_wide(w11, n0, n4);
        wide_add13_add(w7, w11, w4);
        add_add(n19, n16, n0);
        add_add(n12, n3, n4);
        k.mul_wide(w6, n19, n12);
        wide_add_sub_sub(w3, w6, w4, w11);
        k.mul_wide(w11, n1, n5);
        k.mul_wide(w4, n2, n6);
        wide_add13_add(w6, w4, w11);
        add_add(n12, n1, n2);
        add_add(n19, n5, n6);
        k.mul_wide(w13, n12, n19);
        wide_add_sub_sub(w14, w13, w11, w4);
        wide_add13_add(w4, w14, w7);
        wide_add_add(w11, w3, w6);
        add_add(n19, n16, n1);
        add_add(n12, n0, n2);
        add_add(n14, n3, n5);
        add_add(n18, n4, n6);
        k.mul_wide(w13, n19, n14);
        k.mul_wide(w15, n12, n18);
        add_add(n13, n19, n12);
        add_add(n12, n14, n18);
        k.mul_wide(w16, n13, n12);
        wide_add13_add_sub_sub(w17, w15, w13, w7, w6);
        wide_add_sub_sub_sub(w6, w16, w13, w15, w3);
        wide_add_sub(w3, w6, w14);
        add_add(n12, n16, n3);
        add_add(n13, n0, n4);
        add_add(n18, n1, n5);
        add_add(n14, n2, n6);
        add13_add(n19, n6, n16);
        add_add(n16, n0, n5);
        add_add(n5, n1, n3);
        add_add(n3, n2, n4);
        k.mul_wide(w14, n12, n19);
        k.mul_wide(w6, n13, n16);
        wide_add13_add(w15, w6, w14);
        add_add(n4, n12, n13);
        add_add(n2, n19, n16);
        k.mul_wide(w13, n4, n2);
        wide_add_sub_sub(w16, w13, w14, w6);
        k.mul_wide(w6, n18, n5);
        k.mul_wide(w14, n14, n3);
        wide_add13_add(w13, w14, w6);
        add_add(n2, n18, n14);
        add_add(n4, n5, n3);
        k.mul_wide(w7, n2, n4);
        wide_add_sub_sub(w18, w7, w6, w14);
        add_add(n4, n12, n18);
        add_add(n18, n13, n14);
        add_add(n14, n19, n5);
        add_add(n5, n16, n3);
        k.mul_wide(w14, n4, n14);
        k.mul_wide(w6, n18, n5);
        add_add(n3, n4, n18);
        add_add_sub30p_lift30p(n18, n14, n5);
        k.mul_wide(w7, n3, n18);
        wide_add_sub_sub_sub(w19, w7, w14, w6, w16);
        wide_add13_add_sub_sub13(w7, w18, w15, w4, w3);
        wide_add_add_sub_sub(w20, w16, w13, w11, w17);
        wide_add13_add_sub_sub(w16, w6, w14, w15, w13);
        wide_add_sub_sub(w13, w16, w4, w17);
        wide_add_sub_sub_sub(w16, w19, w18, w11, w3);
        wide_add2(w18, w4);
        wide_add2(w4, w11);
        wide_add2(w11, w17);
        wide_add2(w17, w3);
        k.mul_wide(w3, &f[0], &f[16]);
        k.mul_wide(w19, &f[1], &f[17]);
        wide_add13_add(w15, w19, w3);
        add_add(n18, &f[0], &f[1]);
        add_add(n3, &f[16], &f[17]);
        k.mul_wide(w14, n18, n3);
        wide_add_sub_sub(w6, w14, w3, w19);
        k.mul_wide(w19, &f[2], &f[18]);
        k.mul_wide(w3, &f[3], &f[19]);
        wide_add13_add(w14, w3, w19);
        add_add(n3, &f[2], &f[3]);
        add_add(n18, &f[18], &f[19]);
        k.mul_wide(w21, n3, n18);
        wide_add_sub_sub(w22, w21, w19, w3);
        wide_add13_add(w3, w22, w15);
        wide_add_add(w19, w6, w14);
        add_add(n18, &f[0], &f[2]);
        add_add(n3, &f[1], &f[3]);
        add_add(n5, &f[16], &f[18]);
        add_add(n14, &f[17], &f[19]);
        k.mul_wide(w21, n18, n5);
        k.mul_wide(w23, n3, n14);
        add_add(n4, n18, n3);
        add_add(n3, n5, n14);
        k.mul_wide(w24, n4, n3);
        wide_add13_add_sub_sub(w25, w23, w21, w15, w14);
        wide_add_sub_sub_sub(w14, w24, w21, w23, w6);
        wide_add_sub(w6, w14, w22);
        add_add(n3, &f[0], &f[16]);
        add_add(n4, &f[1], &f[17]);
        add_add(n14, &f[2], &f[18]);
        add_add(n5, &f[3], &f[19]);
        add13_add(n18, &f[19], &f[0]);
        add_add(n16, &f[1], &f[18]);
        add_add(n19, &f[2], &f[16]);
        add_add(n13, &f[3], &f[17]);
        k.mul_wide(w22, n3, n18);
        k.mul_wide(w14, n4, n16);
        wide_add13_add(w23, w14, w22);
        add_add(n12, n3, n4);
        add_add(n2, n18, n16);
        k.mul_wide(w21, n12, n2);
        wide_add_sub_sub(w24, w21, w22, w14);
        k.mul_wide(w14, n14, n19);
        k.mul_wide(w22, n5, n13);
        wide_add13_add(w21, w22, w14);
        add_add(n2, n14, n5);
        add_add(n12, n19, n13);
        k.mul_wide(w15, n2, n12);
        wide_add_sub_sub(w26, w15, w14, w22);
        add_add(n12, n3, n14);
        add_add(n14, n4, n5);
        add_add(n5, n18, n19);
        add_add(n19, n16, n13);
        k.mul_wide(w22, n12, n5);
        k.mul_wide(w14, n14, n19);
        add_add(n13, n12, n14);
        add_add(n14, n5, n19);
        k.mul_wide(w15, n13, n14);
        wide_add_sub_sub_sub(w27, w15, w22, w14, w24);
        wide_add13_add_sub_sub13(w15, w26, w23, w3, w6);
        wide_add_add_sub_sub(w28, w24, w21, w19, w25);
        wide_add13_add_sub_sub(w24, w14, w22, w23, w21);
        wide_add_sub_sub(w21, w24, w3, w25);
        wide_add_sub_sub_sub(w24, w27, w26, w19, w6);
        wide_add2(w26, w3);
        wide_add2(w3, w19);
        wide_add2(w19, w25);
        wide_add2(w25, w6);
        k.mul_wide(w6, &f[4], &f[20]);
        k.mul_wide(w27, &f[5], &f[21]);
        wide_add13_add(w23, w27, w6);
        add_add(n14, &f[4], &f[5]);
        add_add(n13, &f[20], &f[21]);
        k.mul_wide(w22, n14, n13);
        wide_add_sub_sub(w14, w22, w6, w27);
        k.mul_wide(w27, &f[6], &f[22]);
        k.mul_wide(w6, &f[7], &f[23]);
        wide_add13_add(w22, w6, w27);
        add_add(n19, &f[6], &f[7]);
        add_add(n5, &f[22], &f[23]);
        k.mul_wide(w29, n19, n5);
        wide_add_sub_sub(w30, w29, w27, w6);
        wide_add13_add(w6, w30, w23);
        wide_add_add(w27, w14, w22);
        add_add(n12, &f[4], &f[6]);
        add_add(n16, &f[5], &f[7]);
        add_add(n18, &f[20], &f[22]);
        add_add(n4, &f[21], &f[23]);
        k.mul_wide(w29, n12, n18);
        k.mul_wide(w31, n16, n4);
        add_add(n3, n12, n16);
        add_add(n2, n18, n4);
        k.mul_wide(w32, n3, n2);
        wide_add13_add_sub_sub(w33, w31, w29, w23, w22);
        wide_add_sub_sub_sub(w22, w32, w29, w31, w14);
        wide_add_sub(w14, w22, w30);
        add_add(n1, &f[4], &f[20]);
        add_add(n0, &f[5], &f[21]);
        add_add(n6, &f[6], &f[22]);
        add_add(n8, &f[7], &f[23]);
        add13_add(n7, &f[23], &f[4]);
        add_add(n20, &f[5], &f[22]);
        add_add(n17, &f[6], &f[20]);
        add_add(n11, &f[7], &f[21]);
        k.mul_wide(w30, n1, n7);
        k.mul_wide(w22, n0, n20);
        wide_add13_add(w31, w22, w30);
        add_add(n10, n1, n0);
        add_add(n9, n7, n20);
        k.mul_wide(w29, n10, n9);
        wide_add_sub_sub(w32, w29, w30, w22);
        k.mul_wide(w22, n6, n17);
        k.mul_wide(w30, n8, n11);
        wide_add13_add(w29, w30, w22);
        add_add(n9, n6, n8);
        add_add(n15, n17, n11);
        k.mul_wide(w23, n9, n15);
        wide_add_sub_sub(w34, w23, w22, w30);
        add_add(n15, n1, n6);
        add_add(n21, n0, n8);
        add_add(n22, n7, n17);
        add_add(n17, n20, n11);
        k.mul_wide(w30, n15, n22);
        k.mul_wide(w22, n21, n17);
        add_add(n11, n15, n21);
        add_add(n20, n22, n17);
        k.mul_wide(w23, n11, n20);
        wide_add_sub_sub_sub(w35, w23, w30, w22, w32);
        wide_add13_add_sub_sub13(w23, w34, w31, w6, w14);
        wide_add_add_sub_sub(w36, w32, w29, w27, w33);
        wide_add13_add_sub_sub(w32, w22, w30, w31, w29);
        wide_add_sub_sub(w29, w32, w6, w33);
        wide_add_sub_sub_sub(w32, w35, w34, w27, w14);
        wide_add2(w34, w6);
        wide_add2(w6, w27);
        wide_add2(w27, w33);
        k.mul_wide(w33, &f[4], &f[12]);
        k.mul_wide(w35, &f[5], &f[13]);
        wide_add13_add(w31, w35, w33);
        add_add(n20, &f[12], &f[13]);
        k.mul_wide(w30, n14, n20);
        wide_add_sub_sub(w22, w30, w33, w35);
        k.mul_wide(w35, &f[6], &f[14]);
        k.mul_wide(w33, &f[7], &f[15]);
        wide_add13_add(w30, w33, w35);
        add_add(n20, &f[14], &f[15]);
        k.mul_wide(w37, n19, n20);
        wide_add_sub_sub(w38, w37, w35, w33);
        wide_add13_add(w33, w38, w31);
        wide_add_add(w35, w22, w30);
        add_add(n20, &f[12], &f[14]);
        add_add(n19, &f[13], &f[15]);
        k.mul_wide(w37, n12, n20);
        k.mul_wide(w39, n16, n19);
        add_add(n16, n20, n19);
        k.mul_wide(w40, n3, n16);
        wide_add13_add_sub_sub(w41, w39, w37, w31, w30);
        wide_add_sub_sub_sub(w30, w40, w37, w39, w22);
        wide_add_sub(w22, w30, w38);
        k.mul_wide(w38, &f[8], &f[20]);
        k.mul_wide(w30, &f[9], &f[21]);
        wide_add13_add(w39, w30, w38);
        add_add(n16, &f[8], &f[9]);
        k.mul_wide(w37, n13, n16);
        wide_add_sub_sub(w40, w37, w38, w30);
        k.mul_wide(w30, &f[10], &f[22]);
        k.mul_wide(w38, &f[11], &f[23]);
        wide_add13_add(w37, w38, w30);
        add_add(n16, &f[10], &f[11]);
        k.mul_wide(w31, n5, n16);
        wide_add_sub_sub(w42, w31, w30, w38);
        wide_add13_add(w38, w42, w39);
        wide_add_add(w30, w40, w37);
        add_add(n16, &f[8], &f[10]);
        add_add(n5, &f[9], &f[11]);
        k.mul_wide(w31, n18, n16);
        k.mul_wide(w43, n4, n5);
        add_add(n4, n16, n5);
        k.mul_wide(w44, n2, n4);
        wide_add13_add_sub_sub(w45, w43, w31, w39, w37);
        wide_add_sub_sub_sub(w37, w44, w31, w43, w40);
        wide_add_sub(w40, w37, w42);
        add_add(n4, &f[8], &f[12]);
        add_add(n2, &f[9], &f[13]);
        add_add(n5, &f[10], &f[14]);
        add_add(n16, &f[11], &f[15]);
        k.mul_wide(w42, n1, n4);
        k.mul_wide(w37, n0, n2);
        wide_add13_add(w43, w37, w42);
        add_add(n0, n4, n2);
        k.mul_wide(w31, n10, n0);
        wide_add_sub_sub(w44, w31, w42, w37);
        k.mul_wide(w37, n6, n5);
        k.mul_wide(w42, n8, n16);
        wide_add13_add(w31, w42, w37);
        add_add(n8, n5, n16);
        k.mul_wide(w39, n9, n8);
        wide_add_sub_sub(w46, w39, w37, w42);
        add_add(n8, n4, n5);
        add_add(n5, n2, n16);
        k.mul_wide(w42, n15, n8);
        k.mul_wide(w37, n21, n5);
        add_add(n21, n8, n5);
        k.mul_wide(w39, n11, n21);
        wide_add_sub_sub_sub(w47, w39, w42, w37, w44);
        wide_add13_add_sub_sub(w39, w37, w42, w43, w31);
        wide_add_sub_sub_sub(w42, w47, w46, w22, w40);
        wide_add2_sub2_sub2(w47, w39, w41, w45);
        wide_add26_add2_sub2_sub2(w39, w46, w43, w33, w38);
        wide_add2_add2_sub2_sub2(w43, w44, w31, w35, w30);
        wide_add26_add2(w31, w40, w33);
        wide_add2_add2(w33, w35, w45);
        wide_add2_add2(w45, w41, w38);
        wide_add2_add2(w38, w22, w30);
        wide_add52_add2(w30, w42, w15);
        wide_add2_add2(w22, w28, w47);
        wide_add2_add2(w41, w21, w39);
        wide_add2_add2(w35, w24, w43);
        wide_add2_add2(w40, w26, w31);
        wide_add2_add2(w44, w3, w33);
        wide_add2_add2(w46, w19, w45);
        wide_add2_add2(w37, w25, w38);
        wide_add52_add_sub_sub2(w48, w14, w2, w7, w31);
        wide_add2_add_sub_sub2(w31, w27, w12, w20, w33);
        wide_add2_add_sub_sub2(w33, w34, w5, w13, w45);
        wide_add2_add_sub_sub2(w45, w6, w8, w16, w38);
        wide_add2_add_sub_sub2(w38, w23, w10, w18, w39);
        wide_add2_add_sub_sub2(w39, w36, w0, w4, w43);
        wide_add2_add_sub_sub2(w43, w29, w1, w11, w47);
        wide_add2_add_sub_sub4(w47, w32, w9, w17, w42);
        wide_add_add_sub2_sub2(w42, w2, w7, w15, w23);
        wide_add_add_sub2_sub2(w23, w12, w20, w28, w36);
        wide_add_add_sub2_sub2(w36, w5, w13, w21, w29);
        wide_add_add_sub2_sub2(w29, w8, w16, w24, w32);
        wide_add_add_sub2_sub2(w32, w10, w18, w26, w34);
        wide_add_add_sub2_sub2(w34, w0, w4, w3, w6);
        wide_add_add_sub2_sub2(w6, w1, w11, w19, w27);
        wide_add_add_sub2_sub4(w27, w9, w17, w25, w14);
        k.reduce(&mut f[0], w30, M);
        k.reduce(&mut f[1], w22, M);
        k.reduce(&mut f[2], w41, M);
        k.reduce(&mut f[3], w35, M);
        k.reduce(&mut f[4], w42, M);
        k.reduce(&mut f[5], w23, M);
        k.reduce(&mut f[6], w36, M);
        k.reduce(&mut f[7], w29, M);
        k.reduce(&mut f[8], w38, M);
        k.reduce(&mut f[9], w39, M);
        k.reduce(&mut f[10], w43, M);
        k.reduce(&mut f[11], w47, M);
        k.reduce(&mut f[12], w48, M);
        k.reduce(&mut f[13], w31, M);
        k.reduce(&mut f[14], w33, M);
        k.reduce(&mut f[15], w45, M);
        k.reduce(&mut f[16], w40, M);
        k.reduce(&mut f[17], w44, M);
        k.reduce(&mut f[18], w46, M);
        k.reduce(&mut f[19], w37, M);
        k.reduce(&mut f[20], w32, M);
        k.reduce(&mut f[21], w34, M);
        k.reduce(&mut f[22], w6, M);
        k.reduce(&mut f[23], w27, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 54 products and 24 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 5]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        k.mul_wide(w0, &f[0], &f[16]);
        k.mul_wide(w1, &f[1], &f[17]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &f[0], &f[1]);
        add_add(n1, &f[16], &f[17]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[2], &f[18]);
        k.mul_wide(w0, &f[3], &f[19]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &f[2], &f[3]);
        add_add(n0, &f[18], &f[19]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[1], &f[3]);
        add_add(n2, &f[16], &f[18]);
        add_add(n3, &f[17], &f[19]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_add(n1, &f[0], &f[16]);
        add_add(n4, &f[1], &f[17]);
        add_add(n3, &f[2], &f[18]);
        add_add(n2, &f[3], &f[19]);
        add13_add(n0, &f[19], &f[0]);
        add_add(n5, &f[1], &f[18]);
        add_add(n6, &f[2], &f[16]);
        add_add(n7, &f[3], &f[17]);
        k.mul_wide(w6, n1, n0);
        k.mul_wide(w3, n4, n5);
        wide_add13_add(w7, w3, w6);
        add_add(n8, n1, n4);
        add_add(n9, n0, n5);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, n3, n6);
        k.mul_wide(w6, n2, n7);
        wide_add13_add(w5, w6, w3);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        k.mul_wide(w2, n9, n8);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n8, n1, n3);
        add_add(n3, n4, n2);
        add_add(n2, n0, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w6, n8, n2);
        k.mul_wide(w3, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        k.mul_wide(w2, n7, n3);
        wide_add_sub_sub_sub(w11, w2, w6, w3, w8);
        wide_add13_add_sub_sub(w2, w3, w6, w7, w5);
        wide_add39_add3_sub3_sub39(w6, w10, w7, w0, w4);
        wide_add_sub2high(w7, w6, &f[0]);
        wide_add3_add3_sub3_sub3(w6, w8, w5, w1, w9);
        wide_add_sub2high(w5, w6, &f[1]);
        wide_add3_sub3_sub3_sub2high(w6, w2, w0, w9, &f[2]);
        wide_add3_sub3_sub3_sub3(w2, w11, w10, w1, w4);
        wide_add_sub2high(w10, w2, &f[3]);
        wide_add6_add2high(w2, w0, &f[16]);
        wide_add6_add2high(w0, w1, &f[17]);
        wide_add6_add2high(w1, w9, &f[18]);
        wide_add6_add2high(w9, w4, &f[19]);
        k.mul_wide(w4, &f[4], &f[20]);
        k.mul_wide(w11, &f[5], &f[21]);
        wide_add13_add(w8, w11, w4);
        add_add(n3, &f[4], &f[5]);
        add_add(n7, &f[20], &f[21]);
        k.mul_wide(w3, n3, n7);
        wide_add_sub_sub(w12, w3, w4, w11);
        k.mul_wide(w11, &f[6], &f[22]);
        k.mul_wide(w4, &f[7], &f[23]);
        wide_add13_add(w3, w4, w11);
        add_add(n7, &f[6], &f[7]);
        add_add(n3, &f[22], &f[23]);
        k.mul_wide(w13, n7, n3);
        wide_add_sub_sub(w14, w13, w11, w4);
        wide_add13_add(w4, w14, w8);
        wide_add_add(w11, w12, w3);
        add_add(n3, &f[4], &f[6]);
        add_add(n7, &f[5], &f[7]);
        add_add(n6, &f[20], &f[22]);
        add_add(n2, &f[21], &f[23]);
        k.mul_wide(w13, n3, n6);
        k.mul_wide(w15, n7, n2);
        add_add(n8, n3, n7);
        add_add(n7, n6, n2);
        k.mul_wide(w16, n8, n7);
        wide_add13_add_sub_sub(w17, w15, w13, w8, w3);
        wide_add_sub_sub_sub(w3, w16, w13, w15, w12);
        wide_add_sub(w12, w3, w14);
        add_add(n7, &f[4], &f[20]);
        add_add(n8, &f[5], &f[21]);
        add_add(n2, &f[6], &f[22]);
        add_add(n6, &f[7], &f[23]);
        add13_add(n3, &f[23], &f[4]);
        add_add(n5, &f[5], &f[22]);
        add_add(n0, &f[6], &f[20]);
        add_add(n4, &f[7], &f[21]);
        k.mul_wide(w14, n7, n3);
        k.mul_wide(w3, n8, n5);
        wide_add13_add(w15, w3, w14);
        add_add(n1, n7, n8);
        add_add(n9, n3, n5);
        k.mul_wide(w13, n1, n9);
        wide_add_sub_sub(w16, w13, w14, w3);
        k.mul_wide(w3, n2, n0);
        k.mul_wide(w14, n6, n4);
        wide_add13_add(w13, w14, w3);
        add_add(n9, n2, n6);
        add_add(n1, n0, n4);
        k.mul_wide(w8, n9, n1);
        wide_add_sub_sub(w18, w8, w3, w14);
        add_add(n1, n7, n2);
        add_add(n2, n8, n6);
        add_add(n6, n3, n0);
        add_add(n0, n5, n4);
        k.mul_wide(w14, n1, n6);
        k.mul_wide(w3, n2, n0);
        add_add(n4, n1, n2);
        add_add(n2, n6, n0);
        k.mul_wide(w8, n4, n2);
        wide_add_sub_sub_sub(w19, w8, w14, w3, w16);
        wide_add13_add_sub_sub(w8, w3, w14, w15, w13);
        wide_add78_add2high(w14, w12, &f[12]);
        wide_add6_add2high(w3, w17, &f[13]);
        wide_add6_add2high(w20, w4, &f[14]);
        wide_add6_add2high(w21, w11, &f[15]);
        wide_add39_add3_sub3_sub39(w22, w18, w15, w4, w12);
        wide_add_sub2high(w15, w22, &f[8]);
        wide_add3_add3_sub3_sub3(w22, w16, w13, w11, w17);
        wide_add_sub2high(w13, w22, &f[9]);
        wide_add3_sub3_sub3_sub2high(w22, w8, w4, w17, &f[10]);
        wide_add3_sub3_sub3_sub3(w17, w19, w18, w11, w12);
        wide_add_sub2high(w12, w17, &f[11]);
        k.mul_wide(w17, &f[8], &f[12]);
        k.mul_wide(w11, &f[9], &f[13]);
        wide_add13_add(w18, w11, w17);
        add_add(n2, &f[12], &f[13]);
        add_add(n4, &f[8], &f[9]);
        k.mul_wide(w19, n2, n4);
        wide_add_sub_sub(w4, w19, w17, w11);
        k.mul_wide(w11, &f[10], &f[14]);
        k.mul_wide(w17, &f[11], &f[15]);
        wide_add13_add(w19, w17, w11);
        add_add(n4, &f[14], &f[15]);
        add_add(n2, &f[10], &f[11]);
        k.mul_wide(w8, n4, n2);
        wide_add_sub_sub(w16, w8, w11, w17);
        wide_add13_add(w17, w16, w18);
        wide_add_add(w11, w4, w19);
        add_add(n2, &f[12], &f[14]);
        add_add(n4, &f[13], &f[15]);
        add_add(n0, &f[8], &f[10]);
        add_add(n6, &f[9], &f[11]);
        k.mul_wide(w8, n2, n0);
        k.mul_wide(w23, n4, n6);
        add_add(n1, n2, n4);
        add_add(n4, n0, n6);
        k.mul_wide(w24, n1, n4);
        wide_add13_add_sub_sub(w25, w23, w8, w18, w19);
        wide_add_sub_sub_sub(w19, w24, w8, w23, w4);
        wide_add_sub(w4, w19, w16);
        add_add(n4, &f[8], &f[12]);
        add_add(n1, &f[9], &f[13]);
        add_add(n6, &f[10], &f[14]);
        add_add(n0, &f[11], &f[15]);
        add13_add(n2, &f[11], &f[12]);
        add_add(n5, &f[10], &f[13]);
        add_add(n3, &f[8], &f[14]);
        add_add(n8, &f[9], &f[15]);
        k.mul_wide(w16, n4, n2);
        k.mul_wide(w19, n1, n5);
        wide_add13_add(w23, w19, w16);
        add_add(n7, n4, n1);
        add_add(n9, n2, n5);
        k.mul_wide(w8, n7, n9);
        wide_add_sub_sub(w24, w8, w16, w19);
        k.mul_wide(w19, n6, n3);
        k.mul_wide(w16, n0, n8);
        wide_add13_add(w8, w16, w19);
        add_add(n9, n6, n0);
        add_add(n7, n3, n8);
        k.mul_wide(w18, n9, n7);
        wide_add_sub_sub(w26, w18, w19, w16);
        add_add(n7, n4, n6);
        add_add(n6, n1, n0);
        add_add(n0, n2, n3);
        add_add(n3, n5, n8);
        k.mul_wide(w16, n7, n0);
        k.mul_wide(w19, n6, n3);
        add_add(n8, n7, n6);
        add_add(n6, n0, n3);
        k.mul_wide(w18, n8, n6);
        wide_add_sub_sub_sub(w27, w18, w16, w19, w24);
        wide_add13_add_sub_sub(w18, w19, w16, w23, w8);
        wide_add39_add3_sub3_sub39(w16, w26, w23, w17, w4);
        wide_add_sub2high(w23, w16, &f[4]);
        wide_add3_add3_sub3_sub3(w16, w24, w8, w11, w25);
        wide_add_sub2high(w8, w16, &f[5]);
        wide_add3_sub3_sub3_sub2high(w16, w18, w17, w25, &f[6]);
        wide_add3_sub3_sub3_sub3(w18, w27, w26, w11, w4);
        wide_add_sub2high(w26, w18, &f[7]);
        wide_add6_add2high(w18, w17, &f[20]);
        wide_add6_add2high(w17, w11, &f[21]);
        wide_add6_add2high(w11, w25, &f[22]);
        wide_add6_add2high(w25, w4, &f[23]);
        k.reduce(&mut f[0], w7, M);
        k.reduce(&mut f[1], w5, M);
        k.reduce(&mut f[2], w6, M);
        k.reduce(&mut f[3], w10, M);
        k.reduce(&mut f[4], w23, M);
        k.reduce(&mut f[5], w8, M);
        k.reduce(&mut f[6], w16, M);
        k.reduce(&mut f[7], w26, M);
        k.reduce(&mut f[8], w15, M);
        k.reduce(&mut f[9], w13, M);
        k.reduce(&mut f[10], w22, M);
        k.reduce(&mut f[11], w12, M);
        k.reduce(&mut f[12], w14, M);
        k.reduce(&mut f[13], w3, M);
        k.reduce(&mut f[14], w20, M);
        k.reduce(&mut f[15], w21, M);
        k.reduce(&mut f[16], w2, M);
        k.reduce(&mut f[17], w0, M);
        k.reduce(&mut f[18], w1, M);
        k.reduce(&mut f[19], w9, M);
        k.reduce(&mut f[20], w18, M);
        k.reduce(&mut f[21], w17, M);
        k.reduce(&mut f[22], w11, M);
        k.reduce(&mut f[23], w25, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 36 products and 16 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 24]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 5]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        k.mul_wide(w0, &f[4], &f[20]);
        k.mul_wide(w1, &f[5], &f[21]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &f[4], &f[5]);
        add_add(n1, &f[20], &f[21]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[6], &f[22]);
        k.mul_wide(w0, &f[7], &f[23]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &f[6], &f[7]);
        add_add(n0, &f[22], &f[23]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n0, &f[4], &f[6]);
        add_add(n1, &f[5], &f[7]);
        add_add(n2, &f[20], &f[22]);
        add_add(n3, &f[21], &f[23]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_add(n1, &f[4], &f[20]);
        add_add(n4, &f[5], &f[21]);
        add_add(n3, &f[6], &f[22]);
        add_add(n2, &f[7], &f[23]);
        add13_add(n0, &f[23], &f[4]);
        add_add(n5, &f[5], &f[22]);
        add_add(n6, &f[6], &f[20]);
        add_add(n7, &f[7], &f[21]);
        k.mul_wide(w6, n1, n0);
        k.mul_wide(w3, n4, n5);
        wide_add13_add(w7, w3, w6);
        add_add(n8, n1, n4);
        add_add(n9, n0, n5);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, n3, n6);
        k.mul_wide(w6, n2, n7);
        wide_add13_add(w5, w6, w3);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        k.mul_wide(w2, n9, n8);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n8, n1, n3);
        add_add(n3, n4, n2);
        add_add(n2, n0, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w6, n8, n2);
        k.mul_wide(w3, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        k.mul_wide(w2, n7, n3);
        wide_add_sub_sub_sub(w11, w2, w6, w3, w8);
        wide_add13_add_sub_sub(w2, w3, w6, w7, w5);
        wide_add78_add2high(w6, w4, &f[12]);
        wide_add6_add2high(w3, w9, &f[13]);
        wide_add6_add2high(w12, w0, &f[14]);
        wide_add6_add2high(w13, w1, &f[15]);
        wide_add39_add3_sub3_sub39(w14, w10, w7, w0, w4);
        wide_add_sub2high(w7, w14, &f[8]);
        wide_add3_add3_sub3_sub3(w14, w8, w5, w1, w9);
        wide_add_sub2high(w5, w14, &f[9]);
        wide_add3_sub3_sub3_sub2high(w14, w2, w0, w9, &f[10]);
        wide_add3_sub3_sub3_sub3(w9, w11, w10, w1, w4);
        wide_add_sub2high(w4, w9, &f[11]);
        k.mul_wide(w9, &f[8], &f[12]);
        k.mul_wide(w1, &f[9], &f[13]);
        wide_add13_add(w10, w1, w9);
        add_add(n3, &f[12], &f[13]);
        add_add(n7, &f[8], &f[9]);
        k.mul_wide(w11, n3, n7);
        wide_add_sub_sub(w0, w11, w9, w1);
        k.mul_wide(w1, &f[10], &f[14]);
        k.mul_wide(w9, &f[11], &f[15]);
        wide_add13_add(w11, w9, w1);
        add_add(n7, &f[14], &f[15]);
        add_add(n3, &f[10], &f[11]);
        k.mul_wide(w2, n7, n3);
        wide_add_sub_sub(w8, w2, w1, w9);
        wide_add13_add(w9, w8, w10);
        wide_add_add(w1, w0, w11);
        add_add(n3, &f[12], &f[14]);
        add_add(n7, &f[13], &f[15]);
        add_add(n6, &f[8], &f[10]);
        add_add(n2, &f[9], &f[11]);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w15, n7, n2);
        add_add(n8, n3, n7);
        add_add(n7, n6, n2);
        k.mul_wide(w16, n8, n7);
        wide_add13_add_sub_sub(w17, w15, w2, w10, w11);
        wide_add_sub_sub_sub(w11, w16, w2, w15, w0);
        wide_add_sub(w0, w11, w8);
        add_add(n7, &f[8], &f[12]);
        add_add(n8, &f[9], &f[13]);
        add_add(n2, &f[10], &f[14]);
        add_add(n6, &f[11], &f[15]);
        add13_add(n3, &f[11], &f[12]);
        add_add(n5, &f[10], &f[13]);
        add_add(n0, &f[8], &f[14]);
        add_add(n4, &f[9], &f[15]);
        k.mul_wide(w8, n7, n3);
        k.mul_wide(w11, n8, n5);
        wide_add13_add(w15, w11, w8);
        add_add(n1, n7, n8);
        add_add(n9, n3, n5);
        k.mul_wide(w2, n1, n9);
        wide_add_sub_sub(w16, w2, w8, w11);
        k.mul_wide(w11, n2, n0);
        k.mul_wide(w8, n6, n4);
        wide_add13_add(w2, w8, w11);
        add_add(n9, n2, n6);
        add_add(n1, n0, n4);
        k.mul_wide(w10, n9, n1);
        wide_add_sub_sub(w18, w10, w11, w8);
        add_add(n1, n7, n2);
        add_add(n2, n8, n6);
        add_add(n6, n3, n0);
        add_add(n0, n5, n4);
        k.mul_wide(w8, n1, n6);
        k.mul_wide(w11, n2, n0);
        add_add(n4, n1, n2);
        add_add(n2, n6, n0);
        k.mul_wide(w10, n4, n2);
        wide_add_sub_sub_sub(w19, w10, w8, w11, w16);
        wide_add13_add_sub_sub(w10, w11, w8, w15, w2);
        wide_add39_add3_sub3_sub39(w8, w18, w15, w9, w0);
        wide_add_sub2high(w15, w8, &f[4]);
        wide_add3_add3_sub3_sub3(w8, w16, w2, w1, w17);
        wide_add_sub2high(w2, w8, &f[5]);
        wide_add3_sub3_sub3_sub2high(w8, w10, w9, w17, &f[6]);
        wide_add3_sub3_sub3_sub3(w10, w19, w18, w1, w0);
        wide_add_sub2high(w18, w10, &f[7]);
        wide_add6_add2high(w10, w9, &f[20]);
        wide_add6_add2high(w9, w1, &f[21]);
        wide_add6_add2high(w1, w17, &f[22]);
        wide_add6_add2high(w17, w0, &f[23]);
        k.reduce(&mut f[4], w15, M);
        k.reduce(&mut f[5], w2, M);
        k.reduce(&mut f[6], w8, M);
        k.reduce(&mut f[7], w18, M);
        k.reduce(&mut f[8], w7, M);
        k.reduce(&mut f[9], w5, M);
        k.reduce(&mut f[10], w14, M);
        k.reduce(&mut f[11], w4, M);
        k.reduce(&mut f[12], w6, M);
        k.reduce(&mut f[13], w3, M);
        k.reduce(&mut f[14], w12, M);
        k.reduce(&mut f[15], w13, M);
        k.reduce(&mut f[20], w10, M);
        k.reduce(&mut f[21], w9, M);
        k.reduce(&mut f[22], w1, M);
        k.reduce(&mut f[23], w17, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 87 products and 35 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 24], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18] = &mut [[0; 5]; 19];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24] = &mut [Wide::ZERO; 25];
        k.mul_wide(w0, &f[4], &f[20]);
        k.mul_wide(w1, &f[5], &f[21]);
        wide_add13_add(w2, w1, w0);
        add_add(n0, &f[4], &f[5]);
        add_add(n1, &f[20], &f[21]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[6], &f[22]);
        k.mul_wide(w0, &f[7], &f[23]);
        wide_add13_add(w3, w0, w1);
        add_add(n1, &f[6], &f[7]);
        add_add(n0, &f[22], &f[23]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add13_add(w0, w6, w2);
        wide_add_add(w1, w4, w3);
        add_add(n0, &f[4], &f[6]);
        add_add(n1, &f[5], &f[7]);
        add_add(n2, &f[20], &f[22]);
        add_add(n3, &f[21], &f[23]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add13_add_sub_sub(w9, w7, w5, w2, w3);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        add_add(n1, &f[4], &f[20]);
        add_add(n4, &f[5], &f[21]);
        add_add(n3, &f[6], &f[22]);
        add_add(n2, &f[7], &f[23]);
        add13_add(n0, &f[23], &f[4]);
        add_add(n5, &f[5], &f[22]);
        add_add(n6, &f[6], &f[20]);
        add_add(n7, &f[7], &f[21]);
        k.mul_wide(w6, n1, n0);
        k.mul_wide(w3, n4, n5);
        wide_add13_add(w7, w3, w6);
        add_add(n8, n1, n4);
        add_add(n9, n0, n5);
        k.mul_wide(w5, n8, n9);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, n3, n6);
        k.mul_wide(w6, n2, n7);
        wide_add13_add(w5, w6, w3);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        k.mul_wide(w2, n9, n8);
        wide_add_sub_sub(w10, w2, w3, w6);
        add_add(n8, n1, n3);
        add_add(n3, n4, n2);
        add_add(n2, n0, n6);
        add_add(n6, n5, n7);
        k.mul_wide(w6, n8, n2);
        k.mul_wide(w3, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        k.mul_wide(w2, n7, n3);
        wide_add_sub_sub_sub(w11, w2, w6, w3, w8);
        wide_add13_add_sub_sub(w2, w3, w6, w7, w5);
        wide_add2(w6, w0);
        wide_add2(w3, w1);
        wide_add2(w12, w9);
        wide_add26(w13, w4);
        k.mul_wide(w14, &f[12], &f[14]);
        k.mul_wide(w15, &f[13], &f[15]);
        wide_add13_add(w16, w15, w14);
        add_add(n3, &f[12], &f[13]);
        add_add(n7, &f[14], &f[15]);
        k.mul_wide(w17, n3, n7);
        wide_add_sub_sub(w18, w17, w14, w15);
        add_add(n6, &f[12], &f[14]);
        add_add(n2, &f[13], &f[15]);
        add13_add(n8, &f[15], &f[12]);
        add_add(n5, &f[13], &f[14]);
        k.mul_wide(w15, n6, n8);
        k.mul_wide(w14, n2, n5);
        add_add(n0, n6, n2);
        add_add(n4, n8, n5);
        k.mul_wide(w17, n0, n4);
        wide_add_sub_sub(w19, w17, w15, w14);
        k.mul_wide(w17, &f[8], &f[10]);
        k.mul_wide(w20, &f[9], &f[11]);
        wide_add13_add(w21, w20, w17);
        add_add(n4, &f[8], &f[9]);
        add_add(n5, &f[10], &f[11]);
        k.mul_wide(w22, n4, n5);
        wide_add_sub_sub(w23, w22, w17, w20);
        add_add(n8, &f[8], &f[10]);
        add_add(n1, &f[9], &f[11]);
        add13_add(n9, &f[11], &f[8]);
        add_add(n10, &f[9], &f[10]);
        k.mul_wide(w20, n8, n9);
        k.mul_wide(w17, n1, n10);
        add_add(n11, n8, n1);
        add_add(n12, n9, n10);
        k.mul_wide(w22, n11, n12);
        wide_add_sub_sub(w24, w22, w20, w17);
        wide_add13_add_sub_sub13(w22, w14, w15, w16, w18);
        wide_add_sub26(w15, w22, w23);
        wide_add_sub_sub_sub2(w22, w19, w16, w18, w21);
        wide_add13_add_sub_sub13(w19, w17, w20, w21, w23);
        wide_add2_sub(w20, w16, w19);
        wide_add2_add_add_sub(w19, w18, w21, w23, w24);
        k.reduce(n12, w15, M);
        k.reduce(n10, w22, M);
        k.reduce(n9, w20, M);
        k.reduce(n13, w19, M);
        k.mul_wide(w19, n12, n10);
        add_add(n14, n12, n10);
        add13_add(n15, n10, n12);
        k.mul_wide(w20, n14, n15);
        k.mul_wide(w22, n9, n13);
        add_add(n15, n9, n13);
        add13_add(n16, n13, n9);
        k.mul_wide(w15, n15, n16);
        wide_add_sub14_sub26(w24, w20, w19, w22);
        wide_add14_add2_sub(w20, w22, w19, w15);
        k.reduce(n16, w24, M);
        k.reduce(n17, w20, M);
        k.square_wide(w20, n16);
        k.square_wide(w24, n17);
        wide_add_sub13(w15, w20, w24);
        k.mul_wide(w24, n12, n16);
        k.mul_wide(w20, n10, n17);
        wide_add_sub13(w19, w24, w20);
        add_sub_add1p(n10, n16, n17);
        k.mul_wide(w22, n14, n10);
        wide_add_add_sub(w23, w20, w22, w24);
        k.mul_wide(w24, n9, n16);
        k.mul_wide(w22, n13, n17);
        wide_add13_sub(w20, w22, w24);
        k.mul_wide(w21, n15, n10);
        wide_add_sub_sub(w18, w24, w21, w22);
        k.reduce(n10, w13, M);
        k.reduce(n15, w12, M);
        k.reduce(n17, w6, M);
        k.reduce(n13, w3, M);
        wide_add13_add_sub_sub13(w3, w10, w7, w0, w4);
        wide_add_sub2high(w7, w3, &f[8]);
        wide_add_add_sub_sub(w3, w8, w5, w1, w9);
        wide_add_sub2high(w5, w3, &f[9]);
        wide_add_sub_sub_sub2high(w3, w2, w0, w9, &f[10]);
        wide_add_sub_sub_sub(w9, w11, w10, w1, w4);
        wide_add_sub2high(w4, w9, &f[11]);
        k.reduce(n16, w7, M);
        k.reduce(n9, w5, M);
        k.reduce(n14, w3, M);
        k.reduce(n12, w4, M);
        k.mul_wide(w4, &f[12], n10);
        k.mul_wide(w3, &f[13], n15);
        wide_add13_add(w5, w3, w4);
        add_add(n18, n10, n15);
        k.mul_wide(w7, n3, n18);
        wide_add_sub_sub(w9, w7, w4, w3);
        k.mul_wide(w3, &f[14], n17);
        k.mul_wide(w4, &f[15], n13);
        wide_add13_add(w7, w4, w3);
        add_add(n18, n17, n13);
        k.mul_wide(w1, n7, n18);
        wide_add_sub_sub(w10, w1, w3, w4);
        wide_add13_add(w4, w10, w5);
        wide_add_add(w3, w9, w7);
        add_add(n18, n10, n17);
        add_add(n7, n15, n13);
        k.mul_wide(w1, n6, n18);
        k.mul_wide(w11, n2, n7);
        add_add(n2, n18, n7);
        k.mul_wide(w0, n0, n2);
        wide_add13_add_sub_sub(w2, w11, w1, w5, w7);
        wide_add_sub_sub_sub(w7, w0, w1, w11, w9);
        wide_add_sub(w9, w7, w10);
        k.mul_wide(w10, &f[8], n16);
        k.mul_wide(w7, &f[9], n9);
        wide_add13_add(w11, w7, w10);
        add_add(n2, n16, n9);
        k.mul_wide(w1, n4, n2);
        wide_add_add_sub(w0, w7, w10, w1);
        k.mul_wide(w1, &f[10], n14);
        k.mul_wide(w10, &f[11], n12);
        wide_add13_add(w7, w10, w1);
        add_add(n2, n14, n12);
        k.mul_wide(w5, n5, n2);
        wide_add_add_sub(w8, w10, w1, w5);
        wide_add13_sub(w5, w8, w11);
        wide_add_sub(w1, w0, w7);
        add_add(n2, n16, n14);
        add_add(n5, n9, n12);
        k.mul_wide(w10, n8, n2);
        k.mul_wide(w6, n1, n5);
        add_add(n1, n2, n5);
        k.mul_wide(w12, n11, n1);
        wide_add_add_sub_sub13(w13, w7, w11, w10, w6);
        wide_add_add_sub_sub(w11, w6, w10, w12, w0);
        wide_add_sub(w0, w11, w8);
        wide_add13_add(w8, w0, w4);
        wide_add_add(w11, w3, w13);
        wide_add_add(w12, w2, w5);
        wide_add_add(w10, w9, w1);
        add_add(n1, n10, n16);
        add_add(n16, n15, n9);
        add_add(n9, n17, n14);
        add_add(n14, n13, n12);
        add_sub_add1p(n12, &f[12], &f[8]);
        add_sub_add1p(n13, &f[13], &f[9]);
        add_sub_add1p(n17, &f[14], &f[10]);
        add_sub_add1p(n15, &f[15], &f[11]);
        k.mul_wide(w6, n1, n12);
        k.mul_wide(w7, n16, n13);
        wide_add13_add(w22, w7, w6);
        add_add(n10, n1, n16);
        add_add(n11, n12, n13);
        k.mul_wide(w21, n10, n11);
        wide_add_sub_sub(w24, w21, w6, w7);
        k.mul_wide(w7, n9, n17);
        k.mul_wide(w6, n14, n15);
        wide_add13_add(w21, w6, w7);
        add_add(n11, n9, n14);
        add_add(n10, n17, n15);
        k.mul_wide(w16, n11, n10);
        wide_add_sub_sub(w17, w16, w7, w6);
        add_add(n10, n1, n9);
        add_add(n9, n16, n14);
        add_add(n14, n12, n17);
        add_add(n17, n13, n15);
        k.mul_wide(w6, n10, n14);
        k.mul_wide(w7, n9, n17);
        add_add(n15, n10, n9);
        add_add(n9, n14, n17);
        k.mul_wide(w16, n15, n9);
        wide_add_sub_sub_sub(w14, w16, w6, w7, w24);
        wide_add13_add_sub_sub(w16, w7, w6, w22, w21);
        wide_add13_add_sub_sub(w6, w17, w22, w4, w5);
        wide_add_add_sub_sub(w5, w24, w21, w3, w1);
        wide_add_sub_sub(w1, w16, w2, w13);
        wide_add_sub_sub_sub(w13, w14, w17, w9, w0);
        k.reduce(n9, w8, M);
        k.reduce(n15, w11, M);
        k.reduce(n17, w12, M);
        k.reduce(n14, w10, M);
        k.reduce(n10, w19, M);
        k.reduce(n13, w23, M);
        k.reduce(n12, w20, M);
        k.reduce(n16, w18, M);
        k.mul_wide(w18, n9, n10);
        k.mul_wide(w20, n15, n13);
        wide_add13_add(w23, w20, w18);
        add_add(n1, n9, n15);
        add_add(n11, n10, n13);
        k.mul_wide(w19, n1, n11);
        wide_add_sub_sub(w10, w19, w18, w20);
        k.mul_wide(w20, n17, n12);
        k.mul_wide(w18, n14, n16);
        wide_add13_add(w19, w18, w20);
        add_add(n1, n17, n14);
        add_add(n5, n12, n16);
        k.mul_wide(w12, n1, n5);
        wide_add_sub_sub(w11, w12, w20, w18);
        wide_add13_add(w18, w11, w23);
        wide_add_add(w20, w10, w19);
        add_add(n1, n9, n17);
        add_add(n17, n15, n14);
        add_add(n14, n10, n12);
        add_add(n15, n13, n16);
        k.mul_wide(w12, n1, n14);
        k.mul_wide(w8, n17, n15);
        add_add(n9, n1, n17);
        add_add(n17, n14, n15);
        k.mul_wide(w0, n9, n17);
        wide_add13_add_sub_sub(w9, w8, w12, w23, w19);
        wide_add_sub_sub_sub(w19, w0, w12, w8, w10);
        wide_add_sub(w10, w19, w11);
        k.reduce(n9, w6, M);
        k.reduce(n1, w5, M);
        k.reduce(n2, w1, M);
        k.reduce(n8, w13, M);
        k.mul_wide(w13, n10, n9);
        k.mul_wide(w1, n13, n1);
        wide_add13_add(w5, w1, w13);
        add_add(n13, n9, n1);
        k.mul_wide(w6, n11, n13);
        wide_add_sub_sub(w11, w6, w13, w1);
        k.mul_wide(w1, n12, n2);
        k.mul_wide(w13, n16, n8);
        wide_add13_add(w6, w13, w1);
        add_add(n16, n2, n8);
        k.mul_wide(w19, n5, n16);
        wide_add_sub_sub(w8, w19, w1, w13);
        wide_add13_add(w13, w8, w5);
        wide_add_add(w1, w11, w6);
        add_add(n16, n9, n2);
        add_add(n2, n1, n8);
        k.mul_wide(w19, n14, n16);
        k.mul_wide(w12, n15, n2);
        add_add(n15, n16, n2);
        k.mul_wide(w0, n17, n15);
        wide_add13_add_sub_sub(w23, w12, w19, w5, w6);
        wide_add_sub_sub_sub(w6, w0, w19, w12, w11);
        wide_add_sub(w11, w6, w8);
        k.reduce(&mut f[0], w18, M);
        k.reduce(&mut f[1], w20, M);
        k.reduce(&mut f[2], w9, M);
        k.reduce(&mut f[3], w10, M);
        k.reduce(&mut f[16], w13, M);
        k.reduce(&mut f[17], w1, M);
        k.reduce(&mut f[18], w23, M);
        k.reduce(&mut f[19], w11, M);
        k.reduce(&mut norm[0], w15, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 24], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 5]; 7];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C12);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[2], &inverse[0], M);
        k.mul(n2, &f[3], &inverse[0], M);
        k.mul(n3, &f[16], &inverse[0], M);
        k.mul(n4, &f[17], &inverse[0], M);
        k.mul(n5, &f[18], &inverse[0], M);
        k.mul(n6, &f[19], &inverse[0], M);
        f[1] = *n0;
        f[2] = *n1;
        f[3] = *n2;
        f[16] = *n3;
        f[17] = *n4;
        f[18] = *n5;
        f[19] = *n6;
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
    fn wide_sub_sub13_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = Wide::ZERO.minus(&b.times(13)).minus(a).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_sub_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = Wide::ZERO.minus(a).minus(b).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub26(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(26));
    }

    #[inline(never)]
    fn wide_add_sub14(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(14));
    }

    #[inline(never)]
    fn wide_add_sub14_sub26(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(26)).minus(&b.times(14));
    }

    #[inline(never)]
    fn wide_add_sub13(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(13));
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
    fn add_sub_add3p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).plus(&Long::new(&P_TIMES_3)).low;
    }

    #[inline(never)]
    fn wide_add_sub_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(13)).minus(b);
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
    fn wide_add_sub_sub_sub26(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(26)).minus(b).minus(c);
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
    fn wide_add_sub_sub_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.minus(b).minus(c).minus_high(&Long::new(d)).minus_high(&Long::new(d));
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
    fn add_add_sub30p_lift30p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_30))
            .lift(&P_TIMES_30);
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
    fn wide_add_add_sub_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(13)).plus(b).minus(c);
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
    fn wide_add_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).minus(d).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).plus(d);
    }

    #[inline(never)]
    fn wide_add_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_sub2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.minus_high(&Long::new(b)).minus_high(&Long::new(b));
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
    fn wide_add2_sub24(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(24)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(2);
    }

    #[inline(never)]
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add2_sub_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(13)).plus(a).minus(b);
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
    fn wide_add2_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(a).plus(b).minus(c);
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
    fn wide_add2_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(a).plus(b).plus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b).times(2);
    }

    #[inline(never)]
    fn wide_add2_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d).times(2);
    }

    #[inline(never)]
    fn wide_add2_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        *r = a.plus(a).minus_high(&Long::new(b)).minus_high(&Long::new(c));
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
    fn wide_add3_sub3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d).times(3);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3_sub2high(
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
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_add3_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).minus(c).minus(d).times(3);
    }

    #[inline(never)]
    fn wide_add3_add3high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(3).plus_high(&Long::new(b).times(3));
    }

    #[inline(never)]
    fn add4(r: &mut Element, a: &Element) {
        *r = Long::new(a).times(4).low;
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        *r = a.times(6);
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add12_sub12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(12);
    }

    #[inline(never)]
    fn wide_add13_sub13(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(13);
    }

    #[inline(never)]
    fn wide_add13_sub13_sub13_sub13(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Wide,
    ) {
        *r = a.minus(b).minus(c).minus(d).times(13);
    }

    #[inline(never)]
    fn wide_add13_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(13).minus(b);
    }

    #[inline(never)]
    fn wide_add13_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(13).plus(b);
    }

    #[inline(never)]
    fn add13_add_sub28p_lift28p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .times(13)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_28))
            .lift(&P_TIMES_28);
    }

    #[inline(never)]
    fn add13_add(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a).times(13).plus(&Long::new(b)).low;
    }

    #[inline(never)]
    fn wide_add13_add_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(13).plus(b);
    }

    #[inline(never)]
    fn wide_add13_add_sub_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(13).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add13_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(13).plus(b).minus(c).minus(d);
    }

    #[inline(never)]
    fn wide_add13_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(13).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add13_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(13).minus(d).minus(d).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add13_add_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.times(13).plus(b).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add13_add13_sub13_sub13(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Wide,
    ) {
        *r = a.plus(b).minus(c).minus(d).times(13);
    }

    #[inline(never)]
    fn wide_add13_add13_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).times(13).plus(c).plus(d);
    }

    #[inline(never)]
    fn wide_add14_add2_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(14).plus(b).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add26(r: &mut Wide, a: &Wide) {
        *r = a.times(26);
    }

    #[inline(never)]
    fn wide_add26_sub26_sub26(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(26);
    }

    #[inline(never)]
    fn wide_add26_sub13_sub26(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(26).minus(&b.times(13));
    }

    #[inline(never)]
    fn wide_add26_sub_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(26).minus(&c.times(13)).minus(b);
    }

    #[inline(never)]
    fn wide_add26_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(26).plus(b);
    }

    #[inline(never)]
    fn wide_add26_add_sub_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(26).minus(&d.times(13)).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add26_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(26).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add26_add2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(26).plus(&b.minus(c).minus(d).times(2));
    }

    #[inline(never)]
    fn wide_add26_add13_add_sub13(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(26).plus(&b.minus(d).times(13)).plus(c);
    }

    #[inline(never)]
    fn wide_add39(r: &mut Wide, a: &Wide) {
        *r = a.times(39);
    }

    #[inline(never)]
    fn wide_add39_add3_sub3_sub39(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(39).plus(&b.minus(c).times(3));
    }

    #[inline(never)]
    fn wide_add52_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.times(52).minus(d).minus(d).plus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add52_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.times(52).plus(b).plus(b);
    }

    #[inline(never)]
    fn wide_add78(r: &mut Wide, a: &Wide) {
        *r = a.times(78);
    }

    #[inline(never)]
    fn wide_add78_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(78).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add156_add12_sub12_sub156(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Wide,
    ) {
        *r = a.minus(d).times(156).plus(&b.minus(c).times(12));
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(3));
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
        46,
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
    static POOL: [Vector; 155] = [
        Vector([0x4618000000000000; 4]),
        Vector([0x4618000000000060; 4]),
        Vector([0x76b0000000000000; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0xb9e8000000000000; 4]),
        Vector([0; 4]),
        Vector([0x8000200000000000; 4]),
        Vector([0x00003fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330200000000000; 4]),
        Vector([0x3d8ae5eae72e0ae4; 4]),
        Vector([0x4330200000020000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0x3fc7ab9cb82b8f68; 4]),
        Vector([0xbfd2fedb35ea41e1; 4]),
        Vector([0x3fbf398cf0ff3480; 4]),
        Vector([0x3fbfe074d8f91321; 4]),
        Vector([0xbfcbddd2b347fb4f; 4]),
        Vector([0x3fd62548596bedf7; 4]),
        Vector([0x4337fffffffe0000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbfa29d094e0ac7e9; 4]),
        Vector([0xc2917ba140035c00; 4]),
        Vector([0xc2930f8f70572000; 4]),
        Vector([0x42a42557a0212c00; 4]),
        Vector([0xc2750dc599c23000; 4]),
        Vector([0x42ba8780cf5a4800; 4]),
        Vector([0xc2911408aaab4c00; 4]),
        Vector([0x42ad1cd0c5b9b600; 4]),
        Vector([0xc2a1a58815c94200; 4]),
        Vector([0x428b4a3caf521000; 4]),
        Vector([0xc2ba4099ac3fcd00; 4]),
        Vector([0xc294222ae0e82800; 4]),
        Vector([0x4289bfb6ec987800; 4]),
        Vector([0x42ba309ca30ab900; 4]),
        Vector([0x42bc1d6c98517600; 4]),
        Vector([0xc2b5234e7eb3f700; 4]),
        Vector([0xc2928024af813400; 4]),
        Vector([0x42bd8ff5d9c1bb00; 4]),
        Vector([0x42ab7e51f347fc00; 4]),
        Vector([0xc2bcf8f1f1d34c00; 4]),
        Vector([0x42654a8ad5a9a000; 4]),
        Vector([0xc2a26be6dba39600; 4]),
        Vector([0x42be9e744957ef00; 4]),
        Vector([0xc2afad587a946600; 4]),
        Vector([0xc2b45a4a911e3600; 4]),
        Vector([0xc2bff704f96bee00; 4]),
        Vector([0xc29efa9b4d5aec00; 4]),
        Vector([0xc2b2354d3021ee00; 4]),
        Vector([0x42b978c29b75d700; 4]),
        Vector([0xc287fa0180000800; 4]),
        Vector([0xc2a5ef28137f4000; 4]),
        Vector([0x42b1fbde11a25b00; 4]),
        Vector([0x42af17f2aec2f200; 4]),
        Vector([0x3cc802b766694158; 4]),
        Vector([0xf6b01ff90e515f43; 4]),
        Vector([0xf6b0219f5b64a641; 4]),
        Vector([0xf6b00df52fededd1; 4]),
        Vector([0xc27177385b415000; 4]),
        Vector([0x42ad73a55be08e00; 4]),
        Vector([0x42a010efda89dc00; 4]),
        Vector([0xc2a5a72322ea4400; 4]),
        Vector([0x422c28f731780000; 4]),
        Vector([0xc236993739e90000; 4]),
        Vector([0x42bdc0c065109f00; 4]),
        Vector([0x42a50f921bbb9c00; 4]),
        Vector([0x42b03992b4e7dc00; 4]),
        Vector([0x42b66fb781900700; 4]),
        Vector([0x422292dc7e240000; 4]),
        Vector([0x4222f624a4240000; 4]),
        Vector([0x42a8a976e2242400; 4]),
        Vector([0xc2b81058a528ef00; 4]),
        Vector([0x4297e6849f7ddc00; 4]),
        Vector([0xc2ba474453dc6300; 4]),
        Vector([0xc2309376a0c70000; 4]),
        Vector([0x423a5899b9f60000; 4]),
        Vector([0x42b35cd1938cdf00; 4]),
        Vector([0x42b03cec4297d800; 4]),
        Vector([0xc20624d782f80000; 4]),
        Vector([0xc2a7d2f8bd5fbe00; 4]),
        Vector([0xc2bb59434fdd2600; 4]),
        Vector([0xc25308e80ad60000; 4]),
        Vector([0xf6affce24ce30c66; 4]),
        Vector([0xf6b03773f8b9c6de; 4]),
        Vector([0x0000200000000000; 4]),
        Vector([0x94ad668088aed1bc; 4]),
        Vector([0x3d10000000000000; 4]),
        Vector([0x402a000000000000; 4]),
        Vector([
            0x4295896293b13c00, 0xc2a0515c4bc50a00, 0x429c514ff525f000,
            0xc2b61588d25dc400,
        ]),
        Vector([0xc2b1dc144033b600, 0xc2b954ba91407000, 0x42276d6c5c1c0000, 0]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x403a000000000000; 4]),
        Vector([0x4022000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x405b000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x4291a0cb84927c00, 0xc2a870ab881c6c00, 0x4277ffa03fd1d000,
            0x42ab76055b0ace00,
        ]),
        Vector([0x42b23880e3db3e00, 0xc2b92644f1492f00, 0x423b5b313bf80000, 0]),
        Vector([
            0xc2b431bf5b2ca800, 0x429dfbe6c2105c00, 0xc2ba650ad5074e00,
            0x42b383844ea34f00,
        ]),
        Vector([0xc2743eb6639cc000, 0xc2aff732880bb800, 0x4240b6f269dd8000, 0]),
        Vector([
            0xc2b1ff4030000100, 0xc2b2fabc1f7dc000, 0x42a11e6c66652c00,
            0x42a0b875cc78aa00,
        ]),
        Vector([0x42b74163012df500, 0xc2a2a450ccdf7a00, 0x4073100000000000, 0]),
        Vector([
            0xc2b1ff4030000200, 0xc2b2fabc1f7dc000, 0x42a11e6c66652c00,
            0x42a0b875cc78aa00,
        ]),
        Vector([0x42b74163012df500, 0xc2a2a450ccdf7a00, 0x4073100000000000, 0]),
        Vector([
            0xc2b899f23c514700, 0x42b3b74f74924d00, 0xc2bbe504d9046b00,
            0x429722068477a000,
        ]),
        Vector([0xc2b37c6c4a150a00, 0x42a255575a86a600, 0x42184ace5f0c0000, 0]),
        Vector([
            0x42b347210ed2c200, 0x42b4b0f6f83a0300, 0x42b23fabf24d0900,
            0x429495b88c960400,
        ]),
        Vector([0x42b168a5bda42f00, 0xc2adf30dff576600, 0x420e75a1aaf00000, 0]),
        Vector([
            0x42b686bad05f2000, 0x4291fa1b15b76000, 0xc2777d9aa17f5000,
            0xc2b3527a43372f00,
        ]),
        Vector([0x429ba775edfcb400, 0xc2b4f6282cca8200, 0x4228669a05c20000, 0]),
        Vector([
            0x42a4e93fae75ae00, 0x42a88f980823a000, 0x42af5b440fcc4e00,
            0xc2bf6bbcccefcd00,
        ]),
        Vector([0x42aa582329be0400, 0xc2b8b9c243670a00, 0x423970a012940000, 0]),
        Vector([
            0xc23c3970f3b40000, 0xc2bdb35c02313500, 0x42ac39849a2da200,
            0x42a57191b42cfc00,
        ]),
        Vector([0xc2be5e7a3b311500, 0x428079487865f800, 0x42347db318770000, 0]),
        Vector([
            0x42b32ae79ddf0e00, 0xc2a204ca13ee6400, 0xc2bfa391c09c2600,
            0x42afbc6dfa780000,
        ]),
        Vector([0xc2a9eba8fb19cc00, 0xc2a9d4bbe13de800, 0x42384c674dd50000, 0]),
        Vector([
            0xc2bf04a558660900, 0x42b0c652c97fa900, 0x42ac6b90bb9c6400,
            0x42aa8391dfb20800,
        ]),
        Vector([0x42b415ef105e2e00, 0x42b250158fce7400, 0x4242d1f68aba0000, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x4291a0cb84927c00; 4]),
        Vector([0xc2a870ab881c6c00; 4]),
        Vector([0x4277ffa03fd1d000; 4]),
        Vector([0x42ab76055b0ace00; 4]),
        Vector([0x42b23880e3db3e00; 4]),
        Vector([0xc2b92644f1492f00; 4]),
        Vector([0x423b5b313bf80000; 4]),
        Vector([0xc2b431bf5b2ca800; 4]),
        Vector([0x429dfbe6c2105c00; 4]),
        Vector([0xc2ba650ad5074e00; 4]),
        Vector([0x42b383844ea34f00; 4]),
        Vector([0xc2743eb6639cc000; 4]),
        Vector([0xc2aff732880bb800; 4]),
        Vector([0x4240b6f269dd8000; 4]),
        Vector([0x42a4e93fae75ae00; 4]),
        Vector([0x42a88f980823a000; 4]),
        Vector([0x42af5b440fcc4e00; 4]),
        Vector([0xc2bf6bbcccefcd00; 4]),
        Vector([0x42aa582329be0400; 4]),
        Vector([0xc2b8b9c243670a00; 4]),
        Vector([0x423970a012940000; 4]),
        Vector([0xc2b1ff4030000200; 4]),
        Vector([0xc2b2fabc1f7dc000; 4]),
        Vector([0x42a11e6c66652c00; 4]),
        Vector([0x42a0b875cc78aa00; 4]),
        Vector([0x42b74163012df500; 4]),
        Vector([0xc2a2a450ccdf7a00; 4]),
        Vector([0x4073100000000000; 4]),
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
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+224]
vpsrlq ymm6, ymm5, 46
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
vpsrlq ymm10, ymm9, 46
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
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+320]
vpsrlq ymm12, ymm6, 46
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
vpsrlq ymm10, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm0, ymm0, [rsi+384]
vpsrlq ymm6, ymm0, 46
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
vpsrlq ymm4, ymm2, 46
vpand ymm2, ymm2, [rcx+224]
vpor ymm2, ymm2, [rcx+256]
vsubpd ymm2, ymm2, [rcx+288]
vmovapd [rdi+0], ymm2
vmovapd ymm2, [rcx+1760]
vpaddq ymm2, ymm2, [rsi+32]
vpaddq ymm2, ymm2, ymm8
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1792]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1824]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm2, ymm0, 46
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
vpsrlq ymm4, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+128], ymm0
vmovapd ymm0, [rcx+2656]
vpaddq ymm0, ymm0, [rsi+160]
vpaddq ymm0, ymm0, ymm8
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm4
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+160], ymm0
vmovapd ymm0, [rcx+2688]
vpaddq ymm0, ymm0, [rsi+192]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm2, ymm5, 46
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

    /// Brings the digits of `out` back to about 46 bits, in place.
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
            fn double(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(
                m: Form,
                line: &mut [Element; 12],
                t: &mut [[Element; 4]; 3],
            ) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 12],
                t: &mut [[Element; 4]; 3],
                q: &[[Element; 4]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 24],
                line: &[Element; 12],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 24]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
                fp24_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 24]) {
                fp24_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 24],
                t: &mut [[Element; 4]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 24]) {
                fp24_frobenius_12(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
                final_exponentiation(m, f);
            }
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp24_frobenius_12(m, f);
            fp24_mul(m, f, x1);
            let x4 = &mut { *f };
            fp24_frobenius_4(m, x4);
            fp24_mul(m, x4, f);
            let x6 = &mut { *x4 };
            power_0(m, x6);
            let x7 = &mut { *x4 };
            fp24_frobenius_12(m, x7);
            fp24_mul(m, x6, x7);
            let x9 = &mut { *x6 };
            power_0(m, x9);
            fp24_frobenius_12(m, x6);
            fp24_mul(m, x9, x6);
            let x12 = &mut { *x9 };
            fp24_frobenius_1(m, x12);
            power_0(m, x9);
            fp24_mul(m, x9, x12);
            let x15 = &mut { *x9 };
            fp24_frobenius_2(m, x15);
            power_0(m, x9);
            power_0(m, x9);
            fp24_mul(m, x9, x15);
            let x19 = &mut { *x9 };
            fp24_frobenius_4(m, x19);
            let x20 = &mut { *x9 };
            fp24_frobenius_12(m, x20);
            power_0(m, x9);
            power_0(m, x9);
            power_0(m, x9);
            power_0(m, x9);
            fp24_mul(m, x9, x19);
            fp24_mul(m, x9, x20);
            fp24_mul(m, x9, x4);
            cyclotomic_square(m, x4);
            fp24_mul(m, x9, x4);
            *f = *x9;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power -0xbfcfffff.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 24]) {
            let x1 = &mut { *f };
            for _ in 0..20 {
                compressed_square(m, x1);
            }
            let norms = &mut [[<Element as rt::Element>::ZERO]; 1];
            start_decompression(m, x1, &mut norms[0]);
            rt::Arithmetic::invert_all::<Prime, 1>(m, norms);
            finish_decompression(m, x1, &norms[0]);
            let x3 = &mut { *x1 };
            cyclotomic_square(m, x3);
            fp24_mul(m, x1, x3);
            let x5 = &mut { *x1 };
            for _ in 0..10 {
                cyclotomic_square(m, x5);
            }
            fp24_frobenius_12(m, x1);
            fp24_mul(m, x5, x1);
            fp24_frobenius_12(m, f);
            fp24_mul(m, x5, f);
            fp24_frobenius_12(m, x5);
            *f = *x5;
        }

        /// `a = a·b`.
        ///
        /// 162 products in 41 calls, and 24 reductions in 6.
        #[inline(never)]
        pub(super) fn fp24_mul(_: Form, a: &mut [Element; 24], b: &[Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    1109, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+256]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+128]
vmovapd ymm6, [r10+rax+256]
write_lanes 1280, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+320]
vaddpd ymm7, ymm6, [r10+rax+320]
vmovapd ymm8, [r9+rax+576]
vaddpd ymm9, ymm8, [r9+rax+512]
vmovapd ymm10, [r9+rax+640]
write_lanes 1536, 4, 8, 9, 10, 11, 12, 13
vmovapd ymm4, [r10+rax+576]
vaddpd ymm9, ymm4, [r10+rax+512]
vmovapd ymm11, [r10+rax+640]
write_lanes 1792, 7, 4, 9, 11, 12, 13, 14
vaddpd ymm7, ymm8, [r9+rax+704]
vaddpd ymm9, ymm4, [r10+rax+704]
vaddpd ymm12, ymm8, [r9+rax+320]
vaddpd ymm13, ymm10, [r9+rax+384]
vmovapd ymm14, [r9+rax+704]
vaddpd ymm15, ymm14, [r9+rax+448]
vaddpd ymm10, ymm4, [r10+rax+320]
vaddpd ymm4, ymm11, [r10+rax+384]
vmovapd ymm11, [r10+rax+704]
vaddpd ymm8, ymm11, [r10+rax+448]
vaddpd ymm12, ymm12, ymm15
write_lanes 2048, 14, 7, 13, 12, 15, 5, 1
vaddpd ymm1, ymm10, ymm8
write_lanes 2304, 11, 9, 4, 1, 5, 7, 8
vaddpd ymm1, ymm3, [r9+rax+0]
vaddpd ymm4, ymm0, [r9+rax+320]
vaddpd ymm5, ymm2, [r9+rax+384]
vmovapd ymm7, [r9+rax+448]
vaddpd ymm8, ymm7, [r9+rax+192]
vaddpd ymm9, ymm6, [r10+rax+0]
vmovapd ymm10, [r10+rax+320]
vaddpd ymm12, ymm10, [r10+rax+64]
vmovapd ymm13, [r10+rax+384]
vaddpd ymm15, ymm13, [r10+rax+128]
vmovapd ymm13, [r10+rax+448]
vaddpd ymm10, ymm13, [r10+rax+192]
vaddpd ymm13, ymm1, ymm4
vaddpd ymm6, ymm9, ymm12
vaddpd ymm5, ymm5, ymm8
write_lanes 2560, 1, 4, 13, 5, 8, 7, 3
vaddpd ymm1, ymm15, ymm10
write_lanes 2816, 9, 12, 6, 1, 3, 4, 5
vmovapd ymm1, [r9+rax+512]
vaddpd ymm3, ymm1, [r9+rax+0]
vaddpd ymm4, ymm0, [r9+rax+576]
vaddpd ymm5, ymm2, [r9+rax+640]
vaddpd ymm6, ymm14, [r9+rax+192]
vmovapd ymm7, [r10+rax+512]
vaddpd ymm8, ymm7, [r10+rax+0]
vmovapd ymm9, [r10+rax+576]
vaddpd ymm10, ymm9, [r10+rax+64]
vmovapd ymm12, [r10+rax+640]
vaddpd ymm13, ymm12, [r10+rax+128]
vaddpd ymm15, ymm11, [r10+rax+192]
vaddpd ymm11, ymm3, ymm4
write_lanes 3072, 3, 4, 11, 5, 12, 9, 7
vaddpd ymm3, ymm8, ymm10
write_lanes 3328, 8, 10, 3, 13, 4, 7, 9
vaddpd ymm3, ymm5, ymm6
vaddpd ymm4, ymm13, ymm15
vmovapd ymm5, [r9+rax+832]
vaddpd ymm7, ymm5, [r9+rax+768]
vmovapd ymm8, [r9+rax+960]
write_lanes 3584, 6, 3, 7, 8, 9, 10, 11
vmovapd ymm3, [r10+rax+832]
vaddpd ymm6, ymm3, [r10+rax+768]
vmovapd ymm7, [r10+rax+960]
write_lanes 3840, 15, 4, 6, 7, 9, 10, 11
vmovapd ymm4, [r9+rax+1088]
vaddpd ymm6, ymm4, [r9+rax+1024]
vmovapd ymm9, [r10+rax+1088]
vaddpd ymm10, ymm9, [r10+rax+1024]
vmovapd ymm11, [r9+rax+1216]
vaddpd ymm12, ymm11, [r9+rax+1152]
vmovapd ymm13, [r9+rax+1024]
write_lanes 4096, 13, 6, 11, 12, 15, 14, 1
vmovapd ymm1, [r10+rax+1216]
vaddpd ymm6, ymm1, [r10+rax+1152]
vmovapd ymm12, [r10+rax+1024]
write_lanes 4352, 12, 10, 1, 6, 14, 15, 2
vmovapd ymm2, [r9+rax+1472]
vaddpd ymm6, ymm2, [r9+rax+1408]
vmovapd ymm10, [r10+rax+1472]
vaddpd ymm14, ymm10, [r10+rax+1408]
vmovapd ymm15, [r9+rax+1408]
vaddpd ymm0, ymm15, [r9+rax+1280]
vaddpd ymm15, ymm2, [r9+rax+1344]
vmovapd ymm7, [r10+rax+1408]
vaddpd ymm3, ymm7, [r10+rax+1280]
vaddpd ymm7, ymm10, [r10+rax+1344]
vaddpd ymm15, ymm0, ymm15
vaddpd ymm7, ymm3, ymm7
vaddpd ymm8, ymm13, [r9+rax+1280]
write_lanes 4608, 6, 0, 15, 8, 5, 13, 10
vaddpd ymm0, ymm4, [r9+rax+1344]
vaddpd ymm5, ymm11, ymm2
vaddpd ymm6, ymm12, [r10+rax+1280]
write_lanes 4864, 14, 3, 7, 6, 10, 13, 15
vaddpd ymm3, ymm9, [r10+rax+1344]
vaddpd ymm7, ymm1, [r10+rax+1472]
vaddpd ymm8, ymm8, ymm0
vaddpd ymm6, ymm6, ymm3
vaddpd ymm0, ymm0, ymm5
vaddpd ymm3, ymm3, ymm7
vmovapd ymm5, [r9+rax+1024]
vaddpd ymm7, ymm5, [r9+rax+768]
vaddpd ymm10, ymm4, [r9+rax+832]
vmovapd ymm13, [r9+rax+1152]
vaddpd ymm14, ymm13, [r9+rax+896]
vaddpd ymm15, ymm11, [r9+rax+960]
vaddpd ymm11, ymm12, [r10+rax+768]
vaddpd ymm12, ymm9, [r10+rax+832]
vmovapd ymm9, [r10+rax+1152]
vaddpd ymm13, ymm9, [r10+rax+896]
vaddpd ymm9, ymm1, [r10+rax+960]
vaddpd ymm1, ymm7, ymm10
write_lanes 5120, 8, 0, 7, 1, 4, 5, 2
vaddpd ymm0, ymm11, ymm12
write_lanes 5376, 6, 3, 11, 0, 1, 2, 4
vaddpd ymm0, ymm7, ymm14
vaddpd ymm1, ymm10, ymm15
vaddpd ymm2, ymm11, ymm13
vaddpd ymm3, ymm12, ymm9
vaddpd ymm1, ymm0, ymm1
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r9+rax+1344]
vaddpd ymm5, ymm4, [r9+rax+832]
vmovapd ymm6, [r9+rax+1472]
vaddpd ymm7, ymm6, [r9+rax+960]
vmovapd ymm8, [r10+rax+1344]
vaddpd ymm10, ymm8, [r10+rax+832]
vmovapd ymm11, [r10+rax+1472]
vaddpd ymm12, ymm11, [r10+rax+960]
vaddpd ymm7, ymm5, ymm7
vmovapd [r8+34176], ymm3
write_lanes 5632, 15, 0, 5, 7, 13, 14, 3
vaddpd ymm0, ymm10, ymm12
write_lanes 5888, 9, 2, 10, 0, 3, 5, 7
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+832]
vaddpd ymm2, ymm2, [r9+rax+64]
vmovapd ymm3, [r9+rax+896]
vaddpd ymm3, ymm3, [r9+rax+128]
vmovapd ymm5, [r9+rax+960]
vaddpd ymm5, ymm5, [r9+rax+192]
write_lanes 6144, 0, 2, 3, 5, 7, 9, 10
vmovapd ymm7, [r9+rax+1024]
vaddpd ymm7, ymm7, [r9+rax+256]
vmovapd ymm9, [r9+rax+1088]
vaddpd ymm9, ymm9, [r9+rax+320]
vmovapd ymm10, [r9+rax+1152]
vaddpd ymm10, ymm10, [r9+rax+384]
vmovapd ymm12, [r9+rax+1216]
vaddpd ymm12, ymm12, [r9+rax+448]
vmovapd ymm13, [r9+rax+1280]
vaddpd ymm13, ymm13, [r9+rax+512]
vaddpd ymm4, ymm4, [r9+rax+576]
vmovapd ymm14, [r9+rax+1408]
vaddpd ymm14, ymm14, [r9+rax+640]
vaddpd ymm6, ymm6, [r9+rax+704]
vmovapd ymm15, [r10+rax+768]
vaddpd ymm15, ymm15, [r10+rax+0]
vmovapd [r8+34208], ymm1
vmovapd ymm1, [r10+rax+832]
vaddpd ymm1, ymm1, [r10+rax+64]
vmovapd [r8+34240], ymm0
vmovapd ymm0, [r10+rax+896]
vaddpd ymm0, ymm0, [r10+rax+128]
vmovapd [r8+34272], ymm13
vmovapd ymm13, [r10+rax+960]
vaddpd ymm13, ymm13, [r10+rax+192]
vmovapd [r8+34304], ymm4
vmovapd [r8+34336], ymm14
vmovapd [r8+34368], ymm6
write_lanes 6400, 15, 1, 0, 13, 4, 14, 6
vmovapd ymm4, [r10+rax+1024]
vaddpd ymm4, ymm4, [r10+rax+256]
vmovapd ymm6, [r10+rax+1088]
vaddpd ymm6, ymm6, [r10+rax+320]
vmovapd ymm14, [r10+rax+1152]
vaddpd ymm14, ymm14, [r10+rax+384]
vmovapd [r8+34400], ymm15
vmovapd ymm15, [r10+rax+1216]
vaddpd ymm15, ymm15, [r10+rax+448]
vmovapd [r8+34432], ymm6
vmovapd ymm6, [r10+rax+1280]
vaddpd ymm6, ymm6, [r10+rax+512]
vaddpd ymm8, ymm8, [r10+rax+576]
vmovapd [r8+34464], ymm6
vmovapd ymm6, [r10+rax+1408]
vaddpd ymm6, ymm6, [r10+rax+640]
vaddpd ymm11, ymm11, [r10+rax+704]
vmovapd [r8+34496], ymm8
vaddpd ymm8, ymm3, ymm5
vmovapd [r8+34528], ymm3
vaddpd ymm3, ymm0, ymm13
vmovapd [r8+34560], ymm0
vaddpd ymm0, ymm2, ymm5
vmovapd [r8+34592], ymm5
vaddpd ymm5, ymm1, ymm13
vmovapd [r8+34624], ymm13
vaddpd ymm13, ymm10, ymm12
vmovapd [r8+34656], ymm1
vmovapd [r8+34688], ymm2
vmovapd [r8+34720], ymm11
write_lanes 6656, 8, 0, 12, 13, 1, 2, 11
vaddpd ymm0, ymm14, ymm15
write_lanes 6912, 3, 5, 15, 0, 1, 2, 8
vaddpd ymm0, ymm7, ymm10
vaddpd ymm1, ymm9, ymm12
vaddpd ymm2, ymm4, ymm14
vaddpd ymm3, ymm15, [r8+34432]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm2, ymm2, ymm3
vmovapd ymm5, [r8+34368]
vaddpd ymm8, ymm5, [r8+34336]
vaddpd ymm11, ymm6, [r8+34720]
vaddpd ymm13, ymm5, [r8+34304]
vmovapd ymm5, [r8+34272]
vmovapd [r8+34752], ymm2
vmovapd [r8+34784], ymm0
vmovapd [r8+34816], ymm15
write_lanes 7168, 1, 5, 8, 13, 2, 0, 15
vmovapd ymm0, [r8+34720]
vaddpd ymm1, ymm0, [r8+34496]
vmovapd ymm2, [r8+34464]
write_lanes 7424, 3, 2, 11, 1, 8, 13, 15
vaddpd ymm1, ymm7, ymm5
vaddpd ymm3, ymm9, [r8+34304]
vaddpd ymm8, ymm10, [r8+34336]
vaddpd ymm11, ymm4, ymm2
vmovapd ymm13, [r8+34496]
vaddpd ymm15, ymm13, [r8+34432]
vaddpd ymm0, ymm14, ymm6
vaddpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm11, ymm15
vaddpd ymm7, ymm7, [r8+34240]
vaddpd ymm9, ymm9, [r8+34688]
vaddpd ymm10, ymm10, [r8+34528]
vaddpd ymm11, ymm12, [r8+34592]
vaddpd ymm4, ymm4, [r8+34400]
vmovapd ymm12, [r8+34432]
vaddpd ymm12, ymm12, [r8+34656]
vaddpd ymm14, ymm14, [r8+34560]
vmovapd ymm15, [r8+34816]
vaddpd ymm15, ymm15, [r8+34624]
vmovapd [r8+34816], ymm0
vaddpd ymm0, ymm10, ymm11
vmovapd [r8+34432], ymm6
vmovapd ymm6, [r8+34208]
vmovapd ymm13, [r8+34784]
vmovapd [r8+34848], ymm8
write_lanes 0, 6, 13, 1, 0, 2, 8, 5
vaddpd ymm0, ymm14, ymm15
vmovapd ymm1, [r8+34176]
vmovapd ymm2, [r8+34752]
write_lanes 256, 1, 2, 3, 0, 5, 6, 8
vaddpd ymm0, ymm7, ymm10
vaddpd ymm1, ymm9, ymm11
vaddpd ymm2, ymm4, ymm14
vaddpd ymm3, ymm12, ymm15
vaddpd ymm1, ymm0, ymm1
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r8+34272]
vaddpd ymm4, ymm4, [r8+34240]
vmovapd ymm5, [r8+34304]
vaddpd ymm5, ymm5, [r8+34688]
vmovapd ymm6, [r8+34336]
vaddpd ymm6, ymm6, [r8+34528]
vmovapd ymm7, [r8+34368]
vaddpd ymm7, ymm7, [r8+34592]
vmovapd ymm8, [r8+34848]
write_lanes 7680, 8, 4, 5, 7, 9, 10, 11
vmovapd ymm8, [r8+34464]
vaddpd ymm8, ymm8, [r8+34400]
vmovapd ymm9, [r8+34496]
vaddpd ymm9, ymm9, [r8+34656]
vmovapd ymm10, [r8+34432]
vaddpd ymm10, ymm10, [r8+34560]
vmovapd ymm11, [r8+34720]
vaddpd ymm11, ymm11, [r8+34624]
vmovapd ymm12, [r8+34816]
write_lanes 7936, 12, 8, 9, 11, 13, 14, 15
vaddpd ymm12, ymm4, ymm5
vaddpd ymm13, ymm8, ymm9
vaddpd ymm4, ymm4, ymm6
vaddpd ymm5, ymm5, ymm7
vaddpd ymm6, ymm8, ymm10
vaddpd ymm7, ymm9, ymm11
vaddpd ymm4, ymm4, ymm5
write_lanes 512, 0, 1, 12, 4, 5, 8, 9
vaddpd ymm0, ymm6, ymm7
write_lanes 768, 2, 3, 13, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+8192], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+8704], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+9216], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+9728], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+10240], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+10752], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+11264], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+11776], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+12288], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+12800], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+13312], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+13824], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+14336], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+14848], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+15360], [r8+0], [r8+256]; call {multiply}
buffers [r8+15872], [r8+512], [r8+768]; call {multiply}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm1, ymm0, [r9+rax+128]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+128]
vmovapd ymm4, [r9+rax+128]
vaddpd ymm5, ymm4, [r9+rax+0]
vaddpd ymm6, ymm0, [r9+rax+64]
vmovapd ymm7, [r10+rax+128]
vaddpd ymm8, ymm7, [r10+rax+0]
vaddpd ymm9, ymm2, [r10+rax+64]
vaddpd ymm5, ymm5, ymm6
vmovapd ymm6, [r9+rax+320]
write_lanes 1536, 0, 1, 5, 6, 10, 11, 12
vaddpd ymm1, ymm8, ymm9
vmovapd ymm5, [r10+rax+320]
write_lanes 1792, 2, 3, 1, 5, 8, 9, 10
vmovapd ymm1, [r9+rax+384]
vaddpd ymm3, ymm1, [r9+rax+256]
vaddpd ymm8, ymm6, [r9+rax+448]
vmovapd ymm9, [r9+rax+448]
write_lanes 2048, 1, 9, 3, 8, 10, 11, 12
vmovapd ymm10, [r10+rax+384]
vaddpd ymm11, ymm10, [r10+rax+256]
vaddpd ymm12, ymm5, [r10+rax+448]
vmovapd ymm13, [r10+rax+448]
write_lanes 2304, 10, 13, 11, 12, 14, 15, 2
vaddpd ymm2, ymm3, ymm8
vaddpd ymm3, ymm11, ymm12
vmovapd ymm8, [r9+rax+704]
vaddpd ymm11, ymm8, [r9+rax+640]
vmovapd ymm12, [r10+rax+704]
vaddpd ymm14, ymm12, [r10+rax+640]
vmovapd ymm15, [r9+rax+640]
vaddpd ymm7, ymm15, [r9+rax+512]
vaddpd ymm0, ymm8, [r9+rax+576]
vmovapd ymm4, [r10+rax+640]
vaddpd ymm13, ymm4, [r10+rax+512]
vaddpd ymm10, ymm12, [r10+rax+576]
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, [r9+rax+512]
write_lanes 2560, 2, 7, 11, 0, 12, 4, 5
vaddpd ymm0, ymm13, ymm10
vmovapd ymm2, [r10+rax+512]
write_lanes 2816, 3, 2, 14, 0, 4, 5, 10
vaddpd ymm0, ymm7, [r9+rax+256]
vaddpd ymm3, ymm6, [r9+rax+576]
vaddpd ymm4, ymm1, ymm15
vaddpd ymm5, ymm9, ymm8
vaddpd ymm10, ymm2, [r10+rax+256]
vmovapd ymm11, [r10+rax+576]
vaddpd ymm12, ymm11, [r10+rax+320]
vmovapd ymm13, [r10+rax+640]
vaddpd ymm14, ymm13, [r10+rax+384]
vmovapd ymm13, [r10+rax+704]
vaddpd ymm11, ymm13, [r10+rax+448]
vaddpd ymm13, ymm0, ymm3
write_lanes 3072, 0, 3, 13, 5, 2, 8, 15
vaddpd ymm2, ymm10, ymm12
write_lanes 3328, 10, 12, 2, 11, 3, 5, 8
vaddpd ymm0, ymm0, ymm4
vaddpd ymm2, ymm10, ymm14
vmovapd ymm3, [r9+rax+256]
vaddpd ymm4, ymm3, [r9+rax+0]
vaddpd ymm5, ymm6, [r9+rax+64]
vaddpd ymm8, ymm1, [r9+rax+128]
vaddpd ymm10, ymm9, [r9+rax+192]
vmovapd ymm11, [r10+rax+256]
vaddpd ymm12, ymm11, [r10+rax+0]
vmovapd ymm13, [r10+rax+320]
vaddpd ymm14, ymm13, [r10+rax+64]
vmovapd ymm15, [r10+rax+384]
vaddpd ymm13, ymm15, [r10+rax+128]
vmovapd ymm15, [r10+rax+448]
vaddpd ymm11, ymm15, [r10+rax+192]
vaddpd ymm4, ymm4, ymm8
vaddpd ymm5, ymm5, ymm10
write_lanes 3584, 0, 8, 4, 5, 10, 15, 9
vaddpd ymm0, ymm12, ymm13
vaddpd ymm8, ymm14, ymm11
write_lanes 3840, 2, 13, 0, 8, 9, 10, 11
vaddpd ymm2, ymm4, ymm5
vaddpd ymm0, ymm0, ymm8
vaddpd ymm4, ymm7, [r9+rax+0]
vmovapd ymm5, [r9+rax+576]
vaddpd ymm8, ymm5, [r9+rax+64]
vmovapd ymm9, [r9+rax+640]
vaddpd ymm10, ymm9, [r9+rax+128]
vmovapd ymm11, [r9+rax+704]
vaddpd ymm12, ymm11, [r9+rax+192]
vmovapd ymm13, [r10+rax+512]
vaddpd ymm14, ymm13, [r10+rax+0]
vmovapd ymm15, [r10+rax+576]
vaddpd ymm13, ymm15, [r10+rax+64]
vmovapd ymm15, [r10+rax+640]
vaddpd ymm11, ymm15, [r10+rax+128]
vmovapd ymm15, [r10+rax+704]
vaddpd ymm9, ymm15, [r10+rax+192]
vaddpd ymm4, ymm4, ymm10
vmovapd ymm10, [r9+rax+768]
vmovapd ymm15, [r9+rax+832]
vmovapd ymm5, [r9+rax+896]
write_lanes 4096, 4, 10, 15, 5, 7, 1, 6
vaddpd ymm1, ymm8, ymm12
vaddpd ymm6, ymm14, ymm11
vmovapd ymm7, [r10+rax+768]
vmovapd ymm8, [r10+rax+832]
vmovapd ymm11, [r10+rax+896]
write_lanes 4352, 6, 7, 8, 11, 12, 14, 3
vaddpd ymm3, ymm13, ymm9
vaddpd ymm1, ymm4, ymm1
vaddpd ymm3, ymm6, ymm3
vaddpd ymm4, ymm10, ymm5
vaddpd ymm6, ymm15, [r9+rax+960]
vaddpd ymm9, ymm7, ymm11
vaddpd ymm12, ymm8, [r10+rax+960]
vaddpd ymm13, ymm4, ymm6
vaddpd ymm14, ymm9, ymm12
vmovapd [r8+34176], ymm3
vmovapd ymm3, [r9+rax+1152]
vmovapd [r8+34208], ymm0
vaddpd ymm0, ymm3, [r9+rax+1024]
vmovapd [r8+34240], ymm2
vmovapd [r8+34272], ymm1
write_lanes 4608, 4, 6, 13, 0, 2, 1, 11
vmovapd ymm0, [r10+rax+1152]
vaddpd ymm1, ymm0, [r10+rax+1024]
write_lanes 4864, 9, 12, 14, 1, 2, 4, 6
vmovapd ymm1, [r9+rax+1344]
vaddpd ymm2, ymm1, [r9+rax+1280]
vmovapd ymm4, [r9+rax+1408]
vmovapd ymm6, [r9+rax+1472]
write_lanes 5120, 1, 2, 4, 6, 9, 11, 12
vmovapd ymm2, [r10+rax+1344]
vaddpd ymm9, ymm2, [r10+rax+1280]
vmovapd ymm11, [r10+rax+1408]
vmovapd ymm12, [r10+rax+1472]
write_lanes 5376, 2, 9, 11, 12, 13, 14, 7
vmovapd ymm7, [r9+rax+1280]
vaddpd ymm9, ymm7, [r9+rax+1024]
vaddpd ymm13, ymm1, [r9+rax+1088]
vaddpd ymm14, ymm3, ymm4
vaddpd ymm3, ymm6, [r9+rax+1216]
vmovapd ymm6, [r10+rax+1280]
vaddpd ymm5, ymm6, [r10+rax+1024]
vaddpd ymm6, ymm2, [r10+rax+1088]
vaddpd ymm2, ymm0, ymm11
vaddpd ymm0, ymm12, [r10+rax+1216]
vaddpd ymm12, ymm14, ymm3
vaddpd ymm11, ymm2, ymm0
vaddpd ymm9, ymm9, ymm14
vaddpd ymm3, ymm13, ymm3
vaddpd ymm5, ymm5, ymm2
vaddpd ymm0, ymm6, ymm0
vaddpd ymm3, ymm9, ymm3
vaddpd ymm0, ymm5, ymm0
vaddpd ymm5, ymm15, [r9+rax+1088]
vmovapd [r8+34304], ymm0
vmovapd [r8+34336], ymm3
write_lanes 5632, 13, 14, 12, 5, 9, 0, 3
vmovapd ymm0, [r9+rax+1216]
vaddpd ymm3, ymm0, [r9+rax+960]
vaddpd ymm9, ymm8, [r10+rax+1088]
write_lanes 5888, 6, 2, 11, 9, 12, 13, 14
vmovapd ymm2, [r10+rax+1216]
vaddpd ymm6, ymm2, [r10+rax+960]
vaddpd ymm3, ymm5, ymm3
vaddpd ymm5, ymm9, ymm6
vaddpd ymm6, ymm10, ymm7
vaddpd ymm9, ymm15, ymm1
vaddpd ymm11, ymm4, [r9+rax+896]
vmovapd ymm12, [r9+rax+1472]
vaddpd ymm13, ymm12, [r9+rax+960]
vmovapd ymm14, [r10+rax+1280]
vaddpd ymm2, ymm14, [r10+rax+768]
vaddpd ymm14, ymm8, [r10+rax+1344]
vmovapd ymm8, [r10+rax+1408]
vaddpd ymm12, ymm8, [r10+rax+896]
vmovapd ymm8, [r10+rax+1472]
vaddpd ymm4, ymm8, [r10+rax+960]
vaddpd ymm8, ymm6, ymm9
write_lanes 6144, 3, 6, 8, 13, 1, 7, 0
vaddpd ymm0, ymm2, ymm14
write_lanes 6400, 5, 2, 0, 4, 1, 3, 7
vaddpd ymm0, ymm6, ymm11
vaddpd ymm1, ymm9, ymm13
vaddpd ymm2, ymm2, ymm12
vaddpd ymm3, ymm14, ymm4
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+34240]
vmovapd ymm4, [r8+34272]
vmovapd ymm5, [r8+34336]
write_lanes 0, 1, 4, 5, 0, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+34208]
vmovapd ymm2, [r8+34176]
vmovapd ymm3, [r8+34304]
write_lanes 256, 1, 2, 3, 0, 4, 5, 6
vaddpd ymm0, ymm10, [r9+rax+0]
vaddpd ymm1, ymm15, [r9+rax+64]
vmovapd ymm2, [r9+rax+896]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+960]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm4, [r9+rax+1024]
vaddpd ymm4, ymm4, [r9+rax+256]
vmovapd ymm5, [r9+rax+1088]
vaddpd ymm5, ymm5, [r9+rax+320]
vmovapd ymm6, [r9+rax+1152]
vaddpd ymm6, ymm6, [r9+rax+384]
vmovapd ymm7, [r9+rax+1216]
vaddpd ymm7, ymm7, [r9+rax+448]
vmovapd ymm8, [r9+rax+1280]
vaddpd ymm8, ymm8, [r9+rax+512]
vmovapd ymm9, [r9+rax+1344]
vaddpd ymm9, ymm9, [r9+rax+576]
vmovapd ymm10, [r9+rax+1408]
vaddpd ymm10, ymm10, [r9+rax+640]
vmovapd ymm11, [r9+rax+1472]
vaddpd ymm11, ymm11, [r9+rax+704]
vmovapd ymm12, [r10+rax+768]
vaddpd ymm12, ymm12, [r10+rax+0]
vmovapd ymm13, [r10+rax+832]
vaddpd ymm13, ymm13, [r10+rax+64]
vmovapd ymm14, [r10+rax+896]
vaddpd ymm14, ymm14, [r10+rax+128]
vmovapd ymm15, [r10+rax+960]
vaddpd ymm15, ymm15, [r10+rax+192]
vmovapd [r8+34304], ymm7
vmovapd ymm7, [r10+rax+1024]
vaddpd ymm7, ymm7, [r10+rax+256]
vmovapd [r8+34176], ymm5
vmovapd ymm5, [r10+rax+1088]
vaddpd ymm5, ymm5, [r10+rax+320]
vmovapd [r8+34208], ymm5
vmovapd ymm5, [r10+rax+1152]
vaddpd ymm5, ymm5, [r10+rax+384]
vmovapd [r8+34336], ymm10
vmovapd ymm10, [r10+rax+1216]
vaddpd ymm10, ymm10, [r10+rax+448]
vmovapd [r8+34272], ymm10
vmovapd ymm10, [r10+rax+1280]
vaddpd ymm10, ymm10, [r10+rax+512]
vmovapd [r8+34240], ymm10
vmovapd ymm10, [r10+rax+1344]
vaddpd ymm10, ymm10, [r10+rax+576]
vmovapd [r8+34368], ymm10
vmovapd ymm10, [r10+rax+1408]
vaddpd ymm10, ymm10, [r10+rax+640]
vmovapd [r8+34400], ymm10
vmovapd ymm10, [r10+rax+1472]
vaddpd ymm10, ymm10, [r10+rax+704]
vmovapd [r8+34432], ymm10
vaddpd ymm10, ymm0, ymm2
vmovapd [r8+34464], ymm2
vaddpd ymm2, ymm1, ymm3
vmovapd [r8+34496], ymm3
vaddpd ymm3, ymm12, ymm14
vmovapd [r8+34528], ymm14
vaddpd ymm14, ymm13, ymm15
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm3, ymm14
vaddpd ymm10, ymm4, ymm6
vaddpd ymm14, ymm7, ymm5
vmovapd [r8+34560], ymm15
vaddpd ymm15, ymm8, ymm9
vmovapd [r8+34592], ymm13
vmovapd [r8+34624], ymm12
vmovapd [r8+34656], ymm1
write_lanes 6656, 6, 10, 15, 11, 13, 12, 1
vmovapd ymm1, [r8+34368]
vaddpd ymm10, ymm1, [r8+34240]
vmovapd ymm12, [r8+34432]
vmovapd [r8+34688], ymm0
write_lanes 6912, 5, 14, 10, 12, 13, 15, 0
vaddpd ymm0, ymm8, [r8+34336]
vaddpd ymm10, ymm9, ymm11
vmovapd ymm13, [r8+34400]
vaddpd ymm14, ymm13, [r8+34240]
vaddpd ymm15, ymm1, ymm12
vaddpd ymm10, ymm0, ymm10
vaddpd ymm15, ymm14, ymm15
vaddpd ymm8, ymm4, ymm8
vmovapd [r8+34720], ymm14
vaddpd ymm14, ymm9, [r8+34176]
vmovapd [r8+34752], ymm9
vaddpd ymm9, ymm6, [r8+34336]
vmovapd [r8+34784], ymm6
vaddpd ymm6, ymm11, [r8+34304]
vmovapd [r8+34816], ymm11
vaddpd ymm11, ymm7, [r8+34240]
vmovapd [r8+34240], ymm7
vaddpd ymm7, ymm1, [r8+34208]
vaddpd ymm1, ymm5, ymm13
vaddpd ymm13, ymm12, [r8+34272]
vaddpd ymm12, ymm9, ymm6
vmovapd [r8+34848], ymm5
vaddpd ymm5, ymm1, ymm13
vaddpd ymm9, ymm8, ymm9
vaddpd ymm14, ymm14, ymm6
vmovapd [r8+34880], ymm8
vmovapd [r8+34912], ymm6
vmovapd [r8+34944], ymm0
write_lanes 512, 2, 10, 12, 14, 8, 6, 0
vaddpd ymm0, ymm11, ymm1
vaddpd ymm1, ymm7, ymm13
write_lanes 768, 3, 15, 5, 1, 2, 6, 7
vaddpd ymm2, ymm9, ymm14
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm4, [r8+34688]
vmovapd ymm3, [r8+34944]
vmovapd ymm4, [r8+34880]
vmovapd ymm5, [r8+34912]
write_lanes 7168, 3, 4, 5, 1, 6, 7, 8
vmovapd ymm3, [r8+34176]
vaddpd ymm3, ymm3, [r8+34656]
vmovapd ymm4, [r8+34784]
vaddpd ymm4, ymm4, [r8+34464]
vmovapd ymm5, [r8+34304]
vaddpd ymm5, ymm5, [r8+34496]
vmovapd ymm6, [r8+34240]
vaddpd ymm6, ymm6, [r8+34624]
vmovapd ymm7, [r8+34720]
write_lanes 7424, 7, 11, 13, 6, 8, 9, 10
vmovapd ymm7, [r8+34208]
vaddpd ymm7, ymm7, [r8+34592]
vmovapd ymm8, [r8+34848]
vaddpd ymm8, ymm8, [r8+34528]
vmovapd ymm9, [r8+34272]
vaddpd ymm9, ymm9, [r8+34560]
vaddpd ymm1, ymm1, ymm3
vaddpd ymm6, ymm6, ymm7
vaddpd ymm10, ymm3, ymm5
vaddpd ymm11, ymm7, ymm9
vmovapd ymm12, [r8+34752]
vaddpd ymm12, ymm12, [r8+34656]
vmovapd ymm13, [r8+34336]
vaddpd ymm13, ymm13, [r8+34464]
vmovapd [r8+34336], ymm11
write_lanes 7680, 3, 4, 5, 13, 14, 15, 11
vmovapd ymm3, [r8+34816]
vaddpd ymm3, ymm3, [r8+34496]
vmovapd ymm4, [r8+34368]
vaddpd ymm4, ymm4, [r8+34592]
vmovapd ymm5, [r8+34400]
vaddpd ymm5, ymm5, [r8+34528]
write_lanes 7936, 7, 8, 9, 5, 11, 13, 14
vmovapd ymm5, [r8+34432]
vaddpd ymm5, ymm5, [r8+34560]
vaddpd ymm3, ymm12, ymm3
write_lanes 1024, 2, 1, 10, 3, 7, 8, 9
vaddpd ymm1, ymm4, ymm5
vmovapd ymm2, [r8+34336]
write_lanes 1280, 0, 6, 2, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+16384], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+16896], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+17408], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+17920], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+18432], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+18944], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+19456], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+19968], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+20480], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+20992], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+21504], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+22016], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+22528], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+23040], [r8+0], [r8+256]; call {multiply}
buffers [r8+23552], [r8+512], [r8+768]; call {multiply}
buffers [r8+24064], [r8+1024], [r8+1280]; call {multiply}
// 34 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r10+rax+128]
vaddpd ymm5, ymm4, [r10+rax+0]
vmovapd ymm6, [r10+rax+192]
vaddpd ymm7, ymm6, [r10+rax+64]
vmovapd ymm8, [r9+rax+448]
vaddpd ymm9, ymm8, [r9+rax+384]
vmovapd ymm10, [r9+rax+0]
write_lanes 512, 10, 1, 3, 9, 11, 12, 13
vmovapd ymm1, [r10+rax+448]
vaddpd ymm3, ymm1, [r10+rax+384]
vmovapd ymm9, [r10+rax+0]
write_lanes 768, 9, 5, 7, 3, 11, 12, 13
vmovapd ymm3, [r9+rax+640]
vaddpd ymm5, ymm3, [r9+rax+512]
vmovapd ymm7, [r10+rax+640]
vaddpd ymm11, ymm7, [r10+rax+512]
vmovapd ymm12, [r9+rax+512]
vaddpd ymm13, ymm12, [r9+rax+256]
vmovapd ymm14, [r9+rax+576]
vaddpd ymm15, ymm14, [r9+rax+320]
vaddpd ymm4, ymm3, [r9+rax+384]
vaddpd ymm9, ymm8, [r9+rax+704]
vmovapd ymm3, [r10+rax+512]
vaddpd ymm12, ymm3, [r10+rax+256]
vmovapd ymm3, [r10+rax+576]
vaddpd ymm0, ymm3, [r10+rax+320]
vaddpd ymm10, ymm7, [r10+rax+384]
vaddpd ymm7, ymm1, [r10+rax+704]
vmovapd [r8+34176], ymm11
vaddpd ymm11, ymm4, ymm9
vmovapd [r8+34208], ymm11
vaddpd ymm11, ymm10, ymm7
vaddpd ymm4, ymm13, ymm4
vaddpd ymm9, ymm15, ymm9
vaddpd ymm10, ymm12, ymm10
vaddpd ymm0, ymm0, ymm7
vaddpd ymm4, ymm4, ymm9
vaddpd ymm0, ymm10, ymm0
vaddpd ymm7, ymm2, ymm8
vaddpd ymm1, ymm6, ymm1
vaddpd ymm8, ymm14, [r9+rax+64]
vaddpd ymm9, ymm2, [r9+rax+704]
vaddpd ymm10, ymm3, [r10+rax+64]
vaddpd ymm12, ymm6, [r10+rax+704]
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, [r8+34208]
vmovapd [r8+34240], ymm0
write_lanes 1024, 5, 9, 7, 8, 13, 15, 0
vaddpd ymm0, ymm10, ymm12
vmovapd ymm5, [r8+34176]
write_lanes 1280, 5, 11, 1, 0, 7, 8, 9
vmovapd ymm0, [r9+rax+960]
vaddpd ymm1, ymm0, [r9+rax+896]
vmovapd ymm5, [r10+rax+960]
vaddpd ymm7, ymm5, [r10+rax+896]
vmovapd ymm8, [r9+rax+1152]
vaddpd ymm9, ymm8, [r9+rax+1024]
vmovapd ymm10, [r9+rax+1216]
vaddpd ymm11, ymm10, [r9+rax+1088]
vmovapd ymm12, [r9+rax+1088]
vmovapd [r8+34176], ymm4
write_lanes 1536, 1, 12, 8, 11, 13, 15, 4
vmovapd ymm1, [r10+rax+1152]
vaddpd ymm4, ymm1, [r10+rax+1024]
vmovapd ymm13, [r10+rax+1216]
vaddpd ymm15, ymm13, [r10+rax+1088]
vmovapd ymm3, [r10+rax+1088]
write_lanes 1792, 7, 3, 1, 15, 6, 14, 12
vaddpd ymm6, ymm9, ymm11
vaddpd ymm4, ymm4, ymm15
vmovapd ymm7, [r9+rax+1472]
vaddpd ymm9, ymm7, [r9+rax+1344]
vmovapd ymm11, [r10+rax+1472]
vaddpd ymm12, ymm11, [r10+rax+1344]
vmovapd ymm14, [r9+rax+1280]
vaddpd ymm15, ymm14, [r9+rax+1024]
vaddpd ymm3, ymm8, [r9+rax+1408]
vaddpd ymm2, ymm10, ymm7
write_lanes 2048, 6, 14, 9, 2, 7, 5, 10
vmovapd ymm2, [r10+rax+1280]
vaddpd ymm5, ymm2, [r10+rax+1024]
vaddpd ymm6, ymm1, [r10+rax+1408]
vaddpd ymm7, ymm13, ymm11
write_lanes 2304, 4, 2, 12, 7, 9, 10, 11
vaddpd ymm3, ymm15, ymm3
vaddpd ymm4, ymm5, ymm6
vaddpd ymm5, ymm8, [r9+rax+896]
vaddpd ymm6, ymm0, [r9+rax+1216]
vaddpd ymm7, ymm1, [r10+rax+896]
vaddpd ymm9, ymm13, [r10+rax+960]
vaddpd ymm6, ymm5, ymm6
vaddpd ymm9, ymm7, ymm9
vaddpd ymm10, ymm14, [r9+rax+768]
vmovapd ymm11, [r9+rax+1408]
vaddpd ymm12, ymm11, [r9+rax+896]
write_lanes 2560, 3, 5, 6, 12, 13, 15, 1
vaddpd ymm1, ymm0, [r9+rax+1472]
vaddpd ymm3, ymm2, [r10+rax+768]
vmovapd ymm5, [r10+rax+1408]
vaddpd ymm6, ymm5, [r10+rax+896]
write_lanes 2816, 4, 7, 9, 6, 13, 15, 5
vmovapd ymm4, [r10+rax+1472]
vaddpd ymm5, ymm4, [r10+rax+960]
vaddpd ymm1, ymm12, ymm1
vaddpd ymm5, ymm6, ymm5
vaddpd ymm7, ymm10, ymm12
vaddpd ymm3, ymm3, ymm6
vmovapd ymm6, [r9+rax+768]
vaddpd ymm6, ymm6, [r9+rax+0]
vmovapd ymm9, [r9+rax+832]
vaddpd ymm9, ymm9, [r9+rax+64]
vmovapd ymm10, [r9+rax+896]
vaddpd ymm10, ymm10, [r9+rax+128]
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm12, [r9+rax+1024]
vaddpd ymm12, ymm12, [r9+rax+256]
vmovapd ymm13, [r9+rax+1088]
vaddpd ymm13, ymm13, [r9+rax+320]
vaddpd ymm8, ymm8, [r9+rax+384]
vaddpd ymm14, ymm14, [r9+rax+512]
vmovapd ymm15, [r9+rax+1344]
vaddpd ymm15, ymm15, [r9+rax+576]
vaddpd ymm11, ymm11, [r9+rax+640]
vmovapd [r8+34208], ymm0
vmovapd ymm0, [r9+rax+1472]
vaddpd ymm0, ymm0, [r9+rax+704]
vmovapd [r8+34272], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+34304], ymm8
vmovapd ymm8, [r10+rax+832]
vaddpd ymm8, ymm8, [r10+rax+64]
vmovapd [r8+34336], ymm11
vmovapd ymm11, [r10+rax+896]
vaddpd ymm11, ymm11, [r10+rax+128]
vmovapd [r8+34368], ymm14
vmovapd ymm14, [r10+rax+960]
vaddpd ymm14, ymm14, [r10+rax+192]
vmovapd [r8+34400], ymm14
vmovapd ymm14, [r10+rax+1024]
vaddpd ymm14, ymm14, [r10+rax+256]
vmovapd [r8+34432], ymm14
vmovapd ymm14, [r10+rax+1088]
vaddpd ymm14, ymm14, [r10+rax+320]
vmovapd [r8+34464], ymm14
vmovapd ymm14, [r10+rax+1152]
vaddpd ymm14, ymm14, [r10+rax+384]
vaddpd ymm2, ymm2, [r10+rax+512]
vmovapd [r8+34496], ymm14
vmovapd ymm14, [r10+rax+1344]
vaddpd ymm14, ymm14, [r10+rax+576]
vmovapd [r8+34528], ymm2
vmovapd ymm2, [r10+rax+1408]
vaddpd ymm2, ymm2, [r10+rax+640]
vaddpd ymm4, ymm4, [r10+rax+704]
vaddpd ymm9, ymm6, ymm9
vaddpd ymm8, ymm0, ymm8
vmovapd [r8+34560], ymm4
vaddpd ymm4, ymm6, ymm10
vmovapd [r8+34592], ymm10
vmovapd [r8+34624], ymm6
vmovapd [r8+34656], ymm2
write_lanes 3072, 1, 7, 9, 4, 10, 6, 2
vaddpd ymm1, ymm0, ymm11
write_lanes 3328, 5, 3, 8, 1, 2, 4, 6
vaddpd ymm1, ymm12, ymm13
write_lanes 3584, 12, 13, 1, 15, 2, 3, 4
vmovapd ymm1, [r8+34464]
vaddpd ymm2, ymm1, [r8+34432]
vmovapd ymm3, [r8+34432]
write_lanes 3840, 3, 1, 2, 14, 4, 5, 6
vaddpd ymm2, ymm12, [r8+34368]
vaddpd ymm4, ymm13, ymm15
vmovapd ymm5, [r8+34336]
write_lanes 4096, 5, 4, 4, 4, 6, 7, 8
vaddpd ymm4, ymm5, [r8+34304]
vaddpd ymm3, ymm3, [r8+34528]
vaddpd ymm1, ymm1, ymm14
vmovapd ymm6, [r8+34656]
write_lanes 4352, 6, 1, 1, 1, 7, 8, 9
vaddpd ymm1, ymm6, [r8+34496]
vaddpd ymm2, ymm2, ymm4
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r8+34368]
vaddpd ymm3, ymm3, [r8+34624]
vaddpd ymm4, ymm5, [r8+34592]
vmovapd ymm5, [r8+34272]
vaddpd ymm5, ymm5, [r8+34208]
vaddpd ymm0, ymm0, [r8+34528]
vaddpd ymm6, ymm11, ymm6
vmovapd ymm7, [r8+34560]
vaddpd ymm7, ymm7, [r8+34400]
vaddpd ymm5, ymm4, ymm5
vaddpd ymm7, ymm6, ymm7
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, [r8+34176]
write_lanes 0, 4, 2, 5, 3, 8, 9, 10
vaddpd ymm0, ymm0, ymm6
vmovapd ymm2, [r8+34240]
write_lanes 256, 2, 1, 7, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+24576], [r8+512], [r8+768]; call {multiply}
buffers [r8+25088], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+25600], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+26112], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+26624], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+27136], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+27648], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+28160], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+28672], [r8+0], [r8+256]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8192, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 24576, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 16384, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
read_lanes_23 8192, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm3, ymm3, ymm6
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm5
read_lanes_23 24576, 8, 9, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm4, ymm10
read_lanes_23 16384, 11, 12, 13
vpsubq ymm4, ymm11, ymm4
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm12, 3
vpsllq ymm4, ymm12, 2
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm12
vpaddq ymm1, ymm7, ymm1
read_lanes_01 8704, 4, 5, 8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm12
read_lanes_01 16896, 7, 8, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm7, ymm10
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm1, ymm8
vpaddq ymm9, ymm4, ymm10
read_lanes_23 16896, 11, 12, 13
vpsllq ymm13, ymm12, 3
vpsllq ymm14, ymm12, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm12
vpaddq ymm13, ymm11, ymm13
vmovapd [r8+34176], ymm0
read_lanes_01 17408, 14, 15, 0
vpsubq ymm0, ymm14, ymm11
vpsubq ymm0, ymm0, ymm12
vpsubq ymm1, ymm13, ymm1
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm10
vpsubq ymm0, ymm0, ymm7
vpsllq ymm4, ymm5, 3
vpsllq ymm7, ymm5, 2
vpaddq ymm4, ymm4, ymm7
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm15, ymm4
read_lanes_23 8704, 7, 10, 11
vpsubq ymm7, ymm7, ymm15
vpsubq ymm5, ymm7, ymm5
read_lanes_01 9216, 7, 11, 12
vpsllq ymm12, ymm7, 3
vpsllq ymm13, ymm7, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm7
vpaddq ymm12, ymm10, ymm12
read_lanes_23 17408, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm7, ymm10, ymm7
vpsllq ymm10, ymm7, 3
vpsllq ymm13, ymm7, 2
vpaddq ymm10, ymm10, ymm13
vpaddq ymm10, ymm10, ymm7
vpaddq ymm10, ymm4, ymm10
vpaddq ymm13, ymm5, ymm12
vpsllq ymm15, ymm11, 3
vmovapd [r8+34208], ymm2
vpsllq ymm2, ymm11, 2
vpaddq ymm2, ymm15, ymm2
vpaddq ymm2, ymm2, ymm11
vmovapd [r8+34240], ymm6
vmovapd [r8+34272], ymm3
read_lanes_01 25088, 15, 6, 3
vpaddq ymm2, ymm15, ymm2
vpsubq ymm3, ymm14, ymm15
vpsubq ymm3, ymm3, ymm11
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm12
vpsubq ymm3, ymm3, ymm7
read_lanes_01 17920, 4, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm11, ymm5, 2
vpaddq ymm7, ymm7, ymm11
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_23 17920, 11, 12, 14
vpsubq ymm4, ymm11, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm12, 3
vpsllq ymm11, ymm12, 2
vpaddq ymm5, ymm5, ymm11
vpaddq ymm5, ymm5, ymm12
read_lanes_23 9216, 11, 14, 15
vpaddq ymm5, ymm11, ymm5
vpsubq ymm6, ymm6, ymm11
vpsubq ymm6, ymm6, ymm12
vpsllq ymm11, ymm6, 3
vpsllq ymm12, ymm6, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm6
vpaddq ymm11, ymm7, ymm11
vpaddq ymm12, ymm4, ymm5
vpsllq ymm15, ymm14, 3
vmovapd [r8+34304], ymm3
vpsllq ymm3, ymm14, 2
vpaddq ymm3, ymm15, ymm3
vpaddq ymm3, ymm3, ymm14
vmovapd [r8+34336], ymm2
vmovapd [r8+34368], ymm13
read_lanes_01 18432, 15, 2, 13
vpaddq ymm3, ymm15, ymm3
vmovapd [r8+34400], ymm2
vmovapd [r8+34432], ymm10
read_lanes_01 28672, 13, 2, 10
vpsubq ymm10, ymm13, ymm15
vpsubq ymm10, ymm10, ymm14
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm10, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm11, ymm8
vpsubq ymm6, ymm12, ymm9
vpsubq ymm3, ymm3, ymm1
vpsubq ymm4, ymm4, ymm0
vpsubq ymm5, ymm5, [r8+34432]
vpsubq ymm6, ymm6, [r8+34368]
vpsubq ymm3, ymm3, [r8+34336]
vpsubq ymm4, ymm4, [r8+34304]
vpsllq ymm7, ymm4, 3
vpsllq ymm10, ymm4, 2
vpaddq ymm7, ymm7, ymm10
vpaddq ymm4, ymm7, ymm4
vpaddq ymm4, ymm4, [r8+34272]
vpaddq ymm3, ymm3, [r8+34240]
vpaddq ymm5, ymm5, [r8+34208]
vpaddq ymm6, ymm6, [r8+34176]
read_lanes_01 9728, 7, 10, 11
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
vpaddq ymm11, ymm7, ymm11
read_lanes_23 9728, 12, 13, 14
vpsubq ymm7, ymm12, ymm7
vpsubq ymm7, ymm7, ymm10
read_lanes_23 25088, 10, 12, 14
vpsllq ymm14, ymm10, 3
vpsllq ymm15, ymm10, 2
vpaddq ymm14, ymm14, ymm15
vpaddq ymm14, ymm14, ymm10
vpaddq ymm14, ymm14, [r8+34400]
vpsubq ymm13, ymm13, [r8+34400]
vpsubq ymm10, ymm13, ymm10
vpsllq ymm13, ymm10, 3
vpsllq ymm15, ymm10, 2
vpaddq ymm13, ymm13, ymm15
vpaddq ymm13, ymm13, ymm10
vpaddq ymm13, ymm11, ymm13
vpaddq ymm15, ymm7, ymm14
vmovapd [r8+34400], ymm2
vmovapd [r8+34464], ymm6
vmovapd [r8+34496], ymm5
read_lanes_23 18432, 2, 6, 5
vpsllq ymm5, ymm6, 3
vmovapd [r8+34528], ymm3
vpsllq ymm3, ymm6, 2
vpaddq ymm3, ymm5, ymm3
vpaddq ymm3, ymm3, ymm6
vpaddq ymm3, ymm2, ymm3
vmovapd [r8+34560], ymm4
vmovapd [r8+34592], ymm12
read_lanes_01 23040, 5, 4, 12
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm6
vpsubq ymm3, ymm3, ymm11
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm14
vpsubq ymm2, ymm2, ymm10
vpsubq ymm5, ymm13, [r8+34272]
vpsubq ymm6, ymm15, [r8+34240]
vpsubq ymm3, ymm3, [r8+34208]
vpsubq ymm2, ymm2, [r8+34176]
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm2, ymm0
vmovapd ymm7, [r8+34304]
vpsllq ymm10, ymm7, 3
vpsllq ymm11, ymm7, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm7
vpaddq ymm5, ymm5, ymm10
vpaddq ymm6, ymm6, [r8+34336]
vpaddq ymm3, ymm3, [r8+34432]
vpaddq ymm2, ymm2, [r8+34368]
read_lanes_01 10240, 10, 11, 12
vpsllq ymm12, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm11
vpaddq ymm12, ymm10, ymm12
read_lanes_23 10240, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
read_lanes_01 10752, 11, 13, 15
vpsllq ymm15, ymm11, 3
vmovapd [r8+34624], ymm2
vpsllq ymm2, ymm11, 2
vpaddq ymm2, ymm15, ymm2
vpaddq ymm2, ymm2, ymm11
vpaddq ymm2, ymm14, ymm2
vpsubq ymm13, ymm13, ymm14
vpsubq ymm11, ymm13, ymm11
vpsllq ymm13, ymm11, 3
vpsllq ymm14, ymm11, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm12, ymm13
vpaddq ymm14, ymm10, ymm2
vmovapd ymm15, [r8+34592]
vmovapd [r8+34656], ymm3
vpsllq ymm3, ymm15, 3
vmovapd [r8+34688], ymm6
vpsllq ymm6, ymm15, 2
vpaddq ymm3, ymm3, ymm6
vpaddq ymm3, ymm3, ymm15
vmovapd [r8+34720], ymm5
vmovapd [r8+34752], ymm0
read_lanes_01 18944, 6, 5, 0
vpaddq ymm0, ymm6, ymm3
vpsubq ymm3, ymm4, ymm6
vpsubq ymm3, ymm3, ymm15
vpsubq ymm0, ymm0, ymm12
vpsubq ymm3, ymm3, ymm10
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm3, ymm11
vpsubq ymm3, ymm13, [r8+34272]
vpsubq ymm4, ymm14, [r8+34240]
vpsubq ymm0, ymm0, [r8+34208]
vpsubq ymm2, ymm2, [r8+34176]
vpsubq ymm3, ymm3, [r8+34432]
vpsubq ymm4, ymm4, [r8+34368]
vpsubq ymm0, ymm0, [r8+34336]
vpsubq ymm2, ymm2, ymm7
vpaddq ymm3, ymm8, ymm3
vpaddq ymm4, ymm9, ymm4
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, [r8+34752]
read_lanes_23 18944, 2, 6, 7
vpsllq ymm7, ymm2, 3
vpsllq ymm8, ymm2, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm2
vpaddq ymm7, ymm5, ymm7
read_lanes_23 10752, 8, 9, 10
vpsubq ymm5, ymm8, ymm5
vpsubq ymm2, ymm5, ymm2
vpsllq ymm5, ymm9, 3
vpsllq ymm8, ymm9, 2
vpaddq ymm5, ymm5, ymm8
vpaddq ymm5, ymm5, ymm9
vpaddq ymm5, ymm6, ymm5
read_lanes_01 25600, 8, 10, 11
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm9
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm6
vpaddq ymm8, ymm7, ymm8
vpaddq ymm9, ymm2, ymm5
read_lanes_01 19456, 11, 12, 13
vpsllq ymm13, ymm12, 3
vpsllq ymm14, ymm12, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm12
vpaddq ymm13, ymm11, ymm13
vmovapd [r8+34752], ymm1
read_lanes_23 19456, 14, 15, 1
vpsubq ymm1, ymm14, ymm11
vpsubq ymm1, ymm1, ymm12
vpsubq ymm7, ymm13, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm7, ymm5
vpsubq ymm1, ymm1, ymm6
vpsllq ymm5, ymm10, 3
vpsllq ymm6, ymm10, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm10
read_lanes_01 11264, 6, 7, 11
vpaddq ymm5, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm10
read_lanes_23 11264, 7, 10, 11
vpsllq ymm11, ymm7, 3
vpsllq ymm12, ymm7, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm7
read_lanes_23 25600, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm7, ymm10, ymm7
vpsllq ymm10, ymm7, 3
vpsllq ymm12, ymm7, 2
vpaddq ymm10, ymm10, ymm12
vpaddq ymm10, ymm10, ymm7
vpaddq ymm10, ymm5, ymm10
vpaddq ymm12, ymm6, ymm11
vpsllq ymm14, ymm13, 3
vmovapd [r8+34304], ymm0
vpsllq ymm0, ymm13, 2
vpaddq ymm0, ymm14, ymm0
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm15, ymm0
vmovapd [r8+34336], ymm4
vmovapd [r8+34368], ymm3
read_lanes_01 26112, 14, 4, 3
vpsubq ymm3, ymm14, ymm15
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm0, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm11
vpsubq ymm3, ymm3, ymm7
read_lanes_01 19968, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm11, ymm5, 2
vpaddq ymm7, ymm7, ymm11
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm5
read_lanes_23 19968, 5, 6, 11
vpsllq ymm11, ymm6, 3
vpsllq ymm13, ymm6, 2
vpaddq ymm11, ymm11, ymm13
vpaddq ymm11, ymm11, ymm6
vpaddq ymm11, ymm5, ymm11
read_lanes_01 11776, 13, 14, 15
vpsubq ymm5, ymm13, ymm5
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm6, ymm6, ymm13
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm7, ymm6
vpaddq ymm13, ymm4, ymm11
vmovapd [r8+34432], ymm1
vmovapd [r8+34176], ymm2
read_lanes_23 26112, 15, 1, 2
vpsllq ymm2, ymm15, 3
vmovapd [r8+34208], ymm9
vpsllq ymm9, ymm15, 2
vpaddq ymm2, ymm2, ymm9
vpaddq ymm2, ymm2, ymm15
vpaddq ymm2, ymm14, ymm2
vmovapd [r8+34240], ymm8
vmovapd [r8+34272], ymm13
read_lanes_23 11776, 9, 8, 13
vpsubq ymm9, ymm9, ymm14
vpsubq ymm9, ymm9, ymm15
vpsubq ymm2, ymm2, ymm7
vpsubq ymm4, ymm9, ymm4
vpsubq ymm2, ymm2, ymm11
vpsubq ymm4, ymm4, ymm5
read_lanes_01 20480, 5, 7, 9
vpsllq ymm9, ymm5, 3
vpsllq ymm11, ymm5, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm5
vpaddq ymm9, ymm8, ymm9
read_lanes_01 12288, 11, 13, 14
vpsubq ymm8, ymm11, ymm8
vpsubq ymm5, ymm8, ymm5
vpsllq ymm8, ymm1, 3
vpsllq ymm11, ymm1, 2
vpaddq ymm8, ymm8, ymm11
vpaddq ymm8, ymm8, ymm1
vpaddq ymm8, ymm7, ymm8
read_lanes_23 20480, 11, 14, 15
vpsubq ymm7, ymm11, ymm7
vpsubq ymm1, ymm7, ymm1
vpsllq ymm7, ymm1, 3
vpsllq ymm11, ymm1, 2
vpaddq ymm7, ymm7, ymm11
vpaddq ymm7, ymm7, ymm1
vpaddq ymm7, ymm9, ymm7
vpaddq ymm11, ymm5, ymm8
vpsllq ymm15, ymm13, 3
vmovapd [r8+34592], ymm14
vpsllq ymm14, ymm13, 2
vpaddq ymm14, ymm15, ymm14
vpaddq ymm14, ymm14, ymm13
vmovapd [r8+34784], ymm4
vmovapd [r8+34816], ymm2
read_lanes_01 26624, 15, 4, 2
vpaddq ymm2, ymm15, ymm14
vmovapd [r8+34848], ymm4
vmovapd [r8+34880], ymm6
read_lanes_23 23040, 14, 4, 6
vpsubq ymm6, ymm14, ymm15
vpsubq ymm6, ymm6, ymm13
vpsubq ymm2, ymm2, ymm9
vpsubq ymm5, ymm6, ymm5
vpsubq ymm2, ymm2, ymm8
vpsubq ymm1, ymm5, ymm1
vpsubq ymm5, ymm7, ymm10
vpsubq ymm6, ymm11, ymm12
vpsubq ymm2, ymm2, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm5, ymm5, [r8+34880]
vpsubq ymm6, ymm6, [r8+34272]
vpsubq ymm2, ymm2, [r8+34816]
vpsubq ymm1, ymm1, [r8+34784]
vpsllq ymm7, ymm1, 3
vpsllq ymm8, ymm1, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm1, ymm7, ymm1
vpaddq ymm1, ymm1, [r8+34240]
vpaddq ymm2, ymm2, [r8+34208]
vpaddq ymm5, ymm5, [r8+34176]
vpaddq ymm6, ymm6, [r8+34432]
vmovapd ymm7, [r8+34592]
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
read_lanes_23 12288, 9, 11, 13
vpaddq ymm8, ymm9, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm7, ymm9, ymm7
read_lanes_01 12800, 9, 11, 13
vpsllq ymm13, ymm9, 3
vpsllq ymm14, ymm9, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm9
vpaddq ymm13, ymm13, [r8+34848]
vmovapd [r8+34592], ymm6
read_lanes_23 26624, 14, 15, 6
vpsubq ymm6, ymm14, [r8+34848]
vpsubq ymm6, ymm6, ymm9
vpsllq ymm9, ymm6, 3
vpsllq ymm14, ymm6, 2
vpaddq ymm9, ymm9, ymm14
vpaddq ymm9, ymm9, ymm6
vpaddq ymm9, ymm8, ymm9
vpaddq ymm14, ymm7, ymm13
vmovapd [r8+34848], ymm5
vmovapd [r8+34912], ymm2
vmovapd [r8+34944], ymm1
read_lanes_01 20992, 5, 2, 1
vpsllq ymm1, ymm5, 3
vmovapd [r8+34976], ymm4
vpsllq ymm4, ymm5, 2
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm11, ymm1
vmovapd [r8+35008], ymm15
vmovapd [r8+35040], ymm2
read_lanes_01 15360, 4, 15, 2
vpsubq ymm2, ymm4, ymm11
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm13
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm9, [r8+34240]
vpsubq ymm5, ymm14, [r8+34208]
vpsubq ymm1, ymm1, [r8+34176]
vpsubq ymm2, ymm2, [r8+34432]
vpsubq ymm4, ymm4, ymm10
vpsubq ymm5, ymm5, ymm12
vpsubq ymm1, ymm1, ymm0
vpsubq ymm2, ymm2, ymm3
vmovapd ymm6, [r8+34784]
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm6
vpaddq ymm4, ymm4, ymm7
vpaddq ymm5, ymm5, [r8+34816]
vpaddq ymm1, ymm1, [r8+34880]
vpaddq ymm2, ymm2, [r8+34272]
read_lanes_23 12800, 7, 8, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm11, ymm7, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm9, [r8+35040]
read_lanes_23 20992, 11, 13, 14
vpsubq ymm11, ymm11, [r8+35040]
vpsubq ymm7, ymm11, ymm7
vpsllq ymm11, ymm13, 3
vpsllq ymm14, ymm13, 2
vpaddq ymm11, ymm11, ymm14
vpaddq ymm11, ymm11, ymm13
vpaddq ymm11, ymm11, [r8+35008]
vmovapd [r8+35040], ymm15
vmovapd [r8+35072], ymm2
read_lanes_01 27136, 14, 15, 2
vpsubq ymm2, ymm14, [r8+35008]
vpsubq ymm2, ymm2, ymm13
vpsllq ymm13, ymm2, 3
vpsllq ymm14, ymm2, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm2
vpaddq ymm13, ymm9, ymm13
vpaddq ymm14, ymm7, ymm11
vmovapd [r8+35008], ymm1
vpsllq ymm1, ymm8, 3
vmovapd [r8+35104], ymm5
vpsllq ymm5, ymm8, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm8
vpaddq ymm1, ymm15, ymm1
vmovapd ymm5, [r8+34976]
vpsubq ymm5, ymm5, ymm15
vpsubq ymm5, ymm5, ymm8
vpsubq ymm1, ymm1, ymm9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm1, ymm1, ymm11
vpsubq ymm2, ymm5, ymm2
vpsubq ymm5, ymm13, [r8+34240]
vpsubq ymm7, ymm14, [r8+34208]
vpsubq ymm1, ymm1, [r8+34176]
vpsubq ymm2, ymm2, [r8+34432]
vpsubq ymm5, ymm5, [r8+34880]
vpsubq ymm7, ymm7, [r8+34272]
vpsubq ymm1, ymm1, [r8+34816]
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm10, ymm5
vpaddq ymm6, ymm12, ymm7
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm3, ymm2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm2, [r8+34560]
vpaddq ymm3, ymm0, [r8+34528]
vpaddq ymm7, ymm5, [r8+34496]
vpaddq ymm8, ymm6, [r8+34464]
write_lanes 29184, 2, 3, 7, 8, 9, 10, 11
vmovapd ymm2, [r8+34944]
vpaddq ymm3, ymm2, [r8+34720]
vmovapd ymm7, [r8+34912]
vpaddq ymm8, ymm7, [r8+34688]
vmovapd ymm9, [r8+34848]
vpaddq ymm10, ymm9, [r8+34656]
vmovapd ymm11, [r8+34592]
vpaddq ymm12, ymm11, [r8+34624]
write_lanes 29696, 3, 8, 10, 12, 13, 14, 15
vpaddq ymm3, ymm4, [r8+34368]
vmovapd ymm8, [r8+35104]
vpaddq ymm10, ymm8, [r8+34336]
vmovapd ymm12, [r8+35008]
vpaddq ymm13, ymm12, [r8+34304]
vmovapd ymm14, [r8+35072]
vpaddq ymm15, ymm14, [r8+34752]
vmovapd [r8+34784], ymm1
vmovapd [r8+34816], ymm0
vmovapd [r8+34272], ymm6
write_lanes 30208, 3, 10, 13, 15, 1, 0, 6
read_lanes_01 13312, 0, 1, 3
vpsllq ymm3, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm3, ymm3, ymm6
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm0, ymm3
read_lanes_23 27136, 6, 10, 13
vpsubq ymm0, ymm6, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 13312, 1, 6, 13
vpsllq ymm13, ymm6, 3
vpsllq ymm15, ymm6, 2
vpaddq ymm13, ymm13, ymm15
vpaddq ymm13, ymm13, ymm6
vpaddq ymm13, ymm1, ymm13
vmovapd [r8+34880], ymm5
read_lanes_01 13824, 15, 5, 14
vpsubq ymm1, ymm15, ymm1
vpsubq ymm1, ymm1, ymm6
vpsllq ymm6, ymm1, 3
vpsllq ymm14, ymm1, 2
vpaddq ymm6, ymm6, ymm14
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm3, ymm6
vpaddq ymm14, ymm0, ymm13
vpsllq ymm15, ymm5, 3
vpsllq ymm12, ymm5, 2
vpaddq ymm12, ymm15, ymm12
vpaddq ymm12, ymm12, ymm5
vpaddq ymm12, ymm10, ymm12
vmovapd [r8+34432], ymm4
read_lanes_01 23552, 15, 8, 4
vpsubq ymm4, ymm15, ymm10
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm12, ymm3
vpsubq ymm0, ymm4, ymm0
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm0, ymm1
read_lanes_01 27648, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm10, ymm4, 2
vpaddq ymm5, ymm5, ymm10
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 27648, 10, 12, 13
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 13824, 4, 10, 13
vpsllq ymm13, ymm4, 3
vpsllq ymm15, ymm4, 2
vpaddq ymm13, ymm13, ymm15
vpaddq ymm13, ymm13, ymm4
read_lanes_01 21504, 15, 11, 9
vpaddq ymm9, ymm15, ymm13
vpsubq ymm10, ymm10, ymm15
vpsubq ymm4, ymm10, ymm4
vpsllq ymm10, ymm4, 3
vpsllq ymm13, ymm4, 2
vpaddq ymm10, ymm10, ymm13
vpaddq ymm10, ymm10, ymm4
vpaddq ymm10, ymm5, ymm10
vpaddq ymm13, ymm1, ymm9
read_lanes_01 14336, 15, 7, 2
vpsllq ymm2, ymm15, 3
vmovapd [r8+34176], ymm0
vpsllq ymm0, ymm15, 2
vpaddq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, ymm15
vpaddq ymm0, ymm11, ymm0
vmovapd ymm2, [r8+35040]
vpsubq ymm2, ymm2, ymm11
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm9
vpsubq ymm1, ymm1, ymm4
vpsllq ymm2, ymm12, 3
vpsllq ymm4, ymm12, 2
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm12
vpaddq ymm2, ymm7, ymm2
read_lanes_23 21504, 4, 5, 9
vpsubq ymm4, ymm4, ymm7
vpsubq ymm4, ymm4, ymm12
vpsllq ymm7, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm5
read_lanes_01 28160, 9, 11, 12
vpaddq ymm7, ymm9, ymm7
vmovapd [r8+35040], ymm3
read_lanes_23 14336, 12, 15, 3
vpsubq ymm3, ymm12, ymm9
vpsubq ymm3, ymm3, ymm5
vpsllq ymm5, ymm3, 3
vpsllq ymm9, ymm3, 2
vpaddq ymm5, ymm5, ymm9
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm2, ymm5
vpaddq ymm9, ymm4, ymm7
vpsllq ymm12, ymm15, 3
vmovapd [r8+34208], ymm14
vpsllq ymm14, ymm15, 2
vpaddq ymm12, ymm12, ymm14
vpaddq ymm12, ymm12, ymm15
vmovapd [r8+34240], ymm6
vmovapd [r8+34976], ymm9
read_lanes_01 22016, 14, 6, 9
vpaddq ymm9, ymm14, ymm12
vpsubq ymm8, ymm8, ymm14
vpsubq ymm8, ymm8, ymm15
vpsubq ymm2, ymm9, ymm2
vpsubq ymm4, ymm8, ymm4
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm4, ymm3
vpsllq ymm4, ymm11, 3
vpsllq ymm7, ymm11, 2
vpaddq ymm4, ymm4, ymm7
vpaddq ymm4, ymm4, ymm11
vpaddq ymm4, ymm6, ymm4
read_lanes_23 15360, 7, 8, 9
vpsubq ymm6, ymm7, ymm6
vpsubq ymm6, ymm6, ymm11
read_lanes_23 22016, 7, 9, 11
vpsllq ymm11, ymm7, 3
vpsllq ymm12, ymm7, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm7
read_lanes_01 14848, 12, 14, 15
vpaddq ymm11, ymm12, ymm11
vmovapd [r8+35136], ymm14
vmovapd [r8+35168], ymm8
read_lanes_23 23552, 15, 14, 8
vpsubq ymm8, ymm15, ymm12
vpsubq ymm7, ymm8, ymm7
vpsllq ymm8, ymm7, 3
vpsllq ymm12, ymm7, 2
vpaddq ymm8, ymm8, ymm12
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm4, ymm8
vpaddq ymm12, ymm6, ymm11
vpsllq ymm15, ymm14, 3
vmovapd [r8+35200], ymm9
vpsllq ymm9, ymm14, 2
vpaddq ymm9, ymm15, ymm9
vpaddq ymm9, ymm9, ymm14
vpaddq ymm9, ymm9, [r8+34400]
vmovapd [r8+35232], ymm3
vmovapd [r8+35264], ymm2
read_lanes_01 24064, 15, 3, 2
vpsubq ymm2, ymm15, [r8+34400]
vpsubq ymm2, ymm2, ymm14
vpsubq ymm4, ymm9, ymm4
vpsubq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm11
vpsubq ymm2, ymm2, ymm7
vpsubq ymm6, ymm8, ymm10
vpsubq ymm7, ymm12, ymm13
vpsubq ymm4, ymm4, ymm0
vpsubq ymm2, ymm2, ymm1
vpsubq ymm6, ymm6, ymm5
vpsubq ymm7, ymm7, [r8+34976]
vpsubq ymm4, ymm4, [r8+35264]
vpsubq ymm2, ymm2, [r8+35232]
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm2, ymm8, ymm2
vpaddq ymm2, ymm2, [r8+34240]
vpaddq ymm4, ymm4, [r8+34208]
vpaddq ymm6, ymm6, [r8+35040]
vpaddq ymm7, ymm7, [r8+34176]
read_lanes_01 22528, 8, 9, 11
vpsllq ymm11, ymm8, 3
vpsllq ymm12, ymm8, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm8
vpaddq ymm11, ymm11, [r8+35200]
vpsubq ymm3, ymm3, [r8+35200]
vpsubq ymm3, ymm3, ymm8
read_lanes_23 22528, 8, 12, 14
vpsllq ymm14, ymm8, 3
vpsllq ymm15, ymm8, 2
vpaddq ymm14, ymm14, ymm15
vpaddq ymm14, ymm14, ymm8
vpaddq ymm14, ymm9, ymm14
vmovapd ymm15, [r8+35168]
vpsubq ymm9, ymm15, ymm9
vpsubq ymm8, ymm9, ymm8
vpsllq ymm9, ymm8, 3
vpsllq ymm15, ymm8, 2
vpaddq ymm9, ymm9, ymm15
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm11, ymm9
vpaddq ymm15, ymm3, ymm14
vmovapd [r8+35168], ymm7
vmovapd [r8+35200], ymm6
vmovapd [r8+34400], ymm4
read_lanes_23 24064, 7, 6, 4
vpsllq ymm4, ymm7, 3
vmovapd [r8+35296], ymm2
vpsllq ymm2, ymm7, 2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm7
vmovapd [r8+35328], ymm6
vmovapd [r8+35360], ymm12
read_lanes_01 15872, 4, 6, 12
vpaddq ymm2, ymm4, ymm2
vpsubq ymm4, ymm6, ymm4
vpsubq ymm4, ymm4, ymm7
vpsubq ymm2, ymm2, ymm11
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm2, ymm14
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm9, [r8+34240]
vpsubq ymm6, ymm15, [r8+34208]
vpsubq ymm2, ymm2, [r8+35040]
vpsubq ymm3, ymm3, [r8+34176]
vpsubq ymm4, ymm4, ymm10
vpsubq ymm6, ymm6, ymm13
vpsubq ymm2, ymm2, ymm0
vpsubq ymm3, ymm3, ymm1
vmovapd ymm7, [r8+35232]
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm4, ymm4, ymm8
vpaddq ymm6, ymm6, [r8+35264]
vpaddq ymm2, ymm5, ymm2
vpaddq ymm3, ymm3, [r8+34976]
read_lanes_23 14848, 8, 9, 11
vpsllq ymm11, ymm8, 3
vpsllq ymm12, ymm8, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm8
vpaddq ymm11, ymm11, [r8+35136]
read_lanes_23 15872, 12, 14, 15
vpsubq ymm12, ymm12, [r8+35136]
vpsubq ymm8, ymm12, ymm8
vpsllq ymm12, ymm9, 3
vpsllq ymm15, ymm9, 2
vpaddq ymm12, ymm12, ymm15
vpaddq ymm12, ymm12, ymm9
vpaddq ymm12, ymm12, [r8+35360]
vmovapd [r8+35136], ymm3
vmovapd [r8+35392], ymm2
read_lanes_23 28672, 15, 3, 2
vpsubq ymm2, ymm15, [r8+35360]
vpsubq ymm2, ymm2, ymm9
vpsllq ymm9, ymm2, 3
vpsllq ymm15, ymm2, 2
vpaddq ymm9, ymm9, ymm15
vpaddq ymm9, ymm9, ymm2
vpaddq ymm9, ymm11, ymm9
vpaddq ymm15, ymm8, ymm12
vmovapd [r8+35360], ymm6
vmovapd ymm6, [r8+35328]
vmovapd [r8+35424], ymm4
vpsllq ymm4, ymm6, 3
vmovapd [r8+35456], ymm1
vpsllq ymm1, ymm6, 2
vpaddq ymm1, ymm4, ymm1
vpaddq ymm1, ymm1, ymm6
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm14, ymm3
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm11
vpsubq ymm3, ymm3, ymm8
vpsubq ymm1, ymm1, ymm12
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm9, [r8+34240]
vpsubq ymm4, ymm15, [r8+34208]
vpsubq ymm1, ymm1, [r8+35040]
vpsubq ymm2, ymm2, [r8+34176]
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, [r8+34976]
vpsubq ymm1, ymm1, [r8+35264]
vpsubq ymm2, ymm2, ymm7
vpaddq ymm3, ymm10, ymm3
vpaddq ymm4, ymm13, ymm4
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, [r8+35456]
vmovapd ymm2, [r8+35296]
vpsubq ymm2, ymm2, [r8+34560]
vmovapd ymm5, [r8+34400]
vpsubq ymm5, ymm5, [r8+34528]
vmovapd ymm6, [r8+35200]
vpsubq ymm6, ymm6, [r8+34496]
vmovapd ymm7, [r8+35168]
vpsubq ymm7, ymm7, [r8+34464]
vmovapd ymm8, [r8+35424]
vpsubq ymm8, ymm8, [r8+34720]
vmovapd ymm9, [r8+35360]
vpsubq ymm9, ymm9, [r8+34688]
vmovapd ymm10, [r8+35392]
vpsubq ymm10, ymm10, [r8+34656]
vmovapd ymm11, [r8+35136]
vpsubq ymm11, ymm11, [r8+34624]
vpsubq ymm3, ymm3, [r8+34368]
vpsubq ymm4, ymm4, [r8+34336]
vpsubq ymm0, ymm0, [r8+34304]
vpsubq ymm1, ymm1, [r8+34752]
vpsubq ymm2, ymm2, [r8+34944]
vpsubq ymm5, ymm5, [r8+34912]
vpsubq ymm6, ymm6, [r8+34848]
vpsubq ymm7, ymm7, [r8+34592]
write_lanes 30720, 2, 5, 6, 7, 12, 13, 14
vpsubq ymm2, ymm8, [r8+34432]
vpsubq ymm5, ymm9, [r8+35104]
vpsubq ymm6, ymm10, [r8+35008]
vpsubq ymm7, ymm11, [r8+35072]
write_lanes 31232, 2, 5, 6, 7, 8, 9, 10
vpsubq ymm2, ymm3, [r8+34880]
vpsubq ymm3, ymm4, [r8+34272]
vpsubq ymm0, ymm0, [r8+34816]
vpsubq ymm1, ymm1, [r8+34784]
write_lanes 31744, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+32256], [r8+29184], [r8+32256]; call {estimate}
buffers [r8+32576], [r8+29696], [r8+32576]; call {estimate}
buffers [r8+32896], [r8+30208], [r8+32896]; call {estimate}
buffers [r8+33216], [r8+30720], [r8+33216]; call {estimate}
buffers [r8+33536], [r8+31232], [r8+33536]; call {estimate}
buffers [r8+33856], [r8+31744], [r8+33856]; call {estimate}
buffers [r8+0], [r8+29184], [r8+32256]; call {fold}
buffers [r8+256], [r8+29696], [r8+32576]; call {fold}
buffers [r8+512], [r8+30208], [r8+32896]; call {fold}
buffers [r8+768], [r8+30720], [r8+33216]; call {fold}
buffers [r8+1024], [r8+31232], [r8+33536]; call {fold}
buffers [r8+1280], [r8+31744], [r8+33856]; call {fold}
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
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 22 products in 6 calls, and 22 reductions in 6.
        #[inline(never)]
        pub(super) fn fp24_frobenius_1(_: Form, a: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    348, ["r9" = a.as_mut_ptr()],
                    r"
// 22 to multiply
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
vmovapd ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+576]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
vmovapd ymm2, [r9+rax+768]
vmovapd ymm3, [r9+rax+832]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+896]
vmovapd ymm1, [r9+rax+960]
vmovapd ymm2, [r9+rax+1024]
vmovapd ymm3, [r9+rax+1088]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1152]
vmovapd ymm1, [r9+rax+1216]
vmovapd ymm2, [r9+rax+1280]
vmovapd ymm3, [r9+rax+1344]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1408]
vmovapd ymm1, [r9+rax+1472]
write_lanes 2560, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3296]
vmovapd ymm1, [rcx+rax+3360]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3424]
vmovapd ymm1, [rcx+rax+3488]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3552]
vmovapd ymm1, [rcx+rax+3616]
write_lanes 1280, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3680]
vmovapd ymm1, [rcx+rax+3744]
write_lanes 1792, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3808]
vmovapd ymm1, [rcx+rax+3872]
write_lanes 2304, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3936]
write_lanes 2816, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+3072], [r8+0], [r8+256]; call {multiply}
buffers [r8+3584], [r8+512], [r8+768]; call {multiply}
buffers [r8+4096], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5120], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+5632], [r8+2560], [r8+2816]; call {multiply}
// 22 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3072, 3, 4, 5
vpsubq ymm4, ymm2, ymm4
write_lanes 6144, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 3584, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 3584, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 6656, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 4096, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 4096, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 7168, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 4608, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 4608, 3, 4, 5
vpsubq ymm4, ymm2, ymm4
write_lanes 7680, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 5120, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
read_lanes_23 5120, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 8192, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 5632, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
write_lanes 8704, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9216], [r8+6144], [r8+9216]; call {estimate}
buffers [r8+9536], [r8+6656], [r8+9536]; call {estimate}
buffers [r8+9856], [r8+7168], [r8+9856]; call {estimate}
buffers [r8+10176], [r8+7680], [r8+10176]; call {estimate}
buffers [r8+10496], [r8+8192], [r8+10496]; call {estimate}
buffers [r8+10816], [r8+8704], [r8+10816]; call {estimate}
buffers [r8+0], [r8+6144], [r8+9216]; call {fold}
buffers [r8+256], [r8+6656], [r8+9536]; call {fold}
buffers [r8+512], [r8+7168], [r8+9856]; call {fold}
buffers [r8+768], [r8+7680], [r8+10176]; call {fold}
buffers [r8+1024], [r8+8192], [r8+10496]; call {fold}
buffers [r8+1280], [r8+8704], [r8+10816]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2880]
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
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 20 products in 5 calls, and 20 reductions in 5.
        #[inline(never)]
        pub(super) fn fp24_frobenius_2(_: Form, a: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    290, ["r9" = a.as_mut_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+320]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+448]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+576]
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+704]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+768]
vmovapd ymm1, [r9+rax+832]
vmovapd ymm2, [r9+rax+896]
vmovapd ymm3, [r9+rax+960]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1024]
vmovapd ymm1, [r9+rax+1088]
vmovapd ymm2, [r9+rax+1152]
vmovapd ymm3, [r9+rax+1216]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1280]
vmovapd ymm1, [r9+rax+1344]
vmovapd ymm2, [r9+rax+1408]
vmovapd ymm3, [r9+rax+1472]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3488]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3424]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3360]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3296]
write_lanes 1792, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3552]
write_lanes 2304, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2560], [r8+0], [r8+256]; call {multiply}
buffers [r8+3072], [r8+512], [r8+768]; call {multiply}
buffers [r8+3584], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4608], [r8+2048], [r8+2304]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2560, 3, 4, 5
write_lanes 5120, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 3072, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 3072, 3, 4, 5
write_lanes 5632, 0, 1, 3, 4, 5, 6, 7
read_lanes_23 3584, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 3584, 3, 4, 5
write_lanes 6144, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 4096, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 4096, 3, 4, 5
write_lanes 6656, 3, 4, 0, 1, 5, 6, 7
read_lanes_01 4608, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 4608, 2, 3, 4
write_lanes 7168, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+7680], [r8+5120], [r8+7680]; call {estimate}
buffers [r8+8000], [r8+5632], [r8+8000]; call {estimate}
buffers [r8+8320], [r8+6144], [r8+8320]; call {estimate}
buffers [r8+8640], [r8+6656], [r8+8640]; call {estimate}
buffers [r8+8960], [r8+7168], [r8+8960]; call {estimate}
buffers [r8+0], [r8+5120], [r8+7680]; call {fold}
buffers [r8+256], [r8+5632], [r8+8000]; call {fold}
buffers [r8+512], [r8+6144], [r8+8320]; call {fold}
buffers [r8+768], [r8+6656], [r8+8640]; call {fold}
buffers [r8+1024], [r8+7168], [r8+8960]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2880]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r9+rax+128], ymm1
vmulpd ymm0, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 16 products in 4 calls, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn fp24_frobenius_4(_: Form, a: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    184, ["r9" = a.as_mut_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+320]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+448]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+512]
vmovapd ymm1, [r9+rax+576]
vmovapd ymm2, [r9+rax+640]
vmovapd ymm3, [r9+rax+704]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+768]
vmovapd ymm1, [r9+rax+832]
vmovapd ymm2, [r9+rax+896]
vmovapd ymm3, [r9+rax+960]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1280]
vmovapd ymm1, [r9+rax+1344]
vmovapd ymm2, [r9+rax+1408]
vmovapd ymm3, [r9+rax+1472]
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3424]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3488]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
buffers [r8+2560], [r8+1024], [r8+768]; call {multiply}
buffers [r8+3072], [r8+1280], [r8+256]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm4, ymm2, ymm4
write_lanes 3584, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 2560, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_23 2560, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 4096, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+3584], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+2048], [r8+4928]; call {estimate}
buffers [r8+5248], [r8+4096], [r8+5248]; call {estimate}
buffers [r8+5568], [r8+3072], [r8+5568]; call {estimate}
buffers [r8+0], [r8+3584], [r8+4608]; call {fold}
buffers [r8+256], [r8+2048], [r8+4928]; call {fold}
buffers [r8+512], [r8+4096], [r8+5248]; call {fold}
buffers [r8+768], [r8+3072], [r8+5568]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2880]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm1, ymm0, [r9+rax+1088]
vmovapd [r9+rax+1088], ymm1
vmulpd ymm1, ymm0, [r9+rax+1152]
vmovapd [r9+rax+1152], ymm1
vmulpd ymm0, ymm0, [r9+rax+1216]
vmovapd [r9+rax+1216], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 calls, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp24_frobenius_12(_: Form, a: &mut [Element; 24]) {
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
vmovapd ymm0, [rcx+2880]
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+832]
vmovapd [r9+rax+832], ymm1
vmulpd ymm1, ymm0, [r9+rax+896]
vmovapd [r9+rax+896], ymm1
vmulpd ymm1, ymm0, [r9+rax+960]
vmovapd [r9+rax+960], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm1, ymm0, [r9+rax+1088]
vmovapd [r9+rax+1088], ymm1
vmulpd ymm1, ymm0, [r9+rax+1152]
vmovapd [r9+rax+1152], ymm1
vmulpd ymm1, ymm0, [r9+rax+1216]
vmovapd [r9+rax+1216], ymm1
vmulpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm1
vmulpd ymm1, ymm0, [r9+rax+1344]
vmovapd [r9+rax+1344], ymm1
vmulpd ymm1, ymm0, [r9+rax+1408]
vmovapd [r9+rax+1408], ymm1
vmulpd ymm0, ymm0, [r9+rax+1472]
vmovapd [r9+rax+1472], ymm0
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
                    66, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2976]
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
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 1024, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+2944]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 1856, 4, 2, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+2912]
write_lanes 256, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+256], [r8+1856]; call {multiply}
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
write_lanes 1024, 2, 0, 1, 1, 3, 4, 5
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 57 products in 15 calls, and 28 reductions in 7.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    384, ["r9" = p.as_mut_ptr()],
                    r"
// 27 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2976]
vmulpd ymm1, ymm0, [r9+rax+0]
vmulpd ymm2, ymm0, [r9+rax+64]
vmulpd ymm3, ymm0, [r9+rax+128]
vmulpd ymm0, ymm0, [r9+rax+192]
vaddpd ymm4, ymm1, ymm2
write_lanes 1024, 2, 4, 3, 0, 5, 6, 7
vmovapd ymm4, [r9+rax+320]
vaddpd ymm5, ymm4, [r9+rax+256]
vmovapd ymm6, [r9+rax+384]
vmovapd ymm7, [r9+rax+448]
write_lanes 1280, 4, 5, 6, 7, 8, 9, 10
vaddpd ymm8, ymm3, ymm0
vaddpd ymm9, ymm6, ymm7
vaddpd ymm3, ymm1, ymm3
vaddpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm6, [r9+rax+256]
vaddpd ymm10, ymm4, ymm7
vmovapd ymm11, [r9+rax+512]
write_lanes 2560, 4, 5, 10, 11, 12, 13, 14
vaddpd ymm5, ymm3, ymm0
vaddpd ymm12, ymm2, ymm10
vaddpd ymm13, ymm11, [r9+rax+256]
vmovapd [r8+12032], ymm1
write_lanes 1536, 8, 3, 0, 13, 14, 15, 1
vaddpd ymm0, ymm4, [r9+rax+576]
vaddpd ymm1, ymm6, [r9+rax+640]
write_lanes 1792, 9, 2, 10, 1, 3, 8, 14
vaddpd ymm3, ymm7, [r9+rax+704]
vaddpd ymm8, ymm13, ymm0
vaddpd ymm10, ymm1, ymm3
vaddpd ymm14, ymm13, ymm1
vaddpd ymm15, ymm0, ymm3
vmovapd ymm11, [r9+rax+256]
vmovapd [r8+12064], ymm9
vmovapd [r8+12096], ymm5
write_lanes 2048, 0, 8, 15, 11, 9, 4, 5
vmulpd ymm4, ymm3, [rcx+2784]
vaddpd ymm4, ymm13, ymm4
vaddpd ymm0, ymm0, ymm1
write_lanes 2304, 3, 10, 0, 6, 1, 5, 8
vaddpd ymm1, ymm14, ymm15
write_lanes 256, 12, 14, 1, 2, 3, 5, 8
vaddpd ymm0, ymm4, ymm0
vmulpd ymm1, ymm7, [rcx+2784]
vaddpd ymm1, ymm11, ymm1
vmovapd ymm2, [r8+12096]
write_lanes 0, 2, 4, 0, 1, 3, 5, 8
vaddpd ymm0, ymm6, [r9+rax+320]
vmovapd ymm2, [r8+12064]
vmovapd ymm3, [r9+rax+640]
write_lanes 2816, 7, 2, 0, 3, 4, 5, 6
vaddpd ymm0, ymm1, ymm0
vmovapd ymm1, [r9+rax+576]
vaddpd ymm2, ymm1, [r9+rax+512]
vaddpd ymm4, ymm3, [r9+rax+704]
vaddpd ymm5, ymm3, [r9+rax+512]
vaddpd ymm6, ymm1, [r9+rax+704]
write_lanes 3072, 1, 2, 6, 6, 7, 8, 9
vmovapd ymm2, [rcx+2784]
vmulpd ymm2, ymm2, [r9+rax+704]
vaddpd ymm2, ymm2, [r9+rax+512]
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r9+rax+704]
write_lanes 3328, 3, 4, 1, 1, 7, 8, 9
vaddpd ymm3, ymm5, ymm6
write_lanes 768, 12, 5, 3, 11, 4, 6, 7
vaddpd ymm1, ymm2, ymm1
vmovapd ymm3, [r8+12032]
write_lanes 512, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+3584], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4096], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4608], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+5120], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5632], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+6144], [r8+0], [r8+256]; call {multiply}
buffers [r8+6656], [r8+512], [r8+768]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 6656, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 3584, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_01 4096, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_23 4096, 8, 9, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm7, ymm10
read_lanes_01 6144, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm1, ymm0
write_lanes 7168, 0, 2, 4, 6, 1, 5, 7
read_lanes_01 4608, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm4, ymm0, 2
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm9, ymm2
vpsubq ymm1, ymm1, ymm9
vpsubq ymm0, ymm1, ymm0
read_lanes_23 4608, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm12, ymm5
read_lanes_23 6144, 6, 7, 8
vpsubq ymm6, ymm6, ymm12
vpsubq ymm1, ymm6, ymm1
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm2, ymm6
vpaddq ymm8, ymm2, ymm0
vpsubq ymm5, ymm5, ymm6
vpsubq ymm1, ymm1, ymm8
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_01 5120, 6, 8, 9
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm6
vpaddq ymm9, ymm4, ymm9
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_23 5120, 6, 8, 10
vpsllq ymm10, ymm6, 3
vpsllq ymm11, ymm6, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm6
vpaddq ymm10, ymm7, ymm10
read_lanes_01 6656, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm6, ymm7, ymm6
vpsllq ymm7, ymm4, 3
vpsllq ymm11, ymm4, 2
vpaddq ymm7, ymm7, ymm11
vpaddq ymm7, ymm7, ymm4
vpaddq ymm7, ymm9, ymm7
vpaddq ymm11, ymm9, ymm4
vpsubq ymm7, ymm10, ymm7
vpsubq ymm6, ymm6, ymm11
vpaddq ymm9, ymm9, ymm9
vpaddq ymm10, ymm4, ymm4
vpsubq ymm5, ymm5, ymm7
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm9
vpsubq ymm0, ymm0, ymm10
read_lanes_01 5632, 10, 11, 13
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm10
vpaddq ymm13, ymm8, ymm13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm10
read_lanes_23 5632, 10, 11, 14
vpsllq ymm11, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm11, ymm11, ymm14
vpaddq ymm11, ymm11, ymm10
vpaddq ymm11, ymm12, ymm11
vpsubq ymm3, ymm3, ymm12
vpsubq ymm3, ymm3, ymm10
vpsllq ymm10, ymm8, 3
vpsllq ymm12, ymm8, 2
vpaddq ymm10, ymm10, ymm12
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm13, ymm10
vpaddq ymm12, ymm13, ymm8
vpsubq ymm10, ymm11, ymm10
vpsubq ymm3, ymm3, ymm12
vpaddq ymm11, ymm13, ymm13
vpaddq ymm12, ymm8, ymm8
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm11
vpsubq ymm0, ymm0, ymm12
vpsllq ymm11, ymm0, 3
vpsllq ymm12, ymm0, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm0, ymm11, ymm0
write_lanes 7680, 0, 2, 5, 1, 11, 12, 14
vpsllq ymm0, ymm4, 4
vpsllq ymm1, ymm4, 3
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpaddq ymm0, ymm0, ymm1
write_lanes 8192, 0, 9, 7, 6, 1, 2, 4
vpaddq ymm0, ymm10, ymm10
vpaddq ymm0, ymm0, ymm10
vpaddq ymm1, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm2, ymm13, 2
vpaddq ymm3, ymm13, ymm13
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm8, 2
vpaddq ymm4, ymm8, ymm8
vpaddq ymm3, ymm3, ymm4
write_lanes 8704, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9216], [r8+7168], [r8+9216]; call {estimate}
buffers [r8+9536], [r8+7680], [r8+9536]; call {estimate}
buffers [r8+9856], [r8+8192], [r8+9856]; call {estimate}
buffers [r8+10176], [r8+8704], [r8+10176]; call {estimate}
buffers [r8+0], [r8+7168], [r8+9216]; call {fold}
buffers [r8+256], [r8+7680], [r8+9536]; call {fold}
buffers [r8+512], [r8+8192], [r8+9856]; call {fold}
buffers [r8+768], [r8+8704], [r8+10176]; call {fold}
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+2944]
vmulpd ymm3, ymm1, [rcx+2944]
read_lanes_23 768, 4, 5, 6
vmulpd ymm6, ymm4, [rcx+2944]
vmulpd ymm7, ymm5, [rcx+2944]
read_lanes_01 512, 8, 9, 10
vsubpd ymm10, ymm8, ymm2
vsubpd ymm11, ymm9, ymm3
read_lanes_23 512, 12, 13, 14
vsubpd ymm14, ymm12, ymm6
vsubpd ymm15, ymm13, ymm7
vmovapd [r8+12032], ymm5
vmovapd [r8+12064], ymm4
vmovapd [r8+12096], ymm13
read_lanes_01 0, 5, 4, 13
vaddpd ymm13, ymm5, ymm4
vmovapd [r8+12128], ymm7
vmovapd [r8+12160], ymm12
vmovapd [r8+12192], ymm6
read_lanes_23 0, 7, 12, 6
vmovapd [r8+12224], ymm1
vmovapd [r8+12256], ymm0
write_lanes 2304, 5, 4, 13, 7, 6, 1, 0
vaddpd ymm0, ymm10, ymm11
write_lanes 2048, 10, 11, 0, 14, 1, 6, 13
vaddpd ymm0, ymm7, ymm12
vaddpd ymm1, ymm14, ymm15
vaddpd ymm5, ymm5, ymm7
vaddpd ymm4, ymm4, ymm12
write_lanes 2816, 12, 0, 5, 4, 6, 7, 13
vaddpd ymm0, ymm10, ymm14
vaddpd ymm6, ymm11, ymm15
write_lanes 2560, 15, 1, 0, 6, 7, 10, 11
vaddpd ymm1, ymm5, ymm4
vaddpd ymm0, ymm0, ymm6
vaddpd ymm2, ymm8, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm4, [r8+12256]
vmovapd ymm5, [r8+12224]
write_lanes 3072, 2, 3, 4, 5, 6, 7, 10
vmovapd ymm6, [r8+12192]
vaddpd ymm6, ymm6, [r8+12160]
vmovapd ymm7, [r8+12128]
vaddpd ymm7, ymm7, [r8+12096]
vmovapd ymm10, [r8+12064]
vmovapd ymm11, [r8+12032]
write_lanes 3328, 6, 7, 10, 11, 12, 13, 14
vaddpd ymm12, ymm2, ymm3
vaddpd ymm13, ymm6, ymm7
vaddpd ymm14, ymm2, ymm6
vaddpd ymm15, ymm3, ymm7
vmulpd ymm7, ymm7, [rcx+2784]
vaddpd ymm2, ymm2, ymm7
vmovapd [r8+12128], ymm9
vmovapd [r8+12192], ymm8
write_lanes 1024, 0, 12, 2, 15, 7, 9, 8
vaddpd ymm0, ymm3, ymm6
write_lanes 1280, 1, 13, 14, 0, 3, 6, 7
vaddpd ymm1, ymm14, ymm15
vaddpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm10, ymm11
vaddpd ymm6, ymm4, ymm10
vaddpd ymm7, ymm5, ymm11
vmulpd ymm8, ymm11, [rcx+2784]
vaddpd ymm4, ymm4, ymm8
vaddpd ymm5, ymm5, ymm10
read_lanes_01 256, 8, 9, 10
write_lanes 10752, 3, 5, 8, 9, 10, 11, 12
vaddpd ymm3, ymm6, ymm7
vaddpd ymm5, ymm4, ymm5
vmovapd ymm10, [rcx+2912]
vmulpd ymm11, ymm10, [r8+12192]
vmulpd ymm12, ymm10, [r8+12128]
write_lanes 10496, 2, 7, 11, 12, 13, 14, 15
vmulpd ymm2, ymm10, [r8+12160]
vmulpd ymm7, ymm10, [r8+12096]
vaddpd ymm10, ymm11, ymm12
vaddpd ymm13, ymm8, ymm9
vaddpd ymm14, ymm2, ymm7
vmovapd [r8+12096], ymm6
vmovapd [r8+12160], ymm3
write_lanes 11008, 10, 2, 7, 14, 15, 6, 3
read_lanes_23 256, 3, 6, 10
vaddpd ymm10, ymm3, ymm6
vmovapd [r8+12128], ymm1
write_lanes 11264, 13, 3, 6, 10, 14, 15, 1
vaddpd ymm1, ymm11, ymm2
vaddpd ymm2, ymm12, ymm7
write_lanes 11520, 1, 2, 2, 2, 7, 10, 11
vaddpd ymm3, ymm8, ymm3
vaddpd ymm6, ymm9, ymm6
write_lanes 11776, 3, 6, 6, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm2
write_lanes 1536, 0, 4, 5, 1, 2, 7, 8
vaddpd ymm0, ymm3, ymm6
vmovapd ymm1, [r8+12128]
vmovapd ymm2, [r8+12096]
vmovapd ymm3, [r8+12160]
write_lanes 1792, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+3584], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+4096], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+4608], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+5120], [r8+10496], [r8+10752]; call {multiply}
buffers [r8+5632], [r8+11008], [r8+11264]; call {multiply}
buffers [r8+6144], [r8+11520], [r8+11776]; call {multiply}
buffers [r8+6656], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7168], [r8+1536], [r8+1792]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 4096, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 6656, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 7680, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 4608, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6656, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 7168, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm2, ymm0
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 4608, 4, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_01 5120, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm9, 3
vpsllq ymm8, ymm9, 2
vpaddq ymm5, ymm5, ymm8
vpaddq ymm5, ymm5, ymm9
vpaddq ymm5, ymm6, ymm5
read_lanes_23 7168, 8, 10, 11
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm9
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm7, ymm8
vpaddq ymm9, ymm7, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
vpsllq ymm8, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm8, ymm5
vpsllq ymm8, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpsllq ymm8, ymm7, 4
vpsllq ymm7, ymm7, 3
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm4, 4
vpsllq ymm4, ymm4, 3
vpaddq ymm4, ymm8, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm4
write_lanes 8192, 3, 1, 2, 0, 4, 5, 6
read_lanes_23 5120, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 5632, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 5632, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_01 6144, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 8704, 3, 4, 2, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9216], [r8+7680], [r8+9216]; call {estimate}
buffers [r8+9536], [r8+8192], [r8+9536]; call {estimate}
buffers [r8+9856], [r8+8704], [r8+9856]; call {estimate}
buffers [r8+0], [r8+7680], [r8+9216]; call {fold}
buffers [r8+256], [r8+8192], [r8+9536]; call {fold}
buffers [r8+512], [r8+8704], [r8+9856]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 12 products in 3 calls, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    90, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1024, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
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
write_lanes 1856, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+1856]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 512, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
write_lanes 2112, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2112], [r8+1536]; call {estimate}
buffers [r8+256], [r8+2112], [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1856, 0, 1, 0, 2, 4, 5, 6
read_lanes_23 0, 0, 2, 4
write_lanes 2624, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1856], [r8+2624]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_23 512, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2112, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2112], [r8+1536]; call {estimate}
buffers [r8+0], [r8+2112], [r8+1536]; call {fold}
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
        /// 116 products in 29 calls, and 44 reductions in 11.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    582, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 52 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm1, [r10+rax+64]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+128]
vmovapd ymm6, [r10+rax+192]
write_lanes 768, 1, 4, 5, 6, 7, 8, 9
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, [r9+rax+0]
vaddpd ymm9, ymm0, ymm3
vaddpd ymm10, ymm5, [r10+rax+0]
vaddpd ymm11, ymm1, ymm6
vaddpd ymm12, ymm8, ymm9
write_lanes 1024, 4, 8, 9, 12, 13, 14, 15
vaddpd ymm4, ymm10, ymm11
write_lanes 1280, 7, 10, 11, 4, 8, 9, 12
vmovapd ymm4, [r9+rax+320]
vaddpd ymm7, ymm4, [r9+rax+256]
vmovapd ymm8, [r9+rax+256]
vmovapd ymm9, [r9+rax+384]
write_lanes 1536, 8, 4, 7, 9, 10, 11, 12
vmovapd ymm7, [r10+rax+320]
vaddpd ymm10, ymm7, [r10+rax+256]
vmovapd ymm11, [r10+rax+256]
vmovapd ymm12, [r10+rax+384]
write_lanes 1792, 11, 7, 10, 12, 13, 14, 15
vaddpd ymm10, ymm9, [r9+rax+448]
vaddpd ymm13, ymm12, [r10+rax+448]
vaddpd ymm14, ymm8, ymm9
vaddpd ymm15, ymm4, [r9+rax+448]
vmovapd ymm6, [r9+rax+448]
write_lanes 2048, 6, 10, 14, 15, 5, 1, 3
vaddpd ymm1, ymm11, ymm12
vaddpd ymm3, ymm7, [r10+rax+448]
vmovapd ymm5, [r10+rax+448]
write_lanes 2304, 5, 13, 1, 3, 10, 12, 7
vaddpd ymm7, ymm14, ymm15
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r9+rax+576]
vaddpd ymm10, ymm3, [r9+rax+512]
vmovapd ymm12, [r9+rax+512]
write_lanes 2560, 7, 12, 3, 10, 13, 14, 15
vmovapd ymm7, [r10+rax+576]
vaddpd ymm10, ymm7, [r10+rax+512]
vmovapd ymm13, [r10+rax+512]
write_lanes 2816, 1, 13, 7, 10, 14, 15, 5
vmovapd ymm1, [r9+rax+704]
vaddpd ymm5, ymm1, [r9+rax+640]
vmovapd ymm10, [r10+rax+704]
vaddpd ymm14, ymm10, [r10+rax+640]
vaddpd ymm15, ymm12, [r9+rax+640]
vmovapd ymm12, [r9+rax+640]
write_lanes 3072, 12, 1, 5, 15, 11, 6, 9
vaddpd ymm5, ymm3, ymm1
vaddpd ymm6, ymm13, [r10+rax+640]
vmovapd ymm9, [r10+rax+640]
write_lanes 3328, 9, 10, 14, 6, 11, 13, 1
vaddpd ymm1, ymm7, ymm10
vaddpd ymm11, ymm15, ymm5
vaddpd ymm6, ymm6, ymm1
vaddpd ymm13, ymm8, [r9+rax+0]
vaddpd ymm14, ymm0, ymm4
write_lanes 3584, 5, 11, 13, 14, 15, 0, 10
vaddpd ymm0, ymm2, [r9+rax+384]
vmovapd ymm5, [r9+rax+448]
vaddpd ymm10, ymm5, [r9+rax+192]
vmovapd ymm11, [r10+rax+256]
vaddpd ymm15, ymm11, [r10+rax+0]
vmovapd ymm2, [r10+rax+320]
vaddpd ymm9, ymm2, [r10+rax+64]
write_lanes 3840, 1, 6, 15, 9, 7, 2, 11
vmovapd ymm1, [r10+rax+384]
vaddpd ymm2, ymm1, [r10+rax+128]
vmovapd ymm6, [r10+rax+448]
vaddpd ymm7, ymm6, [r10+rax+192]
vaddpd ymm11, ymm13, ymm14
vaddpd ymm6, ymm15, ymm9
vaddpd ymm1, ymm0, ymm10
write_lanes 4096, 11, 0, 10, 1, 5, 12, 4
vaddpd ymm1, ymm2, ymm7
write_lanes 4352, 6, 2, 7, 1, 4, 5, 11
vaddpd ymm0, ymm13, ymm0
vaddpd ymm1, ymm14, ymm10
vaddpd ymm2, ymm15, ymm2
vaddpd ymm4, ymm9, ymm7
vaddpd ymm1, ymm0, ymm1
vaddpd ymm4, ymm2, ymm4
vaddpd ymm5, ymm8, [r9+rax+512]
vaddpd ymm6, ymm3, [r9+rax+320]
vmovapd ymm7, [r9+rax+640]
vaddpd ymm8, ymm7, [r9+rax+384]
vmovapd ymm9, [r9+rax+704]
vaddpd ymm10, ymm9, [r9+rax+448]
vmovapd ymm11, [r10+rax+512]
vaddpd ymm12, ymm11, [r10+rax+256]
vmovapd ymm13, [r10+rax+576]
vaddpd ymm14, ymm13, [r10+rax+320]
vmovapd ymm15, [r10+rax+640]
vmovapd [r8+18432], ymm4
vaddpd ymm4, ymm15, [r10+rax+384]
vmovapd [r8+18464], ymm1
vmovapd ymm1, [r10+rax+704]
vaddpd ymm15, ymm1, [r10+rax+448]
vaddpd ymm1, ymm5, ymm6
write_lanes 4608, 0, 5, 6, 1, 13, 11, 9
vaddpd ymm0, ymm12, ymm14
write_lanes 4864, 2, 12, 14, 0, 1, 9, 11
vaddpd ymm0, ymm8, ymm10
vaddpd ymm1, ymm4, ymm15
vaddpd ymm2, ymm5, ymm8
write_lanes 5120, 8, 10, 0, 2, 5, 9, 11
vaddpd ymm0, ymm6, ymm10
vaddpd ymm5, ymm12, ymm4
write_lanes 5376, 4, 15, 1, 5, 6, 8, 9
vaddpd ymm1, ymm14, ymm15
vaddpd ymm0, ymm2, ymm0
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vaddpd ymm3, ymm3, [r9+rax+64]
vaddpd ymm4, ymm7, [r9+rax+128]
vmovapd ymm5, [r9+rax+704]
vaddpd ymm5, ymm5, [r9+rax+192]
vmovapd ymm6, [r10+rax+512]
vaddpd ymm6, ymm6, [r10+rax+0]
vmovapd ymm7, [r10+rax+576]
vaddpd ymm7, ymm7, [r10+rax+64]
vmovapd ymm8, [r10+rax+640]
vaddpd ymm8, ymm8, [r10+rax+128]
vmovapd ymm9, [r10+rax+704]
vaddpd ymm9, ymm9, [r10+rax+192]
vaddpd ymm10, ymm2, ymm3
write_lanes 5632, 2, 3, 10, 4, 11, 12, 13
vaddpd ymm10, ymm6, ymm7
write_lanes 5888, 6, 7, 10, 8, 11, 12, 13
vaddpd ymm10, ymm4, ymm5
vaddpd ymm11, ymm8, ymm9
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm3, ymm5
write_lanes 6144, 5, 10, 2, 3, 4, 12, 13
vaddpd ymm4, ymm6, ymm8
vaddpd ymm5, ymm7, ymm9
write_lanes 6400, 9, 11, 4, 5, 6, 7, 8
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [r8+18464]
vmovapd ymm6, [r9+rax+0]
write_lanes 0, 3, 0, 2, 6, 7, 8, 9
vaddpd ymm0, ymm4, ymm5
vmovapd ymm2, [r8+18432]
vmovapd ymm3, [r10+rax+0]
write_lanes 256, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+6656], [r8+512], [r8+768]; call {multiply}
buffers [r8+7168], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+7680], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+8192], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+8704], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+9216], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+9728], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+10240], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+10752], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+11264], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+11776], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+12288], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+12800], [r8+0], [r8+256]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6656, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 12800, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 6656, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_01 7168, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_23 7168, 8, 9, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm7, ymm10
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm1, ymm7
read_lanes_23 7680, 8, 9, 10
vpsubq ymm1, ymm8, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 8192, 5, 8, 10
vpsllq ymm10, ymm5, 3
vpsllq ymm11, ymm5, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm5
vpaddq ymm10, ymm9, ymm10
vpsubq ymm8, ymm8, ymm9
vpsubq ymm5, ymm8, ymm5
vpsllq ymm8, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm5, ymm8, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_23 8704, 7, 8, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
read_lanes_01 8704, 10, 11, 12
vpaddq ymm9, ymm11, ymm9
vpsubq ymm8, ymm8, ymm11
vpsubq ymm7, ymm8, ymm7
read_lanes_01 9216, 8, 10, 11
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
vpaddq ymm11, ymm8, ymm11
read_lanes_23 9216, 12, 13, 14
vpsubq ymm8, ymm12, ymm8
vpsubq ymm8, ymm8, ymm10
vpsllq ymm10, ymm8, 3
vpsllq ymm12, ymm8, 2
vpaddq ymm10, ymm10, ymm12
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm9, ymm10
vpaddq ymm12, ymm7, ymm11
vmovapd [r8+18432], ymm0
read_lanes_01 9728, 14, 15, 0
vpsllq ymm0, ymm14, 3
vmovapd [r8+18464], ymm2
vpsllq ymm2, ymm14, 2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm13, ymm0
vpsubq ymm2, ymm15, ymm13
vpsubq ymm2, ymm2, ymm14
vpsubq ymm0, ymm0, ymm9
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm11
vpsubq ymm2, ymm2, ymm8
write_lanes 13824, 10, 12, 0, 2, 7, 8, 9
read_lanes_23 9728, 7, 8, 9
vpsllq ymm9, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm7, ymm9
read_lanes_01 10240, 11, 13, 14
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm8
read_lanes_23 10240, 8, 11, 14
vpsllq ymm14, ymm8, 3
vpsllq ymm15, ymm8, 2
vpaddq ymm14, ymm14, ymm15
vpaddq ymm14, ymm14, ymm8
vpaddq ymm14, ymm13, ymm14
vpsubq ymm11, ymm11, ymm13
vpsubq ymm8, ymm11, ymm8
vpsllq ymm11, ymm8, 3
vpsllq ymm13, ymm8, 2
vpaddq ymm11, ymm11, ymm13
vpaddq ymm8, ymm11, ymm8
vpaddq ymm8, ymm9, ymm8
vpaddq ymm7, ymm7, ymm14
vpsubq ymm8, ymm8, ymm4
vpsubq ymm7, ymm7, ymm6
vpsubq ymm8, ymm8, ymm5
vpsubq ymm7, ymm7, ymm1
read_lanes_23 10752, 9, 11, 13
vpsllq ymm13, ymm9, 3
vpsllq ymm14, ymm9, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm9
vmovapd [r8+18496], ymm2
read_lanes_01 10752, 14, 15, 2
vpaddq ymm2, ymm15, ymm13
vpsubq ymm11, ymm11, ymm15
vpsubq ymm9, ymm11, ymm9
read_lanes_01 11264, 11, 13, 14
vpsllq ymm14, ymm13, 3
vpsllq ymm15, ymm13, 2
vpaddq ymm14, ymm14, ymm15
vpaddq ymm14, ymm14, ymm13
vpaddq ymm14, ymm11, ymm14
vmovapd [r8+18528], ymm0
vmovapd [r8+18560], ymm6
read_lanes_23 11264, 15, 0, 6
vpsubq ymm0, ymm15, ymm11
vpsubq ymm0, ymm0, ymm13
vpsllq ymm6, ymm0, 3
vpsllq ymm11, ymm0, 2
vpaddq ymm6, ymm6, ymm11
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm9, ymm14
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm12
write_lanes 13312, 8, 7, 0, 1, 2, 5, 6
read_lanes_01 11776, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm2, ymm2, ymm5
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 11776, 5, 6, 7
vpsubq ymm0, ymm5, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 12288, 1, 5, 7
vpsllq ymm7, ymm1, 3
vpsllq ymm8, ymm1, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm1
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm1, ymm5, ymm1
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm2, ymm5
vpaddq ymm6, ymm0, ymm7
read_lanes_23 12288, 8, 9, 11
vpsllq ymm11, ymm9, 3
vpsllq ymm13, ymm9, 2
vpaddq ymm11, ymm11, ymm13
vpaddq ymm11, ymm11, ymm9
vpaddq ymm11, ymm8, ymm11
vpsubq ymm3, ymm3, ymm8
vpsubq ymm3, ymm3, ymm9
vpsubq ymm2, ymm11, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm5, ymm4
vpsubq ymm3, ymm6, [r8+18560]
vpsubq ymm2, ymm2, [r8+18464]
vpsubq ymm0, ymm0, [r8+18432]
vpsubq ymm1, ymm1, ymm10
vpsubq ymm3, ymm3, ymm12
vpsubq ymm2, ymm2, [r8+18528]
vpsubq ymm0, ymm0, [r8+18496]
write_lanes 14336, 1, 3, 2, 0, 5, 6, 7
vpaddq ymm0, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
vmovapd ymm1, [r8+18560]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+18464]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+18432]
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
write_lanes 14848, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+15360], [r8+13312], [r8+15360]; call {estimate}
buffers [r8+15680], [r8+13824], [r8+15680]; call {estimate}
buffers [r8+16000], [r8+14336], [r8+16000]; call {estimate}
buffers [r8+16320], [r8+14848], [r8+16320]; call {estimate}
buffers [r8+0], [r8+13312], [r8+15360]; call {fold}
buffers [r8+256], [r8+13824], [r8+15680]; call {fold}
buffers [r8+512], [r8+14336], [r8+16000]; call {fold}
buffers [r8+768], [r8+14848], [r8+16320]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2816]
write_lanes 1792, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+320]
vaddpd ymm2, ymm1, [r9+rax+64]
vmovapd ymm3, [r9+rax+448]
vaddpd ymm4, ymm3, [r9+rax+192]
vmovapd ymm5, [r10+rax+320]
vaddpd ymm6, ymm5, [r10+rax+64]
vmovapd ymm7, [r10+rax+448]
vaddpd ymm8, ymm7, [r10+rax+192]
vaddpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm6, ymm8
vaddpd ymm1, ymm1, [r9+rax+576]
vaddpd ymm3, ymm3, [r9+rax+704]
vaddpd ymm5, ymm5, [r10+rax+576]
vaddpd ymm6, ymm7, [r10+rax+704]
vaddpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm5, ymm6
write_lanes 1280, 4, 3, 0, 0, 5, 6, 7
read_lanes_23 256, 3, 4, 5
write_lanes 1024, 2, 1, 4, 3, 5, 6, 7
read_lanes_01 256, 1, 2, 3
read_lanes_23 512, 3, 4, 5
write_lanes 1536, 2, 1, 4, 3, 5, 6, 7
read_lanes_01 0, 1, 2, 3
vaddpd ymm2, ymm1, ymm2
read_lanes_01 512, 3, 4, 5
write_lanes 2048, 4, 3, 1, 2, 5, 6, 7
read_lanes_01 768, 1, 2, 3
vaddpd ymm2, ymm1, ymm2
write_lanes 2304, 0, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+11776], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+12288], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+13312], [r8+2048], [r8+2304]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6656, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 12800, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 6656, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 7168, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 7168, 3, 5, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_23 7680, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_01 8192, 3, 5, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm4, ymm5
vpaddq ymm6, ymm1, ymm7
read_lanes_23 8192, 8, 9, 10
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm8, ymm10
read_lanes_01 8704, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm8, ymm1
vpsubq ymm4, ymm4, ymm7
vpsubq ymm1, ymm1, ymm3
read_lanes_23 8704, 3, 7, 8
vpsllq ymm8, ymm3, 3
vpsllq ymm9, ymm3, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm3
vpaddq ymm8, ymm12, ymm8
vpsubq ymm7, ymm7, ymm12
vpsubq ymm3, ymm7, ymm3
read_lanes_01 9216, 7, 9, 10
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm7, ymm10
read_lanes_23 9216, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm9
read_lanes_01 9728, 9, 11, 13
vpsllq ymm13, ymm9, 3
vpsllq ymm14, ymm9, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm9
vpaddq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm8, ymm13, ymm8
vpsubq ymm3, ymm9, ymm3
vpsubq ymm8, ymm8, ymm10
vpsubq ymm3, ymm3, ymm7
read_lanes_23 9728, 7, 9, 10
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm7, ymm10
read_lanes_01 10240, 11, 12, 13
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm9
read_lanes_23 10240, 9, 11, 13
vpsllq ymm13, ymm9, 3
vpsllq ymm14, ymm9, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm9
vpaddq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
read_lanes_01 11776, 11, 12, 14
vpsllq ymm14, ymm11, 3
vpsllq ymm15, ymm11, 2
vpaddq ymm14, ymm14, ymm15
vpaddq ymm14, ymm14, ymm11
vmovapd [r8+18432], ymm6
vmovapd [r8+18464], ymm5
read_lanes_01 10752, 15, 6, 5
vpaddq ymm5, ymm15, ymm14
vmovapd [r8+18496], ymm3
vmovapd [r8+18528], ymm8
read_lanes_01 12800, 14, 3, 8
vpsubq ymm8, ymm14, ymm15
vpsubq ymm8, ymm8, ymm11
vpsubq ymm5, ymm5, ymm10
vpsubq ymm7, ymm8, ymm7
vpsubq ymm5, ymm5, ymm13
vpsubq ymm7, ymm7, ymm9
vpsubq ymm2, ymm5, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10752, 5, 7, 8
vpsllq ymm8, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm5
vpaddq ymm8, ymm6, ymm8
vpsubq ymm6, ymm7, ymm6
vpsubq ymm5, ymm6, ymm5
read_lanes_01 11264, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_23 11264, 10, 11, 13
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm12, 3
vpsllq ymm10, ymm12, 2
vpaddq ymm7, ymm7, ymm10
vpaddq ymm7, ymm7, ymm12
vpaddq ymm7, ymm11, ymm7
vpsubq ymm3, ymm3, ymm11
vpsubq ymm3, ymm3, ymm12
vpsubq ymm7, ymm7, ymm8
vpsubq ymm3, ymm3, ymm5
vpsubq ymm5, ymm7, ymm9
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm4
vpsubq ymm3, ymm3, ymm1
vpsubq ymm5, ymm5, [r8+18528]
vpsubq ymm3, ymm3, [r8+18496]
write_lanes 13824, 2, 0, 5, 3, 6, 7, 8
read_lanes_23 11776, 0, 2, 3
vpsllq ymm3, ymm2, 5
vpsllq ymm5, ymm2, 3
vpaddq ymm3, ymm3, ymm5
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm0, 5
vpsllq ymm5, ymm0, 3
vpaddq ymm3, ymm3, ymm5
vpsubq ymm0, ymm3, ymm0
read_lanes_01 12288, 3, 5, 6
vpsllq ymm6, ymm3, 5
vpsllq ymm7, ymm3, 3
vpaddq ymm6, ymm6, ymm7
vpsubq ymm3, ymm6, ymm3
vpaddq ymm6, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
read_lanes_23 12288, 6, 7, 8
vpsllq ymm8, ymm7, 5
vpsllq ymm9, ymm7, 3
vpaddq ymm8, ymm8, ymm9
vpsubq ymm7, ymm8, ymm7
vpsllq ymm8, ymm6, 5
vpsllq ymm9, ymm6, 3
vpaddq ymm8, ymm8, ymm9
vpsubq ymm6, ymm8, ymm6
read_lanes_01 13312, 8, 9, 10
vpsllq ymm10, ymm8, 5
vpsllq ymm11, ymm8, 3
vpaddq ymm10, ymm10, ymm11
vpsubq ymm8, ymm10, ymm8
vpaddq ymm10, ymm9, ymm9
vpaddq ymm9, ymm10, ymm9
write_lanes 14336, 7, 6, 8, 9, 10, 11, 12
vpaddq ymm6, ymm2, [r8+18464]
vpaddq ymm7, ymm0, [r8+18432]
vpaddq ymm8, ymm4, ymm3
vpaddq ymm9, ymm1, ymm5
write_lanes 14848, 6, 7, 8, 9, 10, 11, 12
vmovapd ymm6, [r8+18464]
vpsubq ymm2, ymm6, ymm2
vmovapd ymm6, [r8+18432]
vpsubq ymm0, ymm6, ymm0
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
write_lanes 16640, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+15360], [r8+13824], [r8+15360]; call {estimate}
buffers [r8+15680], [r8+14336], [r8+15680]; call {estimate}
buffers [r8+16000], [r8+14848], [r8+16000]; call {estimate}
buffers [r8+16320], [r8+16640], [r8+16320]; call {estimate}
buffers [r8+256], [r8+13824], [r8+15360]; call {fold}
buffers [r8+512], [r8+14336], [r8+15680]; call {fold}
buffers [r8+1024], [r8+14848], [r8+16000]; call {fold}
buffers [r8+1280], [r8+16640], [r8+16320]; call {fold}
// 52 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 256, 3, 4, 5
write_lanes 1536, 0, 1, 2, 3, 5, 6, 7
read_lanes_01 1280, 2, 5, 6
vaddpd ymm6, ymm2, ymm5
read_lanes_23 1280, 7, 8, 9
write_lanes 1792, 2, 5, 6, 7, 9, 10, 11
vaddpd ymm9, ymm3, ymm4
vaddpd ymm10, ymm7, ymm8
read_lanes_23 1024, 11, 12, 13
write_lanes 4096, 6, 11, 12, 10, 13, 14, 15
vaddpd ymm0, ymm0, ymm3
vaddpd ymm6, ymm1, ymm4
write_lanes 2048, 4, 9, 0, 6, 13, 14, 15
vaddpd ymm13, ymm2, ymm7
vaddpd ymm14, ymm5, ymm8
vmovapd [r8+18432], ymm7
vmovapd [r8+18464], ymm12
write_lanes 2304, 8, 10, 13, 14, 15, 7, 12
vaddpd ymm7, ymm0, ymm6
write_lanes 18176, 9, 0, 6, 7, 10, 12, 15
vaddpd ymm0, ymm13, ymm14
read_lanes_01 512, 6, 9, 10
write_lanes 4608, 13, 14, 0, 6, 10, 12, 15
read_lanes_23 0, 10, 12, 13
vaddpd ymm13, ymm10, ymm12
vmovapd [r8+18496], ymm8
read_lanes_23 256, 14, 15, 8
vmovapd [r8+18528], ymm11
vmovapd [r8+18560], ymm5
write_lanes 6144, 10, 12, 13, 14, 8, 11, 5
write_lanes 2560, 7, 10, 12, 13, 5, 8, 11
vaddpd ymm5, ymm6, ymm9
read_lanes_23 512, 7, 8, 11
vmovapd [r8+18592], ymm2
write_lanes 5120, 9, 5, 7, 8, 11, 13, 2
write_lanes 2816, 0, 6, 9, 5, 2, 11, 13
vaddpd ymm0, ymm14, ymm15
vaddpd ymm2, ymm7, ymm8
vaddpd ymm5, ymm10, ymm14
write_lanes 3072, 14, 15, 0, 5, 10, 11, 13
vaddpd ymm10, ymm12, ymm15
write_lanes 17152, 15, 0, 5, 10, 11, 12, 13
vaddpd ymm0, ymm6, ymm7
write_lanes 3328, 7, 8, 2, 0, 6, 11, 12
vaddpd ymm6, ymm9, ymm8
vaddpd ymm5, ymm5, ymm10
read_lanes_01 1024, 7, 8, 9
write_lanes 3584, 10, 5, 7, 8, 9, 11, 12
write_lanes 17664, 5, 1, 3, 4, 9, 10, 11
vaddpd ymm1, ymm0, ymm6
write_lanes 5632, 2, 0, 6, 1, 3, 4, 5
vmovapd ymm0, [r8+18592]
vmovapd ymm2, [r8+18560]
write_lanes 3840, 6, 1, 0, 2, 3, 4, 5
vaddpd ymm0, ymm7, ymm8
vmovapd ymm1, [r8+18528]
write_lanes 6400, 7, 8, 0, 1, 2, 3, 4
vaddpd ymm2, ymm1, [r8+18464]
vmovapd ymm3, [r8+18432]
vmovapd ymm4, [r8+18496]
write_lanes 4352, 0, 3, 4, 2, 5, 6, 9
vaddpd ymm0, ymm7, ymm1
vaddpd ymm1, ymm8, [r8+18464]
vmovapd ymm3, [r8+18464]
write_lanes 17408, 3, 2, 0, 1, 4, 5, 6
vaddpd ymm2, ymm0, ymm1
read_lanes_01 768, 3, 4, 5
write_lanes 4864, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 768, 0, 1, 5
write_lanes 17920, 2, 4, 0, 1, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
write_lanes 5376, 4, 2, 0, 1, 5, 6, 7
vaddpd ymm2, ymm0, ymm1
vaddpd ymm0, ymm3, ymm0
vaddpd ymm1, ymm4, ymm1
vaddpd ymm3, ymm0, ymm1
write_lanes 5888, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+6656], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7168], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+7680], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+8192], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+8704], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+9216], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+9728], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+10240], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+10752], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+11264], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+11776], [r8+17152], [r8+17408]; call {multiply}
buffers [r8+12288], [r8+17664], [r8+17920]; call {multiply}
buffers [r8+12800], [r8+18176], [r8+5888]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6656, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 6656, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7168, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 7168, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 7680, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7680, 1, 5, 6
vpsllq ymm6, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm10, ymm6
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_01 8192, 5, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm5, ymm8
read_lanes_23 8192, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsllq ymm7, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm8
read_lanes_01 8704, 11, 12, 13
vpsllq ymm13, ymm11, 3
vpsllq ymm14, ymm11, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm7
vpsubq ymm4, ymm4, ymm9
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 13824, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 8704, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 9216, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 9216, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_01 9728, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_23 9728, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_01 10240, 1, 5, 6
vpsllq ymm6, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm10, ymm6
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_23 10240, 5, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm5, ymm8
read_lanes_01 10752, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsllq ymm7, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm8
read_lanes_23 10752, 11, 12, 13
vpsllq ymm13, ymm11, 3
vpsllq ymm14, ymm11, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm4, ymm9
vpaddq ymm2, ymm2, ymm6
vpaddq ymm0, ymm0, ymm1
write_lanes 14336, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 11264, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 11264, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 11776, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 11776, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 12288, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_23 13312, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_23 12288, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 12800, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
read_lanes_23 12800, 11, 12, 13
vpsllq ymm13, ymm11, 3
vpsllq ymm14, ymm11, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm1, ymm13, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm4, ymm9
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm5
write_lanes 14848, 3, 4, 1, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+15360], [r8+13824], [r8+15360]; call {estimate}
buffers [r8+15680], [r8+14336], [r8+15680]; call {estimate}
buffers [r8+16000], [r8+14848], [r8+16000]; call {estimate}
buffers [r8+0], [r8+13824], [r8+15360]; call {fold}
buffers [r8+256], [r8+14336], [r8+15680]; call {fold}
buffers [r8+512], [r8+14848], [r8+16000]; call {fold}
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
                    90, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [r9+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_23 512, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 512, 3, 4, 5
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 1024, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_23 512, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 1024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+1024], [r8+1536]; call {estimate}
buffers [r8+0], [r8+1024], [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vmovapd ymm4, [r9+rax+0]
write_lanes 256, 4, 0, 2, 0, 5, 6, 7
vmovapd ymm0, [r10+rax+0]
write_lanes 1856, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024], [r8+256], [r8+1856]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 2112, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2112], [r8+1536]; call {estimate}
buffers [r8+256], [r8+2112], [r8+1536]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1856, 0, 3, 0, 0, 2, 4, 5
read_lanes_23 0, 0, 2, 3
write_lanes 2624, 2, 1, 1, 1, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+1856], [r8+2624]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1024, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 512, 2, 4, 5
vpaddq ymm2, ymm3, ymm2
write_lanes 2112, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+1536], [r8+2112], [r8+1536]; call {estimate}
buffers [r8+0], [r8+2112], [r8+1536]; call {fold}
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 calls, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    42, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+3488]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
buffers [r8+1024], [r8+512], [r8+1024]; call {estimate}
buffers [r8+0], [r8+512], [r8+1024]; call {fold}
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
        /// 14 products in 4 calls, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    174, ["r9" = p.as_mut_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vmovapd ymm1, [r9+rax+320]
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+384]
vmovapd ymm3, [r9+rax+448]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+3296]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+3360]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+3744]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
buffers [r8+2048], [r8+512], [r8+768]; call {multiply}
buffers [r8+2560], [r8+1024], [r8+1280]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1536, 3, 4, 5
vpsubq ymm4, ymm2, ymm4
write_lanes 3072, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 2048, 0, 1, 3
vpsubq ymm1, ymm2, ymm1
write_lanes 4096, 0, 1, 1, 1, 3, 4, 5
read_lanes_23 2048, 0, 1, 3
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2560, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
write_lanes 3584, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+3072], [r8+4608]; call {estimate}
buffers [r8+4928], [r8+3584], [r8+4928]; call {estimate}
buffers [r8+5248], [r8+4096], [r8+5248]; call {estimate}
buffers [r8+0], [r8+3072], [r8+4608]; call {fold}
buffers [r8+256], [r8+3584], [r8+4928]; call {fold}
buffers [r8+512], [r8+4096], [r8+5248]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3360]
vmovapd ymm1, [rcx+rax+3744]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536], [r8+0], [r8+768]; call {multiply}
// 4 to reduce
buffers [r8+4608], [r8+1536], [r8+4608]; call {estimate}
buffers [r8+0], [r8+1536], [r8+4608]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2880]
vmulpd ymm0, ymm0, [r9+rax+576]
vmovapd [r9+rax+576], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 50 products in 13 calls, and 44 reductions in 11.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 24],
            t: &mut [[Element; 4]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    391, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 22 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+64]
write_lanes 2816, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+256]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd ymm3, [r10+rax+320]
vaddpd ymm4, ymm3, [r10+rax+64]
vmovapd ymm5, [r10+rax+384]
vaddpd ymm6, ymm5, [r10+rax+128]
vmovapd ymm7, [r10+rax+448]
vaddpd ymm8, ymm7, [r10+rax+192]
vaddpd ymm9, ymm2, ymm4
vaddpd ymm10, ymm6, ymm8
vaddpd ymm11, ymm2, ymm6
vaddpd ymm12, ymm4, ymm8
vmovapd ymm13, [r10+rax+0]
write_lanes 1024, 4, 9, 12, 13, 14, 15, 0
vmulpd ymm0, ymm8, [rcx+2784]
vaddpd ymm0, ymm2, ymm0
vaddpd ymm4, ymm4, ymm6
vmovapd ymm9, [r10+rax+128]
vmovapd [r8+12416], ymm2
write_lanes 1280, 8, 10, 4, 9, 14, 15, 2
vaddpd ymm2, ymm11, ymm12
vaddpd ymm4, ymm0, ymm4
vaddpd ymm8, ymm13, [r10+rax+64]
vaddpd ymm10, ymm9, [r10+rax+192]
vaddpd ymm12, ymm13, ymm9
vmovapd ymm14, [r10+rax+192]
vaddpd ymm15, ymm14, [r10+rax+64]
vmovapd [r8+12448], ymm6
vmovapd ymm6, [r10+rax+64]
vmovapd [r8+12480], ymm4
write_lanes 1536, 6, 8, 15, 1, 7, 3, 4
vmulpd ymm3, ymm14, [rcx+2784]
vaddpd ymm3, ymm13, ymm3
vaddpd ymm4, ymm6, ymm9
write_lanes 1792, 14, 10, 4, 5, 6, 7, 8
vaddpd ymm6, ymm12, ymm15
write_lanes 256, 11, 2, 12, 6, 7, 8, 9
vaddpd ymm2, ymm3, ymm4
vmovapd ymm4, [r8+12480]
write_lanes 0, 0, 4, 3, 2, 6, 7, 8
vaddpd ymm0, ymm1, [r10+rax+320]
vaddpd ymm2, ymm5, [r10+rax+448]
vaddpd ymm3, ymm1, ymm5
vmovapd ymm4, [r10+rax+448]
vaddpd ymm6, ymm4, [r10+rax+320]
vmulpd ymm7, ymm4, [rcx+2784]
vaddpd ymm7, ymm1, ymm7
vaddpd ymm8, ymm5, [r10+rax+320]
vmovapd ymm9, [r11+rax+64]
write_lanes 2304, 4, 2, 8, 9, 10, 11, 12
vaddpd ymm2, ymm3, ymm6
vmovapd ymm10, [r8+12448]
write_lanes 768, 3, 2, 9, 10, 11, 12, 13
vaddpd ymm2, ymm7, ymm8
vmulpd ymm1, ymm1, [rcx+2976]
vmovapd ymm3, [rcx+2976]
vmulpd ymm8, ymm3, [r10+rax+320]
write_lanes 2560, 1, 8, 8, 8, 9, 10, 11
vmulpd ymm1, ymm5, ymm3
vmovapd ymm3, [r10+rax+320]
write_lanes 2048, 3, 0, 6, 1, 5, 8, 9
vmulpd ymm0, ymm4, [rcx+3008]
vmovapd ymm1, [r8+12416]
write_lanes 512, 7, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+4608], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5120], [r8+0], [r8+256]; call {multiply}
buffers [r8+5632], [r8+512], [r8+768]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 5632, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 3072, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
read_lanes_01 5120, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm1, ymm6, ymm1
vpsllq ymm6, ymm0, 3
vpsllq ymm7, ymm0, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm2, ymm6
vpaddq ymm7, ymm2, ymm0
vpsubq ymm5, ymm5, ymm6
vpsubq ymm1, ymm1, ymm7
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_01 3584, 6, 7, 8
vpsllq ymm8, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm6
vpaddq ymm8, ymm4, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm4, ymm4, ymm6
read_lanes_23 3584, 6, 7, 9
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm6
read_lanes_23 5120, 10, 11, 12
vpaddq ymm9, ymm10, ymm9
vpsubq ymm10, ymm11, ymm10
vpsubq ymm6, ymm10, ymm6
vpsllq ymm10, ymm4, 3
vpsllq ymm11, ymm4, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm4
vpaddq ymm10, ymm8, ymm10
vpaddq ymm11, ymm8, ymm4
vpsubq ymm9, ymm9, ymm10
vpsubq ymm6, ymm6, ymm11
vpaddq ymm10, ymm8, ymm8
vpaddq ymm11, ymm4, ymm4
vpsubq ymm5, ymm5, ymm9
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm10
vpsubq ymm0, ymm0, ymm11
read_lanes_01 4096, 10, 11, 12
vpsllq ymm12, ymm10, 3
vpsllq ymm13, ymm10, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm10
vpaddq ymm12, ymm7, ymm12
vpsubq ymm7, ymm11, ymm7
vpsubq ymm7, ymm7, ymm10
read_lanes_23 4096, 10, 11, 13
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm10
vmovapd [r8+12416], ymm11
read_lanes_01 5632, 14, 15, 11
vpaddq ymm11, ymm14, ymm13
vpsubq ymm13, ymm15, ymm14
vpsubq ymm10, ymm13, ymm10
vpsllq ymm13, ymm7, 3
vpsllq ymm14, ymm7, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm7
vpaddq ymm13, ymm12, ymm13
vpaddq ymm14, ymm12, ymm7
vpsubq ymm11, ymm11, ymm13
vpsubq ymm10, ymm10, ymm14
vpaddq ymm12, ymm12, ymm12
vpaddq ymm13, ymm7, ymm7
vpsubq ymm5, ymm5, ymm11
vpsubq ymm1, ymm1, ymm10
vpsubq ymm2, ymm2, ymm12
vpsubq ymm0, ymm0, ymm13
vpsllq ymm13, ymm0, 3
vpsllq ymm14, ymm0, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm0, ymm13, ymm0
write_lanes 6144, 0, 2, 5, 1, 13, 14, 15
vpsllq ymm0, ymm7, 4
vpsllq ymm1, ymm7, 3
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm7, ymm7
vpaddq ymm0, ymm0, ymm1
write_lanes 6656, 0, 12, 11, 10, 1, 2, 5
vpsllq ymm0, ymm4, 6
vpsllq ymm1, ymm4, 4
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm8, 2
vpaddq ymm2, ymm8, ymm8
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm9, ymm9
vpaddq ymm2, ymm2, ymm9
vpaddq ymm4, ymm6, ymm6
vpaddq ymm4, ymm4, ymm6
write_lanes 7168, 0, 1, 2, 4, 5, 6, 7
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, ymm3
vpsubq ymm2, ymm0, [r8+12416]
read_lanes_01 4608, 3, 4, 5
vpsubq ymm3, ymm0, ymm3
vpsubq ymm0, ymm0, ymm4
write_lanes 7680, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+8192], [r8+6144], [r8+8192]; call {estimate}
buffers [r8+8512], [r8+6656], [r8+8512]; call {estimate}
buffers [r8+8832], [r8+7168], [r8+8832]; call {estimate}
buffers [r8+9152], [r8+7680], [r8+9152]; call {estimate}
buffers [r8+0], [r8+6144], [r8+8192]; call {fold}
buffers [r8+256], [r8+6656], [r8+8512]; call {fold}
buffers [r8+512], [r8+7168], [r8+8832]; call {fold}
buffers [r8+768], [r8+7680], [r8+9152]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 10496, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+2976]
vmulpd ymm1, ymm0, [r10+rax+256]
vmulpd ymm2, ymm0, [r10+rax+320]
vmulpd ymm0, ymm0, [r10+rax+384]
vmovapd ymm3, [rcx+3008]
vmulpd ymm3, ymm3, [r10+rax+448]
read_lanes_01 256, 4, 5, 6
vsubpd ymm6, ymm4, [rcx+rax+3040]
read_lanes_01 0, 7, 8, 9
vaddpd ymm9, ymm7, ymm8
read_lanes_23 256, 10, 11, 12
write_lanes 2304, 7, 5, 9, 10, 12, 13, 14
vaddpd ymm9, ymm5, ymm6
read_lanes_23 0, 12, 13, 14
vmovapd [r8+12416], ymm3
write_lanes 2048, 6, 8, 9, 12, 14, 15, 3
vaddpd ymm3, ymm12, ymm13
vaddpd ymm9, ymm10, ymm11
vaddpd ymm7, ymm7, ymm12
vaddpd ymm8, ymm8, ymm13
vaddpd ymm6, ymm10, ymm6
write_lanes 2560, 13, 3, 6, 8, 12, 14, 15
vaddpd ymm3, ymm5, ymm11
write_lanes 2816, 11, 9, 7, 3, 12, 13, 14
vaddpd ymm7, ymm7, ymm8
write_lanes 9728, 7, 10, 11, 9, 8, 12, 13
vaddpd ymm6, ymm6, ymm3
vaddpd ymm7, ymm4, [rcx+rax+3040]
vaddpd ymm8, ymm5, ymm7
write_lanes 9472, 6, 7, 5, 8, 9, 12, 13
vaddpd ymm6, ymm10, ymm7
vmulpd ymm8, ymm11, [rcx+2784]
vaddpd ymm7, ymm7, ymm8
vaddpd ymm8, ymm5, ymm10
write_lanes 10240, 8, 0, 1, 2, 9, 12, 13
vaddpd ymm9, ymm3, ymm6
vaddpd ymm8, ymm7, ymm8
vmulpd ymm4, ymm4, [rcx+2912]
vmulpd ymm5, ymm5, [rcx+2912]
vmulpd ymm10, ymm10, [rcx+2912]
vmulpd ymm11, ymm11, [rcx+2912]
write_lanes 9984, 3, 5, 10, 11, 12, 13, 14
vaddpd ymm3, ymm4, ymm5
write_lanes 1280, 6, 9, 4, 3, 12, 13, 14
vaddpd ymm3, ymm0, [r8+12416]
vmovapd ymm6, [r8+12416]
write_lanes 1024, 7, 8, 6, 3, 9, 12, 13
vaddpd ymm3, ymm10, ymm11
vaddpd ymm7, ymm1, ymm2
vaddpd ymm4, ymm4, ymm10
vaddpd ymm5, ymm5, ymm11
vaddpd ymm1, ymm1, ymm6
vaddpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, ymm5
write_lanes 1792, 7, 4, 0, 2, 6, 8, 9
vaddpd ymm0, ymm1, ymm0
write_lanes 1536, 3, 1, 5, 0, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+3072], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+3584], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+4096], [r8+9472], [r8+9728]; call {multiply}
buffers [r8+4608], [r8+9984], [r8+10240]; call {multiply}
buffers [r8+5120], [r8+10496], [r8+512]; call {multiply}
buffers [r8+5632], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+6144], [r8+1536], [r8+1792]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3072, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3072, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3584, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 3584, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 4096, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 6656, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 4096, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm10, ymm2
vpsubq ymm1, ymm1, ymm10
vpsubq ymm0, ymm1, ymm0
read_lanes_01 4608, 1, 3, 4
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm1
read_lanes_01 5632, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm5, ymm1
vpsllq ymm5, ymm0, 3
vpsllq ymm6, ymm0, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm0
vpaddq ymm5, ymm2, ymm5
vpaddq ymm6, ymm2, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm6
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm5, [rcx+640]
vaddpd ymm6, ymm5, [rcx+rax+3104]
vpsubq ymm6, ymm6, ymm5
vpsubq ymm4, ymm4, ymm6
write_lanes 7168, 4, 1, 2, 0, 6, 7, 8
vpsllq ymm0, ymm3, 3
vpsllq ymm1, ymm3, 2
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm3
read_lanes_23 5632, 1, 2, 4
vpaddq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4608, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 6144, 6, 7, 8
vpsubq ymm2, ymm6, ymm2
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm2, 3
vpsllq ymm6, ymm2, 2
vpaddq ymm3, ymm3, ymm6
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm6, ymm1, ymm4
read_lanes_23 6144, 8, 9, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm7, ymm10
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
write_lanes 7680, 3, 6, 0, 1, 2, 4, 7
read_lanes_01 768, 0, 1, 2
vaddpd ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
read_lanes_23 768, 2, 3, 4
vaddpd ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm5
vpaddq ymm2, ymm2, ymm2
vaddpd ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm3
write_lanes 10752, 0, 1, 2, 3, 4, 6, 7
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [rcx+rax+3168]
vsubpd ymm0, ymm2, ymm0
vaddpd ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 256, 3, 4, 6
vaddpd ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
write_lanes 11264, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 3072, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3072, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3584, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 3584, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 4096, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 6656, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 4096, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm10, ymm2
vpsubq ymm1, ymm1, ymm10
vpsubq ymm0, ymm1, ymm0
read_lanes_01 4608, 1, 3, 4
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm1
read_lanes_01 5632, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm5, ymm1
vpsllq ymm5, ymm0, 3
vpsllq ymm6, ymm0, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm0
vpaddq ymm5, ymm2, ymm5
vpaddq ymm6, ymm2, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm1, ymm6
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 7168, 4, 1, 2, 0, 5, 6, 7
vpsllq ymm0, ymm3, 3
vpsllq ymm1, ymm3, 2
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm3
read_lanes_23 5632, 1, 2, 4
vpaddq ymm0, ymm1, ymm0
vpsubq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4608, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 6144, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
vpaddq ymm5, ymm1, ymm4
read_lanes_23 6144, 7, 8, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm0, ymm9, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
write_lanes 7680, 3, 5, 0, 1, 2, 4, 6
vmovapd ymm0, [rcx+160]
write_lanes 10752, 0, 0, 0, 0, 1, 2, 3
write_lanes 11264, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+8192], [r8+5120], [r8+8192]; call {estimate}
buffers [r8+8512], [r8+6656], [r8+8512]; call {estimate}
buffers [r8+8832], [r8+7168], [r8+8832]; call {estimate}
buffers [r8+9152], [r8+7680], [r8+9152]; call {estimate}
buffers [r8+11776], [r8+10752], [r8+11776]; call {estimate}
buffers [r8+12096], [r8+11264], [r8+12096]; call {estimate}
buffers [r8+0], [r8+5120], [r8+8192]; call {fold}
buffers [r8+256], [r8+6656], [r8+8512]; call {fold}
buffers [r8+512], [r8+7168], [r8+8832]; call {fold}
buffers [r8+768], [r8+7680], [r8+9152]; call {fold}
buffers [r8+1024], [r8+10752], [r8+11776]; call {fold}
buffers [r8+1280], [r8+11264], [r8+12096]; call {fold}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vpaddq ymm1, ymm1, ymm1
read_lanes_23 0, 2, 3, 4
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpaddq ymm2, ymm2, ymm2
vaddpd ymm3, ymm3, [rcx+640]
vpsubq ymm3, ymm3, [rcx+640]
vpaddq ymm3, ymm3, ymm3
write_lanes 3072, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
vmovapd ymm0, [rcx+160]
write_lanes 3072, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+8192], [r8+3072], [r8+8192]; call {estimate}
buffers [r8+0], [r8+3072], [r8+8192]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3232]
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm0
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm0
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm0
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+448], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+512], ymm0
vmovapd [r10+rax+576], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+704], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 60 products in 15 calls, and 36 reductions in 9.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    392, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+320]
vaddpd ymm3, ymm2, [r10+rax+64]
vmovapd ymm4, [r10+rax+384]
vaddpd ymm5, ymm4, [r10+rax+128]
vmovapd ymm6, [r10+rax+448]
vaddpd ymm7, ymm6, [r10+rax+192]
vaddpd ymm8, ymm1, ymm3
vaddpd ymm9, ymm5, ymm7
vaddpd ymm10, ymm1, ymm5
vaddpd ymm11, ymm3, ymm7
vmovapd ymm12, [r10+rax+0]
vmovapd ymm13, [r10+rax+64]
write_lanes 1536, 8, 11, 12, 13, 14, 15, 6
vmulpd ymm6, ymm7, [rcx+2784]
vaddpd ymm6, ymm1, ymm6
vaddpd ymm8, ymm3, ymm5
vmovapd ymm14, [r10+rax+128]
vmovapd ymm15, [r10+rax+192]
vmovapd [r8+12288], ymm3
vmovapd [r8+12320], ymm1
vmovapd [r8+12352], ymm7
write_lanes 1792, 9, 8, 14, 15, 3, 1, 7
vaddpd ymm1, ymm10, ymm11
vaddpd ymm3, ymm6, ymm8
vaddpd ymm7, ymm12, ymm13
vaddpd ymm8, ymm14, ymm15
vaddpd ymm9, ymm12, ymm14
vaddpd ymm11, ymm13, ymm15
vmovapd [r8+12384], ymm5
vmovapd [r8+12416], ymm6
vmovapd [r8+12448], ymm3
write_lanes 2048, 7, 11, 0, 2, 5, 6, 3
vmulpd ymm3, ymm15, [rcx+2784]
vaddpd ymm3, ymm12, ymm3
vaddpd ymm5, ymm13, ymm14
vmovapd ymm6, [r10+rax+448]
write_lanes 2304, 8, 5, 4, 6, 7, 12, 13
vaddpd ymm7, ymm9, ymm11
write_lanes 256, 10, 1, 9, 7, 8, 11, 12
vaddpd ymm1, ymm3, ymm5
vmovapd ymm5, [r8+12416]
vmovapd ymm7, [r8+12448]
write_lanes 0, 5, 7, 3, 1, 8, 9, 10
vaddpd ymm1, ymm0, ymm2
vaddpd ymm3, ymm4, ymm6
vaddpd ymm5, ymm0, ymm4
vaddpd ymm7, ymm2, ymm6
vmulpd ymm8, ymm6, [rcx+2784]
vaddpd ymm8, ymm0, ymm8
vaddpd ymm9, ymm2, ymm4
vaddpd ymm7, ymm5, ymm7
vaddpd ymm9, ymm8, ymm9
vaddpd ymm0, ymm0, [r10+rax+512]
vaddpd ymm2, ymm2, [r10+rax+576]
vaddpd ymm4, ymm4, [r10+rax+640]
vaddpd ymm6, ymm6, [r10+rax+704]
vaddpd ymm10, ymm0, ymm2
write_lanes 2560, 1, 0, 2, 10, 11, 12, 13
vaddpd ymm1, ymm4, ymm6
write_lanes 2816, 3, 4, 6, 1, 10, 11, 12
vaddpd ymm1, ymm0, ymm4
vaddpd ymm3, ymm2, ymm6
vmulpd ymm6, ymm6, [rcx+2784]
vaddpd ymm0, ymm0, ymm6
vaddpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm1, ymm3
write_lanes 768, 5, 7, 1, 4, 6, 10, 11
vaddpd ymm1, ymm0, ymm2
write_lanes 512, 8, 9, 0, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+576]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd ymm4, [r10+rax+512]
write_lanes 3072, 3, 4, 0, 1, 5, 6, 7
vmovapd ymm1, [r10+rax+704]
vaddpd ymm3, ymm1, [r10+rax+640]
vmovapd ymm5, [r10+rax+640]
write_lanes 3328, 2, 5, 1, 3, 6, 7, 8
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm0, ymm1
vmulpd ymm1, ymm1, [rcx+2784]
vaddpd ymm1, ymm4, ymm1
vaddpd ymm0, ymm0, ymm5
vaddpd ymm3, ymm2, ymm3
vmovapd ymm4, [r8+12384]
vmovapd ymm5, [r8+12352]
write_lanes 1280, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm1, ymm0
vmovapd ymm2, [r8+12320]
vmovapd ymm3, [r8+12288]
write_lanes 1024, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+4096], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+4608], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+5120], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+5632], [r8+0], [r8+256]; call {multiply}
buffers [r8+6144], [r8+512], [r8+768]; call {multiply}
buffers [r8+6656], [r8+1024], [r8+1280]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6656, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 3584, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 4096, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm6, 3
vpsllq ymm5, ymm6, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 5632, 5, 7, 8
vpaddq ymm3, ymm5, ymm3
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm2
vpaddq ymm6, ymm4, ymm6
vpaddq ymm7, ymm4, ymm2
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
vpaddq ymm6, ymm4, ymm4
vpaddq ymm7, ymm2, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, ymm7
read_lanes_23 4096, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 4608, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpaddq ymm7, ymm8, ymm8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm0, ymm0, ymm8
vpsllq ymm9, ymm0, 3
vpsllq ymm11, ymm0, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm0, ymm9, ymm0
read_lanes_23 4608, 9, 11, 12
vpsllq ymm12, ymm9, 3
vpsllq ymm13, ymm9, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm9
vpaddq ymm12, ymm10, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm9, ymm10, ymm9
vpaddq ymm10, ymm12, ymm12
vpaddq ymm9, ymm9, ymm9
vpsubq ymm10, ymm10, ymm7
vpsubq ymm8, ymm9, ymm8
read_lanes_23 5120, 9, 11, 12
vpsllq ymm12, ymm9, 3
vpsllq ymm13, ymm9, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm9
read_lanes_01 5120, 13, 14, 15
vpaddq ymm12, ymm14, ymm12
vpsubq ymm11, ymm11, ymm14
vpsubq ymm9, ymm11, ymm9
vpaddq ymm11, ymm12, ymm12
vpaddq ymm13, ymm9, ymm9
vpsubq ymm10, ymm10, ymm11
vpsubq ymm8, ymm8, ymm13
vpsllq ymm11, ymm8, 3
vpsllq ymm13, ymm8, 2
vpaddq ymm11, ymm11, ymm13
vpaddq ymm8, ymm11, ymm8
write_lanes 7168, 0, 1, 8, 10, 11, 13, 14
vpsllq ymm0, ymm6, 4
vpsllq ymm1, ymm6, 3
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm6, ymm6
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm12, 2
vpaddq ymm6, ymm12, ymm12
vpaddq ymm1, ymm1, ymm6
vpsllq ymm6, ymm9, 2
vpaddq ymm8, ymm9, ymm9
vpaddq ymm6, ymm6, ymm8
write_lanes 7680, 0, 7, 1, 6, 8, 9, 10
vpsllq ymm0, ymm2, 6
vpsllq ymm1, ymm2, 4
vpaddq ymm0, ymm0, ymm1
vpaddq ymm1, ymm2, ymm2
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 2
vpaddq ymm2, ymm4, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 8192, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+8704], [r8+7168], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+7680], [r8+9024]; call {estimate}
buffers [r8+9344], [r8+8192], [r8+9344]; call {estimate}
buffers [r8+0], [r8+7168], [r8+8704]; call {fold}
buffers [r8+256], [r8+7680], [r8+9024]; call {fold}
buffers [r8+512], [r8+8192], [r8+9344]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+448]
vaddpd ymm0, ymm0, [r10+rax+320]
vmovapd ymm1, [r10+rax+384]
vaddpd ymm1, ymm1, [r10+rax+320]
vmovapd ymm2, [r10+rax+704]
vaddpd ymm2, ymm2, [r10+rax+576]
vmovapd ymm3, [r10+rax+640]
vaddpd ymm3, ymm3, [r10+rax+576]
read_lanes_01 256, 4, 5, 6
vmulpd ymm4, ymm4, [rcx+2912]
vmulpd ymm5, ymm5, [rcx+2912]
vaddpd ymm5, ymm4, ymm5
write_lanes 768, 0, 2, 4, 5, 6, 7, 8
read_lanes_23 0, 0, 2, 4
vaddpd ymm2, ymm0, ymm2
write_lanes 1024, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+7168], [r8+768], [r8+1024]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6656, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 3
vpsllq ymm3, ymm4, 2
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 5632, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm2, ymm4
vpaddq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm3, ymm0
read_lanes_23 3584, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 4096, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
vpsllq ymm3, ymm6, 3
vpsllq ymm5, ymm6, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 5632, 5, 7, 8
vpaddq ymm3, ymm5, ymm3
vpsubq ymm5, ymm7, ymm5
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm2
vpaddq ymm6, ymm4, ymm6
vpaddq ymm2, ymm4, ymm2
vpsubq ymm3, ymm3, ymm6
vpsubq ymm2, ymm5, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4096, 2, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
read_lanes_01 4608, 5, 6, 7
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm3
read_lanes_01 7168, 3, 5, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
read_lanes_01 6144, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
vpsubq ymm8, ymm9, ymm8
vpsubq ymm3, ymm8, ymm3
vpsllq ymm8, ymm2, 3
vpsllq ymm9, ymm2, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm2
vpaddq ymm8, ymm4, ymm8
vpaddq ymm2, ymm4, ymm2
vpsubq ymm4, ymm7, ymm8
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm2
read_lanes_23 4608, 3, 7, 8
vpsllq ymm8, ymm3, 3
vpsllq ymm9, ymm3, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm3
vpaddq ymm8, ymm6, ymm8
vpsubq ymm6, ymm7, ymm6
vpsubq ymm3, ymm6, ymm3
read_lanes_01 5120, 6, 7, 9
vpsllq ymm9, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm6
read_lanes_23 6144, 10, 11, 12
vpaddq ymm9, ymm10, ymm9
vpsubq ymm10, ymm11, ymm10
vpsubq ymm6, ymm10, ymm6
vpsllq ymm10, ymm3, 3
vpsllq ymm11, ymm3, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm3
vpaddq ymm10, ymm8, ymm10
vpaddq ymm3, ymm8, ymm3
vpsubq ymm8, ymm9, ymm10
vpsubq ymm3, ymm6, ymm3
vpsubq ymm6, ymm8, ymm4
vpsubq ymm3, ymm3, ymm2
read_lanes_23 5120, 8, 9, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm7, ymm10
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsllq ymm8, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm5
read_lanes_01 6656, 9, 11, 12
vpaddq ymm8, ymm9, ymm8
vpsubq ymm9, ymm11, ymm9
vpsubq ymm5, ymm9, ymm5
vpsllq ymm9, ymm7, 3
vpsllq ymm11, ymm7, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm10, ymm9
vpaddq ymm7, ymm10, ymm7
vpsubq ymm8, ymm8, ymm9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm6, ymm6, ymm8
vpsubq ymm3, ymm3, ymm5
write_lanes 7680, 1, 0, 6, 3, 7, 9, 10
vpaddq ymm0, ymm8, ymm8
vpaddq ymm0, ymm0, ymm8
vpaddq ymm1, ymm5, ymm5
vpaddq ymm1, ymm1, ymm5
write_lanes 8192, 4, 2, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+8192], [r8+9024]; call {estimate}
buffers [r8+768], [r8+7680], [r8+8704]; call {fold}
buffers [r8+1024], [r8+8192], [r8+9024]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+2944]
vmulpd ymm3, ymm1, [rcx+2944]
read_lanes_23 256, 4, 5, 6
vmulpd ymm6, ymm4, [rcx+2944]
vmulpd ymm7, ymm5, [rcx+2944]
read_lanes_01 256, 8, 9, 10
vsubpd ymm10, ymm8, ymm2
vsubpd ymm11, ymm9, ymm3
read_lanes_01 1024, 12, 13, 14
vsubpd ymm14, ymm12, ymm6
vsubpd ymm15, ymm13, ymm7
vmovapd [r8+12288], ymm5
vmovapd [r8+12320], ymm4
vmovapd [r8+12352], ymm13
read_lanes_01 0, 5, 4, 13
vaddpd ymm13, ymm5, ymm4
vmovapd [r8+12384], ymm7
vmovapd [r8+12416], ymm12
vmovapd [r8+12448], ymm6
read_lanes_01 768, 7, 12, 6
vmovapd [r8+12480], ymm1
vmovapd [r8+12512], ymm0
write_lanes 2560, 5, 4, 13, 7, 6, 1, 0
vaddpd ymm0, ymm10, ymm11
write_lanes 2304, 10, 11, 0, 14, 1, 6, 13
vaddpd ymm0, ymm7, ymm12
vaddpd ymm1, ymm14, ymm15
vaddpd ymm5, ymm5, ymm7
vaddpd ymm4, ymm4, ymm12
write_lanes 3072, 12, 0, 5, 4, 6, 7, 13
vaddpd ymm0, ymm10, ymm14
vaddpd ymm6, ymm11, ymm15
write_lanes 2816, 15, 1, 0, 6, 7, 10, 11
vaddpd ymm1, ymm5, ymm4
vaddpd ymm0, ymm0, ymm6
vaddpd ymm2, ymm8, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm4, [r8+12512]
vmovapd ymm5, [r8+12480]
write_lanes 3328, 2, 3, 4, 5, 6, 7, 10
vmovapd ymm6, [r8+12448]
vaddpd ymm6, ymm6, [r8+12416]
vmovapd ymm7, [r8+12384]
vaddpd ymm7, ymm7, [r8+12352]
vmovapd ymm10, [r8+12320]
vmovapd ymm11, [r8+12288]
write_lanes 9664, 6, 7, 10, 11, 12, 13, 14
vaddpd ymm12, ymm2, ymm3
vaddpd ymm13, ymm6, ymm7
vaddpd ymm14, ymm2, ymm6
vaddpd ymm15, ymm3, ymm7
vmulpd ymm7, ymm7, [rcx+2784]
vaddpd ymm2, ymm2, ymm7
vmovapd [r8+12384], ymm9
vmovapd [r8+12448], ymm8
write_lanes 1280, 0, 12, 2, 15, 7, 9, 8
vaddpd ymm0, ymm3, ymm6
write_lanes 1536, 1, 13, 14, 0, 3, 6, 7
vaddpd ymm1, ymm14, ymm15
vaddpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm10, ymm11
vaddpd ymm6, ymm4, ymm10
vaddpd ymm7, ymm5, ymm11
vmulpd ymm8, ymm11, [rcx+2784]
vaddpd ymm4, ymm4, ymm8
vaddpd ymm5, ymm5, ymm10
read_lanes_23 0, 8, 9, 10
read_lanes_23 768, 10, 11, 12
write_lanes 10176, 3, 5, 9, 10, 12, 13, 14
vaddpd ymm3, ymm6, ymm7
vaddpd ymm5, ymm4, ymm5
vmovapd ymm12, [rcx+2912]
vmulpd ymm13, ymm12, [r8+12448]
vmulpd ymm14, ymm12, [r8+12384]
vmulpd ymm15, ymm12, [r8+12416]
vmovapd [r8+12416], ymm6
vmovapd [r8+12384], ymm3
vmovapd [r8+12448], ymm1
write_lanes 9920, 2, 7, 14, 15, 6, 3, 1
vmulpd ymm1, ymm12, [r8+12352]
vaddpd ymm2, ymm15, ymm1
vaddpd ymm3, ymm10, ymm11
vaddpd ymm6, ymm13, ymm15
vaddpd ymm7, ymm14, ymm1
write_lanes 10432, 1, 2, 6, 7, 12, 13, 14
vaddpd ymm1, ymm8, ymm10
vaddpd ymm2, ymm9, ymm11
write_lanes 10688, 11, 3, 1, 2, 8, 9, 10
vaddpd ymm3, ymm6, ymm7
write_lanes 1792, 0, 4, 5, 3, 6, 7, 8
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r8+12448]
vmovapd ymm2, [r8+12416]
vmovapd ymm3, [r8+12384]
write_lanes 2048, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1280]; call {carry}
buffers [r8+1792]; call {carry}
buffers [r8+3584], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+4096], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+4608], [r8+3328], [r8+9664]; call {multiply}
buffers [r8+5120], [r8+9920], [r8+10176]; call {multiply}
buffers [r8+5632], [r8+10432], [r8+10688]; call {multiply}
buffers [r8+6144], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+6656], [r8+1792], [r8+2048]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 4096, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 6144, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 7680, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 4608, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6144, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 6656, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm2, ymm0
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 4608, 4, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_01 5120, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm9, 3
vpsllq ymm8, ymm9, 2
vpaddq ymm5, ymm5, ymm8
vpaddq ymm5, ymm5, ymm9
vpaddq ymm5, ymm6, ymm5
read_lanes_23 6656, 8, 10, 11
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm9
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm7, ymm8
vpaddq ymm9, ymm7, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
vpsllq ymm8, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm8, ymm5
vpsllq ymm8, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpsllq ymm8, ymm7, 4
vpsllq ymm7, ymm7, 3
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm4, 4
vpsllq ymm4, ymm4, 3
vpaddq ymm4, ymm8, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm4
write_lanes 8192, 3, 1, 2, 0, 4, 5, 6
read_lanes_23 5120, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 7168, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
read_lanes_01 5632, 3, 4, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm1, ymm5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 5632, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 10944, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 1024, 0, 1, 2
read_lanes_01 256, 2, 3, 4
vsubpd ymm0, ymm0, ymm2
vaddpd ymm0, ymm0, [rcx+640]
vpsubq ymm0, ymm0, [rcx+640]
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
read_lanes_23 256, 2, 3, 4
read_lanes_01 1024, 4, 5, 6
vsubpd ymm2, ymm2, ymm4
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vsubpd ymm3, ymm3, ymm5
vaddpd ymm3, ymm3, [rcx+640]
vpsubq ymm3, ymm3, [rcx+640]
write_lanes 11456, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 3584, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 3584, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 4096, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 6144, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 7680, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 4608, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6144, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 6656, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm2, ymm0
vpsubq ymm3, ymm4, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 4608, 4, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_01 5120, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm9, 3
vpsllq ymm8, ymm9, 2
vpaddq ymm5, ymm5, ymm8
vpaddq ymm5, ymm5, ymm9
vpaddq ymm5, ymm6, ymm5
read_lanes_23 6656, 8, 10, 11
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm9
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm7, ymm8
vpaddq ymm9, ymm7, ymm4
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
vpsllq ymm8, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm8, ymm5
vpsllq ymm8, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm8, ymm6
vpsllq ymm8, ymm7, 4
vpsllq ymm7, ymm7, 3
vpaddq ymm7, ymm8, ymm7
vpsllq ymm8, ymm4, 4
vpsllq ymm4, ymm4, 3
vpaddq ymm4, ymm8, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm4
write_lanes 8192, 3, 1, 2, 0, 4, 5, 6
read_lanes_23 5120, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_23 7168, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
read_lanes_01 5632, 3, 4, 5
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm1, ymm5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 5632, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 10944, 3, 4, 2, 0, 1, 5, 6
vmovapd ymm0, [rcx+160]
write_lanes 11456, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+8704], [r8+7680], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+8192], [r8+9024]; call {estimate}
buffers [r8+9344], [r8+10944], [r8+9344]; call {estimate}
buffers [r8+11968], [r8+11456], [r8+11968]; call {estimate}
buffers [r8+256], [r8+7680], [r8+8704]; call {fold}
buffers [r8+1024], [r8+8192], [r8+9024]; call {fold}
buffers [r8+1280], [r8+10944], [r8+9344]; call {fold}
buffers [r8+1536], [r8+11456], [r8+11968]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2880]
vmovapd [r9+rax+512], ymm0
vmulpd ymm0, ymm1, [rcx+2880]
vmovapd [r9+rax+576], ymm0
read_lanes_23 768, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2880]
vmovapd [r9+rax+640], ymm0
vmulpd ymm0, ymm1, [rcx+2880]
vmovapd [r9+rax+704], ymm0
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r10+rax+384], ymm0
vmovapd [r10+rax+448], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r10+rax+512], ymm0
vmovapd [r10+rax+576], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+704], ymm1
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 111 products in 28 calls, and 44 reductions in 11.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
            q: &[[Element; 4]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    492, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+320]
vaddpd ymm1, ymm0, [r11+rax+256]
vmovapd ymm2, [r10+rax+512]
vmovapd ymm3, [r10+rax+576]
vmovapd ymm4, [r10+rax+640]
write_lanes 0, 2, 3, 1, 4, 5, 6, 7
vaddpd ymm1, ymm2, ymm3
write_lanes 1024, 2, 3, 1, 4, 5, 6, 7
vmovapd ymm5, [r11+rax+256]
vmovapd ymm6, [r11+rax+384]
write_lanes 256, 5, 0, 1, 6, 7, 8, 9
vaddpd ymm1, ymm6, [r11+rax+448]
vaddpd ymm7, ymm4, [r10+rax+704]
vaddpd ymm5, ymm5, ymm6
vaddpd ymm0, ymm0, [r11+rax+448]
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm3, [r10+rax+704]
vaddpd ymm4, ymm5, ymm0
vmovapd ymm5, [r10+rax+704]
write_lanes 512, 5, 1, 0, 4, 6, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 1536, 5, 2, 3, 0, 1, 4, 6
vmovapd ymm1, [r11+rax+448]
write_lanes 768, 1, 7, 3, 0, 2, 4, 5
vmovapd ymm0, [r11+rax+64]
vaddpd ymm1, ymm0, [r11+rax+0]
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+128]
write_lanes 1280, 2, 0, 1, 3, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vaddpd ymm0, ymm0, [r11+rax+192]
vaddpd ymm2, ymm1, ymm0
vmovapd ymm3, [r11+rax+192]
write_lanes 1792, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
buffers [r8+2560], [r8+512], [r8+768]; call {multiply}
buffers [r8+3072], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+3584], [r8+1536], [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm3, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm5
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r10+rax+256]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vaddpd ymm3, ymm2, [r10+rax+320]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm3, ymm0
read_lanes_01 3072, 3, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm3, ymm5
read_lanes_23 3072, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 3584, 4, 6, 8
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm4, ymm8, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm3, ymm3, ymm4
read_lanes_23 3584, 7, 8, 9
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm5, ymm4
vaddpd ymm5, ymm2, [r10+rax+64]
vpsubq ymm5, ymm5, ymm2
vpsubq ymm3, ymm5, ymm3
vaddpd ymm5, ymm2, [r10+rax+128]
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm4
write_lanes 4096, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm3, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm5
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm2, ymm0
read_lanes_01 3072, 3, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm3, ymm5
read_lanes_23 3072, 6, 7, 8
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 3584, 4, 6, 8
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm4, ymm8, ymm4
vpaddq ymm4, ymm7, ymm4
vpaddq ymm3, ymm3, ymm4
read_lanes_23 3584, 7, 8, 9
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm6, ymm5
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 4096, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+4096], [r8+4608]; call {estimate}
buffers [r8+0], [r8+4096], [r8+4608]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+704]
vaddpd ymm0, ymm0, [r10+rax+640]
vmovapd ymm1, [r11+rax+384]
vaddpd ymm2, ymm1, [r11+rax+256]
vmovapd ymm3, [r11+rax+0]
vmovapd ymm4, [r11+rax+64]
write_lanes 256, 2, 0, 3, 4, 5, 6, 7
vmovapd ymm0, [r10+rax+640]
vaddpd ymm0, ymm0, [r10+rax+512]
vaddpd ymm2, ymm3, ymm4
vmovapd ymm3, [r11+rax+320]
write_lanes 768, 2, 3, 1, 1, 4, 5, 6
vmovapd ymm1, [r11+rax+192]
vaddpd ymm1, ymm1, [r11+rax+128]
read_lanes_01 0, 2, 3, 4
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm0, ymm2, ymm3
read_lanes_23 0, 1, 2, 3
write_lanes 1024, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4096], [r8+256], [r8+512]; call {multiply}
buffers [r8+4928], [r8+768], [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2560, 3, 4, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm3
read_lanes_01 4096, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+640]
vaddpd ymm3, ymm1, [r10+rax+384]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm1, [r10+rax+448]
vpsubq ymm3, ymm3, ymm1
vpsubq ymm0, ymm3, ymm0
read_lanes_01 3072, 3, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm3, ymm5
read_lanes_23 3072, 6, 7, 9
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm8, ymm7
read_lanes_01 3584, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsllq ymm6, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm4
vpaddq ymm5, ymm5, ymm6
read_lanes_23 3584, 6, 8, 9
vpsubq ymm7, ymm8, ymm7
vpsubq ymm6, ymm7, ymm6
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm1, [r10+rax+0]
vpsubq ymm4, ymm4, ymm1
vpsubq ymm4, ymm4, ymm5
vaddpd ymm5, ymm1, [r10+rax+192]
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 5440, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2560, 3, 4, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm3
read_lanes_01 4096, 7, 8, 9
vpaddq ymm6, ymm7, ymm6
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm6, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 3072, 3, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm3, ymm5
read_lanes_23 3072, 6, 7, 9
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm8, ymm7
read_lanes_01 3584, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsllq ymm6, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm4
vpaddq ymm5, ymm5, ymm6
read_lanes_23 3584, 6, 8, 9
vpsubq ymm7, ymm8, ymm7
vpsubq ymm6, ymm7, ymm6
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm1, ymm5
vpsubq ymm1, ymm1, ymm3
write_lanes 5440, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+5440], [r8+4608]; call {estimate}
buffers [r8+256], [r8+5440], [r8+4608]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+320]
vaddpd ymm1, ymm0, [r11+rax+256]
vmovapd ymm2, [r11+rax+448]
vaddpd ymm3, ymm2, [r11+rax+384]
vmovapd ymm4, [r11+rax+384]
vaddpd ymm4, ymm4, [r11+rax+256]
vaddpd ymm0, ymm0, ymm2
vaddpd ymm5, ymm4, ymm0
write_lanes 6976, 3, 4, 0, 5, 6, 7, 8
vmovapd ymm0, [r11+rax+192]
vaddpd ymm3, ymm0, [r11+rax+128]
vmovapd ymm4, [r11+rax+128]
vaddpd ymm4, ymm4, [r11+rax+0]
vaddpd ymm5, ymm0, [r11+rax+64]
write_lanes 5952, 0, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm4, ymm5
vmovapd ymm3, [r11+rax+256]
write_lanes 6464, 0, 3, 1, 2, 4, 5, 6
read_lanes_23 256, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm0, ymm2
vaddpd ymm5, ymm3, ymm1
vaddpd ymm6, ymm0, ymm3
vaddpd ymm7, ymm2, ymm1
write_lanes 1024, 0, 2, 4, 7, 8, 9, 10
vmulpd ymm8, ymm1, [rcx+2784]
vaddpd ymm8, ymm0, ymm8
vaddpd ymm2, ymm2, ymm3
write_lanes 1280, 3, 1, 5, 2, 9, 10, 11
vaddpd ymm3, ymm6, ymm7
write_lanes 7232, 5, 6, 7, 3, 9, 10, 11
vaddpd ymm2, ymm8, ymm2
read_lanes_01 0, 5, 7, 9
vaddpd ymm9, ymm5, ymm7
read_lanes_01 256, 10, 11, 12
vaddpd ymm12, ymm10, ymm11
vaddpd ymm13, ymm5, ymm10
vaddpd ymm14, ymm7, ymm11
vmovapd [r8+15616], ymm8
vmovapd [r8+15648], ymm2
write_lanes 1536, 5, 7, 9, 14, 15, 8, 2
write_lanes 6208, 11, 12, 13, 14, 2, 8, 9
vmulpd ymm2, ymm11, [rcx+2784]
vaddpd ymm2, ymm5, ymm2
vaddpd ymm5, ymm7, ymm10
write_lanes 1792, 10, 11, 12, 5, 7, 8, 9
vaddpd ymm7, ymm13, ymm14
write_lanes 768, 6, 3, 13, 7, 8, 9, 10
write_lanes 6720, 7, 0, 4, 1, 3, 6, 8
vaddpd ymm0, ymm2, ymm5
vmovapd ymm1, [r8+15616]
vmovapd ymm3, [r8+15648]
write_lanes 512, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+3072], [r8+5952], [r8+6208]; call {multiply}
buffers [r8+3584], [r8+6464], [r8+6720]; call {multiply}
buffers [r8+5440], [r8+6976], [r8+7232]; call {multiply}
buffers [r8+7488], [r8+512], [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 3
vpsllq ymm3, ymm4, 2
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 7488, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 8000, 1, 3, 2, 0, 4, 5, 6
read_lanes_01 2560, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 3
vpsllq ymm3, ymm4, 2
vpaddq ymm1, ymm1, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 7488, 3, 5, 6
vpaddq ymm1, ymm3, ymm1
vpsubq ymm3, ymm5, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm2, ymm4
vpaddq ymm5, ymm2, ymm0
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm3, ymm5
vpaddq ymm2, ymm2, ymm2
vpaddq ymm0, ymm0, ymm0
write_lanes 8512, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+8000], [r8+4608]; call {estimate}
buffers [r8+9024], [r8+8512], [r8+9024]; call {estimate}
buffers [r8+512], [r8+8000], [r8+4608]; call {fold}
buffers [r8+768], [r8+8512], [r8+9024]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+576]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd ymm2, [r10+rax+704]
vaddpd ymm3, ymm2, [r10+rax+640]
vmovapd ymm4, [r10+rax+640]
write_lanes 9344, 1, 4, 2, 3, 5, 6, 7
vaddpd ymm1, ymm4, [r10+rax+512]
vaddpd ymm2, ymm0, ymm2
vaddpd ymm3, ymm1, ymm2
vmovapd ymm4, [r11+rax+128]
write_lanes 9856, 1, 2, 3, 4, 5, 6, 7
read_lanes_23 256, 1, 2, 3
read_lanes_23 0, 3, 4, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 1024, 1, 3, 5, 4, 6, 7, 8
vaddpd ymm5, ymm4, ymm2
vaddpd ymm1, ymm1, ymm4
vaddpd ymm3, ymm3, ymm2
write_lanes 1536, 2, 5, 1, 3, 4, 6, 7
vaddpd ymm1, ymm1, ymm3
read_lanes_01 512, 2, 3, 4
vaddpd ymm4, ymm2, ymm3
read_lanes_23 512, 5, 6, 7
write_lanes 1280, 2, 3, 4, 5, 7, 8, 9
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm2, ymm5
write_lanes 6720, 5, 6, 7, 8, 9, 10, 11
vaddpd ymm5, ymm3, ymm6
write_lanes 1792, 6, 7, 8, 5, 9, 10, 11
vaddpd ymm6, ymm8, ymm5
write_lanes 6208, 6, 2, 3, 4, 7, 8, 9
vmovapd ymm2, [r10+rax+64]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd ymm4, [r10+rax+0]
write_lanes 5952, 1, 4, 2, 3, 7, 8, 9
vmovapd ymm1, [r10+rax+192]
vaddpd ymm3, ymm1, [r10+rax+128]
vaddpd ymm4, ymm4, [r10+rax+128]
vmovapd ymm7, [r10+rax+128]
write_lanes 6464, 7, 1, 3, 4, 8, 9, 10
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm4, ymm1
vmovapd ymm3, [r10+rax+512]
write_lanes 6976, 1, 2, 3, 0, 4, 7, 8
read_lanes_01 768, 0, 1, 2
write_lanes 7232, 5, 6, 0, 1, 2, 3, 4
vaddpd ymm2, ymm0, ymm1
read_lanes_23 768, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
write_lanes 9600, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm4
vaddpd ymm2, ymm0, ymm1
read_lanes_01 256, 3, 4, 5
write_lanes 10112, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+2048], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+2560], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7488], [r8+5952], [r8+6208]; call {multiply}
buffers [r8+8000], [r8+6464], [r8+6720]; call {multiply}
buffers [r8+8512], [r8+6976], [r8+7232]; call {multiply}
buffers [r8+10368], [r8+9344], [r8+9600]; call {multiply}
buffers [r8+10880], [r8+9856], [r8+10112]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 2560, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 7488, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 12416, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 7488, 1, 5, 6
vpsllq ymm6, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm10, ymm6
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_01 8000, 5, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm5, ymm8
read_lanes_23 8000, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsllq ymm7, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm8
read_lanes_01 8512, 11, 12, 13
vpsllq ymm13, ymm11, 3
vpsllq ymm14, ymm11, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
write_lanes 11904, 7, 9, 6, 1, 5, 8, 10
read_lanes_23 8512, 5, 8, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm5, ymm10
read_lanes_01 10368, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 10368, 8, 11, 13
vpsllq ymm13, ymm8, 3
vpsllq ymm14, ymm8, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm8
vpaddq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpsllq ymm11, ymm8, 3
vpsllq ymm12, ymm8, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm8
vpaddq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm13
vmovapd [r8+15616], ymm1
read_lanes_01 10880, 14, 15, 1
vpsllq ymm1, ymm15, 3
vmovapd [r8+15648], ymm6
vpsllq ymm6, ymm15, 2
vpaddq ymm1, ymm1, ymm6
vpaddq ymm1, ymm1, ymm15
vpaddq ymm1, ymm14, ymm1
vmovapd [r8+15680], ymm9
vmovapd [r8+15712], ymm7
read_lanes_23 10880, 6, 9, 7
vpsubq ymm6, ymm6, ymm14
vpsubq ymm6, ymm6, ymm15
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm1, ymm1, ymm13
vpsubq ymm5, ymm5, ymm8
vpaddq ymm3, ymm3, ymm11
vpaddq ymm4, ymm4, ymm12
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm5
vmovapd ymm2, [r8+15712]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm5, [r8+15680]
vpaddq ymm5, ymm5, ymm5
vmovapd ymm6, [r8+15648]
vpaddq ymm6, ymm6, ymm6
vmovapd ymm7, [r8+15616]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm2, ymm3, ymm2
vpsubq ymm3, ymm4, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, ymm7
write_lanes 11392, 2, 3, 1, 0, 4, 5, 6
read_lanes_23 4096, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 4928, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3072, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm9, ymm5
vpsubq ymm3, ymm3, ymm9
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm3, ymm3, ymm6
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm6, ymm0, ymm5
read_lanes_23 3072, 7, 8, 9
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm7, ymm9
read_lanes_01 3584, 10, 11, 12
vpsubq ymm7, ymm10, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm4, 3
vpsllq ymm5, ymm4, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm11, ymm1
read_lanes_23 3584, 5, 7, 8
vpsubq ymm5, ymm5, ymm11
vpsubq ymm4, ymm5, ymm4
vpsllq ymm5, ymm7, 3
vpsllq ymm8, ymm7, 2
vpaddq ymm5, ymm5, ymm8
vpaddq ymm5, ymm5, ymm7
read_lanes_23 4928, 8, 9, 10
vpaddq ymm5, ymm8, ymm5
read_lanes_01 5440, 9, 10, 11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm8, ymm7
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm1, ymm8
vpaddq ymm9, ymm4, ymm5
read_lanes_23 5440, 11, 12, 13
vpsllq ymm13, ymm11, 3
vpsllq ymm14, ymm11, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm1, ymm13, ymm1
vpsubq ymm4, ymm10, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm5, ymm6, ymm9
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm4
write_lanes 12928, 3, 5, 1, 0, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+11392], [r8+4608]; call {estimate}
buffers [r8+9024], [r8+11904], [r8+9024]; call {estimate}
buffers [r8+13440], [r8+12416], [r8+13440]; call {estimate}
buffers [r8+13760], [r8+12928], [r8+13760]; call {estimate}
buffers [r8+512], [r8+11392], [r8+4608]; call {fold}
buffers [r8+768], [r8+11904], [r8+9024]; call {fold}
buffers [r8+1024], [r8+12416], [r8+13440]; call {fold}
buffers [r8+1280], [r8+12928], [r8+13760]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+576]
vaddpd ymm1, ymm0, [r10+rax+512]
vmovapd ymm2, [r10+rax+640]
vmovapd ymm3, [r10+rax+704]
write_lanes 14592, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm2, [r10+rax+512]
vaddpd ymm0, ymm0, ymm3
vaddpd ymm3, ymm2, ymm0
write_lanes 15104, 1, 2, 0, 3, 4, 5, 6
read_lanes_23 256, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vaddpd ymm4, ymm0, ymm2
vaddpd ymm5, ymm3, ymm1
vaddpd ymm6, ymm0, ymm3
write_lanes 5952, 3, 1, 5, 6, 7, 8, 9
vaddpd ymm1, ymm2, ymm1
vaddpd ymm3, ymm6, ymm1
read_lanes_01 0, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lanes_01 256, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
write_lanes 7232, 7, 8, 9, 10, 11, 12, 13
vaddpd ymm7, ymm5, ymm8
vaddpd ymm8, ymm6, ymm9
vaddpd ymm9, ymm7, ymm8
read_lanes_01 512, 10, 11, 12
vaddpd ymm12, ymm10, ymm11
write_lanes 1792, 9, 10, 11, 12, 13, 14, 15
read_lanes_23 512, 9, 12, 13
vaddpd ymm13, ymm9, ymm12
vaddpd ymm14, ymm10, ymm9
vmovapd [r8+15616], ymm8
vmovapd [r8+15648], ymm7
write_lanes 6208, 9, 12, 13, 14, 15, 8, 7
vaddpd ymm7, ymm11, ymm12
vaddpd ymm8, ymm14, ymm7
write_lanes 6720, 7, 8, 5, 6, 13, 14, 15
read_lanes_01 768, 5, 6, 7
vsubpd ymm5, ymm5, ymm10
vsubpd ymm6, ymm6, ymm11
write_lanes 6464, 1, 3, 5, 6, 7, 8, 10
read_lanes_23 768, 1, 3, 7
vsubpd ymm1, ymm1, ymm9
vsubpd ymm3, ymm3, ymm12
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm1, ymm3
write_lanes 6976, 7, 1, 3, 8, 9, 10, 11
vaddpd ymm1, ymm5, ymm1
vaddpd ymm3, ymm6, ymm3
vmovapd ymm5, [r10+rax+256]
vmovapd ymm6, [r10+rax+320]
write_lanes 9344, 1, 3, 5, 6, 7, 8, 9
vaddpd ymm1, ymm1, ymm3
write_lanes 1536, 1, 0, 2, 4, 3, 7, 8
read_lanes_01 1024, 0, 1, 2
vmovapd ymm2, [r8+15648]
vmovapd ymm3, [r8+15616]
write_lanes 9600, 2, 3, 0, 1, 4, 7, 8
vaddpd ymm2, ymm5, ymm6
vaddpd ymm3, ymm0, ymm1
read_lanes_23 1024, 4, 7, 8
write_lanes 14848, 1, 3, 4, 7, 8, 9, 10
vmovapd ymm8, [r10+rax+448]
vaddpd ymm9, ymm8, [r10+rax+384]
vmovapd ymm10, [r10+rax+384]
write_lanes 9856, 2, 10, 8, 9, 11, 12, 13
vaddpd ymm2, ymm4, ymm7
write_lanes 10112, 3, 4, 7, 2, 9, 11, 12
vaddpd ymm3, ymm5, ymm10
vaddpd ymm5, ymm6, ymm8
vaddpd ymm4, ymm0, ymm4
vaddpd ymm1, ymm1, ymm7
vaddpd ymm6, ymm3, ymm5
vmovapd ymm7, [r10+rax+512]
write_lanes 14080, 3, 5, 6, 7, 8, 9, 10
vaddpd ymm3, ymm4, ymm1
write_lanes 15360, 2, 4, 1, 3, 5, 6, 7
write_lanes 14336, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+1536]; call {carry}
buffers [r8+2048], [r8+5952], [r8+6208]; call {multiply}
buffers [r8+2560], [r8+6464], [r8+6720]; call {multiply}
buffers [r8+3072], [r8+6976], [r8+7232]; call {multiply}
buffers [r8+3584], [r8+9344], [r8+9600]; call {multiply}
buffers [r8+4096], [r8+9856], [r8+10112]; call {multiply}
buffers [r8+4928], [r8+14080], [r8+14336]; call {multiply}
buffers [r8+5440], [r8+14592], [r8+14848]; call {multiply}
buffers [r8+7488], [r8+15104], [r8+15360]; call {multiply}
buffers [r8+8000], [r8+1536], [r8+1792]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8000, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 8000, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 2048, 1, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm1, ymm5
read_lanes_23 2048, 6, 7, 8
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm0, ymm5
read_lanes_01 2560, 8, 9, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm7, ymm10
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm7, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 8512, 4, 6, 2, 0, 1, 5, 7
read_lanes_23 2560, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 3072, 4, 5, 6
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3072, 1, 4, 6
vpsllq ymm6, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm1, ymm4, ymm1
vpsllq ymm4, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm2, ymm4
vpaddq ymm5, ymm0, ymm6
read_lanes_01 3584, 7, 8, 9
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm8
vpaddq ymm9, ymm7, ymm9
vpsubq ymm3, ymm3, ymm7
vpsubq ymm3, ymm3, ymm8
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3584, 1, 3, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm3
vpaddq ymm6, ymm1, ymm6
read_lanes_01 4096, 7, 8, 9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4096, 3, 7, 9
vpsllq ymm9, ymm3, 3
vpsllq ymm10, ymm3, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm3
vpaddq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm3, ymm7, ymm3
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm1, ymm9
read_lanes_01 4928, 10, 11, 12
vpsllq ymm12, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm11
vpaddq ymm12, ymm10, ymm12
read_lanes_23 4928, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm12, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm9
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm4, ymm7
vpsubq ymm4, ymm5, ymm8
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm1
write_lanes 10368, 3, 4, 2, 0, 1, 5, 6
read_lanes_01 5440, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm14, ymm2
vpsubq ymm1, ymm1, ymm14
vpsubq ymm0, ymm1, ymm0
read_lanes_23 5440, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_01 7488, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
read_lanes_23 7488, 7, 8, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 10880, 3, 5, 2, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+4608], [r8+8512], [r8+4608]; call {estimate}
buffers [r8+9024], [r8+10368], [r8+9024]; call {estimate}
buffers [r8+13440], [r8+10880], [r8+13440]; call {estimate}
buffers [r8+512], [r8+8512], [r8+4608]; call {fold}
buffers [r8+768], [r8+10368], [r8+9024]; call {fold}
buffers [r8+1024], [r8+10880], [r8+13440]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2880]
vmovapd [r9+rax+256], ymm0
vmulpd ymm0, ymm1, [rcx+2880]
vmovapd [r9+rax+320], ymm0
read_lanes_01 256, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2880]
vmovapd [r9+rax+384], ymm0
vmulpd ymm0, ymm1, [rcx+2880]
vmovapd [r9+rax+448], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+576], ymm0
vmovapd [r9+rax+640], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+704], ymm1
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
read_lanes_01 1024, 0, 1, 2
vmovapd [r10+rax+512], ymm0
vmovapd [r10+rax+576], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r10+rax+640], ymm0
vmovapd [r10+rax+704], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 107 products in 27 calls, and 32 reductions in 8.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 24],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    876, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+384]
vmovapd ymm1, [r10+rax+448]
vmovapd ymm2, [r10+rax+512]
vmovapd ymm3, [r10+rax+576]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+640]
vmovapd ymm1, [r10+rax+704]
vmovapd ymm2, [r9+rax+1024]
vmovapd ymm3, [r9+rax+1088]
write_lanes 1024, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 768, 0, 0, 1, 1, 4, 5, 6
vmovapd ymm4, [r10+rax+0]
vmovapd ymm5, [r10+rax+64]
write_lanes 1280, 1, 1, 4, 5, 6, 7, 8
vaddpd ymm1, ymm2, [r9+rax+1280]
vaddpd ymm6, ymm3, [r9+rax+1344]
vmovapd ymm7, [r9+rax+1408]
vaddpd ymm7, ymm7, [r9+rax+1152]
vmovapd ymm8, [r9+rax+1472]
vaddpd ymm8, ymm8, [r9+rax+1216]
vaddpd ymm9, ymm1, [r9+rax+512]
vaddpd ymm10, ymm6, [r9+rax+576]
vaddpd ymm11, ymm7, [r9+rax+640]
vaddpd ymm12, ymm8, [r9+rax+704]
vsubpd ymm1, ymm1, [r9+rax+512]
vsubpd ymm6, ymm6, [r9+rax+576]
vsubpd ymm7, ymm7, [r9+rax+640]
vsubpd ymm8, ymm8, [r9+rax+704]
vaddpd ymm13, ymm2, ymm3
vaddpd ymm14, ymm4, ymm5
vmovapd ymm15, [r10+rax+128]
vmovapd [r8+27008], ymm8
vmovapd ymm8, [r10+rax+192]
vmovapd [r8+27040], ymm7
vmovapd [r8+27072], ymm6
vmovapd [r8+27104], ymm1
write_lanes 2816, 5, 14, 15, 8, 7, 6, 1
vmovapd ymm1, [r9+rax+1216]
vaddpd ymm6, ymm1, [r9+rax+1152]
vmovapd ymm7, [r9+rax+1152]
vmovapd [r8+27136], ymm12
vmovapd [r8+27168], ymm11
vmovapd [r8+27200], ymm10
write_lanes 1536, 13, 7, 1, 6, 12, 11, 10
vaddpd ymm6, ymm15, ymm8
write_lanes 1792, 14, 15, 8, 6, 10, 11, 12
vaddpd ymm2, ymm2, ymm7
vaddpd ymm1, ymm3, ymm1
vaddpd ymm3, ymm4, ymm15
vaddpd ymm5, ymm5, ymm8
write_lanes 4096, 6, 3, 5, 5, 7, 8, 10
write_lanes 3328, 6, 3, 5, 4, 7, 8, 10
vaddpd ymm6, ymm2, ymm1
write_lanes 2048, 2, 1, 6, 9, 7, 8, 10
vaddpd ymm1, ymm3, ymm5
write_lanes 2304, 3, 5, 1, 4, 2, 6, 7
write_lanes 256, 1, 1, 0, 0, 2, 3, 4
vaddpd ymm0, ymm9, [r8+27200]
vmovapd ymm1, [r8+27200]
vmovapd ymm2, [r8+27168]
vmovapd ymm3, [r8+27136]
write_lanes 2560, 1, 0, 2, 3, 4, 5, 6
vaddpd ymm0, ymm2, ymm3
vaddpd ymm2, ymm9, ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [r8+27104]
write_lanes 3072, 0, 2, 1, 3, 4, 5, 6
vaddpd ymm0, ymm2, ymm1
vaddpd ymm1, ymm3, [r8+27072]
vmovapd ymm2, [r8+27072]
vmovapd ymm4, [r8+27040]
vmovapd ymm5, [r8+27008]
write_lanes 3584, 2, 1, 4, 5, 6, 7, 8
vaddpd ymm1, ymm4, ymm5
vaddpd ymm3, ymm3, ymm4
vaddpd ymm2, ymm2, ymm5
write_lanes 3840, 1, 3, 2, 2, 4, 5, 6
vaddpd ymm1, ymm3, ymm2
vmovapd ymm2, [r10+rax+256]
vmovapd ymm3, [r10+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+4352], [r8+512], [r8+768]; call {multiply}
buffers [r8+4864], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+5376], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5888], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6400], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6912], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+7424], [r8+3584], [r8+2816]; call {multiply}
buffers [r8+7936], [r8+3840], [r8+4096]; call {multiply}
buffers [r8+8448], [r8+0], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 8448, 0, 1, 2
read_lanes_01 4352, 2, 3, 4
write_lanes 9472, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 4352, 0, 1, 2
read_lanes_01 4864, 2, 3, 4
write_lanes 8960, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9984], [r8+8960], [r8+9984]; call {estimate}
buffers [r8+10304], [r8+9472], [r8+10304]; call {estimate}
buffers [r8+0], [r8+8960], [r8+9984]; call {fold}
buffers [r8+256], [r8+9472], [r8+10304]; call {fold}
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+320]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+384]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+448]
vaddpd ymm7, ymm6, [r9+rax+192]
vmovapd ymm8, [r9+rax+1280]
vaddpd ymm9, ymm8, [r9+rax+1024]
vmovapd ymm10, [r9+rax+1344]
vaddpd ymm11, ymm10, [r9+rax+1088]
vmovapd ymm12, [r9+rax+1408]
vaddpd ymm13, ymm12, [r9+rax+1152]
vmovapd ymm14, [r9+rax+1472]
vaddpd ymm15, ymm14, [r9+rax+1216]
vaddpd ymm14, ymm1, [r9+rax+768]
vmovapd [r8+27008], ymm14
vaddpd ymm14, ymm3, [r9+rax+832]
vmovapd [r8+27040], ymm14
vaddpd ymm14, ymm5, [r9+rax+896]
vmovapd [r8+27072], ymm14
vaddpd ymm14, ymm7, [r9+rax+960]
vmovapd [r8+27104], ymm14
vaddpd ymm14, ymm9, [r9+rax+512]
vmovapd [r8+27136], ymm14
vaddpd ymm14, ymm11, [r9+rax+576]
vmovapd [r8+27168], ymm14
vaddpd ymm14, ymm13, [r9+rax+640]
vmovapd [r8+27200], ymm14
vaddpd ymm14, ymm15, [r9+rax+704]
vsubpd ymm1, ymm1, [r9+rax+768]
vsubpd ymm3, ymm3, [r9+rax+832]
vsubpd ymm5, ymm5, [r9+rax+896]
vsubpd ymm7, ymm7, [r9+rax+960]
vsubpd ymm9, ymm9, [r9+rax+512]
vsubpd ymm11, ymm11, [r9+rax+576]
vsubpd ymm13, ymm13, [r9+rax+640]
vsubpd ymm15, ymm15, [r9+rax+704]
vmovapd [r8+27232], ymm15
vmovapd ymm15, [r9+rax+64]
vmovapd [r8+27264], ymm13
vaddpd ymm13, ymm15, [r9+rax+0]
vmovapd [r8+27296], ymm13
vmovapd [r8+27328], ymm11
vmovapd [r8+27360], ymm9
read_lanes_01 0, 13, 11, 9
vaddpd ymm9, ymm13, ymm11
vmovapd [r8+27392], ymm9
vmovapd ymm9, [r9+rax+192]
vmovapd [r8+27424], ymm7
vaddpd ymm7, ymm9, [r9+rax+128]
vmovapd [r8+27456], ymm5
vmovapd [r8+27488], ymm3
vmovapd [r8+27520], ymm1
read_lanes_23 0, 5, 3, 1
vaddpd ymm1, ymm5, ymm3
vmovapd [r8+27552], ymm14
vmovapd ymm14, [r9+rax+128]
vaddpd ymm12, ymm14, [r9+rax+0]
vaddpd ymm10, ymm15, ymm9
write_lanes 3072, 14, 7, 12, 10, 8, 6, 4
vaddpd ymm4, ymm13, ymm5
vaddpd ymm6, ymm11, ymm3
write_lanes 3328, 5, 1, 4, 6, 7, 8, 2
vaddpd ymm1, ymm12, ymm10
vaddpd ymm2, ymm4, ymm6
vmovapd ymm4, [r9+rax+1024]
vaddpd ymm4, ymm4, [r9+rax+0]
vaddpd ymm6, ymm15, [r9+rax+1088]
vaddpd ymm7, ymm14, [r9+rax+1152]
vaddpd ymm8, ymm9, [r9+rax+1216]
vaddpd ymm9, ymm13, [r10+rax+0]
vaddpd ymm10, ymm11, [r10+rax+64]
vaddpd ymm12, ymm5, [r10+rax+128]
vaddpd ymm14, ymm3, [r10+rax+192]
vaddpd ymm15, ymm4, ymm6
vmovapd [r8+27584], ymm3
vmovapd [r8+27616], ymm5
vmovapd [r8+27648], ymm11
write_lanes 3584, 1, 4, 6, 15, 3, 5, 11
vaddpd ymm1, ymm9, ymm10
write_lanes 3840, 2, 9, 10, 1, 3, 5, 11
vaddpd ymm1, ymm4, ymm7
vaddpd ymm2, ymm6, ymm8
write_lanes 4096, 8, 1, 2, 0, 3, 4, 5
vaddpd ymm3, ymm9, ymm12
vaddpd ymm4, ymm10, ymm14
read_lanes_01 256, 5, 6, 7
write_lanes 10624, 14, 3, 4, 5, 7, 8, 9
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm3, ymm4
vaddpd ymm3, ymm0, [r9+rax+320]
vmovapd ymm4, [r9+rax+320]
vmovapd ymm7, [r9+rax+384]
vmovapd ymm8, [r9+rax+448]
write_lanes 10880, 4, 3, 7, 8, 9, 10, 11
vaddpd ymm3, ymm5, ymm6
read_lanes_23 256, 9, 10, 11
write_lanes 12160, 5, 6, 3, 9, 11, 12, 14
write_lanes 11136, 6, 3, 9, 10, 11, 12, 14
vaddpd ymm3, ymm7, ymm8
vaddpd ymm11, ymm9, ymm10
vaddpd ymm0, ymm0, ymm7
vaddpd ymm4, ymm4, ymm8
vaddpd ymm7, ymm5, ymm9
vaddpd ymm8, ymm6, ymm10
write_lanes 12672, 10, 11, 7, 8, 12, 14, 15
vaddpd ymm12, ymm0, ymm4
vmovapd [r8+27680], ymm2
write_lanes 11392, 3, 0, 4, 12, 14, 15, 2
vaddpd ymm0, ymm7, ymm8
write_lanes 11648, 11, 7, 8, 0, 2, 3, 4
vmovapd ymm2, [r9+rax+1344]
vaddpd ymm3, ymm2, [r9+rax+1280]
vmovapd ymm4, [r9+rax+1280]
vmovapd ymm7, [r9+rax+1408]
write_lanes 11904, 4, 2, 3, 7, 8, 11, 12
vaddpd ymm3, ymm7, [r9+rax+1472]
vaddpd ymm4, ymm4, ymm7
vaddpd ymm2, ymm2, [r9+rax+1472]
vmovapd ymm7, [r9+rax+1472]
write_lanes 12416, 7, 3, 4, 2, 8, 11, 12
vaddpd ymm2, ymm4, ymm2
vmovapd ymm3, [r8+27008]
vmovapd ymm4, [r8+27040]
vmovapd ymm7, [r8+27072]
write_lanes 12928, 2, 3, 4, 7, 8, 11, 12
vaddpd ymm2, ymm13, ymm5
vaddpd ymm8, ymm6, [r8+27648]
vaddpd ymm11, ymm9, [r8+27616]
write_lanes 13184, 0, 2, 8, 11, 12, 14, 15
vaddpd ymm0, ymm10, [r8+27584]
vaddpd ymm12, ymm3, ymm4
vaddpd ymm14, ymm2, ymm8
vaddpd ymm15, ymm7, [r8+27104]
vmovapd [r8+27712], ymm10
vaddpd ymm10, ymm11, ymm0
vmovapd [r8+27744], ymm9
vaddpd ymm9, ymm3, ymm7
vmovapd [r8+27776], ymm6
vmovapd [r8+27808], ymm13
vmovapd [r8+27840], ymm5
write_lanes 512, 1, 12, 15, 9, 6, 13, 5
vaddpd ymm1, ymm4, [r8+27104]
vaddpd ymm5, ymm2, ymm11
vmovapd ymm6, [r8+27680]
write_lanes 768, 6, 14, 10, 5, 12, 13, 15
vaddpd ymm6, ymm8, ymm0
vaddpd ymm1, ymm9, ymm1
vaddpd ymm5, ymm5, ymm6
vaddpd ymm3, ymm3, [r8+27136]
vaddpd ymm4, ymm4, [r8+27168]
vaddpd ymm6, ymm7, [r8+27200]
vmovapd ymm7, [r8+27104]
write_lanes 13440, 7, 3, 4, 6, 9, 10, 12
vaddpd ymm7, ymm7, [r8+27552]
vmovapd ymm9, [r8+27520]
vmovapd ymm10, [r8+27488]
vmovapd ymm12, [r8+27456]
write_lanes 13952, 7, 9, 10, 12, 13, 14, 15
vaddpd ymm2, ymm2, [r10+rax+0]
vaddpd ymm8, ymm8, [r10+rax+64]
vaddpd ymm11, ymm11, [r10+rax+128]
write_lanes 13696, 0, 2, 8, 11, 13, 14, 15
vaddpd ymm0, ymm0, [r10+rax+192]
vaddpd ymm13, ymm3, ymm4
vaddpd ymm14, ymm2, ymm8
vaddpd ymm15, ymm6, ymm7
vaddpd ymm12, ymm11, ymm0
vaddpd ymm3, ymm3, ymm6
vaddpd ymm4, ymm4, ymm7
vaddpd ymm2, ymm2, ymm11
vaddpd ymm6, ymm8, ymm0
vaddpd ymm3, ymm3, ymm4
write_lanes 1024, 1, 13, 15, 3, 4, 7, 8
vaddpd ymm1, ymm2, ymm6
write_lanes 1280, 5, 14, 12, 1, 2, 3, 4
vmovapd ymm1, [r8+27808]
vsubpd ymm2, ymm1, [r8+27840]
vmovapd ymm3, [r8+27648]
vsubpd ymm4, ymm3, [r8+27776]
vmovapd ymm5, [r8+27616]
vsubpd ymm5, ymm5, [r8+27744]
write_lanes 14208, 0, 2, 4, 5, 6, 7, 8
vmovapd ymm0, [r8+27584]
vsubpd ymm0, ymm0, [r8+27712]
vaddpd ymm6, ymm9, ymm10
vaddpd ymm7, ymm2, ymm4
vmovapd ymm8, [r8+27424]
vaddpd ymm11, ymm8, [r8+27456]
vaddpd ymm12, ymm5, ymm0
vaddpd ymm13, ymm9, [r8+27456]
vaddpd ymm14, ymm10, ymm8
write_lanes 1536, 6, 11, 13, 14, 15, 3, 1
vaddpd ymm1, ymm2, ymm5
vaddpd ymm3, ymm4, ymm0
write_lanes 1792, 7, 12, 1, 3, 6, 11, 15
vaddpd ymm6, ymm13, ymm14
vaddpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm9, [r8+27360]
vaddpd ymm7, ymm10, [r8+27328]
vmovapd ymm9, [r8+27264]
vaddpd ymm9, ymm9, [r8+27456]
write_lanes 14464, 8, 3, 7, 9, 10, 11, 12
vaddpd ymm8, ymm8, [r8+27232]
vaddpd ymm2, ymm2, [r10+rax+0]
vaddpd ymm4, ymm4, [r10+rax+64]
vaddpd ymm5, ymm5, [r10+rax+128]
write_lanes 14720, 0, 2, 4, 5, 10, 11, 12
vaddpd ymm0, ymm0, [r10+rax+192]
vaddpd ymm10, ymm3, ymm7
vaddpd ymm11, ymm2, ymm4
vaddpd ymm12, ymm9, ymm8
vaddpd ymm13, ymm5, ymm0
vaddpd ymm3, ymm3, ymm9
write_lanes 2048, 6, 10, 12, 3, 9, 14, 15
vaddpd ymm3, ymm7, ymm8
vmovapd ymm6, [r9+rax+0]
vmovapd ymm7, [r9+rax+64]
vmovapd ymm8, [r8+27296]
write_lanes 2560, 3, 6, 7, 8, 9, 10, 12
vaddpd ymm2, ymm2, ymm5
write_lanes 2304, 1, 11, 13, 2, 3, 5, 6
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [r8+27808]
vmovapd ymm2, [r8+27648]
vmovapd ymm3, [r8+27392]
write_lanes 2816, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+4352], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+8960], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+9472], [r8+4096], [r8+10624]; call {multiply}
buffers [r8+14976], [r8+10880], [r8+11136]; call {multiply}
buffers [r8+15488], [r8+11392], [r8+11648]; call {multiply}
buffers [r8+16000], [r8+11904], [r8+12160]; call {multiply}
buffers [r8+16512], [r8+12416], [r8+12672]; call {multiply}
buffers [r8+17024], [r8+12928], [r8+13184]; call {multiply}
buffers [r8+17536], [r8+13440], [r8+13696]; call {multiply}
buffers [r8+18048], [r8+13952], [r8+14208]; call {multiply}
buffers [r8+18560], [r8+14464], [r8+14720]; call {multiply}
buffers [r8+19072], [r8+512], [r8+768]; call {multiply}
buffers [r8+19584], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+20096], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+20608], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+21120], [r8+2560], [r8+2816]; call {multiply}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+320]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+384]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+448]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm4, ymm4, [r9+rax+1024]
vmovapd ymm5, [r9+rax+1344]
vaddpd ymm5, ymm5, [r9+rax+1088]
vmovapd ymm6, [r9+rax+1408]
vaddpd ymm6, ymm6, [r9+rax+1152]
vmovapd ymm7, [r9+rax+1472]
vaddpd ymm7, ymm7, [r9+rax+1216]
vaddpd ymm8, ymm0, [r9+rax+768]
vaddpd ymm9, ymm1, [r9+rax+832]
vaddpd ymm10, ymm2, [r9+rax+896]
vaddpd ymm11, ymm3, [r9+rax+960]
vaddpd ymm12, ymm4, [r9+rax+512]
vaddpd ymm13, ymm5, [r9+rax+576]
vaddpd ymm14, ymm6, [r9+rax+640]
vaddpd ymm15, ymm7, [r9+rax+704]
vsubpd ymm0, ymm0, [r9+rax+768]
vsubpd ymm1, ymm1, [r9+rax+832]
vsubpd ymm2, ymm2, [r9+rax+896]
vsubpd ymm3, ymm3, [r9+rax+960]
vsubpd ymm4, ymm4, [r9+rax+512]
vsubpd ymm5, ymm5, [r9+rax+576]
vsubpd ymm6, ymm6, [r9+rax+640]
vsubpd ymm7, ymm7, [r9+rax+704]
vmovapd [r8+27008], ymm7
vmovapd ymm7, [r9+rax+1152]
vaddpd ymm7, ymm7, [r9+rax+128]
vmovapd [r8+27040], ymm3
vmovapd ymm3, [r9+rax+1216]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd [r8+27072], ymm6
vmovapd [r8+27104], ymm2
vmovapd [r8+27136], ymm5
read_lanes_23 0, 6, 2, 5
vaddpd ymm5, ymm6, [r10+rax+128]
vmovapd [r8+27168], ymm1
vaddpd ymm1, ymm2, [r10+rax+192]
vaddpd ymm3, ymm7, ymm3
vaddpd ymm1, ymm5, ymm1
vmovapd [r8+27200], ymm5
vmovapd [r8+27232], ymm1
vmovapd [r8+27264], ymm7
read_lanes_01 0, 5, 1, 7
vmovapd [r8+27296], ymm3
vmovapd [r8+27328], ymm4
read_lanes_01 256, 7, 3, 4
vaddpd ymm4, ymm5, ymm7
vmovapd [r8+27360], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+27392], ymm3
vmovapd [r8+27424], ymm1
vmovapd [r8+27456], ymm7
read_lanes_23 256, 3, 1, 7
vaddpd ymm7, ymm6, ymm3
vmovapd [r8+27488], ymm6
vaddpd ymm6, ymm2, ymm1
vmovapd [r8+27520], ymm2
vaddpd ymm2, ymm9, ymm11
vmovapd [r8+27552], ymm2
vaddpd ymm2, ymm0, ymm6
vaddpd ymm8, ymm8, ymm12
vaddpd ymm9, ymm9, ymm13
vaddpd ymm10, ymm10, ymm14
vaddpd ymm11, ymm11, ymm15
vaddpd ymm4, ymm4, [r10+rax+0]
vaddpd ymm0, ymm0, [r10+rax+64]
vaddpd ymm7, ymm7, [r10+rax+128]
vaddpd ymm6, ymm6, [r10+rax+192]
vaddpd ymm8, ymm8, ymm10
vaddpd ymm9, ymm9, ymm11
vaddpd ymm4, ymm4, ymm7
vaddpd ymm0, ymm0, ymm6
vsubpd ymm5, ymm5, [r8+27456]
vmovapd ymm6, [r8+27424]
vsubpd ymm6, ymm6, [r8+27392]
vmovapd ymm7, [r8+27488]
vsubpd ymm3, ymm7, ymm3
vmovapd ymm7, [r8+27520]
vsubpd ymm1, ymm7, ymm1
vmovapd ymm10, [r8+27328]
vaddpd ymm10, ymm10, [r8+27360]
vmovapd ymm11, [r8+27136]
vaddpd ymm11, ymm11, [r8+27168]
vmovapd ymm12, [r8+27072]
vaddpd ymm12, ymm12, [r8+27104]
vmovapd ymm13, [r8+27008]
vaddpd ymm13, ymm13, [r8+27040]
vmovapd ymm14, [r9+rax+192]
vmovapd ymm15, [r8+27264]
vmovapd [r8+27008], ymm4
vmovapd ymm4, [r8+27296]
vmovapd [r8+27040], ymm2
vmovapd [r8+27072], ymm0
vmovapd [r8+27104], ymm9
write_lanes 1024, 14, 15, 4, 13, 2, 0, 9
vaddpd ymm0, ymm5, [r10+rax+0]
vaddpd ymm2, ymm6, [r10+rax+64]
vaddpd ymm3, ymm3, [r10+rax+128]
vaddpd ymm1, ymm1, [r10+rax+192]
vmovapd ymm4, [r8+27200]
vmovapd ymm5, [r8+27232]
write_lanes 1280, 7, 4, 5, 1, 6, 9, 14
vaddpd ymm4, ymm10, ymm12
vaddpd ymm5, ymm11, ymm13
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm2, ymm1
vaddpd ymm2, ymm4, ymm5
vmovapd ymm3, [r8+27552]
vmovapd ymm4, [r8+27104]
write_lanes 512, 3, 8, 4, 2, 5, 6, 7
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r8+27040]
vmovapd ymm2, [r8+27008]
vmovapd ymm3, [r8+27072]
write_lanes 768, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+21632], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+22144], [r8+512], [r8+768]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 21120, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
read_lanes_01 21120, 3, 4, 5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_01 21632, 1, 4, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
read_lanes_01 4352, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm1, ymm6, ymm1
vpsllq ymm6, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm1
vpaddq ymm6, ymm2, ymm6
vpaddq ymm7, ymm0, ymm5
read_lanes_23 4352, 8, 9, 10
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm8, ymm10
read_lanes_01 8960, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm10, ymm2
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4864, 1, 5, 8
vpsllq ymm8, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm5
vpaddq ymm8, ymm1, ymm8
read_lanes_01 5376, 9, 10, 11
vpsubq ymm1, ymm9, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_23 5376, 5, 9, 11
vpsllq ymm11, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm11, ymm11, ymm13
vpaddq ymm11, ymm11, ymm5
vpaddq ymm11, ymm10, ymm11
vpsubq ymm9, ymm9, ymm10
vpsubq ymm5, ymm9, ymm5
vpsllq ymm9, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm5
vpaddq ymm9, ymm8, ymm9
vpaddq ymm10, ymm1, ymm11
read_lanes_01 5888, 13, 14, 15
vpsllq ymm15, ymm14, 3
vmovapd [r8+27008], ymm3
vpsllq ymm3, ymm14, 2
vpaddq ymm3, ymm15, ymm3
vpaddq ymm3, ymm3, ymm14
vpaddq ymm3, ymm13, ymm3
vmovapd [r8+27040], ymm4
vmovapd [r8+27072], ymm12
read_lanes_23 5888, 15, 4, 12
vpsubq ymm12, ymm15, ymm13
vpsubq ymm12, ymm12, ymm14
vpsubq ymm3, ymm3, ymm8
vpsubq ymm1, ymm12, ymm1
vpsubq ymm3, ymm3, ymm11
vpsubq ymm1, ymm1, ymm5
vpsllq ymm5, ymm1, 3
vpsllq ymm8, ymm1, 2
vpaddq ymm5, ymm5, ymm8
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm6, ymm5
vpaddq ymm8, ymm7, ymm3
vpaddq ymm11, ymm2, ymm9
vpaddq ymm12, ymm0, ymm10
read_lanes_23 8960, 13, 14, 15
vpsllq ymm15, ymm13, 3
vmovapd [r8+27104], ymm12
vpsllq ymm12, ymm13, 2
vpaddq ymm12, ymm15, ymm12
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, [r8+27072]
vpsubq ymm14, ymm14, [r8+27072]
vpsubq ymm13, ymm14, ymm13
vmovapd [r8+27072], ymm11
read_lanes_01 9472, 14, 15, 11
vpsllq ymm11, ymm14, 3
vmovapd [r8+27136], ymm8
vpsllq ymm8, ymm14, 2
vpaddq ymm8, ymm11, ymm8
vpaddq ymm8, ymm8, ymm14
vpaddq ymm8, ymm8, [r8+27040]
vmovapd [r8+27168], ymm5
vmovapd [r8+27200], ymm4
read_lanes_23 21632, 11, 5, 4
vpsubq ymm4, ymm11, [r8+27040]
vpsubq ymm4, ymm4, ymm14
vpsllq ymm11, ymm4, 3
vpsllq ymm14, ymm4, 2
vpaddq ymm11, ymm11, ymm14
vpaddq ymm11, ymm11, ymm4
vpaddq ymm11, ymm12, ymm11
vpaddq ymm14, ymm13, ymm8
vmovapd [r8+27040], ymm5
vmovapd [r8+27232], ymm1
vmovapd [r8+27264], ymm3
read_lanes_23 9472, 5, 1, 3
vpsllq ymm3, ymm5, 3
vmovapd [r8+27296], ymm1
vpsllq ymm1, ymm5, 2
vpaddq ymm1, ymm3, ymm1
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm15, ymm1
vmovapd [r8+27328], ymm10
vmovapd [r8+27360], ymm9
read_lanes_01 19072, 3, 10, 9
vpsubq ymm3, ymm3, ymm15
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm12
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm1, ymm8
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm11, ymm6
vpsubq ymm5, ymm14, ymm7
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm4, [r8+27360]
vpsubq ymm3, ymm5, [r8+27328]
vpsubq ymm1, ymm1, [r8+27264]
vpsubq ymm0, ymm0, [r8+27232]
read_lanes_01 14976, 4, 5, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, [r8+27296]
vpsubq ymm5, ymm5, [r8+27296]
vpsubq ymm4, ymm5, ymm4
read_lanes_23 14976, 5, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm5, ymm8
read_lanes_01 15488, 9, 11, 12
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpsllq ymm7, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm4, ymm8
read_lanes_23 15488, 12, 13, 14
vpsllq ymm14, ymm12, 3
vpsllq ymm15, ymm12, 2
vpaddq ymm14, ymm14, ymm15
vpaddq ymm14, ymm14, ymm12
vpaddq ymm14, ymm11, ymm14
vpsubq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm6, ymm14, ymm6
vpsubq ymm4, ymm11, ymm4
vpsubq ymm6, ymm6, ymm8
vpsubq ymm4, ymm4, ymm5
read_lanes_01 16000, 5, 8, 11
vpsllq ymm11, ymm8, 3
vpsllq ymm12, ymm8, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm8
vpaddq ymm11, ymm5, ymm11
read_lanes_23 16000, 12, 13, 14
vpsubq ymm5, ymm12, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_01 16512, 8, 12, 14
vpsllq ymm14, ymm8, 3
vpsllq ymm15, ymm8, 2
vpaddq ymm14, ymm14, ymm15
vpaddq ymm14, ymm14, ymm8
vpaddq ymm14, ymm13, ymm14
vpsubq ymm12, ymm12, ymm13
vpsubq ymm8, ymm12, ymm8
vpsllq ymm12, ymm8, 3
vpsllq ymm13, ymm8, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm8
vpaddq ymm12, ymm11, ymm12
vpaddq ymm13, ymm5, ymm14
vmovapd [r8+27296], ymm4
vmovapd [r8+27232], ymm0
read_lanes_23 16512, 15, 4, 0
vpsllq ymm0, ymm4, 3
vmovapd [r8+27264], ymm6
vpsllq ymm6, ymm4, 2
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm15, ymm0
vmovapd [r8+27328], ymm1
vmovapd [r8+27360], ymm9
read_lanes_01 17024, 6, 1, 9
vpsubq ymm6, ymm6, ymm15
vpsubq ymm4, ymm6, ymm4
vpsubq ymm0, ymm0, ymm11
vpsubq ymm4, ymm4, ymm5
vpsubq ymm0, ymm0, ymm14
vpsubq ymm4, ymm4, ymm8
read_lanes_23 17024, 5, 6, 8
vpsllq ymm8, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm5
vpaddq ymm8, ymm1, ymm8
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm5
read_lanes_01 17536, 5, 9, 10
vpsllq ymm10, ymm5, 3
vpsllq ymm11, ymm5, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm5
vpaddq ymm10, ymm6, ymm10
read_lanes_23 19072, 11, 14, 15
vpsubq ymm6, ymm11, ymm6
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm5, 3
vpsllq ymm11, ymm5, 2
vpaddq ymm6, ymm6, ymm11
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm8, ymm6
vpaddq ymm11, ymm1, ymm10
vmovapd [r8+27392], ymm3
vmovapd [r8+27424], ymm7
read_lanes_01 22144, 15, 3, 7
vpsllq ymm7, ymm15, 3
vmovapd [r8+27456], ymm2
vpsllq ymm2, ymm15, 2
vpaddq ymm2, ymm7, ymm2
vpaddq ymm2, ymm2, ymm15
vpaddq ymm2, ymm14, ymm2
vmovapd [r8+27488], ymm13
vmovapd [r8+27520], ymm12
read_lanes_01 19584, 7, 13, 12
vpsubq ymm7, ymm7, ymm14
vpsubq ymm7, ymm7, ymm15
vpsubq ymm2, ymm2, ymm8
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm10
vpsubq ymm1, ymm1, ymm5
read_lanes_01 6400, 5, 7, 8
vpsllq ymm8, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm8, ymm8, ymm10
vpaddq ymm8, ymm8, ymm5
vpaddq ymm8, ymm8, [r8+27200]
vpsubq ymm7, ymm7, [r8+27200]
vpsubq ymm5, ymm7, ymm5
read_lanes_23 6400, 7, 10, 12
vpsllq ymm12, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm12, ymm12, ymm14
vpaddq ymm12, ymm12, ymm10
vpaddq ymm12, ymm7, ymm12
vmovapd [r8+27200], ymm0
read_lanes_01 6912, 14, 15, 0
vpsubq ymm0, ymm14, ymm7
vpsubq ymm0, ymm0, ymm10
vpsllq ymm7, ymm0, 3
vpsllq ymm10, ymm0, 2
vpaddq ymm7, ymm7, ymm10
vpaddq ymm7, ymm7, ymm0
vpaddq ymm7, ymm8, ymm7
vpaddq ymm10, ymm5, ymm12
vmovapd [r8+27552], ymm4
vmovapd [r8+27584], ymm3
read_lanes_23 6912, 14, 4, 3
vpsllq ymm3, ymm14, 3
vmovapd [r8+27616], ymm4
vpsllq ymm4, ymm14, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm14
vpaddq ymm3, ymm15, ymm3
vmovapd [r8+27648], ymm13
vmovapd [r8+27680], ymm9
read_lanes_01 8448, 4, 13, 9
vpsubq ymm4, ymm4, ymm15
vpsubq ymm4, ymm4, ymm14
vpsubq ymm3, ymm3, ymm8
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm12
vpsubq ymm0, ymm4, ymm0
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm6, ymm4
vpaddq ymm5, ymm11, ymm3
vpaddq ymm8, ymm2, ymm7
vpaddq ymm9, ymm1, ymm10
read_lanes_23 17536, 12, 14, 15
vpsllq ymm15, ymm12, 3
vmovapd [r8+27712], ymm9
vpsllq ymm9, ymm12, 2
vpaddq ymm9, ymm15, ymm9
vpaddq ymm9, ymm9, ymm12
vpaddq ymm9, ymm9, [r8+27680]
vmovapd ymm15, [r8+27648]
vpsubq ymm15, ymm15, [r8+27680]
vpsubq ymm12, ymm15, ymm12
vmovapd [r8+27680], ymm8
vmovapd [r8+27648], ymm5
read_lanes_01 18048, 15, 8, 5
vpsllq ymm5, ymm15, 3
vmovapd [r8+27744], ymm4
vpsllq ymm4, ymm15, 2
vpaddq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm15
vpaddq ymm4, ymm14, ymm4
vmovapd [r8+27776], ymm13
vmovapd [r8+27808], ymm8
read_lanes_23 19584, 5, 13, 8
vpsubq ymm5, ymm5, ymm14
vpsubq ymm5, ymm5, ymm15
vpsllq ymm8, ymm5, 3
vpsllq ymm14, ymm5, 2
vpaddq ymm8, ymm8, ymm14
vpaddq ymm8, ymm8, ymm5
vpaddq ymm8, ymm9, ymm8
vpaddq ymm14, ymm12, ymm4
vmovapd [r8+27840], ymm0
vmovapd [r8+27872], ymm3
read_lanes_23 22144, 15, 0, 3
vpsllq ymm3, ymm15, 3
vmovapd [r8+27904], ymm0
vpsllq ymm0, ymm15, 2
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm15
vpaddq ymm0, ymm0, [r8+27584]
vpsubq ymm3, ymm13, [r8+27584]
vpsubq ymm3, ymm3, ymm15
vpsubq ymm0, ymm0, ymm9
vpsubq ymm3, ymm3, ymm12
vpsubq ymm0, ymm0, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm8, ymm6
vpsubq ymm5, ymm14, ymm11
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm4, ymm7
vpsubq ymm3, ymm5, ymm10
vpsubq ymm0, ymm0, [r8+27872]
vpsubq ymm1, ymm1, [r8+27840]
read_lanes_23 18048, 4, 5, 6
vpsllq ymm6, ymm4, 3
vpsllq ymm7, ymm4, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, [r8+27808]
read_lanes_01 20096, 7, 8, 9
vpsubq ymm7, ymm7, [r8+27808]
vpsubq ymm4, ymm7, ymm4
read_lanes_01 18560, 7, 9, 10
vpsllq ymm10, ymm7, 3
vpsllq ymm11, ymm7, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm7
vpaddq ymm10, ymm5, ymm10
vpsubq ymm5, ymm8, ymm5
vpsubq ymm5, ymm5, ymm7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm4, ymm10
read_lanes_23 20096, 11, 12, 13
vpsllq ymm13, ymm12, 3
vpsllq ymm14, ymm12, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm12
vpaddq ymm13, ymm11, ymm13
vmovapd [r8+27808], ymm1
read_lanes_01 20608, 14, 15, 1
vpsubq ymm1, ymm14, ymm11
vpsubq ymm1, ymm1, ymm12
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm4, ymm6, ymm10
vpsubq ymm1, ymm1, ymm5
read_lanes_01 7424, 5, 6, 10
vpsllq ymm10, ymm5, 3
vpsllq ymm11, ymm5, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm5
vpaddq ymm10, ymm10, [r8+27616]
vpsubq ymm6, ymm6, [r8+27616]
vpsubq ymm5, ymm6, ymm5
read_lanes_23 7424, 6, 11, 12
vpsllq ymm12, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm11
vpaddq ymm12, ymm6, ymm12
vmovapd [r8+27616], ymm0
read_lanes_01 7936, 13, 14, 0
vpsubq ymm0, ymm13, ymm6
vpsubq ymm0, ymm0, ymm11
vpsllq ymm6, ymm0, 3
vpsllq ymm11, ymm0, 2
vpaddq ymm6, ymm6, ymm11
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm10, ymm6
vpaddq ymm11, ymm5, ymm12
vmovapd [r8+27840], ymm3
vmovapd [r8+27872], ymm2
read_lanes_23 7936, 13, 3, 2
vpsllq ymm2, ymm13, 3
vpsllq ymm3, ymm13, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm13
vpaddq ymm2, ymm14, ymm2
vmovapd ymm3, [r8+27776]
vpsubq ymm3, ymm3, ymm14
vpsubq ymm3, ymm3, ymm13
vpsubq ymm2, ymm2, ymm10
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm12
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm7, ymm3
vpaddq ymm5, ymm8, ymm2
vpaddq ymm10, ymm4, ymm6
vpaddq ymm12, ymm1, ymm11
vmovapd [r8+27776], ymm12
read_lanes_23 18560, 13, 14, 12
vpsllq ymm12, ymm13, 3
vmovapd [r8+27584], ymm10
vpsllq ymm10, ymm13, 2
vpaddq ymm10, ymm12, ymm10
vpaddq ymm10, ymm10, ymm13
vpaddq ymm10, ymm9, ymm10
vpsubq ymm9, ymm15, ymm9
vpsubq ymm9, ymm9, ymm13
vmovapd ymm12, [r8+27040]
vpsllq ymm13, ymm12, 3
vpsllq ymm15, ymm12, 2
vpaddq ymm13, ymm13, ymm15
vpaddq ymm13, ymm13, ymm12
vpaddq ymm13, ymm14, ymm13
vmovapd [r8+27936], ymm5
vmovapd [r8+27968], ymm3
read_lanes_23 20608, 15, 5, 3
vpsubq ymm3, ymm15, ymm14
vpsubq ymm3, ymm3, ymm12
vpsllq ymm12, ymm3, 3
vpsllq ymm14, ymm3, 2
vpaddq ymm12, ymm12, ymm14
vpaddq ymm12, ymm12, ymm3
vpaddq ymm12, ymm10, ymm12
vpaddq ymm14, ymm9, ymm13
vmovapd ymm15, [r8+27008]
vmovapd [r8+27040], ymm0
vpsllq ymm0, ymm15, 3
vmovapd [r8+28000], ymm2
vpsllq ymm2, ymm15, 2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm15
vpaddq ymm0, ymm5, ymm0
vmovapd ymm2, [r8+27904]
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm10
vpsubq ymm2, ymm2, ymm9
vpsubq ymm0, ymm0, ymm13
vpsubq ymm2, ymm2, ymm3
vpsubq ymm3, ymm12, ymm7
vpsubq ymm5, ymm14, ymm8
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm2, ymm1
vpsubq ymm2, ymm3, ymm6
vpsubq ymm3, ymm5, ymm11
vpsubq ymm0, ymm0, [r8+28000]
vpsubq ymm1, ymm1, [r8+27040]
vmovapd ymm4, [r8+27552]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+27168]
vmovapd ymm6, [r8+27200]
vpaddq ymm7, ymm6, [r8+27136]
vmovapd ymm8, [r8+27520]
vpaddq ymm9, ymm8, [r8+27072]
vmovapd ymm10, [r8+27488]
vpaddq ymm11, ymm10, [r8+27104]
vmovapd ymm12, [r8+27424]
vpaddq ymm13, ymm12, [r8+27456]
vmovapd ymm14, [r8+27360]
vpaddq ymm15, ymm14, [r8+27392]
vmovapd ymm4, [r8+27264]
vpaddq ymm6, ymm4, [r8+27328]
vmovapd ymm10, [r8+27296]
vpaddq ymm8, ymm10, [r8+27232]
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm9, ymm9, ymm9
vpaddq ymm11, ymm11, ymm11
vmovapd [r8+27040], ymm1
vmovapd [r8+28000], ymm0
vmovapd [r8+27008], ymm3
write_lanes 22656, 5, 7, 9, 11, 1, 0, 3
vpaddq ymm0, ymm13, ymm13
vpaddq ymm1, ymm15, ymm15
vpaddq ymm3, ymm6, ymm6
vpaddq ymm5, ymm8, ymm8
write_lanes 24704, 0, 1, 3, 5, 6, 7, 8
vmovapd ymm0, [r8+27744]
vpsubq ymm1, ymm0, [r8+27968]
vmovapd ymm3, [r8+27648]
vpsubq ymm5, ymm3, [r8+27936]
vmovapd ymm6, [r8+27680]
vpsubq ymm7, ymm6, [r8+27584]
vmovapd ymm8, [r8+27712]
vpsubq ymm9, ymm8, [r8+27776]
vpaddq ymm11, ymm12, ymm12
vpsubq ymm1, ymm1, ymm11
vpaddq ymm11, ymm14, ymm14
vpsubq ymm5, ymm5, ymm11
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm7, ymm4
vpaddq ymm7, ymm10, ymm10
vpsubq ymm7, ymm9, ymm7
write_lanes 24192, 1, 5, 4, 7, 9, 10, 11
vmovapd ymm1, [r8+27872]
vpsubq ymm4, ymm1, ymm2
vmovapd ymm5, [r8+27840]
vpsubq ymm7, ymm5, [r8+27008]
vmovapd ymm9, [r8+27616]
vpsubq ymm10, ymm9, [r8+28000]
vmovapd ymm11, [r8+27808]
vpsubq ymm12, ymm11, [r8+27040]
vmovapd ymm13, [r8+27520]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm4, ymm4, ymm13
vmovapd ymm13, [r8+27488]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm7, ymm7, ymm13
vmovapd ymm13, [r8+27200]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm10, ymm10, ymm13
vmovapd ymm13, [r8+27552]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm12, ymm12, ymm13
write_lanes 23680, 4, 7, 10, 12, 13, 14, 15
vpaddq ymm0, ymm0, [r8+27968]
vpaddq ymm3, ymm3, [r8+27936]
vpaddq ymm4, ymm6, [r8+27584]
vpaddq ymm6, ymm8, [r8+27776]
vmovapd ymm7, [r8+27168]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm0, ymm0, ymm7
vmovapd ymm7, [r8+27136]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm3, ymm3, ymm7
vmovapd ymm7, [r8+27072]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm4, ymm4, ymm7
vmovapd ymm7, [r8+27104]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm6, ymm6, ymm7
write_lanes 23168, 0, 3, 4, 6, 7, 8, 10
vpaddq ymm0, ymm1, ymm2
vpaddq ymm1, ymm5, [r8+27008]
vpaddq ymm2, ymm9, [r8+28000]
vpaddq ymm3, ymm11, [r8+27040]
vmovapd ymm4, [r8+27456]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vmovapd ymm4, [r8+27392]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r8+27328]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+27232]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
write_lanes 25216, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9984], [r8+22656], [r8+9984]; call {estimate}
buffers [r8+10304], [r8+23168], [r8+10304]; call {estimate}
buffers [r8+25728], [r8+23680], [r8+25728]; call {estimate}
buffers [r8+26048], [r8+24192], [r8+26048]; call {estimate}
buffers [r8+26368], [r8+24704], [r8+26368]; call {estimate}
buffers [r8+26688], [r8+25216], [r8+26688]; call {estimate}
buffers [r8+0], [r8+22656], [r8+9984]; call {fold}
buffers [r8+256], [r8+23168], [r8+10304]; call {fold}
buffers [r8+512], [r8+23680], [r8+25728]; call {fold}
buffers [r8+768], [r8+24192], [r8+26048]; call {fold}
buffers [r8+1024], [r8+24704], [r8+26368]; call {fold}
buffers [r8+1280], [r8+25216], [r8+26688]; call {fold}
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
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²`.
        ///
        /// 99 products in 25 calls, and 24 reductions in 6.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    852, ["r9" = f.as_mut_ptr()],
                    r"
// 64 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+320]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+384]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+448]
vaddpd ymm7, ymm6, [r9+rax+192]
vmovapd ymm8, [r9+rax+1280]
vaddpd ymm9, ymm8, [r9+rax+1024]
vmovapd ymm10, [r9+rax+1344]
vaddpd ymm11, ymm10, [r9+rax+1088]
vmovapd ymm12, [r9+rax+1408]
vaddpd ymm13, ymm12, [r9+rax+1152]
vmovapd ymm14, [r9+rax+1472]
vaddpd ymm15, ymm14, [r9+rax+1216]
vaddpd ymm14, ymm1, [r9+rax+768]
vaddpd ymm12, ymm3, [r9+rax+832]
vaddpd ymm6, ymm5, [r9+rax+896]
vaddpd ymm4, ymm7, [r9+rax+960]
vaddpd ymm8, ymm9, [r9+rax+512]
vaddpd ymm0, ymm11, [r9+rax+576]
vaddpd ymm10, ymm13, [r9+rax+640]
vaddpd ymm2, ymm15, [r9+rax+704]
vsubpd ymm1, ymm1, [r9+rax+768]
vsubpd ymm3, ymm3, [r9+rax+832]
vsubpd ymm5, ymm5, [r9+rax+896]
vmovapd [r8+25984], ymm1
vmovapd [r8+26016], ymm2
vmovapd [r8+26048], ymm4
write_lanes 3072, 14, 6, 3, 5, 1, 2, 4
vsubpd ymm1, ymm7, [r9+rax+960]
vsubpd ymm2, ymm9, [r9+rax+512]
vsubpd ymm4, ymm11, [r9+rax+576]
vsubpd ymm7, ymm13, [r9+rax+640]
write_lanes 3328, 8, 10, 4, 7, 9, 11, 13
vsubpd ymm9, ymm15, [r9+rax+704]
vaddpd ymm11, ymm14, ymm12
vaddpd ymm13, ymm8, ymm0
vaddpd ymm15, ymm6, [r8+26048]
vmovapd [r8+26080], ymm15
vaddpd ymm15, ymm10, [r8+26016]
vmovapd [r8+26112], ymm11
vaddpd ymm11, ymm14, ymm6
vmovapd [r8+26144], ymm15
vaddpd ymm15, ymm12, [r8+26048]
vmovapd [r8+26176], ymm13
vaddpd ymm13, ymm8, ymm10
vmovapd [r8+26208], ymm9
vaddpd ymm9, ymm0, [r8+26016]
vaddpd ymm11, ymm11, ymm15
vaddpd ymm9, ymm13, ymm9
vaddpd ymm13, ymm14, ymm8
vaddpd ymm15, ymm12, ymm0
vmovapd [r8+26240], ymm7
vaddpd ymm7, ymm6, ymm10
vmovapd [r8+26272], ymm1
vmovapd ymm1, [r8+26016]
vmovapd [r8+26304], ymm5
vaddpd ymm5, ymm1, [r8+26048]
vmulpd ymm1, ymm1, [rcx+2784]
vaddpd ymm1, ymm14, ymm1
vaddpd ymm10, ymm12, ymm10
vaddpd ymm6, ymm6, ymm8
vaddpd ymm0, ymm0, [r8+26048]
vaddpd ymm8, ymm13, ymm15
vmovapd [r8+26048], ymm4
write_lanes 768, 9, 10, 8, 0, 12, 14, 4
vaddpd ymm4, ymm1, ymm10
write_lanes 512, 11, 15, 4, 5, 8, 9, 12
vaddpd ymm4, ymm7, ymm5
vaddpd ymm8, ymm6, ymm0
vaddpd ymm7, ymm13, ymm7
vaddpd ymm5, ymm15, ymm5
vaddpd ymm1, ymm1, ymm6
vaddpd ymm0, ymm10, ymm0
vaddpd ymm6, ymm7, ymm5
vaddpd ymm9, ymm1, ymm0
vaddpd ymm10, ymm3, [r8+25984]
write_lanes 1024, 4, 1, 5, 10, 11, 12, 13
vaddpd ymm1, ymm2, [r8+26048]
write_lanes 1280, 8, 7, 0, 1, 4, 5, 10
vmovapd ymm0, [r8+26304]
vaddpd ymm1, ymm0, [r8+25984]
vaddpd ymm4, ymm3, [r8+26272]
vaddpd ymm5, ymm2, [r8+26240]
vmovapd ymm7, [r8+26208]
vaddpd ymm8, ymm7, [r8+26048]
vaddpd ymm1, ymm1, ymm4
vaddpd ymm5, ymm5, ymm8
vaddpd ymm10, ymm2, [r8+25984]
vaddpd ymm11, ymm3, [r8+26048]
vaddpd ymm12, ymm0, [r8+26240]
vaddpd ymm13, ymm7, [r8+26272]
vmulpd ymm14, ymm7, [rcx+2784]
vaddpd ymm14, ymm14, [r8+25984]
vmovapd [r8+25984], ymm9
write_lanes 1536, 4, 1, 14, 12, 15, 7, 9
vaddpd ymm1, ymm3, [r8+26240]
vaddpd ymm0, ymm0, ymm2
write_lanes 1792, 8, 5, 10, 0, 2, 3, 4
vmovapd ymm2, [r8+26048]
vaddpd ymm2, ymm2, [r8+26272]
vaddpd ymm3, ymm12, ymm13
vaddpd ymm4, ymm0, ymm2
vaddpd ymm5, ymm10, ymm12
vaddpd ymm7, ymm11, ymm13
vaddpd ymm0, ymm14, ymm0
vaddpd ymm1, ymm1, ymm2
vaddpd ymm7, ymm5, ymm7
vmovapd ymm8, [r8+26176]
vmovapd ymm9, [r8+26144]
write_lanes 256, 6, 7, 8, 9, 10, 11, 12
vaddpd ymm1, ymm0, ymm1
vmovapd ymm6, [r8+25984]
vmovapd ymm7, [r8+26112]
vmovapd ymm8, [r8+26080]
write_lanes 0, 6, 1, 7, 8, 9, 10, 11
vmovapd ymm1, [r9+rax+192]
vaddpd ymm6, ymm1, [r9+rax+128]
vmovapd ymm7, [r8+26272]
vmovapd ymm8, [r9+rax+0]
vmovapd ymm9, [r9+rax+128]
write_lanes 3584, 7, 8, 9, 6, 10, 11, 12
vmovapd ymm6, [r9+rax+1216]
vaddpd ymm7, ymm6, [r9+rax+1152]
vmovapd ymm10, [r8+26208]
vmovapd ymm11, [r9+rax+1024]
vmovapd ymm12, [r9+rax+1152]
vmovapd [r8+26272], ymm13
write_lanes 3840, 10, 11, 12, 7, 14, 15, 13
vaddpd ymm7, ymm8, ymm9
vaddpd ymm10, ymm1, [r9+rax+64]
vaddpd ymm13, ymm11, ymm12
vaddpd ymm14, ymm6, [r9+rax+1088]
vaddpd ymm15, ymm8, ymm11
vmovapd [r8+26208], ymm14
vmovapd [r8+26080], ymm13
write_lanes 2304, 2, 4, 5, 15, 14, 13, 11
vmovapd ymm2, [r9+rax+1088]
vaddpd ymm4, ymm2, [r9+rax+64]
vaddpd ymm5, ymm9, ymm12
vmovapd ymm11, [r9+rax+320]
vmovapd [r8+26112], ymm15
write_lanes 4096, 7, 10, 5, 11, 13, 14, 15
vaddpd ymm7, ymm1, ymm6
vmulpd ymm6, ymm6, [rcx+2784]
vaddpd ymm6, ymm8, ymm6
vmovapd ymm8, [r8+26272]
write_lanes 2048, 8, 3, 0, 6, 10, 13, 14
vaddpd ymm0, ymm12, [r9+rax+64]
vaddpd ymm3, ymm9, [r9+rax+1024]
vmovapd ymm8, [r8+26080]
vmovapd ymm9, [r8+26208]
vmovapd ymm10, [r9+rax+1344]
write_lanes 4352, 8, 9, 3, 10, 12, 13, 14
vaddpd ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r8+26112]
vaddpd ymm8, ymm6, ymm0
vaddpd ymm5, ymm5, [r8+26112]
vaddpd ymm4, ymm4, ymm7
vaddpd ymm3, ymm6, ymm3
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm5, ymm4
vaddpd ymm0, ymm3, ymm0
vaddpd ymm3, ymm11, [r9+rax+256]
vaddpd ymm4, ymm10, [r9+rax+1280]
vmovapd ymm5, [r9+rax+448]
vaddpd ymm6, ymm5, [r9+rax+384]
vmovapd ymm7, [r9+rax+1472]
vaddpd ymm9, ymm7, [r9+rax+1408]
vmovapd ymm12, [r9+rax+384]
vaddpd ymm13, ymm12, [r9+rax+256]
vmovapd [r8+26112], ymm2
write_lanes 4608, 3, 12, 6, 13, 14, 15, 2
vaddpd ymm2, ymm11, ymm5
vmovapd ymm3, [r9+rax+512]
write_lanes 6144, 5, 6, 2, 3, 13, 14, 15
vmovapd ymm2, [r9+rax+1408]
vaddpd ymm6, ymm2, [r9+rax+1280]
vmovapd ymm13, [r9+rax+576]
vmovapd ymm14, [r9+rax+640]
vmovapd [r8+26208], ymm1
write_lanes 6656, 13, 14, 9, 6, 15, 1, 3
write_lanes 4864, 4, 2, 9, 6, 1, 3, 15
vaddpd ymm1, ymm10, ymm7
vaddpd ymm3, ymm6, ymm1
vmovapd ymm4, [r9+rax+1280]
vaddpd ymm6, ymm4, [r9+rax+256]
vaddpd ymm9, ymm11, ymm10
write_lanes 7168, 1, 3, 6, 9, 15, 13, 14
vaddpd ymm1, ymm12, ymm2
vaddpd ymm3, ymm5, ymm7
vmulpd ymm7, ymm7, [rcx+2784]
vaddpd ymm7, ymm7, [r9+rax+256]
vaddpd ymm13, ymm11, ymm2
vaddpd ymm14, ymm12, ymm4
vaddpd ymm5, ymm5, ymm10
vaddpd ymm15, ymm6, ymm9
vaddpd ymm10, ymm1, ymm3
vmovapd [r8+26080], ymm8
write_lanes 5120, 9, 1, 3, 10, 2, 4, 8
vaddpd ymm2, ymm14, ymm5
write_lanes 5376, 13, 14, 5, 2, 4, 8, 10
vaddpd ymm2, ymm6, ymm1
vaddpd ymm3, ymm9, ymm3
write_lanes 7680, 15, 1, 2, 3, 4, 8, 9
vmovapd ymm1, [r9+rax+256]
write_lanes 5632, 3, 1, 11, 12, 4, 8, 9
vaddpd ymm1, ymm13, ymm5
vmovapd ymm4, [r9+rax+768]
vmovapd ymm5, [r9+rax+832]
vmovapd ymm8, [r9+rax+896]
write_lanes 5888, 1, 4, 5, 8, 9, 10, 11
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [r8+26080]
write_lanes 2560, 2, 0, 7, 1, 3, 9, 10
vaddpd ymm0, ymm8, [r9+rax+960]
vaddpd ymm1, ymm5, [r9+rax+960]
vmovapd ymm2, [r9+rax+960]
vmovapd ymm3, [r9+rax+1280]
write_lanes 6400, 2, 0, 1, 3, 7, 9, 10
vmovapd ymm0, [r9+rax+704]
vaddpd ymm1, ymm0, [r9+rax+640]
vmovapd ymm3, [r9+rax+640]
vaddpd ymm7, ymm3, [r9+rax+512]
vmovapd ymm9, [r9+rax+1344]
vmovapd ymm10, [r9+rax+1408]
write_lanes 6912, 9, 10, 1, 7, 11, 12, 13
vaddpd ymm1, ymm0, [r9+rax+576]
vaddpd ymm7, ymm7, ymm1
vaddpd ymm4, ymm4, [r9+rax+512]
vaddpd ymm5, ymm5, [r9+rax+576]
write_lanes 7424, 1, 7, 4, 5, 9, 10, 11
vaddpd ymm1, ymm3, ymm8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm4, ymm1
vaddpd ymm0, ymm5, ymm0
write_lanes 7936, 2, 1, 3, 0, 4, 5, 7
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [r8+26112]
vmovapd ymm2, [r8+26208]
write_lanes 2816, 1, 2, 6, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+256]; call {carry}
buffers [r8+0]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+2048]; call {carry}
buffers [r8+2560]; call {carry}
buffers [r8+8192], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+8704], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+9216], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+9728], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+10240], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+10752], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+11264], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+11776], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+12288], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+12800], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+13312], [r8+512], [r8+768]; call {multiply}
buffers [r8+13824], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+14336], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+14848], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+15360], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+15872], [r8+0], [r8+256]; call {multiply}
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+320]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+384]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+448]
vaddpd ymm7, ymm6, [r9+rax+192]
vmovapd ymm8, [r9+rax+1280]
vaddpd ymm9, ymm8, [r9+rax+1024]
vmovapd ymm10, [r9+rax+1344]
vaddpd ymm11, ymm10, [r9+rax+1088]
vmovapd ymm12, [r9+rax+1408]
vaddpd ymm13, ymm12, [r9+rax+1152]
vmovapd ymm14, [r9+rax+1472]
vaddpd ymm15, ymm14, [r9+rax+1216]
vaddpd ymm14, ymm1, [r9+rax+768]
vaddpd ymm12, ymm3, [r9+rax+832]
vaddpd ymm6, ymm5, [r9+rax+896]
vaddpd ymm4, ymm7, [r9+rax+960]
vaddpd ymm10, ymm9, [r9+rax+512]
vaddpd ymm8, ymm11, [r9+rax+576]
vaddpd ymm2, ymm13, [r9+rax+640]
vaddpd ymm0, ymm15, [r9+rax+704]
vsubpd ymm1, ymm1, [r9+rax+768]
vsubpd ymm3, ymm3, [r9+rax+832]
vsubpd ymm5, ymm5, [r9+rax+896]
vsubpd ymm7, ymm7, [r9+rax+960]
vsubpd ymm9, ymm9, [r9+rax+512]
vsubpd ymm11, ymm11, [r9+rax+576]
vsubpd ymm13, ymm13, [r9+rax+640]
vsubpd ymm15, ymm15, [r9+rax+704]
vmovapd [r8+25984], ymm11
vaddpd ymm11, ymm14, ymm6
vmovapd [r8+26016], ymm3
vaddpd ymm3, ymm12, ymm4
vmovapd [r8+26048], ymm12
vaddpd ymm12, ymm10, ymm2
vmovapd [r8+26080], ymm4
vaddpd ymm4, ymm8, ymm0
vmovapd [r8+26112], ymm8
vaddpd ymm8, ymm14, ymm10
vaddpd ymm2, ymm6, ymm2
vmovapd [r8+26144], ymm9
vmulpd ymm9, ymm0, [rcx+2784]
vaddpd ymm9, ymm14, ymm9
vmovapd [r8+26176], ymm0
vmovapd [r8+26208], ymm1
write_lanes 0, 11, 3, 9, 2, 14, 0, 1
vaddpd ymm0, ymm6, ymm10
write_lanes 256, 12, 4, 8, 0, 1, 2, 3
vaddpd ymm0, ymm5, ymm7
vaddpd ymm1, ymm13, ymm15
vaddpd ymm2, ymm5, [r8+26208]
vaddpd ymm3, ymm13, [r8+26144]
vmovapd ymm4, [r8+26144]
vaddpd ymm5, ymm4, [r8+26208]
vmovapd ymm6, [r8+25984]
vaddpd ymm8, ymm6, [r8+26016]
vaddpd ymm9, ymm7, ymm15
vmulpd ymm10, ymm15, [rcx+2784]
vaddpd ymm10, ymm10, [r8+26208]
vaddpd ymm11, ymm13, [r8+26016]
vaddpd ymm6, ymm7, ymm6
vaddpd ymm5, ymm5, ymm8
write_lanes 768, 1, 3, 11, 5, 7, 12, 13
vaddpd ymm1, ymm10, ymm11
write_lanes 512, 0, 2, 8, 1, 3, 5, 7
vaddpd ymm0, ymm8, ymm9
vaddpd ymm1, ymm11, ymm6
vmovapd ymm2, [r9+rax+64]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm5, [r9+rax+1088]
vaddpd ymm6, ymm5, [r9+rax+1024]
vmovapd ymm7, [r9+rax+128]
vaddpd ymm8, ymm7, [r9+rax+0]
vaddpd ymm9, ymm2, [r9+rax+192]
vmovapd ymm10, [r9+rax+1152]
vaddpd ymm11, ymm10, [r9+rax+1024]
vaddpd ymm12, ymm5, [r9+rax+1216]
vaddpd ymm8, ymm8, ymm9
vmovapd ymm9, [r9+rax+192]
write_lanes 2048, 2, 3, 9, 8, 13, 14, 15
vaddpd ymm3, ymm11, ymm12
vmovapd ymm8, [r9+rax+1216]
write_lanes 2304, 5, 6, 8, 3, 11, 12, 13
vmovapd ymm3, [r9+rax+1024]
vaddpd ymm6, ymm3, [r9+rax+0]
vaddpd ymm11, ymm2, ymm5
vaddpd ymm12, ymm7, ymm10
vaddpd ymm13, ymm9, ymm8
vmulpd ymm8, ymm8, [rcx+2784]
vaddpd ymm8, ymm8, [r9+rax+0]
vaddpd ymm2, ymm2, ymm10
vaddpd ymm3, ymm7, ymm3
vaddpd ymm5, ymm9, ymm5
vaddpd ymm7, ymm12, ymm13
vaddpd ymm9, ymm3, ymm5
vaddpd ymm6, ymm6, ymm12
vaddpd ymm10, ymm11, ymm13
write_lanes 2560, 11, 13, 7, 10, 12, 14, 15
vaddpd ymm3, ymm8, ymm3
vaddpd ymm7, ymm2, ymm5
write_lanes 2816, 2, 5, 9, 7, 8, 10, 11
vmovapd ymm2, [r9+rax+320]
vaddpd ymm5, ymm2, [r9+rax+256]
vmovapd ymm7, [r9+rax+1344]
vaddpd ymm8, ymm7, [r9+rax+1280]
vmovapd ymm9, [r9+rax+384]
vaddpd ymm10, ymm9, [r9+rax+256]
vaddpd ymm11, ymm2, [r9+rax+448]
vmovapd ymm12, [r9+rax+1408]
vaddpd ymm13, ymm12, [r9+rax+1280]
vaddpd ymm14, ymm7, [r9+rax+1472]
vaddpd ymm15, ymm10, ymm11
vmovapd ymm4, [r9+rax+256]
vmovapd [r8+25984], ymm3
vmovapd ymm3, [r9+rax+448]
vmovapd [r8+26016], ymm0
vmovapd [r8+26240], ymm6
vmovapd [r8+26272], ymm1
write_lanes 3072, 4, 3, 11, 15, 0, 6, 1
write_lanes 3584, 5, 10, 15, 8, 0, 1, 6
vaddpd ymm0, ymm13, ymm14
vmovapd ymm1, [r9+rax+1280]
vmovapd ymm5, [r9+rax+1472]
write_lanes 3328, 1, 5, 14, 0, 6, 8, 10
vaddpd ymm0, ymm4, ymm1
vaddpd ymm6, ymm2, ymm7
vaddpd ymm8, ymm9, ymm12
vaddpd ymm10, ymm3, ymm5
vmulpd ymm11, ymm5, [rcx+2784]
vaddpd ymm4, ymm4, ymm11
vaddpd ymm2, ymm2, ymm12
vaddpd ymm1, ymm9, ymm1
vaddpd ymm3, ymm3, ymm7
vaddpd ymm7, ymm0, ymm6
vaddpd ymm9, ymm4, ymm2
vaddpd ymm11, ymm8, ymm10
vmovapd ymm12, [r9+rax+704]
write_lanes 4096, 12, 10, 11, 11, 13, 14, 15
vaddpd ymm0, ymm0, ymm8
vmovapd ymm8, [r8+26272]
vmovapd ymm11, [r8+26240]
write_lanes 1280, 8, 11, 7, 0, 13, 14, 15
vaddpd ymm6, ymm6, ymm10
vaddpd ymm1, ymm4, ymm1
vmovapd ymm4, [r8+26016]
vmovapd ymm7, [r8+25984]
write_lanes 1024, 4, 7, 9, 1, 8, 10, 11
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, ymm6
vmovapd ymm3, [r8+26112]
vmovapd ymm4, [r8+26176]
vmovapd ymm6, [r8+26144]
write_lanes 1792, 0, 3, 4, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm2
vmovapd ymm1, [r8+26048]
vmovapd ymm2, [r8+26080]
vmovapd ymm3, [r8+26208]
write_lanes 1536, 0, 1, 2, 3, 4, 6, 7
vmovapd ymm0, [r9+rax+832]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd ymm2, [r9+rax+896]
vaddpd ymm3, ymm2, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+960]
vaddpd ymm0, ymm3, ymm0
vmovapd ymm4, [r9+rax+576]
vaddpd ymm4, ymm4, [r9+rax+512]
write_lanes 3840, 1, 3, 0, 4, 6, 7, 8
vaddpd ymm0, ymm2, [r9+rax+640]
vaddpd ymm1, ymm12, [r9+rax+960]
vaddpd ymm0, ymm0, ymm1
write_lanes 4352, 5, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+1536]; call {carry}
buffers [r8+16384], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+16896], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+17408], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+17920], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+18432], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+18944], [r8+0], [r8+256]; call {multiply}
buffers [r8+19456], [r8+512], [r8+768]; call {multiply}
buffers [r8+19968], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+20480], [r8+1536], [r8+1792]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 20480, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
read_lanes_01 8192, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
read_lanes_23 15872, 5, 6, 7
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm3, ymm1
read_lanes_23 20480, 3, 5, 7
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm4, ymm7
vpsubq ymm4, ymm6, ymm4
vpsubq ymm3, ymm4, ymm3
vpsllq ymm4, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm2, ymm4
vpaddq ymm6, ymm1, ymm7
read_lanes_01 18944, 8, 9, 10
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm8, ymm10
read_lanes_01 13312, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm10, ymm2
vpsubq ymm1, ymm8, ymm1
vpsubq ymm2, ymm2, ymm7
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm12, 3
vpsllq ymm7, ymm12, 2
vpaddq ymm3, ymm3, ymm7
vpaddq ymm3, ymm3, ymm12
read_lanes_23 18944, 7, 8, 9
vpaddq ymm3, ymm7, ymm3
read_lanes_23 13312, 9, 10, 11
vpsubq ymm7, ymm9, ymm7
vpsubq ymm7, ymm7, ymm12
vpsllq ymm9, ymm10, 3
vpsllq ymm11, ymm10, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm8, ymm9
read_lanes_01 13824, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm3, ymm10
vpaddq ymm11, ymm7, ymm9
read_lanes_23 13824, 13, 14, 15
vpsllq ymm15, ymm13, 3
vmovapd [r8+25984], ymm0
vpsllq ymm0, ymm13, 2
vpaddq ymm0, ymm15, ymm0
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm12, ymm0
vmovapd [r8+26016], ymm14
vmovapd [r8+26048], ymm5
read_lanes_01 15872, 15, 14, 5
vpsubq ymm5, ymm15, ymm12
vpsubq ymm5, ymm5, ymm13
vpsubq ymm0, ymm0, ymm3
vpsubq ymm3, ymm5, ymm7
vpsubq ymm0, ymm0, ymm9
vpsubq ymm3, ymm3, ymm8
vpsllq ymm5, ymm1, 3
vpsllq ymm7, ymm1, 2
vpaddq ymm5, ymm5, ymm7
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpaddq ymm7, ymm6, ymm2
vpaddq ymm8, ymm4, ymm2
vpaddq ymm9, ymm6, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm7, ymm11, ymm7
vpsubq ymm0, ymm0, ymm8
vpsubq ymm3, ymm3, ymm9
vpaddq ymm4, ymm4, ymm4
vpaddq ymm6, ymm6, ymm6
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_23 8192, 8, 9, 10
vpsllq ymm10, ymm8, 3
vpsllq ymm11, ymm8, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm8
vpaddq ymm10, ymm10, [r8+26048]
vmovapd ymm11, [r8+26016]
vpsubq ymm11, ymm11, [r8+26048]
vpsubq ymm8, ymm11, ymm8
read_lanes_01 8704, 11, 12, 13
vpsllq ymm13, ymm11, 3
vpsllq ymm15, ymm11, 2
vpaddq ymm13, ymm13, ymm15
vpaddq ymm13, ymm13, ymm11
vpaddq ymm13, ymm9, ymm13
vmovapd [r8+26048], ymm1
vmovapd [r8+26016], ymm2
read_lanes_01 19456, 15, 1, 2
vpsubq ymm2, ymm15, ymm9
vpsubq ymm2, ymm2, ymm11
vpsllq ymm9, ymm2, 3
vpsllq ymm11, ymm2, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm2
vpaddq ymm9, ymm10, ymm9
vpaddq ymm11, ymm8, ymm13
vmovapd [r8+26080], ymm6
vmovapd [r8+26112], ymm4
read_lanes_01 14336, 15, 6, 4
vpsllq ymm4, ymm15, 3
vmovapd [r8+26144], ymm3
vpsllq ymm3, ymm15, 2
vpaddq ymm3, ymm4, ymm3
vpaddq ymm3, ymm3, ymm15
vpaddq ymm3, ymm1, ymm3
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm15
vpsubq ymm3, ymm3, ymm10
vpsubq ymm1, ymm1, ymm8
vpsubq ymm3, ymm3, ymm13
vpsubq ymm1, ymm1, ymm2
read_lanes_23 19456, 2, 4, 6
vpsllq ymm6, ymm2, 3
vpsllq ymm8, ymm2, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm2
read_lanes_23 14336, 8, 10, 13
vpaddq ymm6, ymm8, ymm6
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm4, ymm2
read_lanes_01 14848, 4, 8, 13
vpsllq ymm13, ymm4, 3
vpsllq ymm15, ymm4, 2
vpaddq ymm13, ymm13, ymm15
vpaddq ymm13, ymm13, ymm4
vpaddq ymm13, ymm10, ymm13
vpsubq ymm8, ymm8, ymm10
vpsubq ymm4, ymm8, ymm4
vpsllq ymm8, ymm4, 3
vpsllq ymm10, ymm4, 2
vpaddq ymm8, ymm8, ymm10
vpaddq ymm8, ymm8, ymm4
vpaddq ymm8, ymm6, ymm8
vpaddq ymm10, ymm2, ymm13
vmovapd [r8+26176], ymm0
vmovapd [r8+26208], ymm7
read_lanes_01 19968, 15, 0, 7
vpsllq ymm7, ymm15, 3
vmovapd [r8+26240], ymm5
vpsllq ymm5, ymm15, 2
vpaddq ymm5, ymm7, ymm5
vpaddq ymm5, ymm5, ymm15
vmovapd [r8+26272], ymm0
vmovapd [r8+26304], ymm12
read_lanes_23 14848, 7, 0, 12
vpaddq ymm5, ymm7, ymm5
vpsubq ymm7, ymm14, ymm7
vpsubq ymm7, ymm7, ymm15
vpsubq ymm5, ymm5, ymm6
vpsubq ymm2, ymm7, ymm2
vpsubq ymm5, ymm5, ymm13
vpsubq ymm2, ymm2, ymm4
vpsllq ymm4, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm4, ymm4, ymm6
vpaddq ymm4, ymm4, ymm1
vpaddq ymm4, ymm9, ymm4
vpaddq ymm6, ymm11, ymm3
vpaddq ymm7, ymm9, ymm3
vpaddq ymm12, ymm11, ymm1
vpsubq ymm4, ymm8, ymm4
vpsubq ymm6, ymm10, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm2, ymm2, ymm12
vpaddq ymm7, ymm9, ymm9
vpaddq ymm8, ymm11, ymm11
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm1
read_lanes_01 16384, 9, 10, 11
vpsllq ymm11, ymm9, 3
vpsllq ymm12, ymm9, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm9
vpaddq ymm11, ymm11, [r8+26304]
vpsubq ymm10, ymm10, [r8+26304]
vpsubq ymm9, ymm10, ymm9
read_lanes_23 16384, 10, 12, 13
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm10
vmovapd [r8+26304], ymm1
read_lanes_23 8704, 14, 15, 1
vpaddq ymm1, ymm14, ymm13
vpsubq ymm13, ymm15, ymm14
vpsubq ymm10, ymm13, ymm10
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm10
vpaddq ymm13, ymm11, ymm13
vpaddq ymm14, ymm9, ymm1
vmovapd [r8+26336], ymm3
vmovapd [r8+26368], ymm8
read_lanes_01 9216, 15, 3, 8
vpsllq ymm8, ymm3, 3
vmovapd [r8+26400], ymm7
vpsllq ymm7, ymm3, 2
vpaddq ymm7, ymm8, ymm7
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm15, ymm7
vpsubq ymm8, ymm12, ymm15
vpsubq ymm3, ymm8, ymm3
vpsubq ymm7, ymm7, ymm11
vpsubq ymm3, ymm3, ymm9
vpsubq ymm1, ymm7, ymm1
vpsubq ymm3, ymm3, ymm10
read_lanes_01 16896, 7, 8, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm0, ymm9
read_lanes_01 15360, 10, 11, 12
vpsubq ymm0, ymm10, ymm0
vpsubq ymm0, ymm0, ymm7
vpsllq ymm7, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm7, ymm7, ymm10
vpaddq ymm7, ymm7, ymm8
read_lanes_23 9216, 10, 12, 15
vpaddq ymm7, ymm10, ymm7
vmovapd [r8+26432], ymm2
vmovapd [r8+26464], ymm5
read_lanes_23 16896, 15, 2, 5
vpsubq ymm5, ymm15, ymm10
vpsubq ymm5, ymm5, ymm8
vpsllq ymm8, ymm5, 3
vpsllq ymm10, ymm5, 2
vpaddq ymm8, ymm8, ymm10
vpaddq ymm8, ymm8, ymm5
vpaddq ymm8, ymm9, ymm8
vpaddq ymm10, ymm0, ymm7
vpsllq ymm15, ymm2, 3
vmovapd [r8+26496], ymm6
vpsllq ymm6, ymm2, 2
vpaddq ymm6, ymm15, ymm6
vpaddq ymm6, ymm6, ymm2
vpaddq ymm6, ymm6, [r8+26272]
vpsubq ymm11, ymm11, [r8+26272]
vpsubq ymm2, ymm11, ymm2
vpsubq ymm6, ymm6, ymm9
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm6, ymm7
vpsubq ymm0, ymm0, ymm5
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm13, ymm5
vpaddq ymm6, ymm14, ymm1
vpaddq ymm7, ymm13, ymm1
vpaddq ymm9, ymm14, ymm3
vpsubq ymm5, ymm8, ymm5
vpsubq ymm6, ymm10, ymm6
vpsubq ymm2, ymm2, ymm7
vpsubq ymm0, ymm0, ymm9
vpaddq ymm7, ymm13, ymm13
vpaddq ymm8, ymm14, ymm14
vpaddq ymm1, ymm1, ymm1
vpaddq ymm3, ymm3, ymm3
vpsllq ymm9, ymm12, 3
vpsllq ymm10, ymm12, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm12
read_lanes_01 17408, 10, 11, 13
vpaddq ymm9, ymm10, ymm9
read_lanes_01 9728, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm12
vpsllq ymm12, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm11
vpaddq ymm12, ymm14, ymm12
vmovapd [r8+26272], ymm4
read_lanes_23 9728, 13, 15, 4
vpsubq ymm4, ymm13, ymm14
vpsubq ymm4, ymm4, ymm11
vpsllq ymm11, ymm4, 3
vpsllq ymm13, ymm4, 2
vpaddq ymm11, ymm11, ymm13
vpaddq ymm11, ymm11, ymm4
vpaddq ymm11, ymm9, ymm11
vpaddq ymm13, ymm10, ymm12
vmovapd [r8+26528], ymm3
vmovapd [r8+26560], ymm1
read_lanes_23 17408, 14, 3, 1
vpsllq ymm1, ymm14, 3
vmovapd [r8+26592], ymm8
vpsllq ymm8, ymm14, 2
vpaddq ymm1, ymm1, ymm8
vpaddq ymm1, ymm1, ymm14
vpaddq ymm1, ymm15, ymm1
vpsubq ymm3, ymm3, ymm15
vpsubq ymm3, ymm3, ymm14
vpsubq ymm1, ymm1, ymm9
vpsubq ymm3, ymm3, ymm10
vpsubq ymm1, ymm1, ymm12
vpsubq ymm3, ymm3, ymm4
read_lanes_01 10240, 4, 8, 9
vpsllq ymm9, ymm4, 3
vpsllq ymm10, ymm4, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm4
read_lanes_23 15360, 10, 12, 14
vpaddq ymm9, ymm10, ymm9
vmovapd [r8+26624], ymm7
read_lanes_23 19968, 14, 15, 7
vpsubq ymm7, ymm14, ymm10
vpsubq ymm4, ymm7, ymm4
read_lanes_23 10240, 7, 10, 14
vpsllq ymm14, ymm7, 3
vmovapd [r8+26656], ymm0
vpsllq ymm0, ymm7, 2
vpaddq ymm0, ymm14, ymm0
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm8, ymm0
vpsubq ymm8, ymm10, ymm8
vpsubq ymm7, ymm8, ymm7
vpsllq ymm8, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm8, ymm8, ymm10
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vpaddq ymm10, ymm4, ymm0
vmovapd [r8+26688], ymm2
vmovapd [r8+26720], ymm6
read_lanes_01 10752, 14, 2, 6
vpsllq ymm6, ymm14, 3
vmovapd [r8+26752], ymm5
vpsllq ymm5, ymm14, 2
vpaddq ymm5, ymm6, ymm5
vpaddq ymm5, ymm5, ymm14
vpaddq ymm5, ymm15, ymm5
vmovapd ymm6, [r8+25984]
vpsubq ymm6, ymm6, ymm15
vpsubq ymm6, ymm6, ymm14
vpsubq ymm5, ymm5, ymm9
vpsubq ymm4, ymm6, ymm4
vpsubq ymm0, ymm5, ymm0
vpsubq ymm4, ymm4, ymm7
vpsllq ymm5, ymm3, 3
vpsllq ymm6, ymm3, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm3
vpaddq ymm5, ymm11, ymm5
vpaddq ymm6, ymm13, ymm1
vpaddq ymm7, ymm11, ymm1
vpaddq ymm9, ymm13, ymm3
vpsubq ymm5, ymm8, ymm5
vpsubq ymm6, ymm10, ymm6
vpsubq ymm0, ymm0, ymm7
vpsubq ymm4, ymm4, ymm9
vpaddq ymm7, ymm11, ymm11
vpaddq ymm8, ymm13, ymm13
vpaddq ymm1, ymm1, ymm1
vpaddq ymm9, ymm3, ymm3
read_lanes_23 10752, 10, 11, 13
vpsllq ymm13, ymm10, 3
vpsllq ymm14, ymm10, 2
vpaddq ymm13, ymm13, ymm14
vpaddq ymm13, ymm13, ymm10
vpaddq ymm13, ymm2, ymm13
vmovapd [r8+25984], ymm9
read_lanes_01 17920, 14, 15, 9
vpsubq ymm2, ymm14, ymm2
vpsubq ymm2, ymm2, ymm10
read_lanes_01 11264, 9, 10, 14
vpsllq ymm14, ymm9, 3
vmovapd [r8+26784], ymm4
vpsllq ymm4, ymm9, 2
vpaddq ymm4, ymm14, ymm4
vpaddq ymm4, ymm4, ymm9
vpaddq ymm4, ymm11, ymm4
vpsubq ymm10, ymm10, ymm11
vpsubq ymm9, ymm10, ymm9
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm13, ymm10
vpaddq ymm11, ymm2, ymm4
vmovapd [r8+26816], ymm0
vmovapd [r8+26848], ymm6
read_lanes_23 11264, 14, 0, 6
vpsllq ymm6, ymm14, 3
vmovapd [r8+26880], ymm5
vpsllq ymm5, ymm14, 2
vpaddq ymm5, ymm6, ymm5
vpaddq ymm5, ymm5, ymm14
vpaddq ymm5, ymm15, ymm5
vmovapd [r8+26912], ymm8
vmovapd [r8+26944], ymm7
read_lanes_23 17920, 6, 8, 7
vpsubq ymm6, ymm6, ymm15
vpsubq ymm6, ymm6, ymm14
vpsubq ymm5, ymm5, ymm13
vpsubq ymm2, ymm6, ymm2
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm2, ymm9
read_lanes_01 11776, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm9, ymm5, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm0, ymm7
vpsubq ymm0, ymm8, ymm0
vpsubq ymm0, ymm0, ymm5
read_lanes_01 18432, 5, 8, 9
vpsllq ymm9, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm9, ymm9, ymm13
vpaddq ymm9, ymm9, ymm5
vpaddq ymm9, ymm6, ymm9
read_lanes_23 11776, 13, 14, 15
vpsubq ymm6, ymm13, ymm6
vpsubq ymm5, ymm6, ymm5
vpsllq ymm6, ymm5, 3
vpsllq ymm13, ymm5, 2
vpaddq ymm6, ymm6, ymm13
vpaddq ymm6, ymm6, ymm5
vpaddq ymm6, ymm7, ymm6
vpaddq ymm13, ymm0, ymm9
vmovapd [r8+26976], ymm1
vmovapd [r8+27008], ymm3
read_lanes_01 12288, 15, 1, 3
vpsllq ymm3, ymm15, 3
vmovapd [r8+27040], ymm12
vpsllq ymm12, ymm15, 2
vpaddq ymm3, ymm3, ymm12
vpaddq ymm3, ymm3, ymm15
vpaddq ymm3, ymm14, ymm3
vpsubq ymm1, ymm1, ymm14
vpsubq ymm1, ymm1, ymm15
vpsubq ymm3, ymm3, ymm7
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm3, ymm9
vpsubq ymm0, ymm0, ymm5
vpsllq ymm3, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm0
vpaddq ymm3, ymm10, ymm3
vpaddq ymm5, ymm11, ymm1
vpaddq ymm7, ymm4, ymm6
vpaddq ymm9, ymm2, ymm13
read_lanes_23 12288, 12, 14, 15
vpsllq ymm15, ymm14, 3
vmovapd [r8+27072], ymm9
vpsllq ymm9, ymm14, 2
vpaddq ymm9, ymm15, ymm9
vpaddq ymm9, ymm9, ymm14
vpaddq ymm9, ymm12, ymm9
vmovapd [r8+27104], ymm7
vmovapd [r8+27136], ymm5
read_lanes_01 12800, 15, 7, 5
vpsubq ymm5, ymm15, ymm12
vpsubq ymm5, ymm5, ymm14
vpsllq ymm12, ymm8, 3
vpsllq ymm14, ymm8, 2
vpaddq ymm12, ymm12, ymm14
vpaddq ymm12, ymm12, ymm8
vpaddq ymm12, ymm7, ymm12
vmovapd [r8+27168], ymm3
read_lanes_23 18432, 14, 15, 3
vpsubq ymm3, ymm14, ymm7
vpsubq ymm3, ymm3, ymm8
vpsllq ymm7, ymm3, 3
vpsllq ymm8, ymm3, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm3
vpaddq ymm7, ymm9, ymm7
vpaddq ymm8, ymm5, ymm12
vmovapd [r8+27200], ymm0
read_lanes_23 12800, 14, 15, 0
vpsllq ymm0, ymm15, 3
vmovapd [r8+27232], ymm1
vpsllq ymm1, ymm15, 2
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm15
vpaddq ymm0, ymm14, ymm0
vmovapd ymm1, [r8+27040]
vpsubq ymm1, ymm1, ymm14
vpsubq ymm1, ymm1, ymm15
vpsubq ymm0, ymm0, ymm9
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm12
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm7, ymm10
vpsubq ymm5, ymm8, ymm11
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm2, ymm3, ymm6
vpsubq ymm3, ymm5, ymm13
vpsubq ymm0, ymm0, [r8+27232]
vpsubq ymm1, ymm1, [r8+27200]
vpsllq ymm4, ymm1, 4
vpsllq ymm5, ymm1, 3
vpaddq ymm4, ymm4, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm4, ymm4, ymm5
vpaddq ymm0, ymm0, ymm0
vpaddq ymm2, ymm2, ymm2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, [r8+26752]
vpaddq ymm5, ymm0, [r8+26720]
vpaddq ymm6, ymm2, [r8+26688]
vpaddq ymm7, ymm3, [r8+26656]
vmovapd ymm8, [r8+27168]
vpaddq ymm8, ymm8, ymm8
vmovapd ymm9, [r8+27136]
vpaddq ymm9, ymm9, ymm9
vmovapd ymm10, [r8+27104]
vpaddq ymm10, ymm10, ymm10
vmovapd ymm11, [r8+27072]
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm8, [r8+26624]
vpaddq ymm13, ymm9, [r8+26592]
vpaddq ymm14, ymm10, [r8+26560]
vpaddq ymm15, ymm11, [r8+26528]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm6, ymm6, ymm6
vpaddq ymm7, ymm7, ymm7
vmovapd [r8+27072], ymm1
vmovapd [r8+27104], ymm0
vmovapd [r8+27136], ymm3
write_lanes 20992, 4, 5, 6, 7, 1, 0, 3
vpaddq ymm0, ymm12, ymm12
vpaddq ymm1, ymm13, ymm13
vpaddq ymm3, ymm14, ymm14
vpaddq ymm4, ymm15, ymm15
write_lanes 23040, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r8+27008]
vpsllq ymm1, ymm0, 4
vpsllq ymm3, ymm0, 3
vpaddq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm8
vmovapd ymm1, [r8+26976]
vpsubq ymm3, ymm1, ymm9
vmovapd ymm4, [r8+26944]
vpsubq ymm5, ymm4, ymm10
vmovapd ymm6, [r8+26912]
vpsubq ymm7, ymm6, ymm11
vmovapd ymm8, [r8+26880]
vpsubq ymm2, ymm8, ymm2
vmovapd ymm9, [r8+26848]
vpsubq ymm10, ymm9, [r8+27136]
vmovapd ymm11, [r8+26816]
vpsubq ymm12, ymm11, [r8+27104]
vmovapd ymm13, [r8+27072]
vpaddq ymm13, ymm13, ymm13
vmovapd ymm14, [r8+26784]
vpsubq ymm13, ymm14, ymm13
vmovapd ymm15, [r8+26240]
vpsubq ymm1, ymm15, [r8+26272]
vmovapd ymm15, [r8+26208]
vpsubq ymm6, ymm15, [r8+26496]
vmovapd ymm15, [r8+26176]
vpsubq ymm4, ymm15, [r8+26464]
vmovapd ymm15, [r8+26144]
vpsubq ymm14, ymm15, [r8+26432]
vpaddq ymm0, ymm0, ymm0
vpaddq ymm3, ymm3, ymm3
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm7, ymm7
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm6, ymm3
vpaddq ymm3, ymm4, ymm5
vpaddq ymm4, ymm14, ymm7
write_lanes 22528, 0, 1, 3, 4, 5, 6, 7
vmovapd ymm0, [r8+26112]
vpsubq ymm1, ymm0, [r8+26400]
vmovapd ymm3, [r8+26080]
vpsubq ymm4, ymm3, [r8+26368]
vmovapd ymm5, [r8+26016]
vpsubq ymm6, ymm5, [r8+26336]
vmovapd ymm7, [r8+26048]
vpsubq ymm14, ymm7, [r8+26304]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm10, ymm10, ymm10
vpaddq ymm12, ymm12, ymm12
vpaddq ymm13, ymm13, ymm13
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm4, ymm10
vpaddq ymm4, ymm6, ymm12
vpaddq ymm6, ymm14, ymm13
write_lanes 22016, 1, 2, 4, 6, 10, 12, 13
vpaddq ymm1, ymm8, [r8+26752]
vpaddq ymm2, ymm9, [r8+26720]
vpaddq ymm4, ymm11, [r8+26688]
vmovapd ymm6, [r8+26784]
vpaddq ymm6, ymm6, [r8+26656]
vmovapd ymm8, [r8+26944]
vpaddq ymm8, ymm8, [r8+26624]
vmovapd ymm9, [r8+26912]
vpaddq ymm9, ymm9, [r8+26592]
vmovapd ymm10, [r8+26976]
vpaddq ymm10, ymm10, [r8+26560]
vmovapd ymm11, [r8+25984]
vpaddq ymm11, ymm11, [r8+26528]
vmovapd ymm12, [r8+26272]
vpaddq ymm12, ymm12, [r8+26240]
vmovapd ymm13, [r8+26496]
vpaddq ymm13, ymm13, [r8+26208]
vmovapd ymm14, [r8+26464]
vpaddq ymm14, ymm14, [r8+26176]
vpaddq ymm15, ymm15, [r8+26432]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm12, ymm1
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm13, ymm2
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm14, ymm4
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm15, ymm6
write_lanes 21504, 1, 2, 4, 6, 12, 13, 14
vpaddq ymm0, ymm0, [r8+26400]
vpaddq ymm1, ymm3, [r8+26368]
vpaddq ymm2, ymm5, [r8+26336]
vpaddq ymm3, ymm7, [r8+26304]
vpaddq ymm4, ymm8, ymm8
vpsubq ymm0, ymm0, ymm4
vpaddq ymm4, ymm9, ymm9
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm10, ymm10
vpsubq ymm2, ymm2, ymm4
vpaddq ymm4, ymm11, ymm11
vpsubq ymm3, ymm3, ymm4
write_lanes 23552, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+24064], [r8+20992], [r8+24064]; call {estimate}
buffers [r8+24384], [r8+21504], [r8+24384]; call {estimate}
buffers [r8+24704], [r8+22016], [r8+24704]; call {estimate}
buffers [r8+25024], [r8+22528], [r8+25024]; call {estimate}
buffers [r8+25344], [r8+23040], [r8+25344]; call {estimate}
buffers [r8+25664], [r8+23552], [r8+25664]; call {estimate}
buffers [r8+0], [r8+20992], [r8+24064]; call {fold}
buffers [r8+256], [r8+21504], [r8+24384]; call {fold}
buffers [r8+512], [r8+22016], [r8+24704]; call {fold}
buffers [r8+768], [r8+22528], [r8+25024]; call {fold}
buffers [r8+1024], [r8+23040], [r8+25344]; call {fold}
buffers [r8+1280], [r8+23552], [r8+25664]; call {fold}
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
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 54 products in 14 calls, and 24 reductions in 6.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    605, ["r9" = f.as_mut_ptr()],
                    r"
// 54 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+128]
write_lanes 1536, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r9+rax+1088]
vaddpd ymm4, ymm1, [r9+rax+1024]
vmovapd ymm5, [r9+rax+1024]
vmovapd ymm6, [r9+rax+1152]
write_lanes 1792, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+192]
vaddpd ymm7, ymm6, [r9+rax+1216]
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm0, [r9+rax+192]
vmovapd ymm10, [r9+rax+192]
write_lanes 2048, 10, 4, 8, 9, 11, 12, 13
vaddpd ymm4, ymm5, ymm6
vaddpd ymm11, ymm1, [r9+rax+1216]
vmovapd ymm12, [r9+rax+1216]
write_lanes 2304, 12, 7, 4, 11, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vaddpd ymm8, ymm2, ymm5
vaddpd ymm9, ymm0, ymm1
vaddpd ymm11, ymm3, ymm6
vaddpd ymm13, ymm10, ymm12
vmovapd [r8+19328], ymm8
write_lanes 2560, 7, 9, 11, 13, 14, 15, 8
vmulpd ymm7, ymm12, [rcx+2784]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm0, ymm0, ymm6
vaddpd ymm3, ymm3, ymm5
vaddpd ymm1, ymm10, ymm1
write_lanes 2816, 4, 0, 3, 1, 5, 6, 7
vaddpd ymm4, ymm9, [r8+19328]
vaddpd ymm5, ymm2, ymm0
vaddpd ymm6, ymm11, ymm13
vaddpd ymm7, ymm3, ymm1
vaddpd ymm8, ymm11, [r8+19328]
vaddpd ymm9, ymm9, ymm13
vmovapd ymm10, [r9+rax+256]
vmovapd ymm11, [r9+rax+320]
write_lanes 3072, 6, 9, 10, 11, 12, 13, 14
vaddpd ymm3, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+1280]
vmovapd ymm6, [r9+rax+1344]
write_lanes 3328, 7, 0, 1, 6, 12, 13, 14
vaddpd ymm7, ymm8, ymm9
vmovapd ymm9, [r8+19328]
write_lanes 256, 9, 4, 8, 7, 12, 13, 14
vaddpd ymm0, ymm3, ymm0
write_lanes 0, 2, 5, 3, 0, 4, 7, 8
vaddpd ymm0, ymm10, ymm11
vaddpd ymm2, ymm1, ymm6
vmovapd ymm3, [r9+rax+448]
vaddpd ymm4, ymm3, [r9+rax+384]
vmovapd ymm5, [r9+rax+384]
write_lanes 3584, 0, 5, 3, 4, 7, 8, 9
vmovapd ymm0, [r9+rax+1472]
vaddpd ymm4, ymm0, [r9+rax+1408]
vmovapd ymm7, [r9+rax+1408]
write_lanes 3840, 2, 7, 0, 4, 8, 9, 12
vaddpd ymm2, ymm10, ymm5
vaddpd ymm4, ymm11, ymm3
vaddpd ymm8, ymm1, ymm7
vaddpd ymm9, ymm6, ymm0
vaddpd ymm12, ymm2, ymm4
vaddpd ymm13, ymm8, ymm9
vaddpd ymm14, ymm10, ymm1
vaddpd ymm15, ymm11, ymm6
vmovapd [r8+19328], ymm14
write_lanes 4096, 2, 4, 12, 15, 14, 6, 1
vaddpd ymm1, ymm5, ymm7
vaddpd ymm2, ymm3, ymm0
vmulpd ymm0, ymm0, [rcx+2784]
vaddpd ymm0, ymm10, ymm0
vaddpd ymm4, ymm11, ymm7
write_lanes 4352, 8, 9, 13, 4, 6, 7, 10
vaddpd ymm5, ymm5, [r9+rax+1280]
vaddpd ymm3, ymm3, [r9+rax+1344]
vaddpd ymm6, ymm15, [r8+19328]
vaddpd ymm7, ymm0, ymm4
vaddpd ymm8, ymm1, ymm2
vaddpd ymm9, ymm5, ymm3
vaddpd ymm10, ymm1, [r8+19328]
vaddpd ymm11, ymm15, ymm2
write_lanes 4608, 1, 2, 8, 11, 12, 13, 14
vaddpd ymm1, ymm0, ymm5
vaddpd ymm2, ymm4, ymm3
write_lanes 4864, 5, 3, 9, 2, 4, 8, 12
vaddpd ymm3, ymm10, ymm11
vmovapd ymm4, [r8+19328]
write_lanes 768, 4, 6, 10, 3, 5, 8, 9
vaddpd ymm2, ymm1, ymm2
write_lanes 512, 0, 7, 1, 2, 3, 4, 5
vmovapd ymm0, [r9+rax+832]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd ymm2, [r9+rax+512]
vmovapd ymm3, [r9+rax+576]
vmovapd ymm4, [r9+rax+640]
write_lanes 5120, 2, 3, 1, 4, 5, 6, 7
vaddpd ymm1, ymm2, ymm3
vmovapd ymm5, [r9+rax+768]
vmovapd ymm6, [r9+rax+896]
write_lanes 5376, 5, 0, 1, 6, 7, 8, 9
vaddpd ymm1, ymm6, [r9+rax+960]
vaddpd ymm7, ymm4, [r9+rax+704]
vaddpd ymm8, ymm5, ymm6
vaddpd ymm9, ymm0, [r9+rax+960]
vmovapd ymm10, [r9+rax+704]
write_lanes 5632, 10, 1, 8, 9, 11, 12, 13
vaddpd ymm1, ymm2, ymm4
vaddpd ymm11, ymm3, ymm10
vmovapd ymm12, [r9+rax+960]
write_lanes 5888, 12, 7, 1, 11, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm1, ymm1, ymm11
vaddpd ymm8, ymm2, ymm5
vaddpd ymm9, ymm3, ymm0
vaddpd ymm11, ymm4, ymm6
vaddpd ymm13, ymm10, ymm12
vmovapd [r8+19328], ymm8
write_lanes 6144, 7, 9, 11, 13, 14, 15, 8
vmulpd ymm7, ymm10, [rcx+2784]
vaddpd ymm5, ymm5, ymm7
vaddpd ymm0, ymm4, ymm0
vaddpd ymm2, ymm2, ymm6
vaddpd ymm3, ymm3, ymm12
write_lanes 6400, 1, 0, 2, 3, 4, 6, 7
vaddpd ymm1, ymm9, [r8+19328]
vaddpd ymm4, ymm5, ymm0
vaddpd ymm6, ymm11, ymm13
vaddpd ymm7, ymm2, ymm3
vaddpd ymm8, ymm11, [r8+19328]
vaddpd ymm9, ymm9, ymm13
write_lanes 6656, 6, 9, 9, 9, 10, 11, 12
vaddpd ymm2, ymm5, ymm2
vaddpd ymm0, ymm0, ymm3
write_lanes 6912, 7, 0, 0, 0, 3, 6, 10
vaddpd ymm3, ymm8, ymm9
vmovapd ymm6, [r8+19328]
write_lanes 1280, 6, 1, 8, 3, 7, 9, 10
vaddpd ymm0, ymm2, ymm0
write_lanes 1024, 5, 4, 2, 0, 1, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+1024]; call {carry}
buffers [r8+7168], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+7680], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+8192], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+8704], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+9216], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+9728], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+10240], [r8+4608], [r8+4864]; call {multiply}
buffers [r8+10752], [r8+5120], [r8+5376]; call {multiply}
buffers [r8+11264], [r8+5632], [r8+5888]; call {multiply}
buffers [r8+11776], [r8+6144], [r8+6400]; call {multiply}
buffers [r8+12288], [r8+6656], [r8+6912]; call {multiply}
buffers [r8+12800], [r8+0], [r8+256]; call {multiply}
buffers [r8+13312], [r8+512], [r8+768]; call {multiply}
buffers [r8+13824], [r8+1024], [r8+1280]; call {multiply}
// 24 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7168, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 7680, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 8192, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 12800, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_23 8192, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 8704, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 12800, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
vmovapd ymm8, [rcx+640]
vaddpd ymm9, ymm8, [r9+rax+0]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+64]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm8, [r9+rax+128]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm1, ymm1, ymm9
vaddpd ymm9, ymm8, [r9+rax+192]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
write_lanes 14336, 6, 7, 1, 5, 9, 10, 11
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vaddpd ymm4, ymm8, [r9+rax+1024]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm8, [r9+rax+1088]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+1152]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+1216]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
write_lanes 16384, 1, 3, 2, 0, 4, 5, 6
read_lanes_23 8704, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 9216, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 9216, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_01 9728, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_23 9728, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm11, 3
vpsllq ymm5, ymm11, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm11
read_lanes_01 13312, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm11
read_lanes_01 10240, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_23 10240, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm7, ymm7, ymm10
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm10, ymm5, ymm9
vpsllq ymm12, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm11
read_lanes_23 13312, 13, 14, 15
vpaddq ymm12, ymm13, ymm12
vpsubq ymm13, ymm14, ymm13
vpsubq ymm11, ymm13, ymm11
vpsubq ymm1, ymm12, ymm1
vpsubq ymm5, ymm11, ymm5
vpsubq ymm1, ymm1, ymm9
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm9, ymm0, 2
vpaddq ymm6, ymm6, ymm9
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm9, ymm4, ymm2
vpaddq ymm11, ymm3, ymm2
vpaddq ymm12, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm10, ymm9
vpsubq ymm1, ymm1, ymm11
vpsubq ymm5, ymm5, ymm12
vpsllq ymm9, ymm0, 6
vpsllq ymm10, ymm0, 4
vpaddq ymm9, ymm9, ymm10
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm9, ymm0
vpsllq ymm9, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm9, ymm2
vpsllq ymm9, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm9, ymm3
vpsllq ymm9, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm9, ymm4
vaddpd ymm9, ymm8, [r9+rax+768]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm0, ymm0, ymm9
vaddpd ymm9, ymm8, [r9+rax+832]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm2, ymm2, ymm9
vaddpd ymm9, ymm8, [r9+rax+896]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm3, ymm3, ymm9
vaddpd ymm9, ymm8, [r9+rax+960]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm4, ymm4, ymm9
write_lanes 15872, 0, 2, 3, 4, 9, 10, 11
vpaddq ymm0, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vaddpd ymm4, ymm8, [r9+rax+512]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vaddpd ymm4, ymm8, [r9+rax+576]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+640]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vaddpd ymm4, ymm8, [r9+rax+704]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
write_lanes 15360, 0, 2, 1, 3, 4, 5, 6
read_lanes_01 10752, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 10752, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 11264, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 11264, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_01 11776, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm11, 3
vpsllq ymm5, ymm11, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm11
read_lanes_01 13824, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm11
read_lanes_23 11776, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_01 12288, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm7, ymm7, ymm10
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm10, ymm5, ymm9
vpsllq ymm12, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm11
read_lanes_23 13824, 13, 14, 15
vpaddq ymm12, ymm13, ymm12
vpsubq ymm13, ymm14, ymm13
vpsubq ymm11, ymm13, ymm11
vpsubq ymm1, ymm12, ymm1
vpsubq ymm5, ymm11, ymm5
vpsubq ymm1, ymm1, ymm9
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm9, ymm0, 2
vpaddq ymm6, ymm6, ymm9
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm9, ymm4, ymm2
vpaddq ymm11, ymm3, ymm2
vpaddq ymm12, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm10, ymm9
vpsubq ymm1, ymm1, ymm11
vpsubq ymm5, ymm5, ymm12
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm1, ymm1
vpaddq ymm1, ymm9, ymm1
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vaddpd ymm9, ymm8, [r9+rax+256]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+320]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm8, [r9+rax+384]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm1, ymm1, ymm9
vaddpd ymm9, ymm8, [r9+rax+448]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
write_lanes 14848, 6, 7, 1, 5, 9, 10, 11
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vaddpd ymm4, ymm8, [r9+rax+1280]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm8, [r9+rax+1344]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+1408]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+1472]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
write_lanes 16896, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 7168, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7680, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 7680, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 8192, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 12800, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_23 8192, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 8704, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 12800, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
write_lanes 14336, 6, 7, 1, 5, 8, 9, 10
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 16384, 1, 3, 2, 0, 4, 5, 6
read_lanes_23 8704, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 9216, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 9216, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_01 9728, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_23 9728, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 13312, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_01 10240, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_23 10240, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 13312, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpsllq ymm8, ymm0, 6
vpsllq ymm9, ymm0, 4
vpaddq ymm8, ymm8, ymm9
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm8, ymm0
vpsllq ymm8, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
vpsllq ymm8, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpsllq ymm8, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
write_lanes 15872, 0, 2, 3, 4, 8, 9, 10
vpaddq ymm0, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 15360, 0, 2, 1, 3, 4, 5, 6
read_lanes_01 10752, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 10752, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 11264, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 11264, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 11776, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 13824, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_23 11776, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 12288, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 13824, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
write_lanes 14848, 6, 7, 1, 5, 8, 9, 10
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 16896, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+17408], [r8+14336], [r8+17408]; call {estimate}
buffers [r8+17728], [r8+14848], [r8+17728]; call {estimate}
buffers [r8+18048], [r8+15360], [r8+18048]; call {estimate}
buffers [r8+18368], [r8+15872], [r8+18368]; call {estimate}
buffers [r8+18688], [r8+16384], [r8+18688]; call {estimate}
buffers [r8+19008], [r8+16896], [r8+19008]; call {estimate}
buffers [r8+0], [r8+14336], [r8+17408]; call {fold}
buffers [r8+256], [r8+14848], [r8+17728]; call {fold}
buffers [r8+512], [r8+15360], [r8+18048]; call {fold}
buffers [r8+768], [r8+15872], [r8+18368]; call {fold}
buffers [r8+1024], [r8+16384], [r8+18688]; call {fold}
buffers [r8+1280], [r8+16896], [r8+19008]; call {fold}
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
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 1024, 0, 1, 2
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_23 1024, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
read_lanes_01 1280, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm1
read_lanes_23 1280, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
        ///
        /// 36 products in 9 calls, and 16 reductions in 4.
        #[inline(never)]
        pub(super) fn compressed_square(_: Form, f: &mut [Element; 24]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    393, ["r9" = f.as_mut_ptr()],
                    r"
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+384]
write_lanes 1024, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r9+rax+1344]
vaddpd ymm4, ymm1, [r9+rax+1280]
vmovapd ymm5, [r9+rax+1280]
vmovapd ymm6, [r9+rax+1408]
write_lanes 1280, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+448]
vaddpd ymm7, ymm6, [r9+rax+1472]
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm0, [r9+rax+448]
vmovapd ymm10, [r9+rax+448]
write_lanes 1536, 10, 4, 8, 9, 11, 12, 13
vaddpd ymm4, ymm5, ymm6
vaddpd ymm11, ymm1, [r9+rax+1472]
vmovapd ymm12, [r9+rax+1472]
write_lanes 1792, 12, 7, 4, 11, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vaddpd ymm8, ymm2, ymm5
vaddpd ymm9, ymm0, ymm1
vaddpd ymm11, ymm3, ymm6
vaddpd ymm13, ymm10, ymm12
vmovapd [r8+12544], ymm8
write_lanes 2048, 7, 9, 11, 13, 14, 15, 8
vmulpd ymm7, ymm12, [rcx+2784]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm0, ymm0, ymm6
vaddpd ymm3, ymm3, ymm5
vaddpd ymm1, ymm10, ymm1
write_lanes 2304, 4, 0, 3, 1, 5, 6, 7
vaddpd ymm4, ymm9, [r8+12544]
vaddpd ymm5, ymm2, ymm0
vaddpd ymm6, ymm11, ymm13
vaddpd ymm7, ymm3, ymm1
vaddpd ymm8, ymm11, [r8+12544]
vaddpd ymm9, ymm9, ymm13
vmovapd ymm10, [r9+rax+512]
vmovapd ymm11, [r9+rax+576]
write_lanes 2560, 6, 9, 10, 11, 12, 13, 14
vaddpd ymm3, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+768]
vmovapd ymm6, [r9+rax+832]
write_lanes 2816, 7, 0, 1, 6, 12, 13, 14
vaddpd ymm7, ymm8, ymm9
vmovapd ymm9, [r8+12544]
write_lanes 256, 9, 4, 8, 7, 12, 13, 14
vaddpd ymm0, ymm3, ymm0
write_lanes 0, 2, 5, 3, 0, 4, 7, 8
vaddpd ymm0, ymm1, ymm6
vaddpd ymm2, ymm10, ymm11
vmovapd ymm3, [r9+rax+960]
vaddpd ymm4, ymm3, [r9+rax+896]
vmovapd ymm5, [r9+rax+640]
vmovapd ymm7, [r9+rax+704]
write_lanes 3072, 0, 5, 7, 4, 8, 9, 12
vaddpd ymm0, ymm5, ymm7
vmovapd ymm4, [r9+rax+896]
write_lanes 3328, 2, 4, 3, 0, 8, 9, 12
vaddpd ymm0, ymm1, ymm4
vaddpd ymm2, ymm6, ymm3
vaddpd ymm8, ymm10, ymm5
vaddpd ymm9, ymm11, ymm7
vaddpd ymm12, ymm0, ymm2
vaddpd ymm13, ymm8, ymm9
vaddpd ymm14, ymm10, ymm1
vaddpd ymm15, ymm11, ymm6
vmovapd [r8+12544], ymm14
write_lanes 3584, 0, 2, 12, 15, 14, 11, 10
vaddpd ymm0, ymm5, ymm4
vaddpd ymm2, ymm7, ymm3
vmulpd ymm7, ymm7, [rcx+2784]
vaddpd ymm1, ymm1, ymm7
vaddpd ymm5, ymm5, ymm6
write_lanes 3840, 8, 9, 13, 5, 6, 7, 10
vaddpd ymm4, ymm4, [r9+rax+512]
vaddpd ymm3, ymm3, [r9+rax+576]
vaddpd ymm6, ymm15, [r8+12544]
vaddpd ymm7, ymm1, ymm5
vaddpd ymm8, ymm0, ymm2
vaddpd ymm9, ymm4, ymm3
vaddpd ymm10, ymm0, [r8+12544]
vaddpd ymm11, ymm15, ymm2
write_lanes 4096, 0, 2, 8, 11, 12, 13, 14
vaddpd ymm0, ymm1, ymm4
vaddpd ymm2, ymm5, ymm3
write_lanes 4352, 4, 3, 9, 2, 5, 8, 12
vaddpd ymm3, ymm10, ymm11
vmovapd ymm4, [r8+12544]
write_lanes 768, 4, 6, 10, 3, 5, 8, 9
vaddpd ymm2, ymm0, ymm2
write_lanes 512, 1, 7, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+4608], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+5120], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5632], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+6144], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6656], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+7168], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+7680], [r8+4096], [r8+4352]; call {multiply}
buffers [r8+8192], [r8+0], [r8+256]; call {multiply}
buffers [r8+8704], [r8+512], [r8+768]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 4608, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5120, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 5120, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 5632, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 8192, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_23 5632, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 6144, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 8192, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpsllq ymm8, ymm0, 6
vpsllq ymm9, ymm0, 4
vpaddq ymm8, ymm8, ymm9
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm8, ymm0
vpsllq ymm8, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
vpsllq ymm8, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpsllq ymm8, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
vmovapd ymm8, [rcx+640]
vaddpd ymm9, ymm8, [r9+rax+768]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm0, ymm0, ymm9
vaddpd ymm9, ymm8, [r9+rax+832]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm2, ymm2, ymm9
vaddpd ymm9, ymm8, [r9+rax+896]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm3, ymm3, ymm9
vaddpd ymm9, ymm8, [r9+rax+960]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm4, ymm4, ymm9
write_lanes 10240, 0, 2, 3, 4, 9, 10, 11
vpaddq ymm0, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
vaddpd ymm4, ymm8, [r9+rax+512]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm0, ymm0, ymm4
vaddpd ymm4, ymm8, [r9+rax+576]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+640]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vaddpd ymm4, ymm8, [r9+rax+704]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
write_lanes 9728, 0, 2, 1, 3, 4, 5, 6
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 6656, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6656, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_01 7168, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_23 7168, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm11, 3
vpsllq ymm5, ymm11, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm11
read_lanes_01 8704, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm11
read_lanes_01 7680, 6, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
read_lanes_23 7680, 10, 11, 12
vpsubq ymm6, ymm10, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm10, ymm6, 2
vpaddq ymm7, ymm7, ymm10
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm10, ymm5, ymm9
vpsllq ymm12, ymm11, 3
vpsllq ymm13, ymm11, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm11
read_lanes_23 8704, 13, 14, 15
vpaddq ymm12, ymm13, ymm12
vpsubq ymm13, ymm14, ymm13
vpsubq ymm11, ymm13, ymm11
vpsubq ymm1, ymm12, ymm1
vpsubq ymm5, ymm11, ymm5
vpsubq ymm1, ymm1, ymm9
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm9, ymm0, 2
vpaddq ymm6, ymm6, ymm9
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm9, ymm4, ymm2
vpaddq ymm11, ymm3, ymm2
vpaddq ymm12, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm10, ymm9
vpsubq ymm1, ymm1, ymm11
vpsubq ymm5, ymm5, ymm12
vpaddq ymm9, ymm6, ymm6
vpaddq ymm6, ymm9, ymm6
vpaddq ymm9, ymm7, ymm7
vpaddq ymm7, ymm9, ymm7
vpaddq ymm9, ymm1, ymm1
vpaddq ymm1, ymm9, ymm1
vpaddq ymm9, ymm5, ymm5
vpaddq ymm5, ymm9, ymm5
vaddpd ymm9, ymm8, [r9+rax+256]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm6, ymm6, ymm9
vaddpd ymm9, ymm8, [r9+rax+320]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm7, ymm7, ymm9
vaddpd ymm9, ymm8, [r9+rax+384]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm1, ymm1, ymm9
vaddpd ymm9, ymm8, [r9+rax+448]
vpsubq ymm9, ymm9, ymm8
vpaddq ymm9, ymm9, ymm9
vpsubq ymm5, ymm5, ymm9
write_lanes 9216, 6, 7, 1, 5, 9, 10, 11
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vaddpd ymm4, ymm8, [r9+rax+1280]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm8, [r9+rax+1344]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vaddpd ymm4, ymm8, [r9+rax+1408]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
vaddpd ymm4, ymm8, [r9+rax+1472]
vpsubq ymm4, ymm4, ymm8
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
write_lanes 10752, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 4608, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 4608, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5120, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 5120, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 5632, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 8192, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_23 5632, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 6144, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 8192, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpsllq ymm8, ymm0, 6
vpsllq ymm9, ymm0, 4
vpaddq ymm8, ymm8, ymm9
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm8, ymm0
vpsllq ymm8, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm8, ymm2
vpsllq ymm8, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm8, ymm3
vpsllq ymm8, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm8, ymm4
write_lanes 10240, 0, 2, 3, 4, 8, 9, 10
vpaddq ymm0, ymm6, ymm6
vpaddq ymm0, ymm0, ymm6
vpaddq ymm2, ymm7, ymm7
vpaddq ymm2, ymm2, ymm7
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm3, ymm5, ymm5
vpaddq ymm3, ymm3, ymm5
write_lanes 9728, 0, 2, 1, 3, 4, 5, 6
read_lanes_23 6144, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_01 6656, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 6656, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_01 7168, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_23 7168, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 8704, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_01 7680, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_23 7680, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 8704, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
vpaddq ymm8, ymm1, ymm1
vpaddq ymm1, ymm8, ymm1
vpaddq ymm8, ymm5, ymm5
vpaddq ymm5, ymm8, ymm5
write_lanes 9216, 6, 7, 1, 5, 8, 9, 10
vpsllq ymm1, ymm3, 2
vpaddq ymm3, ymm3, ymm3
vpaddq ymm1, ymm1, ymm3
vpsllq ymm3, ymm4, 2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 10752, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+11264], [r8+9216], [r8+11264]; call {estimate}
buffers [r8+11584], [r8+9728], [r8+11584]; call {estimate}
buffers [r8+11904], [r8+10240], [r8+11904]; call {estimate}
buffers [r8+12224], [r8+10752], [r8+12224]; call {estimate}
buffers [r8+0], [r8+9216], [r8+11264]; call {fold}
buffers [r8+256], [r8+9728], [r8+11584]; call {fold}
buffers [r8+512], [r8+10240], [r8+11904]; call {fold}
buffers [r8+768], [r8+10752], [r8+12224]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+768], ymm0
vmovapd [r9+rax+832], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+896], ymm0
vmovapd [r9+rax+960], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+1280], ymm0
vmovapd [r9+rax+1344], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+1408], ymm0
vmovapd [r9+rax+1472], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Restores the stale third of `f`, but for a division by `norm`.
        ///
        /// 87 products in 23 calls, and 35 reductions in 9.
        #[inline(never)]
        pub(super) fn start_decompression(
            _: Form,
            f: &mut [Element; 24],
            norm: &mut [Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    366, ["r9" = f.as_mut_ptr(), "r10" = norm.as_mut_ptr()],
                    r"
// 30 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+320]
vaddpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+384]
write_lanes 1024, 2, 0, 1, 3, 4, 5, 6
vmovapd ymm1, [r9+rax+1344]
vaddpd ymm4, ymm1, [r9+rax+1280]
vmovapd ymm5, [r9+rax+1280]
vmovapd ymm6, [r9+rax+1408]
write_lanes 1280, 5, 1, 4, 6, 7, 8, 9
vaddpd ymm4, ymm3, [r9+rax+448]
vaddpd ymm7, ymm6, [r9+rax+1472]
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm0, [r9+rax+448]
vmovapd ymm10, [r9+rax+448]
write_lanes 1536, 10, 4, 8, 9, 11, 12, 13
vaddpd ymm4, ymm5, ymm6
vaddpd ymm11, ymm1, [r9+rax+1472]
vmovapd ymm12, [r9+rax+1472]
write_lanes 1792, 12, 7, 4, 11, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vaddpd ymm8, ymm2, ymm5
vaddpd ymm9, ymm0, ymm1
vaddpd ymm11, ymm3, ymm6
vaddpd ymm13, ymm10, ymm12
vmovapd [r8+11456], ymm8
write_lanes 2048, 7, 9, 11, 13, 14, 15, 8
vmulpd ymm7, ymm12, [rcx+2784]
vaddpd ymm2, ymm2, ymm7
vaddpd ymm0, ymm0, ymm6
vaddpd ymm3, ymm3, ymm5
vaddpd ymm1, ymm10, ymm1
write_lanes 2304, 4, 0, 3, 1, 5, 6, 7
vaddpd ymm4, ymm9, [r8+11456]
vaddpd ymm5, ymm2, ymm0
vaddpd ymm6, ymm11, ymm13
vaddpd ymm7, ymm3, ymm1
vaddpd ymm8, ymm11, [r8+11456]
vaddpd ymm9, ymm9, ymm13
vmovapd ymm10, [r9+rax+768]
vmovapd ymm11, [r9+rax+832]
write_lanes 2560, 6, 9, 10, 11, 12, 13, 14
vaddpd ymm3, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+896]
vmovapd ymm6, [r9+rax+960]
write_lanes 2816, 7, 0, 1, 6, 12, 13, 14
vaddpd ymm7, ymm8, ymm9
vmovapd ymm9, [r8+11456]
write_lanes 256, 9, 4, 8, 7, 12, 13, 14
vaddpd ymm0, ymm3, ymm0
write_lanes 0, 2, 5, 3, 0, 4, 7, 8
vaddpd ymm0, ymm10, ymm11
vaddpd ymm2, ymm1, ymm6
vaddpd ymm3, ymm10, ymm1
vaddpd ymm4, ymm11, ymm6
vmovapd ymm5, [r9+rax+512]
vmovapd ymm7, [r9+rax+576]
write_lanes 3072, 0, 4, 5, 7, 8, 9, 12
vmulpd ymm0, ymm6, [rcx+2784]
vaddpd ymm0, ymm10, ymm0
vaddpd ymm1, ymm11, ymm1
vmovapd ymm6, [r9+rax+640]
vmovapd ymm8, [r9+rax+704]
write_lanes 3328, 2, 1, 6, 8, 9, 10, 11
vaddpd ymm2, ymm3, ymm4
vaddpd ymm1, ymm0, ymm1
vaddpd ymm4, ymm5, ymm7
vaddpd ymm9, ymm6, ymm8
vaddpd ymm10, ymm5, ymm6
vaddpd ymm11, ymm7, ymm8
write_lanes 3584, 4, 11, 11, 11, 12, 13, 14
vmulpd ymm4, ymm8, [rcx+2784]
vaddpd ymm4, ymm5, ymm4
vaddpd ymm5, ymm7, ymm6
write_lanes 3840, 9, 5, 5, 5, 6, 7, 8
vaddpd ymm6, ymm10, ymm11
write_lanes 768, 3, 2, 10, 6, 7, 8, 9
vaddpd ymm2, ymm4, ymm5
write_lanes 512, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+0]; call {carry}
buffers [r8+512]; call {carry}
buffers [r8+4096], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5120], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+5632], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6144], [r8+3072], [r8+3328]; call {multiply}
buffers [r8+6656], [r8+3584], [r8+3840]; call {multiply}
buffers [r8+7168], [r8+0], [r8+256]; call {multiply}
buffers [r8+7680], [r8+512], [r8+768]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4096, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4608, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 4608, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 5120, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 7168, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_23 5120, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 5632, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 7168, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm2
vpsllq ymm8, ymm0, 4
vpsllq ymm9, ymm0, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
write_lanes 8704, 0, 2, 3, 4, 8, 9, 10
read_lanes_23 5632, 0, 2, 3
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
read_lanes_01 6144, 4, 8, 9
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm8, 3
vpsllq ymm4, ymm8, 2
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm8
read_lanes_01 7680, 4, 9, 10
vpaddq ymm2, ymm4, ymm2
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm8
vpsllq ymm8, ymm0, 3
vpsllq ymm9, ymm0, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm0
vpaddq ymm8, ymm3, ymm8
vpaddq ymm9, ymm3, ymm0
vpsubq ymm2, ymm2, ymm8
vpsubq ymm4, ymm4, ymm9
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_23 6144, 8, 9, 10
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm8, ymm10
read_lanes_01 6656, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsllq ymm9, ymm12, 3
vpsllq ymm11, ymm12, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm12
read_lanes_23 7680, 11, 13, 14
vpaddq ymm9, ymm11, ymm9
vpsubq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsllq ymm12, ymm8, 3
vpsllq ymm13, ymm8, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm8
vpaddq ymm12, ymm10, ymm12
vpaddq ymm13, ymm10, ymm8
vpsubq ymm9, ymm9, ymm12
vpsubq ymm11, ymm11, ymm13
vpaddq ymm10, ymm10, ymm10
vpsllq ymm12, ymm8, 4
vpsllq ymm13, ymm8, 3
vpaddq ymm12, ymm12, ymm13
vpaddq ymm8, ymm8, ymm8
vpaddq ymm8, ymm12, ymm8
vpsubq ymm2, ymm2, ymm8
vpsubq ymm4, ymm4, ymm10
vpsubq ymm3, ymm3, ymm9
vpsubq ymm0, ymm0, ymm11
write_lanes 8192, 2, 4, 3, 0, 8, 9, 10
vmovapd ymm0, [rcx+640]
vaddpd ymm2, ymm0, [r9+rax+512]
vpsubq ymm2, ymm2, ymm0
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm6, ymm2
vaddpd ymm3, ymm0, [r9+rax+576]
vpsubq ymm3, ymm3, ymm0
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm7, ymm3
vaddpd ymm4, ymm0, [r9+rax+640]
vpsubq ymm4, ymm4, ymm0
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
vaddpd ymm4, ymm0, [r9+rax+704]
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
write_lanes 9216, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 4096, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4608, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 4608, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 5120, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
vpsllq ymm1, ymm10, 3
vpsllq ymm5, ymm10, 2
vpaddq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm10
read_lanes_01 7168, 5, 6, 7
vpaddq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm10
read_lanes_23 5120, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 5632, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsllq ymm7, ymm6, 3
vpsllq ymm9, ymm6, 2
vpaddq ymm7, ymm7, ymm9
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm1, ymm7
vpaddq ymm9, ymm5, ymm8
vpsllq ymm11, ymm10, 3
vpsllq ymm12, ymm10, 2
vpaddq ymm11, ymm11, ymm12
vpaddq ymm11, ymm11, ymm10
read_lanes_23 7168, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm11, ymm1
vpsubq ymm5, ymm10, ymm5
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm6
vpsllq ymm6, ymm0, 3
vpsllq ymm8, ymm0, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm6, ymm6, ymm0
vpaddq ymm6, ymm3, ymm6
vpaddq ymm8, ymm4, ymm2
vpaddq ymm10, ymm3, ymm2
vpaddq ymm11, ymm4, ymm0
vpsubq ymm6, ymm7, ymm6
vpsubq ymm7, ymm9, ymm8
vpsubq ymm1, ymm1, ymm10
vpsubq ymm5, ymm5, ymm11
vpaddq ymm3, ymm3, ymm3
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm2
vpsllq ymm8, ymm0, 4
vpsllq ymm9, ymm0, 3
vpaddq ymm8, ymm8, ymm9
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm8, ymm0
write_lanes 8704, 0, 2, 3, 4, 8, 9, 10
read_lanes_23 5632, 0, 2, 3
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm0, ymm3
read_lanes_01 6144, 4, 8, 9
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm2
vpsllq ymm2, ymm8, 3
vpsllq ymm4, ymm8, 2
vpaddq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm8
read_lanes_01 7680, 4, 9, 10
vpaddq ymm2, ymm4, ymm2
vpsubq ymm4, ymm9, ymm4
vpsubq ymm4, ymm4, ymm8
vpsllq ymm8, ymm0, 3
vpsllq ymm9, ymm0, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm0
vpaddq ymm8, ymm3, ymm8
vpaddq ymm9, ymm3, ymm0
vpsubq ymm2, ymm2, ymm8
vpsubq ymm4, ymm4, ymm9
vpaddq ymm3, ymm3, ymm3
vpaddq ymm0, ymm0, ymm0
read_lanes_23 6144, 8, 9, 10
vpsllq ymm10, ymm9, 3
vpsllq ymm11, ymm9, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm9
vpaddq ymm10, ymm8, ymm10
read_lanes_01 6656, 11, 12, 13
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsllq ymm9, ymm12, 3
vpsllq ymm11, ymm12, 2
vpaddq ymm9, ymm9, ymm11
vpaddq ymm9, ymm9, ymm12
read_lanes_23 7680, 11, 13, 14
vpaddq ymm9, ymm11, ymm9
vpsubq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsllq ymm12, ymm8, 3
vpsllq ymm13, ymm8, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm8
vpaddq ymm12, ymm10, ymm12
vpaddq ymm13, ymm10, ymm8
vpsubq ymm9, ymm9, ymm12
vpsubq ymm11, ymm11, ymm13
vpaddq ymm10, ymm10, ymm10
vpsllq ymm12, ymm8, 4
vpsllq ymm13, ymm8, 3
vpaddq ymm12, ymm12, ymm13
vpaddq ymm8, ymm8, ymm8
vpaddq ymm8, ymm12, ymm8
vpsubq ymm2, ymm2, ymm8
vpsubq ymm4, ymm4, ymm10
vpsubq ymm3, ymm3, ymm9
vpsubq ymm0, ymm0, ymm11
write_lanes 8192, 2, 4, 3, 0, 8, 9, 10
write_lanes 9216, 6, 7, 1, 5, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9728], [r8+8192], [r8+9728]; call {estimate}
buffers [r8+10048], [r8+8704], [r8+10048]; call {estimate}
buffers [r8+10368], [r8+9216], [r8+10368]; call {estimate}
buffers [r8+0], [r8+8192], [r8+9728]; call {fold}
buffers [r8+256], [r8+8704], [r8+10048]; call {fold}
buffers [r8+512], [r8+9216], [r8+10368]; call {fold}
// 31 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+832]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd ymm2, [r9+rax+960]
vaddpd ymm3, ymm2, [r9+rax+896]
vmovapd ymm4, [r9+rax+896]
vaddpd ymm5, ymm4, [r9+rax+768]
write_lanes 1792, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm0, ymm2
vaddpd ymm5, ymm5, ymm3
vmovapd ymm6, [r9+rax+512]
vmovapd ymm7, [r9+rax+576]
write_lanes 2304, 3, 5, 6, 7, 8, 9, 10
vaddpd ymm3, ymm6, ymm7
vmovapd ymm5, [r9+rax+704]
vaddpd ymm8, ymm5, [r9+rax+640]
vmovapd ymm9, [r9+rax+640]
write_lanes 2816, 3, 9, 5, 8, 10, 11, 12
vaddpd ymm3, ymm6, ymm9
vaddpd ymm8, ymm7, ymm5
vaddpd ymm10, ymm3, ymm8
read_lanes_23 0, 11, 12, 13
vmovapd ymm13, [r9+rax+768]
write_lanes 1280, 11, 13, 0, 1, 14, 15, 5
read_lanes_01 0, 1, 5, 14
vaddpd ymm14, ymm1, ymm5
vmulpd ymm15, ymm5, [rcx+2784]
vaddpd ymm15, ymm1, ymm15
vmovapd [r8+11456], ymm15
vaddpd ymm15, ymm11, ymm12
vmovapd [r8+11488], ymm1
vmulpd ymm1, ymm12, [rcx+2784]
vaddpd ymm1, ymm11, ymm1
vmovapd [r8+11520], ymm1
vmovapd [r8+11552], ymm15
read_lanes_01 256, 11, 1, 15
vaddpd ymm15, ymm11, ymm1
vmovapd [r8+11584], ymm14
vmovapd [r8+11616], ymm5
write_lanes 1536, 12, 11, 1, 15, 14, 5, 2
read_lanes_23 256, 2, 5, 12
vaddpd ymm12, ymm2, ymm5
vaddpd ymm14, ymm11, ymm2
write_lanes 2048, 2, 5, 12, 14, 15, 9, 4
vaddpd ymm4, ymm1, ymm5
vaddpd ymm9, ymm14, ymm4
read_lanes_01 512, 12, 14, 15
write_lanes 2560, 4, 9, 12, 14, 15, 7, 0
vaddpd ymm0, ymm12, ymm14
read_lanes_23 512, 4, 7, 9
vaddpd ymm9, ymm4, ymm7
vmovapd [r8+11648], ymm10
vmovapd [r8+11680], ymm8
write_lanes 3072, 0, 4, 7, 9, 15, 10, 8
vaddpd ymm0, ymm12, ymm4
vaddpd ymm8, ymm14, ymm7
vaddpd ymm9, ymm0, ymm8
vaddpd ymm10, ymm11, ymm12
write_lanes 3584, 0, 8, 9, 10, 11, 12, 15
vaddpd ymm0, ymm1, ymm14
vaddpd ymm1, ymm2, ymm4
vaddpd ymm2, ymm5, ymm7
vsubpd ymm4, ymm13, ymm6
vmovapd ymm5, [r8+11680]
vmovapd ymm6, [r8+11648]
write_lanes 3328, 3, 5, 6, 4, 7, 8, 9
vmovapd ymm3, [r9+rax+832]
vsubpd ymm3, ymm3, [r9+rax+576]
vmovapd ymm5, [r9+rax+896]
vsubpd ymm5, ymm5, [r9+rax+640]
vmovapd ymm6, [r9+rax+960]
vsubpd ymm6, ymm6, [r9+rax+704]
vaddpd ymm7, ymm10, ymm0
write_lanes 10688, 0, 7, 1, 2, 8, 9, 11
vaddpd ymm7, ymm4, ymm3
write_lanes 3840, 3, 7, 5, 6, 8, 9, 11
vaddpd ymm7, ymm1, ymm2
vaddpd ymm8, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
vaddpd ymm0, ymm0, ymm2
write_lanes 11200, 7, 1, 0, 0, 2, 9, 10
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm3, ymm6
write_lanes 10944, 8, 2, 3, 3, 4, 5, 6
vaddpd ymm0, ymm1, ymm0
vmovapd ymm1, [r8+11584]
vmovapd ymm4, [r8+11552]
vmovapd ymm5, [r8+11616]
write_lanes 1024, 1, 4, 0, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
vmovapd ymm1, [r8+11456]
vmovapd ymm2, [r8+11520]
vmovapd ymm3, [r8+11488]
write_lanes 768, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768]; call {carry}
buffers [r8+4096], [r8+1280], [r8+1536]; call {multiply}
buffers [r8+4608], [r8+1792], [r8+2048]; call {multiply}
buffers [r8+5120], [r8+2304], [r8+2560]; call {multiply}
buffers [r8+5632], [r8+2816], [r8+3072]; call {multiply}
buffers [r8+6144], [r8+3328], [r8+3584]; call {multiply}
buffers [r8+6656], [r8+3840], [r8+10688]; call {multiply}
buffers [r8+7168], [r8+10944], [r8+11200]; call {multiply}
buffers [r8+7680], [r8+768], [r8+1024]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 7680, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
read_lanes_01 7680, 3, 4, 5
vpsubq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm1
read_lanes_01 4096, 3, 5, 6
vpsllq ymm6, ymm3, 4
vpaddq ymm7, ymm3, ymm3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm4, ymm4, ymm6
vpsllq ymm6, ymm3, 4
vpsllq ymm7, ymm3, 3
vpaddq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 4096, 3, 4, 6
vpsllq ymm6, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm3
vpaddq ymm6, ymm5, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
read_lanes_01 4608, 4, 5, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
vpaddq ymm7, ymm4, ymm7
read_lanes_23 4608, 8, 9, 10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm4, ymm4, ymm5
vpsllq ymm5, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm5, ymm5, ymm8
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm6, ymm5
vpaddq ymm8, ymm3, ymm7
read_lanes_01 5120, 10, 11, 12
vpsllq ymm12, ymm10, 3
vpsllq ymm13, ymm10, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm10
vpaddq ymm12, ymm9, ymm12
vpsubq ymm9, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpsubq ymm6, ymm12, ymm6
vpsubq ymm3, ymm9, ymm3
vpsubq ymm6, ymm6, ymm7
vpsubq ymm3, ymm3, ymm4
read_lanes_23 5120, 4, 7, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm4, ymm9
read_lanes_01 5632, 10, 11, 12
vpsubq ymm4, ymm4, ymm10
vpaddq ymm4, ymm7, ymm4
read_lanes_23 5632, 7, 10, 12
vpsllq ymm12, ymm7, 3
vpsllq ymm13, ymm7, 2
vpaddq ymm12, ymm12, ymm13
vpaddq ymm12, ymm12, ymm7
vpaddq ymm12, ymm11, ymm12
vpsubq ymm10, ymm11, ymm10
vpaddq ymm7, ymm7, ymm10
vpsllq ymm10, ymm7, 3
vpsllq ymm11, ymm7, 2
vpaddq ymm10, ymm10, ymm11
vpaddq ymm10, ymm10, ymm7
vpsubq ymm10, ymm10, ymm9
vpsubq ymm11, ymm4, ymm12
read_lanes_01 6144, 13, 14, 15
vpsllq ymm15, ymm14, 3
vmovapd [r8+11456], ymm0
vpsllq ymm0, ymm14, 2
vpaddq ymm0, ymm15, ymm0
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm13, ymm0
vmovapd [r8+11488], ymm11
vmovapd [r8+11520], ymm3
read_lanes_23 6144, 15, 11, 3
vpsubq ymm3, ymm13, ymm15
vpaddq ymm3, ymm14, ymm3
vpsubq ymm0, ymm9, ymm0
vpsubq ymm3, ymm3, ymm4
vpaddq ymm0, ymm12, ymm0
vpsubq ymm3, ymm3, ymm7
vpsllq ymm4, ymm3, 3
vpsllq ymm7, ymm3, 2
vpaddq ymm4, ymm4, ymm7
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm5, ymm4
vpaddq ymm0, ymm8, ymm0
write_lanes 8192, 2, 1, 4, 0, 7, 8, 9
vpaddq ymm0, ymm6, ymm10
vmovapd ymm1, [r8+11488]
vpaddq ymm1, ymm1, [r8+11520]
read_lanes_01 6656, 2, 4, 6
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm2
vpaddq ymm6, ymm11, ymm6
vpsubq ymm4, ymm4, ymm11
vpsubq ymm2, ymm4, ymm2
read_lanes_01 7168, 4, 7, 8
read_lanes_23 6656, 8, 9, 11
vpsubq ymm4, ymm4, ymm8
vpsubq ymm4, ymm4, ymm9
vpsllq ymm8, ymm4, 3
vpsllq ymm9, ymm4, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm4
vpaddq ymm6, ymm6, ymm8
vmovapd ymm8, [r8+11456]
vpsubq ymm7, ymm8, ymm7
read_lanes_23 7168, 8, 9, 11
vpsubq ymm7, ymm7, ymm8
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm4
vpsubq ymm4, ymm6, ymm5
vpsubq ymm2, ymm2, [r8+11520]
vpsubq ymm4, ymm4, ymm10
vpsubq ymm2, ymm2, ymm3
write_lanes 8704, 0, 1, 4, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9728], [r8+8192], [r8+9728]; call {estimate}
buffers [r8+10048], [r8+8704], [r8+10048]; call {estimate}
buffers [r8+256], [r8+8192], [r8+9728]; call {fold}
buffers [r8+512], [r8+8704], [r8+10048]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
vaddpd ymm5, ymm3, ymm4
write_lanes 1280, 2, 3, 4, 5, 6, 7, 8
read_lanes_01 256, 2, 3, 4
write_lanes 768, 2, 3, 0, 1, 4, 5, 6
write_lanes 1024, 2, 3, 2, 3, 0, 1, 4
vsubpd ymm0, ymm2, ymm3
write_lanes 1536, 0, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+7680], [r8+768], [r8+1024]; call {multiply}
buffers [r8+8192], [r8+1280], [r8+1536]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7680, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7680, 1, 2, 3
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpsubq ymm3, ymm1, ymm3
read_lanes_01 8192, 4, 5, 6
vpsubq ymm1, ymm4, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 8192, 2, 4, 6
vpsllq ymm6, ymm2, 3
vpsllq ymm7, ymm2, 2
vpaddq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm2
vpsubq ymm6, ymm6, ymm5
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
write_lanes 8704, 3, 1, 6, 2, 4, 5, 7
read_lanes_23 4096, 1, 2, 3
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
read_lanes_01 4096, 4, 5, 6
vpaddq ymm3, ymm5, ymm3
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm2, ymm1
read_lanes_01 4608, 2, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm5, ymm4
vpaddq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm2
read_lanes_01 5120, 4, 5, 6
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm5, ymm4
read_lanes_23 4608, 5, 6, 7
vpaddq ymm4, ymm6, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm2, ymm3, ymm2
read_lanes_23 5120, 3, 4, 5
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm3, ymm5
read_lanes_01 5632, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpaddq ymm3, ymm4, ymm3
read_lanes_23 5632, 4, 6, 8
vpsllq ymm6, ymm4, 3
vpsllq ymm8, ymm4, 2
vpaddq ymm6, ymm6, ymm8
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm7, ymm4
vpsubq ymm3, ymm3, ymm4
read_lanes_01 6144, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm8, ymm7
vpaddq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm5
read_lanes_01 6656, 5, 6, 7
vpsllq ymm7, ymm5, 3
vpsllq ymm8, ymm5, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm5
read_lanes_23 6144, 8, 9, 10
vpaddq ymm7, ymm9, ymm7
vpsubq ymm6, ymm6, ymm9
vpsubq ymm5, ymm6, ymm5
read_lanes_23 6656, 6, 8, 9
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm9, ymm8
vpaddq ymm6, ymm6, ymm8
vpaddq ymm5, ymm5, ymm6
read_lanes_23 7168, 8, 9, 10
vpsllq ymm9, ymm8, 3
vpsllq ymm10, ymm8, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm9, ymm8
read_lanes_01 7168, 9, 10, 11
vpaddq ymm8, ymm10, ymm8
vpsubq ymm7, ymm8, ymm7
vpsubq ymm6, ymm7, ymm6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 9216, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9728], [r8+8704], [r8+9728]; call {estimate}
buffers [r8+10048], [r8+9216], [r8+10048]; call {estimate}
buffers [r8+0], [r8+8704], [r8+9728]; call {fold}
buffers [r8+768], [r8+9216], [r8+10048]; call {fold}
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
write_lanes 1024, 0, 1, 2, 3, 5, 6, 7
read_lanes_01 0, 2, 5, 6
vaddpd ymm6, ymm2, ymm5
read_lanes_23 0, 7, 8, 9
write_lanes 1280, 2, 5, 6, 7, 9, 10, 11
vaddpd ymm9, ymm3, ymm4
vaddpd ymm10, ymm7, ymm8
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm4
write_lanes 1536, 4, 9, 0, 1, 3, 11, 12
vaddpd ymm3, ymm2, ymm7
write_lanes 2560, 7, 8, 10, 3, 4, 9, 11
vaddpd ymm4, ymm5, ymm8
write_lanes 1792, 8, 10, 3, 4, 7, 9, 11
vaddpd ymm0, ymm0, ymm1
write_lanes 2048, 0, 2, 5, 6, 1, 7, 8
vaddpd ymm0, ymm3, ymm4
write_lanes 3072, 4, 0, 0, 0, 1, 2, 3
read_lanes_23 512, 1, 2, 3
read_lanes_01 768, 3, 4, 5
vaddpd ymm5, ymm1, ymm3
write_lanes 2304, 0, 1, 3, 5, 6, 7, 8
vaddpd ymm0, ymm4, ymm2
vaddpd ymm1, ymm1, ymm4
write_lanes 2816, 4, 2, 0, 1, 5, 6, 7
vaddpd ymm0, ymm3, ymm2
vaddpd ymm1, ymm1, ymm0
write_lanes 3328, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+4096], [r8+1024], [r8+1280]; call {multiply}
buffers [r8+4608], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+5120], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+5632], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+6144], [r8+3072], [r8+3328]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4096, 0, 1, 2
vpsllq ymm2, ymm1, 3
vpsllq ymm3, ymm1, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm1
vpaddq ymm2, ymm0, ymm2
read_lanes_23 4096, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4608, 1, 3, 5
vpsllq ymm5, ymm1, 3
vpsllq ymm6, ymm1, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm1
vpaddq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsllq ymm3, ymm1, 3
vpsllq ymm4, ymm1, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 4608, 6, 7, 8
vpsllq ymm8, ymm7, 3
vpsllq ymm9, ymm7, 2
vpaddq ymm8, ymm8, ymm9
vpaddq ymm8, ymm8, ymm7
vpaddq ymm8, ymm6, ymm8
read_lanes_01 5120, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
write_lanes 6656, 3, 4, 2, 0, 1, 5, 6
read_lanes_23 5120, 0, 1, 2
vpsllq ymm2, ymm0, 3
vpsllq ymm3, ymm0, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm0
vpaddq ymm2, ymm10, ymm2
vpsubq ymm1, ymm1, ymm10
vpsubq ymm0, ymm1, ymm0
read_lanes_01 5632, 1, 3, 4
vpsllq ymm4, ymm3, 3
vpsllq ymm5, ymm3, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm3
vpaddq ymm4, ymm1, ymm4
read_lanes_23 5632, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsllq ymm3, ymm1, 3
vpsllq ymm5, ymm1, 2
vpaddq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm1
vpaddq ymm3, ymm2, ymm3
vpaddq ymm5, ymm0, ymm4
read_lanes_01 6144, 7, 8, 9
vpsllq ymm9, ymm7, 3
vpsllq ymm10, ymm7, 2
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm9, ymm7
vpaddq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm9, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm1
write_lanes 7168, 3, 5, 2, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+9728], [r8+6656], [r8+9728]; call {estimate}
buffers [r8+10048], [r8+7168], [r8+10048]; call {estimate}
buffers [r8+0], [r8+6656], [r8+9728]; call {fold}
buffers [r8+256], [r8+7168], [r8+10048]; call {fold}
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
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Completes `f`, given the inverse of its `norm`.
        ///
        /// 8 products in 2 calls, and 8 reductions in 2.
        #[inline(never)]
        pub(super) fn finish_decompression(
            _: Form,
            f: &mut [Element; 24],
            inverse: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    92, ["r9" = f.as_mut_ptr(), "r10" = inverse.as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+1024]
vmovapd ymm1, [r9+rax+1088]
vmovapd ymm2, [r9+rax+1152]
vmovapd ymm3, [r9+rax+1216]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r10+rax+0]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
buffers [r8+768], [r8+0], [r8+256]; call {multiply}
buffers [r8+1280], [r8+512], [r8+256]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+640]
vaddpd ymm1, ymm0, [rcx+rax+4000]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpaddq ymm0, ymm1, ymm0
read_lanes_23 768, 1, 3, 4
write_lanes 1792, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rsi, [r8+256]
mov eax, 64
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 128; jne 2b
buffers [r8+2304], [r8+1792], [r8+2304]; call {estimate}
buffers [r8+2624], [r8+1280], [r8+2624]; call {estimate}
buffers [r8+0], [r8+1792], [r8+2304]; call {fold}
buffers [r8+256], [r8+1280], [r8+2624]; call {fold}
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
vmovapd [r9+rax+1024], ymm0
vmovapd [r9+rax+1088], ymm1
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+1152], ymm0
vmovapd [r9+rax+1216], ymm1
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
                product: &mut [Element; 4],
                slope: &mut [Element; 4],
                p: &[[Element; 4]; 2],
                q: &[[Element; 4]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish_affine_sum(
                m: Form,
                inverse: &mut [Element; 4],
                slope: &[Element; 4],
                p: &mut [[Element; 4]; 2],
                q: &[[Element; 4]; 2],
            ) {
                g2_finish_affine_sum(m, inverse, slope, p, q);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::LoopRoutines<Form> for parameters::Params {
            #[inline]
            fn line_double(
                m: Form,
                line: &mut [Element; 12],
                t: &mut [[Element; 4]; 3],
            ) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 12],
                t: &mut [[Element; 4]; 3],
                q: &[[Element; 4]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 24],
                line: &[Element; 12],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, f: &mut [Element; 24]) {
                square_accumulator(m, f);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 4]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
                fp24_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 24]) {
                fp24_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 24]) {
                fp24_frobenius_12(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
                final_exponentiation(m, f);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn final_exponentiation(m: Form, f: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::final_exponentiation(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp24_mul(m: Form, a: &mut [Element; 24], b: &[Element; 24]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                let b_lane = &rt::Spread::lane(b, lane);
                super::within::fp24_mul(m.single(), a_lane, b_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp24_frobenius_1(m: Form, a: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp24_frobenius_1(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn fp24_frobenius_12(m: Form, a: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let a_lane = &mut rt::Spread::lane(a, lane);
                super::within::fp24_frobenius_12(m.single(), a_lane);
                rt::Spread::set_lane(a, lane, a_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn g2_add(m: Form, p: &mut [[Element; 4]; 3], q: &[[Element; 4]; 3]) {
            for lane in 0..Form::LANES {
                let p_lane = &mut rt::Spread::lane(p, lane);
                let q_lane = &rt::Spread::lane(q, lane);
                super::within::g2_add(m.single(), p_lane, q_lane);
                rt::Spread::set_lane(p, lane, p_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn line_double(m: Form, line: &mut [Element; 12], t: &mut [[Element; 4]; 3]) {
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
            line: &mut [Element; 12],
            t: &mut [[Element; 4]; 3],
            q: &[[Element; 4]; 2],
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

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn mul_line(
            m: Form,
            f: &mut [Element; 24],
            line: &[Element; 12],
            at: &[[Element; 1]; 2],
        ) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                let line_lane = &rt::Spread::lane(line, lane);
                let at_lane = &rt::Spread::lane(at, lane);
                super::within::mul_line(m.single(), f_lane, line_lane, at_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn square_accumulator(m: Form, f: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::square_accumulator(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
            }
        }

        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn cyclotomic_square(m: Form, f: &mut [Element; 24]) {
            for lane in 0..Form::LANES {
                let f_lane = &mut rt::Spread::lane(f, lane);
                super::within::cyclotomic_square(m.single(), f_lane);
                rt::Spread::set_lane(f, lane, f_lane);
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
                    232, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r8+rax+512]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+3904], ymm0
vpaddq ymm0, ymm1, [r8+rax+1024]
vmovapd [r8+rax+4416], ymm0
vmovapd ymm0, [r8+rax+1024]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+4928], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+2560], [r8+3072]; call {estimate}
buffers [r8+5440], [r8+3904], [r8+5440]; call {estimate}
buffers [r8+5760], [r8+4416], [r8+5760]; call {estimate}
buffers [r8+6080], [r8+4928], [r8+6080]; call {estimate}
buffers [r8+3392], [r8+2560], [r8+3072]; call {fold}
buffers [r8+3648], [r8+3904], [r8+5440]; call {fold}
buffers [r8+6400], [r8+4416], [r8+5760]; call {fold}
buffers [r8+6656], [r8+4928], [r8+6080]; call {fold}
// 6 to multiply
buffers [r8+512], [r8+0], [r8+6656]; call {multiply}
buffers [r8+1024], [r8+256], [r8+3392]; call {multiply}
buffers [r8+1536], [r8+6400], [r8+6656]; call {multiply}
buffers [r8+2048], [r8+3392], [r8+3648]; call {multiply}
buffers [r8+2560], [r8+256], [r8+6400]; call {multiply}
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
vmovapd [r8+rax+6912], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+3072], [r8+4416], [r8+3072]; call {estimate}
buffers [r8+5440], [r8+4928], [r8+5440]; call {estimate}
buffers [r8+5760], [r8+6912], [r8+5760]; call {estimate}
buffers [r8+0], [r8+4416], [r8+3072]; call {fold}
buffers [r8+256], [r8+4928], [r8+5440]; call {fold}
buffers [r8+3392], [r8+6912], [r8+5760]; call {fold}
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    34, ["r9" = p.as_mut_ptr()],
                    r"
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4736]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+256], [r9+0], [r8+0]; call {multiply}
// 1 to reduce
buffers [r8+768], [r8+256], [r8+768]; call {estimate}
buffers [r8+0], [r8+256], [r8+768]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 14 products and 14 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 4]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    348, ["r9" = p.as_mut_ptr()],
                    r"
// 8 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+4288]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r9+512], [r8+0]; call {multiply}
buffers [r8+1024], [r9+768], [r8+0]; call {multiply}
buffers [r8+1536], [r9+1536], [r8+0]; call {multiply}
buffers [r8+2048], [r9+1792], [r8+0]; call {multiply}
buffers [r8+2560], [r9+2560], [r8+0]; call {multiply}
buffers [r8+3072], [r9+2816], [r8+0]; call {multiply}
buffers [r8+3584], [r9+0], [r8+256]; call {multiply}
buffers [r8+4096], [r9+256], [r8+256]; call {multiply}
// 1 to reduce
buffers [r8+4608], [r8+512], [r8+4608]; call {estimate}
buffers [r8+0], [r8+512], [r8+4608]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4288]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+512], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+4928], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+4608], [r8+4928], [r8+4608]; call {estimate}
buffers [r8+0], [r8+4928], [r8+4608]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4288]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+4512]
vmovapd [r8+rax+5440], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+1024], [r8+0], [r8+256]; call {multiply}
buffers [r8+4928], [r9+1024], [r8+5440]; call {multiply}
buffers [r8+5696], [r9+1280], [r8+5440]; call {multiply}
// 1 to reduce
buffers [r8+4608], [r8+1536], [r8+4608]; call {estimate}
buffers [r8+0], [r8+1536], [r8+4608]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4512]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+1536], [r8+0], [r8+256]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+6208], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+4608], [r8+6208], [r8+4608]; call {estimate}
buffers [r8+0], [r8+6208], [r8+4608]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4512]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+2048], [r8+0], [r8+256]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+7232], ymm1
vpsubq ymm1, ymm0, [r8+rax+4096]
vmovapd [r8+rax+6208], ymm1
vpsubq ymm0, ymm0, [r8+rax+5696]
vmovapd [r8+rax+6720], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+4608], [r8+3584], [r8+4608]; call {estimate}
buffers [r8+7744], [r8+6208], [r8+7744]; call {estimate}
buffers [r8+8064], [r8+512], [r8+8064]; call {estimate}
buffers [r8+8384], [r8+1024], [r8+8384]; call {estimate}
buffers [r8+8704], [r8+4928], [r8+8704]; call {estimate}
buffers [r8+9024], [r8+6720], [r8+9024]; call {estimate}
buffers [r8+0], [r8+3584], [r8+4608]; call {fold}
buffers [r8+256], [r8+6208], [r8+7744]; call {fold}
buffers [r8+5440], [r8+512], [r8+8064]; call {fold}
buffers [r8+9344], [r8+1024], [r8+8384]; call {fold}
buffers [r8+9600], [r8+4928], [r8+8704]; call {fold}
buffers [r8+9856], [r8+6720], [r8+9024]; call {fold}
buffers [r8+4608], [r8+1536], [r8+4608]; call {estimate}
buffers [r8+7744], [r8+2048], [r8+7744]; call {estimate}
buffers [r8+8064], [r8+2560], [r8+8064]; call {estimate}
buffers [r8+8384], [r8+7232], [r8+8384]; call {estimate}
buffers [r8+10112], [r8+1536], [r8+4608]; call {fold}
buffers [r8+10368], [r8+2048], [r8+7744]; call {fold}
buffers [r8+10624], [r8+2560], [r8+8064]; call {fold}
buffers [r8+10880], [r8+7232], [r8+8384]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2880]
vmulpd ymm0, ymm0, [r9+rax+2304]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+5440]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+9344]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+9600]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+9856]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+10112]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+10368]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+10624]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+10880]
vmovapd [r9+rax+2816], ymm0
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
        /// 18 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
            _: Form,
            product: &mut [Element; 4],
            slope: &mut [Element; 4],
            p: &[[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    588, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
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
vmovapd [r8+rax+1024], ymm2
vmovapd ymm3, [r12+rax+768]
vsubpd ymm3, ymm3, [r11+rax+768]
vmovapd [r8+rax+1280], ymm3
vmovapd ymm4, [r9+rax+256]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd [r8+rax+768], ymm5
vaddpd ymm5, ymm0, ymm1
vmovapd [r8+rax+512], ymm5
vmovapd ymm5, [r9+rax+768]
vaddpd ymm6, ymm5, [r9+rax+512]
vmovapd [r8+rax+1792], ymm6
vaddpd ymm6, ymm2, ymm3
vmovapd [r8+rax+1536], ymm6
vmovapd ymm6, [r9+rax+512]
vaddpd ymm6, ymm6, [r9+rax+0]
vmovapd [r8+rax+2304], ymm6
vaddpd ymm4, ymm4, ymm5
vmovapd [r8+rax+2816], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2048], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+2560], ymm1
vaddpd ymm2, ymm6, ymm4
vmovapd [r8+rax+3328], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+3584], [r8+0], [r9+0]; call {multiply}
buffers [r8+4096], [r8+256], [r9+256]; call {multiply}
buffers [r8+4608], [r8+512], [r8+768]; call {multiply}
buffers [r8+5120], [r8+1024], [r9+512]; call {multiply}
buffers [r8+5632], [r8+1280], [r9+768]; call {multiply}
buffers [r8+6144], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+6656], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+7168], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+7680], [r8+3072], [r8+3328]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [r9+rax+768]
vaddpd ymm2, ymm1, [r9+rax+512]
vmovapd [r8+rax+1792], ymm2
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+2304], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2816], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+3328], ymm0
vmovapd ymm0, [r12+rax+1024]
vsubpd ymm0, ymm0, [r11+rax+1024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+1280]
vsubpd ymm1, ymm1, [r11+rax+1280]
vmovapd [r8+rax+256], ymm1
vmovapd ymm2, [r12+rax+1536]
vsubpd ymm2, ymm2, [r11+rax+1536]
vmovapd [r8+rax+1024], ymm2
vmovapd ymm3, [r12+rax+1792]
vsubpd ymm3, ymm3, [r11+rax+1792]
vmovapd [r8+rax+1280], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+512], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+1536], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2048], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+2560], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+3072]; call {carry}
buffers [r8+8192], [r8+0], [r9+0]; call {multiply}
buffers [r8+8704], [r8+256], [r9+256]; call {multiply}
buffers [r8+9216], [r8+512], [r8+768]; call {multiply}
buffers [r8+9728], [r8+1024], [r9+512]; call {multiply}
buffers [r8+10240], [r8+1280], [r9+768]; call {multiply}
buffers [r8+10752], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+11264], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+11776], [r8+2560], [r8+2816]; call {multiply}
buffers [r8+12288], [r8+3072], [r8+3328]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4096]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3584]
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm2, ymm2, [r8+rax+3584]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5632]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+5120]
vmovapd ymm4, [r8+rax+6144]
vpsubq ymm4, ymm4, [r8+rax+5120]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+12800], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+13312], ymm4
vmovapd ymm4, [r8+rax+7168]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+6656]
vmovapd ymm6, [r8+rax+7680]
vpsubq ymm6, ymm6, [r8+rax+6656]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+14336], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+8192]
vmovapd ymm2, [r8+rax+9216]
vpsubq ymm2, ymm2, [r8+rax+8192]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+10240]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+9728]
vmovapd ymm4, [r8+rax+10752]
vpsubq ymm4, ymm4, [r8+rax+9728]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+14848], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+15360], ymm4
vmovapd ymm4, [r8+rax+11776]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+11264]
vmovapd ymm6, [r8+rax+12288]
vpsubq ymm6, ymm6, [r8+rax+11264]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+15872], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+16384], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+16896], [r8+12800], [r8+16896]; call {estimate}
buffers [r8+17216], [r8+13312], [r8+17216]; call {estimate}
buffers [r8+17536], [r8+13824], [r8+17536]; call {estimate}
buffers [r8+17856], [r8+14336], [r8+17856]; call {estimate}
buffers [r8+18176], [r8+14848], [r8+18176]; call {estimate}
buffers [r8+18496], [r8+15360], [r8+18496]; call {estimate}
buffers [r8+0], [r8+12800], [r8+16896]; call {fold}
buffers [r8+256], [r8+13312], [r8+17216]; call {fold}
buffers [r8+512], [r8+13824], [r8+17536]; call {fold}
buffers [r8+768], [r8+14336], [r8+17856]; call {fold}
buffers [r8+1024], [r8+14848], [r8+18176]; call {fold}
buffers [r8+1280], [r8+15360], [r8+18496]; call {fold}
buffers [r8+16896], [r8+15872], [r8+16896]; call {estimate}
buffers [r8+17216], [r8+16384], [r8+17216]; call {estimate}
buffers [r8+1536], [r8+15872], [r8+16896]; call {fold}
buffers [r8+1792], [r8+16384], [r8+17216]; call {fold}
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
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+768], ymm0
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
        /// 33 products and 16 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
            _: Form,
            inverse: &mut [Element; 4],
            slope: &[Element; 4],
            p: &mut [[Element; 4]; 2],
            q: &[[Element; 4]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    684, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r10+rax+768]
vaddpd ymm3, ymm2, [r10+rax+512]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r9+rax+768]
vaddpd ymm4, ymm3, [r9+rax+512]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r10+rax+512]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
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
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [r9+rax+768]
vaddpd ymm2, ymm1, [r9+rax+512]
vmovapd [r8+rax+1792], ymm2
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+2304], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7424], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+7936], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+256], ymm1
vmovapd ymm2, [r12+rax+512]
vsubpd ymm2, ymm2, [r11+rax+512]
vmovapd [r8+rax+1024], ymm2
vmovapd ymm3, [r12+rax+768]
vsubpd ymm3, ymm3, [r11+rax+768]
vmovapd [r8+rax+1280], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+512], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+1536], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+2048], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+7168], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+7680]; call {carry}
buffers [r8+8192], [r8+0], [r9+0]; call {multiply}
buffers [r8+8704], [r8+256], [r9+256]; call {multiply}
buffers [r8+9216], [r8+512], [r8+768]; call {multiply}
buffers [r8+9728], [r8+1024], [r9+512]; call {multiply}
buffers [r8+10240], [r8+1280], [r9+768]; call {multiply}
buffers [r8+10752], [r8+1536], [r8+1792]; call {multiply}
buffers [r8+11264], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+11776], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+12288], [r8+7680], [r8+7936]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4096]
vmovapd ymm4, [r8+rax+5120]
vpsubq ymm4, ymm4, [r8+rax+4096]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+12800], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+13312], ymm4
vmovapd ymm4, [r8+rax+6144]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+5632]
vmovapd ymm6, [r8+rax+6656]
vpsubq ymm6, ymm6, [r8+rax+5632]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+14336], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+8192]
vmovapd ymm2, [r8+rax+9216]
vpsubq ymm2, ymm2, [r8+rax+8192]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+10240]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+9728]
vmovapd ymm4, [r8+rax+10752]
vpsubq ymm4, ymm4, [r8+rax+9728]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vmovapd [r8+rax+14848], ymm4
vpaddq ymm4, ymm0, ymm3
vmovapd [r8+rax+15360], ymm4
vmovapd ymm4, [r8+rax+11776]
vpsllq ymm5, ymm4, 3
vpsllq ymm6, ymm4, 2
vpaddq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, [r8+rax+11264]
vmovapd ymm6, [r8+rax+12288]
vpsubq ymm6, ymm6, [r8+rax+11264]
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm5, ymm1
vpsubq ymm0, ymm4, ymm0
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+15872], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+16384], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+16896], [r8+12800], [r8+16896]; call {estimate}
buffers [r8+17216], [r8+13312], [r8+17216]; call {estimate}
buffers [r8+17536], [r8+13824], [r8+17536]; call {estimate}
buffers [r8+17856], [r8+14336], [r8+17856]; call {estimate}
buffers [r8+18176], [r8+14848], [r8+18176]; call {estimate}
buffers [r8+18496], [r8+15360], [r8+18496]; call {estimate}
buffers [r8+0], [r8+12800], [r8+16896]; call {fold}
buffers [r8+256], [r8+13312], [r8+17216]; call {fold}
buffers [r8+512], [r8+13824], [r8+17536]; call {fold}
buffers [r8+768], [r8+14336], [r8+17856]; call {fold}
buffers [r8+1024], [r8+14848], [r8+18176]; call {fold}
buffers [r8+1280], [r8+15360], [r8+18496]; call {fold}
buffers [r8+16896], [r8+15872], [r8+16896]; call {estimate}
buffers [r8+17216], [r8+16384], [r8+17216]; call {estimate}
buffers [r8+1536], [r8+15872], [r8+16896]; call {fold}
buffers [r8+1792], [r8+16384], [r8+17216]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+2048], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm2, ymm1, [r8+rax+512]
vmovapd [r8+rax+2304], ymm2
vmovapd ymm2, [r8+rax+512]
vaddpd ymm3, ymm2, [r8+rax+0]
vmovapd [r8+rax+7424], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+7680], ymm4
vmulpd ymm1, ymm1, [rcx+2784]
vaddpd ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+7168], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+7936], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+19072], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+18816], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+7168]; call {carry}
buffers [r8+18816]; call {carry}
buffers [r8+2560], [r8+0], [r8+512]; call {multiply}
buffers [r8+3072], [r8+256], [r8+768]; call {multiply}
buffers [r8+3584], [r8+2048], [r8+2304]; call {multiply}
buffers [r8+4096], [r8+7680], [r8+7936]; call {multiply}
buffers [r8+4608], [r8+7168], [r8+7424]; call {multiply}
buffers [r8+5120], [r8+18816], [r8+19072]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4608]
vmovapd ymm4, [r8+rax+5120]
vpsubq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm4, [r12+rax+0]
vaddpd ymm4, ymm4, [r11+rax+0]
vaddpd ymm4, ymm4, [rcx+640]
vpsubq ymm4, ymm4, [rcx+640]
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+rax+5632], ymm3
vmovapd ymm3, [r12+rax+256]
vaddpd ymm3, ymm3, [r11+rax+256]
vaddpd ymm3, ymm3, [rcx+640]
vpsubq ymm3, ymm3, [rcx+640]
vpsubq ymm2, ymm2, ymm3
vmovapd [r8+rax+6144], ymm2
vmovapd ymm2, [r12+rax+512]
vaddpd ymm2, ymm2, [r11+rax+512]
vaddpd ymm2, ymm2, [rcx+640]
vpsubq ymm2, ymm2, [rcx+640]
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+6656], ymm1
vmovapd ymm1, [r12+rax+768]
vaddpd ymm1, ymm1, [r11+rax+768]
vaddpd ymm1, ymm1, [rcx+640]
vpsubq ymm1, ymm1, [rcx+640]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 224; jne 2b
mov eax, 224
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4608]
vmovapd ymm4, [r8+rax+5120]
vpsubq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 3
vpsllq ymm5, ymm0, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm0
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+5632], ymm3
vmovapd [r8+rax+6144], ymm2
vmovapd [r8+rax+6656], ymm1
vmovapd [r8+rax+8192], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+16896], [r8+5632], [r8+16896]; call {estimate}
buffers [r8+17216], [r8+6144], [r8+17216]; call {estimate}
buffers [r8+17536], [r8+6656], [r8+17536]; call {estimate}
buffers [r8+17856], [r8+8192], [r8+17856]; call {estimate}
buffers [r8+2048], [r8+5632], [r8+16896]; call {fold}
buffers [r8+2304], [r8+6144], [r8+17216]; call {fold}
buffers [r8+7168], [r8+6656], [r8+17536]; call {fold}
buffers [r8+7424], [r8+8192], [r8+17856]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+19072], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm2, ymm1, [r8+rax+512]
vmovapd [r8+rax+20096], ymm2
vmovapd ymm2, [r8+rax+512]
vaddpd ymm2, ymm2, [r8+rax+0]
vmovapd [r8+rax+20608], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+21120], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+21632], ymm0
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+2304]
vmovapd [r8+rax+7936], ymm1
vmovapd ymm2, [r11+rax+512]
vsubpd ymm2, ymm2, [r8+rax+7168]
vmovapd [r8+rax+19328], ymm2
vmovapd ymm3, [r11+rax+768]
vsubpd ymm3, ymm3, [r8+rax+7424]
vmovapd [r8+rax+19584], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+18816], ymm4
vaddpd ymm4, ymm2, ymm3
vmovapd [r8+rax+19840], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+20352], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+20864], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+21376], ymm0
add eax, 32; cmp eax, 224; jne 2b
buffers [r8+21376]; call {carry}
buffers [r8+2560], [r8+7680], [r8+0]; call {multiply}
buffers [r8+3072], [r8+7936], [r8+256]; call {multiply}
buffers [r8+3584], [r8+18816], [r8+19072]; call {multiply}
buffers [r8+4096], [r8+19328], [r8+512]; call {multiply}
buffers [r8+4608], [r8+19584], [r8+768]; call {multiply}
buffers [r8+5120], [r8+19840], [r8+20096]; call {multiply}
buffers [r8+5632], [r8+20352], [r8+20608]; call {multiply}
buffers [r8+6144], [r8+20864], [r8+21120]; call {multiply}
buffers [r8+6656], [r8+21376], [r8+21632]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4096]
vmovapd ymm4, [r8+rax+5120]
vpsubq ymm4, ymm4, [r8+rax+4096]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm3
vmovapd ymm6, [r8+rax+6144]
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+5632]
vmovapd ymm8, [r8+rax+6656]
vpsubq ymm8, ymm8, [r8+rax+5632]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [rcx+640]
vaddpd ymm3, ymm2, [r11+rax+1024]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+8192], ymm3
vaddpd ymm3, ymm2, [r11+rax+1280]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm3, ymm5, ymm3
vmovapd [r8+rax+8704], ymm3
vaddpd ymm3, ymm2, [r11+rax+1536]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9216], ymm1
vaddpd ymm1, ymm2, [r11+rax+1792]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+9728], ymm0
add eax, 32; cmp eax, 224; jne 2b
mov eax, 224
2:
vmovapd ymm0, [r8+rax+3072]
vpsllq ymm1, ymm0, 3
vpsllq ymm2, ymm0, 2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+2560]
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm2, ymm2, [r8+rax+2560]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4608]
vpsllq ymm3, ymm2, 3
vpsllq ymm4, ymm2, 2
vpaddq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm2
vpaddq ymm3, ymm3, [r8+rax+4096]
vmovapd ymm4, [r8+rax+5120]
vpsubq ymm4, ymm4, [r8+rax+4096]
vpsubq ymm2, ymm4, ymm2
vpsllq ymm4, ymm2, 3
vpsllq ymm5, ymm2, 2
vpaddq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm2
vpaddq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm3
vmovapd ymm6, [r8+rax+6144]
vpsllq ymm7, ymm6, 3
vpsllq ymm8, ymm6, 2
vpaddq ymm7, ymm7, ymm8
vpaddq ymm7, ymm7, ymm6
vpaddq ymm7, ymm7, [r8+rax+5632]
vmovapd ymm8, [r8+rax+6656]
vpsubq ymm8, ymm8, [r8+rax+5632]
vpsubq ymm6, ymm8, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm4
vmovapd [r8+rax+8704], ymm5
vmovapd [r8+rax+9216], ymm1
vmovapd [r8+rax+9728], ymm0
add eax, 32; cmp eax, 448; jne 2b
buffers [r8+16896], [r8+8192], [r8+16896]; call {estimate}
buffers [r8+17216], [r8+8704], [r8+17216]; call {estimate}
buffers [r8+17536], [r8+9216], [r8+17536]; call {estimate}
buffers [r8+17856], [r8+9728], [r8+17856]; call {estimate}
buffers [r8+0], [r8+8192], [r8+16896]; call {fold}
buffers [r8+256], [r8+8704], [r8+17216]; call {fold}
buffers [r8+512], [r8+9216], [r8+17536]; call {fold}
buffers [r8+768], [r8+9728], [r8+17856]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+1280], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r11+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r11+rax+1792], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+7168]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+7424]
vmovapd [r11+rax+768], ymm0
add eax, 32; cmp eax, 224; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
