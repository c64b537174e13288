// @generated from curves/pbc-d224.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `PBC-d224`, with about 77 bits of security, which is too weak for new work.
//!
//! Embedding degree 6, 224-bit p and 224-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^6 - 1)/r.
//! G2 is all of the M twist of degree 2 over Fp3.
//!
//! An element of Fp is 4 Montgomery words; 5 doubles of 45 bits on `avx2`; 10 residues of 49 bits on `ifma`.
//! One pairing takes 30613 products and 15109 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 4>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 4>;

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

/// A first argument with its Miller lines computed once.
#[allow(dead_code)]
pub type G1Prepared = ::curvegen_runtime::G1Prepared<parameters::Params>;

/// As [`multi_miller_loop`], with the first arguments prepared.
#[allow(dead_code)]
pub fn multi_miller_loop_g1(terms: &[(&G1Prepared, &G2Affine)]) -> MillerLoopResult {
    Engine::multi_miller_loop_g1(terms)
}

/// A second argument, for generic code. The Tate pairing gains only from [`G1Prepared`].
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

    impl rt::RingParams<4> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4::Shape;
        type Bytes = [u8; 28];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0x3a2fd63fe2f86811, 0xb6226e7d3a7ce961, 0xe831ac7ab5918d6a,
                0x000000008eb4fcf5,
            ],
            inverse: 0xf8728b432bf2770f,
            negated: [
                0xc5d029c01d0797ef, 0x49dd9182c583169e, 0x17ce53854a6e7295,
                0xffffffff714b030a,
            ],
            offset: rt::Long {
                low: [
                    0x1ff17c3408800000, 0x3e9d3e74b09d17eb, 0x3d5ac8c6b55b1137,
                    0x00475a7e7af418d6,
                ],
                top: 0,
            },
            reciprocal: 0x72cf056534c4e68d,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 224;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 44;
        const ONE: [u64; 4] = [
            0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131,
            0x0000000075aa19e5,
        ];
        const R_SQUARED: [u64; 4] = [
            0xf42a2cc6e70d7a04, 0xdf586ba5b591ff15, 0x2341a18ccfb57b8a,
            0x000000002d030a5e,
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
        const MODULUS_TEXT: &'static str = "0x8eb4fcf5e831ac7ab5918d6ab6226e7d3a7ce9613a2fd63fe2f86811";
        const TWO_ADICITY: u32 = 4;
        const TWO_INV: [u64; 4] = [
            0xd66c2851c46f3896, 0xb9e8170af54358d4, 0x9fe9d8bf4ed70898,
            0x000000003ad50cf2,
        ];
        const GENERATOR: [u64; 4] = [
            0x777a3a3220769598, 0x6a872c78aaadd2cb, 0x9e5bc58e3e20204c,
            0x00000000117e8da2,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x22d7783557b79e8f, 0x4127815b2c3508b9, 0xa1f08744bdf19ba3,
            0x000000005ffd23d7,
        ];
        const DELTA: [u64; 4] = [
            0xe59ea3c07d51c992, 0x78dda82ce6315af0, 0x0cad4e2fbbce65d7,
            0x000000005f4b4690,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x40d10c1f1b1d9960, 0xe88cc913f5d4c706, 0xb00f7609cf08c7e5,
                0x0000000030852918,
            ],
            [
                0x9b063877b59484f2, 0xe85dc4af3f33be05, 0x5ac6455b30e8656e,
                0x000000001d1878eb,
            ],
            [
                0x7a04f2da28421814, 0x7f5ef9d95c9d9761, 0x82c07e858f3d8efb,
                0x0000000087b53b4e,
            ],
            [
                0x8d57859c5a19f6e5, 0x425240674ff637b7, 0xa85dfafc17e37c39,
                0x00000000190ae310,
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
                0x34648f2259467b0d, 0xb621af5a6691bb9c, 0xe831ac7ab5918d6a,
                0x000000008eb4fcf5,
            ],
            inverse: 0x2b2d73e7fe0f343b,
            negated: [
                0xcb9b70dda6b984f3, 0x49de50a5996e4463, 0x17ce53854a6e7295,
                0xffffffff714b030a,
            ],
            offset: rt::Long {
                low: [
                    0x912ca33d86800000, 0xad3348ddce1a3247, 0x3d5ac8c6b55b10d7,
                    0x00475a7e7af418d6,
                ],
                top: 0,
            },
            reciprocal: 0x72cf056534c4e68d,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 224;
        const IS_BIG_ENDIAN: bool = true;
        const HASH_BYTES: usize = 44;
        const ONE: [u64; 4] = [
            0x540123ac751ccb7c, 0xc20cdfc9b4cf2531, 0x3fd3b17e9daf6811,
            0x0000000075aa19e5,
        ];
        const R_SQUARED: [u64; 4] = [
            0x5d0b39ddf4e354ff, 0xca295b02dbee1ed0, 0x12a41f2c169431d9,
            0x0000000063aec57c,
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
        const MODULUS_TEXT: &'static str = "0x8eb4fcf5e831ac7ab5918d6ab621af5a6691bb9c34648f2259467b0d";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 4] = [
            0xaa0091d63a8e65be, 0xe1066fe4da679298, 0x9fe9d8bf4ed7b408,
            0x000000003ad50cf2,
        ];
        const GENERATOR: [u64; 4] = [
            0xa4e6eba9c8ec1a70, 0xe373430ddb89970b, 0x3cb78b1c7c4da55b,
            0x0000000022fd1b45,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xa8ee401c7ce2b19b, 0x7f23a3ea0b6e26f7, 0xff557948f16e7dc0,
            0x0000000003873868,
        ];
        const DELTA: [u64; 4] = [
            0x01cb935969d3820f, 0x2c011c9d67fd78fe, 0xf56d55d5cb0197d0,
            0x00000000197c6f1d,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x8b764f05dc63c972, 0x36fe0b705b2394a4, 0xe8dc3331c4230faa,
                0x000000008b2dc48c,
            ],
            [
                0xe0636b75e429af91, 0xf414cf90b1c2966a, 0xa85dfafc17e22558,
                0x00000000190ae310,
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
        const ONE: [[u64; 4]; 3] = [
            [
                0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131,
                0x0000000075aa19e5,
            ],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 1]] = &[
            [
                [
                    0x32f48824e2d28441, 0x85a5fed755e542b2, 0xc902352c335ad489,
                    0x0000000060f03356,
                ],
            ],
            [
                [
                    0xcd0ca8feb112c034, 0x125845f27a7bb63e, 0x30d258c74e56ca8b,
                    0x000000004065d4ae,
                ],
            ],
            [
                [
                    0xb5b4e26d56728770, 0xf4907215047f75dd, 0x2408bef65d84c717,
                    0x000000006935e520,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 3] = [
            [
                0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131,
                0x0000000075aa19e5,
            ],
            [
                0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131,
                0x0000000075aa19e5,
            ],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 1]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x681ec68d4e42c472, 0x9e04c794282f892e, 0xe807278069924c57,
                    0x0000000010fc9898,
                ],
            ],
            half_order_below: &[
                0x9d17eb1ff17c3409, 0x5b11373e9d3e74b0, 0xf418d63d5ac8c6b5,
                0x00000000475a7e7a,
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
        const ONE: [[u64; 4]; 6] = [
            [
                0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131,
                0x0000000075aa19e5,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 3]] = &[
            [
                [
                    0x68f2754732923e44, 0x7775884e475d83ea, 0x51fdc2157ab94810,
                    0x0000000001941894,
                ],
                [0; 4],
                [0; 4],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 6] = [
            [0; 4],
            [0; 4],
            [0; 4],
            [
                0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131,
                0x0000000075aa19e5,
            ],
            [0; 4],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 3]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x110f4763cd86b95a, 0x3f9787846516d474, 0xc85656262a16706f,
                    0x00000000291ee3c0,
                ],
                [
                    0xbe9fc0c199b08fd6, 0xee600f64a91ef497, 0x7734ecf9216e5309,
                    0x00000000292645b7,
                ],
                [
                    0xc9f27b3f0e67d15d, 0x72405b198dde3a83, 0x94c940cecbe2dee1,
                    0x000000005bb6cb30,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x40e835362b74bb38, 0x856bb783b248b126, 0xdf9a8e43a11334cf,
                    0x0000000048131265,
                ],
                [
                    0x5279070d76f49db4, 0x93b35cd406d8ebe1, 0xed0956ea0aae632b,
                    0x000000005aa9cf02,
                ],
                [
                    0x82e8b02c6774325f, 0xd9ab1d105cc074a9, 0x2a416dccf81f4d39,
                    0x0000000003ba18f2,
                ],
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
        type Compressed = [u8; 29];
        type Uncompressed = [u8; 56];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = Some([
            [
                0x62891834690d0278, 0x95791cf680121814, 0x3d6ae4946d5f68c7,
                0x000000003bb7e940,
            ],
        ]);
        const B: [[u64; 4]; 1] = [
            [
                0xf68f5dbb90318b50, 0x9403ff2be7293b11, 0xf26ee74000ed5d43,
                0x0000000005eb03a6,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131,
                    0x0000000075aa19e5,
                ],
            ],
            [
                [
                    0x0549d139db56eca6, 0x522a59768d1556bc, 0xe30806632884d195,
                    0x000000004e09b8be,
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
                    0x34648f2259467b0d, 0xb621af5a6691bb9c, 0xe831ac7ab5918d6a,
                    0x000000008eb4fcf5,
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
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131,
                    0x0000000075aa19e5,
                ],
            ],
            c1: [
                [
                    0xcbc0f0539f2496e3, 0xe72adbbb17451b6e, 0x877bd0d8566949d1,
                    0x00000000289809d6,
                ],
            ],
            c2: [
                [
                    0x63c3adee1e892f7b, 0xfc3a57724539908c, 0x4847d3bb66ba84d1,
                    0x0000000053dff003,
                ],
            ],
            c3: [
                [
                    0x9809ad0859bbf04e, 0x281d357c93ae4df8, 0x12c60528d640aec2,
                    0x000000007796646a,
                ],
            ],
            c4: [
                [
                    0xc8018800b852394e, 0xe6396cd937ec8a91, 0xed89d2fe37ecffe5,
                    0x000000000dfcc71f,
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
        type Compressed = [u8; 85];
        type Uncompressed = [u8; 168];
        type Buffer = [u8; 385];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::PbcCompressed,
            super::PointFormat::PbcUncompressed,
        ];
        const FILLS_LANES: bool = true;
        const A: Option<[[u64; 4]; 3]> = Some([
            [
                0x31694637b7d7f348, 0x3664f715d78240ad, 0x567cbc115ffc33ba,
                0x0000000001d23f90,
            ],
            [0; 4],
            [0; 4],
        ]);
        const B: [[u64; 4]; 3] = [
            [
                0xcb4985cc2063794b, 0xecfd6c4c118c707f, 0x8f468a629155f0ee,
                0x000000007098f3c5,
            ],
            [0; 4],
            [0; 4],
        ];
        const GENERATOR: [[[u64; 4]; 3]; 2] = [
            [
                [
                    0x7a3608cb2b1a0f1d, 0x1f18c9b559b5363b, 0xea988b520ca84d73,
                    0x0000000069fa393d,
                ],
                [
                    0xe0169adbe26c325a, 0x0731e2a927093e67, 0xdf2117106090eb36,
                    0x00000000814e7dfb,
                ],
                [
                    0x4155143067acdb80, 0x4f7e7bf4814bc070, 0xfba9599c7d92df5b,
                    0x0000000067ce3dfa,
                ],
            ],
            [
                [
                    0x26922e3fda9db474, 0x6623480ad0343fb8, 0x14909e1f0bc4d24b,
                    0x00000000727710b5,
                ],
                [
                    0x227816b5f30d82b9, 0xef3a30621717628d, 0x3d36db7bbf41d624,
                    0x00000000034eddc9,
                ],
                [
                    0x5f99f05e51885531, 0x2b1f98bc2c874638, 0x25499c18c5d8d123,
                    0x0000000058ddf756,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xe65498c5b97ea970, 0xbc86d9193ab0b1aa, 0xdfdc528b5b0352c4,
            0x08595301c5e9245d, 0xd9d3a513e4fd6a69, 0xbb3c98293b67f335,
            0x4f8d4895815aae8a,
        ];
        const IS_QUOTIENT: bool = true;
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[],
            bits: 225,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x05cb471d89b1ed04, 0x0000bf22d3eb2dc5],
                width: 4,
                rows: &[&[0, -1], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 4,
            multiplier: &[
                0xae65498c5b97ea97, 0x4bc86d9193ab0b1a, 0xddfdc528b5b0352c,
                0x908595301c5e9245, 0x5d9d3a513e4fd6a6, 0xabb3c98293b67f33,
                0x04f8d4895815aae8,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 3]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x1f80cb072ec47a47, 0x317dedae9a9079f2, 0x9775b68285ca94f8,
                    0x000000005c9f36d4,
                ],
                [0; 4],
                [0; 4],
            ],
            c1: [
                [
                    0xfd8fbb98a23c10c4, 0xfd57c5ba7b5c1d7e, 0xe181d71f47c40403,
                    0x000000003a9b5756,
                ],
                [0; 4],
                [0; 4],
            ],
            c2: [
                [
                    0x8d57859c5a19f6e5, 0x425240674ff637b7, 0xa85dfafc17e37c39,
                    0x00000000190ae310,
                ],
                [0; 4],
                [0; 4],
            ],
            c3: [
                [
                    0x3975636157094bdb, 0xf48c8cfd31795d15, 0x518d970d0e3fc3b8,
                    0x000000007e6b53f7,
                ],
                [0; 4],
                [0; 4],
            ],
            c4: [
                [
                    0x08509c741ef90cd7, 0xf9dc4db442a7353a, 0xbd9bad9c007789e5,
                    0x000000001413ad22,
                ],
                [0; 4],
                [0; 4],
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
        type Moving = G1Params;
        type Fixed = G2Params;
        type Accumulator<E: rt::Element> = [E; 6];
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 168];
        type GtCompressed = [u8; 84];
        const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        const FINGERPRINT: &'static str = "1bc53ef60d2f23686248ac780e2021eb89f2ebdd35ba01f9f4bc051f030c4770";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
                Add(0),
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
                Sub(0),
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
                Sub(0),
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
                Sub(0),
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
                Add(0),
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
                Add(0),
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
                Sub(0),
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
                Sub(0),
                Double,
                Double,
            ]
        };
        const OFFSET: Option<[[[u64; 4]; 3]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 4]; 6] = [
            [
                0xc95c347b749788c4, 0xb4e0d922cbd9b60e, 0x591b9877dc737536,
                0x00000000738a0cf5,
            ],
            [
                0x1b506e79e6e4ce42, 0x35f2b3493cb4de08, 0xfce9f4a1183a7a8f,
                0x0000000084ee1689,
            ],
            [
                0xa8ea03d408030321, 0x18626c12d40a6007, 0xd649ade977bf184a,
                0x000000002ba5140e,
            ],
            [
                0x19e11257ec2a760b, 0xb6585a3af1115046, 0x8a34d6a43d5c7d5b,
                0x00000000209b716e,
            ],
            [
                0xa0afa4404a886ed9, 0xb5d1b51f24bfe951, 0x393fd5a3402099ba,
                0x00000000054f636c,
            ],
            [
                0x8675849e316ce3f2, 0xe512294fc44f9069, 0x63003f69e0ad356b,
                0x0000000068b14244,
            ],
        ];
        const LATTICE: &'static rt::Lattice = &rt::Lattice {
            basis: &[
                &[0x05cb471d89b1ed04, 0x0000bf22d3eb2dc5],
                &[0xffffffffffffffff, 0xffffffffffffffff],
                &[1, 0],
                &[0x05cb471d89b1ed03, 0x0000bf22d3eb2dc5],
            ],
            quotients: &[
                &[
                    0x0c8e34bf92a1b9d6, 0xd08e0abecc074ad3, 0x4e3d4f4c21ad6142,
                    0x00000000000156e0,
                ],
                &[0xd3139a3776a6817b, 0x00000001cb3c1594],
            ],
            bits: 112,
        };
        const CYCLOTOMIC: &'static [i8] = &[1, -1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x05cb471d89b1ed04, 0x0000bf22d3eb2dc5],
            width: 4,
            rows: &[&[0, -1], &[1]],
        };

        #[inline]
        fn roles<'a>(
            p: &'a super::G1Affine,
            q: &'a super::G2Affine,
        ) -> rt::Roles<'a, Self> {
            (p, q)
        }
    }

    ::curvegen_runtime::link_groups!(tate, Params, G1Params, G2Params);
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
        const UNIT: Element = rt::Halves([
            211642757,
            30858144,
            40086315,
            130740292,
            -149244156,
            -116220,
            207797183,
            274382,
        ]);
        const INTO_FORM: Element = rt::Halves([0, 0, 0, 0, 0, 0, 0, 32]);
        const OUT_OF_FORM: Element = rt::Halves([
            148795692,
            113411356,
            28076651,
            6040533,
            18028349,
            -121680169,
            127205199,
            963907,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -53806454,
        157482222,
        25246390,
        254533355,
        222077071,
        -184022696,
        128660480,
        301233,
    ]);
    const C1: Element = rt::Halves([
        -15868612,
        -55772533,
        221591337,
        -164551317,
        -201907175,
        156836628,
        174465110,
        700674,
    ]);
    const C2: Element = rt::Halves([
        -144483701,
        -6656852,
        -146306711,
        -97220866,
        -185897859,
        26900208,
        -45207246,
        634753,
    ]);
    const C3: Element = rt::Halves([
        157417617,
        27879144,
        168146989,
        -81713025,
        -11701156,
        254390621,
        249642298,
        199809,
    ]);
    const C4: Element = rt::Halves([
        -123136907,
        -105567162,
        -65380161,
        191525481,
        5301082,
        -15851584,
        32964434,
        620875,
    ]);
    const C5: Element = rt::Halves([
        -101443678,
        61209340,
        -193152389,
        81531230,
        140794673,
        -169604261,
        -160527117,
        578392,
    ]);
    const C6: Element = rt::Halves([
        -124795337,
        -258300463,
        -31545236,
        89143659,
        -162207632,
        -22905257,
        -199501144,
        928202,
    ]);
    const C7: Element = rt::Halves([
        95703092,
        197540707,
        -189069327,
        -208093268,
        -114850817,
        41258262,
        -9794649,
        534421,
    ]);
    const C8: Element = rt::Halves([
        -196856514,
        62642612,
        193932849,
        -20260609,
        18896927,
        89690792,
        155150504,
        25010,
    ]);
    const C9: Element = rt::Halves([
        116004339,
        107388011,
        -198794296,
        192060166,
        169102650,
        246046572,
        -180880429,
        657555,
    ]);
    const C10: Element = rt::Halves([
        87407900,
        258831978,
        -94609475,
        210906178,
        173298304,
        -218878057,
        216374182,
        415879,
    ]);
    const C11: Element = rt::Halves([
        232337143,
        46909907,
        43852087,
        -51091947,
        174151825,
        107850332,
        223381384,
        880826,
    ]);
    const C12: Element = rt::Halves([
        14786243,
        93500756,
        234019164,
        110479683,
        -130347229,
        89574572,
        -173923225,
        299393,
    ]);
    const C13: Element = rt::Halves([
        -151734465,
        53702939,
        113085533,
        -182303803,
        145188964,
        -60626394,
        80764200,
        406091,
    ]);
    const C14: Element = rt::Halves([
        -179752559,
        -49679189,
        -138569298,
        217545471,
        -236938446,
        112304200,
        114838260,
        664569,
    ]);
    const C15: Element = rt::Halves([
        -60816787,
        15232118,
        -198421867,
        89419479,
        83526136,
        154736083,
        118880836,
        834092,
    ]);
    const C16: Element = rt::Halves([
        -49274313,
        21653623,
        -34508138,
        -192490469,
        -86485102,
        -149774011,
        -95123224,
        939462,
    ]);
    const C17: Element = rt::Halves([
        -106095291,
        40871781,
        -203019209,
        210535139,
        131948100,
        1515444,
        36997564,
        362584,
    ]);
    const C18: Element = rt::Halves([
        253187014,
        -222002053,
        -11016380,
        10839250,
        136624941,
        -92281094,
        -120346901,
        1041326,
    ]);
    const C19: Element = rt::Halves([
        211642757,
        30858144,
        40086315,
        130740292,
        -149244156,
        -116220,
        207797183,
        274382,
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
        fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 6]) {
            fp6_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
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
        let x6 = &mut { *x4 };
        cyclotomic_square(m, x6);
        let x7 = &mut { *x4 };
        fp6_mul(m, x7, x6);
        let x8 = &mut { *x7 };
        fp6_frobenius_3(m, x8);
        let x9 = &mut { *x4 };
        fp6_frobenius_3(m, x9);
        let x10 = &mut { *x7 };
        fp6_mul(m, x10, x6);
        fp6_mul(m, x6, x10);
        let x12 = &mut { *x6 };
        fp6_frobenius_3(m, x12);
        let x13 = &mut { *x10 };
        fp6_frobenius_3(m, x13);
        let x14 = &mut { *x4 };
        fp6_frobenius_1(m, x14);
        let x15 = &mut { *x7 };
        for _ in 0..8 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x13);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x10);
        for _ in 0..8 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x13);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x13);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x6);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x13);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x9);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x4);
        for _ in 0..2 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x14);
        *f = *x15;
    }

    /// `a = a·b`.
    ///
    /// 39 products and 15 reductions.
    #[inline(never)]
    fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [Element::ZERO; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        mul_wide(w3, n0, n1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &b[0], &b[2]);
        mul_wide(w4, n1, n0);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        mul_wide(w5, n0, n1);
        wide_add_sub_sub(w6, w5, w1, w2);
        reduce_small(n1, w6);
        mul_wide(w6, &C0, n1);
        mul_wide(w5, &C1, n1);
        mul_wide(w7, &C2, n1);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n1, w2);
        mul_wide(w2, n1, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        mul_wide(w2, n1, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        mul_wide(w2, n1, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        mul_wide(w2, &a[3], &b[3]);
        mul_wide(w7, &a[4], &b[4]);
        mul_wide(w8, &a[5], &b[5]);
        add_add(n1, &a[3], &a[4]);
        add_add(n0, &b[3], &b[4]);
        mul_wide(w0, n1, n0);
        add_add(n0, &a[3], &a[5]);
        add_add(n1, &b[3], &b[5]);
        mul_wide(w5, n0, n1);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        mul_wide(w3, n1, n0);
        wide_add_sub_sub(w9, w3, w7, w8);
        reduce_small(n0, w9);
        mul_wide(w9, &C0, n0);
        mul_wide(w3, &C1, n0);
        mul_wide(w10, &C2, n0);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        reduce_small(n0, w8);
        mul_wide(w8, &C3, n0);
        wide_add_add_sub(w5, w2, w9, w8);
        mul_wide(w8, &C4, n0);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_sub(w7, w9, w8);
        mul_wide(w8, &C5, n0);
        wide_add_add_sub(w9, w11, w10, w8);
        reduce_small(n0, w5);
        mul_wide(w8, &C6, n0);
        reduce_small(n0, w7);
        mul_wide(w10, &C6, n0);
        reduce_small(n0, w9);
        mul_wide(w11, &C6, n0);
        wide_add_add(w2, w4, w8);
        wide_add_add(w8, w1, w10);
        wide_add_add(w10, w6, w11);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        mul_wide(w11, n0, n3);
        mul_wide(w3, n1, n4);
        mul_wide(w0, n2, n5);
        add_add(n6, n0, n1);
        add_add(n7, n3, n4);
        mul_wide(w12, n6, n7);
        add_add(n7, n0, n2);
        add_add(n0, n3, n5);
        mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n4, n5);
        mul_wide(w14, n0, n2);
        wide_add_sub_sub(w15, w14, w3, w0);
        reduce_small(n2, w15);
        mul_wide(w15, &C0, n2);
        mul_wide(w14, &C1, n2);
        mul_wide(w16, &C2, n2);
        wide_add_add_sub_sub(w17, w3, w13, w11, w0);
        reduce_small(n2, w0);
        mul_wide(w0, &C3, n2);
        mul_wide(w13, &C4, n2);
        wide_add_add_sub_sub(w18, w12, w14, w11, w3);
        mul_wide(w3, &C5, n2);
        wide_add_add_sub_sub(w14, w11, w15, w0, w4);
        wide_add_sub(w4, w14, w5);
        wide_add_sub_sub_sub(w5, w18, w13, w1, w7);
        wide_add_add_sub_sub(w7, w17, w16, w3, w6);
        wide_add_sub(w6, w7, w9);
        reduce_small(&mut a[0], w2);
        reduce_small(&mut a[1], w8);
        reduce_small(&mut a[2], w10);
        reduce_small(&mut a[3], w4);
        reduce_small(&mut a[4], w5);
        reduce_small(&mut a[5], w6);
    }

    /// `a = a²`.
    ///
    /// 36 products and 15 reductions.
    #[inline(never)]
    fn fp6_square(_: Form, a: &mut [Element; 6]) {
        let [n0, n1, n2, n3, n4] = &mut [Element::ZERO; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &a[1]);
        square_wide(w0, &a[0]);
        mul_wide(w1, &a[0], n0);
        add_add_sub(n1, &a[2], &a[0], &a[1]);
        square_wide(w2, n1);
        mul_wide(w3, &a[2], n0);
        square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        reduce_small(n0, w3);
        mul_wide(w3, &C0, n0);
        mul_wide(w2, &C1, n0);
        mul_wide(w6, &C2, n0);
        reduce_small(n0, w4);
        mul_wide(w7, n0, &C3);
        wide_add_add_sub(w8, w0, w3, w7);
        mul_wide(w7, n0, &C4);
        wide_add_add_sub(w3, w1, w2, w7);
        mul_wide(w7, n0, &C5);
        wide_add_add_sub_sub(w2, w5, w6, w4, w7);
        add2(n0, &a[4]);
        square_wide(w7, &a[3]);
        mul_wide(w4, &a[3], n0);
        add_add_sub(n1, &a[5], &a[3], &a[4]);
        square_wide(w6, n1);
        mul_wide(w5, &a[5], n0);
        square_wide(w1, &a[5]);
        wide_add_add_add_sub(w0, w5, w4, w6, w7);
        reduce_small(n0, w5);
        mul_wide(w5, &C0, n0);
        mul_wide(w6, &C1, n0);
        mul_wide(w9, &C2, n0);
        reduce_small(n0, w1);
        mul_wide(w10, &C3, n0);
        wide_add_add_sub(w11, w7, w5, w10);
        mul_wide(w10, &C4, n0);
        wide_add_add_sub(w5, w4, w6, w10);
        mul_wide(w10, &C5, n0);
        wide_add_add_sub_sub(w6, w0, w9, w1, w10);
        reduce_small(n0, w11);
        mul_wide(w10, &C6, n0);
        reduce_small(n0, w5);
        mul_wide(w1, &C6, n0);
        reduce_small(n0, w6);
        mul_wide(w9, &C6, n0);
        wide_add_add(w0, w8, w10);
        wide_add_add(w10, w3, w1);
        wide_add_add(w1, w2, w9);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add2(n3, n1);
        square_wide(w9, n0);
        mul_wide(w4, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w7, n4);
        mul_wide(w12, n2, n3);
        square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w4, w7, w9);
        reduce_small(n2, w12);
        mul_wide(w12, &C0, n2);
        mul_wide(w7, &C1, n2);
        mul_wide(w15, &C2, n2);
        reduce_small(n2, w13);
        mul_wide(w16, &C3, n2);
        mul_wide(w17, &C4, n2);
        mul_wide(w18, &C5, n2);
        wide_add_add_sub_sub(w19, w14, w15, w13, w18);
        wide_add_add_sub_sub(w18, w9, w12, w16, w8);
        wide_add_sub(w8, w18, w11);
        wide_add_add_sub_sub(w11, w4, w7, w17, w3);
        wide_add_sub(w3, w11, w5);
        wide_add_sub_sub(w5, w19, w2, w6);
        reduce_small(&mut a[0], w0);
        reduce_small(&mut a[1], w10);
        reduce_small(&mut a[2], w1);
        reduce_small(&mut a[3], w8);
        reduce_small(&mut a[4], w3);
        reduce_small(&mut a[5], w5);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        mul_wide(w0, &a[1], &C7);
        mul_wide(w1, &a[1], &C8);
        mul_wide(w2, &a[1], &C9);
        mul_wide(w3, &a[2], &C10);
        mul_wide(w4, &a[2], &C11);
        mul_wide(w5, &a[2], &C12);
        wide_add_sub_addhigh(w6, w0, w3, &a[0]);
        wide_add_sub(w3, w1, w4);
        wide_add_sub(w4, w2, w5);
        mul_wide(w5, &a[4], &C7);
        mul_wide(w2, &a[4], &C8);
        mul_wide(w1, &a[4], &C9);
        mul_wide(w0, &a[5], &C10);
        mul_wide(w7, &a[5], &C11);
        mul_wide(w8, &a[5], &C12);
        wide_add_sub_subhigh(w9, w0, w5, &a[3]);
        wide_add_sub(w5, w7, w2);
        wide_add_sub(w2, w8, w1);
        reduce(&mut a[0], w6);
        reduce_small(&mut a[1], w3);
        reduce_small(&mut a[2], w4);
        reduce(&mut a[3], w9);
        reduce_small(&mut a[4], w5);
        reduce_small(&mut a[5], w2);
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
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        add2(n0, &p[1][0]);
        mul_wide(w0, &p[0][0], n0);
        reduce_small(n1, w0);
        mul_wide(w0, &p[2][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &p[0][0]);
        square_wide(w1, &p[2][0]);
        add2(n2, &p[0][0]);
        mul_wide(w2, &p[2][0], n2);
        reduce_small(n2, w0);
        mul_wide(w3, &C13, n2);
        reduce_small(n2, w1);
        mul_wide(w1, &C14, n2);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n3);
        mul_wide(w4, n2, &C15);
        wide_add_sub3(w5, w2, w4);
        mul_wide(w4, n3, &C15);
        wide_add_sub_sub3(w2, w3, w1, w4);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n2);
        wide_add3_add(w4, w0, w2);
        reduce_small(n2, w4);
        square_wide(w4, &p[1][0]);
        reduce_small(n4, w4);
        reduce_small(n5, w5);
        add_sub(n6, n4, n5);
        mul_wide(w5, n1, n6);
        mul_wide(w4, n0, n3);
        wide_add_sub(w2, w5, w4);
        add_add(n1, n4, n5);
        mul_wide(w4, n6, n1);
        mul_wide(w5, n3, n2);
        wide_add_add(w0, w4, w5);
        add4(n2, n4);
        mul_wide(w5, n0, n2);
        reduce_small(&mut p[0][0], w2);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w5);
    }

    /// `p = 2p`.
    ///
    /// 144 products and 58 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [Element::ZERO; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        let long = &mut { Long::ZERO };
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
        reduce_small(n2, w3);
        mul_wide(w3, &C0, n2);
        mul_wide(w2, &C1, n2);
        mul_wide(w6, &C2, n2);
        reduce_small(n2, w4);
        mul_wide(w7, n2, &C3);
        mul_wide(w8, n2, &C4);
        mul_wide(w9, n2, &C5);
        add2(n2, &p[1][1]);
        square_wide(w10, &p[1][0]);
        mul_wide(w11, &p[1][0], n2);
        add_add_sub(n3, &p[1][2], &p[1][0], &p[1][1]);
        square_wide(w12, n3);
        mul_wide(w13, &p[1][2], n2);
        square_wide(w14, &p[1][2]);
        wide_add_add_add_sub(w15, w13, w11, w12, w10);
        reduce_small(n2, w13);
        mul_wide(w13, &C0, n2);
        mul_wide(w12, &C1, n2);
        mul_wide(w16, &C2, n2);
        reduce_small(n2, w14);
        mul_wide(w17, &C3, n2);
        wide_add_add_sub(w18, w10, w13, w17);
        mul_wide(w17, &C4, n2);
        wide_add_add_sub(w13, w11, w12, w17);
        mul_wide(w17, &C5, n2);
        wide_add_add_sub_sub(w12, w15, w16, w14, w17);
        wide_add_add_sub_sub(w17, w5, w6, w4, w9);
        add2(n2, &p[0][1]);
        square_wide(w9, &p[0][0]);
        mul_wide(w4, &p[0][0], n2);
        add_add_sub(n3, &p[0][2], &p[0][0], &p[0][1]);
        square_wide(w6, n3);
        mul_wide(w5, &p[0][2], n2);
        square_wide(w14, &p[0][2]);
        wide_add_add_add_sub(w16, w5, w4, w6, w9);
        reduce_small(n2, w5);
        mul_wide(w5, &C0, n2);
        mul_wide(w6, &C1, n2);
        mul_wide(w15, &C2, n2);
        reduce_small(n2, w14);
        mul_wide(w11, &C3, n2);
        wide_add_add_sub(w10, w9, w5, w11);
        mul_wide(w11, &C4, n2);
        wide_add_add_sub(w5, w4, w6, w11);
        mul_wide(w11, &C5, n2);
        wide_add_add_sub_sub(w6, w16, w15, w14, w11);
        wide_add_add_sub_sub(w11, w0, w3, w7, w18);
        wide_add_sub(w7, w11, w10);
        wide_add_add_sub_sub(w11, w1, w2, w8, w13);
        wide_add_sub(w8, w11, w5);
        wide_add_sub_sub(w11, w17, w12, w6);
        reduce_small(n2, w7);
        reduce_small(n3, w8);
        reduce_small(n4, w11);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        square_wide(w11, n1);
        mul_wide(w8, n1, n6);
        add_add_sub(n7, n5, n1, n0);
        square_wide(w7, n7);
        mul_wide(w17, n5, n6);
        square_wide(w2, n5);
        wide_add_add_add_sub(w1, w17, w8, w7, w11);
        reduce_small(n5, w17);
        mul_wide(w17, &C0, n5);
        mul_wide(w7, &C1, n5);
        mul_wide(w3, &C2, n5);
        reduce_small(n5, w2);
        mul_wide(w0, &C3, n5);
        mul_wide(w14, &C4, n5);
        mul_wide(w15, &C5, n5);
        wide_add_add_sub_sub(w16, w1, w3, w2, w15);
        add2(n5, &p[2][1]);
        square_wide(w15, &p[2][0]);
        mul_wide(w2, &p[2][0], n5);
        add_add_sub(n6, &p[2][2], &p[2][0], &p[2][1]);
        square_wide(w3, n6);
        mul_wide(w1, &p[2][2], n5);
        square_wide(w4, &p[2][2]);
        wide_add_add_add_sub(w9, w1, w2, w3, w15);
        reduce_small(n5, w1);
        mul_wide(w1, &C0, n5);
        mul_wide(w3, &C1, n5);
        mul_wide(w19, &C2, n5);
        reduce_small(n5, w4);
        mul_wide(w20, &C3, n5);
        wide_add_add_sub(w21, w15, w1, w20);
        mul_wide(w20, &C4, n5);
        wide_add_add_sub(w1, w2, w3, w20);
        mul_wide(w20, &C5, n5);
        wide_add_add_sub_sub(w3, w9, w19, w4, w20);
        wide_add_add_sub_sub(w20, w11, w17, w0, w18);
        wide_add_sub(w0, w20, w21);
        wide_add_add_sub_sub(w20, w8, w7, w14, w13);
        wide_add_sub(w14, w20, w1);
        wide_add_sub_sub(w20, w16, w12, w3);
        reduce_small(n5, w0);
        reduce_small(n6, w14);
        reduce_small(n7, w20);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        square_wide(w20, n0);
        mul_wide(w14, n0, n9);
        add_add_sub(n10, n8, n0, n1);
        square_wide(w0, n10);
        mul_wide(w16, n8, n9);
        square_wide(w7, n8);
        wide_add_add_add_sub(w8, w16, w14, w0, w20);
        reduce_small(n8, w16);
        mul_wide(w16, &C0, n8);
        mul_wide(w0, &C1, n8);
        mul_wide(w17, &C2, n8);
        reduce_small(n8, w7);
        mul_wide(w11, &C3, n8);
        mul_wide(w4, &C4, n8);
        mul_wide(w19, &C5, n8);
        wide_add_add_sub_sub(w9, w8, w17, w7, w19);
        wide_add_add_sub_sub(w19, w20, w16, w11, w10);
        wide_add_sub(w11, w19, w21);
        wide_add_add_sub_sub(w19, w14, w0, w4, w5);
        wide_add_sub(w4, w19, w1);
        wide_add_sub_sub(w19, w9, w6, w3);
        reduce_small(n8, w10);
        mul_wide(w9, &C16, n8);
        reduce_small(n8, w5);
        mul_wide(w0, &C16, n8);
        reduce_small(n8, w6);
        mul_wide(w14, &C16, n8);
        reduce_small(n8, w21);
        mul_wide(w21, n8, &C17);
        reduce_small(n9, w1);
        mul_wide(w1, &C17, n9);
        reduce_small(n10, w3);
        mul_wide(w3, &C17, n10);
        reduce_small(n1, w11);
        mul_wide(w11, &C16, n1);
        reduce_small(n0, w4);
        mul_wide(w4, &C16, n0);
        reduce_small(n11, w19);
        mul_wide(w19, &C16, n11);
        mul_wide(w16, n8, &C18);
        mul_wide(w20, n9, &C18);
        mul_wide(w7, n10, &C18);
        wide_add_sub3(w17, w11, w16);
        wide_add_sub3(w16, w4, w20);
        wide_add_sub3(w20, w19, w7);
        mul_wide(w7, n1, &C18);
        mul_wide(w19, n0, &C18);
        mul_wide(w4, n11, &C18);
        wide_add_add_sub3(w11, w9, w21, w7);
        wide_add_add_sub3(w7, w0, w1, w19);
        wide_add_add_sub3(w19, w14, w3, w4);
        reduce_small(n11, w11);
        reduce_small(n0, w7);
        reduce_small(n1, w19);
        mul_wide(w19, &C16, n8);
        mul_wide(w7, &C16, n9);
        mul_wide(w11, &C16, n10);
        wide_add3_add(w4, w10, w19);
        wide_add3_add(w19, w5, w7);
        wide_add3_add(w7, w6, w11);
        reduce_small(n10, w4);
        reduce_small(n9, w19);
        reduce_small(n8, w7);
        reduce_small(n12, w18);
        reduce_small(n13, w13);
        reduce_small(n14, w12);
        reduce_small(n15, w17);
        reduce_small(n16, w16);
        reduce_small(n17, w20);
        add_sub(n18, n12, n15);
        add_sub(n19, n13, n16);
        add_sub(n20, n14, n17);
        mul_wide(w20, n2, n18);
        mul_wide(w16, n3, n19);
        mul_wide(w17, n4, n20);
        add_add(n21, n2, n3);
        add_add(n22, n18, n19);
        mul_wide(w12, n21, n22);
        add_add(n21, n2, n4);
        add_add(n2, n18, n20);
        mul_wide(w13, n21, n2);
        add_add(n21, n3, n4);
        add_add(n4, n19, n20);
        mul_wide(w18, n21, n4);
        wide_add_sub_sub(w7, w18, w16, w17);
        reduce_small(n21, w7);
        mul_wide(w7, &C0, n21);
        mul_wide(w18, &C1, n21);
        mul_wide(w19, &C2, n21);
        wide_add_add_sub_sub(w4, w16, w13, w20, w17);
        reduce_small(n21, w17);
        mul_wide(w17, &C3, n21);
        mul_wide(w13, &C4, n21);
        wide_add_add_sub_sub(w11, w12, w18, w20, w16);
        mul_wide(w16, &C5, n21);
        mul_wide(w18, n5, n11);
        mul_wide(w12, n6, n0);
        mul_wide(w6, n7, n1);
        add_add(n21, n5, n6);
        add_add(n3, n11, n0);
        mul_wide(w5, n21, n3);
        add_add(n23, n5, n7);
        add_add(n24, n11, n1);
        mul_wide(w10, n23, n24);
        add_add(n25, n6, n7);
        add_add(n26, n0, n1);
        mul_wide(w3, n25, n26);
        wide_add_sub_sub(w14, w3, w12, w6);
        reduce_small(n27, w14);
        mul_wide(w14, &C0, n27);
        mul_wide(w3, &C1, n27);
        mul_wide(w1, &C2, n27);
        wide_add_add_sub_sub(w0, w12, w10, w18, w6);
        reduce_small(n27, w6);
        mul_wide(w6, &C3, n27);
        mul_wide(w10, &C4, n27);
        wide_add_add_sub_sub(w21, w5, w3, w18, w12);
        mul_wide(w12, &C5, n27);
        wide_add_add_sub(w3, w18, w14, w6);
        wide_add_add_sub_sub(w6, w20, w7, w17, w3);
        wide_add_add_sub_sub(w3, w11, w10, w13, w21);
        wide_add_add_sub(w21, w0, w1, w12);
        wide_add_add_sub_sub(w12, w4, w19, w16, w21);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        mul_wide(w21, n18, n27);
        mul_wide(w16, n19, n15);
        mul_wide(w19, n20, n16);
        add_add(n20, n27, n15);
        mul_wide(w4, n22, n20);
        add_add(n20, n27, n16);
        mul_wide(w1, n2, n20);
        add_add(n20, n15, n16);
        mul_wide(w0, n4, n20);
        wide_add_sub_sub(w13, w0, w16, w19);
        reduce_small(n20, w13);
        mul_wide(w13, &C0, n20);
        mul_wide(w0, &C1, n20);
        mul_wide(w10, &C2, n20);
        wide_add_add_sub_sub(w11, w16, w1, w21, w19);
        reduce_small(n20, w19);
        mul_wide(w19, &C3, n20);
        mul_wide(w1, &C4, n20);
        wide_add_add_sub_sub(w17, w4, w0, w21, w16);
        mul_wide(w16, &C5, n20);
        mul_wide(w0, n11, n10);
        mul_wide(w4, n0, n9);
        mul_wide(w7, n1, n8);
        add_add(n1, n10, n9);
        mul_wide(w20, n3, n1);
        add_add(n1, n10, n8);
        mul_wide(w14, n24, n1);
        add_add(n1, n9, n8);
        mul_wide(w18, n26, n1);
        wide_add_sub_sub(w5, w18, w4, w7);
        reduce_small(n1, w5);
        mul_wide(w5, &C0, n1);
        mul_wide(w18, &C1, n1);
        mul_wide(w9, &C2, n1);
        wide_add_add_sub_sub(w8, w4, w14, w0, w7);
        reduce_small(n1, w7);
        mul_wide(w7, &C3, n1);
        mul_wide(w14, &C4, n1);
        wide_add_add_sub_sub(w2, w20, w18, w0, w4);
        mul_wide(w4, &C5, n1);
        wide_add_add_sub(w18, w0, w5, w7);
        wide_add_add_add_sub(w7, w21, w13, w18, w19);
        wide_add_add_sub_sub(w19, w17, w2, w1, w14);
        wide_add_add_sub(w14, w8, w9, w4);
        wide_add_add_add_sub(w4, w11, w10, w14, w16);
        add4(n1, n12);
        add4(n12, n13);
        add4(n13, n14);
        mul_wide(w16, n5, n1);
        mul_wide(w14, n6, n12);
        mul_wide(w10, n7, n13);
        long_add_add(long, n1, n12);
        correct(n7, long);
        mul_wide(w11, n21, n7);
        long_add_add(long, n1, n13);
        correct(n7, long);
        mul_wide(w9, n23, n7);
        long_add_add(long, n12, n13);
        correct(n7, long);
        mul_wide(w8, n25, n7);
        wide_add_sub_sub(w1, w8, w14, w10);
        reduce_small(n7, w1);
        mul_wide(w1, &C0, n7);
        mul_wide(w8, &C1, n7);
        mul_wide(w2, &C2, n7);
        wide_add_add_sub_sub(w17, w14, w9, w16, w10);
        reduce_small(n7, w10);
        mul_wide(w10, &C3, n7);
        wide_add_add_sub(w9, w16, w1, w10);
        mul_wide(w10, &C4, n7);
        wide_add_add_sub_sub(w1, w11, w8, w16, w14);
        wide_add_sub(w14, w1, w10);
        mul_wide(w10, &C5, n7);
        wide_add_add_sub(w1, w17, w2, w10);
        reduce_small(&mut p[0][0], w6);
        reduce_small(&mut p[0][1], w3);
        reduce_small(&mut p[0][2], w12);
        reduce_small(&mut p[1][0], w7);
        reduce_small(&mut p[1][1], w19);
        reduce_small(&mut p[1][2], w4);
        reduce_small(&mut p[2][0], w9);
        reduce_small(&mut p[2][1], w14);
        reduce_small(&mut p[2][2], w1);
    }

    /// `p = p + q`.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        reduce_small(n3, w0);
        mul_wide(w3, &C13, n3);
        reduce_small(n3, w2);
        mul_wide(w2, &C14, n3);
        reduce_small(n0, w4);
        mul_wide(w4, &C13, n0);
        mul_wide(w5, n3, &C15);
        wide_add_sub3(w6, w4, w5);
        mul_wide(w5, n0, &C15);
        wide_add_sub_sub3(w4, w3, w2, w5);
        reduce_small(n0, w4);
        mul_wide(w4, &C13, n3);
        wide_add3_add(w5, w0, w4);
        reduce_small(n3, w5);
        wide_add_add(w5, w1, w6);
        reduce_small(n4, w5);
        wide_add_sub(w5, w1, w6);
        reduce_small(n5, w5);
        mul_wide(w5, n1, n5);
        mul_wide(w6, n2, n0);
        wide_add_sub(w1, w5, w6);
        mul_wide(w6, n4, n5);
        mul_wide(w5, n0, n3);
        wide_add_add(w4, w6, w5);
        mul_wide(w5, n2, n4);
        mul_wide(w6, n1, n3);
        wide_add_add(w0, w5, w6);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w4);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 207 products and 78 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30] = &mut [Element::ZERO; 31];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42] = &mut [Wide::ZERO; 43];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w3, n0, n1);
        add_add(n2, &p[0][0], &p[0][2]);
        add_add(n3, &q[0][0], &q[0][2]);
        mul_wide(w4, n2, n3);
        add_add(n4, &p[0][1], &p[0][2]);
        add_add(n5, &q[0][1], &q[0][2]);
        mul_wide(w5, n4, n5);
        wide_add_sub_sub(w6, w5, w1, w2);
        reduce_small(n6, w6);
        mul_wide(w6, &C0, n6);
        mul_wide(w5, &C1, n6);
        mul_wide(w7, &C2, n6);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n6, w2);
        mul_wide(w2, n6, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        mul_wide(w2, n6, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        mul_wide(w2, n6, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        mul_wide(w2, &p[1][0], &q[1][0]);
        mul_wide(w7, &p[1][1], &q[1][1]);
        mul_wide(w8, &p[1][2], &q[1][2]);
        add_add(n6, &p[1][0], &p[1][1]);
        add_add(n7, &q[1][0], &q[1][1]);
        mul_wide(w0, n6, n7);
        add_add(n8, &p[1][0], &p[1][2]);
        add_add(n9, &q[1][0], &q[1][2]);
        mul_wide(w5, n8, n9);
        add_add(n10, &p[1][1], &p[1][2]);
        add_add(n11, &q[1][1], &q[1][2]);
        mul_wide(w3, n10, n11);
        wide_add_sub_sub(w9, w3, w7, w8);
        reduce_small(n12, w9);
        mul_wide(w9, &C0, n12);
        mul_wide(w3, &C1, n12);
        mul_wide(w10, &C2, n12);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        reduce_small(n12, w8);
        mul_wide(w8, &C3, n12);
        wide_add_add_sub(w5, w2, w9, w8);
        mul_wide(w8, &C4, n12);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_sub(w7, w9, w8);
        mul_wide(w8, &C5, n12);
        wide_add_add_sub(w9, w11, w10, w8);
        mul_wide(w8, &p[2][0], &q[2][0]);
        mul_wide(w10, &p[2][1], &q[2][1]);
        mul_wide(w11, &p[2][2], &q[2][2]);
        add_add(n12, &p[2][0], &p[2][1]);
        add_add(n13, &q[2][0], &q[2][1]);
        mul_wide(w2, n12, n13);
        add_add(n14, &p[2][0], &p[2][2]);
        add_add(n15, &q[2][0], &q[2][2]);
        mul_wide(w3, n14, n15);
        add_add(n16, &p[2][1], &p[2][2]);
        add_add(n17, &q[2][1], &q[2][2]);
        mul_wide(w0, n16, n17);
        wide_add_sub_sub(w12, w0, w10, w11);
        reduce_small(n18, w12);
        mul_wide(w12, &C0, n18);
        mul_wide(w0, &C1, n18);
        mul_wide(w13, &C2, n18);
        wide_add_add_sub_sub(w14, w10, w3, w8, w11);
        reduce_small(n18, w11);
        mul_wide(w11, &C3, n18);
        wide_add_add_sub(w3, w8, w12, w11);
        mul_wide(w11, &C4, n18);
        wide_add_add_sub_sub(w12, w2, w0, w8, w10);
        wide_add_sub(w10, w12, w11);
        mul_wide(w11, &C5, n18);
        wide_add_add_sub(w12, w14, w13, w11);
        mul_wide(w11, &p[0][0], &q[1][0]);
        mul_wide(w13, &p[0][1], &q[1][1]);
        mul_wide(w14, &p[0][2], &q[1][2]);
        mul_wide(w8, n0, n7);
        mul_wide(w0, n2, n9);
        mul_wide(w2, n4, n11);
        wide_add_sub_sub(w15, w2, w13, w14);
        reduce_small(n18, w15);
        mul_wide(w15, &C0, n18);
        mul_wide(w2, &C1, n18);
        mul_wide(w16, &C2, n18);
        wide_add_add_sub_sub(w17, w13, w0, w11, w14);
        reduce_small(n18, w14);
        mul_wide(w14, &C3, n18);
        wide_add_add_sub(w0, w11, w15, w14);
        mul_wide(w14, &C4, n18);
        wide_add_add_sub_sub(w15, w8, w2, w11, w13);
        wide_add_sub(w13, w15, w14);
        mul_wide(w14, &C5, n18);
        wide_add_add_sub(w15, w17, w16, w14);
        mul_wide(w14, &p[1][0], &q[0][0]);
        mul_wide(w16, &p[1][1], &q[0][1]);
        mul_wide(w17, &p[1][2], &q[0][2]);
        mul_wide(w11, n1, n6);
        mul_wide(w2, n3, n8);
        mul_wide(w8, n5, n10);
        wide_add_sub_sub(w18, w8, w16, w17);
        reduce_small(n18, w18);
        mul_wide(w18, &C0, n18);
        mul_wide(w8, &C1, n18);
        mul_wide(w19, &C2, n18);
        wide_add_add_sub_sub(w20, w16, w2, w14, w17);
        reduce_small(n18, w17);
        mul_wide(w17, &C3, n18);
        wide_add_add_sub(w2, w14, w18, w17);
        mul_wide(w17, &C4, n18);
        wide_add_add_sub_sub(w18, w11, w8, w14, w16);
        wide_add_sub(w16, w18, w17);
        mul_wide(w17, &C5, n18);
        wide_add_add_sub(w18, w20, w19, w17);
        wide_add_sub(w17, w0, w2);
        wide_add_sub(w19, w13, w16);
        wide_add_sub(w20, w15, w18);
        reduce_small(n18, w17);
        reduce_small(n19, w19);
        reduce_small(n20, w20);
        mul_wide(w20, &C0, n20);
        wide_addhigh(w19, n18);
        mul_wide(w17, &C1, n20);
        wide_addhigh(w14, n19);
        mul_wide(w8, &C2, n20);
        mul_wide(w11, &p[0][0], &q[2][0]);
        mul_wide(w21, &p[0][1], &q[2][1]);
        mul_wide(w22, &p[0][2], &q[2][2]);
        mul_wide(w23, n0, n13);
        mul_wide(w24, n2, n15);
        mul_wide(w25, n4, n17);
        wide_add_sub_sub(w26, w25, w21, w22);
        reduce_small(n4, w26);
        mul_wide(w26, &C0, n4);
        mul_wide(w25, &C1, n4);
        mul_wide(w27, &C2, n4);
        wide_add_add_sub_sub(w28, w21, w24, w11, w22);
        reduce_small(n4, w22);
        mul_wide(w22, &C3, n4);
        wide_add_add_sub(w24, w11, w26, w22);
        mul_wide(w22, &C4, n4);
        wide_add_add_sub_sub(w26, w23, w25, w11, w21);
        wide_add_sub(w21, w26, w22);
        mul_wide(w22, &C5, n4);
        wide_add_add_sub(w26, w28, w27, w22);
        mul_wide(w22, &p[2][0], &q[0][0]);
        mul_wide(w27, &p[2][1], &q[0][1]);
        mul_wide(w28, &p[2][2], &q[0][2]);
        mul_wide(w11, n1, n12);
        mul_wide(w25, n3, n14);
        mul_wide(w23, n5, n16);
        wide_add_sub_sub(w29, w23, w27, w28);
        reduce_small(n5, w29);
        mul_wide(w29, &C0, n5);
        mul_wide(w23, &C1, n5);
        mul_wide(w30, &C2, n5);
        wide_add_add_sub_sub(w31, w27, w25, w22, w28);
        reduce_small(n5, w28);
        mul_wide(w28, &C3, n5);
        wide_add_add_sub(w25, w22, w29, w28);
        mul_wide(w28, &C4, n5);
        wide_add_add_sub_sub(w29, w11, w23, w22, w27);
        wide_add_sub(w27, w29, w28);
        mul_wide(w28, &C5, n5);
        wide_add_add_sub(w29, w31, w30, w28);
        wide_add_add(w28, w24, w25);
        wide_add_add(w30, w21, w27);
        wide_add_add(w31, w26, w29);
        wide_add_sub(w22, w24, w25);
        wide_add_sub(w25, w21, w27);
        wide_add_sub(w27, w26, w29);
        reduce_small(n5, w22);
        reduce_small(n3, w25);
        reduce_small(n1, w27);
        mul_wide(w27, &C0, n1);
        wide_addhigh(w25, n5);
        mul_wide(w22, &C1, n1);
        wide_addhigh(w29, n3);
        mul_wide(w26, &C2, n1);
        mul_wide(w21, &p[1][0], &q[2][0]);
        mul_wide(w24, &p[1][1], &q[2][1]);
        mul_wide(w23, &p[1][2], &q[2][2]);
        mul_wide(w11, n6, n13);
        mul_wide(w32, n8, n15);
        mul_wide(w33, n10, n17);
        wide_add_sub_sub(w34, w33, w24, w23);
        reduce_small(n17, w34);
        mul_wide(w34, &C0, n17);
        mul_wide(w33, &C1, n17);
        mul_wide(w35, &C2, n17);
        wide_add_add_sub_sub(w36, w24, w32, w21, w23);
        reduce_small(n17, w23);
        mul_wide(w23, &C3, n17);
        wide_add_add_sub(w32, w21, w34, w23);
        mul_wide(w23, &C4, n17);
        wide_add_add_sub_sub(w34, w11, w33, w21, w24);
        wide_add_sub(w24, w34, w23);
        mul_wide(w23, &C5, n17);
        wide_add_add_sub(w34, w36, w35, w23);
        mul_wide(w23, &p[2][0], &q[1][0]);
        mul_wide(w35, &p[2][1], &q[1][1]);
        mul_wide(w36, &p[2][2], &q[1][2]);
        mul_wide(w21, n7, n12);
        mul_wide(w33, n9, n14);
        mul_wide(w11, n11, n16);
        wide_add_sub_sub(w37, w11, w35, w36);
        reduce_small(n16, w37);
        mul_wide(w37, &C0, n16);
        mul_wide(w11, &C1, n16);
        mul_wide(w38, &C2, n16);
        wide_add_add_sub_sub(w39, w35, w33, w23, w36);
        reduce_small(n16, w36);
        mul_wide(w36, &C3, n16);
        wide_add_add_sub(w33, w23, w37, w36);
        mul_wide(w36, &C4, n16);
        wide_add_add_sub_sub(w37, w21, w11, w23, w35);
        wide_add_sub(w35, w37, w36);
        mul_wide(w36, &C5, n16);
        wide_add_add_sub(w37, w39, w38, w36);
        wide_add_add(w36, w32, w33);
        wide_add_add(w38, w24, w35);
        wide_add_add(w39, w34, w37);
        wide_add_sub(w23, w32, w33);
        wide_add_sub(w33, w24, w35);
        wide_add_sub(w35, w34, w37);
        reduce_small(n16, w23);
        reduce_small(n11, w33);
        reduce_small(n14, w35);
        mul_wide(w35, &C0, n14);
        wide_addhigh(w33, n16);
        mul_wide(w23, &C1, n14);
        wide_addhigh(w37, n11);
        mul_wide(w34, &C2, n14);
        reduce_small(n11, w4);
        mul_wide(w24, &C16, n11);
        reduce_small(n11, w1);
        mul_wide(w32, &C16, n11);
        reduce_small(n11, w6);
        mul_wide(w11, &C16, n11);
        reduce_small(n11, w3);
        mul_wide(w3, n11, &C17);
        reduce_small(n16, w10);
        mul_wide(w10, &C17, n16);
        reduce_small(n9, w12);
        mul_wide(w12, &C17, n9);
        reduce_small(n12, w28);
        mul_wide(w28, &C16, n12);
        reduce_small(n7, w30);
        mul_wide(w30, &C16, n7);
        reduce_small(n17, w31);
        mul_wide(w31, &C16, n17);
        mul_wide(w21, n11, &C18);
        mul_wide(w40, n16, &C18);
        mul_wide(w41, n9, &C18);
        wide_add_sub3(w42, w28, w21);
        wide_add_sub3(w21, w30, w40);
        wide_add_sub3(w40, w31, w41);
        mul_wide(w41, n12, &C18);
        mul_wide(w31, n7, &C18);
        mul_wide(w30, n17, &C18);
        wide_add_add_sub3(w28, w24, w3, w41);
        wide_add_add_sub3(w41, w32, w10, w31);
        wide_add_add_sub3(w31, w11, w12, w30);
        reduce_small(n17, w28);
        reduce_small(n7, w41);
        reduce_small(n12, w31);
        mul_wide(w31, &C16, n11);
        mul_wide(w41, &C16, n16);
        mul_wide(w28, &C16, n9);
        wide_add3_add(w30, w4, w31);
        wide_add3_add(w31, w1, w41);
        wide_add3_add(w41, w6, w28);
        reduce_small(n9, w30);
        reduce_small(n16, w31);
        reduce_small(n11, w41);
        wide_add2_add_add_add(w41, w25, w0, w2, w27);
        wide_add2_add_add(w27, w29, w22, w25);
        wide_add_add_add(w25, w13, w16, w27);
        wide_add_add_add2high(w27, w26, w29, n1);
        wide_add_add_add(w29, w15, w18, w27);
        wide_sub_sub2_addhigh(w27, w20, w19, n17);
        wide_sub_sub_sub2_addhigh(w20, w17, w19, w14, n7);
        wide_sub_sub_addhigh_sub2high(w19, w8, w14, n12, n20);
        wide_add_add_sub_sub2(w14, w5, w42, w35, w33);
        wide_add2_add_add(w35, w37, w23, w33);
        wide_add_add_sub(w33, w7, w21, w35);
        wide_add_add_add2high(w35, w34, w37, n14);
        wide_add_add_sub(w37, w9, w40, w35);
        wide_add_sub(w35, w5, w42);
        wide_add_sub(w42, w7, w21);
        wide_add_sub(w21, w9, w40);
        reduce(n14, w41);
        reduce(n20, w25);
        reduce(n12, w29);
        reduce_small(n7, w36);
        reduce_small(n17, w38);
        reduce_small(n1, w39);
        reduce(n10, w27);
        reduce(n15, w20);
        reduce(n8, w19);
        reduce(n13, w14);
        reduce(n6, w33);
        reduce(n3, w37);
        reduce_small(n5, w35);
        reduce_small(n4, w42);
        reduce_small(n2, w21);
        mul_wide(w21, n14, n5);
        mul_wide(w42, n20, n4);
        mul_wide(w35, n12, n2);
        add_add(n0, n14, n20);
        add_add(n19, n5, n4);
        mul_wide(w37, n0, n19);
        add_add(n18, n14, n12);
        add_add(n21, n5, n2);
        mul_wide(w33, n18, n21);
        add_add(n22, n20, n12);
        add_add(n23, n4, n2);
        mul_wide(w14, n22, n23);
        wide_add_sub_sub(w19, w14, w42, w35);
        reduce_small(n24, w19);
        mul_wide(w19, &C0, n24);
        mul_wide(w14, &C1, n24);
        mul_wide(w20, &C2, n24);
        wide_add_add_sub_sub(w27, w42, w33, w21, w35);
        reduce_small(n24, w35);
        mul_wide(w35, &C3, n24);
        mul_wide(w33, &C4, n24);
        wide_add_add_sub_sub(w39, w37, w14, w21, w42);
        mul_wide(w42, &C5, n24);
        mul_wide(w14, n7, n10);
        mul_wide(w37, n17, n15);
        mul_wide(w38, n1, n8);
        add_add(n24, n7, n17);
        add_add(n25, n10, n15);
        mul_wide(w36, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n8);
        mul_wide(w29, n26, n27);
        add_add(n28, n17, n1);
        add_add(n29, n15, n8);
        mul_wide(w25, n28, n29);
        wide_add_sub_sub(w41, w25, w37, w38);
        reduce_small(n30, w41);
        mul_wide(w41, &C0, n30);
        mul_wide(w25, &C1, n30);
        mul_wide(w40, &C2, n30);
        wide_add_add_sub_sub(w9, w37, w29, w14, w38);
        reduce_small(n30, w38);
        mul_wide(w38, &C3, n30);
        mul_wide(w29, &C4, n30);
        wide_add_add_sub_sub(w7, w36, w25, w14, w37);
        mul_wide(w37, &C5, n30);
        wide_add_add_sub(w25, w14, w41, w38);
        wide_add_add_sub_sub(w38, w21, w19, w35, w25);
        wide_add_add_sub_sub(w25, w39, w29, w33, w7);
        wide_add_add_sub(w7, w9, w40, w37);
        wide_add_add_sub_sub(w37, w27, w20, w42, w7);
        mul_wide(w7, n13, n5);
        mul_wide(w42, n6, n4);
        mul_wide(w20, n3, n2);
        add_add(n2, n13, n6);
        mul_wide(w27, n19, n2);
        add_add(n19, n13, n3);
        mul_wide(w40, n21, n19);
        add_add(n21, n6, n3);
        mul_wide(w9, n23, n21);
        wide_add_sub_sub(w33, w9, w42, w20);
        reduce_small(n23, w33);
        mul_wide(w33, &C0, n23);
        mul_wide(w9, &C1, n23);
        mul_wide(w29, &C2, n23);
        wide_add_add_sub_sub(w39, w42, w40, w7, w20);
        reduce_small(n23, w20);
        mul_wide(w20, &C3, n23);
        mul_wide(w40, &C4, n23);
        wide_add_add_sub_sub(w35, w27, w9, w7, w42);
        mul_wide(w42, &C5, n23);
        mul_wide(w9, n9, n10);
        mul_wide(w27, n16, n15);
        mul_wide(w19, n11, n8);
        add_add(n8, n9, n16);
        mul_wide(w21, n25, n8);
        add_add(n25, n9, n11);
        mul_wide(w41, n27, n25);
        add_add(n27, n16, n11);
        mul_wide(w14, n29, n27);
        wide_add_sub_sub(w36, w14, w27, w19);
        reduce_small(n29, w36);
        mul_wide(w36, &C0, n29);
        mul_wide(w14, &C1, n29);
        mul_wide(w5, &C2, n29);
        wide_add_add_sub_sub(w34, w27, w41, w9, w19);
        reduce_small(n29, w19);
        mul_wide(w19, &C3, n29);
        mul_wide(w41, &C4, n29);
        wide_add_add_sub_sub(w23, w21, w14, w9, w27);
        mul_wide(w27, &C5, n29);
        wide_add_add_sub(w14, w9, w36, w19);
        wide_add_add_add_sub(w19, w7, w33, w14, w20);
        wide_add_add_sub_sub(w20, w35, w23, w40, w41);
        wide_add_add_sub(w41, w34, w5, w27);
        wide_add_add_add_sub(w27, w39, w29, w41, w42);
        mul_wide(w42, n7, n13);
        mul_wide(w41, n17, n6);
        mul_wide(w29, n1, n3);
        mul_wide(w39, n24, n2);
        mul_wide(w5, n26, n19);
        mul_wide(w34, n28, n21);
        wide_add_sub_sub(w40, w34, w41, w29);
        reduce_small(n21, w40);
        mul_wide(w40, &C0, n21);
        mul_wide(w34, &C1, n21);
        mul_wide(w23, &C2, n21);
        wide_add_add_sub_sub(w35, w41, w5, w42, w29);
        reduce_small(n21, w29);
        mul_wide(w29, &C3, n21);
        mul_wide(w5, &C4, n21);
        wide_add_add_sub_sub(w14, w39, w34, w42, w41);
        mul_wide(w41, &C5, n21);
        mul_wide(w34, n9, n14);
        mul_wide(w39, n16, n20);
        mul_wide(w33, n11, n12);
        mul_wide(w7, n0, n8);
        mul_wide(w36, n18, n25);
        mul_wide(w9, n22, n27);
        wide_add_sub_sub(w21, w9, w39, w33);
        reduce_small(n27, w21);
        mul_wide(w21, &C0, n27);
        mul_wide(w9, &C1, n27);
        mul_wide(w8, &C2, n27);
        wide_add_add_sub_sub(w17, w39, w36, w34, w33);
        reduce_small(n27, w33);
        mul_wide(w33, &C3, n27);
        mul_wide(w36, &C4, n27);
        wide_add_add_sub_sub(w18, w7, w9, w34, w39);
        mul_wide(w39, &C5, n27);
        wide_add_add_sub(w9, w34, w21, w33);
        wide_add_add_add_sub(w33, w42, w40, w9, w29);
        wide_add_add_sub_sub(w29, w14, w18, w5, w36);
        wide_add_add_sub(w36, w17, w8, w39);
        wide_add_add_add_sub(w39, w35, w23, w36, w41);
        reduce_small(&mut p[0][0], w38);
        reduce_small(&mut p[0][1], w25);
        reduce_small(&mut p[0][2], w37);
        reduce_small(&mut p[1][0], w19);
        reduce_small(&mut p[1][1], w20);
        reduce_small(&mut p[1][2], w27);
        reduce_small(&mut p[2][0], w33);
        reduce_small(&mut p[2][1], w29);
        reduce_small(&mut p[2][2], w39);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 17 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        reduce_small(n2, w0);
        mul_wide(w2, &C13, n2);
        mul_wide(w4, &p[2][0], &C14);
        reduce(n2, w3);
        mul_wide(w3, &C13, n2);
        mul_wide(w5, &p[2][0], &C15);
        wide_add_sub3(w6, w3, w5);
        mul_wide(w5, n2, &C15);
        wide_add_sub_sub3(w3, w2, w4, w5);
        reduce_small(n2, w3);
        mul_wide(w3, &p[2][0], &C13);
        wide_add3_add(w5, w0, w3);
        reduce_small(n3, w5);
        wide_add_add(w5, w1, w6);
        reduce_small(n4, w5);
        wide_add_sub(w5, w1, w6);
        reduce_small(n5, w5);
        mul_wide(w5, n1, n5);
        mul_wide(w6, n0, n2);
        wide_add_sub(w1, w5, w6);
        mul_wide(w6, n4, n5);
        mul_wide(w5, n2, n3);
        wide_add_add(w3, w6, w5);
        mul_wide(w5, n0, n4);
        mul_wide(w6, n1, n3);
        wide_add_add(w0, w5, w6);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[2][0], w0);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 18 products and 9 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        mul_wide(w0, &p[0][1], &C7);
        mul_wide(w1, &p[0][1], &C8);
        mul_wide(w2, &p[0][1], &C9);
        mul_wide(w3, &p[0][2], &C10);
        mul_wide(w4, &p[0][2], &C11);
        mul_wide(w5, &p[0][2], &C12);
        wide_add_sub_addhigh(w6, w0, w3, &p[0][0]);
        wide_add_sub(w3, w1, w4);
        wide_add_sub(w4, w2, w5);
        mul_wide(w5, &p[1][1], &C7);
        mul_wide(w2, &p[1][1], &C8);
        mul_wide(w1, &p[1][1], &C9);
        mul_wide(w0, &p[1][2], &C10);
        mul_wide(w7, &p[1][2], &C11);
        mul_wide(w8, &p[1][2], &C12);
        mul_wide(w9, &p[2][1], &C7);
        mul_wide(w10, &p[2][1], &C8);
        mul_wide(w11, &p[2][1], &C9);
        mul_wide(w12, &p[2][2], &C10);
        mul_wide(w13, &p[2][2], &C11);
        mul_wide(w14, &p[2][2], &C12);
        wide_add_sub_addhigh(w15, w9, w12, &p[2][0]);
        wide_add_sub(w12, w10, w13);
        wide_add_sub(w13, w11, w14);
        wide_add_sub_subhigh(w14, w0, w5, &p[1][0]);
        wide_add_sub(w5, w7, w2);
        wide_add_sub(w2, w8, w1);
        reduce(&mut p[0][0], w6);
        reduce_small(&mut p[0][1], w3);
        reduce_small(&mut p[0][2], w4);
        reduce(&mut p[1][0], w14);
        reduce_small(&mut p[1][1], w5);
        reduce_small(&mut p[1][2], w2);
        reduce(&mut p[2][0], w15);
        reduce_small(&mut p[2][1], w12);
        reduce_small(&mut p[2][2], w13);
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
    /// 24 products and 10 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        _: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n1, &q[0][1], &p[0][1]);
        add_sub(n2, &q[0][2], &p[0][2]);
        mul_wide(w0, &product[0], n0);
        mul_wide(w1, &product[1], n1);
        mul_wide(w2, &product[2], n2);
        add_add(n3, &product[0], &product[1]);
        add_add(n4, n0, n1);
        mul_wide(w3, n3, n4);
        add_add(n4, &product[0], &product[2]);
        add_add(n5, n0, n2);
        mul_wide(w4, n4, n5);
        add_add(n5, &product[1], &product[2]);
        add_add(n0, n1, n2);
        mul_wide(w5, n5, n0);
        wide_add_sub_sub(w6, w5, w1, w2);
        reduce_small(n0, w6);
        mul_wide(w6, &C0, n0);
        mul_wide(w5, &C1, n0);
        mul_wide(w7, &C2, n0);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n0, w2);
        mul_wide(w2, n0, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        mul_wide(w2, n0, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        mul_wide(w2, n0, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        add_sub(n0, &q[1][0], &p[1][0]);
        add_sub(n2, &q[1][1], &p[1][1]);
        add_sub(n1, &q[1][2], &p[1][2]);
        mul_wide(w2, &product[0], n0);
        mul_wide(w7, &product[1], n2);
        mul_wide(w8, &product[2], n1);
        add_add(n6, n0, n2);
        mul_wide(w0, n3, n6);
        add_add(n6, n0, n1);
        mul_wide(w5, n4, n6);
        add_add(n6, n2, n1);
        mul_wide(w3, n5, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w3, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_add_sub(w5, w2, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_sub(w7, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w10, w8);
        reduce_small(&mut product[0], w4);
        reduce_small(&mut product[1], w1);
        reduce_small(&mut product[2], w6);
        reduce_small(&mut slope[0], w5);
        reduce_small(&mut slope[1], w7);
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
    /// 47 products and 20 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        _: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [Element::ZERO; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        mul_wide(w0, &inverse[0], &slope[0]);
        mul_wide(w1, &inverse[1], &slope[1]);
        mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        mul_wide(w3, n0, n1);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n2, &inverse[0], &inverse[2]);
        mul_wide(w4, n0, n2);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n3, &inverse[1], &inverse[2]);
        mul_wide(w5, n0, n3);
        wide_add_sub_sub(w6, w5, w1, w2);
        reduce_small(n0, w6);
        mul_wide(w6, &C0, n0);
        mul_wide(w5, &C1, n0);
        mul_wide(w7, &C2, n0);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        reduce_small(n0, w2);
        mul_wide(w2, n0, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        mul_wide(w2, n0, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        mul_wide(w2, n0, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n4, &q[0][1], &p[0][1]);
        add_sub(n5, &q[0][2], &p[0][2]);
        mul_wide(w2, &inverse[0], n0);
        mul_wide(w7, &inverse[1], n4);
        mul_wide(w8, &inverse[2], n5);
        add_add(n6, n0, n4);
        mul_wide(w0, n1, n6);
        add_add(n6, n0, n5);
        mul_wide(w5, n2, n6);
        add_add(n6, n4, n5);
        mul_wide(w3, n3, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w3, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_add_sub(w5, w2, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_sub(w7, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w10, w8);
        reduce_small(n6, w4);
        reduce_small(n3, w1);
        reduce_small(n5, w6);
        reduce_small(&mut inverse[0], w5);
        reduce_small(&mut inverse[1], w7);
        reduce_small(&mut inverse[2], w9);
        add2(n4, n3);
        square_wide(w9, n6);
        mul_wide(w7, n6, n4);
        add_add_sub(n2, n5, n6, n3);
        square_wide(w5, n2);
        mul_wide(w6, n5, n4);
        square_wide(w1, n5);
        wide_add_add_add_sub(w4, w6, w7, w5, w9);
        reduce_small(n4, w6);
        mul_wide(w6, &C0, n4);
        mul_wide(w5, &C1, n4);
        mul_wide(w8, &C2, n4);
        reduce_small(n4, w1);
        mul_wide(w10, &C3, n4);
        mul_wide(w11, &C4, n4);
        mul_wide(w2, &C5, n4);
        wide_addhigh_addhigh(w3, &p[0][0], &q[0][0]);
        wide_add_add_sub_sub(w0, w9, w6, w10, w3);
        wide_addhigh_addhigh(w3, &p[0][1], &q[0][1]);
        wide_add_add_sub_sub(w10, w7, w5, w11, w3);
        wide_add_add_sub_sub(w3, w4, w8, w1, w2);
        wide_add_subhigh_subhigh(w2, w3, &p[0][2], &q[0][2]);
        reduce(n4, w0);
        reduce(n2, w10);
        reduce(n0, w2);
        add_sub(n1, &p[0][0], n4);
        add_sub(n7, &p[0][1], n2);
        add_sub(n8, &p[0][2], n0);
        mul_wide(w2, n6, n1);
        mul_wide(w10, n3, n7);
        mul_wide(w0, n5, n8);
        add_add(n9, n6, n3);
        add_add(n10, n1, n7);
        mul_wide(w3, n9, n10);
        add_add(n10, n6, n5);
        add_add(n6, n1, n8);
        mul_wide(w1, n10, n6);
        add_add(n6, n3, n5);
        add_add(n5, n7, n8);
        mul_wide(w8, n6, n5);
        wide_add_sub_sub(w4, w8, w10, w0);
        reduce_small(n5, w4);
        mul_wide(w4, &C0, n5);
        mul_wide(w8, &C1, n5);
        mul_wide(w11, &C2, n5);
        wide_add_add_sub_sub(w5, w10, w1, w2, w0);
        reduce_small(n5, w0);
        mul_wide(w0, &C3, n5);
        mul_wide(w1, &C4, n5);
        wide_add_add_sub_sub(w7, w3, w8, w2, w10);
        mul_wide(w10, &C5, n5);
        wide_add_add_sub_subhigh(w8, w2, w4, w0, &p[1][0]);
        wide_add_sub_subhigh(w0, w7, w1, &p[1][1]);
        wide_add_add_sub_subhigh(w1, w5, w11, w10, &p[1][2]);
        reduce(&mut p[1][0], w8);
        reduce(&mut p[1][1], w0);
        reduce(&mut p[1][2], w1);
        p[0][0] = *n4;
        p[0][1] = *n2;
        p[0][2] = *n0;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        let long = &mut { Long::ZERO };
        add2(n0, &t[1][0]);
        mul_wide(w0, &t[0][0], n0);
        reduce_small(n1, w0);
        mul_wide(w0, &t[2][0], n0);
        reduce_small(n0, w0);
        square_wide(w0, &t[0][0]);
        square_wide(w1, &t[2][0]);
        add2(n2, &t[0][0]);
        mul_wide(w2, &t[2][0], n2);
        reduce_small(n2, w0);
        mul_wide(w3, &C13, n2);
        reduce_small(n2, w1);
        mul_wide(w1, &C14, n2);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n3);
        mul_wide(w4, n2, &C15);
        wide_add_sub3(w5, w2, w4);
        mul_wide(w4, n3, &C15);
        wide_add_sub_sub3(w2, w3, w1, w4);
        reduce_small(n3, w2);
        mul_wide(w2, &C13, n2);
        wide_add3_add(w4, w0, w2);
        reduce_small(&mut line[1], w4);
        square_wide(w4, &t[1][0]);
        reduce_small(n2, w4);
        reduce_small(n4, w5);
        add_sub(n5, n2, n4);
        mul_wide(w5, n1, n5);
        mul_wide(w4, n0, n3);
        wide_add_sub(w2, w5, w4);
        add_add(n1, n2, n4);
        mul_wide(w4, n5, n1);
        mul_wide(w5, n3, &line[1]);
        wide_add_add(w0, w4, w5);
        add4(n3, n2);
        mul_wide(w5, n0, n3);
        long_add_sub(long, n4, n2);
        correct(&mut line[0], long);
        sub(&mut line[2], n0);
        reduce_small(&mut t[0][0], w2);
        reduce_small(&mut t[1][0], w0);
        reduce_small(&mut t[2][0], w5);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn line_add(
        _: Form,
        line: &mut [Element; 3],
        t: &mut [[Element; 1]; 3],
        q: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        mul_wide(w0, &t[2][0], &q[1][0]);
        wide_sub_addhigh(w1, w0, &t[1][0]);
        reduce(n0, w1);
        mul_wide(w1, &t[2][0], &q[0][0]);
        wide_sub_addhigh(w0, w1, &t[0][0]);
        reduce(&mut line[2], w0);
        square_wide(w0, &line[2]);
        reduce_small(n1, w0);
        mul_wide(w0, &line[2], n1);
        mul_wide(w1, &t[0][0], n1);
        square_wide(w2, n0);
        reduce_small(n1, w2);
        mul_wide(w2, &t[2][0], n1);
        wide_add_add_sub2(w3, w0, w2, w1);
        reduce_small(n1, w3);
        mul_wide(w3, &line[2], n1);
        reduce_small(n2, w1);
        add_sub(n3, n2, n1);
        mul_wide(w1, n0, n3);
        reduce_small(n3, w0);
        mul_wide(w0, &t[1][0], n3);
        wide_add_sub(w2, w1, w0);
        mul_wide(w0, &t[2][0], n3);
        mul_wide(w1, &q[0][0], n0);
        mul_wide(w4, &q[1][0], &line[2]);
        wide_add_sub(w5, w1, w4);
        sub(&mut line[1], n0);
        reduce_small(&mut line[0], w5);
        reduce_small(&mut t[0][0], w3);
        reduce_small(&mut t[1][0], w2);
        reduce_small(&mut t[2][0], w0);
    }

    /// `f = f·line(at)`.
    ///
    /// 46 products and 21 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 6],
        line: &[Element; 3],
        at: &[[Element; 3]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [Element::ZERO; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        mul_wide(w0, &line[0], &C6);
        mul_wide(w1, &line[1], &at[0][0]);
        mul_wide(w2, &line[1], &at[0][1]);
        mul_wide(w3, &line[1], &at[0][2]);
        wide_add_add(w4, w0, w1);
        mul_wide(w1, &line[2], &at[1][0]);
        mul_wide(w0, &line[2], &at[1][1]);
        mul_wide(w5, &line[2], &at[1][2]);
        reduce_small(n0, w1);
        reduce_small(n1, w0);
        reduce_small(n2, w5);
        reduce_small(n3, w4);
        reduce_small(n4, w2);
        reduce_small(n5, w3);
        mul_wide(w3, &f[0], n0);
        mul_wide(w2, &f[1], n1);
        mul_wide(w4, &f[2], n2);
        add_add(n6, &f[0], &f[1]);
        add_add(n7, n0, n1);
        mul_wide(w5, n6, n7);
        add_add(n7, &f[0], &f[2]);
        add_add(n6, n0, n2);
        mul_wide(w0, n7, n6);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        mul_wide(w1, n6, n7);
        wide_add_sub_sub(w6, w1, w2, w4);
        reduce_small(n7, w6);
        mul_wide(w6, &C0, n7);
        mul_wide(w1, &C1, n7);
        mul_wide(w7, &C2, n7);
        wide_add_add_sub_sub(w8, w2, w0, w3, w4);
        reduce_small(n7, w4);
        mul_wide(w4, n7, &C3);
        wide_add_add_sub(w0, w3, w6, w4);
        mul_wide(w4, n7, &C4);
        wide_add_add_sub_sub(w6, w5, w1, w3, w2);
        wide_add_sub(w2, w6, w4);
        mul_wide(w4, n7, &C5);
        wide_add_add_sub(w6, w8, w7, w4);
        mul_wide(w4, &f[3], n3);
        mul_wide(w7, &f[4], n4);
        mul_wide(w8, &f[5], n5);
        add_add(n7, &f[3], &f[4]);
        add_add(n6, n3, n4);
        mul_wide(w3, n7, n6);
        add_add(n6, &f[3], &f[5]);
        add_add(n7, n3, n5);
        mul_wide(w1, n6, n7);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        mul_wide(w5, n7, n6);
        wide_add_sub_sub(w9, w5, w7, w8);
        reduce_small(n6, w9);
        mul_wide(w9, &C0, n6);
        mul_wide(w5, &C1, n6);
        mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w1, w4, w8);
        reduce_small(n6, w8);
        mul_wide(w8, &C3, n6);
        wide_add_add_sub(w1, w4, w9, w8);
        mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w3, w5, w4, w7);
        wide_add_sub(w7, w9, w8);
        mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w10, w8);
        reduce_small(n6, w1);
        mul_wide(w8, &C6, n6);
        reduce_small(n6, w7);
        mul_wide(w10, &C6, n6);
        reduce_small(n6, w9);
        mul_wide(w11, &C6, n6);
        wide_add_add(w4, w0, w8);
        wide_add_add(w8, w2, w10);
        wide_add_add(w10, w6, w11);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        mul_wide(w11, n6, n9);
        mul_wide(w5, n7, n3);
        mul_wide(w3, n8, n4);
        add_add(n5, n6, n7);
        add_add(n2, n9, n3);
        mul_wide(w12, n5, n2);
        add_add(n2, n6, n8);
        add_add(n6, n9, n4);
        mul_wide(w13, n2, n6);
        add_add(n6, n7, n8);
        add_add(n8, n3, n4);
        mul_wide(w14, n6, n8);
        wide_add_sub_sub(w15, w14, w5, w3);
        reduce_small(n8, w15);
        mul_wide(w15, &C0, n8);
        mul_wide(w14, &C1, n8);
        mul_wide(w16, &C2, n8);
        wide_add_add_sub_sub(w17, w5, w13, w11, w3);
        reduce_small(n8, w3);
        mul_wide(w3, &C3, n8);
        mul_wide(w13, &C4, n8);
        wide_add_add_sub_sub(w18, w12, w14, w11, w5);
        mul_wide(w5, &C5, n8);
        wide_add_add_sub_sub(w14, w11, w15, w3, w0);
        wide_add_sub(w0, w14, w1);
        wide_add_sub_sub_sub(w1, w18, w13, w2, w7);
        wide_add_add_sub_sub(w7, w17, w16, w5, w6);
        wide_add_sub(w6, w7, w9);
        reduce_small(&mut f[0], w4);
        reduce_small(&mut f[1], w8);
        reduce_small(&mut f[2], w10);
        reduce_small(&mut f[3], w0);
        reduce_small(&mut f[4], w1);
        reduce_small(&mut f[5], w6);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 25 products and 13 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
        let [n0, n1, n2, n3, n4] = &mut [Element::ZERO; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &f[4]);
        square_wide(w0, &f[3]);
        mul_wide(w1, &f[3], n0);
        add_add_sub(n1, &f[5], &f[3], &f[4]);
        square_wide(w2, n1);
        mul_wide(w3, &f[5], n0);
        square_wide(w4, &f[5]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        reduce_small(n0, w3);
        mul_wide(w3, &C0, n0);
        mul_wide(w2, &C1, n0);
        mul_wide(w6, &C2, n0);
        reduce_small(n0, w4);
        mul_wide(w7, n0, &C3);
        wide_add_add_sub(w8, w0, w3, w7);
        mul_wide(w7, n0, &C4);
        wide_add_add_sub(w3, w1, w2, w7);
        mul_wide(w7, n0, &C5);
        wide_add_add_sub_sub(w2, w5, w6, w4, w7);
        reduce_small(n0, w8);
        mul_wide(w7, &C6, n0);
        reduce_small(n0, w3);
        mul_wide(w4, &C6, n0);
        reduce_small(n0, w2);
        mul_wide(w6, &C6, n0);
        wide_addhigh(w5, &C19);
        wide_add_add(w1, w7, w5);
        wide_add2(w7, w4);
        wide_add2(w0, w6);
        wide_add2_sub(w9, w1, w5);
        add_add(n0, &f[0], &f[3]);
        add_add(n1, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add2(n3, n1);
        square_wide(w5, n0);
        mul_wide(w10, n0, n3);
        add_add_sub(n4, n2, n0, n1);
        square_wide(w11, n4);
        mul_wide(w12, n2, n3);
        square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w10, w11, w5);
        reduce_small(n2, w12);
        mul_wide(w12, &C0, n2);
        mul_wide(w11, &C1, n2);
        mul_wide(w15, &C2, n2);
        reduce_small(n2, w13);
        mul_wide(w16, &C3, n2);
        mul_wide(w17, &C4, n2);
        mul_wide(w18, &C5, n2);
        wide_add_add_sub_sub(w19, w14, w15, w13, w18);
        wide_add_add_sub_sub(w18, w5, w12, w16, w1);
        wide_add_sub(w1, w18, w8);
        wide_add_add_sub_sub(w8, w10, w11, w17, w4);
        wide_add_sub(w4, w8, w3);
        wide_add_sub_sub(w3, w19, w6, w2);
        reduce(&mut f[0], w9);
        reduce_small(&mut f[1], w7);
        reduce_small(&mut f[2], w0);
        reduce(&mut f[3], w1);
        reduce_small(&mut f[4], w4);
        reduce_small(&mut f[5], w3);
    }

    #[inline]
    fn sub(r: &mut Element, a: &Element) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_sub_sub2_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, -1), (b, -2)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_sub_sub_sub2_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, -1), (b, -1), (c, -2)]);
        r.add_high([(d, 1)]);
    }

    #[inline(never)]
    fn wide_sub_sub_addhigh_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, -1), (b, -1)]);
        r.add_high([(c, 1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, -1)]);
        r.add_high([(b, 1)]);
    }

    #[inline(never)]
    fn wide_add_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -4), (::core::hint::black_box(b), 1)]);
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
    fn wide_add_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -4), (::core::hint::black_box(c), 1)]);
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
    fn wide_add_sub_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -1)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn long_add_add(r: &mut Long, a: &Element, b: &Element) {
        r.set_sum_of_limbs([(a, 1), (b, 1)]);
    }

    #[inline]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -4), (::core::hint::black_box(c), 1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
    }

    #[inline]
    fn add_add_sub(r: &mut Element, a: &Element, b: &Element, c: &Element) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
        r.add_high([(d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, 1), (d, -1)]);
    }

    #[inline(never)]
    fn wide_add_add_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
        r.add_high([(c, 2)]);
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
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add2_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 2), (b, 1), (c, 1)]);
    }

    #[inline(never)]
    fn wide_add2_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, 1), (c, 1), (d, 1)]);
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
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1)]);
    }

    #[inline(never)]
    fn wide_addhigh_addhigh(r: &mut Wide, a: &Element, b: &Element) {
        r.set_sum([]);
        r.add_high([(a, 1), (b, 1)]);
    }

    type Long = rt::Columns<8>;
    const P: [i32; 8] = [
        49834001,
        -243355137,
        -12953521,
        81590901,
        -120149150,
        -163751223,
        -203972409,
        1169056,
    ];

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
        let t = x.get(6) + d0 * 79570356 + d1 * 240742257 - d2 * 173868427
            + d3 * 13336593 - d4 * 227565086 + d5 * 72604759 + carry;
        let q6 = rt::quotient(t, 6887051080715206656, 29);
        let carry = (t + q6 * 49834001) >> 29;
        let t = x.get(7) + d0 * 105923820 + d1 * 224488234 + d2 * 109758142
            - d3 * 253285935 - d4 * 210088934 + d5 * 230394619 - q6 * 243355137 + carry;
        let q7 = rt::quotient(t, 6887051080715206656, 29);
        let carry = (t + q7 * 49834001) >> 29;
        let t = x.get(8) + d0 * 78398099 + d1 * 1322542 - d2 * 17809213 - d3 * 23818184
            + d4 * 216195957 + d5 * 179258514 - q6 * 12953521 - q7 * 243355137 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(9) - d0 * 67652712 - d1 * 240378984 + d2 * 47106459
            + d3 * 170891268 + d4 * 93043776 - d5 * 122460140 + q6 * 81590901
            - q7 * 12953521 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(10) + d0 * 65096100 + d1 * 66913499 - d2 * 150018955
            - d3 * 262299025 - d4 * 14187539 + d5 * 86067324 - q6 * 120149150
            + q7 * 81590901 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(11) - d0 * 205225244 - d1 * 204504684 - d2 * 263204094
            - d3 * 139588799 - d4 * 267444653 + d5 * 181931916 - q6 * 163751223
            - q7 * 120149150 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(12) + d0 * 230178969 - d1 * 23399799 - d2 * 252455239
            - d3 * 26683385 - d4 * 94586704 + d5 * 176550936 - q6 * 203972409
            - q7 * 163751223 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(13) - d0 * 78053 - d1 * 563541 + d2 * 567176 - d3 * 349555
            + d4 * 130770 + d5 * 436464 + q6 * 1169056 - q7 * 203972409 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(14) + q7 * 1169056 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(15) + carry;
        r.0[7] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[6] >> 30) + (x.0[7] >> 1)) * 1881025 + 549755813888) >> 40;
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
        0x3a2fd63fe2f86811, 0xb6226e7d3a7ce961, 0xe831ac7ab5918d6a, 0x000000008eb4fcf5,
    ];
    const P_TIMES_2: Element = [
        0x745fac7fc5f0d022, 0x6c44dcfa74f9d2c2, 0xd06358f56b231ad5, 0x000000011d69f9eb,
    ];
    const C0: Element = [
        0x32f48824e2d28441, 0x85a5fed755e542b2, 0xc902352c335ad489, 0x0000000060f03356,
    ];
    const C1: Element = [
        0xcd0ca8feb112c034, 0x125845f27a7bb63e, 0x30d258c74e56ca8b, 0x000000004065d4ae,
    ];
    const C2: Element = [
        0xb5b4e26d56728770, 0xf4907215047f75dd, 0x2408bef65d84c717, 0x000000006935e520,
    ];
    const C3: Element = [
        0xe6ec55acc2759d46, 0x906b334b90bd6e65, 0x52b23328e9f355a1, 0x0000000049ea393f,
    ];
    const C4: Element = [
        0xacf54a6edae3c10a, 0x49400230a02abbc3, 0x905d4098cb4f9cb7, 0x0000000043eed2fe,
    ];
    const C5: Element = [
        0x9eaef7e1d97537bc, 0x3600202128f65d7f, 0xa9ba1fd05019304a, 0x0000000019c5a000,
    ];
    const C6: Element = [
        0x68f2754732923e44, 0x7775884e475d83ea, 0x51fdc2157ab94810, 0x0000000001941894,
    ];
    const C7: Element = [
        0x8f59d595a9dc07f0, 0x8d6dc3686425a23f, 0x38330d6a8283ea69, 0x0000000060054259,
    ];
    const C8: Element = [
        0x80dc5832306e0534, 0x51c8ae0de4cb0e42, 0xc43933f26234e4ec, 0x000000006e0394e3,
    ];
    const C9: Element = [
        0xc67b969baec47552, 0xfea87941aea8695c, 0x0cc55c245255a69e, 0x000000004cffacc4,
    ];
    const C10: Element = [
        0xd374997364bdd240, 0xec73f03c6037c0e4, 0x270b21d128ab21ea, 0x00000000417352e4,
    ];
    const C11: Element = [
        0xdac6b906d5be4af2, 0x356444a2b376f0c1, 0xec1b3924e680d6b0, 0x000000002fdd319f,
    ];
    const C12: Element = [
        0xf384d295d6540e4f, 0x0f766da694d4d68a, 0x1bdb38f64a5168b3, 0x0000000054f8b1d3,
    ];
    const C13: Element = [
        0x62891834690d0278, 0x95791cf680121814, 0x3d6ae4946d5f68c7, 0x000000003bb7e940,
    ];
    const C14: Element = [
        0x2fab57ce88bac878, 0x4f39c07483ac1b6d, 0x3e3d9e1782224b99, 0x0000000087bca3c9,
    ];
    const C15: Element = [
        0x43a0788452c6dcc1, 0x221e6f515353ae4f, 0xf5c2c53ab4a43027, 0x0000000088c9f94e,
    ];
    const C16: Element = [
        0x31694637b7d7f348, 0x3664f715d78240ad, 0x567cbc115ffc33ba, 0x0000000001d23f90,
    ];
    const C17: Element = [
        0xa8281d8838d2e8ce, 0xa25a98f0ca16332c, 0xd62a5b9a6f619b93, 0x0000000057bc03dd,
    ];
    const C18: Element = [
        0x6ee65073c294eec6, 0xc925023128f078e1, 0x58eb2218243b9c7b, 0x000000001e1c0930,
    ];
    const C19: Element = [
        0xacd850a388de712c, 0x73d02e15ea86b1a9, 0x3fd3b17e9dae1131, 0x0000000075aa19e5,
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
        fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
            line_double(m, line, t);
        }

        #[inline]
        fn line_add(
            m: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            line_add(m, line, t, q);
        }

        #[inline]
        fn mul_line(
            m: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 6]) {
            fp6_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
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
        let x6 = &mut { *x4 };
        cyclotomic_square(m, x6);
        let x7 = &mut { *x4 };
        fp6_mul(m, x7, x6);
        let x8 = &mut { *x7 };
        fp6_frobenius_3(m, x8);
        let x9 = &mut { *x4 };
        fp6_frobenius_3(m, x9);
        let x10 = &mut { *x7 };
        fp6_mul(m, x10, x6);
        fp6_mul(m, x6, x10);
        let x12 = &mut { *x6 };
        fp6_frobenius_3(m, x12);
        let x13 = &mut { *x10 };
        fp6_frobenius_3(m, x13);
        let x14 = &mut { *x4 };
        fp6_frobenius_1(m, x14);
        let x15 = &mut { *x7 };
        for _ in 0..8 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x13);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x10);
        for _ in 0..8 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x13);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x8);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x13);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x6);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x10);
        for _ in 0..7 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x7);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x6);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x13);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x6);
        for _ in 0..5 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x12);
        for _ in 0..5 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x9);
        for _ in 0..4 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x8);
        for _ in 0..6 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x4);
        for _ in 0..2 {
            cyclotomic_square(m, x15);
        }
        fp6_mul(m, x15, x14);
        *f = *x15;
    }

    /// `a = a·b`.
    ///
    /// 12 products and 5 reductions.
    #[inline(never)]
    fn fp3_mul(m: Form, a: &mut [Element; 3], b: &[Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &b[0], &b[2]);
        k.mul_wide(w4, n1, n0);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w5, n0, n1);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n1, w6, M);
        k.mul_wide(w6, &C0, n1);
        k.mul_wide(w5, &C1, n1);
        k.mul_wide(w7, &C2, n1);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n1, w2, M);
        k.mul_wide(w2, n1, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n1, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        k.mul_wide(w2, n1, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        k.reduce(&mut a[0], w4, M);
        k.reduce(&mut a[1], w1, M);
        k.reduce(&mut a[2], w6, M);
    }

    /// `a = a·b`.
    ///
    /// 39 products and 15 reductions.
    #[inline(never)]
    fn fp6_mul(m: Form, a: &mut [Element; 6], b: &[Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7] = &mut [[0; 4]; 8];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        k.mul_wide(w2, &a[2], &b[2]);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        add_add(n1, &a[0], &a[2]);
        add_add(n0, &b[0], &b[2]);
        k.mul_wide(w4, n1, n0);
        add_add(n0, &a[1], &a[2]);
        add_add(n1, &b[1], &b[2]);
        k.mul_wide(w5, n0, n1);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n1, w6, M);
        k.mul_wide(w6, &C0, n1);
        k.mul_wide(w5, &C1, n1);
        k.mul_wide(w7, &C2, n1);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n1, w2, M);
        k.mul_wide(w2, n1, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n1, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        k.mul_wide(w2, n1, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        k.mul_wide(w2, &a[3], &b[3]);
        k.mul_wide(w7, &a[4], &b[4]);
        k.mul_wide(w8, &a[5], &b[5]);
        add_add(n1, &a[3], &a[4]);
        add_add(n0, &b[3], &b[4]);
        k.mul_wide(w0, n1, n0);
        add_add(n0, &a[3], &a[5]);
        add_add(n1, &b[3], &b[5]);
        k.mul_wide(w5, n0, n1);
        add_add(n1, &a[4], &a[5]);
        add_add(n0, &b[4], &b[5]);
        k.mul_wide(w3, n1, n0);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n0, w9, M);
        k.mul_wide(w9, &C0, n0);
        k.mul_wide(w3, &C1, n0);
        k.mul_wide(w10, &C2, n0);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        k.reduce_small(n0, w8, M);
        k.mul_wide(w8, &C3, n0);
        wide_add_add_sub(w5, w2, w9, w8);
        k.mul_wide(w8, &C4, n0);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_sub(w7, w9, w8);
        k.mul_wide(w8, &C5, n0);
        wide_add_add_sub(w9, w11, w10, w8);
        k.reduce(n0, w5, M);
        k.mul_wide(w8, &C6, n0);
        k.reduce(n0, w7, M);
        k.mul_wide(w10, &C6, n0);
        k.reduce(n0, w9, M);
        k.mul_wide(w11, &C6, n0);
        wide_add_add(w2, w4, w8);
        wide_add_add(w8, w1, w10);
        wide_add_add(w10, w6, w11);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add_add(n3, &b[0], &b[3]);
        add_add(n4, &b[1], &b[4]);
        add_add(n5, &b[2], &b[5]);
        k.mul_wide(w11, n0, n3);
        k.mul_wide(w3, n1, n4);
        k.mul_wide(w0, n2, n5);
        add_add(n6, n0, n1);
        add_add(n7, n3, n4);
        k.mul_wide(w12, n6, n7);
        add_add(n7, n0, n2);
        add_add(n0, n3, n5);
        k.mul_wide(w13, n7, n0);
        add_add(n0, n1, n2);
        add_add(n2, n4, n5);
        k.mul_wide(w14, n0, n2);
        wide_add_sub_sub(w15, w14, w3, w0);
        k.reduce(n2, w15, M);
        k.mul_wide(w15, &C0, n2);
        k.mul_wide(w14, &C1, n2);
        k.mul_wide(w16, &C2, n2);
        wide_add_add_sub_sub(w17, w3, w13, w11, w0);
        k.reduce_small(n2, w0, M);
        k.mul_wide(w0, &C3, n2);
        k.mul_wide(w13, &C4, n2);
        wide_add_add_sub_sub(w18, w12, w14, w11, w3);
        k.mul_wide(w3, &C5, n2);
        wide_add_add_sub_sub(w14, w11, w15, w0, w4);
        wide_add_sub(w4, w14, w5);
        wide_add_sub_sub_sub(w5, w18, w13, w1, w7);
        wide_add_add_sub_sub(w7, w17, w16, w3, w6);
        wide_add_sub(w6, w7, w9);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w8, M);
        k.reduce(&mut a[2], w10, M);
        k.reduce(&mut a[3], w4, M);
        k.reduce(&mut a[4], w5, M);
        k.reduce(&mut a[5], w6, M);
    }

    /// `a = a²`.
    ///
    /// 11 products and 5 reductions.
    #[inline(never)]
    fn fp3_square(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        add2(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n0);
        add_add_sub_add1p(n1, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &a[2], n0);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        k.reduce_small(n0, w3, M);
        k.mul_wide(w3, &C0, n0);
        k.mul_wide(w2, &C1, n0);
        k.mul_wide(w6, &C2, n0);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, n0, &C3);
        wide_add_add_sub(w8, w0, w3, w7);
        k.mul_wide(w7, n0, &C4);
        wide_add_add_sub(w3, w1, w2, w7);
        k.mul_wide(w7, n0, &C5);
        wide_add_add_sub_sub(w2, w5, w6, w4, w7);
        k.reduce(&mut a[0], w8, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w2, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 15 reductions.
    #[inline(never)]
    fn fp6_square(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &a[1]);
        k.square_wide(w0, &a[0]);
        k.mul_wide(w1, &a[0], n0);
        add_add_sub_add1p(n1, &a[2], &a[0], &a[1]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &a[2], n0);
        k.square_wide(w4, &a[2]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        k.reduce_small(n0, w3, M);
        k.mul_wide(w3, &C0, n0);
        k.mul_wide(w2, &C1, n0);
        k.mul_wide(w6, &C2, n0);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, n0, &C3);
        wide_add_add_sub(w8, w0, w3, w7);
        k.mul_wide(w7, n0, &C4);
        wide_add_add_sub(w3, w1, w2, w7);
        k.mul_wide(w7, n0, &C5);
        wide_add_add_sub_sub(w2, w5, w6, w4, w7);
        add2(n0, &a[4]);
        k.square_wide(w7, &a[3]);
        k.mul_wide(w4, &a[3], n0);
        add_add_sub_add1p(n1, &a[5], &a[3], &a[4]);
        k.square_wide(w6, n1);
        k.mul_wide(w5, &a[5], n0);
        k.square_wide(w1, &a[5]);
        wide_add_add_add_sub(w0, w5, w4, w6, w7);
        k.reduce_small(n0, w5, M);
        k.mul_wide(w5, &C0, n0);
        k.mul_wide(w6, &C1, n0);
        k.mul_wide(w9, &C2, n0);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w10, &C3, n0);
        wide_add_add_sub(w11, w7, w5, w10);
        k.mul_wide(w10, &C4, n0);
        wide_add_add_sub(w5, w4, w6, w10);
        k.mul_wide(w10, &C5, n0);
        wide_add_add_sub_sub(w6, w0, w9, w1, w10);
        k.reduce(n0, w11, M);
        k.mul_wide(w10, &C6, n0);
        k.reduce(n0, w5, M);
        k.mul_wide(w1, &C6, n0);
        k.reduce(n0, w6, M);
        k.mul_wide(w9, &C6, n0);
        wide_add_add(w0, w8, w10);
        wide_add_add(w10, w3, w1);
        wide_add_add(w1, w2, w9);
        add_add(n0, &a[0], &a[3]);
        add_add(n1, &a[1], &a[4]);
        add_add(n2, &a[2], &a[5]);
        add2(n3, n1);
        k.square_wide(w9, n0);
        k.mul_wide(w4, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w7, n4);
        k.mul_wide(w12, n2, n3);
        k.square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w4, w7, w9);
        k.reduce_small(n2, w12, M);
        k.mul_wide(w12, &C0, n2);
        k.mul_wide(w7, &C1, n2);
        k.mul_wide(w15, &C2, n2);
        k.reduce_small(n2, w13, M);
        k.mul_wide(w16, &C3, n2);
        k.mul_wide(w17, &C4, n2);
        k.mul_wide(w18, &C5, n2);
        wide_add_add_sub_sub(w19, w14, w15, w13, w18);
        wide_add_add_sub_sub(w18, w9, w12, w16, w8);
        wide_add_sub(w8, w18, w11);
        wide_add_add_sub_sub(w11, w4, w7, w17, w3);
        wide_add_sub(w3, w11, w5);
        wide_add_sub_sub(w5, w19, w2, w6);
        k.reduce(&mut a[0], w0, M);
        k.reduce(&mut a[1], w10, M);
        k.reduce(&mut a[2], w1, M);
        k.reduce(&mut a[3], w8, M);
        k.reduce(&mut a[4], w3, M);
        k.reduce(&mut a[5], w5, M);
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 25 products and 10 reductions.
    #[inline(never)]
    fn fp6_adjugate(m: Form, a: &mut [Element; 6], norm: &mut [Element; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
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
        k.reduce_small(n3, w3, M);
        k.mul_wide(w3, &C0, n3);
        k.mul_wide(w2, &C1, n3);
        k.mul_wide(w6, &C2, n3);
        k.reduce_small(n3, w4, M);
        k.mul_wide(w7, n3, &C3);
        k.mul_wide(w8, n3, &C4);
        k.mul_wide(w9, n3, &C5);
        add2(n3, &a[4]);
        k.square_wide(w10, &a[3]);
        k.mul_wide(w11, &a[3], n3);
        add_add_sub_add1p(n4, &a[5], &a[3], &a[4]);
        k.square_wide(w12, n4);
        k.mul_wide(w13, &a[5], n3);
        k.square_wide(w14, &a[5]);
        wide_add_add_add_sub(w15, w13, w11, w12, w10);
        k.reduce_small(n3, w13, M);
        k.mul_wide(w13, &C0, n3);
        k.mul_wide(w12, &C1, n3);
        k.mul_wide(w16, &C2, n3);
        k.reduce_small(n3, w14, M);
        k.mul_wide(w17, &C3, n3);
        wide_add_add_sub(w18, w10, w13, w17);
        k.mul_wide(w17, &C4, n3);
        wide_add_add_sub(w13, w11, w12, w17);
        k.mul_wide(w17, &C5, n3);
        wide_add_add_sub_sub(w12, w15, w16, w14, w17);
        k.reduce(n3, w18, M);
        k.mul_wide(w18, &C6, n3);
        k.reduce(n3, w13, M);
        k.mul_wide(w13, &C6, n3);
        k.reduce(n3, w12, M);
        k.mul_wide(w12, &C6, n3);
        wide_add_add_sub_sub(w17, w0, w3, w7, w18);
        wide_add_add_sub_sub(w18, w1, w2, w8, w13);
        wide_add_add_sub_sub(w13, w5, w6, w4, w9);
        wide_add_sub(w9, w13, w12);
        k.reduce(&mut norm[0], w17, M);
        k.reduce(&mut norm[1], w18, M);
        k.reduce(&mut norm[2], w9, M);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 6 products and 3 reductions.
    #[inline(never)]
    fn fp3_frobenius_1(m: Form, a: &mut [Element; 3]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
        k.mul_wide(w0, &a[1], &C7);
        k.mul_wide(w1, &a[1], &C8);
        k.mul_wide(w2, &a[1], &C9);
        k.mul_wide(w3, &a[2], &C10);
        k.mul_wide(w4, &a[2], &C11);
        k.mul_wide(w5, &a[2], &C12);
        wide_add_sub_addhigh(w6, w0, w3, &a[0]);
        wide_add_sub(w3, w1, w4);
        wide_add_sub(w4, w2, w5);
        k.reduce(&mut a[0], w6, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w4, M);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 12 products and 6 reductions.
    #[inline(never)]
    fn fp6_frobenius_1(m: Form, a: &mut [Element; 6]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[1], &C7);
        k.mul_wide(w1, &a[1], &C8);
        k.mul_wide(w2, &a[1], &C9);
        k.mul_wide(w3, &a[2], &C10);
        k.mul_wide(w4, &a[2], &C11);
        k.mul_wide(w5, &a[2], &C12);
        wide_add_sub_addhigh(w6, w0, w3, &a[0]);
        wide_add_sub(w3, w1, w4);
        wide_add_sub(w4, w2, w5);
        k.mul_wide(w5, &a[4], &C7);
        k.mul_wide(w2, &a[4], &C8);
        k.mul_wide(w1, &a[4], &C9);
        k.mul_wide(w0, &a[5], &C10);
        k.mul_wide(w7, &a[5], &C11);
        k.mul_wide(w8, &a[5], &C12);
        wide_add_sub_subhigh(w9, w0, w5, &a[3]);
        wide_add_sub(w5, w7, w2);
        wide_add_sub(w2, w8, w1);
        k.reduce(&mut a[0], w6, M);
        k.reduce(&mut a[1], w3, M);
        k.reduce(&mut a[2], w4, M);
        k.reduce(&mut a[3], w9, M);
        k.reduce(&mut a[4], w5, M);
        k.reduce(&mut a[5], w2, M);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp6_frobenius_3(_: Form, a: &mut [Element; 6]) {
        let [n0, n1, n2] = &mut [[0; 4]; 3];
        sub_lift1p(n0, &a[3]);
        sub_lift1p(n1, &a[4]);
        sub_lift1p(n2, &a[5]);
        a[3] = *n0;
        a[4] = *n1;
        a[5] = *n2;
    }

    /// `p = 2p`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        add2(n0, &p[1][0]);
        k.mul_wide(w0, &p[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &p[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &p[0][0]);
        add2(n2, &p[0][0]);
        k.mul_wide(w1, &p[2][0], n2);
        k.reduce_small(n2, w0, M);
        k.mul_wide(w2, &C13, n2);
        k.square(n2, &p[2][0], M);
        k.mul_wide(w3, &C14, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C13, n3);
        k.mul_wide(w4, n2, &C15);
        wide_add_sub3(w5, w1, w4);
        k.mul_wide(w4, n3, &C15);
        wide_add_sub_sub3(w1, w2, w3, w4);
        k.reduce(n3, w1, M);
        k.mul_wide(w1, &C13, n2);
        wide_add3_add(w4, w0, w1);
        k.reduce_small(n2, w4, M);
        k.square(n4, &p[1][0], M);
        k.reduce(n5, w5, M);
        add_sub_add1p(n6, n4, n5);
        k.mul_wide(w5, n1, n6);
        k.mul_wide(w4, n0, n3);
        wide_add_sub(w1, w5, w4);
        add_add(n1, n4, n5);
        k.mul_wide(w4, n6, n1);
        k.mul_wide(w5, n3, n2);
        wide_add_add(w0, w4, w5);
        add4(n2, n4);
        k.mul_wide(w5, n0, n2);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w0, M);
        k.reduce_small(&mut p[2][0], w5, M);
    }

    /// `p = 2p`.
    ///
    /// 144 products and 58 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 4]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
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
        k.reduce_small(n2, w3, M);
        k.mul_wide(w3, &C0, n2);
        k.mul_wide(w2, &C1, n2);
        k.mul_wide(w6, &C2, n2);
        k.reduce_small(n2, w4, M);
        k.mul_wide(w7, n2, &C3);
        k.mul_wide(w8, n2, &C4);
        k.mul_wide(w9, n2, &C5);
        add2(n2, &p[1][1]);
        k.square_wide(w10, &p[1][0]);
        k.mul_wide(w11, &p[1][0], n2);
        add_add_sub_add1p(n3, &p[1][2], &p[1][0], &p[1][1]);
        k.square_wide(w12, n3);
        k.mul_wide(w13, &p[1][2], n2);
        k.square_wide(w14, &p[1][2]);
        wide_add_add_add_sub(w15, w13, w11, w12, w10);
        k.reduce_small(n2, w13, M);
        k.mul_wide(w13, &C0, n2);
        k.mul_wide(w12, &C1, n2);
        k.mul_wide(w16, &C2, n2);
        k.reduce_small(n2, w14, M);
        k.mul_wide(w17, &C3, n2);
        wide_add_add_sub(w18, w10, w13, w17);
        k.mul_wide(w17, &C4, n2);
        wide_add_add_sub(w13, w11, w12, w17);
        k.mul_wide(w17, &C5, n2);
        wide_add_add_sub_sub(w12, w15, w16, w14, w17);
        wide_add_add_sub_sub(w17, w5, w6, w4, w9);
        add2(n2, &p[0][1]);
        k.square_wide(w9, &p[0][0]);
        k.mul_wide(w4, &p[0][0], n2);
        add_add_sub_add1p(n3, &p[0][2], &p[0][0], &p[0][1]);
        k.square_wide(w6, n3);
        k.mul_wide(w5, &p[0][2], n2);
        k.square_wide(w14, &p[0][2]);
        wide_add_add_add_sub(w16, w5, w4, w6, w9);
        k.reduce_small(n2, w5, M);
        k.mul_wide(w5, &C0, n2);
        k.mul_wide(w6, &C1, n2);
        k.mul_wide(w15, &C2, n2);
        k.reduce_small(n2, w14, M);
        k.mul_wide(w11, &C3, n2);
        wide_add_add_sub(w10, w9, w5, w11);
        k.mul_wide(w11, &C4, n2);
        wide_add_add_sub(w5, w4, w6, w11);
        k.mul_wide(w11, &C5, n2);
        wide_add_add_sub_sub(w6, w16, w15, w14, w11);
        wide_add_add_sub_sub(w11, w0, w3, w7, w18);
        wide_add_sub(w7, w11, w10);
        wide_add_add_sub_sub(w11, w1, w2, w8, w13);
        wide_add_sub(w8, w11, w5);
        wide_add_sub_sub(w11, w17, w12, w6);
        k.reduce(n2, w7, M);
        k.reduce(n3, w8, M);
        k.reduce(n4, w11, M);
        add_add(n1, &p[1][0], &p[2][0]);
        add_add(n0, &p[1][1], &p[2][1]);
        add_add(n5, &p[1][2], &p[2][2]);
        add2(n6, n0);
        k.square_wide(w11, n1);
        k.mul_wide(w8, n1, n6);
        add_add_sub_add2p(n7, n5, n1, n0);
        k.square_wide(w7, n7);
        k.mul_wide(w17, n5, n6);
        k.square_wide(w2, n5);
        wide_add_add_add_sub(w1, w17, w8, w7, w11);
        k.reduce_small(n5, w17, M);
        k.mul_wide(w17, &C0, n5);
        k.mul_wide(w7, &C1, n5);
        k.mul_wide(w3, &C2, n5);
        k.reduce_small(n5, w2, M);
        k.mul_wide(w0, &C3, n5);
        k.mul_wide(w14, &C4, n5);
        k.mul_wide(w15, &C5, n5);
        wide_add_add_sub_sub(w16, w1, w3, w2, w15);
        add2(n5, &p[2][1]);
        k.square_wide(w15, &p[2][0]);
        k.mul_wide(w2, &p[2][0], n5);
        add_add_sub_add1p(n6, &p[2][2], &p[2][0], &p[2][1]);
        k.square_wide(w3, n6);
        k.mul_wide(w1, &p[2][2], n5);
        k.square_wide(w4, &p[2][2]);
        wide_add_add_add_sub(w9, w1, w2, w3, w15);
        k.reduce_small(n5, w1, M);
        k.mul_wide(w1, &C0, n5);
        k.mul_wide(w3, &C1, n5);
        k.mul_wide(w19, &C2, n5);
        k.reduce_small(n5, w4, M);
        k.mul_wide(w20, &C3, n5);
        wide_add_add_sub(w21, w15, w1, w20);
        k.mul_wide(w20, &C4, n5);
        wide_add_add_sub(w1, w2, w3, w20);
        k.mul_wide(w20, &C5, n5);
        wide_add_add_sub_sub(w3, w9, w19, w4, w20);
        wide_add_add_sub_sub(w20, w11, w17, w0, w18);
        wide_add_sub(w0, w20, w21);
        wide_add_add_sub_sub(w20, w8, w7, w14, w13);
        wide_add_sub(w14, w20, w1);
        wide_add_sub_sub(w20, w16, w12, w3);
        k.reduce(n5, w0, M);
        k.reduce(n6, w14, M);
        k.reduce(n7, w20, M);
        add_add(n0, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n8, &p[0][2], &p[2][2]);
        add2(n9, n1);
        k.square_wide(w20, n0);
        k.mul_wide(w14, n0, n9);
        add_add_sub_add2p(n10, n8, n0, n1);
        k.square_wide(w0, n10);
        k.mul_wide(w16, n8, n9);
        k.square_wide(w7, n8);
        wide_add_add_add_sub(w8, w16, w14, w0, w20);
        k.reduce_small(n8, w16, M);
        k.mul_wide(w16, &C0, n8);
        k.mul_wide(w0, &C1, n8);
        k.mul_wide(w17, &C2, n8);
        k.reduce_small(n8, w7, M);
        k.mul_wide(w11, &C3, n8);
        k.mul_wide(w4, &C4, n8);
        k.mul_wide(w19, &C5, n8);
        wide_add_add_sub_sub(w9, w8, w17, w7, w19);
        wide_add_add_sub_sub(w19, w20, w16, w11, w10);
        wide_add_sub(w11, w19, w21);
        wide_add_add_sub_sub(w19, w14, w0, w4, w5);
        wide_add_sub(w4, w19, w1);
        wide_add_sub_sub(w19, w9, w6, w3);
        k.reduce(n8, w10, M);
        k.mul_wide(w9, &C16, n8);
        k.reduce(n8, w5, M);
        k.mul_wide(w0, &C16, n8);
        k.reduce(n8, w6, M);
        k.mul_wide(w14, &C16, n8);
        k.reduce(n8, w21, M);
        k.mul_wide(w21, n8, &C17);
        k.reduce(n9, w1, M);
        k.mul_wide(w1, &C17, n9);
        k.reduce(n10, w3, M);
        k.mul_wide(w3, &C17, n10);
        k.reduce(n1, w11, M);
        k.mul_wide(w11, &C16, n1);
        k.reduce(n0, w4, M);
        k.mul_wide(w4, &C16, n0);
        k.reduce(n11, w19, M);
        k.mul_wide(w19, &C16, n11);
        k.mul_wide(w16, n8, &C18);
        k.mul_wide(w20, n9, &C18);
        k.mul_wide(w7, n10, &C18);
        wide_add_sub3(w17, w11, w16);
        wide_add_sub3(w16, w4, w20);
        wide_add_sub3(w20, w19, w7);
        k.mul_wide(w7, n1, &C18);
        k.mul_wide(w19, n0, &C18);
        k.mul_wide(w4, n11, &C18);
        wide_add_add_sub3(w11, w9, w21, w7);
        wide_add_add_sub3(w7, w0, w1, w19);
        wide_add_add_sub3(w19, w14, w3, w4);
        k.reduce(n11, w11, M);
        k.reduce(n0, w7, M);
        k.reduce(n1, w19, M);
        k.mul_wide(w19, &C16, n8);
        k.mul_wide(w7, &C16, n9);
        k.mul_wide(w11, &C16, n10);
        wide_add3_add(w4, w10, w19);
        wide_add3_add(w19, w5, w7);
        wide_add3_add(w7, w6, w11);
        k.reduce(n10, w4, M);
        k.reduce(n9, w19, M);
        k.reduce(n8, w7, M);
        k.reduce(n12, w18, M);
        k.reduce(n13, w13, M);
        k.reduce(n14, w12, M);
        k.reduce(n15, w17, M);
        k.reduce(n16, w16, M);
        k.reduce(n17, w20, M);
        add_sub_add1p(n18, n12, n15);
        add_sub_add1p(n19, n13, n16);
        add_sub_add1p(n20, n14, n17);
        k.mul_wide(w20, n2, n18);
        k.mul_wide(w16, n3, n19);
        k.mul_wide(w17, n4, n20);
        add_add(n21, n2, n3);
        add_add(n22, n18, n19);
        k.mul_wide(w12, n21, n22);
        add_add(n21, n2, n4);
        add_add(n2, n18, n20);
        k.mul_wide(w13, n21, n2);
        add_add(n21, n3, n4);
        add_add(n4, n19, n20);
        k.mul_wide(w18, n21, n4);
        wide_add_sub_sub(w7, w18, w16, w17);
        k.reduce(n21, w7, M);
        k.mul_wide(w7, &C0, n21);
        k.mul_wide(w18, &C1, n21);
        k.mul_wide(w19, &C2, n21);
        wide_add_add_sub_sub(w4, w16, w13, w20, w17);
        k.reduce_small(n21, w17, M);
        k.mul_wide(w17, &C3, n21);
        k.mul_wide(w13, &C4, n21);
        wide_add_add_sub_sub(w11, w12, w18, w20, w16);
        k.mul_wide(w16, &C5, n21);
        k.mul_wide(w18, n5, n11);
        k.mul_wide(w12, n6, n0);
        k.mul_wide(w6, n7, n1);
        add_add(n21, n5, n6);
        add_add(n3, n11, n0);
        k.mul_wide(w5, n21, n3);
        add_add(n23, n5, n7);
        add_add(n24, n11, n1);
        k.mul_wide(w10, n23, n24);
        add_add(n25, n6, n7);
        add_add(n26, n0, n1);
        k.mul_wide(w3, n25, n26);
        wide_add_sub_sub(w14, w3, w12, w6);
        k.reduce(n27, w14, M);
        k.mul_wide(w14, &C0, n27);
        k.mul_wide(w3, &C1, n27);
        k.mul_wide(w1, &C2, n27);
        wide_add_add_sub_sub(w0, w12, w10, w18, w6);
        k.reduce_small(n27, w6, M);
        k.mul_wide(w6, &C3, n27);
        k.mul_wide(w10, &C4, n27);
        wide_add_add_sub_sub(w21, w5, w3, w18, w12);
        k.mul_wide(w12, &C5, n27);
        wide_add_add_sub(w3, w18, w14, w6);
        wide_add_add_sub_sub(w6, w20, w7, w17, w3);
        wide_add_add_sub_sub(w3, w11, w10, w13, w21);
        wide_add_add_sub(w21, w0, w1, w12);
        wide_add_add_sub_sub(w12, w4, w19, w16, w21);
        add_add(n27, n12, n15);
        add_add(n15, n13, n16);
        add_add(n16, n14, n17);
        k.mul_wide(w21, n18, n27);
        k.mul_wide(w16, n19, n15);
        k.mul_wide(w19, n20, n16);
        add_add(n20, n27, n15);
        k.mul_wide(w4, n22, n20);
        add_add(n20, n27, n16);
        k.mul_wide(w1, n2, n20);
        add_add(n20, n15, n16);
        k.mul_wide(w0, n4, n20);
        wide_add_sub_sub(w13, w0, w16, w19);
        k.reduce(n20, w13, M);
        k.mul_wide(w13, &C0, n20);
        k.mul_wide(w0, &C1, n20);
        k.mul_wide(w10, &C2, n20);
        wide_add_add_sub_sub(w11, w16, w1, w21, w19);
        k.reduce_small(n20, w19, M);
        k.mul_wide(w19, &C3, n20);
        k.mul_wide(w1, &C4, n20);
        wide_add_add_sub_sub(w17, w4, w0, w21, w16);
        k.mul_wide(w16, &C5, n20);
        k.mul_wide(w0, n11, n10);
        k.mul_wide(w4, n0, n9);
        k.mul_wide(w7, n1, n8);
        add_add(n1, n10, n9);
        k.mul_wide(w20, n3, n1);
        add_add(n1, n10, n8);
        k.mul_wide(w14, n24, n1);
        add_add(n1, n9, n8);
        k.mul_wide(w18, n26, n1);
        wide_add_sub_sub(w5, w18, w4, w7);
        k.reduce(n1, w5, M);
        k.mul_wide(w5, &C0, n1);
        k.mul_wide(w18, &C1, n1);
        k.mul_wide(w9, &C2, n1);
        wide_add_add_sub_sub(w8, w4, w14, w0, w7);
        k.reduce_small(n1, w7, M);
        k.mul_wide(w7, &C3, n1);
        k.mul_wide(w14, &C4, n1);
        wide_add_add_sub_sub(w2, w20, w18, w0, w4);
        k.mul_wide(w4, &C5, n1);
        wide_add_add_sub(w18, w0, w5, w7);
        wide_add_add_add_sub(w7, w21, w13, w18, w19);
        wide_add_add_sub_sub(w19, w17, w2, w1, w14);
        wide_add_add_sub(w14, w8, w9, w4);
        wide_add_add_add_sub(w4, w11, w10, w14, w16);
        add4(n1, n12);
        add4(n12, n13);
        add4(n13, n14);
        k.mul_wide(w16, n5, n1);
        k.mul_wide(w14, n6, n12);
        k.mul_wide(w10, n7, n13);
        add_add(n7, n1, n12);
        k.mul_wide(w11, n21, n7);
        add_add(n7, n1, n13);
        k.mul_wide(w9, n23, n7);
        add_add(n7, n12, n13);
        k.mul_wide(w8, n25, n7);
        wide_add_sub_sub(w1, w8, w14, w10);
        k.reduce(n7, w1, M);
        k.mul_wide(w1, &C0, n7);
        k.mul_wide(w8, &C1, n7);
        k.mul_wide(w2, &C2, n7);
        wide_add_add_sub_sub(w17, w14, w9, w16, w10);
        k.reduce_small(n7, w10, M);
        k.mul_wide(w10, &C3, n7);
        wide_add_add_sub(w9, w16, w1, w10);
        k.mul_wide(w10, &C4, n7);
        wide_add_add_sub_sub(w1, w11, w8, w16, w14);
        wide_add_sub(w14, w1, w10);
        k.mul_wide(w10, &C5, n7);
        wide_add_add_sub(w1, w17, w2, w10);
        k.reduce(&mut p[0][0], w6, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[0][2], w12, M);
        k.reduce(&mut p[1][0], w7, M);
        k.reduce(&mut p[1][1], w19, M);
        k.reduce(&mut p[1][2], w4, M);
        k.reduce(&mut p[2][0], w9, M);
        k.reduce(&mut p[2][1], w14, M);
        k.reduce(&mut p[2][2], w1, M);
    }

    /// `p = p + q`.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        k.reduce_small(n3, w0, M);
        k.mul_wide(w3, &C13, n3);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C14, n3);
        k.reduce(n0, w4, M);
        k.mul_wide(w4, &C13, n0);
        k.mul_wide(w5, n3, &C15);
        wide_add_sub3(w6, w4, w5);
        k.mul_wide(w5, n0, &C15);
        wide_add_sub_sub3(w4, w3, w2, w5);
        k.reduce(n0, w4, M);
        k.mul_wide(w4, &C13, n3);
        wide_add3_add(w5, w0, w4);
        k.reduce_small(n3, w5, M);
        wide_add_add(w5, w1, w6);
        k.reduce(n4, w5, M);
        wide_add_sub(w5, w1, w6);
        k.reduce(n5, w5, M);
        k.mul_wide(w5, n1, n5);
        k.mul_wide(w6, n2, n0);
        wide_add_sub(w1, w5, w6);
        k.mul_wide(w6, n4, n5);
        k.mul_wide(w5, n0, n3);
        wide_add_add(w4, w6, w5);
        k.mul_wide(w5, n2, n4);
        k.mul_wide(w6, n1, n3);
        wide_add_add(w0, w5, w6);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w4, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// `p = p + q`.
    ///
    /// 207 products and 78 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27, n28, n29, n30] = &mut [[0; 4]; 31];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27, w28, w29, w30, w31, w32,
        w33, w34, w35, w36, w37, w38, w39, w40, w41, w42] = &mut [Wide::ZERO; 43];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        k.mul_wide(w2, &p[0][2], &q[0][2]);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        add_add(n2, &p[0][0], &p[0][2]);
        add_add(n3, &q[0][0], &q[0][2]);
        k.mul_wide(w4, n2, n3);
        add_add(n4, &p[0][1], &p[0][2]);
        add_add(n5, &q[0][1], &q[0][2]);
        k.mul_wide(w5, n4, n5);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n6, w6, M);
        k.mul_wide(w6, &C0, n6);
        k.mul_wide(w5, &C1, n6);
        k.mul_wide(w7, &C2, n6);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n6, w2, M);
        k.mul_wide(w2, n6, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n6, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        k.mul_wide(w2, n6, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        k.mul_wide(w2, &p[1][0], &q[1][0]);
        k.mul_wide(w7, &p[1][1], &q[1][1]);
        k.mul_wide(w8, &p[1][2], &q[1][2]);
        add_add(n6, &p[1][0], &p[1][1]);
        add_add(n7, &q[1][0], &q[1][1]);
        k.mul_wide(w0, n6, n7);
        add_add(n8, &p[1][0], &p[1][2]);
        add_add(n9, &q[1][0], &q[1][2]);
        k.mul_wide(w5, n8, n9);
        add_add(n10, &p[1][1], &p[1][2]);
        add_add(n11, &q[1][1], &q[1][2]);
        k.mul_wide(w3, n10, n11);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n12, w9, M);
        k.mul_wide(w9, &C0, n12);
        k.mul_wide(w3, &C1, n12);
        k.mul_wide(w10, &C2, n12);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        k.reduce_small(n12, w8, M);
        k.mul_wide(w8, &C3, n12);
        wide_add_add_sub(w5, w2, w9, w8);
        k.mul_wide(w8, &C4, n12);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_sub(w7, w9, w8);
        k.mul_wide(w8, &C5, n12);
        wide_add_add_sub(w9, w11, w10, w8);
        k.mul_wide(w8, &p[2][0], &q[2][0]);
        k.mul_wide(w10, &p[2][1], &q[2][1]);
        k.mul_wide(w11, &p[2][2], &q[2][2]);
        add_add(n12, &p[2][0], &p[2][1]);
        add_add(n13, &q[2][0], &q[2][1]);
        k.mul_wide(w2, n12, n13);
        add_add(n14, &p[2][0], &p[2][2]);
        add_add(n15, &q[2][0], &q[2][2]);
        k.mul_wide(w3, n14, n15);
        add_add(n16, &p[2][1], &p[2][2]);
        add_add(n17, &q[2][1], &q[2][2]);
        k.mul_wide(w0, n16, n17);
        wide_add_sub_sub(w12, w0, w10, w11);
        k.reduce(n18, w12, M);
        k.mul_wide(w12, &C0, n18);
        k.mul_wide(w0, &C1, n18);
        k.mul_wide(w13, &C2, n18);
        wide_add_add_sub_sub(w14, w10, w3, w8, w11);
        k.reduce_small(n18, w11, M);
        k.mul_wide(w11, &C3, n18);
        wide_add_add_sub(w3, w8, w12, w11);
        k.mul_wide(w11, &C4, n18);
        wide_add_add_sub_sub(w12, w2, w0, w8, w10);
        wide_add_sub(w10, w12, w11);
        k.mul_wide(w11, &C5, n18);
        wide_add_add_sub(w12, w14, w13, w11);
        k.mul_wide(w11, &p[0][0], &q[1][0]);
        k.mul_wide(w13, &p[0][1], &q[1][1]);
        k.mul_wide(w14, &p[0][2], &q[1][2]);
        k.mul_wide(w8, n0, n7);
        k.mul_wide(w0, n2, n9);
        k.mul_wide(w2, n4, n11);
        wide_add_sub_sub(w15, w2, w13, w14);
        k.reduce(n18, w15, M);
        k.mul_wide(w15, &C0, n18);
        k.mul_wide(w2, &C1, n18);
        k.mul_wide(w16, &C2, n18);
        wide_add_add_sub_sub(w17, w13, w0, w11, w14);
        k.reduce_small(n18, w14, M);
        k.mul_wide(w14, &C3, n18);
        wide_add_add_sub(w0, w11, w15, w14);
        k.mul_wide(w14, &C4, n18);
        wide_add_add_sub_sub(w15, w8, w2, w11, w13);
        wide_add_sub(w13, w15, w14);
        k.mul_wide(w14, &C5, n18);
        wide_add_add_sub(w15, w17, w16, w14);
        k.mul_wide(w14, &p[1][0], &q[0][0]);
        k.mul_wide(w16, &p[1][1], &q[0][1]);
        k.mul_wide(w17, &p[1][2], &q[0][2]);
        k.mul_wide(w11, n1, n6);
        k.mul_wide(w2, n3, n8);
        k.mul_wide(w8, n5, n10);
        wide_add_sub_sub(w18, w8, w16, w17);
        k.reduce(n18, w18, M);
        k.mul_wide(w18, &C0, n18);
        k.mul_wide(w8, &C1, n18);
        k.mul_wide(w19, &C2, n18);
        wide_add_add_sub_sub(w20, w16, w2, w14, w17);
        k.reduce_small(n18, w17, M);
        k.mul_wide(w17, &C3, n18);
        wide_add_add_sub(w2, w14, w18, w17);
        k.mul_wide(w17, &C4, n18);
        wide_add_add_sub_sub(w18, w11, w8, w14, w16);
        wide_add_sub(w16, w18, w17);
        k.mul_wide(w17, &C5, n18);
        wide_add_add_sub(w18, w20, w19, w17);
        wide_add_sub(w17, w0, w2);
        wide_add_sub(w19, w13, w16);
        wide_add_sub(w20, w15, w18);
        k.reduce(n18, w17, M);
        k.reduce(n19, w19, M);
        k.reduce(n20, w20, M);
        k.mul_wide(w20, &C0, n20);
        wide_addhigh(w19, n18);
        k.mul_wide(w17, &C1, n20);
        wide_addhigh(w14, n19);
        k.mul_wide(w8, &C2, n20);
        k.mul_wide(w11, &p[0][0], &q[2][0]);
        k.mul_wide(w21, &p[0][1], &q[2][1]);
        k.mul_wide(w22, &p[0][2], &q[2][2]);
        k.mul_wide(w23, n0, n13);
        k.mul_wide(w24, n2, n15);
        k.mul_wide(w25, n4, n17);
        wide_add_sub_sub(w26, w25, w21, w22);
        k.reduce(n4, w26, M);
        k.mul_wide(w26, &C0, n4);
        k.mul_wide(w25, &C1, n4);
        k.mul_wide(w27, &C2, n4);
        wide_add_add_sub_sub(w28, w21, w24, w11, w22);
        k.reduce_small(n4, w22, M);
        k.mul_wide(w22, &C3, n4);
        wide_add_add_sub(w24, w11, w26, w22);
        k.mul_wide(w22, &C4, n4);
        wide_add_add_sub_sub(w26, w23, w25, w11, w21);
        wide_add_sub(w21, w26, w22);
        k.mul_wide(w22, &C5, n4);
        wide_add_add_sub(w26, w28, w27, w22);
        k.mul_wide(w22, &p[2][0], &q[0][0]);
        k.mul_wide(w27, &p[2][1], &q[0][1]);
        k.mul_wide(w28, &p[2][2], &q[0][2]);
        k.mul_wide(w11, n1, n12);
        k.mul_wide(w25, n3, n14);
        k.mul_wide(w23, n5, n16);
        wide_add_sub_sub(w29, w23, w27, w28);
        k.reduce(n5, w29, M);
        k.mul_wide(w29, &C0, n5);
        k.mul_wide(w23, &C1, n5);
        k.mul_wide(w30, &C2, n5);
        wide_add_add_sub_sub(w31, w27, w25, w22, w28);
        k.reduce_small(n5, w28, M);
        k.mul_wide(w28, &C3, n5);
        wide_add_add_sub(w25, w22, w29, w28);
        k.mul_wide(w28, &C4, n5);
        wide_add_add_sub_sub(w29, w11, w23, w22, w27);
        wide_add_sub(w27, w29, w28);
        k.mul_wide(w28, &C5, n5);
        wide_add_add_sub(w29, w31, w30, w28);
        wide_add_add(w28, w24, w25);
        wide_add_add(w30, w21, w27);
        wide_add_add(w31, w26, w29);
        wide_add_sub(w22, w24, w25);
        wide_add_sub(w25, w21, w27);
        wide_add_sub(w27, w26, w29);
        k.reduce(n5, w22, M);
        k.reduce(n3, w25, M);
        k.reduce(n1, w27, M);
        k.mul_wide(w27, &C0, n1);
        wide_addhigh(w25, n5);
        k.mul_wide(w22, &C1, n1);
        wide_addhigh(w29, n3);
        k.mul_wide(w26, &C2, n1);
        k.mul_wide(w21, &p[1][0], &q[2][0]);
        k.mul_wide(w24, &p[1][1], &q[2][1]);
        k.mul_wide(w23, &p[1][2], &q[2][2]);
        k.mul_wide(w11, n6, n13);
        k.mul_wide(w32, n8, n15);
        k.mul_wide(w33, n10, n17);
        wide_add_sub_sub(w34, w33, w24, w23);
        k.reduce(n17, w34, M);
        k.mul_wide(w34, &C0, n17);
        k.mul_wide(w33, &C1, n17);
        k.mul_wide(w35, &C2, n17);
        wide_add_add_sub_sub(w36, w24, w32, w21, w23);
        k.reduce_small(n17, w23, M);
        k.mul_wide(w23, &C3, n17);
        wide_add_add_sub(w32, w21, w34, w23);
        k.mul_wide(w23, &C4, n17);
        wide_add_add_sub_sub(w34, w11, w33, w21, w24);
        wide_add_sub(w24, w34, w23);
        k.mul_wide(w23, &C5, n17);
        wide_add_add_sub(w34, w36, w35, w23);
        k.mul_wide(w23, &p[2][0], &q[1][0]);
        k.mul_wide(w35, &p[2][1], &q[1][1]);
        k.mul_wide(w36, &p[2][2], &q[1][2]);
        k.mul_wide(w21, n7, n12);
        k.mul_wide(w33, n9, n14);
        k.mul_wide(w11, n11, n16);
        wide_add_sub_sub(w37, w11, w35, w36);
        k.reduce(n16, w37, M);
        k.mul_wide(w37, &C0, n16);
        k.mul_wide(w11, &C1, n16);
        k.mul_wide(w38, &C2, n16);
        wide_add_add_sub_sub(w39, w35, w33, w23, w36);
        k.reduce_small(n16, w36, M);
        k.mul_wide(w36, &C3, n16);
        wide_add_add_sub(w33, w23, w37, w36);
        k.mul_wide(w36, &C4, n16);
        wide_add_add_sub_sub(w37, w21, w11, w23, w35);
        wide_add_sub(w35, w37, w36);
        k.mul_wide(w36, &C5, n16);
        wide_add_add_sub(w37, w39, w38, w36);
        wide_add_add(w36, w32, w33);
        wide_add_add(w38, w24, w35);
        wide_add_add(w39, w34, w37);
        wide_add_sub(w23, w32, w33);
        wide_add_sub(w33, w24, w35);
        wide_add_sub(w35, w34, w37);
        k.reduce(n16, w23, M);
        k.reduce(n11, w33, M);
        k.reduce(n14, w35, M);
        k.mul_wide(w35, &C0, n14);
        wide_addhigh(w33, n16);
        k.mul_wide(w23, &C1, n14);
        wide_addhigh(w37, n11);
        k.mul_wide(w34, &C2, n14);
        k.reduce(n11, w4, M);
        k.mul_wide(w24, &C16, n11);
        k.reduce(n11, w1, M);
        k.mul_wide(w32, &C16, n11);
        k.reduce(n11, w6, M);
        k.mul_wide(w11, &C16, n11);
        k.reduce(n11, w3, M);
        k.mul_wide(w3, n11, &C17);
        k.reduce(n16, w10, M);
        k.mul_wide(w10, &C17, n16);
        k.reduce(n9, w12, M);
        k.mul_wide(w12, &C17, n9);
        k.reduce(n12, w28, M);
        k.mul_wide(w28, &C16, n12);
        k.reduce(n7, w30, M);
        k.mul_wide(w30, &C16, n7);
        k.reduce(n17, w31, M);
        k.mul_wide(w31, &C16, n17);
        k.mul_wide(w21, n11, &C18);
        k.mul_wide(w40, n16, &C18);
        k.mul_wide(w41, n9, &C18);
        wide_add_sub3(w42, w28, w21);
        wide_add_sub3(w21, w30, w40);
        wide_add_sub3(w40, w31, w41);
        k.mul_wide(w41, n12, &C18);
        k.mul_wide(w31, n7, &C18);
        k.mul_wide(w30, n17, &C18);
        wide_add_add_sub3(w28, w24, w3, w41);
        wide_add_add_sub3(w41, w32, w10, w31);
        wide_add_add_sub3(w31, w11, w12, w30);
        k.reduce(n17, w28, M);
        k.reduce(n7, w41, M);
        k.reduce(n12, w31, M);
        k.mul_wide(w31, &C16, n11);
        k.mul_wide(w41, &C16, n16);
        k.mul_wide(w28, &C16, n9);
        wide_add3_add(w30, w4, w31);
        wide_add3_add(w31, w1, w41);
        wide_add3_add(w41, w6, w28);
        k.reduce(n9, w30, M);
        k.reduce(n16, w31, M);
        k.reduce(n11, w41, M);
        wide_add2_add_add_add(w41, w25, w0, w2, w27);
        wide_add2_add_add(w27, w29, w22, w25);
        wide_add_add_add(w25, w13, w16, w27);
        wide_add_add_add2high(w27, w26, w29, n1);
        wide_add_add_add(w29, w15, w18, w27);
        wide_sub_sub2_addhigh(w27, w20, w19, n17);
        wide_sub_sub_sub2_addhigh(w20, w17, w19, w14, n7);
        wide_sub_sub_addhigh_sub2high(w19, w8, w14, n12, n20);
        wide_add_add_sub_sub2(w14, w5, w42, w35, w33);
        wide_add2_add_add(w35, w37, w23, w33);
        wide_add_add_sub(w33, w7, w21, w35);
        wide_add_add_add2high(w35, w34, w37, n14);
        wide_add_add_sub(w37, w9, w40, w35);
        wide_add_sub(w35, w5, w42);
        wide_add_sub(w42, w7, w21);
        wide_add_sub(w21, w9, w40);
        k.reduce(n14, w41, M);
        k.reduce(n20, w25, M);
        k.reduce(n12, w29, M);
        k.reduce(n7, w36, M);
        k.reduce(n17, w38, M);
        k.reduce(n1, w39, M);
        k.reduce(n10, w27, M);
        k.reduce(n15, w20, M);
        k.reduce(n8, w19, M);
        k.reduce(n13, w14, M);
        k.reduce(n6, w33, M);
        k.reduce(n3, w37, M);
        k.reduce(n5, w35, M);
        k.reduce(n4, w42, M);
        k.reduce(n2, w21, M);
        k.mul_wide(w21, n14, n5);
        k.mul_wide(w42, n20, n4);
        k.mul_wide(w35, n12, n2);
        add_add(n0, n14, n20);
        add_add(n19, n5, n4);
        k.mul_wide(w37, n0, n19);
        add_add(n18, n14, n12);
        add_add(n21, n5, n2);
        k.mul_wide(w33, n18, n21);
        add_add(n22, n20, n12);
        add_add(n23, n4, n2);
        k.mul_wide(w14, n22, n23);
        wide_add_sub_sub(w19, w14, w42, w35);
        k.reduce(n24, w19, M);
        k.mul_wide(w19, &C0, n24);
        k.mul_wide(w14, &C1, n24);
        k.mul_wide(w20, &C2, n24);
        wide_add_add_sub_sub(w27, w42, w33, w21, w35);
        k.reduce_small(n24, w35, M);
        k.mul_wide(w35, &C3, n24);
        k.mul_wide(w33, &C4, n24);
        wide_add_add_sub_sub(w39, w37, w14, w21, w42);
        k.mul_wide(w42, &C5, n24);
        k.mul_wide(w14, n7, n10);
        k.mul_wide(w37, n17, n15);
        k.mul_wide(w38, n1, n8);
        add_add(n24, n7, n17);
        add_add(n25, n10, n15);
        k.mul_wide(w36, n24, n25);
        add_add(n26, n7, n1);
        add_add(n27, n10, n8);
        k.mul_wide(w29, n26, n27);
        add_add(n28, n17, n1);
        add_add(n29, n15, n8);
        k.mul_wide(w25, n28, n29);
        wide_add_sub_sub(w41, w25, w37, w38);
        k.reduce(n30, w41, M);
        k.mul_wide(w41, &C0, n30);
        k.mul_wide(w25, &C1, n30);
        k.mul_wide(w40, &C2, n30);
        wide_add_add_sub_sub(w9, w37, w29, w14, w38);
        k.reduce_small(n30, w38, M);
        k.mul_wide(w38, &C3, n30);
        k.mul_wide(w29, &C4, n30);
        wide_add_add_sub_sub(w7, w36, w25, w14, w37);
        k.mul_wide(w37, &C5, n30);
        wide_add_add_sub(w25, w14, w41, w38);
        wide_add_add_sub_sub(w38, w21, w19, w35, w25);
        wide_add_add_sub_sub(w25, w39, w29, w33, w7);
        wide_add_add_sub(w7, w9, w40, w37);
        wide_add_add_sub_sub(w37, w27, w20, w42, w7);
        k.mul_wide(w7, n13, n5);
        k.mul_wide(w42, n6, n4);
        k.mul_wide(w20, n3, n2);
        add_add(n2, n13, n6);
        k.mul_wide(w27, n19, n2);
        add_add(n19, n13, n3);
        k.mul_wide(w40, n21, n19);
        add_add(n21, n6, n3);
        k.mul_wide(w9, n23, n21);
        wide_add_sub_sub(w33, w9, w42, w20);
        k.reduce(n23, w33, M);
        k.mul_wide(w33, &C0, n23);
        k.mul_wide(w9, &C1, n23);
        k.mul_wide(w29, &C2, n23);
        wide_add_add_sub_sub(w39, w42, w40, w7, w20);
        k.reduce_small(n23, w20, M);
        k.mul_wide(w20, &C3, n23);
        k.mul_wide(w40, &C4, n23);
        wide_add_add_sub_sub(w35, w27, w9, w7, w42);
        k.mul_wide(w42, &C5, n23);
        k.mul_wide(w9, n9, n10);
        k.mul_wide(w27, n16, n15);
        k.mul_wide(w19, n11, n8);
        add_add(n8, n9, n16);
        k.mul_wide(w21, n25, n8);
        add_add(n25, n9, n11);
        k.mul_wide(w41, n27, n25);
        add_add(n27, n16, n11);
        k.mul_wide(w14, n29, n27);
        wide_add_sub_sub(w36, w14, w27, w19);
        k.reduce(n29, w36, M);
        k.mul_wide(w36, &C0, n29);
        k.mul_wide(w14, &C1, n29);
        k.mul_wide(w5, &C2, n29);
        wide_add_add_sub_sub(w34, w27, w41, w9, w19);
        k.reduce_small(n29, w19, M);
        k.mul_wide(w19, &C3, n29);
        k.mul_wide(w41, &C4, n29);
        wide_add_add_sub_sub(w23, w21, w14, w9, w27);
        k.mul_wide(w27, &C5, n29);
        wide_add_add_sub(w14, w9, w36, w19);
        wide_add_add_add_sub(w19, w7, w33, w14, w20);
        wide_add_add_sub_sub(w20, w35, w23, w40, w41);
        wide_add_add_sub(w41, w34, w5, w27);
        wide_add_add_add_sub(w27, w39, w29, w41, w42);
        k.mul_wide(w42, n7, n13);
        k.mul_wide(w41, n17, n6);
        k.mul_wide(w29, n1, n3);
        k.mul_wide(w39, n24, n2);
        k.mul_wide(w5, n26, n19);
        k.mul_wide(w34, n28, n21);
        wide_add_sub_sub(w40, w34, w41, w29);
        k.reduce(n21, w40, M);
        k.mul_wide(w40, &C0, n21);
        k.mul_wide(w34, &C1, n21);
        k.mul_wide(w23, &C2, n21);
        wide_add_add_sub_sub(w35, w41, w5, w42, w29);
        k.reduce_small(n21, w29, M);
        k.mul_wide(w29, &C3, n21);
        k.mul_wide(w5, &C4, n21);
        wide_add_add_sub_sub(w14, w39, w34, w42, w41);
        k.mul_wide(w41, &C5, n21);
        k.mul_wide(w34, n9, n14);
        k.mul_wide(w39, n16, n20);
        k.mul_wide(w33, n11, n12);
        k.mul_wide(w7, n0, n8);
        k.mul_wide(w36, n18, n25);
        k.mul_wide(w9, n22, n27);
        wide_add_sub_sub(w21, w9, w39, w33);
        k.reduce(n27, w21, M);
        k.mul_wide(w21, &C0, n27);
        k.mul_wide(w9, &C1, n27);
        k.mul_wide(w8, &C2, n27);
        wide_add_add_sub_sub(w17, w39, w36, w34, w33);
        k.reduce_small(n27, w33, M);
        k.mul_wide(w33, &C3, n27);
        k.mul_wide(w36, &C4, n27);
        wide_add_add_sub_sub(w18, w7, w9, w34, w39);
        k.mul_wide(w39, &C5, n27);
        wide_add_add_sub(w9, w34, w21, w33);
        wide_add_add_add_sub(w33, w42, w40, w9, w29);
        wide_add_add_sub_sub(w29, w14, w18, w5, w36);
        wide_add_add_sub(w36, w17, w8, w39);
        wide_add_add_add_sub(w39, w35, w23, w36, w41);
        k.reduce(&mut p[0][0], w38, M);
        k.reduce(&mut p[0][1], w25, M);
        k.reduce(&mut p[0][2], w37, M);
        k.reduce(&mut p[1][0], w19, M);
        k.reduce(&mut p[1][1], w20, M);
        k.reduce(&mut p[1][2], w27, M);
        k.reduce(&mut p[2][0], w33, M);
        k.reduce(&mut p[2][1], w29, M);
        k.reduce(&mut p[2][2], w39, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 17 products and 11 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3, w4, w5, w6] = &mut [Wide::ZERO; 7];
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
        k.reduce_small(n2, w0, M);
        k.mul_wide(w2, &C13, n2);
        k.mul_wide(w4, &p[2][0], &C14);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C13, n2);
        k.mul_wide(w5, &p[2][0], &C15);
        wide_add_sub3(w6, w3, w5);
        k.mul_wide(w5, n2, &C15);
        wide_add_sub_sub3(w3, w2, w4, w5);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &p[2][0], &C13);
        wide_add3_add(w5, w0, w3);
        k.reduce_small(n3, w5, M);
        wide_add_add(w5, w1, w6);
        k.reduce(n4, w5, M);
        wide_add_sub(w5, w1, w6);
        k.reduce(n5, w5, M);
        k.mul_wide(w5, n1, n5);
        k.mul_wide(w6, n0, n2);
        wide_add_sub(w1, w5, w6);
        k.mul_wide(w6, n4, n5);
        k.mul_wide(w5, n2, n3);
        wide_add_add(w3, w6, w5);
        k.mul_wide(w5, n0, n4);
        k.mul_wide(w6, n1, n3);
        wide_add_add(w0, w5, w6);
        k.reduce(&mut p[0][0], w1, M);
        k.reduce_small(&mut p[1][0], w3, M);
        k.reduce_small(&mut p[2][0], w0, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 18 products and 9 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 3]; 3]) {
        let k = m.kernels();
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15] = &mut [Wide::ZERO; 16];
        k.mul_wide(w0, &p[0][1], &C7);
        k.mul_wide(w1, &p[0][1], &C8);
        k.mul_wide(w2, &p[0][1], &C9);
        k.mul_wide(w3, &p[0][2], &C10);
        k.mul_wide(w4, &p[0][2], &C11);
        k.mul_wide(w5, &p[0][2], &C12);
        wide_add_sub_addhigh(w6, w0, w3, &p[0][0]);
        wide_add_sub(w3, w1, w4);
        wide_add_sub(w4, w2, w5);
        k.mul_wide(w5, &p[1][1], &C7);
        k.mul_wide(w2, &p[1][1], &C8);
        k.mul_wide(w1, &p[1][1], &C9);
        k.mul_wide(w0, &p[1][2], &C10);
        k.mul_wide(w7, &p[1][2], &C11);
        k.mul_wide(w8, &p[1][2], &C12);
        k.mul_wide(w9, &p[2][1], &C7);
        k.mul_wide(w10, &p[2][1], &C8);
        k.mul_wide(w11, &p[2][1], &C9);
        k.mul_wide(w12, &p[2][2], &C10);
        k.mul_wide(w13, &p[2][2], &C11);
        k.mul_wide(w14, &p[2][2], &C12);
        wide_add_sub_addhigh(w15, w9, w12, &p[2][0]);
        wide_add_sub(w12, w10, w13);
        wide_add_sub(w13, w11, w14);
        wide_add_sub_subhigh(w14, w0, w5, &p[1][0]);
        wide_add_sub(w5, w7, w2);
        wide_add_sub(w2, w8, w1);
        k.reduce(&mut p[0][0], w6, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[0][2], w4, M);
        k.reduce(&mut p[1][0], w14, M);
        k.reduce(&mut p[1][1], w5, M);
        k.reduce(&mut p[1][2], w2, M);
        k.reduce(&mut p[2][0], w15, M);
        k.reduce(&mut p[2][1], w12, M);
        k.reduce(&mut p[2][2], w13, M);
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
    /// 24 products and 10 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 3],
        slope: &mut [Element; 3],
        p: &[[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n1, &q[0][1], &p[0][1]);
        add_sub_add1p(n2, &q[0][2], &p[0][2]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        k.mul_wide(w2, &product[2], n2);
        add_add(n3, &product[0], &product[1]);
        add_add(n4, n0, n1);
        k.mul_wide(w3, n3, n4);
        add_add(n4, &product[0], &product[2]);
        add_add(n5, n0, n2);
        k.mul_wide(w4, n4, n5);
        add_add(n5, &product[1], &product[2]);
        add_add(n0, n1, n2);
        k.mul_wide(w5, n5, n0);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n0, w6, M);
        k.mul_wide(w6, &C0, n0);
        k.mul_wide(w5, &C1, n0);
        k.mul_wide(w7, &C2, n0);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, n0, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n0, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        k.mul_wide(w2, n0, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        add_sub_add1p(n0, &q[1][0], &p[1][0]);
        add_sub_add1p(n2, &q[1][1], &p[1][1]);
        add_sub_add1p(n1, &q[1][2], &p[1][2]);
        k.mul_wide(w2, &product[0], n0);
        k.mul_wide(w7, &product[1], n2);
        k.mul_wide(w8, &product[2], n1);
        add_add(n6, n0, n2);
        k.mul_wide(w0, n3, n6);
        add_add(n6, n0, n1);
        k.mul_wide(w5, n4, n6);
        add_add(n6, n2, n1);
        k.mul_wide(w3, n5, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_add_sub(w5, w2, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_sub(w7, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w10, w8);
        k.reduce(&mut product[0], w4, M);
        k.reduce(&mut product[1], w1, M);
        k.reduce(&mut product[2], w6, M);
        k.reduce(&mut slope[0], w5, M);
        k.reduce(&mut slope[1], w7, M);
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
    /// 47 products and 20 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 3],
        slope: &[Element; 3],
        p: &mut [[Element; 3]; 2],
        q: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 4]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        k.mul_wide(w2, &inverse[2], &slope[2]);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        add_add(n0, &slope[0], &slope[2]);
        add_add(n2, &inverse[0], &inverse[2]);
        k.mul_wide(w4, n0, n2);
        add_add(n0, &slope[1], &slope[2]);
        add_add(n3, &inverse[1], &inverse[2]);
        k.mul_wide(w5, n0, n3);
        wide_add_sub_sub(w6, w5, w1, w2);
        k.reduce(n0, w6, M);
        k.mul_wide(w6, &C0, n0);
        k.mul_wide(w5, &C1, n0);
        k.mul_wide(w7, &C2, n0);
        wide_add_add_sub_sub(w8, w1, w4, w0, w2);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, n0, &C3);
        wide_add_add_sub(w4, w0, w6, w2);
        k.mul_wide(w2, n0, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w0, w1);
        wide_add_sub(w1, w6, w2);
        k.mul_wide(w2, n0, &C5);
        wide_add_add_sub(w6, w8, w7, w2);
        add_sub_add1p(n0, &q[0][0], &p[0][0]);
        add_sub_add1p(n4, &q[0][1], &p[0][1]);
        add_sub_add1p(n5, &q[0][2], &p[0][2]);
        k.mul_wide(w2, &inverse[0], n0);
        k.mul_wide(w7, &inverse[1], n4);
        k.mul_wide(w8, &inverse[2], n5);
        add_add(n6, n0, n4);
        k.mul_wide(w0, n1, n6);
        add_add(n6, n0, n5);
        k.mul_wide(w5, n2, n6);
        add_add(n6, n4, n5);
        k.mul_wide(w3, n3, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w2, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_add_sub(w5, w2, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w0, w3, w2, w7);
        wide_add_sub(w7, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w10, w8);
        k.reduce(n6, w4, M);
        k.reduce(n3, w1, M);
        k.reduce(n5, w6, M);
        k.reduce(&mut inverse[0], w5, M);
        k.reduce(&mut inverse[1], w7, M);
        k.reduce(&mut inverse[2], w9, M);
        add2(n4, n3);
        k.square_wide(w9, n6);
        k.mul_wide(w7, n6, n4);
        add_add_sub_add1p(n2, n5, n6, n3);
        k.square_wide(w5, n2);
        k.mul_wide(w6, n5, n4);
        k.square_wide(w1, n5);
        wide_add_add_add_sub(w4, w6, w7, w5, w9);
        k.reduce_small(n4, w6, M);
        k.mul_wide(w6, &C0, n4);
        k.mul_wide(w5, &C1, n4);
        k.mul_wide(w8, &C2, n4);
        k.reduce_small(n4, w1, M);
        k.mul_wide(w10, &C3, n4);
        k.mul_wide(w11, &C4, n4);
        k.mul_wide(w2, &C5, n4);
        wide_add_add_sub(w3, w9, w6, w10);
        wide_add_subhigh_subhigh(w10, w3, &p[0][0], &q[0][0]);
        wide_add_add_sub(w3, w7, w5, w11);
        wide_add_subhigh_subhigh(w11, w3, &p[0][1], &q[0][1]);
        wide_add_add_sub_sub(w3, w4, w8, w1, w2);
        wide_add_subhigh_subhigh(w2, w3, &p[0][2], &q[0][2]);
        k.reduce(n4, w10, M);
        k.reduce(n2, w11, M);
        k.reduce(n0, w2, M);
        add_sub_add1p(n1, &p[0][0], n4);
        add_sub_add1p(n7, &p[0][1], n2);
        add_sub_add1p(n8, &p[0][2], n0);
        k.mul_wide(w2, n6, n1);
        k.mul_wide(w11, n3, n7);
        k.mul_wide(w10, n5, n8);
        add_add(n9, n6, n3);
        add_add(n10, n1, n7);
        k.mul_wide(w3, n9, n10);
        add_add(n10, n6, n5);
        add_add(n6, n1, n8);
        k.mul_wide(w1, n10, n6);
        add_add(n6, n3, n5);
        add_add(n5, n7, n8);
        k.mul_wide(w8, n6, n5);
        wide_add_sub_sub(w4, w8, w11, w10);
        k.reduce(n5, w4, M);
        k.mul_wide(w4, &C0, n5);
        k.mul_wide(w8, &C1, n5);
        k.mul_wide(w5, &C2, n5);
        wide_add_add_sub_sub(w7, w11, w1, w2, w10);
        k.reduce_small(n5, w10, M);
        k.mul_wide(w10, &C3, n5);
        k.mul_wide(w1, &C4, n5);
        wide_add_add_sub_sub(w6, w3, w8, w2, w11);
        k.mul_wide(w11, &C5, n5);
        wide_add_add_sub_subhigh(w8, w2, w4, w10, &p[1][0]);
        wide_add_sub_subhigh(w10, w6, w1, &p[1][1]);
        wide_add_add_sub_subhigh(w1, w7, w5, w11, &p[1][2]);
        k.reduce(&mut p[1][0], w8, M);
        k.reduce(&mut p[1][1], w10, M);
        k.reduce(&mut p[1][2], w1, M);
        p[0][0] = *n4;
        p[0][1] = *n2;
        p[0][2] = *n0;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 17 products and 12 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        add2(n0, &t[1][0]);
        k.mul_wide(w0, &t[0][0], n0);
        k.reduce_small(n1, w0, M);
        k.mul_wide(w0, &t[2][0], n0);
        k.reduce_small(n0, w0, M);
        k.square_wide(w0, &t[0][0]);
        add2(n2, &t[0][0]);
        k.mul_wide(w1, &t[2][0], n2);
        k.reduce_small(n2, w0, M);
        k.mul_wide(w2, &C13, n2);
        k.square(n2, &t[2][0], M);
        k.mul_wide(w3, &C14, n2);
        k.reduce_small(n3, w1, M);
        k.mul_wide(w1, &C13, n3);
        k.mul_wide(w4, n2, &C15);
        wide_add_sub3(w5, w1, w4);
        k.mul_wide(w4, n3, &C15);
        wide_add_sub_sub3(w1, w2, w3, w4);
        k.reduce(n3, w1, M);
        k.mul_wide(w1, &C13, n2);
        wide_add3_add(w4, w0, w1);
        k.reduce_small(&mut line[1], w4, M);
        k.square(n2, &t[1][0], M);
        k.reduce(n4, w5, M);
        add_sub_add1p(n5, n2, n4);
        k.mul_wide(w5, n1, n5);
        k.mul_wide(w4, n0, n3);
        wide_add_sub(w1, w5, w4);
        add_add(n1, n2, n4);
        k.mul_wide(w4, n5, n1);
        k.mul_wide(w5, n3, &line[1]);
        wide_add_add(w0, w4, w5);
        add4(n3, n2);
        k.mul_wide(w5, n0, n3);
        add_sub_lift1p(&mut line[0], n4, n2);
        sub_lift1p(&mut line[2], n0);
        k.reduce(&mut t[0][0], w1, M);
        k.reduce_small(&mut t[1][0], w0, M);
        k.reduce_small(&mut t[2][0], w5, M);
    }

    /// `line` = the line through `t` and `q`; `t = t + q`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn line_add(
        m: Form,
        line: &mut [Element; 3],
        t: &mut [[Element; 1]; 3],
        q: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        wide_sub_addhigh(w1, w0, &t[1][0]);
        k.reduce(n0, w1, M);
        k.mul_wide(w1, &t[2][0], &q[0][0]);
        wide_sub_addhigh(w0, w1, &t[0][0]);
        k.reduce(&mut line[2], w0, M);
        k.square(n1, &line[2], M);
        k.mul_wide(w0, &line[2], n1);
        k.mul_wide(w1, &t[0][0], n1);
        k.square(n1, n0, M);
        k.mul_wide(w2, &t[2][0], n1);
        wide_add_add_sub2(w3, w0, w2, w1);
        k.reduce(n1, w3, M);
        k.reduce_small(n2, w1, M);
        add_sub_add1p(n3, n2, n1);
        k.mul_wide(w1, n0, n3);
        k.reduce_small(n3, w0, M);
        k.mul_wide(w0, &t[1][0], n3);
        wide_add_sub(w3, w1, w0);
        k.mul_wide(w0, &q[0][0], n0);
        k.mul_wide(w1, &q[1][0], &line[2]);
        wide_add_sub(w2, w0, w1);
        sub_lift1p(&mut line[1], n0);
        k.reduce(&mut line[0], w2, M);
        k.mul(&mut t[0][0], &line[2], n1, M);
        k.reduce(&mut t[1][0], w3, M);
        k.mul(n1, &t[2][0], n3, M);
        t[2][0] = *n1;
    }

    /// `f = f·line(at)`.
    ///
    /// 46 products and 21 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 6],
        line: &[Element; 3],
        at: &[[Element; 3]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 4]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18] = &mut [Wide::ZERO; 19];
        k.mul_wide(w0, &line[0], &C6);
        k.mul_wide(w1, &line[1], &at[0][0]);
        wide_add_add(w2, w0, w1);
        k.mul(n0, &line[2], &at[1][0], M);
        k.mul(n1, &line[2], &at[1][1], M);
        k.mul(n2, &line[2], &at[1][2], M);
        k.reduce_small(n3, w2, M);
        k.mul(n4, &line[1], &at[0][1], M);
        k.mul(n5, &line[1], &at[0][2], M);
        k.mul_wide(w2, &f[0], n0);
        k.mul_wide(w1, &f[1], n1);
        k.mul_wide(w0, &f[2], n2);
        add_add(n6, &f[0], &f[1]);
        add_add(n7, n0, n1);
        k.mul_wide(w3, n6, n7);
        add_add(n7, &f[0], &f[2]);
        add_add(n6, n0, n2);
        k.mul_wide(w4, n7, n6);
        add_add(n6, &f[1], &f[2]);
        add_add(n7, n1, n2);
        k.mul_wide(w5, n6, n7);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce(n7, w6, M);
        k.mul_wide(w6, &C0, n7);
        k.mul_wide(w5, &C1, n7);
        k.mul_wide(w7, &C2, n7);
        wide_add_add_sub_sub(w8, w1, w4, w2, w0);
        k.reduce_small(n7, w0, M);
        k.mul_wide(w0, n7, &C3);
        wide_add_add_sub(w4, w2, w6, w0);
        k.mul_wide(w0, n7, &C4);
        wide_add_add_sub_sub(w6, w3, w5, w2, w1);
        wide_add_sub(w1, w6, w0);
        k.mul_wide(w0, n7, &C5);
        wide_add_add_sub(w6, w8, w7, w0);
        k.mul_wide(w0, &f[3], n3);
        k.mul_wide(w7, &f[4], n4);
        k.mul_wide(w8, &f[5], n5);
        add_add(n7, &f[3], &f[4]);
        add_add(n6, n3, n4);
        k.mul_wide(w2, n7, n6);
        add_add(n6, &f[3], &f[5]);
        add_add(n7, n3, n5);
        k.mul_wide(w5, n6, n7);
        add_add(n7, &f[4], &f[5]);
        add_add(n6, n4, n5);
        k.mul_wide(w3, n7, n6);
        wide_add_sub_sub(w9, w3, w7, w8);
        k.reduce(n6, w9, M);
        k.mul_wide(w9, &C0, n6);
        k.mul_wide(w3, &C1, n6);
        k.mul_wide(w10, &C2, n6);
        wide_add_add_sub_sub(w11, w7, w5, w0, w8);
        k.reduce_small(n6, w8, M);
        k.mul_wide(w8, &C3, n6);
        wide_add_add_sub(w5, w0, w9, w8);
        k.mul_wide(w8, &C4, n6);
        wide_add_add_sub_sub(w9, w2, w3, w0, w7);
        wide_add_sub(w7, w9, w8);
        k.mul_wide(w8, &C5, n6);
        wide_add_add_sub(w9, w11, w10, w8);
        k.reduce(n6, w5, M);
        k.mul_wide(w8, &C6, n6);
        k.reduce(n6, w7, M);
        k.mul_wide(w10, &C6, n6);
        k.reduce(n6, w9, M);
        k.mul_wide(w11, &C6, n6);
        wide_add_add(w0, w4, w8);
        wide_add_add(w8, w1, w10);
        wide_add_add(w10, w6, w11);
        add_add(n6, &f[0], &f[3]);
        add_add(n7, &f[1], &f[4]);
        add_add(n8, &f[2], &f[5]);
        add_add(n9, n0, n3);
        add_add(n3, n1, n4);
        add_add(n4, n2, n5);
        k.mul_wide(w11, n6, n9);
        k.mul_wide(w3, n7, n3);
        k.mul_wide(w2, n8, n4);
        add_add(n5, n6, n7);
        add_add(n2, n9, n3);
        k.mul_wide(w12, n5, n2);
        add_add(n2, n6, n8);
        add_add(n6, n9, n4);
        k.mul_wide(w13, n2, n6);
        add_add(n6, n7, n8);
        add_add(n8, n3, n4);
        k.mul_wide(w14, n6, n8);
        wide_add_sub_sub(w15, w14, w3, w2);
        k.reduce(n8, w15, M);
        k.mul_wide(w15, &C0, n8);
        k.mul_wide(w14, &C1, n8);
        k.mul_wide(w16, &C2, n8);
        wide_add_add_sub_sub(w17, w3, w13, w11, w2);
        k.reduce_small(n8, w2, M);
        k.mul_wide(w2, &C3, n8);
        k.mul_wide(w13, &C4, n8);
        wide_add_add_sub_sub(w18, w12, w14, w11, w3);
        k.mul_wide(w3, &C5, n8);
        wide_add_add_sub_sub(w14, w11, w15, w2, w4);
        wide_add_sub(w4, w14, w5);
        wide_add_sub_sub_sub(w5, w18, w13, w1, w7);
        wide_add_add_sub_sub(w7, w17, w16, w3, w6);
        wide_add_sub(w6, w7, w9);
        k.reduce(&mut f[0], w0, M);
        k.reduce(&mut f[1], w8, M);
        k.reduce(&mut f[2], w10, M);
        k.reduce(&mut f[3], w4, M);
        k.reduce(&mut f[4], w5, M);
        k.reduce(&mut f[5], w6, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 25 products and 13 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 6]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19] = &mut [Wide::ZERO; 20];
        add2(n0, &f[4]);
        k.square_wide(w0, &f[3]);
        k.mul_wide(w1, &f[3], n0);
        add_add_sub_add1p(n1, &f[5], &f[3], &f[4]);
        k.square_wide(w2, n1);
        k.mul_wide(w3, &f[5], n0);
        k.square_wide(w4, &f[5]);
        wide_add_add_add_sub(w5, w3, w1, w2, w0);
        k.reduce_small(n0, w3, M);
        k.mul_wide(w3, &C0, n0);
        k.mul_wide(w2, &C1, n0);
        k.mul_wide(w6, &C2, n0);
        k.reduce_small(n0, w4, M);
        k.mul_wide(w7, n0, &C3);
        wide_add_add_sub(w8, w0, w3, w7);
        k.mul_wide(w7, n0, &C4);
        wide_add_add_sub(w3, w1, w2, w7);
        k.mul_wide(w7, n0, &C5);
        wide_add_add_sub_sub(w2, w5, w6, w4, w7);
        k.reduce(n0, w8, M);
        k.mul_wide(w7, &C6, n0);
        k.reduce(n0, w3, M);
        k.mul_wide(w4, &C6, n0);
        k.reduce(n0, w2, M);
        k.mul_wide(w6, &C6, n0);
        wide_addhigh(w5, &C19);
        wide_add_add(w1, w7, w5);
        wide_add2(w7, w4);
        wide_add2(w0, w6);
        wide_add2_sub(w9, w1, w5);
        add_add(n0, &f[0], &f[3]);
        add_add(n1, &f[1], &f[4]);
        add_add(n2, &f[2], &f[5]);
        add2(n3, n1);
        k.square_wide(w5, n0);
        k.mul_wide(w10, n0, n3);
        add_add_sub_add2p(n4, n2, n0, n1);
        k.square_wide(w11, n4);
        k.mul_wide(w12, n2, n3);
        k.square_wide(w13, n2);
        wide_add_add_add_sub(w14, w12, w10, w11, w5);
        k.reduce_small(n2, w12, M);
        k.mul_wide(w12, &C0, n2);
        k.mul_wide(w11, &C1, n2);
        k.mul_wide(w15, &C2, n2);
        k.reduce_small(n2, w13, M);
        k.mul_wide(w16, &C3, n2);
        k.mul_wide(w17, &C4, n2);
        k.mul_wide(w18, &C5, n2);
        wide_add_add_sub_sub(w19, w14, w15, w13, w18);
        wide_add_add_sub_sub(w18, w5, w12, w16, w1);
        wide_add_sub(w1, w18, w8);
        wide_add_add_sub_sub(w8, w10, w11, w17, w4);
        wide_add_sub(w4, w8, w3);
        wide_add_sub_sub(w3, w19, w6, w2);
        k.reduce(&mut f[0], w9, M);
        k.reduce_small(&mut f[1], w7, M);
        k.reduce_small(&mut f[2], w0, M);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut f[4], w4, M);
        k.reduce(&mut f[5], w3, M);
    }

    #[inline(never)]
    fn sub_lift1p(r: &mut Element, a: &Element) {
        *r = Long::ZERO.minus(&Long::new(a)).lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_sub_sub2_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = Wide::ZERO.minus(b).minus(b).minus(a).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_sub_sub_sub2_addhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = Wide::ZERO.minus(c).minus(c).minus(a).minus(b).plus_high(&Long::new(d));
    }

    #[inline(never)]
    fn wide_sub_sub_addhigh_sub2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = Wide::ZERO
            .minus(a)
            .minus(b)
            .minus_high(&Long::new(d))
            .minus_high(&Long::new(d))
            .plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(3));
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
    fn wide_add_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(3)).minus(b);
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
    fn wide_add_add_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(3)).plus(b);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).plus(b);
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
    fn wide_add_add_sub_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.plus(b).minus(c).minus_high(&Long::new(d));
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
    fn wide_add_add_add2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(b).plus_high(&Long::new(c)).plus_high(&Long::new(c));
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
    fn wide_add2_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(a).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add2_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(a).plus(b).plus(c).plus(d);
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
    fn wide_addhigh(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a));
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
        const WIDTH: u32 = 49;
        const GREATEST_MULTIPLE: u32 = 32;
        const MODULI: [u64; 16] = [
            0x0001ffffffffffaf, 0x0001ffffffffff37, 0x0001fffffffffef7,
            0x0001fffffffffe43, 0x0001fffffffffdb7, 0, 0, 0, 0x0001ffffffffff4b,
            0x0001ffffffffff2b, 0x0001fffffffffe47, 0x0001fffffffffdcb,
            0x0001fffffffffd1b, 0, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x0001e285b288e29d, 0x00001fb4cc4f2b31, 0x0000256c43317910,
            0x0001321f9ba06c95, 0x000070bbd4669fd9, 0, 0, 0, 0x00000233a4e0b190,
            0x0000122575d104dc, 0x0000249e35507b8e, 0x00015151f98df5e1,
            0x00017a4436ba5365, 0, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0x6131f4e81e767899, 0xd4d95d08141283ad, 0xb30e9da9693db2dc,
            0x00000000638f8514,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x0000d73064f777fd, 0x0001f92680e94383, 0x000164e73ade1cbb,
                0x0000d0239484426a,
            ],
            [
                0x0000140cb5abfadd, 0x00015203fed989ee, 0x00018c66da071988,
                0x000097c9c2fbacb0,
            ],
            [
                0x00000f35f4d6bfd9, 0x000139264fe3a366, 0x00005952662e857a,
                0x0001e3142d929c22,
            ],
            [
                0x0000ffa5d7c99132, 0x00000cb17313250a, 0x00008423bac7a669,
                0x0001d686861424ee,
            ],
            [
                0x0001d4ab03c6ee0a, 0x0001d0cd5e43c4c2, 0x00003470ae73ceab,
                0x00015351e6d73617,
            ],
            [
                0x0001b2fdfd418c3a, 0x000007ac48ddc669, 0x0001c266a513fb0f,
                0x00015b9079173ff4,
            ],
            [
                0x0000d297122ca56b, 0x00010f92f575d55c, 0x00011d8571c64465,
                0x0001d4fba56eb4d5,
            ],
            [
                0x0000c5da62c77d20, 0x000014d3d8d8d1a5, 0x000046c0a2121f5c,
                0x0001989c373b818d,
            ],
            [
                0x0001bdefd9010df2, 0x0000f7ac0296c70e, 0x0000db63d68d05c8,
                0x0000429fec5d544e,
            ],
            [
                0x00019179dd945b64, 0x00012f398d263a4b, 0x0000c7d5d8ac4059,
                0x0000154cc360969b,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0001ebffb7b7b0ea, 0x0000f616aceb299c, 0x000018cbcaffd357,
            0x00009e1c27d7493f, 0x000105eac6750b77,
        ];
        const COFACTORS: &'static [[u64; 4]] = &[
            [
                0xb4ff2be5fa9c41f1, 0x9eadc092ec2c9f53, 0x50f41fa0a97a8e7f,
                0x0000000024f3b5e5,
            ],
            [
                0x0e3fb396140b008b, 0x4b29a33544b1ac53, 0x7f87f3bff143de73,
                0x000000001b8d0793,
            ],
            [
                0xccac04e2c2f02a1b, 0x3a244e12cb3535c6, 0x94ccd75a61b0f6c6,
                0x000000008d320f90,
            ],
            [
                0x374076b2d0ca1d27, 0x1e4d2118f2555de9, 0x8cc8100ac05f50ea,
                0x000000001c41fd27,
            ],
            [
                0xb2eb040fd78e8d4d, 0x195a0f68e45f8406, 0x3ccfa79738154585,
                0x000000007fbaf867,
            ],
            [
                0xb82d6e074c216851, 0xa5f7886720a2798f, 0x8faf5d1d1674411f,
                0x00000000181be3b4,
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
    static POOL: [Vector; 172] = [
        Vector([
            0x4003d948b0f2b64f, 0x4002c65e3f955bbb, 0x4003c1ee9c5e6268,
            0x400296012653958f, 0x4002a00e0096eb02, 0, 0, 0,
        ]),
        Vector([
            0x000135ba781948b1, 0x0009cd0e028c1979, 0x0001f08b1c03dd39,
            0x000b4ff6cba64195, 0x000aff8ff8ff8ff9, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffffaf, 0x0001ffffffffff37, 0x0001fffffffffef7,
            0x0001fffffffffe43, 0x0001fffffffffdb7, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffffff, 0x0001ffffffffffff, 0x0001ffffffffffff,
            0x0001ffffffffffff, 0x0001ffffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x00000000000000c9, 0x0000000000000109,
            0x00000000000001bd, 0x0000000000000249, 0, 0, 0,
        ]),
        Vector([
            0x4003246b7dca4131, 0x4003322dabc3b79d, 0x40037b804a16a670,
            0x4003ce7fc5ba43ca, 0x4003ea2600543cf9, 0, 0, 0,
        ]),
        Vector([
            0x000007a3a84bdb26, 0x000005cccf9bf7bf, 0x000075dea3d95808,
            0x00001c243c86770a, 0x00007f90fd1e9ff8, 0, 0, 0,
        ]),
        Vector([
            0x00002632497b47be, 0x0001c033144c59f6, 0x00014f320a39fa3b,
            0x0000b0621a6c25b8, 0x00019cf9754c55b6, 0, 0, 0,
        ]),
        Vector([
            0x0000cc245aa37256, 0x0000fb07e79f9be5, 0x00019a8a0df1f84a,
            0x0001fb8eecdbf5e3, 0x0000a752ee7b2d28, 0, 0, 0,
        ]),
        Vector([
            0x0000793a40405b5d, 0x0000c7bc0576b4eb, 0x00008fba6596e903,
            0x00000b1aafda13c4, 0x0000e51650106500, 0, 0, 0,
        ]),
        Vector([
            0x000048dc783b5490, 0x000075abc589ec5e, 0x000126ac999f5c14,
            0x000042a01f1c7698, 0x000081d5a9b97ecf, 0, 0, 0,
        ]),
        Vector([
            0x0006dca410f8ed9d, 0x00066e92a10d387d, 0x000423fdad91b489,
            0x00018c01cff8c01d, 0x0000aecffa78eaed, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff4b, 0x0001ffffffffff2b, 0x0001fffffffffe47,
            0x0001fffffffffdcb, 0x0001fffffffffd1b, 0, 0, 0,
        ]),
        Vector([
            0x00000000000000b5, 0x00000000000000d5, 0x00000000000001b9,
            0x0000000000000235, 0x00000000000002e5, 0, 0, 0,
        ]),
        Vector([
            0x0000a5fd1e51a697, 0x0001fa95101b710a, 0x0000e192dd39849b,
            0x00015d54cf6b0da3, 0x0000866fb7c53905, 0, 0, 0,
        ]),
        Vector([0x0007000000000000; 8]),
        Vector([
            0x000086f65ccbac3b, 0x000155762e318cc8, 0x0001a079aeb68357,
            0x000192231b04ea92, 0x0001d4fb47e8dbd7, 0, 0, 0,
        ]),
        Vector([
            0x00016b35d8bb08df, 0x0000391a4cfd40c1, 0x0001d562d2143d38,
            0x0000e6f288fa657f, 0x00004a3eee76b68f, 0, 0, 0,
        ]),
        Vector([
            0x0001852d58004fe5, 0x00001c7483d97666, 0x0001d2689f05a6df,
            0x000052f308bb2bf8, 0x0000ea77e8080216, 0, 0, 0,
        ]),
        Vector([
            0x0001a8e023d5eaf2, 0x0001c3fe0dca74c9, 0x0000c688789980c5,
            0x0001db1a083e0572, 0x000031c5b9d34988, 0, 0, 0,
        ]),
        Vector([
            0x0001b75ba174311c, 0x000065218c82e7a6, 0x0001f2bd59a38d50,
            0x0001a0418df4af9e, 0x0000ffd124f3b2fb, 0, 0, 0,
        ]),
        Vector([
            0x000147c3c070b069, 0x0000ad3b9bdf09d5, 0x0000a7ed53e35ef0,
            0x0000b433dd134e63, 0x00001c8d7b7e3cce, 0, 0, 0,
        ]),
        Vector([
            0x000c5c6d3489021f, 0x0008b27e57a1c2b7, 0x000d734181aa5d96,
            0x000bbb20d55f6ec2, 0x0003b2f3f29f2223, 0, 0, 0,
        ]),
        Vector([
            0x0000a6c9db218015, 0x00017ce11668fdbd, 0x00007427a184c89a,
            0x0000008914608dd6, 0x000103e2b96230b1, 0, 0, 0,
        ]),
        Vector([
            0x0000492d2e2de767, 0x0001607c976f83ca, 0x0000e014be18bf69,
            0x0001bc9fa43bbccd, 0x00007f2cea5b1506, 0, 0, 0,
        ]),
        Vector([
            0x0000417bf9f7d644, 0x0001a4bc297887c9, 0x00012fca1fd5717e,
            0x000046678f91436e, 0x0001ae7d7f29f62c, 0, 0, 0,
        ]),
        Vector([
            0x0000f1f257d41bff, 0x000150c8303988c3, 0x0000dd6cdc34ff3e,
            0x0000104e048561dc, 0x00005f6285560223, 0, 0, 0,
        ]),
        Vector([
            0x0000fb8136f809e3, 0x00016639dc5a7959, 0x00019b0347b4f6b3,
            0x00001b03b6fd9a3f, 0x00000501a4b84a8a, 0, 0, 0,
        ]),
        Vector([
            0x00002477f312d249, 0x00003c5108ff716d, 0x00006df4e8189986,
            0x0000889198c9160b, 0x0001bbd4aa65e457, 0, 0, 0,
        ]),
        Vector([
            0x0001cefe82edad81, 0x0000e73476d3f5ad, 0x00001ea8adbb1a04,
            0x0000c284d76f70d9, 0x000072b4fe6b8135, 0, 0, 0,
        ]),
        Vector([
            0x00010147ab94ed3e, 0x0001a06275ebb64e, 0x0001905dc081f15c,
            0x00017412ecc54cb0, 0x0001327d34630618, 0, 0, 0,
        ]),
        Vector([
            0x000071d107d03e88, 0x0001ef419281105a, 0x0001440d65a2ee78,
            0x0000aa1384c19072, 0x000105dfd9ba5625, 0, 0, 0,
        ]),
        Vector([
            0x0000a0f17bf03305, 0x0001b883b9ade2a3, 0x000036ca3a914a47,
            0x0001378645f40404, 0x0001c40f862e40e6, 0, 0, 0,
        ]),
        Vector([
            0x00015cd2ad96e910, 0x00012d501ea33839, 0x000011ada5144e14,
            0x00002fd90a90ab3f, 0x000182da2e9436ec, 0, 0, 0,
        ]),
        Vector([
            0x0001c927a0022c34, 0x0001a41edc2682e5, 0x0001ebd46328ab11,
            0x0001c812fd11d4f5, 0x00014aea961a19c1, 0, 0, 0,
        ]),
        Vector([
            0x00001dd1ab450d65, 0x0000468d09d23da1, 0x00013678d735347f,
            0x0000364761ce8dd5, 0x00018e1e23b3c129, 0, 0, 0,
        ]),
        Vector([
            0x0000a6dfaef1d2bc, 0x0001fa260d3db1b9, 0x0001d13c923c0dbd,
            0x0000241c814f67bc, 0x0000f74ff94cf730, 0, 0, 0,
        ]),
        Vector([
            0x0001506a821acda5, 0x00013da476f28958, 0x000052695f88b4db,
            0x0001c1646442231b, 0x00019a49c47c4393, 0, 0, 0,
        ]),
        Vector([
            0x000096c60dddd3fe, 0x0000addccc67ba34, 0x0000ff0d1557a33e,
            0x0001310c7ab94b10, 0x0001d316af7e783e, 0, 0, 0,
        ]),
        Vector([
            0x00016bcab8ec9a6b, 0x000126206750501d, 0x0000bd5610edc20f,
            0x00004c6ff427676d, 0x0000ac315fd73b35, 0, 0, 0,
        ]),
        Vector([
            0x0001e3e4afa837fe, 0x0000a1906073124f, 0x0001bad9b869fe7c,
            0x0000209c090ac3b8, 0x0000bec50aac0446, 0, 0, 0,
        ]),
        Vector([
            0x0001f7026df013c6, 0x0000cc73b8b4f387, 0x000136068f69ef1f,
            0x000036076dfb347e, 0x00000a0349709514, 0, 0, 0,
        ]),
        Vector([
            0x0000448434a39f62, 0x00008bbe74763103, 0x00019d06370b0ea0,
            0x00015955ff505c5d, 0x0000a2ec7a037cc5, 0, 0, 0,
        ]),
        Vector([
            0x0000b52a40de6dd4, 0x0001f1c0d948aba4, 0x0001df8f8a3354f5,
            0x0001c568d9da0121, 0x000196339b53b672, 0, 0, 0,
        ]),
        Vector([
            0x0000028f5729dacd, 0x000140c4ebd76d65, 0x000120bb8103e3c1,
            0x0000e825d98a9b1d, 0x000064fa68c60e79, 0, 0, 0,
        ]),
        Vector([
            0x0000e3a20fa07d10, 0x0001de8325022189, 0x0000881acb45dea9,
            0x00015427098320e4, 0x00000bbfb374af2f, 0, 0, 0,
        ]),
        Vector([
            0x000141e2f7e0660a, 0x00017107735bc60f, 0x00006d947522948e,
            0x00006f0c8be809c5, 0x0001881f0c5c8415, 0, 0, 0,
        ]),
        Vector([
            0x0000b9a55b2dd2d5, 0x00005aa03d467147, 0x0000235b4a289c28,
            0x00005fb21521567e, 0x000105b45d2870bd, 0, 0, 0,
        ]),
        Vector([
            0x000196baf1865de9, 0x0001352155d5b86a, 0x0001168c5f777b97,
            0x000147f32c657b60, 0x00016a9206fc83fd, 0, 0, 0,
        ]),
        Vector([
            0x000124761b8708ad, 0x000069c22803baf8, 0x0000cab37fad4811,
            0x00002c2f98a1fc3b, 0x00006b72a8ead12f, 0, 0, 0,
        ]),
        Vector([
            0x000089e71f3baccb, 0x0001d477f548bd31, 0x0000d565fdae315c,
            0x00007d987ad3cb06, 0x00011f4b3a14d546, 0, 0, 0,
        ]),
        Vector([
            0x0000d943d1f4ea71, 0x0000aac83c49af00, 0x00006d778597a090,
            0x0000a9d040e5040e, 0x00010dcc18d0cd62, 0, 0, 0,
        ]),
        Vector([
            0x0001e285b288e29d, 0x00001fb4cc4f2b31, 0x0000256c43317910,
            0x0001321f9ba06c95, 0x000070bbd4669fd9, 0, 0, 0,
        ]),
        Vector([
            0x00000233a4e0b190, 0x0000122575d104dc, 0x0000249e35507b8e,
            0x00015151f98df5e1, 0x00017a4436ba5365, 0, 0, 0,
        ]),
        Vector([
            0x00007d7536cd2910, 0x00002190ab794ac0, 0x00019c45febc7562,
            0x000144f537c42cbc, 0x0000fe7b65959b92, 0, 0, 0,
        ]),
        Vector([
            0x0001ea3bdc1e06ac, 0x000039ad590c3bae, 0x0001b80ce140a491,
            0x00013c3cdc362fd9, 0x0001876d8df2c202, 0, 0, 0,
        ]),
        Vector([
            0x00004b4dd05da4eb, 0x00006ec40569fd31, 0x0000bed57b41353e,
            0x0000d72eba23f78e, 0x000172e55028609a, 0, 0, 0,
        ]),
        Vector([
            0x00001858ae6840d6, 0x0001366354ad7855, 0x00002f04b3b51343,
            0x000194b246e67a53, 0x000125cd0f94e1ae, 0, 0, 0,
        ]),
        Vector([
            0x000082eb0b213a5d, 0x000047d4408c4a8f, 0x0000b5c8ed456189,
            0x0001155060b97ee9, 0x0001a38dc3f139c1, 0, 0, 0,
        ]),
        Vector([
            0x000148d91ea4f1de, 0x00015fb6f8f16d30, 0x00016783d0280eb4,
            0x0001918cf0b43589, 0x00004698122bbfb1, 0, 0, 0,
        ]),
        Vector([
            0x000137385eaac35e, 0x0001bda6678462fd, 0x0001c286b92cc84c,
            0x0000133cf9f69b97, 0x00010141640d2e30, 0, 0, 0,
        ]),
        Vector([
            0x000017e00d1415be, 0x00016fa9d529ebcd, 0x000123814ef3ac83,
            0x00003dac5cceb568, 0x0001c0701cc226ee, 0, 0, 0,
        ]),
        Vector([
            0x0001d22c7d1977d6, 0x000171872e46d6d5, 0x00011bbe418d50a9,
            0x0001f6b1aa3b9863, 0x00001c5edb70fd44, 0, 0, 0,
        ]),
        Vector([
            0x0001e573acb70ce5, 0x0000b777358181fa, 0x0001ac5d16fa6f76,
            0x000119fbbf8b8b62, 0x00015feeb9b0c523, 0, 0, 0,
        ]),
        Vector([
            0x00017618e0c452e4, 0x00002b880ab74206, 0x00012a9a0251cd9b,
            0x00018267852c333d, 0x0000e0b4c5eb2871, 0, 0, 0,
        ]),
        Vector([
            0x000126bc2e0b14da, 0x00015537c3b6502b, 0x000192887a685db7,
            0x0001562fbf1af9bd, 0x0000f233e72f2fb9, 0, 0, 0,
        ]),
        Vector([
            0x00001d7a4d771d12, 0x0001e04b33b0d406, 0x0001da93bcce85e7,
            0x0000cde0645f91ae, 0x00018f442b995dde, 0, 0, 0,
        ]),
        Vector([
            0x0001fdcc5b1f4dbb, 0x0001edda8a2efa4f, 0x0001db61caaf82b9,
            0x0000aeae067207ea, 0x000085bbc945a9b6, 0, 0, 0,
        ]),
        Vector([
            0x0001828ac932d69f, 0x0001de6f5486b477, 0x000063ba01438995,
            0x0000bb0ac83bd187, 0x000101849a6a6225, 0, 0, 0,
        ]),
        Vector([
            0x000015c423e1f89f, 0x0001c652a6f3c37d, 0x000047f31ebf59b6,
            0x0000c3c323c9cdf2, 0x00007892720d3b19, 0, 0, 0,
        ]),
        Vector([
            0x0001b4b22fa25ac4, 0x0001913bfa960206, 0x0001412a84bec9b9,
            0x000128d145dc06b5, 0x00008d1aafd79d1d, 0, 0, 0,
        ]),
        Vector([
            0x0001e7a75197be75, 0x0000c99cab5286d6, 0x0001d0fb4c4aeb04,
            0x00006b4db9198378, 0x0000da32f06b1b6d, 0, 0, 0,
        ]),
        Vector([
            0x00017d14f4dec552, 0x0001b82bbf73b4a8, 0x00014a3712ba9d6e,
            0x0000eaaf9f467f5a, 0x00005c723c0ec3f6, 0, 0, 0,
        ]),
        Vector([
            0x0000b726e15b0d6d, 0x0000a049070e91fb, 0x0000987c2fd7ef93,
            0x00006e730f4bc842, 0x0001b967edd43d6a, 0, 0, 0,
        ]),
        Vector([
            0x0000c8c7a1553c51, 0x00004259987b9c3a, 0x00003d7946d336ab,
            0x0001ecc3060962ac, 0x0000febe9bf2cf87, 0, 0, 0,
        ]),
        Vector([
            0x0001e81ff2ebe98d, 0x000090562ad6135e, 0x0000dc7eb10c51c4,
            0x0001c253a3314863, 0x00003f8fe33dd62d, 0, 0, 0,
        ]),
        Vector([
            0x00002dd382e687d9, 0x00008e78d1b92862, 0x0000e441be72ae4e,
            0x0000094e55c465e0, 0x0001e3a1248f0073, 0, 0, 0,
        ]),
        Vector([
            0x00001a8c5348f266, 0x00014888ca7e7d31, 0x000053a2e9058ed1,
            0x0000e60440747269, 0x0000a011464f37f8, 0, 0, 0,
        ]),
        Vector([
            0x0003ffffffffff5e, 0x0003fffffffffe6e, 0x0003fffffffffdee,
            0x0003fffffffffc86, 0x0003fffffffffb6e, 0, 0, 0,
        ]),
        Vector([
            0x0003fffffffffe96, 0x0003fffffffffe56, 0x0003fffffffffc8e,
            0x0003fffffffffb96, 0x0003fffffffffa36, 0, 0, 0,
        ]),
        Vector([
            0x00007bda3de6e31a, 0x0001bab36d1b379c, 0x0001f2552fd2497b,
            0x00008b5d87c8bd9c, 0x0001d30425001cb1, 0, 0, 0,
        ]),
        Vector([
            0x0001e5c9c36c4110, 0x00019cdf507ff82a, 0x00008a359cdee6b1,
            0x0001c1dfac59c2ff, 0x0001eedcbeb45fbb, 0, 0, 0,
        ]),
        Vector([
            0x00009d74cb90fa80, 0x00014f898d69cf0a, 0x00003a2e10903457,
            0x00000b3ef1123c6a, 0x000014b208f33144, 0, 0, 0,
        ]),
        Vector([
            0x0000c118f6a7eebe, 0x0000c3e61674f99e, 0x0000b25881373ef0,
            0x0000ed1de41272c3, 0x0001227914855fce, 0, 0, 0,
        ]),
        Vector([
            0x00012cdc5f06d393, 0x0000444f17d3628f, 0x000062967dd7ab35,
            0x0001397a0daf7e9f, 0x000050c039cbe3e4, 0, 0, 0,
        ]),
        Vector([
            0x0000f84c0f41e312, 0x00009b86ed552bb0, 0x00006cd280c7cc1b,
            0x0000510ee378ffa3, 0x0001c14d4518fc17, 0, 0, 0,
        ]),
        Vector([
            0x0007fffffffffebc, 0x0007fffffffffcdc, 0x0007fffffffffbdc,
            0x0007fffffffff90c, 0x0007fffffffff6dc, 0, 0, 0,
        ]),
        Vector([
            0x0007fffffffffd2c, 0x0007fffffffffcac, 0x0007fffffffff91c,
            0x0007fffffffff72c, 0x0007fffffffff46c, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffffff, 0x0001ffffffffffff, 0x0001ffffffffffff,
            0x0001ffffffffffff, 0x0001ffffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffffff, 0x0001ffffffffffff, 0x0001ffffffffffff,
            0x0001ffffffffffff, 0x0001ffffffffffff, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000051, 0x00000000000000c9, 0x0000000000000109,
            0x00000000000001bd, 0x0000000000000249, 0, 0, 0,
        ]),
        Vector([
            0x00000000000000b5, 0x00000000000000d5, 0x00000000000001b9,
            0x0000000000000235, 0x00000000000002e5, 0, 0, 0,
        ]),
        Vector([
            0x0000eb269eff704b, 0x0000f975b3bae0b5, 0x0000b74a3958b614,
            0x0000f456654f7943, 0x00011ae43ca6432f, 0, 0, 0,
        ]),
        Vector([
            0x000147abdb27c9f0, 0x00004cb1cc784d5e, 0x00010136f9d5a88b,
            0x0001086372d0a778, 0x0001be598dc51f03, 0, 0, 0,
        ]),
        Vector([
            0x0001f0cb145ae83d, 0x0000883fd1f1f14e, 0x0001f2ea76876767,
            0x00008751620f9ef5, 0x00007e3eb0fa4d2e, 0, 0, 0,
        ]),
        Vector([
            0x0000cd87fb6ddb9d, 0x00015e25680ef332, 0x00014be90371b9ad,
            0x000113660fc2fe7f, 0x00001b740ffbd4ce, 0, 0, 0,
        ]),
        Vector([
            0x000064a74991eff0, 0x0000dbb2e886dc4a, 0x0000a2c1d0ca654c,
            0x0001626d3a161c96, 0x000033a4f34ae4db, 0, 0, 0,
        ]),
        Vector([
            0x0000cd617618607e, 0x0001c244ed08f41d, 0x00012efc003684dd,
            0x0001905d0e8721c6, 0x0001d7fc97537a05, 0, 0, 0,
        ]),
        Vector([
            0x0000dff33c0bbb65, 0x00000e5963d73ec7, 0x0001df21d37062a7,
            0x0000edac1ef5099a, 0x0000524399d98f8d, 0, 0, 0,
        ]),
        Vector([
            0x0001ad46b2e470af, 0x0000cadc90c8d8bb, 0x0001ed2030c3338d,
            0x000092d783b8aadb, 0x00005aaedf013446, 0, 0, 0,
        ]),
        Vector([
            0x0000d5d7077c544e, 0x0001f25890ac9b12, 0x00009846949efec3,
            0x000030ea0d902594, 0x00011e2790020669, 0, 0, 0,
        ]),
        Vector([
            0x0000f283a4e81e5e, 0x000032ad950f6db5, 0x0000d109d71ee78b,
            0x0000510b24f8cebd, 0x00000f04ee28df9e, 0, 0, 0,
        ]),
        Vector([
            0x000068fc27b671ab, 0x0000c80f7d75a270, 0x00000afb1f23a92f,
            0x0001e1e798197268, 0x00005ec124696365, 0, 0, 0,
        ]),
        Vector([
            0x00008428c3cc1c0a, 0x0000d8f5501ca226, 0x0001fe3837ee6ef9,
            0x000087edb149742f, 0x000008e899bf3a8c, 0, 0, 0,
        ]),
        Vector([
            0x000103d702bec80b, 0x0000e12761c3247c, 0x0000b1194185d626,
            0x00005c38c64fe98a, 0x000197779d291491, 0, 0, 0,
        ]),
        Vector([
            0x000155731770bb98, 0x0001cdc4b78332b8, 0x0001cc2830e8cd21,
            0x0001fe3a8e44b156, 0x0001119f8d2f0554, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffe1a, 0x000bfffffffffb4a, 0x000bfffffffff9ca,
            0x000bfffffffff592, 0x000bfffffffff24a, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffbc2, 0x000bfffffffffb02, 0x000bfffffffff5aa,
            0x000bfffffffff2c2, 0x000bffffffffeea2, 0, 0, 0,
        ]),
        Vector([
            0x0001e2d473d0990f, 0x0001298b2d09a97b, 0x0000a45eafb3ded5,
            0x0001a692d1dc0dc9, 0x00014c2e928ac744, 0, 0, 0,
        ]),
        Vector([
            0x0000167808c4bc9a, 0x000187f05be9a980, 0x00003508ef3cea3c,
            0x00008f8b1fb201bd, 0x0000888e8bbcaa8e, 0, 0, 0,
        ]),
        Vector([
            0x00015fe291888a6e, 0x0000d94031fc3c18, 0x00010260c2a027b1,
            0x0001100629775212, 0x0000b57c9d16a007, 0, 0, 0,
        ]),
        Vector([
            0x00014247c6cc1612, 0x0000b04f31d5f899, 0x0000012c56e27e49,
            0x00006276fa708a10, 0x0001f990cc9e9258, 0, 0, 0,
        ]),
        Vector([
            0x0009fffffffffe6b, 0x0009fffffffffc13, 0x0009fffffffffad3,
            0x0009fffffffff74f, 0x0009fffffffff493, 0, 0, 0,
        ]),
        Vector([
            0x0009fffffffffc77, 0x0009fffffffffbd7, 0x0009fffffffff763,
            0x0009fffffffff4f7, 0x0009fffffffff187, 0, 0, 0,
        ]),
        Vector([
            0x0005ffffffffff0d, 0x0005fffffffffda5, 0x0005fffffffffce5,
            0x0005fffffffffac9, 0x0005fffffffff925, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffffde1, 0x0005fffffffffd81, 0x0005fffffffffad5,
            0x0005fffffffff961, 0x0005fffffffff751, 0, 0, 0,
        ]),
        Vector([
            0x0001b6d2d1d21848, 0x00009f8368907b6d, 0x00011feb41e73f8e,
            0x000043605bc44176, 0x000180d315a4e8b1, 0, 0, 0,
        ]),
        Vector([
            0x0001be8406082907, 0x00005b43d6877762, 0x0000d035e02a8cc9,
            0x0001b998706eba5d, 0x0000518280d606ef, 0, 0, 0,
        ]),
        Vector([
            0x00010e0da82be3b0, 0x0000af37cfc67674, 0x0001229323caffb9,
            0x0001efb1fb7a9c67, 0x0001a09d7aa9fb94, 0, 0, 0,
        ]),
        Vector([
            0x0001047ec907f568, 0x000099c623a585d2, 0x000064fcb84b0794,
            0x0001e4fc4902638c, 0x0001fafe5b47b291, 0, 0, 0,
        ]),
        Vector([
            0x0001db880ced2d66, 0x0001c3aef7008dca, 0x0001920b17e76571,
            0x0001776e6736e838, 0x0000442b559a1960, 0, 0, 0,
        ]),
        Vector([
            0x000031017d1251ca, 0x000118cb892c097e, 0x0001e1575244e443,
            0x00013d7b28908cf2, 0x00018d4b01947be6, 0, 0, 0,
        ]),
        Vector([
            0x0000feb8546b1271, 0x00005f9d8a1448e9, 0x00006fa23f7e0d9b,
            0x00008bed133ab193, 0x0000cd82cb9cf79f, 0, 0, 0,
        ]),
        Vector([
            0x00018e2ef82fc0c3, 0x000010be6d7eeed1, 0x0000bbf29a5d0fcf,
            0x000155ec7b3e6d59, 0x0000fa202645a6f6, 0, 0, 0,
        ]),
        Vector([
            0x00015f0e840fccaa, 0x0000477c46521c94, 0x0001c935c56eb4b0,
            0x0000c879ba0bfa3f, 0x00003bf079d1bcd1, 0, 0, 0,
        ]),
        Vector([
            0x0000a32d5269163b, 0x0000d2afe15cc6f2, 0x0001ee525aebb033,
            0x0001d026f56f528c, 0x00007d25d16bc62f, 0, 0, 0,
        ]),
        Vector([
            0x000036d85ffdd37b, 0x00005be123d97c52, 0x0000142b9cd753e6,
            0x000037ed02ee294e, 0x0000b51569e5e3f6, 0, 0, 0,
        ]),
        Vector([
            0x0001e22e54baf1e6, 0x0001b972f62dc18a, 0x0000c98728cac9c8,
            0x0001c9b89e316ff6, 0x000071e1dc4c3bf2, 0, 0, 0,
        ]),
        Vector([
            0x0001c9771693cabb, 0x00002c4d36270839, 0x000189bc1f891583,
            0x00001c0c6982aaa0, 0x0001b63483958de4, 0, 0, 0,
        ]),
        Vector([
            0x0000ed3a0ebe5103, 0x000000f30001496e, 0x0000a6fe3be3d476,
            0x00006244c820ce88, 0x000043becef7f5a7, 0, 0, 0,
        ]),
        Vector([
            0x00003688e96c34f4, 0x0001d3b2c9d8f6fe, 0x00007643e076e974,
            0x0001e3f3967d53a3, 0x000049cb7c6a6fd3, 0, 0, 0,
        ]),
        Vector([
            0x000112c5f141ae48, 0x0001ff0cfffeb5bd, 0x00015901c41c29d1,
            0x00019dbb37df2f43, 0x0001bc4131080774, 0, 0, 0,
        ]),
        Vector([
            0x0001628b346f052f, 0x0000b0767296302d, 0x0001c5d1ef6fcaa0,
            0x0001f4c10eedc1d9, 0x0001eb4df70ccc73, 0, 0, 0,
        ]),
        Vector([
            0x00013ee70958108d, 0x00013c19e98b058d, 0x00014da77ec8bf57,
            0x000112e21bed8b08, 0x0000dd86eb7a9d4d, 0, 0, 0,
        ]),
        Vector([
            0x0000d323a0f92c1c, 0x0001bbb0e82c9ca8, 0x00019d69822853c2,
            0x0000c685f2507fa4, 0x0001af3fc63419d3, 0, 0, 0,
        ]),
        Vector([
            0x000107b3f0be1c39, 0x0001647912aad37b, 0x0001932d7f38322c,
            0x0001aef11c86fe28, 0x00003eb2bae70104, 0, 0, 0,
        ]),
        Vector([
            0x00014dbf5de3a578, 0x0001f44c1a7b643b, 0x0001a27924781c83,
            0x00004839029ecf78, 0x0001ee9ff299ee60, 0, 0, 0,
        ]),
        Vector([
            0x0000a0d504359bff, 0x00007b48ede51385, 0x0000a4d2bf1169b6,
            0x000182c8c884486b, 0x0001349388f88a0b, 0, 0, 0,
        ]),
        Vector([
            0x00015920510e2cf3, 0x000005d9f2c24d7e, 0x00002ec36dc3f13a,
            0x0001dbe37eb09687, 0x000108b006b30687, 0, 0, 0,
        ]),
        Vector([
            0x0000af957de531a6, 0x0000c25b890d75d3, 0x0001ad96a077496c,
            0x00003e9b9bbddab0, 0x000065b63b83b988, 0, 0, 0,
        ]),
        Vector([0x000fac7fc5f0d022; 8]),
        Vector([0x000fa74f9d2c2745; 8]),
        Vector([0x000b231ad56c44dc; 8]),
        Vector([0x000f9ebd06358f56; 8]),
        Vector([0x0000000000011d69; 8]),
        Vector([0x000f2f3f6eda0855; 8]),
        Vector([0x0007224708ee622e; 8]),
        Vector([0x000bd7c3158eac28; 8]),
        Vector([0x000f0cd88f85e658; 8]),
        Vector([0x000000000002c988; 8]),
        Vector([5; 8]),
        Vector([0x0000001cb3c1594d; 8]),
        Vector([0x0000000000008eb5; 8]),
        Vector([0x000029c01d0797ef; 8]),
        Vector([0x00082c583169ec5d; 8]),
        Vector([0x000a6e729549dd91; 8]),
        Vector([0x000030a17ce53854; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000f82bfa8e93833; 8]),
        Vector([0x00077af76bc23ae8; 8]),
        Vector([0x0000b4a84022674b; 8]),
        Vector([0x000f6e1b89505702; 8]),
        Vector([0x000000000001ac1e; 8]),
        Vector([4; 8]),
        Vector([0x000fd63fe2f86811; 8]),
        Vector([0x0007d3a7ce9613a2; 8]),
        Vector([0x0005918d6ab6226e; 8]),
        Vector([0x000fcf5e831ac7ab; 8]),
        Vector([0x0000000000008eb4; 8]),
        Vector([0x00028b432bf2770f; 8]),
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
vpsrlq zmm1, zmm0, 49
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
vpsrlq zmm2, zmm0, 49
vpandq zmm0, zmm0, zmm28
vpsrlq zmm3, zmm1, 49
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
vpsrlq zmm1, zmm0, 49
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
vpsrlq zmm2, zmm0, 49
vpandq zmm0, zmm0, zmm25
vpsrlq zmm3, zmm1, 49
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
vpsubq zmm1, zmm20, zmm0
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
vpaddq zmm0, zmm0, zmm6
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, zmm30
vpbroadcastq zmm1, [rsi+rax+96]
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpsrlq zmm0, zmm0, 49
vpsubq zmm1, zmm7, zmm6
vpmadd52luq zmm4, zmm0, zmm19
vpaddq zmm0, zmm3, zmm5
vpaddq zmm2, zmm2, zmm4
vmovdqa64 zmm3, zmm31
vpmadd52luq zmm3, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm0, zmm0, zmm2
vpmadd52huq zmm0, zmm3, zmm23
vpsrlq zmm2, zmm0, 49
vpandq zmm0, zmm0, zmm22
vpmadd52luq zmm0, zmm2, zmm21
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpsubq zmm1, zmm20, zmm0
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
vpsubq zmm8, zmm20, zmm6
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
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+208]
vpaddq zmm8, zmm8, zmm1
vpmadd52luq zmm9, zmm1, zmm26
vpmadd52huq zmm10, zmm1, zmm26
vpsrlq zmm0, zmm0, 49
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpaddq zmm6, zmm8, zmm6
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
vpsrlq zmm4, zmm6, 49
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
vpsrlq zmm6, zmm2, 49
vpandq zmm2, zmm2, zmm22
vpaddq zmm0, zmm0, zmm4
vpmadd52luq zmm2, zmm6, zmm21
vpmadd52huq zmm0, zmm5, zmm23
vpsrlq zmm4, zmm0, 49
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
vmovdqa64 zmm2, [rcx+10880]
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
vmovdqa64 zmm11, [rcx+10944]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+10816]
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
vmovdqa64 zmm3, [rcx+10496]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+10752]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rcx+10560]
vpmadd52huq zmm4, zmm15, zmm17
vmovdqa64 zmm18, [rcx+10624]
vpmadd52huq zmm6, zmm15, zmm18
vmovdqa64 zmm19, [rcx+10688]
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
vmovdqa64 zmm2, [rcx+10048]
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
            fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 3],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 3],
                at: &[[Element; 3]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 6]) {
                fp6_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 3]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 3]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 3]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 3]; 2],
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
            let x6 = &mut { *x4 };
            cyclotomic_square(m, x6);
            let x7 = &mut { *x4 };
            fp6_mul(m, x7, x6);
            let x8 = &mut { *x7 };
            fp6_frobenius_3(m, x8);
            let x9 = &mut { *x4 };
            fp6_frobenius_3(m, x9);
            let x10 = &mut { *x7 };
            fp6_mul(m, x10, x6);
            fp6_mul(m, x6, x10);
            let x12 = &mut { *x6 };
            fp6_frobenius_3(m, x12);
            let x13 = &mut { *x10 };
            fp6_frobenius_3(m, x13);
            let x14 = &mut { *x4 };
            fp6_frobenius_1(m, x14);
            let x15 = &mut { *x7 };
            for _ in 0..8 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x10);
            for _ in 0..8 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x9);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x4);
            for _ in 0..2 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x14);
            *f = *x15;
        }

        /// `a = a·b`.
        ///
        /// 63 products in 3 steps, and 17 reductions in 3.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            50, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+512]
vmovdqa64 zmm8, [r10+rax+640]
product 9, 10, 7, 8
vmovdqa64 zmm11, [r9+rax+640]
product 12, 13, 11, 8
vmovdqa64 zmm14, [r10+rax+128]
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 0, 8
vmovdqa64 zmm0, [r10+rax+512]
add_product 9, 10, 11, 0
vmovdqa64 [r8+rax+1408], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 8
add_product 5, 6, 4, 0
vmovdqa64 [r8+rax+1280], zmm9
vmovdqa64 [r8+rax+256], zmm10
product 0, 4, 7, 1
product 7, 8, 11, 1
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 0, 4, 11, 14
vmovdqa64 [r8+rax+1920], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+1792], zmm0
vmovdqa64 [r8+rax+768], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r10+rax+384]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+512]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r10+rax+640]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+1280]
vmovdqa64 zmm14, [rcx+rax+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+1536]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+1408]
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+1664]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 8, 9, 23, 13
vmovdqa64 zmm13, [r10+rax+0]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+2176], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+1792]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+1920]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+2432], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r10+rax+128]
add_product 2, 3, 4, 0
add_product 5, 6, 23, 17
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r10+rax+256]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 23, 10
add_product 5, 6, 1, 7
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2048]; mov edx, 384; call {extend}
lea rsi, [r8+2432]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+128]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r10+rax+256]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+1024]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+2048]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 4, 0
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+2176]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+2304]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 42 products in 3 steps, and 15 reductions in 3.
        #[inline(never)]
        pub(super) fn fp6_square(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            42, ["r9" = a.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm4, [r9+rax+640]
vpsllq zmm5, zmm4, 1
product 6, 7, 4, 4
vmovdqa64 zmm8, [r9+rax+128]
product 9, 10, 8, 1
vmovdqa64 zmm1, [r9+rax+512]
product 11, 12, 1, 5
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 8, 4
vmovdqa64 [r8+rax+1152], zmm6
vmovdqa64 [r8+rax+384], zmm7
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 5, 6, 0, 4
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+256], zmm12
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm5
vmovdqa64 [r8+rax+640], zmm6
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+640], 1
vpsllq zmm6, zmm0, 1
product 7, 8, 0, 4
vmovdqa64 zmm9, [r8+rax+1024]
vmovdqa64 zmm10, [rcx+rax+1536]
add_product 1, 2, 9, 10
product 10, 11, 0, 5
vmovdqa64 zmm0, [r9+rax+0]
product 12, 13, 0, 6
vmovdqa64 zmm14, [rcx+rax+1792]
add_product 7, 8, 14, 9
vmovdqa64 zmm14, [r8+rax+1152]
vmovdqa64 zmm15, [rcx+rax+1664]
add_product 1, 2, 14, 15
add_product 10, 11, 3, 3
vmovdqa64 zmm3, [r8+rax+1280]
vmovdqa64 zmm15, [rcx+rax+2432]
add_product 12, 13, 3, 15
vmovdqa64 zmm15, [rcx+rax+1920]
add_product 7, 8, 14, 15
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 0, 4
vmovdqa64 zmm15, [rcx+rax+2048]
add_product 10, 11, 15, 9
vmovdqa64 zmm9, [r8+rax+1408]
vmovdqa64 zmm15, [rcx+rax+2560]
add_product 12, 13, 9, 15
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+128], zmm8
product 7, 8, 0, 5
vmovdqa64 zmm0, [r9+rax+128]
add_product 1, 2, 0, 6
vmovdqa64 zmm5, [rcx+rax+2176]
add_product 10, 11, 14, 5
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 zmm5, [r9+rax+256]
add_product 7, 8, 5, 6
vmovdqa64 zmm5, [rcx+rax+2688]
add_product 1, 2, 3, 5
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+256], zmm11
add_product 7, 8, 0, 4
vmovdqa64 zmm0, [rcx+rax+2816]
add_product 1, 2, 9, 0
vmovdqa64 zmm0, [rcx+rax+2944]
add_product 7, 8, 3, 0
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 zmm0, [rcx+rax+3072]
add_product 7, 8, 9, 0
vmovdqa64 [r8+rax+2176], zmm7
vmovdqa64 [r8+rax+640], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+1536]; mov edx, 384; call {extend}
lea rsi, [r8+1920]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+128]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+256], 1
product 6, 7, 0, 4
vmovdqa64 zmm4, [r8+rax+768]
vmovdqa64 zmm8, [rcx+rax+1536]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 6, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rax+1920]
add_product 6, 7, 0, 3
vmovdqa64 zmm3, [r8+rax+1536]
vmovdqa64 zmm5, [rcx+rax+2304]
add_product 1, 2, 3, 5
vmovdqa64 zmm3, [rcx+rax+2048]
add_product 8, 9, 3, 4
vmovdqa64 zmm3, [r8+rax+1664]
add_product 6, 7, 3, 5
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+2432], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm0, [r8+rax+1792]
add_product 8, 9, 0, 5
vmovdqa64 [r8+rax+2560], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 14 products in 1 steps, and 6 reductions in 1.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = a.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+3200]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rax+3584]
product 4, 5, 0, 1
vmovdqa64 zmm1, [rcx+rax+3840]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+4096]
product 8, 9, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm10, [rcx+rax+3328]
add_product 2, 3, 1, 10
vmovdqa64 zmm1, [r9+rax+256]
vmovdqa64 zmm10, [rcx+rax+3712]
add_product 4, 5, 1, 10
vmovdqa64 zmm10, [rcx+rax+3968]
add_product 6, 7, 1, 10
vmovdqa64 zmm10, [r9+rax+384]
vmovdqa64 zmm11, [rcx+rax+4224]
add_product 8, 9, 10, 11
vmovdqa64 zmm10, [rcx+rax+3456]
add_product 2, 3, 1, 10
vmovdqa64 [r8+rax+896], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [rcx+rax+4480]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm1, [r9+rax+640]
vmovdqa64 zmm6, [rcx+rax+4352]
add_product 8, 9, 1, 6
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+4736]
product 3, 6, 0, 2
vmovdqa64 zmm0, [rcx+rax+4608]
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [rcx+rax+4864]
add_product 3, 6, 1, 0
vmovdqa64 [r8+rax+1280], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1408], zmm3
vmovdqa64 [r8+rax+640], zmm6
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
vmovdqa64 zmm0, [rcx+rax+4992]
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
        /// 18 products in 3 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            36, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+256]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+1152], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+384], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r9+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1408], 2
vmovdqa64 zmm9, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+5248]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+5376]
add_product 5, 6, 9, 11
vpaddq zmm7, zmm7, zmm4
vmovdqa64 zmm11, [r8+rax+896]
product 12, 13, 11, 8
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+384], zmm13
add_product 2, 3, 1, 9
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1536]; mov edx, 384; call {extend}
lea rsi, [r8+1920]; lea rdi, [r9+256]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1792]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+768]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+1664]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 211 products in 5 steps, and 58 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            166, ["r9" = p.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r9+rax+128]
vpaddq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r9+rax+640]
vmovdqa64 zmm4, [r9+rax+256]
vpaddq zmm5, zmm3, zmm4
vpsllq zmm6, zmm0, 1
product 7, 8, 3, 3
vpsllq zmm9, zmm1, 1
vpsllq zmm2, zmm2, 1
product 10, 11, 5, 5
product 12, 13, 3, 6
product 6, 14, 5, 2
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+384], zmm8
product 2, 5, 4, 9
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 7, 8, 4, 4
vmovdqa64 [r8+rax+2304], zmm6
vmovdqa64 [r8+rax+0], zmm14
vmovdqa64 zmm6, [r9+rax+896]
vpaddq zmm0, zmm0, zmm6
vmovdqa64 zmm9, [r9+rax+1024]
vpaddq zmm3, zmm3, zmm9
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+512], zmm5
vpsllq zmm2, zmm6, 1
product 5, 10, 9, 9
vpsllq zmm0, zmm0, 1
vmovdqa64 [r8+rax+2944], zmm7
vmovdqa64 [r8+rax+640], zmm8
product 7, 8, 3, 3
product 11, 12, 9, 2
product 2, 13, 3, 0
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+1152], zmm10
vpaddq zmm0, zmm1, zmm6
vpaddq zmm1, zmm4, zmm9
vmovdqa64 [r8+rax+3200], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+3328], zmm11
vmovdqa64 [r8+rax+1024], zmm12
vpsllq zmm0, zmm0, 1
product 3, 4, 1, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+768], zmm13
product 2, 5, 1, 0
vmovdqa64 [r8+rax+3712], zmm3
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+1280], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2304]; call {extend}
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [rcx+rax+4992]
vpsubq zmm6, zmm5, zmm0
vpsubq zmm7, zmm0, zmm3
vmovdqa64 zmm8, [r9+rax+640]
vpsubq zmm9, zmm5, zmm8
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 10
product 13, 14, 4, 0
vmovdqa64 zmm15, [r8+rax+2560]
vmovdqa64 zmm16, [rcx+rax+1536]
add_product 1, 2, 15, 16
vpaddq zmm7, zmm8, zmm7
product 17, 18, 0, 6
vmovdqa64 zmm6, [r8+rax+2816]
add_product 11, 12, 6, 16
vmovdqa64 zmm19, [rcx+rax+1792]
add_product 13, 14, 19, 15
vmovdqa64 zmm20, [r8+rax+2688]
vmovdqa64 zmm21, [rcx+rax+1664]
add_product 1, 2, 20, 21
vpaddq zmm7, zmm7, zmm5
add_product 17, 18, 0, 4
vmovdqa64 zmm22, [r8+rax+2944]
add_product 11, 12, 22, 21
vmovdqa64 zmm23, [rcx+rax+1920]
add_product 13, 14, 20, 23
vmovdqa64 [r8+rax+5760], zmm1
vmovdqa64 [r8+rax+1920], zmm2
vmovdqa64 zmm24, [r9+rax+128]
vpsllq zmm25, zmm24, 1
vpsubq zmm26, zmm5, zmm10
add_product 17, 18, 7, 7
vmovdqa64 [r8+rax+4608], zmm11
vmovdqa64 [r8+rax+768], zmm12
product 7, 27, 25, 10
vmovdqa64 [r8+rax+5888], zmm13
vmovdqa64 [r8+rax+2048], zmm14
vpsubq zmm28, zmm10, zmm24
vmovdqa64 zmm29, [r9+rax+256]
vpsubq zmm30, zmm5, zmm29
vmovdqa64 [r8+9728], zmm14
product 31, 14, 10, 26
add_product 17, 18, 8, 4
add_product 7, 27, 19, 6
vpaddq zmm4, zmm29, zmm28
vpaddq zmm26, zmm10, zmm0
vpaddq zmm28, zmm24, zmm3
vpaddq zmm24, zmm29, zmm8
add_product 31, 14, 10, 25
add_product 17, 18, 8, 9
add_product 7, 27, 22, 23
vpaddq zmm4, zmm4, zmm5
product 9, 10, 26, 26
vpsllq zmm8, zmm28, 1
vmovdqa64 zmm3, [rcx+rax+5504]
vpsubq zmm0, zmm3, zmm26
vpsubq zmm28, zmm26, zmm28
vmovdqa64 zmm5, [rcx+rax+2048]
add_product 17, 18, 5, 15
vmovdqa64 [r8+rax+4736], zmm7
vmovdqa64 [r8+rax+896], zmm27
add_product 31, 14, 4, 4
vmovdqa64 zmm4, [r8+rax+2304]
add_product 9, 10, 4, 16
product 15, 16, 8, 26
vmovdqa64 [r8+9792], zmm27
vmovdqa64 zmm27, [rcx+rax+2176]
add_product 17, 18, 20, 27
add_product 31, 14, 29, 25
vmovdqa64 zmm20, [r8+rax+2432]
add_product 9, 10, 20, 21
add_product 15, 16, 19, 4
vmovdqa64 [r8+rax+6016], zmm17
vmovdqa64 [r8+rax+2176], zmm18
vpaddq zmm25, zmm24, zmm28
vpsubq zmm28, zmm3, zmm24
add_product 31, 14, 29, 30
vpsubq zmm9, zmm9, zmm1
vpsubq zmm10, zmm10, zmm2
vpaddq zmm25, zmm25, zmm3
product 30, 29, 26, 0
add_product 15, 16, 20, 23
vpsubq zmm0, zmm9, zmm11
add_product 31, 14, 5, 6
vpsubq zmm6, zmm10, zmm12
vpsrlq zmm9, zmm25, 49
vmovdqa64 zmm10, [rcx+rax+5632]
vpandq zmm25, zmm25, zmm10
vmovdqa64 [r8+rax+3840], zmm0
add_product 30, 29, 26, 8
vmovdqa64 [r8+rax+0], zmm6
vpsubq zmm0, zmm15, zmm13
vmovdqa64 zmm6, [r8+9728]
vpsubq zmm15, zmm16, zmm6
vmovdqa64 zmm16, [rcx+rax+5760]
vpmadd52luq zmm25, zmm9, zmm16
add_product 31, 14, 22, 27
vpsubq zmm0, zmm0, zmm7
vmovdqa64 zmm9, [r8+9792]
vpsubq zmm15, zmm15, zmm9
vmovdqa64 zmm22, [r9+rax+768]
product 26, 9, 22, 22
vmovdqa64 [r8+9856], zmm7
vmovdqa64 zmm7, [r9+rax+896]
vmovdqa64 [r8+9920], zmm12
vpsllq zmm12, zmm7, 1
vmovdqa64 [r8+9984], zmm11
vmovdqa64 zmm11, [rcx+rax+4992]
vpsubq zmm6, zmm11, zmm22
vmovdqa64 [r8+rax+3968], zmm0
vmovdqa64 [r8+rax+128], zmm15
add_product 30, 29, 25, 25
vmovdqa64 [r8+rax+4864], zmm31
vmovdqa64 [r8+rax+1024], zmm14
product 0, 15, 12, 22
vmovdqa64 zmm25, [r8+rax+3328]
vmovdqa64 [r8+10048], zmm13
vmovdqa64 zmm13, [rcx+rax+1536]
add_product 26, 9, 25, 13
vpsubq zmm16, zmm22, zmm7
vmovdqa64 zmm10, [r9+rax+1024]
vmovdqa64 [r8+10112], zmm2
vpsubq zmm2, zmm11, zmm10
add_product 30, 29, 24, 8
vmovdqa64 [r8+10176], zmm1
product 8, 1, 22, 6
add_product 0, 15, 19, 25
vmovdqa64 zmm6, [r8+rax+3456]
add_product 26, 9, 6, 21
add_product 30, 29, 24, 28
vpaddq zmm16, zmm10, zmm16
add_product 8, 1, 22, 12
add_product 0, 15, 6, 23
vmovdqa64 [r8+rax+4992], zmm26
vmovdqa64 [r8+rax+1152], zmm9
vpaddq zmm11, zmm16, zmm11
add_product 30, 29, 5, 4
vpaddq zmm4, zmm22, [r9+rax+384]
vpaddq zmm16, zmm7, [r9+rax+512]
vpaddq zmm24, zmm10, [r9+rax+640]
add_product 8, 1, 11, 11
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+1280], zmm15
product 11, 28, 4, 4
add_product 30, 29, 20, 27
vpsllq zmm20, zmm16, 1
vmovdqa64 [r8+10240], zmm15
vpsubq zmm15, zmm3, zmm4
add_product 8, 1, 10, 12
vpsubq zmm12, zmm4, zmm16
vpsubq zmm16, zmm3, zmm24
vmovdqa64 [r8+10304], zmm16
vmovdqa64 zmm16, [r8+rax+3072]
add_product 11, 28, 16, 13
vpsubq zmm30, zmm30, zmm17
vpsubq zmm29, zmm29, zmm18
vmovdqa64 [r8+10368], zmm18
vmovdqa64 [r8+10432], zmm17
product 18, 17, 20, 4
add_product 8, 1, 10, 2
vpsubq zmm2, zmm30, zmm31
vpsubq zmm29, zmm29, zmm14
vmovdqa64 zmm30, [r8+rax+3200]
add_product 11, 28, 30, 21
vpaddq zmm12, zmm24, zmm12
vmovdqa64 [r8+10496], zmm14
vmovdqa64 [r8+10560], zmm31
product 14, 31, 4, 15
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+256], zmm29
add_product 8, 1, 5, 25
add_product 18, 17, 19, 16
vpsubq zmm2, zmm11, [r8+10176]
vpsubq zmm11, zmm28, [r8+10112]
vpaddq zmm12, zmm12, zmm3
add_product 14, 31, 4, 20
vpaddq zmm4, zmm22, [r9+rax+0]
add_product 8, 1, 6, 27
vpsubq zmm2, zmm2, zmm26
vpsubq zmm6, zmm11, zmm9
add_product 18, 17, 30, 23
vpsrlq zmm11, zmm12, 49
vmovdqa64 zmm15, [rcx+rax+5632]
vpandq zmm12, zmm12, zmm15
vmovdqa64 [r8+rax+4224], zmm2
vmovdqa64 [r8+rax+384], zmm6
product 2, 6, 4, 4
vmovdqa64 [r8+rax+5248], zmm8
vmovdqa64 [r8+rax+1408], zmm1
vmovdqa64 zmm22, [rcx+rax+5760]
vpmadd52luq zmm12, zmm11, zmm22
vpsubq zmm11, zmm18, [r8+10048]
vpsubq zmm17, zmm17, [r8+9728]
vpaddq zmm7, zmm7, [r9+rax+128]
vpsubq zmm18, zmm3, zmm4
vpaddq zmm10, zmm10, [r9+rax+256]
vpsubq zmm11, zmm11, zmm0
vmovdqa64 zmm25, [r8+10240]
vpsubq zmm17, zmm17, zmm25
vmovdqa64 zmm28, [r8+rax+3584]
add_product 2, 6, 28, 13
add_product 14, 31, 12, 12
vmovdqa64 [r8+rax+4352], zmm11
vmovdqa64 [r8+rax+512], zmm17
vpsllq zmm11, zmm7, 1
vpsubq zmm7, zmm4, zmm7
vpsubq zmm12, zmm3, zmm10
product 13, 17, 4, 18
vmovdqa64 zmm18, [r8+rax+3712]
add_product 2, 6, 18, 21
add_product 14, 31, 24, 20
product 20, 21, 11, 4
vpaddq zmm7, zmm10, zmm7
add_product 13, 17, 4, 11
vpsubq zmm2, zmm2, [r8+9984]
vpsubq zmm4, zmm6, [r8+9920]
vmovdqa64 zmm6, [r8+10304]
add_product 14, 31, 24, 6
add_product 20, 21, 19, 28
vpsubq zmm2, zmm2, zmm26
vpsubq zmm4, zmm4, zmm9
vpaddq zmm3, zmm7, zmm3
add_product 14, 31, 5, 16
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+1536], zmm4
add_product 20, 21, 18, 23
vpsrlq zmm2, zmm3, 49
vpandq zmm3, zmm3, zmm15
add_product 14, 31, 30, 27
vpmadd52luq zmm3, zmm2, zmm22
vpsubq zmm2, zmm20, [r8+9856]
vpsubq zmm4, zmm21, [r8+9792]
vpsubq zmm0, zmm2, zmm0
vpsubq zmm2, zmm4, zmm25
vpsubq zmm4, zmm14, [r8+10432]
vpsubq zmm6, zmm31, [r8+10368]
add_product 13, 17, 3, 3
vpsubq zmm3, zmm4, zmm8
vpsubq zmm4, zmm6, zmm1
vmovdqa64 [r8+rax+5504], zmm0
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+4480], zmm3
vmovdqa64 [r8+rax+640], zmm4
add_product 13, 17, 10, 11
add_product 13, 17, 10, 12
add_product 13, 17, 5, 28
add_product 13, 17, 18, 27
vpsubq zmm0, zmm13, [r8+10560]
vpsubq zmm2, zmm17, [r8+10496]
vpsubq zmm0, zmm0, zmm8
vpsubq zmm1, zmm2, zmm1
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+1792], zmm1
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+3840]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5376]
vmovdqa64 zmm1, [rcx+rax+5888]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+5504]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r8+rax+5632]
product 8, 9, 7, 1
vmovdqa64 zmm10, [r8+rax+4608]
product 11, 12, 10, 1
vmovdqa64 zmm10, [r8+rax+4992]
vmovdqa64 zmm13, [rcx+rax+6016]
add_product 2, 3, 10, 13
vmovdqa64 zmm14, [r8+rax+5120]
add_product 5, 6, 14, 13
vmovdqa64 zmm15, [r8+rax+5248]
add_product 8, 9, 15, 13
vmovdqa64 zmm16, [rcx+rax+6144]
add_product 11, 12, 10, 16
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm2, [r8+rax+4736]
product 3, 17, 2, 1
vmovdqa64 [r8+rax+7040], zmm5
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm2, [r8+rax+4864]
product 5, 6, 2, 1
add_product 11, 12, 0, 13
add_product 3, 17, 16, 14
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm8, [r9+rax+128]
vpsllq zmm9, zmm8, 1
vpsllq zmm18, zmm0, 1
vpsubq zmm8, zmm0, zmm8
add_product 5, 6, 16, 15
vmovdqa64 [r8+rax+6144], zmm11
vmovdqa64 [r8+rax+0], zmm12
vpaddq zmm2, zmm2, zmm0
vpaddq zmm11, zmm18, zmm0
add_product 3, 17, 4, 13
vmovdqa64 zmm4, [r9+rax+256]
vpaddq zmm8, zmm8, zmm4
vpsllq zmm12, zmm4, 1
product 16, 18, 0, 2
add_product 5, 6, 7, 13
product 7, 13, 9, 2
vmovdqa64 [r8+rax+6272], zmm3
vmovdqa64 [r8+rax+128], zmm17
vmovdqa64 zmm3, [rcx+rax+6784]
vpsubq zmm11, zmm3, zmm11
vpaddq zmm8, zmm8, [rcx+rax+4992]
vmovdqa64 zmm17, [r8+rax+2816]
vmovdqa64 zmm19, [rcx+rax+6272]
add_product 16, 18, 17, 19
vmovdqa64 [r8+rax+6400], zmm5
vmovdqa64 [r8+rax+256], zmm6
vpaddq zmm5, zmm12, zmm4
vpsllq zmm6, zmm4, 1
vmovdqa64 zmm12, [rcx+rax+6528]
add_product 7, 13, 17, 12
product 12, 19, 8, 8
vmovdqa64 zmm8, [r8+rax+2944]
vmovdqa64 zmm20, [rcx+rax+6400]
add_product 16, 18, 8, 20
vpaddq zmm6, zmm6, zmm4
vpsllq zmm20, [r8+rax+6016], 2
vpsllq zmm21, [r8+rax+5888], 2
vmovdqa64 zmm22, [r8+rax+4480]
vmovdqa64 zmm23, [r8+rax+4352]
vpaddq zmm24, zmm22, zmm23
vmovdqa64 zmm25, [rcx+rax+6656]
add_product 7, 13, 8, 25
vpsubq zmm3, zmm3, zmm6
vpsllq zmm6, zmm12, 1
vpsllq zmm25, zmm19, 1
product 26, 27, 22, 20
add_product 16, 18, 1, 10
vpaddq zmm6, zmm6, zmm12
add_product 7, 13, 1, 14
vpaddq zmm10, zmm25, zmm19
vmovdqa64 zmm12, [rcx+rax+7168]
vpsubq zmm14, zmm12, zmm21
vpsubq zmm12, zmm12, zmm20
vmovdqa64 [r8+rax+7424], zmm26
vmovdqa64 [r8+rax+1280], zmm27
vpaddq zmm19, zmm21, zmm20
vmovdqa64 [r8+rax+6528], zmm16
vmovdqa64 [r8+rax+384], zmm18
add_product 6, 10, 0, 11
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+512], zmm13
vpsrlq zmm0, zmm19, 49
vpandq zmm7, zmm19, [rcx+rax+5632]
product 11, 13, 23, 14
vpmadd52luq zmm7, zmm0, [rcx+rax+5760]
add_product 6, 10, 9, 2
add_product 11, 13, 22, 12
add_product 6, 10, 9, 5
add_product 11, 13, 24, 7
add_product 6, 10, 4, 3
vmovdqa64 [r8+rax+7296], zmm11
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 zmm0, [rcx+rax+6912]
add_product 6, 10, 17, 0
vmovdqa64 zmm0, [rcx+rax+7040]
add_product 6, 10, 8, 0
add_product 6, 10, 1, 15
vmovdqa64 [r8+rax+6784], zmm6
vmovdqa64 [r8+rax+640], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+6144]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6016]
vmovdqa64 zmm1, [r8+rax+7168]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+5888]
vmovdqa64 zmm4, [r8+rax+7040]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+4096]
vmovdqa64 zmm7, [r8+rax+3968]
vpaddq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+4480]
vmovdqa64 zmm10, [r8+rax+6400]
product 11, 12, 9, 10
vmovdqa64 zmm13, [rcx+rax+4992]
vmovdqa64 zmm14, [r8+rax+6272]
vpsubq zmm15, zmm13, zmm14
vpaddq zmm16, zmm2, zmm13
vpaddq zmm17, zmm5, zmm13
vpaddq zmm2, zmm5, zmm2
vpsubq zmm5, zmm13, zmm10
vpaddq zmm13, zmm14, zmm10
vmovdqa64 zmm14, [r8+rax+4352]
vpaddq zmm18, zmm9, zmm14
vpaddq zmm1, zmm0, zmm1
product 19, 20, 14, 15
product 21, 22, 6, 16
vmovdqa64 zmm23, [rcx+rax+5504]
vpsubq zmm17, zmm23, zmm17
vpsubq zmm23, zmm23, zmm16
vpaddq zmm2, zmm2, [rcx+rax+7296]
vmovdqa64 [r8+rax+7936], zmm11
vmovdqa64 [r8+rax+384], zmm12
product 11, 12, 1, 16
product 16, 24, 7, 17
vmovdqa64 [r8+rax+7680], zmm21
vmovdqa64 [r8+rax+128], zmm22
add_product 19, 20, 9, 5
vpaddq zmm4, zmm3, zmm4
vmovdqa64 zmm7, [r8+rax+6784]
product 21, 22, 7, 10
vmovdqa64 [r8+rax+8192], zmm11
add_product 16, 24, 6, 23
vmovdqa64 [r8+rax+640], zmm12
vpaddq zmm6, zmm4, zmm1
add_product 19, 20, 18, 13
product 10, 11, 4, 17
vmovdqa64 [r8+rax+8448], zmm21
vmovdqa64 [r8+rax+896], zmm22
add_product 16, 24, 8, 2
vmovdqa64 zmm4, [r8+rax+6656]
vpaddq zmm8, zmm7, zmm4
product 12, 17, 4, 15
vmovdqa64 [r8+rax+7808], zmm19
vmovdqa64 [r8+rax+256], zmm20
add_product 10, 11, 1, 23
vpsllq zmm1, [r8+rax+5760], 2
vmovdqa64 [r8+rax+7552], zmm16
vmovdqa64 [r8+rax+0], zmm24
vpsllq zmm3, zmm3, 2
vmovdqa64 zmm4, [r8+rax+4224]
vpaddq zmm15, zmm14, zmm4
vpsllq zmm0, zmm0, 2
add_product 12, 17, 7, 5
product 5, 7, 4, 1
add_product 10, 11, 6, 2
vmovdqa64 zmm2, [rcx+rax+7168]
vpsubq zmm6, zmm2, zmm1
vpsubq zmm16, zmm2, zmm3
vpaddq zmm18, zmm1, zmm3
vpsubq zmm2, zmm2, zmm0
add_product 12, 17, 8, 13
vmovdqa64 zmm8, [r8+rax+7296]
vmovdqa64 zmm13, [rcx+rax+1536]
add_product 5, 7, 8, 13
vmovdqa64 [r8+rax+8064], zmm10
vmovdqa64 [r8+rax+512], zmm11
vpsrlq zmm10, zmm18, 49
vmovdqa64 zmm11, [rcx+rax+5632]
vpandq zmm13, zmm18, zmm11
product 18, 19, 4, 6
vmovdqa64 [r8+rax+8320], zmm12
vmovdqa64 [r8+rax+768], zmm17
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [rcx+rax+5760]
vpmadd52luq zmm13, zmm10, zmm1
vmovdqa64 zmm10, [r8+rax+7424]
vmovdqa64 zmm12, [rcx+rax+1664]
add_product 5, 7, 10, 12
vpaddq zmm12, zmm4, zmm9
vpsrlq zmm17, zmm0, 49
vpandq zmm0, zmm0, zmm11
add_product 18, 19, 14, 16
product 11, 16, 4, 6
vpmadd52luq zmm0, zmm17, zmm1
vmovdqa64 [r8+rax+8576], zmm5
vmovdqa64 [r8+rax+1024], zmm7
add_product 18, 19, 15, 13
add_product 11, 16, 14, 3
vmovdqa64 zmm1, [rcx+rax+1792]
add_product 18, 19, 1, 8
add_product 11, 16, 9, 2
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 18, 19, 10, 1
add_product 11, 16, 12, 0
vmovdqa64 [r8+rax+8704], zmm18
vmovdqa64 [r8+rax+1152], zmm19
vmovdqa64 zmm0, [rcx+rax+2048]
add_product 11, 16, 0, 8
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 11, 16, 10, 0
vmovdqa64 [r8+rax+8832], zmm11
vmovdqa64 [r8+rax+1280], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7552]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+7552]; mov edx, 1024; call {extend}
lea rsi, [r8+8576]; lea rdi, [r9+768]; mov edx, 384; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5760]
vmovdqa64 zmm1, [r8+rax+6912]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vmovdqa64 zmm6, [r8+rax+5888]
vmovdqa64 zmm7, [r8+rax+7040]
vpsubq zmm8, zmm6, zmm7
vmovdqa64 zmm9, [r8+rax+3968]
vmovdqa64 zmm10, [r8+rax+3840]
vpaddq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+6272]
vpaddq zmm13, zmm4, zmm12
vmovdqa64 zmm14, [r8+rax+4352]
vmovdqa64 zmm15, [r8+rax+4224]
vpaddq zmm16, zmm14, zmm15
vmovdqa64 zmm17, [r8+rax+6016]
vmovdqa64 zmm18, [r8+rax+7168]
vpsubq zmm19, zmm17, zmm18
vmovdqa64 zmm20, [r8+rax+4096]
vpaddq zmm21, zmm10, zmm20
vpaddq zmm22, zmm2, zmm3
vpsubq zmm23, zmm3, zmm12
vpaddq zmm24, zmm8, zmm3
vpaddq zmm8, zmm2, zmm8
vmovdqa64 zmm25, [rcx+rax+7296]
vpsubq zmm26, zmm25, zmm13
vmovdqa64 zmm27, [r8+rax+6400]
vpaddq zmm28, zmm4, zmm27
vpaddq zmm29, zmm19, zmm3
vpaddq zmm2, zmm2, zmm19
product 19, 30, 10, 22
vmovdqa64 zmm31, [rcx+rax+5504]
vmovdqa64 [r8+9728], zmm13
vpsubq zmm13, zmm31, zmm22
vpsubq zmm27, zmm31, zmm24
vpaddq zmm8, zmm8, zmm25
vpsubq zmm29, zmm31, zmm29
vpaddq zmm2, zmm2, zmm25
vmovdqa64 zmm31, [r8+rax+4480]
vmovdqa64 [r8+9792], zmm23
vpaddq zmm23, zmm15, zmm31
vpsubq zmm25, zmm25, zmm28
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+9856], zmm28
product 1, 28, 10, 13
vmovdqa64 [r8+9920], zmm25
vmovdqa64 zmm25, [r8+rax+7552]
vmovdqa64 [r8+9984], zmm23
vmovdqa64 zmm23, [rcx+rax+1536]
add_product 19, 30, 25, 23
product 31, 3, 10, 13
vmovdqa64 [r8+10048], zmm26
product 10, 26, 0, 22
add_product 1, 28, 9, 27
vmovdqa64 zmm22, [r8+rax+7680]
vmovdqa64 [r8+10112], zmm27
vmovdqa64 zmm27, [rcx+rax+1664]
add_product 19, 30, 22, 27
add_product 31, 3, 9, 24
vmovdqa64 zmm9, [r8+rax+8064]
add_product 10, 26, 9, 23
add_product 1, 28, 11, 8
add_product 19, 30, 15, 5
add_product 31, 3, 20, 29
vmovdqa64 zmm11, [r8+rax+8192]
add_product 10, 26, 11, 27
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 1, 28, 20, 25
vmovdqa64 [r8+10176], zmm5
vmovdqa64 zmm5, [r8+rax+7808]
vmovdqa64 zmm11, [rcx+rax+7424]
add_product 19, 30, 5, 11
add_product 31, 3, 21, 2
vmovdqa64 zmm11, [r8+rax+6528]
add_product 10, 26, 11, 4
vmovdqa64 zmm21, [rcx+rax+1920]
add_product 1, 28, 22, 21
vmovdqa64 [r8+10240], zmm2
vmovdqa64 zmm2, [r8+rax+7936]
vmovdqa64 zmm21, [rcx+rax+7552]
add_product 19, 30, 2, 21
vmovdqa64 zmm21, [rcx+rax+2048]
add_product 31, 3, 21, 25
vmovdqa64 zmm25, [r8+rax+8320]
add_product 10, 26, 25, 23
add_product 1, 28, 15, 4
vmovdqa64 [r8+rax+8960], zmm19
vmovdqa64 [r8+rax+0], zmm30
vpaddq zmm6, zmm6, zmm7
vmovdqa64 zmm7, [r8+rax+6656]
vpaddq zmm19, zmm11, zmm7
vmovdqa64 zmm23, [rcx+rax+2176]
add_product 31, 3, 22, 23
vmovdqa64 zmm22, [r8+rax+8448]
add_product 10, 26, 22, 27
add_product 1, 28, 14, 12
vpaddq zmm27, zmm0, zmm6
product 30, 22, 0, 13
add_product 31, 3, 15, 4
vmovdqa64 [r8+rax+9344], zmm10
vmovdqa64 [r8+rax+384], zmm26
vpaddq zmm4, zmm17, zmm18
vmovdqa64 zmm10, [r8+10048]
add_product 1, 28, 16, 10
vmovdqa64 zmm10, [rcx+rax+4992]
vmovdqa64 zmm15, [r8+rax+6784]
vpsubq zmm10, zmm10, zmm15
vmovdqa64 zmm16, [r8+10112]
add_product 30, 22, 6, 16
vmovdqa64 zmm16, [r8+9792]
add_product 31, 3, 14, 16
vpaddq zmm14, zmm0, zmm4
vpaddq zmm15, zmm11, zmm15
product 17, 18, 0, 13
vmovdqa64 zmm0, [rcx+rax+7680]
add_product 1, 28, 5, 0
add_product 30, 22, 27, 8
vmovdqa64 zmm0, [r8+rax+4480]
vmovdqa64 zmm8, [r8+rax+6400]
add_product 31, 3, 0, 8
add_product 17, 18, 24, 6
vmovdqa64 zmm0, [rcx+rax+7808]
add_product 1, 28, 0, 2
add_product 30, 22, 20, 9
vmovdqa64 zmm0, [r8+9984]
vmovdqa64 zmm6, [r8+9920]
add_product 31, 3, 0, 6
add_product 17, 18, 4, 29
vmovdqa64 [r8+rax+9088], zmm1
vmovdqa64 [r8+rax+128], zmm28
vmovdqa64 zmm0, [r8+rax+8192]
vmovdqa64 zmm1, [rcx+rax+1920]
add_product 30, 22, 0, 1
vmovdqa64 zmm4, [rcx+rax+7936]
add_product 31, 3, 5, 4
vmovdqa64 zmm4, [r8+10240]
add_product 17, 18, 14, 4
vmovdqa64 zmm4, [r8+10176]
add_product 30, 22, 11, 4
vmovdqa64 zmm5, [rcx+rax+8064]
add_product 31, 3, 5, 2
add_product 17, 18, 21, 9
add_product 30, 22, 7, 16
vmovdqa64 [r8+rax+9216], zmm31
vmovdqa64 [r8+rax+256], zmm3
add_product 17, 18, 0, 23
vmovdqa64 zmm0, [r8+9728]
add_product 30, 22, 19, 0
add_product 17, 18, 11, 4
add_product 30, 22, 20, 25
add_product 17, 18, 12, 7
vmovdqa64 zmm0, [r8+rax+8448]
add_product 30, 22, 0, 1
add_product 17, 18, 8, 10
vmovdqa64 [r8+rax+9472], zmm30
vmovdqa64 [r8+rax+512], zmm22
vmovdqa64 zmm1, [r8+9856]
add_product 17, 18, 15, 1
add_product 17, 18, 21, 25
add_product 17, 18, 0, 23
vmovdqa64 [r8+rax+9600], zmm17
vmovdqa64 [r8+rax+640], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+8960]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 23 products in 3 steps, and 12 reductions in 3.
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
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r10+rax+128]
product 9, 10, 8, 0
vmovdqa64 zmm11, [r9+rax+128]
product 12, 13, 11, 5
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 0, 5
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+384], zmm7
add_product 9, 10, 11, 1
add_product 12, 13, 4, 8
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+640], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+768], zmm12
vmovdqa64 [r8+rax+128], zmm13
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [r8+rax+1152]
product 6, 7, 1, 5
vmovdqa64 zmm8, [r9+rax+128]
vmovdqa64 zmm9, [r10+rax+128]
product 10, 11, 8, 9
vpaddq zmm0, zmm4, zmm0
product 4, 12, 8, 9
vmovdqa64 zmm8, [r8+rax+1024]
vmovdqa64 zmm9, [rcx+rax+5376]
add_product 2, 3, 8, 9
vmovdqa64 zmm9, [r9+rax+0]
product 13, 14, 9, 0
vmovdqa64 zmm0, [rcx+rax+5248]
add_product 6, 7, 8, 0
add_product 2, 3, 5, 0
add_product 13, 14, 1, 8
vpaddq zmm0, zmm10, zmm6
vpaddq zmm1, zmm11, zmm7
vpsubq zmm4, zmm4, zmm6
vpsubq zmm5, zmm12, zmm7
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+256], zmm1
vmovdqa64 [r8+rax+1408], zmm13
vmovdqa64 [r8+rax+128], zmm14
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+384], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vmovdqa64 zmm1, [r8+rax+1280]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+640]
vmovdqa64 zmm3, [r8+rax+1664]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1536]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+768]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+1408]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1920], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+256], zmm10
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
        /// 357 products in 6 steps, and 78 reductions in 6.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            221, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+4992]
vmovdqa64 zmm5, [r10+rax+128]
vpsubq zmm6, zmm4, zmm5
vpsubq zmm7, zmm4, zmm1
vpaddq zmm5, zmm5, zmm1
vmovdqa64 zmm8, [r9+rax+128]
vpaddq zmm9, zmm0, zmm8
vmovdqa64 zmm10, [r9+rax+640]
vmovdqa64 zmm11, [r10+rax+640]
product 12, 13, 10, 11
product 14, 15, 8, 6
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 zmm2, [r10+rax+512]
vpsubq zmm3, zmm4, zmm2
vpsubq zmm16, zmm4, zmm11
vpaddq zmm2, zmm2, zmm11
vmovdqa64 zmm17, [r9+rax+512]
vpaddq zmm18, zmm10, zmm17
vmovdqa64 zmm19, [r9+rax+1024]
vmovdqa64 zmm20, [r10+rax+1024]
product 21, 22, 19, 20
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+384], zmm13
add_product 14, 15, 0, 7
product 12, 13, 17, 3
vmovdqa64 zmm23, [r10+rax+896]
vpsubq zmm24, zmm4, zmm23
vpsubq zmm4, zmm4, zmm20
vmovdqa64 [r8+rax+3328], zmm21
vmovdqa64 [r8+rax+640], zmm22
vpaddq zmm21, zmm23, zmm20
vmovdqa64 zmm22, [r9+rax+896]
vpaddq zmm23, zmm19, zmm22
product 25, 26, 0, 11
add_product 14, 15, 9, 5
add_product 12, 13, 10, 16
product 27, 28, 22, 24
vmovdqa64 [r8+rax+3584], zmm25
vmovdqa64 [r8+rax+896], zmm26
product 25, 26, 8, 3
vmovdqa64 [r8+rax+2688], zmm14
vmovdqa64 [r8+rax+0], zmm15
add_product 12, 13, 18, 2
add_product 27, 28, 19, 4
product 14, 15, 10, 1
add_product 25, 26, 0, 16
vmovdqa64 [r8+rax+2944], zmm12
vmovdqa64 [r8+rax+256], zmm13
product 12, 13, 17, 6
add_product 27, 28, 23, 21
vmovdqa64 [r8+rax+3840], zmm14
vmovdqa64 [r8+rax+1152], zmm15
add_product 25, 26, 9, 2
product 14, 15, 0, 20
add_product 12, 13, 10, 7
vmovdqa64 [r8+rax+3200], zmm27
vmovdqa64 [r8+rax+512], zmm28
product 27, 28, 8, 24
vmovdqa64 [r8+rax+3456], zmm25
vmovdqa64 [r8+rax+768], zmm26
vmovdqa64 [r8+rax+4096], zmm14
vmovdqa64 [r8+rax+1408], zmm15
product 8, 14, 19, 1
add_product 12, 13, 5, 18
add_product 27, 28, 0, 4
product 0, 1, 22, 6
vmovdqa64 [r8+rax+4352], zmm8
vmovdqa64 [r8+rax+1664], zmm14
product 6, 8, 10, 20
vmovdqa64 [r8+rax+3712], zmm12
vmovdqa64 [r8+rax+1024], zmm13
add_product 27, 28, 9, 21
add_product 0, 1, 19, 7
product 7, 9, 17, 24
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1920], zmm8
product 6, 8, 19, 11
vmovdqa64 [r8+rax+3968], zmm27
vmovdqa64 [r8+rax+1280], zmm28
add_product 0, 1, 5, 23
add_product 7, 9, 10, 4
product 4, 5, 22, 3
vmovdqa64 [r8+rax+4864], zmm6
vmovdqa64 [r8+rax+2176], zmm8
vmovdqa64 [r8+rax+4224], zmm0
vmovdqa64 [r8+rax+1536], zmm1
add_product 7, 9, 18, 21
add_product 4, 5, 19, 16
vmovdqa64 [r8+rax+4480], zmm7
vmovdqa64 [r8+rax+1792], zmm9
add_product 4, 5, 2, 23
vmovdqa64 [r8+rax+4736], zmm4
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2688]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+2688]; call {extend}
// 21 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+4992]
vpsubq zmm5, zmm4, zmm1
vmovdqa64 zmm6, [r10+rax+128]
vpsubq zmm7, zmm4, zmm6
vpaddq zmm8, zmm1, zmm6
vmovdqa64 zmm9, [r9+rax+128]
vpaddq zmm10, zmm0, zmm9
vmovdqa64 zmm11, [r10+rax+256]
vpsubq zmm12, zmm4, zmm11
vpaddq zmm13, zmm1, zmm11
vmovdqa64 zmm14, [r9+rax+256]
vpaddq zmm15, zmm0, zmm14
vmovdqa64 zmm16, [r9+rax+768]
vmovdqa64 zmm17, [r10+rax+768]
product 18, 19, 16, 17
product 20, 21, 0, 5
vmovdqa64 zmm22, [r8+rax+2688]
vmovdqa64 zmm23, [rcx+rax+1536]
add_product 2, 3, 22, 23
product 24, 25, 0, 5
vmovdqa64 zmm26, [r8+rax+3200]
add_product 18, 19, 26, 23
add_product 20, 21, 9, 7
vmovdqa64 zmm27, [r8+rax+2816]
vmovdqa64 zmm28, [rcx+rax+1664]
add_product 2, 3, 27, 28
add_product 24, 25, 9, 6
vmovdqa64 zmm29, [r8+rax+3328]
add_product 18, 19, 29, 28
add_product 20, 21, 10, 8
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+1152], zmm3
vpsubq zmm2, zmm4, zmm17
vmovdqa64 zmm3, [r10+rax+896]
vpsubq zmm30, zmm4, zmm3
add_product 24, 25, 14, 12
vmovdqa64 [r8+rax+6528], zmm18
vmovdqa64 [r8+rax+1536], zmm19
vpaddq zmm18, zmm17, zmm3
vmovdqa64 zmm19, [r9+rax+896]
vpaddq zmm31, zmm16, zmm19
vmovdqa64 [r8+12672], zmm12
vmovdqa64 zmm12, [rcx+rax+1792]
add_product 20, 21, 12, 22
vmovdqa64 [r8+12736], zmm7
product 11, 7, 16, 2
add_product 24, 25, 15, 13
vmovdqa64 [r8+12800], zmm13
vmovdqa64 zmm13, [r10+rax+1024]
vmovdqa64 [r8+12864], zmm8
vpsubq zmm8, zmm4, zmm13
vpaddq zmm13, zmm17, zmm13
vmovdqa64 zmm6, [r9+rax+1024]
vmovdqa64 [r8+12928], zmm15
vpaddq zmm15, zmm16, zmm6
product 14, 1, 16, 2
vmovdqa64 [r8+12992], zmm2
vmovdqa64 zmm2, [rcx+rax+1920]
add_product 20, 21, 27, 2
add_product 11, 7, 19, 30
vmovdqa64 [r8+13056], zmm30
vmovdqa64 zmm30, [rcx+rax+2048]
add_product 24, 25, 30, 22
add_product 14, 1, 19, 3
vmovdqa64 [r8+rax+6272], zmm20
vmovdqa64 [r8+rax+1280], zmm21
vmovdqa64 zmm20, [r10+rax+384]
product 21, 22, 20, 0
add_product 11, 7, 31, 18
vmovdqa64 zmm3, [rcx+rax+2176]
add_product 24, 25, 27, 3
add_product 14, 1, 6, 8
vmovdqa64 zmm27, [r8+rax+3456]
add_product 21, 22, 27, 23
add_product 11, 7, 12, 26
vmovdqa64 [r8+rax+6400], zmm24
vmovdqa64 [r8+rax+1408], zmm25
vpsubq zmm24, zmm4, zmm20
vmovdqa64 zmm25, [r10+rax+512]
vpsubq zmm6, zmm4, zmm25
add_product 14, 1, 15, 13
vmovdqa64 [r8+13120], zmm15
vmovdqa64 zmm15, [r8+rax+3584]
add_product 21, 22, 15, 28
add_product 11, 7, 29, 2
vmovdqa64 [r8+13184], zmm13
vpaddq zmm13, zmm20, zmm25
vmovdqa64 [r8+13248], zmm8
vmovdqa64 zmm8, [r9+rax+512]
vmovdqa64 [r8+13312], zmm31
vmovdqa64 zmm31, [r9+rax+384]
vmovdqa64 [r8+13376], zmm18
vpaddq zmm18, zmm8, zmm31
product 19, 8, 0, 24
add_product 14, 1, 30, 26
add_product 21, 22, 31, 5
vmovdqa64 [r8+rax+6656], zmm11
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 zmm7, [rcx+rax+5504]
vpsubq zmm11, zmm7, zmm18
vmovdqa64 zmm26, [r10+rax+640]
vpsubq zmm4, zmm4, zmm26
add_product 19, 8, 9, 6
add_product 14, 1, 29, 3
vmovdqa64 zmm29, [r8+rax+3712]
vmovdqa64 [r8+13440], zmm18
vmovdqa64 zmm18, [rcx+rax+7424]
add_product 21, 22, 29, 18
vpaddq zmm18, zmm20, zmm26
vmovdqa64 zmm26, [r9+rax+640]
vmovdqa64 [r8+13504], zmm6
vpaddq zmm6, zmm31, zmm26
product 20, 26, 0, 24
add_product 19, 8, 13, 10
vmovdqa64 [r8+rax+6784], zmm14
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 zmm1, [r8+rax+3840]
vmovdqa64 zmm14, [rcx+rax+7552]
add_product 21, 22, 1, 14
vpsubq zmm7, zmm7, zmm6
vmovdqa64 [r8+13568], zmm6
product 14, 6, 0, 17
add_product 20, 26, 9, 25
add_product 19, 8, 12, 27
vmovdqa64 [r8+rax+4992], zmm21
vmovdqa64 [r8+rax+0], zmm22
vmovdqa64 zmm21, [r10+rax+0]
product 22, 25, 16, 21
vmovdqa64 [r8+13632], zmm13
vmovdqa64 zmm13, [r8+rax+3968]
add_product 14, 6, 13, 23
vmovdqa64 [r8+13696], zmm24
vmovdqa64 zmm24, [r9+rax+256]
add_product 20, 26, 24, 4
add_product 19, 8, 15, 2
vmovdqa64 [r8+13760], zmm4
vmovdqa64 zmm4, [r8+rax+4224]
add_product 22, 25, 4, 23
vmovdqa64 zmm23, [r8+rax+4096]
add_product 14, 6, 23, 28
vmovdqa64 zmm17, [r8+12928]
add_product 20, 26, 18, 17
add_product 19, 8, 31, 21
vmovdqa64 [r8+13824], zmm18
vmovdqa64 zmm18, [r8+rax+4352]
add_product 22, 25, 18, 28
vmovdqa64 zmm28, [r8+12992]
product 17, 24, 0, 28
add_product 20, 26, 30, 27
vmovdqa64 zmm27, [r9+rax+512]
vmovdqa64 zmm30, [r10+rax+128]
add_product 19, 8, 27, 30
vpaddq zmm30, zmm14, zmm22
vmovdqa64 [r8+13888], zmm22
vpaddq zmm22, zmm6, zmm25
vmovdqa64 [r8+13952], zmm25
vmovdqa64 [r8+14016], zmm6
product 25, 6, 16, 5
vmovdqa64 [r8+14080], zmm14
vmovdqa64 zmm14, [r8+13056]
add_product 17, 24, 9, 14
add_product 20, 26, 15, 3
vmovdqa64 zmm15, [r8+12864]
add_product 19, 8, 15, 11
vmovdqa64 [r8+rax+6912], zmm30
vmovdqa64 [r8+rax+1920], zmm22
vmovdqa64 zmm11, [r9+rax+896]
vmovdqa64 zmm22, [r8+12736]
add_product 25, 6, 11, 22
vmovdqa64 zmm30, [r8+13376]
add_product 17, 24, 10, 30
add_product 20, 26, 31, 21
vmovdqa64 zmm10, [rcx+rax+7680]
add_product 19, 8, 29, 10
vmovdqa64 zmm10, [r8+13312]
add_product 25, 6, 15, 10
add_product 17, 24, 12, 13
add_product 20, 26, 27, 22
vmovdqa64 zmm15, [rcx+rax+7808]
add_product 19, 8, 15, 1
add_product 25, 6, 12, 4
add_product 17, 24, 23, 2
vmovdqa64 zmm15, [r9+rax+640]
vmovdqa64 zmm21, [r10+rax+256]
add_product 20, 26, 15, 21
vmovdqa64 [r8+rax+5120], zmm19
vmovdqa64 [r8+rax+128], zmm8
product 8, 19, 0, 28
add_product 25, 6, 18, 2
product 0, 21, 16, 5
vmovdqa64 zmm5, [r8+12800]
add_product 20, 26, 5, 7
vmovdqa64 zmm7, [r10+rax+896]
add_product 8, 19, 9, 7
vpaddq zmm9, zmm17, zmm25
vpaddq zmm22, zmm24, zmm6
vmovdqa64 zmm2, [r8+14080]
vpsubq zmm2, zmm2, [r8+13888]
vmovdqa64 zmm15, [r8+14016]
vpsubq zmm15, zmm15, [r8+13952]
vmovdqa64 zmm12, [r10+rax+128]
add_product 0, 21, 11, 12
vmovdqa64 zmm12, [rcx+rax+7936]
add_product 20, 26, 29, 12
vmovdqa64 [r8+rax+7040], zmm9
vmovdqa64 [r8+rax+2048], zmm22
vmovdqa64 zmm9, [r9+rax+256]
vmovdqa64 zmm12, [r8+13248]
add_product 8, 19, 9, 12
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+384], zmm15
vmovdqa64 zmm2, [r9+rax+1024]
vmovdqa64 zmm9, [r8+12672]
add_product 0, 21, 2, 9
vmovdqa64 zmm9, [rcx+rax+8064]
add_product 20, 26, 9, 1
vpsubq zmm1, zmm17, zmm25
vpsubq zmm6, zmm24, zmm6
vmovdqa64 zmm9, [r8+12928]
vmovdqa64 zmm15, [r8+13184]
add_product 8, 19, 9, 15
vmovdqa64 zmm9, [r10+rax+768]
product 17, 22, 31, 9
vmovdqa64 zmm9, [r8+13120]
add_product 0, 21, 5, 9
vmovdqa64 [r8+rax+5248], zmm20
vmovdqa64 [r8+rax+256], zmm26
vmovdqa64 [r8+rax+5504], zmm1
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 19, 1, 13
vmovdqa64 zmm5, [r8+rax+4480]
vmovdqa64 zmm6, [rcx+rax+1536]
add_product 17, 22, 5, 6
add_product 0, 21, 1, 4
vmovdqa64 zmm4, [r10+rax+384]
product 13, 20, 16, 4
add_product 8, 19, 23, 3
vmovdqa64 zmm4, [r8+rax+4608]
vmovdqa64 zmm23, [rcx+rax+1664]
add_product 17, 22, 4, 23
add_product 0, 21, 18, 3
vmovdqa64 zmm18, [r8+rax+4736]
add_product 13, 20, 18, 6
product 6, 24, 31, 28
vmovdqa64 zmm25, [r8+13696]
product 26, 29, 16, 25
vpaddq zmm3, zmm8, zmm0
vpaddq zmm1, zmm19, zmm21
vpsubq zmm0, zmm8, zmm0
vpsubq zmm8, zmm19, zmm21
vmovdqa64 zmm19, [r8+rax+4864]
add_product 13, 20, 19, 23
vmovdqa64 [r8+rax+7168], zmm3
vmovdqa64 [r8+rax+2176], zmm1
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+640], zmm8
add_product 6, 24, 27, 14
vmovdqa64 zmm0, [r8+13504]
add_product 26, 29, 11, 0
vpaddq zmm0, zmm17, zmm13
vpaddq zmm1, zmm22, zmm20
product 3, 8, 31, 28
product 14, 21, 16, 25
vmovdqa64 [r8+rax+7296], zmm0
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 zmm0, [r8+13440]
add_product 6, 24, 0, 30
vmovdqa64 zmm0, [r8+13632]
add_product 26, 29, 0, 10
add_product 3, 8, 27, 7
vmovdqa64 zmm0, [r10+rax+512]
add_product 14, 21, 11, 0
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 6, 24, 0, 5
add_product 26, 29, 0, 18
vmovdqa64 zmm0, [r9+rax+640]
add_product 3, 8, 0, 12
vmovdqa64 zmm0, [r8+13760]
add_product 14, 21, 2, 0
vmovdqa64 zmm0, [rcx+rax+1920]
add_product 6, 24, 4, 0
add_product 26, 29, 19, 0
vmovdqa64 zmm0, [r8+13568]
add_product 3, 8, 0, 15
vmovdqa64 zmm0, [r8+13824]
add_product 14, 21, 0, 9
vpsubq zmm0, zmm17, zmm13
vpsubq zmm1, zmm22, zmm20
vpaddq zmm2, zmm6, zmm26
vpaddq zmm7, zmm24, zmm29
vpsubq zmm6, zmm6, zmm26
vpsubq zmm9, zmm24, zmm29
vmovdqa64 zmm10, [rcx+rax+2048]
add_product 3, 8, 10, 5
vmovdqa64 [r8+rax+7424], zmm2
vmovdqa64 [r8+rax+2432], zmm7
add_product 14, 21, 10, 18
vmovdqa64 [r8+rax+5760], zmm0
vmovdqa64 [r8+rax+768], zmm1
vmovdqa64 [r8+rax+5888], zmm6
vmovdqa64 [r8+rax+896], zmm9
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 3, 8, 4, 0
add_product 14, 21, 19, 0
vpaddq zmm0, zmm3, zmm14
vpaddq zmm1, zmm8, zmm21
vpsubq zmm2, zmm3, zmm14
vpsubq zmm3, zmm8, zmm21
vmovdqa64 [r8+rax+7552], zmm0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+6016], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4992]; lea rdi, [r8+0]; mov edx, 2688; call {divide}
lea rdi, [r8+4992]; call {extend}
// 15 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6144]
vmovdqa64 zmm1, [rcx+rax+5888]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+6272]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r8+rax+6400]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm8, zmm0, 1
vpsllq zmm9, zmm0, 1
vmovdqa64 zmm10, [r10+rax+128]
vpsllq zmm11, zmm10, 1
vpaddq zmm12, zmm0, zmm10
vmovdqa64 zmm13, [r8+rax+6528]
vmovdqa64 zmm14, [rcx+rax+6144]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r8+rax+6656]
add_product 4, 5, 15, 14
vmovdqa64 zmm16, [r8+rax+6784]
add_product 6, 7, 16, 14
vpaddq zmm8, zmm8, zmm0
vpaddq zmm9, zmm9, zmm0
vpaddq zmm11, zmm11, zmm10
vmovdqa64 zmm14, [r9+rax+128]
vmovdqa64 zmm17, [r9+rax+0]
vpaddq zmm18, zmm14, zmm17
vmovdqa64 zmm19, [r8+rax+6912]
vmovdqa64 zmm20, [rcx+rax+6016]
add_product 2, 3, 19, 20
vmovdqa64 zmm21, [r8+rax+7040]
add_product 4, 5, 21, 20
vmovdqa64 zmm22, [r8+rax+7168]
add_product 6, 7, 22, 20
product 23, 24, 17, 8
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rax+6784]
vpsubq zmm3, zmm2, zmm9
vpsubq zmm8, zmm2, zmm11
vmovdqa64 [r8+rax+7808], zmm4
vmovdqa64 [r8+rax+128], zmm5
product 4, 5, 12, 18
vmovdqa64 [r8+rax+7936], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm6, [r8+rax+2688]
vmovdqa64 zmm7, [rcx+rax+6272]
add_product 23, 24, 6, 7
vpsllq zmm7, zmm10, 1
vmovdqa64 zmm9, [r10+rax+256]
vpsllq zmm11, zmm9, 1
vpaddq zmm25, zmm0, zmm9
vmovdqa64 zmm26, [r9+rax+256]
vpaddq zmm27, zmm17, zmm26
vmovdqa64 zmm28, [r10+rax+384]
product 29, 30, 28, 17
vpsllq zmm31, zmm4, 1
vpsllq zmm22, zmm5, 1
vpaddq zmm7, zmm7, zmm10
vpaddq zmm11, zmm11, zmm9
vmovdqa64 zmm21, [r8+rax+2816]
vmovdqa64 [r8+12672], zmm12
vmovdqa64 zmm12, [rcx+rax+6400]
add_product 23, 24, 21, 12
vpaddq zmm4, zmm31, zmm4
vpaddq zmm5, zmm22, zmm5
product 12, 22, 25, 27
vpsubq zmm2, zmm2, zmm11
vmovdqa64 zmm11, [r8+rax+3456]
vmovdqa64 zmm31, [rcx+rax+1536]
add_product 29, 30, 11, 31
add_product 4, 5, 17, 3
add_product 23, 24, 1, 13
vmovdqa64 [r8+12736], zmm25
vpsllq zmm25, zmm12, 1
vpsllq zmm20, zmm22, 1
vmovdqa64 zmm13, [rcx+rax+4992]
vmovdqa64 [r8+12800], zmm27
vpsubq zmm27, zmm13, zmm28
vmovdqa64 zmm19, [r10+rax+512]
vpsubq zmm16, zmm13, zmm19
vmovdqa64 zmm9, [r8+rax+3584]
vmovdqa64 zmm11, [rcx+rax+1664]
add_product 29, 30, 9, 11
add_product 4, 5, 14, 8
vmovdqa64 [r8+rax+8064], zmm23
vmovdqa64 [r8+rax+384], zmm24
vpaddq zmm8, zmm25, zmm12
vpaddq zmm12, zmm20, zmm22
vpaddq zmm20, zmm28, zmm19
vpsubq zmm22, zmm13, zmm0
vpsubq zmm23, zmm13, zmm10
vmovdqa64 zmm24, [r9+rax+512]
vmovdqa64 zmm25, [r9+rax+384]
vpaddq zmm10, zmm24, zmm25
add_product 29, 30, 25, 0
vmovdqa64 zmm0, [rcx+rax+6528]
add_product 4, 5, 6, 0
add_product 8, 12, 17, 3
product 0, 3, 17, 27
vmovdqa64 [r8+12864], zmm10
vmovdqa64 zmm10, [r8+rax+3712]
add_product 29, 30, 10, 31
vmovdqa64 zmm10, [rcx+rax+6656]
add_product 4, 5, 21, 10
add_product 8, 12, 14, 7
add_product 0, 3, 14, 16
vmovdqa64 zmm7, [r8+rax+3840]
add_product 29, 30, 7, 11
add_product 4, 5, 1, 15
add_product 8, 12, 26, 2
add_product 0, 3, 20, 18
vmovdqa64 zmm2, [r8+rax+5632]
add_product 29, 30, 2, 31
vmovdqa64 [r8+rax+8192], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm4, [r10+rax+640]
vpsubq zmm5, zmm13, zmm4
vpaddq zmm4, zmm28, zmm4
vmovdqa64 zmm10, [rcx+rax+6912]
add_product 8, 12, 6, 10
vmovdqa64 zmm6, [rcx+rax+1792]
vmovdqa64 zmm10, [r8+rax+3456]
add_product 0, 3, 6, 10
vmovdqa64 zmm18, [r8+rax+5376]
vmovdqa64 zmm2, [rcx+rax+8192]
add_product 29, 30, 18, 2
vpsubq zmm13, zmm13, [r10+rax+256]
vmovdqa64 zmm2, [r9+rax+640]
vmovdqa64 [r8+12928], zmm13
vpaddq zmm13, zmm25, zmm2
vmovdqa64 [r8+12992], zmm13
product 13, 2, 17, 27
vmovdqa64 zmm17, [rcx+rax+7040]
add_product 8, 12, 21, 17
vmovdqa64 zmm17, [rcx+rax+1920]
add_product 0, 3, 9, 17
vmovdqa64 [r8+rax+8448], zmm29
vmovdqa64 [r8+rax+768], zmm30
product 21, 29, 25, 28
add_product 13, 2, 14, 19
vmovdqa64 zmm14, [r8+rax+6784]
add_product 8, 12, 1, 14
add_product 0, 3, 25, 22
vmovdqa64 zmm28, [r8+rax+2944]
add_product 21, 29, 28, 31
add_product 13, 2, 26, 5
vmovdqa64 [r8+rax+8320], zmm8
vmovdqa64 [r8+rax+640], zmm12
vmovdqa64 zmm8, [r8+rax+6912]
product 12, 26, 1, 8
add_product 0, 3, 24, 23
vmovdqa64 zmm8, [r8+rax+3072]
add_product 21, 29, 8, 11
vmovdqa64 zmm11, [r8+12800]
add_product 13, 2, 4, 11
vmovdqa64 zmm11, [r8+rax+6528]
vmovdqa64 zmm23, [rcx+rax+6016]
add_product 12, 26, 11, 23
vmovdqa64 zmm11, [r8+12864]
vmovdqa64 zmm30, [r8+12672]
add_product 0, 3, 11, 30
vmovdqa64 zmm30, [r8+rax+6016]
vmovdqa64 zmm31, [rcx+rax+7424]
vmovdqa64 [r8+12672], zmm4
vmovdqa64 [r8+12800], zmm5
product 4, 5, 30, 31
vmovdqa64 zmm31, [rcx+rax+2048]
add_product 13, 2, 31, 10
product 10, 14, 25, 27
vmovdqa64 zmm19, [r8+rax+3712]
add_product 0, 3, 6, 19
vmovdqa64 zmm31, [r8+rax+5760]
vmovdqa64 zmm19, [rcx+rax+8320]
add_product 4, 5, 31, 19
vmovdqa64 zmm19, [rcx+rax+2176]
add_product 13, 2, 9, 19
add_product 10, 14, 24, 16
add_product 0, 3, 7, 17
vpaddq zmm4, zmm4, zmm21
vpaddq zmm5, zmm5, zmm29
vmovdqa64 zmm9, [r8+rax+7040]
vmovdqa64 [r8+13056], zmm29
product 16, 29, 1, 9
add_product 13, 2, 25, 22
vpaddq zmm4, zmm4, zmm12
vpaddq zmm5, zmm5, zmm26
vmovdqa64 zmm9, [rcx+rax+3328]
add_product 0, 3, 18, 9
add_product 10, 14, 11, 20
vmovdqa64 [r8+rax+8832], zmm4
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 zmm4, [r10+rax+128]
add_product 13, 2, 24, 4
add_product 16, 29, 15, 23
vmovdqa64 zmm4, [r8+rax+5632]
add_product 0, 3, 6, 4
add_product 10, 14, 6, 28
vmovdqa64 zmm5, [r9+rax+640]
vmovdqa64 zmm6, [r8+12928]
add_product 13, 2, 5, 6
vmovdqa64 zmm6, [rcx+rax+4224]
product 11, 15, 31, 6
vmovdqa64 zmm18, [r8+rax+5504]
vmovdqa64 zmm20, [rcx+rax+8192]
add_product 0, 3, 18, 20
add_product 10, 14, 8, 17
vmovdqa64 zmm17, [r8+12992]
vmovdqa64 zmm22, [r8+12736]
add_product 13, 2, 17, 22
vmovdqa64 zmm22, [rcx+rax+7680]
add_product 11, 15, 30, 22
vmovdqa64 [r8+rax+8576], zmm0
vmovdqa64 [r8+rax+896], zmm3
product 0, 3, 25, 27
vmovdqa64 zmm22, [r8+rax+7168]
product 25, 27, 1, 22
vmovdqa64 zmm1, [rcx+rax+2048]
vmovdqa64 zmm22, [r8+rax+3712]
add_product 13, 2, 1, 22
vmovdqa64 zmm22, [r8+rax+5888]
vmovdqa64 zmm31, [rcx+rax+8320]
add_product 11, 15, 22, 31
vmovdqa64 zmm8, [r10+rax+512]
add_product 0, 3, 24, 8
vmovdqa64 zmm8, [r8+rax+6784]
add_product 25, 27, 8, 23
add_product 13, 2, 7, 19
vpaddq zmm7, zmm11, zmm10
vpaddq zmm8, zmm15, zmm14
product 11, 15, 22, 6
vmovdqa64 zmm6, [r8+12800]
add_product 0, 3, 5, 6
vpaddq zmm5, zmm7, zmm16
vpaddq zmm6, zmm8, zmm29
add_product 13, 2, 18, 9
vpsubq zmm7, zmm21, zmm12
vmovdqa64 zmm8, [r8+13056]
vpsubq zmm8, zmm8, zmm26
vmovdqa64 [r8+rax+8960], zmm5
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 zmm5, [rcx+rax+7936]
add_product 11, 15, 30, 5
vmovdqa64 zmm5, [r8+12672]
add_product 0, 3, 17, 5
add_product 13, 2, 1, 4
vmovdqa64 [r8+rax+9216], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vpsubq zmm5, zmm10, zmm16
vpsubq zmm6, zmm14, zmm29
add_product 11, 15, 30, 31
add_product 0, 3, 1, 28
add_product 13, 2, 4, 20
vmovdqa64 [r8+rax+9344], zmm5
vmovdqa64 [r8+rax+1664], zmm6
vmovdqa64 zmm1, [r8+rax+3072]
add_product 0, 3, 1, 19
vmovdqa64 [r8+rax+8704], zmm13
vmovdqa64 [r8+rax+1024], zmm2
vpaddq zmm1, zmm11, zmm0
vpaddq zmm2, zmm15, zmm3
vpsubq zmm0, zmm0, zmm25
vpsubq zmm3, zmm3, zmm27
vpaddq zmm1, zmm1, zmm25
vpaddq zmm2, zmm2, zmm27
vmovdqa64 [r8+rax+9472], zmm0
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+9088], zmm1
vmovdqa64 [r8+rax+1408], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1920; call {divide}
lea rdi, [r8+7680]; call {extend}
// 11 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+5248]
vmovdqa64 zmm1, [rcx+rax+7424]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r8+rax+4992]
vmovdqa64 zmm4, [rcx+rax+4224]
product 5, 6, 1, 4
vmovdqa64 zmm7, [r8+rax+5120]
product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+8704]
vmovdqa64 zmm10, [r8+rax+9472]
product 11, 12, 4, 10
vmovdqa64 zmm13, [rcx+rax+8320]
add_product 2, 3, 1, 13
vmovdqa64 zmm1, [rcx+rax+7680]
add_product 5, 6, 0, 1
vmovdqa64 zmm1, [rcx+rax+7936]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+10112], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 zmm1, [rcx+rax+4992]
vmovdqa64 zmm11, [r8+rax+9344]
vpsubq zmm12, zmm1, zmm11
vpsubq zmm14, zmm1, zmm10
vmovdqa64 zmm15, [r8+rax+7680]
vmovdqa64 zmm16, [rcx+rax+3328]
add_product 2, 3, 15, 16
add_product 5, 6, 7, 13
add_product 8, 9, 0, 13
vpaddq zmm0, zmm11, zmm10
vmovdqa64 zmm7, [r8+rax+8576]
vpaddq zmm11, zmm4, zmm7
product 13, 15, 7, 12
vmovdqa64 [r8+rax+9600], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [r8+rax+7808]
add_product 5, 6, 2, 16
vmovdqa64 zmm2, [r8+rax+7936]
add_product 8, 9, 2, 16
vmovdqa64 zmm2, [r8+rax+9088]
product 3, 16, 2, 10
add_product 13, 15, 4, 14
vmovdqa64 [r8+rax+9728], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm5, [r8+rax+8960]
vpaddq zmm6, zmm2, zmm5
product 10, 17, 5, 12
vmovdqa64 [r8+rax+9856], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+10368], zmm3
vmovdqa64 [r8+rax+768], zmm16
vmovdqa64 zmm3, [r8+rax+7552]
product 8, 9, 3, 2
add_product 13, 15, 11, 0
add_product 10, 17, 2, 14
vpsubq zmm5, zmm1, zmm5
vpsubq zmm2, zmm1, zmm2
vmovdqa64 zmm12, [r8+rax+7424]
vpaddq zmm14, zmm3, zmm12
vmovdqa64 zmm16, [r8+rax+8320]
product 18, 19, 16, 4
vmovdqa64 [r8+rax+10624], zmm8
vmovdqa64 [r8+rax+9984], zmm13
vmovdqa64 [r8+rax+384], zmm15
vmovdqa64 [r8+rax+1024], zmm9
product 8, 9, 12, 5
add_product 10, 17, 6, 0
vmovdqa64 [r8+rax+10880], zmm18
vmovdqa64 [r8+rax+1280], zmm19
vpsubq zmm0, zmm1, zmm7
vpsubq zmm1, zmm1, zmm4
vmovdqa64 zmm4, [r8+rax+8192]
vpaddq zmm5, zmm16, zmm4
add_product 8, 9, 3, 2
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+640], zmm17
product 2, 3, 4, 0
add_product 8, 9, 14, 6
add_product 2, 3, 16, 1
vmovdqa64 [r8+rax+10496], zmm8
vmovdqa64 [r8+rax+896], zmm9
add_product 2, 3, 5, 11
vmovdqa64 [r8+rax+10752], zmm2
vmovdqa64 [r8+rax+1152], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+9600]; lea rdi, [r8+0]; mov edx, 1408; call {divide}
lea rdi, [r8+9600]; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+7552]
vmovdqa64 zmm1, [r8+rax+9856]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+4992]
vmovdqa64 zmm5, [r8+rax+9728]
vpsubq zmm6, zmm4, zmm5
vpsubq zmm7, zmm4, zmm1
vpaddq zmm5, zmm5, zmm1
vmovdqa64 zmm8, [r8+rax+7424]
vpaddq zmm9, zmm0, zmm8
vmovdqa64 zmm10, [r8+rax+8320]
product 11, 12, 10, 1
product 1, 13, 8, 6
vmovdqa64 [r8+rax+11136], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 zmm2, [r8+rax+8192]
vpaddq zmm3, zmm10, zmm2
product 14, 15, 2, 6
vmovdqa64 zmm6, [r8+rax+7296]
vmovdqa64 zmm16, [r8+rax+8832]
product 17, 18, 6, 16
vmovdqa64 [r8+rax+11392], zmm11
add_product 1, 13, 0, 7
vmovdqa64 [r8+rax+384], zmm12
vpsubq zmm11, zmm4, zmm16
vmovdqa64 zmm12, [r8+rax+8960]
vpsubq zmm19, zmm4, zmm12
add_product 14, 15, 10, 7
vmovdqa64 zmm7, [r8+rax+10496]
vmovdqa64 zmm20, [rcx+rax+1536]
add_product 17, 18, 7, 20
vpaddq zmm21, zmm16, zmm12
add_product 1, 13, 9, 5
vpaddq zmm9, zmm6, zmm8
vmovdqa64 zmm22, [r8+rax+8448]
vpsubq zmm23, zmm4, zmm22
vmovdqa64 zmm24, [r8+rax+8576]
vpsubq zmm25, zmm4, zmm24
add_product 14, 15, 3, 5
vmovdqa64 zmm3, [r8+rax+10624]
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 17, 18, 3, 5
vmovdqa64 zmm26, [r8+rax+8064]
vpaddq zmm27, zmm2, zmm26
vmovdqa64 [r8+rax+11008], zmm1
vmovdqa64 [r8+rax+0], zmm13
vpaddq zmm1, zmm22, zmm24
product 13, 28, 6, 11
vmovdqa64 [r8+rax+11264], zmm14
vmovdqa64 [r8+rax+256], zmm15
vmovdqa64 zmm14, [r8+rax+9088]
vpsubq zmm15, zmm4, zmm14
vpaddq zmm14, zmm16, zmm14
add_product 17, 18, 26, 22
vpaddq zmm16, zmm6, zmm0
vmovdqa64 zmm29, [r8+rax+8704]
vpsubq zmm4, zmm4, zmm29
vpaddq zmm30, zmm26, zmm10
vpaddq zmm22, zmm22, zmm29
add_product 13, 28, 8, 19
product 19, 29, 6, 11
vmovdqa64 zmm6, [r8+rax+10752]
add_product 17, 18, 6, 20
add_product 13, 28, 9, 21
add_product 19, 29, 8, 12
vmovdqa64 zmm8, [r8+rax+10880]
add_product 17, 18, 8, 5
vmovdqa64 zmm5, [rcx+rax+1792]
add_product 13, 28, 5, 7
add_product 19, 29, 0, 15
vmovdqa64 [r8+rax+11520], zmm17
vmovdqa64 [r8+rax+512], zmm18
vmovdqa64 zmm0, [rcx+rax+1920]
add_product 13, 28, 3, 0
add_product 19, 29, 16, 14
add_product 13, 28, 26, 23
vmovdqa64 zmm9, [rcx+rax+2048]
add_product 19, 29, 9, 7
add_product 13, 28, 2, 25
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 19, 29, 3, 7
add_product 13, 28, 1, 27
add_product 19, 29, 26, 23
add_product 13, 28, 5, 6
add_product 19, 29, 2, 24
add_product 13, 28, 8, 0
add_product 19, 29, 10, 4
vmovdqa64 [r8+rax+11648], zmm13
vmovdqa64 [r8+rax+640], zmm28
add_product 19, 29, 22, 30
add_product 19, 29, 9, 6
add_product 19, 29, 8, 7
vmovdqa64 [r8+rax+11776], zmm19
vmovdqa64 [r8+rax+768], zmm29
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+11008]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+11008]; mov edx, 512; call {extend}
lea rsi, [r8+11520]; lea rdi, [r9+768]; mov edx, 384; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vmovdqa64 zmm1, [r8+rax+9600]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+8448]
vmovdqa64 zmm4, [r8+rax+9216]
product 5, 6, 3, 4
vpsubq zmm7, zmm0, zmm4
vmovdqa64 zmm8, [r8+rax+9344]
vpsubq zmm9, zmm0, zmm8
vpaddq zmm10, zmm4, zmm8
vmovdqa64 zmm11, [r8+rax+8576]
vpaddq zmm12, zmm3, zmm11
vmovdqa64 zmm13, [r8+rax+9728]
vpaddq zmm14, zmm1, zmm13
vmovdqa64 zmm15, [r8+rax+7424]
vmovdqa64 zmm16, [r8+rax+7296]
vpaddq zmm17, zmm15, zmm16
vmovdqa64 zmm18, [r8+rax+9472]
vpsubq zmm19, zmm0, zmm18
vpaddq zmm18, zmm4, zmm18
product 20, 21, 3, 7
vmovdqa64 zmm22, [r8+rax+9984]
vmovdqa64 zmm23, [rcx+rax+1536]
add_product 5, 6, 22, 23
vmovdqa64 zmm24, [rcx+rax+7296]
vpsubq zmm25, zmm24, zmm14
vmovdqa64 zmm26, [r8+rax+8704]
vpaddq zmm27, zmm3, zmm26
vpsubq zmm28, zmm0, zmm13
vmovdqa64 zmm29, [r8+rax+9856]
vpaddq zmm30, zmm1, zmm29
vmovdqa64 zmm31, [r8+rax+7552]
vmovdqa64 [r8+12672], zmm14
vpaddq zmm14, zmm16, zmm31
vmovdqa64 [r8+12736], zmm14
product 14, 31, 3, 7
add_product 20, 21, 11, 9
vmovdqa64 zmm3, [r8+rax+10112]
vmovdqa64 [r8+12800], zmm28
vmovdqa64 zmm28, [rcx+rax+1664]
add_product 5, 6, 3, 28
vpsubq zmm24, zmm24, zmm30
vmovdqa64 [r8+12864], zmm30
vmovdqa64 zmm30, [r8+rax+8832]
vmovdqa64 [r8+12928], zmm24
product 24, 29, 30, 4
add_product 14, 31, 11, 8
add_product 20, 21, 12, 10
add_product 5, 6, 16, 2
vmovdqa64 zmm4, [r8+rax+10240]
add_product 24, 29, 4, 23
add_product 14, 31, 26, 19
vmovdqa64 zmm11, [rcx+rax+1792]
add_product 20, 21, 11, 22
vmovdqa64 zmm12, [r8+rax+11008]
vmovdqa64 zmm26, [rcx+rax+7424]
add_product 5, 6, 12, 26
vmovdqa64 zmm26, [r8+rax+10368]
add_product 24, 29, 26, 28
add_product 14, 31, 27, 18
vmovdqa64 zmm27, [rcx+rax+1920]
add_product 20, 21, 3, 27
vmovdqa64 [r8+12992], zmm18
vmovdqa64 zmm18, [r8+rax+11136]
vmovdqa64 [r8+13056], zmm2
vmovdqa64 zmm2, [rcx+rax+7552]
add_product 5, 6, 18, 2
vmovdqa64 zmm2, [r8+rax+8064]
add_product 24, 29, 2, 1
vmovdqa64 [r8+13120], zmm19
vmovdqa64 zmm19, [rcx+rax+2048]
add_product 14, 31, 19, 22
add_product 20, 21, 16, 1
vmovdqa64 [r8+rax+11904], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm5, [r8+rax+8960]
vpaddq zmm6, zmm30, zmm5
vmovdqa64 zmm22, [r8+rax+8192]
vpaddq zmm19, zmm2, zmm22
vmovdqa64 [r8+13184], zmm19
vmovdqa64 zmm19, [r8+rax+11264]
add_product 24, 29, 19, 23
vmovdqa64 zmm23, [rcx+rax+2176]
add_product 14, 31, 3, 23
add_product 20, 21, 15, 13
product 3, 13, 30, 7
vmovdqa64 zmm19, [r8+rax+11392]
add_product 24, 29, 19, 28
add_product 14, 31, 16, 1
add_product 20, 21, 17, 25
add_product 3, 13, 5, 9
vmovdqa64 [r8+rax+12288], zmm24
vmovdqa64 [r8+rax+384], zmm29
vmovdqa64 zmm1, [r8+rax+9088]
vpaddq zmm9, zmm30, zmm1
vmovdqa64 zmm16, [r8+rax+9856]
vpsubq zmm0, zmm0, zmm16
vmovdqa64 zmm17, [r8+12800]
add_product 14, 31, 15, 17
vmovdqa64 zmm15, [rcx+rax+7680]
add_product 20, 21, 12, 15
add_product 3, 13, 6, 10
vmovdqa64 zmm6, [r8+rax+8320]
vpaddq zmm10, zmm2, zmm6
product 15, 24, 30, 7
vmovdqa64 zmm7, [r8+rax+7552]
add_product 14, 31, 7, 16
vmovdqa64 zmm7, [rcx+rax+7808]
add_product 20, 21, 7, 18
add_product 3, 13, 11, 4
add_product 15, 24, 5, 8
vmovdqa64 zmm5, [r8+12736]
vmovdqa64 zmm7, [r8+12928]
add_product 14, 31, 5, 7
vmovdqa64 [r8+rax+12032], zmm20
vmovdqa64 [r8+rax+128], zmm21
add_product 3, 13, 26, 27
vmovdqa64 zmm5, [r8+13120]
add_product 15, 24, 1, 5
vmovdqa64 zmm1, [rcx+rax+7936]
add_product 14, 31, 12, 1
vmovdqa64 zmm1, [r8+13056]
add_product 3, 13, 2, 1
vmovdqa64 zmm5, [r8+12992]
add_product 15, 24, 9, 5
vmovdqa64 zmm5, [rcx+rax+8064]
add_product 14, 31, 5, 18
add_product 3, 13, 22, 17
vmovdqa64 zmm5, [rcx+rax+2048]
add_product 15, 24, 5, 4
vmovdqa64 [r8+rax+12160], zmm14
vmovdqa64 [r8+rax+256], zmm31
vmovdqa64 zmm4, [r8+13184]
vmovdqa64 zmm7, [r8+12672]
add_product 3, 13, 4, 7
add_product 15, 24, 26, 23
vmovdqa64 zmm4, [r8+rax+11264]
add_product 3, 13, 11, 4
add_product 15, 24, 2, 1
add_product 3, 13, 19, 27
vmovdqa64 zmm1, [r8+rax+9728]
add_product 15, 24, 22, 1
vmovdqa64 [r8+rax+12416], zmm3
vmovdqa64 [r8+rax+512], zmm13
add_product 15, 24, 6, 0
vmovdqa64 zmm0, [r8+12864]
add_product 15, 24, 10, 0
add_product 15, 24, 5, 4
add_product 15, 24, 19, 23
vmovdqa64 [r8+rax+12544], zmm15
vmovdqa64 [r8+rax+640], zmm24
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+11904]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 22 products in 3 steps, and 11 reductions in 3.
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
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+128]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r9+rax+256]
product 8, 9, 7, 4
product 4, 10, 7, 1
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+256], zmm3
vpsllq zmm2, zmm1, 1
vmovdqa64 zmm3, [r9+rax+128]
add_product 5, 6, 3, 1
vmovdqa64 zmm11, [rcx+rax+3328]
add_product 8, 9, 3, 11
add_product 4, 10, 0, 11
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+128], zmm9
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 zmm0, [rcx+rax+5120]
add_product 2, 3, 7, 0
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+640]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1024]
product 4, 5, 1, 0
vmovdqa64 zmm1, [r9+rax+128]
vmovdqa64 zmm6, [r10+rax+128]
product 7, 8, 1, 6
product 9, 10, 1, 6
vmovdqa64 zmm1, [r9+rax+256]
vmovdqa64 zmm6, [rcx+rax+5376]
add_product 2, 3, 1, 6
vmovdqa64 zmm6, [rcx+rax+5248]
add_product 4, 5, 1, 6
add_product 2, 3, 0, 6
vpaddq zmm0, zmm7, zmm4
vpaddq zmm1, zmm8, zmm5
vpsubq zmm4, zmm9, zmm4
vpsubq zmm5, zmm10, zmm5
vmovdqa64 [r8+rax+1408], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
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
        /// 21 products in 1 steps, and 9 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            36, ["r9" = p.as_mut_ptr()],
                            r"
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+3200]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rax+3584]
product 5, 6, 0, 4
vmovdqa64 zmm7, [rcx+rax+3840]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+896]
product 10, 11, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm12, [rcx+rax+3328]
add_product 2, 3, 1, 12
vmovdqa64 zmm1, [r9+rax+256]
vmovdqa64 zmm13, [rcx+rax+3712]
add_product 5, 6, 1, 13
vmovdqa64 zmm14, [rcx+rax+3968]
add_product 8, 9, 1, 14
vmovdqa64 zmm15, [r9+rax+768]
add_product 10, 11, 15, 12
vmovdqa64 zmm12, [rcx+rax+3456]
add_product 2, 3, 1, 12
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 1, 5, 0, 4
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm4, [r9+rax+1024]
add_product 10, 11, 4, 12
vmovdqa64 [r8+rax+1152], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 7
add_product 1, 5, 4, 13
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm6, [rcx+rax+4096]
product 7, 8, 0, 6
vmovdqa64 [r8+rax+1920], zmm10
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm6, [rcx+rax+4480]
product 9, 10, 0, 6
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 zmm1, [r9+rax+384]
vmovdqa64 zmm4, [rcx+rax+4224]
add_product 7, 8, 1, 4
vmovdqa64 zmm1, [rcx+rax+4736]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+4608]
add_product 9, 10, 0, 1
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm1, [rcx+rax+4352]
add_product 7, 8, 0, 1
vmovdqa64 zmm1, [rcx+rax+4864]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+1664], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1792], zmm4
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 22 products in 3 steps, and 15 reductions in 3.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            46, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vpsllq zmm5, zmm2, 1
vpsllq zmm6, zmm2, 1
product 7, 8, 0, 0
product 0, 9, 2, 1
vmovdqa64 zmm10, [rcx+rax+5120]
product 11, 12, 5, 10
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+128], zmm4
vpaddq zmm3, zmm6, zmm2
vmovdqa64 zmm4, [rcx+rax+5504]
vpsubq zmm1, zmm4, zmm1
vmovdqa64 [r8+rax+1408], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm9
product 0, 4, 2, 3
vmovdqa64 zmm2, [rcx+rax+8448]
vmovdqa64 zmm3, [rcx+rax+4224]
add_product 11, 12, 2, 3
vmovdqa64 zmm2, [r11+rax+384]
product 3, 5, 2, 1
vmovdqa64 zmm2, [r11+rax+512]
product 6, 7, 2, 1
vmovdqa64 zmm2, [rcx+rax+3328]
add_product 0, 4, 10, 2
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 zmm2, [r11+rax+640]
product 8, 9, 2, 1
vmovdqa64 [r8+rax+1664], zmm3
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+1920], zmm8
vmovdqa64 [r8+rax+896], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; mov edx, 640; call {extend}
lea rsi, [r8+1664]; lea rdi, [r9+0]; mov edx, 384; call {extend}
// 5 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r10+rax+0], 1
vmovdqa64 zmm1, [r8+rax+1152]
vmovdqa64 zmm2, [rcx+rax+5120]
product 3, 4, 1, 2
vmovdqa64 zmm1, [r8+rax+1408]
vpsllq zmm2, zmm1, 2
vpsllq zmm5, [r10+rax+128], 1
vmovdqa64 zmm6, [r11+rax+128]
vmovdqa64 zmm7, [r8+rax+1280]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r11+rax+256]
product 10, 11, 6, 7
product 6, 12, 5, 2
vmovdqa64 zmm2, [rcx+rax+8576]
vmovdqa64 zmm5, [rcx+rax+4224]
add_product 3, 4, 2, 5
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm2, [r8+rax+1536]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm12
vpaddq zmm1, zmm1, [rcx+rax+4992]
vmovdqa64 zmm2, [rcx+rax+5248]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [rcx+rax+2304]
product 2, 5, 1, 0
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 zmm0, [r11+rax+0]
add_product 2, 5, 0, 7
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 640; call {divide}
lea rdi, [r8+2048]; mov edx, 128; call {extend}
lea rsi, [r8+2176]; lea rdi, [r9+384]; mov edx, 384; call {extend}
lea rsi, [r8+2560]; lea rdi, [r10+256]; mov edx, 128; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm2, zmm0, zmm1
vpsllq zmm3, [r10+rax+128], 1
vmovdqa64 zmm4, [rcx+rax+4992]
vmovdqa64 zmm5, [r8+rax+2048]
vpsubq zmm6, zmm4, zmm5
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm4
vmovdqa64 zmm2, [r8+rax+1024]
product 4, 7, 2, 1
product 2, 8, 0, 1
add_product 4, 7, 3, 6
vmovdqa64 zmm0, [r8+rax+1280]
add_product 2, 8, 0, 5
vmovdqa64 [r8+rax+2688], zmm4
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+128], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2688]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 130 products in 6 steps, and 50 reductions in 6.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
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
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+384], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+1792], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 zmm1, [r9+rax+256]
vpsllq zmm5, zmm1, 1
product 6, 7, 1, 1
vmovdqa64 [r8+rax+2304], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 zmm2, [r9+rax+640]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm8, [r9+rax+128]
product 9, 10, 8, 5
vmovdqa64 [r8+rax+2176], zmm0
vmovdqa64 [r8+rax+512], zmm4
product 0, 4, 2, 2
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+896], zmm7
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 5, 3
vmovdqa64 [r8+rax+2432], zmm9
vmovdqa64 [r8+rax+768], zmm10
product 3, 9, 8, 2
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1152], zmm4
product 0, 4, 1, 2
vmovdqa64 [r8+rax+2688], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add_product 3, 9, 1, 5
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+2944], zmm3
vmovdqa64 [r8+rax+1280], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1664]; call {extend}
// 13 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2176]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1920]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+2304], 2
vmovdqa64 zmm9, [rcx+rax+4992]
vmovdqa64 zmm10, [r8+rax+1792]
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm11, [r9+rax+384]
product 12, 13, 11, 11
vmovdqa64 zmm14, [r9+rax+512]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r8+rax+2048]
vmovdqa64 zmm17, [rcx+rax+5248]
add_product 2, 3, 16, 17
vmovdqa64 zmm18, [rcx+rax+5376]
add_product 5, 6, 16, 18
vpaddq zmm7, zmm7, zmm4
product 18, 19, 10, 8
vmovdqa64 zmm8, [r11+rax+384]
product 10, 20, 8, 9
vmovdqa64 [r8+rax+3456], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 17
vmovdqa64 [r8+rax+4736], zmm18
vmovdqa64 [r8+rax+1536], zmm19
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+384], zmm20
vmovdqa64 zmm0, [r11+rax+512]
product 4, 7, 0, 9
add_product 2, 3, 1, 16
vmovdqa64 [r8+rax+3200], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r11+rax+640]
product 1, 5, 0, 9
vmovdqa64 zmm0, [r8+rax+2688]
vmovdqa64 zmm6, [rcx+rax+1536]
add_product 12, 13, 0, 6
vmovdqa64 [r8+rax+3712], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 11, 15
vmovdqa64 [r8+rax+3840], zmm1
vmovdqa64 [r8+rax+640], zmm5
vpsllq zmm1, [r9+rax+640], 1
vpsllq zmm4, zmm11, 1
vmovdqa64 zmm5, [r8+rax+2816]
vmovdqa64 zmm6, [rcx+rax+1664]
add_product 12, 13, 5, 6
vmovdqa64 zmm6, [r9+rax+0]
product 7, 8, 6, 15
vmovdqa64 zmm9, [rcx+rax+1792]
add_product 2, 3, 9, 0
product 9, 10, 11, 1
vmovdqa64 [r8+rax+3968], zmm12
vmovdqa64 [r8+rax+768], zmm13
product 11, 12, 6, 4
vmovdqa64 zmm13, [r9+rax+128]
add_product 7, 8, 13, 4
vmovdqa64 zmm16, [rcx+rax+1920]
add_product 2, 3, 5, 16
add_product 9, 10, 14, 14
vmovdqa64 zmm14, [r8+rax+2944]
vmovdqa64 zmm16, [rcx+rax+2432]
add_product 11, 12, 14, 16
vmovdqa64 zmm16, [rcx+rax+2688]
add_product 7, 8, 14, 16
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+896], zmm3
product 2, 3, 6, 1
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 9, 10, 1, 0
vmovdqa64 zmm0, [r8+rax+3072]
vmovdqa64 zmm1, [rcx+rax+2560]
add_product 11, 12, 0, 1
vmovdqa64 zmm1, [rcx+rax+2816]
add_product 7, 8, 0, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 2, 3, 1, 4
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 9, 10, 5, 1
vmovdqa64 [r8+rax+4352], zmm11
vmovdqa64 [r8+rax+1152], zmm12
vmovdqa64 [r8+rax+4480], zmm7
vmovdqa64 [r8+rax+1280], zmm8
add_product 2, 3, 13, 15
vmovdqa64 [r8+rax+4224], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 zmm1, [rcx+rax+2944]
add_product 2, 3, 14, 1
vmovdqa64 zmm1, [rcx+rax+3072]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1408], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3200]; lea rdi, [r8+0]; mov edx, 1664; call {divide}
lea rdi, [r8+3200]; mov edx, 1536; call {extend}
lea rsi, [r8+4736]; lea rdi, [r10+256]; mov edx, 128; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vmovdqa64 zmm1, [r8+rax+3456]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+3200]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vmovdqa64 zmm7, [r11+rax+128]
vmovdqa64 zmm8, [r8+rax+3328]
product 9, 10, 7, 8
vmovdqa64 zmm7, [r11+rax+256]
product 11, 12, 7, 8
vpaddq zmm2, zmm2, zmm3
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r9+rax+0]
product 7, 13, 1, 1
vmovdqa64 zmm14, [r9+rax+128]
vpsllq zmm15, zmm14, 1
vpsllq zmm16, [r9+rax+256], 1
vmovdqa64 zmm17, [r8+rax+1664]
product 18, 19, 17, 2
product 17, 20, 6, 2
vmovdqa64 [r8+rax+4992], zmm9
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+256], zmm12
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, [r8+rax+2432]
vmovdqa64 zmm3, [rcx+rax+1536]
add_product 7, 13, 2, 3
vmovdqa64 zmm3, [r8+rax+1792]
add_product 18, 19, 3, 5
add_product 17, 20, 8, 4
vmovdqa64 zmm3, [rcx+rax+2304]
product 4, 5, 0, 3
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm6, [rcx+rax+1664]
add_product 7, 13, 0, 6
vmovdqa64 [r8+rax+5888], zmm18
vmovdqa64 [r8+rax+1024], zmm19
product 6, 9, 1, 15
vmovdqa64 [r8+rax+6016], zmm17
vmovdqa64 [r8+rax+1152], zmm20
vmovdqa64 zmm10, [r11+rax+0]
add_product 4, 5, 10, 8
vmovdqa64 zmm8, [r8+rax+3968]
add_product 7, 13, 8, 3
product 8, 10, 1, 16
vmovdqa64 zmm1, [rcx+rax+1792]
add_product 6, 9, 1, 2
vmovdqa64 [r8+rax+4864], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 zmm1, [r8+rax+3840]
vmovdqa64 zmm4, [r8+rax+4480]
product 5, 11, 1, 4
vmovdqa64 [r8+rax+5248], zmm7
vmovdqa64 [r8+rax+384], zmm13
add_product 8, 10, 14, 14
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 6, 9, 0, 4
vmovdqa64 zmm4, [r8+rax+4608]
product 7, 12, 1, 4
vmovdqa64 zmm1, [r8+rax+3712]
add_product 5, 11, 1, 4
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 10, 1, 2
vmovdqa64 zmm1, [r8+rax+4096]
add_product 6, 9, 1, 3
vmovdqa64 [r8+rax+5760], zmm7
vmovdqa64 [r8+rax+896], zmm12
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+768], zmm11
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 8, 10, 0, 1
vmovdqa64 [r8+rax+5376], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 zmm0, [r8+rax+4224]
add_product 8, 10, 0, 3
vmovdqa64 [r8+rax+5504], zmm8
vmovdqa64 [r8+rax+640], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4864]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+4864]; mov edx, 1024; call {extend}
lea rsi, [r8+5888]; lea rdi, [r10+0]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3840]
vmovdqa64 zmm1, [r8+rax+5376]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+5504]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm7, [r8+rax+4480]
product 8, 9, 0, 7
vmovdqa64 zmm7, [r8+rax+4608]
product 10, 11, 0, 7
vmovdqa64 zmm12, [r8+rax+3712]
add_product 2, 3, 12, 4
vmovdqa64 [r8+rax+6272], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 0, 1
vmovdqa64 zmm1, [r8+rax+4992]
add_product 8, 9, 1, 7
vmovdqa64 [r8+rax+6528], zmm10
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 4
add_product 5, 6, 1, 4
vmovdqa64 [r8+rax+6400], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+6784], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+6656], zmm5
vmovdqa64 [r8+rax+512], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+6144]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4864]
vmovdqa64 zmm1, [r8+rax+4352]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4992]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r8+rax+5120]
product 8, 9, 7, 1
vmovdqa64 zmm10, [r8+rax+5248]
product 11, 12, 10, 0
vmovdqa64 zmm13, [r8+rax+6400]
vmovdqa64 zmm14, [rcx+rax+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r8+rax+4480]
add_product 5, 6, 15, 0
vmovdqa64 zmm16, [r8+rax+4608]
add_product 8, 9, 16, 0
vmovdqa64 zmm17, [r8+rax+6656]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+6528]
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 5, 6, 20, 13
add_product 8, 9, 4, 15
vmovdqa64 zmm21, [r8+rax+6784]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+6912], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 10
vmovdqa64 zmm22, [rcx+rax+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 8, 9, 23, 13
vmovdqa64 zmm13, [r8+rax+3584]
add_product 11, 12, 13, 1
vmovdqa64 zmm24, [r8+rax+5376]
add_product 2, 3, 24, 0
vmovdqa64 [r8+rax+7040], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 7, 10
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+5632]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r8+rax+5504]
add_product 5, 6, 14, 0
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm0, [r8+rax+5760]
add_product 11, 12, 0, 19
add_product 2, 3, 21, 22
add_product 5, 6, 4, 24
vmovdqa64 [r8+rax+7296], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+3712]
add_product 2, 3, 4, 1
add_product 5, 6, 23, 17
add_product 2, 3, 13, 15
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r8+rax+3840]
add_product 5, 6, 8, 1
add_product 2, 3, 0, 22
add_product 5, 6, 13, 16
vmovdqa64 [r8+rax+7424], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 4, 15
add_product 5, 6, 23, 10
add_product 5, 6, 0, 7
vmovdqa64 [r8+rax+7552], zmm5
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6912]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+6912]; mov edx, 384; call {extend}
lea rsi, [r8+7296]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [r8+rax+5248]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+3712]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r8+rax+3840]
product 8, 9, 7, 1
vmovdqa64 zmm1, [r8+rax+6144]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 1, 7
vmovdqa64 zmm7, [r8+rax+5376]
add_product 5, 6, 7, 0
vmovdqa64 zmm10, [r8+rax+5504]
add_product 8, 9, 10, 0
vmovdqa64 zmm0, [r8+rax+6272]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 0, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 10, 1
add_product 8, 9, 4, 7
vmovdqa64 zmm4, [r8+rax+6912]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 0, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 4, 1
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+7040]
add_product 5, 6, 1, 7
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+7808], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+7168]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+7936], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 87 products in 5 steps, and 34 reductions in 5.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, q, at),
                |(f, t, q, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            92, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                            .as_ptr(), "r12" = at.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm1, zmm0, [r11+rax+128]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+3328]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+1536]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+4992]
vpsubq zmm7, zmm6, zmm0
vmovdqa64 zmm8, [r11+rax+0]
product 9, 10, 8, 3
vpsubq zmm3, zmm6, zmm3
vmovdqa64 zmm6, [r12+rax+384]
product 8, 11, 6, 0
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [r12+rax+128]
product 2, 4, 1, 3
vmovdqa64 zmm1, [r11+rax+128]
add_product 9, 10, 1, 7
vmovdqa64 zmm1, [r12+rax+256]
product 5, 6, 1, 3
vmovdqa64 [r8+rax+2176], zmm8
vmovdqa64 [r8+rax+384], zmm11
vmovdqa64 zmm1, [r12+rax+512]
product 3, 7, 1, 0
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 zmm1, [r12+rax+640]
product 2, 4, 1, 0
vmovdqa64 [r8+rax+2688], zmm5
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+640], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1792]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vmovdqa64 zmm1, [r8+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm0, zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+2048]
vmovdqa64 zmm10, [rcx+rax+2304]
product 11, 12, 1, 10
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm1, [rcx+rax+7296]
vpsubq zmm1, zmm1, zmm7
vmovdqa64 zmm2, [r9+rax+128]
vmovdqa64 zmm3, [r8+rax+2432]
product 5, 6, 2, 3
vmovdqa64 zmm7, [r9+rax+256]
product 10, 13, 7, 3
add_product 8, 9, 4, 1
vmovdqa64 zmm1, [r12+rax+0]
add_product 11, 12, 1, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 5, 6, 7, 0
vmovdqa64 [r8+rax+3456], zmm10
vmovdqa64 [r8+rax+640], zmm13
vmovdqa64 zmm1, [r9+rax+512]
vmovdqa64 zmm4, [r8+rax+2688]
product 10, 13, 1, 4
vmovdqa64 zmm14, [r10+rax+256]
vmovdqa64 zmm15, [r8+rax+1920]
add_product 8, 9, 14, 15
vmovdqa64 [r8+rax+3200], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 [r8+rax+3328], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm5, [r9+rax+640]
product 6, 11, 5, 4
vmovdqa64 zmm12, [r8+rax+2560]
add_product 10, 13, 5, 12
vmovdqa64 [r8+rax+2816], zmm8
vmovdqa64 [r8+rax+0], zmm9
product 8, 9, 2, 4
product 2, 14, 7, 4
vmovdqa64 [r8+rax+3712], zmm6
vmovdqa64 [r8+rax+896], zmm11
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+768], zmm13
product 4, 6, 1, 3
add_product 8, 9, 7, 12
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+1152], zmm14
product 1, 2, 5, 3
add_product 4, 6, 5, 0
vmovdqa64 [r8+rax+3840], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+4224], zmm1
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+1280], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2816]; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vmovdqa64 zmm1, [r8+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2944]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 4
vmovdqa64 zmm4, [r9+rax+384]
vmovdqa64 zmm6, [r8+rax+3200]
product 9, 10, 4, 6
vpaddq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [r8+rax+2560]
product 11, 12, 1, 4
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 zmm2, [r8+rax+2688]
product 3, 13, 2, 4
vmovdqa64 zmm14, [r8+rax+1536]
product 15, 16, 14, 0
vmovdqa64 [r8+rax+5376], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 9, 10, 0, 7
vmovdqa64 zmm8, [r9+rax+512]
add_product 11, 12, 8, 6
vmovdqa64 zmm14, [r9+rax+640]
add_product 3, 13, 14, 6
vmovdqa64 zmm17, [r10+rax+128]
add_product 15, 16, 17, 5
vmovdqa64 zmm5, [r8+rax+3712]
vmovdqa64 zmm17, [rcx+rax+1664]
add_product 9, 10, 5, 17
vmovdqa64 zmm18, [rcx+rax+1792]
add_product 11, 12, 18, 0
add_product 3, 13, 8, 1
vmovdqa64 [r8+rax+5248], zmm15
vmovdqa64 [r8+rax+896], zmm16
vmovdqa64 zmm15, [r9+rax+0]
product 16, 19, 15, 6
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm9, [rcx+rax+1920]
add_product 11, 12, 5, 9
vmovdqa64 zmm10, [rcx+rax+2048]
add_product 3, 13, 10, 0
product 0, 20, 15, 1
vmovdqa64 zmm21, [r8+rax+3840]
add_product 16, 19, 21, 7
vmovdqa64 [r8+rax+4480], zmm11
vmovdqa64 [r8+rax+128], zmm12
product 11, 12, 15, 2
vmovdqa64 zmm2, [rcx+rax+2176]
add_product 3, 13, 5, 2
vmovdqa64 zmm5, [r9+rax+128]
add_product 0, 20, 5, 6
vmovdqa64 zmm15, [r8+rax+3968]
add_product 16, 19, 15, 17
vmovdqa64 zmm22, [r9+rax+256]
add_product 11, 12, 22, 6
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+256], zmm13
add_product 0, 20, 18, 21
vmovdqa64 zmm3, [r8+rax+2176]
add_product 16, 19, 3, 4
add_product 11, 12, 5, 1
add_product 0, 20, 15, 9
vmovdqa64 zmm1, [r8+rax+4096]
add_product 16, 19, 1, 7
add_product 11, 12, 10, 21
vmovdqa64 zmm5, [r8+rax+2304]
add_product 0, 20, 5, 4
vmovdqa64 zmm6, [r8+rax+4224]
add_product 16, 19, 6, 17
add_product 11, 12, 15, 2
add_product 0, 20, 8, 3
vmovdqa64 [r8+rax+4736], zmm16
vmovdqa64 [r8+rax+384], zmm19
vmovdqa64 zmm7, [r8+rax+2432]
add_product 11, 12, 7, 4
add_product 0, 20, 18, 1
add_product 11, 12, 14, 3
add_product 0, 20, 6, 9
add_product 11, 12, 8, 5
vmovdqa64 [r8+rax+4864], zmm0
vmovdqa64 [r8+rax+512], zmm20
add_product 11, 12, 10, 1
add_product 11, 12, 6, 2
vmovdqa64 [r8+rax+4992], zmm11
vmovdqa64 [r8+rax+640], zmm12
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4352]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+4352]; mov edx, 384; call {extend}
lea rsi, [r8+4736]; lea rdi, [r9+384]; call {extend}
lea rsi, [r8+5120]; lea rdi, [r10+0]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+2176]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2304]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+2432]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+3328]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+3456]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+4352]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 4, 0
vmovdqa64 [r8+rax+5504], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+4480]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+4608]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+5760], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5504]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 88 products in 6 steps, and 35 reductions in 6.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            88, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+1408], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+1152], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+384], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+1280], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+1664], zmm0
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1152]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1152]; call {extend}
// 7 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1408]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1792], 2
vmovdqa64 zmm9, [rcx+rax+4992]
vmovdqa64 zmm10, [r8+rax+1280]
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm11, [r8+rax+1536]
vmovdqa64 zmm12, [rcx+rax+5248]
add_product 2, 3, 11, 12
vmovdqa64 zmm13, [rcx+rax+5376]
add_product 5, 6, 11, 13
vpaddq zmm7, zmm7, zmm4
product 13, 14, 10, 8
vmovdqa64 zmm8, [r11+rax+384]
product 10, 15, 8, 9
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+256], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 12
vmovdqa64 [r8+rax+2688], zmm13
vmovdqa64 [r8+rax+768], zmm14
vmovdqa64 [r8+rax+2304], zmm10
vmovdqa64 [r8+rax+384], zmm15
vmovdqa64 zmm0, [r11+rax+512]
product 4, 7, 0, 9
add_product 2, 3, 1, 11
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 zmm0, [r11+rax+640]
product 1, 5, 0, 9
vmovdqa64 [r8+rax+2432], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1920]; lea rdi, [r8+0]; mov edx, 896; call {divide}
lea rdi, [r8+1920]; mov edx, 768; call {extend}
lea rsi, [r8+2688]; lea rdi, [r10+256]; mov edx, 128; call {extend}
// 9 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1792]
vmovdqa64 zmm1, [r8+rax+2176]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+1920]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vmovdqa64 zmm7, [r11+rax+128]
vmovdqa64 zmm8, [r8+rax+2048]
product 9, 10, 7, 8
vmovdqa64 zmm7, [r11+rax+256]
product 11, 12, 7, 8
vpaddq zmm2, zmm2, zmm3
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r9+rax+128]
vmovdqa64 zmm7, [r8+rax+2560]
product 13, 14, 1, 7
vmovdqa64 zmm1, [r9+rax+256]
product 15, 16, 1, 7
vmovdqa64 zmm17, [r8+rax+1152]
product 18, 19, 17, 2
product 17, 20, 6, 2
vmovdqa64 [r8+rax+2944], zmm9
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 [r8+rax+256], zmm12
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, [r8+rax+2432]
add_product 13, 14, 1, 2
vmovdqa64 zmm1, [r8+rax+1280]
add_product 18, 19, 1, 5
add_product 17, 20, 8, 4
vmovdqa64 zmm1, [rcx+rax+2304]
product 3, 4, 0, 1
vmovdqa64 [r8+rax+3200], zmm13
vmovdqa64 [r8+rax+384], zmm14
vmovdqa64 [r8+rax+3328], zmm15
vmovdqa64 [r8+rax+512], zmm16
vmovdqa64 [r8+rax+3712], zmm18
vmovdqa64 [r8+rax+896], zmm19
vmovdqa64 zmm0, [r9+rax+512]
product 1, 5, 0, 7
vmovdqa64 [r8+rax+3840], zmm17
vmovdqa64 [r8+rax+1024], zmm20
vmovdqa64 zmm0, [r11+rax+0]
add_product 3, 4, 0, 8
vmovdqa64 zmm0, [r9+rax+640]
product 6, 8, 0, 7
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+3456], zmm1
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1152; call {divide}
lea rdi, [r8+2816]; mov edx, 896; call {extend}
lea rsi, [r8+3712]; lea rdi, [r10+0]; mov edx, 256; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r8+rax+3072]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r9+rax+128]
product 7, 8, 6, 1
vmovdqa64 zmm6, [r9+rax+256]
product 9, 10, 6, 1
vmovdqa64 zmm1, [r8+rax+2944]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+128], zmm5
add_product 7, 8, 6, 1
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 [r8+rax+3968], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+4224], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3968]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+3968]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r8+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2944]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+3072]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+3968]
vmovdqa64 zmm14, [rcx+rax+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+4224]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+4096]
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+4352]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+4480], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 8, 9, 23, 13
vmovdqa64 zmm13, [r8+rax+2304]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+3456]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+4736], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+3584]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+4864], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+2432]
add_product 2, 3, 4, 0
add_product 5, 6, 23, 17
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r8+rax+2560]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 23, 10
add_product 5, 6, 1, 7
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4480]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+4480]; mov edx, 384; call {extend}
lea rsi, [r8+4864]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+2304]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+2432]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+2560]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+3200]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+3328]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+4480]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 4, 0
vmovdqa64 [r8+rax+5248], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+4608]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+5376], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+4736]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+5504], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5248]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 18 products in 4 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            36, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+256], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+1152], zmm6
vmovdqa64 [r8+rax+768], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+384], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1280]
vmovdqa64 zmm1, [rcx+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+1408], 2
vmovdqa64 zmm9, [r8+rax+1152]
vmovdqa64 zmm10, [rcx+rax+5248]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rax+5376]
add_product 5, 6, 9, 11
vpaddq zmm7, zmm7, zmm4
vmovdqa64 zmm11, [r8+rax+896]
product 12, 13, 11, 8
vmovdqa64 [r8+rax+1664], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+1920], zmm12
vmovdqa64 [r8+rax+384], zmm13
add_product 2, 3, 1, 9
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1536]; mov edx, 256; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+128]; mov edx, 128; call {extend}
lea rsi, [r8+1920]; lea rdi, [r10+256]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [r8+rax+1664]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+1536]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+768]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+896]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+128]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+128], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1664]
vpsubq zmm0, zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [rcx+rax+4992]
vpsubq zmm2, zmm1, [r8+rax+896]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 49
vpandq zmm0, zmm0, [rcx+rax+5632]
vpmadd52luq zmm0, zmm1, [rcx+rax+5760]
vmovdqa64 [r9+rax+256], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 17 products in 5 steps, and 11 reductions in 4.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (line, t, q),
                |(line, t, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            28, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm1, zmm0, [r11+rax+128]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+256]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm2, [rcx+rax+3328]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+384], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+384]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+384]; mov edx, 128; call {extend}
lea rsi, [r8+512]; lea rdi, [r9+256]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+384]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+4992]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+640], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 zmm1, [r11+rax+128]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+896], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+640]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+640]; mov edx, 256; call {extend}
lea rsi, [r8+896]; lea rdi, [r9+0]; mov edx, 128; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r8+rax+640]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 zmm0, [rcx+rax+7296]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+1152], zmm5
vmovdqa64 [r8+rax+128], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [r8+rax+768]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [r8+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1152]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+4992]
vmovdqa64 zmm4, [r8+rax+1280]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+1408], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+384]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 zmm0, [r10+rax+128]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1408]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4992]
vpsubq zmm0, zmm0, [r8+rax+384]
vmovdqa64 [r9+rax+128], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 70 products in 4 steps, and 23 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            62, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vmovdqa64 zmm1, [r11+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r11+rax+256]
product 4, 5, 1, 0
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm6, [rcx+rax+2304]
product 7, 8, 1, 6
vmovdqa64 zmm1, [r10+rax+256]
vmovdqa64 zmm6, [r11+rax+384]
product 9, 10, 1, 6
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm2, [r11+rax+512]
product 3, 6, 2, 1
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 zmm2, [r11+rax+0]
add_product 7, 8, 2, 0
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm0, [r11+rax+640]
product 2, 4, 0, 1
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+1408], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+256], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1024]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [r8+rax+1280]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+512]
vmovdqa64 zmm8, [r8+rax+1664]
product 9, 10, 7, 8
vmovdqa64 zmm11, [r9+rax+640]
product 12, 13, 11, 8
vmovdqa64 zmm14, [r8+rax+1152]
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 0, 8
vmovdqa64 zmm0, [r8+rax+1536]
add_product 9, 10, 11, 0
vmovdqa64 [r8+rax+2176], zmm12
vmovdqa64 [r8+rax+384], zmm13
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 8
add_product 5, 6, 4, 0
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+256], zmm10
product 0, 4, 7, 1
product 7, 8, 11, 1
vmovdqa64 [r8+rax+2432], zmm2
vmovdqa64 [r8+rax+640], zmm3
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 0, 4, 11, 14
vmovdqa64 [r8+rax+2688], zmm7
vmovdqa64 [r8+rax+896], zmm8
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+768], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1792]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [r8+rax+1408]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1536]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+1664]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+2048]
vmovdqa64 zmm14, [rcx+rax+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+512]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+640]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+2304]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+2176]
vmovdqa64 zmm19, [rcx+rax+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rax+1792]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+2432]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rax+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rax+2048]
add_product 8, 9, 23, 13
vmovdqa64 zmm13, [r8+rax+1024]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+128]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+2944], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rax+2176]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+2560]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+256]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 zmm1, [r8+rax+2688]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+3200], zmm11
vmovdqa64 [r8+rax+384], zmm12
vmovdqa64 zmm4, [r8+rax+1152]
add_product 2, 3, 4, 0
add_product 5, 6, 23, 17
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r8+rax+1280]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+512], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 23, 10
add_product 5, 6, 1, 7
vmovdqa64 [r8+rax+3456], zmm5
vmovdqa64 [r8+rax+640], zmm6
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2816]; mov edx, 384; call {extend}
lea rsi, [r8+3200]; lea rdi, [r9+384]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1152]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+1280]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+1792]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+128]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+256]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+1920]
vmovdqa64 zmm10, [rcx+rax+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rax+1792]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+2816]
vmovdqa64 zmm7, [rcx+rax+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rax+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rax+2048]
add_product 8, 9, 4, 0
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+2944]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rax+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+3712], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm0, [r8+rax+3072]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+3840], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 41 products in 3 steps, and 13 reductions in 3.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            38, ["r9" = f.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+640]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vpaddq zmm0, zmm0, [r9+rax+256]
vmovdqa64 zmm4, [r9+rax+512]
vpaddq zmm5, zmm4, [r9+rax+128]
product 6, 7, 4, 1
vpsllq zmm1, zmm0, 1
product 4, 8, 0, 0
vmovdqa64 [r8+rax+896], zmm2
vmovdqa64 [r8+rax+128], zmm3
product 0, 2, 5, 1
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+256], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+384]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+640], 1
product 6, 7, 0, 4
vmovdqa64 zmm4, [r8+rax+768]
vmovdqa64 zmm8, [rcx+rax+1536]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rax+1792]
add_product 6, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+896]
vmovdqa64 zmm5, [rcx+rax+1664]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rax+1920]
add_product 6, 7, 0, 3
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rax+2048]
add_product 8, 9, 1, 4
vmovdqa64 [r8+rax+1408], zmm6
vmovdqa64 [r8+rax+128], zmm7
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r8+1280]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [rcx+rax+8704]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+1536]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r8+rax+1280]
vmovdqa64 zmm7, [rcx+rax+2304]
product 8, 9, 1, 7
vmovdqa64 zmm1, [rcx+rax+4992]
vmovdqa64 zmm7, [r9+rax+384]
vpsubq zmm10, zmm1, zmm7
vpaddq zmm11, zmm7, [r9+rax+0]
vmovdqa64 zmm12, [r9+rax+512]
vpsllq zmm13, zmm12, 1
vpaddq zmm14, zmm12, [r9+rax+128]
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+128], zmm3
vmovdqa64 zmm2, [r9+rax+640]
vpsllq zmm3, zmm2, 1
vpsubq zmm1, zmm1, zmm12
vmovdqa64 [r8+rax+1920], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 5, 6, 7, 10
vmovdqa64 zmm10, [rcx+rax+3328]
add_product 8, 9, 10, 10
vmovdqa64 zmm15, [rcx+rax+5504]
vpsubq zmm13, zmm15, zmm13
vpsllq zmm16, zmm14, 1
vpsubq zmm3, zmm15, zmm3
vpaddq zmm2, zmm2, [r9+rax+256]
vmovdqa64 zmm15, [r8+rax+768]
vmovdqa64 zmm17, [rcx+rax+7424]
add_product 5, 6, 15, 17
vpsllq zmm17, zmm8, 1
vpsllq zmm18, zmm9, 1
product 19, 20, 7, 13
vpsllq zmm2, zmm2, 1
product 13, 21, 7, 3
vmovdqa64 zmm3, [rcx+rax+4224]
add_product 17, 18, 10, 3
vmovdqa64 zmm3, [r8+rax+896]
vmovdqa64 zmm7, [rcx+rax+7552]
add_product 5, 6, 3, 7
vmovdqa64 zmm7, [rcx+rax+7680]
add_product 19, 20, 15, 7
add_product 13, 21, 12, 1
vmovdqa64 [r8+rax+1664], zmm17
vmovdqa64 [r8+rax+0], zmm18
add_product 5, 6, 11, 11
vmovdqa64 zmm1, [rcx+rax+7808]
add_product 19, 20, 3, 1
vmovdqa64 zmm1, [rcx+rax+7936]
add_product 13, 21, 15, 1
vmovdqa64 zmm1, [r8+rax+1024]
vmovdqa64 zmm7, [rcx+rax+1536]
add_product 5, 6, 1, 7
vmovdqa64 zmm7, [rcx+rax+8832]
add_product 19, 20, 0, 7
vmovdqa64 zmm0, [rcx+rax+8064]
add_product 13, 21, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
vmovdqa64 zmm3, [rcx+rax+1664]
add_product 5, 6, 0, 3
add_product 19, 20, 11, 16
add_product 13, 21, 4, 7
vpsubq zmm3, zmm5, zmm8
vpsubq zmm4, zmm6, zmm9
vmovdqa64 zmm5, [rcx+rax+1792]
add_product 19, 20, 5, 1
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+384], zmm4
add_product 13, 21, 11, 2
vmovdqa64 zmm2, [rcx+rax+1920]
add_product 19, 20, 0, 2
add_product 13, 21, 14, 14
vmovdqa64 [r8+rax+2176], zmm19
vmovdqa64 [r8+rax+512], zmm20
vmovdqa64 zmm2, [rcx+rax+2048]
add_product 13, 21, 2, 1
vmovdqa64 zmm1, [rcx+rax+2176]
add_product 13, 21, 0, 1
vmovdqa64 [r8+rax+2304], zmm13
vmovdqa64 [r8+rax+640], zmm21
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1664]; lea rdi, [r8+0]; mov edx, 768; call {divide}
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
            fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 3],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 3],
                at: &[[Element; 3]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 6]) {
                fp6_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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
            let x6 = &mut *rt::on_heap(x4);
            cyclotomic_square(m, x6);
            let x7 = &mut *rt::on_heap(x4);
            fp6_mul(m, x7, x6);
            let x8 = &mut *rt::on_heap(x7);
            fp6_frobenius_3(m, x8);
            let x9 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x9);
            let x10 = &mut *rt::on_heap(x7);
            fp6_mul(m, x10, x6);
            fp6_mul(m, x6, x10);
            let x12 = &mut *rt::on_heap(x6);
            fp6_frobenius_3(m, x12);
            let x13 = &mut *rt::on_heap(x10);
            fp6_frobenius_3(m, x13);
            let x14 = &mut *rt::on_heap(x4);
            fp6_frobenius_1(m, x14);
            let x15 = &mut *rt::on_heap(x7);
            for _ in 0..8 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x10);
            for _ in 0..8 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x9);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x4);
            for _ in 0..2 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x14);
            *f = *x15;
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

        /// `a = a·b`.
        ///
        /// 63 products and 17 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            200, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r10+rax+1024]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+2048]
vmovdqa64 zmm8, [r10+rax+2560]
product 9, 10, 7, 8
vmovdqa64 zmm11, [r9+rax+2560]
product 12, 13, 11, 8
vmovdqa64 zmm14, [r10+rax+512]
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 0, 8
vmovdqa64 zmm0, [r10+rax+2048]
add_product 9, 10, 11, 0
vmovdqa64 [r8+rax+5632], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 8
add_product 5, 6, 4, 0
vmovdqa64 [r8+rax+5120], zmm9
vmovdqa64 [r8+rax+1024], zmm10
product 0, 4, 7, 1
product 7, 8, 11, 1
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+2048], zmm6
add_product 0, 4, 11, 14
vmovdqa64 [r8+rax+7680], zmm7
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+7168], zmm0
vmovdqa64 [r8+rax+3072], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+4096]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r10+rax+1536]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+2048]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r10+rax+2560]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+5120]
vmovdqa64 zmm14, [rcx+rdx+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+2048]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+2560]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+6144]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+5632]
vmovdqa64 zmm19, [rcx+rdx+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rdx+1792]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+6656]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rdx+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rdx+2048]
add_product 8, 9, 23, 13
vmovdqa64 zmm13, [r10+rax+0]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+512]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+8704], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rdx+2176]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+7168]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+1024]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+9216], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm1, [r8+rax+7680]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+9728], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 zmm4, [r10+rax+512]
add_product 2, 3, 4, 0
add_product 5, 6, 23, 17
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r10+rax+1024]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+10240], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 23, 10
add_product 5, 6, 1, 7
vmovdqa64 [r8+rax+10752], zmm5
vmovdqa64 [r8+rax+2560], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+8192]; mov edx, 1536; call {extend}
lea rsi, [r8+9728]; lea rdi, [r9+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+512]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r10+rax+1024]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm7, [rcx+rdx+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+512]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+1024]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rdx+1792]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+8192]
vmovdqa64 zmm7, [rcx+rdx+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rdx+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rdx+2048]
add_product 8, 9, 4, 0
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+8704]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rdx+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+11776], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+9216]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+12288], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 42 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_square(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            168, ["r9" = a.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+1024]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm4, [r9+rax+2560]
vpsllq zmm5, zmm4, 1
product 6, 7, 4, 4
vmovdqa64 zmm8, [r9+rax+512]
product 9, 10, 8, 1
vmovdqa64 zmm1, [r9+rax+2048]
product 11, 12, 1, 5
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 2, 3, 8, 4
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 5, 6, 0, 4
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1024], zmm12
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+2048]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+2560], 1
vpsllq zmm6, zmm0, 1
product 7, 8, 0, 4
vmovdqa64 zmm9, [r8+rax+4096]
vmovdqa64 zmm10, [rcx+rdx+1536]
add_product 1, 2, 9, 10
product 10, 11, 0, 5
vmovdqa64 zmm0, [r9+rax+0]
product 12, 13, 0, 6
vmovdqa64 zmm14, [rcx+rdx+1792]
add_product 7, 8, 14, 9
vmovdqa64 zmm14, [r8+rax+4608]
vmovdqa64 zmm15, [rcx+rdx+1664]
add_product 1, 2, 14, 15
add_product 10, 11, 3, 3
vmovdqa64 zmm3, [r8+rax+5120]
vmovdqa64 zmm15, [rcx+rdx+2432]
add_product 12, 13, 3, 15
vmovdqa64 zmm15, [rcx+rdx+1920]
add_product 7, 8, 14, 15
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm2
product 1, 2, 0, 4
vmovdqa64 zmm15, [rcx+rdx+2048]
add_product 10, 11, 15, 9
vmovdqa64 zmm9, [r8+rax+5632]
vmovdqa64 zmm15, [rcx+rdx+2560]
add_product 12, 13, 9, 15
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+512], zmm8
product 7, 8, 0, 5
vmovdqa64 zmm0, [r9+rax+512]
add_product 1, 2, 0, 6
vmovdqa64 zmm5, [rcx+rdx+2176]
add_product 10, 11, 14, 5
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 zmm5, [r9+rax+1024]
add_product 7, 8, 5, 6
vmovdqa64 zmm5, [rcx+rdx+2688]
add_product 1, 2, 3, 5
vmovdqa64 [r8+rax+7168], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 7, 8, 0, 4
vmovdqa64 zmm0, [rcx+rdx+2816]
add_product 1, 2, 9, 0
vmovdqa64 zmm0, [rcx+rdx+2944]
add_product 7, 8, 3, 0
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+2048], zmm2
vmovdqa64 zmm0, [rcx+rdx+3072]
add_product 7, 8, 9, 0
vmovdqa64 [r8+rax+8704], zmm7
vmovdqa64 [r8+rax+2560], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+6144]; mov edx, 1536; call {extend}
lea rsi, [r8+7680]; lea rdi, [r9+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+512]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+1024], 1
product 6, 7, 0, 4
vmovdqa64 zmm4, [r8+rax+3072]
vmovdqa64 zmm8, [rcx+rdx+1536]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rdx+1792]
add_product 6, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm5, [rcx+rdx+1664]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rdx+1920]
add_product 6, 7, 0, 3
vmovdqa64 zmm3, [r8+rax+6144]
vmovdqa64 zmm5, [rcx+rdx+2304]
add_product 1, 2, 3, 5
vmovdqa64 zmm3, [rcx+rdx+2048]
add_product 8, 9, 3, 4
vmovdqa64 zmm3, [r8+rax+6656]
add_product 6, 7, 3, 5
vmovdqa64 [r8+rax+9216], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm0, [r8+rax+7168]
add_product 8, 9, 0, 5
vmovdqa64 [r8+rax+10240], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 14 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            96, ["r9" = a.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+3200]
product 2, 3, 0, 1
vmovdqa64 zmm1, [rcx+rdx+3584]
product 4, 5, 0, 1
vmovdqa64 zmm1, [rcx+rdx+3840]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+4096]
product 8, 9, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm10, [rcx+rdx+3328]
add_product 2, 3, 1, 10
vmovdqa64 zmm1, [r9+rax+1024]
vmovdqa64 zmm10, [rcx+rdx+3712]
add_product 4, 5, 1, 10
vmovdqa64 zmm10, [rcx+rdx+3968]
add_product 6, 7, 1, 10
vmovdqa64 zmm10, [r9+rax+1536]
vmovdqa64 zmm11, [rcx+rdx+4224]
add_product 8, 9, 10, 11
vmovdqa64 zmm10, [rcx+rdx+3456]
add_product 2, 3, 1, 10
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm1, [rcx+rdx+4480]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm1, [r9+rax+2560]
vmovdqa64 zmm6, [rcx+rdx+4352]
add_product 8, 9, 1, 6
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm2, [rcx+rdx+4736]
product 3, 6, 0, 2
vmovdqa64 zmm0, [rcx+rdx+4608]
add_product 4, 5, 1, 0
vmovdqa64 [r8+rax+4608], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [rcx+rdx+4864]
add_product 3, 6, 1, 0
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+5632], zmm3
vmovdqa64 [r8+rax+2560], zmm6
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
vmovdqa64 zmm0, [rcx+rdx+4992]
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
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            144, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+1024]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1536], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r9+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+5632], 2
vmovdqa64 zmm9, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+5248]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rdx+5376]
add_product 5, 6, 9, 11
vpaddq zmm7, zmm7, zmm4
vmovdqa64 zmm11, [r8+rax+3584]
product 12, 13, 11, 8
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+1536], zmm13
add_product 2, 3, 1, 9
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+6144]; mov edx, 1536; call {extend}
lea rsi, [r8+7680]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+7168]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4992]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+6656]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+8192], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 23 products and 12 reductions in each lane.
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
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
vmovdqa64 zmm5, [r10+rax+1024]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r10+rax+512]
product 9, 10, 8, 0
vmovdqa64 zmm11, [r9+rax+512]
product 12, 13, 11, 5
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+1024], zmm3
product 2, 3, 0, 5
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+1536], zmm7
add_product 9, 10, 11, 1
add_product 12, 13, 4, 8
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+2560], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 [r8+rax+3072], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+5120]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [r8+rax+4608]
product 6, 7, 1, 5
vmovdqa64 zmm8, [r9+rax+512]
vmovdqa64 zmm9, [r10+rax+512]
product 10, 11, 8, 9
vpaddq zmm0, zmm4, zmm0
product 4, 12, 8, 9
vmovdqa64 zmm8, [r8+rax+4096]
vmovdqa64 zmm9, [rcx+rdx+5376]
add_product 2, 3, 8, 9
vmovdqa64 zmm9, [r9+rax+0]
product 13, 14, 9, 0
vmovdqa64 zmm0, [rcx+rdx+5248]
add_product 6, 7, 8, 0
add_product 2, 3, 5, 0
add_product 13, 14, 1, 8
vpaddq zmm0, zmm10, zmm6
vpaddq zmm1, zmm11, zmm7
vpsubq zmm4, zmm4, zmm6
vpsubq zmm5, zmm12, zmm7
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+6144], zmm0
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+5632], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+1536], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4992]
vmovdqa64 zmm1, [r8+rax+5120]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+2560]
vmovdqa64 zmm3, [r8+rax+6656]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+6144]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+3072]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+5632]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+7168], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+7680], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+8192], zmm9
vmovdqa64 [r8+rax+1024], zmm10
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

        /// Applies the group's endomorphism.
        ///
        /// 21 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            144, ["r9" = p.as_mut_ptr()],
                            r"
// 9 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+3200]
product 2, 3, 0, 1
vmovdqa64 zmm4, [rcx+rdx+3584]
product 5, 6, 0, 4
vmovdqa64 zmm7, [rcx+rdx+3840]
product 8, 9, 0, 7
vmovdqa64 zmm0, [r9+rax+3584]
product 10, 11, 0, 1
vmovdqa64 zmm1, [r9+rax+0]
vmovdqa64 zmm12, [rcx+rdx+3328]
add_product 2, 3, 1, 12
vmovdqa64 zmm1, [r9+rax+1024]
vmovdqa64 zmm13, [rcx+rdx+3712]
add_product 5, 6, 1, 13
vmovdqa64 zmm14, [rcx+rdx+3968]
add_product 8, 9, 1, 14
vmovdqa64 zmm15, [r9+rax+3072]
add_product 10, 11, 15, 12
vmovdqa64 zmm12, [rcx+rdx+3456]
add_product 2, 3, 1, 12
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 1, 5, 0, 4
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm4, [r9+rax+4096]
add_product 10, 11, 4, 12
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 7
add_product 1, 5, 4, 13
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm6, [rcx+rdx+4096]
product 7, 8, 0, 6
vmovdqa64 [r8+rax+7680], zmm10
vmovdqa64 [r8+rax+3072], zmm11
vmovdqa64 zmm6, [rcx+rdx+4480]
product 9, 10, 0, 6
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+8192], zmm1
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 zmm1, [r9+rax+1536]
vmovdqa64 zmm4, [rcx+rdx+4224]
add_product 7, 8, 1, 4
vmovdqa64 zmm1, [rcx+rdx+4736]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+4608]
add_product 9, 10, 0, 1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 zmm1, [rcx+rdx+4352]
add_product 7, 8, 0, 1
vmovdqa64 zmm1, [rcx+rdx+4864]
add_product 4, 5, 0, 1
vmovdqa64 [r8+rax+6656], zmm9
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+7168], zmm4
vmovdqa64 [r8+rax+2560], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4608]; lea rdi, [r8+0]; mov edx, 4608; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 30 products and 10 reductions in each lane.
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
                            128, ["r9" = product.as_mut_ptr(), "r10" = slope
                            .as_mut_ptr(), "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+1024]
vpsubq zmm0, zmm0, [r11+rax+1024]
vmovdqa64 zmm1, [r12+rax+512]
vpsubq zmm1, zmm1, [r11+rax+512]
vmovdqa64 zmm2, [r12+rax+2560]
vpsubq zmm2, zmm2, [r11+rax+2560]
vmovdqa64 zmm3, [r12+rax+2048]
vpsubq zmm3, zmm3, [r11+rax+2048]
vmovdqa64 zmm4, [rcx+rdx+4992]
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm4
vpaddq zmm2, zmm2, zmm4
vpaddq zmm3, zmm3, zmm4
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r9+rax+1024]
product 8, 9, 7, 0
product 0, 10, 2, 4
product 4, 11, 7, 2
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+512], zmm9
add_product 0, 10, 3, 7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+0]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r12+rax+512]
vpsubq zmm1, zmm1, [r11+rax+512]
vmovdqa64 zmm2, [r12+rax+1024]
vpsubq zmm2, zmm2, [r11+rax+1024]
vmovdqa64 zmm3, [r12+rax+1536]
vpsubq zmm3, zmm3, [r11+rax+1536]
vmovdqa64 zmm4, [r12+rax+2048]
vpsubq zmm4, zmm4, [r11+rax+2048]
vmovdqa64 zmm5, [r12+rax+2560]
vpsubq zmm5, zmm5, [r11+rax+2560]
vmovdqa64 zmm6, [rcx+rdx+4992]
vpaddq zmm0, zmm0, zmm6
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm6
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm6
vpaddq zmm5, zmm5, zmm6
vmovdqa64 zmm6, [r9+rax+0]
product 7, 8, 6, 0
product 9, 10, 1, 6
product 11, 12, 2, 6
product 2, 13, 3, 6
vmovdqa64 zmm14, [r8+rax+3072]
vmovdqa64 zmm15, [rcx+rdx+1536]
add_product 7, 8, 14, 15
vmovdqa64 zmm16, [r9+rax+512]
add_product 9, 10, 16, 0
vmovdqa64 zmm17, [r9+rax+1024]
add_product 11, 12, 17, 0
vmovdqa64 zmm0, [r8+rax+4096]
add_product 2, 13, 0, 15
vmovdqa64 zmm15, [r8+rax+3584]
vmovdqa64 zmm18, [rcx+rdx+1664]
add_product 7, 8, 15, 18
vmovdqa64 zmm19, [rcx+rdx+1792]
add_product 9, 10, 19, 14
add_product 11, 12, 16, 1
vmovdqa64 zmm1, [r8+rax+4608]
add_product 2, 13, 1, 18
vmovdqa64 [r8+rax+5120], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 7, 8, 4, 6
vmovdqa64 zmm18, [rcx+rdx+1920]
add_product 9, 10, 15, 18
vmovdqa64 zmm20, [rcx+rdx+2048]
add_product 11, 12, 20, 14
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+1536], zmm13
product 2, 13, 5, 6
add_product 7, 8, 16, 3
vmovdqa64 [r8+rax+5632], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm5, [rcx+rdx+2176]
add_product 11, 12, 15, 5
add_product 2, 13, 17, 3
add_product 7, 8, 19, 0
vmovdqa64 [r8+rax+6144], zmm11
vmovdqa64 [r8+rax+1024], zmm12
add_product 2, 13, 16, 4
add_product 7, 8, 1, 18
add_product 2, 13, 20, 0
vmovdqa64 [r8+rax+7168], zmm7
vmovdqa64 [r8+rax+2048], zmm8
add_product 2, 13, 1, 5
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+2560], zmm13
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; mov edx, 1536; call {extend}
lea rsi, [r8+6656]; lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 63 products and 20 reductions in each lane.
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
                            208, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r10+rax+1024]
product 4, 5, 0, 1
vmovdqa64 zmm6, [r12+rax+1024]
vpsubq zmm6, zmm6, [r11+rax+1024]
vmovdqa64 zmm7, [r12+rax+512]
vpsubq zmm7, zmm7, [r11+rax+512]
vmovdqa64 zmm8, [r9+rax+512]
add_product 2, 3, 8, 1
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm1, [rcx+rdx+4992]
vpaddq zmm4, zmm6, zmm1
vpaddq zmm1, zmm7, zmm1
product 5, 6, 4, 8
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 0, 4
add_product 5, 6, 1, 0
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+1024], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+1024]
product 8, 9, 7, 1
vmovdqa64 zmm1, [r12+rax+0]
vpsubq zmm1, zmm1, [r11+rax+0]
vmovdqa64 zmm10, [r12+rax+512]
vpsubq zmm10, zmm10, [r11+rax+512]
vmovdqa64 zmm11, [r12+rax+1024]
vpsubq zmm11, zmm11, [r11+rax+1024]
vmovdqa64 zmm12, [r8+rax+3072]
vmovdqa64 zmm13, [rcx+rdx+1536]
add_product 2, 3, 12, 13
vmovdqa64 zmm14, [r10+rax+512]
add_product 5, 6, 14, 0
vmovdqa64 zmm15, [r10+rax+1024]
add_product 8, 9, 15, 0
vmovdqa64 zmm15, [rcx+rdx+4992]
vpaddq zmm1, zmm1, zmm15
vpaddq zmm10, zmm10, zmm15
vpaddq zmm11, zmm11, zmm15
vmovdqa64 zmm15, [r8+rax+3584]
vmovdqa64 zmm16, [rcx+rdx+1664]
add_product 2, 3, 15, 16
vmovdqa64 zmm17, [rcx+rdx+1792]
add_product 5, 6, 17, 12
add_product 8, 9, 4, 14
product 14, 18, 1, 0
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 0
vmovdqa64 zmm19, [rcx+rdx+1920]
add_product 5, 6, 15, 19
vmovdqa64 zmm20, [rcx+rdx+2048]
add_product 8, 9, 20, 12
vmovdqa64 zmm12, [r8+rax+4096]
add_product 14, 18, 12, 13
add_product 2, 3, 4, 1
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 11, 0
vmovdqa64 zmm0, [rcx+rdx+2176]
add_product 8, 9, 15, 0
vmovdqa64 zmm11, [r8+rax+4608]
add_product 14, 18, 11, 16
add_product 2, 3, 17, 12
add_product 5, 6, 7, 1
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 [r8+rax+6656], zmm14
vmovdqa64 [r8+rax+1536], zmm18
add_product 2, 3, 11, 19
add_product 5, 6, 4, 10
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 20, 12
add_product 5, 6, 11, 0
vmovdqa64 [r8+rax+7680], zmm5
vmovdqa64 [r8+rax+2560], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+5120]; mov edx, 1536; call {extend}
lea rsi, [r8+6656]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+6144]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vmovdqa64 zmm0, [r8+rax+5632]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+8192], zmm4
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+8192]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r12+rax+0]
vpaddq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r8+rax+5120]
product 2, 3, 1, 1
vmovdqa64 zmm4, [r8+rax+5632]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r12+rax+512]
vpaddq zmm6, zmm6, [r11+rax+512]
vpsllq zmm7, [r8+rax+6144], 1
vmovdqa64 zmm8, [r12+rax+1024]
vpaddq zmm8, zmm8, [r11+rax+1024]
product 9, 10, 1, 5
vmovdqa64 zmm5, [r8+rax+8192]
vmovdqa64 zmm11, [rcx+rdx+1536]
add_product 2, 3, 5, 11
product 11, 12, 1, 7
vmovdqa64 zmm1, [rcx+rdx+1792]
add_product 9, 10, 1, 5
vmovdqa64 zmm1, [r8+rax+8704]
vmovdqa64 zmm7, [rcx+rdx+1664]
add_product 2, 3, 1, 7
add_product 11, 12, 4, 4
vmovdqa64 zmm4, [rcx+rdx+1920]
add_product 9, 10, 1, 4
vmovdqa64 zmm4, [rcx+rdx+4224]
add_product 2, 3, 0, 4
vmovdqa64 zmm0, [rcx+rdx+2048]
add_product 11, 12, 0, 5
add_product 9, 10, 6, 4
vmovdqa64 [r8+rax+9216], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [rcx+rdx+2176]
add_product 11, 12, 1, 0
vmovdqa64 [r8+rax+9728], zmm9
vmovdqa64 [r8+rax+512], zmm10
add_product 11, 12, 8, 4
vmovdqa64 [r8+rax+10240], zmm11
vmovdqa64 [r8+rax+1024], zmm12
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+9216]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+9216]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+1024]
vpsubq zmm0, zmm0, [r8+rax+10240]
vmovdqa64 zmm1, [r11+rax+512]
vpsubq zmm1, zmm1, [r8+rax+9728]
vmovdqa64 zmm2, [rcx+rdx+4992]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vmovdqa64 zmm2, [r8+rax+5632]
product 3, 4, 2, 0
vmovdqa64 zmm2, [r8+rax+6144]
product 5, 6, 2, 0
add_product 3, 4, 2, 1
vmovdqa64 [r8+rax+11264], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+10752], zmm3
vmovdqa64 [r8+rax+0], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+10752]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+10752]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsubq zmm0, zmm0, [r8+rax+9216]
vmovdqa64 zmm1, [r11+rax+512]
vpsubq zmm1, zmm1, [r8+rax+9728]
vmovdqa64 zmm2, [r11+rax+1024]
vpsubq zmm2, zmm2, [r8+rax+10240]
vmovdqa64 zmm3, [rcx+rdx+4992]
vpaddq zmm0, zmm0, zmm3
vpaddq zmm1, zmm1, zmm3
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+5120]
product 4, 5, 3, 0
product 6, 7, 1, 3
product 8, 9, 2, 3
vmovdqa64 zmm2, [r8+rax+10752]
vmovdqa64 zmm3, [rcx+rdx+1536]
add_product 4, 5, 2, 3
vmovdqa64 zmm3, [r8+rax+5632]
add_product 6, 7, 3, 0
vmovdqa64 zmm10, [r8+rax+6144]
add_product 8, 9, 10, 0
vmovdqa64 zmm0, [r8+rax+11264]
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 4, 5, 0, 10
vmovdqa64 zmm10, [rcx+rdx+1792]
add_product 6, 7, 10, 2
add_product 8, 9, 3, 1
vmovdqa64 zmm1, [r11+rax+1536]
vmovdqa64 zmm3, [rcx+rdx+4224]
add_product 4, 5, 1, 3
vmovdqa64 zmm1, [rcx+rdx+1920]
add_product 6, 7, 0, 1
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 8, 9, 1, 2
vmovdqa64 [r8+rax+11776], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 zmm1, [r11+rax+2048]
add_product 6, 7, 1, 3
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+12288], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm0, [r11+rax+2560]
add_product 8, 9, 0, 3
vmovdqa64 [r8+rax+12800], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11776]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r11+1536]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+9216]
vmovdqa64 [r11+rax+0], zmm0
vmovdqa64 zmm0, [r8+rax+9728]
vmovdqa64 [r11+rax+512], zmm0
vmovdqa64 zmm0, [r8+rax+10240]
vmovdqa64 [r11+rax+1024], zmm0
add eax, 64; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
        ) {
            rt::beside_valgrind(
                (line, t),
                |(line, t)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            144, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+1024]
product 6, 7, 5, 5
product 8, 9, 2, 1
product 10, 11, 5, 1
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vpsllq zmm1, zmm2, 1
product 2, 3, 0, 0
vmovdqa64 [r8+rax+4608], zmm6
vmovdqa64 [r8+rax+3072], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+1536], zmm7
product 0, 4, 1, 5
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+5120], zmm0
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 4, 1
vmovdqa64 zmm4, [r10+rax+0]
vpsllq zmm7, zmm4, 1
vpsllq zmm8, [r8+rax+5632], 2
vmovdqa64 zmm9, [r8+rax+4608]
vmovdqa64 zmm10, [rcx+rdx+5248]
add_product 2, 3, 9, 10
vmovdqa64 zmm11, [rcx+rdx+5376]
add_product 5, 6, 9, 11
vpaddq zmm7, zmm7, zmm4
vmovdqa64 zmm11, [r8+rax+3584]
product 12, 13, 11, 8
vmovdqa64 [r8+rax+6656], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 2, 3, 4, 7
add_product 5, 6, 0, 10
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+1536], zmm13
add_product 2, 3, 1, 9
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+512]; mov edx, 512; call {extend}
lea rsi, [r8+7680]; lea rdi, [r10+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4992]
vmovdqa64 zmm4, [r8+rax+6144]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+3072]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+512]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+8192], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+6656]
vpsubq zmm0, zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [rcx+rdx+4992]
vpsubq zmm2, zmm1, [r8+rax+3584]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 49
vpandq zmm0, zmm0, [rcx+rdx+5632]
vpmadd52luq zmm0, zmm1, [rcx+rdx+5760]
vmovdqa64 [r9+rax+1024], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 17 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (line, t, q),
                |(line, t, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            112, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4992]
vpsubq zmm1, zmm0, [r11+rax+512]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rdx+3328]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1536]; mov edx, 512; call {extend}
lea rsi, [r8+2048]; lea rdi, [r9+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rdx+4992]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+3072], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm1, [r11+rax+512]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+1024], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+2560]; mov edx, 1024; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r8+rax+2560]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 zmm0, [rcx+rdx+7296]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r8+rax+3072]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rdx+4992]
vmovdqa64 zmm4, [r8+rax+5120]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+1024]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+1536]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r10+rax+512]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4992]
vpsubq zmm0, zmm0, [r8+rax+1536]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 70 products and 23 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            248, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r11+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm1, [r11+rax+1024]
product 4, 5, 1, 0
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm6, [rcx+rdx+2304]
product 7, 8, 1, 6
vmovdqa64 zmm1, [r10+rax+1024]
vmovdqa64 zmm6, [r11+rax+1536]
product 9, 10, 1, 6
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 zmm2, [r11+rax+2048]
product 3, 6, 2, 1
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 zmm2, [r11+rax+0]
add_product 7, 8, 2, 0
vmovdqa64 [r8+rax+4096], zmm9
vmovdqa64 [r8+rax+0], zmm10
vmovdqa64 zmm0, [r11+rax+2560]
product 2, 4, 0, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+5632], zmm7
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+4096]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r8+rax+5120]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+1024]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r9+rax+2048]
vmovdqa64 zmm8, [r8+rax+6656]
product 9, 10, 7, 8
vmovdqa64 zmm11, [r9+rax+2560]
product 12, 13, 11, 8
vmovdqa64 zmm14, [r8+rax+4608]
add_product 2, 3, 4, 14
vmovdqa64 [r8+rax+7680], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 0, 8
vmovdqa64 zmm0, [r8+rax+6144]
add_product 9, 10, 11, 0
vmovdqa64 [r8+rax+8704], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 4, 8
add_product 5, 6, 4, 0
vmovdqa64 [r8+rax+8192], zmm9
vmovdqa64 [r8+rax+1024], zmm10
product 0, 4, 7, 1
product 7, 8, 11, 1
vmovdqa64 [r8+rax+9728], zmm2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+9216], zmm5
vmovdqa64 [r8+rax+2048], zmm6
add_product 0, 4, 11, 14
vmovdqa64 [r8+rax+10752], zmm7
vmovdqa64 [r8+rax+3584], zmm8
vmovdqa64 [r8+rax+10240], zmm0
vmovdqa64 [r8+rax+3072], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+7168]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+7168]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [r8+rax+5632]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+6656]
product 8, 9, 7, 0
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 1
vmovdqa64 zmm13, [r8+rax+8192]
vmovdqa64 zmm14, [rcx+rdx+1536]
add_product 2, 3, 13, 14
vmovdqa64 zmm15, [r9+rax+2048]
add_product 5, 6, 15, 1
vmovdqa64 zmm16, [r9+rax+2560]
add_product 8, 9, 16, 1
vmovdqa64 zmm17, [r8+rax+9216]
add_product 11, 12, 17, 14
vmovdqa64 zmm18, [r8+rax+8704]
vmovdqa64 zmm19, [rcx+rdx+1664]
add_product 2, 3, 18, 19
vmovdqa64 zmm20, [rcx+rdx+1792]
add_product 5, 6, 20, 13
add_product 8, 9, 15, 4
vmovdqa64 zmm21, [r8+rax+9728]
add_product 11, 12, 21, 19
vmovdqa64 [r8+rax+11264], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 2, 3, 10, 4
vmovdqa64 zmm22, [rcx+rdx+1920]
add_product 5, 6, 18, 22
vmovdqa64 zmm23, [rcx+rdx+2048]
add_product 8, 9, 23, 13
vmovdqa64 zmm13, [r8+rax+4096]
add_product 11, 12, 13, 0
vmovdqa64 zmm24, [r9+rax+512]
add_product 2, 3, 24, 1
vmovdqa64 [r8+rax+11776], zmm5
vmovdqa64 [r8+rax+512], zmm6
product 5, 6, 10, 7
vmovdqa64 zmm7, [rcx+rdx+2176]
add_product 8, 9, 18, 7
vmovdqa64 zmm10, [r8+rax+10240]
add_product 11, 12, 10, 14
add_product 2, 3, 20, 17
vmovdqa64 zmm14, [r9+rax+1024]
add_product 5, 6, 14, 1
vmovdqa64 [r8+rax+12288], zmm8
vmovdqa64 [r8+rax+1024], zmm9
vmovdqa64 zmm1, [r8+rax+10752]
add_product 11, 12, 1, 19
add_product 2, 3, 21, 22
add_product 5, 6, 24, 4
vmovdqa64 [r8+rax+12800], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 zmm4, [r8+rax+4608]
add_product 2, 3, 4, 0
add_product 5, 6, 23, 17
add_product 2, 3, 15, 13
add_product 5, 6, 21, 7
add_product 2, 3, 20, 10
vmovdqa64 zmm8, [r8+rax+5120]
add_product 5, 6, 8, 0
add_product 2, 3, 1, 22
add_product 5, 6, 16, 13
vmovdqa64 [r8+rax+13312], zmm2
vmovdqa64 [r8+rax+2048], zmm3
add_product 5, 6, 15, 4
add_product 5, 6, 23, 10
add_product 5, 6, 1, 7
vmovdqa64 [r8+rax+13824], zmm5
vmovdqa64 [r8+rax+2560], zmm6
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+11264]; mov edx, 1536; call {extend}
lea rsi, [r8+12800]; lea rdi, [r9+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+4608]
product 5, 6, 4, 0
vmovdqa64 zmm7, [r8+rax+5120]
product 8, 9, 7, 0
vmovdqa64 zmm0, [r8+rax+7168]
vmovdqa64 zmm7, [rcx+rdx+1536]
add_product 2, 3, 0, 7
vmovdqa64 zmm7, [r9+rax+512]
add_product 5, 6, 7, 1
vmovdqa64 zmm10, [r9+rax+1024]
add_product 8, 9, 10, 1
vmovdqa64 zmm1, [r8+rax+7680]
vmovdqa64 zmm10, [rcx+rdx+1664]
add_product 2, 3, 1, 10
vmovdqa64 zmm10, [rcx+rdx+1792]
add_product 5, 6, 10, 0
add_product 8, 9, 7, 4
vmovdqa64 zmm4, [r8+rax+11264]
vmovdqa64 zmm7, [rcx+rdx+2304]
add_product 2, 3, 4, 7
vmovdqa64 zmm4, [rcx+rdx+1920]
add_product 5, 6, 1, 4
vmovdqa64 zmm4, [rcx+rdx+2048]
add_product 8, 9, 4, 0
vmovdqa64 [r8+rax+14336], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r8+rax+11776]
add_product 5, 6, 0, 7
vmovdqa64 zmm0, [rcx+rdx+2176]
add_product 8, 9, 1, 0
vmovdqa64 [r8+rax+14848], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 zmm0, [r8+rax+12288]
add_product 8, 9, 0, 7
vmovdqa64 [r8+rax+15360], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+14336]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 41 products and 13 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            152, ["r9" = f.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+2560]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 0
vpaddq zmm0, zmm0, [r9+rax+1024]
vmovdqa64 zmm4, [r9+rax+2048]
vpaddq zmm5, zmm4, [r9+rax+512]
product 6, 7, 4, 1
vpsllq zmm1, zmm0, 1
product 4, 8, 0, 0
vmovdqa64 [r8+rax+3584], zmm2
vmovdqa64 [r8+rax+512], zmm3
product 0, 2, 5, 1
vmovdqa64 [r8+rax+3072], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm8
vmovdqa64 [r8+rax+4096], zmm0
vmovdqa64 [r8+rax+1024], zmm2
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r9+rax+2048]
vpsllq zmm4, zmm3, 1
vpsllq zmm5, [r9+rax+2560], 1
product 6, 7, 0, 4
vmovdqa64 zmm4, [r8+rax+3072]
vmovdqa64 zmm8, [rcx+rdx+1536]
add_product 1, 2, 4, 8
product 8, 9, 0, 5
vmovdqa64 zmm0, [rcx+rdx+1792]
add_product 6, 7, 0, 4
vmovdqa64 zmm0, [r8+rax+3584]
vmovdqa64 zmm5, [rcx+rdx+1664]
add_product 1, 2, 0, 5
add_product 8, 9, 3, 3
vmovdqa64 zmm3, [rcx+rdx+1920]
add_product 6, 7, 0, 3
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [rcx+rdx+2048]
add_product 8, 9, 1, 4
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+6144], zmm8
vmovdqa64 [r8+rax+1024], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [rcx+rdx+8704]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r8+rax+6144]
product 5, 6, 4, 1
vmovdqa64 zmm1, [r8+rax+5120]
vmovdqa64 zmm7, [rcx+rdx+2304]
product 8, 9, 1, 7
vmovdqa64 zmm1, [rcx+rdx+4992]
vmovdqa64 zmm7, [r9+rax+1536]
vpsubq zmm10, zmm1, zmm7
vpaddq zmm11, zmm7, [r9+rax+0]
vmovdqa64 zmm12, [r9+rax+2048]
vpsllq zmm13, zmm12, 1
vpaddq zmm14, zmm12, [r9+rax+512]
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm2, [r9+rax+2560]
vpsllq zmm3, zmm2, 1
vpsubq zmm1, zmm1, zmm12
vmovdqa64 [r8+rax+7680], zmm5
vmovdqa64 [r8+rax+1024], zmm6
product 5, 6, 7, 10
vmovdqa64 zmm10, [rcx+rdx+3328]
add_product 8, 9, 10, 10
vmovdqa64 zmm15, [rcx+rdx+5504]
vpsubq zmm13, zmm15, zmm13
vpsllq zmm16, zmm14, 1
vpsubq zmm3, zmm15, zmm3
vpaddq zmm2, zmm2, [r9+rax+1024]
vmovdqa64 zmm15, [r8+rax+3072]
vmovdqa64 zmm17, [rcx+rdx+7424]
add_product 5, 6, 15, 17
vpsllq zmm17, zmm8, 1
vpsllq zmm18, zmm9, 1
product 19, 20, 7, 13
vpsllq zmm2, zmm2, 1
product 13, 21, 7, 3
vmovdqa64 zmm3, [rcx+rdx+4224]
add_product 17, 18, 10, 3
vmovdqa64 zmm3, [r8+rax+3584]
vmovdqa64 zmm7, [rcx+rdx+7552]
add_product 5, 6, 3, 7
vmovdqa64 zmm7, [rcx+rdx+7680]
add_product 19, 20, 15, 7
add_product 13, 21, 12, 1
vmovdqa64 [r8+rax+6656], zmm17
vmovdqa64 [r8+rax+0], zmm18
add_product 5, 6, 11, 11
vmovdqa64 zmm1, [rcx+rdx+7808]
add_product 19, 20, 3, 1
vmovdqa64 zmm1, [rcx+rdx+7936]
add_product 13, 21, 15, 1
vmovdqa64 zmm1, [r8+rax+4096]
vmovdqa64 zmm7, [rcx+rdx+1536]
add_product 5, 6, 1, 7
vmovdqa64 zmm7, [rcx+rdx+8832]
add_product 19, 20, 0, 7
vmovdqa64 zmm0, [rcx+rdx+8064]
add_product 13, 21, 3, 0
vmovdqa64 zmm0, [r8+rax+4608]
vmovdqa64 zmm3, [rcx+rdx+1664]
add_product 5, 6, 0, 3
add_product 19, 20, 11, 16
add_product 13, 21, 4, 7
vpsubq zmm3, zmm5, zmm8
vpsubq zmm4, zmm6, zmm9
vmovdqa64 zmm5, [rcx+rdx+1792]
add_product 19, 20, 5, 1
vmovdqa64 [r8+rax+8192], zmm3
vmovdqa64 [r8+rax+1536], zmm4
add_product 13, 21, 11, 2
vmovdqa64 zmm2, [rcx+rdx+1920]
add_product 19, 20, 0, 2
add_product 13, 21, 14, 14
vmovdqa64 [r8+rax+8704], zmm19
vmovdqa64 [r8+rax+2048], zmm20
vmovdqa64 zmm2, [rcx+rdx+2048]
add_product 13, 21, 2, 1
vmovdqa64 zmm1, [rcx+rdx+2176]
add_product 13, 21, 0, 1
vmovdqa64 [r8+rax+9216], zmm13
vmovdqa64 [r8+rax+2560], zmm21
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6656]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 4, 8>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 8>;

        impl rt::LimbParams<4> for parameters::FpParams {
            const LIMBS: usize = 5;
            const TWICE_MODULUS: &'static [u64] = &[
                0x000fac7fc5f0d022, 0x000fa74f9d2c2745, 0x000b231ad56c44dc,
                0x000f9ebd06358f56, 0x0000000000011d69,
            ];
            const TO_LIMBS: [u64; 4] = [
                0xd91728fa0749c9e3, 0xfd434502b01340aa, 0x32b555aea27ce4ab,
                0x000000001b70c5d7,
            ];
            const FROM_LIMBS: [u64; 4] = [
                0xe9597a9a314c0117, 0xc4c59e80ad47a572, 0xce09a636973f446d,
                0x000000002b07e0db,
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
vmovdqa64 zmm0, [rcx+8960]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9024]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9088]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9152]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+9216]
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
vmovdqa64 zmm0, [rcx+8960]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+9024]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+9088]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+9152]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+9216]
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
vmovdqa64 zmm0, [rcx+8960]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9024]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9088]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9152]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+9216]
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
vmovdqa64 zmm0, [rcx+9280]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9344]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9408]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9472]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+9536]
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
vpsubq zmm5, zmm4, [rcx+9600]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+9664]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+9728]
vpmadd52luq zmm0, zmm6, [rcx+9792]
vmovdqa64 zmm7, [rcx+9856]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+9920]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+10048]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52luq zmm3, zmm6, [rcx+9984]
vpaddq zmm1, zmm1, zmm5
vmovdqa64 [r8+1280], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+1344], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+1408], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+1472], zmm1
vmovdqa64 [r8+1536], zmm0
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+8960]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+9024]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+9088]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+9152]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+9216]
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
vmovdqa64 zmm0, [rcx+10112]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+10176]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+10240]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+10304]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+10368]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+10432]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+9664]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+9728]
vpmadd52luq zmm0, zmm6, [rcx+9792]
vmovdqa64 zmm7, [rcx+9856]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+9920]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+10048]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52luq zmm3, zmm6, [rcx+9984]
vpaddq zmm1, zmm1, zmm5
vmovdqa64 [r8+2240], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+2304], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+2368], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+2432], zmm1
vmovdqa64 [r8+2496], zmm0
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
    static POOL: [Vector; 187] = [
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
        Vector([0x3d3cb3c1594d313a; 4]),
        Vector([0x4330100000040000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfda61f535967633; 4]),
        Vector([0xbfb97222565fa15b; 4]),
        Vector([0xbfc5b189475b0845; 4]),
        Vector([0xbfb1269a9bb39d94; 4]),
        Vector([0x4337fffffffc0000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fd3606e65741d2d; 4]),
        Vector([0x429c01d0797ef000; 4]),
        Vector([0x42a1e6fbfeedd600; 4]),
        Vector([0xc2af3a584e8bf600; 4]),
        Vector([0xc2a1cec6d6a2c000; 4]),
        Vector([0xc2a56c44dcfa7400; 4]),
        Vector([0xc2a48db57dceda00; 4]),
        Vector([0xc292805f35533000; 4]),
        Vector([0x42a1822d3c25c400; 4]),
        Vector([0xc2a1840901409400; 4]),
        Vector([0x42926f5c4895cc00; 4]),
        Vector([0xc26c51a73a432000; 4]),
        Vector([0x42a2e4d38aa71000; 4]),
        Vector([0x425146427f6d0000; 4]),
        Vector([0x42a269f8f2752e00; 4]),
        Vector([0x42a6898b48a29e00; 4]),
        Vector([0x42a3803a0f2fde00; 4]),
        Vector([0x42a83169ec5d0200; 4]),
        Vector([0x429549dd9182c400; 4]),
        Vector([0x3cc8096c90dcaa84; 4]),
        Vector([0xf6c01db4461bcd77; 4]),
        Vector([0xf6bffebdb80b4e70; 4]),
        Vector([0xc2aac7ab5918d600; 4]),
        Vector([0xc297ff1e2b791800; 4]),
        Vector([0xc28d69f9ebd06000; 4]),
        Vector([0xc26c5e98e1b1c000; 4]),
        Vector([0xc2a2862e2b80c400; 4]),
        Vector([0x42960a1616398400; 4]),
        Vector([0xc2782fa0d368c000; 4]),
        Vector([0xc2631f13b319a000; 4]),
        Vector([0xc2a80548431c1600; 4]),
        Vector([0x42859a605ede9000; 4]),
        Vector([0xc28ac7ab5918d800; 4]),
        Vector([0xc2a1d69f9ebd0600; 4]),
        Vector([0xf6c00ab7fe92bd16; 4]),
        Vector([0x0000100000000000; 4]),
        Vector([0xa13e14a4f6e5f065; 4]),
        Vector([0x3d20000000000000; 4]),
        Vector([
            0xc2aae41ec9733e00, 0xc2add7d61af94600, 0xc2a3d036b610d800,
            0x428c59116c5e4000,
        ]),
        Vector([0x427cfeea63bee000, 0, 0, 0]),
        Vector([
            0x42a40ec2d1ab7c00, 0xc2a7811b1f1a2400, 0x42a433626a271a00,
            0xc29a6ba3b3529800,
        ]),
        Vector([0x426e4e248d8f2000, 0, 0, 0]),
        Vector([
            0x42717c7ee9073000, 0xc29dac0f8e835c00, 0xc2a94ea0577d6600,
            0x4298b2a998e17800,
        ]),
        Vector([0x428fd10588830000, 0, 0, 0]),
        Vector([
            0xc2808fff641e4800, 0x428d7ae5695ac800, 0x42837b52eb23a800,
            0xc29ed4e26f370c00,
        ]),
        Vector([0x428aca8d63a07800, 0, 0, 0]),
        Vector([
            0x42a26aece6189800, 0x427786ad798d8000, 0xc29859ff74e31400,
            0x42a14ef81b095800,
        ]),
        Vector([0x4275db4af9ab5000, 0, 0, 0]),
        Vector([
            0x42975195e1f2fc00, 0xc2acb43c61b21600, 0xc2a10dfa8501fa00,
            0xc2ab1c4813093a00,
        ]),
        Vector([0x4281bc2d9a0b1800, 0, 0, 0]),
        Vector([
            0x42a8ee022fef5000, 0xc2ad339508194800, 0x42a5fd670266bc00,
            0xc2a25bfe5db6ec00,
        ]),
        Vector([0x425ef15fa54d4000, 0, 0, 0]),
        Vector([
            0xc2a53696065bbe00, 0x42ae6d93d1a75200, 0xc29cb1d7add0a400,
            0xc29b804db5abc000,
        ]),
        Vector([0x4291420ba0582800, 0, 0, 0]),
        Vector([
            0x428d8b541097d000, 0xc2a9a6ce9072ea00, 0xc2a5d50f7e2fb000,
            0x4259ba21bd4a0000,
        ]),
        Vector([0x42801dee9b81b000, 0, 0, 0]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([
            0xc2a045e670262a00, 0xc2af2f0d12d40600, 0x428225ae3018a800,
            0x42777c2346681000,
        ]),
        Vector([0x4264ecd0eaa48000, 0, 0, 0]),
        Vector([
            0x42814a6329d38000, 0xc2abe27868016600, 0x42914208d560d400,
            0xc2a43a7ae4108400,
        ]),
        Vector([0x4271c4b1a7e61000, 0, 0, 0]),
        Vector([
            0x42949163b3733000, 0xc260cc265698c000, 0x42a45c189db2d800,
            0x428fb2152e73f800,
        ]),
        Vector([0x4288d8b8a2e80800, 0, 0, 0]),
        Vector([
            0x42a8b61f03f5b800, 0xc2a6b589f0ca2000, 0x4297cb3354655800,
            0x42acfdde54583400,
        ]),
        Vector([0x4235aefb8f130000, 0, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([
            0xc29b4b60c746b400, 0x42a50b22bc206000, 0x428ee4e28767a800,
            0x42a113a50c90c600,
        ]),
        Vector([0x42597d5b6e200000, 0, 0, 0]),
        Vector([
            0x429e8364c84bf000, 0xc2af2c3c7c633a00, 0x4273a4751e74d000,
            0x428e70124b24f800,
        ]),
        Vector([0x4258f961f6aa4000, 0, 0, 0]),
        Vector([
            0xc2a1e008e62b7000, 0xc2a2fd355a457600, 0xc29dba581cfb6000,
            0xc26453ab12f02000,
        ]),
        Vector([0x42904d0afc900c00, 0, 0, 0]),
        Vector([
            0x42aec25031868400, 0x42a808dc9fbd7c00, 0xc278273fc6b33000,
            0xc2abf1db59258a00,
        ]),
        Vector([0x427323b99c2a8000, 0, 0, 0]),
        Vector([
            0x426dffee6e9b2000, 0x42a73d1d15416c00, 0xc2aa8e2701eaae00,
            0xc2920f843d4a5800,
        ]),
        Vector([0x429171f428b48000, 0, 0, 0]),
        Vector([
            0xc24e5b1e98eb0000, 0xc2a5d8105ce62c00, 0x42689c368db12000,
            0x4272485f41c17000,
        ]),
        Vector([0x427d6cf24b1db000, 0, 0, 0]),
        Vector([
            0xc2a1e008e62b6e00, 0xc2a2fd355a457600, 0xc29dba581cfb6000,
            0xc26453ab12f02000,
        ]),
        Vector([0x42904d0afc900c00, 0, 0, 0]),
        Vector([0xbff0000000000000; 4]),
        Vector([0xc2aae41ec9733e00; 4]),
        Vector([0xc2add7d61af94600; 4]),
        Vector([0xc2a3d036b610d800; 4]),
        Vector([0x428c59116c5e4000; 4]),
        Vector([0x427cfeea63bee000; 4]),
        Vector([0x42a40ec2d1ab7c00; 4]),
        Vector([0xc2a7811b1f1a2400; 4]),
        Vector([0x42a433626a271a00; 4]),
        Vector([0xc29a6ba3b3529800; 4]),
        Vector([0x426e4e248d8f2000; 4]),
        Vector([0x42717c7ee9073000; 4]),
        Vector([0xc29dac0f8e835c00; 4]),
        Vector([0xc2a94ea0577d6600; 4]),
        Vector([0x4298b2a998e17800; 4]),
        Vector([0x428fd10588830000; 4]),
        Vector([0xc2808fff641e4800; 4]),
        Vector([0x428d7ae5695ac800; 4]),
        Vector([0x42837b52eb23a800; 4]),
        Vector([0xc29ed4e26f370c00; 4]),
        Vector([0x428aca8d63a07800; 4]),
        Vector([0x42a26aece6189800; 4]),
        Vector([0x427786ad798d8000; 4]),
        Vector([0xc29859ff74e31400; 4]),
        Vector([0x42a14ef81b095800; 4]),
        Vector([0x4275db4af9ab5000; 4]),
        Vector([0x42975195e1f2fc00; 4]),
        Vector([0xc2acb43c61b21600; 4]),
        Vector([0xc2a10dfa8501fa00; 4]),
        Vector([0xc2ab1c4813093a00; 4]),
        Vector([0x4281bc2d9a0b1800; 4]),
        Vector([0x42a8b61f03f5b800; 4]),
        Vector([0xc2a6b589f0ca2000; 4]),
        Vector([0x4297cb3354655800; 4]),
        Vector([0x42acfdde54583400; 4]),
        Vector([0x4235aefb8f130000; 4]),
        Vector([0x3ff0000000000000; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x42814a6329d38000; 4]),
        Vector([0xc2abe27868016600; 4]),
        Vector([0x42914208d560d400; 4]),
        Vector([0xc2a43a7ae4108400; 4]),
        Vector([0x4271c4b1a7e61000; 4]),
        Vector([0xc2a045e670262a00; 4]),
        Vector([0xc2af2f0d12d40600; 4]),
        Vector([0x428225ae3018a800; 4]),
        Vector([0x42777c2346681000; 4]),
        Vector([0x4264ecd0eaa48000; 4]),
        Vector([0x42949163b3733000; 4]),
        Vector([0xc260cc265698c000; 4]),
        Vector([0x42a45c189db2d800; 4]),
        Vector([0x428fb2152e73f800; 4]),
        Vector([0x4288d8b8a2e80800; 4]),
        Vector([0x429e8364c84bf000; 4]),
        Vector([0xc2af2c3c7c633a00; 4]),
        Vector([0x4273a4751e74d000; 4]),
        Vector([0x428e70124b24f800; 4]),
        Vector([0x4258f961f6aa4000; 4]),
        Vector([0xc2a1e008e62b7000; 4]),
        Vector([0xc2a2fd355a457600; 4]),
        Vector([0xc29dba581cfb6000; 4]),
        Vector([0xc26453ab12f02000; 4]),
        Vector([0x42904d0afc900c00; 4]),
        Vector([0x42aec25031868400; 4]),
        Vector([0x42a808dc9fbd7c00; 4]),
        Vector([0xc278273fc6b33000; 4]),
        Vector([0xc2abf1db59258a00; 4]),
        Vector([0x427323b99c2a8000; 4]),
        Vector([0x426dffee6e9b2000; 4]),
        Vector([0x42a73d1d15416c00; 4]),
        Vector([0xc2aa8e2701eaae00; 4]),
        Vector([0xc2920f843d4a5800; 4]),
        Vector([0x429171f428b48000; 4]),
        Vector([0xc24e5b1e98eb0000; 4]),
        Vector([0xc2a5d8105ce62c00; 4]),
        Vector([0x42689c368db12000; 4]),
        Vector([0x4272485f41c17000; 4]),
        Vector([0x427d6cf24b1db000; 4]),
        Vector([0xc2a1e008e62b6e00; 4]),
        Vector([0xc2a2fd355a457600; 4]),
        Vector([0xc29dba581cfb6000; 4]),
        Vector([0xc26453ab12f02000; 4]),
        Vector([0x42904d0afc900c00; 4]),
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
vmovapd ymm7, [rcx+384]
vpxor ymm8, ymm2, ymm7
vmulpd ymm2, ymm2, [rcx+416]
vpaddq ymm9, ymm0, [rsi+192]
vpsrlq ymm10, ymm9, 45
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
vpaddq ymm6, ymm0, [rsi+224]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm0, ymm0, [rsi+256]
vpsrlq ymm6, ymm0, 45
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm8
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+96], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm7, ymm9
vsubpd ymm4, ymm9, ymm3
vfmadd231pd ymm4, ymm7, ymm0
vaddpd ymm4, ymm4, ymm11
vfmadd231pd ymm1, ymm0, [rcx+512]
vmovapd ymm0, [rcx+544]
vpaddq ymm0, ymm0, [rsi+288]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+576]
vmovapd [rdx+128], ymm0
vfmadd231pd ymm2, ymm0, [rcx+608]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+160], ymm0
vmovapd [rdx+192], ymm3
vmovapd [rdx+224], ymm4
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
vmovapd ymm1, [rdx+32]
vaddpd ymm2, ymm0, [rcx+672]
vaddpd ymm3, ymm1, [rcx+640]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, [rdx+192]
vmovapd ymm5, [rdx+192]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm2, ymm0, [rcx+736]
vaddpd ymm3, ymm1, [rcx+704]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, [rdx+192]
vmovapd ymm7, [rdx+192]
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm2, ymm3
vaddpd ymm0, ymm0, [rcx+800]
vaddpd ymm1, ymm1, [rcx+768]
vmovapd ymm2, ymm1
vfmadd213pd ymm2, ymm0, [rdx+192]
vmovapd ymm3, [rdx+192]
vsubpd ymm3, ymm3, ymm2
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm0, ymm5, [rdx+224]
vmovapd ymm1, [rdx+64]
vmovapd ymm5, [rdx+96]
vaddpd ymm8, ymm1, [rcx+864]
vaddpd ymm9, ymm5, [rcx+832]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm4
vsubpd ymm4, ymm4, ymm10
vfmadd231pd ymm4, ymm8, ymm9
vaddpd ymm7, ymm7, [rdx+224]
vaddpd ymm8, ymm1, [rcx+928]
vaddpd ymm9, ymm5, [rcx+896]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm3, ymm3, [rdx+224]
vaddpd ymm1, ymm1, [rcx+992]
vaddpd ymm5, ymm5, [rcx+960]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm1, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm1, ymm5
vaddpd ymm0, ymm4, ymm0
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rcx+1024]
vfmadd213pd ymm4, ymm1, ymm10
vsubpd ymm5, ymm10, ymm4
vfmadd231pd ymm5, ymm1, [rcx+1024]
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, [rcx+1056]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm10, ymm11, ymm9
vfmadd231pd ymm10, ymm1, ymm7
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+1088]
vfmadd213pd ymm3, ymm1, ymm8
vsubpd ymm7, ymm8, ymm3
vfmadd231pd ymm7, ymm1, [rcx+1088]
vaddpd ymm0, ymm5, ymm0
vmovapd ymm1, [rdx+160]
vmovapd ymm5, [rcx+1120]
vfmadd213pd ymm5, ymm1, ymm4
vsubpd ymm4, ymm4, ymm5
vfmadd231pd ymm4, ymm1, [rcx+1120]
vaddpd ymm6, ymm10, ymm6
vmovapd ymm8, [rcx+1152]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm1, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm1, ymm8
vaddpd ymm2, ymm7, ymm2
vmovapd ymm7, [rcx+1184]
vfmadd213pd ymm7, ymm1, ymm3
vsubpd ymm3, ymm3, ymm7
vfmadd231pd ymm3, ymm1, [rcx+1184]
vaddpd ymm0, ymm4, ymm0
vaddpd ymm1, ymm9, ymm6
vaddpd ymm2, ymm3, ymm2
vmovapd ymm3, [rcx+1216]
vpaddq ymm3, ymm3, [rsi+0]
vpaddq ymm0, ymm3, ymm0
vpsrlq ymm3, ymm0, 45
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1248]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm1
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1280]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rdx+0]
vmovapd ymm1, [rdx+32]
vaddpd ymm3, ymm0, [rcx+1344]
vaddpd ymm4, ymm1, [rcx+1312]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, [rdx+192]
vmovapd ymm6, [rdx+192]
vsubpd ymm6, ymm6, ymm5
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm0, ymm0, [rcx+1408]
vaddpd ymm1, ymm1, [rcx+1376]
vmovapd ymm3, ymm1
vfmadd213pd ymm3, ymm0, [rdx+192]
vmovapd ymm4, [rdx+192]
vsubpd ymm4, ymm4, ymm3
vfmadd231pd ymm4, ymm0, ymm1
vmovapd ymm0, [rdx+64]
vmovapd ymm1, [rdx+96]
vaddpd ymm8, ymm0, [rcx+1472]
vaddpd ymm9, ymm1, [rcx+1440]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm5
vsubpd ymm5, ymm5, ymm10
vfmadd231pd ymm5, ymm8, ymm9
vaddpd ymm6, ymm6, [rdx+224]
vaddpd ymm0, ymm0, [rcx+1536]
vaddpd ymm1, ymm1, [rcx+1504]
vmovapd ymm8, ymm1
vfmadd213pd ymm8, ymm0, ymm3
vsubpd ymm3, ymm3, ymm8
vfmadd231pd ymm3, ymm0, ymm1
vaddpd ymm0, ymm4, [rdx+224]
vmovapd ymm1, [rdx+128]
vmovapd ymm4, [rcx+1568]
vmovapd ymm9, ymm4
vfmadd213pd ymm9, ymm1, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm1, ymm4
vaddpd ymm4, ymm5, ymm6
vmovapd ymm5, [rcx+1600]
vfmadd213pd ymm5, ymm1, ymm8
vsubpd ymm6, ymm8, ymm5
vfmadd231pd ymm6, ymm1, [rcx+1600]
vaddpd ymm0, ymm3, ymm0
vmovapd ymm1, [rdx+160]
vmovapd ymm3, [rcx+1632]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm1, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm1, ymm3
vaddpd ymm3, ymm10, ymm4
vmovapd ymm4, [rcx+1664]
vfmadd213pd ymm4, ymm1, ymm5
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm1, [rcx+1664]
vaddpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm9, ymm3
vaddpd ymm0, ymm5, ymm0
vmovapd ymm3, [rcx+1696]
vpaddq ymm3, ymm3, [rsi+96]
vpaddq ymm3, ymm3, ymm7
vpaddq ymm1, ymm3, ymm1
vpsrlq ymm3, ymm1, 45
vpand ymm1, ymm1, [rcx+224]
vpor ymm1, ymm1, [rcx+256]
vpaddq ymm1, ymm1, ymm2
vsubpd ymm1, ymm1, [rcx+352]
vmovapd [rdi+96], ymm1
vmovapd ymm1, [rcx+1728]
vpaddq ymm1, ymm1, [rsi+128]
vpand ymm1, ymm1, [rcx+224]
vpsllq ymm2, ymm4, 45
vpaddq ymm1, ymm1, ymm2
vpaddq ymm1, ymm1, ymm8
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [rcx+1760]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+576]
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
vmovapd ymm1, [rcx+1792]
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
            fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 3],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 3],
                at: &[[Element; 3]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 6]) {
                fp6_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 3]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 3]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 3]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 6],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 3]; 2],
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
            let x6 = &mut { *x4 };
            cyclotomic_square(m, x6);
            let x7 = &mut { *x4 };
            fp6_mul(m, x7, x6);
            let x8 = &mut { *x7 };
            fp6_frobenius_3(m, x8);
            let x9 = &mut { *x4 };
            fp6_frobenius_3(m, x9);
            let x10 = &mut { *x7 };
            fp6_mul(m, x10, x6);
            fp6_mul(m, x6, x10);
            let x12 = &mut { *x6 };
            fp6_frobenius_3(m, x12);
            let x13 = &mut { *x10 };
            fp6_frobenius_3(m, x13);
            let x14 = &mut { *x4 };
            fp6_frobenius_1(m, x14);
            let x15 = &mut { *x7 };
            for _ in 0..8 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x10);
            for _ in 0..8 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x9);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x4);
            for _ in 0..2 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x14);
            *f = *x15;
        }

        /// `a = a·b`.
        ///
        /// 39 products in 10 steps, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    196, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 16 to multiply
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
vaddpd ymm4, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm8, ymm0, ymm3
vmovapd ymm9, [r9+rax+192]
vmovapd ymm10, [r9+rax+256]
write_lanes 512, 4, 8, 9, 10, 11, 12, 13
vaddpd ymm4, ymm1, ymm6
vmovapd ymm8, [r10+rax+192]
vmovapd ymm11, [r10+rax+256]
write_lanes 768, 7, 4, 8, 11, 12, 13, 14
vaddpd ymm4, ymm9, ymm10
vaddpd ymm7, ymm8, ymm11
vaddpd ymm12, ymm9, [r9+rax+320]
vaddpd ymm13, ymm8, [r10+rax+320]
vaddpd ymm14, ymm10, [r9+rax+320]
vmovapd ymm15, [r9+rax+320]
write_lanes 1024, 15, 4, 12, 14, 6, 1, 8
vaddpd ymm1, ymm11, [r10+rax+320]
vmovapd ymm4, [r10+rax+320]
write_lanes 1280, 4, 7, 13, 1, 6, 8, 12
vaddpd ymm1, ymm2, ymm9
vaddpd ymm0, ymm0, ymm10
vaddpd ymm2, ymm3, ymm15
vaddpd ymm3, ymm5, [r10+rax+192]
vaddpd ymm5, ymm11, [r10+rax+64]
vaddpd ymm4, ymm4, [r10+rax+128]
vaddpd ymm6, ymm0, ymm2
write_lanes 1536, 1, 0, 2, 6, 7, 8, 9
vaddpd ymm0, ymm5, ymm4
write_lanes 1792, 3, 5, 4, 0, 1, 2, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2432, vpunpckhqdq, 0, 1
read_lane_of_01 2048, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2048, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2816, vpunpckhqdq, 2, 3
read_lane_of_23 2432, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 2816, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 512, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 1536, 3, 4, 5, 6, 7, 8, 9
write_lanes 1024, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 256, 0, 2, 3
write_lanes 768, 1, 1, 0, 0, 3, 4, 5
write_lanes 1280, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2816, 0, 1, 2
read_lanes_23 2432, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 2816, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 3968, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_01 4352, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 4352, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 3200, 3, 4, 5
read_lane_of_01 3200, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 4736, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4736]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+256]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+320]
vaddpd ymm2, ymm2, [r9+rax+128]
vmovapd ymm3, [r10+rax+192]
vaddpd ymm3, ymm3, [r10+rax+0]
vmovapd ymm4, [r10+rax+256]
vaddpd ymm4, ymm4, [r10+rax+64]
vmovapd ymm5, [r10+rax+320]
vaddpd ymm5, ymm5, [r10+rax+128]
vaddpd ymm1, ymm0, ymm1
read_lanes_01 256, 6, 7, 8
read_lanes_23 256, 8, 9, 10
write_lanes 0, 6, 7, 8, 1, 10, 11, 12
vaddpd ymm1, ymm3, ymm4
vmovapd ymm4, [rcx+rax+2656]
write_lanes 512, 4, 4, 4, 1, 6, 7, 8
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm3, ymm5
vmovapd ymm2, [rcx+rax+1824]
vmovapd ymm3, [rcx+rax+1888]
vmovapd ymm4, [rcx+rax+1952]
write_lanes 1024, 1, 2, 3, 4, 5, 6, 7
write_lanes 768, 0, 9, 9, 9, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4736]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 2432, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3584, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 3584, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 3968, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 4736, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 4736, vpunpcklqdq, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lane_of_23 3200, vpunpcklqdq, 3, 4
write_lanes 5504, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+5504]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2016]
vmovapd ymm1, [rcx+rax+2080]
vmovapd ymm2, [rcx+rax+2144]
write_lanes 512, 0, 1, 2, 2, 3, 4, 5
read_lane_of_01 256, vpunpcklqdq, 0, 1
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5504]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 2432, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 3584, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 3584, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 3968, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 2816, 3, 4, 5
read_lanes_23 2432, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lane_of_23 2816, vpunpcklqdq, 7, 8
vpsubq ymm7, ymm7, ymm5
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm6, ymm3
read_lanes_23 3968, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_01 4352, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 4352, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lane_of_23 4736, vpunpckhqdq, 6, 7
read_lanes_01 3200, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_01 5120, 9, 10, 11
vpsubq ymm9, ymm9, ymm7
read_lane_of_23 3200, vpunpcklqdq, 11, 12
vpsubq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm10
read_lanes_23 5120, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpaddq ymm8, ymm8, ymm10
read_lanes_01 5504, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm6, ymm6, ymm10
read_lane_of_23 5504, vpunpcklqdq, 9, 10
vpsubq ymm8, ymm8, ymm9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm1, ymm6, ymm1
vpsubq ymm0, ymm8, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm3
write_lanes 5888, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+5888]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
read_lane_of_23 512, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 36 products in 9 steps, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn fp6_square(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    176, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+64]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, [r9+rax+64]
vaddpd ymm3, ymm3, [r9+rax+128]
vmovapd ymm4, [r9+rax+128]
write_lanes 256, 2, 2, 3, 4, 5, 6, 7
write_lanes 0, 2, 1, 3, 1, 5, 6, 7
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm3, ymm3, [r9+rax+320]
write_lanes 768, 4, 2, 2, 3, 5, 6, 7
write_lanes 512, 4, 2, 1, 3, 5, 6, 7
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+64]
vaddpd ymm3, ymm4, [r9+rax+320]
vmovapd ymm4, [r9+rax+320]
write_lanes 1280, 4, 4, 3, 3, 5, 6, 7
vmulpd ymm0, ymm2, ymm0
write_lanes 1024, 1, 4, 0, 3, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1536, vpunpckhqdq, 0, 1
read_lane_of_01 1920, vpunpcklqdq, 1, 2
read_lanes_01 2304, 2, 3, 4
write_lanes 2688, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 512, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 3072, 3, 4, 5, 6, 7, 8, 9
write_lanes 1024, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 256, 0, 2, 3
write_lanes 768, 1, 1, 0, 0, 3, 4, 5
write_lanes 1280, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1920, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 2304, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1920, vpunpckhqdq, 2, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3328, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_01 3712, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 3712, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 2304, vpunpcklqdq, 3, 4
write_lanes 4096, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+2656]
write_lanes 512, 1, 1, 1, 0, 2, 3, 4
read_lanes_01 256, 1, 2, 3
read_lanes_23 256, 3, 4, 5
write_lanes 0, 1, 2, 3, 0, 5, 6, 7
vmovapd ymm1, [r9+rax+256]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+320]
vaddpd ymm2, ymm2, [r9+rax+128]
vmulpd ymm3, ymm1, [rcx+2400]
vsubpd ymm1, ymm0, ymm1
vaddpd ymm1, ymm2, ymm1
vmovapd ymm2, [rcx+rax+1824]
vmovapd ymm5, [rcx+rax+1888]
write_lanes 1024, 0, 1, 2, 5, 6, 7, 8
write_lanes 768, 3, 1, 4, 4, 0, 2, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lane_of_01 1920, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 2688, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3328, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 4096, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 4096, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 2304, vpunpckhqdq, 3, 4
write_lanes 4864, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1952]
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2080]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 256, vpunpckhqdq, 0, 1
read_lane_of_01 512, vpunpcklqdq, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4864]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 5, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_23 2688, 3, 5, 6
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3328, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_23 1920, 3, 5, 6
vpaddq ymm5, ymm3, ymm5
read_lanes_01 2304, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, ymm7
read_lanes_23 3328, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 3712, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 3712, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 4480, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
read_lanes_23 2304, 8, 9, 10
vpaddq ymm7, ymm8, ymm7
read_lane_of_23 4096, vpunpckhqdq, 8, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 4480, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_01 4864, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 4864, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
vpsubq ymm0, ymm8, ymm0
vpsubq ymm1, ymm6, ymm1
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
write_lanes 5248, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+5248]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+320], ymm0
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 12 products in 3 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    108, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
write_lanes 512, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+320]
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2848]
vmovapd ymm1, [rcx+rax+2912]
vmovapd ymm2, [rcx+rax+2976]
vmovapd ymm3, [rcx+rax+3040]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+3104]
vmovapd ymm5, [rcx+rax+3168]
write_lanes 1280, 2, 3, 4, 5, 6, 7, 8
write_lanes 768, 4, 5, 0, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 1536, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1536, 2, 4, 5
vpsubq ymm1, ymm1, ymm4
read_lanes_01 1920, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vaddpd ymm4, ymm0, [r9+rax+192]
vpsubq ymm0, ymm4, ymm0
read_lanes_23 1920, 4, 5, 6
vpaddq ymm0, ymm4, ymm0
read_lanes_01 2304, 4, 6, 7
vpsubq ymm0, ymm6, ymm0
write_lanes 2688, 1, 3, 2, 0, 6, 7, 8
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm4
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 1920, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 1920, 3, 4, 5
read_lanes_01 2304, 5, 6, 7
vpsubq ymm3, ymm6, ymm3
write_lanes 2688, 0, 1, 2, 3, 6, 7, 8
read_lanes_23 2304, 0, 1, 2
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+2688]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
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
vmovapd ymm0, [rcx+3232]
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
        /// 17 products in 5 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    96, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r9+rax+64]
write_lanes 768, 1, 2, 2, 2, 3, 4, 5
vmulpd ymm3, ymm2, [rcx+2400]
write_lanes 0, 3, 3, 0, 1, 4, 5, 6
vmulpd ymm0, ymm0, [rcx+2400]
write_lanes 512, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+1024]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+1024]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1408]; lea rdx, [r8+256]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 256, 0, 1, 2, 1, 4, 5, 6
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm4, [rcx+rax+2464]
vmovapd ymm5, [rcx+rax+2592]
write_lanes 768, 0, 4, 0, 5, 6, 7, 8
read_lane_of_01 512, vpunpckhqdq, 4, 6
write_lanes 2048, 5, 0, 4, 4, 6, 7, 8
vmulpd ymm0, ymm3, [rcx+2432]
write_lanes 1792, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2304, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm2
read_lane_of_23 1024, vpunpcklqdq, 2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 2304, vpunpcklqdq, 3, 4
write_lanes 2688, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lane_of_23 768, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
read_lanes_01 768, 5, 6, 7
write_lanes 256, 2, 4, 2, 5, 7, 8, 9
vaddpd ymm0, ymm0, ymm1
write_lanes 1792, 3, 5, 0, 6, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
write_lanes 1408, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1408]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 768, vpunpckhqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 144 products in 36 steps, and 58 reductions in 15.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    463, ["r9" = p.as_mut_ptr()],
                    r"
// 28 to multiply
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
vmulpd ymm6, ymm4, [rcx+2400]
vsubpd ymm4, ymm2, ymm4
vaddpd ymm4, ymm5, ymm4
write_lanes 256, 2, 2, 4, 5, 7, 8, 9
write_lanes 0, 2, 6, 4, 6, 7, 8, 9
vmulpd ymm2, ymm3, [rcx+2400]
vmovapd ymm4, [r9+rax+192]
vsubpd ymm6, ymm4, ymm3
vaddpd ymm6, ymm0, ymm6
write_lanes 768, 5, 4, 4, 6, 7, 8, 9
write_lanes 512, 5, 4, 2, 6, 7, 8, 9
vmovapd ymm5, [rcx+2400]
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
vmovapd ymm3, [r9+rax+384]
write_lanes 2304, 0, 0, 3, 3, 4, 6, 8
vmulpd ymm2, ymm2, ymm5
vmulpd ymm4, ymm5, [r9+rax+448]
write_lanes 2048, 2, 0, 3, 4, 6, 8, 9
vsubpd ymm0, ymm3, [r9+rax+448]
vaddpd ymm0, ymm0, [r9+rax+512]
vaddpd ymm1, ymm1, ymm3
vmovapd ymm2, [r9+rax+512]
write_lanes 2816, 0, 2, 2, 1, 3, 6, 8
write_lanes 2560, 0, 4, 2, 1, 3, 6, 8
vmovapd ymm0, [r9+rax+448]
vaddpd ymm0, ymm0, [r9+rax+64]
vaddpd ymm2, ymm7, ymm2
vmulpd ymm3, ymm0, ymm5
vsubpd ymm0, ymm1, ymm0
vaddpd ymm0, ymm2, ymm0
write_lanes 3328, 1, 0, 2, 2, 4, 5, 6
write_lanes 3072, 3, 0, 3, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 3584, vpunpckhqdq, 0, 1
read_lane_of_01 3968, vpunpcklqdq, 1, 2
read_lanes_01 4352, 2, 3, 4
write_lanes 6272, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 4736, vpunpckhqdq, 0, 1
read_lane_of_23 4736, vpunpcklqdq, 1, 2
read_lanes_01 5120, 2, 3, 4
write_lanes 6656, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 5504, vpunpckhqdq, 0, 1
read_lane_of_23 5504, vpunpcklqdq, 1, 2
read_lanes_23 5888, 2, 3, 4
write_lanes 7040, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6272]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+6272]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6656]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7040]; lea rdx, [r8+512]; call {fold}
// 36 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
write_lanes 512, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 1024, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 3328, 2, 3, 5, 6, 7, 8, 9
write_lanes 2048, 3, 4, 5, 6, 7, 8, 9
write_lanes 1536, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 768, 0, 2, 3
write_lanes 1280, 1, 1, 0, 0, 3, 4, 7
write_lanes 1792, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 0, 0, 1, 2
write_lanes 2304, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm2, [r9+rax+448]
vaddpd ymm2, ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+512]
vaddpd ymm3, ymm3, [r9+rax+320]
vmulpd ymm4, ymm2, [rcx+2400]
vsubpd ymm2, ymm0, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 2816, 5, 6, 0, 2, 3, 7, 8
write_lanes 2560, 1, 1, 4, 2, 0, 3, 5
read_lanes_23 0, 0, 1, 2
write_lanes 3072, 0, 0, 1, 1, 2, 3, 4
read_lanes_01 256, 0, 1, 2
write_lanes 7424, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 256, 0, 2, 3
write_lanes 7680, 1, 1, 0, 0, 3, 4, 5
write_lanes 7936, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+6272]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+2304]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+9344]; lea rsi, [r8+7424]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+9728]; lea rsi, [r8+7680]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+10112]; lea rsi, [r8+7936]; lea rdx, [r8+2048]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3584, 0, 1, 2
read_lanes_23 3584, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 3968, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 6272, 3, 5, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_23 6272, 3, 5, 6
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 6656, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_23 3968, 3, 5, 6
vpaddq ymm5, ymm3, ymm5
read_lanes_01 4352, 6, 7, 8
vpaddq ymm5, ymm6, ymm5
vpsubq ymm5, ymm5, ymm4
vpsubq ymm5, ymm5, ymm7
read_lanes_23 6656, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 7040, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 7040, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_23 4352, 4, 6, 7
read_lanes_01 4736, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm4
read_lanes_23 4736, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 8192, 8, 10, 11
vpaddq ymm4, ymm4, ymm8
vpaddq ymm6, ymm6, ymm10
read_lanes_23 8192, 8, 10, 11
vpaddq ymm7, ymm7, ymm8
vpsubq ymm4, ymm4, ymm10
read_lanes_01 8576, 8, 10, 11
vpsubq ymm6, ymm6, ymm8
vpsubq ymm7, ymm7, ymm10
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 8576, 8, 10, 11
vpaddq ymm10, ymm8, ymm10
read_lanes_01 5120, 11, 12, 13
vpaddq ymm10, ymm11, ymm10
vpsubq ymm9, ymm10, ymm9
vpsubq ymm9, ymm9, ymm12
read_lanes_01 8960, 10, 11, 12
vpaddq ymm8, ymm8, ymm10
vpaddq ymm9, ymm9, ymm11
read_lanes_23 8960, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm9, ymm9, ymm11
vpsubq ymm8, ymm8, ymm3
vpsubq ymm9, ymm9, ymm5
read_lanes_23 5120, 10, 11, 12
read_lanes_01 5504, 12, 13, 14
vpaddq ymm12, ymm11, ymm12
vpaddq ymm12, ymm13, ymm12
vpsubq ymm12, ymm12, ymm10
read_lanes_23 5504, 13, 14, 15
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+14592], ymm5
read_lanes_01 9344, 13, 15, 5
vpaddq ymm5, ymm10, ymm13
vpaddq ymm10, ymm11, ymm15
read_lanes_23 9344, 11, 13, 15
vpaddq ymm11, ymm12, ymm11
vpsubq ymm5, ymm5, ymm13
read_lanes_01 9728, 12, 13, 15
vpsubq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm8, ymm8, ymm10
write_lanes 10496, 0, 1, 2, 8, 12, 13, 15
vpsubq ymm0, ymm9, ymm11
write_lanes 10880, 0, 4, 6, 7, 1, 2, 8
read_lanes_01 5888, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 5888, 2, 8, 9
vpaddq ymm1, ymm2, ymm1
vpsubq ymm1, ymm1, ymm14
vpsubq ymm1, ymm1, ymm8
read_lanes_23 9728, 2, 8, 9
vpaddq ymm2, ymm14, ymm2
vpaddq ymm0, ymm0, ymm8
read_lanes_01 10112, 8, 9, 12
vpaddq ymm1, ymm1, ymm8
vpsubq ymm2, ymm2, ymm9
read_lanes_23 10112, 8, 9, 12
vpsubq ymm0, ymm0, ymm8
vpsubq ymm1, ymm1, ymm9
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm7
vpsubq ymm2, ymm2, ymm5
write_lanes 11264, 5, 10, 11, 2, 4, 6, 7
vpsubq ymm0, ymm0, ymm10
vpsubq ymm1, ymm1, ymm11
vmovapd ymm2, [r8+14592]
write_lanes 11648, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+10496]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+10880]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+11264]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+11648]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+10496]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10880]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11264]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11648]; lea rdx, [r8+1024]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2208]
write_lanes 1536, 0, 1, 2, 2, 3, 4, 5
read_lanes_23 0, 0, 1, 3
read_lane_of_01 256, vpunpckhqdq, 3, 4
read_lanes_23 256, 4, 5, 6
write_lanes 1024, 0, 1, 3, 4, 6, 7, 8
vmovapd ymm0, [rcx+rax+2272]
write_lanes 2048, 2, 0, 0, 0, 1, 3, 4
read_lanes_01 512, 0, 1, 3
read_lanes_23 512, 3, 4, 6
write_lanes 1792, 5, 0, 1, 3, 6, 7, 8
read_lanes_01 768, 5, 6, 7
write_lanes 2816, 1, 3, 4, 5, 7, 8, 9
write_lanes 2304, 4, 5, 6, 0, 7, 8, 9
write_lanes 3328, 6, 0, 1, 3, 4, 5, 7
vmovapd ymm0, [rcx+rax+2336]
write_lanes 2560, 2, 2, 2, 0, 1, 3, 4
write_lanes 7424, 0, 2, 2, 2, 1, 3, 4
write_lanes 3072, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+3328]; lea rdx, [r8+7424]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3968, vpunpckhqdq, 0, 1
read_lane_of_23 6656, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 7040, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 4352, 1, 2, 3
read_lanes_01 4736, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm1, ymm3, ymm1
read_lanes_23 4736, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 8192, vpunpckhqdq, 3, 5
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 8192, vpunpcklqdq, 3, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_01 8576, 3, 5, 6
vpsubq ymm2, ymm2, ymm3
vpsubq ymm1, ymm1, ymm5
read_lanes_01 3584, 3, 5, 6
vpaddq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm3, ymm0
read_lane_of_23 5120, vpunpcklqdq, 3, 4
read_lane_of_01 9344, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
read_lane_of_23 9344, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm0, ymm0, ymm3
read_lanes_23 3584, 3, 4, 5
read_lanes_01 5504, 5, 6, 7
vpaddq ymm3, ymm3, ymm6
read_lanes_23 5504, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_01 6272, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
read_lane_of_01 5888, vpunpckhqdq, 8, 9
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm7, ymm7
vpaddq ymm7, ymm8, ymm7
read_lane_of_23 5888, vpunpcklqdq, 8, 9
vpsubq ymm7, ymm8, ymm7
read_lanes_23 6272, 8, 9, 10
vpaddq ymm10, ymm8, ymm8
vpaddq ymm8, ymm10, ymm8
vpsubq ymm3, ymm3, ymm8
vpaddq ymm8, ymm9, ymm9
vpaddq ymm8, ymm8, ymm9
vpsubq ymm4, ymm4, ymm8
read_lane_of_01 8960, vpunpcklqdq, 8, 9
vpaddq ymm9, ymm8, ymm8
vpaddq ymm8, ymm9, ymm8
vpsubq ymm5, ymm5, ymm8
write_lanes 9728, 0, 3, 4, 5, 8, 9, 10
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 8960, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
write_lanes 10112, 0, 1, 6, 7, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+9728]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+10112]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+9728]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+10112]; lea rdx, [r8+512]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
read_lanes_23 0, 2, 3, 4
vsubpd ymm4, ymm0, ymm2
vsubpd ymm5, ymm1, ymm3
read_lane_of_01 1280, vpunpckhqdq, 6, 7
read_lanes_23 1280, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
read_lanes_01 1024, 10, 11, 12
write_lanes 1536, 6, 7, 9, 11, 12, 13, 14
vaddpd ymm6, ymm4, ymm5
write_lanes 512, 4, 5, 6, 10, 7, 9, 11
read_lanes_23 1024, 7, 9, 10
write_lanes 2304, 5, 6, 7, 9, 10, 11, 12
read_lane_of_01 256, vpunpcklqdq, 5, 6
vaddpd ymm6, ymm8, ymm5
write_lanes 1792, 8, 5, 6, 4, 10, 11, 12
vaddpd ymm4, ymm7, ymm9
vaddpd ymm2, ymm0, ymm2
write_lanes 2048, 7, 9, 4, 2, 10, 11, 12
vaddpd ymm3, ymm1, ymm3
vaddpd ymm2, ymm2, ymm3
read_lanes_01 0, 7, 9, 10
write_lanes 2560, 3, 2, 7, 9, 10, 11, 12
vaddpd ymm2, ymm7, ymm9
write_lanes 3072, 2, 8, 5, 6, 3, 7, 9
vmulpd ymm0, ymm0, [rcx+2432]
vmulpd ymm1, ymm1, [rcx+2432]
vaddpd ymm2, ymm0, ymm1
write_lanes 2816, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3968, vpunpckhqdq, 0, 1
read_lane_of_23 6656, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 7040, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 4352, vpunpcklqdq, 1, 2
read_lane_of_01 8192, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 8192, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 5888, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
read_lane_of_01 5888, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
read_lane_of_01 8960, vpunpckhqdq, 3, 4
vpaddq ymm1, ymm1, ymm3
read_lane_of_23 3584, vpunpcklqdq, 3, 4
read_lanes_01 3584, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm5
write_lanes 6272, 1, 0, 2, 3, 4, 6, 7
read_lanes_23 4736, 0, 1, 2
read_lanes_01 4736, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 5120, 2, 4, 6
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 8576, 5, 0, 3, 1, 4, 6, 7
read_lanes_01 5504, 0, 1, 3
read_lanes_23 5120, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_23 5504, 3, 5, 6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 9344, 2, 0, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6272]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+2048]; lea rsi, [r8+6272]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8576]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+9344]; lea rdx, [r8+1792]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm1, [rcx+rax+1888]
vmovapd ymm2, [rcx+rax+1952]
vmovapd ymm3, [rcx+rax+2016]
write_lanes 12288, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+2080]
write_lanes 2816, 1, 2, 3, 4, 5, 6, 7
read_lanes_01 1024, 5, 6, 7
vmovapd ymm7, [rcx+rax+2144]
write_lanes 13824, 3, 4, 7, 5, 8, 9, 10
read_lanes_01 2048, 3, 8, 9
read_lanes_23 2048, 9, 10, 11
vsubpd ymm11, ymm8, ymm9
read_lanes_23 768, 12, 13, 14
read_lanes_23 0, 14, 15, 2
vsubpd ymm2, ymm12, ymm14
vsubpd ymm4, ymm13, ymm15
vmovapd [r8+14592], ymm3
vmovapd [r8+14624], ymm15
vmovapd [r8+14656], ymm13
read_lanes_01 1280, 3, 15, 13
vaddpd ymm13, ymm3, ymm15
vaddpd ymm2, ymm11, ymm2
vmovapd [r8+14688], ymm14
vmovapd [r8+14720], ymm12
read_lanes_23 1280, 15, 14, 12
vaddpd ymm12, ymm3, ymm15
vmovapd [r8+14752], ymm9
vmovapd [r8+14784], ymm8
write_lanes 2304, 3, 13, 12, 0, 15, 9, 8
vaddpd ymm3, ymm11, ymm4
write_lanes 1792, 11, 2, 3, 10, 4, 8, 9
read_lanes_01 512, 4, 8, 9
write_lanes 2560, 10, 10, 4, 4, 9, 12, 13
vaddpd ymm9, ymm5, ymm14
read_lanes_23 1024, 10, 12, 13
vaddpd ymm10, ymm6, ymm10
read_lane_of_01 256, vpunpcklqdq, 13, 14
vaddpd ymm5, ymm5, ymm13
write_lanes 14336, 9, 5, 0, 1, 13, 14, 15
vaddpd ymm12, ymm6, ymm12
write_lanes 3328, 7, 10, 12, 0, 13, 14, 15
write_lanes 3072, 4, 9, 5, 8, 13, 14, 15
read_lanes_23 512, 4, 5, 9
write_lanes 7424, 8, 8, 4, 4, 9, 13, 14
write_lanes 7680, 4, 11, 2, 3, 8, 9, 13
vmovapd ymm2, [r8+14752]
vaddpd ymm2, ymm2, [r8+14784]
vmovapd ymm3, [r8+14688]
vaddpd ymm3, ymm3, [r8+14720]
vmovapd ymm4, [r8+14624]
vaddpd ymm4, ymm4, [r8+14656]
vaddpd ymm3, ymm2, ymm3
vaddpd ymm4, ymm2, ymm4
write_lanes 7936, 7, 2, 3, 4, 8, 9, 11
read_lanes_01 1536, 2, 3, 4
write_lanes 12032, 5, 5, 5, 2, 4, 8, 9
write_lanes 12544, 2, 2, 6, 10, 4, 5, 8
read_lanes_01 0, 2, 4, 5
vaddpd ymm2, ymm2, [r8+14592]
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [r8+14592]
write_lanes 12800, 5, 7, 6, 2, 8, 9, 10
vaddpd ymm2, ymm6, ymm4
vmovapd ymm4, [rcx+rax+1952]
write_lanes 13312, 2, 0, 1, 4, 5, 6, 7
write_lanes 13056, 12, 3, 3, 3, 0, 1, 2
vmovapd ymm0, [rcx+2432]
vmulpd ymm1, ymm0, [r8+14784]
read_lanes_23 1536, 2, 3, 4
write_lanes 13568, 2, 2, 2, 1, 4, 5, 6
vmulpd ymm2, ymm0, [r8+14720]
vmulpd ymm0, ymm0, [r8+14656]
vaddpd ymm2, ymm1, ymm2
vaddpd ymm0, ymm1, ymm0
write_lanes 14080, 2, 0, 3, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3968]; lea rsi, [r8+1792]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+7424]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+12032]; lea rdx, [r8+12288]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+12544]; lea rdx, [r8+12800]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+13056]; lea rdx, [r8+13312]; call {multiply}
lea rdi, [r8+8960]; lea rsi, [r8+13568]; lea rdx, [r8+13824]; call {multiply}
lea rdi, [r8+9344]; lea rsi, [r8+14080]; lea rdx, [r8+14336]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3968, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 3584, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 3968, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm5
read_lanes_01 4352, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 4352, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 5888, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lane_of_23 3584, vpunpckhqdq, 3, 5
vpsubq ymm4, ymm4, ymm3
read_lanes_01 4736, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_23 5888, 7, 8, 9
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm8
read_lanes_01 6272, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_23 6272, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lane_of_01 6656, vpunpcklqdq, 6, 7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm5
read_lane_of_23 5504, vpunpcklqdq, 3, 4
write_lanes 9728, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+9728]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1952]
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2080]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 512, 0, 1, 2, 3, 4, 5, 6
read_lane_of_23 1536, vpunpckhqdq, 0, 1
read_lane_of_01 256, vpunpcklqdq, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 6656, 0, 1, 2
read_lane_of_01 6656, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lane_of_23 4736, vpunpckhqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 5120, vpunpcklqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 7040, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 7040, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 8192, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_23 8192, 3, 4, 5
vpsubq ymm4, ymm4, ymm3
read_lanes_23 5120, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_01 8576, 7, 8, 9
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm7, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm8
read_lanes_23 8576, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm5, ymm5, ymm7
read_lanes_01 8960, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 8960, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
vpaddq ymm1, ymm1, ymm5
read_lanes_01 9344, 3, 4, 5
vpsubq ymm3, ymm3, ymm7
read_lane_of_01 5504, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm7
read_lane_of_23 5504, vpunpcklqdq, 6, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm5, ymm4
read_lanes_23 9344, 5, 6, 8
vpaddq ymm5, ymm7, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_01 3584, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
write_lanes 3968, 2, 0, 1, 5, 6, 7, 8
read_lanes_23 3584, 0, 1, 2
vpsubq ymm0, ymm3, ymm0
vpsubq ymm1, ymm4, ymm1
write_lanes 4352, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3968]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+3968]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+448], ymm0
vmovapd [r9+rax+512], ymm1
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_23 256, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+192], ymm0
vmovapd [r9+rax+256], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+320], ymm0
vmovapd [r9+rax+384], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 18 products in 5 steps, and 12 reductions in 4.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    108, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+64]
write_lanes 0, 2, 3, 0, 1, 4, 5, 6
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+64]
write_lanes 256, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lane_of_01 512, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm0
write_lanes 896, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r10+rax+64]
vaddpd ymm3, ymm2, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+128]
vaddpd ymm2, ymm2, [r10+rax+128]
vmovapd ymm4, [rcx+rax+2528]
vmovapd ymm5, [rcx+rax+2464]
write_lanes 1280, 3, 2, 4, 5, 6, 7, 8
read_lanes_01 256, 2, 3, 5
write_lanes 0, 1, 0, 2, 3, 5, 6, 7
read_lane_of_23 256, vpunpcklqdq, 0, 1
write_lanes 1536, 0, 3, 0, 3, 1, 2, 5
vmovapd ymm0, [rcx+rax+2592]
write_lanes 1792, 4, 0, 0, 4, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 512, vpunpcklqdq, 4, 5
vpsubq ymm1, ymm1, ymm4
read_lanes_23 896, 4, 5, 6
vpsubq ymm4, ymm4, ymm5
read_lanes_01 2048, 5, 6, 7
vpaddq ymm7, ymm6, ymm6
vpaddq ymm6, ymm7, ymm6
vpsubq ymm5, ymm5, ymm6
read_lanes_23 2048, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vpsubq ymm4, ymm4, ymm6
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm2, ymm2, ymm7
write_lanes 2432, 0, 1, 4, 2, 6, 7, 8
vpaddq ymm0, ymm3, ymm5
vpsubq ymm1, ymm3, ymm5
write_lanes 2816, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+2432]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2816]; lea rdx, [r8+256]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1280, 0, 1, 2
write_lanes 1792, 1, 0, 0, 0, 2, 3, 4
read_lanes_01 0, 2, 3, 4
read_lanes_23 1280, 4, 5, 6
write_lanes 256, 0, 1, 2, 4, 6, 7, 8
write_lanes 3200, 2, 5, 5, 5, 0, 1, 6
write_lanes 1536, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+1792]; lea rdx, [r8+3200]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 512, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 896, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 2048, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 207 products in 52 steps, and 78 reductions in 20.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 3]; 3], q: &[[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    586, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 52 to multiply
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
vaddpd ymm2, ymm2, ymm3
vaddpd ymm7, ymm5, ymm6
vaddpd ymm0, ymm0, ymm3
vmovapd ymm3, [r9+rax+192]
vmovapd ymm8, [r9+rax+256]
write_lanes 512, 2, 0, 3, 8, 9, 10, 11
vmovapd ymm9, [r9+rax+384]
vmovapd ymm10, [r9+rax+448]
write_lanes 3328, 2, 0, 9, 10, 11, 12, 13
vaddpd ymm0, ymm1, ymm6
vmovapd ymm2, [r9+rax+320]
write_lanes 2560, 2, 4, 7, 0, 11, 12, 13
vmovapd ymm11, [r9+rax+512]
write_lanes 3840, 11, 4, 7, 0, 12, 13, 14
vmovapd ymm4, [r10+rax+192]
vmovapd ymm12, [r10+rax+256]
write_lanes 768, 7, 0, 4, 12, 13, 14, 15
vaddpd ymm0, ymm3, ymm8
write_lanes 4352, 3, 8, 2, 0, 7, 13, 14
vaddpd ymm7, ymm4, ymm12
vmovapd ymm13, [r10+rax+320]
write_lanes 2048, 4, 12, 13, 7, 14, 15, 5
vaddpd ymm3, ymm3, ymm2
vaddpd ymm5, ymm4, ymm13
vaddpd ymm8, ymm8, ymm2
write_lanes 1024, 2, 8, 9, 10, 14, 15, 4
write_lanes 2816, 6, 0, 3, 8, 2, 4, 14
write_lanes 4608, 3, 8, 9, 10, 0, 2, 4
vaddpd ymm0, ymm12, ymm13
write_lanes 5120, 11, 7, 5, 0, 2, 3, 4
vmovapd ymm2, [r10+rax+384]
vmovapd ymm3, [r10+rax+448]
write_lanes 1280, 13, 0, 2, 3, 4, 7, 8
vmovapd ymm4, [r10+rax+0]
write_lanes 2304, 5, 0, 4, 1, 7, 8, 14
vaddpd ymm0, ymm9, ymm10
vaddpd ymm5, ymm2, ymm3
vmovapd ymm7, [r10+rax+512]
write_lanes 3072, 2, 3, 7, 5, 8, 14, 15
vaddpd ymm8, ymm9, ymm11
vaddpd ymm2, ymm2, ymm7
vaddpd ymm9, ymm10, ymm11
write_lanes 1536, 11, 0, 8, 9, 10, 14, 15
write_lanes 4096, 6, 0, 8, 9, 10, 11, 14
write_lanes 5376, 13, 0, 8, 9, 6, 10, 11
vaddpd ymm0, ymm3, ymm7
write_lanes 1792, 7, 5, 2, 0, 3, 6, 8
write_lanes 3584, 2, 0, 4, 1, 3, 5, 6
vmovapd ymm1, [r10+rax+192]
write_lanes 4864, 2, 0, 1, 12, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5632]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+0]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+512]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+0]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+4352]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 6016, vpunpckhqdq, 0, 1
read_lane_of_01 5632, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 5632, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 6784, vpunpckhqdq, 2, 3
read_lane_of_23 6400, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 6784, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 10624, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 7552, vpunpckhqdq, 0, 1
read_lane_of_01 7168, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 7168, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 7936, vpunpckhqdq, 2, 3
read_lane_of_23 7552, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 7936, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 11008, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 8704, vpunpckhqdq, 0, 1
read_lane_of_01 8320, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 8320, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 9088, vpunpckhqdq, 2, 3
read_lane_of_23 8704, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 9088, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 11392, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 9856, vpunpckhqdq, 0, 1
read_lane_of_01 9472, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 9472, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 10240, vpunpckhqdq, 2, 3
read_lane_of_23 9856, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 10240, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 11776, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+10624]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11008]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+11392]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+10624]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11008]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11392]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11776]; lea rdx, [r8+768]; call {fold}
// 48 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
write_lanes 768, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 1280, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 2304, 3, 4, 5, 6, 7, 8, 9
write_lanes 1792, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 1024, 0, 2, 3
write_lanes 1536, 1, 1, 0, 0, 3, 4, 5
write_lanes 2048, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 0, 0, 1, 2
write_lanes 2560, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 0, 0, 2, 3
write_lanes 2816, 1, 1, 0, 0, 3, 4, 5
write_lanes 3072, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 256, 0, 1, 2
write_lanes 3328, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 256, 0, 2, 3
write_lanes 3584, 1, 1, 0, 0, 3, 4, 5
write_lanes 3840, 0, 2, 2, 2, 1, 3, 4
read_lanes_01 512, 0, 1, 2
write_lanes 4096, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 512, 0, 2, 3
write_lanes 4352, 1, 1, 0, 0, 3, 4, 5
write_lanes 4608, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+10624]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+2560]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+12160]; lea rsi, [r8+2816]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12544]; lea rsi, [r8+3072]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+12928]; lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+3584]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+13696]; lea rsi, [r8+3840]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+14080]; lea rsi, [r8+4096]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+14464]; lea rsi, [r8+4352]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14848]; lea rsi, [r8+4608]; lea rdx, [r8+2304]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 6016, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 10624, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 10624, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 11008, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 6400, 3, 4, 5
read_lane_of_23 6016, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm3
read_lanes_01 6784, 5, 6, 7
read_lanes_23 6400, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm6, ymm6, ymm8
read_lane_of_23 6784, vpunpcklqdq, 9, 10
vpsubq ymm9, ymm9, ymm7
vpsubq ymm5, ymm9, ymm5
vpaddq ymm5, ymm8, ymm5
read_lanes_23 11008, 8, 9, 10
vpaddq ymm7, ymm7, ymm8
vpaddq ymm6, ymm6, ymm9
read_lanes_01 11392, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpsubq ymm7, ymm7, ymm9
read_lanes_23 11392, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
write_lanes 16384, 1, 0, 7, 6, 8, 10, 11
vpsubq ymm0, ymm5, ymm9
read_lanes_23 7168, 1, 5, 6
read_lanes_01 7168, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
read_lane_of_01 7552, vpunpcklqdq, 8, 9
vpsubq ymm8, ymm8, ymm6
vpsubq ymm1, ymm8, ymm1
vpaddq ymm1, ymm7, ymm1
read_lanes_01 11776, 7, 8, 9
vpaddq ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, ymm8
read_lanes_23 11776, 7, 8, 9
vpaddq ymm1, ymm1, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_01 12160, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm1, ymm1, ymm8
read_lanes_01 7936, 7, 8, 9
read_lanes_23 7552, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm8, ymm8, ymm10
read_lane_of_23 7936, vpunpcklqdq, 11, 12
vpsubq ymm11, ymm11, ymm9
vpsubq ymm7, ymm11, ymm7
vpaddq ymm7, ymm10, ymm7
read_lanes_23 12160, 10, 11, 12
vpaddq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm11
read_lanes_01 12544, 10, 11, 12
vpaddq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm11
read_lanes_23 12544, 10, 11, 12
vpsubq ymm8, ymm8, ymm10
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm5, ymm5, ymm8
write_lanes 15232, 4, 3, 6, 5, 8, 9, 10
vpsubq ymm1, ymm1, ymm7
read_lanes_23 8320, 3, 4, 5
read_lanes_01 8320, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm6
read_lane_of_01 8704, vpunpcklqdq, 7, 8
vpsubq ymm7, ymm7, ymm5
vpsubq ymm3, ymm7, ymm3
vpaddq ymm3, ymm6, ymm3
read_lanes_01 12928, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_23 12928, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 13312, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_01 9088, 6, 7, 8
read_lanes_23 8704, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lane_of_23 9088, vpunpcklqdq, 10, 11
vpsubq ymm10, ymm10, ymm8
vpsubq ymm6, ymm10, ymm6
vpaddq ymm6, ymm9, ymm6
read_lanes_23 13312, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm7, ymm7, ymm10
read_lanes_01 13696, 9, 10, 11
vpaddq ymm6, ymm6, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 13696, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm6, ymm6, ymm10
vpaddq ymm9, ymm5, ymm8
vpaddq ymm10, ymm4, ymm7
vpaddq ymm11, ymm3, ymm6
write_lanes 16768, 0, 9, 10, 11, 12, 13, 14
vpsubq ymm0, ymm5, ymm8
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm6
write_lanes 15616, 1, 0, 4, 3, 5, 6, 7
read_lanes_23 9472, 0, 1, 3
read_lanes_01 9472, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_01 9856, vpunpcklqdq, 5, 6
vpsubq ymm5, ymm5, ymm3
vpsubq ymm0, ymm5, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 14080, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm1, ymm1, ymm5
read_lanes_23 14080, 4, 5, 6
vpaddq ymm0, ymm0, ymm4
vpsubq ymm3, ymm3, ymm5
read_lanes_01 14464, 4, 5, 6
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm0, ymm5
read_lanes_01 10240, 4, 5, 6
read_lanes_23 9856, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm5, ymm5, ymm7
read_lane_of_23 10240, vpunpcklqdq, 8, 9
vpsubq ymm8, ymm8, ymm6
vpsubq ymm4, ymm8, ymm4
vpaddq ymm4, ymm7, ymm4
read_lanes_23 14464, 7, 8, 9
vpaddq ymm6, ymm6, ymm7
vpaddq ymm5, ymm5, ymm8
read_lanes_01 14848, 7, 8, 9
vpaddq ymm4, ymm4, ymm7
vpsubq ymm6, ymm6, ymm8
read_lanes_23 14848, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 16000, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+15232]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+15616]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+16000]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+16768]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+15232]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+15616]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+16000]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16384]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+16768]; lea rdx, [r8+1024]; call {fold}
// 35 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2208]
write_lanes 5376, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
write_lanes 2560, 1, 2, 3, 1, 4, 5, 6
write_lanes 3072, 2, 3, 1, 2, 4, 5, 6
write_lanes 3584, 3, 0, 0, 0, 4, 5, 6
vmovapd ymm4, [rcx+rax+2016]
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 2048, 3, 4, 5, 6, 7, 8, 9
vmovapd ymm3, [r9+rax+256]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm4, [r10+rax+256]
vaddpd ymm4, ymm4, [r10+rax+192]
vmovapd ymm5, [r9+rax+320]
vaddpd ymm5, ymm5, [r9+rax+192]
vmovapd ymm6, [r10+rax+320]
vaddpd ymm6, ymm6, [r10+rax+192]
write_lanes 1536, 4, 6, 1, 2, 7, 8, 9
read_lanes_01 1280, 1, 2, 4
write_lanes 1024, 3, 5, 1, 1, 4, 6, 7
write_lanes 1792, 1, 2, 2, 2, 3, 4, 5
read_lane_of_01 0, vpunpcklqdq, 1, 2
read_lane_of_23 0, vpunpckhqdq, 2, 3
write_lanes 2304, 1, 1, 1, 2, 3, 4, 5
read_lanes_23 256, 1, 3, 4
write_lanes 2816, 2, 2, 1, 1, 4, 5, 6
read_lanes_01 512, 2, 4, 5
write_lanes 3328, 1, 3, 2, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+2272]
write_lanes 4096, 1, 1, 1, 0, 2, 3, 4
read_lanes_23 512, 1, 2, 3
read_lanes_01 768, 3, 4, 5
write_lanes 5120, 1, 2, 3, 3, 5, 6, 7
write_lanes 3840, 1, 2, 3, 4, 5, 6, 7
read_lanes_23 768, 3, 4, 5
write_lanes 4352, 3, 4, 1, 2, 5, 6, 7
vmovapd ymm1, [rcx+rax+2336]
write_lanes 4608, 0, 0, 1, 1, 2, 3, 4
write_lanes 4864, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+6784]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+12928]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+13312]; lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+13696]; lea rsi, [r8+768]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+15232]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 6016, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 10624, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 10624, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 11008, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 6784, 3, 4, 5
read_lanes_23 6016, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
read_lane_of_01 6400, vpunpcklqdq, 7, 8
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_23 6784, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 8320, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 8320, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 7168, 6, 7, 8
read_lanes_01 7168, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lane_of_01 7552, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lane_of_01 11776, vpunpckhqdq, 8, 9
vpaddq ymm7, ymm7, ymm8
read_lane_of_23 11776, vpunpcklqdq, 8, 9
vpaddq ymm6, ymm6, ymm8
read_lanes_01 12160, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 7936, 8, 9, 10
read_lanes_23 7552, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
read_lane_of_23 7936, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
read_lane_of_23 12160, vpunpckhqdq, 10, 11
vpaddq ymm9, ymm9, ymm10
read_lane_of_01 12544, vpunpcklqdq, 10, 11
vpaddq ymm8, ymm8, ymm10
read_lanes_23 12544, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm8
read_lane_of_01 0, vpunpckhqdq, 8, 9
vaddpd ymm8, ymm8, [rcx+576]
vpsubq ymm8, ymm8, [rcx+576]
read_lanes_23 0, 9, 10, 11
vaddpd ymm9, ymm9, [rcx+576]
vpsubq ymm9, ymm9, [rcx+576]
vpaddq ymm11, ymm9, ymm9
vpaddq ymm8, ymm8, ymm11
read_lanes_01 9088, 11, 12, 13
vpaddq ymm8, ymm11, ymm8
vaddpd ymm10, ymm10, [rcx+576]
vpsubq ymm10, ymm10, [rcx+576]
vpaddq ymm10, ymm10, ymm10
vpaddq ymm9, ymm9, ymm10
vpaddq ymm9, ymm12, ymm9
read_lanes_23 9472, 10, 11, 12
read_lanes_01 9472, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm13
read_lane_of_01 9856, vpunpcklqdq, 14, 15
vpsubq ymm14, ymm14, ymm12
vpsubq ymm10, ymm14, ymm10
vpaddq ymm10, ymm13, ymm10
read_lanes_01 14080, 13, 14, 15
vpaddq ymm12, ymm12, ymm13
vpaddq ymm11, ymm11, ymm14
read_lanes_23 14080, 13, 14, 15
vpaddq ymm10, ymm10, ymm13
vpsubq ymm12, ymm12, ymm14
read_lanes_01 14464, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm10, ymm10, ymm14
read_lanes_01 10240, 13, 14, 15
vmovapd [r8+18432], ymm4
vmovapd [r8+18464], ymm3
read_lanes_23 9856, 15, 4, 3
vpsubq ymm3, ymm14, ymm15
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+18496], ymm5
read_lane_of_23 10240, vpunpcklqdq, 14, 5
vpsubq ymm5, ymm14, ymm15
vpsubq ymm5, ymm5, ymm13
vpaddq ymm4, ymm4, ymm5
read_lanes_23 14464, 5, 13, 14
vpaddq ymm5, ymm15, ymm5
vpaddq ymm3, ymm3, ymm13
read_lanes_01 14848, 13, 14, 15
vpaddq ymm4, ymm4, ymm13
vpsubq ymm5, ymm5, ymm14
read_lanes_23 14848, 13, 14, 15
vpsubq ymm3, ymm3, ymm13
vpsubq ymm4, ymm4, ymm14
vpaddq ymm5, ymm12, ymm5
vpaddq ymm3, ymm11, ymm3
vpaddq ymm4, ymm10, ymm4
read_lanes_01 256, 10, 11, 12
vaddpd ymm10, ymm10, [rcx+576]
vpsubq ymm10, ymm10, [rcx+576]
vpaddq ymm12, ymm10, ymm10
read_lanes_23 9088, 13, 14, 15
vpaddq ymm12, ymm13, ymm12
vaddpd ymm11, ymm11, [rcx+576]
vpsubq ymm11, ymm11, [rcx+576]
vpaddq ymm13, ymm11, ymm11
vpaddq ymm10, ymm10, ymm13
vpaddq ymm10, ymm14, ymm10
read_lane_of_23 256, vpunpcklqdq, 13, 14
vaddpd ymm13, ymm13, [rcx+576]
vpsubq ymm13, ymm13, [rcx+576]
vpaddq ymm13, ymm13, ymm13
vpaddq ymm11, ymm11, ymm13
read_lanes_01 11392, 13, 14, 15
vpaddq ymm11, ymm13, ymm11
vmovapd [r8+18528], ymm11
read_lanes_01 12928, 13, 15, 11
vpaddq ymm11, ymm14, ymm13
vmovapd [r8+18560], ymm10
read_lanes_23 11392, 13, 14, 10
vpaddq ymm10, ymm13, ymm15
vmovapd [r8+18592], ymm5
read_lanes_23 12928, 13, 15, 5
vpaddq ymm5, ymm14, ymm13
vmovapd [r8+18624], ymm4
read_lanes_23 13312, 13, 14, 4
vpaddq ymm4, ymm13, ymm13
vpaddq ymm4, ymm4, ymm13
vpsubq ymm4, ymm15, ymm4
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vmovapd [r8+18656], ymm3
read_lanes_01 13312, 14, 15, 3
vpsubq ymm3, ymm14, ymm13
vmovapd [r8+18688], ymm12
read_lanes_01 13696, 13, 14, 12
vpaddq ymm12, ymm13, ymm13
vpaddq ymm12, ymm12, ymm13
vpsubq ymm12, ymm15, ymm12
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vpsubq ymm11, ymm11, ymm13
read_lanes_23 13696, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpsubq ymm10, ymm10, ymm13
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vpsubq ymm5, ymm5, ymm13
vpaddq ymm13, ymm2, ymm2
vpaddq ymm2, ymm13, ymm2
vpaddq ymm13, ymm1, ymm1
vpaddq ymm1, ymm13, ymm1
vpaddq ymm13, ymm0, ymm0
vpaddq ymm0, ymm13, ymm0
read_lanes_01 15232, 13, 14, 15
vpaddq ymm2, ymm2, ymm13
vmovapd [r8+18720], ymm12
write_lanes 15616, 11, 10, 5, 2, 13, 15, 12
vpaddq ymm1, ymm1, ymm14
read_lane_of_23 15232, vpunpcklqdq, 2, 5
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm7, ymm8
vpaddq ymm5, ymm6, ymm9
write_lanes 16000, 1, 0, 2, 5, 6, 7, 8
vpaddq ymm0, ymm4, [r8+18496]
vpaddq ymm1, ymm3, [r8+18464]
vmovapd ymm2, [r8+18720]
vpaddq ymm4, ymm2, [r8+18432]
vpsubq ymm0, ymm0, [r8+18688]
vmovapd ymm5, [r8+18592]
vmovapd ymm6, [r8+18656]
vmovapd ymm7, [r8+18624]
write_lanes 16384, 5, 6, 7, 0, 8, 9, 10
vpsubq ymm0, ymm1, [r8+18560]
vpsubq ymm1, ymm4, [r8+18528]
vmovapd ymm4, [r8+18464]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm4, [r8+18432]
vpsubq ymm2, ymm4, ymm2
write_lanes 16768, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 6016, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 10624, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 10624, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 11008, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 6784, 3, 4, 5
read_lanes_23 6016, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
read_lane_of_01 6400, vpunpcklqdq, 7, 8
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lanes_23 6784, 6, 7, 8
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 8320, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_23 8320, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 7168, 6, 7, 8
read_lanes_01 7168, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm9
read_lane_of_01 7552, vpunpcklqdq, 10, 11
vpsubq ymm8, ymm10, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm6, ymm9, ymm6
read_lane_of_01 11776, vpunpckhqdq, 8, 9
vpaddq ymm7, ymm7, ymm8
read_lane_of_23 11776, vpunpcklqdq, 8, 9
vpaddq ymm6, ymm6, ymm8
read_lanes_01 12160, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_01 7936, 8, 9, 10
read_lanes_23 7552, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm9, ymm9, ymm11
read_lane_of_23 7936, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm8, ymm10, ymm8
vpaddq ymm8, ymm11, ymm8
read_lane_of_23 12160, vpunpckhqdq, 10, 11
vpaddq ymm9, ymm9, ymm10
read_lane_of_01 12544, vpunpcklqdq, 10, 11
vpaddq ymm8, ymm8, ymm10
read_lanes_23 12544, 10, 11, 12
vpsubq ymm9, ymm9, ymm10
vpsubq ymm8, ymm8, ymm11
vpaddq ymm7, ymm7, ymm9
vpaddq ymm6, ymm6, ymm8
read_lanes_01 9088, 8, 9, 10
read_lanes_23 9472, 10, 11, 12
read_lanes_01 9472, 12, 13, 14
vpsubq ymm11, ymm11, ymm12
vpsubq ymm11, ymm11, ymm13
read_lane_of_01 9856, vpunpcklqdq, 14, 15
vpsubq ymm14, ymm14, ymm12
vpsubq ymm10, ymm14, ymm10
vpaddq ymm10, ymm13, ymm10
read_lanes_01 14080, 13, 14, 15
vpaddq ymm12, ymm12, ymm13
vpaddq ymm11, ymm11, ymm14
read_lanes_23 14080, 13, 14, 15
vpaddq ymm10, ymm10, ymm13
vpsubq ymm12, ymm12, ymm14
read_lanes_01 14464, 13, 14, 15
vpsubq ymm11, ymm11, ymm13
vpsubq ymm10, ymm10, ymm14
read_lanes_01 10240, 13, 14, 15
vmovapd [r8+18432], ymm4
vmovapd [r8+18464], ymm3
read_lanes_23 9856, 15, 4, 3
vpsubq ymm3, ymm14, ymm15
vpsubq ymm3, ymm3, ymm4
vmovapd [r8+18496], ymm5
read_lane_of_23 10240, vpunpcklqdq, 14, 5
vpsubq ymm5, ymm14, ymm15
vpsubq ymm5, ymm5, ymm13
vpaddq ymm4, ymm4, ymm5
read_lanes_23 14464, 5, 13, 14
vpaddq ymm5, ymm15, ymm5
vpaddq ymm3, ymm3, ymm13
read_lanes_01 14848, 13, 14, 15
vpaddq ymm4, ymm4, ymm13
vpsubq ymm5, ymm5, ymm14
read_lanes_23 14848, 13, 14, 15
vpsubq ymm3, ymm3, ymm13
vpsubq ymm4, ymm4, ymm14
vpaddq ymm5, ymm12, ymm5
vpaddq ymm3, ymm11, ymm3
vpaddq ymm4, ymm10, ymm4
read_lanes_23 9088, 10, 11, 12
read_lanes_01 11392, 12, 13, 14
vmovapd [r8+18528], ymm12
read_lanes_01 12928, 14, 15, 12
vpaddq ymm12, ymm13, ymm14
vmovapd [r8+18560], ymm11
read_lanes_23 11392, 13, 14, 11
vpaddq ymm11, ymm13, ymm15
vmovapd [r8+18592], ymm5
read_lanes_23 12928, 13, 15, 5
vpaddq ymm5, ymm14, ymm13
vmovapd [r8+18624], ymm4
read_lanes_23 13312, 13, 14, 4
vpaddq ymm4, ymm13, ymm13
vpaddq ymm4, ymm4, ymm13
vpsubq ymm4, ymm15, ymm4
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vmovapd [r8+18656], ymm3
read_lanes_01 13312, 14, 15, 3
vpsubq ymm3, ymm14, ymm13
vmovapd [r8+18688], ymm10
read_lanes_01 13696, 13, 14, 10
vpaddq ymm10, ymm13, ymm13
vpaddq ymm10, ymm10, ymm13
vpsubq ymm10, ymm15, ymm10
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vpsubq ymm12, ymm12, ymm13
read_lanes_23 13696, 13, 14, 15
vpaddq ymm15, ymm13, ymm13
vpaddq ymm13, ymm15, ymm13
vpsubq ymm11, ymm11, ymm13
vpaddq ymm13, ymm14, ymm14
vpaddq ymm13, ymm13, ymm14
vpsubq ymm5, ymm5, ymm13
vpaddq ymm13, ymm2, ymm2
vpaddq ymm2, ymm13, ymm2
vpaddq ymm13, ymm1, ymm1
vpaddq ymm1, ymm13, ymm1
vpaddq ymm13, ymm0, ymm0
vpaddq ymm0, ymm13, ymm0
read_lanes_01 15232, 13, 14, 15
vpaddq ymm2, ymm2, ymm13
vmovapd [r8+18720], ymm10
write_lanes 15616, 12, 11, 5, 2, 13, 15, 10
vpaddq ymm1, ymm1, ymm14
read_lane_of_23 15232, vpunpcklqdq, 2, 5
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm7, ymm8
vpaddq ymm5, ymm6, ymm9
write_lanes 16000, 1, 0, 2, 5, 6, 7, 8
vpaddq ymm0, ymm4, [r8+18496]
vpaddq ymm1, ymm3, [r8+18464]
vmovapd ymm2, [r8+18720]
vpaddq ymm4, ymm2, [r8+18432]
vpsubq ymm0, ymm0, [r8+18688]
vmovapd ymm5, [r8+18592]
vmovapd ymm6, [r8+18656]
vmovapd ymm7, [r8+18624]
write_lanes 16384, 5, 6, 7, 0, 8, 9, 10
vpsubq ymm0, ymm1, [r8+18560]
vpsubq ymm1, ymm4, [r8+18528]
vmovapd ymm4, [r8+18464]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm4, [r8+18432]
vpsubq ymm2, ymm4, ymm2
write_lanes 16768, 0, 1, 3, 2, 4, 5, 6
lea rsi, [r8+15616]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+16000]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+16384]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+16768]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+15616]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+16000]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16384]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+16768]; lea rdx, [r8+1024]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 768, 3, 4, 5
write_lanes 1024, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 768, 5, 6, 7
vaddpd ymm7, ymm5, ymm6
read_lane_of_01 512, vpunpckhqdq, 8, 9
read_lane_of_23 512, vpunpcklqdq, 9, 10
write_lanes 2048, 4, 7, 8, 9, 10, 11, 12
write_lanes 1792, 5, 6, 7, 5, 10, 11, 12
vaddpd ymm5, ymm8, ymm9
read_lanes_01 256, 7, 8, 9
write_lanes 2560, 5, 7, 8, 2, 9, 10, 11
vaddpd ymm2, ymm3, ymm4
write_lanes 2304, 6, 2, 3, 4, 5, 9, 10
vaddpd ymm3, ymm7, ymm8
write_lanes 2816, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5632]; lea rsi, [r8+1024]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 7168, vpunpcklqdq, 0, 1
read_lane_of_01 11776, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 11776, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 7552, vpunpcklqdq, 1, 2
read_lane_of_23 12160, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 12544, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_23 1280, 1, 2, 3
vaddpd ymm1, ymm1, [rcx+576]
vpsubq ymm1, ymm1, [rcx+576]
vpaddq ymm3, ymm1, ymm1
read_lanes_01 8704, 4, 5, 6
vpaddq ymm3, ymm4, ymm3
vaddpd ymm2, ymm2, [rcx+576]
vpsubq ymm2, ymm2, [rcx+576]
vpaddq ymm4, ymm2, ymm2
vpaddq ymm1, ymm1, ymm4
vpaddq ymm1, ymm5, ymm1
read_lanes_01 0, 4, 5, 6
vaddpd ymm4, ymm4, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm4
read_lanes_23 8704, 4, 6, 7
vpaddq ymm2, ymm4, ymm2
vaddpd ymm4, ymm5, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm0, ymm0, ymm4
read_lanes_01 1536, 4, 5, 6
vaddpd ymm4, ymm4, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpsubq ymm3, ymm4, ymm3
vaddpd ymm4, ymm5, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpsubq ymm1, ymm4, ymm1
read_lane_of_23 1536, vpunpcklqdq, 4, 5
vaddpd ymm4, ymm4, [rcx+576]
vpsubq ymm4, ymm4, [rcx+576]
vpsubq ymm2, ymm4, ymm2
write_lanes 9088, 0, 3, 1, 2, 4, 5, 6
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6400, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 9472, 0, 3, 1, 2, 4, 5, 6
read_lanes_01 7936, 0, 1, 2
read_lanes_23 6400, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 7936, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 9856, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lane_of_01 7168, vpunpcklqdq, 0, 1
read_lane_of_01 11776, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 11776, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 7552, vpunpcklqdq, 1, 2
read_lane_of_23 12160, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 12544, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpaddq ymm0, ymm0, ymm1
read_lanes_01 8704, 1, 2, 3
read_lanes_23 8704, 3, 4, 5
vpaddq ymm0, ymm0, ymm4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
write_lanes 9088, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 5632, 0, 1, 2
read_lanes_01 5632, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_01 6400, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 9472, 0, 3, 1, 2, 4, 5, 6
read_lanes_01 7936, 0, 1, 2
read_lanes_23 6400, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 7936, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 9856, 0, 3, 1, 2, 4, 5, 6
lea rsi, [r8+9088]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+9472]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+9856]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1792]; lea rsi, [r8+9088]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+9472]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+9856]; lea rdx, [r8+1280]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm1, [rcx+rax+1888]
vmovapd ymm2, [rcx+rax+1952]
vmovapd ymm3, [rcx+rax+2016]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+2080]
write_lanes 3584, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2144]
write_lanes 18176, 2, 3, 4, 5, 6, 7, 8
read_lanes_01 1792, 6, 7, 8
write_lanes 17152, 2, 3, 4, 6, 8, 9, 10
read_lanes_23 1792, 2, 3, 8
write_lanes 2560, 4, 5, 7, 2, 8, 9, 10
write_lanes 4096, 5, 7, 2, 3, 4, 8, 9
read_lanes_23 256, 4, 5, 8
vaddpd ymm4, ymm6, ymm4
vaddpd ymm5, ymm6, ymm5
read_lanes_01 0, 6, 8, 9
write_lanes 1280, 6, 6, 6, 8, 9, 10, 11
read_lanes_01 512, 6, 9, 10
write_lanes 2304, 8, 8, 6, 9, 10, 11, 12
vaddpd ymm8, ymm6, ymm9
vaddpd ymm10, ymm7, ymm2
read_lanes_23 512, 11, 12, 13
vaddpd ymm13, ymm6, ymm11
vaddpd ymm7, ymm7, ymm3
vaddpd ymm9, ymm9, ymm11
vmovapd [r8+18432], ymm5
write_lanes 2816, 11, 8, 13, 9, 14, 15, 5
vaddpd ymm2, ymm2, ymm3
write_lanes 3072, 3, 10, 7, 2, 5, 9, 11
write_lanes 4352, 10, 7, 2, 6, 3, 5, 9
read_lanes_01 768, 2, 3, 5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm12, ymm3
write_lanes 5120, 2, 3, 0, 1, 5, 6, 7
read_lanes_23 0, 2, 3, 5
write_lanes 3328, 2, 2, 3, 3, 5, 6, 7
read_lane_of_23 1536, vpunpckhqdq, 2, 5
read_lanes_01 256, 5, 6, 7
write_lanes 3840, 3, 2, 5, 6, 7, 9, 10
vaddpd ymm3, ymm2, ymm5
vaddpd ymm7, ymm2, ymm6
write_lanes 17664, 3, 7, 0, 1, 9, 10, 11
vaddpd ymm0, ymm5, ymm6
write_lanes 4608, 3, 7, 0, 12, 1, 5, 6
read_lanes_01 1024, 0, 1, 3
write_lanes 4864, 8, 13, 0, 0, 3, 5, 6
write_lanes 5376, 0, 1, 1, 2, 3, 5, 6
read_lanes_23 1024, 0, 1, 2
vmovapd ymm2, [r8+18432]
write_lanes 17408, 4, 2, 0, 0, 3, 5, 6
write_lanes 17920, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+7168]; lea rsi, [r8+1280]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+4864]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+10624]; lea rsi, [r8+5376]; lea rdx, [r8+17152]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+17408]; lea rdx, [r8+17664]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+17920]; lea rdx, [r8+18176]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 6016, vpunpcklqdq, 0, 1
read_lane_of_23 6784, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 8320, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 13312, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 12928, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 8704, vpunpckhqdq, 1, 2
read_lane_of_23 7552, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 8704, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 9856, 3, 4, 5
read_lanes_23 9472, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 11776, 0, 1, 2, 3, 5, 7, 8
read_lane_of_01 10240, vpunpcklqdq, 0, 1
vpsubq ymm0, ymm0, ymm4
read_lane_of_23 6400, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 10240, 1, 2, 3
vpaddq ymm1, ymm4, ymm1
vpaddq ymm0, ymm0, ymm2
read_lane_of_01 10624, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lanes_23 10624, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 11008, vpunpcklqdq, 2, 4
vpsubq ymm2, ymm2, ymm3
read_lane_of_01 7936, vpunpckhqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 11008, 4, 5, 7
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm5
read_lane_of_01 11392, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 11392, vpunpcklqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm1, ymm1, ymm3
vpaddq ymm0, ymm0, ymm2
write_lanes 12160, 6, 1, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+11776]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+12160]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+2048]; lea rsi, [r8+11776]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+12160]; lea rdx, [r8+1536]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm1, [rcx+rax+1888]
vmovapd ymm2, [rcx+rax+1952]
write_lanes 3840, 0, 0, 1, 2, 3, 4, 5
vmovapd ymm3, [rcx+rax+2016]
vmovapd ymm4, [rcx+rax+2080]
write_lanes 2816, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm1, [rcx+rax+2144]
write_lanes 4352, 3, 4, 1, 1, 2, 5, 6
read_lane_of_01 1792, vpunpcklqdq, 2, 3
read_lanes_23 256, 3, 4, 5
vaddpd ymm3, ymm2, ymm3
read_lanes_01 2048, 5, 6, 7
read_lanes_23 768, 7, 8, 9
vaddpd ymm7, ymm5, ymm7
vaddpd ymm4, ymm2, ymm4
vaddpd ymm8, ymm5, ymm8
write_lanes 2304, 5, 7, 8, 0, 9, 10, 11
write_lanes 1536, 2, 3, 4, 6, 0, 9, 10
read_lanes_23 2048, 0, 2, 3
write_lanes 2560, 6, 6, 0, 0, 3, 4, 9
read_lane_of_23 512, vpunpckhqdq, 3, 4
write_lanes 3072, 0, 3, 7, 8, 4, 6, 9
read_lanes_01 768, 0, 4, 6
vaddpd ymm0, ymm3, ymm0
vaddpd ymm3, ymm3, ymm4
write_lanes 3328, 1, 5, 0, 3, 4, 6, 7
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 3584, 0, 2, 2, 2, 1, 3, 4
read_lane_of_01 1280, vpunpcklqdq, 0, 1
read_lane_of_01 1024, vpunpckhqdq, 1, 2
write_lanes 4096, 0, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+6016]; lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+12160]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 6016, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 5632, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 6016, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
read_lanes_01 7168, 3, 4, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 7168, 3, 4, 6
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 7552, 3, 4, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 8704, 3, 4, 6
read_lanes_23 7552, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm7
read_lane_of_23 8704, vpunpcklqdq, 8, 9
vpsubq ymm8, ymm8, ymm6
vpsubq ymm3, ymm8, ymm3
vpaddq ymm3, ymm7, ymm3
vpaddq ymm5, ymm6, ymm5
read_lanes_01 6784, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_23 6784, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_01 8320, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm1, ymm4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 8320, 3, 4, 5
vpsubq ymm3, ymm3, ymm7
read_lane_of_23 5632, vpunpckhqdq, 5, 6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm4, ymm4, ymm7
read_lane_of_01 6400, vpunpcklqdq, 6, 8
vpsubq ymm4, ymm4, ymm6
vpaddq ymm4, ymm5, ymm4
read_lanes_01 11776, 5, 6, 8
vpaddq ymm5, ymm7, ymm5
read_lanes_01 9088, 7, 8, 9
vpaddq ymm3, ymm3, ymm7
vpaddq ymm4, ymm4, ymm8
read_lanes_23 9088, 7, 8, 9
vpsubq ymm5, ymm5, ymm7
vpsubq ymm3, ymm3, ymm8
read_lanes_01 9472, 7, 8, 9
vpsubq ymm4, ymm4, ymm7
read_lanes_01 9856, 7, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_23 9472, 10, 11, 12
vpsubq ymm7, ymm7, ymm10
vpsubq ymm9, ymm9, ymm8
vpsubq ymm9, ymm9, ymm11
vpaddq ymm9, ymm10, ymm9
vpaddq ymm6, ymm8, ymm6
read_lanes_23 11776, 8, 10, 11
vpaddq ymm7, ymm7, ymm8
vpaddq ymm8, ymm9, ymm10
read_lanes_01 12160, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 12160, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpaddq ymm5, ymm5, ymm6
write_lanes 12544, 0, 1, 2, 5, 6, 9, 11
vpaddq ymm0, ymm3, ymm7
vpaddq ymm1, ymm4, ymm8
read_lane_of_01 10240, vpunpckhqdq, 2, 3
read_lane_of_23 9856, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_23 6400, 3, 4, 5
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm3, ymm2
read_lane_of_01 10624, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm10
read_lane_of_01 11008, vpunpckhqdq, 3, 4
read_lane_of_23 10624, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 7936, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
read_lane_of_01 7936, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
read_lane_of_01 11392, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
read_lane_of_23 11392, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
write_lanes 12928, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+12544]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12928]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+12544]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12928]; lea rdx, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+512], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_01 1280, vpunpckhqdq, 0, 1
vmovapd [r9+rax+384], ymm0
read_lane_of_23 1280, vpunpcklqdq, 0, 1
vmovapd [r9+rax+448], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 17 products in 5 steps, and 11 reductions in 3.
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
                    96, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 8 to multiply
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
vmovapd ymm0, [rcx+rax+2464]
vmovapd ymm1, [rcx+rax+2592]
vmovapd ymm3, [rcx+rax+2528]
write_lanes 768, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+576]
vaddpd ymm4, ymm3, [r9+rax+64]
vpsubq ymm4, ymm4, ymm3
vpaddq ymm1, ymm1, ymm4
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm3, ymm4, ymm3
read_lane_of_01 1408, vpunpcklqdq, 4, 5
vpaddq ymm3, ymm4, ymm3
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 1024, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 1408, vpunpcklqdq, 3, 4
write_lanes 1792, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 256, 0, 1, 2
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm1, [rcx+rax+2592]
write_lanes 512, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lane_of_01 1408, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1408, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm2
read_lane_of_23 1792, vpunpcklqdq, 2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1024, 2, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm4, ymm1
vpsubq ymm1, ymm4, ymm1
write_lanes 2176, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 2560, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 512, 2, 3, 4
read_lanes_01 512, 4, 5, 6
write_lanes 0, 0, 1, 2, 4, 6, 7, 8
write_lanes 2816, 2, 5, 5, 5, 0, 1, 6
write_lanes 768, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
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
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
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
        /// 18 products in 5 steps, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    168, ["r9" = p.as_mut_ptr()],
                    r"
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+128]
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+256]
write_lanes 512, 1, 1, 0, 0, 2, 3, 4
vmovapd ymm1, [r9+rax+320]
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r9+rax+448]
vmovapd ymm1, [r9+rax+512]
write_lanes 1536, 0, 0, 0, 1, 2, 3, 4
write_lanes 1792, 1, 1, 1, 1, 0, 2, 3
vmovapd ymm0, [rcx+rax+2848]
vmovapd ymm1, [rcx+rax+2912]
vmovapd ymm2, [rcx+rax+2976]
vmovapd ymm3, [rcx+rax+3040]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+3104]
vmovapd ymm5, [rcx+rax+3168]
write_lanes 1280, 2, 3, 4, 5, 6, 7, 8
write_lanes 2048, 4, 5, 5, 5, 2, 3, 6
write_lanes 768, 4, 5, 0, 1, 2, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1536]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 2304, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lanes_23 2304, 2, 4, 5
vpsubq ymm1, ymm1, ymm4
read_lanes_01 2688, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vaddpd ymm4, ymm0, [r9+rax+192]
vpsubq ymm4, ymm4, ymm0
read_lanes_23 2688, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
read_lanes_01 3072, 5, 7, 8
vpsubq ymm4, ymm4, ymm7
read_lanes_23 3072, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
vpsubq ymm5, ymm5, ymm8
vaddpd ymm7, ymm0, [r9+rax+384]
vpsubq ymm0, ymm7, ymm0
read_lanes_01 3456, 7, 8, 9
vpaddq ymm0, ymm7, ymm0
read_lanes_23 3456, 7, 9, 10
vpsubq ymm0, ymm0, ymm9
read_lanes_01 3840, 9, 10, 11
vpsubq ymm8, ymm8, ymm9
vpsubq ymm7, ymm7, ymm10
write_lanes 4992, 7, 7, 7, 7, 9, 10, 11
vmovapd ymm7, [rcx+160]
vpsubq ymm4, ymm7, ymm4
write_lanes 4224, 1, 3, 2, 4, 9, 10, 11
vpsubq ymm1, ymm7, ymm6
vpsubq ymm2, ymm7, ymm5
write_lanes 4608, 1, 2, 0, 8, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 2304, 0, 1, 2
read_lanes_23 2304, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lanes_01 2688, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_23 2688, 3, 4, 5
read_lanes_01 3072, 5, 6, 7
vpsubq ymm3, ymm3, ymm6
read_lanes_23 3072, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm7
read_lanes_01 3456, 6, 7, 8
read_lanes_23 3456, 8, 9, 10
vpsubq ymm6, ymm6, ymm9
read_lanes_01 3840, 9, 10, 11
vpsubq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
write_lanes 4992, 8, 8, 8, 8, 9, 10, 11
vmovapd ymm8, [rcx+160]
vpsubq ymm3, ymm8, ymm3
write_lanes 4224, 0, 1, 2, 3, 9, 10, 11
vpsubq ymm0, ymm8, ymm4
vpsubq ymm1, ymm8, ymm5
write_lanes 4608, 0, 1, 6, 7, 2, 3, 4
lea rsi, [r8+4224]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+4224]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4992]; lea rdx, [r8+512]; call {fold}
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
read_lane_of_01 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+512], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 18 products in 5 steps, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    96, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
vmovapd ymm1, [r11+rax+192]
vmovapd ymm2, [r11+rax+256]
vmovapd ymm3, [r11+rax+320]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
vmulpd ymm1, ymm0, [rcx+2400]
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 0, 1, 2, 0, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm1, [rcx+rax+2592]
write_lanes 256, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [rcx+rax+2784]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 1024, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 2, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm4, ymm4, ymm3
vaddpd ymm5, ymm0, [rcx+rax+2528]
vpsubq ymm0, ymm5, ymm0
vpaddq ymm0, ymm4, ymm0
read_lanes_01 1408, 4, 5, 6
write_lanes 1792, 2, 3, 0, 4, 6, 7, 8
vmovapd ymm0, [rcx+160]
vpsubq ymm2, ymm0, ymm5
read_lanes_23 1408, 3, 4, 5
vpsubq ymm3, ymm0, ymm3
vpsubq ymm0, ymm0, ymm4
write_lanes 2176, 1, 2, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lane_of_23 1024, vpunpcklqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
read_lanes_01 1408, 4, 5, 6
write_lanes 1792, 1, 2, 3, 4, 6, 7, 8
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm5
read_lanes_23 1408, 3, 4, 5
vpsubq ymm3, ymm1, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 2176, 0, 2, 3, 1, 4, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+1792]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2176]; lea rdx, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lanes_23 512, 1, 2, 3
read_lane_of_01 0, vpunpcklqdq, 3, 4
vsubpd ymm4, ymm2, ymm3
vaddpd ymm5, ymm2, ymm3
read_lanes_01 512, 6, 7, 8
vmovapd ymm8, [rcx+rax+2528]
write_lanes 768, 8, 6, 5, 0, 9, 10, 11
vmulpd ymm0, ymm2, [rcx+2432]
write_lanes 256, 7, 4, 4, 0, 5, 6, 8
vsubpd ymm0, ymm3, ymm2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
vmovapd ymm4, [r11+rax+128]
write_lanes 2560, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm0, [rcx+rax+2656]
write_lanes 2816, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [rcx+rax+2464]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 1408, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm1, ymm0
read_lane_of_23 1024, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1792, 2, 3, 4
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lane_of_01 1408, vpunpcklqdq, 0, 1
read_lane_of_23 1024, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1792, 2, 3, 4
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
lea rsi, [r8+2176]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lane_of_01 768, vpunpcklqdq, 1, 2
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
read_lane_of_23 512, vpunpcklqdq, 0, 2
write_lanes 2560, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+2560]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1408, vpunpckhqdq, 0, 1
read_lanes_01 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 3, 4
vpaddq ymm1, ymm1, ymm2
write_lanes 1792, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lane_of_23 512, vpunpcklqdq, 0, 1
vmovapd [r10+rax+128], ymm0
read_lane_of_01 768, vpunpckhqdq, 0, 1
vmovapd [r9+rax+192], ymm0
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 99 products in 25 steps, and 48 reductions in 12.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    306, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
write_lanes 1280, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+128]
vmovapd ymm3, [r10+rax+0]
write_lanes 256, 2, 3, 2, 2, 4, 5, 6
vmovapd ymm4, [rcx+2400]
vmulpd ymm5, ymm4, [r10+rax+64]
vmulpd ymm6, ymm3, ymm4
write_lanes 0, 5, 3, 2, 6, 7, 8, 9
vmulpd ymm2, ymm4, [r9+rax+64]
vmovapd ymm3, [r9+rax+0]
vsubpd ymm5, ymm3, [r9+rax+64]
vaddpd ymm5, ymm0, ymm5
vmovapd ymm6, [r10+rax+64]
write_lanes 768, 6, 3, 3, 5, 7, 8, 9
write_lanes 512, 6, 3, 2, 5, 7, 8, 9
vmulpd ymm5, ymm4, [r9+rax+256]
write_lanes 1024, 2, 0, 1, 5, 6, 7, 8
vsubpd ymm2, ymm1, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+320]
vaddpd ymm1, ymm3, ymm1
vmovapd ymm3, [r9+rax+320]
write_lanes 1792, 2, 3, 3, 1, 6, 7, 8
write_lanes 1536, 2, 5, 3, 1, 6, 7, 8
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+64]
vaddpd ymm0, ymm0, ymm3
vmulpd ymm3, ymm2, ymm4
vsubpd ymm2, ymm1, ymm2
vaddpd ymm2, ymm0, ymm2
write_lanes 2304, 1, 2, 0, 0, 4, 5, 6
write_lanes 2048, 3, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 3328, 2, 3, 4
write_lanes 4480, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 3712, vpunpckhqdq, 0, 1
read_lane_of_23 3712, vpunpcklqdq, 1, 2
read_lanes_23 4096, 2, 3, 4
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4480]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4480]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4864]; lea rdx, [r8+256]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lanes_01 512, 1, 2, 3
write_lanes 256, 0, 1, 2, 1, 3, 4, 5
vmovapd ymm0, [r10+rax+0]
vmovapd ymm3, [rcx+rax+2464]
vmovapd ymm4, [rcx+rax+2528]
vmovapd ymm5, [rcx+rax+2592]
write_lanes 768, 0, 3, 4, 5, 6, 7, 8
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm3, [rcx+rax+1888]
write_lanes 1280, 5, 4, 0, 3, 6, 7, 8
read_lanes_23 512, 4, 5, 6
write_lanes 1024, 2, 1, 4, 4, 6, 7, 8
write_lanes 1536, 4, 5, 5, 5, 1, 2, 6
vmovapd ymm1, [rcx+rax+1952]
vmovapd ymm2, [rcx+rax+2016]
write_lanes 2304, 0, 3, 1, 2, 4, 5, 6
vmovapd ymm4, [rcx+rax+2080]
vmovapd ymm5, [rcx+rax+2144]
write_lanes 1792, 1, 2, 4, 5, 6, 7, 8
write_lanes 5504, 4, 5, 0, 3, 1, 2, 6
read_lanes_01 0, 0, 1, 2
write_lanes 2048, 0, 0, 0, 1, 2, 3, 4
read_lanes_23 0, 0, 2, 3
write_lanes 5248, 1, 1, 0, 0, 3, 4, 5
write_lanes 5760, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4480]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+5248]; lea rdx, [r8+5504]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+5760]; lea rdx, [r8+1792]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 4480, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2560, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm3, ymm3, ymm2
read_lane_of_01 4864, vpunpckhqdq, 4, 5
vpaddq ymm3, ymm3, ymm4
read_lane_of_01 4480, vpunpcklqdq, 4, 5
write_lanes 7552, 4, 1, 2, 3, 5, 6, 7
read_lanes_23 2944, 1, 2, 3
vpaddq ymm2, ymm1, ymm2
read_lanes_01 3328, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
read_lanes_01 2944, 3, 5, 6
vpsubq ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm4
read_lanes_23 4864, 4, 6, 7
vpaddq ymm4, ymm5, ymm4
vpaddq ymm1, ymm1, ymm6
read_lanes_01 6016, 5, 6, 7
vpaddq ymm2, ymm2, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_23 6016, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm2, ymm2, ymm6
read_lanes_23 3328, 5, 6, 7
read_lanes_01 3712, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm5
read_lanes_23 3712, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 6400, 8, 10, 11
vpaddq ymm5, ymm5, ymm8
vpaddq ymm6, ymm6, ymm10
read_lanes_23 6400, 8, 10, 11
vpaddq ymm7, ymm7, ymm8
vpsubq ymm5, ymm5, ymm10
read_lanes_01 6784, 8, 10, 11
vpsubq ymm6, ymm6, ymm8
write_lanes 7936, 3, 0, 5, 6, 8, 11, 12
vpsubq ymm0, ymm7, ymm10
read_lanes_01 4096, 3, 7, 8
vpaddq ymm7, ymm3, ymm7
read_lanes_23 4096, 8, 10, 11
vpaddq ymm7, ymm8, ymm7
vpsubq ymm7, ymm7, ymm9
vpsubq ymm7, ymm7, ymm10
read_lanes_23 6784, 8, 10, 11
vpaddq ymm8, ymm9, ymm8
vpaddq ymm3, ymm3, ymm10
read_lanes_01 7168, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_23 7168, 9, 10, 11
vpsubq ymm3, ymm3, ymm9
vpsubq ymm7, ymm7, ymm10
vpsubq ymm4, ymm8, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm7, ymm2
vpsubq ymm3, ymm4, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm2, ymm2, ymm0
write_lanes 8320, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+7552]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+7552]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7936]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8320]; lea rdx, [r8+512]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+64]
vmovapd ymm1, [r11+rax+128]
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r11+rax+256]
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 1, 1, 3, 3, 4, 5, 6
read_lanes_01 0, 4, 5, 6
vsubpd ymm6, ymm4, ymm5
vsubpd ymm4, ymm5, ymm4
vmovapd ymm5, [r11+rax+0]
write_lanes 512, 0, 6, 4, 5, 7, 8, 9
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm4, [rcx+rax+2656]
write_lanes 1024, 0, 2, 4, 1, 5, 6, 7
write_lanes 2048, 3, 4, 4, 4, 0, 1, 2
read_lanes_23 0, 0, 1, 2
read_lane_of_01 256, vpunpcklqdq, 2, 3
vmovapd ymm3, [r11+rax+320]
write_lanes 1792, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2560, vpunpcklqdq, 0, 1
read_lane_of_01 4480, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 4864, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 3712, vpunpckhqdq, 2, 3
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
read_lane_of_01 4096, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 6400, 0, 2, 3, 1, 4, 5, 6
read_lanes_23 2944, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_01 3328, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 2944, vpunpckhqdq, 2, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_23 4864, vpunpckhqdq, 2, 3
vpaddq ymm0, ymm0, ymm2
read_lane_of_01 6016, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_23 6016, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_23 4096, 2, 3, 4
vpaddq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm3
read_lanes_01 3712, 2, 3, 4
write_lanes 6784, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6400]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+6784]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+6400]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6784]; lea rdx, [r8+1024]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vsubpd ymm2, ymm0, ymm1
vaddpd ymm1, ymm0, ymm1
read_lanes_01 1280, 3, 4, 5
read_lane_of_23 768, vpunpckhqdq, 5, 6
read_lane_of_01 768, vpunpckhqdq, 6, 7
write_lanes 1536, 3, 1, 5, 6, 7, 8, 9
vmulpd ymm0, ymm0, [rcx+2432]
write_lanes 1024, 6, 2, 3, 0, 1, 5, 7
read_lanes_23 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 1280, 3, 5, 6
write_lanes 1792, 4, 3, 2, 5, 6, 7, 8
vaddpd ymm2, ymm4, ymm3
read_lane_of_01 256, vpunpckhqdq, 6, 7
write_lanes 2048, 0, 1, 2, 6, 7, 8, 9
read_lanes_23 256, 2, 7, 8
vaddpd ymm8, ymm6, ymm2
read_lanes_01 512, 9, 10, 11
vaddpd ymm11, ymm5, ymm9
vaddpd ymm6, ymm6, ymm7
write_lanes 2304, 9, 10, 8, 6, 12, 13, 14
vaddpd ymm5, ymm5, ymm10
write_lanes 5248, 2, 7, 11, 5, 6, 8, 12
vaddpd ymm5, ymm2, ymm7
vaddpd ymm6, ymm9, ymm10
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm7
vaddpd ymm2, ymm4, ymm9
vaddpd ymm3, ymm3, ymm10
vaddpd ymm4, ymm0, ymm1
write_lanes 5504, 5, 0, 1, 4, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 5760, 6, 2, 3, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+2304]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+5504]; lea rdx, [r8+5760]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 3712, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 2944, vpunpckhqdq, 1, 2
read_lane_of_23 4864, vpunpcklqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 6016, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 4096, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 4480, vpunpcklqdq, 2, 3
read_lanes_01 4480, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 7168, 0, 1, 2, 4, 3, 5, 6
read_lanes_01 6784, 0, 1, 2
read_lanes_01 6400, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 6784, 2, 4, 5
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 7552, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+7168]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7552]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+7168]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7552]; lea rdx, [r8+768]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+1888]
vmovapd ymm1, [rcx+rax+1952]
vmovapd ymm2, [rcx+rax+2016]
vmovapd ymm3, [rcx+rax+2080]
write_lanes 2048, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm4, [rcx+rax+2144]
write_lanes 9472, 1, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+1824]
write_lanes 5248, 4, 5, 0, 1, 6, 7, 8
read_lanes_01 1024, 1, 6, 7
read_lanes_23 512, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
read_lane_of_01 1280, vpunpckhqdq, 10, 11
vaddpd ymm11, ymm1, ymm10
vaddpd ymm12, ymm6, ymm8
read_lanes_23 1280, 13, 14, 15
vaddpd ymm15, ymm1, ymm13
vmovapd [r8+9728], ymm13
vmovapd [r8+9760], ymm10
write_lanes 1536, 6, 11, 15, 5, 0, 13, 10
read_lanes_23 1024, 0, 10, 11
write_lanes 768, 1, 9, 12, 0, 11, 13, 15
write_lanes 1792, 0, 0, 10, 10, 9, 11, 12
read_lanes_01 0, 0, 9, 11
write_lanes 2304, 10, 0, 0, 0, 11, 12, 13
read_lane_of_01 256, vpunpckhqdq, 0, 10
vaddpd ymm0, ymm6, ymm0
write_lanes 5504, 9, 9, 9, 0, 6, 10, 11
read_lanes_23 256, 6, 9, 10
vaddpd ymm6, ymm7, ymm6
vaddpd ymm7, ymm8, ymm9
vaddpd ymm1, ymm1, ymm14
write_lanes 5760, 2, 3, 4, 1, 8, 9, 10
read_lanes_01 512, 2, 3, 4
vaddpd ymm2, ymm2, [r8+9760]
vaddpd ymm3, ymm3, [r8+9728]
vaddpd ymm4, ymm0, ymm6
vaddpd ymm2, ymm1, ymm2
vaddpd ymm0, ymm0, ymm7
vaddpd ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+rax+1888]
write_lanes 8960, 2, 1, 5, 3, 6, 7, 8
read_lanes_23 0, 1, 2, 3
write_lanes 8704, 4, 0, 1, 1, 3, 5, 6
write_lanes 9216, 1, 2, 2, 2, 0, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2944]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2304]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+5504]; lea rdx, [r8+5760]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+8704]; lea rdx, [r8+8960]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+9216]; lea rdx, [r8+9472]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2560, vpunpckhqdq, 0, 1
read_lanes_01 3328, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 3328, vpunpcklqdq, 1, 3
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2944, 2, 3, 4
vpsubq ymm3, ymm3, ymm2
read_lanes_01 4480, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
read_lanes_23 2944, 6, 7, 8
vpsubq ymm6, ymm6, ymm2
vpsubq ymm5, ymm6, ymm5
vpaddq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm7
read_lanes_01 3712, 5, 6, 7
vpaddq ymm3, ymm3, ymm5
vpaddq ymm4, ymm4, ymm6
read_lanes_23 3712, 5, 6, 7
vpsubq ymm2, ymm2, ymm5
vpsubq ymm3, ymm3, ymm6
read_lanes_01 4096, 5, 6, 7
vpsubq ymm4, ymm4, ymm5
read_lanes_23 6400, 5, 7, 8
read_lane_of_23 4480, vpunpckhqdq, 8, 9
vpsubq ymm5, ymm5, ymm8
read_lanes_01 6400, 9, 10, 11
vpsubq ymm5, ymm5, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm7, ymm9, ymm7
vpaddq ymm6, ymm8, ymm6
read_lanes_23 4096, 8, 9, 10
vpaddq ymm5, ymm5, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_01 4864, 8, 9, 10
vpsubq ymm6, ymm6, ymm8
vpsubq ymm5, ymm5, ymm9
read_lanes_23 4864, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 6016, 8, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lane_of_01 6784, vpunpckhqdq, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm9
read_lane_of_23 6784, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm11, ymm10
read_lanes_23 6016, 11, 12, 13
vpaddq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm12
read_lanes_01 7168, 11, 12, 13
vpaddq ymm10, ymm10, ymm11
vpsubq ymm9, ymm9, ymm12
read_lanes_23 7168, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm2, ymm9, ymm2
vpsubq ymm3, ymm8, ymm3
vpsubq ymm4, ymm10, ymm4
vpsubq ymm2, ymm2, ymm6
write_lanes 7552, 6, 5, 7, 2, 8, 9, 10
vpsubq ymm2, ymm3, ymm5
vpsubq ymm3, ymm4, ymm7
write_lanes 7936, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+7552]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+7552]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7936]; lea rdx, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 512, 0, 1, 2
read_lane_of_23 512, vpunpcklqdq, 2, 3
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2944, 0, 1, 2
vpsubq ymm1, ymm1, ymm0
read_lanes_01 4480, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_23 2944, 4, 5, 6
vpsubq ymm4, ymm4, ymm0
vpsubq ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm5
read_lanes_01 3712, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpaddq ymm2, ymm2, ymm4
read_lanes_23 3712, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_01 4096, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2560, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 2560, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 3328, vpunpckhqdq, 3, 4
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lane_of_23 512, vpunpckhqdq, 0, 1
vmovapd [r9+rax+192], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r10+rax+128], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 59 products in 16 steps, and 32 reductions in 9.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    304, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+64]
vmovapd ymm1, [r11+rax+0]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r10+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 896, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 896, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+64]
vmovapd ymm2, [r12+rax+128]
vmovapd ymm3, [r12+rax+192]
write_lanes 1536, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r12+rax+256]
vmovapd ymm1, [r12+rax+320]
write_lanes 2048, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 256, 0, 1, 2
write_lanes 1792, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
write_lanes 1280, 1, 0, 0, 1, 2, 3, 4
write_lanes 2304, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_01 896, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 896, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 512, 3, 5, 6
write_lanes 2944, 3, 5, 0, 4, 6, 7, 8
read_lanes_01 2560, 0, 3, 4
write_lanes 3328, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2944]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+2944]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+3328]; lea rdx, [r8+1280]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+rax+2656]
write_lanes 1792, 0, 0, 1, 2, 3, 4, 5
read_lane_of_01 256, vpunpckhqdq, 0, 1
read_lanes_23 1536, 1, 2, 3
vmovapd ymm3, [r10+rax+0]
vmovapd ymm4, [r10+rax+128]
write_lanes 1280, 0, 3, 4, 1, 5, 6, 7
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
vmovapd ymm4, [r9+rax+128]
write_lanes 2048, 3, 0, 4, 1, 5, 6, 7
read_lanes_01 0, 1, 5, 6
vaddpd ymm6, ymm2, ymm1
write_lanes 2304, 2, 1, 5, 6, 7, 8, 9
vaddpd ymm3, ymm3, ymm4
vaddpd ymm2, ymm2, ymm5
vaddpd ymm6, ymm0, ymm4
vmovapd ymm7, [r9+rax+256]
vmovapd ymm8, [r9+rax+320]
write_lanes 3712, 3, 6, 7, 8, 9, 10, 11
vaddpd ymm3, ymm1, ymm5
read_lanes_23 0, 6, 9, 10
write_lanes 3968, 2, 3, 6, 9, 10, 11, 12
vaddpd ymm2, ymm7, ymm8
vaddpd ymm3, ymm6, ymm9
vaddpd ymm0, ymm0, ymm7
vaddpd ymm4, ymm4, ymm8
vaddpd ymm1, ymm1, ymm6
vaddpd ymm5, ymm5, ymm9
vaddpd ymm6, ymm0, ymm4
write_lanes 4224, 2, 0, 4, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm5
write_lanes 4480, 3, 1, 5, 0, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+4224]; lea rdx, [r8+4480]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 896, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 4736, 2, 1, 0, 3, 4, 5, 6
read_lane_of_01 2944, vpunpckhqdq, 0, 1
read_lane_of_01 2560, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 2560, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3328, 2, 3, 4
read_lanes_23 2944, 4, 5, 6
vpsubq ymm2, ymm2, ymm4
vpsubq ymm2, ymm2, ymm5
write_lanes 5120, 0, 1, 2, 5, 4, 6, 7
read_lanes_23 3328, 0, 1, 2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm1, ymm1, ymm0
write_lanes 5504, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4736]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+2048]; call {estimate}
lea rdi, [r8+2304]; lea rsi, [r8+4736]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+5120]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+5504]; lea rdx, [r8+2048]; call {fold}
// 28 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2304, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 256, 2, 3, 4
vmovapd ymm4, [r10+rax+64]
vmovapd ymm5, [r10+rax+128]
write_lanes 2048, 3, 1, 4, 5, 6, 7, 8
read_lanes_23 2304, 1, 3, 4
write_lanes 3712, 0, 2, 1, 1, 4, 5, 6
read_lanes_01 1280, 0, 1, 2
write_lanes 3968, 0, 0, 0, 1, 2, 4, 5
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm4, [rcx+rax+1952]
vmovapd ymm5, [rcx+rax+2016]
write_lanes 4224, 0, 2, 4, 5, 6, 7, 8
vmovapd ymm6, [rcx+rax+2080]
vmovapd ymm7, [rcx+rax+2144]
write_lanes 7936, 4, 5, 6, 7, 8, 9, 10
vmovapd ymm8, [r9+rax+256]
vaddpd ymm9, ymm8, [r9+rax+192]
vmovapd ymm10, [r9+rax+192]
write_lanes 4480, 1, 1, 10, 9, 11, 12, 13
read_lanes_23 0, 1, 9, 11
vaddpd ymm11, ymm3, ymm1
write_lanes 5888, 6, 7, 3, 11, 12, 13, 14
vaddpd ymm11, ymm10, [r9+rax+320]
vaddpd ymm12, ymm3, ymm9
write_lanes 6400, 12, 0, 2, 4, 13, 14, 15
read_lanes_23 1280, 4, 12, 13
write_lanes 6144, 11, 4, 4, 4, 13, 14, 15
vaddpd ymm4, ymm10, [r9+rax+0]
write_lanes 6656, 12, 12, 12, 4, 10, 11, 13
vaddpd ymm8, ymm8, [r9+rax+64]
vmovapd ymm10, [r9+rax+320]
vaddpd ymm10, ymm10, [r9+rax+128]
read_lane_of_23 1536, vpunpckhqdq, 11, 12
vaddpd ymm3, ymm11, ymm3
write_lanes 6912, 5, 6, 7, 3, 11, 12, 13
read_lanes_01 0, 5, 6, 7
vaddpd ymm1, ymm5, ymm1
vaddpd ymm5, ymm6, ymm9
vaddpd ymm6, ymm4, ymm8
vaddpd ymm1, ymm3, ymm1
vaddpd ymm4, ymm4, ymm10
vaddpd ymm3, ymm3, ymm5
write_lanes 7424, 1, 3, 0, 2, 5, 7, 8
read_lanes_01 1792, 0, 1, 2
write_lanes 7168, 6, 4, 0, 0, 2, 3, 5
write_lanes 7680, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+2048]; lea rdx, [r8+3712]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+3968]; lea rdx, [r8+4224]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+4480]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+7168]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpckhqdq, 0, 1
read_lanes_23 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2560, 1, 3, 4
read_lanes_01 2560, 4, 5, 6
vpsubq ymm3, ymm3, ymm4
vpsubq ymm3, ymm3, ymm5
read_lane_of_01 2944, vpunpcklqdq, 6, 7
vpsubq ymm6, ymm6, ymm4
vpsubq ymm1, ymm6, ymm1
vpaddq ymm1, ymm5, ymm1
read_lanes_01 896, 5, 6, 7
vpaddq ymm4, ymm4, ymm5
vpaddq ymm3, ymm3, ymm6
read_lanes_23 896, 5, 6, 7
vpaddq ymm1, ymm1, ymm5
vpsubq ymm4, ymm4, ymm6
read_lanes_01 4736, 5, 6, 7
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm1, ymm6
read_lanes_23 4736, 5, 6, 7
vpsubq ymm6, ymm6, ymm5
read_lanes_23 2944, 7, 8, 9
vpsubq ymm6, ymm6, ymm7
read_lanes_01 5120, 9, 10, 11
vpsubq ymm9, ymm9, ymm5
vpsubq ymm8, ymm9, ymm8
vpaddq ymm7, ymm7, ymm8
vpaddq ymm5, ymm5, ymm10
read_lanes_23 5120, 8, 9, 10
vpaddq ymm6, ymm6, ymm8
vpaddq ymm7, ymm7, ymm9
read_lanes_01 5504, 8, 9, 10
vpsubq ymm5, ymm5, ymm8
vpsubq ymm6, ymm6, ymm9
read_lanes_23 5504, 8, 9, 10
vpsubq ymm7, ymm7, ymm8
read_lanes_01 8192, 8, 10, 11
vpsubq ymm8, ymm8, ymm9
read_lane_of_01 3328, vpunpckhqdq, 11, 12
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm9
read_lane_of_23 3328, vpunpcklqdq, 12, 13
vpsubq ymm10, ymm10, ymm12
vpaddq ymm10, ymm11, ymm10
read_lanes_23 8192, 11, 12, 13
vpaddq ymm9, ymm9, ymm11
vpaddq ymm8, ymm8, ymm12
read_lanes_01 8576, 11, 12, 13
vpaddq ymm10, ymm10, ymm11
vpsubq ymm9, ymm9, ymm12
read_lanes_23 8576, 11, 12, 13
vpsubq ymm8, ymm8, ymm11
vpsubq ymm10, ymm10, ymm12
vpsubq ymm4, ymm9, ymm4
vpsubq ymm3, ymm8, ymm3
vpsubq ymm1, ymm10, ymm1
vpsubq ymm4, ymm4, ymm5
write_lanes 8960, 5, 6, 7, 4, 8, 9, 10
vpsubq ymm3, ymm3, ymm6
vpsubq ymm1, ymm1, ymm7
write_lanes 9344, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+8960]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+9344]; lea rdx, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
read_lanes_01 1280, 0, 1, 2
read_lane_of_23 1280, vpunpcklqdq, 2, 3
write_lanes 256, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3328]; lea rsi, [r8+256]; lea rdx, [r8+1536]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2560, 0, 1, 2
read_lanes_01 2560, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lane_of_01 2944, vpunpcklqdq, 4, 5
vpsubq ymm4, ymm4, ymm2
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 896, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 896, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 4736, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3328, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm1, ymm1, ymm4
read_lane_of_23 3328, vpunpcklqdq, 3, 4
vpaddq ymm0, ymm0, ymm3
read_lane_of_01 512, vpunpcklqdq, 3, 4
write_lanes 5120, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+64], ymm0
vmovapd [r10+rax+128], ymm1
read_lane_of_23 1280, vpunpckhqdq, 0, 1
vmovapd [r9+rax+192], ymm0
read_lanes_01 1536, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 1536, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r10+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 63 products in 16 steps, and 33 reductions in 9.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 6],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    318, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vmovapd ymm1, [r10+rax+0]
write_lanes 256, 0, 1, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+2400]
vmulpd ymm3, ymm2, [r10+rax+64]
vmulpd ymm2, ymm1, ymm2
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [rcx+rax+2528]
vmovapd ymm3, [r10+rax+64]
write_lanes 1408, 2, 3, 0, 0, 4, 5, 6
read_lanes_23 256, 0, 4, 5
vmovapd ymm5, [r11+rax+256]
vmovapd ymm6, [r11+rax+320]
write_lanes 1152, 0, 3, 5, 6, 7, 8, 9
write_lanes 0, 1, 4, 0, 4, 3, 5, 6
vmovapd ymm0, [rcx+rax+2592]
write_lanes 896, 2, 2, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+896]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+1152]; lea rdx, [r8+1408]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1664, vpunpcklqdq, 0, 1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
read_lane_of_01 1664, vpunpckhqdq, 1, 2
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 512, vpunpckhqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 2048, 2, 3, 4
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 2048, vpunpcklqdq, 2, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
write_lanes 2432, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+896]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+64]
vmovapd ymm1, [r11+rax+128]
vmovapd ymm2, [r11+rax+192]
vmovapd ymm3, [r9+rax+64]
write_lanes 1408, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r10+rax+64]
read_lanes_23 896, 1, 2, 3
read_lanes_01 896, 3, 4, 5
vsubpd ymm1, ymm1, ymm4
read_lane_of_23 256, vpunpcklqdq, 4, 5
vmovapd ymm5, [r11+rax+0]
write_lanes 0, 0, 4, 1, 5, 6, 7, 8
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [rcx+rax+2464]
vmovapd ymm4, [rcx+rax+2656]
write_lanes 1152, 0, 1, 4, 3, 5, 6, 7
read_lane_of_01 256, vpunpcklqdq, 0, 1
write_lanes 2816, 3, 3, 0, 2, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+1408]; lea rdx, [r8+2816]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 2048, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_01 2432, 2, 3, 4
write_lanes 3072, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 896, vpunpckhqdq, 0, 1
read_lanes_23 896, 1, 2, 3
vsubpd ymm3, ymm0, ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+128]
vaddpd ymm4, ymm1, [r9+rax+64]
vmovapd ymm5, [r9+rax+192]
write_lanes 0, 3, 1, 4, 5, 6, 7, 8
read_lanes_01 1152, 3, 4, 6
vaddpd ymm6, ymm2, ymm3
write_lanes 1408, 0, 3, 6, 4, 7, 8, 9
vaddpd ymm0, ymm5, [r9+rax+256]
read_lanes_23 1152, 6, 7, 8
vaddpd ymm8, ymm4, ymm6
vaddpd ymm5, ymm5, [r9+rax+320]
vmovapd ymm9, [r9+rax+256]
vmovapd ymm10, [r9+rax+320]
write_lanes 2816, 9, 10, 0, 5, 11, 12, 13
vaddpd ymm0, ymm4, ymm7
write_lanes 3456, 6, 7, 8, 0, 4, 5, 11
vaddpd ymm0, ymm9, ymm10
vaddpd ymm4, ymm6, ymm7
vaddpd ymm5, ymm9, [r9+rax+64]
vaddpd ymm1, ymm1, ymm10
vaddpd ymm2, ymm2, ymm6
vaddpd ymm3, ymm3, ymm7
vaddpd ymm6, ymm5, ymm1
write_lanes 3712, 0, 5, 1, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm3
write_lanes 3968, 4, 2, 3, 0, 1, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+2816]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1664, vpunpcklqdq, 0, 1
read_lanes_01 512, 1, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lane_of_23 1664, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm2
read_lanes_23 2432, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
read_lane_of_23 2048, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm4, ymm3
read_lane_of_01 2048, vpunpckhqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 4608, 1, 0, 2, 3, 5, 6, 7
read_lanes_01 4224, 0, 1, 2
read_lanes_01 3072, 2, 3, 5
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 4224, 2, 5, 6
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 4992, 4, 0, 3, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+1408]; call {estimate}
lea rdi, [r8+2816]; lea rsi, [r8+4608]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4992]; lea rdx, [r8+1408]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_23 896, 2, 3, 4
vsubpd ymm1, ymm1, ymm2
read_lane_of_01 256, vpunpcklqdq, 2, 4
read_lanes_01 2816, 4, 5, 6
vmovapd ymm6, [r9+rax+0]
write_lanes 1408, 1, 2, 5, 6, 7, 8, 9
read_lanes_23 2816, 1, 2, 7
write_lanes 3456, 4, 5, 0, 1, 7, 8, 9
vaddpd ymm0, ymm6, [r9+rax+64]
vaddpd ymm4, ymm1, ymm3
vaddpd ymm5, ymm6, [r9+rax+128]
read_lanes_01 1152, 7, 8, 9
vaddpd ymm9, ymm1, ymm7
vmovapd ymm10, [rcx+rax+1824]
vmovapd ymm11, [rcx+rax+1888]
write_lanes 3968, 4, 9, 10, 11, 12, 13, 14
write_lanes 3712, 0, 5, 2, 2, 4, 9, 12
read_lanes_01 0, 0, 4, 5
write_lanes 5376, 2, 0, 0, 0, 5, 9, 12
vmovapd ymm0, [rcx+rax+1952]
vmovapd ymm2, [rcx+rax+2016]
write_lanes 6144, 10, 11, 0, 2, 5, 9, 12
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm9, [rcx+rax+2144]
write_lanes 5632, 0, 2, 5, 9, 12, 13, 14
read_lanes_23 0, 2, 12, 13
write_lanes 5888, 4, 4, 4, 2, 13, 14, 15
vaddpd ymm4, ymm6, [r9+rax+192]
vmovapd ymm6, [r9+rax+256]
vaddpd ymm6, ymm6, [r9+rax+64]
vmovapd ymm13, [r9+rax+320]
vaddpd ymm13, ymm13, [r9+rax+128]
vaddpd ymm1, ymm1, ymm8
read_lanes_23 1152, 8, 14, 15
vaddpd ymm3, ymm3, ymm8
vaddpd ymm7, ymm7, ymm14
vaddpd ymm6, ymm4, ymm6
write_lanes 6400, 2, 2, 4, 6, 8, 14, 15
vaddpd ymm2, ymm1, ymm3
write_lanes 6656, 5, 9, 1, 2, 3, 6, 8
vaddpd ymm2, ymm4, ymm13
vaddpd ymm1, ymm1, ymm7
write_lanes 7168, 1, 10, 11, 0, 3, 4, 5
write_lanes 6912, 2, 12, 12, 12, 0, 1, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1408]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+5376]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+5888]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+6400]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+6912]; lea rdx, [r8+7168]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 3072, 0, 1, 2
read_lane_of_23 2048, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_01 3072, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm3, ymm1
read_lanes_01 4992, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 4992, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 7424, 3, 4, 5
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lane_of_23 4224, vpunpcklqdq, 3, 4
write_lanes 8192, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8192]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 896, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2432]
read_lane_of_01 256, vpunpcklqdq, 1, 2
vmovapd ymm2, [rcx+rax+2656]
write_lanes 1408, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm1, [rcx+rax+2016]
vmovapd ymm2, [rcx+rax+2080]
vmovapd ymm3, [rcx+rax+2144]
write_lanes 3456, 1, 2, 3, 3, 4, 5, 6
read_lanes_01 1152, 1, 2, 3
read_lanes_23 1152, 3, 4, 5
write_lanes 0, 0, 1, 2, 3, 5, 6, 7
write_lanes 2816, 4, 4, 4, 4, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+8192]; lea rsi, [r8+0]; lea rdx, [r8+1408]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+2816]; lea rdx, [r8+3456]; call {multiply}
// 9 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2048, 1, 2, 3
read_lanes_23 512, 3, 4, 5
vpaddq ymm1, ymm1, ymm3
read_lanes_01 8192, 3, 5, 6
write_lanes 9728, 3, 3, 3, 3, 6, 7, 8
read_lanes_01 1664, 3, 6, 7
vpsubq ymm3, ymm3, ymm4
read_lane_of_23 2432, vpunpckhqdq, 7, 8
vpsubq ymm3, ymm3, ymm7
vpsubq ymm6, ymm6, ymm4
vpsubq ymm2, ymm6, ymm2
vpaddq ymm2, ymm7, ymm2
read_lanes_23 1664, 6, 7, 8
vpaddq ymm4, ymm4, ymm6
vpaddq ymm3, ymm3, ymm7
read_lanes_01 4608, 6, 7, 8
vpaddq ymm2, ymm2, ymm6
vpsubq ymm4, ymm4, ymm7
read_lanes_23 4608, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm2, ymm2, ymm7
read_lanes_23 3072, 6, 7, 8
read_lane_of_23 2048, vpunpckhqdq, 8, 9
vpsubq ymm6, ymm6, ymm8
read_lanes_01 3072, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm7, ymm7, ymm10
vpaddq ymm7, ymm9, ymm7
read_lanes_01 4992, 9, 10, 11
vpaddq ymm8, ymm8, ymm9
vpaddq ymm6, ymm6, ymm10
read_lanes_23 4992, 9, 10, 11
vpaddq ymm7, ymm7, ymm9
vpsubq ymm8, ymm8, ymm10
read_lanes_01 7424, 9, 10, 11
vpsubq ymm6, ymm6, ymm9
vpsubq ymm7, ymm7, ymm10
vpaddq ymm5, ymm4, ymm5
read_lanes_23 8192, 9, 10, 11
vpaddq ymm9, ymm3, ymm9
vpaddq ymm10, ymm2, ymm10
read_lanes_23 7424, 11, 12, 13
vpsubq ymm12, ymm12, ymm11
read_lane_of_01 4224, vpunpckhqdq, 13, 14
vpsubq ymm12, ymm12, ymm13
vmovapd [r8+10112], ymm1
read_lanes_01 7808, 14, 15, 1
vpsubq ymm1, ymm14, ymm11
vmovapd [r8+10144], ymm0
read_lane_of_23 4224, vpunpcklqdq, 14, 0
vpsubq ymm0, ymm1, ymm14
vpaddq ymm0, ymm13, ymm0
vpaddq ymm1, ymm11, ymm15
read_lanes_23 7808, 11, 13, 14
vpaddq ymm11, ymm12, ymm11
vpaddq ymm0, ymm0, ymm13
read_lanes_01 8576, 12, 13, 14
vpsubq ymm1, ymm1, ymm12
vpsubq ymm11, ymm11, ymm13
read_lane_of_23 8576, vpunpcklqdq, 12, 13
vpsubq ymm0, ymm0, ymm12
vpsubq ymm1, ymm1, ymm4
vpsubq ymm3, ymm11, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm8
write_lanes 8960, 5, 9, 10, 1, 2, 4, 8
vpsubq ymm1, ymm3, ymm6
vpsubq ymm0, ymm0, ymm7
vmovapd ymm2, [r8+10144]
vmovapd ymm3, [r8+10112]
write_lanes 9344, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+9728]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+1152]; lea rsi, [r8+8960]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+9344]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9728]; lea rdx, [r8+896]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lane_of_01 256, vpunpcklqdq, 0, 1
vmovapd [r10+rax+128], ymm0
read_lanes_01 1152, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 1152, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 17 products in 5 steps, and 13 reductions in 4.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    96, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+128]
write_lanes 256, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [r10+rax+64]
write_lanes 768, 1, 2, 2, 2, 3, 4, 5
vmulpd ymm3, ymm2, [rcx+2400]
write_lanes 0, 3, 3, 0, 1, 4, 5, 6
vmulpd ymm0, ymm0, [rcx+2400]
write_lanes 512, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+1024]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+1024]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+1408]; lea rdx, [r8+256]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 256, 0, 1, 2, 1, 4, 5, 6
vmovapd ymm0, [rcx+rax+2528]
vmovapd ymm4, [rcx+rax+2464]
vmovapd ymm5, [rcx+rax+2592]
write_lanes 768, 0, 4, 0, 5, 6, 7, 8
read_lane_of_01 512, vpunpckhqdq, 4, 6
write_lanes 2048, 5, 0, 4, 4, 6, 7, 8
vmulpd ymm0, ymm3, [rcx+2432]
write_lanes 1792, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
read_lanes_01 2304, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm0, ymm2
read_lane_of_23 1024, vpunpcklqdq, 2, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm2, ymm2, ymm3
read_lane_of_23 2304, vpunpcklqdq, 3, 4
write_lanes 2688, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
read_lane_of_23 768, vpunpcklqdq, 1, 2
vsubpd ymm2, ymm0, ymm1
read_lanes_01 512, 3, 4, 5
read_lanes_01 768, 5, 6, 7
write_lanes 256, 2, 4, 2, 5, 7, 8, 9
vaddpd ymm0, ymm0, ymm1
write_lanes 1792, 3, 5, 0, 6, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 768, vpunpcklqdq, 2, 3
read_lane_of_01 0, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+576]
vpsubq ymm2, ymm2, [rcx+576]
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1024, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1024, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
write_lanes 1408, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+1408]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 512, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+3232]
vmovapd [r9+rax+128], ymm0
read_lanes_01 256, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lane_of_01 768, vpunpckhqdq, 0, 1
vmovapd [r9+rax+64], ymm0
read_lane_of_23 768, vpunpckhqdq, 0, 1
vmovapd [r10+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 13 products in 4 steps, and 11 reductions in 4.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    64, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+64]
vmovapd ymm1, [r11+rax+0]
write_lanes 256, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r10+rax+64]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 896, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 512, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 896, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+64]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
write_lanes 1280, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 512, 1, 2, 3
write_lanes 896, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1280]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+128]
write_lanes 0, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 1280, 0, 1, 2
write_lanes 1536, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_23 512, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 896, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 256, 2, 3, 4
vmovapd ymm4, [r10+rax+64]
vmovapd ymm5, [r10+rax+128]
write_lanes 0, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 1536, vpunpcklqdq, 1, 3
write_lanes 1792, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lanes_23 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 896, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+3232]
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+128], ymm1
read_lane_of_23 1280, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_01 1536, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lane_of_23 1536, vpunpcklqdq, 0, 1
vmovapd [r10+rax+128], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 46 products in 12 steps, and 21 reductions in 6.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    224, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+64]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+128]
write_lanes 512, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+192]
vmovapd ymm1, [r11+rax+256]
vmovapd ymm2, [r11+rax+320]
write_lanes 768, 0, 1, 2, 2, 3, 4, 5
vmovapd ymm0, [rcx+rax+2656]
vmovapd ymm1, [r11+rax+0]
vmovapd ymm2, [r11+rax+64]
vmovapd ymm3, [r11+rax+128]
write_lanes 256, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 1408, vpunpckhqdq, 1, 2
read_lanes_23 1024, 2, 3, 4
write_lanes 1792, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vaddpd ymm4, ymm1, ymm2
read_lanes_01 256, 5, 6, 7
read_lanes_23 256, 7, 8, 9
vaddpd ymm9, ymm6, ymm7
vaddpd ymm1, ymm1, ymm3
vaddpd ymm6, ymm6, ymm8
vaddpd ymm3, ymm2, ymm3
vaddpd ymm8, ymm7, ymm8
vaddpd ymm0, ymm0, ymm2
write_lanes 512, 4, 1, 3, 0, 2, 10, 11
vaddpd ymm0, ymm5, ymm7
write_lanes 768, 9, 6, 8, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1792, vpunpcklqdq, 0, 1
read_lanes_23 1024, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 1408, vpunpcklqdq, 1, 3
read_lane_of_23 1408, vpunpcklqdq, 3, 4
write_lanes 2176, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2176]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 16 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
read_lanes_01 512, 2, 3, 4
read_lanes_01 256, 4, 5, 6
vaddpd ymm6, ymm2, ymm4
vmovapd ymm7, [r9+rax+128]
vaddpd ymm8, ymm7, [r9+rax+0]
vmovapd ymm9, [r9+rax+0]
write_lanes 0, 9, 7, 1, 8, 10, 11, 12
vaddpd ymm1, ymm2, ymm3
write_lanes 768, 2, 3, 6, 1, 8, 10, 11
vaddpd ymm1, ymm0, ymm7
vaddpd ymm6, ymm4, ymm3
vmovapd ymm8, [rcx+rax+1824]
vmovapd ymm10, [rcx+rax+1888]
vmovapd ymm11, [rcx+rax+1952]
write_lanes 2816, 6, 8, 10, 11, 12, 13, 14
read_lanes_23 512, 6, 8, 10
write_lanes 2560, 1, 6, 6, 6, 10, 11, 12
vaddpd ymm1, ymm9, [r9+rax+192]
write_lanes 3072, 8, 8, 8, 1, 6, 9, 10
vaddpd ymm0, ymm0, [r9+rax+256]
vaddpd ymm6, ymm7, [r9+rax+320]
vaddpd ymm2, ymm2, ymm5
vmovapd ymm5, [rcx+rax+2016]
vmovapd ymm7, [rcx+rax+2080]
vmovapd ymm8, [rcx+rax+2144]
write_lanes 3328, 5, 7, 8, 2, 9, 10, 11
read_lanes_23 256, 5, 7, 8
vaddpd ymm4, ymm4, ymm5
vaddpd ymm3, ymm3, ymm7
vaddpd ymm5, ymm1, ymm0
vaddpd ymm7, ymm2, ymm4
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, ymm6
write_lanes 3584, 6, 5, 1, 0, 8, 9, 10
vaddpd ymm0, ymm4, ymm3
write_lanes 3840, 3, 7, 2, 0, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2176, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lane_of_01 1408, vpunpckhqdq, 2, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1792, 4, 5, 6
vpsubq ymm4, ymm4, ymm3
read_lanes_23 1024, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
vpsubq ymm5, ymm5, ymm3
vpsubq ymm5, ymm5, ymm7
vpaddq ymm5, ymm6, ymm5
vpaddq ymm1, ymm3, ymm1
read_lanes_23 2176, 3, 6, 7
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm5, ymm6
read_lanes_01 4096, 5, 6, 7
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm6
write_lanes 4864, 0, 2, 1, 3, 5, 6, 7
read_lane_of_23 4096, vpunpcklqdq, 0, 1
vpsubq ymm0, ymm4, ymm0
read_lane_of_23 4480, vpunpckhqdq, 1, 2
read_lane_of_23 1792, vpunpckhqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
read_lane_of_01 4480, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
write_lanes 5248, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4864]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4864]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+5248]; lea rdx, [r8+256]; call {fold}
// 15 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
vmovapd ymm1, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
write_lanes 3328, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 512, 4, 5, 6
write_lanes 256, 4, 4, 4, 5, 6, 7, 8
vmovapd ymm4, [rcx+rax+2016]
write_lanes 768, 1, 2, 3, 4, 6, 7, 8
vmovapd ymm1, [rcx+rax+2080]
vmovapd ymm2, [rcx+rax+2144]
write_lanes 3840, 4, 1, 2, 2, 3, 6, 7
write_lanes 2816, 1, 2, 0, 0, 3, 4, 6
read_lanes_23 512, 0, 1, 2
write_lanes 2560, 5, 5, 0, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
write_lanes 3072, 0, 1, 1, 1, 2, 3, 4
read_lane_of_23 0, vpunpcklqdq, 0, 1
write_lanes 3584, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4864]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1408, 0, 1, 2
read_lanes_01 1408, 2, 3, 4
vpsubq ymm0, ymm0, ymm2
read_lanes_01 1024, 4, 5, 6
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpaddq ymm1, ymm4, ymm1
read_lanes_01 4864, 3, 4, 6
vpaddq ymm2, ymm2, ymm3
vpaddq ymm0, ymm0, ymm4
read_lanes_23 4864, 3, 4, 6
vpaddq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
read_lanes_01 5248, 3, 4, 6
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
read_lanes_01 1792, 3, 4, 6
vpsubq ymm3, ymm3, ymm5
read_lanes_23 1024, 6, 7, 8
vpsubq ymm3, ymm3, ymm6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
read_lane_of_01 2176, vpunpckhqdq, 6, 7
vpaddq ymm5, ymm5, ymm6
read_lanes_23 2176, 6, 7, 8
vpaddq ymm3, ymm3, ymm6
vpaddq ymm4, ymm4, ymm7
read_lanes_01 4096, 6, 7, 8
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm3, ymm7
read_lanes_23 4096, 6, 7, 8
vpsubq ymm4, ymm4, ymm6
read_lanes_23 5248, 6, 8, 9
vpaddq ymm6, ymm2, ymm6
vpaddq ymm8, ymm0, ymm8
read_lanes_01 5632, 9, 10, 11
vpaddq ymm9, ymm1, ymm9
read_lanes_01 4480, 11, 12, 13
vpsubq ymm12, ymm12, ymm7
read_lane_of_23 1792, vpunpckhqdq, 13, 14
vpsubq ymm12, ymm12, ymm13
read_lane_of_23 4480, vpunpcklqdq, 14, 15
vpsubq ymm14, ymm14, ymm7
vpsubq ymm11, ymm14, ymm11
vpaddq ymm11, ymm13, ymm11
vpaddq ymm7, ymm7, ymm10
read_lanes_23 5632, 10, 13, 14
vpaddq ymm10, ymm12, ymm10
vpaddq ymm11, ymm11, ymm13
read_lanes_01 6016, 12, 13, 14
vpsubq ymm7, ymm7, ymm12
vpsubq ymm10, ymm10, ymm13
read_lane_of_23 6016, vpunpcklqdq, 12, 13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm2, ymm7, ymm2
vpsubq ymm0, ymm10, ymm0
vpsubq ymm1, ymm11, ymm1
vpsubq ymm2, ymm2, ymm5
write_lanes 6400, 6, 8, 9, 2, 5, 7, 10
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 6784, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6400]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6784]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+6400]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6784]; lea rdx, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 25 products in 7 steps, and 13 reductions in 4.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    164, ["r9" = f.as_mut_ptr()],
                    r"
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd ymm2, [r9+rax+192]
vsubpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm3, ymm3, [r9+rax+320]
vmovapd ymm4, [r9+rax+320]
write_lanes 256, 2, 2, 3, 4, 5, 6, 7
write_lanes 0, 2, 1, 3, 1, 5, 6, 7
vaddpd ymm1, ymm2, [r9+rax+0]
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+64]
vaddpd ymm3, ymm4, [r9+rax+128]
write_lanes 1280, 3, 3, 3, 3, 5, 6, 7
vmulpd ymm0, ymm2, ymm0
write_lanes 1024, 0, 3, 3, 3, 5, 6, 7
vsubpd ymm2, ymm1, ymm2
vaddpd ymm2, ymm3, ymm2
write_lanes 768, 4, 1, 1, 2, 3, 5, 6
write_lanes 512, 4, 1, 0, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1536, vpunpckhqdq, 0, 1
read_lane_of_01 1920, vpunpcklqdq, 1, 2
read_lanes_01 2304, 2, 3, 4
write_lanes 2688, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
write_lanes 0, 0, 0, 0, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+1824]
vmovapd ymm2, [rcx+rax+1888]
vmovapd ymm3, [rcx+rax+1952]
vmovapd ymm4, [rcx+rax+2016]
write_lanes 512, 0, 2, 3, 4, 5, 6, 7
vmovapd ymm5, [rcx+rax+2080]
vmovapd ymm6, [rcx+rax+2144]
write_lanes 3072, 3, 4, 5, 6, 7, 8, 9
write_lanes 1024, 5, 6, 0, 2, 3, 4, 7
read_lanes_23 256, 0, 2, 3
write_lanes 768, 1, 1, 0, 0, 3, 4, 5
write_lanes 1280, 0, 2, 2, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lane_of_01 1920, vpunpcklqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm4
read_lanes_23 2688, 3, 4, 5
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 3328, 3, 4, 5
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm4
write_lanes 4096, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2656]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4096]; lea rsi, [r8+256]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 5, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_23 2688, 3, 5, 6
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3328, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
vmovapd ymm3, [rcx+576]
vaddpd ymm5, ymm3, [rcx+rax+2720]
vpsubq ymm3, ymm5, ymm3
read_lanes_01 4096, 5, 6, 7
vpaddq ymm5, ymm5, ymm3
vpaddq ymm7, ymm5, ymm5
vpaddq ymm8, ymm6, ymm6
read_lane_of_23 4096, vpunpcklqdq, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm3, ymm7, ymm3
read_lanes_23 1920, 7, 11, 12
vpaddq ymm11, ymm7, ymm11
read_lanes_01 2304, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm4
vpsubq ymm11, ymm11, ymm13
read_lanes_23 3328, 12, 13, 14
vpaddq ymm4, ymm4, ymm12
vpaddq ymm7, ymm7, ymm13
read_lanes_01 3712, 12, 13, 14
vpaddq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm13
read_lanes_23 3712, 12, 13, 14
vpsubq ymm7, ymm7, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm4, ymm4, ymm5
vpsubq ymm5, ymm7, ymm6
vpsubq ymm6, ymm11, ymm9
vpsubq ymm0, ymm4, ymm0
write_lanes 4480, 3, 8, 10, 0, 4, 7, 9
vpsubq ymm0, ymm5, ymm1
vpsubq ymm1, ymm6, ymm2
write_lanes 4864, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpaddq ymm2, ymm1, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm2, ymm2, ymm0
read_lanes_01 1920, 3, 4, 5
vpsubq ymm2, ymm2, ymm3
read_lanes_01 2688, 3, 5, 6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm5
read_lanes_23 2688, 3, 5, 6
vpaddq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm5
read_lanes_01 3328, 3, 5, 6
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
read_lanes_01 4096, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm7, ymm5, ymm5
read_lane_of_23 4096, vpunpcklqdq, 8, 9
vpaddq ymm9, ymm8, ymm8
read_lanes_23 1920, 10, 11, 12
vpaddq ymm11, ymm10, ymm11
read_lanes_01 2304, 12, 13, 14
vpaddq ymm11, ymm12, ymm11
vpsubq ymm11, ymm11, ymm4
vpsubq ymm11, ymm11, ymm13
read_lanes_23 3328, 12, 13, 14
vpaddq ymm4, ymm4, ymm12
vpaddq ymm10, ymm10, ymm13
read_lanes_01 3712, 12, 13, 14
vpaddq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm13
read_lanes_23 3712, 12, 13, 14
vpsubq ymm10, ymm10, ymm12
vpsubq ymm11, ymm11, ymm13
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm10, ymm5
vpsubq ymm5, ymm11, ymm8
vpsubq ymm0, ymm3, ymm0
write_lanes 4480, 6, 7, 9, 0, 3, 8, 10
vpsubq ymm0, ymm4, ymm1
vpsubq ymm1, ymm5, ymm2
write_lanes 4864, 0, 1, 1, 1, 2, 3, 4
lea rsi, [r8+4480]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+4480]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4864]; lea rdx, [r8+256]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm1
read_lanes_23 512, 0, 1, 2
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
            fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
                line_double(m, line, t);
            }

            #[inline]
            fn line_add(
                m: Form,
                line: &mut [Element; 3],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
            ) {
                line_add(m, line, t, q);
            }

            #[inline]
            fn mul_line(
                m: Form,
                f: &mut [Element; 6],
                line: &[Element; 3],
                at: &[[Element; 3]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 6]) {
                fp6_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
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
            let x6 = &mut *rt::on_heap(x4);
            cyclotomic_square(m, x6);
            let x7 = &mut *rt::on_heap(x4);
            fp6_mul(m, x7, x6);
            let x8 = &mut *rt::on_heap(x7);
            fp6_frobenius_3(m, x8);
            let x9 = &mut *rt::on_heap(x4);
            fp6_frobenius_3(m, x9);
            let x10 = &mut *rt::on_heap(x7);
            fp6_mul(m, x10, x6);
            fp6_mul(m, x6, x10);
            let x12 = &mut *rt::on_heap(x6);
            fp6_frobenius_3(m, x12);
            let x13 = &mut *rt::on_heap(x10);
            fp6_frobenius_3(m, x13);
            let x14 = &mut *rt::on_heap(x4);
            fp6_frobenius_1(m, x14);
            let x15 = &mut *rt::on_heap(x7);
            for _ in 0..8 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x10);
            for _ in 0..8 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x10);
            for _ in 0..7 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x7);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x13);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x4);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x6);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x12);
            for _ in 0..5 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x9);
            for _ in 0..4 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x8);
            for _ in 0..6 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x4);
            for _ in 0..2 {
                cyclotomic_square(m, x15);
            }
            fp6_mul(m, x15, x14);
            *f = *x15;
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

        /// `a = a·b`.
        ///
        /// 39 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_mul(_: Form, a: &mut [Element; 6], b: &[Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    660, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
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
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+512]
vaddpd ymm4, ymm3, [r10+rax+0]
vmovapd [r8+rax+768], ymm4
vaddpd ymm4, ymm0, ymm2
vmovapd [r8+rax+1024], ymm4
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+1280], ymm4
vmovapd ymm4, [r9+rax+1024]
vaddpd ymm5, ymm4, [r9+rax+768]
vmovapd [r8+rax+1536], ymm5
vmovapd ymm5, [r10+rax+1024]
vaddpd ymm6, ymm5, [r10+rax+768]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm6, [r9+rax+1280]
vaddpd ymm7, ymm6, [r9+rax+768]
vmovapd [r8+rax+2048], ymm7
vmovapd ymm7, [r10+rax+1280]
vaddpd ymm8, ymm7, [r10+rax+768]
vmovapd [r8+rax+2304], ymm8
vaddpd ymm8, ymm4, ymm6
vmovapd [r8+rax+2560], ymm8
vaddpd ymm8, ymm5, ymm7
vmovapd [r8+rax+2816], ymm8
vmovapd ymm8, [r9+rax+768]
vaddpd ymm8, ymm8, [r9+rax+0]
vmovapd [r8+rax+3072], ymm8
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+3584], ymm0
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+4096], ymm2
vmovapd ymm4, [r10+rax+768]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+3328], ymm4
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+3840], ymm1
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+4352], ymm3
vaddpd ymm5, ymm8, ymm0
vmovapd [r8+rax+4608], ymm5
vaddpd ymm5, ymm4, ymm1
vmovapd [r8+rax+4864], ymm5
vaddpd ymm5, ymm8, ymm2
vmovapd [r8+rax+5120], ymm5
vaddpd ymm4, ymm4, ymm3
vmovapd [r8+rax+5376], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5632], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+6144]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r9+1024]; lea rdx, [r10+1024]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+6528]
vpsubq ymm0, ymm0, [r8+rax+6912]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+10368]
vpsubq ymm0, ymm0, [r8+rax+8832]
vpsubq ymm0, ymm0, [r8+rax+9216]
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+12672]
vpsubq ymm0, ymm0, [r8+rax+11136]
vpsubq ymm0, ymm0, [r8+rax+11520]
vmovapd [r8+rax+13824], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+13056]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6912]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13440]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+9216]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+13824]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11520]; lea rdx, [r8+1280]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+8064]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+10368]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12672]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+13056]; lea rsi, [r8+0]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+13440]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+13824]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+14208]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+14592]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14976]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+15360]; lea rsi, [r8+512]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+15744]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+16128]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+16512]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+16896]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+17280]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+17664]; lea rsi, [r8+1024]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+18048]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+18432]; lea rdx, [r8+2816]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm1, [r8+rax+7680]
vpsubq ymm1, ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+6912]
vpaddq ymm1, ymm1, [r8+rax+6528]
vmovapd ymm2, [r8+rax+8064]
vpaddq ymm2, ymm2, [r8+rax+6144]
vpaddq ymm0, ymm0, [r8+rax+10368]
vpaddq ymm1, ymm1, [r8+rax+12672]
vpsubq ymm2, ymm2, [r8+rax+13056]
vpsubq ymm0, ymm0, [r8+rax+13440]
vpsubq ymm1, ymm1, [r8+rax+13824]
vmovapd ymm3, [r8+rax+9600]
vpsubq ymm3, ymm3, [r8+rax+8448]
vpsubq ymm3, ymm3, [r8+rax+8832]
vmovapd ymm4, [r8+rax+9984]
vpsubq ymm4, ymm4, [r8+rax+8448]
vpsubq ymm4, ymm4, [r8+rax+9216]
vpaddq ymm4, ymm4, [r8+rax+8832]
vmovapd ymm5, [r8+rax+14208]
vpaddq ymm5, ymm5, [r8+rax+8448]
vpaddq ymm3, ymm3, [r8+rax+14592]
vpaddq ymm4, ymm4, [r8+rax+14976]
vpsubq ymm5, ymm5, [r8+rax+15360]
vmovapd [r8+rax+18816], ymm5
vpsubq ymm3, ymm3, [r8+rax+15744]
vmovapd [r8+rax+19200], ymm3
vpsubq ymm4, ymm4, [r8+rax+16128]
vmovapd [r8+rax+19584], ymm4
vmovapd ymm6, [r8+rax+11904]
vpsubq ymm6, ymm6, [r8+rax+10752]
vpsubq ymm6, ymm6, [r8+rax+11136]
vmovapd ymm7, [r8+rax+12288]
vpsubq ymm7, ymm7, [r8+rax+10752]
vpsubq ymm7, ymm7, [r8+rax+11520]
vpaddq ymm7, ymm7, [r8+rax+11136]
vmovapd ymm8, [r8+rax+16512]
vpaddq ymm8, ymm8, [r8+rax+10752]
vpaddq ymm6, ymm6, [r8+rax+16896]
vpaddq ymm7, ymm7, [r8+rax+17280]
vpsubq ymm8, ymm8, [r8+rax+17664]
vpsubq ymm6, ymm6, [r8+rax+18048]
vpsubq ymm7, ymm7, [r8+rax+18432]
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+19968], ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+20352], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+20736], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+18816]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+19200]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+19584]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+19968]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+20352]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+20736]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+18816]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+19200]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+19584]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+19968]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+20352]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+20736]; lea rdx, [r8+1280]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+8448]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm1, [r8+rax+7680]
vpsubq ymm1, ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+6912]
vpaddq ymm1, ymm1, [r8+rax+6528]
vmovapd ymm2, [r8+rax+8064]
vpaddq ymm2, ymm2, [r8+rax+6144]
vpaddq ymm0, ymm0, [r8+rax+10368]
vpaddq ymm1, ymm1, [r8+rax+12672]
vpsubq ymm2, ymm2, [r8+rax+13056]
vpsubq ymm0, ymm0, [r8+rax+13440]
vpsubq ymm1, ymm1, [r8+rax+13824]
vpaddq ymm2, ymm2, [r8+rax+8448]
vmovapd [r8+rax+9600], ymm2
vpaddq ymm0, ymm0, [r8+rax+8832]
vmovapd [r8+rax+9984], ymm0
vpaddq ymm0, ymm1, [r8+rax+9216]
vmovapd [r8+rax+10752], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+9600]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+9600]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+9984]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10752]; lea rdx, [r8+1280]; call {fold}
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
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 36 products and 15 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_square(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    564, ["r9" = a.as_mut_ptr()],
                    r"
// 15 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm2, ymm1, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+256], ymm2
vmulpd ymm2, ymm0, [r9+rax+1024]
vmovapd [r8+rax+512], ymm2
vmovapd ymm2, [r9+rax+768]
vsubpd ymm3, ymm2, [r9+rax+1024]
vaddpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+768], ymm3
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+1024], ymm1
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+1280]
vaddpd ymm3, ymm3, [r9+rax+512]
vmovapd [r8+rax+1792], ymm3
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+1280], ymm0
vsubpd ymm0, ymm1, ymm2
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2048]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+512]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+512]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+768]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+512]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1024]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+1280]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1536]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+1792]; call {multiply}
// 6 to reduce
lea rsi, [r8+3200]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+3200]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5120]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5504]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7040]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+7424]; lea rdx, [r8+1280]; call {fold}
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+8064], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+8320], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+8832]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+9216]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9600]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+0]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+10368]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+10752]; lea rdx, [r8+8576]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+256]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+11520]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11904]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+512]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+12672]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+13056]; lea rdx, [r8+8576]; call {multiply}
lea rdi, [r8+13440]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+13824]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+14208]; lea rdx, [r8+7808]; call {multiply}
lea rdi, [r8+14592]; lea rsi, [r8+1024]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+14976]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+15360]; lea rdx, [r8+8576]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vpaddq ymm0, ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+3200]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+8832]
vpaddq ymm1, ymm1, [r8+rax+2048]
vmovapd ymm2, [r8+rax+9216]
vpaddq ymm2, ymm2, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+9600]
vpsubq ymm1, ymm1, [r8+rax+9984]
vpsubq ymm2, ymm2, [r8+rax+10368]
vpsubq ymm0, ymm0, [r8+rax+10752]
vmovapd ymm3, [r8+rax+4736]
vpaddq ymm3, ymm3, [r8+rax+4352]
vpaddq ymm3, ymm3, [r8+rax+5120]
vpsubq ymm3, ymm3, [r8+rax+3968]
vpsubq ymm3, ymm3, [r8+rax+5504]
vmovapd ymm4, [r8+rax+11136]
vpaddq ymm4, ymm4, [r8+rax+3968]
vmovapd ymm5, [r8+rax+11520]
vpaddq ymm5, ymm5, [r8+rax+4352]
vpaddq ymm3, ymm3, [r8+rax+11904]
vpsubq ymm4, ymm4, [r8+rax+12288]
vmovapd [r8+rax+15744], ymm4
vpsubq ymm5, ymm5, [r8+rax+12672]
vmovapd [r8+rax+16128], ymm5
vpsubq ymm3, ymm3, [r8+rax+13056]
vmovapd [r8+rax+16512], ymm3
vmovapd ymm6, [r8+rax+6656]
vpaddq ymm6, ymm6, [r8+rax+6272]
vpaddq ymm6, ymm6, [r8+rax+7040]
vpsubq ymm6, ymm6, [r8+rax+5888]
vpsubq ymm6, ymm6, [r8+rax+7424]
vmovapd ymm7, [r8+rax+13440]
vpaddq ymm7, ymm7, [r8+rax+5888]
vmovapd ymm8, [r8+rax+13824]
vpaddq ymm8, ymm8, [r8+rax+6272]
vpaddq ymm6, ymm6, [r8+rax+14208]
vpsubq ymm7, ymm7, [r8+rax+14592]
vpsubq ymm8, ymm8, [r8+rax+14976]
vpsubq ymm6, ymm6, [r8+rax+15360]
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm4
vmovapd [r8+rax+16896], ymm1
vpsubq ymm1, ymm2, ymm5
vmovapd [r8+rax+17280], ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+17664], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+15744]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+16128]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+17280]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+17664]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+15744]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+16128]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+16512]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+16896]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+17280]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+17664]; lea rdx, [r8+1280]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+3968]; lea rsi, [r8+1536]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2816]
vpaddq ymm0, ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+3200]
vpsubq ymm0, ymm0, [r8+rax+2048]
vpsubq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+8832]
vpaddq ymm1, ymm1, [r8+rax+2048]
vmovapd ymm2, [r8+rax+9216]
vpaddq ymm2, ymm2, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+9600]
vpsubq ymm1, ymm1, [r8+rax+9984]
vpsubq ymm2, ymm2, [r8+rax+10368]
vpsubq ymm0, ymm0, [r8+rax+10752]
vpaddq ymm1, ymm1, [r8+rax+3968]
vmovapd [r8+rax+5120], ymm1
vpaddq ymm1, ymm2, [r8+rax+4352]
vmovapd [r8+rax+5504], ymm1
vpaddq ymm0, ymm0, [r8+rax+4736]
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+5120]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+5504]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5888]; lea rdx, [r8+1280]; call {fold}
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
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 12 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp6_frobenius_1(_: Form, a: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    272, ["r9" = a.as_mut_ptr()],
                    r"
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5184]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+5504]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+5664]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+5824]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1920]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r9+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4608]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r9+1280]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5376]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5760]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2688]
vmovapd [r8+rax+6144], ymm1
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm1, ymm1, [r8+rax+3072]
vmovapd [r8+rax+6528], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, [r8+rax+3456]
vmovapd [r8+rax+6912], ymm1
vaddpd ymm1, ymm0, [r9+rax+768]
vpsubq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+4992]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7296], ymm0
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2688]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6528], ymm0
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3456]
vmovapd [r8+rax+6912], ymm0
vmovapd ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7296], ymm0
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+8064], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+6144]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+6528]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+7296]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+8064]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+8448]; lea rsi, [r8+6144]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+6528]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6912]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7296]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7680]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8064]; lea rdx, [r8+1280]; call {fold}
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
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+8448]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
vmovapd ymm0, [rcx+3232]
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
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
                    48, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+0], ymm0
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
                    48, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+256]; lea rdx, [r11+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+1024]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 17 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    212, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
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
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+3840]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+2816]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3072]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+2816]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+3072]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+2816]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+4608]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+1664]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6400], ymm1
vmovapd ymm1, [r8+rax+2432]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+4096]; lea rsi, [r8+5632]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6016]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+5248]; lea rdx, [r8+3584]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vsubpd ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+3584], ymm1
vaddpd ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+4096]; lea rdx, [r8+256]; call {multiply}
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
lea rsi, [r8+2048]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+2816]; lea rsi, [r8+2048]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+256]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 18 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    208, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4224]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1536]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2304]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+1024]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+4992], ymm0
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+512]; lea rdx, [r8+5248]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+2688]
vmovapd ymm1, [r8+rax+3456]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+3072]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+3840]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, [r8+rax+4224]
vmovapd [r8+rax+5504], ymm0
vpaddq ymm0, ymm1, [r8+rax+1920]
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+6272], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+4992]; lea rsi, [r8+4608]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+5504]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5888]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6272]; lea rdx, [r8+1024]; call {fold}
// 6 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+1280]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+4992]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+3456]
vpaddq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+3840]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4224]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+512]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+0], ymm0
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

        /// Applies the group's endomorphism.
        ///
        /// 18 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 3]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    404, ["r9" = p.as_mut_ptr()],
                    r"
// 18 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+5024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+5184]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+5344]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+5504]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+5664]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [rcx+rax+5824]
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1920]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r9+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4608]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r9+1280]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5376]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5760]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r9+1792]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+6528]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+6912]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r9+2048]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7680]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+8064]; lea rdx, [r8+1280]; call {multiply}
// 9 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r9+rax+0]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2688]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+1920]
vpsubq ymm1, ymm1, [r8+rax+3072]
vmovapd [r8+rax+8832], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, [r8+rax+3456]
vmovapd [r8+rax+9216], ymm1
vaddpd ymm1, ymm0, [r9+rax+768]
vpsubq ymm1, ymm1, ymm0
vpaddq ymm1, ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+4992]
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+5376]
vmovapd ymm3, [r8+rax+4608]
vpsubq ymm3, ymm3, [r8+rax+5760]
vaddpd ymm4, ymm0, [r9+rax+1536]
vpsubq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+7296]
vmovapd [r8+rax+10752], ymm0
vmovapd ymm0, [r8+rax+6528]
vpsubq ymm0, ymm0, [r8+rax+7680]
vmovapd [r8+rax+11136], ymm0
vmovapd ymm0, [r8+rax+6912]
vpsubq ymm0, ymm0, [r8+rax+8064]
vmovapd [r8+rax+11520], ymm0
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, ymm1
vmovapd [r8+rax+9600], ymm1
vpsubq ymm1, ymm0, ymm2
vmovapd [r8+rax+9984], ymm1
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+10368], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2688]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+8832], ymm0
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3456]
vmovapd [r8+rax+9216], ymm0
vmovapd ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4992]
vmovapd ymm1, [r8+rax+4224]
vpsubq ymm1, ymm1, [r8+rax+5376]
vmovapd ymm2, [r8+rax+4608]
vpsubq ymm2, ymm2, [r8+rax+5760]
vmovapd ymm3, [r8+rax+6144]
vpsubq ymm3, ymm3, [r8+rax+7296]
vmovapd [r8+rax+10752], ymm3
vmovapd ymm3, [r8+rax+6528]
vpsubq ymm3, ymm3, [r8+rax+7680]
vmovapd [r8+rax+11136], ymm3
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm3, ymm3, [r8+rax+8064]
vmovapd [r8+rax+11520], ymm3
vmovapd ymm3, [rcx+160]
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+9600], ymm0
vpsubq ymm0, ymm3, ymm1
vmovapd [r8+rax+9984], ymm0
vpsubq ymm0, ymm3, ymm2
vmovapd [r8+rax+10368], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+8448]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+9600]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+9984]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+10368]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+11904]; lea rsi, [r8+8448]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+8832]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9216]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+9600]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+9984]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+10368]; lea rdx, [r8+1280]; call {fold}
lea rsi, [r8+10752]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+12160]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+12416]; call {estimate}
lea rdi, [r8+12672]; lea rsi, [r8+10752]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11136]; lea rdx, [r8+12160]; call {fold}
lea rdi, [r8+12160]; lea rsi, [r8+11520]; lea rdx, [r8+12416]; call {fold}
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
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+11904]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+12160]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+12672]
vmovapd [r9+rax+1536], ymm0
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
                    48, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11" =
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
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 24 products and 10 reductions in each lane.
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
                    456, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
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
vmovapd ymm3, [r9+rax+256]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd [r8+rax+1536], ymm5
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm3, ymm4
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm1, ymm2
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
vaddpd ymm3, ymm0, ymm1
vmovapd [r8+rax+3072], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3328], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+3840]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+512]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2304]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r8+2560]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+2816]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+3072]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+3328]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+3584]; lea rdx, [r8+2048]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+5760]
vpsubq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm0, ymm0, [r8+rax+4608]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+8064]
vpsubq ymm0, ymm0, [r8+rax+6528]
vpsubq ymm0, ymm0, [r8+rax+6912]
vmovapd [r8+rax+8832], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+8448]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+6912]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+8448]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+4608]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8832]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+6912]; lea rdx, [r8+768]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+1792], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+5760]; lea rsi, [r8+1024]; call {multiply}
lea rdi, [r8+8064]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8448]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9216]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+9600]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+10368]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+10752]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+512]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+11520]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+11904]; lea rdx, [r8+2304]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4992]
vpsubq ymm0, ymm0, [r8+rax+3840]
vpsubq ymm0, ymm0, [r8+rax+4224]
vmovapd ymm1, [r8+rax+5376]
vpsubq ymm1, ymm1, [r8+rax+3840]
vpsubq ymm1, ymm1, [r8+rax+4608]
vpaddq ymm1, ymm1, [r8+rax+4224]
vmovapd ymm2, [r8+rax+5760]
vpaddq ymm2, ymm2, [r8+rax+3840]
vpaddq ymm0, ymm0, [r8+rax+8064]
vpaddq ymm1, ymm1, [r8+rax+8448]
vpsubq ymm2, ymm2, [r8+rax+8832]
vmovapd [r8+rax+12288], ymm2
vpsubq ymm0, ymm0, [r8+rax+9216]
vmovapd [r8+rax+12672], ymm0
vpsubq ymm0, ymm1, [r8+rax+9600]
vmovapd [r8+rax+13056], ymm0
vmovapd ymm0, [r8+rax+7296]
vpsubq ymm0, ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+6528]
vmovapd ymm1, [r8+rax+7680]
vpsubq ymm1, ymm1, [r8+rax+6144]
vpsubq ymm1, ymm1, [r8+rax+6912]
vpaddq ymm1, ymm1, [r8+rax+6528]
vmovapd ymm2, [r8+rax+9984]
vpaddq ymm2, ymm2, [r8+rax+6144]
vpaddq ymm0, ymm0, [r8+rax+10368]
vpaddq ymm1, ymm1, [r8+rax+10752]
vpsubq ymm2, ymm2, [r8+rax+11136]
vmovapd [r8+rax+13440], ymm2
vpsubq ymm0, ymm0, [r8+rax+11520]
vmovapd [r8+rax+13824], ymm0
vpsubq ymm0, ymm1, [r8+rax+11904]
vmovapd [r8+rax+14208], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+12288]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12672]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+13056]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+12288]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12672]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13056]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13440]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+13824]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14208]; lea rdx, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+0], ymm0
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
                    56, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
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
lea rsi, [r8+256]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1280]; lea rsi, [r8+256]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+640]; lea rdx, [r8+1024]; call {fold}
// 1 to multiply
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+576]
vpsubq ymm0, ymm0, [rcx+576]
vmovapd ymm1, [r8+rax+256]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+256]
vmovapd [r8+rax+640], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+640]; lea rdx, [r8+1024]; call {estimate}
lea rdi, [r8+1536]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+256]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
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
lea rdi, [r8+1280]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 47 products and 20 reductions in each lane.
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
                    480, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+256]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r10+rax+512]
vaddpd ymm3, ymm2, [r10+rax+0]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r9+rax+512]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd [r8+rax+768], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+1280], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+3456]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+3840]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+768]; call {multiply}
// 1 to reduce
lea rsi, [r8+2304]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+5120], ymm1
vmovapd ymm1, [r9+rax+512]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+5632], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm1, [r12+rax+256]
vsubpd ymm1, ymm1, [r11+rax+256]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm2, [r12+rax+512]
vsubpd ymm2, ymm2, [r11+rax+512]
vmovapd [r8+rax+4608], ymm2
vaddpd ymm3, ymm0, ymm1
vmovapd [r8+rax+4864], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5376], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+6400]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+1024]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+1280]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+4608]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+4864]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+5376]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+5888]; lea rdx, [r8+6144]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+7936]
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+9856], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+9856]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+9472]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+9856]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+10240]; lea rdx, [r8+768]; call {multiply}
// 1 to reduce
lea rsi, [r8+8320]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+10624]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+11008]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+11392]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+1920]
vmovapd ymm2, [r8+rax+3456]
vpaddq ymm2, ymm2, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+3840]
vpaddq ymm1, ymm1, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+6400]
vmovapd [r8+rax+11776], ymm2
vpsubq ymm0, ymm0, [r8+rax+6784]
vmovapd [r8+rax+12160], ymm0
vpsubq ymm0, ymm1, [r8+rax+7168]
vmovapd [r8+rax+12544], ymm0
vmovapd ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+7552]
vpsubq ymm0, ymm0, [r8+rax+7936]
vmovapd ymm1, [r8+rax+9088]
vpsubq ymm1, ymm1, [r8+rax+7552]
vpsubq ymm1, ymm1, [r8+rax+8320]
vpaddq ymm1, ymm1, [r8+rax+7936]
vmovapd ymm2, [r8+rax+9472]
vpaddq ymm2, ymm2, [r8+rax+7552]
vpaddq ymm0, ymm0, [r8+rax+9856]
vpaddq ymm1, ymm1, [r8+rax+10240]
vpsubq ymm2, ymm2, [r8+rax+10624]
vmovapd [r8+rax+12928], ymm2
vpsubq ymm0, ymm0, [r8+rax+11008]
vmovapd [r8+rax+13312], ymm0
vpsubq ymm0, ymm1, [r8+rax+11392]
vmovapd [r8+rax+13696], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+11776]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12160]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+12544]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+12928]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+13696]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+4608]; lea rsi, [r8+11776]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12160]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12544]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+12928]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+13312]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+13696]; lea rdx, [r8+1280]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4608]
vsubpd ymm0, ymm0, [r8+rax+0]
vaddpd ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+4608]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+1280]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+4864]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+256]; call {multiply}
// 1 to reduce
lea rsi, [r8+2688]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+3456]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+3840]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+5376]; call {multiply}
// 1 to reduce
lea rsi, [r8+3072]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+6400]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+5376]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+3456]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm1, ymm1, [r8+rax+6400]
vpsubq ymm2, ymm2, [r8+rax+6784]
vpsubq ymm0, ymm0, [r8+rax+7168]
vmovapd ymm3, [r12+rax+0]
vaddpd ymm3, ymm3, [r11+rax+0]
vaddpd ymm3, ymm3, [rcx+576]
vpsubq ymm3, ymm3, [rcx+576]
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+7552], ymm1
vmovapd ymm1, [r12+rax+256]
vaddpd ymm1, ymm1, [r11+rax+256]
vaddpd ymm1, ymm1, [rcx+576]
vpsubq ymm1, ymm1, [rcx+576]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7936], ymm1
vmovapd ymm1, [r12+rax+512]
vaddpd ymm1, ymm1, [r11+rax+512]
vaddpd ymm1, ymm1, [rcx+576]
vpsubq ymm1, ymm1, [rcx+576]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+3456]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+4224]
vpsubq ymm1, ymm1, [r8+rax+6400]
vpsubq ymm2, ymm2, [r8+rax+6784]
vpsubq ymm0, ymm0, [r8+rax+7168]
vmovapd [r8+rax+7552], ymm1
vmovapd [r8+rax+7936], ymm2
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+7552]; lea rdx, [r8+1280]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+4864]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+5120]; call {estimate}
lea rdi, [r8+5376]; lea rsi, [r8+7552]; lea rdx, [r8+1280]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+7936]; lea rdx, [r8+4864]; call {fold}
lea rdi, [r8+4864]; lea rsi, [r8+8320]; lea rdx, [r8+5120]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm1, [r11+rax+256]
vsubpd ymm1, ymm1, [r8+rax+1280]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm2, [r11+rax+512]
vsubpd ymm2, ymm2, [r8+rax+4864]
vmovapd [r8+rax+5888], ymm2
vmovapd ymm3, [r8+rax+0]
vaddpd ymm4, ymm3, [r8+rax+4608]
vmovapd [r8+rax+14080], ymm4
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+6144], ymm4
vmovapd ymm4, [r8+rax+256]
vaddpd ymm5, ymm4, [r8+rax+4608]
vmovapd [r8+rax+14592], ymm5
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+14336], ymm0
vaddpd ymm0, ymm3, ymm4
vmovapd [r8+rax+15104], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+14848], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+5120]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+5632]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+5888]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+6144]; lea rdx, [r8+14080]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+14336]; lea rdx, [r8+14592]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+14848]; lea rdx, [r8+15104]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3456]
vpsubq ymm0, ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+3456]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+3840]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+4224]; lea rdx, [r8+5120]; call {multiply}
// 1 to reduce
lea rsi, [r8+2304]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+5120], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+6400]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+5120]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+1920]
vmovapd ymm2, [r8+rax+3456]
vpaddq ymm2, ymm2, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+3840]
vpaddq ymm1, ymm1, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+6400]
vpsubq ymm0, ymm0, [r8+rax+6784]
vpsubq ymm1, ymm1, [r8+rax+7168]
vmovapd ymm3, [rcx+576]
vaddpd ymm4, ymm3, [r11+rax+768]
vpsubq ymm4, ymm4, ymm3
vpsubq ymm2, ymm2, ymm4
vmovapd [r8+rax+7552], ymm2
vaddpd ymm2, ymm3, [r11+rax+1024]
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+7936], ymm0
vaddpd ymm0, ymm3, [r11+rax+1280]
vpsubq ymm0, ymm0, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8320], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+1920]
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm1, ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, [r8+rax+1920]
vmovapd ymm2, [r8+rax+3456]
vpaddq ymm2, ymm2, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+3840]
vpaddq ymm1, ymm1, [r8+rax+4224]
vpsubq ymm2, ymm2, [r8+rax+6400]
vpsubq ymm0, ymm0, [r8+rax+6784]
vpsubq ymm1, ymm1, [r8+rax+7168]
vmovapd [r8+rax+7552], ymm2
vmovapd [r8+rax+7936], ymm0
vmovapd [r8+rax+8320], ymm1
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+7552]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+7936]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+8320]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+5120]; lea rsi, [r8+7552]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+7936]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8320]; lea rdx, [r8+4608]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r11+rax+1280], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r11+rax+256], ymm0
vmovapd ymm0, [r8+rax+4864]
vmovapd [r11+rax+512], ymm0
vmovapd ymm0, [r8+rax+5120]
vmovapd [r11+rax+768], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 17 products and 13 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_double(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    212, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r10+rax+256]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+896]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r10+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r10+256]; lea rdx, [r10+256]; call {multiply}
// 6 to reduce
lea rsi, [r8+512]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+3840]; lea rsi, [r8+512]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1280]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+2048]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+2432]; lea rdx, [r8+3584]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4544]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+4704]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [rcx+rax+4864]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+2432]
vmulpd ymm0, ymm0, [r8+rax+3328]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+2816]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+3072]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+2816]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+3072]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+2816]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+4608]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+1664]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6400], ymm1
vmovapd ymm1, [r8+rax+2432]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+4864]
vmovapd [r8+rax+6016], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+5632]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+6016]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+4096]; lea rsi, [r8+5632]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6016]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+6400]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3072]; lea rsi, [r8+5248]; lea rdx, [r8+3584]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3328]
vsubpd ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+3584], ymm1
vaddpd ymm0, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+0]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+4096]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [r8+rax+2816]
vsubpd ymm0, ymm0, [r8+rax+3328]
vaddpd ymm0, ymm0, [rcx+576]
vpsubq ymm0, ymm0, [rcx+576]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+512]
vpsubq ymm0, ymm0, [r8+rax+896]
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+2432], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+4864], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+3584]; call {estimate}
lea rdi, [r8+3840]; lea rsi, [r8+2048]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+2432]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+4864]; lea rdx, [r8+3584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3232]
vmulpd ymm0, ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+3072]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `line` = the line through `t` and `q`; `t = t + q`.
        ///
        /// 13 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn line_add(
            _: Form,
            line: &mut [Element; 3],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    116, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+512]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+384]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+576]
vaddpd ymm1, ymm0, [r10+rax+256]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+768], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm1
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r8+2048]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r11+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r11+256]; lea rdx, [r8+1536]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1152]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+2944]; call {estimate}
lea rdi, [r8+3200]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+384]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+2688]; lea rsi, [r8+2304]; lea rdx, [r8+2944]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r10+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+512]; lea rdx, [r8+1792]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+384]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+1152]; call {estimate}
lea rsi, [r8+384]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+3456]; lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+384]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+2944]; lea rsi, [r8+0]; lea rdx, [r8+3200]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm0, ymm0, [r8+rax+3456]
vmovapd [r8+rax+3200], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+1536]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+384]; lea rsi, [r8+3200]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+256]; lea rdx, [r8+2944]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+512]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+384]
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+1792]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+2944]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+3200]; call {estimate}
lea rdi, [r8+3456]; lea rsi, [r8+0]; lea rdx, [r8+1792]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+2304]; lea rdx, [r8+2944]; call {fold}
lea rdi, [r8+2944]; lea rsi, [r8+1152]; lea rdx, [r8+3200]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+3232]
vmulpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+1536]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+2688]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2944]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+3456]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 46 products and 21 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 6],
            line: &[Element; 3],
            at: &[[Element; 3]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    664, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+256]; lea rsi, [r10+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r10+256]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+1024]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+1408]; lea rdx, [r11+512]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r10+512]; lea rdx, [r11+768]; call {multiply}
lea rdi, [r8+2176]; lea rdx, [r11+1024]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r11+1280]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+640]
vpaddq ymm0, ymm0, [r8+rax+256]
vmovapd [r8+rax+2944], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+1024]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4608]; lea rsi, [r8+1792]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+2176]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+2560]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+2944]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+1024]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+1408]; lea rdx, [r8+4352]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+0]
vaddpd ymm2, ymm1, [r8+rax+4608]
vmovapd [r8+rax+4864], ymm2
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd [r8+rax+5120], ymm3
vmovapd ymm3, [r8+rax+3328]
vaddpd ymm4, ymm3, [r8+rax+4608]
vmovapd [r8+rax+5376], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+5632], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+256]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+512]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+4352]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vpsubq ymm0, ymm0, [r8+rax+640]
vpsubq ymm0, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2560], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+2560]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+2176]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+2560]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+2944]; lea rdx, [r8+5376]; call {multiply}
// 1 to reduce
lea rsi, [r8+1024]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+768]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r8+rax+3840]
vaddpd ymm2, ymm1, [r8+rax+3584]
vmovapd [r8+rax+5888], ymm2
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+768]
vmovapd [r8+rax+6144], ymm3
vmovapd ymm3, [r8+rax+4096]
vaddpd ymm4, ymm3, [r8+rax+3584]
vmovapd [r8+rax+6400], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+6656], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+6912], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+7168]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+7552]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+7936]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r9+768]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r9+1024]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r9+1280]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+10240]
vpsubq ymm0, ymm0, [r8+rax+8704]
vpsubq ymm0, ymm0, [r8+rax+9088]
vmovapd [r8+rax+10624], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+10624]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+10240]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+10624]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+11008]; lea rdx, [r8+5376]; call {multiply}
// 1 to reduce
lea rsi, [r8+9088]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+11392]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+11776]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+12160]; lea rdx, [r8+5376]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+10240]
vpaddq ymm0, ymm0, [r8+rax+8320]
vpsubq ymm0, ymm0, [r8+rax+11392]
vmovapd [r8+rax+12544], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+12544]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+12544]; lea rsi, [r8+4864]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9472]
vpsubq ymm0, ymm0, [r8+rax+8320]
vpsubq ymm0, ymm0, [r8+rax+8704]
vpaddq ymm0, ymm0, [r8+rax+10624]
vpsubq ymm0, ymm0, [r8+rax+11776]
vmovapd [r8+rax+12928], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+12928]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+12928]; lea rsi, [r8+4864]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9856]
vpsubq ymm0, ymm0, [r8+rax+8320]
vpsubq ymm0, ymm0, [r8+rax+9088]
vpaddq ymm0, ymm0, [r8+rax+8704]
vpaddq ymm0, ymm0, [r8+rax+11008]
vpsubq ymm0, ymm0, [r8+rax+12160]
vmovapd [r8+rax+13312], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+13312]; call {estimate}
lea rdi, [r8+4864]; call {fold}
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+5120], ymm0
vmovapd ymm1, [r9+rax+1024]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+5632], ymm1
vmovapd ymm2, [r9+rax+1280]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+6144], ymm2
vmovapd ymm3, [r8+rax+3584]
vaddpd ymm3, ymm3, [r8+rax+4608]
vmovapd [r8+rax+5376], ymm3
vmovapd ymm4, [r8+rax+3840]
vaddpd ymm4, ymm4, [r8+rax+0]
vmovapd [r8+rax+5888], ymm4
vmovapd ymm5, [r8+rax+4096]
vaddpd ymm5, ymm5, [r8+rax+3328]
vmovapd [r8+rax+6400], ymm5
vaddpd ymm6, ymm0, ymm1
vmovapd [r8+rax+6656], ymm6
vaddpd ymm6, ymm3, ymm4
vmovapd [r8+rax+6912], ymm6
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+13696], ymm0
vaddpd ymm0, ymm3, ymm5
vmovapd [r8+rax+13952], ymm0
vaddpd ymm0, ymm1, ymm2
vmovapd [r8+rax+14208], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+14464], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+13312]; lea rsi, [r8+4864]; call {multiply}
lea rdi, [r8+14720]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+15104]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+15488]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+15872]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+16256]; lea rsi, [r8+13696]; lea rdx, [r8+13952]; call {multiply}
lea rdi, [r8+16640]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+16640]
vpsubq ymm0, ymm0, [r8+rax+15104]
vpsubq ymm0, ymm0, [r8+rax+15488]
vmovapd [r8+rax+17024], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+17024]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3328]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+16640]; lea rsi, [r8+3328]; call {multiply}
lea rdi, [r8+17024]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+17408]; lea rdx, [r8+3840]; call {multiply}
// 1 to reduce
lea rsi, [r8+15488]; lea rdx, [r8+0]; call {estimate}
lea rdi, [r8+3328]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+17792]; lea rsi, [r8+3328]; call {multiply}
lea rdi, [r8+18176]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+18560]; lea rdx, [r8+3840]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1408]
vpsubq ymm0, ymm0, [r8+rax+256]
vpsubq ymm0, ymm0, [r8+rax+640]
vmovapd ymm1, [r8+rax+1792]
vpsubq ymm1, ymm1, [r8+rax+256]
vpsubq ymm1, ymm1, [r8+rax+1024]
vpaddq ymm1, ymm1, [r8+rax+640]
vmovapd ymm2, [r8+rax+2176]
vpaddq ymm2, ymm2, [r8+rax+256]
vpaddq ymm0, ymm0, [r8+rax+2560]
vpaddq ymm1, ymm1, [r8+rax+2944]
vpsubq ymm2, ymm2, [r8+rax+7168]
vpsubq ymm0, ymm0, [r8+rax+7552]
vpsubq ymm1, ymm1, [r8+rax+7936]
vmovapd ymm3, [r8+rax+9472]
vpsubq ymm3, ymm3, [r8+rax+8320]
vpsubq ymm3, ymm3, [r8+rax+8704]
vmovapd ymm4, [r8+rax+9856]
vpsubq ymm4, ymm4, [r8+rax+8320]
vpsubq ymm4, ymm4, [r8+rax+9088]
vpaddq ymm4, ymm4, [r8+rax+8704]
vmovapd ymm5, [r8+rax+10240]
vpaddq ymm5, ymm5, [r8+rax+8320]
vpaddq ymm3, ymm3, [r8+rax+10624]
vpaddq ymm4, ymm4, [r8+rax+11008]
vpsubq ymm5, ymm5, [r8+rax+11392]
vpsubq ymm3, ymm3, [r8+rax+11776]
vpsubq ymm4, ymm4, [r8+rax+12160]
vpaddq ymm6, ymm2, [r8+rax+12544]
vmovapd [r8+rax+18944], ymm6
vpaddq ymm6, ymm0, [r8+rax+12928]
vmovapd [r8+rax+19328], ymm6
vpaddq ymm6, ymm1, [r8+rax+13312]
vmovapd [r8+rax+19712], ymm6
vmovapd ymm6, [r8+rax+15872]
vpsubq ymm6, ymm6, [r8+rax+14720]
vpsubq ymm6, ymm6, [r8+rax+15104]
vmovapd ymm7, [r8+rax+16256]
vpsubq ymm7, ymm7, [r8+rax+14720]
vpsubq ymm7, ymm7, [r8+rax+15488]
vpaddq ymm7, ymm7, [r8+rax+15104]
vmovapd ymm8, [r8+rax+16640]
vpaddq ymm8, ymm8, [r8+rax+14720]
vpaddq ymm6, ymm6, [r8+rax+17024]
vpaddq ymm7, ymm7, [r8+rax+17408]
vpsubq ymm8, ymm8, [r8+rax+17792]
vpsubq ymm6, ymm6, [r8+rax+18176]
vpsubq ymm7, ymm7, [r8+rax+18560]
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm7, ymm1
vpsubq ymm2, ymm2, ymm5
vmovapd [r8+rax+20096], ymm2
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+20480], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+20864], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+18944]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+19328]; lea rdx, [r8+3328]; call {estimate}
lea rsi, [r8+19712]; lea rdx, [r8+3584]; call {estimate}
lea rsi, [r8+20096]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+20480]; lea rdx, [r8+4096]; call {estimate}
lea rsi, [r8+20864]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+4608]; lea rsi, [r8+18944]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+19328]; lea rdx, [r8+3328]; call {fold}
lea rdi, [r8+3328]; lea rsi, [r8+19712]; lea rdx, [r8+3584]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+20096]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+3840]; lea rsi, [r8+20480]; lea rdx, [r8+4096]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+20864]; lea rdx, [r8+4352]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3328]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+3840]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+4608]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 25 products and 13 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 6]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    452, ["r9" = f.as_mut_ptr()],
                    r"
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2400]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+768]
vsubpd ymm2, ymm1, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+1280]
vmovapd [r8+rax+256], ymm2
vaddpd ymm1, ymm1, [r9+rax+0]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm2, ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+1280]
vaddpd ymm3, ymm3, [r9+rax+512]
vmovapd [r8+rax+1280], ymm3
vmulpd ymm0, ymm2, ymm0
vmovapd [r8+rax+768], ymm0
vsubpd ymm0, ymm1, ymm2
vaddpd ymm0, ymm3, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+1024]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+2688]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+768]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+2688]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4608]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4992]; lea rdx, [r8+768]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3264]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+1280], ymm0
vmovapd ymm0, [rcx+rax+3584]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [rcx+rax+3744]
vmovapd [r8+rax+5632], ymm0
vmovapd ymm0, [rcx+rax+3904]
vmovapd [r8+rax+5888], ymm0
vmovapd ymm0, [rcx+rax+4064]
vmovapd [r8+rax+6144], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+6400]; lea rsi, [r8+1024]; call {multiply}
lea rdi, [r8+6784]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+7168]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+0]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+7936]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+8320]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+9088]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+9472]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+512]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+10240]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+10624]; lea rdx, [r8+6144]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+6400]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+6784]
vpaddq ymm2, ymm2, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm1, ymm1, [r8+rax+7552]
vmovapd [r8+rax+11008], ymm1
vpsubq ymm1, ymm2, [r8+rax+7936]
vmovapd [r8+rax+11392], ymm1
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd [r8+rax+11776], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+11008]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+11392]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+11776]; lea rdx, [r8+512]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+11008]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+11392]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+11776]; lea rdx, [r8+512]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+4224]
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 160; jne 2b
lea rdi, [r8+11008]; lea rsi, [r8+768]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+0]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+256]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+6400]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+6784]
vpaddq ymm2, ymm2, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm1, ymm1, [r8+rax+7552]
vpsubq ymm2, ymm2, [r8+rax+7936]
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd ymm3, [rcx+576]
vaddpd ymm4, ymm3, [rcx+rax+4384]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm3, [r8+rax+11008]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+11392]
vpaddq ymm7, ymm6, ymm6
vmovapd [r8+rax+12544], ymm7
vmovapd ymm7, [r8+rax+11776]
vpaddq ymm8, ymm7, ymm7
vmovapd [r8+rax+12928], ymm8
vpsubq ymm3, ymm5, ymm3
vmovapd [r8+rax+12160], ymm3
vmovapd ymm3, [r8+rax+4224]
vpaddq ymm3, ymm3, [r8+rax+3840]
vpaddq ymm3, ymm3, [r8+rax+4608]
vpsubq ymm3, ymm3, [r8+rax+3456]
vpsubq ymm3, ymm3, [r8+rax+4992]
vmovapd ymm5, [r8+rax+8704]
vpaddq ymm5, ymm5, [r8+rax+3456]
vmovapd ymm8, [r8+rax+9088]
vpaddq ymm8, ymm8, [r8+rax+3840]
vpaddq ymm3, ymm3, [r8+rax+9472]
vpsubq ymm5, ymm5, [r8+rax+9856]
vpsubq ymm8, ymm8, [r8+rax+10240]
vpsubq ymm3, ymm3, [r8+rax+10624]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm5, ymm8, ymm6
vpsubq ymm3, ymm3, ymm7
vpsubq ymm1, ymm4, ymm1
vmovapd [r8+rax+13312], ymm1
vpsubq ymm1, ymm5, ymm2
vmovapd [r8+rax+13696], ymm1
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+14080], ymm0
add eax, 32; cmp eax, 160; jne 2b
2:
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm0, ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpsubq ymm0, ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd ymm1, [r8+rax+6400]
vpaddq ymm1, ymm1, [r8+rax+1536]
vmovapd ymm2, [r8+rax+6784]
vpaddq ymm2, ymm2, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+7168]
vpsubq ymm1, ymm1, [r8+rax+7552]
vpsubq ymm2, ymm2, [r8+rax+7936]
vpsubq ymm0, ymm0, [r8+rax+8320]
vmovapd ymm3, [r8+rax+11008]
vpaddq ymm4, ymm3, ymm3
vmovapd ymm5, [r8+rax+11392]
vpaddq ymm6, ymm5, ymm5
vmovapd [r8+rax+12544], ymm6
vmovapd ymm6, [r8+rax+11776]
vpaddq ymm7, ymm6, ymm6
vmovapd [r8+rax+12928], ymm7
vmovapd [r8+rax+12160], ymm4
vmovapd ymm4, [r8+rax+4224]
vpaddq ymm4, ymm4, [r8+rax+3840]
vpaddq ymm4, ymm4, [r8+rax+4608]
vpsubq ymm4, ymm4, [r8+rax+3456]
vpsubq ymm4, ymm4, [r8+rax+4992]
vmovapd ymm7, [r8+rax+8704]
vpaddq ymm7, ymm7, [r8+rax+3456]
vmovapd ymm8, [r8+rax+9088]
vpaddq ymm8, ymm8, [r8+rax+3840]
vpaddq ymm4, ymm4, [r8+rax+9472]
vpsubq ymm7, ymm7, [r8+rax+9856]
vpsubq ymm8, ymm8, [r8+rax+10240]
vpsubq ymm4, ymm4, [r8+rax+10624]
vpsubq ymm3, ymm7, ymm3
vpsubq ymm5, ymm8, ymm5
vpsubq ymm4, ymm4, ymm6
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+13312], ymm1
vpsubq ymm1, ymm5, ymm2
vmovapd [r8+rax+13696], ymm1
vpsubq ymm0, ymm4, ymm0
vmovapd [r8+rax+14080], ymm0
add eax, 32; cmp eax, 320; jne 2b
lea rsi, [r8+12160]; lea rdx, [r8+0]; call {estimate}
lea rsi, [r8+12544]; lea rdx, [r8+256]; call {estimate}
lea rsi, [r8+12928]; lea rdx, [r8+512]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+768]; call {estimate}
lea rsi, [r8+13696]; lea rdx, [r8+1024]; call {estimate}
lea rsi, [r8+14080]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+5376]; lea rsi, [r8+12160]; lea rdx, [r8+0]; call {fold}
lea rdi, [r8+0]; lea rsi, [r8+12544]; lea rdx, [r8+256]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12928]; lea rdx, [r8+512]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13312]; lea rdx, [r8+768]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+13696]; lea rdx, [r8+1024]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14080]; lea rdx, [r8+1280]; call {fold}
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
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+5376]
vmovapd [r9+rax+0], ymm0
add eax, 32; cmp eax, 160; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
