// @generated from curves/sm9.toml. Edit that file, then run `cargo xtask gen`.
//! The curve `SM9`, with about 103 bits of security.
//!
//! Embedding degree 12, seed z = 0x600000000058f98a, 256-bit p and 256-bit r.
//!
//! The pairing is the optimal ate pairing, raised to (p^12 - 1)/r.
//! G2 is on the M twist of degree 6 over Fp2.
//!
//! An element of Fp is 4 Montgomery words; 6 doubles of 43 bits on `avx2`; 12 residues of 46 bits on `ifma`.
//! One pairing takes 12469 products and 6044 reductions in Fp.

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

/// The extension of [`Fp`] of degree 2 by `u`.
#[allow(dead_code)]
pub type Fp2 = ::curvegen_runtime::Extension<parameters::Fp2Params>;

/// The extension of [`Fp2`] of degree 2 by `v`.
#[allow(dead_code)]
pub type Fp4 = ::curvegen_runtime::Extension<parameters::Fp4Params>;

/// The extension of [`Fp4`] of degree 3 by `w`.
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

const _: () = ::curvegen_runtime::internal::require_interface(4);

mod parameters {
    use ::curvegen_runtime::internal as rt;

    /// The constants of Fp.
    #[derive(Clone, Copy, Debug)]
    pub struct FpParams;

    impl rt::RingParams<4> for FpParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4_full::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0xe56f9b27e351457d, 0x21f2934b1a7aeedb, 0xd603ab4ff58ec745,
                0xb640000002a3a6f1,
            ],
            inverse: 0x892bc42c2f2ee42b,
            negated: [
                0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                0x49bffffffd5c590e,
            ],
            offset: rt::Long {
                low: [
                    0x93f1a8a2be800000, 0xa58d3d776df2b7cd, 0xa7fac763a290f949,
                    0x000151d378eb01d5,
                ],
                top: 0x00000000005b2000,
            },
            reciprocal: 0x0000000059e60382,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 256;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
            0x49bffffffd5c590e,
        ];
        const R_SQUARED: [u64; 4] = [
            0x27dea312b417e2d2, 0x88f8105fae1a5d3f, 0xe479b522d6706e7b,
            0x2ea795a656f62fbd,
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
        type Repr = ::curvegen_runtime::Bytes<33>;
        const MODULUS_TEXT: &'static str = "0xb640000002a3a6f1d603ab4ff58ec74521f2934b1a7aeedbe56f9b27e351457d";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 4] = [0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 4] = [
            0x3520c9b0395d7506, 0xbc1ad969cb0a2248, 0x53f8a96014e27175,
            0x937ffffffab8b21c,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0xabbaac18a46a2054, 0x46ee57561222c759, 0x1dae609fa0e23561,
            0x1df7113dae0adc3c,
        ];
        const DELTA: [u64; 4] = [
            0x4868aa9277040742, 0x1527578bb96f791a, 0x9baf4720e5bae00f,
            0x567fffffc5efa737,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x39b4ef0f3ee72529, 0xdb043bf508582782, 0xb8554ab054ac91e3,
                0x9848eec25498cab5,
            ],
            [
                0xcadf364fc6a28afa, 0x43e5269634f5ddb7, 0xac07569feb1d8e8a,
                0x6c80000005474de3,
            ],
        ];
    }

    /// The constants of Fr.
    #[derive(Clone, Copy, Debug)]
    pub struct FrParams;

    impl rt::RingParams<4> for FrParams {
        type Kind = rt::PrimeModulus;
        type Shape = super::kernels::words_4_full::Shape;
        type Bytes = [u8; 32];
        const MODULUS: &'static rt::Modulus<4> = &rt::Modulus {
            p: [
                0xe56ee19cd69ecf25, 0x49f2934b18ea8bee, 0xd603ab4ff58ec744,
                0xb640000002a3a6f1,
            ],
            inverse: 0x1d02662351974b53,
            negated: [
                0x1a911e63296130db, 0xb60d6cb4e7157411, 0x29fc54b00a7138bb,
                0x49bffffffd5c590e,
            ],
            offset: rt::Long {
                low: [
                    0xce6b4f6792800000, 0xa58c7545f772b770, 0xa7fac763a224f949,
                    0x000151d378eb01d5,
                ],
                top: 0x00000000005b2000,
            },
            reciprocal: 0x0000000059e60382,
            window: 3,
            fraction: 30,
        };
        const BITS: u32 = 256;
        const HASH_BYTES: usize = 48;
        const ONE: [u64; 4] = [
            0x1a911e63296130db, 0xb60d6cb4e7157411, 0x29fc54b00a7138bb,
            0x49bffffffd5c590e,
        ];
        const R_SQUARED: [u64; 4] = [
            0x7598cd79cd750c35, 0xe4a08110bb6daeab, 0xbfee4bae7d78a1f9,
            0x8894f5d163695d0e,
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
        type Repr = ::curvegen_runtime::Bytes<33>;
        const MODULUS_TEXT: &'static str = "0xb640000002a3a6f1d603ab4ff58ec74449f2934b18ea8beee56ee19cd69ecf25";
        const TWO_ADICITY: u32 = 2;
        const TWO_INV: [u64; 4] = [0, 0, 0, 0x8000000000000000];
        const GENERATOR: [u64; 4] = [
            0x35223cc652c261b6, 0x6c1ad969ce2ae822, 0x53f8a96014e27177,
            0x937ffffffab8b21c,
        ];
        const ROOT_OF_UNITY: [u64; 4] = [
            0x85f9558f7fb93313, 0xa3438cadf3c9ed28, 0xa39ac81ad0855f9d,
            0x2079d186ce0f0777,
        ];
        const DELTA: [u64; 4] = [
            0x48789c858e5a32d2, 0xa527578bdbd7f978, 0x9baf4720e5bae021,
            0x567fffffc5efa737,
        ];
        const INVERSE_ROOTS_OF_UNITY: &'static [[u64; 4]] = &[
            [
                0x5f758c0d56e59c12, 0xa6af069d25209ec6, 0x3268e335250967a6,
                0x95c62e7934949f7a,
            ],
            [
                0xcaddc339ad3d9e4a, 0x93e5269631d517dd, 0xac07569feb1d8e88,
                0x6c80000005474de3,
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
                0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                0x49bffffffd5c590e,
            ],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 1]] = &[
            [
                [
                    0xb04ed177a9f3d077, 0x65d7b9e14f70cc93, 0x820b01efe0ac55cf,
                    0x22c0000007eaf4d5,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 2] = [
            [0; 4],
            [
                0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                0x49bffffffd5c590e,
            ],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 1]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0x0f92451b911c3553, 0x7e7b67a011698b2f, 0xc72c7b00251dac94,
                    0x274477612b9e38d3,
                ],
            ],
            nonresidue_adjustment: [
                [
                    0x2a22a9f3adcaefd6, 0x5c88d454f6ee9c53, 0xf128cfb02f8ee54f,
                    0x7104776128fa91e1,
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
        const ONE: [[u64; 4]; 4] = [
            [
                0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                0x49bffffffd5c590e,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const REDUCTION: &'static [[[u64; 4]; 2]] = &[
            [
                [0; 4],
                [
                    0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                    0x49bffffffd5c590e,
                ],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 4] = [
            [0; 4],
            [0; 4],
            [
                0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                0x49bffffffd5c590e,
            ],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 2]> = &rt::Roots::Quadratic {
            norm_adjustment: [
                [
                    0xabbaac18a46a2054, 0x46ee57561222c759, 0x1dae609fa0e23561,
                    0x1df7113dae0adc3c,
                ],
                [0; 4],
            ],
            nonresidue_adjustment: [
                [
                    0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                    0x49bffffffd5c590e,
                ],
                [0; 4],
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
        const ONE: [[u64; 4]; 12] = [
            [
                0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                0x49bffffffd5c590e,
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
        const REDUCTION: &'static [[[u64; 4]; 4]] = &[
            [
                [0; 4],
                [0; 4],
                [
                    0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                    0x49bffffffd5c590e,
                ],
                [0; 4],
            ],
        ];
        const NONSQUARE: [[u64; 4]; 12] = [
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [
                0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                0x49bffffffd5c590e,
            ],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
            [0; 4],
        ];
        const ROOTS: &'static rt::Roots<[[u64; 4]; 4]> = &rt::Roots::Odd {
            norm_adjustment: [
                [
                    0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                    0x49bffffffd5c590e,
                ],
                [0; 4],
                [0; 4],
                [0; 4],
            ],
            half_order_below: &[
                0x4432bfc6850c1729, 0xaaa2444af7c69c5a, 0x9b1100de4cf71671,
                0x8f9a29cc6dae113c, 0x18f356bf77d6c426, 0x4a48134057b4ffac,
                0xbf17fa3e63e7c1a5, 0xf7aefe35a1ceec5b, 0x6d11748b93693430,
                0x47ef9532a8a0d2f1, 0x4baf487d039fe8b6, 0x545e90587e9bbff1,
                0xce376e0c25b550b6, 0x9de8d7e1da0434c1, 0x617bb68a7cf961c0,
                0x20e10e5c72679199,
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
        type Compressed = [u8; 33];
        type Uncompressed = [u8; 65];
        type Buffer = [u8; 129];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 1]> = None;
        const B: [[u64; 4]; 1] = [
            [
                0xb9f2c1e8c8c71995, 0x125df8f246a377fc, 0x25e650d049188d1c,
                0x043fffffed866f63,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 1]; 2] = [
            [
                [
                    0x22e935e29860501b, 0xa946fd5e0073282c, 0xefd0cec817a649be,
                    0x5129787c869140b5,
                ],
            ],
            [
                [
                    0xee779649eb87f7c7, 0x15563cbdec30a576, 0x326353912824efbf,
                    0x7215717763c39828,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[1];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0x8000b98b0e165c81, 0xd8000000019062ee],
                &[0xc000000000b1f315, 0],
                &[0xc000000000b1f315, 0],
                &[0x3fff4674f29b9694, 0x27fffffffe6f9d12],
            ],
            quotients: &[
                &[0xc14bc82c22d12982, 0x7600f27c8b6e04a8, 0x2f684bda10c41c30, 1],
                &[0x4b859af419e19310, 0x0db20a88f17b78d1, 1],
            ],
            bits: 128,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x600000000058f98a],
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
        const MAP: &'static rt::Map<[[u64; 4]; 1]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0xcadf364fc6a28afa, 0x43e5269634f5ddb7, 0xac07569feb1d8e8a,
                    0x6c80000005474de3,
                ],
            ],
            c1: [
                [
                    0x84d1f8388f69a48f, 0x56431f887b9955b4, 0xd1eda77034361ba6,
                    0x70bffffff2cdbd46,
                ],
            ],
            c2: [[0, 0, 0, 0x8000000000000000]],
            c3: [
                [
                    0x88e7376ee310ab9f, 0x867d66b6af24d2ae, 0xf3cc78bbd6f19a77,
                    0x9494f9d21ff21b1f,
                ],
            ],
            c4: [
                [
                    0x22a20cf710fa9867, 0x703acb71dcab1bd3, 0x4cc93e44fe507c95,
                    0x996aaaaac0a919df,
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
        type Compressed = [u8; 65];
        type Uncompressed = [u8; 129];
        type Buffer = [u8; 257];
        const FORMATS: [super::PointFormat; 2] = [
            super::PointFormat::Sec1Compressed,
            super::PointFormat::Sec1Uncompressed,
        ];
        const FILLS_LANES: bool = false;
        const A: Option<[[u64; 4]; 2]> = None;
        const B: [[u64; 4]; 2] = [
            [0; 4],
            [
                0xb9f2c1e8c8c71995, 0x125df8f246a377fc, 0x25e650d049188d1c,
                0x043fffffed866f63,
            ],
        ];
        const GENERATOR: [[[u64; 4]; 2]; 2] = [
            [
                [
                    0x260226a68ce2da8f, 0x7ee5645edbf6c06b, 0xf8f57c82b1495444,
                    0x61fcf018bc47c4d1,
                ],
                [
                    0xdb6db4822750a8a6, 0x84c6135a5121f134, 0x1874032f88791d41,
                    0x905112f2b85f3a37,
                ],
            ],
            [
                [
                    0xc03f138f9171c24a, 0x92fbab45a15a3ca7, 0x2445561e2ff77cdb,
                    0x108495e0c0f62ece,
                ],
                [
                    0xf7b82dac4c89bfbb, 0x3706f3f6a49dc12f, 0x1e29de93d3eef769,
                    0x81e448c3c76a5d53,
                ],
            ],
        ];
        const COFACTOR: &'static [u64] = &[
            0xe57054b2f003bbd5, 0xf9f2934b1c0b51c8, 0xd603ab4ff58ec745,
            0xb640000002a3a6f1,
        ];
        const LATTICE: rt::Lattice = rt::Lattice {
            basis: &[
                &[0xc000000000b1f314, 0],
                &[0x600000000058f98b, 0],
                &[0x9fffffffffa70676, 0xffffffffffffffff],
                &[0x600000000058f98a, 0],
                &[0x600000000058f98a, 0],
                &[0x9fffffffffa70676, 0xffffffffffffffff],
                &[0x600000000058f98a, 0],
                &[0xc000000000b1f315, 0],
                &[0x600000000058f98b, 0],
                &[0x600000000058f98a, 0],
                &[0x600000000058f98a, 0],
                &[0x3fffffffff4e0cec, 0xffffffffffffffff],
                &[0xc000000000b1f315, 0],
                &[0x9fffffffffa70676, 0xffffffffffffffff],
                &[0x9fffffffffa70675, 0xffffffffffffffff],
                &[0x9fffffffffa70676, 0xffffffffffffffff],
            ],
            quotients: &[
                &[
                    0xbfab2dede6ed506b, 0x820c3662fc2e483d, 0xda135840d3281d93,
                    0x71c71c71c6b2fe2b,
                ],
                &[
                    0x72edbc8e210396a3, 0x7ee62e24005a094e, 0x097ba41ae3ec39c4,
                    0x71c71c71c6b2fe2d,
                ],
                &[
                    0xbe7357823ae529b3, 0x8c9838acf1d5821f, 0x097ba41ae3ec39c5,
                    0x71c71c71c6b2fe2d,
                ],
                &[
                    0x80f6f61a09be79ee, 0xf80d28df879c4ce6, 0x097ba41ae3ec39c3,
                    0x71c71c71c6b2fe2d,
                ],
            ],
            bits: 66,
        };
        const MEMBERSHIP: &'static [rt::Combination] = &[
            rt::Combination {
                doublings: 0,
                multiplier: &[0x600000000058f98a],
                width: 2,
                rows: &[&[1], &[1, 1, 1, -2]],
            },
        ];
        const CLEARING: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x600000000058f98a],
            width: 2,
            rows: &[&[0, 0, 0, 1], &[1, 3, 1]],
        };
        const MAP: &'static rt::Map<[[u64; 4]; 2]> = &rt::Map::Svdw(rt::Svdw {
            z: [
                [
                    0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                    0x49bffffffd5c590e,
                ],
                [0; 4],
            ],
            c1: [
                [
                    0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba,
                    0x49bffffffd5c590e,
                ],
                [
                    0xb9f2c1e8c8c71995, 0x125df8f246a377fc, 0x25e650d049188d1c,
                    0x043fffffed866f63,
                ],
            ],
            c2: [
                [
                    0xe56f9b27e351457d, 0x21f2934b1a7aeedb, 0xd603ab4ff58ec745,
                    0x3640000002a3a6f1,
                ],
                [0; 4],
            ],
            c3: [
                [
                    0x0cbc3c38c4e63b69, 0x860962a30a3faffc, 0x1be6c43dabbfa5eb,
                    0xa15aaa00a318fe6f,
                ],
                [
                    0xb98e5d62fcff45ce, 0x284fa2cebd69fb37, 0x43dfdd2e6acac015,
                    0x029aa3cd34abff16,
                ],
            ],
            c4: [
                [
                    0xc2046a07bd12f779, 0xa48b57af3dc982ab, 0x48b33a653cf7d0f6,
                    0x53eaaaaab0d33034,
                ],
                [
                    0xff36dbd6eabc4a63, 0xf2d38fd5fff9afa2, 0xbf78cd5a45b98646,
                    0x371555556ed8a321,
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
        const FINGERPRINT: &'static str = "6b650ef97a54edab48c2b2d395f13174e19807f26a8ab007120d98f2b89a41ae";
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
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
                Double,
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
                Double,
                Double,
                Sub(0),
                Double,
                Add(1),
                Sub(2),
            ]
        };
        const OFFSET: Option<[[[u64; 4]; 1]; 2]> = None;
        const FILLS_LANES: bool = false;
        const GT_GENERATOR: [[u64; 4]; 12] = [
            [
                0xb55d63ee8d7a8468, 0x9ef5d413e3176666, 0x796c802ec3f1370b,
                0xa0f422c35d7b6262,
            ],
            [
                0xbe7381e2bce90a00, 0x2a72158dbf514e31, 0x44e199bee3498d4d,
                0x6a5fed210720de58,
            ],
            [
                0x290e1c8bdb9441aa, 0x074e1694c800c130, 0xfa196a2583564700,
                0x254eb32dea84e64d,
            ],
            [
                0xc219536a54552cae, 0xc4e4ad66027f8f55, 0xff31b23d5bc78184,
                0x3b0fc03d5711c93d,
            ],
            [
                0x7b9c733c1f964b52, 0x9b988c0c238fb05e, 0xe546ccb8d6e1f9b8,
                0xb101d668bfbf8ac8,
            ],
            [
                0x24fb5abe38626c9c, 0xd32d71f71d7bd3de, 0x671d686fd9c9271d,
                0xa3eec3cd6a795be8,
            ],
            [
                0x346965f4dc5b5813, 0xed43ed38c0ce33e6, 0x9ba7630e295a5ce7,
                0xa6db7142e0ca24ae,
            ],
            [
                0x487ab1a6229d91f3, 0x7e2a3e36c6c822c7, 0x282c24f00c10930f,
                0x2efe33f18332bb77,
            ],
            [
                0x0e06727b47ee6118, 0xb01ab631f2f10a18, 0xb0ebd9852fc780ef,
                0xaa07010f9d42787c,
            ],
            [
                0xfea0bce10965b32b, 0x441e074b4573390c, 0xe9d6067a4cf3c571,
                0x9ee43c7e3740bcd8,
            ],
            [
                0x065c1ad6d376db4f, 0xe2447d6d5edfdda6, 0x0d4eba5c8c017781,
                0x61ebca2110d736bf,
            ],
            [
                0xeb2aeaa2823d010c, 0xe192c39d7c3e6440, 0x68411e843fea2a9b,
                0x5f23b1ce3ac438e7,
            ],
        ];
        const CYCLOTOMIC: &'static [i8] = &[1, 0, -1, 0, 1];
        const MEMBERSHIP: rt::Combination = rt::Combination {
            doublings: 0,
            multiplier: &[0x600000000058f98a],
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

::curvegen_runtime::if_wasm! {
mod wasm {
    use ::curvegen_runtime::internal as rt;
    use super::parameters;

    /// Every argument and result of a routine lies between -p and p, with balanced limbs.
    type Element = rt::Halves<12>;
    type Wide = rt::Columns<20>;
    pub type Form = rt::SignedLimbs<parameters::FpParams, 4, 12>;

    impl rt::SignedLimbParams<4, 12> for parameters::FpParams {
        const LIMBS: usize = 10;
        const WIDTH: usize = 27;
        const UNIT: Element = rt::Halves([
            64167090,
            20415568,
            63877187,
            -14107583,
            23244201,
            -42146850,
            -58109325,
            -9471340,
            -60740,
            80,
            0,
            0,
        ]);
        const INTO_FORM: Element = rt::Halves([
            1028768,
            -65289796,
            992950,
            -30095187,
            59700536,
            54373980,
            63910505,
            -49002640,
            -55641811,
            4345,
            0,
            0,
        ]);
        const OUT_OF_FORM: Element = rt::Halves([
            -55657853,
            34380548,
            -62615446,
            -27626813,
            61726935,
            1368689,
            41882924,
            48416881,
            -3,
            2360,
            0,
            0,
        ]);

        fn mul(m: Form, r: &mut [Element; 1], a: &[Element; 1], b: &[Element; 1]) {
            mul_each(m, r, a, b);
        }
    }

    const C0: Element = rt::Halves([
        35980303,
        -10498040,
        -17897360,
        -4353710,
        -2649887,
        -53689297,
        14922246,
        -65090726,
        -9738508,
        4770,
        0,
        0,
    ]);
    const C1: Element = rt::Halves([
        63890550,
        26155467,
        6284320,
        23427467,
        51505101,
        -41265235,
        -4811800,
        -29315236,
        -42674938,
        4593,
        0,
        0,
    ]);
    const C2: Element = rt::Halves([
        63638600,
        -55845956,
        162706,
        -6580288,
        45064560,
        64641756,
        52914984,
        29661833,
        -48082089,
        1844,
        0,
        0,
    ]);
    const C3: Element = rt::Halves([
        -6412038,
        -35430387,
        64039893,
        -20687871,
        -65908967,
        22494907,
        -5194341,
        20190493,
        -48142829,
        1924,
        0,
        0,
    ]);
    const C4: Element = rt::Halves([
        11444853,
        49799205,
        2626203,
        36179870,
        -38091356,
        -42000575,
        40341435,
        -2427801,
        52413452,
        2301,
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
        let x7 = &mut { *x6 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        power_0(m, x8);
        let x9 = &mut { *x4 };
        fp12_frobenius_1(m, x9);
        let x10 = &mut { *x4 };
        fp12_frobenius_2(m, x10);
        let x11 = &mut { *x4 };
        fp12_frobenius_3(m, x11);
        let x12 = &mut { *x7 };
        fp12_frobenius_2(m, x12);
        let x13 = &mut { *x6 };
        fp12_frobenius_1(m, x13);
        let x14 = &mut { *x7 };
        fp12_frobenius_1(m, x14);
        let x15 = &mut { *x8 };
        fp12_frobenius_1(m, x15);
        fp12_mul(m, x9, x10);
        fp12_mul(m, x9, x11);
        fp12_mul(m, x14, x6);
        fp12_mul(m, x15, x8);
        fp12_frobenius_6(m, x4);
        fp12_frobenius_6(m, x13);
        fp12_frobenius_6(m, x14);
        fp12_frobenius_6(m, x7);
        fp12_frobenius_6(m, x15);
        cyclotomic_square(m, x15);
        fp12_mul(m, x15, x14);
        fp12_mul(m, x15, x7);
        fp12_mul(m, x13, x7);
        fp12_mul(m, x13, x15);
        cyclotomic_square(m, x13);
        fp12_mul(m, x13, x15);
        fp12_mul(m, x13, x12);
        cyclotomic_square(m, x13);
        fp12_mul(m, x4, x13);
        cyclotomic_square(m, x4);
        fp12_mul(m, x4, x13);
        fp12_mul(m, x4, x9);
        *f = *x4;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x600000000058f98a.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        let x1 = &mut { *f };
        cyclotomic_square(m, x1);
        fp12_mul(m, x1, f);
        let x3 = &mut { *x1 };
        for _ in 0..39 {
            cyclotomic_square(m, x3);
        }
        fp12_mul(m, x3, f);
        for _ in 0..3 {
            cyclotomic_square(m, x3);
        }
        fp12_mul(m, x3, x1);
        for _ in 0..3 {
            cyclotomic_square(m, x3);
        }
        fp12_mul(m, x3, f);
        for _ in 0..5 {
            cyclotomic_square(m, x3);
        }
        let x10 = &mut { *f };
        fp12_frobenius_6(m, x10);
        fp12_mul(m, x3, x10);
        for _ in 0..4 {
            cyclotomic_square(m, x3);
        }
        fp12_mul(m, x3, x1);
        for _ in 0..3 {
            cyclotomic_square(m, x3);
        }
        fp12_mul(m, x3, f);
        for _ in 0..3 {
            cyclotomic_square(m, x3);
        }
        fp12_frobenius_6(m, x1);
        fp12_mul(m, x3, x1);
        cyclotomic_square(m, x3);
        *f = *x3;
    }

    /// `a = a·b`.
    ///
    /// 54 products and 12 reductions.
    #[inline(never)]
    fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [Element::ZERO; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        mul_wide(w0, &a[0], &b[0]);
        mul_wide(w1, &a[1], &b[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &a[0], &a[1]);
        add_add(n1, &b[0], &b[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &a[2], &b[2]);
        mul_wide(w0, &a[3], &b[3]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &a[2], &a[3]);
        add_add(n0, &b[2], &b[3]);
        mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add(n0, &a[0], &a[2]);
        add_add(n1, &a[1], &a[3]);
        add_add(n2, &b[0], &b[2]);
        add_add(n3, &b[1], &b[3]);
        mul_wide(w5, n0, n2);
        mul_wide(w7, n1, n3);
        add_add(n4, n0, n1);
        add_add(n1, n2, n3);
        mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        mul_wide(w6, &a[4], &b[4]);
        mul_wide(w3, &a[5], &b[5]);
        wide_add_sub2(w7, w6, w3);
        add_add(n1, &a[4], &a[5]);
        add_add(n4, &b[4], &b[5]);
        mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        mul_wide(w3, &a[6], &b[6]);
        mul_wide(w6, &a[7], &b[7]);
        wide_add_sub2(w5, w3, w6);
        add_add(n4, &a[6], &a[7]);
        add_add(n1, &b[6], &b[7]);
        mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add(n1, &a[4], &a[6]);
        add_add(n4, &a[5], &a[7]);
        add_add(n3, &b[4], &b[6]);
        add_add(n2, &b[5], &b[7]);
        mul_wide(w2, n1, n3);
        mul_wide(w11, n4, n2);
        add_add(n0, n1, n4);
        add_add(n4, n3, n2);
        mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        mul_wide(w10, &a[8], &b[8]);
        mul_wide(w5, &a[9], &b[9]);
        wide_add_sub2(w11, w10, w5);
        add_add(n4, &a[8], &a[9]);
        add_add(n0, &b[8], &b[9]);
        mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        mul_wide(w5, &a[10], &b[10]);
        mul_wide(w10, &a[11], &b[11]);
        wide_add_sub2(w2, w5, w10);
        add_add(n0, &a[10], &a[11]);
        add_add(n4, &b[10], &b[11]);
        mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add_sub2(w10, w11, w14);
        wide_add_add(w5, w12, w2);
        add_add(n4, &a[8], &a[10]);
        add_add(n0, &a[9], &a[11]);
        add_add(n2, &b[8], &b[10]);
        add_add(n3, &b[9], &b[11]);
        mul_wide(w7, n4, n2);
        mul_wide(w15, n0, n3);
        add_add(n1, n4, n0);
        add_add(n0, n2, n3);
        mul_wide(w16, n1, n0);
        wide_add_sub_sub_sub2(w17, w7, w11, w2, w15);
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
        mul_wide(w14, n0, n4);
        mul_wide(w2, n1, n5);
        wide_add_sub2(w15, w14, w2);
        add_add(n8, n0, n1);
        add_add(n9, n4, n5);
        mul_wide(w7, n8, n9);
        wide_add_sub_sub(w16, w7, w14, w2);
        mul_wide(w2, n3, n6);
        mul_wide(w14, n2, n7);
        wide_add_sub2(w7, w2, w14);
        add_add(n9, n3, n2);
        add_add(n8, n6, n7);
        mul_wide(w11, n9, n8);
        wide_add_sub_sub(w18, w11, w2, w14);
        add_add(n8, n0, n3);
        add_add(n3, n1, n2);
        add_add(n2, n4, n6);
        add_add(n6, n5, n7);
        mul_wide(w14, n8, n2);
        mul_wide(w2, n3, n6);
        add_add(n7, n8, n3);
        add_add(n3, n2, n6);
        mul_wide(w11, n7, n3);
        wide_add_sub_sub_sub(w19, w11, w14, w2, w16);
        wide_add_sub_sub_sub2(w11, w14, w15, w7, w2);
        wide_add2_sub2_sub2_sub2(w2, w19, w18, w8, w12);
        wide_add_sub(w19, w0, w2);
        wide_add_add_sub_sub(w2, w1, w11, w13, w17);
        wide_add_sub_sub_sub2(w11, w15, w6, w10, w18);
        wide_add_add(w18, w9, w11);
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
        mul_wide(w11, n3, n8);
        mul_wide(w16, n7, n5);
        wide_add_sub2(w15, w11, w16);
        add_add(n0, n3, n7);
        add_add(n9, n8, n5);
        mul_wide(w14, n0, n9);
        wide_add_sub_sub(w20, w14, w11, w16);
        mul_wide(w16, n6, n4);
        mul_wide(w11, n2, n1);
        wide_add_sub2(w14, w16, w11);
        add_add(n9, n6, n2);
        add_add(n0, n4, n1);
        mul_wide(w21, n9, n0);
        wide_add_sub_sub(w22, w21, w16, w11);
        add_add(n0, n3, n6);
        add_add(n6, n7, n2);
        add_add(n2, n8, n4);
        add_add(n4, n5, n1);
        mul_wide(w11, n0, n2);
        mul_wide(w16, n6, n4);
        add_add(n1, n0, n6);
        add_add(n6, n2, n4);
        mul_wide(w21, n1, n6);
        wide_add_sub_sub_sub(w23, w21, w11, w16, w20);
        wide_add_sub_sub_sub2(w21, w11, w15, w14, w16);
        wide_add_sub_sub_sub2(w16, w15, w0, w6, w22);
        wide_add_sub2(w15, w16, w12);
        wide_add_add_sub_sub(w16, w20, w14, w1, w3);
        wide_add_add(w14, w17, w16);
        wide_add_add_sub_sub(w16, w10, w21, w9, w13);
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
        mul_wide(w21, n6, n0);
        mul_wide(w23, n1, n5);
        wide_add_sub2(w20, w21, w23);
        add_add(n3, n6, n1);
        add_add(n9, n0, n5);
        mul_wide(w11, n3, n9);
        wide_add_sub_sub(w24, w11, w21, w23);
        mul_wide(w23, n4, n8);
        mul_wide(w21, n2, n7);
        wide_add_sub2(w11, w23, w21);
        add_add(n9, n4, n2);
        add_add(n3, n8, n7);
        mul_wide(w25, n9, n3);
        wide_add_sub_sub(w26, w25, w23, w21);
        add_add(n3, n6, n4);
        add_add(n4, n1, n2);
        add_add(n2, n0, n8);
        add_add(n8, n5, n7);
        mul_wide(w21, n3, n2);
        mul_wide(w23, n4, n8);
        add_add(n7, n3, n4);
        add_add(n4, n2, n8);
        mul_wide(w25, n7, n4);
        wide_add_sub_sub_sub(w27, w25, w21, w23, w24);
        wide_add_sub_sub_sub2(w25, w21, w20, w11, w23);
        wide_add_sub_sub_sub2(w23, w20, w0, w10, w26);
        wide_add_add(w10, w6, w23);
        wide_add_add_sub_sub(w23, w24, w11, w1, w5);
        wide_add_add(w5, w3, w23);
        wide_add_add_sub_sub(w23, w13, w25, w9, w17);
        wide_add_sub_sub_sub(w17, w27, w26, w4, w12);
        wide_add_add(w12, w8, w17);
        reduce_small(&mut a[0], w19);
        reduce_small(&mut a[1], w2);
        reduce_small(&mut a[2], w18);
        reduce_small(&mut a[3], w7);
        reduce_small(&mut a[4], w15);
        reduce_small(&mut a[5], w14);
        reduce_small(&mut a[6], w16);
        reduce_small(&mut a[7], w22);
        reduce_small(&mut a[8], w10);
        reduce_small(&mut a[9], w5);
        reduce_small(&mut a[10], w23);
        reduce_small(&mut a[11], w12);
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 10 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        sub(n0, &a[1]);
        mul_wide(w0, &a[2], &C0);
        wide_sub(w1, w0);
        mul_wide(w0, &a[3], &C0);
        mul_wide(w2, &a[4], &C1);
        mul_wide(w3, &a[5], &C1);
        wide_sub(w4, w3);
        mul_wide(w3, &a[6], &C2);
        mul_wide(w5, &a[7], &C2);
        wide_sub(w6, w5);
        mul_wide(w5, &a[8], &C3);
        mul_wide(w7, &a[9], &C3);
        wide_sub(w8, w7);
        mul_wide(w7, &a[10], &C4);
        mul_wide(w9, &a[11], &C4);
        wide_sub(w10, w9);
        reduce_small(&mut a[2], w1);
        reduce_small(&mut a[3], w0);
        reduce_small(&mut a[4], w2);
        reduce_small(&mut a[5], w4);
        reduce_small(&mut a[6], w3);
        reduce_small(&mut a[7], w6);
        reduce_small(&mut a[8], w5);
        reduce_small(&mut a[9], w8);
        reduce_small(&mut a[10], w7);
        reduce_small(&mut a[11], w10);
        a[1] = *n0;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
        let [n0, n1] = &mut [Element::ZERO; 2];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        sub(n0, &a[2]);
        sub(n1, &a[3]);
        mul_wide(w0, &a[4], &C3);
        mul_wide(w1, &a[5], &C3);
        mul_wide(w2, &a[6], &C3);
        wide_sub(w3, w2);
        mul_wide(w2, &a[7], &C3);
        wide_sub(w4, w2);
        mul_wide(w2, &a[8], &C2);
        mul_wide(w5, &a[9], &C2);
        mul_wide(w6, &a[10], &C2);
        wide_sub(w7, w6);
        mul_wide(w6, &a[11], &C2);
        wide_sub(w8, w6);
        reduce_small(&mut a[4], w0);
        reduce_small(&mut a[5], w1);
        reduce_small(&mut a[6], w3);
        reduce_small(&mut a[7], w4);
        reduce_small(&mut a[8], w2);
        reduce_small(&mut a[9], w5);
        reduce_small(&mut a[10], w7);
        reduce_small(&mut a[11], w8);
        a[2] = *n0;
        a[3] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2] = &mut [Element::ZERO; 3];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        sub(n0, &a[1]);
        mul_wide(w0, &a[2], &C0);
        mul_wide(w1, &a[3], &C0);
        wide_sub(w2, w1);
        mul_wide(w1, &a[4], &C0);
        wide_sub(w3, w1);
        mul_wide(w1, &a[5], &C0);
        sub(n1, &a[7]);
        sub(n2, &a[8]);
        mul_wide(w4, &a[10], &C0);
        wide_sub(w5, w4);
        mul_wide(w4, &a[11], &C0);
        reduce_small(&mut a[2], w0);
        reduce_small(&mut a[3], w2);
        reduce_small(&mut a[4], w3);
        reduce_small(&mut a[5], w1);
        reduce_small(&mut a[10], w5);
        reduce_small(&mut a[11], w4);
        a[1] = *n0;
        a[7] = *n1;
        a[8] = *n2;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        sub(n0, &a[2]);
        sub(n1, &a[3]);
        sub(n2, &a[4]);
        sub(n3, &a[5]);
        sub(n4, &a[10]);
        sub(n5, &a[11]);
        a[2] = *n0;
        a[3] = *n1;
        a[4] = *n2;
        a[5] = *n3;
        a[10] = *n4;
        a[11] = *n5;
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
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        add2(n0, &p[0][0]);
        mul_wide(w0, &p[1][0], n0);
        reduce_small(n0, w0);
        add2(n1, &p[1][0]);
        mul_wide(w0, &p[2][0], n1);
        reduce_small(n1, w0);
        square_wide(w0, &p[1][0]);
        reduce_small(n2, w0);
        square_wide(w0, &p[2][0]);
        wide_add15(w1, w0);
        reduce_small(n3, w1);
        add3(n4, n3);
        add_sub(n5, n2, n4);
        mul_wide(w1, n0, n5);
        add_add(n5, n2, n4);
        square_wide(w0, n5);
        square_wide(w2, n3);
        wide_add_sub12(w3, w0, w2);
        add4(n3, n2);
        mul_wide(w2, n1, n3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w3);
        reduce_small(&mut p[2][0], w2);
    }

    /// `p = 2p`.
    ///
    /// 19 products and 14 reductions.
    #[inline(never)]
    fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [Element::ZERO; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        add2(n0, &p[0][0]);
        add2(n1, &p[0][1]);
        mul_wide(w0, &p[1][0], n0);
        mul_wide(w1, &p[1][1], n1);
        wide_add_sub2(w2, w0, w1);
        add_add(n2, n0, n1);
        add_add(n1, &p[1][0], &p[1][1]);
        mul_wide(w3, n2, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        reduce_small(n2, w2);
        reduce_small(n0, w4);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n4, &p[1][1], &p[2][1]);
        mul_wide(w4, n3, n4);
        add_add(n5, n3, n4);
        add_sub2(n6, n3, n4);
        mul_wide(w2, n5, n6);
        mul_wide(w1, &p[1][0], &p[1][1]);
        add_sub2(n6, &p[1][0], &p[1][1]);
        mul_wide(w0, n1, n6);
        wide_add_add(w3, w1, w0);
        wide_add2(w0, w1);
        mul_wide(w1, &p[2][0], &p[2][1]);
        add_add(n6, &p[2][0], &p[2][1]);
        add_sub2(n1, &p[2][0], &p[2][1]);
        mul_wide(w5, n6, n1);
        wide_add_add(w6, w1, w5);
        wide_add_add_sub_sub(w5, w4, w2, w3, w6);
        wide_add2_sub_sub2(w2, w4, w0, w1);
        reduce_small(n1, w5);
        reduce_small(n6, w2);
        reduce_small(n5, w3);
        reduce_small(n4, w0);
        wide_sub60(w0, w1);
        wide_add15(w1, w6);
        reduce_small(n3, w0);
        reduce_small(n7, w1);
        add3(n8, n3);
        add3(n9, n7);
        add_sub(n10, n5, n8);
        add_sub(n11, n4, n9);
        mul_wide(w1, n2, n10);
        mul_wide(w0, n0, n11);
        wide_add_sub2(w6, w1, w0);
        add_add(n12, n2, n0);
        add_add(n0, n10, n11);
        mul_wide(w3, n12, n0);
        wide_add_sub_sub(w2, w3, w1, w0);
        add_add(n0, n5, n8);
        add_add(n8, n4, n9);
        mul_wide(w0, n0, n8);
        add_add(n9, n0, n8);
        add_sub2(n12, n0, n8);
        mul_wide(w1, n9, n12);
        mul_wide(w3, n3, n7);
        add_add(n12, n3, n7);
        add_sub2(n9, n3, n7);
        mul_wide(w5, n12, n9);
        wide_add_add_sub12_sub12(w4, w0, w1, w3, w5);
        wide_add2_sub24(w5, w0, w3);
        add4(n9, n5);
        add4(n5, n4);
        mul_wide(w3, n1, n9);
        mul_wide(w0, n6, n5);
        wide_add_sub2(w1, w3, w0);
        add_add(n4, n9, n5);
        add_add(n5, n1, n6);
        mul_wide(w7, n4, n5);
        wide_add_sub_sub(w8, w7, w3, w0);
        reduce_small(&mut p[0][0], w6);
        reduce_small(&mut p[0][1], w2);
        reduce_small(&mut p[1][0], w4);
        reduce_small(&mut p[1][1], w5);
        reduce_small(&mut p[2][0], w1);
        reduce_small(&mut p[2][1], w8);
    }

    /// `p = p + q`.
    ///
    /// 12 products and 9 reductions.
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
        wide_add15(w4, w2);
        wide_add15_sub15_sub15(w5, w3, w0, w2);
        reduce_small(n3, w5);
        wide_add3(w5, w0);
        reduce_small(n0, w5);
        wide_add_add(w5, w1, w4);
        reduce_small(n4, w5);
        wide_add_sub(w5, w1, w4);
        reduce_small(n5, w5);
        mul_wide(w5, n1, n5);
        mul_wide(w4, n2, n3);
        wide_add_sub(w1, w5, w4);
        mul_wide(w4, n4, n5);
        mul_wide(w5, n3, n0);
        wide_add_add(w0, w4, w5);
        mul_wide(w5, n2, n4);
        mul_wide(w4, n1, n0);
        wide_add_add(w2, w5, w4);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w0);
        reduce_small(&mut p[2][0], w2);
    }

    /// `p = p + q`.
    ///
    /// 36 products and 18 reductions.
    #[inline(never)]
    fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub2(w3, w1, w0);
        add_add(n1, &p[1][0], &p[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        mul_wide(w0, &p[2][0], &q[2][0]);
        mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add_sub2(w5, w0, w1);
        add_add(n0, &p[2][0], &p[2][1]);
        add_add(n1, &q[2][0], &q[2][1]);
        mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add(n1, &p[0][0], &p[1][0]);
        add_add(n0, &p[0][1], &p[1][1]);
        add_add(n2, &q[0][0], &q[1][0]);
        add_add(n3, &q[0][1], &q[1][1]);
        mul_wide(w1, n1, n2);
        mul_wide(w0, n0, n3);
        add_add(n4, n1, n0);
        add_add(n0, n2, n3);
        mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub2(w9, w1, w2, w3, w0);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w4);
        wide_add_sub(w0, w10, w6);
        reduce_small(n0, w9);
        reduce_small(n4, w0);
        add_add(n3, &p[1][0], &p[2][0]);
        add_add(n2, &p[1][1], &p[2][1]);
        add_add(n1, &q[1][0], &q[2][0]);
        add_add(n5, &q[1][1], &q[2][1]);
        mul_wide(w0, n3, n1);
        mul_wide(w9, n2, n5);
        add_add(n6, n3, n2);
        add_add(n2, n1, n5);
        mul_wide(w10, n6, n2);
        wide_add_sub_sub_sub2(w1, w0, w3, w5, w9);
        wide_add_sub_sub_sub(w7, w10, w0, w9, w6);
        wide_add_sub(w9, w7, w8);
        reduce_small(n2, w1);
        reduce_small(n6, w9);
        add_add(n5, &p[0][0], &p[2][0]);
        add_add(n1, &p[0][1], &p[2][1]);
        add_add(n3, &q[0][0], &q[2][0]);
        add_add(n7, &q[0][1], &q[2][1]);
        mul_wide(w9, n5, n3);
        mul_wide(w1, n1, n7);
        add_add(n8, n5, n1);
        add_add(n1, n3, n7);
        mul_wide(w7, n8, n1);
        wide_add_sub_sub_sub(w0, w7, w9, w1, w4);
        wide_add15(w7, w5);
        wide_add30_sub30(w10, w8, w0);
        wide_add15_sub15_sub15_sub30(w0, w9, w2, w5, w1);
        reduce_small(n1, w10);
        reduce_small(n8, w0);
        wide_add3(w0, w2);
        wide_add3(w2, w4);
        reduce_small(n7, w0);
        reduce_small(n3, w2);
        wide_add30(w2, w8);
        wide_add_sub(w8, w3, w2);
        wide_add_add(w0, w6, w7);
        reduce_small(n5, w8);
        reduce_small(n9, w0);
        wide_add_add(w0, w3, w2);
        wide_add_sub(w2, w6, w7);
        reduce_small(n10, w0);
        reduce_small(n11, w2);
        mul_wide(w2, n0, n10);
        mul_wide(w0, n4, n11);
        add_add(n12, n0, n4);
        add_add(n13, n10, n11);
        mul_wide(w7, n12, n13);
        mul_wide(w6, n2, n1);
        mul_wide(w3, n6, n8);
        add_add(n14, n2, n6);
        add_add(n15, n1, n8);
        mul_wide(w8, n14, n15);
        wide_add2_add_sub_sub2(w4, w3, w2, w6, w0);
        wide_add_sub_sub(w10, w8, w6, w3);
        wide_add_sub_sub_sub(w3, w7, w2, w0, w10);
        mul_wide(w10, n5, n10);
        mul_wide(w0, n9, n11);
        add_add(n11, n5, n9);
        mul_wide(w2, n13, n11);
        mul_wide(w7, n1, n7);
        mul_wide(w6, n8, n3);
        add_add(n8, n7, n3);
        mul_wide(w8, n15, n8);
        wide_add_add_sub2_sub2(w1, w10, w7, w0, w6);
        wide_add_sub_sub(w5, w8, w7, w6);
        wide_add_add_sub_sub(w6, w2, w5, w10, w0);
        mul_wide(w0, n2, n5);
        mul_wide(w10, n6, n9);
        mul_wide(w5, n14, n11);
        mul_wide(w2, n0, n7);
        mul_wide(w7, n4, n3);
        mul_wide(w8, n12, n8);
        wide_add_add_sub2_sub2(w9, w0, w2, w10, w7);
        wide_add_sub_sub(w11, w8, w2, w7);
        wide_add_add_sub_sub(w7, w5, w11, w0, w10);
        reduce_small(&mut p[0][0], w4);
        reduce_small(&mut p[0][1], w3);
        reduce_small(&mut p[1][0], w1);
        reduce_small(&mut p[1][1], w6);
        reduce_small(&mut p[2][0], w9);
        reduce_small(&mut p[2][1], w7);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 11 products and 9 reductions.
    #[inline(never)]
    fn g1_add_affine(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 2]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [Element::ZERO; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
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
        wide_add15_add15high(w3, w2, &p[0][0]);
        reduce(n2, w3);
        wide_add3(w3, w0);
        reduce_small(n3, w3);
        wide_add15high(w3, &p[2][0]);
        wide_add_add(w0, w1, w3);
        reduce(n4, w0);
        wide_add_sub(w0, w1, w3);
        reduce(n5, w0);
        mul_wide(w0, n1, n5);
        mul_wide(w3, n0, n2);
        wide_add_sub(w1, w0, w3);
        mul_wide(w3, n4, n5);
        mul_wide(w0, n2, n3);
        wide_add_add(w2, w3, w0);
        mul_wide(w0, n0, n4);
        mul_wide(w3, n1, n3);
        wide_add_add(w4, w0, w3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[2][0], w4);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 33 products and 18 reductions.
    #[inline(never)]
    fn g2_add_affine(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [Element::ZERO; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        mul_wide(w0, &p[0][0], &q[0][0]);
        mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &p[0][0], &p[0][1]);
        add_add(n1, &q[0][0], &q[0][1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        mul_wide(w1, &p[1][0], &q[1][0]);
        mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub2(w3, w1, w0);
        add_add(n0, &p[1][0], &p[1][1]);
        add_add(n2, &q[1][0], &q[1][1]);
        mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        add_add(n0, &p[0][0], &p[1][0]);
        add_add(n3, &p[0][1], &p[1][1]);
        add_add(n4, &q[0][0], &q[1][0]);
        add_add(n5, &q[0][1], &q[1][1]);
        mul_wide(w0, n0, n4);
        mul_wide(w1, n3, n5);
        add_add(n6, n0, n3);
        add_add(n3, n4, n5);
        mul_wide(w5, n6, n3);
        wide_add_sub_sub_sub2(w7, w0, w2, w3, w1);
        wide_add_sub_sub_sub(w8, w5, w0, w1, w4);
        wide_add_sub(w1, w8, w6);
        reduce_small(n3, w7);
        reduce_small(n6, w1);
        mul_wide(w1, &p[2][0], &q[1][0]);
        mul_wide(w7, &p[2][1], &q[1][1]);
        add_add(n5, &p[2][0], &p[2][1]);
        mul_wide(w8, n2, n5);
        wide_add_sub2_addhigh(w0, w1, w7, &p[1][0]);
        wide_add_sub_sub_addhigh(w5, w8, w1, w7, &p[1][1]);
        reduce(n2, w0);
        reduce(n4, w5);
        mul_wide(w5, &p[2][0], &q[0][0]);
        mul_wide(w0, &p[2][1], &q[0][1]);
        mul_wide(w7, n1, n5);
        wide_add30_add30_sub30_sub30high(w1, w5, w0, w7, &p[0][1]);
        wide_add15_sub30_add15high(w7, w5, w0, &p[0][0]);
        reduce(n5, w1);
        reduce(n1, w7);
        wide_add3(w7, w2);
        wide_add3(w2, w4);
        reduce_small(n0, w7);
        reduce_small(n7, w2);
        wide_add30high(w2, &p[2][1]);
        wide_add_sub(w7, w3, w2);
        wide_add15high(w4, &p[2][0]);
        wide_add_add(w1, w6, w4);
        reduce(n8, w7);
        reduce(n9, w1);
        wide_add_add(w1, w3, w2);
        wide_add_sub(w2, w6, w4);
        reduce(n10, w1);
        reduce(n11, w2);
        mul_wide(w2, n3, n10);
        mul_wide(w1, n6, n11);
        add_add(n12, n3, n6);
        add_add(n13, n10, n11);
        mul_wide(w4, n12, n13);
        mul_wide(w6, n2, n5);
        mul_wide(w3, n4, n1);
        add_add(n14, n2, n4);
        add_add(n15, n5, n1);
        mul_wide(w7, n14, n15);
        wide_add2_add_sub_sub2(w0, w3, w2, w6, w1);
        wide_add_sub_sub(w5, w7, w6, w3);
        wide_add_sub_sub_sub(w3, w4, w2, w1, w5);
        mul_wide(w5, n8, n10);
        mul_wide(w1, n9, n11);
        add_add(n11, n8, n9);
        mul_wide(w2, n13, n11);
        mul_wide(w4, n5, n0);
        mul_wide(w6, n1, n7);
        add_add(n1, n0, n7);
        mul_wide(w7, n15, n1);
        wide_add_add_sub2_sub2(w8, w5, w4, w1, w6);
        wide_add_sub_sub(w9, w7, w4, w6);
        wide_add_add_sub_sub(w6, w2, w9, w5, w1);
        mul_wide(w1, n2, n8);
        mul_wide(w5, n4, n9);
        mul_wide(w9, n14, n11);
        mul_wide(w2, n3, n0);
        mul_wide(w4, n6, n7);
        mul_wide(w7, n12, n1);
        wide_add_add_sub2_sub2(w10, w1, w2, w5, w4);
        wide_add_sub_sub(w11, w7, w2, w4);
        wide_add_add_sub_sub(w4, w9, w11, w1, w5);
        reduce_small(&mut p[0][0], w0);
        reduce_small(&mut p[0][1], w3);
        reduce_small(&mut p[1][0], w8);
        reduce_small(&mut p[1][1], w6);
        reduce_small(&mut p[2][0], w10);
        reduce_small(&mut p[2][1], w4);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
        let [w0] = &mut [Wide::ZERO; 1];
        mul_wide(w0, &p[0][0], &C2);
        reduce_small(&mut p[0][0], w0);
    }

    /// Applies the group's endomorphism.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
        let [n0] = &mut [Element::ZERO; 1];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        sub(n0, &p[2][1]);
        mul_wide(w0, &p[0][0], &C2);
        wide_sub(w1, w0);
        mul_wide(w0, &p[0][1], &C2);
        mul_wide(w2, &p[1][0], &C0);
        mul_wide(w3, &p[1][1], &C0);
        wide_sub(w4, w3);
        reduce_small(&mut p[0][0], w1);
        reduce_small(&mut p[0][1], w0);
        reduce_small(&mut p[1][0], w2);
        reduce_small(&mut p[1][1], w4);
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
        wide_add_sub2(w2, w0, w1);
        add_add(n2, &product[0], &product[1]);
        add_add(n3, n0, n1);
        mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub(n3, &q[1][0], &p[1][0]);
        add_sub(n1, &q[1][1], &p[1][1]);
        mul_wide(w1, &product[0], n3);
        mul_wide(w0, &product[1], n1);
        wide_add_sub2(w3, w1, w0);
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
        mul_wide(w0, &inverse[0], &slope[0]);
        mul_wide(w1, &inverse[1], &slope[1]);
        wide_add_sub2(w2, w0, w1);
        add_add(n0, &slope[0], &slope[1]);
        add_add(n1, &inverse[0], &inverse[1]);
        mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub(n0, &q[0][0], &p[0][0]);
        add_sub(n2, &q[0][1], &p[0][1]);
        mul_wide(w1, &inverse[0], n0);
        mul_wide(w0, &inverse[1], n2);
        wide_add_sub2(w3, w1, w0);
        add_add(n3, n0, n2);
        mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        reduce_small(n3, w2);
        reduce_small(n1, w4);
        reduce_small(&mut inverse[0], w3);
        reduce_small(&mut inverse[1], w6);
        mul_wide(w6, n3, n1);
        add_add(n2, n3, n1);
        add_sub2(n0, n3, n1);
        mul_wide(w3, n2, n0);
        wide_add_add_subhigh_subhigh(w4, w6, w3, &p[0][0], &q[0][0]);
        wide_add2_subhigh_subhigh(w3, w6, &p[0][1], &q[0][1]);
        reduce(n0, w4);
        reduce(n4, w3);
        add_sub(n5, &p[0][0], n0);
        add_sub(n6, &p[0][1], n4);
        mul_wide(w3, n3, n5);
        mul_wide(w4, n1, n6);
        add_add(n1, n5, n6);
        mul_wide(w6, n2, n1);
        wide_add_sub2_subhigh(w2, w3, w4, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w6, w3, w4, &p[1][1]);
        reduce(&mut p[1][0], w2);
        reduce(&mut p[1][1], w0);
        p[0][0] = *n0;
        p[0][1] = *n4;
    }

    /// `line` = the tangent at `t`; `t = 2t`.
    ///
    /// 20 products and 16 reductions.
    #[inline(never)]
    fn line_double(_: Form, line: &mut [Element; 6], t: &mut [[Element; 2]; 3]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [Element::ZERO; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10] = &mut [Wide::ZERO; 11];
        let long = &mut { Long::ZERO };
        add_add(n0, &t[0][0], &t[1][0]);
        add_add(n1, &t[0][1], &t[1][1]);
        mul_wide(w0, n0, n1);
        add_add(n2, n0, n1);
        add_sub2(n3, n0, n1);
        mul_wide(w1, n2, n3);
        mul_wide(w2, &t[0][0], &t[0][1]);
        add_add(n3, &t[0][0], &t[0][1]);
        add_sub2(n2, &t[0][0], &t[0][1]);
        mul_wide(w3, n3, n2);
        wide_add_add(w4, w2, w3);
        mul_wide(w3, &t[1][0], &t[1][1]);
        add_add(n2, &t[1][0], &t[1][1]);
        add_sub2(n3, &t[1][0], &t[1][1]);
        mul_wide(w5, n2, n3);
        wide_add_add(w6, w3, w5);
        wide_add2(w5, w3);
        wide_add_add_sub_sub(w3, w0, w1, w4, w6);
        wide_add2_sub_sub2(w1, w0, w5, w2);
        reduce_small(n3, w3);
        reduce_small(n2, w1);
        add_add(n1, &t[1][0], &t[2][0]);
        add_add(n0, &t[1][1], &t[2][1]);
        mul_wide(w1, n1, n0);
        add_add(n4, n1, n0);
        add_sub2(n5, n1, n0);
        mul_wide(w3, n4, n5);
        mul_wide(w0, &t[2][0], &t[2][1]);
        add_add(n5, &t[2][0], &t[2][1]);
        add_sub2(n4, &t[2][0], &t[2][1]);
        mul_wide(w7, n5, n4);
        wide_add_add(w8, w0, w7);
        wide_add_add_sub_sub(w7, w1, w3, w6, w8);
        wide_add2_sub_sub2(w3, w1, w5, w0);
        reduce_small(n4, w7);
        reduce_small(n5, w3);
        reduce_small(n0, w6);
        reduce_small(n1, w5);
        wide_sub60(w5, w0);
        wide_add15(w0, w8);
        reduce_small(n6, w5);
        reduce_small(n7, w0);
        add3(n8, n6);
        add3(n9, n7);
        add_sub(n10, n0, n8);
        add_sub(n11, n1, n9);
        mul_wide(w0, n3, n10);
        mul_wide(w5, n2, n11);
        wide_add_sub2(w8, w0, w5);
        add_add(n12, n3, n2);
        add_add(n2, n10, n11);
        mul_wide(w6, n12, n2);
        wide_add_sub_sub(w3, w6, w0, w5);
        add_add(n2, n0, n8);
        add_add(n8, n1, n9);
        mul_wide(w5, n2, n8);
        add_add(n9, n2, n8);
        add_sub2(n12, n2, n8);
        mul_wide(w0, n9, n12);
        mul_wide(w6, n6, n7);
        add_add(n12, n6, n7);
        add_sub2(n9, n6, n7);
        mul_wide(w7, n12, n9);
        wide_add_add_sub12_sub12(w1, w5, w0, w6, w7);
        wide_add2_sub24(w7, w5, w6);
        add4(n9, n0);
        add4(n12, n1);
        mul_wide(w6, n4, n9);
        mul_wide(w5, n5, n12);
        wide_add_sub2(w0, w6, w5);
        add_add(n8, n9, n12);
        add_add(n12, n4, n5);
        mul_wide(w9, n8, n12);
        wide_add_sub_sub(w10, w9, w6, w5);
        long_add_sub(long, n6, n0);
        correct(&mut line[0], long);
        long_add_sub(long, n7, n1);
        correct(&mut line[1], long);
        wide_add3(w5, w4);
        wide_add6(w4, w2);
        sub(&mut line[4], n4);
        sub(&mut line[5], n5);
        reduce_small(&mut line[2], w5);
        reduce_small(&mut line[3], w4);
        reduce_small(&mut t[0][0], w8);
        reduce_small(&mut t[0][1], w3);
        reduce_small(&mut t[1][0], w1);
        reduce_small(&mut t[1][1], w7);
        reduce_small(&mut t[2][0], w0);
        reduce_small(&mut t[2][1], w10);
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
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        mul_wide(w0, &t[2][0], &q[1][0]);
        mul_wide(w1, &t[2][1], &q[1][1]);
        add_add(n0, &q[1][0], &q[1][1]);
        add_add(n1, &t[2][0], &t[2][1]);
        mul_wide(w2, n0, n1);
        wide_add2_sub_addhigh(w3, w1, w0, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        reduce(n2, w3);
        reduce(n3, w4);
        mul_wide(w4, &t[2][0], &q[0][0]);
        mul_wide(w3, &t[2][1], &q[0][1]);
        add_add(n4, &q[0][0], &q[0][1]);
        mul_wide(w2, n1, n4);
        wide_add2_sub_addhigh(w1, w3, w4, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        reduce(&mut line[4], w1);
        reduce(&mut line[5], w0);
        mul_wide(w0, &line[4], &line[5]);
        add_add(n5, &line[4], &line[5]);
        add_sub2(n6, &line[4], &line[5]);
        mul_wide(w1, n5, n6);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        reduce_small(n6, w2);
        reduce_small(n7, w1);
        mul_wide(w1, &line[4], n6);
        mul_wide(w2, &line[5], n7);
        wide_add_sub2(w0, w1, w2);
        add_add(n8, n6, n7);
        mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w2);
        mul_wide(w2, &t[0][0], n6);
        mul_wide(w1, &t[0][1], n7);
        wide_add_sub2(w3, w2, w1);
        add_add(n7, &t[0][0], &t[0][1]);
        mul_wide(w5, n8, n7);
        wide_add_sub_sub(w6, w5, w2, w1);
        mul_wide(w1, n2, n3);
        add_add(n7, n2, n3);
        add_sub2(n8, n2, n3);
        mul_wide(w2, n7, n8);
        wide_add_add(w5, w1, w2);
        wide_add2(w2, w1);
        reduce_small(n8, w5);
        reduce_small(n6, w2);
        mul_wide(w2, &t[2][0], n8);
        mul_wide(w5, &t[2][1], n6);
        add_add(n9, n8, n6);
        mul_wide(w1, n1, n9);
        wide_add_add_sub2_sub2(w7, w0, w2, w5, w3);
        wide_add_add_sub_sub(w8, w4, w1, w2, w5);
        wide_add_sub2(w5, w8, w6);
        reduce_small(n9, w7);
        reduce_small(n6, w5);
        mul_wide(w5, &line[4], n9);
        mul_wide(w7, &line[5], n6);
        wide_add_sub2(w8, w5, w7);
        add_add(n8, n9, n6);
        mul_wide(w2, n5, n8);
        wide_add_sub_sub(w1, w2, w5, w7);
        reduce_small(n8, w3);
        reduce_small(n10, w6);
        add_sub(n11, n8, n9);
        add_sub(n9, n10, n6);
        mul_wide(w6, n2, n11);
        mul_wide(w3, n3, n9);
        add_add(n6, n11, n9);
        mul_wide(w7, n7, n6);
        reduce_small(n6, w0);
        reduce_small(n9, w4);
        mul_wide(w4, &t[1][0], n6);
        mul_wide(w0, &t[1][1], n9);
        add_add(n11, &t[1][0], &t[1][1]);
        add_add(n10, n6, n9);
        mul_wide(w5, n11, n10);
        wide_add2_add_sub_sub2(w2, w0, w6, w4, w3);
        wide_add_sub_sub(w9, w5, w4, w0);
        wide_add_sub_sub_sub(w0, w7, w6, w3, w9);
        mul_wide(w9, &t[2][0], n6);
        mul_wide(w3, &t[2][1], n9);
        wide_add_sub2(w6, w9, w3);
        mul_wide(w7, n1, n10);
        wide_add_sub_sub(w4, w7, w9, w3);
        mul_wide(w3, &q[0][0], n2);
        mul_wide(w9, &q[0][1], n3);
        mul_wide(w7, n4, n7);
        mul_wide(w5, &q[1][0], &line[4]);
        mul_wide(w10, &q[1][1], &line[5]);
        mul_wide(w11, n0, n5);
        wide_add2_add_sub_sub2(w12, w10, w3, w5, w9);
        wide_add_sub_sub(w13, w11, w5, w10);
        wide_add_sub_sub_sub(w10, w7, w3, w9, w13);
        sub(&mut line[2], n2);
        sub(&mut line[3], n3);
        reduce_small(&mut line[0], w12);
        reduce_small(&mut line[1], w10);
        reduce_small(&mut t[0][0], w8);
        reduce_small(&mut t[0][1], w1);
        reduce_small(&mut t[1][0], w2);
        reduce_small(&mut t[1][1], w0);
        reduce_small(&mut t[2][0], w6);
        reduce_small(&mut t[2][1], w4);
    }

    /// `f = f·line(at)`.
    ///
    /// 37 products and 16 reductions.
    #[inline(never)]
    fn mul_line(
        _: Form,
        f: &mut [Element; 12],
        line: &[Element; 6],
        at: &[[Element; 1]; 2],
    ) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16,
        n17] = &mut [Element::ZERO; 18];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        mul_wide(w0, &line[2], &at[0][0]);
        mul_wide(w1, &line[3], &at[0][0]);
        mul_wide(w2, &line[4], &at[1][0]);
        mul_wide(w3, &line[5], &at[1][0]);
        reduce_small(n0, w2);
        reduce_small(n1, w3);
        reduce_small(n2, w0);
        reduce_small(n3, w1);
        add_add(n4, &f[0], &f[8]);
        add_add(n5, &f[1], &f[9]);
        add_add(n6, &f[2], &f[10]);
        add_add(n7, &f[3], &f[11]);
        add_add(n8, &f[4], n4);
        add_add(n9, &f[5], n5);
        add_add(n10, &f[6], n6);
        add_add(n11, &f[7], n7);
        add_sub(n12, n4, &f[4]);
        add_sub(n4, n5, &f[5]);
        add_sub(n5, n6, &f[6]);
        add_sub(n6, n7, &f[7]);
        mul_wide(w1, &f[2], n2);
        mul_wide(w0, &f[3], n3);
        wide_add_sub2(w3, w1, w0);
        add_add(n7, &f[2], &f[3]);
        add_add(n13, n2, n3);
        mul_wide(w2, n7, n13);
        wide_add_sub_sub(w4, w2, w1, w0);
        mul_wide(w0, &f[0], n2);
        mul_wide(w1, &f[1], n3);
        wide_add_sub2(w2, w0, w1);
        add_add(n7, &f[0], &f[1]);
        mul_wide(w5, n13, n7);
        wide_add_sub_sub(w6, w5, w0, w1);
        mul_wide(w1, &f[8], &line[0]);
        mul_wide(w0, &f[9], &line[1]);
        wide_add_sub2(w5, w1, w0);
        add_add(n7, &f[8], &f[9]);
        add_add(n13, &line[0], &line[1]);
        mul_wide(w7, n7, n13);
        wide_add_sub_sub(w8, w7, w1, w0);
        mul_wide(w0, &f[10], n0);
        mul_wide(w1, &f[11], n1);
        wide_add_sub2(w7, w0, w1);
        add_add(n7, &f[10], &f[11]);
        add_add(n14, n0, n1);
        mul_wide(w9, n7, n14);
        wide_add_sub_sub(w10, w9, w0, w1);
        wide_add_sub2(w1, w5, w10);
        wide_add_add(w0, w8, w7);
        add_add(n14, &f[8], &f[10]);
        add_add(n7, &f[9], &f[11]);
        add_add(n15, &line[0], n0);
        add_add(n16, &line[1], n1);
        mul_wide(w9, n14, n15);
        mul_wide(w11, n7, n16);
        add_add(n17, n14, n7);
        add_add(n7, n15, n16);
        mul_wide(w12, n17, n7);
        wide_add_sub_sub_sub2(w13, w9, w5, w7, w11);
        wide_add_sub_sub_sub(w7, w12, w9, w11, w8);
        add_add(n7, n0, n2);
        add_add(n17, n1, n3);
        mul_wide(w8, &line[0], n8);
        mul_wide(w11, &line[1], n9);
        wide_add_sub2(w9, w8, w11);
        add_add(n16, n8, n9);
        mul_wide(w12, n13, n16);
        wide_add_sub_sub(w5, w12, w8, w11);
        mul_wide(w11, n10, n7);
        mul_wide(w8, n11, n17);
        wide_add_sub2(w12, w11, w8);
        add_add(n16, n10, n11);
        add_add(n15, n7, n17);
        mul_wide(w14, n16, n15);
        wide_add_sub_sub(w15, w14, w11, w8);
        wide_add_sub2(w8, w9, w15);
        wide_add_add(w11, w5, w12);
        add_add(n15, n8, n10);
        add_add(n10, n9, n11);
        add_add(n11, &line[0], n7);
        add_add(n7, &line[1], n17);
        mul_wide(w14, n15, n11);
        mul_wide(w16, n10, n7);
        add_add(n17, n15, n10);
        add_add(n10, n11, n7);
        mul_wide(w17, n17, n10);
        wide_add_sub_sub_sub2(w18, w14, w9, w12, w16);
        wide_add_sub_sub_sub(w12, w17, w14, w16, w5);
        wide_add_sub(w5, w12, w15);
        add_sub(n10, n2, n0);
        add_sub(n0, n3, n1);
        mul_wide(w15, &line[0], n12);
        mul_wide(w12, &line[1], n4);
        wide_add2_sub(w16, w12, w15);
        add_add(n1, n12, n4);
        mul_wide(w14, n13, n1);
        wide_add_add_sub(w17, w12, w15, w14);
        mul_wide(w14, n5, n10);
        mul_wide(w15, n6, n0);
        wide_add_sub2(w12, w14, w15);
        add_add(n1, n5, n6);
        add_add(n13, n10, n0);
        mul_wide(w9, n1, n13);
        wide_add_sub_sub(w19, w9, w14, w15);
        wide_add_sub2(w15, w16, w19);
        wide_add_add(w14, w17, w12);
        add_add(n13, n12, n5);
        add_add(n5, n4, n6);
        add_sub(n6, n10, &line[0]);
        add_sub(n10, n0, &line[1]);
        mul_wide(w9, n13, n6);
        mul_wide(w20, n5, n10);
        add_add(n0, n13, n5);
        add_add(n5, n6, n10);
        mul_wide(w21, n0, n5);
        wide_add_sub_sub_sub2(w22, w9, w16, w12, w20);
        wide_add_sub_sub_sub(w12, w21, w9, w20, w17);
        wide_add_sub(w17, w12, w19);
        wide_add2_sub2(w19, w7, w10);
        wide_sub2_sub4(w10, w19, w4);
        wide_add2_add2(w7, w3, w13);
        wide_add2_add2(w12, w2, w1);
        wide_add2_add2(w20, w6, w0);
        wide_add_sub_sub2(w9, w8, w15, w1);
        wide_add_sub_sub2(w1, w11, w14, w0);
        wide_add_sub_sub2(w0, w18, w22, w13);
        wide_add_sub_sub(w13, w5, w17, w19);
        wide_add4_add_add(w19, w4, w8, w15);
        wide_add_add_sub2(w15, w11, w14, w3);
        wide_add_add_sub2(w3, w18, w22, w2);
        wide_add_add_sub2(w2, w5, w17, w6);
        reduce_small(&mut f[0], w10);
        reduce_small(&mut f[1], w7);
        reduce_small(&mut f[2], w12);
        reduce_small(&mut f[3], w20);
        reduce_small(&mut f[4], w9);
        reduce_small(&mut f[5], w1);
        reduce_small(&mut f[6], w0);
        reduce_small(&mut f[7], w13);
        reduce_small(&mut f[8], w19);
        reduce_small(&mut f[9], w15);
        reduce_small(&mut f[10], w3);
        reduce_small(&mut f[11], w2);
    }

    /// `f = f²`.
    ///
    /// 33 products and 12 reductions.
    #[inline(never)]
    fn square_accumulator(_: Form, f: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [Element::ZERO; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24] = &mut [Wide::ZERO; 25];
        add_add(n0, &f[0], &f[8]);
        add_add(n1, &f[1], &f[9]);
        add_add(n2, &f[2], &f[10]);
        add_add(n3, &f[3], &f[11]);
        add_add(n4, &f[4], n0);
        add_add(n5, &f[5], n1);
        add_add(n6, &f[6], n2);
        add_add(n7, &f[7], n3);
        add_sub(n8, n0, &f[4]);
        add_sub(n0, n1, &f[5]);
        add_sub(n1, n2, &f[6]);
        add_sub(n2, n3, &f[7]);
        mul_wide(w0, n4, n5);
        add_add(n3, n4, n5);
        add_sub2(n9, n4, n5);
        mul_wide(w1, n3, n9);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, n6, n7);
        add_add(n9, n6, n7);
        add_sub2(n3, n6, n7);
        mul_wide(w3, n9, n3);
        wide_add_add(w4, w0, w3);
        wide_add_sub4(w3, w2, w0);
        wide_add_add(w5, w1, w4);
        add_add(n3, n4, n6);
        add_add(n6, n5, n7);
        mul_wide(w6, n3, n6);
        add_add(n7, n3, n6);
        add_sub2(n5, n3, n6);
        mul_wide(w7, n7, n5);
        wide_add_add_sub_sub(w8, w6, w7, w2, w4);
        wide_add2_sub_sub2(w4, w6, w1, w0);
        mul_wide(w0, n8, n0);
        add_add(n5, n8, n0);
        add_sub2(n7, n8, n0);
        mul_wide(w1, n5, n7);
        wide_add_add(w6, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, n1, n2);
        add_add(n7, n1, n2);
        add_sub2(n5, n1, n2);
        mul_wide(w2, n7, n5);
        wide_add_add(w7, w0, w2);
        wide_add_sub4(w2, w6, w0);
        wide_add_add(w9, w1, w7);
        add_add(n5, n8, n1);
        add_add(n1, n0, n2);
        mul_wide(w10, n5, n1);
        add_add(n2, n5, n1);
        add_sub2(n0, n5, n1);
        mul_wide(w11, n2, n0);
        wide_add_add_sub_sub(w12, w10, w11, w6, w7);
        wide_add2_sub_sub2(w7, w10, w1, w0);
        mul_wide(w0, &f[0], &f[1]);
        add_add(n0, &f[0], &f[1]);
        add_sub2(n2, &f[0], &f[1]);
        mul_wide(w1, n0, n2);
        wide_add_add(w10, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, &f[2], &f[3]);
        add_add(n2, &f[2], &f[3]);
        add_sub2(n0, &f[2], &f[3]);
        mul_wide(w6, n2, n0);
        wide_add_add(w11, w0, w6);
        wide_add_sub4(w6, w10, w0);
        wide_add_add(w13, w1, w11);
        add_add(n0, &f[0], &f[2]);
        add_add(n2, &f[1], &f[3]);
        mul_wide(w14, n0, n2);
        add_add(n1, n0, n2);
        add_sub2(n5, n0, n2);
        mul_wide(w15, n1, n5);
        wide_add_add_sub_sub(w16, w14, w15, w10, w11);
        wide_add2_sub_sub2(w11, w14, w1, w0);
        mul_wide(w0, &f[8], &f[9]);
        add_add(n5, &f[8], &f[9]);
        add_sub2(n1, &f[8], &f[9]);
        mul_wide(w1, n5, n1);
        wide_add_add(w14, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, &f[10], &f[11]);
        add_add(n1, &f[10], &f[11]);
        add_sub2(n2, &f[10], &f[11]);
        mul_wide(w10, n1, n2);
        wide_add_add(w15, w0, w10);
        wide_add_sub4(w10, w14, w0);
        wide_add_add(w17, w1, w15);
        add_add(n2, &f[8], &f[10]);
        add_add(n0, &f[9], &f[11]);
        mul_wide(w18, n2, n0);
        add_add(n8, n2, n0);
        add_sub2(n7, n2, n0);
        mul_wide(w19, n8, n7);
        wide_add_add_sub_sub(w20, w18, w19, w14, w15);
        wide_add2_sub_sub2(w15, w18, w1, w0);
        mul_wide(w0, &f[4], &f[8]);
        mul_wide(w1, &f[5], &f[9]);
        wide_add_sub2(w18, w0, w1);
        add_add(n7, &f[4], &f[5]);
        mul_wide(w14, n5, n7);
        wide_add_sub_sub(w19, w14, w0, w1);
        mul_wide(w1, &f[6], &f[10]);
        mul_wide(w0, &f[7], &f[11]);
        wide_add_sub2(w14, w1, w0);
        add_add(n7, &f[6], &f[7]);
        mul_wide(w21, n1, n7);
        wide_add_sub_sub(w22, w21, w1, w0);
        add_add(n7, &f[4], &f[6]);
        add_add(n1, &f[5], &f[7]);
        mul_wide(w0, n2, n7);
        mul_wide(w1, n0, n1);
        add_add(n0, n7, n1);
        mul_wide(w21, n8, n0);
        wide_add_sub_sub_sub(w23, w21, w0, w1, w19);
        wide_add_sub(w21, w23, w22);
        wide_add2_sub2_sub2_sub4(w23, w0, w18, w14, w1);
        wide_add2_sub4(w1, w18, w22);
        wide_add2_add2(w22, w19, w14);
        wide_add2_sub8(w14, w6, w21);
        wide_add2_add2(w19, w13, w23);
        wide_add2_add2(w18, w16, w1);
        wide_add2_add2(w0, w11, w22);
        wide_add_sub_sub2_sub4(w24, w3, w2, w1, w15);
        wide_add2_add_sub_sub2(w1, w20, w5, w9, w22);
        wide_add2_add_sub_sub2(w22, w10, w8, w12, w23);
        wide_add2_add_sub_sub4(w23, w17, w4, w7, w21);
        wide_add_add_sub2_sub2(w21, w3, w2, w6, w10);
        wide_add_add_sub2_sub2(w10, w5, w9, w13, w17);
        wide_add_add_sub2_sub2(w17, w8, w12, w16, w20);
        wide_add_add_sub2_sub2(w20, w4, w7, w11, w15);
        reduce_small(&mut f[0], w14);
        reduce_small(&mut f[1], w19);
        reduce_small(&mut f[2], w18);
        reduce_small(&mut f[3], w0);
        reduce_small(&mut f[4], w24);
        reduce_small(&mut f[5], w1);
        reduce_small(&mut f[6], w22);
        reduce_small(&mut f[7], w23);
        reduce_small(&mut f[8], w21);
        reduce_small(&mut f[9], w10);
        reduce_small(&mut f[10], w17);
        reduce_small(&mut f[11], w20);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
        let [n0, n1, n2, n3] = &mut [Element::ZERO; 4];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        ] = &mut [Wide::ZERO; 17];
        mul_wide(w0, &f[0], &f[1]);
        add_add(n0, &f[0], &f[1]);
        add_sub2(n1, &f[0], &f[1]);
        mul_wide(w1, n0, n1);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, &f[2], &f[3]);
        add_add(n1, &f[2], &f[3]);
        add_sub2(n0, &f[2], &f[3]);
        mul_wide(w3, n1, n0);
        wide_add_add(w4, w0, w3);
        add_add(n0, &f[0], &f[2]);
        add_add(n1, &f[1], &f[3]);
        mul_wide(w3, n0, n1);
        add_add(n2, n0, n1);
        add_sub2(n3, n0, n1);
        mul_wide(w5, n2, n3);
        wide_add3_sub12_sub2high(w6, w2, w0, &f[0]);
        wide_add3_add3_sub2high(w7, w1, w4, &f[1]);
        wide_add3_add3_sub3_sub3(w8, w3, w5, w2, w4);
        wide_add_add2high(w4, w8, &f[2]);
        wide_add6_sub3_sub6_add2high(w8, w3, w1, w0, &f[3]);
        mul_wide(w0, &f[8], &f[9]);
        add_add(n3, &f[8], &f[9]);
        add_sub2(n2, &f[8], &f[9]);
        mul_wide(w1, n3, n2);
        wide_add_add(w3, w0, w1);
        wide_add2(w1, w0);
        mul_wide(w0, &f[10], &f[11]);
        add_add(n2, &f[10], &f[11]);
        add_sub2(n3, &f[10], &f[11]);
        mul_wide(w2, n2, n3);
        wide_add_add(w5, w0, w2);
        add_add(n3, &f[8], &f[10]);
        add_add(n2, &f[9], &f[11]);
        mul_wide(w2, n3, n2);
        add_add(n1, n3, n2);
        add_sub2(n0, n3, n2);
        mul_wide(w9, n1, n0);
        wide_add12_add6_sub12_add2high(w10, w0, w1, w2, &f[4]);
        wide_add3_add3_sub3_sub3(w11, w2, w9, w3, w5);
        wide_add_add2high(w9, w11, &f[5]);
        wide_add3_sub12_sub2high(w11, w3, w0, &f[6]);
        wide_add3_add3_sub2high(w0, w1, w5, &f[7]);
        mul_wide(w5, &f[4], &f[5]);
        add_add(n0, &f[4], &f[5]);
        add_sub2(n1, &f[4], &f[5]);
        mul_wide(w1, n0, n1);
        wide_add_add(w3, w5, w1);
        wide_add2(w1, w5);
        mul_wide(w5, &f[6], &f[7]);
        add_add(n1, &f[6], &f[7]);
        add_sub2(n0, &f[6], &f[7]);
        mul_wide(w2, n1, n0);
        wide_add_add(w12, w5, w2);
        add_add(n0, &f[4], &f[6]);
        add_add(n1, &f[5], &f[7]);
        mul_wide(w2, n0, n1);
        add_add(n2, n0, n1);
        add_sub2(n3, n0, n1);
        mul_wide(w13, n2, n3);
        wide_add3_sub12_sub2high(w14, w3, w5, &f[8]);
        wide_add3_add3_sub2high(w15, w1, w12, &f[9]);
        wide_add3_add3_sub3_sub3(w16, w2, w13, w3, w12);
        wide_add_add2high(w12, w16, &f[10]);
        wide_add6_sub3_sub6_add2high(w16, w2, w1, w5, &f[11]);
        reduce(&mut f[0], w6);
        reduce(&mut f[1], w7);
        reduce(&mut f[2], w4);
        reduce(&mut f[3], w8);
        reduce(&mut f[4], w10);
        reduce(&mut f[5], w9);
        reduce(&mut f[6], w11);
        reduce(&mut f[7], w0);
        reduce(&mut f[8], w14);
        reduce(&mut f[9], w15);
        reduce(&mut f[10], w12);
        reduce(&mut f[11], w16);
    }

    #[inline(never)]
    fn wide_sub60(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, -64), (::core::hint::black_box(a), 4)]);
    }

    #[inline(never)]
    fn wide_sub2_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, -2), (b, -4)]);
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
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -16), (::core::hint::black_box(b), 4)]);
    }

    #[inline(never)]
    fn wide_add_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -4)]);
    }

    #[inline(never)]
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 1), (b, -2)]);
    }

    #[inline]
    fn add_sub2(r: &mut Element, a: &Element, b: &Element) {
        r.set_sum([(a, 1), (b, -2)]);
    }

    #[inline(never)]
    fn wide_add_sub2_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -2)]);
        r.add_high([(c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub2_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 1), (b, -2)]);
        r.add_high([(c, 1)]);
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
    fn wide_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub2_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -2), (d, -4)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add_sub_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, -1), (c, -1), (d, -2)]);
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
    fn wide_add_add_sub12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 1),
            (b, 1),
            (c, -16),
            (::core::hint::black_box(c), 4),
            (d, -16),
            (::core::hint::black_box(d), 4),
        ]);
    }

    #[inline(never)]
    fn wide_add_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -2), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add_add_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 1), (b, 1), (c, -1)]);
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
    fn wide_add_add_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        r.set_sum([(a, 1), (b, 1)]);
        r.add_high([(c, -1), (d, -1)]);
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
    fn wide_add2_sub24(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -32), (::core::hint::black_box(b), 8)]);
    }

    #[inline(never)]
    fn wide_add2_sub8(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -8)]);
    }

    #[inline(never)]
    fn wide_add2_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -4)]);
    }

    #[inline(never)]
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, -2)]);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, -2), (c, -2), (d, -4)]);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, -2), (c, -2), (d, -2)]);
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
    fn wide_add2_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([(a, 2), (b, -1)]);
        r.add_high([(c, 1)]);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, 1), (c, -1), (d, -4)]);
    }

    #[inline(never)]
    fn wide_add2_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([(a, 2), (b, 1), (c, -1), (d, -2)]);
    }

    #[inline(never)]
    fn wide_add2_add2(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([(a, 2), (b, 2)]);
    }

    #[inline(never)]
    fn wide_add2_subhigh_subhigh(r: &mut Wide, a: &Wide, b: &Element, c: &Element) {
        r.set_sum([(a, 2)]);
        r.add_high([(b, -1), (c, -1)]);
    }

    #[inline(never)]
    fn wide_add3(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 4), (::core::hint::black_box(a), -1)]);
    }

    #[inline]
    fn add3(r: &mut Element, a: &Element) {
        r.set_sum([(a, 3)]);
    }

    #[inline(never)]
    fn wide_add3_sub12_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, -16),
            (::core::hint::black_box(b), 4),
        ]);
        r.add_high([(c, -2)]);
    }

    #[inline(never)]
    fn wide_add3_add3_sub3_sub3(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
            (c, -4),
            (::core::hint::black_box(c), 1),
            (d, -4),
            (::core::hint::black_box(d), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add3_add3_sub2high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([
            (a, 4),
            (::core::hint::black_box(a), -1),
            (b, 4),
            (::core::hint::black_box(b), -1),
        ]);
        r.add_high([(c, -2)]);
    }

    #[inline]
    fn add4(r: &mut Element, a: &Element) {
        r.set_sum([(a, 4)]);
    }

    #[inline(never)]
    fn wide_add4_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([(a, 4), (b, 1), (c, 1)]);
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 8), (::core::hint::black_box(a), -2)]);
    }

    #[inline(never)]
    fn wide_add6_sub3_sub6_add2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([
            (a, 8),
            (::core::hint::black_box(a), -2),
            (b, -4),
            (::core::hint::black_box(b), 1),
            (c, -8),
            (::core::hint::black_box(c), 2),
        ]);
        r.add_high([(d, 2)]);
    }

    #[inline(never)]
    fn wide_add12_add6_sub12_add2high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -4),
            (b, 8),
            (::core::hint::black_box(b), -2),
            (c, -16),
            (::core::hint::black_box(c), 4),
        ]);
        r.add_high([(d, 2)]);
    }

    #[inline(never)]
    fn wide_add15(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), -1)]);
    }

    #[inline(never)]
    fn wide_add15_sub30_add15high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -1),
            (b, -32),
            (::core::hint::black_box(b), 2),
        ]);
        r.add_high([(c, 15)]);
    }

    #[inline(never)]
    fn wide_add15_sub15_sub15(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -1),
            (b, -16),
            (::core::hint::black_box(b), 1),
            (c, -16),
            (::core::hint::black_box(c), 1),
        ]);
    }

    #[inline(never)]
    fn wide_add15_sub15_sub15_sub30(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Wide,
    ) {
        r.set_sum([
            (a, 16),
            (::core::hint::black_box(a), -1),
            (b, -16),
            (::core::hint::black_box(b), 1),
            (c, -16),
            (::core::hint::black_box(c), 1),
            (d, -32),
            (::core::hint::black_box(d), 2),
        ]);
    }

    #[inline(never)]
    fn wide_add15_add15high(r: &mut Wide, a: &Wide, b: &Element) {
        r.set_sum([(a, 16), (::core::hint::black_box(a), -1)]);
        r.add_high([(b, 15)]);
    }

    #[inline(never)]
    fn wide_add30(r: &mut Wide, a: &Wide) {
        r.set_sum([(a, 32), (::core::hint::black_box(a), -2)]);
    }

    #[inline(never)]
    fn wide_add30_sub30(r: &mut Wide, a: &Wide, b: &Wide) {
        r.set_sum([
            (a, 32),
            (::core::hint::black_box(a), -2),
            (b, -32),
            (::core::hint::black_box(b), 2),
        ]);
    }

    #[inline(never)]
    fn wide_add30_add30_sub30_sub30high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        r.set_sum([
            (a, 32),
            (::core::hint::black_box(a), -2),
            (b, 32),
            (::core::hint::black_box(b), -2),
            (c, -32),
            (::core::hint::black_box(c), 2),
        ]);
        r.add_high([(d, -30)]);
    }

    #[inline(never)]
    fn wide_add15high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 15)]);
    }

    #[inline(never)]
    fn wide_add30high(r: &mut Wide, a: &Element) {
        r.set_sum([]);
        r.add_high([(a, 30)]);
    }

    type Long = rt::Columns<12>;
    const P: [i32; 10] = [
        55657853,
        -34380548,
        62615446,
        27626813,
        -61726935,
        -1368689,
        -41882924,
        -48416881,
        3,
        5832,
    ];

    /// `r = a·b`, modulo 2^64 in each column.
    #[inline(never)]
    fn mul_wide(r: &mut Wide, a: &Element, b: &Element) {
        let [b0, b1, b2, b3, b4, b5, b6, b7, b8, b9] = b.factors();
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
        let c10 = factor * b9;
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
        let c11 = factor * b9;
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
        let c12 = factor * b9;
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
        let c13 = factor * b9;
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
        let c14 = factor * b9;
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
        let c15 = factor * b9;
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
        let c16 = factor * b9;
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
        let c17 = factor * b9;
        let factor = a.factor(9);
        r.set(9, c9 + factor * b0);
        r.set(10, c10 + factor * b1);
        r.set(11, c11 + factor * b2);
        r.set(12, c12 + factor * b3);
        r.set(13, c13 + factor * b4);
        r.set(14, c14 + factor * b5);
        r.set(15, c15 + factor * b6);
        r.set(16, c16 + factor * b7);
        r.set(17, c17 + factor * b8);
        r.set(18, factor * b9);
        r.0[19] = 0;
    }

    /// `r = a²`, in the same way.
    #[inline(never)]
    fn square_wide(r: &mut Wide, a: &Element) {
        let [_, a1, a2, a3, a4, a5, a6, a7, a8, a9] = a.factors();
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
        let factor = a.factor(1);
        r.set(2, c2 + factor * factor);
        r.set(3, c3 + (factor << 1) * a2);
        let c4 = c4 + (factor << 1) * a3;
        let c5 = c5 + (factor << 1) * a4;
        let c6 = c6 + (factor << 1) * a5;
        let c7 = c7 + (factor << 1) * a6;
        let c8 = c8 + (factor << 1) * a7;
        let c9 = c9 + (factor << 1) * a8;
        let c10 = (factor << 1) * a9;
        let factor = a.factor(2);
        r.set(4, c4 + factor * factor);
        r.set(5, c5 + (factor << 1) * a3);
        let c6 = c6 + (factor << 1) * a4;
        let c7 = c7 + (factor << 1) * a5;
        let c8 = c8 + (factor << 1) * a6;
        let c9 = c9 + (factor << 1) * a7;
        let c10 = c10 + (factor << 1) * a8;
        let c11 = (factor << 1) * a9;
        let factor = a.factor(3);
        r.set(6, c6 + factor * factor);
        r.set(7, c7 + (factor << 1) * a4);
        let c8 = c8 + (factor << 1) * a5;
        let c9 = c9 + (factor << 1) * a6;
        let c10 = c10 + (factor << 1) * a7;
        let c11 = c11 + (factor << 1) * a8;
        let c12 = (factor << 1) * a9;
        let factor = a.factor(4);
        r.set(8, c8 + factor * factor);
        r.set(9, c9 + (factor << 1) * a5);
        let c10 = c10 + (factor << 1) * a6;
        let c11 = c11 + (factor << 1) * a7;
        let c12 = c12 + (factor << 1) * a8;
        let c13 = (factor << 1) * a9;
        let factor = a.factor(5);
        r.set(10, c10 + factor * factor);
        r.set(11, c11 + (factor << 1) * a6);
        let c12 = c12 + (factor << 1) * a7;
        let c13 = c13 + (factor << 1) * a8;
        let c14 = (factor << 1) * a9;
        let factor = a.factor(6);
        r.set(12, c12 + factor * factor);
        r.set(13, c13 + (factor << 1) * a7);
        let c14 = c14 + (factor << 1) * a8;
        let c15 = (factor << 1) * a9;
        let factor = a.factor(7);
        r.set(14, c14 + factor * factor);
        r.set(15, c15 + (factor << 1) * a8);
        let c16 = (factor << 1) * a9;
        let factor = a.factor(8);
        r.set(16, c16 + factor * factor);
        r.set(17, (factor << 1) * a9);
        let factor = a.factor(9);
        r.set(18, factor * factor);
        r.0[19] = 0;
    }

    /// Montgomery's reduction, into balanced limbs.
    #[inline(never)]
    fn reduce_small(r: &mut Element, x: &Wide) {
        let t = x.get(0);
        let (d0, carry) = (t & 134217727, t >> 27);
        let t = x.get(1) + carry;
        let (d1, carry) = (t & 134217727, t >> 27);
        let t = x.get(2) + carry;
        let (d2, carry) = (t & 134217727, t >> 27);
        let t = x.get(3) + carry;
        let (d3, carry) = (t & 134217727, t >> 27);
        let t = x.get(4) + carry;
        let (d4, carry) = (t & 134217727, t >> 27);
        let t = x.get(5) + carry;
        let (d5, carry) = (t & 134217727, t >> 27);
        let t = x.get(6) + carry;
        let (d6, carry) = (t & 134217727, t >> 27);
        let t = x.get(7) + carry;
        let (d7, carry) = (t & 134217727, t >> 27);
        let t = x.get(8) + d0 * 23557890 - d1 * 59066025 + d2 * 34333022 + d3 * 44479782
            - d4 * 7223286 + d5 * 17676204 + d6 * 16264943 - d7 * 20729966 + carry;
        let q8 = rt::quotient(t, -1883483896784355328, 27);
        let carry = (t + q8 * 55657853) >> 27;
        let t = x.get(9) - d0 * 37427838 + d1 * 16462114 + d2 * 3912501 - d3 * 26643436
            + d4 * 11242003 + d5 * 61644941 - d6 * 29839140 - d7 * 16324955
            - q8 * 34380548 + carry;
        let q9 = rt::quotient(t, -1883483896784355328, 27);
        let carry = (t + q9 * 55657853) >> 27;
        let t = x.get(10) + d0 * 44783686 + d1 * 9490800 + d2 * 43546342 + d3 * 56199294
            - d4 * 9120889 - d5 * 44861375 + d6 * 20005897 - d7 * 64127104
            + q8 * 62615446 - q9 * 34380548 + carry;
        let carry = r.set_balanced(0, t, 27);
        let t = x.get(11) + d0 * 65891340 + d1 * 53308612 + d2 * 47104647 + d3 * 52584510
            + d4 * 2068008 + d5 * 14073204 + d6 * 12768421 - d7 * 37833441
            + q8 * 27626813 + q9 * 62615446 + carry;
        let carry = r.set_balanced(1, t, 27);
        let t = x.get(12) - d0 * 26615086 + d1 * 6707600 + d2 * 24098891 + d3 * 30191896
            - d4 * 53536947 - d5 * 50208749 - d6 * 24842730 + d7 * 65240676
            - q8 * 61726935 + q9 * 27626813 + carry;
        let carry = r.set_balanced(2, t, 27);
        let t = x.get(13) - d0 * 60186916 - d1 * 4836871 - d2 * 35300588 + d3 * 67093896
            - d4 * 24120605 - d5 * 53683774 + d6 * 20486911 + d7 * 65430400
            - q8 * 1368689 - q9 * 61726935 + carry;
        let carry = r.set_balanced(3, t, 27);
        let t = x.get(14) - d0 * 58862680 + d1 * 34338835 + d2 * 42057037 - d3 * 58853150
            - d4 * 58699092 - d5 * 43644819 - d6 * 2980062 - d7 * 27856451
            - q8 * 41882924 - q9 * 1368689 + carry;
        let carry = r.set_balanced(4, t, 27);
        let t = x.get(15) - d0 * 5883814 - d1 * 55989407 - d2 * 7788686 + d3 * 42984368
            - d4 * 6866396 + d5 * 45158085 - d6 * 40823445 - d7 * 36168896
            - q8 * 48416881 - q9 * 41882924 + carry;
        let carry = r.set_balanced(5, t, 27);
        let t = x.get(16) - d0 * 58287660 + d1 * 23072762 + d2 * 50113119 + d3 * 30558476
            + d4 * 24730599 + d5 * 47952821 + d6 * 27382364 - d7 * 63048808 + q8 * 3
            - q9 * 48416881 + carry;
        let carry = r.set_balanced(6, t, 27);
        let t = x.get(17) - d0 * 2686 - d1 * 1747 + d2 * 1578 + d3 * 2510 + d4 * 1307
            + d5 * 2502 - d6 * 1844 - d7 * 595 + q8 * 5832 + q9 * 3 + carry;
        let carry = r.set_balanced(7, t, 27);
        let t = x.get(18) + q9 * 5832 + carry;
        let carry = r.set_balanced(8, t, 27);
        let t = x.get(19) + carry;
        r.0[9] = t as i32;
    }

    /// Takes off the nearest multiple of p.
    #[inline(never)]
    fn correct(r: &mut Element, x: &Long) {
        let quotient = (((x.0[8] >> 20) + (x.0[9] << 7)) * 1472896 + 549755813888) >> 40;
        r.set_remainder(x, quotient as i32, &P, 27);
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
        0xe56f9b27e351457d, 0x21f2934b1a7aeedb, 0xd603ab4ff58ec745, 0xb640000002a3a6f1,
    ];
    const C0: Element = [
        0xabbaac18a46a2054, 0x46ee57561222c759, 0x1dae609fa0e23561, 0x1df7113dae0adc3c,
    ];
    const C1: Element = [
        0x1a98dfbd4575299f, 0x9ec8547b245c54fd, 0xf51f5eac13df846c, 0x9ef74015d5a16393,
    ];
    const C2: Element = [
        0x81054fcd94e9c1c4, 0x4c0e91cb8ce2df3e, 0x4877b452e8aedfb4, 0x88f53e748b491776,
    ];
    const C3: Element = [
        0xb626197dce4736ca, 0x08296b3557ed0186, 0x9c705db2fd91512a, 0x1c753e748601c992,
    ];
    const C4: Element = [
        0x048baa79dcc34107, 0x5e2e7ac4fe76c161, 0x99399754365bd4bc, 0xaf91aeac819b0e13,
    ];
    const C5: Element = [
        0x1a9064d81caeba83, 0xde0d6cb4e5851124, 0x29fc54b00a7138ba, 0x49bffffffd5c590e,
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
        let x7 = &mut { *x6 };
        power_0(m, x7);
        let x8 = &mut { *x7 };
        power_0(m, x8);
        let x9 = &mut { *x4 };
        fp12_frobenius_1(m, x9);
        let x10 = &mut { *x4 };
        fp12_frobenius_2(m, x10);
        let x11 = &mut { *x4 };
        fp12_frobenius_3(m, x11);
        let x12 = &mut { *x7 };
        fp12_frobenius_2(m, x12);
        let x13 = &mut { *x6 };
        fp12_frobenius_1(m, x13);
        let x14 = &mut { *x7 };
        fp12_frobenius_1(m, x14);
        let x15 = &mut { *x8 };
        fp12_frobenius_1(m, x15);
        fp12_mul(m, x9, x10);
        fp12_mul(m, x9, x11);
        fp12_mul(m, x14, x6);
        fp12_mul(m, x15, x8);
        fp12_frobenius_6(m, x4);
        fp12_frobenius_6(m, x13);
        fp12_frobenius_6(m, x14);
        fp12_frobenius_6(m, x7);
        fp12_frobenius_6(m, x15);
        cyclotomic_square(m, x15);
        fp12_mul(m, x15, x14);
        fp12_mul(m, x15, x7);
        fp12_mul(m, x13, x7);
        fp12_mul(m, x13, x15);
        cyclotomic_square(m, x13);
        fp12_mul(m, x13, x15);
        fp12_mul(m, x13, x12);
        cyclotomic_square(m, x13);
        fp12_mul(m, x4, x13);
        cyclotomic_square(m, x4);
        fp12_mul(m, x4, x13);
        fp12_mul(m, x4, x9);
        *f = *x4;
    }

    /// Raises `f`, in the cyclotomic subgroup, to the power 0x600000000058f98a.
    #[inline(never)]
    pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
        compressed_square(m, f);
        let x2 = &mut { *f };
        for _ in 0..2 {
            compressed_square(m, x2);
        }
        let x3 = &mut { *x2 };
        for _ in 0..4 {
            compressed_square(m, x3);
        }
        let x4 = &mut { *x3 };
        for _ in 0..2 {
            compressed_square(m, x4);
        }
        let x5 = &mut { *x4 };
        for _ in 0..2 {
            compressed_square(m, x5);
        }
        let x6 = &mut { *x5 };
        for _ in 0..5 {
            compressed_square(m, x6);
        }
        let x7 = &mut { *x6 };
        for _ in 0..3 {
            compressed_square(m, x7);
        }
        let x8 = &mut { *x7 };
        for _ in 0..2 {
            compressed_square(m, x8);
        }
        let x9 = &mut { *x8 };
        for _ in 0..2 {
            compressed_square(m, x9);
        }
        let x10 = &mut { *x9 };
        for _ in 0..38 {
            compressed_square(m, x10);
        }
        let norms = &mut [[<Element as rt::Element>::ZERO]; 10];
        start_decompression(m, f, &mut norms[0]);
        start_decompression(m, x2, &mut norms[1]);
        start_decompression(m, x3, &mut norms[2]);
        start_decompression(m, x4, &mut norms[3]);
        start_decompression(m, x5, &mut norms[4]);
        start_decompression(m, x6, &mut norms[5]);
        start_decompression(m, x7, &mut norms[6]);
        start_decompression(m, x8, &mut norms[7]);
        start_decompression(m, x9, &mut norms[8]);
        start_decompression(m, x10, &mut norms[9]);
        rt::Arithmetic::invert_all::<Prime, 10>(m, norms);
        finish_decompression(m, f, &norms[0]);
        finish_decompression(m, x2, &norms[1]);
        finish_decompression(m, x3, &norms[2]);
        finish_decompression(m, x4, &norms[3]);
        finish_decompression(m, x5, &norms[4]);
        finish_decompression(m, x6, &norms[5]);
        finish_decompression(m, x7, &norms[6]);
        finish_decompression(m, x8, &norms[7]);
        finish_decompression(m, x9, &norms[8]);
        finish_decompression(m, x10, &norms[9]);
        let x12 = &mut { *x10 };
        cyclotomic_square(m, x12);
        fp12_mul(m, x12, x10);
        fp12_mul(m, x12, f);
        fp12_mul(m, x12, x2);
        fp12_frobenius_6(m, x3);
        fp12_mul(m, x12, x3);
        fp12_mul(m, x12, x4);
        fp12_frobenius_6(m, x5);
        fp12_mul(m, x12, x5);
        fp12_mul(m, x12, x6);
        fp12_frobenius_6(m, x7);
        fp12_mul(m, x12, x7);
        fp12_frobenius_6(m, x8);
        fp12_mul(m, x12, x8);
        fp12_mul(m, x12, x9);
        *f = *x12;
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
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w4, M);
    }

    /// `a = a·b`.
    ///
    /// 9 products and 4 reductions.
    #[inline(never)]
    fn fp4_mul(m: Form, a: &mut [Element; 4], b: &[Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub2(w3, w1, w0);
        add_add_sub1p_lift1p(n1, &a[2], &a[3]);
        add_add_sub1p_lift1p(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add_sub1p_lift1p(n0, &a[0], &a[2]);
        add_add_sub1p_lift1p(n1, &a[1], &a[3]);
        add_add_sub1p_lift1p(n2, &b[0], &b[2]);
        add_add_sub1p_lift1p(n3, &b[1], &b[3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add_sub1p_lift1p(n4, n0, n1);
        add_add_sub1p_lift1p(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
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
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9] = &mut [[0; 4]; 10];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25, w26, w27] = &mut [Wide::ZERO; 28];
        k.mul_wide(w0, &a[0], &b[0]);
        k.mul_wide(w1, &a[1], &b[1]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n1, &b[0], &b[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &a[2], &b[2]);
        k.mul_wide(w0, &a[3], &b[3]);
        wide_add_sub2(w3, w1, w0);
        add_add_sub1p_lift1p(n1, &a[2], &a[3]);
        add_add_sub1p_lift1p(n0, &b[2], &b[3]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        wide_add_sub2(w0, w2, w6);
        wide_add_add(w1, w4, w3);
        add_add_sub1p_lift1p(n0, &a[0], &a[2]);
        add_add_sub1p_lift1p(n1, &a[1], &a[3]);
        add_add_sub1p_lift1p(n2, &b[0], &b[2]);
        add_add_sub1p_lift1p(n3, &b[1], &b[3]);
        k.mul_wide(w5, n0, n2);
        k.mul_wide(w7, n1, n3);
        add_add_sub1p_lift1p(n4, n0, n1);
        add_add_sub1p_lift1p(n1, n2, n3);
        k.mul_wide(w8, n4, n1);
        wide_add_sub_sub_sub2(w9, w5, w2, w3, w7);
        wide_add_sub_sub_sub(w3, w8, w5, w7, w4);
        wide_add_sub(w4, w3, w6);
        k.mul_wide(w6, &a[4], &b[4]);
        k.mul_wide(w3, &a[5], &b[5]);
        wide_add_sub2(w7, w6, w3);
        add_add_sub1p_lift1p(n1, &a[4], &a[5]);
        add_add_sub1p_lift1p(n4, &b[4], &b[5]);
        k.mul_wide(w5, n1, n4);
        wide_add_sub_sub(w8, w5, w6, w3);
        k.mul_wide(w3, &a[6], &b[6]);
        k.mul_wide(w6, &a[7], &b[7]);
        wide_add_sub2(w5, w3, w6);
        add_add_sub1p_lift1p(n4, &a[6], &a[7]);
        add_add_sub1p_lift1p(n1, &b[6], &b[7]);
        k.mul_wide(w2, n4, n1);
        wide_add_sub_sub(w10, w2, w3, w6);
        wide_add_sub2(w6, w7, w10);
        wide_add_add(w3, w8, w5);
        add_add_sub1p_lift1p(n1, &a[4], &a[6]);
        add_add_sub1p_lift1p(n4, &a[5], &a[7]);
        add_add_sub1p_lift1p(n3, &b[4], &b[6]);
        add_add_sub1p_lift1p(n2, &b[5], &b[7]);
        k.mul_wide(w2, n1, n3);
        k.mul_wide(w11, n4, n2);
        add_add_sub1p_lift1p(n0, n1, n4);
        add_add_sub1p_lift1p(n4, n3, n2);
        k.mul_wide(w12, n0, n4);
        wide_add_sub_sub_sub2(w13, w2, w7, w5, w11);
        wide_add_sub_sub_sub(w5, w12, w2, w11, w8);
        wide_add_sub(w8, w5, w10);
        k.mul_wide(w10, &a[8], &b[8]);
        k.mul_wide(w5, &a[9], &b[9]);
        wide_add_sub2(w11, w10, w5);
        add_add_sub1p_lift1p(n4, &a[8], &a[9]);
        add_add_sub1p_lift1p(n0, &b[8], &b[9]);
        k.mul_wide(w2, n4, n0);
        wide_add_sub_sub(w12, w2, w10, w5);
        k.mul_wide(w5, &a[10], &b[10]);
        k.mul_wide(w10, &a[11], &b[11]);
        wide_add_sub2(w2, w5, w10);
        add_add_sub1p_lift1p(n0, &a[10], &a[11]);
        add_add_sub1p_lift1p(n4, &b[10], &b[11]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w14, w7, w5, w10);
        wide_add_sub2(w10, w11, w14);
        wide_add_add(w5, w12, w2);
        add_add_sub1p_lift1p(n4, &a[8], &a[10]);
        add_add_sub1p_lift1p(n0, &a[9], &a[11]);
        add_add_sub1p_lift1p(n2, &b[8], &b[10]);
        add_add_sub1p_lift1p(n3, &b[9], &b[11]);
        k.mul_wide(w7, n4, n2);
        k.mul_wide(w15, n0, n3);
        add_add_sub1p_lift1p(n1, n4, n0);
        add_add_sub1p_lift1p(n0, n2, n3);
        k.mul_wide(w16, n1, n0);
        wide_add_sub_sub_sub2(w17, w7, w11, w2, w15);
        wide_add_sub_sub_sub(w2, w16, w7, w15, w12);
        wide_add_sub(w12, w2, w14);
        add_add_sub1p_lift1p(n0, &a[4], &a[8]);
        add_add_sub1p_lift1p(n1, &a[5], &a[9]);
        add_add_sub1p_lift1p(n3, &a[6], &a[10]);
        add_add_sub1p_lift1p(n2, &a[7], &a[11]);
        add_add_sub1p_lift1p(n4, &b[4], &b[8]);
        add_add_sub1p_lift1p(n5, &b[5], &b[9]);
        add_add_sub1p_lift1p(n6, &b[6], &b[10]);
        add_add_sub1p_lift1p(n7, &b[7], &b[11]);
        k.mul_wide(w14, n0, n4);
        k.mul_wide(w2, n1, n5);
        wide_add_sub2(w15, w14, w2);
        add_add_sub1p_lift1p(n8, n0, n1);
        add_add_sub1p_lift1p(n9, n4, n5);
        k.mul_wide(w7, n8, n9);
        wide_add_sub_sub(w16, w7, w14, w2);
        k.mul_wide(w2, n3, n6);
        k.mul_wide(w14, n2, n7);
        wide_add_sub2(w7, w2, w14);
        add_add_sub1p_lift1p(n9, n3, n2);
        add_add_sub1p_lift1p(n8, n6, n7);
        k.mul_wide(w11, n9, n8);
        wide_add_sub_sub(w18, w11, w2, w14);
        add_add_sub1p_lift1p(n8, n0, n3);
        add_add_sub1p_lift1p(n3, n1, n2);
        add_add_sub1p_lift1p(n2, n4, n6);
        add_add_sub1p_lift1p(n6, n5, n7);
        k.mul_wide(w14, n8, n2);
        k.mul_wide(w2, n3, n6);
        add_add_sub1p_lift1p(n7, n8, n3);
        add_add_sub1p_lift1p(n3, n2, n6);
        k.mul_wide(w11, n7, n3);
        wide_add_sub_sub_sub(w19, w11, w14, w2, w16);
        wide_add_sub_sub_sub2(w11, w14, w15, w7, w2);
        wide_add2_sub2_sub2_sub2(w2, w19, w18, w8, w12);
        wide_add_sub(w19, w0, w2);
        wide_add_add_sub_sub(w2, w1, w11, w13, w17);
        wide_add_sub_sub_sub2(w11, w15, w6, w10, w18);
        wide_add_add(w18, w9, w11);
        wide_add_add_sub_sub(w11, w16, w7, w3, w5);
        wide_add_add(w7, w4, w11);
        add_add_sub1p_lift1p(n3, &a[0], &a[4]);
        add_add_sub1p_lift1p(n7, &a[1], &a[5]);
        add_add_sub1p_lift1p(n6, &a[2], &a[6]);
        add_add_sub1p_lift1p(n2, &a[3], &a[7]);
        add_add_sub1p_lift1p(n8, &b[0], &b[4]);
        add_add_sub1p_lift1p(n5, &b[1], &b[5]);
        add_add_sub1p_lift1p(n4, &b[2], &b[6]);
        add_add_sub1p_lift1p(n1, &b[3], &b[7]);
        k.mul_wide(w11, n3, n8);
        k.mul_wide(w16, n7, n5);
        wide_add_sub2(w15, w11, w16);
        add_add_sub1p_lift1p(n0, n3, n7);
        add_add_sub1p_lift1p(n9, n8, n5);
        k.mul_wide(w14, n0, n9);
        wide_add_sub_sub(w20, w14, w11, w16);
        k.mul_wide(w16, n6, n4);
        k.mul_wide(w11, n2, n1);
        wide_add_sub2(w14, w16, w11);
        add_add_sub1p_lift1p(n9, n6, n2);
        add_add_sub1p_lift1p(n0, n4, n1);
        k.mul_wide(w21, n9, n0);
        wide_add_sub_sub(w22, w21, w16, w11);
        add_add_sub1p_lift1p(n0, n3, n6);
        add_add_sub1p_lift1p(n6, n7, n2);
        add_add_sub1p_lift1p(n2, n8, n4);
        add_add_sub1p_lift1p(n4, n5, n1);
        k.mul_wide(w11, n0, n2);
        k.mul_wide(w16, n6, n4);
        add_add_sub1p_lift1p(n1, n0, n6);
        add_add_sub1p_lift1p(n6, n2, n4);
        k.mul_wide(w21, n1, n6);
        wide_add_sub_sub_sub(w23, w21, w11, w16, w20);
        wide_add_sub_sub_sub2(w21, w11, w15, w14, w16);
        wide_add_sub_sub_sub2(w16, w15, w0, w6, w22);
        wide_add_sub2(w15, w16, w12);
        wide_add_add_sub_sub(w16, w20, w14, w1, w3);
        wide_add_add(w14, w17, w16);
        wide_add_add_sub_sub(w16, w10, w21, w9, w13);
        wide_add_sub_sub_sub(w21, w23, w22, w4, w8);
        wide_add_add(w22, w5, w21);
        add_add_sub1p_lift1p(n6, &a[0], &a[8]);
        add_add_sub1p_lift1p(n1, &a[1], &a[9]);
        add_add_sub1p_lift1p(n4, &a[2], &a[10]);
        add_add_sub1p_lift1p(n2, &a[3], &a[11]);
        add_add_sub1p_lift1p(n0, &b[0], &b[8]);
        add_add_sub1p_lift1p(n5, &b[1], &b[9]);
        add_add_sub1p_lift1p(n8, &b[2], &b[10]);
        add_add_sub1p_lift1p(n7, &b[3], &b[11]);
        k.mul_wide(w21, n6, n0);
        k.mul_wide(w23, n1, n5);
        wide_add_sub2(w20, w21, w23);
        add_add_sub1p_lift1p(n3, n6, n1);
        add_add_sub1p_lift1p(n9, n0, n5);
        k.mul_wide(w11, n3, n9);
        wide_add_sub_sub(w24, w11, w21, w23);
        k.mul_wide(w23, n4, n8);
        k.mul_wide(w21, n2, n7);
        wide_add_sub2(w11, w23, w21);
        add_add_sub1p_lift1p(n9, n4, n2);
        add_add_sub1p_lift1p(n3, n8, n7);
        k.mul_wide(w25, n9, n3);
        wide_add_sub_sub(w26, w25, w23, w21);
        add_add_sub1p_lift1p(n3, n6, n4);
        add_add_sub1p_lift1p(n4, n1, n2);
        add_add_sub1p_lift1p(n2, n0, n8);
        add_add_sub1p_lift1p(n8, n5, n7);
        k.mul_wide(w21, n3, n2);
        k.mul_wide(w23, n4, n8);
        add_add_sub1p_lift1p(n7, n3, n4);
        add_add_sub1p_lift1p(n4, n2, n8);
        k.mul_wide(w25, n7, n4);
        wide_add_sub_sub_sub(w27, w25, w21, w23, w24);
        wide_add_sub_sub_sub2(w25, w21, w20, w11, w23);
        wide_add_sub_sub_sub2(w23, w20, w0, w10, w26);
        wide_add_add(w10, w6, w23);
        wide_add_add_sub_sub(w23, w24, w11, w1, w5);
        wide_add_add(w5, w3, w23);
        wide_add_add_sub_sub(w23, w13, w25, w9, w17);
        wide_add_sub_sub_sub(w17, w27, w26, w4, w12);
        wide_add_add(w12, w8, w17);
        k.reduce(&mut a[0], w19, M);
        k.reduce(&mut a[1], w2, M);
        k.reduce(&mut a[2], w18, M);
        k.reduce(&mut a[3], w7, M);
        k.reduce(&mut a[4], w15, M);
        k.reduce(&mut a[5], w14, M);
        k.reduce(&mut a[6], w16, M);
        k.reduce(&mut a[7], w22, M);
        k.reduce(&mut a[8], w10, M);
        k.reduce(&mut a[9], w5, M);
        k.reduce(&mut a[10], w23, M);
        k.reduce(&mut a[11], w12, M);
    }

    /// `a = a²`.
    ///
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp2_square(m: Form, a: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        long_add_sub2(long, &a[0], &a[1]);
        k.correct(n1, long, M);
        k.mul_wide(w1, n0, n1);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.reduce(&mut a[0], w2, M);
        k.reduce(&mut a[1], w1, M);
    }

    /// `a = a²`.
    ///
    /// 6 products and 4 reductions.
    #[inline(never)]
    fn fp4_square(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7] = &mut [Wide::ZERO; 8];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n1, &a[2], &a[3]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add_sub1p_lift1p(n1, &a[0], &a[2]);
        add_add_sub1p_lift1p(n0, &a[1], &a[3]);
        long_add_sub2(long, &a[0], &a[3]);
        k.correct(n2, long, M);
        add_add_sub1p_lift1p(n3, &a[1], &a[2]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add_sub1p_lift1p(n4, n1, n0);
        add_add_sub1p_lift1p(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add2(w5, w4);
        wide_add_add_sub_sub2(w6, w1, w5, w2, w0);
        wide_add_sub_sub(w7, w3, w1, w0);
        wide_add_sub_sub(w0, w7, w2, w4);
        wide_add2(w4, w2);
        k.reduce(&mut a[0], w6, M);
        k.reduce(&mut a[1], w0, M);
        k.reduce(&mut a[2], w4, M);
        k.reduce(&mut a[3], w5, M);
    }

    /// `a = a²`.
    ///
    /// 36 products and 12 reductions.
    #[inline(never)]
    fn fp12_square(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 4]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25] = &mut [Wide::ZERO; 26];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &a[4]);
        add2_sub1p_lift1p(n1, &a[5]);
        add2_sub1p_lift1p(n2, &a[6]);
        add2_sub1p_lift1p(n3, &a[7]);
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n4, &a[0], &a[1]);
        add_add_sub1p_lift1p(n5, &a[2], &a[3]);
        k.mul_wide(w3, n4, n5);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add_sub1p_lift1p(n6, &a[0], &a[2]);
        add_add_sub1p_lift1p(n7, &a[1], &a[3]);
        long_add_sub2(long, &a[0], &a[3]);
        k.correct(n8, long, M);
        add_add_sub1p_lift1p(n9, &a[1], &a[2]);
        k.mul_wide(w1, n6, n8);
        k.mul_wide(w0, n7, n9);
        add_add_sub1p_lift1p(n10, n6, n7);
        add_add_sub1p_lift1p(n11, n8, n9);
        k.mul_wide(w3, n10, n11);
        wide_add2(w5, w4);
        wide_add_add_sub_sub2(w6, w1, w5, w2, w0);
        wide_add_sub_sub(w7, w3, w1, w0);
        wide_add_sub_sub(w0, w7, w2, w4);
        wide_add2(w4, w2);
        k.mul_wide(w2, &a[0], n0);
        k.mul_wide(w7, &a[1], n1);
        wide_add_sub2(w1, w2, w7);
        add_add_sub1p_lift1p(n11, n0, n1);
        k.mul_wide(w3, n4, n11);
        wide_add_sub_sub(w8, w3, w2, w7);
        k.mul_wide(w7, &a[2], n2);
        k.mul_wide(w2, &a[3], n3);
        wide_add_sub2(w3, w7, w2);
        add_add_sub1p_lift1p(n4, n2, n3);
        k.mul_wide(w9, n5, n4);
        wide_add_sub_sub(w10, w9, w7, w2);
        wide_add_sub2(w2, w1, w10);
        wide_add_add(w7, w8, w3);
        add_add_sub1p_lift1p(n5, n0, n2);
        add_add_sub1p_lift1p(n9, n1, n3);
        k.mul_wide(w9, n6, n5);
        k.mul_wide(w11, n7, n9);
        add_add_sub1p_lift1p(n7, n5, n9);
        k.mul_wide(w12, n10, n7);
        wide_add_sub_sub_sub2(w13, w9, w1, w3, w11);
        wide_add_sub_sub_sub(w3, w12, w9, w11, w8);
        wide_add_sub(w8, w3, w10);
        long_add_add_sub(long, &a[8], &a[0], &a[4]);
        k.correct(n10, long, M);
        long_add_add_sub(long, &a[9], &a[1], &a[5]);
        k.correct(n6, long, M);
        long_add_add_sub(long, &a[10], &a[2], &a[6]);
        k.correct(n8, long, M);
        long_add_add_sub(long, &a[11], &a[3], &a[7]);
        k.correct(n12, long, M);
        k.mul_wide(w10, n10, n8);
        k.mul_wide(w3, n6, n12);
        wide_add_sub2(w11, w10, w3);
        add_add_sub1p_lift1p(n13, n10, n6);
        add_add_sub1p_lift1p(n14, n8, n12);
        k.mul_wide(w9, n13, n14);
        wide_add_sub_sub(w12, w9, w10, w3);
        add_add_sub1p_lift1p(n14, n10, n8);
        add_add_sub1p_lift1p(n13, n6, n12);
        long_add_sub2(long, n10, n12);
        k.correct(n15, long, M);
        add_add_sub1p_lift1p(n12, n6, n8);
        k.mul_wide(w3, n14, n15);
        k.mul_wide(w10, n13, n12);
        add_add_sub1p_lift1p(n8, n14, n13);
        add_add_sub1p_lift1p(n13, n15, n12);
        k.mul_wide(w9, n8, n13);
        wide_add2(w1, w12);
        wide_add_sub_sub(w14, w9, w3, w10);
        k.mul_wide(w9, &a[8], n0);
        k.mul_wide(w15, &a[9], n1);
        wide_add_sub2(w16, w9, w15);
        add_add_sub1p_lift1p(n1, &a[8], &a[9]);
        k.mul_wide(w17, n11, n1);
        wide_add_sub_sub(w18, w17, w9, w15);
        k.mul_wide(w15, &a[10], n2);
        k.mul_wide(w9, &a[11], n3);
        wide_add_sub2(w17, w15, w9);
        add_add_sub1p_lift1p(n3, &a[10], &a[11]);
        k.mul_wide(w19, n4, n3);
        wide_add_sub_sub(w20, w19, w15, w9);
        wide_add_sub2(w9, w16, w20);
        wide_add_add(w15, w18, w17);
        add_add_sub1p_lift1p(n4, &a[8], &a[10]);
        add_add_sub1p_lift1p(n2, &a[9], &a[11]);
        k.mul_wide(w19, n5, n4);
        k.mul_wide(w21, n9, n2);
        add_add_sub1p_lift1p(n9, n4, n2);
        k.mul_wide(w22, n7, n9);
        wide_add_sub_sub_sub2(w23, w19, w16, w17, w21);
        wide_add_sub_sub_sub(w17, w22, w19, w21, w18);
        wide_add_sub(w18, w17, w20);
        k.mul_wide(w20, &a[8], &a[10]);
        k.mul_wide(w17, &a[9], &a[11]);
        wide_add_sub2(w21, w20, w17);
        k.mul_wide(w19, n1, n3);
        wide_add_sub_sub(w22, w19, w20, w17);
        long_add_sub2(long, &a[8], &a[11]);
        k.correct(n3, long, M);
        add_add_sub1p_lift1p(n1, &a[9], &a[10]);
        k.mul_wide(w17, n4, n3);
        k.mul_wide(w20, n2, n1);
        add_add_sub1p_lift1p(n2, n3, n1);
        k.mul_wide(w19, n9, n2);
        wide_add2(w16, w22);
        wide_add_add_sub_sub2(w24, w17, w16, w21, w20);
        wide_add_sub_sub(w25, w19, w17, w20);
        wide_add_sub_sub(w20, w25, w21, w22);
        wide_add2(w25, w21);
        wide_add_add_sub_sub2(w21, w3, w1, w11, w10);
        wide_add_add_sub_sub(w10, w7, w14, w11, w12);
        wide_add_add_add_sub(w12, w9, w2, w21, w6);
        wide_add_sub(w21, w12, w24);
        wide_add_add_sub_sub(w12, w15, w10, w0, w20);
        wide_add2_add_add_sub(w10, w11, w23, w13, w4);
        wide_add_sub(w11, w10, w25);
        wide_add_add_add_sub(w10, w18, w8, w1, w5);
        wide_add_sub(w1, w10, w16);
        wide_add_sub2(w16, w6, w18);
        wide_add_add(w18, w0, w23);
        wide_add_add(w23, w4, w9);
        wide_add_add(w9, w5, w15);
        wide_add_sub4(w15, w2, w22);
        wide_add_add(w22, w7, w25);
        wide_add_add(w25, w13, w24);
        wide_add_add(w24, w8, w20);
        k.reduce(&mut a[0], w16, M);
        k.reduce(&mut a[1], w18, M);
        k.reduce(&mut a[2], w23, M);
        k.reduce(&mut a[3], w9, M);
        k.reduce(&mut a[4], w15, M);
        k.reduce(&mut a[5], w22, M);
        k.reduce(&mut a[6], w25, M);
        k.reduce(&mut a[7], w24, M);
        k.reduce(&mut a[8], w21, M);
        k.reduce(&mut a[9], w12, M);
        k.reduce(&mut a[10], w11, M);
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
        wide_add2_add(w2, w1, w0);
        k.reduce(&mut norm[0], w2, M);
        a[1] = *n0;
    }

    /// Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.
    ///
    /// 4 products and 2 reductions.
    #[inline(never)]
    fn fp4_adjugate(m: Form, a: &mut [Element; 4], norm: &mut [Element; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        let long = &mut { Long::ZERO };
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        k.mul_wide(w0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n2, &a[0], &a[1]);
        long_add_sub2(long, &a[0], &a[1]);
        k.correct(n3, long, M);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &a[2], &a[3]);
        add_add_sub1p_lift1p(n3, &a[2], &a[3]);
        long_add_sub2(long, &a[2], &a[3]);
        k.correct(n2, long, M);
        k.mul_wide(w3, n3, n2);
        wide_add4_add_add(w4, w2, w0, w1);
        wide_add2_sub_sub(w1, w0, w2, w3);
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
        n17, n18, n19, n20, n21, n22, n23, n24, n25, n26, n27] = &mut [[0; 4]; 28];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21] = &mut [Wide::ZERO; 22];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &a[0], &a[2]);
        k.mul_wide(w1, &a[1], &a[3]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &a[0], &a[1]);
        add_add_sub1p_lift1p(n1, &a[2], &a[3]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add_sub1p_lift1p(n2, &a[0], &a[2]);
        add_add_sub1p_lift1p(n3, &a[1], &a[3]);
        long_add_sub2(long, &a[0], &a[3]);
        k.correct(n4, long, M);
        add_add_sub1p_lift1p(n5, &a[1], &a[2]);
        k.mul_wide(w1, n2, n4);
        k.mul_wide(w0, n3, n5);
        add_add_sub1p_lift1p(n6, n2, n3);
        add_add_sub1p_lift1p(n7, n4, n5);
        k.mul_wide(w3, n6, n7);
        wide_add2(w5, w4);
        wide_add_sub_sub(w6, w3, w1, w0);
        k.mul_wide(w3, &a[4], &a[8]);
        k.mul_wide(w7, &a[5], &a[9]);
        wide_add_sub2(w8, w3, w7);
        add_add_sub1p_lift1p(n7, &a[4], &a[5]);
        add_add_sub1p_lift1p(n5, &a[8], &a[9]);
        k.mul_wide(w9, n7, n5);
        wide_add_sub_sub(w10, w9, w3, w7);
        k.mul_wide(w7, &a[6], &a[10]);
        k.mul_wide(w3, &a[7], &a[11]);
        wide_add_sub2(w9, w7, w3);
        add_add_sub1p_lift1p(n4, &a[6], &a[7]);
        add_add_sub1p_lift1p(n8, &a[10], &a[11]);
        k.mul_wide(w11, n4, n8);
        wide_add_sub_sub(w12, w11, w7, w3);
        add_add_sub1p_lift1p(n9, &a[4], &a[6]);
        add_add_sub1p_lift1p(n10, &a[5], &a[7]);
        add_add_sub1p_lift1p(n11, &a[8], &a[10]);
        add_add_sub1p_lift1p(n12, &a[9], &a[11]);
        k.mul_wide(w3, n9, n11);
        k.mul_wide(w7, n10, n12);
        add_add_sub1p_lift1p(n13, n9, n10);
        add_add_sub1p_lift1p(n14, n11, n12);
        k.mul_wide(w11, n13, n14);
        wide_add_sub_sub_sub(w13, w11, w3, w7, w10);
        wide_add_add_sub_sub2(w11, w1, w5, w2, w0);
        wide_add2_add_sub2(w0, w13, w11, w12);
        wide_add_sub_sub_sub2(w11, w3, w8, w9, w7);
        wide_add_sub_sub_sub(w7, w6, w2, w4, w11);
        wide_add2_add2_sub(w11, w2, w12, w8);
        wide_add_sub_sub(w8, w5, w10, w9);
        k.mul_wide(w9, &a[8], &a[10]);
        k.mul_wide(w10, &a[9], &a[11]);
        wide_add_sub2(w5, w9, w10);
        k.mul_wide(w12, n5, n8);
        wide_add_sub_sub(w2, w12, w9, w10);
        long_add_sub2(long, &a[8], &a[11]);
        k.correct(n15, long, M);
        add_add_sub1p_lift1p(n16, &a[9], &a[10]);
        k.mul_wide(w10, n11, n15);
        k.mul_wide(w9, n12, n16);
        add_add_sub1p_lift1p(n17, n15, n16);
        k.mul_wide(w12, n14, n17);
        wide_add_sub_sub(w4, w12, w10, w9);
        k.mul_wide(w12, &a[0], &a[4]);
        k.mul_wide(w6, &a[1], &a[5]);
        wide_add_sub2(w3, w12, w6);
        k.mul_wide(w13, n0, n7);
        wide_add_sub_sub(w1, w13, w12, w6);
        k.mul_wide(w6, &a[2], &a[6]);
        k.mul_wide(w12, &a[3], &a[7]);
        wide_add_sub2(w13, w6, w12);
        k.mul_wide(w14, n1, n4);
        wide_add_sub_sub(w15, w14, w6, w12);
        k.mul_wide(w12, n2, n9);
        k.mul_wide(w6, n3, n10);
        k.mul_wide(w14, n6, n13);
        wide_add_sub_sub_sub(w16, w14, w12, w6, w1);
        wide_add2_sub_sub4(w14, w15, w3, w2);
        wide_add2_sub_sub(w17, w5, w1, w13);
        wide_add_sub_sub_sub2(w1, w12, w3, w13, w6);
        wide_add2_add_sub_sub2(w6, w2, w10, w5, w9);
        wide_add_sub(w9, w6, w1);
        wide_add_sub_sub(w1, w4, w5, w2);
        wide_add_add_sub(w2, w1, w15, w16);
        k.mul_wide(w16, &a[4], &a[6]);
        k.mul_wide(w15, &a[5], &a[7]);
        wide_add_sub2(w1, w16, w15);
        k.mul_wide(w5, n7, n4);
        wide_add_sub_sub(w4, w5, w16, w15);
        long_add_sub2(long, &a[4], &a[7]);
        k.correct(n17, long, M);
        add_add_sub1p_lift1p(n16, &a[5], &a[6]);
        k.mul_wide(w15, n9, n17);
        k.mul_wide(w16, n10, n16);
        add_add_sub1p_lift1p(n15, n17, n16);
        k.mul_wide(w5, n13, n15);
        wide_add2(w6, w4);
        wide_add_sub_sub(w10, w5, w15, w16);
        k.mul_wide(w5, &a[0], &a[8]);
        k.mul_wide(w13, &a[1], &a[9]);
        wide_add_sub2(w3, w5, w13);
        k.mul_wide(w12, n0, n5);
        wide_add_sub_sub(w18, w12, w5, w13);
        k.mul_wide(w13, &a[2], &a[10]);
        k.mul_wide(w5, &a[3], &a[11]);
        wide_add_sub2(w12, w13, w5);
        k.mul_wide(w19, n1, n8);
        wide_add_sub_sub(w20, w19, w13, w5);
        k.mul_wide(w5, n2, n11);
        k.mul_wide(w13, n3, n12);
        k.mul_wide(w19, n6, n14);
        wide_add_sub_sub_sub(w21, w19, w5, w13, w18);
        wide_add_add_sub_sub2(w19, w15, w6, w1, w16);
        wide_add2_add_sub(w16, w20, w19, w3);
        wide_add_sub_sub(w19, w10, w1, w4);
        wide_add_sub_sub(w4, w19, w18, w12);
        wide_add_sub_sub_sub2(w18, w5, w3, w12, w13);
        wide_add2_sub(w13, w1, w18);
        wide_add_add_sub(w18, w6, w20, w21);
        k.reduce(n15, w0, M);
        k.reduce(n16, w7, M);
        k.reduce(n17, w11, M);
        k.reduce(n18, w8, M);
        k.reduce(n19, w14, M);
        k.reduce(n20, w17, M);
        k.reduce(n21, w9, M);
        k.reduce(n22, w2, M);
        k.reduce(n23, w16, M);
        k.reduce(n24, w4, M);
        k.reduce(n25, w13, M);
        k.reduce(n26, w18, M);
        k.mul_wide(w18, &a[0], n15);
        k.mul_wide(w13, &a[1], n16);
        wide_add_sub2(w4, w18, w13);
        add_add_sub1p_lift1p(n27, n15, n16);
        k.mul_wide(w16, n0, n27);
        wide_add_sub_sub(w2, w16, w18, w13);
        k.mul_wide(w13, &a[2], n17);
        k.mul_wide(w18, &a[3], n18);
        wide_add_sub2(w16, w13, w18);
        add_add_sub1p_lift1p(n27, n17, n18);
        k.mul_wide(w9, n1, n27);
        wide_add_sub_sub(w17, w9, w13, w18);
        add_add_sub1p_lift1p(n27, n15, n17);
        add_add_sub1p_lift1p(n1, n16, n18);
        k.mul_wide(w18, n2, n27);
        k.mul_wide(w13, n3, n1);
        add_add_sub1p_lift1p(n3, n27, n1);
        k.mul_wide(w9, n6, n3);
        wide_add_sub_sub_sub(w14, w9, w18, w13, w2);
        k.mul_wide(w9, &a[8], n19);
        k.mul_wide(w8, &a[9], n20);
        wide_add_sub2(w11, w9, w8);
        add_add_sub1p_lift1p(n3, n19, n20);
        k.mul_wide(w7, n5, n3);
        wide_add_sub_sub(w0, w7, w9, w8);
        k.mul_wide(w8, &a[10], n21);
        k.mul_wide(w9, &a[11], n22);
        wide_add_sub2(w7, w8, w9);
        add_add_sub1p_lift1p(n3, n21, n22);
        k.mul_wide(w21, n8, n3);
        wide_add_sub_sub(w20, w21, w8, w9);
        add_add_sub1p_lift1p(n3, n19, n21);
        add_add_sub1p_lift1p(n8, n20, n22);
        k.mul_wide(w9, n11, n3);
        k.mul_wide(w8, n12, n8);
        add_add_sub1p_lift1p(n12, n3, n8);
        k.mul_wide(w21, n14, n12);
        wide_add_sub_sub_sub(w6, w21, w9, w8, w0);
        k.mul_wide(w21, &a[4], n23);
        k.mul_wide(w1, &a[5], n24);
        wide_add_sub2(w12, w21, w1);
        add_add_sub1p_lift1p(n12, n23, n24);
        k.mul_wide(w3, n7, n12);
        wide_add_sub_sub(w5, w3, w21, w1);
        k.mul_wide(w1, &a[6], n25);
        k.mul_wide(w21, &a[7], n26);
        wide_add_sub2(w3, w1, w21);
        add_add_sub1p_lift1p(n12, n25, n26);
        k.mul_wide(w19, n4, n12);
        wide_add_sub_sub(w10, w19, w1, w21);
        add_add_sub1p_lift1p(n12, n23, n25);
        add_add_sub1p_lift1p(n4, n24, n26);
        k.mul_wide(w21, n9, n12);
        k.mul_wide(w1, n10, n4);
        add_add_sub1p_lift1p(n10, n12, n4);
        k.mul_wide(w19, n13, n10);
        wide_add_sub_sub_sub(w15, w19, w21, w1, w5);
        wide_add_sub_sub_sub2(w19, w21, w12, w3, w1);
        wide_add_sub_sub_sub2(w1, w9, w11, w7, w8);
        wide_add2_add2_sub2_sub2(w8, w6, w15, w20, w10);
        wide_add_sub_sub2(w15, w4, w8, w17);
        wide_add_add_add_add(w8, w2, w16, w1, w19);
        wide_add_add_sub2_sub2(w19, w11, w12, w20, w10);
        wide_add_sub_sub_sub2(w10, w18, w4, w16, w13);
        wide_add_add(w13, w10, w19);
        wide_add_add_add_add(w19, w0, w7, w5, w3);
        wide_add_add_sub(w3, w14, w19, w17);
        k.reduce(&mut norm[0], w15, M);
        k.reduce(&mut norm[1], w8, M);
        k.reduce(&mut norm[2], w13, M);
        k.reduce(&mut norm[3], w3, M);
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
    /// 2 products and 2 reductions.
    #[inline(never)]
    fn fp4_frobenius_1(m: Form, a: &mut [Element; 4]) {
        let k = m.kernels();
        let [n0, n1] = &mut [[0; 4]; 2];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        wide_sub(w1, w0);
        k.reduce(&mut a[2], w1, M);
        k.mul(n1, &a[3], &C0, M);
        a[1] = *n0;
        a[3] = *n1;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 10 products and 10 reductions.
    #[inline(never)]
    fn fp12_frobenius_1(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3, w4, w5] = &mut [Wide::ZERO; 6];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[2], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[5], &C1);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[7], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[9], &C3);
        wide_sub(w4, w0);
        k.mul_wide(w0, &a[11], &C4);
        wide_sub(w5, w0);
        k.reduce(&mut a[2], w1, M);
        k.mul(n1, &a[3], &C0, M);
        k.mul(n2, &a[4], &C1, M);
        k.reduce(&mut a[5], w2, M);
        k.mul(n3, &a[6], &C2, M);
        k.reduce(&mut a[7], w3, M);
        k.mul(n4, &a[8], &C3, M);
        k.reduce(&mut a[9], w4, M);
        k.mul(n5, &a[10], &C4, M);
        k.reduce(&mut a[11], w5, M);
        a[1] = *n0;
        a[3] = *n1;
        a[4] = *n2;
        a[6] = *n3;
        a[8] = *n4;
        a[10] = *n5;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 8 products and 8 reductions.
    #[inline(never)]
    fn fp12_frobenius_2(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3, w4] = &mut [Wide::ZERO; 5];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        k.mul_wide(w0, &a[6], &C3);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[7], &C3);
        wide_sub(w2, w0);
        k.mul_wide(w0, &a[10], &C2);
        wide_sub(w3, w0);
        k.mul_wide(w0, &a[11], &C2);
        wide_sub(w4, w0);
        k.mul(n2, &a[4], &C3, M);
        k.mul(n3, &a[5], &C3, M);
        k.reduce(&mut a[6], w1, M);
        k.reduce(&mut a[7], w2, M);
        k.mul(n4, &a[8], &C2, M);
        k.mul(n5, &a[9], &C2, M);
        k.reduce(&mut a[10], w3, M);
        k.reduce(&mut a[11], w4, M);
        a[2] = *n0;
        a[3] = *n1;
        a[4] = *n2;
        a[5] = *n3;
        a[8] = *n4;
        a[9] = *n5;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 6 products and 6 reductions.
    #[inline(never)]
    fn fp12_frobenius_3(m: Form, a: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        let [w0, w1, w2, w3] = &mut [Wide::ZERO; 4];
        sub_lift1p(n0, &a[1]);
        k.mul_wide(w0, &a[3], &C0);
        wide_sub(w1, w0);
        k.mul_wide(w0, &a[4], &C0);
        wide_sub(w2, w0);
        sub_lift1p(n1, &a[7]);
        sub_lift1p(n2, &a[8]);
        k.mul_wide(w0, &a[10], &C0);
        wide_sub(w3, w0);
        k.mul(n3, &a[2], &C0, M);
        k.reduce(&mut a[3], w1, M);
        k.reduce(&mut a[4], w2, M);
        k.mul(n4, &a[5], &C0, M);
        k.reduce(&mut a[10], w3, M);
        k.mul(n5, &a[11], &C0, M);
        a[1] = *n0;
        a[2] = *n3;
        a[5] = *n4;
        a[7] = *n1;
        a[8] = *n2;
        a[11] = *n5;
    }

    /// Applies the power of the Frobenius map that the name gives.
    ///
    /// 0 products and 0 reductions.
    #[inline(never)]
    fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
        let [n0, n1, n2, n3, n4, n5] = &mut [[0; 4]; 6];
        sub_lift1p(n0, &a[2]);
        sub_lift1p(n1, &a[3]);
        sub_lift1p(n2, &a[4]);
        sub_lift1p(n3, &a[5]);
        sub_lift1p(n4, &a[10]);
        sub_lift1p(n5, &a[11]);
        a[2] = *n0;
        a[3] = *n1;
        a[4] = *n2;
        a[5] = *n3;
        a[10] = *n4;
        a[11] = *n5;
    }

    /// `p = 2p`.
    ///
    /// 8 products and 7 reductions.
    #[inline(never)]
    fn g1_double(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6] = &mut [[0; 4]; 7];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &p[0][0]);
        k.mul(n1, &p[1][0], n0, M);
        add2_sub1p_lift1p(n0, &p[1][0]);
        k.mul(n2, &p[2][0], n0, M);
        k.square(n0, &p[1][0], M);
        k.square_wide(w0, &p[2][0]);
        wide_add15(w1, w0);
        k.reduce(n3, w1, M);
        long_add3(long, n3);
        k.correct(n4, long, M);
        add_sub_lift1p(n5, n0, n4);
        add_add_sub1p_lift1p(n6, n0, n4);
        k.square_wide(w1, n6);
        k.square_wide(w0, n3);
        wide_add_sub12(w2, w1, w0);
        long_add4(long, n0);
        k.correct(n3, long, M);
        k.mul(&mut p[0][0], n1, n5, M);
        k.reduce(&mut p[1][0], w2, M);
        k.mul(&mut p[2][0], n2, n3, M);
    }

    /// `p = 2p`.
    ///
    /// 19 products and 14 reductions.
    #[inline(never)]
    fn g2_double(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12] = &mut [[0; 4]; 13];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8] = &mut [Wide::ZERO; 9];
        let long = &mut { Long::ZERO };
        add2_sub1p_lift1p(n0, &p[0][0]);
        add2_sub1p_lift1p(n1, &p[0][1]);
        k.mul_wide(w0, &p[1][0], n0);
        k.mul_wide(w1, &p[1][1], n1);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n2, n0, n1);
        add_add_sub1p_lift1p(n1, &p[1][0], &p[1][1]);
        k.mul_wide(w3, n2, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.reduce(n2, w2, M);
        k.reduce(n0, w4, M);
        add_add_sub1p_lift1p(n3, &p[1][0], &p[2][0]);
        add_add_sub1p_lift1p(n4, &p[1][1], &p[2][1]);
        k.mul_wide(w4, n3, n4);
        add_add_sub1p_lift1p(n5, n3, n4);
        long_add_sub2(long, n3, n4);
        k.correct(n6, long, M);
        k.mul_wide(w2, n5, n6);
        k.mul_wide(w1, &p[1][0], &p[1][1]);
        long_add_sub2(long, &p[1][0], &p[1][1]);
        k.correct(n6, long, M);
        k.mul_wide(w0, n1, n6);
        wide_add_add(w3, w1, w0);
        wide_add2(w0, w1);
        k.mul_wide(w1, &p[2][0], &p[2][1]);
        add_add_sub1p_lift1p(n6, &p[2][0], &p[2][1]);
        long_add_sub2(long, &p[2][0], &p[2][1]);
        k.correct(n1, long, M);
        k.mul_wide(w5, n6, n1);
        wide_add_add(w6, w1, w5);
        wide_add_add_sub_sub(w5, w4, w2, w3, w6);
        wide_add2_sub_sub2(w2, w4, w0, w1);
        k.reduce(n1, w5, M);
        k.reduce(n6, w2, M);
        k.reduce(n5, w3, M);
        k.reduce(n4, w0, M);
        wide_sub60(w0, w1);
        wide_add15(w1, w6);
        k.reduce(n3, w0, M);
        k.reduce(n7, w1, M);
        long_add3(long, n3);
        k.correct(n8, long, M);
        long_add3(long, n7);
        k.correct(n9, long, M);
        add_sub_lift1p(n10, n5, n8);
        add_sub_lift1p(n11, n4, n9);
        k.mul_wide(w1, n2, n10);
        k.mul_wide(w0, n0, n11);
        wide_add_sub2(w6, w1, w0);
        add_add_sub1p_lift1p(n12, n2, n0);
        add_add_sub1p_lift1p(n0, n10, n11);
        k.mul_wide(w3, n12, n0);
        wide_add_sub_sub(w2, w3, w1, w0);
        add_add_sub1p_lift1p(n0, n5, n8);
        add_add_sub1p_lift1p(n8, n4, n9);
        k.mul_wide(w0, n0, n8);
        add_add_sub1p_lift1p(n9, n0, n8);
        long_add_sub2(long, n0, n8);
        k.correct(n12, long, M);
        k.mul_wide(w1, n9, n12);
        k.mul_wide(w3, n3, n7);
        add_add_sub1p_lift1p(n12, n3, n7);
        long_add_sub2(long, n3, n7);
        k.correct(n9, long, M);
        k.mul_wide(w5, n12, n9);
        wide_add_add_sub12_sub12(w4, w0, w1, w3, w5);
        wide_add2_sub24(w5, w0, w3);
        long_add4(long, n5);
        k.correct(n9, long, M);
        long_add4(long, n4);
        k.correct(n5, long, M);
        k.mul_wide(w3, n1, n9);
        k.mul_wide(w0, n6, n5);
        wide_add_sub2(w1, w3, w0);
        add_add_sub1p_lift1p(n4, n9, n5);
        add_add_sub1p_lift1p(n5, n1, n6);
        k.mul_wide(w7, n4, n5);
        wide_add_sub_sub(w8, w7, w3, w0);
        k.reduce(&mut p[0][0], w6, M);
        k.reduce(&mut p[0][1], w2, M);
        k.reduce(&mut p[1][0], w4, M);
        k.reduce(&mut p[1][1], w5, M);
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
        wide_add15(w4, w2);
        wide_add15_sub15_sub15(w5, w3, w0, w2);
        k.reduce(n3, w5, M);
        wide_add3(w5, w0);
        k.reduce(n0, w5, M);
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
        k.reduce(&mut p[1][0], w0, M);
        k.reduce(&mut p[2][0], w2, M);
    }

    /// `p = p + q`.
    ///
    /// 36 products and 18 reductions.
    #[inline(never)]
    fn g2_add(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 4]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[0][1]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub2(w3, w1, w0);
        add_add_sub1p_lift1p(n1, &p[1][0], &p[1][1]);
        add_add_sub1p_lift1p(n0, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n1, n0);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &p[2][0], &q[2][0]);
        k.mul_wide(w1, &p[2][1], &q[2][1]);
        wide_add_sub2(w5, w0, w1);
        add_add_sub1p_lift1p(n0, &p[2][0], &p[2][1]);
        add_add_sub1p_lift1p(n1, &q[2][0], &q[2][1]);
        k.mul_wide(w7, n0, n1);
        wide_add_sub_sub(w8, w7, w0, w1);
        add_add_sub1p_lift1p(n1, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n0, &p[0][1], &p[1][1]);
        add_add_sub1p_lift1p(n2, &q[0][0], &q[1][0]);
        add_add_sub1p_lift1p(n3, &q[0][1], &q[1][1]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add_sub1p_lift1p(n4, n1, n0);
        add_add_sub1p_lift1p(n0, n2, n3);
        k.mul_wide(w7, n4, n0);
        wide_add_sub_sub_sub2(w9, w1, w2, w3, w0);
        wide_add_sub_sub_sub(w10, w7, w1, w0, w4);
        wide_add_sub(w0, w10, w6);
        k.reduce(n0, w9, M);
        k.reduce(n4, w0, M);
        add_add_sub1p_lift1p(n3, &p[1][0], &p[2][0]);
        add_add_sub1p_lift1p(n2, &p[1][1], &p[2][1]);
        add_add_sub1p_lift1p(n1, &q[1][0], &q[2][0]);
        add_add_sub1p_lift1p(n5, &q[1][1], &q[2][1]);
        k.mul_wide(w0, n3, n1);
        k.mul_wide(w9, n2, n5);
        add_add_sub1p_lift1p(n6, n3, n2);
        add_add_sub1p_lift1p(n2, n1, n5);
        k.mul_wide(w10, n6, n2);
        wide_add_sub_sub_sub2(w1, w0, w3, w5, w9);
        wide_add_sub_sub_sub(w7, w10, w0, w9, w6);
        wide_add_sub(w9, w7, w8);
        k.reduce(n2, w1, M);
        k.reduce(n6, w9, M);
        add_add_sub1p_lift1p(n5, &p[0][0], &p[2][0]);
        add_add_sub1p_lift1p(n1, &p[0][1], &p[2][1]);
        add_add_sub1p_lift1p(n3, &q[0][0], &q[2][0]);
        add_add_sub1p_lift1p(n7, &q[0][1], &q[2][1]);
        k.mul_wide(w9, n5, n3);
        k.mul_wide(w1, n1, n7);
        add_add_sub1p_lift1p(n8, n5, n1);
        add_add_sub1p_lift1p(n1, n3, n7);
        k.mul_wide(w7, n8, n1);
        wide_add_sub_sub_sub(w0, w7, w9, w1, w4);
        wide_add15(w7, w5);
        wide_add30_sub30(w10, w8, w0);
        wide_add15_sub15_sub15_sub30(w0, w9, w2, w5, w1);
        k.reduce(n1, w10, M);
        k.reduce(n8, w0, M);
        wide_add3(w0, w2);
        wide_add3(w2, w4);
        k.reduce(n7, w0, M);
        k.reduce(n3, w2, M);
        wide_add30(w2, w8);
        wide_add_sub(w8, w3, w2);
        wide_add_add(w0, w6, w7);
        k.reduce(n5, w8, M);
        k.reduce(n9, w0, M);
        wide_add_add(w0, w3, w2);
        wide_add_sub(w2, w6, w7);
        k.reduce(n10, w0, M);
        k.reduce(n11, w2, M);
        k.mul_wide(w2, n0, n10);
        k.mul_wide(w0, n4, n11);
        add_add_sub1p_lift1p(n12, n0, n4);
        add_add_sub1p_lift1p(n13, n10, n11);
        k.mul_wide(w7, n12, n13);
        k.mul_wide(w6, n2, n1);
        k.mul_wide(w3, n6, n8);
        add_add_sub1p_lift1p(n14, n2, n6);
        add_add_sub1p_lift1p(n15, n1, n8);
        k.mul_wide(w8, n14, n15);
        wide_add2_add_sub_sub2(w4, w3, w2, w6, w0);
        wide_add_sub_sub(w10, w8, w6, w3);
        wide_add_sub_sub_sub(w3, w7, w2, w0, w10);
        k.mul_wide(w10, n5, n10);
        k.mul_wide(w0, n9, n11);
        add_add_sub1p_lift1p(n11, n5, n9);
        k.mul_wide(w2, n13, n11);
        k.mul_wide(w7, n1, n7);
        k.mul_wide(w6, n8, n3);
        add_add_sub1p_lift1p(n8, n7, n3);
        k.mul_wide(w8, n15, n8);
        wide_add_add_sub2_sub2(w1, w10, w7, w0, w6);
        wide_add_sub_sub(w5, w8, w7, w6);
        wide_add_add_sub_sub(w6, w2, w5, w10, w0);
        k.mul_wide(w0, n2, n5);
        k.mul_wide(w10, n6, n9);
        k.mul_wide(w5, n14, n11);
        k.mul_wide(w2, n0, n7);
        k.mul_wide(w7, n4, n3);
        k.mul_wide(w8, n12, n8);
        wide_add_add_sub2_sub2(w9, w0, w2, w10, w7);
        wide_add_sub_sub(w11, w8, w2, w7);
        wide_add_add_sub_sub(w7, w5, w11, w0, w10);
        k.reduce(&mut p[0][0], w4, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w1, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w9, M);
        k.reduce(&mut p[2][1], w7, M);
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
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[1][0]);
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
        k.reduce(n3, w3, M);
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
        k.reduce(&mut p[1][0], w2, M);
        k.reduce(&mut p[2][0], w4, M);
    }

    /// `p = p + q`, for a finite `q`.
    ///
    /// 33 products and 18 reductions.
    #[inline(never)]
    fn g2_add_affine(m: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 2]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15] = &mut [[0; 4]; 16];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        k.mul_wide(w0, &p[0][0], &q[0][0]);
        k.mul_wide(w1, &p[0][1], &q[0][1]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[0][1]);
        add_add_sub1p_lift1p(n1, &q[0][0], &q[0][1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &p[1][0], &q[1][0]);
        k.mul_wide(w0, &p[1][1], &q[1][1]);
        wide_add_sub2(w3, w1, w0);
        add_add_sub1p_lift1p(n0, &p[1][0], &p[1][1]);
        add_add_sub1p_lift1p(n2, &q[1][0], &q[1][1]);
        k.mul_wide(w5, n0, n2);
        wide_add_sub_sub(w6, w5, w1, w0);
        add_add_sub1p_lift1p(n0, &p[0][0], &p[1][0]);
        add_add_sub1p_lift1p(n3, &p[0][1], &p[1][1]);
        add_add_sub1p_lift1p(n4, &q[0][0], &q[1][0]);
        add_add_sub1p_lift1p(n5, &q[0][1], &q[1][1]);
        k.mul_wide(w0, n0, n4);
        k.mul_wide(w1, n3, n5);
        add_add_sub1p_lift1p(n6, n0, n3);
        add_add_sub1p_lift1p(n3, n4, n5);
        k.mul_wide(w5, n6, n3);
        wide_add_sub_sub_sub2(w7, w0, w2, w3, w1);
        wide_add_sub_sub_sub(w8, w5, w0, w1, w4);
        wide_add_sub(w1, w8, w6);
        k.reduce(n3, w7, M);
        k.reduce(n6, w1, M);
        k.mul_wide(w1, &p[2][0], &q[1][0]);
        k.mul_wide(w7, &p[2][1], &q[1][1]);
        add_add_sub1p_lift1p(n5, &p[2][0], &p[2][1]);
        k.mul_wide(w8, n2, n5);
        wide_add_sub2_addhigh(w0, w1, w7, &p[1][0]);
        wide_add_sub_sub_addhigh(w5, w8, w1, w7, &p[1][1]);
        k.reduce(n2, w0, M);
        k.reduce(n4, w5, M);
        k.mul_wide(w5, &p[2][0], &q[0][0]);
        k.mul_wide(w0, &p[2][1], &q[0][1]);
        k.mul_wide(w7, n1, n5);
        wide_add30_add30_sub30_sub30high(w1, w5, w0, w7, &p[0][1]);
        wide_add15_sub30_add15high(w7, w5, w0, &p[0][0]);
        k.reduce(n5, w1, M);
        k.reduce(n1, w7, M);
        wide_add3(w7, w2);
        wide_add3(w2, w4);
        k.reduce(n0, w7, M);
        k.reduce(n7, w2, M);
        wide_add30high(w2, &p[2][1]);
        wide_add_sub(w7, w3, w2);
        wide_add15high(w4, &p[2][0]);
        wide_add_add(w1, w6, w4);
        k.reduce(n8, w7, M);
        k.reduce(n9, w1, M);
        wide_add_add(w1, w3, w2);
        wide_add_sub(w2, w6, w4);
        k.reduce(n10, w1, M);
        k.reduce(n11, w2, M);
        k.mul_wide(w2, n3, n10);
        k.mul_wide(w1, n6, n11);
        add_add_sub1p_lift1p(n12, n3, n6);
        add_add_sub1p_lift1p(n13, n10, n11);
        k.mul_wide(w4, n12, n13);
        k.mul_wide(w6, n2, n5);
        k.mul_wide(w3, n4, n1);
        add_add_sub1p_lift1p(n14, n2, n4);
        add_add_sub1p_lift1p(n15, n5, n1);
        k.mul_wide(w7, n14, n15);
        wide_add2_add_sub_sub2(w0, w3, w2, w6, w1);
        wide_add_sub_sub(w5, w7, w6, w3);
        wide_add_sub_sub_sub(w3, w4, w2, w1, w5);
        k.mul_wide(w5, n8, n10);
        k.mul_wide(w1, n9, n11);
        add_add_sub1p_lift1p(n11, n8, n9);
        k.mul_wide(w2, n13, n11);
        k.mul_wide(w4, n5, n0);
        k.mul_wide(w6, n1, n7);
        add_add_sub1p_lift1p(n1, n0, n7);
        k.mul_wide(w7, n15, n1);
        wide_add_add_sub2_sub2(w8, w5, w4, w1, w6);
        wide_add_sub_sub(w9, w7, w4, w6);
        wide_add_add_sub_sub(w6, w2, w9, w5, w1);
        k.mul_wide(w1, n2, n8);
        k.mul_wide(w5, n4, n9);
        k.mul_wide(w9, n14, n11);
        k.mul_wide(w2, n3, n0);
        k.mul_wide(w4, n6, n7);
        k.mul_wide(w7, n12, n1);
        wide_add_add_sub2_sub2(w10, w1, w2, w5, w4);
        wide_add_sub_sub(w11, w7, w2, w4);
        wide_add_add_sub_sub(w4, w9, w11, w1, w5);
        k.reduce(&mut p[0][0], w0, M);
        k.reduce(&mut p[0][1], w3, M);
        k.reduce(&mut p[1][0], w8, M);
        k.reduce(&mut p[1][1], w6, M);
        k.reduce(&mut p[2][0], w10, M);
        k.reduce(&mut p[2][1], w4, M);
    }

    /// Applies the group's endomorphism.
    ///
    /// 1 products and 1 reductions.
    #[inline(never)]
    fn g1_endomorphism(m: Form, p: &mut [[Element; 1]; 3]) {
        let k = m.kernels();
        let [n0] = &mut [[0; 4]; 1];
        k.mul(n0, &p[0][0], &C2, M);
        p[0][0] = *n0;
    }

    /// Applies the group's endomorphism.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn g2_endomorphism(m: Form, p: &mut [[Element; 2]; 3]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 4]; 3];
        let [w0, w1, w2] = &mut [Wide::ZERO; 3];
        sub_lift1p(n0, &p[2][1]);
        k.mul_wide(w0, &p[0][0], &C2);
        wide_sub(w1, w0);
        k.mul_wide(w0, &p[1][1], &C0);
        wide_sub(w2, w0);
        k.reduce(&mut p[0][0], w1, M);
        k.mul(n1, &p[0][1], &C2, M);
        k.mul(n2, &p[1][0], &C0, M);
        k.reduce(&mut p[1][1], w2, M);
        p[0][1] = *n1;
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
        let [n0, n1, n2] = &mut [[0; 4]; 3];
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        add_sub_lift1p(n1, &q[1][0], &p[1][0]);
        k.mul(n2, &product[0], n0, M);
        k.mul(&mut slope[0], &product[0], n1, M);
        product[0] = *n2;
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
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        add_sub_lift1p(n1, &q[0][1], &p[0][1]);
        k.mul_wide(w0, &product[0], n0);
        k.mul_wide(w1, &product[1], n1);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n2, &product[0], &product[1]);
        add_add_sub1p_lift1p(n3, n0, n1);
        k.mul_wide(w3, n2, n3);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_lift1p(n3, &q[1][0], &p[1][0]);
        add_sub_lift1p(n1, &q[1][1], &p[1][1]);
        k.mul_wide(w1, &product[0], n3);
        k.mul_wide(w0, &product[1], n1);
        wide_add_sub2(w3, w1, w0);
        add_add_sub1p_lift1p(n0, n3, n1);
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
        let [n0, n1, n2, n3] = &mut [[0; 4]; 4];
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
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &inverse[0], &slope[0]);
        k.mul_wide(w1, &inverse[1], &slope[1]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &slope[0], &slope[1]);
        add_add_sub1p_lift1p(n1, &inverse[0], &inverse[1]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_sub_lift1p(n0, &q[0][0], &p[0][0]);
        add_sub_lift1p(n2, &q[0][1], &p[0][1]);
        k.mul_wide(w1, &inverse[0], n0);
        k.mul_wide(w0, &inverse[1], n2);
        wide_add_sub2(w3, w1, w0);
        add_add_sub1p_lift1p(n3, n0, n2);
        k.mul_wide(w5, n1, n3);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.reduce(n3, w2, M);
        k.reduce(n1, w4, M);
        k.reduce(&mut inverse[0], w3, M);
        k.reduce(&mut inverse[1], w6, M);
        k.mul_wide(w6, n3, n1);
        add_add_sub1p_lift1p(n2, n3, n1);
        long_add_sub2(long, n3, n1);
        k.correct(n0, long, M);
        k.mul_wide(w3, n2, n0);
        wide_add_add_subhigh_subhigh(w4, w6, w3, &p[0][0], &q[0][0]);
        wide_add2_subhigh_subhigh(w3, w6, &p[0][1], &q[0][1]);
        k.reduce(n0, w4, M);
        k.reduce(n4, w3, M);
        add_sub_lift1p(n5, &p[0][0], n0);
        add_sub_lift1p(n6, &p[0][1], n4);
        k.mul_wide(w3, n3, n5);
        k.mul_wide(w4, n1, n6);
        add_add_sub1p_lift1p(n1, n5, n6);
        k.mul_wide(w6, n2, n1);
        wide_add_sub2_subhigh(w2, w3, w4, &p[1][0]);
        wide_add_sub_sub_subhigh(w0, w6, w3, w4, &p[1][1]);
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
        let long = &mut { Long::ZERO };
        add_add_sub1p_lift1p(n0, &t[0][0], &t[1][0]);
        add_add_sub1p_lift1p(n1, &t[0][1], &t[1][1]);
        k.mul_wide(w0, n0, n1);
        add_add_sub1p_lift1p(n2, n0, n1);
        long_add_sub2(long, n0, n1);
        k.correct(n3, long, M);
        k.mul_wide(w1, n2, n3);
        k.mul_wide(w2, &t[0][0], &t[0][1]);
        add_add_sub1p_lift1p(n3, &t[0][0], &t[0][1]);
        long_add_sub2(long, &t[0][0], &t[0][1]);
        k.correct(n2, long, M);
        k.mul_wide(w3, n3, n2);
        wide_add_add(w4, w2, w3);
        k.mul_wide(w3, &t[1][0], &t[1][1]);
        add_add_sub1p_lift1p(n2, &t[1][0], &t[1][1]);
        long_add_sub2(long, &t[1][0], &t[1][1]);
        k.correct(n3, long, M);
        k.mul_wide(w5, n2, n3);
        wide_add_add(w6, w3, w5);
        wide_add2(w5, w3);
        wide_add_add_sub_sub(w3, w0, w1, w4, w6);
        wide_add2_sub_sub2(w1, w0, w5, w2);
        k.reduce(n3, w3, M);
        k.reduce(n2, w1, M);
        add_add_sub1p_lift1p(n1, &t[1][0], &t[2][0]);
        add_add_sub1p_lift1p(n0, &t[1][1], &t[2][1]);
        k.mul_wide(w1, n1, n0);
        add_add_sub1p_lift1p(n4, n1, n0);
        long_add_sub2(long, n1, n0);
        k.correct(n5, long, M);
        k.mul_wide(w3, n4, n5);
        k.mul_wide(w0, &t[2][0], &t[2][1]);
        add_add_sub1p_lift1p(n5, &t[2][0], &t[2][1]);
        long_add_sub2(long, &t[2][0], &t[2][1]);
        k.correct(n4, long, M);
        k.mul_wide(w7, n5, n4);
        wide_add_add(w8, w0, w7);
        wide_add_add_sub_sub(w7, w1, w3, w6, w8);
        wide_add2_sub_sub2(w3, w1, w5, w0);
        k.reduce(n4, w7, M);
        k.reduce(n5, w3, M);
        k.reduce(n0, w6, M);
        k.reduce(n1, w5, M);
        wide_sub60(w5, w0);
        wide_add15(w0, w8);
        k.reduce(n6, w5, M);
        k.reduce(n7, w0, M);
        long_add3(long, n6);
        k.correct(n8, long, M);
        long_add3(long, n7);
        k.correct(n9, long, M);
        add_sub_lift1p(n10, n0, n8);
        add_sub_lift1p(n11, n1, n9);
        k.mul_wide(w0, n3, n10);
        k.mul_wide(w5, n2, n11);
        wide_add_sub2(w8, w0, w5);
        add_add_sub1p_lift1p(n12, n3, n2);
        add_add_sub1p_lift1p(n2, n10, n11);
        k.mul_wide(w6, n12, n2);
        wide_add_sub_sub(w3, w6, w0, w5);
        add_add_sub1p_lift1p(n2, n0, n8);
        add_add_sub1p_lift1p(n8, n1, n9);
        k.mul_wide(w5, n2, n8);
        add_add_sub1p_lift1p(n9, n2, n8);
        long_add_sub2(long, n2, n8);
        k.correct(n12, long, M);
        k.mul_wide(w0, n9, n12);
        k.mul_wide(w6, n6, n7);
        add_add_sub1p_lift1p(n12, n6, n7);
        long_add_sub2(long, n6, n7);
        k.correct(n9, long, M);
        k.mul_wide(w7, n12, n9);
        wide_add_add_sub12_sub12(w1, w5, w0, w6, w7);
        wide_add2_sub24(w7, w5, w6);
        long_add4(long, n0);
        k.correct(n9, long, M);
        long_add4(long, n1);
        k.correct(n12, long, M);
        k.mul_wide(w6, n4, n9);
        k.mul_wide(w5, n5, n12);
        wide_add_sub2(w0, w6, w5);
        add_add_sub1p_lift1p(n8, n9, n12);
        add_add_sub1p_lift1p(n12, n4, n5);
        k.mul_wide(w9, n8, n12);
        wide_add_sub_sub(w10, w9, w6, w5);
        add_sub_lift1p(&mut line[0], n6, n0);
        add_sub_lift1p(&mut line[1], n7, n1);
        wide_add3(w5, w4);
        wide_add6(w4, w2);
        sub_lift1p(&mut line[4], n4);
        sub_lift1p(&mut line[5], n5);
        k.reduce(&mut line[2], w5, M);
        k.reduce(&mut line[3], w4, M);
        k.reduce(&mut t[0][0], w8, M);
        k.reduce(&mut t[0][1], w3, M);
        k.reduce(&mut t[1][0], w1, M);
        k.reduce(&mut t[1][1], w7, M);
        k.reduce(&mut t[2][0], w0, M);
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
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &t[2][0], &q[1][0]);
        k.mul_wide(w1, &t[2][1], &q[1][1]);
        add_add_sub1p_lift1p(n0, &q[1][0], &q[1][1]);
        add_add_sub1p_lift1p(n1, &t[2][0], &t[2][1]);
        k.mul_wide(w2, n0, n1);
        wide_add2_sub_addhigh(w3, w1, w0, &t[1][0]);
        wide_add_add_sub_addhigh(w4, w0, w1, w2, &t[1][1]);
        k.reduce(n2, w3, M);
        k.reduce(n3, w4, M);
        k.mul_wide(w4, &t[2][0], &q[0][0]);
        k.mul_wide(w3, &t[2][1], &q[0][1]);
        add_add_sub1p_lift1p(n4, &q[0][0], &q[0][1]);
        k.mul_wide(w2, n1, n4);
        wide_add2_sub_addhigh(w1, w3, w4, &t[0][0]);
        wide_add_add_sub_addhigh(w0, w4, w3, w2, &t[0][1]);
        k.reduce(&mut line[4], w1, M);
        k.reduce(&mut line[5], w0, M);
        k.mul_wide(w0, &line[4], &line[5]);
        add_add_sub1p_lift1p(n5, &line[4], &line[5]);
        long_add_sub2(long, &line[4], &line[5]);
        k.correct(n6, long, M);
        k.mul_wide(w1, n5, n6);
        wide_add_add(w2, w0, w1);
        wide_add2(w1, w0);
        k.reduce(n6, w2, M);
        k.reduce(n7, w1, M);
        k.mul_wide(w1, &line[4], n6);
        k.mul_wide(w2, &line[5], n7);
        wide_add_sub2(w0, w1, w2);
        add_add_sub1p_lift1p(n8, n6, n7);
        k.mul_wide(w3, n5, n8);
        wide_add_sub_sub(w4, w3, w1, w2);
        k.mul_wide(w2, &t[0][0], n6);
        k.mul_wide(w1, &t[0][1], n7);
        wide_add_sub2(w3, w2, w1);
        add_add_sub1p_lift1p(n7, &t[0][0], &t[0][1]);
        k.mul_wide(w5, n8, n7);
        wide_add_sub_sub(w6, w5, w2, w1);
        k.mul_wide(w1, n2, n3);
        add_add_sub1p_lift1p(n7, n2, n3);
        long_add_sub2(long, n2, n3);
        k.correct(n8, long, M);
        k.mul_wide(w2, n7, n8);
        wide_add_add(w5, w1, w2);
        wide_add2(w2, w1);
        k.reduce(n8, w5, M);
        k.reduce(n6, w2, M);
        k.mul_wide(w2, &t[2][0], n8);
        k.mul_wide(w5, &t[2][1], n6);
        add_add_sub1p_lift1p(n9, n8, n6);
        k.mul_wide(w1, n1, n9);
        wide_add_add_sub2_sub2(w7, w0, w2, w5, w3);
        wide_add_add_sub_sub(w8, w4, w1, w2, w5);
        wide_add_sub2(w5, w8, w6);
        k.reduce(n9, w7, M);
        k.reduce(n6, w5, M);
        k.mul_wide(w5, &line[4], n9);
        k.mul_wide(w7, &line[5], n6);
        wide_add_sub2(w8, w5, w7);
        add_add_sub1p_lift1p(n8, n9, n6);
        k.mul_wide(w2, n5, n8);
        wide_add_sub_sub(w1, w2, w5, w7);
        k.reduce(n8, w3, M);
        k.reduce(n10, w6, M);
        add_sub_lift1p(n11, n8, n9);
        add_sub_lift1p(n9, n10, n6);
        k.mul_wide(w6, n2, n11);
        k.mul_wide(w3, n3, n9);
        add_add_sub1p_lift1p(n6, n11, n9);
        k.mul_wide(w7, n7, n6);
        k.reduce(n6, w0, M);
        k.reduce(n9, w4, M);
        k.mul_wide(w4, &t[1][0], n6);
        k.mul_wide(w0, &t[1][1], n9);
        add_add_sub1p_lift1p(n11, &t[1][0], &t[1][1]);
        add_add_sub1p_lift1p(n10, n6, n9);
        k.mul_wide(w5, n11, n10);
        wide_add2_add_sub_sub2(w2, w0, w6, w4, w3);
        wide_add_sub_sub(w9, w5, w4, w0);
        wide_add_sub_sub_sub(w0, w7, w6, w3, w9);
        k.mul_wide(w9, &t[2][0], n6);
        k.mul_wide(w3, &t[2][1], n9);
        wide_add_sub2(w6, w9, w3);
        k.mul_wide(w7, n1, n10);
        wide_add_sub_sub(w4, w7, w9, w3);
        k.mul_wide(w3, &q[0][0], n2);
        k.mul_wide(w9, &q[0][1], n3);
        k.mul_wide(w7, n4, n7);
        k.mul_wide(w5, &q[1][0], &line[4]);
        k.mul_wide(w10, &q[1][1], &line[5]);
        k.mul_wide(w11, n0, n5);
        wide_add2_add_sub_sub2(w12, w10, w3, w5, w9);
        wide_add_sub_sub(w13, w11, w5, w10);
        wide_add_sub_sub_sub(w10, w7, w3, w9, w13);
        sub_lift1p(&mut line[2], n2);
        sub_lift1p(&mut line[3], n3);
        k.reduce(&mut line[0], w12, M);
        k.reduce(&mut line[1], w10, M);
        k.reduce(&mut t[0][0], w8, M);
        k.reduce(&mut t[0][1], w1, M);
        k.reduce(&mut t[1][0], w2, M);
        k.reduce(&mut t[1][1], w0, M);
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
        n17] = &mut [[0; 4]; 18];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22] = &mut [Wide::ZERO; 23];
        k.mul(n0, &line[4], &at[1][0], M);
        k.mul(n1, &line[5], &at[1][0], M);
        k.mul(n2, &line[2], &at[0][0], M);
        k.mul(n3, &line[3], &at[0][0], M);
        add_add_sub1p_lift1p(n4, &f[0], &f[8]);
        add_add_sub1p_lift1p(n5, &f[1], &f[9]);
        add_add_sub1p_lift1p(n6, &f[2], &f[10]);
        add_add_sub1p_lift1p(n7, &f[3], &f[11]);
        add_add_sub1p_lift1p(n8, &f[4], n4);
        add_add_sub1p_lift1p(n9, &f[5], n5);
        add_add_sub1p_lift1p(n10, &f[6], n6);
        add_add_sub1p_lift1p(n11, &f[7], n7);
        add_sub_lift1p(n12, n4, &f[4]);
        add_sub_lift1p(n4, n5, &f[5]);
        add_sub_lift1p(n5, n6, &f[6]);
        add_sub_lift1p(n6, n7, &f[7]);
        k.mul_wide(w0, &f[2], n2);
        k.mul_wide(w1, &f[3], n3);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n7, &f[2], &f[3]);
        add_add_sub1p_lift1p(n13, n2, n3);
        k.mul_wide(w3, n7, n13);
        wide_add_sub_sub(w4, w3, w0, w1);
        k.mul_wide(w1, &f[0], n2);
        k.mul_wide(w0, &f[1], n3);
        wide_add_sub2(w3, w1, w0);
        add_add_sub1p_lift1p(n7, &f[0], &f[1]);
        k.mul_wide(w5, n13, n7);
        wide_add_sub_sub(w6, w5, w1, w0);
        k.mul_wide(w0, &f[8], &line[0]);
        k.mul_wide(w1, &f[9], &line[1]);
        wide_add_sub2(w5, w0, w1);
        add_add_sub1p_lift1p(n7, &f[8], &f[9]);
        add_add_sub1p_lift1p(n13, &line[0], &line[1]);
        k.mul_wide(w7, n7, n13);
        wide_add_sub_sub(w8, w7, w0, w1);
        k.mul_wide(w1, &f[10], n0);
        k.mul_wide(w0, &f[11], n1);
        wide_add_sub2(w7, w1, w0);
        add_add_sub1p_lift1p(n7, &f[10], &f[11]);
        add_add_sub1p_lift1p(n14, n0, n1);
        k.mul_wide(w9, n7, n14);
        wide_add_sub_sub(w10, w9, w1, w0);
        wide_add_sub2(w0, w5, w10);
        wide_add_add(w1, w8, w7);
        add_add_sub1p_lift1p(n14, &f[8], &f[10]);
        add_add_sub1p_lift1p(n7, &f[9], &f[11]);
        add_add_sub1p_lift1p(n15, &line[0], n0);
        add_add_sub1p_lift1p(n16, &line[1], n1);
        k.mul_wide(w9, n14, n15);
        k.mul_wide(w11, n7, n16);
        add_add_sub1p_lift1p(n17, n14, n7);
        add_add_sub1p_lift1p(n7, n15, n16);
        k.mul_wide(w12, n17, n7);
        wide_add_sub_sub_sub2(w13, w9, w5, w7, w11);
        wide_add_sub_sub_sub(w7, w12, w9, w11, w8);
        add_add_sub1p_lift1p(n7, n0, n2);
        add_add_sub1p_lift1p(n17, n1, n3);
        k.mul_wide(w8, &line[0], n8);
        k.mul_wide(w11, &line[1], n9);
        wide_add_sub2(w9, w8, w11);
        add_add_sub1p_lift1p(n16, n8, n9);
        k.mul_wide(w12, n13, n16);
        wide_add_sub_sub(w5, w12, w8, w11);
        k.mul_wide(w11, n10, n7);
        k.mul_wide(w8, n11, n17);
        wide_add_sub2(w12, w11, w8);
        add_add_sub1p_lift1p(n16, n10, n11);
        add_add_sub1p_lift1p(n15, n7, n17);
        k.mul_wide(w14, n16, n15);
        wide_add_sub_sub(w15, w14, w11, w8);
        wide_add_sub2(w8, w9, w15);
        wide_add_add(w11, w5, w12);
        add_add_sub1p_lift1p(n15, n8, n10);
        add_add_sub1p_lift1p(n10, n9, n11);
        add_add_sub1p_lift1p(n11, &line[0], n7);
        add_add_sub1p_lift1p(n7, &line[1], n17);
        k.mul_wide(w14, n15, n11);
        k.mul_wide(w16, n10, n7);
        add_add_sub1p_lift1p(n17, n15, n10);
        add_add_sub1p_lift1p(n10, n11, n7);
        k.mul_wide(w17, n17, n10);
        wide_add_sub_sub_sub2(w18, w14, w9, w12, w16);
        wide_add_sub_sub_sub(w12, w17, w14, w16, w5);
        wide_add_sub(w5, w12, w15);
        add_sub_lift1p(n10, n2, n0);
        add_sub_lift1p(n0, n3, n1);
        k.mul_wide(w15, &line[0], n12);
        k.mul_wide(w12, &line[1], n4);
        wide_add2_sub(w16, w12, w15);
        add_add_sub1p_lift1p(n1, n12, n4);
        k.mul_wide(w14, n13, n1);
        wide_add_add_sub(w17, w12, w15, w14);
        k.mul_wide(w14, n5, n10);
        k.mul_wide(w15, n6, n0);
        wide_add_sub2(w12, w14, w15);
        add_add_sub1p_lift1p(n1, n5, n6);
        add_add_sub1p_lift1p(n13, n10, n0);
        k.mul_wide(w9, n1, n13);
        wide_add_sub_sub(w19, w9, w14, w15);
        wide_add_sub2(w15, w16, w19);
        wide_add_add(w14, w17, w12);
        add_add_sub1p_lift1p(n13, n12, n5);
        add_add_sub1p_lift1p(n5, n4, n6);
        add_sub_lift1p(n6, n10, &line[0]);
        add_sub_lift1p(n10, n0, &line[1]);
        k.mul_wide(w9, n13, n6);
        k.mul_wide(w20, n5, n10);
        add_add_sub1p_lift1p(n0, n13, n5);
        add_add_sub1p_lift1p(n5, n6, n10);
        k.mul_wide(w21, n0, n5);
        wide_add_sub_sub_sub2(w22, w9, w16, w12, w20);
        wide_add_sub_sub_sub(w12, w21, w9, w20, w17);
        wide_add_sub(w17, w12, w19);
        wide_add2_sub2(w19, w7, w10);
        wide_sub2_sub4(w10, w19, w4);
        wide_add2_add2(w7, w2, w13);
        wide_add2_add2(w12, w3, w0);
        wide_add2_add2(w20, w6, w1);
        wide_add_sub_sub2(w9, w8, w15, w0);
        wide_add_sub_sub2(w0, w11, w14, w1);
        wide_add_sub_sub2(w1, w18, w22, w13);
        wide_add_sub_sub(w13, w5, w17, w19);
        wide_add4_add_add(w19, w4, w8, w15);
        wide_add_add_sub2(w15, w11, w14, w2);
        wide_add_add_sub2(w2, w18, w22, w3);
        wide_add_add_sub2(w3, w5, w17, w6);
        k.reduce(&mut f[0], w10, M);
        k.reduce(&mut f[1], w7, M);
        k.reduce(&mut f[2], w12, M);
        k.reduce(&mut f[3], w20, M);
        k.reduce(&mut f[4], w9, M);
        k.reduce(&mut f[5], w0, M);
        k.reduce(&mut f[6], w1, M);
        k.reduce(&mut f[7], w13, M);
        k.reduce(&mut f[8], w19, M);
        k.reduce(&mut f[9], w15, M);
        k.reduce(&mut f[10], w2, M);
        k.reduce(&mut f[11], w3, M);
    }

    /// `f = f²`.
    ///
    /// 33 products and 12 reductions.
    #[inline(never)]
    fn square_accumulator(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = &mut [[0; 4]; 11];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16,
        w17, w18, w19, w20, w21, w22, w23, w24, w25] = &mut [Wide::ZERO; 26];
        let long = &mut { Long::ZERO };
        add_add_sub1p_lift1p(n0, &f[0], &f[8]);
        add_add_sub1p_lift1p(n1, &f[1], &f[9]);
        add_add_sub1p_lift1p(n2, &f[2], &f[10]);
        add_add_sub1p_lift1p(n3, &f[3], &f[11]);
        add_add_sub1p_lift1p(n4, &f[4], n0);
        add_add_sub1p_lift1p(n5, &f[5], n1);
        add_add_sub1p_lift1p(n6, &f[6], n2);
        add_add_sub1p_lift1p(n7, &f[7], n3);
        add_sub_lift1p(n8, n0, &f[4]);
        add_sub_lift1p(n0, n1, &f[5]);
        add_sub_lift1p(n1, n2, &f[6]);
        add_sub_lift1p(n2, n3, &f[7]);
        k.mul_wide(w0, n4, n6);
        k.mul_wide(w1, n5, n7);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n3, n4, n5);
        add_add_sub1p_lift1p(n9, n6, n7);
        k.mul_wide(w3, n3, n9);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add_sub1p_lift1p(n9, n4, n6);
        add_add_sub1p_lift1p(n3, n5, n7);
        long_add_sub2(long, n4, n7);
        k.correct(n10, long, M);
        add_add_sub1p_lift1p(n7, n5, n6);
        k.mul_wide(w1, n9, n10);
        k.mul_wide(w0, n3, n7);
        add_add_sub1p_lift1p(n6, n9, n3);
        add_add_sub1p_lift1p(n3, n10, n7);
        k.mul_wide(w3, n6, n3);
        wide_add2(w5, w4);
        wide_add_add_sub_sub2(w6, w1, w5, w2, w0);
        wide_add_sub_sub(w7, w3, w1, w0);
        wide_add_sub_sub(w0, w7, w2, w4);
        wide_add2(w4, w2);
        k.mul_wide(w2, n8, n1);
        k.mul_wide(w7, n0, n2);
        wide_add_sub2(w1, w2, w7);
        add_add_sub1p_lift1p(n3, n8, n0);
        add_add_sub1p_lift1p(n6, n1, n2);
        k.mul_wide(w3, n3, n6);
        wide_add_sub_sub(w8, w3, w2, w7);
        add_add_sub1p_lift1p(n6, n8, n1);
        add_add_sub1p_lift1p(n3, n0, n2);
        long_add_sub2(long, n8, n2);
        k.correct(n7, long, M);
        add_add_sub1p_lift1p(n2, n0, n1);
        k.mul_wide(w7, n6, n7);
        k.mul_wide(w2, n3, n2);
        add_add_sub1p_lift1p(n1, n6, n3);
        add_add_sub1p_lift1p(n3, n7, n2);
        k.mul_wide(w3, n1, n3);
        wide_add2(w9, w8);
        wide_add_add_sub_sub2(w10, w7, w9, w1, w2);
        wide_add_sub_sub(w11, w3, w7, w2);
        wide_add_sub_sub(w2, w11, w1, w8);
        wide_add2(w8, w1);
        k.mul_wide(w1, &f[0], &f[2]);
        k.mul_wide(w11, &f[1], &f[3]);
        wide_add_sub2(w7, w1, w11);
        add_add_sub1p_lift1p(n3, &f[0], &f[1]);
        add_add_sub1p_lift1p(n1, &f[2], &f[3]);
        k.mul_wide(w3, n3, n1);
        wide_add_sub_sub(w12, w3, w1, w11);
        add_add_sub1p_lift1p(n1, &f[0], &f[2]);
        add_add_sub1p_lift1p(n3, &f[1], &f[3]);
        long_add_sub2(long, &f[0], &f[3]);
        k.correct(n2, long, M);
        add_add_sub1p_lift1p(n7, &f[1], &f[2]);
        k.mul_wide(w11, n1, n2);
        k.mul_wide(w1, n3, n7);
        add_add_sub1p_lift1p(n6, n1, n3);
        add_add_sub1p_lift1p(n3, n2, n7);
        k.mul_wide(w3, n6, n3);
        wide_add2(w13, w12);
        wide_add_add_sub_sub2(w14, w11, w13, w7, w1);
        wide_add_sub_sub(w15, w3, w11, w1);
        wide_add_sub_sub(w1, w15, w7, w12);
        wide_add2(w12, w7);
        k.mul_wide(w7, &f[8], &f[10]);
        k.mul_wide(w15, &f[9], &f[11]);
        wide_add_sub2(w11, w7, w15);
        add_add_sub1p_lift1p(n3, &f[8], &f[9]);
        add_add_sub1p_lift1p(n6, &f[10], &f[11]);
        k.mul_wide(w3, n3, n6);
        wide_add_sub_sub(w16, w3, w7, w15);
        add_add_sub1p_lift1p(n7, &f[8], &f[10]);
        add_add_sub1p_lift1p(n2, &f[9], &f[11]);
        long_add_sub2(long, &f[8], &f[11]);
        k.correct(n1, long, M);
        add_add_sub1p_lift1p(n0, &f[9], &f[10]);
        k.mul_wide(w15, n7, n1);
        k.mul_wide(w7, n2, n0);
        add_add_sub1p_lift1p(n8, n7, n2);
        add_add_sub1p_lift1p(n10, n1, n0);
        k.mul_wide(w3, n8, n10);
        wide_add2(w17, w16);
        wide_add_add_sub_sub2(w18, w15, w17, w11, w7);
        wide_add_sub_sub(w19, w3, w15, w7);
        wide_add_sub_sub(w7, w19, w11, w16);
        wide_add2(w19, w11);
        k.mul_wide(w11, &f[4], &f[8]);
        k.mul_wide(w15, &f[5], &f[9]);
        wide_add_sub2(w3, w11, w15);
        add_add_sub1p_lift1p(n10, &f[4], &f[5]);
        k.mul_wide(w20, n3, n10);
        wide_add_sub_sub(w21, w20, w11, w15);
        k.mul_wide(w15, &f[6], &f[10]);
        k.mul_wide(w11, &f[7], &f[11]);
        wide_add_sub2(w20, w15, w11);
        add_add_sub1p_lift1p(n10, &f[6], &f[7]);
        k.mul_wide(w22, n6, n10);
        wide_add_sub_sub(w23, w22, w15, w11);
        add_add_sub1p_lift1p(n10, &f[4], &f[6]);
        add_add_sub1p_lift1p(n6, &f[5], &f[7]);
        k.mul_wide(w11, n7, n10);
        k.mul_wide(w15, n2, n6);
        add_add_sub1p_lift1p(n2, n10, n6);
        k.mul_wide(w22, n8, n2);
        wide_add_sub_sub_sub(w24, w22, w11, w15, w21);
        wide_add_sub(w22, w24, w23);
        wide_add2_sub2_sub2_sub4(w24, w11, w3, w20, w15);
        wide_add2_sub4(w15, w3, w23);
        wide_add2_add2(w23, w21, w20);
        wide_add2_sub8(w20, w14, w22);
        wide_add2_add2(w21, w1, w24);
        wide_add2_add2(w3, w12, w15);
        wide_add2_add2(w11, w13, w23);
        wide_add_sub_sub2_sub8(w25, w6, w10, w15, w16);
        wide_add2_add_sub_sub2(w16, w19, w0, w2, w23);
        wide_add2_add_sub_sub2(w23, w18, w4, w8, w24);
        wide_add2_add_sub_sub4(w24, w7, w5, w9, w22);
        wide_add_add_sub2_sub2(w22, w6, w10, w14, w18);
        wide_add_add_sub2_sub2(w18, w0, w2, w1, w7);
        wide_add_add_sub2_sub2(w7, w4, w8, w12, w19);
        wide_add_add_sub2_sub2(w19, w5, w9, w13, w17);
        k.reduce(&mut f[0], w20, M);
        k.reduce(&mut f[1], w21, M);
        k.reduce(&mut f[2], w3, M);
        k.reduce(&mut f[3], w11, M);
        k.reduce(&mut f[4], w25, M);
        k.reduce(&mut f[5], w16, M);
        k.reduce(&mut f[6], w23, M);
        k.reduce(&mut f[7], w24, M);
        k.reduce(&mut f[8], w22, M);
        k.reduce(&mut f[9], w18, M);
        k.reduce(&mut f[10], w7, M);
        k.reduce(&mut f[11], w19, M);
    }

    /// `f = f²`, in the cyclotomic subgroup.
    ///
    /// 18 products and 12 reductions.
    #[inline(never)]
    fn cyclotomic_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13] = &mut [Wide::ZERO; 14];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &f[0], &f[2]);
        k.mul_wide(w1, &f[1], &f[3]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &f[0], &f[1]);
        add_add_sub1p_lift1p(n1, &f[2], &f[3]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add_sub1p_lift1p(n1, &f[0], &f[2]);
        add_add_sub1p_lift1p(n0, &f[1], &f[3]);
        long_add_sub2(long, &f[0], &f[3]);
        k.correct(n2, long, M);
        add_add_sub1p_lift1p(n3, &f[1], &f[2]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add_sub1p_lift1p(n4, n1, n0);
        add_add_sub1p_lift1p(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add_sub_sub(w5, w3, w1, w0);
        wide_add6_add3_sub3_sub6(w3, w4, w1, w2, w0);
        wide_add_sub2high(w0, w3, &f[0]);
        wide_add3_sub3_sub3_sub2high(w3, w5, w2, w4, &f[1]);
        wide_add6_add2high(w5, w2, &f[2]);
        wide_add6_add2high(w2, w4, &f[3]);
        k.mul_wide(w4, &f[8], &f[10]);
        k.mul_wide(w1, &f[9], &f[11]);
        wide_add_sub2(w6, w4, w1);
        add_add_sub1p_lift1p(n0, &f[8], &f[9]);
        add_add_sub1p_lift1p(n4, &f[10], &f[11]);
        k.mul_wide(w7, n0, n4);
        wide_add_sub_sub(w8, w7, w4, w1);
        add_add_sub1p_lift1p(n4, &f[8], &f[10]);
        add_add_sub1p_lift1p(n0, &f[9], &f[11]);
        long_add_sub2(long, &f[8], &f[11]);
        k.correct(n3, long, M);
        add_add_sub1p_lift1p(n2, &f[9], &f[10]);
        k.mul_wide(w1, n4, n3);
        k.mul_wide(w4, n0, n2);
        add_add_sub1p_lift1p(n1, n4, n0);
        add_add_sub1p_lift1p(n0, n3, n2);
        k.mul_wide(w7, n1, n0);
        wide_add_sub_sub(w9, w7, w1, w4);
        wide_sub12_add2high(w7, w8, &f[4]);
        wide_add6_add2high(w10, w6, &f[5]);
        wide_add6_add3_sub3_sub6(w11, w8, w1, w6, w4);
        wide_add_sub2high(w4, w11, &f[6]);
        wide_add3_sub3_sub3_sub2high(w11, w9, w6, w8, &f[7]);
        k.mul_wide(w8, &f[4], &f[6]);
        k.mul_wide(w6, &f[5], &f[7]);
        wide_add_sub2(w9, w8, w6);
        add_add_sub1p_lift1p(n0, &f[4], &f[5]);
        add_add_sub1p_lift1p(n1, &f[6], &f[7]);
        k.mul_wide(w1, n0, n1);
        wide_add_sub_sub(w12, w1, w8, w6);
        add_add_sub1p_lift1p(n1, &f[4], &f[6]);
        add_add_sub1p_lift1p(n0, &f[5], &f[7]);
        long_add_sub2(long, &f[4], &f[7]);
        k.correct(n2, long, M);
        add_add_sub1p_lift1p(n3, &f[5], &f[6]);
        k.mul_wide(w6, n1, n2);
        k.mul_wide(w8, n0, n3);
        add_add_sub1p_lift1p(n4, n1, n0);
        add_add_sub1p_lift1p(n0, n2, n3);
        k.mul_wide(w1, n4, n0);
        wide_add_sub_sub(w13, w1, w6, w8);
        wide_add6_add3_sub3_sub6(w1, w12, w6, w9, w8);
        wide_add_sub2high(w8, w1, &f[8]);
        wide_add3_sub3_sub3_sub2high(w1, w13, w9, w12, &f[9]);
        wide_add6_add2high(w13, w9, &f[10]);
        wide_add6_add2high(w9, w12, &f[11]);
        k.reduce(&mut f[0], w0, M);
        k.reduce(&mut f[1], w3, M);
        k.reduce(&mut f[2], w5, M);
        k.reduce(&mut f[3], w2, M);
        k.reduce(&mut f[4], w7, M);
        k.reduce(&mut f[5], w10, M);
        k.reduce(&mut f[6], w4, M);
        k.reduce(&mut f[7], w11, M);
        k.reduce(&mut f[8], w8, M);
        k.reduce(&mut f[9], w1, M);
        k.reduce(&mut f[10], w13, M);
        k.reduce(&mut f[11], w9, M);
    }

    /// Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.
    ///
    /// 12 products and 8 reductions.
    #[inline(never)]
    fn compressed_square(m: Form, f: &mut [Element; 12]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4] = &mut [[0; 4]; 5];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9] = &mut [Wide::ZERO; 10];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &f[8], &f[10]);
        k.mul_wide(w1, &f[9], &f[11]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &f[8], &f[9]);
        add_add_sub1p_lift1p(n1, &f[10], &f[11]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add_sub1p_lift1p(n1, &f[8], &f[10]);
        add_add_sub1p_lift1p(n0, &f[9], &f[11]);
        long_add_sub2(long, &f[8], &f[11]);
        k.correct(n2, long, M);
        add_add_sub1p_lift1p(n3, &f[9], &f[10]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add_sub1p_lift1p(n4, n1, n0);
        add_add_sub1p_lift1p(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add_sub_sub(w5, w3, w1, w0);
        wide_sub12_add2high(w3, w4, &f[4]);
        wide_add6_add2high(w6, w2, &f[5]);
        wide_add6_add3_sub3_sub6(w7, w4, w1, w2, w0);
        wide_add_sub2high(w0, w7, &f[6]);
        wide_add3_sub3_sub3_sub2high(w7, w5, w2, w4, &f[7]);
        k.mul_wide(w4, &f[4], &f[6]);
        k.mul_wide(w2, &f[5], &f[7]);
        wide_add_sub2(w5, w4, w2);
        add_add_sub1p_lift1p(n0, &f[4], &f[5]);
        add_add_sub1p_lift1p(n4, &f[6], &f[7]);
        k.mul_wide(w1, n0, n4);
        wide_add_sub_sub(w8, w1, w4, w2);
        add_add_sub1p_lift1p(n4, &f[4], &f[6]);
        add_add_sub1p_lift1p(n0, &f[5], &f[7]);
        long_add_sub2(long, &f[4], &f[7]);
        k.correct(n3, long, M);
        add_add_sub1p_lift1p(n2, &f[5], &f[6]);
        k.mul_wide(w2, n4, n3);
        k.mul_wide(w4, n0, n2);
        add_add_sub1p_lift1p(n1, n4, n0);
        add_add_sub1p_lift1p(n0, n3, n2);
        k.mul_wide(w1, n1, n0);
        wide_add_sub_sub(w9, w1, w2, w4);
        wide_add6_add3_sub3_sub6(w1, w8, w2, w5, w4);
        wide_add_sub2high(w4, w1, &f[8]);
        wide_add3_sub3_sub3_sub2high(w1, w9, w5, w8, &f[9]);
        wide_add6_add2high(w9, w5, &f[10]);
        wide_add6_add2high(w5, w8, &f[11]);
        k.reduce(&mut f[4], w3, M);
        k.reduce(&mut f[5], w6, M);
        k.reduce(&mut f[6], w0, M);
        k.reduce(&mut f[7], w7, M);
        k.reduce(&mut f[8], w4, M);
        k.reduce(&mut f[9], w1, M);
        k.reduce(&mut f[10], w9, M);
        k.reduce(&mut f[11], w5, M);
    }

    /// Restores the stale third of `f`, but for a division by `norm`.
    ///
    /// 27 products and 15 reductions.
    #[inline(never)]
    fn start_decompression(m: Form, f: &mut [Element; 12], norm: &mut [Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2, n3, n4, n5, n6, n7, n8] = &mut [[0; 4]; 9];
        let [w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11] = &mut [Wide::ZERO; 12];
        let long = &mut { Long::ZERO };
        k.mul_wide(w0, &f[8], &f[10]);
        k.mul_wide(w1, &f[9], &f[11]);
        wide_add_sub2(w2, w0, w1);
        add_add_sub1p_lift1p(n0, &f[8], &f[9]);
        add_add_sub1p_lift1p(n1, &f[10], &f[11]);
        k.mul_wide(w3, n0, n1);
        wide_add_sub_sub(w4, w3, w0, w1);
        add_add_sub1p_lift1p(n1, &f[8], &f[10]);
        add_add_sub1p_lift1p(n0, &f[9], &f[11]);
        long_add_sub2(long, &f[8], &f[11]);
        k.correct(n2, long, M);
        add_add_sub1p_lift1p(n3, &f[9], &f[10]);
        k.mul_wide(w1, n1, n2);
        k.mul_wide(w0, n0, n3);
        add_add_sub1p_lift1p(n4, n1, n0);
        add_add_sub1p_lift1p(n0, n2, n3);
        k.mul_wide(w3, n4, n0);
        wide_add_sub_sub(w5, w3, w1, w0);
        wide_add2(w3, w2);
        wide_sub4(w6, w4);
        k.mul_wide(w7, &f[4], &f[5]);
        add_add_sub1p_lift1p(n0, &f[4], &f[5]);
        long_add_sub2(long, &f[4], &f[5]);
        k.correct(n4, long, M);
        k.mul_wide(w8, n0, n4);
        k.mul_wide(w9, &f[6], &f[7]);
        add_add_sub1p_lift1p(n4, &f[6], &f[7]);
        long_add_sub2(long, &f[6], &f[7]);
        k.correct(n3, long, M);
        k.mul_wide(w10, n4, n3);
        wide_add4_add_add(w11, w9, w7, w8);
        wide_add2_sub_sub(w8, w7, w9, w10);
        k.reduce(n3, w11, M);
        k.reduce(n2, w8, M);
        k.square_wide(w8, n3);
        k.square_wide(w11, n2);
        wide_add2_add(w10, w11, w8);
        k.reduce(n1, w6, M);
        k.reduce(n5, w3, M);
        wide_add2_add_sub_sub2(w3, w4, w1, w2, w0);
        wide_add_sub2high(w0, w3, &f[6]);
        wide_add_sub_sub_sub2high(w3, w5, w2, w4, &f[7]);
        k.reduce(n6, w0, M);
        k.reduce(n7, w3, M);
        k.mul_wide(w3, &f[4], n1);
        k.mul_wide(w0, &f[5], n5);
        wide_add_sub2(w4, w3, w0);
        add_add_sub1p_lift1p(n8, n1, n5);
        k.mul_wide(w2, n0, n8);
        wide_add_sub_sub(w5, w2, w3, w0);
        k.mul_wide(w0, &f[6], n6);
        k.mul_wide(w3, &f[7], n7);
        wide_add2_sub(w2, w3, w0);
        add_add_sub1p_lift1p(n8, n6, n7);
        k.mul_wide(w1, n4, n8);
        wide_add_add_sub(w6, w3, w0, w1);
        wide_add_sub2(w1, w4, w6);
        wide_add_add(w0, w5, w2);
        add_add_sub1p_lift1p(n8, n1, n6);
        add_add_sub1p_lift1p(n6, n5, n7);
        add_sub_lift1p(n7, &f[4], &f[6]);
        add_sub_lift1p(n5, &f[5], &f[7]);
        k.mul_wide(w3, n8, n7);
        k.mul_wide(w8, n6, n5);
        add_add_sub1p_lift1p(n1, n8, n6);
        add_add_sub1p_lift1p(n6, n7, n5);
        k.mul_wide(w11, n1, n6);
        wide_add_sub_sub_sub2(w9, w3, w4, w2, w8);
        wide_add_sub_sub_sub(w2, w11, w3, w8, w5);
        wide_add_sub(w5, w2, w6);
        k.reduce(n6, w1, M);
        k.reduce(n1, w0, M);
        k.mul_wide(w0, n3, n6);
        k.mul_wide(w1, n2, n1);
        wide_add2_add(w6, w1, w0);
        add_add_sub1p_lift1p(n5, n6, n1);
        add_sub_lift1p(n1, n3, n2);
        k.mul_wide(w2, n5, n1);
        wide_add_add_sub(w8, w1, w2, w0);
        k.reduce(n5, w9, M);
        k.reduce(n6, w5, M);
        k.mul_wide(w5, n3, n5);
        k.mul_wide(w9, n2, n6);
        wide_add2_add(w0, w9, w5);
        add_add_sub1p_lift1p(n2, n5, n6);
        k.mul_wide(w2, n1, n2);
        wide_add_add_sub(w1, w9, w2, w5);
        k.reduce(&mut f[0], w6, M);
        k.reduce(&mut f[1], w8, M);
        k.reduce(&mut f[2], w0, M);
        k.reduce(&mut f[3], w1, M);
        k.reduce(&mut norm[0], w10, M);
    }

    /// Completes `f`, given the inverse of its `norm`.
    ///
    /// 4 products and 4 reductions.
    #[inline(never)]
    fn finish_decompression(m: Form, f: &mut [Element; 12], inverse: &[Element; 1]) {
        let k = m.kernels();
        let [n0, n1, n2] = &mut [[0; 4]; 3];
        let [w0, w1] = &mut [Wide::ZERO; 2];
        k.mul_wide(w0, &f[0], &inverse[0]);
        wide_add_addhigh(w1, w0, &C5);
        k.reduce(&mut f[0], w1, M);
        k.mul(n0, &f[1], &inverse[0], M);
        k.mul(n1, &f[2], &inverse[0], M);
        k.mul(n2, &f[3], &inverse[0], M);
        f[1] = *n0;
        f[2] = *n1;
        f[3] = *n2;
    }

    #[inline(never)]
    fn wide_sub60(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(60));
    }

    #[inline(never)]
    fn wide_sub12_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = Wide::ZERO
            .minus(&a.times(12))
            .plus_high(&Long::new(b))
            .plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_sub4(r: &mut Wide, a: &Wide) {
        *r = Wide::ZERO.minus(&a.times(4));
    }

    #[inline(never)]
    fn wide_sub2_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = Wide::ZERO.minus(&b.times(4)).minus(a).minus(a);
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
    fn wide_add_sub12(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(12));
    }

    #[inline(never)]
    fn wide_add_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(4));
    }

    #[inline(never)]
    fn wide_add_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).minus(b);
    }

    #[inline(never)]
    fn long_add_sub2(r: &mut Long, a: &Element, b: &Element) {
        *r = Long::new(a).minus(&Long::new(b)).minus(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add_sub2_subhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).minus(b).minus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add_sub2_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.minus(b).minus(b).plus_high(&Long::new(c));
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
    fn wide_add_sub_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub2_sub8(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&d.times(8)).minus(c).minus(c).minus(b);
    }

    #[inline(never)]
    fn wide_add_sub_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c);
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
    fn add_add_sub1p_lift1p(r: &mut Element, a: &Element, b: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(b))
            .minus(&Long::new(&P_TIMES_1))
            .lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_add_add_sub12_sub12(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(&c.plus(d).times(12)).plus(b);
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
    fn long_add_add_sub(r: &mut Long, a: &Element, b: &Element, c: &Element) {
        *r = Long::new(a).plus(&Long::new(b)).minus(&Long::new(c));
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
    fn wide_add_add_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.plus(b).plus(c).plus(d);
    }

    #[inline(never)]
    fn wide_add_add_subhigh_subhigh(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Element,
        d: &Element,
    ) {
        *r = a.plus(b).minus_high(&Long::new(c)).minus_high(&Long::new(d));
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
    fn add2_sub1p_lift1p(r: &mut Element, a: &Element) {
        *r = Long::new(a)
            .plus(&Long::new(a))
            .minus(&Long::new(&P_TIMES_1))
            .lift(&P_TIMES_1);
    }

    #[inline(never)]
    fn wide_add2_sub24(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(24)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub8(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(8)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub4(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(&b.times(4)).plus(a);
    }

    #[inline(never)]
    fn wide_add2_sub2(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(2);
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).times(2).minus(&d.times(4));
    }

    #[inline(never)]
    fn wide_add2_sub2_sub2_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(b).minus(c).minus(d).times(2);
    }

    #[inline(never)]
    fn wide_add2_sub(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).minus(b);
    }

    #[inline(never)]
    fn wide_add2_sub_sub4(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(&c.times(4)).plus(a).minus(b);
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
    fn wide_add2_sub_addhigh(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.plus(a).minus(b).plus_high(&Long::new(c));
    }

    #[inline(never)]
    fn wide_add2_add(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.plus(a).plus(b);
    }

    #[inline(never)]
    fn wide_add2_add_sub2(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(c).times(2).plus(b);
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
    fn wide_add2_add2_sub(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.plus(b).times(2).minus(c);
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
    fn long_add3(r: &mut Long, a: &Element) {
        *r = Long::new(a).times(3);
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
    fn long_add4(r: &mut Long, a: &Element) {
        *r = Long::new(a).times(4);
    }

    #[inline(never)]
    fn wide_add4_add_add(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.times(4).plus(b).plus(c);
    }

    #[inline(never)]
    fn wide_add6(r: &mut Wide, a: &Wide) {
        *r = a.times(6);
    }

    #[inline(never)]
    fn wide_add6_add3_sub3_sub6(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide, d: &Wide) {
        *r = a.minus(d).times(6).plus(&b.minus(c).times(3));
    }

    #[inline(never)]
    fn wide_add6_add2high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(6).plus_high(&Long::new(b)).plus_high(&Long::new(b));
    }

    #[inline(never)]
    fn wide_add15(r: &mut Wide, a: &Wide) {
        *r = a.times(15);
    }

    #[inline(never)]
    fn wide_add15_sub30_add15high(r: &mut Wide, a: &Wide, b: &Wide, c: &Element) {
        *r = a.times(15).minus(&b.times(30)).plus_high(&Long::new(c).times(15));
    }

    #[inline(never)]
    fn wide_add15_sub15_sub15(r: &mut Wide, a: &Wide, b: &Wide, c: &Wide) {
        *r = a.minus(b).minus(c).times(15);
    }

    #[inline(never)]
    fn wide_add15_sub15_sub15_sub30(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Wide,
    ) {
        *r = a.minus(b).minus(c).times(15).minus(&d.times(30));
    }

    #[inline(never)]
    fn wide_add15_add15high(r: &mut Wide, a: &Wide, b: &Element) {
        *r = a.times(15).plus_high(&Long::new(b).times(15));
    }

    #[inline(never)]
    fn wide_add30(r: &mut Wide, a: &Wide) {
        *r = a.times(30);
    }

    #[inline(never)]
    fn wide_add30_sub30(r: &mut Wide, a: &Wide, b: &Wide) {
        *r = a.minus(b).times(30);
    }

    #[inline(never)]
    fn wide_add30_add30_sub30_sub30high(
        r: &mut Wide,
        a: &Wide,
        b: &Wide,
        c: &Wide,
        d: &Element,
    ) {
        *r = a.plus(b).minus(c).times(30).minus_high(&Long::new(d).times(30));
    }

    #[inline(never)]
    fn wide_add15high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(15));
    }

    #[inline(never)]
    fn wide_add30high(r: &mut Wide, a: &Element) {
        *r = Wide::ZERO.plus_high(&Long::new(a).times(30));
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
        const WIDTH: u32 = 46;
        const GREATEST_MULTIPLE: u32 = 32;
        const MODULI: [u64; 16] = [
            0x00003fffffffffeb, 0x00003fffffffffb3, 0x00003fffffffff13,
            0x00003ffffffffeb3, 0x00003ffffffffe77, 0x00003ffffffffe0f, 0, 0,
            0x00003fffffffffc7, 0x00003fffffffff3b, 0x00003ffffffffecf,
            0x00003ffffffffe83, 0x00003ffffffffe4b, 0x00003ffffffffd3f, 0, 0,
        ];
        const UNIT: [u64; 16] = [
            0x00002d1c897569e7, 0x0000156134c186b5, 0x000008e9e4edb1d4,
            0x00002379a58a4cc9, 0x000003fe594bd4de, 0x0000306e7d2b9270, 0, 0,
            0x0000147e088499be, 0x00002b9e5e4897d0, 0x0000176387ee5e03,
            0x000004ac61b98a09, 0x000016976590c7ed, 0x0000286b70b49222, 0, 0,
        ];
        const RADIX: [u64; 4] = [
            0xa0b99f4c7a8de7d1, 0x370f67f91053e55b, 0xa85272717f52f58b,
            0x9ffe3f2efb7be2be,
        ];
        const WORD_WEIGHTS: &'static [[u64; 4]] = &[
            [
                0x00000ca43610f56c, 0x00003d9088cc6dfe, 0x000023141df8dfaf,
                0x000015a96932da73,
            ],
            [
                0x00001e8d3ed8b178, 0x00001cb5b0995426, 0x000038796746bf2d,
                0x0000011e53e33b8d,
            ],
            [
                0x000033a27ad700f9, 0x000024325e26cb1f, 0x000027aa1f2af2aa,
                0x00002b0cbd74d669,
            ],
            [
                0x000027b255d5d3a8, 0x00001c9578cfeb52, 0x000019d76c7e53fa,
                0x0000014fac60201a,
            ],
            [
                0x0000279ac7b53601, 0x000014c57385c591, 0x000021743d9e988d,
                0x000021e5af4a2df1,
            ],
            [
                0x000009ab43de7ca5, 0x00000bc2386ab12c, 0x00001c8a9ecb2178,
                0x00002176a1113ba4,
            ],
            [
                0x00003e261c380ee3, 0x000021ed73781aa4, 0x000016f7d4f96953,
                0x00002e21e023f536,
            ],
            [
                0x00002e4f47293776, 0x00000ae06dff058c, 0x000014fd79fe0ff2,
                0x00000209dbc8e726,
            ],
            [
                0x00000d4c590a2e08, 0x000014848c24c291, 0x00001f310cff8e7f,
                0x000031e5d9a1ef57,
            ],
            [
                0x00001548647ede52, 0x00000346726961f5, 0x00001b5b9a964d74,
                0x000006c8e01d998d,
            ],
            [
                0x00001ad85d426d32, 0x000009967d043d4f, 0x000020f45e70522e,
                0x000016f7228b47af,
            ],
            [
                0x00003e2dca2947e0, 0x00002ed938882bdb, 0x00003c194d354eca,
                0x00003f5465c9ef99,
            ],
        ];
        const COEFFICIENT_FACTORS: &'static [u64] = &[
            0x00002effce9282da, 0x000027ab97deaafe, 0x00000c62c00ae0cf,
            0x000003788b7c95d8, 0x0000314917f696b5, 0x000031cd57033a4e,
        ];
        const COFACTORS: &'static [[u64; 4]] = &[
            [
                0xe0bee28576efcd21, 0xad491ed8bb93a831, 0x2eb699718f91bde0,
                0x6c20d8fd69042ec2,
            ],
            [
                0x6fa84c86a6e17a06, 0x6461e864c17bf9be, 0x08cb686572528427,
                0x3d8648d09f177be3,
            ],
            [
                0x95df24348d0158d6, 0xd3e8ec3a5df0fcce, 0xd9a83c546c271cd5,
                0x0ab18d07281826cf,
            ],
            [
                0x2d7c1a50c8f659c4, 0xceba8fd03e7de72e, 0x4a7a547371618491,
                0x84eff5c618ce2061,
            ],
            [
                0x192da5f2d4e98e98, 0xf88ea374d236b040, 0x9cf1c9b8b550d0de,
                0x78f33f2a28043433,
            ],
            [
                0x0791cc51e40c8fda, 0x95cc8737afaca256, 0x91a058d553fcb577,
                0x9b21aaf461fe746e,
            ],
            [
                0x21345e81d4dbdf2e, 0x98d9c6178a823724, 0x2158b5ba8ee35411,
                0x530cec7cd9ce069a,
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
    static POOL: [Vector; 142] = [
        Vector([
            0x40004330c2f730ae, 0x40007bc77ab6528a, 0x400057e0abe6b548,
            0x40005f1ebee43194, 0x400058ef0ebff2cc, 0x4000576702b1c21e, 0, 0,
        ]),
        Vector([
            0x000f33cf3cf3cf3d, 0x00010e213f2b3885, 0x000a07d4cb125ce5,
            0x0008384ff3b31f85, 0x0009c43bedc2c4b9, 0x000a263ed74ecf11, 0, 0,
        ]),
        Vector([
            0x00003fffffffffeb, 0x00003fffffffffb3, 0x00003fffffffff13,
            0x00003ffffffffeb3, 0x00003ffffffffe77, 0x00003ffffffffe0f, 0, 0,
        ]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff, 0, 0,
        ]),
        Vector([
            0x0000000000000015, 0x000000000000004d, 0x00000000000000ed,
            0x000000000000014d, 0x0000000000000189, 0x00000000000001f1, 0, 0,
        ]),
        Vector([
            0x4000737dc0e66fe2, 0x400067918a46b0ca, 0x400054b7cfce278e,
            0x400049b00943294b, 0x400074cd9d0c4e51, 0x40005799f3ce0e07, 0, 0,
        ]),
        Vector([
            0x00003f73ae3b012e, 0x000004d25affc095, 0x000024650851efce,
            0x00001f692ef5f1d3, 0x000019cf74bc2e11, 0x00001f22766abc7d, 0, 0,
        ]),
        Vector([
            0x00001a962cc8fd63, 0x000007126354f852, 0x0000138256b6e7d1,
            0x00000bef15ed5b97, 0x000002cd97f5e64f, 0x00002bb1c3d474d3, 0, 0,
        ]),
        Vector([
            0x0000197d893f0031, 0x0000153729fee8f6, 0x000009e191f51373,
            0x000011790a992135, 0x00002e2788122ce1, 0x0000127edcc6739c, 0, 0,
        ]),
        Vector([
            0x00002f3b9c4a7a74, 0x0000372e57a552fd, 0x00003a49e6accf3c,
            0x0000346b1fcb639f, 0x000018c22d0f4452, 0x0000111336c81e19, 0, 0,
        ]),
        Vector([
            0x000034a151e7643d, 0x000002336f97bb7b, 0x00002d741f54a599,
            0x000011ac7f2d92f3, 0x000039d7f2961598, 0x00002441b4d64fd5, 0, 0,
        ]),
        Vector([
            0x00002a6d8999c5c9, 0x00001c6dc1552fd2, 0x0000232ac6f9330f,
            0x0000355816276b1a, 0x000010d18fc365da, 0x0000299d70be841f, 0, 0,
        ]),
        Vector([
            0x0003208fb823ee09, 0x00061b9d3d137e0d, 0x000ad20bc035b7d1,
            0x000d93fd4ff53fd5, 0x0002cc984faba49d, 0x000a19825c3b8d41, 0, 0,
        ]),
        Vector([
            0x00003fffffffffc7, 0x00003fffffffff3b, 0x00003ffffffffecf,
            0x00003ffffffffe83, 0x00003ffffffffe4b, 0x00003ffffffffd3f, 0, 0,
        ]),
        Vector([
            0x0000000000000039, 0x00000000000000c5, 0x0000000000000131,
            0x000000000000017d, 0x00000000000001b5, 0x00000000000002c1, 0, 0,
        ]),
        Vector([
            0x00003f960232d551, 0x00002f21dfd33c7c, 0x000038cf84631772,
            0x000035cbcdd3b1d8, 0x0000349176b8b0a7, 0x00002daff065bb27, 0, 0,
        ]),
        Vector([0x0001200000000000; 8]),
        Vector([
            0x000021a45d41ff64, 0x00000e8d0ed434c6, 0x000028fcf0551aff,
            0x00001722f0f2ff93, 0x000020960f4fab55, 0x000009705a61daae, 0, 0,
        ]),
        Vector([
            0x0000106432be2301, 0x00002d178278b343, 0x0000278dc6810347,
            0x000034cfad9a60b8, 0x00001147e5c08f64, 0x0000077d594e5839, 0, 0,
        ]),
        Vector([
            0x00002852217488e4, 0x00001e29856fa166, 0x00003ce9fc4be344,
            0x00003f7cfded916f, 0x00001f543a7604c6, 0x0000304c24759455, 0, 0,
        ]),
        Vector([
            0x0000035d3c86998a, 0x0000369f2413b8e6, 0x00001cc3d3959d19,
            0x00002af7168abedf, 0x00001069acb6d2ca, 0x00003c1419093cbd, 0, 0,
        ]),
        Vector([
            0x0000047929290ed0, 0x00000f07d6283bc1, 0x00001e7d3eb2feca,
            0x00001d6693226bd4, 0x00003ea874ec098c, 0x00002572be87b91d, 0, 0,
        ]),
        Vector([
            0x00003e3ab7b9285f, 0x00000a3f3163b35e, 0x0000199c5c6f8065,
            0x0000196c81386adf, 0x00001e2b72f3562b, 0x000027a8bf317561, 0, 0,
        ]),
        Vector([
            0x00003b1d1d47eb8a, 0x00001cfad76bdf07, 0x00002e2704289950,
            0x00000e543a03f370, 0x00003b0be76e1864, 0x000006e4a7cfa6bf, 0, 0,
        ]),
        Vector([
            0x00052bb3bc1aa99b, 0x00027a8292370b22, 0x00032b19d51b5f5a,
            0x00067471c8f9f52e, 0x000e2d6a669a910f, 0x000b9619ece80662, 0, 0,
        ]),
        Vector([
            0x000004fb1e103c7d, 0x000039857ba46ed6, 0x000026391a6365c6,
            0x000032a7e3fe1a8a, 0x0000395eda266165, 0x0000229a95066c1e, 0, 0,
        ]),
        Vector([
            0x0000ffffffffffac, 0x0000fffffffffecc, 0x0000fffffffffc4c,
            0x0000fffffffffacc, 0x0000fffffffff9dc, 0x0000fffffffff83c, 0, 0,
        ]),
        Vector([
            0x0000ffffffffff1c, 0x0000fffffffffcec, 0x0000fffffffffb3c,
            0x0000fffffffffa0c, 0x0000fffffffff92c, 0x0000fffffffff4fc, 0, 0,
        ]),
        Vector([
            0x000014bd4b87d96f, 0x000036f5d1b5b11b, 0x000003303155482c,
            0x00002a9211a6e1ac, 0x0000061bb1bed861, 0x000017f68a27f891, 0, 0,
        ]),
        Vector([
            0x00003b36c2380a6f, 0x000027ee905af76d, 0x00000275cd19b634,
            0x00002ade368885de, 0x00003f64219e28fe, 0x00001f6171d9a267, 0, 0,
        ]),
        Vector([
            0x00002b42b478267c, 0x0000090a2e4a4e98, 0x00003ccfceaab6e7,
            0x0000156dee591d07, 0x000039e44e412616, 0x0000280975d8057e, 0, 0,
        ]),
        Vector([
            0x000004c93dc7f558, 0x000018116fa507ce, 0x00003d8a32e6489b,
            0x00001521c97778a5, 0x0000009bde61d54d, 0x0000209e8e265ad8, 0, 0,
        ]),
        Vector([
            0x00003f570e132fae, 0x000003fdb30d1917, 0x00003a4ac0faca8e,
            0x000015be64332ea0, 0x0000220eff80b791, 0x00000776c6f0d1c0, 0, 0,
        ]),
        Vector([
            0x000039f100071b73, 0x00003658428f099e, 0x000016b8bfb2e1ec,
            0x000003f8447fcd44, 0x00000a38856724d6, 0x0000393c4168055a, 0, 0,
        ]),
        Vector([
            0x000000a8f1ecd03d, 0x00003c024cf2e69c, 0x000005b53f053485,
            0x00002a419bccd013, 0x00001df1007f46e6, 0x00003889390f2c4f, 0, 0,
        ]),
        Vector([
            0x0000060efff8e454, 0x000009a7bd70f59d, 0x00002947404d1ce3,
            0x00003c07bb80313f, 0x000035c77a98d975, 0x000006c3be97f7e5, 0, 0,
        ]),
        Vector([
            0x00003ca7bb9e0498, 0x00000c5f9bed838a, 0x000012eb9e4e22d8,
            0x000036cfbf09ac27, 0x000016deb7de51c4, 0x00000d5670f0dbc5, 0, 0,
        ]),
        Vector([
            0x00000d4962c241b7, 0x00003982d19daa90, 0x00000697c8431d0c,
            0x00002194ae217262, 0x00002f1978666576, 0x0000214b9fd89a59, 0, 0,
        ]),
        Vector([
            0x000003584461fb53, 0x000033a064127c29, 0x00002d1461b1dc3b,
            0x0000093040f6528c, 0x000029214821acb3, 0x000032a98f0f224a, 0, 0,
        ]),
        Vector([
            0x000032b69d3dbe10, 0x0000067d2e6254ab, 0x0000396837bce1c3,
            0x00001e6b51de8c21, 0x000010e6879998d5, 0x00001eb4602762e6, 0, 0,
        ]),
        Vector([
            0x000029c445136e94, 0x000021c0d0af0a3f, 0x00001bd5833bd4ac,
            0x00001a496493fa3d, 0x00001add112a26a2, 0x00003dc4ee1c6e35, 0, 0,
        ]),
        Vector([
            0x000021c76b46db75, 0x000025212fe64325, 0x00001dfb50317b0f,
            0x000026410fdafc6b, 0x000005b0ddf72f18, 0x000009b7108d2f3c, 0, 0,
        ]),
        Vector([
            0x0000163bbaec9157, 0x00001e3f2f50f574, 0x0000242a7cc42a67,
            0x000025b69b6c0476, 0x00002522eed5d7d5, 0x0000023b11e38fda, 0, 0,
        ]),
        Vector([
            0x00001e3894b92452, 0x00001aded019bc16, 0x00002204afce83c0,
            0x000019bef0250218, 0x00003a4f2208cf33, 0x00003648ef72ce03, 0, 0,
        ]),
        Vector([
            0x000015663d74a9ac, 0x000032f81ea89804, 0x000008e5705a7cb1,
            0x000014d3ad73b30c, 0x0000240cb23e1f47, 0x0000107fc33726d1, 0, 0,
        ]),
        Vector([
            0x00000145c230eefc, 0x000031964dcbed0a, 0x00002bbd0d66d317,
            0x000026e5f208b89a, 0x0000352b9c370428, 0x0000262530719a4c, 0, 0,
        ]),
        Vector([
            0x00002a99c28b563f, 0x00000d07e15767af, 0x0000371a8fa58262,
            0x00002b2c528c4ba7, 0x00001bf34dc1df30, 0x00002f803cc8d73e, 0, 0,
        ]),
        Vector([
            0x00003eba3dcf10cb, 0x00000e69b2341231, 0x00001442f2992bb8,
            0x0000191a0df745e9, 0x00000ad463c8fa23, 0x000019dacf8e62f3, 0, 0,
        ]),
        Vector([
            0x00007fffffffffd6, 0x00007fffffffff66, 0x00007ffffffffe26,
            0x00007ffffffffd66, 0x00007ffffffffcee, 0x00007ffffffffc1e, 0, 0,
        ]),
        Vector([
            0x00007fffffffff8e, 0x00007ffffffffe76, 0x00007ffffffffd9e,
            0x00007ffffffffd06, 0x00007ffffffffc96, 0x00007ffffffffa7e, 0, 0,
        ]),
        Vector([
            0x00033ffffffffeef, 0x00033ffffffffc17, 0x00033ffffffff3f7,
            0x00033fffffffef17, 0x00033fffffffec0b, 0x00033fffffffe6c3, 0, 0,
        ]),
        Vector([
            0x00033ffffffffd1b, 0x00033ffffffff5ff, 0x00033ffffffff083,
            0x00033fffffffeca7, 0x00033fffffffe9cf, 0x00033fffffffdc33, 0, 0,
        ]),
        Vector([
            0x0001ffffffffff58, 0x0001fffffffffd98, 0x0001fffffffff898,
            0x0001fffffffff598, 0x0001fffffffff3b8, 0x0001fffffffff078, 0, 0,
        ]),
        Vector([
            0x0001fffffffffe38, 0x0001fffffffff9d8, 0x0001fffffffff678,
            0x0001fffffffff418, 0x0001fffffffff258, 0x0001ffffffffe9f8, 0, 0,
        ]),
        Vector([
            0x000efffffffffb14, 0x000effffffffedf4, 0x000effffffffc874,
            0x000effffffffb1f4, 0x000effffffffa3e4, 0x000effffffff8b84, 0, 0,
        ]),
        Vector([
            0x000efffffffff2a4, 0x000effffffffd1d4, 0x000effffffffb884,
            0x000effffffffa6b4, 0x000effffffff9994, 0x000effffffff5ac4, 0, 0,
        ]),
        Vector([
            0x0002bfffffffff19, 0x0002bffffffffcb1, 0x0002bffffffff5d1,
            0x0002bffffffff1b1, 0x0002bfffffffef1d, 0x0002bfffffffeaa5, 0, 0,
        ]),
        Vector([
            0x0002bffffffffd8d, 0x0002bffffffff789, 0x0002bffffffff2e5,
            0x0002bfffffffefa1, 0x0002bfffffffed39, 0x0002bfffffffe1b5, 0, 0,
        ]),
        Vector([
            0x00023fffffffff43, 0x00023ffffffffd4b, 0x00023ffffffff7ab,
            0x00023ffffffff44b, 0x00023ffffffff22f, 0x00023fffffffee87, 0, 0,
        ]),
        Vector([
            0x00023ffffffffdff, 0x00023ffffffff913, 0x00023ffffffff547,
            0x00023ffffffff29b, 0x00023ffffffff0a3, 0x00023fffffffe737, 0, 0,
        ]),
        Vector([
            0x00063ffffffffdf3, 0x00063ffffffff87b, 0x00063fffffffe8db,
            0x00063fffffffdf7b, 0x00063fffffffd99f, 0x00063fffffffcf77, 0, 0,
        ]),
        Vector([
            0x00063ffffffffa6f, 0x00063fffffffecc3, 0x00063fffffffe237,
            0x00063fffffffdacb, 0x00063fffffffd553, 0x00063fffffffbb27, 0, 0,
        ]),
        Vector([
            0x00077ffffffffd8a, 0x00077ffffffff6fa, 0x00077fffffffe43a,
            0x00077fffffffd8fa, 0x00077fffffffd1f2, 0x00077fffffffc5c2, 0, 0,
        ]),
        Vector([
            0x00077ffffffff952, 0x00077fffffffe8ea, 0x00077fffffffdc42,
            0x00077fffffffd35a, 0x00077fffffffccca, 0x00077fffffffad62, 0, 0,
        ]),
        Vector([
            0x0002ffffffffff04, 0x0002fffffffffc64, 0x0002fffffffff4e4,
            0x0002fffffffff064, 0x0002ffffffffed94, 0x0002ffffffffe8b4, 0, 0,
        ]),
        Vector([
            0x0002fffffffffd54, 0x0002fffffffff6c4, 0x0002fffffffff1b4,
            0x0002ffffffffee24, 0x0002ffffffffeb84, 0x0002ffffffffdef4, 0, 0,
        ]),
        Vector([
            0x0000bfffffffffc1, 0x0000bfffffffff19, 0x0000bffffffffd39,
            0x0000bffffffffc19, 0x0000bffffffffb65, 0x0000bffffffffa2d, 0, 0,
        ]),
        Vector([
            0x0000bfffffffff55, 0x0000bffffffffdb1, 0x0000bffffffffc6d,
            0x0000bffffffffb89, 0x0000bffffffffae1, 0x0000bffffffff7bd, 0, 0,
        ]),
        Vector([
            0x00002d1c897569e7, 0x0000156134c186b5, 0x000008e9e4edb1d4,
            0x00002379a58a4cc9, 0x000003fe594bd4de, 0x0000306e7d2b9270, 0, 0,
        ]),
        Vector([
            0x0000147e088499be, 0x00002b9e5e4897d0, 0x0000176387ee5e03,
            0x000004ac61b98a09, 0x000016976590c7ed, 0x0000286b70b49222, 0, 0,
        ]),
        Vector([
            0x00000d44b7030efc, 0x00002deeb04fef27, 0x0000176ded95b6a2,
            0x000010476045b937, 0x00000805af6fa585, 0x00001b07f767fe5b, 0, 0,
        ]),
        Vector([
            0x0000091ee8a05823, 0x000028d4d958f8f9, 0x00000505dfe58fab,
            0x000008e5ce24c106, 0x000028fd78f39215, 0x00002a602390116b, 0, 0,
        ]),
        Vector([
            0x000032bb48fcf0ef, 0x000012114fb0108c, 0x00002892126a4871,
            0x00002fb89fba457c, 0x000037fa509058f2, 0x000024f80897ffb4, 0, 0,
        ]),
        Vector([
            0x000036e1175fa7a4, 0x0000172b26a70642, 0x00003afa201a6f24,
            0x0000371a31db3d7d, 0x00001702870c6c36, 0x0000159fdc6febd4, 0, 0,
        ]),
        Vector([
            0x0000257691f9e1f3, 0x000024229f602118, 0x0000112424d491cf,
            0x00001f713f748c45, 0x00002ff4a120b36d, 0x000009f011300159, 0, 0,
        ]),
        Vector([
            0x00002dc22ebf4f81, 0x00002e564d4e0c84, 0x000035f44034df79,
            0x00002e3463b67c77, 0x00002e050e18d86c, 0x00002b3fb8dfd7a8, 0, 0,
        ]),
        Vector([
            0x00001a896e061df8, 0x00001bdd609fde9b, 0x00002edbdb2b6d44,
            0x0000208ec08b726e, 0x0000100b5edf4b0a, 0x0000360feecffcb6, 0, 0,
        ]),
        Vector([
            0x0000123dd140b046, 0x000011a9b2b1f2b7, 0x00000a0bbfcb1f56,
            0x000011cb9c49820c, 0x000011faf1e725df, 0x000014c047202597, 0, 0,
        ]),
        Vector([
            0x00001381d078402e, 0x0000132dc4734963, 0x00003d6d06ecff38,
            0x000032c2ca3b9421, 0x00001201d44fdb12, 0x00000ed0954ad2ca, 0, 0,
        ]),
        Vector([
            0x0000107e85735df7, 0x00000d37e27ee607, 0x00003bf92b39aaa4,
            0x0000194b604b6e91, 0x00000fe9281ecf7a, 0x00003916263282b0, 0, 0,
        ]),
        Vector([
            0x00003fffffffffeb, 0x00003fffffffffb3, 0x00003fffffffff13,
            0x00003ffffffffeb3, 0x00003ffffffffe77, 0x00003ffffffffe0f, 0, 0,
        ]),
        Vector([
            0x00003fffffffffc7, 0x00003fffffffff3b, 0x00003ffffffffecf,
            0x00003ffffffffe83, 0x00003ffffffffe4b, 0x00003ffffffffd3f, 0, 0,
        ]),
        Vector([
            0x00013fffffffff97, 0x00013ffffffffe7f, 0x00013ffffffffb5f,
            0x00013ffffffff97f, 0x00013ffffffff853, 0x00013ffffffff64b, 0, 0,
        ]),
        Vector([
            0x00013ffffffffee3, 0x00013ffffffffc27, 0x00013ffffffffa0b,
            0x00013ffffffff88f, 0x00013ffffffff777, 0x00013ffffffff23b, 0, 0,
        ]),
        Vector([
            0x0000127135c4abb5, 0x000013efb6bd022b, 0x000015fbeafc8839,
            0x000019c3c067d3dd, 0x0000165de338e01e, 0x00003835a1bbc1e5, 0, 0,
        ]),
        Vector([
            0x00003c84a35a5cf6, 0x0000217b3ec15405, 0x0000036f1a7652e6,
            0x00002dd979631523, 0x000021cf2fc04b17, 0x000026bfb0a705d6, 0, 0,
        ]),
        Vector([0; 8]),
        Vector([0; 8]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff, 0, 0,
        ]),
        Vector([
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff,
            0x00003fffffffffff, 0x00003fffffffffff, 0x00003fffffffffff, 0, 0,
        ]),
        Vector([
            0x0000000000000015, 0x000000000000004d, 0x00000000000000ed,
            0x000000000000014d, 0x0000000000000189, 0x00000000000001f1, 0, 0,
        ]),
        Vector([
            0x0000000000000039, 0x00000000000000c5, 0x0000000000000131,
            0x000000000000017d, 0x00000000000001b5, 0x00000000000002c1, 0, 0,
        ]),
        Vector([
            0x0003fffffffffeb0, 0x0003fffffffffb30, 0x0003fffffffff130,
            0x0003ffffffffeb30, 0x0003ffffffffe770, 0x0003ffffffffe0f0, 0, 0,
        ]),
        Vector([
            0x0003fffffffffc70, 0x0003fffffffff3b0, 0x0003ffffffffecf0,
            0x0003ffffffffe830, 0x0003ffffffffe4b0, 0x0003ffffffffd3f0, 0, 0,
        ]),
        Vector([
            0x0001bfffffffff6d, 0x0001bffffffffde5, 0x0001bffffffff985,
            0x0001bffffffff6e5, 0x0001bffffffff541, 0x0001bffffffff269, 0, 0,
        ]),
        Vector([
            0x0001bffffffffe71, 0x0001bffffffffa9d, 0x0001bffffffff7a9,
            0x0001bffffffff595, 0x0001bffffffff40d, 0x0001bfffffffecb9, 0, 0,
        ]),
        Vector([
            0x0005fffffffffe08, 0x0005fffffffff8c8, 0x0005ffffffffe9c8,
            0x0005ffffffffe0c8, 0x0005ffffffffdb28, 0x0005ffffffffd168, 0, 0,
        ]),
        Vector([
            0x0005fffffffffaa8, 0x0005ffffffffed88, 0x0005ffffffffe368,
            0x0005ffffffffdc48, 0x0005ffffffffd708, 0x0005ffffffffbde8, 0, 0,
        ]),
        Vector([
            0x000025c6ed152c08, 0x0000153d967cf249, 0x00002e2c36249b6b,
            0x0000390cb4eb63d4, 0x000038034d6854bb, 0x00001f2305a8d73e, 0, 0,
        ]),
        Vector([
            0x00001703eef6cc4b, 0x000028c3436eced6, 0x00001138f02342c9,
            0x000036a73c8cea71, 0x000012d134de6e71, 0x00002f291e96d63a, 0, 0,
        ]),
        Vector([
            0x00001a3912ead3e3, 0x00002ac269830d6a, 0x000011d3c9db63a8,
            0x000006f34b149adf, 0x000007fcb297a9bc, 0x000020dcfa5726d1, 0, 0,
        ]),
        Vector([
            0x000028fc1109337c, 0x0000173cbc913065, 0x00002ec70fdcbc06,
            0x00000958c3731412, 0x00002d2ecb218fda, 0x000010d6e1692705, 0, 0,
        ]),
        Vector([
            0x000012e3768a9604, 0x00002a9ecb3e78fe, 0x000037161b124d3f,
            0x00001c865a75b1ea, 0x00003c01a6b42999, 0x00000f9182d46b9f, 0, 0,
        ]),
        Vector([
            0x00002b81f77b6609, 0x00001461a1b7676b, 0x0000289c7811a0cc,
            0x00003b539e46747a, 0x000029689a6f365e, 0x000017948f4b6b1d, 0, 0,
        ]),
        Vector([0x000f364fc6a28afa; 8]),
        Vector([0x0009634f5ddb7cad; 8]),
        Vector([0x000b1d8e8a43e526; 8]),
        Vector([0x0004de3ac07569fe; 8]),
        Vector([0x00016c8000000547; 8]),
        Vector([0x000e07c770965b71; 8]),
        Vector([0x000778466aa4b7b2; 8]),
        Vector([0x000bc9e459a9bce0; 8]),
        Vector([0x00042b92e12588fc; 8]),
        Vector([0x00038f4000000d32; 8]),
        Vector([5; 8]),
        Vector([0x0000000000000016; 8]),
        Vector([0x0000b640000002a4; 8]),
        Vector([0x000064d81caeba83; 8]),
        Vector([0x000b4e58511241a9; 8]),
        Vector([0x000a7138bade0d6c; 8]),
        Vector([0x000590e29fc54b00; 8]),
        Vector([0x000fffffffffffff; 8]),
        Vector([0x000ed177a9f3d077; 8]),
        Vector([0x000e14f70cc93b04; 8]),
        Vector([0x0000ac55cf65d7b9; 8]),
        Vector([0x000f4d5820b01efe; 8]),
        Vector([0x000222c0000007ea; 8]),
        Vector([4; 8]),
        Vector([6; 8]),
        Vector([0x000d3e173738e66b; 8]),
        Vector([0x0000db95c8803460; 8]),
        Vector([0x0006e772e3eda207; 8]),
        Vector([0x000909cda19af2fb; 8]),
        Vector([0x0004fbc000001279; 8]),
        Vector([0x000f9b27e351457d; 8]),
        Vector([0x0004b1a7aeedbe56; 8]),
        Vector([0x00058ec74521f293; 8]),
        Vector([0x000a6f1d603ab4ff; 8]),
        Vector([0x0000b640000002a3; 8]),
        Vector([0x000bc42c2f2ee42b; 8]),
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
vpsrlq zmm1, zmm0, 46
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
vpsrlq zmm2, zmm0, 46
vpandq zmm0, zmm0, zmm24
vpsrlq zmm3, zmm1, 46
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
vpaddq zmm1, zmm19, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, zmm29
vpmadd52luq zmm2, zmm0, zmm28
vpmadd52huq zmm3, zmm0, zmm28
vpbroadcastq zmm0, [rsi+rax+72]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm0, zmm27
vpmadd52huq zmm5, zmm0, zmm27
vpsubq zmm0, zmm1, zmm0
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm6, [rsi+rax+64]
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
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
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpsrlq zmm0, zmm0, 46
vpaddq zmm3, zmm3, zmm5
vpmadd52luq zmm2, zmm0, zmm18
vpaddq zmm0, zmm2, zmm4
vmovdqa64 zmm2, zmm31
vpmadd52luq zmm2, zmm0, zmm31
vpsraq zmm0, zmm0, 52
vpaddq zmm0, zmm3, zmm0
vpmadd52huq zmm0, zmm2, zmm22
vpsrlq zmm2, zmm0, 46
vpandq zmm0, zmm0, zmm21
vpmadd52luq zmm0, zmm2, zmm20
vmovdqa64 [rdi+rax+64], zmm1
vmovdqa64 [rdi+rax+0], zmm0
add eax, 128; cmp eax, edx; je 3f
2:
vpbroadcastq zmm0, [rsi+rax+64]
vpaddq zmm1, zmm19, zmm0
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm3, zmm29
vpmadd52luq zmm2, zmm0, zmm28
vpmadd52huq zmm3, zmm0, zmm28
vpbroadcastq zmm0, [rsi+rax+72]
vpxord zmm4, zmm4, zmm4
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm4, zmm0, zmm27
vpmadd52huq zmm5, zmm0, zmm27
vpsubq zmm0, zmm1, zmm0
vpxord zmm1, zmm1, zmm1
vmovdqa64 zmm6, [rsi+rax+64]
vpmadd52luq zmm1, zmm6, zmm17
vmovdqa64 zmm7, zmm30
vpmadd52huq zmm7, zmm6, zmm16
vpbroadcastq zmm6, [rsi+rax+192]
vpaddq zmm8, zmm19, zmm6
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
vpsubq zmm8, zmm8, zmm1
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm1, zmm27
vpmadd52huq zmm12, zmm1, zmm27
vpbroadcastq zmm1, [rsi+rax+96]
vpsubq zmm0, zmm0, zmm1
vpmadd52luq zmm2, zmm1, zmm24
vpmadd52huq zmm3, zmm1, zmm24
vpbroadcastq zmm1, [rsi+rax+104]
vpmadd52luq zmm4, zmm1, zmm23
vpmadd52huq zmm5, zmm1, zmm23
vpsubq zmm0, zmm0, zmm1
vpsubq zmm1, zmm7, zmm6
vpbroadcastq zmm6, [rsi+rax+208]
vpaddq zmm7, zmm8, zmm6
vpmadd52luq zmm9, zmm6, zmm26
vpmadd52huq zmm10, zmm6, zmm26
vpbroadcastq zmm6, [rsi+rax+216]
vpmadd52luq zmm11, zmm6, zmm25
vpmadd52huq zmm12, zmm6, zmm25
vpsrlq zmm0, zmm0, 46
vpaddq zmm3, zmm3, zmm5
vpaddq zmm5, zmm7, zmm6
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rsi+rax+192]
vpmadd52luq zmm6, zmm7, zmm17
vmovdqa64 zmm8, zmm30
vpmadd52huq zmm8, zmm7, zmm16
vpmadd52luq zmm2, zmm0, zmm18
vpbroadcastq zmm0, [rsi+rax+224]
vpsubq zmm5, zmm5, zmm0
vpmadd52luq zmm9, zmm0, zmm24
vpmadd52huq zmm10, zmm0, zmm24
vpbroadcastq zmm0, [rsi+rax+232]
vpmadd52luq zmm11, zmm0, zmm23
vpmadd52huq zmm12, zmm0, zmm23
vpsubq zmm0, zmm5, zmm0
vpxord zmm5, zmm5, zmm5
vpmadd52huq zmm5, zmm6, zmm30
vpaddq zmm2, zmm2, zmm4
vpsrlq zmm0, zmm0, 46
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
vpsrlq zmm6, zmm2, 46
vpandq zmm2, zmm2, zmm21
vpaddq zmm3, zmm4, zmm3
vpmadd52luq zmm2, zmm6, zmm20
vpmadd52huq zmm3, zmm5, zmm22
vpsrlq zmm4, zmm3, 46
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
vmovdqa64 zmm2, [rcx+8960]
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
vmovdqa64 zmm11, [rcx+9024]
vpmadd52huq zmm11, zmm0, zmm10
vpxord zmm12, zmm12, zmm12
vmovdqa64 zmm13, [rdx+64]
vpmadd52huq zmm12, zmm13, zmm10
vmovdqa64 zmm14, [rcx+8896]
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
vmovdqa64 zmm3, [rcx+8576]
vpmadd52huq zmm0, zmm15, zmm3
vmovdqa64 zmm13, [rcx+8832]
vpmadd52huq zmm11, zmm15, zmm13
vmovdqa64 zmm17, [rcx+8640]
vpmadd52huq zmm4, zmm15, zmm17
vmovdqa64 zmm18, [rcx+8704]
vpmadd52huq zmm6, zmm15, zmm18
vmovdqa64 zmm19, [rcx+8768]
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
vmovdqa64 zmm2, [rcx+7744]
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = super::sums::Single;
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
            let x7 = &mut { *x6 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            power_0(m, x8);
            let x9 = &mut { *x4 };
            fp12_frobenius_1(m, x9);
            let x10 = &mut { *x4 };
            fp12_frobenius_2(m, x10);
            let x11 = &mut { *x4 };
            fp12_frobenius_3(m, x11);
            let x12 = &mut { *x7 };
            fp12_frobenius_2(m, x12);
            let x13 = &mut { *x6 };
            fp12_frobenius_1(m, x13);
            let x14 = &mut { *x7 };
            fp12_frobenius_1(m, x14);
            let x15 = &mut { *x8 };
            fp12_frobenius_1(m, x15);
            fp12_mul(m, x9, x10);
            fp12_mul(m, x9, x11);
            fp12_mul(m, x14, x6);
            fp12_mul(m, x15, x8);
            fp12_frobenius_6(m, x4);
            fp12_frobenius_6(m, x13);
            fp12_frobenius_6(m, x14);
            fp12_frobenius_6(m, x7);
            fp12_frobenius_6(m, x15);
            cyclotomic_square(m, x15);
            fp12_mul(m, x15, x14);
            fp12_mul(m, x15, x7);
            fp12_mul(m, x13, x7);
            fp12_mul(m, x13, x15);
            cyclotomic_square(m, x13);
            fp12_mul(m, x13, x15);
            fp12_mul(m, x13, x12);
            cyclotomic_square(m, x13);
            fp12_mul(m, x4, x13);
            cyclotomic_square(m, x4);
            fp12_mul(m, x4, x13);
            fp12_mul(m, x4, x9);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x600000000058f98a.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            fp12_mul(m, x1, f);
            let x3 = &mut { *x1 };
            for _ in 0..39 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..5 {
                cyclotomic_square(m, x3);
            }
            let x10 = &mut { *f };
            fp12_frobenius_6(m, x10);
            fp12_mul(m, x3, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x3, x1);
            cyclotomic_square(m, x3);
            *f = *x3;
        }

        /// `a = a·b`.
        ///
        /// 144 products in 1 steps, and 12 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            55, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+128]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+384]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+1408]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+1280]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r10+rax+1152]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r10+rax+1024]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r10+rax+896]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [rcx+rax+1664]
vpsubq zmm1, zmm16, zmm1
vpsubq zmm3, zmm16, zmm3
vpsubq zmm5, zmm16, zmm5
vpsubq zmm7, zmm16, zmm7
vpsubq zmm9, zmm16, zmm9
vpsubq zmm11, zmm16, zmm11
vpsubq zmm13, zmm16, zmm13
vpsubq zmm15, zmm16, zmm15
vmovdqa64 zmm17, [r10+rax+768]
vpsllq zmm18, zmm17, 1
vmovdqa64 zmm19, [r10+rax+640]
vpsllq zmm20, zmm19, 1
vmovdqa64 zmm21, [r10+rax+512]
vpsllq zmm22, zmm21, 1
vmovdqa64 zmm23, [r9+rax+0]
vmovdqa64 zmm24, [r10+rax+0]
product 25, 26, 23, 24
product 27, 28, 23, 0
vpsubq zmm18, zmm16, zmm18
vpsubq zmm20, zmm16, zmm20
vpsubq zmm16, zmm16, zmm22
product 22, 29, 23, 4
product 30, 31, 23, 2
vmovdqa64 zmm6, [r9+rax+128]
add_product 25, 26, 6, 1
add_product 27, 28, 6, 24
add_product 22, 29, 6, 3
add_product 30, 31, 6, 4
vmovdqa64 zmm2, [r9+rax+256]
add_product 25, 26, 2, 3
add_product 27, 28, 2, 4
add_product 22, 29, 2, 24
add_product 30, 31, 2, 0
vmovdqa64 zmm4, [r9+rax+384]
add_product 25, 26, 4, 5
add_product 27, 28, 4, 3
add_product 22, 29, 4, 1
add_product 30, 31, 4, 24
vmovdqa64 [r8+3072], zmm5
vmovdqa64 zmm5, [r9+rax+512]
add_product 25, 26, 5, 7
add_product 27, 28, 5, 8
add_product 22, 29, 5, 12
add_product 30, 31, 5, 10
vmovdqa64 zmm10, [r9+rax+640]
add_product 25, 26, 10, 9
add_product 27, 28, 10, 7
add_product 22, 29, 10, 11
add_product 30, 31, 10, 12
vmovdqa64 [r8+3136], zmm3
vmovdqa64 zmm3, [r9+rax+768]
add_product 25, 26, 3, 11
add_product 27, 28, 3, 12
add_product 22, 29, 3, 7
add_product 30, 31, 3, 8
vmovdqa64 zmm12, [r9+rax+896]
add_product 25, 26, 12, 13
add_product 27, 28, 12, 11
add_product 22, 29, 12, 9
add_product 30, 31, 12, 7
vmovdqa64 [r8+3200], zmm13
vmovdqa64 zmm13, [r9+rax+1024]
add_product 25, 26, 13, 15
add_product 27, 28, 13, 17
add_product 22, 29, 13, 21
add_product 30, 31, 13, 19
vmovdqa64 [r8+3264], zmm11
vmovdqa64 zmm11, [r9+rax+1152]
add_product 25, 26, 11, 18
add_product 27, 28, 11, 15
add_product 22, 29, 11, 20
add_product 30, 31, 11, 21
vmovdqa64 zmm11, [r9+rax+1280]
add_product 25, 26, 11, 20
add_product 27, 28, 11, 21
add_product 22, 29, 11, 15
add_product 30, 31, 11, 17
vmovdqa64 zmm11, [r9+rax+1408]
add_product 25, 26, 11, 16
add_product 27, 28, 11, 20
add_product 22, 29, 11, 18
add_product 30, 31, 11, 15
vmovdqa64 [r8+rax+1536], zmm25
vmovdqa64 [r8+rax+0], zmm26
product 16, 25, 23, 21
vmovdqa64 [r8+rax+1664], zmm27
vmovdqa64 [r8+rax+128], zmm28
vmovdqa64 [r8+rax+1792], zmm22
vmovdqa64 [r8+rax+256], zmm29
product 22, 26, 23, 19
vmovdqa64 [r8+rax+1920], zmm30
vmovdqa64 [r8+rax+384], zmm31
product 27, 28, 23, 17
add_product 16, 25, 6, 20
product 29, 30, 23, 14
add_product 22, 26, 6, 21
add_product 27, 28, 6, 15
add_product 16, 25, 2, 15
add_product 29, 30, 6, 17
add_product 22, 26, 2, 17
add_product 27, 28, 2, 21
add_product 16, 25, 4, 18
add_product 29, 30, 2, 19
add_product 22, 26, 4, 15
add_product 27, 28, 4, 20
add_product 16, 25, 5, 24
add_product 29, 30, 4, 21
add_product 22, 26, 5, 0
vmovdqa64 zmm31, [r10+rax+256]
add_product 27, 28, 5, 31
add_product 16, 25, 10, 1
vmovdqa64 [r8+3328], zmm18
vmovdqa64 zmm18, [r10+rax+384]
add_product 29, 30, 5, 18
add_product 22, 26, 10, 24
vmovdqa64 [r8+3392], zmm15
vmovdqa64 zmm15, [r8+3136]
add_product 27, 28, 10, 15
add_product 16, 25, 3, 15
add_product 29, 30, 10, 31
add_product 22, 26, 3, 31
add_product 27, 28, 3, 24
vmovdqa64 zmm14, [r8+3072]
add_product 16, 25, 12, 14
add_product 29, 30, 3, 0
add_product 22, 26, 12, 15
add_product 27, 28, 12, 1
add_product 16, 25, 13, 7
add_product 29, 30, 12, 24
add_product 22, 26, 13, 8
vmovdqa64 zmm12, [r10+rax+1024]
add_product 27, 28, 13, 12
vmovdqa64 zmm3, [r9+rax+1152]
add_product 16, 25, 3, 9
vmovdqa64 zmm17, [r10+rax+1152]
add_product 29, 30, 13, 17
add_product 22, 26, 3, 7
vmovdqa64 [r8+3456], zmm20
vmovdqa64 zmm20, [r8+3264]
add_product 27, 28, 3, 20
vmovdqa64 zmm10, [r9+rax+1280]
add_product 16, 25, 10, 20
add_product 29, 30, 3, 12
add_product 22, 26, 10, 12
add_product 27, 28, 10, 7
vmovdqa64 zmm19, [r8+3200]
add_product 16, 25, 11, 19
add_product 29, 30, 10, 8
add_product 22, 26, 11, 20
add_product 27, 28, 11, 9
vmovdqa64 [r8+rax+2048], zmm16
vmovdqa64 [r8+rax+512], zmm25
product 16, 19, 23, 12
add_product 29, 30, 11, 7
vmovdqa64 [r8+rax+2176], zmm22
vmovdqa64 [r8+rax+640], zmm26
vmovdqa64 [r8+rax+2304], zmm27
vmovdqa64 [r8+rax+768], zmm28
product 22, 25, 23, 17
add_product 16, 19, 6, 20
vmovdqa64 [r8+rax+2432], zmm29
vmovdqa64 [r8+rax+896], zmm30
product 26, 27, 23, 8
vmovdqa64 zmm28, [r10+rax+1408]
product 29, 30, 23, 28
add_product 22, 25, 6, 12
add_product 16, 19, 2, 7
add_product 26, 27, 6, 7
add_product 29, 30, 6, 8
add_product 22, 25, 2, 8
add_product 16, 19, 4, 9
add_product 26, 27, 2, 12
add_product 29, 30, 2, 17
add_product 22, 25, 4, 7
add_product 16, 19, 13, 24
add_product 26, 27, 4, 20
add_product 29, 30, 4, 12
add_product 22, 25, 13, 0
add_product 16, 19, 3, 1
add_product 26, 27, 13, 31
add_product 29, 30, 13, 18
add_product 22, 25, 3, 24
add_product 16, 19, 10, 15
add_product 26, 27, 3, 15
add_product 29, 30, 3, 31
add_product 22, 25, 10, 31
add_product 16, 19, 11, 14
add_product 26, 27, 10, 24
add_product 29, 30, 10, 0
add_product 22, 25, 11, 15
add_product 16, 19, 5, 21
add_product 26, 27, 11, 1
add_product 29, 30, 11, 24
vmovdqa64 zmm0, [r10+rax+640]
add_product 22, 25, 5, 0
vmovdqa64 zmm1, [r9+rax+640]
vmovdqa64 zmm2, [r8+3456]
add_product 16, 19, 1, 2
vmovdqa64 zmm3, [r10+rax+768]
add_product 26, 27, 5, 3
vmovdqa64 zmm4, [r10+rax+896]
add_product 29, 30, 5, 4
add_product 22, 25, 1, 21
vmovdqa64 zmm4, [r9+rax+768]
vmovdqa64 zmm5, [r8+3392]
add_product 16, 19, 4, 5
add_product 26, 27, 1, 5
add_product 29, 30, 1, 3
add_product 22, 25, 4, 3
vmovdqa64 zmm1, [r9+rax+896]
vmovdqa64 zmm3, [r8+3328]
add_product 16, 19, 1, 3
add_product 26, 27, 4, 21
add_product 29, 30, 4, 0
add_product 22, 25, 1, 5
vmovdqa64 [r8+rax+2560], zmm16
vmovdqa64 [r8+rax+1024], zmm19
add_product 26, 27, 1, 2
add_product 29, 30, 1, 21
vmovdqa64 [r8+rax+2688], zmm22
vmovdqa64 [r8+rax+1152], zmm25
vmovdqa64 [r8+rax+2816], zmm26
vmovdqa64 [r8+rax+1280], zmm27
vmovdqa64 [r8+rax+2944], zmm29
vmovdqa64 [r8+rax+1408], zmm30
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 10 products in 2 steps, and 10 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            40, ["r9" = a.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+1920]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+2048]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
vmovdqa64 zmm1, [rcx+rax+2176]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+2304]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm0, [r9+rax+896]
vmovdqa64 zmm1, [rcx+rax+2432]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2560]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm0, [r9+rax+1152]
vmovdqa64 zmm1, [rcx+rax+2688]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [rcx+rax+2816]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 zmm0, [r9+rax+1408]
vmovdqa64 zmm1, [rcx+rax+2944]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+2176], zmm2
vmovdqa64 [r8+rax+896], zmm3
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+1024], zmm5
vmovdqa64 [r8+rax+2432], zmm6
vmovdqa64 [r8+rax+1152], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r9+256]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+3072]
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
        /// 8 products in 2 steps, and 8 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            32, ["r9" = a.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rax+2560]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+640]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+768]
vmovdqa64 zmm1, [rcx+rax+2688]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+896]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rax+2304]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+128], zmm5
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm0, [r9+rax+1152]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1408], zmm8
vmovdqa64 [r8+rax+384], zmm9
vmovdqa64 zmm0, [r9+rax+1280]
vmovdqa64 zmm1, [rcx+rax+2432]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+1536], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 zmm0, [r9+rax+1408]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+1664], zmm4
vmovdqa64 [r8+rax+640], zmm5
vmovdqa64 [r8+rax+1792], zmm6
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+1920], zmm2
vmovdqa64 [r8+rax+896], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+512]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+3072]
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

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 6 products in 2 steps, and 6 reductions in 1.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1920]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm4, [rcx+rax+1792]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+512]
product 7, 8, 0, 4
vmovdqa64 zmm0, [r9+rax+640]
product 9, 10, 0, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+1280]
product 2, 3, 0, 4
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+256], zmm8
vmovdqa64 zmm0, [r9+rax+1408]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+1152], zmm9
vmovdqa64 [r8+rax+384], zmm10
vmovdqa64 [r8+rax+1280], zmm2
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+1408], zmm4
vmovdqa64 [r8+rax+640], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+256]; mov edx, 512; call {extend}
lea rsi, [r8+1280]; lea rdi, [r9+1280]; mov edx, 256; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+3072]
vpsubq zmm1, zmm0, [r9+rax+128]
vpsubq zmm2, zmm0, [r9+rax+896]
vpsubq zmm0, zmm0, [r9+rax+1024]
vmovdqa64 [r9+rax+128], zmm1
vmovdqa64 [r9+rax+896], zmm2
vmovdqa64 [r9+rax+1024], zmm0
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
        pub(super) fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm0, [rcx+rax+3072]
vpsubq zmm1, zmm0, [r9+rax+256]
vpsubq zmm2, zmm0, [r9+rax+384]
vpsubq zmm3, zmm0, [r9+rax+512]
vpsubq zmm4, zmm0, [r9+rax+640]
vpsubq zmm5, zmm0, [r9+rax+1280]
vpsubq zmm0, zmm0, [r9+rax+1408]
vmovdqa64 [r9+rax+256], zmm1
vmovdqa64 [r9+rax+384], zmm2
vmovdqa64 [r9+rax+512], zmm3
vmovdqa64 [r9+rax+640], zmm4
vmovdqa64 [r9+rax+1280], zmm5
vmovdqa64 [r9+rax+1408], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 8 products in 2 steps, and 7 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            22, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+128]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+256]
vpsllq zmm6, zmm5, 4
product 7, 8, 1, 0
product 0, 1, 5, 2
vpsubq zmm2, zmm6, zmm5
vmovdqa64 [r8+rax+768], zmm3
vmovdqa64 [r8+rax+256], zmm4
vmovdqa64 [r8+rax+512], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 3, 4, 5, 2
vmovdqa64 [r8+rax+640], zmm0
vmovdqa64 [r8+rax+128], zmm1
vmovdqa64 [r8+rax+896], zmm3
vmovdqa64 [r8+rax+384], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+512]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+896]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vmovdqa64 zmm4, [r8+rax+768]
vpsllq zmm5, zmm4, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+640]
product 6, 7, 3, 5
vpsubq zmm3, zmm4, zmm1
vpaddq zmm1, zmm4, zmm1
vmovdqa64 zmm4, [rcx+rax+3200]
vpsubq zmm2, zmm4, zmm2
vpaddq zmm3, zmm3, [rcx+rax+1664]
product 4, 5, 1, 1
vmovdqa64 [r8+rax+1280], zmm6
vmovdqa64 [r8+rax+256], zmm7
vmovdqa64 zmm1, [r8+rax+512]
product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+1024], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1152], zmm4
vmovdqa64 [r8+rax+128], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 28 products in 2 steps, and 14 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            44, ["r9" = p.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vpsllq zmm1, [r9+rax+128], 1
vmovdqa64 zmm2, [r9+rax+256]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+384]
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm4, 1
product 7, 8, 2, 2
vpsllq zmm9, zmm1, 1
product 10, 11, 2, 0
product 12, 13, 4, 0
vmovdqa64 zmm0, [rcx+rax+3328]
vpsubq zmm9, zmm0, zmm9
vpsllq zmm14, zmm5, 1
vmovdqa64 zmm15, [r9+rax+512]
product 16, 17, 15, 3
vmovdqa64 zmm18, [r9+rax+640]
product 19, 20, 18, 3
add_product 10, 11, 4, 9
add_product 12, 13, 2, 1
vpsubq zmm0, zmm0, zmm14
vmovdqa64 zmm1, [rcx+rax+1664]
vpsubq zmm1, zmm1, zmm6
vpsllq zmm3, zmm4, 1
vmovdqa64 zmm6, [rcx+rax+3072]
vpsubq zmm6, zmm6, zmm18
add_product 19, 20, 15, 5
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+0], zmm11
add_product 16, 17, 18, 0
vmovdqa64 [r8+rax+1152], zmm12
vmovdqa64 [r8+rax+128], zmm13
add_product 7, 8, 4, 1
vmovdqa64 [r8+rax+1408], zmm19
vmovdqa64 [r8+rax+384], zmm20
product 0, 1, 2, 3
vmovdqa64 [r8+rax+1280], zmm16
vmovdqa64 [r8+rax+256], zmm17
product 2, 3, 15, 6
vmovdqa64 [r8+rax+1536], zmm7
vmovdqa64 [r8+rax+512], zmm8
vpsllq zmm4, zmm15, 4
vpsllq zmm5, zmm18, 5
vpsllq zmm6, zmm18, 1
vmovdqa64 [r8+rax+1664], zmm0
vmovdqa64 [r8+rax+640], zmm1
vpsubq zmm0, zmm4, zmm15
vpsllq zmm1, zmm2, 6
vpsllq zmm4, zmm3, 6
vpsllq zmm2, zmm2, 2
vpsllq zmm3, zmm3, 2
vpsubq zmm5, zmm5, zmm6
product 6, 7, 15, 0
vpsubq zmm0, zmm1, zmm2
vpsubq zmm1, zmm4, zmm3
vmovdqa64 zmm2, [rcx+rax+3456]
vpsubq zmm2, zmm2, zmm5
vmovdqa64 [r8+rax+1792], zmm0
vmovdqa64 [r8+rax+768], zmm1
add_product 6, 7, 18, 2
vmovdqa64 [r8+rax+1920], zmm6
vmovdqa64 [r8+rax+896], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1792]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+1920]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 4
vpsllq zmm7, zmm2, 3
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+1536]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+1664]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+3200]
vpsubq zmm4, zmm5, zmm4
vpsllq zmm5, zmm12, 1
vmovdqa64 zmm10, [r8+rax+1280]
product 13, 14, 10, 11
vmovdqa64 zmm15, [rcx+rax+1664]
vpaddq zmm8, zmm8, zmm15
vpaddq zmm9, zmm9, zmm15
vpsllq zmm15, zmm3, 1
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+1024]
product 20, 21, 19, 8
vpsllq zmm22, zmm9, 1
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rax+3712]
vpsubq zmm15, zmm9, zmm15
vmovdqa64 zmm19, [rcx+rax+3840]
vpsubq zmm7, zmm19, zmm7
product 19, 25, 1, 18
vmovdqa64 zmm1, [rcx+rax+3584]
vpsubq zmm1, zmm1, zmm22
vpsubq zmm5, zmm9, zmm5
add_product 16, 17, 3, 15
vmovdqa64 zmm3, [r8+rax+1152]
add_product 23, 24, 3, 8
add_product 20, 21, 3, 1
add_product 19, 25, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+2176], zmm23
vmovdqa64 [r8+rax+128], zmm24
vmovdqa64 zmm0, [r8+rax+1408]
add_product 13, 14, 0, 5
vmovdqa64 [r8+rax+2048], zmm20
vmovdqa64 [r8+rax+0], zmm21
vmovdqa64 [r8+rax+2432], zmm19
vmovdqa64 [r8+rax+384], zmm25
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+2560], zmm13
vmovdqa64 [r8+rax+512], zmm14
add_product 1, 3, 10, 12
vmovdqa64 [r8+rax+2304], zmm16
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 17 products in 2 steps, and 9 reductions in 2.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            30, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+256]
vmovdqa64 zmm5, [r9+rax+128]
product 6, 7, 4, 5
vpsllq zmm8, zmm4, 4
vmovdqa64 zmm9, [r10+rax+0]
vpsllq zmm10, zmm9, 4
vpsllq zmm11, zmm9, 1
product 12, 13, 5, 1
vpsllq zmm14, zmm4, 4
add_product 2, 3, 5, 9
vmovdqa64 zmm15, [r9+rax+256]
add_product 6, 7, 15, 1
vpsubq zmm8, zmm8, zmm4
vpsubq zmm10, zmm10, zmm9
vpaddq zmm9, zmm11, zmm9
vpsubq zmm4, zmm14, zmm4
product 11, 14, 5, 1
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 1, 2, 0, 8
vmovdqa64 [r8+rax+896], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 3, 5, 0, 9
add_product 12, 13, 15, 8
vmovdqa64 zmm0, [rcx+rax+3968]
vpsubq zmm0, zmm0, zmm4
add_product 1, 2, 15, 10
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+384], zmm5
add_product 11, 14, 15, 0
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+256], zmm2
vmovdqa64 [r8+rax+1408], zmm11
vmovdqa64 [r8+rax+640], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+3072]
vmovdqa64 zmm1, [r8+rax+1024]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+768]
vmovdqa64 zmm3, [r8+rax+1408]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1280]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+896]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+1792], zmm9
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 60 products in 2 steps, and 18 reductions in 2.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 4, 5
product 8, 9, 4, 0
vmovdqa64 zmm10, [rcx+rax+1664]
vpsubq zmm1, zmm10, zmm1
vpsubq zmm3, zmm10, zmm3
vmovdqa64 zmm11, [r10+rax+640]
vpsllq zmm12, zmm11, 1
vmovdqa64 zmm13, [r10+rax+512]
vmovdqa64 zmm14, [r9+rax+256]
product 15, 16, 13, 14
product 17, 18, 14, 11
vmovdqa64 zmm19, [r9+rax+128]
add_product 6, 7, 19, 1
add_product 8, 9, 19, 5
vpsubq zmm10, zmm10, zmm12
vpsllq zmm12, zmm11, 5
vpsllq zmm20, zmm11, 1
vpsllq zmm21, zmm13, 5
vmovdqa64 zmm22, [r9+rax+384]
add_product 17, 18, 22, 13
vmovdqa64 zmm23, [r10+rax+0]
add_product 6, 7, 14, 23
add_product 8, 9, 14, 2
add_product 15, 16, 22, 10
vmovdqa64 zmm10, [r9+rax+512]
add_product 17, 18, 10, 0
add_product 6, 7, 22, 3
add_product 8, 9, 22, 23
add_product 15, 16, 10, 5
vmovdqa64 zmm3, [r9+rax+640]
add_product 17, 18, 3, 5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+0], zmm7
vpsubq zmm6, zmm12, zmm20
vpsllq zmm7, zmm13, 1
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+128], zmm9
vpsllq zmm8, zmm2, 5
vpsllq zmm9, zmm2, 1
add_product 15, 16, 3, 1
vmovdqa64 [r8+rax+1920], zmm17
vmovdqa64 [r8+rax+384], zmm18
vmovdqa64 zmm12, [rcx+rax+3456]
vpsubq zmm6, zmm12, zmm6
vpsubq zmm7, zmm21, zmm7
vpsubq zmm8, zmm8, zmm9
vpsllq zmm9, zmm23, 5
vpsllq zmm17, zmm23, 1
vpsllq zmm18, zmm13, 4
vpsllq zmm20, zmm23, 4
vpsllq zmm21, zmm23, 1
product 24, 25, 4, 6
vmovdqa64 [r8+rax+1792], zmm15
vmovdqa64 [r8+rax+256], zmm16
vpsubq zmm7, zmm12, zmm7
vpsubq zmm8, zmm12, zmm8
vpsubq zmm9, zmm9, zmm17
vpsubq zmm15, zmm18, zmm13
vpsubq zmm16, zmm20, zmm23
vpaddq zmm17, zmm21, zmm23
vpsllq zmm18, zmm2, 2
vpsllq zmm20, zmm2, 1
vpsllq zmm21, zmm2, 1
product 23, 26, 14, 5
vpsubq zmm9, zmm12, zmm9
add_product 24, 25, 19, 7
product 7, 12, 4, 15
vpaddq zmm18, zmm18, zmm20
product 20, 27, 4, 17
vpaddq zmm2, zmm21, zmm2
add_product 23, 26, 22, 1
add_product 24, 25, 10, 8
add_product 7, 12, 19, 6
vmovdqa64 zmm1, [rcx+rax+4096]
vpsubq zmm1, zmm1, zmm18
product 18, 21, 4, 2
vpsllq zmm2, zmm11, 5
vpsllq zmm4, zmm11, 1
vpsllq zmm11, zmm13, 5
add_product 24, 25, 3, 9
add_product 7, 12, 10, 16
add_product 20, 27, 19, 1
add_product 18, 21, 19, 17
vmovdqa64 [r8+rax+2048], zmm24
vmovdqa64 [r8+rax+512], zmm25
vpsubq zmm1, zmm2, zmm4
vpsllq zmm2, zmm13, 1
add_product 7, 12, 3, 8
vmovdqa64 [r8+rax+2304], zmm20
vmovdqa64 [r8+rax+768], zmm27
product 4, 8, 10, 1
vmovdqa64 [r8+rax+2432], zmm18
vmovdqa64 [r8+rax+896], zmm21
vpsubq zmm1, zmm11, zmm2
product 2, 9, 14, 0
vmovdqa64 [r8+rax+2176], zmm7
vmovdqa64 [r8+rax+640], zmm12
product 0, 7, 10, 15
add_product 4, 8, 3, 1
add_product 2, 9, 22, 5
add_product 0, 7, 3, 6
vpsubq zmm1, zmm23, zmm4
vpsubq zmm3, zmm26, zmm8
vpaddq zmm4, zmm23, zmm4
vpaddq zmm5, zmm26, zmm8
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+2816], zmm4
vmovdqa64 [r8+rax+1280], zmm5
vpaddq zmm1, zmm2, zmm0
vpaddq zmm3, zmm9, zmm7
vpsubq zmm0, zmm2, zmm0
vpsubq zmm2, zmm9, zmm7
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+1152], zmm3
vmovdqa64 [r8+rax+2944], zmm0
vmovdqa64 [r8+rax+1408], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+3072]
vmovdqa64 zmm3, [r8+rax+2048]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+2176]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r8+rax+1536]
vmovdqa64 zmm8, [r8+rax+2816]
product 9, 10, 7, 8
vpsubq zmm2, zmm2, zmm5
vmovdqa64 zmm11, [rcx+rax+4224]
vpsubq zmm1, zmm11, zmm1
product 12, 13, 7, 0
vmovdqa64 zmm14, [r8+rax+2432]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r8+rax+2560]
product 17, 18, 16, 8
product 19, 20, 16, 0
vmovdqa64 zmm0, [r8+rax+1664]
add_product 9, 10, 0, 1
add_product 12, 13, 0, 8
vpsubq zmm15, zmm11, zmm15
vmovdqa64 zmm21, [r8+rax+2688]
add_product 17, 18, 21, 1
add_product 19, 20, 21, 8
vmovdqa64 zmm1, [r8+rax+1792]
add_product 9, 10, 1, 4
add_product 12, 13, 1, 2
vmovdqa64 zmm2, [r8+rax+2304]
add_product 17, 18, 2, 3
add_product 19, 20, 5, 2
vmovdqa64 zmm8, [r8+rax+1920]
add_product 9, 10, 8, 6
add_product 12, 13, 8, 4
add_product 17, 18, 5, 15
add_product 19, 20, 3, 14
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpsllq zmm3, zmm21, 1
product 4, 5, 1, 16
vmovdqa64 [r8+rax+3200], zmm12
vmovdqa64 [r8+rax+128], zmm13
vmovdqa64 [r8+rax+3328], zmm17
vmovdqa64 [r8+rax+256], zmm18
vpsubq zmm3, zmm11, zmm3
vmovdqa64 [r8+rax+3456], zmm19
vmovdqa64 [r8+rax+384], zmm20
product 6, 9, 1, 21
add_product 4, 5, 8, 3
add_product 6, 9, 8, 16
add_product 4, 5, 7, 2
add_product 6, 9, 0, 2
add_product 4, 5, 0, 15
add_product 6, 9, 7, 14
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+3712], zmm6
vmovdqa64 [r8+rax+640], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 17 products in 2 steps, and 9 reductions in 2.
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
                            30, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+128]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r9+rax+256]
product 5, 6, 4, 1
vmovdqa64 zmm7, [r10+rax+0]
vpsllq zmm8, zmm7, 4
vpsllq zmm9, zmm7, 1
vmovdqa64 zmm10, [r9+rax+128]
product 11, 12, 10, 1
product 13, 14, 10, 1
add_product 2, 3, 10, 7
vmovdqa64 zmm1, [rcx+rax+4352]
add_product 5, 6, 10, 1
vpsubq zmm1, zmm8, zmm7
vpaddq zmm7, zmm9, zmm7
vmovdqa64 zmm8, [rcx+rax+4480]
add_product 11, 12, 4, 8
vmovdqa64 zmm9, [rcx+rax+4608]
add_product 13, 14, 4, 9
vmovdqa64 [r8+rax+768], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 [r8+rax+896], zmm5
vmovdqa64 [r8+rax+128], zmm6
product 2, 3, 4, 1
product 1, 4, 0, 7
vmovdqa64 [r8+rax+1280], zmm11
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+1408], zmm13
vmovdqa64 [r8+rax+640], zmm14
add_product 2, 3, 0, 8
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+384], zmm4
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+256], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+768]; call {extend}
// 3 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+3072]
vmovdqa64 zmm1, [r8+rax+1024]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+768]
vmovdqa64 zmm3, [r8+rax+1408]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+1280]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+896]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+1152]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+1536], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+128], zmm8
vmovdqa64 [r8+rax+1792], zmm9
vmovdqa64 [r8+rax+256], zmm10
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 384; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`, for a finite `q`.
        ///
        /// 56 products in 2 steps, and 18 reductions in 2.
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
                            60, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+384]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+256]
product 6, 7, 4, 5
product 8, 9, 4, 0
vmovdqa64 zmm10, [rcx+rax+1664]
vpsubq zmm1, zmm10, zmm1
vpsubq zmm3, zmm10, zmm3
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
vmovdqa64 zmm19, [rcx+rax+4352]
add_product 11, 12, 17, 19
vmovdqa64 zmm20, [r9+rax+384]
add_product 13, 14, 20, 19
add_product 6, 7, 20, 3
add_product 8, 9, 20, 18
vmovdqa64 [r8+rax+1792], zmm11
vmovdqa64 [r8+rax+256], zmm12
vpsllq zmm3, zmm2, 5
vpsllq zmm11, zmm2, 1
vmovdqa64 [r8+rax+1920], zmm13
vmovdqa64 [r8+rax+384], zmm14
vpsllq zmm12, zmm18, 5
vpsllq zmm13, zmm18, 1
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+0], zmm7
vpsllq zmm6, zmm18, 4
vpsubq zmm3, zmm3, zmm11
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+128], zmm9
vpsllq zmm7, zmm18, 1
vpsubq zmm8, zmm12, zmm13
vpsllq zmm9, zmm2, 2
vpsllq zmm11, zmm2, 1
vpsubq zmm6, zmm6, zmm18
vmovdqa64 zmm12, [rcx+rax+3456]
vpsubq zmm3, zmm12, zmm3
vpsllq zmm13, zmm2, 1
product 14, 19, 17, 5
vpsubq zmm8, zmm12, zmm8
product 12, 21, 10, 6
product 6, 22, 10, 3
vpaddq zmm7, zmm7, zmm18
vpaddq zmm9, zmm9, zmm11
vpaddq zmm2, zmm13, zmm2
add_product 14, 19, 20, 1
vmovdqa64 zmm1, [rcx+rax+4736]
product 11, 13, 16, 1
add_product 12, 21, 16, 3
add_product 6, 22, 16, 8
vmovdqa64 zmm3, [rcx+rax+4096]
vpsubq zmm3, zmm3, zmm9
product 8, 9, 4, 7
product 18, 23, 4, 2
vmovdqa64 zmm2, [rcx+rax+4480]
add_product 12, 21, 4, 2
add_product 6, 22, 15, 1
add_product 8, 9, 15, 3
add_product 18, 23, 15, 7
vmovdqa64 [r8+rax+2176], zmm12
vmovdqa64 [r8+rax+640], zmm21
vpaddq zmm1, zmm11, zmm14
vpaddq zmm3, zmm13, zmm19
vmovdqa64 [r8+rax+2048], zmm6
vmovdqa64 [r8+rax+512], zmm22
product 4, 6, 17, 0
vmovdqa64 [r8+rax+2304], zmm8
vmovdqa64 [r8+rax+768], zmm9
vmovdqa64 [r8+rax+2432], zmm18
vmovdqa64 [r8+rax+896], zmm23
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+1024], zmm3
product 0, 1, 10, 2
vmovdqa64 zmm2, [rcx+rax+4864]
product 3, 7, 16, 2
add_product 4, 6, 20, 5
vmovdqa64 zmm2, [rcx+rax+4608]
product 5, 8, 10, 2
vpaddq zmm2, zmm3, zmm14
vpaddq zmm3, zmm7, zmm19
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm6
vmovdqa64 [r8+rax+2816], zmm2
vmovdqa64 [r8+rax+1280], zmm3
vpaddq zmm2, zmm5, zmm4
vpaddq zmm3, zmm8, zmm6
vmovdqa64 [r8+rax+2688], zmm0
vmovdqa64 [r8+rax+1152], zmm1
vmovdqa64 [r8+rax+2944], zmm2
vmovdqa64 [r8+rax+1408], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r8+1536]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rax+3072]
vmovdqa64 zmm3, [r8+rax+2048]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+2176]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r8+rax+1536]
vmovdqa64 zmm8, [r8+rax+2816]
product 9, 10, 7, 8
vpsubq zmm2, zmm2, zmm5
vmovdqa64 zmm11, [rcx+rax+4224]
vpsubq zmm1, zmm11, zmm1
product 12, 13, 7, 0
vmovdqa64 zmm14, [r8+rax+2432]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r8+rax+2560]
product 17, 18, 16, 8
product 19, 20, 16, 0
vmovdqa64 zmm0, [r8+rax+1664]
add_product 9, 10, 0, 1
add_product 12, 13, 0, 8
vpsubq zmm15, zmm11, zmm15
vmovdqa64 zmm21, [r8+rax+2688]
add_product 17, 18, 21, 1
add_product 19, 20, 21, 8
vmovdqa64 zmm1, [r8+rax+1792]
add_product 9, 10, 1, 4
add_product 12, 13, 1, 2
vmovdqa64 zmm2, [r8+rax+2304]
add_product 17, 18, 2, 3
add_product 19, 20, 5, 2
vmovdqa64 zmm8, [r8+rax+1920]
add_product 9, 10, 8, 6
add_product 12, 13, 8, 4
add_product 17, 18, 5, 15
add_product 19, 20, 3, 14
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpsllq zmm3, zmm21, 1
product 4, 5, 1, 16
vmovdqa64 [r8+rax+3200], zmm12
vmovdqa64 [r8+rax+128], zmm13
vmovdqa64 [r8+rax+3328], zmm17
vmovdqa64 [r8+rax+256], zmm18
vpsubq zmm3, zmm11, zmm3
vmovdqa64 [r8+rax+3456], zmm19
vmovdqa64 [r8+rax+384], zmm20
product 6, 9, 1, 21
add_product 4, 5, 8, 3
add_product 6, 9, 8, 16
add_product 4, 5, 7, 2
add_product 6, 9, 0, 2
add_product 4, 5, 0, 15
add_product 6, 9, 7, 14
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+3712], zmm6
vmovdqa64 [r8+rax+640], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            4, ["r9" = p.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rax+2304]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+128], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+128]; lea rdi, [r8+0]; mov edx, 128; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 4 products in 2 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rax+2432]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+128]
vmovdqa64 zmm1, [rcx+rax+2304]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+256]
vmovdqa64 zmm1, [rcx+rax+1920]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+384]
vmovdqa64 zmm1, [rcx+rax+1792]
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
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+3072]
vpsubq zmm0, zmm0, [r9+rax+640]
vmovdqa64 [r9+rax+640], zmm0
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f` = the tangent at `t`, whose Z is 1; `t = 2t`.
        ///
        /// 26 products in 3 steps, and 16 reductions in 2.
        #[inline(never)]
        pub(super) fn miller_start(
            _: Form,
            f: &mut [Element; 12],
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
                            48, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+384]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+256]
product 7, 8, 6, 6
vpsllq zmm9, zmm4, 1
product 10, 11, 6, 1
vpsllq zmm12, zmm3, 1
product 13, 14, 4, 1
vmovdqa64 zmm1, [rcx+rax+1664]
vpsubq zmm5, zmm1, zmm5
product 15, 16, 6, 9
vmovdqa64 zmm9, [rcx+rax+3328]
vpsubq zmm9, zmm9, zmm12
vpsllq zmm12, zmm0, 1
vpsllq zmm17, zmm2, 2
add_product 7, 8, 4, 5
add_product 13, 14, 6, 3
add_product 10, 11, 4, 9
vmovdqa64 [r8+rax+1408], zmm15
vmovdqa64 [r8+rax+384], zmm16
vpaddq zmm3, zmm12, zmm0
vpsllq zmm5, zmm2, 1
vmovdqa64 [r8+rax+1280], zmm7
vmovdqa64 [r8+rax+256], zmm8
vpsllq zmm7, zmm2, 2
vpsllq zmm8, zmm2, 1
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+128], zmm14
product 9, 12, 0, 3
vmovdqa64 [r8+rax+1024], zmm10
vmovdqa64 [r8+rax+0], zmm11
vpaddq zmm3, zmm17, zmm5
vpaddq zmm5, zmm7, zmm8
vpsllq zmm6, zmm6, 1
vpsllq zmm4, zmm4, 1
vmovdqa64 zmm7, [rcx+rax+4096]
vpsubq zmm3, zmm7, zmm3
product 7, 8, 0, 5
vpsubq zmm0, zmm1, zmm6
vpsubq zmm1, zmm1, zmm4
add_product 9, 12, 2, 3
vmovdqa64 zmm2, [r11+rax+128]
product 3, 4, 2, 0
vmovdqa64 [r8+rax+1664], zmm7
vmovdqa64 [r8+rax+640], zmm8
product 0, 5, 2, 1
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+1792], zmm3
vmovdqa64 [r8+rax+768], zmm4
vmovdqa64 [r8+rax+1920], zmm0
vmovdqa64 [r8+rax+896], zmm5
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1024]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+1024]; call {extend}
// 8 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vmovdqa64 zmm1, [rcx+rax+4992]
vpsubq zmm2, zmm0, zmm1
vmovdqa64 zmm3, [r8+rax+1024]
vmovdqa64 zmm4, [r8+rax+1280]
product 5, 6, 3, 4
vpaddq zmm1, zmm0, zmm1
product 7, 8, 4, 4
vpaddq zmm2, zmm2, [rcx+rax+5120]
vpsllq zmm9, zmm4, 2
vpsllq zmm10, [r10+rax+256], 1
vpsllq zmm11, zmm1, 1
vpsllq zmm12, zmm1, 1
vpsllq zmm0, zmm0, 2
vpsllq zmm13, [r10+rax+384], 1
vmovdqa64 zmm14, [r11+rax+0]
vmovdqa64 zmm15, [r8+rax+1536]
product 16, 17, 14, 15
vpsllq zmm15, zmm2, 1
product 18, 19, 3, 2
product 2, 3, 4, 11
vmovdqa64 zmm11, [rcx+rax+5248]
vpsubq zmm15, zmm11, zmm15
vpsubq zmm11, zmm11, zmm12
vpsllq zmm12, zmm0, 1
product 20, 21, 10, 9
product 22, 23, 13, 9
vmovdqa64 zmm9, [r8+rax+1152]
add_product 5, 6, 9, 15
add_product 18, 19, 9, 4
vmovdqa64 [r8+rax+2688], zmm2
vmovdqa64 [r8+rax+640], zmm3
add_product 7, 8, 1, 11
vmovdqa64 zmm1, [rcx+rax+3712]
vpsubq zmm1, zmm1, zmm12
add_product 22, 23, 10, 0
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 [r8+rax+2432], zmm18
vmovdqa64 [r8+rax+384], zmm19
add_product 20, 21, 13, 1
vmovdqa64 zmm0, [rcx+rax+5376]
vmovdqa64 zmm1, [rcx+rax+4352]
add_product 7, 8, 0, 1
vmovdqa64 [r8+rax+2944], zmm22
vmovdqa64 [r8+rax+896], zmm23
vmovdqa64 [r8+rax+2048], zmm16
vmovdqa64 [r8+rax+0], zmm17
vmovdqa64 zmm0, [r8+rax+1664]
product 1, 2, 0, 14
vmovdqa64 [r8+rax+2816], zmm20
vmovdqa64 [r8+rax+768], zmm21
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+2176], zmm1
vmovdqa64 [r8+rax+128], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2048]; mov edx, 256; call {extend}
lea rsi, [r8+2304]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// results
xor eax, eax; 2:
vpsllq zmm0, [r8+rax+2048], 1
vpsllq zmm1, [r8+rax+2176], 1
vpsllq zmm2, [r8+rax+1280], 1
vmovdqa64 zmm3, [rcx+rax+4480]
vpsubq zmm3, zmm3, [r8+rax+1408]
vpsllq zmm4, [r8+rax+1792], 1
vpsllq zmm5, [r8+rax+1920], 1
vpsrlq zmm6, zmm0, 46
vmovdqa64 zmm7, [rcx+rax+5632]
vpandq zmm0, zmm0, zmm7
vpsrlq zmm8, zmm1, 46
vpandq zmm1, zmm1, zmm7
vmovdqa64 zmm9, [rcx+rax+4224]
vpsubq zmm2, zmm9, zmm2
vpsllq zmm3, zmm3, 1
vpsrlq zmm10, zmm4, 46
vpandq zmm4, zmm4, zmm7
vpsrlq zmm11, zmm5, 46
vmovdqa64 zmm12, [rcx+rax+5760]
vpmadd52luq zmm0, zmm6, zmm12
vpmadd52luq zmm1, zmm8, zmm12
vpsrlq zmm6, zmm2, 46
vpandq zmm2, zmm2, zmm7
vpaddq zmm3, zmm3, zmm9
vpmadd52luq zmm4, zmm10, zmm12
vpandq zmm5, zmm5, zmm7
vpmadd52luq zmm2, zmm6, zmm12
vpsrlq zmm6, zmm3, 46
vpandq zmm3, zmm3, zmm7
vpmadd52luq zmm5, zmm11, zmm12
vpmadd52luq zmm3, zmm6, zmm12
vmovdqa64 zmm6, [rcx+rax+5504]
vmovdqa64 [r9+rax+0], zmm6
vmovdqa64 [r9+rax+128], zmm6
vmovdqa64 [r9+rax+256], zmm0
vmovdqa64 [r9+rax+384], zmm1
vmovdqa64 [r9+rax+512], zmm2
vmovdqa64 [r9+rax+768], zmm4
vmovdqa64 [r9+rax+1024], zmm6
vmovdqa64 [r9+rax+896], zmm5
vmovdqa64 [r9+rax+1152], zmm6
vmovdqa64 [r9+rax+1280], zmm6
vmovdqa64 [r9+rax+1408], zmm6
vmovdqa64 [r9+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 185 products in 3 steps, and 44 reductions in 3.
        #[inline(never)]
        pub(super) fn miller_double(
            _: Form,
            f: &mut [Element; 12],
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
                            136, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 22 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+384]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, zmm6, 1
product 9, 10, 4, 4
vpsllq zmm11, zmm3, 1
product 12, 13, 4, 1
product 14, 15, 6, 1
vmovdqa64 zmm1, [rcx+rax+3328]
vpsubq zmm11, zmm1, zmm11
vpsllq zmm16, zmm7, 1
vmovdqa64 zmm17, [r10+rax+512]
product 18, 19, 17, 5
vmovdqa64 zmm20, [r10+rax+640]
product 21, 22, 20, 5
add_product 12, 13, 6, 11
add_product 14, 15, 4, 3
vpsubq zmm3, zmm1, zmm16
vmovdqa64 zmm5, [rcx+rax+1664]
vpsubq zmm5, zmm5, zmm8
vpsllq zmm8, zmm6, 1
vmovdqa64 zmm11, [rcx+rax+3072]
vpsubq zmm11, zmm11, zmm20
add_product 21, 22, 17, 7
vmovdqa64 [r8+rax+2816], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 18, 19, 20, 3
vmovdqa64 [r8+rax+2944], zmm14
vmovdqa64 [r8+rax+128], zmm15
add_product 9, 10, 6, 5
vmovdqa64 [r8+rax+3200], zmm21
vmovdqa64 [r8+rax+384], zmm22
product 3, 5, 4, 8
vmovdqa64 [r8+rax+3072], zmm18
vmovdqa64 [r8+rax+256], zmm19
product 4, 6, 17, 11
vmovdqa64 [r8+rax+3328], zmm9
vmovdqa64 [r8+rax+512], zmm10
vpsllq zmm7, zmm17, 4
vpsllq zmm8, zmm20, 5
vpsllq zmm9, zmm20, 1
vpsllq zmm10, zmm0, 1
vmovdqa64 [r8+rax+3456], zmm3
vmovdqa64 [r8+rax+640], zmm5
vpsllq zmm3, zmm2, 2
vpsllq zmm5, zmm2, 1
vpsubq zmm7, zmm7, zmm17
vpsllq zmm11, zmm2, 2
vpsllq zmm12, zmm4, 6
vpsllq zmm13, zmm6, 6
vpsllq zmm4, zmm4, 2
vpsllq zmm6, zmm6, 2
vpsubq zmm8, zmm8, zmm9
vpaddq zmm9, zmm10, zmm0
product 10, 14, 17, 7
vpsubq zmm4, zmm12, zmm4
vpsubq zmm6, zmm13, zmm6
vmovdqa64 zmm7, [rcx+rax+3456]
vpsubq zmm7, zmm7, zmm8
vpaddq zmm3, zmm3, zmm5
product 5, 8, 0, 9
vmovdqa64 [r8+rax+3584], zmm4
vmovdqa64 [r8+rax+768], zmm6
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm6, [rcx+rax+4096]
vpsubq zmm3, zmm6, zmm3
add_product 10, 14, 20, 7
vmovdqa64 zmm6, [r9+rax+0]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm9, [r9+rax+128]
vpsllq zmm12, zmm9, 2
vpaddq zmm4, zmm11, zmm4
vmovdqa64 zmm11, [r9+rax+384]
vpsllq zmm13, zmm11, 3
add_product 5, 8, 2, 3
vmovdqa64 zmm2, [r9+rax+1408]
vpsllq zmm3, zmm2, 3
vpsubq zmm12, zmm1, zmm12
product 15, 16, 0, 4
vmovdqa64 [r8+rax+3712], zmm10
vmovdqa64 [r8+rax+896], zmm14
vmovdqa64 zmm0, [rcx+rax+5888]
vpsubq zmm4, zmm0, zmm13
vpsubq zmm3, zmm0, zmm3
vmovdqa64 zmm10, [r9+rax+1280]
vpsllq zmm13, zmm10, 3
vmovdqa64 zmm14, [r9+rax+1152]
vpsllq zmm17, zmm14, 3
vmovdqa64 [r8+rax+3840], zmm5
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm5, [r9+rax+1024]
vpsllq zmm8, zmm5, 3
product 18, 19, 6, 7
vmovdqa64 [r8+rax+3968], zmm15
vmovdqa64 [r8+rax+1152], zmm16
vpsubq zmm7, zmm0, zmm13
vpsubq zmm13, zmm0, zmm17
vpsubq zmm8, zmm0, zmm8
vpsllq zmm15, zmm9, 2
vmovdqa64 zmm16, [r9+rax+256]
vpsllq zmm17, zmm16, 1
vpsllq zmm20, zmm11, 2
vpsllq zmm21, zmm10, 2
vpsllq zmm22, zmm5, 2
vpsllq zmm23, zmm16, 2
vpsllq zmm24, zmm11, 2
add_product 18, 19, 9, 12
vpsubq zmm12, zmm1, zmm20
product 20, 25, 6, 15
product 15, 26, 6, 23
vpsllq zmm27, zmm14, 2
product 28, 29, 6, 24
add_product 18, 19, 16, 4
add_product 20, 25, 16, 17
add_product 15, 26, 9, 4
add_product 28, 29, 9, 23
vmovdqa64 zmm17, [r9+rax+512]
add_product 18, 19, 17, 3
add_product 20, 25, 11, 12
add_product 15, 26, 17, 22
add_product 28, 29, 17, 27
vmovdqa64 zmm12, [r9+rax+640]
add_product 18, 19, 12, 7
add_product 20, 25, 17, 21
add_product 15, 26, 12, 13
add_product 28, 29, 12, 22
vmovdqa64 zmm24, [r9+rax+768]
add_product 18, 19, 24, 13
add_product 20, 25, 12, 3
add_product 15, 26, 24, 3
add_product 28, 29, 24, 21
vmovdqa64 zmm30, [r9+rax+896]
add_product 18, 19, 30, 8
add_product 20, 25, 24, 22
add_product 15, 26, 30, 7
add_product 28, 29, 30, 3
vmovdqa64 [r8+rax+4096], zmm18
vmovdqa64 [r8+rax+1280], zmm19
vpsllq zmm8, zmm17, 2
vpsllq zmm18, zmm12, 3
add_product 20, 25, 30, 13
vmovdqa64 [r8+rax+4352], zmm15
vmovdqa64 [r8+rax+1536], zmm26
vpsllq zmm15, zmm30, 3
vpsubq zmm18, zmm0, zmm18
vmovdqa64 [r8+rax+4480], zmm28
vmovdqa64 [r8+rax+1664], zmm29
product 19, 26, 6, 8
vpsubq zmm0, zmm0, zmm15
vpsllq zmm15, zmm12, 2
vmovdqa64 [r8+rax+4224], zmm20
vmovdqa64 [r8+rax+1408], zmm25
vpsllq zmm20, zmm24, 2
vpsllq zmm25, zmm5, 1
vpsllq zmm28, zmm14, 2
vpsllq zmm29, zmm30, 2
vpsllq zmm31, zmm10, 1
vmovdqa64 [r8+8448], zmm13
product 13, 30, 6, 15
add_product 19, 26, 9, 18
vpsubq zmm28, zmm1, zmm28
vmovdqa64 [r8+8512], zmm22
vmovdqa64 [r8+8576], zmm31
product 22, 31, 6, 20
vpsllq zmm10, zmm2, 2
vmovdqa64 [r8+8640], zmm28
product 2, 28, 6, 29
add_product 13, 30, 9, 8
add_product 19, 26, 16, 0
add_product 22, 31, 9, 0
vpsubq zmm10, zmm1, zmm10
add_product 2, 28, 9, 20
add_product 13, 30, 24, 23
add_product 19, 26, 24, 4
add_product 22, 31, 16, 8
add_product 2, 28, 16, 15
add_product 13, 30, 11, 0
add_product 19, 26, 5, 3
add_product 22, 31, 11, 18
add_product 2, 28, 11, 8
add_product 13, 30, 5, 21
add_product 19, 26, 14, 7
add_product 22, 31, 5, 25
add_product 2, 28, 5, 27
add_product 13, 30, 14, 3
vmovdqa64 [r8+rax+4608], zmm19
vmovdqa64 [r8+rax+1792], zmm26
vpsllq zmm4, zmm17, 1
vpsllq zmm5, zmm12, 2
vmovdqa64 zmm8, [r8+8640]
add_product 22, 31, 14, 8
vmovdqa64 zmm8, [r9+rax+1280]
vmovdqa64 zmm14, [r8+8576]
add_product 2, 28, 8, 14
vmovdqa64 [r8+rax+4736], zmm13
vmovdqa64 [r8+rax+1920], zmm30
vpsubq zmm5, zmm1, zmm5
vmovdqa64 zmm13, [r8+8512]
product 14, 18, 6, 13
vpsllq zmm19, zmm24, 1
add_product 22, 31, 8, 3
vmovdqa64 zmm8, [r9+rax+1408]
add_product 2, 28, 8, 10
vmovdqa64 zmm10, [r9+rax+896]
vpsllq zmm23, zmm10, 2
product 25, 26, 6, 27
vmovdqa64 zmm30, [r8+8448]
add_product 14, 18, 9, 30
vmovdqa64 [r8+rax+4864], zmm22
vmovdqa64 [r8+rax+2048], zmm31
vpsubq zmm1, zmm1, zmm23
vmovdqa64 [r8+rax+4992], zmm2
vmovdqa64 [r8+rax+2176], zmm28
product 2, 22, 6, 21
add_product 25, 26, 9, 13
add_product 14, 18, 16, 3
vpsllq zmm8, zmm8, 2
add_product 2, 22, 9, 3
add_product 25, 26, 16, 21
add_product 14, 18, 11, 7
product 7, 23, 6, 8
add_product 2, 22, 16, 13
add_product 25, 26, 11, 3
add_product 14, 18, 17, 4
add_product 7, 23, 9, 21
add_product 2, 22, 11, 30
add_product 25, 26, 17, 15
add_product 14, 18, 12, 5
add_product 7, 23, 16, 27
add_product 2, 22, 17, 20
add_product 25, 26, 24, 19
add_product 14, 18, 24, 0
add_product 7, 23, 11, 13
add_product 2, 22, 12, 0
add_product 25, 26, 10, 1
vmovdqa64 [r8+rax+5120], zmm14
vmovdqa64 [r8+rax+2304], zmm18
add_product 7, 23, 17, 29
vmovdqa64 [r8+rax+5376], zmm2
vmovdqa64 [r8+rax+2560], zmm22
vmovdqa64 [r8+rax+5248], zmm25
vmovdqa64 [r8+rax+2432], zmm26
add_product 7, 23, 12, 20
vmovdqa64 [r8+rax+5504], zmm7
vmovdqa64 [r8+rax+2688], zmm23
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 2816; call {divide}
lea rdi, [r8+2816]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+3712]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 4
vpsllq zmm7, zmm2, 3
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+3328]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+3456]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+3200]
vpsubq zmm4, zmm5, zmm4
vpsllq zmm5, zmm12, 1
vmovdqa64 zmm10, [r8+rax+3072]
product 13, 14, 10, 11
vmovdqa64 zmm15, [rcx+rax+1664]
vpaddq zmm8, zmm8, zmm15
vpaddq zmm9, zmm9, zmm15
vpsllq zmm15, zmm3, 1
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+2816]
product 20, 21, 19, 8
vpsllq zmm22, zmm9, 1
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rax+3712]
vpsubq zmm15, zmm9, zmm15
vmovdqa64 zmm19, [rcx+rax+3840]
vpsubq zmm7, zmm19, zmm7
product 19, 25, 1, 18
vmovdqa64 zmm1, [rcx+rax+3584]
vpsubq zmm1, zmm1, zmm22
vpsubq zmm5, zmm9, zmm5
add_product 16, 17, 3, 15
vmovdqa64 zmm3, [r8+rax+2944]
add_product 23, 24, 3, 8
add_product 20, 21, 3, 1
add_product 19, 25, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+6272], zmm23
vmovdqa64 [r8+rax+640], zmm24
vmovdqa64 zmm0, [r8+rax+3200]
add_product 13, 14, 0, 5
vmovdqa64 [r8+rax+6144], zmm20
vmovdqa64 [r8+rax+512], zmm21
vmovdqa64 [r8+rax+6528], zmm19
vmovdqa64 [r8+rax+896], zmm25
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+6656], zmm13
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 zmm2, [r11+rax+0]
vmovdqa64 zmm4, [r8+rax+3840]
product 5, 6, 2, 4
vmovdqa64 zmm4, [r8+rax+3968]
product 7, 8, 4, 2
add_product 1, 3, 10, 12
vmovdqa64 [r8+rax+6400], zmm16
vmovdqa64 [r8+rax+768], zmm17
vmovdqa64 zmm2, [rcx+rax+3072]
vpsubq zmm4, zmm2, zmm10
vpsubq zmm0, zmm2, zmm0
vmovdqa64 [r8+rax+5888], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 [r8+rax+6016], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 zmm2, [r11+rax+128]
product 5, 6, 2, 4
vmovdqa64 [r8+rax+6784], zmm1
vmovdqa64 [r8+rax+1152], zmm3
product 1, 3, 2, 0
vmovdqa64 [r8+rax+5632], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+5760], zmm1
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+5632]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+5632]; mov edx, 512; call {extend}
lea rsi, [r8+6144]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+3584]
vpsubq zmm0, zmm0, [r8+rax+3328]
vpsllq zmm1, [r8+rax+4096], 1
vmovdqa64 zmm2, [r8+rax+3712]
vpsubq zmm2, zmm2, [r8+rax+3456]
vmovdqa64 zmm3, [r8+rax+4224]
vpsllq zmm4, zmm3, 2
vmovdqa64 zmm5, [r8+rax+4352]
vpsllq zmm6, zmm5, 2
vmovdqa64 zmm7, [r8+rax+4480]
vpsllq zmm8, zmm7, 2
vmovdqa64 zmm9, [r8+rax+4864]
vpsllq zmm10, zmm9, 2
vmovdqa64 zmm11, [r8+rax+4992]
vpsllq zmm12, zmm11, 2
vmovdqa64 zmm13, [rcx+rax+3072]
vpaddq zmm0, zmm0, zmm13
vpsllq zmm3, zmm3, 1
vpaddq zmm2, zmm2, zmm13
vmovdqa64 zmm13, [rcx+rax+5248]
vpsubq zmm4, zmm13, zmm4
vpsubq zmm6, zmm13, zmm6
vpsubq zmm8, zmm13, zmm8
vpsubq zmm10, zmm13, zmm10
vpsubq zmm12, zmm13, zmm12
product 14, 15, 0, 1
vpsllq zmm5, zmm5, 1
vpsllq zmm9, zmm9, 1
product 16, 17, 2, 1
vpsllq zmm18, [r8+rax+4608], 1
vmovdqa64 zmm19, [r8+rax+4736]
vpsllq zmm20, zmm19, 2
vmovdqa64 zmm21, [r8+rax+5632]
product 22, 23, 21, 1
add_product 14, 15, 2, 4
vpsubq zmm20, zmm13, zmm20
vpsllq zmm7, zmm7, 1
add_product 16, 17, 0, 3
vpsllq zmm19, zmm19, 1
vmovdqa64 zmm24, [r8+rax+5760]
product 25, 26, 24, 1
add_product 22, 23, 24, 4
add_product 14, 15, 24, 6
add_product 16, 17, 21, 5
add_product 25, 26, 21, 3
add_product 22, 23, 0, 5
add_product 14, 15, 21, 8
add_product 16, 17, 24, 8
add_product 25, 26, 2, 5
add_product 22, 23, 2, 8
vmovdqa64 zmm27, [r8+rax+6016]
add_product 14, 15, 27, 10
vmovdqa64 zmm28, [r8+rax+5888]
add_product 16, 17, 28, 9
add_product 25, 26, 0, 7
add_product 22, 23, 28, 18
add_product 14, 15, 28, 12
add_product 16, 17, 27, 12
add_product 25, 26, 27, 18
add_product 22, 23, 27, 20
vmovdqa64 [r8+rax+7424], zmm14
vmovdqa64 [r8+rax+512], zmm15
vmovdqa64 zmm7, [r8+rax+5376]
vpsllq zmm14, zmm7, 2
vpsllq zmm15, [r8+rax+5504], 2
vmovdqa64 [r8+rax+7552], zmm16
vmovdqa64 [r8+rax+640], zmm17
product 16, 17, 0, 18
add_product 25, 26, 28, 19
vmovdqa64 [r8+rax+7680], zmm22
vmovdqa64 [r8+rax+768], zmm23
vpsubq zmm14, zmm13, zmm14
vpsubq zmm15, zmm13, zmm15
vpsllq zmm7, zmm7, 1
product 22, 23, 2, 18
add_product 16, 17, 2, 20
vmovdqa64 [r8+rax+7808], zmm25
vmovdqa64 [r8+rax+896], zmm26
vmovdqa64 zmm25, [r8+rax+5120]
vpsllq zmm26, zmm25, 1
vmovdqa64 zmm29, [r8+rax+5248]
vpsllq zmm30, zmm29, 2
vmovdqa64 [r8+8448], zmm8
product 31, 8, 21, 18
add_product 22, 23, 0, 19
add_product 16, 17, 24, 10
vpsubq zmm10, zmm13, zmm30
vpsllq zmm11, zmm11, 1
vpsllq zmm29, zmm29, 1
product 30, 13, 24, 18
add_product 31, 8, 24, 20
add_product 22, 23, 21, 9
add_product 16, 17, 21, 12
add_product 30, 13, 21, 19
add_product 31, 8, 0, 9
add_product 22, 23, 24, 12
add_product 16, 17, 27, 14
add_product 30, 13, 2, 9
add_product 31, 8, 2, 12
add_product 22, 23, 28, 7
add_product 16, 17, 28, 15
add_product 30, 13, 0, 11
add_product 31, 8, 28, 26
add_product 22, 23, 27, 15
vmovdqa64 [r8+rax+7936], zmm16
vmovdqa64 [r8+rax+1024], zmm17
product 9, 11, 28, 1
add_product 30, 13, 27, 26
add_product 31, 8, 27, 10
vmovdqa64 [r8+rax+8064], zmm22
vmovdqa64 [r8+rax+1152], zmm23
product 12, 16, 27, 1
add_product 9, 11, 27, 4
add_product 30, 13, 28, 29
vmovdqa64 [r8+rax+8192], zmm31
vmovdqa64 [r8+rax+1280], zmm8
product 1, 4, 28, 5
add_product 12, 16, 28, 3
add_product 9, 11, 0, 26
vmovdqa64 [r8+rax+8320], zmm30
vmovdqa64 [r8+rax+1408], zmm13
vpsllq zmm3, zmm25, 2
product 5, 8, 27, 6
vmovdqa64 zmm6, [r8+8448]
add_product 1, 4, 27, 6
add_product 12, 16, 2, 26
add_product 9, 11, 2, 10
vmovdqa64 zmm13, [rcx+rax+5248]
vpsubq zmm3, zmm13, zmm3
add_product 5, 8, 28, 6
add_product 1, 4, 21, 26
add_product 12, 16, 0, 29
add_product 9, 11, 24, 14
add_product 5, 8, 24, 3
add_product 1, 4, 24, 10
add_product 12, 16, 21, 7
add_product 9, 11, 21, 15
add_product 5, 8, 21, 10
add_product 1, 4, 0, 7
add_product 12, 16, 24, 15
vmovdqa64 [r8+rax+7168], zmm9
vmovdqa64 [r8+rax+256], zmm11
add_product 5, 8, 2, 14
add_product 1, 4, 2, 15
vmovdqa64 [r8+rax+7296], zmm12
vmovdqa64 [r8+rax+384], zmm16
add_product 5, 8, 0, 15
vmovdqa64 [r8+rax+7040], zmm1
vmovdqa64 [r8+rax+128], zmm4
vmovdqa64 [r8+rax+6912], zmm5
vmovdqa64 [r8+rax+0], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6912]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the line through `t` and `q`; `t = t + q`.
        ///
        /// 130 products in 4 steps, and 38 reductions in 4.
        #[inline(never)]
        pub(super) fn miller_add(
            _: Form,
            f: &mut [Element; 12],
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
                            112, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            q.as_ptr(), "r12" = at.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+3072]
vpsubq zmm1, zmm0, [r11+rax+256]
vmovdqa64 zmm2, [r11+rax+384]
vpsllq zmm3, zmm2, 1
vpsubq zmm2, zmm0, zmm2
vpsubq zmm4, zmm0, [r11+rax+0]
vmovdqa64 zmm5, [r11+rax+128]
vpsllq zmm6, zmm5, 1
vpsubq zmm0, zmm0, zmm5
vmovdqa64 zmm5, [r10+rax+512]
product 7, 8, 5, 1
vmovdqa64 zmm9, [r10+rax+640]
product 10, 11, 9, 1
product 1, 12, 5, 4
product 13, 14, 9, 4
add_product 7, 8, 9, 3
add_product 10, 11, 5, 2
add_product 1, 12, 9, 6
add_product 13, 14, 5, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+4352]
add_product 7, 8, 0, 2
vmovdqa64 zmm0, [r10+rax+384]
add_product 10, 11, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 12, 0, 2
vmovdqa64 zmm0, [r10+rax+128]
add_product 13, 14, 0, 2
vmovdqa64 [r8+rax+2304], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+2432], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+2688], zmm13
vmovdqa64 [r8+rax+384], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2304]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+2304]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2688]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2560]
product 3, 4, 2, 2
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r8+rax+2432]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+2304]
product 9, 10, 8, 8
vmovdqa64 zmm11, [rcx+rax+4224]
vpsubq zmm1, zmm11, zmm1
vpsllq zmm12, zmm6, 1
product 13, 14, 2, 5
vpsubq zmm7, zmm11, zmm7
vmovdqa64 zmm11, [rcx+rax+3072]
vpsubq zmm15, zmm11, zmm2
add_product 3, 4, 0, 1
product 1, 16, 8, 12
add_product 9, 10, 6, 7
vmovdqa64 [r8+rax+2944], zmm13
vmovdqa64 [r8+rax+128], zmm14
vmovdqa64 zmm12, [r11+rax+0]
product 13, 14, 12, 8
vmovdqa64 [r8+rax+2816], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+3200], zmm1
vmovdqa64 [r8+rax+384], zmm16
vpsubq zmm1, zmm11, zmm0
vmovdqa64 zmm3, [r11+rax+128]
product 4, 16, 3, 8
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+256], zmm10
vpsubq zmm8, zmm11, zmm8
add_product 13, 14, 3, 7
vpsubq zmm3, zmm11, zmm6
vmovdqa64 zmm7, [r12+rax+128]
product 9, 10, 7, 2
add_product 4, 16, 12, 6
vmovdqa64 zmm2, [r12+rax+0]
product 6, 11, 2, 8
vmovdqa64 zmm8, [r11+rax+256]
add_product 13, 14, 8, 15
product 12, 17, 2, 3
vmovdqa64 zmm2, [r11+rax+384]
add_product 4, 16, 2, 15
vmovdqa64 [r8+rax+3840], zmm6
vmovdqa64 [r8+rax+1024], zmm11
vmovdqa64 [r8+rax+3584], zmm9
vmovdqa64 [r8+rax+768], zmm10
add_product 13, 14, 2, 5
vmovdqa64 [r8+rax+3968], zmm12
vmovdqa64 [r8+rax+1152], zmm17
product 2, 3, 7, 0
add_product 4, 16, 8, 1
vmovdqa64 [r8+rax+3328], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 [r8+rax+3712], zmm2
vmovdqa64 [r8+rax+896], zmm3
vmovdqa64 [r8+rax+3456], zmm4
vmovdqa64 [r8+rax+640], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+2816]; call {extend}
// 18 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2944]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2560]
vmovdqa64 zmm3, [r8+rax+2816]
product 4, 5, 2, 3
product 6, 7, 2, 0
vmovdqa64 zmm2, [rcx+rax+4224]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 zmm8, [r10+rax+0]
product 9, 10, 8, 3
product 11, 12, 8, 0
vmovdqa64 zmm0, [r8+rax+2688]
add_product 4, 5, 0, 1
add_product 6, 7, 0, 3
vmovdqa64 zmm0, [r10+rax+128]
add_product 9, 10, 0, 1
add_product 11, 12, 0, 3
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r8+rax+3200]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm3, [r8+rax+3328]
vpsllq zmm8, zmm3, 1
vmovdqa64 [r8+rax+4736], zmm6
vmovdqa64 [r8+rax+640], zmm7
vmovdqa64 zmm13, [r8+rax+3456]
vpsllq zmm14, zmm13, 2
vmovdqa64 zmm15, [r8+rax+3712]
vpsllq zmm16, zmm15, 2
vmovdqa64 [r8+rax+4352], zmm9
vmovdqa64 [r8+rax+256], zmm10
vpsubq zmm1, zmm2, zmm1
vpxord zmm2, zmm2, zmm2
vpsubq zmm9, zmm2, zmm9
vmovdqa64 [r8+rax+4480], zmm11
vmovdqa64 [r8+rax+384], zmm12
vpsubq zmm2, zmm2, zmm10
vpxord zmm10, zmm10, zmm10
vpsubq zmm11, zmm10, zmm11
vpsubq zmm10, zmm10, zmm12
vmovdqa64 zmm12, [rcx+rax+5248]
vpsubq zmm14, zmm12, zmm14
vpsubq zmm16, zmm12, zmm16
vpsllq zmm9, zmm9, 1
vmovdqa64 zmm17, [r8+rax+3584]
vpsllq zmm18, zmm17, 2
vmovdqa64 zmm19, [r8+rax+3968]
vpsllq zmm20, zmm19, 2
vpsllq zmm2, zmm2, 1
vpsllq zmm11, zmm11, 1
vpsllq zmm10, zmm10, 1
vmovdqa64 zmm21, [r8+rax+3840]
vpsllq zmm22, zmm21, 2
vmovdqa64 zmm23, [r9+rax+0]
product 24, 25, 23, 8
vmovdqa64 zmm26, [r10+rax+512]
vmovdqa64 zmm27, [r8+rax+3072]
add_product 9, 2, 26, 27
add_product 11, 10, 26, 0
vpsubq zmm0, zmm12, zmm18
vpsubq zmm18, zmm12, zmm20
vpsubq zmm20, zmm12, zmm22
vpsllq zmm13, zmm13, 1
vmovdqa64 zmm22, [r9+rax+128]
add_product 24, 25, 22, 14
vmovdqa64 zmm26, [r10+rax+640]
add_product 9, 2, 26, 1
add_product 11, 10, 26, 27
vpsllq zmm1, zmm17, 1
vpsllq zmm17, zmm21, 1
product 21, 26, 23, 13
vmovdqa64 zmm27, [r9+rax+256]
add_product 24, 25, 27, 16
vpaddq zmm4, zmm9, zmm4
vpaddq zmm2, zmm2, zmm5
vpaddq zmm5, zmm11, zmm6
vpaddq zmm6, zmm10, zmm7
product 7, 9, 23, 1
vmovdqa64 [r8+rax+4096], zmm4
vmovdqa64 [r8+rax+0], zmm2
vmovdqa64 [r8+rax+4224], zmm5
vmovdqa64 [r8+rax+128], zmm6
vmovdqa64 zmm2, [r9+rax+384]
add_product 24, 25, 2, 0
add_product 21, 26, 22, 8
add_product 7, 9, 22, 16
vpsllq zmm4, zmm15, 1
vpsllq zmm5, zmm19, 1
vmovdqa64 zmm6, [r9+rax+512]
product 10, 11, 6, 8
vmovdqa64 zmm15, [r9+rax+768]
add_product 24, 25, 15, 18
add_product 21, 26, 27, 1
add_product 7, 9, 27, 8
product 19, 28, 23, 4
vmovdqa64 zmm29, [r9+rax+896]
add_product 24, 25, 29, 20
add_product 21, 26, 2, 16
add_product 7, 9, 2, 14
add_product 19, 28, 22, 1
vmovdqa64 [r8+rax+5376], zmm24
vmovdqa64 [r8+rax+1280], zmm25
vmovdqa64 zmm24, [r9+rax+640]
add_product 10, 11, 24, 14
add_product 21, 26, 15, 17
add_product 7, 9, 6, 17
add_product 19, 28, 27, 13
add_product 10, 11, 15, 16
add_product 21, 26, 29, 18
add_product 7, 9, 24, 18
add_product 19, 28, 2, 8
add_product 10, 11, 29, 0
vmovdqa64 [r8+rax+5504], zmm21
vmovdqa64 [r8+rax+1408], zmm26
product 21, 25, 6, 13
vmovdqa64 [r8+rax+5632], zmm7
vmovdqa64 [r8+rax+1536], zmm9
add_product 19, 28, 6, 5
vmovdqa64 zmm7, [r9+rax+1280]
add_product 10, 11, 7, 18
product 9, 26, 6, 1
add_product 21, 25, 24, 8
add_product 19, 28, 24, 17
vmovdqa64 zmm30, [r9+rax+1408]
add_product 10, 11, 30, 20
add_product 9, 26, 24, 16
add_product 21, 25, 15, 1
vmovdqa64 [r8+rax+5760], zmm19
vmovdqa64 [r8+rax+1664], zmm28
product 19, 28, 6, 4
vmovdqa64 [r8+rax+5888], zmm10
vmovdqa64 [r8+rax+1792], zmm11
add_product 9, 26, 15, 8
add_product 21, 25, 29, 16
product 4, 6, 23, 17
add_product 19, 28, 24, 1
add_product 9, 26, 29, 14
add_product 21, 25, 7, 17
add_product 4, 6, 22, 18
add_product 19, 28, 15, 13
vmovdqa64 zmm10, [r9+rax+1024]
add_product 9, 26, 10, 17
add_product 21, 25, 30, 18
add_product 4, 6, 10, 8
add_product 19, 28, 29, 8
vmovdqa64 zmm11, [r9+rax+1152]
add_product 9, 26, 11, 18
vmovdqa64 [r8+rax+6016], zmm21
vmovdqa64 [r8+rax+1920], zmm25
product 15, 21, 23, 5
add_product 4, 6, 11, 14
add_product 19, 28, 10, 5
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+2048], zmm26
product 5, 9, 27, 17
add_product 15, 21, 22, 17
add_product 4, 6, 7, 16
add_product 19, 28, 11, 17
add_product 5, 9, 2, 18
add_product 15, 21, 10, 13
add_product 4, 6, 30, 0
vmovdqa64 [r8+rax+6272], zmm19
vmovdqa64 [r8+rax+2176], zmm28
vpsllq zmm3, zmm3, 2
product 13, 17, 27, 18
add_product 5, 9, 10, 1
add_product 15, 21, 11, 8
vmovdqa64 [r8+rax+5120], zmm4
vmovdqa64 [r8+rax+1024], zmm6
vpsubq zmm3, zmm12, zmm3
add_product 13, 17, 2, 20
add_product 5, 9, 11, 16
add_product 15, 21, 7, 1
add_product 13, 17, 10, 16
add_product 5, 9, 7, 8
add_product 15, 21, 30, 16
add_product 13, 17, 11, 0
add_product 5, 9, 30, 14
vmovdqa64 [r8+rax+5248], zmm15
vmovdqa64 [r8+rax+1152], zmm21
add_product 13, 17, 7, 14
vmovdqa64 [r8+rax+4992], zmm5
vmovdqa64 [r8+rax+896], zmm9
add_product 13, 17, 30, 3
vmovdqa64 [r8+rax+4864], zmm13
vmovdqa64 [r8+rax+768], zmm17
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 2304; call {divide}
lea rdi, [r8+4096]; mov edx, 768; call {extend}
lea rsi, [r8+4864]; lea rdi, [r9+0]; mov edx, 1536; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+4224]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2560]
vmovdqa64 zmm3, [r8+rax+4096]
product 4, 5, 2, 3
product 6, 7, 2, 0
vmovdqa64 zmm2, [rcx+rax+4224]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 zmm8, [r8+rax+4352]
vpsubq zmm8, zmm8, zmm3
vmovdqa64 zmm9, [r8+rax+4480]
vpsubq zmm0, zmm9, zmm0
vmovdqa64 zmm9, [rcx+rax+3072]
vmovdqa64 zmm10, [r8+rax+4608]
vpsubq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+4736]
vpsllq zmm13, zmm12, 1
vpsubq zmm14, zmm9, zmm12
vpsllq zmm15, zmm12, 1
vmovdqa64 zmm16, [r10+rax+512]
product 17, 18, 16, 10
vmovdqa64 zmm19, [r8+rax+2688]
add_product 4, 5, 19, 1
add_product 6, 7, 19, 3
vpaddq zmm1, zmm8, zmm9
vpaddq zmm0, zmm0, zmm9
vpsubq zmm2, zmm2, zmm15
product 3, 8, 16, 12
vmovdqa64 [r8+rax+6400], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [r8+rax+2304]
product 9, 12, 5, 1
vmovdqa64 [r8+rax+6528], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 6, 7, 5, 0
vmovdqa64 zmm0, [rcx+rax+6016]
vpsubq zmm0, zmm0, zmm4
vmovdqa64 zmm4, [r10+rax+640]
add_product 17, 18, 4, 2
add_product 3, 8, 4, 10
vmovdqa64 zmm2, [r8+rax+2432]
add_product 9, 12, 2, 0
add_product 6, 7, 2, 1
vmovdqa64 [r8+rax+6912], zmm17
vmovdqa64 [r8+rax+512], zmm18
vmovdqa64 [r8+rax+7040], zmm3
vmovdqa64 [r8+rax+640], zmm8
vmovdqa64 zmm0, [r10+rax+256]
add_product 9, 12, 0, 11
add_product 6, 7, 0, 14
vmovdqa64 zmm0, [r10+rax+384]
add_product 9, 12, 0, 13
add_product 6, 7, 0, 11
vmovdqa64 [r8+rax+6656], zmm9
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+6784], zmm6
vmovdqa64 [r8+rax+384], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+6400]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f·`the tangent at `t`; `t = 2t`.
        ///
        /// 107 products in 3 steps, and 32 reductions in 3.
        #[inline(never)]
        pub(super) fn mul_tangent(
            _: Form,
            f: &mut [Element; 12],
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
                            88, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+384]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, zmm6, 1
product 9, 10, 4, 4
vpsllq zmm11, zmm3, 1
product 12, 13, 4, 1
product 14, 15, 6, 1
vmovdqa64 zmm1, [rcx+rax+3328]
vpsubq zmm11, zmm1, zmm11
vpsllq zmm16, zmm7, 1
vmovdqa64 zmm17, [r10+rax+512]
product 18, 19, 17, 5
vmovdqa64 zmm20, [r10+rax+640]
product 21, 22, 20, 5
add_product 12, 13, 6, 11
add_product 14, 15, 4, 3
vpsubq zmm1, zmm1, zmm16
vmovdqa64 zmm3, [rcx+rax+1664]
vpsubq zmm3, zmm3, zmm8
vpsllq zmm5, zmm6, 1
vmovdqa64 zmm8, [rcx+rax+3072]
vpsubq zmm8, zmm8, zmm20
add_product 21, 22, 17, 7
vmovdqa64 [r8+rax+1536], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 18, 19, 20, 1
vmovdqa64 [r8+rax+1664], zmm14
vmovdqa64 [r8+rax+128], zmm15
add_product 9, 10, 6, 3
vmovdqa64 [r8+rax+1920], zmm21
vmovdqa64 [r8+rax+384], zmm22
product 1, 3, 4, 5
vmovdqa64 [r8+rax+1792], zmm18
vmovdqa64 [r8+rax+256], zmm19
product 4, 5, 17, 8
vmovdqa64 [r8+rax+2048], zmm9
vmovdqa64 [r8+rax+512], zmm10
vpsllq zmm6, zmm17, 4
vpsllq zmm7, zmm20, 5
vpsllq zmm8, zmm20, 1
vpsllq zmm9, zmm0, 1
vmovdqa64 [r8+rax+2176], zmm1
vmovdqa64 [r8+rax+640], zmm3
vpsllq zmm1, zmm2, 2
vpsllq zmm3, zmm2, 1
vpsubq zmm6, zmm6, zmm17
vpsllq zmm10, zmm2, 2
vpsllq zmm11, zmm4, 6
vpsllq zmm12, zmm5, 6
vpsllq zmm4, zmm4, 2
vpsllq zmm5, zmm5, 2
vpsubq zmm7, zmm7, zmm8
vpaddq zmm8, zmm9, zmm0
product 9, 13, 17, 6
vpsubq zmm4, zmm11, zmm4
vpsubq zmm5, zmm12, zmm5
vmovdqa64 zmm6, [rcx+rax+3456]
vpsubq zmm6, zmm6, zmm7
vpaddq zmm1, zmm1, zmm3
product 3, 7, 0, 8
vmovdqa64 [r8+rax+2304], zmm4
vmovdqa64 [r8+rax+768], zmm5
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [rcx+rax+4096]
vpsubq zmm1, zmm5, zmm1
add_product 9, 13, 20, 6
vpaddq zmm4, zmm10, zmm4
add_product 3, 7, 2, 1
product 1, 2, 0, 4
vmovdqa64 [r8+rax+2432], zmm9
vmovdqa64 [r8+rax+896], zmm13
vmovdqa64 [r8+rax+2560], zmm3
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+2688], zmm1
vmovdqa64 [r8+rax+1152], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1536]; call {extend}
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2432]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 4
vpsllq zmm7, zmm2, 3
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+2048]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+2176]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+3200]
vpsubq zmm4, zmm5, zmm4
vpsllq zmm5, zmm12, 1
vmovdqa64 zmm10, [r8+rax+1792]
product 13, 14, 10, 11
vmovdqa64 zmm15, [rcx+rax+1664]
vpaddq zmm8, zmm8, zmm15
vpaddq zmm9, zmm9, zmm15
vpsllq zmm15, zmm3, 1
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+1536]
product 20, 21, 19, 8
vpsllq zmm22, zmm9, 1
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rax+3712]
vpsubq zmm15, zmm9, zmm15
vmovdqa64 zmm19, [rcx+rax+3840]
vpsubq zmm7, zmm19, zmm7
product 19, 25, 1, 18
vmovdqa64 zmm1, [rcx+rax+3584]
vpsubq zmm1, zmm1, zmm22
vpsubq zmm5, zmm9, zmm5
add_product 16, 17, 3, 15
vmovdqa64 zmm3, [r8+rax+1664]
add_product 23, 24, 3, 8
add_product 20, 21, 3, 1
add_product 19, 25, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+3456], zmm23
vmovdqa64 [r8+rax+640], zmm24
vmovdqa64 zmm0, [r8+rax+1920]
add_product 13, 14, 0, 5
vmovdqa64 [r8+rax+3328], zmm20
vmovdqa64 [r8+rax+512], zmm21
vmovdqa64 [r8+rax+3712], zmm19
vmovdqa64 [r8+rax+896], zmm25
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+3840], zmm13
vmovdqa64 [r8+rax+1024], zmm14
vmovdqa64 zmm2, [r11+rax+0]
vmovdqa64 zmm4, [r8+rax+2560]
product 5, 6, 2, 4
vmovdqa64 zmm4, [r8+rax+2688]
product 7, 8, 4, 2
add_product 1, 3, 10, 12
vmovdqa64 [r8+rax+3584], zmm16
vmovdqa64 [r8+rax+768], zmm17
vmovdqa64 zmm2, [rcx+rax+3072]
vpsubq zmm4, zmm2, zmm10
vpsubq zmm0, zmm2, zmm0
vmovdqa64 [r8+rax+3072], zmm5
vmovdqa64 [r8+rax+256], zmm6
vmovdqa64 [r8+rax+3200], zmm7
vmovdqa64 [r8+rax+384], zmm8
vmovdqa64 zmm2, [r11+rax+128]
product 5, 6, 2, 4
vmovdqa64 [r8+rax+3968], zmm1
vmovdqa64 [r8+rax+1152], zmm3
product 1, 3, 2, 0
vmovdqa64 [r8+rax+2816], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+2944], zmm1
vmovdqa64 [r8+rax+128], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r8+2816]; mov edx, 512; call {extend}
lea rsi, [r8+3328]; lea rdi, [r10+0]; mov edx, 768; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2304]
vpsubq zmm0, zmm0, [r8+rax+2048]
vmovdqa64 zmm1, [r8+rax+2432]
vpsubq zmm1, zmm1, [r8+rax+2176]
vmovdqa64 zmm2, [r8+rax+2944]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r8+rax+2816]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r8+rax+3200]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r8+rax+3072]
vpsllq zmm9, zmm8, 2
vpsllq zmm4, zmm4, 1
vpsllq zmm8, zmm8, 1
vmovdqa64 zmm10, [rcx+rax+3072]
vpaddq zmm0, zmm0, zmm10
vpaddq zmm1, zmm1, zmm10
vmovdqa64 zmm10, [rcx+rax+5248]
vpsubq zmm3, zmm10, zmm3
vpsubq zmm5, zmm10, zmm5
vpsubq zmm7, zmm10, zmm7
vpsubq zmm9, zmm10, zmm9
vmovdqa64 zmm10, [r9+rax+0]
product 11, 12, 10, 4
vpsllq zmm13, zmm0, 1
vpsllq zmm14, zmm1, 2
vpsllq zmm1, zmm1, 1
vpsllq zmm2, zmm2, 1
vpsllq zmm6, zmm6, 1
product 15, 16, 10, 13
vmovdqa64 zmm17, [rcx+rax+3200]
vpsubq zmm14, zmm17, zmm14
product 18, 19, 10, 1
vmovdqa64 zmm20, [r9+rax+128]
add_product 11, 12, 20, 3
product 21, 22, 10, 2
add_product 15, 16, 20, 14
add_product 18, 19, 20, 13
vmovdqa64 zmm23, [r9+rax+256]
add_product 11, 12, 23, 13
add_product 21, 22, 20, 4
add_product 15, 16, 23, 3
add_product 18, 19, 23, 4
vmovdqa64 zmm24, [r9+rax+384]
add_product 11, 12, 24, 14
add_product 21, 22, 23, 1
add_product 15, 16, 24, 5
add_product 18, 19, 24, 3
vmovdqa64 zmm25, [r9+rax+512]
add_product 11, 12, 25, 8
add_product 21, 22, 24, 13
vmovdqa64 zmm26, [r9+rax+768]
add_product 15, 16, 26, 7
add_product 18, 19, 26, 8
vmovdqa64 zmm27, [r9+rax+640]
add_product 11, 12, 27, 7
add_product 21, 22, 25, 6
vmovdqa64 zmm28, [r9+rax+896]
add_product 15, 16, 28, 9
add_product 18, 19, 28, 7
vmovdqa64 [r8+rax+4864], zmm11
vmovdqa64 [r8+rax+768], zmm12
product 11, 12, 25, 13
add_product 21, 22, 27, 8
vmovdqa64 [r8+rax+4608], zmm15
vmovdqa64 [r8+rax+512], zmm16
vmovdqa64 [r8+rax+4736], zmm18
vmovdqa64 [r8+rax+640], zmm19
product 15, 16, 25, 1
add_product 11, 12, 27, 14
vmovdqa64 [r8+rax+4992], zmm21
vmovdqa64 [r8+rax+896], zmm22
product 18, 19, 25, 4
product 21, 22, 25, 2
add_product 15, 16, 27, 13
add_product 11, 12, 26, 3
add_product 18, 19, 27, 3
add_product 21, 22, 27, 4
add_product 15, 16, 26, 4
add_product 11, 12, 28, 5
add_product 18, 19, 26, 13
add_product 21, 22, 26, 1
add_product 15, 16, 28, 3
vmovdqa64 zmm2, [r9+rax+1280]
add_product 11, 12, 2, 7
add_product 18, 19, 28, 14
add_product 21, 22, 28, 13
add_product 15, 16, 2, 8
vmovdqa64 zmm25, [r9+rax+1408]
add_product 11, 12, 25, 9
vmovdqa64 zmm26, [r9+rax+1024]
add_product 18, 19, 26, 8
add_product 21, 22, 26, 6
add_product 15, 16, 25, 7
vmovdqa64 [r8+rax+5120], zmm11
vmovdqa64 [r8+rax+1024], zmm12
product 11, 12, 10, 8
vmovdqa64 zmm27, [r9+rax+1152]
add_product 18, 19, 27, 7
add_product 21, 22, 27, 8
vmovdqa64 [r8+rax+5248], zmm15
vmovdqa64 [r8+rax+1152], zmm16
product 15, 16, 10, 6
add_product 11, 12, 20, 7
vmovdqa64 [r8+rax+5376], zmm18
vmovdqa64 [r8+rax+1280], zmm19
vmovdqa64 [r8+rax+5504], zmm21
vmovdqa64 [r8+rax+1408], zmm22
product 6, 10, 23, 8
add_product 15, 16, 20, 8
add_product 11, 12, 26, 13
vpsllq zmm0, zmm0, 2
product 8, 18, 23, 7
add_product 6, 10, 24, 7
add_product 15, 16, 26, 1
add_product 11, 12, 27, 14
vpsubq zmm0, zmm17, zmm0
add_product 8, 18, 24, 9
add_product 6, 10, 26, 4
add_product 15, 16, 27, 13
add_product 11, 12, 2, 3
add_product 8, 18, 26, 3
add_product 6, 10, 27, 3
add_product 15, 16, 2, 4
add_product 11, 12, 25, 5
add_product 8, 18, 27, 5
add_product 6, 10, 2, 13
add_product 15, 16, 25, 3
vmovdqa64 [r8+rax+4352], zmm11
vmovdqa64 [r8+rax+256], zmm12
add_product 8, 18, 2, 14
add_product 6, 10, 25, 14
vmovdqa64 [r8+rax+4480], zmm15
vmovdqa64 [r8+rax+384], zmm16
add_product 8, 18, 25, 0
vmovdqa64 [r8+rax+4224], zmm6
vmovdqa64 [r8+rax+128], zmm10
vmovdqa64 [r8+rax+4096], zmm8
vmovdqa64 [r8+rax+0], zmm18
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 31 products in 3 steps, and 16 reductions in 2.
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
                            52, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+256]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+384]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, zmm6, 1
product 9, 10, 4, 4
vpsllq zmm11, zmm3, 1
product 12, 13, 4, 1
product 14, 15, 6, 1
vmovdqa64 zmm1, [rcx+rax+3328]
vpsubq zmm11, zmm1, zmm11
vpsllq zmm16, zmm7, 1
vmovdqa64 zmm17, [r10+rax+512]
product 18, 19, 17, 5
vmovdqa64 zmm20, [r10+rax+640]
product 21, 22, 20, 5
add_product 12, 13, 6, 11
add_product 14, 15, 4, 3
vpsubq zmm1, zmm1, zmm16
vmovdqa64 zmm3, [rcx+rax+1664]
vpsubq zmm3, zmm3, zmm8
vpsllq zmm5, zmm6, 1
vmovdqa64 zmm8, [rcx+rax+3072]
vpsubq zmm8, zmm8, zmm20
add_product 21, 22, 17, 7
vmovdqa64 [r8+rax+1280], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 18, 19, 20, 1
vmovdqa64 [r8+rax+1408], zmm14
vmovdqa64 [r8+rax+128], zmm15
add_product 9, 10, 6, 3
vmovdqa64 [r8+rax+1664], zmm21
vmovdqa64 [r8+rax+384], zmm22
product 1, 3, 4, 5
vmovdqa64 [r8+rax+1536], zmm18
vmovdqa64 [r8+rax+256], zmm19
product 4, 5, 17, 8
vmovdqa64 [r8+rax+1792], zmm9
vmovdqa64 [r8+rax+512], zmm10
vpsllq zmm6, zmm17, 4
vpsllq zmm7, zmm20, 5
vpsllq zmm8, zmm20, 1
vpsllq zmm9, zmm0, 1
vmovdqa64 [r8+rax+1920], zmm1
vmovdqa64 [r8+rax+640], zmm3
vpsllq zmm1, zmm2, 2
vpsllq zmm3, zmm2, 1
vpsubq zmm6, zmm6, zmm17
vpsllq zmm10, zmm2, 2
vpsllq zmm11, zmm4, 6
vpsllq zmm12, zmm5, 6
vpsllq zmm4, zmm4, 2
vpsllq zmm5, zmm5, 2
vpsubq zmm7, zmm7, zmm8
vpaddq zmm8, zmm9, zmm0
product 9, 13, 17, 6
vpsubq zmm4, zmm11, zmm4
vpsubq zmm5, zmm12, zmm5
vmovdqa64 zmm6, [rcx+rax+3456]
vpsubq zmm6, zmm6, zmm7
vpaddq zmm1, zmm1, zmm3
product 3, 7, 0, 8
vmovdqa64 [r8+rax+2048], zmm4
vmovdqa64 [r8+rax+768], zmm5
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [rcx+rax+4096]
vpsubq zmm1, zmm5, zmm1
add_product 9, 13, 20, 6
vpaddq zmm4, zmm10, zmm4
add_product 3, 7, 2, 1
product 1, 2, 0, 4
vmovdqa64 [r8+rax+2176], zmm9
vmovdqa64 [r8+rax+896], zmm13
vmovdqa64 [r8+rax+2304], zmm3
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 [r8+rax+2432], zmm1
vmovdqa64 [r8+rax+1152], zmm2
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 1280; call {divide}
lea rdi, [r8+1280]; mov edx, 1024; call {extend}
lea rsi, [r8+2304]; lea rdi, [r9+256]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2048]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+2176]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 4
vpsllq zmm7, zmm2, 3
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+1792]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+1920]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rax+3200]
vpsubq zmm4, zmm5, zmm4
vpsllq zmm5, zmm12, 1
vmovdqa64 zmm10, [r8+rax+1536]
product 13, 14, 10, 11
vmovdqa64 zmm15, [rcx+rax+1664]
vpaddq zmm8, zmm8, zmm15
vpaddq zmm9, zmm9, zmm15
vpsllq zmm15, zmm3, 1
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+1280]
product 20, 21, 19, 8
vpsllq zmm22, zmm9, 1
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rax+3712]
vpsubq zmm15, zmm9, zmm15
vmovdqa64 zmm19, [rcx+rax+3840]
vpsubq zmm7, zmm19, zmm7
product 19, 25, 1, 18
vmovdqa64 zmm1, [rcx+rax+3584]
vpsubq zmm1, zmm1, zmm22
vpsubq zmm5, zmm9, zmm5
add_product 16, 17, 3, 15
vmovdqa64 zmm3, [r8+rax+1408]
add_product 23, 24, 3, 8
add_product 20, 21, 3, 1
add_product 19, 25, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+2688], zmm23
vmovdqa64 [r8+rax+128], zmm24
vmovdqa64 zmm0, [r8+rax+1664]
add_product 13, 14, 0, 5
vmovdqa64 [r8+rax+2560], zmm20
vmovdqa64 [r8+rax+0], zmm21
vmovdqa64 [r8+rax+2944], zmm19
vmovdqa64 [r8+rax+384], zmm25
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+3072], zmm13
vmovdqa64 [r8+rax+512], zmm14
add_product 1, 3, 10, 12
vmovdqa64 [r8+rax+2816], zmm16
vmovdqa64 [r8+rax+256], zmm17
vmovdqa64 [r8+rax+3200], zmm1
vmovdqa64 [r8+rax+640], zmm3
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2560]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+2048]
vpsubq zmm0, zmm0, [r8+rax+1792]
vmovdqa64 zmm1, [r8+rax+2176]
vpsubq zmm1, zmm1, [r8+rax+1920]
vmovdqa64 zmm2, [rcx+rax+3072]
vpsubq zmm3, zmm2, [r8+rax+1536]
vpsubq zmm4, zmm2, [r8+rax+1664]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vpsrlq zmm2, zmm0, 46
vmovdqa64 zmm5, [rcx+rax+5632]
vpandq zmm0, zmm0, zmm5
vpsrlq zmm6, zmm1, 46
vpandq zmm1, zmm1, zmm5
vmovdqa64 zmm5, [rcx+rax+5760]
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
vmovdqa64 zmm0, [rcx+rax+3072]
vpsubq zmm1, zmm0, [r11+rax+256]
vmovdqa64 zmm2, [r11+rax+384]
vpsllq zmm3, zmm2, 1
vpsubq zmm2, zmm0, zmm2
vpsubq zmm4, zmm0, [r11+rax+0]
vmovdqa64 zmm5, [r11+rax+128]
vpsllq zmm6, zmm5, 1
vpsubq zmm0, zmm0, zmm5
vmovdqa64 zmm5, [r10+rax+512]
product 7, 8, 5, 1
vmovdqa64 zmm9, [r10+rax+640]
product 10, 11, 9, 1
product 1, 12, 5, 4
product 13, 14, 9, 4
add_product 7, 8, 9, 3
add_product 10, 11, 5, 2
add_product 1, 12, 9, 6
add_product 13, 14, 5, 0
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm2, [rcx+rax+4352]
add_product 7, 8, 0, 2
vmovdqa64 zmm0, [r10+rax+384]
add_product 10, 11, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 12, 0, 2
vmovdqa64 zmm0, [r10+rax+128]
add_product 13, 14, 0, 2
vmovdqa64 [r8+rax+768], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+896], zmm10
vmovdqa64 [r8+rax+128], zmm11
vmovdqa64 [r8+rax+1024], zmm1
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+1152], zmm13
vmovdqa64 [r8+rax+384], zmm14
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+768]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+768]; mov edx, 256; call {extend}
lea rsi, [r8+1024]; lea rdi, [r9+512]; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+640]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
product 3, 4, 2, 2
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r8+rax+896]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+768]
product 9, 10, 8, 8
vmovdqa64 zmm11, [rcx+rax+4224]
vpsubq zmm1, zmm11, zmm1
vpsllq zmm12, zmm6, 1
product 13, 14, 2, 5
vpsubq zmm7, zmm11, zmm7
vmovdqa64 zmm11, [rcx+rax+3072]
vpsubq zmm2, zmm11, zmm2
add_product 3, 4, 0, 1
product 1, 15, 8, 12
add_product 9, 10, 6, 7
vmovdqa64 [r8+rax+1408], zmm13
vmovdqa64 [r8+rax+128], zmm14
vmovdqa64 zmm12, [r11+rax+0]
product 13, 14, 12, 8
vmovdqa64 [r8+rax+1280], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+1664], zmm1
vmovdqa64 [r8+rax+384], zmm15
vpsubq zmm0, zmm11, zmm0
vmovdqa64 zmm1, [r11+rax+128]
product 3, 4, 1, 8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 [r8+rax+256], zmm10
add_product 13, 14, 1, 7
add_product 3, 4, 12, 6
vmovdqa64 zmm1, [r11+rax+256]
add_product 13, 14, 1, 2
vmovdqa64 zmm6, [r11+rax+384]
add_product 3, 4, 6, 2
add_product 13, 14, 6, 5
add_product 3, 4, 1, 0
vmovdqa64 [r8+rax+1792], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 [r8+rax+1920], zmm3
vmovdqa64 [r8+rax+640], zmm4
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1280]; lea rdi, [r8+0]; mov edx, 768; call {divide}
lea rdi, [r8+1280]; mov edx, 512; call {extend}
lea rsi, [r8+1792]; lea rdi, [r9+0]; mov edx, 256; call {extend}
// 6 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r8+rax+1408]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vmovdqa64 zmm3, [r8+rax+1280]
product 4, 5, 2, 3
product 6, 7, 2, 0
vmovdqa64 zmm2, [rcx+rax+4224]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 zmm8, [r10+rax+0]
product 9, 10, 8, 3
product 11, 12, 8, 0
vmovdqa64 zmm0, [r9+rax+640]
add_product 4, 5, 0, 1
add_product 6, 7, 0, 3
vmovdqa64 zmm0, [r10+rax+128]
add_product 9, 10, 0, 1
add_product 11, 12, 0, 3
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 zmm0, [r8+rax+1664]
vpsllq zmm1, zmm0, 1
vmovdqa64 [r8+rax+2688], zmm6
vmovdqa64 [r8+rax+640], zmm7
vmovdqa64 [r8+rax+2304], zmm9
vmovdqa64 [r8+rax+256], zmm10
vpsubq zmm1, zmm2, zmm1
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm9
vmovdqa64 [r8+rax+2432], zmm11
vmovdqa64 [r8+rax+384], zmm12
vpsubq zmm2, zmm2, zmm10
vpxord zmm8, zmm8, zmm8
vpsubq zmm9, zmm8, zmm11
vpsubq zmm8, zmm8, zmm12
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
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vmovdqa64 zmm3, [r8+rax+2048]
product 4, 5, 2, 3
product 6, 7, 2, 0
vmovdqa64 zmm2, [rcx+rax+4224]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 zmm8, [r8+rax+2304]
vpsubq zmm8, zmm8, zmm3
vmovdqa64 zmm9, [r8+rax+2432]
vpsubq zmm0, zmm9, zmm0
vmovdqa64 zmm9, [rcx+rax+3072]
vmovdqa64 zmm10, [r8+rax+2560]
vpsubq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+2688]
vpsllq zmm13, zmm12, 1
vpsubq zmm14, zmm9, zmm12
vpsllq zmm15, zmm12, 1
vmovdqa64 zmm16, [r10+rax+512]
product 17, 18, 16, 10
vmovdqa64 zmm19, [r9+rax+640]
add_product 4, 5, 19, 1
add_product 6, 7, 19, 3
vpaddq zmm1, zmm8, zmm9
vpaddq zmm0, zmm0, zmm9
vpsubq zmm2, zmm2, zmm15
product 3, 8, 16, 12
vmovdqa64 [r8+rax+2816], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [r8+rax+768]
product 9, 12, 5, 1
vmovdqa64 [r8+rax+2944], zmm6
vmovdqa64 [r8+rax+128], zmm7
product 6, 7, 5, 0
vmovdqa64 zmm0, [rcx+rax+6016]
vpsubq zmm0, zmm0, zmm4
vmovdqa64 zmm4, [r10+rax+640]
add_product 17, 18, 4, 2
add_product 3, 8, 4, 10
vmovdqa64 zmm2, [r8+rax+896]
add_product 9, 12, 2, 0
add_product 6, 7, 2, 1
vmovdqa64 [r8+rax+3328], zmm17
vmovdqa64 [r8+rax+512], zmm18
vmovdqa64 [r8+rax+3456], zmm3
vmovdqa64 [r8+rax+640], zmm8
vmovdqa64 zmm0, [r10+rax+256]
add_product 9, 12, 0, 11
add_product 6, 7, 0, 14
vmovdqa64 zmm0, [r10+rax+384]
add_product 9, 12, 0, 13
add_product 6, 7, 0, 11
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+256], zmm12
vmovdqa64 [r8+rax+3200], zmm6
vmovdqa64 [r8+rax+384], zmm7
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2816]; lea rdi, [r8+0]; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:
vmovdqa64 zmm0, [rcx+rax+3072]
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
        /// 76 products in 2 steps, and 16 reductions in 2.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 12],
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
                            56, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                            .as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+256]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+384]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+512]
vmovdqa64 zmm1, [r11+rax+128]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+640]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+1792], zmm2
vmovdqa64 [r8+rax+256], zmm3
vmovdqa64 [r8+rax+1920], zmm4
vmovdqa64 [r8+rax+384], zmm5
vmovdqa64 [r8+rax+1536], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+1664], zmm8
vmovdqa64 [r8+rax+128], zmm9
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r8+1536]; call {extend}
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+128]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r8+rax+1664]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r8+rax+1536]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r8+rax+1920]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r8+rax+1792]
vpsllq zmm11, zmm10, 2
vpsllq zmm2, zmm2, 1
vpsllq zmm6, zmm6, 1
vmovdqa64 zmm12, [r9+rax+0]
product 13, 14, 12, 1
vmovdqa64 zmm15, [rcx+rax+3328]
vpsubq zmm3, zmm15, zmm3
vmovdqa64 zmm16, [rcx+rax+5248]
vpsubq zmm5, zmm16, zmm5
vpsubq zmm7, zmm16, zmm7
vpsubq zmm9, zmm16, zmm9
vpsubq zmm11, zmm16, zmm11
vpsllq zmm10, zmm10, 1
product 16, 17, 12, 2
product 18, 19, 12, 6
vmovdqa64 zmm20, [r9+rax+128]
add_product 13, 14, 20, 3
vpsllq zmm4, zmm4, 1
vpsllq zmm8, zmm8, 1
vmovdqa64 zmm21, [r9+rax+512]
product 22, 23, 21, 1
add_product 16, 17, 20, 1
add_product 18, 19, 20, 5
vmovdqa64 zmm24, [r9+rax+256]
add_product 13, 14, 24, 5
product 25, 26, 12, 4
add_product 16, 17, 24, 6
add_product 18, 19, 24, 1
vmovdqa64 zmm27, [r9+rax+384]
add_product 13, 14, 27, 7
add_product 25, 26, 20, 6
add_product 16, 17, 27, 5
add_product 18, 19, 27, 3
vmovdqa64 zmm28, [r9+rax+768]
add_product 13, 14, 28, 9
add_product 25, 26, 24, 2
add_product 16, 17, 28, 10
add_product 18, 19, 21, 10
vmovdqa64 zmm29, [r9+rax+896]
add_product 13, 14, 29, 11
add_product 25, 26, 27, 1
add_product 16, 17, 29, 9
vmovdqa64 zmm30, [r9+rax+640]
add_product 18, 19, 30, 9
vmovdqa64 [r8+rax+2560], zmm13
vmovdqa64 [r8+rax+512], zmm14
add_product 22, 23, 30, 3
add_product 25, 26, 21, 8
vmovdqa64 [r8+rax+2688], zmm16
vmovdqa64 [r8+rax+640], zmm17
vmovdqa64 [r8+rax+2816], zmm18
vmovdqa64 [r8+rax+768], zmm19
product 13, 14, 21, 2
add_product 22, 23, 28, 5
add_product 25, 26, 30, 10
product 16, 17, 21, 6
add_product 13, 14, 30, 1
add_product 22, 23, 29, 7
vmovdqa64 [r8+rax+2944], zmm25
vmovdqa64 [r8+rax+896], zmm26
product 18, 19, 21, 4
add_product 16, 17, 30, 5
add_product 13, 14, 28, 6
vmovdqa64 zmm4, [r9+rax+1280]
add_product 22, 23, 4, 9
add_product 18, 19, 30, 6
add_product 16, 17, 28, 1
add_product 13, 14, 29, 5
vmovdqa64 zmm21, [r9+rax+1408]
add_product 22, 23, 21, 11
add_product 18, 19, 28, 2
add_product 16, 17, 29, 3
add_product 13, 14, 4, 10
vmovdqa64 [r8+rax+3072], zmm22
vmovdqa64 [r8+rax+1024], zmm23
product 22, 23, 12, 10
add_product 18, 19, 29, 1
vmovdqa64 zmm25, [r9+rax+1024]
add_product 16, 17, 25, 10
add_product 13, 14, 21, 9
add_product 22, 23, 20, 9
add_product 18, 19, 25, 8
vmovdqa64 zmm26, [r9+rax+1152]
add_product 16, 17, 26, 9
vmovdqa64 [r8+rax+3200], zmm13
vmovdqa64 [r8+rax+1152], zmm14
product 13, 14, 12, 8
add_product 22, 23, 25, 1
add_product 18, 19, 26, 10
vmovdqa64 [r8+rax+3328], zmm16
vmovdqa64 [r8+rax+1280], zmm17
product 8, 12, 24, 10
add_product 13, 14, 20, 10
add_product 22, 23, 26, 3
vmovdqa64 [r8+rax+3456], zmm18
vmovdqa64 [r8+rax+1408], zmm19
vpsllq zmm0, zmm0, 2
product 10, 16, 24, 9
add_product 8, 12, 27, 9
add_product 13, 14, 25, 2
add_product 22, 23, 4, 5
vpsubq zmm0, zmm15, zmm0
add_product 10, 16, 27, 11
add_product 8, 12, 25, 6
add_product 13, 14, 26, 1
add_product 22, 23, 21, 7
add_product 10, 16, 25, 5
add_product 8, 12, 26, 5
add_product 13, 14, 4, 6
vmovdqa64 [r8+rax+2304], zmm22
vmovdqa64 [r8+rax+256], zmm23
add_product 10, 16, 26, 7
add_product 8, 12, 4, 1
add_product 13, 14, 21, 5
add_product 10, 16, 4, 3
add_product 8, 12, 21, 3
vmovdqa64 [r8+rax+2432], zmm13
vmovdqa64 [r8+rax+384], zmm14
add_product 10, 16, 21, 0
vmovdqa64 [r8+rax+2176], zmm8
vmovdqa64 [r8+rax+128], zmm12
vmovdqa64 [r8+rax+2048], zmm10
vmovdqa64 [r8+rax+0], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 78 products in 1 steps, and 12 reductions in 1.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            52, ["r9" = f.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+128]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r9+rax+384]
vpsllq zmm5, zmm4, 3
vmovdqa64 zmm6, [r9+rax+1408]
vpsllq zmm7, zmm6, 3
vmovdqa64 zmm8, [r9+rax+1280]
vpsllq zmm9, zmm8, 3
vmovdqa64 zmm10, [r9+rax+1152]
vpsllq zmm11, zmm10, 3
vmovdqa64 zmm12, [r9+rax+1024]
vpsllq zmm13, zmm12, 3
vpsllq zmm14, zmm2, 2
product 15, 16, 0, 1
vmovdqa64 zmm1, [rcx+rax+3328]
vpsubq zmm3, zmm1, zmm3
vmovdqa64 zmm17, [rcx+rax+5888]
vpsubq zmm5, zmm17, zmm5
vpsubq zmm7, zmm17, zmm7
vpsubq zmm9, zmm17, zmm9
vpsubq zmm11, zmm17, zmm11
vpsubq zmm13, zmm17, zmm13
vmovdqa64 zmm18, [r9+rax+256]
vpsllq zmm19, zmm18, 1
vpsllq zmm20, zmm4, 2
vpsllq zmm21, zmm8, 2
vpsllq zmm22, zmm12, 2
product 23, 24, 0, 14
add_product 15, 16, 2, 3
vpsubq zmm3, zmm1, zmm20
vpsllq zmm14, zmm18, 2
vpsllq zmm20, zmm4, 2
vpsllq zmm25, zmm10, 2
vmovdqa64 zmm26, [r9+rax+512]
vpsllq zmm27, zmm26, 2
vmovdqa64 zmm28, [r9+rax+640]
vpsllq zmm29, zmm28, 3
vmovdqa64 zmm30, [r9+rax+896]
vpsllq zmm31, zmm30, 3
add_product 23, 24, 18, 19
add_product 15, 16, 18, 5
product 19, 18, 0, 14
product 6, 8, 0, 20
add_product 23, 24, 4, 3
add_product 15, 16, 26, 7
add_product 19, 18, 2, 5
add_product 6, 8, 2, 14
add_product 23, 24, 26, 21
add_product 15, 16, 28, 9
add_product 19, 18, 26, 22
add_product 6, 8, 26, 25
add_product 23, 24, 28, 7
vmovdqa64 zmm3, [r9+rax+768]
add_product 15, 16, 3, 11
add_product 19, 18, 28, 11
add_product 6, 8, 28, 22
add_product 23, 24, 3, 22
add_product 15, 16, 30, 13
add_product 19, 18, 3, 7
add_product 6, 8, 3, 21
add_product 23, 24, 30, 11
vmovdqa64 [r8+rax+1536], zmm15
vmovdqa64 [r8+rax+0], zmm16
vpsubq zmm13, zmm17, zmm29
vpsubq zmm15, zmm17, zmm31
add_product 19, 18, 30, 9
add_product 6, 8, 30, 7
vmovdqa64 [r8+rax+1664], zmm23
vmovdqa64 [r8+rax+128], zmm24
product 16, 17, 0, 27
vpsllq zmm20, zmm28, 2
vpsllq zmm23, zmm3, 2
vmovdqa64 [r8+rax+1792], zmm19
vmovdqa64 [r8+rax+256], zmm18
vpsllq zmm18, zmm12, 1
vpsllq zmm19, zmm10, 2
vmovdqa64 [r8+rax+1920], zmm6
vmovdqa64 [r8+rax+384], zmm8
product 6, 8, 0, 20
add_product 16, 17, 2, 13
vpsubq zmm19, zmm1, zmm19
product 24, 29, 0, 23
vpsllq zmm31, zmm30, 2
vmovdqa64 [r8+3072], zmm11
vmovdqa64 zmm11, [r9+rax+1280]
vpsllq zmm30, zmm11, 1
vmovdqa64 [r8+3136], zmm30
vmovdqa64 zmm30, [r9+rax+1408]
vpsllq zmm11, zmm30, 2
add_product 6, 8, 2, 27
vmovdqa64 zmm30, [r9+rax+256]
add_product 16, 17, 30, 15
vpsubq zmm11, zmm1, zmm11
add_product 24, 29, 2, 15
vmovdqa64 [r8+3200], zmm11
vmovdqa64 [r8+3264], zmm22
product 11, 22, 0, 31
add_product 6, 8, 3, 14
add_product 16, 17, 3, 5
add_product 24, 29, 30, 27
add_product 11, 22, 2, 23
add_product 6, 8, 4, 15
add_product 16, 17, 12, 7
add_product 24, 29, 4, 13
add_product 11, 22, 30, 20
add_product 6, 8, 12, 21
add_product 16, 17, 10, 9
add_product 24, 29, 12, 18
add_product 11, 22, 4, 27
add_product 6, 8, 10, 7
vmovdqa64 [r8+rax+2048], zmm16
vmovdqa64 [r8+rax+512], zmm17
vpsllq zmm5, zmm26, 1
vpsllq zmm13, zmm28, 2
add_product 24, 29, 10, 19
add_product 11, 22, 12, 25
vmovdqa64 [r8+rax+2176], zmm6
vmovdqa64 [r8+rax+640], zmm8
vpsubq zmm6, zmm1, zmm13
vmovdqa64 zmm8, [r8+3264]
product 10, 12, 0, 8
vpsllq zmm13, zmm3, 1
vmovdqa64 zmm14, [r9+rax+1280]
add_product 24, 29, 14, 7
vmovdqa64 zmm16, [r8+3136]
add_product 11, 22, 14, 16
vmovdqa64 zmm14, [r9+rax+896]
vpsllq zmm16, zmm14, 2
product 17, 18, 0, 25
vmovdqa64 zmm19, [r8+3072]
add_product 10, 12, 2, 19
vmovdqa64 [r8+rax+2304], zmm24
vmovdqa64 [r8+rax+768], zmm29
vpsubq zmm1, zmm1, zmm16
vmovdqa64 zmm16, [r9+rax+1408]
vmovdqa64 zmm24, [r8+3200]
add_product 11, 22, 16, 24
product 24, 27, 0, 21
add_product 17, 18, 2, 8
add_product 10, 12, 30, 7
vmovdqa64 [r8+rax+2432], zmm11
vmovdqa64 [r8+rax+896], zmm22
vpsllq zmm11, zmm16, 2
add_product 24, 27, 2, 7
add_product 17, 18, 30, 21
add_product 10, 12, 4, 9
product 9, 16, 0, 11
add_product 24, 27, 30, 8
add_product 17, 18, 4, 7
add_product 10, 12, 26, 5
add_product 9, 16, 2, 21
add_product 24, 27, 4, 19
add_product 17, 18, 26, 20
add_product 10, 12, 28, 6
add_product 9, 16, 30, 25
add_product 24, 27, 26, 23
add_product 17, 18, 3, 13
add_product 10, 12, 3, 15
add_product 9, 16, 4, 8
add_product 24, 27, 28, 15
add_product 17, 18, 14, 1
vmovdqa64 [r8+rax+2560], zmm10
vmovdqa64 [r8+rax+1024], zmm12
add_product 9, 16, 26, 31
vmovdqa64 [r8+rax+2816], zmm24
vmovdqa64 [r8+rax+1280], zmm27
vmovdqa64 [r8+rax+2688], zmm17
vmovdqa64 [r8+rax+1152], zmm18
add_product 9, 16, 28, 23
vmovdqa64 [r8+rax+2944], zmm9
vmovdqa64 [r8+rax+1408], zmm16
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 42 products in 1 steps, and 12 reductions in 1.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            48, ["r9" = f.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+128]
vpsllq zmm3, zmm2, 2
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r9+rax+384]
vpsllq zmm6, zmm5, 3
vpsllq zmm7, zmm5, 2
vpsllq zmm8, zmm2, 2
vpsllq zmm9, zmm2, 1
vmovdqa64 zmm10, [r9+rax+256]
vpsllq zmm11, zmm10, 1
vpaddq zmm1, zmm1, zmm0
vpsllq zmm12, zmm5, 2
vpaddq zmm3, zmm3, zmm4
vpsllq zmm4, zmm5, 1
vpaddq zmm6, zmm6, zmm7
vpsllq zmm7, zmm10, 2
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm10
product 11, 13, 0, 1
vmovdqa64 zmm1, [rcx+rax+4096]
vpsubq zmm3, zmm1, zmm3
vmovdqa64 zmm14, [rcx+rax+6144]
vpsubq zmm6, zmm14, zmm6
vpaddq zmm4, zmm12, zmm4
product 12, 15, 0, 8
vpsllq zmm8, zmm10, 1
vpsllq zmm16, zmm5, 2
vpsllq zmm17, zmm5, 1
vpsubq zmm4, zmm1, zmm4
vmovdqa64 zmm18, [r9+rax+1408]
vpsllq zmm19, zmm18, 3
add_product 11, 13, 2, 3
vpaddq zmm3, zmm7, zmm8
vpaddq zmm7, zmm16, zmm17
vpsllq zmm8, zmm18, 2
add_product 12, 15, 10, 9
vmovdqa64 zmm9, [r9+rax+1280]
vpsllq zmm16, zmm9, 3
product 17, 20, 0, 3
add_product 11, 13, 10, 6
product 21, 22, 0, 7
add_product 12, 15, 5, 4
add_product 17, 20, 2, 6
vmovdqa64 zmm4, [rcx+rax+6272]
add_product 11, 13, 0, 4
add_product 21, 22, 2, 3
add_product 12, 15, 2, 4
vmovdqa64 zmm0, [rcx+rax+6400]
add_product 17, 20, 10, 0
vmovdqa64 [r8+rax+1536], zmm11
vmovdqa64 [r8+rax+0], zmm13
vpaddq zmm2, zmm19, zmm8
vpsllq zmm3, zmm9, 2
add_product 21, 22, 5, 0
vmovdqa64 [r8+rax+1664], zmm12
vmovdqa64 [r8+rax+128], zmm15
vpsubq zmm2, zmm14, zmm2
vpaddq zmm3, zmm16, zmm3
vmovdqa64 [r8+rax+1792], zmm17
vmovdqa64 [r8+rax+256], zmm20
vpsllq zmm5, zmm9, 2
vpsllq zmm6, zmm9, 1
vmovdqa64 zmm7, [r9+rax+1024]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm10, [r9+rax+1152]
vpsllq zmm11, zmm10, 2
product 12, 13, 7, 2
vmovdqa64 [r8+rax+1920], zmm21
vmovdqa64 [r8+rax+384], zmm22
vpsubq zmm3, zmm14, zmm3
vpaddq zmm5, zmm5, zmm6
vpaddq zmm6, zmm8, zmm7
vpsllq zmm8, zmm10, 1
vpsllq zmm15, zmm10, 2
vpsllq zmm16, zmm10, 1
vpsllq zmm17, zmm9, 1
vpsllq zmm19, zmm18, 2
vpsllq zmm20, zmm18, 1
product 21, 22, 7, 5
add_product 12, 13, 10, 3
vpaddq zmm3, zmm11, zmm8
product 5, 8, 7, 6
vpaddq zmm6, zmm15, zmm16
vpaddq zmm11, zmm17, zmm9
vpaddq zmm15, zmm19, zmm20
add_product 21, 22, 10, 2
vmovdqa64 zmm16, [r9+rax+512]
add_product 12, 13, 16, 0
vpsubq zmm3, zmm1, zmm3
vpsubq zmm15, zmm1, zmm15
product 17, 19, 7, 6
vpsllq zmm6, zmm16, 1
vmovdqa64 zmm20, [r9+rax+640]
vpsllq zmm23, zmm20, 2
add_product 21, 22, 20, 0
vmovdqa64 [r8+rax+2048], zmm12
vmovdqa64 [r8+rax+512], zmm13
add_product 5, 8, 10, 3
add_product 17, 19, 9, 11
vpaddq zmm3, zmm6, zmm16
vpsllq zmm6, zmm20, 1
vmovdqa64 [r8+rax+2176], zmm21
vmovdqa64 [r8+rax+640], zmm22
vmovdqa64 zmm11, [r9+rax+896]
vpsllq zmm12, zmm11, 3
vpsllq zmm13, zmm11, 2
vpsllq zmm21, zmm20, 2
vpsllq zmm22, zmm20, 1
add_product 5, 8, 9, 2
add_product 17, 19, 18, 15
vpaddq zmm2, zmm23, zmm6
vpaddq zmm6, zmm12, zmm13
product 12, 13, 16, 3
vpaddq zmm3, zmm21, zmm22
vmovdqa64 zmm15, [r9+rax+768]
vpsllq zmm21, zmm15, 1
add_product 5, 8, 15, 4
add_product 17, 19, 11, 4
vpsubq zmm2, zmm1, zmm2
vpsubq zmm6, zmm14, zmm6
vpaddq zmm14, zmm21, zmm15
vpsllq zmm21, zmm11, 2
vpsllq zmm22, zmm11, 1
product 23, 24, 16, 3
vmovdqa64 [r8+rax+2304], zmm5
vmovdqa64 [r8+rax+768], zmm8
add_product 12, 13, 20, 2
vmovdqa64 [r8+rax+2432], zmm17
vmovdqa64 [r8+rax+896], zmm19
vpaddq zmm2, zmm21, zmm22
vpsllq zmm3, zmm15, 2
vpsllq zmm5, zmm15, 1
vpsllq zmm8, zmm11, 2
add_product 23, 24, 15, 14
vpsubq zmm1, zmm1, zmm2
vpsllq zmm2, zmm11, 1
add_product 12, 13, 15, 6
vpaddq zmm3, zmm3, zmm5
vpaddq zmm2, zmm8, zmm2
add_product 23, 24, 11, 1
product 1, 5, 16, 3
add_product 12, 13, 7, 4
product 7, 8, 16, 2
add_product 23, 24, 10, 4
add_product 1, 5, 20, 6
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+1024], zmm13
add_product 7, 8, 20, 3
vmovdqa64 [r8+rax+2688], zmm23
vmovdqa64 [r8+rax+1152], zmm24
add_product 1, 5, 9, 0
add_product 7, 8, 18, 0
vmovdqa64 [r8+rax+2816], zmm1
vmovdqa64 [r8+rax+1280], zmm5
vmovdqa64 [r8+rax+2944], zmm7
vmovdqa64 [r8+rax+1408], zmm8
add eax, 64; cmp eax, 128; jne 2b
lea rsi, [r8+1536]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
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

            const JACOBIAN_RUN: Option<rt::Run<Self::Base, Form>> = Some([
                g2_start_run,
                g2_continue_run,
                g2_end_run,
            ]);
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
            let x7 = &mut *rt::on_heap(x6);
            power_0(m, x7);
            let x8 = &mut *rt::on_heap(x7);
            power_0(m, x8);
            let x9 = &mut *rt::on_heap(x4);
            fp12_frobenius_1(m, x9);
            let x10 = &mut *rt::on_heap(x4);
            fp12_frobenius_2(m, x10);
            let x11 = &mut *rt::on_heap(x4);
            fp12_frobenius_3(m, x11);
            let x12 = &mut *rt::on_heap(x7);
            fp12_frobenius_2(m, x12);
            let x13 = &mut *rt::on_heap(x6);
            fp12_frobenius_1(m, x13);
            let x14 = &mut *rt::on_heap(x7);
            fp12_frobenius_1(m, x14);
            let x15 = &mut *rt::on_heap(x8);
            fp12_frobenius_1(m, x15);
            fp12_mul(m, x9, x10);
            fp12_mul(m, x9, x11);
            fp12_mul(m, x14, x6);
            fp12_mul(m, x15, x8);
            fp12_frobenius_6(m, x4);
            fp12_frobenius_6(m, x13);
            fp12_frobenius_6(m, x14);
            fp12_frobenius_6(m, x7);
            fp12_frobenius_6(m, x15);
            cyclotomic_square(m, x15);
            fp12_mul(m, x15, x14);
            fp12_mul(m, x15, x7);
            fp12_mul(m, x13, x7);
            fp12_mul(m, x13, x15);
            cyclotomic_square(m, x13);
            fp12_mul(m, x13, x15);
            fp12_mul(m, x13, x12);
            cyclotomic_square(m, x13);
            fp12_mul(m, x4, x13);
            cyclotomic_square(m, x4);
            fp12_mul(m, x4, x13);
            fp12_mul(m, x4, x9);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x600000000058f98a.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            fp12_mul(m, x1, f);
            let x3 = &mut *rt::on_heap(x1);
            for _ in 0..39 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..5 {
                cyclotomic_square(m, x3);
            }
            let x10 = &mut *rt::on_heap(f);
            fp12_frobenius_6(m, x10);
            fp12_mul(m, x3, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x3, x1);
            cyclotomic_square(m, x3);
            *f = *x3;
        }

        /// `a = a·b`.
        ///
        /// 144 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            rt::beside_valgrind(
                (a, b),
                |(a, b)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            199, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+512]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+1536]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+1024]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+5632]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r10+rax+5120]
vpsllq zmm9, zmm8, 1
vmovdqa64 zmm10, [r10+rax+4608]
vpsllq zmm11, zmm10, 1
vmovdqa64 zmm12, [r10+rax+4096]
vpsllq zmm13, zmm12, 1
vmovdqa64 zmm14, [r10+rax+3584]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [rcx+rdx+1664]
vpsubq zmm1, zmm16, zmm1
vpsubq zmm3, zmm16, zmm3
vpsubq zmm5, zmm16, zmm5
vpsubq zmm7, zmm16, zmm7
vpsubq zmm9, zmm16, zmm9
vpsubq zmm11, zmm16, zmm11
vpsubq zmm13, zmm16, zmm13
vpsubq zmm15, zmm16, zmm15
vmovdqa64 zmm17, [r10+rax+3072]
vpsllq zmm18, zmm17, 1
vmovdqa64 zmm19, [r10+rax+2560]
vpsllq zmm20, zmm19, 1
vmovdqa64 zmm21, [r10+rax+2048]
vpsllq zmm22, zmm21, 1
vmovdqa64 zmm23, [r9+rax+0]
vmovdqa64 zmm24, [r10+rax+0]
product 25, 26, 23, 24
product 27, 28, 23, 0
vpsubq zmm18, zmm16, zmm18
vpsubq zmm20, zmm16, zmm20
vpsubq zmm16, zmm16, zmm22
product 22, 29, 23, 4
product 30, 31, 23, 2
vmovdqa64 zmm6, [r9+rax+512]
add_product 25, 26, 6, 1
add_product 27, 28, 6, 24
add_product 22, 29, 6, 3
add_product 30, 31, 6, 4
vmovdqa64 zmm2, [r9+rax+1024]
add_product 25, 26, 2, 3
add_product 27, 28, 2, 4
add_product 22, 29, 2, 24
add_product 30, 31, 2, 0
vmovdqa64 zmm4, [r9+rax+1536]
add_product 25, 26, 4, 5
add_product 27, 28, 4, 3
add_product 22, 29, 4, 1
add_product 30, 31, 4, 24
vmovdqa64 [r8+12288], zmm5
vmovdqa64 zmm5, [r9+rax+2048]
add_product 25, 26, 5, 7
add_product 27, 28, 5, 8
add_product 22, 29, 5, 12
add_product 30, 31, 5, 10
vmovdqa64 zmm10, [r9+rax+2560]
add_product 25, 26, 10, 9
add_product 27, 28, 10, 7
add_product 22, 29, 10, 11
add_product 30, 31, 10, 12
vmovdqa64 [r8+12352], zmm3
vmovdqa64 zmm3, [r9+rax+3072]
add_product 25, 26, 3, 11
add_product 27, 28, 3, 12
add_product 22, 29, 3, 7
add_product 30, 31, 3, 8
vmovdqa64 zmm12, [r9+rax+3584]
add_product 25, 26, 12, 13
add_product 27, 28, 12, 11
add_product 22, 29, 12, 9
add_product 30, 31, 12, 7
vmovdqa64 [r8+12416], zmm13
vmovdqa64 zmm13, [r9+rax+4096]
add_product 25, 26, 13, 15
add_product 27, 28, 13, 17
add_product 22, 29, 13, 21
add_product 30, 31, 13, 19
vmovdqa64 [r8+12480], zmm11
vmovdqa64 zmm11, [r9+rax+4608]
add_product 25, 26, 11, 18
add_product 27, 28, 11, 15
add_product 22, 29, 11, 20
add_product 30, 31, 11, 21
vmovdqa64 zmm11, [r9+rax+5120]
add_product 25, 26, 11, 20
add_product 27, 28, 11, 21
add_product 22, 29, 11, 15
add_product 30, 31, 11, 17
vmovdqa64 zmm11, [r9+rax+5632]
add_product 25, 26, 11, 16
add_product 27, 28, 11, 20
add_product 22, 29, 11, 18
add_product 30, 31, 11, 15
vmovdqa64 [r8+rax+6144], zmm25
vmovdqa64 [r8+rax+0], zmm26
product 16, 25, 23, 21
vmovdqa64 [r8+rax+6656], zmm27
vmovdqa64 [r8+rax+512], zmm28
vmovdqa64 [r8+rax+7168], zmm22
vmovdqa64 [r8+rax+1024], zmm29
product 22, 26, 23, 19
vmovdqa64 [r8+rax+7680], zmm30
vmovdqa64 [r8+rax+1536], zmm31
product 27, 28, 23, 17
add_product 16, 25, 6, 20
product 29, 30, 23, 14
add_product 22, 26, 6, 21
add_product 27, 28, 6, 15
add_product 16, 25, 2, 15
add_product 29, 30, 6, 17
add_product 22, 26, 2, 17
add_product 27, 28, 2, 21
add_product 16, 25, 4, 18
add_product 29, 30, 2, 19
add_product 22, 26, 4, 15
add_product 27, 28, 4, 20
add_product 16, 25, 5, 24
add_product 29, 30, 4, 21
add_product 22, 26, 5, 0
vmovdqa64 zmm31, [r10+rax+1024]
add_product 27, 28, 5, 31
add_product 16, 25, 10, 1
vmovdqa64 [r8+12544], zmm18
vmovdqa64 zmm18, [r10+rax+1536]
add_product 29, 30, 5, 18
add_product 22, 26, 10, 24
vmovdqa64 [r8+12608], zmm15
vmovdqa64 zmm15, [r8+12352]
add_product 27, 28, 10, 15
add_product 16, 25, 3, 15
add_product 29, 30, 10, 31
add_product 22, 26, 3, 31
add_product 27, 28, 3, 24
vmovdqa64 zmm14, [r8+12288]
add_product 16, 25, 12, 14
add_product 29, 30, 3, 0
add_product 22, 26, 12, 15
add_product 27, 28, 12, 1
add_product 16, 25, 13, 7
add_product 29, 30, 12, 24
add_product 22, 26, 13, 8
vmovdqa64 zmm12, [r10+rax+4096]
add_product 27, 28, 13, 12
vmovdqa64 zmm3, [r9+rax+4608]
add_product 16, 25, 3, 9
vmovdqa64 zmm17, [r10+rax+4608]
add_product 29, 30, 13, 17
add_product 22, 26, 3, 7
vmovdqa64 [r8+12672], zmm20
vmovdqa64 zmm20, [r8+12480]
add_product 27, 28, 3, 20
vmovdqa64 zmm10, [r9+rax+5120]
add_product 16, 25, 10, 20
add_product 29, 30, 3, 12
add_product 22, 26, 10, 12
add_product 27, 28, 10, 7
vmovdqa64 zmm19, [r8+12416]
add_product 16, 25, 11, 19
add_product 29, 30, 10, 8
add_product 22, 26, 11, 20
add_product 27, 28, 11, 9
vmovdqa64 [r8+rax+8192], zmm16
vmovdqa64 [r8+rax+2048], zmm25
product 16, 19, 23, 12
add_product 29, 30, 11, 7
vmovdqa64 [r8+rax+8704], zmm22
vmovdqa64 [r8+rax+2560], zmm26
vmovdqa64 [r8+rax+9216], zmm27
vmovdqa64 [r8+rax+3072], zmm28
product 22, 25, 23, 17
add_product 16, 19, 6, 20
vmovdqa64 [r8+rax+9728], zmm29
vmovdqa64 [r8+rax+3584], zmm30
product 26, 27, 23, 8
vmovdqa64 zmm28, [r10+rax+5632]
product 29, 30, 23, 28
add_product 22, 25, 6, 12
add_product 16, 19, 2, 7
add_product 26, 27, 6, 7
add_product 29, 30, 6, 8
add_product 22, 25, 2, 8
add_product 16, 19, 4, 9
add_product 26, 27, 2, 12
add_product 29, 30, 2, 17
add_product 22, 25, 4, 7
add_product 16, 19, 13, 24
add_product 26, 27, 4, 20
add_product 29, 30, 4, 12
add_product 22, 25, 13, 0
add_product 16, 19, 3, 1
add_product 26, 27, 13, 31
add_product 29, 30, 13, 18
add_product 22, 25, 3, 24
add_product 16, 19, 10, 15
add_product 26, 27, 3, 15
add_product 29, 30, 3, 31
add_product 22, 25, 10, 31
add_product 16, 19, 11, 14
add_product 26, 27, 10, 24
add_product 29, 30, 10, 0
add_product 22, 25, 11, 15
add_product 16, 19, 5, 21
add_product 26, 27, 11, 1
add_product 29, 30, 11, 24
vmovdqa64 zmm0, [r10+rax+2560]
add_product 22, 25, 5, 0
vmovdqa64 zmm1, [r9+rax+2560]
vmovdqa64 zmm2, [r8+12672]
add_product 16, 19, 1, 2
vmovdqa64 zmm3, [r10+rax+3072]
add_product 26, 27, 5, 3
vmovdqa64 zmm4, [r10+rax+3584]
add_product 29, 30, 5, 4
add_product 22, 25, 1, 21
vmovdqa64 zmm4, [r9+rax+3072]
vmovdqa64 zmm5, [r8+12608]
add_product 16, 19, 4, 5
add_product 26, 27, 1, 5
add_product 29, 30, 1, 3
add_product 22, 25, 4, 3
vmovdqa64 zmm1, [r9+rax+3584]
vmovdqa64 zmm3, [r8+12544]
add_product 16, 19, 1, 3
add_product 26, 27, 4, 21
add_product 29, 30, 4, 0
add_product 22, 25, 1, 5
vmovdqa64 [r8+rax+10240], zmm16
vmovdqa64 [r8+rax+4096], zmm19
add_product 26, 27, 1, 2
add_product 29, 30, 1, 21
vmovdqa64 [r8+rax+10752], zmm22
vmovdqa64 [r8+rax+4608], zmm25
vmovdqa64 [r8+rax+11264], zmm26
vmovdqa64 [r8+rax+5120], zmm27
vmovdqa64 [r8+rax+11776], zmm29
vmovdqa64 [r8+rax+5632], zmm30
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 10 products and 10 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            160, ["r9" = a.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1792]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+2048]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
vmovdqa64 zmm1, [rcx+rdx+2176]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+3072]
vmovdqa64 zmm1, [rcx+rdx+2304]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm0, [r9+rax+3584]
vmovdqa64 zmm1, [rcx+rdx+2432]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+6656], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [r9+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+2560]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 zmm0, [r9+rax+4608]
vmovdqa64 zmm1, [rcx+rdx+2688]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 zmm0, [r9+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+2816]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+8192], zmm6
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 zmm0, [r9+rax+5632]
vmovdqa64 zmm1, [rcx+rdx+2944]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+8704], zmm2
vmovdqa64 [r8+rax+3584], zmm3
vmovdqa64 [r8+rax+9216], zmm4
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+9728], zmm6
vmovdqa64 [r8+rax+4608], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 5120; call {divide}
lea rdi, [r9+1024]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+3072]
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
        /// 8 products and 8 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_2(_: Form, a: &mut [Element; 12]) {
            rt::beside_valgrind(
                (a,),
                |(a,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = a.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
vmovdqa64 zmm1, [rcx+rdx+2560]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+2560]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+3072]
vmovdqa64 zmm1, [rcx+rdx+2688]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+3584]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+4096]
vmovdqa64 zmm1, [rcx+rdx+2304]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm0, [r9+rax+4608]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+5632], zmm8
vmovdqa64 [r8+rax+1536], zmm9
vmovdqa64 zmm0, [r9+rax+5120]
vmovdqa64 zmm1, [rcx+rdx+2432]
product 6, 7, 0, 1
vmovdqa64 [r8+rax+6144], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 zmm0, [r9+rax+5632]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+6656], zmm4
vmovdqa64 [r8+rax+2560], zmm5
vmovdqa64 [r8+rax+7168], zmm6
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+7680], zmm2
vmovdqa64 [r8+rax+3584], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r9+2048]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+3072]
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

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm4, [rcx+rdx+1792]
product 5, 6, 0, 4
vmovdqa64 zmm0, [r9+rax+2048]
product 7, 8, 0, 4
vmovdqa64 zmm0, [r9+rax+2560]
product 9, 10, 0, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
vmovdqa64 zmm0, [r9+rax+5120]
product 2, 3, 0, 4
vmovdqa64 [r8+rax+3584], zmm5
vmovdqa64 [r8+rax+512], zmm6
vmovdqa64 [r8+rax+4096], zmm7
vmovdqa64 [r8+rax+1024], zmm8
vmovdqa64 zmm0, [r9+rax+5632]
product 4, 5, 0, 1
vmovdqa64 [r8+rax+4608], zmm9
vmovdqa64 [r8+rax+1536], zmm10
vmovdqa64 [r8+rax+5120], zmm2
vmovdqa64 [r8+rax+2048], zmm3
vmovdqa64 [r8+rax+5632], zmm4
vmovdqa64 [r8+rax+2560], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+1024]; mov edx, 2048; call {extend}
lea rsi, [r8+5120]; lea rdi, [r9+5120]; mov edx, 1024; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+3072]
vpsubq zmm1, zmm0, [r9+rax+512]
vpsubq zmm2, zmm0, [r9+rax+3584]
vpsubq zmm0, zmm0, [r9+rax+4096]
vmovdqa64 [r9+rax+512], zmm1
vmovdqa64 [r9+rax+3584], zmm2
vmovdqa64 [r9+rax+4096], zmm0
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
        pub(super) fn fp12_frobenius_6(_: Form, a: &mut [Element; 12]) {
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
vmovdqa64 zmm0, [rcx+rdx+3072]
vpsubq zmm1, zmm0, [r9+rax+1024]
vpsubq zmm2, zmm0, [r9+rax+1536]
vpsubq zmm3, zmm0, [r9+rax+2048]
vpsubq zmm4, zmm0, [r9+rax+2560]
vpsubq zmm5, zmm0, [r9+rax+5120]
vpsubq zmm0, zmm0, [r9+rax+5632]
vmovdqa64 [r9+rax+1024], zmm1
vmovdqa64 [r9+rax+1536], zmm2
vmovdqa64 [r9+rax+2048], zmm3
vmovdqa64 [r9+rax+2560], zmm4
vmovdqa64 [r9+rax+5120], zmm5
vmovdqa64 [r9+rax+5632], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 8 products and 7 reductions in each lane.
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
// 4 to reduce
xor eax, eax; 2:
vpsllq zmm0, [r9+rax+0], 1
vmovdqa64 zmm1, [r9+rax+512]
vpsllq zmm2, zmm1, 1
product 3, 4, 1, 1
vmovdqa64 zmm5, [r9+rax+1024]
vpsllq zmm6, zmm5, 4
product 7, 8, 1, 0
product 0, 1, 5, 2
vpsubq zmm2, zmm6, zmm5
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+1024], zmm4
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
product 3, 4, 5, 2
vmovdqa64 [r8+rax+2560], zmm0
vmovdqa64 [r8+rax+512], zmm1
vmovdqa64 [r8+rax+3584], zmm3
vmovdqa64 [r8+rax+1536], zmm4
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+3584]
vpsllq zmm1, zmm0, 1
vpsllq zmm2, zmm0, 3
vpsllq zmm3, zmm0, 2
vmovdqa64 zmm4, [r8+rax+3072]
vpsllq zmm5, zmm4, 2
vpaddq zmm1, zmm1, zmm0
vpaddq zmm2, zmm2, zmm3
vmovdqa64 zmm3, [r8+rax+2560]
product 6, 7, 3, 5
vpsubq zmm3, zmm4, zmm1
vpaddq zmm1, zmm4, zmm1
vmovdqa64 zmm4, [rcx+rdx+3200]
vpsubq zmm2, zmm4, zmm2
vpaddq zmm3, zmm3, [rcx+rdx+1664]
product 4, 5, 1, 1
vmovdqa64 [r8+rax+5120], zmm6
vmovdqa64 [r8+rax+1024], zmm7
vmovdqa64 zmm1, [r8+rax+2048]
product 6, 7, 1, 3
add_product 4, 5, 0, 2
vmovdqa64 [r8+rax+4096], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`.
        ///
        /// 28 products and 14 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            176, ["r9" = p.as_mut_ptr()],
                            r"
// 8 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vpsllq zmm1, [r9+rax+512], 1
vmovdqa64 zmm2, [r9+rax+1024]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+1536]
vpsllq zmm5, zmm4, 1
vpsllq zmm6, zmm4, 1
product 7, 8, 2, 2
vpsllq zmm9, zmm1, 1
product 10, 11, 2, 0
product 12, 13, 4, 0
vmovdqa64 zmm0, [rcx+rdx+3328]
vpsubq zmm9, zmm0, zmm9
vpsllq zmm14, zmm5, 1
vmovdqa64 zmm15, [r9+rax+2048]
product 16, 17, 15, 3
vmovdqa64 zmm18, [r9+rax+2560]
product 19, 20, 18, 3
add_product 10, 11, 4, 9
add_product 12, 13, 2, 1
vpsubq zmm0, zmm0, zmm14
vmovdqa64 zmm1, [rcx+rdx+1664]
vpsubq zmm1, zmm1, zmm6
vpsllq zmm3, zmm4, 1
vmovdqa64 zmm6, [rcx+rdx+3072]
vpsubq zmm6, zmm6, zmm18
add_product 19, 20, 15, 5
vmovdqa64 [r8+rax+4096], zmm10
vmovdqa64 [r8+rax+0], zmm11
add_product 16, 17, 18, 0
vmovdqa64 [r8+rax+4608], zmm12
vmovdqa64 [r8+rax+512], zmm13
add_product 7, 8, 4, 1
vmovdqa64 [r8+rax+5632], zmm19
vmovdqa64 [r8+rax+1536], zmm20
product 0, 1, 2, 3
vmovdqa64 [r8+rax+5120], zmm16
vmovdqa64 [r8+rax+1024], zmm17
product 2, 3, 15, 6
vmovdqa64 [r8+rax+6144], zmm7
vmovdqa64 [r8+rax+2048], zmm8
vpsllq zmm4, zmm15, 4
vpsllq zmm5, zmm18, 5
vpsllq zmm6, zmm18, 1
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+2560], zmm1
vpsubq zmm0, zmm4, zmm15
vpsllq zmm1, zmm2, 6
vpsllq zmm4, zmm3, 6
vpsllq zmm2, zmm2, 2
vpsllq zmm3, zmm3, 2
vpsubq zmm5, zmm5, zmm6
product 6, 7, 15, 0
vpsubq zmm0, zmm1, zmm2
vpsubq zmm1, zmm4, zmm3
vmovdqa64 zmm2, [rcx+rdx+3456]
vpsubq zmm2, zmm2, zmm5
vmovdqa64 [r8+rax+7168], zmm0
vmovdqa64 [r8+rax+3072], zmm1
add_product 6, 7, 18, 2
vmovdqa64 [r8+rax+7680], zmm6
vmovdqa64 [r8+rax+3584], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 4096; call {divide}
lea rdi, [r8+4096]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+7168]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+7680]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 4
vpsllq zmm7, zmm2, 3
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+6144]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+6656]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rdx+3200]
vpsubq zmm4, zmm5, zmm4
vpsllq zmm5, zmm12, 1
vmovdqa64 zmm10, [r8+rax+5120]
product 13, 14, 10, 11
vmovdqa64 zmm15, [rcx+rdx+1664]
vpaddq zmm8, zmm8, zmm15
vpaddq zmm9, zmm9, zmm15
vpsllq zmm15, zmm3, 1
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+4096]
product 20, 21, 19, 8
vpsllq zmm22, zmm9, 1
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rdx+3712]
vpsubq zmm15, zmm9, zmm15
vmovdqa64 zmm19, [rcx+rdx+3840]
vpsubq zmm7, zmm19, zmm7
product 19, 25, 1, 18
vmovdqa64 zmm1, [rcx+rdx+3584]
vpsubq zmm1, zmm1, zmm22
vpsubq zmm5, zmm9, zmm5
add_product 16, 17, 3, 15
vmovdqa64 zmm3, [r8+rax+4608]
add_product 23, 24, 3, 8
add_product 20, 21, 3, 1
add_product 19, 25, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+8704], zmm23
vmovdqa64 [r8+rax+512], zmm24
vmovdqa64 zmm0, [r8+rax+5632]
add_product 13, 14, 0, 5
vmovdqa64 [r8+rax+8192], zmm20
vmovdqa64 [r8+rax+0], zmm21
vmovdqa64 [r8+rax+9728], zmm19
vmovdqa64 [r8+rax+1536], zmm25
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+10240], zmm13
vmovdqa64 [r8+rax+2048], zmm14
add_product 1, 3, 10, 12
vmovdqa64 [r8+rax+9216], zmm16
vmovdqa64 [r8+rax+1024], zmm17
vmovdqa64 [r8+rax+10752], zmm1
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 17 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            120, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [r10+rax+512]
product 2, 3, 0, 1
vmovdqa64 zmm4, [r10+rax+1024]
vmovdqa64 zmm5, [r9+rax+512]
product 6, 7, 4, 5
vpsllq zmm8, zmm4, 4
vmovdqa64 zmm9, [r10+rax+0]
vpsllq zmm10, zmm9, 4
vpsllq zmm11, zmm9, 1
product 12, 13, 5, 1
vpsllq zmm14, zmm4, 4
add_product 2, 3, 5, 9
vmovdqa64 zmm15, [r9+rax+1024]
add_product 6, 7, 15, 1
vpsubq zmm8, zmm8, zmm4
vpsubq zmm10, zmm10, zmm9
vpaddq zmm9, zmm11, zmm9
vpsubq zmm4, zmm14, zmm4
product 11, 14, 5, 1
vmovdqa64 [r8+rax+3072], zmm2
vmovdqa64 [r8+rax+0], zmm3
product 1, 2, 0, 8
vmovdqa64 [r8+rax+3584], zmm6
vmovdqa64 [r8+rax+512], zmm7
product 3, 5, 0, 9
add_product 12, 13, 15, 8
vmovdqa64 zmm0, [rcx+rdx+3968]
vpsubq zmm0, zmm0, zmm4
add_product 1, 2, 15, 10
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+1536], zmm5
add_product 11, 14, 15, 0
vmovdqa64 [r8+rax+5120], zmm12
vmovdqa64 [r8+rax+2048], zmm13
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm2
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+2560], zmm14
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; call {extend}
// 3 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+3072]
vmovdqa64 zmm1, [r8+rax+4096]
vpsubq zmm0, zmm0, zmm1
vmovdqa64 zmm2, [r8+rax+3072]
vmovdqa64 zmm3, [r8+rax+5632]
product 4, 5, 2, 3
vmovdqa64 zmm6, [r8+rax+5120]
product 7, 8, 6, 3
vmovdqa64 zmm3, [r8+rax+3584]
product 9, 10, 3, 6
add_product 4, 5, 3, 0
vmovdqa64 zmm0, [r8+rax+4608]
add_product 7, 8, 0, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+6144], zmm4
vmovdqa64 [r8+rax+0], zmm5
vmovdqa64 [r8+rax+6656], zmm7
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+7168], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 1536; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = p + q`.
        ///
        /// 60 products and 18 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p, q),
                |(p, q)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            240, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+1536]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+0]
vmovdqa64 zmm5, [r10+rax+1024]
product 6, 7, 4, 5
product 8, 9, 4, 0
vmovdqa64 zmm10, [rcx+rdx+1664]
vpsubq zmm1, zmm10, zmm1
vpsubq zmm3, zmm10, zmm3
vmovdqa64 zmm11, [r10+rax+2560]
vpsllq zmm12, zmm11, 1
vmovdqa64 zmm13, [r10+rax+2048]
vmovdqa64 zmm14, [r9+rax+1024]
product 15, 16, 13, 14
product 17, 18, 14, 11
vmovdqa64 zmm19, [r9+rax+512]
add_product 6, 7, 19, 1
add_product 8, 9, 19, 5
vpsubq zmm10, zmm10, zmm12
vpsllq zmm12, zmm11, 5
vpsllq zmm20, zmm11, 1
vpsllq zmm21, zmm13, 5
vmovdqa64 zmm22, [r9+rax+1536]
add_product 17, 18, 22, 13
vmovdqa64 zmm23, [r10+rax+0]
add_product 6, 7, 14, 23
add_product 8, 9, 14, 2
add_product 15, 16, 22, 10
vmovdqa64 zmm10, [r9+rax+2048]
add_product 17, 18, 10, 0
add_product 6, 7, 22, 3
add_product 8, 9, 22, 23
add_product 15, 16, 10, 5
vmovdqa64 zmm3, [r9+rax+2560]
add_product 17, 18, 3, 5
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+0], zmm7
vpsubq zmm6, zmm12, zmm20
vpsllq zmm7, zmm13, 1
vmovdqa64 [r8+rax+6656], zmm8
vmovdqa64 [r8+rax+512], zmm9
vpsllq zmm8, zmm2, 5
vpsllq zmm9, zmm2, 1
add_product 15, 16, 3, 1
vmovdqa64 [r8+rax+7680], zmm17
vmovdqa64 [r8+rax+1536], zmm18
vmovdqa64 zmm12, [rcx+rdx+3456]
vpsubq zmm6, zmm12, zmm6
vpsubq zmm7, zmm21, zmm7
vpsubq zmm8, zmm8, zmm9
vpsllq zmm9, zmm23, 5
vpsllq zmm17, zmm23, 1
vpsllq zmm18, zmm13, 4
vpsllq zmm20, zmm23, 4
vpsllq zmm21, zmm23, 1
product 24, 25, 4, 6
vmovdqa64 [r8+rax+7168], zmm15
vmovdqa64 [r8+rax+1024], zmm16
vpsubq zmm7, zmm12, zmm7
vpsubq zmm8, zmm12, zmm8
vpsubq zmm9, zmm9, zmm17
vpsubq zmm15, zmm18, zmm13
vpsubq zmm16, zmm20, zmm23
vpaddq zmm17, zmm21, zmm23
vpsllq zmm18, zmm2, 2
vpsllq zmm20, zmm2, 1
vpsllq zmm21, zmm2, 1
product 23, 26, 14, 5
vpsubq zmm9, zmm12, zmm9
add_product 24, 25, 19, 7
product 7, 12, 4, 15
vpaddq zmm18, zmm18, zmm20
product 20, 27, 4, 17
vpaddq zmm2, zmm21, zmm2
add_product 23, 26, 22, 1
add_product 24, 25, 10, 8
add_product 7, 12, 19, 6
vmovdqa64 zmm1, [rcx+rdx+4096]
vpsubq zmm1, zmm1, zmm18
product 18, 21, 4, 2
vpsllq zmm2, zmm11, 5
vpsllq zmm4, zmm11, 1
vpsllq zmm11, zmm13, 5
add_product 24, 25, 3, 9
add_product 7, 12, 10, 16
add_product 20, 27, 19, 1
add_product 18, 21, 19, 17
vmovdqa64 [r8+rax+8192], zmm24
vmovdqa64 [r8+rax+2048], zmm25
vpsubq zmm1, zmm2, zmm4
vpsllq zmm2, zmm13, 1
add_product 7, 12, 3, 8
vmovdqa64 [r8+rax+9216], zmm20
vmovdqa64 [r8+rax+3072], zmm27
product 4, 8, 10, 1
vmovdqa64 [r8+rax+9728], zmm18
vmovdqa64 [r8+rax+3584], zmm21
vpsubq zmm1, zmm11, zmm2
product 2, 9, 14, 0
vmovdqa64 [r8+rax+8704], zmm7
vmovdqa64 [r8+rax+2560], zmm12
product 0, 7, 10, 15
add_product 4, 8, 3, 1
add_product 2, 9, 22, 5
add_product 0, 7, 3, 6
vpsubq zmm1, zmm23, zmm4
vpsubq zmm3, zmm26, zmm8
vpaddq zmm4, zmm23, zmm4
vpaddq zmm5, zmm26, zmm8
vmovdqa64 [r8+rax+10240], zmm1
vmovdqa64 [r8+rax+4096], zmm3
vmovdqa64 [r8+rax+11264], zmm4
vmovdqa64 [r8+rax+5120], zmm5
vpaddq zmm1, zmm2, zmm0
vpaddq zmm3, zmm9, zmm7
vpsubq zmm0, zmm2, zmm0
vpsubq zmm2, zmm9, zmm7
vmovdqa64 [r8+rax+10752], zmm1
vmovdqa64 [r8+rax+4608], zmm3
vmovdqa64 [r8+rax+11776], zmm0
vmovdqa64 [r8+rax+5632], zmm2
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r8+6144]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+11776]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+3072]
vmovdqa64 zmm3, [r8+rax+8192]
vpsubq zmm4, zmm2, zmm3
vmovdqa64 zmm5, [r8+rax+8704]
vpsllq zmm6, zmm5, 1
vmovdqa64 zmm7, [r8+rax+6144]
vmovdqa64 zmm8, [r8+rax+11264]
product 9, 10, 7, 8
vpsubq zmm2, zmm2, zmm5
vmovdqa64 zmm11, [rcx+rdx+4224]
vpsubq zmm1, zmm11, zmm1
product 12, 13, 7, 0
vmovdqa64 zmm14, [r8+rax+9728]
vpsllq zmm15, zmm14, 1
vmovdqa64 zmm16, [r8+rax+10240]
product 17, 18, 16, 8
product 19, 20, 16, 0
vmovdqa64 zmm0, [r8+rax+6656]
add_product 9, 10, 0, 1
add_product 12, 13, 0, 8
vpsubq zmm15, zmm11, zmm15
vmovdqa64 zmm21, [r8+rax+10752]
add_product 17, 18, 21, 1
add_product 19, 20, 21, 8
vmovdqa64 zmm1, [r8+rax+7168]
add_product 9, 10, 1, 4
add_product 12, 13, 1, 2
vmovdqa64 zmm2, [r8+rax+9216]
add_product 17, 18, 2, 3
add_product 19, 20, 5, 2
vmovdqa64 zmm8, [r8+rax+7680]
add_product 9, 10, 8, 6
add_product 12, 13, 8, 4
add_product 17, 18, 5, 15
add_product 19, 20, 3, 14
vmovdqa64 [r8+rax+12288], zmm9
vmovdqa64 [r8+rax+0], zmm10
vpsllq zmm3, zmm21, 1
product 4, 5, 1, 16
vmovdqa64 [r8+rax+12800], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+13312], zmm17
vmovdqa64 [r8+rax+1024], zmm18
vpsubq zmm3, zmm11, zmm3
vmovdqa64 [r8+rax+13824], zmm19
vmovdqa64 [r8+rax+1536], zmm20
product 6, 9, 1, 21
add_product 4, 5, 8, 3
add_product 6, 9, 8, 16
add_product 4, 5, 7, 2
add_product 6, 9, 0, 2
add_product 4, 5, 0, 15
add_product 6, 9, 7, 14
vmovdqa64 [r8+rax+14336], zmm4
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+14848], zmm6
vmovdqa64 [r8+rax+2560], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+12288]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 1 products and 1 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_endomorphism(_: Form, p: &mut [[Element; 1]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            16, ["r9" = p.as_mut_ptr()],
                            r"
// 1 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rdx+2304]
product 2, 3, 0, 1
vmovdqa64 [r8+rax+512], zmm2
vmovdqa64 [r8+rax+0], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+512]; lea rdi, [r8+0]; mov edx, 512; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Applies the group's endomorphism.
        ///
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            64, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vmovdqa64 zmm1, [rcx+rdx+2432]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r9+rax+512]
vmovdqa64 zmm1, [rcx+rdx+2304]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r9+rax+1024]
vmovdqa64 zmm1, [rcx+rdx+1920]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r9+rax+1536]
vmovdqa64 zmm1, [rcx+rdx+1792]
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
lea rdi, [r9+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+3072]
vpsubq zmm0, zmm0, [r9+rax+2560]
vmovdqa64 [r9+rax+2560], zmm0
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 26 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_run(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            128, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+1024], 1
vpsllq zmm1, [r9+rax+1536], 1
vmovdqa64 zmm2, [r9+rax+0]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+512]
vpsllq zmm5, zmm4, 2
vpsllq zmm6, zmm4, 1
vpsllq zmm7, zmm4, 2
vpsllq zmm8, zmm4, 1
vmovdqa64 zmm9, [r9+rax+2048]
product 10, 11, 9, 0
vpsllq zmm12, zmm1, 1
vmovdqa64 zmm13, [r9+rax+2560]
product 14, 15, 13, 0
vpaddq zmm0, zmm3, zmm2
vpaddq zmm3, zmm5, zmm6
vpaddq zmm5, zmm7, zmm8
vmovdqa64 zmm6, [rcx+rdx+3328]
vpsubq zmm6, zmm6, zmm12
product 7, 8, 2, 0
add_product 10, 11, 13, 6
add_product 14, 15, 9, 1
vmovdqa64 zmm0, [rcx+rdx+4096]
vpsubq zmm0, zmm0, zmm3
product 1, 3, 2, 5
vmovdqa64 [r8+rax+3072], zmm10
vmovdqa64 [r8+rax+1024], zmm11
add_product 7, 8, 4, 0
vmovdqa64 [r8+rax+3584], zmm14
vmovdqa64 [r8+rax+1536], zmm15
vmovdqa64 [r8+rax+2560], zmm1
vmovdqa64 [r8+rax+512], zmm3
vmovdqa64 [r8+rax+2048], zmm7
vmovdqa64 [r8+rax+0], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; mov edx, 1024; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+2048]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+1024], 1
vpsllq zmm1, [r9+rax+1536], 1
vmovdqa64 zmm2, [r9+rax+2560]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r9+rax+2048]
product 5, 6, 0, 4
vmovdqa64 zmm7, [rcx+rdx+4224]
vpsubq zmm3, zmm7, zmm3
product 7, 8, 0, 2
add_product 5, 6, 1, 3
add_product 7, 8, 1, 4
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r8+4096]; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vpsllq zmm1, [r9+rax+512], 1
vmovdqa64 zmm2, [r8+rax+2560]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+2048]
product 5, 6, 4, 4
vpsllq zmm7, zmm2, 1
vmovdqa64 zmm8, [r8+rax+4096]
product 9, 10, 8, 0
vpsllq zmm11, zmm1, 1
vmovdqa64 zmm12, [rcx+rdx+4224]
vpsubq zmm3, zmm12, zmm3
vmovdqa64 zmm12, [r8+rax+4608]
product 13, 14, 12, 0
product 0, 15, 4, 7
vmovdqa64 zmm7, [rcx+rdx+3328]
vpsubq zmm7, zmm7, zmm11
add_product 5, 6, 2, 3
vpsllq zmm2, zmm2, 2
add_product 9, 10, 12, 7
add_product 13, 14, 8, 1
vmovdqa64 zmm1, [rcx+rdx+5248]
vpsubq zmm1, zmm1, zmm2
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm5
vpsubq zmm2, zmm2, zmm6
vpsubq zmm5, zmm5, zmm9
vpsubq zmm6, zmm6, zmm10
vpsllq zmm7, zmm9, 1
vpsllq zmm8, zmm10, 1
vpsubq zmm0, zmm0, zmm13
vpsubq zmm11, zmm15, zmm14
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vmovdqa64 [r8+rax+6144], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vpaddq zmm5, zmm7, zmm9
vpaddq zmm6, zmm8, zmm10
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+1536], zmm11
vpsllq zmm0, zmm13, 1
vpsllq zmm7, zmm14, 1
vpaddq zmm3, zmm5, zmm3
vpaddq zmm2, zmm6, zmm2
vpaddq zmm0, zmm0, zmm13
vpaddq zmm5, zmm7, zmm14
vmovdqa64 [r8+rax+5120], zmm3
vmovdqa64 [r8+rax+0], zmm2
add_product 0, 5, 4, 1
vmovdqa64 [r8+rax+5632], zmm0
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+5120]; mov edx, 1024; call {extend}
lea rsi, [r8+6144]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+3072]
vmovdqa64 zmm3, [r8+rax+4096]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm4, [r8+rax+4608]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r8+rax+2048]
vmovdqa64 zmm7, [r8+rax+5120]
product 8, 9, 6, 7
vpsllq zmm10, zmm4, 1
vmovdqa64 zmm11, [rcx+rdx+4224]
vpsubq zmm1, zmm11, zmm1
product 12, 13, 6, 0
vpsubq zmm0, zmm11, zmm10
vmovdqa64 zmm6, [r8+rax+2560]
add_product 8, 9, 6, 1
add_product 12, 13, 6, 7
add_product 8, 9, 3, 2
add_product 12, 13, 3, 0
add_product 8, 9, 4, 5
vmovdqa64 [r8+rax+7680], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+7168], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+7168]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 25 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_continue_run(_: Form, p: &mut [[Element; 2]; 3]) {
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
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+1536]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+1024]
product 3, 4, 2, 2
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r9+rax+0]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r9+rax+512]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [rcx+rdx+1664]
vpsubq zmm1, zmm10, zmm1
vpsllq zmm10, zmm8, 1
vpsllq zmm11, zmm8, 2
vpsllq zmm12, zmm8, 1
vmovdqa64 zmm13, [r9+rax+2048]
product 14, 15, 13, 2
product 16, 17, 2, 5
add_product 3, 4, 0, 1
vpaddq zmm5, zmm7, zmm6
vpaddq zmm7, zmm9, zmm10
vpaddq zmm9, zmm11, zmm12
vmovdqa64 zmm10, [r9+rax+2560]
product 11, 12, 2, 10
add_product 14, 15, 10, 1
vmovdqa64 [r8+rax+3584], zmm16
vmovdqa64 [r8+rax+3072], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+512], zmm17
vmovdqa64 zmm1, [rcx+rdx+4096]
vpsubq zmm1, zmm1, zmm7
product 2, 3, 6, 5
product 4, 5, 6, 9
vmovdqa64 [r8+rax+5120], zmm14
vmovdqa64 [r8+rax+2048], zmm15
add_product 11, 12, 0, 13
add_product 2, 3, 8, 1
vmovdqa64 [r8+rax+4608], zmm4
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+5632], zmm11
vmovdqa64 [r8+rax+2560], zmm12
vmovdqa64 [r8+rax+4096], zmm2
vmovdqa64 [r8+rax+1024], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+3072]; mov edx, 2048; call {extend}
lea rsi, [r8+5120]; lea rdi, [r9+2048]; mov edx, 1024; call {extend}
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+0], 1
vpsllq zmm1, [r9+rax+512], 1
vmovdqa64 zmm2, [r8+rax+4608]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+4096]
product 5, 6, 4, 4
vpsllq zmm7, zmm2, 1
vmovdqa64 zmm8, [r8+rax+3072]
product 9, 10, 8, 0
vpsllq zmm11, zmm1, 1
vmovdqa64 zmm12, [rcx+rdx+4224]
vpsubq zmm3, zmm12, zmm3
vmovdqa64 zmm12, [r8+rax+3584]
product 13, 14, 12, 0
product 0, 15, 4, 7
vmovdqa64 zmm7, [rcx+rdx+3328]
vpsubq zmm7, zmm7, zmm11
add_product 5, 6, 2, 3
vpsllq zmm2, zmm2, 2
add_product 9, 10, 12, 7
add_product 13, 14, 8, 1
vmovdqa64 zmm1, [rcx+rdx+5248]
vpsubq zmm1, zmm1, zmm2
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm5
vpsubq zmm2, zmm2, zmm6
vpsubq zmm5, zmm5, zmm9
vpsubq zmm6, zmm6, zmm10
vpsllq zmm7, zmm9, 1
vpsllq zmm8, zmm10, 1
vpsubq zmm0, zmm0, zmm13
vpsubq zmm11, zmm15, zmm14
vpsllq zmm3, zmm3, 1
vpsllq zmm2, zmm2, 1
vmovdqa64 [r8+rax+7168], zmm5
vmovdqa64 [r8+rax+1024], zmm6
vpaddq zmm5, zmm7, zmm9
vpaddq zmm6, zmm8, zmm10
vmovdqa64 [r8+rax+7680], zmm0
vmovdqa64 [r8+rax+1536], zmm11
vpsllq zmm0, zmm13, 1
vpsllq zmm7, zmm14, 1
vpaddq zmm3, zmm5, zmm3
vpaddq zmm2, zmm6, zmm2
vpaddq zmm0, zmm0, zmm13
vpaddq zmm5, zmm7, zmm14
vmovdqa64 [r8+rax+6144], zmm3
vmovdqa64 [r8+rax+0], zmm2
add_product 0, 5, 4, 1
vmovdqa64 [r8+rax+6656], zmm0
vmovdqa64 [r8+rax+512], zmm5
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+6144]; mov edx, 1024; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+6656]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [rcx+rdx+3072]
vmovdqa64 zmm3, [r8+rax+3072]
vpsubq zmm2, zmm2, zmm3
vmovdqa64 zmm4, [r8+rax+3584]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r8+rax+4096]
vmovdqa64 zmm7, [r8+rax+6144]
product 8, 9, 6, 7
vpsllq zmm10, zmm4, 1
vmovdqa64 zmm11, [rcx+rdx+4224]
vpsubq zmm1, zmm11, zmm1
product 12, 13, 6, 0
vpsubq zmm0, zmm11, zmm10
vmovdqa64 zmm6, [r8+rax+4608]
add_product 8, 9, 6, 1
add_product 12, 13, 6, 7
add_product 8, 9, 3, 2
add_product 12, 13, 3, 0
add_product 8, 9, 4, 5
vmovdqa64 [r8+rax+8704], zmm12
vmovdqa64 [r8+rax+512], zmm13
vmovdqa64 [r8+rax+8192], zmm8
vmovdqa64 [r8+rax+0], zmm9
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+1024]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// Takes `p` back.
        ///
        /// 11 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_end_run(_: Form, p: &mut [[Element; 2]; 3]) {
            rt::beside_valgrind(
                (p,),
                |(p,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            80, ["r9" = p.as_mut_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2048]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+2560]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm2, 1
product 5, 6, 0, 0
vpsllq zmm7, zmm2, 1
vmovdqa64 zmm8, [r9+rax+0]
product 9, 10, 8, 1
vpsllq zmm11, zmm3, 1
product 12, 13, 8, 3
vmovdqa64 zmm3, [rcx+rdx+1664]
vpsubq zmm3, zmm3, zmm4
product 4, 8, 0, 7
vmovdqa64 zmm0, [rcx+rdx+3328]
vpsubq zmm0, zmm0, zmm11
add_product 5, 6, 2, 3
vmovdqa64 zmm2, [r9+rax+512]
add_product 12, 13, 2, 1
add_product 9, 10, 2, 0
vmovdqa64 [r8+rax+2560], zmm4
vmovdqa64 [r8+rax+512], zmm8
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+3584], zmm12
vmovdqa64 [r8+rax+1536], zmm13
vmovdqa64 [r8+rax+3072], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+2048]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+2048]; mov edx, 1024; call {extend}
lea rsi, [r8+3072]; lea rdi, [r9+0]; call {extend}
// 2 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vpsllq zmm0, [r9+rax+2048], 1
vpsllq zmm1, [r9+rax+2560], 1
vmovdqa64 zmm2, [r8+rax+2560]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r8+rax+2048]
product 5, 6, 0, 4
vmovdqa64 zmm7, [rcx+rdx+4224]
vpsubq zmm3, zmm7, zmm3
product 7, 8, 1, 4
add_product 5, 6, 1, 3
add_product 7, 8, 0, 2
vmovdqa64 [r8+rax+4096], zmm5
vmovdqa64 [r8+rax+0], zmm6
vmovdqa64 [r8+rax+4608], zmm7
vmovdqa64 [r8+rax+512], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+4096]; lea rdi, [r8+0]; mov edx, 1024; call {divide}
lea rdi, [r9+2048]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `line` = the tangent at `t`; `t = 2t`.
        ///
        /// 31 products and 16 reductions in each lane.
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
                            208, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr()],
                            r"
// 10 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 1
vmovdqa64 zmm4, [r10+rax+1024]
vpsllq zmm5, zmm4, 1
vmovdqa64 zmm6, [r10+rax+1536]
vpsllq zmm7, zmm6, 1
vpsllq zmm8, zmm6, 1
product 9, 10, 4, 4
vpsllq zmm11, zmm3, 1
product 12, 13, 4, 1
product 14, 15, 6, 1
vmovdqa64 zmm1, [rcx+rdx+3328]
vpsubq zmm11, zmm1, zmm11
vpsllq zmm16, zmm7, 1
vmovdqa64 zmm17, [r10+rax+2048]
product 18, 19, 17, 5
vmovdqa64 zmm20, [r10+rax+2560]
product 21, 22, 20, 5
add_product 12, 13, 6, 11
add_product 14, 15, 4, 3
vpsubq zmm1, zmm1, zmm16
vmovdqa64 zmm3, [rcx+rdx+1664]
vpsubq zmm3, zmm3, zmm8
vpsllq zmm5, zmm6, 1
vmovdqa64 zmm8, [rcx+rdx+3072]
vpsubq zmm8, zmm8, zmm20
add_product 21, 22, 17, 7
vmovdqa64 [r8+rax+5120], zmm12
vmovdqa64 [r8+rax+0], zmm13
add_product 18, 19, 20, 1
vmovdqa64 [r8+rax+5632], zmm14
vmovdqa64 [r8+rax+512], zmm15
add_product 9, 10, 6, 3
vmovdqa64 [r8+rax+6656], zmm21
vmovdqa64 [r8+rax+1536], zmm22
product 1, 3, 4, 5
vmovdqa64 [r8+rax+6144], zmm18
vmovdqa64 [r8+rax+1024], zmm19
product 4, 5, 17, 8
vmovdqa64 [r8+rax+7168], zmm9
vmovdqa64 [r8+rax+2048], zmm10
vpsllq zmm6, zmm17, 4
vpsllq zmm7, zmm20, 5
vpsllq zmm8, zmm20, 1
vpsllq zmm9, zmm0, 1
vmovdqa64 [r8+rax+7680], zmm1
vmovdqa64 [r8+rax+2560], zmm3
vpsllq zmm1, zmm2, 2
vpsllq zmm3, zmm2, 1
vpsubq zmm6, zmm6, zmm17
vpsllq zmm10, zmm2, 2
vpsllq zmm11, zmm4, 6
vpsllq zmm12, zmm5, 6
vpsllq zmm4, zmm4, 2
vpsllq zmm5, zmm5, 2
vpsubq zmm7, zmm7, zmm8
vpaddq zmm8, zmm9, zmm0
product 9, 13, 17, 6
vpsubq zmm4, zmm11, zmm4
vpsubq zmm5, zmm12, zmm5
vmovdqa64 zmm6, [rcx+rdx+3456]
vpsubq zmm6, zmm6, zmm7
vpaddq zmm1, zmm1, zmm3
product 3, 7, 0, 8
vmovdqa64 [r8+rax+8192], zmm4
vmovdqa64 [r8+rax+3072], zmm5
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [rcx+rdx+4096]
vpsubq zmm1, zmm5, zmm1
add_product 9, 13, 20, 6
vpaddq zmm4, zmm10, zmm4
add_product 3, 7, 2, 1
product 1, 2, 0, 4
vmovdqa64 [r8+rax+8704], zmm9
vmovdqa64 [r8+rax+3584], zmm13
vmovdqa64 [r8+rax+9216], zmm3
vmovdqa64 [r8+rax+4096], zmm7
vmovdqa64 [r8+rax+9728], zmm1
vmovdqa64 [r8+rax+4608], zmm2
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 5120; call {divide}
lea rdi, [r8+5120]; mov edx, 4096; call {extend}
lea rsi, [r8+9216]; lea rdi, [r9+1024]; mov edx, 1024; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+8192]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r8+rax+8704]
vpsllq zmm3, zmm2, 1
vpsllq zmm4, zmm0, 3
vpsllq zmm5, zmm0, 2
vpsllq zmm6, zmm2, 4
vpsllq zmm7, zmm2, 3
vpsllq zmm8, zmm2, 4
vpsllq zmm9, zmm2, 3
vpaddq zmm1, zmm1, zmm0
vpaddq zmm3, zmm3, zmm2
vmovdqa64 zmm10, [r8+rax+7168]
vpsllq zmm11, zmm10, 2
vpaddq zmm4, zmm4, zmm5
vmovdqa64 zmm5, [r8+rax+7680]
vpsllq zmm12, zmm5, 2
vpaddq zmm6, zmm6, zmm7
vpaddq zmm7, zmm8, zmm9
vpsubq zmm8, zmm10, zmm1
vpsubq zmm9, zmm5, zmm3
vpaddq zmm1, zmm10, zmm1
vpaddq zmm3, zmm5, zmm3
vmovdqa64 zmm5, [rcx+rdx+3200]
vpsubq zmm4, zmm5, zmm4
vpsllq zmm5, zmm12, 1
vmovdqa64 zmm10, [r8+rax+6144]
product 13, 14, 10, 11
vmovdqa64 zmm15, [rcx+rdx+1664]
vpaddq zmm8, zmm8, zmm15
vpaddq zmm9, zmm9, zmm15
vpsllq zmm15, zmm3, 1
product 16, 17, 1, 1
vpsllq zmm18, zmm3, 1
vmovdqa64 zmm19, [r8+rax+5120]
product 20, 21, 19, 8
vpsllq zmm22, zmm9, 1
product 23, 24, 19, 9
vmovdqa64 zmm9, [rcx+rdx+3712]
vpsubq zmm15, zmm9, zmm15
vmovdqa64 zmm19, [rcx+rdx+3840]
vpsubq zmm7, zmm19, zmm7
product 19, 25, 1, 18
vmovdqa64 zmm1, [rcx+rdx+3584]
vpsubq zmm1, zmm1, zmm22
vpsubq zmm5, zmm9, zmm5
add_product 16, 17, 3, 15
vmovdqa64 zmm3, [r8+rax+5632]
add_product 23, 24, 3, 8
add_product 20, 21, 3, 1
add_product 19, 25, 0, 7
add_product 16, 17, 0, 4
vmovdqa64 [r8+rax+10752], zmm23
vmovdqa64 [r8+rax+512], zmm24
vmovdqa64 zmm0, [r8+rax+6656]
add_product 13, 14, 0, 5
vmovdqa64 [r8+rax+10240], zmm20
vmovdqa64 [r8+rax+0], zmm21
vmovdqa64 [r8+rax+11776], zmm19
vmovdqa64 [r8+rax+1536], zmm25
product 1, 3, 0, 11
add_product 16, 17, 2, 6
vmovdqa64 [r8+rax+12288], zmm13
vmovdqa64 [r8+rax+2048], zmm14
add_product 1, 3, 10, 12
vmovdqa64 [r8+rax+11264], zmm16
vmovdqa64 [r8+rax+1024], zmm17
vmovdqa64 [r8+rax+12800], zmm1
vmovdqa64 [r8+rax+2560], zmm3
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+10240]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+8192]
vpsubq zmm0, zmm0, [r8+rax+7168]
vmovdqa64 zmm1, [r8+rax+8704]
vpsubq zmm1, zmm1, [r8+rax+7680]
vmovdqa64 zmm2, [rcx+rdx+3072]
vpsubq zmm3, zmm2, [r8+rax+6144]
vpsubq zmm4, zmm2, [r8+rax+6656]
vpaddq zmm0, zmm0, zmm2
vpaddq zmm1, zmm1, zmm2
vpsrlq zmm2, zmm0, 46
vmovdqa64 zmm5, [rcx+rdx+5632]
vpandq zmm0, zmm0, zmm5
vpsrlq zmm6, zmm1, 46
vpandq zmm1, zmm1, zmm5
vmovdqa64 zmm5, [rcx+rdx+5760]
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
vmovdqa64 zmm0, [rcx+rdx+3072]
vpsubq zmm1, zmm0, [r11+rax+1024]
vmovdqa64 zmm2, [r11+rax+1536]
vpsllq zmm3, zmm2, 1
vpsubq zmm2, zmm0, zmm2
vpsubq zmm4, zmm0, [r11+rax+0]
vmovdqa64 zmm5, [r11+rax+512]
vpsllq zmm6, zmm5, 1
vpsubq zmm0, zmm0, zmm5
vmovdqa64 zmm5, [r10+rax+2048]
product 7, 8, 5, 1
vmovdqa64 zmm9, [r10+rax+2560]
product 10, 11, 9, 1
product 1, 12, 5, 4
product 13, 14, 9, 4
add_product 7, 8, 9, 3
add_product 10, 11, 5, 2
add_product 1, 12, 9, 6
add_product 13, 14, 5, 0
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm2, [rcx+rdx+4352]
add_product 7, 8, 0, 2
vmovdqa64 zmm0, [r10+rax+1536]
add_product 10, 11, 0, 2
vmovdqa64 zmm0, [r10+rax+0]
add_product 1, 12, 0, 2
vmovdqa64 zmm0, [r10+rax+512]
add_product 13, 14, 0, 2
vmovdqa64 [r8+rax+3072], zmm7
vmovdqa64 [r8+rax+0], zmm8
vmovdqa64 [r8+rax+3584], zmm10
vmovdqa64 [r8+rax+512], zmm11
vmovdqa64 [r8+rax+4096], zmm1
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 [r8+rax+4608], zmm13
vmovdqa64 [r8+rax+1536], zmm14
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+3072]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+3072]; mov edx, 1024; call {extend}
lea rsi, [r8+4096]; lea rdi, [r9+2048]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+2560]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+2048]
product 3, 4, 2, 2
vpsllq zmm5, zmm0, 1
vmovdqa64 zmm6, [r8+rax+3584]
vpsllq zmm7, zmm6, 1
vmovdqa64 zmm8, [r8+rax+3072]
product 9, 10, 8, 8
vmovdqa64 zmm11, [rcx+rdx+4224]
vpsubq zmm1, zmm11, zmm1
vpsllq zmm12, zmm6, 1
product 13, 14, 2, 5
vpsubq zmm7, zmm11, zmm7
vmovdqa64 zmm11, [rcx+rdx+3072]
vpsubq zmm2, zmm11, zmm2
add_product 3, 4, 0, 1
product 1, 15, 8, 12
add_product 9, 10, 6, 7
vmovdqa64 [r8+rax+5632], zmm13
vmovdqa64 [r8+rax+512], zmm14
vmovdqa64 zmm12, [r11+rax+0]
product 13, 14, 12, 8
vmovdqa64 [r8+rax+5120], zmm3
vmovdqa64 [r8+rax+0], zmm4
vmovdqa64 [r8+rax+6656], zmm1
vmovdqa64 [r8+rax+1536], zmm15
vpsubq zmm0, zmm11, zmm0
vmovdqa64 zmm1, [r11+rax+512]
product 3, 4, 1, 8
vmovdqa64 [r8+rax+6144], zmm9
vmovdqa64 [r8+rax+1024], zmm10
add_product 13, 14, 1, 7
add_product 3, 4, 12, 6
vmovdqa64 zmm1, [r11+rax+1024]
add_product 13, 14, 1, 2
vmovdqa64 zmm6, [r11+rax+1536]
add_product 3, 4, 6, 2
add_product 13, 14, 6, 5
add_product 3, 4, 1, 0
vmovdqa64 [r8+rax+7168], zmm13
vmovdqa64 [r8+rax+2048], zmm14
vmovdqa64 [r8+rax+7680], zmm3
vmovdqa64 [r8+rax+2560], zmm4
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+5120]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+5120]; mov edx, 2048; call {extend}
lea rsi, [r8+7168]; lea rdi, [r9+0]; mov edx, 1024; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+5632]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+2048]
vmovdqa64 zmm3, [r8+rax+5120]
product 4, 5, 2, 3
product 6, 7, 2, 0
vmovdqa64 zmm2, [rcx+rdx+4224]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 zmm8, [r10+rax+0]
product 9, 10, 8, 3
product 11, 12, 8, 0
vmovdqa64 zmm0, [r9+rax+2560]
add_product 4, 5, 0, 1
add_product 6, 7, 0, 3
vmovdqa64 zmm0, [r10+rax+512]
add_product 9, 10, 0, 1
add_product 11, 12, 0, 3
vmovdqa64 [r8+rax+10240], zmm4
vmovdqa64 [r8+rax+2048], zmm5
vmovdqa64 zmm0, [r8+rax+6656]
vpsllq zmm1, zmm0, 1
vmovdqa64 [r8+rax+10752], zmm6
vmovdqa64 [r8+rax+2560], zmm7
vmovdqa64 [r8+rax+9216], zmm9
vmovdqa64 [r8+rax+1024], zmm10
vpsubq zmm1, zmm2, zmm1
vpxord zmm2, zmm2, zmm2
vpsubq zmm3, zmm2, zmm9
vmovdqa64 [r8+rax+9728], zmm11
vmovdqa64 [r8+rax+1536], zmm12
vpsubq zmm2, zmm2, zmm10
vpxord zmm8, zmm8, zmm8
vpsubq zmm9, zmm8, zmm11
vpsubq zmm8, zmm8, zmm12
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
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r8+8192]; call {extend}
// 6 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r8+rax+8704]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+2048]
vmovdqa64 zmm3, [r8+rax+8192]
product 4, 5, 2, 3
product 6, 7, 2, 0
vmovdqa64 zmm2, [rcx+rdx+4224]
vpsubq zmm1, zmm2, zmm1
vmovdqa64 zmm8, [r8+rax+9216]
vpsubq zmm8, zmm8, zmm3
vmovdqa64 zmm9, [r8+rax+9728]
vpsubq zmm0, zmm9, zmm0
vmovdqa64 zmm9, [rcx+rdx+3072]
vmovdqa64 zmm10, [r8+rax+10240]
vpsubq zmm11, zmm9, zmm10
vmovdqa64 zmm12, [r8+rax+10752]
vpsllq zmm13, zmm12, 1
vpsubq zmm14, zmm9, zmm12
vpsllq zmm15, zmm12, 1
vmovdqa64 zmm16, [r10+rax+2048]
product 17, 18, 16, 10
vmovdqa64 zmm19, [r9+rax+2560]
add_product 4, 5, 19, 1
add_product 6, 7, 19, 3
vpaddq zmm1, zmm8, zmm9
vpaddq zmm0, zmm0, zmm9
vpsubq zmm2, zmm2, zmm15
product 3, 8, 16, 12
vmovdqa64 [r8+rax+11264], zmm4
vmovdqa64 [r8+rax+0], zmm5
vpsllq zmm4, zmm0, 1
vmovdqa64 zmm5, [r8+rax+3072]
product 9, 12, 5, 1
vmovdqa64 [r8+rax+11776], zmm6
vmovdqa64 [r8+rax+512], zmm7
product 6, 7, 5, 0
vmovdqa64 zmm0, [rcx+rdx+6016]
vpsubq zmm0, zmm0, zmm4
vmovdqa64 zmm4, [r10+rax+2560]
add_product 17, 18, 4, 2
add_product 3, 8, 4, 10
vmovdqa64 zmm2, [r8+rax+3584]
add_product 9, 12, 2, 0
add_product 6, 7, 2, 1
vmovdqa64 [r8+rax+13312], zmm17
vmovdqa64 [r8+rax+2048], zmm18
vmovdqa64 [r8+rax+13824], zmm3
vmovdqa64 [r8+rax+2560], zmm8
vmovdqa64 zmm0, [r10+rax+1024]
add_product 9, 12, 0, 11
add_product 6, 7, 0, 14
vmovdqa64 zmm0, [r10+rax+1536]
add_product 9, 12, 0, 13
add_product 6, 7, 0, 11
vmovdqa64 [r8+rax+12288], zmm9
vmovdqa64 [r8+rax+1024], zmm12
vmovdqa64 [r8+rax+12800], zmm6
vmovdqa64 [r8+rax+1536], zmm7
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+11264]; lea rdi, [r8+0]; mov edx, 3072; call {divide}
lea rdi, [r10+0]; call {extend}
// results
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [rcx+rdx+3072]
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
        /// 76 products and 16 reductions in each lane.
        #[inline(never)]
        pub(super) fn mul_line(
            _: Form,
            f: &mut [Element; 12],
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
                            224, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" =
                            at.as_ptr()],
                            r"
// 4 to reduce
xor eax, eax; 2:
vmovdqa64 zmm0, [r10+rax+1024]
vmovdqa64 zmm1, [r11+rax+0]
product 2, 3, 0, 1
vmovdqa64 zmm0, [r10+rax+1536]
product 4, 5, 0, 1
vmovdqa64 zmm0, [r10+rax+2048]
vmovdqa64 zmm1, [r11+rax+512]
product 6, 7, 0, 1
vmovdqa64 zmm0, [r10+rax+2560]
product 8, 9, 0, 1
vmovdqa64 [r8+rax+7168], zmm2
vmovdqa64 [r8+rax+1024], zmm3
vmovdqa64 [r8+rax+7680], zmm4
vmovdqa64 [r8+rax+1536], zmm5
vmovdqa64 [r8+rax+6144], zmm6
vmovdqa64 [r8+rax+0], zmm7
vmovdqa64 [r8+rax+6656], zmm8
vmovdqa64 [r8+rax+512], zmm9
add eax, 64; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 2048; call {divide}
lea rdi, [r8+6144]; call {extend}
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r10+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r10+rax+512]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r8+rax+6656]
vpsllq zmm5, zmm4, 2
vmovdqa64 zmm6, [r8+rax+6144]
vpsllq zmm7, zmm6, 2
vmovdqa64 zmm8, [r8+rax+7680]
vpsllq zmm9, zmm8, 2
vmovdqa64 zmm10, [r8+rax+7168]
vpsllq zmm11, zmm10, 2
vpsllq zmm2, zmm2, 1
vpsllq zmm6, zmm6, 1
vmovdqa64 zmm12, [r9+rax+0]
product 13, 14, 12, 1
vmovdqa64 zmm15, [rcx+rdx+3328]
vpsubq zmm3, zmm15, zmm3
vmovdqa64 zmm16, [rcx+rdx+5248]
vpsubq zmm5, zmm16, zmm5
vpsubq zmm7, zmm16, zmm7
vpsubq zmm9, zmm16, zmm9
vpsubq zmm11, zmm16, zmm11
vpsllq zmm10, zmm10, 1
product 16, 17, 12, 2
product 18, 19, 12, 6
vmovdqa64 zmm20, [r9+rax+512]
add_product 13, 14, 20, 3
vpsllq zmm4, zmm4, 1
vpsllq zmm8, zmm8, 1
vmovdqa64 zmm21, [r9+rax+2048]
product 22, 23, 21, 1
add_product 16, 17, 20, 1
add_product 18, 19, 20, 5
vmovdqa64 zmm24, [r9+rax+1024]
add_product 13, 14, 24, 5
product 25, 26, 12, 4
add_product 16, 17, 24, 6
add_product 18, 19, 24, 1
vmovdqa64 zmm27, [r9+rax+1536]
add_product 13, 14, 27, 7
add_product 25, 26, 20, 6
add_product 16, 17, 27, 5
add_product 18, 19, 27, 3
vmovdqa64 zmm28, [r9+rax+3072]
add_product 13, 14, 28, 9
add_product 25, 26, 24, 2
add_product 16, 17, 28, 10
add_product 18, 19, 21, 10
vmovdqa64 zmm29, [r9+rax+3584]
add_product 13, 14, 29, 11
add_product 25, 26, 27, 1
add_product 16, 17, 29, 9
vmovdqa64 zmm30, [r9+rax+2560]
add_product 18, 19, 30, 9
vmovdqa64 [r8+rax+10240], zmm13
vmovdqa64 [r8+rax+2048], zmm14
add_product 22, 23, 30, 3
add_product 25, 26, 21, 8
vmovdqa64 [r8+rax+10752], zmm16
vmovdqa64 [r8+rax+2560], zmm17
vmovdqa64 [r8+rax+11264], zmm18
vmovdqa64 [r8+rax+3072], zmm19
product 13, 14, 21, 2
add_product 22, 23, 28, 5
add_product 25, 26, 30, 10
product 16, 17, 21, 6
add_product 13, 14, 30, 1
add_product 22, 23, 29, 7
vmovdqa64 [r8+rax+11776], zmm25
vmovdqa64 [r8+rax+3584], zmm26
product 18, 19, 21, 4
add_product 16, 17, 30, 5
add_product 13, 14, 28, 6
vmovdqa64 zmm4, [r9+rax+5120]
add_product 22, 23, 4, 9
add_product 18, 19, 30, 6
add_product 16, 17, 28, 1
add_product 13, 14, 29, 5
vmovdqa64 zmm21, [r9+rax+5632]
add_product 22, 23, 21, 11
add_product 18, 19, 28, 2
add_product 16, 17, 29, 3
add_product 13, 14, 4, 10
vmovdqa64 [r8+rax+12288], zmm22
vmovdqa64 [r8+rax+4096], zmm23
product 22, 23, 12, 10
add_product 18, 19, 29, 1
vmovdqa64 zmm25, [r9+rax+4096]
add_product 16, 17, 25, 10
add_product 13, 14, 21, 9
add_product 22, 23, 20, 9
add_product 18, 19, 25, 8
vmovdqa64 zmm26, [r9+rax+4608]
add_product 16, 17, 26, 9
vmovdqa64 [r8+rax+12800], zmm13
vmovdqa64 [r8+rax+4608], zmm14
product 13, 14, 12, 8
add_product 22, 23, 25, 1
add_product 18, 19, 26, 10
vmovdqa64 [r8+rax+13312], zmm16
vmovdqa64 [r8+rax+5120], zmm17
product 8, 12, 24, 10
add_product 13, 14, 20, 10
add_product 22, 23, 26, 3
vmovdqa64 [r8+rax+13824], zmm18
vmovdqa64 [r8+rax+5632], zmm19
vpsllq zmm0, zmm0, 2
product 10, 16, 24, 9
add_product 8, 12, 27, 9
add_product 13, 14, 25, 2
add_product 22, 23, 4, 5
vpsubq zmm0, zmm15, zmm0
add_product 10, 16, 27, 11
add_product 8, 12, 25, 6
add_product 13, 14, 26, 1
add_product 22, 23, 21, 7
add_product 10, 16, 25, 5
add_product 8, 12, 26, 5
add_product 13, 14, 4, 6
vmovdqa64 [r8+rax+9216], zmm22
vmovdqa64 [r8+rax+1024], zmm23
add_product 10, 16, 26, 7
add_product 8, 12, 4, 1
add_product 13, 14, 21, 5
add_product 10, 16, 4, 3
add_product 8, 12, 21, 3
vmovdqa64 [r8+rax+9728], zmm13
vmovdqa64 [r8+rax+1536], zmm14
add_product 10, 16, 21, 0
vmovdqa64 [r8+rax+8704], zmm8
vmovdqa64 [r8+rax+512], zmm12
vmovdqa64 [r8+rax+8192], zmm10
vmovdqa64 [r8+rax+0], zmm16
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+8192]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`.
        ///
        /// 78 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            196, ["r9" = f.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vpsllq zmm3, zmm2, 2
vmovdqa64 zmm4, [r9+rax+1536]
vpsllq zmm5, zmm4, 3
vmovdqa64 zmm6, [r9+rax+5632]
vpsllq zmm7, zmm6, 3
vmovdqa64 zmm8, [r9+rax+5120]
vpsllq zmm9, zmm8, 3
vmovdqa64 zmm10, [r9+rax+4608]
vpsllq zmm11, zmm10, 3
vmovdqa64 zmm12, [r9+rax+4096]
vpsllq zmm13, zmm12, 3
vpsllq zmm14, zmm2, 2
product 15, 16, 0, 1
vmovdqa64 zmm1, [rcx+rdx+3328]
vpsubq zmm3, zmm1, zmm3
vmovdqa64 zmm17, [rcx+rdx+5888]
vpsubq zmm5, zmm17, zmm5
vpsubq zmm7, zmm17, zmm7
vpsubq zmm9, zmm17, zmm9
vpsubq zmm11, zmm17, zmm11
vpsubq zmm13, zmm17, zmm13
vmovdqa64 zmm18, [r9+rax+1024]
vpsllq zmm19, zmm18, 1
vpsllq zmm20, zmm4, 2
vpsllq zmm21, zmm8, 2
vpsllq zmm22, zmm12, 2
product 23, 24, 0, 14
add_product 15, 16, 2, 3
vpsubq zmm3, zmm1, zmm20
vpsllq zmm14, zmm18, 2
vpsllq zmm20, zmm4, 2
vpsllq zmm25, zmm10, 2
vmovdqa64 zmm26, [r9+rax+2048]
vpsllq zmm27, zmm26, 2
vmovdqa64 zmm28, [r9+rax+2560]
vpsllq zmm29, zmm28, 3
vmovdqa64 zmm30, [r9+rax+3584]
vpsllq zmm31, zmm30, 3
add_product 23, 24, 18, 19
add_product 15, 16, 18, 5
product 19, 18, 0, 14
product 6, 8, 0, 20
add_product 23, 24, 4, 3
add_product 15, 16, 26, 7
add_product 19, 18, 2, 5
add_product 6, 8, 2, 14
add_product 23, 24, 26, 21
add_product 15, 16, 28, 9
add_product 19, 18, 26, 22
add_product 6, 8, 26, 25
add_product 23, 24, 28, 7
vmovdqa64 zmm3, [r9+rax+3072]
add_product 15, 16, 3, 11
add_product 19, 18, 28, 11
add_product 6, 8, 28, 22
add_product 23, 24, 3, 22
add_product 15, 16, 30, 13
add_product 19, 18, 3, 7
add_product 6, 8, 3, 21
add_product 23, 24, 30, 11
vmovdqa64 [r8+rax+6144], zmm15
vmovdqa64 [r8+rax+0], zmm16
vpsubq zmm13, zmm17, zmm29
vpsubq zmm15, zmm17, zmm31
add_product 19, 18, 30, 9
add_product 6, 8, 30, 7
vmovdqa64 [r8+rax+6656], zmm23
vmovdqa64 [r8+rax+512], zmm24
product 16, 17, 0, 27
vpsllq zmm20, zmm28, 2
vpsllq zmm23, zmm3, 2
vmovdqa64 [r8+rax+7168], zmm19
vmovdqa64 [r8+rax+1024], zmm18
vpsllq zmm18, zmm12, 1
vpsllq zmm19, zmm10, 2
vmovdqa64 [r8+rax+7680], zmm6
vmovdqa64 [r8+rax+1536], zmm8
product 6, 8, 0, 20
add_product 16, 17, 2, 13
vpsubq zmm19, zmm1, zmm19
product 24, 29, 0, 23
vpsllq zmm31, zmm30, 2
vmovdqa64 [r8+12288], zmm11
vmovdqa64 zmm11, [r9+rax+5120]
vpsllq zmm30, zmm11, 1
vmovdqa64 [r8+12352], zmm30
vmovdqa64 zmm30, [r9+rax+5632]
vpsllq zmm11, zmm30, 2
add_product 6, 8, 2, 27
vmovdqa64 zmm30, [r9+rax+1024]
add_product 16, 17, 30, 15
vpsubq zmm11, zmm1, zmm11
add_product 24, 29, 2, 15
vmovdqa64 [r8+12416], zmm11
vmovdqa64 [r8+12480], zmm22
product 11, 22, 0, 31
add_product 6, 8, 3, 14
add_product 16, 17, 3, 5
add_product 24, 29, 30, 27
add_product 11, 22, 2, 23
add_product 6, 8, 4, 15
add_product 16, 17, 12, 7
add_product 24, 29, 4, 13
add_product 11, 22, 30, 20
add_product 6, 8, 12, 21
add_product 16, 17, 10, 9
add_product 24, 29, 12, 18
add_product 11, 22, 4, 27
add_product 6, 8, 10, 7
vmovdqa64 [r8+rax+8192], zmm16
vmovdqa64 [r8+rax+2048], zmm17
vpsllq zmm5, zmm26, 1
vpsllq zmm13, zmm28, 2
add_product 24, 29, 10, 19
add_product 11, 22, 12, 25
vmovdqa64 [r8+rax+8704], zmm6
vmovdqa64 [r8+rax+2560], zmm8
vpsubq zmm6, zmm1, zmm13
vmovdqa64 zmm8, [r8+12480]
product 10, 12, 0, 8
vpsllq zmm13, zmm3, 1
vmovdqa64 zmm14, [r9+rax+5120]
add_product 24, 29, 14, 7
vmovdqa64 zmm16, [r8+12352]
add_product 11, 22, 14, 16
vmovdqa64 zmm14, [r9+rax+3584]
vpsllq zmm16, zmm14, 2
product 17, 18, 0, 25
vmovdqa64 zmm19, [r8+12288]
add_product 10, 12, 2, 19
vmovdqa64 [r8+rax+9216], zmm24
vmovdqa64 [r8+rax+3072], zmm29
vpsubq zmm1, zmm1, zmm16
vmovdqa64 zmm16, [r9+rax+5632]
vmovdqa64 zmm24, [r8+12416]
add_product 11, 22, 16, 24
product 24, 27, 0, 21
add_product 17, 18, 2, 8
add_product 10, 12, 30, 7
vmovdqa64 [r8+rax+9728], zmm11
vmovdqa64 [r8+rax+3584], zmm22
vpsllq zmm11, zmm16, 2
add_product 24, 27, 2, 7
add_product 17, 18, 30, 21
add_product 10, 12, 4, 9
product 9, 16, 0, 11
add_product 24, 27, 30, 8
add_product 17, 18, 4, 7
add_product 10, 12, 26, 5
add_product 9, 16, 2, 21
add_product 24, 27, 4, 19
add_product 17, 18, 26, 20
add_product 10, 12, 28, 6
add_product 9, 16, 30, 25
add_product 24, 27, 26, 23
add_product 17, 18, 3, 13
add_product 10, 12, 3, 15
add_product 9, 16, 4, 8
add_product 24, 27, 28, 15
add_product 17, 18, 14, 1
vmovdqa64 [r8+rax+10240], zmm10
vmovdqa64 [r8+rax+4096], zmm12
add_product 9, 16, 26, 31
vmovdqa64 [r8+rax+11264], zmm24
vmovdqa64 [r8+rax+5120], zmm27
vmovdqa64 [r8+rax+10752], zmm17
vmovdqa64 [r8+rax+4608], zmm18
add_product 9, 16, 28, 23
vmovdqa64 [r8+rax+11776], zmm9
vmovdqa64 [r8+rax+5632], zmm16
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
lea rdi, [r9+0]; call {extend}
"
                        )
                    }
                },
            )
        }

        /// `f = f²`, in the cyclotomic subgroup.
        ///
        /// 42 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn cyclotomic_square(_: Form, f: &mut [Element; 12]) {
            rt::beside_valgrind(
                (f,),
                |(f,)| {
                    // SAFETY: a `Form` proves AVX-512 IFMA. Every address is a constant offset into the frame, the pool or
                    // an argument, and each buffer is written before it is read.
                    unsafe {
                        routine!(
                            192, ["r9" = f.as_mut_ptr()],
                            r"
// 12 to reduce
xor eax, eax; 2:; xor edx, edx; 3:
vmovdqa64 zmm0, [r9+rax+0]
vpsllq zmm1, zmm0, 1
vmovdqa64 zmm2, [r9+rax+512]
vpsllq zmm3, zmm2, 2
vpsllq zmm4, zmm2, 1
vmovdqa64 zmm5, [r9+rax+1536]
vpsllq zmm6, zmm5, 3
vpsllq zmm7, zmm5, 2
vpsllq zmm8, zmm2, 2
vpsllq zmm9, zmm2, 1
vmovdqa64 zmm10, [r9+rax+1024]
vpsllq zmm11, zmm10, 1
vpaddq zmm1, zmm1, zmm0
vpsllq zmm12, zmm5, 2
vpaddq zmm3, zmm3, zmm4
vpsllq zmm4, zmm5, 1
vpaddq zmm6, zmm6, zmm7
vpsllq zmm7, zmm10, 2
vpaddq zmm8, zmm8, zmm9
vpaddq zmm9, zmm11, zmm10
product 11, 13, 0, 1
vmovdqa64 zmm1, [rcx+rdx+4096]
vpsubq zmm3, zmm1, zmm3
vmovdqa64 zmm14, [rcx+rdx+6144]
vpsubq zmm6, zmm14, zmm6
vpaddq zmm4, zmm12, zmm4
product 12, 15, 0, 8
vpsllq zmm8, zmm10, 1
vpsllq zmm16, zmm5, 2
vpsllq zmm17, zmm5, 1
vpsubq zmm4, zmm1, zmm4
vmovdqa64 zmm18, [r9+rax+5632]
vpsllq zmm19, zmm18, 3
add_product 11, 13, 2, 3
vpaddq zmm3, zmm7, zmm8
vpaddq zmm7, zmm16, zmm17
vpsllq zmm8, zmm18, 2
add_product 12, 15, 10, 9
vmovdqa64 zmm9, [r9+rax+5120]
vpsllq zmm16, zmm9, 3
product 17, 20, 0, 3
add_product 11, 13, 10, 6
product 21, 22, 0, 7
add_product 12, 15, 5, 4
add_product 17, 20, 2, 6
vmovdqa64 zmm4, [rcx+rdx+6272]
add_product 11, 13, 0, 4
add_product 21, 22, 2, 3
add_product 12, 15, 2, 4
vmovdqa64 zmm0, [rcx+rdx+6400]
add_product 17, 20, 10, 0
vmovdqa64 [r8+rax+6144], zmm11
vmovdqa64 [r8+rax+0], zmm13
vpaddq zmm2, zmm19, zmm8
vpsllq zmm3, zmm9, 2
add_product 21, 22, 5, 0
vmovdqa64 [r8+rax+6656], zmm12
vmovdqa64 [r8+rax+512], zmm15
vpsubq zmm2, zmm14, zmm2
vpaddq zmm3, zmm16, zmm3
vmovdqa64 [r8+rax+7168], zmm17
vmovdqa64 [r8+rax+1024], zmm20
vpsllq zmm5, zmm9, 2
vpsllq zmm6, zmm9, 1
vmovdqa64 zmm7, [r9+rax+4096]
vpsllq zmm8, zmm7, 1
vmovdqa64 zmm10, [r9+rax+4608]
vpsllq zmm11, zmm10, 2
product 12, 13, 7, 2
vmovdqa64 [r8+rax+7680], zmm21
vmovdqa64 [r8+rax+1536], zmm22
vpsubq zmm3, zmm14, zmm3
vpaddq zmm5, zmm5, zmm6
vpaddq zmm6, zmm8, zmm7
vpsllq zmm8, zmm10, 1
vpsllq zmm15, zmm10, 2
vpsllq zmm16, zmm10, 1
vpsllq zmm17, zmm9, 1
vpsllq zmm19, zmm18, 2
vpsllq zmm20, zmm18, 1
product 21, 22, 7, 5
add_product 12, 13, 10, 3
vpaddq zmm3, zmm11, zmm8
product 5, 8, 7, 6
vpaddq zmm6, zmm15, zmm16
vpaddq zmm11, zmm17, zmm9
vpaddq zmm15, zmm19, zmm20
add_product 21, 22, 10, 2
vmovdqa64 zmm16, [r9+rax+2048]
add_product 12, 13, 16, 0
vpsubq zmm3, zmm1, zmm3
vpsubq zmm15, zmm1, zmm15
product 17, 19, 7, 6
vpsllq zmm6, zmm16, 1
vmovdqa64 zmm20, [r9+rax+2560]
vpsllq zmm23, zmm20, 2
add_product 21, 22, 20, 0
vmovdqa64 [r8+rax+8192], zmm12
vmovdqa64 [r8+rax+2048], zmm13
add_product 5, 8, 10, 3
add_product 17, 19, 9, 11
vpaddq zmm3, zmm6, zmm16
vpsllq zmm6, zmm20, 1
vmovdqa64 [r8+rax+8704], zmm21
vmovdqa64 [r8+rax+2560], zmm22
vmovdqa64 zmm11, [r9+rax+3584]
vpsllq zmm12, zmm11, 3
vpsllq zmm13, zmm11, 2
vpsllq zmm21, zmm20, 2
vpsllq zmm22, zmm20, 1
add_product 5, 8, 9, 2
add_product 17, 19, 18, 15
vpaddq zmm2, zmm23, zmm6
vpaddq zmm6, zmm12, zmm13
product 12, 13, 16, 3
vpaddq zmm3, zmm21, zmm22
vmovdqa64 zmm15, [r9+rax+3072]
vpsllq zmm21, zmm15, 1
add_product 5, 8, 15, 4
add_product 17, 19, 11, 4
vpsubq zmm2, zmm1, zmm2
vpsubq zmm6, zmm14, zmm6
vpaddq zmm14, zmm21, zmm15
vpsllq zmm21, zmm11, 2
vpsllq zmm22, zmm11, 1
product 23, 24, 16, 3
vmovdqa64 [r8+rax+9216], zmm5
vmovdqa64 [r8+rax+3072], zmm8
add_product 12, 13, 20, 2
vmovdqa64 [r8+rax+9728], zmm17
vmovdqa64 [r8+rax+3584], zmm19
vpaddq zmm2, zmm21, zmm22
vpsllq zmm3, zmm15, 2
vpsllq zmm5, zmm15, 1
vpsllq zmm8, zmm11, 2
add_product 23, 24, 15, 14
vpsubq zmm1, zmm1, zmm2
vpsllq zmm2, zmm11, 1
add_product 12, 13, 15, 6
vpaddq zmm3, zmm3, zmm5
vpaddq zmm2, zmm8, zmm2
add_product 23, 24, 11, 1
product 1, 5, 16, 3
add_product 12, 13, 7, 4
product 7, 8, 16, 2
add_product 23, 24, 10, 4
add_product 1, 5, 20, 6
vmovdqa64 [r8+rax+10240], zmm12
vmovdqa64 [r8+rax+4096], zmm13
add_product 7, 8, 20, 3
vmovdqa64 [r8+rax+10752], zmm23
vmovdqa64 [r8+rax+4608], zmm24
add_product 1, 5, 9, 0
add_product 7, 8, 18, 0
vmovdqa64 [r8+rax+11264], zmm1
vmovdqa64 [r8+rax+5120], zmm5
vmovdqa64 [r8+rax+11776], zmm7
vmovdqa64 [r8+rax+5632], zmm8
add eax, 64; add edx, 64; cmp edx, 128; jne 3b; cmp eax, 512; jne 2b
lea rsi, [r8+6144]; lea rdi, [r8+0]; mov edx, 6144; call {divide}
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
                0x000f364fc6a28afa, 0x0009634f5ddb7cad, 0x000b1d8e8a43e526,
                0x0004de3ac07569fe, 0x00016c8000000547,
            ];
            const TO_LIMBS: [u64; 4] = [
                0x4868aa9277040742, 0x1527578bb96f791a, 0x9baf4720e5bae00f,
                0x567fffffc5efa737,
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
vmovdqa64 zmm0, [rcx+6656]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6720]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6784]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6848]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6912]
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
                            85, ["r9" = product.as_mut_ptr(), "r10" = slope.as_mut_ptr(),
                            "r11" = p.as_ptr(), "r12" = q.as_ptr()],
                            r"
vmovdqa64 zmm0, [rcx+6656]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6720]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6784]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6848]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6912]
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
lea rdi, [r8+960]; lea rsi, [r9+512]; lea rdx, [r8+640]; call {multiply}
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+7232]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r11+512]
vpsubq zmm1, zmm1, [r11+576]
vpsubq zmm2, zmm2, [r11+640]
vpsubq zmm3, zmm3, [r11+704]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsubq zmm5, zmm4, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1472], zmm0
vmovdqa64 [r8+1536], zmm1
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
lea rdi, [r8+1920]; lea rsi, [r8+1600]; lea rdx, [r8+1280]; call {multiply}
vmovdqa64 zmm0, [rcx+6656]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+6720]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+6784]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+6848]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+6912]
vpsubq zmm4, zmm4, [r11+1280]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+2496], zmm0
lea rdi, [r8+2560]; lea rsi, [r9+0]; lea rdx, [r8+2240]; call {multiply}
vmovdqa64 zmm0, [rcx+6656]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+6720]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+6784]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+6848]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+6912]
vpsubq zmm4, zmm4, [r11+1792]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpaddq zmm4, zmm4, [r12+1792]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2944], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3008], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+3072], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+3136], zmm0
lea rdi, [r8+3200]; lea rsi, [r9+512]; lea rdx, [r8+2880]; call {multiply}
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r11+1024]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r11+1088]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r11+1152]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r11+1216]
vmovdqa64 zmm4, [rcx+7232]
vpsubq zmm4, zmm4, [r11+1280]
vpsubq zmm0, zmm0, [r11+1536]
vpsubq zmm1, zmm1, [r11+1600]
vpsubq zmm2, zmm2, [r11+1664]
vpsubq zmm3, zmm3, [r11+1728]
vpsubq zmm4, zmm4, [r11+1792]
vpaddq zmm0, zmm0, [r12+1024]
vpaddq zmm1, zmm1, [r12+1088]
vpaddq zmm2, zmm2, [r12+1152]
vpaddq zmm3, zmm3, [r12+1216]
vpaddq zmm4, zmm4, [r12+1280]
vpaddq zmm0, zmm0, [r12+1536]
vpaddq zmm1, zmm1, [r12+1600]
vpaddq zmm2, zmm2, [r12+1664]
vpaddq zmm3, zmm3, [r12+1728]
vpaddq zmm4, zmm4, [r12+1792]
vpsubq zmm5, zmm4, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+3520], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3584], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3648], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+3712], zmm0
vmovdqa64 [r8+3776], zmm1
lea rdi, [r8+3840]; lea rsi, [r8+1600]; lea rdx, [r8+3520]; call {multiply}
vmovdqa64 zmm0, [r8+320]
vpaddq zmm0, zmm0, [rcx+6976]
vpsllq zmm1, [r8+960], 1
vmovdqa64 zmm2, [r8+384]
vpaddq zmm2, zmm2, [rcx+7040]
vpsllq zmm3, [r8+1024], 1
vmovdqa64 zmm4, [r8+448]
vpaddq zmm4, zmm4, [rcx+7104]
vpsllq zmm5, [r8+1088], 1
vmovdqa64 zmm6, [r8+512]
vpaddq zmm6, zmm6, [rcx+7168]
vpsllq zmm7, [r8+1152], 1
vmovdqa64 zmm8, [r8+576]
vpaddq zmm8, zmm8, [rcx+7232]
vpsubq zmm0, zmm0, zmm1
vpsllq zmm1, [r8+1216], 1
vpsubq zmm2, zmm2, zmm3
vpsubq zmm3, zmm4, zmm5
vpsubq zmm4, zmm6, zmm7
vpsubq zmm1, zmm8, zmm1
vpsubq zmm5, zmm1, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm4, zmm6, zmm7
vpsubq zmm1, zmm1, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm4, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 [r8+4160], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+4224], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+4288], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+4352], zmm0
vmovdqa64 [r8+4416], zmm1
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r8+320]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r8+384]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r8+448]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r8+512]
vmovdqa64 zmm4, [rcx+7232]
vpsubq zmm4, zmm4, [r8+576]
vpsubq zmm0, zmm0, [r8+960]
vpsubq zmm1, zmm1, [r8+1024]
vpsubq zmm2, zmm2, [r8+1088]
vpsubq zmm3, zmm3, [r8+1152]
vpsubq zmm4, zmm4, [r8+1216]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4672], zmm0
vmovdqa64 [r8+4736], zmm1
vmovdqa64 zmm0, [r8+2560]
vpaddq zmm0, zmm0, [rcx+6976]
vpsllq zmm1, [r8+3200], 1
vmovdqa64 zmm2, [r8+2624]
vpaddq zmm2, zmm2, [rcx+7040]
vpsllq zmm3, [r8+3264], 1
vmovdqa64 zmm4, [r8+2688]
vpaddq zmm4, zmm4, [rcx+7104]
vpsllq zmm5, [r8+3328], 1
vmovdqa64 zmm6, [r8+2752]
vpaddq zmm6, zmm6, [rcx+7168]
vpsllq zmm7, [r8+3392], 1
vmovdqa64 zmm8, [r8+2816]
vpaddq zmm8, zmm8, [rcx+7232]
vpsubq zmm0, zmm0, zmm1
vpsllq zmm1, [r8+3456], 1
vpsubq zmm2, zmm2, zmm3
vpsubq zmm3, zmm4, zmm5
vpsubq zmm4, zmm6, zmm7
vpsubq zmm1, zmm8, zmm1
vpsubq zmm5, zmm1, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm4, zmm6, zmm7
vpsubq zmm1, zmm1, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm4, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 [r8+4800], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+4864], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+4928], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+4992], zmm0
vmovdqa64 [r8+5056], zmm1
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r8+2560]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r8+2624]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r8+2688]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r8+2752]
vmovdqa64 zmm4, [rcx+7232]
vpsubq zmm4, zmm4, [r8+2816]
vpsubq zmm0, zmm0, [r8+3200]
vpsubq zmm1, zmm1, [r8+3264]
vpsubq zmm2, zmm2, [r8+3328]
vpsubq zmm3, zmm3, [r8+3392]
vpsubq zmm4, zmm4, [r8+3456]
vpaddq zmm0, zmm0, [r8+3840]
vpaddq zmm1, zmm1, [r8+3904]
vpaddq zmm2, zmm2, [r8+3968]
vpaddq zmm3, zmm3, [r8+4032]
vpaddq zmm4, zmm4, [r8+4096]
vpsubq zmm5, zmm4, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+5120], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+5184], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+5248], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+5312], zmm0
vmovdqa64 [r8+5376], zmm1
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+4800]
vmovdqa64 [r10+0], zmm0
vmovdqa64 zmm0, [r8+4864]
vmovdqa64 [r10+64], zmm0
vmovdqa64 zmm0, [r8+4928]
vmovdqa64 [r10+128], zmm0
vmovdqa64 zmm0, [r8+4992]
vmovdqa64 [r10+192], zmm0
vmovdqa64 zmm0, [r8+5056]
vmovdqa64 [r10+256], zmm0
vmovdqa64 zmm0, [r8+5120]
vmovdqa64 [r10+512], zmm0
vmovdqa64 zmm0, [r8+5184]
vmovdqa64 [r10+576], zmm0
vmovdqa64 zmm0, [r8+5248]
vmovdqa64 [r10+640], zmm0
vmovdqa64 zmm0, [r8+5312]
vmovdqa64 [r10+704], zmm0
vmovdqa64 zmm0, [r8+5376]
vmovdqa64 [r10+768], zmm0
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
vmovdqa64 zmm0, [rcx+6656]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6720]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6784]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6848]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6912]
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
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+7232]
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
vpsubq zmm5, zmm4, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+1280], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+1344], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+1408], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+1472], zmm0
vmovdqa64 [r8+1536], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+6656]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+6720]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+6784]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+6848]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+6912]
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
vmovdqa64 zmm0, [rcx+7808]
vpsubq zmm0, zmm0, [r11+512]
vmovdqa64 zmm1, [rcx+7872]
vpsubq zmm1, zmm1, [r11+576]
vmovdqa64 zmm2, [rcx+7936]
vpsubq zmm2, zmm2, [r11+640]
vmovdqa64 zmm3, [rcx+8000]
vpsubq zmm3, zmm3, [r11+704]
vmovdqa64 zmm4, [rcx+8064]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r8+1920]
vpaddq zmm1, zmm1, [r8+1984]
vpaddq zmm2, zmm2, [r8+2048]
vpaddq zmm3, zmm3, [r8+2112]
vpaddq zmm4, zmm4, [r8+2176]
vpsubq zmm5, zmm4, [rcx+8128]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2304], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+2368], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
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
                            145, ["r9" = inverse.as_mut_ptr(), "r10" = slope.as_ptr(),
                            "r11" = p.as_mut_ptr(), "r12" = q.as_ptr()],
                            r"
lea rdi, [r8+0]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+320]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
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
vmovdqa64 zmm5, [r9+512]
vpaddq zmm5, zmm5, [r9+0]
vmovdqa64 zmm6, [r9+576]
vpaddq zmm6, zmm6, [r9+64]
vmovdqa64 zmm7, [r9+640]
vpaddq zmm7, zmm7, [r9+128]
vpsraq zmm8, zmm0, 52
vmovdqa64 [r8+640], zmm0
vmovdqa64 zmm0, [r9+704]
vpaddq zmm0, zmm0, [r9+192]
vmovdqa64 zmm9, [r9+768]
vpaddq zmm9, zmm9, [r9+256]
vpsraq zmm10, zmm5, 52
vmovdqa64 [r8+960], zmm5
vpaddq zmm1, zmm1, zmm8
vpaddq zmm5, zmm6, zmm10
vpsraq zmm6, zmm1, 52
vmovdqa64 [r8+704], zmm1
vpsraq zmm1, zmm5, 52
vmovdqa64 [r8+1024], zmm5
vpaddq zmm2, zmm2, zmm6
vpaddq zmm1, zmm7, zmm1
vpsraq zmm5, zmm2, 52
vmovdqa64 [r8+768], zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+1088], zmm1
vpaddq zmm1, zmm3, zmm5
vpaddq zmm0, zmm0, zmm2
vpsraq zmm2, zmm1, 52
vmovdqa64 [r8+832], zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+1152], zmm0
vpaddq zmm0, zmm4, zmm2
vpaddq zmm1, zmm9, zmm1
vmovdqa64 [r8+896], zmm0
vmovdqa64 [r8+1216], zmm1
lea rdi, [r8+1280]; lea rsi, [r8+640]; lea rdx, [r8+960]; call {multiply}
vmovdqa64 zmm0, [rcx+6656]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+6720]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+6784]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+6848]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+6912]
vpsubq zmm4, zmm4, [r11+256]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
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
lea rdi, [r8+1920]; lea rsi, [r9+0]; lea rdx, [r8+1600]; call {multiply}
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
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+2240], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2304], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2368], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+2432], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+2496], zmm0
lea rdi, [r8+2560]; lea rsi, [r9+512]; lea rdx, [r8+2240]; call {multiply}
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+7232]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r11+512]
vpsubq zmm1, zmm1, [r11+576]
vpsubq zmm2, zmm2, [r11+640]
vpsubq zmm3, zmm3, [r11+704]
vpsubq zmm4, zmm4, [r11+768]
vpaddq zmm0, zmm0, [r12+0]
vpaddq zmm1, zmm1, [r12+64]
vpaddq zmm2, zmm2, [r12+128]
vpaddq zmm3, zmm3, [r12+192]
vpaddq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r12+512]
vpaddq zmm1, zmm1, [r12+576]
vpaddq zmm2, zmm2, [r12+640]
vpaddq zmm3, zmm3, [r12+704]
vpaddq zmm4, zmm4, [r12+768]
vpsubq zmm5, zmm4, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+2880], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+2944], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3008], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+3072], zmm0
vmovdqa64 [r8+3136], zmm1
lea rdi, [r8+3200]; lea rsi, [r8+960]; lea rdx, [r8+2880]; call {multiply}
vmovdqa64 zmm0, [r8+0]
vpaddq zmm0, zmm0, [rcx+6976]
vpsllq zmm1, [r8+320], 1
vmovdqa64 zmm2, [r8+64]
vpaddq zmm2, zmm2, [rcx+7040]
vpsllq zmm3, [r8+384], 1
vmovdqa64 zmm4, [r8+128]
vpaddq zmm4, zmm4, [rcx+7104]
vpsllq zmm5, [r8+448], 1
vmovdqa64 zmm6, [r8+192]
vpaddq zmm6, zmm6, [rcx+7168]
vpsllq zmm7, [r8+512], 1
vmovdqa64 zmm8, [r8+256]
vpaddq zmm8, zmm8, [rcx+7232]
vpsubq zmm0, zmm0, zmm1
vpsllq zmm1, [r8+576], 1
vpsubq zmm2, zmm2, zmm3
vpsubq zmm3, zmm4, zmm5
vpsubq zmm4, zmm6, zmm7
vpsubq zmm1, zmm8, zmm1
vpsubq zmm5, zmm1, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm4, zmm6, zmm7
vpsubq zmm1, zmm1, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm4, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 [r8+3520], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+3584], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+3648], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+3712], zmm0
vmovdqa64 [r8+3776], zmm1
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r8+0]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r8+64]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r8+128]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r8+192]
vmovdqa64 zmm4, [rcx+7232]
vpsubq zmm4, zmm4, [r8+256]
vpsubq zmm0, zmm0, [r8+320]
vpsubq zmm1, zmm1, [r8+384]
vpsubq zmm2, zmm2, [r8+448]
vpsubq zmm3, zmm3, [r8+512]
vpsubq zmm4, zmm4, [r8+576]
vpaddq zmm0, zmm0, [r8+1280]
vpaddq zmm1, zmm1, [r8+1344]
vpaddq zmm2, zmm2, [r8+1408]
vpaddq zmm3, zmm3, [r8+1472]
vpaddq zmm4, zmm4, [r8+1536]
vpsubq zmm5, zmm4, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+3840], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+3904], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+3968], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4032], zmm0
vmovdqa64 [r8+4096], zmm1
vmovdqa64 zmm0, [r8+1920]
vpaddq zmm0, zmm0, [rcx+6976]
vpsllq zmm1, [r8+2560], 1
vmovdqa64 zmm2, [r8+1984]
vpaddq zmm2, zmm2, [rcx+7040]
vpsllq zmm3, [r8+2624], 1
vmovdqa64 zmm4, [r8+2048]
vpaddq zmm4, zmm4, [rcx+7104]
vpsllq zmm5, [r8+2688], 1
vmovdqa64 zmm6, [r8+2112]
vpaddq zmm6, zmm6, [rcx+7168]
vpsllq zmm7, [r8+2752], 1
vmovdqa64 zmm8, [r8+2176]
vpaddq zmm8, zmm8, [rcx+7232]
vpsubq zmm0, zmm0, zmm1
vpsllq zmm1, [r8+2816], 1
vpsubq zmm2, zmm2, zmm3
vpsubq zmm3, zmm4, zmm5
vpsubq zmm4, zmm6, zmm7
vpsubq zmm1, zmm8, zmm1
vpsubq zmm5, zmm1, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm4, zmm6, zmm7
vpsubq zmm1, zmm1, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm4, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 [r8+4160], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+4224], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+4288], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+4352], zmm0
vmovdqa64 [r8+4416], zmm1
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r8+1920]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r8+1984]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r8+2048]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r8+2112]
vmovdqa64 zmm4, [rcx+7232]
vpsubq zmm4, zmm4, [r8+2176]
vpsubq zmm0, zmm0, [r8+2560]
vpsubq zmm1, zmm1, [r8+2624]
vpsubq zmm2, zmm2, [r8+2688]
vpsubq zmm3, zmm3, [r8+2752]
vpsubq zmm4, zmm4, [r8+2816]
vpaddq zmm0, zmm0, [r8+3200]
vpaddq zmm1, zmm1, [r8+3264]
vpaddq zmm2, zmm2, [r8+3328]
vpaddq zmm3, zmm3, [r8+3392]
vpaddq zmm4, zmm4, [r8+3456]
vpsubq zmm5, zmm4, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+4480], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+4544], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+4608], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+4672], zmm0
vmovdqa64 [r8+4736], zmm1
lea rdi, [r8+4800]; lea rsi, [r8+3520]; lea rdx, [r8+3840]; call {multiply}
vmovdqa64 zmm0, [r8+3520]
vpaddq zmm0, zmm0, [rcx+6976]
vpsllq zmm1, [r8+3840], 1
vmovdqa64 zmm2, [r8+3584]
vpaddq zmm2, zmm2, [rcx+7040]
vpsllq zmm3, [r8+3904], 1
vmovdqa64 zmm4, [r8+3648]
vpaddq zmm4, zmm4, [rcx+7104]
vpsllq zmm5, [r8+3968], 1
vmovdqa64 zmm6, [r8+3712]
vpaddq zmm6, zmm6, [rcx+7168]
vpsllq zmm7, [r8+4032], 1
vmovdqa64 zmm8, [r8+3776]
vpaddq zmm8, zmm8, [rcx+7232]
vpsubq zmm0, zmm0, zmm1
vpsllq zmm1, [r8+4096], 1
vpsubq zmm2, zmm2, zmm3
vpsubq zmm3, zmm4, zmm5
vpsubq zmm4, zmm6, zmm7
vpsubq zmm1, zmm8, zmm1
vpsubq zmm5, zmm1, [rcx+7296]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm4, zmm6, zmm7
vpsubq zmm1, zmm1, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm4, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 [r8+5120], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+5184], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+5248], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+5312], zmm0
vmovdqa64 [r8+5376], zmm1
vmovdqa64 zmm0, [r8+3840]
vpaddq zmm0, zmm0, [r8+3520]
vmovdqa64 zmm1, [r8+3904]
vpaddq zmm1, zmm1, [r8+3584]
vmovdqa64 zmm2, [r8+3968]
vpaddq zmm2, zmm2, [r8+3648]
vmovdqa64 zmm3, [r8+4032]
vpaddq zmm3, zmm3, [r8+3712]
vmovdqa64 zmm4, [r8+4096]
vpaddq zmm4, zmm4, [r8+3776]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+5440], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5504], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5568], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+5632], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+5696], zmm0
lea rdi, [r8+5760]; lea rsi, [r8+5440]; lea rdx, [r8+5120]; call {multiply}
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r11+0]
vmovdqa64 zmm1, [rcx+7040]
vpsubq zmm1, zmm1, [r11+64]
vmovdqa64 zmm2, [rcx+7104]
vpsubq zmm2, zmm2, [r11+128]
vmovdqa64 zmm3, [rcx+7168]
vpsubq zmm3, zmm3, [r11+192]
vmovdqa64 zmm4, [rcx+7232]
vpsubq zmm4, zmm4, [r11+256]
vpsubq zmm0, zmm0, [r12+0]
vpsubq zmm1, zmm1, [r12+64]
vpsubq zmm2, zmm2, [r12+128]
vpsubq zmm3, zmm3, [r12+192]
vpsubq zmm4, zmm4, [r12+256]
vpaddq zmm0, zmm0, [r8+4800]
vpaddq zmm1, zmm1, [r8+4864]
vpaddq zmm2, zmm2, [r8+4928]
vpaddq zmm3, zmm3, [r8+4992]
vpaddq zmm4, zmm4, [r8+5056]
vpaddq zmm0, zmm0, [r8+5760]
vpaddq zmm1, zmm1, [r8+5824]
vpaddq zmm2, zmm2, [r8+5888]
vpaddq zmm3, zmm3, [r8+5952]
vpaddq zmm4, zmm4, [r8+6016]
vpsubq zmm5, zmm4, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+6080], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+6144], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+6208], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+6272], zmm0
vmovdqa64 [r8+6336], zmm1
vmovdqa64 zmm0, [rcx+6976]
vpsubq zmm0, zmm0, [r11+512]
vpsllq zmm1, [r8+4800], 1
vmovdqa64 zmm2, [rcx+7040]
vpsubq zmm2, zmm2, [r11+576]
vpsllq zmm3, [r8+4864], 1
vmovdqa64 zmm4, [rcx+7104]
vpsubq zmm4, zmm4, [r11+640]
vpsllq zmm5, [r8+4928], 1
vmovdqa64 zmm6, [rcx+7168]
vpsubq zmm6, zmm6, [r11+704]
vpsllq zmm7, [r8+4992], 1
vpsubq zmm0, zmm0, [r12+512]
vmovdqa64 zmm8, [rcx+7232]
vpsubq zmm8, zmm8, [r11+768]
vpsubq zmm2, zmm2, [r12+576]
vpsllq zmm9, [r8+5056], 1
vpsubq zmm4, zmm4, [r12+640]
vpsubq zmm6, zmm6, [r12+704]
vpaddq zmm0, zmm0, zmm1
vpsubq zmm1, zmm8, [r12+768]
vpaddq zmm2, zmm2, zmm3
vpaddq zmm3, zmm4, zmm5
vpaddq zmm4, zmm6, zmm7
vpaddq zmm1, zmm1, zmm9
vpsubq zmm5, zmm1, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm4, zmm6, zmm7
vpsubq zmm1, zmm1, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm4, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 [r8+6400], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+6464], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+6528], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+6592], zmm0
vmovdqa64 [r8+6656], zmm1
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+6656]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+6720]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+6784]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+6848]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+6912]
vpsubq zmm0, zmm0, [r8+6080]
vpsubq zmm1, zmm1, [r8+6144]
vpsubq zmm2, zmm2, [r8+6208]
vpsubq zmm3, zmm3, [r8+6272]
vpsubq zmm4, zmm4, [r8+6336]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+6720], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6784], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6848], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+6912], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+6976], zmm0
lea rdi, [r8+7040]; lea rsi, [r8+3520]; lea rdx, [r8+6720]; call {multiply}
vmovdqa64 zmm0, [r11+512]
vpaddq zmm0, zmm0, [rcx+6656]
vmovdqa64 zmm1, [r11+576]
vpaddq zmm1, zmm1, [rcx+6720]
vmovdqa64 zmm2, [r11+640]
vpaddq zmm2, zmm2, [rcx+6784]
vmovdqa64 zmm3, [r11+704]
vpaddq zmm3, zmm3, [rcx+6848]
vmovdqa64 zmm4, [r11+768]
vpaddq zmm4, zmm4, [rcx+6912]
vpsubq zmm0, zmm0, [r8+6400]
vpsubq zmm1, zmm1, [r8+6464]
vpsubq zmm2, zmm2, [r8+6528]
vpsubq zmm3, zmm3, [r8+6592]
vpsubq zmm4, zmm4, [r8+6656]
vpsraq zmm5, zmm0, 52
vmovdqa64 [r8+7360], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7424], zmm0
vpaddq zmm0, zmm2, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7488], zmm0
vpaddq zmm0, zmm3, zmm1
vpsraq zmm1, zmm0, 52
vmovdqa64 [r8+7552], zmm0
vpaddq zmm0, zmm4, zmm1
vmovdqa64 [r8+7616], zmm0
lea rdi, [r8+7680]; lea rsi, [r8+3840]; lea rdx, [r8+7360]; call {multiply}
vmovdqa64 zmm0, [r11+0]
vpaddq zmm0, zmm0, [rcx+6976]
vmovdqa64 zmm1, [r11+64]
vpaddq zmm1, zmm1, [rcx+7040]
vmovdqa64 zmm2, [r11+128]
vpaddq zmm2, zmm2, [rcx+7104]
vmovdqa64 zmm3, [r11+192]
vpaddq zmm3, zmm3, [rcx+7168]
vmovdqa64 zmm4, [r11+256]
vpaddq zmm4, zmm4, [rcx+7232]
vpaddq zmm0, zmm0, [r11+512]
vpaddq zmm1, zmm1, [r11+576]
vpaddq zmm2, zmm2, [r11+640]
vpaddq zmm3, zmm3, [r11+704]
vpaddq zmm4, zmm4, [r11+768]
vpsubq zmm0, zmm0, [r8+6080]
vpsubq zmm1, zmm1, [r8+6144]
vpsubq zmm2, zmm2, [r8+6208]
vpsubq zmm3, zmm3, [r8+6272]
vpsubq zmm4, zmm4, [r8+6336]
vpsubq zmm0, zmm0, [r8+6400]
vpsubq zmm1, zmm1, [r8+6464]
vpsubq zmm2, zmm2, [r8+6528]
vpsubq zmm3, zmm3, [r8+6592]
vpsubq zmm4, zmm4, [r8+6656]
vpsubq zmm5, zmm4, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+8000], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+8064], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+8128], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+8192], zmm0
vmovdqa64 [r8+8256], zmm1
lea rdi, [r8+8320]; lea rsi, [r8+5440]; lea rdx, [r8+8000]; call {multiply}
vmovdqa64 zmm0, [rcx+8256]
vpsubq zmm0, zmm0, [r11+1024]
vpsllq zmm1, [r8+7680], 1
vmovdqa64 zmm2, [rcx+8320]
vpsubq zmm2, zmm2, [r11+1088]
vpsllq zmm3, [r8+7744], 1
vmovdqa64 zmm4, [rcx+8384]
vpsubq zmm4, zmm4, [r11+1152]
vpsllq zmm5, [r8+7808], 1
vmovdqa64 zmm6, [rcx+8448]
vpsubq zmm6, zmm6, [r11+1216]
vpsllq zmm7, [r8+7872], 1
vpaddq zmm0, zmm0, [r8+7040]
vmovdqa64 zmm8, [rcx+8512]
vpsubq zmm8, zmm8, [r11+1280]
vpaddq zmm2, zmm2, [r8+7104]
vpsllq zmm9, [r8+7936], 1
vpaddq zmm4, zmm4, [r8+7168]
vpaddq zmm6, zmm6, [r8+7232]
vpsubq zmm0, zmm0, zmm1
vpaddq zmm1, zmm8, [r8+7296]
vpsubq zmm2, zmm2, zmm3
vpsubq zmm3, zmm4, zmm5
vpsubq zmm4, zmm6, zmm7
vpsubq zmm1, zmm1, zmm9
vpsubq zmm5, zmm1, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm2, zmm6, zmm7
vpmadd52huq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm4, zmm6, zmm7
vpsubq zmm1, zmm1, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm3, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm4, zmm6, zmm7
vpmadd52huq zmm1, zmm6, zmm7
vmovdqa64 [r8+8640], zmm0
vpaddq zmm0, zmm2, zmm5
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm2, zmm3, zmm2
vmovdqa64 [r8+8704], zmm0
vpsraq zmm0, zmm2, 52
vpandq zmm2, zmm2, zmm8
vpaddq zmm0, zmm4, zmm0
vmovdqa64 [r8+8768], zmm2
vpsraq zmm2, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm1, zmm2
vmovdqa64 [r8+8832], zmm0
vmovdqa64 [r8+8896], zmm1
vmovdqa64 zmm0, [rcx+8256]
vpsubq zmm0, zmm0, [r11+1536]
vmovdqa64 zmm1, [rcx+8320]
vpsubq zmm1, zmm1, [r11+1600]
vmovdqa64 zmm2, [rcx+8384]
vpsubq zmm2, zmm2, [r11+1664]
vmovdqa64 zmm3, [rcx+8448]
vpsubq zmm3, zmm3, [r11+1728]
vmovdqa64 zmm4, [rcx+8512]
vpsubq zmm4, zmm4, [r11+1792]
vpsubq zmm0, zmm0, [r8+7040]
vpsubq zmm1, zmm1, [r8+7104]
vpsubq zmm2, zmm2, [r8+7168]
vpsubq zmm3, zmm3, [r8+7232]
vpsubq zmm4, zmm4, [r8+7296]
vpsubq zmm0, zmm0, [r8+7680]
vpsubq zmm1, zmm1, [r8+7744]
vpsubq zmm2, zmm2, [r8+7808]
vpsubq zmm3, zmm3, [r8+7872]
vpsubq zmm4, zmm4, [r8+7936]
vpaddq zmm0, zmm0, [r8+8320]
vpaddq zmm1, zmm1, [r8+8384]
vpaddq zmm2, zmm2, [r8+8448]
vpaddq zmm3, zmm3, [r8+8512]
vpaddq zmm4, zmm4, [r8+8576]
vpsubq zmm5, zmm4, [rcx+8192]
vpxord zmm6, zmm6, zmm6
vpmadd52huq zmm6, zmm5, [rcx+7360]
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm5, zmm6, [rcx+7424]
vpmadd52luq zmm0, zmm6, [rcx+7488]
vmovdqa64 zmm7, [rcx+7552]
vpmadd52luq zmm1, zmm6, zmm7
vpmadd52huq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7616]
vpmadd52huq zmm3, zmm6, zmm7
vpsubq zmm4, zmm4, zmm5
vpsraq zmm5, zmm0, 52
vmovdqa64 zmm8, [rcx+7744]
vpandq zmm0, zmm0, zmm8
vpmadd52luq zmm2, zmm6, zmm7
vmovdqa64 zmm7, [rcx+7680]
vpmadd52luq zmm3, zmm6, zmm7
vpmadd52huq zmm4, zmm6, zmm7
vmovdqa64 [r8+8960], zmm0
vpaddq zmm0, zmm1, zmm5
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm2, zmm1
vmovdqa64 [r8+9024], zmm0
vpsraq zmm0, zmm1, 52
vpandq zmm1, zmm1, zmm8
vpaddq zmm0, zmm3, zmm0
vmovdqa64 [r8+9088], zmm1
vpsraq zmm1, zmm0, 52
vpandq zmm0, zmm0, zmm8
vpaddq zmm1, zmm4, zmm1
vmovdqa64 [r8+9152], zmm0
vmovdqa64 [r8+9216], zmm1
vmovdqa64 zmm0, [r8+4160]
vmovdqa64 [r9+0], zmm0
vmovdqa64 zmm0, [r8+4224]
vmovdqa64 [r9+64], zmm0
vmovdqa64 zmm0, [r8+4288]
vmovdqa64 [r9+128], zmm0
vmovdqa64 zmm0, [r8+4352]
vmovdqa64 [r9+192], zmm0
vmovdqa64 zmm0, [r8+4416]
vmovdqa64 [r9+256], zmm0
vmovdqa64 zmm0, [r8+4480]
vmovdqa64 [r9+512], zmm0
vmovdqa64 zmm0, [r8+4544]
vmovdqa64 [r9+576], zmm0
vmovdqa64 zmm0, [r8+4608]
vmovdqa64 [r9+640], zmm0
vmovdqa64 zmm0, [r8+4672]
vmovdqa64 [r9+704], zmm0
vmovdqa64 zmm0, [r8+4736]
vmovdqa64 [r9+768], zmm0
vmovdqa64 zmm0, [r8+6080]
vmovdqa64 [r11+0], zmm0
vmovdqa64 zmm0, [r8+6144]
vmovdqa64 [r11+64], zmm0
vmovdqa64 zmm0, [r8+6208]
vmovdqa64 [r11+128], zmm0
vmovdqa64 zmm0, [r8+6272]
vmovdqa64 [r11+192], zmm0
vmovdqa64 zmm0, [r8+6336]
vmovdqa64 [r11+256], zmm0
vmovdqa64 zmm0, [r8+6400]
vmovdqa64 [r11+512], zmm0
vmovdqa64 zmm0, [r8+6464]
vmovdqa64 [r11+576], zmm0
vmovdqa64 zmm0, [r8+6528]
vmovdqa64 [r11+640], zmm0
vmovdqa64 zmm0, [r8+6592]
vmovdqa64 [r11+704], zmm0
vmovdqa64 zmm0, [r8+6656]
vmovdqa64 [r11+768], zmm0
vmovdqa64 zmm0, [r8+8640]
vmovdqa64 [r11+1024], zmm0
vmovdqa64 zmm0, [r8+8704]
vmovdqa64 [r11+1088], zmm0
vmovdqa64 zmm0, [r8+8768]
vmovdqa64 [r11+1152], zmm0
vmovdqa64 zmm0, [r8+8832]
vmovdqa64 [r11+1216], zmm0
vmovdqa64 zmm0, [r8+8896]
vmovdqa64 [r11+1280], zmm0
vmovdqa64 zmm0, [r8+8960]
vmovdqa64 [r11+1536], zmm0
vmovdqa64 zmm0, [r8+9024]
vmovdqa64 [r11+1600], zmm0
vmovdqa64 zmm0, [r8+9088]
vmovdqa64 [r11+1664], zmm0
vmovdqa64 zmm0, [r8+9152]
vmovdqa64 [r11+1728], zmm0
vmovdqa64 zmm0, [r8+9216]
vmovdqa64 [r11+1792], zmm0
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
    static POOL: [Vector; 131] = [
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
        Vector([0x3d667980e0beb576; 4]),
        Vector([0x4330040000100000; 4]),
        Vector([0x8000000000000000; 4]),
        Vector([0xbfd867f1f414a8a6; 4]),
        Vector([0xbfb4cb354118a284; 4]),
        Vector([0xbfb4232eced50d9a; 4]),
        Vector([0xbfdb334125c393f0; 4]),
        Vector([0xbfdf7e38ee7706f3; 4]),
        Vector([0x4337fffffff00000; 4]),
        Vector([0x4338000000000000; 4]),
        Vector([0x3fc0d5c221464189; 4]),
        Vector([0xc2877a9f3d077000; 4]),
        Vector([0x427236ddcebc1000; 4]),
        Vector([0x428e66d89f626000; 4]),
        Vector([0xc2777f3c86e8f000; 4]),
        Vector([0xc28975ee7853e000; 4]),
        Vector([0xc26e639a0c7fa000; 4]),
        Vector([0x426f62370c262000; 4]),
        Vector([0xc247900263fc0000; 4]),
        Vector([0x425475ea02878000; 4]),
        Vector([0x425182612bf14000; 4]),
        Vector([0x427b84fd31dae000; 4]),
        Vector([0x424a1f3f92e08000; 4]),
        Vector([0xc2831e7249b2b000; 4]),
        Vector([0x428731d40d46e800; 4]),
        Vector([0x4285d61cc91f2800; 4]),
        Vector([0xc27856cc23aff000; 4]),
        Vector([0x42880feba8d7a000; 4]),
        Vector([0xc24bd825a0a88000; 4]),
        Vector([0xc2893f1a8a2be800; 4]),
        Vector([0x426444906a41a000; 4]),
        Vector([0x428bc1ad969cb000; 4]),
        Vector([0x3cc80498a6046424; 4]),
        Vector([0xf6e006f958d43d27; 4]),
        Vector([0xf6e00506f19dcc90; 4]),
        Vector([0xc27efe0ac55cf000; 4]),
        Vector([0x427669d99589e000; 4]),
        Vector([0x42850b2a7df50000; 4]),
        Vector([0xc22283cac66c0000; 4]),
        Vector([0xc261600000040000; 4]),
        Vector([0xc23d9b5553300000; 4]),
        Vector([0xc27633642f1dd000; 4]),
        Vector([0xc262677102932000; 4]),
        Vector([0x427deb7b2dc42000; 4]),
        Vector([0xc26edaa9ae3a2000; 4]),
        Vector([0xc23cac18257f0000; 4]),
        Vector([0xc2635d3d2122c000; 4]),
        Vector([0x424efbec26f80000; 4]),
        Vector([0x42879e2cab219000; 4]),
        Vector([0xc28fa12dbd260800; 4]),
        Vector([0xc27ed3a1f17a7000; 4]),
        Vector([0xc2666b9c07c48000; 4]),
        Vector([0x4247f85ae8610000; 4]),
        Vector([0x4282c029c4e2e800; 4]),
        Vector([0xc281d378eb01d800; 4]),
        Vector([0xc276c80000005000; 4]),
        Vector([0xf6e001b218265ef6; 4]),
        Vector([0xf6e0073b15e7e07e; 4]),
        Vector([0x0000040000000000; 4]),
        Vector([0x5d222e4d7985ebc2; 4]),
        Vector([0x3d40000000000000; 4]),
        Vector([0x4000000000000000; 4]),
        Vector([0x4010000000000000; 4]),
        Vector([0x4008000000000000; 4]),
        Vector([0xbff0000000000000; 4]),
        Vector([0x4046800000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x40b5180000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x402e000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([0; 4]),
        Vector([
            0x428aa04963ab6000, 0x428e9d63efbd7800, 0xc27f6aab733b2000,
            0xc2643f87ce7d0000,
        ]),
        Vector([0x427967c4e0a8e000, 0x426276dc8689a000, 0, 0]),
        Vector([
            0x428aa1bbdb4c5800, 0x428d04eda91d8000, 0xc2870746f23e4800,
            0xc2782b1fbcc5b000,
        ]),
        Vector([0xc26be848f7872000, 0x425f91f52c72c000, 0, 0]),
        Vector([
            0x427967be65333000, 0x4276f1e9abf82000, 0x427e009c8d53e000,
            0x41751d3790000000,
        ]),
        Vector([0x412e600000000000, 0, 0, 0]),
        Vector([
            0x427967be65334000, 0x4276f1e9abf82000, 0x427e009c8d53e000,
            0x41751d3790000000,
        ]),
        Vector([0x412e600000000000, 0, 0, 0]),
        Vector([
            0xc28c02eab4cbd000, 0xc2366eb66d6c0000, 0x4275f5de2a7e4000,
            0xc249ab7f2e0d0000,
        ]),
        Vector([0x42783351711e6000, 0x4256a051c67b4000, 0, 0]),
        Vector([0x3ff0000000000000, 0, 0, 0]),
        Vector([0; 4]),
        Vector([0x428aa04963ab6000; 4]),
        Vector([0x428e9d63efbd7800; 4]),
        Vector([0xc27f6aab733b2000; 4]),
        Vector([0xc2643f87ce7d0000; 4]),
        Vector([0x427967c4e0a8e000; 4]),
        Vector([0x426276dc8689a000; 4]),
        Vector([0x428aa1bbdb4c5800; 4]),
        Vector([0x428d04eda91d8000; 4]),
        Vector([0xc2870746f23e4800; 4]),
        Vector([0xc2782b1fbcc5b000; 4]),
        Vector([0xc26be848f7872000; 4]),
        Vector([0x425f91f52c72c000; 4]),
        Vector([0x427967be65333000; 4]),
        Vector([0x4276f1e9abf82000; 4]),
        Vector([0x427e009c8d53e000; 4]),
        Vector([0x41751d3790000000; 4]),
        Vector([0x412e600000000000; 4]),
        Vector([0; 4]),
        Vector([0x427967be65334000; 4]),
        Vector([0x4276f1e9abf82000; 4]),
        Vector([0x427e009c8d53e000; 4]),
        Vector([0x41751d3790000000; 4]),
        Vector([0x412e600000000000; 4]),
        Vector([0; 4]),
        Vector([0xc28c02eab4cbd000; 4]),
        Vector([0xc2366eb66d6c0000; 4]),
        Vector([0x4275f5de2a7e4000; 4]),
        Vector([0xc249ab7f2e0d0000; 4]),
        Vector([0x42783351711e6000; 4]),
        Vector([0x4256a051c67b4000; 4]),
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

        impl rt::Powers<parameters::FpParams> for Form {
            type PowerForm = Form;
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
            let x7 = &mut { *x6 };
            power_0(m, x7);
            let x8 = &mut { *x7 };
            power_0(m, x8);
            let x9 = &mut { *x4 };
            fp12_frobenius_1(m, x9);
            let x10 = &mut { *x4 };
            fp12_frobenius_2(m, x10);
            let x11 = &mut { *x4 };
            fp12_frobenius_3(m, x11);
            let x12 = &mut { *x7 };
            fp12_frobenius_2(m, x12);
            let x13 = &mut { *x6 };
            fp12_frobenius_1(m, x13);
            let x14 = &mut { *x7 };
            fp12_frobenius_1(m, x14);
            let x15 = &mut { *x8 };
            fp12_frobenius_1(m, x15);
            fp12_mul(m, x9, x10);
            fp12_mul(m, x9, x11);
            fp12_mul(m, x14, x6);
            fp12_mul(m, x15, x8);
            fp12_frobenius_6(m, x4);
            fp12_frobenius_6(m, x13);
            fp12_frobenius_6(m, x14);
            fp12_frobenius_6(m, x7);
            fp12_frobenius_6(m, x15);
            cyclotomic_square(m, x15);
            fp12_mul(m, x15, x14);
            fp12_mul(m, x15, x7);
            fp12_mul(m, x13, x7);
            fp12_mul(m, x13, x15);
            cyclotomic_square(m, x13);
            fp12_mul(m, x13, x15);
            fp12_mul(m, x13, x12);
            cyclotomic_square(m, x13);
            fp12_mul(m, x4, x13);
            cyclotomic_square(m, x4);
            fp12_mul(m, x4, x13);
            fp12_mul(m, x4, x9);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x600000000058f98a.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut { *f };
            cyclotomic_square(m, x1);
            fp12_mul(m, x1, f);
            let x3 = &mut { *x1 };
            for _ in 0..39 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..5 {
                cyclotomic_square(m, x3);
            }
            let x10 = &mut { *f };
            fp12_frobenius_6(m, x10);
            fp12_mul(m, x3, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x3, x1);
            cyclotomic_square(m, x3);
            *f = *x3;
        }

        /// `a = a·b`.
        ///
        /// 54 products in 14 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_mul(_: Form, a: &mut [Element; 12], b: &[Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    467, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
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
vaddpd ymm7, ymm6, [r10+rax+192]
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm0, [r9+rax+192]
vmovapd ymm10, [r9+rax+192]
write_lanes 512, 10, 4, 8, 9, 11, 12, 13
vaddpd ymm4, ymm5, ymm6
vaddpd ymm11, ymm1, [r10+rax+192]
vmovapd ymm12, [r10+rax+192]
write_lanes 768, 12, 7, 4, 11, 13, 14, 15
vaddpd ymm7, ymm8, ymm9
vaddpd ymm4, ymm4, ymm11
vmovapd ymm8, [r9+rax+320]
vaddpd ymm9, ymm8, [r9+rax+256]
vmovapd ymm11, [r9+rax+256]
write_lanes 1024, 7, 11, 8, 9, 13, 14, 15
vmovapd ymm7, [r10+rax+320]
vaddpd ymm9, ymm7, [r10+rax+256]
vmovapd ymm13, [r10+rax+256]
write_lanes 1280, 4, 13, 7, 9, 14, 15, 12
vmovapd ymm4, [r9+rax+448]
vaddpd ymm9, ymm4, [r9+rax+384]
vmovapd ymm12, [r10+rax+448]
vaddpd ymm14, ymm12, [r10+rax+384]
vaddpd ymm15, ymm11, [r9+rax+384]
vmovapd ymm6, [r9+rax+384]
write_lanes 1536, 6, 4, 9, 15, 1, 5, 10
vaddpd ymm1, ymm8, ymm4
vaddpd ymm5, ymm13, [r10+rax+384]
vmovapd ymm9, [r10+rax+384]
write_lanes 1792, 9, 12, 14, 5, 10, 3, 0
vaddpd ymm0, ymm7, ymm12
vaddpd ymm3, ymm15, ymm1
vmovapd ymm10, [r9+rax+512]
vmovapd ymm14, [r9+rax+576]
write_lanes 2048, 1, 3, 10, 14, 15, 2, 12
vaddpd ymm1, ymm5, ymm0
vmovapd ymm2, [r10+rax+512]
vmovapd ymm3, [r10+rax+576]
write_lanes 2304, 0, 1, 2, 3, 5, 12, 15
vaddpd ymm0, ymm10, ymm14
vaddpd ymm1, ymm2, ymm3
vmovapd ymm5, [r9+rax+704]
vaddpd ymm12, ymm5, [r9+rax+640]
vmovapd ymm15, [r9+rax+640]
write_lanes 2560, 0, 15, 5, 12, 9, 7, 13
vmovapd ymm0, [r10+rax+704]
vaddpd ymm7, ymm0, [r10+rax+640]
vmovapd ymm9, [r10+rax+640]
write_lanes 2816, 1, 9, 0, 7, 12, 13, 4
vaddpd ymm1, ymm10, ymm15
vaddpd ymm4, ymm14, ymm5
vaddpd ymm7, ymm2, ymm9
vaddpd ymm12, ymm3, ymm0
vaddpd ymm13, ymm1, ymm4
vaddpd ymm0, ymm7, ymm12
vaddpd ymm9, ymm11, ymm10
write_lanes 3072, 1, 4, 13, 9, 10, 11, 3
vaddpd ymm1, ymm8, ymm14
vaddpd ymm3, ymm6, ymm15
vaddpd ymm4, ymm5, [r9+rax+448]
vaddpd ymm10, ymm2, [r10+rax+256]
write_lanes 3328, 7, 12, 0, 10, 11, 13, 2
vmovapd ymm0, [r10+rax+576]
vaddpd ymm2, ymm0, [r10+rax+320]
vmovapd ymm7, [r10+rax+640]
vaddpd ymm11, ymm7, [r10+rax+384]
vmovapd ymm12, [r10+rax+704]
vaddpd ymm13, ymm12, [r10+rax+448]
vaddpd ymm12, ymm9, ymm1
write_lanes 3584, 1, 12, 3, 4, 7, 0, 5
vaddpd ymm0, ymm10, ymm2
write_lanes 3840, 2, 0, 11, 13, 5, 7, 12
vaddpd ymm0, ymm3, ymm4
vaddpd ymm5, ymm11, ymm13
vaddpd ymm3, ymm9, ymm3
vaddpd ymm1, ymm1, ymm4
vaddpd ymm4, ymm10, ymm11
vaddpd ymm2, ymm2, ymm13
vaddpd ymm7, ymm3, ymm1
write_lanes 4096, 0, 3, 1, 7, 9, 10, 11
vaddpd ymm0, ymm4, ymm2
write_lanes 4352, 5, 4, 2, 0, 1, 3, 7
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vaddpd ymm1, ymm8, [r9+rax+64]
vaddpd ymm2, ymm6, [r9+rax+128]
vmovapd ymm3, [r9+rax+448]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm4, [r10+rax+256]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd ymm5, [r10+rax+320]
vaddpd ymm5, ymm5, [r10+rax+64]
vmovapd ymm6, [r10+rax+384]
vaddpd ymm6, ymm6, [r10+rax+128]
vmovapd ymm7, [r10+rax+448]
vaddpd ymm7, ymm7, [r10+rax+192]
vaddpd ymm8, ymm0, ymm1
write_lanes 4608, 0, 1, 8, 2, 9, 10, 11
vaddpd ymm8, ymm4, ymm5
write_lanes 4864, 4, 5, 8, 6, 9, 10, 11
vaddpd ymm8, ymm2, ymm3
vaddpd ymm9, ymm6, ymm7
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm1, ymm3
write_lanes 5120, 3, 8, 0, 1, 2, 10, 11
vaddpd ymm2, ymm4, ymm6
vaddpd ymm3, ymm5, ymm7
write_lanes 5376, 7, 9, 2, 3, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [r9+rax+512]
vaddpd ymm2, ymm2, [r9+rax+0]
vaddpd ymm3, ymm14, [r9+rax+64]
vaddpd ymm4, ymm15, [r9+rax+128]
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
write_lanes 5632, 0, 2, 3, 10, 11, 12, 13
vaddpd ymm0, ymm6, ymm7
write_lanes 5888, 1, 6, 7, 0, 10, 11, 12
vaddpd ymm0, ymm4, ymm5
vaddpd ymm1, ymm8, ymm9
vaddpd ymm2, ymm2, ymm4
write_lanes 6144, 4, 5, 0, 2, 10, 11, 12
vaddpd ymm0, ymm3, ymm5
vaddpd ymm3, ymm6, ymm8
write_lanes 6400, 8, 9, 1, 3, 4, 5, 6
vaddpd ymm1, ymm7, ymm9
vaddpd ymm2, ymm2, ymm0
write_lanes 6656, 0, 2, 2, 2, 4, 5, 6
vaddpd ymm0, ymm3, ymm1
write_lanes 6912, 1, 0, 0, 0, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+7168]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+9472]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+10624]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+12160]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 7168, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 7168, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 7552, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm0, ymm5
read_lanes_23 7552, 6, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm6, ymm8
read_lanes_01 7936, 9, 10, 11
vpsubq ymm6, ymm9, ymm6
vpsubq ymm6, ymm6, ymm7
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm6, ymm0
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 7936, 1, 5, 6
vpaddq ymm6, ymm1, ymm1
vpsubq ymm6, ymm10, ymm6
vpsubq ymm5, ymm5, ymm10
vpsubq ymm1, ymm5, ymm1
read_lanes_01 8320, 5, 7, 8
vpaddq ymm8, ymm7, ymm7
vpsubq ymm8, ymm5, ymm8
read_lanes_23 8320, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm7
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm6, ymm7
vpaddq ymm9, ymm1, ymm8
read_lanes_01 8704, 11, 12, 13
vpaddq ymm13, ymm11, ymm11
vpsubq ymm13, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm6, ymm13, ymm6
vpsubq ymm1, ymm10, ymm1
vpsubq ymm6, ymm6, ymm8
vpsubq ymm1, ymm1, ymm5
read_lanes_23 8704, 5, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm5, ymm10
read_lanes_01 9088, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 9088, 8, 11, 13
vpaddq ymm13, ymm8, ymm8
vpsubq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpaddq ymm11, ymm8, ymm8
vpsubq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm13
vmovapd [r8+14656], ymm0
read_lanes_01 9472, 14, 15, 0
vpaddq ymm0, ymm15, ymm15
vpsubq ymm0, ymm14, ymm0
vmovapd [r8+14688], ymm2
vmovapd [r8+14720], ymm4
vmovapd [r8+14752], ymm3
read_lanes_23 9472, 2, 4, 3
vpsubq ymm2, ymm2, ymm14
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm10
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm13
vpsubq ymm2, ymm2, ymm8
read_lanes_01 9856, 3, 5, 8
vpaddq ymm8, ymm3, ymm3
vpsubq ymm8, ymm4, ymm8
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
read_lanes_23 9856, 4, 5, 10
vpaddq ymm10, ymm5, ymm5
vpsubq ymm10, ymm4, ymm10
read_lanes_01 10240, 13, 14, 15
vpsubq ymm4, ymm13, ymm4
vpsubq ymm4, ymm4, ymm5
vpaddq ymm5, ymm4, ymm4
vpsubq ymm5, ymm8, ymm5
vpaddq ymm13, ymm3, ymm10
vmovapd [r8+14784], ymm2
vmovapd [r8+14816], ymm0
read_lanes_23 10240, 15, 2, 0
vpaddq ymm0, ymm15, ymm15
vpsubq ymm0, ymm14, ymm0
vpsubq ymm2, ymm2, ymm14
vpsubq ymm2, ymm2, ymm15
vpsubq ymm0, ymm0, ymm8
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm10
vpsubq ymm2, ymm2, ymm4
vpsubq ymm3, ymm5, ymm7
vpsubq ymm4, ymm13, ymm9
vpsubq ymm0, ymm0, ymm6
vpsubq ymm2, ymm2, ymm1
vpsubq ymm3, ymm3, ymm11
vpsubq ymm4, ymm4, ymm12
vpsubq ymm0, ymm0, [r8+14816]
vpsubq ymm2, ymm2, [r8+14784]
vpaddq ymm2, ymm2, ymm2
vmovapd ymm5, [r8+14752]
vpsubq ymm2, ymm5, ymm2
vpaddq ymm0, ymm0, [r8+14720]
vpaddq ymm3, ymm3, [r8+14688]
vpaddq ymm4, ymm4, [r8+14656]
write_lanes 12544, 2, 0, 3, 4, 8, 10, 13
read_lanes_01 10624, 0, 2, 3
vpaddq ymm3, ymm2, ymm2
vpsubq ymm3, ymm0, ymm3
read_lanes_23 10624, 4, 8, 10
vpsubq ymm0, ymm4, ymm0
vpsubq ymm0, ymm0, ymm2
read_lanes_01 11008, 2, 4, 10
vpaddq ymm10, ymm2, ymm2
vpsubq ymm10, ymm8, ymm10
vpsubq ymm4, ymm4, ymm8
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm3, ymm4
vpaddq ymm8, ymm0, ymm10
read_lanes_23 11008, 13, 14, 15
vpaddq ymm15, ymm14, ymm14
vpsubq ymm15, ymm13, ymm15
vmovapd [r8+14848], ymm12
vmovapd [r8+14880], ymm11
vmovapd [r8+14912], ymm1
read_lanes_01 11392, 12, 11, 1
vpsubq ymm1, ymm12, ymm13
vpsubq ymm1, ymm1, ymm14
vpsubq ymm3, ymm15, ymm3
vpsubq ymm0, ymm1, ymm0
vpsubq ymm1, ymm3, ymm10
vpsubq ymm0, ymm0, ymm2
vpsubq ymm2, ymm4, ymm5
vpsubq ymm3, ymm8, [r8+14720]
vpsubq ymm1, ymm1, [r8+14688]
vpsubq ymm0, ymm0, [r8+14656]
vpsubq ymm2, ymm2, ymm7
vpsubq ymm3, ymm3, ymm9
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm0, [r8+14912]
vmovapd ymm4, [r8+14784]
vpaddq ymm8, ymm4, ymm4
vpsubq ymm2, ymm2, ymm8
vpaddq ymm3, ymm3, [r8+14816]
vpaddq ymm1, ymm1, [r8+14880]
vpaddq ymm0, ymm0, [r8+14848]
write_lanes 12928, 2, 3, 1, 0, 8, 10, 12
read_lanes_23 11392, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm11, ymm2
vpsubq ymm1, ymm1, ymm11
vpsubq ymm0, ymm1, ymm0
read_lanes_01 11776, 1, 3, 8
vpaddq ymm8, ymm3, ymm3
vpsubq ymm8, ymm1, ymm8
read_lanes_23 11776, 10, 11, 12
vpsubq ymm1, ymm10, ymm1
vpsubq ymm1, ymm1, ymm3
vpaddq ymm3, ymm1, ymm1
vpsubq ymm3, ymm2, ymm3
vpaddq ymm10, ymm0, ymm8
read_lanes_01 12160, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpsubq ymm14, ymm11, ymm14
vpsubq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm2, ymm14, ymm2
vpsubq ymm0, ymm11, ymm0
vpsubq ymm2, ymm2, ymm8
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm5
vpsubq ymm3, ymm10, [r8+14720]
vpsubq ymm2, ymm2, [r8+14688]
vpsubq ymm0, ymm0, [r8+14656]
vpsubq ymm1, ymm1, [r8+14880]
vpsubq ymm3, ymm3, [r8+14848]
vpsubq ymm2, ymm2, [r8+14816]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm1, ymm7, ymm1
vpaddq ymm3, ymm9, ymm3
vpaddq ymm2, ymm6, ymm2
vpaddq ymm0, ymm0, [r8+14912]
write_lanes 13312, 1, 3, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+12544]; lea rdx, [r8+13696]; call {estimate}
lea rsi, [r8+12928]; lea rdx, [r8+14016]; call {estimate}
lea rsi, [r8+13312]; lea rdx, [r8+14336]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+12544]; lea rdx, [r8+13696]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+12928]; lea rdx, [r8+14016]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13312]; lea rdx, [r8+14336]; call {fold}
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
        /// 10 products in 3 steps, and 10 reductions in 3.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    150, ["r9" = a.as_mut_ptr()],
                    r"
// 10 to multiply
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
write_lanes 1024, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2656]
vmovapd ymm1, [rcx+rax+2720]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2784]
vmovapd ymm1, [rcx+rax+2848]
write_lanes 768, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2912]
write_lanes 1280, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 10 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1536, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
read_lanes_23 1536, 3, 4, 5
vpsubq ymm4, ymm2, ymm4
write_lanes 2688, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 1920, 0, 1, 3
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1920, 3, 4, 5
vpsubq ymm4, ymm2, ymm4
write_lanes 3072, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 2304, 0, 1, 3
vpsubq ymm1, ymm2, ymm1
write_lanes 3456, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+3840]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+4160]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+4480]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2688]; lea rdx, [r8+3840]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+4160]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3456]; lea rdx, [r8+4480]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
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
        /// 8 products in 2 steps, and 8 reductions in 2.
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
vmovapd ymm0, [rcx+rax+2848]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+rax+2784]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 1024, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1024, 3, 4, 5
write_lanes 1792, 3, 4, 0, 1, 5, 6, 7
read_lanes_23 1408, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm2, ymm1
read_lanes_01 1408, 2, 3, 4
write_lanes 2176, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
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
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 6 products in 2 steps, and 6 reductions in 2.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    100, ["r9" = a.as_mut_ptr()],
                    r"
// 6 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+128]
vmovapd ymm1, [r9+rax+192]
vmovapd ymm2, [r9+rax+256]
vmovapd ymm3, [r9+rax+320]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [r9+rax+640]
vmovapd ymm1, [r9+rax+704]
write_lanes 512, 0, 1, 1, 1, 2, 3, 4
vmovapd ymm0, [rcx+rax+2656]
write_lanes 768, 0, 0, 0, 0, 1, 2, 3
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
read_lanes_23 1024, 3, 4, 5
vpsubq ymm3, ymm2, ymm3
write_lanes 1792, 0, 1, 3, 4, 5, 6, 7
read_lanes_01 1408, 0, 1, 3
vpsubq ymm0, ymm2, ymm0
write_lanes 2176, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+64]
vmovapd [r9+rax+64], ymm1
vmulpd ymm1, ymm0, [r9+rax+448]
vmovapd [r9+rax+448], ymm1
vmulpd ymm0, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm0
read_lanes_01 0, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lanes_23 0, 0, 1, 2
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_01 256, 0, 1, 2
vmovapd [r9+rax+640], ymm0
vmovapd [r9+rax+704], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 0 products in 0 steps, and 0 reductions in 0.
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
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+128]
vmovapd [r9+rax+128], ymm1
vmulpd ymm1, ymm0, [r9+rax+192]
vmovapd [r9+rax+192], ymm1
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm1
vmulpd ymm1, ymm0, [r9+rax+320]
vmovapd [r9+rax+320], ymm1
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
        /// 8 products in 2 steps, and 7 reductions in 2.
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
read_lanes_01 512, 2, 3, 4
write_lanes 896, 2, 3, 0, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm2, ymm1, [rcx+2336]
vsubpd ymm3, ymm0, ymm2
vaddpd ymm2, ymm0, ymm2
read_lanes_01 0, 4, 5, 6
write_lanes 1600, 4, 2, 1, 5, 6, 7, 8
vmulpd ymm0, ymm0, [rcx+2304]
write_lanes 256, 3, 2, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+256]; lea rdx, [r8+1600]; call {multiply}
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
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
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
        /// 19 products in 5 steps, and 14 reductions in 4.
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
write_lanes 0, 1, 2, 3, 7, 8, 9, 10
vaddpd ymm1, ymm4, [r9+rax+320]
vmovapd ymm2, [r9+rax+128]
write_lanes 256, 2, 4, 5, 1, 3, 8, 9
vaddpd ymm3, ymm7, ymm1
vmulpd ymm1, ymm1, ymm0
vsubpd ymm1, ymm7, ymm1
vmulpd ymm4, ymm4, ymm0
vsubpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm6, [r9+rax+320]
vmovapd ymm7, [r9+rax+320]
write_lanes 768, 3, 5, 7, 4, 8, 9, 10
vmulpd ymm0, ymm7, ymm0
vsubpd ymm0, ymm6, ymm0
write_lanes 512, 1, 2, 6, 0, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lane_of_23 1024, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1408, 1, 3, 4
vpaddq ymm3, ymm1, ymm3
vpsllq ymm4, ymm1, 6
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpsllq ymm1, ymm1, 2
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm3, 4
vpsubq ymm3, ymm4, ymm3
write_lanes 1792, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
vmovapd ymm3, [r9+rax+192]
write_lanes 512, 3, 1, 2, 2, 4, 5, 6
vmulpd ymm1, ymm1, [rcx+2272]
vsubpd ymm1, ymm0, ymm1
vmovapd ymm2, [r9+rax+128]
write_lanes 256, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1024, vpunpckhqdq, 0, 1
read_lanes_01 1408, 1, 2, 3
vpaddq ymm1, ymm0, ymm1
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 1792, vpunpcklqdq, 3, 4
vpaddq ymm2, ymm3, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm0, ymm3
read_lanes_23 1408, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 2496, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2336]
vmulpd ymm1, ymm1, [rcx+2336]
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm2, ymm0
vsubpd ymm5, ymm3, ymm1
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
vaddpd ymm9, ymm4, ymm5
vaddpd ymm0, ymm2, ymm0
write_lanes 512, 4, 5, 9, 0, 10, 11, 12
vaddpd ymm1, ymm3, ymm1
write_lanes 768, 6, 7, 8, 1, 4, 5, 9
vaddpd ymm4, ymm0, ymm1
vmulpd ymm1, ymm1, [rcx+2272]
vsubpd ymm0, ymm0, ymm1
vmulpd ymm1, ymm2, [rcx+2304]
vmulpd ymm2, ymm3, [rcx+2304]
vaddpd ymm3, ymm1, ymm2
write_lanes 2880, 0, 1, 2, 3, 5, 6, 7
read_lanes_01 256, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
write_lanes 3136, 4, 0, 1, 2, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2880]; lea rdx, [r8+3136]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm4, ymm4
read_lane_of_01 1792, vpunpckhqdq, 5, 6
read_lane_of_23 1792, vpunpcklqdq, 6, 7
vpaddq ymm6, ymm5, ymm6
vpsllq ymm7, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm5, 4
vpsllq ymm5, ymm5, 3
vpaddq ymm5, ymm7, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm5
write_lanes 2496, 2, 0, 1, 4, 5, 6, 7
read_lanes_23 1408, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
write_lanes 3392, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+3392]; lea rdx, [r8+3776]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3392]; lea rdx, [r8+3776]; call {fold}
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
        /// 12 products in 3 steps, and 9 reductions in 3.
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 512, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm4, ymm0, 4
vpsubq ymm0, ymm4, ymm0
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
read_lane_of_01 0, vpunpcklqdq, 4, 5
read_lanes_23 0, 5, 6, 7
write_lanes 256, 1, 0, 4, 5, 7, 8, 9
write_lanes 1600, 3, 2, 6, 6, 0, 1, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r8+1600]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 896, 0, 1, 2
read_lanes_01 512, 2, 3, 4
vpsubq ymm0, ymm0, ymm3
read_lane_of_23 512, vpunpcklqdq, 3, 4
vpsubq ymm0, ymm0, ymm3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm1, ymm1, ymm3
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
write_lanes 1856, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lanes_01 0, 2, 3, 4
write_lanes 1600, 0, 1, 0, 2, 4, 5, 6
read_lane_of_23 0, vpunpcklqdq, 0, 2
write_lanes 2240, 1, 3, 0, 3, 2, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1600]; lea rdx, [r8+2240]; call {multiply}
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
lea rsi, [r8+1856]; lea rdx, [r8+1280]; call {estimate}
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
        /// 36 products in 9 steps, and 18 reductions in 5.
        #[inline(never)]
        pub(super) fn g2_add(_: Form, p: &mut [[Element; 2]; 3], q: &[[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    176, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
vaddpd ymm0, ymm0, ymm7
vaddpd ymm15, ymm5, ymm6
vaddpd ymm1, ymm1, ymm10
vaddpd ymm5, ymm14, ymm0
write_lanes 1024, 4, 14, 0, 5, 2, 12, 10
vaddpd ymm0, ymm15, ymm1
write_lanes 1280, 13, 15, 1, 0, 2, 4, 5
vaddpd ymm0, ymm3, ymm8
vaddpd ymm1, ymm7, ymm9
vaddpd ymm2, ymm6, ymm11
vmovapd ymm3, [r10+rax+320]
vaddpd ymm3, ymm3, [r10+rax+192]
vaddpd ymm4, ymm0, ymm1
vaddpd ymm5, ymm2, ymm3
vaddpd ymm6, ymm8, [r9+rax+0]
write_lanes 1536, 0, 1, 4, 6, 7, 8, 9
vaddpd ymm0, ymm11, [r10+rax+0]
write_lanes 1792, 2, 3, 5, 0, 1, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 2816, 4, 7, 9
vpaddq ymm9, ymm4, ymm4
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm4, ymm7, ymm4
vpsubq ymm7, ymm9, ymm2
vpsubq ymm4, ymm4, ymm0
vpsubq ymm7, ymm7, ymm5
vpsubq ymm4, ymm4, ymm1
read_lanes_01 3200, 8, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm8, ymm10
read_lane_of_23 3200, vpunpcklqdq, 11, 12
vpsubq ymm8, ymm11, ymm8
vpsubq ymm8, ymm8, ymm9
vpsubq ymm9, ymm10, ymm5
vpsubq ymm8, ymm8, ymm1
vpsubq ymm9, ymm9, ymm6
vpsubq ymm8, ymm8, ymm3
write_lanes 3584, 7, 4, 9, 8, 10, 11, 12
vpsllq ymm4, ymm6, 4
vpsubq ymm4, ymm4, ymm6
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpsllq ymm6, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm5, ymm3
vpaddq ymm1, ymm1, ymm4
write_lanes 3968, 2, 0, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+4672]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3968]; lea rdx, [r8+4672]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+256]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+320]
vaddpd ymm1, ymm1, [r9+rax+64]
vmovapd ymm2, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+0]
vmovapd ymm3, [r10+rax+320]
vaddpd ymm3, ymm3, [r10+rax+64]
vaddpd ymm0, ymm0, ymm1
read_lanes_23 0, 4, 5, 6
write_lanes 512, 1, 0, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
read_lanes_23 256, 1, 2, 6
write_lanes 768, 3, 0, 1, 2, 6, 7, 8
read_lanes_01 0, 0, 3, 6
vaddpd ymm6, ymm0, ymm3
vaddpd ymm4, ymm4, ymm5
write_lanes 1024, 4, 0, 3, 6, 5, 7, 8
vaddpd ymm0, ymm1, ymm2
read_lanes_01 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 1280, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lane_of_01 2816, vpunpcklqdq, 7, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_01 3584, 4, 7, 8
vpaddq ymm8, ymm4, ymm4
read_lane_of_23 3200, vpunpckhqdq, 9, 10
vpsubq ymm8, ymm9, ymm8
vpsubq ymm7, ymm7, ymm9
vpsubq ymm4, ymm7, ymm4
vpsubq ymm2, ymm8, ymm2
vpsubq ymm0, ymm4, ymm0
vpsubq ymm2, ymm2, ymm6
vpsubq ymm0, ymm0, ymm3
vpsllq ymm4, ymm6, 4
vpsubq ymm4, ymm4, ymm6
vpsllq ymm6, ymm0, 5
vmovapd ymm7, [rcx+160]
vpsubq ymm6, ymm7, ymm6
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
vpsllq ymm6, ymm2, 4
vpsubq ymm2, ymm6, ymm2
vpsllq ymm6, ymm3, 5
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm6, ymm3
vpaddq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
write_lanes 4992, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+4992]; lea rdx, [r8+4352]; call {estimate}
lea rdi, [r8+512]; call {fold}
// 12 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 768, 0, 1, 2, 3, 5, 6, 7
read_lanes_23 512, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_01 512, 5, 6, 7
write_lanes 1024, 0, 1, 2, 5, 7, 8, 9
vaddpd ymm3, ymm3, ymm4
read_lanes_23 256, 7, 8, 9
write_lanes 1280, 4, 3, 7, 8, 9, 10, 11
vaddpd ymm3, ymm5, ymm6
write_lanes 1536, 6, 3, 0, 1, 4, 9, 10
write_lanes 1792, 2, 5, 6, 3, 0, 1, 4
vaddpd ymm0, ymm7, ymm8
read_lanes_01 256, 1, 2, 3
vaddpd ymm3, ymm1, ymm2
write_lanes 5376, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1792]; lea rdx, [r8+5376]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2432, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_01 2816, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2816, 3, 5, 7
vpaddq ymm7, ymm3, ymm3
vpsubq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3200, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 3584, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 3968, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3968, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 4992, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3200]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+4672]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3200]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4992]; lea rdx, [r8+4672]; call {fold}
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
        /// 11 products in 3 steps, and 9 reductions in 3.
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
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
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
vpsllq ymm3, ymm2, 4
vpsubq ymm2, ymm3, ymm2
vaddpd ymm3, ymm0, [r9+rax+128]
vpsubq ymm0, ymm3, ymm0
vpsllq ymm3, ymm0, 4
vpsubq ymm0, ymm3, ymm0
read_lane_of_01 512, vpunpcklqdq, 3, 4
vpaddq ymm4, ymm3, ymm0
vpsubq ymm0, ymm3, ymm0
write_lanes 896, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_23 512, 0, 1, 2
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
read_lane_of_01 512, vpunpcklqdq, 2, 3
write_lanes 896, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r8+1600]; call {multiply}
// 2 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_01 896, vpunpcklqdq, 2, 3
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
write_lanes 1856, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+256]; call {fold}
// 3 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
read_lane_of_01 0, vpunpckhqdq, 2, 3
write_lanes 1600, 0, 2, 0, 0, 3, 4, 5
read_lane_of_23 0, vpunpckhqdq, 0, 2
write_lanes 2240, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+1600]; lea rdx, [r8+2240]; call {multiply}
// 3 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 512, 0, 1, 2
read_lane_of_01 896, vpunpckhqdq, 2, 3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 896, 2, 3, 4
vpaddq ymm1, ymm2, ymm1
read_lane_of_23 512, vpunpcklqdq, 2, 4
vpaddq ymm2, ymm3, ymm2
write_lanes 1856, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1856]; lea rdx, [r8+1280]; call {estimate}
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
        /// 33 products in 9 steps, and 18 reductions in 5.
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
                    218, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
                    r"
// 15 to multiply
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
vmovapd ymm5, [r9+rax+256]
vmovapd ymm6, [r9+rax+320]
write_lanes 1536, 5, 6, 4, 4, 7, 8, 9
vmovapd ymm7, [r10+rax+0]
vmovapd ymm8, [r10+rax+128]
write_lanes 256, 7, 1, 4, 8, 9, 10, 11
vaddpd ymm4, ymm3, [r9+rax+192]
vaddpd ymm9, ymm8, [r10+rax+192]
vaddpd ymm2, ymm2, ymm3
vaddpd ymm0, ymm0, [r9+rax+192]
vmovapd ymm3, [r9+rax+192]
write_lanes 512, 3, 4, 2, 0, 10, 11, 12
vaddpd ymm3, ymm7, ymm8
vaddpd ymm4, ymm1, [r10+rax+192]
vmovapd ymm10, [r10+rax+192]
write_lanes 768, 10, 9, 3, 4, 11, 12, 13
vaddpd ymm0, ymm2, ymm0
write_lanes 1024, 0, 5, 6, 9, 2, 11, 12
vaddpd ymm0, ymm3, ymm4
vaddpd ymm2, ymm5, ymm6
write_lanes 1792, 7, 1, 2, 2, 3, 4, 5
write_lanes 1280, 0, 8, 10, 2, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 2816, 6, 7, 9
vpaddq ymm9, ymm6, ymm6
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
vmovapd ymm7, [rcx+608]
vaddpd ymm8, ymm7, [r9+rax+128]
vpsubq ymm8, ymm8, ymm7
vpaddq ymm8, ymm9, ymm8
vaddpd ymm9, ymm7, [r9+rax+192]
vpsubq ymm9, ymm9, ymm7
vpaddq ymm6, ymm6, ymm9
write_lanes 3584, 4, 3, 8, 6, 9, 10, 11
read_lanes_01 3200, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lane_of_23 3200, vpunpcklqdq, 8, 9
vpsubq ymm3, ymm8, ymm3
vpsubq ymm3, ymm3, ymm4
vaddpd ymm4, ymm7, [r9+rax+0]
vpsubq ymm4, ymm4, ymm7
vpaddq ymm4, ymm6, ymm4
vaddpd ymm6, ymm7, [r9+rax+64]
vpsubq ymm6, ymm6, ymm7
vpaddq ymm3, ymm3, ymm6
vpsllq ymm6, ymm3, 5
vmovapd ymm8, [rcx+160]
vpsubq ymm6, ymm8, ymm6
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm6, ymm3
vpsllq ymm6, ymm4, 4
vpsubq ymm4, ymm6, ymm4
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
write_lanes 3968, 3, 4, 2, 0, 6, 8, 9
vaddpd ymm0, ymm7, [r9+rax+320]
vpsubq ymm0, ymm0, ymm7
vpsllq ymm2, ymm0, 5
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm2, ymm0
vpsubq ymm2, ymm5, ymm0
vaddpd ymm3, ymm7, [r9+rax+256]
vpsubq ymm3, ymm3, ymm7
vpsllq ymm4, ymm3, 4
vpsubq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm3
vpaddq ymm0, ymm5, ymm0
vpsubq ymm1, ymm1, ymm3
write_lanes 4352, 2, 4, 0, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 2432, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_01 2816, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm6, ymm2
vpsubq ymm3, ymm3, ymm0
vpsubq ymm4, ymm4, ymm5
vpsubq ymm3, ymm3, ymm1
read_lanes_23 2816, 6, 7, 9
vpaddq ymm9, ymm6, ymm6
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm6, ymm7, ymm6
write_lanes 3584, 4, 3, 9, 6, 7, 8, 10
read_lanes_01 3200, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lane_of_23 3200, vpunpcklqdq, 7, 8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsllq ymm4, ymm3, 5
vmovapd ymm7, [rcx+160]
vpsubq ymm4, ymm7, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpsllq ymm4, ymm6, 4
vpsubq ymm4, ymm4, ymm6
vpaddq ymm6, ymm2, ymm2
vpaddq ymm2, ymm6, ymm2
vpaddq ymm6, ymm0, ymm0
vpaddq ymm0, ymm6, ymm0
write_lanes 3968, 3, 4, 2, 0, 6, 7, 8
write_lanes 4352, 5, 1, 5, 1, 0, 2, 3
lea rsi, [r8+3584]; lea rdx, [r8+4736]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+5056]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+4736]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3968]; lea rdx, [r8+5056]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+5376]; call {fold}
// 18 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vaddpd ymm2, ymm0, ymm1
read_lanes_23 0, 3, 4, 5
write_lanes 768, 0, 1, 2, 3, 5, 6, 7
write_lanes 6464, 1, 2, 2, 2, 5, 6, 7
read_lanes_23 512, 1, 2, 5
vaddpd ymm5, ymm1, ymm2
read_lanes_01 256, 6, 7, 8
write_lanes 1024, 1, 2, 5, 6, 8, 9, 10
vaddpd ymm8, ymm3, ymm4
write_lanes 5952, 3, 4, 8, 0, 9, 10, 11
read_lanes_01 512, 0, 3, 9
write_lanes 1280, 4, 8, 0, 3, 9, 10, 11
vaddpd ymm4, ymm6, ymm7
write_lanes 1536, 7, 4, 1, 2, 8, 9, 10
write_lanes 1792, 5, 6, 7, 4, 1, 2, 8
vaddpd ymm1, ymm0, ymm3
read_lanes_23 256, 2, 4, 5
write_lanes 6208, 0, 3, 1, 2, 5, 6, 7
vaddpd ymm0, ymm2, ymm4
write_lanes 6720, 4, 0, 0, 0, 3, 5, 6
write_lanes 5696, 1, 2, 4, 0, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1792]; lea rdx, [r8+5696]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+5952]; lea rdx, [r8+6208]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+6464]; lea rdx, [r8+6720]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2432, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 2432, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_01 2816, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 2816, 3, 5, 7
vpaddq ymm7, ymm3, ymm3
vpsubq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
vpaddq ymm4, ymm4, ymm7
vpaddq ymm1, ymm1, ymm3
write_lanes 3968, 2, 0, 4, 1, 3, 5, 6
read_lanes_01 3200, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 3200, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3584, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm2, ymm5
vpaddq ymm0, ymm0, ymm1
write_lanes 4352, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3968]; lea rdx, [r8+4736]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5056]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3968]; lea rdx, [r8+4736]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4352]; lea rdx, [r8+5056]; call {fold}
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

        /// Applies the group's endomorphism.
        ///
        /// 1 products in 1 steps, and 1 reductions in 1.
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
vmovapd ymm0, [rcx+rax+2784]
write_lanes 256, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
// 1 to reduce
lea rsi, [r8+512]; lea rdx, [r8+896]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// Applies the group's endomorphism.
        ///
        /// 4 products in 1 steps, and 4 reductions in 1.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    50, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+64]
vmovapd ymm2, [r9+rax+128]
vmovapd ymm3, [r9+rax+192]
write_lanes 0, 0, 1, 2, 3, 4, 5, 6
vmovapd ymm0, [rcx+rax+2784]
vmovapd ymm1, [rcx+rax+2656]
write_lanes 256, 0, 0, 1, 1, 2, 3, 4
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
vpsubq ymm2, ymm2, ymm4
write_lanes 896, 0, 1, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+896]; lea rdx, [r8+1280]; call {estimate}
lea rdi, [r8+0]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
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
        /// 18 products in 5 steps, and 22 reductions in 6.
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
vmulpd ymm5, ymm3, [rcx+2272]
vsubpd ymm5, ymm1, ymm5
vmovapd ymm6, [r10+rax+64]
vaddpd ymm7, ymm6, [r10+rax+0]
write_lanes 256, 3, 4, 6, 7, 8, 9, 10
vmulpd ymm3, ymm6, [rcx+2272]
vmovapd ymm4, [r10+rax+0]
vsubpd ymm3, ymm4, ymm3
write_lanes 0, 1, 5, 4, 3, 6, 7, 8
vaddpd ymm1, ymm0, ymm2
vmovapd ymm3, [r11+rax+64]
write_lanes 768, 2, 1, 3, 3, 4, 5, 6
vmulpd ymm1, ymm2, [rcx+2272]
vsubpd ymm2, ymm0, ymm1
vmulpd ymm3, ymm0, [rcx+2272]
write_lanes 512, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_23 1024, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm4
read_lanes_01 1408, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
write_lanes 1792, 1, 0, 5, 4, 6, 7, 8
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpsllq ymm1, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
read_lanes_23 1408, 2, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm2, ymm4, ymm2
vpsubq ymm3, ymm4, ymm3
write_lanes 2176, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
write_lanes 3712, 0, 0, 0, 0, 1, 2, 3
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r10+rax+192]
vmulpd ymm2, ymm0, [r10+rax+128]
read_lanes_23 0, 3, 4, 5
vsubpd ymm5, ymm4, [rcx+rax+2400]
read_lanes_01 0, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
write_lanes 768, 3, 7, 8, 3, 9, 10, 11
vaddpd ymm7, ymm3, ymm5
vaddpd ymm8, ymm4, [rcx+rax+2400]
write_lanes 512, 6, 5, 7, 8, 9, 10, 11
vaddpd ymm5, ymm3, ymm8
vmulpd ymm0, ymm8, ymm0
vsubpd ymm0, ymm3, ymm0
vmulpd ymm3, ymm3, [rcx+2304]
vmulpd ymm4, ymm4, [rcx+2304]
vaddpd ymm6, ymm3, ymm4
write_lanes 3200, 0, 3, 4, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm2
write_lanes 3456, 5, 2, 1, 0, 3, 4, 6
read_lanes_01 256, 0, 1, 2
write_lanes 3968, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm4, ymm4
vmovapd ymm5, [rcx+608]
vaddpd ymm6, ymm5, [rcx+rax+2464]
vpsubq ymm6, ymm6, ymm5
vpaddq ymm1, ymm1, ymm6
read_lanes_23 1408, 6, 7, 8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm3, ymm8
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm6
write_lanes 4224, 1, 4, 8, 3, 6, 7, 9
read_lanes_01 1792, 1, 3, 4
write_lanes 2176, 1, 3, 2, 0, 4, 6, 7
read_lanes_23 0, 0, 1, 2
vaddpd ymm0, ymm0, ymm5
vpsubq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+rax+2528]
vsubpd ymm1, ymm2, ymm1
vaddpd ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm5
vpaddq ymm1, ymm1, ymm1
read_lanes_23 256, 2, 3, 4
vaddpd ymm2, ymm2, ymm5
vpsubq ymm2, ymm2, ymm5
vpaddq ymm2, ymm2, ymm2
vaddpd ymm3, ymm3, ymm5
vpsubq ymm3, ymm3, ymm5
vpaddq ymm3, ymm3, ymm3
write_lanes 4608, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm4, ymm4
read_lanes_23 1408, 5, 6, 7
vpaddq ymm7, ymm5, ymm5
vpsubq ymm7, ymm3, ymm7
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
write_lanes 4224, 1, 4, 7, 3, 5, 6, 8
read_lanes_01 1792, 1, 3, 4
write_lanes 2176, 1, 3, 2, 0, 4, 5, 6
vmovapd ymm0, [rcx+160]
write_lanes 4608, 0, 0, 0, 0, 1, 2, 3
lea rsi, [r8+2176]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+2880]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+4992]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2176]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+2880]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+4992]; call {fold}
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
vmovapd ymm0, [rcx+160]
write_lanes 1024, 0, 0, 0, 0, 1, 2, 3
lea rsi, [r8+1024]; lea rdx, [r8+2560]; call {estimate}
lea rdi, [r8+768]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+2592]
vmovapd [r9+rax+0], ymm0
vmovapd [r9+rax+64], ymm0
vmovapd [r9+rax+512], ymm0
vmovapd [r9+rax+576], ymm0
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
vmovapd [r9+rax+256], ymm0
vmovapd [r9+rax+320], ymm1
read_lanes_23 512, 0, 1, 2
vmovapd [r9+rax+384], ymm0
vmovapd [r9+rax+448], ymm1
read_lanes_01 768, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
"
                )
            }
        }

        /// `f = f²·`the tangent at `t`; `t = 2t`.
        ///
        /// 90 products in 23 steps, and 44 reductions in 11.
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
                    498, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm1, ymm0, [r10+rax+0]
vmovapd ymm2, [r10+rax+192]
vaddpd ymm3, ymm2, [r10+rax+64]
vaddpd ymm4, ymm1, ymm3
vmulpd ymm3, ymm3, [rcx+2272]
vsubpd ymm1, ymm1, ymm3
vmovapd ymm3, [r10+rax+64]
vaddpd ymm5, ymm3, [r10+rax+0]
write_lanes 256, 4, 3, 5, 2, 6, 7, 8
vmulpd ymm3, ymm3, [rcx+2272]
vmovapd ymm4, [r10+rax+0]
vsubpd ymm3, ymm4, ymm3
write_lanes 0, 1, 4, 3, 0, 5, 6, 7
vaddpd ymm1, ymm0, ymm2
vmulpd ymm3, ymm2, [rcx+2272]
vsubpd ymm3, ymm0, ymm3
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm2, ymm2, [r10+rax+320]
vaddpd ymm4, ymm0, ymm2
vmovapd ymm5, [r10+rax+320]
write_lanes 768, 1, 2, 4, 5, 6, 7, 8
vmulpd ymm1, ymm2, [rcx+2272]
vsubpd ymm1, ymm0, ymm1
vmovapd ymm2, [r10+rax+256]
write_lanes 512, 3, 0, 1, 2, 4, 6, 7
vaddpd ymm0, ymm2, ymm5
vmulpd ymm1, ymm5, [rcx+2272]
vsubpd ymm1, ymm2, ymm1
vmovapd ymm2, [r9+rax+512]
vaddpd ymm3, ymm2, [r9+rax+0]
vmovapd ymm4, [r9+rax+576]
vaddpd ymm5, ymm4, [r9+rax+64]
vmovapd ymm6, [r9+rax+640]
vaddpd ymm7, ymm6, [r9+rax+128]
vmovapd ymm8, [r9+rax+704]
vaddpd ymm9, ymm8, [r9+rax+192]
vaddpd ymm10, ymm3, [r9+rax+256]
vaddpd ymm11, ymm5, [r9+rax+320]
vaddpd ymm12, ymm7, [r9+rax+384]
vaddpd ymm13, ymm9, [r9+rax+448]
vsubpd ymm3, ymm3, [r9+rax+256]
vsubpd ymm5, ymm5, [r9+rax+320]
vsubpd ymm7, ymm7, [r9+rax+384]
vsubpd ymm9, ymm9, [r9+rax+448]
vaddpd ymm14, ymm10, ymm12
write_lanes 1280, 0, 12, 13, 14, 15, 4, 2
vaddpd ymm0, ymm11, ymm13
vmulpd ymm2, ymm13, [rcx+2272]
vsubpd ymm2, ymm10, ymm2
write_lanes 1024, 1, 10, 11, 2, 4, 13, 15
vaddpd ymm1, ymm11, ymm12
vaddpd ymm4, ymm14, ymm0
write_lanes 1792, 1, 4, 7, 9, 10, 11, 12
vaddpd ymm1, ymm2, ymm1
write_lanes 1536, 0, 1, 3, 5, 2, 4, 10
vaddpd ymm0, ymm3, ymm5
vaddpd ymm1, ymm7, ymm9
vaddpd ymm2, ymm3, ymm7
vaddpd ymm4, ymm5, ymm9
vmulpd ymm9, ymm9, [rcx+2272]
vsubpd ymm3, ymm3, ymm9
vaddpd ymm5, ymm5, ymm7
vaddpd ymm7, ymm2, ymm4
write_lanes 2304, 1, 2, 5, 7, 9, 10, 11
vaddpd ymm1, ymm3, ymm5
write_lanes 2048, 0, 3, 4, 1, 2, 5, 7
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm4, [r9+rax+128]
vaddpd ymm5, ymm4, [r9+rax+0]
write_lanes 2816, 4, 2, 3, 5, 7, 9, 10
vaddpd ymm3, ymm0, ymm2
vmulpd ymm2, ymm2, [rcx+2272]
vmovapd ymm7, [r9+rax+0]
vsubpd ymm2, ymm7, ymm2
write_lanes 2560, 7, 0, 1, 2, 9, 10, 11
vaddpd ymm0, ymm0, ymm4
vaddpd ymm1, ymm5, ymm3
write_lanes 3328, 0, 1, 6, 8, 4, 5, 7
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+576]
write_lanes 3072, 3, 0, 1, 2, 4, 5, 7
vaddpd ymm0, ymm1, ymm2
vmovapd ymm3, [r9+rax+256]
vmovapd ymm4, [r9+rax+384]
vmovapd ymm5, [r9+rax+448]
write_lanes 4096, 3, 0, 4, 5, 7, 9, 10
vaddpd ymm7, ymm6, ymm8
vaddpd ymm9, ymm1, ymm6
vaddpd ymm10, ymm2, ymm8
vmulpd ymm11, ymm8, [rcx+2272]
vsubpd ymm11, ymm1, ymm11
vaddpd ymm2, ymm2, ymm6
vaddpd ymm12, ymm9, ymm10
write_lanes 4608, 7, 9, 10, 12, 13, 14, 15
write_lanes 3840, 7, 9, 2, 12, 13, 14, 15
vaddpd ymm2, ymm11, ymm2
write_lanes 3584, 0, 11, 10, 2, 7, 9, 12
vaddpd ymm0, ymm3, [r9+rax+320]
write_lanes 4352, 1, 0, 6, 8, 2, 7, 9
vaddpd ymm0, ymm4, ymm5
vaddpd ymm1, ymm3, ymm4
vaddpd ymm2, ymm5, [r9+rax+320]
vaddpd ymm3, ymm1, ymm2
write_lanes 4864, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5120]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 5120, vpunpckhqdq, 0, 1
read_lanes_23 5120, 1, 2, 3
vpaddq ymm1, ymm0, ymm1
read_lanes_01 5504, 3, 4, 5
vpaddq ymm3, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
read_lanes_23 5504, 5, 6, 7
vpaddq ymm5, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm5, ymm5, ymm3
vpsubq ymm4, ymm4, ymm2
read_lanes_01 5888, 7, 8, 9
vpaddq ymm7, ymm6, ymm7
vpaddq ymm9, ymm6, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm9
write_lanes 8960, 5, 4, 3, 2, 7, 9, 10
vpsllq ymm2, ymm6, 6
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm6, 2
vpaddq ymm2, ymm2, ymm3
vpaddq ymm3, ymm1, ymm1
vpaddq ymm1, ymm3, ymm1
vpsllq ymm3, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm3, ymm0
read_lane_of_23 5888, vpunpcklqdq, 3, 4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm8, ymm3
vpaddq ymm3, ymm3, ymm3
read_lanes_23 6272, 4, 5, 6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm4, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
read_lanes_01 7040, 5, 6, 7
vpaddq ymm6, ymm6, ymm6
vpsubq ymm5, ymm5, ymm6
vpaddq ymm5, ymm5, ymm5
read_lanes_23 7424, 6, 7, 8
vpaddq ymm7, ymm7, ymm7
vpsubq ymm6, ymm6, ymm7
vpaddq ymm6, ymm6, ymm6
vpaddq ymm5, ymm5, ymm6
vpaddq ymm3, ymm3, ymm4
vpaddq ymm4, ymm5, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 9344, 2, 1, 0, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+10048]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9344]; lea rdx, [r8+10048]; call {fold}
// 10 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r11+rax+0]
vmovapd ymm1, [r11+rax+64]
write_lanes 1024, 0, 0, 1, 1, 2, 3, 4
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+64]
read_lanes_23 0, 2, 3, 4
vmulpd ymm2, ymm2, [rcx+2304]
vmulpd ymm3, ymm3, [rcx+2304]
vaddpd ymm4, ymm2, ymm3
write_lanes 512, 0, 2, 3, 4, 5, 6, 7
read_lanes_01 0, 0, 2, 3
vaddpd ymm3, ymm0, ymm2
write_lanes 768, 1, 0, 2, 3, 4, 5, 6
read_lane_of_01 256, vpunpckhqdq, 1, 3
read_lane_of_23 256, vpunpcklqdq, 3, 4
write_lanes 1280, 1, 3, 0, 2, 4, 5, 6
vmovapd ymm0, [r9+rax+512]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd ymm1, [r9+rax+576]
vaddpd ymm2, ymm1, [r9+rax+64]
vmovapd ymm3, [r9+rax+640]
vaddpd ymm3, ymm3, [r9+rax+128]
vmovapd ymm4, [r9+rax+704]
vaddpd ymm4, ymm4, [r9+rax+192]
vaddpd ymm0, ymm0, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+320]
vaddpd ymm3, ymm3, [r9+rax+384]
vaddpd ymm4, ymm4, [r9+rax+448]
vaddpd ymm0, ymm0, ymm2
vmovapd ymm2, [r9+rax+320]
write_lanes 1536, 0, 2, 2, 2, 5, 6, 7
vaddpd ymm0, ymm3, ymm4
write_lanes 1792, 0, 1, 1, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+8960]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+9344]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 20 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 8960, 0, 1, 2
read_lanes_01 5120, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
read_lanes_23 5120, 4, 5, 6
vpaddq ymm4, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm4
vpsubq ymm0, ymm0, ymm3
read_lane_of_01 5504, vpunpcklqdq, 3, 4
vpaddq ymm3, ymm5, ymm3
vpaddq ymm4, ymm5, ymm5
vpsubq ymm2, ymm2, ymm3
vpsubq ymm0, ymm0, ymm4
read_lane_of_23 5504, vpunpckhqdq, 3, 4
read_lanes_01 5888, 4, 5, 6
vpaddq ymm3, ymm3, ymm4
vpsllq ymm4, ymm3, 4
vpsubq ymm3, ymm4, ymm3
read_lanes_23 8960, 4, 6, 7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm1, ymm7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm4
read_lanes_23 9344, 4, 6, 8
vmovapd ymm8, [rcx+160]
vpsubq ymm4, ymm8, ymm4
write_lanes 10752, 2, 0, 3, 4, 9, 10, 11
vpsubq ymm0, ymm8, ymm6
read_lanes_23 5888, 2, 3, 4
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm5, ymm4
read_lanes_01 10368, 6, 8, 9
vpsubq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
read_lanes_01 6272, 5, 6, 9
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm3, ymm9
vpsubq ymm3, ymm6, ymm3
vpsubq ymm3, ymm3, ymm5
vpaddq ymm5, ymm2, ymm2
vpsubq ymm6, ymm4, ymm5
vpaddq ymm2, ymm4, ymm2
vpsubq ymm6, ymm9, ymm6
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm4, ymm4
read_lanes_23 6272, 4, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm4, ymm10
read_lanes_01 6656, 11, 12, 13
vpsubq ymm4, ymm11, ymm4
vpsubq ymm4, ymm4, ymm9
read_lanes_23 6656, 9, 11, 13
vpaddq ymm13, ymm9, ymm9
vpsubq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpaddq ymm11, ymm4, ymm4
vpsubq ymm12, ymm10, ymm11
vpaddq ymm4, ymm10, ymm4
vpsubq ymm12, ymm13, ymm12
vpsubq ymm4, ymm9, ymm4
vpaddq ymm9, ymm10, ymm10
read_lanes_01 7040, 10, 13, 14
vpaddq ymm14, ymm13, ymm13
vpsubq ymm14, ymm10, ymm14
vmovapd [r8+15424], ymm7
vmovapd [r8+15456], ymm1
read_lanes_23 7040, 15, 7, 1
vpsubq ymm1, ymm15, ymm10
vpsubq ymm1, ymm1, ymm13
read_lanes_01 7424, 10, 13, 15
vpaddq ymm15, ymm10, ymm10
vpsubq ymm15, ymm7, ymm15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm10
vpaddq ymm10, ymm1, ymm1
vpsubq ymm13, ymm14, ymm10
vpaddq ymm1, ymm14, ymm1
vpsubq ymm13, ymm15, ymm13
vpsubq ymm1, ymm7, ymm1
vpaddq ymm7, ymm14, ymm14
vmovapd [r8+15488], ymm11
read_lanes_23 7424, 14, 15, 11
vpaddq ymm11, ymm15, ymm15
vpsubq ymm11, ymm14, ymm11
vmovapd [r8+15520], ymm5
vmovapd [r8+15552], ymm9
vmovapd [r8+15584], ymm3
read_lanes_01 7808, 5, 9, 3
vpsubq ymm3, ymm5, ymm14
vpsubq ymm3, ymm3, ymm15
read_lanes_23 7808, 5, 14, 15
vpaddq ymm15, ymm5, ymm5
vpsubq ymm15, ymm9, ymm15
vpsubq ymm9, ymm14, ymm9
vpsubq ymm5, ymm9, ymm5
vpaddq ymm9, ymm3, ymm3
vpsubq ymm14, ymm11, ymm9
vmovapd [r8+15616], ymm9
vpaddq ymm9, ymm11, ymm3
vpsubq ymm14, ymm15, ymm14
vpsubq ymm5, ymm5, ymm9
vpaddq ymm9, ymm11, ymm11
vpaddq ymm11, ymm8, ymm8
vmovapd [r8+15648], ymm4
vmovapd [r8+15680], ymm2
read_lanes_01 8192, 15, 4, 2
vpsubq ymm2, ymm15, ymm11
vpsubq ymm4, ymm4, ymm15
vpsubq ymm4, ymm4, ymm8
read_lanes_23 8192, 8, 11, 15
vpaddq ymm15, ymm11, ymm11
vpsubq ymm15, ymm8, ymm15
vmovapd [r8+15712], ymm12
vmovapd [r8+15744], ymm6
vmovapd [r8+15776], ymm5
read_lanes_01 8576, 12, 6, 5
vpsubq ymm5, ymm12, ymm8
vpsubq ymm5, ymm5, ymm11
vpaddq ymm8, ymm5, ymm5
vpsubq ymm8, ymm2, ymm8
vpaddq ymm11, ymm4, ymm15
vmovapd [r8+15808], ymm14
vmovapd [r8+15840], ymm9
read_lanes_23 8576, 12, 14, 9
vpaddq ymm9, ymm12, ymm12
vpsubq ymm9, ymm6, ymm9
vpsubq ymm6, ymm14, ymm6
vpsubq ymm6, ymm6, ymm12
vpsubq ymm2, ymm9, ymm2
vpsubq ymm4, ymm6, ymm4
vpsubq ymm2, ymm2, ymm15
vpsubq ymm4, ymm4, ymm5
vpaddq ymm2, ymm2, ymm2
vpsllq ymm5, ymm4, 2
vpsubq ymm5, ymm13, ymm5
vpaddq ymm6, ymm1, ymm2
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm11, ymm11
vpaddq ymm7, ymm7, ymm8
vpaddq ymm11, ymm10, ymm9
vpaddq ymm5, ymm5, ymm5
read_lanes_01 9344, 12, 14, 15
vmovapd [r8+15872], ymm10
vmovapd [r8+15904], ymm1
write_lanes 11136, 0, 12, 14, 5, 15, 10, 1
vpaddq ymm0, ymm6, ymm6
vpaddq ymm1, ymm7, ymm7
vpaddq ymm5, ymm11, ymm11
vpsllq ymm3, ymm3, 2
vpaddq ymm3, ymm8, ymm3
vmovapd ymm6, [r8+15840]
vpsubq ymm6, ymm6, ymm9
vmovapd ymm7, [r8+15808]
vpsubq ymm2, ymm7, ymm2
vpaddq ymm4, ymm4, ymm4
vmovapd ymm8, [r8+15776]
vpsubq ymm4, ymm8, ymm4
vmovapd ymm9, [r8+15744]
vpsubq ymm10, ymm9, [r8+15712]
vmovapd ymm11, [r8+15680]
vpsubq ymm12, ymm11, [r8+15648]
vpaddq ymm6, ymm6, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm10, ymm3
write_lanes 11520, 0, 1, 5, 3, 10, 14, 15
vpaddq ymm0, ymm12, ymm6
vmovapd ymm1, [r8+15584]
vpsubq ymm1, ymm1, [r8+15552]
vmovapd ymm3, [r8+15520]
vpsubq ymm5, ymm3, [r8+15488]
vpaddq ymm2, ymm2, ymm2
vpaddq ymm4, ymm4, ymm4
vpaddq ymm1, ymm1, ymm2
vpaddq ymm2, ymm5, ymm4
vpaddq ymm4, ymm13, ymm7
vpaddq ymm5, ymm8, [r8+15904]
vmovapd ymm6, [r8+15616]
vpaddq ymm6, ymm6, [r8+15872]
vpaddq ymm7, ymm9, [r8+15712]
vpaddq ymm8, ymm11, [r8+15648]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm4, ymm7, ymm4
write_lanes 11904, 0, 1, 2, 4, 7, 9, 10
vpaddq ymm0, ymm5, ymm5
vpsubq ymm0, ymm8, ymm0
vpaddq ymm1, ymm3, [r8+15488]
vpaddq ymm2, ymm6, ymm6
vpsubq ymm1, ymm1, ymm2
vmovapd ymm2, [r8+15424]
vmovapd ymm3, [r8+15456]
write_lanes 12288, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+10752]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+10048]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+12672]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+12992]; call {estimate}
lea rsi, [r8+12288]; lea rdx, [r8+13312]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+10752]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11136]; lea rdx, [r8+10048]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+11520]; lea rdx, [r8+12672]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+11904]; lea rdx, [r8+12992]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+12288]; lea rdx, [r8+13312]; call {fold}
// 40 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_01 256, vpunpcklqdq, 0, 1
vmulpd ymm1, ymm0, [rcx+2336]
read_lanes_23 512, 2, 3, 4
vmulpd ymm4, ymm2, [rcx+2336]
read_lanes_23 0, 5, 6, 7
vsubpd ymm7, ymm5, ymm1
vsubpd ymm8, ymm6, ymm4
read_lanes_01 512, 9, 10, 11
vaddpd ymm11, ymm9, ymm10
vaddpd ymm12, ymm7, ymm8
vaddpd ymm1, ymm5, ymm1
write_lanes 1792, 7, 8, 12, 1, 13, 14, 15
vaddpd ymm4, ymm6, ymm4
write_lanes 2048, 9, 10, 11, 4, 7, 8, 12
vaddpd ymm7, ymm1, ymm4
vmulpd ymm4, ymm4, [rcx+2272]
vsubpd ymm1, ymm1, ymm4
vaddpd ymm4, ymm0, ymm2
vmulpd ymm8, ymm2, [rcx+2272]
vsubpd ymm8, ymm0, ymm8
vsubpd ymm5, ymm0, ymm5
vsubpd ymm6, ymm2, ymm6
read_lanes_01 768, 9, 10, 11
write_lanes 2304, 1, 0, 8, 10, 11, 12, 13
read_lanes_01 1024, 0, 1, 8
write_lanes 2560, 7, 2, 4, 1, 8, 11, 12
read_lanes_23 768, 2, 4, 7
read_lanes_23 1280, 7, 8, 11
vaddpd ymm11, ymm4, ymm8
read_lanes_01 1536, 12, 13, 14
vaddpd ymm14, ymm0, ymm12
vmovapd [r8+15424], ymm9
read_lane_of_23 256, vpunpckhqdq, 15, 9
vaddpd ymm9, ymm1, ymm15
vmovapd [r8+15456], ymm3
vmovapd [r8+15488], ymm15
vmovapd [r8+15520], ymm6
read_lanes_23 1024, 3, 15, 6
vaddpd ymm6, ymm3, ymm13
vmovapd [r8+15552], ymm13
vaddpd ymm13, ymm15, ymm11
vmovapd [r8+15584], ymm13
vmovapd [r8+15616], ymm5
vmovapd [r8+15648], ymm12
read_lanes_01 1280, 13, 5, 12
vaddpd ymm12, ymm13, ymm14
vmovapd [r8+15680], ymm12
vaddpd ymm12, ymm5, ymm9
vmovapd [r8+15712], ymm12
vaddpd ymm12, ymm7, ymm6
vsubpd ymm11, ymm11, ymm15
vsubpd ymm13, ymm14, ymm13
vsubpd ymm5, ymm9, ymm5
vsubpd ymm6, ymm6, ymm7
vaddpd ymm1, ymm1, ymm3
write_lanes 2816, 2, 1, 10, 2, 7, 9, 14
vaddpd ymm1, ymm10, ymm2
write_lanes 3072, 3, 1, 4, 0, 7, 9, 14
vaddpd ymm0, ymm4, ymm0
vaddpd ymm3, ymm8, [r8+15648]
vmovapd ymm4, [r8+15648]
write_lanes 3584, 0, 8, 4, 3, 7, 9, 14
vmovapd ymm0, [r8+15520]
vaddpd ymm3, ymm0, [r8+15616]
vmovapd ymm7, [r8+15616]
write_lanes 3328, 1, 7, 0, 3, 9, 14, 15
vmovapd ymm1, [r8+15552]
vaddpd ymm9, ymm1, [r8+15488]
vmovapd ymm14, [r8+15424]
vaddpd ymm15, ymm14, [r8+15456]
vaddpd ymm8, ymm8, [r8+15488]
vmovapd [r8+15744], ymm6
vmovapd ymm6, [r8+15488]
vmovapd [r8+15776], ymm5
vmovapd [r8+15808], ymm13
vmovapd [r8+15840], ymm11
write_lanes 4096, 6, 1, 15, 8, 5, 13, 11
vaddpd ymm1, ymm4, ymm1
vaddpd ymm4, ymm7, [r8+15456]
vmovapd ymm5, [r8+15456]
write_lanes 3840, 5, 14, 9, 4, 6, 11, 13
vaddpd ymm6, ymm0, ymm14
vaddpd ymm8, ymm8, ymm1
write_lanes 4608, 1, 8, 7, 0, 9, 11, 13
vaddpd ymm1, ymm4, ymm6
vmovapd ymm4, [r8+15584]
vmovapd ymm8, [r8+15680]
write_lanes 4352, 6, 1, 4, 8, 9, 11, 13
vaddpd ymm1, ymm5, ymm10
vaddpd ymm6, ymm14, ymm2
vaddpd ymm9, ymm4, ymm8
vaddpd ymm11, ymm12, [r8+15712]
vmovapd ymm13, [r8+15712]
vmovapd [r8+15552], ymm2
write_lanes 4864, 9, 13, 12, 11, 15, 14, 2
vaddpd ymm2, ymm1, ymm6
write_lanes 13632, 3, 1, 6, 2, 9, 11, 14
vaddpd ymm2, ymm4, ymm13
vaddpd ymm4, ymm8, ymm12
vaddpd ymm1, ymm7, ymm1
vaddpd ymm6, ymm0, ymm6
vaddpd ymm8, ymm2, ymm4
vmovapd ymm9, [r8+15840]
write_lanes 13888, 2, 4, 8, 9, 11, 12, 13
vaddpd ymm2, ymm1, ymm6
write_lanes 14144, 1, 6, 2, 7, 4, 8, 11
vsubpd ymm1, ymm10, ymm5
vmovapd ymm2, [r8+15552]
vsubpd ymm2, ymm2, [r8+15424]
write_lanes 14656, 0, 3, 1, 2, 4, 5, 6
vaddpd ymm3, ymm9, [r8+15808]
vmovapd ymm4, [r8+15808]
vmovapd ymm5, [r8+15776]
vmovapd ymm6, [r8+15744]
write_lanes 14400, 4, 3, 5, 6, 8, 10, 11
vaddpd ymm3, ymm5, ymm6
vaddpd ymm8, ymm1, ymm2
vaddpd ymm5, ymm9, ymm5
vaddpd ymm4, ymm4, ymm6
vsubpd ymm1, ymm1, ymm7
vsubpd ymm0, ymm2, ymm0
vaddpd ymm2, ymm5, ymm4
write_lanes 14912, 3, 5, 4, 2, 6, 7, 9
vaddpd ymm2, ymm1, ymm0
write_lanes 15168, 8, 1, 0, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+5120]; lea rsi, [r8+1792]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2816]; lea rdx, [r8+3072]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+3328]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+7424]; lea rsi, [r8+4864]; lea rdx, [r8+13632]; call {multiply}
lea rdi, [r8+7808]; lea rsi, [r8+13888]; lea rdx, [r8+14144]; call {multiply}
lea rdi, [r8+8192]; lea rsi, [r8+14400]; lea rdx, [r8+14656]; call {multiply}
lea rdi, [r8+8576]; lea rsi, [r8+14912]; lea rdx, [r8+15168]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 5120, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 5120, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 5504, 1, 3, 5
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm4, ymm4
read_lanes_23 5504, 5, 6, 7
vpaddq ymm5, ymm3, ymm5
vpsllq ymm7, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm7, ymm5
vpsllq ymm7, ymm3, 4
vpsllq ymm3, ymm3, 3
vpaddq ymm3, ymm7, ymm3
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm4, ymm3
write_lanes 10752, 2, 0, 1, 3, 4, 5, 7
read_lanes_01 5888, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm6, ymm2
vpsubq ymm1, ymm1, ymm6
vpsubq ymm0, ymm1, ymm0
read_lanes_23 5888, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_01 6272, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 6272, 3, 5, 7
vpaddq ymm7, ymm3, ymm3
vpsubq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
read_lanes_01 6656, 5, 6, 8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm5, ymm8
read_lanes_23 6656, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm7, ymm6
vpaddq ymm9, ymm3, ymm8
read_lanes_01 7040, 11, 12, 13
vpaddq ymm13, ymm11, ymm11
vpsubq ymm13, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm7, ymm13, ymm7
vpsubq ymm3, ymm10, ymm3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm3, ymm3, ymm5
read_lanes_23 7040, 5, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm5, ymm10
read_lanes_01 7424, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 7424, 8, 11, 13
vpaddq ymm13, ymm8, ymm8
vpsubq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm8, ymm11, ymm8
vpaddq ymm11, ymm8, ymm8
vpsubq ymm11, ymm10, ymm11
vpaddq ymm12, ymm5, ymm13
vmovapd [r8+15424], ymm12
read_lanes_01 7808, 14, 15, 12
vpaddq ymm12, ymm15, ymm15
vpsubq ymm12, ymm14, ymm12
vmovapd [r8+15456], ymm11
vmovapd [r8+15488], ymm9
vmovapd [r8+15520], ymm1
read_lanes_23 7808, 11, 9, 1
vpsubq ymm1, ymm11, ymm14
vpsubq ymm1, ymm1, ymm15
vpsubq ymm10, ymm12, ymm10
vpsubq ymm1, ymm1, ymm5
vpsubq ymm5, ymm10, ymm13
vpsubq ymm1, ymm1, ymm8
read_lanes_01 8192, 8, 10, 11
vpaddq ymm11, ymm8, ymm8
vpsubq ymm11, ymm11, ymm9
vpsubq ymm9, ymm9, ymm10
vpaddq ymm8, ymm8, ymm9
read_lanes_23 8192, 9, 10, 12
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm9, ymm12
read_lanes_01 8576, 13, 14, 15
vpsubq ymm9, ymm13, ymm9
vpsubq ymm9, ymm9, ymm10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm11, ymm10
vpaddq ymm13, ymm8, ymm12
vmovapd [r8+15552], ymm1
vmovapd [r8+15584], ymm5
read_lanes_23 8576, 15, 1, 5
vpaddq ymm5, ymm15, ymm15
vpsubq ymm5, ymm14, ymm5
vpsubq ymm1, ymm1, ymm14
vpsubq ymm1, ymm1, ymm15
vpsubq ymm5, ymm5, ymm11
vpsubq ymm1, ymm1, ymm8
vpsubq ymm5, ymm5, ymm12
vpsubq ymm1, ymm1, ymm9
vpaddq ymm8, ymm0, ymm0
vpaddq ymm3, ymm3, ymm3
vpaddq ymm8, ymm8, ymm3
vpaddq ymm9, ymm2, ymm7
vpaddq ymm11, ymm4, ymm6
vmovapd ymm12, [r8+15488]
vpaddq ymm14, ymm12, [r8+15520]
vpaddq ymm8, ymm8, ymm8
vmovapd ymm15, [rcx+160]
vpsubq ymm8, ymm15, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm11, ymm11, ymm11
vpaddq ymm14, ymm14, ymm14
vmovapd [r8+15616], ymm4
vmovapd [r8+15648], ymm2
write_lanes 8960, 8, 9, 11, 14, 15, 4, 2
vmovapd ymm2, [r8+15456]
vpsubq ymm4, ymm2, ymm10
vmovapd ymm8, [r8+15424]
vpsubq ymm9, ymm8, ymm13
vpaddq ymm6, ymm6, ymm6
vpsubq ymm4, ymm4, ymm6
vpaddq ymm6, ymm12, ymm12
vpsubq ymm6, ymm9, ymm6
vmovapd ymm9, [r8+15584]
vpsubq ymm11, ymm9, ymm5
vmovapd ymm12, [r8+15552]
vpsubq ymm14, ymm12, ymm1
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm11, ymm7
vpsubq ymm3, ymm14, ymm3
write_lanes 9344, 4, 6, 7, 3, 11, 14, 15
vpaddq ymm2, ymm2, ymm10
vpaddq ymm3, ymm8, ymm13
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+15648]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm3, ymm2
vpaddq ymm3, ymm9, ymm5
vpaddq ymm1, ymm12, ymm1
vmovapd ymm4, [r8+15616]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+15520]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 10368, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+10048]; call {estimate}
lea rsi, [r8+10368]; lea rdx, [r8+12672]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+12992]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8960]; lea rdx, [r8+9728]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+9344]; lea rdx, [r8+10048]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+10368]; lea rdx, [r8+12672]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+10752]; lea rdx, [r8+12992]; call {fold}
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
        /// 74 products in 19 steps, and 38 reductions in 10.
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
                    421, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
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
vpaddq ymm6, ymm3, ymm3
vpsubq ymm6, ymm4, ymm6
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
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1408, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpsubq ymm6, ymm4, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
vmulpd ymm5, ymm1, [rcx+2272]
vsubpd ymm5, ymm0, ymm5
vaddpd ymm6, ymm3, ymm4
write_lanes 2496, 3, 4, 6, 0, 7, 8, 9
write_lanes 512, 1, 2, 4, 6, 7, 8, 9
vmulpd ymm1, ymm4, [rcx+2272]
vsubpd ymm1, ymm3, ymm1
write_lanes 256, 0, 5, 3, 1, 2, 4, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+2752]; lea rdx, [r8+3008]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_23 1024, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
write_lanes 3264, 1, 0, 3, 2, 4, 5, 6
read_lanes_01 1408, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1408, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 4
vmovapd ymm4, [rcx+160]
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm4, ymm3
write_lanes 3648, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3264]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+3648]; lea rdx, [r8+4032]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3264]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3648]; lea rdx, [r8+4032]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+320]
vaddpd ymm1, ymm0, [r10+rax+256]
vmovapd ymm2, [r12+rax+64]
vmovapd ymm3, [r9+rax+128]
write_lanes 4352, 1, 2, 2, 3, 4, 5, 6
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
write_lanes 4608, 0, 1, 2, 4, 6, 7, 8
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+576]
vaddpd ymm6, ymm2, [r9+rax+64]
vaddpd ymm7, ymm1, [r9+rax+256]
vaddpd ymm6, ymm6, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+256]
vaddpd ymm3, ymm3, [r9+rax+192]
vmovapd ymm8, [r9+rax+192]
vmovapd ymm9, [r9+rax+0]
vmovapd ymm10, [r9+rax+64]
write_lanes 4864, 8, 3, 9, 10, 11, 12, 13
vaddpd ymm3, ymm4, ymm5
write_lanes 5120, 5, 3, 4, 5, 8, 11, 12
vaddpd ymm4, ymm9, ymm10
vaddpd ymm5, ymm0, ymm2
write_lanes 5376, 4, 0, 2, 5, 8, 9, 10
read_lanes_01 512, 0, 2, 4
vaddpd ymm4, ymm0, ymm2
write_lanes 6144, 0, 2, 4, 0, 5, 8, 9
write_lanes 5632, 3, 0, 2, 4, 5, 8, 9
vaddpd ymm0, ymm7, ymm6
write_lanes 5888, 7, 6, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2752]; lea rdx, [r8+3008]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+4352]; lea rdx, [r8+4608]; call {multiply}
lea rdi, [r8+3264]; lea rsi, [r8+4864]; lea rdx, [r8+5120]; call {multiply}
lea rdi, [r8+3648]; lea rsi, [r8+5376]; lea rdx, [r8+5632]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+5888]; lea rdx, [r8+6144]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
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
read_lane_of_23 1792, vpunpcklqdq, 1, 3
write_lanes 7168, 2, 0, 8, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6784]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+7168]; lea rdx, [r8+4032]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+6784]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7168]; lea rdx, [r8+4032]; call {fold}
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
write_lanes 4352, 6, 7, 2, 3, 8, 9, 10
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, [r10+rax+256]
write_lanes 4608, 4, 5, 0, 1, 6, 7, 8
vaddpd ymm0, ymm2, ymm3
write_lanes 4864, 0, 2, 3, 0, 1, 4, 5
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+576]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+192]
vaddpd ymm8, ymm1, [r9+rax+256]
vaddpd ymm9, ymm3, [r9+rax+320]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+448]
vsubpd ymm1, ymm1, [r9+rax+256]
vsubpd ymm3, ymm3, [r9+rax+320]
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+448]
read_lanes_01 512, 12, 13, 14
vaddpd ymm14, ymm12, ymm13
vaddpd ymm15, ymm4, ymm6
vmovapd [r8+13248], ymm7
vmovapd [r8+13280], ymm5
vmovapd [r8+13312], ymm3
read_lanes_23 768, 7, 5, 3
vaddpd ymm3, ymm7, ymm5
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+13344], ymm1
vmovapd [r8+13376], ymm14
vmovapd [r8+13408], ymm9
write_lanes 5120, 4, 6, 15, 0, 1, 14, 9
vaddpd ymm1, ymm2, ymm6
vaddpd ymm2, ymm12, ymm7
write_lanes 5376, 7, 5, 3, 2, 4, 6, 9
vaddpd ymm3, ymm13, ymm5
vaddpd ymm0, ymm0, ymm1
write_lanes 5632, 1, 0, 10, 11, 4, 6, 9
vaddpd ymm0, ymm2, ymm3
read_lanes_23 512, 1, 2, 4
vaddpd ymm4, ymm7, ymm1
vaddpd ymm6, ymm5, ymm2
write_lanes 5888, 3, 0, 4, 6, 9, 14, 15
vaddpd ymm0, ymm10, ymm11
vaddpd ymm3, ymm4, ymm6
vaddpd ymm8, ymm8, ymm10
vaddpd ymm9, ymm11, [r8+13408]
vaddpd ymm4, ymm12, ymm4
vaddpd ymm6, ymm13, ymm6
vaddpd ymm10, ymm8, ymm9
write_lanes 6144, 0, 8, 9, 10, 11, 14, 15
vaddpd ymm0, ymm4, ymm6
write_lanes 7552, 3, 4, 6, 0, 8, 9, 10
vsubpd ymm0, ymm1, ymm7
vsubpd ymm1, ymm2, ymm5
vmovapd ymm2, [r8+13376]
write_lanes 8064, 13, 2, 0, 1, 3, 4, 5
vmovapd ymm2, [r8+13312]
vaddpd ymm3, ymm2, [r8+13344]
vmovapd ymm4, [r8+13280]
vmovapd ymm5, [r8+13248]
write_lanes 7808, 2, 3, 4, 5, 6, 7, 8
vaddpd ymm3, ymm4, ymm5
vaddpd ymm6, ymm0, ymm1
vaddpd ymm4, ymm4, [r8+13344]
vaddpd ymm2, ymm2, ymm5
vsubpd ymm0, ymm0, ymm12
vsubpd ymm1, ymm1, ymm13
vaddpd ymm5, ymm4, ymm2
write_lanes 8320, 3, 4, 2, 5, 7, 8, 9
vaddpd ymm2, ymm0, ymm1
write_lanes 8576, 6, 0, 1, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+2496]; lea rdx, [r8+2752]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+3008]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+6144]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+7808]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+8320]; lea rdx, [r8+8576]; call {multiply}
// 18 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_01 6784, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 11520, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 6784, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm8, ymm2
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 11904, 2, 0, 0, 0, 1, 3, 4
read_lanes_01 3264, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
read_lane_of_23 1792, vpunpckhqdq, 3, 4
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lanes_23 3264, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_01 3648, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 3648, 3, 5, 7
vpaddq ymm7, ymm3, ymm3
vpsubq ymm7, ymm6, ymm7
vpsubq ymm5, ymm5, ymm6
vpsubq ymm3, ymm5, ymm3
read_lanes_01 7168, 5, 6, 8
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm5, ymm8
read_lanes_23 7168, 9, 10, 11
vpsubq ymm5, ymm9, ymm5
vpsubq ymm5, ymm5, ymm6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm7, ymm6
vpaddq ymm9, ymm3, ymm8
read_lanes_01 8832, 11, 12, 13
vpaddq ymm13, ymm11, ymm11
vpsubq ymm13, ymm10, ymm13
vpsubq ymm10, ymm12, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm7, ymm13, ymm7
vpsubq ymm3, ymm10, ymm3
vpsubq ymm7, ymm7, ymm8
vpsubq ymm3, ymm3, ymm5
read_lanes_01 6400, 5, 8, 10
vpaddq ymm10, ymm8, ymm8
vpsubq ymm10, ymm5, ymm10
read_lanes_23 6400, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm8
read_lanes_23 8832, 8, 11, 13
vpaddq ymm13, ymm11, ymm11
vpsubq ymm13, ymm8, ymm13
vmovapd [r8+13248], ymm9
read_lanes_01 9216, 14, 15, 9
vpsubq ymm8, ymm14, ymm8
vpsubq ymm8, ymm8, ymm11
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm10, ymm9
vpaddq ymm11, ymm5, ymm13
vmovapd [r8+13280], ymm11
vmovapd [r8+13312], ymm9
read_lanes_23 9216, 14, 11, 9
vpaddq ymm9, ymm14, ymm14
vpsubq ymm9, ymm15, ymm9
vpsubq ymm11, ymm11, ymm15
vpsubq ymm11, ymm11, ymm14
vpsubq ymm9, ymm9, ymm10
vpsubq ymm5, ymm11, ymm5
vpsubq ymm9, ymm9, ymm13
vpsubq ymm5, ymm5, ymm8
read_lanes_01 9600, 8, 10, 11
vpaddq ymm11, ymm8, ymm8
vpsubq ymm11, ymm11, ymm12
vpsubq ymm10, ymm12, ymm10
vpaddq ymm8, ymm8, ymm10
read_lanes_23 9600, 10, 12, 13
vpaddq ymm13, ymm12, ymm12
vpsubq ymm13, ymm10, ymm13
vmovapd [r8+13344], ymm5
read_lanes_01 9984, 14, 15, 5
vpsubq ymm5, ymm14, ymm10
vpsubq ymm5, ymm5, ymm12
vpaddq ymm10, ymm5, ymm5
vpsubq ymm10, ymm11, ymm10
vpaddq ymm12, ymm8, ymm13
vmovapd [r8+13376], ymm9
vmovapd [r8+13408], ymm12
read_lanes_23 9984, 14, 9, 12
vpaddq ymm12, ymm14, ymm14
vpsubq ymm12, ymm15, ymm12
vpsubq ymm9, ymm9, ymm15
vpsubq ymm9, ymm9, ymm14
vpsubq ymm11, ymm12, ymm11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm9, ymm11, ymm13
vpsubq ymm5, ymm8, ymm5
vpaddq ymm8, ymm0, ymm0
vpaddq ymm3, ymm3, ymm3
vpaddq ymm8, ymm8, ymm3
vpaddq ymm11, ymm2, ymm7
vpaddq ymm12, ymm4, ymm6
vpaddq ymm13, ymm1, [r8+13248]
vpaddq ymm8, ymm8, ymm8
vmovapd ymm14, [rcx+160]
vpsubq ymm8, ymm14, ymm8
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm12, ymm12
vpaddq ymm13, ymm13, ymm13
vmovapd [r8+13440], ymm1
write_lanes 10368, 8, 11, 12, 13, 14, 15, 1
vmovapd ymm1, [r8+13312]
vpsubq ymm8, ymm1, ymm10
vmovapd ymm11, [r8+13280]
vpsubq ymm12, ymm11, [r8+13408]
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm8, ymm6
vmovapd ymm8, [r8+13248]
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm12, ymm8
vmovapd ymm12, [r8+13376]
vpsubq ymm13, ymm12, ymm9
vmovapd ymm14, [r8+13344]
vpsubq ymm15, ymm14, ymm5
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm13, ymm7
vpsubq ymm3, ymm15, ymm3
vmovapd [r8+13248], ymm4
write_lanes 10752, 6, 8, 7, 3, 13, 15, 4
vpaddq ymm1, ymm1, ymm10
vpaddq ymm3, ymm11, [r8+13408]
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm12, ymm9
vpaddq ymm3, ymm14, ymm5
vmovapd ymm4, [r8+13248]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+13440]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
write_lanes 11136, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+10368]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+4032]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+12288]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+12608]; call {estimate}
lea rsi, [r8+11904]; lea rdx, [r8+12928]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10368]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10752]; lea rdx, [r8+4032]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11136]; lea rdx, [r8+12288]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+11520]; lea rdx, [r8+12608]; call {fold}
lea rdi, [r8+2496]; lea rsi, [r8+11904]; lea rdx, [r8+12928]; call {fold}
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
        /// 57 products in 15 steps, and 32 reductions in 8.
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
                    400, ["r9" = f.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+64]
vaddpd ymm1, ymm0, [r10+rax+0]
vmulpd ymm2, ymm0, [rcx+2272]
vmovapd ymm3, [r10+rax+0]
vsubpd ymm2, ymm3, ymm2
vmovapd ymm4, [r10+rax+192]
vaddpd ymm5, ymm4, [r10+rax+128]
write_lanes 256, 0, 1, 4, 5, 6, 7, 8
vmulpd ymm0, ymm4, [rcx+2272]
vmovapd ymm1, [r10+rax+128]
vsubpd ymm0, ymm1, ymm0
write_lanes 0, 3, 2, 1, 0, 5, 6, 7
vaddpd ymm0, ymm1, [r10+rax+256]
vaddpd ymm1, ymm4, [r10+rax+320]
vaddpd ymm2, ymm0, ymm1
vmulpd ymm3, ymm1, [rcx+2272]
vsubpd ymm3, ymm0, ymm3
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+256]
write_lanes 768, 1, 2, 4, 5, 6, 7, 8
vmulpd ymm1, ymm4, [rcx+2272]
vmovapd ymm2, [r10+rax+256]
vsubpd ymm1, ymm2, ymm1
write_lanes 512, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
read_lanes_23 1024, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
read_lanes_01 1408, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm5, ymm5, ymm3
vpsubq ymm4, ymm4, ymm2
read_lanes_23 1408, 6, 7, 8
vpaddq ymm7, ymm6, ymm7
vpaddq ymm8, ymm6, ymm6
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm8
write_lanes 1792, 5, 4, 3, 2, 8, 9, 10
vpsllq ymm2, ymm6, 6
vmovapd ymm3, [rcx+160]
vpsubq ymm2, ymm3, ymm2
vpsllq ymm3, ymm6, 2
vpaddq ymm2, ymm2, ymm3
vpsllq ymm3, ymm7, 4
vpsubq ymm3, ymm3, ymm7
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 2176, 2, 3, 1, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+1792]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2176]; lea rdx, [r8+2880]; call {fold}
// 20 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+64]
vaddpd ymm2, ymm0, ymm1
vmulpd ymm3, ymm1, [rcx+2272]
vsubpd ymm3, ymm0, ymm3
read_lanes_01 256, 4, 5, 6
vmulpd ymm6, ymm4, [rcx+2336]
vmulpd ymm7, ymm5, [rcx+2336]
read_lanes_23 0, 8, 9, 10
vaddpd ymm6, ymm8, ymm6
vaddpd ymm7, ymm9, ymm7
vaddpd ymm10, ymm6, ymm7
write_lanes 768, 1, 2, 7, 10, 11, 12, 13
vmulpd ymm1, ymm7, [rcx+2272]
vsubpd ymm1, ymm6, ymm1
write_lanes 512, 0, 3, 6, 1, 2, 7, 10
vaddpd ymm0, ymm4, ymm5
read_lanes_01 0, 1, 2, 3
write_lanes 3456, 5, 0, 1, 2, 3, 6, 7
vmulpd ymm0, ymm5, [rcx+2272]
vsubpd ymm0, ymm4, ymm0
vmulpd ymm3, ymm8, [rcx+2304]
vmulpd ymm6, ymm9, [rcx+2304]
write_lanes 3200, 4, 0, 3, 6, 7, 10, 11
vaddpd ymm0, ymm3, ymm6
vmovapd ymm3, [r11+rax+0]
vmovapd ymm6, [r11+rax+64]
write_lanes 3712, 0, 3, 3, 6, 7, 10, 11
vaddpd ymm0, ymm1, ymm2
vsubpd ymm3, ymm4, ymm8
vsubpd ymm4, ymm5, ymm9
read_lanes_23 256, 5, 7, 8
write_lanes 3968, 0, 5, 7, 1, 8, 9, 10
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm5, [r9+rax+576]
vaddpd ymm7, ymm5, [r9+rax+64]
vaddpd ymm8, ymm1, [r9+rax+256]
vaddpd ymm7, ymm7, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+256]
vaddpd ymm9, ymm0, ymm5
write_lanes 4480, 2, 0, 5, 9, 10, 11, 12
vaddpd ymm0, ymm3, ymm4
write_lanes 4224, 6, 3, 4, 0, 2, 5, 9
write_lanes 4992, 3, 4, 0, 3, 2, 5, 6
vaddpd ymm0, ymm8, ymm7
write_lanes 4736, 8, 7, 0, 1, 2, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+4224]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+4736]; lea rdx, [r8+4992]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1408, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_01 1024, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1024, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
read_lanes_23 1408, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
read_lanes_01 1792, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
vpsllq ymm6, ymm5, 3
vpsllq ymm5, ymm5, 2
vpaddq ymm5, ymm6, ymm5
vpsllq ymm6, ymm4, 4
vpsllq ymm4, ymm4, 3
vpaddq ymm4, ymm6, ymm4
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm4
read_lane_of_01 2176, vpunpckhqdq, 4, 5
read_lanes_23 2176, 5, 6, 7
write_lanes 6400, 4, 5, 3, 2, 7, 8, 9
vmovapd ymm2, [rcx+160]
vpsubq ymm3, ymm2, ymm6
read_lane_of_01 5248, vpunpcklqdq, 4, 5
vpsubq ymm2, ymm2, ymm4
write_lanes 6016, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+6016]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+6400]; lea rdx, [r8+2880]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+6016]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+6400]; lea rdx, [r8+2880]; call {fold}
// 29 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 256, 0, 1, 2
vmulpd ymm2, ymm0, [rcx+2336]
vmulpd ymm3, ymm1, [rcx+2336]
read_lanes_23 0, 4, 5, 6
vsubpd ymm2, ymm4, ymm2
vsubpd ymm3, ymm5, ymm3
read_lanes_01 512, 6, 7, 8
vaddpd ymm8, ymm6, ymm7
vaddpd ymm9, ymm2, ymm3
vmovapd ymm10, [r9+rax+128]
write_lanes 3200, 2, 3, 9, 10, 11, 12, 13
vsubpd ymm0, ymm0, ymm4
vsubpd ymm1, ymm1, ymm5
read_lanes_01 768, 2, 3, 4
write_lanes 3456, 6, 7, 8, 2, 4, 5, 9
vmovapd ymm4, [r9+rax+512]
vaddpd ymm5, ymm4, [r9+rax+0]
vmovapd ymm6, [r9+rax+576]
vaddpd ymm7, ymm6, [r9+rax+64]
vaddpd ymm8, ymm10, [r9+rax+640]
vmovapd ymm9, [r9+rax+704]
vaddpd ymm11, ymm9, [r9+rax+192]
vaddpd ymm12, ymm5, [r9+rax+256]
vaddpd ymm13, ymm7, [r9+rax+320]
vaddpd ymm14, ymm8, [r9+rax+384]
vaddpd ymm15, ymm11, [r9+rax+448]
vsubpd ymm5, ymm5, [r9+rax+256]
vsubpd ymm7, ymm7, [r9+rax+320]
vsubpd ymm8, ymm8, [r9+rax+384]
vsubpd ymm11, ymm11, [r9+rax+448]
vaddpd ymm10, ymm10, [r9+rax+192]
vmovapd [r8+12544], ymm11
vmovapd ymm11, [r9+rax+192]
vmovapd [r8+12576], ymm8
vmovapd ymm8, [r9+rax+0]
vmovapd [r8+12608], ymm7
vmovapd ymm7, [r9+rax+64]
vmovapd [r8+12640], ymm5
vmovapd [r8+12672], ymm13
vmovapd [r8+12704], ymm12
write_lanes 3712, 11, 10, 8, 7, 5, 13, 12
vaddpd ymm5, ymm2, ymm3
write_lanes 3968, 3, 5, 2, 3, 10, 11, 12
vaddpd ymm7, ymm8, ymm7
vaddpd ymm8, ymm0, ymm1
vaddpd ymm10, ymm9, [r9+rax+640]
vmovapd ymm11, [r9+rax+640]
vmovapd [r8+12736], ymm8
write_lanes 4224, 7, 11, 9, 10, 12, 13, 8
read_lanes_23 512, 7, 8, 10
vaddpd ymm10, ymm7, ymm8
vmovapd [r8+12768], ymm15
write_lanes 4480, 5, 7, 8, 10, 12, 13, 15
vaddpd ymm4, ymm4, ymm11
vaddpd ymm5, ymm6, ymm9
vaddpd ymm6, ymm0, ymm7
vaddpd ymm9, ymm1, ymm8
vaddpd ymm10, ymm4, ymm5
vaddpd ymm11, ymm6, ymm9
write_lanes 4736, 6, 9, 11, 14, 12, 13, 15
vaddpd ymm6, ymm7, ymm2
write_lanes 4992, 4, 5, 10, 6, 9, 11, 12
vaddpd ymm4, ymm8, ymm3
vaddpd ymm5, ymm14, [r8+12768]
vaddpd ymm9, ymm6, ymm4
vaddpd ymm10, ymm14, [r8+12704]
vmovapd ymm11, [r8+12768]
vaddpd ymm12, ymm11, [r8+12672]
write_lanes 6784, 11, 5, 10, 12, 13, 14, 15
vaddpd ymm5, ymm0, ymm6
vaddpd ymm6, ymm1, ymm4
write_lanes 7040, 4, 9, 5, 6, 11, 13, 14
vaddpd ymm4, ymm10, ymm12
vaddpd ymm5, ymm5, ymm6
vsubpd ymm2, ymm2, ymm7
vmovapd ymm6, [r8+12736]
write_lanes 7552, 5, 1, 6, 2, 7, 9, 10
vsubpd ymm3, ymm3, ymm8
vmovapd ymm5, [r8+12608]
vaddpd ymm6, ymm5, [r8+12640]
vmovapd ymm7, [r8+12576]
write_lanes 7296, 4, 5, 6, 7, 8, 9, 10
vaddpd ymm4, ymm7, [r8+12544]
vaddpd ymm6, ymm2, ymm3
vaddpd ymm7, ymm7, [r8+12640]
vaddpd ymm5, ymm5, [r8+12544]
vmovapd ymm8, [r8+12544]
write_lanes 7808, 8, 4, 7, 5, 9, 10, 11
vsubpd ymm0, ymm2, ymm0
vsubpd ymm1, ymm3, ymm1
write_lanes 8064, 3, 6, 0, 1, 2, 4, 8
vaddpd ymm2, ymm7, ymm5
write_lanes 8320, 2, 2, 2, 2, 3, 4, 5
vaddpd ymm0, ymm0, ymm1
write_lanes 8576, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+3200]; lea rdx, [r8+3456]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+3712]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+6016]; lea rsi, [r8+4224]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r8+4736]; lea rdx, [r8+4992]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+7296]; lea rdx, [r8+7552]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+7808]; lea rdx, [r8+8064]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+8320]; lea rdx, [r8+8576]; call {multiply}
// 16 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 1792, 1, 3, 5
vpaddq ymm5, ymm3, ymm3
vpsubq ymm5, ymm1, ymm5
read_lane_of_01 2176, vpunpcklqdq, 6, 7
vpsubq ymm1, ymm6, ymm1
vpsubq ymm1, ymm1, ymm3
write_lanes 11520, 2, 0, 5, 1, 3, 6, 7
read_lanes_01 1408, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm4
vpsubq ymm0, ymm1, ymm0
read_lanes_23 1408, 1, 3, 4
vpaddq ymm4, ymm3, ymm3
vpsubq ymm4, ymm1, ymm4
read_lanes_01 6016, 5, 6, 7
vpsubq ymm1, ymm5, ymm1
vpsubq ymm1, ymm1, ymm3
read_lanes_23 5248, 3, 5, 7
vpaddq ymm7, ymm3, ymm3
read_lane_of_01 5248, vpunpckhqdq, 8, 9
vpsubq ymm7, ymm8, ymm7
vpsubq ymm5, ymm5, ymm8
vpsubq ymm3, ymm5, ymm3
read_lanes_23 6016, 5, 8, 9
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm6, ymm9
vpsubq ymm6, ymm8, ymm6
vpsubq ymm5, ymm6, ymm5
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm7, ymm6
vpaddq ymm8, ymm3, ymm9
read_lanes_01 6400, 10, 11, 12
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm10, ymm12
read_lanes_23 6400, 13, 14, 15
vpsubq ymm10, ymm13, ymm10
vpsubq ymm10, ymm10, ymm11
vpsubq ymm7, ymm12, ymm7
vpsubq ymm3, ymm10, ymm3
vpsubq ymm7, ymm7, ymm9
vpsubq ymm3, ymm3, ymm5
read_lanes_01 5632, 5, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm5, ymm10
read_lanes_23 5632, 11, 12, 13
vpsubq ymm5, ymm11, ymm5
vpsubq ymm5, ymm5, ymm9
read_lanes_01 8832, 9, 11, 13
vpaddq ymm13, ymm9, ymm9
vpsubq ymm13, ymm14, ymm13
vpsubq ymm11, ymm11, ymm14
vpsubq ymm9, ymm11, ymm9
vpaddq ymm11, ymm9, ymm9
vpsubq ymm11, ymm10, ymm11
vpaddq ymm14, ymm5, ymm13
vmovapd [r8+12544], ymm14
vmovapd [r8+12576], ymm11
read_lanes_23 8832, 15, 14, 11
vpaddq ymm11, ymm14, ymm14
vpsubq ymm11, ymm15, ymm11
vmovapd [r8+12608], ymm8
vmovapd [r8+12640], ymm1
vmovapd [r8+12672], ymm6
read_lanes_01 9216, 8, 1, 6
vpsubq ymm6, ymm8, ymm15
vpsubq ymm6, ymm6, ymm14
vpsubq ymm8, ymm11, ymm10
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm8, ymm13
vpsubq ymm5, ymm5, ymm9
vpaddq ymm8, ymm1, ymm1
vpsubq ymm8, ymm8, ymm12
read_lanes_23 9216, 9, 10, 11
vpsubq ymm9, ymm12, ymm9
vpaddq ymm1, ymm1, ymm9
read_lanes_01 9600, 9, 11, 12
vpaddq ymm12, ymm9, ymm9
vpsubq ymm12, ymm10, ymm12
vpsubq ymm10, ymm11, ymm10
vpsubq ymm9, ymm10, ymm9
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm8, ymm10
vpaddq ymm11, ymm1, ymm12
read_lanes_23 9600, 13, 14, 15
vpaddq ymm15, ymm14, ymm14
vpsubq ymm15, ymm13, ymm15
vmovapd [r8+12704], ymm5
vmovapd [r8+12736], ymm6
read_lane_of_01 9984, vpunpcklqdq, 5, 6
vpsubq ymm5, ymm5, ymm13
vpsubq ymm5, ymm5, ymm14
vpsubq ymm6, ymm15, ymm8
vpsubq ymm1, ymm5, ymm1
vpsubq ymm5, ymm6, ymm12
vpsubq ymm1, ymm1, ymm9
vpaddq ymm6, ymm0, ymm0
vpaddq ymm3, ymm3, ymm3
vpaddq ymm6, ymm6, ymm3
vpaddq ymm8, ymm2, ymm7
vpaddq ymm9, ymm4, [r8+12672]
vmovapd ymm12, [r8+12608]
vpaddq ymm13, ymm12, [r8+12640]
vpaddq ymm6, ymm6, ymm6
vmovapd ymm14, [rcx+160]
vpsubq ymm6, ymm14, ymm6
vpaddq ymm8, ymm8, ymm8
vpaddq ymm9, ymm9, ymm9
vpaddq ymm13, ymm13, ymm13
vmovapd [r8+12768], ymm4
write_lanes 10368, 6, 8, 9, 13, 14, 15, 4
vmovapd ymm4, [r8+12576]
vpsubq ymm6, ymm4, ymm10
vmovapd ymm8, [r8+12544]
vpsubq ymm9, ymm8, ymm11
vmovapd ymm13, [r8+12672]
vpaddq ymm13, ymm13, ymm13
vpsubq ymm6, ymm6, ymm13
vpaddq ymm12, ymm12, ymm12
vpsubq ymm9, ymm9, ymm12
vmovapd ymm12, [r8+12736]
vpsubq ymm13, ymm12, ymm5
vmovapd ymm14, [r8+12704]
vpsubq ymm15, ymm14, ymm1
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm13, ymm7
vpsubq ymm3, ymm15, ymm3
write_lanes 10752, 6, 9, 7, 3, 13, 15, 14
vpaddq ymm3, ymm4, ymm10
vpaddq ymm4, ymm8, ymm11
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm3, ymm0
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm3, ymm12, ymm5
vpaddq ymm1, ymm1, [r8+12704]
vmovapd ymm4, [r8+12768]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
vmovapd ymm4, [r8+12640]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm1, ymm1, ymm4
write_lanes 11136, 0, 2, 3, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+10368]; lea rdx, [r8+2560]; call {estimate}
lea rsi, [r8+10752]; lea rdx, [r8+2880]; call {estimate}
lea rsi, [r8+11136]; lea rdx, [r8+11904]; call {estimate}
lea rsi, [r8+11520]; lea rdx, [r8+12224]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+10368]; lea rdx, [r8+2560]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+10752]; lea rdx, [r8+2880]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+11136]; lea rdx, [r8+11904]; call {fold}
lea rdi, [r8+3200]; lea rsi, [r8+11520]; lea rdx, [r8+12224]; call {fold}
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
        /// 20 products in 5 steps, and 18 reductions in 5.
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
vmulpd ymm3, ymm3, [rcx+2272]
vsubpd ymm1, ymm1, ymm3
vaddpd ymm3, ymm0, ymm2
vmovapd ymm5, [r10+rax+64]
write_lanes 256, 4, 5, 2, 3, 6, 7, 8
vmulpd ymm3, ymm2, [rcx+2272]
vsubpd ymm3, ymm0, ymm3
vmovapd ymm4, [r10+rax+0]
write_lanes 0, 1, 4, 0, 3, 5, 6, 7
vaddpd ymm0, ymm0, [r10+rax+256]
vaddpd ymm1, ymm2, [r10+rax+320]
vaddpd ymm2, ymm0, ymm1
vmulpd ymm3, ymm1, [rcx+2272]
vsubpd ymm3, ymm0, ymm3
vmovapd ymm4, [r10+rax+320]
vaddpd ymm5, ymm4, [r10+rax+256]
write_lanes 768, 1, 2, 4, 5, 6, 7, 8
vmulpd ymm1, ymm4, [rcx+2272]
vmovapd ymm2, [r10+rax+256]
vsubpd ymm1, ymm2, ymm1
write_lanes 512, 0, 3, 2, 1, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 1024, vpunpcklqdq, 0, 1
vpaddq ymm0, ymm0, ymm0
read_lane_of_01 1408, vpunpcklqdq, 1, 2
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm1, ymm0
read_lanes_23 1408, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm2
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm2, 6
vmovapd ymm5, [rcx+160]
vpsubq ymm4, ymm5, ymm4
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm3, 4
vpsubq ymm3, ymm4, ymm3
write_lanes 1792, 1, 0, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 4 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r10+rax+128]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd ymm1, [r10+rax+192]
vaddpd ymm1, ymm1, [r10+rax+64]
vmovapd ymm2, [r10+rax+64]
vaddpd ymm3, ymm2, [r10+rax+0]
vmulpd ymm2, ymm2, [rcx+2272]
vmovapd ymm4, [r10+rax+0]
vsubpd ymm2, ymm4, ymm2
read_lanes_23 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 512, 1, 3, 5, 6, 7, 8, 9
vmulpd ymm1, ymm5, [rcx+2272]
vsubpd ymm1, ymm4, ymm1
write_lanes 256, 0, 2, 4, 1, 3, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1792]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1792, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm3, ymm1
vpaddq ymm4, ymm3, ymm3
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm4
read_lanes_23 1024, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm4
read_lanes_01 1408, 4, 6, 7
vpaddq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 1408, 6, 7, 8
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm4, ymm6
write_lanes 2496, 2, 0, 4, 5, 6, 7, 8
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm3, 2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm1, ymm1, ymm2
read_lane_of_23 0, vpunpckhqdq, 2, 3
read_lane_of_01 0, vpunpckhqdq, 3, 4
vsubpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm2, [rcx+608]
vpsubq ymm2, ymm2, [rcx+608]
write_lanes 2880, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1792, 0, 1, 2
read_lanes_01 1024, 2, 3, 4
vpaddq ymm2, ymm0, ymm2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm3, ymm1
vpaddq ymm4, ymm3, ymm3
vpsubq ymm2, ymm2, ymm1
vpsubq ymm0, ymm0, ymm4
read_lanes_23 1024, 4, 5, 6
vpaddq ymm5, ymm4, ymm5
vpaddq ymm4, ymm4, ymm4
vpsubq ymm2, ymm2, ymm5
vpsubq ymm0, ymm0, ymm4
read_lanes_01 1408, 4, 6, 7
vpaddq ymm4, ymm4, ymm6
vpsubq ymm4, ymm4, ymm5
read_lanes_23 1408, 6, 7, 8
vpaddq ymm6, ymm6, ymm7
vpsubq ymm4, ymm4, ymm6
write_lanes 2496, 2, 0, 4, 5, 6, 7, 8
vpaddq ymm0, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vpsllq ymm1, ymm3, 2
vpaddq ymm2, ymm3, ymm3
vpaddq ymm1, ymm1, ymm2
vmovapd ymm2, [rcx+160]
write_lanes 2880, 0, 1, 2, 2, 3, 4, 5
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+2880]; lea rdx, [r8+3264]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2880]; lea rdx, [r8+3264]; call {fold}
// 8 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2336]
vmulpd ymm1, ymm1, [rcx+2336]
read_lanes_23 256, 2, 3, 4
vsubpd ymm4, ymm3, ymm0
read_lanes_01 0, 5, 6, 7
vsubpd ymm7, ymm6, ymm1
read_lanes_01 256, 8, 9, 10
vaddpd ymm10, ymm8, ymm9
vaddpd ymm11, ymm4, ymm7
vaddpd ymm0, ymm3, ymm0
write_lanes 768, 4, 7, 11, 0, 12, 13, 14
vaddpd ymm1, ymm6, ymm1
write_lanes 3584, 8, 9, 10, 1, 4, 7, 11
vaddpd ymm4, ymm0, ymm1
vmulpd ymm1, ymm1, [rcx+2272]
vsubpd ymm0, ymm0, ymm1
vmulpd ymm1, ymm3, [rcx+2304]
vmulpd ymm3, ymm6, [rcx+2304]
vaddpd ymm6, ymm1, ymm3
write_lanes 3840, 0, 1, 3, 6, 7, 8, 9
vaddpd ymm0, ymm2, ymm5
write_lanes 4096, 4, 2, 5, 0, 1, 3, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [r8+3584]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+3840]; lea rdx, [r8+4096]; call {multiply}
// 7 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm4, ymm4
read_lanes_23 1792, 5, 6, 7
vpaddq ymm6, ymm5, ymm6
vpsllq ymm7, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm5, 4
vpsllq ymm5, ymm5, 3
vpaddq ymm5, ymm7, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm5
write_lanes 2496, 2, 0, 1, 4, 5, 6, 7
read_lanes_23 1408, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
read_lane_of_23 0, vpunpcklqdq, 1, 3
read_lane_of_23 256, vpunpckhqdq, 3, 4
vsubpd ymm1, ymm1, ymm3
vaddpd ymm1, ymm1, [rcx+608]
vpsubq ymm1, ymm1, [rcx+608]
write_lanes 2880, 2, 0, 1, 1, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpaddq ymm1, ymm4, ymm1
vpaddq ymm4, ymm4, ymm4
read_lanes_23 1792, 5, 6, 7
vpaddq ymm6, ymm5, ymm6
vpsllq ymm7, ymm6, 3
vpsllq ymm6, ymm6, 2
vpaddq ymm6, ymm7, ymm6
vpsllq ymm7, ymm5, 4
vpsllq ymm5, ymm5, 3
vpaddq ymm5, ymm7, ymm5
vpsubq ymm1, ymm1, ymm6
vpsubq ymm4, ymm4, ymm5
write_lanes 2496, 2, 0, 1, 4, 5, 6, 7
read_lanes_23 1408, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm3, ymm2
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm1, ymm0
vmovapd ymm1, [rcx+160]
write_lanes 2880, 2, 0, 1, 1, 3, 4, 5
lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+2880]; lea rdx, [r8+3264]; call {estimate}
lea rdi, [r8+768]; lea rsi, [r8+2496]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+3584]; lea rsi, [r8+2880]; lea rdx, [r8+3264]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lane_of_23 256, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+256], ymm0
read_lane_of_01 0, vpunpcklqdq, 0, 1
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+320], ymm0
read_lanes_01 512, 0, 1, 2
vmovapd [r9+rax+128], ymm0
vmovapd [r9+rax+192], ymm1
read_lane_of_23 512, vpunpcklqdq, 0, 1
vmovapd [r9+rax+64], ymm0
read_lanes_01 768, 0, 1, 2
vmovapd [r10+rax+0], ymm0
vmovapd [r10+rax+64], ymm1
read_lanes_23 768, 0, 1, 2
vmovapd [r10+rax+128], ymm0
vmovapd [r10+rax+192], ymm1
read_lanes_01 3584, 0, 1, 2
vmovapd [r10+rax+256], ymm0
vmovapd [r10+rax+320], ymm1
read_lane_of_23 3584, vpunpcklqdq, 0, 1
vmovapd [r9+rax+0], ymm0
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
lea rdi, [r8+1024]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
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
vpaddq ymm6, ymm3, ymm3
vpsubq ymm6, ymm4, ymm6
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
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
vmovapd ymm1, [rcx+160]
vpsubq ymm2, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
read_lanes_01 1408, 3, 5, 6
vpaddq ymm6, ymm3, ymm3
vpsubq ymm6, ymm4, ymm6
vpsubq ymm4, ymm5, ymm4
vpsubq ymm3, ymm4, ymm3
vpsubq ymm4, ymm1, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 1792, 2, 0, 4, 1, 3, 5, 6
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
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
vmulpd ymm3, ymm1, [rcx+2272]
vsubpd ymm3, ymm0, ymm3
read_lanes_01 0, 4, 5, 6
vaddpd ymm6, ymm4, ymm5
write_lanes 2496, 4, 6, 0, 2, 7, 8, 9
write_lanes 512, 1, 2, 5, 6, 7, 8, 9
vmulpd ymm1, ymm5, [rcx+2272]
vsubpd ymm1, ymm4, ymm1
write_lanes 256, 0, 3, 4, 1, 2, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm1, ymm0, ymm1
vpaddq ymm0, ymm0, ymm0
read_lanes_23 1024, 2, 3, 4
vpaddq ymm3, ymm2, ymm3
vpaddq ymm2, ymm2, ymm2
write_lanes 1792, 1, 0, 3, 2, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+1792]; lea rdx, [r8+2176]; call {estimate}
lea rdi, [r8+256]; call {fold}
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
read_lane_of_01 0, vpunpckhqdq, 1, 3
write_lanes 3264, 0, 1, 2, 2, 3, 4, 5
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+1024]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+2496]; lea rdx, [r8+2752]; call {multiply}
lea rdi, [r8+3520]; lea rsi, [r8+3008]; lea rdx, [r8+3264]; call {multiply}
// 8 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1792, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1792, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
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
vpaddq ymm1, ymm8, ymm8
read_lanes_01 1408, 3, 4, 5
vpsubq ymm1, ymm3, ymm1
vpsubq ymm3, ymm4, ymm3
vpsubq ymm3, ymm3, ymm8
read_lane_of_23 3520, vpunpcklqdq, 4, 5
vpaddq ymm5, ymm4, ymm4
read_lanes_23 1408, 6, 7, 8
vpsubq ymm5, ymm6, ymm5
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpsubq ymm1, ymm1, ymm5
vpsubq ymm3, ymm3, ymm4
write_lanes 4288, 2, 0, 1, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3904]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3904]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4288]; lea rdx, [r8+4672]; call {fold}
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
lea rdi, [r8+1024]; lea rsi, [r8+768]; lea rdx, [r8+2496]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r8+2752]; lea rdx, [r8+3008]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r8+3264]; lea rdx, [r8+4992]; call {multiply}
// 6 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 1024, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 1024, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 1408, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_23 1408, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_01 1792, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
vpsubq ymm4, ymm5, ymm6
vpsubq ymm1, ymm1, ymm3
write_lanes 3520, 2, 0, 4, 1, 3, 5, 6
read_lanes_23 1792, 0, 1, 2
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm8, ymm2
vpsubq ymm1, ymm1, ymm8
vpsubq ymm0, ymm1, ymm0
write_lanes 3904, 2, 0, 0, 0, 1, 3, 4
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3520]; lea rdx, [r8+2176]; call {estimate}
lea rsi, [r8+3904]; lea rdx, [r8+4672]; call {estimate}
lea rdi, [r8+256]; lea rsi, [r8+3520]; lea rdx, [r8+2176]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+3904]; lea rdx, [r8+4672]; call {fold}
// results
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 0, 0, 1, 2
vmulpd ymm0, ymm0, [rcx+2368]
vmovapd [r9+rax+128], ymm0
vmulpd ymm0, ymm1, [rcx+2368]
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
        /// 37 products in 10 steps, and 16 reductions in 4.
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
                    285, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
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
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+576]
vaddpd ymm3, ymm2, [r9+rax+64]
vaddpd ymm4, ymm1, [r9+rax+256]
vaddpd ymm5, ymm3, [r9+rax+320]
vsubpd ymm1, ymm1, [r9+rax+256]
vsubpd ymm3, ymm3, [r9+rax+320]
vaddpd ymm6, ymm0, ymm2
write_lanes 512, 0, 2, 6, 4, 7, 8, 9
vmovapd ymm0, [r10+rax+64]
vaddpd ymm2, ymm0, [r10+rax+0]
vmovapd ymm6, [r10+rax+0]
write_lanes 768, 6, 0, 2, 6, 7, 8, 9
write_lanes 1280, 0, 2, 6, 0, 7, 8, 9
write_lanes 1792, 2, 2, 2, 2, 0, 6, 7
vaddpd ymm0, ymm4, ymm5
write_lanes 1024, 5, 0, 1, 3, 2, 4, 6
vaddpd ymm0, ymm1, ymm3
write_lanes 1536, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
// 4 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_23 2048, 0, 1, 2
read_lanes_01 2048, 2, 3, 4
write_lanes 3584, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+3968]; call {estimate}
lea rdi, [r8+0]; call {fold}
// 24 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+576]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+192]
vaddpd ymm8, ymm1, [r9+rax+256]
vaddpd ymm9, ymm3, [r9+rax+320]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+448]
vsubpd ymm1, ymm1, [r9+rax+256]
vsubpd ymm3, ymm3, [r9+rax+320]
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+448]
vmovapd ymm12, [r9+rax+192]
vaddpd ymm13, ymm12, [r9+rax+128]
vmovapd ymm14, [r9+rax+128]
vmovapd ymm15, [r9+rax+0]
vmovapd [r8+8896], ymm3
vmovapd [r8+8928], ymm1
vmovapd [r8+8960], ymm7
write_lanes 256, 14, 12, 13, 15, 3, 1, 7
read_lanes_23 0, 1, 3, 7
vaddpd ymm7, ymm1, ymm3
write_lanes 512, 1, 3, 7, 1, 12, 13, 14
read_lanes_01 0, 12, 13, 14
vmovapd [r8+8992], ymm5
vmovapd [r8+9024], ymm9
write_lanes 1024, 3, 7, 12, 13, 14, 5, 9
vaddpd ymm5, ymm15, [r9+rax+64]
vmovapd ymm7, [r9+rax+64]
write_lanes 768, 7, 5, 4, 6, 9, 14, 15
vaddpd ymm5, ymm4, ymm6
vaddpd ymm7, ymm12, ymm13
vaddpd ymm0, ymm0, ymm4
vaddpd ymm2, ymm2, ymm6
vaddpd ymm4, ymm12, [r10+rax+0]
vaddpd ymm6, ymm13, [r10+rax+64]
vaddpd ymm9, ymm0, ymm2
vmovapd [r8+9056], ymm8
write_lanes 1280, 5, 0, 2, 9, 14, 15, 8
vaddpd ymm0, ymm4, ymm6
write_lanes 1536, 7, 4, 6, 0, 2, 5, 8
vaddpd ymm0, ymm12, ymm1
vaddpd ymm2, ymm13, ymm3
vaddpd ymm4, ymm10, ymm11
vaddpd ymm5, ymm0, ymm2
vaddpd ymm6, ymm10, [r8+9056]
write_lanes 1792, 10, 11, 4, 6, 7, 8, 9
vaddpd ymm4, ymm11, [r8+9024]
vaddpd ymm7, ymm0, [r10+rax+0]
write_lanes 4288, 0, 2, 5, 7, 8, 9, 10
vaddpd ymm0, ymm2, [r10+rax+64]
vaddpd ymm2, ymm6, ymm4
vmovapd ymm5, [r8+8992]
vmovapd ymm6, [r8+8960]
write_lanes 4544, 4, 2, 5, 6, 8, 9, 10
vaddpd ymm2, ymm7, ymm0
vsubpd ymm1, ymm1, ymm12
vsubpd ymm3, ymm3, ymm13
write_lanes 4800, 0, 2, 1, 3, 4, 7, 8
vaddpd ymm0, ymm5, ymm6
vaddpd ymm2, ymm1, ymm3
vaddpd ymm4, ymm5, [r8+8928]
vaddpd ymm5, ymm6, [r8+8896]
vsubpd ymm1, ymm1, [r10+rax+0]
vsubpd ymm3, ymm3, [r10+rax+64]
vaddpd ymm6, ymm4, ymm5
write_lanes 5056, 0, 4, 5, 6, 7, 8, 9
vaddpd ymm0, ymm1, ymm3
write_lanes 5312, 2, 1, 3, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2048]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+768]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+5568]; lea rsi, [r8+1280]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+5952]; lea rsi, [r8+1792]; lea rdx, [r8+4288]; call {multiply}
lea rdi, [r8+6336]; lea rsi, [r8+4544]; lea rdx, [r8+4800]; call {multiply}
lea rdi, [r8+6720]; lea rsi, [r8+5056]; lea rdx, [r8+5312]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2048, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2048, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 3584, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
read_lanes_01 2432, 3, 4, 6
vpaddq ymm6, ymm4, ymm4
vpsubq ymm6, ymm3, ymm6
read_lanes_23 2432, 7, 8, 9
vpsubq ymm3, ymm7, ymm3
vpsubq ymm3, ymm3, ymm4
read_lanes_23 3584, 4, 7, 9
vpaddq ymm9, ymm7, ymm7
vpsubq ymm9, ymm4, ymm9
read_lanes_01 5568, 10, 11, 12
vpsubq ymm4, ymm10, ymm4
vpsubq ymm4, ymm4, ymm7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm6, ymm7
vpaddq ymm10, ymm3, ymm9
read_lanes_23 5568, 12, 13, 14
vpaddq ymm14, ymm12, ymm12
vpsubq ymm14, ymm11, ymm14
vpsubq ymm11, ymm13, ymm11
vpsubq ymm11, ymm11, ymm12
vpsubq ymm6, ymm14, ymm6
vpsubq ymm3, ymm11, ymm3
vpsubq ymm6, ymm6, ymm9
vpsubq ymm3, ymm3, ymm4
read_lanes_01 2816, 4, 9, 11
vpaddq ymm11, ymm4, ymm4
vpsubq ymm11, ymm8, ymm11
vpsubq ymm8, ymm9, ymm8
vpsubq ymm4, ymm8, ymm4
read_lanes_01 5952, 8, 9, 12
vpaddq ymm12, ymm9, ymm9
vpsubq ymm12, ymm8, ymm12
read_lanes_23 5952, 13, 14, 15
vpsubq ymm8, ymm13, ymm8
vpsubq ymm8, ymm8, ymm9
vpaddq ymm9, ymm8, ymm8
vpsubq ymm9, ymm11, ymm9
vpaddq ymm13, ymm4, ymm12
vmovapd [r8+8896], ymm13
vmovapd [r8+8928], ymm9
read_lanes_01 6336, 15, 13, 9
vpaddq ymm9, ymm15, ymm15
vpsubq ymm9, ymm14, ymm9
vpsubq ymm13, ymm13, ymm14
vpsubq ymm13, ymm13, ymm15
vpsubq ymm9, ymm9, ymm11
vpsubq ymm4, ymm13, ymm4
vpsubq ymm9, ymm9, ymm12
vpsubq ymm4, ymm4, ymm8
read_lanes_23 2816, 8, 11, 12
vpaddq ymm12, ymm11, ymm11
vpsubq ymm12, ymm12, ymm8
read_lane_of_01 3200, vpunpcklqdq, 13, 14
vpsubq ymm8, ymm8, ymm13
vpaddq ymm8, ymm11, ymm8
read_lanes_23 6336, 11, 13, 14
vpaddq ymm14, ymm13, ymm13
vpsubq ymm14, ymm11, ymm14
vmovapd [r8+8960], ymm4
vmovapd [r8+8992], ymm9
read_lanes_01 6720, 15, 4, 9
vpsubq ymm9, ymm15, ymm11
vpsubq ymm9, ymm9, ymm13
vpaddq ymm11, ymm9, ymm9
vpsubq ymm11, ymm12, ymm11
vpaddq ymm13, ymm8, ymm14
vmovapd [r8+9024], ymm13
vmovapd [r8+9056], ymm11
read_lanes_23 6720, 15, 13, 11
vpaddq ymm11, ymm15, ymm15
vpsubq ymm11, ymm4, ymm11
vpsubq ymm4, ymm13, ymm4
vpsubq ymm4, ymm4, ymm15
vpsubq ymm11, ymm11, ymm12
vpsubq ymm4, ymm4, ymm8
vpsubq ymm8, ymm11, ymm14
vpsubq ymm4, ymm4, ymm9
vpaddq ymm9, ymm0, ymm0
vpaddq ymm3, ymm3, ymm3
vpaddq ymm9, ymm9, ymm3
vpaddq ymm11, ymm2, ymm6
vpaddq ymm12, ymm5, ymm7
vpaddq ymm13, ymm1, ymm10
vpaddq ymm9, ymm9, ymm9
vmovapd ymm14, [rcx+160]
vpsubq ymm9, ymm14, ymm9
vpaddq ymm11, ymm11, ymm11
vpaddq ymm12, ymm12, ymm12
vpaddq ymm13, ymm13, ymm13
vmovapd [r8+9088], ymm1
write_lanes 7104, 9, 11, 12, 13, 14, 15, 1
vmovapd ymm1, [r8+8928]
vpsubq ymm9, ymm1, [r8+9056]
vmovapd ymm11, [r8+8896]
vpsubq ymm12, ymm11, [r8+9024]
vpaddq ymm7, ymm7, ymm7
vpsubq ymm7, ymm9, ymm7
vpaddq ymm9, ymm10, ymm10
vpsubq ymm9, ymm12, ymm9
vmovapd ymm10, [r8+8992]
vpsubq ymm12, ymm10, ymm8
vmovapd ymm13, [r8+8960]
vpsubq ymm14, ymm13, ymm4
vpaddq ymm6, ymm6, ymm6
vpsubq ymm6, ymm12, ymm6
vpsubq ymm3, ymm14, ymm3
write_lanes 7488, 7, 9, 6, 3, 12, 14, 15
vpaddq ymm1, ymm1, [r8+9056]
vpaddq ymm3, ymm11, [r8+9024]
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
vpsubq ymm1, ymm3, ymm1
vpaddq ymm2, ymm10, ymm8
vpaddq ymm3, ymm13, ymm4
vpaddq ymm4, ymm5, ymm5
vpsubq ymm2, ymm2, ymm4
vmovapd ymm4, [r8+9088]
vpaddq ymm4, ymm4, ymm4
vpsubq ymm3, ymm3, ymm4
write_lanes 7872, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+7104]; lea rdx, [r8+3968]; call {estimate}
lea rsi, [r8+7488]; lea rdx, [r8+8256]; call {estimate}
lea rsi, [r8+7872]; lea rdx, [r8+8576]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7104]; lea rdx, [r8+3968]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7488]; lea rdx, [r8+8256]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7872]; lea rdx, [r8+8576]; call {fold}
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
        /// 33 products in 9 steps, and 12 reductions in 3.
        #[inline(never)]
        pub(super) fn square_accumulator(_: Form, f: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    330, ["r9" = f.as_mut_ptr()],
                    r"
// 33 to multiply
lea rsi, [r8+0]
mov eax, 0
2:
vmovapd ymm0, [r9+rax+512]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+576]
vaddpd ymm3, ymm2, [r9+rax+64]
vmovapd ymm4, [r9+rax+640]
vaddpd ymm5, ymm4, [r9+rax+128]
vmovapd ymm6, [r9+rax+704]
vaddpd ymm7, ymm6, [r9+rax+192]
vaddpd ymm8, ymm1, [r9+rax+256]
vaddpd ymm9, ymm3, [r9+rax+320]
vaddpd ymm10, ymm5, [r9+rax+384]
vaddpd ymm11, ymm7, [r9+rax+448]
vsubpd ymm1, ymm1, [r9+rax+256]
vsubpd ymm3, ymm3, [r9+rax+320]
vsubpd ymm5, ymm5, [r9+rax+384]
vsubpd ymm7, ymm7, [r9+rax+448]
vaddpd ymm12, ymm8, ymm9
vaddpd ymm13, ymm10, ymm11
vaddpd ymm14, ymm8, ymm10
write_lanes 256, 10, 11, 13, 14, 15, 2, 0
vaddpd ymm0, ymm9, ymm11
vmulpd ymm2, ymm11, [rcx+2272]
vsubpd ymm2, ymm8, ymm2
write_lanes 0, 8, 9, 12, 2, 11, 13, 15
vaddpd ymm8, ymm9, ymm10
vaddpd ymm9, ymm14, ymm0
write_lanes 768, 8, 9, 5, 7, 10, 11, 12
vaddpd ymm2, ymm2, ymm8
write_lanes 512, 0, 2, 1, 3, 8, 9, 10
vaddpd ymm0, ymm1, ymm3
vaddpd ymm2, ymm5, ymm7
vaddpd ymm8, ymm1, ymm5
vaddpd ymm9, ymm3, ymm7
vmulpd ymm7, ymm7, [rcx+2272]
vsubpd ymm1, ymm1, ymm7
vaddpd ymm3, ymm3, ymm5
vaddpd ymm5, ymm8, ymm9
write_lanes 1280, 2, 8, 3, 5, 7, 10, 11
vaddpd ymm2, ymm1, ymm3
write_lanes 1024, 0, 1, 9, 2, 3, 5, 7
vmovapd ymm0, [r9+rax+64]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm5, [r9+rax+128]
vaddpd ymm7, ymm5, [r9+rax+0]
write_lanes 1792, 5, 2, 3, 7, 8, 9, 10
vaddpd ymm3, ymm0, ymm2
vmulpd ymm2, ymm2, [rcx+2272]
vmovapd ymm8, [r9+rax+0]
vsubpd ymm2, ymm8, ymm2
write_lanes 1536, 8, 0, 1, 2, 9, 10, 11
vaddpd ymm0, ymm0, ymm5
vaddpd ymm1, ymm7, ymm3
write_lanes 2304, 0, 1, 4, 6, 5, 7, 8
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+576]
write_lanes 2048, 3, 0, 1, 2, 5, 7, 8
vaddpd ymm0, ymm1, ymm2
vmovapd ymm3, [r9+rax+256]
vmovapd ymm5, [r9+rax+320]
vmovapd ymm7, [r9+rax+384]
write_lanes 3072, 3, 5, 0, 7, 8, 9, 10
vaddpd ymm8, ymm4, ymm6
vaddpd ymm9, ymm1, ymm4
vaddpd ymm10, ymm2, ymm6
vmovapd ymm11, [r9+rax+448]
write_lanes 3584, 11, 8, 9, 10, 12, 13, 14
vmulpd ymm12, ymm6, [rcx+2272]
vsubpd ymm12, ymm1, ymm12
vaddpd ymm13, ymm2, ymm4
vaddpd ymm14, ymm9, ymm10
write_lanes 2816, 8, 9, 13, 14, 15, 6, 11
write_lanes 4096, 14, 14, 14, 14, 6, 8, 9
vaddpd ymm6, ymm12, ymm13
write_lanes 2560, 0, 12, 10, 6, 8, 9, 11
vaddpd ymm0, ymm3, ymm5
write_lanes 3328, 1, 2, 0, 4, 6, 8, 9
vaddpd ymm0, ymm7, [r9+rax+448]
vaddpd ymm1, ymm3, ymm7
vaddpd ymm2, ymm5, [r9+rax+448]
vmovapd ymm3, [r9+rax+704]
write_lanes 3840, 3, 0, 1, 2, 4, 5, 6
vaddpd ymm0, ymm1, ymm2
write_lanes 4352, 0, 0, 0, 0, 1, 2, 3
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+4608]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4992]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5376]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5760]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+6144]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 4608, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 4608, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4992, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm0, ymm0
vpsubq ymm4, ymm2, ymm3
vpaddq ymm0, ymm2, ymm0
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm2, ymm2
read_lanes_23 4992, 2, 5, 6
vpaddq ymm6, ymm5, ymm5
vpsubq ymm6, ymm2, ymm6
read_lanes_01 5376, 7, 8, 9
vpsubq ymm2, ymm7, ymm2
vpsubq ymm2, ymm2, ymm5
read_lanes_23 5376, 5, 7, 9
vpaddq ymm9, ymm5, ymm5
vpsubq ymm9, ymm8, ymm9
vpsubq ymm7, ymm7, ymm8
vpsubq ymm5, ymm7, ymm5
vpaddq ymm7, ymm2, ymm2
vpsubq ymm8, ymm6, ymm7
vpaddq ymm2, ymm6, ymm2
vpsubq ymm8, ymm9, ymm8
vpsubq ymm2, ymm5, ymm2
vpaddq ymm5, ymm6, ymm6
read_lanes_01 5760, 6, 9, 10
vpaddq ymm10, ymm9, ymm9
vpsubq ymm10, ymm6, ymm10
read_lanes_23 5760, 11, 12, 13
vpsubq ymm6, ymm11, ymm6
vpsubq ymm6, ymm6, ymm9
read_lanes_01 6144, 9, 11, 13
vpaddq ymm13, ymm9, ymm9
vpsubq ymm13, ymm12, ymm13
vpsubq ymm11, ymm11, ymm12
vpsubq ymm9, ymm11, ymm9
vpaddq ymm11, ymm6, ymm6
vpsubq ymm12, ymm10, ymm11
vpaddq ymm6, ymm10, ymm6
vpsubq ymm12, ymm13, ymm12
vpsubq ymm6, ymm9, ymm6
vpaddq ymm9, ymm10, ymm10
read_lanes_23 6144, 10, 13, 14
vpaddq ymm14, ymm13, ymm13
vpsubq ymm14, ymm10, ymm14
vmovapd [r8+10176], ymm7
vmovapd [r8+10208], ymm3
read_lanes_01 6528, 15, 7, 3
vpsubq ymm3, ymm15, ymm10
vpsubq ymm3, ymm3, ymm13
read_lanes_23 6528, 10, 13, 15
vpaddq ymm15, ymm10, ymm10
vpsubq ymm15, ymm7, ymm15
vpsubq ymm7, ymm13, ymm7
vpsubq ymm7, ymm7, ymm10
vpaddq ymm10, ymm3, ymm3
vpsubq ymm13, ymm14, ymm10
vmovapd [r8+10240], ymm10
vpaddq ymm10, ymm14, ymm3
vpsubq ymm13, ymm15, ymm13
vpsubq ymm7, ymm7, ymm10
vpaddq ymm10, ymm14, ymm14
vmovapd [r8+10272], ymm5
read_lanes_01 6912, 14, 15, 5
vpaddq ymm5, ymm15, ymm15
vpsubq ymm5, ymm14, ymm5
vmovapd [r8+10304], ymm1
vmovapd [r8+10336], ymm2
vmovapd [r8+10368], ymm0
read_lanes_23 6912, 1, 2, 0
vpsubq ymm0, ymm1, ymm14
vpsubq ymm0, ymm0, ymm15
read_lanes_01 7296, 1, 14, 15
vpaddq ymm15, ymm1, ymm1
vpsubq ymm15, ymm2, ymm15
vpsubq ymm2, ymm14, ymm2
vpsubq ymm1, ymm2, ymm1
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm5, ymm2
vpaddq ymm14, ymm0, ymm15
vmovapd [r8+10400], ymm8
vmovapd [r8+10432], ymm4
vmovapd [r8+10464], ymm7
read_lanes_23 7296, 8, 4, 7
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm8, ymm7
vmovapd [r8+10496], ymm13
vmovapd [r8+10528], ymm10
read_lane_of_01 7680, vpunpcklqdq, 13, 10
vpsubq ymm8, ymm13, ymm8
vpsubq ymm4, ymm8, ymm4
vpsubq ymm5, ymm7, ymm5
vpsubq ymm0, ymm4, ymm0
vpsubq ymm4, ymm5, ymm15
vpsubq ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, ymm4
vpsllq ymm4, ymm0, 2
vpsubq ymm4, ymm12, ymm4
vpaddq ymm5, ymm6, ymm1
vpaddq ymm2, ymm2, ymm2
vpaddq ymm7, ymm14, ymm14
vpaddq ymm8, ymm9, ymm2
vpaddq ymm10, ymm11, ymm7
vpaddq ymm4, ymm4, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm8, ymm8, ymm8
vpaddq ymm10, ymm10, ymm10
write_lanes 8064, 4, 5, 8, 10, 13, 14, 15
vpsllq ymm3, ymm3, 2
vpaddq ymm2, ymm2, ymm3
vmovapd ymm3, [r8+10528]
vpsubq ymm4, ymm3, ymm7
vmovapd ymm5, [r8+10496]
vpsubq ymm1, ymm5, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm7, [r8+10464]
vpsubq ymm0, ymm7, ymm0
vmovapd ymm8, [r8+10432]
vpsubq ymm10, ymm8, [r8+10400]
vmovapd ymm13, [r8+10368]
vpsubq ymm14, ymm13, [r8+10336]
vpaddq ymm4, ymm4, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm10, ymm2
vpaddq ymm4, ymm14, ymm4
vmovapd ymm10, [r8+10304]
vpsubq ymm14, ymm10, [r8+10272]
vmovapd ymm15, [r8+10208]
vpsubq ymm10, ymm15, [r8+10176]
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm14, ymm1
vpaddq ymm0, ymm10, ymm0
write_lanes 8448, 2, 4, 1, 0, 10, 14, 15
vpaddq ymm0, ymm12, ymm5
vpaddq ymm1, ymm6, ymm7
vpaddq ymm2, ymm9, ymm3
vpaddq ymm3, ymm11, [r8+10240]
vpaddq ymm4, ymm8, [r8+10400]
vpaddq ymm5, ymm13, [r8+10336]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm4, ymm0
vpaddq ymm1, ymm1, ymm1
vpsubq ymm1, ymm5, ymm1
vmovapd ymm4, [r8+10272]
vpaddq ymm4, ymm4, [r8+10304]
vmovapd ymm5, [r8+10176]
vpaddq ymm5, ymm5, [r8+10208]
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm4, ymm2
vpaddq ymm3, ymm3, ymm3
vpsubq ymm3, ymm5, ymm3
write_lanes 8832, 0, 1, 2, 3, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 96; jne 2b
lea rsi, [r8+8064]; lea rdx, [r8+9216]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+9536]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+9856]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+8064]; lea rdx, [r8+9216]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+8448]; lea rdx, [r8+9536]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8832]; lea rdx, [r8+9856]; call {fold}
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
        /// 18 products in 5 steps, and 12 reductions in 3.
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
vmovapd ymm2, [r9+rax+192]
vaddpd ymm3, ymm2, [r9+rax+128]
vmovapd ymm4, [r9+rax+128]
vaddpd ymm5, ymm4, [r9+rax+0]
write_lanes 256, 4, 2, 3, 5, 6, 7, 8
vaddpd ymm3, ymm0, ymm2
vmulpd ymm2, ymm2, [rcx+2272]
vmovapd ymm6, [r9+rax+0]
vsubpd ymm2, ymm6, ymm2
write_lanes 0, 6, 0, 1, 2, 7, 8, 9
vaddpd ymm0, ymm0, ymm4
vaddpd ymm1, ymm5, ymm3
vmovapd ymm4, [r9+rax+640]
vmovapd ymm5, [r9+rax+704]
write_lanes 768, 0, 1, 4, 5, 6, 7, 8
vaddpd ymm0, ymm2, ymm0
vmovapd ymm1, [r9+rax+512]
vmovapd ymm2, [r9+rax+576]
write_lanes 512, 3, 0, 1, 2, 6, 7, 8
vaddpd ymm0, ymm1, ymm2
vaddpd ymm3, ymm4, ymm5
vaddpd ymm6, ymm1, ymm4
vaddpd ymm7, ymm2, ymm5
vmulpd ymm5, ymm5, [rcx+2272]
vsubpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm2, ymm4
vaddpd ymm4, ymm6, ymm7
write_lanes 1280, 3, 6, 2, 4, 5, 8, 9
vaddpd ymm2, ymm1, ymm2
write_lanes 1024, 0, 1, 7, 2, 3, 4, 5
vmovapd ymm0, [rcx+2272]
vmulpd ymm0, ymm0, [r9+rax+448]
vmovapd ymm1, [r9+rax+320]
vaddpd ymm2, ymm1, [r9+rax+256]
vmovapd ymm3, [r9+rax+448]
vaddpd ymm4, ymm3, [r9+rax+384]
vmovapd ymm5, [r9+rax+384]
vaddpd ymm6, ymm5, [r9+rax+256]
write_lanes 1792, 5, 3, 4, 6, 7, 8, 9
vaddpd ymm3, ymm1, ymm3
vmovapd ymm4, [r9+rax+256]
vsubpd ymm0, ymm4, ymm0
write_lanes 1536, 4, 1, 2, 0, 7, 8, 9
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm6, ymm3
write_lanes 2304, 1, 2, 2, 2, 4, 5, 6
vaddpd ymm0, ymm0, ymm1
write_lanes 2048, 3, 0, 0, 0, 1, 2, 4
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
lea rdi, [r8+2560]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 12 to reduce
lea rsi, [r8+0]
mov eax, 0
2:
read_lanes_01 2560, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm0, ymm0
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vmovapd ymm4, [rcx+608]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vaddpd ymm5, ymm4, [r9+rax+64]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+128]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+192]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm0, ymm0, ymm5
write_lanes 4480, 3, 1, 2, 0, 5, 6, 7
read_lanes_23 2944, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 3328, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3328, 1, 3, 6
vpaddq ymm6, ymm1, ymm1
vpsubq ymm6, ymm5, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm0, ymm0
vpsubq ymm3, ymm2, ymm3
vpaddq ymm5, ymm2, ymm0
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm1, ymm5
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+256]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+320]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+384]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vaddpd ymm5, ymm4, [r9+rax+448]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
write_lanes 4864, 0, 2, 3, 1, 5, 6, 7
read_lanes_01 3712, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 3712, 3, 5, 6
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 6
vpaddq ymm6, ymm1, ymm1
vpsubq ymm6, ymm5, ymm6
vpsubq ymm3, ymm3, ymm5
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm0, ymm0
vpsubq ymm3, ymm2, ymm3
vpaddq ymm5, ymm2, ymm0
vpsubq ymm3, ymm6, ymm3
vpsubq ymm1, ymm1, ymm5
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vaddpd ymm5, ymm4, [r9+rax+512]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vaddpd ymm5, ymm4, [r9+rax+576]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm1, ymm1, ymm5
vpsllq ymm5, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vpsllq ymm5, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+640]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpaddq ymm2, ymm2, ymm5
vaddpd ymm5, ymm4, [r9+rax+704]
vpsubq ymm4, ymm5, ymm4
vpaddq ymm4, ymm4, ymm4
vpaddq ymm0, ymm0, ymm4
write_lanes 5248, 3, 1, 2, 0, 4, 5, 6
sub rsi, -128; add eax, 32; cmp eax, 64; jne 2b
read_lanes_01 2560, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 2560, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 2944, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm0, ymm0
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 4480, 3, 1, 2, 0, 4, 5, 6
read_lanes_23 2944, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_01 3328, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_23 3328, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm0, ymm0
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+160]
vpsubq ymm0, ymm4, ymm0
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
write_lanes 4864, 0, 2, 3, 1, 4, 5, 6
read_lanes_01 3712, 0, 1, 2
vpaddq ymm2, ymm1, ymm1
vpsubq ymm2, ymm0, ymm2
read_lanes_23 3712, 3, 4, 5
vpsubq ymm0, ymm3, ymm0
vpsubq ymm0, ymm0, ymm1
read_lanes_01 4096, 1, 3, 5
vpaddq ymm5, ymm1, ymm1
vpsubq ymm5, ymm4, ymm5
vpsubq ymm3, ymm3, ymm4
vpsubq ymm1, ymm3, ymm1
vpaddq ymm3, ymm0, ymm0
vpsubq ymm3, ymm2, ymm3
vpaddq ymm4, ymm2, ymm0
vpsubq ymm3, ymm5, ymm3
vpsubq ymm1, ymm1, ymm4
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm2, 2
vpaddq ymm2, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vpsllq ymm4, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
write_lanes 5248, 3, 1, 2, 0, 4, 5, 6
lea rsi, [r8+4480]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+5952]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+6272]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4480]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4864]; lea rdx, [r8+5952]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+5248]; lea rdx, [r8+6272]; call {fold}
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

            const JACOBIAN_RUN: Option<rt::Run<Self::Base, Form>> = Some([
                g2_start_run,
                g2_continue_run,
                g2_end_run,
            ]);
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
            let x7 = &mut *rt::on_heap(x6);
            power_0(m, x7);
            let x8 = &mut *rt::on_heap(x7);
            power_0(m, x8);
            let x9 = &mut *rt::on_heap(x4);
            fp12_frobenius_1(m, x9);
            let x10 = &mut *rt::on_heap(x4);
            fp12_frobenius_2(m, x10);
            let x11 = &mut *rt::on_heap(x4);
            fp12_frobenius_3(m, x11);
            let x12 = &mut *rt::on_heap(x7);
            fp12_frobenius_2(m, x12);
            let x13 = &mut *rt::on_heap(x6);
            fp12_frobenius_1(m, x13);
            let x14 = &mut *rt::on_heap(x7);
            fp12_frobenius_1(m, x14);
            let x15 = &mut *rt::on_heap(x8);
            fp12_frobenius_1(m, x15);
            fp12_mul(m, x9, x10);
            fp12_mul(m, x9, x11);
            fp12_mul(m, x14, x6);
            fp12_mul(m, x15, x8);
            fp12_frobenius_6(m, x4);
            fp12_frobenius_6(m, x13);
            fp12_frobenius_6(m, x14);
            fp12_frobenius_6(m, x7);
            fp12_frobenius_6(m, x15);
            cyclotomic_square(m, x15);
            fp12_mul(m, x15, x14);
            fp12_mul(m, x15, x7);
            fp12_mul(m, x13, x7);
            fp12_mul(m, x13, x15);
            cyclotomic_square(m, x13);
            fp12_mul(m, x13, x15);
            fp12_mul(m, x13, x12);
            cyclotomic_square(m, x13);
            fp12_mul(m, x4, x13);
            cyclotomic_square(m, x4);
            fp12_mul(m, x4, x13);
            fp12_mul(m, x4, x9);
            *f = *x4;
        }

        /// Raises `f`, in the cyclotomic subgroup, to the power 0x600000000058f98a.
        #[inline(never)]
        pub(super) fn power_0(m: Form, f: &mut [Element; 12]) {
            let x1 = &mut *rt::on_heap(f);
            cyclotomic_square(m, x1);
            fp12_mul(m, x1, f);
            let x3 = &mut *rt::on_heap(x1);
            for _ in 0..39 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..5 {
                cyclotomic_square(m, x3);
            }
            let x10 = &mut *rt::on_heap(f);
            fp12_frobenius_6(m, x10);
            fp12_mul(m, x3, x10);
            for _ in 0..4 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, x1);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_mul(m, x3, f);
            for _ in 0..3 {
                cyclotomic_square(m, x3);
            }
            fp12_frobenius_6(m, x1);
            fp12_mul(m, x3, x1);
            cyclotomic_square(m, x3);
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
                    1004, ["r9" = a.as_mut_ptr(), "r10" = b.as_ptr()],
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
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2560]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+4096]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+4480]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4864]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5248]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5632]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+1280]
vaddpd ymm2, ymm1, [r10+rax+1024]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+1792]
vaddpd ymm3, ymm2, [r9+rax+1536]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+1792]
vaddpd ymm4, ymm3, [r10+rax+1536]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+1536]
vaddpd ymm4, ymm4, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm2, [r10+rax+1536]
vaddpd ymm2, ymm2, [r10+rax+1024]
vmovapd [r8+rax+1280], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1792], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6016]; lea rsi, [r9+1024]; lea rdx, [r10+1024]; call {multiply}
lea rdi, [r8+6400]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+6784]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7168]; lea rsi, [r9+1536]; lea rdx, [r10+1536]; call {multiply}
lea rdi, [r8+7552]; lea rsi, [r9+1792]; lea rdx, [r10+1792]; call {multiply}
lea rdi, [r8+7936]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8320]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8704]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9088]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r8+rax+0], ymm1
vmovapd ymm1, [r10+rax+2304]
vaddpd ymm2, ymm1, [r10+rax+2048]
vmovapd [r8+rax+256], ymm2
vmovapd ymm2, [r9+rax+2816]
vaddpd ymm3, ymm2, [r9+rax+2560]
vmovapd [r8+rax+512], ymm3
vmovapd ymm3, [r10+rax+2816]
vaddpd ymm4, ymm3, [r10+rax+2560]
vmovapd [r8+rax+768], ymm4
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm4, ymm4, [r9+rax+2048]
vmovapd [r8+rax+1024], ymm4
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1536], ymm0
vmovapd ymm2, [r10+rax+2560]
vaddpd ymm2, ymm2, [r10+rax+2048]
vmovapd [r8+rax+1280], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+1792], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+2048], ymm0
vaddpd ymm0, ymm2, ymm1
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+9472]; lea rsi, [r9+2048]; lea rdx, [r10+2048]; call {multiply}
lea rdi, [r8+9856]; lea rsi, [r9+2304]; lea rdx, [r10+2304]; call {multiply}
lea rdi, [r8+10240]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+10624]; lea rsi, [r9+2560]; lea rdx, [r10+2560]; call {multiply}
lea rdi, [r8+11008]; lea rsi, [r9+2816]; lea rdx, [r10+2816]; call {multiply}
lea rdi, [r8+11392]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+11776]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+12160]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12544]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+1280]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+1536]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+1792]
vmovapd [r8+rax+2048], ymm3
vmovapd ymm4, [r10+rax+2048]
vaddpd ymm4, ymm4, [r10+rax+1024]
vmovapd [r8+rax+256], ymm4
vmovapd ymm5, [r10+rax+2304]
vaddpd ymm5, ymm5, [r10+rax+1280]
vmovapd [r8+rax+768], ymm5
vmovapd ymm6, [r10+rax+2560]
vaddpd ymm6, ymm6, [r10+rax+1536]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm7, [r10+rax+2816]
vaddpd ymm7, ymm7, [r10+rax+1792]
vmovapd [r8+rax+2304], ymm7
vaddpd ymm8, ymm0, ymm1
vmovapd [r8+rax+1024], ymm8
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm2, ymm3
vmovapd [r8+rax+12928], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+13184], ymm8
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+13952], ymm1
vaddpd ymm2, ymm4, ymm6
vmovapd [r8+rax+13696], ymm2
vaddpd ymm3, ymm5, ymm7
vmovapd [r8+rax+14208], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+14464], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+14720], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+14976]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+15360]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+15744]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+16128]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+16512]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+16896]; lea rsi, [r8+12928]; lea rdx, [r8+13184]; call {multiply}
lea rdi, [r8+17280]; lea rsi, [r8+13440]; lea rdx, [r8+13696]; call {multiply}
lea rdi, [r8+17664]; lea rsi, [r8+13952]; lea rdx, [r8+14208]; call {multiply}
lea rdi, [r8+18048]; lea rsi, [r8+14464]; lea rdx, [r8+14720]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+1024]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+1536]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r9+rax+1792]
vaddpd ymm3, ymm3, [r9+rax+768]
vmovapd [r8+rax+2048], ymm3
vmovapd ymm4, [r10+rax+1024]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+256], ymm4
vmovapd ymm5, [r10+rax+1280]
vaddpd ymm5, ymm5, [r10+rax+256]
vmovapd [r8+rax+768], ymm5
vmovapd ymm6, [r10+rax+1536]
vaddpd ymm6, ymm6, [r10+rax+512]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm7, [r10+rax+1792]
vaddpd ymm7, ymm7, [r10+rax+768]
vmovapd [r8+rax+2304], ymm7
vaddpd ymm8, ymm0, ymm1
vmovapd [r8+rax+1024], ymm8
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm2, ymm3
vmovapd [r8+rax+12928], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+13184], ymm8
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+13952], ymm1
vaddpd ymm2, ymm4, ymm6
vmovapd [r8+rax+13696], ymm2
vaddpd ymm3, ymm5, ymm7
vmovapd [r8+rax+14208], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+14464], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+14720], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+18432]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+18816]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+19200]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+19584]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+19968]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+20352]; lea rsi, [r8+12928]; lea rdx, [r8+13184]; call {multiply}
lea rdi, [r8+20736]; lea rsi, [r8+13440]; lea rdx, [r8+13696]; call {multiply}
lea rdi, [r8+21120]; lea rsi, [r8+13952]; lea rdx, [r8+14208]; call {multiply}
lea rdi, [r8+21504]; lea rsi, [r8+14464]; lea rdx, [r8+14720]; call {multiply}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm0, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm0
vmovapd ymm1, [r9+rax+2304]
vaddpd ymm1, ymm1, [r9+rax+256]
vmovapd [r8+rax+512], ymm1
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm2, ymm2, [r9+rax+512]
vmovapd [r8+rax+1536], ymm2
vmovapd ymm3, [r9+rax+2816]
vaddpd ymm3, ymm3, [r9+rax+768]
vmovapd [r8+rax+2048], ymm3
vmovapd ymm4, [r10+rax+2048]
vaddpd ymm4, ymm4, [r10+rax+0]
vmovapd [r8+rax+256], ymm4
vmovapd ymm5, [r10+rax+2304]
vaddpd ymm5, ymm5, [r10+rax+256]
vmovapd [r8+rax+768], ymm5
vmovapd ymm6, [r10+rax+2560]
vaddpd ymm6, ymm6, [r10+rax+512]
vmovapd [r8+rax+1792], ymm6
vmovapd ymm7, [r10+rax+2816]
vaddpd ymm7, ymm7, [r10+rax+768]
vmovapd [r8+rax+2304], ymm7
vaddpd ymm8, ymm0, ymm1
vmovapd [r8+rax+1024], ymm8
vaddpd ymm8, ymm4, ymm5
vmovapd [r8+rax+1280], ymm8
vaddpd ymm8, ymm2, ymm3
vmovapd [r8+rax+12928], ymm8
vaddpd ymm8, ymm6, ymm7
vmovapd [r8+rax+13184], ymm8
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+13952], ymm1
vaddpd ymm2, ymm4, ymm6
vmovapd [r8+rax+13696], ymm2
vaddpd ymm3, ymm5, ymm7
vmovapd [r8+rax+14208], ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+14464], ymm0
vaddpd ymm0, ymm2, ymm3
vmovapd [r8+rax+14720], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+21888]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+22272]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+22656]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+23040]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+23424]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+23808]; lea rsi, [r8+12928]; lea rdx, [r8+13184]; call {multiply}
lea rdi, [r8+24192]; lea rsi, [r8+13440]; lea rdx, [r8+13696]; call {multiply}
lea rdi, [r8+24576]; lea rsi, [r8+13952]; lea rdx, [r8+14208]; call {multiply}
lea rdi, [r8+24960]; lea rsi, [r8+14464]; lea rdx, [r8+14720]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2944]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2560]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3328]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+4096]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+3712]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+4480]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm2, ymm2
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm0, ymm3
vmovapd ymm6, [r8+rax+5248]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+4864]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+5632]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm1, ymm7, ymm1
vpsubq ymm0, ymm6, ymm0
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm2, [r8+rax+6400]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm6, [r8+rax+6016]
vpsubq ymm3, ymm6, ymm3
vmovapd ymm7, [r8+rax+6784]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm2, ymm6, ymm2
vmovapd ymm6, [r8+rax+7552]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+7168]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+7936]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm3, ymm8
vpaddq ymm9, ymm2, ymm7
vmovapd ymm10, [r8+rax+8704]
vpaddq ymm11, ymm10, ymm10
vmovapd ymm12, [r8+rax+8320]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+9088]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm3, ymm11, ymm3
vpsubq ymm2, ymm10, ymm2
vpsubq ymm3, ymm3, ymm7
vpsubq ymm2, ymm2, ymm6
vmovapd ymm6, [r8+rax+9856]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm10, [r8+rax+9472]
vpsubq ymm7, ymm10, ymm7
vmovapd ymm11, [r8+rax+10240]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm6, ymm10, ymm6
vmovapd ymm10, [r8+rax+11008]
vpaddq ymm11, ymm10, ymm10
vmovapd ymm12, [r8+rax+10624]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+11392]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm7, ymm12
vpaddq ymm13, ymm6, ymm11
vmovapd ymm14, [r8+rax+12160]
vpaddq ymm15, ymm14, ymm14
vmovapd [r8+31872], ymm0
vmovapd ymm0, [r8+rax+11776]
vpsubq ymm15, ymm0, ymm15
vmovapd [r8+31904], ymm1
vmovapd ymm1, [r8+rax+12544]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm14
vpsubq ymm1, ymm15, ymm7
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm11
vpsubq ymm0, ymm0, ymm10
vmovapd ymm6, [r8+rax+15360]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm10, [r8+rax+14976]
vpsubq ymm7, ymm10, ymm7
vmovapd ymm11, [r8+rax+15744]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm6, ymm10, ymm6
vmovapd ymm10, [r8+rax+16512]
vpaddq ymm11, ymm10, ymm10
vmovapd ymm14, [r8+rax+16128]
vpsubq ymm11, ymm14, ymm11
vmovapd ymm15, [r8+rax+16896]
vpsubq ymm14, ymm15, ymm14
vpsubq ymm10, ymm14, ymm10
vpaddq ymm14, ymm10, ymm10
vpsubq ymm14, ymm7, ymm14
vpaddq ymm15, ymm6, ymm11
vmovapd [r8+31936], ymm5
vmovapd ymm5, [r8+rax+17664]
vmovapd [r8+31968], ymm4
vpaddq ymm4, ymm5, ymm5
vmovapd [r8+32000], ymm0
vmovapd ymm0, [r8+rax+17280]
vpsubq ymm4, ymm0, ymm4
vmovapd [r8+32032], ymm1
vmovapd ymm1, [r8+rax+18048]
vpsubq ymm0, ymm1, ymm0
vpsubq ymm0, ymm0, ymm5
vpsubq ymm1, ymm4, ymm7
vpsubq ymm0, ymm0, ymm6
vpsubq ymm1, ymm1, ymm11
vpsubq ymm0, ymm0, ymm10
vpsubq ymm4, ymm14, ymm8
vpsubq ymm5, ymm15, ymm9
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm4, ymm4, ymm12
vpsubq ymm5, ymm5, ymm13
vpsubq ymm1, ymm1, [r8+32032]
vpsubq ymm0, ymm0, [r8+32000]
vpaddq ymm0, ymm0, ymm0
vmovapd ymm6, [r8+31968]
vpsubq ymm0, ymm6, ymm0
vmovapd [r8+rax+25344], ymm0
vpaddq ymm0, ymm1, [r8+31936]
vmovapd [r8+rax+25728], ymm0
vpaddq ymm0, ymm4, [r8+31904]
vmovapd [r8+rax+26112], ymm0
vpaddq ymm0, ymm5, [r8+31872]
vmovapd [r8+rax+26496], ymm0
vmovapd ymm0, [r8+rax+18816]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm4, [r8+rax+18432]
vpsubq ymm1, ymm4, ymm1
vmovapd ymm5, [r8+rax+19200]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [r8+rax+19968]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm7, [r8+rax+19584]
vpsubq ymm5, ymm7, ymm5
vmovapd ymm10, [r8+rax+20352]
vpsubq ymm7, ymm10, ymm7
vpsubq ymm4, ymm7, ymm4
vpaddq ymm7, ymm4, ymm4
vpsubq ymm7, ymm1, ymm7
vpaddq ymm10, ymm0, ymm5
vmovapd ymm11, [r8+rax+21120]
vpaddq ymm14, ymm11, ymm11
vmovapd ymm15, [r8+rax+20736]
vpsubq ymm14, ymm15, ymm14
vmovapd [r8+32064], ymm13
vmovapd ymm13, [r8+rax+21504]
vpsubq ymm13, ymm13, ymm15
vpsubq ymm11, ymm13, ymm11
vpsubq ymm1, ymm14, ymm1
vpsubq ymm0, ymm11, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm4, ymm7, ymm6
vpsubq ymm5, ymm10, [r8+31936]
vpsubq ymm1, ymm1, [r8+31904]
vpsubq ymm0, ymm0, [r8+31872]
vpsubq ymm4, ymm4, ymm8
vpsubq ymm5, ymm5, ymm9
vpsubq ymm1, ymm1, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd ymm7, [r8+32000]
vpaddq ymm10, ymm7, ymm7
vpsubq ymm4, ymm4, ymm10
vmovapd [r8+rax+26880], ymm4
vpaddq ymm4, ymm5, [r8+32032]
vmovapd [r8+rax+27264], ymm4
vpaddq ymm1, ymm12, ymm1
vmovapd [r8+rax+27648], ymm1
vpaddq ymm0, ymm0, [r8+32064]
vmovapd [r8+rax+28032], ymm0
vmovapd ymm0, [r8+rax+22272]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm4, [r8+rax+21888]
vpsubq ymm1, ymm4, ymm1
vmovapd ymm5, [r8+rax+22656]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm0, ymm4, ymm0
vmovapd ymm4, [r8+rax+23424]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm10, [r8+rax+23040]
vpsubq ymm5, ymm10, ymm5
vmovapd ymm11, [r8+rax+23808]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm4, ymm10, ymm4
vpaddq ymm10, ymm4, ymm4
vpsubq ymm10, ymm1, ymm10
vpaddq ymm11, ymm0, ymm5
vmovapd ymm13, [r8+rax+24576]
vpaddq ymm14, ymm13, ymm13
vmovapd ymm15, [r8+rax+24192]
vpsubq ymm14, ymm15, ymm14
vmovapd [r8+32096], ymm2
vmovapd ymm2, [r8+rax+24960]
vpsubq ymm2, ymm2, ymm15
vpsubq ymm2, ymm2, ymm13
vpsubq ymm1, ymm14, ymm1
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm1, ymm5
vpsubq ymm0, ymm0, ymm4
vpsubq ymm2, ymm10, ymm6
vpsubq ymm4, ymm11, [r8+31936]
vpsubq ymm1, ymm1, [r8+31904]
vpsubq ymm0, ymm0, [r8+31872]
vpsubq ymm2, ymm2, ymm12
vpsubq ymm4, ymm4, [r8+32064]
vpsubq ymm1, ymm1, [r8+32032]
vpsubq ymm0, ymm0, ymm7
vpaddq ymm2, ymm8, ymm2
vmovapd [r8+rax+28416], ymm2
vpaddq ymm2, ymm9, ymm4
vmovapd [r8+rax+28800], ymm2
vpaddq ymm1, ymm3, ymm1
vmovapd [r8+rax+29184], ymm1
vpaddq ymm0, ymm0, [r8+32096]
vmovapd [r8+rax+29568], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+25344]; lea rdx, [r8+29952]; call {estimate}
lea rsi, [r8+25728]; lea rdx, [r8+30272]; call {estimate}
lea rsi, [r8+26112]; lea rdx, [r8+30592]; call {estimate}
lea rsi, [r8+26496]; lea rdx, [r8+30912]; call {estimate}
lea rsi, [r8+26880]; lea rdx, [r8+31232]; call {estimate}
lea rsi, [r8+27264]; lea rdx, [r8+31552]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+25344]; lea rdx, [r8+29952]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+25728]; lea rdx, [r8+30272]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+26112]; lea rdx, [r8+30592]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+26496]; lea rdx, [r8+30912]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+26880]; lea rdx, [r8+31232]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+27264]; lea rdx, [r8+31552]; call {fold}
lea rsi, [r8+27648]; lea rdx, [r8+29952]; call {estimate}
lea rsi, [r8+28032]; lea rdx, [r8+30272]; call {estimate}
lea rsi, [r8+28416]; lea rdx, [r8+30592]; call {estimate}
lea rsi, [r8+28800]; lea rdx, [r8+30912]; call {estimate}
lea rsi, [r8+29184]; lea rdx, [r8+31232]; call {estimate}
lea rsi, [r8+29568]; lea rdx, [r8+31552]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+27648]; lea rdx, [r8+29952]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+28032]; lea rdx, [r8+30272]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+28416]; lea rdx, [r8+30592]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+28800]; lea rdx, [r8+30912]; call {fold}
lea rdi, [r8+12928]; lea rsi, [r8+29184]; lea rdx, [r8+31232]; call {fold}
lea rdi, [r8+13184]; lea rsi, [r8+29568]; lea rdx, [r8+31552]; call {fold}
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
vmovapd ymm0, [r8+rax+12928]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+13184]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// Applies the power of the Frobenius map that the name gives.
        ///
        /// 10 products and 10 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_1(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    320, ["r9" = a.as_mut_ptr()],
                    r"
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3040]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3232]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+512], ymm0
vmovapd ymm0, [rcx+rax+3616]
vmovapd [r8+rax+768], ymm0
vmovapd ymm0, [rcx+rax+3808]
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+768]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+1024]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r9+1536]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r9+1792]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+2048]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r9+2304]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r9+2560]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r9+2816]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+5120], ymm1
vpsubq ymm1, ymm0, [r8+rax+2432]
vmovapd [r8+rax+5504], ymm1
vpsubq ymm1, ymm0, [r8+rax+3200]
vmovapd [r8+rax+5888], ymm1
vpsubq ymm1, ymm0, [r8+rax+3968]
vmovapd [r8+rax+6272], ymm1
vpsubq ymm0, ymm0, [r8+rax+4736]
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+5120]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+8000]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+8320]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+8640]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+5120]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+1664]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2048]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5504]; lea rdx, [r8+8000]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+2816]; lea rdx, [r8+8320]; call {fold}
lea rdi, [r8+8960]; lea rsi, [r8+5888]; lea rdx, [r8+8640]; call {fold}
lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+6272]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+8000]; call {estimate}
lea rdi, [r8+9216]; lea rsi, [r8+3584]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+9472]; lea rsi, [r8+6272]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+9728]; lea rsi, [r8+4352]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+9984]; lea rsi, [r8+6656]; lea rdx, [r8+8000]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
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
vmovapd ymm0, [r8+rax+8960]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+9216]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+9472]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+9728]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+9984]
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
vmovapd ymm0, [rcx+rax+3616]
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+1536]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+1792]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+2048]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+2304]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r9+2560]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r9+2816]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+1280]
vmovapd [r8+rax+3584], ymm1
vpsubq ymm1, ymm0, [r8+rax+1664]
vmovapd [r8+rax+3968], ymm1
vpsubq ymm1, ymm0, [r8+rax+2816]
vmovapd [r8+rax+4352], ymm1
vpsubq ymm0, ymm0, [r8+rax+3200]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+5440]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+6080]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+6400]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+6720]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+5440]; call {fold}
lea rdi, [r8+7040]; lea rsi, [r8+3584]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+7296]; lea rsi, [r8+3968]; lea rdx, [r8+6080]; call {fold}
lea rdi, [r8+7552]; lea rsi, [r8+2048]; lea rdx, [r8+6400]; call {fold}
lea rdi, [r8+7808]; lea rsi, [r8+2432]; lea rdx, [r8+6720]; call {fold}
lea rsi, [r8+4352]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+8064]; lea rsi, [r8+4352]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+4736]; lea rdx, [r8+5440]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+7040]
vmovapd [r9+rax+1536], ymm0
vmovapd ymm0, [r8+rax+7296]
vmovapd [r9+rax+1792], ymm0
vmovapd ymm0, [r8+rax+7552]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+7808]
vmovapd [r9+rax+2304], ymm0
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
        /// 6 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn fp12_frobenius_3(_: Form, a: &mut [Element; 12]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    216, ["r9" = a.as_mut_ptr()],
                    r"
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3040]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+512]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+640]; lea rsi, [r9+768]; call {multiply}
lea rdi, [r8+1024]; lea rsi, [r9+1024]; call {multiply}
lea rdi, [r8+1408]; lea rsi, [r9+1280]; call {multiply}
lea rdi, [r8+1792]; lea rsi, [r9+2560]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r9+2816]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+640]
vmovapd [r8+rax+2560], ymm1
vpsubq ymm1, ymm0, [r8+rax+1024]
vmovapd [r8+rax+2944], ymm1
vpsubq ymm0, ymm0, [r8+rax+1792]
vmovapd [r8+rax+3328], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+256]; lea rdx, [r8+3712]; call {estimate}
lea rsi, [r8+2560]; lea rdx, [r8+4032]; call {estimate}
lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {estimate}
lea rsi, [r8+1408]; lea rdx, [r8+4672]; call {estimate}
lea rsi, [r8+3328]; lea rdx, [r8+4992]; call {estimate}
lea rsi, [r8+2176]; lea rdx, [r8+5312]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+256]; lea rdx, [r8+3712]; call {fold}
lea rdi, [r8+5632]; lea rsi, [r8+2560]; lea rdx, [r8+4032]; call {fold}
lea rdi, [r8+5888]; lea rsi, [r8+2944]; lea rdx, [r8+4352]; call {fold}
lea rdi, [r8+6144]; lea rsi, [r8+1408]; lea rdx, [r8+4672]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+3328]; lea rdx, [r8+4992]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+2176]; lea rdx, [r8+5312]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+256]
vmovapd [r9+rax+256], ymm1
vmulpd ymm1, ymm0, [r9+rax+1792]
vmovapd [r9+rax+1792], ymm1
vmulpd ymm0, ymm0, [r9+rax+2048]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+5632]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+6656]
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
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r9+rax+512], ymm1
vmulpd ymm1, ymm0, [r9+rax+768]
vmovapd [r9+rax+768], ymm1
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r9+rax+1024], ymm1
vmulpd ymm1, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm1
vmulpd ymm1, ymm0, [r9+rax+2560]
vmovapd [r9+rax+2560], ymm1
vmulpd ymm0, ymm0, [r9+rax+2816]
vmovapd [r9+rax+2816], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
        /// 8 products and 7 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_double(_: Form, p: &mut [[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    156, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+256]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+512]; lea rdx, [r9+512]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpsllq ymm1, ymm0, 4
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+2752]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+3392]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+2752]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1280]; lea rdx, [r8+3072]; call {fold}
lea rdi, [r8+3968]; lea rsi, [r8+2048]; lea rdx, [r8+3392]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm0, ymm0, [r8+rax+3968]
vmovapd ymm1, [r8+rax+3712]
vsubpd ymm2, ymm1, ymm0
vmovapd [r8+rax+4224], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
vmulpd ymm0, ymm1, [rcx+2304]
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r8+4224]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r8+4480]; lea rdx, [r8+4480]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r8+3968]; lea rdx, [r8+3968]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+4736]; lea rdx, [r8+256]; call {multiply}
// 3 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1280]
vpsllq ymm1, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+896]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2048], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+512]; lea rdx, [r8+2432]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+2752]; call {estimate}
lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+512]; lea rdx, [r8+2432]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2048]; lea rdx, [r8+2752]; call {fold}
lea rdi, [r8+3712]; lea rsi, [r8+1664]; lea rdx, [r8+3072]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+3712]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = 2p`.
        ///
        /// 19 products and 14 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_double(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    440, ["r9" = p.as_mut_ptr()],
                    r"
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+0], ymm1
vmulpd ymm2, ymm0, [r9+rax+256]
vmovapd [r8+rax+256], ymm2
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+768]
vaddpd ymm2, ymm1, [r9+rax+512]
vmovapd [r8+rax+768], ymm2
vmovapd ymm2, [r9+rax+1024]
vaddpd ymm3, ymm2, [r9+rax+512]
vmovapd [r8+rax+1024], ymm3
vaddpd ymm4, ymm1, [r9+rax+1280]
vmovapd [r8+rax+1280], ymm4
vaddpd ymm5, ymm3, ymm4
vmovapd [r8+rax+1792], ymm5
vmulpd ymm4, ymm4, ymm0
vsubpd ymm3, ymm3, ymm4
vmovapd [r8+rax+1536], ymm3
vmulpd ymm1, ymm1, ymm0
vmovapd ymm3, [r9+rax+512]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+2048], ymm1
vaddpd ymm1, ymm2, [r9+rax+1280]
vmovapd [r8+rax+2560], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vsubpd ymm0, ymm2, ymm0
vmovapd [r8+rax+2304], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2816]; lea rsi, [r8+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+256]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r9+512]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+2048]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r9+1024]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2304]; lea rdx, [r8+2560]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2816]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6272], ymm1
vmovapd ymm1, [r8+rax+3584]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+3968]
vmovapd ymm1, [r8+rax+3968]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+5120]
vpaddq ymm2, ymm2, [r8+rax+4736]
vmovapd [r8+rax+7808], ymm2
vmovapd ymm3, [r8+rax+4736]
vpaddq ymm3, ymm3, ymm3
vmovapd [r8+rax+8192], ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd ymm2, [r8+rax+5888]
vpaddq ymm2, ymm2, [r8+rax+5504]
vmovapd ymm3, [r8+rax+5504]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+7040], ymm0
vpsubq ymm0, ymm1, ymm4
vmovapd [r8+rax+7424], ymm0
vpsllq ymm0, ymm3, 6
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vpsllq ymm1, ymm3, 2
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+8576], ymm0
vpsllq ymm0, ymm2, 4
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8960], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+6272]; lea rdx, [r8+9344]; call {estimate}
lea rsi, [r8+6656]; lea rdx, [r8+9664]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+10304]; call {estimate}
lea rsi, [r8+7808]; lea rdx, [r8+10624]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+10944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6272]; lea rdx, [r8+9344]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+6656]; lea rdx, [r8+9664]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7040]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7424]; lea rdx, [r8+10304]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+7808]; lea rdx, [r8+10624]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+8192]; lea rdx, [r8+10944]; call {fold}
lea rsi, [r8+8576]; lea rdx, [r8+9344]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+9664]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+8576]; lea rdx, [r8+9344]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+8960]; lea rdx, [r8+9664]; call {fold}
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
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
vmovapd [r8+rax+11264], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+2560], ymm3
vaddpd ymm1, ymm2, ymm1
vmovapd [r8+rax+11520], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+11776], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+12288], ymm3
vmulpd ymm0, ymm0, [rcx+2272]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+12032], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+12800], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r8+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+12544], ymm0
vmulpd ymm0, ymm2, [rcx+2304]
vmovapd [r8+rax+13056], ymm0
vmulpd ymm1, ymm4, [rcx+2304]
vmovapd [r8+rax+13312], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+13568], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+13824], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2816]; lea rsi, [r8+2048]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+2304]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+2560]; lea rdx, [r8+11264]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+11520]; lea rdx, [r8+11776]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+12032]; lea rdx, [r8+12288]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+12544]; lea rdx, [r8+12800]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+13056]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+13312]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+13568]; lea rdx, [r8+13824]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2816]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+6656], ymm1
vmovapd ymm1, [r8+rax+3584]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7040], ymm0
vmovapd ymm0, [r8+rax+4352]
vpaddq ymm0, ymm0, [r8+rax+3968]
vmovapd ymm1, [r8+rax+3968]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+5120]
vpaddq ymm2, ymm2, [r8+rax+4736]
vpsllq ymm3, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+rax+4736]
vpsllq ymm4, ymm3, 4
vpsllq ymm3, ymm3, 3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+7424], ymm0
vpsubq ymm0, ymm1, ymm3
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+5888]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+5504]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8192], ymm1
vmovapd ymm1, [r8+rax+6272]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+6656]; lea rdx, [r8+9344]; call {estimate}
lea rsi, [r8+7040]; lea rdx, [r8+9664]; call {estimate}
lea rsi, [r8+7424]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+7808]; lea rdx, [r8+10304]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+10624]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+10944]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+6656]; lea rdx, [r8+9344]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7040]; lea rdx, [r8+9664]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+7424]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+7808]; lea rdx, [r8+10304]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8192]; lea rdx, [r8+10624]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+8576]; lea rdx, [r8+10944]; call {fold}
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

        /// `p = p + q`.
        ///
        /// 12 products and 9 reductions in each lane.
        #[inline(never)]
        pub(super) fn g1_add(_: Form, p: &mut [[Element; 1]; 3], q: &[[Element; 1]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    252, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 6 to reduce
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
vmovapd ymm1, [r8+rax+2304]
vpsllq ymm2, ymm1, 4
vpsubq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 4
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm2, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+4992], ymm0
vpaddq ymm0, ymm1, [r8+rax+1920]
vmovapd [r8+rax+5376], ymm0
vmovapd ymm0, [r8+rax+1920]
vpsubq ymm0, ymm0, ymm1
vmovapd [r8+rax+5760], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6784]; call {estimate}
lea rsi, [r8+4992]; lea rdx, [r8+7104]; call {estimate}
lea rsi, [r8+5376]; lea rdx, [r8+7424]; call {estimate}
lea rsi, [r8+5760]; lea rdx, [r8+7744]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+6784]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4992]; lea rdx, [r8+7104]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5376]; lea rdx, [r8+7424]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+5760]; lea rdx, [r8+7744]; call {fold}
// 6 to multiply
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+256]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+0]; lea rdx, [r8+768]; call {multiply}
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
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+6784]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3840]; lea rdx, [r8+6144]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4224]; lea rdx, [r8+6464]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4608]; lea rdx, [r8+6784]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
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
                    612, ["r9" = p.as_mut_ptr(), "r10" = q.as_ptr()],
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
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6144]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r9+512]; lea rdx, [r10+512]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r9+768]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r9+1024]; lea rdx, [r10+1024]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r9+1280]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6528]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+7296]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+8064]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+8832]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+8448]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+9216]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+9984]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+9600]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+10368]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm3
vmovapd [r8+rax+13056], ymm7
vpsubq ymm6, ymm6, ymm2
vmovapd [r8+rax+13440], ymm6
vmovapd ymm6, [r8+rax+11136]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+10752]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+11520]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm3
vpsubq ymm6, ymm6, ymm2
vpsubq ymm7, ymm7, ymm5
vmovapd [r8+rax+13824], ymm7
vpsubq ymm6, ymm6, ymm4
vmovapd [r8+rax+14208], ymm6
vmovapd ymm6, [r8+rax+12288]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+11904]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+12672]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpsubq ymm7, ymm7, ymm1
vpsubq ymm6, ymm6, ymm0
vpsubq ymm7, ymm7, ymm5
vpsubq ymm6, ymm6, ymm4
vpsllq ymm8, ymm5, 4
vpsubq ymm5, ymm8, ymm5
vpsllq ymm8, ymm6, 5
vmovapd ymm9, [rcx+160]
vpsubq ymm8, ymm9, ymm8
vpaddq ymm6, ymm6, ymm6
vpaddq ymm6, ymm8, ymm6
vmovapd [r8+rax+14592], ymm6
vpsllq ymm6, ymm7, 4
vpsubq ymm6, ymm6, ymm7
vmovapd [r8+rax+14976], ymm6
vpaddq ymm6, ymm1, ymm1
vpaddq ymm1, ymm6, ymm1
vmovapd [r8+rax+15360], ymm1
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+15744], ymm0
vpsllq ymm0, ymm4, 5
vpaddq ymm1, ymm4, ymm4
vpsubq ymm0, ymm0, ymm1
vpsubq ymm1, ymm3, ymm0
vmovapd [r8+rax+16128], ymm1
vpaddq ymm1, ymm2, ymm5
vmovapd [r8+rax+16512], ymm1
vpaddq ymm0, ymm3, ymm0
vmovapd [r8+rax+16896], ymm0
vpsubq ymm0, ymm2, ymm5
vmovapd [r8+rax+17280], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {estimate}
lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {fold}
lea rsi, [r8+15360]; lea rdx, [r8+17664]; call {estimate}
lea rsi, [r8+15744]; lea rdx, [r8+17984]; call {estimate}
lea rsi, [r8+16128]; lea rdx, [r8+18304]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+18624]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+17280]; lea rdx, [r8+19264]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+15360]; lea rdx, [r8+17664]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+15744]; lea rdx, [r8+17984]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+16128]; lea rdx, [r8+18304]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+16512]; lea rdx, [r8+18624]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+16896]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+17280]; lea rdx, [r8+19264]; call {fold}
// 18 to multiply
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
vmovapd ymm0, [r8+rax+2304]
vaddpd ymm0, ymm0, [r8+rax+2048]
vmovapd [r8+rax+4096], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+4352], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6144]; lea rsi, [r8+0]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r8+256]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+512]; lea rdx, [r8+1024]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+768]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r8+2048]; lea rdx, [r8+2560]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r8+2304]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+3328]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+1024]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+1280]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+3840]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r8+512]; lea rdx, [r8+2048]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r8+768]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+3584]; lea rdx, [r8+4096]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+0]; lea rdx, [r8+1536]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+256]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+3072]; lea rdx, [r8+4352]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6528]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+7296]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+8064]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+13056], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+13440], ymm0
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+8448]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+9216]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9984]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+10368]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+13824], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14208], ymm0
vmovapd ymm0, [r8+rax+11136]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+10752]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+11520]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+12288]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+11904]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+12672]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm1, ymm1, ymm3
vmovapd [r8+rax+14592], ymm1
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+14976], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {estimate}
lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {fold}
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
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+256]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
// 1 to reduce
lea rsi, [r8+256]; lea rdx, [r8+640]; call {estimate}
lea rdi, [r8+0]; call {fold}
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
        /// 4 products and 4 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_endomorphism(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    144, ["r9" = p.as_mut_ptr()],
                    r"
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+rax+3040]
vmovapd [r8+rax+256], ymm0
vmovapd ymm0, [rcx+rax+3424]
vmovapd [r8+rax+0], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+512]; lea rsi, [r9+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+896]; lea rsi, [r9+256]; call {multiply}
lea rdi, [r8+1280]; lea rsi, [r9+512]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [rcx+160]
vpsubq ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+2048], ymm1
vpsubq ymm0, ymm0, [r8+rax+1664]
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+2816]; call {estimate}
lea rsi, [r8+896]; lea rdx, [r8+3136]; call {estimate}
lea rsi, [r8+1280]; lea rdx, [r8+3456]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+3776]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2048]; lea rdx, [r8+2816]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+896]; lea rdx, [r8+3136]; call {fold}
lea rdi, [r8+4096]; lea rsi, [r8+1280]; lea rdx, [r8+3456]; call {fold}
lea rdi, [r8+4352]; lea rsi, [r8+2432]; lea rdx, [r8+3776]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+4096]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+4352]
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
lea rdi, [r8+1792]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2176]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2560]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2944]; lea rsi, [r8+1024]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+3328]; lea rsi, [r8+1280]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+3712]; lea rsi, [r8+1536]; lea rdx, [r8+768]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2176]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1792]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4096], ymm1
vmovapd ymm1, [r8+rax+2560]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4480], ymm0
vmovapd ymm0, [r8+rax+3328]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2944]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4864], ymm1
vmovapd ymm1, [r8+rax+3712]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5248], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4096]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4480]; lea rdx, [r8+5952]; call {estimate}
lea rsi, [r8+4864]; lea rdx, [r8+6272]; call {estimate}
lea rsi, [r8+5248]; lea rdx, [r8+6592]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4096]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4480]; lea rdx, [r8+5952]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4864]; lea rdx, [r8+6272]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5248]; lea rdx, [r8+6592]; call {fold}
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
lea rdi, [r8+1280]; lea rsi, [r9+0]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r9+256]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+768]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+1024]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3584], ymm1
vmovapd ymm1, [r8+rax+2048]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r8+rax+2816]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2432]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4352], ymm1
vmovapd ymm1, [r8+rax+3200]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4736], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3584]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+3968]; lea rdx, [r8+5440]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+5760]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+6080]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3584]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3968]; lea rdx, [r8+5440]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4352]; lea rdx, [r8+5760]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4736]; lea rdx, [r8+6080]; call {fold}
// 2 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+6400], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+1024]; lea rdx, [r8+6400]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r12+rax+0]
vaddpd ymm2, ymm2, [r11+rax+0]
vaddpd ymm2, ymm2, [rcx+608]
vpsubq ymm2, ymm2, [rcx+608]
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+2048], ymm0
vmovapd ymm0, [r12+rax+256]
vaddpd ymm0, ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+2432], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd ymm1, [r8+rax+1280]
vpaddq ymm1, ymm1, ymm1
vmovapd [r8+rax+2048], ymm0
vmovapd [r8+rax+2432], ymm1
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2048]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+2048]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+2432]; lea rdx, [r8+5440]; call {fold}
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
lea rdi, [r8+1280]; lea rsi, [r8+6656]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+6912]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+7168]; lea rdx, [r8+7424]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2048]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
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
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1280]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2048]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+2432], ymm1
vmovapd [r8+rax+2816], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+5120]; call {estimate}
lea rsi, [r8+2816]; lea rdx, [r8+5440]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2432]; lea rdx, [r8+5120]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+2816]; lea rdx, [r8+5440]; call {fold}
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

        /// `p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.
        ///
        /// 17 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_start_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    280, ["r9" = p.as_mut_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+0], ymm1
vmulpd ymm2, ymm0, [r9+rax+768]
vmovapd [r8+rax+256], ymm2
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+1024]
vmovapd [r8+rax+768], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm2, ymm1, [r9+rax+0]
vmovapd [r8+rax+1280], ymm2
vmulpd ymm0, ymm1, ymm0
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+1024]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r9+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3456], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3840], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2688]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
vmovapd ymm0, [r8+rax+2688]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+4992]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5312]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5952]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3456]; lea rdx, [r8+4992]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3840]; lea rdx, [r8+5312]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4224]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+5952]; call {fold}
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+1024], ymm1
vmulpd ymm2, ymm0, [r9+rax+768]
vmovapd [r8+rax+1280], ymm2
vaddpd ymm1, ymm1, ymm2
vmovapd [r8+rax+6272], ymm1
vmovapd ymm1, [r8+rax+256]
vaddpd ymm1, ymm1, [r8+rax+0]
vmovapd [r8+rax+6528], ymm1
vmovapd ymm1, [r8+rax+768]
vaddpd ymm2, ymm1, [r8+rax+512]
vmovapd [r8+rax+7040], ymm2
vmulpd ymm0, ymm1, ymm0
vmovapd ymm1, [r8+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6784], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+6272]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4224], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+4992]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5312]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+4224]; lea rdx, [r8+4992]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+4608]; lea rdx, [r8+5312]; call {fold}
// 4 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1024]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+6272], ymm1
vmovapd ymm2, [r8+rax+1280]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd [r8+rax+6528], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+7040], ymm4
vmulpd ymm3, ymm3, [rcx+2272]
vsubpd ymm1, ymm1, ymm3
vmovapd [r8+rax+6784], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+7552], ymm1
vmulpd ymm1, ymm2, [rcx+2272]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+7296], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+6272]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+7296]; lea rdx, [r8+7552]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2688]
vmovapd ymm1, [r8+rax+2688]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+1920]
vpaddq ymm2, ymm2, [r8+rax+1536]
vmovapd ymm3, [r8+rax+1536]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm3, ymm1
vmovapd ymm2, [r8+rax+4224]
vpaddq ymm2, ymm2, [r8+rax+2304]
vmovapd ymm3, [r8+rax+2304]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd ymm2, [r8+rax+3840]
vpaddq ymm2, ymm2, [r8+rax+3456]
vmovapd ymm3, [r8+rax+3456]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm5, ymm2, ymm0
vmovapd [r8+rax+4608], ymm5
vpsubq ymm4, ymm4, ymm1
vmovapd [r8+rax+7808], ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm2
vpsllq ymm3, ymm3, 2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
vpsubq ymm0, ymm1, ymm3
vmovapd [r8+rax+8576], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4608]; lea rdx, [r8+4992]; call {estimate}
lea rsi, [r8+7808]; lea rdx, [r8+5312]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+5952]; call {estimate}
lea rdi, [r8+1024]; lea rsi, [r8+4608]; lea rdx, [r8+4992]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+7808]; lea rdx, [r8+5312]; call {fold}
lea rdi, [r8+6272]; lea rsi, [r8+8192]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+6528]; lea rsi, [r8+8576]; lea rdx, [r8+5952]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+6784], ymm0
vmovapd ymm0, [r8+rax+6528]
vaddpd ymm0, ymm0, [r8+rax+6272]
vmovapd [r8+rax+7040], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+512]; lea rdx, [r8+6272]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+768]; lea rdx, [r8+6528]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+6784]; lea rdx, [r8+7040]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+4224]
vpaddq ymm0, ymm0, [r8+rax+2304]
vmovapd ymm1, [r8+rax+2304]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+1920]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+1536]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+2688]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+3072], ymm0
vpsubq ymm0, ymm2, ymm1
vmovapd [r8+rax+3456], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4992]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+5312]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+3072]; lea rdx, [r8+4992]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+3456]; lea rdx, [r8+5312]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+1024]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+1280]
vmovapd [r9+rax+256], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// `p = 2p`, in those coordinates.
        ///
        /// 16 products and 12 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_continue_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    328, ["r9" = p.as_mut_ptr()],
                    r"
// 7 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+768]
vaddpd ymm1, ymm0, [r9+rax+512]
vmovapd [r8+rax+256], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r9+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm0, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm0
vmovapd ymm0, [r9+rax+256]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+768], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r9+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+512], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r9+512]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r9+0]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r9+512]; lea rdx, [r9+1024]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r9+768]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+256]; lea rdx, [r8+1024]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1664]
vpaddq ymm0, ymm0, [r8+rax+1280]
vmovapd [r8+rax+3968], ymm0
vmovapd ymm0, [r8+rax+1280]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+4352], ymm0
vmovapd ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+2048]
vpaddq ymm1, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+4736], ymm0
vmovapd ymm0, [r8+rax+2048]
vpsllq ymm1, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+5120], ymm0
vmovapd ymm0, [r8+rax+3200]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2816]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+5504], ymm1
vmovapd ymm1, [r8+rax+3584]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+5888], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3968]; lea rdx, [r8+6272]; call {estimate}
lea rsi, [r8+4352]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+7232]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+7552]; call {estimate}
lea rsi, [r8+5888]; lea rdx, [r8+7872]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3968]; lea rdx, [r8+6272]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4352]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4736]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+5120]; lea rdx, [r8+7232]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+5504]; lea rdx, [r8+7552]; call {fold}
lea rdi, [r8+8192]; lea rsi, [r8+5888]; lea rdx, [r8+7872]; call {fold}
// 6 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd [r8+rax+8448], ymm1
vmovapd ymm2, [r8+rax+256]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd [r8+rax+8704], ymm3
vaddpd ymm4, ymm1, ymm3
vmovapd [r8+rax+9216], ymm4
vmulpd ymm3, ymm3, [rcx+2272]
vsubpd ymm1, ymm1, ymm3
vmovapd [r8+rax+8960], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+9728], ymm1
vmulpd ymm1, ymm2, [rcx+2272]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+9472], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+10240], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r8+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+9984], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+8448]; lea rdx, [r8+8704]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+8960]; lea rdx, [r8+9216]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r8+9472]; lea rdx, [r8+9728]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+9984]; lea rdx, [r8+10240]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpaddq ymm0, ymm0, [r8+rax+2048]
vmovapd ymm1, [r8+rax+2048]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+1664]
vpaddq ymm2, ymm2, [r8+rax+1280]
vmovapd ymm3, [r8+rax+1280]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm2, ymm0
vpsubq ymm1, ymm3, ymm1
vmovapd ymm2, [r8+rax+3200]
vpaddq ymm2, ymm2, [r8+rax+2816]
vmovapd ymm3, [r8+rax+2816]
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd ymm2, [r8+rax+3968]
vpaddq ymm2, ymm2, [r8+rax+3584]
vmovapd ymm3, [r8+rax+3584]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm5, ymm2, ymm0
vmovapd [r8+rax+4352], ymm5
vpsubq ymm4, ymm4, ymm1
vmovapd [r8+rax+4736], ymm4
vpaddq ymm4, ymm0, ymm0
vpaddq ymm0, ymm4, ymm0
vpaddq ymm4, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpaddq ymm2, ymm2, ymm2
vpsllq ymm3, ymm3, 2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+5120], ymm0
vpsubq ymm0, ymm1, ymm3
vmovapd [r8+rax+5504], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4352]; lea rdx, [r8+6272]; call {estimate}
lea rsi, [r8+4736]; lea rdx, [r8+6592]; call {estimate}
lea rsi, [r8+5120]; lea rdx, [r8+6912]; call {estimate}
lea rsi, [r8+5504]; lea rdx, [r8+7232]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+4352]; lea rdx, [r8+6272]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+4736]; lea rdx, [r8+6592]; call {fold}
lea rdi, [r8+8448]; lea rsi, [r8+5120]; lea rdx, [r8+6912]; call {fold}
lea rdi, [r8+8704]; lea rsi, [r8+5504]; lea rdx, [r8+7232]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+8960], ymm0
vmovapd ymm0, [r8+rax+8704]
vaddpd ymm0, ymm0, [r8+rax+8448]
vmovapd [r8+rax+9216], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1280]; lea rsi, [r8+512]; lea rdx, [r8+8448]; call {multiply}
lea rdi, [r8+1664]; lea rsi, [r8+768]; lea rdx, [r8+8704]; call {multiply}
lea rdi, [r8+2048]; lea rsi, [r8+8960]; lea rdx, [r8+9216]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3200]
vpaddq ymm0, ymm0, [r8+rax+2816]
vmovapd ymm1, [r8+rax+2816]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+1664]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+1280]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+2048]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm0, ymm3, ymm0
vmovapd [r8+rax+2432], ymm0
vpsubq ymm0, ymm2, ymm1
vmovapd [r8+rax+3584], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2432]; lea rdx, [r8+6272]; call {estimate}
lea rsi, [r8+3584]; lea rdx, [r8+6592]; call {estimate}
lea rdi, [r8+512]; lea rsi, [r8+2432]; lea rdx, [r8+6272]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+3584]; lea rdx, [r8+6592]; call {fold}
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
vmovapd ymm0, [r8+rax+8192]
vmovapd [r9+rax+1280], ymm0
add eax, 32; cmp eax, 192; jne 2b
"
                )
            }
        }

        /// Takes `p` back.
        ///
        /// 8 products and 6 reductions in each lane.
        #[inline(never)]
        pub(super) fn g2_end_run(_: Form, p: &mut [[Element; 2]; 3]) {
            // SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or
            // an argument, and each buffer is written before it is read.
            unsafe {
                routine!(
                    212, ["r9" = p.as_mut_ptr()],
                    r"
// 5 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+0], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+256], ymm0
vmovapd ymm2, [r9+rax+256]
vaddpd ymm2, ymm2, [r9+rax+0]
vmovapd [r8+rax+768], ymm2
vaddpd ymm1, ymm1, ymm0
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm1, ymm1, [r9+rax+1024]
vmovapd [r8+rax+1280], ymm1
vmovapd ymm1, [r9+rax+1024]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1024], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r9+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+256]; lea rdx, [r9+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r9+1024]; lea rdx, [r9+1280]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+4224], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4608], ymm0
vmovapd ymm0, [r8+rax+3072]
vpaddq ymm0, ymm0, [r8+rax+2688]
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+3840], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3456]; lea rdx, [r8+4992]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5312]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+5632]; call {estimate}
lea rsi, [r8+4608]; lea rdx, [r8+5952]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3456]; lea rdx, [r8+4992]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3840]; lea rdx, [r8+5312]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+4224]; lea rdx, [r8+5632]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+4608]; lea rdx, [r8+5952]; call {fold}
// 3 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2272]
vmulpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+1024], ymm1
vmulpd ymm0, ymm0, [r9+rax+1280]
vmovapd [r8+rax+1280], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6272], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+6528], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+1536]; lea rsi, [r8+1024]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+1280]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+6272]; lea rdx, [r8+6528]; call {multiply}
// 2 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1920]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1536]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+2688], ymm1
vmovapd ymm1, [r8+rax+2304]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+2688]; lea rdx, [r8+4992]; call {estimate}
lea rsi, [r8+3072]; lea rdx, [r8+5312]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2688]; lea rdx, [r8+4992]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3072]; lea rdx, [r8+5312]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [r8+rax+0]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+256]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+768]
vmovapd [r9+rax+256], ymm0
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
// 10 to multiply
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
vmulpd ymm3, ymm3, [rcx+2272]
vsubpd ymm1, ymm1, ymm3
vmovapd [r8+rax+512], ymm1
vmovapd ymm1, [r10+rax+256]
vaddpd ymm3, ymm1, [r10+rax+0]
vmovapd [r8+rax+1280], ymm3
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm3, [r10+rax+0]
vsubpd ymm1, ymm3, ymm1
vmovapd [r8+rax+1024], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+1792], ymm1
vmulpd ymm1, ymm2, [rcx+2272]
vsubpd ymm1, ymm0, ymm1
vmovapd [r8+rax+1536], ymm1
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+2048], ymm0
vaddpd ymm1, ymm2, [r10+rax+1280]
vmovapd [r8+rax+2304], ymm1
vaddpd ymm2, ymm0, ymm1
vmovapd [r8+rax+2816], ymm2
vmulpd ymm1, ymm1, [rcx+2272]
vsubpd ymm0, ymm0, ymm1
vmovapd [r8+rax+2560], ymm0
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm1, ymm0, [r10+rax+1024]
vmovapd [r8+rax+3328], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r10+rax+1024]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3072], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r10+0]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r10+512]; lea rdx, [r10+768]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r10+1024]; lea rdx, [r10+1280]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
// 10 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vpaddq ymm0, ymm0, [r8+rax+3584]
vmovapd ymm1, [r8+rax+3584]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+4736]
vpaddq ymm2, ymm2, [r8+rax+4352]
vmovapd ymm3, [r8+rax+4352]
vpaddq ymm4, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vpsubq ymm1, ymm1, ymm4
vmovapd ymm4, [r8+rax+5504]
vpaddq ymm4, ymm4, [r8+rax+5120]
vmovapd [r8+rax+8960], ymm4
vmovapd ymm5, [r8+rax+5120]
vpaddq ymm5, ymm5, ymm5
vmovapd [r8+rax+9344], ymm5
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+rax+7424], ymm0
vpsubq ymm0, ymm1, ymm5
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+6272]
vpaddq ymm0, ymm0, [r8+rax+5888]
vmovapd ymm1, [r8+rax+5888]
vpaddq ymm1, ymm1, ymm1
vpsubq ymm0, ymm0, ymm4
vpsubq ymm1, ymm1, ymm5
vmovapd ymm4, [r8+rax+7040]
vpaddq ymm4, ymm4, [r8+rax+6656]
vmovapd ymm5, [r8+rax+6656]
vpaddq ymm6, ymm5, ymm5
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+rax+8192], ymm0
vpsubq ymm0, ymm1, ymm6
vmovapd [r8+rax+8576], ymm0
vpsllq ymm0, ymm5, 6
vmovapd ymm1, [rcx+160]
vpsubq ymm0, ymm1, ymm0
vpsllq ymm1, ymm5, 2
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+9728], ymm0
vpsllq ymm0, ymm4, 4
vpsubq ymm0, ymm0, ymm4
vmovapd [r8+rax+10112], ymm0
vpaddq ymm0, ymm2, ymm2
vpaddq ymm0, ymm0, ymm2
vmovapd [r8+rax+10496], ymm0
vpsllq ymm0, ymm3, 2
vpaddq ymm1, ymm3, ymm3
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+10880], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+7424]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+7808]; lea rdx, [r8+11584]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+11904]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+12224]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+12544]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+12864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7424]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7808]; lea rdx, [r8+11584]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+8192]; lea rdx, [r8+11904]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+8576]; lea rdx, [r8+12224]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8960]; lea rdx, [r8+12544]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+9344]; lea rdx, [r8+12864]; call {fold}
lea rsi, [r8+9728]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+10112]; lea rdx, [r8+11584]; call {estimate}
lea rsi, [r8+10496]; lea rdx, [r8+11904]; call {estimate}
lea rsi, [r8+10880]; lea rdx, [r8+12224]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+9728]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+10112]; lea rdx, [r8+11584]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+10496]; lea rdx, [r8+11904]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+10880]; lea rdx, [r8+12224]; call {fold}
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [rcx+2336]
vmulpd ymm1, ymm0, [r8+rax+1536]
vmulpd ymm0, ymm0, [r8+rax+1792]
vmovapd ymm2, [r8+rax+1024]
vsubpd ymm3, ymm2, ymm1
vmovapd [r8+rax+2560], ymm3
vmovapd ymm4, [r8+rax+1280]
vsubpd ymm5, ymm4, ymm0
vmovapd [r8+rax+2816], ymm5
vmovapd ymm6, [r8+rax+256]
vaddpd ymm6, ymm6, [r8+rax+0]
vmovapd [r8+rax+3328], ymm6
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+3072], ymm3
vaddpd ymm1, ymm2, ymm1
vmovapd [r8+rax+13184], ymm1
vaddpd ymm0, ymm4, ymm0
vmovapd [r8+rax+13440], ymm0
vaddpd ymm3, ymm1, ymm0
vmovapd [r8+rax+13952], ymm3
vmulpd ymm0, ymm0, [rcx+2272]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+13696], ymm0
vmovapd ymm0, [r8+rax+1792]
vaddpd ymm1, ymm0, [r8+rax+1536]
vmovapd [r8+rax+14464], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r8+rax+1536]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+14208], ymm0
vmulpd ymm0, ymm2, [rcx+2304]
vmovapd [r8+rax+14720], ymm0
vmulpd ymm1, ymm4, [rcx+2304]
vmovapd [r8+rax+14976], ymm1
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+15232], ymm0
vmovapd ymm0, [r8+rax+768]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+15488], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+3584]; lea rsi, [r8+2560]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r8+2816]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+13184]; lea rdx, [r8+13440]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+13696]; lea rdx, [r8+13952]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+14720]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+14976]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7040]; lea rsi, [r8+15232]; lea rdx, [r8+15488]; call {multiply}
// 8 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+3968]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7424], ymm1
vmovapd ymm1, [r8+rax+4352]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+5120]
vpaddq ymm0, ymm0, [r8+rax+4736]
vmovapd ymm1, [r8+rax+4736]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+5888]
vpaddq ymm2, ymm2, [r8+rax+5504]
vpsllq ymm3, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+rax+5504]
vpsllq ymm4, ymm3, 4
vpsllq ymm3, ymm3, 3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
vpsubq ymm0, ymm1, ymm3
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+6656]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+6272]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8960], ymm1
vmovapd ymm1, [r8+rax+7040]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9344], ymm0
vmovapd ymm0, [r8+rax+1536]
vsubpd ymm0, ymm0, [r8+rax+1024]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd [r8+rax+9728], ymm0
vmovapd ymm0, [r8+rax+1792]
vsubpd ymm0, ymm0, [r8+rax+1280]
vaddpd ymm0, ymm0, [rcx+608]
vpsubq ymm0, ymm0, [rcx+608]
vmovapd [r8+rax+10112], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+3968]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+3584]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+7424], ymm1
vmovapd ymm1, [r8+rax+4352]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+7808], ymm0
vmovapd ymm0, [r8+rax+5120]
vpaddq ymm0, ymm0, [r8+rax+4736]
vmovapd ymm1, [r8+rax+4736]
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+5888]
vpaddq ymm2, ymm2, [r8+rax+5504]
vpsllq ymm3, ymm2, 3
vpsllq ymm2, ymm2, 2
vpaddq ymm2, ymm3, ymm2
vmovapd ymm3, [r8+rax+5504]
vpsllq ymm4, ymm3, 4
vpsllq ymm3, ymm3, 3
vpaddq ymm3, ymm4, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+8192], ymm0
vpsubq ymm0, ymm1, ymm3
vmovapd [r8+rax+8576], ymm0
vmovapd ymm0, [r8+rax+6656]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+6272]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8960], ymm1
vmovapd ymm1, [r8+rax+7040]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+9344], ymm0
vmovapd ymm0, [rcx+160]
vmovapd [r8+rax+9728], ymm0
vmovapd [r8+rax+10112], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+7424]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+7808]; lea rdx, [r8+11584]; call {estimate}
lea rsi, [r8+8192]; lea rdx, [r8+11904]; call {estimate}
lea rsi, [r8+8576]; lea rdx, [r8+12224]; call {estimate}
lea rsi, [r8+8960]; lea rdx, [r8+12544]; call {estimate}
lea rsi, [r8+9344]; lea rdx, [r8+12864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+7424]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+7808]; lea rdx, [r8+11584]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+8192]; lea rdx, [r8+11904]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+8576]; lea rdx, [r8+12224]; call {fold}
lea rdi, [r8+1536]; lea rsi, [r8+8960]; lea rdx, [r8+12544]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+9344]; lea rdx, [r8+12864]; call {fold}
lea rsi, [r8+9728]; lea rdx, [r8+11264]; call {estimate}
lea rsi, [r8+10112]; lea rdx, [r8+11584]; call {estimate}
lea rdi, [r8+2560]; lea rsi, [r8+9728]; lea rdx, [r8+11264]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+10112]; lea rdx, [r8+11584]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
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
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+1792]
vmovapd [r10+rax+1280], ymm0
vmovapd ymm0, [r8+rax+2048]
vmovapd [r9+rax+512], ymm0
vmovapd ymm0, [r8+rax+2304]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+2560]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+2816]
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
                    444, ["r9" = line.as_mut_ptr(), "r10" = t.as_mut_ptr(), "r11" = q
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
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r10+1024]; lea rdx, [r11+512]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r10+1280]; lea rdx, [r11+768]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r10+1024]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+1280]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+256]; lea rdx, [r8+512]; call {multiply}
// 4 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+768]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+1536]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+608]
vaddpd ymm3, ymm2, [r10+rax+512]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+3072], ymm1
vaddpd ymm1, ymm2, [r10+rax+768]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm3, [r8+rax+1920]
vpsubq ymm1, ymm3, ymm1
vmovapd ymm4, [r8+rax+2688]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
vaddpd ymm3, ymm2, [r10+rax+0]
vpsubq ymm3, ymm3, ymm2
vpsubq ymm1, ymm3, ymm1
vmovapd [r8+rax+3840], ymm1
vaddpd ymm1, ymm2, [r10+rax+256]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+1152]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+768]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+1536]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [rcx+160]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3072], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+3456], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm3, [r8+rax+1920]
vpsubq ymm1, ymm3, ymm1
vmovapd ymm4, [r8+rax+2688]
vpsubq ymm3, ymm4, ymm3
vpsubq ymm0, ymm3, ymm0
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+3840], ymm1
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+4224], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+3456]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+3840]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+4224]; lea rdx, [r8+5568]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+3072]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3456]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+3840]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+5888]; lea rsi, [r8+4224]; lea rdx, [r8+5568]; call {fold}
// 10 to multiply
mov eax, 0
2:
vmovapd ymm0, [r11+rax+768]
vaddpd ymm0, ymm0, [r11+rax+512]
vmovapd [r8+rax+7424], ymm0
vmovapd ymm0, [r11+rax+256]
vaddpd ymm0, ymm0, [r11+rax+0]
vmovapd [r8+rax+7168], ymm0
vmovapd ymm0, [r8+rax+5888]
vaddpd ymm1, ymm0, [r8+rax+512]
vmovapd [r8+rax+6400], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r8+rax+512]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6144], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm1, ymm0, [r8+rax+0]
vmovapd [r8+rax+6912], ymm1
vmulpd ymm0, ymm0, [rcx+2272]
vmovapd ymm1, [r8+rax+0]
vsubpd ymm0, ymm1, ymm0
vmovapd [r8+rax+6656], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r11+0]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r11+256]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r8+7168]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r11+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r11+768]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r8+7424]; lea rdx, [r8+6400]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpaddq ymm0, ymm0, [r8+rax+768]
vmovapd [r8+rax+7680], ymm0
vmovapd ymm0, [r8+rax+768]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+8064], ymm0
vmovapd ymm0, [r8+rax+1920]
vpaddq ymm0, ymm0, [r8+rax+1536]
vmovapd [r8+rax+8448], ymm0
vmovapd ymm0, [r8+rax+1536]
vpaddq ymm0, ymm0, ymm0
vmovapd [r8+rax+8832], ymm0
vmovapd ymm0, [r8+rax+2688]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2304]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+3072]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3840]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+3456]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+4224]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9216], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+9600], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+7680]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+8064]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+9600]; lea rdx, [r8+10304]; call {estimate}
lea rdi, [r8+6144]; lea rsi, [r8+7680]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+8064]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+8448]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+6912]; lea rsi, [r8+8832]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+7168]; lea rsi, [r8+9216]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+7424]; lea rsi, [r8+9600]; lea rdx, [r8+10304]; call {fold}
// 9 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+11392], ymm0
vmovapd ymm0, [r8+rax+5888]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+10624], ymm0
vmovapd ymm0, [r8+rax+6400]
vaddpd ymm0, ymm0, [r8+rax+6144]
vmovapd [r8+rax+10880], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+11136], ymm0
vmovapd ymm0, [r8+rax+6912]
vaddpd ymm0, ymm0, [r8+rax+6656]
vmovapd [r8+rax+11648], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+5888]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+10624]; lea rdx, [r8+10880]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r10+0]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r10+256]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+11136]; lea rdx, [r8+10880]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r10+1024]; lea rdx, [r8+6656]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r10+1280]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+11392]; lea rdx, [r8+11648]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+768]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8832], ymm1
vmovapd ymm3, [r8+rax+1536]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd [r8+rax+9216], ymm0
vmovapd ymm2, [r8+rax+2304]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+1920]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+rax+8064], ymm3
vmovapd ymm5, [r8+rax+2688]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd [r8+rax+8448], ymm2
vmovapd ymm4, [r8+rax+3456]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+3072]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+3840]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vpaddq ymm1, ymm1, ymm5
vpaddq ymm0, ymm0, ymm4
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+4224], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+7680], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+4224]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+7680]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+8064]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+8448]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+10304]; call {estimate}
lea rdi, [r8+6144]; lea rsi, [r8+4224]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+7680]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+8064]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+6912]; lea rsi, [r8+8448]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+10624]; lea rsi, [r8+8832]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+10880]; lea rsi, [r8+9216]; lea rdx, [r8+10304]; call {fold}
// 12 to multiply
mov eax, 0
2:
vmovapd ymm0, [r10+rax+1280]
vaddpd ymm0, ymm0, [r10+rax+1024]
vmovapd [r8+rax+13184], ymm0
vmovapd ymm0, [r8+rax+5888]
vaddpd ymm0, ymm0, [r8+rax+512]
vmovapd [r8+rax+11136], ymm0
vmovapd ymm0, [r8+rax+256]
vaddpd ymm0, ymm0, [r8+rax+0]
vmovapd [r8+rax+12416], ymm0
vmovapd ymm0, [r8+rax+6400]
vaddpd ymm1, ymm0, [r8+rax+6144]
vmovapd [r8+rax+11392], ymm1
vmovapd ymm1, [r8+rax+6656]
vsubpd ymm1, ymm1, [r8+rax+6144]
vmovapd [r8+rax+11648], ymm1
vmovapd ymm2, [r8+rax+6912]
vsubpd ymm0, ymm2, ymm0
vmovapd [r8+rax+11904], ymm0
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+12160], ymm0
vmovapd ymm0, [r10+rax+768]
vaddpd ymm0, ymm0, [r10+rax+512]
vmovapd [r8+rax+12672], ymm0
vmovapd ymm0, [r8+rax+10880]
vaddpd ymm0, ymm0, [r8+rax+10624]
vmovapd [r8+rax+12928], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+768]; lea rsi, [r8+512]; lea rdx, [r8+6144]; call {multiply}
lea rdi, [r8+1152]; lea rsi, [r8+5888]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+1536]; lea rsi, [r8+11136]; lea rdx, [r8+11392]; call {multiply}
lea rdi, [r8+1920]; lea rsi, [r8+11648]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+2304]; lea rsi, [r8+11904]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+2688]; lea rsi, [r8+12160]; lea rdx, [r8+12416]; call {multiply}
lea rdi, [r8+3072]; lea rsi, [r10+512]; lea rdx, [r8+10624]; call {multiply}
lea rdi, [r8+3456]; lea rsi, [r10+768]; lea rdx, [r8+10880]; call {multiply}
lea rdi, [r8+3840]; lea rsi, [r8+12672]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+4224]; lea rsi, [r10+1024]; lea rdx, [r8+10624]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r10+1280]; lea rdx, [r8+10880]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+13184]; lea rdx, [r8+12928]; call {multiply}
// 6 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+1152]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+768]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+8448], ymm1
vmovapd ymm1, [r8+rax+1536]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+8832], ymm0
vmovapd ymm0, [r8+rax+2304]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+1920]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2688]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+3456]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+3072]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+3840]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpsubq ymm1, ymm1, ymm3
vmovapd [r8+rax+9216], ymm1
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+9600], ymm0
vmovapd ymm0, [r8+rax+7680]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+4224]
vpsubq ymm1, ymm2, ymm1
vmovapd [r8+rax+13440], ymm1
vmovapd ymm1, [r8+rax+8064]
vpsubq ymm1, ymm1, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+13824], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+8448]; lea rdx, [r8+4608]; call {estimate}
lea rsi, [r8+8832]; lea rdx, [r8+4928]; call {estimate}
lea rsi, [r8+9216]; lea rdx, [r8+5248]; call {estimate}
lea rsi, [r8+9600]; lea rdx, [r8+5568]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+9984]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+10304]; call {estimate}
lea rdi, [r8+6144]; lea rsi, [r8+8448]; lea rdx, [r8+4608]; call {fold}
lea rdi, [r8+6400]; lea rsi, [r8+8832]; lea rdx, [r8+4928]; call {fold}
lea rdi, [r8+6656]; lea rsi, [r8+9216]; lea rdx, [r8+5248]; call {fold}
lea rdi, [r8+6912]; lea rsi, [r8+9600]; lea rdx, [r8+5568]; call {fold}
lea rdi, [r8+10624]; lea rsi, [r8+13440]; lea rdx, [r8+9984]; call {fold}
lea rdi, [r8+10880]; lea rsi, [r8+13824]; lea rdx, [r8+10304]; call {fold}
// results
mov eax, 0
2:
vmovapd ymm0, [rcx+2368]
vmulpd ymm1, ymm0, [r8+rax+0]
vmovapd [r9+rax+512], ymm1
vmulpd ymm0, ymm0, [r8+rax+256]
vmovapd [r9+rax+768], ymm0
vmovapd ymm0, [r8+rax+512]
vmovapd [r9+rax+1024], ymm0
vmovapd ymm0, [r8+rax+5888]
vmovapd [r9+rax+1280], ymm0
vmovapd ymm0, [r8+rax+6144]
vmovapd [r10+rax+0], ymm0
vmovapd ymm0, [r8+rax+6400]
vmovapd [r10+rax+256], ymm0
vmovapd ymm0, [r8+rax+6656]
vmovapd [r10+rax+512], ymm0
vmovapd ymm0, [r8+rax+6912]
vmovapd [r10+rax+768], ymm0
vmovapd ymm0, [r8+rax+7168]
vmovapd [r9+rax+0], ymm0
vmovapd ymm0, [r8+rax+7424]
vmovapd [r9+rax+256], ymm0
vmovapd ymm0, [r8+rax+10624]
vmovapd [r10+rax+1024], ymm0
vmovapd ymm0, [r8+rax+10880]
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
                    918, ["r9" = f.as_mut_ptr(), "r10" = line.as_ptr(), "r11" = at
                    .as_ptr()],
                    r"
// 13 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+256]
vaddpd ymm4, ymm1, [r9+rax+1024]
vmovapd [r8+rax+512], ymm4
vaddpd ymm5, ymm3, [r9+rax+1280]
vmovapd [r8+rax+768], ymm5
vsubpd ymm1, ymm1, [r9+rax+1024]
vmovapd [r8+rax+1280], ymm1
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+1536], ymm3
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+0], ymm0
vmovapd ymm0, [r10+rax+256]
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+256], ymm0
vaddpd ymm0, ymm4, ymm5
vmovapd [r8+rax+1024], ymm0
vaddpd ymm0, ymm1, ymm3
vmovapd [r8+rax+1792], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2048]; lea rsi, [r10+512]; lea rdx, [r11+0]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r10+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r10+1024]; lea rdx, [r11+256]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r10+1280]; call {multiply}
lea rdi, [r8+3584]; lea rsi, [r9+2048]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+3968]; lea rsi, [r9+2304]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+4352]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+4736]; lea rsi, [r8+512]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+5120]; lea rsi, [r8+768]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+5504]; lea rsi, [r8+1024]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+5888]; lea rsi, [r8+1280]; lea rdx, [r10+0]; call {multiply}
lea rdi, [r8+6272]; lea rsi, [r8+1536]; lea rdx, [r10+256]; call {multiply}
lea rdi, [r8+6656]; lea rsi, [r8+1792]; lea rdx, [r8+256]; call {multiply}
// 4 to reduce
lea rsi, [r8+2816]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+3200]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+2048]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+2432]; lea rdx, [r8+8000]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+2816]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+3200]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+2048]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+2432]; lea rdx, [r8+8000]; call {fold}
// 24 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+2816]
vaddpd ymm7, ymm6, [r9+rax+768]
vaddpd ymm8, ymm1, [r9+rax+1024]
vaddpd ymm9, ymm3, [r9+rax+1280]
vaddpd ymm10, ymm5, [r9+rax+1536]
vmovapd [r8+rax+10112], ymm10
vaddpd ymm11, ymm7, [r9+rax+1792]
vmovapd [r8+rax+10624], ymm11
vsubpd ymm1, ymm1, [r9+rax+1024]
vsubpd ymm3, ymm3, [r9+rax+1280]
vsubpd ymm5, ymm5, [r9+rax+1536]
vmovapd [r8+rax+13184], ymm5
vsubpd ymm7, ymm7, [r9+rax+1792]
vmovapd [r8+rax+13696], ymm7
vmovapd ymm12, [r9+rax+768]
vaddpd ymm12, ymm12, [r9+rax+512]
vmovapd [r8+rax+1024], ymm12
vmovapd ymm12, [r8+rax+768]
vaddpd ymm13, ymm12, [r8+rax+512]
vmovapd [r8+rax+1280], ymm13
vmovapd ymm13, [r9+rax+256]
vaddpd ymm13, ymm13, [r9+rax+0]
vmovapd [r8+rax+1536], ymm13
vaddpd ymm13, ymm4, ymm6
vmovapd [r8+rax+1792], ymm13
vmovapd ymm13, [r8+rax+256]
vaddpd ymm14, ymm13, [r8+rax+0]
vmovapd [r8+rax+8320], ymm14
vaddpd ymm0, ymm0, ymm4
vmovapd [r8+rax+8576], ymm0
vaddpd ymm2, ymm2, ymm6
vmovapd [r8+rax+9088], ymm2
vmovapd ymm4, [r8+rax+0]
vaddpd ymm6, ymm4, [r10+rax+0]
vmovapd [r8+rax+8832], ymm6
vaddpd ymm14, ymm13, [r10+rax+256]
vmovapd [r8+rax+9344], ymm14
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+9600], ymm0
vaddpd ymm0, ymm6, ymm14
vmovapd [r8+rax+9856], ymm0
vaddpd ymm0, ymm4, [r8+rax+512]
vmovapd [r8+rax+10368], ymm0
vaddpd ymm2, ymm13, ymm12
vmovapd [r8+rax+10880], ymm2
vaddpd ymm6, ymm10, ymm11
vmovapd [r8+rax+11136], ymm6
vaddpd ymm6, ymm0, ymm2
vmovapd [r8+rax+11392], ymm6
vaddpd ymm6, ymm8, ymm10
vmovapd [r8+rax+11648], ymm6
vaddpd ymm8, ymm9, ymm11
vmovapd [r8+rax+12160], ymm8
vaddpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+11904], ymm0
vaddpd ymm2, ymm2, [r10+rax+256]
vmovapd [r8+rax+12416], ymm2
vaddpd ymm6, ymm6, ymm8
vmovapd [r8+rax+12672], ymm6
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+12928], ymm0
vmovapd ymm0, [r8+rax+512]
vsubpd ymm0, ymm0, ymm4
vmovapd [r8+rax+13440], ymm0
vsubpd ymm2, ymm12, ymm13
vmovapd [r8+rax+13952], ymm2
vaddpd ymm4, ymm5, ymm7
vmovapd [r8+rax+14208], ymm4
vaddpd ymm4, ymm0, ymm2
vmovapd [r8+rax+14464], ymm4
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+14720], ymm1
vaddpd ymm3, ymm3, ymm7
vmovapd [r8+rax+15232], ymm3
vsubpd ymm0, ymm0, [r10+rax+0]
vmovapd [r8+rax+14976], ymm0
vsubpd ymm2, ymm2, [r10+rax+256]
vmovapd [r8+rax+15488], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+15744], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+16000], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+2048]; lea rsi, [r9+512]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+2432]; lea rsi, [r9+768]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+2816]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+3200]; lea rsi, [r9+0]; lea rdx, [r8+512]; call {multiply}
lea rdi, [r8+16256]; lea rsi, [r9+256]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+16640]; lea rsi, [r8+1536]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+17024]; lea rsi, [r9+2560]; lea rdx, [r8+0]; call {multiply}
lea rdi, [r8+17408]; lea rsi, [r9+2816]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+17792]; lea rsi, [r8+1792]; lea rdx, [r8+8320]; call {multiply}
lea rdi, [r8+18176]; lea rsi, [r8+8576]; lea rdx, [r8+8832]; call {multiply}
lea rdi, [r8+18560]; lea rsi, [r8+9088]; lea rdx, [r8+9344]; call {multiply}
lea rdi, [r8+18944]; lea rsi, [r8+9600]; lea rdx, [r8+9856]; call {multiply}
lea rdi, [r8+19328]; lea rsi, [r8+10112]; lea rdx, [r8+10368]; call {multiply}
lea rdi, [r8+19712]; lea rsi, [r8+10624]; lea rdx, [r8+10880]; call {multiply}
lea rdi, [r8+20096]; lea rsi, [r8+11136]; lea rdx, [r8+11392]; call {multiply}
lea rdi, [r8+20480]; lea rsi, [r8+11648]; lea rdx, [r8+11904]; call {multiply}
lea rdi, [r8+20864]; lea rsi, [r8+12160]; lea rdx, [r8+12416]; call {multiply}
lea rdi, [r8+21248]; lea rsi, [r8+12672]; lea rdx, [r8+12928]; call {multiply}
lea rdi, [r8+21632]; lea rsi, [r8+13184]; lea rdx, [r8+13440]; call {multiply}
lea rdi, [r8+22016]; lea rsi, [r8+13696]; lea rdx, [r8+13952]; call {multiply}
lea rdi, [r8+22400]; lea rsi, [r8+14208]; lea rdx, [r8+14464]; call {multiply}
lea rdi, [r8+22784]; lea rsi, [r8+14720]; lea rdx, [r8+14976]; call {multiply}
lea rdi, [r8+23168]; lea rsi, [r8+15232]; lea rdx, [r8+15488]; call {multiply}
lea rdi, [r8+23552]; lea rsi, [r8+15744]; lea rdx, [r8+16000]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+2432]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+2048]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+2816]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+16256]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+3200]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+16640]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vmovapd ymm4, [r8+rax+3968]
vpaddq ymm5, ymm4, ymm4
vmovapd ymm6, [r8+rax+3584]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+4352]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm4, ymm6, ymm4
vmovapd ymm6, [r8+rax+17408]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+17024]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+17792]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm6, ymm6
vpsubq ymm8, ymm5, ymm8
vpaddq ymm9, ymm4, ymm7
vmovapd ymm10, [r8+rax+18560]
vpaddq ymm11, ymm10, ymm10
vmovapd ymm12, [r8+rax+18176]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+18944]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpsubq ymm5, ymm11, ymm5
vpsubq ymm4, ymm10, ymm4
vpsubq ymm5, ymm5, ymm7
vpsubq ymm4, ymm4, ymm6
vmovapd ymm6, [r8+rax+5120]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm10, [r8+rax+4736]
vpsubq ymm7, ymm10, ymm7
vmovapd ymm11, [r8+rax+5504]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm6, ymm10, ymm6
vmovapd ymm10, [r8+rax+19712]
vpaddq ymm11, ymm10, ymm10
vmovapd ymm12, [r8+rax+19328]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+20096]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpaddq ymm12, ymm10, ymm10
vpsubq ymm12, ymm7, ymm12
vpaddq ymm13, ymm6, ymm11
vmovapd ymm14, [r8+rax+20864]
vpaddq ymm15, ymm14, ymm14
vmovapd [r8+29184], ymm13
vmovapd ymm13, [r8+rax+20480]
vpsubq ymm15, ymm13, ymm15
vmovapd [r8+29216], ymm12
vmovapd ymm12, [r8+rax+21248]
vpsubq ymm12, ymm12, ymm13
vpsubq ymm12, ymm12, ymm14
vpsubq ymm7, ymm15, ymm7
vpsubq ymm6, ymm12, ymm6
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm10
vmovapd ymm10, [r8+rax+6272]
vpaddq ymm11, ymm10, ymm10
vpsubq ymm11, ymm11, [r8+rax+5888]
vmovapd ymm12, [r8+rax+5888]
vpsubq ymm12, ymm12, [r8+rax+6656]
vpaddq ymm10, ymm10, ymm12
vmovapd ymm12, [r8+rax+22016]
vpaddq ymm13, ymm12, ymm12
vmovapd ymm14, [r8+rax+21632]
vpsubq ymm13, ymm14, ymm13
vmovapd ymm15, [r8+rax+22400]
vpsubq ymm14, ymm15, ymm14
vpsubq ymm12, ymm14, ymm12
vpaddq ymm14, ymm12, ymm12
vpsubq ymm14, ymm11, ymm14
vpaddq ymm15, ymm10, ymm13
vmovapd [r8+29248], ymm6
vmovapd ymm6, [r8+rax+23168]
vmovapd [r8+29280], ymm7
vpaddq ymm7, ymm6, ymm6
vmovapd [r8+29312], ymm15
vmovapd ymm15, [r8+rax+22784]
vpsubq ymm7, ymm15, ymm7
vmovapd [r8+29344], ymm14
vmovapd ymm14, [r8+rax+23552]
vpsubq ymm14, ymm14, ymm15
vpsubq ymm6, ymm14, ymm6
vpsubq ymm7, ymm7, ymm11
vpsubq ymm6, ymm6, ymm10
vpsubq ymm7, ymm7, ymm13
vpsubq ymm6, ymm6, ymm12
vpaddq ymm10, ymm0, ymm0
vpaddq ymm4, ymm4, ymm4
vpaddq ymm10, ymm10, ymm4
vpaddq ymm11, ymm1, ymm5
vpaddq ymm12, ymm3, ymm8
vpaddq ymm13, ymm2, ymm9
vpaddq ymm10, ymm10, ymm10
vmovapd ymm14, [rcx+160]
vpsubq ymm10, ymm14, ymm10
vmovapd [r8+rax+23936], ymm10
vpaddq ymm10, ymm11, ymm11
vmovapd [r8+rax+24320], ymm10
vpaddq ymm10, ymm12, ymm12
vmovapd [r8+rax+24704], ymm10
vpaddq ymm10, ymm13, ymm13
vmovapd [r8+rax+25088], ymm10
vmovapd ymm10, [r8+29216]
vpsubq ymm11, ymm10, [r8+29344]
vmovapd ymm12, [r8+29184]
vpsubq ymm13, ymm12, [r8+29312]
vpaddq ymm8, ymm8, ymm8
vpsubq ymm8, ymm11, ymm8
vmovapd [r8+rax+25472], ymm8
vpaddq ymm8, ymm9, ymm9
vpsubq ymm8, ymm13, ymm8
vmovapd [r8+rax+25856], ymm8
vmovapd ymm8, [r8+29280]
vpsubq ymm9, ymm8, ymm7
vmovapd ymm11, [r8+29248]
vpsubq ymm13, ymm11, ymm6
vpaddq ymm5, ymm5, ymm5
vpsubq ymm5, ymm9, ymm5
vmovapd [r8+rax+26240], ymm5
vpsubq ymm4, ymm13, ymm4
vmovapd [r8+rax+26624], ymm4
vpaddq ymm4, ymm10, [r8+29344]
vpaddq ymm5, ymm12, [r8+29312]
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm4, ymm0
vmovapd [r8+rax+27008], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+27392], ymm0
vpaddq ymm0, ymm8, ymm7
vpaddq ymm1, ymm11, ymm6
vpaddq ymm3, ymm3, ymm3
vpsubq ymm0, ymm0, ymm3
vmovapd [r8+rax+27776], ymm0
vpaddq ymm0, ymm2, ymm2
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+28160], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+23936]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+24320]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+24704]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+25088]; lea rdx, [r8+8000]; call {estimate}
lea rsi, [r8+25472]; lea rdx, [r8+28544]; call {estimate}
lea rsi, [r8+25856]; lea rdx, [r8+28864]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+23936]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+24320]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+24704]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+25088]; lea rdx, [r8+8000]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+25472]; lea rdx, [r8+28544]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+25856]; lea rdx, [r8+28864]; call {fold}
lea rsi, [r8+26240]; lea rdx, [r8+7040]; call {estimate}
lea rsi, [r8+26624]; lea rdx, [r8+7360]; call {estimate}
lea rsi, [r8+27008]; lea rdx, [r8+7680]; call {estimate}
lea rsi, [r8+27392]; lea rdx, [r8+8000]; call {estimate}
lea rsi, [r8+27776]; lea rdx, [r8+28544]; call {estimate}
lea rsi, [r8+28160]; lea rdx, [r8+28864]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+26240]; lea rdx, [r8+7040]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+26624]; lea rdx, [r8+7360]; call {fold}
lea rdi, [r8+8320]; lea rsi, [r8+27008]; lea rdx, [r8+7680]; call {fold}
lea rdi, [r8+8576]; lea rsi, [r8+27392]; lea rdx, [r8+8000]; call {fold}
lea rdi, [r8+8832]; lea rsi, [r8+27776]; lea rdx, [r8+28544]; call {fold}
lea rdi, [r8+9088]; lea rsi, [r8+28160]; lea rdx, [r8+28864]; call {fold}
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
vmovapd ymm0, [r8+rax+8320]
vmovapd [r9+rax+2048], ymm0
vmovapd ymm0, [r8+rax+8576]
vmovapd [r9+rax+2304], ymm0
vmovapd ymm0, [r8+rax+8832]
vmovapd [r9+rax+2560], ymm0
vmovapd ymm0, [r8+rax+9088]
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
                    971, ["r9" = f.as_mut_ptr()],
                    r"
// 33 to multiply
mov eax, 0
2:
vmovapd ymm0, [r9+rax+2048]
vaddpd ymm1, ymm0, [r9+rax+0]
vmovapd ymm2, [r9+rax+2304]
vaddpd ymm3, ymm2, [r9+rax+256]
vmovapd ymm4, [r9+rax+2560]
vaddpd ymm5, ymm4, [r9+rax+512]
vmovapd ymm6, [r9+rax+2816]
vaddpd ymm7, ymm6, [r9+rax+768]
vaddpd ymm8, ymm1, [r9+rax+1024]
vmovapd [r8+rax+0], ymm8
vaddpd ymm9, ymm3, [r9+rax+1280]
vmovapd [r8+rax+512], ymm9
vaddpd ymm10, ymm5, [r9+rax+1536]
vmovapd [r8+rax+256], ymm10
vaddpd ymm11, ymm7, [r9+rax+1792]
vmovapd [r8+rax+768], ymm11
vsubpd ymm1, ymm1, [r9+rax+1024]
vmovapd [r8+rax+3072], ymm1
vsubpd ymm3, ymm3, [r9+rax+1280]
vmovapd [r8+rax+3584], ymm3
vsubpd ymm5, ymm5, [r9+rax+1536]
vmovapd [r8+rax+3328], ymm5
vsubpd ymm7, ymm7, [r9+rax+1792]
vmovapd [r8+rax+3840], ymm7
vaddpd ymm12, ymm8, ymm9
vmovapd [r8+rax+1024], ymm12
vaddpd ymm12, ymm10, ymm11
vmovapd [r8+rax+1280], ymm12
vaddpd ymm12, ymm8, ymm10
vmovapd [r8+rax+1792], ymm12
vaddpd ymm13, ymm9, ymm11
vmovapd [r8+rax+2048], ymm13
vmulpd ymm11, ymm11, [rcx+2272]
vsubpd ymm8, ymm8, ymm11
vmovapd [r8+rax+1536], ymm8
vaddpd ymm9, ymm9, ymm10
vmovapd [r8+rax+2304], ymm9
vaddpd ymm10, ymm12, ymm13
vmovapd [r8+rax+2816], ymm10
vaddpd ymm8, ymm8, ymm9
vmovapd [r8+rax+2560], ymm8
vaddpd ymm8, ymm1, ymm3
vmovapd [r8+rax+4096], ymm8
vaddpd ymm8, ymm5, ymm7
vmovapd [r8+rax+4352], ymm8
vaddpd ymm8, ymm1, ymm5
vmovapd [r8+rax+4864], ymm8
vaddpd ymm9, ymm3, ymm7
vmovapd [r8+rax+5120], ymm9
vmulpd ymm7, ymm7, [rcx+2272]
vsubpd ymm1, ymm1, ymm7
vmovapd [r8+rax+4608], ymm1
vaddpd ymm3, ymm3, ymm5
vmovapd [r8+rax+5376], ymm3
vaddpd ymm5, ymm8, ymm9
vmovapd [r8+rax+5888], ymm5
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+5632], ymm1
vmovapd ymm1, [r9+rax+256]
vaddpd ymm3, ymm1, [r9+rax+0]
vmovapd [r8+rax+6144], ymm3
vmovapd ymm3, [r9+rax+768]
vaddpd ymm5, ymm3, [r9+rax+512]
vmovapd [r8+rax+6400], ymm5
vmovapd ymm5, [r9+rax+512]
vaddpd ymm7, ymm5, [r9+rax+0]
vmovapd [r8+rax+6912], ymm7
vaddpd ymm8, ymm1, ymm3
vmovapd [r8+rax+7168], ymm8
vmulpd ymm3, ymm3, [rcx+2272]
vmovapd ymm9, [r9+rax+0]
vsubpd ymm3, ymm9, ymm3
vmovapd [r8+rax+6656], ymm3
vaddpd ymm1, ymm1, ymm5
vmovapd [r8+rax+7424], ymm1
vaddpd ymm5, ymm7, ymm8
vmovapd [r8+rax+7936], ymm5
vaddpd ymm1, ymm3, ymm1
vmovapd [r8+rax+7680], ymm1
vaddpd ymm1, ymm0, ymm2
vmovapd [r8+rax+8192], ymm1
vaddpd ymm1, ymm4, ymm6
vmovapd [r8+rax+8448], ymm1
vaddpd ymm1, ymm0, ymm4
vmovapd [r8+rax+8960], ymm1
vaddpd ymm3, ymm2, ymm6
vmovapd [r8+rax+9216], ymm3
vmulpd ymm5, ymm6, [rcx+2272]
vsubpd ymm0, ymm0, ymm5
vmovapd [r8+rax+8704], ymm0
vaddpd ymm2, ymm2, ymm4
vmovapd [r8+rax+9472], ymm2
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+9984], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+9728], ymm0
vmovapd ymm0, [r9+rax+1280]
vaddpd ymm1, ymm0, [r9+rax+1024]
vmovapd [r8+rax+10240], ymm1
vmovapd ymm1, [r9+rax+1792]
vaddpd ymm2, ymm1, [r9+rax+1536]
vmovapd [r8+rax+10496], ymm2
vmovapd ymm2, [r9+rax+1536]
vaddpd ymm2, ymm2, [r9+rax+1024]
vmovapd [r8+rax+10752], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+11008], ymm0
vaddpd ymm0, ymm2, ymm0
vmovapd [r8+rax+11264], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+11520]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+13056]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+13440]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+13824]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+14208]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+14592]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+14976]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+15360]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+15744]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
lea rdi, [r8+16128]; lea rsi, [r9+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+16512]; lea rsi, [r9+256]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+16896]; lea rsi, [r8+6144]; lea rdx, [r8+6400]; call {multiply}
lea rdi, [r8+17280]; lea rsi, [r8+6656]; lea rdx, [r8+6912]; call {multiply}
lea rdi, [r8+17664]; lea rsi, [r8+7168]; lea rdx, [r8+7424]; call {multiply}
lea rdi, [r8+18048]; lea rsi, [r8+7680]; lea rdx, [r8+7936]; call {multiply}
lea rdi, [r8+18432]; lea rsi, [r9+2048]; lea rdx, [r9+2560]; call {multiply}
lea rdi, [r8+18816]; lea rsi, [r9+2304]; lea rdx, [r9+2816]; call {multiply}
lea rdi, [r8+19200]; lea rsi, [r8+8192]; lea rdx, [r8+8448]; call {multiply}
lea rdi, [r8+19584]; lea rsi, [r8+8704]; lea rdx, [r8+8960]; call {multiply}
lea rdi, [r8+19968]; lea rsi, [r8+9216]; lea rdx, [r8+9472]; call {multiply}
lea rdi, [r8+20352]; lea rsi, [r8+9728]; lea rdx, [r8+9984]; call {multiply}
lea rdi, [r8+20736]; lea rsi, [r9+1024]; lea rdx, [r9+2048]; call {multiply}
lea rdi, [r8+21120]; lea rsi, [r9+1280]; lea rdx, [r9+2304]; call {multiply}
lea rdi, [r8+21504]; lea rsi, [r8+8192]; lea rdx, [r8+10240]; call {multiply}
lea rdi, [r8+21888]; lea rsi, [r9+1536]; lea rdx, [r9+2560]; call {multiply}
lea rdi, [r8+22272]; lea rsi, [r9+1792]; lea rdx, [r9+2816]; call {multiply}
lea rdi, [r8+22656]; lea rsi, [r8+8448]; lea rdx, [r8+10496]; call {multiply}
lea rdi, [r8+23040]; lea rsi, [r8+8960]; lea rdx, [r8+10752]; call {multiply}
lea rdi, [r8+23424]; lea rsi, [r8+9216]; lea rdx, [r8+11008]; call {multiply}
lea rdi, [r8+23808]; lea rsi, [r8+9984]; lea rdx, [r8+11264]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+11904]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+11520]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+12288]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+13056]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+12672]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+13440]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm5, ymm1, ymm4
vpaddq ymm0, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm0, ymm2, ymm0
vpaddq ymm1, ymm1, ymm1
vmovapd ymm2, [r8+rax+14208]
vpaddq ymm5, ymm2, ymm2
vmovapd ymm6, [r8+rax+13824]
vpsubq ymm5, ymm6, ymm5
vmovapd ymm7, [r8+rax+14592]
vpsubq ymm6, ymm7, ymm6
vpsubq ymm2, ymm6, ymm2
vmovapd ymm6, [r8+rax+15360]
vpaddq ymm7, ymm6, ymm6
vmovapd ymm8, [r8+rax+14976]
vpsubq ymm7, ymm8, ymm7
vmovapd ymm9, [r8+rax+15744]
vpsubq ymm8, ymm9, ymm8
vpsubq ymm6, ymm8, ymm6
vpaddq ymm8, ymm2, ymm2
vpsubq ymm9, ymm5, ymm8
vpaddq ymm2, ymm5, ymm2
vpsubq ymm7, ymm7, ymm9
vpsubq ymm2, ymm6, ymm2
vpaddq ymm5, ymm5, ymm5
vmovapd ymm6, [r8+rax+16512]
vpaddq ymm9, ymm6, ymm6
vmovapd ymm10, [r8+rax+16128]
vpsubq ymm9, ymm10, ymm9
vmovapd ymm11, [r8+rax+16896]
vpsubq ymm10, ymm11, ymm10
vpsubq ymm6, ymm10, ymm6
vmovapd ymm10, [r8+rax+17664]
vpaddq ymm11, ymm10, ymm10
vmovapd ymm12, [r8+rax+17280]
vpsubq ymm11, ymm12, ymm11
vmovapd ymm13, [r8+rax+18048]
vpsubq ymm12, ymm13, ymm12
vpsubq ymm10, ymm12, ymm10
vpaddq ymm12, ymm6, ymm6
vpsubq ymm13, ymm9, ymm12
vpaddq ymm6, ymm9, ymm6
vpsubq ymm11, ymm11, ymm13
vpsubq ymm6, ymm10, ymm6
vpaddq ymm9, ymm9, ymm9
vmovapd ymm10, [r8+rax+18816]
vpaddq ymm13, ymm10, ymm10
vmovapd ymm14, [r8+rax+18432]
vpsubq ymm13, ymm14, ymm13
vmovapd ymm15, [r8+rax+19200]
vpsubq ymm14, ymm15, ymm14
vpsubq ymm10, ymm14, ymm10
vmovapd ymm14, [r8+rax+19968]
vpaddq ymm15, ymm14, ymm14
vmovapd [r8+30720], ymm8
vmovapd ymm8, [r8+rax+19584]
vpsubq ymm15, ymm8, ymm15
vmovapd [r8+30752], ymm4
vmovapd ymm4, [r8+rax+20352]
vpsubq ymm4, ymm4, ymm8
vpsubq ymm4, ymm4, ymm14
vpaddq ymm8, ymm10, ymm10
vpsubq ymm14, ymm13, ymm8
vmovapd [r8+30784], ymm8
vpaddq ymm8, ymm13, ymm10
vpsubq ymm14, ymm15, ymm14
vpsubq ymm4, ymm4, ymm8
vpaddq ymm8, ymm13, ymm13
vmovapd ymm13, [r8+rax+21120]
vpaddq ymm15, ymm13, ymm13
vmovapd [r8+30816], ymm5
vmovapd ymm5, [r8+rax+20736]
vpsubq ymm15, ymm5, ymm15
vmovapd [r8+30848], ymm1
vmovapd ymm1, [r8+rax+21504]
vpsubq ymm1, ymm1, ymm5
vpsubq ymm1, ymm1, ymm13
vmovapd ymm5, [r8+rax+22272]
vpaddq ymm13, ymm5, ymm5
vmovapd [r8+30880], ymm2
vmovapd ymm2, [r8+rax+21888]
vpsubq ymm13, ymm2, ymm13
vmovapd [r8+30912], ymm0
vmovapd ymm0, [r8+rax+22656]
vpsubq ymm0, ymm0, ymm2
vpsubq ymm0, ymm0, ymm5
vpaddq ymm2, ymm0, ymm0
vpsubq ymm2, ymm15, ymm2
vpaddq ymm5, ymm1, ymm13
vmovapd [r8+30944], ymm7
vmovapd ymm7, [r8+rax+23424]
vmovapd [r8+30976], ymm3
vpaddq ymm3, ymm7, ymm7
vmovapd [r8+31008], ymm4
vmovapd ymm4, [r8+rax+23040]
vpsubq ymm3, ymm4, ymm3
vmovapd [r8+31040], ymm14
vmovapd ymm14, [r8+rax+23808]
vpsubq ymm4, ymm14, ymm4
vpsubq ymm4, ymm4, ymm7
vpsubq ymm3, ymm3, ymm15
vpsubq ymm1, ymm4, ymm1
vpsubq ymm3, ymm3, ymm13
vpsubq ymm0, ymm1, ymm0
vpaddq ymm1, ymm3, ymm3
vpsllq ymm3, ymm0, 2
vpsubq ymm3, ymm11, ymm3
vpaddq ymm4, ymm6, ymm1
vpaddq ymm2, ymm2, ymm2
vpaddq ymm5, ymm5, ymm5
vpaddq ymm7, ymm9, ymm2
vpaddq ymm13, ymm12, ymm5
vpaddq ymm3, ymm3, ymm3
vmovapd [r8+rax+24192], ymm3
vpaddq ymm3, ymm4, ymm4
vmovapd [r8+rax+24576], ymm3
vpaddq ymm3, ymm7, ymm7
vmovapd [r8+rax+24960], ymm3
vpaddq ymm3, ymm13, ymm13
vmovapd [r8+rax+25344], ymm3
vpsllq ymm3, ymm10, 2
vpaddq ymm2, ymm2, ymm3
vpsubq ymm3, ymm8, ymm5
vmovapd ymm4, [r8+31040]
vpsubq ymm1, ymm4, ymm1
vpaddq ymm0, ymm0, ymm0
vmovapd ymm5, [r8+31008]
vpsubq ymm0, ymm5, ymm0
vmovapd ymm7, [r8+30976]
vpsubq ymm10, ymm7, [r8+30944]
vmovapd ymm13, [r8+30912]
vpsubq ymm14, ymm13, [r8+30880]
vpaddq ymm3, ymm3, ymm3
vpaddq ymm2, ymm2, ymm2
vpsubq ymm2, ymm10, ymm2
vmovapd [r8+rax+25728], ymm2
vpaddq ymm2, ymm14, ymm3
vmovapd [r8+rax+26112], ymm2
vmovapd ymm2, [r8+30848]
vpsubq ymm3, ymm2, [r8+30816]
vmovapd ymm10, [r8+30752]
vpsubq ymm14, ymm10, [r8+30720]
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm0
vpaddq ymm1, ymm3, ymm1
vmovapd [r8+rax+26496], ymm1
vpaddq ymm0, ymm14, ymm0
vmovapd [r8+rax+26880], ymm0
vpaddq ymm0, ymm11, ymm4
vpaddq ymm1, ymm6, ymm5
vpaddq ymm3, ymm9, ymm8
vpaddq ymm4, ymm12, [r8+30784]
vpaddq ymm5, ymm7, [r8+30944]
vpaddq ymm6, ymm13, [r8+30880]
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+27264], ymm0
vpaddq ymm0, ymm1, ymm1
vpsubq ymm0, ymm6, ymm0
vmovapd [r8+rax+27648], ymm0
vpaddq ymm0, ymm2, [r8+30816]
vpaddq ymm1, ymm10, [r8+30720]
vpaddq ymm2, ymm3, ymm3
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+28032], ymm0
vpaddq ymm0, ymm4, ymm4
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+28416], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+24192]; lea rdx, [r8+28800]; call {estimate}
lea rsi, [r8+24576]; lea rdx, [r8+29120]; call {estimate}
lea rsi, [r8+24960]; lea rdx, [r8+29440]; call {estimate}
lea rsi, [r8+25344]; lea rdx, [r8+29760]; call {estimate}
lea rsi, [r8+25728]; lea rdx, [r8+30080]; call {estimate}
lea rsi, [r8+26112]; lea rdx, [r8+30400]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+24192]; lea rdx, [r8+28800]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+24576]; lea rdx, [r8+29120]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+24960]; lea rdx, [r8+29440]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+25344]; lea rdx, [r8+29760]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+25728]; lea rdx, [r8+30080]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+26112]; lea rdx, [r8+30400]; call {fold}
lea rsi, [r8+26496]; lea rdx, [r8+28800]; call {estimate}
lea rsi, [r8+26880]; lea rdx, [r8+29120]; call {estimate}
lea rsi, [r8+27264]; lea rdx, [r8+29440]; call {estimate}
lea rsi, [r8+27648]; lea rdx, [r8+29760]; call {estimate}
lea rsi, [r8+28032]; lea rdx, [r8+30080]; call {estimate}
lea rsi, [r8+28416]; lea rdx, [r8+30400]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+26496]; lea rdx, [r8+28800]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+26880]; lea rdx, [r8+29120]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+27264]; lea rdx, [r8+29440]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+27648]; lea rdx, [r8+29760]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+28032]; lea rdx, [r8+30080]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+28416]; lea rdx, [r8+30400]; call {fold}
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
                    612, ["r9" = f.as_mut_ptr()],
                    r"
// 18 to multiply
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
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm5, [r9+rax+0]
vsubpd ymm1, ymm5, ymm1
vmovapd [r8+rax+512], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+1280], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+1792], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+1536], ymm0
vmovapd ymm0, [r9+rax+2304]
vaddpd ymm1, ymm0, [r9+rax+2048]
vmovapd [r8+rax+2048], ymm1
vmovapd ymm1, [r9+rax+2816]
vaddpd ymm2, ymm1, [r9+rax+2560]
vmovapd [r8+rax+2304], ymm2
vmovapd ymm2, [r9+rax+2560]
vaddpd ymm3, ymm2, [r9+rax+2048]
vmovapd [r8+rax+2816], ymm3
vaddpd ymm4, ymm0, ymm1
vmovapd [r8+rax+3072], ymm4
vmulpd ymm1, ymm1, [rcx+2272]
vmovapd ymm5, [r9+rax+2048]
vsubpd ymm1, ymm5, ymm1
vmovapd [r8+rax+2560], ymm1
vaddpd ymm0, ymm0, ymm2
vmovapd [r8+rax+3328], ymm0
vaddpd ymm2, ymm3, ymm4
vmovapd [r8+rax+3840], ymm2
vaddpd ymm0, ymm1, ymm0
vmovapd [r8+rax+3584], ymm0
vmovapd ymm0, [rcx+2272]
vmulpd ymm0, ymm0, [r9+rax+1792]
vmovapd ymm1, [r9+rax+1280]
vaddpd ymm2, ymm1, [r9+rax+1024]
vmovapd [r8+rax+4096], ymm2
vmovapd ymm2, [r9+rax+1792]
vaddpd ymm3, ymm2, [r9+rax+1536]
vmovapd [r8+rax+4352], ymm3
vmovapd ymm3, [r9+rax+1536]
vaddpd ymm4, ymm3, [r9+rax+1024]
vmovapd [r8+rax+4864], ymm4
vaddpd ymm2, ymm1, ymm2
vmovapd [r8+rax+5120], ymm2
vmovapd ymm5, [r9+rax+1024]
vsubpd ymm0, ymm5, ymm0
vmovapd [r8+rax+4608], ymm0
vaddpd ymm1, ymm1, ymm3
vmovapd [r8+rax+5376], ymm1
vaddpd ymm2, ymm4, ymm2
vmovapd [r8+rax+5888], ymm2
vaddpd ymm0, ymm0, ymm1
vmovapd [r8+rax+5632], ymm0
add eax, 32; cmp eax, 192; jne 2b
lea rdi, [r8+6144]; lea rsi, [r9+0]; lea rdx, [r9+512]; call {multiply}
lea rdi, [r8+6528]; lea rsi, [r9+256]; lea rdx, [r9+768]; call {multiply}
lea rdi, [r8+6912]; lea rsi, [r8+0]; lea rdx, [r8+256]; call {multiply}
lea rdi, [r8+7296]; lea rsi, [r8+512]; lea rdx, [r8+768]; call {multiply}
lea rdi, [r8+7680]; lea rsi, [r8+1024]; lea rdx, [r8+1280]; call {multiply}
lea rdi, [r8+8064]; lea rsi, [r8+1536]; lea rdx, [r8+1792]; call {multiply}
lea rdi, [r8+8448]; lea rsi, [r9+2048]; lea rdx, [r9+2560]; call {multiply}
lea rdi, [r8+8832]; lea rsi, [r9+2304]; lea rdx, [r9+2816]; call {multiply}
lea rdi, [r8+9216]; lea rsi, [r8+2048]; lea rdx, [r8+2304]; call {multiply}
lea rdi, [r8+9600]; lea rsi, [r8+2560]; lea rdx, [r8+2816]; call {multiply}
lea rdi, [r8+9984]; lea rsi, [r8+3072]; lea rdx, [r8+3328]; call {multiply}
lea rdi, [r8+10368]; lea rsi, [r8+3584]; lea rdx, [r8+3840]; call {multiply}
lea rdi, [r8+10752]; lea rsi, [r9+1024]; lea rdx, [r9+1536]; call {multiply}
lea rdi, [r8+11136]; lea rsi, [r9+1280]; lea rdx, [r9+1792]; call {multiply}
lea rdi, [r8+11520]; lea rsi, [r8+4096]; lea rdx, [r8+4352]; call {multiply}
lea rdi, [r8+11904]; lea rsi, [r8+4608]; lea rdx, [r8+4864]; call {multiply}
lea rdi, [r8+12288]; lea rsi, [r8+5120]; lea rdx, [r8+5376]; call {multiply}
lea rdi, [r8+12672]; lea rsi, [r8+5632]; lea rdx, [r8+5888]; call {multiply}
// 12 to reduce
mov eax, 0
2:
vmovapd ymm0, [r8+rax+6528]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+7296]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+8064]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd ymm4, [rcx+608]
vaddpd ymm5, ymm4, [r9+rax+0]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+13056], ymm3
vaddpd ymm3, ymm4, [r9+rax+256]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vmovapd [r8+rax+13440], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, [r9+rax+512]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+13824], ymm1
vaddpd ymm1, ymm4, [r9+rax+768]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+14208], ymm0
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+8448]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+9216]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9984]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm5, [r8+rax+9600]
vpsubq ymm3, ymm5, ymm3
vmovapd ymm6, [r8+rax+10368]
vpsubq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm5, ymm0, ymm0
vpsubq ymm5, ymm1, ymm5
vpaddq ymm6, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
vpsllq ymm5, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm5, ymm1
vpsllq ymm5, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm5, ymm0
vaddpd ymm5, ymm4, [r9+rax+1024]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm0, ymm5, ymm0
vmovapd [r8+rax+14592], ymm0
vaddpd ymm0, ymm4, [r9+rax+1280]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm1, ymm0
vmovapd [r8+rax+14976], ymm0
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vaddpd ymm2, ymm4, [r9+rax+1536]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpsubq ymm0, ymm0, ymm2
vmovapd [r8+rax+15360], ymm0
vaddpd ymm0, ymm4, [r9+rax+1792]
vpsubq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm0
vpsubq ymm0, ymm1, ymm0
vmovapd [r8+rax+15744], ymm0
vmovapd ymm0, [r8+rax+11136]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+10752]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+11520]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+12288]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm5, [r8+rax+11904]
vpsubq ymm3, ymm5, ymm3
vmovapd ymm6, [r8+rax+12672]
vpsubq ymm5, ymm6, ymm5
vpsubq ymm2, ymm5, ymm2
vpaddq ymm5, ymm0, ymm0
vpsubq ymm5, ymm1, ymm5
vpaddq ymm6, ymm1, ymm0
vpsubq ymm3, ymm3, ymm5
vpsubq ymm2, ymm2, ymm6
vpaddq ymm5, ymm3, ymm3
vpaddq ymm3, ymm5, ymm3
vpaddq ymm5, ymm2, ymm2
vpaddq ymm2, ymm5, ymm2
vaddpd ymm5, ymm4, [r9+rax+2048]
vpsubq ymm5, ymm5, ymm4
vpaddq ymm5, ymm5, ymm5
vpsubq ymm3, ymm3, ymm5
vmovapd [r8+rax+16128], ymm3
vaddpd ymm3, ymm4, [r9+rax+2304]
vpsubq ymm3, ymm3, ymm4
vpaddq ymm3, ymm3, ymm3
vpsubq ymm2, ymm2, ymm3
vmovapd [r8+rax+16512], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vaddpd ymm2, ymm4, [r9+rax+2560]
vpsubq ymm2, ymm2, ymm4
vpaddq ymm2, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+16896], ymm1
vaddpd ymm1, ymm4, [r9+rax+2816]
vpsubq ymm1, ymm1, ymm4
vpaddq ymm1, ymm1, ymm1
vpaddq ymm0, ymm0, ymm1
vmovapd [r8+rax+17280], ymm0
add eax, 32; cmp eax, 192; jne 2b
2:
vmovapd ymm0, [r8+rax+6528]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+6144]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+6912]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+7680]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+7296]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+8064]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+13056], ymm3
vmovapd [r8+rax+13440], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+13824], ymm1
vmovapd [r8+rax+14208], ymm0
vmovapd ymm0, [r8+rax+8832]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+8448]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+9216]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+9984]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+9600]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+10368]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpsllq ymm4, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm4, ymm1
vpsllq ymm4, ymm0, 3
vpsllq ymm0, ymm0, 2
vpaddq ymm0, ymm4, ymm0
vmovapd ymm4, [rcx+160]
vpsubq ymm0, ymm4, ymm0
vmovapd [r8+rax+14592], ymm0
vmovapd [r8+rax+14976], ymm1
vpaddq ymm0, ymm3, ymm3
vpaddq ymm0, ymm0, ymm3
vpaddq ymm1, ymm2, ymm2
vpaddq ymm1, ymm1, ymm2
vmovapd [r8+rax+15360], ymm0
vmovapd [r8+rax+15744], ymm1
vmovapd ymm0, [r8+rax+11136]
vpaddq ymm1, ymm0, ymm0
vmovapd ymm2, [r8+rax+10752]
vpsubq ymm1, ymm2, ymm1
vmovapd ymm3, [r8+rax+11520]
vpsubq ymm2, ymm3, ymm2
vpsubq ymm0, ymm2, ymm0
vmovapd ymm2, [r8+rax+12288]
vpaddq ymm3, ymm2, ymm2
vmovapd ymm4, [r8+rax+11904]
vpsubq ymm3, ymm4, ymm3
vmovapd ymm5, [r8+rax+12672]
vpsubq ymm4, ymm5, ymm4
vpsubq ymm2, ymm4, ymm2
vpaddq ymm4, ymm0, ymm0
vpsubq ymm4, ymm1, ymm4
vpaddq ymm5, ymm1, ymm0
vpsubq ymm3, ymm3, ymm4
vpsubq ymm2, ymm2, ymm5
vpaddq ymm4, ymm3, ymm3
vpaddq ymm3, ymm4, ymm3
vpaddq ymm4, ymm2, ymm2
vpaddq ymm2, ymm4, ymm2
vmovapd [r8+rax+16128], ymm3
vmovapd [r8+rax+16512], ymm2
vpsllq ymm2, ymm1, 2
vpaddq ymm1, ymm1, ymm1
vpaddq ymm1, ymm2, ymm1
vpsllq ymm2, ymm0, 2
vpaddq ymm0, ymm0, ymm0
vpaddq ymm0, ymm2, ymm0
vmovapd [r8+rax+16896], ymm1
vmovapd [r8+rax+17280], ymm0
add eax, 32; cmp eax, 384; jne 2b
lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {estimate}
lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {estimate}
lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {estimate}
lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {estimate}
lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {estimate}
lea rdi, [r8+0]; lea rsi, [r8+13056]; lea rdx, [r8+17664]; call {fold}
lea rdi, [r8+256]; lea rsi, [r8+13440]; lea rdx, [r8+17984]; call {fold}
lea rdi, [r8+512]; lea rsi, [r8+13824]; lea rdx, [r8+18304]; call {fold}
lea rdi, [r8+768]; lea rsi, [r8+14208]; lea rdx, [r8+18624]; call {fold}
lea rdi, [r8+1024]; lea rsi, [r8+14592]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+1280]; lea rsi, [r8+14976]; lea rdx, [r8+19264]; call {fold}
lea rsi, [r8+15360]; lea rdx, [r8+17664]; call {estimate}
lea rsi, [r8+15744]; lea rdx, [r8+17984]; call {estimate}
lea rsi, [r8+16128]; lea rdx, [r8+18304]; call {estimate}
lea rsi, [r8+16512]; lea rdx, [r8+18624]; call {estimate}
lea rsi, [r8+16896]; lea rdx, [r8+18944]; call {estimate}
lea rsi, [r8+17280]; lea rdx, [r8+19264]; call {estimate}
lea rdi, [r8+1536]; lea rsi, [r8+15360]; lea rdx, [r8+17664]; call {fold}
lea rdi, [r8+1792]; lea rsi, [r8+15744]; lea rdx, [r8+17984]; call {fold}
lea rdi, [r8+2048]; lea rsi, [r8+16128]; lea rdx, [r8+18304]; call {fold}
lea rdi, [r8+2304]; lea rsi, [r8+16512]; lea rdx, [r8+18624]; call {fold}
lea rdi, [r8+2560]; lea rsi, [r8+16896]; lea rdx, [r8+18944]; call {fold}
lea rdi, [r8+2816]; lea rsi, [r8+17280]; lea rdx, [r8+19264]; call {fold}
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
