// @generated from curves/miracl-cp-512.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `MIRACL-CP-512`, with about 76 bits of security, which is too weak for new work.
//!
//! Embedding degree 2, 512-bit p and 160-bit r.
//!
//! The pairing is the Tate pairing, raised to (p^2 - 1)/r.
//! G2 is on the M twist of degree 2 over Fp.
//!
//! An element of Fp is 8 Montgomery words; 11 doubles of 47 bits on `avx2`; 22 residues of 48 bits on `ifma`.
//! One pairing takes 3906 products and 3425 reductions in Fp.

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
pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, 8>;

/// The integers modulo the groups' order r.
#[allow(dead_code)]
pub type Fr = ::curvegen_runtime::Fp<parameters::FrParams, 3>;

/// Another name for [`Fr`].
#[allow(dead_code)]
pub type Scalar = Fr;

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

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

    impl rt::RingParams<8> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_8_full::Shape;
        type Bytes = [u8; 64];
        const MODULUS: &'static rt::Modulus<8> = &rt::Modulus {
            p: [
                0x83483f8267e80ed3, 0x56efbae8715aa078, 0x4636332e83d90a1e,
                0xfb192333a7e9cf64, 0xac79f21ddb43706c, 0x7ebe3a352fc383e1,
                0xd2febe717ee382a5, 0x8d5006492b424c09,
            ],
            inverse: 0x130a5c145e2486a5,
            negated: [
                0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1,
                0x04e6dccc5816309b, 0x53860de224bc8f93, 0x8141c5cad03c7c1e,
                0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
            ],
            offset: rt::Long {
                low: [
                    0xc133f40769800000, 0x7438ad503c41a41f, 0x9741ec850f2b77dd,
                    0x99d3f4e7b2231b19, 0x0eeda1b8367d8c91, 0x1a97e1c1f0d63cf9,
                    0x38bf71c152bf5f1d, 0x2495a12604e97f5f,
                ],
                top: 0x000000000046a803,
            },
            reciprocal: 0x0000000073f108c4,
            window: 7,
            fraction: 30,
        };
        const BITS: u32 = 512;
        const HASH_BYTES: usize = 80;
        const ONE: [u64; 8] = [
            0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1,
            0x04e6dccc5816309b, 0x53860de224bc8f93, 0x8141c5cad03c7c1e,
            0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
        ];
        const R_SQUARED: [u64; 8] = [
            0x402926ac300e7783, 0x2fdc4c8d8c09181f, 0x984813b6373b7986,
            0x441c613a77a81ebe, 0x661f0142f9e1a5a0, 0xb5cdb2107b74199b,
            0x6bcac8bde4906166, 0x68516e0f3d76f848,
        ];
    }

    impl rt::VectorForms<8> for FpParams {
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
            rt::RingParams < 8 >> ::Shape, 8 >, 8 >
        );
    }

    impl rt::NttForms<8> for FpParams {
        type Ifma = Self::Avx2;
        type Avx2 = Self::Wasm;
        type Wasm = rt::Integer<
            Self,
            rt::DynKernels<<Self as rt::RingParams<8>>::Shape, 8>,
            8,
        >;
    }

    impl rt::PrimeParams<8> for FpParams {
        type Repr = ::curvegen_runtime::Bytes<65>;
        const MODULUS_TEXT: &'static str = "0x8d5006492b424c09d2febe717ee382a57ebe3a352fc383e1ac79f21ddb43706cfb192333a7e9cf644636332e83d90a1e56efbae8715aa07883483f8267e80ed3";
        const TWO_ADICITY: u32 = 1;
        const TWO_INV: [u64; 8] = [0, 0, 0, 0, 0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 8] = [
            0x76274178c847d387, 0xfb30cf46abf01e96, 0x2d5d66747474e1a4,
            0x0eb49665084291d3, 0xfa9229a66e35aeb9, 0x83c5516070b5745a,
            0x8703c4ab8355780f, 0x580fed247e391be2,
        ];
        const ROOT_OF_UNITY: [u64; 8] = [
            0x06907f04cfd01da6, 0xaddf75d0e2b540f1, 0x8c6c665d07b2143c,
            0xf63246674fd39ec8, 0x58f3e43bb686e0d9, 0xfd7c746a5f8707c3,
            0xa5fd7ce2fdc7054a, 0x1aa00c9256849813,
        ];
        const DELTA: [u64; 8] = [
            0x6906436f28a7983b, 0x9f71e3a4e6859cb4, 0x148499ba6510b92b,
            0x22500996689b5442, 0x48aa612f0127ed05, 0x88cc688bb1a764d4,
            0x3b08cae587c76d79, 0x22cfd3ffd12febbb,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 8]] = &[
            [
                0x06907f04cfd01da6, 0xaddf75d0e2b540f1, 0x8c6c665d07b2143c,
                0xf63246674fd39ec8, 0x58f3e43bb686e0d9, 0xfd7c746a5f8707c3,
                0xa5fd7ce2fdc7054a, 0x1aa00c9256849813,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<3> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_3_ones_0_zeros_10::Shape;
        type Bytes = [u8; 20];
        const MODULUS: &'static rt::Modulus<3> = &rt::Modulus {
            p: [0x0000000000020001, 0, 0x0000000080000000],
            inverse: 0x0007fffc0001ffff,
            negated: [0xfffffffffffdffff, 0xffffffffffffffff, 0xffffffff7fffffff],
            offset: rt::Long {
                low: [0x0000010000800000, 0, 0x0040000000000000],
                top: 0,
            },
            reciprocal: 0x7fffffffffffffff,
            window: 2,
            fraction: 30,
        };
        const BITS: u32 = 160;
        const HASH_BYTES: usize = 36;
        const ONE: [u64; 3] = [
            0xfffbfffe00020001, 0xffffffffffffffff, 0x000000007fffffff,
        ];
        const R_SQUARED: [u64; 3] = [0, 0x0000001000100004, 0];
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
            rt::DynKernels<<Self as rt::RingParams<3>>::Shape, 3>,
            3,
        >;
    }

    impl rt::PrimeParams<3> for FrParams {
        type Repr = [u8; 21];
        const MODULUS_TEXT: &'static str = "0x8000000000000000000000000000000000020001";
        const TWO_ADICITY: u32 = 17;
        const TWO_INV: [u64; 3] = [
            0xfffdffff00020001, 0xffffffffffffffff, 0x000000007fffffff,
        ];
        const GENERATOR: [u64; 3] = [
            0xfff3fffa00020001, 0xffffffffffffffff, 0x000000007fffffff,
        ];
        const ROOT_OF_UNITY: [u64; 3] = [
            0xbaaec3734d6f8c06, 0x55d859a88b6e6db5, 0x0000000070f0dd06,
        ];
        const DELTA: [u64; 3] = [
            0x7b83fbb81a4ac52e, 0x52cbfb8c2fa2cdde, 0x0000000075d982b5,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 3]] = &[
            [0xc4196ddd75ee69c9, 0x305d711f1f9197b9, 0x000000000fd1ee57],
            [0x8a7cc761004d5933, 0x1200ac4d989e6350, 0x0000000034a9d87f],
            [0x4293788de591bf04, 0x957ab6cefbcdd520, 0x00000000352a61ef],
            [0x914fc4e9ab25aff2, 0x4e2f49ba04a7d091, 0x00000000723a6f5d],
            [0x78d20a91d213c20b, 0x58a3881c11c56bf0, 0x000000005f5a9dc3],
            [0xf4f6a7af830cfd2d, 0x2fcd9fd29e09d251, 0x0000000041fbcf88],
            [0x004399c52eb5755a, 0xdc0c72e903f5438b, 0x000000006526ad7e],
            [0xabed52666e977f78, 0x18c46530de09f7a3, 0x000000006b83313c],
            [0xc8f825de35c0017b, 0x06a9c5c437892e89, 0x0000000071f5022d],
            [0xdd41f390085da264, 0x279d809d49f7d17a, 0x0000000078394902],
            [0xfc091373d80a50e4, 0x797abe833af677b4, 0x0000000070e52a08],
            [0x50b0f1ba150ea340, 0xe7e1bfe583ca645b, 0x0000000003afbbef],
            [0xf924a0cbb99d1c95, 0xe57803e672dd5c99, 0x000000002520d041],
            [0x42af3f5679595a3d, 0xeb4cc19b55767f79, 0x0000000071eeac56],
            [0xc42939eb1e4baf52, 0x08dd8f0e58829117, 0x000000007fa33538],
            [0xc5ebb2978bc0dca3, 0x4416f8860b962029, 0x000000007cd23b59],
            [0x0004000200000000, 0, 0],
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
                0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1,
                0x04e6dccc5816309b, 0x53860de224bc8f93, 0x8141c5cad03c7c1e,
                0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
            ],
            [0; 8],
        ];
        const REDUCTION: &'static [[[u64; 8]; 1]] = &[
            [
                [
                    0x06907f04cfd01da6, 0xaddf75d0e2b540f1, 0x8c6c665d07b2143c,
                    0xf63246674fd39ec8, 0x58f3e43bb686e0d9, 0xfd7c746a5f8707c3,
                    0xa5fd7ce2fdc7054a, 0x1aa00c9256849813,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 8]; 2] = [
            [
                0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1,
                0x04e6dccc5816309b, 0x53860de224bc8f93, 0x8141c5cad03c7c1e,
                0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
            ],
            [
                0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1,
                0x04e6dccc5816309b, 0x53860de224bc8f93, 0x8141c5cad03c7c1e,
                0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 8]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xe5c38ac23f5e2cab, 0x189558aee9021395, 0x2b015bf2a7880b49,
                    0x9d6dd1819690145e, 0x92a714d3bb4b7206, 0x89c5b517367ab1ce,
                    0xb278ca86f4467533, 0x1c1fe5c3dfac34c7,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1,
                    0x04e6dccc5816309b, 0x53860de224bc8f93, 0x8141c5cad03c7c1e,
                    0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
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
        type Compressed = [u8; 65];
        type Uncompressed = [u8; 129];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 1]> = Some([
            [
                0x13b17d0e6f7058f2, 0x099e6172a81fc2d3, 0xa545331717163cb6,
                0xe296d335ef7adc59, 0x0adbacb32394a28d, 0xf8755d3f1e95174a,
                0xf1f876a8f9550fe0, 0x4fe025b7038dc83a,
            ],
        ]);
        const B: [[u64; 8]; 1] = [
            [
                0xdd4f80244478772d, 0xcef76a4f9fe3d0e4, 0xabfbb84f966b4612,
                0xfb7c72f463a58947, 0x987d34c65de1cefd, 0xb4d754d9bbfa9c18,
                0xd1ef17fcf345050a, 0x71ab714ca181dae4,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 1]; 2] = [
            [
                [
                    0x766f594a0c0275a6, 0x9a8e889811a65abc, 0x4e9b711a0d1c52b2,
                    0xe17a706f3f8f2414, 0xd4a793d030500670, 0xfaad6f67f67d20c4,
                    0x4b11d70693118ee7, 0x66e1ccf90ac81695,
                ],
            ],
            [
                [
                    0xddde4e14fb6a27c5, 0x49daa650b0eec8ac, 0xef5aafd6c3eb3cfe,
                    0x148b7e665f3cd428, 0x264375016922548f, 0x5ea2e8572a1305cc,
                    0x7d5a218cf7dc03f0, 0x4dd83ef8b14b3a25,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x50112decb41d6eda, 0x76ffeff4ecab83c9, 0xf7fd948c4b9c1c1e,
            0xfdc7054afd7809e7, 0x56849813a5fd7ce2, 0x000000011aa00c92,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 160,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x0000000000020001, 0, 0x0000000080000000],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 1,
            multiplier: &[
                0xa80896f65a0eb76d, 0x3b7ff7fa7655c1e4, 0xfbfeca4625ce0e0f,
                0x7ee382a57ebc04f3, 0x2b424c09d2febe71, 0x000000008d500649,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1,
                    0x04e6dccc5816309b, 0x53860de224bc8f93, 0x8141c5cad03c7c1e,
                    0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
                ],
            ],
            c1: [
                [
                    0x67283eab7c30a3a6, 0xd3c69b08f3f3b24e, 0x7e9e51db21f6646d,
                    0xecc7dc8f5b62f774, 0x9deb0b1fefac2044, 0x311203794b4527bd,
                    0x4aeb53516fef8cfb, 0x199b84282348bf02,
                ],
            ],
            c2: [
                [
                    0x83483f8267e80ed3, 0x56efbae8715aa078, 0x4636332e83d90a1e,
                    0xfb192333a7e9cf64, 0xac79f21ddb43706c, 0x7ebe3a352fc383e1,
                    0xd2febe717ee382a5, 0x0d5006492b424c09,
                ],
            ],
            c3: [
                [
                    0x6331add102c20268, 0x9f1f1cf747527ab7, 0xd52c04b01e56fe3b,
                    0x63bec026b062a6ab, 0xf53920350cbaf737, 0xfe8ecd89e7d6e45a,
                    0x8e7f0c818f5a2a66, 0x1485265d0335603f,
                ],
            ],
            c4: [
                [
                    0x3de4b0e9ff24c2bf, 0xe3c1021356106f82, 0xed80eb7b3be615cf,
                    0x4a1175954d033687, 0x343a6f02561ca222, 0x3fc7056fe6a7ccb5,
                    0x7a128ed506771576, 0x59e35aac4428b806,
                ],
            ],
        });
    }

    /// The constants of G2.
    #[derive(Clone, Copy, Debug)]
    pub struct G2Params;

    impl rt::GroupParams for G2Params {
        type Prime = super::Fp;
        type Base = super::Fp;
        type Scalar = super::Fr;
        type Compressed = [u8; 65];
        type Uncompressed = [u8; 129];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 8]; 1]> = Some([
            [
                0x13b17d0e6f7058f2, 0x099e6172a81fc2d3, 0xa545331717163cb6,
                0xe296d335ef7adc59, 0x0adbacb32394a28d, 0xf8755d3f1e95174a,
                0xf1f876a8f9550fe0, 0x4fe025b7038dc83a,
            ],
        ]);
        const B: [[u64; 8]; 1] = [
            [
                0xa5f8bf5e236f97a6, 0x87f85098d176cf93, 0x9a3a7adeed6dc40b,
                0xff9cb03f4444461c, 0x13fcbd577d61a16e, 0xc9e6e55b73c8e7c9,
                0x010fa6748b9e7d9a, 0x1ba494fc89c07125,
            ],
        ];
        const GENERATOR: [[[u64; 8]; 1]; 2] = [
            [
                [
                    0xfa09bd6f52a7d734, 0x6babd8895385c484, 0x0ec625c2fcb04449,
                    0x2776710b44dccdf8, 0xa1cf0aca4b00022d, 0x0d2657f4b6e21a10,
                    0x3a80906cf5d02756, 0x21ac7e5bdbdf39bf,
                ],
            ],
            [
                [
                    0xd96ad415c42a2de3, 0x53042631dbe22fc2, 0xa525ac6cc926af86,
                    0x4ebbe9c59ef77058, 0xd6abaad1b1b5643f, 0x564f069fbf107736,
                    0x938fe83fe7ee101e, 0x33c0e7fbb8779e2e,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0x0a762817e062aece, 0x76ffeffade450819, 0xf7fd948c4b9c1c1e,
            0xfdc7054afd7809e7, 0x56849813a5fd7ce2, 0x000000011aa00c92,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[],
            quotients: &[&[]],
            bits: 160,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x0000000000020001, 0, 0x0000000080000000],
                width: 2,
                rows: &[&[], &[1]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 1,
            multiplier: &[
                0x853b140bf0315767, 0x3b7ff7fd6f22840c, 0xfbfeca4625ce0e0f,
                0x7ee382a57ebc04f3, 0x2b424c09d2febe71, 0x000000008d500649,
            ],
            width: 5,
            rows: &[&[], &[1]],
        };
        const MAP: &'static rt::Map<[[u64; 8]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1,
                    0x04e6dccc5816309b, 0x53860de224bc8f93, 0x8141c5cad03c7c1e,
                    0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
                ],
            ],
            c1: [
                [
                    0xb319bd67c30fd2f2, 0xe3b73c3a96e15175, 0xb3134798fcd1ec84,
                    0xec013d0de3eb83ad, 0xc5e485ceea6f6322, 0xc4dfce3032d6f74f,
                    0x4d0aa03a872c8830, 0x50e4ae2136c9a14c,
                ],
            ],
            c2: [
                [
                    0x83483f8267e80ed3, 0x56efbae8715aa078, 0x4636332e83d90a1e,
                    0xfb192333a7e9cf64, 0xac79f21ddb43706c, 0x7ebe3a352fc383e1,
                    0xd2febe717ee382a5, 0x0d5006492b424c09,
                ],
            ],
            c3: [
                [
                    0x5b46aad50e1d809a, 0x95d92fe3ab780c73, 0xb186d5ff9cc84d61,
                    0x36192e49f8fa7fb5, 0x9e9e6fa50e0bf81a, 0x77efa4bf3fc53db9,
                    0xd5d512aecc21e550, 0x36abafd22a2b84dc,
                ],
            ],
            c4: [
                [
                    0xa4eefed8c878cf88, 0x6534fe52edb97989, 0x6c08919953eb8590,
                    0x30008ce9baa18fdb, 0x746590cdbd86d6ba, 0xc947064e4f7bfc23,
                    0x05cbd56f588591dc, 0x23f3db9cfbe7d5e9,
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
        type Target = super::Fp2;
        type G1 = G1Params;
        type G2 = G2Params;
        type Moving = G1Params;
        type Fixed = G2Params;
        type Accumulator<E: rt::Element> = [E; 2];
        type Line<E: rt::Element> = [E; 3];
        type GtBytes = [u8; 128];
        type GtCompressed = [u8; 64];
        const FINGERPRINT: &'static str = "f9849972ddb785f53ffc2e2c4a96979ae86042d0faebf72f291a0faf1a5a1c5d";
        const MILLER_LOOP: &'static [rt::Step] = {
            use rt::Step::*;
            &[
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
        const OFFSET: Option<[[[u64; 8]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 8]; 2] = [
            [
                0x77d43d00ae3cc806, 0x9deff52e654cf74e, 0x481496514c8b4e84,
                0xe20e48cb9918f61a, 0x66df80a753e03089, 0x2609f1fdb7c36d0e,
                0x4c051ec08a4561cb, 0x02efe275f83ba516,
            ],
            [
                0x4f9eb19bf5467813, 0xc45aba449ef74c8d, 0xfc79218b5ec38483,
                0x6853dd3e8a3fe7dc, 0x9571f846087db052, 0x724cc1ce11dad43a,
                0xbaef15f55193676b, 0x40e96713e9e9f3d3,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x0000000000020001, 0, 0x0000000080000000],
            width: 2,
            rows: &[&[], &[1]],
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
    type Element = rt::Halves<20>;
    type Wide = rt::Columns<36>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 8, 20>;

    impl rt::SignedLimbParams<8, 20> for parameters::FpParams {
        const LIMBS: usize = 18;
        const WIDTH: usize = 29;
        const UNIT: Element = rt::Halves([
            -176384749,
            -69308279,
            -204623826,
            155936065,
            -85819186,
            -252096728,
            27063565,
            -162981561,
            -259728915,
            26387155,
            236430954,
            210681726,
            -108820050,
            -131504306,
            136209974,
            10093443,
            -204502373,
            18708,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            142637466,
            -188799559,
            -9899258,
            -248174585,
            4592269,
            205365346,
            -194262470,
            -96742587,
            -89442378,
            -162516432,
            12422470,
            -97650330,
            -42557907,
            -238689830,
            87280683,
            -188940210,
            -11713284,
            55661,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -132648659,
            96338925,
            156754399,
            9056029,
            257825425,
            107527699,
            40822567,
            -108330298,
            -217782563,
            -249174915,
            -186547335,
            7927869,
            -199467859,
            238988609,
            84294148,
            -159464032,
            -105458498,
            234880,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        -250412248,
        -195111579,
        -63169451,
        -256157031,
        73842528,
        -5285184,
        -263700914,
        -155431474,
        -96002691,
        -238112969,
        216796585,
        96483330,
        259998749,
        -64164277,
        -198832799,
        92990707,
        150812153,
        89720,
        0,
        0,
    ]);
    const C1: Element = rt::Halves([
        -176384749,
        -69308279,
        -204623826,
        155936065,
        -85819186,
        -252096728,
        27063565,
        -162981561,
        -259728915,
        26387155,
        236430954,
        210681726,
        -108820050,
        -131504306,
        136209974,
        10093443,
        -204502373,
        18708,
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
        fn double(m: Form, p: &mut [[Element; 1]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
            g2_add_affine(m, p, q);
        }

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 1],
            slope: &mut [Element; 1],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 1],
            slope: &[Element; 1],
            p: &mut [[Element; 1]; 2],
            q: &[[Element; 1]; 2],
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
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 2]) {
            fp2_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            fp2_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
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
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp2_frobenius_1(m, f);
        fp2_mul(m, f, x1);
        power_0(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x11aa00c9256849813a5fd7ce2fdc7054afd7809e7f7fd948c4b9c1c1e76ffeff7e57845f12d43ab024a400ed4.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        let x2 = &mut { *f };
        fp2_mul(m, x2, x1);
        let x3 = &mut { *x2 };
        fp2_mul(m, x3, x1);
        let x4 = &mut { *x3 };
        fp2_mul(m, x4, x1);
        let x5 = &mut { *x4 };
        fp2_mul(m, x5, x1);
        let x6 = &mut { *x5 };
        fp2_mul(m, x6, x1);
        let x7 = &mut { *x6 };
        fp2_mul(m, x7, x1);
        fp2_mul(m, x1, x7);
        let x9 = &mut { *f };
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x12 = &mut { *x6 };
        fp2_frobenius_1(m, x12);
        fp2_mul(m, x9, x12);
        for _ in 0..9 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, f);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x17 = &mut { *x4 };
        fp2_frobenius_1(m, x17);
        fp2_mul(m, x9, x17);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_frobenius_1(m, x7);
        fp2_mul(m, x9, x7);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, f);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x7);
        for _ in 0..10 {
            cyclotomic_square(m, x9);
        }
        let x37 = &mut { *x3 };
        fp2_frobenius_1(m, x37);
        fp2_mul(m, x9, x37);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x40 = &mut { *f };
        fp2_frobenius_1(m, x40);
        fp2_mul(m, x9, x40);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x2);
        for _ in 0..10 {
            cyclotomic_square(m, x9);
        }
        let x47 = &mut { *x5 };
        fp2_frobenius_1(m, x47);
        fp2_mul(m, x9, x47);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, f);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x12);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x6);
        for _ in 0..8 {
            cyclotomic_square(m, x9);
        }
        let x58 = &mut { *x2 };
        fp2_frobenius_1(m, x58);
        fp2_mul(m, x9, x58);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x1);
        for _ in 0..10 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x3);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x58);
        for _ in 0..8 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x40);
        for _ in 0..10 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x40);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x17);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x2);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x47);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x4);
        for _ in 0..8 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x4);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, f);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x58);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x47);
        for _ in 0..12 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x40);
        for _ in 0..9 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x40);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x40);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x3);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x1);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, f);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x2);
        for _ in 0..8 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x17);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x7);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x37);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        let x111 = &mut { *x1 };
        fp2_frobenius_1(m, x111);
        fp2_mul(m, x9, x111);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x58);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x6);
        for _ in 0..7 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, f);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x5);
        for _ in 0..5 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x5);
        for _ in 0..14 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x1);
        for _ in 0..6 {
            cyclotomic_square(m, x9);
        }
        fp2_mul(m, x9, x12);
        for _ in 0..2 {
            cyclotomic_square(m, x9);
        }
        *f = *x9;
    }

    /// `a = a·b`.
    ///
    /// 3 products and 2 reductions.
    #[inline(never)]
    fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        wide_add_sub(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        reduce_small(&mut a[0], w2);
        reduce_small(&mut a[1], w4);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(_: Form, a: &mut [Element; 2]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_add(n0, &a[0], &a[1]);
        add_sub(n1, &a[0], &a[1]);
        mul_wide(w0, n0, n1);
        add2(n1, &a[0]);
        mul_wide(w1, &a[1], n1);
        reduce_small(&mut a[0], w0);
        reduce_small(&mut a[1], w1);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
        let [n0] = &mut [Element::ZERO; 1];
        sub(n0, &a[1]);
        a[1] = *n0;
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
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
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
        wide_add_add(w4, w0, w3);
        carry(w5, w4);
        reduce_small(n2, w1);
        mul_wide(w1, n2, &C0);
        wide_add3(w6, w2);
        carry(w7, w6);
        wide_sub_sub3(w8, w7, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
        wide_sub3_sub3(w1, w5, w2);
        reduce_small(n2, w1);
        wide_add3_sub(w1, w0, w3);
        reduce_small(n3, w1);
        square_wide(w1, &p[1][0]);
        reduce_small(n4, w1);
        reduce_small(n5, w8);
        add_sub(n6, n4, n5);
        mul_wide(w8, n1, n6);
        mul_wide(w1, n0, n2);
        wide_add_sub(w3, w8, w1);
        add_add(n1, n4, n5);
        mul_wide(w1, n6, n1);
        mul_wide(w8, n2, n3);
        wide_add_add(w0, w1, w8);
        add4(n3, n4);
        mul_wide(w8, n0, n3);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w8);
    }

    /// `p = 2p`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [Element::ZERO; 7];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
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
        wide_add_add(w4, w0, w3);
        carry(w5, w4);
        reduce_small(n2, w1);
        mul_wide(w1, &C0, n2);
        wide_add3(w6, w2);
        carry(w7, w6);
        wide_add3_sub(w8, w1, w7);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
        wide_add3_sub3(w7, w2, w5);
        reduce_small(n2, w7);
        wide_add3_sub(w7, w0, w3);
        reduce_small(n3, w7);
        square_wide(w7, &p[1][0]);
        reduce_small(n4, w7);
        reduce_small(n5, w8);
        add_sub(n6, n4, n5);
        mul_wide(w8, n1, n6);
        mul_wide(w7, n0, n2);
        wide_add_sub(w3, w8, w7);
        add_add(n1, n4, n5);
        mul_wide(w7, n6, n1);
        mul_wide(w8, n2, n3);
        wide_add_add(w0, w7, w8);
        add4(n3, n4);
        mul_wide(w8, n0, n3);
        reduce_small(&mut p[0][0], w3);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w8);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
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
        wide_add_add(w5, w0, w3);
        carry(w6, w5);
        reduce_small(n3, w2);
        mul_wide(w2, n3, &C0);
        wide_add3(w7, w4);
        carry(w8, w7);
        wide_add3_add(w9, w2, w8);
        reduce_small(n3, w4);
        mul_wide(w4, &C0, n3);
        wide_sub3_sub3(w8, w6, w4);
        reduce_small(n3, w8);
        wide_add3_sub(w8, w0, w3);
        reduce_small(n0, w8);
        wide_add_sub(w8, w1, w9);
        reduce_small(n4, w8);
        wide_add_add(w8, w1, w9);
        reduce_small(n5, w8);
        mul_wide(w8, n1, n5);
        mul_wide(w9, n2, n3);
        wide_add_sub(w1, w8, w9);
        mul_wide(w9, n4, n5);
        mul_wide(w8, n3, n0);
        wide_add_add(w3, w9, w8);
        mul_wide(w8, n2, n4);
        mul_wide(w9, n1, n0);
        wide_add_add(w0, w8, w9);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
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
        wide_add_add(w5, w0, w3);
        carry(w6, w5);
        reduce_small(n3, w2);
        mul_wide(w2, &C0, n3);
        wide_add3(w7, w4);
        carry(w8, w7);
        wide_add3_sub(w9, w2, w8);
        reduce_small(n3, w4);
        mul_wide(w4, &C0, n3);
        wide_add3_sub3(w8, w4, w6);
        reduce_small(n3, w8);
        wide_add3_sub(w8, w0, w3);
        reduce_small(n0, w8);
        wide_add_add(w8, w1, w9);
        reduce_small(n4, w8);
        wide_add_sub(w8, w1, w9);
        reduce_small(n5, w8);
        mul_wide(w8, n1, n5);
        mul_wide(w9, n2, n3);
        wide_add_sub(w1, w8, w9);
        mul_wide(w9, n4, n5);
        mul_wide(w8, n3, n0);
        wide_add_add(w3, w9, w8);
        mul_wide(w8, n2, n4);
        mul_wide(w9, n1, n0);
        wide_add_add(w0, w8, w9);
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
        wide_add3high(w2, &p[2][0]);
        mul_wide(w4, &p[2][0], &C0);
        wide_add3_add3(w5, w3, w4);
        carry(w4, w5);
        reduce(n2, w3);
        mul_wide(w3, &C0, n2);
        wide_sub3_sub3_sub3(w6, w0, w2, w3);
        reduce(n2, w6);
        wide_add3_sub(w6, w0, w2);
        reduce(n3, w6);
        wide_add_sub(w6, w1, w4);
        reduce(n4, w6);
        wide_add_add(w6, w1, w4);
        reduce(n5, w6);
        mul_wide(w6, n1, n5);
        mul_wide(w4, n0, n2);
        wide_add_sub(w1, w6, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w6, n2, n3);
        wide_add_add(w2, w4, w6);
        mul_wide(w6, n0, n4);
        mul_wide(w4, n1, n3);
        wide_add_add(w0, w6, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w0);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g2_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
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
        wide_add3high(w2, &p[2][0]);
        mul_wide(w4, &p[2][0], &C0);
        wide_add3_sub3(w5, w4, w3);
        carry(w4, w5);
        reduce(n2, w3);
        mul_wide(w3, &C0, n2);
        wide_add3_sub3_sub3(w6, w3, w0, w2);
        reduce(n2, w6);
        wide_add3_sub(w6, w0, w2);
        reduce(n3, w6);
        wide_add_add(w6, w1, w4);
        reduce(n4, w6);
        wide_add_sub(w6, w1, w4);
        reduce(n5, w6);
        mul_wide(w6, n1, n5);
        mul_wide(w4, n0, n2);
        wide_add_sub(w1, w6, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w6, n2, n3);
        wide_add_add(w2, w4, w6);
        mul_wide(w6, n0, n4);
        mul_wide(w4, n1, n3);
        wide_add_add(w0, w6, w4);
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
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0] = &mut [Element::ZERO; 1];
        sub(n0, &p[1][0]);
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
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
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

    /// `p = p + q`, from the product's `inverse`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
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

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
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
        wide_add3(w3, w1);
        wide_add_add(w4, w0, w3);
        carry(w5, w4);
        reduce_small(n2, w1);
        mul_wide(w1, n2, &C0);
        wide_add3(w6, w2);
        carry(w7, w6);
        wide_sub_sub3(w8, w7, w1);
        reduce_small(n2, w2);
        mul_wide(w2, &C0, n2);
        wide_sub3_sub3(w1, w5, w2);
        reduce_small(n2, w1);
        wide_add3_sub(w1, w0, w3);
        reduce_small(&mut line[1], w1);
        square_wide(w1, &t[1][0]);
        reduce_small(n3, w1);
        reduce_small(n4, w8);
        add_sub(n5, n3, n4);
        mul_wide(w8, n1, n5);
        mul_wide(w1, n0, n2);
        wide_add_sub(w3, w8, w1);
        add_add(n1, n3, n4);
        mul_wide(w1, n5, n1);
        mul_wide(w8, n2, &line[1]);
        wide_add_add(w0, w1, w8);
        add4(n2, n3);
        mul_wide(w8, n0, n2);
        long_add_sub(long, n4, n3);
        correct(&mut line[0], long);
        sub(&mut line[2], n0);
        reduce_small(&mut t[0][0], w3);
        reduce_small(&mut t[1][0], w0);
        reduce_small(&mut t[2][0], w8);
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
    /// 5 products and 4 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 2],
        line: &[Element; 3],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        mul_wide(w0, &line[1], &at[0][0]);
        wide_add_subhigh(w1, w0, &line[0]);
        mul_wide(w0, &line[2], &at[1][0]);
        reduce_small(n0, w0);
        reduce(n1, w1);
        mul_wide(w1, &f[0], n0);
        mul_wide(w0, &f[1], n1);
        wide_add_sub(w2, w1, w0);
        add_add(n2, &f[0], &f[1]);
        add_add(n3, n0, n1);
        mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w1, w0);
        reduce_small(&mut f[0], w2);
        reduce_small(&mut f[1], w4);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        square_wide(w0, &f[0]);
        wide_add2_subhigh(w1, w0, &C1);
        mul_wide(w0, &f[0], &f[1]);
        wide_add2(w2, w0);
        reduce(&mut f[0], w1);
        reduce_small(&mut f[1], w2);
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
    fn sub(r: &mut Element, a: &Element) {
        r.set_sum([(a, -1)]);
    }

    #[inline(never)]
    fn wide_sub_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, -1), (b, -4), (::core::hint::black_box(b), 1)]);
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

    #[inline(never)]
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

    #[inline(never)]
    fn add_add(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, 1)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2)]);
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

    #[inline(never)]
    fn add2(r: &mut Element, a: &Element) {
        r.set_sum([(a, 2)]);
    }

    #[inline(never)]
    fn wide_add2_subhigh(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 2)]);
        r.add_high([(b, -1)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline(never)]
    fn wide_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -4),
            (::core::hint::black_box(b), 1),
            (c, -4),
            (::core::hint::black_box(c), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, -1)]);
    }

    #[inline(never)]
    fn wide_add3_add(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1), (b, 1)]);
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
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 3)]);
    }

    type Long = rt::Columns<20>;
    const P: [i32; 18] = [
        132648659,
        -96338925,
        -156754399,
        -9056029,
        -257825425,
        -107527699,
        -40822567,
        108330298,
        217782563,
        249174915,
        186547335,
        -7927869,
        199467859,
        -238988609,
        -84294148,
        159464032,
        105458498,
        289408,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11, b12, b13, b14, b15, b16,
        b17] = b.factors();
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
        let c11 = factor * b11;
        let c12 = factor * b12;
        let c13 = factor * b13;
        let c14 = factor * b14;
        let c15 = factor * b15;
        let c16 = factor * b16;
        let c17 = factor * b17;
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
        let c11 = c11 + factor * b10;
        let c12 = c12 + factor * b11;
        let c13 = c13 + factor * b12;
        let c14 = c14 + factor * b13;
        let c15 = c15 + factor * b14;
        let c16 = c16 + factor * b15;
        let c17 = c17 + factor * b16;
        let c18 = factor * b17;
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
        let c12 = c12 + factor * b10;
        let c13 = c13 + factor * b11;
        let c14 = c14 + factor * b12;
        let c15 = c15 + factor * b13;
        let c16 = c16 + factor * b14;
        let c17 = c17 + factor * b15;
        let c18 = c18 + factor * b16;
        let c19 = factor * b17;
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
        let c13 = c13 + factor * b10;
        let c14 = c14 + factor * b11;
        let c15 = c15 + factor * b12;
        let c16 = c16 + factor * b13;
        let c17 = c17 + factor * b14;
        let c18 = c18 + factor * b15;
        let c19 = c19 + factor * b16;
        let c20 = factor * b17;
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
        let c14 = c14 + factor * b10;
        let c15 = c15 + factor * b11;
        let c16 = c16 + factor * b12;
        let c17 = c17 + factor * b13;
        let c18 = c18 + factor * b14;
        let c19 = c19 + factor * b15;
        let c20 = c20 + factor * b16;
        let c21 = factor * b17;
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
        let c15 = c15 + factor * b10;
        let c16 = c16 + factor * b11;
        let c17 = c17 + factor * b12;
        let c18 = c18 + factor * b13;
        let c19 = c19 + factor * b14;
        let c20 = c20 + factor * b15;
        let c21 = c21 + factor * b16;
        let c22 = factor * b17;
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
        let c16 = c16 + factor * b10;
        let c17 = c17 + factor * b11;
        let c18 = c18 + factor * b12;
        let c19 = c19 + factor * b13;
        let c20 = c20 + factor * b14;
        let c21 = c21 + factor * b15;
        let c22 = c22 + factor * b16;
        let c23 = factor * b17;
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
        let c17 = c17 + factor * b10;
        let c18 = c18 + factor * b11;
        let c19 = c19 + factor * b12;
        let c20 = c20 + factor * b13;
        let c21 = c21 + factor * b14;
        let c22 = c22 + factor * b15;
        let c23 = c23 + factor * b16;
        let c24 = factor * b17;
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
        let c18 = c18 + factor * b10;
        let c19 = c19 + factor * b11;
        let c20 = c20 + factor * b12;
        let c21 = c21 + factor * b13;
        let c22 = c22 + factor * b14;
        let c23 = c23 + factor * b15;
        let c24 = c24 + factor * b16;
        let c25 = factor * b17;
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
        let c19 = c19 + factor * b10;
        let c20 = c20 + factor * b11;
        let c21 = c21 + factor * b12;
        let c22 = c22 + factor * b13;
        let c23 = c23 + factor * b14;
        let c24 = c24 + factor * b15;
        let c25 = c25 + factor * b16;
        let c26 = factor * b17;
        let factor = a.factor(10);
        r.set(10, c10 + factor * b0);
        let c11 = c11 + factor * b1;
        let c12 = c12 + factor * b2;
        let c13 = c13 + factor * b3;
        let c14 = c14 + factor * b4;
        let c15 = c15 + factor * b5;
        let c16 = c16 + factor * b6;
        let c17 = c17 + factor * b7;
        let c18 = c18 + factor * b8;
        let c19 = c19 + factor * b9;
        let c20 = c20 + factor * b10;
        let c21 = c21 + factor * b11;
        let c22 = c22 + factor * b12;
        let c23 = c23 + factor * b13;
        let c24 = c24 + factor * b14;
        let c25 = c25 + factor * b15;
        let c26 = c26 + factor * b16;
        let c27 = factor * b17;
        let factor = a.factor(11);
        r.set(11, c11 + factor * b0);
        let c12 = c12 + factor * b1;
        let c13 = c13 + factor * b2;
        let c14 = c14 + factor * b3;
        let c15 = c15 + factor * b4;
        let c16 = c16 + factor * b5;
        let c17 = c17 + factor * b6;
        let c18 = c18 + factor * b7;
        let c19 = c19 + factor * b8;
        let c20 = c20 + factor * b9;
        let c21 = c21 + factor * b10;
        let c22 = c22 + factor * b11;
        let c23 = c23 + factor * b12;
        let c24 = c24 + factor * b13;
        let c25 = c25 + factor * b14;
        let c26 = c26 + factor * b15;
        let c27 = c27 + factor * b16;
        let c28 = factor * b17;
        let factor = a.factor(12);
        r.set(12, c12 + factor * b0);
        let c13 = c13 + factor * b1;
        let c14 = c14 + factor * b2;
        let c15 = c15 + factor * b3;
        let c16 = c16 + factor * b4;
        let c17 = c17 + factor * b5;
        let c18 = c18 + factor * b6;
        let c19 = c19 + factor * b7;
        let c20 = c20 + factor * b8;
        let c21 = c21 + factor * b9;
        let c22 = c22 + factor * b10;
        let c23 = c23 + factor * b11;
        let c24 = c24 + factor * b12;
        let c25 = c25 + factor * b13;
        let c26 = c26 + factor * b14;
        let c27 = c27 + factor * b15;
        let c28 = c28 + factor * b16;
        let c29 = factor * b17;
        let factor = a.factor(13);
        r.set(13, c13 + factor * b0);
        let c14 = c14 + factor * b1;
        let c15 = c15 + factor * b2;
        let c16 = c16 + factor * b3;
        let c17 = c17 + factor * b4;
        let c18 = c18 + factor * b5;
        let c19 = c19 + factor * b6;
        let c20 = c20 + factor * b7;
        let c21 = c21 + factor * b8;
        let c22 = c22 + factor * b9;
        let c23 = c23 + factor * b10;
        let c24 = c24 + factor * b11;
        let c25 = c25 + factor * b12;
        let c26 = c26 + factor * b13;
        let c27 = c27 + factor * b14;
        let c28 = c28 + factor * b15;
        let c29 = c29 + factor * b16;
        let c30 = factor * b17;
        let factor = a.factor(14);
        r.set(14, c14 + factor * b0);
        let c15 = c15 + factor * b1;
        let c16 = c16 + factor * b2;
        let c17 = c17 + factor * b3;
        let c18 = c18 + factor * b4;
        let c19 = c19 + factor * b5;
        let c20 = c20 + factor * b6;
        let c21 = c21 + factor * b7;
        let c22 = c22 + factor * b8;
        let c23 = c23 + factor * b9;
        let c24 = c24 + factor * b10;
        let c25 = c25 + factor * b11;
        let c26 = c26 + factor * b12;
        let c27 = c27 + factor * b13;
        let c28 = c28 + factor * b14;
        let c29 = c29 + factor * b15;
        let c30 = c30 + factor * b16;
        let c31 = factor * b17;
        let factor = a.factor(15);
        r.set(15, c15 + factor * b0);
        let c16 = c16 + factor * b1;
        let c17 = c17 + factor * b2;
        let c18 = c18 + factor * b3;
        let c19 = c19 + factor * b4;
        let c20 = c20 + factor * b5;
        let c21 = c21 + factor * b6;
        let c22 = c22 + factor * b7;
        let c23 = c23 + factor * b8;
        let c24 = c24 + factor * b9;
        let c25 = c25 + factor * b10;
        let c26 = c26 + factor * b11;
        let c27 = c27 + factor * b12;
        let c28 = c28 + factor * b13;
        let c29 = c29 + factor * b14;
        let c30 = c30 + factor * b15;
        let c31 = c31 + factor * b16;
        let c32 = factor * b17;
        let factor = a.factor(16);
        r.set(16, c16 + factor * b0);
        let c17 = c17 + factor * b1;
        let c18 = c18 + factor * b2;
        let c19 = c19 + factor * b3;
        let c20 = c20 + factor * b4;
        let c21 = c21 + factor * b5;
        let c22 = c22 + factor * b6;
        let c23 = c23 + factor * b7;
        let c24 = c24 + factor * b8;
        let c25 = c25 + factor * b9;
        let c26 = c26 + factor * b10;
        let c27 = c27 + factor * b11;
        let c28 = c28 + factor * b12;
        let c29 = c29 + factor * b13;
        let c30 = c30 + factor * b14;
        let c31 = c31 + factor * b15;
        let c32 = c32 + factor * b16;
        let c33 = factor * b17;
        let factor = a.factor(17);
        r.set(17, c17 + factor * b0);
        r.set(18, c18 + factor * b1);
        r.set(19, c19 + factor * b2);
        r.set(20, c20 + factor * b3);
        r.set(21, c21 + factor * b4);
        r.set(22, c22 + factor * b5);
        r.set(23, c23 + factor * b6);
        r.set(24, c24 + factor * b7);
        r.set(25, c25 + factor * b8);
        r.set(26, c26 + factor * b9);
        r.set(27, c27 + factor * b10);
        r.set(28, c28 + factor * b11);
        r.set(29, c29 + factor * b12);
        r.set(30, c30 + factor * b13);
        r.set(31, c31 + factor * b14);
        r.set(32, c32 + factor * b15);
        r.set(33, c33 + factor * b16);
        r.set(34, factor * b17);
        r.0[35] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16,
        a17] = a.factors();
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
        let c11 = (factor << 1) * a11;
        let c12 = (factor << 1) * a12;
        let c13 = (factor << 1) * a13;
        let c14 = (factor << 1) * a14;
        let c15 = (factor << 1) * a15;
        let c16 = (factor << 1) * a16;
        let c17 = (factor << 1) * a17;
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
        let c11 = c11 + (factor << 1) * a10;
        let c12 = c12 + (factor << 1) * a11;
        let c13 = c13 + (factor << 1) * a12;
        let c14 = c14 + (factor << 1) * a13;
        let c15 = c15 + (factor << 1) * a14;
        let c16 = c16 + (factor << 1) * a15;
        let c17 = c17 + (factor << 1) * a16;
        let c18 = (factor << 1) * a17;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = c9 + (factor << 1) * a7;
        let c10 = c10 + (factor << 1) * a8;
        let c11 = c11 + (factor << 1) * a9;
        let c12 = c12 + (factor << 1) * a10;
        let c13 = c13 + (factor << 1) * a11;
        let c14 = c14 + (factor << 1) * a12;
        let c15 = c15 + (factor << 1) * a13;
        let c16 = c16 + (factor << 1) * a14;
        let c17 = c17 + (factor << 1) * a15;
        let c18 = c18 + (factor << 1) * a16;
        let c19 = (factor << 1) * a17;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = c10 + (factor << 1) * a7;
        let c11 = c11 + (factor << 1) * a8;
        let c12 = c12 + (factor << 1) * a9;
        let c13 = c13 + (factor << 1) * a10;
        let c14 = c14 + (factor << 1) * a11;
        let c15 = c15 + (factor << 1) * a12;
        let c16 = c16 + (factor << 1) * a13;
        let c17 = c17 + (factor << 1) * a14;
        let c18 = c18 + (factor << 1) * a15;
        let c19 = c19 + (factor << 1) * a16;
        let c20 = (factor << 1) * a17;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = c11 + (factor << 1) * a7;
        let c12 = c12 + (factor << 1) * a8;
        let c13 = c13 + (factor << 1) * a9;
        let c14 = c14 + (factor << 1) * a10;
        let c15 = c15 + (factor << 1) * a11;
        let c16 = c16 + (factor << 1) * a12;
        let c17 = c17 + (factor << 1) * a13;
        let c18 = c18 + (factor << 1) * a14;
        let c19 = c19 + (factor << 1) * a15;
        let c20 = c20 + (factor << 1) * a16;
        let c21 = (factor << 1) * a17;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = c13 + (factor << 1) * a8;
        let c14 = c14 + (factor << 1) * a9;
        let c15 = c15 + (factor << 1) * a10;
        let c16 = c16 + (factor << 1) * a11;
        let c17 = c17 + (factor << 1) * a12;
        let c18 = c18 + (factor << 1) * a13;
        let c19 = c19 + (factor << 1) * a14;
        let c20 = c20 + (factor << 1) * a15;
        let c21 = c21 + (factor << 1) * a16;
        let c22 = (factor << 1) * a17;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = c14 + (factor << 1) * a8;
        let c15 = c15 + (factor << 1) * a9;
        let c16 = c16 + (factor << 1) * a10;
        let c17 = c17 + (factor << 1) * a11;
        let c18 = c18 + (factor << 1) * a12;
        let c19 = c19 + (factor << 1) * a13;
        let c20 = c20 + (factor << 1) * a14;
        let c21 = c21 + (factor << 1) * a15;
        let c22 = c22 + (factor << 1) * a16;
        let c23 = (factor << 1) * a17;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, c15 + (factor << 1) * a8);
        let c16 = c16 + (factor << 1) * a9;
        let c17 = c17 + (factor << 1) * a10;
        let c18 = c18 + (factor << 1) * a11;
        let c19 = c19 + (factor << 1) * a12;
        let c20 = c20 + (factor << 1) * a13;
        let c21 = c21 + (factor << 1) * a14;
        let c22 = c22 + (factor << 1) * a15;
        let c23 = c23 + (factor << 1) * a16;
        let c24 = (factor << 1) * a17;
        let factor = a.factor(8);
        r.set(16, c16 + factor * factor);
        r.set(17, c17 + (factor << 1) * a9);
        let c18 = c18 + (factor << 1) * a10;
        let c19 = c19 + (factor << 1) * a11;
        let c20 = c20 + (factor << 1) * a12;
        let c21 = c21 + (factor << 1) * a13;
        let c22 = c22 + (factor << 1) * a14;
        let c23 = c23 + (factor << 1) * a15;
        let c24 = c24 + (factor << 1) * a16;
        let c25 = (factor << 1) * a17;
        let factor = a.factor(9);
        r.set(18, c18 + factor * factor);
        r.set(19, c19 + (factor << 1) * a10);
        let c20 = c20 + (factor << 1) * a11;
        let c21 = c21 + (factor << 1) * a12;
        let c22 = c22 + (factor << 1) * a13;
        let c23 = c23 + (factor << 1) * a14;
        let c24 = c24 + (factor << 1) * a15;
        let c25 = c25 + (factor << 1) * a16;
        let c26 = (factor << 1) * a17;
        let factor = a.factor(10);
        r.set(20, c20 + factor * factor);
        r.set(21, c21 + (factor << 1) * a11);
        let c22 = c22 + (factor << 1) * a12;
        let c23 = c23 + (factor << 1) * a13;
        let c24 = c24 + (factor << 1) * a14;
        let c25 = c25 + (factor << 1) * a15;
        let c26 = c26 + (factor << 1) * a16;
        let c27 = (factor << 1) * a17;
        let factor = a.factor(11);
        r.set(22, c22 + factor * factor);
        r.set(23, c23 + (factor << 1) * a12);
        let c24 = c24 + (factor << 1) * a13;
        let c25 = c25 + (factor << 1) * a14;
        let c26 = c26 + (factor << 1) * a15;
        let c27 = c27 + (factor << 1) * a16;
        let c28 = (factor << 1) * a17;
        let factor = a.factor(12);
        r.set(24, c24 + factor * factor);
        r.set(25, c25 + (factor << 1) * a13);
        let c26 = c26 + (factor << 1) * a14;
        let c27 = c27 + (factor << 1) * a15;
        let c28 = c28 + (factor << 1) * a16;
        let c29 = (factor << 1) * a17;
        let factor = a.factor(13);
        r.set(26, c26 + factor * factor);
        r.set(27, c27 + (factor << 1) * a14);
        let c28 = c28 + (factor << 1) * a15;
        let c29 = c29 + (factor << 1) * a16;
        let c30 = (factor << 1) * a17;
        let factor = a.factor(14);
        r.set(28, c28 + factor * factor);
        r.set(29, c29 + (factor << 1) * a15);
        let c30 = c30 + (factor << 1) * a16;
        let c31 = (factor << 1) * a17;
        let factor = a.factor(15);
        r.set(30, c30 + factor * factor);
        r.set(31, c31 + (factor << 1) * a16);
        let c32 = (factor << 1) * a17;
        let factor = a.factor(16);
        r.set(32, c32 + factor * factor);
        r.set(33, (factor << 1) * a17);
        let factor = a.factor(17);
        r.set(34, factor * factor);
        r.0[35] = 0;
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
        let t = x.get(7) + carry;
        let (d7, carry) = (t & 536870911, t >> 29);
        let t = x.get(8) + carry;
        let (d8, carry) = (t & 536870911, t >> 29);
        let t = x.get(9) + carry;
        let (d9, carry) = (t & 536870911, t >> 29);
        let t = x.get(10) + carry;
        let (d10, carry) = (t & 536870911, t >> 29);
        let t = x.get(11) + carry;
        let (d11, carry) = (t & 536870911, t >> 29);
        let t = x.get(12) + carry;
        let (d12, carry) = (t & 536870911, t >> 29);
        let t = x.get(13) + carry;
        let (d13, carry) = (t & 536870911, t >> 29);
        let t = x.get(14) + carry;
        let (d14, carry) = (t & 536870911, t >> 29);
        let t = x.get(15) + carry;
        let (d15, carry) = (t & 536870911, t >> 29);
        let t = x.get(16) + d0 * 111540264 - d1 * 223685309 - d2 * 31716697
            - d3 * 241338061 + d4 * 144311246 - d5 * 74179390 - d6 * 126899178
            - d7 * 232391632 + d8 * 43510788 - d9 * 224961475 - d10 * 53817078
            - d11 * 24435368 - d12 * 218351322 - d13 * 211197851 + d14 * 232692257
            + d15 * 45084583 + carry;
        let q16 = rt::quotient(t, -1070672365492371456, 29);
        let carry = (t + q16 * 132648659) >> 29;
        let t = x.get(17) - d0 * 5623596 - d1 * 203622823 + d2 * 208983209
            - d3 * 208669716 - d4 * 104375348 - d5 * 445170 - d6 * 86201825
            + d7 * 15989206 - d8 * 1083331 - d9 * 97340460 + d10 * 189918584
            + d11 * 267362590 + d12 * 240945343 + d13 * 145839693 - d14 * 199755517
            - d15 * 182844522 - q16 * 96338925 + carry;
        let q17 = rt::quotient(t, -1070672365492371456, 29);
        let carry = (t + q17 * 132648659) >> 29;
        let t = x.get(18) + d0 * 190654866 - d1 * 119539272 + d2 * 6051824
            + d3 * 126162467 + d4 * 32674676 - d5 * 194062551 - d6 * 97672195
            + d7 * 8828284 - d8 * 5249151 - d9 * 241875913 + d10 * 185532676
            + d11 * 29460950 - d12 * 179252221 + d13 * 147282181 + d14 * 231958010
            + d15 * 213731391 - q16 * 156754399 - q17 * 96338925 + carry;
        let carry = r.set_balanced(0, t, 29);
        let t = x.get(19) + d0 * 195766751 - d1 * 131135342 - d2 * 220446750
            + d3 * 162965454 + d4 * 221126457 + d5 * 151809351 + d6 * 172488413
            + d7 * 202833282 - d8 * 231990383 + d9 * 165865345 - d10 * 14954588
            + d11 * 49918142 + d12 * 177043185 + d13 * 217102570 - d14 * 54706572
            - d15 * 65732670 - q16 * 9056029 - q17 * 156754399 + carry;
        let carry = r.set_balanced(1, t, 29);
        let t = x.get(20) + d0 * 4404133 + d1 * 28450735 - d2 * 119998405
            - d3 * 137085330 + d4 * 9254886 - d5 * 26956417 - d6 * 46167142
            + d7 * 89239289 + d8 * 114564356 + d9 * 182152743 - d10 * 212804420
            + d11 * 113882768 + d12 * 242141593 + d13 * 129680197 + d14 * 218228855
            - d15 * 147332381 - q16 * 257825425 - q17 * 9056029 + carry;
        let carry = r.set_balanced(2, t, 29);
        let t = x.get(21) + d0 * 227909833 + d1 * 173005398 + d2 * 168654587
            + d3 * 152337869 + d4 * 120265435 + d5 * 100592562 - d6 * 28490629
            - d7 * 259795179 - d8 * 210276380 + d9 * 139149444 - d10 * 120908113
            + d11 * 245175364 - d12 * 130858824 + d13 * 224556468 + d14 * 107741726
            + d15 * 241816817 - q16 * 107527699 - q17 * 257825425 + carry;
        let carry = r.set_balanced(3, t, 29);
        let t = x.get(22) - d0 * 15416336 - d1 * 96167402 - d2 * 22765470
            - d3 * 196183506 + d4 * 64489417 - d5 * 179573236 + d6 * 32069678
            + d7 * 136972035 - d8 * 168551606 - d9 * 34053785 + d10 * 30101217
            + d11 * 164975225 - d12 * 46991604 - d13 * 187995679 - d14 * 154862346
            + d15 * 239057363 - q16 * 40822567 - q17 * 107527699 + carry;
        let carry = r.set_balanced(4, t, 29);
        let t = x.get(23) + d0 * 108457470 + d1 * 81206933 - d2 * 194828799
            - d3 * 2404314 + d4 * 129322894 - d5 * 143765646 + d6 * 263652894
            + d7 * 223750708 + d8 * 143064990 - d9 * 199785979 - d10 * 171410141
            - d11 * 198672517 - d12 * 240495460 + d13 * 107656088 + d14 * 36603919
            + d15 * 260805763 + q16 * 108330298 - q17 * 40822567 + carry;
        let carry = r.set_balanced(5, t, 29);
        let t = x.get(24) + d0 * 66183185 + d1 * 75274805 + d2 * 266790438
            + d3 * 201248765 - d4 * 4720977 + d5 * 188032537 + d6 * 191789880
            - d7 * 31079831 + d8 * 174334504 + d9 * 107360343 + d10 * 68642333
            + d11 * 234410639 - d12 * 4524032 + d13 * 266162073 - d14 * 172016680
            - d15 * 190485257 + q16 * 217782563 + q17 * 108330298 + carry;
        let carry = r.set_balanced(6, t, 29);
        let t = x.get(25) - d0 * 154453349 + d1 * 226590738 - d2 * 223286414
            - d3 * 259541086 - d4 * 134936757 + d5 * 51938485 - d6 * 12912779
            - d7 * 261306978 - d8 * 249679868 - d9 * 144061211 + d10 * 163194073
            - d11 * 156360791 - d12 * 228984118 + d13 * 192679541 - d14 * 101960135
            - d15 * 202096856 + q16 * 249174915 + q17 * 217782563 + carry;
        let carry = r.set_balanced(7, t, 29);
        let t = x.get(26) - d0 * 197742692 + d1 * 264104819 + d2 * 105981468
            - d3 * 115423957 - d4 * 161672656 + d5 * 103557411 + d6 * 265934701
            - d7 * 233213657 - d8 * 223623342 + d9 * 147066105 - d10 * 118175286
            + d11 * 165230123 - d12 * 167360088 + d13 * 211118945 - d14 * 25658845
            - d15 * 253830148 + q16 * 186547335 + q17 * 249174915 + carry;
        let carry = r.set_balanced(8, t, 29);
        let t = x.get(27) + d0 * 46285647 + d1 * 17015108 + d2 * 171724996
            + d3 * 55290292 + d4 * 46069265 - d5 * 767333 + d6 * 135511045 - d7 * 8420544
            + d8 * 162183690 + d9 * 4843396 + d10 * 15941045 - d11 * 109926898
            - d12 * 169790320 - d13 * 105344115 + d14 * 10635679 + d15 * 48806895
            - q16 * 7927869 + q17 * 186547335 + carry;
        let carry = r.set_balanced(9, t, 29);
        let t = x.get(28) - d0 * 63480555 - d1 * 156499048 - d2 * 153381297
            + d3 * 223444083 + d4 * 201089344 - d5 * 47813574 - d6 * 254939545
            - d7 * 1312030 - d8 * 54789523 + d9 * 154652374 - d10 * 110547331
            + d11 * 182443050 - d12 * 146105075 + d13 * 126384202 - d14 * 38478498
            + d15 * 118859524 + q16 * 199467859 - q17 * 7927869 + carry;
        let carry = r.set_balanced(10, t, 29);
        let t = x.get(29) + d0 * 26767261 + d1 * 23847801 - d2 * 241380666
            - d3 * 74956473 + d4 * 238288768 + d5 * 110822663 + d6 * 34481481
            + d7 * 212646622 - d8 * 214853315 - d9 * 210877432 - d10 * 234248676
            + d11 * 167949107 - d12 * 145756808 + d13 * 260478553 + d14 * 51109252
            + d15 * 14822349 - q16 * 238988609 + q17 * 199467859 + carry;
        let carry = r.set_balanced(11, t, 29);
        let t = x.get(30) + d0 * 252174236 - d1 * 239942661 + d2 * 36628583
            - d3 * 214667249 - d4 * 251750456 + d5 * 157806494 + d6 * 118622257
            + d7 * 73121331 + d8 * 200126153 - d9 * 156937607 - d10 * 90577678
            + d11 * 197746695 - d12 * 164364891 - d13 * 68102516 - d14 * 19338837
            - d15 * 89946277 - q16 * 84294148 - q17 * 238988609 + carry;
        let carry = r.set_balanced(12, t, 29);
        let t = x.get(31) - d0 * 227160460 + d1 * 243296456 + d2 * 228112233
            - d3 * 161983427 + d4 * 113761852 - d5 * 236575418 - d6 * 59303475
            + d7 * 7026854 - d8 * 24812195 + d9 * 89797775 - d10 * 81367568
            + d11 * 57657204 - d12 * 130537228 + d13 * 214028831 - d14 * 75048740
            + d15 * 176698180 + q16 * 159464032 - q17 * 84294148 + carry;
        let carry = r.set_balanced(13, t, 29);
        let t = x.get(32) - d0 * 155146696 + d1 * 46259169 - d2 * 200795033
            - d3 * 66656147 - d4 * 122379293 + d5 * 169581432 + d6 * 185669220
            + d7 * 72763081 + d8 * 75168009 - d9 * 99119002 + d10 * 240932843
            - d11 * 266589030 - d12 * 250397276 - d13 * 9066309 - d14 * 75658575
            + d15 * 205143695 + q16 * 105458498 + q17 * 159464032 + carry;
        let carry = r.set_balanced(14, t, 29);
        let t = x.get(33) + d0 * 100916 + d1 * 64519 + d2 * 118555 - d3 * 88381
            - d4 * 101318 - d5 * 43898 + d6 * 101627 - d7 * 54080 - d8 * 104770
            + d9 * 86341 - d10 * 94004 - d11 * 1599 + d12 * 140889 - d13 * 1886
            - d14 * 69424 - d15 * 16798 + q16 * 289408 + q17 * 105458498 + carry;
        let carry = r.set_balanced(15, t, 29);
        let t = x.get(34) + q17 * 289408 + carry;
        let carry = r.set_balanced(16, t, 29);
        let t = x.get(35) + carry;
        r.0[17] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[16] >> 28) + (x.0[17] << 1)) * 1899586 + 549755813888)
            >> 40;
        r.set_remainder(x, quotient as i32, &P, 29);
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
        r.set_carried(x, 29);
    }
}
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
        0x83483f8267e80ed3, 0x56efbae8715aa078, 0x4636332e83d90a1e, 0xfb192333a7e9cf64,
        0xac79f21ddb43706c, 0x7ebe3a352fc383e1, 0xd2febe717ee382a5, 0x8d5006492b424c09,
    ];
    const C0: Element = [
        0xa5f8bf5e236f97a6, 0x87f85098d176cf93, 0x9a3a7adeed6dc40b, 0xff9cb03f4444461c,
        0x13fcbd577d61a16e, 0xc9e6e55b73c8e7c9, 0x010fa6748b9e7d9a, 0x1ba494fc89c07125,
    ];
    const C1: Element = [
        0x7cb7c07d9817f12d, 0xa91045178ea55f87, 0xb9c9ccd17c26f5e1, 0x04e6dccc5816309b,
        0x53860de224bc8f93, 0x8141c5cad03c7c1e, 0x2d01418e811c7d5a, 0x72aff9b6d4bdb3f6,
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
        fn double(m: Form, p: &mut [[Element; 1]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
            g2_endomorphism(m, p);
        }

        #[inline]
        fn add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
            g2_add_affine(m, p, q);
        }

        type SumForm = Form;
    }

    impl rt::BatchRoutines<Form> for parameters::G2Params {
        #[inline]
        fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
            g2_double(m, p);
        }

        #[inline]
        fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            g2_add(m, p, q);
        }

        #[inline]
        fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
            g2_endomorphism(m, p);
        }
    }

    impl rt::AffineSums<parameters::G2Params> for Form {
        #[inline]
        fn start(
            m: Form,
            product: &mut [Element; 1],
            slope: &mut [Element; 1],
            p: &[[Element; 1]; 2],
            q: &[[Element; 1]; 2],
        ) {
            g2_start_affine_sum(m, product, slope, p, q);
        }

        #[inline]
        fn finish(
            m: Form,
            inverse: &mut [Element; 1],
            slope: &[Element; 1],
            p: &mut [[Element; 1]; 2],
            q: &[[Element; 1]; 2],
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
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            mul_line(m, f, line, at);
        }

        #[inline]
        fn square(m: Form, a: &mut [Element; 2]) {
            fp2_square(m, a);
        }

        #[inline]
        fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
            g1_endomorphism(m, p);
        }

        #[inline]
        fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            fp2_mul(m, a, b);
        }

        #[inline]
        fn frobenius(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
            cyclotomic_square(m, f);
        }

        #[inline]
        fn negate(m: Form, a: &mut [Element; 2]) {
            fp2_frobenius_1(m, a);
        }

        #[inline]
        fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            final_exponentiation(m, f);
        }
    }

    type Prime = <parameters::Params as rt::PairingParams>::Prime;
    type Target = <parameters::Params as rt::PairingParams>::Target;

    /// Raises `f ≠ 0` to the final exponent.
    #[inline(never)]
    pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
        let x1 = &mut { *f };
        rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
        fp2_frobenius_1(m, f);
        fp2_mul(m, f, x1);
        power_0(m, f);
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x11aa00c9256849813a5fd7ce2fdc7054afd7809e7f7fd948c4b9c1c1e76ffeff7e57845f12d43ab024a400ed4.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
        let exponent: &[u64] = &[
            0x2d43ab024a400ed4, 0x76ffeff7e57845f1, 0xf7fd948c4b9c1c1e,
            0xfdc7054afd7809e7, 0x56849813a5fd7ce2, 0x000000011aa00c92,
        ];
        let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
        lucas_start(m, ladder, &mut divisor[0], f);
        for bit in (0..352).rev() {
            if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                lucas_step_1(m, ladder, f)
            } else {
                lucas_step_0(m, ladder, f)
            }
        }
        rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
        lucas_finish(m, f, ladder, &divisor[0]);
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
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 8]; 3];
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_sub_lift1p(n1, &a[0], &a[1]);
        add2_sub1p_lift1p(n2, &a[0]);
        k.mul(&mut a[0], n0, n1, M);
        k.mul(n1, &a[1], n2, M);
        a[1] = *n1;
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
        k.reduce(&mut norm[0], w2, M);
        a[1] = *n0;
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

    /// `p = 2p`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &p[1][0]);
        k.mul(n1, &p[0][0], n0, M);
        k.mul(n2, &p[2][0], n0, M);
        k.square_wide(w0, &p[0][0]);
        k.square_wide(w1, &p[2][0]);
        add2_sub1p_lift1p(n0, &p[0][0]);
        k.mul_wide(w2, &p[2][0], n0);
        wide_add3(w3, w1);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w1, n0, &C0);
        wide_sub3_sub3(w4, w2, w1);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, &C0, n0);
        wide_sub3_sub3_sub3(w1, w0, w3, w2);
        k.reduce(n0, w1, M);
        wide_add3_sub(w1, w0, w3);
        k.reduce(n3, w1, M);
        k.square(n4, &p[1][0], M);
        k.reduce(n5, w4, M);
        add_sub_lift1p(n6, n4, n5);
        k.mul_wide(w4, n1, n6);
        k.mul_wide(w1, n2, n0);
        wide_add_sub(w3, w4, w1);
        add_add_sub1p_lift1p(n1, n4, n5);
        k.mul_wide(w1, n6, n1);
        k.mul_wide(w4, n0, n3);
        wide_add_add(w0, w1, w4);
        long_add4(long, n4);
        k.correct(n3, long, M);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce(&mut p[1][0], w0, M);
        k.mul(&mut p[2][0], n2, n3, M);
    }

    /// `p = 2p`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 8]; 7];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &p[1][0]);
        k.mul(n1, &p[0][0], n0, M);
        k.mul(n2, &p[2][0], n0, M);
        k.square_wide(w0, &p[0][0]);
        k.square_wide(w1, &p[2][0]);
        add2_sub1p_lift1p(n0, &p[0][0]);
        k.mul_wide(w2, &p[2][0], n0);
        wide_add3(w3, w1);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w1, &C0, n0);
        wide_add3_sub3(w4, w1, w2);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, &C0, n0);
        wide_add3_sub3_sub3(w1, w2, w0, w3);
        k.reduce(n0, w1, M);
        wide_add3_sub(w1, w0, w3);
        k.reduce(n3, w1, M);
        k.square(n4, &p[1][0], M);
        k.reduce(n5, w4, M);
        add_sub_lift1p(n6, n4, n5);
        k.mul_wide(w4, n1, n6);
        k.mul_wide(w1, n2, n0);
        wide_add_sub(w3, w4, w1);
        add_add_sub1p_lift1p(n1, n4, n5);
        k.mul_wide(w1, n6, n1);
        k.mul_wide(w4, n0, n3);
        wide_add_add(w0, w1, w4);
        long_add4(long, n4);
        k.correct(n3, long, M);
        k.reduce(&mut p[0][0], w3, M);
        k.reduce(&mut p[1][0], w0, M);
        k.mul(&mut p[2][0], n2, n3, M);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g1_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w2, &p[2][0], &q[2][0]);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[1][0]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(n1, w4, M);
        add_add_sub1p_lift1p(n0, &p[1][0], &p[2][0]);
        add_add_sub1p_lift1p(n2, &q[1][0], &q[2][0]);
        k.mul_wide(w4, n0, n2);
        wide_add_sub_sub(w3, w4, w1, w2);
        k.reduce(n2, w3, M);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[2][0]);
        add_add_sub1p_lift1p(n3, &q[0][0], &q[2][0]);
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
        k.reduce(&mut p[1][0], w3, M);
        k.reduce(&mut p[2][0], w0, M);
    }

    /// `p = p + q`.
    ///
    /// 14 products and 11 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w2, &p[2][0], &q[2][0]);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[1][0]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(n1, w4, M);
        add_add_sub1p_lift1p(n0, &p[1][0], &p[2][0]);
        add_add_sub1p_lift1p(n2, &q[1][0], &q[2][0]);
        k.mul_wide(w4, n0, n2);
        wide_add_sub_sub(w3, w4, w1, w2);
        k.reduce(n2, w3, M);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[2][0]);
        add_add_sub1p_lift1p(n3, &q[0][0], &q[2][0]);
        k.mul_wide(w3, n0, n3);
        wide_add_sub_sub(w4, w3, w0, w2);
        wide_add3(w3, w2);
        k.reduce_small(n3, w2, M);
        k.mul_wide(w2, &C0, n3);
        wide_add3_sub3(w5, w2, w4);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &C0, n3);
        wide_add3_sub3_sub3(w2, w4, w0, w3);
        k.reduce(n3, w2, M);
        wide_add3_sub(w2, w0, w3);
        k.reduce(n0, w2, M);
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
        k.reduce(&mut p[1][0], w3, M);
        k.reduce(&mut p[2][0], w0, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g1_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[1][0]);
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
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[2][0], w0, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 13 products and 10 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[1][0]);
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
        wide_add3_sub3(w5, w4, w3);
        k.reduce(n2, w3, M);
        k.mul_wide(w3, &C0, n2);
        wide_add3_sub3_sub3(w4, w3, w0, w2);
        k.reduce(n2, w4, M);
        wide_add3_sub(w4, w0, w2);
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
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[2][0], w0, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, _: &mut [[Element; 1]; 3]) {}
    /// Applies the group's endomorphism.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0] = &mut [[0; 8]; 1];
        sub_lift1p(n0, &p[1][0]);
        p[1][0] = *n0;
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
        let [n0, n1, n2] = &mut [[0; 8]; 3];
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        add_sub_lift1p(n1, &q[1][0], &p[1][0]);
        k.mul(n2, &product[0], n0, M);
        k.mul(&mut slope[0], &product[0], n1, M);
        product[0] = *n2;
    }

    /// Adds the denominator of `p + q` to a shared `product`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn g2_start_affine_sum(
        m: Form,
        product: &mut [Element; 1],
        slope: &mut [Element; 1],
        p: &[[Element; 1]; 2],
        q: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 8]; 3];
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        add_sub_lift1p(n1, &q[1][0], &p[1][0]);
        k.mul(n2, &product[0], n0, M);
        k.mul(&mut slope[0], &product[0], n1, M);
        product[0] = *n2;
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
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        k.mul(n1, &inverse[0], &slope[0], M);
        k.mul(n2, &inverse[0], n0, M);
        k.square_wide(w0, n1);
        wide_add_subhigh_subhigh(w1, w0, &p[0][0], &q[0][0]);
        k.reduce(n0, w1, M);
        add_sub_lift1p(n3, &p[0][0], n0);
        k.mul_wide(w1, n1, n3);
        wide_add_subhigh(w0, w1, &p[1][0]);
        k.reduce(&mut p[1][0], w0, M);
        inverse[0] = *n2;
        p[0][0] = *n0;
    }

    /// `p = p + q`, from the product's `inverse`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g2_finish_affine_sum(
        m: Form,
        inverse: &mut [Element; 1],
        slope: &[Element; 1],
        p: &mut [[Element; 1]; 2],
        q: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        k.mul(n1, &inverse[0], &slope[0], M);
        k.mul(n2, &inverse[0], n0, M);
        k.square_wide(w0, n1);
        wide_add_subhigh_subhigh(w1, w0, &p[0][0], &q[0][0]);
        k.reduce(n0, w1, M);
        add_sub_lift1p(n3, &p[0][0], n0);
        k.mul_wide(w1, n1, n3);
        wide_add_subhigh(w0, w1, &p[1][0]);
        k.reduce(&mut p[1][0], w0, M);
        inverse[0] = *n2;
        p[0][0] = *n0;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 13 products and 11 reductions.
    #[inline(never)]
    fn line_double(m: Form, line: &mut [Element; 3], t: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 8]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &t[1][0]);
        k.mul(n1, &t[0][0], n0, M);
        k.mul(n2, &t[2][0], n0, M);
        k.square_wide(w0, &t[0][0]);
        k.square_wide(w1, &t[2][0]);
        add2_sub1p_lift1p(n0, &t[0][0]);
        k.mul_wide(w2, &t[2][0], n0);
        wide_add3(w3, w1);
        k.reduce_small(n0, w1, M);
        k.mul_wide(w1, n0, &C0);
        wide_sub3_sub3(w4, w2, w1);
        k.reduce_small(n0, w2, M);
        k.mul_wide(w2, &C0, n0);
        wide_sub3_sub3_sub3(w1, w0, w3, w2);
        k.reduce(n0, w1, M);
        wide_add3_sub(w1, w0, w3);
        k.reduce(&mut line[1], w1, M);
        k.square(n3, &t[1][0], M);
        k.reduce(n4, w4, M);
        add_sub_lift1p(n5, n3, n4);
        k.mul_wide(w4, n1, n5);
        k.mul_wide(w1, n2, n0);
        wide_add_sub(w3, w4, w1);
        add_add_sub1p_lift1p(n1, n3, n4);
        k.mul_wide(w1, n5, n1);
        k.mul_wide(w4, n0, &line[1]);
        wide_add_add(w0, w1, w4);
        long_add4(long, n3);
        k.correct(n0, long, M);
        add_sub_lift1p(&mut line[0], n4, n3);
        sub_lift1p(&mut line[2], n2);
        k.reduce(&mut t[0][0], w3, M);
        k.reduce(&mut t[1][0], w0, M);
        k.mul(&mut t[2][0], n2, n0, M);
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
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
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
        add_sub_lift1p(n3, n2, n1);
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
    /// 5 products and 4 reductions.
    #[inline(never)]
    fn mul_line(
        m: Form,
        f: &mut [Element; 2],
        line: &[Element; 3],
        at: &[[Element; 1]; 2],
    ) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 8]; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        k.mul_wide(w0, &line[1], &at[0][0]);
        wide_add_subhigh(w1, w0, &line[0]);
        k.mul(n0, &line[2], &at[1][0], M);
        k.reduce(n1, w1, M);
        k.mul_wide(w1, &f[0], n0);
        k.mul_wide(w0, &f[1], n1);
        wide_add_sub(w2, w1, w0);
        add_add_sub1p_lift1p(n2, &f[0], &f[1]);
        add_add_sub1p_lift1p(n3, n0, n1);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w1, w0);
        k.reduce(&mut f[0], w2, M);
        k.reduce(&mut f[1], w4, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
        let k = m.kernels();
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.square_wide(w0, &f[0]);
        wide_add2_subhigh(w1, w0, &C1);
        k.mul_wide(w0, &f[0], &f[1]);
        wide_add2(w2, w0);
        k.reduce(&mut f[0], w1, M);
        k.reduce(&mut f[1], w2, M);
    }

    /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn lucas_start(
        m: Form,
        ladder: &mut [Element; 2],
        divisor: &mut [Element; 1],
        f: &[Element; 2],
    ) {
        let k = m.kernels();
        let [n0] = &mut [[0; 8]; 1];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        *n0 = f[0];
        k.square_wide(w0, n0);
        wide_add2_subhigh(w1, w0, &C1);
        sub_lift1p(&mut divisor[0], &f[1]);
        k.reduce(&mut ladder[1], w1, M);
        ladder[0] = *n0;
    }

    /// Takes the `ladder` from n to 2n plus the bit that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_step_0(m: Form, ladder: &mut [Element; 2], f: &[Element; 2]) {
        let k = m.kernels();
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul_wide(w0, &ladder[0], &ladder[1]);
        wide_add2_subhigh(w1, w0, &f[0]);
        k.square_wide(w0, &ladder[0]);
        wide_add2_subhigh(w2, w0, &C1);
        k.reduce(&mut ladder[0], w2, M);
        k.reduce(&mut ladder[1], w1, M);
    }

    /// Takes the `ladder` from n to 2n plus the bit that the name gives.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_step_1(m: Form, ladder: &mut [Element; 2], f: &[Element; 2]) {
        let k = m.kernels();
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        k.mul_wide(w0, &ladder[0], &ladder[1]);
        wide_add2_subhigh(w1, w0, &f[0]);
        k.square_wide(w0, &ladder[1]);
        wide_add2_subhigh(w2, w0, &C1);
        k.reduce(&mut ladder[0], w1, M);
        k.reduce(&mut ladder[1], w2, M);
    }

    /// `f = fⁿ`, given the inverse of the `divisor`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn lucas_finish(
        m: Form,
        f: &mut [Element; 2],
        ladder: &[Element; 2],
        divisor: &[Element; 1],
    ) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 8]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        *n0 = ladder[0];
        k.mul_wide(w0, &f[0], n0);
        wide_sub_addhigh(w1, w0, &ladder[1]);
        k.reduce(n1, w1, M);
        k.mul(&mut f[1], &divisor[0], n1, M);
        f[0] = *n0;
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
    fn sub_lift1p(r: &mut Element, a: &Element) {
        *r = Long::ZERO.minus(&Long::new(a)).lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_sub_addhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO.minus(a).plus_high(&Long::new(b));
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
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
    }

    #[inline(never)]
    fn wide_add_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(b);
    }

    #[inline(never)]
    fn add_add_sub1p_lift1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_1))
            .lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).plus(b);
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
    fn add2_sub1p_lift1p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_1))
            .lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_add2_subhigh(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.plus(a).minus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        *r = a.times(3);
    }

    #[inline(never)]
    fn wide_add3_sub3(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(3);
    }

    #[inline(never)]
    fn wide_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(3);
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
    fn long_add4(r: &mut Long, a: &Element) {
        *r = Long::new(a).times(4);
    }

    #[inline(never)]
    fn wide_add3high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(3));
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod fr_ifma {
    use ::curvegen_runtime::internal as rt;

    /// The form of Fr in an NTT.
    pub type Form = rt::ShortLimbs<rt::backend::Ifma, super::parameters::FrParams, 3, 8>;

    impl rt::LimbParams<3> for super::parameters::FrParams {
        const LIMBS: usize = 4;
        const TWICE_MODULUS: &'static [u64] = &[
            0x0000000000040002, 0, 0, 0x0000000000000010,
        ];
        const TO_LIMBS: [u64; 3] = [
            0xfffe000000020001, 0xfffffffffffffffb, 0x000000007fffffff,
        ];
        const FROM_LIMBS: [u64; 3] = [
            0xfffffffc00000001, 0xffffffffffffffff, 0x000000007fffffff,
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
    static POOL: [Vector; 18] = [
        Vector([0x00078bbee95a065c; 8]),
        Vector([0x000962029c5ebb29; 8]),
        Vector([0x000b594416f8860b; 8]),
        Vector([3; 8]),
        Vector([0x0000000000040002; 8]),
        Vector([0; 8]),
        Vector([0x0000000000000010; 8]),
        Vector([0x0000000000080004; 8]),
        Vector([0x0000000000000020; 8]),
        Vector([0x000e000000020001; 8]),
        Vector([0x000fffffffffbfff; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([7; 8]),
        Vector([0x0000000000020001; 8]),
        Vector([8; 8]),
        Vector([0x0007fffc0001ffff; 8]),
        Vector([0xffffffffffffffff; 8]),
        Vector([1; 8]),
    ];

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
vmovdqa64 zmm2, [rcx+1024]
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
vmovdqa64 zmm9, [rcx+1088]
vpmadd52huq zmm9, zmm0, zmm8
vpxord zmm10, zmm10, zmm10
vmovdqa64 zmm11, [rdx+64]
vpmadd52huq zmm10, zmm11, zmm8
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+128]
vpmadd52huq zmm12, zmm13, zmm8
vmovdqa64 zmm14, [rcx+960]
vmovdqa64 zmm15, zmm14
vpmadd52luq zmm15, zmm2, zmm14
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm8
vpmadd52huq zmm9, zmm11, zmm7
vpsraq zmm0, zmm2, 52
vpmadd52huq zmm10, zmm13, zmm7
vmovdqa64 zmm2, [rdx+192]
vpmadd52huq zmm12, zmm2, zmm7
vpxord zmm16, zmm16, zmm16
vpmadd52huq zmm16, zmm2, zmm8
vpmadd52luq zmm3, zmm11, zmm1
vpmadd52huq zmm4, zmm11, zmm1
vpmadd52huq zmm6, zmm11, zmm5
vpmadd52luq zmm9, zmm11, zmm8
vpmadd52luq zmm10, zmm13, zmm8
vpmadd52luq zmm12, zmm2, zmm8
vpaddq zmm0, zmm3, zmm0
vpmadd52luq zmm4, zmm11, zmm5
vpmadd52luq zmm6, zmm11, zmm7
vmovdqa64 zmm3, [rcx+896]
vpmadd52huq zmm9, zmm15, zmm3
vmovdqa64 zmm8, [rcx+832]
vpmadd52huq zmm0, zmm15, zmm8
vpmadd52luq zmm4, zmm13, zmm1
vpmadd52luq zmm6, zmm15, zmm3
vpmadd52huq zmm9, zmm13, zmm5
vmovdqa64 zmm11, zmm14
vpmadd52luq zmm11, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm4, zmm0
vpmadd52huq zmm6, zmm13, zmm1
vpmadd52luq zmm9, zmm13, zmm7
vpmadd52huq zmm10, zmm11, zmm3
vpmadd52huq zmm0, zmm11, zmm8
vpmadd52luq zmm6, zmm13, zmm5
vpmadd52luq zmm9, zmm11, zmm3
vpmadd52huq zmm10, zmm2, zmm5
vmovdqa64 zmm4, zmm14
vpmadd52luq zmm4, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpmadd52luq zmm6, zmm2, zmm1
vpmadd52huq zmm9, zmm2, zmm1
vpmadd52luq zmm10, zmm2, zmm7
vpmadd52huq zmm12, zmm4, zmm3
vpaddq zmm0, zmm6, zmm0
vpmadd52luq zmm9, zmm2, zmm5
vpmadd52luq zmm10, zmm4, zmm3
vpmadd52huq zmm0, zmm4, zmm8
vmovdqa64 zmm1, zmm14
vpmadd52luq zmm1, zmm0, zmm14
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm9, zmm0
vpmadd52luq zmm12, zmm1, zmm3
vpmadd52huq zmm0, zmm1, zmm8
vpmadd52huq zmm16, zmm1, zmm3
vpsraq zmm1, zmm0, 52
vmovdqa64 zmm2, [rcx+704]
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm10, zmm1
vmovdqa64 [rdi+0], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm2
vpaddq zmm0, zmm12, zmm0
vmovdqa64 [rdi+64], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm2
vpaddq zmm1, zmm16, zmm1
vmovdqa64 [rdi+128], zmm0
vmovdqa64 [rdi+192], zmm1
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
        /// 6 products and 6 reductions in each lane.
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
                            48, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                            .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles
                            .as_ptr()],
                            r"
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+256]
vmovdqa64 zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+320]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+384]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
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
lea rdi, [r8+256]; lea rsi, [r8+0]; lea rdx, [rcx+0]; call {multiply}
vmovdqa64 zmm0, [r10+0]
vpaddq zmm0, zmm0, [rcx+448]
vmovdqa64 zmm1, [r10+64]
vmovdqa64 zmm2, [rcx+320]
vpaddq zmm1, zmm1, zmm2
vpaddq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [r10+192]
vpaddq zmm3, zmm3, [rcx+512]
vpsubq zmm0, zmm0, [r11+0]
vpsubq zmm1, zmm1, [r11+64]
vpsubq zmm2, zmm2, [r11+128]
vpsubq zmm3, zmm3, [r11+192]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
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
lea rdi, [r8+768]; lea rsi, [r13+512]; lea rdx, [r8+512]; call {multiply}
vmovdqa64 zmm0, [rcx+256]
vpsubq zmm0, zmm0, [r8+256]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm2, zmm1, [r8+320]
vpsubq zmm1, zmm1, [r8+384]
vmovdqa64 zmm3, [rcx+384]
vpsubq zmm3, zmm3, [r8+448]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1024], zmm0
vpaddq zmm0, zmm2, zmm4
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1088], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rsi, [r8+1024]; lea rdx, [rcx+576]; call {multiply}
vmovdqa64 zmm0, [rcx+256]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm2, zmm1, [r10+64]
vpsubq zmm1, zmm1, [r10+128]
vmovdqa64 zmm3, [rcx+384]
vpsubq zmm3, zmm3, [r10+192]
vpaddq zmm0, zmm0, [r8+1280]
vpaddq zmm2, zmm2, [r8+1344]
vpaddq zmm1, zmm1, [r8+1408]
vpaddq zmm3, zmm3, [r8+1472]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm2, zmm2, [r9+64]
vpaddq zmm1, zmm1, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+1536], zmm0
vpaddq zmm0, zmm2, zmm4
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+1600], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1664], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+1728], zmm0
lea rdi, [r8+1792]; lea rsi, [r13+0]; lea rdx, [r8+1536]; call {multiply}
vmovdqa64 zmm0, [rcx+448]
vpsubq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [rcx+320]
vpsubq zmm2, zmm1, [r10+64]
vpsubq zmm1, zmm1, [r10+128]
vmovdqa64 zmm3, [rcx+512]
vpsubq zmm3, zmm3, [r10+192]
vpsubq zmm0, zmm0, [r8+1280]
vpsubq zmm2, zmm2, [r8+1344]
vpsubq zmm1, zmm1, [r8+1408]
vpsubq zmm3, zmm3, [r8+1472]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm2, zmm2, [r9+64]
vpaddq zmm1, zmm1, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+2048], zmm0
vpaddq zmm0, zmm2, zmm4
vpsraq zmm2, zmm0, 52
vmovdqa64 [r8+2112], zmm0
vpaddq zmm0, zmm1, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2176], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+2240], zmm0
lea rdi, [r8+2304]; lea rsi, [r13+1024]; lea rdx, [r8+2048]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [r10+0]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [r10+64]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [r10+128]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [r10+192]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm0, zmm0, [r9+0]
vpaddq zmm1, zmm1, [r9+64]
vpaddq zmm2, zmm2, [r9+128]
vpaddq zmm3, zmm3, [r9+192]
vpsraq zmm4, zmm0, 52
vmovdqa64 [r8+2560], zmm0
vpaddq zmm0, zmm1, zmm4
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2624], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2688], zmm0
vpaddq zmm0, zmm3, zmm1
vmovdqa64 [r8+2752], zmm0
lea rdi, [r8+2816]; lea rsi, [r8+2560]; lea rdx, [rcx+576]; call {multiply}
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+1920]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+1984]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+768]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+832]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+896]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r12+0], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r12+64], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r12+128], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r12+192], zmm0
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
    static POOL: [Vector; 28] = [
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
        Vector([0x3d80000000000000; 4]),
        Vector([0x4330008000800000; 4]),
        Vector([0xbc20000800000000; 4]),
        Vector([0x4337ffffff800000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0xbea0000800000000; 4]),
        Vector([0xc110000800000000; 4]),
        Vector([0xc100000800000000; 4]),
        Vector([0xc260000000000000; 4]),
        Vector([0x3cc8008000000000; 4]),
        Vector([0xf710008000000000; 4]),
        Vector([0x0000008000000000; 4]),
        Vector([0xba47ff7fff800000; 4]),
        Vector([0x3d70000000000000; 4]),
        Vector([0xc25b3554dc564000; 4]),
        Vector([0xc21980ebc5940000; 4]),
        Vector([0xc24df98b4aa58000; 4]),
        Vector([0x4242aef3d0340000; 4]),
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
vpaddq ymm2, ymm0, [rsi+160]
vpsrlq ymm7, ymm2, 40
vpand ymm2, ymm2, ymm3
vpor ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm6
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+32], ymm2
vpaddq ymm0, ymm0, [rsi+192]
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+64], ymm0
vmulpd ymm0, ymm0, [rcx+384]
vmovapd ymm3, [rcx+416]
vpaddq ymm3, ymm3, [rsi+224]
vpaddq ymm2, ymm3, ymm2
vsubpd ymm2, ymm2, [rcx+448]
vmovapd [rdx+96], ymm2
vfmadd231pd ymm1, ymm2, [rcx+480]
vaddpd ymm0, ymm1, ymm0
vroundpd ymm0, ymm0, 8
vmovapd [rdx+128], ymm0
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
vmovapd ymm1, [rcx+0]
vfmadd231pd ymm1, ymm0, [rcx+512]
vmovapd ymm2, [rcx+32]
vsubpd ymm2, ymm2, ymm1
vfmadd231pd ymm2, ymm0, [rcx+512]
vmovapd ymm0, [rdx+32]
vmovapd ymm3, [rcx+512]
vmovapd ymm4, [rcx+0]
vfmadd231pd ymm4, ymm0, ymm3
vmovapd ymm5, [rcx+32]
vsubpd ymm5, ymm5, ymm4
vfmadd231pd ymm5, ymm0, ymm3
vmovapd ymm0, [rdx+64]
vmovapd ymm3, [rcx+0]
vfmadd231pd ymm3, ymm0, [rcx+512]
vmovapd ymm6, [rcx+32]
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm0, [rcx+512]
vmovapd ymm0, [rdx+96]
vmovapd ymm7, [rcx+512]
vmovapd ymm8, [rcx+0]
vfmadd231pd ymm8, ymm0, ymm7
vmovapd ymm9, [rcx+32]
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm0, ymm7
vmovapd ymm0, [rdx+128]
vmovapd ymm7, [rcx+544]
vfmadd213pd ymm7, ymm0, ymm1
vsubpd ymm1, ymm1, ymm7
vfmadd231pd ymm1, ymm0, [rcx+544]
vmovapd ymm10, [rcx+576]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm0, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm0, ymm10
vaddpd ymm0, ymm1, ymm2
vaddpd ymm1, ymm8, ymm9
vmovapd ymm2, [rcx+608]
vpaddq ymm2, ymm2, [rsi+0]
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vsubpd ymm0, ymm0, [rcx+288]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+640]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm5, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+640]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm6
vpsrlq ymm2, ymm0, 40
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm5
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+672]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+224]
vpsllq ymm4, ymm11, 40
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, [rcx+704]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+448]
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
vmovapd ymm1, [rcx+736]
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

    /// Several transforms side by side.
    mod across {
        use super::super::parameters;
        use super::{POOL, Vector, multiply, estimate, fold, carry, rt};
        type Form = rt::Across<super::Form>;
        type Element = rt::Bundle<rt::backend::Avx2, 4>;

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
                    70, ["r9" = a.as_mut_ptr(), "r10" = b.as_mut_ptr(), "r11" = c
                    .as_mut_ptr(), "r12" = d.as_mut_ptr(), "r13" = twiddles.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm1, ymm0, [r12+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [rcx+rax+768]
vmovapd [r8+rax+128], ymm1
vmovapd ymm1, [r10+rax+0]
vaddpd ymm1, ymm1, [r9+rax+0]
vaddpd ymm0, ymm0, [r12+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+128]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+256]; lea rdx, [r13+128]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm0, ymm0, [r8+rax+384]
vmovapd [r8+rax+896], ymm0
vmovapd ymm0, [r10+rax+0]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r12+rax+0]
vaddpd ymm1, ymm1, [r11+rax+0]
vaddpd ymm0, ymm0, ymm1
vaddpd ymm0, ymm0, [rcx+448]
vpsubq ymm0, ymm0, [rcx+448]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 128; jne 2b
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+384]
vmovapd [r8+rax+896], ymm1
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 256; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1408]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1600]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+896]; lea rdx, [r8+1408]; call {fold}
lea rdi, [r8+128]; lea rsi, [r8+640]; lea rdx, [r8+1600]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1152]; lea rdx, [r8+1792]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vsubpd ymm0, ymm0, [r10+rax+0]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1984], ymm1
vsubpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+2112], ymm0
add eax, 32; cmp eax, 128; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+1984]; lea rdx, [r13+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r8+2112]; lea rdx, [r13+256]; call {multiply}
// 2 to reduce
lea rsi, [r8+384]; lea rdx, [r8+1408]; call {estimate}
lea rsi, [r8+640]; lea rdx, [r8+1600]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+384]; lea rdx, [r8+1408]; call {fold}
lea rdi, [r8+1984]; lea rsi, [r8+640]; lea rdx, [r8+1600]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+128]
vmovapd [r11+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1984]
vmovapd [r12+rax+0], ymm0
add eax, 32; cmp eax, 128; jne 2b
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
        rt::backend::SideBySide<rt::backend::Ifma, 2>,
        super::parameters::FpParams,
        8,
        32,
    >;

    impl rt::ResidueParams<8, 32> for super::parameters::FpParams {
        const WIDTH: u32 = 48;
        const GREATEST_MULTIPLE: u32 = 56;
        const MODULI: [u64; 32] = [
            0x0000ffffffffffbf, 0x0000ffffffffffa3, 0x0000ffffffffff43,
            0x0000fffffffffeff, 0x0000fffffffffeb7, 0x0000fffffffffdff,
            0x0000fffffffffddb, 0x0000fffffffffd63, 0x0000fffffffffce3,
            0x0000fffffffffc4f, 0x0000fffffffffb8f, 0, 0, 0, 0, 0, 0x0000ffffffffffa7,
            0x0000ffffffffff5b, 0x0000ffffffffff17, 0x0000fffffffffec3,
            0x0000fffffffffe8f, 0x0000fffffffffdf3, 0x0000fffffffffdc7,
            0x0000fffffffffd03, 0x0000fffffffffcc7, 0x0000fffffffffbe7,
            0x0000fffffffffb5f, 0, 0, 0, 0, 0,
        ];
        const UNIT: [u64; 32] = [
            0x00004f457ddca448, 0x0000178cf5f595a1, 0x00009a3f07f98940,
            0x0000cf19bd633db1, 0x000069c593c83763, 0x0000f94e97639897,
            0x00000dac5d25e8d4, 0x00002c32369d6f15, 0x00004ca3bd76b938,
            0x00007cb1dde51bfd, 0x0000f8672fb867fa, 0, 0, 0, 0, 0, 0x0000e2734c7f933e,
            0x0000a7ad732f782f, 0x00005e1a9ad9ed3b, 0x000069f3d8ab3889,
            0x000045d4e27a43bb, 0x0000d1a99e572229, 0x0000a837750d9ce1,
            0x00008e6e604ab86b, 0x0000722f6f6e480a, 0x00007b061dfba94b,
            0x00007302092d01b0, 0, 0, 0, 0, 0,
        ];
        const RADIX: [u64; 8] = [
            0x81b622a6f6936617, 0xadb9653a6a21f7e2, 0x4f3337fc22fd80c4,
            0xc38e957f9535baff, 0x8f75f7a1d843b774, 0xf980603c0713bd34,
            0x3215ec991d8d613f, 0x135cc516f9b804ab,
        ];
        const WORD_WEIGHTS: &'static [[u64; 8]] = &[
            [
                0x00000cb4c509704c, 0x00000765841db366, 0x00008b8a8d601246,
                0x0000e564acc4f96d, 0x0000de036376e24f, 0x0000412f845f15dc,
                0x00009c24910fd110, 0x0000d5041f20f748,
            ],
            [
                0x00003fc148225ffa, 0x0000347ce63bf8fb, 0x0000a3c97a1c4f83,
                0x00005c48f83491cd, 0x00002b1903a6dd3a, 0x0000539e63c20ffe,
                0x00003d7fda4f1222, 0x00004eb99e77c46a,
            ],
            [
                0x0000cb3d9d92ba95, 0x000055542ec83849, 0x000089d1bc675f0e,
                0x000018517874a278, 0x0000ee1bffd93f51, 0x0000e3644095a03f,
                0x0000ae77ca741f37, 0x000077bb6ab368b0,
            ],
            [
                0x0000389c37c6acf4, 0x0000fe73da01a7d3, 0x0000dbaa7b44bf4d,
                0x0000c004e9afab25, 0x0000995b91aab2ee, 0x00003c5e3b7ce1ed,
                0x0000b85f0bc43399, 0x0000cff88669816a,
            ],
            [
                0x0000b48971f5e35a, 0x0000750258d7f57b, 0x00002d8b3c546524,
                0x00008876467cb370, 0x000096437c526000, 0x0000c5de582deb0a,
                0x0000530456a80f77, 0x00005dfc690beceb,
            ],
            [
                0x0000adf188c32145, 0x00000f0865c39703, 0x0000ecf1d960c5d3,
                0x00009af0234f18a4, 0x0000c182ced0e736, 0x000070a25c480720,
                0x0000ec580b6c695a, 0x0000e442d26c786e,
            ],
            [
                0x0000f566f59db684, 0x0000bb3cd1afae7c, 0x0000adc48d07b6c1,
                0x0000718e0b0e14ca, 0x0000b5349f6f89b1, 0x0000ea3589f2ee5d,
                0x0000d5fd62929210, 0x0000645714745e74,
            ],
            [
                0x0000fb9f3b936c2f, 0x0000b0486d360166, 0x000066265b6ecd51,
                0x0000f091464806cc, 0x0000aa402e008b94, 0x000037714c72c5d8,
                0x0000c7f080196b44, 0x0000c272a6232c46,
            ],
            [
                0x000038ad1100cf61, 0x0000ef87c6526839, 0x00006e978b1c2564,
                0x000016a4983e341c, 0x0000f9a916a39959, 0x00007b5dddebe41f,
                0x0000e769e03edeaf, 0x000023c409ce1303,
            ],
            [
                0x000009f0d85f039d, 0x0000b6bcde0245ae, 0x0000866cf1608c7f,
                0x0000056dc88e47f7, 0x00005537f0c0d9f1, 0x0000b7e90bdb77cf,
                0x0000c52f0d2bee04, 0x00009f341bafc7ff,
            ],
            [
                0x0000c6c398123e64, 0x000069166afa5256, 0x000021cfc8ed8001,
                0x000066d81f69c7ab, 0x000084d7bb31e533, 0x000068a533fa8ac6,
                0x0000dbca69a4338b, 0x00003259dbf7498f,
            ],
            [
                0x0000c0cb57f6b078, 0x000094c371055389, 0x00004ada1c9bf322,
                0x0000f2378fde065b, 0x0000043052e98929, 0x0000d330afc29aec,
                0x00001aa7f5928565, 0x00005ff06355c6c4,
            ],
            [
                0x0000f41f0c9a88d6, 0x00001f9a9757b9ef, 0x00008b8ae42bff0f,
                0x0000105b9ea305b9, 0x00003f12b7089f61, 0x0000f88ed3b8acab,
                0x00007607b1788d06, 0x000062b315e637e9,
            ],
            [
                0x000064ca3168c067, 0x0000f857713d2176, 0x000010a4421ee786,
                0x00002e20c6bf2180, 0x0000e3f5a3b633f4, 0x000000d605ea8ee2,
                0x0000627c0c634ac3, 0x0000465f5d10443f,
            ],
            [
                0x00001b2a23bcf10c, 0x000040f6a5830ff6, 0x0000f34b273a7042,
                0x0000935e76c74693, 0x000014c345fe8355, 0x0000ac28c0171ed9,
                0x0000dca23aaf86e1, 0x0000ab5b56eb7bda,
            ],
            [
                0x0000dc21610f8555, 0x0000e760f8dfb45c, 0x0000ba74d9557f66,
                0x0000443e256a3f1d, 0x0000ee258695e0e3, 0x0000fe0b15fc23b6,
                0x0000b0718926455a, 0x0000b02b65509246,
            ],
            [
                0x0000cef3afc5a45c, 0x00007855770cdcb3, 0x00002562952da881,
                0x0000eea32dc8072f, 0x0000e33aa7066454, 0x0000881f7bec86a8,
                0x000024126306315d, 0x000013b3d36e1831,
            ],
            [
                0x0000aae355bd94ce, 0x000092630a169d41, 0x00006c4658a73759,
                0x00000bac1bb73243, 0x00009a2ef094d981, 0x0000bada696b5cb4,
                0x00004fa4a72b98d4, 0x00008fe838a808ff,
            ],
            [
                0x00009521977be1ab, 0x0000ad368fb632dd, 0x0000737c092c4cdf,
                0x00006965bda4a80b, 0x0000b50dd60d35eb, 0x0000a5807006e8f8,
                0x0000c4abf2feb796, 0x00002331777c5d81,
            ],
            [
                0x0000b93a1b5f42e9, 0x00003606248e60b2, 0x0000ced7ceb31f33,
                0x00001f47ef86b2f1, 0x0000e917ef8782c2, 0x0000ebbdd7fdab92,
                0x0000108779ce1aa5, 0x0000893489670a9f,
            ],
            [
                0x00008d2c3be289ef, 0x0000635076bdf459, 0x00009064c441bdc6,
                0x0000316c18d182a8, 0x0000b283a03ea689, 0x0000a0c41cc5a9e3,
                0x0000e5ffae8e7df1, 0x000045f126652d62,
            ],
            [
                0x0000b03d9b0316c9, 0x0000895b38adaf6a, 0x00005c0478c45be1,
                0x000004f500242c93, 0x0000a772bea99335, 0x00008f006c3500a4,
                0x0000e163ef345974, 0x00004164ef576556,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x0000b5d71cda1099, 0x000017ab7ba55415, 0x0000dad0000b2c21,
            0x0000ea5fea38e12b, 0x00002d6b24e19f3b, 0x0000598aa951619b,
            0x00009f107c1e9369, 0x0000ba9d0595e9e5, 0x00004f00bd1ae1e3,
            0x0000604739c7ebaa, 0x00001378e313bbd9,
        ];
        const COFACTORS: &'static [[u64; 8]] = &[
            [
                0x952da70d6246a5a5, 0x7f74a382ed078f67, 0x95201f43f58b72c7,
                0x2566b0bbebda52c9, 0x85ba2003d900e437, 0xe3c53258ea474696,
                0x05147d0236b7c381, 0x4ff0cb5a0e56e9ab,
            ],
            [
                0xe2a9a8d313507b25, 0x338f176312c1576e, 0x5cde5df89b3f50e5,
                0xe6a2999537ac64c7, 0x98b27535b12a420b, 0xc5b46c172cec051c,
                0x940da668b916b69a, 0x183160a2a810774f,
            ],
            [
                0x22c241fcbc42c86b, 0xd86a3ef2846ed01b, 0xee5d888d19c07c36,
                0x76a1dc131041f638, 0x48b72811f849efe2, 0x4dc3a36b1ea66dab,
                0x47ad0ace7af1a9fc, 0x8473ef78c04e1b0c,
            ],
            [
                0x9ce3c20a37e29ca7, 0xc1821e15f46665a7, 0xc9c5decc989854d6,
                0x50a290c86ffdfcf1, 0x1f6c677ce7022633, 0x2ca2b9765239e1e6,
                0x9f043d6184b77565, 0x5c9f07017fefc927,
            ],
            [
                0x53f80892b992e0d2, 0xd65094cfb31dd63a, 0x8c7371feed64f71a,
                0xc7a82a3bb7a24553, 0x63862f4169eef45f, 0x197b3032143b87fb,
                0xa20e9548266c67ac, 0x5f9a1b8063d44428,
            ],
            [
                0x1b2338792f1ed43b, 0x8516a6f419667413, 0x5ba181f0d0d017fa,
                0x7ca8ab5f8c0cac8e, 0x23ae59c6b3c06b70, 0xace6e92a8a13ddba,
                0x382f0b4ced7cc0d9, 0x0ea6a15f51c88148,
            ],
            [
                0x00846ec9b4071509, 0xd816c2356e8ab066, 0xa9e7393f9c0fbdf2,
                0x42184ab9d3dbbbeb, 0x07b91cc26b02d7db, 0x6125a7ffa2159fa4,
                0xb3b6376e632c6321, 0x29d27d263dfadd4f,
            ],
            [
                0xff208aaa12fe2eea, 0x774110390b23dddc, 0x19064b4a35345e23,
                0x03c7232e02344cba, 0xf593fb9c4697e322, 0xdcb03819e7db8b8d,
                0x5fd08efe5635ed37, 0x43696b52b45feb7f,
            ],
            [
                0x748cb2422b5ebc3e, 0xbe8877f1921f4c42, 0xb5021a7a659cbd83,
                0xa38e2638b1582d62, 0x98ed27445a0c3ec2, 0x109fec86dc957078,
                0xdc15c2fdcb082a3e, 0x279534174c662d44,
            ],
            [
                0x4cf957c99d3d8c39, 0xeac5257c41fb34a1, 0xb95d61b4edfda02c,
                0x4a1ae5df436b29f4, 0x6746d23728ed8749, 0xe21a181dd75ae4ac,
                0xd9c530c74f09ab51, 0x4c475840c7939cdc,
            ],
            [
                0x7e4a362b75d12a83, 0xdc0e00c907509c20, 0x47afe4319ee1e0f4,
                0x3c3113d5d9d02379, 0xf8b87d1fb4aec0f0, 0x89052098e969c27c,
                0xdf844d73e310a34a, 0x06d6be244269a23a,
            ],
            [
                0x3f9eee664e7dc3b7, 0x115ed974d849ad3f, 0xa82fc8915864f100,
                0x9e6aefc02b27184c, 0xb9f1e79b1bb99860, 0x62206985a60194bb,
                0xe171e732b77c0a10, 0x5e50e29ba34a40f5,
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
    static POOL: [Vector; 200] = [
        Vector([
            0x4001e03f03dffe8b, 0x400130b02bf3c253, 0x4001756b012b7f44,
            0x4001e00fefcfae2f, 0x40015527aec1323b, 0x4001f1feffff7c3b,
            0x4001e75f97031751, 0x4001f340aac751ad,
        ]),
        Vector([
            0x400161ddf3040e40, 0x40018aaeff5913fb, 0x400144a869298696, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001fc0fc0fc0fc1, 0x000cf4fd3f4fd3f5, 0x0008a94fea53fa95,
            0x0001ff00ff00ff01, 0x000aad850ec8c0f9, 0x0000e00ff803fe01,
            0x00018a06873a49ad, 0x0000cbf5491693b5,
        ]),
        Vector([
            0x0009e220c34ad735, 0x0007550ffbaa6551, 0x000bb5795ba33c91, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffbf, 0x0000ffffffffffa3, 0x0000ffffffffff43,
            0x0000fffffffffeff, 0x0000fffffffffeb7, 0x0000fffffffffdff,
            0x0000fffffffffddb, 0x0000fffffffffd63,
        ]),
        Vector([
            0x0000fffffffffce3, 0x0000fffffffffc4f, 0x0000fffffffffb8f, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0000ffffffffffff; 8]),
        Vector([
            0x0000ffffffffffff, 0x0000ffffffffffff, 0x0000ffffffffffff, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000041, 0x000000000000005d, 0x00000000000000bd,
            0x0000000000000101, 0x0000000000000149, 0x0000000000000201,
            0x0000000000000225, 0x000000000000029d,
        ]),
        Vector([
            0x000000000000031d, 0x00000000000003b1, 0x0000000000000471, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x400130a67765f069, 0x4001383c23e292f1, 0x400108abd1688254,
            0x40014a9d0a692e1c, 0x40014601efa41bfc, 0x4001c98c7e319b57,
            0x4001430b18892a5d, 0x4001c882a4a81fae,
        ]),
        Vector([
            0x400161cefadf6212, 0x4001e87c70708502, 0x400105c22179522f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000820ad1f1022a, 0x0000c16105785c71, 0x000006a6026c035e,
            0x00002f18b08f29db, 0x0000f2b74a832c43, 0x0000ff5ab737f80c,
            0x0000c8d4a789df3c, 0x00009e01bbe8ab45,
        ]),
        Vector([
            0x0000e2fd35b2e07a, 0x000033981706a726, 0x0000b75fc1458125, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000f3bf1459f1a0, 0x0000c5788798f259, 0x00006e60cfb4d07a,
            0x000014fbc6a10f3e, 0x000059409c464804, 0x0000ba925f89d24a,
            0x0000a777c073ddb3, 0x0000af41ce67b248,
        ]),
        Vector([
            0x0000d6b029c38335, 0x0000d8fcf235f79d, 0x0000b58307de42ef, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000f545154b46c9, 0x0000af9669352706, 0x000030a866569869,
            0x0000a4b89b99da0e, 0x0000de2fde8de569, 0x0000390556437d8d,
            0x00007e3d141a9264, 0x000021ccc623a752,
        ]),
        Vector([
            0x0000615ba8d28a68, 0x0000d4a21cba350d, 0x0000a5144965cea0, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00007fb54fb8ff7e, 0x0000eb05d8a9b0a9, 0x0000d175ef0be785,
            0x0000c5ce18bfafcb, 0x0000dbf1811ae853, 0x0000ba1d9dd2b36a,
            0x00007f7ee7412f3e, 0x00000a1a94103d0a,
        ]),
        Vector([
            0x0000214b972ca6bf, 0x0000a4f3436559b1, 0x00007c35c5f2c9c2, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000026321e34b2ea, 0x00001373ab7e69a1, 0x0000745d7bc2f9a7,
            0x000022f984418c15, 0x000067d7697e8d64, 0x0000aae493e168ee,
            0x0000728b5fd4bddc, 0x0000f6a27d8ab06a,
        ]),
        Vector([
            0x000021ffda89d7c7, 0x000068a530891717, 0x000099cc3d7a0ca0, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000046274103fb35, 0x0000ad45133a2027, 0x0000373067da683d,
            0x0000f368e30134ee, 0x000055bbd6315fd8, 0x0000c36a909e3639,
            0x0000f0861c27151c, 0x0000d7508440c748,
        ]),
        Vector([
            0x0000fe7662f05651, 0x0000de6ab3571c21, 0x0000790b1336cbb6, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00005b604948ada2, 0x00001506996cad7b, 0x0000b900c3b7cd4c,
            0x00008704bfc7a43b, 0x0000de2fde8de569, 0x00001e4ab7b0e3dd,
            0x0000a17782070c5a, 0x0000fb3344f63dd4,
        ]),
        Vector([
            0x0000fe430bab8363, 0x000002e92abfb355, 0x0000763c00fb1b0a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00008b642fcf2f62, 0x0000085c7eea266e, 0x000080f60d28948c,
            0x00004fbcdeb0c74e, 0x0000477ce0de0ecd, 0x0000d048e16282fb,
            0x0000b9e4b39b0123, 0x0000cacca4d5ebec,
        ]),
        Vector([
            0x000003133a1f4cec, 0x00005a7c5bf6486c, 0x0000a3d9c3418bae, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000008bf48338f41, 0x0000f2d9e214a9a3, 0x0000fc88993b679a,
            0x0000f8b9c317f4e4, 0x00004f1686453f11, 0x00003760f21722be,
            0x000027bb2181a022, 0x00006065ee81c9be,
        ]),
        Vector([
            0x0000eede0551995b, 0x00001e28079cdd55, 0x0000ded67b02882b, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00006ccd7421ea41, 0x00009f00b0878aa9, 0x00005d5a44765529,
            0x00003195e38bd9ad, 0x0000ea910a73a699, 0x00009f2eee3066b8,
            0x0000e7e8663c4840, 0x000060a3ec5ab2fc,
        ]),
        Vector([
            0x00006267013db450, 0x0000ad1528a16d9a, 0x0000ad143099bc5a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00002803a91da7f4, 0x00008913842d8eda, 0x000054da5a2b5bf4,
            0x00004f2f5bd8ff2c, 0x00006fecc7d6bd4f, 0x000003d4e9bcd3e3,
            0x0000b9f7969b48c9, 0x0000580d40d10bcd,
        ]),
        Vector([
            0x0000fe7662f05651, 0x00003372a16fc031, 0x00006164f300bba5, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000f8fd1fa3f47e9, 0x00002cfe72cfe72d, 0x000c9aeb1fdcd759,
            0x000748ae6f71de15, 0x0005e654a3ba9f91, 0x000132b65e991cc5,
            0x0002f7e6ce0f4c09, 0x000dffaa54ffaa55,
        ]),
        Vector([
            0x000c08ffb08ffb09, 0x000af9a7a8251829, 0x000e8e5dc236df61, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffa7, 0x0000ffffffffff5b, 0x0000ffffffffff17,
            0x0000fffffffffec3, 0x0000fffffffffe8f, 0x0000fffffffffdf3,
            0x0000fffffffffdc7, 0x0000fffffffffd03,
        ]),
        Vector([
            0x0000fffffffffcc7, 0x0000fffffffffbe7, 0x0000fffffffffb5f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000059, 0x00000000000000a5, 0x00000000000000e9,
            0x000000000000013d, 0x0000000000000171, 0x000000000000020d,
            0x0000000000000239, 0x00000000000002fd,
        ]),
        Vector([
            0x0000000000000339, 0x0000000000000419, 0x00000000000004a1, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000c1f69624755d, 0x000089920a48cf19, 0x000002eed8e60325,
            0x0000231b47d671d8, 0x000048e6e2990cce, 0x0000f75478cbc690,
            0x000043b21c786d52, 0x00001a12efe0c235,
        ]),
        Vector([
            0x0000480f11867053, 0x0000400885f668c2, 0x0000cecf7c444694, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0009800000000000; 8]),
        Vector([
            0x000018dc283dc430, 0x000050dd735af9b8, 0x0000f14f40408f76,
            0x00001a42ad0e21f8, 0x000052f525855146, 0x00001b2b2d8cc250,
            0x00000d5e45b2128a, 0x00004cefba445f92,
        ]),
        Vector([
            0x0000dac7a649e078, 0x0000dcad9c4e59cf, 0x00006252481f9042, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000769b3cdb9f9d, 0x0000a62c96092ac6, 0x000042ca36625876,
            0x000072bc89ed48e6, 0x000034b7ebfb4b93, 0x0000532002883009,
            0x0000200398d2a613, 0x00001b95e8a404f4,
        ]),
        Vector([
            0x0000b109c8de1b13, 0x00002aa1a4f8c936, 0x000019f178f4bc88, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00006a29b11bbf4b, 0x0000c7cbd0188a83, 0x0000b01134efd2c2,
            0x0000482d449d1137, 0x0000309b2232b388, 0x00003d4245fef636,
            0x0000d5db39544446, 0x00001f866176111d,
        ]),
        Vector([
            0x0000dd056046a447, 0x000089630d6e0147, 0x000055612d854e82, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000063e434982af8, 0x000023209df0a934, 0x0000537a15cd8f23,
            0x0000b67881d86caf, 0x00007b26ee6a612e, 0x000016339c017ad7,
            0x0000846fe27723df, 0x0000560b01767afb,
        ]),
        Vector([
            0x000042b34879c7ce, 0x000065ddf74bd3b4, 0x0000fbc950f022d3, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000962c5404e02f, 0x0000c72d05bf9ba2, 0x000008294e150539,
            0x0000d89bfc6acc0b, 0x00000e411ee015ca, 0x0000de38061e73eb,
            0x0000777f23e383ff, 0x000094be681dc9d6,
        ]),
        Vector([
            0x0000fbd9d015ba0a, 0x000059bae4bb9003, 0x000040d59d15be0e, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000076e9621309ae, 0x0000e44de6fe7882, 0x0000727c2874bcdc,
            0x0000012d9e276d3c, 0x00006594ab54e0e8, 0x00006aa0496d830e,
            0x0000ffc672d59861, 0x00009f7351c1ec0d,
        ]),
        Vector([
            0x00006c2d07a18d99, 0x0000d56616c43cf6, 0x0000e5dad67b4856, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000031f21a4c157c, 0x0000d44b959e6d77, 0x0000473bfc90b170,
            0x0000b6c867bd4f66, 0x0000ad0ada7aad71, 0x0000324b5dfad10f,
            0x0000cc87bd005150, 0x0000be3b3859601f,
        ]),
        Vector([
            0x0000490da60ddb5b, 0x0000324f53816098, 0x00007bb8442bd17a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000c7cd08b1a8e8, 0x0000b66034a58d7e, 0x0000128ce8669196,
            0x0000fd5cd8e92e32, 0x00006d582d1b9a1e, 0x0000eebb6a37bae6,
            0x00001c6b6217bb99, 0x00006f2cfaa2e362,
        ]),
        Vector([
            0x0000e8813f22be69, 0x0000b8bc758b67ea, 0x0000965e2b87b9a2, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000008de8801f353, 0x0000c9003054d5c8, 0x00006c92ef750ad5,
            0x000060cbd406a29d, 0x00002a709b439e74, 0x0000e834e97bc7e1,
            0x0000e9b83681def5, 0x0000e1f44b77ecc8,
        ]),
        Vector([
            0x00001ada00fcd9b0, 0x0000151ab0511f90, 0x00008be66efa71b5, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000773d90975c15, 0x0000195e676abb70, 0x00001f79c2f289f0,
            0x0000a518a4fcffe2, 0x0000e458f37e38f5, 0x0000df0bb1f02b10,
            0x000026e6b5a3da09, 0x000039ba8561bd2f,
        ]),
        Vector([
            0x0000ca1838ffa3fd, 0x0000c043aab61389, 0x00007ba55aec53c9, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000831fda90f62e, 0x0000cad87d23f740, 0x0000d35826528f68,
            0x00001668c2a3a964, 0x000044b792e4c79b, 0x00006679b82b1869,
            0x000021d1deaf7c4d, 0x000020e5c57687c1,
        ]),
        Vector([
            0x0000d679813f8ea6, 0x00000a8d58288fc8, 0x00000d59d15bf2a4, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ab5c3a359abd, 0x00004375cd6be73d, 0x000042f519384f7e,
            0x00003bc191465bd1, 0x0000c5d32cfc9495, 0x0000ff8371222cac,
            0x000005653bf98370, 0x00004f2202ea4d7e,
        ]),
        Vector([
            0x00001027e4582769, 0x0000e482a606ecb9, 0x000080d7413d87a2, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001f98b12a6bea0, 0x000ef25f2ac628f3, 0x0000e71783b02393,
            0x000bc79afe2c41d7, 0x000b9f87bdf245d1, 0x000c6e4eb8ec875f,
            0x0007c3e9281c5bf3, 0x000dd65138bed97a,
        ]),
        Vector([
            0x000a9190bd4d2330, 0x00071c216ed0bc13, 0x000085c7ceb4134c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00003ea68407ba60, 0x0000c8a96e479b61, 0x0000ab9924af9f35,
            0x0000d513433278c5, 0x00000d5735c95dbf, 0x0000c88ec2ee622d,
            0x00008ec5d8f7a0e5, 0x00008f496db01e6e,
        ]),
        Vector([
            0x0000e48df2699a50, 0x0000bb00eaad5625, 0x0000be1c3072ad34, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff7e, 0x0001ffffffffff46, 0x0001fffffffffe86,
            0x0001fffffffffdfe, 0x0001fffffffffd6e, 0x0001fffffffffbfe,
            0x0001fffffffffbb6, 0x0001fffffffffac6,
        ]),
        Vector([
            0x0001fffffffff9c6, 0x0001fffffffff89e, 0x0001fffffffff71e, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff4e, 0x0001fffffffffeb6, 0x0001fffffffffe2e,
            0x0001fffffffffd86, 0x0001fffffffffd1e, 0x0001fffffffffbe6,
            0x0001fffffffffb8e, 0x0001fffffffffa06,
        ]),
        Vector([
            0x0001fffffffff98e, 0x0001fffffffff7ce, 0x0001fffffffff6be, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffffe7a, 0x0005fffffffffdd2, 0x0005fffffffffb92,
            0x0005fffffffff9fa, 0x0005fffffffff84a, 0x0005fffffffff3fa,
            0x0005fffffffff322, 0x0005fffffffff052,
        ]),
        Vector([
            0x0005ffffffffed52, 0x0005ffffffffe9da, 0x0005ffffffffe55a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0005fffffffffdea, 0x0005fffffffffc22, 0x0005fffffffffa8a,
            0x0005fffffffff892, 0x0005fffffffff75a, 0x0005fffffffff3b2,
            0x0005fffffffff2aa, 0x0005ffffffffee12,
        ]),
        Vector([
            0x0005ffffffffecaa, 0x0005ffffffffe76a, 0x0005ffffffffe43a, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffcf4, 0x000bfffffffffba4, 0x000bfffffffff724,
            0x000bfffffffff3f4, 0x000bfffffffff094, 0x000bffffffffe7f4,
            0x000bffffffffe644, 0x000bffffffffe0a4,
        ]),
        Vector([
            0x000bffffffffdaa4, 0x000bffffffffd3b4, 0x000bffffffffcab4, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000bfffffffffbd4, 0x000bfffffffff844, 0x000bfffffffff514,
            0x000bfffffffff124, 0x000bffffffffeeb4, 0x000bffffffffe764,
            0x000bffffffffe554, 0x000bffffffffdc24,
        ]),
        Vector([
            0x000bffffffffd954, 0x000bffffffffced4, 0x000bffffffffc874, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000031c4b16b289e, 0x00002ac13a71c561, 0x000079c2e5ebcce4,
            0x0000d4bef78921e5, 0x0000a7f4973314be, 0x0000c5977cbbfaa3,
            0x00002a46436b6e86, 0x000025f75d6ae277,
        ]),
        Vector([
            0x0000bc952ff804e9, 0x00005c1012f58b8c, 0x0000a0202478094c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000093aed3e8803f, 0x00006c1c9bc6e930, 0x0000332798f820e9,
            0x00006b1678265fa2, 0x0000414ef82c7d6a, 0x00009a0615e2ca18,
            0x00003f5b46f6ea05, 0x0000a782e59482b6,
        ]),
        Vector([
            0x0000998791fccc91, 0x0000c262b4264044, 0x0000b5b5094f693d, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ce3b4e94d721, 0x0000d53ec58e3a42, 0x0000863d1a14325f,
            0x00002b410876dd1a, 0x0000580b68cce9f9, 0x00003a688344035c,
            0x0000d5b9bc948f55, 0x0000da08a2951aec,
        ]),
        Vector([
            0x0000436ad007f7fa, 0x0000a3efed0a70c3, 0x00005fdfdb87f243, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00006c512c177f68, 0x000093e36439162b, 0x0000ccd86707de2e,
            0x000094e987d99f21, 0x0000beb107d38125, 0x000065f9ea1d33db,
            0x0000c0a4b90913c2, 0x0000587d1a6b7a4d,
        ]),
        Vector([
            0x000066786e033036, 0x00003d9d4bd9bba3, 0x00004a4af6b09222, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00004f457ddca448, 0x0000178cf5f595a1, 0x00009a3f07f98940,
            0x0000cf19bd633db1, 0x000069c593c83763, 0x0000f94e97639897,
            0x00000dac5d25e8d4, 0x00002c32369d6f15,
        ]),
        Vector([
            0x00004ca3bd76b938, 0x00007cb1dde51bfd, 0x0000f8672fb867fa, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000e2734c7f933e, 0x0000a7ad732f782f, 0x00005e1a9ad9ed3b,
            0x000069f3d8ab3889, 0x000045d4e27a43bb, 0x0000d1a99e572229,
            0x0000a837750d9ce1, 0x00008e6e604ab86b,
        ]),
        Vector([
            0x0000722f6f6e480a, 0x00007b061dfba94b, 0x00007302092d01b0, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000122f866a12e7, 0x0000b9591e1f3ec0, 0x00003142e81362c6,
            0x000092b2c7d643ea, 0x0000c2af44a75745, 0x0000141439d53038,
            0x0000d6fae88e435f, 0x00007b695c27b024,
        ]),
        Vector([
            0x00001a14c79bd13b, 0x000089ea6650a4a7, 0x000016ca70d6babf, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x000058a61a81453b, 0x000008f7a6719629, 0x0000e5b02f72367d,
            0x0000c22475fe53eb, 0x00002e815891335e, 0x00008b0324fa935e,
            0x00000759a0d724eb, 0x000054b4df1fd0c5,
        ]),
        Vector([
            0x0000a971b1b52170, 0x00008eeda60cfbed, 0x0000a6f9e478f1ae, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000146d4d22ad88, 0x0000cc58dbcf0c87, 0x00000829174fd10e,
            0x0000bcb036ae256e, 0x0000ceef0496b4e0, 0x0000fdb030adfd35,
            0x000065aedc5d702a, 0x000068876b57280c,
        ]),
        Vector([
            0x0000f222d0b500d1, 0x0000e614f93d4f60, 0x000036176c4e980e, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000529672c6e6fe, 0x000085cb370ea8a6, 0x0000ef647f8b643e,
            0x0000848f084ab51d, 0x0000a5921aad1f17, 0x0000f1e2e4e0130a,
            0x0000bc700393f6de, 0x00007b2429a7a3bc,
        ]),
        Vector([
            0x0000b6ee0020e6af, 0x00004e70676f71f7, 0x0000550b1b766ed1, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000714ca7d7912e, 0x0000837be8557c5e, 0x00005720d79cb6b8,
            0x00009ab7b2c9ed67, 0x0000b5b12030cc8f, 0x000056b6a8848407,
            0x00006dd80ae8438a, 0x00000fe4022e447c,
        ]),
        Vector([
            0x00005d903cb226e4, 0x0000b13e198e0cd0, 0x0000e4cd58e48833, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000190390372319, 0x0000ab12c80455e9, 0x0000a6f137ebcab6,
            0x00000efc45f23840, 0x00000d15a26652cf, 0x00006db98aa625b8,
            0x000032fd61f81fe5, 0x00000e29c86ec6c2,
        ]),
        Vector([
            0x00009fa4e253c366, 0x00000ae914f498c2, 0x00001c87de6bf2e8, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00008eb358286e91, 0x00007c8417aa8345, 0x0000a8df2863488b,
            0x000065484d361198, 0x00004a4edfcf3228, 0x0000a949577b79f8,
            0x00009227f517ba51, 0x0000f01bfdd1b8e7,
        ]),
        Vector([
            0x0000a26fc34dd5ff, 0x00004ec1e671ef7f, 0x00001b32a71b735c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000e6fc6fc8dc8e, 0x000054ed37fba972, 0x0000590ec8143461,
            0x0000f103ba0dc683, 0x0000f2ea5d99abc0, 0x000092467559d83b,
            0x0000cd029e07dde2, 0x0000f1d637913641,
        ]),
        Vector([
            0x0000605b1dac3961, 0x0000f516eb0b6325, 0x0000e37821940877, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000edd07995ecd8, 0x000046a6e1e0c0e3, 0x0000cebd17ec9c7d,
            0x00006d4d3829bb15, 0x00003d50bb58a772, 0x0000ebebc62acdc7,
            0x000029051771ba7c, 0x00008496a3d84d3f,
        ]),
        Vector([
            0x0000e5eb38642ba8, 0x0000761599af57a8, 0x0000e9358f2940d0, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000a759e57eba6c, 0x0000f708598e6932, 0x00001a4fd08dc89a,
            0x00003ddb8a01aad8, 0x0000d17ea76ecb31, 0x000074fcdb056a95,
            0x0000f8a65f28d8dc, 0x0000ab4b20e02c3e,
        ]),
        Vector([
            0x0000568e4e4adb57, 0x0000711259f2fffa, 0x000059061b8709b1, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000b0ba82235b77, 0x0000e8730a0a6a02, 0x000065c0f8067603,
            0x000030e6429cc14e, 0x0000963a6c37c754, 0x000006b1689c6568,
            0x0000f253a2da1507, 0x0000d3cdc9628e4e,
        ]),
        Vector([
            0x0000b35c428943ab, 0x0000834e221ae052, 0x00000798d0479395, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x00001d8cb3806c69, 0x000058528cd0872c, 0x0000a1e5652611dc,
            0x0000960c2754c63a, 0x0000ba2b1d85bad4, 0x00002e5661a8dbca,
            0x000057c88af260e6, 0x000071919fb54498,
        ]),
        Vector([
            0x00008dd09091b4bd, 0x000084f9e204529c, 0x00008cfdf6d2f9af, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003fffffffffefc, 0x0003fffffffffe8c, 0x0003fffffffffd0c,
            0x0003fffffffffbfc, 0x0003fffffffffadc, 0x0003fffffffff7fc,
            0x0003fffffffff76c, 0x0003fffffffff58c,
        ]),
        Vector([
            0x0003fffffffff38c, 0x0003fffffffff13c, 0x0003ffffffffee3c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0003fffffffffe9c, 0x0003fffffffffd6c, 0x0003fffffffffc5c,
            0x0003fffffffffb0c, 0x0003fffffffffa3c, 0x0003fffffffff7cc,
            0x0003fffffffff71c, 0x0003fffffffff40c,
        ]),
        Vector([
            0x0003fffffffff31c, 0x0003ffffffffef9c, 0x0003ffffffffed7c, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffbf, 0x0000ffffffffffa3, 0x0000ffffffffff43,
            0x0000fffffffffeff, 0x0000fffffffffeb7, 0x0000fffffffffdff,
            0x0000fffffffffddb, 0x0000fffffffffd63,
        ]),
        Vector([
            0x0000fffffffffce3, 0x0000fffffffffc4f, 0x0000fffffffffb8f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffa7, 0x0000ffffffffff5b, 0x0000ffffffffff17,
            0x0000fffffffffec3, 0x0000fffffffffe8f, 0x0000fffffffffdf3,
            0x0000fffffffffdc7, 0x0000fffffffffd03,
        ]),
        Vector([
            0x0000fffffffffcc7, 0x0000fffffffffbe7, 0x0000fffffffffb5f, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000fdc23947651e, 0x0000ed00425031dc, 0x00002919d0c391b8,
            0x0000d60291281d7b, 0x0000f3c04010a11c, 0x0000166409273102,
            0x0000714c0c30d335, 0x000012e1f0d08818,
        ]),
        Vector([
            0x000027f1f6e6cd4d, 0x0000a3d56d135196, 0x0000e0b304881e40, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000060fa7ba5e3d, 0x0000832c6f62ecde, 0x0000f64bafe6d156,
            0x00003d956db39ece, 0x000088ef3de412d6, 0x00009920401a7e47,
            0x00004ae99d432bd4, 0x0000d990b5782a0c,
        ]),
        Vector([
            0x0000f283b1943788, 0x0000407d3e9d89f6, 0x000051eec90282dd, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002ffffffffff3d, 0x0002fffffffffee9, 0x0002fffffffffdc9,
            0x0002fffffffffcfd, 0x0002fffffffffc25, 0x0002fffffffff9fd,
            0x0002fffffffff991, 0x0002fffffffff829,
        ]),
        Vector([
            0x0002fffffffff6a9, 0x0002fffffffff4ed, 0x0002fffffffff2ad, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0002fffffffffef5, 0x0002fffffffffe11, 0x0002fffffffffd45,
            0x0002fffffffffc49, 0x0002fffffffffbad, 0x0002fffffffff9d9,
            0x0002fffffffff955, 0x0002fffffffff709,
        ]),
        Vector([
            0x0002fffffffff655, 0x0002fffffffff3b5, 0x0002fffffffff21d, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0000ffffffffffff; 8]),
        Vector([
            0x0000ffffffffffff, 0x0000ffffffffffff, 0x0000ffffffffffff, 0, 0, 0, 0, 0,
        ]),
        Vector([0x0000ffffffffffff; 8]),
        Vector([
            0x0000ffffffffffff, 0x0000ffffffffffff, 0x0000ffffffffffff, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000041, 0x000000000000005d, 0x00000000000000bd,
            0x0000000000000101, 0x0000000000000149, 0x0000000000000201,
            0x0000000000000225, 0x000000000000029d,
        ]),
        Vector([
            0x000000000000031d, 0x00000000000003b1, 0x0000000000000471, 0, 0, 0, 0, 0,
        ]),
        Vector([
            0x0000000000000059, 0x00000000000000a5, 0x00000000000000e9,
            0x000000000000013d, 0x0000000000000171, 0x000000000000020d,
            0x0000000000000239, 0x00000000000002fd,
        ]),
        Vector([
            0x0000000000000339, 0x0000000000000419, 0x00000000000004a1, 0, 0, 0, 0, 0,
        ]),
        Vector([0x00007f04cfd01da6; 8]),
        Vector([0x000d0e2b540f1069; 8]),
        Vector([0x0007b2143caddf75; 8]),
        Vector([0x0009ec88c6c665d0; 8]),
        Vector([0x0009f63246674fd3; 8]),
        Vector([0x000f3e43bb686e0d; 8]),
        Vector([0x00046a5f8707c358; 8]),
        Vector([0x000fdc7054afd7c7; 8]),
        Vector([0x00049813a5fd7ce2; 8]),
        Vector([0x000011aa00c92568; 8]),
        Vector([0x00093d8c07884a1f; 8]),
        Vector([0x0008a36c5225a906; 8]),
        Vector([0x00033d3297b2aea6; 8]),
        Vector([0x0000cf55f0effe89; 8]),
        Vector([0x0000e77db0024791; 8]),
        Vector([0x00061ba954851322; 8]),
        Vector([0x000309eed193685e; 8]),
        Vector([0x0007a718d3b79b72; 8]),
        Vector([0x000b7c311ef9b837; 8]),
        Vector([0x00002c2901f6dd84; 8]),
        Vector([5; 8]),
        Vector([0x00000000000001cf; 8]),
        Vector([0x000008d5006492b5; 8]),
        Vector([0x0007c07d9817f12d; 8]),
        Vector([0x000178ea55f877cb; 8]),
        Vector([0x000c26f5e1a91045; 8]),
        Vector([0x000309bb9c9ccd17; 8]),
        Vector([0x000304e6dccc5816; 8]),
        Vector([0x000860de224bc8f9; 8]),
        Vector([0x0005cad03c7c1e53; 8]),
        Vector([0x000811c7d5a8141c; 8]),
        Vector([0x000db3f62d01418e; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x0008be8737b82c79; 8]),
        Vector([0x000b9540fe16989d; 8]),
        Vector([0x000b8b1e5b04cf30; 8]),
        Vector([0x0006e2cd2a2998b8; 8]),
        Vector([0x0006f14b699af7bd; 8]),
        Vector([0x0006dd65991ca514; 8]),
        Vector([0x000e9f8f4a8ba505; 8]),
        Vector([0x0007caa87f07c3aa; 8]),
        Vector([0x0006e41d78fc3b54; 8]),
        Vector([0x00001a7f012db81c; 8]),
        Vector([4; 8]),
        Vector([0x00083f8267e80ed3; 8]),
        Vector([0x000e8715aa078834; 8]),
        Vector([0x0003d90a1e56efba; 8]),
        Vector([0x000cf644636332e8; 8]),
        Vector([0x000cfb192333a7e9; 8]),
        Vector([0x00079f21ddb43706; 8]),
        Vector([0x000a352fc383e1ac; 8]),
        Vector([0x0007ee382a57ebe3; 8]),
        Vector([0x00024c09d2febe71; 8]),
        Vector([0x000008d5006492b4; 8]),
        Vector([0x000a5c145e2486a5; 8]),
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
xor eax, eax
2:
vmovdqa64 zmm0, [rdi+rax+0]
vpaddq zmm0, zmm0, [rcx+0]
vmovdqa64 zmm1, [rsi+rax+0]
vmovdqa64 zmm2, [rcx+128]
vpmadd52luq zmm2, zmm1, [rcx+128]
vpsraq zmm1, zmm1, 52
vmovdqa64 zmm3, [rdi+rax+64]
vpaddq zmm3, zmm3, [rcx+64]
vmovdqa64 zmm4, [rsi+rax+64]
vmovdqa64 zmm5, [rcx+192]
vpmadd52luq zmm5, zmm4, [rcx+192]
vpsraq zmm4, zmm4, 52
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm3, zmm4
vpmadd52huq zmm0, zmm2, [rcx+256]
vpmadd52huq zmm1, zmm5, [rcx+320]
vpsrlq zmm2, zmm0, 48
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 48
vpandq zmm1, zmm1, [rcx+448]
vpmadd52luq zmm0, zmm2, [rcx+512]
vpmadd52luq zmm1, zmm3, [rcx+576]
vmovdqa64 [rsi+rax+0], zmm0
vmovdqa64 [rsi+rax+64], zmm1
add eax, 256; cmp eax, edx; jne 2b
xor eax, eax
2:
vmovdqa64 zmm0, [rdi+rax+128]
vpaddq zmm0, zmm0, [rcx+640]
vmovdqa64 zmm1, [rdi+rax+192]
vpaddq zmm1, zmm1, [rcx+704]
vpbroadcastq zmm2, [rsi+rax+8]
vmovdqa64 zmm3, [rcx+896]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+960]
vpxord zmm6, zmm6, zmm6
vpxord zmm7, zmm7, zmm7
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+0]
vmovdqa64 zmm3, [rcx+768]
vmovdqa64 zmm8, [rsi+rax+128]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+832]
vmovdqa64 zmm9, [rsi+rax+192]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+24]
vmovdqa64 zmm3, [rcx+1152]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1216]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+16]
vmovdqa64 zmm3, [rcx+1024]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1088]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+40]
vmovdqa64 zmm3, [rcx+1408]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1472]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+32]
vmovdqa64 zmm3, [rcx+1280]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1344]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+56]
vmovdqa64 zmm3, [rcx+1664]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1728]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+48]
vmovdqa64 zmm3, [rcx+1536]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1600]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+72]
vmovdqa64 zmm3, [rcx+1920]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm5, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1984]
vpmadd52luq zmm6, zmm2, zmm3
vpmadd52huq zmm7, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+64]
vmovdqa64 zmm3, [rcx+1792]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+1856]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpbroadcastq zmm2, [rsi+rax+80]
vmovdqa64 zmm3, [rcx+2048]
vpmadd52luq zmm8, zmm2, zmm3
vpmadd52huq zmm0, zmm2, zmm3
vmovdqa64 zmm3, [rcx+2112]
vpmadd52luq zmm9, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpaddq zmm2, zmm8, zmm4
vpaddq zmm0, zmm0, zmm5
vpaddq zmm3, zmm9, zmm6
vpaddq zmm1, zmm1, zmm7
vmovdqa64 zmm4, [rcx+2176]
vpmadd52luq zmm4, zmm2, [rcx+2176]
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm5, [rcx+2240]
vpmadd52luq zmm5, zmm3, [rcx+2240]
vpsraq zmm3, zmm3, 52
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm3
vpmadd52huq zmm0, zmm4, [rcx+2304]
vpmadd52huq zmm1, zmm5, [rcx+2368]
vpsrlq zmm2, zmm0, 48
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm3, zmm1, 48
vpandq zmm1, zmm1, [rcx+448]
vpmadd52luq zmm0, zmm2, [rcx+2432]
vpmadd52luq zmm1, zmm3, [rcx+2496]
vmovdqa64 [rsi+rax+128], zmm0
vmovdqa64 [rsi+rax+192], zmm1
add eax, 256; cmp eax, edx; jne 2b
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
xor eax, eax
2:
vpbroadcastq zmm0, [rsi+rax+128]
vmovdqa64 zmm1, [rcx+2688]
vpsubq zmm1, zmm1, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, [rcx+2752]
vmovdqa64 zmm4, [rcx+2560]
vpmadd52luq zmm2, zmm0, zmm3
vpmadd52huq zmm4, zmm0, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+2816]
vmovdqa64 zmm6, [rcx+2624]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+136]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+2880]
vpxord zmm7, zmm7, zmm7
vpxord zmm8, zmm8, zmm8
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+2944]
vpxord zmm9, zmm9, zmm9
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+144]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3008]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3072]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+152]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3136]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3200]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+160]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3264]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3328]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+168]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3392]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3456]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+176]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3520]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3584]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+184]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3648]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3712]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+192]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3776]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3840]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+200]
vpsubq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+3904]
vpmadd52luq zmm7, zmm0, zmm5
vpmadd52huq zmm8, zmm0, zmm5
vmovdqa64 zmm5, [rcx+3968]
vpmadd52luq zmm9, zmm0, zmm5
vpmadd52huq zmm10, zmm0, zmm5
vpbroadcastq zmm0, [rsi+rax+208]
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm5, [rcx+4032]
vpmadd52luq zmm2, zmm0, zmm5
vpmadd52huq zmm4, zmm0, zmm5
vmovdqa64 zmm5, [rcx+4096]
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52huq zmm6, zmm0, zmm5
vpsrlq zmm0, zmm1, 48
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm5, [rsi+rax+128]
vpmadd52luq zmm1, zmm5, [rcx+4288]
vmovdqa64 zmm11, [rcx+2304]
vpmadd52huq zmm11, zmm5, [rcx+4416]
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm12, [rsi+rax+192]
vpmadd52luq zmm5, zmm12, [rcx+4352]
vmovdqa64 zmm13, [rcx+2368]
vpmadd52huq zmm13, zmm12, [rcx+4480]
vpmadd52luq zmm7, zmm0, [rcx+4160]
vpmadd52luq zmm9, zmm0, [rcx+4224]
vpaddq zmm0, zmm4, zmm8
vpaddq zmm4, zmm6, zmm10
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm1, [rcx+2304]
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm5, [rcx+2368]
vpaddq zmm2, zmm2, zmm7
vpaddq zmm3, zmm3, zmm9
vmovdqa64 zmm5, [rcx+128]
vpmadd52luq zmm5, zmm2, [rcx+128]
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm7, [rcx+192]
vpmadd52luq zmm7, zmm3, [rcx+192]
vpsraq zmm3, zmm3, 52
vpsubq zmm6, zmm11, zmm6
vpsubq zmm1, zmm13, zmm1
vpaddq zmm0, zmm0, zmm2
vpaddq zmm2, zmm4, zmm3
vpmadd52huq zmm0, zmm5, [rcx+256]
vpmadd52huq zmm2, zmm7, [rcx+320]
vpsrlq zmm3, zmm0, 48
vpandq zmm0, zmm0, [rcx+384]
vpsrlq zmm4, zmm2, 48
vpandq zmm2, zmm2, [rcx+448]
vpmadd52luq zmm0, zmm3, [rcx+512]
vpmadd52luq zmm2, zmm4, [rcx+576]
vmovdqa64 [rdi+rax+128], zmm6
vmovdqa64 [rdi+rax+192], zmm1
vmovdqa64 [rdi+rax+0], zmm0
vmovdqa64 [rdi+rax+64], zmm2
add eax, 256; cmp eax, edx; jne 2b
ret
"
        )
    }

    /// `out = x·y/2^520 mod p` in each lane, on 10 limbs of 52 bits.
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
vmovdqa64 zmm2, [rcx+12672]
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
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rsi+320]
vpmadd52huq zmm12, zmm0, zmm13
vpxord zmm14, zmm14, zmm14
vmovdqa64 zmm15, [rsi+384]
vpmadd52huq zmm14, zmm0, zmm15
vpxord zmm16, zmm16, zmm16
vmovdqa64 zmm17, [rsi+448]
vpmadd52huq zmm16, zmm0, zmm17
vpmadd52luq zmm3, zmm0, zmm5
vpmadd52luq zmm4, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm9
vpmadd52luq zmm8, zmm0, zmm11
vpmadd52luq zmm10, zmm0, zmm13
vpmadd52luq zmm12, zmm0, zmm15
vpmadd52luq zmm14, zmm0, zmm17
vmovdqa64 zmm18, [rsi+512]
vpmadd52luq zmm16, zmm0, zmm18
vpxord zmm19, zmm19, zmm19
vpmadd52huq zmm19, zmm0, zmm18
vmovdqa64 zmm20, [rsi+576]
vmovdqa64 zmm21, [rcx+12736]
vpmadd52huq zmm21, zmm0, zmm20
vmovdqa64 zmm22, [rcx+12608]
vmovdqa64 zmm23, zmm22
vpmadd52luq zmm23, zmm2, zmm22
vmovdqa64 zmm24, [rdx+64]
vpmadd52luq zmm3, zmm24, zmm1
vpmadd52huq zmm4, zmm24, zmm1
vpmadd52huq zmm6, zmm24, zmm5
vpmadd52huq zmm8, zmm24, zmm7
vpmadd52huq zmm10, zmm24, zmm9
vpmadd52luq zmm19, zmm0, zmm20
vpmadd52huq zmm12, zmm24, zmm11
vpmadd52huq zmm14, zmm24, zmm13
vpmadd52huq zmm16, zmm24, zmm15
vpmadd52luq zmm4, zmm24, zmm5
vpmadd52luq zmm6, zmm24, zmm7
vpmadd52luq zmm8, zmm24, zmm9
vpmadd52luq zmm10, zmm24, zmm11
vpmadd52huq zmm19, zmm24, zmm17
vpmadd52luq zmm12, zmm24, zmm13
vpmadd52luq zmm14, zmm24, zmm15
vpmadd52luq zmm16, zmm24, zmm17
vpmadd52huq zmm21, zmm24, zmm18
vpxord zmm0, zmm0, zmm0
vpmadd52huq zmm0, zmm24, zmm20
vpsraq zmm2, zmm2, 52
vmovdqa64 zmm25, [rcx+12032]
vpmadd52huq zmm4, zmm23, zmm25
vmovdqa64 zmm26, [rcx+12096]
vpmadd52huq zmm6, zmm23, zmm26
vpmadd52luq zmm19, zmm24, zmm18
vmovdqa64 zmm27, [rcx+12160]
vpmadd52huq zmm8, zmm23, zmm27
vpaddq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+12224]
vpmadd52huq zmm10, zmm23, zmm3
vpmadd52luq zmm21, zmm24, zmm20
vmovdqa64 zmm24, [rcx+12288]
vpmadd52huq zmm12, zmm23, zmm24
vmovdqa64 zmm28, [rcx+12352]
vpmadd52huq zmm14, zmm23, zmm28
vmovdqa64 zmm29, [rcx+11968]
vpmadd52huq zmm2, zmm23, zmm29
vpmadd52luq zmm4, zmm23, zmm26
vpmadd52luq zmm6, zmm23, zmm27
vpmadd52luq zmm8, zmm23, zmm3
vpmadd52luq zmm10, zmm23, zmm24
vmovdqa64 zmm30, [rcx+12416]
vpmadd52huq zmm16, zmm23, zmm30
vpmadd52luq zmm12, zmm23, zmm28
vpmadd52luq zmm14, zmm23, zmm30
vpmadd52luq zmm2, zmm23, zmm25
vmovdqa64 zmm31, [rcx+12480]
vpmadd52huq zmm19, zmm23, zmm31
vmovdqa64 zmm30, [rcx+12544]
vpmadd52huq zmm21, zmm23, zmm30
vmovdqa64 zmm28, [rdx+128]
vpmadd52luq zmm4, zmm28, zmm1
vpmadd52huq zmm6, zmm28, zmm1
vpmadd52luq zmm16, zmm23, zmm31
vpmadd52huq zmm8, zmm28, zmm5
vpmadd52huq zmm10, zmm28, zmm7
vmovdqa64 zmm1, zmm22
vpmadd52luq zmm1, zmm2, zmm22
vpmadd52luq zmm19, zmm23, zmm30
vpmadd52huq zmm12, zmm28, zmm9
vpmadd52huq zmm14, zmm28, zmm11
vpmadd52luq zmm6, zmm28, zmm5
vpmadd52huq zmm16, zmm28, zmm13
vpmadd52luq zmm8, zmm28, zmm7
vpmadd52luq zmm10, zmm28, zmm9
vpmadd52huq zmm21, zmm28, zmm17
vpmadd52huq zmm19, zmm28, zmm15
vpmadd52luq zmm12, zmm28, zmm11
vpmadd52luq zmm14, zmm28, zmm13
vpmadd52huq zmm0, zmm28, zmm18
vpmadd52luq zmm16, zmm28, zmm15
vpxord zmm23, zmm23, zmm23
vpmadd52huq zmm23, zmm28, zmm20
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm6, zmm1, zmm25
vpmadd52luq zmm21, zmm28, zmm18
vpmadd52luq zmm19, zmm28, zmm17
vpmadd52huq zmm8, zmm1, zmm26
vpaddq zmm2, zmm4, zmm2
vpmadd52luq zmm0, zmm28, zmm20
vpmadd52huq zmm10, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm3
vpmadd52huq zmm14, zmm1, zmm24
vpmadd52huq zmm2, zmm1, zmm29
vpmadd52luq zmm6, zmm1, zmm26
vmovdqa64 zmm4, [rcx+12352]
vpmadd52huq zmm16, zmm1, zmm4
vpmadd52luq zmm8, zmm1, zmm27
vmovdqa64 zmm28, [rcx+12416]
vpmadd52huq zmm19, zmm1, zmm28
vpmadd52luq zmm10, zmm1, zmm3
vpmadd52luq zmm12, zmm1, zmm24
vpmadd52luq zmm14, zmm1, zmm4
vpmadd52luq zmm2, zmm1, zmm25
vpmadd52huq zmm21, zmm1, zmm31
vpmadd52luq zmm16, zmm1, zmm28
vpmadd52huq zmm0, zmm1, zmm30
vpmadd52luq zmm19, zmm1, zmm31
vmovdqa64 zmm31, [rdx+192]
vmovdqa64 zmm29, [rsi+0]
vpmadd52luq zmm6, zmm31, zmm29
vpmadd52huq zmm8, zmm31, zmm29
vpmadd52huq zmm10, zmm31, zmm5
vmovdqa64 zmm29, zmm22
vpmadd52luq zmm29, zmm2, zmm22
vpmadd52luq zmm21, zmm1, zmm30
vpmadd52huq zmm12, zmm31, zmm7
vpmadd52huq zmm14, zmm31, zmm9
vpmadd52huq zmm16, zmm31, zmm11
vpmadd52huq zmm19, zmm31, zmm13
vpmadd52luq zmm8, zmm31, zmm5
vpmadd52luq zmm10, zmm31, zmm7
vpmadd52huq zmm0, zmm31, zmm17
vpmadd52huq zmm21, zmm31, zmm15
vpmadd52luq zmm12, zmm31, zmm9
vpmadd52luq zmm14, zmm31, zmm11
vpmadd52luq zmm16, zmm31, zmm13
vpmadd52luq zmm19, zmm31, zmm15
vpmadd52huq zmm23, zmm31, zmm18
vpxord zmm1, zmm1, zmm1
vpmadd52huq zmm1, zmm31, zmm20
vpmadd52luq zmm0, zmm31, zmm18
vpmadd52luq zmm21, zmm31, zmm17
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm8, zmm29, zmm25
vpmadd52huq zmm10, zmm29, zmm26
vpmadd52huq zmm12, zmm29, zmm27
vpmadd52huq zmm14, zmm29, zmm3
vpmadd52luq zmm23, zmm31, zmm20
vpaddq zmm2, zmm6, zmm2
vpmadd52huq zmm16, zmm29, zmm24
vpmadd52huq zmm19, zmm29, zmm4
vpmadd52huq zmm21, zmm29, zmm28
vpmadd52luq zmm8, zmm29, zmm26
vmovdqa64 zmm6, [rcx+11968]
vpmadd52huq zmm2, zmm29, zmm6
vpmadd52luq zmm10, zmm29, zmm27
vpmadd52luq zmm12, zmm29, zmm3
vpmadd52luq zmm14, zmm29, zmm24
vpmadd52luq zmm16, zmm29, zmm4
vpmadd52luq zmm19, zmm29, zmm28
vmovdqa64 zmm31, [rcx+12480]
vpmadd52luq zmm21, zmm29, zmm31
vpmadd52huq zmm0, zmm29, zmm31
vpmadd52luq zmm2, zmm29, zmm25
vpmadd52huq zmm23, zmm29, zmm30
vmovdqa64 zmm31, [rdx+256]
vmovdqa64 zmm28, [rsi+0]
vpmadd52luq zmm8, zmm31, zmm28
vpmadd52huq zmm10, zmm31, zmm28
vpmadd52huq zmm12, zmm31, zmm5
vpmadd52huq zmm14, zmm31, zmm7
vpmadd52huq zmm16, zmm31, zmm9
vpmadd52luq zmm0, zmm29, zmm30
vmovdqa64 zmm29, zmm22
vpmadd52luq zmm29, zmm2, zmm22
vpmadd52huq zmm19, zmm31, zmm11
vpmadd52huq zmm21, zmm31, zmm13
vpmadd52luq zmm10, zmm31, zmm5
vpmadd52luq zmm12, zmm31, zmm7
vpmadd52luq zmm14, zmm31, zmm9
vpmadd52luq zmm16, zmm31, zmm11
vpmadd52huq zmm0, zmm31, zmm15
vpmadd52huq zmm23, zmm31, zmm17
vpmadd52luq zmm19, zmm31, zmm13
vpmadd52luq zmm21, zmm31, zmm15
vpmadd52huq zmm1, zmm31, zmm18
vpxord zmm15, zmm15, zmm15
vpmadd52huq zmm15, zmm31, zmm20
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm10, zmm29, zmm25
vpmadd52huq zmm12, zmm29, zmm26
vpmadd52luq zmm0, zmm31, zmm17
vpmadd52luq zmm23, zmm31, zmm18
vpaddq zmm2, zmm8, zmm2
vpmadd52huq zmm14, zmm29, zmm27
vpmadd52luq zmm1, zmm31, zmm20
vpmadd52huq zmm16, zmm29, zmm3
vpmadd52huq zmm19, zmm29, zmm24
vpmadd52huq zmm2, zmm29, zmm6
vpmadd52luq zmm10, zmm29, zmm26
vpmadd52luq zmm12, zmm29, zmm27
vpmadd52huq zmm21, zmm29, zmm4
vpmadd52luq zmm14, zmm29, zmm3
vmovdqa64 zmm8, [rcx+12416]
vpmadd52huq zmm0, zmm29, zmm8
vpmadd52luq zmm16, zmm29, zmm24
vpmadd52luq zmm19, zmm29, zmm4
vpmadd52luq zmm2, zmm29, zmm25
vmovdqa64 zmm31, [rcx+12480]
vpmadd52huq zmm23, zmm29, zmm31
vpmadd52huq zmm1, zmm29, zmm30
vpmadd52luq zmm21, zmm29, zmm8
vmovdqa64 zmm6, [rdx+320]
vpmadd52luq zmm10, zmm6, zmm28
vpmadd52luq zmm0, zmm29, zmm31
vpmadd52huq zmm12, zmm6, zmm28
vpmadd52huq zmm14, zmm6, zmm5
vmovdqa64 zmm28, zmm22
vpmadd52luq zmm28, zmm2, zmm22
vpmadd52luq zmm23, zmm29, zmm30
vpmadd52huq zmm16, zmm6, zmm7
vpmadd52huq zmm19, zmm6, zmm9
vpmadd52huq zmm21, zmm6, zmm11
vpmadd52huq zmm0, zmm6, zmm13
vpmadd52luq zmm12, zmm6, zmm5
vpmadd52luq zmm14, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm17
vmovdqa64 zmm29, [rsi+384]
vpmadd52huq zmm23, zmm6, zmm29
vpmadd52luq zmm16, zmm6, zmm9
vpmadd52luq zmm19, zmm6, zmm11
vpmadd52luq zmm21, zmm6, zmm13
vpmadd52luq zmm0, zmm6, zmm29
vpmadd52huq zmm15, zmm6, zmm18
vpxord zmm29, zmm29, zmm29
vpmadd52huq zmm29, zmm6, zmm20
vpmadd52luq zmm1, zmm6, zmm18
vpmadd52luq zmm23, zmm6, zmm17
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm12, zmm28, zmm25
vpmadd52huq zmm14, zmm28, zmm26
vpmadd52huq zmm16, zmm28, zmm27
vpmadd52huq zmm19, zmm28, zmm3
vpmadd52luq zmm15, zmm6, zmm20
vpaddq zmm2, zmm10, zmm2
vpmadd52huq zmm21, zmm28, zmm24
vpmadd52huq zmm0, zmm28, zmm4
vpmadd52huq zmm23, zmm28, zmm8
vpmadd52luq zmm12, zmm28, zmm26
vmovdqa64 zmm6, [rcx+11968]
vpmadd52huq zmm2, zmm28, zmm6
vpmadd52luq zmm14, zmm28, zmm27
vpmadd52luq zmm16, zmm28, zmm3
vpmadd52luq zmm19, zmm28, zmm24
vpmadd52luq zmm21, zmm28, zmm4
vpmadd52luq zmm0, zmm28, zmm8
vpmadd52luq zmm23, zmm28, zmm31
vpmadd52huq zmm1, zmm28, zmm31
vpmadd52luq zmm2, zmm28, zmm25
vpmadd52huq zmm15, zmm28, zmm30
vmovdqa64 zmm10, [rdx+384]
vmovdqa64 zmm31, [rsi+0]
vpmadd52luq zmm12, zmm10, zmm31
vpmadd52huq zmm14, zmm10, zmm31
vpmadd52huq zmm16, zmm10, zmm5
vpmadd52huq zmm19, zmm10, zmm7
vpmadd52huq zmm21, zmm10, zmm9
vpmadd52luq zmm1, zmm28, zmm30
vmovdqa64 zmm28, zmm22
vpmadd52luq zmm28, zmm2, zmm22
vpmadd52huq zmm0, zmm10, zmm11
vpmadd52huq zmm23, zmm10, zmm13
vpmadd52luq zmm14, zmm10, zmm5
vpmadd52luq zmm16, zmm10, zmm7
vpmadd52luq zmm19, zmm10, zmm9
vpmadd52luq zmm21, zmm10, zmm11
vmovdqa64 zmm11, [rsi+384]
vpmadd52huq zmm1, zmm10, zmm11
vpmadd52huq zmm15, zmm10, zmm17
vpmadd52luq zmm0, zmm10, zmm13
vpmadd52luq zmm23, zmm10, zmm11
vpmadd52huq zmm29, zmm10, zmm18
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, zmm20
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm14, zmm28, zmm25
vpmadd52huq zmm16, zmm28, zmm26
vpmadd52luq zmm1, zmm10, zmm17
vpmadd52luq zmm15, zmm10, zmm18
vpaddq zmm2, zmm12, zmm2
vpmadd52huq zmm19, zmm28, zmm27
vpmadd52luq zmm29, zmm10, zmm20
vpmadd52huq zmm21, zmm28, zmm3
vpmadd52huq zmm0, zmm28, zmm24
vpmadd52huq zmm2, zmm28, zmm6
vpmadd52luq zmm14, zmm28, zmm26
vpmadd52luq zmm16, zmm28, zmm27
vpmadd52huq zmm23, zmm28, zmm4
vpmadd52luq zmm19, zmm28, zmm3
vpmadd52huq zmm1, zmm28, zmm8
vpmadd52luq zmm21, zmm28, zmm24
vpmadd52luq zmm0, zmm28, zmm4
vpmadd52luq zmm2, zmm28, zmm25
vmovdqa64 zmm10, [rcx+12480]
vpmadd52huq zmm15, zmm28, zmm10
vpmadd52huq zmm29, zmm28, zmm30
vpmadd52luq zmm23, zmm28, zmm8
vmovdqa64 zmm12, [rdx+448]
vpmadd52luq zmm14, zmm12, zmm31
vpmadd52luq zmm1, zmm28, zmm10
vpmadd52huq zmm16, zmm12, zmm31
vpmadd52huq zmm19, zmm12, zmm5
vmovdqa64 zmm31, zmm22
vpmadd52luq zmm31, zmm2, zmm22
vpmadd52luq zmm15, zmm28, zmm30
vpmadd52huq zmm21, zmm12, zmm7
vpmadd52huq zmm0, zmm12, zmm9
vmovdqa64 zmm28, [rsi+256]
vpmadd52huq zmm23, zmm12, zmm28
vpmadd52huq zmm1, zmm12, zmm13
vpmadd52luq zmm16, zmm12, zmm5
vpmadd52luq zmm19, zmm12, zmm7
vpmadd52huq zmm29, zmm12, zmm17
vmovdqa64 zmm22, [rsi+384]
vpmadd52huq zmm15, zmm12, zmm22
vpmadd52luq zmm21, zmm12, zmm9
vpmadd52luq zmm0, zmm12, zmm28
vpmadd52luq zmm23, zmm12, zmm13
vpmadd52luq zmm1, zmm12, zmm22
vpmadd52huq zmm11, zmm12, zmm18
vpxord zmm22, zmm22, zmm22
vpmadd52huq zmm22, zmm12, zmm20
vpmadd52luq zmm29, zmm12, zmm18
vpmadd52luq zmm15, zmm12, zmm17
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm16, zmm31, zmm25
vpmadd52huq zmm19, zmm31, zmm26
vpmadd52huq zmm21, zmm31, zmm27
vpmadd52huq zmm0, zmm31, zmm3
vpmadd52luq zmm11, zmm12, zmm20
vpaddq zmm2, zmm14, zmm2
vpmadd52huq zmm23, zmm31, zmm24
vpmadd52huq zmm1, zmm31, zmm4
vpmadd52huq zmm15, zmm31, zmm8
vpmadd52luq zmm16, zmm31, zmm26
vpmadd52huq zmm2, zmm31, zmm6
vpmadd52luq zmm19, zmm31, zmm27
vpmadd52luq zmm21, zmm31, zmm3
vpmadd52luq zmm0, zmm31, zmm24
vpmadd52luq zmm23, zmm31, zmm4
vpmadd52luq zmm1, zmm31, zmm8
vpmadd52luq zmm15, zmm31, zmm10
vpmadd52huq zmm29, zmm31, zmm10
vpmadd52luq zmm2, zmm31, zmm25
vpmadd52huq zmm11, zmm31, zmm30
vmovdqa64 zmm12, [rdx+512]
vmovdqa64 zmm14, [rsi+0]
vpmadd52luq zmm16, zmm12, zmm14
vpmadd52huq zmm19, zmm12, zmm14
vpmadd52huq zmm21, zmm12, zmm5
vpmadd52huq zmm0, zmm12, zmm7
vpmadd52huq zmm23, zmm12, zmm9
vpmadd52luq zmm29, zmm31, zmm30
vmovdqa64 zmm31, [rcx+12608]
vmovdqa64 zmm14, zmm31
vpmadd52luq zmm14, zmm2, zmm31
vpmadd52huq zmm1, zmm12, zmm28
vpmadd52huq zmm15, zmm12, zmm13
vpmadd52luq zmm19, zmm12, zmm5
vpmadd52luq zmm21, zmm12, zmm7
vpmadd52luq zmm0, zmm12, zmm9
vpmadd52luq zmm23, zmm12, zmm28
vmovdqa64 zmm28, [rsi+384]
vpmadd52huq zmm29, zmm12, zmm28
vpmadd52huq zmm11, zmm12, zmm17
vpmadd52luq zmm1, zmm12, zmm13
vpmadd52luq zmm15, zmm12, zmm28
vpmadd52huq zmm22, zmm12, zmm18
vpxord zmm28, zmm28, zmm28
vpmadd52huq zmm28, zmm12, zmm20
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm19, zmm14, zmm25
vpmadd52huq zmm21, zmm14, zmm26
vpmadd52luq zmm29, zmm12, zmm17
vpmadd52luq zmm11, zmm12, zmm18
vpaddq zmm2, zmm16, zmm2
vpmadd52huq zmm0, zmm14, zmm27
vpmadd52luq zmm22, zmm12, zmm20
vpmadd52huq zmm23, zmm14, zmm3
vpmadd52huq zmm1, zmm14, zmm24
vpmadd52huq zmm2, zmm14, zmm6
vpmadd52luq zmm19, zmm14, zmm26
vpmadd52luq zmm21, zmm14, zmm27
vpmadd52huq zmm15, zmm14, zmm4
vpmadd52luq zmm0, zmm14, zmm3
vpmadd52huq zmm29, zmm14, zmm8
vpmadd52luq zmm23, zmm14, zmm24
vpmadd52luq zmm1, zmm14, zmm4
vpmadd52luq zmm2, zmm14, zmm25
vpmadd52huq zmm11, zmm14, zmm10
vpmadd52huq zmm22, zmm14, zmm30
vpmadd52luq zmm15, zmm14, zmm8
vmovdqa64 zmm12, [rdx+576]
vmovdqa64 zmm16, [rsi+0]
vpmadd52luq zmm19, zmm12, zmm16
vpmadd52luq zmm29, zmm14, zmm10
vpmadd52huq zmm21, zmm12, zmm16
vpmadd52huq zmm0, zmm12, zmm5
vmovdqa64 zmm16, zmm31
vpmadd52luq zmm16, zmm2, zmm31
vpmadd52luq zmm11, zmm14, zmm30
vpmadd52huq zmm23, zmm12, zmm7
vpmadd52huq zmm1, zmm12, zmm9
vmovdqa64 zmm14, [rsi+256]
vpmadd52huq zmm15, zmm12, zmm14
vpmadd52huq zmm29, zmm12, zmm13
vpmadd52luq zmm21, zmm12, zmm5
vpmadd52luq zmm0, zmm12, zmm7
vpmadd52huq zmm22, zmm12, zmm17
vmovdqa64 zmm5, [rsi+384]
vpmadd52huq zmm11, zmm12, zmm5
vpmadd52luq zmm23, zmm12, zmm9
vpmadd52luq zmm1, zmm12, zmm14
vpmadd52luq zmm15, zmm12, zmm13
vpmadd52luq zmm29, zmm12, zmm5
vpmadd52huq zmm28, zmm12, zmm18
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm12, zmm20
vpmadd52luq zmm22, zmm12, zmm18
vpmadd52luq zmm11, zmm12, zmm17
vpsraq zmm2, zmm2, 52
vpmadd52huq zmm21, zmm16, zmm25
vpmadd52huq zmm0, zmm16, zmm26
vpmadd52huq zmm23, zmm16, zmm27
vpmadd52huq zmm1, zmm16, zmm3
vpmadd52luq zmm28, zmm12, zmm20
vpaddq zmm2, zmm19, zmm2
vpmadd52huq zmm15, zmm16, zmm24
vpmadd52huq zmm29, zmm16, zmm4
vpmadd52huq zmm11, zmm16, zmm8
vpmadd52luq zmm21, zmm16, zmm26
vpmadd52huq zmm2, zmm16, zmm6
vpmadd52luq zmm0, zmm16, zmm27
vpmadd52luq zmm23, zmm16, zmm3
vpmadd52luq zmm1, zmm16, zmm24
vpmadd52luq zmm15, zmm16, zmm4
vpmadd52luq zmm29, zmm16, zmm8
vpmadd52luq zmm11, zmm16, zmm10
vpmadd52huq zmm22, zmm16, zmm10
vpmadd52luq zmm2, zmm16, zmm25
vpmadd52huq zmm28, zmm16, zmm30
vpmadd52luq zmm22, zmm16, zmm30
vmovdqa64 zmm7, zmm31
vpmadd52luq zmm7, zmm2, zmm31
vpsraq zmm2, zmm2, 52
vpaddq zmm2, zmm21, zmm2
vpmadd52huq zmm0, zmm7, zmm25
vpmadd52huq zmm2, zmm7, zmm6
vpmadd52huq zmm23, zmm7, zmm26
vpmadd52huq zmm1, zmm7, zmm27
vpmadd52huq zmm15, zmm7, zmm3
vpmadd52huq zmm29, zmm7, zmm24
vpmadd52huq zmm11, zmm7, zmm4
vpmadd52huq zmm22, zmm7, zmm8
vpmadd52luq zmm0, zmm7, zmm26
vpmadd52luq zmm2, zmm7, zmm25
vpmadd52luq zmm23, zmm7, zmm27
vpmadd52luq zmm1, zmm7, zmm3
vpmadd52luq zmm15, zmm7, zmm24
vpmadd52luq zmm29, zmm7, zmm4
vpmadd52luq zmm11, zmm7, zmm8
vpmadd52luq zmm22, zmm7, zmm10
vpmadd52huq zmm28, zmm7, zmm10
vpmadd52huq zmm5, zmm7, zmm30
vpsraq zmm3, zmm2, 52
vmovdqa64 zmm4, [rcx+11200]
vpandq zmm2, zmm2, zmm4
vpaddq zmm0, zmm0, zmm3
vmovdqa64 [rdi+0], zmm2
vpmadd52luq zmm28, zmm7, zmm30
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm4
vpaddq zmm2, zmm23, zmm2
vmovdqa64 [rdi+64], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm4
vpaddq zmm0, zmm1, zmm0
vmovdqa64 [rdi+128], zmm2
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm4
vpaddq zmm1, zmm15, zmm1
vmovdqa64 [rdi+192], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm4
vpaddq zmm0, zmm29, zmm0
vmovdqa64 [rdi+256], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm4
vpaddq zmm1, zmm11, zmm1
vmovdqa64 [rdi+320], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm4
vpaddq zmm0, zmm22, zmm0
vmovdqa64 [rdi+384], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm4
vpaddq zmm1, zmm28, zmm1
vmovdqa64 [rdi+448], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm4
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [rdi+512], zmm1
vmovdqa64 [rdi+576], zmm0
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
    mod within {
        use super::super::parameters;
        use super::{Form, POOL, Vector, divide, extend, multiply, rt};
        type Element = rt::Digits<rt::backend::SideBySide<rt::backend::Ifma, 2>, 32>;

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
            fn double(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
                g2_add_affine(m, p, q);
            }

            type SumForm = super::sums::Single;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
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
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 2]) {
                fp2_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
                fp2_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 2],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 2],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 2],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 2],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn square_mul_line(
                m: Form,
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                square_mul_line(m, f, line, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp2_frobenius_1(m, f);
            fp2_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x11aa00c9256849813a5fd7ce2fdc7054afd7809e7f7fd948c4b9c1c1e76ffeff7e57845f12d43ab024a400ed4.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0x2d43ab024a400ed4, 0x76ffeff7e57845f1, 0xf7fd948c4b9c1c1e,
                0xfdc7054afd7809e7, 0x56849813a5fd7ce2, 0x000000011aa00c92,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..352).rev() {
                if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                    lucas_step_1(m, ladder, f)
                } else {
                    lucas_step_0(m, ladder, f)
                }
            }
            rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
            lucas_finish(m, f, ladder, &divisor[0]);
        }

        /// `a = a·b`.
        ///
        /// 4 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r10+rax+256]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+768], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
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
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = a.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+256]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm3, zmm0, zmm1
vpsllq zmm0, zmm0, 1
vpaddq zmm2, zmm2, [rcx+rax+4544]
product 4, 5, 1, 0
product 0, 1, 3, 2
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+512], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; cmp eax, 256; jne 2b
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
        /// 0 products in 1 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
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
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r9+rax+256]
vmovdqa64 [r9+rax+256], zmm0
add eax, 64; cmp eax, 256; jne 2b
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
                            68, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+2816], zmm6
vmovdqa64 [r8+rax+1280], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r9+rax+512]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, [r8+rax+2816], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 7, 8, 4, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm3, [rcx+rax+4800]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rax+5056]
vpsubq zmm1, zmm3, zmm1
vpsllq zmm3, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
product 6, 9, 4, 1
vpaddq zmm1, zmm3, zmm7
vpaddq zmm3, zmm5, zmm8
add_product 1, 3, 0, 2
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm2, [rcx+rax+5312]
add_product 6, 9, 0, 2
vmovdqa64 zmm0, [r8+rax+2304]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+3328], zmm6
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+3072]; mov edx, 512; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+512]; mov edx, 256; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2816]
vmovdqa64 zmm1, [r8+rax+3328]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+1536]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+1792]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+2560]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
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
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            68, ["r9" = p.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r9+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+2816], zmm6
vmovdqa64 [r8+rax+1280], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r9+rax+512]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, [r8+rax+2816], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 7, 8, 4, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm3, [rcx+rax+4800]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rax+5056]
vpsubq zmm1, zmm3, zmm1
vpsllq zmm3, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
product 6, 9, 4, 1
vpaddq zmm1, zmm3, zmm7
vpaddq zmm3, zmm5, zmm8
add_product 1, 3, 0, 2
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm2, [rcx+rax+5568]
add_product 6, 9, 0, 2
vmovdqa64 zmm0, [r8+rax+2304]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+3328], zmm6
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+3072]; mov edx, 512; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+512]; mov edx, 256; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2816]
vmovdqa64 zmm1, [r8+rax+3328]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+1536]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+1792]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r8+rax+2560]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 512; call {divide}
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
                            64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+256]
product 9, 10, 8, 1
product 11, 12, 4, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 zmm3, [rcx+rax+4800]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 [r8+rax+768], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+4544]
vmovdqa64 zmm3, [r10+rax+512]
vpsubq zmm2, zmm2, zmm3
vpsllq zmm4, zmm3, 1
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r9+rax+256]
vmovdqa64 zmm7, [r10+rax+256]
product 8, 9, 6, 7
vpaddq zmm1, zmm1, zmm0
vmovdqa64 zmm10, [r9+rax+512]
product 11, 12, 10, 2
vpaddq zmm2, zmm4, zmm3
vpaddq zmm0, zmm5, zmm0
product 3, 4, 6, 7
vmovdqa64 zmm5, [rcx+rax+4800]
vpsubq zmm1, zmm5, zmm1
vmovdqa64 zmm5, [r9+rax+0]
product 6, 7, 5, 2
vpsllq zmm2, zmm11, 3
vpsllq zmm13, zmm12, 3
vpaddq zmm2, zmm2, zmm11
vpaddq zmm11, zmm13, zmm12
add_product 6, 7, 10, 0
add_product 2, 11, 5, 1
vmovdqa64 zmm0, [r8+rax+1792]
vmovdqa64 zmm1, [rcx+rax+5568]
add_product 6, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rax+5312]
add_product 2, 11, 0, 1
vpsubq zmm0, zmm8, zmm6
vpsubq zmm1, zmm9, zmm7
vpaddq zmm3, zmm3, zmm6
vpaddq zmm4, zmm4, zmm7
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+256], zmm1
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+512], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1280]
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2816]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1536]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3840], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3328]; lea rdi, [r8+0]; call {divide}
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
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 4, 5
vmovdqa64 zmm8, [r9+rax+256]
product 9, 10, 8, 1
product 11, 12, 4, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm13, zmm1, 1
add_product 6, 7, 8, 2
add_product 9, 10, 0, 5
add_product 11, 12, 0, 2
vpaddq zmm2, zmm3, zmm2
vpaddq zmm1, zmm13, zmm1
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 zmm3, [rcx+rax+4800]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+2048], zmm11
vmovdqa64 [r8+rax+768], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+1024], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+4544]
vmovdqa64 zmm3, [r10+rax+512]
vpsubq zmm2, zmm2, zmm3
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r9+rax+256]
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 5, 6
product 9, 10, 5, 6
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r9+rax+512]
product 5, 6, 1, 2
vpaddq zmm2, zmm4, zmm3
vmovdqa64 zmm3, [rcx+rax+4800]
vpsubq zmm0, zmm3, zmm0
vpsubq zmm2, zmm3, zmm2
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vmovdqa64 zmm11, [r9+rax+0]
product 12, 13, 11, 2
vpaddq zmm2, zmm3, zmm5
vpaddq zmm3, zmm4, zmm6
add_product 2, 3, 11, 0
add_product 12, 13, 1, 0
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rax+5568]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+1792]
add_product 12, 13, 0, 1
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm0, zmm7, zmm12
vpaddq zmm1, zmm8, zmm13
vpsubq zmm2, zmm9, zmm12
vpsubq zmm3, zmm10, zmm13
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+256], zmm1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1280]
vmovdqa64 zmm3, [r8+rax+3072]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+2816]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+1536]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3840], zmm9
vmovdqa64 [r8+rax+512], zmm10
add eax, 64; cmp eax, 256; jne 2b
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
                            64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 4, 7
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+256]
product 12, 13, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm14, [rcx+rax+5824]
add_product 5, 6, 11, 14
add_product 8, 9, 0, 14
vpaddq zmm7, zmm10, zmm7
product 10, 14, 11, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 1, 2, 0, 7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpsllq zmm0, zmm8, 1
vpsllq zmm3, zmm9, 1
vpaddq zmm0, zmm0, zmm8
vpaddq zmm3, zmm3, zmm9
vmovdqa64 zmm5, [rcx+rax+6080]
add_product 1, 2, 4, 5
vmovdqa64 zmm5, [rcx+rax+5568]
add_product 0, 3, 4, 5
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm2
vpsubq zmm1, zmm12, zmm0
vpsubq zmm2, zmm13, zmm3
vpaddq zmm0, zmm10, zmm0
vpaddq zmm3, zmm14, zmm3
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+2816], zmm0
vmovdqa64 [r8+rax+1280], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+1792]
vmovdqa64 zmm3, [r8+rax+2560]
product 4, 5, 2, 3
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [rcx+rax+4800]
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+1536]
vmovdqa64 zmm2, [r8+rax+2304]
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+6336]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rax+5312]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+3072]; mov edx, 256; call {extend}
lea rsi, [r8+3328]; lea rdi, [r9+512]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm2, [r8+rax+2560]
product 6, 7, 2, 3
vmovdqa64 zmm2, [r8+rax+1792]
add_product 4, 5, 2, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3584]; lea rdi, [r8+0]; mov edx, 512; call {divide}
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
        pub(super) fn g2_add_affine(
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
                            64, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+256]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+512]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
product 8, 9, 4, 7
vpsllq zmm10, zmm7, 1
vmovdqa64 zmm11, [r9+rax+256]
product 12, 13, 11, 1
add_product 2, 3, 11, 7
vmovdqa64 zmm14, [rcx+rax+5824]
add_product 5, 6, 11, 14
add_product 8, 9, 0, 14
vpaddq zmm7, zmm10, zmm7
product 10, 14, 11, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+1792], zmm5
vmovdqa64 [r8+rax+256], zmm6
product 1, 2, 0, 7
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpxord zmm0, zmm0, zmm0
vpsubq zmm3, zmm0, zmm8
vpsubq zmm0, zmm0, zmm9
vpsllq zmm5, zmm3, 1
vpsllq zmm6, zmm0, 1
vmovdqa64 zmm7, [rcx+rax+6080]
add_product 1, 2, 4, 7
vpaddq zmm3, zmm5, zmm3
vpaddq zmm0, zmm6, zmm0
vmovdqa64 zmm5, [rcx+rax+5568]
add_product 3, 0, 4, 5
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm2
vpaddq zmm1, zmm12, zmm3
vpaddq zmm2, zmm13, zmm0
vpsubq zmm3, zmm10, zmm3
vpsubq zmm0, zmm14, zmm0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+1280], zmm0
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+1792]
vmovdqa64 zmm3, [r8+rax+2560]
product 4, 5, 2, 3
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [rcx+rax+4800]
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r8+rax+1536]
vmovdqa64 zmm2, [r8+rax+2304]
add_product 4, 5, 1, 2
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+3328], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+6336]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [rcx+rax+5568]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+3072]; mov edx, 256; call {extend}
lea rsi, [r8+3328]; lea rdi, [r9+512]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1536]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
vmovdqa64 zmm2, [r8+rax+2560]
product 6, 7, 2, 3
vmovdqa64 zmm2, [r8+rax+1792]
add_product 4, 5, 2, 0
vmovdqa64 zmm0, [r8+rax+2304]
add_product 6, 7, 0, 1
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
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
        /// 0 products in 1 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            0, ["r9" = p.as_mut_ptr()],
                            r"
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r9+rax+256]
vmovdqa64 [r9+rax+256], zmm0
add eax, 64; cmp eax, 256; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 17 products in 2 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            56, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+0]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm2, 1
vpsllq zmm5, zmm2, 1
product 6, 7, 0, 0
product 0, 8, 2, 1
vpaddq zmm3, zmm3, zmm2
vpaddq zmm5, zmm5, zmm2
vmovdqa64 zmm9, [rcx+rax+7616]
vpsubq zmm1, zmm9, zmm1
vmovdqa64 zmm9, [rcx+rax+4800]
vpsubq zmm3, zmm9, zmm3
product 9, 10, 2, 5
vmovdqa64 [r8+rax+1280], zmm0
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+2048], zmm6
product 0, 5, 2, 3
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 zmm2, [r11+rax+256]
product 3, 6, 2, 1
vmovdqa64 zmm1, [rcx+rax+7104]
vmovdqa64 zmm2, [rcx+rax+7360]
add_product 9, 10, 1, 2
vmovdqa64 zmm2, [rcx+rax+6080]
add_product 0, 5, 1, 2
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+1792], zmm9
vmovdqa64 [r8+rax+512], zmm10
vmovdqa64 zmm1, [rcx+rax+5312]
add_product 0, 5, 4, 1
vmovdqa64 [r8+rax+1536], zmm0
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; mov edx, 1024; call {extend}
lea rsi, [r8+2304]; lea rdi, [r9+0]; mov edx, 256; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 2
vpsllq zmm2, zmm0, 1
vpsllq zmm3, [r10+rax+256], 1
vmovdqa64 zmm4, [rcx+rax+4544]
vmovdqa64 zmm5, [r8+rax+1536]
vpsubq zmm4, zmm4, zmm5
vmovdqa64 zmm6, [r8+rax+2048]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r11+rax+0]
vmovdqa64 zmm9, [r8+rax+1792]
product 10, 11, 8, 9
vpaddq zmm1, zmm1, zmm2
product 2, 8, 7, 3
vmovdqa64 zmm7, [rcx+rax+5312]
vpsubq zmm1, zmm7, zmm1
vmovdqa64 zmm12, [rcx+rax+7360]
add_product 10, 11, 7, 12
vpsubq zmm7, zmm6, zmm1
vpaddq zmm1, zmm1, zmm6
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+768], zmm8
vpaddq zmm2, zmm7, [rcx+rax+7872]
vpaddq zmm1, zmm1, [rcx+rax+5056]
vmovdqa64 zmm7, [rcx+rax+8128]
add_product 10, 11, 0, 7
vmovdqa64 zmm0, [r8+rax+1280]
product 7, 8, 0, 2
product 0, 12, 1, 2
vmovdqa64 zmm1, [rcx+rax+5824]
add_product 10, 11, 6, 1
add_product 7, 8, 3, 4
add_product 0, 12, 9, 5
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+2816], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 [r8+rax+3072], zmm0
vmovdqa64 [r8+rax+512], zmm12
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+256]; mov edx, 256; call {extend}
lea rsi, [r8+2816]; lea rdi, [r10+0]; mov edx, 768; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 27 products in 4 steps, and 17 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, t, at),
                |(f, t, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            100, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+2304], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm5, [r9+rax+256]
vpsubq zmm3, zmm3, zmm5
vmovdqa64 zmm8, [r9+rax+0]
product 9, 10, 8, 8
vmovdqa64 [r8+rax+3328], zmm6
vmovdqa64 [r8+rax+1280], zmm7
vpsllq zmm6, zmm5, 1
add_product 1, 4, 2, 0
product 0, 2, 8, 6
add_product 9, 10, 5, 3
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+3840], zmm0
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+1536], zmm10
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r10+rax+512]
vpsubq zmm5, zmm3, zmm4
vpsllq zmm6, [r8+rax+3328], 2
vmovdqa64 zmm7, [r8+rax+2304]
vpsubq zmm3, zmm3, zmm7
vpsllq zmm8, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 9, 10, 4, 5
product 5, 11, 7, 6
vpaddq zmm1, zmm8, zmm1
vmovdqa64 zmm6, [rcx+rax+4800]
vpsubq zmm2, zmm6, zmm2
vmovdqa64 zmm6, [r11+rax+256]
product 7, 8, 6, 3
vmovdqa64 zmm3, [rcx+rax+5056]
vpsubq zmm1, zmm3, zmm1
vpsllq zmm3, zmm9, 3
vpsllq zmm6, zmm10, 3
vmovdqa64 [r8+rax+4864], zmm5
vmovdqa64 [r8+rax+768], zmm11
product 5, 11, 4, 1
vpaddq zmm1, zmm3, zmm9
vpaddq zmm3, zmm6, zmm10
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm8
add_product 1, 3, 0, 2
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm2, [rcx+rax+5312]
add_product 5, 11, 0, 2
vmovdqa64 zmm0, [r8+rax+2816]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+4352], zmm5
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+4096]; mov edx, 768; call {extend}
lea rsi, [r8+4864]; lea rdi, [r10+512]; mov edx, 256; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3328]
vmovdqa64 zmm1, [r8+rax+4352]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+4096]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 zmm7, [r8+rax+3072]
product 8, 9, 1, 7
vpaddq zmm1, zmm2, zmm3
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, [r8+rax+2048]
product 3, 10, 2, 1
product 2, 11, 6, 1
vmovdqa64 zmm1, [rcx+rax+7360]
add_product 8, 9, 0, 1
vmovdqa64 zmm0, [r8+rax+2304]
add_product 3, 10, 0, 5
add_product 2, 11, 7, 4
vmovdqa64 [r8+rax+5120], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+5376], zmm3
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 [r8+rax+5632], zmm2
vmovdqa64 [r8+rax+512], zmm11
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+5120]; mov edx, 256; call {extend}
lea rsi, [r8+5376]; lea rdi, [r10+0]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+3840]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+4608]
vmovdqa64 zmm3, [r8+rax+3584]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+5120]
product 7, 8, 6, 3
add_product 4, 5, 6, 0
add_product 7, 8, 2, 1
vmovdqa64 [r8+rax+5888], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+5888]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 23 products in 4 steps, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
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
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm1, zmm0, [r11+rax+256]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+5824]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1280], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1536], zmm1
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1280]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1536]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1280]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+4544]
vpsubq zmm3, zmm6, zmm3
vmovdqa64 zmm6, [r12+rax+256]
product 7, 8, 6, 0
vmovdqa64 [r8+rax+1792], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 zmm1, [r11+rax+0]
product 2, 6, 1, 3
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm1, [r11+rax+256]
add_product 2, 6, 1, 0
vmovdqa64 zmm0, [r12+rax+0]
add_product 2, 6, 0, 3
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+768], zmm6
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1792]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1792]; call {extend}
// 5 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+2560]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm10, [r9+rax+0]
vmovdqa64 zmm11, [r8+rax+2304]
product 12, 13, 10, 11
vmovdqa64 [r8+rax+3328], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 zmm2, [rcx+rax+8384]
vpsubq zmm2, zmm2, zmm7
product 3, 5, 10, 1
add_product 8, 9, 4, 2
vmovdqa64 zmm1, [r9+rax+256]
add_product 12, 13, 1, 0
add_product 3, 5, 1, 11
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r8+rax+2048]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+3584], zmm12
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2816], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+2816]; mov edx, 768; call {extend}
lea rsi, [r8+3584]; lea rdi, [r9+0]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1536]
vmovdqa64 zmm1, [r8+rax+2816]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+3072]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+3328]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+1280]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm0, [r10+rax+256]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+4352], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 256; jne 2b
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
        /// 24 products in 4 steps, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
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
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+2816], zmm6
vmovdqa64 [r8+rax+1280], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r10+rax+512]
vpsubq zmm5, zmm3, zmm4
vpsllq zmm6, [r8+rax+2816], 2
vmovdqa64 zmm7, [r8+rax+1792]
vpsubq zmm3, zmm3, zmm7
vpsllq zmm8, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 9, 10, 4, 5
product 5, 11, 7, 6
vpaddq zmm1, zmm8, zmm1
vmovdqa64 zmm6, [rcx+rax+4800]
vpsubq zmm2, zmm6, zmm2
vmovdqa64 zmm6, [r11+rax+256]
product 7, 8, 6, 3
vmovdqa64 zmm3, [rcx+rax+5056]
vpsubq zmm1, zmm3, zmm1
vpsllq zmm3, zmm9, 3
vpsllq zmm6, zmm10, 3
vmovdqa64 [r8+rax+3840], zmm5
vmovdqa64 [r8+rax+768], zmm11
product 5, 11, 4, 1
vpaddq zmm1, zmm3, zmm9
vpaddq zmm3, zmm6, zmm10
vmovdqa64 [r8+rax+3584], zmm7
vmovdqa64 [r8+rax+512], zmm8
add_product 1, 3, 0, 2
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm2, [rcx+rax+5312]
add_product 5, 11, 0, 2
vmovdqa64 zmm0, [r8+rax+2304]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+3328], zmm5
vmovdqa64 [r8+rax+256], zmm11
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+3072]; mov edx, 768; call {extend}
lea rsi, [r8+3840]; lea rdi, [r10+512]; mov edx, 256; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2816]
vmovdqa64 zmm1, [r8+rax+3328]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm6, zmm0, zmm1
vpsubq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 zmm7, [r8+rax+2560]
product 8, 9, 1, 7
vpaddq zmm1, zmm2, zmm3
vpaddq zmm0, zmm0, zmm3
vmovdqa64 zmm2, [r8+rax+1536]
product 3, 10, 2, 1
product 2, 11, 6, 1
vmovdqa64 zmm1, [rcx+rax+7360]
add_product 8, 9, 0, 1
vmovdqa64 zmm0, [r8+rax+1792]
add_product 3, 10, 0, 5
add_product 2, 11, 7, 4
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
vmovdqa64 [r8+rax+4352], zmm3
vmovdqa64 [r8+rax+256], zmm10
vmovdqa64 [r8+rax+4608], zmm2
vmovdqa64 [r8+rax+512], zmm11
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+4096]; mov edx, 256; call {extend}
lea rsi, [r8+4352]; lea rdi, [r10+0]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+4096]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+3584]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+4864], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+4864]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 17 products in 4 steps, and 11 reductions in 3.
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
                            68, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+0]
vpsllq zmm6, zmm5, 1
vpsllq zmm7, zmm5, 1
vpsllq zmm8, zmm2, 1
product 9, 10, 5, 1
product 11, 12, 2, 1
product 1, 13, 6, 2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+512], zmm4
vpaddq zmm3, zmm7, zmm5
vpaddq zmm4, zmm8, zmm2
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+0], zmm10
product 6, 7, 0, 0
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2304], zmm1
vmovdqa64 [r8+rax+768], zmm13
vmovdqa64 zmm0, [rcx+rax+4800]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+1024], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+1280], zmm4
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; mov edx, 1280; call {extend}
lea rsi, [r8+2816]; lea rdi, [r9+256]; mov edx, 256; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r10+rax+512]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, [r8+rax+2560], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 7, 8, 4, 3
vmovdqa64 zmm3, [r8+rax+1792]
product 9, 10, 3, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm3, [rcx+rax+4800]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rax+5056]
vpsubq zmm1, zmm3, zmm1
vpsllq zmm3, zmm7, 3
vpsllq zmm5, zmm8, 3
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+512], zmm10
product 6, 9, 4, 1
vpaddq zmm1, zmm3, zmm7
vpaddq zmm3, zmm5, zmm8
add_product 1, 3, 0, 2
vmovdqa64 zmm0, [r8+rax+2048]
vmovdqa64 zmm2, [rcx+rax+5312]
add_product 6, 9, 0, 2
vmovdqa64 zmm0, [r8+rax+2304]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+3328], zmm6
vmovdqa64 [r8+rax+256], zmm9
vmovdqa64 [r8+rax+3072], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+3072]; mov edx, 512; call {extend}
lea rsi, [r8+3584]; lea rdi, [r10+512]; mov edx, 256; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2560]
vmovdqa64 zmm1, [r8+rax+3328]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+3072]
vpsubq zmm5, zmm3, zmm4
vpaddq zmm0, zmm0, zmm1
vpaddq zmm1, zmm2, zmm3
vmovdqa64 zmm2, [r8+rax+1536]
product 3, 6, 2, 1
product 2, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+1792]
add_product 3, 6, 0, 5
vmovdqa64 zmm0, [r9+rax+256]
add_product 2, 7, 0, 4
vmovdqa64 [r8+rax+3840], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+3840]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3328]
vpsubq zmm0, zmm0, [r8+rax+2560]
vmovdqa64 zmm1, [rcx+rax+4544]
vpsubq zmm2, zmm1, [r8+rax+1792]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 48
vpandq zmm0, zmm0, [rcx+rax+8640]
vpmadd52luq zmm0, zmm1, [rcx+rax+8896]
vmovdqa64 [r9+rax+512], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 256; jne 2b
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
                            56, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11"
                            = q.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm1, zmm0, [r11+rax+256]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+512]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+5824]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+768]; mov edx, 256; call {extend}
lea rsi, [r8+1024]; lea rdi, [r9+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+768]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rax+4544]
vpsubq zmm0, zmm6, zmm0
vmovdqa64 zmm6, [r11+rax+0]
product 7, 8, 6, 3
vmovdqa64 [r8+rax+1280], zmm1
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 zmm1, [r11+rax+256]
add_product 7, 8, 1, 0
vmovdqa64 [r8+rax+1792], zmm7
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1280]; mov edx, 512; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+0]; mov edx, 256; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r8+rax+1280]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+0]
product 5, 6, 4, 1
vpsllq zmm7, zmm1, 1
product 8, 9, 0, 1
vmovdqa64 [r8+rax+2560], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm0, [rcx+rax+8384]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+256], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r8+rax+1536]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+2048], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [r8+rax+2048]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+2304]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rax+4544]
vmovdqa64 zmm4, [r8+rax+2560]
vpsubq zmm5, zmm1, zmm4
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 6, 4
vpaddq zmm0, zmm0, zmm1
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm1, [r8+rax+768]
product 2, 3, 1, 0
vmovdqa64 [r8+rax+3328], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 zmm0, [r10+rax+256]
add_product 2, 3, 0, 5
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r8+rax+768]
vmovdqa64 [r9+rax+256], zmm0
add eax, 64; cmp eax, 256; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 7 products in 2 steps, and 4 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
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
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r11+rax+256]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+7360]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+768]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+512]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+256]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+256], zmm7
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²·line(at)`.
        ///
        /// 10 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn square_mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            40, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r9+rax+256]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 2
vpsllq zmm5, zmm1, 1
vmovdqa64 zmm6, [r10+rax+256]
vmovdqa64 zmm7, [r11+rax+0]
product 8, 9, 6, 7
vmovdqa64 zmm6, [r10+rax+512]
vmovdqa64 zmm7, [r11+rax+256]
product 10, 11, 6, 7
product 6, 7, 2, 5
add_product 3, 4, 1, 0
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+7360]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+0], zmm11
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+1280], zmm8
vmovdqa64 [r8+rax+256], zmm9
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vmovdqa64 zmm1, [r8+rax+1792]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+1024]
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1280]
product 7, 8, 6, 3
add_product 4, 5, 6, 0
add_product 7, 8, 2, 1
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+256], zmm8
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 3 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
product 4, 5, 0, 1
vmovdqa64 zmm0, [rcx+rax+5824]
vmovdqa64 zmm1, [rcx+rax+7360]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+256], zmm5
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 2 products in 2 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_start(
            _: Form,
            ladder: &mut [Element; 2],
            divisor: &mut [Element; 1],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, divisor, f),
                |(ladder, divisor, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            8, ["r9" = ladder.as_mut_ptr(), "r10" = divisor.as_mut_ptr(),
                            "r11" = f.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [rcx+rax+5824]
vmovdqa64 zmm1, [rcx+rax+7360]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r11+rax+256]
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 [r9+rax+0], zmm1
vmovdqa64 [r10+rax+0], zmm0
add eax, 64; cmp eax, 256; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 4 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_step_0(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, f),
                |(ladder, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+256], 1
vmovdqa64 zmm1, [r9+rax+0]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 0
product 0, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm2, [rcx+rax+7360]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [rcx+rax+5824]
add_product 0, 5, 1, 2
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+512], zmm0
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 4 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_step_1(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, f),
                |(ladder, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 1
product 2, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rax+7360]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [rcx+rax+5824]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+256], zmm5
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 3 products in 3 steps, and 2 reductions in 2.
        #[inline(never)]
        pub(super) fn lucas_finish(
            _: Form,
            f: &mut [Element; 2],
            ladder: &[Element; 2],
            divisor: &[Element; 1],
        ) {
            rt::beside_valgrind(
                (f, ladder, divisor),
                |(f, ladder, divisor)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            12, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" =
                            divisor.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+4544]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [rcx+rax+5824]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+256]; lea rdi, [r8+0]; mov edx, 256; call {divide}
lea rdi, [r8+256]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r8+rax+256]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 256; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 256; jne 2b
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
        type Element = rt::Bundle<rt::backend::SideBySide<rt::backend::Ifma, 2>, 32>;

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
            fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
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
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 2]) {
                fp2_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
                fp2_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
                final_exponentiation(m, f);
            }
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp2_frobenius_1(m, f);
            fp2_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x11aa00c9256849813a5fd7ce2fdc7054afd7809e7f7fd948c4b9c1c1e76ffeff7e57845f12d43ab024a400ed4.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0x2d43ab024a400ed4, 0x76ffeff7e57845f1, 0xf7fd948c4b9c1c1e,
                0xfdc7054afd7809e7, 0x56849813a5fd7ce2, 0x000000011aa00c92,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..352).rev() {
                if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                    lucas_step_1(m, ladder, f)
                } else {
                    lucas_step_0(m, ladder, f)
                }
            }
            rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
            lucas_finish(m, f, ladder, &divisor[0]);
        }

        /// `a = a·b`.
        ///
        /// 4 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vmovdqa64 zmm1, [r10+rax+512]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r10+rax+0]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+512]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `a = a²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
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
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r9+rax+512]
vpsubq zmm2, zmm0, zmm1
vpaddq zmm3, zmm0, zmm1
vpsllq zmm0, zmm0, 1
vpaddq zmm2, zmm2, [rcx+rdx+4544]
product 4, 5, 1, 0
product 0, 1, 3, 2
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm1
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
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
        pub(super) fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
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
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r9+rax+512]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [rcx+rdx+4800]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+2560], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [rcx+rdx+4544]
vmovdqa64 zmm4, [r9+rax+1024]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, [r8+rax+5632], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 7, 8, 4, 3
vmovdqa64 zmm3, [r8+rax+3584]
product 9, 10, 3, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm3, [rcx+rdx+4800]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rdx+5056]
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
vmovdqa64 zmm2, [rcx+rdx+5312]
add_product 6, 9, 0, 2
vmovdqa64 zmm0, [r8+rax+4608]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        /// 17 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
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
vmovdqa64 zmm0, [rcx+rdx+4800]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+5632], zmm6
vmovdqa64 [r8+rax+2560], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+5120], zmm1
vmovdqa64 [r8+rax+2048], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [rcx+rdx+4544]
vmovdqa64 zmm4, [r9+rax+1024]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, [r8+rax+5632], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 7, 8, 4, 3
vmovdqa64 zmm3, [r8+rax+3584]
product 9, 10, 3, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm3, [rcx+rdx+4800]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rdx+5056]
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
vmovdqa64 zmm2, [rcx+rdx+5568]
add_product 6, 9, 0, 2
vmovdqa64 zmm0, [r8+rax+4608]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm3, [rcx+rdx+4800]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+4544]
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
vmovdqa64 zmm5, [rcx+rdx+4800]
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
vmovdqa64 zmm1, [rcx+rdx+5568]
add_product 6, 7, 0, 1
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+5312]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        /// 23 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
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
vmovdqa64 zmm3, [rcx+rdx+4800]
vpsubq zmm1, zmm3, zmm1
product 3, 5, 4, 2
vmovdqa64 [r8+rax+4096], zmm11
vmovdqa64 [r8+rax+1536], zmm12
add_product 3, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+2048], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 2560; call {divide}
lea rdi, [r8+2560]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+4544]
vmovdqa64 zmm3, [r10+rax+1024]
vpsubq zmm2, zmm2, zmm3
vpsllq zmm4, zmm3, 1
vmovdqa64 zmm5, [r9+rax+512]
vmovdqa64 zmm6, [r10+rax+512]
product 7, 8, 5, 6
product 9, 10, 5, 6
vpaddq zmm0, zmm1, zmm0
vmovdqa64 zmm1, [r9+rax+1024]
product 5, 6, 1, 2
vpaddq zmm2, zmm4, zmm3
vmovdqa64 zmm3, [rcx+rdx+4800]
vpsubq zmm0, zmm3, zmm0
vpsubq zmm2, zmm3, zmm2
vpsllq zmm3, zmm5, 3
vpsllq zmm4, zmm6, 3
vmovdqa64 zmm11, [r9+rax+0]
product 12, 13, 11, 2
vpaddq zmm2, zmm3, zmm5
vpaddq zmm3, zmm4, zmm6
add_product 2, 3, 11, 0
add_product 12, 13, 1, 0
vmovdqa64 zmm0, [r8+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+5568]
add_product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+3584]
add_product 12, 13, 0, 1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
vpaddq zmm0, zmm7, zmm12
vpaddq zmm1, zmm8, zmm13
vpsubq zmm2, zmm9, zmm12
vpsubq zmm3, zmm10, zmm13
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+5120]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            0, ["r9" = p.as_mut_ptr()],
                            r"
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r9+rax+512]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 17 products and 11 reductions in each lane.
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
                            136, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 2
vmovdqa64 zmm5, [r10+rax+0]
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
vmovdqa64 zmm0, [rcx+rdx+4800]
vpsubq zmm0, zmm0, zmm4
product 1, 4, 5, 3
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+2048], zmm7
add_product 1, 4, 2, 0
vmovdqa64 [r8+rax+5632], zmm1
vmovdqa64 [r8+rax+2560], zmm4
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 2560; call {extend}
lea rsi, [r8+5632]; lea rdi, [r9+512]; mov edx, 512; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 1
vmovdqa64 zmm3, [rcx+rdx+4544]
vmovdqa64 zmm4, [r10+rax+1024]
vpsubq zmm3, zmm3, zmm4
vpsllq zmm5, [r8+rax+5120], 2
vpsllq zmm6, zmm1, 1
vpaddq zmm2, zmm2, zmm0
product 7, 8, 4, 3
vmovdqa64 zmm3, [r8+rax+3584]
product 9, 10, 3, 5
vpaddq zmm1, zmm6, zmm1
vmovdqa64 zmm3, [rcx+rdx+4800]
vpsubq zmm2, zmm3, zmm2
vmovdqa64 zmm3, [rcx+rdx+5056]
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
vmovdqa64 zmm2, [rcx+rdx+5312]
add_product 6, 9, 0, 2
vmovdqa64 zmm0, [r8+rax+4608]
add_product 1, 3, 0, 2
vmovdqa64 [r8+rax+6656], zmm6
vmovdqa64 [r8+rax+512], zmm9
vmovdqa64 [r8+rax+6144], zmm1
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r10+1024]; mov edx, 512; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [r8+rax+6656]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [rcx+rdx+4544]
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
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+8192], zmm2
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7680]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+6656]
vpsubq zmm0, zmm0, [r8+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+4544]
vpsubq zmm2, zmm1, [r8+rax+3584]
vpaddq zmm0, zmm0, zmm1
vpsrlq zmm1, zmm0, 48
vpandq zmm0, zmm0, [rcx+rdx+8640]
vpmadd52luq zmm0, zmm1, [rcx+rdx+8896]
vmovdqa64 [r9+rax+1024], zmm2
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm1, zmm0, [r11+rax+512]
vpsubq zmm0, zmm0, [r11+rax+0]
vmovdqa64 zmm2, [r10+rax+1024]
product 3, 4, 2, 1
product 1, 5, 2, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm2, [rcx+rdx+5824]
add_product 3, 4, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 5, 0, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+2048], zmm1
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1536]; mov edx, 512; call {extend}
lea rsi, [r8+2048]; lea rdi, [r9+1024]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
product 1, 2, 0, 0
vmovdqa64 zmm3, [r8+rax+1536]
product 4, 5, 3, 3
vmovdqa64 zmm6, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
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
vmovdqa64 zmm0, [rcx+rdx+8384]
vpsubq zmm0, zmm0, zmm7
vmovdqa64 [r8+rax+4608], zmm5
vmovdqa64 [r8+rax+512], zmm6
add_product 8, 9, 4, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r8+rax+3072]
add_product 8, 9, 0, 1
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+4096]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [r8+rax+4096]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r8+rax+4608]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm1, [rcx+rdx+4544]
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
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r8+rax+1536]
vmovdqa64 [r9+rax+512], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f·line(at)`.
        ///
        /// 7 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            rt::beside_valgrind(
                (f, line, at),
                |(f, line, at)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            48, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r11+rax+512]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rdx+7360]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+512], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vmovdqa64 zmm1, [r8+rax+1536]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r9+rax+0]
vmovdqa64 zmm3, [r8+rax+1024]
product 4, 5, 2, 3
product 6, 7, 2, 1
vmovdqa64 zmm1, [r9+rax+512]
add_product 4, 5, 1, 0
add_product 6, 7, 1, 3
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+2560], zmm6
vmovdqa64 [r8+rax+512], zmm7
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 3 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = f.as_mut_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
product 4, 5, 0, 1
vmovdqa64 zmm0, [rcx+rdx+5824]
vmovdqa64 zmm1, [rcx+rdx+7360]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 2 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_start(
            _: Form,
            ladder: &mut [Element; 2],
            divisor: &mut [Element; 1],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, divisor, f),
                |(ladder, divisor, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = ladder.as_mut_ptr(), "r10" = divisor
                            .as_mut_ptr(), "r11" = f.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r11+rax+0]
vpsllq zmm1, zmm0, 1
product 2, 3, 0, 1
vmovdqa64 zmm0, [rcx+rdx+5824]
vmovdqa64 zmm1, [rcx+rdx+7360]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r11+rax+512]
vmovdqa64 zmm1, [r11+rax+0]
vmovdqa64 [r9+rax+0], zmm1
vmovdqa64 [r10+rax+0], zmm0
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 4 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_step_0(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, f),
                |(ladder, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+512], 1
vmovdqa64 zmm1, [r9+rax+0]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 0
product 0, 5, 1, 2
vmovdqa64 zmm1, [r10+rax+0]
vmovdqa64 zmm2, [rcx+rdx+7360]
add_product 3, 4, 1, 2
vmovdqa64 zmm1, [rcx+rdx+5824]
add_product 0, 5, 1, 2
vmovdqa64 [r8+rax+1536], zmm3
vmovdqa64 [r8+rax+512], zmm4
vmovdqa64 [r8+rax+1024], zmm0
vmovdqa64 [r8+rax+0], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 4 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_step_1(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            rt::beside_valgrind(
                (ladder, f),
                |(ladder, f)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                            r"
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+0]
product 3, 4, 2, 1
product 2, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 zmm1, [rcx+rdx+7360]
add_product 3, 4, 0, 1
vmovdqa64 zmm0, [rcx+rdx+5824]
add_product 2, 5, 0, 1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 3 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_finish(
            _: Form,
            f: &mut [Element; 2],
            ladder: &[Element; 2],
            divisor: &[Element; 1],
        ) {
            rt::beside_valgrind(
                (f, ladder, divisor),
                |(f, ladder, divisor)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            24, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" =
                            divisor.as_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+4544]
vpsubq zmm0, zmm0, [r10+rax+0]
vmovdqa64 zmm1, [r9+rax+0]
product 2, 3, 1, 0
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [rcx+rdx+5824]
add_product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 256; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r11+rax+0]
vmovdqa64 zmm1, [r8+rax+512]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vmovdqa64 [r9+rax+0], zmm0
add eax, 64; cmp eax, 512; jne 2b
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
        pub type Single = rt::ShortLimbs<rt::backend::Ifma, parameters::FpParams, 8, 16>;
        type Form = rt::Across<Single>;
        type Element = rt::Bundle<rt::backend::Ifma, 16>;

        impl rt::LimbParams<8> for parameters::FpParams {
            const LIMBS: usize = 10;
            const TWICE_MODULUS: &'static [u64] = &[
                0x00007f04cfd01da6, 0x000d0e2b540f1069, 0x0007b2143caddf75,
                0x0009ec88c6c665d0, 0x0009f63246674fd3, 0x000f3e43bb686e0d,
                0x00046a5f8707c358, 0x000fdc7054afd7c7, 0x00049813a5fd7ce2,
                0x000011aa00c92568,
            ];
            const TO_LIMBS: [u64; 8] = [
                0x90552326134d3063, 0xc46cf59afd17c60a, 0x03f96edf8a76b320,
                0xdd8955935021e9a5, 0x0f731c007107aae5, 0xc5f4b9ce9d647ad9,
                0x654590bb8286b6af, 0x6c44a1aac3187a3b,
            ];
            const FROM_LIMBS: [u64; 8] = [0, 0, 0, 0, 0, 0, 0, 0x0100000000000000];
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
                product: &mut [Element; 1],
                slope: &mut [Element; 1],
                p: &[[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 1],
                slope: &[Element; 1],
                p: &mut [[Element; 1]; 2],
                q: &[[Element; 1]; 2],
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
                            10, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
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
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+576], zmm0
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
                            10, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b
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
vmovdqa64 zmm0, [r8+384]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+448]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+512]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+576]
vmovdqa64 [r9+576], zmm0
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
                            40, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+9152]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9216]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9280]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9344]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+9408]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+9472]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+9536]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+9600]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+9664]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+9728]
vpsubq zmm9, zmm9, [r11+576]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm8, [r12+512]
vpaddq zmm8, zmm9, [r12+576]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+64], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+128], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+192], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+256], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+320], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+384], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+448], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+576], zmm0
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+9152]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+9216]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+9280]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+9344]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+9408]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+9472]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+9536]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+9600]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm6, zmm6, [r12+1408]
vpaddq zmm7, zmm7, [r12+1472]
vmovdqa64 zmm8, [rcx+9664]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+9728]
vpsubq zmm9, zmm9, [r11+1600]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm8, [r12+1536]
vpaddq zmm8, zmm9, [r12+1600]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+1344], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1408], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1472], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1536], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1600], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1664], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1728], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rdx, [r8+1280]; call {multiply}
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
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+576], zmm0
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
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r10+576], zmm0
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
        pub(super) fn g2_start_affine_sum(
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
                            40, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+9152]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9216]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9280]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9344]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+9408]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+9472]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+9536]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+9600]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+9664]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+9728]
vpsubq zmm9, zmm9, [r11+576]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+0], zmm0
vpaddq zmm0, zmm8, [r12+512]
vpaddq zmm8, zmm9, [r12+576]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+64], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+128], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+192], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+256], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+320], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+384], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+448], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+512], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+576], zmm0
lea rdi, [r8+640]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+9152]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+9216]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+9280]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+9344]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+9408]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+9472]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+9536]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+9600]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm5, zmm5, [r12+1344]
vpaddq zmm6, zmm6, [r12+1408]
vpaddq zmm7, zmm7, [r12+1472]
vmovdqa64 zmm8, [rcx+9664]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+9728]
vpsubq zmm9, zmm9, [r11+1600]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm8, [r12+1536]
vpaddq zmm8, zmm9, [r12+1600]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+1344], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1408], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1472], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1536], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1600], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1664], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1728], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1792], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+1856], zmm0
lea rdi, [r8+1920]; lea rdx, [r8+1280]; call {multiply}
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
vmovdqa64 zmm0, [r8+960]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1024]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1088]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1152]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1216]
vmovdqa64 [r9+576], zmm0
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
vmovdqa64 zmm0, [r8+2304]
vmovdqa64 [r10+384], zmm0
vmovdqa64 zmm0, [r8+2368]
vmovdqa64 [r10+448], zmm0
vmovdqa64 zmm0, [r8+2432]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+2496]
vmovdqa64 [r10+576], zmm0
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
                            80, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+9152]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9216]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9280]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9344]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+9408]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+9472]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+9536]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+9600]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+9664]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+9728]
vpsubq zmm9, zmm9, [r11+576]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm8, [r12+512]
vpaddq zmm8, zmm9, [r12+576]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+704], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+768], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+896], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+960], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1024], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1088], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+9792]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9856]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9920]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9984]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+10048]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+10112]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+10176]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+10240]
vpsubq zmm7, zmm7, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpaddq zmm5, zmm5, [r8+2240]
vpaddq zmm6, zmm6, [r8+2304]
vpaddq zmm7, zmm7, [r8+2368]
vmovdqa64 zmm8, [rcx+10304]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+10368]
vpsubq zmm9, zmm9, [r11+576]
vpsubq zmm8, zmm8, [r12+512]
vpsubq zmm9, zmm9, [r12+576]
vpaddq zmm8, zmm8, [r8+2432]
vpaddq zmm9, zmm9, [r8+2496]
vpsubq zmm10, zmm9, [rcx+10432]
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, [rcx+10496]
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm10, zmm11, [rcx+10560]
vmovdqa64 zmm12, [rcx+10624]
vpmadd52luq zmm0, zmm11, zmm12
vpmadd52huq zmm1, zmm11, zmm12
vmovdqa64 zmm12, [rcx+10752]
vpmadd52luq zmm2, zmm11, zmm12
vpmadd52huq zmm3, zmm11, zmm12
vmovdqa64 zmm12, [rcx+10816]
vpmadd52huq zmm4, zmm11, zmm12
vmovdqa64 zmm13, [rcx+10880]
vpmadd52huq zmm5, zmm11, zmm13
vmovdqa64 zmm14, [rcx+10944]
vpmadd52huq zmm6, zmm11, zmm14
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm10, [rcx+11008]
vpmadd52huq zmm7, zmm11, zmm10
vmovdqa64 zmm15, [rcx+11072]
vpmadd52huq zmm8, zmm11, zmm15
vpmadd52luq zmm1, zmm11, [rcx+10688]
vpsraq zmm16, zmm0, 52
vpmadd52luq zmm3, zmm11, zmm12
vpmadd52luq zmm4, zmm11, zmm13
vpmadd52luq zmm5, zmm11, zmm14
vpmadd52luq zmm6, zmm11, zmm10
vmovdqa64 zmm10, [rcx+11136]
vpmadd52huq zmm9, zmm11, zmm10
vpmadd52luq zmm7, zmm11, zmm15
vpmadd52luq zmm8, zmm11, zmm10
vmovdqa64 zmm10, [rcx+11200]
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm1, zmm16
vmovdqa64 [r8+2560], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+2624], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+2688], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+2752], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+2816], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+2880], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+2944], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+3008], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+3072], zmm0
vmovdqa64 [r8+3136], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+9152]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+9216]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+9280]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+9344]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+9408]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+9472]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+9536]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+9600]
vpsubq zmm0, zmm0, [r8+2560]
vpsubq zmm1, zmm1, [r8+2624]
vpsubq zmm2, zmm2, [r8+2688]
vpsubq zmm3, zmm3, [r8+2752]
vpsubq zmm4, zmm4, [r8+2816]
vpsubq zmm5, zmm5, [r8+2880]
vpsubq zmm6, zmm6, [r8+2944]
vpsubq zmm7, zmm7, [r8+3008]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+9664]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+9728]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+3200], zmm0
vpsubq zmm0, zmm8, [r8+3072]
vpsubq zmm8, zmm9, [r8+3136]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+3264], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3328], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3392], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3456], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3520], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3584], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3648], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+3776], zmm0
lea rdi, [r8+3840]; lea rdx, [r8+3200]; call {multiply}
vmovdqa64 zmm0, [rcx+11264]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+11328]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+11392]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+11456]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+11520]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+11584]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+11648]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+11712]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpaddq zmm5, zmm5, [r8+4160]
vpaddq zmm6, zmm6, [r8+4224]
vpaddq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [rcx+11776]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+11840]
vpsubq zmm9, zmm9, [r11+1600]
vpaddq zmm8, zmm8, [r8+4352]
vpaddq zmm9, zmm9, [r8+4416]
vpsubq zmm10, zmm9, [rcx+11904]
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, [rcx+10496]
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm10, zmm11, [rcx+10560]
vmovdqa64 zmm12, [rcx+10624]
vpmadd52luq zmm0, zmm11, zmm12
vpmadd52huq zmm1, zmm11, zmm12
vmovdqa64 zmm12, [rcx+10752]
vpmadd52luq zmm2, zmm11, zmm12
vpmadd52huq zmm3, zmm11, zmm12
vpmadd52luq zmm4, zmm11, [rcx+10880]
vmovdqa64 zmm12, [rcx+10944]
vpmadd52luq zmm5, zmm11, zmm12
vpmadd52huq zmm6, zmm11, zmm12
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm10, [rcx+11008]
vpmadd52huq zmm7, zmm11, zmm10
vmovdqa64 zmm12, [rcx+11072]
vpmadd52huq zmm8, zmm11, zmm12
vpmadd52luq zmm1, zmm11, [rcx+10688]
vpsraq zmm13, zmm0, 52
vpmadd52luq zmm3, zmm11, [rcx+10816]
vmovdqa64 zmm14, [rcx+11136]
vpmadd52huq zmm9, zmm11, zmm14
vmovdqa64 zmm15, [rcx+11200]
vpandq zmm0, zmm0, zmm15
vpmadd52luq zmm6, zmm11, zmm10
vpmadd52luq zmm7, zmm11, zmm12
vpmadd52luq zmm8, zmm11, zmm14
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm1, zmm13
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4672], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+4736], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+4800], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+4864], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+4928], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+4992], zmm1
vmovdqa64 [r8+5056], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r11+1344], zmm0
vmovdqa64 zmm0, [r8+4864]
vmovdqa64 [r11+1408], zmm0
vmovdqa64 zmm0, [r8+4928]
vmovdqa64 [r11+1472], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r11+1600], zmm0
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
        pub(super) fn g2_finish_affine_sum(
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
                            80, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
vmovdqa64 zmm0, [rcx+9152]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9216]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9280]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9344]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+9408]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+9472]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+9536]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+9600]
vpsubq zmm7, zmm7, [r11+448]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm5, zmm5, [r12+320]
vpaddq zmm6, zmm6, [r12+384]
vpaddq zmm7, zmm7, [r12+448]
vmovdqa64 zmm8, [rcx+9664]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+9728]
vpsubq zmm9, zmm9, [r11+576]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+640], zmm0
vpaddq zmm0, zmm8, [r12+512]
vpaddq zmm8, zmm9, [r12+576]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+704], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+768], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+896], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+960], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1024], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1088], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+1216], zmm0
lea rdi, [r8+1280]; lea rdx, [r8+640]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
vmovdqa64 zmm0, [rcx+9792]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+9856]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+9920]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+9984]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+10048]
vpsubq zmm4, zmm4, [r11+256]
vmovdqa64 zmm5, [rcx+10112]
vpsubq zmm5, zmm5, [r11+320]
vmovdqa64 zmm6, [rcx+10176]
vpsubq zmm6, zmm6, [r11+384]
vmovdqa64 zmm7, [rcx+10240]
vpsubq zmm7, zmm7, [r11+448]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpsubq zmm5, zmm5, [r12+320]
vpsubq zmm6, zmm6, [r12+384]
vpsubq zmm7, zmm7, [r12+448]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpaddq zmm5, zmm5, [r8+2240]
vpaddq zmm6, zmm6, [r8+2304]
vpaddq zmm7, zmm7, [r8+2368]
vmovdqa64 zmm8, [rcx+10304]
vpsubq zmm8, zmm8, [r11+512]
vmovdqa64 zmm9, [rcx+10368]
vpsubq zmm9, zmm9, [r11+576]
vpsubq zmm8, zmm8, [r12+512]
vpsubq zmm9, zmm9, [r12+576]
vpaddq zmm8, zmm8, [r8+2432]
vpaddq zmm9, zmm9, [r8+2496]
vpsubq zmm10, zmm9, [rcx+10432]
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, [rcx+10496]
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm10, zmm11, [rcx+10560]
vmovdqa64 zmm12, [rcx+10624]
vpmadd52luq zmm0, zmm11, zmm12
vpmadd52huq zmm1, zmm11, zmm12
vmovdqa64 zmm12, [rcx+10752]
vpmadd52luq zmm2, zmm11, zmm12
vpmadd52huq zmm3, zmm11, zmm12
vmovdqa64 zmm12, [rcx+10816]
vpmadd52huq zmm4, zmm11, zmm12
vmovdqa64 zmm13, [rcx+10880]
vpmadd52huq zmm5, zmm11, zmm13
vmovdqa64 zmm14, [rcx+10944]
vpmadd52huq zmm6, zmm11, zmm14
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm10, [rcx+11008]
vpmadd52huq zmm7, zmm11, zmm10
vmovdqa64 zmm15, [rcx+11072]
vpmadd52huq zmm8, zmm11, zmm15
vpmadd52luq zmm1, zmm11, [rcx+10688]
vpsraq zmm16, zmm0, 52
vpmadd52luq zmm3, zmm11, zmm12
vpmadd52luq zmm4, zmm11, zmm13
vpmadd52luq zmm5, zmm11, zmm14
vpmadd52luq zmm6, zmm11, zmm10
vmovdqa64 zmm10, [rcx+11136]
vpmadd52huq zmm9, zmm11, zmm10
vpmadd52luq zmm7, zmm11, zmm15
vpmadd52luq zmm8, zmm11, zmm10
vmovdqa64 zmm10, [rcx+11200]
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm1, zmm16
vmovdqa64 [r8+2560], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm2, zmm0
vmovdqa64 [r8+2624], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm3, zmm1
vmovdqa64 [r8+2688], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+2752], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm5, zmm1
vmovdqa64 [r8+2816], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm6, zmm0
vmovdqa64 [r8+2880], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm7, zmm1
vmovdqa64 [r8+2944], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm10
vpaddq zmm0, zmm8, zmm0
vmovdqa64 [r8+3008], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm10
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+3072], zmm0
vmovdqa64 [r8+3136], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+9152]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+9216]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+9280]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+9344]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+9408]
vmovdqa64 zmm5, [r11+320]
vpaddq zmm5, zmm5, [rcx+9472]
vmovdqa64 zmm6, [r11+384]
vpaddq zmm6, zmm6, [rcx+9536]
vmovdqa64 zmm7, [r11+448]
vpaddq zmm7, zmm7, [rcx+9600]
vpsubq zmm0, zmm0, [r8+2560]
vpsubq zmm1, zmm1, [r8+2624]
vpsubq zmm2, zmm2, [r8+2688]
vpsubq zmm3, zmm3, [r8+2752]
vpsubq zmm4, zmm4, [r8+2816]
vpsubq zmm5, zmm5, [r8+2880]
vpsubq zmm6, zmm6, [r8+2944]
vpsubq zmm7, zmm7, [r8+3008]
vmovdqa64 zmm8, [r11+512]
vpaddq zmm8, zmm8, [rcx+9664]
vmovdqa64 zmm9, [r11+576]
vpaddq zmm9, zmm9, [rcx+9728]
vpsraq zmm10, zmm0, 52
vmovdqa64 [r8+3200], zmm0
vpsubq zmm0, zmm8, [r8+3072]
vpsubq zmm8, zmm9, [r8+3136]
vpaddq zmm1, zmm1, zmm10
vpsraq zmm9, zmm1, 52
vmovdqa64 [r8+3264], zmm1
vpaddq zmm1, zmm2, zmm9
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3328], zmm1
vpaddq zmm1, zmm3, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3392], zmm1
vpaddq zmm1, zmm4, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3456], zmm1
vpaddq zmm1, zmm5, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3520], zmm1
vpaddq zmm1, zmm6, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3584], zmm1
vpaddq zmm1, zmm7, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+3648], zmm1
vpaddq zmm0, zmm0, zmm2
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3712], zmm0
vpaddq zmm0, zmm8, zmm1
vmovdqa64 [r8+3776], zmm0
lea rdi, [r8+3840]; lea rdx, [r8+3200]; call {multiply}
vmovdqa64 zmm0, [rcx+11264]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+11328]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+11392]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+11456]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+11520]
vpsubq zmm4, zmm4, [r11+1280]
vmovdqa64 zmm5, [rcx+11584]
vpsubq zmm5, zmm5, [r11+1344]
vmovdqa64 zmm6, [rcx+11648]
vpsubq zmm6, zmm6, [r11+1408]
vmovdqa64 zmm7, [rcx+11712]
vpsubq zmm7, zmm7, [r11+1472]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpaddq zmm5, zmm5, [r8+4160]
vpaddq zmm6, zmm6, [r8+4224]
vpaddq zmm7, zmm7, [r8+4288]
vmovdqa64 zmm8, [rcx+11776]
vpsubq zmm8, zmm8, [r11+1536]
vmovdqa64 zmm9, [rcx+11840]
vpsubq zmm9, zmm9, [r11+1600]
vpaddq zmm8, zmm8, [r8+4352]
vpaddq zmm9, zmm9, [r8+4416]
vpsubq zmm10, zmm9, [rcx+11904]
vpxord zmm11, zmm11, zmm11
vpmadd52huq zmm11, zmm10, [rcx+10496]
vpxord zmm10, zmm10, zmm10
vpmadd52luq zmm10, zmm11, [rcx+10560]
vmovdqa64 zmm12, [rcx+10624]
vpmadd52luq zmm0, zmm11, zmm12
vpmadd52huq zmm1, zmm11, zmm12
vmovdqa64 zmm12, [rcx+10752]
vpmadd52luq zmm2, zmm11, zmm12
vpmadd52huq zmm3, zmm11, zmm12
vpmadd52luq zmm4, zmm11, [rcx+10880]
vmovdqa64 zmm12, [rcx+10944]
vpmadd52luq zmm5, zmm11, zmm12
vpmadd52huq zmm6, zmm11, zmm12
vpsubq zmm9, zmm9, zmm10
vmovdqa64 zmm10, [rcx+11008]
vpmadd52huq zmm7, zmm11, zmm10
vmovdqa64 zmm12, [rcx+11072]
vpmadd52huq zmm8, zmm11, zmm12
vpmadd52luq zmm1, zmm11, [rcx+10688]
vpsraq zmm13, zmm0, 52
vpmadd52luq zmm3, zmm11, [rcx+10816]
vmovdqa64 zmm14, [rcx+11136]
vpmadd52huq zmm9, zmm11, zmm14
vmovdqa64 zmm15, [rcx+11200]
vpandq zmm0, zmm0, zmm15
vpmadd52luq zmm6, zmm11, zmm10
vpmadd52luq zmm7, zmm11, zmm12
vpmadd52luq zmm8, zmm11, zmm14
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm1, zmm13
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4672], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm5, zmm0
vmovdqa64 [r8+4736], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm6, zmm1
vmovdqa64 [r8+4800], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm7, zmm0
vmovdqa64 [r8+4864], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm15
vpaddq zmm1, zmm8, zmm1
vmovdqa64 [r8+4928], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm15
vpaddq zmm0, zmm9, zmm0
vmovdqa64 [r8+4992], zmm1
vmovdqa64 [r8+5056], zmm0
vmovdqa64 zmm0, [r8+1280]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+1344]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+1408]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+1472]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+1536]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+1600]
vmovdqa64 [r9+320], zmm0
vmovdqa64 zmm0, [r8+1664]
vmovdqa64 [r9+384], zmm0
vmovdqa64 zmm0, [r8+1728]
vmovdqa64 [r9+448], zmm0
vmovdqa64 zmm0, [r8+1792]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+1856]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+2560]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+2624]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+2688]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+2752]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+2816]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+2880]
vmovdqa64 [r11+320], zmm0
vmovdqa64 zmm0, [r8+2944]
vmovdqa64 [r11+384], zmm0
vmovdqa64 zmm0, [r8+3008]
vmovdqa64 [r11+448], zmm0
vmovdqa64 zmm0, [r8+3072]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+3136]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r11+1344], zmm0
vmovdqa64 zmm0, [r8+4864]
vmovdqa64 [r11+1408], zmm0
vmovdqa64 zmm0, [r8+4928]
vmovdqa64 [r11+1472], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r11+1600], zmm0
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
        8,
        12,
        11,
        47,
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
    static POOL: [Vector; 108] = [
        Vector([0; 4]),
        Vector([0xbcc8000000000000; 4]),
        Vector([0x4628000000000000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x76a0000000000000; 4]),
        Vector([0xb9d8000000000000; 4]),
        Vector([0x8000400000000000; 4]),
        Vector([0x00007fffffffffff; 4]),
        Vector([0x4330000000000000; 4]),
        Vector([0x4330400000000000; 4]),
        Vector([0x3d5cfc42313c55c4; 4]),
        Vector([0x4330400000010000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbf9dee761d51df98; 4]),
        Vector([0x4628000000000030; 4]),
        Vector([0x3faa147782d9140e; 4]),
        Vector([0x3f8bd2b5ec363e83; 4]),
        Vector([0xbfb7d21b08706572; 4]),
        Vector([0x3fd1bbbbae822043; 4]),
        Vector([0xbfde5abaa9d31a3e; 4]),
        Vector([0xbfdf222e06c5e578; 4]),
        Vector([0x3fb0ee8cc9b45509; 4]),
        Vector([0xbfdeef9246060f90; 4]),
        Vector([0xbfbff42192d75b69; 4]),
        Vector([0x4337ffffffff0000; 4]),
        Vector([0x3fd2e89b32df79f6; 4]),
        Vector([
            0x42bc74756ca43200, 0x42c177a4b241a180, 0xc2c5bf64a0b15380,
            0x42cee19dd8834f00,
        ]),
        Vector([
            0xc2cbfbbb85b44600, 0x42b11ad7899f4c00, 0x42b6163ad9c8f600,
            0xc2c7743b441dfe00,
        ]),
        Vector([
            0xc2c72f6ddb006f80, 0xc2bbad89de6f5d00, 0xc2ce20175dbd2800,
            0xc2c7780716c39500,
        ]),
        Vector([
            0xc2a52078d506d800, 0xc2a6d6973ca30200, 0xc2caed54d0ed6600,
            0x42cb3c61b33b0b80,
        ]),
        Vector([
            0x42b928d2451c0900, 0x42c72afb269cf000, 0xc2942d2453711800,
            0x42c7aa3ab6c98900,
        ]),
        Vector([
            0xc29409e7383e4c00, 0xc2ce02d81b9fe400, 0xc2cbfeb8d4519c80,
            0x42c564e9d23b1a80,
        ]),
        Vector([
            0x42c207e9146a6e00, 0xc2cc00724a789d80, 0x42c92dcf6380f180,
            0x42b2e8ac71e8ef00,
        ]),
        Vector([
            0xc2bf040638adaf00, 0xc290d2963ae4d000, 0xc2c866122b5ab980,
            0x42cfa4185f5e4180,
        ]),
        Vector([
            0xc2cf15c68315b880, 0x42bc278ccc228300, 0x42caf3fe7d217380,
            0xc2a3739fff5a7a00,
        ]),
        Vector([
            0xc2a91785a0a0e600, 0xc2ce2757f7ec6400, 0x429a9e43acc7a000,
            0xc2c363d137b2cc00,
        ]),
        Vector([
            0x42b93f7197446a00, 0x42cd7fd0825acc00, 0x42ab673c9555e600,
            0x42b2f75cd4226f00,
        ]),
        Vector([
            0xc2cfc133f4076980, 0x42bd4abf0ef97000, 0xc2c43caddf75d100,
            0xc2c8d8ccba0f6400,
        ]),
        Vector([
            0x000030db6e0164f0, 0xffffbb341ef6f4e0, 0x000014f1b4e43f5e,
            0xffffd0234e841a09,
        ]),
        Vector([
            0xc2bb40af8fcb7f00, 0xc2c4778b0e3b1f80, 0x42cbdd8be4a78a80,
            0xc2a9300cd24be200,
        ]),
        Vector([
            0xc2a621682a034c00, 0x42ca6c961236bf00, 0x429dc94db0fe3000,
            0xc2cf36bca51b1d80,
        ]),
        Vector([
            0xc2c864af5fa95e80, 0x42cdca3ba6c98180, 0x42c32f61d4110500,
            0xc2bb2d78b9ff0e00,
        ]),
        Vector([
            0xc2c80de028bba180, 0x42b3654889c5d200, 0x428bff91410fe800,
            0x42beee924acffe00,
        ]),
        Vector([
            0x42a98cfea6286a00, 0x42bb8c1373fb7800, 0xc2aec7ef4bc49600,
            0x42af844147946400,
        ]),
        Vector([
            0xc29580a18e9fb000, 0x42cb59feba0d7200, 0x42c7706236a58f80,
            0x42bd9b7fee4ab700,
        ]),
        Vector([
            0xc2b0240e1f2f6600, 0xc2ace6cc113a1200, 0x42acf2d325e84200,
            0xc28fd02cf4e33000,
        ]),
        Vector([
            0xc2cd2018c09af880, 0x42bfbaf42bbbb700, 0x42c398e0b63ba000,
            0x42c356fe55019f80,
        ]),
        Vector([
            0xc2c47477f65e1480, 0xc2bcd42c3b648f00, 0x42a2aad66ace3000,
            0xc29c4fa5c1900c00,
        ]),
        Vector([
            0x42a408c4f0ac2c00, 0x42a6914b2bb0ea00, 0xc28813c1d4720000,
            0x42c81eaaa1900e80,
        ]),
        Vector([
            0xc2c46e3c06ef8c80, 0x42c033a527b06100, 0x42c12c085dcdfa00,
            0x426826af524b2000,
        ]),
        Vector([
            0xc2c99d3f4e7b2200, 0x42b791f2609cdc00, 0x429e53860de22400,
            0x42c07172b40f1f00,
        ]),
        Vector([
            0xffffc3e878780a5f, 0x00002a42bee2f100, 0x000030567ece262a,
            0xfffff3b40144bcc6,
        ]),
        Vector([0xc2cb5fc5ccbf5b80, 0xc2a4e8e736dc9600, 0xc23085b24f340000, 0]),
        Vector([0xc2b748c5ada13800, 0xc268f25c614ee000, 0x423ccad9b8b30000, 0]),
        Vector([0x42c120fb73a40200, 0xc2b066e721a05e00, 0x421eb78175b00000, 0]),
        Vector([0x42cf6fb540de1a00, 0xc2cd5d639265be80, 0xc24a4c5643a80000, 0]),
        Vector([0x42746e1cc0271000, 0x42b1593079d9bd00, 0x426393e2f2784000, 0]),
        Vector([0x42bfabe6155f3d00, 0xc2ceee86af7c1e00, 0xc270c175e8abb000, 0]),
        Vector([0x42c18c933795cb00, 0xc2ba873e859fa600, 0xc2712f8ecbd03000, 0]),
        Vector([0x42a409cdf56d0000, 0x42b5085e38dcd800, 0x4242b15d030b0000, 0]),
        Vector([0x42a8f5f117b0c000, 0xc2a11cb999e84200, 0xc271139f30bc3000, 0]),
        Vector([0xc2c74c2ab5bd9f00, 0xc2bbe27ac4279c00, 0xc251a37391394000, 0]),
        Vector([0x42ca354ecc28f280, 0x42c5b4e30ae16300, 0x4264e00d44c04000, 0]),
        Vector([0x42ad0238fab50200, 0xc292604e97f5f400, 0xc281aa00c9256800, 0]),
        Vector([0x00003ae252566f55, 0x00002bc4f597f74f, 0xb65a1c368695bef8, 0]),
        Vector([0x0000000000010000; 4]),
        Vector([0xf6a0400000000000; 4]),
        Vector([0x0000400000000000; 4]),
        Vector([0xb9d7bfffffff0000; 4]),
        Vector([0x3d00000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([
            0x42c120474b27a280, 0xc2ad11a7a988fc00, 0xc2c383c1874fe700,
            0xc2c6689451c6ff80,
        ]),
        Vector([
            0x42b78870a4745200, 0xc29b6739389bcc00, 0x42c687cecdb2f880,
            0xc2b21768d5c44b00,
        ]),
        Vector([0xc2b627d7047bb700, 0x42cab289d1356300, 0x42665b3962dbe000, 0]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x4018000000000000; 4]),
        Vector([
            0xc2c39fa1ed6f7e00, 0x42ac9f78dea81400, 0x42bd8fe4eacb0c00,
            0x42cc1289af646300,
        ]),
        Vector([
            0xc2b35ed35066b100, 0xc288243bb1401800, 0xc2ad8774ab54b800,
            0x42b56355192ea200,
        ]),
        Vector([0x42c9fb34480c5200, 0xc2bb97274142d500, 0x423cb2b7e00f0000, 0]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0x42c120474b27a280; 4]),
        Vector([0xc2ad11a7a988fc00; 4]),
        Vector([0xc2c383c1874fe700; 4]),
        Vector([0xc2c6689451c6ff80; 4]),
        Vector([0x42b78870a4745200; 4]),
        Vector([0xc29b6739389bcc00; 4]),
        Vector([0x42c687cecdb2f880; 4]),
        Vector([0xc2b21768d5c44b00; 4]),
        Vector([0xc2b627d7047bb700; 4]),
        Vector([0x42cab289d1356300; 4]),
        Vector([0x42665b3962dbe000; 4]),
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
        Vector([0; 4]),
    ];

    /// `out = x·y` in each lane: 11 digits each in, 22 integer columns out.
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
vmovapd ymm0, [rcx+0]
vmovapd [rdi+704], ymm0
vmovapd [rdi+736], ymm0
vmovapd ymm0, [rcx+32]
vmovapd [rdi+0], ymm0
vmovapd [rdi+352], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
vmovapd ymm2, [rcx+64]
vmovapd ymm3, [rcx+96]
vmovapd ymm4, [rcx+64]
vmovapd ymm5, [rcx+96]
vmovapd ymm6, [rcx+64]
vmovapd ymm7, [rcx+96]
mov eax, ebx; test eax, eax; jz 3f
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
3:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+128]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+64]
vmovapd ymm4, [rcx+96]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+448]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+128]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+64]
vmovapd ymm5, [rcx+96]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+416]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+128]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+64]
vmovapd ymm4, [rcx+96]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+384]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm6, [rcx+128]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+64]
vmovapd ymm4, [rcx+96]
add rsi, 128
add rdx, -128
mov eax, 1; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+480]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+512]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+544]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+576]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+448]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+416]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm15, ymm6
vfmadd213pd ymm15, ymm5, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, ymm11
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
vmovapd ymm5, [rsi+96]
vmovapd ymm10, [rdx+384]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm5, ymm10
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, ymm12
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm5, ymm12
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm8
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm12, ymm15, ymm7
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm10, ymm7
vmovapd ymm5, ymm4
vmovapd ymm4, ymm3
vmovapd ymm3, ymm8
vmovapd ymm8, ymm5
dec eax; jnz 2b
3:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+480]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+512]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+544]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+576]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+448]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+416]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm6, ymm11
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
add rsi, 96
add rdx, -96
vaddpd ymm2, ymm4, ymm2
vaddpd ymm3, ymm7, ymm3
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vpaddq ymm0, ymm13, [rcx+128]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm1, [rdi+384]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm12, [rcx+128]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm2, [rdi+416]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm3, [rdi+448]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm6, [rcx+128]
vmovapd [rdi+480], ymm0
add rsi, -352
add rdx, 480
add rdi, 128
inc ebx; cmp ebx, 2; jne 4b
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+96]
vmovapd ymm2, [rcx+64]
vmovapd ymm3, [rcx+96]
vmovapd ymm4, [rcx+64]
vmovapd ymm5, [rcx+96]
mov eax, 2
2:
vmovapd ymm6, [rsi+0]
vmovapd ymm7, [rdx+128]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm0
vsubpd ymm0, ymm0, ymm8
vfmadd231pd ymm0, ymm6, ymm7
vmovapd ymm9, [rdx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm6, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm6, ymm9
vmovapd ymm11, [rdx+192]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm6, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm6, ymm11
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rsi+32]
vmovapd ymm6, [rdx+96]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm1, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, ymm7
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm1, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm1, [rsi+64]
vmovapd ymm8, [rdx+64]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm1, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm4, ymm12, ymm4
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm1, ymm7
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm7, [rdx+32]
vmovapd ymm11, ymm7
vfmadd213pd ymm11, ymm1, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm1, ymm7
vaddpd ymm2, ymm3, ymm2
vmovapd ymm3, ymm8
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm7, ymm10, ymm3
vfmadd231pd ymm7, ymm1, ymm8
vaddpd ymm4, ymm5, ymm4
vmovapd ymm5, ymm6
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm8, ymm12, ymm5
vfmadd231pd ymm8, ymm1, ymm6
vaddpd ymm0, ymm9, ymm0
add rsi, 128
add rdx, -128
vaddpd ymm1, ymm7, ymm2
vaddpd ymm2, ymm8, ymm4
vmovapd ymm4, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
dec eax; jnz 2b
vmovapd ymm6, [rsi+0]
vmovapd ymm7, [rdx+128]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm0
vsubpd ymm0, ymm0, ymm8
vfmadd231pd ymm0, ymm6, ymm7
vmovapd ymm9, [rdx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm6, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm6, ymm9
vmovapd ymm11, [rdx+192]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm6, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm6, ymm11
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+64]
vmovapd ymm3, [rcx+96]
vmovapd ymm4, [rsi+32]
vmovapd ymm5, [rdx+448]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm4, ymm7
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm4, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm4, ymm9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm12, ymm2
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+128]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+64]
vmovapd ymm3, [rcx+96]
vmovapd ymm4, [rsi+64]
vmovapd ymm8, [rdx+416]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm8
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm1
vsubpd ymm1, ymm1, ymm8
vfmadd231pd ymm1, ymm4, ymm5
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm4, ymm11
vsubpd ymm10, ymm11, ymm5
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm10, ymm2
vpaddq ymm3, ymm5, [rcx+160]
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm3, [rdi+96]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+64]
vmovapd ymm2, [rcx+96]
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vpaddq ymm0, ymm9, [rcx+128]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm1, [rdi+384]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm8, [rcx+128]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm2, [rdi+416]
vmovapd [rdi+416], ymm0
pop r14; pop rbx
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
vpaddq ymm1, ymm0, [rsi+320]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+224]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+256]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+288]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+320]
vpaddq ymm5, ymm0, [rsi+352]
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
vpaddq ymm9, ymm0, [rsi+384]
vpsrlq ymm10, ymm9, 47
vpand ymm9, ymm9, ymm3
vpor ymm9, ymm9, ymm4
vpaddq ymm6, ymm9, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vmovapd ymm9, [rcx+64]
vfmadd231pd ymm9, ymm8, ymm6
vmovapd ymm11, [rcx+448]
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm8, ymm6
vfmadd231pd ymm1, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+416]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm10
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vpxor ymm10, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+448]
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
vfmadd231pd ymm1, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+480]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+512]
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
vfmadd231pd ymm1, ymm6, [rcx+608]
vpaddq ymm6, ymm0, [rsi+544]
vpsrlq ymm9, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vpxor ymm11, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+576]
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
vfmadd231pd ymm1, ymm6, [rcx+672]
vpaddq ymm6, ymm0, [rsi+608]
vpsrlq ymm10, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm12
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vpxor ymm7, ymm6, ymm7
vfmadd231pd ymm2, ymm6, [rcx+704]
vpaddq ymm0, ymm0, [rsi+640]
vpsrlq ymm6, ymm0, 47
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm10
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+288], ymm0
vmovapd ymm3, ymm0
vfmadd213pd ymm3, ymm7, ymm9
vsubpd ymm4, ymm9, ymm3
vfmadd231pd ymm4, ymm7, ymm0
vaddpd ymm4, ymm4, ymm8
vfmadd231pd ymm1, ymm0, [rcx+736]
vmovapd ymm0, [rcx+768]
vpaddq ymm0, ymm0, [rsi+672]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdx+320], ymm0
vfmadd231pd ymm2, ymm0, [rcx+800]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+352], ymm0
vmovapd [rdx+384], ymm3
vmovapd [rdx+416], ymm4
ret
"
        )
    }

    /// `out = x mod p` in each lane, given that `y`: 22 columns in, 11 digits out.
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
vmovapd ymm0, [rcx+0]
vmovapd [rdi+352], ymm0
push rbx; push r14
lea r14, [rcx+832]
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+2080]
xor ebx, ebx
4:
vmovapd ymm2, [rdx+384]
vmovapd ymm3, [rdx+416]
vmovapd ymm4, [rdx+384]
vmovapd ymm5, [rdx+416]
vmovapd ymm6, [rdx+384]
vmovapd ymm7, [rdx+416]
vmovapd ymm8, [rdx+384]
vmovapd ymm9, [rdx+416]
mov eax, 2
2:
vmovapd ymm10, [rdx+0]
vmovapd ymm11, [rdx+32]
vbroadcastsd ymm12, [r14+0]
vbroadcastsd ymm13, [r14+32]
vaddpd ymm13, ymm10, ymm13
vaddpd ymm12, ymm11, ymm12
vmovapd ymm14, ymm12
vfmadd213pd ymm14, ymm13, ymm2
vsubpd ymm2, ymm2, ymm14
vfmadd231pd ymm2, ymm13, ymm12
vbroadcastsd ymm12, [r14+8]
vbroadcastsd ymm13, [r14+40]
vaddpd ymm13, ymm10, ymm13
vaddpd ymm12, ymm11, ymm12
vmovapd ymm15, ymm12
vfmadd213pd ymm15, ymm13, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm13, ymm12
vbroadcastsd ymm12, [r14+16]
vbroadcastsd ymm13, [r14+48]
vaddpd ymm13, ymm10, ymm13
vaddpd ymm12, ymm11, ymm12
vmovapd ymm11, ymm12
vfmadd213pd ymm11, ymm13, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm13, ymm12
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vbroadcastsd ymm12, [r14+56]
vaddpd ymm10, ymm10, ymm12
vaddpd ymm3, ymm3, [rdx+32]
vmovapd ymm12, ymm3
vfmadd213pd ymm12, ymm10, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vmovapd ymm5, [rdx+96]
vbroadcastsd ymm10, [r14+64]
vbroadcastsd ymm13, [r14+96]
vaddpd ymm13, ymm4, ymm13
vaddpd ymm10, ymm5, ymm10
vmovapd ymm5, ymm10
vfmadd213pd ymm5, ymm13, ymm14
vsubpd ymm14, ymm14, ymm5
vfmadd231pd ymm14, ymm13, ymm10
vaddpd ymm6, ymm6, ymm7
vbroadcastsd ymm7, [r14+72]
vbroadcastsd ymm10, [r14+104]
vaddpd ymm10, ymm4, ymm10
vaddpd ymm7, ymm7, [rdx+96]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm10, ymm15
vsubpd ymm15, ymm15, ymm13
vfmadd231pd ymm15, ymm10, ymm7
vaddpd ymm7, ymm8, ymm9
vbroadcastsd ymm8, [r14+80]
vbroadcastsd ymm9, [r14+112]
vaddpd ymm9, ymm4, ymm9
vaddpd ymm8, ymm8, [rdx+96]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm9, ymm11
vsubpd ymm11, ymm11, ymm10
vfmadd231pd ymm11, ymm9, ymm8
vaddpd ymm2, ymm14, ymm2
vbroadcastsd ymm8, [r14+88]
vbroadcastsd ymm9, [r14+120]
vaddpd ymm4, ymm4, ymm9
vaddpd ymm8, ymm8, [rdx+96]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm12
vsubpd ymm12, ymm12, ymm9
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm15, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm6
vaddpd ymm6, ymm12, ymm7
vmovapd ymm7, ymm4
vmovapd ymm4, ymm13
vmovapd ymm8, ymm9
vmovapd ymm9, ymm6
vmovapd ymm6, ymm10
vmovapd ymm11, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm11
dec eax; jnz 2b
vmovapd ymm10, [rdx+0]
vmovapd ymm11, [rdx+32]
vbroadcastsd ymm12, [r14+0]
vbroadcastsd ymm13, [r14+32]
vaddpd ymm13, ymm10, ymm13
vaddpd ymm12, ymm11, ymm12
vmovapd ymm14, ymm12
vfmadd213pd ymm14, ymm13, ymm2
vsubpd ymm2, ymm2, ymm14
vfmadd231pd ymm2, ymm13, ymm12
vbroadcastsd ymm12, [r14+8]
vbroadcastsd ymm13, [r14+40]
vaddpd ymm13, ymm10, ymm13
vaddpd ymm12, ymm11, ymm12
vmovapd ymm15, ymm12
vfmadd213pd ymm15, ymm13, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm13, ymm12
vbroadcastsd ymm12, [r14+16]
vbroadcastsd ymm13, [r14+48]
vaddpd ymm13, ymm10, ymm13
vaddpd ymm12, ymm11, ymm12
vmovapd ymm11, ymm12
vfmadd213pd ymm11, ymm13, ymm6
vsubpd ymm6, ymm6, ymm11
vfmadd231pd ymm6, ymm13, ymm12
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vbroadcastsd ymm12, [r14+56]
vaddpd ymm10, ymm10, ymm12
vaddpd ymm3, ymm3, [rdx+32]
vmovapd ymm12, ymm3
vfmadd213pd ymm12, ymm10, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm5, [r14+64]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm14
vsubpd ymm13, ymm14, ymm10
vfmadd231pd ymm13, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+72]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm15
vsubpd ymm14, ymm15, ymm7
vfmadd231pd ymm14, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+80]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm12
vsubpd ymm12, ymm12, ymm13
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm14, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm8, [r14+96]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm11, ymm5
vbroadcastsd ymm8, [r14+104]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm7
vsubpd ymm7, ymm7, ymm11
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm8, [r14+112]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm9
vsubpd ymm9, ymm9, ymm12
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+120]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm13
vsubpd ymm13, ymm13, ymm10
vfmadd231pd ymm13, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm9, ymm5
vaddpd ymm5, ymm13, ymm6
vbroadcastsd ymm6, [r14+0]
vpsubq ymm2, ymm2, ymm6
vmovapd ymm6, [rcx+2112]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+2112]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm14
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+2112]
vpaddq ymm2, ymm2, [rsi+64]
vpaddq ymm2, ymm2, ymm11
vpaddq ymm0, ymm2, ymm0
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+64], ymm0
vbroadcastsd ymm0, [r14+24]
vpsubq ymm0, ymm5, ymm0
vmovapd ymm1, [rcx+2112]
vpaddq ymm1, ymm1, [rsi+96]
vpaddq ymm1, ymm1, ymm12
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+96], ymm0
add r14, 32
add rdx, -384
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm10
inc ebx; cmp ebx, 2; jne 4b
vmovapd ymm2, [rdx+384]
vmovapd ymm3, [rdx+416]
vmovapd ymm4, [rdx+384]
vmovapd ymm5, [rdx+416]
vmovapd ymm6, [rdx+384]
vmovapd ymm7, [rdx+416]
mov eax, 2
2:
vmovapd ymm8, [rdx+0]
vmovapd ymm9, [rdx+32]
vbroadcastsd ymm10, [r14+0]
vbroadcastsd ymm11, [r14+32]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm10, ymm9, ymm10
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm11, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm11, ymm10
vbroadcastsd ymm10, [r14+8]
vbroadcastsd ymm11, [r14+40]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm10, ymm9, ymm10
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm11, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm11, ymm10
vbroadcastsd ymm10, [r14+16]
vbroadcastsd ymm11, [r14+48]
vaddpd ymm8, ymm8, ymm11
vaddpd ymm9, ymm9, ymm10
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+64]
vmovapd ymm8, [rdx+96]
vbroadcastsd ymm9, [r14+64]
vbroadcastsd ymm11, [r14+96]
vaddpd ymm11, ymm3, ymm11
vaddpd ymm9, ymm8, ymm9
vmovapd ymm14, ymm9
vfmadd213pd ymm14, ymm11, ymm12
vsubpd ymm12, ymm12, ymm14
vfmadd231pd ymm12, ymm11, ymm9
vaddpd ymm4, ymm4, ymm5
vbroadcastsd ymm5, [r14+72]
vbroadcastsd ymm9, [r14+104]
vaddpd ymm9, ymm3, ymm9
vaddpd ymm5, ymm8, ymm5
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm9, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm9, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+80]
vbroadcastsd ymm7, [r14+112]
vaddpd ymm3, ymm3, ymm7
vaddpd ymm6, ymm8, ymm6
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm3, ymm10
vsubpd ymm8, ymm10, ymm7
vfmadd231pd ymm8, ymm3, ymm6
vaddpd ymm2, ymm12, ymm2
add rdx, 128
add r14, 128
vaddpd ymm3, ymm13, ymm4
vaddpd ymm4, ymm8, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm14
vmovapd ymm6, ymm7
vmovapd ymm7, ymm4
vmovapd ymm4, ymm11
dec eax; jnz 2b
vmovapd ymm8, [rdx+0]
vmovapd ymm9, [rdx+32]
vbroadcastsd ymm10, [r14+0]
vbroadcastsd ymm11, [r14+32]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm10, ymm9, ymm10
vmovapd ymm12, ymm10
vfmadd213pd ymm12, ymm11, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm11, ymm10
vbroadcastsd ymm10, [r14+8]
vbroadcastsd ymm11, [r14+40]
vaddpd ymm11, ymm8, ymm11
vaddpd ymm10, ymm9, ymm10
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm11, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm11, ymm10
vbroadcastsd ymm10, [r14+16]
vbroadcastsd ymm11, [r14+48]
vaddpd ymm8, ymm8, ymm11
vaddpd ymm9, ymm9, ymm10
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm6
vsubpd ymm6, ymm6, ymm10
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm3, ymm12
vsubpd ymm11, ymm12, ymm9
vfmadd231pd ymm11, ymm3, ymm8
vaddpd ymm4, ymm4, ymm5
vbroadcastsd ymm5, [r14+72]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm3, ymm13
vsubpd ymm12, ymm13, ymm8
vfmadd231pd ymm12, ymm3, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+80]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm3, ymm10
vsubpd ymm10, ymm10, ymm7
vfmadd231pd ymm10, ymm3, ymm6
vaddpd ymm2, ymm11, ymm2
vmovapd ymm3, [rdx+96]
vbroadcastsd ymm6, [r14+96]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm3, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm3, ymm6
vaddpd ymm4, ymm12, ymm4
vbroadcastsd ymm6, [r14+104]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm3, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm3, ymm6
vaddpd ymm5, ymm10, ymm5
vbroadcastsd ymm6, [r14+112]
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm3, ymm7
vsubpd ymm7, ymm7, ymm10
vfmadd231pd ymm7, ymm3, ymm6
vaddpd ymm2, ymm9, ymm2
add r14, 128
vaddpd ymm3, ymm8, ymm4
vaddpd ymm4, ymm7, ymm5
vbroadcastsd ymm5, [r14+0]
vpsubq ymm2, ymm2, ymm5
vmovapd ymm5, [rcx+2112]
vpaddq ymm5, ymm5, [rsi+0]
vpaddq ymm0, ymm5, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+0], ymm0
vbroadcastsd ymm0, [r14+8]
vpsubq ymm0, ymm3, ymm0
vmovapd ymm1, [rcx+2112]
vpaddq ymm1, ymm1, [rsi+32]
vpaddq ymm1, ymm1, ymm11
vpaddq ymm0, ymm1, ymm0
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+224]
vpor ymm0, ymm0, [rcx+256]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+352]
vmovapd [rdi+32], ymm0
vbroadcastsd ymm0, [r14+16]
vpsubq ymm0, ymm4, ymm0
vmovapd ymm2, [rcx+2144]
vpaddq ymm2, ymm2, [rsi+64]
vpand ymm2, ymm2, [rcx+224]
vpsllq ymm3, ymm10, 47
vpaddq ymm2, ymm2, ymm3
vpaddq ymm2, ymm2, ymm12
vpaddq ymm0, ymm2, ymm0
vpaddq ymm0, ymm0, [rcx+2176]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+96]
vmovapd [rdi+64], ymm0
pop r14; pop rbx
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
vmovapd ymm0, [rcx+64]
vmovapd ymm1, [rcx+2208]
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
vsubpd ymm3, ymm3, ymm0
vsubpd ymm2, ymm2, ymm3
vfmadd231pd ymm2, ymm1, ymm4
vmovapd [rdi+256], ymm2
vmovapd ymm2, [rdi+288]
vaddpd ymm4, ymm2, ymm0
vsubpd ymm0, ymm4, ymm0
vsubpd ymm2, ymm2, ymm0
vfmadd231pd ymm2, ymm1, ymm3
vmovapd [rdi+288], ymm2
vmovapd ymm2, [rdi+320]
vfmadd231pd ymm2, ymm1, ymm0
vmovapd [rdi+320], ymm2
ret
"
        )
    }

    /// One computation at a time, which fills the lanes.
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
            fn double(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_endomorphism(m, p);
            }

            #[inline]
            fn add_affine(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
                g2_add_affine(m, p, q);
            }

            type SumForm = Form;
        }

        impl rt::BatchRoutines<Form> for parameters::G2Params {
            #[inline]
            fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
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
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 2]) {
                fp2_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
                fp2_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn miller_start(
                m: Form,
                f: &mut [Element; 2],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_start(m, f, t, at);
            }

            #[inline]
            fn miller_double(
                m: Form,
                f: &mut [Element; 2],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                miller_double(m, f, t, at);
            }

            #[inline]
            fn miller_add(
                m: Form,
                f: &mut [Element; 2],
                t: &mut [[Element; 1]; 3],
                q: &[[Element; 1]; 2],
                at: &[[Element; 1]; 2],
            ) {
                miller_add(m, f, t, q, at);
            }

            #[inline]
            fn mul_tangent(
                m: Form,
                f: &mut [Element; 2],
                t: &mut [[Element; 1]; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_tangent(m, f, t, at);
            }

            #[inline]
            fn square_mul_line(
                m: Form,
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                square_mul_line(m, f, line, at);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
                final_exponentiation(m, f);
            }
        }

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
        }

        type Prime = <parameters::Params as rt::PairingParams>::Prime;
        type Target = <parameters::Params as rt::PairingParams>::Target;

        /// Raises `f ≠ 0` to the final exponent.
        #[inline(never)]
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut { *f };
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp2_frobenius_1(m, f);
            fp2_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x11aa00c9256849813a5fd7ce2fdc7054afd7809e7f7fd948c4b9c1c1e76ffeff7e57845f12d43ab024a400ed4.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0x2d43ab024a400ed4, 0x76ffeff7e57845f1, 0xf7fd948c4b9c1c1e,
                0xfdc7054afd7809e7, 0x56849813a5fd7ce2, 0x000000011aa00c92,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..352).rev() {
                if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                    lucas_step_1(m, ladder, f)
                } else {
                    lucas_step_0(m, ladder, f)
                }
            }
            rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
            lucas_finish(m, f, ladder, &divisor[0]);
        }

        /// `a = a·b`.
        ///
        /// 3 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
write_lanes 0, 2, 0, 1, 1, 3, 4, 5
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    62, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
write_lanes 384, 3, 0, 0, 0, 4, 5, 6
vmulpd ymm0, ymm2, [rcx+2240]
write_lanes 0, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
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
vmovapd ymm0, [rcx+2624]
vmulpd ymm0, ymm0, [r9+rax+96]
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    158, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm3, ymm2, [r9+rax+96]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+2272]
vmovapd ymm2, [r9+rax+96]
write_lanes 1984, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 384, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+2368]; lea rsi, [r8+384]; lea rdx, [r8+1984]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 2368, 2, 3, 4
vpaddq ymm4, ymm2, ymm0
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm1, ymm1, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm1, ymm3, ymm1
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
read_lanes_23 2368, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 3136, 3, 0, 6, 1, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 4672, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 384, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 384, 5, 6, 7
write_lanes 1984, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 3904, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+2368]
write_lanes 4288, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+1984]; lea rdx, [r8+3904]; call {multiply}
lea rdi, [r8+2368]; lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 768, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 2368, vpunpcklqdq, 2, 3
write_lanes 3136, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 13 products in 4 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    158, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+192]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm3, ymm2, [r9+rax+96]
vmulpd ymm0, ymm0, ymm2
write_lanes 0, 3, 3, 1, 0, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [rcx+rax+2272]
vmovapd ymm2, [r9+rax+96]
write_lanes 1984, 0, 1, 1, 2, 3, 4, 5
read_lanes_23 0, 1, 3, 4
write_lanes 384, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+2368]; lea rsi, [r8+384]; lea rdx, [r8+1984]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lanes_01 2368, 2, 3, 4
vpaddq ymm4, ymm2, ymm0
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2368, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 3136, 3, 0, 5, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 4672, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 384, 2, 3, 4
vsubpd ymm4, ymm2, ymm3
read_lanes_01 384, 5, 6, 7
write_lanes 1984, 4, 1, 4, 5, 7, 8, 9
vaddpd ymm1, ymm2, ymm3
write_lanes 3904, 0, 5, 1, 6, 3, 4, 7
vmulpd ymm0, ymm2, [rcx+2368]
write_lanes 4288, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+1984]; lea rdx, [r8+3904]; call {multiply}
lea rdi, [r8+2368]; lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 768, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 2368, vpunpcklqdq, 2, 3
write_lanes 3136, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    182, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+96]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+192]
write_lanes 384, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
write_lanes 768, 0, 2, 2, 2, 3, 4, 7
vaddpd ymm0, ymm5, ymm6
write_lanes 1152, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 2304, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 3072, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2272]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2304, vpunpckhqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
vpaddq ymm5, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
read_lanes_01 3072, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm0, ymm0, ymm5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm4, ymm4, ymm5
vmovapd ymm5, [rcx+0]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm3, ymm2, ymm0
vpaddq ymm0, ymm2, ymm0
write_lanes 4288, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+4288]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 5056, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 384, 2, 3, 4
read_lanes_01 384, 4, 5, 6
write_lanes 768, 0, 1, 2, 4, 6, 7, 8
write_lanes 5440, 2, 5, 5, 5, 0, 1, 6
write_lanes 1152, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+5056]; lea rdx, [r8+5440]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 2304, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 3072, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 14 products in 5 steps, and 11 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    182, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 2, 0, 3, 1, 4, 5, 6
vmovapd ymm1, [r10+rax+96]
vaddpd ymm4, ymm1, [r10+rax+0]
vmovapd ymm5, [r10+rax+0]
vmovapd ymm6, [r10+rax+192]
write_lanes 384, 5, 1, 6, 4, 7, 8, 9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
write_lanes 768, 0, 2, 2, 2, 3, 4, 7
vaddpd ymm0, ymm5, ymm6
write_lanes 1152, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
read_lanes_01 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
read_lanes_01 2304, 4, 5, 6
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm2, ymm0
write_lanes 3072, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2272]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
read_lanes_23 0, 0, 1, 2
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 2304, vpunpckhqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
read_lanes_01 3072, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpaddq ymm5, ymm7, ymm5
vpaddq ymm7, ymm0, ymm0
vpaddq ymm0, ymm7, ymm0
vpsubq ymm0, ymm5, ymm0
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpsubq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm2, ymm0
vpsubq ymm0, ymm2, ymm0
write_lanes 4288, 4, 1, 3, 0, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+4288]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 5056, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 384, 2, 3, 4
read_lanes_01 384, 4, 5, 6
write_lanes 768, 0, 1, 2, 4, 6, 7, 8
write_lanes 5440, 2, 5, 5, 5, 0, 1, 6
write_lanes 1152, 3, 4, 3, 5, 0, 1, 2
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+5056]; lea rdx, [r8+5440]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lanes_01 2304, 2, 3, 4
vpaddq ymm2, ymm2, ymm3
write_lanes 3072, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    158, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+96]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd ymm3, [r9+rax+0]
write_lanes 0, 3, 1, 2, 0, 4, 5, 6
vmovapd ymm0, [r10+rax+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
write_lanes 384, 2, 0, 1, 0, 3, 4, 5
vmovapd ymm0, [rcx+rax+2272]
write_lanes 1152, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1536, vpunpcklqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 2304, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+192]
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
write_lanes 3072, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_23 1536, vpunpcklqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 2304, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm2, ymm2, ymm4
write_lanes 3072, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 384, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+2272]
write_lanes 768, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 1536, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 2304, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+192]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1536, 3, 5, 6
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lane_of_01 3072, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm0, ymm3, ymm0
vpsubq ymm2, ymm5, ymm2
write_lanes 4288, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_23 1536, vpunpckhqdq, 0, 1
read_lanes_01 2304, 1, 2, 3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm2, ymm2, ymm3
read_lane_of_01 3072, vpunpcklqdq, 3, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm4, ymm1
write_lanes 4288, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+4288]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lane_of_23 384, vpunpcklqdq, 2, 3
write_lanes 768, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 1152, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3072, vpunpckhqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 3072, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 13 products in 4 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn g2_add_affine(
            _: Form,
            p: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    158, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+192]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+2272]
write_lanes 1152, 1, 2, 2, 2, 3, 4, 5
vmovapd ymm2, [r9+rax+96]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
write_lanes 0, 4, 2, 3, 0, 5, 6, 7
vaddpd ymm0, ymm1, [r10+rax+96]
vmovapd ymm2, [r10+rax+96]
write_lanes 384, 1, 2, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1536, vpunpcklqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd ymm3, [rcx+96]
vaddpd ymm4, ymm3, [r9+rax+0]
vpsubq ymm4, ymm4, ymm3
read_lanes_01 2304, 5, 6, 7
vpaddq ymm4, ymm5, ymm4
vaddpd ymm5, ymm3, [r9+rax+192]
vpsubq ymm3, ymm5, ymm3
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm6, ymm6, ymm4
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
vpsubq ymm2, ymm2, ymm5
write_lanes 3072, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_23 1536, vpunpcklqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
vpsubq ymm0, ymm0, ymm2
read_lanes_01 2304, 3, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpaddq ymm5, ymm3, ymm3
vpaddq ymm5, ymm5, ymm3
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm2, ymm2, ymm4
write_lanes 3072, 0, 3, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
write_lanes 384, 1, 0, 0, 0, 2, 3, 4
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [rcx+rax+2272]
write_lanes 768, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+768]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r9+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lane_of_23 1536, vpunpckhqdq, 2, 3
vpaddq ymm1, ymm2, ymm1
vaddpd ymm2, ymm0, [r9+rax+0]
vpsubq ymm2, ymm2, ymm0
read_lanes_01 2304, 3, 4, 5
vpaddq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+192]
vpsubq ymm0, ymm3, ymm0
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_01 1536, 3, 5, 6
vpaddq ymm0, ymm3, ymm0
vpaddq ymm3, ymm4, ymm4
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm2, ymm3, ymm2
read_lane_of_01 3072, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpsubq ymm0, ymm3, ymm0
vpaddq ymm2, ymm5, ymm2
write_lanes 4288, 1, 0, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_23 1536, vpunpckhqdq, 0, 1
read_lanes_01 2304, 1, 2, 3
read_lanes_01 1536, 3, 4, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsubq ymm1, ymm2, ymm1
read_lane_of_01 3072, vpunpcklqdq, 2, 5
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm2, ymm2, ymm3
vpaddq ymm1, ymm4, ymm1
write_lanes 4288, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+4288]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lane_of_23 384, vpunpcklqdq, 2, 3
write_lanes 768, 0, 2, 1, 0, 3, 4, 5
read_lanes_23 0, 0, 3, 4
write_lanes 1152, 1, 3, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 3072, vpunpckhqdq, 0, 1
read_lanes_01 1536, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1536, 1, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 3072, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 2304, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+3840]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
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
vmovapd ymm0, [rcx+2624]
vmulpd ymm0, ymm0, [r9+rax+96]
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 11 products in 3 steps, and 9 reductions in 3.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    184, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r10+rax+96]
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+96]
write_lanes 0, 1, 2, 0, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2272]
write_lanes 384, 2, 2, 0, 3, 1, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [rcx+rax+2400]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpaddq ymm3, ymm2, ymm0
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
read_lanes_23 768, 4, 5, 6
vpaddq ymm6, ymm4, ymm4
vpaddq ymm4, ymm6, ymm4
vpaddq ymm3, ymm3, ymm4
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsubq ymm0, ymm2, ymm0
write_lanes 1536, 1, 3, 0, 5, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
read_lanes_23 768, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
write_lanes 1536, 0, 2, 1, 4, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 7 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+96]
vmovapd ymm1, [rcx+2496]
vmulpd ymm1, ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+2528]
vsubpd ymm1, ymm2, ymm1
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r11+rax+0]
write_lanes 3136, 3, 4, 0, 0, 5, 6, 7
read_lanes_23 0, 4, 5, 6
vmovapd ymm6, [r11+rax+96]
write_lanes 3520, 4, 4, 6, 6, 7, 8, 9
vsubpd ymm4, ymm5, ymm1
vaddpd ymm1, ymm1, ymm5
write_lanes 2752, 1, 2, 0, 3, 6, 7, 8
vmulpd ymm1, ymm5, [rcx+2368]
write_lanes 384, 4, 4, 1, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+384]; call {carry}
lea rdi, [r8+2752]; call {carry}
lea rdi, [r8+768]; lea rsi, [r8+3136]; lea rdx, [r8+3520]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 5 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 768, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
write_lanes 4672, 2, 2, 2, 2, 3, 5, 6
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [rcx+rax+2528]
vpsubq ymm3, ymm3, ymm2
vaddpd ymm5, ymm2, [r10+rax+0]
vpsubq ymm5, ymm5, ymm2
vpsllq ymm6, ymm5, 2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm5, ymm6, ymm5
vpsubq ymm3, ymm3, ymm5
read_lane_of_23 0, vpunpckhqdq, 5, 6
vaddpd ymm5, ymm5, ymm2
vpsubq ymm2, ymm5, ymm2
vpsubq ymm2, ymm3, ymm2
vpsubq ymm2, ymm4, ymm2
read_lane_of_23 768, vpunpcklqdq, 3, 4
vmovapd ymm4, [rcx+0]
vpsubq ymm3, ymm4, ymm3
write_lanes 3904, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm1, ymm1, ymm3
read_lanes_01 768, 3, 4, 5
vpaddq ymm0, ymm0, ymm3
write_lanes 4672, 2, 2, 2, 2, 3, 5, 6
read_lane_of_23 768, vpunpcklqdq, 2, 3
vmovapd ymm3, [rcx+0]
vpsubq ymm2, ymm3, ymm2
write_lanes 3904, 2, 4, 1, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3904]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+4672]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3904]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4672]; lea rdx, [r8+5440]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lane_of_01 384, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 20 products in 5 steps, and 17 reductions in 5.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    196, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
write_lanes 384, 0, 1, 0, 1, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm3, ymm2, [r10+rax+96]
write_lanes 0, 3, 3, 0, 1, 4, 5, 6
vmulpd ymm0, ymm0, ymm2
vmovapd ymm3, [r9+rax+96]
vaddpd ymm4, ymm3, [r9+rax+0]
vmovapd ymm5, [r9+rax+0]
vsubpd ymm6, ymm5, ymm3
vmovapd ymm7, [r10+rax+96]
write_lanes 1152, 1, 7, 6, 3, 8, 9, 10
vmulpd ymm1, ymm5, ymm2
write_lanes 768, 0, 7, 4, 1, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lanes_23 1536, 2, 3, 4
read_lanes_01 2304, 4, 5, 6
write_lanes 3072, 0, 1, 3, 4, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_23 2304, 1, 2, 3
write_lanes 3840, 0, 5, 1, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5056]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3840]; lea rdx, [r8+5056]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+96]
write_lanes 768, 0, 1, 2, 3, 4, 5, 6
read_lane_of_01 384, vpunpcklqdq, 0, 1
read_lane_of_01 0, vpunpckhqdq, 1, 2
vmovapd ymm2, [rcx+rax+2272]
write_lanes 1152, 2, 2, 0, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3072]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1536, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 2304, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_01 3072, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
read_lane_of_23 3072, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm2, ymm3
write_lanes 3840, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+768]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lanes_01 768, 2, 3, 4
vsubpd ymm4, ymm1, ymm3
vaddpd ymm1, ymm1, ymm3
read_lane_of_23 768, vpunpcklqdq, 3, 5
write_lanes 1152, 4, 4, 2, 3, 5, 6, 7
read_lane_of_01 0, vpunpcklqdq, 2, 3
read_lane_of_23 384, vpunpcklqdq, 3, 4
write_lanes 5504, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1152]; lea rdx, [r8+5504]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1536, vpunpckhqdq, 0, 1
read_lane_of_23 1536, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 768, vpunpckhqdq, 1, 2
read_lane_of_01 384, vpunpckhqdq, 2, 3
vsubpd ymm1, ymm1, ymm2
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_23 3072, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm2, ymm1
write_lanes 2304, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_01 1536, vpunpckhqdq, 0, 1
read_lane_of_23 1536, vpunpcklqdq, 1, 2
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 3072, vpunpcklqdq, 1, 2
write_lanes 2304, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+1152]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 384, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2368]
read_lanes_23 384, 1, 2, 3
vaddpd ymm1, ymm1, ymm2
read_lane_of_01 0, vpunpckhqdq, 3, 4
read_lane_of_01 1152, vpunpcklqdq, 4, 5
write_lanes 5504, 3, 0, 4, 1, 5, 6, 7
read_lane_of_23 768, vpunpcklqdq, 0, 1
vaddpd ymm0, ymm0, ymm4
read_lane_of_01 768, vpunpcklqdq, 1, 4
write_lanes 5888, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+2304]; lea rsi, [r8+5504]; lea rdx, [r8+5888]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 1536, vpunpcklqdq, 0, 1
read_lanes_01 2304, 1, 2, 3
vpsubq ymm0, ymm0, ymm1
read_lane_of_23 1536, vpunpckhqdq, 1, 3
read_lanes_23 2304, 3, 4, 5
vpsubq ymm5, ymm1, ymm3
vpsubq ymm1, ymm4, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 3072, 5, 1, 0, 2, 3, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+192], ymm1
read_lane_of_01 1152, vpunpckhqdq, 0, 1
vmovapd [r10+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 18 products in 6 steps, and 14 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            q: &[[Element; 1]; 2],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    182, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr(), "r12" = at.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+96]
vmovapd ymm1, [r11+rax+0]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vmovapd ymm1, [r12+rax+96]
write_lanes 3136, 0, 1, 1, 1, 2, 3, 4
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+96]
write_lanes 384, 1, 0, 2, 3, 4, 5, 6
write_lanes 2752, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3136]; lea rdx, [r8+0]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1536, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 3, 4
write_lanes 3520, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [r9+rax+0]
write_lanes 2752, 0, 1, 2, 3, 4, 5, 6
read_lanes_01 384, 0, 1, 2
read_lanes_23 384, 2, 4, 5
write_lanes 3136, 0, 0, 1, 2, 5, 6, 7
vaddpd ymm0, ymm3, [r9+rax+96]
vmovapd ymm1, [r9+rax+96]
write_lanes 4288, 1, 0, 0, 0, 3, 5, 6
vaddpd ymm0, ymm2, ymm4
write_lanes 4672, 4, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm4, ymm1, ymm1
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 1536, vpunpcklqdq, 4, 5
vpsubq ymm3, ymm3, ymm4
write_lanes 3520, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+rax+96]
vmovapd ymm5, [r10+rax+192]
write_lanes 2752, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 384, vpunpcklqdq, 1, 3
write_lanes 3136, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+3520]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 3520, 0, 1, 2
read_lanes_23 3520, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
read_lanes_01 1536, 2, 4, 5
read_lane_of_23 768, vpunpckhqdq, 5, 6
vpsubq ymm4, ymm4, ymm5
vpsubq ymm2, ymm4, ymm2
write_lanes 5056, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+5056]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+96], ymm0
vmovapd [r10+rax+0], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+96], ymm0
vmovapd [r10+rax+192], ymm1
read_lane_of_23 384, vpunpckhqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 18 products in 5 steps, and 15 reductions in 4.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 2],
            t: &mut [[Element; 1]; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    170, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
vmovapd ymm1, [r10+rax+0]
write_lanes 384, 0, 1, 0, 0, 2, 3, 4
vmovapd ymm2, [rcx+2240]
vmulpd ymm3, ymm2, [r10+rax+96]
vmulpd ymm2, ymm1, ymm2
write_lanes 0, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm2, ymm2, ymm0
read_lanes_01 768, 3, 4, 5
vpaddq ymm5, ymm4, ymm4
vpaddq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
write_lanes 1536, 3, 0, 1, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+96]
write_lanes 3136, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+96]
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [rcx+rax+2272]
vmovapd ymm3, [r10+rax+96]
write_lanes 2752, 1, 2, 2, 3, 4, 5, 6
read_lanes_01 0, 1, 2, 4
read_lanes_23 0, 4, 5, 6
write_lanes 384, 0, 2, 4, 3, 6, 7, 8
write_lanes 3520, 5, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
lea rdi, [r8+3904]; lea rsi, [r8+3136]; lea rdx, [r8+3520]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
read_lane_of_01 768, vpunpckhqdq, 2, 3
vpaddq ymm0, ymm2, ymm0
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lane_of_01 1536, vpunpckhqdq, 2, 3
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lanes_23 1536, 3, 4, 5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
read_lane_of_01 3904, vpunpckhqdq, 3, 5
vpsubq ymm2, ymm2, ymm3
write_lanes 4672, 0, 4, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+4672]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
read_lane_of_23 384, vpunpcklqdq, 2, 3
vsubpd ymm3, ymm1, ymm2
vaddpd ymm2, ymm1, ymm2
read_lane_of_23 0, vpunpckhqdq, 4, 5
read_lane_of_01 0, vpunpcklqdq, 5, 6
write_lanes 3136, 0, 2, 4, 5, 6, 7, 8
vmulpd ymm1, ymm1, [rcx+2368]
write_lanes 2752, 5, 3, 0, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lanes_23 768, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 384, vpunpcklqdq, 1, 3
read_lane_of_01 384, vpunpckhqdq, 3, 4
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+96]
vpsubq ymm1, ymm1, [rcx+96]
read_lane_of_01 3904, vpunpcklqdq, 3, 4
vpsubq ymm1, ymm3, ymm1
read_lane_of_01 1536, vpunpcklqdq, 3, 4
write_lanes 4672, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_01 768, vpunpckhqdq, 0, 1
read_lanes_23 768, 1, 2, 3
vpaddq ymm0, ymm0, ymm1
read_lane_of_01 3904, vpunpcklqdq, 1, 3
read_lane_of_01 1536, vpunpcklqdq, 3, 4
write_lanes 4672, 3, 1, 0, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+4672]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 384, vpunpckhqdq, 0, 1
read_lanes_23 384, 1, 2, 3
vsubpd ymm0, ymm0, ymm1
vmovapd ymm1, [r9+rax+96]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd ymm4, [r9+rax+0]
write_lanes 2752, 0, 4, 1, 3, 5, 6, 7
read_lanes_01 0, 0, 1, 3
vaddpd ymm3, ymm2, ymm1
write_lanes 3136, 0, 2, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
read_lane_of_01 768, vpunpcklqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1536, 2, 3, 4
vpsubq ymm4, ymm1, ymm2
vpsubq ymm1, ymm3, ymm1
vpsubq ymm1, ymm1, ymm2
write_lanes 3904, 4, 1, 0, 0, 2, 3, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3904]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmovapd [r10+rax+96], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 384, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r10+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 13 products in 4 steps, and 12 reductions in 3.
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
                    158, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vmovapd ymm2, [r10+rax+96]
write_lanes 384, 0, 1, 1, 2, 3, 4, 5
vmulpd ymm3, ymm0, [rcx+2240]
write_lanes 0, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm2, ymm2, ymm1
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_23 768, 2, 3, 4
write_lanes 1536, 1, 2, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm0, ymm0, [r10+rax+96]
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vmovapd ymm3, [rcx+rax+2272]
write_lanes 2752, 1, 2, 3, 3, 4, 5, 6
read_lanes_01 0, 1, 2, 3
write_lanes 384, 0, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm0, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 1, 2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
read_lanes_23 1536, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm0, ymm0, ymm3
vpsubq ymm0, ymm2, ymm0
read_lanes_01 1536, 2, 3, 4
write_lanes 3136, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 5 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 384, 0, 1, 2
write_lanes 4672, 1, 1, 1, 1, 2, 3, 4
read_lanes_23 0, 2, 3, 4
read_lanes_23 384, 4, 5, 6
vsubpd ymm6, ymm3, ymm5
write_lanes 2752, 6, 1, 6, 4, 7, 8, 9
vaddpd ymm1, ymm3, ymm5
write_lanes 3904, 0, 4, 1, 2, 5, 6, 7
vmulpd ymm0, ymm3, [rcx+2368]
write_lanes 4288, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+2752]; lea rdx, [r8+3904]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 768, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 384, vpunpckhqdq, 2, 3
read_lane_of_23 0, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+96]
vpsubq ymm2, ymm2, [rcx+96]
read_lane_of_01 1536, vpunpcklqdq, 3, 4
write_lanes 3136, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_23 768, 1, 2, 3
vpaddq ymm1, ymm1, ymm2
read_lane_of_01 1536, vpunpcklqdq, 2, 3
vmovapd ymm3, [rcx+0]
write_lanes 3136, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+3136]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+2752]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 384, vpunpckhqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2624]
vmovapd [r9+rax+192], ymm0
read_lane_of_23 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+96], ymm0
read_lanes_01 2752, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lanes_23 2752, 0, 1, 2
vmovapd [r10+rax+192], ymm0
vmovapd [r9+rax+0], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
                    122, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+192]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r11+rax+96]
vmovapd ymm1, [r11+rax+0]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+96]
vpsubq ymm1, ymm1, ymm0
read_lanes_01 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vaddpd ymm2, ymm0, [r10+rax+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm0, ymm0, ymm3
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vmovapd ymm2, [rcx+0]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd ymm2, [r11+rax+0]
vmovapd ymm3, [r11+rax+96]
write_lanes 384, 1, 0, 2, 3, 4, 5, 6
write_lanes 2752, 1, 0, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 768, 0, 1, 2
vpsubq ymm0, ymm0, ymm1
read_lanes_01 768, 1, 2, 3
write_lanes 1536, 1, 2, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+384]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpckhqdq, 0, 1
vmovapd ymm1, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
write_lanes 2752, 0, 1, 2, 2, 3, 4, 5
read_lanes_01 384, 0, 1, 2
write_lanes 3136, 0, 0, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+2752]; lea rdx, [r8+3136]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lane_of_23 768, vpunpcklqdq, 2, 3
vpaddq ymm2, ymm0, ymm2
vpaddq ymm3, ymm1, ymm1
vpsubq ymm2, ymm2, ymm3
write_lanes 1536, 2, 1, 0, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+2752]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2752, 0, 1, 2
vsubpd ymm1, ymm1, ymm0
read_lanes_01 0, 2, 3, 4
vmovapd ymm4, [r10+rax+96]
vmovapd ymm5, [r10+rax+192]
write_lanes 3136, 3, 1, 4, 5, 6, 7, 8
read_lane_of_23 2752, vpunpcklqdq, 1, 3
write_lanes 3520, 0, 2, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+3136]; lea rdx, [r8+3520]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
read_lanes_23 768, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 0, 1, 3, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+2752]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2624]
vmovapd [r9+rax+96], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 384, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
read_lanes_01 2752, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+96], ymm1
read_lane_of_23 2752, vpunpcklqdq, 0, 1
vmovapd [r10+rax+192], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products in 2 steps, and 4 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    98, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+96]
vmovapd ymm1, [r10+rax+192]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+96]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 2, 3
vpsubq ymm0, ymm1, ymm0
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
write_lanes 384, 2, 0, 1, 1, 3, 4, 5
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 2752, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²·line(at)`.
        ///
        /// 7 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn square_mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    98, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+96]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+0]
vsubpd ymm3, ymm2, ymm0
vmovapd ymm4, [r11+rax+0]
vmovapd ymm5, [r11+rax+96]
write_lanes 384, 3, 0, 4, 5, 6, 7, 8
vmulpd ymm0, ymm2, [rcx+2240]
vmovapd ymm2, [r10+rax+96]
vmovapd ymm3, [r10+rax+192]
write_lanes 0, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
read_lanes_23 768, 1, 2, 3
vpsubq ymm0, ymm1, ymm0
read_lanes_01 768, 1, 3, 4
write_lanes 1536, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_23 768, 0, 1, 2
read_lanes_01 768, 2, 3, 4
write_lanes 1536, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 0, 3, 4, 5
write_lanes 384, 3, 4, 2, 2, 5, 6, 7
vaddpd ymm2, ymm3, ymm4
write_lanes 2752, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+2752]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpsubq ymm2, ymm0, ymm1
read_lane_of_23 768, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+96]
write_lanes 384, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [rcx+rax+2656]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm0, ymm2
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_start(
            _: Form,
            ladder: &mut [Element; 2],
            divisor: &mut [Element; 1],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    74, ["r9" = ladder.as_mut_ptr(), "r10" = divisor.as_mut_ptr(), "r11"
                    = f.as_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 384, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+2656]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_01 384, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
write_lanes 1152, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [rcx+2624]
vmulpd ymm0, ymm0, [r11+rax+96]
vmovapd [r10+rax+0], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_step_0(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm1, [r9+rax+96]
write_lanes 384, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm1
vaddpd ymm3, ymm2, [rcx+rax+2656]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products in 1 steps, and 2 reductions in 1.
        #[inline(never)]
        pub(super) fn lucas_step_1(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+96]
write_lanes 0, 0, 1, 1, 1, 2, 3, 4
write_lanes 384, 1, 1, 1, 1, 0, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+96]
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm0, ymm0, ymm3
vpaddq ymm1, ymm1, ymm1
vaddpd ymm3, ymm2, [rcx+rax+2656]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lanes_01 768, 0, 1, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm1, ymm1
write_lanes 1536, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+96], ymm1
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
"
                )
            }
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 2 products in 2 steps, and 2 reductions in 2.
        #[inline(never)]
        pub(super) fn lucas_finish(
            _: Form,
            f: &mut [Element; 2],
            ladder: &[Element; 2],
            divisor: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    86, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" = divisor
                    .as_ptr()],
                    r"
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
write_lanes 0, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [r10+rax+0]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+96]
vpsubq ymm0, ymm1, ymm0
read_lane_of_01 768, vpunpcklqdq, 1, 2
vpsubq ymm0, ymm0, ymm1
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
2:
read_lane_of_01 768, vpunpcklqdq, 0, 1
vmovapd ymm1, [rcx+0]
vpsubq ymm0, ymm1, ymm0
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 192; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 1 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 384, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+384]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd [r9+rax+0], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+96], ymm0
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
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
        type Element = rt::Bundle<rt::backend::Avx2, 12>;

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
            fn double_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_double(m, p);
            }

            #[inline]
            fn add_batch(m: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
                g2_add(m, p, q);
            }

            #[inline]
            fn endomorphism_batch(m: Form, p: &mut [[Element; 1]; 3]) {
                g2_endomorphism(m, p);
            }
        }

        impl rt::AffineSums<parameters::G2Params> for super::Form {
            #[inline]
            fn start(
                m: Form,
                product: &mut [Element; 1],
                slope: &mut [Element; 1],
                p: &[[Element; 1]; 2],
                q: &[[Element; 1]; 2],
            ) {
                g2_start_affine_sum(m, product, slope, p, q);
            }

            #[inline]
            fn finish(
                m: Form,
                inverse: &mut [Element; 1],
                slope: &[Element; 1],
                p: &mut [[Element; 1]; 2],
                q: &[[Element; 1]; 2],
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
                f: &mut [Element; 2],
                line: &[Element; 3],
                at: &[[Element; 1]; 2],
            ) {
                mul_line(m, f, line, at);
            }

            #[inline]
            fn square(m: Form, a: &mut [Element; 2]) {
                fp2_square(m, a);
            }

            #[inline]
            fn map_point(m: Form, p: &mut [[Element; 1]; 3]) {
                g1_endomorphism(m, p);
            }

            #[inline]
            fn mul(m: Form, a: &mut [Element; 2], b: &[Element; 2]) {
                fp2_mul(m, a, b);
            }

            #[inline]
            fn frobenius(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn cyclotomic_square(m: Form, f: &mut [Element; 2]) {
                cyclotomic_square(m, f);
            }

            #[inline]
            fn negate(m: Form, a: &mut [Element; 2]) {
                fp2_frobenius_1(m, a);
            }

            #[inline]
            fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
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
        pub(super) fn final_exponentiation(m: Form, f: &mut [Element; 2]) {
            let x1 = &mut *rt::on_heap(f);
            rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(x1));
            fp2_frobenius_1(m, f);
            fp2_mul(m, f, x1);
            power_0(m, f);
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x11aa00c9256849813a5fd7ce2fdc7054afd7809e7f7fd948c4b9c1c1e76ffeff7e57845f12d43ab024a400ed4.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 2]) {
            let exponent: &[u64] = &[
                0x2d43ab024a400ed4, 0x76ffeff7e57845f1, 0xf7fd948c4b9c1c1e,
                0xfdc7054afd7809e7, 0x56849813a5fd7ce2, 0x000000011aa00c92,
            ];
            let (ladder, divisor) = (&mut { *f }, &mut [[f[0]]]);
            lucas_start(m, ladder, &mut divisor[0], f);
            for bit in (0..352).rev() {
                if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 {
                    lucas_step_1(m, ladder, f)
                } else {
                    lucas_step_0(m, ladder, f)
                }
            }
            rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
            lucas_finish(m, f, ladder, &divisor[0]);
        }

        /// `a = a·b`.
        ///
        /// 3 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_mul(_: Form, a: &mut [Element; 2], b: &[Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    172, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                    r"
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+384]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3072], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5056]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+3840]; lea rdx, [r8+5056]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `a = a²`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_square(_: Form, a: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    112, ["r9" = a.as_mut_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+384], ymm0
vmulpd ymm0, ymm1, [rcx+2240]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+768]; lea rdx, [r9+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+1152]; lea rdx, [r8+2688]; call {estimate}
lea rsi, [r8+1920]; lea rdx, [r8+3136]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1152]; lea rdx, [r8+2688]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1920]; lea rdx, [r8+3136]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp2_frobenius_1(_: Form, a: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = a.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2624]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    100, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+384]; lea rdx, [r10+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1984]; call {estimate}
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r8+1984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    100, ["r9" = r.as_mut_ptr(), "r10" = a.as_ptr(), "r11" = b.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+0]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+384]; lea rdx, [r11+384]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+1984]; call {estimate}
lea rdi, [r8+2432]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r8+1984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    384, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+384]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+7488]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7936]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+8384]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+8832]; lea rsi, [r8+3072]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+9216]; lea rsi, [r8+3840]; lea rdx, [r8+7488]; call {fold}
lea rdi, [r8+9600]; lea rsi, [r8+5376]; lea rdx, [r8+7936]; call {fold}
lea rdi, [r8+9984]; lea rsi, [r8+4608]; lea rdx, [r8+8384]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r8+rax+10368], ymm0
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+10752], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+8832]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+9216]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+10752]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+768]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+11136], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+5376]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+7040]; call {estimate}
lea rdi, [r8+8832]; lea rsi, [r8+5376]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+9216]; lea rsi, [r8+11136]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+4608]; lea rdx, [r8+7040]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9984]
vsubpd ymm1, ymm0, [r8+rax+9216]
vmovapd [r8+rax+10752], ymm1
vaddpd ymm0, ymm0, [r8+rax+9216]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+10752]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+8832]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+10752]; lea rdx, [r8+11904]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+8832]; lea rdx, [r8+9600]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6592]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4608]; lea rdx, [r8+6592]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+10368]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 13 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    384, ["r9" = p.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r9+rax+384]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+768]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+384]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+7488]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7936]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+8384]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+8832]; lea rsi, [r8+3072]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+9216]; lea rsi, [r8+3840]; lea rdx, [r8+7488]; call {fold}
lea rdi, [r8+9600]; lea rsi, [r8+5376]; lea rdx, [r8+7936]; call {fold}
lea rdi, [r8+9984]; lea rsi, [r8+4608]; lea rdx, [r8+8384]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r8+rax+10368], ymm0
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+10752], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+8832]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+9216]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+10752]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+768]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+3840]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm2
vmovapd [r8+rax+11136], ymm1
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+5376]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+7040]; call {estimate}
lea rdi, [r8+8832]; lea rsi, [r8+5376]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+9216]; lea rsi, [r8+11136]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+4608]; lea rdx, [r8+7040]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9984]
vsubpd ymm1, ymm0, [r8+rax+9216]
vmovapd [r8+rax+10752], ymm1
vaddpd ymm0, ymm0, [r8+rax+9216]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+10752]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+8832]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+10752]; lea rdx, [r8+11904]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+8832]; lea rdx, [r8+9600]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6592]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+4608]; lea rdx, [r8+6592]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+10368]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    382, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+384]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+384], ymm2
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vaddpd ymm0, ymm1, [r10+rax+768]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1920]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6912], ymm0
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+6912]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+10432]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+10880]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+11328]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+11776]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6912]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+7680]; lea rdx, [r8+10432]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+3840]; lea rdx, [r8+10880]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+8448]; lea rdx, [r8+11328]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+9216]; lea rdx, [r8+11776]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+768]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+2304]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4608]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm0, ymm0, ymm2
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+5376]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7680], ymm1
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm2, ymm1, ymm0
vmovapd [r8+rax+8448], ymm2
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+10432]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+10880]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+7680]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+8448]; lea rdx, [r8+10432]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+9216]; lea rdx, [r8+10880]; call {fold}
// 5 to multiply
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+384]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [r8+rax+4608]
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+6912]
vpaddq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+6144]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+10432]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+10880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6144]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+7680]; lea rdx, [r8+10432]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8448]; lea rdx, [r8+10880]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `p = p + q`.
        ///
        /// 14 products and 11 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    382, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+384]
vaddpd ymm2, ymm1, [r10+rax+0]
vmovapd [r8+rax+384], ymm2
vaddpd ymm0, ymm0, [r9+rax+768]
vmovapd [r8+rax+768], ymm0
vaddpd ymm0, ymm1, [r10+rax+768]
vmovapd [r8+rax+1152], ymm0
vmovapd ymm0, [r9+rax+768]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+2304]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r9+384]; lea rdx, [r10+384]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+384]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+768]; lea rdx, [r8+1152]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+1536]; lea rdx, [r8+1920]; call {multiply}
// 5 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4608]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6912], ymm0
vmovapd ymm0, [r8+rax+5376]
vpsubq ymm0, ymm0, [r8+rax+3072]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+3840]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+6912]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+10432]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+10880]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+11328]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+11776]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6912]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+7680]; lea rdx, [r8+10432]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+3840]; lea rdx, [r8+10880]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+8448]; lea rdx, [r8+11328]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+9216]; lea rdx, [r8+11776]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r8+rax+1920], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+768]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6144]
vpsubq ymm0, ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3840]
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpaddq ymm1, ymm1, [r8+rax+2304]
vmovapd ymm2, [r8+rax+4608]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+5376]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7680], ymm1
vpaddq ymm1, ymm0, [r8+rax+3072]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+3072]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+10432]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+10880]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+7680]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+1152]; lea rsi, [r8+8448]; lea rdx, [r8+10432]; call {fold}
lea rdi, [r8+1920]; lea rsi, [r8+9216]; lea rdx, [r8+10880]; call {fold}
// 5 to multiply
lea rdi, [r8+2304]; lea rsi, [r8+0]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+384]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+768]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+384]; lea rdx, [r8+1152]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2304]
vpsubq ymm0, ymm0, [r8+rax+3072]
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [r8+rax+4608]
vpaddq ymm0, ymm0, [r8+rax+3840]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+6912]
vpaddq ymm0, ymm0, [r8+rax+5376]
vmovapd [r8+rax+8448], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+6144]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+10432]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+10880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6144]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+7680]; lea rdx, [r8+10432]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8448]; lea rdx, [r8+10880]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 0 products and 0 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    0, ["r9" = p.as_mut_ptr()],
                    r"
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2624]
vmulpd ymm0, ymm0, [r9+rax+384]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    100, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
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
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+2752]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Adds the denominator of `p + q` to a shared `product`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_affine_sum(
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
                    100, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(), "r11"
                    = p.as_ptr(), "r12" = q.as_ptr()],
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
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+2752]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+384]
vmovapd [r10+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    124, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+384]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+384]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+2368]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+384]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+1152]; lea rdx, [r8+2368]; call {fold}
// 1 to multiply
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+3200]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+3584]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `p = p + q`, from the product's `inverse`.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_finish_affine_sum(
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
                    124, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(), "r11" = p
                    .as_mut_ptr(), "r12" = q.as_ptr()],
                    r"
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vsubpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+384]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
lea rsi, [r8+384]; lea rdx, [r8+1920]; call {estimate}
lea rsi, [r8+1152]; lea rdx, [r8+2368]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+384]; lea rdx, [r8+1920]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+1152]; lea rdx, [r8+2368]; call {fold}
// 1 to multiply
lea rdi, [r8+384]; lea rsi, [r8+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r12+rax+0]
vaddpd ymm0, ymm0, [r11+rax+0]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+3200]; call {fold}
// 1 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vsubpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+384]; lea rsi, [r8+3584]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r11+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+384]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+384]
vmovapd [r8+rax+1152], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1152]; lea rdx, [r8+1920]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r11+rax+384], ymm0
vmovapd ymm0, [r8+rax+2816]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3200]
vmovapd [r11+rax+0], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 13 products and 12 reductions in each lane.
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
                    384, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2240]
vmulpd ymm1, ymm0, [r10+rax+384]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r10+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+384]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r10+384]; lea rdx, [r10+384]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+7488]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7936]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+8384]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+768]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+384]; lea rsi, [r8+1536]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+8832]; lea rsi, [r8+3072]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+9216]; lea rsi, [r8+3840]; lea rdx, [r8+7488]; call {fold}
lea rdi, [r8+9600]; lea rsi, [r8+5376]; lea rdx, [r8+7936]; call {fold}
lea rdi, [r8+9984]; lea rsi, [r8+4608]; lea rdx, [r8+8384]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2752]
vmovapd [r8+rax+10368], ymm0
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r8+rax+9984]
vmovapd [r8+rax+10752], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+8832]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+9216]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+4608]; lea rsi, [r8+10752]; lea rdx, [r8+384]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+3840]
vpaddq ymm2, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vmovapd ymm2, [r8+rax+768]
vpaddq ymm3, ymm2, ymm2
vpaddq ymm2, ymm3, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+0]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+11136], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+1536]
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpaddq ymm0, ymm0, ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+5376]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+7040]; call {estimate}
lea rdi, [r8+8832]; lea rsi, [r8+5376]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+9216]; lea rsi, [r8+11136]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+10368]; lea rsi, [r8+4608]; lea rdx, [r8+7040]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+9984]
vsubpd ymm1, ymm0, [r8+rax+9216]
vmovapd [r8+rax+10752], ymm1
vaddpd ymm0, ymm0, [r8+rax+9216]
vmovapd [r8+rax+11904], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+10752]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+384]; lea rdx, [r8+8832]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+10752]; lea rdx, [r8+11904]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+8832]; lea rdx, [r8+9600]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+9216]
vsubpd ymm0, ymm0, [r8+rax+9984]
vaddpd ymm0, ymm0, [rcx+96]
vpsubq ymm0, ymm0, [rcx+96]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [rcx+0]
vmovapd [r8+rax+5376], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7040]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+8832]; lea rsi, [r8+4608]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+9216]; lea rsi, [r8+5376]; lea rdx, [r8+7040]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2624]
vmulpd ymm0, ymm0, [r8+rax+384]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+8832]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+9216]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+9600]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+10368]
vmovapd [r10+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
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
                    246, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+768]; lea rdx, [r11+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+768]; lea rdx, [r11+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+384]
vpsubq ymm1, ymm1, ymm0
vpsubq ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+1536], ymm1
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm1
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// 4 to multiply
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+3968]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r11+0]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r11+384]; lea rdx, [r8+4352]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpsubq ymm0, ymm0, [r8+rax+2304]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+5952]; lea rsi, [r8+0]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+6336]; lea rsi, [r8+768]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+6720]; lea rsi, [r8+4736]; lea rdx, [r8+5504]; call {fold}
// 3 to multiply
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+0]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r10+768]; lea rdx, [r8+6336]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, [r8+rax+0]
vmovapd ymm1, [r8+rax+768]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+768]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+0]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+5952]; lea rsi, [r8+2304]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+6336]; lea rsi, [r8+768]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+7104]; lea rsi, [r8+0]; lea rdx, [r8+5504]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6336]
vsubpd ymm0, ymm0, [r8+rax+5952]
vmovapd [r8+rax+7488], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+5952]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r8+7488]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r10+384]; lea rdx, [r8+7104]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+768]; lea rdx, [r8+7104]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vpsubq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+0]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+3520]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+5504]; call {estimate}
lea rdi, [r8+5952]; lea rsi, [r8+0]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+6336]; lea rsi, [r8+4736]; lea rdx, [r8+3520]; call {fold}
lea rdi, [r8+7104]; lea rsi, [r8+2304]; lea rdx, [r8+5504]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2624]
vmulpd ymm0, ymm0, [r8+rax+3968]
vmovapd [r9+rax+384], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+5952]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+6336]
vmovapd [r10+rax+384], ymm0
vmovapd ymm0, [r8+rax+6720]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+7104]
vmovapd [r10+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `f = f·line(at)`.
        ///
        /// 5 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 2],
            line: &[Element; 3],
            at: &[[Element; 1]; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    196, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r10+384]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r10+768]; lea rdx, [r11+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+0]
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+0]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+1536]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+3200]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+1536]; lea rdx, [r8+2752]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+384]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r8+rax+3584]
vaddpd ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 352; jne 2b
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r8+3200]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+384]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+3968]; lea rdx, [r8+4352]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpsubq ymm1, ymm0, [r8+rax+768]
vmovapd [r8+rax+4736], ymm1
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+5504], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+4736]; lea rdx, [r8+2304]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+2752]; call {estimate}
lea rdi, [r8+3200]; lea rsi, [r8+4736]; lea rdx, [r8+2304]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+5504]; lea rdx, [r8+2752]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+3584]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 2]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = f.as_mut_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r9+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+3104]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_start(
            _: Form,
            ladder: &mut [Element; 2],
            divisor: &mut [Element; 1],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    74, ["r9" = ladder.as_mut_ptr(), "r10" = divisor.as_mut_ptr(), "r11"
                    = f.as_ptr()],
                    r"
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r11+0]; lea rdx, [r11+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [rcx+rax+3104]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [rcx+2624]
vmulpd ymm0, ymm0, [r11+rax+384]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+1984]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_step_0(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+0]; lea rdx, [r9+0]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm1, [rcx+rax+3104]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// Takes the `ladder` from n to 2n plus the bit that the name gives.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_step_1(
            _: Form,
            ladder: &mut [Element; 2],
            f: &[Element; 2],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    148, ["r9" = ladder.as_mut_ptr(), "r10" = f.as_ptr()],
                    r"
// 2 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r9+384]; call {multiply}
lea rdi, [r8+768]; lea rsi, [r9+384]; lea rdx, [r9+384]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm1, [rcx+96]
vaddpd ymm2, ymm1, [r10+rax+0]
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vaddpd ymm2, ymm1, [rcx+rax+3104]
vpsubq ymm1, ymm2, ymm1
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [r8+rax+0]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {estimate}
lea rdi, [r8+3968]; lea rsi, [r8+1536]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2304]; lea rdx, [r8+3520]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+4352]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }

        /// `f = fⁿ`, given the inverse of the `divisor`.
        ///
        /// 2 products and 2 reductions in each lane.
        #[inline(never)]
        pub(super) fn lucas_finish(
            _: Form,
            f: &mut [Element; 2],
            ladder: &[Element; 2],
            divisor: &[Element; 1],
        ) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    74, ["r9" = f.as_mut_ptr(), "r10" = ladder.as_ptr(), "r11" = divisor
                    .as_ptr()],
                    r"
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
// 1 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+96]
vaddpd ymm1, ymm0, [r10+rax+384]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 352; jne 2b
2:
vmovapd ymm0, [rcx+0]
vpsubq ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+768], ymm0
add eax, 32; cmp eax, 704; jne 2b
lea rsi, [r8+768]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1984]; call {fold}
// 1 to multiply
lea rdi, [r8+0]; lea rsi, [r11+0]; lea rdx, [r8+1984]; call {multiply}
// 1 to reduce
lea rsi, [r8+0]; lea rdx, [r8+1536]; call {estimate}
lea rdi, [r8+1984]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r10+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1984]
vmovapd [r9+rax+384], ymm0
add eax, 32; cmp eax, 352; jne 2b
"
                )
            }
        }
    }
}

use crate::kernels;
